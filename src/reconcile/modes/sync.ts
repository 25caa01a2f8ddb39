import { shortName } from '../../model/arn.ts';
import { describeRun, isLive, keyOfValue, logNameOf } from '../../model/log/deploy-log.ts';
import type { RunResult } from '../../model/result.ts';
import { say } from '../../model/text/cure.ts';
import { problem, type Note } from '../../model/text/words.ts';
import type { PlanView, Reporter } from '../../report/events.ts';
import type { Settings } from '../../settings/types.ts';
import { setBack } from '../decide/transition.ts';
import { definitionAt } from '../lookups/recorded-values.ts';
import { parameterNamed, type Observed } from '../plan/observe.ts';
import { Copies } from '../rollout/copies.ts';
import { alignFamily, planAlignment } from '../settle/align.ts';
import { closeLogs } from '../settle/close-logs.ts';
import { valueToRecord } from '../settle/record.ts';
import { firstSetback, spreadSetback } from '../settle/setbacks.ts';
import { assess, settle } from '../settle/settle.ts';
import { removableRevisions } from '../settle/tidy.ts';
import {
  addNote,
  advance,
  familiesOf,
  groupsOf,
  guarded,
  hasService,
  heldBy,
  sharersIn,
  type Attempt,
} from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { rollbackCure, type Intent } from '../state/intent.ts';
import { failure } from '../state/outcome.ts';
import { takeTurn } from '../turns/take-turn.ts';
import type { Turn } from '../turns/turn.ts';
import { beforeWriting } from './before-writing.ts';
import { resultOf, runResult } from './result.ts';
import { relistOnly, syncedUse } from './sync-log.ts';
import { waitOut } from './wait-out.ts';

/** What one group needs. */
interface Repairs {
  observed: Observed[];
  group: Attempt[];
  /** By target, as they are printed. */
  steps: Map<Attempt, string[]>;
  notes: Map<Attempt, Note[]>;
  /** Families with no service, which follow the services that share their parameter. */
  alignments: Map<Attempt, Intent>;
}

/** Takes what runs as the truth, and brings parameters and revisions into line with it. */
export async function sync(hostContext: Context, settings: Settings): Promise<RunResult> {
  // Whatever a killed sync has done is sound, and its claim soon expires, so it leaves nothing to the post step.
  const context = { ...hostContext, journal: () => undefined };
  const startedAt = context.clock.now();
  const plan = async (again?: Observed[]): Promise<Repairs[]> => {
    // What a plan finds may be another run's work in progress, so its notes are told only once they stand.
    const report: Reporter = (event) => (event.kind === 'note' && event.subject ? undefined : context.report(event));
    const all = await beforeWriting(
      context,
      settings,
      (found) => planRepairs({ ...context, report }, settings, found),
      again,
    );
    const shown = all.filter((repairs) => hasWork(repairs) || !isStuck(repairs.group));
    context.report({
      kind: 'plan',
      plans: shown.flatMap(({ group, steps }) => group.map((item) => viewOf(item, steps))),
    });
    return all;
  };

  const syncGroup = async (first: Repairs): Promise<Repairs> => {
    let repairs = first;
    const planAgain = async (): Promise<Attempt[]> => (repairs = (await plan(first.observed))[0] ?? repairs).group;
    const takesOne = hasWork(first) && !settings.dryRun;
    const { turns = [], gaveUp } = takesOne
      ? await takeTurn(context, first.group, { planAgain, since: startedAt })
      : {};
    const { group } = repairs;
    for (const attempt of group) {
      const planned = repairs.notes.get(attempt) ?? [];
      for (const note of gaveUp ? [problem(gaveUp)] : planned) addNote(context, attempt, note);
    }
    await noteStuck(context, group);
    for (const turn of turns) await mend(context, repairs, turn);
    if (!takesOne && !settings.dryRun && !isStuck(group)) await assessOnly(context, group);
    return repairs;
  };

  const synced = await Promise.all((await plan()).map(syncGroup));
  const results = synced
    .flatMap(({ group, steps }) => group.map((attempt) => ({ attempt, view: viewOf(attempt, steps) })))
    .sort((a, b) => a.attempt.intent.index - b.attempt.intent.index)
    .map(async ({ attempt, view: { changes, steps } }) => ({
      ...(await resultOf(context, attempt, 'sync', settings.dryRun)),
      changes,
      steps,
    }));
  return runResult(await Promise.all(results));
}

const hasWork = ({ steps }: Repairs): boolean => [...steps.values()].some((own) => own.length > 0);

const isStuck = (group: readonly Attempt[]): boolean => group.some(({ position }) => position?.stuck);

