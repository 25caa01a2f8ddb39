import { parseArn, shortName } from '../model/arn.ts';
import { present } from '../model/collections.ts';
import type { Definition } from '../model/definition/definition.ts';
import { problem, type Note } from '../model/text/words.ts';
import { keyOf, type Live } from './live.ts';
import { creates, deletes, textOf, type Resource, type TerraformPlan } from './plan.ts';
import { definitionFrom, moves, refBefore } from './planned.ts';

interface Kind {
  noun: string;
  isNamedBy(definition: Definition, name: string, arn: string): boolean;
}

/** Where a task's start fetches a value from: the `valueFrom` of secrets, and a registry's login. */
function secretsIn({ containerDefinitions }: Definition): string[] {
  return present(
    containerDefinitions.flatMap(({ secrets, logConfiguration, repositoryCredentials }) => [
      ...[...(secrets ?? []), ...(logConfiguration?.secretOptions ?? [])].map(({ valueFrom }) => valueFrom),
      repositoryCredentials?.credentialsParameter,
    ]),
  );
}

/** A version or a JSON key may follow the name, after a colon. */
const fetches = (definition: Definition, ...names: string[]): boolean =>
  secretsIn(definition).some((from) => names.some((name) => name !== '' && `${from}:`.startsWith(`${name}:`)));

const KINDS: Record<string, Kind> = {
  aws_ssm_parameter: { noun: 'parameter', isNamedBy: fetches },
  aws_secretsmanager_secret: {
    noun: 'secret',
    // An ARN may leave out the six characters that Secrets Manager adds to the name.
    isNamedBy: (definition, _, arn) => fetches(definition, arn, arn.replace(/-\w{6}$/, '')),
  },
  aws_iam_role: {
    noun: 'role',
    isNamedBy: ({ taskRoleArn, executionRoleArn }, name, arn) =>
      present([taskRoleArn, executionRoleArn]).some((role) => role === arn || role === name),
  },
  aws_cloudwatch_log_group: {
    noun: 'log group',
    isNamedBy: ({ containerDefinitions }, name, arn) =>
      containerDefinitions.some(({ logConfiguration }) => {
        const options = logConfiguration?.options ?? {};
        const isThere = (options['awslogs-region'] ?? parseArn(arn)?.region) === parseArn(arn)?.region;
        return options['awslogs-group'] === name && isThere && options['awslogs-create-group'] !== 'true';
      }),
  },
};

export const DEPENDENCY_TYPES = Object.keys(KINDS);

/** What a task may need at its start, and the apply takes away for good. */
export function destroyedIn({ dependencies }: TerraformPlan): Resource[] {
  const identity = (type: string, attributes: Resource['after']): string =>
    JSON.stringify([type, textOf(attributes, 'name'), textOf(attributes, 'path')]);
  const made = new Set(dependencies.filter(creates).map(({ type, after }) => identity(type, after)));
  return dependencies.filter((resource) => {
    const { type, before } = resource;
    // What is made again under its name has the same ARN, except for a secret.
    const comesBack = type !== 'aws_secretsmanager_secret' && made.has(identity(type, before));
    return deletes(resource) && before?.skip_destroy !== true && !comesBack;
  });
}

/** `definition` is the one in the plan that the service uses. */
export function dependencyNotes(
  destroyed: readonly Resource[],
  service: Resource,
  definition: Resource | undefined,
  live: Live,
): Note[] {
  if (destroyed.length === 0 || !service.after || moves(service)) return [];
  const now = live.services.get(keyOf(refBefore(service)));
  const revision = shortName(now?.setTo ?? textOf(service.before, 'task_definition') ?? '');
  const inState = shortName(textOf(definition?.before, 'arn') ?? '') === revision ? definition?.before : undefined;
  const staysOn = live.definitions.get(now?.setTo ?? '') ?? (inState && definitionFrom(inState));
  if (!staysOn) return [];
  return destroyed.flatMap((resource) => {
    const kind = KINDS[resource.type]!;
    const [name = '', arn = ''] = [textOf(resource.before, 'name'), textOf(resource.before, 'arn')];
    // A bare name means the one in the service's own region. A role has no region.
    const isNear = (resource.region ?? service.region) === (service.region ?? resource.region);
    const byName = isNear || resource.type === 'aws_cloudwatch_log_group' ? name : '';
    if (!kind.isNamedBy(staysOn, byName, arn)) return [];
    return problem(
      `The apply destroys the ${kind.noun} ${name} (${resource.address}). ${revision} still names it, and the service ` +
        'stays on that revision, so no new task could start. Keep it until a revision without it has been deployed.',
    );
  });
}
