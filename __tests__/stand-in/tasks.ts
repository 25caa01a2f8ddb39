import { isDeepStrictEqual } from 'node:util';
import { ACCOUNT, ApiError, lastPart, page, seconds } from './basics.ts';
import { usableRevision } from './definitions.ts';
import { findSecret } from './secrets.ts';

const EXITED = { stopCode: 'EssentialContainerExited', stoppedReason: 'Essential container in task exited' };

/** What a container names and this account lacks. Another account is taken to have all. */
function lackOf(world, { secrets = [], logConfiguration: { logDriver, options = {} } = {} }) {
  const exists = ({ valueFrom }) => {
    const isArn = valueFrom.startsWith('arn:');
    const [, , service, region, account, resource, name] = valueFrom.split(':');
    if (isArn && account !== ACCOUNT) return true;
    if (isArn && service === 'secretsmanager') {
      const secret = findSecret(
        world,
        valueFrom.slice(0, valueFrom.indexOf(`:secret:${name}`)) + `:secret:${name}`,
        region,
      );
      return secret && !secret.DeletedDate;
    }
    const path = isArn ? resource.replace(/^parameter/, '') : valueFrom.split(':')[0];
    return path.startsWith('/aws/') || world.parameters.has(path) || world.parameters.has(path.slice(1));
  };
  if (!secrets.every(exists)) return 'unable to pull secrets or registry auth: execution resource retrieval failed';
  const group = `${options['awslogs-region'] ?? world.region} ${options['awslogs-group']}`;
  const hasGroup = logDriver !== 'awslogs' || options['awslogs-create-group'] === 'true' || world.logGroups.has(group);
  return hasGroup ? undefined : 'failed to validate logger args: The specified log group does not exist.';
}

/** How a task of each behaviour ends. `counts` is whether the circuit breaker notices. */
export function deathOf(world, behaviour, { culprit, launchType, definition }) {
  const lack = definition.containerDefinitions.map((container) => lackOf(world, container)).find(Boolean);
  if (lack) {
    const stoppedReason = `ResourceInitializationError: ${lack}`;
    return { stopCode: 'TaskFailedToStart', stoppedReason, counts: true, neverRuns: true };
  }
  const pullFailure =
    launchType === 'EC2'
      ? {
          stoppedReason: 'Task failed to start',
          reason: world.pullError ?? 'CannotPullImageManifestError: Error response from daemon: manifest unknown',
        }
      : {
          stoppedReason:
            world.pullError ??
            `CannotPullContainerError: pull image manifest has been retried 1 time(s): failed to resolve ref ${culprit.image}: not found`,
        };
  return {
    crash: { ...EXITED, exitCode: 1, counts: true },
    exits: { ...EXITED, exitCode: 1, counts: false },
    quits: { ...EXITED, exitCode: 0, counts: false },
    finishes: { ...EXITED, exitCode: 0, counts: false, worksFirst: true },
    oom: { ...EXITED, exitCode: 137, reason: 'OutOfMemoryError: Container killed due to memory usage', counts: true },
    missing: { stopCode: 'TaskFailedToStart', ...pullFailure, counts: true, neverRuns: true },
    noexit: {
      stopCode: 'TaskFailedToStart',
      stoppedReason: 'CannotStartContainerError: exec failed',
      counts: true,
      neverRuns: true,
    },
    unhealthy: {
      stopCode: 'ServiceSchedulerInitiated',
      stoppedReason: 'Task failed ELB health checks in (target-group web)',
      exitCode: 0,
      counts: true,
      passesOwnChecks: true,
    },
    stuck: { staysPending: true },
    spot: {
      stopCode: 'SpotInterruption',
      stoppedReason: 'Your Spot Task was interrupted.',
      exitCode: 143,
      counts: false,
    },
  }[behaviour];
}

/** What a deployment or a one-off task fixes when it is created: digests, and with them how it will behave. */
export function resolveImages(world, definition) {
  const containers = definition.containerDefinitions;
  const culprit = containers.find(({ image }) => world.behaviourOf(image) !== 'healthy') ?? containers[0];
  const digests = Object.fromEntries(containers.map(({ name, image }) => [name, world.findImage(image)?.digest]));
  return { definition, culprit, behaviour: world.behaviourOf(culprit.image), digests };
}

