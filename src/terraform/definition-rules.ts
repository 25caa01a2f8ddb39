import { shortName } from '../model/arn.ts';
import type { NonEmpty } from '../model/collections.ts';
import { changesBetween, describeChange, equivalent, isImageChange, type Change } from '../model/definition/compare.ts';
import { say, spell, type Words } from '../model/text/cure.ts';
import { listed, notice, warning, type Note } from '../model/text/words.ts';
import { realChanges, removalNote, type Finding } from './finding.ts';
import { hasMovedSincePlan, PLAN_AGAIN } from './image-rules.ts';
import { keyOf } from './live.ts';
import type { ParameterSources } from './parameter-sources.ts';
import { awaitsValue, changedAttributes, creates, tagsOf, textOf, writes, type Resource } from './plan.ts';
import { BLOCKS, definitionFrom, familyIn, refBefore, unknownAttributes } from './planned.ts';
import type { PlanTarget, Targets } from './targets.ts';

const SET_TRACK_LATEST = 'Set track_latest = true.';

/** `users` are the services that use the definition, or else the family itself. */
export function definitionNotes(targets: Targets, definition: Resource, users: NonEmpty<PlanTarget>): Finding[] {
  const notes = [
    ...changeNotes(targets, definition, users),
    ...postponedNotes(definition, targets.sources),
    ...takenFamilyNotes(targets, definition),
  ];
  return notes.some(({ text }) => spell(text).includes(SET_TRACK_LATEST))
    ? notes
    : [...notes, ...trackingNotes(definition, targets.sources)];
}

function takenFamilyNotes({ plan, live }: Targets, definition: Resource): Note[] {
  const family = textOf(definition.after, 'family') ?? '';
  if (!creates(definition) || !live.definitions.has(family)) return [];
  if (plan.definitions.some(({ before }) => textOf(before, 'family') === family)) return [];
  return [
    warning(
      `The family ${family} exists already, and this revision becomes its latest, which deploys start from. If another environment runs that family, give this one its own.`,
    ),
  ];
}

function postponedNotes(definition: Resource, sources: ParameterSources): Note[] {
  if (!definition.before || !awaitsValue(definition, 'container_definitions')) return [];
  const reached = sources.reachedBy(definition).flatMap((name) => sources.instancesOf(name));
  const { module, address } = reached.find(({ isPostponed }) => isPostponed) ?? {};
  if (!address) return [];
  return [
    warning(
      `It is replaced even if nothing in it changes, because depends_on puts off reading ${address} until the apply. ` +
        `Take depends_on off ${module ? `${module}, and off any module that contains it` : 'that data source, and build its name from no resource'}.`,
    ),
  ];
}

/** The plan is empty until the first deploy, so this is the only sign before then. */
function trackingNotes(definition: Resource, sources: ParameterSources): Note[] {
  if (!definition.after || definition.after.track_latest === true || definition.unknown.track_latest) return [];
  const [parameter] = sources.behind(definition);
  if (!parameter && sources.perhapsBehind(definition).length === 0) return [];
  return [
    warning(
      `Its image ${parameter ? `follows ${parameter}` : 'seems to follow a parameter'}, but track_latest is off, so after each deploy Terraform will plan to replace it. ${SET_TRACK_LATEST}`,
    ),
  ];
}

/** Tells a real change from noise. */
function changeNotes(targets: Targets, definition: Resource, users: NonEmpty<PlanTarget>): Finding[] {
  const { live } = targets;
  if (!writes(definition)) return definition.after ? [] : [removalNote(definition)];
  const running = users
    .map(({ service }) => service && live.services.get(keyOf(refBefore(service)))?.runs)
    .find(Boolean);
  const inState = definition.before && definitionFrom(definition.before);
  const known = running ?? live.definitions.get(familyIn(definition) ?? '');
  const reference = known ?? inState;
  const unknown = unknownAttributes(definition);
  const notes: Finding[] =
    unknown.length > 0 ? [notice(`Unknown until apply, so not compared: ${listed(unknown)}.`)] : [];
  if (!reference) return [notice('It is new.'), ...notes];

  const changes = changesBetween(reference, definitionFrom(definition.after!, definition.unknown, reference));
  const lost = changes.filter((change) => isLostTag(definition, change));
  const blocks = definition.before ? changedAttributes(definition).filter((name) => BLOCKS.includes(name)) : [];
  const real = [
    ...changes.filter((change) => !lost.includes(change)).map((change) => describeChange(change, 'images')),
    ...blocks.map((name) => `~ ${name}`),
  ];
  const isUntracked = definition.before !== undefined && definition.after!.track_latest !== true;
  if (real.length > 0) {
    const against = running ? 'what runs' : known ? 'the latest revision' : 'the state';
    notes.push(realChanges(real, against));
    if (!known && isUntracked && changes.every(isImageChange)) {
      notes.push(warning(`If that image runs already, this is noise: track_latest is off. ${SET_TRACK_LATEST}`));
    }
  } else if (creates(definition) && definition.before && unknown.length === 0) {
    const isStateOther = known !== undefined && !equivalent(known, definitionFrom(definition.before, {}, known));
    const cause = causeOfNoise(targets, definition, users, isStateOther);
    notes.push(warning(say`Noise: it is replaced by what already runs. ${cause}`));
  }
  if (lost.length > 0) {
    const keys = listed(lost.map(({ path }) => path[1]!));
    notes.push(
      warning(
        `Noise: a deploy lost the tags ${keys}, and Terraform puts them back. Deploy with ecs-reconcile, and allow ecs:TagResource.`,
      ),
    );
  }
  return notes;
}

function isLostTag({ before, lastApplied }: Resource, { container, path: [field, key = ''], from }: Change): boolean {
  const hadIt = [lastApplied, before].some((attributes) => Object.hasOwn(tagsOf(attributes), key));
  return container === undefined && field === 'tags' && from === undefined && hadIt;
}

/** `isStateOther` says that the revision in the state is not the one that runs. */
function causeOfNoise(
  targets: Targets,
  definition: Resource,
  users: NonEmpty<PlanTarget>,
  isStateOther: boolean,
): Words {
  const { before, after, replacedFor } = definition;
  if (!isStateOther)
    return `Terraform replaces it for ${listed(replacedFor)}. Spell that as ECS returns it, or drop the forced replacement.`;
  if (after!.track_latest !== true)
    return `Without track_latest the state keeps Terraform's own revision. ${SET_TRACK_LATEST}`;
  // The refresh goes by the track_latest that is in the state, so the state's revision is not the family's latest.
  if (before!.track_latest !== true)
    return 'track_latest takes effect only once it is in the state. Apply track_latest = true alone first, with the image as it was, and then change the image.';
  const inState = shortName(textOf(before, 'arn') ?? '');
  // For a family with no service, what runs is the latest revision, which a refresh would have found.
  if (users.some(({ service }) => !service || hasMovedSincePlan(service, targets.live)))
    return `The plan still has ${inState}, and has not seen the deploy after that. ${PLAN_AGAIN}`;
  const [user] = users;
  const [parameter] = [...targets.live.parameters.keys()].filter((name) => targets.isOwn(name, user));
  return say`The family's latest revision, ${inState}, is not the one that runs, as after a failed deploy. Run ${targets.syncCure(user, parameter)}.`;
}
