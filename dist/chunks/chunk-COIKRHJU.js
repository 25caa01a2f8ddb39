import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  CANCELLED,
  CausedRefusal,
  HISTORY_HEADER,
  MODES,
  STATUS_HEADER,
  TargetsRefused,
  addNote,
  advance,
  ambiguousContainer,
  attemptOf,
  awaitedTasks,
  awaitsVerifying,
  chosenIn,
  connect,
  containerNamed,
  describeSpans,
  describeStep,
  failure,
  failureFrom,
  familiesOf,
  familyOfTarget,
  forAll,
  groupKeys,
  groupsOf,
  guarded,
  hadValues,
  hasService,
  historyCells,
  historyIfAllowed,
  imageFor,
  imageIn,
  imageOfContainer,
  inferContainers,
  inheritFromFamily,
  isEssential,
  isFailing,
  isFailure,
  isInSync,
  isRecorded,
  isSetback,
  isTagFieldChange,
  isValueOf,
  lastStage,
  logTo,
  mark,
  mergeRecordings,
  nameOf,
  namedValues,
  parameterDrift,
  partOf,
  plainJson,
  plainLines,
  plainNote,
  readSettings,
  refuseMoreThanImages,
  refusedResult,
  relationOf,
  render,
  requireContainers,
  resultOf,
  revisionDrift,
  rolloutIn,
  runResult,
  sharedSetback,
  statusCells,
  statusRemarks,
  stepsTo,
  supersededBy,
  tell,
  trace,
  unknownFields,
  unrecordedChanges,
  valueAt,
  valueFor,
  valuesOf,
  waveOf,
  withTags
} from "./chunk-UGW62ITU.js";
import {
  changesBetween,
  controllerFor,
  describeChange,
  describeFreeze,
  describeRun,
  detectFormat,
  displayValue,
  equivalent,
  foreignParameter,
  imageOf,
  isAfter,
  isImageChange,
  isLive,
  isPlaceholder,
  knownValue,
  leadingClaim,
  logNameOf,
  loggable,
  nameOfChange,
  namesImage,
  parameterNameIn,
  serviceTargetOf,
  unreadableLog,
  valueOf
} from "./chunk-UZJMW5SV.js";
import {
  imageFault,
  isDigest,
  isTag,
  joinImage,
  splitImage,
  tagOf,
  withTag
} from "./chunk-CHPUXPR4.js";
import {
  completionTime,
  controllerOf,
  eventsMatching,
  hasAllTasks,
  hasPauseHook,
  onlyOldTasksLinger,
  plannedPauseMs,
  primaryOf,
  saidSteady,
  setTo,
  tasksOfOthers,
  timeOf
} from "./chunk-CJVP2OWF.js";
import {
  MINUTE,
  SECOND,
  systemClock,
  untilAborted
} from "./chunk-FXEWJR7M.js";
import {
  NotConfigured,
  isFault
} from "./chunk-LADBH2XZ.js";
import {
  consoleLink,
  familyOf,
  isHigherRevision,
  newestFirst,
  parseArn,
  revisionNumber,
  shortName
} from "./chunk-CBGW3NUZ.js";
import {
  connectedGroups,
  groupBy,
  isBlank,
  isNonEmpty,
  present,
  unique,
  withoutUndefined
} from "./chunk-UPCQODIP.js";
import {
  count,
  didYouMean,
  duration,
  isProblem,
  listed,
  moment,
  notice,
  problem,
  sentence,
  shortened,
  warning
} from "./chunk-5ILDVGLJ.js";
import {
  require_events
} from "./chunk-VLPNE777.js";
import {
  Refusal,
  UsageError,
  messageOf
} from "./chunk-I4EA33JP.js";
import {
  require_child_process
} from "./chunk-2H3TJ7E4.js";
import {
  require_crypto
} from "./chunk-WACXWXDH.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-QKEKI2GX.js";

// built-in:v8
var require_v8 = __commonJS({
  "built-in:v8"(exports, module) {
    module.exports = __require("node:v8");
  }
});

// built-in:readline
var require_readline = __commonJS({
  "built-in:readline"(exports, module) {
    module.exports = __require("node:readline");
  }
});

// src/hosts/process.ts
var import_node_v8 = __toESM(require_v8(), 1);
function processHost() {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  for (const [name, value] of Object.entries(process.env))
    if (name.startsWith("AWS_") && !value) delete process.env[name];
  (0, import_node_v8.setFlagsFromString)("--semi-space-growth-factor=1");
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => void 0);
  return { clock: systemClock, random: Math.random, env: process.env, showsDebug: process.env.RUNNER_DEBUG === "1" };
}
async function exit(code) {
  const flushed = [process.stdout, process.stderr].map((stream) => new Promise((resolve) => stream.write("", resolve)));
  await Promise.all(flushed);
  process.exit(code);
}

// src/reconcile/rollout/deploy-group.ts
var import_node_events = __toESM(require_events(), 1);

// src/reconcile/claims/admit.ts
var short = (commit) => commit?.slice(0, 7) ?? "";
function frozenOut({ parameter, run: run2, overrides }, { freeze: freeze2 }) {
  if (!freeze2 || run2.mode !== "deploy" || overrides.includes("freeze")) return void 0;
  const cure = "Run mode: unfreeze to lift that, or set override: freeze for this deploy alone.";
  return failure("frozen", `Deploys to ${parameter} are ${sentence(describeFreeze(freeze2))} ${cure}`);
}
function overtaken({ parameter, value, run: run2, earlierRuns }, { deployed }) {
  if (!deployed || deployed.mode === "sync" || [run2.id, ...earlierRuns].includes(deployed.id)) return void 0;
  if (value === void 0 || deployed.value === value) return void 0;
  return { kind: "superseded", reason: `A later run has deployed to ${parameter}: ${describeRun(deployed)}.` };
}
async function orderOfCommits(context, { parameter, run: run2, overrides }, { claims, deployed }, isRecorded2) {
  const { commit } = run2;
  const notes = [];
  if (!commit || run2.mode !== "deploy" || overrides.includes("older-commit")) return { notes };
  const underWay = claims.filter((claim) => isLive(claim, context.aws.now()) && claim.stage !== "way-back");
  const isComparable = ({ repository = run2.repository }) => repository === (run2.repository ?? repository);
  for (const other of present([...underWay.map((claim) => claim.run), isRecorded2 ? deployed : void 0])) {
    if (!other.commit || other.commit === commit || !isComparable(other)) continue;
    const order = await context.compareCommits(commit, other.commit);
    const [ours, theirs] = [short(commit), short(other.commit)];
    if (order.is === "older") {
      const reason = `Commit ${ours} is older than ${theirs}, which went to ${parameter} in ${describeRun(other)}. To deploy it on purpose, set override: older-commit.`;
      return { notes, setback: { kind: "superseded", cause: "older-commit", reason } };
    }
    if (order.is === "diverged") {
      notes.push(notice(`Commit ${ours} does not contain ${theirs}, which was deployed before it. Going on.`));
    } else if (order.is === "unknown") {
      notes.push(
        notice(`Cannot tell whether commit ${ours} is older than ${theirs}: ${sentence(order.why)} Going on.`)
      );
    }
  }
  return { notes };
}

// src/reconcile/claims/claims.ts
var SHORTEST_LEASE = 15 * MINUTE;
var PAUSED_LEASE = 24 * 60 * MINUTE;
var RENEW_BEFORE = 5 * MINUTE;
function logsOf(group) {
  const uses = group.flatMap((attempt) => attempt.intent.logs.map((use) => ({ use, attempt })));
  return [...groupBy(uses, ({ use }) => use.parameter).values()].map(([{ use, attempt }, ...others]) => ({
    use,
    attempts: [attempt, ...others.map((other) => other.attempt)]
  }));
}
var Claims = class {
  constructor(context, group) {
    this.context = context;
    this.logs = logsOf(group);
  }
  context;
  logs;
  released = new AbortController();
  current;
  /** Writes go one after another, so that the last stage is the one that stays. */
  writing = Promise.resolve();
  /** Says what the run is about to do. Gives a setback if the log shows that it must not. */
  async enter(stage, state, signal) {
    const { context, current } = this;
    if (this.logs.length === 0 || current?.stage === stage && current.state === state) return void 0;
    this.current = { stage, state, since: new Date(context.aws.now()).toISOString() };
    if (!current) void this.keepAlive();
    const admit = async (use, log) => {
      if (stage === "way-back" || stage === "verify" || stage === "paused") return void 0;
      const isNew2 = !use.earlierRuns.includes(log.deployed?.id ?? "");
      const setback = current ? void 0 : frozenOut(use, log);
      return setback ?? (await orderOfCommits(context, use, log, isNew2)).setback ?? overtaken(use, log);
    };
    return this.writeAll(admit, signal);
  }
  /** Stops renewing. The caller closes the logs. */
  async release() {
    this.released.abort();
    await this.writing;
  }
  get leaseMs() {
    const age = this.context.aws.now() - Date.parse(this.context.run().started);
    return this.current?.stage === "paused" ? PAUSED_LEASE : Math.max(SHORTEST_LEASE, age);
  }
  async keepAlive() {
    const { signal } = this.released;
    for (; ; ) {
      await this.context.clock.sleep(this.leaseMs - RENEW_BEFORE, signal);
      if (signal.aborted) return;
      await this.writeAll(() => Promise.resolve(void 0));
    }
  }
  writeAll(admit, signal) {
    const written = this.writing.then(async () => {
      const setbacks = await Promise.all(this.logs.map((log) => this.write(log, admit, signal)));
      return setbacks.find(Boolean);
    });
    this.writing = written.catch(() => void 0);
    return written;
  }
  async write({ use, attempts }, admit, signal) {
    const { context, current } = this;
    const { parameter, value, run: run2 } = use;
    const isFirst = !attempts[0].made.hasClaimed;
    let setback;
    const open = async (log) => {
      if (setback = await admit(use, log)) return void 0;
      const expires = new Date(context.aws.now() + this.leaseMs).toISOString();
      const state = current?.state === "rolling" && value !== void 0 ? "rolling" : "holding";
      if (isFirst) for (const attempt of attempts) advance(context, attempt, { made: { hasClaimed: true } });
      return withClaim(log, { ...current, state, value, expires, run: run2 });
    };
    try {
      const log = await context.aws.deployLogs.update(parameter, open, signal);
      return setback ?? await admit(use, log);
    } catch (error) {
      signal?.throwIfAborted();
      const text = `Could not write ${logNameOf(parameter)}: ${messageOf(error)}`;
      if (use.isRequired && isFirst) return failure("refused", text);
      addNote(context, attempts[0], warning(`${text} Going on, but a Terraform apply could undo this run.`));
      return void 0;
    }
  }
};
function withClaim(log, claim) {
  const claims = log.claims.filter(({ stage }) => stage !== "paused" || claim.stage !== "paused");
  const index = claims.findIndex(({ run: run2 }) => run2.id === claim.run.id);
  return { ...log, claims: index < 0 ? [...claims, claim] : claims.with(index, claim) };
}

// src/reconcile/lookups/read-service.ts
var MISSING_GRACE = 10 * SECOND;
async function readService({ aws, clock, cancelled }, ref) {
  const giveUpAt = clock.now() + MISSING_GRACE;
  for (; ; ) {
    const service = await aws.poller.read(ref);
    if (service?.status === "ACTIVE") return service;
    if (service?.status === "DRAINING" || clock.now() >= giveUpAt || cancelled.aborted) {
      throw new Refusal(
        `Service ${nameOf(ref)} is ${service?.status ?? "MISSING"} in ${aws.region}. Check service, cluster and the region, or create the service first.`
      );
    }
    await clock.sleep(SECOND, cancelled);
  }
}
async function readUntil(context, read, isFresh) {
  for (let tries = 1; ; tries++) {
    const result = await read();
    if (isFresh(result) || tries === 5) return result;
    await context.clock.sleep(context.isHurried() ? SECOND / 4 : SECOND);
  }
}

// src/reconcile/state/provenance.ts
function deployedContainers({ recipe: { images } }, { containerDefinitions }) {
  const repositories = Object.values(images).map((image) => splitImage(image).repository);
  return containerDefinitions.filter(
    ({ name, image }) => Object.hasOwn(images, name) || repositories.includes(splitImage(image).repository)
  );
}
function imagesOf(intent, definition) {
  const pairs = deployedContainers(intent, definition).map(({ name, image }) => `${name}=${image}`);
  return pairs.sort().join(" ");
}
function deployedValues(intent, definition) {
  return deployedContainers(intent, definition).map(({ name, image }) => {
    const binding = intent.recording.bindings.find(({ container }) => container === name);
    const value = binding && valueOf(image, binding.format);
    return value ? `${binding.parameter}=${value}` : `${definition.family}:${name}=${image}`;
  });
}
function provenanceOf(intent, definition) {
  const images = imagesOf(intent, definition);
  if (images === imagesOf(intent, intent.wanted)) return "wanted";
  if (deployedValues(intent, definition).some((value) => intent.found.underWay.includes(value))) return "earlier";
  return intent.found.images.includes(images) ? "found" : "later";
}
function otherChanges({ recipe }, from, to) {
  const isDeployed = (change) => isImageChange(change) ? Object.hasOwn(recipe.images, change.container ?? "") : isTagFieldChange(change, recipe.tagFields);
  return changesBetween(from, to).filter((change) => !isDeployed(change));
}
function fulfils(intent, definition) {
  const { source, recipe, wanted, found } = intent;
  if (provenanceOf(intent, definition) !== "wanted") return false;
  if (source === "latest") return equivalent(render(definition, recipe), definition);
  if (!found.definition) return equivalent(wanted, definition);
  const asked = changesBetween(found.definition, wanted).map(nameOfChange);
  return changesBetween(wanted, definition).every((change) => !asked.includes(nameOfChange(change)));
}

// src/reconcile/rollout/next-move.ts
function nextMove(facts) {
  const { intent, chosen, ours } = facts;
  const active = facts.active.map(
    (item) => item.arn === chosen?.arn ? { ...item, definition: chosen.definition } : item
  );
  const isTheirs = ({ arn }) => !ours.includes(arn) && isNew(intent, arn);
  const [registered, movedTo] = [active.filter(isTheirs), facts.movedTo.filter(isTheirs)];
  const isOverOurs = ({ arn }) => chosen?.origin === "registered" && isHigherRevision(arn, chosen.arn);
  const isLater = ({ definition: definition2 }) => provenanceOf(intent, definition2) === "later";
  const winner = movedTo.find((revision2) => isLater(revision2) || putsImagesBack(facts, revision2, isOverOurs(revision2))) ?? registered.find((revision2) => isLater(revision2) && !isOverOurs(revision2));
  if (winner) return { do: "yield", to: winner.arn };
  const [base] = [...registered.filter((revision2) => !isLater(revision2) && bringsChanges(intent, revision2)), ...movedTo].filter(({ arn }) => !intent.found.latest || isHigherRevision(arn, intent.found.latest)).filter((revision2) => !isOutdatedCopy(facts, revision2)).sort((a, b) => newestFirst(a.arn, b.arn));
  const buildsOn = base && intent.source === "latest";
  const definition = buildsOn ? render(base.definition, intent.recipe) : chosen?.definition ?? intent.wanted;
  const own = active.find(({ arn }) => arn === chosen?.arn);
  const isBuried = chosen?.origin === "reused" || isHigherRevision(base?.arn, chosen?.arn);
  const revision = present([active.at(-1), isBuried ? void 0 : own]).find(
    (candidate) => equivalent(candidate.definition, definition)
  );
  if (!revision) return { do: "register", definition };
  const changes = base && !buildsOn && bringsChanges(intent, base) ? changesOf(intent, base) : [];
  const isPassedOver = base && changes.length > 0 && otherChanges(intent, definition, base.definition).length > 0;
  return { do: "use", revision, passedOver: isPassedOver ? { revision: base.arn, changes } : void 0 };
}
function isNew({ found }, arn) {
  return ![found.revision, found.latest, found.good?.revision].includes(arn);
}
function changesOf(intent, { definition }) {
  return otherChanges(intent, intent.found.definition ?? intent.wanted, definition);
}
var bringsChanges = (intent, revision) => changesOf(intent, revision).length > 0;
function isOutdatedCopy({ intent, older }, revision) {
  if (provenanceOf(intent, revision.definition) === "found" || !bringsChanges(intent, revision)) return false;
  return older.some((definition) => otherChanges(intent, definition, revision.definition).length === 0);
}
function putsImagesBack({ intent, chosen }, revision, isOverOurs) {
  const provenance = provenanceOf(intent, revision.definition);
  if (provenance === "wanted") return false;
  if (!isOverOurs || !chosen) return provenance === "found" && !bringsChanges(intent, revision);
  return !bringsChanges(intent, revision) || otherChanges(intent, chosen.definition, revision.definition).length === 0;
}
function isOfEarlierRun(intent, chosen, arn, definition) {
  if (!isHigherRevision(arn, intent.found.revision)) return false;
  if (isHigherRevision(chosen.arn, arn)) return true;
  return chosen.origin === "reused" && definition !== void 0 && provenanceOf(intent, definition) === "earlier";
}

// src/reconcile/rollout/register.ts
async function register(context, family, definition, signal) {
  const { aws } = context;
  const [first] = family;
  const send = async (sent, lacks2) => {
    const onUnanswered = () => advance(context, first, { made: { unanswered: [...first.made.unanswered, sent] } });
    const before = first.progress;
    advance(context, first, { progress: { at: "registering", definition: sent } });
    try {
      const { arn } = await aws.definitions.register(sent, { signal, onUnanswered });
      return { arn, definition: sent, origin: "registered", lacks: lacks2 };
    } catch (error) {
      advance(context, first, { progress: before });
      throw error;
    }
  };
  const revision = await send(definition).catch((error) => {
    const isTagDenial = isFault(error, "denied") && error.action === "ecs:TagResource";
    if (!isTagDenial || first.intent.source !== "file") throw error;
    aws.extras.noteDenial(error, "to keep the definition's tags");
    return send(withTags(definition, []), "tags");
  });
  for (const attempt of family) {
    const revisions = [...attempt.made.revisions, revision.arn];
    advance(context, attempt, { progress: { at: "registered", revision }, made: { revisions } });
  }
  tell(context, first, `Registered ${shortName(revision.arn)}`);
}

// src/reconcile/rollout/choose-revision.ts
var MOST_REGISTRATIONS = 4;
function chosenFor([{ intent, progress }]) {
  const [reuse] = stepsTo(intent.steps, "reuse");
  return chosenIn(progress) ?? (reuse && { arn: reuse.revision, definition: intent.wanted, origin: "reused" });
}
async function lookAtFamily(context, family) {
  const { definitions } = context.aws;
  const [{ intent }] = family;
  const chosen = chosenFor(family);
  const reads = family.filter(hasService).map(async (item) => [item, await readService(context, item.intent.service)]);
  const [entries, active] = await Promise.all([
    Promise.all(reads),
    intent.blind ? [] : definitions.since(intent.wanted.family, revisionNumber(intent.found.latest), chosen?.arn)
  ]);
  const services = new Map(entries);
  const moved = entries.filter(([item, service]) => setTo(service) !== item.intent.found.revision);
  const arns = unique(moved.map(([, service]) => setTo(service)));
  if (chosen && stepsTo(intent.steps, "reuse")[0]?.isExact) {
    const [, left] = moved.find(([item]) => stepsTo(item.intent.steps, "leave").length > 0) ?? [];
    return {
      services,
      move: left ? { do: "yield", to: setTo(left) } : { do: "use", revision: { ...chosen, active: true } }
    };
  }
  if (intent.blind) return { services, move: blindMove(intent.wanted, chosen, arns, intent.found.revision) };
  const movedTo = entries.length > 0 ? await Promise.all(arns.map((arn) => definitions.recall(arn))) : active.slice(-1);
  const ours = family.flatMap(({ made }) => made.revisions);
  const hasCompany = [...active, ...movedTo].some(({ arn }) => !ours.includes(arn) && arn !== intent.found.latest);
  const older = hasCompany ? await definitionsBefore(context, intent.found.latest) : [];
  return { services, move: nextMove({ intent, chosen, ours, active, movedTo, older }) };
}
async function definitionsBefore({ aws }, arn) {
  const found = [];
  for await (const { definition } of arn ? aws.definitions.below(arn, Math.max(0, revisionNumber(arn) - 4)) : []) {
    found.push(definition);
  }
  return found;
}
function blindMove(wanted, chosen, movedTo, found) {
  const later = movedTo.find((arn) => isHigherRevision(arn, chosen?.arn ?? found));
  if (later) return { do: "yield", to: later };
  return chosen ? { do: "use", revision: { ...chosen, active: true } } : { do: "register", definition: wanted };
}
async function chooseRevision(context, family, signal, firstLook) {
  const [{ intent }] = family;
  let look = firstLook;
  if (!look && !chosenFor(family)) await register(context, family, intent.wanted, signal);
  for (let registrations = 0; registrations < MOST_REGISTRATIONS; registrations++) {
    look ??= await lookAtFamily(context, family);
    const { move } = look;
    trace(context, family[0], `Decided on the revision: ${move.do}`);
    if (move.do === "yield") return supersededBy(move.to);
    await refuseUnfit(context, look, move.do === "use" ? move.revision.definition : move.definition, family);
    if (move.do === "use") {
      adopt(context, family, move);
      return look;
    }
    await register(context, family, move.definition, signal);
    look = void 0;
  }
  throw new Refusal(`${intent.wanted.family} keeps getting new revisions. Deploy again when that has stopped.`);
}
async function refuseUnfit(context, look, definition, family) {
  for (const attempt of family) {
    const { recipe, imageOnly, found } = attempt.intent;
    requireContainers(definition, Object.keys(recipe.images));
    const service = look.services.get(attempt);
    if (!imageOnly || !service || definition === found.definition) continue;
    refuseMoreThanImages(await context.aws.definitions.recall(setTo(service)), definition, recipe.tagFields);
  }
}
function adopt(context, family, { revision, passedOver }) {
  const { arn, definition } = revision;
  const origin = family.some(({ made }) => made.revisions.includes(arn)) ? "registered" : "reused";
  const [planned] = present(family.map(({ intent }) => stepsTo(intent.steps, "reuse")[0]));
  for (const attempt of family) {
    const before = chosenIn(attempt.progress);
    const lacks2 = passedOver ? "changes" : before?.lacks;
    if (passedOver) {
      const text = `${shortName(passedOver.revision)} changed ${listed(passedOver.changes.map(nameOfChange))} during this run, and the definition that was asked for lacks that. Terraform will plan to make the change again.`;
      addNote(context, attempt, warning(text));
    }
    if (before?.arn === arn && before.lacks === lacks2) continue;
    if (origin === "reused" && arn !== planned?.revision)
      tell(context, attempt, `Using ${shortName(arn)}, which is new`);
    advance(context, attempt, { progress: { at: "registered", revision: { arn, definition, origin, lacks: lacks2 } } });
  }
}

// src/model/serving.ts
function healthEvidence(before, wasSteady, wanted) {
  if (wanted.containerDefinitions.some((container) => isEssential(container) && container.healthCheck)) {
    return "health-checks";
  }
  const primary = primaryOf(before);
  const hadHealthyTasks = wasSteady && primary?.runningCount && hasAllTasks(before, primary);
  const isDaemon = before.schedulingStrategy === "DAEMON";
  const minimum = before.deploymentConfiguration?.minimumHealthyPercent ?? (isDaemon ? 0 : 100);
  return hadHealthyTasks && minimum >= 100 ? "old-tasks-retired" : void 0;
}
function isServing(service, { id }, wanted, evidence) {
  const serves = ({ startedBy, lastStatus, healthStatus }) => startedBy === id && lastStatus === "RUNNING" && (evidence !== "health-checks" || healthStatus === "HEALTHY");
  return wanted.length >= Math.max(1, service.desiredCount ?? 0) && wanted.every(serves);
}

// src/reconcile/rollout/early-end.ts
function earlyEnd(context, attempt) {
  const { aws } = context;
  const { steps, service: target } = attempt.intent;
  const [{ until, evidence } = {}] = stepsTo(steps, "await");
  const cannotTell = (action) => {
    const text = `Waiting for the rollout to complete: without ${action}, it cannot be seen to be ${until} before that.`;
    if (aws.extras.isDenied(action)) addNote(context, attempt, notice(text));
    return void 0;
  };
  const stagesUnseen = () => cannotTell("ecs:ListServiceDeployments") ?? cannotTell("ecs:DescribeServiceDeployments");
  if (until === "paused") {
    const continued = stepsTo(steps, "continue")[0]?.pause;
    return (_service, { pause }) => Promise.resolve(pause && pause !== continued ? "paused" : stagesUnseen());
  }
  if (until !== "serving") return void 0;
  return async (service, { deployment, hasTraffic, pause }) => {
    if (pause || !service.desiredCount || !hasAllTasks(service, deployment)) return void 0;
    if (controllerFor(context, target).shiftsTraffic(service)) return hasTraffic ? "serving" : stagesUnseen();
    if (!evidence) return void 0;
    const tasks = await aws.tasks.ofService(target, "RUNNING");
    if (!tasks) return cannotTell("ecs:ListTasks") ?? cannotTell("ecs:DescribeTasks");
    return isServing(service, deployment, tasks, evidence) ? "serving" : void 0;
  };
}

// src/reconcile/rollout/move-service.ts
async function moveService(context, attempt, before, update, options) {
  const { intent, progress } = attempt;
  const controller = controllerFor(context, intent.service);
  const started = await controller.start(before, update, options);
  options?.onStarted?.(started);
  const { overran } = started;
  const chosen = chosenIn(progress);
  if (!overran || overran.isFailing || !chosen || !isHigherRevision(overran.revision, chosen.arn)) return started;
  const theirs = intent.blind ? void 0 : await context.aws.definitions.current(overran.revision);
  if (theirs?.active === false || isOfEarlierRun(intent, chosen, overran.revision, theirs?.definition)) return started;
  tell(context, attempt, `${shortName(overran.revision)} landed just before us: restoring it`);
  await controller.handBack(started.deployment, overran.revision);
  return { ...started, handedBackTo: overran.revision };
}

