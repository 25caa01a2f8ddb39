import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  familyOf,
  parseArn,
  parseJson,
  shortName
} from "./chunk-GNABJ3DW.js";
import {
  isBlank,
  isRecord,
  unique
} from "./chunk-UPCQODIP.js";
import {
  require_util
} from "./chunk-EJQL4OZY.js";
import {
  __toESM
} from "./chunk-QKEKI2GX.js";

// src/terraform/address.ts
var KEY = /\[("(?:\\.|[^"\\])*"|\d+)\]/g;
var blockOf = (address) => address.replace(KEY, "");
var keysIn = (address) => [...address.matchAll(KEY)].map(([, key]) => key);
var callsIn = (module) => blockOf(module).split(".").filter((_, index) => index % 2);

// src/terraform/live.ts
var keyOf = (ref) => ref ? `${ref.cluster}/${ref.name}` : "";
function nothingLive() {
  return {
    services: /* @__PURE__ */ new Map(),
    definitions: /* @__PURE__ */ new Map(),
    parameters: /* @__PURE__ */ new Map(),
    logs: /* @__PURE__ */ new Map(),
    now: 0,
    clusterDefaults: /* @__PURE__ */ new Map()
  };
}

// src/terraform/plan.ts
var import_node_util = __toESM(require_util(), 1);
var creates = ({ actions }) => actions.includes("create");
var deletes = ({ actions }) => actions.includes("delete");
var writes = (resource) => creates(resource) || resource.actions.includes("update");
function textOf(attributes, name) {
  const value = attributes?.[name];
  return typeof value === "string" && value !== "" ? value : void 0;
}
function isUnknown(resource, attribute) {
  const holdsUnknown = (marks) => marks === true || typeof marks === "object" && marks !== null && Object.values(marks).some(holdsUnknown);
  return holdsUnknown(resource.unknown[attribute]);
}
function awaitsValue(resource, attribute) {
  return resource.unknown[attribute] === true && resource.configuration.expression(attribute) !== void 0;
}
function changedAttributes({ before = {}, after = {}, unknown }) {
  const known = (value, marks) => {
    if (marks === true || isBlank(value) || value === false || value === 0) return void 0;
    if (typeof value !== "object") return value;
    const inner = Object.entries(value).map(([key, item]) => [
      key,
      known(item, marks?.[key])
    ]);
    const kept = inner.filter(([, item]) => item !== void 0);
    return kept.length > 0 ? Object.fromEntries(kept) : void 0;
  };
  return unique([...Object.keys(before), ...Object.keys(after)]).filter(
    (name) => !(0, import_node_util.isDeepStrictEqual)(known(before[name], unknown[name]), known(after[name], unknown[name]))
  );
}
function referredTo(resource, attribute, candidates) {
  const references = resource.configuration.expression(attribute)?.references ?? [];
  const prefix = resource.module ? resource.module.length + 1 : 0;
  const near = candidates.filter(
    ({ module, type, name }) => module === resource.module && references.includes(`${type}.${name}`)
  );
  const exact = near.filter(({ address, index }) => index !== void 0 && references.includes(address.slice(prefix)));
  return exact.length > 0 ? exact : near;
}
function parameterValue(attributes) {
  return textOf(attributes, "insecure_value") ?? textOf(attributes, "value");
}
function tagsOf(attributes) {
  return isRecord(attributes?.tags_all) ? attributes.tags_all : {};
}

// src/terraform/planned.ts
var SIMPLE_FIELDS = {
  family: "family",
  cpu: "cpu",
  memory: "memory",
  network_mode: "networkMode",
  task_role_arn: "taskRoleArn",
  execution_role_arn: "executionRoleArn",
  pid_mode: "pidMode",
  ipc_mode: "ipcMode",
  requires_compatibilities: "requiresCompatibilities",
  enable_fault_injection: "enableFaultInjection"
};
var BLOCKS = [
  "volume",
  "runtime_platform",
  "ephemeral_storage",
  "placement_constraints",
  "proxy_configuration"
];
function containersIn(attributes) {
  const containers = parseJson(textOf(attributes, "container_definitions") ?? "");
  return Array.isArray(containers) && containers.every(isRecord) ? containers : void 0;
}
function definitionFrom(attributes, unknown = {}, rest) {
  const fields = Object.entries(SIMPLE_FIELDS).filter(([attribute]) => !unknown[attribute]);
  const tags = Object.entries(tagsOf(attributes)).map(([key, value]) => ({ key, value }));
  const own = Object.fromEntries(fields.map(([attribute, field]) => [field, attributes[attribute] ?? void 0]));
  return {
    family: "",
    ...rest,
    ...own,
    containerDefinitions: containersIn(attributes) ?? rest?.containerDefinitions ?? [],
    tags: unknown.tags_all === true ? rest?.tags : tags
  };
}
function unknownAttributes(definition) {
  return ["container_definitions", "tags", ...Object.keys(SIMPLE_FIELDS)].filter(
    (name) => awaitsValue(definition, name)
  );
}
var familyIn = ({ after, before }) => textOf(after, "family") ?? textOf(before, "family");
function regionIn({ after, before }) {
  return textOf(after, "region") ?? parseArn(textOf(before, "arn") ?? textOf(before, "id") ?? "")?.region;
}
function refBefore({ before }) {
  const name = textOf(before, "name");
  return name === void 0 ? void 0 : { cluster: shortName(textOf(before, "cluster") ?? "default"), name };
}
function clusterAfter(plan, service) {
  if (!awaitsValue(service, "cluster")) return shortName(textOf(service.after, "cluster") ?? "default");
  const [only, ...others] = referredTo(service, "cluster", plan.clusters);
  return others.length === 0 ? textOf(only?.after, "name") : void 0;
}
function refAfter(plan, service) {
  const [cluster, name] = [clusterAfter(plan, service), textOf(service.after, "name")];
  return cluster && name ? { cluster, name } : void 0;
}
function moves(service) {
  const isChanged = service.before?.task_definition !== service.after?.task_definition;
  return creates(service) || writes(service) && isChanged;
}
function definitionOf(plan, service) {
  const family = familyOf(textOf(service.after, "task_definition") ?? textOf(service.before, "task_definition") ?? "");
  const referred = referredTo(service, "task_definition", plan.definitions).filter(({ after }) => after);
  const candidates = referred.length > 0 ? referred : plan.definitions;
  const choices = [
    referred,
    candidates.filter((definition) => [familyIn(definition), textOf(definition.before, "family")].includes(family)),
    referred.filter(({ index }) => index === service.index)
  ];
  return choices.find((matches) => matches.length === 1)?.[0];
}

export {
  blockOf,
  keysIn,
  callsIn,
  keyOf,
  nothingLive,
  creates,
  deletes,
  writes,
  textOf,
  isUnknown,
  awaitsValue,
  changedAttributes,
  parameterValue,
  tagsOf,
  BLOCKS,
  containersIn,
  definitionFrom,
  unknownAttributes,
  familyIn,
  regionIn,
  refBefore,
  clusterAfter,
  refAfter,
  moves,
  definitionOf
};
