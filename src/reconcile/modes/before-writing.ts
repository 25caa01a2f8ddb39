import { untilAborted } from '../../clock.ts';
import { Refusal } from '../../errors.ts';
import type { Settings } from '../../settings/types.ts';
import { forAll } from '../plan/for-all.ts';
import { resolveImageFrom } from '../plan/image-from.ts';
import { observe, type Observed } from '../plan/observe.ts';
import { vouchForParameters } from '../plan/vouch.ts';
import type { Context } from '../state/context.ts';

/** Reads every target, and hands that to `work`, which only reads. A cancellation ends this at once. */
export async function beforeWriting<T>(
  context: Context,
  settings: Settings,
  work: (all: Observed[]) => Promise<T>,
): Promise<T> {
  const reading = forAll(settings.targets, async (target, index) =>
    resolveImageFrom(context, await observe(context, target, index, settings)),
  )
    .then((all) => vouchForParameters(context, settings, all))
    .then(work);
  try {
    return await untilAborted(reading, context.cancelled);
  } catch (error) {
    throw context.cancelled.aborted ? new Refusal('The run was cancelled before it wrote anything.') : error;
  }
}
