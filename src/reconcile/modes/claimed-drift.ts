import { describeRun, isLive, logNameOf, type Claim } from '../../model/log/deploy-log.ts';
import { isProblem, problem, warning, type Note } from '../../model/text/words.ts';
import { valueAt } from '../lookups/recorded-values.ts';
import { parameterNamed, type Observed } from '../plan/observe.ts';
import type { Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';

/** Drift in the light of the deploy logs: a run that is under way explains it, and one that died is a problem. */
export async function withClaims(
  context: Context,
  attempt: Attempt,
  observed: Observed,
  drift: Note[],
): Promise<Note[]> {
  const now = context.aws.now();
  const { current, latest } = observed;
  let notes = drift;
  for (const binding of attempt.intent.recording.bindings) {
    const { log } = parameterNamed(observed, binding.parameter) ?? {};
    const claims = log?.claims ?? [];
    const values = await Promise.all(
      [current, latest].map(async (revision) => log && revision && valueAt(context, attempt, revision.arn, binding)),
    );
    const explains = ({ value }: Claim): boolean => value === undefined || values.includes(value);
    const [running] = values;
    if (
      running &&
      log?.rolledBack.includes(running) &&
      attempt.parameters.get(binding.parameter)?.value !== running &&
      notes.some(isProblem)
    ) {
      const text = `${running} runs, but it failed or was rolled back from. Deploy a fix, or run mode: rollback.`;
      notes = [problem(text), ...notes.filter((note) => !isProblem(note))];
      continue;
    }
    const live = claims.findLast((claim) => isLive(claim, now));
    const [dead] = claims;
    if (live) {
      const unexplained = notes.filter((note) => !isProblem(note) || !claims.some(explains));
      const what = live.stage === 'paused' ? 'Paused' : 'Under way';
      notes = [
        ...unexplained,
        warning(`${what}: ${describeRun(live.run)}. Do not apply Terraform without the module until it has ended.`),
      ];
    } else if (dead) {
      const text = `${logNameOf(binding.parameter)} was left open by ${describeRun(dead.run)}, so the module refuses to apply. Run mode: sync to close it.`;
      notes = [problem(text), ...notes];
    }
  }
  return [...new Map(notes.map((note) => [note.text, note])).values()];
}
