import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  ParameterSources,
  Targets,
  describeHolder,
  holdersOf,
  loggedBy,
  nameOf,
  needsClusterDefault,
  realChanges,
  removalNote,
  serviceNotes
} from "./chunk-VHNOCUDT.js";
import {
  dependencyNotes,
  destroyedIn,
  lackNotes,
  needsOutside
} from "./chunk-MTJEBTMX.js";
import {
  BLOCKS,
  awaitsValue,
  byRegion,
  changedAttributes,
  clusterAfter,
  containersIn,
  creates,
  definitionFrom,
  definitionOf,
  deletes,
  familyIn,
  imagesIn,
  isUnknown,
  keyOf,
  modulesAbove,
  moves,
  nothingLive,
  parameterValue,
  refAfter,
  refBefore,
  restarts,
  routeNotes,
  tagsOf,
  textOf,
  unknownAttributes,
  writes
} from "./chunk-PQSEVFBI.js";
import {
  findLacks,
  findService,
  readLeftOut
} from "./chunk-Z3PACURQ.js";
import {
  changesBetween,
  controllerFor,
  describeChange,
  describeFreeze,
  describeRun,
  equivalent,
  isImageChange,
  isLive,
  isWholeCluster,
  leadingClaim,
  logNameOf,
  namesImage,
  serviceTargetOf,
  strangersTo,
  unreadableLog
} from "./chunk-JQHDJAKJ.js";
import "./chunk-OUVHRAT4.js";
import "./chunk-IBQPLZGI.js";
import {
  setTo,
  wasEverHealthy
} from "./chunk-7TMRTN2Z.js";
import "./chunk-ZWPWB5CJ.js";
import {
  isFault
} from "./chunk-DWB5AOLC.js";
import "./chunk-MUO4WG5O.js";
import {
  parseArn,
  revisionNumber,
  shortName
} from "./chunk-IKEUXGLY.js";
import {
  quoted,
  splitImage
} from "./chunk-KIB6BKHZ.js";
import {
  groupBy,
  isBlank,
  isProblem,
  listed,
  notice,
  present,
  problem,
  unique,
  warning
} from "./chunk-O76QCPD3.js";
import {
  Refusal,
  mention,
  say,
  spell,
  withInput
} from "./chunk-LYFVEAYF.js";
import "./chunk-JCWS4XUI.js";
import "./chunk-PMSELGDG.js";
import "./chunk-33E4R4FI.js";
import "./chunk-RXG62JC4.js";
import "./chunk-2H5NLKQ3.js";
import "./chunk-BGB5DEBR.js";
import "./chunk-QKEKI2GX.js";

// src/terraform/log-rules.ts
var imageNamed = (value, containers = []) => containers.find(({ image }) => image && namesImage(value, image))?.image;
function logVerdict(targets, subject) {
  const { live, sources } = targets;
  const { target, planned, running, isTouched } = subject;
  if (live.logs.size === 0) return { notes: [], isFinal: false };
  const known = [planned, running, containersIn(target.definition?.before)].flatMap((containers) => containers ?? []);
  const notes = [...live.logs].flatMap(([parameter, log]) => {
    if (!targets.mayBeOwn(parameter, target)) return [];
    const claimed = log === "newer" ? [] : log.claims.map(({ value }) => value);
    const values = [sources.valueRead(parameter), live.parameters.get(parameter), ...claimed];
    if (!values.some((value) => imageNamed(value, known))) return [];
    if (log === "newer") return isTouched ? [warning(unreadableLog(logNameOf(parameter), "newer"))] : [];
    const claim = leadingClaim(log, live.now);
    return present([claim ? claimNote(targets, subject, parameter, claim) : rolledBackNote(subject, parameter, log)]);
  });
  return { notes, isFinal: notes.some(({ level }) => level !== "warning") };
}
function claimNote(targets, subject, parameter, claim) {
  const { target, isTouched, planned, rollingOut } = subject;
  const run = describeRun(claim.run);
  if (!isLive(claim, targets.live.now)) {
    const sync = targets.isOwn(parameter, target) ? targets.syncCure(target, parameter) : say`${mention("sync")} for the services that use it`;
    const text = say`${logNameOf(parameter)} was left open by ${run}, so ${parameter} may not name what runs. Run ${sync}, then plan again.`;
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
    `The apply would bring back ${image}, which failed or was rolled back from, as ${logNameOf(parameter)} shows. Plan again, with the image built from ${parameter}. To have that image back, deploy it.`
  );
}
function freezeNotes(targets, target) {
  const { resource, service } = target;
  if (!resource.before || !(service ? restarts(service) : creates(resource))) return [];
  const frozen = [...targets.live.logs.keys()].flatMap((parameter) => {
    const { freeze } = targets.logOf(parameter) ?? {};
    if (!freeze) return [];
    const isFrozen = targets.isOwn(parameter, target) || targets.perhapsFollowing(parameter).includes(target);
    return isFrozen ? { parameter, freeze } : [];
  });
  const harm = service ? "restarts the service" : "gives the family a new revision";
  return frozen.map(
    ({ parameter, freeze }) => warning(
      `The apply ${harm}, though ${parameter} is ${describeFreeze(freeze)}. Wait for the freeze to end, or first put into Terraform whatever was changed by hand.`
    )
  );
}

