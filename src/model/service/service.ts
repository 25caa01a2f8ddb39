import type { Deployment, Service, ServiceEvent, TaskSet } from '@aws-sdk/client-ecs';
import { MINUTE } from '../../clock.ts';
import { present } from '../collections.ts';

export interface ServiceRef {
  cluster: string;
  name: string;
}

export const timeOf = (date: Date | undefined): number => date?.getTime() ?? 0;

export function controllerOf(service: Service): string {
  return service.deploymentController?.type ?? 'ECS';
}

export function primaryOf(service: Service): Deployment | undefined {
  return service.deployments?.find(({ status }) => status === 'PRIMARY');
}

export function primaryTaskSetOf(service: Service): TaskSet | undefined {
  return service.taskSets?.find(({ status }) => status === 'PRIMARY');
}

/** That of a CodeDeploy deployment. */
export function taskSetOf(service: Service, id: string): TaskSet | undefined {
  return service.taskSets?.find(({ externalId }) => externalId === id);
}

/** The revision that the service is set to. Under CodeDeploy that is the task set that has the traffic. */
export function setTo(service: Service): string {
  return (primaryTaskSetOf(service)?.taskDefinition ?? primaryOf(service)?.taskDefinition ?? service.taskDefinition)!;
}

/** What a deployment's tasks give as `startedBy`. Under CodeDeploy that is its task set. */
export const starterOf = (service: Service, id: string): string => taskSetOf(service, id)?.id ?? id;

/** All that ECS still lists a deployment or a task set of. */
export function revisionsOf({ deployments = [], taskSets = [] }: Service): string[] {
  return present([...deployments, ...taskSets].map(({ taskDefinition }) => taskDefinition));
}

export function othersOf(service: Service, deployment: Deployment): Deployment[] {
  return (service.deployments ?? []).filter(({ id, status }) => id !== deployment.id && status !== 'INACTIVE');
}

export function tasksOfOthers(service: Service, deployment: Deployment): number {
  return othersOf(service, deployment).reduce((sum, other) => sum + (other.runningCount ?? 0), 0);
}

export function hasAllTasks(service: Service, deployment: Deployment): boolean {
  // A new deployment starts with every count at 0, so only the service's own desired count can be trusted.
  return (deployment.runningCount ?? 0) >= (service.desiredCount ?? 0) && !deployment.pendingCount;
}

export function eventsMatching(service: Service, pattern: RegExp, since = 0): ServiceEvent[] {
  return (service.events ?? []).filter(
    (event) => timeOf(event.createdAt) >= since && pattern.test(event.message ?? ''),
  );
}

/** Matches `ecs-svc/12` in a message, and not `ecs-svc/123`. */
export const mentions = (id: string | undefined, before = '', after = ''): RegExp =>
  new RegExp(`${before}${id}(?!\\d)${after}`);

const STEADY = /reached a steady state/;

export function saidSteady(service: Service, since = 0): boolean {
  return eventsMatching(service, STEADY, since).length > 0;
}

/** A long crash loop pushes the steady state out of the events, so a task set that CodeDeploy has deployed counts too. */
export function wasEverHealthy(service: Service, lastGood: object | undefined): boolean {
  return lastGood !== undefined || saidSteady(service) || primaryTaskSetOf(service)?.externalId !== undefined;
}

export const lastSteadyAt = (service: Service): number => timeOf(eventsMatching(service, STEADY)[0]?.createdAt);

/** The events in which ECS has started tasks, newest first. */
export const startsSince = (service: Service, since: number): ServiceEvent[] =>
  eventsMatching(service, /has started/, since);

/** ECS lists only the last 100 events. */
export const lacksEventsSince = (service: Service, since: number): boolean =>
  eventsMatching(service, /./, since).length >= 100;

/** Adds up events such as "has started 2 tasks". */
export function tasksCountedIn(events: readonly ServiceEvent[]): number {
  return events.reduce((sum, { message = '' }) => sum + Number(/ (\d+) tasks/.exec(message)?.[1] ?? 0), 0);
}

export function shiftsTraffic(service: Service): boolean {
  return (service.deploymentConfiguration?.strategy ?? 'ROLLING') !== 'ROLLING';
}

/** Whether DescribeServices alone may not show how far a deployment has come. */
export function hasStages(service: Service): boolean {
  const { lifecycleHooks, earlySuccessCriteria } = service.deploymentConfiguration ?? {};
  return shiftsTraffic(service) || Boolean(lifecycleHooks?.length) || Boolean(earlySuccessCriteria?.enable);
}

/** `likely` is a Classic Load Balancer's service whose counts are right, before ECS has said that it is steady. */
export function completion(service: Service, deployment: Deployment): 'certain' | 'likely' | undefined {
  const isAlone = othersOf(service, deployment).length === 0;
  if (deployment.rolloutState !== undefined) {
    if (deployment.rolloutState !== 'COMPLETED') return undefined;
    // What rolloutState says during a bake is not documented, so the old tasks must be gone too.
    const mayBeBaking = shiftsTraffic(service) && tasksOfOthers(service, deployment) > 0;
    return mayBeBaking && !saidCompleted(service, deployment) ? undefined : 'certain';
  }
  if (!isAlone) return undefined;
  if (saidSteady(service, timeOf(deployment.createdAt) + 1)) return 'certain';
  return hasAllTasks(service, deployment) && !deployment.failedTasks ? 'likely' : undefined;
}

