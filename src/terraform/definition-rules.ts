import { shortName } from '../model/arn.ts';
import { changesBetween, describeChange, equivalent, isImageChange, type Change } from '../model/definition/compare.ts';
import { say, spell, SYNC, type Words } from '../model/text/cure.ts';
import { listed, notice, warning, type Note } from '../model/text/words.ts';
import { realChanges, type Finding } from './finding.ts';
import { keyOf, type Live } from './live.ts';
import type { ParameterSources } from './parameter-sources.ts';
import { changedAttributes, creates, tagsOf, textOf, writes, type Resource } from './plan.ts';
import { BLOCKS, definitionFrom, familyIn, refBefore, unknownAttributes } from './planned.ts';

const SET_TRACK_LATEST = 'Set track_latest = true.';

/** `users` are the services that use the definition. */
export function definitionNotes(
  definition: Resource,
  users: readonly Resource[],
  live: Live,
  sources: ParameterSources,
): Finding[] {
  const notes = changeNotes(definition, users, live);
  return notes.some(({ text }) => spell(text).includes(SET_TRACK_LATEST))
    ? notes
    : [...notes, ...trackingNotes(definition, sources)];
}

/** The plan is empty until the first deploy, so this is the only sign before then. */
function trackingNotes(definition: Resource, sources: ParameterSources): Note[] {
  if (!definition.after || definition.after.track_latest === true || definition.unknown.track_latest) return [];
  const [parameter] = [...sources.behind(definition), ...sources.perhapsBehind(definition)];
  if (!parameter) return [];
  return [
    warning(
      `Its image follows ${parameter}, but track_latest is off, so after each deploy Terraform will plan to replace it. ${SET_TRACK_LATEST}`,
    ),
  ];
}

/** Tells a real change from noise. */
function changeNotes(definition: Resource, users: readonly Resource[], live: Live): Finding[] {
  if (!writes(definition)) return definition.after ? [] : [notice('It is destroyed.')];
  const running = users.map((service) => live.services.get(keyOf(refBefore(service)))?.runs).find(Boolean);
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
    const isLatestOther = running && inState && !equivalent(running, definitionFrom(definition.before, {}, running));
    notes.push(
      warning(
        say`Noise: it is replaced by what already runs. ${causeOfNoise(definition, isUntracked, Boolean(isLatestOther))}`,
      ),
    );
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

function causeOfNoise({ before, replacedFor }: Resource, isUntracked: boolean, isLatestOther: boolean): Words {
  if (isUntracked && isLatestOther)
    return `Without track_latest the state keeps Terraform's own revision. ${SET_TRACK_LATEST}`;
  // The refresh goes by the track_latest that is in the state, so the state's revision is not the family's latest.
  if (isLatestOther && before!.track_latest !== true)
    return 'track_latest takes effect only once it is in the state. Apply track_latest = true alone first, with the image as it was, and then change the image.';
  if (!isLatestOther)
    return `Terraform replaces it for ${listed(replacedFor)}. Spell that as ECS returns it, or drop the forced replacement.`;
  const latest = shortName(textOf(before, 'arn') ?? '');
  return say`The family's latest revision, ${latest}, is not the one that runs, as after a failed deploy. Run ${SYNC}.`;
}
