/** The run will not go on, for a reason that the message names along with its cure. */
export class Refusal extends Error {}

/** A refusal that the inputs alone explain. The command line exits 2 on it. */
export class UsageError extends Refusal {}

export function messageOf(error: unknown): string {
  const message = (error as Partial<Error> | undefined)?.message;
  return typeof message === 'string' ? message : String(error);
}

/** Runs `work`, and says where a refusal came from. */
export function within<T>(place: string, work: () => T, kind: typeof Refusal = Refusal): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? new kind(`${place}: ${error.message}`) : error;
  }
}
