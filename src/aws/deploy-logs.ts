import { SECOND, type Clock } from '../clock.ts';
import { Refusal } from '../errors.ts';
import { EMPTY_LOG, formatLog, logNameOf, parseLog, unreadableLog, type DeployLog } from '../model/log/deploy-log.ts';
import { replay } from '../model/log/log-merge.ts';
import type { Parameter } from '../model/image/parameter.ts';
import type { Parameters } from './parameters.ts';

/** A write that overwrote another is followed by one that has both. Readers merge too, so this need not succeed. */
const MOST_WRITES = 4;
const LAG_TRIES = 6;

export type StoredLog =
  /** `version` is 0 for a log that does not exist. */
  { kind: 'log'; log: DeployLog; version: number } | { kind: 'newer' | 'foreign' };

/** The deploy logs, by the name of the parameter that each lies beside. */
export class DeployLogs {
  private readonly reading = new Map<string, Promise<StoredLog>>();
  /** Our own last writes, which a read may not show yet. */
  private readonly written = new Map<string, Parameter>();

  constructor(
    private readonly parameters: Parameters,
    private readonly clock: Clock,
    private readonly now: () => number,
  ) {}

  read(parameter: string): Promise<StoredLog> {
    const name = logNameOf(parameter);
    const pending = this.reading.get(name) ?? this.readNewest(name).finally(() => this.reading.delete(name));
    this.reading.set(name, pending);
    return pending;
  }

  /** Writes what `change` makes of the log, unless that is nothing. Gives the log with others' writes merged in. */
  async update(
    parameter: string,
    change: (log: DeployLog) => Promise<DeployLog | undefined> | DeployLog | undefined,
    signal?: AbortSignal,
  ): Promise<DeployLog> {
    const name = logNameOf(parameter);
    const stored = await this.read(parameter);
    if (stored.kind !== 'log') throw new Refusal(unreadableLog(name, stored.kind));
    let log = await change(stored.log);
    if (!log) return stored.log;
    for (let after = stored.version, writes = 1; ; writes++) {
      const value = formatLog(log, after, this.now());
      const put =
        after === 0 ? this.parameters.create(name, value) : this.parameters.overwrite(name, value, { signal });
      const version = await put;
      this.written.set(name, { name, value, version, secure: false });
      if (version <= after + 1 || writes === MOST_WRITES) return log;
      ({ log, version: after } = await this.merged(name, version));
    }
  }

  /** Every version that SSM still has, as it was written. Oldest first. */
  async history(parameter: string): Promise<DeployLog[]> {
    const versions = await this.parameters.history(logNameOf(parameter));
    return versions.map(parseLog).flatMap((parsed) => (parsed.kind === 'log' ? [parsed.log] : []));
  }

  private async readNewest(name: string): Promise<StoredLog> {
    const [read, own] = [await this.parameters.get(name), this.written.get(name)];
    const newest = own && own.version > (read?.version ?? 0) ? own : read;
    if (!newest) return { kind: 'log', log: EMPTY_LOG, version: 0 };
    const { version } = newest;
    const parsed = parseLog(newest);
    if (parsed.kind !== 'log') return parsed;
    const overwroteAnother = parsed.after !== undefined && parsed.after < version - 1;
    return { kind: 'log', ...(overwroteAnother ? await this.merged(name, version) : { log: parsed.log, version }) };
  }

  private async merged(name: string, atLeast: number): Promise<{ log: DeployLog; version: number }> {
    for (let tries = 1; tries <= LAG_TRIES; tries++) {
      const versions = await this.parameters.history(name);
      const version = versions.at(-1)?.version ?? 0;
      if (version >= atLeast) return { log: replay(versions), version };
      await this.clock.sleep(SECOND / 2);
    }
    throw new Error(`The history of ${name} does not show its version ${atLeast} yet. Run again.`);
  }
}
