import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  awaitsValue,
  blockOf,
  changedAttributes,
  clusterAfter,
  containersIn,
  creates,
  definitionOf,
  deletes,
  familyIn,
  imagesIn,
  isCodeDeploy,
  isLocal,
  isUnknown,
  keyOf,
  keysIn,
  moves,
  namesNoRevision,
  parameterValue,
  refAfter,
  refBefore,
  textOf
} from "./chunk-PQSEVFBI.js";
import {
  isListed,
  logNameOf,
  namesImage,
  parseLog,
  valuesNaming
} from "./chunk-JQHDJAKJ.js";
import {
  familyOf,
  revisionNumber,
  shortName
} from "./chunk-IKEUXGLY.js";
import {
  patternFor
} from "./chunk-KIB6BKHZ.js";
import {
  cached,
  count,
  groupBy,
  isBlank,
  listed,
  notice,
  present,
  problem,
  unique,
  warning,
  withoutUndefined
} from "./chunk-O76QCPD3.js";

// src/terraform/parameter-sources.ts
var nameOf = ({ after, before }) => textOf(after ?? before, "name");
function loggedBy(item) {
  const [name = "", value = ""] = [nameOf(item), parameterValue(item.before ?? item.after)];
  const parameter = name.slice(0, name.lastIndexOf("."));
  return logNameOf(parameter) === name && parseLog({ value, secure: false }).kind !== "foreign" ? parameter : void 0;
}
var ParameterSources = class {
  /** Every value that the plan has for a parameter, by its name. */
  values;
  /** The parameters whose deploy logs the plan has, as it has with modules/image. */
  withLog;
  instances;
  blocks = /* @__PURE__ */ new Map();
  references;
  /** The definitions that refer to each parameter. */
  referrers;
  constructor({ parameters, parameterReads, definitions }) {
    const instances = [...parameters, ...parameterReads];
    const declared = new Set(instances.map((item) => `${item.module} ${nameOf(item)}`));
    const isInModule = (item) => item.module !== "" && declared.has(`${item.module} ${logNameOf(nameOf(item) ?? "")}`);
    this.withLog = new Set(present([...instances.filter(isInModule).map(nameOf), ...instances.map(loggedBy)]));
    const logs = new Set([...this.withLog].map(logNameOf));
    const all = instances.filter((item) => !logs.has(nameOf(item) ?? ""));
    this.instances = groupBy(all, nameOf);
    const pairs = all.flatMap(({ before, after }) => [before, after]).map((attributes) => [textOf(attributes, "name"), parameterValue(attributes)]).filter((pair) => !pair.includes(void 0));
    this.values = new Map(
      [...groupBy(pairs, ([name]) => name)].map(([name, own]) => [name, own.map(([, value]) => value)])
    );
    for (const item of all) this.blocks.set(item, blockOf(isInModule(item) ? item.module : item.address));
    const byBlock = groupBy(all, (item) => this.blocks.get(item));
    const referencesOf = (definition) => {
      const origins = groupBy(definition.configuration.origins("container_definitions"), ({ block }) => block);
      return [...origins].flatMap(([block, own]) => {
        const keys = own.flatMap(({ spelled }) => keysIn(spelled));
        const names = unique(present(nearest(byBlock.get(block) ?? [], definition, keys).map(nameOf)));
        return names.map((name) => ({ name, isInLoop: own.every(({ isInLoop }) => isInLoop) }));
      });
    };
    this.references = new Map(definitions.map((definition) => [definition, referencesOf(definition)]));
    this.referrers = groupBy([...this.references.values()].flat(), ({ name }) => name);
  }
  /** What the parameter held when the plan was made. */
  valueRead(name) {
    return present(this.instancesOf(name).map(({ before }) => parameterValue(before)))[0];
  }
  instancesOf(name) {
    return this.instances.get(name) ?? [];
  }
  /** What an expression refers to in order to have the parameter's value. */
  blocksOf(name) {
    return present(this.instancesOf(name).map((item) => this.blocks.get(item)));
  }
  /** A plan does not show what passes through a local, so a parameter that no definition names may feed any. */
  mayFeed(name, definition) {
    return !this.referrers.has(name) || this.referencesFrom(definition).some((item) => item.name === name);
  }
  /** The parameters that the definition's expression can reach. */
  reachedBy(definition) {
    const hasLocal = definition.configuration.origins("container_definitions").some(isLocal);
    const unseen = hasLocal ? present([...this.instances.keys()]).filter((name) => !this.referrers.has(name)) : [];
    return unique([...this.referencesFrom(definition).map(({ name }) => name), ...unseen]);
  }
  /** The parameters that the planned images are certainly built from: for each, the only one referred to that names it. */
  behind(definition, container) {
    const certain = plannedContainers(definition, container).flatMap(({ image }) => {
      const fitting = this.referencesFrom(definition).filter(({ name }) => this.names(name, image));
      const isOwn = ({ name, isInLoop }) => !isInLoop || this.referrers.get(name).length === 1;
      return unique(fitting.map(({ name }) => name)).length === 1 ? fitting.filter(isOwn) : [];
    });
    return unique(certain.map(({ name }) => name));
  }
  /** The planned images that are not known to be built from a parameter. */
  unexplainedImages(definition, container) {
    const containers = plannedContainers(definition, container);
    return imagesIn(containers.filter(({ name }) => this.behind(definition, name).length === 0));
  }
  /** The parameters that those may be built from, where equal values are all there is to go by. */
  perhapsBehind(definition, container) {
    const open = this.unexplainedImages(definition, container);
    const reached = definition && open.length > 0 ? this.reachedBy(definition) : [];
    return reached.filter((name) => open.some((image) => this.names(name, image)));
  }
  names(name, image) {
    return image !== void 0 && (this.values.get(name) ?? []).some((value) => namesImage(value, image));
  }
  referencesFrom(definition) {
    return this.references.get(definition) ?? [];
  }
};
var plannedContainers = (definition, container) => (containersIn(definition?.after) ?? []).filter(({ name }) => name === (container ?? name));
var places = /* @__PURE__ */ new WeakMap();
function placeOf(instance) {
  return cached(places, instance, () => ({ path: instance.module.split("."), keys: keysIn(instance.address) }));
}
function nearest(instances, definition, spelledKeys) {
  const { path: ownPath, keys: ownKeys } = placeOf(definition);
  const scores = instances.map((instance) => {
    const { path, keys } = placeOf(instance);
    const shared = [...path, void 0].findIndex((part, depth) => !part || part !== ownPath[depth]);
    const among = (others) => keys.filter((key) => others.includes(key)).length;
    return 1e3 * shared + 100 * among(spelledKeys) + 10 * Number(instance.index === definition.index) + among(ownKeys);
  });
  const best = Math.max(...scores);
  return instances.filter((_, index) => scores[index] === best);
}

