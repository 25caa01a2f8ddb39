import type { Target } from '../../settings/types.ts';
import { TargetsRefused } from '../state/refusals.ts';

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
