import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unique } from '../../src/model/collections.ts';
import type { Stack } from './stack.ts';

/** A line that tap.js has written. */
interface Call {
  operation: string;
  request: string;
  reply: string;
}

/** Parameters' and variables' values, and the names of people. `startedBy` is a deployment's id. */
const PRIVATE_KEY = /^(value|(?!startedBy).*By|LastModifiedUser)$/i;

/** A folder that can go into a bug report: the table, and for each step its log and its calls. */
export class Report {
  readonly folder: string;
  private readonly origin: string;
  private readonly rows = { scenarios: [] as string[][], switches: [] as string[][] };

  constructor(private readonly stack: Stack) {
    this.folder = join('aws-test/reports', stack.settings.name);
    const commit = spawnSync('git', ['describe', '--always', '--dirty'], { encoding: 'utf8' }).stdout?.trim();
    this.origin = `Commit ${commit || 'unknown'}, Node ${process.version}, ${stack.settings.region}, ${new Date().toISOString()}`;
    mkdirSync(this.folder, { recursive: true });
  }

  log(step: string, text: string): void {
    appendFileSync(join(this.folder, `${step}.log`), this.withoutAccount(text));
  }

  /** The calls as they were made stay beside the state, and only until the step has ended. */
  async record(step: string, work: () => Promise<void>): Promise<void> {
    const raw = (process.env.CALLS_FILE = join(this.stack.folder, 'calls.jsonl'));
    writeFileSync(raw, '');
    try {
      await work();
    } finally {
      delete process.env.CALLS_FILE;
      const calls = this.readCalls(raw).map((call) => `${this.redact(call)}\n`);
      appendFileSync(join(this.folder, `${step}.jsonl`), calls.join(''));
      rmSync(raw);
    }
  }

  /** The operations that AWS has denied in the step that is being recorded. */
  denied(): string[] {
    const calls = this.readCalls(process.env.CALLS_FILE!);
    return unique(calls.filter(({ reply }) => /"__type":"[^"]*AccessDenied/.test(reply)).map((call) => call.operation));
  }

  /** Each row is saved at once, so that a kill loses none. */
  add(kind: 'scenarios' | 'switches', ...cells: string[]): void {
    this.rows[kind].push(cells);
    writeFileSync(join(this.folder, 'README.md'), `${this.origin}\n\n${this.tables()}\n`);
  }

  tables(): string {
    const { scenarios, switches } = this.rows;
    const tables = [table(['Scenario', 'Result', 'Took', 'Why'], scenarios), table(['Switch', 'AWS'], switches)];
    return this.withoutAccount(tables.filter(Boolean).join('\n\n'));
  }

  private withoutAccount(text: string): string {
    return text
      .replaceAll(this.stack.settings.account, 'ACCOUNT')
      .replace(/ACCOUNT:(user|role|assumed-role)\/(?!reconcile-test-)[\w+=,.@/-]+/g, 'ACCOUNT:$1/OWNER');
  }

  private readCalls(file: string): Call[] {
    return (readFileSync(file, 'utf8').match(/[^\n]+\n/g) ?? []).map((line) => JSON.parse(line) as Call);
  }

  private redact({ request, reply, ...call }: Call): string {
    // A run looks through the account's other clusters before it deregisters a revision.
    if (!request.includes(this.stack.settings.name)) return JSON.stringify(call);
    const isPrivate = (key: string): boolean =>
      PRIVATE_KEY.test(key) || (key === 'message' && call.operation === 'GetLogEvents');
    const parse = (json: string): unknown => {
      try {
        return JSON.parse(json, (key, value: unknown) => (typeof value === 'string' && isPrivate(key) ? '…' : value));
      } catch {
        return 'not JSON';
      }
    };
    return this.withoutAccount(JSON.stringify({ ...call, request: parse(request), reply: parse(reply) }));
  }
}

function table(header: string[], rows: string[][]): string {
  if (rows.length === 0) return '';
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => row[column]?.length ?? 0)));
  return [header, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${widths.map((width, column) => (row[column] ?? '').padEnd(width)).join(' | ')} |`)
    .join('\n');
}
