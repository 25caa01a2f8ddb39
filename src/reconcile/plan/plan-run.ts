import { Refusal } from '../../errors.ts';
import { groupBy, unique } from '../../model/collections.ts';
import { changesBetween, nameOfChange } from '../../model/compare.ts';
import { listed } from '../../model/words.ts';
import type { Settings } from '../../settings/types.ts';
import { groupsOf } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { stepsTo } from '../state/steps.ts';
import { claimValue } from './draft.ts';
import { forAll } from './for-all.ts';
import { forgottenService } from './forecast.ts';
import type { Observed } from './observe.ts';
import type { Plan } from './plan.ts';
import { prepare } from './prepare.ts';

/** Plans every target of a deploy, and refuses what is wrong with any of them. Nothing is written. */
export async function planRun(context: Context, settings: Settings, all: readonly Observed[]): Promise<Plan[]> {
  const firstService = all.find(({ live }) => live);
  const plans = await forAll(all, (observed) =>
    prepare(context, observed, {
      runHasService: firstService !== undefined,
      sharedOneOff: observed === (firstService ?? all[0]) ? settings.oneOff : undefined,
    }),
  );
  refuseClashes(plans);
  plans[0]?.notes.push(...forgottenService(settings));
  return groupsOf(plans)
    .flatMap(withWhatIsUnderWay)
    .sort((a, b) => a.intent.index - b.intent.index);
}

/** An image that any of a group has, and that is neither recorded nor asked for, is an earlier run's. */
function withWhatIsUnderWay(group: readonly Plan[]): Plan[] {
  const settled = new Set(group.flatMap(({ values }) => values.settled));
  const underWay = unique(group.flatMap(({ values }) => values.seen)).filter((value) => !settled.has(value));
  return group.map((plan) => ({ ...plan, intent: { ...plan.intent, found: { ...plan.intent.found, underWay } } }));
}

/** Refuses plans that are sound one by one, but not together. */
function refuseClashes(plans: readonly Plan[]): void {
  const intents = plans.map(({ intent }) => intent);
  const values = new Map<string, string>();
  for (const { parameter, value } of intents.flatMap(({ steps }) => stepsTo(steps, 'record'))) {
    claimValue(values, parameter, value);
  }
  for (const [family, [first, ...others]] of groupBy(intents, ({ wanted }) => wanted.family)) {
    for (const other of others) {
      const changes = changesBetween(first.wanted, other.wanted);
      if (changes.length === 0) continue;
      throw new Refusal(
        `${first.label} and ${other.label} share the family ${family}, but differ in ${listed(changes.map(nameOfChange))}. ` +
          'Give them the same inputs, or a family each.',
      );
    }
  }
}
