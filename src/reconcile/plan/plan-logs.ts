import { Refusal } from '../../errors.ts';
import { present, unique } from '../../model/collections.ts';
import { describeFreeze, describeRun, isLive, loggable, type DeployLog } from '../../model/log/deploy-log.ts';
import { knownValue } from '../../model/image/parameter.ts';
import { moment, sentence, warning } from '../../model/text/words.ts';
import type { Settings } from '../../settings/types.ts';
import { frozenOut, orderOfCommits } from '../claims/admit.ts';
import { commitOf } from '../lookups/commit-of.ts';
import type { Context } from '../state/context.ts';
import type { LogUse } from '../state/intent.ts';
import { stepsTo } from '../state/steps.ts';
import { CausedRefusal } from './for-all.ts';
import { parameterNamed, saysWhatToDeploy, type Observed } from './observe.ts';
import type { Plan } from './plan.ts';

/** Adds the deploy logs to a plan. A freeze refuses the run, and an older commit leaves its own group out. */
export async function withLogs(context: Context, settings: Settings, observed: Observed, plan: Plan): Promise<Plan> {
  const { mode, deployLog, overrides } = settings;
  const notes = [...plan.notes];
  const logs: LogUse[] = [];
  let { setback } = plan;
  // The workflow's commit is the image's only if the run was given an image. Any other keeps the commit that it has.
  const run = context.run();
  const { target } = observed;
  const knowsCommit = settings.commit ?? (run.commit && saysWhatToDeploy(target) && !target.imageFrom);
  for (const { parameter, value } of stepsTo(plan.intent.steps, 'record')) {
    const { current, log } = parameterNamed(observed, parameter) ?? {};
    if (!log) continue;
    const logged = loggable(value, current);
    const left = [knownValue(current), ...log.claims.map((claim) => claim.value), ...seenIn(plan, parameter)];
    const use: LogUse = {
      parameter,
      value: logged,
      run: { ...run, ...(knowsCommit ? {} : await commitOf(context, parameter, log, logged)) },
      isRequired: deployLog === 'true' && mode === 'deploy',
      overrides,
      earlierRuns: present([log.deployed?.id, ...log.claims.map((claim) => claim.run.id)]),
      rollsBack:
        mode === 'rollback' ? unique(present(left)).filter((other) => other !== value && loggable(other, current)) : [],
    };
    const frozen = frozenOut(use, log);
    if (frozen) throw new CausedRefusal(frozen.reason, frozen.cause);
    if (mode === 'deploy') refuseToJumpAhead(context, settings, observed, use, log);
    const isRecorded = log.deployed?.recorded === current?.version;
    const order = await orderOfCommits(context, { ...use, overrides: [] }, log, isRecorded);
    const overrode = present([
      mode === 'deploy' && log.freeze ? 'freeze' : undefined,
      order.setback && overrides.includes('older-commit') ? 'older-commit' : undefined,
    ]);
    if (!overrode.includes('older-commit')) setback ??= order.setback;
    notes.push(...order.notes, ...warningsOf(use, log).map(warning));
    logs.push(overrode.length > 0 ? { ...use, run: { ...use.run, overrode } } : use);
  }
  return { ...plan, notes, setback, intent: { ...plan.intent, logs } };
}

/** A run with no checks of its own must not ship the image that another run is still migrating for, or verifying. */
function refuseToJumpAhead(
  { aws }: Context,
  { oneOff, targets }: Settings,
  { target }: Observed,
  use: LogUse,
  { claims }: DeployLog,
): void {
  const lacks = { task: !oneOff && !targets.some((other) => other.oneOff), verify: !target.policy.verifyCommand };
  for (const claim of claims.filter((other) => isLive(other, aws.now()))) {
    const { stage, value, run, expires } = claim;
    if (value === undefined || value !== use.value || (stage !== 'task' && stage !== 'verify') || !lacks[stage])
      continue;
    throw new Refusal(
      `${value} is waiting for the ${stage === 'task' ? 'one-off task' : 'verify-command'} of ${describeRun(run)}, and this run would deploy it without that. ` +
        `Run again when that run has ended, or after ${moment(expires)} if it has died.`,
    );
  }
}

function seenIn({ values }: Plan, parameter: string): string[] {
  const prefix = `${parameter}=`;
  return values.seen.filter((value) => value.startsWith(prefix)).map((value) => value.slice(prefix.length));
}

function warningsOf({ parameter, value }: LogUse, { freeze, rolledBack }: DeployLog): string[] {
  return present([
    freeze && `Going on although ${parameter} is ${sentence(describeFreeze(freeze))} It stays frozen.`,
    value !== undefined && rolledBack.includes(value)
      ? `${value} was rolled back from, and is being deployed again.`
      : undefined,
  ]);
}
