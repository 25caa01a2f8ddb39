import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  ParameterSources,
  nameOf
} from "./chunk-FZHAVPNO.js";
import {
  dependencyNotes,
  destroyedIn
} from "./chunk-MSYLEYR2.js";
import {
  BLOCKS,
  awaitsValue,
  changedAttributes,
  clusterAfter,
  containersIn,
  creates,
  definitionFrom,
  definitionOf,
  deletes,
  familyIn,
  isUnknown,
  keyOf,
  moves,
  nothingLive,
  parameterValue,
  refAfter,
  refBefore,
  regionIn,
  tagsOf,
  textOf,
  unknownAttributes,
  writes
} from "./chunk-YO2QLJLR.js";
import {
  changesBetween,
  controllerFor,
  describeChange,
  describeRun,
  equivalent,
  isImageChange,
  isLive,
  leadingClaim,
  logNameOf,
  namesImage,
  serviceTargetOf,
  unreadableLog
} from "./chunk-BRZPLT3O.js";
import {
  splitImage
} from "./chunk-ASD7ETDX.js";
import {
  saidSteady,
  setTo
} from "./chunk-UNA3NQ6F.js";
import "./chunk-ZWPWB5CJ.js";
import {
  hasCode,
  isFault
} from "./chunk-CLGIV76Z.js";
import {
  parseArn,
  shortName
} from "./chunk-GNABJ3DW.js";
import {
  groupBy,
  isBlank,
  present,
  unique
} from "./chunk-UPCQODIP.js";
import {
  count,
  isProblem,
  listed,
  notice,
  problem,
  warning
} from "./chunk-DRPX4XDH.js";
import {
  Refusal,
  SYNC,
  say,
  spell
} from "./chunk-KTVVA3YN.js";
import "./chunk-EJQL4OZY.js";
import "./chunk-PMXDFRX5.js";
import "./chunk-KALFFVKN.js";
import "./chunk-WACXWXDH.js";
import "./chunk-MK67CVVQ.js";
import "./chunk-QKEKI2GX.js";

// src/terraform/finding.ts
function realChanges(changes, against) {
  return { ...notice(`It has ${count(changes.length, "real change")} from ${against}.`), changes };
}

