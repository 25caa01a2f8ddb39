export const ACCOUNT = '111122223333';

/** An error as the AWS JSON protocol carries it. */
export class ApiError extends Error {
  constructor(type, message = '', status = 400) {
    super(message);
    this.type = type;
    this.status = status;
  }
}

export const seconds = (ms) => (ms === undefined ? undefined : ms / 1000);
export const lastPart = (nameOrArn) => nameOrArn.split('/').at(-1);

/** One page of a list, with a token for the rest. */
export function page(items, token, size) {
  const start = Number(token ?? 0);
  return {
    items: items.slice(start, start + size),
    next: start + size < items.length ? String(start + size) : undefined,
  };
}

/** Runs scheduled changes in order, up to the present, whenever someone looks. So it needs no timers of its own. */
export class Timeline {
  pending = [];
  lastStamp = 0;

  constructor(clock) {
    this.clock = clock;
    this.now = clock();
  }

  after(ms, change) {
    const at = this.now + ms;
    const index = this.pending.findLastIndex((item) => item.at <= at);
    this.pending.splice(index + 1, 0, { at, change });
  }

  catchUp() {
    const present = this.clock();
    while (this.pending[0]?.at <= present) {
      const { at, change } = this.pending.shift();
      this.now = Math.max(this.now, at);
      change();
    }
    this.now = Math.max(this.now, present);
  }

  /** No two things happen in the same millisecond, even when a simulated clock stands still. */
  stamp() {
    return (this.lastStamp = Math.max(Math.round(this.now), this.lastStamp + 1));
  }
}
