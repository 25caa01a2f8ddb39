import { Refusal } from '../errors.ts';
import { unique } from './collections.ts';
import { containerNamed, isEssential, type Container, type Definition } from './definition.ts';
import { splitImage } from './image.ts';
import { didYouMean, listed } from './words.ts';

const namesOf = (containers: readonly Container[]): string[] => containers.map(({ name }) => name);

export function requireContainers(definition: Definition, names: readonly string[]): void {
  const known = namesOf(definition.containerDefinitions);
  const unknown = names.find((name) => !containerNamed(definition, name));
  if (unknown === undefined) return;
  throw new Refusal(
    `${definition.family} has no container "${unknown}". Its containers are ${listed(known, 10)}.` +
      didYouMean(unknown, known),
  );
}

/** The containers that inputs apply to when they name none. Empty when that would be a guess. */
export function inferContainers(definition: Definition, image: string | undefined): string[] {
  const all = definition.containerDefinitions;
  if (all.length === 1) return namesOf(all);
  if (image !== undefined) {
    const { repository } = splitImage(image);
    return namesOf(all.filter((container) => splitImage(container.image).repository === repository));
  }
  // Containers on the very same image move together, as they do when the image is given.
  const [essential, ...others] = unique(all.filter(isEssential).map((container) => container.image));
  return others.length > 0 ? [] : namesOf(all.filter((container) => container.image === essential));
}

export function ambiguousContainer(definition: Definition): Refusal {
  const choices = definition.containerDefinitions.map(({ name, image }) => `${name} (${image})`);
  return new Refusal(
    `Cannot tell which container of ${definition.family} is meant. Set container-name to one of ${listed(choices, 10)}.`,
  );
}
