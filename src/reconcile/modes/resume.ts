import type { RunResult } from '../../model/result.ts';
import { resumed, setBack } from '../decide/transition.ts';
import { GroupRollout } from '../rollout/group.ts';
import { conclude, finish } from '../settle/conclude.ts';
import { advance, attemptOf, awaitedTasks, awaitsVerifying, groupsOf, waveOf, type Attempt } from '../state/attempt.ts';
import type { Context, JournalEntry } from '../state/context.ts';
import { isSetback, superseded } from '../state/outcome.ts';
import { Turn } from '../turns/turn.ts';
import { resultOf, runResult } from './result.ts';

export const isSettled = (entries: readonly JournalEntry[]): boolean =>
  entries.every(({ made }) => made.phase === 'settled');

/** Settles what a killed run left, as if it had been cancelled. It is given the whole of the run's journal. */
export async function resume(context: Context, entries: readonly JournalEntry[]): Promise<RunResult> {
  const isHeldBack = (entry: JournalEntry): boolean =>
    entries.some((other) =>
      waveOf(other) < waveOf(entry)
        ? !other.outcome || isSetback(other.outcome)
        : waveOf(other) === waveOf(entry) && awaitedTasks(other).some(({ gates }) => gates === 'run'),
    );
  const resumeGroup = async (saved: readonly JournalEntry[]): Promise<Attempt[]> => {
    const group = saved.map(attemptOf);
    const hadNoTurn = saved.every(({ made }) => made.phase === 'waiting');
    const mustWait = hadNoTurn || saved.some((entry) => isHeldBack(entry) || awaitedTasks(entry).length > 0);
    for (const attempt of group) {
      advance(context, attempt, resumed(attempt, mustWait));
      if (!(await isVerifiedByAnother(context, attempt))) continue;
      advance(context, attempt, setBack(attempt, superseded('Another run has recorded this image since.')));
    }
    if (hadNoTurn) return group;
    const turn = new Turn(context, group);
    await conclude(context, new GroupRollout(context, turn));
    await finish(context, turn);
    return group;
  };
  const groups = await Promise.all(
    groupsOf(entries)
      .filter((group) => !isSettled(group))
      .map(resumeGroup),
  );
  return runResult(await Promise.all(groups.flat().map((attempt) => resultOf(context, attempt, 'deploy'))));
}

/** Our check never passed, but going back would undo a later run whose own check did. */
async function isVerifiedByAnother({ aws }: Context, attempt: Attempt): Promise<boolean> {
  const { steps, found } = attempt.intent;
  const records = Object.entries(steps.record).filter(([name, value]) => found.parameters[name]?.value !== value);
  if (attempt.progress.at !== 'rolling' || !awaitsVerifying(attempt) || records.length === 0) return false;
  const held = records.map(
    async ([name, value]) => (await aws.parameters.get(name).catch(() => undefined))?.value === value,
  );
  return (await Promise.all(held)).every(Boolean);
}