// src/model/diagnosis.ts
var TROUBLE_EVENT = /unable to|is unhealthy|failed to (launch|register)|being throttled/;
var isOutOfMemory = ({ reason }) => /OutOfMemory/i.test(reason ?? "");
function culpritOf(task, definition) {
  const suspicion = (container) => {
    const defined = containerNamed(definition, container.name);
    if (isOutOfMemory(container)) return 5;
    if (container.healthStatus === "UNHEALTHY") return 4;
    if (defined && !isEssential(defined)) return 0;
    if (container.exitCode && ![137, 143].includes(container.exitCode)) return 3;
    return container.reason || defined?.portMappings?.length ? 2 : 1;
  };
  return task.containers?.toSorted((a, b) => suspicion(b) - suspicion(a))[0];
}
function describeStop(task, definition) {
  const reason = shortened(task.stoppedReason ?? task.stopCode ?? "Stopped", 400);
  const culprit = culpritOf(task, definition);
  if (!culprit) return reason;
  const facts = [
    culprit.exitCode === void 0 || /health checks/.test(reason) ? "" : `exit code ${culprit.exitCode}`,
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
  [/out of memory/, "Give the container more memory, or make it use less."],
  [
    /ELB health checks|is unhealthy/,
    "Check the target group's health check path and port, or raise the service's health check grace period."
  ],
  [/container health checks/, "Check the container's healthCheck command, or raise its startPeriod."],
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

// src/model/failed-tasks.ts
var FEWEST_FAILURES = 3;
var SHORTEST_USEFUL_LIFE = 10 * SECOND;
var endOf = (task) => timeOf(task.stoppingAt ?? task.stoppedAt);
function hasFailed(task, definition, deployed) {
  const { stopCode, stoppedReason = "" } = task;
  if (stopCode === "SpotInterruption" || stopCode === "TerminationNotice") return false;
  if (stopCode === "EssentialContainerExited" || /Essential container in task exited/i.test(stoppedReason)) {
    return !hasFinishedItsWork(task, definition, deployed);
  }
  return stopCode === "TaskFailedToStart" || /failed (ELB|container) health checks|^(Cannot|Resource)\w+Error/i.test(stoppedReason);
}
function hasFinishedItsWork(task, definition, deployed) {
  const isClean = (container) => {
    const { name, exitCode } = container;
    if (exitCode === void 0 && task.lastStatus !== "STOPPED") return true;
    if (name === deployed) return exitCode === 0;
    const defined = containerNamed(definition, name);
    return defined && !isEssential(defined) || [0, 137, 143].includes(exitCode ?? 0) && !isOutOfMemory(container);
  };
  const { startedAt, containers = [] } = task;
  const life = startedAt ? endOf(task) - timeOf(startedAt) : 0;
  return life >= SHORTEST_USEFUL_LIFE && containers.length > 0 && containers.every(isClean);
}
var outlived = (task, moment2) => task.startedAt !== void 0 && endOf(task) > moment2;
function lacksRoom(service, since) {
  return eventsMatching(service, /unable to place a task(?!.*(Cannot|Resource)\w+Error)/, since).length > 0;
}
function reasonsOf(task) {
  return [task.stoppedReason, ...(task.containers ?? []).map(({ reason }) => reason)].join(" ");
}
function lacksImage(task) {
  const reasons = reasonsOf(task);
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

// src/reconcile/rollout/task-watch.ts
var SWEEP_EVERY = 1.5 * SECOND;
var SWEEPS_PER_SECOND = 4;
var TaskWatch = class {
  constructor(context, intent, followed) {
    this.context = context;
    this.intent = intent;
    this.followed = followed;
    this.sweptAt = context.clock.now();
  }
  context;
  intent;
  followed;
  seen = /* @__PURE__ */ new Set();
  stopped = [];
  countedByEcs = 0;
  sweptAt;
  last = { alive: 0, running: 0, failed: 0, lastStart: 0 };
  get failed() {
    return Math.max(this.countedByEcs, this.failedTasks.length);
  }
  get failedTasks() {
    return this.stopped.filter((task) => hasFailed(task, this.intent.wanted, this.intent.container));
  }
  async check(service, deployment) {
    const { aws, clock, targetCount } = this.context;
    const limit = this.intent.policy.maxFailedTasks;
    const hasNoRoom = lacksRoom(service, this.followed.since);
    this.countedByEcs = hasNoRoom ? 0 : Math.max(this.countedByEcs, deployment.failedTasks ?? 0);
    if (limit === "off" || !deployment.id) return void 0;
    const isDue = clock.now() - this.sweptAt >= Math.max(SWEEP_EVERY, targetCount / SWEEPS_PER_SECOND * SECOND);
    const sweeps = this.looksWrong(service, deployment) || isDue;
    if (sweeps) await this.sweep(deployment.id);
    const { failedTasks } = this;
    if (!deployment.runningCount && failedTasks.some(lacksImage)) {
      return failure("missing-image", "The image does not exist for this platform, so no task can start.");
    }
    const threshold = failureThreshold(service, limit);
    const reason = "Tasks of the new deployment keep failing (max-failed-tasks sets the limit).";
    if (this.failed >= threshold.tasks) return failure("crash-loop", reason);
    if (!sweeps || !threshold.builtIn || !mayBeDeadWave(failedTasks)) return void 0;
    const alive = await aws.tasks.ofService(this.intent.service, "RUNNING");
    const ours = alive?.filter(({ startedBy }) => startedBy === deployment.id);
    return ours && isDeadWave(failedTasks, ours, aws.now()) ? failure("crash-loop", reason) : void 0;
  }
  /** ECS completes a deployment whose tasks fail as soon as the service wants none. That is no success. */
  async checkIdle(service) {
    if (service.desiredCount) return void 0;
    const id = service.taskSets?.find(({ externalId }) => externalId === this.followed.id)?.id ?? this.followed.id;
    await this.sweep(id);
    const completedAt = completionTime(service, id) ?? Infinity;
    const failedBefore = this.failedTasks.filter((task) => !outlived(task, completedAt)).length;
    const failed = Math.max(this.countedByEcs, failedBefore);
    if (failed === 0 || this.stopped.some((task) => outlived(task, completedAt))) return void 0;
    const reason = "Tasks of the new deployment failed, and it completed only because the desired count went to 0.";
    return failure("crash-loop", reason);
  }
  looksWrong(service, { runningCount = 0, pendingCount = 0, failedTasks = 0 }) {
    const lastStart = timeOf(eventsMatching(service, /has started/, this.followed.since)[0]?.createdAt);
    const before = this.last;
    const now = { alive: runningCount + pendingCount, running: runningCount, failed: failedTasks, lastStart };
    this.last = now;
    const isReplacement = now.lastStart > before.lastStart && now.alive <= before.alive;
    return isReplacement || now.failed > before.failed || now.alive < before.alive || now.running < before.running;
  }
  async sweep(id) {
    const { context, intent, followed } = this;
    this.sweptAt = context.clock.now();
    for (const task of await context.aws.tasks.ofService(intent.service, "STOPPED", this.seen) ?? []) {
      const isOurs = task.startedBy === id && (!followed.revived || timeOf(task.createdAt) >= followed.since);
      if (isOurs && task.lastStatus !== "STOPPED" && !hasFailed(task, intent.wanted, intent.container)) continue;
      this.seen.add(task.taskArn);
      if (isOurs) this.stopped.push(task);
    }
  }
};

// src/reconcile/rollout/watch.ts
var HOLD_WHEN_UNCERTAIN = 10 * SECOND;
var DOUBT_STALENESS_AFTER = 2 * SECOND;
function deadlineFor({ clock }, { policy, service }) {
  return { at: clock.now() + policy.waitMs, stopsInPause: !service?.codeDeploy };
}
async function watch(context, attempt, followed, signal, deadline = deadlineFor(context, attempt.intent)) {
  const end = await pollUntilEnd(context, attempt, followed, signal, deadline);
  trace(
    context,
    attempt,
    `Decided that ${followed.id} has ended: ${end.kind === "failed" ? end.failure.cause : end.kind}`
  );
  return end;
}
async function pollUntilEnd(context, attempt, followed, signal, deadline) {
  const { aws, clock, report } = context;
  const { intent } = attempt;
  const controller = controllerFor(context, intent.service);
  const tasks = new TaskWatch(context, intent, followed);
  const tellEvents = eventTeller(context, attempt, followed);
  const late = `The rollout did not finish within ${duration(intent.policy.waitMs)}`;
  let heardAt = clock.now();
  let activeAt = heardAt;
  let last = { kind: "", since: heardAt };
  for (; ; ) {
    let service;
    let reading = { kind: "stale" };
    const fail = (cause, reason) => ({
      kind: "failed",
      service,
      failure: failure(cause, reason)
    });
    try {
      service = await aws.poller.next(intent.service, signal);
      const doubtful = last.kind === "stale" && clock.now() - last.since >= DOUBT_STALENESS_AFTER;
      if (service?.status === "ACTIVE") reading = await controller.read(service, followed, doubtful);
    } catch (error) {
      signal.throwIfAborted();
      if (isFault(error, "throttled", "unanswered", "too-soon") && clock.now() < deadline.at) continue;
      return fail("lost-contact", `Lost sight of the rollout: ${messageOf(error)}`);
    }
    const now = clock.now();
    trace(context, attempt, `Read ${followed.id} as ${reading.kind}: ${countsOf(service)}`);
    if (reading.kind === "in-progress" && reading.pause && deadline.stopsInPause) deadline.at += now - heardAt;
    heardAt = now;
    if (service?.status === "ACTIVE") activeAt = now;
    if (!service || now > activeAt) {
      if (now - activeAt < MISSING_GRACE) continue;
      return fail("lost-contact", `The service is ${service?.status ?? "MISSING"}: it was deleted during the rollout.`);
    }
    if (reading.kind !== last.kind) last = { kind: reading.kind, since: now };
    if (reading.kind !== "stale") tellEvents(service);
    if (reading.kind === "in-progress" && !attempt.outcome) {
      mark(context, attempt, partOf(service, reading, followed.since, attempt.marks.at(-1)?.part));
    }
    if (reading.kind === "replaced") return { kind: "replaced", service, by: reading.by };
    if (reading.kind === "rolled-back") return fail("rolled-back", `AWS rolled it back: ${sentence(reading.reason)}`);
    if (reading.kind === "failed") {
      const { deploymentCircuitBreaker: breaker, alarms } = service.deploymentConfiguration ?? {};
      if ((breaker?.rollback || alarms?.rollback) && now === last.since) continue;
      return fail("rollout-failed", `The rollout failed: ${sentence(reading.reason)}`);
    }
    if (reading.kind === "completed" && (reading.certain || now - last.since >= HOLD_WHEN_UNCERTAIN)) {
      const idle = await tasks.checkIdle(service);
      return idle ? fail(idle.cause, idle.reason) : { kind: "completed", service, failedTasks: tasks.failed };
    }
    if (reading.kind !== "stale") {
      const failed = await tasks.check(service, reading.deployment);
      const stage = reading.kind === "in-progress" ? reading.stage : void 0;
      report({
        kind: "progress",
        subject: intent.label,
        text: progressText(service, reading.deployment, tasks.failed, stage)
      });
      if (failed) return fail(failed.cause, failed.reason);
      const early = reading.kind === "in-progress" && await deadline.isFarEnough?.(service, reading);
      if (early) return { kind: early, service, failedTasks: tasks.failed };
    }
    if (now < deadline.at) continue;
    return reading.kind !== "stale" && tasks.failed === 0 && onlyOldTasksLinger(service, reading.deployment) ? fail("old-tasks-linger", `${late}: every new task is up, but old ones have not stopped.`) : fail("deadline", `${late}.`);
  }
}
function countsOf({ status: status2, desiredCount, deployments = [], taskSets = [] } = {}) {
  const parts = [...deployments, ...taskSets].map(
    (item) => [
      item.id,
      item.status,
      item.rolloutState,
      `${item.runningCount}+${item.pendingCount} tasks`,
      item.failedTasks && `${item.failedTasks} failed`
    ].filter(Boolean).join(" ")
  );
  return [`${status2 ?? "MISSING"}, wants ${desiredCount ?? 0}`, ...parts].join("; ");
}
function progressText(service, deployment, failed, stage) {
  const old = tasksOfOthers(service, deployment);
  const parts = [
    `${deployment.runningCount ?? 0} of ${service.desiredCount ?? 0} running`,
    deployment.pendingCount && `${deployment.pendingCount} starting`,
    failed && `${failed} failed`,
    old && `${count(old, "old task")} left`
  ];
  return `${parts.filter(Boolean).join(", ")}${stage ? ` (${stage})` : ""}`;
}
var toldEvents = /* @__PURE__ */ new WeakMap();
function eventTeller(context, attempt, followed) {
  const told = toldEvents.get(attempt) ?? /* @__PURE__ */ new Set();
  toldEvents.set(attempt, told);
  return (service) => {
    for (const { id, message = "", createdAt } of (service.events ?? []).toReversed()) {
      if (timeOf(createdAt) < followed.since || told.has(id)) continue;
      told.add(id);
      tell(context, attempt, `ECS: ${message.replace(/^\(service [^)]*\) /, "")}`);
    }
  };
}

// src/reconcile/rollout/roll-out.ts
async function startRollout(context, attempt, revision, service, update, signal) {
  const { intent, progress, made } = attempt;
  const controller = controllerFor(context, intent.service);
  const { good, newest } = await controller.stateOf(service);
  const isServing2 = intent.found.good?.revision === newest.taskDefinition && isHigherRevision(newest.taskDefinition, good?.revision);
  const before = {
    deployments: [newest.id, ...newest.earlier],
    good: isServing2 ? intent.found.good : good ?? intent.found.good
  };
  const displacing = (arns) => unique([...attempt.made.displaced, ...arns]).filter((arn) => arn !== revision.arn);
  signal.throwIfAborted();
  advance(context, attempt, {
    progress: { at: "updating", revision, before },
    made: { updates: made.updates + 1, displaced: displacing([setTo(service)]) }
  });
  const onStarted = ({ deployment, completed, displaced }) => {
    const isNews = completed && (before.good?.completed !== false || isHigherRevision(completed, before.good.revision));
    const known = isNews ? { ...before, good: { revision: completed, completed: true } } : before;
    advance(context, attempt, {
      progress: { at: "rolling", revision, before: known, deployment, owner: "us" },
      made: { displaced: displacing(displaced), hasLostReply: wasUnanswered }
    });
  };
  let wasUnanswered = false;
  const options = { signal, onStarted, onUnanswered: () => wasUnanswered = true };
  try {
    const moved = await moveService(context, attempt, service, { ...update, taskDefinition: revision.arn }, options);
    if (moved.handedBackTo) {
      const isFollowed = intent.policy.wait && await ownerOf(context, attempt, moved.handedBackTo) === "terraform";
      return isFollowed ? void 0 : supersededBy(moved.handedBackTo);
    }
    const link = controller.link(moved.deployment);
    tell(context, attempt, present([`Started deployment ${moved.deployment.id}`, link]).join(": "));
    return void 0;
  } catch (error) {
    const hadNoEffect = !wasUnanswered && (isFault(error, "refused", "denied", "throttled") || error === signal.reason);
    if (hadNoEffect && attempt.progress.at === "updating") advance(context, attempt, { progress, made });
    throw error;
  }
}
async function awaitRollout(context, attempt, signal, deadline) {
  for (let { progress } = attempt; progress.at === "rolling"; { progress } = attempt) {
    const end = await watch(context, attempt, progress.deployment, signal, deadline);
    if (end.kind === "failed") return end.failure;
    if (end.kind === "paused") return { kind: "paused" };
    if (end.kind !== "replaced") {
      if (!end.service.desiredCount) {
        addNote(context, attempt, warning("The service has no tasks, so nothing proved that the image works."));
      } else if (end.failedTasks > 0) {
        addNote(context, attempt, warning(`${count(end.failedTasks, "task")} failed before the rollout completed.`));
      }
      if (end.kind === "completed") return { kind: "completed" };
      const mayTurn = controllerFor(context, attempt.intent.service).shiftsTraffic(end.service) || end.service.deploymentConfiguration?.alarms?.enable;
      const text = "The new image has all the traffic, but AWS can still roll it back until its bake has ended. If it does, mode: check will show that.";
      if (mayTurn) addNote(context, attempt, notice(text));
      return { kind: "completed", isEarly: true };
    }
    if (await follow(context, attempt, progress, end.by)) continue;
    const { intent } = attempt;
    const by = end.by.taskDefinition;
    const theirs = intent.blind ? void 0 : await context.aws.definitions.recall(by);
    return isOfEarlierRun(intent, progress.revision, by, theirs?.definition) ? { kind: "displaced", by } : supersededBy(by);
  }
  throw new Error("There is no rollout to wait for.");
}
async function follow(context, attempt, rolling, later) {
  const owner = await ownerOf(context, attempt, later.taskDefinition);
  if (!owner) return void 0;
  const progress = { ...rolling, deployment: later, owner };
  advance(context, attempt, { progress });
  const what = owner === "other" ? "the same definition" : "the same images";
  tell(context, attempt, `Following deployment ${later.id}, which replaced ours with ${what}`);
  return progress;
}
async function ownerOf({ aws }, { intent, progress }, arn) {
  const chosen = chosenIn(progress);
  if (arn === chosen?.arn) return "other";
  if (intent.blind) return void 0;
  const { definition } = await aws.definitions.recall(arn);
  if (equivalent(definition, chosen?.definition ?? intent.wanted)) return "other";
  return isHigherRevision(arn, chosen?.arn ?? intent.found.latest) && fulfils(intent, definition) ? "terraform" : void 0;
}

// src/reconcile/rollout/turn.ts
var TURN_WITHIN = 60 * SECOND;
var HURRIED_TURN_WITHIN = 4 * SECOND;
function lookAt(context, { intent }, deployment) {
  const read = async () => {
    const service = await readService(context, intent.service);
    return { service, reading: await controllerFor(context, intent.service).read(service, deployment) };
  };
  return readUntil(context, read, ({ reading }) => reading.kind !== "stale");
}
async function awaitTurn(context, attempt, ours) {
  const { aws, clock } = context;
  const startedAt = clock.now();
  for (; ; ) {
    await clock.sleep(context.isHurried() ? SECOND / 2 : aws.poller.interval);
    const look = await lookAt(context, attempt, ours);
    const { reading } = look;
    if (reading.kind === "replaced" || reading.kind === "rolled-back" && reading.returning) return look;
    const waited = clock.now() - startedAt;
    if (waited >= TURN_WITHIN) return look;
    if (context.isHurried() && waited >= HURRIED_TURN_WITHIN) {
      throw new Error("AWS was asked to roll the deployment back, and has not begun yet. Wait for that to end.");
    }
  }
}

// src/reconcile/rollout/take-over.ts
async function continueDeployment(context, attempt, revision, { deployment, pause }, signal) {
  const { intent, progress, made } = attempt;
  const before = { deployments: deployment.earlier, good: intent.found.good };
  signal.throwIfAborted();
  advance(context, attempt, {
    progress: { at: "rolling", revision, before, deployment, owner: "us" },
    made: { updates: made.updates + 1, displaced: present([before.good?.revision]) }
  });
  if (!pause) return;
  try {
    await controllerFor(context, intent.service).continue(deployment, pause, { signal });
    tell(context, attempt, `Continued deployment ${deployment.id}`);
  } catch (error) {
    if (!isFault(error, "refused", "denied")) throw error;
    const { reading } = await lookAt(context, attempt, deployment);
    if (reading.kind !== "in-progress" || reading.pause !== pause) return;
    advance(context, attempt, { progress, made });
    throw error;
  }
}
async function stopDeployment(context, attempt, revision, { deployment: bad }, service, signal) {
  const { intent, made } = attempt;
  signal.throwIfAborted();
  const displaced = unique([...made.displaced, bad.taskDefinition]);
  advance(context, attempt, { made: { updates: made.updates + 1, displaced } });
  const isStopped = await controllerFor(context, intent.service).stop(bad);
  const { reading } = isStopped ? await awaitTurn(context, attempt, bad) : await lookAt(context, attempt, bad);
  if (reading.kind === "replaced") return supersededBy(reading.by.taskDefinition);
  const deployment = reading.kind === "rolled-back" ? reading.returning : void 0;
  if (deployment?.taskDefinition !== revision.arn) {
    if (!isStopped) advance(context, attempt, { made });
    return startRollout(context, attempt, revision, service, {}, signal);
  }
  tell(context, attempt, `Stopped deployment ${bad.id}`);
  const before = { deployments: [bad.id], good: intent.found.good };
  advance(context, attempt, { progress: { at: "rolling", revision, before, deployment, owner: "us" } });
  return void 0;
}

// src/reconcile/rollout/task-log.ts
var LINES_KEPT = 20;
var LINES_OF_END = 200;
var MOST_CHARACTERS = 1e7;
var PAGES_AT_A_TIME = 20;
var ARRIVES_WITHIN = 5 * SECOND;
var CATCH_UP_WITHIN = MINUTE;
var TaskLog = class {
  constructor(context, subject, definition, containers) {
    this.context = context;
    this.subject = subject;
    this.definition = definition;
    this.containers = containers;
  }
  context;
  subject;
  definition;
  containers;
  followed = /* @__PURE__ */ new Map();
  lastLines = [];
  printed = 0;
  endedAt;
  async printNew(task, signal) {
    if (task.lastStatus === "PROVISIONING" || task.lastStatus === "PENDING") return;
    if (task.desiredStatus === "STOPPED") this.endedAt ??= this.context.clock.now();
    for (const container of this.containers) {
      const log = await this.follow(task, container);
      for (let pages = 0; log && pages < PAGES_AT_A_TIME && !signal.aborted; pages++) {
        log.isBehind = true;
        if (this.printed >= MOST_CHARACTERS) break;
        const page = await log.next();
        this.print(page?.lines ?? []);
        log.isBehind = page?.hasMore ?? false;
        if (!log.isBehind) break;
      }
    }
  }
  /** Prints what is left, and gives the last lines. */
  async finish(task, signal) {
    const { aws, clock, report } = this.context;
    const giveUpAt = clock.now() + CATCH_UP_WITHIN;
    const behind = () => [...this.followed.values()].filter(({ isBehind }) => isBehind);
    const mayArrive = () => task.stopCode !== "TaskFailedToStart" && this.followed.size > 0 && !aws.extras.isDenied("logs:GetLogEvents") && clock.now() < (this.endedAt ?? 0) + ARRIVES_WITHIN;
    for (; ; ) {
      await this.printNew(task, signal);
      const catchesUp = behind().length > 0 && this.printed < MOST_CHARACTERS && clock.now() < giveUpAt;
      if (signal.aborted || !(catchesUp || mayArrive())) break;
      if (!catchesUp) await clock.sleep(SECOND, signal);
    }
    for (const { stream } of signal.aborted ? [] : behind()) {
      const text = `The log is too long to print whole. ${stream.name} in ${stream.group} has it all, and ends:`;
      report({ kind: "news", subject: this.subject, text });
      this.print(await (await aws.logs()).tail(stream, LINES_OF_END));
    }
    return this.lastLines;
  }
  async follow(task, container) {
    const stream = logStreamOf(this.definition, task, container);
    if (stream && !this.followed.has(container)) {
      this.followed.set(container, { stream, next: (await this.context.aws.logs()).follow(stream), isBehind: false });
    }
    return this.followed.get(container);
  }
  print(lines) {
    if (lines.length === 0) return;
    this.context.report({ kind: "output", subject: this.subject, lines });
    this.printed += lines.reduce((sum, line) => sum + line.length + 1, 0);
    this.lastLines = [...this.lastLines, ...lines.slice(-LINES_KEPT)].slice(-LINES_KEPT);
  }
};

// src/reconcile/rollout/verify.ts
async function verify(context, attempt, signal, deadline) {
  const { clock, report } = context;
  const { intent, progress } = attempt;
  const [step] = stepsTo(intent.steps, "verify");
  if (!step) return void 0;
  const image = imageIn(intent.wanted, intent.container) ?? "";
  const env = {
    ECS_RECONCILE_CLUSTER: shortName(intent.service.cluster),
    ECS_RECONCILE_SERVICE: shortName(intent.service.name),
    ECS_RECONCILE_TASK_DEFINITION_ARN: rolloutIn(progress)?.deployment.taskDefinition ?? chosenIn(progress)?.arn ?? "",
    ECS_RECONCILE_IMAGE: image,
    ECS_RECONCILE_IMAGE_TAG: tagOf(image) ?? intent.pinnedTags[image] ?? "",
    ECS_RECONCILE_PREVIOUS_IMAGE: intent.found.image ?? ""
  };
  let lines = [];
  let printed = 0;
  const print = (more) => {
    if (printed < MOST_CHARACTERS) report({ kind: "output", subject: intent.label, lines: more });
    printed += more.join().length + 1;
    lines = [...lines, ...more.slice(-LINES_KEPT)].slice(-LINES_KEPT);
  };
  signal.throwIfAborted();
  tell(context, attempt, "Running verify-command");
  const { code, isLate } = await clock.limit(Math.max(0, deadline.at - clock.now()), async ({ signal: timeUp }) => ({
    code: await context.runCommand(step.command, env, print, AbortSignal.any([signal, timeUp])),
    isLate: timeUp.aborted
  }));
  signal.throwIfAborted();
  if (printed >= MOST_CHARACTERS)
    report({ kind: "news", subject: intent.label, text: "The output is too long to print whole. It ends:", lines });
  const hasPassed = code === 0 && !isLate;
  advance(context, attempt, { made: { verified: hasPassed ? "passed" : "failed" } });
  if (hasPassed) return void 0;
  const cure = isLate ? "If the command is only slow, raise wait-for-minutes." : "Read what the command printed.";
  attempt.diagnosis = {
    findings: [],
    cure,
    log: lines.length > 0 ? { container: "verify-command", lines } : void 0
  };
  const how = isLate ? "did not finish before the deadline" : code === void 0 ? "was killed" : `exited with ${code}`;
  return failure("verify-failed", `verify-command ${how}.`);
}

// src/reconcile/rollout/deploy-service.ts
async function deployService(context, attempt, revision, service, group) {
  const { intent, outcome, progress } = attempt;
  const { rollout, newest } = await controllerFor(context, intent.service).stateOf(service);
  const isLeft = stepsTo(intent.steps, "leave").length > 0;
  const isThere = setTo(service) === revision.arn && rollout === "steady";
  const isStillOurs = progress.at === "rolling" && newest.id === progress.deployment.id;
  const showsEarlier = progress.at === "rolling" && progress.deployment.earlier.includes(newest.id) && (rollout === "steady" || outcome?.kind === "completed" && outcome.isEarly);
  if (outcome && (isThere || isStillOurs || showsEarlier)) return outcome;
  let end = { kind: "unchanged" };
  let deadline = deadlineFor(context, intent);
  if (!isThere || !isLeft) {
    advance(context, attempt, { outcome: void 0, made: { verified: void 0 } });
    context.report({ kind: "phase", subject: intent.label, phase: "rolling out" });
    mark(context, attempt, "start");
    const lost = await begin(context, attempt, revision, service, group.mayWrite);
    if (lost) return lost;
    if (!intent.policy.wait) return { kind: "started" };
    deadline = { ...deadlineFor(context, intent), isFarEnough: earlyEnd(context, attempt) };
    end = await awaitRollout(context, attempt, group.mayWait, deadline);
  }
  if (end.kind === "paused" && awaitsVerifying(attempt)) {
    addNote(
      context,
      attempt,
      warning("verify-command has not run. Give it to mode: continue too, or the image is recorded without it.")
    );
  }
  if (end.kind !== "completed" && end.kind !== "unchanged" || !awaitsVerifying(attempt)) return end;
  await group.beforeVerifying();
  mark(context, attempt, "verify");
  return await verify(context, attempt, group.mayWait, deadline) ?? end;
}
function begin(context, attempt, revision, service, signal) {
  const { intent, made } = attempt;
  const [[planned], [continuing], [stopping]] = [
    stepsTo(intent.steps, "update"),
    stepsTo(intent.steps, "continue"),
    stepsTo(intent.steps, "stop")
  ];
  if (made.updates > 0)
    return startRollout(
      context,
      attempt,
      revision,
      service,
      { ...planned?.update, forceNewDeployment: void 0 },
      signal
    );
  if (continuing) return continueDeployment(context, attempt, revision, continuing, signal);
  if (stopping) return stopDeployment(context, attempt, revision, stopping, service, signal);
  return startRollout(context, attempt, revision, service, planned?.update ?? {}, signal);
}

// src/reconcile/rollout/one-off.ts
var MISSING_FOR = 2 * MINUTE;
function noteTask(context, attempt, task) {
  const others = attempt.made.tasks.filter(({ arn }) => arn !== task.arn);
  advance(context, attempt, { made: { tasks: [...others, task], isStartingTask: false } });
}
async function runOneOff(context, attempt, step, revision, signal) {
  const { cluster, label: subject, policy } = attempt.intent;
  const announce = (text) => context.report({ kind: "news", subject, text });
  const request = { ...step.request, taskDefinition: revision.arn };
  advance(context, attempt, { made: { isStartingTask: true } });
  const { tasks = [], failures = [] } = await context.aws.tasks.run(request, { signal });
  const arn = tasks[0]?.taskArn;
  if (!arn) {
    const findings2 = failures.map(({ reason, detail }) => present([reason, detail]).join(": "));
    attempt.diagnosis = { findings: findings2, cure: likelyCure(findings2) };
    return failure(
      "one-off-task",
      `ECS did not start the one-off task: ${findings2.join("; ") || "it gave no reason"}.`
    );
  }
  noteTask(context, attempt, { arn, state: step.wait ? "running" : "unwatched" });
  const link = consoleLink(arn, `ecs/v2/clusters/${shortName(cluster)}/tasks/${shortName(arn)}`);
  announce(present([`Started one-off task ${shortName(arn)}`, link]).join(": "));
  if (!step.wait) {
    addNote(context, attempt, warning("The one-off task was not waited for. Set wait-for-task-stopped to judge it."));
    return void 0;
  }
  const output = new TaskLog(context, subject, revision.definition, step.judged);
  const task = await awaitStop(context, attempt, arn, output, signal);
  const fault = task?.lastStatus === "STOPPED" ? faultOfTask(task, step.judged) : void 0;
  if (task?.lastStatus === "STOPPED") noteTask(context, attempt, { arn, state: fault ? "failed" : "succeeded" });
  const lines = task ? await output.finish(task, signal) : [];
  const log = lines.length > 0 ? { container: step.judged.join(", "), lines } : void 0;
  if (task?.lastStatus !== "STOPPED") {
    attempt.diagnosis = { findings: [], log, cure: "If the task is only slow, raise wait-for-minutes." };
    const what = task ? `did not finish within ${duration(policy.waitMs)}` : "never showed up in ECS";
    return failure("one-off-task", `The one-off task ${what}.`);
  }
  if (!fault) {
    announce("The one-off task succeeded");
    return void 0;
  }
  const findings = [describeStop(task, revision.definition)];
  attempt.diagnosis = { findings, log, cure: likelyCure(findings, lines) };
  return failure("one-off-task", `The one-off task failed: ${fault}.`);
}
function faultOfTask(task, judged) {
  for (const name of judged) {
    const exitCode = task.containers?.find((container) => container.name === name)?.exitCode;
    if (exitCode === void 0) return `container ${name} has no exit code`;
    if (exitCode !== 0) return `container ${name} exited with ${exitCode}`;
  }
  const wasInterrupted = task.stopCode !== void 0 && task.stopCode !== "EssentialContainerExited";
  return wasInterrupted ? `it was stopped (${task.stopCode})` : void 0;
}
async function awaitStop({ aws, clock, report }, { intent }, arn, output, signal) {
  const startedAt = clock.now();
  let task;
  while (clock.now() - startedAt < Math.min(intent.policy.waitMs, task ? Infinity : MISSING_FOR)) {
    await clock.sleep(aws.poller.interval, signal);
    signal.throwIfAborted();
    try {
      task = (await aws.tasks.describe(intent.cluster, [arn], { signal }))[0] ?? task;
    } catch (error) {
      if (!isFault(error, "throttled", "unanswered")) throw error;
    }
    if (!task) continue;
    report({ kind: "progress", subject: intent.label, text: `One-off task is ${task.lastStatus}` });
    if (task.lastStatus === "STOPPED") break;
    await output.printNew(task, signal);
  }
  return task;
}
async function stopOneOff(context, attempt) {
  const arn = attempt.made.tasks.find(({ state }) => state === "running")?.arn ?? await unheardOfTask(context, attempt);
  if (!arn) return;
  if (await context.aws.tasks.stop(attempt.intent.cluster, arn, "ecs-reconcile gave up waiting for this task")) {
    context.report({ kind: "news", subject: attempt.intent.label, text: "Stopped the one-off task" });
    noteTask(context, attempt, { arn, state: "failed" });
  } else {
    const text = `One-off task ${shortName(arn)} may still be running. Stop it before the next run.`;
    addNote(context, attempt, warning(text));
  }
}
async function unheardOfTask({ aws }, attempt) {
  const { intent, made } = attempt;
  const [step] = awaitedTasks(attempt);
  if (!made.isStartingTask || !step) return void 0;
  const isOurs = ({ taskArn, taskDefinitionArn = "", startedBy }) => made.revisions.includes(taskDefinitionArn) && startedBy === step.request.startedBy && !made.tasks.some(({ arn }) => arn === taskArn);
  return (await aws.tasks.ofFamily(intent.cluster, intent.wanted.family))?.find(isOurs)?.taskArn;
}

// src/reconcile/rollout/deploy-group.ts
var MOST_REPEATS = 2;
var IDLE_STEPS = ["follow-wave", "reuse", "leave", "record", "prune"];
var HALTED = new Error("Another target of the group has had a setback.");
var GroupRollout = class {
  constructor(context, attempts) {
    this.context = context;
    this.attempts = attempts;
    this.mayWrite = AbortSignal.any([context.cancelled, this.halted.signal]);
    this.mayWait = AbortSignal.any([context.cancelled, this.failed.signal]);
    (0, import_node_events.setMaxListeners)(0, this.mayWrite, this.mayWait);
    this.families = familiesOf(attempts);
    this.claims = new Claims(context, attempts);
  }
  context;
  attempts;
  halted = new AbortController();
  failed = new AbortController();
  /** After any setback nothing more is moved. */
  mayWrite;
  /** After a failure all goes back at once. When superseded, what we have started is still seen to its end. */
  mayWait;
  families;
  claims;
  wave = 0;
  onRegistered = () => void 0;
  /** Runs one of a target's one-off tasks. False when the group cannot go on. */
  async runTask(attempt, task, isDelayed) {
    const family = this.families.find((members) => members.includes(attempt)) ?? [attempt];
    await this.attempting([attempt], async () => {
      const look = isDelayed ? (await this.lookAgain()).get(family) : void 0;
      await this.claim("task");
      const revision = await this.choose(family, look) && chosenIn(attempt.progress);
      this.onRegistered();
      mark(this.context, attempt, "task");
      const failure2 = revision && await runOneOff(this.context, attempt, task, revision, this.mayWrite);
      mark(this.context, attempt);
      if (failure2) this.end(attempt, failure2);
    });
    return !this.halted.signal.aborted;
  }
  /** One wave's own tasks, then its services. `isDelayed`: time has passed since the plan was made. */
  async deploy(wave, isDelayed, onRegistered) {
    this.wave = wave;
    this.onRegistered = onRegistered;
    const members = this.attempts.filter((attempt) => waveOf(attempt) === wave);
    const tasks = members.flatMap((attempt) => awaitedTasks(attempt).map((task) => ({ attempt, task })));
    for (const [index, { attempt, task }] of tasks.entries()) {
      if (!await this.runTask(attempt, task, isDelayed || index > 0)) return;
    }
    const due = this.families.filter((family) => this.dueIn(family).length > 0);
    await this.moveAll(due, isDelayed || tasks.length > 0);
    if (this.attempts.some(({ intent }) => intent.found.underWay.length > 0)) await this.moveAll(due, true);
  }
  /** A family with no service has no rollout to prove its image, so it is registered once those of its group have. */
  async registerFamilies() {
    const waiting = this.attempts.filter((attempt) => !hasService(attempt) && !attempt.outcome);
    if (waiting.length === 0 || this.attempts.some(({ outcome }) => isSetback(outcome) || outcome?.kind === "paused"))
      return;
    const register2 = async (family) => {
      const own = waiting.filter((attempt) => family.includes(attempt));
      if (own.length === 0) return;
      const hasNotBegun = !this.attempts.some((attempt) => hasService(attempt) || chosenIn(attempt.progress));
      if (hasNotBegun && this.context.cancelled.aborted) return own.forEach((attempt) => this.end(attempt, CANCELLED));
      try {
        if (hasNotBegun) await this.claim("rollout");
        if (this.halted.signal.aborted) return;
        const look = family.some(hasService) ? void 0 : await this.chooseLate(family);
        for (const attempt of own) this.end(attempt, look && "kind" in look ? look : { kind: "registered" });
      } catch (error) {
        for (const attempt of own) this.end(attempt, failureFrom(error));
      }
    };
    for (const family of this.families) if (!this.halted.signal.aborted) await register2(family);
  }
  /** The family's services of this wave, and of earlier ones, which a new revision has to move again. */
  dueIn(family) {
    return family.filter(hasService).filter((attempt) => waveOf(attempt) <= this.wave);
  }
  /** The rollouts are over, so not even a cancellation stops this. */
  async chooseLate(family) {
    return chooseRevision(this.context, family, void 0, await lookAtFamily(this.context, family));
  }
  async moveAll(families, isDelayed) {
    if (!isNonEmpty(families) || this.halted.signal.aborted) return;
    const [first] = families;
    let looks = /* @__PURE__ */ new Map();
    await this.attempting(this.dueIn(first), async () => {
      if (isDelayed) looks = await this.lookAgain();
      await this.claim(this.attempts.some((attempt) => waveOf(attempt) > this.wave) ? "wave" : "rollout");
      const look = await this.choose(first, looks.get(first));
      if (look) looks.set(first, look);
    });
    this.onRegistered();
    await Promise.all(families.map((family) => this.move(family, looks.get(family))));
  }
  /** Tells the deploy logs what comes next, if that is a write or a wait. They may show that the group must not go on. */
  async claim(stage) {
    const { attempts, families } = this;
    const acts = attempts.some(({ intent }) => intent.steps.some((step) => !IDLE_STEPS.includes(step.do)));
    if (stage !== "verify" && (!acts || this.mayWrite.aborted)) return;
    const nothingWaits = families.every((family) => family.some(hasService)) || !attempts.some(hasService);
    const rolls = nothingWaits && stage === "rollout" && !attempts.some(({ intent }) => intent.policy.until === "paused");
    const setback = await this.claims.enter(stage, rolls ? "rolling" : "holding", this.mayWrite);
    if (setback) {
      for (const attempt of attempts) if (!isSetback(attempt.outcome)) this.end(attempt, setback);
    }
  }
  /** After a delay the whole group is read again, since a later run may have got to any of it. */
  async lookAgain() {
    const looks = await Promise.all(
      this.families.map(async (family) => [family, await lookAtFamily(this.context, family)])
    );
    for (const [family, { move }] of looks) {
      if (move.do === "yield") for (const attempt of family) this.end(attempt, supersededBy(move.to));
    }
    return new Map(looks);
  }
  async choose(family, firstLook) {
    this.mayWrite.throwIfAborted();
    const look = await chooseRevision(this.context, family, this.mayWrite, firstLook);
    if (!("kind" in look)) return look;
    for (const attempt of family) this.end(attempt, look);
    return void 0;
  }
  async move(family, firstLook, repeats = 0) {
    const services = this.dueIn(family);
    const { mayWrite, mayWait } = this;
    const control = { mayWrite, mayWait, beforeVerifying: () => this.claim("verify") };
    const displaced = /* @__PURE__ */ new Map();
    await this.attempting(services, async () => {
      const look = await this.choose(family, firstLook);
      const moveOne = async (attempt) => {
        const [service, revision] = [look?.services.get(attempt), chosenIn(attempt.progress)];
        const end = service && revision && await deployService(this.context, attempt, revision, service, control);
        if (end?.kind === "displaced") displaced.set(attempt, end.by);
        else if (end) this.end(attempt, end);
      };
      await Promise.all(services.map((attempt) => this.attempting([attempt], () => moveOne(attempt))));
    });
    if (displaced.size === 0) return;
    const mayRepeat = repeats < MOST_REPEATS && !this.mayWrite.aborted;
    for (const [attempt, by] of displaced) {
      if (mayRepeat)
        tell(this.context, attempt, `An older deploy, of ${shortName(by)}, displaced ours: updating again`);
      else this.end(attempt, supersededBy(by));
    }
    if (mayRepeat) await this.move(family, void 0, repeats + 1);
  }
  /** Turns whatever stops `work` into an outcome for these targets. */
  async attempting(attempts, work) {
    try {
      await work();
    } catch (error) {
      if (error === HALTED) return;
      const isCancelled = this.context.cancelled.aborted;
      for (const attempt of attempts) {
        if (!isSetback(attempt.outcome)) this.end(attempt, isCancelled ? CANCELLED : failureFrom(error));
      }
    }
  }
  end(attempt, outcome) {
    const { context } = this;
    const subject = attempt.intent.label;
    advance(context, attempt, { outcome });
    mark(context, attempt);
    if (!isSetback(outcome)) return context.report({ kind: "phase", subject, phase: "steady" });
    this.halted.abort(HALTED);
    if (!isFailure(outcome)) return;
    this.failed.abort(HALTED);
    if (outcome !== CANCELLED) context.report({ kind: "news", subject, text: outcome.reason });
  }
};

// src/reconcile/claims/closing.ts
var MOST_ROLLED_BACK = 3;
var ABANDONED_AFTER = 2 * MINUTE;
function closed(log, closing) {
  const { run: run2, now, hasDeployed, isAtRest, hasMoved, leavesUnrecorded, rolledBackFrom } = closing;
  const place = log.claims.findIndex((claim) => claim.run.id === run2.id);
  const claims = log.claims.flatMap((claim, index) => {
    if (index === place) return leavesUnrecorded ? [{ ...claim, expires: new Date(now - 1).toISOString() }] : [];
    const isOutrun = index < place && hasMoved;
    if (isOutrun || isAtRest && !isLive(claim, now)) return [];
    return [hasDeployed && claim.value !== run2.value ? { ...claim, state: "holding" } : claim];
  });
  const rolledBack = unique([...log.rolledBack, ...rolledBackFrom]).filter(
    (value) => !hasDeployed || value !== run2.value
  );
  return {
    ...log,
    claims,
    last: run2,
    deployed: hasDeployed ? run2 : log.deployed,
    rolledBack: rolledBack.slice(-MOST_ROLLED_BACK)
  };
}
function isAbandoned(claim, running, now) {
  if (!isLive(claim, now) || claim.stage === "paused") return true;
  const isOld = now - Date.parse(claim.since ?? claim.run.started) > ABANDONED_AFTER;
  if (claim.stage === "way-back") return isOld || running !== void 0 && running !== claim.value;
  const isRollingOut = claim.stage === "rollout" || claim.state === "rolling";
  return isRollingOut && (isOld || running !== void 0 && running === claim.value);
}

// src/reconcile/settle/close-logs.ts
var UNJUDGED = ["lost-contact", "old-tasks-linger"];
var FAULTS_OF_IMAGE = ["rolled-back", "rollout-failed", "crash-loop", "deadline"];
async function closeLogs(context, group) {
  const close2 = async (kept) => {
    const { use, attempts } = kept;
    const hasSucceeded = !attempts.some(({ outcome }) => isSetback(outcome));
    if (!hasSucceeded && !attempts.some(({ made }) => made.hasClaimed)) return;
    try {
      const closing = await closingOf(context, kept, group);
      const { claims } = await context.aws.deployLogs.update(use.parameter, (log) => closed(log, closing));
      const other = claims.findLast(({ run: run2 }) => run2.id !== use.run.id)?.run;
      const note = other && warning(`${logNameOf(use.parameter)} is still open for ${describeRun(other)}.`);
      for (const attempt of attempts) {
        if (!note || !attempt.drift) continue;
        addNote(context, attempt, note);
        attempt.drift.push(note);
      }
    } catch (error) {
      const text = `Could not close ${logNameOf(use.parameter)}: ${messageOf(error)} If Terraform then refuses to apply, run mode: sync.`;
      for (const attempt of attempts) {
        attempt.errors.push(error);
        addNote(context, attempt, hasSucceeded ? warning(text) : problem(text));
      }
    }
  };
  await Promise.all(logsOf(group).map(close2));
}
async function closingOf(context, { use, attempts }, group) {
  const [first] = attempts;
  const { parameter, value, run: run2 } = use;
  const held = first.parameters.get(parameter);
  const wanted = stepsTo(first.intent.steps, "record").find((step) => step.parameter === parameter)?.value;
  const isRecorded2 = held !== void 0 && held.value === wanted;
  const outcomes = present(group.map(({ outcome }) => outcome));
  const failures = outcomes.filter(isFailure);
  const setback = failures.find(({ cause: cause2 }) => cause2 !== "group-failed") ?? failures[0] ?? outcomes.find(isSetback);
  const hasDeployed = !setback && isRecorded2;
  const restsOnHeld = async (attempt) => {
    const { position, intent } = attempt;
    const binding = intent.recording.bindings.find((item) => item.parameter === parameter);
    if (!binding || !position?.proven || position.overtakenBy) return false;
    return held !== void 0 && held.value === await valueAt(context, attempt, position.revision, binding);
  };
  const isAtRest = (await Promise.all(attempts.map(restsOnHeld))).every(Boolean);
  const kinds = outcomes.map(({ kind }) => kind);
  const success = kinds.includes("completed") ? "deployed" : kinds.find((kind) => kind !== "unchanged") ?? "unchanged";
  const revision = chosenIn((attempts.find(hasService) ?? first).progress)?.arn;
  const cause = setback?.cause;
  const isFaulty = cause && FAULTS_OF_IMAGE.includes(cause) || group.some(({ made }) => made.verified === "failed");
  const now = context.aws.now();
  return {
    run: {
      ...run2,
      ended: new Date(now).toISOString(),
      outcome: setback?.kind ?? (isRecorded2 ? success : "out-of-sync"),
      cause,
      value,
      revision: revision && shortName(revision),
      recorded: hasDeployed ? held.version : void 0
    },
    now,
    hasDeployed,
    isAtRest,
    hasMoved: setback?.kind !== "superseded" && (hasDeployed || attempts.some(({ made }) => made.updates > 0)),
    leavesUnrecorded: !isRecorded2 && (setback ? cause !== void 0 && UNJUDGED.includes(cause) : true),
    rolledBackFrom: hasDeployed ? use.rollsBack : present([isFaulty && !isRecorded2 ? value : void 0])
  };
}

// src/reconcile/settle/copies.ts
var Copies = class {
  constructor(context) {
    this.context = context;
  }
  context;
  copies = /* @__PURE__ */ new Map();
  /** UpdateService refuses an INACTIVE revision, as when Terraform has replaced it. */
  async activeRevision(attempt, arn) {
    const revision = attempt.intent.blind ? void 0 : await this.context.aws.definitions.describe(arn);
    return !revision || revision.active ? arn : (await this.registerOnTop(attempt, revision)).arn;
  }
  async registerOnTop(attempt, original) {
    const { context } = this;
    const { definitions } = context.aws;
    const register2 = async () => {
      const copy2 = await definitions.register(original.definition);
      tell(context, attempt, `Registered ${shortName(copy2.arn)}, a copy of ${shortName(original.arn)}`);
      return copy2;
    };
    const pending = this.copies.get(original.arn) ?? register2();
    this.copies.set(original.arn, pending);
    const copy = await pending;
    const between = await definitions.since(original.definition.family, revisionNumber(original.arn), copy.arn);
    const hidden = between.map(({ arn }) => arn).filter((arn) => revisionNumber(arn) < revisionNumber(copy.arn));
    advance(context, attempt, { made: { displaced: unique([...attempt.made.displaced, ...hidden]) } });
    return copy;
  }
};

// src/reconcile/settle/diagnose.ts
var DIAGNOSED = [
  "rolled-back",
  "rollout-failed",
  "crash-loop",
  "missing-image",
  "deadline",
  "old-tasks-linger"
];
async function explain(context, attempt, deployment, failure2) {
  if (context.cancelled.aborted || !DIAGNOSED.includes(failure2.cause)) return;
  const { findings, log } = attempt.diagnosis = await diagnose(context, attempt.intent, deployment, failure2);
  const { label: subject } = attempt.intent;
  if (findings.length > 0) context.report({ kind: "news", subject, text: "What went wrong:", lines: findings });
  if (log) {
    context.report({ kind: "news", subject, text: `Last lines from container ${log.container}:` });
    context.report({ kind: "output", subject, lines: log.lines });
  }
}
async function diagnose({ aws }, { service: target, wanted, container: deployed }, { taskDefinition, since }, failure2) {
  const [stopped = [], service] = await Promise.all([
    aws.tasks.ofService(target, "STOPPED"),
    aws.poller.read(target).catch(() => void 0)
  ]);
  const failed = stopped.filter((task) => task.taskDefinitionArn === taskDefinition && timeOf(task.createdAt) >= since).filter((task) => hasFailed(task, wanted, deployed)).sort((a, b) => timeOf(b.stoppedAt) - timeOf(a.stoppedAt));
  const complaints = eventsMatching(service ?? {}, TROUBLE_EVENT, since).map(({ message = "" }) => message);
  const findings = [...counted(failed.map((task) => describeStop(task, wanted))), ...counted(complaints)];
  let log;
  for (const task of failed.filter(({ stopCode }) => stopCode !== "TaskFailedToStart").slice(0, 3)) {
    const container = culpritOf(task, wanted)?.name ?? "";
    const stream = logStreamOf(wanted, task, container);
    const lines = stream ? await (await aws.logs()).tail(stream, LINES_KEPT) : [];
    if (lines.length === 0) continue;
    log = { container, lines };
    break;
  }
  const cure = failure2.cause === "old-tasks-linger" ? "Once the old tasks have stopped, run mode: sync. A long deregistration delay or task protection keeps them." : likelyCure([...findings, failure2.reason], log?.lines);
  return { findings, log, cure };
}

// src/reconcile/settle/way-back.ts
function wayBack(facts) {
  const { rollout, reading, tried } = facts;
  if (reading.kind === "replaced") {
    const isOurWayBack = rollout.at === "returning" && reading.by.taskDefinition === rollout.to;
    return isOurWayBack ? { do: "arrive", deployment: reading.by } : { do: "yield", to: reading.by.taskDefinition };
  }
  if (reading.kind === "rolled-back") {
    if (reading.returning) return { do: "arrive", deployment: reading.returning };
    if (tried !== "wait") return { do: "wait" };
  }
  const stay = (why) => ({ do: "stay", why });
  if (facts.cause === "old-tasks-linger") return stay("run mode: sync once the rollout has completed.");
  if (rollout.owner === "other") {
    return stay("that deployment is another run's. Run mode: rollback if that run does not go back.");
  }
  if (!facts.rollbackOnFailure)
    return stay("rollback-on-failure is off. Deploy a fix, or run mode: rollback with the image-tag that you want.");
  const { good } = rollout.before;
  const revision = good?.revision ?? facts.found;
  const isRestart = revision === rollout.deployment.taskDefinition;
  if (reading.kind === "failed" && facts.steadyOn === revision && !isRestart) return { do: "nothing", revision };
  const canStop = !tried && facts.cause !== "rolled-back" && good?.completed && (reading.kind === "in-progress" || reading.kind === "stale");
  const isWorthIt = isRestart || facts.shiftsTraffic || !facts.isHurried && !rollout.deployment.revived;
  if (canStop && isWorthIt) return { do: "stop" };
  if (isRestart) {
    return stay(
      "it ran that revision before too, and the restart could not be stopped. Deploy an image that works, or run mode: rollback."
    );
  }
  return { do: "update", revision };
}

// src/reconcile/settle/go-back.ts
async function goBack(context, attempt, rollout, failure2, copies) {
  const { intent } = attempt;
  const controller = controllerFor(context, intent.service);
  const ours = rollout.deployment;
  let look = await lookAt(context, attempt, ours);
  let tried;
  for (; ; ) {
    const { service, reading } = look;
    if (reading.kind === "replaced" && rollout.at === "rolling") {
      const owner = await ownerOf(context, attempt, reading.by.taskDefinition);
      const isStillOurs = owner === "terraform" || owner === "other" && failure2.cause === "verify-failed";
      const followed = isStillOurs && await follow(context, attempt, rollout, reading.by);
      if (followed) return goBack(context, attempt, followed, failure2, copies);
    }
    const state = reading.kind === "failed" ? await controller.stateOf(service) : void 0;
    const way = wayBack({
      rollout,
      reading,
      cause: failure2.cause,
      tried,
      rollbackOnFailure: intent.policy.rollbackOnFailure,
      found: intent.found.revision,
      steadyOn: state?.rollout === "steady" ? setTo(service) : void 0,
      shiftsTraffic: controller.shiftsTraffic(service),
      isHurried: context.isHurried()
    });
    trace(context, attempt, `Read ${ours.id} as ${reading.kind}, and decided on the way back: ${way.do}`);
    switch (way.do) {
      case "stop":
      case "wait": {
        const isTurning = way.do === "wait" || await controller.stop(ours);
        tried = isTurning ? "wait" : "stop";
        look = isTurning ? await awaitTurn(context, attempt, ours) : await lookAt(context, attempt, ours);
        continue;
      }
      case "arrive":
        return arrive(context, attempt, way.deployment);
      case "update":
        return moveBack(context, attempt, service, await copies.activeRevision(attempt, way.revision));
      case "yield":
        return advance(context, attempt, { outcome: supersededBy(way.to) });
      case "nothing":
        attempt.position = { revision: way.revision, proven: true, deployment: ours };
        return markReverted(context, attempt);
      case "stay": {
        attempt.position = { revision: ours.taskDefinition, proven: false, deployment: ours };
        const text = `The service stays set to ${shortName(ours.taskDefinition)}, which is not recorded: ${way.why}`;
        return addNote(context, attempt, problem(text));
      }
    }
  }
}
async function moveBack(context, attempt, before, to) {
  const { intent, outcome } = attempt;
  const rollout = isFailure(outcome) ? rolloutIn(attempt.progress) : void 0;
  if (rollout) advance(context, attempt, { progress: { ...rollout, at: "returning", to } });
  const changedVolumes = stepsTo(intent.steps, "update").some(({ update }) => update.volumeConfigurations);
  const volumeConfigurations = rollout && changedVolumes ? intent.found.volumes ?? [] : void 0;
  const moved = await moveService(
    context,
    attempt,
    before,
    withoutUndefined({ taskDefinition: to, volumeConfigurations })
  );
  if (moved.handedBackTo) return advance(context, attempt, { outcome: supersededBy(moved.handedBackTo) });
  const displaced = unique([...attempt.made.displaced, ...moved.displaced]).filter(
    (arn) => arn !== rollout?.revision.arn
  );
  advance(context, attempt, { made: { displaced } });
  if (rollout && intent.service.canPause) {
    attempt.position = {
      revision: to,
      proven: false,
      deployment: moved.deployment,
      inUse: [rollout.deployment.taskDefinition]
    };
    const text2 = `Going back to ${shortName(to)} is a new deployment, which will wait at the service's pause. Once it does, run mode: continue with no image.`;
    return addNote(context, attempt, problem(text2));
  }
  if (!rollout || rollout.before.good) return arrive(context, attempt, moved.deployment);
  attempt.position = { revision: to, proven: false, deployment: moved.deployment };
  const text = `No deployment of this service has completed, so it is set back to ${shortName(to)} without waiting. Deploy an image that works.`;
  addNote(context, attempt, problem(text));
}
async function arrive(context, attempt, deployment) {
  const { intent } = attempt;
  const { taskDefinition: revision } = deployment;
  context.report({ kind: "phase", subject: intent.label, phase: "going back" });
  tell(context, attempt, `Going back to ${shortName(revision)}`);
  const end = context.cancelled.aborted ? void 0 : await watch(context, attempt, deployment, context.cancelled).catch(() => void 0);
  if (end?.kind === "replaced") return advance(context, attempt, { outcome: supersededBy(end.by.taskDefinition) });
  if (end?.kind === "failed" && end.failure.cause !== "old-tasks-linger") {
    const service = end.service ?? await readService(context, intent.service);
    const { inUse } = await controllerFor(context, intent.service).stateOf(service);
    attempt.position = { revision: setTo(service), proven: false, deployment, inUse };
    const text2 = `Going back to ${shortName(revision)} failed too. ${end.failure.reason} Look for a cause outside the image, then run mode: sync.`;
    return addNote(context, attempt, problem(text2));
  }
  const { good } = rolloutIn(attempt.progress)?.before ?? {};
  const proven = end ? end.kind === "completed" : good?.completed === true || attempt.position?.proven === true;
  attempt.position = { revision, proven, deployment };
  if (proven || good) markReverted(context, attempt);
  if (proven || !good) return;
  const text = `${shortName(revision)} is not recorded, since old tasks keep it from completing. Run mode: sync once they have stopped.`;
  addNote(context, attempt, problem(text));
}
function markReverted(context, attempt) {
  const { outcome } = attempt;
  if (isFailure(outcome)) advance(context, attempt, { outcome: { ...outcome, kind: "reverted" } });
}

// src/reconcile/settle/last-look.ts
async function lastLook(context, attempt) {
  const { outcome } = attempt;
  if (attempt.progress.at === "updating") await findDeployment(context, attempt, attempt.progress);
  const { progress } = attempt;
  if (outcome?.kind === "completed" && await hasTurnedSince(context, attempt)) return;
  if (!isFailure(outcome) || outcome.cause !== "cancelled" || progress.at !== "rolling") return;
  const found = await outcomeByNow(context, attempt, progress);
  if (found) advance(context, attempt, { outcome: found });
}
async function outcomeByNow(context, attempt, rolling) {
  const { service, reading } = await lookAt(context, attempt, rolling.deployment);
  if (reading.kind === "replaced") {
    const followed = await follow(context, attempt, rolling, reading.by);
    return followed ? outcomeByNow(context, attempt, followed) : supersededBy(reading.by.taskDefinition);
  }
  if (awaitsVerifying(attempt) && await isRecordedByAnother(context, attempt)) {
    return { kind: "superseded", reason: "Another run has recorded this image since." };
  }
  if (reading.kind === "completed" && reading.certain && !awaitsVerifying(attempt)) {
    return await new TaskWatch(context, attempt.intent, rolling.deployment).checkIdle(service) ?? { kind: "completed" };
  }
  if (reading.kind === "rolled-back") return failure("rolled-back", `AWS rolled it back: ${reading.reason}`);
  return reading.kind !== "failed" && !attempt.intent.policy.wait ? { kind: "started" } : void 0;
}
async function isRecordedByAnother({ aws }, { intent }) {
  const records = stepsTo(intent.steps, "record").filter(({ held: held2, value }) => held2 !== value);
  const held = await Promise.all(
    records.map(async ({ parameter, value }) => (await aws.parameters.get(parameter))?.value === value)
  );
  return held.length > 0 && held.every(Boolean);
}
async function findDeployment(context, attempt, { revision, before }) {
  const { service: target } = attempt.intent;
  const readNewest = async () => (await controllerFor(context, target).stateOf(await readService(context, target))).newest;
  const isOurs = ({ id, taskDefinition }) => taskDefinition === revision.arn && !before.deployments.includes(id);
  const newest = await readUntil(context, readNewest, isOurs);
  if (!isOurs(newest)) return;
  const deployment = { ...newest, revived: void 0 };
  advance(context, attempt, { progress: { at: "rolling", revision, before, deployment, owner: "us" } });
}
async function hasTurnedSince(context, attempt) {
  const [{ outcome }, rollout] = [attempt, rolloutIn(attempt.progress)];
  const isEarly = outcome?.kind === "completed" && outcome.isEarly;
  if (!rollout || !(isEarly || outcome?.kind === "started")) return false;
  const { service, reading: last } = await lookAt(context, attempt, rollout.deployment);
  const isGone = last.kind === "stale" && timeOf(primaryOf(service)?.updatedAt) > rollout.deployment.since;
  const reading = isGone ? { kind: "rolled-back", reason: "An earlier deployment is PRIMARY again." } : last;
  if (reading.kind !== "rolled-back" && reading.kind !== "failed") return false;
  const cause = reading.kind === "failed" ? "rollout-failed" : "rolled-back";
  advance(context, attempt, {
    outcome: failure(
      cause,
      `${isEarly ? "It had all the traffic, and then" : "The rollout has already"} failed: ${reading.reason}`
    )
  });
  return true;
}

// src/reconcile/settle/setbacks.ts
var SHARED_CAUSES = ["group-failed", "earlier-wave"];
function spreadSetback(context, group) {
  const first = group.find(({ outcome }) => isFailure(outcome) && !SHARED_CAUSES.includes(outcome.cause)) ?? group.find(({ outcome }) => isFailure(outcome)) ?? group.find(({ outcome }) => isSetback(outcome));
  if (!first || !isSetback(first.outcome)) return;
  const isCancelled = isFailure(first.outcome) && first.outcome.cause === "cancelled";
  const isHeldBack = isFailure(first.outcome) && first.outcome.cause === "earlier-wave";
  const shared = isHeldBack ? failure(
    "earlier-wave",
    `It goes back, because ${first.intent.label} in a later wave was not deployed, and they share a parameter or a family.`
  ) : sharedSetback(first.intent.label, first.outcome);
  for (const attempt of group) {
    if (isSetback(attempt.outcome) || attempt.outcome?.kind === "unchanged") continue;
    advance(context, attempt, { outcome: isCancelled && !attempt.outcome ? CANCELLED : shared });
  }
}
function includeUnmoved(context, group) {
  const failed = group.filter(({ outcome }) => isFailure(outcome));
  const unmoved = failed.filter(
    ({ progress, outcome }) => !rolloutIn(progress) && isFailure(outcome) && SHARED_CAUSES.includes(outcome.cause)
  );
  const others = failed.filter((attempt) => !unmoved.includes(attempt));
  if (others.length === 0 || others.some(({ outcome }) => outcome?.kind !== "reverted")) return;
  for (const attempt of unmoved) markReverted(context, attempt);
}
async function adviseSuperseded(context, attempt, { by }, group) {
  const { intent, made, progress } = attempt;
  const past = made.updates === 0 ? "This run did not deploy it." : progress.at === "returning" ? "" : "Nothing was undone.";
  const isNew2 = isHigherRevision(by, chosenIn(progress)?.arn ?? intent.found.latest);
  const theirs = by && isNew2 && !intent.blind ? await context.aws.definitions.recall(by).catch(() => void 0) : void 0;
  const looksLikeApply = theirs && intent.logs.length === 0 && provenanceOf(intent, theirs.definition) === "found";
  const otherwise = group.filter(hasService).length > 1 ? "run mode: sync once all that are deployed together are steady on one image" : "run mode: sync once it has finished to keep what it deployed";
  const cure = looksLikeApply ? "That revision has the image from before this run, so unless someone rolled back, it looks like a Terraform apply: deploy again. The module in docs/terraform.md prevents this." : `If what took over is not a run of ecs-reconcile, deploy again, or ${otherwise}.`;
  const isByRun = !by && group.every(({ outcome }) => outcome?.kind !== "superseded" || !outcome.by);
  addNote(context, attempt, notice(isByRun ? past : `${past} ${cure}`.trim()));
}

// src/reconcile/settle/locate.ts
function nextPosition(position, { rollout, newest, good, inUse }, setToNow) {
  const isSteady = rollout === "steady";
  if (!position?.deployment) return { revision: setToNow, proven: isSteady, deployment: newest, inUse };
  if (!isAfter(newest, position.deployment)) return position;
  if (isSteady) return { revision: newest.taskDefinition, proven: true, deployment: newest, inUse };
  const hasCompletedSince = good?.completed && good.deployment && isAfter(good.deployment, position.deployment);
  const lastProven = hasCompletedSince ? { revision: good.revision, proven: true } : {};
  return { ...position, ...lastProven, inUse, overtakenBy: newest.taskDefinition };
}
async function locate(context, attempt, group) {
  const before = attempt.position?.revision;
  if (hasService(attempt)) await locateService(context, attempt);
  else if (!group.some(hasService)) await locateFamily(context, attempt);
  return attempt.position?.revision !== before;
}
async function locateService(context, attempt) {
  const { intent, position, progress } = attempt;
  const service = await readService(context, intent.service);
  const state = await controllerFor(context, intent.service).stateOf(service);
  const isInDoubt = attempt.outcome?.kind !== "started" || state.newest.id !== position?.deployment?.id;
  if (position && isInDoubt && await hasTurnedSince(context, attempt)) {
    const { good } = rolloutIn(progress)?.before ?? {};
    attempt.position = { ...position, proven: false, inUse: present([good?.revision]) };
    const text = "AWS is taking it back, and its image may be recorded already. Run mode: sync once the service is steady.";
    return addNote(context, attempt, problem(text));
  }
  const next = nextPosition(position, state, setTo(service));
  const isNewlySteady = next.proven && next.deployment && next.deployment.id !== position?.deployment?.id;
  const crashed = isNewlySteady && await new TaskWatch(context, intent, state.newest).checkIdle(service);
  attempt.position = crashed ? { ...next, proven: false } : next;
}
async function locateFamily(context, attempt) {
  const { aws } = context;
  const { intent, position, outcome } = attempt;
  if (intent.blind || !position || isSetback(outcome)) return;
  const latest = await aws.definitions.latest(intent.wanted.family);
  if (!latest || !isHigherRevision(latest.arn, position.revision)) return;
  if (provenanceOf(intent, latest.definition) === "wanted") return;
  const wereRecorded = intent.recording.bindings.map(async (binding) => {
    const recent = (await historyIfAllowed(aws, binding.parameter))?.slice(-2) ?? [];
    const value = await valueAt(context, attempt, latest.arn, binding);
    return recent.some((parameter) => parameter.value === value);
  });
  attempt.position = { revision: latest.arn, proven: (await Promise.all(wereRecorded)).every(Boolean) };
}
async function noteTakeover(context, attempt) {
  const { outcome, position } = attempt;
  if (!position || outcome?.kind === "superseded") return;
  const { overtakenBy, revision } = position;
  const hadSucceeded = !isSetback(outcome) && outcome?.kind !== "observed";
  if (hadSucceeded && !await ownerOf(context, attempt, overtakenBy ?? revision)) {
    advance(context, attempt, { outcome: supersededBy(overtakenBy ?? revision) });
  } else if (overtakenBy) {
    const text = "Another deployment of the service is under way. Do not apply Terraform until it ends.";
    addNote(context, attempt, warning(text));
  }
}

// src/reconcile/lookups/revision-users.ts
var BENEFIT = "to spare a revision that another service uses";
var scans = /* @__PURE__ */ new WeakMap();
function scanServices(context, knownClusters) {
  const running = scans.get(context) ?? /* @__PURE__ */ new Map();
  scans.set(context, running);
  const key = knownClusters.toSorted().join();
  const scan = running.get(key) ?? readAccount(context, knownClusters).finally(() => running.delete(key));
  running.set(key, scan);
  return scan;
}
async function readAccount({ aws }, knownClusters) {
  const ifAllowed = async (resource, work) => await aws.extras.ifAllowed(BENEFIT, resource, work) ?? [];
  const usesOf2 = async (ref) => {
    const { deployments = [], taskSets = [] } = await aws.poller.read(ref) ?? {};
    const revisions = present([...deployments, ...taskSets].map(({ taskDefinition }) => taskDefinition));
    return revisions.map((revision) => ({ revision, text: `service ${nameOf(ref)} uses it`, service: nameOf(ref) }));
  };
  const clusters = unique([...knownClusters, ...await ifAllowed("*", () => aws.services.clusters())]);
  const refs = await Promise.all(clusters.map((cluster) => ifAllowed(cluster, () => aws.services.inCluster(cluster))));
  const uses = await Promise.all(refs.flat().map((ref) => ifAllowed(nameOf(ref), () => usesOf2(ref))));
  return { clusters, uses: uses.flat() };
}
async function scanTasks({ aws }, clusters, family) {
  const found = await Promise.all(clusters.map((cluster) => aws.tasks.ofFamily(cluster, family)));
  return clusters.flatMap(
    (cluster, index) => (found[index] ?? []).map(({ taskArn = "", taskDefinitionArn = "", group }) => {
      const name = /^service:(.+)/.exec(group ?? "")?.[1];
      const text = `task ${shortName(taskArn)} runs on it`;
      return { revision: taskDefinitionArn, text, service: name && nameOf({ cluster, name }) };
    })
  );
}

// src/reconcile/settle/leftovers.ts
function leftovers(facts) {
  const { scope, recording, leading, inUse, registered, deployed, unanswered, touched, active } = facts;
  const isDouble = ({ definition }) => unanswered.some((sent) => equivalent(definition, sent));
  const isStray = ({ arn, definition }) => {
    if (!leading || !isHigherRevision(arn, leading.arn)) return false;
    if (unrecordedChanges(leading.definition, definition, recording).length > 0) return false;
    return scope === "sync" ? leading.active : touched.includes(arn) && !equivalent(leading.definition, definition);
  };
  const theirs = active.filter((revision) => isDouble(revision) || scope !== "superseded" && isStray(revision));
  return unique([...registered, ...theirs.map(({ arn }) => arn)]).filter((arn) => !inUse.includes(arn) && !(scope === "superseded" && deployed.includes(arn))).sort(newestFirst);
}

// src/reconcile/settle/tidy.ts
var recordingOf = (family) => mergeRecordings(family.map(({ intent }) => intent.recording));
function leadingRevision(family) {
  const speakers = family.some(hasService) ? family.filter(hasService) : family;
  return present(speakers.map(({ position }) => position?.revision)).sort(newestFirst)[0];
}
function scopeOf(family) {
  const kinds = family.map(({ outcome }) => outcome?.kind);
  return kinds.includes("superseded") ? "superseded" : kinds.includes("observed") ? "sync" : "deploy";
}
async function tidyFamily(context, family, copies) {
  const { definitions, extras } = context.aws;
  const [first] = family;
  const arns = await removableRevisions(context, family);
  const gone = [];
  try {
    for (const arn of arns) {
      await definitions.deregister(arn);
      gone.push(arn);
      tell(context, first, `Deregistered ${shortName(arn)}`);
    }
  } catch (error) {
    if (!isFault(error, "denied")) throw error;
    extras.noteDenial(error, "to remove a revision that did not stick");
  }
  const stuck = arns.slice(gone.length);
  const mayCopy = !first.intent.blind && scopeOf(family) === "deploy";
  if (stuck.length > 0 && !mayCopy) {
    const text = `${listed(stuck.map(shortName))} could not be deregistered, so Terraform's plan will not be empty. Allow ecs:DeregisterTaskDefinition on *, and run mode: sync.`;
    for (const attempt of family) addNote(context, attempt, problem(text));
  }
  if (first.intent.blind) return void 0;
  const latest = await definitions.latest(first.intent.wanted.family, gone);
  return mayCopy && await registerCopyOnTop(context, family, latest, stuck, copies) || latest;
}
async function removableRevisions(context, family) {
  if (family.some((attempt) => hasService(attempt) && !attempt.position)) return [];
  const facts = await readLeftoverFacts(context, family);
  const arns = leftovers(facts);
  if (arns.length === 0) return [];
  const uses = await usesOf(
    context,
    family,
    arns.some((arn) => !facts.registered.includes(arn))
  );
  return arns.filter((arn) => {
    const use = uses.find(({ revision }) => revision === arn);
    if (use && isHigherRevision(arn, facts.leading?.arn)) {
      const text = `${shortName(arn)} stays registered, since ${use.text}, so Terraform's plan will not be empty. Run mode: sync once that has ended, or deploy.`;
      for (const attempt of family) addNote(context, attempt, problem(text));
    }
    return !use;
  });
}
async function readLeftoverFacts({ aws }, family) {
  const [{ intent }] = family;
  const scope = scopeOf(family);
  const chosen = family.map(({ progress }) => chosenIn(progress)?.arn);
  const unanswered = family.flatMap(({ made, progress }) => [
    ...made.unanswered,
    ...progress.at === "registering" ? [progress.definition] : []
  ]);
  const facts = {
    scope,
    unanswered,
    recording: recordingOf(family),
    inUse: present(family.flatMap(({ position }) => [position?.revision, ...position?.inUse ?? []])),
    registered: unique(family.flatMap(({ made }) => made.revisions)),
    deployed: present(chosen.filter(() => family.some(({ made }) => made.updates > 0))),
    touched: unique(present([...chosen, ...family.flatMap(({ made }) => made.displaced)]))
  };
  const leadingArn = leadingRevision(family);
  if (intent.blind) return { ...facts, active: [] };
  const leading = leadingArn === void 0 ? void 0 : await aws.definitions.recall(leadingArn);
  const above = (arn, name = intent.wanted.family) => aws.definitions.above(name, revisionNumber(arn));
  const seenAtStart = (revisions) => revisions.filter(({ arn }) => !isHigherRevision(arn, intent.found.latest));
  const touched = facts.touched.filter((arn) => isHigherRevision(arn, leadingArn) && !facts.registered.includes(arn));
  const found = await Promise.all([
    unanswered.length > 0 ? above(intent.found.latest) : [],
    scope === "sync" && leading ? above(leading.arn, leading.definition.family).then(seenAtStart) : [],
    Promise.all(touched.map((arn) => aws.definitions.recall(arn)))
  ]);
  return { ...facts, leading, active: found.flat().filter(({ active }) => active) };
}
async function usesOf(context, family, looksEverywhere) {
  const own = unique(family.map(({ intent }) => shortName(intent.cluster)));
  const account = looksEverywhere ? await scanServices(context, own) : { clusters: own, uses: [] };
  const tasks = await scanTasks(context, account.clusters, family[0].intent.wanted.family);
  const sentBack = family.filter(hasService).filter(({ outcome, progress, position }) => isFailure(outcome) && rolloutIn(progress) && !position?.overtakenBy).map(({ intent }) => nameOf(intent.service));
  return [...account.uses, ...tasks].filter(({ service }) => !sentBack.includes(service ?? ""));
}
async function registerCopyOnTop(context, family, latest, stuck, copies) {
  const leading = leadingRevision(family);
  if (!leading || latest?.arn === leading || family.some(({ position }) => position?.overtakenBy)) return void 0;
  const running = await context.aws.definitions.current(leading);
  const movable = family.filter(hasService).filter(({ progress, position }) => rolloutIn(progress) && position?.proven && position.revision === leading);
  const isHidden = latest !== void 0 && stuck.includes(latest.arn) && isHigherRevision(latest.arn, leading);
  const isLost = !running.active && movable.length > 0 && relationOf(running, latest, recordingOf(family)) === "deregistered";
  if (!isHidden && !isLost) return void 0;
  const isCopyAlready = isHidden && equivalent(latest.definition, running.definition);
  const copy = isCopyAlready ? latest : await copies.registerOnTop(family[0], running);
  const move = async (attempt) => {
    if (!hasService(attempt)) {
      attempt.position = { revision: copy.arn, proven: true };
    } else if (movable.includes(attempt)) {
      const service = await readService(context, attempt.intent.service);
      const isTakenOver = isHigherRevision(setTo(service), chosenIn(attempt.progress)?.arn) && setTo(service) !== leading;
      if (!isTakenOver) await moveBack(context, attempt, service, copy.arn);
    } else {
      const text = `${shortName(copy.arn)} is a copy of ${shortName(leading)}, to cover a revision that could not be deregistered. The next deploy moves the service on.`;
      addNote(context, attempt, problem(text));
    }
  };
  await Promise.all(family.map(move));
  return copy;
}

// src/reconcile/settle/assess.ts
async function assess(context, attempt, latest, family, group) {
  const { position, outcome, notes } = attempt;
  if (!position || outcome?.kind === "superseded") return;
  const undone = await undoneChanges(context, attempt, position, latest);
  for (const note of undone) addNote(context, attempt, note);
  if (position.overtakenBy || notes.some(isProblem)) return;
  if (!position.proven && outcome?.kind !== "started") {
    const text = "The service is not steady, so nothing was recorded. Run mode: sync once it is.";
    const hasSucceeded = outcome?.kind === "unchanged" || outcome?.kind === "completed";
    return addNote(context, attempt, hasSucceeded ? problem(text) : warning(text));
  }
  const found = await driftOf(context, attempt, position, latest, recordingOf(family));
  const mayBeRacing = position.deployment && outcome?.kind !== "observed" && isHigherRevision(latest?.arn, position.revision);
  if (mayBeRacing && found.some(isProblem) && await isAboutToBeOvertaken(context, attempt, group)) return;
  const isStrict = !hasService(attempt) && outcome?.kind === "registered" && !family.some(hasService);
  const drift = found.filter((note) => undone.length === 0 || isProblem(note)).map((note) => isStrict && note.level === "warning" ? problem(note.text) : note);
  for (const note of drift) addNote(context, attempt, note);
  attempt.drift = [...undone, ...drift];
}
async function driftOf(context, attempt, { revision }, latest, recording) {
  const { definitions } = context.aws;
  const { intent, parameters } = attempt;
  const notes = [];
  if (latest?.arn !== revision) {
    const running = await definitions.current(revision);
    const isOtherFamily = familyOf(revision) !== intent.wanted.family;
    const offered = isOtherFamily ? await definitions.latest(familyOf(revision)) : latest;
    const isStale = running.active && !isHigherRevision(offered?.arn, revision);
    notes.push(...revisionDrift(running, isStale ? running : offered, recording));
  }
  for (const binding of intent.recording.bindings) {
    const expected = await valueAt(context, attempt, revision, binding);
    const parameter = parameters.get(binding.parameter);
    if (parameter?.isForeign) {
      notes.push(problem(foreignParameter(parameter, binding.container, intent.wanted.family)));
      continue;
    }
    const differs = parameter !== void 0 && expected !== void 0 && parameter.value !== expected;
    const wentBack = differs && await hadValues(context, revision, binding.container, [parameter.value, expected]);
    notes.push(...parameterDrift(binding.parameter, parameter, expected, wentBack));
  }
  return notes;
}
async function undoneChanges({ aws }, attempt, position, latest) {
  const { intent, outcome, made, progress } = attempt;
  const rollout = rolloutIn(progress);
  if (!isFailure(outcome) && made.displaced.length === 0) return [];
  const wentBackTo = isFailure(outcome) ? rollout?.before.good?.revision ?? intent.found.revision : rollout?.revision.arn;
  const followed = rollout?.owner === "terraform" ? [rollout.deployment.taskDefinition] : [];
  const theirs = unique(
    present([
      ...made.displaced,
      ...followed,
      rollout && intent.found.revision,
      made.hasLostReply ? latest?.arn : void 0
    ])
  ).filter((arn) => isHigherRevision(arn, wentBackTo) && !made.revisions.includes(arn));
  const { definition } = await aws.definitions.recall(position.revision);
  for (const arn of theirs) {
    const changes = otherChanges(intent, definition, (await aws.definitions.recall(arn)).definition);
    if (changes.length === 0) continue;
    const text = `${shortName(arn)} changed ${listed(changes.map(nameOfChange))}, and ${shortName(position.revision)} lacks that. Apply Terraform again if the change is Terraform's.`;
    return [warning(text)];
  }
  return [];
}
async function isAboutToBeOvertaken(context, attempt, group) {
  for (let looks = 0; looks < 3 && !context.cancelled.aborted; looks++) {
    await context.clock.sleep(context.aws.poller.interval, context.cancelled);
    if (await locate(context, attempt, group) || attempt.position?.overtakenBy) {
      await noteTakeover(context, attempt);
      return true;
    }
  }
  return false;
}

// src/reconcile/settle/record.ts
function sharersIn(group) {
  const uses = group.flatMap(
    (attempt) => unique(attempt.intent.recording.bindings.map(({ parameter }) => parameter)).map((name) => ({ name, attempt }))
  );
  return [...groupBy(uses, ({ name }) => name)].map(([name, [first, ...others]]) => ({
    name,
    attempts: [first.attempt, ...others.map(({ attempt }) => attempt)]
  }));
}
function recordableRevision(attempt) {
  const { position, outcome } = attempt;
  if (!position || outcome?.kind === "superseded") return void 0;
  if (!hasService(attempt) && isFailure(outcome)) return void 0;
  return position.proven || outcome?.kind === "started" && !position.overtakenBy ? position.revision : void 0;
}
async function valueToRecord(context, { name, attempts }) {
  const [read, known] = [await context.aws.parameters.get(name), attempts[0].parameters.get(name)];
  const newest = known && known.version >= (read?.version ?? 0) ? known : read;
  const isUnknown = newest && attempts[0].intent.found.unknownVersions[name] === newest.version;
  const current = isUnknown ? { ...newest, isUnknown } : newest;
  for (const attempt of attempts) attempt.parameters.set(name, current);
  const speakers = attempts.some(hasService) ? attempts.filter(hasService) : attempts;
  const values = speakers.flatMap((attempt) => {
    const revision = recordableRevision(attempt);
    const bindings = attempt.intent.recording.bindings.filter(({ parameter }) => parameter === name);
    return bindings.map(async (binding) => revision && valueAt(context, attempt, revision, binding));
  });
  const distinct = unique(await Promise.all(values));
  if (!distinct.includes(void 0) && distinct.length > 1 && !attempts.some(({ position }) => position?.overtakenBy)) {
    const text = `${name} is shared by images that differ (${present(distinct).join(", ")}), so it cannot name them all. Deploy one image to all of them.`;
    for (const attempt of attempts) addNote(context, attempt, problem(text));
  }
  return distinct.length === 1 ? distinct[0] : void 0;
}
var heldBy = ({ name, attempts }) => attempts[0].parameters.get(name);
async function recordParameters(context, group) {
  let wrote = false;
  const record = async (sharers) => {
    const value = await valueToRecord(context, sharers);
    if (value === void 0 || value === heldBy(sharers)?.value) return;
    const doubt = await doubtAbout(context, sharers, value);
    if (doubt) return sharers.attempts.forEach((attempt) => addNote(context, attempt, problem(doubt)));
    wrote = true;
    await write(context, sharers, value);
  };
  await Promise.all(
    sharersIn(group).map(
      (sharers) => guarded(context, sharers.attempts, `record the image in ${sharers.name}`, () => record(sharers))
    )
  );
  return wrote;
}
var heldAtStart = ({ name, attempts }) => stepsTo(attempts[0].intent.steps, "record").find(({ parameter }) => parameter === name)?.held;
async function doubtAbout({ aws }, sharers, value) {
  const { name, attempts } = sharers;
  if (!attempts.some(({ outcome }) => isSetback(outcome))) return void 0;
  const held = heldBy(sharers);
  if (held?.isUnknown) {
    return `${name} is left as it is, since nothing shows that it records this image. If it is the right one, run mode: sync.`;
  }
  if (heldAtStart(sharers) === value) return void 0;
  const stored = attempts[0].intent.logs.some(({ parameter }) => parameter === name) ? await aws.deployLogs.read(name) : void 0;
  const log = stored?.kind === "log" ? stored.log : void 0;
  const isSuspect = log?.rolledBack.includes(value) || log?.claims.some((claim) => claim.stage === "verify" && claim.value === value);
  if (!isSuspect && attempts.every(({ intent }) => stepsTo(intent.steps, "verify").length === 0)) return void 0;
  return `${value} runs, and is not recorded in ${name}, since it has not passed its checks. Deploy a fix, or run mode: rollback.`;
}
async function write(context, sharers, value) {
  const { parameters } = context.aws;
  const { name, attempts } = sharers;
  const current = heldBy(sharers);
  const version = await (current ? parameters.overwrite(name, value) : parameters.create(name, value));
  for (const attempt of attempts)
    attempt.parameters.set(name, { secure: current?.secure ?? false, name, value, version });
  tell(context, attempts[0], `Wrote ${value} to ${name} (version ${version})`);
  const withdrawn = heldAtStart(sharers);
  if (withdrawn !== void 0 && withdrawn !== value && attempts.some(({ outcome }) => isFailure(outcome))) {
    const text2 = `${name} named ${current?.secure ? "another image" : withdrawn} before this run. That does not run now, so ${value} is recorded.`;
    addNote(context, attempts[0], warning(text2));
  }
  if (current) return;
  const text = `${name} did not exist and was created. Check that Terraform reads this very name.`;
  addNote(context, attempts[0], warning(text));
}

// src/reconcile/settle/settle.ts
var MOST_WRITES = 4;
async function settle(context, group, copies) {
  const locateAll = async () => {
    const moved = await Promise.all(group.map((attempt) => locate(context, attempt, group)));
    familiesOf(group).forEach(followServices);
    return moved.includes(true);
  };
  const isLocated = await guarded(context, group, "read the service again", async () => {
    await locateAll();
    for (let writes = 0; writes < MOST_WRITES; writes++) {
      if (!await recordParameters(context, group) || !await locateAll()) break;
    }
  });
  if (!isLocated) return;
  await Promise.all(
    group.map((attempt) => guarded(context, [attempt], "read what took over", () => noteTakeover(context, attempt)))
  );
  await Promise.all(
    familiesOf(group).map(
      (family) => guarded(context, family, "bring the revisions into line", async () => {
        const latest = await tidyFamily(context, family, copies);
        if (family[0].intent.blind) return;
        await Promise.all(family.map((attempt) => assess(context, attempt, latest, family, group)));
        shareDrift(family, latest?.arn);
      })
    )
  );
}
function followServices(family) {
  const revision = family.find((attempt) => hasService(attempt) && attempt.position)?.position?.revision;
  if (revision) {
    for (const attempt of family) if (!hasService(attempt)) attempt.position = { revision, proven: true };
  }
}
function shareDrift(family, latest) {
  const ofLatest = family.find(({ position }) => position?.revision === latest)?.drift ?? [];
  for (const { position, drift } of family) if (position?.revision !== latest) drift?.push(...ofLatest);
}

// src/reconcile/settle/conclude.ts
async function conclude(context, rollout) {
  const group = rollout.attempts;
  const copies = new Copies(context);
  const unseen = /* @__PURE__ */ new Set();
  const each = (task, work) => Promise.all(
    group.map(async (item) => await guarded(context, [item], task, () => work(item)) || unseen.add(item))
  );
  await each("see how the rollout stands", async (attempt) => {
    if (hasService(attempt)) await lastLook(context, attempt);
  });
  await rollout.registerFamilies();
  spreadSetback(context, group);
  const isPaused = group.some(({ outcome }) => outcome?.kind === "paused");
  const goesBack = group.some(
    ({ outcome, progress, made }) => isFailure(outcome) && rolloutIn(progress) && made.hasClaimed
  );
  const holding = isPaused || goesBack ? rollout.claims.enter(isPaused ? "paused" : "way-back", "holding") : void 0;
  await each("go back", async (attempt) => {
    await stopOneOff(context, attempt);
    if (!unseen.has(attempt)) await takePosition(context, attempt, copies);
  });
  for (const attempt of group) mark(context, attempt, isPaused ? void 0 : "recording");
  if (isPaused) for (const attempt of group) advance(context, attempt, { outcome: { kind: "paused" } });
  else if (unseen.size === 0) await settle(context, group, copies);
  includeUnmoved(context, group);
  await Promise.all([holding, rollout.claims.release()]);
  if (!isPaused) await closeLogs(context, group);
  const isFinished = !group.some(isLeftToPostStep);
  for (const attempt of group) {
    const { intent, outcome, progress } = attempt;
    mark(context, attempt);
    if (outcome?.kind === "superseded") await adviseSuperseded(context, attempt, outcome, group);
    if (isFinished) advance(context, attempt, { progress: { at: "settled", after: lastStage(progress) } });
    context.report({ kind: "phase", subject: intent.label, phase: isFailure(outcome) ? "failed" : "steady" });
  }
}
function isLeftToPostStep({ errors, outcome, progress }) {
  const isUnwatched = isFailure(outcome) && outcome.cause === "lost-contact" && rolloutIn(progress) !== void 0;
  return isUnwatched || errors.some((error) => !isFault(error, "denied", "refused"));
}
async function takePosition(context, attempt, copies) {
  const { intent, outcome, progress } = attempt;
  const rollout = rolloutIn(progress);
  if (!hasService(attempt)) {
    const revision = outcome?.kind === "registered" ? chosenIn(progress)?.arn : intent.found.revision;
    attempt.position = revision === void 0 ? void 0 : { revision, proven: true };
    return;
  }
  if (!rollout || outcome?.kind === "superseded") return;
  const { deployment } = rollout;
  const unproven = { revision: deployment.taskDefinition, proven: false, deployment };
  if (!isFailure(outcome)) {
    attempt.position = { ...unproven, proven: outcome?.kind === "completed" };
    if (outcome?.kind !== "started") return;
    addNote(context, attempt, warning("Did not wait: the image is recorded, but nothing has proved that it works."));
  } else if (outcome.cause === "lost-contact") {
    attempt.position = unproven;
    const text = `The rollout of ${shortName(unproven.revision)} goes on unwatched, and is not recorded. Run mode: sync once it has finished.`;
    addNote(context, attempt, problem(text));
  } else {
    mark(context, attempt, "going back");
    const [returned] = await Promise.allSettled([
      goBack(context, attempt, rollout, outcome, copies),
      explain(context, attempt, deployment, outcome)
    ]);
    if (returned.status === "rejected") throw returned.reason;
  }
}

// src/reconcile/modes/resume.ts
var NO_VERDICT = ["lost-contact", "group-failed", "cancelled"];
var isSettled = (entries) => entries.every(({ progress }) => progress.at === "settled");
async function resume(context, entries) {
  const isHeldBack = (entry) => entries.some(
    (other) => waveOf(other) < waveOf(entry) ? !other.outcome || isSetback(other.outcome) : waveOf(other) === waveOf(entry) && awaitedTasks(other).some(({ gates }) => gates === "run")
  );
  const groups = groupsOf(entries).filter((group) => !isSettled(group)).map((group) => {
    const mustWait = group.some((entry) => isHeldBack(entry) || awaitedTasks(entry).length > 0);
    return group.map(
      (entry) => attemptOf({ ...entry, progress: lastStage(entry.progress), outcome: outcomeOnResuming(entry, mustWait) })
    );
  });
  await Promise.all(groups.map((group) => conclude(context, new GroupRollout(context, group))));
  return runResult(await Promise.all(groups.flat().map((attempt) => resultOf(context, attempt, "deploy"))));
}
function outcomeOnResuming(entry, mustWait) {
  const { intent, outcome, made } = entry;
  if (isFailure(outcome)) return NO_VERDICT.includes(outcome.cause) ? CANCELLED : { ...outcome, kind: "failed" };
  if (outcome) return outcome;
  if (mustWait || awaitsVerifying(entry)) return CANCELLED;
  if (!intent.service) return void 0;
  return made.updates === 0 && stepsTo(intent.steps, "leave").length > 0 ? { kind: "unchanged" } : CANCELLED;
}

// src/report/github.ts
var ANSWER_WITHIN = 5 * SECOND;
function runUrlOf({
  GITHUB_SERVER_URL = "https://github.com",
  GITHUB_REPOSITORY,
  GITHUB_RUN_ID
}) {
  return GITHUB_REPOSITORY && GITHUB_RUN_ID ? `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}` : void 0;
}
var isDenied = (error) => [401, 403, 404].includes(error.status ?? 0);
function withGitHub({ env, clock, token = env.GITHUB_TOKEN }, work, withinMs = ANSWER_WITHIN) {
  return clock.limit(withinMs, async ({ signal }) => {
    const [owner, repo] = env.GITHUB_REPOSITORY?.split("/") ?? [];
    if (!token || !owner || !repo) throw new Error("it needs github-token and GITHUB_REPOSITORY");
    const { getOctokit } = await import("./github-DPFWDOPI.js");
    const { rest } = getOctokit(token, env.GITHUB_API_URL ? { baseUrl: env.GITHUB_API_URL } : {});
    return work(rest, { owner, repo, request: { signal } });
  });
}

// src/report/github-deployment.ts
var OURS = "ecs-reconcile";
var GitHubDeployment = class {
  constructor(setting) {
    this.setting = setting;
  }
  setting;
  hasWarned = false;
  /** Gives the new deployment's id; nothing if that failed, or the job's `environment:` has made one. */
  begin() {
    return this.attempt(async (repos, common) => {
      const { environment, env } = this.setting;
      if (!env.GITHUB_SHA) throw new Error("it needs GITHUB_SHA");
      if (await this.jobHasOne(repos, common)) return void 0;
      const { data } = await repos.createDeployment({
        ...common,
        ref: env.GITHUB_SHA,
        environment,
        description: "Deploy to Amazon ECS",
        payload: { source: OURS },
        // GitHub's defaults would merge the default branch in, and demand that every check has passed.
        auto_merge: false,
        required_contexts: []
      });
      if (!("id" in data)) throw new Error(data.message);
      return data.id;
    });
  }
  async setState(id, state, description) {
    const status2 = { deployment_id: id, state, log_url: this.runUrl, description: shortened(description, 140) };
    await this.attempt((repos, common) => repos.createDeploymentStatus({ ...common, ...status2 }));
  }
  get runUrl() {
    return runUrlOf(this.setting.env);
  }
  /** The job's own deployment is unfinished, and its status links to this run. */
  async jobHasOne(repos, common) {
    const { data: recent } = await repos.listDeployments({
      ...common,
      environment: this.setting.environment,
      per_page: 20
    });
    const foreign = recent.filter(({ payload }) => typeof payload !== "object" || payload?.source !== OURS);
    const checks = foreign.map(async ({ id }) => {
      const {
        data: [status2]
      } = await repos.listDeploymentStatuses({ ...common, deployment_id: id, per_page: 1 });
      const isOpen = status2 && ["in_progress", "queued", "pending", "waiting"].includes(status2.state);
      return isOpen && [status2.log_url, status2.target_url].some((url) => `${url}/`.startsWith(`${this.runUrl}/`));
    });
    return (await Promise.all(checks)).includes(true);
  }
  async attempt(work) {
    const { report } = this.setting;
    try {
      return await withGitHub(this.setting, ({ repos }, common) => work(repos, common));
    } catch (error) {
      const text = `Could not report to GitHub Deployments: ${sentence(messageOf(error))}${isDenied(error) ? ' Give the job "deployments: write".' : ""}`;
      if (!this.hasWarned) report({ kind: "note", note: warning(text) });
      this.hasWarned = true;
      return void 0;
    }
  }
};

// src/report/outputs.ts
function detailsOf({ targets }) {
  const spell = (key) => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return targets.map((target) => Object.fromEntries(Object.entries(target).map(([key, value]) => [spell(key), value])));
}
function outputsOf(result) {
  const first = result.targets.find(({ service }) => service) ?? result.targets[0] ?? {};
  const tasks = result.targets.flatMap(({ runTaskArns = [] }) => runTaskArns);
  return {
    status: result.status,
    "in-sync": String(result.inSync),
    "task-definition-arn": first.taskDefinitionArn ?? "",
    "previous-task-definition-arn": first.previousTaskDefinitionArn ?? "",
    image: first.image ?? "",
    "image-tag": first.imageTag ?? "",
    "previous-image": first.previousImage ?? "",
    "ecs-deployment-id": first.ecsDeploymentId ?? "",
    "codedeploy-deployment-id": first.codedeployDeploymentId ?? "",
    "ssm-parameter-version": String(first.parameters?.[0]?.version ?? ""),
    "run-task-arn": tasks.length > 0 ? JSON.stringify(tasks) : "",
    details: plainJson(detailsOf(result))
  };
}

// src/report/gantt.ts
var MOST_TARGETS = 20;
var endOf2 = ({ timeline = [] }) => Math.max(0, ...timeline.map(({ from, seconds }) => from + seconds));
function ganttOf(targets) {
  const timed = targets.filter(({ timeline }) => timeline?.length);
  if (timed.length < 2) return "";
  const slowest = timed.toSorted((a, b) => endOf2(b) - endOf2(a)).slice(0, MOST_TARGETS);
  const sections = timed.filter((target) => slowest.includes(target)).flatMap(({ target, timeline = [] }) => [
    `  section ${target}`,
    ...timeline.map(({ part, from, seconds }) => {
      const [start, end] = [from, from + Math.max(0.1, seconds)].map((time) => Math.round(time * 1e3));
      return `  ${part} :${part === "going back" ? "crit, " : ""}${start}, ${end}`;
    })
  ]);
  const title = `Where the time went${timed.length > MOST_TARGETS ? `, for the slowest ${MOST_TARGETS}` : ""}`;
  const axis = Math.max(...slowest.map(endOf2)) < 3600 ? "%M:%S" : "%H:%M";
  return [
    "```mermaid",
    "gantt",
    `  title ${title}`,
    "  dateFormat x",
    `  axisFormat ${axis}`,
    "  todayMarker off",
    ...sections,
    "```"
  ].join("\n");
}

// src/report/summary.ts
var MOST_BYTES = 1e6;
var REFUSED = "The run was refused, and nothing was written.";
function escape(text) {
  const lines = plainLines(text).map((line) => shortened(line, 2e3));
  return lines.join("\n").replace(/[&<>"'`\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}
var tag = (name, html) => `<${name}>${html}</${name}>`;
var list = (items) => items.length > 0 ? tag("ul", items.map((item) => tag("li", escape(item))).join("")) : "";
var block = (lines = []) => lines.length > 0 ? tag("pre", escape(lines.join("\n"))) : "";
var diff = (lines = []) => block(lines).replace("<pre>", '<pre lang="diff">');
var isUnchanged = ({ steps, notes }) => steps?.[0] === "no-op" && notes.length === 0;
function table([header, ...rows]) {
  const row = (cells, name) => tag("tr", cells.map((cell) => tag(name, cell)).join(""));
  return tag("table", [row(header, "th"), ...rows.map((cells) => row(cells, "td"))].join("\n"));
}
function filledTable(rows) {
  const isUsed = (column) => rows.slice(1).some((cells) => cells[column]);
  return table(rows.map((cells) => cells.filter((_, column) => isUsed(column))));
}
var UNCOMPARED = ["planned", "frozen", "unfrozen", "paused"];
function rowOf(target) {
  const name = escape(target.target);
  const fromTo = (from, to) => escape(unique(present([from, to]).map(shortName)).join(" \u2192 "));
  return [
    target.consoleUrl ? `<a href="${escape(target.consoleUrl)}">${name}</a>` : name,
    `${isFailing(target.status) ? "\u274C" : "\u2705"} ${target.status}`,
    UNCOMPARED.includes(target.status) || !target.taskDefinitionArn && target.cause ? "" : target.inSync ? "yes" : "no",
    fromTo(target.previousTaskDefinitionArn, target.taskDefinitionArn),
    fromTo(target.previousImage, target.image),
    (target.parameters ?? []).map((parameter) => escape(`${parameter.name} = ${parameter.value}`)).join("<br>")
  ];
}
function detailOf(target, isAlone) {
  const { diagnosis, changes, steps, status: status2, message, timeline } = target;
  const showsMessage = isAlone || isFailing(status2);
  const notes = target.notes.filter(({ text }) => !showsMessage || !message.includes(text));
  const hasNews = isFailing(status2) || notes.length > 0 || statusRemarks(target).length > 0;
  const parts = [
    list(statusRemarks(target)),
    target.history?.length ? filledTable([HISTORY_HEADER, ...target.history.map((past) => historyCells(past).map(escape))]) : "",
    showsMessage && !isAlone ? tag("p", escape(message)) : "",
    diff(changes),
    status2 === "planned" || status2 === "synced" ? list(steps ?? []) : "",
    list(notes.map(({ level, text }) => `${level}: ${text}`)),
    list(diagnosis?.findings ?? []),
    diagnosis?.log ? tag("p", `Last lines from ${escape(diagnosis.log.container)}:`) + block(diagnosis.log.lines) : "",
    timeline && isAlone ? tag("p", escape(`Time: ${describeSpans(timeline)}.`)) : ""
  ].join("");
  if (!parts || isAlone) return parts && tag("div", parts);
  return `<details${hasNews ? " open" : ""}>${tag("summary", escape(target.target))}${parts}</details>`;
}
function summaryOf(result, runNotes, comparison, mostBytes = MOST_BYTES) {
  const { status: status2, message } = result;
  const targets = result.targets.filter((target) => !isUnchanged(target));
  const unchanged = result.targets.filter(isUnchanged).map(({ target }) => target);
  const rows = status2 === "listed" ? [STATUS_HEADER, ...targets.map((target) => statusCells(target).map(escape))] : [["Target", "Status", "In sync", "Revision", "Image", "Parameter"], ...targets.map(rowOf)];
  const sections = [
    tag("h3", `${isFailing(status2) ? "\u274C" : "\u2705"} ecs-reconcile: ${status2}`),
    // Each refused target has its reason in its own section.
    tag("p", escape(message.includes("\n") && targets.length > 1 ? REFUSED : message)),
    list(runNotes),
    targets.length > 0 ? filledTable(rows) : "",
    unchanged.length > 0 ? tag("p", escape(`No change: ${listed(unchanged, 20)}.`)) : "",
    comparison ? table(comparison.map((cells) => cells.map(escape))) : "",
    ganttOf(targets),
    ...targets.toSorted((a, b) => Number(isFailing(b.status)) - Number(isFailing(a.status))).map((target) => detailOf(target, result.targets.length === 1))
  ];
  let bytes = 0;
  const fitting = sections.filter((section) => section && (bytes += Buffer.byteLength(section) + 2) <= mostBytes);
  if (bytes > mostBytes) fitting.push(tag("p", "The rest is in the log and the details output."));
  return `${fitting.join("\n\n")}
`;
}

// src/reconcile/modes/only.ts
async function chosenTargets({ aws, report }, { targets, only, mode }) {
  if (!only) return targets;
  const familyIn = async (target) => {
    if (!target.service || (target.file ?? target.namedDefinition)) return familyOfTarget(target);
    const ref = { cluster: target.cluster, name: target.service };
    const service = await aws.extras.ifAllowed(
      "to see which targets share a family",
      target.label,
      () => aws.poller.read(ref)
    );
    return service && familyOf(setTo(service));
  };
  const keyed = await Promise.all(
    targets.map(async (target) => {
      const family = await familyIn(target);
      const parameters = valuesOf(target.parameter).map(
        (given) => `parameter ${parameterNameIn(given).replace(/^\//, "")}`
      );
      return { target, keys: present([`target ${target.label}`, family && `family ${family}`, ...parameters]) };
    })
  );
  const groups = connectedGroups(keyed, ({ keys }) => keys).map((group) => group.map(({ target }) => target));
  const named = groups.filter((group) => group.some(({ label }) => only.includes(label))).flat();
  const isGate = (gate) => mode === "deploy" && !gate.service && gate.oneOff !== void 0 && named.some(({ service, policy }) => service && policy.wave >= gate.policy.wave);
  const needed = /* @__PURE__ */ new Set([...named, ...groups.filter((group) => group.some(isGate)).flat()]);
  const chosen = targets.filter((target) => needed.has(target));
  const along = chosen.map(({ label }) => label).filter((label) => !only.includes(label));
  report({ kind: "targets", count: chosen.length });
  if (along.length > 0)
    report({
      kind: "news",
      text: `These come along, for a shared parameter or family, or for a task that must run first: ${listed(along)}`
    });
  return chosen;
}

// src/reconcile/plan/read-logs.ts
async function readLog({ aws, report }, { mode, deployLog }, parameter) {
  if (deployLog === "false") return void 0;
  const isFreezing = mode === "freeze" || mode === "unfreeze";
  const isRequired = isFreezing || deployLog === "true" && mode === "deploy";
  try {
    const stored = await aws.deployLogs.read(parameter);
    if (stored.kind === "log") {
      const exists = stored.version > 0;
      return exists || isFreezing || deployLog === "true" ? { ...stored.log, exists } : void 0;
    }
    const text = unreadableLog(logNameOf(parameter), stored.kind);
    if (isRequired || stored.kind === "newer" && mode === "deploy") throw new Refusal(text);
    report({ kind: "note", note: warning(text) });
  } catch (error) {
    if (!isRequired && deployLog === "auto" && isFault(error, "denied", "refused")) {
      if (error.action === "ssm:GetParameter") return void 0;
    }
    if (isRequired || mode === "deploy") throw error;
    report({ kind: "note", note: warning(`Going on without the deploy log: ${messageOf(error)}`) });
  }
  return void 0;
}
async function withFreshLogs(context, settings, observed) {
  const entries = [...observed.parameters].map(async ([given, entry]) => {
    return [given, { ...entry, log: entry.log && await readLog(context, settings, entry.name) }];
  });
  return { ...observed, parameters: new Map(await Promise.all(entries)) };
}

// src/reconcile/plan/bind.ts
function bind(observed) {
  const { target, base } = observed;
  const selected = selectContainers(observed);
  const { shared, named } = target.parameter;
  const pairs = shared === void 0 ? Object.entries(named) : selected.map((container) => [container, shared]);
  const bindings = pairs.map(([container, given]) => {
    const { name, current } = observed.parameters.get(given) ?? { name: given, current: void 0 };
    return { container, parameter: name, format: formatOf(observed, container, name, current) };
  });
  const lead = selected[0] ?? bindings[0]?.container ?? (base.containerDefinitions.find(isEssential) ?? base.containerDefinitions[0])?.name ?? "";
  const parameters = new Map([...observed.parameters.values()].map(({ name, current }) => [name, current]));
  return { selected, lead, recording: { bindings, tagFields: target.tagFields }, parameters };
}
function cluesIn({ target, base, current, parameters }) {
  const parameter = parameters.get(target.parameter.shared ?? "")?.current;
  const value = parameter && !(isPlaceholder(parameter) && parameter.value === "latest") ? parameter.value : void 0;
  const running = (container) => imageIn(current?.definition, container);
  const where = (test) => base.containerDefinitions.filter(test).map(({ name }) => name);
  const givesImage = present([target.image.shared, target.imageTag]).length > 0;
  return {
    image: target.image.shared,
    recorded: where(({ name, image }) => namesImage(value, running(name) ?? image) || namesImage(value, image)),
    // When an image is given, the one that it is for has yet to change.
    changed: where(({ name, image }) => !givesImage && image !== (running(name) ?? image)),
    onlyRecords: !givesImage && isBlank(target.edits)
  };
}
function selectContainers(observed) {
  const { target, base } = observed;
  const [withImage, withParameter] = [Object.keys(target.image.named), Object.keys(target.parameter.named)];
  requireContainers(base, [...target.containers, ...withImage, ...withParameter]);
  if (target.containers.length > 0) return unique(target.containers);
  if (withImage.length > 0) return withImage;
  const sharesOneParameter = unique(Object.values(target.parameter.named)).length === 1;
  const byParameter = sharesOneParameter ? withParameter : [];
  const inferred = inferContainers(base, cluesIn(observed));
  const candidates = target.image.shared ? [inferred, byParameter] : [byParameter, inferred];
  const found = candidates.find((names) => names.length > 0);
  const isNeeded = present([target.image.shared, target.imageTag, target.parameter.shared]).length > 0 || !isBlank(target.edits) || (target.tagFields.length > 0 || target.pinDigest) && withParameter.length === 0;
  if (!isNeeded) return [];
  if (!found) throw ambiguousContainer(base);
  return found;
}
function formatOf({ target, base, current }, container, name, parameter) {
  const images = present([imageIn(current?.definition, container), imageIn(base, container)]);
  const detected = parameter && detectFormat(parameter.value, images);
  if (parameter && !detected) {
    throw new Refusal(
      `${name} holds something that is not a tag, a digest or an image. Check that ssm-parameter is the right name.`
    );
  }
  if (target.format !== "auto") return target.format;
  const image = target.image.named[container] ?? target.image.shared ?? imageOfContainer(base, container);
  return detected ?? (target.imageTag || tagOf(image) ? "tag" : "digest");
}

// src/reconcile/plan/image-from.ts
async function resolveImageFrom(context, observed) {
  const { target, base } = observed;
  if (target.imageFrom === void 0) return observed;
  const withParameter = Object.keys(target.parameter.named);
  const keepsAll = target.imageFrom === "running" && target.containers.length === 0 && withParameter.length > 0;
  const containers = keepsAll ? withParameter : bind({ ...observed, target: { ...target, imageTag: "any" } }).selected;
  const source = target.imageFrom === "running" ? void 0 : await readSource(context, target.imageFrom);
  const named = {};
  for (const container of containers) {
    named[container] = source ? await promoted(context, observed, source, container) : runningImage(observed, container);
  }
  const selected = keepsAll && base.containerDefinitions.length > 1 ? target.containers : containers;
  return { ...observed, target: { ...target, containers: selected, image: { named } } };
}
function runningImage(observed, container) {
  const { live, current, base } = observed;
  const image = imageIn(current?.definition, container);
  if (!current || image === void 0) {
    throw new Refusal(
      `image-from is running, but ${current ? shortName(current.arn) : base.family} has no image for container ${container}. Give image or image-tag this once.`
    );
  }
  if (live) return image;
  const { recording, parameters } = bind(observed);
  const binding = recording.bindings.find((item) => item.container === container);
  const recorded = binding && parameters.get(binding.parameter);
  return recorded && !recorded.secure && recorded.version > 1 ? imageOf(recorded.value, binding.format, image) : image;
}
async function readSource({ aws }, nameOrArn) {
  const region = parseArn(nameOrArn)?.region ?? aws.region;
  const parameter = await aws.parametersIn(region).get(nameOrArn);
  if (parameter) return parameter;
  throw new Refusal(
    `image-from names ${nameOrArn}, which does not exist in ${region}. Check its name, or give its ARN.`
  );
}
async function promoted(context, { base, current }, source, container) {
  const { name, value, secure } = source;
  const { repository } = splitImage(imageOfContainer(base, container));
  const parts = partsOf(value);
  if (!parts) throw new Refusal(`image-from names ${name}, which holds no tag, digest or image. Check its name.`);
  const image = joinImage({ repository, ...parts });
  const isImage = async () => parts.digest !== void 0 || current !== void 0 && await hadValues(context, current.arn, container, [parts.tag ?? ""]) || (await context.aws.lookUpImage(image))?.exists === true;
  if (!secure || await isImage()) return image;
  throw new Refusal(
    `image-from names the SecureString ${name}, and neither ECR nor a recent revision shows that its value is a tag of ${repository}. It may be a secret, so it is not deployed. Check its name, or give image-tag.`
  );
}
function partsOf(value) {
  if (isDigest(value)) return { digest: value };
  const [before = "", after] = value.split("@");
  if (isTag(before) && (after === void 0 || isDigest(after))) return { tag: before, digest: after };
  const { tag: tag2, digest } = splitImage(value);
  return imageFault(value) || !(tag2 ?? digest) ? void 0 : { tag: tag2, digest };
}

// src/reconcile/plan/observe.ts
async function observe(context, target, index, settings) {
  const { mode } = settings;
  const [live, parameters] = await Promise.all([
    readLiveService(context, target),
    readParameters(context, target, settings)
  ]);
  const source = MODES[mode].deploys && mode !== "continue" || !live ? target : {};
  const definitions = await readDefinitions(context, source, live && setTo(live.service), mode === "deploy");
  refuseForeignParameters(context, target, live?.target.arn ?? definitions.latest?.arn);
  return { index, target, live, parameters, ...definitions };
}
async function readLiveService(context, { cluster, service: name }) {
  if (name === void 0) return void 0;
  const service = await readService(context, { cluster, name });
  const target = serviceTargetOf({ cluster, name }, service);
  if (target) return { service, target };
  throw new Refusal(
    `The service uses the ${controllerOf(service)} deployment controller, which is not supported. Deploy it with the tool that owns its task sets.`
  );
}
async function readDefinitions({ aws }, { file, namedDefinition }, running, mayBeBlind) {
  const family = file?.family ?? familyOf(namedDefinition ?? running ?? "");
  let latest;
  try {
    latest = await aws.definitions.latest(family);
  } catch (error) {
    if (!file || !mayBeBlind || !isFault(error, "denied")) throw error;
    aws.extras.noteDenial(error, "to reuse revisions, keep their tags and confirm that Terraform's plan stays empty");
    return { base: file, blind: true };
  }
  const current = running === void 0 ? latest : await aws.definitions.recall(running);
  if (file) return { current, latest, base: inheritFromFamily(file, latest?.definition), blind: false };
  const isExact = namedDefinition !== void 0 && namedDefinition !== family;
  const base = isExact ? await aws.definitions.describe(namedDefinition) : namedDefinition ? latest : latest ?? current;
  if (!base) {
    throw new Refusal(
      `There is no task definition ${shortName(namedDefinition ?? family)} in ${aws.region}. Check its name and revision.`
    );
  }
  return { current, latest, base: base.definition, blind: false };
}
async function readParameters(context, target, settings) {
  const entries = unique(valuesOf(target.parameter)).map(async (given) => {
    const reading = context.aws.parameters.get(given);
    const name = parseArn(given) ? (await reading)?.name ?? parameterNameIn(given) : given;
    const [current, log] = await Promise.all([reading, readLog(context, settings, name)]);
    return [given, { name, current, log }];
  });
  return new Map(await Promise.all(entries));
}
function refuseForeignParameters({ aws }, target, ownArn) {
  const account = parseArn(ownArn ?? "")?.account;
  for (const given of valuesOf(target.parameter)) {
    const arn = parseArn(given);
    if (!arn || arn.region === aws.region && arn.account === (account ?? arn.account)) continue;
    throw new Refusal(
      `${given} is in another region or account than the service, where it cannot be written. Use one beside it.`
    );
  }
}
function saysWhatToDeploy({ image, imageTag, file, namedDefinition }) {
  return present([image.shared, imageTag, file, namedDefinition]).length > 0 || !isBlank(image.named);
}
function sourceOf({ target: { file, namedDefinition }, base }) {
  if (file) return "file";
  return namedDefinition === void 0 || namedDefinition === base.family ? "latest" : "named";
}
function parameterNamed({ parameters }, name) {
  return [...parameters.values()].find((parameter) => parameter.name === name);
}

// src/reconcile/plan/draft.ts
function subjectsOf({ target, base }, { selected, recording }) {
  const named = unique([
    ...selected,
    ...Object.keys(target.image.named),
    ...recording.bindings.map(({ container }) => container)
  ]);
  return named.length > 0 ? named : base.containerDefinitions.map(({ name }) => name);
}
function givenImage({ target, base }, { selected }, container) {
  if (Object.hasOwn(target.image.named, container)) return target.image.named[container];
  if (!selected.includes(container)) return void 0;
  return target.imageTag ? withTag(imageOfContainer(base, container), target.imageTag) : target.image.shared;
}
function askedImages(observed, bound) {
  const { target, base } = observed;
  const entries = base.containerDefinitions.map(({ name, image: inherited }, index) => {
    const given = givenImage(observed, bound, name);
    if (given === void 0 && !target.file) return [name, inherited];
    const image = given ?? inherited;
    const fault = image === "" ? "is missing" : imageFault(image);
    if (fault) {
      const cure = `Correct it, or replace it: image: ${name}=REPOSITORY:TAG.`;
      throw new Refusal(`containerDefinitions[${index}].image${image && ` "${image}"`} ${fault}. ${cure}`);
    }
    const recordsTag = bound.recording.bindings.some(({ container, format }) => container === name && format === "tag");
    return [name, recordsTag && splitImage(image).repository === image ? withTag(image, "latest") : image];
  });
  return new Map(entries);
}
function draft(observed, bound, asked, facts) {
  const { target, base } = observed;
  const subjects = subjectsOf(observed, bound);
  const recipe = {
    ...plainRecipe(observed, bound),
    containers: bound.selected,
    edits: target.edits,
    roles: target.roles
  };
  const pinnedTags = {};
  for (const [container, image] of asked) {
    const answer = facts.answers.get(image);
    if (answer?.exists === false) {
      throw new Refusal(
        `ECR has no image ${image}. Push it first, or correct its name and tag. If ECS can pull it all the same, set override: image-check.`
      );
    }
    if (!subjects.includes(container)) continue;
    const isPinned = target.pinDigest && (bound.selected.length === 0 || bound.selected.includes(container) || container in target.image.named);
    const deployed = isPinned ? pin(image, answer) : image;
    const tag2 = tagOf(image) ?? facts.tags.get(container);
    if (!tag2 && target.tagFields.length > 0 && image !== imageIn(base, container)) {
      throw new Refusal(`${image} has no tag for image-tag-fields. Give repository:tag@digest.`);
    }
    recipe.images[container] = deployed;
    recipe.tags[container] = tag2 ?? null;
    if (tag2 && !tagOf(deployed)) pinnedTags[deployed] = tag2;
  }
  const wanted = render(base, recipe);
  refuseUnknownTagFields(wanted, target.tagFields);
  const values = /* @__PURE__ */ new Map();
  for (const { container, parameter, format } of bound.recording.bindings) {
    const value = format === "tag" ? recipe.tags[container] : valueOf(recipe.images[container] ?? "", format);
    if (!value) {
      const cure = format === "tag" ? "Give repository:tag, with pin-digest if it is deployed by digest." : "Give the digest, or set pin-digest.";
      throw new Refusal(`${parameter} holds a ${format}, and ${asked.get(container)} has no ${format}. ${cure}`);
    }
    claimValue(values, parameter, value);
  }
  return { recipe, wanted, values, pinnedTags };
}
function plainRecipe(observed, bound) {
  const subjects = subjectsOf(observed, bound);
  const deployed = observed.base.containerDefinitions.filter(({ name }) => subjects.includes(name));
  return {
    images: Object.fromEntries(deployed.map(({ name, image }) => [name, image])),
    containers: [],
    edits: {},
    roles: {},
    tagFields: observed.target.tagFields,
    tags: {},
    lead: bound.lead
  };
}
function claimValue(values, parameter, value) {
  const other = values.get(parameter) ?? value;
  if (other !== value) {
    throw new Refusal(
      `${parameter} cannot hold two different images, ${other} and ${value}. Deploy one image, or give each its own parameter.`
    );
  }
  values.set(parameter, value);
}
function pin(image, answer) {
  const { repository, digest = answer?.exists ? answer.digest : void 0 } = splitImage(image);
  if (digest) return joinImage({ repository, digest });
  throw new Refusal(
    `pin-digest could not get the digest of ${image} from ECR. Allow ecr:DescribeImages, or give repository:tag@digest.`
  );
}
function refuseUnknownTagFields(definition, fields) {
  const known = definition.containerDefinitions.flatMap(namedValues).map(([name]) => name);
  const unknown = fields.find((field) => !known.includes(field));
  if (unknown === void 0) return;
  throw new Refusal(
    `image-tag-fields lists ${unknown}, which is no variable or label of ${definition.family}. Add it to the definition, or take it off the list.${didYouMean(unknown, known)}`
  );
}

// src/reconcile/plan/vouch.ts
async function vouchForParameters(context, { mode, overrides }, all) {
  const witnesses = await forAll(all, (observed) => {
    const bound = bind(observed);
    return bound.recording.bindings.flatMap(({ container, parameter: name }) => {
      const parameter = bound.parameters.get(name);
      return parameter ? [{ observed, parameter, container, given: givenImage(observed, bound, container) }] : [];
    });
  });
  const unknown = /* @__PURE__ */ new Set();
  await Promise.all(
    [...groupBy(witnesses.flat(), ({ parameter }) => parameter.name)].map(async ([name, sharers]) => {
      if (!await isVouchedFor(context, sharers)) unknown.add(name);
    })
  );
  return forAll(all, (observed, index) => {
    const witness = witnesses[index]?.find(({ parameter }) => unknown.has(parameter.name) && !isPlaceholder(parameter));
    if (witness && MODES[mode].writes && !overrides.includes("parameter")) {
      throw new Refusal(foreignParameter(witness.parameter, witness.container, observed.base.family));
    }
    const marked = [...observed.parameters].map(([given, entry]) => {
      const { name, current } = entry;
      return [
        given,
        current && unknown.has(name) ? { ...entry, current: { ...current, isUnknown: true, isForeign: !isPlaceholder(current) } } : entry
      ];
    });
    return { ...observed, parameters: new Map(marked) };
  });
}
async function isVouchedFor(context, witnesses) {
  for (const evidence of [isPlain, isInRecentRevision, hasRunningImageInHistory]) {
    for (const witness of witnesses) if (await evidence(context, witness)) return true;
  }
  return false;
}
async function isPlain(context, { observed, parameter, container, given }) {
  const { blind, base, current, latest } = observed;
  if (blind || given && namesImage(parameter.value, given)) return true;
  for (const definition of present([current?.definition, base, latest?.definition])) {
    if (await isValueOf(context, parameter.value, definition, container)) return true;
  }
  return false;
}
async function isInRecentRevision(context, { observed, parameter, container }) {
  const arn = (observed.current ?? observed.latest)?.arn;
  return arn !== void 0 && hadValues(context, arn, container, [parameter.value]);
}
async function hasRunningImageInHistory(context, witness) {
  const { observed, parameter, container } = witness;
  if (!observed.current || parameter.version === 1) return false;
  for (const { value } of await historyIfAllowed(context.aws, parameter.name) ?? []) {
    if (await isValueOf(context, value, observed.current.definition, container)) return true;
  }
  return false;
}

// src/reconcile/modes/before-writing.ts
async function beforeWriting(context, settings, work) {
  const reading = forAll(
    settings.targets,
    async (target, index) => resolveImageFrom(context, await observe(context, target, index, settings))
  ).then((all) => vouchForParameters(context, settings, all)).then(work);
  try {
    return await untilAborted(reading, context.cancelled);
  } catch (error) {
    throw context.cancelled.aborted ? new Refusal("The run was cancelled before it wrote anything.") : error;
  }
}

// src/reconcile/modes/claimed-drift.ts
async function withClaims(context, attempt, observed, drift) {
  const now = context.aws.now();
  const { current, latest } = observed;
  let notes = drift;
  for (const binding of attempt.intent.recording.bindings) {
    const { log } = parameterNamed(observed, binding.parameter) ?? {};
    const claims = log?.claims ?? [];
    const values = await Promise.all(
      [current, latest].map(async (revision) => log && revision && valueAt(context, attempt, revision.arn, binding))
    );
    const explains = ({ value }) => value === void 0 || values.includes(value);
    const [running] = values;
    if (running && log?.rolledBack.includes(running) && attempt.parameters.get(binding.parameter)?.value !== running && notes.some(isProblem)) {
      const text = `${running} runs, but it failed or was rolled back from. Deploy a fix, or run mode: rollback.`;
      notes = [problem(text), ...notes.filter((note) => !isProblem(note))];
      continue;
    }
    const live = claims.findLast((claim) => isLive(claim, now));
    const [dead] = claims;
    if (live) {
      const unexplained = notes.filter((note) => !isProblem(note) || !claims.some(explains));
      const what = live.stage === "paused" ? "Paused" : "Under way";
      notes = [
        ...unexplained,
        warning(`${what}: ${describeRun(live.run)}. Do not apply Terraform without the module until it has ended.`)
      ];
    } else if (dead) {
      const text = `${logNameOf(binding.parameter)} was left open by ${describeRun(dead.run)}, so the module refuses to apply. Run mode: sync to close it.`;
      notes = [problem(text), ...notes];
    }
  }
  return [...new Map(notes.map((note) => [note.text, note])).values()];
}

// src/reconcile/plan/intend.ts
function restingIntent(observed, bound, pauseMs) {
  const { index, target, live, current, latest, base, blind } = observed;
  const [recipe, { recording }] = [plainRecipe(observed, bound), bound];
  return {
    index,
    label: target.label,
    cluster: target.cluster,
    service: live?.target,
    policy: { ...target.policy, waitMs: target.policy.waitMs + pauseMs },
    container: bound.lead,
    source: sourceOf(observed),
    recipe,
    wanted: base,
    departsFromTerraform: false,
    imageOnly: target.imageOnly,
    recording,
    pinnedTags: {},
    blind,
    found: {
      revision: live ? setTo(live.service) : latest?.arn,
      image: imageIn(current?.definition, bound.lead),
      latest: latest?.arn,
      definition: (latest ?? current)?.definition,
      images: present([current, latest]).map(({ definition }) => imagesOf({ recipe, recording }, definition)),
      underWay: [],
      unknownVersions: Object.fromEntries(
        present([...bound.parameters.values()]).filter(({ isUnknown }) => isUnknown).map(({ name, version }) => [name, version])
      )
    },
    logs: [],
    steps: []
  };
}

// src/reconcile/modes/wait-out.ts
async function waitOutAll(context, all) {
  const rests = await forAll(all, (observed) => {
    const bound = bind(observed);
    const intent = restingIntent(observed, bound, observed.live ? plannedPauseMs(observed.live.service) : 0);
    const attempt = { ...attemptOf({ intent, outcome: { kind: "observed" } }), parameters: bound.parameters };
    return observed.live && hasService(attempt) ? waitOut(context, attempt, observed.live.service) : { attempt, waited: false };
  });
  await placeFamilies(
    context,
    rests.map(({ attempt }) => attempt)
  );
  return rests;
}
async function placeFamilies({ aws }, attempts) {
  const place = async (attempt) => {
    const { family } = attempt.intent.wanted;
    const sharer = attempts.find((other) => hasService(other) && other.intent.wanted.family === family);
    const revision = sharer?.position?.revision ?? (await aws.definitions.latest(family))?.arn;
    attempt.position = revision === void 0 ? void 0 : { revision, proven: true };
  };
  await Promise.all(attempts.filter((attempt) => !hasService(attempt)).map(place));
}
async function waitOut(context, attempt, first) {
  const { intent } = attempt;
  const { label: subject } = intent;
  const deadline = { ...deadlineFor(context, intent), stopsInPause: false };
  let service = first;
  for (let waited = false; ; waited = true) {
    const { rollout, newest: deployment, good, inUse } = await controllerFor(context, intent.service).stateOf(service);
    const wasEverHealthy = good !== void 0 || saidSteady(service);
    const revision = rollout === "steady" ? setTo(service) : deployment.taskDefinition;
    const end = (why, hasWaited) => {
      attempt.position = { revision, proven: !why, deployment, inUse: hasWaited && !why ? [] : inUse };
      return { attempt, waited: hasWaited, stuck: why && { revision, failure: why, wasEverHealthy } };
    };
    if (rollout === "steady") return end(await new TaskWatch(context, intent, deployment).checkIdle(service), waited);
    if (waited && context.clock.now() >= deadline.at) return end(failure("deadline", "Rollouts kept coming."), true);
    if (!wasEverHealthy)
      deadline.at = Math.min(
        deadline.at,
        context.clock.now() + intent.policy.waitMs - (context.aws.now() - deployment.since)
      );
    context.report({ kind: "phase", subject, phase: "rolling out" });
    tell(context, attempt, `Waiting out the rollout of ${shortName(revision)}`);
    const watched = await watch(context, attempt, deployment, context.cancelled, deadline);
    if (watched.kind === "completed") {
      context.report({ kind: "phase", subject, phase: "steady" });
      return end(void 0, true);
    }
    if (watched.kind === "failed" && watched.failure.cause !== "rolled-back") return end(watched.failure, true);
    service = watched.service ?? service;
  }
}

// src/reconcile/modes/check.ts
var LOOKS_AFTER_ROLLOUT = 10;
async function check(context, settings) {
  const compared = await beforeWriting(context, settings, (all) => compareAll(context, settings, all));
  const header = ["Target", "Container", "Service", "Latest revision", "Parameter"];
  context.report({ kind: "table", rows: [header, ...compared.flatMap(({ rows }) => rows)] });
  for (const { attempt, drift } of compared) {
    const isExplained = attempt.notes.some(isProblem);
    for (const note of isExplained ? [] : drift) addNote(context, attempt, note);
    attempt.drift = drift;
  }
  return runResult(await Promise.all(compared.map(({ attempt }) => resultOf(context, attempt, "check"))));
}
async function compareAll(context, settings, all) {
  const rests = await waitOutAll(context, all);
  let compared = await Promise.all(rests.map((rest, index) => compare(context, rest, all[index]?.latest)));
  for (let looks = 0; looks < LOOKS_AFTER_ROLLOUT && rests.some(({ waited }) => waited); looks++) {
    if (looks > 0) await context.clock.sleep(SECOND, context.cancelled);
    context.cancelled.throwIfAborted();
    await placeFamilies(
      context,
      rests.map(({ attempt }) => attempt)
    );
    compared = await Promise.all(
      rests.map(async (rest) => compare(context, rest, await readAgain(context, rest.attempt)))
    );
    if (rests.some(({ stuck }) => stuck) || !compared.some(({ drift }) => drift.some(isProblem))) break;
  }
  const drifted = compared.filter(({ drift }) => drift.some(isProblem)).map(({ attempt }) => attempt);
  const shared = sharersIn(compared.map(({ attempt }) => attempt)).filter(
    ({ attempts }) => attempts.length > 1 && attempts.some((attempt) => drifted.includes(attempt))
  );
  const isQuiet = all.every(({ parameters }) => [...parameters.values()].every(({ log }) => !log?.claims.length));
  if (isQuiet) await Promise.all(shared.map((sharers) => valueToRecord(context, sharers)));
  const withLogs2 = compared.map(async (comparison, index) => {
    const found = all[index];
    const hasAged = rests.some(({ waited }) => waited) || comparison.drift.some(isProblem);
    const observed = hasAged ? await withFreshLogs(context, settings, found) : found;
    return { ...comparison, drift: await withClaims(context, comparison.attempt, observed, comparison.drift) };
  });
  return Promise.all(withLogs2);
}
async function readAgain({ aws }, { intent, parameters }) {
  for (const name of parameters.keys()) parameters.set(name, await aws.parameters.get(name));
  return aws.definitions.latest(intent.wanted.family);
}
async function compare(context, { attempt, stuck }, latest) {
  const { intent, position } = attempt;
  const rows = await rowsOf(context, attempt, latest);
  if (stuck) return { attempt, rows, drift: [stuckNote(stuck)] };
  if (position) return { attempt, rows, drift: await driftOf(context, attempt, position, latest, intent.recording) };
  const text = `${intent.wanted.family} has no ACTIVE revision. Deploy it, or apply Terraform.`;
  return { attempt, rows, drift: [problem(text)] };
}
function stuckNote({ revision, failure: { cause, reason }, wasEverHealthy }) {
  const name = shortName(revision);
  if (cause === "lost-contact") return problem(reason);
  return wasEverHealthy ? problem(`The service is set to ${name}, which is not steady. ${reason} Deploy a fix, or run mode: rollback.`) : warning(`The service has never been healthy, so there is nothing to hold ${name} against. ${reason}`);
}
async function rowsOf(context, attempt, latest) {
  const { intent, position, parameters } = attempt;
  const running = position && await context.aws.definitions.recall(position.revision);
  const { bindings } = intent.recording;
  const containers = bindings.length > 0 ? unique(bindings.map(({ container }) => container)) : [intent.container];
  const rows = containers.map(async (container) => {
    const cell = (revision) => revision ? `${shortName(revision.arn)} (${shortName(imageIn(revision.definition, container) ?? "no image")})` : "-";
    const binding = bindings.find((item) => item.container === container);
    const parameter = binding && parameters.get(binding.parameter);
    const expected = binding && position && await valueAt(context, attempt, position.revision, binding);
    const recorded = binding ? `${binding.parameter} = ${displayValue(parameter, expected)}` : "-";
    return [intent.label, container, intent.service ? cell(running) : "-", cell(latest), recorded];
  });
  return Promise.all(rows);
}

// src/reconcile/plan/forecast.ts
var HOSTED_RUNNER_LIMIT = 6 * 60 * MINUTE;
function forecast(observed, bound, wanted, waitMs, isRolling) {
  const unknown = unknownFields(wanted);
  const texts = [
    ...churn(observed, bound, wanted),
    ...staleTagFields(observed, bound, wanted),
    // During a rollout the parameter is meant to lag.
    ...isRolling ? [] : foreignValues(observed, bound, wanted),
    ...longWait(observed, waitMs),
    ...unknown.length > 0 ? [`ECS gave fields that this release does not know: ${listed(unknown)}. They are copied as they are.`] : []
  ];
  return unique(texts).map(warning);
}
function forgottenService({ targets, oneOff }) {
  const isOdd = !oneOff && targets.every((target) => !target.service && !target.oneOff && target.cluster !== "default");
  return isOdd ? [
    warning(
      "A cluster is given but no service, so nothing is deployed. If service comes from a variable, it is empty."
    )
  ] : [];
}
function changesToUndo({ latest, takeOver }, { recording }, wanted) {
  return latest && !takeOver && recording.bindings.length > 0 ? unrecordedChanges(latest.definition, wanted, recording) : [];
}
function churn(observed, bound, wanted) {
  const changes = changesToUndo(observed, bound, wanted);
  if (changes.length === 0) return [];
  const losesDigest = changes.some(
    (change) => isImageChange(change) && splitImage(change.from).digest && !splitImage(change.to).digest
  );
  return [
    `No parameter carries these changes, so Terraform will plan to undo them if it manages ${wanted.family}: ${listed(changes.map(nameOfChange))}. Make them in Terraform too${losesDigest ? ", or set pin-digest" : ""}.`
  ];
}
function staleTagFields({ current }, { recording }, wanted) {
  const values = wanted.containerDefinitions.flatMap(namedValues);
  return recording.bindings.flatMap(({ container }) => {
    const before = imageIn(current?.definition, container);
    const oldTag = before && tagOf(before);
    if (!oldTag || oldTag === tagOf(imageOfContainer(wanted, container))) return [];
    const holders = values.filter(([name, value]) => value === oldTag && !recording.tagFields.includes(name));
    if (holders.length === 0) return [];
    const names = listed(unique(holders.map(([name]) => name)));
    return [`The old tag is also in ${names}. If Terraform sets that from the parameter, list it in image-tag-fields.`];
  });
}
function foreignValues({ current }, { recording, parameters }, wanted) {
  return recording.bindings.flatMap(({ container, parameter: name, format }) => {
    const parameter = parameters.get(name);
    const image = imageIn(current?.definition, container);
    const running = image && valueOf(image, format);
    if (!current || !parameter || !running || [running, valueOf(imageOfContainer(wanted, container), format)].includes(parameter.value))
      return [];
    return [
      `${name} holds ${displayValue(parameter)}, but ${shortName(current.arn)} has ${running}. It is out of date, or not the right parameter.`
    ];
  });
}
function longWait({ live, takeOver, target: { policy } }, waitMs) {
  if (!live || !policy.wait) return [];
  const hasPause = !takeOver && hasPauseHook(live.service) && policy.until !== "paused";
  const longest = policy.until === "completed" ? waitMs : policy.waitMs;
  if (longest <= 60 * MINUTE && !hasPause) return [];
  const limit = longest > HOSTED_RUNNER_LIMIT ? "a hosted runner's six hours, and credentials" : "credentials";
  return [
    `The wait may take ${duration(longest)}${hasPause ? " and a pause" : ""}, and outlast ${limit} that expire after one hour. Set wait-until: ${hasPause ? "paused" : "serving"} to end sooner, or role-duration-seconds to cover it.`
  ];
}

// src/reconcile/lookups/commit-of.ts
async function commitOf({ aws }, parameter, log, value) {
  const runsIn = ({ deployed, claims }) => [...deployed ? [{ run: deployed, value: deployed.value }] : [], ...claims].filter((item) => value !== void 0 && item.value === value && item.run.commit).map(({ run: run2 }) => run2);
  const fromHistory2 = async () => {
    const history = await aws.extras.attempt(
      "to find an image's commit",
      parameter,
      () => aws.deployLogs.history(parameter)
    );
    return history?.flatMap(runsIn).at(-1);
  };
  const { commit, repository } = runsIn(log).at(-1) ?? (log.last && value !== void 0 ? await fromHistory2() : void 0) ?? {};
  return { commit, repository };
}

// src/reconcile/plan/plan-logs.ts
async function withLogs(context, settings, observed, plan2) {
  const { mode, deployLog, overrides } = settings;
  const notes = [...plan2.notes];
  const logs = [];
  let { setback } = plan2;
  const run2 = context.run();
  const { target } = observed;
  const knowsCommit = settings.commit ?? (run2.commit && saysWhatToDeploy(target) && !target.imageFrom);
  for (const { parameter, value } of stepsTo(plan2.intent.steps, "record")) {
    const { current, log } = parameterNamed(observed, parameter) ?? {};
    if (!log) continue;
    const logged = loggable(value, current);
    const left = [knownValue(current), ...log.claims.map((claim) => claim.value), ...seenIn(plan2, parameter)];
    const use = {
      parameter,
      value: logged,
      run: { ...run2, ...knowsCommit ? {} : await commitOf(context, parameter, log, logged) },
      isRequired: deployLog === "true" && mode === "deploy",
      overrides,
      earlierRuns: present([log.deployed?.id, ...log.claims.map((claim) => claim.run.id)]),
      rollsBack: mode === "rollback" ? unique(present(left)).filter((other) => other !== value && loggable(other, current)) : []
    };
    const frozen = frozenOut(use, log);
    if (frozen) throw new CausedRefusal(frozen.reason, frozen.cause);
    if (mode === "deploy") refuseToJumpAhead(context, settings, observed, use, log);
    const isRecorded2 = log.deployed?.recorded === current?.version;
    const order = await orderOfCommits(context, { ...use, overrides: [] }, log, isRecorded2);
    const overrode = present([
      mode === "deploy" && log.freeze ? "freeze" : void 0,
      order.setback && overrides.includes("older-commit") ? "older-commit" : void 0
    ]);
    if (!overrode.includes("older-commit")) setback ??= order.setback;
    notes.push(...order.notes, ...warningsOf(use, log).map(warning));
    logs.push(overrode.length > 0 ? { ...use, run: { ...use.run, overrode } } : use);
  }
  return { ...plan2, notes, setback, intent: { ...plan2.intent, logs } };
}
function refuseToJumpAhead({ aws }, { oneOff, targets }, { target }, use, { claims }) {
  const lacks2 = { task: !oneOff && !targets.some((other) => other.oneOff), verify: !target.policy.verifyCommand };
  for (const claim of claims.filter((other) => isLive(other, aws.now()))) {
    const { stage, value, run: run2, expires } = claim;
    if (value === void 0 || value !== use.value || stage !== "task" && stage !== "verify" || !lacks2[stage])
      continue;
    throw new Refusal(
      `${value} is waiting for the ${stage === "task" ? "one-off task" : "verify-command"} of ${describeRun(run2)}, and this run would deploy it without that. Run again when that run has ended, or after ${moment(expires)} if it has died.`
    );
  }
}
function seenIn({ values }, parameter) {
  const prefix = `${parameter}=`;
  return values.seen.filter((value) => value.startsWith(prefix)).map((value) => value.slice(prefix.length));
}
function warningsOf({ parameter, value }, { freeze: freeze2, rolledBack }) {
  return present([
    freeze2 && `Going on although ${parameter} is ${sentence(describeFreeze(freeze2))} It stays frozen.`,
    value !== void 0 && rolledBack.includes(value) ? `${value} was rolled back from, and is being deployed again.` : void 0
  ]);
}

// src/reconcile/plan/plan-one-off.ts
function planOneOff(oneOff, isShared, { target, service, wanted, subjects, runHasService }) {
  const model = {
    ...service,
    ...withoutUndefined({ ...service?.taskSets?.find(({ status: status2 }) => status2 === "PRIMARY") })
  };
  const { launchType, capacityProviderStrategy, ...request } = oneOff.request;
  let capacity;
  if (capacityProviderStrategy) capacity = { capacityProviderStrategy };
  else if (launchType || !service) capacity = { launchType: launchType ?? "FARGATE" };
  else if (isBlank(model.capacityProviderStrategy))
    capacity = { launchType: model.launchType, platformVersion: model.platformVersion };
  else capacity = { capacityProviderStrategy: model.capacityProviderStrategy, platformVersion: model.platformVersion };
  const network = { ...model.networkConfiguration?.awsvpcConfiguration, ...oneOff.network };
  if (wanted.networkMode === "awsvpc" && !network.subnets) {
    throw new Refusal(
      "The one-off task needs a network, and there is no service to take it from. Set run-task-subnets."
    );
  }
  const networkConfiguration = network.subnets && { awsvpcConfiguration: { ...network, subnets: network.subnets } };
  return {
    do: "run-task",
    isShared,
    // A target that is there only for its task is there for the services' sake.
    gates: isShared || runHasService && !service ? "run" : "group",
    request: withoutUndefined({ ...request, ...capacity, cluster: target.cluster, networkConfiguration }),
    judged: judgedContainers(oneOff, wanted, subjects),
    wait: oneOff.wait ?? runHasService
  };
}
function judgedContainers({ request }, wanted, subjects) {
  const overrides = request.overrides?.containerOverrides ?? [];
  const overridden = overrides.map(({ name = "" }) => name);
  requireContainers(wanted, overridden);
  const commanded = overrides.filter(({ command }) => command).map(({ name = "" }) => name);
  const essential = wanted.containerDefinitions.filter(
    (container) => isEssential(container) && !container.firelensConfiguration
  );
  const names = essential.map(({ name }) => name);
  const candidates = [commanded, overridden, names.filter((name) => subjects.includes(name)), names];
  return candidates.find((candidate) => candidate.length > 0) ?? wanted.containerDefinitions.map(({ name }) => name);
}

// src/reconcile/plan/plan.ts
function plan(facts) {
  const { observed, bound, draft: draft2, live, runHasService } = facts;
  const { target, current, latest } = observed;
  const { wanted, recipe, pinnedTags } = draft2;
  refuseImpossible(facts);
  const resting = restingIntent(observed, bound, live?.route.pauseMs ?? 0);
  const setting = { target, service: live?.service, wanted, subjects: subjectsOf(observed, bound), runHasService };
  const tasks = present([
    facts.sharedOneOff && planOneOff(facts.sharedOneOff, true, setting),
    target.oneOff && planOneOff(target.oneOff, false, setting)
  ]);
  const { takeOver } = observed;
  const reused = takeOver?.revision ?? (latest && equivalent(latest.definition, wanted) ? latest.arn : void 0);
  const move = live && (takeOver?.step ?? planMove(target, live, reused, tasks.length > 0));
  const { wait, until, verifyCommand, keepRevisions } = target.policy;
  const isRolling = live && until === "serving" && !live.shiftsTraffic;
  const evidence = isRolling ? healthEvidence(live.service, live.state.rollout === "steady", wanted) : void 0;
  const waits = move !== void 0 && move.do !== "leave" && wait;
  const steps = present([
    facts.waveAhead === void 0 ? void 0 : { do: "follow-wave", wave: facts.waveAhead },
    reused ? { do: "reuse", revision: reused, isExact: takeOver !== void 0 } : { do: "register" },
    ...tasks,
    move,
    waits ? { do: "await", withinMs: resting.policy.waitMs, until, evidence } : void 0,
    live && verifyCommand ? { do: "verify", command: verifyCommand } : void 0,
    ...[...draft2.values].map(([parameter, value]) => ({
      do: "record",
      parameter,
      value,
      held: knownValue(bound.parameters.get(parameter))
    })),
    keepRevisions ? { do: "prune", keep: keepRevisions } : void 0
  ]);
  const subject = { recipe, recording: bound.recording };
  const seen = present([current, latest]).map(({ definition }) => definition);
  const good = live && (servingGood(facts, live) ?? live.state.good);
  const found = {
    ...resting.found,
    good: good && { revision: good.revision, completed: good.completed },
    volumes: live && primaryOf(live.service)?.volumeConfigurations,
    images: seen.map((definition) => imagesOf(subject, definition))
  };
  const departsFromTerraform = changesToUndo(observed, bound, wanted).length > 0;
  const intent = {
    ...resting,
    departsFromTerraform,
    service: live?.route.target,
    recipe,
    wanted,
    pinnedTags,
    found,
    steps
  };
  const changes = current ? changesBetween(current.definition, wanted) : [];
  const notes = forecast(observed, bound, wanted, intent.policy.waitMs, live?.state.rollout === "rolling");
  if (waits && isRolling && !evidence) {
    notes.push(
      notice(
        "Waiting for the rollout to complete. To see that new tasks serve before that takes container health checks, or a steady service with a minimum healthy percent of 100."
      )
    );
  }
  const asksNothing = !saysWhatToDeploy(target) && !target.force && tasks.length === 0 && isBlank(target.serviceChanges);
  if (live && asksNothing && changes.length === 0) {
    notes.push(
      warning("No image was given and nothing has changed. If image or image-tag comes from a variable, it is empty.")
    );
  }
  const recorded = present([...bound.parameters.values()]).map(({ name, value }) => `${name}=${value}`);
  const atRest = live ? live.good : latest?.definition;
  const unbound = atRest ? deployedValues({ recipe, recording: { bindings: [], tagFields: [] } }, atRest) : [];
  const values = {
    seen: seen.flatMap((definition) => deployedValues(subject, definition)),
    settled: [...deployedValues(subject, wanted), ...recorded, ...unbound]
  };
  return { intent, changes, notes, values };
}
function servingGood({ observed, bound }, { service, state, shiftsTraffic, good }) {
  const [primary, { current }, { bindings }] = [primaryOf(service), observed, bound.recording];
  const isRecorded2 = ({ container, parameter }) => namesImage(bound.parameters.get(parameter)?.value, imageIn(current?.definition, container) ?? "");
  const isDraining = primary && !shiftsTraffic && state.rollout === "rolling" && onlyOldTasksLinger(service, primary);
  const isNewImage = current && good && bindings.some(({ container }) => imageIn(good, container) !== imageIn(current.definition, container));
  return isDraining && isNewImage && bindings.length > 0 && bindings.every(isRecorded2) ? { revision: current.arn, completed: false } : void 0;
}
function refuseImpossible({ observed: { target, current }, draft: draft2, live }) {
  if (live && target.policy.until === "paused" && !live.route.target.canPause) {
    throw new Refusal(
      "wait-until is paused, but this service never pauses. Give it a PAUSE lifecycle hook, or a CodeDeploy group that waits before it moves traffic."
    );
  }
  if (live?.service.schedulingStrategy === "DAEMON" && target.serviceChanges.desiredCount !== void 0) {
    throw new Refusal("A DAEMON service has no desired count. Remove desired-count.");
  }
  if (!target.imageOnly) return;
  if (!current) {
    throw new Refusal(
      "image-only has no definition to compare with. Allow ecs:DescribeTaskDefinition, or turn it off."
    );
  }
  refuseMoreThanImages(current, draft2.wanted, target.tagFields);
}
function planMove({ force, serviceChanges }, { service, state, route: { through }, isSameImage }, reused, runsTask) {
  const isSameRevision = reused === setTo(service);
  if (force || isSameRevision && (!isSameImage || state.rollout === "failed")) {
    return {
      do: "update",
      update: { ...serviceChanges, forceNewDeployment: true },
      isRestart: isSameRevision,
      through
    };
  }
  const primary = primaryOf(service);
  const isAtRest = state.rollout === "steady" && (!primary || hasAllTasks(service, { ...primary, pendingCount: 0 }));
  if (isSameRevision && isAtRest && !runsTask && isBlank(serviceChanges)) return { do: "leave" };
  return { do: "update", update: serviceChanges, isRestart: false, through };
}

// src/reconcile/plan/unnamed-return.ts
async function refuseUnnamedReturn(context, observed, bound) {
  const { aws } = context;
  const { base, current, latest } = observed;
  if (!current || !latest || sourceOf(observed) !== "latest") return;
  const { bindings } = bound.recording;
  for (const container of bindings.length > 0 ? bindings.map((binding) => binding.container) : [bound.lead]) {
    const [running, offered] = [imageIn(current.definition, container), imageIn(base, container)];
    if (!running || !offered || running === offered || givenImage(observed, bound, container)) continue;
    const parameter = bound.parameters.get(bindings.find((item) => item.container === container)?.parameter ?? "");
    if (parameter && !isPlaceholder(parameter) && namesImage(parameter.value, offered)) continue;
    const tasks = await scanTasks(context, [shortName(observed.target.cluster)], base.family);
    const use = tasks.find(({ revision, service }) => revision === latest.arn && !service);
    if (use) {
      throw new Refusal(
        `No image was given for ${container}, and ${shortName(latest.arn)} has ${offered}, which may be another run's that awaits its migration: ${use.text}. Give the image or image-tag that you want, or set image-from to running.`
      );
    }
    for await (const earlier of aws.definitions.below(current.arn)) {
      if (imageIn(earlier.definition, container) !== offered) continue;
      throw new Refusal(
        `No image was given for ${container}, and ${shortName(latest.arn)} would take it from ${running} back to ${offered}, which ${shortName(earlier.arn)} had. Give the image or image-tag that you want. To only record what runs, run mode: sync.`
      );
    }
  }
}

// src/reconcile/plan/prepare.ts
async function prepare(context, observed, company) {
  const bound = bind(observed);
  const asked = askedImages(observed, bound);
  const [images, service] = await Promise.all([
    readImageFacts(context, observed, bound, asked, !company.overrides.includes("image-check")),
    readServiceFacts(context, observed)
  ]);
  await refuseUnnamedReturn(context, observed, bound);
  const drafted = draft(observed, bound, asked, images);
  const live = service && { ...service, isSameImage: await provesSameImage(context, observed, bound, drafted, images) };
  return plan({ ...company, observed, bound, draft: drafted, live });
}
async function readServiceFacts(context, { live, target, blind, takeOver }) {
  if (!live) return void 0;
  const { service } = live;
  const controller = controllerFor(context, live.target);
  const [state, route] = await Promise.all([controller.stateOf(service), controller.route(service, target)]);
  if (!takeOver) controller.refuseImpossible(state, target.serviceChanges);
  const good = state.good && !blind ? await context.aws.definitions.recall(state.good.revision) : void 0;
  return { service, state, route, shiftsTraffic: controller.shiftsTraffic(service), good: good?.definition };
}
async function readImageFacts(context, observed, bound, asked, mustExist) {
  const subjects = subjectsOf(observed, bound);
  const facts = { answers: /* @__PURE__ */ new Map(), tags: /* @__PURE__ */ new Map() };
  const read = async ([container, image]) => {
    if (!subjects.includes(container) && image === imageIn(observed.current?.definition, container)) return;
    const answer = await (mustExist ? context.aws.awaitImage(image) : context.aws.lookUpImage(image));
    facts.answers.set(image, mustExist || answer?.exists ? answer : void 0);
    const binding = bound.recording.bindings.find((item) => item.container === container && item.format === "tag");
    if (binding && !tagOf(image) && givenImage(observed, bound, container) === void 0) {
      facts.tags.set(container, await valueFor(context, binding, image, bound.parameters.get(binding.parameter)));
    }
  };
  await Promise.all([...asked].map(read));
  return facts;
}
async function provesSameImage({ aws }, observed, bound, { wanted }, { answers }) {
  const { target, live, current } = observed;
  if (!live || !current || !equivalent(current.definition, wanted)) return false;
  const tagged = subjectsOf(observed, bound).filter(
    (container) => !splitImage(imageOfContainer(wanted, container)).digest
  );
  if (target.immutableTags || tagged.length === 0) return true;
  const digests = tagged.map((container) => {
    const answer = answers.get(imageOfContainer(wanted, container));
    return answer?.exists ? answer.digest : void 0;
  });
  if (digests.includes(void 0)) return false;
  const tasks = await aws.tasks.ofService(live.target, "RUNNING") ?? [];
  const runsDigests = ({ containers = [] }) => tagged.every(
    (container, index) => containers.find(({ name }) => name === container)?.imageDigest === digests[index]
  );
  return tasks.length > 0 && tasks.every(runsDigests);
}

// src/reconcile/plan/plan-run.ts
var MOST_UNDER_WAY = 5;
async function planRun(context, settings, all) {
  const waves = unique(all.map(({ target }) => target.policy.wave)).sort((a, b) => a - b);
  const inOrder = all.toSorted((a, b) => a.target.policy.wave - b.target.policy.wave);
  const firstService = inOrder.find(({ live }) => live);
  const plans = await forAll(
    all,
    (observed) => prepare(context, observed, {
      overrides: settings.overrides,
      waveAhead: waves.findLast((wave) => wave < observed.target.policy.wave),
      runHasService: firstService !== void 0,
      sharedOneOff: observed === (firstService ?? inOrder[0]) ? settings.oneOff : void 0
    })
  );
  refuseClashes(plans);
  plans[0]?.notes.push(...forgottenService(settings));
  const whole = withWhatIsUnderWay(plans).map((plan2, index) => ({ plan: plan2, ...all[index] }));
  return forAll(whole, ({ plan: plan2, ...observed }) => withLogs(context, settings, observed, plan2));
}
function withWhatIsUnderWay(plans) {
  const groups = groupsOf(plans).map((group) => {
    const settled = new Set(group.flatMap(({ values }) => values.settled));
    return {
      group,
      settled,
      own: unique(group.flatMap(({ values }) => values.seen)).filter((value) => !settled.has(value))
    };
  });
  const elsewhere = unique(groups.flatMap(({ own }) => own.map((value) => value.slice(value.indexOf("=") + 1)))).slice(
    0,
    MOST_UNDER_WAY
  );
  const whole = groups.flatMap(({ group, settled, own }) => {
    const parameters = unique(
      group.flatMap(({ intent }) => intent.recording.bindings.map(({ parameter }) => parameter))
    );
    const coming = parameters.flatMap((parameter) => elsewhere.map((value) => `${parameter}=${value}`));
    const underWay = unique([...own, ...coming.filter((value) => !settled.has(value))]);
    return group.map((plan2) => ({ ...plan2, intent: { ...plan2.intent, found: { ...plan2.intent.found, underWay } } }));
  });
  return whole.sort((a, b) => a.intent.index - b.intent.index);
}
function refuseClashes(plans) {
  const intents = plans.map(({ intent }) => intent);
  const values = /* @__PURE__ */ new Map();
  for (const { parameter, value } of intents.flatMap(({ steps }) => stepsTo(steps, "record"))) {
    claimValue(values, parameter, value);
  }
  for (const [family, [first, ...others]] of groupBy(intents, ({ wanted }) => wanted.family)) {
    for (const other of others) {
      const changes = changesBetween(first.wanted, other.wanted);
      if (changes.length === 0) continue;
      throw new Refusal(
        `${first.label} and ${other.label} share the family ${family}, but differ in ${listed(changes.map(nameOfChange))}. Give them the same inputs, or a family each.`
      );
    }
  }
}

// src/reconcile/plan/under-way.ts
function readUnderWay(context, all) {
  return forAll(all, async (observed) => {
    if (!observed.live) return observed;
    const { service, target } = observed.live;
    const controller = controllerFor(context, target);
    const state = await controller.stateOf(service);
    if (state.rollout !== "rolling") return { ...observed, state };
    const [reading, current] = await Promise.all([
      controller.read(service, state.newest),
      context.aws.definitions.recall(state.newest.taskDefinition)
    ]);
    return { ...observed, state, reading, current, shiftsTraffic: controller.shiftsTraffic(service) };
  });
}
var pauseOf = ({ reading }) => reading?.kind === "in-progress" ? reading.pause : void 0;
function on(observed, { arn, definition }, step) {
  const containers = bind(observed).selected;
  const given = { file: void 0, namedDefinition: arn, image: { named: {} }, imageTag: void 0, pinDigest: false };
  return {
    ...observed,
    base: definition,
    target: { ...observed.target, ...given, containers },
    takeOver: { revision: arn, step }
  };
}
function unmetImage(observed, { definition }) {
  const bound = bind(observed);
  const unmet = subjectsOf(observed, bound).map((container) => {
    const [given, image] = [givenImage(observed, bound, container), imageIn(definition, container)];
    return given === void 0 || given === image ? void 0 : { given, container };
  });
  return present(unmet)[0]?.given;
}
async function lacks(context, observed, revision) {
  const given = unmetImage(observed, revision);
  const answer = given === void 0 ? void 0 : await context.aws.lookUpImage(given);
  const isPinned = answer?.exists && revision.definition.containerDefinitions.some(({ image }) => valueOf(image, "digest") === answer.digest);
  return isPinned ? void 0 : given;
}
async function stopWherePossible(context, all) {
  const goodOf = async (item) => {
    const { state, shiftsTraffic, reading, target } = item;
    const isUnderWay = shiftsTraffic && reading?.kind === "in-progress" && state?.good?.completed;
    if (!isUnderWay || !state.good || target.file || target.namedDefinition?.includes(":")) return void 0;
    const good = await context.aws.definitions.current(state.good.revision);
    return good.active && good.arn !== state.newest.taskDefinition && !await lacks(context, item, good) ? good : void 0;
  };
  const planned = await Promise.all(
    [...groupBy(all, ({ base }) => base.family).values()].map(async (family) => {
      const [good, ...others] = await Promise.all(family.filter(({ live }) => live).map(goodOf));
      if (!good || others.some((other) => other?.arn !== good.arn)) return family;
      return family.map((item) => on(item, good, item.state && { do: "stop", deployment: item.state.newest }));
    })
  );
  return planned.flat().sort((a, b) => a.index - b.index);
}
async function continueWhatIsPaused(context, all) {
  const keysOf = (item) => groupKeys({ wanted: item.base, recording: bind(item).recording });
  const groups = connectedGroups(all, keysOf);
  return forAll(all, async (item) => {
    const group = groups.find((members) => members.includes(item)) ?? [item];
    const { target, state, current } = item;
    const isNamed = saysWhatToDeploy({ ...target, file: void 0, namedDefinition: void 0 });
    if (!isNamed && !all.some(pauseOf)) {
      throw new Refusal(
        "Nothing is paused. If the pause ran out or was rolled back, deploy again. If it has been continued, give its image-tag to wait for it."
      );
    }
    if (!isNamed && (state?.rollout ?? "steady") === "steady" && !group.some(pauseOf)) {
      throw new Refusal("It is not paused. Leave it out with only, or give the image-tag that it should be on.");
    }
    if (!state || !current) return followServices2(context, item, group);
    const lacking = await lacks(context, item, current);
    if (lacking || state.rollout === "failed" || state.rollout === "rolling" && item.reading?.kind !== "in-progress" && item.reading?.kind !== "completed") {
      const what = lacking ? `is of ${shortName(current.arn)}, which does not have ${lacking}` : "has failed";
      throw new Refusal(
        `The service's newest deployment ${what}. Deploy again, or run mode: status to see what happened.`
      );
    }
    return on(
      item,
      current,
      state.rollout === "steady" ? { do: "leave" } : { do: "continue", deployment: state.newest, pause: pauseOf(item) }
    );
  });
}
async function followServices2(context, item, group) {
  const services = group.filter(({ live }) => live);
  const sharer = services.find(({ base }) => base.family === item.base.family)?.current;
  if (sharer) return on(item, sharer);
  const named = {};
  for (const binding of bind(item).recording.bindings) {
    for (const service of services) {
      const { recording, parameters } = bind(service);
      const theirs = recording.bindings.find(({ parameter }) => parameter === binding.parameter);
      const image = imageIn(service.current?.definition, theirs?.container);
      const value = theirs && await valueFor(context, theirs, image, parameters.get(theirs.parameter));
      if (value)
        named[binding.container] = await imageFor(
          context,
          binding,
          value,
          imageOfContainer(item.base, binding.container)
        );
    }
  }
  return Object.keys(named).length > 0 ? { ...item, target: { ...item.target, image: { named }, imageTag: void 0 } } : item;
}

// src/reconcile/settle/prune.ts
var import_node_events2 = __toESM(require_events(), 1);
var PRUNE_FOR = 30 * SECOND;
var SEEING_USERS = ["ListClusters", "ListServices", "DescribeServices", "ListTasks", "DescribeTasks"];
async function prune(context, attempts) {
  const families = familiesOf(attempts).filter(
    (family) => family.every((attempt) => keptBy(attempt) && !isSetback(attempt.outcome) && isInSync(attempt))
  );
  if (families.length === 0) return;
  const timeUp = new AbortController();
  const signal = AbortSignal.any([context.cancelled, timeUp.signal]);
  (0, import_node_events2.setMaxListeners)(0, signal);
  void context.clock.sleep(PRUNE_FOR, signal).then(() => timeUp.abort());
  const pruneOne = (family) => untilAborted(pruneFamily(context, family, signal), signal).catch((error) => {
    const why = signal.aborted ? "The time for it ran out, and the next deploy goes on." : sentence(messageOf(error));
    addNote(context, family[0], notice(`keep-revisions has not removed all that it could. ${why}`));
  });
  await Promise.all(families.map(pruneOne));
  timeUp.abort();
}
var keptBy = ({ intent }) => stepsTo(intent.steps, "prune")[0]?.keep ?? 0;
async function pruneFamily(context, family, signal) {
  const { definitions, extras } = context.aws;
  const [first] = family;
  const { family: name } = first.intent.wanted;
  const older = (await definitions.activeArns(name)).slice(Math.max(...family.map(keptBy))).filter((arn) => family.every(({ position }) => isHigherRevision(position?.revision, arn)));
  if (older.length === 0) return;
  const own = unique(family.map(({ intent }) => shortName(intent.cluster)));
  const account = await scanServices(context, own);
  const uses = [...account.uses, ...await scanTasks(context, account.clusters, name)];
  const denied = SEEING_USERS.find((action) => extras.isDenied(`ecs:${action}`));
  if (denied) throw new Error(`Without ecs:${denied} it cannot see which revisions are in use, so it removes none`);
  const unused = older.filter((arn) => !uses.some(({ revision }) => revision === arn)).reverse();
  for (const arn of unused) await definitions.deregister(arn, { signal });
  if (unused.length > 0) tell(context, first, `Deregistered ${count(unused.length, "old revision")}`);
}

// src/reconcile/settle/recheck.ts
async function recheck(context, attempts) {
  if (context.cancelled.aborted) return;
  const standing = attempts.filter(hasService).filter(({ outcome }) => outcome?.kind === "completed" || outcome?.kind === "unchanged");
  await Promise.allSettled(
    standing.map((attempt) => (attempt.progress.at === "settled" ? recheckSettled : recheckOpen)(context, attempt))
  );
}
async function recheckSettled(context, attempt) {
  const before = attempt.position;
  await locate(context, attempt, [attempt]);
  if (attempt.position === before) return;
  await noteTakeover(context, attempt);
  const { outcome } = attempt;
  if (isSetback(outcome) || attempt.position?.revision !== before?.revision) attempt.drift = void 0;
  if (outcome?.kind === "superseded") await adviseSuperseded(context, attempt, outcome, [attempt]);
}
async function recheckOpen(context, attempt) {
  const rollout = rolloutIn(attempt.progress);
  if (!rollout || await hasTurnedSince(context, attempt)) return;
  const { reading } = await lookAt(context, attempt, rollout.deployment);
  const by = reading.kind === "replaced" ? reading.by.taskDefinition : void 0;
  if (by && !await ownerOf(context, attempt, by)) advance(context, attempt, { outcome: supersededBy(by) });
}

// src/reconcile/modes/carry-out.ts
var MOST_REGISTERING = 30;
var hasSetback = ({ attempts }) => attempts.some(({ outcome }) => isSetback(outcome));
async function carryOut(context, attempts) {
  const [leftOut, planned] = [attempts.filter(({ outcome }) => outcome), attempts.filter(({ outcome }) => !outcome)];
  for (const attempt of planned) {
    advance(context, attempt, {});
    context.report({ kind: "phase", subject: attempt.intent.label, phase: "queued" });
  }
  const groups = groupsOf(planned);
  const open = new Set(groups.map((group) => new GroupRollout(context, group)));
  const finish = (rollout) => {
    open.delete(rollout);
    return conclude(context, rollout);
  };
  const gate = leftOut.find((attempt) => awaitedTasks(attempt).some(({ gates }) => gates === "run"));
  let blocked = gate && behindTask(context, [gate]);
  const waves = unique(planned.map(waveOf)).sort((a, b) => a - b);
  for (const [index, wave] of waves.entries()) {
    const due = [...open].filter((rollout) => rollout.attempts.some((attempt) => waveOf(attempt) === wave));
    const gates = gatesOf(due, wave);
    for (const [count2, { rollout, attempt, task }] of gates.entries()) {
      if (blocked) break;
      if (!await rollout.runTask(attempt, task, index + count2 > 0)) blocked = behindTask(context, rollout.attempts);
    }
    if (blocked) break;
    const turns = [];
    const deployWave = async (rollout, place) => {
      let giveTurn = () => void 0;
      turns[place] = new Promise((resolve) => giveTurn = resolve);
      await turns[place - MOST_REGISTERING];
      await rollout.deploy(wave, index + gates.length > 0, giveTurn).finally(giveTurn);
      const later = rollout.attempts.filter((attempt) => waveOf(attempt) > wave);
      if (later.length > 0 && !hasSetback(rollout)) return;
      holdBack(context, later, behindWave(context, rollout.attempts));
      await finish(rollout);
    };
    await Promise.all(due.map(deployWave));
    if (groups.length > 1 || open.size > 0) await recheck(context, planned);
    blocked = behindWave(
      context,
      planned.filter((attempt) => waveOf(attempt) <= wave)
    );
    if (blocked) break;
  }
  for (const rollout of open) holdBack(context, rollout.attempts, blocked);
  await Promise.all([...open].map(finish));
  await prune(context, planned);
}
function gatesOf(rollouts, wave) {
  return rollouts.flatMap(
    (rollout) => rollout.attempts.flatMap((attempt) => awaitedTasks(attempt).map((task) => ({ rollout, attempt, task })))
  ).filter(({ attempt, task }) => task.gates === "run" && waveOf(attempt) === wave).sort(
    (a, b) => Number(b.task.isShared) - Number(a.task.isShared) || a.attempt.intent.index - b.attempt.intent.index
  );
}
function holdBack(context, attempts, outcome) {
  for (const attempt of attempts) advance(context, attempt, { outcome: attempt.outcome ?? outcome });
}
function behindTask({ cancelled }, group) {
  if (cancelled.aborted) return CANCELLED;
  const { intent, outcome } = group.find((attempt) => isSetback(attempt.outcome)) ?? {};
  if (intent && outcome?.kind === "superseded") return sharedSetback(intent.label, outcome);
  if (isFailure(outcome) && outcome.cause === "frozen")
    return failure("frozen", `Not deployed, because ${intent?.label} is frozen, and its one-off task did not run.`);
  return failure("one-off-task", "Not deployed, because the one-off task failed.");
}
function behindWave({ cancelled }, attempts) {
  if (cancelled.aborted) return CANCELLED;
  const first = attempts.find(({ outcome }) => isFailure(outcome)) ?? attempts.find(({ outcome }) => isSetback(outcome));
  if (!first) return void 0;
  const reason = `Not deployed, because ${first.intent.label} in wave ${waveOf(first)}`;
  return isFailure(first.outcome) ? failure("earlier-wave", `${reason} failed.`) : { kind: "superseded", reason: `${reason} was superseded.` };
}

// src/reconcile/modes/deploy.ts
async function deploy(context, settings) {
  const plans = await beforeWriting(context, settings, (all) => planRun(context, settings, all));
  return deployPlans(context, settings, plans);
}
async function deployPlans(context, { mode, dryRun }, plans) {
  const works = withSharedSetbacks(plans).map(({ intent, changes, notes, setback }) => {
    const steps = setback ? ["Leave it out"] : intent.steps.map(describeStep);
    const view = { changes: changes.map((change) => describeChange(change)), steps };
    return { attempt: attemptOf({ intent, outcome: setback }), view, notes };
  });
  context.report({
    kind: "plan",
    plans: works.toSorted((a, b) => waveOf(a.attempt) - waveOf(b.attempt)).map(({ attempt, view }) => ({ subject: attempt.intent.label, ...view }))
  });
  for (const { attempt, notes } of works) for (const note of notes) addNote(context, attempt, note);
  if (!dryRun)
    await carryOut(
      context,
      works.map(({ attempt }) => attempt)
    );
  const results = works.map(async ({ attempt, view }) => ({
    ...await resultOf(context, attempt, dryRun ? "dry-run" : mode),
    ...view
  }));
  return { ...runResult(await Promise.all(results)), rendered: plans[0]?.intent.wanted };
}
function withSharedSetbacks(plans) {
  const whole = groupsOf(plans).flatMap((group) => {
    const { intent, setback } = group.find((plan2) => isSetback(plan2.setback)) ?? {};
    if (!intent || !setback) return group;
    return group.map((plan2) => ({ ...plan2, setback: plan2.setback ?? sharedSetback(intent.label, setback) }));
  });
  return whole.sort((a, b) => a.intent.index - b.intent.index);
}

// src/reconcile/modes/continue.ts
async function continuePaused(context, settings) {
  const plans = await beforeWriting(
    context,
    settings,
    async (all) => planRun(context, settings, await continueWhatIsPaused(context, await readUnderWay(context, all)))
  );
  return deployPlans(context, settings, plans);
}

// src/reconcile/modes/freeze.ts
async function freeze(context, settings) {
  const { aws } = context;
  const all = await beforeWriting(
    context,
    settings,
    (found) => forAll(found, (observed) => requireParameters(observed, settings))
  );
  const run2 = context.run();
  const wanted = settings.mode === "freeze" ? { at: run2.started, by: run2.by, reason: run2.reason, url: run2.url } : void 0;
  const change = (log) => settings.dryRun || !wanted && !log.freeze ? void 0 : { ...log, freeze: wanted };
  const writes = new Map(unique(all.flatMap(namesOf)).map((name) => [name, aws.deployLogs.update(name, change)]));
  await Promise.allSettled(writes.values());
  const results = all.map(async (observed) => {
    const { target, live, base } = observed;
    const entry = {
      target: target.label,
      inSync: false,
      cluster: live && shortName(target.cluster),
      service: live && shortName(live.target.name),
      family: base.family
    };
    try {
      const logs = await Promise.all(namesOf(observed).map(async (name) => writes.get(name)));
      const notes = wanted ? notesOnFreezing(observed, logs, aws.now(), settings.dryRun) : [];
      for (const note of notes) context.report({ kind: "note", subject: target.label, note });
      if (settings.dryRun)
        return {
          ...entry,
          notes,
          status: "planned",
          message: "Dry run: nothing was written.",
          steps: [`${wanted ? "Freeze" : "Unfreeze"} ${listed(namesOf(observed))}`]
        };
      return {
        ...entry,
        notes,
        status: wanted ? "frozen" : "unfrozen",
        message: messageFor(observed, wanted),
        freeze: wanted
      };
    } catch (error) {
      const message = `${target.label} may not be ${wanted ? "frozen" : "unfrozen"}: ${messageOf(error)}`;
      return { ...entry, notes: [], status: "failed", cause: "refused", message };
    }
  });
  const result = runResult(await Promise.all(results));
  return result.status === "frozen" ? { ...result, message: `${result.message} ${STILL_POSSIBLE}` } : result;
}
var STILL_POSSIBLE = "That does not stop a rollout that has begun. To stop one, run mode: rollback.";
var namesOf = ({ parameters }) => unique([...parameters.values()].map(({ name }) => name));
function requireParameters(observed, { mode }) {
  const entries = [...observed.parameters.values()];
  if (entries.length === 0)
    throw new Refusal("A freeze is kept beside the parameter that deploys record in. Set ssm-parameter.");
  const missing = entries.find(({ current, log }) => !current && !(mode === "unfreeze" && log?.exists));
  if (missing) throw new Refusal(`${missing.name} does not exist, so no deploy records there. Check ssm-parameter.`);
  return observed;
}
function notesOnFreezing({ parameters }, logs, now, isDryRun) {
  const created = [...parameters.values()].filter(({ log }) => !log?.exists && !isDryRun);
  const underWay = logs.flatMap((log) => log?.claims.filter((claim) => isLive(claim, now)) ?? []);
  return [
    ...created.map(
      ({ name }) => `${logNameOf(name)} did not exist and was created. A deploy whose role may not read it will not see the freeze.`
    ),
    ...underWay.map(({ run: run2 }) => `It does not stop ${describeRun(run2)}, which is under way.`)
  ].map(warning);
}
function messageFor({ target, parameters }, wanted) {
  if (wanted) return `${target.label} is ${sentence(describeFreeze(wanted))}`;
  const lifted = [...parameters.values()].find(({ log }) => log?.freeze)?.log?.freeze;
  return lifted ? `${target.label} takes deploys again. It was ${sentence(describeFreeze(lifted))}` : `${target.label} was not frozen.`;
}

// src/model/history.ts
function earlierValue(history, inUse) {
  const [last, previous, beforeThat] = history.filter((value, index) => value !== history[index - 1]).reverse();
  if (last === void 0) return { kind: "none" };
  if (inUse.some((value) => value !== void 0 && value !== last && history.includes(value)))
    return { kind: "already-back" };
  if (inUse.some((value) => value !== last)) return { kind: "found", value: last };
  if (previous === void 0) return { kind: "none" };
  return { kind: beforeThat === last ? "just-undone" : "found", value: previous };
}
function pastDeploy({ recorded: _recorded, ...run2 }) {
  return { ...run2, seconds: Math.round((Date.parse(run2.ended) - Date.parse(run2.started)) / 1e3) };
}
function pastDeploys(versions, open) {
  const runs = /* @__PURE__ */ new Map();
  for (const { claims, last } of versions) {
    for (const { run: run2, value, stage } of claims) {
      if (!runs.get(run2.id)?.ended)
        runs.set(run2.id, { ...run2, value, outcome: stage === "paused" ? "paused" : "unfinished" });
    }
    if (last) runs.set(last.id, pastDeploy(last));
  }
  return [...runs.values()].filter(({ id, ended }) => ended ?? !open.some(({ run: run2 }) => run2.id === id)).reverse();
}

// src/reconcile/plan/earlier-image.ts
var MOST_LISTED = 5;
var HIDDEN = "(encrypted)";
async function fromHistory(context, name, all) {
  const uses = all.flatMap(
    ({ current: current2, bound: { recording, parameters } }) => recording.bindings.filter(({ parameter: parameter2 }) => parameter2 === name).map((binding2) => ({
      binding: binding2,
      current: current2,
      image: imageIn(current2?.definition, binding2.container),
      parameter: parameters.get(name)
    }))
  );
  if (!isNonEmpty(uses) || uses[0].parameter?.isUnknown) {
    throw new Refusal(`The history of ${name} has no image of this family. Give image-tag or image.`);
  }
  const [{ binding, current, image, parameter }] = uses;
  const versions = parameter ? await context.aws.parameters.history(name) : [];
  const history = [];
  for (const [index, { value: value2, secure, writtenAt: at }] of versions.entries()) {
    const isSuspect = secure && index >= versions.length - MOST_LISTED;
    const isImage = !isSuspect || current && await hadValues(context, current.arn, binding.container, [value2]);
    history.push({ value: isImage ? value2 : HIDDEN, at });
  }
  const ask = (why) => askForImage(why, history);
  const inUse = await Promise.all(uses.map((use) => valueFor(context, use.binding, use.image, use.parameter)));
  if (inUse.includes(void 0)) throw ask(`Cannot tell which value of ${name} the service is set to`);
  const earlier = earlierValue(
    history.map(({ value: value2 }) => value2),
    inUse
  );
  if (earlier.kind !== "found") throw ask(whyNot(earlier, `The history of ${name}`));
  const { value } = earlier;
  if (value !== parameter?.value && all.some((observed) => parameterNamed(observed, name)?.log?.rolledBack.includes(value))) {
    throw ask(`The previous value of ${name}, ${value}, failed or was rolled back from`);
  }
  const isFit = detectFormat(value, present([image])) === binding.format || binding.format === "image" && !imageFault(value);
  const isListed = !parameter?.secure || history.slice(-MOST_LISTED).some((item) => item.value === value);
  if (!isFit || !isListed)
    throw ask(`The earlier value of ${name} is not known to be a ${binding.format} of this image`);
  return value;
}
async function unfinishedValues(context, all) {
  const values = all.flatMap(
    (observed) => observed.bound.recording.bindings.map(async (binding) => {
      const { current: parameter, log } = parameterNamed(observed, binding.parameter) ?? {};
      const inUse = await valueFor(
        context,
        binding,
        imageIn(observed.current?.definition, binding.container),
        parameter
      );
      const claims = (log?.claims ?? []).filter(
        (claim) => claim.run.mode === "deploy" && isLive(claim, context.aws.now())
      );
      return parameter ? [inUse, ...claims.map(({ value }) => value)].filter((value) => value !== parameter.value) : [];
    })
  );
  return present((await Promise.all(values)).flat());
}
async function fromRevisions({ aws }, { target, base }, current) {
  const names = target.containers.length > 0 ? target.containers : base.containerDefinitions.map(({ name }) => name);
  const dated = ({ definition, registeredAt }) => ({
    value: names.map((name) => imageIn(definition, name) ?? imageIn(current.definition, name) ?? imageIn(base, name)).join(" + "),
    at: registeredAt
  });
  const history = [dated(current)];
  for await (const revision of aws.definitions.below(current.arn)) {
    if (revision.active && dated(revision).value !== history[0]?.value) history.unshift(dated(revision));
    if (history.length === 3) break;
  }
  const earlier = earlierValue(
    history.map(({ value }) => value),
    [dated(current).value]
  );
  if (earlier.kind !== "found") throw askForImage(whyNot(earlier, `The family ${base.family}`), history);
  const images = earlier.value.split(" + ");
  const changed = names.map((name, index) => [name, images[index]]).filter(([name, image]) => image !== imageIn(current.definition, name));
  return Object.fromEntries(changed);
}
function whyNot(earlier, source) {
  switch (earlier.kind) {
    case "none":
      return `${source} has no other image, so there is nothing to go back to`;
    case "already-back":
      return `${source} shows that the service has been taken back to an earlier value already, and that is not recorded`;
    case "just-undone":
      return `${source} shows that ${earlier.value} was just rolled back from`;
  }
}
function askForImage(why, history) {
  const recent = history.slice(-MOST_LISTED).map(({ value, at }) => at ? `${value} (${moment(at)})` : value);
  const list2 = recent.length > 0 ? ` Recent values, newest first: ${recent.reverse().join(", ")}.` : "";
  return new Refusal(`${why}. Give the image-tag or image to go back to.${list2}`);
}
async function imageThatRan(context, { base, current }, binding, value) {
  const { container } = binding;
  let like = imageOfContainer(base, container);
  for await (const { definition } of current ? context.aws.definitions.recent(current.arn) : []) {
    const image = imageIn(definition, container);
    if (!image || !namesImage(value, image)) continue;
    like = joinImage({ ...splitImage(like), repository: splitImage(image).repository });
    break;
  }
  return imageFor(context, binding, value, like);
}

// src/reconcile/plan/choose-rollback.ts
var UNRECORDED = warning(
  "No ssm-parameter is given, so none is written. If Terraform reads the image from one, that still names the image that is rolled back from: run mode: sync with ssm-parameter."
);
async function chooseRollbacks(context, all) {
  const bounds = await forAll(all, (observed) => ({ ...observed, bound: bind(observed) }));
  const unfinished = await unfinishedValues(context, bounds);
  const chosen = /* @__PURE__ */ new Map();
  const earlierValueOf = (name) => {
    const value = chosen.get(name) ?? fromHistory(context, name, bounds);
    chosen.set(name, value);
    return value;
  };
  return forAll(bounds, async (observed) => {
    const { target, current, bound } = observed;
    if (!current)
      throw new Refusal(`${observed.base.family} has no ACTIVE revision, so there is nothing to go back from.`);
    const isPinned = ({ container, format }) => format === "tag" && tagOf(imageIn(current.definition, container) ?? "latest") === void 0;
    const pinDigest = target.pinDigest || bound.recording.bindings.some(isPinned);
    const notes = [...bound.recording.bindings.length > 0 ? [] : [UNRECORDED], ...pendingChanges(observed, current)];
    const namesDefinition = target.file !== void 0 || (target.namedDefinition ?? "").includes(":");
    if (namesDefinition || target.imageTag || target.image.shared || !isBlank(target.image.named)) {
      return { observed: { ...observed, target: { ...target, pinDigest } }, notes };
    }
    const named = {};
    let staysPut = false;
    for (const binding of bindingsToRollBack(observed, bound)) {
      const recorded = knownValue(bound.parameters.get(binding.parameter));
      const isUnreached = unfinished.length > 0 && recorded !== void 0 && !unfinished.includes(recorded) && await isAllOn(context, bounds, binding.parameter, recorded);
      if (isUnreached) {
        named[binding.container] = imageOfContainer(current.definition, binding.container);
        notes.push(
          notice(
            `It stays on ${recorded}, since the deploy that is being undone has not reached it. To take it further back, give image-tag.`
          )
        );
        staysPut = true;
        continue;
      }
      const value = await earlierValueOf(binding.parameter);
      named[binding.container] = await imageThatRan(context, observed, binding, value);
      const { last } = parameterNamed(observed, binding.parameter)?.log ?? {};
      if (last?.outcome === "reverted" && last.mode === "deploy" && value !== bound.parameters.get(binding.parameter)?.value) {
        notes.push(warning(`Its last deploy failed and was undone already, so this goes back further, to ${value}.`));
      }
    }
    const images = isBlank(named) ? await fromRevisions(context, observed, current) : named;
    const containers = bound.selected.length > 0 ? bound.selected : Object.keys(images);
    return {
      observed: {
        ...observed,
        target: {
          ...target,
          pinDigest,
          containers,
          image: { named: images },
          immutableTags: target.immutableTags || staysPut
        }
      },
      notes: [...notes, ...await warnOfOtherCause(context, observed, current)]
    };
  });
}
async function isAllOn(context, all, name, value) {
  const inUse = all.filter(({ live }) => live).flatMap(
    ({ current, bound }) => bound.recording.bindings.filter(({ parameter }) => parameter === name).map(
      (binding) => valueFor(context, binding, imageIn(current?.definition, binding.container), bound.parameters.get(name))
    )
  );
  return (await Promise.all(inUse)).every((other) => other === value);
}
function pendingChanges(observed, current) {
  const { base, latest, bound } = observed;
  const pending = changesBetween(current.definition, base).filter(
    (change) => !isRecorded(change, bound.recording) && (bound.recording.bindings.length > 0 || !isImageChange(change))
  );
  if (!latest || sourceOf(observed) !== "latest" || pending.length === 0) return [];
  const text = `${shortName(latest.arn)} awaits a deploy, so this rollback also rolls out its changes to ${listed(pending.map(nameOfChange))}. To leave them out, give the image-tag, and task-definition-arn: ${shortName(current.arn)}.`;
  return [warning(text)];
}
function bindingsToRollBack({ target }, { recording: { bindings } }) {
  const meant = bindings.filter(
    ({ container }) => target.containers.length === 0 || target.containers.includes(container)
  );
  const names = unique(meant.map(({ parameter }) => parameter));
  if (names.length > 1 && target.containers.length === 0) {
    const choices = listed(bindings.map(({ container }) => container));
    throw new Refusal(
      `There are several parameters, each with its own history. Set container-name to the one to roll back: ${choices}.`
    );
  }
  return bindings.filter(({ parameter }) => names.includes(parameter));
}
async function warnOfOtherCause({ aws }, { target }, current) {
  let looked = 0;
  for await (const previous of aws.definitions.below(current.arn)) {
    const changes = changesBetween(previous.definition, current.definition);
    if (changes.length > 0 && !changes.some(isImageChange)) {
      const text = `The latest change, from ${shortName(previous.arn)}, was not to the image but to ${listed(changes.map(nameOfChange))}. A rollback does not undo that.`;
      return [warning(text)];
    }
    const others = changes.filter((change) => !isImageChange(change) && !isTagFieldChange(change, target.tagFields));
    if (previous.active && others.length > 0) {
      return [
        warning(
          `Besides the image, ${shortName(current.arn)} changed ${listed(others.map(nameOfChange))}. A rollback does not undo that.`
        )
      ];
    }
    if (previous.active && changes.length > 0 || ++looked === 3) break;
  }
  return [];
}

// src/reconcile/modes/rollback.ts
async function rollback(context, settings) {
  const plans = await beforeWriting(context, settings, async (all) => {
    const rollbacks = await chooseRollbacks(context, await readUnderWay(context, all));
    const chosen = await stopWherePossible(
      context,
      rollbacks.map(({ observed }) => observed)
    );
    const planned = await planRun(context, settings, chosen);
    return planned.map((plan2, index) => ({ ...plan2, notes: [...rollbacks[index]?.notes ?? [], ...plan2.notes] }));
  });
  return deployPlans(context, settings, plans);
}

// src/reconcile/modes/past-deploys.ts
async function historyOf({ aws }, { current }, container, parameter, log, expected) {
  const name = parameter && !parameter.isUnknown ? parameter.name : void 0;
  const versions = name && log?.exists ? await aws.extras.attempt("to show past deploys", name, () => aws.deployLogs.history(name)) : [];
  const logged = pastDeploys(versions ?? [], log?.claims ?? []);
  const recorded = name === void 0 ? void 0 : await historyIfAllowed(aws, name);
  if (recorded) {
    const logStart = Date.parse(logged.at(-1)?.started ?? "");
    const earlier = recorded.filter(({ writtenAt = "" }) => !(Date.parse(writtenAt) >= logStart)).reverse();
    const asPast = (version) => ({
      value: displayValue(version, expected),
      ended: version.writtenAt,
      by: version.writtenBy && shortName(version.writtenBy),
      outcome: "recorded"
    });
    return [...logged, ...earlier.map(asPast)];
  }
  const registered = [];
  for await (const { arn, active, definition, registeredAt } of current && logged.length === 0 ? aws.definitions.recent(current.arn) : []) {
    const image = imageIn(definition, container);
    const outcome = active ? "registered" : "deregistered";
    registered.push({
      value: image && (tagOf(image) ?? image),
      revision: shortName(arn),
      ended: registeredAt,
      outcome
    });
  }
  return [...logged, ...registered];
}

// src/reconcile/modes/status.ts
var USUAL_HISTORY = 5;
async function status(hostContext, settings) {
  const context = { ...hostContext, cancelled: AbortSignal.abort() };
  const targets = await targetsOf(context, settings);
  const errors = /* @__PURE__ */ new Map();
  const trying = ({ label }, work) => work().catch((error) => void errors.set(label, error));
  const read = targets.map(
    (target, index) => trying(target, async () => {
      const observed = await observe(context, target, index, settings);
      bind(observed);
      return observed;
    })
  );
  const all = await vouchForParameters(context, settings, present(await Promise.all(read)));
  const most = settings.history ?? (targets.length === 1 ? USUAL_HISTORY : 0);
  const rows = await Promise.all(all.map((observed) => trying(observed.target, () => rowOf2(context, observed, most))));
  if (errors.size === targets.length && targets.length > 0) {
    throw targets.length === 1 ? [...errors.values()][0] : new TargetsRefused(errors);
  }
  const byLabel = new Map(present(rows).map((row) => [row.target, row]));
  const results = targets.map(({ label }) => {
    const message = `Could not be read: ${messageOf(errors.get(label))}`;
    return byLabel.get(label) ?? { target: label, status: "listed", inSync: false, message, notes: [problem(message)] };
  });
  context.report({ kind: "status", targets: results });
  if (results.some(({ parameters }) => parameters?.length === 0)) {
    context.report({ kind: "note", note: notice("Without ssm-parameter, no freeze or drift in it can be seen.") });
  }
  const having = (test, what) => results.some(test) ? [`${results.filter(test).length} ${what}`] : [];
  const counts = [
    count(results.length, "target"),
    ...having(({ rollout }) => rollout, "in a rollout"),
    ...having(({ inSync, rollout }) => !inSync && !rollout, "not in sync"),
    ...having(({ freeze: freeze2 }) => freeze2, "frozen")
  ];
  return {
    status: "listed",
    inSync: results.every(({ inSync }) => inSync),
    message: `${counts.join(", ")}.`,
    targets: results
  };
}
async function targetsOf({ aws }, { targets, wholeCluster }) {
  if (!wholeCluster) return targets;
  const services = await aws.services.inCluster(wholeCluster.cluster);
  if (services.length === 0)
    throw new Refusal(
      `Cluster ${wholeCluster.cluster} has no services in ${aws.region}. Check cluster and the region.`
    );
  return wholeCluster.targetsFor(services.map(({ name }) => name).sort());
}
async function rowOf2(context, found, most) {
  const [observed = found] = await readUnderWay(context, [found]);
  const { target, live, current, latest, state, reading } = observed;
  const bound = bind(observed);
  const attempt = { ...attemptOf({ intent: restingIntent(observed, bound, 0) }), parameters: bound.parameters };
  const { recording, container } = attempt.intent;
  const rollout = state && state.rollout !== "steady" ? state.rollout : void 0;
  const position = current && { revision: current.arn, proven: true };
  const drift = position && !rollout ? await driftOf(context, attempt, position, latest, recording) : [];
  const notes = await withClaims(context, attempt, observed, drift);
  if (!position) notes.push(warning(`${observed.base.family} has no ACTIVE revision.`));
  const binding = recording.bindings.find((item) => item.container === container) ?? recording.bindings[0];
  const { current: parameter, log } = parameterNamed(observed, binding?.parameter) ?? {};
  const expected = binding && current && await valueAt(context, attempt, current.arn, binding);
  const image = imageIn(current?.definition, container);
  const claim = log && leadingClaim(log, context.aws.now());
  const newest = (live?.service.deployments ?? live?.service.taskSets)?.find(
    ({ taskDefinition }) => taskDefinition === current?.arn
  );
  const byEcs = newest?.createdAt?.toISOString() ?? current?.registeredAt;
  const isLogged = log?.deployed && log.deployed.recorded === parameter?.version && parameter?.value === expected;
  const recordedAt = parameter?.value === expected ? parameter?.writtenAt : void 0;
  return {
    target: target.label,
    status: "listed",
    inSync: !rollout && notes.every(({ level }) => level === "notice"),
    message: `${target.label} is ${rollout ? "set to" : "on"} ${current ? `${shortName(current.arn)} (${image})` : "nothing"}.`,
    notes,
    cluster: live && shortName(target.cluster),
    service: live && shortName(live.target.name),
    family: observed.base.family,
    taskDefinitionArn: current?.arn,
    image,
    imageTag: image && (tagOf(image) ?? (binding?.format === "tag" ? expected : void 0)),
    parameters: present([...bound.parameters.values()]).map((item) => ({
      name: item.name,
      value: displayValue(item, expected),
      version: item.version
    })),
    runningCount: live && (newest?.runningCount ?? live.service.runningCount),
    desiredCount: live?.service.desiredCount,
    rollout: rollout && {
      state: rollout,
      revision: shortName(state?.newest.taskDefinition ?? ""),
      stage: reading?.kind === "in-progress" ? reading.stage : void 0
    },
    claim: claim && { ...claim, expired: !isLive(claim, context.aws.now()) },
    freeze: [...observed.parameters.values()].find((item) => item.log?.freeze)?.log?.freeze,
    lastDeploy: isLogged && log.deployed ? pastDeploy(log.deployed) : { ended: recordedAt ?? byEcs },
    history: most > 0 ? (await historyOf(context, observed, container, parameter, log, expected)).slice(0, most) : void 0
  };
}

// src/reconcile/settle/align.ts
async function planAlignment(context, attempt, values) {
  const { intent, position } = attempt;
  if (!position) return void 0;
  const { revision } = position;
  const { definition } = await context.aws.definitions.recall(revision);
  const recipe = structuredClone(intent.recipe);
  for (const binding of intent.recording.bindings) {
    const before = recipe.images[binding.container] = imageOfContainer(definition, binding.container);
    const value = values.get(binding.parameter);
    if (value === void 0 || value === await valueAt(context, attempt, revision, binding)) continue;
    const image = await imageFor(context, binding, value, before);
    const parts = splitImage(image);
    recipe.images[binding.container] = parts.digest && !tagOf(before) ? joinImage({ ...parts, tag: void 0 }) : image;
    recipe.tags[binding.container] = tagOf(image) ?? null;
  }
  const wanted = render(definition, recipe);
  if (equivalent(wanted, definition)) return void 0;
  const tasks = await scanTasks(context, [shortName(intent.cluster)], wanted.family);
  const use = tasks.find((task) => task.revision === revision);
  if (use) {
    const text = `${shortName(revision)} has another image than the services, and stays the latest, since ${use.text}. Run mode: sync once that has ended.`;
    addNote(context, attempt, problem(text));
    return void 0;
  }
  const images = [imagesOf({ ...intent, recipe }, definition)];
  const found = { ...intent.found, revision, latest: revision, definition, images };
  return { ...intent, source: "latest", recipe, wanted, found, steps: [{ do: "register", toFollow: true }] };
}
async function alignFamily(context, attempt, intent) {
  const aligning = attemptOf({ intent });
  await chooseRevision(context, [aligning], void 0, await lookAtFamily(context, [aligning]));
  const revision = chosenIn(aligning.progress)?.arn;
  if (revision) attempt.position = { revision, proven: true };
}

// src/reconcile/settle/sync-logs.ts
function planLogRepair({ aws }, sharers, found, running, isAtRest) {
  const now = aws.now();
  const { claims } = found;
  const abandoned = claims.filter((claim) => isAtRest ? isAbandoned(claim, running, now) : !isLive(claim, now));
  const live = claims.find((claim) => !abandoned.includes(claim));
  const busy = live && problem(
    `${sharers.name} is held by ${describeRun(live.run)}, so nothing was mended. If that run has died, deploy again, or run mode: sync after ${moment(live.expires)}.`
  );
  return { sharers, found, before: heldBy(sharers), abandoned, busy };
}
async function repairLog(context, { sharers, found, before, abandoned }) {
  const { name, attempts } = sharers;
  const [first] = attempts;
  const held = heldBy(sharers);
  const hasRecorded = held !== void 0 && held.value !== before?.value;
  if (!hasRecorded && abandoned.length === 0) return;
  if (attempts.some(({ errors }) => errors.length > 0)) return;
  const last = {
    ...context.run(),
    ended: new Date(context.aws.now()).toISOString(),
    outcome: attempts.some(({ outcome }) => isFailure(outcome)) ? "failed" : "synced",
    value: held && !held.isUnknown ? loggable(held.value, held) : void 0,
    revision: first.position && shortName(first.position.revision),
    recorded: held?.version
  };
  const { commit, repository } = hasRecorded ? await commitOf(context, name, found, last.value) : {};
  if (hasRecorded && found.rolledBack.includes(held.value)) {
    const text = `${held.value} is recorded because it runs, but it had failed or been rolled back from. If it is bad, run mode: rollback.`;
    addNote(context, first, warning(text));
  }
  const isSame = (a, b) => a.run.id === b.run.id && a.expires === b.expires;
  const change = (log) => ({
    ...log,
    claims: log.claims.filter((claim) => !abandoned.some((other) => isSame(claim, other))),
    last,
    rolledBack: log.rolledBack.filter((value) => !hasRecorded || value !== last.value),
    deployed: hasRecorded ? { ...last, commit, repository } : log.deployed
  });
  await guarded(context, attempts, `write ${logNameOf(name)}`, async () => {
    await context.aws.deployLogs.update(name, change);
    if (abandoned.length > 0) tell(context, first, `Closed ${logNameOf(name)}`);
  });
}

// src/reconcile/modes/sync.ts
async function sync(hostContext, settings) {
  const context = { ...hostContext, journal: () => void 0 };
  const { attempts, repairs } = await beforeWriting(context, settings, (all) => planSync(context, settings, all));
  const plans = repairs.flatMap(
    ({ group, steps, settles }) => (settles || steps.length > 0 ? group : []).map((attempt) => {
      const own = steps.filter((item) => item.attempt === attempt).map(({ step }) => describeStep(step));
      return { subject: attempt.intent.label, changes: [], steps: own.length > 0 ? own : ["Nothing to mend"] };
    })
  );
  context.report({ kind: "plan", plans });
  if (!settings.dryRun) await Promise.all(repairs.map((item) => mend(context, item)));
  const results = attempts.map(async (attempt) => {
    const { changes, steps } = plans.find(({ subject }) => subject === attempt.intent.label) ?? {};
    return { ...await resultOf(context, attempt, settings.dryRun ? "dry-run" : "sync"), changes, steps };
  });
  return runResult(await Promise.all(results));
}
async function planSync(context, settings, all) {
  const attempts = (await waitOutAll(context, all)).map(({ attempt, stuck }) => {
    if (!stuck) return attempt;
    advance(context, attempt, { outcome: stuck.failure });
    const text = `${shortName(stuck.revision)} is not steady, so it cannot be taken as the truth. Deploy a fix, or run mode: rollback.`;
    addNote(context, attempt, problem(text));
    return attempt;
  });
  for (const group of groupsOf(attempts)) {
    const { intent, outcome } = group.find((attempt) => isFailure(attempt.outcome)) ?? {};
    if (!intent || !isFailure(outcome)) continue;
    for (const other of group.filter((attempt) => !isFailure(attempt.outcome))) {
      advance(context, other, { outcome: sharedSetback(intent.label, outcome) });
    }
  }
  const fresh = await Promise.all(all.map((observed) => withFreshLogs(context, settings, observed)));
  const logs = new Map(
    fresh.flatMap(({ parameters }) => [...parameters.values()].map(({ name, log }) => [name, log]))
  );
  return { attempts, repairs: await Promise.all(groupsOf(attempts).map((group) => repairsOf(context, group, logs))) };
}
async function repairsOf(context, group, logs) {
  const isAtRest = !group.some(({ outcome }) => isFailure(outcome));
  const repairs = { group, steps: [], alignments: /* @__PURE__ */ new Map(), logs: [], settles: isAtRest };
  const values = /* @__PURE__ */ new Map();
  for (const sharers of sharersIn(group)) {
    const value = isAtRest ? await valueToRecord(context, sharers) : void 0;
    values.set(sharers.name, value);
    const log = logs.get(sharers.name);
    if (log) repairs.logs.push(planLogRepair(context, sharers, log, value, isAtRest));
    if (value === void 0 || value === heldBy(sharers)?.value) continue;
    repairs.steps.push({
      attempt: sharers.attempts[0],
      step: { do: "record", parameter: sharers.name, value }
    });
  }
  const busy = isAtRest && repairs.logs.find((log) => log.busy)?.busy;
  if (busy) for (const attempt of group) addNote(context, attempt, busy);
  if (busy) return { ...repairs, steps: [], logs: [], settles: false };
  for (const { sharers } of repairs.logs.filter((log) => log.abandoned.length > 0)) {
    repairs.steps.push({ attempt: sharers.attempts[0], step: { do: "close", log: logNameOf(sharers.name) } });
  }
  if (!isAtRest) return repairs;
  for (const family of familiesOf(group)) {
    const [attempt] = family;
    for (const revision of await removableRevisions(context, family)) {
      repairs.steps.push({ attempt, step: { do: "deregister", revision } });
    }
    const aligned = family.some(hasService) ? void 0 : await planAlignment(context, attempt, values);
    if (!aligned) continue;
    repairs.alignments.set(attempt, aligned);
    repairs.steps.push(...aligned.steps.map((step) => ({ attempt, step })));
  }
  return repairs;
}
async function mend(context, { group, alignments, logs, settles }) {
  for (const [attempt, aligned] of alignments) {
    await guarded(context, [attempt], "register the family", () => alignFamily(context, attempt, aligned));
  }
  if (settles) await settle(context, group, new Copies(context));
  await Promise.all(logs.map((log) => repairLog(context, log)));
}

// src/reconcile/modes/table.ts
var RUN_MODE = {
  deploy,
  rollback,
  continue: continuePaused,
  status,
  check,
  sync,
  freeze,
  unfreeze: freeze
};

// src/report/pull-request-comment.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var ANSWER_WITHIN2 = 15 * SECOND;
var PER_PAGE = 100;
var MOST_BYTES2 = 64e3;
var NO_RIGHT = ` Give the job "pull-requests: write". A pull request from a fork gets a read-only token, so it has only the job's summary.`;
async function commentOnPullRequest({ commentSubject, github, mode, dryRun }, outcome, { env, clock, report }) {
  if (!commentSubject || MODES[mode].writes && !dryRun) return;
  const note = await post(commentSubject, outcome, { env, clock, token: github.token }).catch(
    (error) => warning(`Could not comment on the pull request: ${sentence(messageOf(error))}${isDenied(error) ? NO_RIGHT : ""}`)
  );
  if (note) report({ kind: "note", note });
}
async function post(subject, outcome, access) {
  const { context } = await access.clock.limit(ANSWER_WITHIN2, () => import("./github-DPFWDOPI.js"));
  const { pull_request: pull, issue } = context.payload;
  const number = pull?.number ?? (issue?.pull_request ? issue.number : void 0);
  if (number === void 0) return notice("No pull request started this run, so there is no comment.");
  const step = JSON.stringify([context.workflow, context.job, context.action, subject]);
  const marker = `<!-- ecs-reconcile ${(0, import_node_crypto.createHash)("sha256").update(step).digest("hex").slice(0, 16)} -->`;
  const body = [
    marker,
    summaryOf(outcome, outcome.notes, outcome.comparison, MOST_BYTES2),
    // A later run that fails early leaves this comment as it is, so it says which commit it is about.
    `From [this run](${runUrlOf(access.env)}) on ${pull?.head?.sha ?? context.sha}.`
  ].join("\n\n");
  const write2 = async (rest, common) => {
    const id = await findOwnComment(rest, common, number, marker);
    if (id === void 0) await rest.issues.createComment({ ...common, issue_number: number, body });
    else await rest.issues.updateComment({ ...common, comment_id: id, body });
  };
  await withGitHub(access, write2, ANSWER_WITHIN2);
  return void 0;
}
async function findOwnComment(rest, common, number, marker) {
  const marked = [];
  for (let page = 1, hasMore = true; hasMore; page++) {
    const { data } = await rest.issues.listComments({ ...common, issue_number: number, per_page: PER_PAGE, page });
    marked.push(...data.filter(({ body }) => body?.startsWith(marker)));
    hasMore = data.length === PER_PAGE;
  }
  const byBot = marked.find(({ user }) => user?.type === "Bot");
  if (byBot || marked.length === 0) return byBot?.id;
  const self = await rest.users.getAuthenticated({ request: common.request }).catch(() => void 0);
  return self && marked.find(({ user }) => user?.login === self.data.login)?.id;
}

// src/hosts/open-context.ts
var import_node_crypto2 = __toESM(require_crypto(), 1);
var import_node_events4 = __toESM(require_events(), 1);

// src/hosts/commits.ts
var import_node_child_process = __toESM(require_child_process(), 1);
var ANSWER_WITHIN3 = 10 * SECOND;
var ORDERS = { behind: "older", ahead: "same-or-newer", identical: "same-or-newer", diverged: "diverged" };
function askedOnce(compare2) {
  const answers = /* @__PURE__ */ new Map();
  return (ours, theirs) => {
    const answer = answers.get(ours + theirs) ?? compare2(ours, theirs).catch((error) => ({ is: "unknown", why: messageOf(error) }));
    answers.set(ours + theirs, answer);
    return answer;
  };
}
function compareOnGitHub(env, clock, token) {
  return askedOnce(
    (ours, theirs) => withGitHub({ env, clock, token }, async ({ repos }, common) => {
      const { data } = await repos.compareCommitsWithBasehead({
        ...common,
        basehead: `${theirs}...${ours}`,
        per_page: 1
      });
      return { is: ORDERS[data.status] };
    })
  );
}
function compareInGit(cwd, env, clock) {
  const isAncestor = (first, second) => clock.limit(
    ANSWER_WITHIN3,
    ({ signal }) => new Promise((resolve, reject) => {
      (0, import_node_child_process.execFile)("git", ["merge-base", "--is-ancestor", first, second], { cwd, env, signal }, (error) => {
        if (!error || error.code === 1) resolve(!error);
        else reject(new Error("git does not have both commits here. Run git fetch in the repository"));
      });
    })
  );
  return askedOnce(async (ours, theirs) => {
    if (await isAncestor(theirs, ours)) return { is: "same-or-newer" };
    return { is: await isAncestor(ours, theirs) ? "older" : "diverged" };
  });
}

// src/hosts/shell.ts
var import_node_child_process2 = __toESM(require_child_process(), 1);
var import_node_events3 = __toESM(require_events(), 1);
var import_node_readline = __toESM(require_readline(), 1);
var OURS_ALONE = /^(INPUT_|STATE_|GITHUB_STATE$)/;
function shellIn(cwd, hostEnv) {
  const inherited = Object.fromEntries(Object.entries(hostEnv).filter(([name]) => !OURS_ALONE.test(name)));
  return async (command, env, onLines, signal) => {
    const child = (0, import_node_child_process2.spawn)("sh", ["-e", "-c", command], {
      cwd,
      env: { ...inherited, ...env },
      stdio: ["ignore", "pipe", "pipe"],
      detached: true
    });
    const endAll = () => {
      try {
        if (child.pid) process.kill(-child.pid, "SIGKILL");
      } catch {
        child.kill("SIGKILL");
      }
    };
    for (const input of [child.stdout, child.stderr]) (0, import_node_readline.createInterface)({ input }).on("line", (line) => onLines([line]));
    child.once("exit", endAll);
    signal.addEventListener("abort", endAll, { once: true });
    const [code] = await (0, import_node_events3.once)(child, "close").finally(() => signal.removeEventListener("abort", endAll));
    return code ?? void 0;
  };
}

// src/hosts/open-context.ts
async function openContext(host, settings, report, targetCount) {
  const { access, clock, random, cancelled, outOfTime, journal, env, workspace } = host;
  const { maxRetries, maxPollDelayMs, github } = settings;
  (0, import_node_events4.setMaxListeners)(0, cancelled, ...outOfTime ? [outOfTime] : []);
  const debug = (text) => report({ kind: "debug", text });
  const aws = await connect(access, { clock, random, cancelled, outOfTime, maxRetries, maxPollDelayMs, debug });
  const [identity, startedAt] = [identityOf(env, settings), clock.now()];
  return {
    aws,
    clock,
    report,
    cancelled,
    targetCount,
    // How far this machine's clock is off shows only with AWS's first reply.
    run: () => ({ ...identity, started: new Date(startedAt + aws.now() - clock.now()).toISOString() }),
    compareCommits: host.asksGit ? compareInGit(workspace, env, clock) : compareOnGitHub(env, clock, github?.token),
    runCommand: shellIn(workspace, env),
    isHurried: () => cancelled.aborted,
    journal: (entry) => journal?.save(entry, aws.region)
  };
}
function identityOf(env, { mode = "deploy", commit: given, reason }) {
  const commit = given ?? (mode === "deploy" ? env.GITHUB_SHA || void 0 : void 0);
  return withoutUndefined({
    id: (0, import_node_crypto2.randomUUID)(),
    mode,
    by: env.GITHUB_TRIGGERING_ACTOR ?? env.GITHUB_ACTOR ?? env.USER ?? env.USERNAME,
    url: runUrlOf(env),
    repository: commit && env.GITHUB_REPOSITORY,
    commit,
    reason
  });
}

// src/hosts/reword.ts
var asWritten = (text) => text;
function rewordEvent(event, reword) {
  if (event.kind === "note") return { ...event, note: { ...event.note, text: reword(event.note.text, event.subject) } };
  if (event.kind === "status") return { ...event, targets: rewordTargets(event.targets, reword) };
  return event.kind === "news" || event.kind === "step" ? { ...event, text: reword(event.text, event.subject) } : event;
}
function rewordTargets(targets, reword) {
  return targets.map((entry) => ({
    ...entry,
    message: reword(entry.message, entry.target),
    notes: entry.notes.map((note) => ({ ...note, text: reword(note.text, entry.target) }))
  }));
}
function rewordResult(result, reword) {
  const targets = rewordTargets(result.targets, reword);
  return { ...result, targets, message: reword(result.message, targets.length === 1 ? targets[0].target : void 0) };
}

// src/hosts/run.ts
async function run(inputs, host) {
  let settings;
  try {
    settings = await readSettings(inputs, host.workspace);
  } catch (error) {
    const refused = rewordResult(refusedResult(error), host.wordingFor?.() ?? asWritten);
    return close(host, { ...refused, isWrongUsage: error instanceof UsageError, notes: [] });
  }
  const reword = host.wordingFor?.(settings) ?? asWritten;
  const { report, kept } = keepingReporter(host, settings.terraformPlan ? 0 : settings.targets.length, reword);
  for (const text of settings.warnings) report({ kind: "note", note: warning(text) });
  const finishGitHub = mirrorToGitHub(host, settings, report);
  const result = await runSettings(host, settings, report);
  await finishGitHub(result);
  const outcome = { ...rewordResult(result, reword), ...kept };
  await commentOnPullRequest(settings, outcome, { ...host, report });
  return close(host, outcome);
}
async function runPost(entries, host) {
  const { report, kept } = keepingReporter(host, entries.length);
  try {
    const context = { ...await openContext(host, {}, report, entries.length), cancelled: AbortSignal.abort() };
    const result = await resume(context, entries);
    reportDenials(context);
    return close(host, { ...result, ...kept });
  } catch (error) {
    const message = `The deploy was left unsettled. ${messageOf(error)} Run mode: sync, or deploy again.`;
    return close(host, { ...refusedResult(message), ...kept });
  }
}
async function runSettings(host, settings, report) {
  let { targets } = settings;
  let context;
  try {
    context = await openContext(host, settings, report, targets.length).catch((error) => {
      if (!(error instanceof NotConfigured) || !settings.terraformPlan || targets.length > 0) throw error;
      const skipped = "Only the plan itself is checked. Skipped: stale plans, rollouts under way, names in use, and noise against what runs.";
      report({ kind: "note", note: warning(`${error.message} ${skipped}`) });
      return void 0;
    });
    if (context) targets = await chosenTargets(context, settings);
    return await runMode(
      host,
      context && { ...context, targetCount: targets.length },
      { ...settings, targets },
      report
    );
  } catch (error) {
    return refusedResult(
      error,
      targets.map(({ label }) => label)
    );
  } finally {
    if (context) reportDenials(context);
  }
}
async function runMode(host, context, settings, report) {
  const { mode, targets, terraformPlan } = settings;
  const result = context && (targets.length > 0 || !terraformPlan) ? await RUN_MODE[mode](context, settings) : void 0;
  if (!terraformPlan) return result ?? runResult([]);
  const { checkPlan } = await host.clock.limit(MINUTE, () => import("./check-plan-SQJ2W557.js"));
  const found = [
    ...result?.targets ?? [],
    ...await checkPlan(terraformPlan, report, context, settings.deployLog !== "false")
  ];
  if (found.length > 0) return runResult(found, "resource");
  return { status: "checked", inSync: true, message: "The plan has no ECS services or task definitions.", targets: [] };
}
function reportDenials({ aws, report }) {
  const text = aws.extras.summary();
  if (text) report({ kind: "note", note: warning(text) });
}
function keepingReporter({ sink, clock, showsDebug }, targets, reword = asWritten) {
  const log = logTo(sink, () => clock.now(), targets, showsDebug);
  const kept = { notes: [] };
  const report = (event) => {
    if (event.kind === "note" && !event.subject) kept.notes.push(event.note.text);
    if (event.kind === "table") kept.comparison = event.rows;
    log(rewordEvent(event, reword));
  };
  return { report, kept };
}
function mirrorToGitHub({ env, clock, journal }, settings, report) {
  const { dryRun, mode } = settings;
  const { environment, token } = settings.github;
  if (!environment || dryRun || !MODES[mode].deploys) return () => Promise.resolve();
  const deployment = new GitHubDeployment({ environment, token, env, clock, report });
  const begun = deployment.begin().then(async (id) => {
    journal?.saveGitHubDeployment(id);
    if (id !== void 0) await deployment.setState(id, "in_progress", "Deploying to Amazon ECS");
    return id;
  });
  return async ({ status: status2, message }) => {
    const id = await begun;
    if (id !== void 0)
      await deployment.setState(
        id,
        isFailing(status2) ? "failure" : status2 === "paused" ? "inactive" : "success",
        message
      );
    journal?.saveGitHubDeployment(void 0);
  };
}
function close({ sink }, outcome) {
  const failed = outcome.targets.length > 1 ? outcome.targets.filter(({ cause }) => cause && cause !== "group-failed" && cause !== "earlier-wave") : [];
  for (const { message } of failed.filter(({ family }) => family)) sink.line(plainLines(message).join(" "));
  const [only] = outcome.targets.length === 1 ? outcome.targets : [];
  if (only?.timeline) sink.line(`Time: ${describeSpans(only.timeline)}.`);
  const rest = (only?.notes ?? []).reduce((text, note) => text.replace(` ${note.text}`, ""), outcome.message);
  if (isFailing(outcome.status)) plainNote(sink, { level: "error", text: rest });
  else sink.line(plainLines(rest).join(" "));
  return outcome;
}

export {
  isSettled,
  GitHubDeployment,
  detailsOf,
  outputsOf,
  summaryOf,
  processHost,
  exit,
  run,
  runPost
};
