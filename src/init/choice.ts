import { unique } from '../model/collections.ts';
import { inferContainers } from '../model/definition/containers.ts';
import { containerNamed, imageOfContainer, isEssential } from '../model/definition/definition.ts';
import { splitImage, tagOf } from '../model/image/image.ts';
import { parameterNameFault } from '../model/image/parameter.ts';
import { namedValues } from '../model/definition/render.ts';
import { valuesOf } from '../settings/target.ts';
import type { ParameterSources } from '../terraform/parameter-sources.ts';
import { containersIn } from '../terraform/planned.ts';
import type { Member } from './survey.ts';

/** The containers that deploys are for. They share one tag. */
export interface Choice {
  containers: string[];
  /** The first one's image, as it runs. */
  image: string;
  /** The variables and labels that hold the tag. */
  tagFields: string[];
  /** Those that may, which only the user can tell. */
  doubts: { field: string; text: string }[];
}

/** `ENVIRONMENT=prod` beside the tag `prod` is chance, so the name has to speak of a version too. */
const NAMES_A_VERSION = /version|release|revision|commit|build|(^|[^a-z])(tag|sha)($|[^a-z])/i;

export const plannedImage = ({ definition }: Member, container: string): string | undefined =>
  containersIn(definition?.after)?.find(({ name }) => name === container)?.image;

/** The parameters that the plan builds a container's image from. AWS's public ones are not ours to write. */
export function parametersBehind({ definition }: Member, container: string, sources?: ParameterSources): string[] {
  return definition && sources ? sources.behind(definition, container).filter((name) => !parameterNameFault(name)) : [];
}

/** Nothing, where it would be a guess. */
export function choose(member: Member, sources: ParameterSources | undefined): Choice | undefined {
  const { running, chosen } = member;
  const named = chosen?.containers.length ? chosen.containers : Object.keys(chosen?.parameter.named ?? {});
  const containers = named.length > 0 ? named : containersShownBy(member, sources);
  const [first] = containers;
  if (!first || !containers.every((name) => containerNamed(running.definition, name))) return undefined;
  // The steps speak of one parameter for each target, so of several they follow the first.
  const parameterOf = (name: string): string | undefined => chosen?.parameter.named[name];
  const together = containers.filter((name) => parameterOf(name) === parameterOf(first));
  const image = imageOfContainer(running.definition, first);
  return {
    containers: together,
    image,
    ...tagFieldsOf(member, tagOf(image), tagOf(plannedImage(member, first) ?? image)),
  };
}

export function chosenParameter({ chosen }: Member, choice: Choice | undefined): string | undefined {
  const given = chosen && (chosen.parameter.named[choice?.containers[0] ?? ''] ?? valuesOf(chosen.parameter)[0]);
  return given?.replace(/^arn:.*?:parameter(?=\/)/, '');
}

function containersShownBy(member: Member, sources: ParameterSources | undefined): string[] {
  const { definition } = member.running;
  const all = definition.containerDefinitions;
  // A container is deployed to if Terraform reads its tag, or if it has moved away from the image that Terraform has.
  const deployed = all.filter(
    ({ name, image }) =>
      parametersBehind(member, name, sources).length > 0 || (plannedImage(member, name) ?? image) !== image,
  );
  if (deployed.length === 0) return inferContainers(definition, { recorded: [], changed: [], onlyRecords: false });
  const essential = deployed.filter(isEssential);
  const images = unique(essential.map(({ image }) => image));
  const tags = unique(images.map((image) => (isTagged(image) ? tagOf(image) : image)));
  const parameters = unique(
    essential.map(({ name }) => parametersBehind(member, name, sources).join()).filter(Boolean),
  );
  if (tags.length !== 1 || parameters.length > 1) return [];
  return all.filter(({ image }) => images.includes(image)).map(({ name }) => name);
}

/** Whether the repository and a tag alone spell the image. */
export function isTagged(image: string): boolean {
  const { tag, digest } = splitImage(image);
  return tag !== undefined && digest === undefined;
}

function tagFieldsOf(
  { running, chosen }: Member,
  tag: string | undefined,
  terraformsTag: string | undefined,
): Pick<Choice, 'tagFields' | 'doubts'> {
  if (chosen) return { tagFields: chosen.tagFields, doubts: [] };
  const fields = running.definition.containerDefinitions.flatMap(namedValues);
  const holding = (wanted: string | undefined): string[] =>
    unique(fields.filter(([, value]) => wanted !== undefined && value === wanted).map(([name]) => name));
  // A deploy sets a field in every container that has it, so a sidecar's own value would be lost.
  const isEverywhere = (name: string): boolean => fields.every(([other, value]) => other !== name || value === tag);
  const tagFields = holding(tag).filter((name) => NAMES_A_VERSION.test(name) && isEverywhere(name));
  const follow = 'If it is to follow the tag, add it to image-tag-fields';
  const doubts = [
    ...holding(tag)
      .filter((field) => !tagFields.includes(field))
      .map((field) => ({ field, text: `equals the tag, perhaps by chance. ${follow}.` })),
    ...holding(terraformsTag === tag ? undefined : terraformsTag).map((field) => ({
      field,
      text: `has Terraform's tag, not the one that runs. ${follow}, and build it from the parameter after the next deploy.`,
    })),
  ];
  return { tagFields, doubts };
}
