import type { Service } from '@aws-sdk/client-ecs';
import { shortName } from '../../model/arn.ts';
import { plannedPauseMs, saidSteady, setTo } from '../../model/service.ts';
import { deadlineFor, watch } from '../apply/watch.ts';
import type { Context } from '../context.ts';
import { controllerFor } from '../controllers/service-access.ts';
import { failure, memberOf, type Failure, type Member } from '../member.ts';
import { bind } from '../plan/bind.ts';
import { forAll, type Observed } from '../plan/observe.ts';
import { attemptFor } from '../plan/plan.ts';

export interface AtRest {
  member: Member;
  waited: boolean;
  /** The rollout that the service is stuck in. */
  failed?: Failure;
  wasEverHealthy: boolean;
}

/** Finds what each target runs, for `check` and `sync`, once every rollout under way has ended. */
export async function waitOutAll(context: Context, all: readonly Observed[]): Promise<AtRest[]> {
  const rests = await forAll(all, (observed) => waitOut(context, observed, all.indexOf(observed)));
  const members = rests.map(({ member }) => member);
  await Promise.all(
    members.filter(({ attempt }) => !attempt.service).map((member) => locateFamily(context, member, members)),
  );
  return rests;
}

/** A family is wherever a service that shares it is, and else on its latest revision. */
export async function locateFamily({ aws }: Context, member: Member, members: readonly Member[]): Promise<void> {
  const { family } = member.attempt.wanted;
  const sharer = members.find(({ attempt }) => attempt.service && attempt.wanted.family === family);
  const revision = sharer?.position?.revision ?? (await aws.definitions.latest(family))?.arn;
  member.position = revision === undefined ? undefined : { revision, proven: true };
}

async function waitOut(context: Context, observed: Observed, index: number): Promise<AtRest> {
  const bound = bind(observed);
  const pauseMs = observed.service ? plannedPauseMs(observed.service) : 0;
  const attempt = attemptFor(index, observed, bound, observed.base, pauseMs);
  const member: Member = { ...memberOf(attempt, { kind: 'observed' }), parameters: bound.parameters };
  if (!observed.service) return { member, waited: false, wasEverHealthy: true };

  const deadline = deadlineFor(context, attempt);
  let service: Service = observed.service;
  for (let waited = false; ; waited = true) {
    const { state, mark, good } = await controllerFor(context, attempt).standing(service);
    const rest = { member, waited, wasEverHealthy: good !== undefined || saidSteady(service) };
    member.position = {
      revision: state === 'steady' ? setTo(service) : mark.taskDefinition,
      proven: state === 'steady',
      mark,
    };
    if (state === 'steady') return rest;
    if (waited && context.clock.now() >= deadline.at)
      return { ...rest, failed: failure('deadline', 'Rollouts kept coming.') };
    // A first rollout that has been stuck for longer than the wait is not waited for all over again.
    if (!rest.wasEverHealthy) deadline.at = Math.min(deadline.at, mark.since + attempt.policy.waitMs);

    const { label: subject } = attempt;
    context.report({ kind: 'phase', subject, phase: 'rolling out' });
    context.report({ kind: 'step', subject, text: `Waiting out the rollout of ${shortName(mark.taskDefinition)}` });
    const watched = await watch(context, attempt, mark, context.cancelled, deadline);
    if (watched.kind === 'completed') {
      member.position.proven = true;
      context.report({ kind: 'phase', subject, phase: 'steady' });
      return { member, waited: true, wasEverHealthy: true };
    }
    if (watched.kind === 'failed' && watched.cause !== 'rolled-back') return { ...rest, waited: true, failed: watched };
    service = watched.service!;
  }
}
