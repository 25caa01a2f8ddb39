import { isHigherRevision } from '../../model/arn.ts';
import type { Revision } from '../../model/definition/definition.ts';
import { say, SYNC } from '../../model/text/cure.ts';
import { isProblem, problem, warning } from '../../model/text/words.ts';
import { imagesIn } from '../decide/author.ts';
import { placed } from '../decide/transition.ts';
import { readDrift } from '../lookups/drift.ts';
import type { Copies } from '../rollout/copies.ts';
import { drive } from '../rollout/drive.ts';
import { addNote, advance, familiesOf, guarded, hasService, type Attempt, type Family } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { rollbackCure } from '../state/intent.ts';
import { isForFailedTasks, isSetback } from '../state/outcome.ts';
import type { Turn } from '../turns/turn.ts';
import { recordParameters } from './record.ts';
import { firstSetback, spreadSetback } from './setbacks.ts';
import { removeLeftovers, tidyFamily, type Removal } from './tidy.ts';

/** More corrections than this would mean deploys that finish faster than a parameter can be written. */
const MOST_WRITES = 4;
const LOOKS_FOR_RACING_RUN = 3;
const TIDYING = 'bring the revisions into line';

/**
 * Reads the targets again, then brings parameters and revisions into line with what they run. Success, failure,
 * cancellation, the post step and `mode: sync` all end here.
 */
export async function settle(context: Context, turn: Turn, copies: Copies): Promise<void> {
  const removals = familiesOf(turn.group).map((family): Removal => ({ family, state: 'due', gone: [], stuck: [] }));
  const thoseThatAre = (state: Removal['state']): Removal[] => removals.filter((removal) => removal.state === state);
  const remove = async (removal: Removal): Promise<void> => {
    if (!(await guarded(context, removal.family, TIDYING, () => removeLeftovers(context, removal))))
      removal.state = 'failed';
  };
  const finish = async (removal: Removal): Promise<void> => {
    const { family } = removal;
    const latest = await tidyFamily(context, removal, turn, copies);
    await Promise.all(family.map((attempt) => assess(context, attempt, latest, family)));
  };
  // Anything may have happened while a deregistration failed, so it is retried from the first read.
  while (thoseThatAre('due').length > 0) {
    if (!(await locateAndRecord(context, turn))) return;
    await Promise.all(thoseThatAre('due').map(remove));
  }
  await Promise.all(
    thoseThatAre('done').map((removal) => guarded(context, removal.family, TIDYING, () => finish(removal))),
  );
}

/** False if the group could not be read. */
async function locateAndRecord(context: Context, turn: Turn): Promise<boolean> {
  const { group } = turn;
  const isLocated = await guarded(context, group, 'read the service again', async () => {
    await locate(context, group);
    // SSM has no conditional write. If a later deployment completed meanwhile, ours may have overwritten its value.
    for (let writes = 0; writes < MOST_WRITES; writes++) {
      if (!(await recordParameters(context, turn)) || !(await locate(context, group))) break;
    }
  });
  if (isLocated && firstSetback(group)?.outcome.kind === 'superseded') spreadSetback(context, group);
  return isLocated;
}

/** Looks at each target of a group again. True if one has moved. */
async function locate(context: Context, group: readonly Attempt[]): Promise<boolean> {
  const revisions = (): string => group.map(({ position }) => position?.revision).join();
  const before = revisions();
  await Promise.all(group.filter(hasService).map((attempt) => drive(context, attempt)));
  await placeFamilies(context, group);
  return revisions() !== before;
}

/** A family with no service is wherever a service that shares it is. */
export async function placeFamilies(context: Context, group: readonly Attempt[]): Promise<void> {
  const place = async (attempt: Attempt): Promise<void> => {
    const { intent, outcome } = attempt;
    const { family } = intent.wanted;
    const sharer = group.find((other) => hasService(other) && other.intent.wanted.family === family)?.position
      ?.revision;
    const speaksForItself = outcome?.kind === 'observed' || (outcome?.kind === 'registered' && !group.some(hasService));
    const reads = !sharer && speaksForItself && !intent.cannotReadDefinitions;
    advance(
      context,
      attempt,
      placed(attempt, sharer, reads ? await context.aws.definitions.latest(family) : undefined),
    );
  };
  await Promise.all(group.filter((attempt) => !hasService(attempt)).map(place));
}

/** Says how a settled target differs from what Terraform wants. */
export async function assess(
  context: Context,
  attempt: Attempt,
  latest: Revision | undefined,
  family: Family,
): Promise<void> {
  const { intent, position, outcome, notes } = attempt;
  noteLateRollback(context, attempt);
  if (!position || position.replacedBy || outcome?.kind === 'superseded' || intent.cannotReadDefinitions) return;
  // A problem that is already noted says more than the drift that follows from it.
  const isExplained = notes.some(isProblem);
  if (!position.proven && outcome?.kind !== 'started') {
    const level = isSetback(outcome) || outcome?.kind === 'observed' ? warning : problem;
    if (!isExplained)
      addNote(
        context,
        attempt,
        level(say`The service is not steady, so nothing was recorded. Run ${SYNC} once it is.`),
      );
    return;
  }
  const found = await readDrift(context, attempt, latest, family);
  const mayBeRacing = !isExplained && outcome?.kind !== 'observed' && isHigherRevision(latest?.arn, position.revision);
  if (mayBeRacing && found.some(isProblem) && (await isAboutToBeReplaced(context, attempt))) return;
  // A schedule runs a family's latest revision. So with no service, a newer one with another image undoes the deploy.
  const isStrict = outcome?.kind === 'registered' && !family.some(hasService) && latest?.arn !== position.revision;
  const undoesDeploy = isStrict && latest !== undefined && imagesIn(intent, latest.definition) !== 'wanted';
  attempt.drift = found.map((note) => (undoesDeploy && note.level === 'warning' ? problem(note.text) : note));
  for (const note of attempt.drift) if (!isExplained || note.level === 'warning') addNote(context, attempt, note);
}

/** A newer revision may be a racing run's, a moment before that run updates the service. */
async function isAboutToBeReplaced(context: Context, attempt: Attempt): Promise<boolean> {
  const { position } = attempt;
  for (let looks = 0; looks < LOOKS_FOR_RACING_RUN && hasService(attempt) && !context.cancelled.aborted; looks++) {
    await context.clock.sleep(context.aws.poller.interval, context.cancelled);
    await drive(context, attempt);
    if (attempt.position !== position) return true;
  }
  return false;
}

/** For a rollout that has failed after the run had the chance to go back itself. */
export function noteLateRollback(context: Context, attempt: Attempt): void {
  const { intent, progress, outcome } = attempt;
  if (progress.at !== 'failed') return;
  const text = isForFailedTasks(outcome)
    ? say`The service stays on it, and its image may be recorded already. Deploy a fix, or run ${rollbackCure(intent, intent.wanted)}.`
    : say`AWS is taking it back, and its image may be recorded already. Run ${SYNC} once the service is steady.`;
  addNote(context, attempt, problem(text));
}
