import { present } from '../../model/collections.ts';
import { describeChange } from '../../model/definition/compare.ts';
import type { RunResult } from '../../model/result.ts';
import { spell } from '../../model/text/cure.ts';
import type { PlanView } from '../../report/events.ts';
import type { Settings } from '../../settings/types.ts';
import type { Observed } from '../plan/observe.ts';
import { planRun } from '../plan/plan-run.ts';
import type { Plan } from '../plan/plan.ts';
import { continueWhatIsPaused, readUnderWay } from '../plan/under-way.ts';
import { attemptOf, waveOf, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { describeSteps } from '../state/steps.ts';
import { beforeWriting } from './before-writing.ts';
import { carryOut, holdBackBehindLeftOut } from './carry-out.ts';
import { resultOf, runResult } from './result.ts';

type Planner = (all: Observed[]) => Promise<Plan[]>;

export function deploy(context: Context, settings: Settings): Promise<RunResult> {
  return deployAsPlanned(context, settings, (all) => planRun(context, settings, all));
}

/** The second half of a deploy that ended at a pause. */
export function continuePaused(context: Context, settings: Settings): Promise<RunResult> {
  return deployAsPlanned(context, settings, async (all) =>
    planRun(context, settings, await continueWhatIsPaused(context, await readUnderWay(context, all))),
  );
}

/**
 * Prints the plans, and carries them out unless this is a dry run. Targets that had to wait are planned again.
 * `untouched` gets those that the planner leaves out, which are only reported.
 */
export async function deployAsPlanned(
  context: Context,
  settings: Settings,
  planner: Planner,
  untouched: readonly Attempt[] = [],
): Promise<RunResult> {
  const { mode, dryRun } = settings;
  const plans = new Map<number, Plan & { view: PlanView }>();
  const planAll = async (again?: readonly Attempt[]): Promise<Attempt[]> => {
    const earlier = again && present(again.map(({ intent }) => plans.get(intent.index)));
    const planned = await beforeWriting(
      context,
      settings,
      planner,
      earlier?.map(({ observed }) => observed),
    );
    const attempts = planned.map(({ intent, setback, notes, mayNotStart }) =>
      attemptOf({ intent, outcome: setback, notes: [...notes], mayNotStart }),
    );
    holdBackBehindLeftOut({ ...context, journal: () => undefined }, attempts);
    const withViews = planned.map((plan, index) => {
      const steps = attempts[index]?.outcome ? ['Leave it out'] : describeSteps(plan.intent.steps);
      return {
        ...plan,
        view: { subject: plan.intent.label, changes: plan.changes.map((item) => describeChange(item)), steps },
      };
    });
    context.report({
      kind: 'plan',
      plans: withViews.toSorted((a, b) => waveOf(a) - waveOf(b)).map(({ view }) => view),
    });
    for (const plan of withViews) {
      const told = plans.get(plan.intent.index)?.notes.map(({ text }) => spell(text)) ?? [];
      const untold = plan.notes.filter(({ text }) => !told.includes(spell(text)));
      for (const note of untold) context.report({ kind: 'note', subject: plan.intent.label, note });
      plans.set(plan.intent.index, plan);
    }
    return attempts;
  };

  const planned = await planAll();
  const attempts = dryRun ? planned : await carryOut(context, planned, planAll);
  const inOrder = [...attempts, ...untouched].sort((a, b) => a.intent.index - b.intent.index);
  const results = inOrder.map(async (attempt) => {
    const { changes, steps } = plans.get(attempt.intent.index)?.view ?? {};
    return { ...(await resultOf(context, attempt, mode, dryRun)), changes, steps };
  });
  return { ...runResult(await Promise.all(results)), rendered: attempts[0]?.intent.wanted };
}
