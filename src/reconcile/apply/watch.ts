import type { Deployment, Service } from '@aws-sdk/client-ecs';
import { isFault } from '../../aws/errors.ts';
import { SECOND } from '../../clock.ts';
import { messageOf } from '../../errors.ts';
import { eventsMatching, hasAllTasks, tasksOfOthers, timeOf } from '../../model/service.ts';
import type { Mark } from '../../model/verdict.ts';
import { count, duration, sentence } from '../../model/words.ts';
import type { Attempt } from '../attempt.ts';
import type { Context } from '../context.ts';
import type { Reading } from '../controllers/controller.ts';
import { controllerFor, MISSING_GRACE } from '../controllers/service-access.ts';
import { failure, type Failure } from '../member.ts';
import { TaskWatch } from './task-watch.ts';

/** Without ECS's word for it, right counts must hold this long: a task that crashes is RUNNING for a moment too. */
const HOLD_WHEN_UNCERTAIN = 10 * SECOND;
const DOUBT_STALENESS_AFTER = 2 * SECOND;

export type Watched =
  | { kind: 'completed'; service: Service; failedTasks: number }
  | { kind: 'replaced'; service: Service; by: Deployment }
  | (Failure & { service?: Service });

/** A pause hook moves `at`, so the object is shared by every watch of one rollout. */
export interface Deadline {
  at: number;
}

export const deadlineFor = ({ clock }: Context, { policy }: Attempt): Deadline => ({ at: clock.now() + policy.waitMs });

/** Follows one deployment to its end. Throws only when `signal` aborts. */
export async function watch(
  context: Context,
  attempt: Attempt,
  mark: Mark,
  signal: AbortSignal,
  deadline = deadlineFor(context, attempt),
): Promise<Watched> {
  const { aws, clock, report } = context;
  const controller = controllerFor(context, attempt);
  const tasks = new TaskWatch(context, attempt, mark);
  const tellEvents = eventTeller(context, attempt, mark);
  const late = `The rollout did not finish within ${duration(attempt.policy.waitMs)}`;
  let heardAt = clock.now();
  let activeAt = heardAt;
  let state: { name: string; since: number } = { name: '', since: heardAt };

  for (;;) {
    let service: Service | undefined;
    let reading: Reading = { kind: 'stale' };
    try {
      service = await aws.poller.next(attempt.service!, signal);
      const doubtful = state.name === 'stale' && clock.now() - state.since >= DOUBT_STALENESS_AFTER;
      if (service?.status === 'ACTIVE') reading = await controller.read(service, mark, doubtful);
    } catch (error) {
      signal.throwIfAborted();
      if (isFault(error, 'throttled', 'unanswered', 'too-soon') && clock.now() < deadline.at) continue;
      return failure('lost-contact', `Lost sight of the rollout: ${messageOf(error)}`);
    }

    const now = clock.now();
    if (reading.isPaused) deadline.at += now - heardAt;
    heardAt = now;
    if (service?.status === 'ACTIVE') activeAt = now;
    if (!service || now > activeAt) {
      if (now - activeAt < MISSING_GRACE) continue;
      return failure(
        'lost-contact',
        `The service is ${service?.status ?? 'MISSING'}: it was deleted during the rollout.`,
      );
    }
    if (reading.kind !== state.name) state = { name: reading.kind, since: now };
    if (reading.kind !== 'stale') tellEvents(service);

    if (reading.kind === 'replaced') return { kind: 'replaced', service, by: reading.by };
    if (reading.kind === 'rolled-back')
      return { ...failure('rolled-back', `AWS rolled it back: ${sentence(reading.reason)}`), service };
    if (reading.kind === 'failed') {
      // ECS marks a deployment FAILED just before it starts to roll it back.
      const { deploymentCircuitBreaker: breaker, alarms } = service.deploymentConfiguration ?? {};
      const mayRollBack = (breaker?.rollback || alarms?.rollback) && now === state.since;
      if (mayRollBack) continue;
      return { ...failure('rollout-failed', `The rollout failed: ${sentence(reading.reason)}`), service };
    }
    if (reading.kind === 'completed' && (reading.certain || now - state.since >= HOLD_WHEN_UNCERTAIN)) {
      return { kind: 'completed', service, failedTasks: tasks.failed };
    }
    if (reading.kind !== 'stale') {
      const failed = await tasks.check(service, reading.deployment);
      const text = progressText(service, reading.deployment, tasks.failed, reading.stage);
      report({ kind: 'progress', subject: attempt.label, text });
      if (failed) return { ...failed, service };
    }
    if (now < deadline.at) continue;
    if (reading.kind !== 'stale' && tasks.failed === 0 && onlyOldTasksLinger(service, reading.deployment, mark)) {
      return {
        ...failure('old-tasks-linger', `${late}: every new task is up, but old ones have not stopped.`),
        service,
      };
    }
    return { ...failure('deadline', `${late}.`), service };
  }
}

function onlyOldTasksLinger(service: Service, deployment: Deployment, mark: Mark): boolean {
  const isHealthy = eventsMatching(service, /is unhealthy/, mark.since).length === 0;
  return isHealthy && hasAllTasks(service, deployment) && tasksOfOthers(service, deployment) > 0;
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

/** A way back picks up where the rollout's own events ended. */
const toldEvents = new WeakMap<Attempt, Set<string | undefined>>();

function eventTeller({ report }: Context, attempt: Attempt, mark: Mark): (service: Service) => void {
  const told = toldEvents.get(attempt) ?? new Set();
  toldEvents.set(attempt, told);
  return (service) => {
    for (const { id, message = '', createdAt } of (service.events ?? []).toReversed()) {
      if (timeOf(createdAt) < mark.since || told.has(id)) continue;
      told.add(id);
      report({ kind: 'step', subject: attempt.label, text: `ECS: ${message.replace(/^\(service [^)]*\) /, '')}` });
    }
  };
}