// src/terraform/holders.ts
function marksOf({ definition, images, parameters, sources }) {
  const arns = present([definition.lastApplied, definition.before].map((side) => textOf(side, "arn")));
  const refersTo = (...attributes) => ({ block, spelled }) => block === blockOf(definition.address) && attributes.some((name) => spelled.endsWith(`.${name}`));
  const isValue = ({ block }) => parameters.some((name) => sources.blocksOf(name).includes(block));
  const revision = { definition, holds: "revision", comesFrom: refersTo("arn", "revision") };
  const image = { definition, holds: "image", comesFrom: isValue };
  return [
    ...arns.flatMap((arn) => [
      { ...revision, word: arn, isTelling: true },
      { ...revision, word: shortName(arn), isTelling: false },
      { ...revision, word: String(revisionNumber(arn)), isTelling: false, comesFrom: refersTo("revision") }
    ]),
    ...images.map((word) => ({ ...image, word, isTelling: true })),
    ...parameters.flatMap((name) => sources.values.get(name) ?? []).map((word) => ({ ...image, word, isTelling: false }))
  ];
}
function isKeptInStep({ type }, attribute, holds) {
  if (type === "aws_ecs_service") return attribute === "task_definition";
  if (type !== "aws_ecs_task_definition") return false;
  return holds === "image" ? attribute === "container_definitions" : ["arn", "revision"].includes(attribute);
}
function holdersOf({ resources, outputs }, deployed) {
  const marks = groupBy(deployed.flatMap(marksOf), ({ word }) => word);
  if (marks.size === 0) return [];
  const pattern = patternFor([...marks.keys()]);
  const parameters = new Set(deployed.flatMap((item) => item.parameters));
  const isRecord = (resource) => resource.type === "aws_ssm_parameter" && (parameters.has(nameOf(resource) ?? "") || Boolean(loggedBy(resource)));
  const holderIn = (resource, attribute) => {
    const isOpen = isUnknown(resource, attribute);
    const text = JSON.stringify((isOpen ? resource.before : resource.after)?.[attribute] ?? "");
    const mark = unique(text.match(pattern) ?? []).flatMap((word) => marks.get(word)).filter(({ holds }) => !isKeptInStep(resource, attribute, holds)).find((item) => item.isTelling && !isOpen || resource.configuration.origins(attribute).some(item.comesFrom));
    return mark && { resource, attribute, holds: mark.holds, definition: mark.definition };
  };
  return [...resources, ...outputs].filter((resource) => resource.after && !isRecord(resource)).flatMap((resource) => {
    const attributes = unique([...Object.keys(resource.after), ...Object.keys(resource.unknown)]);
    return present(attributes.map((attribute) => holderIn(resource, attribute))).slice(0, 1);
  });
}
function describeHolder({ resource, attribute, holds, definition }, name) {
  const where = resource.type === "output" ? "It" : `Its ${name(attribute)}`;
  const family = name(familyOf(textOf(definition.before, "arn") ?? textOf(definition.after, "family") ?? ""));
  const harm = "After each deploy it is behind until the next apply, so the plan is not empty.";
  return holds === "revision" ? `${where} holds a revision of ${family}. ${harm} Use the definition's ${name("arn_without_revision")} or ${name("family")}, which mean the latest revision. In a policy, add ${name(":*")} to that ARN.` : `${where} holds the image of ${family}, or its tag. ${harm} Take that out, or let whatever needs it read the parameter when it runs.`;
}

