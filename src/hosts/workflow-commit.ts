import { readFile } from 'node:fs/promises';
import { parseJson } from '../model/text/text.ts';
import type { Workflow } from '../reconcile/state/context.ts';

/** Under any other event GITHUB_SHA is only the head of a branch, whatever image the run is given. */
const BUILDS_ITS_SHA = ['push', 'pull_request', 'merge_group', 'release', 'create', 'deployment', 'deployment_status'];

/** What the runner's variables say of the commit. Outside GitHub, whoever sets GITHUB_SHA means it. */
export async function workflowIn(env: NodeJS.ProcessEnv): Promise<Workflow> {
  const { GITHUB_EVENT_NAME: event, GITHUB_SHA: sha, GITHUB_REPOSITORY: repository } = env;
  const built = event === 'workflow_run' ? await headOfTriggeringRun(env.GITHUB_EVENT_PATH) : undefined;
  return {
    commit: built ?? (sha || undefined),
    repository,
    saysWhatWasBuilt: built !== undefined || !event || BUILDS_ITS_SHA.includes(event),
    isByHand: event === 'workflow_dispatch',
  };
}

async function headOfTriggeringRun(path = ''): Promise<string | undefined> {
  const payload = parseJson(await readFile(path, 'utf8').catch(() => ''));
  const sha = (payload as { workflow_run?: { head_sha?: unknown } } | undefined)?.workflow_run?.head_sha;
  return typeof sha === 'string' && /^[0-9a-f]{40,64}$/.test(sha) ? sha : undefined;
}
