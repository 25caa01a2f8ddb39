import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  allPages
} from "./chunk-OUVHRAT4.js";
import {
  EXTRA_CALL
} from "./chunk-IBQPLZGI.js";
import {
  completion,
  controllerOf,
  eventsMatching,
  hasAllTasks,
  hasPauseHook,
  hasStages,
  isHeldUpByOldTasks,
  lacksEventsSince,
  lastCompleted,
  mentions,
  othersOf,
  plannedPauseMs,
  primaryOf,
  primaryTaskSetOf,
  saidSteady,
  setTo,
  shiftsTraffic,
  startsSince,
  taskSetOf,
  tasksCountedIn,
  tasksOfOthers,
  timeOf
} from "./chunk-7TMRTN2Z.js";
import {
  MINUTE,
  SECOND
} from "./chunk-ZWPWB5CJ.js";
import {
  ContinueServiceDeployment$,
  DescribeServiceDeployments$,
  DescribeServiceRevisions$,
  ListClusters$,
  ListServiceDeployments$,
  ListServices$,
  RegisterTaskDefinitionRequest$,
  StopServiceDeployment$,
  TaskDefinition$,
  UpdateService$,
  commonParams,
  hasCode,
  isFault
} from "./chunk-DWB5AOLC.js";
import {
  consoleLink,
  isHigherRevision,
  parseArn,
  shortName
} from "./chunk-IKEUXGLY.js";
import {
  imageFault,
  isDigest,
  isTag,
  joinImage,
  parseJson,
  splitImage,
  tagOf
} from "./chunk-KIB6BKHZ.js";
import {
  connectedGroups,
  didYouMean,
  groupBy,
  isBlank,
  isProblem,
  isRecord,
  keyIn,
  listed,
  moment,
  notice,
  present,
  problem,
  shortened,
  unique,
  warning,
  withoutUndefined,
  withoutValue
} from "./chunk-O76QCPD3.js";
import {
  ROLLBACK,
  Refusal,
  SYNC,
  mention,
  messageOf,
  say,
  spell,
  withInput,
  wordsOf
} from "./chunk-LYFVEAYF.js";
import {
  require_util
} from "./chunk-JCWS4XUI.js";
import {
  getEndpointPlugin,
  makeBuilder
} from "./chunk-PMSELGDG.js";
import {
  NormalizedSchema,
  require_crypto
} from "./chunk-2H5NLKQ3.js";
import {
  __toESM
} from "./chunk-QKEKI2GX.js";

// src/model/definition/compare.ts
var import_node_util = __toESM(require_util(), 1);
function changesBetween(from, to) {
  const changes = differences(taskFields(from), taskFields(to), []).filter((change) => !isSameRole(change));
  const [before, after] = [containers(from), containers(to)];
  for (const container of unique([...before.keys(), ...after.keys()])) {
    const [old, wanted] = [before.get(container), after.get(container)];
    const found = old && wanted ? differences(old, wanted, []) : [{ path: [], from: old, to: wanted }];
    changes.push(...found.map((change) => ({ container, ...change })));
  }
  return changes;
}
function equivalent(a, b) {
  return changesBetween(a, b).length === 0;
}
var isImageChange = ({ container, path }) => container !== void 0 && path[0] === "image";
function nameOfChange({ container, path }) {
  if (container === void 0) return path.join(".");
  return path.length === 0 ? `container ${container}` : `${container}.${path.join(".")}`;
}
var HARMLESS_FIELDS = /* @__PURE__ */ new Set(["cpu", "memory", "family", "networkMode", "taskRoleArn", "executionRoleArn"]);
function describeChange(change, values = "harmless") {
  const { path, from, to } = change;
  const isHarmless = [from, to].every((value) => value === void 0 || ["number", "boolean"].includes(typeof value));
  const shown = isImageChange(change) || values === "harmless" && (isHarmless || HARMLESS_FIELDS.has(path[0] ?? ""));
  const detail = (...parts) => shown ? `: ${parts.join(" \u2192 ")}` : "";
  if (from === void 0) return `+ ${nameOfChange(change)}${detail(to)}`;
  if (to === void 0) return `- ${nameOfChange(change)}${detail(from)}`;
  return `~ ${nameOfChange(change)}${detail(from, to)}`;
}
function differences(from, to, path) {
  if ((0, import_node_util.isDeepStrictEqual)(from, to)) return [];
  const [before, after] = [from ?? {}, to ?? {}];
  if (!isRecord(before) || !isRecord(after)) return [{ path, from, to }];
  const own = (record, key) => Object.hasOwn(record, key) ? record[key] : void 0;
  const inner = unique([...Object.keys(before), ...Object.keys(after)]).sort().flatMap((key) => differences(own(before, key), own(after, key), [...path, key]));
  return inner.length > 0 ? inner : [{ path, from, to }];
}
function isSameRole({ path, from, to }) {
  if (!path[0]?.endsWith("RoleArn") || typeof from !== "string" || typeof to !== "string") return false;
  return shortName(from) === to || shortName(to) === from;
}
function compact(value, blanks) {
  if (Array.isArray(value)) return Array.from(value, (item) => compact(item, blanks));
  if (!isRecord(value)) return value ?? void 0;
  const entries = Object.entries(value).map(([key, item]) => [key, compact(item, blanks)]);
  const stays = (item) => blanks ? !isBlank(item) && item !== false : item !== void 0;
  return Object.fromEntries(entries.filter(([, item]) => stays(item)));
}
function byName(items, name, valueOf2) {
  const groups = [...groupBy(items ?? [], (item) => String(item[name]))];
  if (groups.length === 0) return void 0;
  return Object.fromEntries(
    groups.map(([key, same]) => [key, same.length > 1 ? same.map(valueOf2) : valueOf2(same[0])])
  );
}
function inUnits(size) {
  const amount = /^([\d.]+)\s*(vcpu|gb)$/i.exec(size ?? "")?.[1];
  return amount ? String(Number(amount) * 1024) : size;
}
function taskFields({ containerDefinitions: _containers, tags, ...fields }) {
  const proxy = fields.proxyConfiguration;
  const normal = {
    ...fields,
    cpu: inUnits(fields.cpu),
    memory: inUnits(fields.memory),
    requiresCompatibilities: fields.requiresCompatibilities?.toSorted(),
    volumes: byName(fields.volumes, "name", (volume) => volume),
    proxyConfiguration: proxy && { ...proxy, properties: byName(proxy.properties, "name", ({ value }) => value) }
  };
  return { ...compact(normal, true), tags: byName(tags, "key", ({ value }) => value ?? "") };
}
function containers(definition) {
  const isAwsvpc = definition.networkMode === "awsvpc";
  return new Map(definition.containerDefinitions.map((given) => [given.name, normalContainer(given, isAwsvpc)]));
}
function normalContainer(given, isAwsvpc) {
  const ownLists = Object.entries(compact(given, false)).map(([key, value]) => {
    if (!Array.isArray(value)) return [key, value];
    const items = value.filter((item) => item === "" || !isBlank(item));
    return [key, items.length > 0 ? items : void 0];
  });
  const container = Object.fromEntries(ownLists);
  const normal = {
    ...container,
    cpu: container.cpu || void 0,
    essential: container.essential ?? true,
    environment: byName(container.environment, "name", ({ value }) => value ?? ""),
    secrets: byName(container.secrets, "name", ({ valueFrom }) => valueFrom),
    dockerLabels: isBlank(container.dockerLabels) ? void 0 : container.dockerLabels,
    healthCheck: container.healthCheck && { interval: 30, timeout: 5, retries: 3, ...container.healthCheck },
    portMappings: container.portMappings?.map((port) => ({
      ...port,
      protocol: port.protocol === "tcp" ? void 0 : port.protocol,
      hostPort: port.hostPort || (isAwsvpc ? port.containerPort : void 0)
    }))
  };
  return compact(normal, false);
}

// src/model/image/recording.ts
function isTagFieldChange({ path: [field, name], from, to }, tagFields) {
  const isNamed = (field === "environment" || field === "dockerLabels") && tagFields.includes(name ?? "");
  return isNamed && from !== void 0 && to !== void 0;
}
function isRecorded(change, { bindings, tagFields }) {
  if (!isImageChange(change)) return bindings.length > 0 && isTagFieldChange(change, tagFields);
  const format = bindings.find(({ container }) => container === change.container)?.format;
  if (format === void 0 || format === "image") return format === "image";
  const [from, to] = [splitImage(change.from), splitImage(change.to)];
  if (from.repository !== to.repository) return false;
  return format === "digest" ? from.tag === to.tag : !from.digest === !to.digest;
}
function unrecordedChanges(from, to, recording) {
  return changesBetween(from, to).filter((change) => !isRecorded(change, recording));
}
function changesBeyondImages({ images, tagFields }, from, to) {
  const isDeployed = (change) => isImageChange(change) ? Object.hasOwn(images, change.container ?? "") : isTagFieldChange(change, tagFields);
  return changesBetween(from, to).filter((change) => !isDeployed(change));
}
function mergeRecordings(recordings) {
  return {
    bindings: recordings.flatMap(({ bindings }) => bindings),
    tagFields: recordings.flatMap(({ tagFields }) => tagFields)
  };
}
function refuseMoreThanImages(current, wanted, tagFields) {
  const others = changesBetween(current.definition, wanted).filter(
    (change) => !isImageChange(change) && !isTagFieldChange(change, tagFields)
  );
  if (others.length === 0) return;
  throw new Refusal(
    `image-only is set, but the deploy would also change ${listed(others.map(nameOfChange))} from ${shortName(current.arn)}. Deploy that once without image-only, or undo it.`
  );
}
function rollbackFrom(image, { bindings: [binding, ...others] }, recordedIn) {
  const tag = binding?.format === "tag" && others.length === 0 ? recordedIn(binding.parameter) : void 0;
  if (tag === void 0) return [ROLLBACK];
  if (image && tag === tagOf(image)) return say`${mention("rollback")} with the image-tag that you want`;
  return [{ ...ROLLBACK, inputs: { "image-tag": tag } }];
}

