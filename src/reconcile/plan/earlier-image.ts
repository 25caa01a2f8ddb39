import { Refusal } from '../../errors.ts';
import { isNonEmpty, present } from '../../model/collections.ts';
import { imageIn, imageOfContainer, type Revision } from '../../model/definition/definition.ts';
import { imageKey, keyOfValue } from '../../model/log/deploy-log.ts';
import { deployedRun, originOf, unrecordedRuns } from '../../model/log/release.ts';
import { earlierValue, type Earlier } from '../../model/log/history.ts';
import { imageFault, joinImage, splitImage } from '../../model/image/image.ts';
import { detectFormat, namesImage } from '../../model/image/parameter.ts';
import type { Binding } from '../../model/image/recording.ts';
import type { Pairs } from '../../model/definition/render.ts';
import { moment } from '../../model/text/words.ts';
import { hadValues, imageFor } from '../lookups/recorded-values.ts';
import type { Context } from '../state/context.ts';
import type { Holding } from './last-release.ts';
import type { Observed } from './observe.ts';

const MOST_LISTED = 5;
const HIDDEN = '(encrypted)';

interface Dated {
  value: string;
  at?: string;
}

/** The value of a parameter that its targets go back to. */
export async function earlierValueOf(context: Context, holding: Holding): Promise<string> {
  const { name, parameter, log, uses } = holding;
  if (!isNonEmpty(uses) || parameter?.isUnknown) {
    throw new Refusal(`The history of ${name} has no image of this family. Give image-tag or image.`);
  }
  const [{ binding, observed }] = uses;
  const image = imageIn(observed.current?.definition, binding.container);
  const isFit = (value: string): boolean =>
    detectFormat(value, present([image])) === binding.format || (binding.format === 'image' && !imageFault(value));
  const known = fromLog(holding);
  if (known !== undefined && isFit(known)) return known;

  const history = await readHistory(context, holding, observed.current, binding);
  const ask = (why: string): Refusal => askForImage(why, history);
  const inUse = uses.map(({ value }) => value);
  if (inUse.includes(undefined)) throw ask(`Cannot tell which value of ${name} the service is set to`);
  const earlier = earlierValue(
    history.map(({ value }) => value),
    inUse,
  );
  if (earlier.kind !== 'found') throw ask(whyNot(earlier, `The history of ${name}`));
  const { value } = earlier;
  if (value !== parameter?.value && log?.rolledBack.includes(value)) {
    throw ask(`The previous value of ${name}, ${value}, failed or was rolled back from`);
  }
  const isListed = !parameter?.secure || history.slice(-MOST_LISTED).some((item) => item.value === value);
  if (!isFit(value) || !isListed)
    throw ask(`The earlier value of ${name} is not known to be a ${binding.format} of this image`);
  return value;
}

/** Nothing, where the log does not account for every image that the targets are on, or has no good value to offer. */
function fromLog({ parameter, log, uses }: Holding): string | undefined {
  if (!parameter || !log) return undefined;
  const { rolledBack } = log;
  const others = uses.map(({ value }) => value).filter((value) => value !== parameter.value);
  const isUnfinished = (value: string | undefined): boolean => {
    const run = unrecordedRuns(log).findLast((item) => value && imageKey(item) === keyOfValue(value, parameter));
    return run ? run.mode !== 'sync' && !run.release?.undone : rolledBack.includes(value ?? '');
  };
  if (others.length > 0 && others.every(isUnfinished)) return parameter.value;
  const { release, previous: { value } = {} } = originOf(deployedRun(log, parameter), parameter);
  const isGood = value !== undefined && !release?.undone && !rolledBack.includes(value);
  return isGood && others.every((other) => other === value) ? value : undefined;
}

async function readHistory(
  context: Context,
  { name, parameter }: Holding,
  current: Revision | undefined,
  { container }: Binding,
): Promise<Dated[]> {
  const versions = parameter ? await context.aws.parameters.history(name) : [];
  const history: Dated[] = [];
  for (const [index, { value, secure, writtenAt: at }] of versions.entries()) {
    // A SecureString may have held a real secret before it held images.
    const isSuspect = secure && index >= versions.length - MOST_LISTED;
    const isImage = !isSuspect || (current && (await hadValues(context, current.arn, container, [value])));
    history.push({ value: isImage ? value : HIDDEN, at });
  }
  return history;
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
      return `${source} shows that the service is on an earlier value than the recorded one already`;
    case 'just-undone':
      return `${source} shows that the last change went back from ${earlier.value}`;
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
  for await (const { definition } of current ? context.aws.definitions.recent(current.arn, 0) : []) {
    const image = imageIn(definition, container);
    if (!image || !namesImage(value, image)) continue;
    like = joinImage({ ...splitImage(like), repository: splitImage(image).repository });
    break;
  }
  return imageFor(context, binding, value, like);
}
