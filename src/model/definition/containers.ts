import { Refusal } from '../../errors.ts';
import { unique } from '../collections.ts';
import { containerNamed, isEssential, type Container, type Definition } from './definition.ts';
import { splitImage, tagOf } from '../image/image.ts';
import { didYouMean, listed } from '../text/words.ts';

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

/** What there is to go by when the inputs name no container. */
export interface Clues {
  /** The image that was given. */
  image?: string;
  /** The containers whose image the parameter names. */
  recorded: string[];
  /** Those whose image the definition changes. */
  changed: string[];
  /** Only a parameter needs the answer, so containers that agree on its value can all be meant. */
  onlyRecords: boolean;
}

/** The containers that inputs apply to when they name none. Empty when that would be a guess. */
export function inferContainers(definition: Definition, { image, recorded, changed, onlyRecords }: Clues): string[] {
  const all = definition.containerDefinitions;
  if (all.length === 1) return namesOf(all);
  const among = (field: Container[], names: string[]): Container[] => {
    const some = field.filter(({ name }) => names.includes(name));
    return some.length > 0 ? some : field;
  };
  // Containers on the very same image move together, as they do when the image is given.
  const onOneImage = (field: Container[]): string[] | undefined => {
    const [only, ...others] = unique(field.map((container) => container.image));
    return only && others.length === 0 ? namesOf(all.filter((container) => container.image === only)) : undefined;
  };
  if (image !== undefined) {
    const { repository } = splitImage(image);
    const same = all.filter((container) => splitImage(container.image).repository === repository);
    return same.length > 0 ? namesOf(same) : (onOneImage(among(all, recorded)) ?? []);
  }
  const named = among(all, recorded);
  const field = onlyRecords ? among(named, changed) : named;
  const found = onOneImage(field) ?? onOneImage(field.filter(isEssential)) ?? onOneImage(among(field, changed));
  const agree = onlyRecords && field !== all && unique(field.map((container) => tagOf(container.image))).length === 1;
  return found ?? (agree ? namesOf(field) : []);
}

export function ambiguousContainer(definition: Definition): Refusal {
  const choices = definition.containerDefinitions.map(({ name, image }) => `${name} (${image})`);
  return new Refusal(
    `Cannot tell which container of ${definition.family} is meant. Set container-name to one of ${listed(choices, 10)}.`,
  );
}