// src/model/definition/shape.ts
var ARGUMENT_LISTS = /* @__PURE__ */ new Set(["command", "entryPoint"]);
var NAMED_VALUES = /#(KeyValuePair|Tag)$/;
function conform(value, shape, path, options = {}) {
  const refuse = (at, reason) => {
    throw new Refusal(`${at || "the top level"} ${reason}`);
  };
  const visit = (given, schema, at, key) => {
    if (given === null || given === void 0) return void 0;
    const intrinsic = isRecord(given) && Object.keys(given).find((name) => name === "Ref" || name.startsWith("Fn::"));
    if (intrinsic && !(schema.isMapSchema() && Object.keys(given).length > 1)) {
      refuse(at, `is a CloudFormation "${intrinsic}", which only CloudFormation can resolve. Put the value there.`);
    }
    if (schema.isDocumentSchema()) return given;
    if (schema.isStringSchema() || schema.isNumericSchema() || schema.isBooleanSchema()) {
      if (typeof given === "object") return isBlank(given) ? void 0 : refuse(at, "must be a single value.");
      return scalar(`${given}`, schema, at);
    }
    if (schema.isListSchema()) {
      if (!Array.isArray(given)) return isBlank(given) ? void 0 : refuse(at, "must be a list, as in [a, b].");
      const items = given.map((item, index) => visit(item, schema.getValueSchema(), `${at}[${index}]`, key));
      const keepsEmpty = key === "entryPoint" || ARGUMENT_LISTS.has(key) && !items.every(isBlank);
      return items.filter((item) => !isBlank(item) || item === "" && (keepsEmpty || keeps(key)));
    }
    if (!isRecord(given)) return isBlank(given) ? void 0 : refuse(at, "must be a mapping of keys to values.");
    if (!schema.isMapSchema()) return structure(given, schema, at);
    const entries = Object.entries(given).map(([name, item]) => [
      name,
      visit(item, schema.getValueSchema(), `${at}.${withoutValue(name)}`, name)
    ]);
    return Object.fromEntries(entries.filter(([, item]) => item !== void 0));
  };
  const keeps = (key) => options.keepBlank?.includes(key) ?? false;
  const scalar = (text, schema, at) => {
    if (schema.isStringSchema()) return text;
    const word = text.trim().toLowerCase();
    if (word === "") return void 0;
    if (schema.isBooleanSchema() && (word === "true" || word === "false")) return word === "true";
    if (schema.isNumericSchema() && /^[-+]?\d+(\.\d+)?(e\+?\d+)?$/.test(word)) return Number(word);
    return refuse(at, `must be ${schema.isBooleanSchema() ? "true or false" : "a number"}.`);
  };
  const structure = (given, schema, at) => {
    const members = new Map([...schema.structIterator()].map((member) => [member[0].toLowerCase(), member]));
    const result = {};
    const seen = /* @__PURE__ */ new Set();
    for (const [spelling, item] of Object.entries(given)) {
      const here = (at && `${at}.`) + withoutValue(spelling);
      const [name, member] = members.get(spelling.toLowerCase()) ?? [];
      if (!name || !member) {
        if (item === null) continue;
        const known = [...members.values()].map(([memberName]) => memberName);
        if (options.onUnknown) options.onUnknown(here);
        else refuse(here, `is not a field that this release knows.${didYouMean(spelling, known) || NEWER_FIELD}`);
        continue;
      }
      if (seen.has(name)) refuse(here, `repeats "${name}" in another spelling. Keep one.`);
      seen.add(name);
      const conformed = visit(item, member, here, name);
      if (!isBlank(conformed) || conformed !== void 0 && keeps(name)) result[name] = conformed;
    }
    if (NAMED_VALUES.test(schema.getName(true) ?? "") && !isBlank(result)) result.value ??= "";
    return result;
  };
  return visit(value, NormalizedSchema.of(shape), path, "");
}
var NEWER_FIELD = " Remove it, or update ecs-reconcile if ECS has added it.";

// node_modules/@aws-sdk/client-ecs/dist-es/commandBuilder.js
var command = makeBuilder(commonParams, "AmazonEC2ContainerServiceV20141113", "ECSClient", getEndpointPlugin);
var _ep0 = {};
var _mw0 = (Command, cs, config, o) => [];

// node_modules/@aws-sdk/client-ecs/dist-es/commands/ContinueServiceDeploymentCommand.js
var ContinueServiceDeploymentCommand = class extends command(_ep0, _mw0, "ContinueServiceDeployment", ContinueServiceDeployment$) {
};

// node_modules/@aws-sdk/client-ecs/dist-es/commands/DescribeServiceDeploymentsCommand.js
var DescribeServiceDeploymentsCommand = class extends command(_ep0, _mw0, "DescribeServiceDeployments", DescribeServiceDeployments$) {
};

// node_modules/@aws-sdk/client-ecs/dist-es/commands/DescribeServiceRevisionsCommand.js
var DescribeServiceRevisionsCommand = class extends command(_ep0, _mw0, "DescribeServiceRevisions", DescribeServiceRevisions$) {
};

// node_modules/@aws-sdk/client-ecs/dist-es/commands/ListClustersCommand.js
var ListClustersCommand = class extends command(_ep0, _mw0, "ListClusters", ListClusters$) {
};

// node_modules/@aws-sdk/client-ecs/dist-es/commands/ListServiceDeploymentsCommand.js
var ListServiceDeploymentsCommand = class extends command(_ep0, _mw0, "ListServiceDeployments", ListServiceDeployments$) {
};

// node_modules/@aws-sdk/client-ecs/dist-es/commands/ListServicesCommand.js
var ListServicesCommand = class extends command(_ep0, _mw0, "ListServices", ListServices$) {
};

// node_modules/@aws-sdk/client-ecs/dist-es/commands/StopServiceDeploymentCommand.js
var StopServiceDeploymentCommand = class extends command(_ep0, _mw0, "StopServiceDeployment", StopServiceDeployment$) {
};

// node_modules/@aws-sdk/client-ecs/dist-es/commands/UpdateServiceCommand.js
var UpdateServiceCommand = class extends command(_ep0, _mw0, "UpdateService", UpdateService$) {
};

// src/model/definition/definition.ts
var fieldsOf = (shape) => [...NormalizedSchema.of(shape).structIterator()].map(([name]) => name);
function withoutResponseFields(described) {
  const requestFields = fieldsOf(RegisterTaskDefinitionRequest$);
  const responseOnly = fieldsOf(TaskDefinition$).filter((name) => !requestFields.includes(name)).map((name) => name.toLowerCase());
  return Object.fromEntries(Object.entries(described).filter(([key]) => !responseOnly.includes(key.toLowerCase())));
}
function withTags(definition, tags) {
  const { tags: _replaced, ...rest } = definition;
  const registrable = (tags ?? []).filter(({ key }) => !key?.toLowerCase().startsWith("aws:"));
  return registrable.length > 0 ? { ...rest, tags: registrable } : rest;
}
function revisionFrom(described, tags) {
  return {
    arn: described.taskDefinitionArn,
    active: (described.status ?? "ACTIVE") === "ACTIVE",
    registeredAt: typeof described.registeredAt === "number" ? new Date(described.registeredAt * 1e3).toISOString() : void 0,
    definition: withTags(withoutResponseFields(described), tags)
  };
}
function unknownFields(definition) {
  const paths = [];
  conform(definition, RegisterTaskDefinitionRequest$, "", { onUnknown: (path) => paths.push(path) });
  return paths;
}
function containerNamed(definition, name) {
  return definition?.containerDefinitions.find((container) => container.name === name);
}
function imageIn(definition, container) {
  return containerNamed(definition, container)?.image;
}
function repositoryIn(definition, container) {
  const image = imageIn(definition, container);
  return image && splitImage(image).repository;
}
var isEssential = (container) => container.essential !== false;
function imageOfContainer(definition, container) {
  const image = imageIn(definition, container);
  if (image === void 0) throw new Error(`${definition.family} has no container "${container}".`);
  return image;
}

// src/reconcile/state/outcome.ts
var failure = (cause, reason) => ({ kind: "failed", cause, reason });
var secondary = (setback) => ({ ...setback, isSecondary: true });
var CANCELLED = failure("cancelled", "The run was cancelled.");
var isFailure = (outcome) => outcome?.kind === "failed" || outcome?.kind === "reverted";
var isForFailedTasks = (outcome) => isFailure(outcome) && ["crash-loop", "missing-image"].includes(outcome.cause);
var isSetback = (outcome) => isFailure(outcome) || outcome?.kind === "superseded";
function failureFrom(error) {
  return failure(isFault(error, "expired") ? "lost-contact" : "refused", wordsOf(error));
}
var superseded = (reason) => ({ kind: "superseded", reason });
function supersededBy(revision) {
  return { kind: "superseded", by: revision, reason: `Another deployment, of ${shortName(revision)}, took over.` };
}
function sharedSetback(label, setback) {
  return secondary(
    setback.kind === "superseded" ? {
      kind: "superseded",
      cause: setback.cause,
      reason: `It is deployed together with ${label}, which was superseded.`
    } : failure("group-failed", `It shares a parameter or a family with ${label}, which failed.`)
  );
}
function leftOpenBy(outcome) {
  if (outcome?.kind === "started")
    return warning("Did not wait: the image is recorded, but nothing has proved that it works.");
  if (outcome?.kind !== "completed" || !outcome.isBaking) return void 0;
  return notice(
    say`The new image has all the traffic, but AWS can still roll it back until its bake has ended. If it does, ${mention("check")} will show that.`
  );
}

// src/reconcile/state/progress.ts
var NOTHING_MADE = {
  phase: "waiting",
  evicted: {},
  revisions: [],
  copies: {},
  unanswered: [],
  tasks: [],
  updates: 0,
  passedOver: []
};
var rolloutIn = (progress) => "rollout" in progress ? progress.rollout : void 0;
function followedIn({ progress, position }) {
  if (progress.at === "resting") return position?.deployment;
  return ("deployment" in progress ? progress.deployment : void 0) ?? rolloutIn(progress)?.deployment;
}

// src/reconcile/state/intent.ts
function groupKeys({ wanted, recording }) {
  return [`family ${wanted.family}`, ...recording.bindings.map(({ parameter }) => `parameter ${parameter}`)];
}
function rollbackCure({ container, recording, found }, definition) {
  return rollbackFrom(imageIn(definition, container), recording, (name) => found.parameters[name]?.value);
}

