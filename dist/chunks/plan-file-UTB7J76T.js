import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  textOf
} from "./chunk-Q3DBCWFI.js";
import {
  decodeText
} from "./chunk-66O7CUOK.js";
import {
  groupBy,
  isRecord
} from "./chunk-SI3NEPHH.js";
import {
  Refusal
} from "./chunk-I4EA33JP.js";
import "./chunk-EJQL4OZY.js";
import "./chunk-QKEKI2GX.js";

// src/terraform/plan-file.ts
var COMMAND = "Make the file with: terraform plan -out=tfplan && terraform show -json tfplan > plan.json";
function readPlan(bytes) {
  const json = parse(bytes);
  const drift = new Map(
    (json.resource_drift ?? []).map(({ address, change }) => [address, change.before ?? void 0])
  );
  const managed = (json.resource_changes ?? []).filter(({ mode, deposed }) => mode === "managed" && !deposed);
  const byType = groupBy(managed, ({ type }) => type);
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
    expression: (attribute) => expressionOf(json, item, attribute)
  }));
  return {
    services: resources("aws_ecs_service"),
    definitions: resources("aws_ecs_task_definition"),
    parameters: resources("aws_ssm_parameter"),
    clusters: resources("aws_ecs_cluster"),
    clusterDefaults: resources("aws_ecs_cluster_capacity_providers"),
    scalingTargets: resources("aws_appautoscaling_target"),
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
  const json = tryParse(end < 0 ? body : body.slice(0, end));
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
function tryParse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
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
function expressionOf(json, item, attribute) {
  const names = (item.module_address ?? "").replace(/\[("(\\.|[^"\\])*"|\d+)\]/g, "").split(".").filter((_, index) => index % 2);
  const modules = [json.configuration?.root_module];
  for (const name of names) modules.push(modules.at(-1)?.module_calls?.[name]?.module);
  const configured = modules.at(-1)?.resources?.find(({ address }) => address === `${item.type}.${item.name}`);
  if (!configured) return {};
  const isNull = (expression2, depth) => {
    if (!expression2 || expression2.constant_value === null) return true;
    const [reference, ...others] = expression2.references ?? [];
    const variable = others.length === 0 ? /^var\.([\w-]+)$/.exec(reference ?? "")?.[1] : void 0;
    if (!variable) return false;
    if (depth === 0) return json.variables?.[variable]?.value === null;
    const passed = modules[depth - 1]?.module_calls?.[names[depth - 1]]?.expressions?.[variable];
    return passed ? isNull(passed, depth - 1) : (modules[depth]?.variables?.[variable]?.default ?? null) === null;
  };
  const expression = configured.expressions?.[attribute];
  return isNull(expression, names.length) ? void 0 : expression;
}
export {
  readPlan
};
