import type { Task } from '@aws-sdk/client-ecs';
import type { LogPage } from '../../aws/logs.ts';
import { MINUTE, SECOND } from '../../clock.ts';
import type { Definition } from '../../model/definition/definition.ts';
import { logStreamOf, type LogStream } from '../../model/service/diagnosis.ts';
import type { Context } from '../state/context.ts';

export const LINES_KEPT = 20;
const LINES_OF_END = 200;
/** No one reads more of a job's log than this, and what waits to be written to it is held in memory. */
export const MOST_CHARACTERS = 10_000_000;
/** Between two looks at the task, so that a log which never pauses does not keep it from being watched. */
const PAGES_AT_A_TIME = 20;
/** CloudWatch gets a container's last lines a few seconds after it has ended. */
const ARRIVES_WITHIN = 5 * SECOND;
const CATCH_UP_WITHIN = MINUTE;

interface Followed {
  stream: LogStream;
  next: () => Promise<LogPage | undefined>;
  isBehind: boolean;
}

/** The end of what a container of a task has logged, if that can be read. */
export async function lastLinesOf(
  { aws }: Context,
  definition: Definition,
  task: Task,
  container: string,
): Promise<string[]> {
  const stream = logStreamOf(definition, task, container);
  return stream ? (await aws.logs()).tail(stream, LINES_KEPT) : [];
}

/** Prints a one-off task's log as it comes. However long that is, its end is shown. */
export class TaskLog {
  private readonly followed = new Map<string, Followed>();
  private lastLines: string[] = [];
  private printed = 0;
  private endedAt: number | undefined;

  constructor(
    private readonly context: Context,
    private readonly subject: string,
    private readonly definition: Definition,
    private readonly containers: readonly string[],
  ) {}

  async printNew(task: Task, signal: AbortSignal): Promise<void> {
    if (task.lastStatus === 'PROVISIONING' || task.lastStatus === 'PENDING') return;
    if (task.desiredStatus === 'STOPPED') this.endedAt ??= this.context.clock.now();
    for (const container of this.containers) {
      const log = await this.follow(task, container);
      for (let pages = 0; log && pages < PAGES_AT_A_TIME && !signal.aborted; pages++) {
        log.isBehind = true;
        if (this.printed >= MOST_CHARACTERS) break;
        const page = await log.next();
        this.print(page?.lines ?? []);
        log.isBehind = page?.hasMore ?? false;
        if (!log.isBehind) break;
      }
    }
  }

  /** Prints what is left, and gives the last lines. */
  async finish(task: Task, signal: AbortSignal): Promise<string[]> {
    const { aws, clock, report } = this.context;
    const giveUpAt = clock.now() + CATCH_UP_WITHIN;
    const behind = (): Followed[] => [...this.followed.values()].filter(({ isBehind }) => isBehind);
    const mayArrive = (): boolean =>
      task.stopCode !== 'TaskFailedToStart' &&
      this.followed.size > 0 &&
      !aws.extras.isDenied('logs:GetLogEvents') &&
      clock.now() < (this.endedAt ?? 0) + ARRIVES_WITHIN;
    for (;;) {
      await this.printNew(task, signal);
      const catchesUp = behind().length > 0 && this.printed < MOST_CHARACTERS && clock.now() < giveUpAt;
      if (signal.aborted || !(catchesUp || mayArrive())) break;
      if (!catchesUp) await clock.sleep(SECOND, signal);
    }
    for (const { stream } of signal.aborted ? [] : behind()) {
      const text = `The log is too long to print whole. ${stream.name} in ${stream.group} has it all, and ends:`;
      report({ kind: 'news', subject: this.subject, text });
      this.print(await (await aws.logs()).tail(stream, LINES_OF_END));
    }
    return this.lastLines;
  }

  private async follow(task: Task, container: string): Promise<Followed | undefined> {
    const stream = logStreamOf(this.definition, task, container);
    if (stream && !this.followed.has(container)) {
      this.followed.set(container, { stream, next: (await this.context.aws.logs()).follow(stream), isBehind: false });
    }
    return this.followed.get(container);
  }

  private print(lines: string[]): void {
    if (lines.length === 0) return;
    this.context.report({ kind: 'output', subject: this.subject, lines });
    this.printed += lines.reduce((sum, line) => sum + line.length + 1, 0);
    this.lastLines = [...this.lastLines, ...lines.slice(-LINES_KEPT)].slice(-LINES_KEPT);
  }
}
