import { DescribeServicesCommand, type ECSClient, type Service } from '@aws-sdk/client-ecs';
import { SECOND, untilAborted, type Clock } from '../clock.ts';
import { shortName } from '../model/arn.ts';
import { chunks, groupBy, unique } from '../model/collections.ts';
import type { ServiceRef } from '../model/service/service.ts';
import type { Caller } from './caller.ts';
import { isFault } from './errors.ts';

const SERVICES_PER_CALL = 10;
/** Half of what the quota refills, to leave room for other jobs. */
const MOST_CALLS_PER_SECOND = 10;

interface Request {
  ref: ServiceRef;
  resolve: (service: Service | undefined) => void;
  reject: (error: unknown) => void;
}

/** The one reader of services. Requests that come together share calls. A MISSING service is `undefined`. */
export class Poller {
  private urgent: Request[] = [];
  private waiting: Request[] = [];
  private slowdown = 1;
  private callsPerRound = 1;

  constructor(
    private readonly client: ECSClient,
    private readonly caller: Caller,
    private readonly clock: Clock,
    private readonly maxDelayMs = 10 * SECOND,
  ) {}

  /** The pause between polls, as things stand. */
  get interval(): number {
    const paced = Math.max(1, this.callsPerRound / MOST_CALLS_PER_SECOND) * SECOND;
    return Math.min(this.maxDelayMs, paced * this.slowdown);
  }

  read(ref: ServiceRef): Promise<Service | undefined> {
    return new Promise((resolve, reject) => {
      if (this.urgent.push({ ref, resolve, reject }) > 1) return;
      void this.clock.sleep(0).then(() => this.answer(this.urgent.splice(0)));
    });
  }

  /** The service at the next poll. A poll is not retried, since another follows it. */
  next(ref: ServiceRef, signal: AbortSignal): Promise<Service | undefined> {
    const polled = new Promise<Service | undefined>((resolve, reject) => {
      if (this.waiting.push({ ref, resolve, reject }) === 1) void this.poll();
    });
    return untilAborted(polled, signal);
  }

  private async poll(): Promise<void> {
    await this.clock.sleep(this.interval);
    this.slowdown = Math.max(1, this.slowdown * 0.75);
    await this.answer(this.waiting.splice(0), { retries: 0 });
  }

  private async answer(requests: Request[], polling?: { retries: 0 }): Promise<void> {
    const batches = [...groupBy(requests, ({ ref }) => ref.cluster).values()].flatMap((sameCluster) =>
      chunks([...groupBy(sameCluster, ({ ref }) => ref.name).values()], SERVICES_PER_CALL).map((batch) => batch.flat()),
    );
    if (polling) this.callsPerRound = batches.length;
    const before = this.slowdown;
    const answerBatch = async (batch: Request[]): Promise<void> => {
      const { cluster } = batch[0]!.ref;
      const names = unique(batch.map(({ ref }) => ref.name));
      try {
        const { services = [] } = await this.caller.call(
          'ecs:DescribeServices',
          `${shortName(cluster)}/${names.map(shortName).join(', ')}`,
          (options) => this.client.send(new DescribeServicesCommand({ cluster, services: names }), options),
          polling,
        );
        for (const { ref, resolve } of batch) {
          const named = services.filter(({ serviceName }) => serviceName === shortName(ref.name));
          resolve(named.find(({ status }) => status === 'ACTIVE') ?? named[0]);
        }
      } catch (error) {
        if (isFault(error, 'throttled')) this.slowdown = Math.min(16, before * 2.5);
        for (const { reject } of batch) reject(error);
      }
    };
    await Promise.all(batches.map(answerBatch));
  }
}
