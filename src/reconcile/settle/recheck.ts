import { hasService, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { isSetback } from '../state/outcome.ts';
import { locate, noteTakeover } from './locate.ts';
import { adviseSuperseded } from './setbacks.ts';

/**
 * Reads again the services that have succeeded and settled while the rest of the run went on. One that has been rolled
 * back or deployed over since is no longer green. A read that fails changes nothing.
 */
export async function recheck(context: Context, attempts: readonly Attempt[]): Promise<void> {
  const look = async (attempt: Attempt): Promise<void> => {
    const before = attempt.position;
    await locate(context, attempt, [attempt]);
    if (attempt.position === before) return;
    await noteTakeover(context, attempt);
    const { outcome } = attempt;
    if (isSetback(outcome) || attempt.position?.revision !== before?.revision) attempt.drift = undefined;
    if (outcome?.kind === 'superseded') await adviseSuperseded(context, attempt, outcome, [attempt]);
  };
  const stand = attempts.filter(({ outcome }) => outcome?.kind === 'completed' || outcome?.kind === 'unchanged');
  const settled = stand.filter((attempt) => hasService(attempt) && attempt.progress.at === 'settled');
  if (!context.cancelled.aborted) await Promise.allSettled(settled.map(look));
}