// src/reconcile/state/attempt.ts
var hasService = (attempt) => attempt.intent.service !== void 0;
var speakersIn = (attempts) => attempts.some(hasService) ? attempts.filter(hasService) : attempts;
function attemptOf(entry) {
  const gathered = { parameters: /* @__PURE__ */ new Map(), notes: [], marks: [], errors: [] };
  return { progress: { at: "untouched" }, made: NOTHING_MADE, ...gathered, ...entry };
}
function advance(context, attempt, { state, note, news }) {
  if (state) journal(context, Object.assign(attempt, state));
  if (news) tell(context, attempt, news);
  if (note) addNote(context, attempt, note);
}
function remember(context, attempt, made) {
  journal(context, Object.assign(attempt, { made: { ...attempt.made, ...made } }));
}
function rememberPassedOver(context, attempt, arns) {
  remember(context, attempt, { passedOver: unique([...attempt.made.passedOver, ...arns]) });
}
function journal(context, { intent, progress, outcome, position, made }) {
  context.journal({ intent, progress, outcome, position, made });
}
var waveOf = ({ intent }) => intent.policy.wave;
var groupsOf = (all) => connectedGroups(all, ({ intent }) => groupKeys(intent));
var familiesOf = (group) => [
  ...groupBy(group, ({ intent }) => intent.wanted.family).values()
];
function sharersIn(group) {
  const uses = group.flatMap(
    (attempt) => unique(attempt.intent.recording.bindings.map(({ parameter }) => parameter)).map((name) => ({ name, attempt }))
  );
  return [...groupBy(uses, ({ name }) => name)].map(([name, [first, ...others]]) => ({
    name,
    attempts: [first.attempt, ...others.map(({ attempt }) => attempt)]
  }));
}
var useOf = ({ name, attempts }) => attempts[0].intent.logs.find(({ parameter }) => parameter === name);
var heldBy = ({ name, attempts }) => attempts[0].parameters.get(name);
var heldAtStart = ({ name, attempts }) => attempts[0].intent.found.parameters[name];
var recordingOf = (family) => mergeRecordings(family.map(({ intent }) => intent.recording));
function awaitedTasks({ intent, made }) {
  const passed = made.tasks.filter(({ state }) => state === "succeeded" || state === "unwatched");
  return intent.steps.tasks.slice(passed.length);
}
var awaitsVerifying = ({ intent, made }) => intent.steps.verify !== void 0 && made.verified !== "passed";
function isInSync({ intent, position, drift, notes, made: { chosen } }) {
  const differs = chosen?.lacksTags === true || intent.departsFromTerraform;
  const isWhole = position?.proven === true && !(differs && chosen?.arn === position.revision);
  return isWhole && !notes.some(isProblem) && drift?.every(({ level }) => level === "notice") === true;
}
function addNote(context, attempt, note) {
  if (attempt.notes.some(({ text }) => spell(text) === spell(note.text))) return;
  attempt.notes.push(note);
  context.report({ kind: "note", subject: attempt.intent.label, note });
}
function noteDrift(context, attempts, note) {
  for (const attempt of attempts) {
    if (!note || !attempt.drift) continue;
    addNote(context, attempt, note);
    attempt.drift.push(note);
  }
}
function mark({ aws }, { marks }, part) {
  if (marks.at(-1)?.part !== part) marks.push({ part, at: aws.now() });
}
function tell(context, { intent }, text) {
  context.report({ kind: "step", subject: intent.label, text });
}
function staysOnUnfitImage({ progress, outcome, made: { verified = "passed" } }) {
  if (progress.at !== "failed") return false;
  const isAwsTakingItBack = progress.tried?.what === "wait";
  return verified !== "passed" || isForFailedTasks(outcome) && !isAwsTakingItBack;
}
async function guarded(context, attempts, task, work) {
  try {
    await work();
    return true;
  } catch (error) {
    for (const attempt of attempts) {
      attempt.errors.push(error);
      const cure = staysOnUnfitImage(attempt) ? rollbackCure(attempt.intent, attempt.intent.wanted) : SYNC;
      addNote(context, attempt, problem(say`Could not ${task}: ${wordsOf(error)} Then run ${cure}.`));
    }
    return false;
  }
}
function trace(context, { intent }, text) {
  context.report({ kind: "debug", subject: intent.label, text });
}

// src/model/image/parameter.ts
var FORMATS = ["tag", "digest", "tag@digest", "image"];
function valueOf(image, format) {
  const { tag, digest } = splitImage(image);
  switch (format) {
    case "tag":
      return tagOf(image);
    case "digest":
      return digest;
    case "tag@digest":
      return tag && digest ? `${tag}@${digest}` : void 0;
    case "image":
      return image;
  }
}
function imageOf(value, format, current) {
  const { repository } = splitImage(current);
  if (format === "image") return value;
  return format === "digest" ? joinImage({ repository, digest: value }) : `${repository}:${value}`;
}
function detectFormat(value, images) {
  const matching = FORMATS.find((format) => images.some((image) => valueOf(image, format) === value));
  if (matching) return matching;
  if (isDigest(value)) return "digest";
  if (isTag(value)) return "tag";
  const { repository, tag, digest } = splitImage(value);
  const isKnownRepository = images.some((image) => splitImage(image).repository === repository);
  if (!tag && digest && isDigest(digest) && isTag(repository) && !isKnownRepository) return "tag@digest";
  return imageFault(value) ? void 0 : "image";
}
function displayValue(parameter, expected) {
  if (!parameter) return "(missing)";
  if (parameter.isUnknown) return "(not an image of this family)";
  return parameter.secure && parameter.value !== expected ? "(another value, encrypted)" : parameter.value;
}
function parameterNameFault(name) {
  if (name.includes(":")) return "names a version or a label, which cannot be written. Give the name alone";
  if (!/^[\w./-]+$/.test(name)) return 'may hold only letters, digits, "_", ".", "-" and "/"';
  if (name.includes("/") && !name.startsWith("/")) return 'is a path, so it must start with "/"';
  if (name.endsWith("/") || name.includes("//")) return "has an empty level, as when a variable is not set";
  if (/^(aws|ssm)|^\/(aws|ssm)(\/|$)/i.test(name)) return 'starts with "aws" or "ssm", which SSM reserves';
  if (name.split("/").length > 16 || name.length > 1011)
    return "is longer than SSM allows (15 levels, 1011 characters)";
  return void 0;
}
var valuesNaming = (image) => FORMATS.flatMap((format) => valueOf(image, format) ?? []);
function namesImage(value, image) {
  return value !== void 0 && valuesNaming(image).includes(value);
}
var isPlaceholder = ({ secure, version }) => !secure && version === 1;
function foreignParameter({ name, secure }, container, family) {
  const doubt = `${name} does not seem to record the image of container ${container}: no recent revision of ${family} has its value, and it may be ${secure ? "a secret" : "another service's"}. Check ssm-parameter and container-name.`;
  return say`${doubt} If they are right, set ${withInput("override", "parameter")} for one deploy or sync.`;
}
function parameterNameIn(nameOrArn) {
  return parseArn(nameOrArn)?.resource.replace(/^parameter(\/(?=[^/]+$))?/, "") ?? nameOrArn;
}
var knownValue = (parameter) => parameter?.isUnknown ? void 0 : parameter?.value;

// src/model/log/deploy-log.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var LONGEST_VALUE = 400;
var logNameOf = (parameter) => `${parameter}.deploys`;
var EMPTY_LOG = { claims: [], rolledBack: [], targets: [], unknown: {} };
var isLive = ({ expires }, now) => Date.parse(expires) >= now;
var claimOf = ({ claims }, id) => claims.find(({ run }) => run.id === id);
function leadingClaim({ claims }, now) {
  const live = claims.filter((claim) => isLive(claim, now));
  const newest = live.at(-1) ?? claims.at(-1);
  if (!newest || live.length < 2) return newest;
  const agree = live.every(({ state, value }) => state === "rolling" && value === newest.value);
  return { ...newest, state: agree ? "rolling" : "holding" };
}
function logged(value, parameter) {
  if (!parameter?.secure && value.length <= LONGEST_VALUE) return { value };
  return { fingerprint: (0, import_node_crypto.createHash)("sha256").update(`${parameter?.name}
${value}`).digest("hex").slice(0, 16) };
}
function imageKey(entry) {
  return entry.value ?? (entry.run ?? entry).fingerprint;
}
var keyOfValue = (value, parameter) => imageKey(logged(value, parameter));
function unverifiedIn({ claims }, value, parameter) {
  return claims.find((claim) => claim.run.verifies && imageKey(claim) === keyOfValue(value, parameter))?.run;
}
function withoutClaimKeys({ targets: _targets, verifies: _verifies, undoes: _undoes, ...run }) {
  return run;
}
function describeRun({ mode, by, started, url }) {
  return `a ${mode}${by ? ` by ${by}` : ""}, started ${moment(started)}${url ? ` (${url})` : ""}`;
}
function describeFreeze({ by, at, reason, url }) {
  return `frozen${by ? ` by ${by}` : ""} since ${moment(at)}${url ? ` (${url})` : ""}: ${reason ?? "no reason was given"}`;
}
function unreadableLog(name, kind) {
  return kind === "newer" ? `${name} holds a deploy log that this release cannot read. If it was edited by hand, mend its JSON. If a newer release wrote it, update ecs-reconcile.` : `${name} does not hold a deploy log of ecs-reconcile, and is left as it is. Rename that parameter, or set deploy-log: false.`;
}

