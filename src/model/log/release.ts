import { present, withoutUndefined } from '../collections.ts';
import type { Parameter } from '../image/parameter.ts';
import {
  imageKey,
  keyOfValue,
  withoutClaimKeys,
  type Claim,
  type DeployLog,
  type EndedRun,
  type Previous,
  type Release,
  type Run,
} from './deploy-log.ts';

/** The release that a run begins, or carries on. */
export function releaseOf({ release, id, url, commit, started, task }: Run): Release {
  const own = {
    id: id.slice(0, 8),
    workflow: url?.match(/\d{1,20}$/)?.[0],
    commit: commit?.slice(0, 7),
    started,
    task,
  };
  return release ?? withoutUndefined(own);
}

/** Entries of any logs that have one of these in common are one release. */
export const marksOf = ({ id, workflow, commit }: Release): string[] =>
  present([`run ${id}`, workflow && `workflow ${workflow}`, commit && `commit ${commit}`]);

export const areOneRelease = (a: Release, b: Release): boolean => marksOf(a).some((mark) => marksOf(b).includes(mark));

/** The runs that a log shows to have come with an image, and not to have recorded it. Newest last. */
export function unrecordedRuns({ claims, last }: DeployLog): (Run & Partial<EndedRun> & Pick<Claim, 'stage'>)[] {
  const ended = last && last.recorded === undefined ? [last] : [];
  return [...ended, ...claims.map(({ run, value, stage }) => ({ ...run, value, stage }))];
}

/** The run whose image the parameter holds. That may be one that died between recording and closing the log. */
export function deployedRun({ deployed, claims }: DeployLog, parameter: Parameter | undefined): EndedRun | undefined {
  if (!parameter) return undefined;
  const held = keyOfValue(parameter.value, parameter);
  if (deployed && ((imageKey(deployed) ?? held) === held || parameter.version <= (deployed.recorded ?? 0))) {
    return deployed;
  }
  const claim = claims.findLast((item) => imageKey(item) === held);
  if (!claim) return undefined;
  const { run, value } = claim;
  const ended = parameter.writtenAt ?? run.started;
  const found = { ...withoutClaimKeys(run), ended, outcome: 'deployed', value, recorded: parameter.version };
  return asDeployed(found, deployed?.recorded === parameter.version - 1 ? deployed : undefined);
}

/**
 * The entry of a run that has written a new value. `before` stands for the version under that, if it is known which
 * image it had.
 */
export function asDeployed(run: EndedRun, before: (Previous & Partial<EndedRun>) | undefined): EndedRun {
  const release = releaseOf(run);
  if (!before || imageKey(before) === undefined) return { ...run, release };
  // A deploy that goes back one step may be a rollback by hand, so the value that it left is none to offer.
  const stepsBack = before.previous && imageKey(before.previous) === imageKey(run) && !before.release?.undone;
  if (stepsBack && !release.undone) return { ...run, release };
  const { value, fingerprint, commit, repository } = before;
  return { ...run, release, previous: { value, fingerprint, commit, repository } };
}

/** What the log knows of how the parameter came by its value. It knows nothing once something else has written that. */
export function originOf(
  deployed: EndedRun | undefined,
  parameter: Pick<Parameter, 'version' | 'writtenAt'> | undefined,
): Pick<EndedRun, 'release' | 'previous'> {
  if (!deployed || deployed.recorded !== parameter?.version) return {};
  // An earlier release of ours names no release, and its entry may be that of a run which found the value there.
  const wroteIt = Date.parse(parameter?.writtenAt ?? '') >= Date.parse(deployed.started);
  return { release: deployed.release ?? (wroteIt ? releaseOf(deployed) : undefined), previous: deployed.previous };
}
