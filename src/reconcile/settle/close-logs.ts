import { messageOf } from '../../errors.ts';
import { shortName } from '../../model/arn.ts';
import { present } from '../../model/collections.ts';
import { describeRun, logNameOf } from '../../model/log/deploy-log.ts';
import { problem, warning } from '../../model/text/words.ts';
import { logsOf, type KeptLog } from '../claims/claims.ts';
import { closed, type Closing } from '../claims/closing.ts';
import { valueAt } from '../lookups/recorded-values.ts';
import { addNote, hasService, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { isFailure, isSetback, type Cause } from '../state/outcome.ts';
import { chosenIn } from '../state/progress.ts';
import { stepsTo } from '../state/steps.ts';

/** The rollout goes on, and may well be healthy. */
const UNJUDGED: Cause[] = ['lost-contact', 'old-tasks-linger'];
const FAULTS_OF_IMAGE: Cause[] = ['rolled-back', 'rollout-failed', 'crash-loop', 'deadline'];

/** The last write of a group, after its parameters and revisions: the module reads the log first. */
export async function closeLogs(context: Context, group: readonly Attempt[]): Promise<void> {
  const close = async (kept: KeptLog): Promise<void> => {
    const { use, attempts } = kept;
    const hasSucceeded = !attempts.some(({ outcome }) => isSetback(outcome));
    if (!hasSucceeded && !attempts.some(({ made }) => made.hasClaimed)) return;
    try {
      const closing = await closingOf(context, kept, group);
      const { claims } = await context.aws.deployLogs.update(use.parameter, (log) => closed(log, closing));
      const other = claims.findLast(({ run }) => run.id !== use.run.id)?.run;
      const note = other && warning(`${logNameOf(use.parameter)} is still open for ${describeRun(other)}.`);
      for (const attempt of attempts) {
        if (!note || !attempt.drift) continue;
        addNote(context, attempt, note);
        attempt.drift.push(note);
      }
    } catch (error) {
      const text = `Could not close ${logNameOf(use.parameter)}: ${messageOf(error)} If Terraform then refuses to apply, run mode: sync.`;
      for (const attempt of attempts) {
        attempt.errors.push(error);
        // An open claim on the value that is recorded leaves the plan empty. One on any other does not.
        addNote(context, attempt, hasSucceeded ? warning(text) : problem(text));
      }
    }
  };
  await Promise.all(logsOf(group).map(close));
}

async function closingOf(context: Context, { use, attempts }: KeptLog, group: readonly Attempt[]): Promise<Closing> {
  const [first] = attempts;
  const { parameter, value, run } = use;
  const held = first.parameters.get(parameter);
  const wanted = stepsTo(first.intent.steps, 'record').find((step) => step.parameter === parameter)?.value;
  const isRecorded = held !== undefined && held.value === wanted;
  const outcomes = present(group.map(({ outcome }) => outcome));
  const failures = outcomes.filter(isFailure);
  const setback = failures.find(({ cause }) => cause !== 'group-failed') ?? failures[0] ?? outcomes.find(isSetback);
  const hasDeployed = !setback && isRecorded;
  const restsOnHeld = async (attempt: Attempt): Promise<boolean> => {
    const { position, intent } = attempt;
    const binding = intent.recording.bindings.find((item) => item.parameter === parameter);
    if (!binding || !position?.proven || position.overtakenBy) return false;
    return held !== undefined && held.value === (await valueAt(context, attempt, position.revision, binding));
  };
  const isAtRest = (await Promise.all(attempts.map(restsOnHeld))).every(Boolean);
  const kinds = outcomes.map(({ kind }) => kind);
  const success = kinds.includes('completed')
    ? 'deployed'
    : (kinds.find((kind) => kind !== 'unchanged') ?? 'unchanged');
  const revision = chosenIn((attempts.find(hasService) ?? first).progress)?.arn;
  const cause = setback?.cause;
  const isFaulty = (cause && FAULTS_OF_IMAGE.includes(cause)) || group.some(({ made }) => made.verified === 'failed');
  const now = context.aws.now();
  return {
    run: {
      ...run,
      ended: new Date(now).toISOString(),
      outcome: setback?.kind ?? (isRecorded ? success : 'out-of-sync'),
      cause,
      value,
      revision: revision && shortName(revision),
      recorded: hasDeployed ? held.version : undefined,
    },
    now,
    hasDeployed,
    isAtRest,
    hasMoved: setback?.kind !== 'superseded' && (hasDeployed || attempts.some(({ made }) => made.updates > 0)),
    leavesUnrecorded: !isRecorded && (setback ? cause !== undefined && UNJUDGED.includes(cause) : true),
    rolledBackFrom: hasDeployed ? use.rollsBack : present([isFaulty && !isRecorded ? value : undefined]),
  };
}