// src/terraform/image-rules.ts
var PLAN_AGAIN = "Plan again, without -refresh=false.";
function hasMovedSincePlan(service, live) {
  const [known, now] = [textOf(service.before, "task_definition"), live.services.get(keyOf(refBefore(service)))];
  return now !== void 0 && revisionNumber(known) > 0 && shortName(known) !== shortName(now.setTo);
}
function imageNotes(targets, target) {
  const { live } = targets;
  const { resource, service, definition } = target;
  if (!resource.after) return [];
  const registers = definition !== void 0 && creates(definition);
  if (!service) {
    const running = live.definitions.get(familyIn(resource) ?? "")?.containerDefinitions;
    return logVerdict(targets, { target, isTouched: registers, planned: containersIn(resource.after), running }).notes;
  }
  const now = live.services.get(keyOf(refBefore(service)));
  const isTouched = moves(service) || registers;
  const destination = destinationOf(service, definition, live);
  const { notes, isFinal } = logVerdict(targets, {
    target,
    isTouched,
    planned: destination.containers,
    running: now?.runs?.containerDefinitions,
    rollingOut: now?.isRolling ? live.definitions.get(now.setTo)?.containerDefinitions ?? [] : void 0
  });
  if (isFinal || !isTouched || now?.status !== "ACTIVE") return notes;
  return [...notes, ...undoNotes(targets, target, now, destination)];
}
function destinationOf(service, definition, live) {
  const arn = textOf(service.after, "task_definition");
  if (definition && (creates(definition) || !arn)) return { containers: containersIn(definition.after) };
  const registered = live.definitions.get(arn ?? "");
  return { arn, registered, containers: registered?.containerDefinitions };
}
function undoNotes(targets, target, now, destination) {
  const { runs } = now;
  if (!now.wasEverHealthy) return [warning("The service has never been healthy, so this apply undoes nothing.")];
  if (now.isRolling) {
    return [
      problem(
        `A rollout of ${shortName(now.setTo)} is under way, and this apply would undo it. Wait for it to end, then plan again.`
      )
    ];
  }
  if (!moves(target.resource)) {
    const registered2 = containersIn(target.definition?.after) ?? [];
    const notes = registered2.flatMap((container) => (runs && containerNote(targets, target, runs, container)) ?? []);
    return notes.map(({ text }) => warning(text));
  }
  if (!runs)
    return [warning("Its last rollout failed, and what it ran before is not known, so that was not compared.")];
  const { arn, registered, containers } = destination;
  if (!containers)
    return [warning("Its images are unknown until apply, so this cannot tell whether the apply undoes a deploy.")];
  const changes = registered ? changesBetween(runs, registered).map((change) => describeChange(change, "images")) : [];
  return [
    ...changes.length > 0 ? [realChanges(changes, `what runs, since it moves to ${shortName(arn)}`)] : [],
    ...containers.flatMap((container) => containerNote(targets, target, runs, container) ?? [])
  ];
}
function containerNote(targets, target, runs, planned) {
  const { live, sources, plannedImages } = targets;
  const { resource, definition } = target;
  const imageAmong = (containers) => containers?.find(({ name }) => name === planned.name)?.image;
  const running = imageAmong(runs.containerDefinitions);
  if (!running || running === planned.image) return void 0;
  const undo = moves(resource) ? `The apply would take container ${planned.name} off ${running}, and put it on ${planned.image}.` : `The service stays on ${running}, but the apply gives its family's latest revision ${planned.image}.`;
  const isOwn = ([name]) => targets.isOwn(name, target);
  const parameters = [...live.parameters].filter(([name]) => targets.mayBeOwn(name, target));
  const recorders = parameters.filter(([, value]) => namesImage(value, running));
  if (recorders.some(([name, value]) => namesImage(value, planned.image) && sources.valueRead(name) === value))
    return void 0;
  const reached = definition && sources.reachedBy(definition);
  const moved = recorders.filter(
    ([name]) => (reached?.includes(name) ?? true) && namesImage(sources.valueRead(name), planned.image)
  );
  const isUnseen = hasMovedSincePlan(resource, live) && imageAmong(containersIn(definition?.before)) !== running;
  if (moved.length > 0 || isUnseen) {
    const [own] = moved.find(isOwn) ?? [];
    return problem(
      `${undo} The plan is stale: it has not seen that deploy${own ? `, which ${own} records` : ""}. ${PLAN_AGAIN}`
    );
  }
  const followersOf = (value) => plannedImages.filter((image) => namesImage(value, image));
  const isForThisRepository = ([, value]) => followersOf(value).length === 0 || followersOf(value).some((image) => splitImage(image).repository === splitImage(running).repository);
  const [source] = sources.behind(definition, planned.name);
  const [recorder] = recorders.filter(isForThisRepository).find(isOwn) ?? [];
  if (recorder && recorder === source)
    return problem(`${undo} ${recorder} records the running one. Let Terraform leave that parameter's value alone.`);
  if (source && !sources.valueRead(source)) {
    return problem(
      say`${undo} ${source} does not exist, and the apply creates it with that image. Run ${targets.syncCure(target, source)}, leave the module's initial_value out, and plan again.`
    );
  }
  const isEdited = imageAmong(containersIn(definition?.lastApplied ?? definition?.before)) !== planned.image;
  const possible = sources.perhapsBehind(definition, planned.name).filter((name) => targets.mayBeOwn(name, target));
  const behind = source ?? parameters.filter(isOwn).find(([, value]) => namesImage(value, planned.image))?.[0];
  if (behind) {
    const sync = targets.syncCure(target, behind);
    return source || isEdited || possible.includes(behind) ? warning(say`${undo} ${behind} names that image. If the running one is to stay, run ${sync} and plan again.`) : problem(say`${undo} The image is hard-coded. Run ${sync}, and build it from that parameter.`);
  }
  if (recorder) return problem(`${undo} The image is hard-coded. Build it from ${recorder}, which records what runs.`);
  const build = "Build it from the SSM parameter that its deploys write";
  if (possible.length > 0) {
    const text = say`${undo} The image is hard-coded, or its parameter is behind: the plan does not show which. ${build}, and run ${mention("sync")} with that one.`;
    return isEdited ? warning(text) : problem(text);
  }
  const isRecorded = recorders.some(([, value]) => followersOf(value).length === 0);
  if (!isEdited || isRecorded) return problem(`${undo} The image is hard-coded. ${build}.`);
  const mayBeRecorded = recorders.some(isForThisRepository);
  return mayBeRecorded ? warning(`${undo} If that is not meant, it undoes a deploy. ${build}.`) : void 0;
}

