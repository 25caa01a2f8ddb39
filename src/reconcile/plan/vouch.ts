import { Refusal } from '../../errors.ts';
import { groupBy, present } from '../../model/collections.ts';
import { foreignParameter, isPlaceholder, namesImage, type Parameter } from '../../model/image/parameter.ts';
import { MODES } from '../../settings/modes.ts';
import type { Settings } from '../../settings/types.ts';
import { hadValues, historyIfAllowed, isValueOf } from '../lookups/recorded-values.ts';
import type { Context } from '../state/context.ts';
import { bind } from './bind.ts';
import { givenImage } from './draft.ts';
import { forAll } from './for-all.ts';
import type { Observed } from './observe.ts';
import { checkOwnership } from './ownership.ts';

/** A container that a parameter is said to record. */
interface ParameterUse {
  observed: Observed;
  parameter: Parameter;
  container: string;
  given?: string;
}

/**
 * Marks each parameter that no target can vouch for, so that it is never printed, and refuses a run that would write
 * one. A typing mistake in its name may have reached another service's parameter, or a secret.
 */
export async function vouchForParameters(
  context: Context,
  settings: Settings,
  found: readonly Observed[],
): Promise<Observed[]> {
  const { mode, overrides } = settings;
  const all = await checkOwnership(context, settings, found);
  const uses = await forAll(all, (observed) => {
    const bound = bind(observed);
    return bound.recording.bindings.flatMap(({ container, parameter: name }): ParameterUse[] => {
      const parameter = bound.parameters.get(name);
      return parameter ? [{ observed, parameter, container, given: givenImage(observed, bound, container) }] : [];
    });
  });
  const unknown = new Set<string>();
  await Promise.all(
    [...groupBy(uses.flat(), ({ parameter }) => parameter.name)].map(async ([name, sharers]) => {
      if (!(await isVouchedFor(context, sharers))) unknown.add(name);
    }),
  );
  return forAll(all, (observed, index) => {
    const use = uses[index]?.find(({ parameter }) => unknown.has(parameter.name) && !isPlaceholder(parameter));
    if (use && MODES[mode].writes && !overrides.includes('parameter')) {
      throw new Refusal(foreignParameter(use.parameter, use.container, observed.base.family));
    }
    const marked = [...observed.parameters].map(([given, entry]) => {
      const { name, current } = entry;
      return [
        given,
        current && unknown.has(name)
          ? { ...entry, current: { ...current, isUnknown: true, isForeign: !isPlaceholder(current) } }
          : entry,
      ] as const;
    });
    return { ...observed, parameters: new Map(marked) };
  });
}

/** The cheapest evidence first. */
async function isVouchedFor(context: Context, uses: readonly ParameterUse[]): Promise<boolean> {
  for (const evidence of [isPlain, isInRecentRevision, hasRunningImageInHistory]) {
    for (const use of uses) if (await evidence(context, use)) return true;
  }
  return false;
}

async function isPlain(context: Context, { observed, parameter, container, given }: ParameterUse): Promise<boolean> {
  const { cannotReadDefinitions, base, current, latest } = observed;
  if (cannotReadDefinitions || (given && namesImage(parameter.value, given))) return true;
  for (const definition of present([current?.definition, base, latest?.definition])) {
    if (await isValueOf(context, parameter.value, definition, container)) return true;
  }
  return false;
}

async function isInRecentRevision(
  context: Context,
  { observed, parameter, container }: ParameterUse,
): Promise<boolean> {
  const arn = (observed.current ?? observed.latest)?.arn;
  return arn !== undefined && hadValues(context, arn, container, [parameter.value]);
}

async function hasRunningImageInHistory(context: Context, use: ParameterUse): Promise<boolean> {
  const { observed, parameter, container } = use;
  if (!observed.current || parameter.version === 1) return false;
  for (const { value } of (await historyIfAllowed(context.aws, parameter.name)) ?? []) {
    if (await isValueOf(context, value, observed.current.definition, container)) return true;
  }
  return false;
}
