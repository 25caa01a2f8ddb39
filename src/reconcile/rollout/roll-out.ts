import type { Service } from '@aws-sdk/client-ecs';
import { isFault } from '../../aws/errors.ts';
import type { Update } from '../../aws/services.ts';
import { isHigherRevision } from '../../model/arn.ts';
import { present, unique } from '../../model/collections.ts';
import { equivalent } from '../../model/definition/compare.ts';
import type { DeploymentRef } from '../../model/service/reading.ts';
import { setTo } from '../../model/service/service.ts';
import { count, notice, warning } from '../../model/text/words.ts';
import { controllerFor } from '../controllers/controller-for.ts';
import type { Started } from '../controllers/controller.ts';
import { addNote, advance, tell, type Attempt, type ServiceAttempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { supersededBy, type Outcome, type Superseded } from '../state/outcome.ts';
import { chosenIn, type Chosen, type Rolling } from '../state/progress.ts';
import { fulfils } from '../state/provenance.ts';
import { moveService } from './move-service.ts';
import { isOfEarlierRun } from './next-move.ts';
import { watch, type Deadline } from './watch.ts';

/** A slower run has taken the service off our revision, so the update is to be made again. */
export interface Displaced {
  kind: 'displaced';
  by: string;
}

/** Updates the service to the chosen revision. */
export async function startRollout(
  context: Context,
  attempt: ServiceAttempt,
  revision: Chosen,
  service: Service,
  update: Update,
  signal: AbortSignal,
): Promise<Superseded | undefined> {
  const { intent, progress, made } = attempt;
  const controller = controllerFor(context, intent.service);
  const { good, newest } = await controller.stateOf(service);
  const isServing =
    intent.found.good?.revision === newest.taskDefinition && isHigherRevision(newest.taskDefinition, good?.revision);
  const before = {
    deployments: [newest.id, ...newest.earlier],
    good: isServing ? intent.found.good : (good ?? intent.found.good),
  };
  const displacing = (arns: string[]): string[] =>
    unique([...attempt.made.displaced, ...arns]).filter((arn) => arn !== revision.arn);
  signal.throwIfAborted();
  advance(context, attempt, {
    progress: { at: 'updating', revision, before },
    made: { updates: made.updates + 1, displaced: displacing([setTo(service)]) },
  });

  const onStarted = ({ deployment, completed, displaced }: Started): void => {
    // A deployment may have completed since we read the service. One that old tasks hold up never shows as completed.
    const isNews = completed && (before.good?.completed !== false || isHigherRevision(completed, before.good.revision));
    const known = isNews ? { ...before, good: { revision: completed, completed: true } } : before;
    advance(context, attempt, {
      progress: { at: 'rolling', revision, before: known, deployment, owner: 'us' },
      made: { displaced: displacing(displaced), hasLostReply: wasUnanswered },
    });
  };
  let wasUnanswered = false;
  const options = { signal, onStarted, onUnanswered: () => (wasUnanswered = true) };
  try {
    const moved = await moveService(context, attempt, service, { ...update, taskDefinition: revision.arn }, options);
    if (moved.handedBackTo) {
      // An apply that carries our images is followed, as it would be had it landed just after us.
      const isFollowed = intent.policy.wait && (await ownerOf(context, attempt, moved.handedBackTo)) === 'terraform';
      return isFollowed ? undefined : supersededBy(moved.handedBackTo);
    }
    const link = controller.link(moved.deployment);
    tell(context, attempt, present([`Started deployment ${moved.deployment.id}`, link]).join(': '));
    return undefined;
  } catch (error) {
    const hadNoEffect = !wasUnanswered && (isFault(error, 'refused', 'denied', 'throttled') || error === signal.reason);
    if (hadNoEffect && attempt.progress.at === 'updating') advance(context, attempt, { progress, made });
    throw error;
  }
}

/** Follows the rollout that was started to its end. */
export async function awaitRollout(
  context: Context,
  attempt: ServiceAttempt,
  signal: AbortSignal,
  deadline: Deadline,
): Promise<Outcome | Displaced> {
  for (let { progress } = attempt; progress.at === 'rolling'; { progress } = attempt) {
    const end = await watch(context, attempt, progress.deployment, signal, deadline);
    if (end.kind === 'failed') return end.failure;
    if (end.kind === 'paused') return { kind: 'paused' };
    if (end.kind !== 'replaced') {
      if (!end.service.desiredCount) {
        addNote(context, attempt, warning('The service has no tasks, so nothing proved that the image works.'));
      } else if (end.failedTasks > 0) {
        addNote(context, attempt, warning(`${count(end.failedTasks, 'task')} failed before the rollout completed.`));
      }
      if (end.kind === 'completed') return { kind: 'completed' };
      const mayTurn =
        controllerFor(context, attempt.intent.service).shiftsTraffic(end.service) ||
        end.service.deploymentConfiguration?.alarms?.enable;
      const text =
        'The new image has all the traffic, but AWS can still roll it back until its bake has ended. If it does, mode: check will show that.';
      if (mayTurn) addNote(context, attempt, notice(text));
      return { kind: 'completed', isEarly: true };
    }
    if (await follow(context, attempt, progress, end.by)) continue;
    const { intent } = attempt;
    const by = end.by.taskDefinition;
    const theirs = intent.blind ? undefined : await context.aws.definitions.recall(by);
    return isOfEarlierRun(intent, progress.revision, by, theirs?.definition)
      ? { kind: 'displaced', by }
      : supersededBy(by);
  }
  throw new Error('There is no rollout to wait for.');
}

/** Takes a later deployment's verdict as ours, if it deploys what we were asked to. */
export async function follow(
  context: Context,
  attempt: Attempt,
  rolling: Rolling,
  later: DeploymentRef,
): Promise<Rolling | undefined> {
  const owner = await ownerOf(context, attempt, later.taskDefinition);
  if (!owner) return undefined;
  const progress = { ...rolling, deployment: later, owner };
  advance(context, attempt, { progress });
  const what = owner === 'other' ? 'the same definition' : 'the same images';
  tell(context, attempt, `Following deployment ${later.id}, which replaced ours with ${what}`);
  return progress;
}

/** Whose a revision is that has all that the run was asked to deploy. Nothing, if it has not. */
export async function ownerOf(
  { aws }: Context,
  { intent, progress }: Attempt,
  arn: string,
): Promise<Exclude<Rolling['owner'], 'us'> | undefined> {
  const chosen = chosenIn(progress);
  if (arn === chosen?.arn) return 'other';
  if (intent.blind) return undefined;
  const { definition } = await aws.definitions.recall(arn);
  if (equivalent(definition, chosen?.definition ?? intent.wanted)) return 'other';
  return isHigherRevision(arn, chosen?.arn ?? intent.found.latest) && fulfils(intent, definition)
    ? 'terraform'
    : undefined;
}
