import { Refusal } from '../../errors.ts';
import { groupBy, present, unique } from '../../model/collections.ts';
import { changesBetween, nameOfChange } from '../../model/definition/compare.ts';
import { listed } from '../../model/text/words.ts';
import type { Settings } from '../../settings/types.ts';
import { deployedValues } from '../decide/author.ts';
import type { Context } from '../state/context.ts';
import { claimValue } from './draft.ts';
import { forAll } from './for-all.ts';
import { forgottenService } from './forecast.ts';
import { logsOf, type Observed } from './observe.ts';
import { othersSettings } from './others-settings.ts';
import { withLogs } from './plan-logs.ts';
import type { Plan } from './plan.ts';
import { preflight } from './preflight.ts';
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
      mode: settings.mode,
      overrides: settings.overrides,
      waveAhead: waves.findLast((wave) => wave < observed.target.policy.wave),
      runHasService: firstService !== undefined,
      sharedOneOff: observed === (firstService ?? inOrder[0]) ? settings.oneOff : undefined,
    }),
  );
  refuseClashes(plans);
  await forAll(all, async (_, index) =>
    plans[index]?.notes.push(...(await othersSettings(context, plans[index], plans))),
  );
  plans[0]?.notes.push(...forgottenService(settings));
  return preflight(context, settings, await withLogs(context, settings, withWhatIsUnderWay(plans)));
}

/**
 * An image that a target has, and that is neither recorded nor asked for, is an earlier run's, and that run may be about
 * to take it to the others. A log names such images outright.
 */
function withWhatIsUnderWay(plans: readonly Plan[]): Plan[] {
  const unsettled = ({ observed: { current, latest }, intent, settled }: Plan): string[] =>
    present([current, latest])
      .flatMap(({ definition }) => deployedValues(intent, definition))
      .filter((value) => !settled.includes(value));
  const anywhere = unique(plans.flatMap(unsettled)).slice(0, MOST_UNDER_WAY);
  return plans.map((plan) => {
    const { observed, intent, settled } = plan;
    const claimed = logsOf(observed).flatMap(({ log }) => log.claims);
    const elsewhere = [...anywhere, ...present(claimed.map(({ value }) => value))];
    const underWay = unique([...unsettled(plan), ...elsewhere.filter((value) => !settled.includes(value))]);
    return { ...plan, intent: { ...intent, found: { ...intent.found, underWay } } };
  });
}

/** Refuses plans that are sound one by one, but not together. */
function refuseClashes(plans: readonly Plan[]): void {
  const intents = plans.map(({ intent }) => intent);
  const values = new Map<string, string>();
  for (const [parameter, value] of intents.flatMap(({ steps }) => Object.entries(steps.record))) {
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
