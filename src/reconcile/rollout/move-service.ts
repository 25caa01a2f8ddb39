import type { Service } from '@aws-sdk/client-ecs';
import type { Update } from '../../aws/services.ts';
import type { CallOptions } from '../../aws/caller.ts';
import { isHigherRevision, shortName } from '../../model/arn.ts';
import { controllerFor } from '../controllers/controller-for.ts';
import type { Started } from '../controllers/controller.ts';
import { tell, type ServiceAttempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { chosenIn } from '../state/progress.ts';
import { isOfEarlierRun } from './next-move.ts';

export interface Moved extends Started {
  /** A later deploy landed between our read and our update, and has the service again. */
  handedBackTo?: string;
}

/**
 * Points a service at a revision. AWS takes no precondition, so a deploy that landed after we read `before` shows only
 * afterwards. If it is the later one it gets the service back from us, since its own run may be over by now.
 */
export async function moveService(
  context: Context,
  attempt: ServiceAttempt,
  before: Service,
  update: Update & { taskDefinition: string },
  options?: CallOptions & { onStarted?: (started: Started) => void },
): Promise<Moved> {
  const { intent, progress } = attempt;
  const controller = controllerFor(context, intent.service);
  const started = await controller.start(before, update, options);
  options?.onStarted?.(started);
  const { overran } = started;
  const chosen = chosenIn(progress);
  if (!overran || overran.isFailing || !chosen || !isHigherRevision(overran.revision, chosen.arn)) return started;

  const theirs = intent.blind ? undefined : await context.aws.definitions.current(overran.revision);
  if (theirs?.active === false || isOfEarlierRun(intent, chosen, overran.revision, theirs?.definition)) return started;
  tell(context, attempt, `${shortName(overran.revision)} landed just before us: restoring it`);
  await controller.handBack(started.deployment, overran.revision);
  return { ...started, handedBackTo: overran.revision };
}