// src/terraform/definition-rules.ts
var SET_TRACK_LATEST = "Set track_latest = true.";
function definitionNotes(targets, definition, users) {
  const notes = [
    ...changeNotes(targets, definition, users),
    ...postponedNotes(definition, targets.sources),
    ...takenFamilyNotes(targets, definition)
  ];
  return notes.some(({ text }) => spell(text).includes(SET_TRACK_LATEST)) ? notes : [...notes, ...trackingNotes(definition, targets.sources)];
}
function takenFamilyNotes({ plan, live }, definition) {
  const family = textOf(definition.after, "family") ?? "";
  if (!creates(definition) || !live.definitions.has(family)) return [];
  if (plan.definitions.some(({ before }) => textOf(before, "family") === family)) return [];
  return [
    warning(
      `The family ${family} exists already, and this revision becomes its latest, which deploys start from. If another environment runs that family, give this one its own.`
    )
  ];
}
function postponedNotes(definition, sources) {
  if (!definition.before || !awaitsValue(definition, "container_definitions")) return [];
  const reached = sources.reachedBy(definition).flatMap((name) => sources.instancesOf(name));
  const { module, address } = reached.find(({ isPostponed }) => isPostponed) ?? {};
  if (!address) return [];
  return [
    warning(
      `It is replaced even if nothing in it changes, because depends_on puts off reading ${address} until the apply. Take depends_on off ${module ? `${module}, and off any module that contains it` : "that data source, and build its name from no resource"}.`
    )
  ];
}
function trackingNotes(definition, sources) {
  if (!definition.after || definition.after.track_latest === true || definition.unknown.track_latest) return [];
  const [parameter] = sources.behind(definition);
  if (!parameter && sources.perhapsBehind(definition).length === 0) return [];
  return [
    warning(
      `Its image ${parameter ? `follows ${parameter}` : "seems to follow a parameter"}, but track_latest is off, so after each deploy Terraform will plan to replace it. ${SET_TRACK_LATEST}`
    )
  ];
}
function changeNotes(targets, definition, users) {
  const { live } = targets;
  if (!writes(definition)) return definition.after ? [] : [removalNote(definition)];
  const running = users.map(({ service }) => service && live.services.get(keyOf(refBefore(service)))?.runs).find(Boolean);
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
    const isStateOther = known !== void 0 && !equivalent(known, definitionFrom(definition.before, {}, known));
    const cause = causeOfNoise(targets, definition, users, isStateOther);
    notes.push(warning(say`Noise: it is replaced by what already runs. ${cause}`));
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
function causeOfNoise(targets, definition, users, isStateOther) {
  const { before, after, replacedFor } = definition;
  if (!isStateOther)
    return `Terraform replaces it for ${listed(replacedFor)}. Spell that as ECS returns it, or drop the forced replacement.`;
  if (after.track_latest !== true)
    return `Without track_latest the state keeps Terraform's own revision. ${SET_TRACK_LATEST}`;
  if (before.track_latest !== true)
    return "track_latest takes effect only once it is in the state. Apply track_latest = true alone first, with the image as it was, and then change the image.";
  const inState = shortName(textOf(before, "arn") ?? "");
  if (users.some(({ service }) => !service || hasMovedSincePlan(service, targets.live)))
    return `The plan still has ${inState}, and has not seen the deploy after that. ${PLAN_AGAIN}`;
  const [user] = users;
  const [parameter] = [...targets.live.parameters.keys()].filter((name) => targets.isOwn(name, user));
  return say`The family's latest revision, ${inState}, is not the one that runs, as after a failed deploy. Run ${targets.syncCure(user, parameter)}.`;
}

// src/terraform/parameter-rules.ts
var OWN_NAME = "If it is another environment's, give this one a parameter of its own.";
function parameterVerdicts(targets, overridesParameter) {
  const named = targets.plan.parameters.flatMap(
    (resource) => [.../* @__PURE__ */ new Set([nameOf(resource), textOf(resource.before, "name")])].map((name) => ({ name, resource }))
  );
  const byName = groupBy(named, ({ name }) => name);
  const resourcesOf = (name) => (byName.get(name) ?? []).map(({ resource }) => resource);
  const verdictOn = (name) => {
    const [images, logs] = [resourcesOf(name), resourcesOf(logNameOf(name))];
    const notes = new Map(images.map((resource) => [resource, []]));
    const move = moveIn(images) ?? moveIn(logs);
    if (move) return { notes: notes.set(move.from, [movedNote(targets.plan, move)]), isCause: true };
    const doubt = ownerDoubt(targets, name, overridesParameter);
    if (doubt && isProblem(doubt.note)) return { notes, doubt, isCause: true };
    const lost = [...images, ...logs].filter((resource) => deletes(resource) && !isRecreated(resource, images));
    const loss = lossNote(targets, name, lost);
    if (loss) notes.set(lost[0], [loss]);
    for (const resource of images.filter(writes)) notes.get(resource).push(...resetNotes(targets, resource));
    const clash = logs.find((resource) => creates(resource) && !resource.before && targets.live.logs.has(name));
    const exists = `The apply would create ${logNameOf(name)}, which exists already, and fail.`;
    if (clash)
      notes.set(clash, [
        problem(`${exists} ${OWN_NAME} If not, set the module's create_log = false, or import the log.`)
      ]);
    return { notes, doubt, isCause: false };
  };
  return new Map(targets.imageParameters().map((name) => [name, verdictOn(name)]));
}
var isRecreated = (resource, images) => images.includes(resource) && creates(resource) && nameOf(resource) === textOf(resource.before, "name");
function moveIn(namesakes) {
  const from = namesakes.find((resource) => deletes(resource) && !resource.after);
  const to = namesakes.find((resource) => creates(resource) && !resource.before);
  return from && to && { from, to };
}
function movedNote({ resources }, { from, to }) {
  const within = (module) => resources.filter(({ address }) => address.startsWith(`${module}.`));
  const modules = modulesAbove(from.module).flatMap(
    (old2) => modulesAbove(to.module).filter((current2) => from.address.slice(old2.length) === to.address.slice(current2.length)).filter((current2) => within(old2).every(({ after }) => !after) && within(current2).every(({ before }) => !before)).map((current2) => [old2, current2])
  );
  const [old, current] = modules[0] ?? [from.address, to.address];
  return problem(
    `${old} has become ${current}, so the apply would delete ${nameOf(from)} and create it anew. Add this, and plan again:
moved {
  from = ${old}
  to   = ${current}
}`
  );
}
function ownerDoubt(targets, parameter, isOverridden = false) {
  const list = remaining(targets, parameter);
  if (list.length === 0) return void 0;
  const certain = targets.following(parameter);
  const followers = [...certain, ...targets.perhapsFollowing(parameter)].filter(({ resource }) => resource.after);
  const sharers = followers.flatMap(
    ({ names, definition }) => names.map((name) => ({ name, family: (definition && familyIn(definition)) ?? "" }))
  );
  const strangers = strangersTo(list, sharers, present(list.map((name) => targets.live.listed.get(name)?.family)));
  if (strangers.length === 0) return void 0;
  const whose = `Its image ${certain.length > 0 ? "is" : "seems to be"} built from ${parameter}, whose deploy log lists ${listed(list)}, and not ${listed(strangers)}. So it would follow their deploys. ${OWN_NAME}`;
  if (isOverridden || !followers.some(({ service }) => service)) return { followers, note: warning(whose) };
  const cure = say`If it is meant to be shared, set ${withInput("override", "parameter")} until a deploy has listed it.`;
  return { followers, note: problem(say`${whose} ${cure}`) };
}
var remaining = (targets, parameter) => (targets.logOf(parameter)?.targets ?? []).filter((name) => !targets.live.listed.get(name)?.isGone);
function lossNote(targets, parameter, lost) {
  if (lost.length === 0) return void 0;
  const { all, plan, sources } = targets;
  const stays = ({ resource }) => resource.after !== void 0 || !deletes(resource);
  const inPlan = new Set(all.flatMap(({ names }) => names));
  const users = [
    ...all.filter((target) => stays(target) && targets.isOwn(parameter, target)).map(({ names }) => names[0]),
    ...remaining(targets, parameter).filter((name) => !inPlan.has(name) && !isWholeCluster(name))
  ];
  const deleted = `The apply deletes ${lost.map(({ before }) => textOf(before, "name")).join(" and ")}`;
  const cure = `Undo that change, or run terraform state rm ${lost.map(({ address }) => quoted(address)).join(" ")} first, which leaves SSM as it is.`;
  const freeze = targets.logOf(parameter)?.freeze;
  if (users.length > 0) {
    const erased = freeze && lost.some(({ before }) => textOf(before, "name") !== parameter);
    const frozen = erased ? ` That lifts a freeze: it is ${describeFreeze(freeze)}.` : "";
    return problem(`${deleted}, still in use by ${listed(present(users))}.${frozen} ${cure}`);
  }
  const isDestroyPlan = plan.resources.every(({ after }) => !after);
  if (!isDestroyPlan && sources.instancesOf(parameter).some(({ type }) => type.startsWith("data.")))
    return problem(`${deleted}, though this Terraform goes on reading ${parameter}. ${cure}`);
  const value = targets.live.parameters.get(parameter) ?? sources.valueRead(parameter);
  const mayUse = (target) => stays(target) && targets.mayBeOwn(parameter, target) && sources.unexplainedImages(target.definition).some((image) => namesImage(value, image));
  if (!all.some(mayUse)) return void 0;
  return warning(
    `${deleted}. An image that stays in use has its value (${value}), so deploys may still write it. ${cure}`
  );
}
function resetNotes({ live, currentImages, sources }, parameter) {
  const name = textOf(parameter.after, "name") ?? "";
  const isSameName = name === textOf(parameter.before, "name");
  const holds = live.parameters.get(name) ?? (isSameName ? parameterValue(parameter.before) : void 0);
  if (holds !== void 0 && !parameter.before && sources.withLog.has(name)) {
    return [
      problem(
        `The apply would create ${name}, which exists already, and fail. ${OWN_NAME} If not, leave the module's initial_value out.`
      )
    ];
  }
  if (!currentImages.some((image) => namesImage(holds, image))) return [];
  const value = parameterValue(parameter.after);
  if (value === void 0 && (isUnknown(parameter, "value") || isUnknown(parameter, "insecure_value"))) {
    return [warning(`Its value is unknown until apply, so it may stop recording ${holds}.`)];
  }
  const isRewritten = creates(parameter) || changedAttributes(parameter).some((attribute) => !attribute.startsWith("tags"));
  if (!isRewritten || value === holds) return [];
  let cure = "Add lifecycle { ignore_changes = [insecure_value] }, or [value].";
  if (value === parameterValue(parameter.before)) cure = `The plan is stale. ${PLAN_AGAIN}`;
  else if (!parameter.before) cure = `${OWN_NAME} If not, import it, and ignore changes to its value.`;
  else if (creates(parameter)) cure = `It is replaced, for ${listed(parameter.replacedFor)}. Undo that.`;
  return [problem(`The apply would reset ${name}, which records the deployed image (${holds}). ${cure}`)];
}

// src/terraform/review.ts
function review(whole, parts, overridesParameter) {
  const regions = parts.map(({ plan, live }) => new Targets(plan, live));
  const holders = holdersOf(whole, regions.flatMap(deployedIn));
  const entries = [
    ...regions.flatMap((targets) => reviewRegion(targets, overridesParameter)),
    ...regions.length > 1 ? regions.flatMap((targets) => strayParameters(whole, targets)) : [],
    ...holders.map((holder) => [holder.resource, [warning(describeHolder(holder, String))]])
  ];
  return [...groupBy(entries, ([resource]) => resource)].map(([resource, own]) => [
    resource,
    own.flatMap(([, notes]) => notes)
  ]);
}
function reviewRegion(targets, overridesParameter) {
  const { plan, live, all } = targets;
  const verdicts = parameterVerdicts(targets, overridesParameter);
  const doubts = present([...verdicts.values()].map(({ doubt }) => doubt));
  const causes = [...verdicts].filter(([, { isCause }]) => isCause).map(([name]) => name);
  const affected = new Set(causes.flatMap((name) => [...targets.following(name), ...targets.perhapsFollowing(name)]));
  const hasCause = (target) => affected.has(target);
  const destroyed = destroyedIn(plan);
  const notesOn = (target) => [
    ...doubts.filter(({ followers }) => followers.includes(target)).map(({ note }) => note),
    ...hasCause(target) ? [] : [...imageNotes(targets, target), ...freezeNotes(targets, target)],
    ...target.service ? serviceNotes(plan, target.service, live) : [],
    ...target.service ? dependencyNotes(destroyed, target.service, target.definition, live) : []
  ];
  const users = groupBy(all, ({ definition }) => definition);
  return [
    ...all.map((target) => [target.resource, notesOn(target)]),
    ...plan.definitions.map((definition) => {
      const own = users.get(definition);
      const notes = definitionNotes(targets, definition, own);
      const unexplained = own.some(hasCause) ? notes.filter(({ level }) => level === "notice") : notes;
      return [definition, [...unexplained, ...lackNotes(destroyed, definition, live)]];
    }),
    ...[...verdicts.values()].flatMap(({ notes }) => [...notes]),
    ...routeNotes(plan)
  ];
}
function deployedIn({ plan, sources }) {
  return plan.definitions.flatMap((definition) => {
    const { lastApplied, before, after } = definition;
    const parameters = [...sources.behind(definition), ...sources.perhapsBehind(definition)];
    const images = imagesIn(containersIn(after)).filter(
      (image) => parameters.some((name) => sources.names(name, image))
    );
    const hasMoved = lastApplied !== void 0 && textOf(lastApplied, "arn") !== textOf(before, "arn");
    return after && (parameters.length > 0 || hasMoved) ? { definition, images, parameters, sources } : [];
  });
}
function strayParameters(whole, { plan, sources: own }) {
  const here = /* @__PURE__ */ new Set([...plan.parameters, ...plan.parameterReads]);
  const elsewhere = new ParameterSources({
    ...plan,
    parameters: whole.parameters.filter((item) => !here.has(item)),
    parameterReads: whole.parameterReads.filter((item) => !here.has(item))
  });
  return plan.definitions.flatMap((definition) => {
    const [name] = own.behind(definition).length === 0 ? elsewhere.behind(definition) : [];
    if (!name) return [];
    const regions = unique(elsewhere.instancesOf(name).map(({ region }) => region)).join(" or ");
    const { provider = "aws" } = definition.configuration;
    const text = `Its image is built from ${name} in ${regions}, but a deploy writes the parameter in the service's own region, so the next apply would undo it. Read it there, as with providers = { aws = ${provider} } on the module.`;
    return [[definition, [warning(text)]]];
  });
}

// src/reconcile/modes/read-live.ts
async function readLive(context, plan, { deployLog, overrides }) {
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
  await readLacks(context, plan, live, overrides);
  const readParameter = async (name) => {
    const parameter = await aws.extras.attempt("to see what a parameter records", name, () => aws.parameters.get(name));
    if (parameter) live.parameters.set(name, parameter.value);
  };
  const targets = new Targets(plan, live);
  const names = targets.imageParameters();
  if (deployLog !== "false") await Promise.all(names.map((name) => readLog(context, name, live)));
  await Promise.all(names.map(readParameter));
  await readListed(context, new Targets(plan, live, targets.sources));
  return { ...live, now: aws.now() };
}
async function readLacks(context, plan, live, overrides) {
  const created = plan.definitions.filter(creates);
  const ownArn = [...live.services.values()][0]?.setTo;
  const starts = created.map((item) => ({
    definition: definitionFrom(item.after ?? {}),
    needs: needsOutside(plan, item),
    ownArn
  }));
  const found = await findLacks(context, starts, overrides);
  for (const [index, { address }] of created.entries()) live.lacks.set(address, found[index] ?? []);
}
async function readListed(context, targets) {
  const { plan, live, all } = targets;
  const deleted = new Set(plan.parameters.filter(deletes).map((item) => loggedBy(item) ?? nameOf(item)));
  const asked = [...live.logs.keys()].filter((name) => deleted.has(name) || ownerDoubt(targets, name));
  const list = unique(asked.flatMap((name) => targets.logOf(name)?.targets ?? []));
  const inPlan = all.filter(({ resource }) => resource.before).flatMap(({ names }) => names);
  for (const { name, definition, isGone } of await readLeftOut(context, list, inPlan))
    live.listed.set(name, { family: definition?.family, isGone });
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
  const service = await findService(context, ref);
  if (!service) return;
  const found = { status: service.status ?? "MISSING", setTo: setTo(service), isRolling: false, wasEverHealthy: false };
  live.services.set(keyOf(ref), found);
  const target = serviceTargetOf(ref, service);
  if (found.status !== "ACTIVE" || !target) return;
  const { rollout, good } = await controllerFor(context, target).stateOf(service);
  const runs = good && (await aws.definitions.recall(good.revision)).definition;
  const isRolling = rollout === "rolling";
  live.services.set(keyOf(ref), { ...found, isRolling, wasEverHealthy: wasEverHealthy(service, good), runs });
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
async function checkPlan(whole, report, context, settings) {
  const home = context?.aws.region;
  const parts = [...byRegion(whole, home)].map(async ([region, plan]) => ({
    plan,
    live: context && region === home ? await readLive(context, plan, settings) : nothingLive()
  }));
  return review(whole, await Promise.all(parts), settings.overrides.includes("parameter")).map(([resource, found]) => {
    const isElsewhere = context !== void 0 && (resource.region ?? home) !== home;
    const skipped = warning(
      `It is in ${resource.region}, so it was not compared with what is live. Check the plan in that region too.`
    );
    const notes = found.map(({ level, text }) => ({ level, text }));
    if (isElsewhere && writes(resource)) notes.push(skipped);
    for (const note of notes) report({ kind: "note", subject: resource.address, note });
    const changes = found.flatMap((finding) => finding.changes ?? []);
    if (changes.length > 0) report({ kind: "news", text: `Changes to ${resource.address}:`, lines: changes });
    const ref = resource.type === "aws_ecs_service" ? refBefore(resource) ?? refAfter(whole, resource) : void 0;
    const isUntouched = resource.actions.every((action) => action === "no-op");
    return {
      target: resource.address,
      status: notes.some(isProblem) ? "out-of-sync" : "checked",
      inSync: context !== void 0 && !isElsewhere && notes.every(({ level }) => level === "notice"),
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
