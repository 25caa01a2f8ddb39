import { SECOND } from '../clock.ts';
import { UsageError } from '../errors.ts';
import { shortName } from '../model/arn.ts';
import { groupBy, present, unique } from '../model/collections.ts';
import { Files } from './files.ts';
import { identityOf } from './identity.ts';
import type { InputName } from './inputs.ts';
import { readItems } from './items.ts';
import { readOneOff } from './launch.ts';
import { MODE_NAMES } from './modes.ts';
import { readOnly } from './only.ts';
import { Reader, type RawInputs } from './reader.ts';
import { familyOfTarget, readTarget, refuseDeployInputs } from './target.ts';
import { OVERRIDES, type Settings, type Target } from './types.ts';

const MAX_TARGETS = 1000;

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
    'targets-file',
    'task-definition',
    'task-definition-arn',
    'task-definition-family',
  ];
  const isPlanOnly = planPath !== undefined && !subjects.some((name) => inputs.given(name));
  const entries = (isPlanOnly ? [] : await readItems(inputs, mode, files)).flatMap((item) =>
    (item.inputs.list('service') ?? [undefined]).map((service) => ({ ...item, service })),
  );
  if (entries.length > MAX_TARGETS) {
    throw new UsageError(`There are ${entries.length} targets, and the limit is 1,000. Split them over several runs.`);
  }
  const targets: Target[] = [];
  for (const { inputs: own, service, place, isNameOnly } of entries) {
    try {
      const target = await readTarget(own, service, mode, files);
      const isFamilyAlone = isNameOnly && !service;
      targets.push(isFamilyAlone ? { ...target, file: undefined, namedDefinition: familyOfTarget(target) } : target);
    } catch (error) {
      if (place && error instanceof UsageError) throw new UsageError(`${place}: ${error.message}`);
      throw error;
    }
  }
  const terraformPlan = planPath === undefined ? undefined : await files.terraformPlan(planPath);
  const warnings = unique(present([settings, ...targets].map(({ oneOff }) => oneOff?.warning)));
  const labelled = withUniqueLabels(targets);
  const identity = identityOf(inputs, entries, targets);
  const comment = inputs.boolean('pull-request-comment')
    ? { subject: JSON.stringify([mode, planPath, identity]), token: inputs.text('github-token') }
    : undefined;
  return {
    ...settings,
    comment,
    targets: labelled,
    only: readOnly(inputs, labelled),
    identity,
    warnings,
    terraformPlan,
  };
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
