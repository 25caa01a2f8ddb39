import { nameOf } from '../../aws/services.ts';
import { present, unique, withoutUndefined } from '../../model/collections.ts';
import { imageIn } from '../../model/definition/definition.ts';
import { knownValue, valueOf, type Parameter } from '../../model/image/parameter.ts';
import { imageKey, keyOfValue, logged, type Release } from '../../model/log/deploy-log.ts';
import type { Register } from '../../model/log/register.ts';
import { areOneRelease, deployedRun, originOf, releaseOf, unrecordedRuns } from '../../model/log/release.ts';
import type { Settings } from '../../settings/types.ts';
import type { Context } from '../state/context.ts';
import type { Intent, LogUse } from '../state/intent.ts';
import { loggedCommit, statedCommit } from './image-commit.ts';
import { parameterNamed, saysWhatToDeploy, sourceOf, type Observed } from './observe.ts';
import type { Plan } from './plan.ts';
import type { ReadParameter } from './read-logs.ts';

/** A claim has a list only while that leaves room for other runs' claims. */
const LONGEST_LIST = 300;

/** How a run uses one log. `intents` are those of its targets that the parameter records. */
export function logUse(
  context: Context,
  { mode, deployLog, overrides, oneOff, targets: all }: Settings,
  { name: parameter, current, listing }: ReadParameter,
  read: Register,
  intents: readonly Intent[],
): LogUse {
  const targets = unique(
    intents.flatMap(({ service, wanted }) => present([service && nameOf(service), wanted.family])),
  );
  const tasks = present([oneOff, ...all.map((target) => target.oneOff)]);
  const waitsForNothing = all.every(({ policy }) => !policy.wait) && tasks.every(({ wait }) => wait === false);
  const run = {
    ...context.run(),
    targets: ifShort(targets),
    verifies: intents.some(({ steps }) => steps.verify) || undefined,
  };
  const deployed = deployedRun(read.log, current);
  return {
    parameter,
    run,
    label: intents[0]?.label,
    targets,
    listing,
    read,
    deployed,
    origin: originOf(deployed, current),
    isRequired: deployLog === 'true' && mode === 'deploy',
    overrides,
    takesOver: overrides.includes('turn') || (mode !== 'sync' && (overrides.includes('freeze') || waitsForNothing)),
    waitMs: Math.max(
      ...all.filter(({ label }) => intents.some((intent) => intent.label === label)).map(({ policy }) => policy.waitMs),
    ),
    runsTask: tasks.length > 0,
    rollsBack: [],
  };
}

const ifShort = (list: string[]): string[] | undefined =>
  list.length > 0 && JSON.stringify(list).length <= LONGEST_LIST ? list : undefined;

/** The run carries on that of an open claim for the same image: its release, and what it rolls back from. */
export function carriedOn(use: LogUse, image: string | undefined): LogUse {
  const { run } = use.read.log.claims.findLast((claim) => image !== undefined && imageKey(claim) === image) ?? {};
  if (!run) return use;
  return { ...use, run: { ...use.run, release: releaseOf(run), undoes: run.undoes }, rollsBack: run.undoes ?? [] };
}

/** Whatever else has been written to the parameter, the log's entry stands while all its targets run that image. */
export function stillDeployed(use: LogUse, held: Parameter | undefined, running: (string | undefined)[]): LogUse {
  const { deployed } = use.read.log;
  const runsIt = (value: string | undefined): boolean =>
    value !== undefined && deployed !== undefined && keyOfValue(value, held) === imageKey(deployed);
  if (use.deployed || !deployed || !running.every(runsIt)) return use;
  return { ...use, deployed, origin: { release: deployed.release, previous: deployed.previous } };
}

/** How a deploy uses each of its logs, by parameter. */
export async function plannedUses(
  context: Context,
  settings: Settings,
  all: readonly Plan[],
): Promise<Map<string, LogUse>> {
  const names = unique(all.flatMap(({ intent }) => Object.keys(intent.steps.record)));
  const uses = present(await Promise.all(names.map((name) => plannedUse(context, settings, name, all))));
  const stopped = settings.mode === 'deploy' ? stoppedRelease(uses) : undefined;
  const finishing = (use: LogUse): LogUse => {
    const own = releaseOf(use.run);
    if (!stopped || areOneRelease(own, stopped)) return use;
    return { ...use, run: { ...use.run, release: withoutUndefined({ ...own, ...stopped, started: own.started }) } };
  };
  const planned = settings.mode === 'continue' ? standingIn(settings, uses, all) : uses.map(finishing);
  return new Map(planned.map((use) => [use.parameter, use]));
}

