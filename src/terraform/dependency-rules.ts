import { parseArn, shortName } from '../model/arn.ts';
import type { Definition } from '../model/definition/definition.ts';
import { describeLacks } from '../model/definition/lacks.ts';
import { needsOf, parameterPath, type Need } from '../model/definition/needs.ts';
import { ecrRepository } from '../model/image/image.ts';
import { problem, warning, type Note } from '../model/text/words.ts';
import { keyOf, type Live } from './live.ts';
import { blocksIn, creates, deletes, textOf, type Attributes, type Resource, type TerraformPlan } from './plan.ts';
import { definitionFrom, moves, refBefore } from './planned.ts';

const NOUNS: Record<string, Need['kind'] | 'role'> = {
  aws_ssm_parameter: 'parameter',
  aws_secretsmanager_secret: 'secret',
  aws_cloudwatch_log_group: 'log group',
  aws_iam_role: 'role',
};

export const DEPENDENCY_TYPES = Object.keys(NOUNS);

/** Whether a resource, with these attributes, is what a task in the region `home` needs. */
function meets(
  { type, region }: Resource,
  attributes: Attributes | undefined,
  need: Need,
  home: string | undefined,
): boolean {
  const [name = '', arn = ''] = [textOf(attributes, 'name'), textOf(attributes, 'arn')];
  const mayBeSame = (a: string | undefined, b: string | undefined): boolean => !a || !b || a === b;
  const isThere = mayBeSame(need.region ?? home, region) && mayBeSame(need.account, parseArn(arn)?.account);
  if (NOUNS[type] !== need.kind || !isThere) return false;
  if (need.kind === 'parameter') return parameterPath(name) === parameterPath(need.name);
  // A secret's ARN may leave out the six characters that Secrets Manager adds to the name.
  return [name, arn].includes(need.name) || need.name.endsWith(`:secret:${name}`);
}

function isNamedBy(definition: Definition, resource: Resource, home: string | undefined): boolean {
  const { type, before } = resource;
  if (NOUNS[type] !== 'role') return needsOf(definition).some((need) => meets(resource, before, need, home));
  const roles = [definition.taskRoleArn, definition.executionRoleArn];
  return roles.some((role) => role && (role === before?.arn || role === before?.name));
}

/** What a new definition names, and the apply does not create. A name that is unknown until then may be any. */
export function needsOutside(plan: TerraformPlan, { after = {}, region }: Resource): Need[] {
  const definition = definitionFrom(after);
  const [platform] = blocksIn(after, 'runtime_platform');
  const runtimePlatform = {
    cpuArchitecture: textOf(platform, 'cpu_architecture'),
    operatingSystemFamily: textOf(platform, 'operating_system_family'),
  } as Definition['runtimePlatform'];
  const made = plan.dependencies.filter(creates);
  const isMade = (need: Need): boolean =>
    need.kind === 'image'
      ? plan.repositories.some((item) => creates(item) && item.after?.name === ecrRepository(need.name)?.name)
      : made.some(
          (item) =>
            meets(item, item.after, need, region) || (item.unknown.name === true && NOUNS[item.type] === need.kind),
        );
  const isOnFargate = definition.requiresCompatibilities?.join() === 'FARGATE';
  return needsOf({ ...definition, runtimePlatform }, isOnFargate).filter((need) => !isMade(need));
}

/** Of a definition that the apply registers. */
export function lackNotes(destroyed: readonly Resource[], definition: Resource, live: Live): Note[] {
  const wanted = definition.after && creates(definition) ? definitionFrom(definition.after) : undefined;
  const lost = destroyed
    .filter((resource) => wanted && isNamedBy(wanted, resource, definition.region))
    .map((resource) => ({ text: destruction(resource), cure: 'Keep that, or take it out of the definition.' }));
  const lacks = [...(live.lacks.get(definition.address) ?? []), ...lost];
  return lacks.length > 0
    ? [warning(`It names what will not be there after the apply, so its tasks may not start. ${describeLacks(lacks)}`)]
    : [];
}

const destruction = ({ type, before, address }: Resource): string =>
  `The apply destroys the ${NOUNS[type]} ${textOf(before, 'name')} (${address}).`;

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
  return destroyed
    .filter((resource) => isNamedBy(staysOn, resource, service.region))
    .map((resource) =>
      problem(
        `${destruction(resource)} ${revision} still names it, and the service stays on that revision, ` +
          'so no new task could start. Keep it until a revision without it has been deployed.',
      ),
    );
}
