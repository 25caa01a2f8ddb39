import { isFault } from '../../aws/errors.ts';
import { isHigherRevision, shortName } from '../../model/arn.ts';
import { notice, problem, warning } from '../../model/words.ts';
import type { GroupRollout } from '../rollout/deploy-group.ts';
import { stopOneOff } from '../rollout/one-off.ts';
import { addNote, advance, guarded, hasService, mark, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import {
  CANCELLED,
  failure,
  isFailure,
  isSetback,
  sharedSetback,
  type Cause,
  type Superseded,
} from '../state/outcome.ts';
import { chosenIn, lastStage, rolloutIn } from '../state/progress.ts';
import { provenanceOf } from '../state/provenance.ts';
import { closeLogs } from './close-logs.ts';
import { Copies } from './copies.ts';
import { explain } from './diagnose.ts';
import { goBack, markReverted } from './go-back.ts';
import { lastLook } from './last-look.ts';
import { settle } from './settle.ts';

const SHARED_CAUSES: Cause[] = ['group-failed', 'earlier-wave'];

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

function spreadSetback(context: Context, group: readonly Attempt[]): void {
  const first =
    group.find(({ outcome }) => isFailure(outcome) && !SHARED_CAUSES.includes(outcome.cause)) ??
    group.find(({ outcome }) => isFailure(outcome)) ??
    group.find(({ outcome }) => isSetback(outcome));
  if (!first || !isSetback(first.outcome)) return;
  const isCancelled = isFailure(first.outcome) && first.outcome.cause === 'cancelled';
  const isHeldBack = isFailure(first.outcome) && first.outcome.cause === 'earlier-wave';
  const shared = isHeldBack
    ? failure(
        'earlier-wave',
        `It goes back, because ${first.intent.label} in a later wave was not deployed, and they share a parameter or a family.`,
      )
    : sharedSetback(first.intent.label, first.outcome);
  for (const attempt of group) {
    if (isSetback(attempt.outcome) || attempt.outcome?.kind === 'unchanged') continue;
    advance(context, attempt, { outcome: isCancelled && !attempt.outcome ? CANCELLED : shared });
  }
}

/** When a group has gone back as a whole, those that it never got to move are back with it. */
function includeUnmoved(context: Context, group: readonly Attempt[]): void {
  const failed = group.filter(({ outcome }) => isFailure(outcome));
  const unmoved = failed.filter(
    ({ progress, outcome }) => !rolloutIn(progress) && isFailure(outcome) && SHARED_CAUSES.includes(outcome.cause),
  );
  const others = failed.filter((attempt) => !unmoved.includes(attempt));
  if (others.length === 0 || others.some(({ outcome }) => outcome?.kind !== 'reverted')) return;
  for (const attempt of unmoved) markReverted(context, attempt);
}

async function adviseSuperseded(
  context: Context,
  attempt: Attempt,
  { by }: Superseded,
  group: readonly Attempt[],
): Promise<void> {
  const { intent, made, progress } = attempt;
  const past =
    made.updates === 0 ? 'This run did not deploy it.' : progress.at === 'returning' ? '' : 'Nothing was undone.';
  const isNew = isHigherRevision(by, chosenIn(progress)?.arn ?? intent.found.latest);
  const theirs =
    by && isNew && !intent.blind ? await context.aws.definitions.recall(by).catch(() => undefined) : undefined;
  const looksLikeApply = theirs && intent.logs.length === 0 && provenanceOf(intent, theirs.definition) === 'found';
  const otherwise =
    group.filter(hasService).length > 1
      ? 'run mode: sync once all that are deployed together are steady on one image'
      : 'run mode: sync once it has finished to keep what it deployed';
  const cure = looksLikeApply
    ? 'That revision has the image from before this run, so unless someone rolled back, it looks like a Terraform apply: deploy again. The module in docs/terraform.md prevents this.'
    : `If what took over is not a run of ecs-reconcile, deploy again, or ${otherwise}.`;
  const isByRun = !by && group.every(({ outcome }) => outcome?.kind !== 'superseded' || !outcome.by);
  addNote(context, attempt, notice(isByRun ? past : `${past} ${cure}`.trim()));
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
