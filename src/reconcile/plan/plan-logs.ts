import { nameOf } from '../../aws/services.ts';
import { present, unique } from '../../model/collections.ts';
import { imageIn } from '../../model/definition/definition.ts';
import { knownValue, valueOf, type Parameter } from '../../model/image/parameter.ts';
import { deployedRun, describeFreeze, imageKey, isLive, logged, type DeployLog } from '../../model/log/deploy-log.ts';
import type { Register } from '../../model/log/register.ts';
import { sentence, warning } from '../../model/text/words.ts';
import type { Settings } from '../../settings/types.ts';
import { commitOf } from '../lookups/commit-of.ts';
import type { Context } from '../state/context.ts';
import type { Intent, LogUse } from '../state/intent.ts';
import { isFailure } from '../state/outcome.ts';
import { CausedRefusal } from '../state/refusals.ts';
import { admit } from '../turns/admit.ts';
import { briefly } from '../turns/turn.ts';
import { parameterNamed, saysWhatToDeploy, sourceOf, type Observed } from './observe.ts';
import type { Plan } from './plan.ts';

/** A claim lists its targets only while that leaves room for other runs' claims. */
const LONGEST_TARGETS = 300;

/** How a run uses one log. `intents` are those of its targets that the parameter records. */
export function logUse(
  context: Context,
  { mode, deployLog, overrides, oneOff, targets: all }: Settings,
  parameter: string,
  read: Register,
  current: Parameter | undefined,
  intents: readonly Intent[],
): LogUse {
  const targets = unique(
    intents.flatMap(({ service, wanted }) => present([service && nameOf(service), wanted.family])),
  );
  const tasks = present([oneOff, ...all.map((target) => target.oneOff)]);
  const waitsForNothing = all.every(({ policy }) => !policy.wait) && tasks.every(({ wait }) => wait === false);
  const run = {
    ...context.run(),
    targets: JSON.stringify(targets).length <= LONGEST_TARGETS ? targets : undefined,
    verifies: intents.some(({ steps }) => steps.verify) || undefined,
  };
  return {
    parameter,
    run,
    targets,
    read,
    deployed: deployedRun(read.log, current),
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

/** Adds the deploy logs to a plan. A freeze refuses the run, and an older commit leaves its own group out. */
export async function withLogs(context: Context, settings: Settings, plan: Plan, all: readonly Plan[]): Promise<Plan> {
  const { mode, overrides } = settings;
  const { observed, intent } = plan;
  const { target } = observed;
  const notes = [...plan.notes];
  const logs: LogUse[] = [];
  let setback: Plan['setback'];
  for (const [parameter, wanted] of Object.entries(intent.steps.record)) {
    const { current, register } = parameterNamed(observed, parameter) ?? {};
    if (!register) continue;
    const { log } = register;
    const sharers = all.filter((other) => parameter in other.intent.steps.record);
    const plain = logUse(
      context,
      settings,
      parameter,
      register,
      current,
      sharers.map((other) => other.intent),
    );
    const { value, fingerprint } = logged(wanted, current);
    // The workflow's commit is the image's only if the run was given an image. Any other keeps the commit that it has.
    const knowsCommit = settings.commit ?? (plain.run.commit && saysWhatToDeploy(target) && !target.imageFrom);
    const commit = knowsCommit
      ? {}
      : await briefly(context, commitOf(context, parameter, log, value ?? fingerprint)).catch(() => ({}));
    const left = present([
      knownValue(current),
      ...log.claims.map((claim) => claim.value),
      ...valuesOffered(plan, parameter),
    ]);
    const restart = (mode === 'deploy' && sharers.every((other) => keepsImage(other.observed))) || undefined;
    const use: LogUse = {
      ...plain,
      value,
      run: { ...plain.run, ...commit, fingerprint, restart },
      rollsBack:
        mode === 'rollback' ? unique(left).filter((other) => other !== wanted && logged(other, current).value) : [],
    };

    const admission = await admit(context, use, [log]);
    if (isFailure(admission.setback)) throw new CausedRefusal(admission.setback.reason, admission.setback.cause);
    setback ??= admission.setback;
    const strictly = overrides.includes('older-commit')
      ? await admit(context, { ...use, overrides: ['freeze'] }, [log])
      : undefined;
    const overrode = present([
      mode === 'deploy' && log.freeze ? 'freeze' : undefined,
      strictly?.setback?.cause === 'older-commit' ? 'older-commit' : undefined,
    ]);
    notes.push(...admission.notes, ...warningsOf(use, log, context.aws.now()).map(warning));
    logs.push(overrode.length > 0 ? { ...use, run: { ...use.run, overrode } } : use);
  }
  return { ...plan, notes, setback, intent: { ...intent, logs } };
}

function keepsImage(observed: Observed): boolean {
  const { target } = observed;
  const givesImage = saysWhatToDeploy({ ...target, namedDefinition: undefined });
  return target.imageFrom === 'running' || (!givesImage && sourceOf(observed) === 'latest');
}

/** What the parameter would hold for the revision that the target is set to, and for its latest. */
function valuesOffered({ observed: { current, latest }, intent }: Plan, parameter: string): (string | undefined)[] {
  return intent.recording.bindings
    .filter((binding) => binding.parameter === parameter)
    .flatMap(({ container, format }) =>
      present([current, latest].map((revision) => imageIn(revision?.definition, container))).map((image) =>
        valueOf(image, format),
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
