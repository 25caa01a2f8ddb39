import { isFault } from '../../aws/errors.ts';
import { ended, setBack } from '../decide/transition.ts';
import { Copies } from '../rollout/copies.ts';
import { drive } from '../rollout/drive.ts';
import type { GroupRollout } from '../rollout/group.ts';
import { stopOneOff } from '../rollout/one-off.ts';
import {
  addNote,
  advance,
  guarded,
  hasService,
  mark,
  remember,
  type Attempt,
  type ServiceAttempt,
} from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { isFailure, leftOpenBy } from '../state/outcome.ts';
import { rolloutIn } from '../state/progress.ts';
import { awaitSharedCheck } from '../turns/shared-check.ts';
import type { Turn } from '../turns/turn.ts';
import { closeLogs } from './close-logs.ts';
import { explain } from './diagnose.ts';
import { noteOldDigests } from './old-digests.ts';
import { adviseSuperseded, firstSetback, includeUnmoved, spreadSetback } from './setbacks.ts';
import { noteLateRollback, settle } from './settle.ts';

/** Takes a group from its outcomes to its results: it stands and is recorded, or it all goes back. */
export async function conclude(context: Context, rollout: GroupRollout): Promise<void> {
  const { attempts: group, turn } = rollout;
  const copies = new Copies(context);
  const unseen = new Set<Attempt>();
  const each = (task: string, work: (attempt: Attempt) => Promise<unknown>): Promise<unknown> =>
    Promise.all(
      group.map(async (item) => (await guarded(context, [item], task, () => work(item))) || unseen.add(item)),
    );

  await each('see how the rollout stands', (attempt) => lookOnceMore(context, attempt));
  const checks = firstSetback(group) ? [] : turn.logs.map((kept) => awaitSharedCheck(context, turn, kept));
  const unchecked = (await Promise.all(checks)).find(Boolean);
  if (unchecked) for (const attempt of group) advance(context, attempt, setBack(attempt, unchecked));
  await rollout.registerFamilies();
  spreadSetback(context, group);
  if (group.some(({ outcome }) => outcome?.kind === 'paused')) {
    const outcome = (await turn.enter('paused')) ?? { kind: 'paused' };
    for (const attempt of group) advance(context, attempt, ended(attempt, outcome));
    if (outcome.kind === 'paused') return;
  }
  // An apply must not carry the image that failed. The way back does not wait for this.
  if (group.some(isOnWayBack)) void turn.enter('way-back');
  await each('go back', async (attempt) => {
    await stopOneOff(context, attempt);
    if (!hasService(attempt) || !isOnWayBack(attempt) || unseen.has(attempt)) return;
    mark(context, attempt, 'going back');
    const [returned] = await Promise.allSettled([
      drive(context, attempt, { heading: 'back', turn, copies }),
      explain(context, attempt),
    ]);
    if (returned.status === 'rejected') throw returned.reason;
  });

  for (const attempt of group) mark(context, attempt, 'recording');
  // Whatever could not be seen or undone stays as it is: settling would act on a guess.
  if (unseen.size === 0) await settle(context, turn, copies);
  includeUnmoved(context, group);
  await Promise.all(group.filter(hasService).map((attempt) => noteOldDigests(context, attempt)));
  for (const attempt of group) mark(context, attempt);
}

/** Ends the turn of a group that is concluded. A paused one keeps its claims, for `continue`. */
export async function finish(context: Context, turn: Turn): Promise<void> {
  const { group } = turn;
  await turn.release();
  if (!group.some(({ outcome }) => outcome?.kind === 'paused')) await closeLogs(context, turn);
  const isFinished = !group.some(isLeftToPostStep);
  for (const attempt of group) {
    const { intent, outcome } = attempt;
    const open = leftOpenBy(outcome);
    if (open) addNote(context, attempt, open);
    await adviseSuperseded(context, attempt, group);
    if (isFinished) remember(context, attempt, { phase: 'settled' });
    context.report({ kind: 'phase', subject: intent.label, phase: isFailure(outcome) ? 'failed' : 'steady' });
  }
}

const isOnWayBack = ({ progress }: Attempt): boolean => progress.at === 'failed' || progress.at === 'returning';

/** Finds out whether an update that was cut off has landed, and whether a rollout has ended or failed since it was last seen. */
async function lookOnceMore(context: Context, attempt: Attempt): Promise<void> {
  if (!hasService(attempt)) return;
  if (attempt.progress.at === 'updating') await drive(context, attempt);
  const { progress, outcome } = attempt;
  const isUnjudged = progress.at === 'rolling' && isFailure(outcome);
  if (isUnjudged || outcome?.kind === 'completed') await drive(context, attempt);
}

/** AWS could not be reached to the end. A call that it refused would be refused again. */
function isLeftToPostStep({ errors, outcome, progress }: Attempt): boolean {
  const isUnwatched = isFailure(outcome) && outcome.cause === 'lost-contact' && rolloutIn(progress) !== undefined;
  return isUnwatched || errors.some((error) => !isFault(error, 'denied', 'refused'));
}

/**
 * Reads again the services that have succeeded while the rest of the run went on. One that has been rolled back,
 * deployed over or failing since is no longer green. A read that fails changes nothing.
 */
export async function recheck(context: Context, attempts: readonly Attempt[]): Promise<void> {
  const recheckOne = async (attempt: ServiceAttempt): Promise<void> => {
    const { position, drift } = attempt;
    await drive(context, attempt);
    // Without drift its group has later waves, and is settled after those.
    if (attempt.position === position || !drift) return;
    attempt.drift = undefined;
    noteLateRollback(context, attempt);
    await adviseSuperseded(context, attempt, [attempt]);
  };
  const hasSucceeded = ({ outcome }: Attempt): boolean =>
    outcome?.kind === 'completed' || outcome?.kind === 'unchanged';
  if (!context.cancelled.aborted)
    await Promise.allSettled(attempts.filter(hasService).filter(hasSucceeded).map(recheckOne));
}
