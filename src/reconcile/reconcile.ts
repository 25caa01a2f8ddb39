import { untilAborted } from '../clock.ts';
import { Refusal } from '../errors.ts';
import type { PlanView } from '../report/events.ts';
import type { Settings } from '../settings/types.ts';
import { apply } from './apply/apply.ts';
import type { Context } from './context.ts';
import { memberOf, type Member } from './member.ts';
import { check } from './modes/check.ts';
import { chooseRollbacks } from './modes/rollback.ts';
import { applySync, planSync } from './modes/sync.ts';
import { forgottenService } from './plan/forecast.ts';
import { forAll, observe, type Observed } from './plan/observe.ts';
import { refuseClashes, viewOf, type Plan } from './plan/plan.ts';
import { prepare } from './plan/prepare.ts';
import { resultOf, runResult, type RunResult } from './result.ts';

/** Runs the mode on every target. It throws only before the first write. */
export async function reconcile(context: Context, settings: Settings): Promise<RunResult> {
  const { mode, dryRun } = settings;
  const reading = <T>(work: Promise<T>): Promise<T> =>
    untilAborted(work, context.cancelled).catch((error: unknown) => {
      throw context.cancelled.aborted ? new Refusal('The run was cancelled before it wrote anything.') : error;
    });
  const finish = async (members: Member[], views: PlanView[] = []): Promise<RunResult> => {
    const results = members.map(async (member) => {
      const view = views.find(({ subject }) => subject === member.attempt.label);
      const result = await resultOf(context, member, dryRun && mode !== 'check' ? 'dry-run' : mode);
      return { ...result, changes: view?.changes, steps: view?.steps };
    });
    return runResult(await Promise.all(results));
  };

  const observed = await reading(forAll(settings.targets, (target) => observe(context, target, mode)));
  if (mode === 'check') return finish(await reading(check(context, observed)));
  if (mode === 'sync') {
    const plan = await reading(planSync(context, observed));
    context.report({ kind: 'plan', plans: plan.views });
    if (!dryRun) await applySync(context, plan);
    return finish(plan.members, plan.views);
  }

  const plans = await reading(planDeploys(context, settings, observed));
  const views = plans.map(viewOf);
  context.report({ kind: 'plan', plans: views });
  for (const { attempt, notes } of plans)
    for (const note of notes) context.report({ kind: 'note', subject: attempt.label, note });
  const members = dryRun
    ? plans.map(({ attempt, notes }): Member => ({ ...memberOf(attempt, { kind: 'unchanged' }), notes }))
    : await apply(context, plans);
  return { ...(await finish(members, views)), rendered: plans[0]!.attempt.wanted };
}

async function planDeploys(context: Context, settings: Settings, found: Observed[]): Promise<Plan[]> {
  const rollbacks = settings.mode === 'rollback' ? await chooseRollbacks(context, found) : undefined;
  const all = rollbacks?.map(({ observed }) => observed) ?? found;
  const lead = all.find(({ service }) => service) ?? all[0];
  const plans = await forAll(all, async (observed) => {
    const index = all.indexOf(observed);
    const plan = await prepare(context, observed, index, observed === lead ? settings.oneOff : undefined);
    return { ...plan, notes: [...(rollbacks?.[index]?.notes ?? []), ...plan.notes] };
  });
  refuseClashes(plans);
  plans[0]!.notes.push(...forgottenService(settings));
  return plans;
}
