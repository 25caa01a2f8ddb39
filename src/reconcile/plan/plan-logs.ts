import { present, unique } from '../../model/collections.ts';
import { describeFreeze, LONGEST_VALUE, type DeployLog, type Run } from '../../model/deploy-log.ts';
import { sentence, warning } from '../../model/words.ts';
import type { Settings } from '../../settings/types.ts';
import { frozenOut, orderOfCommits } from '../claims/admit.ts';
import type { Context } from '../state/context.ts';
import type { LogUse } from '../state/intent.ts';
import { stepsTo } from '../state/steps.ts';
import { CausedRefusal } from './for-all.ts';
import type { Observed } from './observe.ts';
import type { Plan } from './plan.ts';

/** Adds the deploy logs to a plan. A freeze refuses the run, and an older commit leaves its own group out. */
export async function withLogs(context: Context, settings: Settings, observed: Observed, plan: Plan): Promise<Plan> {
  const { mode, deployLog, overrides } = settings;
  const isBuiltEarlier = mode === 'rollback' || (mode === 'deploy' && observed.target.imageFrom !== undefined);
  const notes = [...plan.notes];
  const logs: LogUse[] = [];
  let { setback } = plan;
  for (const { parameter, value } of stepsTo(plan.intent.steps, 'record')) {
    const { current, log } = [...observed.parameters.values()].find(({ name }) => name === parameter) ?? {};
    if (!log) continue;
    const isShown = !current?.secure && value.length <= LONGEST_VALUE;
    const left = [
      current?.isForeign ? undefined : current?.value,
      ...log.claims.map((claim) => claim.value),
      ...seenIn(plan, parameter),
    ];
    const use: LogUse = {
      parameter,
      value: isShown ? value : undefined,
      run: {
        ...context.run(),
        ...(isBuiltEarlier && !settings.commit && (await commitBehind(context, parameter, value))),
        ...(mode === 'continue' && commitOfPaused(log)),
      },
      isRequired: deployLog === 'true' && mode === 'deploy',
      overrides,
      earlierRuns: present([log.deployed?.id, ...log.claims.map(({ run }) => run.id)]),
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

/** A rollback or `image-from` runs on whatever commit the workflow is at. The image's is the one that it was deployed from. */
async function commitBehind({ aws }: Context, parameter: string, value: string): Promise<Partial<Run>> {
  const history = await aws.extras.attempt("to find an image's commit", parameter, () =>
    aws.deployLogs.history(parameter),
  );
  const { commit, repository } =
    history?.findLast(({ deployed }) => deployed?.value === value && deployed.commit)?.deployed ?? {};
  return { commit, repository };
}

function commitOfPaused({ claims }: DeployLog): Partial<Run> {
  const { commit, repository } = claims.findLast(({ stage }) => stage === 'paused')?.run ?? {};
  return commit ? { commit, repository } : {};
}