// src/aws/services.ts
var STAGES = "to follow blue/green stages, and to stop a deployment";
var nameOf = ({ cluster, name }) => `${shortName(cluster)}/${shortName(name)}`;
var Services = class {
  constructor(client, caller, extras) {
    this.client = client;
    this.caller = caller;
    this.extras = extras;
  }
  client;
  caller;
  extras;
  deploymentArns = /* @__PURE__ */ new Map();
  async update(ref, update, options) {
    const request = { cluster: ref.cluster, service: ref.name, ...update };
    const { service } = await this.caller.call(
      "ecs:UpdateService",
      nameOf(ref),
      (sendOptions) => this.client.send(new UpdateServiceCommand(request), sendOptions),
      options
    );
    return service;
  }
  async clusters() {
    const arns = await allPages(async (nextToken) => {
      const page = await this.caller.call(
        "ecs:ListClusters",
        "*",
        (options) => this.client.send(new ListClustersCommand({ nextToken }), options)
      );
      return [page.clusterArns, page.nextToken];
    });
    return arns.map(shortName);
  }
  async inCluster(cluster) {
    const arns = await allPages(async (nextToken) => {
      const page = await this.caller.call(
        "ecs:ListServices",
        cluster,
        (options) => this.client.send(new ListServicesCommand({ cluster, maxResults: 100, nextToken }), options)
      );
      return [page.serviceArns, page.nextToken];
    });
    return arns.map((arn) => ({ cluster, name: shortName(arn) }));
  }
  /** The service deployment behind the deployment `ecs-svc/N`, once ECS lists it. */
  deployment(ref, id) {
    return this.extras.attempt(STAGES, nameOf(ref), async () => {
      const arn = await this.deploymentArn(ref, id);
      if (!arn) return void 0;
      const { serviceDeployments } = await this.extra(
        "DescribeServiceDeployments",
        ref,
        (options) => this.client.send(new DescribeServiceDeploymentsCommand({ serviceDeploymentArns: [arn] }), options)
      );
      return serviceDeployments?.[0];
    });
  }
  /** Has ECS roll the deployment back. False when that is denied, or too late. */
  async stopDeployment(ref, id) {
    const stopped = await this.extras.attempt(STAGES, `${nameOf(ref)} stop`, async () => {
      const serviceDeploymentArn = await this.deploymentArn(ref, id);
      if (!serviceDeploymentArn) return void 0;
      return this.extra(
        "StopServiceDeployment",
        ref,
        (options) => this.client.send(new StopServiceDeploymentCommand({ serviceDeploymentArn, stopType: "ROLLBACK" }), options)
      );
    });
    return stopped !== void 0;
  }
  async continueDeployment(ref, id, hookId, options) {
    const request = { serviceDeploymentArn: await this.deploymentArn(ref, id), hookId, action: "CONTINUE" };
    await this.caller.call(
      "ecs:ContinueServiceDeployment",
      nameOf(ref),
      (sendOptions) => this.client.send(new ContinueServiceDeploymentCommand(request), sendOptions),
      options
    );
  }
  /** The revision of the last successful deployment, for when DescribeServices no longer lists it. */
  lastSuccessful(ref) {
    return this.extras.attempt("to find the last healthy revision", nameOf(ref), async () => {
      const arn = (await this.list(ref, ["SUCCESSFUL"]))[0]?.targetServiceRevisionArn;
      if (!arn) return void 0;
      const { serviceRevisions } = await this.extra(
        "DescribeServiceRevisions",
        ref,
        (options) => this.client.send(new DescribeServiceRevisionsCommand({ serviceRevisionArns: [arn] }), options)
      );
      return serviceRevisions?.[0]?.taskDefinition;
    });
  }
  /** `currentServiceDeployment` can lag, so ours is found by the digits that its target revision shares with it. */
  async deploymentArn(ref, id) {
    if (!this.deploymentArns.has(id)) {
      const ours = (await this.list(ref)).find(
        (item) => shortName(item.targetServiceRevisionArn ?? "") === shortName(id)
      );
      if (ours) this.deploymentArns.set(id, ours.serviceDeploymentArn);
    }
    return this.deploymentArns.get(id);
  }
  /** Newest first. */
  async list(ref, status) {
    const found = await allPages(async (nextToken) => {
      const request = { cluster: ref.cluster, service: ref.name, status, maxResults: 100, nextToken };
      const page = await this.extra(
        "ListServiceDeployments",
        ref,
        (options) => this.client.send(new ListServiceDeploymentsCommand(request), options)
      );
      return [page.serviceDeployments, page.nextToken];
    });
    return found.sort((a, b) => timeOf(b.createdAt) - timeOf(a.createdAt));
  }
  extra(operation, ref, send) {
    return this.caller.call(`ecs:${operation}`, nameOf(ref), send, EXTRA_CALL);
  }
};

// src/model/service/appspec.ts
function targetProperties(appSpec) {
  const resources = isRecord(appSpec) ? appSpec[keyIn(appSpec, "Resources")] : void 0;
  const targets = Array.isArray(resources) ? resources.filter(isRecord).flatMap(Object.values) : [];
  const properties = targets.map((target) => isRecord(target) && target[keyIn(target, "Properties")]);
  if (properties.length > 0 && properties.every(isRecord)) return properties;
  throw new Refusal(
    "Resources[0].TargetService.Properties is missing. Add it, or leave the AppSpec out to have one made."
  );
}
function appSpecFromFile(document) {
  for (const properties of targetProperties(document)) {
    const found = properties[keyIn(properties, "LoadBalancerInfo")];
    const balancer = isRecord(found) ? found : {};
    const port = Number(balancer[keyIn(balancer, "ContainerPort")]);
    if (!balancer[keyIn(balancer, "ContainerName")] || !Number.isInteger(port) || port < 1) {
      throw new Refusal("LoadBalancerInfo needs a ContainerName, and a ContainerPort that is a number. Set both.");
    }
    balancer[keyIn(balancer, "ContainerPort")] = port;
  }
  return document;
}
function appSpecFromService(service) {
  const taskSet = primaryTaskSetOf(service);
  const balancer = service.loadBalancers?.[0] ?? taskSet?.loadBalancers?.[0];
  if (!balancer) throw new Refusal("The service has no load balancer to make an AppSpec from. Set codedeploy-appspec.");
  const network = (taskSet?.networkConfiguration ?? service.networkConfiguration)?.awsvpcConfiguration;
  const Properties = withoutUndefined({
    LoadBalancerInfo: { ContainerName: balancer.containerName, ContainerPort: balancer.containerPort },
    PlatformVersion: service.platformVersion ?? taskSet?.platformVersion,
    NetworkConfiguration: network && {
      AwsvpcConfiguration: {
        Subnets: network.subnets,
        SecurityGroups: network.securityGroups,
        AssignPublicIp: network.assignPublicIp
      }
    }
  });
  return { version: "0.0", Resources: [{ TargetService: { Type: "AWS::ECS::Service", Properties } }] };
}
function withCapacityProviders(appSpec, service) {
  const taskSet = primaryTaskSetOf(service);
  const strategy = (taskSet?.capacityProviderStrategy ?? service.capacityProviderStrategy ?? []).map(
    ({ capacityProvider, base, weight }) => ({ CapacityProvider: capacityProvider, Base: base, Weight: weight })
  );
  const filled = structuredClone(appSpec);
  for (const properties of strategy.length > 0 ? targetProperties(filled) : []) {
    properties[keyIn(properties, "CapacityProviderStrategy")] ??= strategy;
  }
  return filled;
}
function renderAppSpec(appSpec, taskDefinition) {
  const rendered = structuredClone(appSpec);
  for (const properties of targetProperties(rendered)) properties[keyIn(properties, "TaskDefinition")] = taskDefinition;
  return JSON.stringify(rendered);
}

