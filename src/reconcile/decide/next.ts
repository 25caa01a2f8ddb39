import { shortName } from '../../model/arn.ts';
import { isAfter } from '../../model/service/reading.ts';
import { mention, say, SYNC } from '../../model/text/cure.ts';
import { problem, sentence, warning, type Note } from '../../model/text/words.ts';
import { awaitsVerifying } from '../state/attempt.ts';
import type { JournalEntry } from '../state/context.ts';
import { rollbackCure } from '../state/intent.ts';
import { failure, isSetback, supersededBy, type Failure, type Outcome } from '../state/outcome.ts';
import {
  rolloutIn,
  type Before,
  type Position,
  type Progress,
  type Rollout,
  type State,
  type Transition,
} from '../state/progress.ts';
import { crashLoopIn, isRollingBack, type Standing } from './standing.ts';
import { changed, progressed, setBack, unprovenOn, type Action, type Moment } from './transition.ts';
import { afterFailure, following, ROLLBACK_BEGINS_WITHIN, whileReturning } from './way-back.ts';

/** How often a service is updated again after an earlier run has replaced our deployment. */
const MOST_REPEATS = 2;

const REST: Action = { do: 'rest' };

/** What follows for a service from how it stands. way-back.ts has the rows for a rollout that has failed. */
export function next(entry: JournalEntry, standing: Standing, moment: Moment): Action {
  const { progress } = entry;
  switch (progress.at) {
    case 'observing':
      return whileObserving(entry, progress, standing);
    case 'ready':
      return whenReady(entry, progress, standing);
    case 'updating':
      return afterUnansweredUpdate(entry, progress.before, standing);
    case 'stopping':
      return whileStopping(entry, progress, standing, moment);
    case 'rolling':
      return whileRolling(entry, progress.rollout, standing, moment);
    case 'failed':
      return moment.heading === 'back' ? afterFailure(entry, progress, standing, moment) : REST;
    case 'returning':
      return whileReturning(entry, progress, standing, moment);
    case 'untouched':
    case 'resting':
      return atRest(entry, standing, moment);
  }
}

const rest = (transition: Transition): Action => ({ ...transition, do: 'rest' });

const failureIn = (standing: Extract<Standing, { is: 'failed' | 'rolled-back' }>): Failure =>
  standing.is === 'failed'
    ? standing.failure
    : failure('rolled-back', `AWS rolled it back: ${sentence(standing.reason)}`);

function whileObserving(
  entry: JournalEntry,
  progress: Extract<Progress, { at: 'observing' }>,
  standing: Standing,
): Action {
  const { where } = standing;
  const { deployment = where.position.deployment, wasNeverHealthy = !where.wasEverHealthy } = progress;
  const end = (position: Position, why?: Failure): Action =>
    rest(
      changed(entry, {
        progress: { at: 'resting' },
        position: { ...position, proven: !why, stuck: why && { ...why, wasNeverHealthy } },
      }),
    );
  if (!deployment || (!progress.deployment && where.isSteady)) {
    return end(where.position, standing.is === 'failed' ? standing.failure : undefined);
  }
  const followed = {
    ...unprovenOn(deployment),
    inUse: where.position.inUse,
    rolledBackAt: where.position.rolledBackAt,
  };
  if (!progress.deployment) {
    const news = `Waiting out the rollout of ${shortName(deployment.taskDefinition)}`;
    return { ...progressed(entry, { at: 'observing', deployment, wasNeverHealthy }), news, do: 'watch' };
  }
  switch (standing.is) {
    case 'completed':
      return end({ ...followed, inUse: [] });
    case 'failed':
      return end(followed, standing.failure);
    case 'replaced':
    case 'rolled-back':
      if (where.isLate) return end(followed, failure('deadline', 'Rollouts kept coming.'));
      return isRollingBack(standing) ? { do: 'watch' } : { ...progressed(entry, { at: 'observing' }), do: 'look' };
    default:
      return { do: 'watch' };
  }
}

