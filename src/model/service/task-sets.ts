import type { Service, TaskSet } from '@aws-sdk/client-ecs';
import { lacksRoom } from './failed-tasks.ts';
import { eventsMatching, mentions, saidSteady, timeOf } from './service.ts';

// CodeDeploy says Succeeded whatever has become of a task set's tasks, so ECS is asked about those.

/** It has all its tasks, and they are healthy. A task that crashes is RUNNING for a moment too. */
export function isStable({ desiredCount = 0 }: Service, taskSet: TaskSet | undefined): boolean {
  return (taskSet?.runningCount ?? 0) >= desiredCount && taskSet?.stabilityStatus !== 'STABILIZING';
}

/** The service's own steady-state event comes again every few hours, and so outlasts the task set's. */
export function wasEverStable(service: Service, taskSet: TaskSet): boolean {
  const said = eventsMatching(service, mentions(taskSet.id, 'taskSet ', '\\) updated state to STEADY_STATE'));
  return isStable(service, taskSet) || said.length > 0 || saidSteady(service, timeOf(taskSet.createdAt));
}

/** It was stable, and has since been asked for tasks that cannot be placed. That says nothing of its image. */
export function onlyLacksRoom(service: Service, taskSet: TaskSet): boolean {
  const since = timeOf(taskSet.createdAt);
  const isHealthy = Boolean(taskSet.runningCount) && eventsMatching(service, /is unhealthy/, since).length === 0;
  return isHealthy && lacksRoom(service, since) && wasEverStable(service, taskSet);
}
