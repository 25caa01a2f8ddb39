import { isHigherRevision, shortName } from '../../model/arn.ts';
import { present } from '../../model/collections.ts';
import type { Revision } from '../../model/definition.ts';
import type { Recording } from '../../model/recording.ts';
import { setTo } from '../../model/service.ts';
import { isLater, type Mark } from '../../model/verdict.ts';
import { isProblem, listed, problem, warning } from '../../model/words.ts';
import type { Revisions } from '../apply/revisions.ts';
import { isWanted, supersededBy } from '../apply/roll-out.ts';
import type { Context } from '../context.ts';
import { controllerFor, readService } from '../controllers/service-access.ts';
import { addNote, guarded, type Member } from '../member.ts';
import { driftOf, isInSync } from './assess.ts';
import { recordParameters } from './record.ts';
import { cover, deregisterLeftovers, familiesOf, recordingOf } from './tidy.ts';

/** More corrections than this would mean deploys that finish faster than a parameter can be written. */
const MOST_WRITES = 4;

/**
 * Reads the services again, then brings parameters and revisions into line with what they run. Success, failure,
 * cancellation, the post step and `mode: sync` all end here.
 */
export async function settle(context: Context, group: readonly Member[], revisions: Revisions): Promise<void> {
  const services = group.filter(({ attempt, ending }) => attempt.service && ending.kind !== 'superseded');
  const locateAll = async (): Promise<boolean> => {
    const moved = await Promise.all(services.map((member) => locate(context, member)));
    return moved.includes(true);
  };

  const isLocated = await guarded(context, group, 'read the service again', async () => {
    await locateAll();
    // SSM has no conditional write. If a later deployment completed meanwhile, ours may have overwritten its value.
    for (let writes = 0; writes < MOST_WRITES; writes++) {
      if (!(await recordParameters(context, group)) || !(await locateAll())) break;
    }
  });
  if (!isLocated) return;
  for (const member of services)
    await guarded(context, [member], 'read what took over', () => noteTakeover(context, member));
  await Promise.all(
    familiesOf(group).map((family) =>
      guarded(context, family, 'bring the revisions into line', () => settleFamily(context, family, revisions)),
    ),
  );
}

/** Updates where a service stands. Only a later deployment can change that, so a stale read cannot. True if it moved. */
async function locate(context: Context, member: Member): Promise<boolean> {
  const { attempt, position } = member;
  const service = await readService(context, attempt.service!);
  const { state, mark, good } = await controllerFor(context, attempt).standing(service);
  if (!position) {
    member.position = { revision: setTo(service), proven: state === 'steady', mark };
    member.inUse = present([good?.revision, mark.taskDefinition]);
    return true;
  }
  const isAfter = ({ id, since }: Mark): boolean => isLater({ id, createdAt: new Date(since) }, position.mark!);
  if (!isAfter(mark)) return false;

  member.inUse = present([good?.revision, mark.taskDefinition]);
  member.isOvertaken = state !== 'steady';
  if (state === 'steady' || member.ending.kind === 'started') {
    member.position = { revision: mark.taskDefinition, proven: state === 'steady', mark };
  } else if (good?.deployment && isLater(good.deployment, position.mark!)) {
    member.position = { ...position, revision: good.revision, proven: true };
  }
  return member.position!.revision !== position.revision;
}

async function noteTakeover(context: Context, member: Member): Promise<void> {
  const { attempt, ending, position } = member;
  const hadSucceeded = ['completed', 'started', 'unchanged'].includes(ending.kind);
  if (hadSucceeded && !(await isWanted(context, attempt, position!.revision)))
    member.ending = supersededBy(position!.revision);
  else if (member.isOvertaken) {
    addNote(
      context,
      member,
      warning('Another deployment of the service is under way. Do not apply Terraform until it ends.'),
    );
  }
}

async function settleFamily(context: Context, family: readonly Member[], revisions: Revisions): Promise<void> {
  const { gone, stuck } = await deregisterLeftovers(context, family);
  const { attempt, ending } = family[0]!;
  const mayCover = !attempt.blind && ending.kind !== 'observed';
  if (stuck.length > 0 && !mayCover) {
    const text = `${listed(stuck.map(shortName))} could not be deregistered, so Terraform's plan will not be empty. Allow ecs:DeregisterTaskDefinition on *, and run mode: sync.`;
    for (const member of family) addNote(context, member, problem(text));
  }
  if (attempt.blind) return;
  const found = await context.aws.definitions.latest(attempt.wanted.family, gone);
  const latest = mayCover ? await cover(context, family, found, stuck, revisions) : found;
  await Promise.all(family.map((member) => assess(context, member, latest, recordingOf(family))));
}

async function assess(
  context: Context,
  member: Member,
  latest: Revision | undefined,
  recording: Recording,
): Promise<void> {
  const { position, ending, isOvertaken, notes } = member;
  // A problem that is already noted says more than the drift that follows from it.
  if (!position || ending.kind === 'superseded' || isOvertaken || notes.some(isProblem)) return;
  if (!position.proven && ending.kind !== 'started') {
    return addNote(
      context,
      member,
      warning('The service is not steady, so nothing was recorded. Run mode: sync once it is.'),
    );
  }
  const drift = await driftOf(context, member, latest, recording);
  const mayBeRacing = position.mark && ending.kind !== 'observed' && isHigherRevision(latest?.arn, position.revision);
  if (mayBeRacing && drift.some(isProblem) && (await isAboutToBeOvertaken(context, member))) return;
  for (const note of drift) addNote(context, member, note);
  member.inSync = isInSync(member, drift);
}

/** A newer revision may be a racing run's, a moment before that run updates the service. */
async function isAboutToBeOvertaken(context: Context, member: Member): Promise<boolean> {
  for (let looks = 0; looks < 3 && !context.cancelled.aborted; looks++) {
    await context.clock.sleep(context.aws.poller.interval, context.cancelled);
    if ((await locate(context, member)) || member.isOvertaken) {
      await noteTakeover(context, member);
      return true;
    }
  }
  return false;
}
