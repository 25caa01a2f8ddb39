import type { getOctokit } from '@actions/github';
import { SECOND, type Clock } from '../clock.ts';

const ANSWER_WITHIN = 5 * SECOND;

export type Rest = ReturnType<typeof getOctokit>['rest'];

export interface Common {
  owner: string;
  repo: string;
  request: { signal: AbortSignal };
}

export interface GitHubAccess {
  token?: string;
  env: NodeJS.ProcessEnv;
  clock: Clock;
}

export function runUrlOf({
  GITHUB_SERVER_URL = 'https://github.com',
  GITHUB_REPOSITORY,
  GITHUB_RUN_ID,
}: NodeJS.ProcessEnv): string | undefined {
  return GITHUB_REPOSITORY && GITHUB_RUN_ID
    ? `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}`
    : undefined;
}

/** GitHub answers 404 for what a token may not see. */
export const isDenied = (error: unknown): boolean =>
  [401, 403, 404].includes((error as { status?: number }).status ?? 0);

/** Calls GitHub's API about the run's repository. Most runs never do, so its client loads only here. */
export function withGitHub<T>(
  { env, clock, token = env.GITHUB_TOKEN }: GitHubAccess,
  work: (rest: Rest, common: Common) => Promise<T>,
  withinMs = ANSWER_WITHIN,
): Promise<T> {
  return clock.limit(withinMs, async ({ signal }) => {
    const [owner, repo] = env.GITHUB_REPOSITORY?.split('/') ?? [];
    if (!token || !owner || !repo) throw new Error('it needs github-token and GITHUB_REPOSITORY');
    const { getOctokit } = await import('@actions/github');
    const { rest } = getOctokit(token, env.GITHUB_API_URL ? { baseUrl: env.GITHUB_API_URL } : {});
    return work(rest, { owner, repo, request: { signal } });
  });
}
