import { Refusal } from '../../errors.ts';
import { shortName } from '../../model/arn.ts';
import { isBlank, unique } from '../../model/collections.ts';
import { changesBetween, isImageChange, nameOfChange } from '../../model/definition/compare.ts';
import { imageIn, imageOfContainer, type Revision } from '../../model/definition/definition.ts';
import type { Pairs } from '../../model/definition/render.ts';
import { tagOf } from '../../model/image/image.ts';
import { knownValue } from '../../model/image/parameter.ts';
import { isRecorded, isTagFieldChange, type Binding } from '../../model/image/recording.ts';
import { mention, say } from '../../model/text/cure.ts';
import { listed, notice, warning, type Note } from '../../model/text/words.ts';
import { valueFor } from '../lookups/recorded-values.ts';
import type { Context } from '../state/context.ts';
import { bind, type Bound } from './bind.ts';
import { fromHistory, fromRevisions, imageThatRan, unfinishedValues } from './earlier-image.ts';
import { forAll } from './for-all.ts';
import { parameterNamed, sourceOf, withInputs, type Observed } from './observe.ts';

const UNRECORDED = warning(
  say`No ssm-parameter is given, so none is written. If Terraform reads the image from one, that still names the image that is rolled back from: run ${mention('sync')} with ssm-parameter.`,
);

/** Turns a rollback into a deploy of the images to go back to. */
export async function chooseRollbacks<T extends Observed>(context: Context, all: readonly T[]): Promise<T[]> {
  const bounds = await forAll(all, (observed) => ({ ...observed, bound: bind(observed) }));
  const unfinished = await unfinishedValues(context, bounds);
  const chosen = new Map<string, Promise<string>>();
  const earlierValueOf = (name: string): Promise<string> => {
    const value = chosen.get(name) ?? fromHistory(context, name, bounds);
    chosen.set(name, value);
    return value;
  };

  return forAll(bounds, async (observed): Promise<T> => {
    const { target, current, bound } = observed;
    if (!current)
      throw new Refusal(`${observed.base.family} has no ACTIVE revision, so there is nothing to go back from.`);
    const isPinned = ({ container, format }: Binding): boolean =>
      format === 'tag' && tagOf(imageIn(current.definition, container) ?? 'latest') === undefined;
    const pinDigest = target.pinDigest || bound.recording.bindings.some(isPinned);
    const notes = [...(bound.recording.bindings.length > 0 ? [] : [UNRECORDED]), ...pendingChanges(observed, current)];
    // A family alone only says which target is meant.
    const namesDefinition = target.file !== undefined || (target.namedDefinition ?? '').includes(':');
    if (namesDefinition || target.imageTag || target.image.shared || !isBlank(target.image.named)) {
      return withInputs(observed, { pinDigest }, observed.notes.length > 0 ? observed.notes : notes);
    }

    const named: Pairs = {};
    let staysPut = false;
    for (const binding of bindingsToRollBack(observed, bound)) {
      // A rollback in the middle of a release undoes that release. What it has not reached stays where it is.
      const recorded = knownValue(bound.parameters.get(binding.parameter));
      const isUnreached =
        unfinished.length > 0 &&
        recorded !== undefined &&
        !unfinished.includes(recorded) &&
        (await isAllOn(context, bounds, binding.parameter, recorded));
      if (isUnreached) {
        named[binding.container] = imageOfContainer(current.definition, binding.container);
        notes.push(
          notice(
            `It stays on ${recorded}, since the deploy that is being undone has not reached it. To take it further back, give image-tag.`,
          ),
        );
        staysPut = true;
        continue;
      }
      const value = await earlierValueOf(binding.parameter);
      named[binding.container] = await imageThatRan(context, observed, binding, value);
      const { last } = parameterNamed(observed, binding.parameter)?.register?.log ?? {};
      if (
        last?.outcome === 'reverted' &&
        last.mode === 'deploy' &&
        value !== bound.parameters.get(binding.parameter)?.value
      ) {
        notes.push(warning(`Its last deploy failed and was undone already, so this goes back further, to ${value}.`));
      }
    }
    const images = isBlank(named) ? await fromRevisions(context, observed, current) : named;
    const containers = bound.selected.length > 0 ? bound.selected : Object.keys(images);
    const inputs = { pinDigest, containers, image: { named: images }, immutableTags: target.immutableTags || staysPut };
    return withInputs(observed, inputs, [...notes, ...(await warnOfOtherCause(context, observed, current))]);
  });
}

async function isAllOn(
  context: Context,
  all: readonly (Observed & { bound: Bound })[],
  name: string,
  value: string,
): Promise<boolean> {
  const inUse = all
    .filter(({ live }) => live)
    .flatMap(({ current, bound }) =>
      bound.recording.bindings
        .filter(({ parameter }) => parameter === name)
        .map((binding) =>
          valueFor(context, binding, imageIn(current?.definition, binding.container), bound.parameters.get(name)),
        ),
    );
  return (await Promise.all(inUse)).every((other) => other === value);
}

/** A rollback starts from the latest revision, as every deploy does, or Terraform's plan would not be empty after it. */
function pendingChanges(observed: Observed & { bound: Bound }, current: Revision): Note[] {
  const { base, latest, bound } = observed;
  const pending = changesBetween(current.definition, base).filter(
    (change) => !isRecorded(change, bound.recording) && (bound.recording.bindings.length > 0 || !isImageChange(change)),
  );
  if (!latest || sourceOf(observed) !== 'latest' || pending.length === 0) return [];
  const text =
    `${shortName(latest.arn)} awaits a deploy, so this rollback also rolls out its changes to ${listed(pending.map(nameOfChange))}. ` +
    `To leave them out, give the image-tag, and task-definition-arn: ${shortName(current.arn)}.`;
  return [warning(text)];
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

/** A rollback moves images only, which does not help if something else broke the service. */
async function warnOfOtherCause({ aws }: Context, { target }: Observed, current: Revision): Promise<Note[]> {
  let looked = 0;
  for await (const previous of aws.definitions.below(current.arn)) {
    const changes = changesBetween(previous.definition, current.definition);
    if (changes.length > 0 && !changes.some(isImageChange)) {
      const text = `The latest change, from ${shortName(previous.arn)}, was not to the image but to ${listed(changes.map(nameOfChange))}. A rollback does not undo that.`;
      return [warning(text)];
    }
    const others = changes.filter((change) => !isImageChange(change) && !isTagFieldChange(change, target.tagFields));
    if (previous.active && others.length > 0) {
      return [
        warning(
          `Besides the image, ${shortName(current.arn)} changed ${listed(others.map(nameOfChange))}. A rollback does not undo that.`,
        ),
      ];
    }
    // A deregistered revision with another image may be a failed deploy, which never ran.
    if ((previous.active && changes.length > 0) || ++looked === 3) break;
  }
  return [];
}
