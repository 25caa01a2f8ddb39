import type { Item } from './items.ts';
import type { InputName } from './inputs.ts';
import type { Reader } from './reader.ts';

/** To pass over one of these is to deploy something else, or somewhere else, than the caller typed. */
const DECISIVE: InputName[] = ['cluster', 'image', 'image-tag', 'image-from'];

/** The inputs that every one of these items overrides. A file is out of sight, so there that is refused. */
export function unusedInputs(inputs: Reader, items: readonly Item[]): string[] {
  const isOverridden = (name: InputName): boolean =>
    items.length > 0 &&
    items.every((item) => JSON.stringify(item.inputs.raw[name]) !== JSON.stringify(inputs.raw[name]));
  return DECISIVE.filter((name) => inputs.given(name) && isOverridden(name)).map((name) => {
    const text = 'has no effect, since each target has its own. Remove it, or take that out of the targets.';
    return inputs.given('targets-file') ? inputs.refuse(name, text) : `${name} ${text}`;
  });
}
