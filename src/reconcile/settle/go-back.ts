import type { Service } from '@aws-sdk/client-ecs';
import { SECOND } from '../../clock.ts';
import { isHigherRevision, shortName } from '../../model/arn.ts';
import { withoutUndefined } from '../../model/collections.ts';
import { setTo, shiftsTraffic } from '../../model/service.ts';
import { markPrimary, type Mark } from '../../model/verdict.ts';
import { problem, warning } from '../../model/words.ts';
import { moveService } from '../apply/move.ts';
import type { Revisions } from '../apply/revisions.ts';
import { supersededBy } from '../apply/roll-out.ts';
import { watch } from '../apply/watch.ts';
import { remember, type Attempt } from '../attempt.ts';
import type { Context } from '../context.ts';
import type { Reading } from '../controllers/controller.ts';
import { controllerFor, readService } from '../controllers/service-access.ts';
import { addNote, type Failure, type Member } from '../member.ts';
import { lookAt } from './last-look.ts';

/** How long AWS gets to begin a rollback that it has announced. */
const TURN_WITHIN = 60 * SECOND;

/** Takes a service whose rollout failed back to what it ran before, or says why it stays. */
export async function goBack(context: Context, member: Member, ending: Failure, revisions: Revisions): Promise<void> {
  const { attempt } = member;
  const ours = attempt.deployment!;
  const stay = (why: string): void => {
    member.position = { revision: ours.taskDefinition, proven: false, mark: ours };
    addNote(
      context,
      member,
      problem(`The service stays set to ${shortName(ours.taskDefinition)}, which is not recorded: ${why}`),
    );
  };

  let { service, reading } = await lookAt(context, attempt, ours);
  if (
    reading.kind === 'replaced' &&
    reading.by.taskDefinition === attempt.returningTo &&
    !attempt.service!.usesCodeDeploy
  ) {
    return arrive(context, member, markPrimary(service));
  }
  let isAwsTurning = reading.kind === 'rolled-back';
  if (!isAwsTurning && reading.kind !== 'replaced') {
    if (ending.cause === 'old-tasks-linger') return stay('run mode: sync once the rollout has completed.');
    if (attempt.followed)
      return stay("that deployment is another run's. Run mode: rollback if that run does not go back.");
    if (!attempt.policy.rollbackOnFailure)
      return stay('rollback-on-failure is off. Deploy a fix, or run mode: rollback.');
    // A new rollout would pull the same tag again, or shift traffic as slowly as the first.
    const prefersStop =
      attempt.good === ours.taskDefinition || shiftsTraffic(service) || attempt.service!.usesCodeDeploy;
    isAwsTurning = prefersStop && attempt.good !== undefined && (await controllerFor(context, attempt).stop(ours));
  }
  if (isAwsTurning && !reading.returning) {
    if (context.cancelled.aborted && attempt.good)
      return arrive(context, member, { ...ours, taskDefinition: attempt.good });
    ({ service, reading } = await awaitTurn(context, attempt, ours));
  }
  if (reading.returning) return arrive(context, member, reading.returning);
  if (reading.kind === 'replaced') {
    member.ending = supersededBy(reading.by.taskDefinition!);
    return;
  }
  if (attempt.followed || !attempt.policy.rollbackOnFailure)
    return stay('AWS did not roll it back. Run mode: rollback.');

  const destination = attempt.good ?? attempt.startedOn!;
  if (attempt.service!.usesCodeDeploy && reading.kind === 'failed' && setTo(service) === destination) {
    // It failed before any traffic moved.
    member.position = { revision: destination, proven: true, mark: ours };
    member.wentBack = true;
    return;
  }
  if (destination === ours.taskDefinition) {
    return stay('it ran that revision before too, and the restart could not be stopped. Deploy an image that works.');
  }
  await moveBack(context, member, service, await activeRevision(context, member, destination, revisions));
}

async function awaitTurn(
  context: Context,
  attempt: Attempt,
  ours: Mark,
): Promise<{ service: Service; reading: Reading }> {
  const giveUpAt = context.clock.now() + TURN_WITHIN;
  for (;;) {
    await context.clock.sleep(context.aws.poller.interval, context.cancelled);
    const look = await lookAt(context, attempt, ours);
    const hasTurned = look.reading.returning ?? look.reading.kind === 'replaced';
    if (hasTurned || context.clock.now() >= giveUpAt || context.cancelled.aborted) return look;
  }
}

/** UpdateService refuses an INACTIVE revision, as when Terraform has replaced it. */
async function activeRevision(context: Context, member: Member, arn: string, revisions: Revisions): Promise<string> {
  const { attempt } = member;
  const revision = attempt.blind ? undefined : await context.aws.definitions.describe(arn);
  if (!revision || revision.active) return arn;
  const copy = await revisions.copyOf(attempt, revision);
  if (isHigherRevision(`${attempt.wanted.family}:${attempt.latestNumberAtStart}`, arn)) {
    const text = `${shortName(arn)} was deregistered, so its copy is now the latest revision. Apply Terraform again if it had changes waiting.`;
    addNote(context, member, warning(text));
  }
  return copy.arn;
}

/** Starts a rollout of a revision that ran before, and sees it through. */
export async function moveBack(context: Context, member: Member, before: Service, revision: string): Promise<void> {
  const { attempt } = member;
  const hasFailed = member.ending.kind === 'failed';
  if (hasFailed) remember(context, attempt, { returningTo: revision });
  const volumeConfigurations = hasFailed ? attempt.previousVolumes : undefined;
  const moved = await moveService(
    context,
    attempt,
    before,
    withoutUndefined({ taskDefinition: revision, volumeConfigurations }),
  );
  if (moved.handedBackTo) {
    member.ending = supersededBy(moved.handedBackTo);
  } else if (hasFailed && attempt.good === undefined) {
    member.position = { revision, proven: false, mark: moved.mark };
    const text = `No deployment of this service has completed, so it is set back to ${shortName(revision)} without waiting. Deploy an image that works.`;
    addNote(context, member, problem(text));
  } else await arrive(context, member, moved.mark);
}

async function arrive(context: Context, member: Member, mark: Mark): Promise<void> {
  const { attempt } = member;
  const { label: subject } = attempt;
  context.report({ kind: 'phase', subject, phase: 'going back' });
  context.report({ kind: 'step', subject, text: `Going back to ${shortName(mark.taskDefinition)}` });
  // A cancelled run has no time to wait, and this image has been steady before.
  const watched = context.cancelled.aborted
    ? undefined
    : await watch(context, attempt, mark, context.cancelled).catch(() => undefined);
  if (watched?.kind === 'replaced') {
    member.ending = supersededBy(watched.by.taskDefinition!);
  } else if (watched?.kind === 'failed') {
    const service = watched.service ?? (await readService(context, attempt.service!));
    member.position = { revision: setTo(service), proven: false, mark };
    const text = `Going back to ${shortName(mark.taskDefinition)} failed too. ${watched.reason} Look for a cause outside the image, then run mode: sync.`;
    addNote(context, member, problem(text));
  } else {
    // Without waiting, only a revision that had completed before counts as proven.
    const proven = watched !== undefined || attempt.good !== undefined || member.position?.proven === true;
    member.position = { revision: mark.taskDefinition, proven, mark };
    member.wentBack = proven;
  }
}
