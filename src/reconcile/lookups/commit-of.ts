import { present } from '../../model/collections.ts';
import { imageKey, type DeployLog, type Run } from '../../model/log/deploy-log.ts';
import type { Context } from '../state/context.ts';

export type Built = Pick<Run, 'commit' | 'repository'>;

/** The commit that an image was deployed from, as far as the log knows. */
export async function commitOf(
  { aws }: Context,
  parameter: string,
  log: DeployLog,
  image: string | undefined,
  signal?: AbortSignal,
): Promise<Built> {
  const entriesIn = ({ deployed, claims }: DeployLog): Built[] =>
    present([deployed?.previous, deployed, ...claims.map(({ run, value }) => ({ ...run, value }))]).filter(
      (entry) => image !== undefined && imageKey(entry) === image,
    );
  const fromHistory = async (): Promise<Built[]> => {
    const history = await aws.extras.attempt("to find an image's commit", parameter, () =>
      aws.deployLogs.history(parameter, { signal }),
    );
    return history?.flatMap((version) => entriesIn(version.log)) ?? [];
  };
  // A run that wrote one of these with no commit had searched the history for it.
  const known = entriesIn(log);
  const entries = known.length === 0 && log.last && image ? await fromHistory() : known;
  const { commit, repository } = entries.findLast((entry) => entry.commit) ?? {};
  return { commit, repository };
}
