import { SECOND, type Clock } from '../clock.ts';
import { Refusal } from '../errors.ts';
import { sharedRead } from '../model/collections.ts';
import type { Parameter } from '../model/image/parameter.ts';
import { EMPTY_LOG, logNameOf, unreadableLog, type DeployLog } from '../model/log/deploy-log.ts';
import { formatLog, parseLog } from '../model/log/format.ts';
import type { LogVersion } from '../model/log/history.ts';
import { additionsOf, counts, logIn, type Additions, type Register } from '../model/log/register.ts';
import type { CallOptions } from './caller.ts';
import { hasCode } from './errors.ts';
import type { Parameters } from './parameters.ts';

const MOST_WRITES = 30;
const LONGEST_PAUSE = 5 * SECOND;
const LAG_TRIES = 10;

export type StoredLog = ({ kind: 'log' } & Register) | { kind: 'newer' | 'foreign' };

export interface UpdateOptions {
  /** The read to decide from first, in place of a new one. */
  from?: Register;
  /** Otherwise a log that does not exist stays so. */
  creates?: boolean;
  signal?: AbortSignal;
}

export interface Updated {
  log: DeployLog;
  /** The void versions that it was written over. */
  dropped: Additions[];
}

/** The deploy logs, by the name of the parameter that each lies beside. model/log/register.ts has the rule. */
export class DeployLogs {
  private readonly reading = new Map<string, Promise<StoredLog>>();
  /** The newest version that was written or read, so that a read which lags never goes back before it. */
  private readonly newest = new Map<string, Parameter>();

  constructor(
    private readonly parameters: Parameters,
    private readonly clock: Clock,
    private readonly now: () => number,
    private readonly random: () => number,
  ) {}

  read(parameter: string): Promise<StoredLog> {
    const name = logNameOf(parameter);
    return sharedRead(this.reading, name, () => this.readNewest(name));
  }

  /** For a log that the run has found to be usable. */
  async reread(parameter: string): Promise<Register> {
    return usable(parameter, await this.read(parameter));
  }

  /**
   * Writes what `decide` makes of the log, unless that is nothing. After a write that was void it reads and asks
   * again, and leaves no void version of its own on top.
   */
  async update(
    parameter: string,
    decide: (log: DeployLog) => DeployLog | undefined,
    { from, creates, signal }: UpdateOptions = {},
  ): Promise<Updated> {
    const name = logNameOf(parameter);
    let stored = from ?? (await this.reread(parameter));
    let [ownVersion, hasCounted] = [0, false];
    for (let writes = 1; writes <= MOST_WRITES; writes++) {
      const isOwnOnTop = ownVersion > 0 && stored.version === ownVersion;
      const log = (hasCounted ? undefined : decide(stored.log)) ?? (isOwnOnTop ? stored.log : undefined);
      if (!log) return { log: stored.log, dropped: [] };
      const value = formatLog(log, stored.version, this.now());
      const version = await this.put(name, value, stored.version === 0, creates, ownVersion > 0 ? undefined : signal);
      if (version === undefined) return { log: EMPTY_LOG, dropped: [] };
      this.newest.set(name, { name, value, version, secure: false });
      if (version === stored.version + 1) return { log, dropped: stored.voided ?? [] };

      // A try whose reply was lost may have counted, and only its repeat be void.
      const next = (await this.versionsUpTo(name, version - 1)).find((item) => item.version === stored.version + 1);
      hasCounted ||= next?.value === value;
      ownVersion = version;
      await this.clock.sleep(this.random() * Math.min(LONGEST_PAUSE, 100 * 2 ** writes));
      stored = usable(parameter, await this.readNewest(name));
    }
    throw new Refusal(`Other runs keep writing ${name} in the same moment. Run again.`);
  }

  /** Every version that counts and that SSM still has, oldest first. */
  async history(parameter: string, options?: CallOptions): Promise<LogVersion[]> {
    return logsIn(await this.parameters.history(logNameOf(parameter), options));
  }

  /** The same for those that lie between two versions. */
  async between(parameter: string, older: number, newer: number): Promise<DeployLog[]> {
    if (newer <= older + 1) return [];
    const versions = await this.versionsUpTo(logNameOf(parameter), newer - 1);
    return logsIn(versions.filter(({ version }) => version > older)).map(({ log }) => log);
  }

  private async put(
    name: string,
    value: string,
    seemsMissing: boolean,
    creates: boolean | undefined,
    signal: AbortSignal | undefined,
  ): Promise<number | undefined> {
    if (seemsMissing && creates) return this.parameters.create(name, value);
    try {
      return await this.parameters.overwrite(name, value, { signal });
    } catch (error) {
      // SSM creates no parameter without a type, which proves that the read that missed it was right.
      if (seemsMissing && hasCode(error, /^ValidationException$/)) return undefined;
      throw error;
    }
  }

  private async readNewest(name: string): Promise<StoredLog> {
    const [read, known] = [await this.parameters.get(name), this.newest.get(name)];
    const newest = known && known.version > (read?.version ?? 0) ? known : read;
    if (!newest) return { kind: 'log', log: EMPTY_LOG, version: 0 };
    this.newest.set(name, newest);
    const { version } = newest;
    const top = parseLog(newest);
    if (top.kind !== 'log') return top;
    if (counts(newest)) return { kind: 'log', log: top.log, version };
    const history = [...(await this.versionsUpTo(name, version - 1)), newest];
    const index = history.findLastIndex(counts);
    const standing = parseLog(history[index] ?? newest);
    const voided = history.slice(index + 1).map((item) => additionsOf(item, history));
    return standing.kind === 'log' ? { kind: 'log', log: standing.log, version, voided } : standing;
  }

  private async versionsUpTo(name: string, last: number): Promise<Parameter[]> {
    for (let tries = 1; tries <= LAG_TRIES; tries++) {
      const versions = await this.parameters.history(name).catch((error: unknown) => {
        if (hasCode(error, /^ParameterNotFound$/)) return [];
        throw error;
      });
      if ((versions.at(-1)?.version ?? 0) >= last) return versions.filter(({ version }) => version <= last);
      await this.clock.sleep(SECOND / 2);
    }
    throw new Error(`The history of ${name} does not show its version ${last} yet. Run again.`);
  }
}

function usable(parameter: string, stored: StoredLog): Register {
  if (stored.kind !== 'log') throw new Refusal(unreadableLog(logNameOf(parameter), stored.kind));
  return stored;
}

function logsIn(versions: readonly Parameter[]): LogVersion[] {
  return versions.filter(counts).flatMap((version) => {
    const log = logIn(version);
    return log ? { log, writtenAt: version.writtenAt } : [];
  });
}
