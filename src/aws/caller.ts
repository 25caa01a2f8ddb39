import { SECOND, type Clock } from '../clock.ts';
import { cached } from '../model/collections.ts';
import { describeTry, type Try } from './call-log.ts';
import { AwsError, faultOf, sdkWouldRetry, type Fault } from './errors.ts';
import { OTHER_QUOTA, Pacer, QUOTAS, type Quota } from './pacer.ts';

const ANSWER_WITHIN = 10 * SECOND;
/** After a cancellation there are 10 s in all, so one hung call must not take them. */
const HURRIED_ANSWER_WITHIN = 2 * SECOND;
const RETRIES: Partial<Record<Fault, number>> = { throttled: 30, unanswered: 7, 'too-soon': 6 };
/** For whatever else the SDK would have retried, as often as it would. */
const SDK_RETRIES = 2;

export interface CallOptions {
  /** Gives up while queueing or between tries. A request on the wire is left to finish. */
  signal?: AbortSignal;
  retries?: number;
  /** Told when a try may have taken effect without our hearing of it. */
  onUnanswered?: () => void;
}

export interface CallerSettings {
  clock: Clock;
  random: () => number;
  maxRetries?: number;
  /** The run was cancelled: calls get less time. */
  cancelled: AbortSignal;
  /** The process is about to be killed: no more calls. */
  outOfTime?: AbortSignal;
  /** Told of each try, in a line that holds no values. */
  debug?: (text: string) => void;
}

export type Send<T> = (options: { abortSignal: AbortSignal }) => Promise<T>;

/** Makes a call's next try. Gives nothing if that failed and another is due, and throws if none is. */
export type NextTry<T> = () => Promise<{ reply: T } | undefined>;

/** Every AWS call goes through here, to be paced, timed out and retried. */
export class Caller {
  private readonly pacers = new Map<Quota | string, Pacer>();
  private readonly onTheWire = new Set<AbortController>();

  constructor(private readonly settings: CallerSettings) {
    settings.cancelled.addEventListener('abort', () => void this.hurry(), { once: true });
  }

  async call<T>(action: string, resource: string, send: Send<T>, options?: CallOptions): Promise<T> {
    const nextTry = this.tries(action, resource, send, options);
    for (;;) {
      const answer = await nextTry();
      if (answer) return answer.reply;
    }
  }

  /** The same, try by try, for a call whose sender has to decide anew before each. */
  tries<T>(action: string, resource: string, send: Send<T>, options: CallOptions = {}): NextTry<T> {
    const { clock, random, maxRetries, cancelled, outOfTime } = this.settings;
    const signal = options.signal ?? outOfTime;
    const pacer = this.pacerFor(action);
    const failures: Partial<Record<Fault, number>> = {};
    let retries = 0;
    return async () => {
      const queuedAt = clock.now();
      await pacer.take(signal);
      try {
        return { reply: await this.sendOnce(send, { action, resource, retries, queuedMs: clock.now() - queuedAt }) };
      } catch (error) {
        const fault = faultOf(error);
        if (fault === 'unanswered') options.onUnanswered?.();
        if ((error as Error).name.startsWith('Throttl')) pacer.drain();
        const count = (failures[fault] = (failures[fault] ?? 0) + 1);
        if (count > allowedRetries(error, fault, options.retries ?? maxRetries))
          throw new AwsError(action, resource, error);
        const longest = cancelled.aborted ? SECOND / 2 : fault === 'too-soon' ? 3 * SECOND : 5 * SECOND;
        await clock.sleep(Math.min(longest, 200 * 2 ** count) * (0.5 + random() / 2), signal);
        retries++;
        return undefined;
      }
    };
  }

  private sendOnce<T>(send: Send<T>, call: Omit<Try, 'tookMs'>): Promise<T> {
    const { clock, cancelled, debug } = this.settings;
    return clock.limit(cancelled.aborted ? HURRIED_ANSWER_WITHIN : ANSWER_WITHIN, async (controller) => {
      const { signal } = controller;
      const sentAt = clock.now();
      const log = (error?: unknown): void =>
        debug?.(describeTry({ ...call, tookMs: clock.now() - sentAt, signal, error }));
      this.onTheWire.add(controller);
      try {
        const reply = await send({ abortSignal: signal });
        log();
        return reply;
      } catch (error) {
        log(error);
        throw error;
      } finally {
        this.onTheWire.delete(controller);
      }
    });
  }

  private async hurry(): Promise<void> {
    const started = [...this.onTheWire];
    if (started.length > 0) await this.settings.clock.sleep(HURRIED_ANSWER_WITHIN);
    for (const controller of started) if (this.onTheWire.has(controller)) controller.abort();
  }

  private pacerFor(action: string): Pacer {
    const quota = QUOTAS[action];
    return cached(this.pacers, quota ?? action, () => new Pacer(quota ?? OTHER_QUOTA, this.settings.clock));
  }
}

function allowedRetries(error: unknown, fault: Fault, asked: number | undefined): number {
  const usual = RETRIES[fault];
  if (usual) return asked ?? usual;
  return sdkWouldRetry(error) ? Math.min(SDK_RETRIES, asked ?? SDK_RETRIES) : 0;
}
