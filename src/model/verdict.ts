import type { Deployment, Service } from '@aws-sdk/client-ecs';
import {
  completion,
  eventsMatching,
  hasAllTasks,
  mentions,
  othersOf,
  primaryOf,
  tasksOfOthers,
  timeOf,
} from './service.ts';

/** A deployment to follow, as it stood when we first saw it. All times are AWS's. */
export interface Mark {
  id: string;
  taskDefinition: string;
  /** When it took over the service. What happened before that says nothing about it. */
  since: number;
  /** The deployments that were there already. */
  earlier: string[];
  /** Set when it is not new: an old deployment made PRIMARY again, or one that an update left in place. */
  revived?: { updatedAt: number; desiredCount?: number };
}

export function markPrimary(service: Service): Mark {
  const primary = primaryOf(service);
  if (!primary) throw new Error(`ECS shows no PRIMARY deployment for ${service.serviceName}.`);
  const others = othersOf(service, primary);
  const since = Math.max(...[primary, ...others].map(({ createdAt }) => timeOf(createdAt)));
  const mark = {
    id: primary.id!,
    taskDefinition: primary.taskDefinition!,
    since,
    earlier: others.map(({ id }) => id!),
  };
  if (since === timeOf(primary.createdAt) && primary.rolloutState !== 'COMPLETED') return mark;
  const updatedAt = timeOf(primary.updatedAt);
  return { ...mark, since: Math.max(since, updatedAt), revived: { updatedAt, desiredCount: service.desiredCount } };
}

export type Verdict =
  /** The read is from before our deployment, and says nothing. */
  | { kind: 'stale' }
  | { kind: 'in-progress'; deployment: Deployment }
  | { kind: 'completed'; deployment: Deployment; certain: boolean }
  | { kind: 'failed'; reason: string }
  | { kind: 'rolled-back'; reason: string }
  /** A later deployment is PRIMARY. `failure` is set when ours had failed by then. */
  | { kind: 'replaced'; by: Deployment; failure?: string };

export function isLater(deployment: Deployment, mark: Mark): boolean {
  const isNew = deployment.id !== mark.id && !mark.earlier.includes(deployment.id!);
  return isNew && timeOf(deployment.createdAt) >= mark.since;
}

export function judge(service: Service, mark: Mark): Verdict {
  const primary = primaryOf(service);
  const ours = service.deployments?.find(({ id }) => id === mark.id);
  if (!primary || (ours && predatesRevival(service, ours, mark))) return { kind: 'stale' };

  const eventsSince = mark.revived ? mark.since : 0;
  const [failureEvent] = eventsMatching(service, mentions(mark.id, '', '\\) deployment failed'), eventsSince);
  const failure =
    ours?.rolloutState === 'FAILED'
      ? (ours.rolloutStateReason ?? 'ECS marked the deployment FAILED.')
      : failureEvent?.message?.replace(/^.*\) /, '');
  const rollingBack = eventsMatching(service, /rolling back to deployment/, mark.since + 1).some(
    ({ message }) => !mentions(mark.id).test(message!),
  );

  if (primary === ours) {
    if (ours.rolloutState === 'FAILED') {
      const isReturning = othersOf(service, ours).some((other) => /rolling back/.test(other.rolloutStateReason ?? ''));
      return { kind: rollingBack || isReturning ? 'rolled-back' : 'failed', reason: failure! };
    }
    // A revived deployment may still say COMPLETED from its first time.
    const isWhole = !mark.revived || (hasAllTasks(service, ours) && tasksOfOthers(service, ours) === 0);
    // Tasks that exit soon after they start can leave a COMPLETED deployment with nothing running.
    const isAlive = !service.desiredCount || Boolean(ours.runningCount);
    const completed = isWhole && isAlive && completion(service, ours);
    if (!completed) return { kind: 'in-progress', deployment: ours };
    return { kind: 'completed', deployment: ours, certain: completed === 'certain' };
  }
  if (isLater(primary, mark)) return { kind: 'replaced', by: primary, failure };
  const isMentioned = eventsMatching(service, mentions(mark.id), eventsSince).length > 0;
  if (!ours && !isMentioned && !rollingBack) return { kind: 'stale' };
  return { kind: 'rolled-back', reason: failure ?? 'An earlier deployment is PRIMARY again.' };
}

function predatesRevival(service: Service, ours: Deployment, { revived }: Mark): boolean {
  if (!revived) return false;
  const updatedAt = timeOf(ours.updatedAt);
  if (updatedAt !== revived.updatedAt) return updatedAt < revived.updatedAt;
  return service.desiredCount !== revived.desiredCount;
}
