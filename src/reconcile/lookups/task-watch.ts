import type { Deployment, Service, Task } from '@aws-sdk/client-ecs';
import { SECOND } from '../../clock.ts';
import { cached } from '../../model/collections.ts';
import { dependenciesOf, blockerOf } from '../../model/service/diagnosis.ts';
import {
  endOf,
  failureThreshold,
  hasFailed,
  isDeadWave,
  lacksImage,
  lacksRoom,
  mayBeDeadWave,
  outlived,
  STUCK_AFTER,
} from '../../model/service/failed-tasks.ts';
import type { DeploymentRef } from '../../model/service/reading.ts';
import { completionTime, lastSteadyAt, starterOf, startsSince, timeOf } from '../../model/service/service.ts';
import type { Context } from '../state/context.ts';
import type { ServiceIntent } from '../state/intent.ts';
import { failure, type Failure } from '../state/outcome.ts';

const SWEEP_EVERY = 1.5 * SECOND;
/** With many services the routine sweep slows down, and a service whose counts slip is looked at out of turn. */
const SWEEPS_PER_SECOND = 4;

/** Counts a deployment's failed tasks. ECS's own count misses containers that start and then exit. */
export class TaskWatch {
  private readonly seen = new Set<string | undefined>();
  private readonly stopped: Task[] = [];
  /** By ARN, those that `everyStoppedTask` need not read again. */
  private readonly ended = new Map<string | undefined, Task>();
  private readonly blockedSince = new Map<string | undefined, number>();
  private countedByEcs = 0;
  /** A deployment that is not new comes with a count of its own. */
  private countedBefore: number;
  private sweptAt: number;
  private last = { alive: 0, running: 0, failed: 0, lastStart: 0 };

  constructor(
    private readonly context: Context,
    private readonly intent: ServiceIntent,
    private readonly followed: DeploymentRef,
  ) {
    this.sweptAt = context.clock.now();
    this.countedBefore = followed.revived ? Infinity : 0;
  }

  get failed(): number {
    return Math.max(this.countedByEcs, this.failedTasks.length);
  }

  private get failedTasks(): Task[] {
    return this.stopped.filter((task) => this.hasFailed(task));
  }

  async check(service: Service, deployment: Deployment, isAfterVerdict = false): Promise<Failure | undefined> {
    const { clock, targetCount } = this.context;
    const limit = this.intent.policy.maxFailedTasks;
    // ECS also counts each try to place a task, which says nothing about the image.
    const hasNoRoom = lacksRoom(service, this.followed.since);
    const { failedTasks: counted = 0 } = deployment;
    this.countedBefore = Math.min(this.countedBefore, counted);
    this.countedByEcs = hasNoRoom ? 0 : Math.max(this.countedByEcs, counted - this.countedBefore);
    if (limit === 'off' || !deployment.id) return undefined;

    const isDue = clock.now() - this.sweptAt >= Math.max(SWEEP_EVERY, (targetCount / SWEEPS_PER_SECOND) * SECOND);
    const sweeps = this.looksWrong(service, deployment) || isDue || isAfterVerdict;
    if (sweeps) await this.sweep(deployment.id);
    const { failedTasks } = this;
    if (!deployment.runningCount && failedTasks.some((task) => lacksImage(task, this.intent.wanted))) {
      return failure('missing-image', 'The image does not exist for this platform, so no task can start.');
    }
    // The run will not wait for their replacements, and must not call a service that is down a success.
    if (isAfterVerdict && service.desiredCount && !deployment.runningCount && failedTasks.length > 0) {
      return failure('crash-loop', 'Tasks of the new deployment have failed since its rollout, and none runs now.');
    }
    const blocker = sweeps && deployment.pendingCount ? await this.findBlocker(deployment.id) : undefined;
    if (blocker) {
      return failure(
        'crash-loop',
        `Container ${blocker} has failed, and its task stays PENDING, since others wait for it.`,
      );
    }
    const threshold = failureThreshold(service, limit);
    const reason = 'Tasks of the new deployment keep failing (max-failed-tasks sets the limit).';
    if (this.failed >= threshold.tasks) return failure('crash-loop', reason);
    if (!sweeps || !threshold.builtIn) return undefined;
    return (await this.noneStaysUp(deployment.id, failedTasks)) ? failure('crash-loop', reason) : undefined;
  }

