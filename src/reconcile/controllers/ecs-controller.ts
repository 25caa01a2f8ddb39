import type { Service, ServiceDeployment } from '@aws-sdk/client-ecs';
import { MINUTE } from '../../clock.ts';
import { isHigherRevision } from '../../model/arn.ts';
import { completion, hasStages, lastCompleted, primaryOf, timeOf, type ServiceRef } from '../../model/service.ts';
import { judge, markPrimary, type Mark, type Verdict } from '../../model/verdict.ts';
import type { Context } from '../context.ts';
import type { Controller, Reading } from './controller.ts';

export function ecsController({ aws, clock }: Context, ref: ServiceRef): Controller {
  return {
    async standing(service) {
      const primary = primaryOf(service)!;
      const mark = markPrimary(service);
      const completed = completion(service, primary);
      // Behind a Classic Load Balancer the steady-state event may have scrolled out of the list.
      const isOld = clock.now() - timeOf(primary.createdAt) > 10 * MINUTE;
      const isSteady = completed === 'certain' || (completed === 'likely' && isOld);
      const deployment = lastCompleted(service);
      const revision = deployment?.taskDefinition ?? (await aws.services.lastSuccessful(ref));
      const state = isSteady ? 'steady' : primary.rolloutState === 'FAILED' ? 'failed' : 'rolling';
      return { state, mark, good: revision === undefined ? undefined : { revision, deployment } };
    },

    async start(_before, update, options) {
      const service = await aws.services.update(ref, update, options);
      const mark = markPrimary(service);
      if (mark.taskDefinition !== update.taskDefinition) {
        throw new Error(`ECS took the update, but its PRIMARY deployment is on ${mark.taskDefinition}.`);
      }
      return { mark, service };
    },

    async read(service, mark, doubtful) {
      const verdict = judge(service, mark);
      // A revived deployment's service deployment tells of its first time.
      const asks = !mark.revived && (hasStages(service) || doubtful);
      const staged = asks ? await aws.services.deployment(ref, mark.id) : undefined;
      const reading = staged ? withStage(verdict, staged, service, mark) : verdict;
      // ECS reuses the old deployment for a rollback. If it ever makes a new one, that is no one else's deploy.
      const isNewRollback =
        reading.kind === 'replaced' &&
        reading.failure &&
        !isHigherRevision(reading.by.taskDefinition, mark.taskDefinition);
      if (isNewRollback) return { kind: 'rolled-back', reason: reading.failure!, returning: markPrimary(service) };
      const isTrusted = verdict.kind !== 'stale' || staged?.status === 'ROLLBACK_SUCCESSFUL';
      const hasTurned = reading.kind === 'rolled-back' && isTrusted && primaryOf(service)?.id !== mark.id;
      return hasTurned ? { ...reading, returning: markPrimary(service) } : reading;
    },

    stop: (mark) => aws.services.stopDeployment(ref, mark.id),
  };
}

/** Where there is a service deployment it has the last word: DescribeServices does not show stages. */
function withStage(verdict: Verdict, staged: ServiceDeployment, service: Service, mark: Mark): Reading {
  const deployment = service.deployments?.find(({ id }) => id === mark.id);
  const unexplained = `Its service deployment is ${staged.status}, with no reason given.`;
  const reason = staged.statusReason ?? staged.rollback?.reason ?? unexplained;
  if (verdict.kind === 'replaced' && isHigherRevision(verdict.by.taskDefinition, mark.taskDefinition)) return verdict;
  switch (staged.status) {
    case 'SUCCESSFUL':
      return verdict.kind === 'in-progress' ? { ...verdict, kind: 'completed', certain: true } : verdict;
    case 'ROLLBACK_REQUESTED':
    case 'ROLLBACK_IN_PROGRESS':
    case 'ROLLBACK_SUCCESSFUL':
      return { kind: 'rolled-back', reason };
    case 'ROLLBACK_FAILED':
    case 'STOPPED':
    case 'STOP_REQUESTED':
      if (verdict.kind === 'replaced') return verdict;
      return /Replaced by/i.test(reason) ? { kind: 'stale' } : { kind: 'failed', reason };
    default: {
      if (!deployment || deployment.rolloutState === 'FAILED' || verdict.kind === 'replaced') return verdict;
      const hook = staged.lifecycleHookDetails?.find(({ status }) => status === 'AWAITING_ACTION');
      const stage = hook
        ? `${staged.lifecycleStage}, paused until hook ${hook.hookId} is continued`
        : staged.lifecycleStage;
      return { kind: 'in-progress', deployment, stage, isPaused: hook !== undefined };
    }
  }
}
