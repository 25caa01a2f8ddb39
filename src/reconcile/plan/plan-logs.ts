import { nameOf } from '../../aws/services.ts';
import { present, unique } from '../../model/collections.ts';
import { imageIn } from '../../model/definition/definition.ts';
import { knownValue, valueOf } from '../../model/image/parameter.ts';
import { describeFreeze, imageKey, isLive, logged, type DeployLog } from '../../model/log/deploy-log.ts';
import type { Register } from '../../model/log/register.ts';
import { deployedRun, originOf, releaseOf } from '../../model/log/release.ts';
import { sentence, warning } from '../../model/text/words.ts';
import type { Settings } from '../../settings/types.ts';
import type { Context } from '../state/context.ts';
import type { Intent, LogUse } from '../state/intent.ts';
import { isFailure } from '../state/outcome.ts';
import { CausedRefusal } from '../state/refusals.ts';
import { admit } from '../turns/admit.ts';
import { loggedCommit, statedCommit } from './image-commit.ts';
import { doubtsOf, parameterNamed, saysWhatToDeploy, sourceOf, type Observed } from './observe.ts';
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

/** Adds the deploy logs to a plan. A freeze refuses the run, and an older commit leaves its own group out. */
export async function withLogs(context: Context, settings: Settings, plan: Plan, all: readonly Plan[]): Promise<Plan> {
  const { mode, overrides } = settings;
  const { observed, intent } = plan;
  const notes = [...plan.notes, ...doubtsOf(observed)];
  const logs: LogUse[] = [];
  let setback: Plan['setback'];
  for (const parameter of Object.keys(intent.steps.record)) {
    const read = parameterNamed(observed, parameter);
    if (!read?.register) continue;
    const { log } = read.register;
    const sharers = all.filter((other) => parameter in other.intent.steps.record);
    const planned = await plannedUse(context, settings, read, read.register, sharers[0] ?? plan, all);
    const isTyped = context.workflow.isByHand && !settings.commit && !observed.target.imageFrom;
    const use: LogUse = isTyped ? { ...planned, overrides: [...overrides, 'older-commit'] } : planned;

    const admission = await admit(context, use, [log]);
    if (isFailure(admission.setback)) throw new CausedRefusal(admission.setback.reason, admission.setback.cause);
    setback ??= admission.setback;
    const strictly = use.overrides.includes('older-commit')
      ? await admit(context, { ...use, overrides: ['freeze'] }, [log])
      : undefined;
    const overrode = present([
      mode === 'deploy' && log.freeze ? 'freeze' : undefined,
      strictly?.older ? 'older-commit' : undefined,
    ]);
    notes.push(...admission.notes, ...warningsOf(use, log, context.aws.now()).map(warning));
    if (strictly?.older && !setback && !overrides.includes('older-commit'))
      notes.push(warning(`${strictly.older} Going on, since this run was started by hand.`));
    if (mode === 'rollback' && plan === sharers[0] && undoesTask(use, sharers)) notes.push(TASK_STAYS);
    logs.push(overrode.length > 0 ? { ...use, run: { ...use.run, overrode } } : use);
  }
  return { ...plan, notes, setback, intent: { ...intent, logs } };
}

/** `first` is the first target that the parameter records, which speaks for them all. */
async function plannedUse(
  context: Context,
  settings: Settings,
  read: ReadParameter,
  register: Register,
  first: Plan,
  all: readonly Plan[],
): Promise<LogUse> {
  const [{ mode }, { name, current }, { log }] = [settings, read, register];
  const sharers = all.filter(({ intent }) => name in intent.steps.record);
  const wanted = first.intent.steps.record[name] ?? '';
  const { value, fingerprint } = logged(wanted, current);
  const stated = statedCommit(context, settings, first, name);
  const built = stated ?? (await loggedCommit(context, name, log, value ?? fingerprint));
  const hasTask = (other: Plan): boolean =>
    other.intent.steps.tasks.some(({ gates }) => gates === 'run' || sharers.includes(other));
  const intents = sharers.map(({ intent }) => intent);
  const plain = logUse(context, settings, read, register, intents);
  const restart = (mode === 'deploy' && sharers.every(({ observed }) => keepsImage(observed))) || undefined;
  const own = { ...plain.run, ...stated, fingerprint, restart, task: all.some(hasTask) || undefined };
  // An image that is deployed again has its old commit, and is no part of that commit's release.
  const release = built.commit === own.commit ? undefined : releaseOf(own);
  const use = { ...plain, value, run: { ...own, ...built, release } };
  if (mode !== 'rollback') return mode === 'continue' ? carriedOn(use, imageKey(use)) : use;

  const left = [knownValue(current), ...log.claims.map((claim) => claim.value), ...valuesOffered(sharers, name)];
  const rollsBack = unique(present(left)).filter((other) => other !== wanted && logged(other, current).value);
  const undone = { ...(use.origin.release ?? releaseOf(own)), undone: true };
  return { ...use, rollsBack, run: { ...use.run, release: undone, undoes: ifShort(rollsBack) } };
}

const TASK_STAYS = warning(
  'The release that this undoes ran a one-off task, such as a migration. What that did stays, so check that the earlier image can work with it.',
);

function undoesTask(use: LogUse, sharers: readonly Plan[]): boolean {
  const { deployed, origin, parameter, read } = use;
  const current = sharers[0] && parameterNamed(sharers[0].observed, parameter)?.current;
  const offered = present(valuesOffered(sharers, parameter)).map((value) => imageKey(logged(value, current)));
  const unrecorded = present([
    ...read.log.claims.map(({ run, value, stage }) => ({ ...run, value, stage })),
    read.log.last && { ...read.log.last, stage: undefined },
  ]).filter((run) => run.stage === 'task' || offered.includes(imageKey(run)));
  return [...unrecorded, ...present([deployed && { ...deployed, ...origin }])].some(
    (run) => imageKey(run) !== imageKey(use) && !releaseOf(run).undone && releaseOf(run).task,
  );
}

function keepsImage(observed: Observed): boolean {
  const { target } = observed;
  const givesImage = saysWhatToDeploy({ ...target, namedDefinition: undefined });
  return target.imageFrom === 'running' || (!givesImage && sourceOf(observed) === 'latest');
}

/** What the parameter would hold for the revisions that its targets are set to, and for their latest. */
function valuesOffered(sharers: readonly Plan[], parameter: string): (string | undefined)[] {
  return sharers.flatMap(({ observed: { current, latest }, intent }) =>
    intent.recording.bindings
      .filter((binding) => binding.parameter === parameter)
      .flatMap(({ container, format }) =>
        present([current, latest].map((revision) => imageIn(revision?.definition, container))).map((image) =>
          valueOf(image, format),
        ),
      ),
  );
}

function warningsOf(use: LogUse, { freeze, rolledBack, last, claims }: DeployLog, now: number): string[] {
  const { parameter, value } = use;
  const stoppedAtTask = present([
    last?.cause === 'one-off-task' ? last : undefined,
    ...claims.filter((claim) => claim.stage === 'task' && !isLive(claim, now)),
  ]);
  return present([
    use.run.mode === 'deploy' && !use.runsTask && stoppedAtTask.some((run) => imageKey(run) === imageKey(use))
      ? 'The last deploy of this image did not get through its one-off task, and this one runs none.'
      : undefined,
    freeze && `Going on although ${parameter} is ${sentence(describeFreeze(freeze))} It stays frozen.`,
    value !== undefined && rolledBack.includes(value)
      ? `${value} was rolled back from, and is being deployed again.`
      : undefined,
  ]);
}
