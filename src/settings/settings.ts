import { SECOND } from '../clock.ts';
import { UsageError, within } from '../errors.ts';
import { shortName } from '../model/arn.ts';
import { groupBy, isBlank, isRecord, present, unique } from '../model/collections.ts';
import { loadParser } from '../model/document.ts';
import { didYouMean, withoutValue } from '../model/words.ts';
import { Files } from './files.ts';
import { INPUT_NAMES, inputNamed, inputOf, type InputName } from './inputs.ts';
import { readOneOff } from './launch.ts';
import { MODE_NAMES } from './modes.ts';
import { Reader, type RawInputs } from './reader.ts';
import { ALTERNATIVES, readTarget, refuseDeployInputs } from './target.ts';
import { OVERRIDES, type Settings, type Target } from './types.ts';

const MAX_TARGETS = 1000;

/** An empty one of these is an unset variable far more often than a wish for the default. */
export const NEVER_EMPTY: InputName[] = ['service', 'cluster', 'image', 'image-tag'];

export async function readSettings(raw: RawInputs, workspace: string): Promise<Settings> {
  const inputs = new Reader(raw);
  const files = new Files(workspace);
  const mode = inputs.choice('mode', MODE_NAMES)!;
  const planPath = inputs.text('terraform-plan');
  if (planPath && mode !== 'check') inputs.refuse('terraform-plan', 'is only read in mode: check. Set that mode.');
  refuseDeployInputs(inputs, mode);
  const environment = inputs.text('github-environment');
  const maxDelay = inputs.positiveNumber('wait-max-delay-seconds');
  const settings = {
    mode,
    dryRun: inputs.boolean('dry-run')!,
    overrides: inputs.choices('override', OVERRIDES),
    oneOff: readOneOff(inputs),
    github: environment === undefined ? undefined : { environment, token: inputs.text('github-token') },
    maxRetries: inputs.wholeNumber('max-retries', 0),
    maxPollDelayMs: maxDelay && maxDelay * SECOND,
  };

  const subjects: InputName[] = [
    'service',
    'targets',
    'task-definition',
    'task-definition-arn',
    'task-definition-family',
  ];
  const isPlanOnly = planPath !== undefined && !subjects.some((name) => inputs.given(name));
  const entries = (isPlanOnly ? [] : await readItems(inputs)).flatMap((item) =>
    (item.inputs.list('service') ?? [undefined]).map((service) => ({ ...item, service })),
  );
  if (entries.length > MAX_TARGETS) {
    throw new UsageError(`There are ${entries.length} targets, and the limit is 1,000. Split them over several runs.`);
  }
  const targets: Target[] = [];
  for (const { inputs: own, service, place } of entries) {
    try {
      targets.push(await readTarget(own, service, mode, files));
    } catch (error) {
      if (place && error instanceof UsageError) throw new UsageError(`${place}: ${error.message}`);
      throw error;
    }
  }
  const terraformPlan = planPath === undefined ? undefined : await files.terraformPlan(planPath);
  const warnings = unique(present([settings, ...targets].map(({ oneOff }) => oneOff?.warning)));
  return { ...settings, targets: withUniqueLabels(targets), warnings, terraformPlan };
}

async function readItems(inputs: Reader): Promise<{ inputs: Reader; place?: string }[]> {
  // The top level's one-off task runs once, not once for each target.
  const shared = { ...inputs.raw, 'run-task': undefined };
  if (!inputs.given('targets')) return [{ inputs: new Reader(shared) }];
  if (inputs.given('service')) inputs.refuse('service', 'and targets conflict. Move the service into targets.');
  const parse = await loadParser();
  // Not trimmed: the first line's indentation counts.
  const items = within('targets', () => parse(inputs.raw.targets as string), UsageError);
  if (!Array.isArray(items) || items.length === 0) {
    return inputs.refuse('targets', 'must be a YAML list with an item for each service, such as "- service: api".');
  }
  return items.map((item: unknown, index) => {
    const place = `targets[${index}]`;
    return { place, inputs: new Reader(within(place, () => overriding(shared, item), UsageError)) };
  });
}

function overriding(shared: RawInputs, item: unknown): RawInputs {
  const fields = typeof item === 'string' ? { service: item } : item;
  if (!isRecord(fields)) throw new UsageError('must be a mapping of inputs, such as "service: api".');
  const inherited = { ...shared };
  const own: RawInputs = {};
  for (const [spelling, value] of Object.entries(fields)) {
    const name = inputNamed(spelling);
    if (!name) throw new UsageError(`"${withoutValue(spelling)}" is not an input.${didYouMean(spelling, INPUT_NAMES)}`);
    if (inputOf(name).section === 'run')
      throw new UsageError(`${name} is about the whole run. Move it out of targets.`);
    if (NEVER_EMPTY.includes(name) && isBlank(value))
      throw new UsageError(`${name} is empty. Give a value, or remove it.`);
    const alternatives = ALTERNATIVES.find((names) => names.includes(name)) ?? [];
    for (const alternative of alternatives) delete inherited[alternative];
    if (alternatives.includes('task-definition')) delete inherited['task-definition-revision'];
    own[name] = value;
  }
  return { ...inherited, ...own };
}

function withUniqueLabels(targets: Target[]): Target[] {
  const byName = groupBy(targets, ({ label }) => label);
  const qualified = ({ label, cluster, service }: Target): string =>
    service ? `${shortName(cluster)}/${label}` : `family ${label}`;
  const labelled = targets.map((target) =>
    byName.get(target.label)!.length > 1 ? { ...target, label: qualified(target) } : target,
  );
  for (const [label, same] of groupBy(labelled, (target) => target.label)) {
    if (same.length > 1) throw new UsageError(`${label} is listed twice. Keep one.`);
  }
  return labelled;
}
