import { imageIn, type Definition } from '../../model/definition.ts';
import { joinImage, splitImage } from '../../model/image.ts';
import { imageOf, valueOf, type Parameter } from '../../model/parameter.ts';
import type { Binding } from '../../model/recording.ts';
import type { Attempt } from '../attempt.ts';
import type { Context } from '../context.ts';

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
  const history = parameter
    ? await aws.extras.attempt('to tell which tag of a digest was deployed', parameter.name, () =>
        aws.parameters.history(parameter.name),
      )
    : undefined;
  const [only, ...others] = tags.filter((tag) => tag !== 'latest');
  return history?.findLast((value) => tags.includes(value)) ?? (others.length === 0 ? only : undefined);
}

/** The image that a value stands for. Where `current` has a digest beside a tag's parameter, so has the result. */
export async function imageFor({ aws }: Context, binding: Binding, value: string, current: string): Promise<string> {
  const image = imageOf(value, binding.format, current);
  if (binding.format !== 'tag' || !splitImage(current).digest) return image;
  const answer = await aws.lookUpImage(image);
  return answer?.exists ? joinImage({ ...splitImage(image), digest: answer.digest }) : image;
}

/** The definition of a revision that an attempt is left on. Without DescribeTaskDefinition only our own is known. */
export async function definitionAt(
  { aws }: Context,
  attempt: Attempt,
  revision: string,
): Promise<Definition | undefined> {
  if (attempt.blind) return revision === attempt.revision ? attempt.wanted : undefined;
  return (await aws.definitions.recall(revision)).definition;
}

export async function valueAt(
  context: Context,
  attempt: Attempt,
  revision: string,
  binding: Binding,
  parameter: Parameter | undefined,
): Promise<string | undefined> {
  const image = imageIn(await definitionAt(context, attempt, revision), binding.container);
  const pinned = binding.format === 'tag' && image ? attempt.pinnedTags[image] : undefined;
  return pinned ?? valueFor(context, binding, image, parameter);
}
