import type { Service } from '@aws-sdk/client-ecs';
import { setTo } from '../../model/service/service.ts';
import { warning } from '../../model/text/words.ts';
import { controllerFor } from '../controllers/controller-for.ts';
import { addNote, advance, awaitsVerifying, mark, type ServiceAttempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import type { Outcome, Superseded } from '../state/outcome.ts';
import type { Chosen } from '../state/progress.ts';
import { stepsTo } from '../state/steps.ts';
import { earlyEnd } from './early-end.ts';
import { awaitRollout, startRollout, type Displaced } from './roll-out.ts';
import { continueDeployment, stopDeployment } from './take-over.ts';
import { verify } from './verify.ts';
import { deadlineFor } from './watch.ts';

/** What a service's group decides for it. */
export interface GroupControl {
  mayWrite: AbortSignal;
  mayWait: AbortSignal;
  beforeVerifying(): Promise<unknown>;
}

/** Takes one service to the chosen revision, and on to its outcome. One that is there already keeps the outcome it has. */
export async function deployService(
  context: Context,
  attempt: ServiceAttempt,
  revision: Chosen,
  service: Service,
  group: GroupControl,
): Promise<Outcome | Displaced> {
  const { intent, outcome, progress } = attempt;
  const { rollout, newest } = await controllerFor(context, intent.service).stateOf(service);
  const isLeft = stepsTo(intent.steps, 'leave').length > 0;
  const isThere = setTo(service) === revision.arn && rollout === 'steady';
  const isStillOurs = progress.at === 'rolling' && newest.id === progress.deployment.id;
  // Either the read is stale, or AWS is rolling ours back. Neither calls for another update.
  const showsEarlier =
    progress.at === 'rolling' &&
    progress.deployment.earlier.includes(newest.id) &&
    (rollout === 'steady' || (outcome?.kind === 'completed' && outcome.isEarly));
  if (outcome && (isThere || isStillOurs || showsEarlier)) return outcome;

  let end: Outcome | Displaced = { kind: 'unchanged' };
  let deadline = deadlineFor(context, intent);
  if (!isThere || !isLeft) {
    advance(context, attempt, { outcome: undefined, made: { verified: undefined } });
    context.report({ kind: 'phase', subject: intent.label, phase: 'rolling out' });
    mark(context, attempt, 'start');
    const lost = await begin(context, attempt, revision, service, group.mayWrite);
    if (lost) return lost;
    if (!intent.policy.wait) return { kind: 'started' };
    deadline = { ...deadlineFor(context, intent), isFarEnough: earlyEnd(context, attempt) };
    end = await awaitRollout(context, attempt, group.mayWait, deadline);
  }
  if (end.kind === 'paused' && awaitsVerifying(attempt)) {
    addNote(
      context,
      attempt,
      warning('verify-command has not run. Give it to mode: continue too, or the image is recorded without it.'),
    );
  }
  if ((end.kind !== 'completed' && end.kind !== 'unchanged') || !awaitsVerifying(attempt)) return end;
  await group.beforeVerifying();
  mark(context, attempt, 'verify');
  return (await verify(context, attempt, group.mayWait, deadline)) ?? end;
}

function begin(
  context: Context,
  attempt: ServiceAttempt,
  revision: Chosen,
  service: Service,
  signal: AbortSignal,
): Promise<Superseded | undefined> {
  const { intent, made } = attempt;
  const [[planned], [continuing], [stopping]] = [
    stepsTo(intent.steps, 'update'),
    stepsTo(intent.steps, 'continue'),
    stepsTo(intent.steps, 'stop'),
  ];
  // A second update is only to get the service back, so it does not force a restart.
  if (made.updates > 0)
    return startRollout(
      context,
      attempt,
      revision,
      service,
      { ...planned?.update, forceNewDeployment: undefined },
      signal,
    );
  if (continuing) return continueDeployment(context, attempt, revision, continuing, signal);
  if (stopping) return stopDeployment(context, attempt, revision, stopping, service, signal);
  return startRollout(context, attempt, revision, service, planned?.update ?? {}, signal);
}