function whenReady(entry: JournalEntry, progress: Extract<Progress, { at: 'ready' }>, standing: Standing): Action {
  const { intent, made } = entry;
  const [{ where }, crashLoop] = [standing, crashLoopIn(standing)];
  if (intent.steps.endsWaitOf && !progress.hasEndedWait) return { do: 'end-wait' };
  const isThere = where.isSteady && where.position.revision === made.chosen?.arn;
  if (!isThere || intent.steps.move?.do !== 'leave') {
    return { ...(crashLoop && progressed(entry, { ...progress, isFailing: true })), do: 'start' };
  }
  if (crashLoop) return leftFailing(entry, crashLoop, where.position);
  return onceVerified(
    entry,
    changed(entry, { progress: { at: 'resting' }, outcome: { kind: 'unchanged' }, position: where.position }),
  );
}

/** A service that needs no update, and whose tasks keep failing. It holds up no rollback, which may be what mends it. */
function leftFailing(entry: JournalEntry, crashLoop: Failure, position: Position): Action {
  const { intent } = entry;
  const outcome: Outcome = intent.isRollback ? { kind: 'unchanged' } : crashLoop;
  const cure = say`Deploy a fix, or run ${rollbackCure(intent, intent.wanted)}. If they recover, run ${SYNC}.`;
  return rest({
    ...changed(entry, { progress: { at: 'resting' }, outcome, position: { ...position, proven: false } }),
    note: problem(say`None of the tasks of ${shortName(position.revision)} stays up. ${cure}`),
  });
}

function onceVerified(entry: JournalEntry, success: Transition): Action {
  const { verified } = entry.made;
  if (!awaitsVerifying(entry) || verified === 'passed') return rest(success);
  return verified ? rest(setBack(entry, verified)) : { do: 'verify' };
}

function afterUnansweredUpdate(entry: JournalEntry, before: Before, { is, where }: Standing): Action {
  const { outcome } = entry;
  if (is === 'stale' || !where.position.deployment) return rest(progressed(entry, { at: 'untouched' }));
  // It may have completed since, and must then not be taken for an old deployment that came back.
  const deployment = { ...where.position.deployment, revived: undefined };
  const progress: Progress = { at: 'rolling', rollout: { deployment, before, owner: 'us' } };
  return rest(isSetback(outcome) ? setBack({ progress }, outcome) : progressed(entry, progress));
}

function whileStopping(
  entry: JournalEntry,
  { deployment: stopped, askedAt, isStopped }: Extract<Progress, { at: 'stopping' }>,
  standing: Standing,
  moment: Moment,
): Action {
  if (standing.is === 'replaced') return rest(setBack(entry, supersededBy(standing.by.taskDefinition)));
  if (isRollingBack(standing)) {
    if (moment.now - askedAt < entry.intent.policy.waitMs) return { do: 'wait' };
    const reason = say`AWS is still rolling deployment ${stopped.id} back. Run ${SYNC} once that has ended.`;
    return rest(setBack(entry, failure('deadline', reason)));
  }
  const deployment = standing.is === 'rolled-back' ? standing.returning : undefined;
  if (!deployment) return { do: isStopped && moment.now - askedAt < ROLLBACK_BEGINS_WITHIN ? 'wait' : 'update' };
  if (deployment.taskDefinition !== entry.made.chosen?.arn) return { do: 'update' };
  const before = { deployments: [stopped.id], good: entry.intent.found.good };
  const progress: Progress = { at: 'rolling', rollout: { deployment, before, owner: 'us' } };
  return { ...progressed(entry, progress), news: `Stopped deployment ${stopped.id}`, do: 'look' };
}

