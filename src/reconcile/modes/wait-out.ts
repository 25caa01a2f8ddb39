import type { Service } from '@aws-sdk/client-ecs';
import { shortName } from '../../model/arn.ts';
import { plannedPauseMs, saidSteady, setTo } from '../../model/service/service.ts';
import { controllerFor } from '../controllers/controller-for.ts';
import { bind } from '../plan/bind.ts';
import { forAll } from '../plan/for-all.ts';
import { restingIntent } from '../plan/intend.ts';
import type { Observed } from '../plan/observe.ts';
import { TaskWatch } from '../rollout/task-watch.ts';
import { deadlineFor, watch } from '../rollout/watch.ts';
import { attemptOf, hasService, tell, type Attempt, type ServiceAttempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { failure, type Failure } from '../state/outcome.ts';

/** A target as `check` and `sync` find it, once its rollouts have ended. */
export interface Rested {
  attempt: Attempt;
  waited: boolean;
  /** The rollout that the service is stuck in. */
  stuck?: { revision: string; failure: Failure; wasEverHealthy: boolean };
}

export async function waitOutAll(context: Context, all: readonly Observed[]): Promise<Rested[]> {
  const rests = await forAll(all, (observed) => {
    const bound = bind(observed);
    const intent = restingIntent(observed, bound, observed.live ? plannedPauseMs(observed.live.service) : 0);
    const attempt = { ...attemptOf({ intent, outcome: { kind: 'observed' } }), parameters: bound.parameters };
    return observed.live && hasService(attempt)
      ? waitOut(context, attempt, observed.live.service)
      : { attempt, waited: false };
  });
  await placeFamilies(
    context,
    rests.map(({ attempt }) => attempt),
  );
  return rests;
}

/** A family is wherever a service that shares it is, and else on its latest revision. */
export async function placeFamilies({ aws }: Context, attempts: readonly Attempt[]): Promise<void> {
  const place = async (attempt: Attempt): Promise<void> => {
    const { family } = attempt.intent.wanted;
    const sharer = attempts.find((other) => hasService(other) && other.intent.wanted.family === family);
    const revision = sharer?.position?.revision ?? (await aws.definitions.latest(family))?.arn;
    attempt.position = revision === undefined ? undefined : { revision, proven: true };
  };
  await Promise.all(attempts.filter((attempt) => !hasService(attempt)).map(place));
}

async function waitOut(context: Context, attempt: ServiceAttempt, first: Service): Promise<Rested> {
  const { intent } = attempt;
  const { label: subject } = intent;
  const deadline = { ...deadlineFor(context, intent), stopsInPause: false };
  let service = first;
  for (let waited = false; ; waited = true) {
    const { rollout, newest: deployment, good, inUse } = await controllerFor(context, intent.service).stateOf(service);
    const wasEverHealthy = good !== undefined || saidSteady(service);
    const revision = rollout === 'steady' ? setTo(service) : deployment.taskDefinition;
    const end = (why: Failure | undefined, hasWaited: boolean): Rested => {
      attempt.position = { revision, proven: !why, deployment, inUse: hasWaited && !why ? [] : inUse };
      return { attempt, waited: hasWaited, stuck: why && { revision, failure: why, wasEverHealthy } };
    };
    if (rollout === 'steady') return end(await new TaskWatch(context, intent, deployment).checkIdle(service), waited);
    if (waited && context.clock.now() >= deadline.at) return end(failure('deadline', 'Rollouts kept coming.'), true);
    // A first rollout that has been stuck for longer than the wait is not waited for all over again.
    if (!wasEverHealthy)
      deadline.at = Math.min(
        deadline.at,
        context.clock.now() + intent.policy.waitMs - (context.aws.now() - deployment.since),
      );

    context.report({ kind: 'phase', subject, phase: 'rolling out' });
    tell(context, attempt, `Waiting out the rollout of ${shortName(revision)}`);
    const watched = await watch(context, attempt, deployment, context.cancelled, deadline);
    if (watched.kind === 'completed') {
      context.report({ kind: 'phase', subject, phase: 'steady' });
      return end(undefined, true);
    }
    if (watched.kind === 'failed' && watched.failure.cause !== 'rolled-back') return end(watched.failure, true);
    service = watched.service ?? service;
  }
}