// src/terraform/definition-rules.ts
var SET_TRACK_LATEST = "Set track_latest = true.";
function definitionNotes(definition, users, live, sources) {
  const notes = changeNotes(definition, users, live);
  return notes.some(({ text }) => spell(text).includes(SET_TRACK_LATEST)) ? notes : [...notes, ...trackingNotes(definition, sources)];
}
function trackingNotes(definition, sources) {
  if (!definition.after || definition.after.track_latest === true || definition.unknown.track_latest) return [];
  const [parameter] = [...sources.behind(definition), ...sources.perhapsBehind(definition)];
  if (!parameter) return [];
  return [
    warning(
      `Its image follows ${parameter}, but track_latest is off, so after each deploy Terraform will plan to replace it. ${SET_TRACK_LATEST}`
    )
  ];
}
function changeNotes(definition, users, live) {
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
    notes.push(realChanges(real, against));
    if (!known && isUntracked && changes.every(isImageChange)) {
      notes.push(warning(`If that image runs already, this is noise: track_latest is off. ${SET_TRACK_LATEST}`));
    }
  } else if (creates(definition) && definition.before && unknown.length === 0) {
    const isLatestOther = running && inState && !equivalent(running, definitionFrom(definition.before, {}, running));
    notes.push(
      warning(
        say`Noise: it is replaced by what already runs. ${causeOfNoise(definition, isUntracked, Boolean(isLatestOther))}`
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
    return `Without track_latest the state keeps Terraform's own revision. ${SET_TRACK_LATEST}`;
  if (isLatestOther && before.track_latest !== true)
    return "track_latest takes effect only once it is in the state. Apply track_latest = true alone first, with the image as it was, and then change the image.";
  if (!isLatestOther)
    return `Terraform replaces it for ${listed(replacedFor)}. Spell that as ECS returns it, or drop the forced replacement.`;
  const latest = shortName(textOf(before, "arn") ?? "");
  return say`The family's latest revision, ${latest}, is not the one that runs, as after a failed deploy. Run ${SYNC}.`;
}

// src/terraform/log-rules.ts
var imageNamed = (value, containers = []) => containers.find(({ image }) => image && namesImage(value, image))?.image;
function logVerdict(subject, live, sources) {
  const { definition, planned, running, isTouched } = subject;
  if (live.logs.size === 0) return { notes: [], isFinal: false };
  const known = [planned, running, containersIn(definition?.before)].flatMap((containers) => containers ?? []);
  const notes = [...live.logs].flatMap(([parameter, log]) => {
    if (!sources.mayFeed(parameter, definition)) return [];
    const claimed = log === "newer" ? [] : log.claims.map(({ value }) => value);
    const values = [sources.valueRead(parameter), live.parameters.get(parameter), ...claimed];
    if (!values.some((value) => imageNamed(value, known))) return [];
    if (log === "newer") return isTouched ? [warning(unreadableLog(logNameOf(parameter), "newer"))] : [];
    const claim = leadingClaim(log, live.now);
    return present([claim ? claimNote(subject, parameter, claim, live.now) : rolledBackNote(subject, parameter, log)]);
  });
  return { notes, isFinal: notes.some(({ level }) => level !== "warning") };
}
function claimNote(subject, parameter, claim, now) {
  const { isTouched, planned, rollingOut } = subject;
  const run = describeRun(claim.run);
  if (!isLive(claim, now)) {
    const text = say`${logNameOf(parameter)} was left open by ${run}, so ${parameter} may not name what runs. Run ${SYNC}, then plan again.`;
    return isTouched ? problem(text) : warning(text);
  }
  if (!isTouched) return void 0;
  if (claim.state === "holding") {
    return problem(
      `${parameter} is held by ${run}, for a step that this apply must not overtake, such as a migration. Wait for it to end, then plan again.`
    );
  }
  if (rollingOut && !imageNamed(claim.value, rollingOut)) return void 0;
  const carried = imageNamed(claim.value, planned);
  if (carried)
    return notice(`The apply carries ${carried}, which is being rolled out by ${run}, so it undoes nothing.`);
  return problem(
    `Another image is being rolled out by ${run}, and this apply would undo that. Wait for it to end, then plan again.`
  );
}
function rolledBackNote({ isTouched, planned, running }, parameter, log) {
  const returning = log.rolledBack.filter((value) => !imageNamed(value, running));
  const [image] = present(returning.map((value) => imageNamed(value, planned)));
  if (!isTouched || !image) return void 0;
  return problem(
    `The apply would bring back ${image}, which was rolled back from, as ${logNameOf(parameter)} shows. Plan again, with the image built from ${parameter}. To have that image back, deploy it.`
  );
}
function logResourceNotes(parameter, live) {
  const name = nameOf(parameter);
  const exists = [...live.logs.keys()].some((recorder) => logNameOf(recorder) === name);
  if (!exists || !creates(parameter) || parameter.before) return [];
  return [
    problem(`The apply would create ${name}, which exists already, and fail. Set the module's create_log = false.`)
  ];
}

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
    return unique([...named.map(([name]) => name), ...this.sources.throughModule]);
  }
  serviceNotes(service, definition) {
    if (!service.after) return [];
    const now = this.live.services.get(keyOf(refBefore(service)));
    const isTouched = moves(service) || definition !== void 0 && creates(definition);
    const subject = {
      definition,
      isTouched,
      planned: this.destination(service, definition).containers,
      running: now?.runs?.containerDefinitions,
      rollingOut: now?.isRolling ? this.live.definitions.get(now.setTo)?.containerDefinitions ?? [] : void 0
    };
    const { notes, isFinal } = logVerdict(subject, this.live, this.sources);
    if (isFinal || !isTouched || now?.status !== "ACTIVE") return notes;
    return [...notes, ...this.undoNotes(service, definition, now)];
  }
  /** For a task definition that no service of the plan uses. What runs is its family's latest revision. */
  familyNotes(definition) {
    const running = this.live.definitions.get(familyIn(definition) ?? "")?.containerDefinitions;
    const subject = { definition, isTouched: creates(definition), planned: containersIn(definition.after), running };
    return definition.after ? logVerdict(subject, this.live, this.sources).notes : [];
  }
  /** What the apply gives a service: a definition of the plan, or else a revision that is registered already. */
  destination(service, definition) {
    const arn = textOf(service.after, "task_definition");
    if (definition && (creates(definition) || !arn)) return { containers: containersIn(definition.after) };
    const registered = this.live.definitions.get(arn ?? "");
    return { arn, registered, containers: registered?.containerDefinitions };
  }
  undoNotes(service, definition, now) {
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
    const { arn, registered, containers } = this.destination(service, definition);
    if (!containers)
      return [warning("Its images are unknown until apply, so this cannot tell whether the apply undoes a deploy.")];
    const changes = registered ? changesBetween(now.runs, registered).map((change) => describeChange(change, "images")) : [];
    return [
      ...changes.length > 0 ? [realChanges(changes, `what runs, since it moves to ${shortName(arn)}`)] : [],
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
        warning(say`${undo} ${behind} names that image. If the running one is to stay, run ${SYNC} and plan again.`)
      ];
    }
    if (!isUnchangedInTerraform) return [];
    const cure = behind ? say`The image is hard-coded, or ${behind} is behind. Build it from the parameter, and run ${SYNC}.` : "The image is hard-coded. Build it from the SSM parameter that deploys write.";
    return [problem(say`${undo} ${cure}`)];
  }
  /** Two repositories can carry the same tag by chance. */
  belongsElsewhere(value, running) {
    const followers = this.plannedImages.filter((image) => namesImage(value, image));
    return followers.length > 0 && followers.every((image) => splitImage(image).repository !== splitImage(running).repository);
  }
  parameterNotes(parameter) {
    if (!parameter.after) return this.deletionNotes(parameter);
    const name = textOf(parameter.after, "name");
    const holds = this.live.parameters.get(name ?? "") ?? (name === textOf(parameter.before, "name") ? parameterValue(parameter.before) : void 0);
    if (!writes(parameter) || !this.currentImages.some((image) => namesImage(holds, image))) return [];
    const value = parameterValue(parameter.after);
    if (value === void 0 && (isUnknown(parameter, "value") || isUnknown(parameter, "insecure_value"))) {
      return [warning(`Its value is unknown until apply, so it may stop recording ${holds}.`)];
    }
    const isRewritten = creates(parameter) || changedAttributes(parameter).some((attribute) => !attribute.startsWith("tags"));
    if (!isRewritten || value === holds) return [];
    const cure = value === parameterValue(parameter.before) ? "The plan is stale: plan again." : parameter.before ? "Add lifecycle { ignore_changes = [insecure_value] }, or [value]." : this.sources.throughModule.has(name) ? "Leave the module's initial_value out." : "Import the parameter, and ignore changes to its value.";
    return [problem(`The apply would reset ${name}, which records the deployed image (${holds}). ${cure}`)];
  }
  /** As when the module's initial_value is taken out, or a parameter moves into the module with no moved block. */
  deletionNotes(parameter) {
    const value = parameterValue(parameter.before);
    if (!deletes(parameter) || !this.plannedImages.some((image) => namesImage(value, image))) return [];
    return [
      warning(
        `The apply deletes ${nameOf(parameter)}, which names an image that stays in use (${value}). To keep it, add a moved block, or run terraform state rm on it.`
      )
    ];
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
  return [
    ...setBack,
    ...changed.length > 0 ? [
      realChanges(
        changed.map((name) => `~ ${name}`),
        "the state"
      )
    ] : []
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
  const destroyed = destroyedIn(plan);
  return [
    ...plan.services.filter(chosen).map((resource) => ({
      resource,
      notes: [
        ...images.serviceNotes(resource, definitions.get(resource)),
        ...serviceNotes(plan, resource, live),
        ...dependencyNotes(destroyed, resource, definitions.get(resource), live)
      ]
    })),
    ...plan.definitions.filter(chosen).map((resource) => ({
      resource,
      notes: [
        ...users.has(resource) ? [] : images.familyNotes(resource),
        ...definitionNotes(resource, users.get(resource) ?? [], live, images.sources)
      ]
    })),
    ...plan.parameters.filter(chosen).filter(({ after, before }) => recorders.has(textOf(after ?? before, "name") ?? "")).map((resource) => ({ resource, notes: images.parameterNotes(resource) })),
    ...plan.parameters.filter(chosen).map((resource) => ({ resource, notes: logResourceNotes(resource, live) })).filter(({ notes }) => notes.length > 0)
  ];
}

// src/reconcile/modes/read-live.ts
async function readLive(context, plan, usesLogs) {
  const { aws } = context;
  const live = nothingLive();
  const destroysDependency = destroyedIn(plan).length > 0;
  const mayAffectAny = destroysDependency || plan.parameters.some(writes);
  const definitions = new Map(plan.services.map((service) => [service, definitionOf(plan, service)]));
  const affected = plan.services.filter((service) => {
    const definition = definitions.get(service);
    return mayAffectAny || writes(service) || definition !== void 0 && writes(definition);
  });
  const refs = present(
    affected.flatMap((service) => [refBefore(service), creates(service) ? refAfter(plan, service) : void 0])
  );
  await Promise.all(
    [...new Map(refs.map((ref) => [keyOf(ref), ref])).values()].map((ref) => readLiveService(context, ref, live))
  );
  const running = new Set(
    affected.filter((service) => live.services.get(keyOf(refBefore(service)))?.runs).map((service) => definitions.get(service))
  );
  const references = present([
    ...[...live.services.values()].filter(({ isRolling }) => isRolling || destroysDependency).map((found) => found.setTo),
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
  const names = new ImageRules(plan, live).imageParameters();
  if (usesLogs) await Promise.all(names.map((name) => readLog(context, name, live)));
  await Promise.all(names.map(readParameter));
  return { ...live, now: aws.now() };
}
async function readLog({ aws }, parameter, live) {
  try {
    const stored = await aws.deployLogs.read(parameter);
    if (stored.kind === "newer") live.logs.set(parameter, "newer");
    if (stored.kind === "log" && stored.version > 0) live.logs.set(parameter, stored.log);
  } catch (error) {
    if (!isFault(error, "denied", "refused")) throw error;
  }
}
async function readLiveService(context, ref, live) {
  const { aws } = context;
  const service = await aws.poller.read(ref).catch((error) => {
    if (!hasCode(error, /^ClusterNotFound/)) throw error;
  });
  if (!service) return;
  const found = { status: service.status ?? "MISSING", setTo: setTo(service), isRolling: false, wasEverHealthy: false };
  live.services.set(keyOf(ref), found);
  const target = serviceTargetOf(ref, service);
  if (found.status !== "ACTIVE" || !target) return;
  const { rollout, good } = await controllerFor(context, target).stateOf(service);
  const runs = good && (await aws.definitions.recall(good.revision)).definition;
  const wasEverHealthy = good !== void 0 || saidSteady(service);
  live.services.set(keyOf(ref), { ...found, isRolling: rollout === "rolling", wasEverHealthy, runs });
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
async function checkPlan(plan, report, context, usesLogs) {
  const isElsewhere = (resource) => (regionIn(resource) ?? context?.aws.region) !== context?.aws.region;
  const isHere = (resource) => !isElsewhere(resource);
  const local = {
    ...plan,
    services: plan.services.filter(isHere),
    definitions: plan.definitions.filter(isHere),
    parameters: plan.parameters.filter(isHere)
  };
  const live = context ? await readLive(context, local, usesLogs) : nothingLive();
  const reviews = [...review(plan, live, isHere), ...review(plan, nothingLive(), isElsewhere)];
  return reviews.map(({ resource, notes: found }) => {
    const isSkipped = context !== void 0 && isElsewhere(resource) && writes(resource);
    const skipped = warning(
      `It is in ${regionIn(resource)}, so it was not compared with what is live. Check the plan in that region too.`
    );
    const notes = [...found.map(({ level, text }) => ({ level, text })), ...isSkipped ? [skipped] : []];
    for (const note of notes) report({ kind: "note", subject: resource.address, note });
    const changes = found.flatMap((finding) => finding.changes ?? []);
    if (changes.length > 0) report({ kind: "news", text: `Changes to ${resource.address}:`, lines: changes });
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
      changes: changes.length > 0 ? changes : void 0,
      steps: resource.actions
    };
  });
}
export {
  checkPlan
};
