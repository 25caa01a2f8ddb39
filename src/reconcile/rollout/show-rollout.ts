import type { Deployment, Service } from '@aws-sdk/client-ecs';
import { cached } from '../../model/collections.ts';
import type { DeploymentRef, Reading } from '../../model/service/reading.ts';
import { tasksOfOthers, timeOf } from '../../model/service/service.ts';
import { partOf } from '../../model/service/timeline.ts';
import { CONTINUE, say } from '../../model/text/cure.ts';
import { count } from '../../model/text/words.ts';
import { mark, tell, trace, type ServiceAttempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';

/** Kept by target, so that the watch of a way back does not tell the rollout's events again. */
const toldEvents = new WeakMap<ServiceAttempt, Set<string | undefined>>();

/** Tells the log, the timeline and the debug log of one poll. */
export function showRollout(
  context: Context,
  attempt: ServiceAttempt,
  followed: DeploymentRef,
  service: Service,
  reading: Reading,
  failedTasks: number,
): void {
  trace(context, attempt, `Read ${followed.id} as ${reading.kind}: ${countsOf(service)}`);
  if (reading.kind === 'stale') return;
  const told = cached(toldEvents, attempt, () => new Set());
  for (const { id, message = '', createdAt } of (service.events ?? []).toReversed()) {
    if (timeOf(createdAt) < followed.since || told.has(id)) continue;
    told.add(id);
    tell(context, attempt, `ECS: ${message.replace(/^\(service [^)]*\) /, '')}`);
  }
  if (reading.kind !== 'in-progress') return;
  if (!attempt.outcome) mark(context, attempt, partOf(service, reading, followed.since, attempt.marks.at(-1)?.part));
  const { deployment, stage, pause } = reading;
  const { label: subject, steps } = attempt.intent;
  const isContinued = steps.move?.do === 'continue' && steps.move.pause === pause;
  if (pause && !told.has(pause) && !isContinued && steps.wait?.until !== 'paused') {
    told.add(pause);
    context.report({ kind: 'news', subject, text: say`It waits at a pause. To let it go on, run ${CONTINUE}.` });
  }
  const old = tasksOfOthers(service, deployment);
  const parts = [
    `${deployment.runningCount ?? 0} of ${service.desiredCount ?? 0} running`,
    deployment.pendingCount && `${deployment.pendingCount} starting`,
    failedTasks && `${failedTasks} failed`,
    old && `${count(old, 'old task')} left`,
  ];
  const text = `${parts.filter(Boolean).join(', ')}${stage ? ` (${stage})` : ''}`;
  context.report({ kind: 'progress', subject, text });
}

function countsOf({ status, desiredCount, deployments = [], taskSets = [] }: Service): string {
  const parts = [...deployments, ...taskSets].map((item: Deployment) =>
    [
      item.id,
      item.status,
      item.rolloutState,
      `${item.runningCount}+${item.pendingCount} tasks`,
      item.failedTasks && `${item.failedTasks} failed`,
    ]
      .filter(Boolean)
      .join(' '),
  );
  return [`${status}, wants ${desiredCount ?? 0}`, ...parts].join('; ');
}
