import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { MINUTE } from '../clock.ts';
import { connect } from '../aws/connect.ts';
import { withoutUndefined } from '../model/collections.ts';
import type { Run } from '../model/log/deploy-log.ts';
import type { Context } from '../reconcile/state/context.ts';
import type { Reporter } from '../report/events.ts';
import { runUrlOf } from '../report/github.ts';
import type { Settings } from '../settings/types.ts';
import { compareInGit, compareOnGitHub } from './commits.ts';
import { workflowIn } from './workflow-commit.ts';
import type { Host } from './host.ts';
import { shellIn } from './shell.ts';

/** The post step has no settings: all that it needs is in the journal. */
export async function openContext(
  host: Host,
  settings: Partial<Settings>,
  report: Reporter,
  targetCount: number,
): Promise<Context> {
  const { access, clock, random, cancelled, outOfTime, journal, env, workspace } = host;
  const { maxRetries, maxPollDelayMs, github } = settings;
  setMaxListeners(0, cancelled, ...(outOfTime ? [outOfTime] : []));
  const debug = (text: string): void => report({ kind: 'debug', text });
  const aws = await connect(access, { clock, random, cancelled, outOfTime, maxRetries, maxPollDelayMs, debug });
  const [identity, startedAt] = [identityOf(env, settings), clock.now()];
  return {
    aws,
    clock,
    random,
    report,
    cancelled,
    targetCount,
    // How far this machine's clock is off shows only with AWS's first reply.
    run: () => ({ ...identity, started: new Date(startedAt + aws.now() - clock.now()).toISOString() }),
    workflow: await clock.limit(MINUTE, () => workflowIn(env)),
    compareCommits: host.asksGit ? compareInGit(workspace, env, clock) : compareOnGitHub(env, clock, github?.token),
    runCommand: shellIn(workspace, env),
    isHurried: () => cancelled.aborted,
    journal: (entry) => journal?.save(entry, aws.region),
  };
}

function identityOf(
  env: NodeJS.ProcessEnv,
  { mode = 'deploy', commit, reason }: Partial<Settings>,
): Omit<Run, 'started'> {
  return withoutUndefined({
    id: randomUUID(),
    mode,
    by: env.GITHUB_TRIGGERING_ACTOR ?? env.GITHUB_ACTOR ?? env.USER ?? env.USERNAME,
    url: runUrlOf(env),
    repository: commit && env.GITHUB_REPOSITORY,
    commit,
    reason,
  });
}
