import { familyOf, isHigherRevision, shortName } from '../../model/arn.ts';
import { present, unique } from '../../model/collections.ts';
import { nameOfChange } from '../../model/definition/compare.ts';
import type { Revision } from '../../model/definition/definition.ts';
import { parameterDrift, revisionDrift } from '../../model/drift.ts';
import { foreignParameter } from '../../model/image/parameter.ts';
import type { Recording } from '../../model/image/recording.ts';
import { isProblem, listed, problem, warning, type Note } from '../../model/text/words.ts';
import { hadValues, valueAt } from '../lookups/recorded-values.ts';
import { addNote, hasService, type Attempt, type Position } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { isFailure } from '../state/outcome.ts';
import { rolloutIn } from '../state/progress.ts';
import { otherChanges } from '../state/provenance.ts';
import { locate, noteTakeover } from './locate.ts';
import { recordingOf } from './tidy.ts';

/** Says how a settled target differs from what Terraform wants. */
export async function assess(
  context: Context,
  attempt: Attempt,
  latest: Revision | undefined,
  family: readonly Attempt[],
  group: readonly Attempt[],
): Promise<void> {
  const { position, outcome, notes } = attempt;
  if (!position || outcome?.kind === 'superseded') return;
  const undone = await undoneChanges(context, attempt, position, latest);
  for (const note of undone) addNote(context, attempt, note);
  // A problem that is already noted says more than the drift that follows from it.
  if (position.overtakenBy || notes.some(isProblem)) return;
  if (!position.proven && outcome?.kind !== 'started') {
    const text = 'The service is not steady, so nothing was recorded. Run mode: sync once it is.';
    const hasSucceeded = outcome?.kind === 'unchanged' || outcome?.kind === 'completed';
    return addNote(context, attempt, hasSucceeded ? problem(text) : warning(text));
  }

  const found = await driftOf(context, attempt, position, latest, recordingOf(family));
  const mayBeRacing =
    position.deployment && outcome?.kind !== 'observed' && isHigherRevision(latest?.arn, position.revision);
  if (mayBeRacing && found.some(isProblem) && (await isAboutToBeOvertaken(context, attempt, group))) return;
  // A schedule runs a family's latest revision. So with no service, a newer one with another image undoes the deploy.
  const isStrict = !hasService(attempt) && outcome?.kind === 'registered' && !family.some(hasService);
  const drift = found
    .filter((note) => undone.length === 0 || isProblem(note))
    .map((note) => (isStrict && note.level === 'warning' ? problem(note.text) : note));
  for (const note of drift) addNote(context, attempt, note);
  attempt.drift = [...undone, ...drift];
}

/** Holds a target against the promise: on the family's latest revision, whose image the parameters name. */
export async function driftOf(
  context: Context,
  attempt: Attempt,
  { revision }: Position,
  latest: Revision | undefined,
  recording: Recording,
): Promise<Note[]> {
  const { definitions } = context.aws;
  const { intent, parameters } = attempt;
  const notes: Note[] = [];
  if (latest?.arn !== revision) {
    const running = await definitions.current(revision);
    const isOtherFamily = familyOf(revision) !== intent.wanted.family;
    const offered = isOtherFamily ? await definitions.latest(familyOf(revision)) : latest;
    // Just after a registration, a family can still read as it was before.
    const isStale = running.active && !isHigherRevision(offered?.arn, revision);
    notes.push(...revisionDrift(running, isStale ? running : offered, recording));
  }
  for (const binding of intent.recording.bindings) {
    const expected = await valueAt(context, attempt, revision, binding);
    const parameter = parameters.get(binding.parameter);
    if (parameter?.isForeign) {
      notes.push(problem(foreignParameter(parameter, binding.container, intent.wanted.family)));
      continue;
    }
    const differs = parameter !== undefined && expected !== undefined && parameter.value !== expected;
    const wentBack = differs && (await hadValues(context, revision, binding.container, [parameter.value, expected]));
    notes.push(...parameterDrift(binding.parameter, parameter, expected, wentBack));
  }
  return notes;
}

/** Going back can take a service off changes that Terraform has applied, or hide them under a copy. */
async function undoneChanges(
  { aws }: Context,
  attempt: Attempt,
  position: Position,
  latest: Revision | undefined,
): Promise<Note[]> {
  const { intent, outcome, made, progress } = attempt;
  const rollout = rolloutIn(progress);
  if (!isFailure(outcome) && made.displaced.length === 0) return [];
  const wentBackTo = isFailure(outcome)
    ? (rollout?.before.good?.revision ?? intent.found.revision)
    : rollout?.revision.arn;
  const followed = rollout?.owner === 'terraform' ? [rollout.deployment.taskDefinition] : [];
  const theirs = unique(
    present([
      ...made.displaced,
      ...followed,
      rollout && intent.found.revision,
      made.hasLostReply ? latest?.arn : undefined,
    ]),
  ).filter((arn) => isHigherRevision(arn, wentBackTo) && !made.revisions.includes(arn));
  const { definition } = await aws.definitions.recall(position.revision);
  for (const arn of theirs) {
    const changes = otherChanges(intent, definition, (await aws.definitions.recall(arn)).definition);
    if (changes.length === 0) continue;
    const text = `${shortName(arn)} changed ${listed(changes.map(nameOfChange))}, and ${shortName(position.revision)} lacks that. Apply Terraform again if the change is Terraform's.`;
    return [warning(text)];
  }
  return [];
}

/** A newer revision may be a racing run's, a moment before that run updates the service. */
async function isAboutToBeOvertaken(context: Context, attempt: Attempt, group: readonly Attempt[]): Promise<boolean> {
  for (let looks = 0; looks < 3 && !context.cancelled.aborted; looks++) {
    await context.clock.sleep(context.aws.poller.interval, context.cancelled);
    if ((await locate(context, attempt, group)) || attempt.position?.overtakenBy) {
      await noteTakeover(context, attempt);
      return true;
    }
  }
  return false;
}
