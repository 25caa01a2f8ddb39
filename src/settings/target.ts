import { MINUTE } from '../clock.ts';
import { UsageError } from '../errors.ts';
import { familyOf, parseArn, shortName } from '../model/arn.ts';
import { present, withoutUndefined } from '../model/collections.ts';
import { FAMILY_NAME } from '../model/definition/definition-file.ts';
import { imageFault } from '../model/image/image.ts';
import { parameterNameFault } from '../model/image/parameter.ts';
import { mention, say, withInput } from '../model/text/cure.ts';
import { shortened, withoutValue } from '../model/text/words.ts';
import type { Files } from './files.ts';
import { choicesOf, INPUT_NAMES, inputOf, type InputName } from './inputs.ts';
import { readOneOff, readServiceChanges } from './launch.ts';
import { MODES, type Mode } from './modes.ts';
import { Reader } from './reader.ts';
import type { PerContainer, Policy, Target } from './types.ts';

/** Inputs that say the same thing in different ways. A target takes one of each. */
export const ALTERNATIVES: InputName[][] = [
  ['image', 'image-tag', 'image-from'],
  ['task-definition', 'task-definition-arn', 'task-definition-family'],
];

const TEMPLATED: InputName[] = [
  'ssm-parameter',
  'image',
  'image-from',
  'container-name',
  'task-definition',
  'task-definition-family',
  'codedeploy-appspec',
  'codedeploy-application',
  'codedeploy-deployment-group',
];

const ECS_NAME = /^(arn:[\w-]+:ecs:[\w-]+:\d+:\w+\/([\w-]+\/)?)?[\w-]{1,255}$/;

export const valuesOf = ({ shared, named }: PerContainer): string[] => present([shared, ...Object.values(named)]);

/** For a target that has no service. */
export const familyOfTarget = ({ file, namedDefinition }: Target): string => file?.family ?? familyOf(namedDefinition!);

export async function readTarget(
  given: Reader,
  service: string | undefined,
  mode: Mode,
  files: Files,
): Promise<Target> {
  const cluster = readCluster(given, service);
  const inputs = fillIn(given, cluster, service);
  refuseConflicts(inputs, mode, service);

  const namedDefinition = readNamedDefinition(inputs);
  const path = inputs.text('task-definition');
  const keepBlank = inputs.list('keep-null-value-keys') ?? [];
  const role = (name: InputName): string | undefined =>
    inputs.matching(name, /^arn:[\w-]+:iam::\d{12}:role\/\S+$/, 'a role ARN, arn:aws:iam::ACCOUNT:role/NAME');
  const description = inputs.text('codedeploy-deployment-description');
  const target = {
    cluster,
    service,
    namedDefinition,
    containers: inputs.list('container-name') ?? [],
    image: readImage(inputs),
    imageTag: inputs.matching(
      'image-tag',
      /^\w[\w.-]{0,127}(@sha256:[0-9a-f]{64})?$/,
      'a tag of up to 128 letters, digits, "_", "." and "-" (a whole reference goes in image)',
    ),
    imageFrom: readImageFrom(inputs),
    parameter: readParameter(inputs),
    format: inputs.choice('ssm-format', choicesOf('ssm-format'))!,
    tagFields: inputs.list('image-tag-fields') ?? [],
    immutableTags: inputs.boolean('immutable-image-tags')!,
    imageOnly: inputs.boolean('image-only')!,
    pinDigest: inputs.boolean('pin-digest')!,
    edits: withoutUndefined({
      environment: inputs.pairs('environment-variables'),
      secrets: inputs.pairs('secrets'),
      labels: inputs.pairs('docker-labels'),
      logDriver: inputs.choice('log-configuration-log-driver', choicesOf('log-configuration-log-driver')),
      logOptions: inputs.pairs('log-configuration-options'),
      environmentFiles: inputs.list('env-files', /\n/),
      command: inputs.words('command'),
    }),
    roles: withoutUndefined({ taskRoleArn: role('task-role-arn'), executionRoleArn: role('execution-role-arn') }),
    serviceChanges: readServiceChanges(inputs),
    force: inputs.boolean('force-new-deployment')!,
    policy: readPolicy(inputs, mode),
    oneOff: readOneOff(inputs),
    codeDeploy: {
      readAppSpec: () => files.appSpec(inputs.text('codedeploy-appspec')),
      application: inputs.text('codedeploy-application'),
      group: inputs.text('codedeploy-deployment-group'),
      description: description && shortened(description, 512),
      config: inputs.text('codedeploy-deployment-config'),
    },
  };
  const file = path === undefined ? undefined : await files.definition(path, keepBlank);
  const name = service ?? file?.family ?? namedDefinition;
  if (!name)
    throw new UsageError(
      'There is nothing to work on. Set service, targets-file, task-definition or task-definition-family.',
    );
  return { ...target, file, label: service ? shortName(name) : familyOf(name) };
}

export function readCluster(inputs: Reader, service: string | undefined): string {
  const cluster = inputs.matching('cluster', ECS_NAME, "a cluster's name or ARN")!;
  if (service !== undefined && !ECS_NAME.test(service)) {
    inputs.refuse('service', `must list names or ARNs, by comma or line, but has "${withoutValue(service)}".`);
  }
  const [, fromArn, name] = parseArn(service ?? '')?.resource.split('/') ?? [];
  if (!fromArn || !name) return cluster;
  if (inputs.given('cluster') && shortName(cluster) !== fromArn) {
    inputs.refuse('service', `is in cluster ${fromArn}, but cluster is ${cluster}. Correct one of them.`);
  }
  return fromArn;
}

