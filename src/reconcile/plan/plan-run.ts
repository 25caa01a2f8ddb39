import { Refusal } from '../../errors.ts';
import { groupBy, unique } from '../../model/collections.ts';
import { changesBetween, nameOfChange } from '../../model/definition/compare.ts';
import { listed } from '../../model/text/words.ts';
import type { Settings } from '../../settings/types.ts';
import { groupsOf } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { stepsTo } from '../state/steps.ts';
import { claimValue } from './draft.ts';
import { forAll } from './for-all.ts';
import { forgottenService } from './forecast.ts';
import type { Observed } from './observe.ts';
import { withLogs } from './plan-logs.ts';
import type { Plan } from './plan.ts';
import { prepare } from './prepare.ts';

/** More values than this are drift, not runs. */
const MOST_UNDER_WAY = 5;

/** Plans every target of a deploy, and refuses what is wrong with any of them. Nothing is written. */
export async function planRun(context: Context, settings: Settings, all: readonly Observed[]): Promise<Plan[]> {
  const waves = unique(all.map(({ target }) => target.policy.wave)).sort((a, b) => a - b);
  const inOrder = all.toSorted((a, b) => a.target.policy.wave - b.target.policy.wave);
  const firstService = inOrder.find(({ live }) => live);
  const plans = await forAll(all, (observed) =>
    prepare(context, observed, {
      overrides: settings.overrides,
      waveAhead: waves.findLast((wave) => wave < observed.target.policy.wave),
      runHasService: firstService !== undefined,
      sharedOneOff: observed === (firstService ?? inOrder[0]) ? settings.oneOff : undefined,
    }),
  );
  refuseClashes(plans);
  plans[0]?.notes.push(...forgottenService(settings));
  const whole = withWhatIsUnderWay(plans).map((plan, index) => ({ plan, ...(all[index] as Observed) }));
  return forAll(whole, ({ plan, ...observed }) => withLogs(context, settings, observed, plan));
}

/**
 * An image that any of a group has, and that is neither recorded nor asked for, is an earlier run's. That run may be
 * about to take its tag to the other groups too.
 */
function withWhatIsUnderWay(plans: readonly Plan[]): Plan[] {
  const groups = groupsOf(plans).map((group) => {
    const settled = new Set(group.flatMap(({ values }) => values.settled));
    return {
      group,
      settled,
      own: unique(group.flatMap(({ values }) => values.seen)).filter((value) => !settled.has(value)),
    };
  });
  const elsewhere = unique(groups.flatMap(({ own }) => own.map((value) => value.slice(value.indexOf('=') + 1)))).slice(
    0,
    MOST_UNDER_WAY,
  );
  const whole = groups.flatMap(({ group, settled, own }) => {
    const parameters = unique(
      group.flatMap(({ intent }) => intent.recording.bindings.map(({ parameter }) => parameter)),
    );
    const coming = parameters.flatMap((parameter) => elsewhere.map((value) => `${parameter}=${value}`));
    const underWay = unique([...own, ...coming.filter((value) => !settled.has(value))]);
    return group.map((plan) => ({ ...plan, intent: { ...plan.intent, found: { ...plan.intent.found, underWay } } }));
  });
  return whole.sort((a, b) => a.intent.index - b.intent.index);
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
