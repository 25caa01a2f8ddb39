import type { Service } from '@aws-sdk/client-ecs';
import type { CallOptions } from '../../aws/caller.ts';
import type { Update } from '../../aws/services.ts';
import type { DeploymentRef, Reading } from '../../model/service/reading.ts';
import type { Words } from '../../model/text/cure.ts';
import type { Target } from '../../settings/types.ts';
import type { ServiceTarget } from '../state/intent.ts';
import type { Good, Position } from '../state/progress.ts';

export interface TerminationWait {
  id: string;
  /** The new tasks are not all healthy, so the old ones may be the only ones that work. */
  needsOldTasks: boolean;
}

/** How a service stands, whoever deployed it. */
export interface ServiceState {
  rollout: 'steady' | 'rolling' | 'failed';
  newest: DeploymentRef;
  /** With its deployment, if that is still listed. */
  good?: Good & { deployment?: DeploymentRef };
  /** The revisions that AWS is not about to take the service's tasks off. */
  inUse: string[];
}

/** How a deployment of a service is to be started. */
export interface Route {
  target: ServiceTarget;
  /** How long the service's own settings make a rollout wait, as in a bake. */
  pauseMs: number;
  /** For the printed plan. */
  through?: string;
}

export interface Started {
  deployment: DeploymentRef;
  /** The other revision that had last completed, if AWS's answer shows that. */
  completed?: string;
  /** The revisions of the other deployments that AWS's answer shows. */
  others: string[];
  /** A deployment of another revision that began after we read the service, and that ours has now replaced. */
  replaced?: { revision: string; isFailing: boolean };
}

/** The service's settings were changed, and then its deployment could not be started. */
export class PartlyApplied extends Error {}

/** All that differs between ECS's own rollouts and CodeDeploy's. */
export interface Controller {
  /** The key of `details` that gets a deployment's id. */
  idKey: 'ecsDeploymentId' | 'codedeployDeploymentId';
  /** The console's page for the deployment. */
  link(deployment: DeploymentRef | undefined): string | undefined;
  stateOf(service: Service): Promise<ServiceState>;
  route(service: Service, settings: Target): Promise<Route>;
  /** Throws a refusal if no deployment can have these settings. */
  refuseImpossible(update: Update): void;
  /** The deployment that has all the traffic, and only keeps the old tasks in case of a rollback, if it blocks the next. */
  terminationWaitIn(service: Service): Promise<TerminationWait | undefined>;
  /** Has that deployment give up its old tasks, and waits for it to end. */
  endTerminationWait(id: string, withinMs: number, signal: AbortSignal): Promise<void>;
  /** Why no deployment can be started just now. */
  obstacleIn(state: ServiceState, wait: TerminationWait | undefined): Words | undefined;
  start(before: Service, update: Update & { taskDefinition: string }, options?: CallOptions): Promise<Started>;
  /** Gives the service back to the revision that `ours` has replaced. */
  handBack(ours: DeploymentRef, revision: string): Promise<void>;
  /** `doubtful` asks for a second source, when the service shows nothing new for a while. */
  read(service: Service, deployment: DeploymentRef, doubtful?: boolean): Promise<Reading>;
  /** Whether a new rollout would shift traffic step by step, which makes stopping the quicker way back. */
  shiftsTraffic(service: Service): boolean;
  continue(deployment: DeploymentRef, pause: string, options: CallOptions): Promise<void>;
  /** Whether AWS has rolled the service back to where it is, since then. `baking` is the deployment that the log names. */
  hasRolledBack(position: Position, since: number, baking: string | undefined): Promise<boolean>;
  /** Asks AWS to roll the deployment back. False when it will not. */
  stop(deployment: DeploymentRef): Promise<boolean>;
}
