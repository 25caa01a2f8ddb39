import { MINUTE } from '../../clock.ts';
import { messageOf } from '../../errors.ts';
import { groupBy, type NonEmpty } from '../../model/collections.ts';
import { logNameOf, type Claim, type DeployLog, type Stage } from '../../model/log/deploy-log.ts';
import { warning } from '../../model/text/words.ts';
import { addNote, advance, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import type { LogUse } from '../state/intent.ts';
import { failure, type Failure, type Superseded } from '../state/outcome.ts';
import { frozenOut, orderOfCommits, overtaken } from './admit.ts';

/** A claim lasts this long, or as long as the run has already, so that a long bake takes few of SSM's 100 versions. */
const SHORTEST_LEASE = 15 * MINUTE;
/** As long as ECS lets a pause hook wait by default. */
const PAUSED_LEASE = 24 * 60 * MINUTE;
const RENEW_BEFORE = 5 * MINUTE;

/** One log, and the targets of a group that keep it. */
export interface KeptLog {
  use: LogUse;
  attempts: NonEmpty<Attempt>;
}

export function logsOf(group: readonly Attempt[]): KeptLog[] {
  const uses = group.flatMap((attempt) => attempt.intent.logs.map((use) => ({ use, attempt })));
  return [...groupBy(uses, ({ use }) => use.parameter).values()].map(([{ use, attempt }, ...others]) => ({
    use,
    attempts: [attempt, ...others.map((other) => other.attempt)],
  }));
}

type Setback = Failure | Superseded;

/** A group's claims in its deploy logs, from just before its first write until it is settled. */
export class Claims {
  private readonly logs: KeptLog[];
  private readonly released = new AbortController();
  private current?: Pick<Claim, 'state' | 'stage' | 'since'>;
  /** Writes go one after another, so that the last stage is the one that stays. */
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly context: Context,
    group: readonly Attempt[],
  ) {
    this.logs = logsOf(group);
  }

  /** Says what the run is about to do. Gives a setback if the log shows that it must not. */
  async enter(stage: Stage, state: Claim['state'], signal?: AbortSignal): Promise<Setback | undefined> {
    const { context, current } = this;
    if (this.logs.length === 0 || (current?.stage === stage && current.state === state)) return undefined;
    this.current = { stage, state, since: new Date(context.aws.now()).toISOString() };
    if (!current) void this.keepAlive();
    // A freeze stops only what has not begun, and nothing stops a way back.
    const admit = async (use: LogUse, log: DeployLog): Promise<Setback | undefined> => {
      if (stage === 'way-back' || stage === 'verify' || stage === 'paused') return undefined;
      const isNew = !use.earlierRuns.includes(log.deployed?.id ?? '');
      const setback = current ? undefined : frozenOut(use, log);
      return setback ?? (await orderOfCommits(context, use, log, isNew)).setback ?? overtaken(use, log);
    };
    return this.writeAll(admit, signal);
  }

  /** Stops renewing. The caller closes the logs. */
  async release(): Promise<void> {
    this.released.abort();
    await this.writing;
  }

  private get leaseMs(): number {
    const age = this.context.aws.now() - Date.parse(this.context.run().started);
    return this.current?.stage === 'paused' ? PAUSED_LEASE : Math.max(SHORTEST_LEASE, age);
  }

  private async keepAlive(): Promise<void> {
    const { signal } = this.released;
    for (;;) {
      await this.context.clock.sleep(this.leaseMs - RENEW_BEFORE, signal);
      if (signal.aborted) return;
      await this.writeAll(() => Promise.resolve(undefined));
    }
  }

  private writeAll(admit: Admit, signal?: AbortSignal): Promise<Setback | undefined> {
    const written = this.writing.then(async () => {
      const setbacks = await Promise.all(this.logs.map((log) => this.write(log, admit, signal)));
      return setbacks.find(Boolean);
    });
    this.writing = written.catch(() => undefined);
    return written;
  }

  private async write({ use, attempts }: KeptLog, admit: Admit, signal?: AbortSignal): Promise<Setback | undefined> {
    const { context, current } = this;
    const { parameter, value, run } = use;
    const isFirst = !attempts[0].made.hasClaimed;
    let setback: Setback | undefined;
    const open = async (log: DeployLog): Promise<DeployLog | undefined> => {
      if ((setback = await admit(use, log))) return undefined;
      const expires = new Date(context.aws.now() + this.leaseMs).toISOString();
      const state = current?.state === 'rolling' && value !== undefined ? 'rolling' : 'holding';
      if (isFirst) for (const attempt of attempts) advance(context, attempt, { made: { hasClaimed: true } });
      return withClaim(log, { ...current, state, value, expires, run });
    };
    try {
      const log = await context.aws.deployLogs.update(parameter, open, signal);
      // Someone may have written in the same moment.
      return setback ?? (await admit(use, log));
    } catch (error) {
      signal?.throwIfAborted();
      const text = `Could not write ${logNameOf(parameter)}: ${messageOf(error)}`;
      if (use.isRequired && isFirst) return failure('refused', text);
      addNote(context, attempts[0], warning(`${text} Going on, but a Terraform apply could undo this run.`));
      return undefined;
    }
  }
}

type Admit = (use: LogUse, log: DeployLog) => Promise<Setback | undefined>;

/** A claim keeps its place, which says who came first. Only one deployment can be paused. */
function withClaim(log: DeployLog, claim: Claim): DeployLog {
  const claims = log.claims.filter(({ stage }) => stage !== 'paused' || claim.stage !== 'paused');
  const index = claims.findIndex(({ run }) => run.id === claim.run.id);
  return { ...log, claims: index < 0 ? [...claims, claim] : claims.with(index, claim) };
}
