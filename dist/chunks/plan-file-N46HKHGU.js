import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  DEPENDENCY_TYPES
} from "./chunk-MTJEBTMX.js";
import {
  Configuration,
  ROUTE_TYPES,
  blockOf,
  callsIn,
  textOf
} from "./chunk-PQSEVFBI.js";
import "./chunk-MUO4WG5O.js";
import {
  parseArn
} from "./chunk-IKEUXGLY.js";
import {
  decodeText,
  parseJson
} from "./chunk-KIB6BKHZ.js";
import {
  cached,
  groupBy,
  isRecord
} from "./chunk-O76QCPD3.js";
import {
  Refusal
} from "./chunk-LYFVEAYF.js";
import "./chunk-JCWS4XUI.js";
import "./chunk-QKEKI2GX.js";

// src/terraform/plan-file.ts
var COMMAND = "Make the file with: terraform plan -out=tfplan && terraform show -json tfplan > plan.json";
function readPlan(bytes) {
  const json = parse(bytes);
  const changes = (json.resource_changes ?? []).filter(({ deposed }) => !deposed);
  const resourceOf = resourceReader(json);
  const resources = changes.filter(({ mode }) => mode === "managed").map(resourceOf);
  const placed = resources.filter(({ region, configuration }) => region && configuration.provider);
  const regions = new Map(placed.map(({ region, configuration }) => [configuration.provider, region]));
  for (const resource of resources)
    if (!resource.before) resource.region ??= regions.get(resource.configuration.provider);
  const postponed = changes.filter(({ mode, action_reason }) => mode === "data" && action_reason === "read_because_dependency_pending").map((item) => ({ ...resourceOf(item), type: `data.${item.type}`, isPostponed: true }));
  const reads = [...readsIn(json.prior_state?.values?.root_module ?? {}), ...postponed];
  const byType = groupBy(resources, ({ type }) => type);
  const ofType = (type) => byType.get(type) ?? [];
  const outputs = Object.entries(json.output_changes ?? {}).map(([name, { actions = [], ...values }]) => {
    const change = {
      actions,
      before: { value: values.before },
      after: actions.includes("delete") ? null : { value: values.after },
      after_unknown: { value: values.after_unknown }
    };
    return resourceOf({ address: `output.${name}`, mode: "output", type: "output", name, change });
  });
  const providers = Object.values(json.configuration?.provider_config ?? {});
  return {
    version: json.terraform_version,
    isOpenTofu: providers.some(({ full_name }) => full_name?.includes("opentofu")),
    variables: json.variables ?? {},
    rootNames: [...resources, ...reads].map(({ module, name }) => callsIn(module)[0] ?? name),
    resources,
    outputs,
    services: ofType("aws_ecs_service"),
    definitions: ofType("aws_ecs_task_definition"),
    parameters: ofType("aws_ssm_parameter"),
    clusters: ofType("aws_ecs_cluster"),
    clusterDefaults: ofType("aws_ecs_cluster_capacity_providers"),
    scalingTargets: ofType("aws_appautoscaling_target"),
    routes: ROUTE_TYPES.flatMap(ofType),
    deploymentGroups: ofType("aws_codedeploy_deployment_group"),
    dependencies: DEPENDENCY_TYPES.flatMap(ofType),
    repositories: ofType("aws_ecr_repository"),
    parameterReads: reads.filter(({ type }) => type === "data.aws_ssm_parameter"),
    definitionReads: reads.filter(({ type }) => type === "data.aws_ecs_task_definition")
  };
}
function resourceReader(json) {
  const drift = new Map(
    (json.resource_drift ?? []).map(({ address, change }) => [address, change.before ?? void 0])
  );
  const configurations = /* @__PURE__ */ new Map();
  return ({ address, module_address: module = "", type, name, index, change, action_reason: reason }) => {
    const configuration = cached(
      configurations,
      blockOf(address),
      () => new Configuration(json.configuration?.root_module, json.variables, module, `${type}.${name}`)
    );
    const [before, after] = [change.before ?? void 0, change.after ?? void 0];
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
      replacedFor: change.replace_paths?.map((path) => path.join(".")) ?? [
        reason?.replaceAll("_", " ") ?? "a reason not given"
      ],
      configuration
    };
  };
}
var regionOf = (attributes) => textOf(attributes, "region") ?? (parseArn(textOf(attributes, "arn") ?? textOf(attributes, "id") ?? "")?.region || void 0);
function parse(bytes) {
  const refuse = (what) => {
    throw new Refusal(`${what}. ${COMMAND}`);
  };
  if (bytes[0] === 80 && bytes[1] === 75) refuse("it is a binary plan");
  const text = decodeText(bytes);
  const start = text.search(/^[ \t]*\{/m);
  if (start < 0) refuse("it holds no JSON");
  const body = text.slice(start);
  if (/^\s*\{\s*"@(level|message)"/.test(body)) refuse('it is the log of "terraform plan -json"');
  const end = body.search(/^(::|##\[|\[command\])/m);
  const json = parseJson(end < 0 ? body : body.slice(0, end));
  if (!isRecord(json)) return refuse("it is not whole JSON");
  if (!("planned_values" in json || "resource_changes" in json)) {
    refuse("lineage" in json || "format_version" in json ? "it is a state, not a plan" : "it is not a Terraform plan");
  }
  if (!/^[01]\./.test(textOf(json, "format_version") ?? "")) {
    refuse(
      `its format_version is ${textOf(json, "format_version") ?? "missing"}, and this release reads 1.x. Update ecs-reconcile`
    );
  }
  if (json.errored === true) refuse("planning failed, so it is incomplete. Mend the error");
  const changes = json.resource_changes ?? [];
  const isChange = (item) => isRecord(item) && isRecord(item.change) && Array.isArray(item.change.actions);
  if (!Array.isArray(changes) || !changes.every(isChange))
    refuse("its resource_changes are not as Terraform writes them");
  return json;
}
function readsIn({ address: module = "", resources = [], child_modules = [] }) {
  const own = resources.filter(({ mode }) => mode === "data").map(({ address, type, name, index, values }) => ({
    address,
    type: `data.${type}`,
    name,
    module,
    index,
    region: regionOf(values),
    before: values
  }));
  return [...own, ...child_modules.flatMap(readsIn)];
}
export {
  readPlan
};
