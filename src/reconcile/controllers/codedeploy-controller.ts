import type { Deployment, Service, TaskSet } from '@aws-sdk/client-ecs';
import type { DeploymentInfo } from '../../aws/codedeploy.ts';
import { hasCode } from '../../aws/errors.ts';
import { messageOf, Refusal } from '../../errors.ts';
import { renderAppSpec } from '../../model/service/appspec.ts';
import { consoleLink } from '../../model/arn.ts';
import { isBlank, present } from '../../model/collections.ts';
import type { DeploymentRef } from '../../model/service/reading.ts';
import { primaryTaskSetOf, setTo, timeOf } from '../../model/service/service.ts';
import { isStable, onlyLacksRoom, wasEverStable } from '../../model/service/task-sets.ts';
import { ROLLBACK, say, SYNC } from '../../model/text/cure.ts';
import { listed } from '../../model/text/words.ts';
import type { Context } from '../state/context.ts';
import type { ServiceTarget } from '../state/intent.ts';
import { findDeploymentGroup } from './codedeploy-group.ts';
import { PartlyApplied, type Controller, type ServiceState, type Started } from './controller.ts';
import { servicePage } from './ecs-controller.ts';

const isOver = ({ status = 'Created' }: DeploymentInfo): boolean => ['Succeeded', 'Failed', 'Stopped'].includes(status);

/** Newest first. */
function taskSetsOf(service: Service): TaskSet[] {
  const live = (service.taskSets ?? []).filter(({ status }) => status !== 'DRAINING');
  return live.sort((a, b) => timeOf(b.createdAt) - timeOf(a.createdAt));
}

/** The task set that a service is created with belongs to no CodeDeploy deployment. */
const idOf = (taskSet: TaskSet | undefined): string => taskSet?.externalId ?? taskSet?.id ?? '';

function refIn(service: Service, id: string, taskDefinition = setTo(service)): DeploymentRef {
  const taskSets = taskSetsOf(service);
  const since = timeOf(taskSets[0]?.createdAt);
  return { id, taskDefinition, since, earlier: taskSets.map(idOf).filter((other) => other !== id) };
}

function goodFrom(taskSet: TaskSet | undefined): ServiceState['good'] {
  if (!taskSet?.taskDefinition) return undefined;
  const { taskDefinition, createdAt } = taskSet;
  const deployment = { id: idOf(taskSet), taskDefinition, since: timeOf(createdAt), earlier: [] };
  return { revision: taskDefinition, completed: true, deployment };
}

