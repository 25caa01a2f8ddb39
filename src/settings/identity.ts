import { withoutUndefined } from '../model/collections.ts';
import { INPUT_NAMES, inputOf } from './inputs.ts';
import type { Item } from './items.ts';
import type { Reader } from './reader.ts';
import { familyOfTarget } from './target.ts';
import type { Settings, Target } from './types.ts';

const IDENTIFYING = INPUT_NAMES.filter((name) => inputOf(name).identifies);

/** A file or a revision would be deployed again by a rollback, so a family goes by its name. */
const familyInput = (target: Target | undefined): { 'task-definition-family'?: string } =>
  target && !target.service ? { 'task-definition-family': familyOfTarget(target) } : {};

/** `items` has the item that each of `targets` was read from. */
export function identityOf(inputs: Reader, items: readonly Item[], targets: readonly Target[]): Settings['identity'] {
  const given = IDENTIFYING.filter((name) => inputs.given(name));
  const shared = Object.fromEntries(given.map((name) => [name, inputs.text(name)]));
  if (inputs.given('targets-file')) return shared;
  if (!inputs.given('targets')) return { ...shared, ...familyInput(targets[0]) };
  const list = targets.map((target, index) => {
    const own = Object.fromEntries(IDENTIFYING.map((name) => [name, items[index]!.own[name]]));
    return withoutUndefined({ ...own, service: target.service, ...familyInput(target) });
  });
  return { ...shared, targets: JSON.stringify(list) };
}
