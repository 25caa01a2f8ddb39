import { SECOND } from '../clock.ts';
import { UsageError } from '../errors.ts';
import { shortName } from '../model/arn.ts';
import { groupBy, present, unique } from '../model/collections.ts';
import { mention, say, withInput } from '../model/text/cure.ts';
import { Files } from './files.ts';
import { identityOf } from './identity.ts';
import type { InputName } from './inputs.ts';
import { isHandedDefinition, readItems } from './items.ts';
import { readOneOff } from './launch.ts';
import { MODE_NAMES, MODES, type Mode } from './modes.ts';
import { readOnly } from './only.ts';
import { Reader, type RawInputs } from './reader.ts';
import { familyOfTarget, readCluster, readTarget, refuseDeployInputs } from './target.ts';
import { OVERRIDES, type Settings, type Target } from './types.ts';
import { unusedInputs } from './unused.ts';

const MAX_TARGETS = 1000;

export async function readSettings(raw: RawInputs, workspace: string): Promise<Settings> {
  const inputs = new Reader(raw);
  const files = new Files(workspace);
  const mode = inputs.choice('mode', MODE_NAMES)!;
  const planPath = inputs.text('terraform-plan');
  if (planPath && mode !== 'check')
    inputs.refuse('terraform-plan', say`is only read in ${mention('check')}. Set that mode.`);
  refuseDeployInputs(inputs, mode);
  const maxDelay = inputs.positiveNumber('wait-max-delay-seconds');
  const settings = {
    mode,
    dryRun: inputs.boolean('dry-run')!,
    overrides: inputs.choices('override', OVERRIDES),
    oneOff: readOneOff(inputs),
    github: { environment: inputs.text('github-environment'), token: inputs.text('github-token') },
    ...readLogSettings(inputs, mode),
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
  const namesNoTarget = (planPath !== undefined || mode === 'status') && !subjects.some((name) => inputs.given(name));
  const wholeCluster =
    namesNoTarget && mode === 'status'
      ? {
          cluster: readCluster(inputs, undefined),
          targetsFor: (services: readonly string[]) =>
            Promise.all(services.map((name) => readTarget(inputs, name, mode, files))),
        }
      : undefined;
  const entries = (namesNoTarget ? [] : await readItems(inputs, mode, files)).flatMap((item) =>
    (item.inputs.list('service') ?? [undefined]).map((service) => ({ ...item, service })),
  );
  if (entries.length > MAX_TARGETS) {
    throw new UsageError(`There are ${entries.length} targets, and the limit is 1,000. Split them over several runs.`);
  }
  const targets: Target[] = [];
  for (const entry of entries) {
    const { inputs: own, service, place, isNameOnly } = entry;
    try {
      const inheritsDefinition = entries.length > 1 && isHandedDefinition(entry);
      const target = { ...(await readTarget(own, service, mode, files)), inheritsDefinition };
      const isFamilyAlone = isNameOnly && !service;
      targets.push(isFamilyAlone ? { ...target, file: undefined, namedDefinition: familyOfTarget(target) } : target);
    } catch (error) {
      if (place && error instanceof UsageError) throw new UsageError(say`${place}: ${error.words}`);
      throw error;
    }
  }
  const terraformPlan = planPath === undefined ? undefined : await files.terraformPlan(planPath);
  const warnings = unique(present([settings, ...targets].map(({ oneOff }) => oneOff?.warning)));
  const labelled = withUniqueLabels(targets);
  if (MODES[mode].deploys) refuseUnorderedWaves(labelled);
  const only = readOnly(inputs, labelled);
  warnings.push(
    ...unusedInputs(
      inputs,
      entries.filter((_, index) => only?.includes(labelled[index]?.label ?? '') ?? true),
      entries,
    ),
  );
  const identity = identityOf(inputs, entries, targets);
  return {
    ...settings,
    targets: labelled,
    only,
    isWholeList: !only && (inputs.given('targets') || inputs.given('targets-file')),
    identity,
    warnings,
    terraformPlan,
    wholeCluster,
    commentSubject: inputs.boolean('pull-request-comment') ? JSON.stringify([mode, planPath, identity]) : undefined,
  };
}

function readLogSettings(inputs: Reader, mode: Mode): Pick<Settings, 'deployLog' | 'commit' | 'reason' | 'history'> {
  const deployLog = inputs.choice('deploy-log', ['auto', 'true', 'false'])!;
  const reason = inputs.text('reason');
  if (mode === 'freeze' && !reason) inputs.refuse('reason', 'is missing. Say why, for whoever the freeze stops.');
  if (deployLog === 'false' && (mode === 'freeze' || mode === 'unfreeze')) {
    inputs.refuse('deploy-log', 'is false, but a freeze is kept in that log. Remove it.');
  }
  const commit = inputs.matching('commit', /^[0-9a-f]{7,64}$/i, "a commit's hash")?.toLowerCase();
  return { deployLog, reason, commit, history: inputs.wholeNumber('history', 0) };
}

function refuseUnorderedWaves(targets: readonly Target[]): void {
  const last = Math.max(...targets.map(({ policy }) => policy.wave));
  const early = targets.find(
    ({ service, policy }) => service && policy.wave < last && (!policy.wait || policy.until === 'paused'),
  );
  if (!early) return;
  const setting = early.policy.wait
    ? withInput('wait-until', 'paused')
    : withInput('wait-for-service-stability', 'false');
  throw new UsageError(
    say`${early.label} has ${setting}, so the waves after it could not wait for it. Put it in the last wave, or in a step of its own.`,
  );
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
