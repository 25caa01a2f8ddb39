import type { Settings } from '../../settings/types.ts';
import { planRun } from '../plan/plan-run.ts';
import { continueWhatIsPaused, readUnderWay } from '../plan/under-way.ts';
import type { Context } from '../state/context.ts';
import { beforeWriting } from './before-writing.ts';
import { deployPlans } from './deploy.ts';
import type { RunResult } from './result.ts';

/** The second half of a deploy that ended at a pause. */
export async function continuePaused(context: Context, settings: Settings): Promise<RunResult> {
  const plans = await beforeWriting(context, settings, async (all) =>
    planRun(context, settings, await continueWhatIsPaused(context, await readUnderWay(context, all))),
  );
  return deployPlans(context, settings, plans);
}
