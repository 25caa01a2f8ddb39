import { isHigherRevision } from '../../model/arn.ts';
import type { Cause } from '../../model/result.ts';
import { joined, say, SYNC } from '../../model/text/cure.ts';
import { notice } from '../../model/text/words.ts';
import { imagesIn, takesTurns } from '../decide/author.ts';
import { reverted, setBack } from '../decide/transition.ts';
import { addNote, advance, speakersIn, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import {
  CANCELLED,
  failure,
  isFailure,
  isSetback,
  secondary,
  sharedSetback,
  type Failure,
  type Superseded,
} from '../state/outcome.ts';
import { rolloutIn } from '../state/progress.ts';

const SHARED_CAUSES: Cause[] = ['group-failed', 'earlier-wave'];

/** The one that the others follow from: a failure of a target's own, else any failure, else being superseded. */
export function firstSetback(
  attempts: readonly Attempt[],
): { attempt: Attempt; outcome: Failure | Superseded } | undefined {
  const all = attempts.flatMap((attempt) => (isSetback(attempt.outcome) ? { attempt, outcome: attempt.outcome } : []));
  return (
    all.find(({ outcome }) => isFailure(outcome) && !SHARED_CAUSES.includes(outcome.cause)) ??
    all.find(({ outcome }) => isFailure(outcome)) ??
    all[0]
  );
}

/** One target's setback is its whole group's. */
export function spreadSetback(context: Context, group: readonly Attempt[]): void {
  const first = firstSetback(group);
  if (!first) return;
  const { cause } = first.outcome;
  const { label } = first.attempt.intent;
  const shared =
    cause === 'earlier-wave'
      ? secondary(
          failure(
            cause,
            `It goes back, because ${label} in a later wave was not deployed, and they share a parameter or a family.`,
          ),
        )
      : sharedSetback(label, first.outcome);
  for (const attempt of group) {
    if (isSetback(attempt.outcome) || attempt.outcome?.kind === 'unchanged') continue;
    const isCutShort = cause === 'cancelled' && !attempt.outcome && attempt.progress.at !== 'rolling';
    advance(context, attempt, setBack(attempt, isCutShort ? CANCELLED : shared));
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
  for (const attempt of unmoved) advance(context, attempt, reverted(attempt));
}

export async function adviseSuperseded(context: Context, attempt: Attempt, group: readonly Attempt[]): Promise<void> {
  const { intent, made, outcome } = attempt;
  if (outcome?.kind !== 'superseded') return;
  const { by } = outcome;
  const past = made.updates === 0 ? 'This run did not deploy it.' : made.hasGoneBack ? '' : 'Nothing was undone.';
  const mayBeApply = isHigherRevision(by, made.chosen?.arn ?? intent.found.latest) && !takesTurns(intent);
  const theirs =
    by && mayBeApply && !intent.cannotReadDefinitions
      ? await context.aws.definitions.recall(by).catch(() => undefined)
      : undefined;
  const otherwise =
    speakersIn(group).length > 1
      ? say`run ${SYNC} once all that are deployed together are steady on one image`
      : say`run ${SYNC} once it has finished to keep what it deployed`;
  const cure =
    theirs && imagesIn(intent, theirs.definition) === 'found'
      ? 'That revision has the image from before this run, so unless someone rolled back, it looks like a Terraform apply: deploy again. The module in docs/terraform.md prevents this.'
      : say`If what took over is not a run of ecs-reconcile, deploy again, or ${otherwise}.`;
  const isByRun = group.every((other) => other.outcome?.kind !== 'superseded' || !other.outcome.by);
  const text = joined([past, isByRun ? undefined : cure]);
  if (text.length > 0) addNote(context, attempt, notice(text));
}
