import type { Service } from '@aws-sdk/client-ecs';
import { hasCode } from '../../aws/errors.ts';
import { nameOf } from '../../aws/services.ts';
import { SECOND } from '../../clock.ts';
import { Refusal } from '../../errors.ts';
import type { ServiceRef } from '../../model/service/service.ts';
import type { Context } from '../state/context.ts';

/** A service that was just created can read as MISSING or INACTIVE for a moment. */
export const MISSING_GRACE = 10 * SECOND;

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

/** One read of a service that need not exist, and whose cluster need not either. */
export function findService({ aws }: Context, ref: ServiceRef): Promise<Service | undefined> {
  return aws.poller.read(ref).catch((error: unknown) => {
    if (hasCode(error, /^ClusterNotFound/)) return undefined;
    throw error;
  });
}