function viewOf(attempt: Attempt, steps: Repairs['steps']): PlanView {
  const own = steps.get(attempt) ?? [];
  return { subject: attempt.intent.label, changes: [], steps: own.length > 0 ? own : ['Nothing to mend'] };
}

async function planRepairs(context: Context, settings: Settings, all: Observed[]): Promise<Repairs[]> {
  const { attempts } = await waitOut(context, all);
  return Promise.all(
    groupsOf(attempts).map(async (group) => {
      const observed = all.filter(({ index }) => group.some(({ intent }) => intent.index === index));
      const repairs = await repairsOf(context, settings, observed, group);
      return { ...repairs, notes: new Map(group.map((attempt) => [attempt, attempt.notes.splice(0)])) };
    }),
  );
}

/** Asks what settling will ask, and writes nothing. */
async function repairsOf(
  context: Context,
  settings: Settings,
  observed: Observed[],
  group: Attempt[],
): Promise<Repairs> {
  const repairs: Repairs = {
    observed,
    group,
    steps: new Map(group.map((attempt) => [attempt, []])),
    notes: new Map(),
    alignments: new Map(),
  };
  const add = (attempt: Attempt, step: string): unknown => repairs.steps.get(attempt)?.push(step);
  const isSteady = !isStuck(group);
  const values = new Map<string, string | undefined>();
  for (const sharers of sharersIn(group)) {
    const { name, attempts } = sharers;
    const value = isSteady ? await valueToRecord(context, sharers) : undefined;
    const held = heldBy(sharers);
    values.set(name, value);
    if (value !== undefined && value !== held?.value) add(attempts[0], `Record ${value} in ${name}`);
    const entry = observed.map((item) => parameterNamed(item, name)).find(Boolean);
    const read = entry?.register;
    if (!read) continue;
    if (entry.doubt) addNote(context, attempts[0], entry.doubt);
    const use = await syncedUse(context, settings, sharers, { ...entry, register: read }, value);
    const steadyOn = isSteady ? { image: value && keyOfValue(value, held) } : undefined;
    for (const { intent } of attempts) intent.logs.push({ ...use, steadyOn });
    const isOpen = read.log.claims.some(
      (claim) => isSteady || claim.stage !== 'paused' || !isLive(claim, context.aws.now()),
    );
    const holder = read.log.claims.find((claim) => isLive(claim, context.aws.now()) && claim.stage !== 'paused');
    if (holder)
      repairs.steps.get(attempts[0])?.unshift(`Wait for ${describeRun(holder.run)} to end, unless it has died`);
    if (isOpen || read.voided) add(attempts[0], `${isOpen ? 'Close' : 'Write back'} ${logNameOf(name)}`);
  }
  for (const family of isSteady ? familiesOf(group) : []) {
    const [attempt] = family;
    for (const revision of await removableRevisions(context, family)) add(attempt, `Deregister ${shortName(revision)}`);
    const aligned = family.some(hasService) ? undefined : await planAlignment(context, attempt, values);
    if (!aligned) continue;
    repairs.alignments.set(attempt, aligned);
    add(attempt, 'Register a revision on the image that the services run');
  }
  return repairs;
}

async function noteStuck(context: Context, group: readonly Attempt[]): Promise<void> {
  for (const attempt of group) {
    const { stuck, revision = '' } = attempt.position ?? {};
    if (!stuck) continue;
    const rollback = rollbackCure(
      attempt.intent,
      await definitionAt(context, attempt, revision).catch(() => undefined),
    );
    const text = say`${shortName(revision)} is not steady, so it cannot be taken as the truth. Deploy a fix, or run ${rollback}.`;
    advance(context, attempt, { ...setBack(attempt, failure(stuck.cause, stuck.reason)), note: problem(text) });
  }
  spreadSetback(context, group);
}

async function mend(context: Context, { group, alignments }: Repairs, turn: Turn): Promise<void> {
  for (const [attempt, aligned] of alignments) {
    await guarded(context, [attempt], 'register the family', () => alignFamily(context, attempt, aligned));
  }
  if (!firstSetback(group)) await settle(context, turn, new Copies(context));
  await turn.release();
  await closeLogs(context, turn);
}

/** With nothing to mend it takes no turn, so it must write no parameter and no revision. */
async function assessOnly(context: Context, group: readonly Attempt[]): Promise<void> {
  for (const family of familiesOf(group)) {
    await guarded(context, family, 'read the revisions', async () => {
      const latest = await context.aws.definitions.latest(family[0].intent.wanted.family);
      await Promise.all(family.map((attempt) => assess(context, attempt, latest, family)));
    });
  }
  await Promise.all(sharersIn(group).map((sharers) => relistOnly(context, sharers)));
}
