import { Refusal } from '../../errors.ts';
import { shortName } from '../../model/arn.ts';
import { isBlank, isNonEmpty, present, unique } from '../../model/collections.ts';
import { changesBetween, isImageChange, nameOfChange } from '../../model/compare.ts';
import { imageIn, imageOfContainer, type Revision } from '../../model/definition.ts';
import { earlierValue, type Earlier } from '../../model/history.ts';
import { imageFault, tagOf } from '../../model/image.ts';
import { detectFormat } from '../../model/parameter.ts';
import type { Binding } from '../../model/recording.ts';
import type { Pairs } from '../../model/render.ts';
import { listed, warning, type Note } from '../../model/words.ts';
import { imageFor, valueFor } from '../lookups/recorded-values.ts';
import type { Context } from '../state/context.ts';
import { bind, type Bound } from './bind.ts';
import { forAll } from './for-all.ts';
import type { Observed } from './observe.ts';

export interface Rollback {
  /** As if the earlier images had been given as inputs. */
  observed: Observed;
  notes: Note[];
}

/** Turns a rollback into a deploy of the images to go back to. */
export async function chooseRollbacks(context: Context, all: readonly Observed[]): Promise<Rollback[]> {
  const bounds = await forAll(all, (observed) => ({ ...observed, bound: bind(observed) }));
  const chosen = new Map<string, Promise<string>>();
  const earlierValueOf = (name: string): Promise<string> => {
    const value = chosen.get(name) ?? fromHistory(context, name, bounds);
    chosen.set(name, value);
    return value;
  };

  return forAll(bounds, async ({ bound, ...observed }): Promise<Rollback> => {
    const { target, current } = observed;
    if (!current)
      throw new Refusal(`${observed.base.family} has no ACTIVE revision, so there is nothing to go back from.`);
    const isPinned = ({ container, format }: Binding): boolean =>
      format === 'tag' && tagOf(imageIn(current.definition, container) ?? 'latest') === undefined;
    const pinDigest = target.pinDigest || bound.recording.bindings.some(isPinned);
    // A family alone only says which target is meant.
    const namesDefinition = target.file !== undefined || (target.namedDefinition ?? '').includes(':');
    if (namesDefinition || target.imageTag || target.image.shared || !isBlank(target.image.named)) {
      return { observed: { ...observed, target: { ...target, pinDigest } }, notes: [] };
    }

    const named: Pairs = {};
    for (const binding of bindingsToRollBack(observed, bound)) {
      const value = await earlierValueOf(binding.parameter);
      named[binding.container] = await imageFor(
        context,
        binding,
        value,
        imageOfContainer(observed.base, binding.container),
      );
    }
    const images = isBlank(named) ? await fromRevisions(context, observed, current) : named;
    const containers = bound.selected.length > 0 ? bound.selected : Object.keys(images);
    return {
      observed: { ...observed, target: { ...target, pinDigest, containers, image: { named: images } } },
      notes: await otherChanges(context, current),
    };
  });
}

function bindingsToRollBack({ target }: Observed, { recording: { bindings } }: Bound): Binding[] {
  const meant = bindings.filter(
    ({ container }) => target.containers.length === 0 || target.containers.includes(container),
  );
  const names = unique(meant.map(({ parameter }) => parameter));
  if (names.length > 1 && target.containers.length === 0) {
    const choices = listed(bindings.map(({ container }) => container));
    throw new Refusal(
      `There are several parameters, each with its own history. Set container-name to the one to roll back: ${choices}.`,
    );
  }
  return bindings.filter(({ parameter }) => names.includes(parameter));
}

async function fromHistory(
  context: Context,
  name: string,
  all: readonly (Observed & { bound: Bound })[],
): Promise<string> {
  const uses = all.flatMap(({ current, bound: { recording, parameters } }) =>
    recording.bindings
      .filter(({ parameter }) => parameter === name)
      .map((binding) => ({
        binding,
        image: imageIn(current?.definition, binding.container),
        parameter: parameters.get(name),
      })),
  );
  const inUse = await Promise.all(
    uses.map(({ binding, image, parameter }) => valueFor(context, binding, image, parameter)),
  );
  if (!isNonEmpty(uses) || inUse.includes(undefined))
    throw new Refusal(`Cannot tell which value of ${name} the service is set to. Give image-tag or image.`);
  const { binding, image, parameter } = uses[0];
  const history = parameter ? await context.aws.parameters.history(name) : [];
  const value = required(
    earlierValue(
      history.map((version) => version.value),
      inUse,
    ),
    `The history of ${name}`,
  );
  if (detectFormat(value, present([image])) !== binding.format && (binding.format !== 'image' || imageFault(value))) {
    throw new Refusal(`The earlier value of ${name} is not a ${binding.format}. Give image-tag or image.`);
  }
  return value;
}

async function fromRevisions({ aws }: Context, { target, base }: Observed, current: Revision): Promise<Pairs> {
  const names = target.containers.length > 0 ? target.containers : base.containerDefinitions.map(({ name }) => name);
  const imagesOf = ({ definition }: Revision): string =>
    names
      .map((name) => imageIn(definition, name) ?? imageIn(current.definition, name) ?? imageIn(base, name))
      .join(', ');
  const history = [imagesOf(current)];
  for await (const revision of aws.definitions.below(current.arn)) {
    if (revision.active && imagesOf(revision) !== history[0]) history.unshift(imagesOf(revision));
    if (history.length === 3) break;
  }
  const images = required(earlierValue(history, [imagesOf(current)]), `The family ${base.family}`).split(', ');
  const changed = names
    .map((name, index) => [name, images[index]])
    .filter(([name, image]) => image !== imageIn(current.definition, name));
  return Object.fromEntries(changed);
}

function required(earlier: Earlier<string>, source: string): string {
  if (earlier.kind === 'found') return earlier.value;
  if (earlier.kind === 'none')
    throw new Refusal(`${source} has no other image, so there is nothing to go back to. Give image-tag or image.`);
  throw new Refusal(
    `${source} shows that ${earlier.value} was just rolled back from. Give the image-tag or image to go back to.`,
  );
}

/** A rollback moves images only, which does not help if something else broke the service. */
async function otherChanges({ aws }: Context, current: Revision): Promise<Note[]> {
  let looked = 0;
  for await (const previous of aws.definitions.below(current.arn)) {
    const changes = changesBetween(previous.definition, current.definition);
    if (changes.length > 0 && !changes.some(isImageChange)) {
      const text = `The latest change, from ${shortName(previous.arn)}, was not to the image but to ${listed(changes.map(nameOfChange))}. A rollback does not undo that.`;
      return [warning(text)];
    }
    // A deregistered revision with another image may be a failed deploy, which never ran.
    if ((previous.active && changes.length > 0) || ++looked === 3) break;
  }
  return [];
}
