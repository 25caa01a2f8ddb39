import { setMaxListeners } from 'node:events';
import { connectedGroups } from '../../model/collections.ts';
import { groupKeys, remember, type Attempt } from '../attempt.ts';
import type { Context } from '../context.ts';
import { failure, failureFrom, memberOf, type Ending, type Member } from '../member.ts';
import type { Plan } from '../plan/plan.ts';
import { conclude, groupFailure } from '../settle/conclude.ts';
import { runOneOff, type OneOffPlan } from './one-off.ts';
import { Revisions } from './revisions.ts';
import { rollOut } from './roll-out.ts';

const CANCELLED = failure('cancelled', 'The run was cancelled.');

interface Work {
  plan: Plan;
  member: Member;
}

/** Carries out the plans. Groups do not wait for each other, except for the run's one-off task. */
export async function apply(context: Context, plans: readonly Plan[]): Promise<Member[]> {
  const works = plans.map((plan): Work => ({ plan, member: memberOf(plan.attempt, restingEnding(plan.attempt)) }));
  for (const { plan, member } of works) {
    member.notes.push(...plan.notes);
    context.journal(plan.attempt);
    context.report({ kind: 'phase', subject: plan.attempt.label, phase: 'queued' });
  }
  const revisions = new Revisions(context);
  const lead = works.find(({ plan }) => plan.sharedOneOff);
  const blocked = lead && (await runTask(context, lead.member, lead.plan.sharedOneOff!, revisions));

  const applyGroup = async (group: Work[]): Promise<void> => {
    if (blocked) {
      const ending = context.cancelled.aborted
        ? CANCELLED
        : failure('one-off-task', 'Not deployed, because the one-off task failed.');
      for (const { member } of group) if (member !== lead.member) member.ending = ending;
    } else await deployGroup(context, group, revisions);
    await conclude(
      context,
      group.map(({ member }) => member),
      revisions,
    );
  };
  await Promise.all(connectedGroups(works, ({ plan }) => groupKeys(plan.attempt)).map(applyGroup));
  return works.map(({ member }) => member);
}

/** Settles what a killed run left, as if it had been cancelled. */
export async function resume(context: Context, attempts: readonly Attempt[]): Promise<Member[]> {
  const revisions = new Revisions(context);
  const groups = connectedGroups(attempts, groupKeys).map((group) => {
    const isProvenByService = group.some(({ service }) => service);
    return group.map((attempt) => {
      const wasDone = attempt.revision !== undefined && !attempt.awaitsOneOff;
      const isAtRest = attempt.service ? !attempt.needsUpdate : isProvenByService || wasDone;
      return memberOf(attempt, isAtRest ? restingEnding(attempt) : CANCELLED);
    });
  });
  await Promise.all(groups.map((group) => conclude(context, group, revisions)));
  return groups.flat();
}

/** The ending of a target that has no rollout of its own. */
function restingEnding({ service }: Attempt): Ending {
  return { kind: service ? 'unchanged' : 'registered' };
}

/** True when it failed. */
async function runTask(context: Context, member: Member, oneOff: OneOffPlan, revisions: Revisions): Promise<boolean> {
  const failed = await endingOf(context, member, context.cancelled, async () => {
    await revisions.ensure(member.attempt, context.cancelled);
    return runOneOff(context, member, oneOff, context.cancelled);
  });
  if (failed) member.ending = failed;
  else remember(context, member.attempt, { awaitsOneOff: false });
  return failed !== undefined;
}

async function deployGroup(context: Context, group: readonly Work[], revisions: Revisions): Promise<void> {
  for (const { plan, member } of group) {
    if (plan.oneOff && (await runTask(context, member, plan.oneOff, revisions))) return;
  }
  const fallen = new AbortController();
  const together = AbortSignal.any([context.cancelled, fallen.signal]);
  setMaxListeners(0, together);

  const deploy = async ({ plan, member }: Work): Promise<void> => {
    const { attempt } = member;
    if (!attempt.service && context.cancelled.aborted) member.ending = CANCELLED;
    if (!plan.update) return;
    const ending = await endingOf(context, member, together, async () => {
      await revisions.ensure(attempt, together);
      context.report({ kind: 'phase', subject: attempt.label, phase: 'rolling out' });
      return rollOut(context, member, plan.update!, together);
    });
    member.ending = ending;
    if (ending.kind === 'failed') fallen.abort(groupFailure(member));
    else context.report({ kind: 'phase', subject: attempt.label, phase: 'steady' });
  };
  await Promise.all(group.map(deploy));
}

/** Turns whatever stops `work` into an ending, and announces a failure the moment that it is known. */
async function endingOf<T extends Ending | undefined>(
  context: Context,
  { attempt }: Member,
  signal: AbortSignal,
  work: () => Promise<T>,
): Promise<T | Ending> {
  const ending = await work().catch((error: unknown): Ending => {
    if (context.cancelled.aborted) return CANCELLED;
    return error === signal.reason ? (error as Ending) : failureFrom(error);
  });
  if (ending?.kind === 'failed' && ending !== CANCELLED && ending.cause !== 'group-failed') {
    context.report({ kind: 'news', subject: attempt.label, text: ending.reason });
  }
  return ending;
}
