import { SECOND } from '../../clock.ts';
import { shortName } from '../../model/arn.ts';
import { present, unique } from '../../model/collections.ts';
import { imageIn, type Revision } from '../../model/definition/definition.ts';
import { warningOfLacks } from '../../model/definition/lacks.ts';
import { needsOf, runsOnFargate } from '../../model/definition/needs.ts';
import { displayValue } from '../../model/image/parameter.ts';
import type { Register } from '../../model/log/register.ts';
import type { RunResult } from '../../model/result.ts';
import { lackOfHeadroom } from '../../model/service/percentages.ts';
import { isProblem } from '../../model/text/words.ts';
import type { Settings } from '../../settings/types.ts';
import { readDrift } from '../lookups/drift.ts';
import { findLacks } from '../lookups/lacks.ts';
import { valueAt } from '../lookups/recorded-values.ts';
import { registersOf, type Observed } from '../plan/observe.ts';
import { readLog } from '../plan/read-logs.ts';
import { placeFamilies } from '../settle/settle.ts';
import { addNote, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { beforeWriting } from './before-writing.ts';
import { addGroupDrift } from './group-drift.ts';
import { resultOf, runResult } from './result.ts';
import { waitOut } from './wait-out.ts';

/** The run that owns a rollout records it, or cleans up after it, a moment after it ends. */
const LOOKS_AFTER_ROLLOUT = 10;

/** Compares service, latest revision and parameter. It writes nothing. */
export async function check(context: Context, settings: Settings): Promise<RunResult> {
  const { attempts, rows } = await beforeWriting(context, settings, (all) => compareAll(context, settings, all));
  context.report({
    kind: 'table',
    rows: [['Target', 'Container', 'Service', 'Latest revision', 'Parameter'], ...rows],
  });
  for (const attempt of attempts.filter(({ notes }) => !notes.some(isProblem))) {
    for (const note of attempt.drift ?? []) addNote(context, attempt, note);
  }
  for (const attempt of attempts) if (attempt.mayNotStart) addNote(context, attempt, attempt.mayNotStart);
  return runResult(await Promise.all(attempts.map((attempt) => resultOf(context, attempt, 'check'))));
}

const hasDrifted = ({ drift }: Attempt): boolean => drift?.some(isProblem) === true;

async function compareAll(
  context: Context,
  settings: Settings,
  all: readonly Observed[],
): Promise<{ attempts: Attempt[]; rows: string[][] }> {
  const { aws } = context;
  const { attempts, hasWaited } = await waitOut(context, all);
  let latest = all.map((observed) => observed.latest);
  const compare = (logs?: ReadonlyMap<string, Register | undefined>): Promise<unknown> =>
    Promise.all(
      attempts.map(async (item, index) => (item.drift = await readDrift(context, item, latest[index], [item], logs))),
    );

  await compare();
  for (let looks = 0; hasWaited && looks < LOOKS_AFTER_ROLLOUT; looks++) {
    if (looks > 0) await context.clock.sleep(SECOND, context.cancelled);
    context.cancelled.throwIfAborted();
    await placeFamilies(context, attempts);
    latest = await Promise.all(
      attempts.map(async ({ intent, parameters }) => {
        for (const [name, known] of parameters) {
          const read = await aws.parameters.get(name);
          if (read?.version !== known?.version) parameters.set(name, read);
        }
        return aws.definitions.latest(intent.wanted.family);
      }),
    );
    await compare();
    if (attempts.some(({ position }) => position?.stuck) || !attempts.some(hasDrifted)) break;
  }

  const logs = registersOf(all);
  if (hasWaited || attempts.some(hasDrifted)) {
    const found = [...logs].filter(([, register]) => register).map(([name]) => name);
    await Promise.all(found.map(async (name) => logs.set(name, await readLog(context, settings, name))));
  }
  if ([...logs.values()].some(Boolean)) await compare(logs);
  await addGroupDrift(context, all, attempts, logs);
  await lookForLacks(context, settings, all, attempts);
  const rows = await Promise.all(attempts.map((attempt, index) => rowsOf(context, attempt, latest[index])));
  return { attempts, rows: rows.flat() };
}

/** What has gone since the last task started is an outage at the next scale-out. */
async function lookForLacks(
  context: Context,
  { overrides }: Settings,
  all: readonly Observed[],
  attempts: readonly Attempt[],
): Promise<void> {
  const starts = attempts.map(async ({ intent, position }, index) => {
    const definition = position ? (await context.aws.definitions.recall(position.revision)).definition : intent.wanted;
    const needs = needsOf(definition, runsOnFargate(all[index]?.live?.service ?? {}));
    return { definition, needs, ownArn: position?.revision, lead: intent.container };
  });
  const found = await findLacks(context, await Promise.all(starts), overrides);
  for (const [index, attempt] of attempts.entries()) {
    const lacks = present([...(found[index] ?? []), lackOfHeadroom(all[index]?.live?.service ?? {})]);
    attempt.mayNotStart = warningOfLacks(lacks);
  }
}

async function rowsOf(context: Context, attempt: Attempt, latest: Revision | undefined): Promise<string[][]> {
  const { intent, position, parameters } = attempt;
  const running = position && (await context.aws.definitions.recall(position.revision));
  const { bindings } = intent.recording;
  const containers = bindings.length > 0 ? unique(bindings.map(({ container }) => container)) : [intent.container];
  const rows = containers.map(async (container) => {
    const cell = (revision: Revision | undefined): string =>
      revision ? `${shortName(revision.arn)} (${imageIn(revision.definition, container) ?? 'no image'})` : '-';
    const binding = bindings.find((item) => item.container === container);
    const parameter = binding && parameters.get(binding.parameter);
    const expected = binding && position && (await valueAt(context, attempt, position.revision, binding));
    const recorded = binding ? `${binding.parameter} = ${displayValue(parameter, expected)}` : '-';
    return [intent.label, container, intent.service ? cell(running) : '-', cell(latest), recorded];
  });
  return Promise.all(rows);
}
