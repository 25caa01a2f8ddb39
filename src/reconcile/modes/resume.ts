import { GroupRollout } from '../rollout/deploy-group.ts';
import { conclude } from '../settle/conclude.ts';
import { attemptOf, awaitedTasks, awaitsVerifying, groupsOf, waveOf, type Attempt } from '../state/attempt.ts';
import type { Context, JournalEntry } from '../state/context.ts';
import { CANCELLED, isFailure, isSetback, type Cause, type Outcome } from '../state/outcome.ts';
import { lastStage } from '../state/progress.ts';
import { stepsTo } from '../state/steps.ts';
import { resultOf, runResult, type RunResult } from './result.ts';

/** These say nothing of a target's own rollout, which may have ended well since. */
const NO_VERDICT: Cause[] = ['lost-contact', 'group-failed', 'cancelled'];

export const isSettled = (entries: readonly JournalEntry[]): boolean =>
  entries.every(({ progress }) => progress.at === 'settled');

/** Settles what a killed run left, as if it had been cancelled. It is given the whole of the run's journal. */
export async function resume(context: Context, entries: readonly JournalEntry[]): Promise<RunResult> {
  const isHeldBack = (entry: JournalEntry): boolean =>
    entries.some((other) =>
      waveOf(other) < waveOf(entry)
        ? !other.outcome || isSetback(other.outcome)
        : waveOf(other) === waveOf(entry) && awaitedTasks(other).some(({ gates }) => gates === 'run'),
    );
  const groups = groupsOf(entries)
    .filter((group) => !isSettled(group))
    .map((group) => {
      const mustWait = group.some((entry) => isHeldBack(entry) || awaitedTasks(entry).length > 0);
      return group.map((entry): Attempt =>
        attemptOf({ ...entry, progress: lastStage(entry.progress), outcome: outcomeOnResuming(entry, mustWait) }),
      );
    });
  await Promise.all(groups.map((group) => conclude(context, new GroupRollout(context, group))));
  return runResult(await Promise.all(groups.flat().map((attempt) => resultOf(context, attempt, 'deploy'))));
}

function outcomeOnResuming(entry: JournalEntry, mustWait: boolean): Outcome | undefined {
  const { intent, outcome, made } = entry;
  if (isFailure(outcome)) return NO_VERDICT.includes(outcome.cause) ? CANCELLED : { ...outcome, kind: 'failed' };
  if (outcome) return outcome;
  if (mustWait || awaitsVerifying(entry)) return CANCELLED;
  // A family is registered, or not, once its group's services are known to stand.
  if (!intent.service) return undefined;
  return made.updates === 0 && stepsTo(intent.steps, 'leave').length > 0 ? { kind: 'unchanged' } : CANCELLED;
}
