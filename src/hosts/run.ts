import { NotConfigured } from '../aws/errors.ts';
import { MINUTE } from '../clock.ts';
import { Refusal, UsageError, wordsOf } from '../errors.ts';
import { isFailing, spellResult, type RunResult, type SpelledResult } from '../model/result.ts';
import { asWorkflow, say, spell, SYNC } from '../model/text/cure.ts';
import { warning } from '../model/text/words.ts';
import { chosenTargets } from '../reconcile/modes/only.ts';
import { refusedResult, runResult } from '../reconcile/modes/result.ts';
import { isSettled, resume } from '../reconcile/modes/resume.ts';
import { RUN_MODE } from '../reconcile/modes/table.ts';
import type { Context, JournalEntry } from '../reconcile/state/context.ts';
import { logClosing } from '../report/closing.ts';
import type { Reporter } from '../report/events.ts';
import { GitHubDeployment } from '../report/github-deployment.ts';
import { logTo } from '../report/log.ts';
import { commentOnPullRequest } from '../report/pull-request-comment.ts';
import type { Request, RunReport } from '../report/run-report.ts';
import { MODES } from '../settings/modes.ts';
import type { RawInputs } from '../settings/reader.ts';
import { readSettings } from '../settings/settings.ts';
import type { Settings } from '../settings/types.ts';
import type { Host } from './host.ts';
import { openContext } from './open-context.ts';

/** One whole run, from raw inputs to its last line. It never throws. */
export async function run(inputs: RawInputs, host: Host): Promise<RunReport> {
  let settings: Settings;
  try {
    settings = await readSettings(inputs, host.workspace);
  } catch (error) {
    const refused = spellResult(refusedResult(error), host.spellingFor?.() ?? asWorkflow);
    return close(host, { ...refused, isWrongUsage: error instanceof UsageError, notes: [] });
  }
  const spelling = host.spellingFor?.(settings) ?? asWorkflow;
  // A plan's findings always say which resource they are about.
  const { report, kept } = keepingReporter(host, settings.terraformPlan ? 0 : settings.targets.length, spelling);
  for (const text of settings.warnings) report({ kind: 'note', note: warning(text) });
  const finishGitHub = mirrorToGitHub(host, settings, report);
  const result = spellResult(await runSettings(host, settings, report), spelling);
  await finishGitHub(result);
  const { mode, dryRun, reason, terraformPlan } = settings;
  const request = { mode, dryRun: dryRun && MODES[mode].writes, reason, checksPlan: terraformPlan !== undefined };
  const outcome = { ...result, ...kept, request };
  await commentOnPullRequest(settings, outcome, { ...host, report });
  return close(host, outcome);
}

/** Settles what a killed run left. */
export async function runPost(entries: readonly JournalEntry[], host: Host): Promise<RunReport> {
  const { report, kept } = keepingReporter(host, entries.length);
  const request: Request = { mode: entries[0]?.intent.isRollback ? 'rollback' : 'deploy', isPostStep: true };
  try {
    // Like a cancelled run it starts the way back without waiting, but its calls get their usual time.
    const context = { ...(await openContext(host, {}, report, entries.length)), cancelled: AbortSignal.abort() };
    const result = await resume(context, entries);
    reportDenials(context);
    return close(host, { ...spellResult(result, asWorkflow), ...kept, request });
  } catch (error) {
    const refusal = new Refusal(say`The deploy was left unsettled. ${wordsOf(error)} Run ${SYNC}, or deploy again.`);
    const unsettled = entries
      .filter((entry) => !isSettled([entry]))
      .map(({ intent }) => ({ ...intent, service: intent.service?.name }));
    return close(host, { ...spellResult(refusedResult(refusal, unsettled), asWorkflow), ...kept, request });
  }
}

async function runSettings(host: Host, settings: Settings, report: Reporter): Promise<RunResult> {
  let { targets } = settings;
  let context: Context | undefined;
  try {
    context = await openContext(host, settings, report, targets.length).catch((error: unknown) => {
      if (!(error instanceof NotConfigured) || !settings.terraformPlan || targets.length > 0) throw error;
      const skipped =
        'Only the plan itself is checked. Skipped: stale plans, rollouts under way, names in use, and noise against what runs.';
      report({ kind: 'note', note: warning(`${error.message} ${skipped}`) });
      return undefined;
    });
    if (context) targets = await chosenTargets(context, settings);
    return await runMode(
      host,
      context && { ...context, targetCount: targets.length },
      { ...settings, targets },
      report,
    );
  } catch (error) {
    return refusedResult(error, targets);
  } finally {
    if (context) reportDenials(context);
  }
}

async function runMode(
  host: Host,
  context: Context | undefined,
  settings: Settings,
  report: Reporter,
): Promise<RunResult> {
  const { mode, targets, terraformPlan } = settings;
  const result =
    context && (targets.length > 0 || !terraformPlan) ? await RUN_MODE[mode](context, settings) : undefined;
  if (!terraformPlan) return result ?? runResult([]);
  const { checkPlan } = await host.clock.limit(MINUTE, () => import('../reconcile/modes/check-plan.ts'));
  const found = [...(result?.targets ?? []), ...(await checkPlan(terraformPlan, report, context, settings))];
  if (found.length > 0) return runResult(found, 'resource');
  return { status: 'checked', inSync: true, message: 'The plan has no ECS services or task definitions.', targets: [] };
}

function reportDenials({ aws, report }: Context): void {
  const text = aws.extras.summary();
  if (text) report({ kind: 'note', note: warning(text) });
}

/** Logs events, and keeps those that the summary needs. */
function keepingReporter(
  { sink, clock, showsDebug }: Host,
  targets: number,
  spelling = asWorkflow,
): { report: Reporter; kept: Pick<RunReport, 'notes' | 'comparison'> } {
  const log = logTo(sink, () => clock.now(), targets, showsDebug, spelling);
  const kept: Pick<RunReport, 'notes' | 'comparison'> = { notes: [] };
  const report: Reporter = (event) => {
    if (event.kind === 'note' && !event.subject)
      kept.notes.push({ ...event.note, text: spell(event.note.text, spelling) });
    if (event.kind === 'table') kept.comparison = event.rows;
    log(event);
  };
  return { report, kept };
}

/** Starts beside the deploy, so that a slow GitHub does not hold it up. Gives the function that ends it. */
function mirrorToGitHub(
  { env, clock, journal }: Host,
  settings: Settings,
  report: Reporter,
): (result: SpelledResult) => Promise<void> {
  const { dryRun, mode } = settings;
  const { environment, token } = settings.github;
  if (!environment || dryRun || !MODES[mode].deploys) return () => Promise.resolve();
  const deployment = new GitHubDeployment({ environment, token, env, clock, report });
  const begun = deployment.begin().then(async (id) => {
    journal?.saveGitHubDeployment(id);
    if (id !== undefined) await deployment.setState(id, 'in_progress', 'Deploying to Amazon ECS');
    return id;
  });
  return async ({ status, message }) => {
    const id = await begun;
    // After a pause it is `continue` that reports, in a deployment of its own.
    if (id !== undefined)
      await deployment.setState(
        id,
        isFailing(status) ? 'failure' : status === 'paused' ? 'inactive' : 'success',
        message,
      );
    journal?.saveGitHubDeployment(undefined);
  };
}

function close({ sink }: Host, report: RunReport): RunReport {
  logClosing(sink, report);
  return report;
}
