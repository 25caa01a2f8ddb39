import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  awaitsValue,
  changedAttributes,
  creates,
  deletes,
  isUnknown,
  parameterValue,
  referredTo,
  tagsOf,
  textOf,
  writes
} from "./chunk-Q3DBCWFI.js";
import {
  changesBetween,
  controllerFor,
  describeChange,
  equivalent,
  familyOf,
  isImageChange,
  namesImage,
  parseArn,
  shortName
} from "./chunk-JCSXF2DX.js";
import {
  splitImage
} from "./chunk-CHPUXPR4.js";
import "./chunk-LKKE55MP.js";
import {
  controllerOf,
  saidSteady,
  setTo
} from "./chunk-ISB4C74C.js";
import {
  hasCode,
  isProblem,
  listed,
  notice,
  problem,
  warning
} from "./chunk-ZNBO4XEX.js";
import {
  groupBy,
  isBlank,
  isRecord,
  present,
  unique
} from "./chunk-SI3NEPHH.js";
import {
  Refusal
} from "./chunk-I4EA33JP.js";
import "./chunk-EJQL4OZY.js";
import "./chunk-O62CH2G3.js";
import "./chunk-EVZ6VPGI.js";
import "./chunk-RXG62JC4.js";
import "./chunk-DE5NOH3D.js";
import "./chunk-QKEKI2GX.js";

