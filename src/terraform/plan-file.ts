import { Refusal } from '../errors.ts';
import { parseArn } from '../model/arn.ts';
import { cached, groupBy, isRecord } from '../model/collections.ts';
import { decodeText, parseJson } from '../model/text/text.ts';
import { blockOf, callsIn } from './address.ts';
import { Configuration, type ConfigModule } from './configuration.ts';
import { DEPENDENCY_TYPES } from './dependency-rules.ts';
import { textOf, type Attributes, type Instance, type Resource, type TerraformPlan } from './plan.ts';
import { ROUTE_TYPES } from './traffic-rules.ts';

const COMMAND = 'Make the file with: terraform plan -out=tfplan && terraform show -json tfplan > plan.json';

interface ResourceChange {
  address: string;
  module_address?: string;
  mode: string;
  type: string;
  name: string;
  index?: string | number;
  deposed?: string;
  action_reason?: string;
  change: {
    actions: string[];
    before?: Attributes | null;
    after?: Attributes | null;
    after_unknown?: Attributes | boolean;
    replace_paths?: (string | number)[][];
  };
}

interface StateModule {
  address?: string;
  resources?: (Pick<ResourceChange, 'address' | 'mode' | 'type' | 'name' | 'index'> & { values?: Attributes })[];
  child_modules?: StateModule[];
}

interface PlanJson {
  terraform_version?: string;
  variables?: Record<string, { value?: unknown }>;
  resource_changes?: ResourceChange[];
  resource_drift?: ResourceChange[];
  output_changes?: Record<string, { actions?: string[]; before?: unknown; after?: unknown; after_unknown?: unknown }>;
  prior_state?: { values?: { root_module?: StateModule } };
  configuration?: { root_module?: ConfigModule; provider_config?: Record<string, { full_name?: string }> };
}

export function readPlan(bytes: Uint8Array): TerraformPlan {
  const json = parse(bytes);
  const changes = (json.resource_changes ?? []).filter(({ deposed }) => !deposed);
  const resourceOf = resourceReader(json);
  const resources = changes.filter(({ mode }) => mode === 'managed').map(resourceOf);
  // A new resource may not show its region, but the others of its provider do.
  const placed = resources.filter(({ region, configuration }) => region && configuration.provider);
  const regions = new Map(placed.map(({ region, configuration }) => [configuration.provider, region]));
  for (const resource of resources)
    if (!resource.before) resource.region ??= regions.get(resource.configuration.provider);

  const postponed = changes
    .filter(({ mode, action_reason }) => mode === 'data' && action_reason === 'read_because_dependency_pending')
    .map((item): Instance => ({ ...resourceOf(item), type: `data.${item.type}`, isPostponed: true }));
  const reads = [...readsIn(json.prior_state?.values?.root_module ?? {}), ...postponed];
  const byType = groupBy(resources, ({ type }) => type);
  const ofType = (type: string): Resource[] => byType.get(type) ?? [];
  const outputs = Object.entries(json.output_changes ?? {}).map(([name, { actions = [], ...values }]) => {
    const change = {
      actions,
      before: { value: values.before },
      after: actions.includes('delete') ? null : { value: values.after },
      after_unknown: { value: values.after_unknown },
    };
    return resourceOf({ address: `output.${name}`, mode: 'output', type: 'output', name, change });
  });
  const providers = Object.values(json.configuration?.provider_config ?? {});
  return {
    version: json.terraform_version,
    isOpenTofu: providers.some(({ full_name }) => full_name?.includes('opentofu')),
    variables: json.variables ?? {},
    rootNames: [...resources, ...reads].map(({ module, name }) => callsIn(module)[0] ?? name),
    resources,
    outputs,
    services: ofType('aws_ecs_service'),
    definitions: ofType('aws_ecs_task_definition'),
    parameters: ofType('aws_ssm_parameter'),
    clusters: ofType('aws_ecs_cluster'),
    clusterDefaults: ofType('aws_ecs_cluster_capacity_providers'),
    scalingTargets: ofType('aws_appautoscaling_target'),
    routes: ROUTE_TYPES.flatMap(ofType),
    deploymentGroups: ofType('aws_codedeploy_deployment_group'),
    dependencies: DEPENDENCY_TYPES.flatMap(ofType),
    repositories: ofType('aws_ecr_repository'),
    parameterReads: reads.filter(({ type }) => type === 'data.aws_ssm_parameter'),
    definitionReads: reads.filter(({ type }) => type === 'data.aws_ecs_task_definition'),
  };
}

