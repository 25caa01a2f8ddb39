import { isFault } from '../../aws/errors.ts';
import { wordsOf } from '../../errors.ts';
import { shortName } from '../../model/arn.ts';
import type { Cause } from '../../model/result.ts';
import { mention, say, type Words } from '../../model/text/cure.ts';
import { notice, warning, type Note } from '../../model/text/words.ts';

export interface Failure {
  /** It becomes `reverted` once the service is back on what it ran. */
  kind: 'failed' | 'reverted';
  cause: Cause;
  reason: Words;
  isSecondary?: boolean;
}

export interface Superseded {
  kind: 'superseded';
  cause?: 'older-commit';
  reason: Words;
  /** The revision that took over. */
  by?: string;
  isSecondary?: boolean;
}

/** How a target's own part of the run ended. */
export type Outcome =
  /** `isEarly`: it has all the traffic, and ECS has yet to finish. `isBaking`: AWS may still roll it back. */
  | {
      kind: 'completed';
      isEarly?: boolean;
      isBaking?: boolean;
      /** What the new tasks give as `startedBy`. */
      starter?: string;
    }
  | { kind: 'started' | 'paused' | 'unchanged' | 'registered' }
  /** Nothing was deployed: `check` and `sync` take the service as they find it. */
  | { kind: 'observed' }
  | Superseded
  | Failure;

export const failure = (cause: Cause, reason: Words): Failure => ({ kind: 'failed', cause, reason });

/** Marks a setback that only follows from another target's. */
export const secondary = <T extends Failure | Superseded>(setback: T): T => ({ ...setback, isSecondary: true });

export const CANCELLED = failure('cancelled', 'The run was cancelled.');

export const isFailure = (outcome: Outcome | undefined): outcome is Failure =>
  outcome?.kind === 'failed' || outcome?.kind === 'reverted';

/** The run has judged the tasks itself. AWS may think well of their rollout, and so not take it back. */
export const isForFailedTasks = (outcome: Outcome | undefined): boolean =>
  isFailure(outcome) && ['crash-loop', 'missing-image'].includes(outcome.cause);

export const isSetback = (outcome: Outcome | undefined): outcome is Failure | Superseded =>
  isFailure(outcome) || outcome?.kind === 'superseded';

export function failureFrom(error: unknown): Failure {
  return failure(isFault(error, 'expired') ? 'lost-contact' : 'refused', wordsOf(error));
}

export const superseded = (reason: string): Superseded => ({ kind: 'superseded', reason });

export function supersededBy(revision: string): Superseded {
  return { kind: 'superseded', by: revision, reason: `Another deployment, of ${shortName(revision)}, took over.` };
}

/** What the rest of a group ends with when the target `label` has had a setback. */
export function sharedSetback(label: string, setback: Failure | Superseded): Failure | Superseded {
  return secondary(
    setback.kind === 'superseded'
      ? {
          kind: 'superseded',
          cause: setback.cause,
          reason: `It is deployed together with ${label}, which was superseded.`,
        }
      : failure('group-failed', `It shares a parameter or a family with ${label}, which failed.`),
  );
}

/** What a success leaves open. It is said last, since the failure of its group takes the success back. */
export function leftOpenBy(outcome: Outcome | undefined): Note | undefined {
  if (outcome?.kind === 'started')
    return warning('Did not wait: the image is recorded, but nothing has proved that it works.');
  if (outcome?.kind !== 'completed' || !outcome.isBaking) return undefined;
  return notice(
    say`The new image has all the traffic, but AWS can still roll it back until its bake has ended. If it does, ${mention('check')} will show that.`,
  );
}
