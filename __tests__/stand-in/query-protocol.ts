import { ACCOUNT, ApiError } from './basics.ts';
import { loadBalancerOperations } from './load-balancers.ts';

const OPERATIONS = {
  ...loadBalancerOperations,
  GetCallerIdentity: () => ({ Account: ACCOUNT, UserId: 'TEST', Arn: `arn:aws:iam::${ACCOUNT}:user/test` }),
};

/** `Actions.member.1.Type=forward` gives `{ Actions: [{ Type: 'forward' }] }`. */
function fromForm(body) {
  const input = {};
  for (const [key, value] of new URLSearchParams(body)) {
    const path = key.split('.');
    let parent = input;
    while (path.length > 1) {
      const name = path.shift();
      parent = parent[name] ??= path[0] === 'member' ? [] : {};
      if (path[0] === 'member') path.splice(0, 2, Number(path[1]) - 1);
    }
    parent[path[0]] = value;
  }
  return input;
}

function toXml(value) {
  if (typeof value !== 'object') return String(value).replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const entries = Array.isArray(value) ? value.map((item) => ['member', item]) : Object.entries(value);
  return entries.map(([name, item]) => (item === undefined ? '' : `<${name}>${toXml(item)}</${name}>`)).join('');
}

/** STS and the load balancers take a form and answer in XML. Only Terraform calls them. It asks IAM too, and is denied. */
export function answerQuery(world, body) {
  const { Action, Version: _version, ...input } = fromForm(body);
  try {
    if (!OPERATIONS[Action]) throw new ApiError('AccessDenied', `The stand-in has no ${Action}.`, 403);
    world.time.catchUp();
    return [200, toXml({ [`${Action}Response`]: { [`${Action}Result`]: OPERATIONS[Action](world, input) } })];
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return [error.status, toXml({ ErrorResponse: { Error: { Code: error.type, Message: error.message } } })];
  }
}
