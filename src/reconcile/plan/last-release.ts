import { connectedGroups, groupBy, present, unique } from '../../model/collections.ts';
import { imageIn } from '../../model/definition/definition.ts';
import type { Parameter } from '../../model/image/parameter.ts';
import type { Binding } from '../../model/image/recording.ts';
import { imageKey, isLive, keyOfValue, type DeployLog, type Release } from '../../model/log/deploy-log.ts';
import { areOneRelease, deployedRun, marksOf, originOf, releaseOf, unrecordedRuns } from '../../model/log/release.ts';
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
function speakersOf({ uses }: Holding): Holding['uses'] {
  return uses.some(({ observed }) => observed.live) ? uses.filter(({ observed }) => observed.live) : uses;
}

/** A new image that a parameter has been given, or that is on its way to its targets. */
interface Arrival {
  /** The parameter, or the label of a target that has none. */
  key: string;
  began: number;
  ended: number;
  release?: Release;
  isRecorded?: boolean;
}

const known = (key: string, release: Release, ended: string | undefined, isRecorded?: boolean): Arrival => ({
  key,
  began: Date.parse(release.started),
  ended: ended ? Date.parse(ended) : Infinity,
  release,
  isRecorded,
});

const unlogged = (key: string, began: number, ended = began): Arrival => ({ key, began, ended });

const setAt = ({ state, current }: UnderWay): number => state?.newest.since ?? Date.parse(current?.registeredAt ?? '');

function arrivalsAt(holding: Holding, now: number): Arrival[] {
  const { name, parameter, log } = holding;
  if (!parameter) return holding.uses.map(({ observed }) => unlogged(name, setAt(observed)));
  const keyOf = (value: string | undefined): string | undefined => value && keyOfValue(value, parameter);
  const claims = (log?.claims ?? []).filter((claim) => ![undefined, keyOf(parameter.value)].includes(imageKey(claim)));
  const unrecorded = speakersOf(holding)
    .filter(({ value }) => value !== parameter.value)
    .map(({ observed, value }): Arrival => {
      const run = log && unrecordedRuns(log).findLast((item) => imageKey(item) === keyOf(value));
      return run ? known(name, releaseOf(run), run.ended) : unlogged(name, setAt(observed));
    });
  const deployed = log && deployedRun(log, parameter);
  const { release, previous } = originOf(deployed, parameter);
  const writtenAt = Date.parse(parameter.writtenAt ?? '');
  const movedAt = Math.min(writtenAt, ...holding.uses.map(({ observed }) => setAt(observed)));
  const isExplained = speakersOf(holding).every(
    ({ value }) => value === parameter.value || (previous && keyOf(value) === imageKey(previous)),
  );
  return present([
    ...claims.filter((claim) => isLive(claim, now)).map(({ run }) => known(name, releaseOf(run), undefined)),
    // A target that is on the value before is one that the release did not reach, or has been taken back.
    ...(isExplained ? [] : unrecorded),
    release && known(name, release, deployed?.ended, true),
    // What a parameter was created with is no release.
    !release && parameter.version > 1 ? unlogged(name, movedAt, writtenAt) : undefined,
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
  /** Those that may belong to it, or have come after it. No log says. */
  doubtful: string[];
}

/** `holdings` are those that the rollback may move. */
export function lastRelease(holdings: readonly Holding[], all: readonly BoundTarget[], now: number): LastRelease {
  const unrecorded = all.filter(({ bound }) => bound.recording.bindings.length === 0);
  const keys = [...holdings.map(({ name }) => name), ...unrecorded.map(({ target }) => target.label)];
  const arrivals: Arrival[] = [
    ...holdings.flatMap((holding) => arrivalsAt(holding, now)),
    ...unrecorded.map((observed) => unlogged(observed.target.label, setAt(observed))),
  ];
  const inLogs = arrivals.filter(({ release }) => release).toSorted((a, b) => b.began - a.began);
  const releases = connectedGroups(inLogs, ({ release }) => (release ? marksOf(release) : []));
  const isAllOnRecorded = (key: string): boolean =>
    holdings.every(
      (item) => item.name !== key || speakersOf(item).every(({ value }) => value === item.parameter?.value),
    );
  const latest: Arrival[] = releases.find((group) => group.some((item) => item === inLogs[0])) ?? [];
  const isOpen = (item: Arrival): boolean => item.ended === Infinity && !item.isRecorded;
  // A run that has yet to move anything hides no other deploy that is under way.
  const isIdle = latest.length > 0 && latest.every((item) => isOpen(item) && isAllOnRecorded(item.key));
  const newest = isIdle ? releases.filter((group) => group.some(isOpen)).flat() : latest;
  // What no log accounts for is no part of a release that began after it, or that was over before it.
  const began = newest.length > 0 ? Math.min(...newest.map((item) => item.began)) : -Infinity;
  const ended = Math.max(...newest.map((item) => item.ended));
  const doubtful = arrivals.filter((item) => !item.release && !(item.ended < began));
  const parts = doubtful.length > 0 && doubtful.every((item) => item.began > ended) ? [] : newest;
  const moved = parts.filter(
    ({ key, release, isRecorded }) => !isAllOnRecorded(key) || (isRecorded && !release?.undone),
  );
  const stays = new Set(
    keys.filter((key) => arrivals.length > 0 && ![...moved, ...doubtful].some((item) => item.key === key)),
  );
  const claimed = holdings.filter(({ log }) =>
    log?.claims.some(({ run }) => parts.some(({ release }) => release && areOneRelease(release, releaseOf(run)))),
  );
  return {
    stays,
    moved: new Set(moved.map(({ key }) => key)),
    claimed: new Set(claimed.map(({ name }) => name)),
    doubtful: keys.length > 1 ? unique(doubtful.map(({ key }) => key)) : [],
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
