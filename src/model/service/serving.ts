import type { Service, ServiceEvent, Task } from '@aws-sdk/client-ecs';
import { SECOND } from '../../clock.ts';
import { shortName } from '../arn.ts';
import { isEssential, type Definition } from '../definition/definition.ts';
import { endOf } from './failed-tasks.ts';
import type { DeploymentRef } from './reading.ts';
import {
  eventsMatching,
  hasAllTasks,
  lacksEventsSince,
  mentions,
  primaryOf,
  saidSteady,
  tasksCountedIn,
  timeOf,
} from './service.ts';

const SOONEST_DRAINING = 9 * SECOND;

/** What will show that a rolling deployment's tasks are healthy before ECS says so. */
export type HealthEvidence =
  /** A task's `healthStatus`, which says nothing of what a load balancer makes of it. */
  | 'health-checks'
  /** ECS stops a healthy old task only for a healthy new one. */
  | 'old-tasks-retired';

function isBalanced(service: Service): boolean {
  return Boolean(service.loadBalancers?.length || primaryOf(service)?.vpcLatticeConfigurations?.length);
}

/** ECS stops a task that is unhealthy whatever the minimum, which can also be lowered during a rollout. */
function keepsHealthyTasks(service: Service): boolean {
  const isDaemon = service.schedulingStrategy === 'DAEMON';
  const minimum = service.deploymentConfiguration?.minimumHealthyPercent ?? (isDaemon ? 0 : 100);
  const [lastSick] = eventsMatching(service, /is unhealthy|failed container health checks/);
  return minimum >= 100 && (!lastSick || saidSteady(service, timeOf(lastSick.createdAt)));
}

export function healthEvidence(before: Service, wasSteady: boolean, wanted: Definition): HealthEvidence | undefined {
  const hasChecks = wanted.containerDefinitions.some((container) => isEssential(container) && container.healthCheck);
  if (hasChecks && !isBalanced(before)) return 'health-checks';
  const primary = primaryOf(before);
  const hadHealthyTasks = wasSteady && primary?.runningCount && hasAllTasks(before, primary);
  return hadHealthyTasks && keepsHealthyTasks(before) ? 'old-tasks-retired' : undefined;
}

/** The events in which other deployments' tasks have left the load balancer, newest first. */
function drainings(service: Service, { id, since }: DeploymentRef): ServiceEvent[] {
  return eventsMatching(service, /has begun draining/, since).filter(({ message = '' }) => !mentions(id).test(message));
}

/** A task that is told to stop gets requests for some 10 s more. This much shows without a look at the tasks. */
export function mayBeServing(service: Service, ours: DeploymentRef): boolean {
  const [lastStop] = eventsMatching(service, /has stopped/, ours.since);
  return !isBalanced(service) || timeOf(drainings(service, ours)[0]?.createdAt) > timeOf(lastStop?.createdAt);
}

/** `wanted` are the service's tasks that ECS has not told to stop. */
export function hasOnlyNewTasks(
  service: Service,
  { id }: DeploymentRef,
  wanted: readonly Task[],
  evidence: HealthEvidence,
): boolean {
  const serves = ({ startedBy, lastStatus, healthStatus }: Task): boolean =>
    startedBy === id && lastStatus === 'RUNNING' && (evidence !== 'health-checks' || healthStatus === 'HEALTHY');
  return wanted.length >= Math.max(1, service.desiredCount ?? 0) && wanted.every(serves);
}

/**
 * Whether the old tasks made way for all of the new ones, and have no traffic left. The last to go must have been stopped
 * by our deployment, after every new task had started. One that was started during the rollout may never have been healthy.
 */
export function hasRetiredOldTasks(
  service: Service,
  ours: DeploymentRef,
  wanted: readonly Task[],
  stopped: readonly Task[],
): boolean {
  // A task that is draining may show no time yet.
  const stoppedAt = (task: Task): number => endOf(task) || Infinity;
  const old = stopped.filter((task) => task.startedBy !== ours.id && task.startedAt && stoppedAt(task) >= ours.since);
  // A rollout may give the same reason for an unhealthy task, which it stops whatever the minimum.
  const isRetired = ({ stoppedReason = '', healthStatus }: Task): boolean =>
    healthStatus !== 'UNHEALTHY' &&
    mentions(ours.id, 'Scaling activity initiated by \\(deployment ').test(stoppedReason);
  const retired = old.filter((task) => isRetired(task) && timeOf(task.startedAt) < ours.since);
  const lastRetiredAt = Math.max(...retired.map((task) => toldToStopAt(service, task)));
  return (
    keepsHealthyTasks(service) &&
    wanted.every(({ startedAt }) => timeOf(startedAt) < lastRetiredAt) &&
    old.every((task) => isRetired(task) || stoppedAt(task) < lastRetiredAt) &&
    (!isBalanced(service) || haveAllLeft(service, ours, old.length, lastRetiredAt))
  );
}

/** After a rollout too long for its events to be added up, the time of the last must do. */
function haveAllLeft(service: Service, ours: DeploymentRef, tasks: number, lastRetiredAt: number): boolean {
  const events = drainings(service, ours);
  if (tasksCountedIn(events) >= tasks) return true;
  return lacksEventsSince(service, ours.since) && timeOf(events[0]?.createdAt) - lastRetiredAt >= SOONEST_DRAINING;
}

/** By ECS's event if it is still listed, since a task's own time may be that of the end of its draining. */
function toldToStopAt(service: Service, task: Task): number {
  const [event] = eventsMatching(service, new RegExp(`has stopped .*${shortName(task.taskArn ?? '')}`));
  return event ? timeOf(event.createdAt) : endOf(task);
}
