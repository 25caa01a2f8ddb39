import type { UpdateOptions } from '../../aws/deploy-logs.ts';
import { isFault } from '../../aws/errors.ts';
import { nameOf } from '../../aws/services.ts';
import { MINUTE, SECOND, withinTime } from '../../clock.ts';
import { messageOf, Refusal } from '../../errors.ts';
import { cached } from '../../model/collections.ts';
import {
  claimOf,
  describeRun,
  imageKey,
  isLive,
  logNameOf,
  type Claim,
  type DeployLog,
  type Run,
  type Stage,
} from '../../model/log/deploy-log.ts';
import { lossesIn, type Register } from '../../model/log/register.ts';
import { relisted } from '../../model/log/targets.ts';
import { warning } from '../../model/text/words.ts';
import {
  addNote,
  familiesOf,
  hasService,
  remember,
  sharersIn,
  useOf,
  type Attempt,
  type ServiceAttempt,
  type Sharers,
} from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import type { LogUse } from '../state/intent.ts';
import { superseded, type Failure, type Superseded } from '../state/outcome.ts';
import { frozenOut } from './admit.ts';
import { withoutClaim } from './closing.ts';
import { holderCovering, STARTS_WITHIN, type Prospect } from './rules.ts';

/** A claim lasts this long, or as long as the run has already, so that a long bake takes few of SSM's 100 versions. */
const SHORTEST_LEASE = 15 * MINUTE;
/** `sync` is over in seconds, and no post step closes its claim. */
const SYNC_LEASE = 2 * MINUTE;
/** As long as ECS lets a pause hook wait by default. */
const PAUSED_LEASE = 24 * 60 * MINUTE;
const RETRY_EVERY = 20 * SECOND;

/** One log, and the targets of a group that keep it. */
export interface KeptLog extends Sharers {
  use: LogUse;
}

/** Gives up on a call to a log that must not hold the run up. With many targets, calls queue for longer. */
export const briefly = <T>({ clock, targetCount }: Context, call: Promise<T>): Promise<T> =>
  withinTime(clock, 3 * SECOND + (targetCount * SECOND) / 10, call);