function fillIn(inputs: Reader, cluster: string, service: string | undefined): Reader {
  const filled = TEMPLATED.map((name) => {
    const json = JSON.stringify(inputs.raw[name] ?? '');
    if (!service && json.includes('{service}'))
      inputs.refuse(name, 'uses {service}, but there is no service. Spell it out.');
    // `${service}` is a shell variable that was never expanded, and is refused later as one.
    const fill = (_: string, word: string): string => shortName(word === 'cluster' ? cluster : service!);
    return [name, JSON.parse(json.replace(/(?<![${])\{(service|cluster)\}/g, fill))];
  });
  return new Reader({ ...inputs.raw, ...Object.fromEntries(filled) });
}

export function refuseDeployInputs(inputs: Reader, mode: Mode): void {
  const misplaced = INPUT_NAMES.find((name) => inputOf(name).deploys && inputs.given(name));
  if (misplaced && !MODES[mode].deploys) {
    inputs.refuse(
      misplaced,
      say`has no place in ${mention(mode)}, which deploys nothing. Remove it, or change the mode.`,
    );
  }
  const change = INPUT_NAMES.find((name) => inputOf(name).deploys && !name.startsWith('image') && inputs.given(name));
  if (change && mode === 'continue') {
    inputs.refuse(change, say`has no place in ${mention(mode)}, which goes on with a deployment as it is. Remove it.`);
  }
}

function refuseConflicts(inputs: Reader, mode: Mode, service: string | undefined): void {
  for (const names of ALTERNATIVES) {
    const [first, second] = names.filter((name) => inputs.given(name));
    if (first && second) inputs.refuse(first, `and ${second} conflict. Set only one of them.`);
  }
  refuseDeployInputs(inputs, mode);
  if (!service && inputs.given('desired-count'))
    inputs.refuse('desired-count', 'needs a service. Set one, or remove it.');
  if (inputs.boolean('image-only')) {
    const edit = INPUT_NAMES.find(
      (name) => inputOf(name).section === 'render' && inputOf(name).deploys && inputs.given(name),
    );
    if (edit) inputs.refuse('image-only', `and ${edit} conflict. Set only one of them.`);
  }
}

function readNamedDefinition(inputs: Reader): string | undefined {
  const arn = inputs.matching(
    'task-definition-arn',
    /^(arn:[\w-]+:ecs:[\w-]+:\d+:task-definition\/)?[\w-]+(:\d+)?$/,
    "a task definition's ARN",
  );
  const family = inputs.matching('task-definition-family', FAMILY_NAME, 'a name of letters, digits, "_" and "-"');
  // As in AWS's action, 0 is no revision. It is what GitHub passes for a number that was left out.
  const revision = inputs.wholeNumber('task-definition-revision', 0);
  if (revision && !family) inputs.refuse('task-definition-revision', 'needs task-definition-family. Set that too.');
  return arn ?? (revision ? `${family}:${revision}` : family);
}

function readImage(inputs: Reader): PerContainer {
  const image = inputs.perContainer('image');
  for (const reference of valuesOf(image)) {
    const fault = imageFault(reference);
    if (fault)
      inputs.refuse('image', `"${withoutValue(reference)}" ${fault}. Give repository:tag or repository@digest.`);
  }
  return image;
}

function readParameter(inputs: Reader): PerContainer {
  const parameter = inputs.perContainer('ssm-parameter');
  for (const given of valuesOf(parameter)) refuseBadParameter(inputs, 'ssm-parameter', given);
  return parameter;
}

function readImageFrom(inputs: Reader): string | undefined {
  const source = inputs.text('image-from');
  if (source !== undefined && source !== 'running') refuseBadParameter(inputs, 'image-from', source);
  return source;
}

function refuseBadParameter(inputs: Reader, name: InputName, given: string): void {
  const path = /^arn:[\w-]+:ssm:[\w-]+:\d+:parameter(\/.+)$/.exec(given)?.[1];
  const fault = given.startsWith('arn:') && !path ? "is not a parameter's ARN" : parameterNameFault(path ?? given);
  if (fault) inputs.refuse(name, `"${withoutValue(given)}" ${fault}.`);
}

function readPolicy(inputs: Reader, mode: Mode): Policy {
  const isOff = inputs.text('max-failed-tasks')?.toLowerCase() === 'off';
  const wait = inputs.boolean('wait-for-service-stability')!;
  const needsWait = (['wait-until', 'verify-command', 'keep-revisions'] as const).find((name) => inputs.given(name));
  if (!wait && needsWait)
    inputs.refuse(
      needsWait,
      say`and ${withInput('wait-for-service-stability', 'false')} conflict. Set only one of them.`,
    );
  return {
    wait,
    until: inputs.choice('wait-until', ['completed', 'serving', 'paused'])!,
    wave: inputs.wholeNumber('wave', 1)!,
    verifyCommand: inputs.text('verify-command'),
    keepRevisions: inputs.wholeNumber('keep-revisions', 1),
    waitMs: inputs.positiveNumber('wait-for-minutes')! * MINUTE,
    rollbackOnFailure: inputs.boolean('rollback-on-failure') ?? mode !== 'rollback',
    maxFailedTasks: isOff
      ? 'off'
      : (inputs.wholeNumber('max-failed-tasks', 1, 'a whole number from 1 up, or off') ?? 'auto'),
  };
}
