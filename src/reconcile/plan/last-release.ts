import { connectedGroups, groupBy, present, unique } from '../../model/collections.ts';
import { imageIn } from '../../model/definition/definition.ts';
import type { Parameter } from '../../model/image/parameter.ts';
import type { Binding } from '../../model/image/recording.ts';
import { imageKey, isLive, logged, type DeployLog, type Release } from '../../model/log/deploy-log.ts';
import { deployedRun, marksOf, originOf, releaseOf } from '../../model/log/release.ts';
import { valueFor } from '../lookups/recorded-values.ts';
import type { Context } from '../state/context.ts';
import type { Bound } from './bind.ts';
import { parameterNamed } from './observe.ts';
import type { UnderWay } from './under-way.ts';

export type BoundTarget = UnderWay & { bound: Bound };

/** A parameter, and what its targets are set to. */
export interface Holding {
  name: string;
  parameter?: Parameter;
  log?: DeployLog;
  uses: { observed: BoundTarget; binding: Binding; value?: string }[];
}

export async function readHoldings(context: Context, all: readonly BoundTarget[]): Promise<Map<string, Holding>> {
  const uses = all.flatMap((observed) =>
    observed.bound.recording.bindings.map(async (binding) => {
      const image = imageIn(observed.current?.definition, binding.container);
      const value = await valueFor(context, binding, image, observed.bound.parameters.get(binding.parameter));
      return { observed, binding, value };
    }),
  );
  const byName = [...groupBy(await Promise.all(uses), ({ binding }) => binding.parameter)];
  return new Map(
    byName.map(([name, own]) => {
      const { current: parameter, register } = parameterNamed(own[0].observed, name) ?? {};
      return [name, { name, parameter, log: register?.log, uses: own }];
    }),
  );
}

/** A family proves nothing by itself, so where there are services it is they that say what runs. */
export function speakersOf({ uses }: Holding): Holding['uses'] {
  return uses.some(({ observed }) => observed.live) ? uses.filter(({ observed }) => observed.live) : uses;
}

/** A new image that a parameter has been given, or that is on its way to its targets. */
interface Arrival {
  /** The parameter, or the label of a target that has none. */
  key: string;
  at: number;
  release?: Release;
  isRecorded?: boolean;
}

const known = (key: string, release: Release, isRecorded?: boolean): Arrival => ({
  key,
  at: Date.parse(release.started),
  release,
  isRecorded,
});

const setAt = ({ state, current }: UnderWay): number => state?.newest.since ?? Date.parse(current?.registeredAt ?? '');

function arrivalsAt(holding: Holding, now: number): Arrival[] {
  const { name, parameter, log } = holding;
  if (!parameter) return holding.uses.map(({ observed }) => ({ key: name, at: setAt(observed) }));
  const keyOf = (value: string | undefined): string | undefined => value && imageKey(logged(value, parameter));
  const claims = (log?.claims ?? []).filter((claim) => ![undefined, keyOf(parameter.value)].includes(imageKey(claim)));
  const unrecorded = speakersOf(holding)
    .filter(({ value }) => value !== parameter.value)
    .map(({ observed, value }): Arrival => {
      const last = log?.last && imageKey(log.last) === keyOf(value) ? log.last : undefined;
      const run = claims.findLast((claim) => imageKey(claim) === keyOf(value))?.run ?? last;
      return run ? known(name, releaseOf(run)) : { key: name, at: setAt(observed) };
    });
  const { release, previous } = originOf(log && deployedRun(log, parameter), parameter);
  const isExplained = speakersOf(holding).every(
    ({ value }) => value === parameter.value || (previous && keyOf(value) === imageKey(previous)),
  );
  return present([
    ...claims.filter((claim) => isLive(claim, now)).map(({ run }) => known(name, releaseOf(run))),
    // A target that is on the value before is one that the release did not reach, or has been taken back.
    ...(isExplained ? [] : unrecorded),
    release && known(name, release, true),
    // What a parameter was created with is no release.
    !release && parameter.version > 1 ? { key: name, at: Date.parse(parameter.writtenAt ?? '') } : undefined,
  ]);
}

/** What the logs show of the newest release. */
export interface LastRelease {
  /** The parameters that it has not moved, and the labels of such targets that have none. */
  stays: Set<string>;
  /** The parameters that it has moved. */
  moved: Set<string>;
  /** Those that its run still has a claim on. */
  claimed: Set<string>;
  /** Some of the others may not belong to it. */
  isInDoubt: boolean;
}

/** `holdings` are those that the rollback may move. */
export function lastRelease(holdings: readonly Holding[], all: readonly BoundTarget[], now: number): LastRelease {
  const unrecorded = all.filter(({ bound }) => bound.recording.bindings.length === 0);
  const keys = [...holdings.map(({ name }) => name), ...unrecorded.map(({ target }) => target.label)];
  const arrivals: Arrival[] = [
    ...holdings.flatMap((holding) => arrivalsAt(holding, now)),
    ...unrecorded.map((observed) => ({ key: observed.target.label, at: setAt(observed) })),
  ];
  const [newest] = arrivals.toSorted((a, b) => (b.at || 0) - (a.at || 0));
  const releases = connectedGroups(
    arrivals.filter(({ release }) => release),
    ({ release }) => (release ? marksOf(release) : []),
  );
  const parts: Arrival[] = releases.find((group) => newest && group.includes(newest)) ?? [];
  // What no log accounts for is no part of a release that began after it.
  const began = Math.min(...(parts.length > 0 ? parts.map(({ at }) => at) : [-Infinity]));
  const doubtful = arrivals.filter(({ release, at }) => !release && !(at < began));
  const isAllOnRecorded = (key: string): boolean =>
    holdings.every(
      (item) => item.name !== key || speakersOf(item).every(({ value }) => value === item.parameter?.value),
    );
  const moved = parts.filter(
    ({ key, release, isRecorded }) => !isAllOnRecorded(key) || (isRecorded && !release?.undone),
  );
  const stays = new Set(keys.filter((key) => newest && ![...moved, ...doubtful].some((item) => item.key === key)));
  const marks = parts.flatMap(({ release }) => (release ? marksOf(release) : []));
  const claimed = holdings.filter(({ log }) =>
    log?.claims.some(({ run }) => marksOf(releaseOf(run)).some((mark) => marks.includes(mark))),
  );
  return {
    stays,
    moved: new Set(moved.map(({ key }) => key)),
    claimed: new Set(claimed.map(({ name }) => name)),
    isInDoubt: doubtful.length > 0 && unique([...moved, ...doubtful].map(({ key }) => key)).length > 1,
  };
}

/** The values of deploys that are under way, or that failed and stayed: those that are not recorded. */
export function unfinishedValues(holdings: readonly Holding[], now: number): string[] {
  return holdings.flatMap(({ parameter, log, uses }) => {
    const claims = (log?.claims ?? []).filter((claim) => claim.run.mode === 'deploy' && isLive(claim, now));
    return parameter
      ? present([...uses, ...claims].map(({ value }) => value)).filter((value) => value !== parameter.value)
      : [];
  });
}
