import { ApiError, lastPart, page, seconds } from './basics.ts';

const inUnits = (size) => size && size.replace(/^([\d.]+) ?(vcpu|gb)$/i, (_, amount) => String(amount * 1024));

const withRoot = (volume) =>
  volume.efsVolumeConfiguration
    ? { ...volume, efsVolumeConfiguration: { rootDirectory: '/', ...volume.efsVolumeConfiguration } }
    : volume;

function withDefaults(container, networkMode, { fillsInMore }) {
  const filled = {
    cpu: 0,
    essential: true,
    environment: [],
    mountPoints: [],
    volumesFrom: [],
    systemControls: [],
    ...(container.firelensConfiguration && { user: '0' }),
    ...container,
  };
  // The order in which ECS gives these back is not promised, so here it is never the order that was sent.
  filled.environment = filled.environment.toReversed();
  filled.portMappings = (container.portMappings ?? []).map((port) => ({
    protocol: 'tcp',
    hostPort: networkMode === 'awsvpc' || (networkMode === 'host' && fillsInMore) ? port.containerPort : 0,
    ...port,
  }));
  if (container.healthCheck) filled.healthCheck = { interval: 30, timeout: 5, retries: 3, ...container.healthCheck };
  return filled;
}

function validate(input) {
  const refuse = (message) => {
    throw new ApiError('ClientException', message);
  };
  const size = Buffer.byteLength(JSON.stringify(input));
  if (!/^[\w-]{1,255}$/.test(input.family ?? '')) refuse('Family contains invalid characters.');
  if (!input.containerDefinitions?.length) refuse('Container list cannot be empty.');
  if (input.containerDefinitions.length > 10) refuse('Too many containers.');
  if (input.containerDefinitions.some(({ image }) => !image)) refuse('Container.image should not be null or empty.');
  if (input.tags?.length === 0) refuse('Tags can not be empty.');
  if (input.tags?.some(({ key }) => /^aws:/i.test(key))) refuse('Tag keys must not start with aws:.');
  if (size > 65_536) refuse(`Actual length: '${size}'. Max allowed length is '65536' bytes.`);
  if (['cpu', 'memory'].some((key) => typeof input[key] === 'number')) {
    throw new ApiError('SerializationException', 'NUMBER_VALUE cannot be converted to String');
  }
}

/** By ARN, `family:revision`, or a bare family for its latest ACTIVE revision. */
export function findRevision(world, reference, moment = Infinity) {
  const [family, number] = lastPart(reference).split(':');
  const revisions = moment === Infinity ? (world.families.get(family) ?? []) : revisionsAt(world, family, moment);
  return number ? revisions[number - 1] : revisions.findLast(({ definition }) => definition.status === 'ACTIVE');
}

/** For UpdateService and RunTask. */
export function usableRevision(world, reference) {
  const revision = findRevision(world, reference);
  if (!revision) throw new ApiError('ClientException', 'TaskDefinition not found.');
  if (revision.definition.status !== 'ACTIVE' && !world.unsure.acceptsInactive) {
    throw new ApiError('InvalidParameterException', 'TaskDefinition is inactive');
  }
  return revision.definition;
}

function describable(world, reference, moment) {
  const revision = findRevision(world, reference, moment);
  if (!revision) throw new ApiError('ClientException', 'Unable to describe task definition.');
  return revision;
}

/** A family's revisions as they were at a moment. */
function revisionsAt(world, family, moment) {
  const asItWas = ({ definition, tags }) =>
    definition.deregisteredAt > seconds(moment)
      ? { tags, definition: { ...definition, status: 'ACTIVE', deregisteredAt: undefined } }
      : { tags, definition };
  return (world.families.get(family) ?? [])
    .filter(({ definition }) => definition.registeredAt <= seconds(moment))
    .map(asItWas);
}

export const definitionOperations = {
  RegisterTaskDefinition(world, input) {
    validate(input);
    const { tags = [], ...fields } = structuredClone(input);
    const revisions = world.families.get(input.family) ?? [];
    const definition = {
      volumes: [],
      placementConstraints: [],
      ...fields,
      cpu: inUnits(fields.cpu),
      memory: inUnits(fields.memory),
      containerDefinitions: fields.containerDefinitions.map((container) =>
        withDefaults(container, fields.networkMode, world.unsure),
      ),
      ...(fields.volumes && world.unsure.fillsInMore && { volumes: fields.volumes.map(withRoot) }),
      taskDefinitionArn: world.arn('ecs', `task-definition/${input.family}:${revisions.length + 1}`),
      revision: revisions.length + 1,
      status: 'ACTIVE',
      compatibilities: ['EC2', ...(fields.networkMode === 'awsvpc' ? ['FARGATE'] : [])],
      requiresAttributes: [{ name: 'com.amazonaws.ecs.capability.docker-remote-api.1.18' }],
      registeredAt: seconds(world.time.stamp()),
      registeredBy: world.arn('sts', 'assumed-role/deploy/session'),
    };
    world.families.set(input.family, [...revisions, { definition, tags }]);
    return { taskDefinition: definition, tags };
  },

  DescribeTaskDefinition(world, { taskDefinition, include = [] }) {
    const { definition, tags } = describable(world, taskDefinition, world.readMoment());
    return { taskDefinition: definition, tags: include.includes('TAGS') ? tags : [] };
  },

  ListTaskDefinitions(world, { familyPrefix, status = 'ACTIVE', nextToken }) {
    const listed = revisionsAt(world, familyPrefix, world.readMoment()).filter(
      (item) => item.definition.status === status,
    );
    const { items, next } = page(listed, nextToken, world.pageSize);
    return { taskDefinitionArns: items.map(({ definition }) => definition.taskDefinitionArn), nextToken: next };
  },

  DeregisterTaskDefinition(world, { taskDefinition }) {
    if (!lastPart(taskDefinition).includes(':')) throw new ApiError('ClientException', 'Revision is missing.');
    const { definition } = describable(world, taskDefinition);
    Object.assign(definition, { status: 'INACTIVE', deregisteredAt: seconds(world.time.stamp()) });
    return { taskDefinition: definition };
  },

  DeleteTaskDefinitions(world, { taskDefinitions: arns }) {
    if (arns.length > 10) throw new ApiError('InvalidParameterException', 'At most 10 are allowed.');
    const definitions = arns.map((arn) => describable(world, arn).definition);
    const [active, deleted] = [true, false].map((is) =>
      definitions.filter(({ status }) => (status === 'ACTIVE') === is),
    );
    for (const definition of deleted) definition.status = 'DELETE_IN_PROGRESS';
    const reason =
      'The specified task definition is still in ACTIVE status. Please deregister the target and try again.';
    return { taskDefinitions: deleted, failures: active.map(({ taskDefinitionArn: arn }) => ({ arn, reason })) };
  },
};
