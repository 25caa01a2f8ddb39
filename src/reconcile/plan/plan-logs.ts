import { present, unique } from '../../model/collections.ts';
import { describeFreeze, LONGEST_VALUE, type DeployLog } from '../../model/deploy-log.ts';
import { sentence, warning } from '../../model/words.ts';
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
    const isShown = !current?.secure && value.length <= LONGEST_VALUE;
    const left = [
      current?.isUnknown ? undefined : current?.value,
      ...log.claims.map((claim) => claim.value),
      ...seenIn(plan, parameter),
    ];
    const use: LogUse = {
      parameter,
      value: isShown ? value : undefined,
      run: { ...run, ...(knowsCommit ? {} : await commitOf(context, parameter, log, isShown ? value : undefined)) },
      isRequired: deployLog === 'true' && mode === 'deploy',
      overrides,
      earlierRuns: present([log.deployed?.id, ...log.claims.map((claim) => claim.run.id)]),
      rollsBack:
        mode === 'rollback' && isShown
          ? unique(present(left)).filter((other) => other !== value && other.length <= LONGEST_VALUE)
          : [],
    };
    const frozen = frozenOut(use, log);
    if (frozen) throw new CausedRefusal(frozen.reason, frozen.cause);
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
