import type { Service } from '@aws-sdk/client-ecs';
import { isFault } from '../../aws/errors.ts';
import type { Update } from '../../aws/services.ts';
import { consoleLink, isHigherRevision, shortName } from '../../model/arn.ts';
import { present, unique } from '../../model/collections.ts';
import { equivalent } from '../../model/compare.ts';
import { lastCompleted, primaryOf, setTo } from '../../model/service.ts';
import { isLater, markPrimary } from '../../model/verdict.ts';
import { count, warning } from '../../model/words.ts';
import { remember, type Attempt } from '../attempt.ts';
import type { Context } from '../context.ts';
import { controllerFor, readService } from '../controllers/service-access.ts';
import { addNote, type Ending, type Member } from '../member.ts';
import { moveService } from './move.ts';
import { deadlineFor, watch } from './watch.ts';

export function supersededBy(revision: string): Ending {
  return { kind: 'superseded', reason: `Another deployment, of ${shortName(revision)}, took over the service.` };
}

export function linkTo({ service, deployment }: Attempt): string | undefined {
  if (!service) return undefined;
  const path =
    service.usesCodeDeploy && deployment
      ? `codesuite/codedeploy/deployments/${deployment.id}`
      : `ecs/v2/clusters/${shortName(service.cluster)}/services/${shortName(service.name)}/deployments`;
  return consoleLink(service.arn, path);
}

/** Updates the service to the attempt's revision, and follows that to its end. */
export async function rollOut(context: Context, member: Member, update: Update, signal: AbortSignal): Promise<Ending> {
  const { attempt } = member;
  const before = await readService(context, attempt.service!);
  const current = setTo(before);
  if (current !== attempt.startedOn && isHigherRevision(current, attempt.revision)) return supersededBy(current);
  const lost = await start(context, attempt, before, update, signal);
  if (lost) return lost;
  const text = present([`Started deployment ${attempt.deployment!.id}`, linkTo(attempt)]).join(': ');
  context.report({ kind: 'step', subject: attempt.label, text });
  if (!attempt.policy.wait) return { kind: 'started' };

  const deadline = deadlineFor(context, attempt);
  let mayInsist = true;
  for (;;) {
    const watched = await watch(context, attempt, attempt.deployment!, signal, deadline);
    if (watched.kind === 'failed') return { kind: 'failed', cause: watched.cause, reason: watched.reason };
    if (watched.kind === 'completed') {
      if (!watched.service.desiredCount) {
        addNote(context, member, warning('The service has no tasks, so nothing proved that the image works.'));
      } else if (watched.failedTasks > 0) {
        addNote(context, member, warning(`${count(watched.failedTasks, 'task')} failed before the rollout completed.`));
      }
      return { kind: 'completed' };
    }
    if (mayInsist && wasDisplacedByLower(attempt, watched.service)) {
      mayInsist = false;
      context.report({
        kind: 'step',
        subject: attempt.label,
        text: 'An older deploy displaced ours: updating once more',
      });
      const lostAgain = await start(
        context,
        attempt,
        watched.service,
        { ...update, forceNewDeployment: undefined },
        signal,
      );
      if (lostAgain) return lostAgain;
    } else if (!(await follow(context, attempt, watched.service))) return supersededBy(watched.by.taskDefinition!);
  }
}

async function start(
  context: Context,
  attempt: Attempt,
  before: Service,
  update: Update,
  signal: AbortSignal,
): Promise<Ending | undefined> {
  const { good, mark } = await controllerFor(context, attempt).standing(before);
  const displacing = (service: Service): string[] =>
    unique([...(attempt.displaced ?? []), ...(service.deployments ?? []).map((item) => item.taskDefinition!)]);
  signal.throwIfAborted();
  remember(context, attempt, {
    good: good?.revision ?? attempt.good,
    deploymentsBefore: [mark.id, ...mark.earlier],
    displaced: displacing(before),
    deployment: undefined,
    previousVolumes:
      attempt.previousVolumes ?? (update.volumeConfigurations && (primaryOf(before)?.volumeConfigurations ?? [])),
  });

  let wasUnanswered = false;
  const options = { signal, onUnanswered: () => (wasUnanswered = true) };
  try {
    const moved = await moveService(
      context,
      attempt,
      before,
      { ...update, taskDefinition: attempt.revision! },
      options,
    );
    const after = moved.service ?? before;
    const completed = moved.service && lastCompleted(after)?.taskDefinition;
    remember(context, attempt, {
      deployment: moved.mark,
      good: completed ?? attempt.good,
      displaced: displacing(after),
    });
    return moved.handedBackTo ? supersededBy(moved.handedBackTo) : undefined;
  } catch (error) {
    const wasRefused = isFault(error, 'refused', 'denied') && error.action !== 'ecs:DescribeTaskDefinition';
    if (!wasUnanswered && (wasRefused || error === signal.reason))
      remember(context, attempt, { deploymentsBefore: undefined });
    throw error;
  }
}

/** A lower revision that is newer than our start is a slower run's, and loses. That run may have handed back already. */
function wasDisplacedByLower({ deployment, revision, startedOn }: Attempt, service: Service): boolean {
  const isSlower = (arn: string | undefined): boolean =>
    isHigherRevision(revision, arn) && isHigherRevision(arn, startedOn);
  const current = setTo(service);
  if (current !== revision) return isSlower(current);
  return (service.deployments ?? []).some((other) => isLater(other, deployment!) && other.taskDefinition !== revision);
}

/** Takes a later deployment's verdict as ours, if it deploys the same definition. */
export async function follow(context: Context, attempt: Attempt, service: Service): Promise<boolean> {
  if (attempt.service!.usesCodeDeploy || !(await isWanted(context, attempt, setTo(service)))) return false;
  remember(context, attempt, { deployment: markPrimary(service), followed: true });
  const text = `Following deployment ${attempt.deployment!.id}, which replaced ours with the same definition`;
  context.report({ kind: 'step', subject: attempt.label, text });
  return true;
}

export async function isWanted({ aws }: Context, attempt: Attempt, revision: string): Promise<boolean> {
  if (revision === attempt.revision) return true;
  return !attempt.blind && equivalent((await aws.definitions.recall(revision)).definition, attempt.wanted);
}
