import { SECOND } from '../../clock.ts';
import { shortName } from '../../model/arn.ts';
import { unique } from '../../model/collections.ts';
import { imageIn, type Revision } from '../../model/definition.ts';
import { displayValue } from '../../model/parameter.ts';
import { isProblem, problem, warning, type Note } from '../../model/words.ts';
import type { Context } from '../context.ts';
import { addNote, type Member } from '../member.ts';
import type { Observed } from '../plan/observe.ts';
import { driftOf, isInSync } from '../settle/assess.ts';
import { valueAt } from '../settle/recorded-values.ts';
import { locateFamily, waitOutAll, type AtRest } from './wait-out.ts';

/** The run that owns a rollout records it, or cleans up after it, a moment after it ends. */
const LOOKS_AFTER_ROLLOUT = 10;

/** Compares service, latest revision and parameter. It writes nothing. */
export async function check(context: Context, all: readonly Observed[]): Promise<Member[]> {
  const rests = await waitOutAll(context, all);
  const members = rests.map(({ member }) => member);
  let checked = await Promise.all(rests.map((rest, index) => compare(context, rest, all[index]!.latest)));
  for (let looks = 0; looks < LOOKS_AFTER_ROLLOUT && rests.some(({ waited }) => waited); looks++) {
    if (looks > 0) await context.clock.sleep(SECOND, context.cancelled);
    context.cancelled.throwIfAborted();
    checked = await Promise.all(
      rests.map(async (rest) => compare(context, rest, await readAgain(context, rest.member, members))),
    );
    if (rests.some(({ failed }) => failed) || !checked.some(({ drift }) => drift.some(isProblem))) break;
  }

  const header = ['Target', 'Container', 'Service', 'Latest revision', 'Parameter'];
  context.report({ kind: 'table', rows: [header, ...checked.flatMap(({ rows }) => rows)] });
  for (const { member, drift } of checked) {
    for (const note of drift) addNote(context, member, note);
    member.inSync = isInSync(member, drift);
  }
  return members;
}

async function readAgain(context: Context, member: Member, members: readonly Member[]): Promise<Revision | undefined> {
  const { aws } = context;
  if (!member.attempt.service) await locateFamily(context, member, members);
  for (const name of member.parameters.keys()) member.parameters.set(name, await aws.parameters.get(name));
  return aws.definitions.latest(member.attempt.wanted.family);
}

async function compare(
  context: Context,
  rest: AtRest,
  latest: Revision | undefined,
): Promise<{ member: Member; drift: Note[]; rows: string[][] }> {
  const { member, failed } = rest;
  const { wanted, recording } = member.attempt;
  const rows = await rowsOf(context, member, latest);
  if (failed) return { member, rows, drift: [stuckNote(rest)] };
  if (member.position) return { member, rows, drift: await driftOf(context, member, latest, recording) };
  return { member, rows, drift: [problem(`${wanted.family} has no ACTIVE revision. Deploy it, or apply Terraform.`)] };
}

function stuckNote({ member, failed, wasEverHealthy }: AtRest): Note {
  const revision = shortName(member.position!.revision);
  if (failed!.cause === 'lost-contact') return problem(failed!.reason);
  if (!wasEverHealthy) {
    return warning(
      `The service has never been healthy, so there is nothing to hold ${revision} against. ${failed!.reason}`,
    );
  }
  return problem(
    `The service is set to ${revision}, which is not steady. ${failed!.reason} Deploy a fix, or run mode: rollback.`,
  );
}

async function rowsOf(
  context: Context,
  { attempt, position, parameters }: Member,
  latest: Revision | undefined,
): Promise<string[][]> {
  const running = position && (await context.aws.definitions.recall(position.revision));
  const { bindings } = attempt.recording;
  const containers = bindings.length > 0 ? unique(bindings.map(({ container }) => container)) : [attempt.container];
  const rows = containers.map(async (container) => {
    const cell = (revision: Revision | undefined): string =>
      revision
        ? `${shortName(revision.arn)} (${shortName(imageIn(revision.definition, container) ?? 'no image')})`
        : '-';
    const binding = bindings.find((item) => item.container === container);
    const parameter = binding && parameters.get(binding.parameter);
    const expected = binding && position && (await valueAt(context, attempt, position.revision, binding, parameter));
    const recorded = binding ? `${binding.parameter} = ${displayValue(parameter, expected)}` : '-';
    return [attempt.label, container, attempt.service ? cell(running) : '-', cell(latest), recorded];
  });
  return Promise.all(rows);
}
