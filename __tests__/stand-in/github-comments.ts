const JOB = { login: 'github-actions[bot]', type: 'Bot' };
const PERSON = { login: 'owner', type: 'User' };
const DENIED = [403, { message: 'Resource not accessible by integration' }];

/** The comments of pull request 7, and who a token is. Nothing for another path. */
export function routeComments(github, { method, headers }, url, body) {
  const user = headers.authorization === 'token job-token' ? JOB : PERSON;
  if (url.pathname === '/api/v3/user') return user === JOB ? DENIED : [200, user];
  const [path, id] = /^\/api\/v3\/repos\/acme\/shop\/issues\/(?:7\/comments|comments\/(\d+))$/.exec(url.pathname) ?? [];
  if (!path) return undefined;
  const { comments } = github;
  if (method === 'GET') {
    const [size, page] = [Number(url.searchParams.get('per_page') ?? 30), Number(url.searchParams.get('page') ?? 1)];
    const link = `<${github.url}${path}?per_page=${size}&page=${page + 1}>; rel="next"`;
    return [200, comments.slice((page - 1) * size, page * size), page * size < comments.length ? { link } : {}];
  }
  if (github.isReadOnly) return DENIED;
  if (body.body.length > 65_536) return [422, { message: 'Validation Failed' }];
  if (id) return [200, Object.assign(comments[id - 1], body)];
  comments.push({ ...body, id: comments.length + 1, user: { ...user } });
  return [201, comments.at(-1)];
}
