import type { Service } from '@aws-sdk/client-ecs';
import { isFault } from '../../aws/errors.ts';
import { present, unique } from '../../model/collections.ts';
import { controllerFor } from '../controllers/controller-for.ts';
import { advance, tell, type ServiceAttempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { supersededBy, type Superseded } from '../state/outcome.ts';
import type { Chosen } from '../state/progress.ts';
import type { Step } from '../state/steps.ts';
import { startRollout } from './roll-out.ts';
import { awaitTurn, lookAt } from './turn.ts';

/** Makes a deployment that is there already this run's own, and lets it go on if it is paused. */
export async function continueDeployment(
  context: Context,
  attempt: ServiceAttempt,
  revision: Chosen,
  { deployment, pause }: Extract<Step, { do: 'continue' }>,
  signal: AbortSignal,
): Promise<undefined> {
  const { intent, progress, made } = attempt;
  const before = { deployments: deployment.earlier, good: intent.found.good };
  signal.throwIfAborted();
  advance(context, attempt, {
    progress: { at: 'rolling', revision, before, deployment, owner: 'us' },
    made: { updates: made.updates + 1, displaced: present([before.good?.revision]) },
  });
  if (!pause) return;
  try {
    await controllerFor(context, intent.service).continue(deployment, pause, { signal });
    tell(context, attempt, `Continued deployment ${deployment.id}`);
  } catch (error) {
    if (!isFault(error, 'refused', 'denied')) throw error;
    // Someone else may have continued it, or a try of ours that went unanswered.
    const { reading } = await lookAt(context, attempt, deployment);
    if (reading.kind !== 'in-progress' || reading.pause !== pause) return;
    advance(context, attempt, { progress, made });
    throw error;
  }
}

/** Rolls back by stopping the deployment under way. Where AWS will not, the service is updated instead. */
export async function stopDeployment(
  context: Context,
  attempt: ServiceAttempt,
  revision: Chosen,
  { deployment: bad }: Extract<Step, { do: 'stop' }>,
  service: Service,
  signal: AbortSignal,
): Promise<Superseded | undefined> {
  const { intent, made } = attempt;
  signal.throwIfAborted();
  const displaced = unique([...made.displaced, bad.taskDefinition]);
  advance(context, attempt, { made: { updates: made.updates + 1, displaced } });
  const isStopped = await controllerFor(context, intent.service).stop(bad);
  const { reading } = isStopped ? await awaitTurn(context, attempt, bad) : await lookAt(context, attempt, bad);
  if (reading.kind === 'replaced') return supersededBy(reading.by.taskDefinition);
  const deployment = reading.kind === 'rolled-back' ? reading.returning : undefined;
  if (deployment?.taskDefinition !== revision.arn) {
    if (!isStopped) advance(context, attempt, { made });
    return startRollout(context, attempt, revision, service, {}, signal);
  }
  tell(context, attempt, `Stopped deployment ${bad.id}`);
  const before = { deployments: [bad.id], good: intent.found.good };
  advance(context, attempt, { progress: { at: 'rolling', revision, before, deployment, owner: 'us' } });
  return undefined;
}
