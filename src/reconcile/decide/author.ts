import { isHigherRevision } from '../../model/arn.ts';
import { changesBetween, equivalent, nameOfChange } from '../../model/definition/compare.ts';
import type { Container, Definition } from '../../model/definition/definition.ts';
import { render } from '../../model/definition/render.ts';
import { splitImage } from '../../model/image/image.ts';
import { valueOf } from '../../model/image/parameter.ts';
import type { Intent } from '../state/intent.ts';
import type { Chosen } from '../state/progress.ts';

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

/** The deployed images as their parameters would hold them, so that they compare across families. */
export function deployedValues(intent: Subject, definition: Definition): string[] {
  return deployedContainers(intent, definition).map(({ name, image }) => {
    const binding = intent.recording.bindings.find(({ container }) => container === name);
    return (binding && valueOf(image, binding.format)) ?? image;
  });
}

/** Which images a revision has. */
export type Images =
  | 'wanted'
  /** Those of a run that was under way when this one was planned. */
  | 'earlier'
  /** Those that the target had then. */
  | 'found'
  | 'unseen';

export function imagesIn(intent: Intent, definition: Definition): Images {
  const images = imagesOf(intent, definition);
  if (images === imagesOf(intent, intent.wanted)) return 'wanted';
  if (deployedValues(intent, definition).some((value) => intent.found.underWay.includes(value))) return 'earlier';
  return intent.found.images.includes(images) ? 'found' : 'unseen';
}

/** Whether the run keeps a deploy log. The log then names every other run that may act on its targets. */
export const takesTurns = ({ logs }: Intent): boolean => logs.length > 0;

/** Who has put the service on a revision, in place of ours. */
export type Author =
  /** It is our definition, as after a restart. */
  | 'same-images'
  /** It has all that the run was asked to deploy, and other changes. */
  | 'terraform'
  /** A run that was under way before this one, and is to lose. */
  | 'earlier-run'
  | 'unknown';

/** `definition` is absent for a role that may not read it. */
export function authorOf(intent: Intent, chosen: Chosen | undefined, arn: string, definition?: Definition): Author {
  const { found, wanted } = intent;
  if (arn === chosen?.arn || (definition && equivalent(definition, chosen?.definition ?? wanted))) return 'same-images';
  if (definition && isHigherRevision(arn, chosen?.arn ?? found.latest) && fulfils(intent, definition)) {
    return 'terraform';
  }
  if (!chosen || !isHigherRevision(arn, found.revision)) return 'unknown';
  // ECS numbers revisions in order. That says nothing of one that we reused, and a log knows better.
  if (isHigherRevision(chosen.arn, arn)) return 'earlier-run';
  const hasEarlierImages = definition !== undefined && imagesIn(intent, definition) === 'earlier';
  return hasEarlierImages && (chosen.origin === 'reused' || takesTurns(intent)) ? 'earlier-run' : 'unknown';
}

/** Whether a definition has all that the run was asked to deploy, whatever else has changed in it. */
function fulfils(intent: Intent, definition: Definition): boolean {
  const { source, recipe, wanted, found } = intent;
  if (imagesIn(intent, definition) !== 'wanted') return false;
  if (source === 'latest') return equivalent(render(definition, recipe), definition);
  if (!found.definition) return equivalent(wanted, definition);
  const asked = changesBetween(found.definition, wanted).map(nameOfChange);
  return changesBetween(wanted, definition).every((change) => !asked.includes(nameOfChange(change)));
}
