import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  familyOf,
  revisionNumber,
  shortName
} from "./chunk-IKEUXGLY.js";
import {
  parseJson
} from "./chunk-KIB6BKHZ.js";
import {
  cached,
  groupBy,
  isBlank,
  isRecord,
  listed,
  present,
  problem,
  unique,
  warning
} from "./chunk-O76QCPD3.js";
import {
  require_util
} from "./chunk-JCWS4XUI.js";
import {
  __toESM
} from "./chunk-QKEKI2GX.js";

// src/terraform/address.ts
var KEY = /\[("(?:\\.|[^"\\])*"|\d+)\]/g;
var blockOf = (address) => address.replace(KEY, "");
var keysIn = (address) => [...address.matchAll(KEY)].map(([, key]) => key);
var callsIn = (module) => blockOf(module).split(".").filter((_, index) => index % 2);
function modulesAbove(module) {
  const calls = module.matchAll(new RegExp(`module\\.[^.[]+(?:${KEY.source})?`, "g"));
  return [...calls].map((call) => module.slice(0, call.index + call[0].length));
}

// src/terraform/configuration.ts
function childOf(parent, name) {
  const call = parent.module?.module_calls?.[name];
  return { prefix: `${parent.prefix}module.${name}.`, module: call?.module, call, parent };
}
var blocksByModule = /* @__PURE__ */ new WeakMap();
function blockIn({ module }, address) {
  if (!module) return void 0;
  const blocks = cached(blocksByModule, module, () => {
    const outputs = Object.entries(module.outputs ?? {}).map(
      ([name, { expression = {} }]) => [`output.${name}`, { expressions: { value: expression } }]
    );
    const resources = (module.resources ?? []).map((resource) => [resource.address, resource]);
    return new Map([...resources, ...outputs]);
  });
  return blocks.get(address);
}
function referencesIn(expression) {
  if (typeof expression !== "object" || expression === null) return [];
  const { references } = expression;
  if (Array.isArray(references) && references.every((item) => typeof item === "string")) return references;
  return "constant_value" in expression ? [] : Object.values(expression).flatMap(referencesIn);
}
var isLocal = ({ block }) => /(^|\.)local\.[^.]+$/.test(block);
var Configuration = class {
  constructor(root, rootVariables, module, address) {
    this.rootVariables = rootVariables;
    this.scope = callsIn(module).reduce(childOf, { prefix: "", module: root });
    this.block = blockIn(this.scope, address);
  }
  rootVariables;
  scope;
  block;
  traced = /* @__PURE__ */ new Map();
  /** Such as `aws.eu`. A provider that a module configures for itself has that module's address in front. */
  get provider() {
    return this.block?.provider_config_key;
  }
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
  /** All that an attribute may be built from, followed through templates and the variables and outputs of modules. */
  origins(attribute) {
    return cached(this.traced, attribute, () => this.trace(attribute));
  }
  trace(attribute) {
    const found = /* @__PURE__ */ new Map();
    const enclosing = [this.block];
    for (let { scope } = this; scope.parent; scope = scope.parent) enclosing.push(scope.call);
    const follow = (expression, scope, block, isInLoop) => {
      const references = referencesIn(expression);
      for (const reference of references) {
        const [kind, name = "", output] = blockOf(reference).split(".");
        if (kind === "each") {
          if (name === "value")
            follow(block?.for_each_expression, scope, void 0, isInLoop || enclosing.includes(block));
          continue;
        }
        const spelled = scope.prefix + reference;
        const known = found.get(spelled);
        if (known && (isInLoop || !known.isInLoop)) continue;
        const address = blockOf(reference).split(".", kind === "data" ? 3 : 2).join(".");
        found.set(spelled, { spelled, block: scope.prefix + address, isInLoop });
        if (kind === "var" && scope.parent) follow(scope.call?.expressions?.[name], scope.parent, scope.call, isInLoop);
        if (address.startsWith("data.template_file."))
          follow(blockIn(scope, address)?.expressions, scope, blockIn(scope, address), isInLoop);
        if (kind !== "module") continue;
        const isWhole = !references.some((other) => blockOf(other).startsWith(`module.${name}.`));
        const child = childOf(scope, name);
        for (const [key, { expression: value }] of Object.entries(child.module?.outputs ?? {})) {
          if (isWhole || key === output) follow(value, child, void 0, isInLoop);
        }
        if ([...found.values()].some((origin) => origin.block.startsWith(`${child.prefix}local.`)))
          follow(Object.values(child.call?.expressions ?? {}), scope, child.call, isInLoop);
      }
    };
    follow(this.block?.expressions?.[attribute], this.scope, this.block, false);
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

// src/terraform/live.ts
var keyOf = (ref) => ref ? `${ref.cluster}/${ref.name}` : "";
function nothingLive() {
  return {
    services: /* @__PURE__ */ new Map(),
    definitions: /* @__PURE__ */ new Map(),
    parameters: /* @__PURE__ */ new Map(),
    logs: /* @__PURE__ */ new Map(),
    listed: /* @__PURE__ */ new Map(),
    lacks: /* @__PURE__ */ new Map(),
    now: 0,
    clusterDefaults: /* @__PURE__ */ new Map()
  };
}

// src/terraform/plan.ts
var import_node_util = __toESM(require_util(), 1);
function byRegion(plan, home) {
  const { services, definitions, parameters, parameterReads, routes } = plan;
  const shown = [...services, ...definitions, ...parameters, ...parameterReads, ...routes].map(({ region }) => region);
  const [first, ...others] = unique(present([home, ...shown]));
  const partIn = (region) => {
    const isThere = (item) => (item.region ?? first) === region;
    return {
      services: services.filter(isThere),
      definitions: definitions.filter(isThere),
      parameters: parameters.filter(isThere),
      clusters: plan.clusters.filter(isThere),
      clusterDefaults: plan.clusterDefaults.filter(isThere),
      scalingTargets: plan.scalingTargets.filter(isThere),
      routes: routes.filter(isThere),
      deploymentGroups: plan.deploymentGroups.filter(isThere),
      parameterReads: parameterReads.filter(isThere),
      definitionReads: plan.definitionReads.filter(isThere)
    };
  };
  return new Map([first, ...others].map((region) => [region, { ...plan, ...partIn(region) }]));
}
var creates = ({ actions }) => actions.includes("create");
var deletes = ({ actions }) => actions.includes("delete");
var writes = (resource) => creates(resource) || resource.actions.includes("update");
function textOf(attributes, name) {
  const value = attributes?.[name];
  return typeof value === "string" && value !== "" ? value : void 0;
}
function blocksIn(attributes, ...path) {
  return path.reduce((blocks, name) => blocks.flatMap((block) => block[name]).filter(isRecord), present([attributes]));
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
var parsedContainers = /* @__PURE__ */ new WeakMap();
function containersIn(attributes) {
  if (!attributes) return void 0;
  return cached(parsedContainers, attributes, () => {
    const json = parseJson(textOf(attributes, "container_definitions") ?? "");
    const isList = Array.isArray(json) && json.every(isRecord);
    return isList ? json : void 0;
  });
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
var imagesIn = (containers) => present((containers ?? []).map(({ image }) => image));
var isCodeDeploy = ({ before, after }) => [before, after].every((side) => blocksIn(side, "deployment_controller")[0]?.type === "CODE_DEPLOY");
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
function namesNoRevision({ after }) {
  const setTo = textOf(after, "task_definition");
  return setTo !== void 0 && revisionNumber(setTo) === 0;
}
var TASK_SETTINGS = [
  "load_balancer",
  "network_configuration",
  "platform_version",
  "service_connect_configuration",
  "service_registries",
  "volume_configuration",
  "vpc_lattice_configurations"
];
function restarts(service) {
  if (!writes(service)) return false;
  const changed = changedAttributes(service).filter((name) => !name.startsWith("tags"));
  const isForced = service.after?.force_new_deployment === true && changed.length > 0;
  return moves(service) || isForced || TASK_SETTINGS.some((name) => changed.includes(name) || awaitsValue(service, name));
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

// src/terraform/traffic-rules.ts
var import_node_util2 = __toESM(require_util(), 1);
var ROUTE_TYPES = ["aws_lb_listener", "aws_alb_listener", "aws_lb_listener_rule", "aws_alb_listener_rule"];
var actionOf = ({ type }) => type.endsWith("_rule") ? "action" : "default_action";
var groupName = (arn) => arn.split("/").at(-2) ?? arn;
var textsOf = (blocks, ...names) => present(blocks.flatMap((block) => names.map((name) => textOf(block, name))));
var sidesOf = ({ lastApplied, before, after }) => present([lastApplied, before, after]);
var forwardsIn = (route, side) => blocksIn(side, actionOf(route)).filter(({ type }) => type === "forward");
function receiversIn(route, side) {
  const actions = forwardsIn(route, side);
  const weighted = actions.flatMap((action) => blocksIn(action, "forward", "target_group"));
  const arns = [
    ...textsOf(actions, "target_group_arn"),
    ...textsOf(
      weighted.filter(({ weight }) => weight !== 0),
      "arn"
    )
  ];
  return unique(arns.map(groupName)).sort();
}
function groupsOf({ deploymentGroups }, service) {
  const balancers = sidesOf(service).flatMap((side) => blocksIn(side, "load_balancer"));
  const isOfService = (item) => `${shortName(textOf(item, "cluster_name") ?? "")}/${textOf(item, "service_name")}` === keyOf(refBefore(service));
  const pairs = deploymentGroups.filter(({ before }) => blocksIn(before, "ecs_service").some(isOfService)).flatMap(({ before }) => blocksIn(before, "load_balancer_info", "target_group_pair_info", "target_group"));
  return [
    ...textsOf(balancers, "target_group_arn").map(groupName),
    ...textsOf(switchingOf(service), "alternate_target_group_arn").map(groupName),
    ...textsOf(pairs, "name")
  ];
}
var switchingOf = ({ before }) => blocksIn(before, "load_balancer", "advanced_configuration");
var Traffic = class {
  groups;
  servicesByGroup;
  routesByName;
  constructor(plan) {
    this.groups = new Map(plan.services.map((service) => [service, groupsOf(plan, service)]));
    const users = [...this.groups].flatMap(([service, groups]) => groups.map((group) => ({ service, group })));
    this.servicesByGroup = groupBy(users, ({ group }) => group);
    const names = plan.routes.flatMap(
      (route) => [textOf(route.before, "arn") ?? "", ...sidesOf(route).flatMap((side) => receiversIn(route, side))].map(
        (name) => ({ route, name })
      )
    );
    this.routesByName = groupBy(names, ({ name }) => name);
  }
  routesOf(service) {
    const names = isCodeDeploy(service) ? this.groups.get(service) : textsOf(switchingOf(service), "production_listener_rule", "test_listener_rule");
    return unique(names.flatMap((name) => this.routesByName.get(name) ?? []).map(({ route }) => route));
  }
  /** Whether the apply points the route at other groups, short of handing it to another service. */
  switchesBack(route, service) {
    const isAnothers = (group) => this.servicesByGroup.get(group)?.every((user) => user.service !== service) ?? false;
    return isRedirected(route) && !receiversIn(route, route.after).every(isAnothers);
  }
};
function isRedirected(route) {
  const planned = receiversIn(route, route.after);
  const forwards = forwardsIn(route, route.before).length > 0 && planned.length > 0;
  return writes(route) && forwards && !(0, import_node_util2.isDeepStrictEqual)(planned, receiversIn(route, route.before));
}
function routeNotes(plan) {
  const traffic = new Traffic(plan);
  const staying = plan.services.filter(({ after }) => after);
  const owners = new Map(staying.flatMap((service) => traffic.routesOf(service).map((route) => [route, service])));
  const entries = plan.routes.filter(isRedirected).flatMap((route) => {
    const service = owners.get(route);
    if (service && !traffic.switchesBack(route, service)) return [];
    const [now, planned] = [receiversIn(route, route.before), receiversIn(route, route.after)];
    const harm = `The apply would send its traffic ${now.length > 0 ? `from ${listed(now)} ` : ""}to ${listed(planned)}`;
    const outside = route.module ? ` If ${route.module} is not yours to edit, move this resource out of it.` : "";
    const cure = `lifecycle { ignore_changes = [${actionOf(route)}] }.${outside}`;
    if (service) {
      const text2 = `${harm}, which may have no tasks: each blue/green deploy of ${keyOf(refBefore(service))} switches it. Add ${cure}`;
      return [[route, [problem(text2)]]];
    }
    const undoesSwitch = now.length === 0 || (0, import_node_util2.isDeepStrictEqual)(planned, receiversIn(route, route.lastApplied));
    const text = `${harm}, undoing a change that Terraform did not make. If that was a blue/green deploy, this cuts the service off: add ${cure}`;
    return undoesSwitch ? [[route, [warning(text)]]] : [];
  });
  return new Map(entries);
}

export {
  blockOf,
  keysIn,
  callsIn,
  modulesAbove,
  isLocal,
  Configuration,
  keyOf,
  nothingLive,
  byRegion,
  creates,
  deletes,
  writes,
  textOf,
  blocksIn,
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
  imagesIn,
  isCodeDeploy,
  refBefore,
  clusterAfter,
  refAfter,
  moves,
  namesNoRevision,
  restarts,
  definitionOf,
  ROUTE_TYPES,
  actionOf,
  Traffic,
  routeNotes
};