/** When ECS first said that the deployment had completed, if that event is still listed. */
export function completionTime(service: Service, id: string | undefined): number | undefined {
  return eventsMatching(service, mentions(id, '', '\\) deployment completed'))
    .at(-1)
    ?.createdAt?.getTime();
}

/** When ECS last said that it was rolling back to the PRIMARY deployment, if that event is still listed. */
export function rollbackTime(service: Service): number | undefined {
  const [event] = eventsMatching(service, mentions(primaryOf(service)?.id, 'rolling back to deployment '));
  return event?.createdAt?.getTime();
}

const saidCompleted = (service: Service, { id }: Deployment): boolean => completionTime(service, id) !== undefined;

/** The deployment that the service runs: the last one that completed, if it is still listed. */
export function lastCompleted(service: Service): Deployment | undefined {
  const primary = primaryOf(service);
  if (!primary || completion(service, primary)) return primary;
  // ECS only ever rolls back to a deployment that had completed.
  const isRollbackTarget = ({ id }: Deployment): boolean =>
    eventsMatching(service, mentions(id, 'rolling back to deployment ')).length > 0;
  const oldestFirst = [primary, ...othersOf(service, primary)]
    .filter(({ rolloutState }) => rolloutState !== 'FAILED')
    .sort((a, b) => timeOf(a.createdAt) - timeOf(b.createdAt));
  // A superseded deployment might read as COMPLETED too. Short of an event, the oldest is the one to trust.
  const looksCompleted = (deployment: Deployment): boolean =>
    deployment.rolloutState ? deployment.rolloutState === 'COMPLETED' : Boolean(deployment.runningCount);
  return (
    oldestFirst.findLast((deployment) => saidCompleted(service, deployment) || isRollbackTarget(deployment)) ??
    oldestFirst.find(
      (deployment) => deployment !== primary && looksCompleted(deployment) && !wasCutShort(service, deployment),
    )
  );
}

/** The events reach back to before it was replaced, and none says that the service became steady on it. */
function wasCutShort(service: Service, deployment: Deployment): boolean {
  const since = timeOf(deployment.createdAt);
  const replacedAt = Math.min(
    ...othersOf(service, deployment)
      .map(({ createdAt }) => timeOf(createdAt))
      .filter((at) => at > since),
  );
  const reachesBack = (service.events ?? []).some(({ createdAt }) => timeOf(createdAt) < replacedAt);
  return reachesBack && !saidSteady(service, since);
}

/** Every task of the deployment runs, and none was found unhealthy. */
export function isAllUp(service: Service, deployment: Deployment): boolean {
  const complaints = eventsMatching(service, /is unhealthy/, timeOf(deployment.createdAt));
  const isHealthy = complaints.length === 0 && !deployment.failedTasks && deployment.rolloutState !== 'FAILED';
  return isHealthy && hasAllTasks(service, deployment);
}

export function onlyOldTasksLinger(service: Service, deployment: Deployment): boolean {
  return isAllUp(service, deployment) && tasksOfOthers(service, deployment) > 0;
}

/**
 * A deployment that has taken over and cannot complete, as when an old task is protected from scale-in. Running tasks
 * alone do not show that, since a task that crashes runs for a moment too. ECS retiring old tasks for them does.
 */
export function isHeldUpByOldTasks(service: Service, deployment: Deployment, now: number): boolean {
  if (shiftsTraffic(service) || !onlyOldTasksLinger(service, deployment)) return false;
  const eventsOf = (pattern: RegExp): ServiceEvent[] => eventsMatching(service, pattern, timeOf(deployment.createdAt));
  if (eventsOf(/under protection/).length > 0) return true;
  const hasRetiredSome =
    tasksOfOthers(service, deployment) < (service.desiredCount ?? 0) && eventsOf(/has stopped/).length > 0;
  const retiresOnlyForHealthy = (service.deploymentConfiguration?.minimumHealthyPercent ?? 100) >= 100;
  const hasStayedUp = now - timeOf(startsSince(service, timeOf(deployment.createdAt))[0]?.createdAt) >= MINUTE;
  return hasRetiredSome && (retiresOnlyForHealthy || hasStayedUp);
}

/** Minutes until all traffic has moved, a step at a time. The last step has no wait of its own. */
export function linearShiftMinutes(stepPercent: number, stepMinutes: number): number {
  return (Math.ceil(100 / stepPercent) - 1) * stepMinutes;
}

/** Time that the service spends baking and shifting traffic by design. The defaults are ECS's own. */
export function plannedPauseMs(service: Service): number {
  const config = service.deploymentConfiguration ?? {};
  const { stepPercent = 10, stepBakeTimeInMinutes = 6 } = config.linearConfiguration ?? {};
  let minutes = config.bakeTimeInMinutes ?? (shiftsTraffic(service) ? 15 : 0);
  if (config.strategy === 'LINEAR') minutes += linearShiftMinutes(stepPercent, stepBakeTimeInMinutes);
  if (config.strategy === 'CANARY') minutes += config.canaryConfiguration?.canaryBakeTimeInMinutes ?? 10;
  return minutes * MINUTE;
}

export const hasPauseHook = (service: Service): boolean =>
  service.deploymentConfiguration?.lifecycleHooks?.some(({ targetType }) => targetType === 'PAUSE') ?? false;