// src/terraform/finding.ts
function realChanges(changes, against) {
  return { ...notice(`It has ${count(changes.length, "real change")} from ${against}.`), changes };
}
function removalNote(resource) {
  const isKept = !deletes(resource) || resource.before?.skip_destroy === true;
  return notice(isKept ? "Terraform forgets it, and it stays in AWS." : "It is destroyed.");
}

// src/terraform/service-rules.ts
var NOT_IDEMPOTENT = 'ECS will answer "Creation of service was not idempotent".';
var NO_REVISION = "Noise: its task_definition names no revision, so it changes in every plan. Set it to the definition's arn.";
var SET_EC2 = 'Set launch_type = "EC2"';
function serviceNotes(plan, service, live) {
  if (!service.after) return [removalNote(service)];
  if (creates(service)) return [...creationNotes(plan, service, live), ...daemonNotes(plan, service, live)];
  const setBack = desiredCountNotes(plan, service);
  const contested = codeDeployNotes(service);
  const told = [
    "task_definition",
    ...setBack.length > 0 ? ["desired_count"] : [],
    ...contested.length > 0 ? ["load_balancer"] : []
  ];
  const changed = changedAttributes(service).filter((name) => !told.includes(name));
  return [
    ...contested,
    ...moves(service) && namesNoRevision(service) ? [warning(NO_REVISION)] : [],
    ...setBack,
    ...changed.length > 0 ? [
      realChanges(
        changed.map((name) => `~ ${name}`),
        "the state"
      )
    ] : []
  ];
}
function contestedIn(service) {
  if (!isCodeDeploy(service) || creates(service)) return [];
  const changed = [...moves(service) ? ["task_definition"] : [], ...changedAttributes(service)];
  return ["task_definition", "load_balancer"].filter((name) => changed.includes(name));
}
function codeDeployNotes(service) {
  const contested = contestedIn(service);
  if (contested.length === 0) return [];
  return [
    problem(
      `The apply would change its ${contested.join(" and ")}, which CodeDeploy sets at each deploy. Add lifecycle { ignore_changes = [task_definition, load_balancer] }.`
    )
  ];
}
function creationNotes(plan, service, live) {
  const key = keyOf(refAfter(plan, service));
  const forcedBy = listed(service.replacedFor);
  const isDestroyedFirst = service.actions[0] === "delete";
  const downtime = isDestroyedFirst ? [warning(`It is destroyed and created again, which is downtime. Forced by: ${forcedBy}.`)] : [];
  if (!key)
    return [
      ...downtime,
      notice("Its name or cluster is unknown until apply, so this cannot tell whether the name is taken.")
    ];
  if (key === keyOf(refBefore(service)) && deletes(service)) {
    if (isDestroyedFirst) return downtime;
    return [
      problem(
        `It is replaced create-before-destroy under the same name, forced by ${forcedBy}. ${NOT_IDEMPOTENT} Rename the service, or remove create_before_destroy.`
      )
    ];
  }
  const leaving = plan.services.find((other) => other !== service && deletes(other) && keyOf(refBefore(other)) === key);
  const status = live.services.get(key)?.status;
  let clash;
  if (leaving)
    clash = `while ${leaving.address}, of the same name, is destroyed. ${NOT_IDEMPOTENT} Add a moved block, or rename the service.`;
  else if (status === "ACTIVE")
    clash = `but ${key} is ACTIVE already. ${NOT_IDEMPOTENT} Import it (the id is ${key}), or rename the service.`;
  else if (status === "DRAINING")
    clash = `but ${key} is still DRAINING. ${NOT_IDEMPOTENT} Wait until it is INACTIVE, then apply.`;
  if (clash) return [...downtime, problem(`It is created, ${clash}`)];
  return isDestroyedFirst ? downtime : [notice(service.before ? `It is replaced by ${key}.` : "It is new.")];
}
var needsClusterDefault = (service) => creates(service) && service.after?.scheduling_strategy === "DAEMON" && !textOf(service.after, "launch_type");
function daemonNotes(plan, service, live) {
  if (service.after.scheduling_strategy !== "DAEMON") return [];
  if (!isBlank(service.after.capacity_provider_strategy)) {
    return [problem(`ECS refuses a DAEMON service with a capacity provider strategy. ${SET_EC2} instead.`)];
  }
  if (!needsClusterDefault(service)) return [];
  const cluster = clusterAfter(plan, service);
  const planned = plan.clusterDefaults.find(
    ({ after }) => cluster && shortName(textOf(after, "cluster_name") ?? "") === cluster
  );
  const isNewCluster = plan.clusters.some((item) => creates(item) && textOf(item.after, "name") === cluster);
  const hasDefault = planned ? !isBlank(planned.after.default_capacity_provider_strategy) : live.clusterDefaults.get(cluster ?? "") ?? (isNewCluster ? false : void 0);
  if (hasDefault === false) return [];
  if (hasDefault && !awaitsValue(service, "launch_type")) {
    return [
      problem(
        `ECS refuses a DAEMON service with no launch type in ${cluster}, which has a default capacity provider strategy. ${SET_EC2}.`
      )
    ];
  }
  const what = hasDefault ? "Its launch type is unknown until apply" : "Its cluster's default capacity provider strategy is unknown";
  return [notice(`${what}. ECS refuses a DAEMON service that falls back on such a strategy. ${SET_EC2} to be sure.`)];
}
function desiredCountNotes(plan, service) {
  const [now, planned] = [service.before?.desired_count, service.after.desired_count];
  if (typeof now !== "number" || typeof planned !== "number" || now === planned) return [];
  const scaledAs = `service/${keyOf(refBefore(service))}`;
  const isScaled = plan.scalingTargets.some(({ before }) => before?.resource_id === scaledAs);
  const wasChangedOutside = service.lastApplied !== void 0 && service.lastApplied.desired_count !== now;
  if (!isScaled && !wasChangedOutside) return [];
  return [
    warning(
      `desired_count is set back from ${now} to ${planned}, against autoscaling. Add lifecycle { ignore_changes = [desired_count] }.`
    )
  ];
}

