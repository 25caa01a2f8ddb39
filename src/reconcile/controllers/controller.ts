import type { Deployment, Service } from '@aws-sdk/client-ecs';
import type { CallOptions } from '../../aws/caller.ts';
import type { Update } from '../../aws/services.ts';
import type { Mark, Verdict } from '../../model/verdict.ts';

export interface Standing {
  state: 'steady' | 'rolling' | 'failed';
  /** The newest deployment. */
  mark: Mark;
  /** The revision of the last deployment that completed, with that deployment if it is still listed. */
  good?: { revision: string; deployment?: Deployment };
}

export type Reading = Verdict & {
  stage?: string;
  /** A hook waits for a person, so the deadline stops. */
  isPaused?: boolean;
  /** The deployment that is undoing ours. */
  returning?: Mark;
};

export interface Started {
  mark: Mark;
  /** The service just after the start, where AWS gives that. */
  service?: Service;
}

/** What ECS's own rollouts and CodeDeploy's have in common. */
export interface Controller {
  standing(service: Service): Promise<Standing>;
  start(before: Service, update: Update & { taskDefinition: string }, options?: CallOptions): Promise<Started>;
  /** `doubtful` asks for a second source, after a run of stale reads. */
  read(service: Service, mark: Mark, doubtful?: boolean): Promise<Reading>;
  /** Asks AWS to roll the deployment back. False when it will not. */
  stop(mark: Mark): Promise<boolean>;
}