// src/model/service/diagnosis.ts
var TROUBLE_EVENT = /unable to|is unhealthy|failed to (launch|register)|being throttled/;
var isOutOfMemory = ({ reason }) => /OutOfMemory/i.test(reason ?? "");
var hasCrashed = (container) => isOutOfMemory(container) || ![0, 137, 143].includes(container.exitCode ?? 0);
function blockerOf(task, definition) {
  const blocks = (container) => dependenciesOf(definition).some(({ containerName, condition }) => {
    if (containerName !== container.name || container.exitCode === void 0) return false;
    return task.desiredStatus === "STOPPED" ? hasCrashed(container) : container.exitCode !== 0 || condition === "HEALTHY";
  });
  return task.startedAt ? void 0 : task.containers?.find(blocks);
}
function dependenciesOf(definition) {
  return definition.containerDefinitions.flatMap(({ dependsOn = [] }) => dependsOn).filter(({ condition }) => condition === "SUCCESS" || condition === "HEALTHY").filter(({ containerName }) => !containerNamed(definition, containerName)?.restartPolicy?.enabled);
}
function essentialContainers({ containers: containers2 = [] }, definition) {
  return containers2.filter(({ name = "" }) => {
    const defined = containerNamed(definition, name);
    return defined ? isEssential(defined) : !name.startsWith("aws-guardduty-agent");
  });
}
function culpritOf(task, definition) {
  const isRejected = /ELB health checks/.test(task.stoppedReason ?? "");
  const suspicion = (container) => {
    const defined = containerNamed(definition, container.name);
    if (!defined && isRejected) return 0;
    if (isOutOfMemory(container)) return 8;
    if (container.healthStatus === "UNHEALTHY") return defined ? 7 : 6;
    if (hasCrashed(container)) return defined ? 5 : 4;
    if (container.reason && !task.startedAt) return 3;
    return defined ? defined.portMappings?.length ? 2 : 1 : 0;
  };
  const unstarted = task.startedAt ? void 0 : task.containers?.find(({ name, reason }) => reason && containerNamed(definition, name));
  return blockerOf(task, definition) ?? unstarted ?? essentialContainers(task, definition).toSorted((a, b) => suspicion(b) - suspicion(a))[0];
}
function describeStop(task, definition) {
  const reason = blockerOf(task, definition) ? "A container that others depend on ended, so the task never started" : shortened(task.stoppedReason ?? task.stopCode ?? "Stopped", 400);
  const culprit = culpritOf(task, definition);
  if (!culprit) return reason;
  const facts = [
    culprit.exitCode === void 0 || /health checks/.test(reason) ? "" : `exit code ${culprit.exitCode}`,
    culprit.healthStatus === "UNHEALTHY" && "unhealthy",
    isOutOfMemory(culprit) ? "out of memory" : culprit.reason !== task.stoppedReason && culprit.reason
  ].filter(Boolean);
  return facts.length > 0 ? `${reason} (${culprit.name}: ${facts.join(", ")})` : reason;
}
function counted(messages) {
  const general = messages.map((message) => message.replace(/^\(service [^)]*\) /, "").replace(/\(task [^)]*\) /, ""));
  return [...groupBy(general, (message) => message)].sort((a, b) => b[1].length - a[1].length).slice(0, 10).map(([message, same]) => `${same.length} \xD7 ${message}`);
}
var NO_SUCH_IMAGE = /CannotPull(Container|ImageManifest).*(not found|(manifest|name) unknown)/is;
var WRONG_PLATFORM = /descriptor (matching|for) platform|no matching manifest for|no match for platform/i;
var PLATFORM_CURE = "Build the image for the task's CPU architecture, or set runtimePlatform.";
var CURES = [
  [WRONG_PLATFORM, PLATFORM_CURE],
  [/exec format error/i, PLATFORM_CURE],
  [NO_SUCH_IMAGE, "The image does not exist. Push it, or correct its name and tag."],
  [/CannotPull/, "Let the task reach the registry: check the execution role and the subnet's route out."],
  [/ResourceInitialization/, "Check that the secrets and log group exist, and that the execution role may use them."],
  [
    /\(ecs-service-connect-/,
    "Service Connect's proxy, which AWS adds to the task, failed. Check the service's Service Connect settings, and leave it CPU and memory."
  ],
  [/out of memory/, "Give the container more memory, or make it use less."],
  [
    /ELB health checks|is unhealthy/,
    "Check the target group's health check path and port, or raise the service's health check grace period."
  ],
  [/container health checks/, "Check the container's healthCheck command, or raise its startPeriod."],
  [
    /Capacity is unavailable/i,
    "Fargate has no capacity just now. Try again, give it subnets in more Availability Zones, or use on-demand capacity instead of Spot."
  ],
  [/unable to place|RESOURCE:/, "Add capacity to the cluster, or ask for less CPU, memory or fixed ports."],
  [/deployment configuration/, "Lower minimumHealthyPercent or raise maximumPercent, so that tasks can be replaced."],
  [/exit code 12[67]\b|CannotStartContainer/, "The container's command cannot be run. Check command and entryPoint."],
  [/exit code 0\b/, "The container ends by itself. A service needs a process that stays in the foreground."],
  [/exit code/, "The container exits with an error. Mend what its log shows, and deploy again."],
  [/alarm/i, "A CloudWatch alarm fired during the rollout. See what its metric did, mend that, and deploy again."],
  [/lifecycle hook/i, "A lifecycle hook failed. Read the hook's own log."],
  [/by user|(ROLLBACK|STOP)_REQUESTED/, "Someone stopped the rollout. Find out why before you deploy again."],
  [/did not finish within/, "If the rollout is only slow, raise wait-for-minutes."]
];
function likelyCure(findings, log = []) {
  const evidence = [...findings, ...log.filter((line) => line.includes("exec format error"))];
  const cure = CURES.find(([pattern]) => evidence.some((text) => pattern.test(text)))?.[1];
  return cure ?? "Read the service's events and stopped tasks in the ECS console, then deploy again.";
}
function logStreamOf(definition, task, container) {
  const { logDriver, options = {} } = containerNamed(definition, container)?.logConfiguration ?? {};
  const { "awslogs-group": group, "awslogs-region": region, "awslogs-stream-prefix": prefix } = options;
  const runtimeId = task.containers?.find(({ name: name2 }) => name2 === container)?.runtimeId;
  const name = prefix ? `${prefix}/${container}/${shortName(task.taskArn)}` : runtimeId;
  return logDriver === "awslogs" && group && name ? { region, group, name } : void 0;
}

// src/model/service/failed-tasks.ts
var FEWEST_FAILURES = 3;
var SHORTEST_USEFUL_LIFE = 10 * SECOND;
var endOf = (task) => timeOf(task.stoppingAt ?? task.stoppedAt);
function hasFailed(task, definition, deployed) {
  const { stopCode, stoppedReason = "" } = task;
  if (stopCode === "SpotInterruption" || stopCode === "TerminationNotice") return false;
  if (blockerOf(task, definition)) return true;
  if (stopCode === "EssentialContainerExited" || /Essential container in task exited/i.test(stoppedReason)) {
    return !hasFinishedItsWork(task, definition, deployed);
  }
  return stopCode === "TaskFailedToStart" || /failed (ELB|container) health checks|^(Cannot|Resource)\w+Error/i.test(stoppedReason);
}
function hasFinishedItsWork(task, definition, deployed) {
  const essential = essentialContainers(task, definition);
  const isClean = (container) => {
    const { name, exitCode } = container;
    if (exitCode === void 0 && task.lastStatus !== "STOPPED") return true;
    if (name === deployed) return exitCode === 0;
    return !essential.includes(container) || !hasCrashed(container);
  };
  const { startedAt, containers: containers2 = [] } = task;
  const life = startedAt ? endOf(task) - timeOf(startedAt) : 0;
  return life >= SHORTEST_USEFUL_LIFE && containers2.length > 0 && containers2.every(isClean);
}
function mayHaveLostTasks(service, { id, since, revived }) {
  const own = service.deployments?.find((item) => item.id === id) ?? taskSetOf(service, id);
  const started = tasksCountedIn(startsSince(service, since));
  return lacksEventsSince(service, since) || started !== (revived ? 0 : own?.runningCount);
}
var outlived = (task, moment2) => task.startedAt !== void 0 && endOf(task) > moment2;
var STUCK_AFTER = 30 * SECOND;
function lacksRoom(service, since) {
  return eventsMatching(service, /unable to place a task(?!.*(Cannot|Resource)\w+Error)/, since).length > 0;
}
function lacksImage(task, definition) {
  const reasons = `${task.stoppedReason} ${culpritOf(task, definition)?.reason}`;
  return NO_SUCH_IMAGE.test(reasons) || WRONG_PLATFORM.test(reasons);
}
function failureThreshold(service, limit) {
  if (limit !== "auto") return { tasks: limit, builtIn: false };
  const desired = service.desiredCount ?? 0;
  const breaker = service.deploymentConfiguration?.deploymentCircuitBreaker;
  const own = breaker?.enable ? breaker.thresholdConfiguration : void 0;
  const value = own?.value ?? 50;
  const isUnset = !own || (own.type ?? "BOUNDED_PERCENT") === "BOUNDED_PERCENT" && value === 50;
  if (isUnset) return { tasks: Math.max(FEWEST_FAILURES, Math.ceil(desired / 2)), builtIn: true };
  const share = Math.ceil(desired * value / 100);
  if (own.type === "COUNT") return { tasks: value, builtIn: false };
  const tasks = own.type === "UNBOUNDED_PERCENT" ? Math.max(1, share) : Math.min(200, Math.max(FEWEST_FAILURES, share));
  return { tasks, builtIn: false };
}
var mayBeDeadWave = (failed) => failed.length >= FEWEST_FAILURES;
function isDeadWave(failed, alive, now) {
  const firstFailure = Math.min(...failed.map(endOf));
  const longestLife = Math.max(...failed.map((task) => task.startedAt ? endOf(task) - timeOf(task.startedAt) : 0));
  return alive.every(
    (task) => timeOf(task.createdAt) >= firstFailure && (!task.startedAt || now - timeOf(task.startedAt) <= longestLife)
  );
}

// src/model/service/task-sets.ts
function isStable({ desiredCount = 0 }, taskSet) {
  return (taskSet?.runningCount ?? 0) >= desiredCount && taskSet?.stabilityStatus !== "STABILIZING";
}
function wasEverStable(service, taskSet) {
  const said = eventsMatching(service, mentions(taskSet.id, "taskSet ", "\\) updated state to STEADY_STATE"));
  return isStable(service, taskSet) || said.length > 0 || saidSteady(service, timeOf(taskSet.createdAt));
}
function onlyLacksRoom(service, taskSet) {
  const since = timeOf(taskSet.createdAt);
  const isHealthy = Boolean(taskSet.runningCount) && eventsMatching(service, /is unhealthy/, since).length === 0;
  return isHealthy && lacksRoom(service, since) && wasEverStable(service, taskSet);
}

// src/reconcile/controllers/codedeploy-group.ts
async function findDeploymentGroup({ aws }, target, service, settings, lastDeploymentId) {
  const { application, group, config, description } = settings;
  const gateway = await aws.codeDeploy();
  const lastId = application && group ? void 0 : lastDeploymentId;
  const last = lastId ? await aws.extras.attempt("to find the deployment group", lastId, () => gateway.get(lastId)) : void 0;
  const [cluster, name] = [shortName(target.cluster), service.serviceName];
  const chosen = {
    application: application ?? last?.applicationName ?? `AppECS-${cluster}-${name}`,
    group: group ?? last?.deploymentGroupName ?? `DgpECS-${cluster}-${name}`,
    config,
    description
  };
  const cure = "Set codedeploy-application and codedeploy-deployment-group.";
  const { services, pauseMs, canPause } = await gateway.describeGroup(chosen).catch((error) => {
    throw /DoesNotExist/.test(error.message) ? new Refusal(`${error.message} ${cure}`) : error;
  });
  if (services.length > 0 && !services.includes(`${cluster}/${name}`)) {
    throw new Refusal(
      `Deployment group ${chosen.group} deploys ${services.join(", ")}, not ${cluster}/${name}. ${cure}`
    );
  }
  const appSpec = withCapacityProviders(await settings.readAppSpec() ?? appSpecFromService(service), service);
  return {
    target: { ...target, canPause, codeDeploy: { ...chosen, appSpec } },
    pauseMs,
    through: `CodeDeploy (${chosen.application}/${chosen.group})`
  };
}

// src/reconcile/controllers/controller.ts
var PartlyApplied = class extends Error {
};

// src/model/service/reading.ts
function primaryRef(service) {
  const primary = primaryOf(service);
  if (!primary) throw new Error(`ECS shows no PRIMARY deployment for ${service.serviceName}.`);
  const others = othersOf(service, primary);
  const since = Math.max(...[primary, ...others].map(({ createdAt }) => timeOf(createdAt)));
  const ref = {
    id: primary.id,
    taskDefinition: primary.taskDefinition,
    since,
    earlier: others.map(({ id }) => id)
  };
  if (since === timeOf(primary.createdAt) && primary.rolloutState !== "COMPLETED") return ref;
  const updatedAt = timeOf(primary.updatedAt);
  return { ...ref, since: Math.max(since, updatedAt), revived: { updatedAt, desiredCount: service.desiredCount } };
}
function isLater(deployment, followed) {
  const isNew = deployment.id !== followed.id && !followed.earlier.includes(deployment.id);
  return isNew && timeOf(deployment.createdAt) >= followed.since;
}
function isAfter({ id, since }, earlier) {
  return isLater({ id, createdAt: new Date(since) }, earlier);
}
function readDeployment(service, followed) {
  const primary = primaryOf(service);
  const ours = service.deployments?.find(({ id }) => id === followed.id);
  if (!primary || ours && predatesRevival(service, ours, followed)) return { kind: "stale" };
  const eventsSince = followed.revived ? followed.since : 0;
  const [failureEvent] = eventsMatching(service, mentions(followed.id, "", "\\) deployment failed"), eventsSince);
  const failure2 = ours?.rolloutState === "FAILED" ? ours.rolloutStateReason ?? "ECS marked the deployment FAILED." : failureEvent?.message?.replace(/^.*\) /, "");
  const rollingBack = eventsMatching(service, /rolling back to deployment/, followed.since + 1).some(
    ({ message }) => !mentions(followed.id).test(message)
  );
  if (primary === ours) {
    if (ours.rolloutState === "FAILED") {
      const isReturning = othersOf(service, ours).some((other) => /rolling back/.test(other.rolloutStateReason ?? ""));
      if (!rollingBack && !isReturning) return { kind: "failed", reason: failure2 };
      return { kind: "rolled-back", reason: failure2, isUnderWay: shiftsTraffic(service) };
    }
    const isWhole = !followed.revived || hasAllTasks(service, ours) && tasksOfOthers(service, ours) === 0;
    const isAlive = !service.desiredCount || Boolean(ours.runningCount);
    const completed = isWhole && isAlive && completion(service, ours);
    if (!completed) return { kind: "in-progress", deployment: ours };
    return { kind: "completed", deployment: ours, certain: completed === "certain" };
  }
  if (isLater(primary, followed)) return { kind: "replaced", by: primaryRef(service), failure: failure2 };
  const isMentioned = eventsMatching(service, mentions(followed.id), eventsSince).length > 0;
  if (!ours && !isMentioned && !rollingBack) return { kind: "stale" };
  return { kind: "rolled-back", reason: failure2 ?? "An earlier deployment is PRIMARY again." };
}
function predatesRevival(service, ours, { revived }) {
  if (!revived) return false;
  const updatedAt = timeOf(ours.updatedAt);
  if (updatedAt !== revived.updatedAt) return updatedAt < revived.updatedAt;
  return service.desiredCount !== revived.desiredCount;
}

