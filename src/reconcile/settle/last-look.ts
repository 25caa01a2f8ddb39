import type { DeploymentRef, Reading } from '../../model/service/reading.ts';
import { primaryOf, timeOf } from '../../model/service/service.ts';
import { controllerFor } from '../controllers/controller-for.ts';
import { readService, readUntil } from '../lookups/read-service.ts';
import { follow } from '../rollout/roll-out.ts';
import { TaskWatch } from '../rollout/task-watch.ts';
import { lookAt } from '../rollout/turn.ts';
import { advance, awaitsVerifying, type ServiceAttempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { failure, isFailure, supersededBy, type Outcome } from '../state/outcome.ts';
import { rolloutIn, type Rolling, type Unsettled } from '../state/progress.ts';
import { stepsTo } from '../state/steps.ts';

/** For a target that was cut off, finds out whether its update landed and whether its rollout had finished. */
export async function lastLook(context: Context, attempt: ServiceAttempt): Promise<void> {
  const { outcome } = attempt;
  if (attempt.progress.at === 'updating') await findDeployment(context, attempt, attempt.progress);
  const { progress } = attempt;
  if (outcome?.kind === 'completed' && (await hasTurnedSince(context, attempt))) return;
  if (!isFailure(outcome) || outcome.cause !== 'cancelled' || progress.at !== 'rolling') return;
  const found = await outcomeByNow(context, attempt, progress);
  if (found) advance(context, attempt, { outcome: found });
}

async function outcomeByNow(context: Context, attempt: ServiceAttempt, rolling: Rolling): Promise<Outcome | undefined> {
  const { service, reading } = await lookAt(context, attempt, rolling.deployment);
  if (reading.kind === 'replaced') {
    const followed = await follow(context, attempt, rolling, reading.by);
    return followed ? outcomeByNow(context, attempt, followed) : supersededBy(reading.by.taskDefinition);
  }
  if (awaitsVerifying(attempt) && (await isRecordedByAnother(context, attempt))) {
    return { kind: 'superseded', reason: 'Another run has recorded this image since.' };
  }
  if (reading.kind === 'completed' && reading.certain && !awaitsVerifying(attempt)) {
    return (
      (await new TaskWatch(context, attempt.intent, rolling.deployment).checkIdle(service)) ?? { kind: 'completed' }
    );
  }
  if (reading.kind === 'rolled-back') return failure('rolled-back', `AWS rolled it back: ${reading.reason}`);
  return reading.kind !== 'failed' && !attempt.intent.policy.wait ? { kind: 'started' } : undefined;
}

async function isRecordedByAnother({ aws }: Context, { intent }: ServiceAttempt): Promise<boolean> {
  const records = stepsTo(intent.steps, 'record').filter(({ held, value }) => held !== value);
  const held = await Promise.all(
    records.map(async ({ parameter, value }) => (await aws.parameters.get(parameter))?.value === value),
  );
  return held.length > 0 && held.every(Boolean);
}

async function findDeployment(
  context: Context,
  attempt: ServiceAttempt,
  { revision, before }: Extract<Unsettled, { at: 'updating' }>,
): Promise<void> {
  const { service: target } = attempt.intent;
  const readNewest = async (): Promise<DeploymentRef> =>
    (await controllerFor(context, target).stateOf(await readService(context, target))).newest;
  const isOurs = ({ id, taskDefinition }: DeploymentRef): boolean =>
    taskDefinition === revision.arn && !before.deployments.includes(id);
  const newest = await readUntil(context, readNewest, isOurs);
  if (!isOurs(newest)) return;
  // It may have completed since, and must then not be taken for an old deployment that came back.
  const deployment = { ...newest, revived: undefined };
  advance(context, attempt, { progress: { at: 'rolling', revision, before, deployment, owner: 'us' } });
}

/** A deployment that was judged before it completed can still be rolled back. True if it was, which is then the outcome. */
export async function hasTurnedSince(context: Context, attempt: ServiceAttempt): Promise<boolean> {
  const [{ outcome }, rollout] = [attempt, rolloutIn(attempt.progress)];
  const isEarly = outcome?.kind === 'completed' && outcome.isEarly;
  if (!rollout || !(isEarly || outcome?.kind === 'started')) return false;
  const { service, reading: last } = await lookAt(context, attempt, rollout.deployment);
  // Reads that keep showing an earlier deployment, changed since ours began, are not stale.
  const isGone = last.kind === 'stale' && timeOf(primaryOf(service)?.updatedAt) > rollout.deployment.since;
  const reading: Reading = isGone ? { kind: 'rolled-back', reason: 'An earlier deployment is PRIMARY again.' } : last;
  if (reading.kind !== 'rolled-back' && reading.kind !== 'failed') return false;
  const cause = reading.kind === 'failed' ? 'rollout-failed' : 'rolled-back';
  advance(context, attempt, {
    outcome: failure(
      cause,
      `${isEarly ? 'It had all the traffic, and then' : 'The rollout has already'} failed: ${reading.reason}`,
    ),
  });
  return true;
}
