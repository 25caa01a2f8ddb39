import type { Deployment, Service, Task } from '@aws-sdk/client-ecs';
import { isEssential, type Definition } from '../definition/definition.ts';
import { hasAllTasks, primaryOf } from './service.ts';

/** What will show that a rolling deployment's tasks are healthy before ECS says so. */
export type HealthEvidence =
  | 'health-checks'
  /** ECS stops a healthy old task only for a healthy new one. */
  | 'old-tasks-retired';

export function healthEvidence(before: Service, wasSteady: boolean, wanted: Definition): HealthEvidence | undefined {
  if (wanted.containerDefinitions.some((container) => isEssential(container) && container.healthCheck)) {
    return 'health-checks';
  }
  const primary = primaryOf(before);
  const hadHealthyTasks = wasSteady && primary?.runningCount && hasAllTasks(before, primary);
  const isDaemon = before.schedulingStrategy === 'DAEMON';
  const minimum = before.deploymentConfiguration?.minimumHealthyPercent ?? (isDaemon ? 0 : 100);
  return hadHealthyTasks && minimum >= 100 ? 'old-tasks-retired' : undefined;
}

/** `wanted` are the service's tasks that ECS has not told to stop. */
export function isServing(
  service: Service,
  { id }: Deployment,
  wanted: readonly Task[],
  evidence: HealthEvidence,
): boolean {
  const serves = ({ startedBy, lastStatus, healthStatus }: Task): boolean =>
    startedBy === id && lastStatus === 'RUNNING' && (evidence !== 'health-checks' || healthStatus === 'HEALTHY');
  return wanted.length >= Math.max(1, service.desiredCount ?? 0) && wanted.every(serves);
}
