import { SECOND, untilAborted } from '../../clock.ts';
import { Refusal } from '../../errors.ts';
import type { NonEmpty } from '../../model/collections.ts';
import { describeRun, isLive, type Claim, type DeployLog, type Stage } from '../../model/log/deploy-log.ts';
import type { Register } from '../../model/log/register.ts';
import { say, withInput, type Words } from '../../model/text/cure.ts';
import { duration, notice, warning } from '../../model/text/words.ts';
import { setBack } from '../decide/transition.ts';
import { addNote, advance, groupsOf, guarded, remember, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import type { LogUse } from '../state/intent.ts';
import { CANCELLED, isFailure, isSetback, type Failure, type Superseded } from '../state/outcome.ts';
import { CausedRefusal, refusalOf } from '../state/refusals.ts';
import { admit, frozenOut, gateOf, stillHeld } from './admit.ts';
import { prospectOf, stanceToward, type Bid, type Prospect } from './rules.ts';
import { briefly, Turn, type KeptLog } from './turn.ts';

const POLL_EVERY = 2 * SECOND;
/** More in a row would mean that runs come faster than one can be planned. */
const MOST_PLANS = 50;

export interface TurnOptions {
  /** Reads and plans the same targets anew. */
  planAgain(): Promise<Attempt[]>;
  /** Ends those targets that cannot go on because others have ended. */
  holdBack?(attempts: readonly Attempt[]): void;
  /** The stage that a group starts at. */
  stageOf?(group: readonly Attempt[], all: readonly Attempt[]): Stage;
  onWaiting?(): void;
  /** When `wait-for-minutes` began, if not with the wait. */
  since?: number;
}

export interface Taken {
  /** As they were last planned. Those with a setback have no turn. */
  attempts: Attempt[];
  turns: Turn[];
  /** Why the time ran out, for a run that may not take over. */
  gaveUp?: Words;
}

/** What a run has seen of one log. */
interface Sight {
  newest: Register;
  seen: NonEmpty<DeployLog>;
  quiet: { key: string; since: number };
}

/**
 * Gets the turn of every log that these targets keep, on a plan that no other run has acted after. It writes nothing and
 * holds nothing while it waits. It does not throw: what stops it becomes the targets' outcome.
 */
export async function takeTurn(context: Context, planned: Attempt[], options: TurnOptions): Promise<Taken> {
  const { aws, clock, random, cancelled } = context;
  const sights = new Map<string, Sight>();
  const waitMs = Math.max(...planned.flatMap(({ intent }) => intent.logs.map((use) => use.waitMs)));
  let [attempts, turns, since] = [planned, [] as Turn[], options.since];
  let [awaited, hasWaited, plans] = ['', false, 1];
  try {
    for (;;) {
      options.holdBack?.(attempts);
      const open = attempts.filter(({ outcome }) => !isSetback(outcome));
      turns = groupsOf(open).map((group) => new Turn(context, group, options.stageOf?.(group, open)));
      const isLate = since !== undefined && clock.now() - since >= waitMs;
      const logs = turns.flatMap((turn) => turn.logs.map((kept) => ({ turn, kept })));
      if (logs.length === 0) break;
      const entries = await untilAborted(
        Promise.all(
          logs.map(async ({ turn, kept }) => {
            const { use } = kept;
            const { newest, seen, quiet } = await look(context, sights, use);
            const isImpatient = use.takesOver || (isLate && use.run.mode !== 'sync');
            const bid = { use, claim: turn.claimFor(kept), isImpatient, quietMs: clock.now() - quiet.since };
            const { setback } = await admit(context, use, seen);
            return { turn, kept, newest, bid, setback, ...prospectOf(newest.log, bid, aws.now()) };
          }),
        ),
        cancelled,
      );

      const refused = entries.find(({ setback }) => isFailure(setback))?.setback;
      if (isFailure(refused)) throw new CausedRefusal(refused.reason, refused.cause);
      for (const { turn, setback } of entries) if (setback) endAll(context, turn.group, () => setback);
      if (entries.some(({ setback }) => setback)) continue;

      const { holder, kept: held, bid } = entries.find((entry) => entry.holder) ?? {};
      if (holder && held && bid) {
        if (isLate) return { attempts, turns: [], gaveUp: stillHeld(held.use, holder) };
        if (holder.run.id !== awaited) announce(context, held, holder, bid, waitMs);
        [awaited, hasWaited, since] = [holder.run.id, true, since ?? clock.now()];
        options.onWaiting?.();
        await clock.sleep(Math.max(POLL_EVERY, (context.targetCount * SECOND) / 10), cancelled);
      } else if (hasWaited || entries.some(({ isPlanOutdated }) => isPlanOutdated)) {
        plans = hasWaited ? 1 : plans + 1;
        // Runs that have waited for the same one should not all claim in the same moment.
        if (hasWaited) await clock.sleep(random() * POLL_EVERY, cancelled);
        [attempts, hasWaited] = [await options.planAgain(), false];
      } else {
        const obstacle = open.find(({ intent }) => intent.obstacle)?.intent.obstacle;
        if (obstacle) throw new Refusal(obstacle);
        if (await claimAll(context, open, entries)) break;
        await giveBack(context, attempts, turns);
        plans += 1;
      }
      if (plans > MOST_PLANS) throw new Refusal('Other runs keep taking the turn. Run again.');
      cancelled.throwIfAborted();
    }
  } catch (error) {
    await giveBack(context, attempts, turns);
    endAll(context, attempts, ({ intent }) => (cancelled.aborted ? CANCELLED : refusalOf(error, intent.label)));
    return { attempts, turns: [] };
  }
  return { attempts, turns };
}

function endAll(
  context: Context,
  attempts: readonly Attempt[],
  setbackOf: (attempt: Attempt) => Failure | Superseded,
): void {
  for (const attempt of attempts) {
    if (!isSetback(attempt.outcome)) advance(context, attempt, setBack(attempt, setbackOf(attempt)));
  }
}

/** Reads a log, and with it any version that has come and gone since the last look. */
async function look(context: Context, sights: Map<string, Sight>, use: LogUse): Promise<Sight> {
  const { aws, clock } = context;
  const { parameter, read, run, steadyOn } = use;
  const before = sights.get(parameter) ?? { newest: read, seen: [read.log], quiet: { key: '', since: 0 } };
  // A deploy must not go on past a freeze or a rollback that it could not see. Nothing else is held up by a read.
  const reading = aws.deployLogs.reread(parameter);
  const newest = run.mode === 'deploy' ? await reading : await briefly(context, reading).catch(() => before.newest);
  const missed =
    run.mode === 'deploy'
      ? await aws.extras.ifAllowed('to see what ran while it waited', parameter, () =>
          aws.deployLogs.between(parameter, before.newest.version, newest.version),
        )
      : [];
  const isNew = newest.version !== before.newest.version;
  const key = JSON.stringify([newest.version, steadyOn]);
  const sight: Sight = {
    newest,
    seen: isNew ? [...before.seen, ...(missed ?? []), newest.log] : before.seen,
    quiet: key === before.quiet.key ? before.quiet : { key, since: clock.now() },
  };
  sights.set(parameter, sight);
  return sight;
}

function announce({ aws, report }: Context, kept: KeptLog, holder: Claim, bid: Bid, waitMs: number): void {
  const override = withInput('override', 'turn');
  const advice =
    stanceToward(holder, { ...bid, isImpatient: true }, aws.now()) === 'wait'
      ? say`Its ${gateOf(holder)} has to end first, even with ${override}.`
      : say`To take over instead, set ${override}.`;
  const text = say`Waiting up to ${duration(waitMs)} for the turn at ${kept.name}, which is held by ${describeRun(holder.run)}. ${advice}`;
  report({ kind: 'news', subject: kept.attempts[0].intent.label, text });
}

/** In order of name, so that of two runs that want the same logs, one gets them all. */
async function claimAll(
  context: Context,
  attempts: readonly Attempt[],
  entries: readonly { turn: Turn; kept: KeptLog; newest: Register; bid: Bid }[],
): Promise<boolean> {
  for (const attempt of attempts) remember(context, attempt, { phase: 'working' });
  for (const { turn, kept, newest, bid } of entries.toSorted((a, b) => (a.kept.name < b.kept.name ? -1 : 1))) {
    const prospectIn = (log: DeployLog): Prospect | undefined => {
      const prospect = prospectOf(log, bid, context.aws.now());
      return prospect.holder || prospect.isPlanOutdated || frozenOut(kept.use, log) ? undefined : prospect;
    };
    if (!(await turn.claim(kept, newest, prospectIn))) return false;
  }
  for (const { kept } of entries.filter((entry) => entry.turn.holds(entry.kept.name))) {
    const {
      name,
      use,
      attempts: [first],
    } = kept;
    const live = first.made.evicted[name]?.find(
      (claim) => isLive(claim, context.aws.now()) && claim.stage !== 'paused',
    );
    const level = use.run.mode === 'deploy' ? warning : notice;
    if (live) addNote(context, first, level(`Took over ${name} from ${describeRun(live.run)}, which had not ended.`));
  }
  return true;
}

async function giveBack(context: Context, attempts: readonly Attempt[], turns: readonly Turn[]): Promise<void> {
  const given = await Promise.all(
    turns.map((turn) => guarded(context, turn.group, 'give the turn back', () => turn.giveBack())),
  );
  if (given.every(Boolean)) for (const attempt of attempts) remember(context, attempt, { phase: 'waiting' });
}
