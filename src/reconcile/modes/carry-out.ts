import { unique } from '../../model/collections.ts';
import { GroupRollout } from '../rollout/deploy-group.ts';
import { conclude } from '../settle/conclude.ts';
import { prune } from '../settle/prune.ts';
import { recheck } from '../settle/recheck.ts';
import { advance, awaitedTasks, groupsOf, waveOf, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { CANCELLED, failure, isFailure, isSetback, sharedSetback, type Outcome } from '../state/outcome.ts';
import type { RunTask } from '../state/steps.ts';

/** So many groups may be waiting to register. It keeps a claim in the deploy log just ahead of its registration. */
const MOST_REGISTERING = 30;

const hasSetback = ({ attempts }: GroupRollout): boolean => attempts.some(({ outcome }) => isSetback(outcome));

/** Wave after wave. Within a wave groups do not wait for each other, except for the tasks that gate the whole run. */
export async function carryOut(context: Context, attempts: readonly Attempt[]): Promise<void> {
  const [leftOut, planned] = [attempts.filter(({ outcome }) => outcome), attempts.filter(({ outcome }) => !outcome)];
  for (const attempt of planned) {
    advance(context, attempt, {});
    context.report({ kind: 'phase', subject: attempt.intent.label, phase: 'queued' });
  }
  const groups = groupsOf(planned);
  const open = new Set(groups.map((group) => new GroupRollout(context, group)));
  const finish = (rollout: GroupRollout): Promise<void> => {
    open.delete(rollout);
    return conclude(context, rollout);
  };

  const gate = leftOut.find((attempt) => awaitedTasks(attempt).some(({ gates }) => gates === 'run'));
  let blocked = gate && behindTask(context, [gate]);
  const waves = unique(planned.map(waveOf)).sort((a, b) => a - b);
  for (const [index, wave] of waves.entries()) {
    const due = [...open].filter((rollout) => rollout.attempts.some((attempt) => waveOf(attempt) === wave));
    const gates = gatesOf(due, wave);
    for (const [count, { rollout, attempt, task }] of gates.entries()) {
      if (blocked) break;
      if (!(await rollout.runTask(attempt, task, index + count > 0))) blocked = behindTask(context, rollout.attempts);
    }
    if (blocked) break;

    const turns: Promise<void>[] = [];
    const deployWave = async (rollout: GroupRollout, place: number): Promise<void> => {
      let giveTurn = (): void => undefined;
      turns[place] = new Promise((resolve) => (giveTurn = resolve));
      await turns[place - MOST_REGISTERING];
      await rollout.deploy(wave, index + gates.length > 0, giveTurn).finally(giveTurn);
      const later = rollout.attempts.filter((attempt) => waveOf(attempt) > wave);
      if (later.length > 0 && !hasSetback(rollout)) return;
      holdBack(context, later, behindWave(context, rollout.attempts));
      await finish(rollout);
    };
    await Promise.all(due.map(deployWave));
    if (groups.length > 1) await recheck(context, planned);
    blocked = behindWave(
      context,
      planned.filter((attempt) => waveOf(attempt) <= wave),
    );
    if (blocked) break;
  }
  for (const rollout of open) holdBack(context, rollout.attempts, blocked);
  await Promise.all([...open].map(finish));
  await prune(context, planned);
}

/** The run's own task first. */
function gatesOf(
  rollouts: readonly GroupRollout[],
  wave: number,
): { rollout: GroupRollout; attempt: Attempt; task: RunTask }[] {
  return rollouts
    .flatMap((rollout) =>
      rollout.attempts.flatMap((attempt) => awaitedTasks(attempt).map((task) => ({ rollout, attempt, task }))),
    )
    .filter(({ attempt, task }) => task.gates === 'run' && waveOf(attempt) === wave)
    .sort(
      (a, b) => Number(b.task.isShared) - Number(a.task.isShared) || a.attempt.intent.index - b.attempt.intent.index,
    );
}

function holdBack(context: Context, attempts: readonly Attempt[], outcome: Outcome | undefined): void {
  for (const attempt of attempts) advance(context, attempt, { outcome: attempt.outcome ?? outcome });
}

/** What the rest of the run ends with when a task that gates it has not succeeded. */
function behindTask({ cancelled }: Context, group: readonly Attempt[]): Outcome {
  if (cancelled.aborted) return CANCELLED;
  const { intent, outcome } = group.find((attempt) => isSetback(attempt.outcome)) ?? {};
  if (intent && outcome?.kind === 'superseded') return sharedSetback(intent.label, outcome);
  if (isFailure(outcome) && outcome.cause === 'frozen')
    return failure('frozen', `Not deployed, because ${intent?.label} is frozen, and its one-off task did not run.`);
  return failure('one-off-task', 'Not deployed, because the one-off task failed.');
}

/** What later waves end with, if one of these has had a setback. */
function behindWave({ cancelled }: Context, attempts: readonly Attempt[]): Outcome | undefined {
  if (cancelled.aborted) return CANCELLED;
  const first =
    attempts.find(({ outcome }) => isFailure(outcome)) ?? attempts.find(({ outcome }) => isSetback(outcome));
  if (!first) return undefined;
  const reason = `Not deployed, because ${first.intent.label} in wave ${waveOf(first)}`;
  return isFailure(first.outcome)
    ? failure('earlier-wave', `${reason} failed.`)
    : { kind: 'superseded', reason: `${reason} was superseded.` };
}
