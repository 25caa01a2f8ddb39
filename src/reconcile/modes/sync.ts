import { shortName } from '../../model/arn.ts';
import { logNameOf, type DeployLog } from '../../model/log/deploy-log.ts';
import { problem } from '../../model/text/words.ts';
import type { Settings } from '../../settings/types.ts';
import type { Observed } from '../plan/observe.ts';
import { withFreshLogs } from '../plan/read-logs.ts';
import { alignFamily, planAlignment } from '../settle/align.ts';
import { Copies } from '../settle/copies.ts';
import { heldBy, sharersIn, valueToRecord } from '../settle/record.ts';
import { settle } from '../settle/settle.ts';
import { planLogRepair, repairLog, type LogRepair } from '../settle/sync-logs.ts';
import { removableRevisions } from '../settle/tidy.ts';
import { addNote, advance, familiesOf, groupsOf, guarded, hasService, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import type { Intent } from '../state/intent.ts';
import { isFailure, sharedSetback } from '../state/outcome.ts';
import { describeStep, type Step } from '../state/steps.ts';
import { beforeWriting } from './before-writing.ts';
import { resultOf, runResult, type RunResult } from './result.ts';
import { waitOutAll } from './wait-out.ts';

/** What one group needs. */
interface Repairs {
  group: Attempt[];
  steps: { attempt: Attempt; step: Step }[];
  /** Families with no service, which follow the services that share their parameter. */
  alignments: Map<Attempt, Intent>;
  logs: LogRepair[];
  /** It is at rest, and no other run holds it. */
  settles: boolean;
}

/** Takes what runs as the truth, and brings parameters and revisions into line with it. */
export async function sync(hostContext: Context, settings: Settings): Promise<RunResult> {
  // Whatever a killed sync has done is sound, so it leaves nothing to the post step.
  const context = { ...hostContext, journal: () => undefined };
  const { attempts, repairs } = await beforeWriting(context, settings, (all) => planSync(context, settings, all));
  const plans = repairs.flatMap(({ group, steps, settles }) =>
    (settles || steps.length > 0 ? group : []).map((attempt) => {
      const own = steps.filter((item) => item.attempt === attempt).map(({ step }) => describeStep(step));
      return { subject: attempt.intent.label, changes: [], steps: own.length > 0 ? own : ['Nothing to mend'] };
    }),
  );
  context.report({ kind: 'plan', plans });
  if (!settings.dryRun) await Promise.all(repairs.map((item) => mend(context, item)));

  const results = attempts.map(async (attempt) => {
    const { changes, steps } = plans.find(({ subject }) => subject === attempt.intent.label) ?? {};
    return { ...(await resultOf(context, attempt, settings.dryRun ? 'dry-run' : 'sync')), changes, steps };
  });
  return runResult(await Promise.all(results));
}

async function planSync(
  context: Context,
  settings: Settings,
  all: Observed[],
): Promise<{ attempts: Attempt[]; repairs: Repairs[] }> {
  const attempts = (await waitOutAll(context, all)).map(({ attempt, stuck }) => {
    if (!stuck) return attempt;
    advance(context, attempt, { outcome: stuck.failure });
    const text = `${shortName(stuck.revision)} is not steady, so it cannot be taken as the truth. Deploy a fix, or run mode: rollback.`;
    addNote(context, attempt, problem(text));
    return attempt;
  });
  for (const group of groupsOf(attempts)) {
    const { intent, outcome } = group.find((attempt) => isFailure(attempt.outcome)) ?? {};
    if (!intent || !isFailure(outcome)) continue;
    for (const other of group.filter((attempt) => !isFailure(attempt.outcome))) {
      advance(context, other, { outcome: sharedSetback(intent.label, outcome) });
    }
  }
  const fresh = await Promise.all(all.map((observed) => withFreshLogs(context, settings, observed)));
  const logs = new Map(
    fresh.flatMap(({ parameters }) => [...parameters.values()].map(({ name, log }) => [name, log] as const)),
  );
  return { attempts, repairs: await Promise.all(groupsOf(attempts).map((group) => repairsOf(context, group, logs))) };
}

/** Asks what settling will ask, and writes nothing. */
async function repairsOf(
  context: Context,
  group: Attempt[],
  logs: Map<string, DeployLog | undefined>,
): Promise<Repairs> {
  const isAtRest = !group.some(({ outcome }) => isFailure(outcome));
  const repairs: Repairs = { group, steps: [], alignments: new Map(), logs: [], settles: isAtRest };
  const values = new Map<string, string | undefined>();
  for (const sharers of sharersIn(group)) {
    const value = isAtRest ? await valueToRecord(context, sharers) : undefined;
    values.set(sharers.name, value);
    const log = logs.get(sharers.name);
    if (log) repairs.logs.push(planLogRepair(context, sharers, log, value, isAtRest));
    if (value === undefined || value === heldBy(sharers)?.value) continue;
    repairs.steps.push({
      attempt: sharers.attempts[0],
      step: { do: 'record', parameter: sharers.name, value },
    });
  }
  const busy = isAtRest && repairs.logs.find((log) => log.busy)?.busy;
  if (busy) for (const attempt of group) addNote(context, attempt, busy);
  if (busy) return { ...repairs, steps: [], logs: [], settles: false };
  for (const { sharers } of repairs.logs.filter((log) => log.abandoned.length > 0)) {
    repairs.steps.push({ attempt: sharers.attempts[0], step: { do: 'close', log: logNameOf(sharers.name) } });
  }
  if (!isAtRest) return repairs;

  for (const family of familiesOf(group)) {
    const [attempt] = family;
    for (const revision of await removableRevisions(context, family)) {
      repairs.steps.push({ attempt, step: { do: 'deregister', revision } });
    }
    const aligned = family.some(hasService) ? undefined : await planAlignment(context, attempt, values);
    if (!aligned) continue;
    repairs.alignments.set(attempt, aligned);
    repairs.steps.push(...aligned.steps.map((step) => ({ attempt, step })));
  }
  return repairs;
}

async function mend(context: Context, { group, alignments, logs, settles }: Repairs): Promise<void> {
  for (const [attempt, aligned] of alignments) {
    await guarded(context, [attempt], 'register the family', () => alignFamily(context, attempt, aligned));
  }
  if (settles) await settle(context, group, new Copies(context));
  await Promise.all(logs.map((log) => repairLog(context, log)));
}
