import { createHash } from 'node:crypto';
import { parse } from 'yaml';
import { ApiError } from './basics.ts';
import { usableRevision } from './definitions.ts';
import { shiftTraffic } from './load-balancers.ts';
import { beforeWrite } from './services.ts';

const isActive = ({ status }) => !['Succeeded', 'Failed', 'Stopped'].includes(status);
const field = (record, name) =>
  Object.entries(record ?? {}).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];

export function addDeploymentGroup(world, service, options = {}) {
  const { cluster, name } = service;
  const group = {
    application: `AppECS-${cluster}-${name}`,
    name: `DgpECS-${cluster}-${name}`,
    terminationWait: 0,
    service,
    ...options,
  };
  world.codeDeployGroups.set(`${group.application}/${group.name}`, group);
}

function groupOf(world, { applicationName, deploymentGroupName }) {
  const group = world.codeDeployGroups.get(`${applicationName}/${deploymentGroupName}`);
  if (group) return group;
  throw [...world.codeDeployGroups.values()].some(({ application }) => application === applicationName)
    ? new ApiError('DeploymentGroupDoesNotExistException', `No Deployment Group found for name: ${deploymentGroupName}`)
    : new ApiError('ApplicationDoesNotExistException', `No application found for name: ${applicationName}`);
}

function record(world, group, fields) {
  const info = {
    deploymentId: `d-${world.nextId(9)}`,
    applicationName: group.application,
    deploymentGroupName: group.name,
    status: 'InProgress',
    ...fields,
  };
  world.codeDeployments.set(info.deploymentId, { info, group, createdAt: world.time.stamp() });
  return info;
}

function find(world, deploymentId, moment = Infinity) {
  const found = world.codeDeployments.get(deploymentId);
  if (!(found?.createdAt <= moment))
    throw new ApiError('DeploymentDoesNotExistException', `The deployment ${deploymentId} could not be found`);
  return found;
}

/** The rollback is a deployment of its own. Without one, the new task set stays where it is. */
function end(world, { info, group, taskSet }, status, message, rollsBack) {
  const { service } = group;
  Object.assign(info, { status, errorInformation: { message } });
  taskSet.rolloutState = 'FAILED';
  if (!rollsBack) return;
  const rollback = record(world, group, { rollbackInfo: { rollbackTriggeringDeploymentId: info.deploymentId } });
  info.rollbackInfo = { rollbackDeploymentId: rollback.deploymentId };
  const original = service.lastCompleted;
  original.onComplete = () => (rollback.status = 'Succeeded');
  service.promote(original);
  service.hasTraffic = original;
  shiftTraffic(world, service, original);
}

/** Moves the traffic as soon as the new tasks run, and says Succeeded whatever becomes of them. */
function succeedAnyway(world, { info, group, taskSet }, shift) {
  const { service, terminationWait } = group;
  if (taskSet.behaviour === 'healthy' || !isActive(info)) return;
  shift();
  service.later(terminationWait * world.minute, () => {
    if (!isActive(info)) return;
    const old = service.tasks.filter((task) => task.deployment !== taskSet && task.desiredStatus === 'RUNNING');
    service.stop(old, taskSet);
    Object.assign(taskSet, { isHeld: false });
    info.status = 'Succeeded';
  });
}

