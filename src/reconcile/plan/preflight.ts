import { present } from '../../model/collections.ts';
import { imageIn } from '../../model/definition/definition.ts';
import { refusalOverLacks, warningOfLacks, type Lack } from '../../model/definition/lacks.ts';
import { needsOf, runsOnFargate } from '../../model/definition/needs.ts';
import { lackOfHeadroom } from '../../model/service/percentages.ts';
import { setTo } from '../../model/service/service.ts';
import type { Settings } from '../../settings/types.ts';
import { findLacks, type Start } from '../lookups/lacks.ts';
import type { Context } from '../state/context.ts';
import { forAll } from './for-all.ts';
import type { Plan } from './plan.ts';

/** Refuses a deploy whose tasks are certain not to start. Where a refusal would do harm or no good, it warns. */
export async function preflight(
  context: Context,
  { mode, overrides }: Settings,
  plans: readonly Plan[],
): Promise<Plan[]> {
  const found = await findLacks(context, plans.map(startOf), overrides);
  const targets = plans.map((plan) => ({ plan, target: plan.observed.target }));
  return forAll(targets, ({ plan }, index) => {
    if (plan.setback) return plan;
    const { live, target } = plan.observed;
    const headroom =
      live && replacesTasks(plan) ? lackOfHeadroom(live.service, target.serviceChanges.desiredCount) : undefined;
    const lacks = present([...(found[index] ?? []), headroom]);
    const mayRefuse = mode === 'deploy' && !overrides.includes('preflight') && startsTasks(plan);
    if (mayRefuse && lacks.some((lack) => !isOfUnchangedSidecar(plan, lack))) throw refusalOverLacks(lacks);
    const intent = { ...plan.intent, preflight: mayRefuse ? { overrides } : undefined };
    const mayNotStart = warningOfLacks(lacks);
    return { ...plan, intent, mayNotStart, notes: [...plan.notes, ...present([mayNotStart])] };
  });
}

function startOf({ observed: { live, latest }, intent, setback }: Plan): Start {
  const capacities = [...present([live?.service]), ...intent.steps.tasks.map(({ request }) => request)];
  const needs = setback ? [] : needsOf(intent.wanted, capacities.some(runsOnFargate));
  return { definition: intent.wanted, needs, ownArn: live?.target.arn ?? latest?.arn, lead: intent.container };
}

function replacesTasks({ observed: { live }, intent: { steps } }: Plan): boolean {
  if (!live || steps.move?.do !== 'update') return false;
  return steps.move.update.forceNewDeployment === true || steps.reuse?.revision !== setTo(live.service);
}

function startsTasks(plan: Plan): boolean {
  const { live, target } = plan.observed;
  const now = live?.service.desiredCount ?? 0;
  const desired = live ? (target.serviceChanges.desiredCount ?? now) : 0;
  return plan.intent.steps.tasks.length > 0 || desired > (replacesTasks(plan) ? 0 : now);
}

/** Instances may have it cached, and the run is not about it. */
function isOfUnchangedSidecar({ observed, intent }: Plan, { need }: Lack): boolean {
  if (need?.kind !== 'image' || Object.hasOwn(intent.recipe.images, need.container)) return false;
  return imageIn(observed.current?.definition, need.container) === need.name;
}
