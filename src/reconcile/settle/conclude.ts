import { isFault } from '../../aws/errors.ts';
import { shortName } from '../../model/arn.ts';
import { problem, warning } from '../../model/text/words.ts';
import type { GroupRollout } from '../rollout/deploy-group.ts';
import { stopOneOff } from '../rollout/one-off.ts';
import { addNote, advance, guarded, hasService, mark, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { isFailure } from '../state/outcome.ts';
import { chosenIn, lastStage, rolloutIn } from '../state/progress.ts';
import { closeLogs } from './close-logs.ts';
import { Copies } from './copies.ts';
import { explain } from './diagnose.ts';
import { goBack } from './go-back.ts';
import { lastLook } from './last-look.ts';
import { adviseSuperseded, includeUnmoved, spreadSetback } from './setbacks.ts';
import { settle } from './settle.ts';

/** Takes a group from its outcomes to its results: it stands and is recorded, or it all goes back. */
export async function conclude(context: Context, rollout: GroupRollout): Promise<void> {
  const group = rollout.attempts;
  const copies = new Copies(context);
  const unseen = new Set<Attempt>();
  const each = (task: string, work: (attempt: Attempt) => Promise<void>): Promise<unknown> =>
    Promise.all(
      group.map(async (item) => (await guarded(context, [item], task, () => work(item))) || unseen.add(item)),
    );

  await each('see how the rollout stands', async (attempt) => {
    if (hasService(attempt)) await lastLook(context, attempt);
  });
  await rollout.registerFamilies();
  spreadSetback(context, group);
  const isPaused = group.some(({ outcome }) => outcome?.kind === 'paused');
  const goesBack = group.some(
    ({ outcome, progress, made }) => isFailure(outcome) && rolloutIn(progress) && made.hasClaimed,
  );
  // An apply must not carry the image that failed. The way back does not wait for this.
  const holding = isPaused || goesBack ? rollout.claims.enter(isPaused ? 'paused' : 'way-back', 'holding') : undefined;
  await each('go back', async (attempt) => {
    await stopOneOff(context, attempt);
    if (!unseen.has(attempt)) await takePosition(context, attempt, copies);
  });

  for (const attempt of group) mark(context, attempt, isPaused ? undefined : 'recording');
  // Whatever could not be seen or undone stays as it is: settling would act on a guess.
  if (isPaused) for (const attempt of group) advance(context, attempt, { outcome: { kind: 'paused' } });
  else if (unseen.size === 0) await settle(context, group, copies);
  includeUnmoved(context, group);
  await Promise.all([holding, rollout.claims.release()]);
  if (!isPaused) await closeLogs(context, group);
  const isFinished = !group.some(isLeftToPostStep);
  for (const attempt of group) {
    const { intent, outcome, progress } = attempt;
    mark(context, attempt);
    if (outcome?.kind === 'superseded') await adviseSuperseded(context, attempt, outcome, group);
    if (isFinished) advance(context, attempt, { progress: { at: 'settled', after: lastStage(progress) } });
    context.report({ kind: 'phase', subject: intent.label, phase: isFailure(outcome) ? 'failed' : 'steady' });
  }
}

/** AWS could not be reached to the end. A call that it refused would be refused again. */
function isLeftToPostStep({ errors, outcome, progress }: Attempt): boolean {
  const isUnwatched = isFailure(outcome) && outcome.cause === 'lost-contact' && rolloutIn(progress) !== undefined;
  return isUnwatched || errors.some((error) => !isFault(error, 'denied', 'refused'));
}

async function takePosition(context: Context, attempt: Attempt, copies: Copies): Promise<void> {
  const { intent, outcome, progress } = attempt;
  const rollout = rolloutIn(progress);
  if (!hasService(attempt)) {
    const revision = outcome?.kind === 'registered' ? chosenIn(progress)?.arn : intent.found.revision;
    attempt.position = revision === undefined ? undefined : { revision, proven: true };
    return;
  }
  // Settling finds out where a service stands that we did not move, or that someone else has moved since.
  if (!rollout || outcome?.kind === 'superseded') return;

  const { deployment } = rollout;
  const unproven = { revision: deployment.taskDefinition, proven: false, deployment };
  if (!isFailure(outcome)) {
    attempt.position = { ...unproven, proven: outcome?.kind === 'completed' };
    if (outcome?.kind !== 'started') return;
    addNote(context, attempt, warning('Did not wait: the image is recorded, but nothing has proved that it works.'));
  } else if (outcome.cause === 'lost-contact') {
    attempt.position = unproven;
    const text = `The rollout of ${shortName(unproven.revision)} goes on unwatched, and is not recorded. Run mode: sync once it has finished.`;
    addNote(context, attempt, problem(text));
  } else {
    mark(context, attempt, 'going back');
    const [returned] = await Promise.allSettled([
      goBack(context, attempt, rollout, outcome, copies),
      explain(context, attempt, deployment, outcome),
    ]);
    if (returned.status === 'rejected') throw returned.reason;
  }
}
