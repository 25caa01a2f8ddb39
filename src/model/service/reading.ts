import type { Deployment, Service } from '@aws-sdk/client-ecs';
import {
  completion,
  eventsMatching,
  hasAllTasks,
  mentions,
  othersOf,
  primaryOf,
  shiftsTraffic,
  tasksOfOthers,
  timeOf,
} from './service.ts';

/** A deployment to follow, as it stood when we first saw it. All times are AWS's. */
export interface DeploymentRef {
  id: string;
  taskDefinition: string;
  /** When it took over the service. What happened before that says nothing about it. */
  since: number;
  /** The deployments that were there already. */
  earlier: string[];
  /** Set when it is not new: an old deployment made PRIMARY again, or one that an update left in place. */
  revived?: {
    updatedAt: number;
    desiredCount?: number;
    /** When we sent that update, which need not move `updatedAt`. Tasks from before it are not ours. */
    askedAt?: number;
  };
}

export function primaryRef(service: Service): DeploymentRef {
  const primary = primaryOf(service);
  if (!primary) throw new Error(`ECS shows no PRIMARY deployment for ${service.serviceName}.`);
  const others = othersOf(service, primary);
  const since = Math.max(...[primary, ...others].map(({ createdAt }) => timeOf(createdAt)));
  const ref = {
    id: primary.id!,
    taskDefinition: primary.taskDefinition!,
    since,
    earlier: others.map(({ id }) => id!),
  };
  if (since === timeOf(primary.createdAt) && primary.rolloutState !== 'COMPLETED') return ref;
  const updatedAt = timeOf(primary.updatedAt);
  return { ...ref, since: Math.max(since, updatedAt), revived: { updatedAt, desiredCount: service.desiredCount } };
}

export interface Rollback {
  reason: string;
  /** The deployment that undoes ours, once the service shows it. */
  returning?: DeploymentRef;
  /** AWS says that it is at work on it. A blue/green service may not show that for minutes. */
  isUnderWay?: boolean;
}

/** What one look at a service says of the deployment that is followed. */
export type Reading =
  /** The read is from before our deployment, and says nothing. */
  | { kind: 'stale' }
  | {
      kind: 'in-progress';
      deployment: Deployment;
      stage?: string;
      /** The id of what waits for a person. */
      pause?: string;
      /** Known only where traffic is shifted. */
      hasTraffic?: boolean;
      /** Its task set does not have all its tasks, or its tasks are not healthy. */
      isUnstable?: boolean;
    }
  | { kind: 'completed'; deployment: Deployment; certain: boolean }
  | { kind: 'failed'; reason: string }
  | ({ kind: 'rolled-back' } & Rollback)
  /** A later deployment is PRIMARY. `failure` is set when ours had failed by then. */
  | { kind: 'replaced'; by: DeploymentRef; failure?: string };

function isLater(deployment: Deployment, followed: DeploymentRef): boolean {
  const isNew = deployment.id !== followed.id && !followed.earlier.includes(deployment.id!);
  return isNew && timeOf(deployment.createdAt) >= followed.since;
}

export function isAfter({ id, since }: DeploymentRef, earlier: DeploymentRef): boolean {
  return isLater({ id, createdAt: new Date(since) }, earlier);
}

export function readDeployment(service: Service, followed: DeploymentRef): Reading {
  const primary = primaryOf(service);
  const ours = service.deployments?.find(({ id }) => id === followed.id);
  if (!primary || (ours && predatesRevival(service, ours, followed))) return { kind: 'stale' };

  const eventsSince = followed.revived ? followed.since : 0;
  const [failureEvent] = eventsMatching(service, mentions(followed.id, '', '\\) deployment failed'), eventsSince);
  const failure =
    ours?.rolloutState === 'FAILED'
      ? (ours.rolloutStateReason ?? 'ECS marked the deployment FAILED.')
      : failureEvent?.message?.replace(/^.*\) /, '');
  const rollingBack = eventsMatching(service, /rolling back to deployment/, followed.since + 1).some(
    ({ message }) => !mentions(followed.id).test(message!),
  );

  if (primary === ours) {
    if (ours.rolloutState === 'FAILED') {
      const isReturning = othersOf(service, ours).some((other) => /rolling back/.test(other.rolloutStateReason ?? ''));
      if (!rollingBack && !isReturning) return { kind: 'failed', reason: failure! };
      return { kind: 'rolled-back', reason: failure!, isUnderWay: shiftsTraffic(service) };
    }
    // A revived deployment may still say COMPLETED from its first time.
    const isWhole = !followed.revived || (hasAllTasks(service, ours) && tasksOfOthers(service, ours) === 0);
    // Tasks that exit soon after they start can leave a COMPLETED deployment with nothing running.
    const isAlive = !service.desiredCount || Boolean(ours.runningCount);
    const completed = isWhole && isAlive && completion(service, ours);
    if (!completed) return { kind: 'in-progress', deployment: ours };
    return { kind: 'completed', deployment: ours, certain: completed === 'certain' };
  }
  if (isLater(primary, followed)) return { kind: 'replaced', by: primaryRef(service), failure };
  const isMentioned = eventsMatching(service, mentions(followed.id), eventsSince).length > 0;
  if (!ours && !isMentioned && !rollingBack) return { kind: 'stale' };
  return { kind: 'rolled-back', reason: failure ?? 'An earlier deployment is PRIMARY again.' };
}

function predatesRevival(service: Service, ours: Deployment, { revived }: DeploymentRef): boolean {
  if (!revived) return false;
  const updatedAt = timeOf(ours.updatedAt);
  if (updatedAt !== revived.updatedAt) return updatedAt < revived.updatedAt;
  return service.desiredCount !== revived.desiredCount;
}
