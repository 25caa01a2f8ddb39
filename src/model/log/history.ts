import { withoutClaimKeys, type Claim, type DeployLog, type EndedRun } from './deploy-log.ts';

export type Earlier<T> =
  | { kind: 'found'; value: T }
  | { kind: 'none' }
  /** The service is on an earlier value than the last, so someone has taken it back already. */
  | { kind: 'already-back' }
  /** The history ends X, Y, X: the step before now is the one that was just undone. */
  | { kind: 'just-undone'; value: T };

/** The newest value to go back to. `history` is oldest first, and `inUse` what the services are set to. */
export function earlierValue<T>(history: readonly T[], inUse: readonly (T | undefined)[]): Earlier<T> {
  const [last, previous, beforeThat] = history.filter((value, index) => value !== history[index - 1]).reverse();
  if (last === undefined) return { kind: 'none' };
  if (inUse.some((value) => value !== undefined && value !== last && history.includes(value)))
    return { kind: 'already-back' };
  if (inUse.some((value) => value !== last)) return { kind: 'found', value: last };
  if (previous === undefined) return { kind: 'none' };
  return { kind: beforeThat === last ? 'just-undone' : 'found', value: previous };
}

/** One past deploy, for `status`. Without a log only the value, the time and who wrote it are known. */
export interface PastDeploy extends Partial<Omit<EndedRun, 'recorded'>> {
  seconds?: number;
}

export function pastDeploy({ recorded: _recorded, ...run }: EndedRun): PastDeploy {
  return { ...run, seconds: Math.round((Date.parse(run.ended) - Date.parse(run.started)) / 1000) };
}

/** Every run in a log's versions, newest first. One that was killed has left only its claim. */
export function pastDeploys(versions: readonly DeployLog[], open: readonly Claim[]): PastDeploy[] {
  const runs = new Map<string, PastDeploy>();
  for (const { claims, last } of versions) {
    for (const { run, value, stage } of claims) {
      if (!runs.get(run.id)?.ended)
        runs.set(run.id, { ...withoutClaimKeys(run), value, outcome: stage === 'paused' ? 'paused' : 'unfinished' });
    }
    if (last) runs.set(last.id, pastDeploy(last));
  }
  return [...runs.values()].filter(({ id, ended }) => ended ?? !open.some(({ run }) => run.id === id)).reverse();
}
