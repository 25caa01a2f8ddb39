import { groupBy, present, unique } from '../../model/collections.ts';
import type { Parameter } from '../../model/parameter.ts';
import { problem, warning } from '../../model/words.ts';
import type { Context } from '../context.ts';
import { addNote, guarded, type Member } from '../member.ts';
import { valueAt } from './recorded-values.ts';

export interface ParameterState {
  name: string;
  members: Member[];
  current: Parameter | undefined;
  /** What it should hold, when everything that shares it agrees and may be recorded. */
  wanted: string | undefined;
}

function isRecordable({ position, ending, attempt }: Member): boolean {
  if (!position || ending.kind === 'superseded') return false;
  // A family proves nothing by itself, so only a run that succeeded speaks for it.
  return attempt.service ? position.proven || ending.kind === 'started' : ending.kind !== 'failed';
}

export function sharersOf(group: readonly Member[]): Map<string, Member[]> {
  const uses = group.flatMap((member) =>
    member.attempt.recording.bindings.map(({ parameter }) => ({ parameter, member })),
  );
  const byName = [...groupBy(uses, ({ parameter }) => parameter)];
  return new Map(byName.map(([name, same]) => [name, unique(same.map(({ member }) => member))]));
}

/** Reads a parameter, and works out what it should hold. Services speak for it where there are any. */
export async function surveyParameter(context: Context, name: string, members: Member[]): Promise<ParameterState> {
  const current = await context.aws.parameters.get(name);
  for (const member of members) member.parameters.set(name, current);
  const services = members.filter(({ attempt }) => attempt.service);
  const speakers = services.length > 0 ? services : members;
  if (!speakers.every(isRecordable)) return { name, members, current, wanted: undefined };

  const values = await Promise.all(
    speakers.flatMap(({ attempt, position }) =>
      attempt.recording.bindings
        .filter(({ parameter }) => parameter === name)
        .map((binding) => valueAt(context, attempt, position!.revision, binding, current)),
    ),
  );
  const distinct = unique(values);
  if (present(distinct).length > 1 && !members.some(({ isOvertaken }) => isOvertaken)) {
    const text = `${name} is shared by images that differ (${present(distinct).join(', ')}), so it cannot name them all. Deploy one image to all of them.`;
    for (const member of members) addNote(context, member, problem(text));
  }
  return { name, members, current, wanted: distinct.length === 1 ? distinct[0] : undefined };
}

export const needsWrite = ({ wanted, current }: ParameterState): boolean =>
  wanted !== undefined && wanted !== current?.value;

/** Brings the group's parameters into line with what it runs. True when a write was sent. */
export async function recordParameters(context: Context, group: readonly Member[]): Promise<boolean> {
  let wrote = false;
  const record = async (name: string, members: Member[]): Promise<void> => {
    const state = await surveyParameter(context, name, members);
    if (!needsWrite(state)) return;
    wrote = true;
    await write(context, state);
  };
  await Promise.all(
    [...sharersOf(group)].map(([name, members]) =>
      guarded(context, members, `record the image in ${name}`, () => record(name, members)),
    ),
  );
  return wrote;
}

async function write(context: Context, { name, members, current, wanted }: ParameterState): Promise<void> {
  const { parameters } = context.aws;
  const value = wanted!;
  const version = await (current ? parameters.overwrite(name, value) : parameters.create(name, value));
  // A read may be stale for a while after a write, so the write's own answer is what counts from here.
  for (const member of members) member.parameters.set(name, { secure: false, ...current, name, value, version });
  const [first] = members;
  context.report({
    kind: 'step',
    subject: first!.attempt.label,
    text: `Wrote ${value} to ${name} (version ${version})`,
  });
  if (!current) {
    addNote(
      context,
      first!,
      warning(`${name} did not exist and was created. Check that Terraform reads this very name.`),
    );
  }
}
