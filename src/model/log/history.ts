import { withoutClaimKeys, type Claim, type DeployLog, type EndedRun, type Freeze } from './deploy-log.ts';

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

/** One past deploy, freeze or unfreeze, for `status`. Without a log only the value, the time and who wrote it are known. */
export interface PastDeploy extends Partial<Omit<EndedRun, 'recorded' | 'release' | 'previous' | 'baking'>> {
  seconds?: number;
}

export function pastDeploy({ recorded: _v, release: _r, previous: _p, baking: _b, ...run }: EndedRun): PastDeploy {
  return { ...run, seconds: Math.round((Date.parse(run.ended) - Date.parse(run.started)) / 1000) };
}

export interface LogVersion {
  log: DeployLog;
  writtenAt?: string;
}

/** Every run in a log's versions, newest first. One that was killed has left only its claim. */
export function pastDeploys(versions: readonly LogVersion[], open: readonly Claim[]): PastDeploy[] {
  const runs = new Map<string, PastDeploy>();
  for (const { claims, last } of versions.map(({ log }) => log)) {
    for (const { run, value, stage } of claims) {
      const { release: _release, ...shown } = withoutClaimKeys(run);
      if (!runs.get(run.id)?.ended)
        runs.set(run.id, { ...shown, value, outcome: stage === 'paused' ? 'paused' : 'unfinished' });
    }
    if (last) runs.set(last.id, pastDeploy(last));
  }
  return [...runs.values()].filter(({ id, ended }) => ended ?? !open.some(({ run }) => run.id === id)).reverse();
}

/** Every freeze and unfreeze in them, newest first. */
export function pastFreezes(versions: readonly LogVersion[]): PastDeploy[] {
  const entry = (mode: string, outcome: string, { at, by, reason, url }: Partial<Freeze>): PastDeploy[] => [
    { mode, outcome, ended: at, by, reason, url },
  ];
  return versions
    .flatMap(({ log: { freeze, unfrozen }, writtenAt }, index) => {
      const before = versions[index - 1]?.log;
      if (freeze?.at === before?.freeze?.at) return [];
      if (freeze) return entry('freeze', 'frozen', freeze);
      // An earlier release, and an edit by hand, leave no word of who lifted it.
      return entry(
        'unfreeze',
        'unfrozen',
        unfrozen && unfrozen.at !== before?.unfrozen?.at ? unfrozen : { at: writtenAt },
      );
    })
    .reverse();
}
