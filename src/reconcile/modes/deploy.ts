import { describeChange } from '../../model/compare.ts';
import type { Settings } from '../../settings/types.ts';
import { planRun } from '../plan/plan-run.ts';
import type { Plan } from '../plan/plan.ts';
import { GroupRollout } from '../rollout/deploy-group.ts';
import { conclude } from '../settle/conclude.ts';
import { addNote, advance, attemptOf, awaitedTasks, groupsOf, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { CANCELLED, failure, isSetback, sharedSetback, type Outcome } from '../state/outcome.ts';
import { describeStep } from '../state/steps.ts';
import { beforeWriting } from './before-writing.ts';
import { resultOf, runResult, type RunResult } from './result.ts';

export async function deploy(context: Context, settings: Settings): Promise<RunResult> {
  const plans = await beforeWriting(context, settings, (all) => planRun(context, settings, all));
  return deployPlans(context, settings, plans);
}

/** Prints the plans, and carries them out unless this is a dry run. */
export async function deployPlans(context: Context, { mode, dryRun }: Settings, plans: Plan[]): Promise<RunResult> {
  const works = plans.map(({ intent, changes, notes }) => {
    const view = { changes: changes.map((change) => describeChange(change)), steps: intent.steps.map(describeStep) };
    return { attempt: attemptOf({ intent }), view, notes };
  });
  context.report({
    kind: 'plan',
    plans: works.map(({ attempt, view }) => ({ subject: attempt.intent.label, ...view })),
  });
  for (const { attempt, notes } of works) for (const note of notes) addNote(context, attempt, note);

  if (!dryRun)
    await carryOut(
      context,
      works.map(({ attempt }) => attempt),
    );
  const results = works.map(async ({ attempt, view }) => ({
    ...(await resultOf(context, attempt, dryRun ? 'dry-run' : mode)),
    ...view,
  }));
  return { ...runResult(await Promise.all(results)), rendered: plans[0]?.intent.wanted };
}

/** Groups do not wait for each other, except for the tasks that gate the whole run. */
async function carryOut(context: Context, attempts: readonly Attempt[]): Promise<void> {
  for (const attempt of attempts) {
    advance(context, attempt, {});
    context.report({ kind: 'phase', subject: attempt.intent.label, phase: 'queued' });
  }
  const rollouts = groupsOf(attempts).map((group) => new GroupRollout(context, group));
  const gates = rollouts
    .flatMap((rollout) =>
      rollout.attempts.flatMap((attempt) => awaitedTasks(attempt).map((task) => ({ rollout, attempt, task }))),
    )
    .filter(({ task }) => task.gates === 'run')
    .sort(
      (a, b) => Number(b.task.isShared) - Number(a.task.isShared) || a.attempt.intent.index - b.attempt.intent.index,
    );

  let blocked: Outcome | undefined;
  for (const [index, { rollout, attempt, task }] of gates.entries()) {
    if (await rollout.runTask(attempt, task, index > 0)) continue;
    blocked = outcomeBehind(context, rollout);
    break;
  }
  const finish = async (rollout: GroupRollout): Promise<void> => {
    if (!blocked) await rollout.deploy(gates.length > 0);
    else for (const attempt of rollout.attempts) advance(context, attempt, { outcome: attempt.outcome ?? blocked });
    await conclude(context, rollout);
  };
  await Promise.all(rollouts.map(finish));
}

/** What the rest of the run ends with when a task that gates it has not succeeded. */
function outcomeBehind({ cancelled }: Context, { attempts }: GroupRollout): Outcome {
  if (cancelled.aborted) return CANCELLED;
  const { intent, outcome } = attempts.find((attempt) => isSetback(attempt.outcome)) ?? {};
  if (intent && outcome?.kind === 'superseded') return sharedSetback(intent.label, outcome);
  return failure('one-off-task', 'Not deployed, because the one-off task failed.');
}
