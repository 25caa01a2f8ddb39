import { present } from '../../model/collections.ts';
import { describeFreeze, imageKey, isLive, keyOfValue, type DeployLog } from '../../model/log/deploy-log.ts';
import { releaseOf, unrecordedRuns } from '../../model/log/release.ts';
import { sentence, warning } from '../../model/text/words.ts';
import type { Settings } from '../../settings/types.ts';
import type { Context } from '../state/context.ts';
import type { LogUse } from '../state/intent.ts';
import { isFailure } from '../state/outcome.ts';
import { CausedRefusal } from '../state/refusals.ts';
import { admit } from '../turns/admit.ts';
import { forAll } from './for-all.ts';
import { plannedUses, valuesOffered } from './log-use.ts';
import { doubtsOf, parameterNamed } from './observe.ts';
import type { Plan } from './plan.ts';

/** Adds the deploy logs to each plan. A freeze refuses the run, and an older commit leaves its own group out. */
export async function withLogs(context: Context, settings: Settings, all: readonly Plan[]): Promise<Plan[]> {
  const uses = await plannedUses(context, settings, all);
  return forAll(
    all.map((plan) => ({ plan, target: plan.observed.target })),
    ({ plan }) => admitted(context, settings, plan, all, uses),
  );
}

async function admitted(
  context: Context,
  { mode, overrides }: Settings,
  plan: Plan,
  all: readonly Plan[],
  uses: ReadonlyMap<string, LogUse>,
): Promise<Plan> {
  const { observed, intent } = plan;
  const notes = [...plan.notes, ...doubtsOf(observed)];
  const logs: LogUse[] = [];
  let setback: Plan['setback'];
  for (const use of present(Object.keys(intent.steps.record).map((parameter) => uses.get(parameter)))) {
    const { log } = use.read;
    const sharers = all.filter((other) => use.parameter in other.intent.steps.record);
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
      notes.push(warning(`${strictly.older} Going on, since this run asks for that image by name.`));
    if (mode === 'rollback' && plan === sharers[0] && undoesTask(use, sharers)) notes.push(TASK_STAYS);
    logs.push(overrode.length > 0 ? { ...use, run: { ...use.run, overrode } } : use);
  }
  return { ...plan, notes, setback, intent: { ...intent, logs } };
}

const TASK_STAYS = warning(
  'The release that this undoes ran a one-off task, such as a migration. What that did stays, so check that the earlier image can work with it.',
);

function undoesTask(use: LogUse, sharers: readonly Plan[]): boolean {
  const { deployed, origin, parameter, read } = use;
  const current = sharers[0] && parameterNamed(sharers[0].observed, parameter)?.current;
  const offered = valuesOffered(sharers, parameter).map((value) => keyOfValue(value, current));
  const unrecorded = unrecordedRuns(read.log).filter((run) => run.stage === 'task' || offered.includes(imageKey(run)));
  return [...unrecorded, ...present([deployed && { ...deployed, ...origin }])].some(
    (run) => imageKey(run) !== imageKey(use) && !releaseOf(run).undone && releaseOf(run).task,
  );
}

function warningsOf(use: LogUse, { freeze, rolledBack, last, claims }: DeployLog, now: number): string[] {
  const { value } = use;
  const stoppedAtTask = present([
    last?.cause === 'one-off-task' ? last : undefined,
    ...claims.filter((claim) => claim.stage === 'task' && !isLive(claim, now)),
  ]);
  return present([
    use.run.mode === 'deploy' && !use.runsTask && stoppedAtTask.some((run) => imageKey(run) === imageKey(use))
      ? 'The last deploy of this image did not get through its one-off task, and this one runs none.'
      : undefined,
    freeze && `Going on although deploys are ${sentence(describeFreeze(freeze))} The freeze stays.`,
    value !== undefined && rolledBack.includes(value)
      ? `${value} failed or was rolled back from, and is being deployed again.`
      : undefined,
  ]);
}