export function createTask(world, cluster, resolved, fields) {
  const id = world.nextId(32);
  const arn = world.arn('ecs', `task/${cluster}/${id}`);
  const task = {
    id,
    arn,
    cluster,
    ...resolved,
    lastStatus: 'PENDING',
    desiredStatus: 'RUNNING',
    createdAt: world.time.stamp(),
    ...fields,
  };
  world.tasks.set(arn, task);
  return task;
}

/** A container that the others wait for has exited 1, and ECS does nothing about it. */
export function markStuck(world, task) {
  task.isStuck = true;
  writeLog(world, task, world.containerLog);
}

export function markRunning(world, task) {
  Object.assign(task, { lastStatus: 'RUNNING', startedAt: world.time.stamp() });
}

export function writeLog(world, task, lines) {
  const { options } = task.culprit.logConfiguration ?? {};
  if (!options) return;
  const prefix = options['awslogs-stream-prefix'];
  const key = `${options['awslogs-group']} ${prefix ? `${prefix}/${task.culprit.name}/${task.id}` : `docker-${task.id}`}`;
  const arrive = () => world.logStreams.set(key, [...(world.logStreams.get(key) ?? []), ...lines]);
  if (world.logDelay > 0) world.time.after(world.logDelay, arrive);
  else arrive();
}

export function markStopped(world, task, death) {
  const now = world.time.stamp();
  Object.assign(task, {
    lastStatus: 'STOPPED',
    desiredStatus: 'STOPPED',
    death,
    stoppedAt: now,
    stoppingAt: task.stoppingAt ?? now,
  });
}

const shownDesire = (task) => (task.seemsWanted ? 'RUNNING' : task.desiredStatus);

/** The load balancer's verdict is no part of this. */
const ownHealth = ({ passesOwnChecks }) => ({ true: 'HEALTHY', false: 'UNHEALTHY' })[passesOwnChecks] ?? 'UNKNOWN';

function view(world, task) {
  const { death, lastStatus } = task;
  const containers = task.definition.containerDefinitions.map(({ name, image, healthCheck }) => {
    const isCulprit = name === task.culprit.name;
    const hasExited = lastStatus === 'STOPPED' && task.startedAt !== undefined;
    return {
      name,
      image,
      lastStatus,
      imageDigest: task.digests[name],
      runtimeId: task.startedAt && `docker-${task.id}`,
      healthStatus: healthCheck ? ownHealth(task) : 'UNKNOWN',
      // The neighbours of a container that ends are killed.
      exitCode: hasExited ? (isCulprit ? death.exitCode : 137) : undefined,
      reason: isCulprit ? death?.reason : undefined,
      ...(isCulprit && task.isStuck && { lastStatus: 'STOPPED', exitCode: 1, runtimeId: `docker-${task.id}` }),
    };
  });
  const times = ['createdAt', 'startedAt', 'stoppingAt', 'stoppedAt'].map((name) => [name, seconds(task[name])]);
  return {
    taskArn: task.arn,
    taskDefinitionArn: task.definition.taskDefinitionArn,
    lastStatus,
    desiredStatus: shownDesire(task),
    healthStatus: task.definition.containerDefinitions.some(({ healthCheck }) => healthCheck)
      ? ownHealth(task)
      : 'UNKNOWN',
    startedBy: task.startedBy,
    group: task.serviceName ? `service:${task.serviceName}` : `family:${task.definition.family}`,
    stopCode: death?.stopCode,
    stoppedReason: death?.stoppedReason,
    containers: [...world.addedContainers, ...containers],
    ...Object.fromEntries(times),
  };
}

/** A one-off task exits with N if its command has the word `exit-N`, and else as its image behaves. */
function runOneOff(world, task, command) {
  const { time, timing } = world;
  const code = /exit-(\d+)/.exec(command)?.[1];
  const behaviour = /hang|noexit/.exec(command)?.[0] ?? task.behaviour;
  const death = code
    ? { ...EXITED, exitCode: Number(code) }
    : (deathOf(world, behaviour, task) ?? { ...EXITED, exitCode: 0 });
  time.after(timing.start, () => {
    if (task.death) return;
    if (death.staysPending) return markStuck(world, task);
    if (death.neverRuns) return markStopped(world, task, death);
    markRunning(world, task);
    writeLog(world, task, ['migrating']);
    if (behaviour === 'hang') return;
    time.after(timing.job, () => {
      if (task.death) return;
      writeLog(world, task, death.exitCode === 0 ? ['migrated'] : world.containerLog);
      markStopped(world, task, death);
    });
  });
}

