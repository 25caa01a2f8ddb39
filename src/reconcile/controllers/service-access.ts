import type { Service } from '@aws-sdk/client-ecs';
import { nameOf } from '../../aws/services.ts';
import { SECOND } from '../../clock.ts';
import { Refusal } from '../../errors.ts';
import type { ServiceRef } from '../../model/service.ts';
import type { Attempt } from '../attempt.ts';
import type { Context } from '../context.ts';
import { codeDeployController } from './codedeploy-controller.ts';
import type { Controller } from './controller.ts';
import { ecsController } from './ecs-controller.ts';

/** A service that was just created can read as MISSING or INACTIVE for a moment. */
export const MISSING_GRACE = 10 * SECOND;

export function controllerFor(
  context: Context,
  { service, codeDeploy }: Pick<Attempt, 'service' | 'codeDeploy'>,
): Controller {
  return service!.usesCodeDeploy
    ? codeDeployController(context, service!, codeDeploy)
    : ecsController(context, service!);
}

export async function readService({ aws, clock, cancelled }: Context, ref: ServiceRef): Promise<Service> {
  const giveUpAt = clock.now() + MISSING_GRACE;
  for (;;) {
    const service = await aws.poller.read(ref);
    if (service?.status === 'ACTIVE') return service;
    if (service?.status === 'DRAINING' || clock.now() >= giveUpAt || cancelled.aborted) {
      throw new Refusal(
        `Service ${nameOf(ref)} is ${service?.status ?? 'MISSING'} in ${aws.region}. ` +
          'Check service, cluster and the region, or create the service first.',
      );
    }
    await clock.sleep(SECOND, cancelled);
  }
}