// src/reconcile/controllers/ecs-controller.ts
var AFTER_SHIFT = ["POST_PRODUCTION_TRAFFIC_SHIFT", "BAKE_TIME", "CLEAN_UP"];
function servicePage({ arn, cluster, name }) {
  return consoleLink(arn, `ecs/v2/clusters/${shortName(cluster)}/services/${shortName(name)}/deployments`);
}
function ecsController({ aws }, target) {
  const goodOf = async (service, primary) => {
    const completed = lastCompleted(service);
    const good = completed !== primary && isHeldUpByOldTasks(service, primary, aws.now()) ? primary : completed;
    const revision = good?.taskDefinition ?? await aws.services.lastSuccessful(target);
    if (revision === void 0) return void 0;
    const deployment = good && {
      id: good.id ?? "",
      taskDefinition: revision,
      since: timeOf(good.createdAt),
      earlier: []
    };
    return { revision, completed: good === completed, deployment };
  };
  return {
    idKey: "ecsDeploymentId",
    link: () => servicePage(target),
    shiftsTraffic,
    route: (service) => Promise.resolve({ target: { ...target, canPause: hasPauseHook(service) }, pauseMs: plannedPauseMs(service) }),
    refuseImpossible: () => void 0,
    obstacleIn: () => void 0,
    terminationWaitIn: () => Promise.resolve(void 0),
    endTerminationWait: () => Promise.resolve(),
    hasRolledBack: ({ rolledBackAt }, since) => Promise.resolve(rolledBackAt !== void 0 && rolledBackAt >= since),
    async stateOf(service) {
      const newest = primaryRef(service);
      const primary = primaryOf(service) ?? {};
      const completed = completion(service, primary);
      const isOld = aws.now() - timeOf(primary.createdAt) > 10 * MINUTE;
      const isSteady = completed === "certain" || completed === "likely" && isOld;
      const good = await goodOf(service, primary);
      const rollout = isSteady ? "steady" : primary.rolloutState === "FAILED" ? "failed" : "rolling";
      return { rollout, newest, good, inUse: present([newest.taskDefinition, good?.revision]) };
    },
    async start(before, update, options) {
      const askedAt = aws.now();
      const service = await aws.services.update(target, update, options);
      const deployment = primaryRef(service);
      if (deployment.revived) deployment.revived.askedAt = askedAt;
      if (deployment.taskDefinition !== update.taskDefinition) {
        throw new Error(`ECS took the update, but its PRIMARY deployment is on ${deployment.taskDefinition}.`);
      }
      const others = (service.deployments ?? []).filter(
        ({ taskDefinition }) => taskDefinition !== update.taskDefinition
      );
      const completed = lastCompleted(service)?.taskDefinition;
      return {
        deployment,
        completed: completed === update.taskDefinition ? void 0 : completed,
        others: present(others.map(({ taskDefinition }) => taskDefinition)),
        replaced: newcomerIn(others, before)
      };
    },
    async handBack(_ours, taskDefinition) {
      await aws.services.update(target, { taskDefinition });
    },
    async read(service, followed, doubtful) {
      const plain = readDeployment(service, followed);
      const asks = !followed.revived && (hasStages(service) || doubtful);
      const staged = asks ? await aws.services.deployment(target, followed.id) : void 0;
      const reading = staged ? withStage(plain, staged, service, followed) : plain;
      if (reading.kind === "replaced" && reading.failure) {
        const isRollback = !isHigherRevision(reading.by.taskDefinition, followed.taskDefinition);
        if (isRollback) return { kind: "rolled-back", reason: reading.failure, returning: reading.by };
      }
      const isFresh = plain.kind !== "stale" || staged?.status === "ROLLBACK_SUCCESSFUL";
      const hasBegunRollback = reading.kind === "rolled-back" && isFresh && primaryOf(service)?.id !== followed.id;
      return hasBegunRollback ? { ...reading, returning: primaryRef(service) } : reading;
    },
    continue: ({ id }, hookId, options) => aws.services.continueDeployment(target, id, hookId, options),
    stop: ({ id }) => aws.services.stopDeployment(target, id)
  };
}
function newcomerIn(others, before) {
  const [last] = others.toSorted((a, b) => timeOf(b.createdAt) - timeOf(a.createdAt));
  if (!last?.taskDefinition || before.deployments?.some(({ id }) => id === last.id)) return void 0;
  return { revision: last.taskDefinition, isFailing: last.rolloutState === "FAILED" || Boolean(last.failedTasks) };
}
function withStage(plain, staged, service, followed) {
  const deployment = service.deployments?.find(({ id }) => id === followed.id);
  const unexplained = `Its service deployment is ${staged.status}, with no reason given.`;
  const reason = staged.statusReason ?? staged.rollback?.reason ?? unexplained;
  if (plain.kind === "replaced" && isHigherRevision(plain.by.taskDefinition, followed.taskDefinition)) return plain;
  switch (staged.status) {
    case "SUCCESSFUL":
      return plain.kind === "in-progress" ? { kind: "completed", deployment: plain.deployment, certain: true } : plain;
    case "ROLLBACK_REQUESTED":
    case "ROLLBACK_IN_PROGRESS":
    case "ROLLBACK_SUCCESSFUL":
      return { kind: "rolled-back", reason, isUnderWay: staged.status !== "ROLLBACK_SUCCESSFUL" };
    case "ROLLBACK_FAILED":
    case "STOPPED":
    case "STOP_REQUESTED":
      if (plain.kind === "replaced") return plain;
      return /Replaced by/i.test(reason) ? { kind: "stale" } : { kind: "failed", reason };
    default: {
      if (!deployment || deployment.rolloutState === "FAILED" || plain.kind === "replaced") return plain;
      const hook = staged.lifecycleHookDetails?.find(({ status }) => status === "AWAITING_ACTION");
      const stage = hook ? `${staged.lifecycleStage}, paused until hook ${hook.hookId} is continued` : staged.lifecycleStage;
      const hasTraffic = AFTER_SHIFT.includes(staged.lifecycleStage ?? "");
      return { kind: "in-progress", deployment, stage, pause: hook?.hookId, hasTraffic };
    }
  }
}

