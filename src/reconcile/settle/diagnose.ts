import type { Cause } from '../../model/result.ts';
import {
  dependenciesOf,
  blockerOf,
  counted,
  culpritOf,
  describeStop,
  likelyCure,
  TROUBLE_EVENT,
  type Diagnosis,
} from '../../model/service/diagnosis.ts';
import { hasFailed } from '../../model/service/failed-tasks.ts';
import type { DeploymentRef } from '../../model/service/reading.ts';
import { eventsMatching, timeOf } from '../../model/service/service.ts';
import { say, spell, SYNC } from '../../model/text/cure.ts';
import { lastLinesOf } from '../rollout/task-log.ts';
import type { ServiceAttempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import type { ServiceIntent } from '../state/intent.ts';
import { isFailure, type Failure } from '../state/outcome.ts';
import { rolloutIn } from '../state/progress.ts';

const DIAGNOSED: Cause[] = [
  'rolled-back',
  'rollout-failed',
  'crash-loop',
  'missing-image',
  'deadline',
  'old-tasks-linger',
];

/** Says why a deployment failed, in the log and in the result. */
export async function explain(context: Context, attempt: ServiceAttempt): Promise<void> {
  const [failure, deployment] = [attempt.outcome, rolloutIn(attempt.progress)?.deployment];
  if (!isFailure(failure) || !deployment || context.cancelled.aborted || !DIAGNOSED.includes(failure.cause)) return;
  const { findings, log } = (attempt.diagnosis = await diagnose(context, attempt.intent, deployment, failure));
  const { label: subject } = attempt.intent;
  if (findings.length > 0) context.report({ kind: 'news', subject, text: 'What went wrong:', lines: findings });
  if (log) {
    context.report({ kind: 'news', subject, text: `Last lines from container ${log.container}:` });
    context.report({ kind: 'output', subject, lines: log.lines });
  }
}

/** From the deployment's stopped tasks, ECS's events and the container's log. All of it is optional. */
async function diagnose(
  context: Context,
  { service: target, wanted, container: deployed }: ServiceIntent,
  { taskDefinition, since }: DeploymentRef,
  failure: Failure,
): Promise<Diagnosis> {
  const { aws } = context;
  // The way back may stop a stuck task at any moment, so those that are alive are read first.
  const alive = dependenciesOf(wanted).length > 0 ? await aws.tasks.ofService(target, 'RUNNING') : undefined;
  const stuck = (alive ?? []).filter((task) => blockerOf(task, wanted));
  const [stopped = [], service] = await Promise.all([
    aws.tasks.ofService(target, 'STOPPED'),
    aws.poller.read(target).catch(() => undefined),
  ]);
  const failed = [...new Map([...stopped, ...stuck].map((task) => [task.taskArn, task])).values()]
    .filter((task) => task.taskDefinitionArn === taskDefinition && timeOf(task.createdAt) >= since)
    .filter((task) => hasFailed(task, wanted, deployed))
    .sort((a, b) => timeOf(b.stoppedAt) - timeOf(a.stoppedAt));
  const complaints = eventsMatching(service ?? {}, TROUBLE_EVENT, since).map(({ message = '' }) => message);
  const findings = [...counted(failed.map((task) => describeStop(task, wanted))), ...counted(complaints)];

  let log: Diagnosis['log'];
  // CloudWatch lags, so the newest task's log may still be empty.
  for (const task of failed
    .filter((item) => item.stopCode !== 'TaskFailedToStart' || blockerOf(item, wanted))
    .slice(0, 3)) {
    const container = culpritOf(task, wanted)?.name ?? '';
    const lines = await lastLinesOf(context, wanted, task, container);
    if (lines.length === 0) continue;
    log = { container, lines };
    break;
  }
  const cure =
    failure.cause === 'old-tasks-linger'
      ? say`Once the old tasks have stopped, run ${SYNC}. A long deregistration delay or task protection keeps them.`
      : likelyCure([...findings, spell(failure.reason)], log?.lines);
  return { findings, log, cure };
}
