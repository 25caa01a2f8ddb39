import { Refusal } from '../../errors.ts';
import { shortName } from '../../model/arn.ts';
import { connectedGroups, groupBy } from '../../model/collections.ts';
import { imageIn, imageOfContainer, type Revision } from '../../model/definition/definition.ts';
import type { Pairs } from '../../model/definition/render.ts';
import { valueOf } from '../../model/image/parameter.ts';
import { say } from '../../model/text/cure.ts';
import type { ServiceState } from '../controllers/controller.ts';
import { crashLoopIn, isRollingBack, standingOf, type Standing } from '../decide/standing.ts';
import { imageFor, valueFor } from '../lookups/recorded-values.ts';
import { readSnapshot } from '../lookups/snapshot.ts';
import { hasService, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { groupKeys } from '../state/intent.ts';
import type { Move } from '../state/steps.ts';
import { bind } from './bind.ts';
import { givenImage, subjectsOf } from './draft.ts';
import { forAll } from './for-all.ts';
import { onlooker } from './intend.ts';
import { saysWhatToDeploy, type Observed } from './observe.ts';

/** A target whose `current` is the revision of its newest deployment, which under CodeDeploy may have no traffic yet. */
export interface UnderWay extends Observed {
  state?: ServiceState;
  standing?: Standing;
  /** Whether the newest deployment has had the traffic shifted to it, if that can be seen. */
  hasTraffic?: boolean;
}

export function readUnderWay(context: Context, all: readonly Observed[]): Promise<UnderWay[]> {
  return forAll(all, async (observed): Promise<UnderWay> => {
    const attempt = onlooker(observed);
    if (!observed.live || !hasService(attempt)) return observed;
    const snapshot = await readSnapshot(context, attempt, observed.live.service);
    const { state } = snapshot;
    const current =
      state?.rollout === 'rolling'
        ? await context.aws.definitions.recall(state.newest.taskDefinition)
        : observed.current;
    const hasTraffic = snapshot.reading?.kind === 'in-progress' ? snapshot.reading.hasTraffic : undefined;
    return { ...observed, state, current, hasTraffic, standing: standingOf(attempt, snapshot) };
  });
}

/** A target that the run only looks at, placed where that one look has found it. */
export function asFound(observed: UnderWay): Attempt {
  const { current, standing } = observed;
  const { proven = true, rolledBackAt } = standing?.where.position ?? {};
  const position = current && { revision: current.arn, proven, stuck: crashLoopIn(standing), rolledBackAt };
  return { ...onlooker(observed), position };
}

const pauseOf = ({ standing }: UnderWay): string | undefined =>
  standing?.is === 'paused' ? standing.pause : undefined;

const isInProgress = ({ standing }: UnderWay): boolean => standing?.is === 'rolling' || standing?.is === 'paused';

/** The target as if it had been told to deploy this very revision. */
function pinToRevision(observed: Observed, { arn, definition }: Revision, move?: Move): Observed {
  const containers = bind(observed).selected;
  const given = { file: undefined, namedDefinition: arn, image: { named: {} }, imageTag: undefined, pinDigest: false };
  return {
    ...observed,
    base: definition,
    target: { ...observed.target, ...given, containers },
    takeOver: { revision: arn, move },
  };
}

/** The first given image that a revision does not have. */
function unmetImage(observed: Observed, { definition }: Revision): string | undefined {
  const bound = bind(observed);
  for (const container of subjectsOf(observed, bound)) {
    const given = givenImage(observed, bound, container);
    if (given !== undefined && given !== imageIn(definition, container)) return given;
  }
  return undefined;
}

/** A pinned image is the given one if that tag has its digest. */
async function lacks(context: Context, observed: Observed, revision: Revision): Promise<string | undefined> {
  const given = unmetImage(observed, revision);
  const answer = given === undefined ? undefined : await context.aws.lookUpImage(given);
  const isPinned =
    answer?.exists &&
    revision.definition.containerDefinitions.some(({ image }) => valueOf(image, 'digest') === answer.digest);
  return isPinned ? undefined : given;
}

/**
 * A rollback to the images that a blue/green deployment is replacing stops that deployment. A new one would wait at the
 * same hooks, and shift traffic as slowly. All of a family go the same way, since they get one revision.
 */
export async function stopWherePossible(context: Context, all: readonly UnderWay[]): Promise<Observed[]> {
  const goodOf = async (item: UnderWay): Promise<Revision | undefined> => {
    const { state, standing, target } = item;
    const isUnderWay =
      standing?.where.shiftsTraffic && (isInProgress(item) || isRollingBack(standing)) && state?.good?.completed;
    if (!isUnderWay || !state.good || target.file || target.namedDefinition?.includes(':')) return undefined;
    const good = await context.aws.definitions.current(state.good.revision);
    return good.active && good.arn !== state.newest.taskDefinition && !(await lacks(context, item, good))
      ? good
      : undefined;
  };
  const planned = await Promise.all(
    [...groupBy(all, ({ base }) => base.family).values()].map(async (family): Promise<Observed[]> => {
      const [good, ...others] = await Promise.all(family.filter(({ live }) => live).map(goodOf));
      if (!good || others.some((other) => other?.arn !== good.arn)) return family;
      return family.map((item) =>
        pinToRevision(item, good, item.state && { do: 'stop', deployment: item.state.newest }),
      );
    }),
  );
  return planned.flat().sort((a, b) => a.index - b.index);
}

/** Turns `continue` into a deploy of the revisions that are paused. */
export async function continueWhatIsPaused(context: Context, all: readonly UnderWay[]): Promise<Observed[]> {
  const keysOf = (item: UnderWay): string[] => groupKeys({ wanted: item.base, recording: bind(item).recording });
  const groups = connectedGroups(all, keysOf);
  return forAll(all, async (item) => {
    const group = groups.find((members) => members.includes(item)) ?? [item];
    const { target, state, current } = item;
    // A pause that ran out has been rolled back, and that must not pass for a success.
    const isNamed = saysWhatToDeploy({ ...target, file: undefined, namedDefinition: undefined });
    if (!isNamed && !all.some(pauseOf)) {
      throw new Refusal(
        'Nothing is paused. If the pause ran out or was rolled back, deploy again. If it has been continued, give its image-tag to wait for it.',
      );
    }
    if (!isNamed && (state?.rollout ?? 'steady') === 'steady' && !group.some(pauseOf)) {
      throw new Refusal('It is not paused. Leave it out with only, or give the image-tag that it should be on.');
    }
    if (!state || !current) return followServices(context, item, group);
    const lacking = await lacks(context, item, current);
    if (
      lacking ||
      state.rollout === 'failed' ||
      (state.rollout === 'rolling' && !isInProgress(item) && item.standing?.is !== 'completed')
    ) {
      const what = lacking ? `is of ${shortName(current.arn)}, which does not have ${lacking}` : 'has failed';
      throw new Refusal(
        say`The service's newest deployment ${what}. Deploy again, or run ${{ mode: 'status' }} to see what happened.`,
      );
    }
    return pinToRevision(
      item,
      current,
      state.rollout === 'steady' ? { do: 'leave' } : { do: 'continue', deployment: state.newest, pause: pauseOf(item) },
    );
  });
}

/** A family with no service was not registered when its group paused. It gets what the services are being given. */
async function followServices(context: Context, item: UnderWay, group: readonly UnderWay[]): Promise<Observed> {
  const services = group.filter(({ live }) => live);
  const sharer = services.find(({ base }) => base.family === item.base.family)?.current;
  if (sharer) return pinToRevision(item, sharer);
  const named: Pairs = {};
  for (const binding of bind(item).recording.bindings) {
    for (const service of services) {
      const { recording, parameters } = bind(service);
      const theirs = recording.bindings.find(({ parameter }) => parameter === binding.parameter);
      const image = imageIn(service.current?.definition, theirs?.container);
      const value = theirs && (await valueFor(context, theirs, image, parameters.get(theirs.parameter)));
      if (value)
        named[binding.container] = await imageFor(
          context,
          binding,
          value,
          imageOfContainer(item.base, binding.container),
        );
    }
  }
  return Object.keys(named).length > 0
    ? { ...item, target: { ...item.target, image: { named }, imageTag: undefined } }
    : item;
}
