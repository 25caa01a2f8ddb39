import { UsageError, within } from '../errors.ts';
import { isBlank, isRecord } from '../model/collections.ts';
import { loadParser } from '../model/text/document.ts';
import { didYouMean, withoutValue } from '../model/text/words.ts';
import type { Files } from './files.ts';
import { INPUT_NAMES, inputNamed, inputOf, type InputName } from './inputs.ts';
import { Reader, type RawInputs } from './reader.ts';
import { ALTERNATIVES } from './target.ts';
import type { Settings } from './types.ts';

/** An empty one of these is an unset variable far more often than a wish for the default. */
export const NEVER_EMPTY: InputName[] = ['service', 'cluster', 'image', 'image-tag', 'targets-file', 'only'];

/** The inputs of one target, or of a list of like services. */
export interface Item {
  inputs: Reader;
  /** Those that it does not inherit. */
  own: RawInputs;
  place?: string;
  /** Its task definition, if it has one, only says which family is meant. */
  isNameOnly?: boolean;
}

export async function readItems(inputs: Reader, mode: Settings['mode'], files: Files): Promise<Item[]> {
  // The top level's one-off task runs once, not once for each target.
  const shared = { ...inputs.raw, 'run-task': undefined };
  const path = inputs.text('targets-file');
  if (!path && !inputs.given('targets')) return [{ inputs: new Reader(shared), own: {} }];
  refuseConflicts(inputs);
  const list = path ? await files.targets(path) : await readInline(inputs);
  const source = path ? `targets-file ${path}` : 'targets';
  if (!Array.isArray(list) || list.length === 0) {
    const cure = isRecord(list) && 'targets' in list ? ' Remove the key "targets" above the list.' : '';
    throw new UsageError(
      `${source} must be a YAML list with an item for each service, such as "- service: api".${cure}`,
    );
  }
  // One file serves every mode. What it says to deploy would make a check refuse, and a rollback deploy it again.
  const isNameOnly = path !== undefined && mode !== 'deploy';
  return list.map((item: unknown, index) => {
    const place = path ? `${source}, item ${index + 1}` : `targets[${index}]`;
    const given = within(place, () => ownInputs(item), UsageError);
    const own = isNameOnly ? withoutWhatToDeploy(given) : given;
    return { place, own, isNameOnly, inputs: new Reader(overriding(shared, own)) };
  });
}

/** Whether the item is given a definition that it does not name itself, and that is not named after it. */
export function isHandedDefinition({ inputs, own }: Item): boolean {
  const names: InputName[] = ['task-definition', 'task-definition-arn', 'task-definition-family'];
  const isOwn = (name: InputName): boolean => name in own || inputs.text(name)?.includes('{service}') === true;
  return names.some((name) => inputs.given(name)) && !names.some(isOwn);
}

function refuseConflicts(inputs: Reader): void {
  if (inputs.given('targets')) {
    if (inputs.given('targets-file')) inputs.refuse('targets', 'and targets-file conflict. Set only one of them.');
    if (inputs.given('service')) inputs.refuse('service', 'and targets conflict. Move the service into targets.');
  }
  if (inputs.given('service')) inputs.refuse('service', 'and targets-file conflict. To pick from the file, use only.');
}

async function readInline(inputs: Reader): Promise<unknown> {
  const parse = await loadParser();
  // Not trimmed: the first line's indentation counts.
  return within('targets', () => parse(inputs.raw.targets as string), UsageError);
}

function ownInputs(item: unknown): RawInputs {
  const fields = typeof item === 'string' ? { service: item } : item;
  if (!isRecord(fields)) throw new UsageError('must be a mapping of inputs, such as "service: api".');
  const own: RawInputs = {};
  for (const [spelling, value] of Object.entries(fields)) {
    const name = inputNamed(spelling);
    if (!name) throw new UsageError(`"${withoutValue(spelling)}" is not an input.${didYouMean(spelling, INPUT_NAMES)}`);
    if (inputOf(name).section === 'run')
      throw new UsageError(`${name} is about the whole run. Move it out of targets.`);
    if (NEVER_EMPTY.includes(name) && isBlank(value))
      throw new UsageError(`${name} is empty. Give a value, or remove it.`);
    own[name] = value;
  }
  return own;
}

function withoutWhatToDeploy(own: RawInputs): RawInputs {
  const isDropped = (name: InputName): boolean =>
    inputOf(name).deploys ?? (name.startsWith('task-definition') && own.service !== undefined);
  return Object.fromEntries(Object.entries(own).filter(([name]) => !isDropped(name as InputName)));
}

function overriding(shared: RawInputs, own: RawInputs): RawInputs {
  const inherited = { ...shared };
  for (const alternatives of ALTERNATIVES.filter((names) => names.some((name) => name in own))) {
    for (const alternative of alternatives) delete inherited[alternative];
    if (alternatives.includes('task-definition')) delete inherited['task-definition-revision'];
  }
  return { ...inherited, ...own };
}
