import { describeChange } from '../../model/definition/compare.ts';
import type { Settings } from '../../settings/types.ts';
import { planRun } from '../plan/plan-run.ts';
import type { Plan } from '../plan/plan.ts';
import { addNote, attemptOf, groupsOf, waveOf } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { isSetback, sharedSetback } from '../state/outcome.ts';
import { describeStep } from '../state/steps.ts';
import { beforeWriting } from './before-writing.ts';
import { carryOut } from './carry-out.ts';
import { resultOf, runResult, type RunResult } from './result.ts';

export async function deploy(context: Context, settings: Settings): Promise<RunResult> {
  const plans = await beforeWriting(context, settings, (all) => planRun(context, settings, all));
  return deployPlans(context, settings, plans);
}

/** Prints the plans, and carries them out unless this is a dry run. */
export async function deployPlans(context: Context, { mode, dryRun }: Settings, plans: Plan[]): Promise<RunResult> {
  const works = withSharedSetbacks(plans).map(({ intent, changes, notes, setback }) => {
    const steps = setback ? ['Leave it out'] : intent.steps.map(describeStep);
    const view = { changes: changes.map((change) => describeChange(change)), steps };
    return { attempt: attemptOf({ intent, outcome: setback }), view, notes };
  });
  context.report({
    kind: 'plan',
    plans: works
      .toSorted((a, b) => waveOf(a.attempt) - waveOf(b.attempt))
      .map(({ attempt, view }) => ({ subject: attempt.intent.label, ...view })),
  });
  for (const { attempt, notes } of works) for (const note of notes) addNote(context, attempt, note);

  if (!dryRun)
    await carryOut(
      context,
      works.map(({ attempt }) => attempt),
    );
  const results = works.map(async ({ attempt, view }) => ({
    ...(await resultOf(context, attempt, dryRun ? 'dry-run' : mode)),
    ...view,
  }));
  return { ...runResult(await Promise.all(results)), rendered: plans[0]?.intent.wanted };
}

/** A target that is left out takes its group with it. */
function withSharedSetbacks(plans: readonly Plan[]): Plan[] {
  const whole = groupsOf(plans).flatMap((group) => {
    const { intent, setback } = group.find((plan) => isSetback(plan.setback)) ?? {};
    if (!intent || !setback) return group;
    return group.map((plan) => ({ ...plan, setback: plan.setback ?? sharedSetback(intent.label, setback) }));
  });
  return whole.sort((a, b) => a.intent.index - b.intent.index);
}