function whileRolling(entry: JournalEntry, rollout: Rollout, standing: Standing, moment: Moment): Action {
  const { intent } = entry;
  // Only a run that was cancelled, or the post step, has an outcome here. It gets one last look.
  const isCancelled = entry.outcome !== undefined;
  const { wait, move } = intent.steps;
  const end = (outcome: Outcome, note?: Note): Transition => {
    const position = { ...unprovenOn(rollout.deployment), proven: outcome.kind === 'completed' };
    return { ...changed(entry, { progress: { at: 'resting', rollout }, outcome, position }), note };
  };

  if (standing.is === 'replaced') {
    const { by, author } = standing;
    if (author === 'earlier-run' || author === 'unknown') return afterReplacement(entry, standing, moment);
    return following(entry, { at: 'rolling', rollout: { ...rollout, deployment: by, owner: author } });
  }
  if (standing.is === 'failed' || standing.is === 'rolled-back') return rest(setBack(entry, failureIn(standing)));
  if ((standing.is === 'completed' || standing.is === 'serving') && !(isCancelled && awaitsVerifying(entry))) {
    const { is, isBaking, starter, caveat } = standing;
    return onceVerified(entry, end({ kind: 'completed', isEarly: is === 'serving', isBaking, starter }, caveat));
  }
  if (!wait) return rest(end({ kind: 'started' }));
  if (isCancelled)
    return rest(changed(entry, { progress: { at: 'failed', rollout }, position: unprovenOn(rollout.deployment) }));
  // The pause that was just continued may still show.
  if (
    standing.is !== 'paused' ||
    wait.until !== 'paused' ||
    (move?.do === 'continue' && move.pause === standing.pause)
  ) {
    return standing.where.isLate
      ? rest(setBack(entry, failure('deadline', 'The deployment did not leave its pause.')))
      : { do: 'watch' };
  }
  const unverified = say`verify-command has not run. Give it to ${mention('continue')} too, or the image is recorded without it.`;
  return rest(end({ kind: 'paused' }, awaitsVerifying(entry) ? warning(unverified) : undefined));
}

/** The service has been put on other images. */
function afterReplacement(
  entry: JournalEntry,
  { by, author }: Extract<Standing, { is: 'replaced' }>,
  { heading }: Moment,
): Action {
  if (author !== 'earlier-run' || heading !== 'forward' || entry.made.updates > MOST_REPEATS) {
    return rest(setBack(entry, supersededBy(by.taskDefinition)));
  }
  const news = `An older deploy, of ${shortName(by.taskDefinition)}, replaced ours: updating again`;
  return { ...changed({ progress: { at: 'untouched' } }, {}), news, do: 'choose-again' };
}

/** Only a later deployment moves the position, so a stale read cannot. */
function atRest(entry: JournalEntry, standing: Standing, moment: Moment): Action {
  const { intent, progress, outcome, position } = entry;
  const { where } = standing;
  const rollout = rolloutIn(progress);
  const hasSucceeded = outcome !== undefined && !isSetback(outcome) && outcome.kind !== 'observed';
  const resting = (now: Position, changes?: Partial<State>): Transition =>
    changed(entry, { progress: { at: 'resting', rollout }, position: now, ...changes });

  if (!position?.deployment) {
    const isMoved = hasSucceeded && where.position.revision !== intent.steps.reuse?.revision;
    return rest(resting(where.position, isMoved ? { outcome: supersededBy(where.position.revision) } : {}));
  }
  const crashLoop = outcome?.kind === 'unchanged' && crashLoopIn(standing);
  if (crashLoop) return leftFailing(entry, crashLoop, position);
  if (standing.is === 'rolled-back' || standing.is === 'failed') {
    if (!hasSucceeded || !rollout) return rest(resting({ ...position, proven: false }));
    return rest(setBack(entry, failureIn(standing)));
  }
  if (standing.is !== 'replaced') return REST;

  const { by, author } = standing;
  const { lastGood: good } = where;
  const hasOurImages = author === 'same-images' || author === 'terraform';
  // What is giving way to our images again is not what a run that has succeeded has deployed.
  const hasCompletedSince =
    !(hasSucceeded && hasOurImages) &&
    good?.completed &&
    good.deployment &&
    isAfter(good.deployment, position.deployment);
  const now: Position = where.isSteady
    ? { ...where.position, revision: by.taskDefinition }
    : {
        ...position,
        ...(hasCompletedSince && { revision: good.revision, proven: true }),
        inUse: where.position.inUse,
        replacedBy: by.taskDefinition,
      };
  if (hasSucceeded && !hasOurImages) {
    return afterReplacement({ ...entry, position: now }, standing, moment);
  }
  const isWorthSaying = now.replacedBy !== undefined && outcome?.kind !== 'superseded';
  const note = warning('Another deployment of the service is under way. Do not apply Terraform until it ends.');
  return { ...resting(now), note: isWorthSaying ? note : undefined, do: 'rest' };
}
