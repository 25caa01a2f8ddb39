import { Refusal } from '../../errors.ts';
import { isBlank, present, unique } from '../../model/collections.ts';
import {
  ambiguousContainer,
  inferContainers,
  requireContainers,
  type Clues,
} from '../../model/definition/containers.ts';
import { imageIn, imageOfContainer, isEssential, type Container } from '../../model/definition/definition.ts';
import { tagOf } from '../../model/image/image.ts';
import { detectFormat, isPlaceholder, namesImage, type Format, type Parameter } from '../../model/image/parameter.ts';
import type { Binding, Recording } from '../../model/image/recording.ts';
import type { Observed } from './observe.ts';

/** Which containers the inputs mean, and which parameter records which. */
export interface Bound {
  selected: string[];
  /** The container that the outputs speak of. */
  lead: string;
  recording: Recording;
  /** By name, as read at the start. */
  parameters: Map<string, Parameter | undefined>;
}

export function bind(observed: Observed): Bound {
  const { target, base } = observed;
  const selected = selectContainers(observed);
  const { shared, named } = target.parameter;
  const pairs =
    shared === undefined ? Object.entries(named) : selected.map((container) => [container, shared] as const);
  const bindings = pairs.map(([container, given]): Binding => {
    const { name, current } = observed.parameters.get(given) ?? { name: given, current: undefined };
    return { container, parameter: name, format: formatOf(observed, container, name, current) };
  });
  const lead =
    selected[0] ??
    bindings[0]?.container ??
    (base.containerDefinitions.find(isEssential) ?? base.containerDefinitions[0])?.name ??
    '';
  const parameters = new Map([...observed.parameters.values()].map(({ name, current }) => [name, current]));
  return { selected, lead, recording: { bindings, tagFields: target.tagFields }, parameters };
}

function cluesIn({ target, base, current, parameters }: Observed): Clues {
  const parameter = parameters.get(target.parameter.shared ?? '')?.current;
  // Sidecars are often on `latest`, and so are placeholders.
  const value = parameter && !(isPlaceholder(parameter) && parameter.value === 'latest') ? parameter.value : undefined;
  const running = (container: string): string | undefined => imageIn(current?.definition, container);
  const where = (test: (container: Container) => boolean): string[] =>
    base.containerDefinitions.filter(test).map(({ name }) => name);
  const givesImage = present([target.image.shared, target.imageTag]).length > 0;
  return {
    image: target.image.shared,
    recorded: where(({ name, image }) => namesImage(value, running(name) ?? image) || namesImage(value, image)),
    // When an image is given, the one that it is for has yet to change.
    changed: where(({ name, image }) => !givesImage && image !== (running(name) ?? image)),
    onlyRecords: !givesImage && isBlank(target.edits),
  };
}

function selectContainers(observed: Observed): string[] {
  const { target, base } = observed;
  const [withImage, withParameter] = [Object.keys(target.image.named), Object.keys(target.parameter.named)];
  requireContainers(base, [...target.containers, ...withImage, ...withParameter]);
  if (target.containers.length > 0) return unique(target.containers);
  if (withImage.length > 0) return withImage;

  const sharesOneParameter = unique(Object.values(target.parameter.named)).length === 1;
  const byParameter = sharesOneParameter ? withParameter : [];
  const inferred = inferContainers(base, cluesIn(observed));
  const candidates = target.image.shared ? [inferred, byParameter] : [byParameter, inferred];
  const found = candidates.find((names) => names.length > 0);
  const isNeeded =
    present([target.image.shared, target.imageTag, target.parameter.shared]).length > 0 ||
    !isBlank(target.edits) ||
    ((target.tagFields.length > 0 || target.pinDigest) && withParameter.length === 0);
  if (!isNeeded) return [];
  if (!found) throw ambiguousContainer(base);
  return found;
}

function formatOf(
  { target, base, current }: Observed,
  container: string,
  name: string,
  parameter: Parameter | undefined,
): Format {
  const images = present([imageIn(current?.definition, container), imageIn(base, container)]);
  const detected = parameter && detectFormat(parameter.value, images);
  if (parameter && !detected) {
    throw new Refusal(
      `${name} holds something that is not a tag, a digest or an image. Check that ssm-parameter is the right name.`,
    );
  }
  if (target.format !== 'auto') return target.format;
  const image = target.image.named[container] ?? target.image.shared ?? imageOfContainer(base, container);
  return detected ?? (target.imageTag || tagOf(image) ? 'tag' : 'digest');
}
