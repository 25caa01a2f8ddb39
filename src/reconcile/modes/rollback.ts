import type { Settings } from '../../settings/types.ts';
import { chooseRollbacks } from '../plan/choose-rollback.ts';
import { planRun } from '../plan/plan-run.ts';
import { readUnderWay, stopWherePossible } from '../plan/under-way.ts';
import type { Context } from '../state/context.ts';
import { beforeWriting } from './before-writing.ts';
import { deployPlans } from './deploy.ts';
import type { RunResult } from './result.ts';

/** A deploy of the images to go back to. */
export async function rollback(context: Context, settings: Settings): Promise<RunResult> {
  const plans = await beforeWriting(context, settings, async (all) => {
    const rollbacks = await chooseRollbacks(context, await readUnderWay(context, all));
    const chosen = await stopWherePossible(
      context,
      rollbacks.map(({ observed }) => observed),
    );
    const planned = await planRun(context, settings, chosen);
    return planned.map((plan, index) => ({ ...plan, notes: [...(rollbacks[index]?.notes ?? []), ...plan.notes] }));
  });
  return deployPlans(context, settings, plans);
}
