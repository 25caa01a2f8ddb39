import { isFault } from '../../aws/errors.ts';
import { isHigherRevision, revisionNumber, shortName } from '../../model/arn.ts';
import { groupBy, present, unique } from '../../model/collections.ts';
import { equivalent } from '../../model/compare.ts';
import type { Revision } from '../../model/definition.ts';
import { relationOf } from '../../model/drift.ts';
import { mergeRecordings, unrecordedChanges, type Recording } from '../../model/recording.ts';
import { setTo } from '../../model/service.ts';
import { problem } from '../../model/words.ts';
import type { Revisions } from '../apply/revisions.ts';
import type { Context } from '../context.ts';
import { readService } from '../controllers/service-access.ts';
import { addNote, type Member } from '../member.ts';
import { moveBack } from './go-back.ts';

export function familiesOf(group: readonly Member[]): Member[][] {
  return [...groupBy(group, ({ attempt }) => attempt.wanted.family).values()];
}

export function recordingOf(family: readonly Member[]): Recording {
  return mergeRecordings(family.map(({ attempt }) => attempt.recording));
}

/** The highest revision that the family's services are left on, or else its own. */
function leadingRevision(family: readonly Member[]): string | undefined {
  const services = family.filter(({ attempt }) => attempt.service);
  const revisions = present((services.length > 0 ? services : family).map(({ position }) => position?.revision));
  return revisions.sort((a, b) => revisionNumber(b) - revisionNumber(a))[0];
}

/** The revisions of one family that are to be deregistered. */
export async function leftovers({ aws }: Context, family: readonly Member[]): Promise<string[]> {
  const attempts = family.map(({ attempt }) => attempt);
  const { wanted, blind, latestNumberAtStart } = attempts[0]!;
  const isUnknown = family.some(({ attempt, position }) => attempt.service && !position);
  if (isUnknown || family.some(({ ending }) => ending.kind === 'superseded')) return [];

  const found = present(attempts.map(({ registered, revision }) => (registered ? revision : undefined)));
  if (!blind && attempts.some(({ registerUnanswered }) => registerUnanswered)) {
    const newer = await aws.definitions.above(wanted.family, latestNumberAtStart);
    found.push(...newer.filter(({ definition }) => equivalent(definition, wanted)).map(({ arn }) => arn));
  }
  const leading = leadingRevision(family);
  if (!blind && leading) {
    const running = await aws.definitions.recall(leading);
    const isSync = family.some(({ ending }) => ending.kind === 'observed');
    const touched = unique(attempts.flatMap(({ revision, displaced = [] }) => present([revision, ...displaced])));
    const newer = isSync
      ? running.active
        ? await aws.definitions.above(running.definition.family, revisionNumber(leading))
        : []
      : await Promise.all(
          touched.filter((arn) => isHigherRevision(arn, leading)).map((arn) => aws.definitions.recall(arn)),
        );
    // An exact copy that a deploy came upon may be Terraform's. Only `sync`, which is asked to, removes those.
    const isStray = ({ definition, active }: Revision): boolean =>
      active &&
      unrecordedChanges(running.definition, definition, recordingOf(family)).length === 0 &&
      (isSync || !equivalent(running.definition, definition));
    found.push(...newer.filter(isStray).map(({ arn }) => arn));
  }
  const inUse = family.flatMap((member) => [member.position?.revision, ...member.inUse]);
  return unique(found)
    .filter((arn) => !inUse.includes(arn))
    .sort((a, b) => revisionNumber(b) - revisionNumber(a));
}

/** Deregisters the leftovers. Gives those that are gone, and those that IAM would not let go. */
export async function deregisterLeftovers(
  context: Context,
  family: readonly Member[],
): Promise<{ gone: string[]; stuck: string[] }> {
  const { aws, report } = context;
  const arns = await leftovers(context, family);
  for (const [index, arn] of arns.entries()) {
    try {
      await aws.definitions.deregister(arn);
    } catch (error) {
      if (!isFault(error, 'denied')) throw error;
      aws.extras.noteDenial(error, 'to remove a revision that did not stick');
      return { gone: arns.slice(0, index), stuck: arns.slice(index) };
    }
    report({ kind: 'step', subject: family[0]!.attempt.label, text: `Deregistered ${shortName(arn)}` });
  }
  return { gone: arns, stuck: [] };
}

/**
 * Makes the running definition the family's latest again, by a copy on top, when what hides it cannot be
 * deregistered or it was deregistered itself. Gives the latest revision, as it is then.
 */
export async function cover(
  context: Context,
  family: readonly Member[],
  latest: Revision | undefined,
  stuck: readonly string[],
  revisions: Revisions,
): Promise<Revision | undefined> {
  const leading = leadingRevision(family);
  const mayAct = family.every(({ ending, isOvertaken }) => !isOvertaken && ending.kind !== 'superseded');
  if (!leading || latest?.arn === leading || !mayAct) return latest;
  const running = (await context.aws.definitions.describe(leading))!;
  // A service that this run never touched is not restarted just to tidy up.
  const movable = family.filter(
    ({ attempt, position }) => attempt.deployment && position?.proven && position.revision === leading,
  );
  const isHidden = latest !== undefined && stuck.includes(latest.arn) && isHigherRevision(latest.arn, leading);
  const isLost =
    !running.active && movable.length > 0 && relationOf(running, latest, recordingOf(family)) === 'deregistered';
  if (!isHidden && !isLost) return latest;

  const isCopyAlready = isHidden && equivalent(latest.definition, running.definition);
  const copy = isCopyAlready ? latest : await revisions.copyOf(family[0]!.attempt, running);
  const move = async (member: Member): Promise<void> => {
    const { attempt, position } = member;
    if (!attempt.service) {
      member.position = { revision: copy.arn, proven: true };
    } else if (movable.includes(member)) {
      const service = await readService(context, attempt.service);
      if (!isHigherRevision(setTo(service), attempt.revision)) await moveBack(context, member, service, copy.arn);
    } else if (position) {
      const text = `${shortName(copy.arn)} is a copy of ${shortName(leading)}, to cover a revision that could not be deregistered. The next deploy moves the service on.`;
      addNote(context, member, problem(text));
    }
  };
  await Promise.all(family.map(move));
  return copy;
}
