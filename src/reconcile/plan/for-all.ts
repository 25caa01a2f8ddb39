import { messageOf, Refusal } from '../../errors.ts';
import { groupBy } from '../../model/collections.ts';
import { listed } from '../../model/words.ts';
import type { Target } from '../../settings/types.ts';

const MOST_REASONS = 10;

/** A refusal of the whole run that keeps each target's own reason, by label. */
export class TargetsRefused extends Refusal {
  constructor(readonly reasons: ReadonlyMap<string, string>) {
    const lines = [...groupBy(reasons, ([, reason]) => reason)].map(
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
  const reasons: [string, string][] = [];
  const results: R[] = [];
  const tryOne = async (item: T, index: number): Promise<void> => {
    try {
      results[index] = await work(item, index);
    } catch (error) {
      if (items.length === 1) throw error;
      reasons[index] = ['target' in item ? item.target.label : item.label, messageOf(error)];
    }
  };
  await Promise.all(items.map(tryOne));
  if (reasons.length > 0) throw new TargetsRefused(new Map(reasons.filter(Boolean)));
  return results;
}
