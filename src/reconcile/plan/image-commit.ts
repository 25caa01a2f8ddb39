import { present } from '../../model/collections.ts';
import type { DeployLog } from '../../model/log/deploy-log.ts';
import type { Settings } from '../../settings/types.ts';
import { commitOf, type Built } from '../lookups/commit-of.ts';
import type { Context } from '../state/context.ts';
import { briefly } from '../turns/turn.ts';
import { saysWhatToDeploy } from './observe.ts';
import type { Plan } from './plan.ts';

/** The commit that the inputs, the workflow or the source of `image-from` give for a parameter's new image. */
export function statedCommit(
  { workflow }: Context,
  { mode, commit: given }: Settings,
  { observed: { target, built }, intent: { recipe, recording } }: Plan,
  parameter: string,
): Built | undefined {
  const { commit, repository, saysWhatWasBuilt } = workflow;
  if (given) return { commit: given, repository };
  if (target.imageFrom) return built;
  if (mode !== 'deploy' || !commit || !saysWhatToDeploy(target)) return undefined;
  const tags = recording.bindings.map(
    (item) => (item.parameter === parameter && recipe.tags[item.container]) || undefined,
  );
  return saysWhatWasBuilt || present(tags).some((tag) => spellsCommit(tag, commit))
    ? { commit, repository }
    : undefined;
}

/** As `sha-1a2b3c4` does, and `v2-1-g1a2b3c4`. */
const spellsCommit = (tag: string, commit: string): boolean =>
  (tag.toLowerCase().match(/[0-9a-f]{7,}/g) ?? []).some((digits) => commit.startsWith(digits));

/** The commit that the log has for an image, if it can be found in a moment. */
export async function loggedCommit(
  context: Context,
  parameter: string,
  log: DeployLog,
  image: string | undefined,
): Promise<Built> {
  // SSM reads few histories a second, and one that is no longer wanted must not stay in that queue.
  const over = new AbortController();
  return briefly(context, commitOf(context, parameter, log, image, over.signal))
    .catch(() => ({}))
    .finally(() => over.abort());
}
