import { imageIn, type Definition } from '../../model/definition/definition.ts';
import { joinImage, splitImage, tagOf } from '../../model/image/image.ts';
import { imageOf, namesImage, valueOf, type Parameter } from '../../model/image/parameter.ts';
import type { Binding } from '../../model/image/recording.ts';
import type { Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';

/** What the parameter should hold for an image. A tag behind a bare digest is asked of ECR, and never guessed. */
export async function valueFor(
  { aws }: Context,
  binding: Binding,
  image: string | undefined,
  parameter: Parameter | undefined,
): Promise<string | undefined> {
  if (image === undefined) return undefined;
  const shown = valueOf(image, binding.format);
  if (shown !== undefined || binding.format !== 'tag') return shown;
  const answer = await aws.lookUpImage(image);
  const tags = answer?.exists ? answer.tags : [];
  if (parameter && tags.includes(parameter.value)) return parameter.value;
  if (tags.length <= 1) return tags[0];
  const history = parameter && (await historyIfAllowed(aws, parameter.name));
  const [only, ...others] = tags.filter((tag) => tag !== 'latest');
  return history?.findLast(({ value }) => tags.includes(value))?.value ?? (others.length === 0 ? only : undefined);
}

export function historyIfAllowed(aws: Context['aws'], name: string): Promise<Parameter[] | undefined> {
  return aws.extras.attempt('to see what a parameter held before', name, () => aws.parameters.history(name));
}

/** The image that a value stands for. Where `current` has a digest beside a tag's parameter, so has the result. */
export async function imageFor({ aws }: Context, binding: Binding, value: string, current: string): Promise<string> {
  const image = imageOf(value, binding.format, current);
  if (binding.format !== 'tag' || !splitImage(current).digest) return image;
  const answer = await aws.lookUpImage(image);
  return answer?.exists ? joinImage({ ...splitImage(image), digest: answer.digest }) : image;
}

/** The definition of a revision that a target is left on. Without DescribeTaskDefinition only our own is known. */
export async function definitionAt(
  { aws }: Context,
  { intent, made }: Attempt,
  revision: string,
): Promise<Definition | undefined> {
  if (intent.cannotReadDefinitions) return revision === made.chosen?.arn ? intent.wanted : undefined;
  return (await aws.definitions.recall(revision)).definition;
}

/** What a binding's parameter should hold while the target is on this revision. */
export async function valueAt(
  context: Context,
  attempt: Attempt,
  revision: string,
  binding: Binding,
): Promise<string | undefined> {
  const image = imageIn(await definitionAt(context, attempt, revision), binding.container);
  const pinned = binding.format === 'tag' && image ? attempt.intent.pinnedTags[image] : undefined;
  return pinned ?? valueFor(context, binding, image, attempt.parameters.get(binding.parameter));
}

/** Whether a definition's container, or else any of them, has the image that a value names. A digest's tag is asked of ECR. */
export async function isValueOf(
  { aws }: Context,
  value: string,
  { containerDefinitions }: Definition,
  container?: string,
): Promise<boolean> {
  // The container may have had another name then.
  const named = containerDefinitions.filter(({ name }) => name === container);
  for (const { image } of named.length > 0 ? named : containerDefinitions) {
    if (namesImage(value, image)) return true;
    const answer = tagOf(image) ? undefined : await aws.lookUpImage(image);
    if (answer?.exists && answer.tags.includes(value)) return true;
  }
  return false;
}

/** Whether the family's recent revisions had these values in this order, newest first. */
export async function hadValues(context: Context, arn: string, container: string, values: string[]): Promise<boolean> {
  let found = 0;
  for await (const { definition } of context.aws.definitions.recent(arn)) {
    if (await isValueOf(context, values[found] ?? '', definition, container)) found++;
    if (found === values.length) return true;
  }
  return false;
}
