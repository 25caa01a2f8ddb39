import { shortName } from '../model/arn.ts';
import type { Item } from './items.ts';
import type { InputName } from './inputs.ts';
import type { Reader } from './reader.ts';

/** To pass over one of these is to deploy something else, or somewhere else, than the caller typed. */
const DECISIVE: InputName[] = ['cluster', 'image', 'image-tag', 'image-from'];

/**
 * Warns of inputs that every chosen item overrides. With a targets file the caller may not see that, so it is refused.
 */
export function unusedInputs(inputs: Reader, chosen: readonly Item[], all: readonly Item[]): string[] {
  // A family is in no cluster, so it is the services that say where the run deploys.
  const services = [chosen, all].map((items) => items.filter((item) => item.inputs.given('service')));
  const placed = services.find((items) => items.length > 0) ?? chosen;
  const spelled = (reader: Reader, name: InputName): string =>
    name === 'cluster' ? shortName(reader.text(name) ?? '') : JSON.stringify(reader.raw[name]);
  const isOverridden = (name: InputName): boolean => {
    const items = name === 'cluster' ? placed : chosen;
    return items.length > 0 && items.every((item) => spelled(item.inputs, name) !== spelled(inputs, name));
  };
  return DECISIVE.filter((name) => inputs.given(name) && isOverridden(name)).map((name) => {
    const each = name === 'cluster' && placed !== chosen ? 'service' : 'target';
    const text = `has no effect, since each ${each} has its own. Remove it, or take that out of the targets.`;
    return inputs.given('targets-file') ? inputs.refuse(name, text) : `${name} ${text}`;
  });
}
