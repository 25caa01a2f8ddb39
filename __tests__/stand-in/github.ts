import { text } from 'node:stream/consumers';
import { routeComments } from './github-comments.ts';
import { listen } from './server.ts';

/** `parents` has each commit's parent. */
function compare(parents, base, head) {
  const contains = (commit, other) =>
    commit !== undefined && (commit === other || contains(parents.get(commit), other));
  if (!parents.has(base) || !parents.has(head)) return [404, { message: 'Not Found' }];
  const [ahead, behind] = [contains(head, base), contains(base, head)];
  return [200, { status: ahead ? (behind ? 'identical' : 'ahead') : behind ? 'behind' : 'diverged' }];
}

/** GitHub's deployments, comments and commits, under an Enterprise Server's path. `failWith` answers every call. */
export async function startGitHub() {
  const github = { deployments: [], comments: [], parents: new Map(), requests: [], failWith: undefined };
  const route = (method, url, body) => {
    const [, base, head] = /^\/api\/v3\/repos\/acme\/shop\/compare\/(\w+)\.{3}(\w+)$/.exec(url.pathname) ?? [];
    if (base) return compare(github.parents, base, head);
    const [, id] = /^\/api\/v3\/repos\/acme\/shop\/deployments(?:\/(\d+)\/statuses)?$/.exec(url.pathname) ?? [];
    const deployment = github.deployments[id - 1];
    if (!url.pathname.startsWith('/api/v3/repos/acme/shop/deployments')) return [404, { message: 'Not Found' }];
    if (id && method === 'GET') return [200, deployment.statuses.toReversed()];
    if (id) return [201, deployment.statuses[deployment.statuses.push(body) - 1]];
    if (method === 'GET')
      return [200, github.deployments.filter(({ environment }) => environment === url.searchParams.get('environment'))];
    if (body.auto_merge !== false) return [202, { message: 'Auto-merged main into topic on deployment.' }];
    if (!body.required_contexts) return [409, { message: 'Conflict: Commit status checks failed.' }];
    github.deployments.push({ ...body, id: github.deployments.length + 1, statuses: [] });
    return [201, github.deployments.at(-1)];
  };
  const server = await listen(async (request, response) => {
    const body = JSON.parse((await text(request)) || '{}');
    github.requests.push({ method: request.method, authorization: request.headers.authorization });
    if (github.failWith === 'hang') return;
    const url = new URL(request.url, 'http://github');
    const [status, reply, headers] = github.failWith
      ? [github.failWith, { message: 'No.' }]
      : (routeComments(github, request, url, body) ?? route(request.method, url, body));
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(reply));
  });
  const apiUrl = `${server.url}/api/v3`;
  const envAt = (commit) => ({
    GITHUB_API_URL: apiUrl,
    GITHUB_TOKEN: 'token',
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_SHA: commit,
    GITHUB_ACTOR: 'deploy-bot',
    GITHUB_RUN_ID: '7',
  });
  return Object.assign(github, server, { apiUrl, envAt });
}
