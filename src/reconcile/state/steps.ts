import type { RunTaskRequest } from '@aws-sdk/client-ecs';
import type { Update } from '../../aws/services.ts';
import { shortName } from '../../model/arn.ts';
import { isBlank } from '../../model/collections.ts';
import type { DeploymentRef } from '../../model/service/reading.ts';
import type { HealthEvidence } from '../../model/service/serving.ts';
import { count, duration } from '../../model/text/words.ts';
import type { Policy } from '../../settings/types.ts';

export interface RunTask {
  do: 'run-task';
  /** Whose services wait for it: all of the run's, or those of this target's group. */
  gates: 'run' | 'group';
  /** It is the run's own task, not this target's. */
  isShared: boolean;
  request: Omit<RunTaskRequest, 'taskDefinition'>;
  /** The containers whose exit codes count. */
  judged: string[];
  wait: boolean;
}

/** One thing that a run does for a target. The list that is printed as the plan is the list that is carried out. */
export type Step =
  | { do: 'follow-wave'; wave: number }
  /** `toFollow`: for a family with no service, on the image that its group's services run. */
  | { do: 'register'; toFollow?: true }
  /** `isExact`: AWS has a deployment of this very revision, so it stays the one whatever is registered since. */
  | { do: 'reuse'; revision: string; isExact?: boolean }
  | RunTask
  | { do: 'update'; update: Update; isRestart: boolean; through?: string }
  /** The service is updated after all if someone moves it meanwhile. */
  | { do: 'leave' }
  /** The revision is that of a deployment that is there already. */
  | { do: 'continue'; deployment: DeploymentRef; pause?: string }
  /** The revision is the one that AWS goes back to. */
  | { do: 'stop'; deployment: DeploymentRef }
  | { do: 'await'; withinMs: number; until: Policy['until']; evidence?: HealthEvidence }
  | { do: 'verify'; command: string }
  | { do: 'prune'; keep: number }
  /** `held`: what the parameter held when the run was planned. */
  | { do: 'record'; parameter: string; value: string; held?: string }
  | { do: 'deregister'; revision: string }
  | { do: 'close'; log: string };

export function stepsTo<K extends Step['do']>(steps: readonly Step[], kind: K): Extract<Step, { do: K }>[] {
  return steps.filter((step): step is Extract<Step, { do: K }> => step.do === kind);
}

const AWAITED = {
  completed: 'the rollout',
  serving: 'the new image to have all the traffic',
  paused: 'the rollout to pause',
};

export function describeStep(step: Step): string {
  switch (step.do) {
    case 'register':
      return step.toFollow ? 'Register a revision on the image that the services run' : 'Register a new revision';
    case 'reuse':
      return `Reuse ${shortName(step.revision)}`;
    case 'run-task':
      return step.isShared ? 'Run the one-off task' : "Run the target's own one-off task";
    case 'update': {
      const { forceNewDeployment: _forced, ...settings } = step.update;
      const through = step.through ? ` through ${step.through}` : '';
      const setting = isBlank(settings) ? '' : `, setting ${Object.keys(settings).join(', ')}`;
      return `${step.isRestart ? 'Restart the tasks' : 'Update the service'}${through}${setting}`;
    }
    case 'leave':
      return 'Leave the service alone: it runs this image already';
    case 'follow-wave':
      return `Wait for wave ${step.wave}`;
    case 'continue':
      return `${step.pause ? 'Continue' : 'Follow'} deployment ${step.deployment.id}`;
    case 'stop':
      return `Stop deployment ${step.deployment.id}, so that AWS goes back`;
    case 'await':
      return `Wait up to ${duration(step.withinMs)} for ${AWAITED[step.until]}`;
    case 'verify':
      return 'Run verify-command';
    case 'prune':
      return `Deregister all but the newest ${count(step.keep, 'revision')}`;
    case 'record':
      return `Record ${step.value} in ${step.parameter}`;
    case 'close':
      return `Close ${step.log}`;
    case 'deregister':
      return `Deregister ${shortName(step.revision)}`;
  }
}
