import { Refusal } from '../../errors.ts';
import { shortName } from '../../model/arn.ts';
import { cached, connectedGroups, isBlank, present, unique } from '../../model/collections.ts';
import { changesBetween, isImageChange, nameOfChange } from '../../model/definition/compare.ts';
import { imageIn, type Revision } from '../../model/definition/definition.ts';
import type { Pairs } from '../../model/definition/render.ts';
import { tagOf } from '../../model/image/image.ts';
import { knownValue } from '../../model/image/parameter.ts';
import { isTagFieldChange, type Binding } from '../../model/image/recording.ts';
import { mention, say } from '../../model/text/cure.ts';
import { listed, notice, warning, type Note } from '../../model/text/words.ts';
import type { Context } from '../state/context.ts';
import { groupKeys } from '../state/intent.ts';
import { bind } from './bind.ts';
import { earlierValueOf, fromRevisions, imageThatRan } from './earlier-image.ts';
import { forAll } from './for-all.ts';
import { lastRelease, readHoldings, unfinishedValues, type BoundTarget, type Holding } from './last-release.ts';
import { saysWhatToDeploy, withInputs, type Observed } from './observe.ts';
import type { UnderWay } from './under-way.ts';

const GO_FURTHER = 'To take a target further back, name it in only.';
const inDoubt = (keys: readonly string[]): Note =>
  warning(
    `No deploy log says which release last changed ${listed(keys)}, so ${keys.length === 1 ? 'it' : 'each'} goes back one image. To choose the targets yourself, name them in only.`,
  );
const UNRECORDED = warning(
  say`No ssm-parameter is given, so none is written. If Terraform reads the image from one, that still names the image that is rolled back from: run ${mention('sync')} with ssm-parameter.`,
);

export interface Rollback {
  /** As if each had been told to deploy the image that it goes back to. */
  chosen: BoundTarget[];
  /** The targets that the last release did not touch. Nor does the rollback. */
  bystanders: BoundTarget[];
  /** The indexes of the targets that it did not touch either, but that are told where to go. */
  sentAlong: number[];
  notes: Note[];
}

/** A family alone only says which target is meant. */
const namesWhereTo = ({ target }: Observed): boolean =>
  saysWhatToDeploy({
    ...target,
    namedDefinition: target.namedDefinition?.includes(':') ? target.namedDefinition : undefined,
  });

/** Turns a rollback into a deploy of the images to go back to. Of a whole list, only the newest release goes back. */
export async function chooseRollbacks(
  context: Context,
  isWholeList: boolean,
  all: readonly UnderWay[],
): Promise<Rollback> {
  const now = context.aws.now();
  const bounds = await forAll(all, (observed): BoundTarget => ({ ...observed, bound: bind(observed) }));
  const holdings = await readHoldings(context, bounds);
  const meant = [...holdings.values()].filter(({ uses }) =>
    uses.some(({ observed, binding }) => isMeant(observed, binding)),
  );
  const release = isWholeList ? lastRelease(meant, bounds, now) : undefined;
  const keysOf = ({ target, bound: { recording } }: BoundTarget): string[] =>
    recording.bindings.length > 0 ? recording.bindings.map(({ parameter }) => parameter) : [target.label];
  const isLeftAlone = (key: string): boolean =>
    (release?.stays.has(key) === true && !release.claimed.has(key)) ||
    (holdings.has(key) && !meant.some(({ name }) => name === key));
  const groups = connectedGroups(bounds, ({ base, bound }) => groupKeys({ wanted: base, recording: bound.recording }));
  const idle = release ? groups.filter((group) => group.flatMap(keysOf).every(isLeftAlone)) : [];
  const bystanders = idle.filter((group) => !group.some(namesWhereTo)).flat();
  const moving = bounds.filter((observed) => !bystanders.includes(observed));
  if (moving.length === 0)
    throw new Refusal(
      `The newest release has been rolled back already. ${GO_FURTHER} Give it an image-tag too, if it has been rolled back before.`,
    );

  // Where no log says so, a deploy that is under way shows by its image.
  const unfinished = unfinishedValues([...holdings.values()], now);
  const isUnreached = (holding: Holding): boolean => {
    const recorded = knownValue(holding.parameter);
    const isOnRecorded = holding.uses.every(({ observed, value }) => !observed.live || value === recorded);
    return unfinished.length > 0 && recorded !== undefined && !unfinished.includes(recorded) && isOnRecorded;
  };
  const values = new Map<Holding, Promise<string>>();
  const goal: Goal = {
    holdings,
    stays: (holding) =>
      release?.stays.has(holding.name) === true || (!release?.moved.has(holding.name) && isUnreached(holding)),
    isKnown: release?.doubtful.length === 0,
    valueOf: (holding) => cached(values, holding, () => earlierValueOf(context, holding)),
  };
  const staying = listed(bystanders.map(({ target }) => target.label));
  return {
    chosen: await forAll(moving, (observed) => chooseFor(context, observed, goal)),
    bystanders,
    sentAlong: idle
      .flat()
      .filter((observed) => moving.includes(observed))
      .map(({ index }) => index),
    notes: present([
      staying
        ? notice(`Only the newest release goes back, so there is no change to ${staying}. ${GO_FURTHER}`)
        : undefined,
      release && release.doubtful.length > 0 && !all.every(namesWhereTo) ? inDoubt(release.doubtful) : undefined,
    ]),
  };
}

