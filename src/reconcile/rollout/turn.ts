import type { Service } from '@aws-sdk/client-ecs';
import { SECOND } from '../../clock.ts';
import type { DeploymentRef, Reading } from '../../model/service/reading.ts';
import { controllerFor } from '../controllers/controller-for.ts';
import { readService, readUntil } from '../lookups/read-service.ts';
import type { ServiceAttempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';

/** How long AWS gets to begin a rollback that it has announced, and how long when the step is about to be killed. */
const TURN_WITHIN = 60 * SECOND;
const HURRIED_TURN_WITHIN = 4 * SECOND;

export interface Look {
  service: Service;
  reading: Reading;
}

export function lookAt(context: Context, { intent }: ServiceAttempt, deployment: DeploymentRef): Promise<Look> {
  const read = async (): Promise<Look> => {
    const service = await readService(context, intent.service);
    return { service, reading: await controllerFor(context, intent.service).read(service, deployment) };
  };
  return readUntil(context, read, ({ reading }) => reading.kind !== 'stale');
}

/** Waits for AWS to begin the rollback of a deployment. */
export async function awaitTurn(context: Context, attempt: ServiceAttempt, ours: DeploymentRef): Promise<Look> {
  const { aws, clock } = context;
  const startedAt = clock.now();
  for (;;) {
    await clock.sleep(context.isHurried() ? SECOND / 2 : aws.poller.interval);
    const look = await lookAt(context, attempt, ours);
    const { reading } = look;
    if (reading.kind === 'replaced' || (reading.kind === 'rolled-back' && reading.returning)) return look;
    const waited = clock.now() - startedAt;
    if (waited >= TURN_WITHIN) return look;
    if (context.isHurried() && waited >= HURRIED_TURN_WITHIN) {
      throw new Error('AWS was asked to roll the deployment back, and has not begun yet. Wait for that to end.');
    }
  }
}
