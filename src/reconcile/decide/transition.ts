import { isHigherRevision, shortName } from '../../model/arn.ts';
import type { Revision } from '../../model/definition/definition.ts';
import type { Cause } from '../../model/result.ts';
import type { DeploymentRef } from '../../model/service/reading.ts';
import { say, SYNC } from '../../model/text/cure.ts';
import { problem, warning } from '../../model/text/words.ts';
import { awaitsVerifying } from '../state/attempt.ts';
import type { JournalEntry } from '../state/context.ts';
import { CANCELLED, isFailure, supersededBy, type Failure, type Outcome, type Superseded } from '../state/outcome.ts';
import { rolloutIn, type Position, type Progress, type State, type Transition } from '../state/progress.ts';
import { imagesIn } from './author.ts';

/** What the driver of a service does next. */
export type Action = Transition &
  (
    | { do: 'rest' | 'look' | 'watch' | 'wait' | 'start' | 'update' | 'verify' | 'choose-again' | 'stop' | 'end-wait' }
    | { do: 'go-back'; to: string }
  );

/** The time, and the part of the run that the question comes from. */
export interface Moment {
  now: number;
  /** Only `forward` updates a service again, and only `back` sets out on the way back. */
  heading: 'forward' | 'back' | 'nowhere';
  /** No rollout is waited for. */
  isCancelled: boolean;
  /** There are seconds left, too few to count on AWS beginning a rollback. */
  isHurried: boolean;
}

/** For this folder alone. */
export function changed({ progress, outcome, position }: State, changes: Partial<State>): Transition {
  return { state: { progress, outcome, position, ...changes } as Transition['state'] };
}

/** A call to AWS has been sent or answered. That says nothing yet of how the target ends, or where. */
export const progressed = (state: State, progress: Progress): Transition => changed(state, { progress });

export const unprovenOn = (deployment: DeploymentRef): Position => ({
  revision: deployment.taskDefinition,
  proven: false,
  deployment,
});

/** These say nothing of a target's own rollout, which may have ended well since. */
const NO_VERDICT: Cause[] = ['lost-contact', 'group-failed', 'cancelled'];

/** The run gives up on a target, for a reason of the target's own or of its group's. */
export function setBack(state: State, outcome: Failure | Superseded): Transition {
  const { progress } = state;
  const rollout = rolloutIn(progress);
  if (!rollout) {
    // Whether an update has landed is for the next look to say.
    const isKept = progress.at === 'updating' || progress.at === 'resting';
    return changed(state, { outcome, progress: isKept ? progress : { at: 'untouched' } });
  }
  if (outcome.kind === 'superseded') {
    const verdict = isFailure(state.outcome) && !NO_VERDICT.includes(state.outcome.cause) ? state.outcome : undefined;
    const note = verdict && warning(say`Before it was superseded, the deploy had failed. ${verdict.reason}`);
    return { ...changed(state, { outcome, progress: { at: 'resting', rollout } }), note };
  }
  // So is whether the rollout has finished.
  if (outcome.cause === 'cancelled' && progress.at === 'rolling') return changed(state, { outcome });
  const position = unprovenOn(rollout.deployment);
  if (outcome.cause !== 'lost-contact')
    return changed(state, { outcome, position, progress: { at: 'failed', rollout } });
  return {
    ...changed(state, { outcome, position, progress: { at: 'resting', rollout } }),
    note: problem(
      say`The rollout of ${shortName(position.revision)} goes on unwatched, and is not recorded. Run ${SYNC} once it has finished.`,
    ),
  };
}

/** For an outcome that is the group's, or that of a family with no service. */
export const ended = (state: State, outcome: Outcome): Transition => changed(state, { outcome });

export function reverted(state: State, changes: Partial<State> = {}): Transition {
  const { outcome } = state;
  return changed(state, { ...changes, outcome: isFailure(outcome) ? { ...outcome, kind: 'reverted' } : outcome });
}

/** The post step takes over as if the run had been cancelled. `mustWait`: a task or a wave ahead has not succeeded. */
export function resumed(entry: JournalEntry, mustWait: boolean): Transition {
  const { intent, progress, outcome, made } = entry;
  const rollout = rolloutIn(progress);
  if (isFailure(outcome) && NO_VERDICT.includes(outcome.cause) && rollout) {
    const isUnjudged =
      outcome.cause === 'lost-contact' || (progress.at === 'failed' && !progress.to && !progress.tried);
    if (isUnjudged) return progressed(entry, { at: 'rolling', rollout });
  }
  if (outcome) return {};
  if (mustWait || awaitsVerifying(entry)) return setBack(entry, CANCELLED);
  // A family is registered, or not, once its group's services are known to stand.
  if (!intent.service) return {};
  const isLeft = made.updates === 0 && intent.steps.move?.do === 'leave';
  return isLeft
    ? changed(entry, { outcome: { kind: 'unchanged' }, progress: { at: 'untouched' } })
    : setBack(entry, CANCELLED);
}

/**
 * Where a family with no service is. `sharer` is the revision of a service that shares it. `latest` is given where no
 * service speaks for it, since it is then on its latest revision.
 */
export function placed(entry: JournalEntry, sharer: string | undefined, latest?: Revision): Transition {
  const { intent, outcome, made } = entry;
  const on = (revision: string | undefined, changes?: Partial<State>): Transition =>
    changed(entry, { position: revision === undefined ? undefined : { revision, proven: true }, ...changes });
  if (sharer) return on(sharer);
  if (outcome?.kind === 'observed') return on(made.chosen?.arn ?? latest?.arn);
  if (outcome?.kind !== 'registered') return on(entry.position?.revision ?? intent.found.revision);
  const isReplaced =
    latest && isHigherRevision(latest.arn, made.chosen?.arn) && imagesIn(intent, latest.definition) !== 'wanted';
  return isReplaced ? on(latest.arn, { outcome: supersededBy(latest.arn) }) : on(made.chosen?.arn);
}
