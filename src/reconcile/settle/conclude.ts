import { shortName } from '../../model/arn.ts';
import { notice, problem, warning } from '../../model/words.ts';
import { stopOneOff } from '../apply/one-off.ts';
import type { Revisions } from '../apply/revisions.ts';
import { remember } from '../attempt.ts';
import type { Context } from '../context.ts';
import { addNote, failure, failureFrom, guarded, type Cause, type Failure, type Member } from '../member.ts';
import { diagnose } from './diagnose.ts';
import { goBack } from './go-back.ts';
import { lastLook } from './last-look.ts';
import { settle } from './settle.ts';

const DIAGNOSED: Cause[] = [
  'rolled-back',
  'rollout-failed',
  'crash-loop',
  'missing-image',
  'deadline',
  'old-tasks-linger',
];

export const groupFailure = ({ attempt }: Member): Failure =>
  failure('group-failed', `It shares a parameter or a family with ${attempt.label}, which failed.`);

const hasFailed = ({ ending }: Member): boolean => ending.kind === 'failed';

/** Takes a group from its endings to its results: it stands and is recorded, or it all goes back. */
export async function conclude(context: Context, group: readonly Member[], revisions: Revisions): Promise<void> {
  const each = (task: string, work: (member: Member) => Promise<void>): Promise<boolean[]> =>
    Promise.all(group.map((member) => guarded(context, [member], task, () => work(member))));

  const seen = await each('see how the rollout stands', (member) => lastLook(context, member));
  await registerFamilies(context, group, revisions);
  spreadEnding(group);
  const returned = await each('go back', async (member) => {
    await stopOneOff(context, member);
    if (seen[group.indexOf(member)]) await takePosition(context, member, revisions);
  });

  // Whatever could not be seen or undone stays as it is: settling would act on a guess.
  if (![...seen, ...returned].includes(false)) await settle(context, group, revisions);
  includeUnmoved(group);
  const isUnfinished = group.some((member) => member.isUnfinished);
  for (const member of group) {
    if (member.ending.kind === 'superseded') {
      const text =
        'Nothing was undone. If that deployment is not a run of ecs-reconcile, run mode: sync once it has finished.';
      addNote(context, member, notice(text));
    }
    remember(context, member.attempt, { settled: !isUnfinished });
    context.report({ kind: 'phase', subject: member.attempt.label, phase: hasFailed(member) ? 'failed' : 'steady' });
  }
}

/** A family with no service has no rollout to prove its image, so it waits for those that have. */
async function registerFamilies(context: Context, group: readonly Member[], revisions: Revisions): Promise<void> {
  for (const member of group.filter(({ attempt }) => !attempt.service)) {
    if (group.some((other) => hasFailed(other) || other.ending.kind === 'superseded')) return;
    const { attempt } = member;
    const shared = group.find(
      (other) => other.attempt.wanted.family === attempt.wanted.family && other.attempt.revision,
    );
    if (shared) remember(context, attempt, { revision: shared.attempt.revision });
    await revisions.ensure(attempt).catch((error: unknown) => (member.ending = failureFrom(error)));
  }
}

function spreadEnding(group: readonly Member[]): void {
  const failed = group.find(hasFailed);
  const superseded = group.find(({ ending }) => ending.kind === 'superseded');
  for (const member of group) {
    if (['failed', 'superseded', 'unchanged'].includes(member.ending.kind)) continue;
    if (failed) member.ending = groupFailure(failed);
    else if (superseded) {
      member.ending = {
        kind: 'superseded',
        reason: `It is deployed together with ${superseded.attempt.label}, which was superseded.`,
      };
    }
  }
}

/** When a group has gone back as a whole, those that it never got to move are back with it. */
function includeUnmoved(group: readonly Member[]): void {
  const unmoved = group.filter(
    ({ attempt, ending }) => !attempt.deployment && ending.kind === 'failed' && ending.cause === 'group-failed',
  );
  const others = group.filter((member) => hasFailed(member) && !unmoved.includes(member));
  if (others.length > 0 && others.every(({ wentBack }) => wentBack))
    for (const member of unmoved) member.wentBack = true;
}

async function takePosition(context: Context, member: Member, revisions: Revisions): Promise<void> {
  const { attempt, ending } = member;
  const { deployment } = attempt;
  if (!attempt.service) {
    const revision = ending.kind === 'registered' ? attempt.revision : attempt.startedOn;
    member.position = revision === undefined ? undefined : { revision, proven: true };
  } else if (!deployment || ending.kind === 'superseded') {
    // Settling finds out where a service that we did not move stands.
  } else if (ending.kind !== 'failed') {
    member.position = { revision: deployment.taskDefinition, proven: ending.kind === 'completed', mark: deployment };
    if (ending.kind === 'started') {
      addNote(context, member, warning('Did not wait: the image is recorded, but nothing has proved that it works.'));
    }
  } else if (ending.cause === 'lost-contact') {
    member.isUnfinished = true;
    member.position = { revision: deployment.taskDefinition, proven: false, mark: deployment };
    const text = `The rollout of ${shortName(deployment.taskDefinition)} goes on unwatched, and is not recorded. Run mode: sync once it has finished.`;
    addNote(context, member, problem(text));
  } else {
    const [returned] = await Promise.allSettled([
      goBack(context, member, ending, revisions),
      explain(context, member, ending),
    ]);
    if (returned.status === 'rejected') throw returned.reason;
  }
}

async function explain(context: Context, member: Member, ending: Failure): Promise<void> {
  if (context.cancelled.aborted || !DIAGNOSED.includes(ending.cause)) return;
  const { attempt } = member;
  const { findings, log } = (member.diagnosis = await diagnose(context, attempt, attempt.deployment!, ending));
  const { label: subject } = attempt;
  if (findings.length > 0) context.report({ kind: 'news', subject, text: 'What went wrong:', lines: findings });
  if (log) {
    context.report({ kind: 'news', subject, text: `Last lines from container ${log.container}:` });
    context.report({ kind: 'output', subject, lines: log.lines });
  }
}
