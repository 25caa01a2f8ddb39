import { unique } from '../../model/collections.ts';
import type { Stage } from '../../model/log/deploy-log.ts';
import { takesTurns } from '../decide/author.ts';
import { setBack } from '../decide/transition.ts';
import { GroupRollout, type Start } from '../rollout/group.ts';
import { conclude, finish, recheck } from '../settle/conclude.ts';
import { prune } from '../settle/prune.ts';
import { firstSetback, spreadSetback } from '../settle/setbacks.ts';
import { advance, awaitedTasks, groupsOf, remember, waveOf, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import {
  CANCELLED,
  failure,
  isFailure,
  secondary,
  sharedSetback,
  superseded,
  type Failure,
  type Superseded,
} from '../state/outcome.ts';
import type { RunTask } from '../state/steps.ts';
import { takeTurn } from '../turns/take-turn.ts';
import type { Turn } from '../turns/turn.ts';

/** Registrations are paced, so only this many groups claim their logs ahead of one. The others would hold theirs idle. */
const MOST_REGISTERING = 30;

/**
 * Deploys the targets, and gives them as they were last planned. Groups do not wait for each other, unless the run has
 * waves or a task that gates it.
 */
export async function carryOut(
  context: Context,
  attempts: Attempt[],
  planAgain: (attempts: readonly Attempt[]) => Promise<Attempt[]>,
): Promise<Attempt[]> {
  const isTied = wavesOf(attempts).length > 1 || gatesOf(attempts).length > 0;
  const queue: Promise<void>[] = [];
  const deployUnit = async (unit: Attempt[], place: number): Promise<Attempt[]> => {
    let letNextIn = (): void => undefined;
    queue[place] = new Promise((resolve) => (letNextIn = resolve));
    const hasLogs = unit.some(({ intent }) => takesTurns(intent));
    for (const attempt of unit) {
      remember(context, attempt, { phase: hasLogs ? 'waiting' : 'working' });
      context.report({ kind: 'phase', subject: attempt.intent.label, phase: 'queued' });
    }
    await queue[place - MOST_REGISTERING];
    const taken = await takeTurn(context, unit, {
      planAgain: () => planAgain(unit),
      holdBack: (all) => holdBackBehindLeftOut(context, all),
      stageOf: firstStage,
      onWaiting: letNextIn,
    });
    const { gaveUp, turns } = taken;
    if (gaveUp) holdBack(context, taken.attempts, failure('refused', gaveUp));
    for (const attempt of taken.attempts) {
      const isLeftOut = !turns.some(({ group }) => group.includes(attempt)) && attempt.errors.length === 0;
      remember(context, attempt, { phase: isLeftOut ? 'settled' : 'working' });
    }
    await deployWaves(context, turns, { hasBegun: false, onRegistered: letNextIn }).finally(letNextIn);
    return taken.attempts;
  };

  const carried = (await Promise.all((isTied ? [attempts] : groupsOf(attempts)).map(deployUnit))).flat();
  if (groupsOf(carried).length > 1) await recheck(context, carried);
  await prune(context, carried);
  return carried.sort((a, b) => a.intent.index - b.intent.index);
}

async function deployWaves(context: Context, turns: readonly Turn[], start: Start): Promise<void> {
  const rollouts = turns.map((turn) => new GroupRollout(context, turn, start));
  const attempts = turns.flatMap(({ group }) => group);
  const [open, unfinished] = [new Set(rollouts), new Set(rollouts)];
  const end = async (rollout: GroupRollout, hasLaterWaves = false): Promise<void> => {
    if (open.delete(rollout)) await conclude(context, rollout);
    // Another run must not get at an early wave while the later ones still count on it.
    if (hasLaterWaves && !firstSetback(rollout.attempts)) await rollout.turn.enter('wave');
    else if (unfinished.delete(rollout)) await finish(context, rollout.turn);
  };

  const waves = wavesOf(attempts);
  let blocked: Failure | Superseded | undefined;
  for (const [index, wave] of waves.entries()) {
    const due = [...open].filter((rollout) => rollout.attempts.some((attempt) => waveOf(attempt) === wave));
    const gates = gatesOf(attempts).filter(({ attempt }) => waveOf(attempt) === wave);
    if (gates.length > 0) await Promise.all([...open].map(({ turn }) => turn.enter('task')));
    for (const [count, { attempt, task }] of gates.entries()) {
      const rollout = due.find((item) => item.attempts.includes(attempt));
      if (!rollout || blocked || (await rollout.runTask(attempt, task, index + count > 0))) continue;
      blocked = behindTask(context, rollout.attempts);
    }
    if (blocked) break;
    if (gates.length > 0)
      await Promise.all([...open].filter((item) => !due.includes(item)).map(({ turn }) => turn.enter('wave')));

    const hasLaterWaves = index < waves.length - 1;
    const deployWave = async (rollout: GroupRollout): Promise<void> => {
      await rollout.deploy(wave, index + gates.length > 0);
      const later = rollout.attempts.filter((attempt) => waveOf(attempt) > wave);
      if (later.length > 0 && !firstSetback(rollout.attempts)) return;
      holdBack(context, later, behindWave(context, rollout.attempts));
      await end(rollout, hasLaterWaves);
    };
    await Promise.all(due.map(deployWave));
    if (!hasLaterWaves) break;
    await recheck(context, attempts);
    blocked = behindWave(
      context,
      attempts.filter((attempt) => waveOf(attempt) <= wave),
    );
    blocked ??= (await Promise.all([...unfinished].map(({ turn }) => turn.confirm('wave')))).find(Boolean);
    if (blocked) break;
  }
  for (const { attempts: group, turn } of open) {
    // A group is not left split: what it has moved goes back, unless another run takes this image on from here.
    const isSplit =
      blocked?.kind === 'superseded' && !firstSetback(group) && group.some(({ made }) => made.updates > 0);
    const goesBack = isSplit && !(await turn.isCarriedOn());
    holdBack(context, group, blocked && goesBack ? failure('earlier-wave', blocked.reason) : blocked);
  }
  await Promise.all([...unfinished].map((rollout) => end(rollout)));
}

const wavesOf = (attempts: readonly Attempt[]): number[] => unique(attempts.map(waveOf)).sort((a, b) => a - b);

/** The tasks that all of the run's services wait for, the run's own first. */
function gatesOf(attempts: readonly Attempt[]): { attempt: Attempt; task: RunTask }[] {
  return attempts
    .flatMap((attempt) => awaitedTasks(attempt).map((task) => ({ attempt, task })))
    .filter(({ task }) => task.gates === 'run')
    .sort(
      (a, b) => Number(b.task.isShared) - Number(a.task.isShared) || a.attempt.intent.index - b.attempt.intent.index,
    );
}

function firstStage(group: readonly Attempt[], all: readonly Attempt[]): Stage {
  const [wave] = wavesOf(all);
  const withTask = [
    ...gatesOf(all).map(({ attempt }) => attempt),
    ...group.filter((item) => awaitedTasks(item).length > 0),
  ];
  if (withTask.some((attempt) => waveOf(attempt) === wave)) return 'task';
  return group.some((attempt) => waveOf(attempt) !== wave) ? 'wave' : 'rollout';
}

function holdBack(context: Context, attempts: readonly Attempt[], setback: Failure | Superseded | undefined): void {
  for (const attempt of attempts) if (setback && !attempt.outcome) advance(context, attempt, setBack(attempt, setback));
}

/** A target that is left out takes with it its group, the waves after it, and whatever waits for its task. */
export function holdBackBehindLeftOut(context: Context, attempts: readonly Attempt[]): void {
  const open = attempts.filter(({ outcome }) => !outcome);
  for (const wave of wavesOf(attempts)) {
    for (const group of groupsOf(attempts)) spreadSetback(context, group);
    const from = (first: number): Attempt[] => attempts.filter((attempt) => waveOf(attempt) >= first);
    const leftOut = attempts.filter((attempt) => waveOf(attempt) === wave && attempt.outcome);
    const [gate] = gatesOf(leftOut);
    if (gate) holdBack(context, from(wave), behindTask(context, [gate.attempt]));
    if (leftOut.length > 0) holdBack(context, from(wave + 1), behindWave(context, leftOut));
  }
  // That may have left out the later part of a group, and so its earlier part, and what comes after that.
  if (open.some(({ outcome }) => outcome)) holdBackBehindLeftOut(context, attempts);
}

/** What the rest of the run ends with when a task that gates it has not succeeded. */
function behindTask({ cancelled }: Context, group: readonly Attempt[]): Failure | Superseded {
  if (cancelled.aborted) return CANCELLED;
  const first = firstSetback(group);
  if (first?.outcome.kind === 'superseded') return sharedSetback(first.attempt.intent.label, first.outcome);
  const cause = first?.outcome.cause ?? 'one-off-task';
  if (!first || cause === 'one-off-task')
    return secondary(failure(cause, 'Not deployed, because the one-off task failed.'));
  const what =
    cause === 'frozen' ? 'is frozen, and its one-off task did not run' : 'failed before its one-off task had passed';
  return secondary(failure(cause, `Not deployed, because ${first.attempt.intent.label} ${what}.`));
}

/** What later waves end with, if one of these has had a setback. */
function behindWave({ cancelled }: Context, attempts: readonly Attempt[]): Failure | Superseded | undefined {
  if (cancelled.aborted) return CANCELLED;
  const first = firstSetback(attempts);
  if (!first) return undefined;
  const reason = `Not deployed, because ${first.attempt.intent.label} in wave ${waveOf(first.attempt)}`;
  return secondary(
    isFailure(first.outcome) ? failure('earlier-wave', `${reason} failed.`) : superseded(`${reason} was superseded.`),
  );
}
