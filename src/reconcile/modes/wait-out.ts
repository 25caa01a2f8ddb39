import { controllerFor } from '../controllers/controller-for.ts';
import { forAll } from '../plan/for-all.ts';
import { onlooker } from '../plan/intend.ts';
import type { Observed } from '../plan/observe.ts';
import { drive } from '../rollout/drive.ts';
import { placeFamilies } from '../settle/settle.ts';
import { hasService, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';

/** The targets as `check` and `sync` find them, once their rollouts have ended. */
export async function waitOut(
  context: Context,
  all: readonly Observed[],
): Promise<{ attempts: Attempt[]; hasWaited: boolean }> {
  let hasWaited = false;
  const attempts = await forAll(all, async (observed) => {
    const attempt = onlooker(observed);
    if (!hasService(attempt) || !observed.live) return attempt;
    const { label: subject, service } = attempt.intent;
    const isSteady = (await controllerFor(context, service).stateOf(observed.live.service)).rollout === 'steady';
    hasWaited ||= !isSteady;
    if (!isSteady) context.report({ kind: 'phase', subject, phase: 'rolling out' });
    await drive(context, attempt, undefined, observed.live.service);
    if (!isSteady) context.report({ kind: 'phase', subject, phase: attempt.position?.stuck ? 'failed' : 'steady' });
    return attempt;
  });
  await placeFamilies(context, attempts);
  return { attempts, hasWaited };
}
