import { familyOf, isHigherRevision } from '../../model/arn.ts';
import type { Revision } from '../../model/definition.ts';
import { parameterDrift, revisionDrift } from '../../model/drift.ts';
import type { Recording } from '../../model/recording.ts';
import { isProblem, type Note } from '../../model/words.ts';
import type { Context } from '../context.ts';
import type { Member } from '../member.ts';
import { valueAt } from './recorded-values.ts';

/** Holds a member against the promise: on the family's latest revision, whose image the parameters name. */
export async function driftOf(
  context: Context,
  { attempt, position, parameters }: Member,
  latest: Revision | undefined,
  recording: Recording,
): Promise<Note[]> {
  const { definitions } = context.aws;
  const { revision } = position!;
  const notes: Note[] = [];
  if (latest?.arn !== revision) {
    const running = (await definitions.describe(revision)) ?? {
      ...(await definitions.recall(revision)),
      active: false,
    };
    const isOtherFamily = familyOf(revision) !== attempt.wanted.family;
    const offered = isOtherFamily ? await definitions.latest(familyOf(revision)) : latest;
    // Just after a registration, a family can still read as it was before.
    const isStale = running.active && !isHigherRevision(offered?.arn, revision);
    notes.push(...revisionDrift(running, isStale ? running : offered, recording));
  }
  for (const binding of attempt.recording.bindings) {
    const parameter = parameters.get(binding.parameter);
    notes.push(
      ...parameterDrift(binding.parameter, parameter, await valueAt(context, attempt, revision, binding, parameter)),
    );
  }
  return notes;
}

/** A revision that awaits a deploy is a notice, and leaves Terraform's plan empty. */
export function isInSync({ notes, position, attempt }: Member, drift: readonly Note[]): boolean {
  const isWhole = position?.proven === true && !attempt.lostTags;
  return isWhole && !notes.some(isProblem) && drift.every(({ level }) => level === 'notice');
}