function resourceReader(json: PlanJson): (item: ResourceChange) => Resource {
  const drift = new Map(
    (json.resource_drift ?? []).map(({ address, change }) => [address, change.before ?? undefined]),
  );
  // The instances of a block share one, since following its references can be slow in a large module.
  const configurations = new Map<string, Configuration>();
  return ({ address, module_address: module = '', type, name, index, change, action_reason: reason }) => {
    const configuration = cached(
      configurations,
      blockOf(address),
      () => new Configuration(json.configuration?.root_module, json.variables, module, `${type}.${name}`),
    );
    const [before, after] = [change.before ?? undefined, change.after ?? undefined];
    return {
      address,
      type,
      name,
      module,
      index,
      region: regionOf(after) ?? regionOf(before),
      actions: change.actions,
      before,
      after,
      unknown: isRecord(change.after_unknown) ? change.after_unknown : {},
      lastApplied: drift.get(address),
      replacedFor: change.replace_paths?.map((path) => path.join('.')) ?? [
        reason?.replaceAll('_', ' ') ?? 'a reason not given',
      ],
      configuration,
    };
  };
}

/** A role has none. */
const regionOf = (attributes: Attributes | undefined): string | undefined =>
  textOf(attributes, 'region') ??
  (parseArn(textOf(attributes, 'arn') ?? textOf(attributes, 'id') ?? '')?.region || undefined);

function parse(bytes: Uint8Array): PlanJson {
  const refuse = (what: string): never => {
    throw new Refusal(`${what}. ${COMMAND}`);
  };
  if (bytes[0] === 0x50 && bytes[1] === 0x4b) refuse('it is a binary plan');
  const text = decodeText(bytes);
  // The setup-terraform wrapper puts a "[command]" line before the JSON, and "::debug::" lines after it.
  const start = text.search(/^[ \t]*\{/m);
  if (start < 0) refuse('it holds no JSON');
  const body = text.slice(start);
  if (/^\s*\{\s*"@(level|message)"/.test(body)) refuse('it is the log of "terraform plan -json"');
  const end = body.search(/^(::|##\[|\[command\])/m);
  const json = parseJson(end < 0 ? body : body.slice(0, end));
  if (!isRecord(json)) return refuse('it is not whole JSON');
  if (!('planned_values' in json || 'resource_changes' in json)) {
    refuse('lineage' in json || 'format_version' in json ? 'it is a state, not a plan' : 'it is not a Terraform plan');
  }
  if (!/^[01]\./.test(textOf(json, 'format_version') ?? '')) {
    refuse(
      `its format_version is ${textOf(json, 'format_version') ?? 'missing'}, and this release reads 1.x. Update ecs-reconcile`,
    );
  }
  if (json.errored === true) refuse('planning failed, so it is incomplete. Mend the error');
  const changes = json.resource_changes ?? [];
  const isChange = (item: unknown): boolean =>
    isRecord(item) && isRecord(item.change) && Array.isArray(item.change.actions);
  if (!Array.isArray(changes) || !changes.every(isChange))
    refuse('its resource_changes are not as Terraform writes them');
  return json;
}

function readsIn({ address: module = '', resources = [], child_modules = [] }: StateModule): Instance[] {
  const own = resources
    .filter(({ mode }) => mode === 'data')
    .map(({ address, type, name, index, values }) => ({
      address,
      type: `data.${type}`,
      name,
      module,
      index,
      region: regionOf(values),
      before: values,
    }));
  return [...own, ...child_modules.flatMap(readsIn)];
}
