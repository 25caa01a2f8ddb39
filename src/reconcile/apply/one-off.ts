import type { RunTaskRequest, Task } from '@aws-sdk/client-ecs';
import { isFault } from '../../aws/errors.ts';
import { MINUTE } from '../../clock.ts';
import { consoleLink, shortName } from '../../model/arn.ts';
import { present } from '../../model/collections.ts';
import { describeStop, likelyCure, logStreamOf } from '../../model/diagnosis.ts';
import { duration, warning } from '../../model/words.ts';
import { remember } from '../attempt.ts';
import type { Context } from '../context.ts';
import { addNote, failure, type Failure, type Member } from '../member.ts';

export interface OneOffPlan {
  request: Omit<RunTaskRequest, 'taskDefinition'>;
  /** The containers whose exit codes count. */
  judged: string[];
  wait: boolean;
  waitMs: number;
}

/** A task that was just started can read as MISSING for a while. */
const MISSING_FOR = 2 * MINUTE;
const LINES_KEPT = 20;

export async function runOneOff(
  context: Context,
  member: Member,
  plan: OneOffPlan,
  signal: AbortSignal,
): Promise<Failure | undefined> {
  const { aws, report } = context;
  const { attempt } = member;
  const { tasks = [], failures = [] } = await aws.tasks.run(
    { ...plan.request, taskDefinition: attempt.revision },
    { signal },
  );
  const arn = tasks[0]?.taskArn;
  if (!arn) {
    const findings = failures.map(({ reason, detail }) => present([reason, detail]).join(': '));
    member.diagnosis = { findings, cure: likelyCure(findings) };
    return failure(
      'one-off-task',
      `ECS did not start the one-off task: ${findings.join('; ') || 'it gave no reason'}.`,
    );
  }
  remember(context, attempt, { oneOff: { tasks: [arn], running: plan.wait } });
  const link = consoleLink(arn, `ecs/v2/clusters/${shortName(attempt.cluster)}/tasks/${shortName(arn)}`);
  report({
    kind: 'news',
    subject: attempt.label,
    text: present([`Started one-off task ${shortName(arn)}`, link]).join(': '),
  });
  if (!plan.wait) {
    addNote(context, member, warning('The one-off task was not waited for. Set wait-for-task-stopped to judge it.'));
    return undefined;
  }

  const { task, lines } = await awaitStop(context, member, plan, arn, signal);
  const log = lines.length > 0 ? { container: plan.judged.join(', '), lines } : undefined;
  if (task?.lastStatus !== 'STOPPED') {
    member.diagnosis = { findings: [], log, cure: 'If the task is only slow, raise wait-for-minutes.' };
    const what = task ? `did not finish within ${duration(plan.waitMs)}` : 'never showed up in ECS';
    return failure('one-off-task', `The one-off task ${what}.`);
  }
  remember(context, attempt, { oneOff: { tasks: [arn], running: false } });
  const fault = faultOfTask(task, plan.judged);
  if (!fault) {
    report({ kind: 'news', subject: attempt.label, text: 'The one-off task succeeded' });
    return undefined;
  }
  const findings = [describeStop(task, attempt.wanted)];
  member.diagnosis = { findings, log, cure: likelyCure(findings, lines) };
  return failure('one-off-task', `The one-off task failed: ${fault}.`);
}

function faultOfTask(task: Task, judged: readonly string[]): string | undefined {
  for (const name of judged) {
    const exitCode = task.containers?.find((container) => container.name === name)?.exitCode;
    if (exitCode === undefined) return `container ${name} has no exit code`;
    if (exitCode !== 0) return `container ${name} exited with ${exitCode}`;
  }
  // A process that handles SIGTERM exits with 0 although it was cut short.
  const wasInterrupted = task.stopCode !== undefined && task.stopCode !== 'EssentialContainerExited';
  return wasInterrupted ? `it was stopped (${task.stopCode})` : undefined;
}

async function awaitStop(
  context: Context,
  { attempt }: Member,
  plan: OneOffPlan,
  arn: string,
  signal: AbortSignal,
): Promise<{ task?: Task; lines: string[] }> {
  const { aws, clock, report } = context;
  const startedAt = clock.now();
  const readers = new Map<string, () => Promise<string[]>>();
  let task: Task | undefined;
  let lines: string[] = [];

  const streamLog = async (current: Task): Promise<void> => {
    for (const container of plan.judged) {
      const stream = logStreamOf(attempt.wanted, current, container);
      if (stream && !readers.has(container)) readers.set(container, (await aws.logs()).follow(stream));
      const fresh = (await readers.get(container)?.()) ?? [];
      if (fresh.length > 0) report({ kind: 'output', subject: attempt.label, lines: fresh });
      lines = [...lines, ...fresh].slice(-LINES_KEPT);
    }
  };

  while (
    task?.lastStatus !== 'STOPPED' &&
    clock.now() - startedAt < Math.min(plan.waitMs, task ? Infinity : MISSING_FOR)
  ) {
    await clock.sleep(aws.poller.interval, signal);
    signal.throwIfAborted();
    try {
      task = (await aws.tasks.describe(attempt.cluster, [arn], { signal }))[0] ?? task;
    } catch (error) {
      if (!isFault(error, 'throttled', 'unanswered')) throw error;
    }
    if (!task) continue;
    report({ kind: 'progress', subject: attempt.label, text: `One-off task is ${task.lastStatus}` });
    if (!['PROVISIONING', 'PENDING'].includes(task.lastStatus!)) await streamLog(task);
  }
  return { task, lines };
}

/** A task that the run gave up on would otherwise overlap with the next run's. */
export async function stopOneOff(context: Context, member: Member): Promise<void> {
  const { attempt } = member;
  if (!attempt.oneOff?.running) return;
  const { tasks } = attempt.oneOff;
  if (await context.aws.tasks.stop(attempt.cluster, tasks[0]!, 'ecs-reconcile gave up waiting for this task')) {
    context.report({ kind: 'news', subject: attempt.label, text: 'Stopped the one-off task' });
  } else {
    addNote(
      context,
      member,
      warning(`One-off task ${shortName(tasks[0]!)} may still be running. Stop it before the next run.`),
    );
  }
  remember(context, attempt, { oneOff: { tasks, running: false } });
}
