import {
  changesBetween,
  equivalent,
  isImageChange,
  nameOfChange,
  type Change,
} from '../../model/definition/compare.ts';
import type { Container, Definition } from '../../model/definition/definition.ts';
import { splitImage } from '../../model/image/image.ts';
import { valueOf } from '../../model/image/parameter.ts';
import { isTagFieldChange } from '../../model/image/recording.ts';
import { render } from '../../model/definition/render.ts';
import type { Intent } from './intent.ts';

type Subject = Pick<Intent, 'recipe' | 'recording'>;

/** The containers that the run deploys, and any other from the same repository, which Terraform may move with them. */
function deployedContainers({ recipe: { images } }: Subject, { containerDefinitions }: Definition): Container[] {
  const repositories = Object.values(images).map((image) => splitImage(image).repository);
  return containerDefinitions.filter(
    ({ name, image }) => Object.hasOwn(images, name) || repositories.includes(splitImage(image).repository),
  );
}

/** One string that is the same for two definitions when their deployed images are. */
export function imagesOf(intent: Subject, definition: Definition): string {
  const pairs = deployedContainers(intent, definition).map(({ name, image }) => `${name}=${image}`);
  return pairs.sort().join(' ');
}

/** The deployed images as `parameter=value` where one records them, so that they compare across a group's families. */
export function deployedValues(intent: Subject, definition: Definition): string[] {
  return deployedContainers(intent, definition).map(({ name, image }) => {
    const binding = intent.recording.bindings.find(({ container }) => container === name);
    const value = binding && valueOf(image, binding.format);
    return value ? `${binding.parameter}=${value}` : `${definition.family}:${name}=${image}`;
  });
}

/** Whose images a revision has. AWS keeps no order of runs, so what the run has not seen before counts as later. */
export type Provenance =
  | 'wanted'
  /** Those of a run that was under way when this one started. */
  | 'earlier'
  /** Those that the target had when this run started. */
  | 'found'
  | 'later';

export function provenanceOf(intent: Intent, definition: Definition): Provenance {
  const images = imagesOf(intent, definition);
  if (images === imagesOf(intent, intent.wanted)) return 'wanted';
  if (deployedValues(intent, definition).some((value) => intent.found.underWay.includes(value))) return 'earlier';
  return intent.found.images.includes(images) ? 'found' : 'later';
}

/** What differs beyond the deployed images and the fields that hold their tag. Such changes are normally Terraform's. */
export function otherChanges({ recipe }: Subject, from: Definition, to: Definition): Change[] {
  const isDeployed = (change: Change): boolean =>
    isImageChange(change)
      ? Object.hasOwn(recipe.images, change.container ?? '')
      : isTagFieldChange(change, recipe.tagFields);
  return changesBetween(from, to).filter((change) => !isDeployed(change));
}

/** Whether a definition has all that the run was asked to deploy, whatever else has changed in it. */
export function fulfils(intent: Intent, definition: Definition): boolean {
  const { source, recipe, wanted, found } = intent;
  if (provenanceOf(intent, definition) !== 'wanted') return false;
  if (source === 'latest') return equivalent(render(definition, recipe), definition);
  if (!found.definition) return equivalent(wanted, definition);
  const asked = changesBetween(found.definition, wanted).map(nameOfChange);
  return changesBetween(wanted, definition).every((change) => !asked.includes(nameOfChange(change)));
}