// src/reconcile/controllers/codedeploy-controller.ts
var isOver = ({ status = "Created" }) => ["Succeeded", "Failed", "Stopped"].includes(status);
function taskSetsOf(service) {
  const live = (service.taskSets ?? []).filter(({ status }) => status !== "DRAINING");
  return live.sort((a, b) => timeOf(b.createdAt) - timeOf(a.createdAt));
}
var idOf = (taskSet) => taskSet?.externalId ?? taskSet?.id ?? "";
function refIn(service, id, taskDefinition = setTo(service)) {
  const taskSets = taskSetsOf(service);
  const since = timeOf(taskSets[0]?.createdAt);
  return { id, taskDefinition, since, earlier: taskSets.map(idOf).filter((other) => other !== id) };
}
function goodFrom(taskSet) {
  if (!taskSet?.taskDefinition) return void 0;
  const { taskDefinition, createdAt } = taskSet;
  const deployment = { id: idOf(taskSet), taskDefinition, since: timeOf(createdAt), earlier: [] };
  return { revision: taskDefinition, completed: true, deployment };
}
function codeDeployController(context, target) {
  const { aws, clock } = context;
  const get = async (id) => (await aws.codeDeploy()).get(id);
  const stop = async ({ id }) => (await aws.codeDeploy()).stop(id);
  const seenAfterStart = async (before, deployment) => {
    const after = await aws.poller.read(target).catch(() => void 0);
    const known = [deployment.id, ...deployment.earlier];
    const unknown = after && taskSetsOf(after).find((item) => !known.includes(idOf(item)) && item.status === "PRIMARY");
    const revision = unknown?.taskDefinition;
    if (!after || !revision || revision === setTo(before)) return { deployment, others: [] };
    return {
      deployment: { ...deployment, earlier: [...deployment.earlier, idOf(unknown)] },
      completed: revision,
      others: [revision],
      replaced: { revision, isFailing: false }
    };
  };
  return {
    idKey: "codedeployDeploymentId",
    link: (deployment) => deployment ? consoleLink(target.arn, `codesuite/codedeploy/deployments/${deployment.id}`) : servicePage(target),
    shiftsTraffic: () => true,
    stop,
    continue: async ({ id }, _pause, options) => (await aws.codeDeploy()).continue(id, "READY_WAIT", options),
    async terminationWaitIn(service) {
      const primary = primaryTaskSetOf(service);
      const id = idOf(primary);
      const info = id.startsWith("d-") ? await aws.extras.ifGranted("codedeploy:GetDeployment", () => get(id)) : void 0;
      if (!info?.instanceTerminationWaitTimeStarted || isOver(info)) return void 0;
      return { id, needsOldTasks: taskSetsOf(service).length > 1 && !isStable(service, primary) };
    },
    async endTerminationWait(id, withinMs, signal) {
      await (await aws.codeDeploy()).continue(id, "TERMINATION_WAIT", { signal }).catch((error) => {
        if (!hasCode(error, /^(DeploymentAlreadyCompleted|InvalidDeploymentStatus|DeploymentIsNotInReadyState)/))
          throw error;
      });
      const deadline = clock.now() + withinMs;
      for (let info = await get(id); info.status !== "Succeeded"; info = await get(id)) {
        if (isOver(info)) {
          throw new Refusal(
            say`Deployment ${id} is ${info.status ?? ""}, though its image is recorded. Find out why. Once the service is steady, deploy again or run ${SYNC}.`
          );
        }
        if (clock.now() >= deadline) {
          throw new Refusal(
            `Deployment ${id} has not ended, since its old tasks are slow to stop. Deploy again once it has.`
          );
        }
        await clock.sleep(aws.poller.interval, signal);
        signal.throwIfAborted();
      }
    },
    route(service, { codeDeploy }) {
      const last = taskSetsOf(service).find(({ externalId }) => externalId?.startsWith("d-"));
      return findDeploymentGroup(context, target, service, codeDeploy, last?.externalId);
    },
    async hasRolledBack(_position, _since, id) {
      const info = id ? await aws.extras.attempt("to see whether CodeDeploy rolled back", id, () => get(id)) : void 0;
      return info?.rollbackInfo?.rollbackDeploymentId !== void 0;
    },
    obstacleIn({ rollout, newest }, wait) {
      if (rollout !== "rolling") return void 0;
      const busy = `CodeDeploy runs one deployment at a time, and ${newest.id} is under way.`;
      if (!wait) return `${busy} Wait for it, or stop it.`;
      return wait.needsOldTasks ? say`${busy} Its tasks are not all healthy, so the old ones are kept. Deploy again once they are, or first run ${ROLLBACK}.` : `${busy} It has all the traffic, and its run may still be waiting. To keep that image, wait for it or terminate its original task set. Stopping it takes the image back.`;
    },
    refuseImpossible(update) {
      if (update.volumeConfigurations) {
        throw new Refusal(
          "A CodeDeploy service cannot be given a volume by a deploy. Remove service-managed-ebs-volume."
        );
      }
    },
    async stateOf(service) {
      const taskSets = taskSetsOf(service);
      const [latest, original] = [taskSets[0], taskSets.at(-1)];
      const primary = primaryTaskSetOf(service);
      const inUse = present(taskSets.map(({ taskDefinition }) => taskDefinition));
      const hasFailed2 = primary?.externalId !== void 0 && !wasEverStable(service, primary);
      const ended = {
        rollout: hasFailed2 ? "failed" : "steady",
        newest: refIn(service, idOf(primary)),
        good: hasFailed2 ? void 0 : goodFrom(primary),
        inUse
      };
      if (!latest?.externalId || latest === original) return ended;
      const info = await get(latest.externalId);
      const hasSucceeded = info.status === "Succeeded";
      if (hasSucceeded && primary === latest) return ended;
      const good = goodFrom(primary && primary !== latest ? primary : original);
      const newest = refIn(service, latest.externalId, latest.taskDefinition);
      if (hasSucceeded || !isOver(info)) return { rollout: "rolling", newest, good, inUse };
      const rollback = info.rollbackInfo?.rollbackDeploymentId;
      if (rollback && !isOver(await get(rollback))) {
        return { rollout: "rolling", newest: refIn(service, rollback, good?.revision), good, inUse };
      }
      const isAbandoned = primary !== latest && !latest.runningCount && !latest.pendingCount;
      return isAbandoned ? ended : { rollout: "failed", newest, good, inUse };
    },
    async start(before, { taskDefinition, forceNewDeployment: _always, ...changes }, options) {
      const { codeDeploy: plan } = target;
      if (!plan) throw new Error("No CodeDeploy deployment was planned.");
      const gateway = await aws.codeDeploy();
      if (!isBlank(changes)) await aws.services.update(target, changes, options);
      const id = await gateway.create(plan, renderAppSpec(plan.appSpec, taskDefinition), options).catch((error) => {
        if (isBlank(changes)) throw error;
        throw new PartlyApplied(
          `${messageOf(error)} The service's ${listed(Object.keys(changes))} was set before that.`
        );
      });
      return seenAfterStart(before, refIn(before, id, taskDefinition));
    },
    async handBack(ours) {
      if (!await stop(ours)) throw new Error(`Deployment ${ours.id} replaces a later one, and could not be stopped.`);
    },
    async read(service, followed) {
      const info = await get(followed.id);
      const taskSets = taskSetsOf(service);
      const own = taskSets.find(({ externalId }) => externalId === followed.id);
      const deployment = { ...own };
      if (!isOver(info)) {
        const pause = info.status === "Ready" ? "Ready" : void 0;
        const hasTraffic = info.instanceTerminationWaitTimeStarted === true;
        return {
          kind: "in-progress",
          deployment,
          stage: stageOf(info),
          pause,
          hasTraffic,
          isUnstable: !isStable(service, own)
        };
      }
      const [latest] = taskSets;
      if (latest && ![followed.id, ...followed.earlier].includes(idOf(latest)) && timeOf(latest.createdAt) > followed.since) {
        return { kind: "replaced", by: refIn(service, idOf(latest), latest.taskDefinition) };
      }
      if (info.status === "Succeeded") {
        const taskSet = own ?? taskSets.findLast(({ taskDefinition }) => info.rollbackInfo && taskDefinition === followed.taskDefinition);
        if (!taskSet) return { kind: "stale" };
        const certain = isStable(service, taskSet);
        if (certain || onlyLacksRoom(service, taskSet)) return { kind: "completed", deployment, certain };
        return {
          kind: "in-progress",
          deployment,
          stage: "Succeeded, but its tasks are not all healthy",
          isUnstable: true
        };
      }
      const reason = `CodeDeploy deployment ${followed.id} is ${info.status}. ${info.errorInformation?.message ?? ""}`.trim();
      const rollback = info.rollbackInfo?.rollbackDeploymentId;
      if (!rollback) return { kind: "failed", reason };
      const original = taskSets.findLast(({ externalId }) => externalId !== followed.id);
      return { kind: "rolled-back", reason, returning: original && refIn(service, rollback, original.taskDefinition) };
    }
  };
}
function stageOf({ status, instanceTerminationWaitTimeStarted }) {
  if (instanceTerminationWaitTimeStarted) return "traffic has moved, and the old tasks are kept for now";
  return status === "Ready" ? "Ready, until someone continues the deployment" : status;
}

// src/reconcile/controllers/controller-for.ts
var CONTROLLERS = { ECS: ecsController, CODE_DEPLOY: codeDeployController };
function controllerFor(context, service) {
  return CONTROLLERS[service.controller](context, service);
}
function serviceTargetOf(ref, service) {
  const controller = controllerOf(service);
  if (controller !== "ECS" && controller !== "CODE_DEPLOY") return void 0;
  return { ...ref, arn: service.serviceArn ?? "", controller };
}

// src/model/log/targets.ts
var LONGEST_LIST = 700;
var clusterIn = (name) => name.includes("/") ? name.split("/")[0] : void 0;
var isWholeCluster = (name) => name.endsWith("/*");
function isListed(list, name) {
  const cluster = clusterIn(name);
  return list.includes(name) || (cluster === void 0 ? list.some(isWholeCluster) : list.includes(`${cluster}/*`));
}
function strangersTo(list, sharers, listedFamilies) {
  const services = list.some(clusterIn) ? sharers.filter(({ name }) => clusterIn(name)) : [];
  const speakers = services.length > 0 ? services : sharers;
  const isKnown = speakers.some(
    ({ name, family }) => isListed(list, name) || (clusterIn(name) ? list : listedFamilies).includes(family)
  );
  return list.length === 0 || isKnown ? [] : speakers.map(({ name }) => name);
}
var clustersOnly = (list) => unique(present(list.map(clusterIn))).map((cluster) => `${cluster}/*`);
function relisted(list, { joins, leaves }) {
  const kept = list.filter((name) => !leaves.includes(name));
  const names = unique([...kept, ...joins.filter((name) => !isListed(kept, name))]).sort();
  return [names, clustersOnly(names)].find((form) => JSON.stringify(form).length <= LONGEST_LIST) ?? [];
}

