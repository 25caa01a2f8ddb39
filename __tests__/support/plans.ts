import { ACCOUNT } from '../stand-in/basics.ts';
import { container, TAGS } from './account.ts';

// Made-up plans, for what real Terraform cannot be brought to cheaply. tools/ has the real ones.

export const arnOf = (service, resource) => `arn:aws:${service}:us-east-1:${ACCOUNT}:${resource}`;
export const PLAN_ONLY = { mode: 'check', cluster: undefined, service: undefined, 'ssm-parameter': undefined };

/** `references` are those of the attribute that matters for the type. `variables` are its module's. `block` has more of its configuration. */
export function resource(address, before, { after = before, actions = ['no-op'], ...configuration } = {}) {
  const [, module, data, type, name, key] = /^(?:(module\..*?)\.)??(data\.)?(aws_\w+)\.(\w+)(?:\[(.*)\])?$/.exec(
    address,
  );
  const identity = { address, mode: data ? 'data' : 'managed', type, name, index: key && JSON.parse(key) };
  return { ...identity, module_address: module, change: { actions, before, after }, ...configuration };
}

export const definitionState = (family, containers = [container()], fields) => ({
  arn: arnOf('ecs', `task-definition/${family}:1`),
  family,
  cpu: '256',
  memory: '512',
  network_mode: 'awsvpc',
  requires_compatibilities: ['FARGATE'],
  track_latest: true,
  skip_destroy: true,
  tags_all: Object.fromEntries(TAGS.map(({ key, value }) => [key, value])),
  container_definitions: JSON.stringify(containers),
  ...fields,
});

export const serviceState = (name, fields) => ({
  id: arnOf('ecs', `service/prod/${name}`),
  name,
  cluster: 'prod',
  task_definition: arnOf('ecs', `task-definition/${name}:1`),
  ...fields,
});

export function planOf(resources, fields) {
  const root = {};
  for (const { module_address: module = '', type, name, references, variables, expressions, block } of resources) {
    let scope = root;
    for (const [, call] of module.matchAll(/module\.(\w+)/g)) {
      scope = ((scope.module_calls ??= {})[call] ??= { module: {} }).module;
    }
    if (variables) scope.variables = Object.fromEntries(variables.map((variable) => [variable, {}]));
    const attribute = type === 'aws_ecs_service' ? 'task_definition' : 'container_definitions';
    (scope.resources ??= []).push({
      address: `${type}.${name}`,
      expressions: { [attribute]: { references }, ...expressions },
      ...block,
    });
  }
  const reads = resources
    .filter(({ mode }) => mode === 'data')
    .map((item) => ({ address: item.module_address, resources: [{ ...item, values: item.change.before }] }));
  return {
    format_version: '1.2',
    terraform_version: '1.15.5',
    resource_changes: resources.filter(({ mode }) => mode === 'managed'),
    resource_drift: resources
      .filter(({ lastApplied }) => lastApplied)
      .map(({ address, lastApplied }) => ({ address, change: { before: lastApplied } })),
    prior_state: { values: { root_module: { child_modules: reads } } },
    configuration: { root_module: root },
    ...fields,
  };
}
