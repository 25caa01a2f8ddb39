import type { Task } from '@aws-sdk/client-ecs';
import { isFault } from '../../aws/errors.ts';
import { MINUTE } from '../../clock.ts';
import { consoleLink, shortName } from '../../model/arn.ts';
import { present } from '../../model/collections.ts';
import type { Definition } from '../../model/definition/definition.ts';
import { blockerOf, describeStop, likelyCure } from '../../model/service/diagnosis.ts';
import { duration, warning } from '../../model/text/words.ts';
import { addNote, awaitedTasks, remember, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { failure, type Failure } from '../state/outcome.ts';
import type { TaskRun } from '../state/progress.ts';
import type { RunTask } from '../state/steps.ts';
import { lastLinesOf, TaskLog } from './task-log.ts';

/** A task that was just started can read as MISSING for a while. */
const MISSING_FOR = 2 * MINUTE;
const LOOKS_WHILE_BLOCKED = 5;

function noteTask(context: Context, attempt: Attempt, task: TaskRun): void {
  const others = attempt.made.tasks.filter(({ arn }) => arn !== task.arn);
  remember(context, attempt, { tasks: [...others, task], isStartingTask: false });
}

export async function runOneOff(
  context: Context,
  attempt: Attempt,
  step: RunTask,
  signal: AbortSignal,
): Promise<Failure | undefined> {
  const { cluster, label: subject, policy } = attempt.intent;
  const revision = attempt.made.chosen;
  if (!revision) throw new Error('The task has no revision to run on.');
  const announce = (text: string): void => context.report({ kind: 'news', subject, text });
  const request = { ...step.request, taskDefinition: revision.arn };
  remember(context, attempt, { isStartingTask: true });
  const { tasks = [], failures = [] } = await context.aws.tasks.run(request, { signal });
  const arn = tasks[0]?.taskArn;
  if (!arn) {
    const findings = failures.map(({ reason, detail }) => present([reason, detail]).join(': '));
    attempt.diagnosis = { findings, cure: likelyCure(findings) };
    return failure(
      'one-off-task',
      `ECS did not start the one-off task: ${findings.join('; ') || 'it gave no reason'}.`,
    );
  }
  noteTask(context, attempt, { arn, state: step.wait ? 'running' : 'unwatched' });
  const link = consoleLink(arn, `ecs/v2/clusters/${shortName(cluster)}/tasks/${shortName(arn)}`);
  announce(present([`Started one-off task ${shortName(arn)}`, link]).join(': '));
  if (!step.wait) {
    addNote(context, attempt, warning('The one-off task was not waited for. Set wait-for-task-stopped to judge it.'));
    return undefined;
  }

  const output = new TaskLog(context, subject, revision.definition, step.judged);
  const task = await awaitStop(context, attempt, arn, revision.definition, output, signal);
  const blocker = task && blockerOf(task, revision.definition)?.name;
  if (blocker) {
    if (task.lastStatus === 'STOPPED') noteTask(context, attempt, { arn, state: 'failed' });
    const lines = await lastLinesOf(context, revision.definition, task, blocker);
    context.report({ kind: 'output', subject, lines });
    const findings = [describeStop(task, revision.definition)];
    attempt.diagnosis = {
      findings,
      log: lines.length > 0 ? { container: blocker, lines } : undefined,
      cure: likelyCure(findings, lines),
    };
    return failure(
      'one-off-task',
      `The one-off task never started, since container ${blocker} failed and others wait for it.`,
    );
  }
  const fault = task?.lastStatus === 'STOPPED' ? faultOfTask(task, step.judged) : undefined;
  if (task?.lastStatus === 'STOPPED') noteTask(context, attempt, { arn, state: fault ? 'failed' : 'succeeded' });
  const lines = task ? await output.finish(task, signal) : [];
  const log = lines.length > 0 ? { container: step.judged.join(', '), lines } : undefined;
  if (task?.lastStatus !== 'STOPPED') {
    attempt.diagnosis = { findings: [], log, cure: 'If the task is only slow, raise wait-for-minutes.' };
    const what = task ? `did not finish within ${duration(policy.waitMs)}` : 'never showed up in ECS';
    return failure('one-off-task', `The one-off task ${what}.`);
  }
  if (!fault) {
    announce('The one-off task succeeded');
    return undefined;
  }
  const findings = [describeStop(task, revision.definition)];
  attempt.diagnosis = { findings, log, cure: likelyCure(findings, lines) };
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

/** The task as it was last seen, once it has stopped, cannot start, or the time is up. */
async function awaitStop(
  { aws, clock, report }: Context,
  { intent }: Attempt,
  arn: string,
  definition: Definition,
  output: TaskLog,
  signal: AbortSignal,
): Promise<Task | undefined> {
  const startedAt = clock.now();
  let task: Task | undefined;
  let blockedLooks = 0;
  while (clock.now() - startedAt < Math.min(intent.policy.waitMs, task ? Infinity : MISSING_FOR)) {
    await clock.sleep(aws.poller.interval, signal);
    signal.throwIfAborted();
    try {
      task = (await aws.tasks.describe(intent.cluster, [arn], { signal }))[0] ?? task;
    } catch (error) {
      if (!isFault(error, 'throttled', 'unanswered')) throw error;
    }
    if (!task) continue;
    report({ kind: 'progress', subject: intent.label, text: `One-off task is ${task.lastStatus}` });
    if (task.lastStatus === 'STOPPED') break;
    // There is no second try for it, so this only gives its log time to arrive.
    if (blockerOf(task, definition) && ++blockedLooks > LOOKS_WHILE_BLOCKED) break;
    await output.printNew(task, signal);
  }
  return task;
}

/** A task that the run gave up on would otherwise overlap with the next run's. */
export async function stopOneOff(context: Context, attempt: Attempt): Promise<void> {
  const arn =
    attempt.made.tasks.find(({ state }) => state === 'running')?.arn ?? (await unheardOfTask(context, attempt));
  if (!arn) return;
  if (await context.aws.tasks.stop(attempt.intent.cluster, arn)) {
    context.report({ kind: 'news', subject: attempt.intent.label, text: 'Stopped the one-off task' });
    noteTask(context, attempt, { arn, state: 'failed' });
  } else {
    const text = `One-off task ${shortName(arn)} may still be running. Stop it before the next run.`;
    addNote(context, attempt, warning(text));
  }
}

/** One that started without our hearing of it is known by its revision, if that is this run's alone. */
async function unheardOfTask({ aws }: Context, attempt: Attempt): Promise<string | undefined> {
  const { intent, made } = attempt;
  const [step] = awaitedTasks(attempt);
  if (!made.isStartingTask || !step) return undefined;
  const isOurs = ({ taskArn, taskDefinitionArn = '', startedBy }: Task): boolean =>
    made.revisions.includes(taskDefinitionArn) &&
    startedBy === step.request.startedBy &&
    !made.tasks.some(({ arn }) => arn === taskArn);
  return (await aws.tasks.inCluster(intent.cluster, intent.wanted.family))?.find(isOurs)?.taskArn;
}
