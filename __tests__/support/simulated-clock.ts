export const NEVER = new Promise(() => undefined);

/** Time that stands still while any I/O is under way, and otherwise jumps to the next sleeper. */
export class SimulatedClock {
  time = Date.now();
  timers = [];
  busy = 0;
  isPumping = false;
  isStopped = false;
  underWay = new Set();

  now = () => this.time;

  sleep = (ms, signal) =>
    new Promise((resolve) => {
      if (signal?.aborted) return resolve();
      const wake = () => {
        cancel();
        signal?.removeEventListener('abort', wake);
        resolve();
      };
      const cancel = this.after(ms, wake);
      signal?.addEventListener('abort', wake);
    });

  limit = async (ms, io) => {
    if (this.isStopped) return NEVER;
    const controller = new AbortController();
    this.underWay.add(controller);
    const cancel = this.after(ms, () => controller.abort());
    this.busy++;
    try {
      return await io(controller);
    } finally {
      cancel();
      this.underWay.delete(controller);
      this.busy--;
      this.pump();
    }
  };

  /** A request that the server holds is not I/O under way. */
  idle = async (promise) => {
    this.busy--;
    this.pump();
    try {
      return await promise;
    } finally {
      this.busy++;
      this.pump();
    }
  };

  /** Aborts the I/O under way. No more starts, and no sleeper wakes. */
  stop() {
    this.isStopped = true;
    for (const controller of this.underWay) controller.abort();
  }

  after(ms, fire) {
    const timer = { at: this.time + Math.max(0, Math.round(ms)), fire };
    this.timers.splice(this.timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
    this.pump();
    return () => (this.timers = this.timers.filter((other) => other !== timer));
  }

  pump() {
    if (this.isPumping) return;
    this.isPumping = true;
    setImmediate(() => {
      this.isPumping = false;
      if (this.isStopped || this.busy !== 0 || this.timers.length === 0) return;
      this.time = this.timers[0].at;
      while (this.timers[0]?.at === this.time) this.timers.shift().fire();
      this.pump();
    });
  }
}
