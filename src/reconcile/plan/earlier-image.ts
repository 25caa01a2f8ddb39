import { Refusal } from '../../errors.ts';
import { isNonEmpty, present } from '../../model/collections.ts';
import { imageIn, imageOfContainer, type Revision } from '../../model/definition/definition.ts';
import { isLive } from '../../model/log/deploy-log.ts';
import { earlierValue, type Earlier } from '../../model/log/history.ts';
import { imageFault, joinImage, splitImage } from '../../model/image/image.ts';
import { detectFormat, namesImage } from '../../model/image/parameter.ts';
import type { Binding } from '../../model/image/recording.ts';
import type { Pairs } from '../../model/definition/render.ts';
import { moment } from '../../model/text/words.ts';
import { hadValues, imageFor, valueFor } from '../lookups/recorded-values.ts';
import type { Context } from '../state/context.ts';
import type { Bound } from './bind.ts';
import { parameterNamed, type Observed } from './observe.ts';

const MOST_LISTED = 5;
const HIDDEN = '(encrypted)';

interface Dated {
  value: string;
  at?: string;
}

/** The value of a parameter that its targets go back to. */
export async function fromHistory(
  context: Context,
  name: string,
  all: readonly (Observed & { bound: Bound })[],
): Promise<string> {
  const uses = all.flatMap(({ current, bound: { recording, parameters } }) =>
    recording.bindings
      .filter(({ parameter }) => parameter === name)
      .map((binding) => ({
        binding,
        current,
        image: imageIn(current?.definition, binding.container),
        parameter: parameters.get(name),
      })),
  );
  if (!isNonEmpty(uses) || uses[0].parameter?.isUnknown) {
    throw new Refusal(`The history of ${name} has no image of this family. Give image-tag or image.`);
  }
  const [{ binding, current, image, parameter }] = uses;
  const versions = parameter ? await context.aws.parameters.history(name) : [];
  const history: Dated[] = [];
  for (const [index, { value, secure, writtenAt: at }] of versions.entries()) {
    // A SecureString may have held a real secret before it held images.
    const isSuspect = secure && index >= versions.length - MOST_LISTED;
    const isImage = !isSuspect || (current && (await hadValues(context, current.arn, binding.container, [value])));
    history.push({ value: isImage ? value : HIDDEN, at });
  }
  const ask = (why: string): Refusal => askForImage(why, history);

  const inUse = await Promise.all(uses.map((use) => valueFor(context, use.binding, use.image, use.parameter)));
  if (inUse.includes(undefined)) throw ask(`Cannot tell which value of ${name} the service is set to`);
  const earlier = earlierValue(
    history.map(({ value }) => value),
    inUse,
  );
  if (earlier.kind !== 'found') throw ask(whyNot(earlier, `The history of ${name}`));
  const { value } = earlier;
  if (
    value !== parameter?.value &&
    all.some((observed) => parameterNamed(observed, name)?.register?.log.rolledBack.includes(value))
  ) {
    throw ask(`The previous value of ${name}, ${value}, failed or was rolled back from`);
  }
  const isFit =
    detectFormat(value, present([image])) === binding.format || (binding.format === 'image' && !imageFault(value));
  const isListed = !parameter?.secure || history.slice(-MOST_LISTED).some((item) => item.value === value);
  if (!isFit || !isListed)
    throw ask(`The earlier value of ${name} is not known to be a ${binding.format} of this image`);
  return value;
}

/** The values of deploys that are under way, or that failed and stayed: those that are not recorded. */
export async function unfinishedValues(
  context: Context,
  all: readonly (Observed & { bound: Bound })[],
): Promise<string[]> {
  const values = all.flatMap((observed) =>
    observed.bound.recording.bindings.map(async (binding) => {
      const { current: parameter, register } = parameterNamed(observed, binding.parameter) ?? {};
      const inUse = await valueFor(
        context,
        binding,
        imageIn(observed.current?.definition, binding.container),
        parameter,
      );
      const claims = (register?.log.claims ?? []).filter(
        (claim) => claim.run.mode === 'deploy' && isLive(claim, context.aws.now()),
      );
      return parameter ? [inUse, ...claims.map(({ value }) => value)].filter((value) => value !== parameter.value) : [];
    }),
  );
  return present((await Promise.all(values)).flat());
}

/** With no parameter: the images of the last ACTIVE revision that has others. */
export async function fromRevisions({ aws }: Context, { target, base }: Observed, current: Revision): Promise<Pairs> {
  const names = target.containers.length > 0 ? target.containers : base.containerDefinitions.map(({ name }) => name);
  const dated = ({ definition, registeredAt }: Revision): Dated => ({
    value: names
      .map((name) => imageIn(definition, name) ?? imageIn(current.definition, name) ?? imageIn(base, name))
      .join(' + '),
    at: registeredAt,
  });
  const history = [dated(current)];
  for await (const revision of aws.definitions.below(current.arn)) {
    if (revision.active && dated(revision).value !== history[0]?.value) history.unshift(dated(revision));
    if (history.length === 3) break;
  }
  const earlier = earlierValue(
    history.map(({ value }) => value),
    [dated(current).value],
  );
  if (earlier.kind !== 'found') throw askForImage(whyNot(earlier, `The family ${base.family}`), history);
  const images = earlier.value.split(' + ');
  const changed = names
    .map((name, index) => [name, images[index]])
    .filter(([name, image]) => image !== imageIn(current.definition, name));
  return Object.fromEntries(changed);
}

function whyNot(earlier: Exclude<Earlier<string>, { kind: 'found' }>, source: string): string {
  switch (earlier.kind) {
    case 'none':
      return `${source} has no other image, so there is nothing to go back to`;
    case 'already-back':
      return `${source} shows that the service has been taken back to an earlier value already, and that is not recorded`;
    case 'just-undone':
      return `${source} shows that ${earlier.value} was just rolled back from`;
  }
}

function askForImage(why: string, history: readonly Dated[]): Refusal {
  const recent = history.slice(-MOST_LISTED).map(({ value, at }) => (at ? `${value} (${moment(at)})` : value));
  const list = recent.length > 0 ? ` Recent values, newest first: ${recent.reverse().join(', ')}.` : '';
  return new Refusal(`${why}. Give the image-tag or image to go back to.${list}`);
}

/** The image that a value stood for when it ran. A bad deploy may have changed the repository too. */
export async function imageThatRan(
  context: Context,
  { base, current }: Observed,
  binding: Binding,
  value: string,
): Promise<string> {
  const { container } = binding;
  let like = imageOfContainer(base, container);
  for await (const { definition } of current ? context.aws.definitions.recent(current.arn) : []) {
    const image = imageIn(definition, container);
    if (!image || !namesImage(value, image)) continue;
    like = joinImage({ ...splitImage(like), repository: splitImage(image).repository });
    break;
  }
  return imageFor(context, binding, value, like);
}
