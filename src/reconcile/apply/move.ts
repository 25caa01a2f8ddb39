import type { Service } from '@aws-sdk/client-ecs';
import type { CallOptions } from '../../aws/caller.ts';
import type { Update } from '../../aws/services.ts';
import { isHigherRevision, shortName } from '../../model/arn.ts';
import { timeOf } from '../../model/service.ts';
import type { Attempt } from '../attempt.ts';
import type { Context } from '../context.ts';
import type { Started } from '../controllers/controller.ts';
import { controllerFor } from '../controllers/service-access.ts';

export type Moved = Started & {
  /** A higher revision landed between our read and our update, and has the service again. */
  handedBackTo?: string;
};

/**
 * Points a service at a revision. UpdateService has no precondition, so a deploy that landed after we read
 * `before` is only seen in the reply. If its revision is the higher one it wins, and its run may be over by now.
 */
export async function moveService(
  context: Context,
  attempt: Attempt,
  before: Service,
  update: Update & { taskDefinition: string },
  options?: CallOptions,
): Promise<Moved> {
  const controller = controllerFor(context, attempt);
  const started = await controller.start(before, update, options);
  const [overrun] = (started.service?.deployments ?? [])
    .filter(({ id, taskDefinition }) => id !== started.mark.id && taskDefinition !== update.taskDefinition)
    .sort((a, b) => timeOf(b.createdAt) - timeOf(a.createdAt));
  if (!overrun || before.deployments?.some(({ id }) => id === overrun.id)) return started;

  const winner = overrun.taskDefinition!;
  const isFailing = overrun.rolloutState === 'FAILED' || Boolean(overrun.failedTasks);
  if (isFailing || !isHigherRevision(winner, attempt.revision)) return started;
  if (!attempt.blind && !(await context.aws.definitions.describe(winner))?.active) return started;
  context.report({
    kind: 'step',
    subject: attempt.label,
    text: `${shortName(winner)} landed just before us: restoring it`,
  });
  await controller.start(before, { taskDefinition: winner });
  return { ...started, handedBackTo: winner };
}
