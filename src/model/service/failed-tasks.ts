import type { Container as TaskContainer, Service, Task } from '@aws-sdk/client-ecs';
import { SECOND } from '../../clock.ts';
import type { Definition } from '../definition/definition.ts';
import { blockerOf, culpritOf, essentialContainers, hasCrashed, NO_SUCH_IMAGE, WRONG_PLATFORM } from './diagnosis.ts';
import type { DeploymentRef } from './reading.ts';
import { eventsMatching, lacksEventsSince, startsSince, tasksCountedIn, taskSetOf, timeOf } from './service.ts';

const FEWEST_FAILURES = 3;

/** `auto` is the built-in rule; `off` leaves the verdict to ECS. */
export type FailureLimit = number | 'auto' | 'off';

/** A worker that exits with 0 after this long does so by design. Sooner, it has no process in the foreground. */
const SHORTEST_USEFUL_LIFE = 10 * SECOND;

export const endOf = (task: Task): number => timeOf(task.stoppingAt ?? task.stoppedAt);

/** Spot interruptions, scale-in, maintenance and a person's StopTask say nothing about the image. */
export function hasFailed(task: Task, definition: Definition, deployed: string): boolean {
  const { stopCode, stoppedReason = '' } = task;
  if (stopCode === 'SpotInterruption' || stopCode === 'TerminationNotice') return false;
  if (blockerOf(task, definition)) return true;
  if (stopCode === 'EssentialContainerExited' || /Essential container in task exited/i.test(stoppedReason)) {
    return !hasFinishedItsWork(task, definition, deployed);
  }
  return (
    stopCode === 'TaskFailedToStart' ||
    /failed (ELB|container) health checks|^(Cannot|Resource)\w+Error/i.test(stoppedReason)
  );
}

function hasFinishedItsWork(task: Task, definition: Definition, deployed: string): boolean {
  const essential = essentialContainers(task, definition);
  const isClean = (container: TaskContainer): boolean => {
    const { name, exitCode } = container;
    // A container that is still stopping has no code yet. Its task is looked at again.
    if (exitCode === undefined && task.lastStatus !== 'STOPPED') return true;
    if (name === deployed) return exitCode === 0;
    return !essential.includes(container) || !hasCrashed(container);
  };
  const { startedAt, containers = [] } = task;
  const life = startedAt ? endOf(task) - timeOf(startedAt) : 0;
  return life >= SHORTEST_USEFUL_LIFE && containers.length > 0 && containers.every(isClean);
}

/** False when every task that ECS has started for the deployment still runs. Then no task need be read. */
export function mayHaveLostTasks(service: Service, { id, since, revived }: DeploymentRef): boolean {
  const own = service.deployments?.find((item) => item.id === id) ?? taskSetOf(service, id);
  const started = tasksCountedIn(startsSince(service, since));
  return lacksEventsSince(service, since) || started !== (revived ? 0 : own?.runningCount);
}

export const outlived = (task: Task, moment: number): boolean => task.startedAt !== undefined && endOf(task) > moment;

/** ECS stops such a task within seconds as a rule. When it does not, the task stays PENDING for good. */
export const STUCK_AFTER = 30 * SECOND;

/** Fargate words a failed pull as "unable to place" too, and then gives the error as the reason. */
export function lacksRoom(service: Service, since: number): boolean {
  return eventsMatching(service, /unable to place a task(?!.*(Cannot|Resource)\w+Error)/, since).length > 0;
}

export function lacksImage(task: Task, definition: Definition): boolean {
  const reasons = `${task.stoppedReason} ${culpritOf(task, definition)?.reason}`;
  return NO_SUCH_IMAGE.test(reasons) || WRONG_PLATFORM.test(reasons);
}

/** How many failed tasks end a deployment, and whether a dead first wave may end it sooner. */
export function failureThreshold(service: Service, limit: number | 'auto'): { tasks: number; builtIn: boolean } {
  if (limit !== 'auto') return { tasks: limit, builtIn: false };
  const desired = service.desiredCount ?? 0;
  const breaker = service.deploymentConfiguration?.deploymentCircuitBreaker;
  const own = breaker?.enable ? breaker.thresholdConfiguration : undefined;
  const value = own?.value ?? 50;
  // ECS fills its default in where no one has set a threshold.
  const isUnset = !own || ((own.type ?? 'BOUNDED_PERCENT') === 'BOUNDED_PERCENT' && value === 50);
  if (isUnset) return { tasks: Math.max(FEWEST_FAILURES, Math.ceil(desired / 2)), builtIn: true };
  const share = Math.ceil((desired * value) / 100);
  if (own.type === 'COUNT') return { tasks: value, builtIn: false };
  const tasks = own.type === 'UNBOUNDED_PERCENT' ? Math.max(1, share) : Math.min(200, Math.max(FEWEST_FAILURES, share));
  return { tasks, builtIn: false };
}

export const mayBeDeadWave = (failed: readonly Task[]): boolean => failed.length >= FEWEST_FAILURES;

/** Every task started before the first failure is gone, and no replacement has outlived those that failed. */
export function isDeadWave(failed: readonly Task[], alive: readonly Task[], now: number): boolean {
  const firstFailure = Math.min(...failed.map(endOf));
  const longestLife = Math.max(...failed.map((task) => (task.startedAt ? endOf(task) - timeOf(task.startedAt) : 0)));
  return alive.every(
    (task) =>
      timeOf(task.createdAt) >= firstFailure && (!task.startedAt || now - timeOf(task.startedAt) <= longestLife),
  );
}
