import { say, spell, type Words } from './model/text/cure.ts';

/** The run will not go on, for a reason that the message names along with its cure. */
export class Refusal extends Error {
  constructor(readonly words: Words) {
    super(spell(words));
  }
}

/** A refusal that the inputs alone explain. The command line exits 2 on it. */
export class UsageError extends Refusal {}

export function messageOf(error: unknown): string {
  const message = (error as Partial<Error> | undefined)?.message;
  return typeof message === 'string' ? message : String(error);
}

/** The message, with any cure in it still as data. */
export const wordsOf = (error: unknown): Words => (error instanceof Refusal ? error.words : messageOf(error));

/** Runs `work`, and says where a refusal came from. */
export function within<T>(place: string, work: () => T, kind: typeof Refusal = Refusal): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? new kind(say`${place}: ${error.words}`) : error;
  }
}
