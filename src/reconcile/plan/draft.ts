import { Refusal } from '../../errors.ts';
import { unique } from '../../model/collections.ts';
import { imageIn, imageOfContainer, type Definition } from '../../model/definition/definition.ts';
import { namedValues, render, type Recipe } from '../../model/definition/render.ts';
import { imageFault, joinImage, splitImage, tagOf, withTag, type RegistryAnswer } from '../../model/image/image.ts';
import { valueOf } from '../../model/image/parameter.ts';
import type { Binding } from '../../model/image/recording.ts';
import { say, withInput } from '../../model/text/cure.ts';
import { didYouMean } from '../../model/text/words.ts';
import type { Bound } from './bind.ts';
import type { Observed } from './observe.ts';

/** What the registry and the parameters' past say of the images that are asked for. */
export interface ImageFacts {
  answers: Map<string, RegistryAnswer | undefined>;
  /** The tag behind a bare digest that the definition already held, by container. */
  tags: Map<string, string | undefined>;
}

export interface Draft {
  recipe: Recipe;
  wanted: Definition;
  /** What each parameter is to hold. */
  values: Map<string, string>;
  pinnedTags: Record<string, string>;
}

/** The containers whose image this deploy is about. With nothing to single one out, it may be any. */
export function subjectsOf({ target, base }: Observed, { selected, recording }: Bound): string[] {
  const named = unique([
    ...selected,
    ...Object.keys(target.image.named),
    ...recording.bindings.map(({ container }) => container),
  ]);
  return named.length > 0 ? named : base.containerDefinitions.map(({ name }) => name);
}

export function givenImage({ target, base }: Observed, { selected }: Bound, container: string): string | undefined {
  if (Object.hasOwn(target.image.named, container)) return target.image.named[container];
  if (!selected.includes(container)) return undefined;
  return target.imageTag ? withTag(imageOfContainer(base, container), target.imageTag) : target.image.shared;
}

/** Every container's image as it was asked for, before any pinning. */
export function askedImages(observed: Observed, bound: Bound): Map<string, string> {
  const { target, base } = observed;
  const entries = base.containerDefinitions.map(({ name, image: inherited }, index): [string, string] => {
    const given = givenImage(observed, bound, name);
    // What ECS holds already is taken as it is.
    if (given === undefined && !target.file) return [name, inherited];
    const image = given ?? inherited;
    const fault = image === '' ? 'is missing' : imageFault(image);
    if (fault) {
      const cure = `Correct it, or replace it: image: ${name}=REPOSITORY:TAG.`;
      throw new Refusal(`containerDefinitions[${index}].image${image && ` "${image}"`} ${fault}. ${cure}`);
    }
    // Terraform will spell the tag out, and to it `app` and `app:latest` differ.
    const recordsTag = bound.recording.bindings.some(({ container, format }) => container === name && format === 'tag');
    return [name, recordsTag && splitImage(image).repository === image ? withTag(image, 'latest') : image];
  });
  return new Map(entries);
}

export function draft(observed: Observed, bound: Bound, asked: Map<string, string>, facts: ImageFacts): Draft {
  const { target, base } = observed;
  const subjects = subjectsOf(observed, bound);
  const recipe = {
    ...plainRecipe(observed, bound),
    containers: bound.selected,
    edits: target.edits,
    roles: target.roles,
  };
  const pinnedTags: Record<string, string> = {};
  for (const [container, image] of asked) {
    const answer = facts.answers.get(image);
    if (answer?.exists === false) {
      throw new Refusal(
        say`ECR has no image ${image}. Push it first, or correct its name and tag. If ECS can pull it all the same, set ${withInput('override', 'image-check')}.`,
      );
    }
    if (!subjects.includes(container)) continue;
    const isPinned =
      target.pinDigest &&
      (bound.selected.length === 0 || bound.selected.includes(container) || container in target.image.named);
    const deployed = isPinned ? pin(image, answer, keepsTag(observed, bound, container)) : image;
    const tag = tagOf(image) ?? facts.tags.get(container);
    if (!tag && target.tagFields.length > 0 && image !== imageIn(base, container)) {
      throw new Refusal(`${image} has no tag for image-tag-fields. Give repository:tag@digest.`);
    }
    recipe.images[container] = deployed;
    recipe.tags[container] = tag ?? null;
    if (tag && !tagOf(deployed)) pinnedTags[deployed] = tag;
  }
  const wanted = render(base, recipe);
  refuseUnknownTagFields(wanted, target.tagFields);

  const values = new Map<string, string>();
  for (const { container, parameter, format } of bound.recording.bindings) {
    const value = format === 'tag' ? recipe.tags[container] : valueOf(recipe.images[container] ?? '', format);
    if (!value) {
      const cure =
        format === 'tag'
          ? 'Give repository:tag, with pin-digest if it is deployed by digest.'
          : 'Give the digest, or set pin-digest.';
      throw new Refusal(`${parameter} holds a ${format}, and ${asked.get(container)} has no ${format}. ${cure}`);
    }
    claimValue(values, parameter, value);
  }
  return { recipe, wanted, values, pinnedTags };
}

/** A recipe that changes nothing. */
export function plainRecipe(observed: Observed, bound: Bound): Recipe {
  const subjects = subjectsOf(observed, bound);
  const deployed = observed.base.containerDefinitions.filter(({ name }) => subjects.includes(name));
  return {
    images: Object.fromEntries(deployed.map(({ name, image }) => [name, image])),
    containers: [],
    edits: {},
    roles: {},
    tagFields: observed.target.tagFields,
    tags: {},
    lead: bound.lead,
  };
}

export function claimValue(values: Map<string, string>, parameter: string, value: string): void {
  const other = values.get(parameter) ?? value;
  if (other !== value) {
    throw new Refusal(
      `${parameter} cannot hold two different images, ${other} and ${value}. Deploy one image, or give each its own parameter.`,
    );
  }
  values.set(parameter, value);
}

/** A parameter that holds both a tag and a digest keeps that form, since Terraform may take the tag from it. */
function keepsTag({ base }: Observed, { recording }: Bound, container: string): boolean {
  const holdsBoth = ({ format }: Binding): boolean => format === 'image' || format === 'tag@digest';
  const hasBoth = valueOf(imageOfContainer(base, container), 'tag@digest') !== undefined;
  return hasBoth && recording.bindings.some((binding) => binding.container === container && holdsBoth(binding));
}

function pin(image: string, answer: RegistryAnswer | undefined, withItsTag: boolean): string {
  const { repository, tag, digest = answer?.exists ? answer.digest : undefined } = splitImage(image);
  if (digest) return joinImage({ repository, tag: withItsTag ? tag : undefined, digest });
  throw new Refusal(
    `pin-digest could not get the digest of ${image} from ECR. Allow ecr:DescribeImages, or give repository:tag@digest.`,
  );
}

function refuseUnknownTagFields(definition: Definition, fields: readonly string[]): void {
  const known = definition.containerDefinitions.flatMap(namedValues).map(([name]) => name);
  const unknown = fields.find((field) => !known.includes(field));
  if (unknown === undefined) return;
  throw new Refusal(
    `image-tag-fields lists ${unknown}, which is no variable or label of ${definition.family}. ` +
      `Add it to the definition, or take it off the list.${didYouMean(unknown, known)}`,
  );
}
