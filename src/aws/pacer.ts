import { SECOND, untilAborted, type Clock } from '../clock.ts';

export interface Quota {
  burst: number;
  perSecond: number;
}

const REVISION_WRITES = { burst: 20, perSecond: 1 };
const SERVICE_READS = { burst: 100, perSecond: 20 };
const TASK_READS = { burst: 100, perSecond: 20 };
const DEPLOYMENT_READS = { burst: 50, perSecond: 20 };

/** AWS's token buckets, per account and region. Calls with the same object share a bucket. */
export const QUOTAS: Record<string, Quota> = {
  'ecs:RegisterTaskDefinition': REVISION_WRITES,
  'ecs:DeregisterTaskDefinition': REVISION_WRITES,
  'ecs:DescribeTaskDefinition': { burst: 50, perSecond: 20 },
  'ecs:UpdateService': { burst: 50, perSecond: 5 },
  'ecs:DescribeServices': SERVICE_READS,
  'ecs:ListServices': SERVICE_READS,
  'ecs:ListTasks': TASK_READS,
  'ecs:DescribeTasks': TASK_READS,
  'ecs:ListServiceDeployments': DEPLOYMENT_READS,
  'ecs:DescribeServiceDeployments': DEPLOYMENT_READS,
  // AWS publishes no burst for SSM.
  'ssm:PutParameter': { burst: 10, perSecond: 3 },
  'ssm:GetParameterHistory': { burst: 3, perSecond: 3 },
  'ssm:DescribeParameters': { burst: 3, perSecond: 3 },
  'ssm:GetParameter': { burst: 40, perSecond: 40 },
  // Far below what AWS allows.
  'secretsmanager:DescribeSecret': { burst: 100, perSecond: 100 },
};

export const OTHER_QUOTA: Quota = { burst: 20, perSecond: 20 };

/** Our copy of one bucket. It lets calls through in order, no faster than AWS would. */
export class Pacer {
  private tokens: number;
  private countedAt: number;
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly quota: Quota,
    private readonly clock: Clock,
  ) {
    this.tokens = quota.burst;
    this.countedAt = clock.now();
  }

  /** A call that is aborted while it queues takes no token, so that cleaning up does not wait behind it. */
  take(signal?: AbortSignal): Promise<void> {
    this.queue = this.queue.then(async () => {
      while (!signal?.aborted && this.refill() < 1) {
        await this.clock.sleep(Math.ceil(((1 - this.tokens) / this.quota.perSecond) * SECOND), signal);
      }
      if (!signal?.aborted) this.tokens -= 1;
    });
    return untilAborted(this.queue, signal);
  }

  /** AWS's bucket turned out to be empty: other jobs draw on it too. */
  drain(): void {
    this.tokens = Math.min(0, this.refill());
  }

  private refill(): number {
    const now = this.clock.now();
    const gained = (Math.max(0, now - this.countedAt) / SECOND) * this.quota.perSecond;
    this.tokens = Math.min(this.quota.burst, this.tokens + gained);
    this.countedAt = now;
    return this.tokens;
  }
}
