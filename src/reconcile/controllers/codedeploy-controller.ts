import type { Deployment, Service, TaskSet } from '@aws-sdk/client-ecs';
import type { DeploymentInfo } from '../../aws/codedeploy.ts';
import { renderAppSpec } from '../../model/appspec.ts';
import { isBlank } from '../../model/collections.ts';
import { setTo, timeOf, type ServiceRef } from '../../model/service.ts';
import type { Mark } from '../../model/verdict.ts';
import type { CodeDeployPlan } from '../attempt.ts';
import type { Context } from '../context.ts';
import type { Controller } from './controller.ts';

const isOver = ({ status = 'Created' }: DeploymentInfo): boolean => ['Succeeded', 'Failed', 'Stopped'].includes(status);

/** Newest first. */
export function taskSetsOf(service: Service): TaskSet[] {
  const live = (service.taskSets ?? []).filter(({ status }) => status !== 'DRAINING');
  return live.sort((a, b) => timeOf(b.createdAt) - timeOf(a.createdAt));
}

const idOf = (taskSet: TaskSet): string => taskSet.externalId ?? taskSet.id!;

function markOf(service: Service, id: string, taskDefinition: string): Mark {
  const taskSets = taskSetsOf(service);
  const since = timeOf(taskSets[0]?.createdAt);
  return { id, taskDefinition, since, earlier: taskSets.map(idOf).filter((other) => other !== id) };
}

function goodFrom(taskSet: TaskSet | undefined): { revision: string; deployment: Deployment } | undefined {
  if (!taskSet) return undefined;
  const { taskDefinition, createdAt } = taskSet;
  return { revision: taskDefinition!, deployment: { id: idOf(taskSet), taskDefinition, createdAt } };
}

/** `plan` is needed only to start a deployment. */
export function codeDeployController({ aws }: Context, ref: ServiceRef, plan?: CodeDeployPlan): Controller {
  const get = async (id: string): Promise<DeploymentInfo> => (await aws.codeDeploy()).get(id);
  return {
    async standing(service) {
      const taskSets = taskSetsOf(service);
      const [newest, original] = [taskSets[0], taskSets.at(-1)];
      const primary = taskSets.find(({ status }) => status === 'PRIMARY');
      const steady = markOf(service, primary ? idOf(primary) : '', setTo(service));
      if (!newest?.externalId || newest === original) return { state: 'steady', mark: steady, good: goodFrom(primary) };

      // Two task sets: the traffic may have moved, but only CodeDeploy knows whether that is for good.
      const info = await get(newest.externalId);
      if (info.status === 'Succeeded') return { state: 'steady', mark: steady, good: goodFrom(primary) };
      const good = goodFrom(original);
      const mark = markOf(service, newest.externalId, newest.taskDefinition!);
      if (!isOver(info)) return { state: 'rolling', mark, good };
      const rollback = info.rollbackInfo?.rollbackDeploymentId;
      if (rollback && !isOver(await get(rollback))) {
        return { state: 'rolling', mark: markOf(service, rollback, good!.revision), good };
      }
      return primary === newest
        ? { state: 'failed', mark, good }
        : { state: 'steady', mark: steady, good: goodFrom(primary) };
    },

    async start(before, { taskDefinition, forceNewDeployment: _always, ...changes }, options) {
      if (!isBlank(changes)) {
        const benefit = 'to change the desired count and tag settings of a CodeDeploy service';
        await aws.extras.attempt(benefit, ref.name, () => aws.services.update(ref, changes));
      }
      const id = await (await aws.codeDeploy()).create(plan!, renderAppSpec(plan!.appSpec, taskDefinition), options);
      return { mark: markOf(before, id, taskDefinition) };
    },

    async read(service, mark) {
      const info = await get(mark.id);
      const taskSets = taskSetsOf(service);
      const deployment: Deployment = { ...taskSets.find(({ externalId }) => externalId === mark.id) };
      if (info.status === 'Succeeded') {
        const [newest] = taskSets;
        const isLater =
          newest && ![mark.id, ...mark.earlier].includes(idOf(newest)) && timeOf(newest.createdAt) > mark.since;
        return isLater
          ? { kind: 'replaced', by: goodFrom(newest)!.deployment }
          : { kind: 'completed', deployment, certain: true };
      }
      if (!isOver(info)) {
        const stage = info.instanceTerminationWaitTimeStarted
          ? 'traffic has moved, and the old tasks are kept for now'
          : info.status === 'Ready'
            ? 'Ready, until someone continues the deployment'
            : info.status;
        return { kind: 'in-progress', deployment, stage };
      }
      const reason =
        `CodeDeploy deployment ${mark.id} is ${info.status}. ${info.errorInformation?.message ?? ''}`.trim();
      const rollback = info.rollbackInfo?.rollbackDeploymentId;
      if (!rollback) return { kind: 'failed', reason };
      const original = taskSets.findLast(({ externalId }) => externalId !== mark.id);
      return {
        kind: 'rolled-back',
        reason,
        returning: markOf(service, rollback, original?.taskDefinition ?? setTo(service)),
      };
    },

    stop: async (mark) => (await aws.codeDeploy()).stop(mark.id),
  };
}
