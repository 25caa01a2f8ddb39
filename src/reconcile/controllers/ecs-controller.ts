import type { Deployment, Service, ServiceDeployment } from '@aws-sdk/client-ecs';
import { MINUTE } from '../../clock.ts';
import { consoleLink, isHigherRevision, shortName } from '../../model/arn.ts';
import { present } from '../../model/collections.ts';
import { primaryRef, readDeployment, type DeploymentRef, type Reading } from '../../model/service/reading.ts';
import {
  completion,
  hasPauseHook,
  hasStages,
  isHeldUpByOldTasks,
  lastCompleted,
  plannedPauseMs,
  primaryOf,
  shiftsTraffic,
  timeOf,
} from '../../model/service/service.ts';
import type { Context } from '../state/context.ts';
import type { ServiceTarget } from '../state/intent.ts';
import type { Controller, ServiceState, Started } from './controller.ts';

const AFTER_SHIFT = ['POST_PRODUCTION_TRAFFIC_SHIFT', 'BAKE_TIME', 'CLEAN_UP'];

export function servicePage({ arn, cluster, name }: ServiceTarget): string | undefined {
  return consoleLink(arn, `ecs/v2/clusters/${shortName(cluster)}/services/${shortName(name)}/deployments`);
}

export function ecsController({ aws }: Context, target: ServiceTarget): Controller {
  const goodOf = async (service: Service, primary: Deployment): Promise<ServiceState['good']> => {
    const completed = lastCompleted(service);
    const good = completed !== primary && isHeldUpByOldTasks(service, primary, aws.now()) ? primary : completed;
    const revision = good?.taskDefinition ?? (await aws.services.lastSuccessful(target));
    if (revision === undefined) return undefined;
    const deployment = good && {
      id: good.id ?? '',
      taskDefinition: revision,
      since: timeOf(good.createdAt),
      earlier: [],
    };
    return { revision, completed: good === completed, deployment };
  };

  return {
    idKey: 'ecsDeploymentId',
    link: () => servicePage(target),
    shiftsTraffic,
    route: (service) =>
      Promise.resolve({ target: { ...target, canPause: hasPauseHook(service) }, pauseMs: plannedPauseMs(service) }),
    refuseImpossible: () => undefined,
    obstacleIn: () => undefined,
    terminationWaitIn: () => Promise.resolve(undefined),
    endTerminationWait: () => Promise.resolve(),
    hasRolledBack: ({ rolledBackAt }, since) => Promise.resolve(rolledBackAt !== undefined && rolledBackAt >= since),

    async stateOf(service) {
      const newest = primaryRef(service);
      const primary = primaryOf(service) ?? {};
      const completed = completion(service, primary);
      // Behind a Classic Load Balancer the steady-state event may have scrolled out of the list.
      const isOld = aws.now() - timeOf(primary.createdAt) > 10 * MINUTE;
      const isSteady = completed === 'certain' || (completed === 'likely' && isOld);
      const good = await goodOf(service, primary);
      const rollout = isSteady ? 'steady' : primary.rolloutState === 'FAILED' ? 'failed' : 'rolling';
      return { rollout, newest, good, inUse: present([newest.taskDefinition, good?.revision]) };
    },

    async start(before, update, options) {
      const askedAt = aws.now();
      const service = await aws.services.update(target, update, options);
      const deployment = primaryRef(service);
      if (deployment.revived) deployment.revived.askedAt = askedAt;
      if (deployment.taskDefinition !== update.taskDefinition) {
        throw new Error(`ECS took the update, but its PRIMARY deployment is on ${deployment.taskDefinition}.`);
      }
      const others = (service.deployments ?? []).filter(
        ({ taskDefinition }) => taskDefinition !== update.taskDefinition,
      );
      const completed = lastCompleted(service)?.taskDefinition;
      return {
        deployment,
        completed: completed === update.taskDefinition ? undefined : completed,
        others: present(others.map(({ taskDefinition }) => taskDefinition)),
        replaced: newcomerIn(others, before),
      };
    },

    async handBack(_ours, taskDefinition) {
      await aws.services.update(target, { taskDefinition });
    },

    async read(service, followed, doubtful) {
      const plain = readDeployment(service, followed);
      // A revived deployment's service deployment tells of its first time.
      const asks = !followed.revived && (hasStages(service) || doubtful);
      const staged = asks ? await aws.services.deployment(target, followed.id) : undefined;
      const reading = staged ? withStage(plain, staged, service, followed) : plain;
      // ECS reuses the old deployment for a rollback. If it ever makes a new one, that is no one else's deploy.
      if (reading.kind === 'replaced' && reading.failure) {
        const isRollback = !isHigherRevision(reading.by.taskDefinition, followed.taskDefinition);
        if (isRollback) return { kind: 'rolled-back', reason: reading.failure, returning: reading.by };
      }
      const isFresh = plain.kind !== 'stale' || staged?.status === 'ROLLBACK_SUCCESSFUL';
      const hasBegunRollback = reading.kind === 'rolled-back' && isFresh && primaryOf(service)?.id !== followed.id;
      return hasBegunRollback ? { ...reading, returning: primaryRef(service) } : reading;
    },

    continue: ({ id }, hookId, options) => aws.services.continueDeployment(target, id, hookId, options),
    stop: ({ id }) => aws.services.stopDeployment(target, id),
  };
}

function newcomerIn(others: readonly Deployment[], before: Service): Started['replaced'] {
  const [last] = others.toSorted((a, b) => timeOf(b.createdAt) - timeOf(a.createdAt));
  if (!last?.taskDefinition || before.deployments?.some(({ id }) => id === last.id)) return undefined;
  return { revision: last.taskDefinition, isFailing: last.rolloutState === 'FAILED' || Boolean(last.failedTasks) };
}

/** Where there is a service deployment it has the last word: DescribeServices does not show stages. */
function withStage(plain: Reading, staged: ServiceDeployment, service: Service, followed: DeploymentRef): Reading {
  const deployment = service.deployments?.find(({ id }) => id === followed.id);
  const unexplained = `Its service deployment is ${staged.status}, with no reason given.`;
  const reason = staged.statusReason ?? staged.rollback?.reason ?? unexplained;
  if (plain.kind === 'replaced' && isHigherRevision(plain.by.taskDefinition, followed.taskDefinition)) return plain;
  switch (staged.status) {
    case 'SUCCESSFUL':
      return plain.kind === 'in-progress' ? { kind: 'completed', deployment: plain.deployment, certain: true } : plain;
    case 'ROLLBACK_REQUESTED':
    case 'ROLLBACK_IN_PROGRESS':
    case 'ROLLBACK_SUCCESSFUL':
      return { kind: 'rolled-back', reason, isUnderWay: staged.status !== 'ROLLBACK_SUCCESSFUL' };
    case 'ROLLBACK_FAILED':
    case 'STOPPED':
    case 'STOP_REQUESTED':
      if (plain.kind === 'replaced') return plain;
      return /Replaced by/i.test(reason) ? { kind: 'stale' } : { kind: 'failed', reason };
    default: {
      if (!deployment || deployment.rolloutState === 'FAILED' || plain.kind === 'replaced') return plain;
      const hook = staged.lifecycleHookDetails?.find(({ status }) => status === 'AWAITING_ACTION');
      const stage = hook
        ? `${staged.lifecycleStage}, paused until hook ${hook.hookId} is continued`
        : staged.lifecycleStage;
      const hasTraffic = AFTER_SHIFT.includes(staged.lifecycleStage ?? '');
      return { kind: 'in-progress', deployment, stage, pause: hook?.hookId, hasTraffic };
    }
  }
}