// src/terraform/targets.ts
function targetsIn(plan) {
  const services = plan.services.map((service) => {
    const refs = present([refBefore(service), service.after && refAfter(plan, service)]);
    const definition = definitionOf(plan, service);
    return { resource: service, service, definition, ref: refs[0], names: unique(refs.map(keyOf)) };
  });
  const used = new Set(services.map(({ definition }) => definition));
  const families = plan.definitions.filter((definition) => !used.has(definition)).map((definition) => ({ resource: definition, definition, names: present([familyIn(definition)]) }));
  return [...services, ...families];
}
var Targets = class {
  constructor(plan, live, sources = new ParameterSources(plan)) {
    this.plan = plan;
    this.live = live;
    this.sources = sources;
    this.all = targetsIn(plan);
    this.plannedImages = plan.definitions.flatMap(({ after }) => imagesIn(containersIn(after)));
    const running = [...live.services.values()].flatMap(({ runs }) => imagesIn(runs?.containerDefinitions));
    this.currentImages = [...running, ...plan.definitions.flatMap(({ before }) => imagesIn(containersIn(before)))];
    const pairsOf = (parameters) => this.all.flatMap((target) => parameters(target).map((name) => ({ name, target })));
    const certain = pairsOf(({ definition }) => sources.behind(definition));
    const possible = pairsOf(({ definition }) => sources.perhapsBehind(definition));
    this.followers = groupBy(certain, ({ name }) => name);
    this.perhapsFollowers = groupBy(possible, ({ name }) => name);
    const listed2 = new Set([...live.logs.keys()].flatMap((name) => this.logOf(name)?.targets ?? []));
    this.explained = /* @__PURE__ */ new Set([
      ...this.all.filter(({ names }) => names.some((name) => listed2.has(name))),
      ...[...certain, ...possible.filter(({ name, target }) => !this.listsOnlyOthers(name, target))].map(
        ({ target }) => target
      )
    ]);
  }
  plan;
  live;
  sources;
  all;
  plannedImages;
  currentImages;
  followers;
  perhapsFollowers;
  /** The targets that have a parameter, or may have one against which no log speaks. */
  explained;
  /** The parameters whose values name an image. The others may be secrets, and are never read. */
  imageParameters() {
    const { sources } = this;
    const values = new Set([...this.plannedImages, ...this.currentImages].flatMap(valuesNaming));
    const named = [...sources.values].filter(([, own]) => own.some((value) => values.has(value))).map(([name]) => name);
    return unique([...named, ...sources.withLog]);
  }
  logOf(parameter) {
    const log = this.live.logs.get(parameter);
    return log === "newer" ? void 0 : log;
  }
  /** The targets whose images the plan builds from the parameter. */
  following(parameter) {
    return (this.followers.get(parameter) ?? []).map(({ target }) => target);
  }
  /** Only such a parameter is named in a cure. */
  isOwn(parameter, target) {
    const list = this.logOf(parameter)?.targets ?? [];
    return this.followers.get(parameter)?.some((item) => item.target === target) || target.names.some((name) => list.includes(name));
  }
  /** Those that may be built from it for all that the plan shows, and have no likelier parameter. */
  perhapsFollowing(parameter) {
    const found = (this.perhapsFollowers.get(parameter) ?? []).map(({ target }) => target);
    return found.filter((target) => this.mayBeOwn(parameter, target));
  }
  mayBeOwn(parameter, target) {
    if (this.isOwn(parameter, target)) return true;
    const isRuledOut = this.listsOnlyOthers(parameter, target) && this.explained.has(target);
    return !isRuledOut && this.sources.mayFeed(parameter, target.definition);
  }
  listsOnlyOthers(parameter, { names, definition }) {
    const list = this.logOf(parameter)?.targets ?? [];
    return list.length > 0 && !present([...names, definition && familyIn(definition)]).some((name) => isListed(list, name));
  }
  /** `sync` for the target, with the others that share the parameter. */
  syncCure(target, parameter) {
    const sharers = this.all.filter(
      (other) => other === target || parameter && other.resource.before && this.isOwn(parameter, other)
    );
    const values = [...this.sources.values.get(parameter ?? "") ?? [], this.live.parameters.get(parameter ?? "")];
    const items = sharers.map(({ ref, definition, names: [family] }) => {
      const containers = [definition?.after, definition?.before].flatMap((side) => containersIn(side) ?? []);
      const meant = containers.filter(({ image }) => image && values.some((value) => namesImage(value, image)));
      const hasSeveral = unique(containers.map(({ name }) => name)).length > 1;
      return withoutUndefined({
        ...ref ? { cluster: ref.cluster, service: ref.name } : { "task-definition-family": family },
        "container-name": hasSeveral && unique(meant.map(({ name }) => name)).join() || void 0
      });
    });
    const inputs = {
      ...items.length === 1 ? items[0] : { targets: JSON.stringify(items) },
      "ssm-parameter": parameter
    };
    return { mode: "sync", inputs: withoutUndefined(inputs), isElsewhere: true };
  }
};

export {
  realChanges,
  removalNote,
  nameOf,
  loggedBy,
  ParameterSources,
  holdersOf,
  describeHolder,
  serviceNotes,
  contestedIn,
  needsClusterDefault,
  targetsIn,
  Targets
};