  /** What failed before ECS last called the service steady is over. */
  async checkCompleted(service: Service): Promise<Failure | undefined> {
    const steadyAt = lastSteadyAt(service);
    const hasReplaced = startsSince(service, steadyAt).length > 0;
    if (!hasReplaced || !service.desiredCount || this.intent.policy.maxFailedTasks === 'off') return undefined;
    const id = starterOf(service, this.followed.id);
    const failed = (await this.everyStoppedTask()).filter(
      (task) => task.startedBy === id && this.hasFailed(task) && endOf(task) >= steadyAt,
    );
    const isDown = await this.noneStaysUp(id, failed);
    return isDown ? failure('crash-loop', 'Its rollout completed, but its tasks keep failing.') : undefined;
  }

  /** ECS completes a deployment whose tasks fail as soon as the service wants none. That is no success. */
  async checkIdle(service: Service): Promise<Failure | undefined> {
    if (service.desiredCount) return undefined;
    const id = starterOf(service, this.followed.id);
    await this.sweep(id);
    const completedAt = completionTime(service, id) ?? Infinity;
    const failedBefore = this.failedTasks.filter((task) => !outlived(task, completedAt)).length;
    const failed = Math.max(this.countedByEcs, failedBefore);
    if (failed === 0 || this.stopped.some((task) => outlived(task, completedAt))) return undefined;
    const reason = 'Tasks of the new deployment failed, and it completed only because the desired count went to 0.';
    return failure('crash-loop', reason);
  }

  private hasFailed(task: Task): boolean {
    return hasFailed(task, this.intent.wanted, this.intent.container);
  }

  /** From before the run too. One that is still stopping is read again, since it may not show its end yet. */
  private async everyStoppedTask(): Promise<Task[]> {
    const { context, intent, ended } = this;
    const known = [...ended.values()];
    const read = (await context.aws.tasks.ofService(intent.service, 'STOPPED', new Set(ended.keys()))) ?? [];
    for (const task of read) if (task.lastStatus === 'STOPPED') ended.set(task.taskArn, task);
    return [...known, ...read];
  }

  private async noneStaysUp(id: string, failed: readonly Task[]): Promise<boolean> {
    if (!mayBeDeadWave(failed)) return false;
    // A task may have ended while a slow reply was on its way.
    const askedAt = this.context.aws.now();
    const alive = await this.aliveTasks(id);
    return alive !== undefined && isDeadWave(failed, alive, askedAt);
  }

  private async aliveTasks(id: string): Promise<Task[] | undefined> {
    const tasks = await this.context.aws.tasks.ofService(this.intent.service, 'RUNNING');
    return tasks?.filter(({ startedBy }) => startedBy === id);
  }

  /** ECS neither counts nor replaces a task that is stuck behind a container. */
  private async findBlocker(id: string): Promise<string | undefined> {
    const { context, intent, blockedSince } = this;
    if (dependenciesOf(intent.wanted).length === 0) return undefined;
    const now = context.clock.now();
    for (const task of (await this.aliveTasks(id)) ?? []) {
      const blocker = blockerOf(task, intent.wanted);
      if (!blocker) continue;
      const since = cached(blockedSince, task.taskArn, () => now);
      if (now - since >= STUCK_AFTER) return blocker.name;
    }
    return undefined;
  }

  private looksWrong(service: Service, { runningCount = 0, pendingCount = 0, failedTasks = 0 }: Deployment): boolean {
    const lastStart = timeOf(startsSince(service, this.followed.since)[0]?.createdAt);
    const before = this.last;
    const now = { alive: runningCount + pendingCount, running: runningCount, failed: failedTasks, lastStart };
    this.last = now;
    const isReplacement = now.lastStart > before.lastStart && now.alive <= before.alive;
    return isReplacement || now.failed > before.failed || now.alive < before.alive || now.running < before.running;
  }

  private async sweep(id: string): Promise<void> {
    const { context, intent, followed } = this;
    this.sweptAt = context.clock.now();
    const since = followed.revived ? Math.max(followed.since, followed.revived.askedAt ?? 0) : 0;
    for (const task of (await context.aws.tasks.ofService(intent.service, 'STOPPED', this.seen)) ?? []) {
      const isOurs = task.startedBy === id && timeOf(task.createdAt) >= since;
      // One of ours that is still stopping may not show its reason yet.
      if (isOurs && task.lastStatus !== 'STOPPED' && !this.hasFailed(task)) continue;
      this.seen.add(task.taskArn);
      if (isOurs) this.stopped.push(task);
    }
  }
}