/** A service's paused deployment shows that nothing has overtaken it. For a family alone, only its log can. */
function standingIn({ overrides }: Settings, uses: readonly LogUse[], all: readonly Plan[]): LogUse[] {
  const hasService = ({ parameter }: LogUse): boolean =>
    all.some(({ intent }) => intent.service && parameter in intent.steps.record);
  const [paused] = uses.filter(hasService).flatMap((use) => {
    const claim = use.read.log.claims.findLast((item) => imageKey(item) === imageKey(use));
    return present([claim?.run ?? use.deployed]);
  });
  if (!paused || overrides.includes('older-commit')) return [...uses];
  const standsInFor: LogUse['standsInFor'] = {
    run: { ...paused, started: releaseOf(paused).started },
    overrides: paused.overrode?.includes('older-commit') ? ['older-commit'] : [],
  };
  return uses.map((use) => (hasService(use) ? use : { ...use, standsInFor }));
}

/** A deploy that brings an image where another run failed to bring it finishes that run's release. */
function stoppedRelease(uses: readonly LogUse[]): Release | undefined {
  return uses
    .flatMap((use) => unrecordedRuns(use.read.log).filter((run) => imageKey(run) === imageKey(use)))
    .filter(({ mode }) => mode !== 'sync')
    .map(releaseOf)
    .find(({ undone }) => !undone);
}

async function plannedUse(
  context: Context,
  settings: Settings,
  name: string,
  all: readonly Plan[],
): Promise<LogUse | undefined> {
  const sharers = all.filter(({ intent }) => name in intent.steps.record);
  const [first] = sharers;
  const read = first && parameterNamed(first.observed, name);
  if (!first || !read?.register) return undefined;
  const [{ mode, overrides }, { current }, { log }] = [settings, read, read.register];
  const wanted = first.intent.steps.record[name] ?? '';
  const { value, fingerprint } = logged(wanted, current);
  const stated = statedCommit(context, settings, first, name);
  const built = stated ?? (await loggedCommit(context, name, log, value ?? fingerprint));
  const hasTask = (other: Plan): boolean =>
    other.intent.steps.tasks.some(({ gates }) => gates === 'run' || sharers.includes(other));
  const intents = sharers.map(({ intent }) => intent);
  const plain = stillDeployed(
    logUse(context, settings, read, read.register, intents),
    current,
    valuesIn(sharers, name, 'current'),
  );
  const restart = (mode === 'deploy' && sharers.every(({ observed }) => keepsImage(observed))) || undefined;
  const own = { ...plain.run, ...stated, fingerprint, restart, task: all.some(hasTask) || undefined };
  // An image that is deployed again has its old commit, and is no part of that commit's release.
  const release = built.commit === own.commit ? undefined : releaseOf(own);
  // The log's commit may be out of date, since a tag can move. And a person who types a tag means it.
  const isAdvisory = !stated || (context.workflow.isByHand && !settings.commit && !first.observed.target.imageFrom);
  const use: LogUse = {
    ...plain,
    value,
    run: { ...own, ...built, release },
    overrides: isAdvisory ? [...overrides, 'older-commit'] : overrides,
  };
  if (mode !== 'rollback') return mode === 'continue' ? carriedOn(use, imageKey(use)) : use;

  const left = [knownValue(current), ...log.claims.map((claim) => claim.value), ...valuesOffered(sharers, name)];
  const rollsBack = unique(present(left)).filter((other) => other !== wanted && logged(other, current).value);
  const undone = { ...(use.origin.release ?? releaseOf(own)), undone: true };
  return { ...use, rollsBack, run: { ...use.run, release: undone, undoes: ifShort(rollsBack) } };
}

function keepsImage(observed: Observed): boolean {
  const { target } = observed;
  const givesImage = saysWhatToDeploy({ ...target, namedDefinition: undefined });
  return target.imageFrom === 'running' || (!givesImage && sourceOf(observed) === 'latest');
}

/** What the parameter would hold for the revisions that its targets are set to, or for their latest. */
function valuesIn(sharers: readonly Plan[], parameter: string, which: 'current' | 'latest'): (string | undefined)[] {
  return sharers.flatMap(({ observed, intent }) =>
    intent.recording.bindings
      .filter((binding) => binding.parameter === parameter)
      .map(({ container, format }) => {
        const image = imageIn(observed[which]?.definition, container);
        return image && valueOf(image, format);
      }),
  );
}

export const valuesOffered = (sharers: readonly Plan[], parameter: string): string[] =>
  present([...valuesIn(sharers, parameter, 'current'), ...valuesIn(sharers, parameter, 'latest')]);
