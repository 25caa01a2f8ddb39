import { untilAborted } from '../../clock.ts';
import { Refusal } from '../../errors.ts';
import { MODES } from '../../settings/modes.ts';
import type { Settings } from '../../settings/types.ts';
import { forAll } from '../plan/for-all.ts';
import { resolveImageFrom } from '../plan/image-from.ts';
import { observe, type Observed } from '../plan/observe.ts';
import { letReadsCatchUp, readLogs, READS_LAG_BY } from '../plan/read-logs.ts';
import { vouchForParameters } from '../plan/vouch.ts';
import type { Context } from '../state/context.ts';

/** Reads every target, or those of `again` anew, and hands that to `work`, which only reads. A cancellation ends this at once. */
export async function beforeWriting<T>(
  context: Context,
  settings: Settings,
  work: (all: Observed[]) => Promise<T>,
  again?: readonly Observed[],
): Promise<T> {
  const asked =
    again?.map(({ asked: own }) => own) ?? settings.targets.map((target, index) => ({ target, index, notes: [] }));
  const read = async (): Promise<T> => {
    // The logs come first. If a claim on what they showed counts, no other run has acted since anything else was read.
    const logged = await forAll(asked, async (item) => ({
      ...item,
      logs: await readLogs(context, settings, item.target),
    }));
    const found = logged.flatMap(({ logs }) => [...logs.values()]);
    const isSync = settings.mode === 'sync';
    // `sync` takes what it reads as the truth, and with no log nothing shows whether a run has only just ended.
    if (isSync && found.some(({ register }) => !register)) await context.clock.sleep(READS_LAG_BY);
    else if (isSync || MODES[settings.mode].deploys) await letReadsCatchUp(context, found);
    const all = await forAll(logged, async ({ logs, ...item }) =>
      resolveImageFrom(context, await observe(context, item, settings, logs)),
    );
    return work(await vouchForParameters(context, settings, all));
  };
  try {
    return await untilAborted(read(), context.cancelled);
  } catch (error) {
    throw context.cancelled.aborted ? new Refusal('The run was cancelled before it wrote anything.') : error;
  }
}
