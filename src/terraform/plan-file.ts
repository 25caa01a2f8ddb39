import { Refusal } from '../errors.ts';
import { groupBy, isRecord } from '../model/collections.ts';
import { decodeText, parseJson } from '../model/text/text.ts';
import { blockOf } from './address.ts';
import { Configuration, type ConfigModule } from './configuration.ts';
import { DEPENDENCY_TYPES } from './dependency-rules.ts';
import { textOf, type Attributes, type Instance, type Resource, type TerraformPlan } from './plan.ts';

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
  prior_state?: { values?: { root_module?: StateModule } };
  configuration?: { root_module?: ConfigModule; provider_config?: Record<string, { full_name?: string }> };
}

export function readPlan(bytes: Uint8Array): TerraformPlan {
  const json = parse(bytes);
  const drift = new Map(
    (json.resource_drift ?? []).map(({ address, change }) => [address, change.before ?? undefined]),
  );
  const managed = (json.resource_changes ?? []).filter(({ mode, deposed }) => mode === 'managed' && !deposed);
  const byType = groupBy(managed, ({ type }) => type);
  // The instances of a block share one, since following its references can be slow in a large module.
  const configurations = new Map<string, Configuration>();
  const configurationOf = ({ address, module_address: module = '', type, name }: ResourceChange): Configuration => {
    const configuration =
      configurations.get(blockOf(address)) ??
      new Configuration(json.configuration?.root_module, json.variables, module, `${type}.${name}`);
    configurations.set(blockOf(address), configuration);
    return configuration;
  };
  const resources = (type: string): Resource[] =>
    (byType.get(type) ?? []).map((item) => ({
      address: item.address,
      type,
      name: item.name,
      module: item.module_address ?? '',
      index: item.index,
      actions: item.change.actions,
      before: item.change.before ?? undefined,
      after: item.change.after ?? undefined,
      unknown: isRecord(item.change.after_unknown) ? item.change.after_unknown : {},
      lastApplied: drift.get(item.address),
      replacedFor: item.change.replace_paths?.map((path) => path.join('.')) ?? [
        item.action_reason?.replaceAll('_', ' ') ?? 'a reason not given',
      ],
      configuration: configurationOf(item),
    }));
  const providers = Object.values(json.configuration?.provider_config ?? {});
  return {
    version: json.terraform_version,
    isOpenTofu: providers.some(({ full_name }) => full_name?.includes('opentofu')),
    services: resources('aws_ecs_service'),
    definitions: resources('aws_ecs_task_definition'),
    parameters: resources('aws_ssm_parameter'),
    clusters: resources('aws_ecs_cluster'),
    clusterDefaults: resources('aws_ecs_cluster_capacity_providers'),
    scalingTargets: resources('aws_appautoscaling_target'),
    dependencies: DEPENDENCY_TYPES.flatMap(resources),
    parameterReads: parameterReadsIn(json.prior_state?.values?.root_module ?? {}),
  };
}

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

function parameterReadsIn({ address: module = '', resources = [], child_modules = [] }: StateModule): Instance[] {
  const own = resources
    .filter(({ mode, type }) => mode === 'data' && type === 'aws_ssm_parameter')
    .map(({ address, type, name, index, values }) => ({
      address,
      type: `data.${type}`,
      name,
      module,
      index,
      before: values,
    }));
  return [...own, ...child_modules.flatMap(parameterReadsIn)];
}
