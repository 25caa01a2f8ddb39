import { MINUTE, SECOND } from '../../clock.ts';
import { shortName } from '../../model/arn.ts';
import type { DeploymentRef } from '../../model/service/reading.ts';
import { CONTINUE, say, SYNC, type Words } from '../../model/text/cure.ts';
import { problem, sentence } from '../../model/text/words.ts';
import type { JournalEntry } from '../state/context.ts';
import { rollbackCure } from '../state/intent.ts';
import { isFailure, supersededBy } from '../state/outcome.ts';
import type { Position, Progress, State } from '../state/progress.ts';
import { takesTurns } from './author.ts';
import { isRollingBack, type Standing } from './standing.ts';
import { changed, progressed, reverted, setBack, unprovenOn, type Action, type Moment } from './transition.ts';

/** How long AWS gets to begin a rollback that it has announced, and how long when the step is about to be killed. */
export const ROLLBACK_BEGINS_WITHIN = 60 * SECOND;
const HURRIED_BEGINS_WITHIN = 4 * SECOND;
/** The runner ends a cancelled job after 5 minutes, whatever its post steps are doing. */
const POST_STEP_WAITS = 4 * MINUTE;

/** Takes a later deployment's verdict as ours, since it deploys what we were asked to. */
export function following(state: State, progress: Extract<Progress, { at: 'rolling' | 'failed' }>): Action {
  const { deployment, owner } = progress.rollout;
  const what = owner === 'terraform' ? 'the same images' : 'the same definition';
  const news = `Following deployment ${deployment.id}, which replaced ours with ${what}`;
  return { ...progressed(state, progress), news, do: 'look' };
}

/** How a service whose rollout failed gets back to what it ran before. */
export function afterFailure(
  entry: JournalEntry,
  progress: Extract<Progress, { at: 'failed' }>,
  standing: Standing,
  { now, isHurried, isCancelled }: Moment,
): Action {
  const { intent, outcome } = entry;
  const { rollout, tried } = progress;
  const { deployment: ours, before } = rollout;
  const { where } = standing;
  const cause = isFailure(outcome) ? outcome.cause : undefined;
  const rollback = rollbackCure(intent, intent.wanted);
  const returning = (deployment: DeploymentRef, isUpdate: boolean): Action => ({
    ...progressed(entry, { at: 'returning', rollout, deployment, isUpdate }),
    do: 'look',
  });
  const stay = (why: Words): Action => ({
    ...changed(entry, { progress: { at: 'resting', rollout }, position: unprovenOn(ours) }),
    note: problem(
      say`The service stays set to ${shortName(ours.taskDefinition)}, and this run has not recorded it: ${why}`,
    ),
    do: 'rest',
  });

  if (standing.is === 'replaced') {
    const { by, author } = standing;
    if (by.taskDefinition === progress.to) return returning(by, true);
    // No one else will take our images back, unless that deployment is another run's.
    const isStillOurs =
      author === 'terraform' || (author === 'same-images' && (takesTurns(intent) || cause === 'verify-failed'));
    if (isStillOurs && !progress.to)
      return following(entry, { at: 'failed', rollout: { ...rollout, deployment: by, owner: author } });
    return { ...setBack(entry, supersededBy(by.taskDefinition)), do: 'rest' };
  }
  if (standing.is === 'rolled-back') {
    if (standing.returning) return returning(standing.returning, false);
    if (tried?.what !== 'wait')
      return { ...progressed(entry, { ...progress, tried: { what: 'wait', at: now } }), do: 'wait' };
  }
  if (tried?.what === 'wait' && (isRollingBack(standing) || now - tried.at < ROLLBACK_BEGINS_WITHIN)) {
    const patience = Math.max(ROLLBACK_BEGINS_WITHIN, isCancelled ? POST_STEP_WAITS : intent.policy.waitMs);
    if (now - tried.at < (isHurried ? HURRIED_BEGINS_WITHIN : patience)) return { do: 'wait' };
    const how = isRollingBack(standing) ? 'is still at it' : 'has not begun yet';
    throw new Error(`AWS is to roll the deployment back, and ${how}. Wait for that to end.`);
  }

  if (cause === 'old-tasks-linger') return stay(say`run ${SYNC} once the rollout has completed.`);
  if (rollout.owner === 'same-images' && !takesTurns(intent)) {
    return stay(say`that deployment is another run's. Run ${rollback} if that run does not go back.`);
  }
  if (!intent.policy.rollbackOnFailure) {
    return stay(say`rollback-on-failure is off. Deploy a fix, or run ${rollback}.`);
  }

  const to = before.good?.revision ?? intent.found.revision ?? ours.taskDefinition;
  const isRestart = to === ours.taskDefinition;
  if (standing.is === 'failed' && where.isSteady && where.position.revision === to && !isRestart) {
    // It never left.
    const position = { revision: to, proven: where.position.proven, deployment: ours };
    return { ...reverted(entry, { progress: { at: 'resting', rollout }, position }), do: 'rest' };
  }
  // Stopping keeps the healthy old tasks. A new rollout would replace them, pull the same tag again, or shift traffic
  // as slowly as the first. But AWS only ever rolls back to a deployment that completed, and only one under way.
  const isUnderWay = standing.is === 'rolling' || standing.is === 'paused' || standing.is === 'stale';
  const canStop = !tried && cause !== 'rolled-back' && before.good?.completed && isUnderWay;
  if (canStop && (isRestart || where.shiftsTraffic || (!isHurried && !ours.revived))) return { do: 'stop' };
  if (!isRestart) return { do: 'go-back', to };
  return stay(
    say`it ran that revision before too, so there is nothing to go back to. Deploy an image that works, or run ${rollback}.`,
  );
}

