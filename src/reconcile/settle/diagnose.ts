import {
  counted,
  culpritOf,
  describeStop,
  likelyCure,
  logStreamOf,
  TROUBLE_EVENT,
  type Diagnosis,
} from '../../model/diagnosis.ts';
import { isFailure } from '../../model/failed-tasks.ts';
import { eventsMatching, timeOf } from '../../model/service.ts';
import type { Mark } from '../../model/verdict.ts';
import type { Attempt } from '../attempt.ts';
import type { Context } from '../context.ts';
import type { Failure } from '../member.ts';

const LOG_LINES = 20;

/** Why a deployment failed, from its stopped tasks, ECS's events and the container's log. All of it is optional. */
export async function diagnose({ aws }: Context, attempt: Attempt, mark: Mark, ending: Failure): Promise<Diagnosis> {
  const [stopped = [], service] = await Promise.all([
    aws.tasks.ofService(attempt.service!, 'STOPPED'),
    aws.poller.read(attempt.service!).catch(() => undefined),
  ]);
  const failed = stopped
    .filter((task) => task.taskDefinitionArn === mark.taskDefinition && timeOf(task.createdAt) >= mark.since)
    .filter(isFailure)
    .sort((a, b) => timeOf(b.stoppedAt) - timeOf(a.stoppedAt));
  const complaints = service ? eventsMatching(service, TROUBLE_EVENT, mark.since).map(({ message }) => message!) : [];
  const findings = [...counted(failed.map((task) => describeStop(task, attempt.wanted))), ...counted(complaints)];

  let log: Diagnosis['log'];
  // CloudWatch lags, so the newest task's log may still be empty.
  for (const task of failed.filter(({ stopCode }) => stopCode !== 'TaskFailedToStart').slice(0, 3)) {
    const container = culpritOf(task, attempt.wanted)?.name;
    const stream = container && logStreamOf(attempt.wanted, task, container);
    const lines = stream ? await (await aws.logs()).tail(stream, LOG_LINES) : [];
    if (lines.length === 0) continue;
    log = { container: container!, lines };
    break;
  }
  const cure =
    ending.cause === 'old-tasks-linger'
      ? 'Once the old tasks have stopped, run mode: sync. A long deregistration delay or task protection keeps them.'
      : likelyCure([...findings, ending.reason], log?.lines);
  return { findings, log, cure };
}
