import { untilAborted } from '../../clock.ts';
import { Refusal } from '../../errors.ts';
import type { Settings } from '../../settings/types.ts';
import { forAll } from '../plan/for-all.ts';
import { observe, type Observed } from '../plan/observe.ts';
import type { Context } from '../state/context.ts';

/** Reads every target, and hands that to `work`, which only reads. A cancellation ends this at once. */
export async function beforeWriting<T>(
  context: Context,
  { targets, mode }: Settings,
  work: (all: Observed[]) => Promise<T>,
): Promise<T> {
  const reading = forAll(targets, (target, index) => observe(context, target, index, mode)).then(work);
  try {
    return await untilAborted(reading, context.cancelled);
  } catch (error) {
    throw context.cancelled.aborted ? new Refusal('The run was cancelled before it wrote anything.') : error;
  }
}
