// The writes that move a service. Each gives what AWS's answer shows, or nothing if that takes a look.

import type { Service } from '@aws-sdk/client-ecs';
import { isFault } from '../../aws/errors.ts';
import type { Update } from '../../aws/services.ts';
import { isHigherRevision, shortName } from '../../model/arn.ts';
import { present } from '../../model/collections.ts';
import { setTo } from '../../model/service/service.ts';
import { controllerFor } from '../controllers/controller-for.ts';
import type { Started } from '../controllers/controller.ts';
import { authorOf } from '../decide/author.ts';
import type { Verdict } from '../decide/standing.ts';
import { progressed } from '../decide/transition.ts';
import { advance, mark, remember, rememberPassedOver, tell, type ServiceAttempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { isFailure } from '../state/outcome.ts';
import { rolloutIn } from '../state/progress.ts';
import type { Move } from '../state/steps.ts';
import { Watch } from './watch.ts';

/** Carries out the planned move. `mustUpdate`: AWS would not stop the deployment that it was asked to. */
export async function moveForward(
  context: Context,
  attempt: ServiceAttempt,
  service: Service,
  mustUpdate: boolean,
  signal: AbortSignal,
): Promise<Verdict | undefined> {
  const { intent, made } = attempt;
  const { move } = intent.steps;
  signal.throwIfAborted();
  context.report({ kind: 'phase', subject: intent.label, phase: 'rolling out' });
  mark(context, attempt, 'start');
  const planned = move?.do === 'update' ? move.update : {};
  // A second update is only to get the service back, so it does not force a restart.
  if (mustUpdate || made.updates > 0) {
    return update(context, attempt, service, { ...planned, forceNewDeployment: undefined }, signal);
  }
  if (move?.do === 'continue') return continuePaused(context, attempt, move, signal);
  if (move?.do !== 'stop') return update(context, attempt, service, planned, signal);

  const { deployment } = move;
  remember(context, attempt, { updates: 1 });
  rememberPassedOver(context, attempt, [deployment.taskDefinition]);
  const isStopped = await controllerFor(context, intent.service).stop(deployment);
  remember(context, attempt, isStopped ? { hasGoneBack: true } : { updates: 0 });
  advance(
    context,
    attempt,
    progressed(attempt, { at: 'stopping', deployment, askedAt: context.clock.now(), isStopped }),
  );
  return undefined;
}

async function update(
  context: Context,
  attempt: ServiceAttempt,
  service: Service,
  changes: Update,
  signal: AbortSignal,
): Promise<Verdict | undefined> {
  const { intent, progress, made } = attempt;
  const taskDefinition = made.chosen?.arn ?? '';
  const controller = controllerFor(context, intent.service);
  const { good, newest } = await controller.stateOf(service);
  const isServing =
    intent.found.good?.revision === newest.taskDefinition && isHigherRevision(newest.taskDefinition, good?.revision);
  const before = {
    deployments: [newest.id, ...newest.earlier],
    good: isServing ? intent.found.good : (good ?? intent.found.good),
    wasFailing: progress.at === 'ready' ? progress.isFailing : undefined,
  };
  signal.throwIfAborted();
  remember(context, attempt, { updates: made.updates + 1, verified: undefined });
  rememberPassedOver(context, attempt, [setTo(service)]);
  advance(context, attempt, progressed(attempt, { at: 'updating', before }));

  let wasUnanswered = false;
  const options = { signal, onUnanswered: () => (wasUnanswered = true) };
  const started = await controller.start(service, { ...changes, taskDefinition }, options).catch((error: unknown) => {
    if (!wasUnanswered && (isFault(error, 'refused', 'denied', 'throttled') || error === signal.reason)) {
      remember(context, attempt, made);
      advance(context, attempt, progressed(attempt, progress));
    }
    throw error;
  });
  const { deployment, completed } = started;
  // A deployment may have completed since we read the service. One that old tasks hold up never shows as completed.
  const isNews = completed && (before.good?.completed !== false || isHigherRevision(completed, before.good.revision));
  const known = isNews ? { ...before, good: { revision: completed, completed: true } } : before;
  advance(
    context,
    attempt,
    progressed(attempt, { at: 'rolling', rollout: { deployment, before: known, owner: 'us' } }),
  );
  const later = await handBackIfLater(context, attempt, started);
  // An apply that carries our images is followed, as it would be had it landed just after us.
  if (later && !(later.author === 'terraform' && intent.steps.wait)) return { ...later, author: 'unknown' };
  const what = deployment.id === newest.id ? 'Updated the service, which keeps' : 'Started';
  tell(context, attempt, present([`${what} deployment ${deployment.id}`, controller.link(deployment)]).join(': '));
  return { is: 'rolling' };
}

/**
 * AWS takes no precondition, so a deploy that landed between our read and our update shows only afterwards. If it is the
 * later one it gets the service back from us, since its own run may be over by now.
 */
async function handBackIfLater(
  context: Context,
  attempt: ServiceAttempt,
  { deployment, others, replaced }: Started,
): Promise<Extract<Verdict, { is: 'replaced' }> | undefined> {
  const { intent, made } = attempt;
  rememberPassedOver(context, attempt, others);
  if (!replaced || replaced.isFailing || !isHigherRevision(replaced.revision, made.chosen?.arn)) return undefined;
  const theirs = intent.cannotReadDefinitions ? undefined : await context.aws.definitions.current(replaced.revision);
  const author = authorOf(intent, made.chosen, replaced.revision, theirs?.definition);
  if (theirs?.active === false || author === 'earlier-run') return undefined;
  tell(context, attempt, `${shortName(replaced.revision)} landed just before us: restoring it`);
  await controllerFor(context, intent.service).handBack(deployment, replaced.revision);
  return { is: 'replaced', by: { ...deployment, taskDefinition: replaced.revision }, author };
}

/** Makes a deployment that is there already this run's own, and lets it go on if it is paused. */
async function continuePaused(
  context: Context,
  attempt: ServiceAttempt,
  { deployment, pause }: Extract<Move, { do: 'continue' }>,
  signal: AbortSignal,
): Promise<Verdict> {
  const { intent, progress, made } = attempt;
  const before = { deployments: deployment.earlier, good: intent.found.good };
  remember(context, attempt, { updates: 1 });
  rememberPassedOver(context, attempt, present([before.good?.revision]));
  advance(context, attempt, progressed(attempt, { at: 'rolling', rollout: { deployment, before, owner: 'us' } }));
  if (!pause) return { is: 'rolling' };
  try {
    await controllerFor(context, intent.service).continue(deployment, pause, { signal });
    tell(context, attempt, `Continued deployment ${deployment.id}`);
    return { is: 'rolling' };
  } catch (error) {
    if (!isFault(error, 'refused', 'denied')) throw error;
    // Someone else may have continued it, or a try of ours that went unanswered.
    const standing = await new Watch(context, attempt).look();
    if (standing.is !== 'paused' || standing.pause !== pause) return standing;
    remember(context, attempt, made);
    advance(context, attempt, progressed(attempt, progress));
    throw error;
  }
}

/** CodeDeploy runs one deployment at a time, and the last one only keeps its old tasks in case of a rollback. */
export async function endTerminationWait(
  context: Context,
  attempt: ServiceAttempt,
  signal: AbortSignal,
): Promise<undefined> {
  const { service, steps, policy } = attempt.intent;
  const id = steps.endsWaitOf ?? '';
  tell(context, attempt, `Ending the termination wait of deployment ${id}, whose image is recorded`);
  await controllerFor(context, service).endTerminationWait(id, policy.waitMs, signal);
  advance(context, attempt, progressed(attempt, { at: 'ready', hasEndedWait: true }));
}

/** Asks AWS to roll our deployment back. */
export async function stopOurs(context: Context, attempt: ServiceAttempt): Promise<undefined> {
  const { intent, progress } = attempt;
  if (progress.at !== 'failed') return;
  const isStopped = await controllerFor(context, intent.service).stop(progress.rollout.deployment);
  const tried = { what: isStopped ? ('wait' as const) : ('stop' as const), at: context.clock.now() };
  advance(context, attempt, progressed(attempt, { ...progress, tried }));
}

/** Starts a rollout of a revision that ran before. */
export async function moveBack(
  context: Context,
  attempt: ServiceAttempt,
  before: Service,
  to: string,
): Promise<Verdict> {
  const { intent, progress, outcome } = attempt;
  const { move } = intent.steps;
  const rollout = rolloutIn(progress);
  if (!rollout) throw new Error('There is no rollout to go back from.');
  if (progress.at === 'failed') advance(context, attempt, progressed(attempt, { ...progress, to }));
  const changedVolumes = isFailure(outcome) && move?.do === 'update' && move.update.volumeConfigurations;
  const changes = changedVolumes ? { volumeConfigurations: intent.found.volumes ?? [] } : {};
  const started = await controllerFor(context, intent.service).start(before, { ...changes, taskDefinition: to });
  advance(
    context,
    attempt,
    progressed(attempt, { at: 'returning', rollout, deployment: started.deployment, isUpdate: true }),
  );
  return (await handBackIfLater(context, attempt, started)) ?? { is: 'rolling' };
}
