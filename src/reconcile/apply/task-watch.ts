import type { Deployment, Service, Task } from '@aws-sdk/client-ecs';
import { SECOND } from '../../clock.ts';
import { failureThreshold, isDeadWave, isFailure, lacksImage, mayBeDeadWave } from '../../model/failed-tasks.ts';
import { eventsMatching, timeOf } from '../../model/service.ts';
import type { Mark } from '../../model/verdict.ts';
import { count } from '../../model/words.ts';
import type { Attempt } from '../attempt.ts';
import type { Context } from '../context.ts';
import { failure, type Failure } from '../member.ts';

const SWEEP_EVERY = 1.5 * SECOND;
/** With many services the routine sweep slows down, and a service whose counts slip is looked at out of turn. */
const SWEEPS_PER_SECOND = 4;

/** Counts a deployment's failed tasks. ECS's own count misses containers that start and then exit. */
export class TaskWatch {
  private readonly seen = new Set<string>();
  private readonly failedTasks: Task[] = [];
  private sweptAt: number;
  private last = { alive: 0, running: 0, failed: 0, lastStart: 0 };
  failed = 0;

  constructor(
    private readonly context: Context,
    private readonly attempt: Attempt,
    private readonly mark: Mark,
  ) {
    this.sweptAt = context.clock.now();
  }

  async check(service: Service, deployment: Deployment): Promise<Failure | undefined> {
    const { aws, clock, crowd } = this.context;
    const limit = this.attempt.policy.maxFailedTasks;
    this.failed = Math.max(this.failed, deployment.failedTasks ?? 0);
    if (limit === 'off' || !deployment.id) return undefined;

    const isDue = clock.now() - this.sweptAt >= Math.max(SWEEP_EVERY, (crowd / SWEEPS_PER_SECOND) * SECOND);
    const sweeps = this.looksWrong(service, deployment) || isDue;
    if (sweeps) await this.sweep(deployment);
    if (!deployment.runningCount && this.failedTasks.some(lacksImage)) {
      return failure('missing-image', 'The image does not exist, so no task can start.');
    }
    const threshold = failureThreshold(service, limit);
    const crashLoop = failure('crash-loop', `${count(this.failed, 'task')} of the new deployment failed.`);
    if (this.failed >= threshold.tasks) return crashLoop;
    if (!sweeps || !threshold.builtIn || !mayBeDeadWave(this.failedTasks)) return undefined;
    const alive = await aws.tasks.ofService(this.attempt.service!, 'RUNNING');
    const ours = alive?.filter(({ startedBy }) => startedBy === deployment.id);
    return ours && isDeadWave(this.failedTasks, ours, clock.now()) ? crashLoop : undefined;
  }

  private looksWrong(service: Service, { runningCount = 0, pendingCount = 0, failedTasks = 0 }: Deployment): boolean {
    const lastStart = timeOf(eventsMatching(service, /has started/, this.mark.since)[0]?.createdAt);
    const before = this.last;
    const now = (this.last = {
      alive: runningCount + pendingCount,
      running: runningCount,
      failed: failedTasks,
      lastStart,
    });
    const isReplacement = now.lastStart > before.lastStart && now.alive <= before.alive;
    return isReplacement || now.failed > before.failed || now.alive < before.alive || now.running < before.running;
  }

  private async sweep({ id }: Deployment): Promise<void> {
    this.sweptAt = this.context.clock.now();
    for (const task of (await this.context.aws.tasks.ofService(this.attempt.service!, 'STOPPED', this.seen)) ?? []) {
      const isOurs = task.startedBy === id && (!this.mark.revived || timeOf(task.createdAt) >= this.mark.since);
      const hasFailed = isOurs && isFailure(task);
      // One of ours that is still stopping may not show its reason yet.
      if (hasFailed || !isOurs || task.lastStatus === 'STOPPED') this.seen.add(task.taskArn!);
      if (hasFailed) this.failedTasks.push(task);
    }
    this.failed = Math.max(this.failed, this.failedTasks.length);
  }
}
