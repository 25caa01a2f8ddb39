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