export const codeDeployOperations = {
  GetDeploymentGroup(world, input) {
    const { service, terminationWait, readyWait, config = 'CodeDeployDefault.ECSAllAtOnce' } = groupOf(world, input);
    const blueGreenDeploymentConfiguration = {
      deploymentReadyOption: {
        actionOnTimeout: readyWait ? 'STOP_DEPLOYMENT' : 'CONTINUE_DEPLOYMENT',
        waitTimeInMinutes: readyWait ?? 0,
      },
      terminateBlueInstancesOnDeploymentSuccess: { action: 'TERMINATE', terminationWaitTimeInMinutes: terminationWait },
    };
    const ecsServices = [{ clusterName: service.cluster, serviceName: service.name }];
    return {
      deploymentGroupInfo: { ...input, deploymentConfigName: config, blueGreenDeploymentConfiguration, ecsServices },
    };
  },

  GetDeploymentConfig(world, { deploymentConfigName }) {
    const [, percent, minutes] = /Canary(\d+)Percent(\d+)Minutes/.exec(deploymentConfigName) ?? [];
    const timeBasedCanary = percent && { canaryPercentage: Number(percent), canaryInterval: Number(minutes) };
    return {
      deploymentConfigInfo: {
        deploymentConfigName,
        trafficRoutingConfig: { type: percent ? 'TimeBasedCanary' : 'AllAtOnce', timeBasedCanary },
      },
    };
  },

  CreateDeployment(world, input) {
    const group = groupOf(world, input);
    const { service } = group;
    const active = [...world.codeDeployments.values()].find((item) => item.group === group && isActive(item.info));
    if (active) {
      const message = `The Deployment Group '${group.name}' already has an active Deployment '${active.info.deploymentId}'`;
      throw new ApiError('DeploymentLimitExceededException', message);
    }
    const { content, sha256 } = input.revision.appSpecContent;
    const properties = field(field(field(parse(content), 'Resources')?.[0], 'TargetService'), 'Properties');
    if (
      sha256 !== createHash('sha256').update(content).digest('hex') ||
      !field(field(properties, 'LoadBalancerInfo'), 'ContainerPort')
    ) {
      throw new ApiError('InvalidRevisionException', 'The AppSpec is not valid.');
    }
    const definition = usableRevision(world, field(properties, 'TaskDefinition'));
    beforeWrite(world, service);
    const info = record(world, group, { revision: { revisionType: 'AppSpecContent', appSpecContent: { sha256 } } });
    const entry = find(world, info.deploymentId);
    const shift = () => {
      service.hasTraffic = entry.taskSet;
      shiftTraffic(world, service, entry.taskSet);
      info.instanceTerminationWaitTimeStarted = true;
    };
    const providers = field(properties, 'CapacityProviderStrategy') ?? [];
    entry.taskSet = service.deploy(definition, {
      externalId: info.deploymentId,
      // An AppSpec without them takes them off.
      capacityProviderStrategy: providers.map((item) => ({
        capacityProvider: field(item, 'CapacityProvider'),
        base: field(item, 'Base'),
        weight: field(item, 'Weight'),
      })),
      stages: [
        {
          name: 'READY_WAIT',
          ms: world.timing.stage,
          pauses: Boolean(group.readyWait),
          onEnter: () => group.readyWait && (info.status = 'Ready'),
        },
        { name: 'TERMINATION_WAIT', ms: world.timing.stage + group.terminationWait * world.minute, onEnter: shift },
      ],
      onComplete: () => (info.status = 'Succeeded'),
      onFailure: () => end(world, entry, 'Failed', 'One or more alarms have been activated.', group.autoRollback),
    });
    if (group.ignoresHealth)
      service.later(world.timing.schedule + world.timing.start + 1, () => succeedAnyway(world, entry, shift));
    return { deploymentId: info.deploymentId };
  },

  GetDeployment: (world, { deploymentId }) => ({ deploymentInfo: find(world, deploymentId, world.readMoment()).info }),

  ContinueDeployment(world, { deploymentId, deploymentWaitType }) {
    const { info, group, taskSet } = find(world, deploymentId);
    if (!isActive(info))
      throw new ApiError('DeploymentAlreadyCompletedException', 'The deployment is already complete.');
    if (deploymentWaitType === 'TERMINATION_WAIT') {
      if (taskSet?.stage !== 'TERMINATION_WAIT')
        throw new ApiError('InvalidDeploymentStatusException', 'The deployment is not in its termination wait.');
      group.service.later(0, taskSet.skipStage);
      return {};
    }
    if (info.status !== 'Ready') {
      throw new ApiError('DeploymentIsNotInReadyStateException', 'The deployment does not have a status of Ready.');
    }
    info.status = 'InProgress';
    taskSet.pause();
    return {};
  },

  StopDeployment(world, { deploymentId, autoRollbackEnabled }) {
    const entry = find(world, deploymentId);
    if (!isActive(entry.info))
      throw new ApiError('DeploymentAlreadyCompletedException', 'The deployment is already complete.');
    entry.group.service.later(
      world.timing.schedule,
      () => isActive(entry.info) && end(world, entry, 'Stopped', 'Stopped by the user.', autoRollbackEnabled),
    );
    return { status: 'Pending' };
  },
};
