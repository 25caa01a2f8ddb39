import { shortName } from '../../model/arn.ts';
import { imageKey, isLive, logged, logNameOf } from '../../model/log/deploy-log.ts';
import type { RunResult, TargetResult } from '../../model/result.ts';
import { say } from '../../model/text/cure.ts';
import { problem } from '../../model/text/words.ts';
import type { Settings } from '../../settings/types.ts';
import { setBack } from '../decide/transition.ts';
import { definitionAt } from '../lookups/recorded-values.ts';
import { registersOf, type Observed } from '../plan/observe.ts';
import { logUse } from '../plan/plan-logs.ts';
import { Copies } from '../rollout/copies.ts';
import { alignFamily, planAlignment } from '../settle/align.ts';
import { closeLogs } from '../settle/close-logs.ts';
import { heldBy, valueToRecord } from '../settle/record.ts';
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
  sharersIn,
  type Attempt,
} from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { rollbackCure, type Intent } from '../state/intent.ts';
import { failure } from '../state/outcome.ts';
import { takeTurn } from '../turns/take-turn.ts';
import { Turn } from '../turns/turn.ts';
import { beforeWriting } from './before-writing.ts';
import { resultOf, runResult } from './result.ts';
import { waitOut } from './wait-out.ts';

/** What one group needs. */
interface Repairs {
  observed: Observed[];
  group: Attempt[];
  /** By target, as they are printed. */
  steps: Map<Attempt, string[]>;
  /** Families with no service, which follow the services that share their parameter. */
  alignments: Map<Attempt, Intent>;
}

/** Takes what runs as the truth, and brings parameters and revisions into line with it. */
export async function sync(hostContext: Context, settings: Settings): Promise<RunResult> {
  // Whatever a killed sync has done is sound, and its claim soon expires, so it leaves nothing to the post step.
  const context = { ...hostContext, journal: () => undefined };
  const startedAt = context.clock.now();
  const plan = (again?: Observed[]): Promise<Repairs[]> =>
    beforeWriting(context, settings, (all) => planRepairs(context, settings, all), again);

  const syncGroup = async (first: Repairs): Promise<[number, TargetResult][]> => {
    let repairs = first;
    const planAgain = async (): Promise<Attempt[]> => (repairs = (await plan(first.observed))[0] ?? repairs).group;
    const hasWork = [...first.steps.values()].some((steps) => steps.length > 0);
    const { turns = [], stillHeld } =
      hasWork && !settings.dryRun ? await takeTurn(context, first.group, { planAgain, since: startedAt }) : {};
    const { group, steps } = repairs;
    await noteStuck(context, group);
    const views = group.map((attempt) => {
      const own = stillHeld ? [] : (steps.get(attempt) ?? []);
      return { subject: attempt.intent.label, changes: [], steps: own.length > 0 ? own : ['Nothing to mend'] };
    });
    if (!stillHeld && (hasWork || !firstSetback(group))) context.report({ kind: 'plan', plans: views });
    for (const attempt of stillHeld ? group : []) addNote(context, attempt, problem(stillHeld ?? ''));
    for (const turn of turns) await mend(context, repairs, turn);
    if (!hasWork && !settings.dryRun && !firstSetback(group)) await assessOnly(context, repairs);
    return Promise.all(
      group.map(async (attempt, index) => {
        const { changes, steps: printed } = views[index] ?? {};
        return [
          attempt.intent.index,
          { ...(await resultOf(context, attempt, 'sync', settings.dryRun)), changes, steps: printed },
        ];
      }),
    );
  };
  const results = (await Promise.all((await plan()).map(syncGroup))).flat();
  return runResult(results.sort(([a], [b]) => a - b).map(([, result]) => result));
}

async function planRepairs(context: Context, settings: Settings, all: Observed[]): Promise<Repairs[]> {
  const { attempts } = await waitOut(context, all);
  return Promise.all(
    groupsOf(attempts).map((group) => {
      const observed = all.filter(({ index }) => group.some(({ intent }) => intent.index === index));
      return repairsOf(context, settings, observed, group);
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
    alignments: new Map(),
  };
  const add = (attempt: Attempt, step: string): unknown => repairs.steps.get(attempt)?.push(step);
  const isSteady = !group.some(({ position }) => position?.stuck);
  const registers = registersOf(observed);
  const values = new Map<string, string | undefined>();
  for (const sharers of sharersIn(group)) {
    const { name, attempts } = sharers;
    const value = isSteady ? await valueToRecord(context, sharers) : undefined;
    const held = heldBy(sharers);
    values.set(name, value);
    if (value !== undefined && value !== held?.value) add(attempts[0], `Record ${value} in ${name}`);
    const read = registers.get(name);
    if (!read) continue;
    const use = logUse(
      context,
      settings,
      name,
      read,
      held,
      attempts.map(({ intent }) => intent),
    );
    const steadyOn = isSteady ? { image: value && imageKey(logged(value, held)) } : undefined;
    for (const { intent } of attempts) intent.logs.push({ ...use, steadyOn });
    const isOpen = read.log.claims.some(
      (claim) => isSteady || claim.stage !== 'paused' || !isLive(claim, context.aws.now()),
    );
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

/** With nothing to mend it takes no turn, so it must not write. */
async function assessOnly(context: Context, { group }: Repairs): Promise<void> {
  for (const family of familiesOf(group)) {
    await guarded(context, family, 'read the revisions', async () => {
      const latest = await context.aws.definitions.latest(family[0].intent.wanted.family);
      await Promise.all(family.map((attempt) => assess(context, attempt, latest, family)));
    });
  }
}
