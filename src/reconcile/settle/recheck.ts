import { ownerOf } from '../rollout/roll-out.ts';
import { lookAt } from '../rollout/turn.ts';
import { advance, hasService, type Attempt, type ServiceAttempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { isSetback, supersededBy } from '../state/outcome.ts';
import { rolloutIn } from '../state/progress.ts';
import { hasTurnedSince } from './last-look.ts';
import { locate, noteTakeover } from './locate.ts';
import { adviseSuperseded } from './setbacks.ts';

/**
 * Reads again the services that have succeeded while the rest of the run went on. One that has been rolled back or
 * deployed over since is no longer green. A read that fails changes nothing.
 */
export async function recheck(context: Context, attempts: readonly Attempt[]): Promise<void> {
  if (context.cancelled.aborted) return;
  const standing = attempts
    .filter(hasService)
    .filter(({ outcome }) => outcome?.kind === 'completed' || outcome?.kind === 'unchanged');
  await Promise.allSettled(
    standing.map((attempt) => (attempt.progress.at === 'settled' ? recheckSettled : recheckOpen)(context, attempt)),
  );
}

async function recheckSettled(context: Context, attempt: ServiceAttempt): Promise<void> {
  const before = attempt.position;
  await locate(context, attempt, [attempt]);
  if (attempt.position === before) return;
  await noteTakeover(context, attempt);
  const { outcome } = attempt;
  if (isSetback(outcome) || attempt.position?.revision !== before?.revision) attempt.drift = undefined;
  if (outcome?.kind === 'superseded') await adviseSuperseded(context, attempt, outcome, [attempt]);
}

/** Its group has later waves, and is settled after those. */
async function recheckOpen(context: Context, attempt: ServiceAttempt): Promise<void> {
  const rollout = rolloutIn(attempt.progress);
  if (!rollout || (await hasTurnedSince(context, attempt))) return;
  const { reading } = await lookAt(context, attempt, rollout.deployment);
  const by = reading.kind === 'replaced' ? reading.by.taskDefinition : undefined;
  if (by && !(await ownerOf(context, attempt, by))) advance(context, attempt, { outcome: supersededBy(by) });
}
