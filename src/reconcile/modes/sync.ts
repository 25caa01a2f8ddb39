import { shortName } from '../../model/arn.ts';
import { connectedGroups } from '../../model/collections.ts';
import { equivalent } from '../../model/compare.ts';
import { imageIn, type Definition } from '../../model/definition.ts';
import { joinImage, splitImage, tagOf } from '../../model/image.ts';
import { withImages, withTagFields } from '../../model/render.ts';
import { problem } from '../../model/words.ts';
import type { PlanView } from '../../report/events.ts';
import { Revisions } from '../apply/revisions.ts';
import { groupKeys } from '../attempt.ts';
import type { Context } from '../context.ts';
import { addNote, guarded, type Member } from '../member.ts';
import type { Observed } from '../plan/observe.ts';
import { groupFailure } from '../settle/conclude.ts';
import { needsWrite, sharersOf, surveyParameter, type ParameterState } from '../settle/record.ts';
import { imageFor, valueAt } from '../settle/recorded-values.ts';
import { settle } from '../settle/settle.ts';
import { familiesOf, leftovers } from '../settle/tidy.ts';
import { waitOutAll } from './wait-out.ts';

export interface SyncPlan {
  members: Member[];
  /** The groups that are at rest. */
  groups: Member[][];
  /** Families with no service, which follow the services that share their parameter. */
  registrations: Map<Member, Definition>;
  views: PlanView[];
}

export async function planSync(context: Context, all: readonly Observed[]): Promise<SyncPlan> {
  const members = (await waitOutAll(context, all)).map(({ member, failed }) => {
    if (failed) {
      member.ending = failed;
      const text = `${shortName(member.position!.revision)} is not steady, so it cannot be taken as the truth. Deploy a fix, or run mode: rollback.`;
      addNote(context, member, problem(text));
    }
    return member;
  });
  const groups = connectedGroups(members, ({ attempt }) => groupKeys(attempt)).filter((group) => {
    const failed = group.find(({ ending }) => ending.kind === 'failed');
    for (const member of failed ? group : [])
      if (member.ending.kind !== 'failed') member.ending = groupFailure(failed!);
    return !failed;
  });

  const registrations = new Map<Member, Definition>();
  const steps = new Map(groups.flat().map((member): [Member, string[]] => [member, []]));
  const planGroup = async (group: Member[]): Promise<void> => {
    const states = await Promise.all(
      [...sharersOf(group)].map(([name, sharers]) => surveyParameter(context, name, sharers)),
    );
    for (const state of states.filter(needsWrite))
      steps.get(state.members[0]!)!.push(`Record ${state.wanted} in ${state.name}`);
    for (const family of familiesOf(group)) {
      const [first] = family as [Member];
      for (const arn of await leftovers(context, family)) steps.get(first)!.push(`Deregister ${shortName(arn)}`);
      const hasService = family.some(({ attempt }) => attempt.service);
      const aligned = hasService || !first.position ? undefined : await alignedDefinition(context, first, states);
      if (!aligned) continue;
      registrations.set(first, aligned);
      steps.get(first)!.push('Register a revision on the image that the services run');
    }
  };
  await Promise.all(groups.map(planGroup));
  const views = [...steps].map(([{ attempt }, own]) => ({
    subject: attempt.label,
    changes: [],
    steps: own.length > 0 ? own : ['Nothing to mend'],
  }));
  return { members, groups, registrations, views };
}

export async function applySync(context: Context, { groups, registrations }: SyncPlan): Promise<void> {
  const revisions = new Revisions(context);
  const syncGroup = async (group: Member[]): Promise<void> => {
    for (const member of group.filter(({ attempt }) => !attempt.service)) {
      const definition = registrations.get(member);
      if (!definition) continue;
      await guarded(context, [member], 'register the family', async () => {
        const { arn } = await context.aws.definitions.register(definition);
        member.position = { revision: arn, proven: true };
        context.report({ kind: 'step', subject: member.attempt.label, text: `Registered ${shortName(arn)}` });
      });
    }
    await settle(context, group, revisions);
  };
  await Promise.all(groups.map(syncGroup));
}

async function alignedDefinition(
  context: Context,
  { attempt, position }: Member,
  states: readonly ParameterState[],
): Promise<Definition | undefined> {
  const { definition } = await context.aws.definitions.recall(position!.revision);
  const images = new Map<string, string>();
  const tags = new Map<string, string | undefined>();
  for (const binding of attempt.recording.bindings) {
    const { wanted, current } = states.find(({ name }) => name === binding.parameter)!;
    if (wanted === undefined || wanted === (await valueAt(context, attempt, position!.revision, binding, current)))
      continue;
    const before = imageIn(definition, binding.container)!;
    const image = await imageFor(context, binding, wanted, before);
    const parts = splitImage(image);
    images.set(binding.container, parts.digest && !tagOf(before) ? joinImage({ ...parts, tag: undefined }) : image);
    tags.set(binding.container, tagOf(image));
  }
  const tagFor = (container: string): string | undefined => tags.get(container) ?? tags.get(attempt.container);
  const aligned = withTagFields(withImages(definition, images), attempt.recording.tagFields, tagFor);
  return equivalent(aligned, definition) ? undefined : aligned;
}
