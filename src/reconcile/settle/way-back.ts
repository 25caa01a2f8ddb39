import type { DeploymentRef, Reading } from '../../model/service/reading.ts';
import type { Cause } from '../state/outcome.ts';
import type { Returning, Rolling } from '../state/progress.ts';

export interface WayBackFacts {
  rollout: Rolling | Returning;
  /** What AWS says of our deployment now. */
  reading: Reading;
  cause: Cause;
  rollbackOnFailure: boolean;
  /** What the service was set to at the start. */
  found: string;
  /** The revision that the service is steady on, if it is. */
  steadyOn?: string;
  shiftsTraffic: boolean;
  /** There are seconds left, too few to count on AWS beginning a rollback. */
  isHurried: boolean;
  /** What has been tried without result: asking AWS to stop the deployment, or waiting for AWS to roll it back. */
  tried?: 'stop' | 'wait';
}

export type WayBack =
  /** The way back has begun, by AWS or by us, and only has to be seen to its end. */
  | { do: 'arrive'; deployment: DeploymentRef }
  | { do: 'yield'; to: string }
  | { do: 'wait' }
  | { do: 'stop' }
  | { do: 'update'; revision: string }
  /** It never left. */
  | { do: 'nothing'; revision: string }
  | { do: 'stay'; why: string };

/** How a service whose rollout failed gets back to what it ran before. It is asked again after `wait` and `stop`. */
export function wayBack(facts: WayBackFacts): WayBack {
  const { rollout, reading, tried } = facts;
  if (reading.kind === 'replaced') {
    const isOurWayBack = rollout.at === 'returning' && reading.by.taskDefinition === rollout.to;
    return isOurWayBack ? { do: 'arrive', deployment: reading.by } : { do: 'yield', to: reading.by.taskDefinition };
  }
  if (reading.kind === 'rolled-back') {
    if (reading.returning) return { do: 'arrive', deployment: reading.returning };
    if (tried !== 'wait') return { do: 'wait' };
  }

  const stay = (why: string): WayBack => ({ do: 'stay', why });
  if (facts.cause === 'old-tasks-linger') return stay('run mode: sync once the rollout has completed.');
  if (rollout.owner === 'other') {
    return stay("that deployment is another run's. Run mode: rollback if that run does not go back.");
  }
  if (!facts.rollbackOnFailure)
    return stay('rollback-on-failure is off. Deploy a fix, or run mode: rollback with the image-tag that you want.');

  const { good } = rollout.before;
  const revision = good?.revision ?? facts.found;
  const isRestart = revision === rollout.deployment.taskDefinition;
  if (reading.kind === 'failed' && facts.steadyOn === revision && !isRestart) return { do: 'nothing', revision };
  // Stopping keeps the healthy old tasks. A new rollout would replace them, pull the same tag again, or shift traffic
  // as slowly as the first. But AWS only ever rolls back to a deployment that completed, and only one under way.
  const canStop =
    !tried &&
    facts.cause !== 'rolled-back' &&
    good?.completed &&
    (reading.kind === 'in-progress' || reading.kind === 'stale');
  const isWorthIt = isRestart || facts.shiftsTraffic || (!facts.isHurried && !rollout.deployment.revived);
  if (canStop && isWorthIt) return { do: 'stop' };
  if (isRestart) {
    return stay(
      'it ran that revision before too, and the restart could not be stopped. Deploy an image that works, or run mode: rollback.',
    );
  }
  return { do: 'update', revision };
}