/** A group's hold on its deploy logs, from just before its first write until it is settled. */
export class Turn {
  readonly logs: KeptLog[];
  /** The logs that a claim was sent to, and those where it was seen to count. */
  private readonly asked = new Set<string>();
  private readonly held = new Set<string>();
  /** When each run that has taken the turn was first left a service to move. */
  private readonly yielded = new Map<string, number>();
  private renewAt = 0;
  private readonly released = new AbortController();
  private since: string;
  /** Writes go one after another, so that the last stage is the one that stays. */
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly context: Context,
    readonly group: readonly Attempt[],
    private stage?: Stage,
  ) {
    this.since = new Date(context.aws.now()).toISOString();
    this.logs = sharersIn(group).flatMap((sharers) => {
      const use = useOf(sharers);
      return use ? { ...sharers, use } : [];
    });
  }

  claimFor({ use: { value, run } }: KeptLog): Claim {
    const { context, group, stage, since } = this;
    // Terraform may carry the new image only while nothing that shares the parameter has to wait for the rest.
    const nothingWaits = familiesOf(group).every((family) => family.some(hasService)) || !group.some(hasService);
    const rolls = stage === 'rollout' && nothingWaits && !group.some(({ intent }) => intent.policy.until === 'paused');
    const expires = new Date(context.aws.now() + this.leaseMs).toISOString();
    return { state: rolls && value !== undefined ? 'rolling' : 'holding', value, expires, stage, since, run };
  }

  /** Whether the run may go on. `prospectIn` says what claiming a log comes to, and gives nothing if that must wait. */
  async claim(kept: KeptLog, from: Register, prospectIn: (log: DeployLog) => Prospect | undefined): Promise<boolean> {
    const { context } = this;
    const { name, use, attempts } = kept;
    const [first] = attempts;
    const decide = (log: DeployLog): DeployLog | undefined => {
      const prospect = prospectIn(log);
      remember(context, first, { evicted: { ...first.made.evicted, [name]: prospect?.evicted ?? [] } });
      // A dead run's claim may be all that shows which commit is deployed.
      const deployed = use.deployed ?? log.deployed;
      if (prospect && this.asked.size === 0) void this.keepAlive();
      if (prospect) this.asked.add(name);
      const targets = use.listing ? relisted(log.targets, use.listing) : log.targets;
      return prospect && { ...log, deployed, targets, claims: [...prospect.sharers, this.claimFor(kept)] };
    };
    try {
      const writing = this.write(kept, decide, { from, creates: true, signal: context.cancelled });
      await (use.run.mode === 'rollback' ? briefly(context, writing) : writing);
      if (!this.held.has(name)) this.asked.delete(name);
      return this.held.has(name);
    } catch (error) {
      context.cancelled.throwIfAborted();
      if (use.isRequired) throw new Refusal(unwritten(name, error));
      // The write may have landed, or lost a race, before it failed.
      const log = await this.read(kept, use.run.mode === 'deploy');
      if (log && claimOf(log, use.run.id)) this.held.add(name);
      else if (log && use.run.mode !== 'rollback' && !prospectIn(log)) return false;
      else this.goOnWithout(kept, error);
      return true;
    }
  }

  holds(parameter: string): boolean {
    return this.held.has(parameter);
  }

  /** Writes the stage that the run has reached into its claims. Gives a setback if it has lost the turn. */
  async enter(stage: Stage): Promise<Superseded | undefined> {
    if (stage === this.stage) return undefined;
    [this.stage, this.since] = [stage, new Date(this.context.aws.now()).toISOString()];
    return briefly(this.context, this.rewrite()).catch(() => undefined);
  }

  /**
   * Reads the logs again before a task, an update or a wave. A freeze stops the first of those, and any wave. A read that
   * fails stops only the first of a deploy.
   */
  async confirm(before: 'first' | 'later' | 'wave'): Promise<Failure | Superseded | undefined> {
    const confirmOne = async (kept: KeptLog): Promise<Failure | Superseded | undefined> => {
      const log = await this.read(kept, before === 'first' && kept.use.run.mode === 'deploy');
      return log && (this.lossIn(kept, log) ?? (before === 'later' ? undefined : frozenOut(kept.use, log)));
    };
    return (await Promise.all(this.logs.map(confirmOne))).find(Boolean);
  }

  /**
   * Asked before a service is taken back. A new holder that covers it gets some time to move it instead. The service
   * is left as it is only if that one has deployed this very image, or there is no time to wait.
   */
  async leftToNewHolder({ intent }: ServiceAttempt): Promise<Superseded | 'wait' | undefined> {
    const { aws, clock, cancelled } = this.context;
    for (const use of intent.logs) {
      const log = await this.peek(use.parameter);
      const { deployed } = log ?? {};
      if (deployed && this.yielded.has(deployed.id) && imageKey(deployed) === imageKey(use))
        return takenOver(use.parameter, deployed);
      const holder = log && holderCovering(log, use, nameOf(intent.service), aws.now())?.run;
      if (!holder) continue;
      const since = cached(this.yielded, holder.id, () => clock.now());
      if (cancelled.aborted) return takenOver(use.parameter, holder);
      if (clock.now() - since <= STARTS_WITHIN) return 'wait';
    }
    return undefined;
  }

  /** Whether the turn has gone to a run that brings the same image, or has brought it. */
  async isCarriedOn(): Promise<boolean> {
    const isOneCarriedOn = async ({ name, use }: KeptLog): Promise<boolean> => {
      const log = await this.peek(name);
      if (!log || claimOf(log, use.run.id)) return false;
      const live = log.claims.filter((claim) => isLive(claim, this.context.aws.now()) && claim.stage !== 'way-back');
      const newest = live.at(-1) ?? log.deployed;
      return newest !== undefined && imageKey(newest) === imageKey(use);
    };
    return (await Promise.all(this.logs.map(isOneCarriedOn))).some(Boolean);
  }

  /** The log, if it can be read in a moment. */
  async peek(parameter: string): Promise<DeployLog | undefined> {
    if (!this.logs.some(({ name }) => name === parameter)) return undefined;
    const read = await briefly(this.context, this.context.aws.deployLogs.reread(parameter)).catch(() => undefined);
    return read?.log;
  }

  /** Leaves the logs as they were found. */
  async giveBack(): Promise<void> {
    await this.release();
    const giveOne = async (kept: KeptLog): Promise<void> => {
      const { name, use, attempts } = kept;
      await this.write(kept, (log) => withoutClaim(log, use.run.id, attempts[0].made.evicted[name])).catch(
        (error: unknown) => {
          if (this.held.has(name) || !isFault(error, 'denied', 'refused')) throw error;
        },
      );
    };
    await Promise.all(this.logs.filter(({ name }) => this.asked.has(name)).map(giveOne));
  }

  /** Stops renewing. The claims stay until the logs are closed. */
  async release(): Promise<void> {
    this.released.abort();
    await this.writing;
  }

  write(
    { name, use, attempts }: KeptLog,
    decide: (log: DeployLog) => DeployLog | undefined,
    options?: UpdateOptions,
  ): Promise<DeployLog> {
    const written = this.writing.then(async () => {
      const { log, dropped } = await this.context.aws.deployLogs.update(name, decide, options);
      for (const note of lossesIn(name, dropped, log, use.run.id)) addNote(this.context, attempts[0], note);
      if (claimOf(log, use.run.id)) this.held.add(name);
      return log;
    });
    this.writing = written.catch(() => undefined);
    return written;
  }

  private async read({ name }: KeptLog, mustSucceed: boolean): Promise<DeployLog | undefined> {
    return mustSucceed ? (await this.context.aws.deployLogs.reread(name)).log : this.peek(name);
  }

  private goOnWithout({ name, attempts }: KeptLog, error: unknown): void {
    const text = `${unwritten(name, error)} Going on, but a Terraform apply could undo this run.`;
    addNote(this.context, attempts[0], warning(text));
  }

  private get leaseMs(): number {
    const { mode, started } = this.context.run();
    if (this.stage === 'paused') return PAUSED_LEASE;
    return mode === 'sync' ? SYNC_LEASE : Math.max(SHORTEST_LEASE, this.context.aws.now() - Date.parse(started));
  }

  private async keepAlive(): Promise<void> {
    const [{ clock }, { signal }] = [this.context, this.released];
    this.scheduleRenewal();
    for (;;) {
      await clock.sleep(RETRY_EVERY, signal);
      if (signal.aborted) return;
      if (clock.now() >= this.renewAt) await this.rewrite();
    }
  }

  private scheduleRenewal(): void {
    this.renewAt = this.context.clock.now() + (this.leaseMs * 2) / 3;
  }

  private async rewrite(): Promise<Superseded | undefined> {
    this.scheduleRenewal();
    const rewriteOne = async (kept: KeptLog): Promise<Superseded | undefined> => {
      const decide = (log: DeployLog): DeployLog | undefined => {
        const index = log.claims.findIndex(({ run }) => run.id === kept.use.run.id);
        return index < 0 ? undefined : { ...log, claims: log.claims.with(index, this.claimFor(kept)) };
      };
      try {
        return this.lossIn(kept, await this.write(kept, decide));
      } catch (error) {
        this.goOnWithout(kept, error);
        this.renewAt = 0;
        return undefined;
      }
    };
    return (await Promise.all(this.logs.map(rewriteOne))).find(Boolean);
  }

  private lossIn({ name, use }: KeptLog, log: DeployLog): Superseded | undefined {
    const isLost = this.held.has(name) && !claimOf(log, use.run.id);
    return isLost ? takenOver(name, log.claims.at(-1)?.run ?? log.last) : undefined;
  }
}

const unwritten = (parameter: string, error: unknown): string =>
  `Could not write ${logNameOf(parameter)}: ${messageOf(error)}`;

const takenOver = (parameter: string, by: Run | undefined): Superseded =>
  superseded(`${parameter} was taken over by ${by ? describeRun(by) : 'someone who edited its log'}.`);
