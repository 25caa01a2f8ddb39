import { setTimeout as delay } from 'node:timers/promises';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

export interface Clock {
  now(): number;
  /** Ends early, without an error, when the signal aborts. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
  /** Runs network I/O, and aborts its controller after `ms`. */
  limit<T>(ms: number, io: (controller: AbortController) => Promise<T>): Promise<T>;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  sleep: (ms, signal) => delay(ms, undefined, { signal }).catch(() => undefined),
  async limit(ms, io) {
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), ms);
    try {
      return await io(controller);
    } finally {
      clearTimeout(timer);
    }
  },
};

/** Stops waiting for `promise` when the signal aborts. The work behind it goes on. */
export function untilAborted<T>(promise: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort, { once: true });
    void promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/** Stops waiting for `promise` after `ms`, with an error. The work behind it goes on. */
export async function withinTime<T>(clock: Clock, ms: number, promise: Promise<T>): Promise<T> {
  const [late, done] = [new AbortController(), new AbortController()];
  void clock.sleep(ms, done.signal).then(() => late.abort(new Error('AWS did not answer in time.')));
  try {
    return await untilAborted(promise, late.signal);
  } finally {
    done.abort();
  }
}