/** The way back has begun. It may also be a healthy service's way to a copy of its revision. */
export function whileReturning(
  entry: JournalEntry,
  { rollout, deployment, isUpdate }: Extract<Progress, { at: 'returning' }>,
  standing: Standing,
  { isCancelled }: Moment,
): Action {
  const { intent, outcome } = entry;
  const { good, wasFailing } = rollout.before;
  const name = shortName(deployment.taskDefinition);
  const progress: Progress = { at: 'resting', rollout };
  const unproven = (text: Words, more?: Partial<Position>): Action => ({
    ...changed(entry, { progress, position: { ...unprovenOn(deployment), ...more } }),
    note: problem(text),
    do: 'rest',
  });
  const arrived = (doubt?: Words): Action => ({
    ...reverted(entry, { progress, position: { ...unprovenOn(deployment), proven: doubt === undefined } }),
    note: doubt === undefined ? undefined : problem(doubt),
    do: 'rest',
  });
  const heldUp = say`${name} is not recorded, since old tasks keep it from completing. Run ${SYNC} once they have stopped.`;

  if (standing.is === 'replaced') return { ...setBack(entry, supersededBy(standing.by.taskDefinition)), do: 'rest' };
  if (standing.is === 'completed') return arrived();
  if (standing.is === 'failed' && standing.failure.cause === 'old-tasks-linger') return arrived(heldUp);
  if (standing.is === 'failed' || standing.is === 'rolled-back') {
    const reason = standing.is === 'failed' ? standing.failure.reason : sentence(standing.reason);
    const { revision, inUse } = standing.where.position;
    const text = say`Going back to ${name} failed too. ${reason} Look for a cause outside the image, then run ${SYNC}.`;
    return unproven(text, { revision, inUse });
  }
  if (isUpdate && isFailure(outcome) && intent.service?.canPause) {
    // The hook is the team's own gate, and the bad image has the traffic until it is passed.
    const text = say`Going back to ${name} is a new deployment, which will wait at the service's pause. Once it does, run ${CONTINUE} with no image.`;
    return unproven(text, { inUse: [rollout.deployment.taskDefinition] });
  }
  if (isFailure(outcome) && !good && (isUpdate || isCancelled)) {
    return unproven(
      `AWS shows no deployment of this service that has completed, so it is set back to ${name} without waiting. Deploy an image that works.`,
    );
  }
  if (!isCancelled) return { do: 'watch' };
  // A cancelled run has no time to wait, and then only a revision that had completed and still worked counts as proven.
  if (wasFailing) {
    return arrived(say`The tasks of ${name} kept failing before this run. Deploy a fix. If they recover, run ${SYNC}.`);
  }
  return arrived(good?.completed === true || entry.position?.proven === true ? undefined : heldUp);
}
