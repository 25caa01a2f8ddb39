import type { Deployment, Service } from '@aws-sdk/client-ecs';
import { isFault } from '../../aws/errors.ts';
import { SECOND } from '../../clock.ts';
import { messageOf } from '../../errors.ts';
import type { DeploymentRef, Reading } from '../../model/service/reading.ts';
import { onlyOldTasksLinger, tasksOfOthers, timeOf } from '../../model/service/service.ts';
import { partOf } from '../../model/service/timeline.ts';
import { count, duration, sentence } from '../../model/text/words.ts';
import { controllerFor } from '../controllers/controller-for.ts';
import { MISSING_GRACE } from '../lookups/read-service.ts';
import { mark, tell, trace, type ServiceAttempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import type { Intent } from '../state/intent.ts';
import { failure, type Cause, type Failure } from '../state/outcome.ts';
import { TaskWatch } from './task-watch.ts';

/** Without ECS's word for it, right counts must hold this long: a task that crashes is RUNNING for a moment too. */
const HOLD_WHEN_UNCERTAIN = 10 * SECOND;
const DOUBT_STALENESS_AFTER = 2 * SECOND;

export type RolloutEnd =
  | { kind: 'completed'; service: Service; failedTasks: number }
  /** It has come as far as the caller wants to wait. */
  | { kind: 'serving' | 'paused'; service: Service; failedTasks: number }
  | { kind: 'replaced'; service: Service; by: DeploymentRef }
  | { kind: 'failed'; service?: Service; failure: Failure };

/** How long to wait, and for what. A pause moves `at`, so the object is shared by every watch of one rollout. */
export interface Deadline {
  at: number;
  stopsInPause: boolean;
  /** Ends the wait before the deployment has completed. */
  isFarEnough?: (
    service: Service,
    reading: Extract<Reading, { kind: 'in-progress' }>,
  ) => Promise<'serving' | 'paused' | undefined>;
}

export function deadlineFor({ clock }: Context, { policy, service }: Intent): Deadline {
  // CodeDeploy limits its own pause, and that limit is part of the wait.
  return { at: clock.now() + policy.waitMs, stopsInPause: !service?.codeDeploy };
}

/** Follows one deployment to its end. Throws only when `signal` aborts. */
export async function watch(
  context: Context,
  attempt: ServiceAttempt,
  followed: DeploymentRef,
  signal: AbortSignal,
  deadline = deadlineFor(context, attempt.intent),
): Promise<RolloutEnd> {
  const end = await pollUntilEnd(context, attempt, followed, signal, deadline);
  trace(
    context,
    attempt,
    `Decided that ${followed.id} has ended: ${end.kind === 'failed' ? end.failure.cause : end.kind}`,
  );
  return end;
}

async function pollUntilEnd(
  context: Context,
  attempt: ServiceAttempt,
  followed: DeploymentRef,
  signal: AbortSignal,
  deadline: Deadline,
): Promise<RolloutEnd> {
  const { aws, clock, report } = context;
  const { intent } = attempt;
  const controller = controllerFor(context, intent.service);
  const tasks = new TaskWatch(context, intent, followed);
  const tellEvents = eventTeller(context, attempt, followed);
  const late = `The rollout did not finish within ${duration(intent.policy.waitMs)}`;
  let heardAt = clock.now();
  let activeAt = heardAt;
  let last = { kind: '', since: heardAt };

  for (;;) {
    let service: Service | undefined;
    let reading: Reading = { kind: 'stale' };
    const fail = (cause: Cause, reason: string): RolloutEnd => ({
      kind: 'failed',
      service,
      failure: failure(cause, reason),
    });
    try {
      service = await aws.poller.next(intent.service, signal);
      const doubtful = last.kind === 'stale' && clock.now() - last.since >= DOUBT_STALENESS_AFTER;
      if (service?.status === 'ACTIVE') reading = await controller.read(service, followed, doubtful);
    } catch (error) {
      signal.throwIfAborted();
      if (isFault(error, 'throttled', 'unanswered', 'too-soon') && clock.now() < deadline.at) continue;
      return fail('lost-contact', `Lost sight of the rollout: ${messageOf(error)}`);
    }

    const now = clock.now();
    trace(context, attempt, `Read ${followed.id} as ${reading.kind}: ${countsOf(service)}`);
    if (reading.kind === 'in-progress' && reading.pause && deadline.stopsInPause) deadline.at += now - heardAt;
    heardAt = now;
    if (service?.status === 'ACTIVE') activeAt = now;
    if (!service || now > activeAt) {
      if (now - activeAt < MISSING_GRACE) continue;
      return fail('lost-contact', `The service is ${service?.status ?? 'MISSING'}: it was deleted during the rollout.`);
    }
    if (reading.kind !== last.kind) last = { kind: reading.kind, since: now };
    if (reading.kind !== 'stale') tellEvents(service);
    if (reading.kind === 'in-progress' && !attempt.outcome) {
      mark(context, attempt, partOf(service, reading, followed.since, attempt.marks.at(-1)?.part));
    }

    if (reading.kind === 'replaced') return { kind: 'replaced', service, by: reading.by };
    if (reading.kind === 'rolled-back') return fail('rolled-back', `AWS rolled it back: ${sentence(reading.reason)}`);
    if (reading.kind === 'failed') {
      // ECS marks a deployment FAILED just before it starts to roll it back.
      const { deploymentCircuitBreaker: breaker, alarms } = service.deploymentConfiguration ?? {};
      if ((breaker?.rollback || alarms?.rollback) && now === last.since) continue;
      return fail('rollout-failed', `The rollout failed: ${sentence(reading.reason)}`);
    }
    if (reading.kind === 'completed' && (reading.certain || now - last.since >= HOLD_WHEN_UNCERTAIN)) {
      const idle = await tasks.checkIdle(service);
      return idle ? fail(idle.cause, idle.reason) : { kind: 'completed', service, failedTasks: tasks.failed };
    }
    if (reading.kind !== 'stale') {
      const failed = await tasks.check(service, reading.deployment);
      const stage = reading.kind === 'in-progress' ? reading.stage : undefined;
      report({
        kind: 'progress',
        subject: intent.label,
        text: progressText(service, reading.deployment, tasks.failed, stage),
      });
      if (failed) return fail(failed.cause, failed.reason);
      const early = reading.kind === 'in-progress' && (await deadline.isFarEnough?.(service, reading));
      if (early) return { kind: early, service, failedTasks: tasks.failed };
    }
    if (now < deadline.at) continue;
    return reading.kind !== 'stale' && tasks.failed === 0 && onlyOldTasksLinger(service, reading.deployment)
      ? fail('old-tasks-linger', `${late}: every new task is up, but old ones have not stopped.`)
      : fail('deadline', `${late}.`);
  }
}

function countsOf({ status, desiredCount, deployments = [], taskSets = [] }: Service = {}): string {
  const parts = [...deployments, ...taskSets].map((item: Deployment) =>
    [
      item.id,
      item.status,
      item.rolloutState,
      `${item.runningCount}+${item.pendingCount} tasks`,
      item.failedTasks && `${item.failedTasks} failed`,
    ]
      .filter(Boolean)
      .join(' '),
  );
  return [`${status ?? 'MISSING'}, wants ${desiredCount ?? 0}`, ...parts].join('; ');
}

function progressText(service: Service, deployment: Deployment, failed: number, stage: string | undefined): string {
  const old = tasksOfOthers(service, deployment);
  const parts = [
    `${deployment.runningCount ?? 0} of ${service.desiredCount ?? 0} running`,
    deployment.pendingCount && `${deployment.pendingCount} starting`,
    failed && `${failed} failed`,
    old && `${count(old, 'old task')} left`,
  ];
  return `${parts.filter(Boolean).join(', ')}${stage ? ` (${stage})` : ''}`;
}

/** Kept by target, so that the watch of a way back does not tell the rollout's events again. */
const toldEvents = new WeakMap<ServiceAttempt, Set<string | undefined>>();

function eventTeller(context: Context, attempt: ServiceAttempt, followed: DeploymentRef): (service: Service) => void {
  const told = toldEvents.get(attempt) ?? new Set();
  toldEvents.set(attempt, told);
  return (service) => {
    for (const { id, message = '', createdAt } of (service.events ?? []).toReversed()) {
      if (timeOf(createdAt) < followed.since || told.has(id)) continue;
      told.add(id);
      tell(context, attempt, `ECS: ${message.replace(/^\(service [^)]*\) /, '')}`);
    }
  };
}
