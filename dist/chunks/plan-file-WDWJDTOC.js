import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  DEPENDENCY_TYPES
} from "./chunk-MSYLEYR2.js";
import {
  blockOf,
  callsIn,
  textOf
} from "./chunk-YO2QLJLR.js";
import {
  decodeText,
  parseJson
} from "./chunk-GNABJ3DW.js";
import {
  groupBy,
  isRecord
} from "./chunk-UPCQODIP.js";
import "./chunk-DRPX4XDH.js";
import {
  Refusal
} from "./chunk-KTVVA3YN.js";
import "./chunk-EJQL4OZY.js";
import "./chunk-QKEKI2GX.js";

// src/terraform/configuration.ts
function childOf(parent, name) {
  const call = parent.module?.module_calls?.[name];
  return { prefix: `${parent.prefix}module.${name}.`, module: call?.module, call, parent };
}
var Configuration = class {
  constructor(root, rootVariables, module, address) {
    this.rootVariables = rootVariables;
    this.scope = callsIn(module).reduce(childOf, { prefix: "", module: root });
    this.block = this.scope.module?.resources?.find((resource) => resource.address === address);
  }
  rootVariables;
  scope;
  block;
  traced = /* @__PURE__ */ new Map();
  /** What an attribute is set to. Nothing, if the code leaves it out or passes null. */
  expression(attribute) {
    if (!this.block) return {};
    const expression = this.block.expressions?.[attribute];
    return this.isNull(expression, this.scope) ? void 0 : expression;
  }
  /** The variables of the resource's module, then those of the module that calls it, and so on, short of the root. */
  moduleVariables() {
    const all = [];
    for (let { scope } = this; scope.parent; scope = scope.parent) all.push(Object.keys(scope.module?.variables ?? {}));
    return all;
  }
  /** All that an attribute may be built from, followed through the variables and outputs of modules. */
  origins(attribute) {
    const origins = this.traced.get(attribute) ?? this.trace(attribute);
    this.traced.set(attribute, origins);
    return origins;
  }
  trace(attribute) {
    const found = /* @__PURE__ */ new Map();
    const follow = (expression, scope, block) => {
      const references = expression?.references ?? [];
      for (const reference of references) {
        const [kind, name = "", output] = blockOf(reference).split(".");
        if (kind === "each") {
          if (name === "value") follow(block?.for_each_expression, scope, void 0);
          continue;
        }
        const spelled = scope.prefix + reference;
        if (found.has(spelled)) continue;
        const length = kind === "data" ? 3 : 2;
        found.set(spelled, { spelled, block: scope.prefix + blockOf(reference).split(".", length).join(".") });
        if (kind === "var" && scope.parent) follow(scope.call?.expressions?.[name], scope.parent, scope.call);
        if (kind !== "module") continue;
        const isWhole = !references.some((other) => blockOf(other).startsWith(`module.${name}.`));
        const child = childOf(scope, name);
        for (const [key, { expression: value }] of Object.entries(child.module?.outputs ?? {})) {
          if (isWhole || key === output) follow(value, child, void 0);
        }
        if ([...found.values()].some((origin) => origin.block.startsWith(`${child.prefix}local.`))) {
          for (const input of Object.values(child.call?.expressions ?? {})) follow(input, scope, child.call);
        }
      }
    };
    follow(this.block?.expressions?.[attribute], this.scope, this.block);
    return [...found.values()];
  }
  isNull(expression, { module, call, parent }) {
    if (!expression || expression.constant_value === null) return true;
    const [reference, ...others] = expression.references ?? [];
    const variable = others.length === 0 ? /^var\.([\w-]+)$/.exec(reference ?? "")?.[1] : void 0;
    if (!variable) return false;
    if (!parent) return this.rootVariables?.[variable]?.value === null;
    const passed = call?.expressions?.[variable];
    return passed ? this.isNull(passed, parent) : (module?.variables?.[variable]?.default ?? null) === null;
  }
};

// src/terraform/plan-file.ts
var COMMAND = "Make the file with: terraform plan -out=tfplan && terraform show -json tfplan > plan.json";
function readPlan(bytes) {
  const json = parse(bytes);
  const drift = new Map(
    (json.resource_drift ?? []).map(({ address, change }) => [address, change.before ?? void 0])
  );
  const managed = (json.resource_changes ?? []).filter(({ mode, deposed }) => mode === "managed" && !deposed);
  const byType = groupBy(managed, ({ type }) => type);
  const configurations = /* @__PURE__ */ new Map();
  const configurationOf = ({ address, module_address: module = "", type, name }) => {
    const configuration = configurations.get(blockOf(address)) ?? new Configuration(json.configuration?.root_module, json.variables, module, `${type}.${name}`);
    configurations.set(blockOf(address), configuration);
    return configuration;
  };
  const resources = (type) => (byType.get(type) ?? []).map((item) => ({
    address: item.address,
    type,
    name: item.name,
    module: item.module_address ?? "",
    index: item.index,
    actions: item.change.actions,
    before: item.change.before ?? void 0,
    after: item.change.after ?? void 0,
    unknown: isRecord(item.change.after_unknown) ? item.change.after_unknown : {},
    lastApplied: drift.get(item.address),
    replacedFor: item.change.replace_paths?.map((path) => path.join(".")) ?? [
      item.action_reason?.replaceAll("_", " ") ?? "a reason not given"
    ],
    configuration: configurationOf(item)
  }));
  const providers = Object.values(json.configuration?.provider_config ?? {});
  return {
    version: json.terraform_version,
    isOpenTofu: providers.some(({ full_name }) => full_name?.includes("opentofu")),
    services: resources("aws_ecs_service"),
    definitions: resources("aws_ecs_task_definition"),
    parameters: resources("aws_ssm_parameter"),
    clusters: resources("aws_ecs_cluster"),
    clusterDefaults: resources("aws_ecs_cluster_capacity_providers"),
    scalingTargets: resources("aws_appautoscaling_target"),
    dependencies: DEPENDENCY_TYPES.flatMap(resources),
    parameterReads: parameterReadsIn(json.prior_state?.values?.root_module ?? {})
  };
}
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
function parameterReadsIn({ address: module = "", resources = [], child_modules = [] }) {
  const own = resources.filter(({ mode, type }) => mode === "data" && type === "aws_ssm_parameter").map(({ address, type, name, index, values }) => ({
    address,
    type: `data.${type}`,
    name,
    module,
    index,
    before: values
  }));
  return [...own, ...child_modules.flatMap(parameterReadsIn)];
}
export {
  readPlan
};