// src/model/log/format.ts
var FORMAT = "ecs-reconcile/deploy-log";
var VERSION = 1;
var MOST_BYTES = 4096;
var HEADROOM = 600;
var EPOCH = (/* @__PURE__ */ new Date(0)).toISOString();
var isText = (value) => typeof value === "string";
var isTime = (value) => isText(value) && !Number.isNaN(Date.parse(value));
var isTextList = (value) => Array.isArray(value) && value.every(isText);
var textsIn = (value) => Array.isArray(value) ? value.filter(isText) : [];
var KEYS = [
  [isText, "by url repository commit reason value revision cause stage since fingerprint workflow ended outcome"],
  [isTextList, "targets overrode undoes"],
  [(value) => typeof value === "number", "recorded seconds"],
  [(value) => has(value, { id: isText, started: isTime }), "release"],
  [(value) => has(value, {}), "previous"],
  [(value) => isRecord(value) && isTextList(Object.values(value)), "baking"]
];
function has(value, required) {
  if (!isRecord(value)) return false;
  const isSound = KEYS.every(([test, keys]) => keys.split(" ").every((key) => !(key in value) || test(value[key])));
  return isSound && Object.entries(required).every(([key, test]) => test(value[key]));
}
var isRun = (value) => has(value, { id: isText, mode: isText, started: isTime });
var isEnded = (value) => isRun(value) && has(value, { ended: isTime, outcome: isText });
var isClaim = (value) => has(value, { state: (state) => state === "rolling" || state === "holding", expires: isTime, run: isRun });
var isFreeze = (value) => has(value, { at: isTime });
function parseLog({ value: text, secure }) {
  const json = secure ? void 0 : parseJson(text);
  if (!isRecord(json)) return { kind: !secure && text.includes(FORMAT) ? "newer" : "foreign" };
  const { format, version, after, state, value, expires, stage, since, run, claims, ...rest } = json;
  const { last, deployed, "rolled-back": rolledBack, freeze, unfrozen, targets, ...unknown } = rest;
  if (format !== FORMAT || typeof version !== "number" || version < 1 || !isText(state)) return { kind: "foreign" };
  if (version > VERSION || !["idle", "rolling", "holding"].includes(state)) return { kind: "newer" };
  const only = withoutUndefined({ state, value, expires, stage, since, run });
  const unsound = { state: "holding", expires: EPOCH, run: { id: "", mode: "run", started: EPOCH } };
  const open = Array.isArray(claims) && claims.length > 0 ? claims : [only];
  const log = {
    claims: state === "idle" ? [] : open.map((claim) => isClaim(claim) ? claim : unsound),
    last: isEnded(last) ? last : void 0,
    deployed: isEnded(deployed) ? deployed : void 0,
    rolledBack: textsIn(rolledBack),
    targets: textsIn(targets).filter((name) => /^[\w-]+(\/([\w-]+|\*))?$/.test(name)),
    // A freeze that makes no sense still counts as one.
    freeze: freeze ? isFreeze(freeze) ? freeze : { at: EPOCH } : void 0,
    unfrozen: isFreeze(unfrozen) ? unfrozen : void 0,
    unknown
  };
  return { kind: "log", log, after: typeof after === "number" ? after : void 0 };
}
function formatLog(log, after, now) {
  const known = { ...log, unknown: {} };
  const forms = [
    ...[log, known].flatMap((whole) => [500, 200, 60].map((most) => spelled(whole, after, now, most))),
    spelled(withBriefClaims(known), after, now, 60),
    spelled(withBriefClaims(known), after, now, 0),
    spelled({ ...withBriefClaims(known), rolledBack: [] }, after, now, 0)
  ];
  const fitting = forms.find((text) => Buffer.byteLength(text) <= MOST_BYTES);
  if (fitting) return fitting;
  const deployed = log.deployed && { ...log.deployed, previous: void 0, baking: void 0 };
  const least = { deployed, rolledBack: [], claims: log.claims.slice(-1), targets: clustersOnly(log.targets) };
  return spelled({ ...known, ...least }, after, now, 0);
}
function hasRoomFor(log, claims, now) {
  const text = spelled(withBriefClaims({ ...log, claims, unknown: {} }), 0, now, 0);
  return Buffer.byteLength(text) <= MOST_BYTES - HEADROOM;
}
function withBriefClaims(log) {
  const brief = ({ since: _since, run, ...claim }) => {
    const { id, mode, started, restart, fingerprint, targets, verifies, undoes, task, release } = run;
    return { ...claim, run: { id, mode, started, restart, fingerprint, targets, verifies, undoes, task, release } };
  };
  return { ...log, claims: [...log.claims.slice(0, -1).map(brief), ...log.claims.slice(-1)] };
}
function spelled(log, after, now, most) {
  const { claims, last, deployed, rolledBack, freeze, unfrozen, targets, unknown } = log;
  const json = {
    format: FORMAT,
    version: VERSION,
    after,
    ...leadingClaim(log, now) ?? { state: "idle" },
    claims: claims.length > 1 ? claims : void 0,
    targets: targets.length > 0 ? targets : void 0,
    freeze,
    unfrozen,
    last,
    deployed,
    "rolled-back": rolledBack.length > 0 ? rolledBack : void 0,
    ...unknown
  };
  const cut = (key, value) => {
    if (!isText(value) || value.length <= most) return value;
    if (key === "reason" || key === "by") return most > 0 ? shortened(value, most) : void 0;
    if (key === "repository") return value.length > 140 ? void 0 : value;
    return key === "url" || key === "revision" ? void 0 : value;
  };
  return JSON.stringify(json, cut).replace(/(?<=\{)\{/g, "\\u007b");
}

// src/reconcile/lookups/recorded-values.ts
async function valueFor({ aws }, binding, image, parameter) {
  if (image === void 0) return void 0;
  const shown = valueOf(image, binding.format);
  if (shown !== void 0 || binding.format !== "tag") return shown;
  const answer = await aws.lookUpImage(image);
  const tags = answer?.exists ? answer.tags : [];
  if (parameter && tags.includes(parameter.value)) return parameter.value;
  if (tags.length <= 1) return tags[0];
  const history = parameter && await historyIfAllowed(aws, parameter.name);
  const [only, ...others] = tags.filter((tag) => tag !== "latest");
  return history?.findLast(({ value }) => tags.includes(value))?.value ?? (others.length === 0 ? only : void 0);
}
function historyIfAllowed(aws, name) {
  return aws.extras.attempt("to see what a parameter held before", name, () => aws.parameters.history(name));
}
async function imageFor({ aws }, binding, value, current) {
  const image = imageOf(value, binding.format, current);
  if (binding.format !== "tag" || !splitImage(current).digest) return image;
  const answer = await aws.lookUpImage(image);
  return answer?.exists ? joinImage({ ...splitImage(image), digest: answer.digest }) : image;
}
async function definitionAt({ aws }, { intent, made }, revision) {
  if (intent.cannotReadDefinitions) return revision === made.chosen?.arn ? intent.wanted : void 0;
  return (await aws.definitions.recall(revision)).definition;
}
async function valueAt(context, attempt, revision, binding) {
  const image = imageIn(await definitionAt(context, attempt, revision), binding.container);
  const pinned = binding.format === "tag" && image ? attempt.intent.pinnedTags[image] : void 0;
  return pinned ?? valueFor(context, binding, image, attempt.parameters.get(binding.parameter));
}
async function isValueOf({ aws }, value, { containerDefinitions }, container) {
  const named = containerDefinitions.filter(({ name }) => name === container);
  for (const { image } of named.length > 0 ? named : containerDefinitions) {
    if (namesImage(value, image)) return true;
    const answer = tagOf(image) ? void 0 : await aws.lookUpImage(image);
    if (answer?.exists && answer.tags.includes(value)) return true;
  }
  return false;
}
async function hadValues(context, arn, container, values) {
  let found = 0;
  for await (const { definition } of context.aws.definitions.recent(arn)) {
    if (await isValueOf(context, values[found] ?? "", definition, container)) found++;
    if (found === values.length) return true;
  }
  return false;
}

// src/model/definition/render.ts
function mapContainers(definition, edit) {
  return { ...definition, containerDefinitions: definition.containerDefinitions.map(edit) };
}
function withImages(definition, images) {
  return mapContainers(definition, (container) => ({
    ...container,
    image: images.get(container.name) ?? container.image
  }));
}
function withEdits(definition, names, edits, roles) {
  const edit = (container) => {
    if (!names.includes(container.name)) return container;
    const changed = {
      command: edits.command,
      environment: edits.environment && upsert(container.environment, edits.environment, "value"),
      secrets: edits.secrets && upsert(container.secrets, edits.secrets, "valueFrom"),
      environmentFiles: edits.environmentFiles?.map((value) => ({ value, type: "s3" })),
      dockerLabels: edits.labels && { ...container.dockerLabels, ...edits.labels },
      logConfiguration: logConfiguration(container, edits)
    };
    return { ...container, ...withoutUndefined(changed) };
  };
  return { ...mapContainers(definition, edit), ...withoutUndefined(roles) };
}
function upsert(existing = [], pairs, field) {
  const entry = (name) => ({ name, [field]: pairs[name] });
  const updated = existing.map((item) => Object.hasOwn(pairs, item.name) ? entry(item.name) : item);
  const added = Object.keys(pairs).filter((name) => !existing.some((item) => item.name === name));
  return [...updated, ...added.map(entry)];
}
function logConfiguration(container, edits) {
  if (!edits.logDriver && !edits.logOptions) return void 0;
  const current = container.logConfiguration;
  const logDriver = edits.logDriver ?? current?.logDriver;
  if (!logDriver) {
    throw new Refusal(
      `Container ${container.name} has no log driver for its options. Set log-configuration-log-driver.`
    );
  }
  return { ...current, logDriver, ...edits.logOptions && { options: { ...current?.options, ...edits.logOptions } } };
}
function namedValues({ environment = [], dockerLabels = {} }) {
  return [
    ...environment.map(({ name, value }) => [name, value]),
    ...Object.entries(dockerLabels)
  ];
}
function withTagFields(definition, fields, tagFor) {
  return mapContainers(definition, (container) => {
    const tag = tagFor(container.name);
    if (tag === void 0) return container;
    const { environment, dockerLabels } = container;
    const follow = (name, value) => fields.includes(name) ? tag : value;
    const changed = {
      environment: environment?.map((item) => fields.includes(item.name) ? { ...item, value: tag } : item),
      dockerLabels: dockerLabels && Object.fromEntries(Object.entries(dockerLabels).map(([name, value]) => [name, follow(name, value)]))
    };
    return { ...container, ...withoutUndefined(changed) };
  });
}
function render(base, recipe) {
  const { images, containers: containers2, edits, roles, tagFields, tags, lead } = recipe;
  const edited = withEdits(withImages(base, new Map(Object.entries(images))), containers2, edits, roles);
  if (tagFields.length === 0) return edited;
  return withTagFields(edited, tagFields, (name) => tags[Object.hasOwn(tags, name) ? name : lead] ?? void 0);
}

export {
  changesBetween,
  equivalent,
  isImageChange,
  nameOfChange,
  describeChange,
  isTagFieldChange,
  isRecorded,
  unrecordedChanges,
  changesBeyondImages,
  refuseMoreThanImages,
  rollbackFrom,
  command,
  _ep0,
  _mw0,
  conform,
  withoutResponseFields,
  withTags,
  revisionFrom,
  unknownFields,
  containerNamed,
  imageIn,
  repositoryIn,
  isEssential,
  imageOfContainer,
  groupKeys,
  rollbackCure,
  failure,
  secondary,
  CANCELLED,
  isFailure,
  isForFailedTasks,
  isSetback,
  failureFrom,
  superseded,
  supersededBy,
  sharedSetback,
  leftOpenBy,
  rolloutIn,
  followedIn,
  hasService,
  speakersIn,
  attemptOf,
  advance,
  remember,
  rememberPassedOver,
  waveOf,
  groupsOf,
  familiesOf,
  sharersIn,
  useOf,
  heldBy,
  heldAtStart,
  recordingOf,
  awaitedTasks,
  awaitsVerifying,
  isInSync,
  addNote,
  noteDrift,
  mark,
  tell,
  guarded,
  trace,
  namedValues,
  render,
  valueOf,
  imageOf,
  detectFormat,
  displayValue,
  parameterNameFault,
  valuesNaming,
  namesImage,
  isPlaceholder,
  foreignParameter,
  parameterNameIn,
  knownValue,
  logNameOf,
  EMPTY_LOG,
  isLive,
  claimOf,
  leadingClaim,
  logged,
  imageKey,
  keyOfValue,
  unverifiedIn,
  withoutClaimKeys,
  describeRun,
  describeFreeze,
  unreadableLog,
  nameOf,
  Services,
  isAfter,
  appSpecFromFile,
  TROUBLE_EVENT,
  blockerOf,
  dependenciesOf,
  culpritOf,
  describeStop,
  counted,
  likelyCure,
  logStreamOf,
  endOf,
  hasFailed,
  mayHaveLostTasks,
  outlived,
  STUCK_AFTER,
  lacksRoom,
  lacksImage,
  failureThreshold,
  mayBeDeadWave,
  isDeadWave,
  controllerFor,
  serviceTargetOf,
  clusterIn,
  isWholeCluster,
  isListed,
  strangersTo,
  relisted,
  parseLog,
  formatLog,
  hasRoomFor,
  valueFor,
  historyIfAllowed,
  imageFor,
  definitionAt,
  valueAt,
  isValueOf,
  hadValues
};
