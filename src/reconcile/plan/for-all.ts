import { messageOf, Refusal } from '../../errors.ts';
import { groupBy } from '../../model/collections.ts';
import { listed } from '../../model/text/words.ts';
import type { Target } from '../../settings/types.ts';
import type { Cause } from '../state/outcome.ts';

const MOST_REASONS = 10;

/** A refusal with a cause of its own in the result. */
export class CausedRefusal extends Refusal {
  constructor(
    message: string,
    readonly resultCause: Cause,
  ) {
    super(message);
  }
}

/** A refusal of the whole run that keeps each target's own error, by label. */
export class TargetsRefused extends Refusal {
  constructor(readonly errors: ReadonlyMap<string, unknown>) {
    const lines = [...groupBy(errors, ([, error]) => messageOf(error))].map(
      ([reason, entries]) => `${listed(entries.map(([label]) => label))}: ${reason}`,
    );
    const more = lines.length > MOST_REASONS ? [`And ${lines.length - MOST_REASONS} more.`] : [];
    super([...lines.slice(0, MOST_REASONS), ...more].join('\n'));
  }
}

/** Does `work` for every target, and refuses the whole run with all that is wrong. */
export async function forAll<T extends Target | { target: Target }, R>(
  items: readonly T[],
  work: (item: T, index: number) => Promise<R> | R,
): Promise<R[]> {
  const errors: [string, unknown][] = [];
  const results: R[] = [];
  const tryOne = async (item: T, index: number): Promise<void> => {
    try {
      results[index] = await work(item, index);
    } catch (error) {
      if (items.length === 1) throw error;
      errors[index] = ['target' in item ? item.target.label : item.label, error];
    }
  };
  await Promise.all(items.map(tryOne));
  if (errors.length > 0) throw new TargetsRefused(new Map(errors.filter(Boolean)));
  return results;
}
