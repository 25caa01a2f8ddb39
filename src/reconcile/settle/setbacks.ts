import { isHigherRevision } from '../../model/arn.ts';
import { notice } from '../../model/text/words.ts';
import { addNote, advance, hasService, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import {
  CANCELLED,
  failure,
  isFailure,
  isSetback,
  sharedSetback,
  type Cause,
  type Superseded,
} from '../state/outcome.ts';
import { chosenIn, rolloutIn } from '../state/progress.ts';
import { provenanceOf } from '../state/provenance.ts';
import { markReverted } from './go-back.ts';

const SHARED_CAUSES: Cause[] = ['group-failed', 'earlier-wave'];

/** One target's setback is its whole group's. */
export function spreadSetback(context: Context, group: readonly Attempt[]): void {
  const first =
    group.find(({ outcome }) => isFailure(outcome) && !SHARED_CAUSES.includes(outcome.cause)) ??
    group.find(({ outcome }) => isFailure(outcome)) ??
    group.find(({ outcome }) => isSetback(outcome));
  if (!first || !isSetback(first.outcome)) return;
  const isCancelled = isFailure(first.outcome) && first.outcome.cause === 'cancelled';
  const isHeldBack = isFailure(first.outcome) && first.outcome.cause === 'earlier-wave';
  const shared = isHeldBack
    ? failure(
        'earlier-wave',
        `It goes back, because ${first.intent.label} in a later wave was not deployed, and they share a parameter or a family.`,
      )
    : sharedSetback(first.intent.label, first.outcome);
  for (const attempt of group) {
    if (isSetback(attempt.outcome) || attempt.outcome?.kind === 'unchanged') continue;
    advance(context, attempt, { outcome: isCancelled && !attempt.outcome ? CANCELLED : shared });
  }
}

/** When a group has gone back as a whole, those that it never got to move are back with it. */
export function includeUnmoved(context: Context, group: readonly Attempt[]): void {
  const failed = group.filter(({ outcome }) => isFailure(outcome));
  const unmoved = failed.filter(
    ({ progress, outcome }) => !rolloutIn(progress) && isFailure(outcome) && SHARED_CAUSES.includes(outcome.cause),
  );
  const others = failed.filter((attempt) => !unmoved.includes(attempt));
  if (others.length === 0 || others.some(({ outcome }) => outcome?.kind !== 'reverted')) return;
  for (const attempt of unmoved) markReverted(context, attempt);
}

export async function adviseSuperseded(
  context: Context,
  attempt: Attempt,
  { by }: Superseded,
  group: readonly Attempt[],
): Promise<void> {
  const { intent, made, progress } = attempt;
  const past =
    made.updates === 0 ? 'This run did not deploy it.' : progress.at === 'returning' ? '' : 'Nothing was undone.';
  const isNew = isHigherRevision(by, chosenIn(progress)?.arn ?? intent.found.latest);
  const theirs =
    by && isNew && !intent.blind ? await context.aws.definitions.recall(by).catch(() => undefined) : undefined;
  const looksLikeApply = theirs && intent.logs.length === 0 && provenanceOf(intent, theirs.definition) === 'found';
  const otherwise =
    group.filter(hasService).length > 1
      ? 'run mode: sync once all that are deployed together are steady on one image'
      : 'run mode: sync once it has finished to keep what it deployed';
  const cure = looksLikeApply
    ? 'That revision has the image from before this run, so unless someone rolled back, it looks like a Terraform apply: deploy again. The module in docs/terraform.md prevents this.'
    : `If what took over is not a run of ecs-reconcile, deploy again, or ${otherwise}.`;
  const isByRun = !by && group.every(({ outcome }) => outcome?.kind !== 'superseded' || !outcome.by);
  addNote(context, attempt, notice(isByRun ? past : `${past} ${cure}`.trim()));
}
