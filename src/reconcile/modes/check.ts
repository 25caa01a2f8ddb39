import { SECOND } from '../../clock.ts';
import { shortName } from '../../model/arn.ts';
import { unique } from '../../model/collections.ts';
import { imageIn, type Revision } from '../../model/definition/definition.ts';
import { displayValue } from '../../model/image/parameter.ts';
import { isProblem, problem, warning, type Note } from '../../model/text/words.ts';
import type { Settings } from '../../settings/types.ts';
import { valueAt } from '../lookups/recorded-values.ts';
import type { Observed } from '../plan/observe.ts';
import { withFreshLogs } from '../plan/read-logs.ts';
import { driftOf } from '../settle/assess.ts';
import { sharersIn, valueToRecord } from '../settle/record.ts';
import { addNote, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { beforeWriting } from './before-writing.ts';
import { withClaims } from './claimed-drift.ts';
import { resultOf, runResult, type RunResult } from './result.ts';
import { placeFamilies, waitOutAll, type Rested } from './wait-out.ts';

/** The run that owns a rollout records it, or cleans up after it, a moment after it ends. */
const LOOKS_AFTER_ROLLOUT = 10;

interface Comparison {
  attempt: Attempt;
  drift: Note[];
  rows: string[][];
}

/** Compares service, latest revision and parameter. It writes nothing. */
export async function check(context: Context, settings: Settings): Promise<RunResult> {
  const compared = await beforeWriting(context, settings, (all) => compareAll(context, settings, all));
  const header = ['Target', 'Container', 'Service', 'Latest revision', 'Parameter'];
  context.report({ kind: 'table', rows: [header, ...compared.flatMap(({ rows }) => rows)] });
  for (const { attempt, drift } of compared) {
    const isExplained = attempt.notes.some(isProblem);
    for (const note of isExplained ? [] : drift) addNote(context, attempt, note);
    attempt.drift = drift;
  }
  return runResult(await Promise.all(compared.map(({ attempt }) => resultOf(context, attempt, 'check'))));
}

async function compareAll(context: Context, settings: Settings, all: readonly Observed[]): Promise<Comparison[]> {
  const rests = await waitOutAll(context, all);
  let compared = await Promise.all(rests.map((rest, index) => compare(context, rest, all[index]?.latest)));
  for (let looks = 0; looks < LOOKS_AFTER_ROLLOUT && rests.some(({ waited }) => waited); looks++) {
    if (looks > 0) await context.clock.sleep(SECOND, context.cancelled);
    context.cancelled.throwIfAborted();
    await placeFamilies(
      context,
      rests.map(({ attempt }) => attempt),
    );
    compared = await Promise.all(
      rests.map(async (rest) => compare(context, rest, await readAgain(context, rest.attempt))),
    );
    if (rests.some(({ stuck }) => stuck) || !compared.some(({ drift }) => drift.some(isProblem))) break;
  }
  // Where services that share a parameter differ, recording cannot be the cure, and this says what is.
  const drifted = compared.filter(({ drift }) => drift.some(isProblem)).map(({ attempt }) => attempt);
  const shared = sharersIn(compared.map(({ attempt }) => attempt)).filter(
    ({ attempts }) => attempts.length > 1 && attempts.some((attempt) => drifted.includes(attempt)),
  );
  const isQuiet = all.every(({ parameters }) => [...parameters.values()].every(({ log }) => !log?.claims.length));
  if (isQuiet) await Promise.all(shared.map((sharers) => valueToRecord(context, sharers)));
  const withLogs = compared.map(async (comparison, index) => {
    const found = all[index] as Observed;
    const hasAged = rests.some(({ waited }) => waited) || comparison.drift.some(isProblem);
    const observed = hasAged ? await withFreshLogs(context, settings, found) : found;
    return { ...comparison, drift: await withClaims(context, comparison.attempt, observed, comparison.drift) };
  });
  return Promise.all(withLogs);
}

async function readAgain({ aws }: Context, { intent, parameters }: Attempt): Promise<Revision | undefined> {
  for (const name of parameters.keys()) parameters.set(name, await aws.parameters.get(name));
  return aws.definitions.latest(intent.wanted.family);
}

async function compare(
  context: Context,
  { attempt, stuck }: Rested,
  latest: Revision | undefined,
): Promise<Comparison> {
  const { intent, position } = attempt;
  const rows = await rowsOf(context, attempt, latest);
  if (stuck) return { attempt, rows, drift: [stuckNote(stuck)] };
  if (position) return { attempt, rows, drift: await driftOf(context, attempt, position, latest, intent.recording) };
  const text = `${intent.wanted.family} has no ACTIVE revision. Deploy it, or apply Terraform.`;
  return { attempt, rows, drift: [problem(text)] };
}

function stuckNote({ revision, failure: { cause, reason }, wasEverHealthy }: NonNullable<Rested['stuck']>): Note {
  const name = shortName(revision);
  if (cause === 'lost-contact') return problem(reason);
  return wasEverHealthy
    ? problem(`The service is set to ${name}, which is not steady. ${reason} Deploy a fix, or run mode: rollback.`)
    : warning(`The service has never been healthy, so there is nothing to hold ${name} against. ${reason}`);
}

async function rowsOf(context: Context, attempt: Attempt, latest: Revision | undefined): Promise<string[][]> {
  const { intent, position, parameters } = attempt;
  const running = position && (await context.aws.definitions.recall(position.revision));
  const { bindings } = intent.recording;
  const containers = bindings.length > 0 ? unique(bindings.map(({ container }) => container)) : [intent.container];
  const rows = containers.map(async (container) => {
    const cell = (revision: Revision | undefined): string =>
      revision
        ? `${shortName(revision.arn)} (${shortName(imageIn(revision.definition, container) ?? 'no image')})`
        : '-';
    const binding = bindings.find((item) => item.container === container);
    const parameter = binding && parameters.get(binding.parameter);
    const expected = binding && position && (await valueAt(context, attempt, position.revision, binding));
    const recorded = binding ? `${binding.parameter} = ${displayValue(parameter, expected)}` : '-';
    return [intent.label, container, intent.service ? cell(running) : '-', cell(latest), recorded];
  });
  return Promise.all(rows);
}