export function codeDeployController(context: Context, target: ServiceTarget): Controller {
  const { aws, clock } = context;
  const get = async (id: string): Promise<DeploymentInfo> => (await aws.codeDeploy()).get(id);
  const stop = async ({ id }: DeploymentRef): Promise<boolean> => (await aws.codeDeploy()).stop(id);

  /** CreateDeployment's answer does not show the service, so it is read again for what happened in between. */
  const seenAfterStart = async (before: Service, deployment: DeploymentRef): Promise<Started> => {
    const after = await aws.poller.read(target).catch(() => undefined);
    const known = [deployment.id, ...deployment.earlier];
    const unknown = after && taskSetsOf(after).find((item) => !known.includes(idOf(item)) && item.status === 'PRIMARY');
    const revision = unknown?.taskDefinition;
    if (!after || !revision || revision === setTo(before)) return { deployment, others: [] };
    return {
      deployment: { ...deployment, earlier: [...deployment.earlier, idOf(unknown)] },
      completed: revision,
      others: [revision],
      replaced: { revision, isFailing: false },
    };
  };

  return {
    idKey: 'codedeployDeploymentId',
    link: (deployment) =>
      deployment ? consoleLink(target.arn, `codesuite/codedeploy/deployments/${deployment.id}`) : servicePage(target),
    shiftsTraffic: () => true,
    stop,
    continue: async ({ id }, _pause, options) => (await aws.codeDeploy()).continue(id, 'READY_WAIT', options),

    async terminationWaitIn(service) {
      const primary = primaryTaskSetOf(service);
      const id = idOf(primary);
      const info = id.startsWith('d-')
        ? await aws.extras.ifGranted('codedeploy:GetDeployment', () => get(id))
        : undefined;
      if (!info?.instanceTerminationWaitTimeStarted || isOver(info)) return undefined;
      return { id, needsOldTasks: taskSetsOf(service).length > 1 && !isStable(service, primary) };
    },

    async endTerminationWait(id, withinMs, signal) {
      await (await aws.codeDeploy()).continue(id, 'TERMINATION_WAIT', { signal }).catch((error: unknown) => {
        // The wait has run out, or someone has ended it or stopped the deployment.
        if (!hasCode(error, /^(DeploymentAlreadyCompleted|InvalidDeploymentStatus|DeploymentIsNotInReadyState)/))
          throw error;
      });
      const deadline = clock.now() + withinMs;
      for (let info = await get(id); info.status !== 'Succeeded'; info = await get(id)) {
        if (isOver(info)) {
          throw new Refusal(
            say`Deployment ${id} is ${info.status ?? ''}, though its image is recorded. Find out why. Once the service is steady, deploy again or run ${SYNC}.`,
          );
        }
        if (clock.now() >= deadline) {
          throw new Refusal(
            `Deployment ${id} has not ended, since its old tasks are slow to stop. Deploy again once it has.`,
          );
        }
        await clock.sleep(aws.poller.interval, signal);
        signal.throwIfAborted();
      }
    },

    route(service, { codeDeploy }) {
      const last = taskSetsOf(service).find(({ externalId }) => externalId?.startsWith('d-'));
      return findDeploymentGroup(context, target, service, codeDeploy, last?.externalId);
    },

    async hasRolledBack(_position, _since, id) {
      const info = id
        ? await aws.extras.attempt('to see whether CodeDeploy rolled back', id, () => get(id))
        : undefined;
      return info?.rollbackInfo?.rollbackDeploymentId !== undefined;
    },

    obstacleIn({ rollout, newest }, wait) {
      if (rollout !== 'rolling') return undefined;
      const busy = `CodeDeploy runs one deployment at a time, and ${newest.id} is under way.`;
      if (!wait) return `${busy} Wait for it, or stop it.`;
      return wait.needsOldTasks
        ? say`${busy} Its tasks are not all healthy, so the old ones are kept. Deploy again once they are, or first run ${ROLLBACK}.`
        : `${busy} It has all the traffic, and its run may still be waiting. To keep that image, wait for it or terminate its original task set. Stopping it takes the image back.`;
    },

    refuseImpossible(update) {
      if (update.volumeConfigurations) {
        throw new Refusal(
          'A CodeDeploy service cannot be given a volume by a deploy. Remove service-managed-ebs-volume.',
        );
      }
    },

    async stateOf(service) {
      const taskSets = taskSetsOf(service);
      const [latest, original] = [taskSets[0], taskSets.at(-1)];
      const primary = primaryTaskSetOf(service);
      const inUse = present(taskSets.map(({ taskDefinition }) => taskDefinition));
      const hasFailed = primary?.externalId !== undefined && !wasEverStable(service, primary);
      const ended: ServiceState = {
        rollout: hasFailed ? 'failed' : 'steady',
        newest: refIn(service, idOf(primary)),
        good: hasFailed ? undefined : goodFrom(primary),
        inUse,
      };
      if (!latest?.externalId || latest === original) return ended;

      // Two task sets: the traffic may have moved, but only CodeDeploy knows whether that is for good.
      const info = await get(latest.externalId);
      const hasSucceeded = info.status === 'Succeeded';
      if (hasSucceeded && primary === latest) return ended;
      const good = goodFrom(primary && primary !== latest ? primary : original);
      const newest = refIn(service, latest.externalId, latest.taskDefinition);
      // It may have succeeded since the service was read, and that read then shows the wrong revision.
      if (hasSucceeded || !isOver(info)) return { rollout: 'rolling', newest, good, inUse };
      const rollback = info.rollbackInfo?.rollbackDeploymentId;
      if (rollback && !isOver(await get(rollback))) {
        return { rollout: 'rolling', newest: refIn(service, rollback, good?.revision), good, inUse };
      }
      // A canary that failed keeps its share of the traffic for as long as its task set has tasks.
      const isAbandoned = primary !== latest && !latest.runningCount && !latest.pendingCount;
      return isAbandoned ? ended : { rollout: 'failed', newest, good, inUse };
    },

    async start(before, { taskDefinition, forceNewDeployment: _always, ...changes }, options) {
      const { codeDeploy: plan } = target;
      if (!plan) throw new Error('No CodeDeploy deployment was planned.');
      const gateway = await aws.codeDeploy();
      if (!isBlank(changes)) await aws.services.update(target, changes, options);
      const id = await gateway
        .create(plan, renderAppSpec(plan.appSpec, taskDefinition), options)
        .catch((error: unknown) => {
          if (isBlank(changes)) throw error;
          throw new PartlyApplied(
            `${messageOf(error)} The service's ${listed(Object.keys(changes))} was set before that.`,
          );
        });
      return seenAfterStart(before, refIn(before, id, taskDefinition));
    },

    async handBack(ours) {
      if (!(await stop(ours))) throw new Error(`Deployment ${ours.id} replaces a later one, and could not be stopped.`);
    },

    async read(service, followed) {
      const info = await get(followed.id);
      const taskSets = taskSetsOf(service);
      const own = taskSets.find(({ externalId }) => externalId === followed.id);
      const deployment: Deployment = { ...own };
      if (!isOver(info)) {
        const pause = info.status === 'Ready' ? 'Ready' : undefined;
        const hasTraffic = info.instanceTerminationWaitTimeStarted === true;
        return {
          kind: 'in-progress',
          deployment,
          stage: stageOf(info),
          pause,
          hasTraffic,
          isUnstable: !isStable(service, own),
        };
      }

      const [latest] = taskSets;
      if (
        latest &&
        ![followed.id, ...followed.earlier].includes(idOf(latest)) &&
        timeOf(latest.createdAt) > followed.since
      ) {
        return { kind: 'replaced', by: refIn(service, idOf(latest), latest.taskDefinition) };
      }
      if (info.status === 'Succeeded') {
        // A rollback brings back a task set that is not its own.
        const taskSet =
          own ??
          taskSets.findLast(({ taskDefinition }) => info.rollbackInfo && taskDefinition === followed.taskDefinition);
        if (!taskSet) return { kind: 'stale' };
        const certain = isStable(service, taskSet);
        if (certain || onlyLacksRoom(service, taskSet)) return { kind: 'completed', deployment, certain };
        return {
          kind: 'in-progress',
          deployment,
          stage: 'Succeeded, but its tasks are not all healthy',
          isUnstable: true,
        };
      }
      const reason =
        `CodeDeploy deployment ${followed.id} is ${info.status}. ${info.errorInformation?.message ?? ''}`.trim();
      const rollback = info.rollbackInfo?.rollbackDeploymentId;
      if (!rollback) return { kind: 'failed', reason };
      // The service was read first, and may not show yet what the rollback brings back.
      const original = taskSets.findLast(({ externalId }) => externalId !== followed.id);
      return { kind: 'rolled-back', reason, returning: original && refIn(service, rollback, original.taskDefinition) };
    },
  };
}

function stageOf({ status, instanceTerminationWaitTimeStarted }: DeploymentInfo): string | undefined {
  if (instanceTerminationWaitTimeStarted) return 'traffic has moved, and the old tasks are kept for now';
  return status === 'Ready' ? 'Ready, until someone continues the deployment' : status;
}