export const taskOperations = {
  RunTask(world, input) {
    const earlier = [...world.tasks.values()].find(
      ({ request }) => input.clientToken && request?.clientToken === input.clientToken,
    );
    if (earlier && !isDeepStrictEqual(earlier.request, input))
      throw new ApiError('ConflictException', 'The token was used with other parameters.');
    if (earlier) return { tasks: [view(world, earlier)], failures: [] };

    const definition = usableRevision(world, input.taskDefinition);
    if ((definition.networkMode === 'awsvpc') !== Boolean(input.networkConfiguration)) {
      throw new ApiError(
        'InvalidParameterException',
        "Network Configuration must be provided when, and only when, networkMode is 'awsvpc'.",
      );
    }
    if (input.launchType && input.capacityProviderStrategy) {
      throw new ApiError(
        'InvalidParameterException',
        'Specifying both a launch type and capacity provider strategy is not supported.',
      );
    }
    const resolved = resolveImages(world, definition);
    if (resolved.behaviour === 'unplaceable') return { tasks: [], failures: [{ reason: 'RESOURCE:MEMORY' }] };
    const override = input.overrides?.containerOverrides?.find(({ command }) => command);
    const culprit = definition.containerDefinitions.find(({ name }) => name === override?.name) ?? resolved.culprit;
    const fields = {
      culprit,
      launchType: input.launchType,
      startedBy: input.startedBy,
      request: input,
      unseenReads: 1,
    };
    const task = createTask(world, lastPart(input.cluster ?? 'default'), resolved, fields);
    runOneOff(world, task, override?.command.join(' ') ?? '');
    return { tasks: [view(world, task)], failures: [] };
  },

  StopTask(world, { task: arn, reason }) {
    const task = world.tasks.get(arn);
    if (!task) throw new ApiError('InvalidParameterException', 'The referenced task was not found.');
    const death = { stopCode: 'UserInitiated', stoppedReason: reason, exitCode: 0 };
    const service = world.services.get(`${task.cluster}/${task.serviceName}`);
    if (!task.death && service) service.lose(task, death);
    else if (!task.death) markStopped(world, task, death);
    return { task: view(world, task) };
  },

  ListTasks(world, { cluster = 'default', serviceName, family, startedBy, desiredStatus, nextToken }) {
    if (startedBy && (serviceName ?? family ?? desiredStatus)) {
      throw new ApiError('InvalidParameterException', 'cannot specify startedBy with other arguments');
    }
    const service = world.services.get(`${lastPart(cluster)}/${serviceName}`);
    const moment = world.readMoment();
    const tasks = (service?.tasks ?? [...world.tasks.values()])
      .filter((task) => task.cluster === lastPart(cluster) && task.createdAt <= moment)
      .filter((task) => shownDesire(task) === (desiredStatus ?? 'RUNNING'))
      .filter((task) => (!startedBy || task.startedBy === startedBy) && (!family || task.definition.family === family));
    const { items, next } = page(tasks, nextToken, world.pageSize);
    return { taskArns: items.map(({ arn }) => arn), nextToken: next };
  },

  DescribeTasks(world, { tasks = [] }) {
    if (tasks.length === 0) throw new ApiError('InvalidParameterException', 'Tasks cannot be empty.');
    if (tasks.length > 100) throw new ApiError('InvalidParameterException', 'Tasks cannot be longer than 100.');
    // A task that was just started reads as MISSING at first.
    const moment = world.readMoment();
    const isSeen = (task) => task?.createdAt <= moment && !(task.unseenReads-- > 0);
    const seen = tasks.filter((arn) => isSeen(world.tasks.get(arn)));
    return {
      tasks: seen.map((arn) => view(world, world.tasks.get(arn))),
      failures: tasks.filter((arn) => !seen.includes(arn)).map((arn) => ({ arn, reason: 'MISSING' })),
    };
  },
};
