import type { Service, Task } from '@aws-sdk/client-ecs';
import { timeOf } from './service.ts';

const FEWEST_FAILURES = 3;

/** `auto` is the built-in rule; `off` leaves the verdict to ECS. */
export type FailureLimit = number | 'auto' | 'off';

/** Spot interruptions, scale-in, maintenance and a person's StopTask say nothing about the image. */
export function isFailure({ stopCode, stoppedReason = '' }: Task): boolean {
  if (stopCode === 'TaskFailedToStart' || stopCode === 'EssentialContainerExited') return true;
  if (stopCode === 'SpotInterruption' || stopCode === 'TerminationNotice') return false;
  return /failed (ELB|container) health checks|Essential container in task exited|^(Cannot|Resource)\w+Error/i.test(
    stoppedReason,
  );
}

function reasonsOf(task: Task): string {
  return [task.stoppedReason, ...(task.containers ?? []).map(({ reason }) => reason)].join(' ');
}

export function lacksImage(task: Task): boolean {
  const reasons = reasonsOf(task);
  return /CannotPullContainer/.test(reasons) && /not found|manifest unknown|name unknown/i.test(reasons);
}

/** How many failed tasks end a deployment, and whether a dead first wave may end it sooner. */
export function failureThreshold(service: Service, limit: number | 'auto'): { tasks: number; builtIn: boolean } {
  if (limit !== 'auto') return { tasks: limit, builtIn: false };
  const desired = service.desiredCount ?? 0;
  const breaker = service.deploymentConfiguration?.deploymentCircuitBreaker;
  const own = breaker?.enable ? breaker.thresholdConfiguration : undefined;
  if (!own) return { tasks: Math.max(FEWEST_FAILURES, Math.ceil(desired / 2)), builtIn: true };
  const value = own.value ?? 50;
  const share = Math.ceil((desired * value) / 100);
  if (own.type === 'COUNT') return { tasks: value, builtIn: false };
  const tasks = own.type === 'UNBOUNDED_PERCENT' ? Math.max(1, share) : Math.min(200, Math.max(FEWEST_FAILURES, share));
  return { tasks, builtIn: false };
}

export const mayBeDeadWave = (failed: readonly Task[]): boolean => failed.length >= FEWEST_FAILURES;

const endOf = (task: Task): number => timeOf(task.stoppingAt ?? task.stoppedAt);

/** Every task started before the first failure is gone, and no replacement has outlived those that failed. */
export function isDeadWave(failed: readonly Task[], alive: readonly Task[], now: number): boolean {
  const firstFailure = Math.min(...failed.map(endOf));
  const longestLife = Math.max(...failed.map((task) => (task.startedAt ? endOf(task) - timeOf(task.startedAt) : 0)));
  return alive.every(
    (task) =>
      timeOf(task.createdAt) >= firstFailure && (!task.startedAt || now - timeOf(task.startedAt) <= longestLife),
  );
}