interface Goal {
  holdings: Map<string, Holding>;
  stays(holding: Holding): boolean;
  /** The logs say which parameters the release moved. */
  isKnown: boolean;
  valueOf(holding: Holding): Promise<string>;
}

async function chooseFor(context: Context, observed: BoundTarget, goal: Goal): Promise<BoundTarget> {
  const { target, current, bound } = observed;
  if (!current)
    throw new Refusal(`${observed.base.family} has no ACTIVE revision, so there is nothing to go back from.`);
  const isPinned = ({ container, format }: Binding): boolean =>
    format === 'tag' && tagOf(imageIn(current.definition, container) ?? 'latest') === undefined;
  const pinDigest = target.pinDigest || bound.recording.bindings.some(isPinned);
  const notes = bound.recording.bindings.length > 0 ? [] : [UNRECORDED];
  if (namesWhereTo(observed))
    return withInputs(observed, { pinDigest }, observed.notes.length > 0 ? observed.notes : notes);

  const named: Pairs = {};
  const holdings = bindingsToRollBack(observed, goal.isKnown).map((binding) => ({
    binding,
    holding: goal.holdings.get(binding.parameter)!,
  }));
  const staysPut = holdings.length > 0 && holdings.every(({ holding }) => goal.stays(holding));
  const otherCause = staysPut ? [] : await warnOfOtherCause(context, observed, current);
  for (const { binding, holding } of holdings) {
    const recorded = holding.parameter?.value;
    const value = goal.stays(holding) && recorded ? recorded : await goal.valueOf(holding);
    const isOnIt = holding.uses.some((use) => use.binding === binding && use.value === value);
    const image = imageIn(current.definition, binding.container);
    named[binding.container] = isOnIt && image ? image : await imageThatRan(context, observed, binding, value);
    const { last } = holding.log ?? {};
    if (staysPut) {
      notes.push(
        notice(
          `It stays on ${value}, since the deploy that is being undone has not reached it. To take it further back, give image-tag.`,
        ),
      );
    } else if (last?.outcome === 'reverted' && last.mode === 'deploy' && value !== recorded) {
      notes.push(warning(`Its last deploy failed and was undone already, so this goes back further, to ${value}.`));
    }
  }
  const images = isBlank(named) ? await fromRevisions(context, observed, current) : named;
  const containers = bound.selected.length > 0 ? bound.selected : Object.keys(images);
  // What is on that image already needs no restart.
  const inputs = { pinDigest, containers, image: { named: images }, immutableTags: true };
  return withInputs(observed, inputs, [...notes, ...otherCause]);
}

const isMeant = ({ target }: Observed, { container }: Binding): boolean =>
  target.containers.length === 0 || target.containers.includes(container);

function bindingsToRollBack(observed: BoundTarget, isKnown: boolean): Binding[] {
  const { bindings } = observed.bound.recording;
  const names = unique(bindings.filter((binding) => isMeant(observed, binding)).map(({ parameter }) => parameter));
  if (names.length > 1 && observed.target.containers.length === 0 && !isKnown) {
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
