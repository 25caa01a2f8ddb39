import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as core from '@actions/core';
import { SECOND } from '../clock.ts';
import { messageOf } from '../errors.ts';
import { isFailing } from '../model/result.ts';
import { isSettled } from '../reconcile/modes/resume.ts';
import { GitHubDeployment } from '../report/github-deployment.ts';
import { logTo, type Sink } from '../report/log.ts';
import { outputsOf, type FILE_OUTPUTS } from '../report/outputs.ts';
import type { RunReport } from '../report/run-report.ts';
import { summaryOf } from '../report/summary.ts';
import { TOP_LEVEL_NAMES } from '../settings/inputs.ts';
import type { Host, Journal } from './host.ts';
import { makeStepFolder, readEntries, writeEntry } from './journal-files.ts';
import { processHost } from './process.ts';
import { run, runPost } from './run.ts';

/** The runner kills the step 10 s after SIGINT. What is left of them is for the outputs. */
const CALLS_STOP_AFTER = 8.5 * SECOND;

const ANNOTATE = { notice: core.notice, warning: core.warning, error: core.error };
const sink: Sink = { line: core.info, note: (level, text) => ANNOTATE[level](text) };

function actionsHost(): Host {
  const [cancel, timeUp] = [new AbortController(), new AbortController()];
  const onSignal = (): void => {
    if (cancel.signal.aborted) return;
    core.info('Cancelled: settling what can be in the time left.');
    cancel.abort();
    setTimeout(
      () => timeUp.abort(new Error('The runner left no more time. The post step will go on.')),
      CALLS_STOP_AFTER,
    );
  };
  process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
  const workspace = process.env.GITHUB_WORKSPACE || process.cwd();
  return { ...processHost(), sink, access: {}, workspace, cancelled: cancel.signal, outOfTime: timeUp.signal };
}

function journalIn(folder: string): Journal {
  core.saveState('folder', folder);
  let hasWarned = false;
  return {
    save(entry, region) {
      try {
        writeEntry(folder, { region, entry });
      } catch (error) {
        // A full disk must not stop a deploy from going back.
        if (!hasWarned) core.warning(`The post step may not be able to take over: ${messageOf(error)}`);
        hasWarned = true;
      }
    },
    saveGitHubDeployment: (id) => core.saveState('githubDeployment', id ?? ''),
  };
}

function writeSummary(outcome: RunReport): void {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (path) appendFileSync(path, summaryOf(outcome));
}

export async function mainStep(): Promise<number> {
  const folder = makeStepFolder();
  const inputs = Object.fromEntries(
    TOP_LEVEL_NAMES.map((name) => [name, core.getInput(name, { trimWhitespace: false })]),
  );
  const outcome = await run(inputs, { ...actionsHost(), journal: journalIn(folder) });

  const outputs = outputsOf(outcome);
  const save = (name: string, text: string): string => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  const files: Record<keyof typeof FILE_OUTPUTS, string> = {
    'task-definition': outcome.rendered ? save('task-definition.json', JSON.stringify(outcome.rendered, null, 2)) : '',
    'details-file': save('details.json', outputs.details),
  };
  for (const [name, value] of Object.entries({ ...outputs, ...files })) core.setOutput(name, value);
  writeSummary(outcome);
  return isFailing(outcome.status) ? 1 : 0;
}

export async function postStep(): Promise<number> {
  const folder = core.getState('folder');
  const saved = folder ? readEntries(folder) : [];
  const entries = saved.map(({ entry }) => entry);
  const host = { ...actionsHost(), access: { region: saved[0]?.region } };

  let outcome: RunReport | undefined;
  if (!isSettled(entries)) {
    core.info('The deploy step ended before it had settled. Taking over.');
    outcome = await runPost(entries, host);
    writeSummary(outcome);
  }
  const deploymentId = Number(core.getState('githubDeployment'));
  if (deploymentId) {
    const github = {
      environment: core.getInput('github-environment'),
      token: core.getInput('github-token') || undefined,
    };
    const deployment = new GitHubDeployment({ ...github, ...host, report: logTo(sink, Date.now, 1) });
    const hasSucceeded = outcome?.targets.length === entries.length && !isFailing(outcome.status);
    await deployment.setState(
      deploymentId,
      hasSucceeded ? 'success' : 'failure',
      outcome?.message ?? 'The step was killed.',
    );
  }
  return outcome && isFailing(outcome.status) ? 1 : 0;
}