// src/terraform/live.ts
var keyOf = (ref) => ref ? `${ref.cluster}/${ref.name}` : "";
function nothingLive() {
  return { services: /* @__PURE__ */ new Map(), definitions: /* @__PURE__ */ new Map(), parameters: /* @__PURE__ */ new Map(), clusterDefaults: /* @__PURE__ */ new Map() };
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
  try {
    const containers = JSON.parse(textOf(attributes, "container_definitions") ?? "");
    return Array.isArray(containers) && containers.every(isRecord) ? containers : void 0;
  } catch {
    return void 0;
  }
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

// src/terraform/definition-rules.ts
function definitionNotes(definition, users, live) {
  if (!writes(definition)) return definition.after ? [] : [notice("It is destroyed.")];
  const running = users.map((service) => live.services.get(keyOf(refBefore(service)))?.runs).find(Boolean);
  const inState = definition.before && definitionFrom(definition.before);
  const known = running ?? live.definitions.get(familyIn(definition) ?? "");
  const reference = known ?? inState;
  const unknown = unknownAttributes(definition);
  const notes = unknown.length > 0 ? [notice(`Unknown until apply, so not compared: ${listed(unknown)}.`)] : [];
  if (!reference) return [notice("It is new."), ...notes];
  const changes = changesBetween(reference, definitionFrom(definition.after, definition.unknown, reference));
  const lost = changes.filter((change) => isLostTag(definition, change));
  const blocks = definition.before ? changedAttributes(definition).filter((name) => BLOCKS.includes(name)) : [];
  const real = [
    ...changes.filter((change) => !lost.includes(change)).map((change) => describeChange(change, "images")),
    ...blocks.map((name) => `~ ${name}`)
  ];
  const isUntracked = definition.before !== void 0 && definition.after.track_latest !== true;
  if (real.length > 0) {
    const against = running ? "what runs" : known ? "the latest revision" : "the state";
    notes.push(notice(`Real changes from ${against}: ${listed(real, 40)}.`));
    if (!known && isUntracked && changes.every(isImageChange)) {
      notes.push(warning("If that image runs already, this is noise: track_latest is off. Set track_latest = true."));
    }
  } else if (creates(definition) && definition.before && unknown.length === 0) {
    const isLatestOther = running && inState && !equivalent(running, definitionFrom(definition.before, {}, running));
    notes.push(
      warning(
        `Noise: it is replaced by what already runs. ${causeOfNoise(definition, isUntracked, Boolean(isLatestOther))}`
      )
    );
  }
  if (lost.length > 0) {
    const keys = listed(lost.map(({ path }) => path[1]));
    notes.push(
      warning(
        `Noise: a deploy lost the tags ${keys}, and Terraform puts them back. Deploy with ecs-reconcile, and allow ecs:TagResource.`
      )
    );
  }
  return notes;
}
function isLostTag({ before, lastApplied }, { container, path: [field, key = ""], from }) {
  const hadIt = [lastApplied, before].some((attributes) => Object.hasOwn(tagsOf(attributes), key));
  return container === void 0 && field === "tags" && from === void 0 && hadIt;
}
function causeOfNoise({ before, replacedFor }, isUntracked, isLatestOther) {
  if (isUntracked && isLatestOther)
    return "Without track_latest the state keeps Terraform's own revision. Set track_latest = true.";
  if (!isLatestOther)
    return `Terraform replaces it for ${listed(replacedFor)}. Spell that as ECS returns it, or drop the forced replacement.`;
  const latest = shortName(textOf(before, "arn") ?? "");
  return `The family's latest revision, ${latest}, is not the one that runs, as after a failed deploy. Run mode: sync.`;
}

// src/terraform/parameter-sources.ts
var nameOf = ({ after, before }) => textOf(after ?? before, "name");
var ParameterSources = class {
  /** Every value that the plan has for a parameter, with its name. */
  values;
  read;
  direct;
  claimed;
  constructor({ parameters, parameterReads, definitions }) {
    const all = [...parameters, ...parameterReads];
    this.values = all.flatMap(({ before, after }) => [before, after]).map((attributes) => [textOf(attributes, "name"), parameterValue(attributes)]).filter((pair) => !pair.includes(void 0));
    this.read = new Map(all.map((item) => [nameOf(item), parameterValue(item.before)]));
    const sourcesOf = (definition) => {
      const referred = referredTo(definition, "container_definitions", all);
      const paired = referred.filter(({ index }) => index === void 0 || index === definition.index);
      return present((paired.length > 0 ? paired : referred).map(nameOf));
    };
    this.direct = new Map(definitions.map((definition) => [definition, sourcesOf(definition)]));
    this.claimed = new Set([...this.direct.values()].flat());
  }
  /** What the parameter held when the plan was made. */
  valueRead(name) {
    return this.read.get(name);
  }
  feeds(name, definition) {
    return this.direct.get(definition)?.includes(name) ?? false;
  }
  /** A plan does not show what passes through a local, so a parameter that no definition names may feed any. */
  mayFeed(name, definition) {
    return this.feeds(name, definition) || !this.claimed.has(name);
  }
};

// src/terraform/image-rules.ts
var imagesOf = (containers) => present((containers ?? []).map(({ image }) => image));
var ImageRules = class {
  constructor(plan, live) {
    this.live = live;
    this.sources = new ParameterSources(plan);
    this.plannedImages = plan.definitions.flatMap(({ after }) => imagesOf(containersIn(after)));
    const running = [...live.services.values()].flatMap(({ runs }) => imagesOf(runs?.containerDefinitions));
    this.currentImages = [...running, ...plan.definitions.flatMap(({ before }) => imagesOf(containersIn(before)))];
  }
  live;
  plannedImages;
  currentImages;
  sources;
  /** The parameters whose values name an image. The others may be secrets, and are never read. */
  imageParameters() {
    const images = unique([...this.plannedImages, ...this.currentImages]);
    const named = this.sources.values.filter(([, value]) => images.some((image) => namesImage(value, image)));
    return unique(named.map(([name]) => name));
  }
  serviceNotes(service, definition) {
    const now = this.live.services.get(keyOf(refBefore(service)));
    if (now?.status !== "ACTIVE" || !service.after) return [];
    const isTouched = moves(service) || definition !== void 0 && creates(definition);
    if (!isTouched) return [];
    if (!now.wasEverHealthy) return [warning("The service has never been healthy, so this apply undoes nothing.")];
    if (now.isRolling) {
      return [
        problem(
          `A rollout of ${shortName(now.setTo)} is under way, and this apply would undo it. Wait for it to end, then plan again.`
        )
      ];
    }
    if (!moves(service)) return [];
    if (!now.runs)
      return [warning("Its last rollout failed, and what it ran before is not known, so that was not compared.")];
    const arn = textOf(service.after, "task_definition");
    const isFromPlan = definition && (creates(definition) || !arn);
    const registered = isFromPlan ? void 0 : this.live.definitions.get(arn ?? "");
    const containers = isFromPlan ? containersIn(definition.after) : registered?.containerDefinitions;
    if (!containers)
      return [warning("Its images are unknown until apply, so this cannot tell whether the apply undoes a deploy.")];
    const changes = registered ? changesBetween(now.runs, registered).map((change) => describeChange(change, "images")) : [];
    return [
      ...changes.length > 0 ? [notice(`It moves to ${shortName(arn)}. Real changes from what runs: ${listed(changes, 40)}.`)] : [],
      ...containers.flatMap((container) => this.imageNotes(service, definition, now, container))
    ];
  }
  imageNotes(service, definition, now, planned) {
    const imageAmong = (containers) => containers?.find(({ name }) => name === planned.name)?.image;
    const running = imageAmong(now.runs.containerDefinitions);
    if (!running || running === planned.image) return [];
    const undo = `The apply would take container ${planned.name} off ${running}, and put it on ${planned.image}.`;
    const { sources } = this;
    const parameters = [...this.live.parameters].filter(([name]) => sources.mayFeed(name, definition));
    const recorders = parameters.filter(([, value]) => namesImage(value, running));
    if (recorders.some(([name, value]) => namesImage(value, planned.image) && sources.valueRead(name) === value))
      return [];
    const [moved] = recorders.find(([name]) => namesImage(sources.valueRead(name), planned.image)) ?? [];
    const wasDeployedSince = shortName(textOf(service.before, "task_definition") ?? "") !== shortName(now.setTo);
    if (moved ?? (wasDeployedSince && imageAmong(containersIn(definition?.before)) !== running)) {
      const recorded = moved ? `, which ${moved} records` : "";
      return [problem(`${undo} The plan is stale: it was made before that deploy${recorded}. Plan again.`)];
    }
    const [recorder] = recorders.find(([, value]) => !this.belongsElsewhere(value, running)) ?? [];
    if (recorder && sources.feeds(recorder, definition)) {
      return [
        problem(
          `${undo} ${recorder} records the running one. Build the image from that parameter, and let Terraform leave its value alone.`
        )
      ];
    }
    if (recorder)
      return [problem(`${undo} The image is hard-coded. Build it from ${recorder}, which records what runs.`)];
    const [behind] = parameters.find(([, value]) => namesImage(value, planned.image)) ?? [];
    const isUnchangedInTerraform = imageAmong(containersIn(definition?.lastApplied ?? definition?.before)) === planned.image;
    if (behind && (sources.feeds(behind, definition) || !isUnchangedInTerraform)) {
      return [
        warning(`${undo} ${behind} names that image. If the running one is to stay, run mode: sync and plan again.`)
      ];
    }
    if (!isUnchangedInTerraform) return [];
    const cure = behind ? `The image is hard-coded, or ${behind} is behind. Build it from the parameter, and run mode: sync.` : "The image is hard-coded. Build it from the SSM parameter that deploys write.";
    return [problem(`${undo} ${cure}`)];
  }
  /** Two repositories can carry the same tag by chance. */
  belongsElsewhere(value, running) {
    const followers = this.plannedImages.filter((image) => namesImage(value, image));
    return followers.length > 0 && followers.every((image) => splitImage(image).repository !== splitImage(running).repository);
  }
  parameterNotes(parameter) {
    const name = textOf(parameter.after, "name");
    const holds = this.live.parameters.get(name ?? "") ?? (name === textOf(parameter.before, "name") ? parameterValue(parameter.before) : void 0);
    if (!writes(parameter) || !this.currentImages.some((image) => namesImage(holds, image))) return [];
    const value = parameterValue(parameter.after);
    if (value === void 0 && (isUnknown(parameter, "value") || isUnknown(parameter, "insecure_value"))) {
      return [warning(`Its value is unknown until apply, so it may stop recording ${holds}.`)];
    }
    const isRewritten = creates(parameter) || changedAttributes(parameter).some((attribute) => !attribute.startsWith("tags"));
    if (!isRewritten || value === holds) return [];
    const cure = value === parameterValue(parameter.before) ? "The plan is stale: plan again." : parameter.before ? "Add lifecycle { ignore_changes = [insecure_value] }, or [value]." : "Import the parameter, and ignore changes to its value.";
    return [problem(`The apply would reset ${name}, which records the deployed image (${holds}). ${cure}`)];
  }
};

// src/terraform/service-rules.ts
var NOT_IDEMPOTENT = 'ECS will answer "Creation of service was not idempotent".';
var SET_EC2 = 'Set launch_type = "EC2"';
function serviceNotes(plan, service, live) {
  if (!service.after) return deletes(service) ? [notice("It is destroyed.")] : [];
  if (creates(service)) return [...creationNotes(plan, service, live), ...daemonNotes(plan, service, live)];
  const setBack = desiredCountNotes(plan, service);
  const told = ["task_definition", ...setBack.length > 0 ? ["desired_count"] : []];
  const changed = changedAttributes(service).filter((name) => !told.includes(name));
  return [...setBack, ...changed.length > 0 ? [notice(`Real changes: ${listed(changed, 40)}.`)] : []];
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
  if (key === keyOf(refBefore(service))) {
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

// src/terraform/review.ts
function review(plan, live, chosen) {
  const images = new ImageRules(plan, live);
  const definitions = new Map(plan.services.map((service) => [service, definitionOf(plan, service)]));
  const users = groupBy(plan.services, (service) => definitions.get(service));
  const recorders = new Set(images.imageParameters());
  return [
    ...plan.services.filter(chosen).map((resource) => ({
      resource,
      notes: [...images.serviceNotes(resource, definitions.get(resource)), ...serviceNotes(plan, resource, live)]
    })),
    ...plan.definitions.filter(chosen).map((resource) => ({
      resource,
      notes: definitionNotes(resource, users.get(resource) ?? [], live)
    })),
    ...plan.parameters.filter(chosen).filter(({ after, before }) => recorders.has(textOf(after ?? before, "name") ?? "")).map((resource) => ({ resource, notes: images.parameterNotes(resource) }))
  ];
}

// src/reconcile/modes/read-live.ts
async function readLive(context, plan) {
  const { aws } = context;
  const live = nothingLive();
  const writesParameter = plan.parameters.some(writes);
  const definitions = new Map(plan.services.map((service) => [service, definitionOf(plan, service)]));
  const affected = plan.services.filter((service) => {
    const definition = definitions.get(service);
    return writesParameter || writes(service) || definition !== void 0 && writes(definition);
  });
  const refs = present(
    affected.flatMap((service) => [refBefore(service), creates(service) ? refAfter(plan, service) : void 0])
  );
  await Promise.all(
    [...new Map(refs.map((ref) => [keyOf(ref), ref])).values()].map((ref) => readService(context, ref, live))
  );
  const running = new Set(
    affected.filter((service) => live.services.get(keyOf(refBefore(service)))?.runs).map((service) => definitions.get(service))
  );
  const references = present([
    ...plan.services.filter(moves).map(({ after }) => textOf(after, "task_definition")),
    ...plan.definitions.filter((definition) => writes(definition) && !running.has(definition)).map(familyIn)
  ]);
  const clusters = present(plan.services.filter(needsClusterDefault).map((service) => clusterAfter(plan, service)));
  await Promise.all([
    ...unique(references).map(async (reference) => {
      const revision = await aws.definitions.describe(reference);
      if (revision) live.definitions.set(reference, revision.definition);
    }),
    ...unique(clusters).map(async (name) => {
      const cluster = await aws.extras.attempt(
        "to see a cluster's default capacity",
        name,
        () => aws.describeCluster(name)
      );
      if (cluster) live.clusterDefaults.set(name, !isBlank(cluster.defaultCapacityProviderStrategy));
    })
  ]);
  refuseOtherAccount(plan, live);
  const readParameter = async (name) => {
    const parameter = await aws.extras.attempt("to see what a parameter records", name, () => aws.parameters.get(name));
    if (parameter) live.parameters.set(name, parameter.value);
  };
  await Promise.all(new ImageRules(plan, live).imageParameters().map(readParameter));
  return live;
}
async function readService(context, ref, live) {
  const { aws } = context;
  const service = await aws.poller.read(ref).catch((error) => {
    if (!hasCode(error, /^ClusterNotFound/)) throw error;
  });
  if (!service) return;
  const found = { status: service.status, setTo: setTo(service), isRolling: false, wasEverHealthy: false };
  live.services.set(keyOf(ref), found);
  if (found.status !== "ACTIVE" || controllerOf(service) === "EXTERNAL") return;
  const usesCodeDeploy = controllerOf(service) === "CODE_DEPLOY";
  const { state, good } = await controllerFor(context, {
    service: { ...ref, arn: service.serviceArn, usesCodeDeploy }
  }).standing(service);
  const runs = good && (await aws.definitions.recall(good.revision)).definition;
  const wasEverHealthy = good !== void 0 || saidSteady(service);
  live.services.set(keyOf(ref), { ...found, isRolling: state === "rolling", wasEverHealthy, runs });
}
function refuseOtherAccount(plan, live) {
  const accountOf = (arn) => parseArn(arn ?? "")?.account;
  const unseen = plan.services.filter((service) => {
    const now = live.services.get(keyOf(refBefore(service)));
    const [planned, seen] = [accountOf(textOf(service.before, "id")), accountOf(now?.setTo)];
    return service.before && writes(service) && (!now || planned && seen && planned !== seen);
  });
  if (unseen.length === 0) return;
  throw new Refusal(
    `These credentials do not find ${listed(unseen.map(({ address }) => address))}, which the plan changes. Use the account that the plan was made in, or plan again.`
  );
}

// src/reconcile/modes/check-plan.ts
async function checkPlan(plan, report, context) {
  const isElsewhere = (resource) => (regionIn(resource) ?? context?.aws.region) !== context?.aws.region;
  const isHere = (resource) => !isElsewhere(resource);
  const local = {
    ...plan,
    services: plan.services.filter(isHere),
    definitions: plan.definitions.filter(isHere),
    parameters: plan.parameters.filter(isHere)
  };
  const live = context ? await readLive(context, local) : nothingLive();
  const reviews = [...review(plan, live, isHere), ...review(plan, nothingLive(), isElsewhere)];
  return reviews.map(({ resource, notes: found }) => {
    const isSkipped = context !== void 0 && isElsewhere(resource) && writes(resource);
    const skipped = warning(
      `It is in ${regionIn(resource)}, so it was not compared with what is live. Check the plan in that region too.`
    );
    const notes = isSkipped ? [...found, skipped] : found;
    for (const note of notes) report({ kind: "note", subject: resource.address, note });
    const ref = resource.type === "aws_ecs_service" ? refBefore(resource) ?? refAfter(plan, resource) : void 0;
    const isUntouched = resource.actions.every((action) => action === "no-op");
    return {
      target: resource.address,
      status: notes.some(isProblem) ? "out-of-sync" : "checked",
      inSync: context !== void 0 && !isElsewhere(resource) && notes.every(({ level }) => level === "notice"),
      message: (notes.find(isProblem) ?? notes[0])?.text ?? (isUntouched ? "No change." : "Nothing to note."),
      notes,
      cluster: ref?.cluster,
      service: ref?.name,
      family: resource.type === "aws_ecs_task_definition" ? familyIn(resource) : void 0,
      steps: resource.actions
    };
  });
}
export {
  checkPlan
};
