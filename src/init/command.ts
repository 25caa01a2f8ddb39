import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { connect } from '../aws/connect.ts';
import { messageOf, UsageError } from '../errors.ts';
import type { Arguments } from '../hosts/arguments.ts';
import { COMMANDS } from '../hosts/commands.ts';
import type { Host } from '../hosts/host.ts';
import { present } from '../model/collections.ts';
import { count, problem, warning } from '../model/text/words.ts';
import { refusedResult } from '../reconcile/modes/result.ts';
import type { Reporter } from '../report/events.ts';
import { logTo } from '../report/log.ts';
import { plainJson } from '../report/plain-text.ts';
import { Files } from '../settings/files.ts';
import type { InputName } from '../settings/inputs.ts';
import { Reader } from '../settings/reader.ts';
import { readSettings } from '../settings/settings.ts';
import { adoptionsOf, type Adoption } from './adoption.ts';
import { latestWarning } from './ci-checklist.ts';
import { gapsOf } from './gaps.ts';
import { OutFolder, type Written } from './out-folder.ts';
import { policyFiles } from './policy-file.ts';
import { stepsFile } from './steps-file.ts';
import { survey, type Skipped } from './survey.ts';
import { targetsFile } from './targets-file.ts';
import { trustFile } from './trust-file.ts';
import { WORKFLOW_FILE } from './workflow-file.ts';

type InitHost = Omit<Host, 'cancelled'>;

interface Request {
  out: string;
  clusters: string[];
  planPath?: string;
  maxRetries?: number;
}

interface Outcome {
  message: string;
  targets: { target: string; containers: string[]; parameter?: string; terraform?: string; lacks: string[] }[];
  skipped: Skipped[];
  files: Written[];
}

/** `ecs-reconcile init`. It gives the exit code, and throws only on wrong usage. */
export async function initCommand(inputs: Arguments['inputs'], own: Arguments['own'], host: InitHost): Promise<number> {
  const request = readRequest(inputs, own.out);
  const report = logTo(host.sink, () => host.clock.now(), 1, host.showsDebug || own.debug !== undefined);
  const printJson = (json: object): unknown => own.json && process.stdout.write(`${plainJson(json)}\n`);
  try {
    const outcome = await init(request, host, report);
    print(outcome, report);
    printJson(outcome);
    return 0;
  } catch (error) {
    if (error instanceof UsageError) throw error;
    report({ kind: 'note', note: problem(messageOf(error)) });
    printJson(refusedResult(error));
    return 1;
  }
}

function readRequest(raw: Arguments['inputs'], out: string | undefined): Request {
  const stray = Object.keys(raw).find((name) => name !== 'mode' && !COMMANDS.init.flags.includes(name as InputName));
  if (stray) throw new UsageError(`--${stray} has no place in ecs-reconcile init. Remove it.`);
  if (out === undefined) throw new UsageError('init needs --out, the folder to write its files to.');
  const inputs = new Reader(raw);
  // Here the cluster has no default, since a plan may name the services instead.
  const clusters = raw.cluster === undefined ? [] : inputs.list('cluster')!;
  const planPath = inputs.text('terraform-plan');
  if (clusters.length === 0 && planPath === undefined) {
    throw new UsageError('init needs --terraform-plan, --cluster or both, to know which services are meant.');
  }
  return { out, clusters, planPath, maxRetries: inputs.wholeNumber('max-retries', 0) };
}

async function init(request: Request, host: InitHost, report: Reporter): Promise<Outcome> {
  const { out, clusters, planPath, maxRetries } = request;
  const { access, clock, random, workspace } = host;
  const folder = new OutFolder(workspace, out);
  const plan = planPath === undefined ? undefined : await new Files(workspace).terraformPlan(planPath);
  // A second run goes by the choices that the user has made in the file since the first.
  const targetsPath = folder.pathOf('targets.yml');
  const chosen = folder.has('targets.yml')
    ? (await readSettings({ mode: 'check', 'targets-file': targetsPath }, workspace)).targets
    : undefined;

  const debug = (text: string): void => report({ kind: 'debug', text });
  const aws = await connect(access, { clock, random, maxRetries, debug, cancelled: new AbortController().signal });
  const estate = await survey(aws, clusters, plan, chosen);
  const adoptions = await adoptionsOf(aws, estate);
  const policies = policyFiles(adoptions);
  const hasTerragrunt = ['.', dirname(planPath ?? '.')].some((path) =>
    existsSync(resolve(workspace, path, 'terragrunt.hcl')),
  );
  const flags = { region: aws.region, profile: access.profile };
  const steps = stepsFile(adoptions, {
    ...request,
    plan: estate.plan,
    flags,
    targetsPath,
    hasTerragrunt,
    policyCount: policies.length,
  });
  for (const text of present([aws.extras.summary(), latestWarning(adoptions, String)]))
    report({ kind: 'note', note: warning(text) });

  const files = [
    folder.writeOnce('targets.yml', targetsFile(adoptions)),
    folder.writeOnce('workflow.yml', WORKFLOW_FILE),
    folder.writeOnce('trust-policy.json', trustFile(adoptions)),
    ...policies.map(({ name, text }) => folder.writeVersion(name, text)),
    folder.writeVersion('steps.md', steps),
  ];
  const targets = adoptions.map(rowOf);
  const left = targets.filter(({ lacks }) => lacks.length > 0).length;
  const verdict = left > 0 ? `Not ready: ${left} of ${count(targets.length, 'target')}.` : 'No target lacks anything.';
  return { message: `${verdict} Go on with ${files.at(-1)!.path}.`, targets, skipped: estate.skipped, files };
}

function rowOf(adoption: Adoption): Outcome['targets'][number] {
  const { label, choice, parameter, definition } = adoption;
  return {
    target: label,
    containers: choice?.containers ?? [],
    parameter: parameter.name,
    terraform: definition?.address,
    lacks: gapsOf(adoption),
  };
}

function print({ message, targets, skipped, files }: Outcome, report: Reporter): void {
  const rows = targets.map(({ target, containers, parameter = '', lacks }) => [
    target,
    containers.join(', ') || '?',
    parameter,
    lacks.join(', ') || 'nothing',
  ]);
  report({ kind: 'table', rows: [['Target', 'Container', 'Parameter', 'Still lacks'], ...rows] });
  const lines = [
    '',
    ...skipped.map(({ target, reason }) => `Left out ${target}: ${reason}`),
    ...files.map(({ path, isNew }) => `${isNew ? 'Wrote' : 'Kept'} ${path}`),
    message,
  ];
  report({ kind: 'news', text: lines.join('\n') });
}
