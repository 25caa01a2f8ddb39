import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  MISSING_GRACE,
  findLacks,
  leftBehind,
  leftBehindNote,
  listedName,
  readLeftOut,
  readService
} from "./chunk-Z3PACURQ.js";
import {
  CausedRefusal,
  HISTORY_HEADER,
  MODES,
  STATUS_HEADER,
  TargetsRefused,
  ambiguousContainer,
  authorOf,
  connect,
  deployedValues,
  describeSpans,
  driftOf,
  familyOfTarget,
  historyCells,
  historyToShow,
  imagesIn,
  imagesOf,
  inferContainers,
  inheritFromFamily,
  isFailing,
  logIn,
  logTo,
  lossesIn,
  nameOfPart,
  partOf,
  plainJson,
  plainLines,
  plainNote,
  prefixOf,
  readSettings,
  reasonsOf,
  refusalOf,
  refusedResult,
  relationOf,
  requireContainers,
  resultOf,
  runResult,
  shortenerFor,
  shownStatus,
  spellResult,
  splitShared,
  statusRemarks,
  statusRows,
  takesTurns,
  valuesOf,
  whoOf,
  withShortValues,
  worstFirst
} from "./chunk-CI2E4U4A.js";
import {
  CANCELLED,
  EMPTY_LOG,
  STUCK_AFTER,
  TROUBLE_EVENT,
  addNote,
  advance,
  attemptOf,
  awaitedTasks,
  awaitsVerifying,
  blockerOf,
  changesBetween,
  changesBeyondImages,
  claimOf,
  clusterIn,
  controllerFor,
  counted,
  culpritOf,
  definitionAt,
  dependenciesOf,
  describeChange,
  describeFreeze,
  describeRun,
  describeStop,
  detectFormat,
  displayValue,
  endOf,
  equivalent,
  failure,
  failureFrom,
  failureThreshold,
  familiesOf,
  followedIn,
  foreignParameter,
  groupKeys,
  groupsOf,
  guarded,
  hadValues,
  hasFailed,
  hasRoomFor,
  hasService,
  heldAtStart,
  heldBy,
  historyIfAllowed,
  imageFor,
  imageIn,
  imageKey,
  imageOf,
  imageOfContainer,
  isAfter,
  isDeadWave,
  isEssential,
  isFailure,
  isForFailedTasks,
  isImageChange,
  isInSync,
  isLive,
  isPlaceholder,
  isRecorded,
  isSetback,
  isTagFieldChange,
  isValueOf,
  keyOfValue,
  knownValue,
  lacksImage,
  lacksRoom,
  leadingClaim,
  leftOpenBy,
  likelyCure,
  logNameOf,
  logStreamOf,
  logged,
  mark,
  mayBeDeadWave,
  mayHaveLostTasks,
  nameOf,
  nameOfChange,
  namedValues,
  namesImage,
  noteDrift,
  outlived,
  parameterNameIn,
  recordingOf,
  refuseMoreThanImages,
  relisted,
  remember,
  rememberPassedOver,
  render,
  repositoryIn,
  rollbackCure,
  rolloutIn,
  secondary,
  serviceTargetOf,
  sharedSetback,
  sharersIn,
  speakersIn,
  strangersTo,
  superseded,
  supersededBy,
  tell,
  trace,
  unknownFields,
  unreadableLog,
  unrecordedChanges,
  unverifiedIn,
  useOf,
  valueAt,
  valueFor,
  valueOf,
  waveOf,
  withTags,
  withoutClaimKeys
} from "./chunk-JQHDJAKJ.js";
import {
  completion,
  completionTime,
  controllerOf,
  eventsMatching,
  hasAllTasks,
  hasPauseHook,
  isAllUp,
  lacksEventsSince,
  lastSteadyAt,
  mentions,
  onlyOldTasksLinger,
  plannedPauseMs,
  primaryOf,
  primaryTaskSetOf,
  revisionsOf,
  rollbackTime,
  saidSteady,
  setTo,
  shiftsTraffic,
  starterOf,
  startsSince,
  tasksCountedIn,
  tasksOfOthers,
  timeOf,
  wasEverHealthy
} from "./chunk-7TMRTN2Z.js";
import {
  MINUTE,
  SECOND,
  systemClock,
  untilAborted,
  withinTime
} from "./chunk-ZWPWB5CJ.js";
import {
  NotConfigured,
  isFault
} from "./chunk-DWB5AOLC.js";
import {
  refusalOverLacks,
  warningOfLacks
} from "./chunk-MUO4WG5O.js";
import {
  consoleLink,
  familyOf,
  isHigherRevision,
  needsOf,
  newestFirst,
  parseArn,
  revisionNumber,
  runsOnFargate,
  shortName
} from "./chunk-IKEUXGLY.js";
import {
  imageFault,
  isDigest,
  isTag,
  joinImage,
  parseJson,
  splitImage,
  tagOf,
  withTag
} from "./chunk-KIB6BKHZ.js";
import {
  cached,
  connectedGroups,
  count,
  didYouMean,
  duration,
  groupBy,
  isBlank,
  isNonEmpty,
  isProblem,
  listed,
  moment,
  notice,
  present,
  problem,
  sentence,
  sharedRead,
  shortened,
  unique,
  warning,
  withoutUndefined
} from "./chunk-O76QCPD3.js";
import {
  require_events
} from "./chunk-VLPNE777.js";
import {
  CONTINUE,
  Refusal,
  SYNC,
  UNFREEZE,
  UsageError,
  asWorkflow,
  curesIn,
  joined,
  mention,
  messageOf,
  say,
  spell,
  withInput,
  wordsOf
} from "./chunk-LYFVEAYF.js";
import {
  require_child_process
} from "./chunk-2H3TJ7E4.js";
import {
  require_util
} from "./chunk-JCWS4XUI.js";
import {
  require_promises
} from "./chunk-33E4R4FI.js";
import {
  require_crypto
} from "./chunk-2H5NLKQ3.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-QKEKI2GX.js";

// built-in:v8
var require_v8 = __commonJS({
  "built-in:v8"(exports, module) {
    module.exports = Object.create(__require("node:v8"));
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

// src/reconcile/decide/transition.ts
function changed({ progress, outcome, position }, changes) {
  return { state: { progress, outcome, position, ...changes } };
}
var progressed = (state, progress) => changed(state, { progress });
var unprovenOn = (deployment) => ({
  revision: deployment.taskDefinition,
  proven: false,
  deployment
});
var NO_VERDICT = ["lost-contact", "group-failed", "cancelled"];
function setBack(state, outcome) {
  const { progress } = state;
  const rollout = rolloutIn(progress);
  if (!rollout) {
    const isKept = progress.at === "updating" || progress.at === "resting";
    return changed(state, { outcome, progress: isKept ? progress : { at: "untouched" } });
  }
  if (outcome.kind === "superseded") {
    const verdict = isFailure(state.outcome) && !NO_VERDICT.includes(state.outcome.cause) ? state.outcome : void 0;
    const note = verdict && warning(say`Before it was superseded, the deploy had failed. ${verdict.reason}`);
    return { ...changed(state, { outcome, progress: { at: "resting", rollout } }), note };
  }
  if (outcome.cause === "cancelled" && progress.at === "rolling") return changed(state, { outcome });
  const position = unprovenOn(rollout.deployment);
  if (outcome.cause !== "lost-contact")
    return changed(state, { outcome, position, progress: { at: "failed", rollout } });
  return {
    ...changed(state, { outcome, position, progress: { at: "resting", rollout } }),
    note: problem(
      say`The rollout of ${shortName(position.revision)} goes on unwatched, and is not recorded. Run ${SYNC} once it has finished.`
    )
  };
}
var ended = (state, outcome) => changed(state, { outcome });
function reverted(state, changes = {}) {
  const { outcome } = state;
  return changed(state, { ...changes, outcome: isFailure(outcome) ? { ...outcome, kind: "reverted" } : outcome });
}
function resumed(entry, mustWait) {
  const { intent, progress, outcome, made } = entry;
  const rollout = rolloutIn(progress);
  if (isFailure(outcome) && NO_VERDICT.includes(outcome.cause) && rollout) {
    const isUnjudged = outcome.cause === "lost-contact" || progress.at === "failed" && !progress.to && !progress.tried;
    if (isUnjudged) return progressed(entry, { at: "rolling", rollout });
  }
  if (outcome) return {};
  if (mustWait || awaitsVerifying(entry)) return setBack(entry, CANCELLED);
  if (!intent.service) return {};
  const isLeft = made.updates === 0 && intent.steps.move?.do === "leave";
  return isLeft ? changed(entry, { outcome: { kind: "unchanged" }, progress: { at: "untouched" } }) : setBack(entry, CANCELLED);
}
function placed(entry, sharer, latest) {
  const { intent, outcome, made } = entry;
  const on = (revision, changes) => changed(entry, { position: revision === void 0 ? void 0 : { revision, proven: true }, ...changes });
  if (sharer) return on(sharer);
  if (outcome?.kind === "observed") return on(made.chosen?.arn ?? latest?.arn);
  if (outcome?.kind !== "registered") return on(entry.position?.revision ?? intent.found.revision);
  const isReplaced = latest && isHigherRevision(latest.arn, made.chosen?.arn) && imagesIn(intent, latest.definition) !== "wanted";
  return isReplaced ? on(latest.arn, { outcome: supersededBy(latest.arn) }) : on(made.chosen?.arn);
}

// src/reconcile/rollout/group.ts
var import_node_events = __toESM(require_events(), 1);

// src/reconcile/decide/next-revision.ts
function nextRevision(facts) {
  const { intent, chosen, ours } = facts;
  const { found } = intent;
  const active = facts.active.map(
    (item) => item.arn === chosen?.arn ? { ...item, definition: chosen.definition } : item
  );
  const isNew = ({ arn }) => ![...ours, found.revision, found.latest, found.good?.revision].includes(arn);
  const [registered, movedTo] = [active.filter(isNew), facts.movedTo.filter(isNew)];
  const winner = movedTo.find((revision2) => isLaterDeploy(facts, revision2)) ?? registered.find(({ arn, definition: definition2 }) => imagesIn(intent, definition2) === "unseen" && !isOverOurs(chosen, arn));
  if (winner) return { do: "yield", to: winner.arn };
  const [newest] = [...registered.filter((revision2) => mayBeTerraforms(intent, revision2)), ...movedTo].filter(({ arn }) => !found.latest || isHigherRevision(arn, found.latest)).sort((a, b) => newestFirst(a.arn, b.arn));
  const base = intent.source === "latest" ? newest : void 0;
  const definition = base ? render(base.definition, intent.recipe) : chosen?.definition ?? intent.wanted;
  const isBuried = chosen?.origin === "reused" || isHigherRevision(newest?.arn, chosen?.arn);
  const own = isBuried ? void 0 : active.find(({ arn }) => arn === chosen?.arn);
  const revision = present([active.at(-1), own]).find((candidate) => equivalent(candidate.definition, definition));
  if (!revision) return { do: "register", definition };
  const passedOver = registered.filter((other) => bringsChanges(intent, other)).map(({ arn }) => arn);
  return { do: "use", revision, base: base?.arn ?? found.latest, passedOver };
}
var isOverOurs = (chosen, arn) => chosen?.origin === "registered" && isHigherRevision(arn, chosen.arn);
var bringsChanges = ({ recipe, found, wanted }, { definition }) => changesBeyondImages(recipe, found.definition ?? wanted, definition).length > 0;
function mayBeTerraforms(intent, revision) {
  const images = imagesIn(intent, revision.definition);
  if (images !== "wanted" || !takesTurns(intent)) return images === "found";
  return bringsChanges(intent, revision) || !hasTwin(intent);
}
var hasTwin = ({ logs }) => logs.some((use) => use.read.log.claims.some((claim) => imageKey(claim) === imageKey(use)));
function isLaterDeploy({ intent, chosen }, revision) {
  const { arn, definition } = revision;
  const images = imagesIn(intent, definition);
  if (images === "unseen") return true;
  if (images === "wanted" || images === "earlier" && takesTurns(intent)) return false;
  if (!chosen || !isOverOurs(chosen, arn)) return images === "found" && !bringsChanges(intent, revision);
  return !bringsChanges(intent, revision) || changesBeyondImages(intent.recipe, chosen.definition, definition).length === 0;
}
function nextRevisionByNumber({ found, wanted }, chosen, movedTo) {
  const later = movedTo.find((arn) => isHigherRevision(arn, chosen?.arn ?? found.revision));
  if (later) return { do: "yield", to: later };
  return chosen ? { do: "use", revision: chosen, passedOver: [] } : { do: "register", definition: wanted };
}

// src/reconcile/rollout/register.ts
async function register(context, family, definition, signal, over) {
  const { aws } = context;
  const [first] = family;
  const send = async (sent, lacksTags) => {
    const { unanswered } = first.made;
    let wasUnanswered = false;
    remember(context, first, { unanswered: [...unanswered, sent] });
    try {
      const { arn: arn2 } = await aws.definitions.register(sent, { signal, onUnanswered: () => wasUnanswered = true });
      const role = over ? { onTop: { arn: arn2, over } } : { chosen: { arn: arn2, definition: sent, origin: "registered", lacksTags } };
      for (const attempt of family)
        remember(context, attempt, { ...role, revisions: [...attempt.made.revisions, arn2] });
      return arn2;
    } finally {
      if (!wasUnanswered) remember(context, first, { unanswered });
    }
  };
  const arn = await send(definition).catch((error) => {
    const isTagDenial = isFault(error, "denied") && error.action === "ecs:TagResource";
    if (!isTagDenial || first.intent.source !== "file") throw error;
    aws.extras.noteDenial(error, "to keep the definition's tags");
    return send(withTags(definition, []), true);
  });
  tell(context, first, `Registered ${shortName(arn)}`);
}

// src/reconcile/rollout/choose-revision.ts
var MOST_REGISTRATIONS = 4;
function chosenFor([{ intent, made }]) {
  const { reuse } = intent.steps;
  return made.chosen ?? (reuse && { arn: reuse.revision, definition: intent.wanted, origin: "reused" });
}
async function lookAtFamily(context, family) {
  const { definitions } = context.aws;
  const [{ intent }] = family;
  const chosen = chosenFor(family);
  const reads = family.filter(hasService).map(async (item) => [item, await readService(context, item.intent.service)]);
  const [entries, active] = await Promise.all([
    Promise.all(reads),
    intent.cannotReadDefinitions ? [] : definitions.since(intent.wanted.family, revisionNumber(intent.found.latest), chosen?.arn)
  ]);
  const services = new Map(entries);
  const moved = entries.filter(([item, service]) => setTo(service) !== item.intent.found.revision);
  const arns = unique(moved.map(([, service]) => setTo(service)));
  if (chosen && intent.steps.reuse?.isExact) {
    const [, left] = moved.find(([item]) => item.intent.steps.move?.do === "leave") ?? [];
    return {
      services,
      choice: left ? { do: "yield", to: setTo(left) } : { do: "use", revision: chosen, passedOver: [] }
    };
  }
  if (intent.cannotReadDefinitions) return { services, choice: nextRevisionByNumber(intent, chosen, arns) };
  const movedTo = entries.length > 0 ? await Promise.all(arns.map((arn) => definitions.recall(arn))) : active.slice(-1);
  const ours = family.flatMap(({ made }) => made.revisions);
  return { services, choice: nextRevision({ intent, chosen, ours, active, movedTo }) };
}
async function chooseRevision(context, family, signal, firstLook) {
  const [{ intent }] = family;
  let look2 = firstLook;
  if (!look2 && !chosenFor(family)) await register(context, family, intent.wanted, signal);
  for (let registrations = 0; registrations < MOST_REGISTRATIONS; registrations++) {
    look2 ??= await lookAtFamily(context, family);
    const { choice } = look2;
    trace(context, family[0], `Decided on the revision: ${choice.do}`);
    if (choice.do === "yield") return supersededBy(choice.to);
    await refuseUnfit(context, look2, choice.do === "use" ? choice.revision.definition : choice.definition, family);
    if (choice.do === "use") {
      adopt(context, family, choice);
      const { onTop } = intent.steps;
      if (!onTop || family[0].made.onTop || (choice.base ?? intent.found.latest) !== intent.found.latest) return look2;
      await register(context, family, onTop, signal, choice.revision.arn);
    } else {
      await register(context, family, choice.definition, signal);
    }
    look2 = void 0;
  }
  throw new Refusal(`${intent.wanted.family} keeps getting new revisions. Deploy again when that has stopped.`);
}
async function refuseUnfit(context, look2, definition, family) {
  for (const attempt of family) {
    const { recipe, imageOnly, found } = attempt.intent;
    requireContainers(definition, Object.keys(recipe.images));
    const service = look2.services.get(attempt);
    await refuseNewLacks(context, attempt.intent, definition, service);
    if (!imageOnly || !service || definition === found.definition) continue;
    refuseMoreThanImages(await context.aws.definitions.recall(setTo(service)), definition, recipe.tagFields);
  }
}
async function refuseNewLacks(context, { preflight: preflight2, wanted, found }, definition, service = {}) {
  if (!preflight2) return;
  const needsIn = (item) => needsOf(item, runsOnFargate(service));
  const planned = new Set(needsIn(wanted).map((need) => JSON.stringify(need)));
  const needs = needsIn(definition).filter((need) => !planned.has(JSON.stringify(need)));
  const [lacks2 = []] = await findLacks(context, [{ definition, needs, ownArn: found.revision }], preflight2.overrides);
  if (lacks2.length > 0) throw refusalOverLacks(lacks2);
}
function adopt(context, family, choice) {
  const { arn, definition } = choice.revision;
  const origin = family.some(({ made }) => made.revisions.includes(arn)) ? "registered" : "reused";
  for (const attempt of family) {
    const before = chosenFor([attempt]);
    if (origin === "reused" && arn !== before?.arn) tell(context, attempt, `Using ${shortName(arn)}, which is new`);
    remember(context, attempt, {
      chosen: { arn, definition, origin, base: choice.base, lacksTags: before?.lacksTags }
    });
    rememberPassedOver(context, attempt, choice.passedOver);
    const { recipe, wanted } = attempt.intent;
    const unplanned = context.run().mode === "rollback" ? changesBeyondImages(recipe, wanted, definition) : [];
    if (unplanned.length > 0 && choice.base !== attempt.intent.found.latest) {
      const what = `A newer revision came while this rollback ran, so it rolls out that one's changes to ${listed(unplanned.map(nameOfChange))} after all.`;
      addNote(context, attempt, warning(what));
    }
  }
}

// src/reconcile/decide/standing.ts
var HOLD_WHEN_UNCERTAIN = 10 * SECOND;
var isRollingBack = (verdict) => verdict?.is === "rolled-back" && verdict.isUnderWay === true && !verdict.returning;
var crashLoopIn = (standing) => standing?.is === "failed" && standing.where.isSteady && standing.failure.cause === "crash-loop" ? standing.failure : void 0;
function standingOf(entry, snapshot) {
  const { service, state, shiftsTraffic: shiftsTraffic2, taskFailure, watched } = snapshot;
  const isSteady = state?.rollout === "steady";
  const where = {
    position: {
      revision: setTo(service),
      proven: isSteady && !taskFailure,
      deployment: state?.newest,
      inUse: state?.inUse ?? revisionsOf(service),
      rolledBackAt: rollbackTime(service)
    },
    isSteady,
    lastGood: state?.good,
    wasEverHealthy: wasEverHealthy(service, state?.good),
    shiftsTraffic: shiftsTraffic2,
    isLate: watched?.isLate ?? false
  };
  const verdict = verdictOf(entry, snapshot);
  const isOpen = verdict.is === "stale" || verdict.is === "rolling" || verdict.is === "paused";
  const isAwaitedPause = verdict.is === "paused" && entry.intent.steps.wait?.until === "paused";
  return { ...isOpen && where.isLate && !isAwaitedPause ? timedOut(entry.intent, snapshot) : verdict, where };
}
function verdictOf(entry, snapshot) {
  const { service, taskFailure, watched, replacement } = snapshot;
  const reading = readingIn(entry, snapshot);
  switch (reading.kind) {
    case "stale":
      return { is: "stale" };
    case "replaced": {
      const author = authorOf(entry.intent, entry.made.chosen, reading.by.taskDefinition, replacement);
      return { is: "replaced", by: reading.by, author };
    }
    case "rolled-back":
      return {
        is: "rolled-back",
        reason: reading.reason,
        returning: reading.returning,
        isUnderWay: reading.isUnderWay
      };
    case "failed": {
      const { deploymentCircuitBreaker: breaker, alarms } = service.deploymentConfiguration ?? {};
      if ((breaker?.rollback || alarms?.rollback) && watched?.sameForMs === 0) return { is: "rolling" };
      return { is: "failed", failure: failure("rollout-failed", `The rollout failed: ${sentence(reading.reason)}`) };
    }
    case "completed":
      if (taskFailure) return { is: "failed", failure: taskFailure };
      if (!reading.certain && (watched?.sameForMs ?? 0) < HOLD_WHEN_UNCERTAIN) return { is: "rolling" };
      return { is: "completed", caveat: caveatOf(snapshot), starter: reading.deployment.id };
    case "in-progress":
      if (taskFailure) return { is: "failed", failure: taskFailure };
      if (reading.pause) return { is: "paused", stage: reading.stage, pause: reading.pause };
      return watched?.isServing ? { is: "serving", caveat: caveatOf(snapshot), isBaking: bakes(snapshot), starter: reading.deployment.id } : { is: "rolling", stage: reading.stage };
  }
}
function readingIn(entry, { service, reading, state }) {
  const { progress, made } = entry;
  if (!state || reading && (reading.kind !== "stale" || progress.at !== "resting"))
    return reading ?? { kind: "stale" };
  const { newest, rollout } = state;
  const followed = followedIn(entry);
  if (progress.at === "updating") {
    const isOurs = newest.taskDefinition === made.chosen?.arn && !progress.before.deployments.includes(newest.id);
    if (!isOurs) return { kind: "stale" };
  }
  if (followed && newest.id !== followed.id) {
    if (isAfter(newest, followed)) return { kind: "replaced", by: newest };
    const isBack = timeOf(primaryOf(service)?.updatedAt) > followed.since;
    return isBack ? { kind: "rolled-back", reason: "An earlier deployment is PRIMARY again." } : { kind: "stale" };
  }
  if (rollout === "failed") return { kind: "failed", reason: `Deployment ${newest.id} was given up.` };
  const deployment = primaryOf(service) ?? {};
  return rollout === "steady" ? { kind: "completed", deployment, certain: true } : { kind: "in-progress", deployment };
}
var bakes = ({ service, shiftsTraffic: shiftsTraffic2 }) => shiftsTraffic2 || service.deploymentConfiguration?.alarms?.enable === true;
function caveatOf({ service, watched }) {
  if (!service.desiredCount) return warning("The service has no tasks, so nothing proved that the image works.");
  const failed = watched?.failedTasks;
  return failed ? warning(`${count(failed, "task")} failed before the rollout completed.`) : void 0;
}
function timedOut({ policy }, { service, reading, watched }) {
  const late = `The rollout did not finish within ${duration(policy.waitMs)}`;
  const isHealthy = reading && "deployment" in reading && !watched?.failedTasks;
  return isHealthy && onlyOldTasksLinger(service, reading.deployment) ? {
    is: "failed",
    failure: failure("old-tasks-linger", `${late}: every new task is up, but old ones have not stopped.`)
  } : { is: "failed", failure: failure("deadline", `${late}.`) };
}

// src/reconcile/decide/way-back.ts
var ROLLBACK_BEGINS_WITHIN = 60 * SECOND;
var HURRIED_BEGINS_WITHIN = 4 * SECOND;
var POST_STEP_WAITS = 4 * MINUTE;
function following(state, progress) {
  const { deployment, owner } = progress.rollout;
  const what = owner === "terraform" ? "the same images" : "the same definition";
  const news = `Following deployment ${deployment.id}, which replaced ours with ${what}`;
  return { ...progressed(state, progress), news, do: "look" };
}
function afterFailure(entry, progress, standing, { now, isHurried, isCancelled }) {
  const { intent, outcome } = entry;
  const { rollout, tried } = progress;
  const { deployment: ours, before } = rollout;
  const { where } = standing;
  const cause = isFailure(outcome) ? outcome.cause : void 0;
  const rollback2 = rollbackCure(intent, intent.wanted);
  const returning = (deployment, isUpdate) => ({
    ...progressed(entry, { at: "returning", rollout, deployment, isUpdate }),
    do: "look"
  });
  const stay = (why) => ({
    ...changed(entry, { progress: { at: "resting", rollout }, position: unprovenOn(ours) }),
    note: problem(
      say`The service stays set to ${shortName(ours.taskDefinition)}, and this run has not recorded it: ${why}`
    ),
    do: "rest"
  });
  if (standing.is === "replaced") {
    const { by, author } = standing;
    if (by.taskDefinition === progress.to) return returning(by, true);
    const isStillOurs = author === "terraform" || author === "same-images" && (takesTurns(intent) || cause === "verify-failed");
    if (isStillOurs && !progress.to)
      return following(entry, { at: "failed", rollout: { ...rollout, deployment: by, owner: author } });
    return { ...setBack(entry, supersededBy(by.taskDefinition)), do: "rest" };
  }
  if (standing.is === "rolled-back") {
    if (standing.returning) return returning(standing.returning, false);
    if (tried?.what !== "wait")
      return { ...progressed(entry, { ...progress, tried: { what: "wait", at: now } }), do: "wait" };
  }
  if (tried?.what === "wait" && (isRollingBack(standing) || now - tried.at < ROLLBACK_BEGINS_WITHIN)) {
    const patience = Math.max(ROLLBACK_BEGINS_WITHIN, isCancelled ? POST_STEP_WAITS : intent.policy.waitMs);
    if (now - tried.at < (isHurried ? HURRIED_BEGINS_WITHIN : patience)) return { do: "wait" };
    const how = isRollingBack(standing) ? "is still at it" : "has not begun yet";
    throw new Error(`AWS is to roll the deployment back, and ${how}. Wait for that to end.`);
  }
  if (cause === "old-tasks-linger") return stay(say`run ${SYNC} once the rollout has completed.`);
  if (rollout.owner === "same-images" && !takesTurns(intent)) {
    return stay(say`that deployment is another run's. Run ${rollback2} if that run does not go back.`);
  }
  if (!intent.policy.rollbackOnFailure) {
    return stay(say`rollback-on-failure is off. Deploy a fix, or run ${rollback2}.`);
  }
  const to = before.good?.revision ?? intent.found.revision ?? ours.taskDefinition;
  const isRestart = to === ours.taskDefinition;
  if (standing.is === "failed" && where.isSteady && where.position.revision === to && !isRestart) {
    const position = { revision: to, proven: where.position.proven, deployment: ours };
    return { ...reverted(entry, { progress: { at: "resting", rollout }, position }), do: "rest" };
  }
  const isUnderWay = standing.is === "rolling" || standing.is === "paused" || standing.is === "stale";
  const canStop = !tried && cause !== "rolled-back" && before.good?.completed && isUnderWay;
  if (canStop && (isRestart || where.shiftsTraffic || !isHurried && !ours.revived)) return { do: "stop" };
  if (!isRestart) return { do: "go-back", to };
  return stay(
    say`it ran that revision before too, so there is nothing to go back to. Deploy an image that works, or run ${rollback2}.`
  );
}
function whileReturning(entry, { rollout, deployment, isUpdate }, standing, { isCancelled }) {
  const { intent, outcome } = entry;
  const { good: good2, wasFailing } = rollout.before;
  const name = shortName(deployment.taskDefinition);
  const progress = { at: "resting", rollout };
  const unproven = (text, more) => ({
    ...changed(entry, { progress, position: { ...unprovenOn(deployment), ...more } }),
    note: problem(text),
    do: "rest"
  });
  const arrived = (doubt) => ({
    ...reverted(entry, { progress, position: { ...unprovenOn(deployment), proven: doubt === void 0 } }),
    note: doubt === void 0 ? void 0 : problem(doubt),
    do: "rest"
  });
  const heldUp = say`${name} is not recorded, since old tasks keep it from completing. Run ${SYNC} once they have stopped.`;
  if (standing.is === "replaced") return { ...setBack(entry, supersededBy(standing.by.taskDefinition)), do: "rest" };
  if (standing.is === "completed") return arrived();
  if (standing.is === "failed" && standing.failure.cause === "old-tasks-linger") return arrived(heldUp);
  if (standing.is === "failed" || standing.is === "rolled-back") {
    const reason = standing.is === "failed" ? standing.failure.reason : sentence(standing.reason);
    const { revision, inUse } = standing.where.position;
    const text = say`Going back to ${name} failed too. ${reason} Look for a cause outside the image, then run ${SYNC}.`;
    return unproven(text, { revision, inUse });
  }
  if (isUpdate && isFailure(outcome) && intent.service?.canPause) {
    const text = say`Going back to ${name} is a new deployment, which will wait at the service's pause. Once it does, run ${CONTINUE} with no image.`;
    return unproven(text, { inUse: [rollout.deployment.taskDefinition] });
  }
  if (isFailure(outcome) && !good2 && (isUpdate || isCancelled)) {
    return unproven(
      `AWS shows no deployment of this service that has completed, so it is set back to ${name} without waiting. Deploy an image that works.`
    );
  }
  if (!isCancelled) return { do: "watch" };
  if (wasFailing) {
    return arrived(say`The tasks of ${name} kept failing before this run. Deploy a fix. If they recover, run ${SYNC}.`);
  }
  return arrived(good2?.completed === true || entry.position?.proven === true ? void 0 : heldUp);
}

// src/reconcile/decide/next.ts
var MOST_REPEATS = 2;
var REST = { do: "rest" };
function next(entry, standing, moment2) {
  const { progress } = entry;
  switch (progress.at) {
    case "observing":
      return whileObserving(entry, progress, standing);
    case "ready":
      return whenReady(entry, progress, standing);
    case "updating":
      return afterUnansweredUpdate(entry, progress.before, standing);
    case "stopping":
      return whileStopping(entry, progress, standing, moment2);
    case "rolling":
      return whileRolling(entry, progress.rollout, standing, moment2);
    case "failed":
      return moment2.heading === "back" ? afterFailure(entry, progress, standing, moment2) : REST;
    case "returning":
      return whileReturning(entry, progress, standing, moment2);
    case "untouched":
    case "resting":
      return atRest(entry, standing, moment2);
  }
}
var rest = (transition) => ({ ...transition, do: "rest" });
var failureIn = (standing) => standing.is === "failed" ? standing.failure : failure("rolled-back", `AWS rolled it back: ${sentence(standing.reason)}`);
function whileObserving(entry, progress, standing) {
  const { where } = standing;
  const { deployment = where.position.deployment, wasNeverHealthy = !where.wasEverHealthy } = progress;
  const end = (position, why) => rest(
    changed(entry, {
      progress: { at: "resting" },
      position: { ...position, proven: !why, stuck: why && { ...why, wasNeverHealthy } }
    })
  );
  if (!deployment || !progress.deployment && where.isSteady) {
    return end(where.position, standing.is === "failed" ? standing.failure : void 0);
  }
  const followed = {
    ...unprovenOn(deployment),
    inUse: where.position.inUse,
    rolledBackAt: where.position.rolledBackAt
  };
  if (!progress.deployment) {
    const news = `Waiting out the rollout of ${shortName(deployment.taskDefinition)}`;
    return { ...progressed(entry, { at: "observing", deployment, wasNeverHealthy }), news, do: "watch" };
  }
  switch (standing.is) {
    case "completed":
      return end({ ...followed, inUse: [] });
    case "failed":
      return end(followed, standing.failure);
    case "replaced":
    case "rolled-back":
      if (where.isLate) return end(followed, failure("deadline", "Rollouts kept coming."));
      return isRollingBack(standing) ? { do: "watch" } : { ...progressed(entry, { at: "observing" }), do: "look" };
    default:
      return { do: "watch" };
  }
}
function whenReady(entry, progress, standing) {
  const { intent, made } = entry;
  const [{ where }, crashLoop] = [standing, crashLoopIn(standing)];
  if (intent.steps.endsWaitOf && !progress.hasEndedWait) return { do: "end-wait" };
  const isThere = where.isSteady && where.position.revision === made.chosen?.arn;
  if (!isThere || intent.steps.move?.do !== "leave") {
    return { ...crashLoop && progressed(entry, { ...progress, isFailing: true }), do: "start" };
  }
  if (crashLoop) return leftFailing(entry, crashLoop, where.position);
  return onceVerified(
    entry,
    changed(entry, { progress: { at: "resting" }, outcome: { kind: "unchanged" }, position: where.position })
  );
}
function leftFailing(entry, crashLoop, position) {
  const { intent } = entry;
  const outcome = intent.isRollback ? { kind: "unchanged" } : crashLoop;
  const cure = say`Deploy a fix, or run ${rollbackCure(intent, intent.wanted)}. If they recover, run ${SYNC}.`;
  return rest({
    ...changed(entry, { progress: { at: "resting" }, outcome, position: { ...position, proven: false } }),
    note: problem(say`None of the tasks of ${shortName(position.revision)} stays up. ${cure}`)
  });
}
function onceVerified(entry, success) {
  const { verified } = entry.made;
  if (!awaitsVerifying(entry) || verified === "passed") return rest(success);
  return verified ? rest(setBack(entry, verified)) : { do: "verify" };
}
function afterUnansweredUpdate(entry, before, { is, where }) {
  const { outcome } = entry;
  if (is === "stale" || !where.position.deployment) return rest(progressed(entry, { at: "untouched" }));
  const deployment = { ...where.position.deployment, revived: void 0 };
  const progress = { at: "rolling", rollout: { deployment, before, owner: "us" } };
  return rest(isSetback(outcome) ? setBack({ progress }, outcome) : progressed(entry, progress));
}
function whileStopping(entry, { deployment: stopped, askedAt, isStopped }, standing, moment2) {
  if (standing.is === "replaced") return rest(setBack(entry, supersededBy(standing.by.taskDefinition)));
  if (isRollingBack(standing)) {
    if (moment2.now - askedAt < entry.intent.policy.waitMs) return { do: "wait" };
    const reason = say`AWS is still rolling deployment ${stopped.id} back. Run ${SYNC} once that has ended.`;
    return rest(setBack(entry, failure("deadline", reason)));
  }
  const deployment = standing.is === "rolled-back" ? standing.returning : void 0;
  if (!deployment) return { do: isStopped && moment2.now - askedAt < ROLLBACK_BEGINS_WITHIN ? "wait" : "update" };
  if (deployment.taskDefinition !== entry.made.chosen?.arn) return { do: "update" };
  const before = { deployments: [stopped.id], good: entry.intent.found.good };
  const progress = { at: "rolling", rollout: { deployment, before, owner: "us" } };
  return { ...progressed(entry, progress), news: `Stopped deployment ${stopped.id}`, do: "look" };
}
function whileRolling(entry, rollout, standing, moment2) {
  const { intent } = entry;
  const isCancelled = entry.outcome !== void 0;
  const { wait, move } = intent.steps;
  const end = (outcome, note) => {
    const position = { ...unprovenOn(rollout.deployment), proven: outcome.kind === "completed" };
    return { ...changed(entry, { progress: { at: "resting", rollout }, outcome, position }), note };
  };
  if (standing.is === "replaced") {
    const { by, author } = standing;
    if (author === "earlier-run" || author === "unknown") return afterReplacement(entry, standing, moment2);
    return following(entry, { at: "rolling", rollout: { ...rollout, deployment: by, owner: author } });
  }
  if (standing.is === "failed" || standing.is === "rolled-back") return rest(setBack(entry, failureIn(standing)));
  if ((standing.is === "completed" || standing.is === "serving") && !(isCancelled && awaitsVerifying(entry))) {
    const { is, isBaking, starter, caveat } = standing;
    return onceVerified(entry, end({ kind: "completed", isEarly: is === "serving", isBaking, starter }, caveat));
  }
  if (!wait) return rest(end({ kind: "started" }));
  if (isCancelled)
    return rest(changed(entry, { progress: { at: "failed", rollout }, position: unprovenOn(rollout.deployment) }));
  if (standing.is !== "paused" || wait.until !== "paused" || move?.do === "continue" && move.pause === standing.pause) {
    return standing.where.isLate ? rest(setBack(entry, failure("deadline", "The deployment did not leave its pause."))) : { do: "watch" };
  }
  const unverified = say`verify-command has not run. Give it to ${mention("continue")} too, or the image is recorded without it.`;
  return rest(end({ kind: "paused" }, awaitsVerifying(entry) ? warning(unverified) : void 0));
}
function afterReplacement(entry, { by, author }, { heading }) {
  if (author !== "earlier-run" || heading !== "forward" || entry.made.updates > MOST_REPEATS) {
    return rest(setBack(entry, supersededBy(by.taskDefinition)));
  }
  const news = `An older deploy, of ${shortName(by.taskDefinition)}, replaced ours: updating again`;
  return { ...changed({ progress: { at: "untouched" } }, {}), news, do: "choose-again" };
}
function atRest(entry, standing, moment2) {
  const { intent, progress, outcome, position } = entry;
  const { where } = standing;
  const rollout = rolloutIn(progress);
  const hasSucceeded = outcome !== void 0 && !isSetback(outcome) && outcome.kind !== "observed";
  const resting = (now2, changes) => changed(entry, { progress: { at: "resting", rollout }, position: now2, ...changes });
  if (!position?.deployment) {
    const isMoved = hasSucceeded && where.position.revision !== intent.steps.reuse?.revision;
    return rest(resting(where.position, isMoved ? { outcome: supersededBy(where.position.revision) } : {}));
  }
  const crashLoop = outcome?.kind === "unchanged" && crashLoopIn(standing);
  if (crashLoop) return leftFailing(entry, crashLoop, position);
  if (standing.is === "rolled-back" || standing.is === "failed") {
    if (!hasSucceeded || !rollout) return rest(resting({ ...position, proven: false }));
    return rest(setBack(entry, failureIn(standing)));
  }
  if (standing.is !== "replaced") return REST;
  const { by, author } = standing;
  const { lastGood: good2 } = where;
  const hasOurImages = author === "same-images" || author === "terraform";
  const hasCompletedSince = !(hasSucceeded && hasOurImages) && good2?.completed && good2.deployment && isAfter(good2.deployment, position.deployment);
  const now = where.isSteady ? { ...where.position, revision: by.taskDefinition } : {
    ...position,
    ...hasCompletedSince && { revision: good2.revision, proven: true },
    inUse: where.position.inUse,
    replacedBy: by.taskDefinition
  };
  if (hasSucceeded && !hasOurImages) {
    return afterReplacement({ ...entry, position: now }, standing, moment2);
  }
  const isWorthSaying = now.replacedBy !== void 0 && outcome?.kind !== "superseded";
  const note = warning("Another deployment of the service is under way. Do not apply Terraform until it ends.");
  return { ...resting(now), note: isWorthSaying ? note : void 0, do: "rest" };
}

// src/model/service/serving.ts
var SOONEST_DRAINING = 9 * SECOND;
function isBalanced(service) {
  return Boolean(service.loadBalancers?.length || primaryOf(service)?.vpcLatticeConfigurations?.length);
}
function keepsHealthyTasks(service) {
  const isDaemon = service.schedulingStrategy === "DAEMON";
  const minimum = service.deploymentConfiguration?.minimumHealthyPercent ?? (isDaemon ? 0 : 100);
  const [lastSick] = eventsMatching(service, /is unhealthy|failed container health checks/);
  return minimum >= 100 && (!lastSick || saidSteady(service, timeOf(lastSick.createdAt)));
}
function healthEvidence(before, wasSteady, wanted) {
  const hasChecks = wanted.containerDefinitions.some((container) => isEssential(container) && container.healthCheck);
  if (hasChecks && !isBalanced(before)) return "health-checks";
  const primary = primaryOf(before);
  const hadHealthyTasks = wasSteady && primary?.runningCount && hasAllTasks(before, primary);
  return hadHealthyTasks && keepsHealthyTasks(before) ? "old-tasks-retired" : void 0;
}
function drainings(service, { id, since }) {
  return eventsMatching(service, /has begun draining/, since).filter(({ message = "" }) => !mentions(id).test(message));
}
function mayBeServing(service, ours) {
  const [lastStop] = eventsMatching(service, /has stopped/, ours.since);
  return !isBalanced(service) || timeOf(drainings(service, ours)[0]?.createdAt) > timeOf(lastStop?.createdAt);
}
function hasOnlyNewTasks(service, { id }, wanted, evidence) {
  const serves = ({ startedBy, lastStatus, healthStatus }) => startedBy === id && lastStatus === "RUNNING" && (evidence !== "health-checks" || healthStatus === "HEALTHY");
  return wanted.length >= Math.max(1, service.desiredCount ?? 0) && wanted.every(serves);
}
function hasRetiredOldTasks(service, ours, wanted, stopped) {
  const stoppedAt = (task) => endOf(task) || Infinity;
  const old = stopped.filter((task) => task.startedBy !== ours.id && task.startedAt && stoppedAt(task) >= ours.since);
  const isRetired = ({ stoppedReason = "", healthStatus }) => healthStatus !== "UNHEALTHY" && mentions(ours.id, "Scaling activity initiated by \\(deployment ").test(stoppedReason);
  const retired = old.filter((task) => isRetired(task) && timeOf(task.startedAt) < ours.since);
  const lastRetiredAt = Math.max(...retired.map((task) => toldToStopAt(service, task)));
  return keepsHealthyTasks(service) && wanted.every(({ startedAt }) => timeOf(startedAt) < lastRetiredAt) && old.every((task) => isRetired(task) || stoppedAt(task) < lastRetiredAt) && (!isBalanced(service) || haveAllLeft(service, ours, old.length, lastRetiredAt));
}
function haveAllLeft(service, ours, tasks, lastRetiredAt) {
  const events = drainings(service, ours);
  if (tasksCountedIn(events) >= tasks) return true;
  return lacksEventsSince(service, ours.since) && timeOf(events[0]?.createdAt) - lastRetiredAt >= SOONEST_DRAINING;
}
function toldToStopAt(service, task) {
  const [event] = eventsMatching(service, new RegExp(`has stopped .*${shortName(task.taskArn ?? "")}`));
  return event ? timeOf(event.createdAt) : endOf(task);
}

// src/reconcile/lookups/task-watch.ts
var SWEEP_EVERY = 1.5 * SECOND;
var SWEEPS_PER_SECOND = 4;
var TaskWatch = class {
  constructor(context, intent, followed) {
    this.context = context;
    this.intent = intent;
    this.followed = followed;
    this.sweptAt = context.clock.now();
    this.countedBefore = followed.revived ? Infinity : 0;
  }
  context;
  intent;
  followed;
  seen = /* @__PURE__ */ new Set();
  stopped = [];
  /** By ARN, those that `everyStoppedTask` need not read again. */
  ended = /* @__PURE__ */ new Map();
  blockedSince = /* @__PURE__ */ new Map();
  countedByEcs = 0;
  /** A deployment that is not new comes with a count of its own. */
  countedBefore;
  sweptAt;
  last = { alive: 0, running: 0, failed: 0, lastStart: 0 };
  get failed() {
    return Math.max(this.countedByEcs, this.failedTasks.length);
  }
  get failedTasks() {
    return this.stopped.filter((task) => this.hasFailed(task));
  }
  async check(service, deployment, isAfterVerdict = false) {
    const { clock, targetCount } = this.context;
    const limit = this.intent.policy.maxFailedTasks;
    const hasNoRoom = lacksRoom(service, this.followed.since);
    const { failedTasks: counted2 = 0 } = deployment;
    this.countedBefore = Math.min(this.countedBefore, counted2);
    this.countedByEcs = hasNoRoom ? 0 : Math.max(this.countedByEcs, counted2 - this.countedBefore);
    if (limit === "off" || !deployment.id) return void 0;
    const isDue = clock.now() - this.sweptAt >= Math.max(SWEEP_EVERY, targetCount / SWEEPS_PER_SECOND * SECOND);
    const sweeps = this.looksWrong(service, deployment) || isDue || isAfterVerdict;
    if (sweeps) await this.sweep(deployment.id);
    const { failedTasks } = this;
    if (!deployment.runningCount && failedTasks.some((task) => lacksImage(task, this.intent.wanted))) {
      return failure("missing-image", "The image does not exist for this platform, so no task can start.");
    }
    if (isAfterVerdict && service.desiredCount && !deployment.runningCount && failedTasks.length > 0) {
      return failure("crash-loop", "Tasks of the new deployment have failed since its rollout, and none runs now.");
    }
    const blocker = sweeps && deployment.pendingCount ? await this.findBlocker(deployment.id) : void 0;
    if (blocker) {
      return failure(
        "crash-loop",
        `Container ${blocker} has failed, and its task stays PENDING, since others wait for it.`
      );
    }
    const threshold = failureThreshold(service, limit);
    const reason = "Tasks of the new deployment keep failing (max-failed-tasks sets the limit).";
    if (this.failed >= threshold.tasks) return failure("crash-loop", reason);
    if (!sweeps || !threshold.builtIn) return void 0;
    return await this.noneStaysUp(deployment.id, failedTasks) ? failure("crash-loop", reason) : void 0;
  }
  /** What failed before ECS last called the service steady is over. */
  async checkCompleted(service) {
    const steadyAt = lastSteadyAt(service);
    const hasReplaced = startsSince(service, steadyAt).length > 0;
    if (!hasReplaced || !service.desiredCount || this.intent.policy.maxFailedTasks === "off") return void 0;
    const id = starterOf(service, this.followed.id);
    const failed = (await this.everyStoppedTask()).filter(
      (task) => task.startedBy === id && this.hasFailed(task) && endOf(task) >= steadyAt
    );
    const isDown = await this.noneStaysUp(id, failed);
    return isDown ? failure("crash-loop", "Its rollout completed, but its tasks keep failing.") : void 0;
  }
  /** ECS completes a deployment whose tasks fail as soon as the service wants none. That is no success. */
  async checkIdle(service) {
    if (service.desiredCount) return void 0;
    const id = starterOf(service, this.followed.id);
    await this.sweep(id);
    const completedAt = completionTime(service, id) ?? Infinity;
    const failedBefore = this.failedTasks.filter((task) => !outlived(task, completedAt)).length;
    const failed = Math.max(this.countedByEcs, failedBefore);
    if (failed === 0 || this.stopped.some((task) => outlived(task, completedAt))) return void 0;
    const reason = "Tasks of the new deployment failed, and it completed only because the desired count went to 0.";
    return failure("crash-loop", reason);
  }
  hasFailed(task) {
    return hasFailed(task, this.intent.wanted, this.intent.container);
  }
  /** From before the run too. One that is still stopping is read again, since it may not show its end yet. */
  async everyStoppedTask() {
    const { context, intent, ended: ended2 } = this;
    const known2 = [...ended2.values()];
    const read = await context.aws.tasks.ofService(intent.service, "STOPPED", new Set(ended2.keys())) ?? [];
    for (const task of read) if (task.lastStatus === "STOPPED") ended2.set(task.taskArn, task);
    return [...known2, ...read];
  }
  async noneStaysUp(id, failed) {
    if (!mayBeDeadWave(failed)) return false;
    const askedAt = this.context.aws.now();
    const alive = await this.aliveTasks(id);
    return alive !== void 0 && isDeadWave(failed, alive, askedAt);
  }
  async aliveTasks(id) {
    const tasks = await this.context.aws.tasks.ofService(this.intent.service, "RUNNING");
    return tasks?.filter(({ startedBy }) => startedBy === id);
  }
  /** ECS neither counts nor replaces a task that is stuck behind a container. */
  async findBlocker(id) {
    const { context, intent, blockedSince } = this;
    if (dependenciesOf(intent.wanted).length === 0) return void 0;
    const now = context.clock.now();
    for (const task of await this.aliveTasks(id) ?? []) {
      const blocker = blockerOf(task, intent.wanted);
      if (!blocker) continue;
      const since = cached(blockedSince, task.taskArn, () => now);
      if (now - since >= STUCK_AFTER) return blocker.name;
    }
    return void 0;
  }
  looksWrong(service, { runningCount = 0, pendingCount = 0, failedTasks = 0 }) {
    const lastStart = timeOf(startsSince(service, this.followed.since)[0]?.createdAt);
    const before = this.last;
    const now = { alive: runningCount + pendingCount, running: runningCount, failed: failedTasks, lastStart };
    this.last = now;
    const isReplacement = now.lastStart > before.lastStart && now.alive <= before.alive;
    return isReplacement || now.failed > before.failed || now.alive < before.alive || now.running < before.running;
  }
  async sweep(id) {
    const { context, intent, followed } = this;
    this.sweptAt = context.clock.now();
    const since = followed.revived ? Math.max(followed.since, followed.revived.askedAt ?? 0) : 0;
    for (const task of await context.aws.tasks.ofService(intent.service, "STOPPED", this.seen) ?? []) {
      const isOurs = task.startedBy === id && timeOf(task.createdAt) >= since;
      if (isOurs && task.lastStatus !== "STOPPED" && !this.hasFailed(task)) continue;
      this.seen.add(task.taskArn);
      if (isOurs) this.stopped.push(task);
    }
  }
};

// src/reconcile/lookups/snapshot.ts
var ROLLBACK_SHOWS_WITHIN = 30 * SECOND;
async function readSnapshot(context, entry, service, { tasks, doubtful: doubtful2 } = {}) {
  const { intent, progress, outcome } = entry;
  const controller = controllerFor(context, intent.service);
  const followed = followedIn(entry);
  const isJudgedEarly = outcome?.kind === "started" || outcome?.kind === "completed" && outcome.isEarly;
  const isOpen = followed && (progress.at !== "resting" || isJudgedEarly && followed.id === progress.rollout?.deployment.id);
  const askedAt = progress.at === "stopping" ? progress.askedAt : progress.at === "failed" ? progress.tried?.at : void 0;
  const isOverdue = context.clock.now() - (askedAt ?? Infinity) > ROLLBACK_SHOWS_WITHIN;
  let reading = isOpen ? await controller.read(service, followed, doubtful2 || isOverdue) : void 0;
  const isNewest = reading?.kind === "in-progress" || reading?.kind === "completed";
  const state = isNewest ? void 0 : await controller.stateOf(service);
  if (progress.at === "observing" && !followed && state?.rollout === "rolling") {
    reading = await controller.read(service, state.newest);
  }
  const newest = reading?.kind === "replaced" ? reading.by : state?.newest;
  const isAnother = newest !== void 0 && newest.id !== followed?.id;
  const isReplacement = isAnother && followed && !intent.cannotReadDefinitions;
  const replacement = isReplacement ? await context.aws.definitions.recall(newest.taskDefinition) : void 0;
  const judged = await judgeTasks(context, entry, { service, reading, state, newest, isAnother }, tasks);
  const shiftsTraffic2 = controller.shiftsTraffic(service);
  return { service, shiftsTraffic: shiftsTraffic2, state, replacement: replacement?.definition, ...judged };
}
async function judgeTasks(context, entry, { service, reading: said, state, newest, isAnother }, tasks) {
  const { intent, progress, outcome } = entry;
  const followed = followedIn(entry);
  let reading = said;
  let taskFailure;
  const completed = reading?.kind === "completed" && progress.at !== "failed" ? followed : void 0;
  const isUnwatched = isAnother || outcome?.kind === "unchanged";
  const steady = isUnwatched && state?.rollout === "steady" && reading?.kind !== "stale" ? newest : void 0;
  const finished = completed ?? steady;
  if (finished) {
    const watch = (completed && tasks) ?? new TaskWatch(context, intent, finished);
    taskFailure = await watch.checkIdle(service);
    const crashLoop = (steady ?? finished.revived) && await watch.checkCompleted(service);
    if (crashLoop && reading?.kind === "completed") {
      reading = { kind: "in-progress", deployment: reading.deployment, isUnstable: true };
    } else taskFailure ??= crashLoop;
  }
  if (reading && "deployment" in reading && !(reading.kind === "completed" && reading.certain)) {
    taskFailure ??= await tasks?.check(service, reading.deployment);
  }
  const hasWorked = progress.at === "resting" && outcome?.kind === "completed" && !isAnother;
  if (hasWorked && followed && mayHaveLostTasks(service, followed)) {
    const again = reading ?? await controllerFor(context, intent.service).read(service, followed);
    if ("deployment" in again)
      taskFailure ??= await new TaskWatch(context, intent, followed).check(service, again.deployment, true);
  }
  return { reading, taskFailure };
}

// src/reconcile/rollout/show-rollout.ts
var toldEvents = /* @__PURE__ */ new WeakMap();
function showRollout(context, attempt, followed, service, reading, failedTasks) {
  trace(context, attempt, `Read ${followed.id} as ${reading.kind}: ${countsOf(service)}`);
  if (reading.kind === "stale") return;
  const told = cached(toldEvents, attempt, () => /* @__PURE__ */ new Set());
  for (const { id, message = "", createdAt } of (service.events ?? []).toReversed()) {
    if (timeOf(createdAt) < followed.since || told.has(id)) continue;
    told.add(id);
    tell(context, attempt, `ECS: ${message.replace(/^\(service [^)]*\) /, "")}`);
  }
  if (reading.kind !== "in-progress") return;
  if (!attempt.outcome) mark(context, attempt, partOf(service, reading, followed.since, attempt.marks.at(-1)?.part));
  const { deployment, stage, pause } = reading;
  const { label: subject, steps } = attempt.intent;
  const isContinued = steps.move?.do === "continue" && steps.move.pause === pause;
  if (pause && !told.has(pause) && !isContinued && steps.wait?.until !== "paused") {
    told.add(pause);
    context.report({ kind: "news", subject, text: say`It waits at a pause. To let it go on, run ${CONTINUE}.` });
  }
  const old = tasksOfOthers(service, deployment);
  const parts = [
    `${deployment.runningCount ?? 0} of ${service.desiredCount ?? 0} running`,
    deployment.pendingCount && `${deployment.pendingCount} starting`,
    failedTasks && `${failedTasks} failed`,
    old && `${count(old, "old task")} left`
  ];
  const text = `${parts.filter(Boolean).join(", ")}${stage ? ` (${stage})` : ""}`;
  context.report({ kind: "progress", subject, text });
}
function countsOf({ status: status2, desiredCount, deployments = [], taskSets = [] }) {
  const parts = [...deployments, ...taskSets].map(
    (item) => [
      item.id,
      item.status,
      item.rolloutState,
      `${item.runningCount}+${item.pendingCount} tasks`,
      item.failedTasks && `${item.failedTasks} failed`
    ].filter(Boolean).join(" ")
  );
  return [`${status2}, wants ${desiredCount ?? 0}`, ...parts].join("; ");
}

// src/reconcile/rollout/watch.ts
var DOUBT_STALENESS_AFTER = 2 * SECOND;
var lostContact = (reason) => ({ is: "failed", failure: failure("lost-contact", reason) });
var Watch = class {
  constructor(context, attempt) {
    this.context = context;
    this.attempt = attempt;
    this.restart();
  }
  context;
  attempt;
  /** The service as it was last read. */
  service = {};
  deadline = 0;
  tasks;
  heardAt = 0;
  last = { kind: "", since: 0 };
  /** Each rollout gets its own time. */
  restart() {
    this.heardAt = this.context.clock.now();
    this.deadline = this.heardAt + this.attempt.intent.policy.waitMs;
    this.last = { kind: "", since: this.heardAt };
  }
  /** A read that is stale is repeated for a few seconds, while a verdict hangs on it. */
  async look(given) {
    const { context, attempt } = this;
    for (let tries = 1; ; tries++) {
      this.service = (tries === 1 ? given : void 0) ?? await readService(context, attempt.intent.service);
      const snapshot = await readSnapshot(context, attempt, this.service);
      const standing = standingOf(attempt, snapshot);
      const isAwaited = snapshot.reading !== void 0 || attempt.progress.at === "updating";
      if (standing.is !== "stale" || !isAwaited || tries === 5) return standing;
      await context.clock.sleep(context.isHurried() ? SECOND / 4 : SECOND);
    }
  }
  /** The next poll that AWS answers. Throws only when `signal` aborts. */
  async poll(signal) {
    const { aws, clock } = this.context;
    for (let activeAt = clock.now(); ; ) {
      try {
        const service = await aws.poller.next(this.attempt.intent.service, signal);
        if (service?.status === "ACTIVE") return await this.standingIn(service);
        if (clock.now() - activeAt < MISSING_GRACE) continue;
        return lostContact(`The service is ${service?.status ?? "MISSING"}: it was deleted during the rollout.`);
      } catch (error) {
        signal.throwIfAborted();
        activeAt = clock.now();
        if (isFault(error, "throttled", "unanswered", "too-soon") && clock.now() < this.deadline) continue;
        return lostContact(`Lost sight of the rollout: ${messageOf(error)}`);
      }
    }
  }
  async standingIn(service) {
    const { context, attempt } = this;
    const { intent, progress } = attempt;
    const followed = followedIn(attempt);
    if (!followed) throw new Error("There is no rollout to wait for.");
    if (this.tasks?.of !== followed.id)
      this.tasks = { of: followed.id, watch: new TaskWatch(context, intent, followed) };
    const tasks = this.tasks.watch;
    const doubtful2 = this.last.kind === "stale" && context.clock.now() - this.last.since >= DOUBT_STALENESS_AFTER;
    const snapshot = await readSnapshot(context, attempt, this.service = service, { tasks, doubtful: doubtful2 });
    const { reading = { kind: "stale" } } = snapshot;
    const now = context.clock.now();
    const stopsClock = reading.kind === "in-progress" && reading.pause && progress.at !== "observing" && !intent.service.codeDeploy;
    if (stopsClock) this.deadline += now - this.heardAt;
    this.heardAt = now;
    if (reading.kind !== this.last.kind) this.last = { kind: reading.kind, since: now };
    const isLongStuck = progress.at === "observing" && progress.wasNeverHealthy && context.aws.now() - followed.since >= intent.policy.waitMs;
    showRollout(context, attempt, followed, service, reading, tasks.failed);
    const mayServe = reading.kind === "in-progress" && progress.at === "rolling" && !snapshot.taskFailure;
    const watched = {
      sameForMs: now - this.last.since,
      failedTasks: tasks.failed,
      isServing: mayServe && await this.seesServing(snapshot, reading, followed),
      isLate: now >= this.deadline || isLongStuck === true
    };
    return standingOf(attempt, { ...snapshot, watched });
  }
  /** Asked only for `wait-until: serving`. A note says so if the role cannot see what `wait-until` waits for. */
  async seesServing({ service, shiftsTraffic: shiftsTraffic2 }, { deployment, hasTraffic, pause, isUnstable }, ours) {
    const { context, attempt } = this;
    const { until = "completed", evidence } = attempt.intent.steps.wait ?? {};
    const cannotTell = (...actions) => {
      const action = actions.find((name) => context.aws.extras.isDenied(name));
      const text = `Waiting for the rollout to complete: without ${action}, it cannot be seen to be ${until} before that.`;
      if (action) addNote(context, attempt, notice(text));
      return false;
    };
    const stages = ["ecs:ListServiceDeployments", "ecs:DescribeServiceDeployments"];
    if (until !== "serving") return until === "paused" && cannotTell(...stages);
    if (pause || isUnstable || !service.desiredCount || !hasAllTasks(service, deployment)) return false;
    if (shiftsTraffic2) return hasTraffic === true || cannotTell(...stages);
    if (!evidence || !mayBeServing(service, ours)) return false;
    const wanted = await context.aws.tasks.ofService(attempt.intent.service, "RUNNING");
    if (!wanted) return cannotTell("ecs:ListTasks", "ecs:DescribeTasks");
    if (!hasOnlyNewTasks(service, ours, wanted, evidence)) return false;
    if (evidence === "health-checks") return true;
    const stopped = await context.aws.tasks.ofService(attempt.intent.service, "STOPPED");
    return hasRetiredOldTasks(service, ours, wanted, stopped ?? []);
  }
};

// src/reconcile/rollout/moves.ts
async function moveForward(context, attempt, service, mustUpdate, signal) {
  const { intent, made } = attempt;
  const { move } = intent.steps;
  signal.throwIfAborted();
  context.report({ kind: "phase", subject: intent.label, phase: "rolling out" });
  mark(context, attempt, "start");
  const planned = move?.do === "update" ? move.update : {};
  if (mustUpdate || made.updates > 0) {
    return update(context, attempt, service, { ...planned, forceNewDeployment: void 0 }, signal);
  }
  if (move?.do === "continue") return continuePaused(context, attempt, move, signal);
  if (move?.do !== "stop") return update(context, attempt, service, planned, signal);
  const { deployment } = move;
  remember(context, attempt, { updates: 1 });
  rememberPassedOver(context, attempt, [deployment.taskDefinition]);
  const isStopped = await controllerFor(context, intent.service).stop(deployment);
  remember(context, attempt, isStopped ? { hasGoneBack: true } : { updates: 0 });
  advance(
    context,
    attempt,
    progressed(attempt, { at: "stopping", deployment, askedAt: context.clock.now(), isStopped })
  );
  return void 0;
}
async function update(context, attempt, service, changes, signal) {
  const { intent, progress, made } = attempt;
  const taskDefinition = made.chosen?.arn ?? "";
  const controller = controllerFor(context, intent.service);
  const { good: good2, newest } = await controller.stateOf(service);
  const isServing = intent.found.good?.revision === newest.taskDefinition && isHigherRevision(newest.taskDefinition, good2?.revision);
  const before = {
    deployments: [newest.id, ...newest.earlier],
    good: isServing ? intent.found.good : good2 ?? intent.found.good,
    wasFailing: progress.at === "ready" ? progress.isFailing : void 0
  };
  signal.throwIfAborted();
  remember(context, attempt, { updates: made.updates + 1, verified: void 0 });
  rememberPassedOver(context, attempt, [setTo(service)]);
  advance(context, attempt, progressed(attempt, { at: "updating", before }));
  let wasUnanswered = false;
  const options = { signal, onUnanswered: () => wasUnanswered = true };
  const started = await controller.start(service, { ...changes, taskDefinition }, options).catch((error) => {
    if (!wasUnanswered && (isFault(error, "refused", "denied", "throttled") || error === signal.reason)) {
      remember(context, attempt, made);
      advance(context, attempt, progressed(attempt, progress));
    }
    throw error;
  });
  const { deployment, completed } = started;
  const isNews = completed && (before.good?.completed !== false || isHigherRevision(completed, before.good.revision));
  const known2 = isNews ? { ...before, good: { revision: completed, completed: true } } : before;
  advance(
    context,
    attempt,
    progressed(attempt, { at: "rolling", rollout: { deployment, before: known2, owner: "us" } })
  );
  const later = await handBackIfLater(context, attempt, started);
  if (later && !(later.author === "terraform" && intent.steps.wait)) return { ...later, author: "unknown" };
  const what = deployment.id === newest.id ? "Updated the service, which keeps" : "Started";
  tell(context, attempt, present([`${what} deployment ${deployment.id}`, controller.link(deployment)]).join(": "));
  return { is: "rolling" };
}
async function handBackIfLater(context, attempt, { deployment, others, replaced }) {
  const { intent, made } = attempt;
  rememberPassedOver(context, attempt, others);
  if (!replaced || replaced.isFailing || !isHigherRevision(replaced.revision, made.chosen?.arn)) return void 0;
  const theirs = intent.cannotReadDefinitions ? void 0 : await context.aws.definitions.current(replaced.revision);
  const author = authorOf(intent, made.chosen, replaced.revision, theirs?.definition);
  if (theirs?.active === false || author === "earlier-run") return void 0;
  tell(context, attempt, `${shortName(replaced.revision)} landed just before us: restoring it`);
  await controllerFor(context, intent.service).handBack(deployment, replaced.revision);
  return { is: "replaced", by: { ...deployment, taskDefinition: replaced.revision }, author };
}
async function continuePaused(context, attempt, { deployment, pause }, signal) {
  const { intent, progress, made } = attempt;
  const before = { deployments: deployment.earlier, good: intent.found.good };
  remember(context, attempt, { updates: 1 });
  rememberPassedOver(context, attempt, present([before.good?.revision]));
  advance(context, attempt, progressed(attempt, { at: "rolling", rollout: { deployment, before, owner: "us" } }));
  if (!pause) return { is: "rolling" };
  try {
    await controllerFor(context, intent.service).continue(deployment, pause, { signal });
    tell(context, attempt, `Continued deployment ${deployment.id}`);
    return { is: "rolling" };
  } catch (error) {
    if (!isFault(error, "refused", "denied")) throw error;
    const standing = await new Watch(context, attempt).look();
    if (standing.is !== "paused" || standing.pause !== pause) return standing;
    remember(context, attempt, made);
    advance(context, attempt, progressed(attempt, progress));
    throw error;
  }
}
async function endTerminationWait(context, attempt, signal) {
  const { service, steps, policy } = attempt.intent;
  const id = steps.endsWaitOf ?? "";
  tell(context, attempt, `Ending the termination wait of deployment ${id}, whose image is recorded`);
  await controllerFor(context, service).endTerminationWait(id, policy.waitMs, signal);
  advance(context, attempt, progressed(attempt, { at: "ready", hasEndedWait: true }));
}
async function stopOurs(context, attempt) {
  const { intent, progress } = attempt;
  if (progress.at !== "failed") return;
  const isStopped = await controllerFor(context, intent.service).stop(progress.rollout.deployment);
  const tried = { what: isStopped ? "wait" : "stop", at: context.clock.now() };
  advance(context, attempt, progressed(attempt, { ...progress, tried }));
}
async function moveBack(context, attempt, before, to) {
  const { intent, progress, outcome } = attempt;
  const { move } = intent.steps;
  const rollout = rolloutIn(progress);
  if (!rollout) throw new Error("There is no rollout to go back from.");
  if (progress.at === "failed") advance(context, attempt, progressed(attempt, { ...progress, to }));
  const changedVolumes = isFailure(outcome) && move?.do === "update" && move.update.volumeConfigurations;
  const changes = changedVolumes ? { volumeConfigurations: intent.found.volumes ?? [] } : {};
  const started = await controllerFor(context, intent.service).start(before, { ...changes, taskDefinition: to });
  advance(
    context,
    attempt,
    progressed(attempt, { at: "returning", rollout, deployment: started.deployment, isUpdate: true })
  );
  return await handBackIfLater(context, attempt, started) ?? { is: "rolling" };
}

// src/reconcile/rollout/task-log.ts
var LINES_KEPT = 20;
var LINES_OF_END = 200;
var MOST_CHARACTERS = 1e7;
var PAGES_AT_A_TIME = 20;
var ARRIVES_WITHIN = 5 * SECOND;
var CATCH_UP_WITHIN = MINUTE;
async function lastLinesOf({ aws }, definition, task, container) {
  const stream = logStreamOf(definition, task, container);
  return stream ? (await aws.logs()).tail(stream, LINES_KEPT) : [];
}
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
  const { intent, progress, made } = attempt;
  const { verify: command = "" } = intent.steps;
  const image = imageIn(intent.wanted, intent.container) ?? "";
  const env = {
    ECS_RECONCILE_CLUSTER: shortName(intent.service.cluster),
    ECS_RECONCILE_SERVICE: shortName(intent.service.name),
    ECS_RECONCILE_TASK_DEFINITION_ARN: rolloutIn(progress)?.deployment.taskDefinition ?? made.chosen?.arn ?? "",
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
  mark(context, attempt, "verify");
  tell(context, attempt, "Running verify-command");
  const { code, isLate } = await clock.limit(Math.max(0, deadline - clock.now()), async ({ signal: timeUp }) => ({
    code: await context.runCommand(command, env, print, AbortSignal.any([signal, timeUp])),
    isLate: timeUp.aborted
  }));
  signal.throwIfAborted();
  if (printed >= MOST_CHARACTERS)
    report({ kind: "news", subject: intent.label, text: "The output is too long to print whole. It ends:", lines });
  if (code === 0 && !isLate) return remember(context, attempt, { verified: "passed" });
  const cure = isLate ? "If the command is only slow, raise wait-for-minutes." : "Read what the command printed.";
  attempt.diagnosis = {
    findings: [],
    cure,
    log: lines.length > 0 ? { container: "verify-command", lines } : void 0
  };
  const how = isLate ? "did not finish before the deadline" : code === void 0 ? "was killed" : `exited with ${code}`;
  remember(context, attempt, { verified: failure("verify-failed", `verify-command ${how}.`) });
}

// src/reconcile/rollout/drive.ts
async function drive(context, attempt, control = { heading: "nowhere" }, lastRead, firstAction) {
  const { clock, cancelled } = context;
  const { heading } = control;
  const watch = new Watch(context, attempt);
  let standing = await watch.look(lastRead);
  for (let given = firstAction; ; given = void 0) {
    const from = attempt.progress.at;
    const moment2 = { now: clock.now(), heading, isCancelled: cancelled.aborted, isHurried: context.isHurried() };
    const action = given ?? next(attempt, standing, moment2);
    const verdictName = standing.is === "failed" ? standing.failure.cause : standing.is;
    if (action.do !== "watch") trace(context, attempt, `Decided, from ${from} and ${verdictName}: ${action.do}`);
    advance(context, attempt, action);
    if (action.do === "rest" || action.do === "choose-again") return action.do === "choose-again";
    const shown = action.do === "verify" ? standing : void 0;
    const verdict = await perform(context, attempt, action, control, watch) ?? shown;
    const { progress, intent } = attempt;
    if (progress.at === "returning" && from !== "returning") {
      context.report({ kind: "phase", subject: intent.label, phase: "going back" });
      tell(context, attempt, `Going back to ${shortName(progress.deployment.taskDefinition)}`);
    }
    if (progress.at !== from && (progress.at === "rolling" || progress.at === "returning")) watch.restart();
    standing = verdict ? { where: { ...standing.where, isLate: false }, ...verdict } : await watch.look();
  }
}
async function perform(context, attempt, action, control, watch) {
  if (action.do === "look") return void 0;
  if (action.do === "wait") {
    await context.clock.sleep(context.isHurried() ? SECOND / 2 : context.aws.poller.interval);
    if (control.heading === "forward") control.mayWait.throwIfAborted();
    return void 0;
  }
  if (action.do === "watch") {
    const polled = watch.poll(control.heading === "forward" ? control.mayWait : context.cancelled);
    return control.heading === "back" ? polled.catch(() => ({ is: "stale" })) : polled;
  }
  if (control.heading === "nowhere") throw new Error(`A service that is only looked at cannot ${action.do}.`);
  if (control.heading === "forward" && action.do === "verify") {
    await control.beforeVerifying();
    await verify(context, attempt, control.mayWait, watch.deadline);
    return void 0;
  }
  const setback = await (control.heading === "forward" ? control.beforeUpdating() : control.turn.leftToNewHolder(attempt));
  if (setback === "wait") return perform(context, attempt, { do: "wait" }, control, watch);
  if (setback) {
    advance(context, attempt, setBack(attempt, setback));
    return void 0;
  }
  if (control.heading === "forward") {
    return action.do === "end-wait" ? endTerminationWait(context, attempt, control.mayWrite) : moveForward(context, attempt, watch.service, action.do === "update", control.mayWrite);
  }
  remember(context, attempt, { hasGoneBack: true });
  if (action.do === "go-back")
    return moveBack(context, attempt, watch.service, await control.copies.activeRevision(attempt, action.to));
  return stopOurs(context, attempt);
}

// src/reconcile/rollout/one-off.ts
var MISSING_FOR = 2 * MINUTE;
var LOOKS_WHILE_BLOCKED = 5;
function noteTask(context, attempt, task) {
  const others = attempt.made.tasks.filter(({ arn }) => arn !== task.arn);
  remember(context, attempt, { tasks: [...others, task], isStartingTask: false });
}
async function runOneOff(context, attempt, step, signal) {
  const { cluster, label: subject, policy } = attempt.intent;
  const revision = attempt.made.chosen;
  if (!revision) throw new Error("The task has no revision to run on.");
  const announce2 = (text) => context.report({ kind: "news", subject, text });
  const request = { ...step.request, taskDefinition: revision.arn };
  remember(context, attempt, { isStartingTask: true });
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
  const link2 = consoleLink(arn, `ecs/v2/clusters/${shortName(cluster)}/tasks/${shortName(arn)}`);
  announce2(present([`Started one-off task ${shortName(arn)}`, link2]).join(": "));
  if (!step.wait) {
    addNote(context, attempt, warning("The one-off task was not waited for. Set wait-for-task-stopped to judge it."));
    return void 0;
  }
  const output = new TaskLog(context, subject, revision.definition, step.judged);
  const task = await awaitStop(context, attempt, arn, revision.definition, output, signal);
  const blocker = task && blockerOf(task, revision.definition)?.name;
  if (blocker) {
    if (task.lastStatus === "STOPPED") noteTask(context, attempt, { arn, state: "failed" });
    const lines2 = await lastLinesOf(context, revision.definition, task, blocker);
    context.report({ kind: "output", subject, lines: lines2 });
    const findings2 = [describeStop(task, revision.definition)];
    attempt.diagnosis = {
      findings: findings2,
      log: lines2.length > 0 ? { container: blocker, lines: lines2 } : void 0,
      cure: likelyCure(findings2, lines2)
    };
    return failure(
      "one-off-task",
      `The one-off task never started, since container ${blocker} failed and others wait for it.`
    );
  }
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
    announce2("The one-off task succeeded");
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
async function awaitStop({ aws, clock, report }, { intent }, arn, definition, output, signal) {
  const startedAt = clock.now();
  let task;
  let blockedLooks = 0;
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
    if (blockerOf(task, definition) && ++blockedLooks > LOOKS_WHILE_BLOCKED) break;
    await output.printNew(task, signal);
  }
  return task;
}
async function stopOneOff(context, attempt) {
  const arn = attempt.made.tasks.find(({ state }) => state === "running")?.arn ?? await unheardOfTask(context, attempt);
  if (!arn) return;
  if (await context.aws.tasks.stop(attempt.intent.cluster, arn)) {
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
  return (await aws.tasks.inCluster(intent.cluster, intent.wanted.family))?.find(isOurs)?.taskArn;
}

// src/reconcile/rollout/group.ts
var HALTED = new Error("Another target of the group has had a setback.");
var GroupRollout = class {
  constructor(context, turn, start = { hasBegun: true, onRegistered: () => void 0 }) {
    this.context = context;
    this.turn = turn;
    this.start = start;
    this.attempts = turn.group;
    this.mayWrite = AbortSignal.any([context.cancelled, this.halted.signal]);
    this.mayWait = AbortSignal.any([context.cancelled, this.failed.signal]);
    (0, import_node_events.setMaxListeners)(0, this.mayWrite, this.mayWait);
    this.families = familiesOf(this.attempts);
  }
  context;
  turn;
  start;
  attempts;
  halted = new AbortController();
  failed = new AbortController();
  /** After any setback nothing more is moved. */
  mayWrite;
  /** After a failure all goes back at once. When superseded, what we have started is still seen to its end. */
  mayWait;
  families;
  /** Runs one of a target's one-off tasks. False when the group cannot go on. */
  async runTask(attempt, task, isDelayed) {
    const family = this.families.find((members) => members.includes(attempt)) ?? [attempt];
    await this.attempting([attempt], async () => {
      await this.enter("task");
      await this.choose(family, isDelayed ? (await this.lookAgain()).get(family) : void 0);
      this.start.onRegistered();
      this.haltAll(await this.confirm());
      this.mayWrite.throwIfAborted();
      mark(this.context, attempt, "task");
      const failure2 = await runOneOff(this.context, attempt, task, this.mayWrite);
      mark(this.context, attempt);
      if (failure2) this.halt(attempt, failure2);
    });
    return !this.halted.signal.aborted;
  }
  /** One wave's own tasks, then its services. `isDelayed`: time has passed since the plan was made. */
  async deploy(wave, isDelayed) {
    const members = this.attempts.filter((attempt) => waveOf(attempt) === wave);
    const tasks = members.flatMap((attempt) => awaitedTasks(attempt).map((task) => ({ attempt, task })));
    for (const [index, { attempt, task }] of tasks.entries()) {
      if (!await this.runTask(attempt, task, isDelayed || index > 0)) return;
    }
    const due = this.families.map((family) => ({ family, services: members.filter(hasService).filter((item) => family.includes(item)) })).filter(({ services }) => services.length > 0);
    const [first] = due;
    if (!first) return;
    let looks = /* @__PURE__ */ new Map();
    await this.attempting(first.services, async () => {
      await this.enter(this.attempts.some((attempt) => waveOf(attempt) > wave) ? "wave" : "rollout");
      if (isDelayed || tasks.length > 0) looks = await this.lookAgain();
      looks.set(first.family, await this.choose(first.family, looks.get(first.family)));
    });
    this.start.onRegistered();
    await Promise.all(due.map(({ family, services }) => this.move(family, services, looks.get(family))));
    if (this.mayWrite.aborted || this.attempts.every(({ intent }) => intent.found.underWay.length === 0)) return;
    await Promise.all(due.flatMap(({ family, services }) => services.map((item) => this.driveOn(family, item))));
  }
  /** A family with no service has no rollout to prove its image, so it is registered once those of its group have. */
  async registerFamilies() {
    const { context, attempts } = this;
    const isHeldBack = () => attempts.some(({ outcome }) => isSetback(outcome) || outcome?.kind === "paused");
    for (const family of this.families) {
      const own = family.filter((attempt) => !hasService(attempt) && !attempt.outcome);
      if (own.length === 0 || isHeldBack()) continue;
      const hasBegun = attempts.some((attempt) => hasService(attempt) || attempt.made.chosen);
      const register2 = async () => {
        if (!hasBegun && context.cancelled.aborted) return CANCELLED;
        if (family.some(hasService)) return void 0;
        const look2 = await this.confirm() ?? await chooseRevision(context, family, void 0, await lookAtFamily(context, family));
        return "kind" in look2 ? look2 : void 0;
      };
      const setback = await register2().catch(failureFrom);
      for (const attempt of own) {
        if (setback) this.halt(attempt, setback);
        else advance(context, attempt, ended(attempt, { kind: "registered" }));
      }
    }
  }
  async enter(stage) {
    this.mayWrite.throwIfAborted();
    this.haltAll(await this.turn.enter(stage));
    this.mayWrite.throwIfAborted();
  }
  /** Asks the logs whether the group may start a task or update a service. */
  async confirm() {
    const { start } = this;
    const setback = await untilAborted(
      this.turn.confirm(start.hasBegun ? "later" : "first"),
      start.hasBegun ? void 0 : this.mayWrite
    );
    if (setback?.cause === "frozen" && start.hasBegun) return void 0;
    start.hasBegun ||= !setback;
    return setback;
  }
  /** After a delay the whole group is read again, since a later run may have got to any of it. */
  async lookAgain() {
    const looks = await Promise.all(
      this.families.map(async (family) => [family, await lookAtFamily(this.context, family)])
    );
    for (const [family, { choice }] of looks) {
      if (choice.do === "yield") for (const attempt of family) this.halt(attempt, supersededBy(choice.to));
    }
    return new Map(looks);
  }
  async choose(family, firstLook) {
    this.mayWrite.throwIfAborted();
    const look2 = await chooseRevision(this.context, family, this.mayWrite, firstLook);
    if (!("kind" in look2)) return look2;
    for (const attempt of family) if (attempt.progress.at !== "rolling") this.halt(attempt, look2);
    throw HALTED;
  }
  move(family, services, firstLook) {
    return this.attempting(services, async () => {
      const look2 = await this.choose(family, firstLook);
      for (const attempt of services) advance(this.context, attempt, progressed(attempt, { at: "ready" }));
      await Promise.all(services.map((attempt) => this.driveOn(family, attempt, look2.services.get(attempt))));
    });
  }
  driveOn(family, attempt, lastRead) {
    const { context, mayWrite, mayWait } = this;
    return this.attempting([attempt], async () => {
      const beforeUpdating = () => this.confirm();
      const beforeVerifying = () => this.turn.enter("verify");
      const control = { heading: "forward", mayWrite, mayWait, beforeUpdating, beforeVerifying };
      if (!await drive(context, attempt, control, lastRead)) return this.noteEnd(attempt);
      const setback = await this.confirm();
      return setback ? this.halt(attempt, setback) : this.move(family, [attempt]);
    });
  }
  /** Turns whatever stops `work` into an outcome for these targets. */
  async attempting(attempts, work) {
    try {
      await work();
    } catch (error) {
      if (error === HALTED) return;
      for (const attempt of attempts)
        this.halt(attempt, this.context.cancelled.aborted ? CANCELLED : failureFrom(error));
    }
  }
  haltAll(setback) {
    if (setback) for (const attempt of this.attempts) this.halt(attempt, setback);
  }
  halt(attempt, setback) {
    if (isSetback(attempt.outcome)) return;
    advance(this.context, attempt, setBack(attempt, setback));
    this.noteEnd(attempt);
  }
  noteEnd(attempt) {
    const { context } = this;
    const { outcome, intent } = attempt;
    const subject = intent.label;
    mark(context, attempt);
    if (!isSetback(outcome)) return context.report({ kind: "phase", subject, phase: "steady" });
    this.halted.abort(HALTED);
    if (!isFailure(outcome)) return;
    this.failed.abort(HALTED);
    if (outcome !== CANCELLED) context.report({ kind: "news", subject, text: outcome.reason });
  }
};

// src/reconcile/rollout/copies.ts
var Copies = class {
  constructor(context) {
    this.context = context;
  }
  context;
  copies = /* @__PURE__ */ new Map();
  /** UpdateService refuses an INACTIVE revision, as when Terraform has replaced it. */
  async activeRevision(attempt, arn) {
    const revision = attempt.intent.cannotReadDefinitions ? void 0 : await this.context.aws.definitions.describe(arn);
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
    const copy = await cached(this.copies, original.arn, register2);
    const between = await definitions.since(original.definition.family, revisionNumber(original.arn), copy.arn);
    const hidden = between.map(({ arn }) => arn).filter((arn) => revisionNumber(arn) < revisionNumber(copy.arn));
    remember(context, attempt, { copies: { ...attempt.made.copies, [copy.arn]: original.arn } });
    rememberPassedOver(context, attempt, hidden);
    return copy;
  }
};

// src/reconcile/turns/rules.ts
var STARTS_WITHIN = 2 * MINUTE;
var GOES_ON_WITHIN = 20 * SECOND;
function stanceToward(theirs, bid, now) {
  const { claim: ours } = bid;
  const isSameImage = imageKey(ours) !== void 0 && (imageKey(theirs) ?? imageKey(ours)) === imageKey(ours);
  if (!isLive(theirs, now)) return "take-over";
  if (mayShare(theirs, ours)) return "share";
  if (theirs.stage === "paused" || ours.run.mode === "rollback") return "take-over";
  if (theirs.stage === "task") return "wait";
  const isRolling = theirs.stage === "rollout" || theirs.stage === "wave";
  if (ours.run.mode === "continue" && isSameImage && isRolling) return "share";
  const isBeingChecked = theirs.run.verifies === true || theirs.stage === "verify";
  const wouldSkipCheck = ours.run.mode === "sync" || isSameImage && !ours.run.verifies;
  const mayCutIn = bid.isImpatient && !(isBeingChecked && wouldSkipCheck);
  return mayCutIn || isAbandoned(theirs, bid, now) ? "take-over" : "wait";
}
function mayShare(a, b) {
  const isOpenToOthers = ({ stage }) => stage === "rollout" || stage === "wave" || stage === "paused";
  return imageKey(a) !== void 0 && imageKey(a) === imageKey(b) && [a, b].every(isOpenToOthers) && areApart(a.run, b.run);
}
var areApart = ({ targets: a }, { targets: b }) => a !== void 0 && b !== void 0 && a.every((name) => !b.includes(name));
function isAbandoned(claim, { use: { steadyOn, targets }, quietMs }, now) {
  const { stage, state, run: run2, since = run2.started } = claim;
  if (!steadyOn || quietMs < GOES_ON_WITHIN || !run2.targets?.every((name) => targets.includes(name))) return false;
  const goesBack = stage === "way-back";
  if (!goesBack && stage !== "rollout" && state !== "rolling") return false;
  const isOnItsImage = steadyOn.image === imageKey(claim);
  const hasArrived = steadyOn.image !== void 0 && isOnItsImage !== goesBack;
  return hasArrived ? goesBack || !run2.verifies : now - Date.parse(since) > STARTS_WITHIN;
}
function prospectOf(log, bid, now) {
  const { log: planned } = bid.use.read;
  const those = (stance, { claims }) => claims.filter((claim) => claim.run.id !== bid.claim.run.id && stanceToward(claim, bid, now) === stance);
  const actorsIn = (item) => [item.last, ...[...those("wait", item), ...those("take-over", item)].map(({ run: run2 }) => run2)].map((run2) => run2?.id).join();
  const sharers = those("share", log);
  const isFull = sharers.length > 0 && !hasRoomFor(log, [...sharers, bid.claim], now);
  const makesRoom = isFull && (bid.isImpatient || bid.claim.run.mode === "rollback");
  return {
    holder: those("wait", log)[0] ?? (isFull && !makesRoom ? sharers[0] : void 0),
    // The earliest of those that share has to go.
    sharers: sharers.slice(Number(makesRoom)),
    evicted: [...those("take-over", log), ...sharers.slice(0, Number(makesRoom))],
    isPlanOutdated: actorsIn(log) !== actorsIn(planned)
  };
}
function holderCovering(log, use, service, now) {
  if (claimOf(log, use.run.id)) return void 0;
  const isLater = ({ run: run2 }) => !claimOf(use.read.log, run2.id);
  const moves = ({ stage, run: run2 }) => stage !== "task" && run2.mode !== "sync" && (run2.targets?.includes(service) ?? true);
  return log.claims.find((claim) => isLive(claim, now) && isLater(claim) && moves(claim));
}

// src/reconcile/turns/shared-check.ts
async function awaitSharedCheck(context, turn, kept) {
  const { aws, clock, cancelled } = context;
  const { name, use, attempts } = kept;
  const hasPassedPause = attempts.some(
    ({ intent, outcome }) => intent.service?.canPause && outcome?.kind === "completed"
  );
  if (use.run.verifies || !hasPassedPause) return void 0;
  const deadline = clock.now() + use.waitMs;
  let checker;
  for (; ; ) {
    const log = await turn.peek(name);
    checker = (log && checkerIn(log, use, aws.now())) ?? checker;
    if (!checker) return void 0;
    const held = await aws.parameters.get(name).catch(() => void 0);
    if (log?.deployed?.id === checker.id || held?.value === attempts[0].intent.steps.record[name]) return void 0;
    const claim = log && claimOf(log, checker.id);
    const mayPass = !log || claim && isLive(claim, aws.now()) && claim.stage !== "way-back";
    if (!mayPass || cancelled.aborted || clock.now() >= deadline) {
      return superseded(
        `Its image is not recorded, since it has not passed the verify-command of ${describeRun(checker)}.`
      );
    }
    await clock.sleep(aws.poller.interval, cancelled);
  }
}
function checkerIn({ claims, last }, use, now) {
  const claim = claims.filter((item) => isLive(item, now) && item.stage !== "paused" && imageKey(item) === imageKey(use)).find(({ run: run2 }) => run2.verifies && !areApart(run2, use.run));
  const hasJustFailed = last?.cause === "verify-failed" && last.id !== use.read.log.last?.id;
  return claim?.run ?? (hasJustFailed && imageKey(last) === imageKey(use) ? last : void 0);
}

// src/model/log/release.ts
function releaseOf({ release, id, url, commit, started, task }) {
  const own = {
    id: id.slice(0, 8),
    workflow: url?.match(/\d{1,20}$/)?.[0],
    commit: commit?.slice(0, 7),
    started,
    task
  };
  return release ?? withoutUndefined(own);
}
var marksOf = ({ id, workflow, commit }) => present([`run ${id}`, workflow && `workflow ${workflow}`, commit && `commit ${commit}`]);
var areOneRelease = (a, b) => marksOf(a).some((mark2) => marksOf(b).includes(mark2));
function unrecordedRuns({ claims, last }) {
  const ended2 = last && last.recorded === void 0 ? [last] : [];
  return [...ended2, ...claims.map(({ run: run2, value, stage }) => ({ ...run2, value, stage }))];
}
function deployedRun({ deployed, claims }, parameter) {
  if (!parameter) return void 0;
  const held = keyOfValue(parameter.value, parameter);
  if (deployed && ((imageKey(deployed) ?? held) === held || parameter.version <= (deployed.recorded ?? 0))) {
    return deployed;
  }
  const claim = claims.findLast((item) => imageKey(item) === held);
  if (!claim) return void 0;
  const { run: run2, value } = claim;
  const ended2 = parameter.writtenAt ?? run2.started;
  const found = { ...withoutClaimKeys(run2), ended: ended2, outcome: "deployed", value, recorded: parameter.version };
  return asDeployed(found, deployed?.recorded === parameter.version - 1 ? deployed : void 0);
}
function asDeployed(run2, before) {
  const release = releaseOf(run2);
  if (!before || imageKey(before) === void 0) return { ...run2, release };
  const stepsBack = before.previous && imageKey(before.previous) === imageKey(run2) && !before.release?.undone;
  if (stepsBack && !release.undone) return { ...run2, release };
  const { value, fingerprint, commit, repository } = before;
  return { ...run2, release, previous: { value, fingerprint, commit, repository } };
}
function originOf(deployed, parameter) {
  if (!deployed || deployed.recorded !== parameter?.version) return {};
  const wroteIt = Date.parse(parameter?.writtenAt ?? "") >= Date.parse(deployed.started);
  return { release: deployed.release ?? (wroteIt ? releaseOf(deployed) : void 0), previous: deployed.previous };
}

// src/reconcile/lookups/commit-of.ts
async function commitOf({ aws }, parameter, log, image, signal) {
  const entriesIn = ({ deployed, claims }) => present([deployed?.previous, deployed, ...claims.map(({ run: run2, value }) => ({ ...run2, value }))]).filter(
    (entry) => image !== void 0 && imageKey(entry) === image
  );
  const fromHistory = async () => {
    const history = await aws.extras.attempt(
      "to find an image's commit",
      parameter,
      () => aws.deployLogs.history(parameter, { signal })
    );
    return history?.flatMap((version) => entriesIn(version.log)) ?? [];
  };
  const known2 = entriesIn(log);
  const entries = known2.length === 0 && log.last && image ? await fromHistory() : known2;
  const { commit, repository } = entries.findLast((entry) => entry.commit) ?? {};
  return { commit, repository };
}

// src/reconcile/turns/closing.ts
var MOST_ROLLED_BACK = 3;
function withoutClaim(log, id, restored = []) {
  const back = claimOf(log, id) ? restored.filter(({ run: run2 }) => run2.id !== log.last?.id) : [];
  return { ...log, claims: [...back, ...log.claims.filter(({ run: run2 }) => run2.id !== id)] };
}
function closed(log, { run: run2, deployed, restored, expiredAt, rolledBackFrom }) {
  const own = claimOf(log, run2.id);
  const { claims } = withoutClaim(log, run2.id, restored);
  const isLatest = deployed && (own !== void 0 || (deployed.recorded ?? 0) >= (log.deployed?.recorded ?? 0));
  const rolledBack = unique([...log.rolledBack, ...rolledBackFrom]).filter((value) => !isLatest || value !== run2.value);
  return {
    ...log,
    claims: own && expiredAt ? [...claims, { ...own, expires: expiredAt }] : claims,
    unfrozen: void 0,
    last: run2,
    deployed: isLatest ? deployed : log.deployed,
    rolledBack: rolledBack.slice(-MOST_ROLLED_BACK)
  };
}

// src/reconcile/settle/record.ts
function recordableRevision(attempt) {
  const { position, outcome, hasOverwritten } = attempt;
  if (!position || outcome?.kind === "superseded" && !hasOverwritten) return void 0;
  if (!hasService(attempt) && isFailure(outcome)) return void 0;
  return position.proven || outcome?.kind === "started" && !position.replacedBy ? position.revision : void 0;
}
async function valuesOn(context, { name, attempts }, revisionOf) {
  const values = speakersIn(attempts).flatMap((attempt) => {
    const revision = revisionOf(attempt);
    const bindings = attempt.intent.recording.bindings.filter(({ parameter }) => parameter === name);
    return bindings.map(async (binding) => revision && valueAt(context, attempt, revision, binding));
  });
  return unique(await Promise.all(values));
}
function steadyValues(context, sharers) {
  return valuesOn(
    context,
    sharers,
    ({ position }) => position?.proven && !position.replacedBy ? position.revision : void 0
  );
}
var splitOver = (name, values) => problem(
  `${name} is shared by images that differ (${values.join(", ")}), so it cannot name them all. Deploy one image to all of them.`
);
async function steadyValue(context, sharers) {
  const values = await steadyValues(context, sharers);
  return values.length === 1 ? values[0] : void 0;
}
async function valueToRecord(context, sharers) {
  const { name, attempts } = sharers;
  const [read, known2] = [await context.aws.parameters.get(name), heldBy(sharers)];
  const newest = known2 && known2.version >= (read?.version ?? 0) ? known2 : read;
  const found = heldAtStart(sharers);
  const isUnknown = newest && found?.version === newest.version && found.value === void 0;
  for (const attempt of attempts) attempt.parameters.set(name, isUnknown ? { ...newest, isUnknown } : newest);
  const distinct = await valuesOn(context, sharers, recordableRevision);
  if (!distinct.includes(void 0) && distinct.length > 1 && !attempts.some(({ position }) => position?.replacedBy)) {
    for (const attempt of attempts) addNote(context, attempt, splitOver(name, present(distinct)));
  }
  return distinct.length === 1 ? distinct[0] : void 0;
}
async function recordParameters(context, turn) {
  let wrote = false;
  const record = async (sharers) => {
    const value = await valueToRecord(context, sharers);
    if (value === void 0 || value === heldBy(sharers)?.value) return;
    const hasSucceeded = !sharers.attempts.some(({ outcome }) => isSetback(outcome));
    const isUntouched = heldBy(sharers)?.version === heldAtStart(sharers)?.version;
    const log = hasSucceeded && isUntouched ? void 0 : await turn.peek(sharers.name);
    const doubt = recordedByLaterRun(sharers, log) ?? (hasSucceeded ? void 0 : doubtAbout(context, sharers, value, log));
    if (doubt) return sharers.attempts.forEach((attempt) => addNote(context, attempt, doubt));
    wrote = true;
    await write(context, sharers, value);
  };
  await Promise.all(
    sharersIn(turn.group).map(
      (sharers) => guarded(context, sharers.attempts, `record the image in ${sharers.name}`, () => record(sharers))
    )
  );
  return wrote;
}
function recordedByLaterRun(sharers, log) {
  const use = useOf(sharers);
  if (!use || !log || claimOf(log, use.run.id)) return void 0;
  const author = deployedRun(log, heldBy(sharers));
  if (!author || author.id === use.deployed?.id || claimOf(use.read.log, author.id) || author.mode === "sync")
    return void 0;
  return imageKey(author) === imageKey(use) ? void 0 : warning(`${sharers.name} is left to ${describeRun(author)}.`);
}
function doubtAbout({ aws }, sharers, value, read) {
  const { name, attempts } = sharers;
  if (heldBy(sharers)?.isUnknown) {
    return problem(
      say`${name} is left as it is, since nothing shows that it records this image. If it is the right one, run ${SYNC}.`
    );
  }
  if (heldAtStart(sharers)?.value === value) return void 0;
  const use = useOf(sharers);
  const log = read ?? use?.read.log;
  const holder = read?.claims.find((claim) => claim.run.id !== use?.run.id && isLive(claim, aws.now()));
  if (holder) return warning(`${name} is left to ${describeRun(holder.run)}.`);
  const wasUnverified = (attempts[0].made.evicted[name] ?? []).some(({ run: run2 }) => run2.verifies);
  const holdsFailedImage = heldAtStart(sharers)?.value === attempts[0].intent.steps.record[name];
  const needsCheck = !holdsFailedImage && attempts.some(({ intent }) => intent.steps.verify);
  if (!wasUnverified && !needsCheck && !log?.rolledBack.includes(value)) return void 0;
  const cure = holdsFailedImage ? "Deploy a fix." : say`Deploy a fix, or run ${rollbackCure(attempts[0].intent, void 0)}.`;
  return problem(say`${value} runs, and is not recorded in ${name}, since it has not passed its checks. ${cure}`);
}
async function write(context, sharers, value) {
  const { parameters } = context.aws;
  const { name, attempts } = sharers;
  const [current, found] = [heldBy(sharers), heldAtStart(sharers)];
  const version = await (current ? parameters.overwrite(name, value) : parameters.create(name, value));
  for (const attempt of attempts) {
    attempt.parameters.set(name, { secure: current?.secure ?? false, name, value, version });
    attempt.hasOverwritten ||= version > (found?.version ?? 0) + 1;
  }
  tell(context, attempts[0], `Wrote ${value} to ${name} (version ${version})`);
  if (found?.value !== void 0 && found.value !== value && attempts.some(({ outcome }) => isFailure(outcome))) {
    const text2 = `${name} named ${current?.secure ? "another image" : found.value} before this run. That does not run now, so ${value} is recorded.`;
    addNote(context, attempts[0], warning(text2));
  }
  if (current) return;
  const text = `${name} did not exist and was created. Check that Terraform reads this very name.`;
  addNote(context, attempts[0], warning(text));
}

// src/reconcile/settle/setbacks.ts
var SHARED_CAUSES = ["group-failed", "earlier-wave"];
function firstSetback(attempts) {
  const all = attempts.flatMap((attempt) => isSetback(attempt.outcome) ? { attempt, outcome: attempt.outcome } : []);
  return all.find(({ outcome }) => isFailure(outcome) && !SHARED_CAUSES.includes(outcome.cause)) ?? all.find(({ outcome }) => isFailure(outcome)) ?? all[0];
}
function spreadSetback(context, group) {
  const first = firstSetback(group);
  if (!first) return;
  const { cause } = first.outcome;
  const { label } = first.attempt.intent;
  const shared = cause === "earlier-wave" ? secondary(
    failure(
      cause,
      `It goes back, because ${label} in a later wave was not deployed, and they share a parameter or a family.`
    )
  ) : sharedSetback(label, first.outcome);
  for (const attempt of group) {
    if (isSetback(attempt.outcome) || attempt.outcome?.kind === "unchanged") continue;
    const isCutShort = cause === "cancelled" && !attempt.outcome && attempt.progress.at !== "rolling";
    advance(context, attempt, setBack(attempt, isCutShort ? CANCELLED : shared));
  }
}
function includeUnmoved(context, group) {
  const failed = group.filter(({ outcome }) => isFailure(outcome));
  const unmoved = failed.filter(
    ({ progress, outcome }) => !rolloutIn(progress) && isFailure(outcome) && SHARED_CAUSES.includes(outcome.cause)
  );
  const others = failed.filter((attempt) => !unmoved.includes(attempt));
  if (others.length === 0 || others.some(({ outcome }) => outcome?.kind !== "reverted")) return;
  for (const attempt of unmoved) advance(context, attempt, reverted(attempt));
}
async function adviseSuperseded(context, attempt, group) {
  const { intent, made, outcome } = attempt;
  if (outcome?.kind !== "superseded") return;
  const { by } = outcome;
  const past = made.updates === 0 ? "This run did not deploy it." : made.hasGoneBack ? "" : "Nothing was undone.";
  const mayBeApply = isHigherRevision(by, made.chosen?.arn ?? intent.found.latest) && !takesTurns(intent);
  const theirs = by && mayBeApply && !intent.cannotReadDefinitions ? await context.aws.definitions.recall(by).catch(() => void 0) : void 0;
  const otherwise = speakersIn(group).length > 1 ? say`run ${SYNC} once all that are deployed together are steady on one image` : say`run ${SYNC} once it has finished to keep what it deployed`;
  const cure = theirs && imagesIn(intent, theirs.definition) === "found" ? "That revision has the image from before this run, so unless someone rolled back, it looks like a Terraform apply: deploy again. The module in docs/terraform.md prevents this." : say`If what took over is not a run of ecs-reconcile, deploy again, or ${otherwise}.`;
  const isByRun = group.every((other) => other.outcome?.kind !== "superseded" || !other.outcome.by);
  const text = joined([past, isByRun ? void 0 : cure]);
  if (text.length > 0) addNote(context, attempt, notice(text));
}

// src/reconcile/settle/close-logs.ts
var UNJUDGED = ["lost-contact", "old-tasks-linger"];
var MOST_BAKING = 3;
var FAULTS_OF_IMAGE = ["rolled-back", "rollout-failed", "crash-loop", "deadline"];
async function closeLogs(context, turn) {
  const close2 = async (kept) => {
    const { name, use, attempts } = kept;
    try {
      const closing = await (use.run.mode === "sync" ? closingOfSync : closingOfDeploy)(context, kept, turn.group);
      const log = await turn.write(kept, (found) => closed(found, closing));
      const other = log.claims.findLast(({ run: run2 }) => run2.id !== use.run.id)?.run;
      noteDrift(context, attempts, other && warning(`${logNameOf(name)} is still open for ${describeRun(other)}.`));
      noteDrift(context, attempts, await leftBehindNote(context, kept, log));
    } catch (error) {
      const text = say`Could not close ${logNameOf(name)}: ${messageOf(error)} If Terraform then refuses to apply, run ${SYNC}.`;
      const isHarmless = use.run.mode !== "sync" && !attempts.some(({ outcome }) => isSetback(outcome));
      for (const attempt of attempts) {
        attempt.errors.push(error);
        addNote(context, attempt, isHarmless ? warning(text) : problem(text));
      }
    }
  };
  await Promise.all(turn.logs.map(close2));
}
function endedRun({ aws }, { use, attempts }, outcome) {
  const { made, position } = attempts.find(hasService) ?? attempts[0];
  const revision = made.chosen?.arn ?? (use.run.mode === "sync" ? position?.revision : void 0);
  const ended2 = new Date(aws.now()).toISOString();
  return { ...withoutClaimKeys(use.run), ended: ended2, outcome, value: use.value, revision: revision && shortName(revision) };
}
function deployedEntry(kept, run2) {
  const { deployed, origin } = kept.use;
  const [found, held] = [heldAtStart(kept), heldBy(kept)];
  if (found?.value === held?.value || deployed && imageKey(deployed) === imageKey(run2)) {
    const { release, previous } = origin;
    const addsTask = release && run2.task && areOneRelease(release, releaseOf(run2));
    return { ...run2, release: addsTask ? { ...release, task: true } : release, previous };
  }
  if (found?.value === void 0 || held?.version !== found.version + 1) return asDeployed(run2, void 0);
  return asDeployed(run2, deployed ? { ...deployed, ...origin } : logged(found.value, held));
}
function bakingIn(attempts) {
  const entries = attempts.flatMap(
    ({ intent: { service }, outcome, position }) => service?.controller === "CODE_DEPLOY" && outcome?.kind === "completed" && outcome.isBaking && position?.deployment ? [[nameOf(service), position.deployment.id]] : []
  );
  return entries.length > 0 ? Object.fromEntries(entries.slice(0, MOST_BAKING)) : void 0;
}
async function closingOfDeploy(context, kept, group) {
  const { name, use, attempts } = kept;
  const [{ intent, made }] = attempts;
  const held = heldBy(kept);
  const isRecorded2 = held !== void 0 && held.value === intent.steps.record[name];
  const setback = firstSetback(group)?.outcome;
  const kinds = present(group.map(({ outcome }) => outcome?.kind));
  const success = kinds.includes("completed") ? "deployed" : kinds.find((kind) => kind !== "unchanged") ?? "unchanged";
  const cause = setback?.cause;
  const hasDeployed = !setback && isRecorded2;
  const run2 = {
    ...endedRun(context, kept, setback?.kind ?? (isRecorded2 ? success : "out-of-sync")),
    cause,
    recorded: hasDeployed ? held.version : void 0
  };
  const isRestart = run2.restart && use.deployed && imageKey(use.deployed) === imageKey(run2) && use.deployed.commit === run2.commit;
  const isAtRest = held !== void 0 && held.value === await steadyValue(context, kept);
  const hasMoved = setback?.kind !== "superseded" && (hasDeployed || attempts.some((item) => item.made.updates > 0));
  const isFaulty = cause && FAULTS_OF_IMAGE.includes(cause) || group.some((item) => typeof item.made.verified === "object");
  const leavesUnrecorded = !isRecorded2 && (!setback || hasMoved && cause !== void 0 && UNJUDGED.includes(cause));
  return {
    run: run2,
    deployed: hasDeployed && !isRestart ? { ...deployedEntry(kept, run2), baking: bakingIn(attempts) } : void 0,
    restored: hasMoved || isAtRest ? [] : made.evicted[name] ?? [],
    expiredAt: leavesUnrecorded ? new Date(context.aws.now() - 1).toISOString() : void 0,
    rolledBackFrom: hasDeployed ? use.rollsBack : present([isFaulty && !isRecorded2 ? use.value : void 0])
  };
}
async function closingOfSync(context, kept) {
  const { name, use, attempts } = kept;
  const [first] = attempts;
  const held = heldBy(kept);
  const hasFailed2 = attempts.some(({ outcome }) => isFailure(outcome));
  const run2 = {
    ...endedRun(context, kept, hasFailed2 ? "failed" : "synced"),
    ...held && !held.isUnknown && logged(held.value, held),
    recorded: held?.version
  };
  const isAsPlanned = imageKey(run2) === use.steadyOn?.image;
  const hasRecorded = held !== void 0 && held.version !== heldAtStart(kept)?.version;
  if (hasRecorded && use.read.log.rolledBack.includes(held.value)) {
    const text = say`${held.value} is recorded because it runs, but it had failed or been rolled back from. If it is bad, run ${rollbackCure(first.intent, void 0)}.`;
    addNote(context, first, warning(text));
  }
  const hasErrors = attempts.some(({ errors }) => errors.length > 0);
  const stays = (claim) => hasErrors || hasFailed2 && isLive(claim, context.aws.now());
  return {
    run: { ...run2, cause: hasRecorded && isAsPlanned && use.isUnverified ? "never verified" : void 0 },
    deployed: hasRecorded ? { ...deployedEntry(kept, run2), ...await commitOf(context, name, use.read.log, imageKey(run2)) } : void 0,
    restored: (first.made.evicted[name] ?? []).filter(stays),
    rolledBackFrom: isAsPlanned ? use.rollsBack : []
  };
}

// src/reconcile/settle/diagnose.ts
var DIAGNOSED = [
  "rolled-back",
  "rollout-failed",
  "crash-loop",
  "missing-image",
  "deadline",
  "old-tasks-linger"
];
async function explain(context, attempt) {
  const [failure2, deployment] = [attempt.outcome, rolloutIn(attempt.progress)?.deployment];
  if (!isFailure(failure2) || !deployment || context.cancelled.aborted || !DIAGNOSED.includes(failure2.cause)) return;
  const { findings, log } = attempt.diagnosis = await diagnose(context, attempt.intent, deployment, failure2);
  const { label: subject } = attempt.intent;
  if (findings.length > 0) context.report({ kind: "news", subject, text: "What went wrong:", lines: findings });
  if (log) {
    context.report({ kind: "news", subject, text: `Last lines from container ${log.container}:` });
    context.report({ kind: "output", subject, lines: log.lines });
  }
}
async function diagnose(context, { service: target, wanted, container: deployed }, { taskDefinition, since }, failure2) {
  const { aws } = context;
  const alive = dependenciesOf(wanted).length > 0 ? await aws.tasks.ofService(target, "RUNNING") : void 0;
  const stuck = (alive ?? []).filter((task) => blockerOf(task, wanted));
  const [stopped = [], service] = await Promise.all([
    aws.tasks.ofService(target, "STOPPED"),
    aws.poller.read(target).catch(() => void 0)
  ]);
  const failed = [...new Map([...stopped, ...stuck].map((task) => [task.taskArn, task])).values()].filter((task) => task.taskDefinitionArn === taskDefinition && timeOf(task.createdAt) >= since).filter((task) => hasFailed(task, wanted, deployed)).sort((a, b) => timeOf(b.stoppedAt) - timeOf(a.stoppedAt));
  const complaints = eventsMatching(service ?? {}, TROUBLE_EVENT, since).map(({ message = "" }) => message);
  const findings = [...counted(failed.map((task) => describeStop(task, wanted))), ...counted(complaints)];
  let log;
  for (const task of failed.filter((item) => item.stopCode !== "TaskFailedToStart" || blockerOf(item, wanted)).slice(0, 3)) {
    const container = culpritOf(task, wanted)?.name ?? "";
    const lines = await lastLinesOf(context, wanted, task, container);
    if (lines.length === 0) continue;
    log = { container, lines };
    break;
  }
  const cure = failure2.cause === "old-tasks-linger" ? say`Once the old tasks have stopped, run ${SYNC}. A long deregistration delay or task protection keeps them.` : likelyCure([...findings, spell(failure2.reason)], log?.lines);
  return { findings, log, cure };
}

// src/reconcile/settle/old-digests.ts
var CURE = "Deploy it under a new tag, or by its digest.";
async function noteOldDigests(context, attempt) {
  const { intent, outcome } = attempt;
  const { samePulls = {}, move } = intent.steps;
  const isRestart = move?.do === "update" && move.isRestart;
  const pulls = Object.entries(samePulls).filter(([, { pushed }]) => pushed ?? isRestart);
  if (outcome?.kind !== "completed" || pulls.length === 0) return;
  const { starter } = outcome;
  const tasks = await context.aws.tasks.ofService(intent.service, "RUNNING");
  const running = tasks?.filter(({ startedBy }) => startedBy === starter).flatMap(({ containers = [] }) => containers);
  for (const [container, { old, pushed }] of pulls) {
    const image = shortName(imageIn(intent.wanted, container) ?? "");
    if (!running || !old) {
      const unknown = `The tasks could not be read, so it is not known whether the new ones pulled ${image} anew.`;
      addNote(context, attempt, (pushed ? warning : notice)(unknown));
      continue;
    }
    const digest = running.find(
      ({ name, imageDigest = "" }) => name === container && old.includes(imageDigest)
    )?.imageDigest;
    if (!digest) continue;
    const seen = `New tasks run the same digest of ${image} as the old ones, ${shortened(digest, 20)}`;
    if (!pushed) {
      addNote(context, attempt, notice(`${seen}. If the tag was pushed anew, they did not get that. ${CURE}`));
      continue;
    }
    const level = pushed.isIndex ? warning : problem;
    addNote(context, attempt, level(`${seen}, but in ECR that tag is ${shortened(pushed.digest, 20)}. ${CURE}`));
  }
}

// src/reconcile/lookups/drift.ts
async function readDrift(context, attempt, latest, family, logs = /* @__PURE__ */ new Map()) {
  const { definitions } = context.aws;
  const { intent, position, parameters, outcome } = attempt;
  if (!position) return [problem(`${intent.wanted.family} has no ACTIVE revision. Deploy it, or apply Terraform.`)];
  const { revision, stuck } = position;
  const running = latest?.arn === revision ? latest : await definitions.current(revision);
  const offered = familyOf(revision) === intent.wanted.family ? latest : await definitions.latest(familyOf(revision));
  const isStale = running.active && !isHigherRevision(offered?.arn, revision);
  const isSteady = position.proven || outcome?.kind === "started";
  const records = [];
  for (const binding of intent.recording.bindings) {
    const [parameter, register2] = [parameters.get(binding.parameter), logs.get(binding.parameter)];
    const expected = await valueAt(context, attempt, revision, binding);
    const differs = isSteady && parameter && !parameter.isForeign && expected !== void 0 && parameter.value !== expected;
    const wentBack = differs === true && await hadValues(context, revision, binding.container, [parameter.value, expected]);
    const waiting = register2 && latest && await valueAt(context, attempt, latest.arn, binding);
    const byAws = wentBack && await wasRolledBackByAws(context, attempt, parameter, register2?.log);
    records.push({ binding, parameter, expected, wentBack, byAws, register: register2, waiting });
  }
  const recording = recordingOf(family);
  const isLeftover = !isStale && ["copy", "stray"].includes(relationOf(running, offered, recording));
  const over = isLeftover ? await definitions.above(familyOf(revision), revisionNumber(revision)) : [];
  return driftOf({
    running,
    latest: isStale ? running : offered,
    takesChangeBack: over.some(
      ({ definition }) => unrecordedChanges(running.definition, definition, recording).length > 0
    ),
    recording,
    records,
    unsteady: isSteady ? void 0 : { stuck },
    others: outcome?.kind === "observed" ? void 0 : await othersChanges(context, attempt, revision, latest, family),
    now: context.aws.now()
  });
}
async function wasRolledBackByAws(context, { intent: { service }, position }, parameter, log) {
  if (!service || !position || !parameter.writtenAt) return false;
  const baking = log?.deployed?.recorded === parameter.version ? log.deployed.baking?.[nameOf(service)] : void 0;
  return controllerFor(context, service).hasRolledBack(position, Date.parse(parameter.writtenAt), baking);
}
async function othersChanges({ aws: { definitions } }, { intent, made }, revision, latest, family) {
  const copies = Object.assign({}, ...family.map((item) => item.made.copies));
  const original = copies[revision] ?? revision;
  const builtOn = made.onTop ? intent.found.revision : made.chosen?.base;
  const base = made.revisions.includes(original) ? builtOn : original;
  const followed = family.map(({ progress }) => rolloutIn(progress)).filter((rollout) => rollout?.owner === "terraform");
  const arns = unique(
    present([
      ...family.flatMap((item) => item.made.passedOver),
      ...followed.map((rollout) => rollout?.deployment.taskDefinition),
      isHigherRevision(latest?.arn, intent.found.latest) ? latest?.arn : void 0
    ])
  ).filter((arn) => isHigherRevision(arn, base) && !made.revisions.includes(arn) && !copies[arn]);
  if (!base || arns.length === 0) return void 0;
  const revisions = await Promise.all(arns.sort(newestFirst).map((arn) => definitions.recall(arn)));
  const sent = family.flatMap((item) => item.made.unanswered);
  const theirs = revisions.filter(({ definition }) => !sent.some((own) => equivalent(own, definition)));
  return { recipe: intent.recipe, base: (await definitions.recall(base)).definition, revisions: theirs };
}

// src/reconcile/decide/leftovers.ts
var hasChanges = (definition, { leading, recording }) => leading !== void 0 && unrecordedChanges(leading.definition, definition, recording).length > 0;
function leftovers(facts) {
  const { scope, inheritsStrays: inheritsStrays2, leading, inUse, registered, deployed, unanswered, touched, active } = facts;
  const isDouble = ({ definition }) => unanswered.some((sent) => equivalent(definition, sent));
  const isStray = ({ arn, definition }) => {
    if (!leading || !isHigherRevision(arn, leading.arn) || hasChanges(definition, facts)) return false;
    const isUnwanted = leading.active && !isHigherRevision(arn, facts.latestAtStart);
    if (!equivalent(leading.definition, definition))
      return touched.includes(arn) || (scope === "sync" || inheritsStrays2 === true) && isUnwanted;
    return scope === "sync" && isUnwanted && !active.some((other) => isHigherRevision(arn, other.arn) && hasChanges(other.definition, facts));
  };
  const theirs = active.filter((revision) => isDouble(revision) || scope !== "superseded" && isStray(revision));
  const isKept = (arn) => inUse.includes(arn) || scope === "superseded" && deployed.includes(arn);
  return unique([...registered, ...theirs.map(({ arn }) => arn)]).filter((arn) => !isKept(arn) && !(arn === facts.onTop?.arn && isKept(facts.onTop.over))).sort(newestFirst);
}
function takenBackBy(arn, facts) {
  const theirs = facts.active.filter((revision) => !facts.registered.includes(revision.arn));
  const changing = theirs.filter(({ definition }) => hasChanges(definition, facts));
  const isAboveAll = changing.every((other) => isHigherRevision(arn, other.arn));
  return isAboveAll && theirs.some((revision) => revision.arn === arn) ? changing[0] : void 0;
}

// src/reconcile/lookups/revision-users.ts
var BENEFIT = "to spare a revision that another service uses";
var scans = /* @__PURE__ */ new WeakMap();
async function scanUses(context, attempts, family) {
  const { clusters, uses } = await scanServices(context, attempts);
  return [...uses, ...await scanTasks(context, clusters, family)];
}
function scanServices(context, targets) {
  const knownClusters = unique(targets.map(({ intent }) => shortName(intent.cluster)));
  const underWay = cached(scans, context, () => /* @__PURE__ */ new Map());
  return sharedRead(underWay, knownClusters.toSorted().join(), () => readAccount(context, knownClusters));
}
async function outwaitScans(context) {
  const underWay = scans.get(context);
  if (underWay) await Promise.allSettled(underWay.values());
}
async function readAccount({ aws }, knownClusters) {
  const ifAllowed = async (resource, work) => await aws.extras.ifAllowed(BENEFIT, resource, work) ?? [];
  const usesOf2 = async (ref) => {
    const [found, service] = [await aws.poller.read(ref) ?? {}, nameOf(ref)];
    const text = `service ${service} uses it`;
    return revisionsOf(found).map((revision) => ({ revision, text, service, isSetTo: revision === setTo(found) }));
  };
  const clusters = unique([...knownClusters, ...await ifAllowed("*", () => aws.services.clusters())]);
  const refs = await Promise.all(clusters.map((cluster) => ifAllowed(cluster, () => aws.services.inCluster(cluster))));
  const uses = await Promise.all(refs.flat().map((ref) => ifAllowed(nameOf(ref), () => usesOf2(ref))));
  return { clusters, uses: uses.flat() };
}
async function scanTasks({ aws }, clusters, family) {
  const found = await Promise.all(clusters.map((cluster) => aws.tasks.inCluster(cluster, family)));
  return clusters.flatMap(
    (cluster, index) => (found[index] ?? []).map(({ taskArn = "", taskDefinitionArn = "", group }) => {
      const name = /^service:(.+)/.exec(group ?? "")?.[1];
      const text = `task ${shortName(taskArn)} runs on it`;
      return { revision: taskDefinitionArn, text, service: name && nameOf({ cluster, name }) };
    })
  );
}

// src/reconcile/settle/tidy.ts
function leadingRevision(family) {
  return present(speakersIn(family).map(({ position }) => position?.revision)).sort(newestFirst)[0];
}
function scopeOf(family) {
  const kinds = family.map(({ outcome }) => outcome?.kind);
  return kinds.includes("superseded") ? "superseded" : kinds.includes("observed") ? "sync" : "deploy";
}
function inheritsStrays({ intent, outcome, made }) {
  const hasStopped = intent.steps.move?.do === "stop" && outcome?.kind === "completed";
  return hasStopped || Object.values(made.evicted).flat().length > 0;
}
async function removeLeftovers(context, removal) {
  const { definitions, extras } = context.aws;
  const { family, gone } = removal;
  const arns = (await removableRevisions(context, family)).filter((arn) => !gone.includes(arn));
  try {
    for (const arn of arns) {
      if (!await definitions.tryToDeregister(arn)) return await outwaitScans(context);
      gone.push(arn);
      tell(context, family[0], `Deregistered ${shortName(arn)}`);
    }
  } catch (error) {
    if (!isFault(error, "denied")) throw error;
    extras.noteDenial(error, "to remove a revision that did not stick");
    removal.stuck = arns.filter((arn) => !gone.includes(arn));
  }
  removal.state = "done";
}
async function tidyFamily(context, { family, gone, stuck }, turn, copies) {
  const [first] = family;
  const mayCopy = !first.intent.cannotReadDefinitions && scopeOf(family) === "deploy";
  if (stuck.length > 0 && !mayCopy) {
    const text = say`${listed(stuck.map(shortName))} could not be deregistered, so Terraform's plan will not be empty. Allow ecs:DeregisterTaskDefinition on *, and run ${SYNC}.`;
    for (const attempt of family) addNote(context, attempt, problem(text));
  }
  if (first.intent.cannotReadDefinitions) return void 0;
  const latest = await context.aws.definitions.latest(first.intent.wanted.family, gone);
  return mayCopy && await registerCopyOnTop(context, family, latest, stuck, { heading: "back", turn, copies }) || latest;
}
async function removableRevisions(context, family) {
  if (family.some((attempt) => hasService(attempt) && !attempt.position)) return [];
  const facts = await readLeftoverFacts(context, family);
  const arns = leftovers(facts);
  if (arns.length === 0) return [];
  const uses = await usesOf(context, family);
  return arns.filter((arn) => {
    const use = uses.find(({ revision }) => revision === arn);
    const covered = takenBackBy(arn, facts);
    const why = use?.text ?? (covered && `it takes back a change that ${shortName(covered.arn)} made`);
    if (why && isHigherRevision(arn, facts.leading?.arn)) {
      const cure = covered ? "Apply Terraform, or deploy the image that you want." : say`Run ${SYNC} once that has ended, or deploy.`;
      const text = say`${shortName(arn)} stays registered, since ${why}, so Terraform's plan will not be empty. ${cure}`;
      for (const attempt of family) addNote(context, attempt, problem(text));
    }
    return !why;
  });
}
async function readLeftoverFacts({ aws }, family) {
  const [{ intent }] = family;
  const scope = scopeOf(family);
  const chosen = family.map(({ made }) => made.chosen?.arn);
  const unanswered = family.flatMap(({ made }) => made.unanswered);
  const facts = {
    scope,
    inheritsStrays: family.some(inheritsStrays),
    unanswered,
    onTop: family[0].made.onTop,
    latestAtStart: intent.found.latest,
    recording: recordingOf(family),
    inUse: present(family.flatMap(({ position }) => [position?.revision, ...position?.inUse ?? []])),
    registered: unique(family.flatMap(({ made }) => made.revisions)),
    deployed: present(chosen.filter(() => family.some(({ made }) => made.updates > 0))),
    touched: unique(present([...chosen, ...family.flatMap(({ made }) => made.passedOver)]))
  };
  const leadingArn = leadingRevision(family);
  if (intent.cannotReadDefinitions) return { ...facts, active: [] };
  const leading = leadingArn === void 0 ? void 0 : await aws.definitions.recall(leadingArn);
  const above = (arn, name = intent.wanted.family) => aws.definitions.above(name, revisionNumber(arn));
  const touched = facts.touched.filter((arn) => isHigherRevision(arn, leadingArn) && !facts.registered.includes(arn));
  const found = await Promise.all([
    unanswered.length > 0 ? above(intent.found.latest) : [],
    (scope === "sync" || facts.inheritsStrays || touched.length > 0) && leading ? above(leading.arn, leading.definition.family) : [],
    Promise.all(touched.map((arn) => aws.definitions.recall(arn)))
  ]);
  return { ...facts, leading, active: found.flat().filter(({ active }) => active) };
}
async function usesOf(context, family) {
  const uses = await scanUses(context, family, family[0].intent.wanted.family);
  const sentBack = family.filter(hasService).filter(({ outcome, progress, position }) => isFailure(outcome) && rolloutIn(progress) && !position?.replacedBy).map(({ intent }) => nameOf(intent.service));
  return uses.filter(({ service }) => !sentBack.includes(service ?? ""));
}
async function registerCopyOnTop(context, family, latest, stuck, control) {
  const leading = leadingRevision(family);
  if (!leading || latest?.arn === leading || family.some(({ position }) => position?.replacedBy)) return void 0;
  const running = await context.aws.definitions.current(leading);
  const movable = family.filter(hasService).filter(({ progress, position }) => rolloutIn(progress) && position?.proven && position.revision === leading);
  const isHidden = latest !== void 0 && stuck.includes(latest.arn) && isHigherRevision(latest.arn, leading);
  const isLost = !running.active && movable.length > 0 && relationOf(running, latest, recordingOf(family)) === "deregistered";
  if (!isHidden && !isLost) return void 0;
  const isCopyAlready = isHidden && equivalent(latest.definition, running.definition);
  const copy = isCopyAlready ? latest : await control.copies.registerOnTop(family[0], running);
  const move = async (attempt) => {
    if (!hasService(attempt)) {
      advance(context, attempt, placed(attempt, copy.arn));
    } else if (movable.includes(attempt)) {
      const service = await readService(context, attempt.intent.service);
      const isTakenOver = isHigherRevision(setTo(service), attempt.made.chosen?.arn) && setTo(service) !== leading;
      if (isTakenOver) await drive(context, attempt, void 0, service);
      else await drive(context, attempt, control, service, { do: "go-back", to: copy.arn });
    } else {
      const text = `${shortName(copy.arn)} is a copy of ${shortName(leading)}, to cover a revision that could not be deregistered. The next deploy moves the service on.`;
      addNote(context, attempt, problem(text));
    }
  };
  await Promise.all(family.map(move));
  return copy;
}

// src/reconcile/settle/settle.ts
var MOST_WRITES = 4;
var LOOKS_FOR_RACING_RUN = 3;
var TIDYING = "bring the revisions into line";
async function settle(context, turn, copies) {
  const removals = familiesOf(turn.group).map((family) => ({ family, state: "due", gone: [], stuck: [] }));
  const thoseThatAre = (state) => removals.filter((removal) => removal.state === state);
  const remove = async (removal) => {
    if (!await guarded(context, removal.family, TIDYING, () => removeLeftovers(context, removal)))
      removal.state = "failed";
  };
  const finish2 = async (removal) => {
    const { family } = removal;
    const latest = await tidyFamily(context, removal, turn, copies);
    await Promise.all(family.map((attempt) => assess(context, attempt, latest, family)));
  };
  while (thoseThatAre("due").length > 0) {
    if (!await locateAndRecord(context, turn)) return;
    await Promise.all(thoseThatAre("due").map(remove));
  }
  await Promise.all(
    thoseThatAre("done").map((removal) => guarded(context, removal.family, TIDYING, () => finish2(removal)))
  );
}
async function locateAndRecord(context, turn) {
  const { group } = turn;
  const isLocated = await guarded(context, group, "read the service again", async () => {
    await locate(context, group);
    for (let writes = 0; writes < MOST_WRITES; writes++) {
      if (!await recordParameters(context, turn) || !await locate(context, group)) break;
    }
  });
  if (isLocated && firstSetback(group)?.outcome.kind === "superseded") spreadSetback(context, group);
  return isLocated;
}
async function locate(context, group) {
  const revisions = () => group.map(({ position }) => position?.revision).join();
  const before = revisions();
  await Promise.all(group.filter(hasService).map((attempt) => drive(context, attempt)));
  await placeFamilies(context, group);
  return revisions() !== before;
}
async function placeFamilies(context, group) {
  const place = async (attempt) => {
    const { intent, outcome } = attempt;
    const { family } = intent.wanted;
    const sharer = group.find((other) => hasService(other) && other.intent.wanted.family === family)?.position?.revision;
    const speaksForItself = outcome?.kind === "observed" || outcome?.kind === "registered" && !group.some(hasService);
    const reads = !sharer && speaksForItself && !intent.cannotReadDefinitions;
    advance(
      context,
      attempt,
      placed(attempt, sharer, reads ? await context.aws.definitions.latest(family) : void 0)
    );
  };
  await Promise.all(group.filter((attempt) => !hasService(attempt)).map(place));
}
async function assess(context, attempt, latest, family) {
  const { intent, position, outcome, notes } = attempt;
  noteLateRollback(context, attempt);
  if (!position || position.replacedBy || outcome?.kind === "superseded" || intent.cannotReadDefinitions) return;
  const isExplained = notes.some(isProblem);
  if (!position.proven && outcome?.kind !== "started") {
    const level = isSetback(outcome) || outcome?.kind === "observed" ? warning : problem;
    if (!isExplained)
      addNote(
        context,
        attempt,
        level(say`The service is not steady, so nothing was recorded. Run ${SYNC} once it is.`)
      );
    return;
  }
  const found = await readDrift(context, attempt, latest, family);
  const mayBeRacing = !isExplained && outcome?.kind !== "observed" && isHigherRevision(latest?.arn, position.revision);
  if (mayBeRacing && found.some(isProblem) && await isAboutToBeReplaced(context, attempt)) return;
  const isStrict = outcome?.kind === "registered" && !family.some(hasService) && latest?.arn !== position.revision;
  const undoesDeploy = isStrict && latest !== void 0 && imagesIn(intent, latest.definition) !== "wanted";
  attempt.drift = found.map((note) => undoesDeploy && note.level === "warning" ? problem(note.text) : note);
  for (const note of attempt.drift) if (!isExplained || note.level === "warning") addNote(context, attempt, note);
}
async function isAboutToBeReplaced(context, attempt) {
  const { position } = attempt;
  for (let looks = 0; looks < LOOKS_FOR_RACING_RUN && hasService(attempt) && !context.cancelled.aborted; looks++) {
    await context.clock.sleep(context.aws.poller.interval, context.cancelled);
    await drive(context, attempt);
    if (attempt.position !== position) return true;
  }
  return false;
}
function noteLateRollback(context, attempt) {
  const { intent, progress, outcome } = attempt;
  if (progress.at !== "failed") return;
  const text = isForFailedTasks(outcome) ? say`The service stays on it, and its image may be recorded already. Deploy a fix, or run ${rollbackCure(intent, intent.wanted)}.` : say`AWS is taking it back, and its image may be recorded already. Run ${SYNC} once the service is steady.`;
  addNote(context, attempt, problem(text));
}

// src/reconcile/settle/conclude.ts
async function conclude(context, rollout) {
  const { attempts: group, turn } = rollout;
  const copies = new Copies(context);
  const unseen = /* @__PURE__ */ new Set();
  const each = (task, work) => Promise.all(
    group.map(async (item) => await guarded(context, [item], task, () => work(item)) || unseen.add(item))
  );
  await each("see how the rollout stands", (attempt) => lookOnceMore(context, attempt));
  const checks = firstSetback(group) ? [] : turn.logs.map((kept) => awaitSharedCheck(context, turn, kept));
  const unchecked = (await Promise.all(checks)).find(Boolean);
  if (unchecked) for (const attempt of group) advance(context, attempt, setBack(attempt, unchecked));
  await rollout.registerFamilies();
  spreadSetback(context, group);
  if (group.some(({ outcome }) => outcome?.kind === "paused")) {
    const outcome = await turn.enter("paused") ?? { kind: "paused" };
    for (const attempt of group) advance(context, attempt, ended(attempt, outcome));
    if (outcome.kind === "paused") return;
  }
  if (group.some(isOnWayBack)) void turn.enter("way-back");
  await each("go back", async (attempt) => {
    await stopOneOff(context, attempt);
    if (!hasService(attempt) || !isOnWayBack(attempt) || unseen.has(attempt)) return;
    mark(context, attempt, "going back");
    const [returned] = await Promise.allSettled([
      drive(context, attempt, { heading: "back", turn, copies }),
      explain(context, attempt)
    ]);
    if (returned.status === "rejected") throw returned.reason;
  });
  for (const attempt of group) mark(context, attempt, "recording");
  if (unseen.size === 0) await settle(context, turn, copies);
  includeUnmoved(context, group);
  await Promise.all(group.filter(hasService).map((attempt) => noteOldDigests(context, attempt)));
  for (const attempt of group) mark(context, attempt);
}
async function finish(context, turn) {
  const { group } = turn;
  await turn.release();
  if (!group.some(({ outcome }) => outcome?.kind === "paused")) await closeLogs(context, turn);
  const isFinished = !group.some(isLeftToPostStep);
  for (const attempt of group) {
    const { intent, outcome } = attempt;
    const open = leftOpenBy(outcome);
    if (open) addNote(context, attempt, open);
    await adviseSuperseded(context, attempt, group);
    if (isFinished) remember(context, attempt, { phase: "settled" });
    context.report({ kind: "phase", subject: intent.label, phase: isFailure(outcome) ? "failed" : "steady" });
  }
}
var isOnWayBack = ({ progress }) => progress.at === "failed" || progress.at === "returning";
async function lookOnceMore(context, attempt) {
  if (!hasService(attempt)) return;
  if (attempt.progress.at === "updating") await drive(context, attempt);
  const { progress, outcome } = attempt;
  const isUnjudged = progress.at === "rolling" && isFailure(outcome);
  if (isUnjudged || outcome?.kind === "completed") await drive(context, attempt);
}
function isLeftToPostStep({ errors, outcome, progress }) {
  const isUnwatched = isFailure(outcome) && outcome.cause === "lost-contact" && rolloutIn(progress) !== void 0;
  return isUnwatched || errors.some((error) => !isFault(error, "denied", "refused"));
}
async function recheck(context, attempts) {
  const recheckOne = async (attempt) => {
    const { position, drift } = attempt;
    await drive(context, attempt);
    if (attempt.position === position || !drift) return;
    attempt.drift = void 0;
    noteLateRollback(context, attempt);
    await adviseSuperseded(context, attempt, [attempt]);
  };
  const hasSucceeded = ({ outcome }) => outcome?.kind === "completed" || outcome?.kind === "unchanged";
  if (!context.cancelled.aborted)
    await Promise.allSettled(attempts.filter(hasService).filter(hasSucceeded).map(recheckOne));
}

// src/reconcile/turns/admit.ts
var GATES = { task: "one-off task", verify: "verify-command" };
var gateOf = ({ stage }) => stage === "way-back" ? "way back" : GATES[stage === "task" ? "task" : "verify"];
var short = (commit) => commit.slice(0, 7);
function frozenOut({ label, run: run2, overrides }, { freeze: freeze2 }) {
  if (!freeze2 || run2.mode !== "deploy" || overrides.includes("freeze")) return void 0;
  const cure = say`Run ${{ ...UNFREEZE, target: label }} to lift that, or set ${withInput("override", "freeze")} for this deploy alone.`;
  return failure("frozen", say`Deploys are ${sentence(describeFreeze(freeze2))} ${cure}`);
}
async function admit(context, use, seen) {
  const log = seen.at(-1) ?? seen[0];
  const now = context.aws.now();
  if (use.standsInFor) return behindNewer(context, { ...use, ...use.standsInFor }, log, now);
  if (use.run.mode !== "deploy") return { notes: [] };
  const frozen = frozenOut(use, log);
  if (frozen) return { setback: frozen, notes: [] };
  if (use.run.restart)
    return { setback: log.last?.id === use.read.log.last?.id ? behindGate(use, seen, now) : void 0, notes: [] };
  const admission = await behindNewer(context, use, log, now);
  return { ...admission, setback: admission.setback ?? behindRollback(use, seen) ?? behindGate(use, seen, now) };
}
async function behindNewer(context, use, log, now) {
  const { parameter, run: run2, overrides, read } = use;
  const underWay = log.claims.filter((claim) => isLive(claim, now) && claim.stage !== "way-back");
  const isNews = log.deployed?.id !== read.log.deployed?.id;
  const rivals = [
    ...underWay.map((claim) => ({ ...claim.run, value: claim.value })),
    isNews ? log.deployed : use.deployed
  ];
  const notes = [];
  for (const other of present(rivals).filter(({ id }) => id !== run2.id)) {
    const { commit: theirs, repository = run2.repository } = other;
    const ours = repository === (run2.repository ?? repository) && !overrides.includes("older-commit") ? run2.commit : void 0;
    if (ours && theirs && ours !== theirs) {
      const order = await context.compareCommits(ours, theirs);
      if (order.is === "same-or-newer") continue;
      if (order.is === "older") {
        const older = `Commit ${short(ours)} is older than ${short(theirs)}, which ${"ended" in other ? "went" : "is on its way"} to ${parameter} in ${describeRun(other)}.`;
        const reason = say`${older} To deploy it on purpose, set ${withInput("override", "older-commit")}.`;
        return { notes, older, setback: { kind: "superseded", cause: "older-commit", reason } };
      }
      const doubt = order.is === "unknown" ? `Cannot tell whether commit ${short(ours)} is older than ${short(theirs)}: ${sentence(order.why)}` : `Commit ${short(ours)} does not contain ${short(theirs)}, which was deployed before it.`;
      notes.push(notice(`${doubt} Going on.`));
    }
    if (other.mode === "deploy" && !other.restart && imageKey(other) !== imageKey(use) && beganAfter(other, run2)) {
      return {
        notes: [],
        setback: superseded(`A run that began later has taken ${parameter} to another image: ${describeRun(other)}.`)
      };
    }
  }
  return { notes };
}
var beganAfter = (a, b) => Date.parse(a.started) > Date.parse(b.started);
var runsIn = ({ claims, last, deployed }) => present([...claims.map(({ run: run2, value }) => ({ ...run2, value })), last, deployed]);
function behindRollback(use, seen) {
  const known2 = runsIn(seen[0]).map(({ id }) => id);
  const rollback2 = seen.flatMap(runsIn).filter((run2) => run2.mode === "rollback" && imageKey(run2) !== imageKey(use)).find((run2) => !known2.includes(run2.id) || beganAfter(run2, use.run));
  return rollback2 && superseded(`Since this run began, ${use.parameter} has had ${describeRun(rollback2)}. Deploying would undo that.`);
}
function behindGate(use, seen, now) {
  const isOurImage = (entry) => (imageKey(entry) ?? imageKey(use)) === imageKey(use);
  const ends = present(seen.map(({ last }) => last)).filter((run2) => run2.id !== seen[0].last?.id && isOurImage(run2));
  const refusal = (run2, what) => failure("refused", `While this run waited, its image ${what} of ${describeRun(run2)}. Mend that, and deploy again.`);
  const failed = ends.find(({ cause }) => cause === "one-off-task" || cause === "verify-failed");
  if (failed) return refusal(failed, `failed the ${GATES[failed.cause === "verify-failed" ? "verify" : "task"]}`);
  const claims = seen.flatMap((log) => log.claims).filter((claim) => claim.stage !== "way-back" && isOurImage(claim));
  const stillOpen = (seen.at(-1) ?? seen[0]).claims.filter((claim) => isLive(claim, now)).map(({ run: run2 }) => run2.id);
  for (const [id, own] of groupBy(claims, ({ run: run2 }) => run2.id)) {
    const last = own.at(-1) ?? own[0];
    const { stage, run: run2 } = last;
    const hadExpired = !isLive(last, Date.parse(use.run.started));
    const hasPassed = ends.some((end) => end.id === id && (end.outcome === "out-of-sync" || !isFailing(end.outcome)));
    if (stage !== "task" && stage !== "verify" || stillOpen.includes(id) || hadExpired || hasPassed) continue;
    if (!(stage === "task" ? use.runsTask : use.run.verifies))
      return refusal(run2, `did not get through the ${GATES[stage]}`);
  }
  return void 0;
}
function stillHeld({ parameter, run: run2 }, claim) {
  const { run: holder, expires } = claim;
  const held = `${parameter} is held by ${describeRun(holder)}`;
  if (run2.mode === "sync") {
    return say`${held}, so nothing was mended. If that run has died, run ${SYNC} after ${moment(expires)}.`;
  }
  return say`${held}, for its ${gateOf(claim)}, which only ${mention("rollback")} cuts into. Run again when that run has ended, or after ${moment(expires)} if it has died.`;
}

// src/reconcile/turns/turn.ts
var SHORTEST_LEASE = 15 * MINUTE;
var SYNC_LEASE = 2 * MINUTE;
var PAUSED_LEASE = 24 * 60 * MINUTE;
var RETRY_EVERY = 20 * SECOND;
var briefly = ({ clock, targetCount }, call) => withinTime(clock, 3 * SECOND + targetCount * SECOND / 10, call);
var Turn = class {
  constructor(context, group, stage) {
    this.context = context;
    this.group = group;
    this.stage = stage;
    this.since = new Date(context.aws.now()).toISOString();
    this.logs = sharersIn(group).flatMap((sharers) => {
      const use = useOf(sharers);
      return use ? { ...sharers, use } : [];
    });
  }
  context;
  group;
  stage;
  logs;
  /** The logs that a claim was sent to, and those where it was seen to count. */
  asked = /* @__PURE__ */ new Set();
  held = /* @__PURE__ */ new Set();
  /** When each run that has taken the turn was first left a service to move. */
  yielded = /* @__PURE__ */ new Map();
  renewAt = 0;
  released = new AbortController();
  since;
  /** Writes go one after another, so that the last stage is the one that stays. */
  writing = Promise.resolve();
  claimFor({ use: { value, run: run2 } }) {
    const { context, group, stage, since } = this;
    const nothingWaits = familiesOf(group).every((family) => family.some(hasService)) || !group.some(hasService);
    const rolls = stage === "rollout" && nothingWaits && !group.some(({ intent }) => intent.policy.until === "paused");
    const expires = new Date(context.aws.now() + this.leaseMs).toISOString();
    return { state: rolls && value !== void 0 ? "rolling" : "holding", value, expires, stage, since, run: run2 };
  }
  /** Whether the run may go on. `prospectIn` says what claiming a log comes to, and gives nothing if that must wait. */
  async claim(kept, from, prospectIn) {
    const { context } = this;
    const { name, use, attempts } = kept;
    const [first] = attempts;
    const decide = (log) => {
      const prospect = prospectIn(log);
      remember(context, first, { evicted: { ...first.made.evicted, [name]: prospect?.evicted ?? [] } });
      const deployed = use.deployed ?? log.deployed;
      if (prospect && this.asked.size === 0) void this.keepAlive();
      if (prospect) this.asked.add(name);
      const targets = use.listing ? relisted(log.targets, use.listing) : log.targets;
      return prospect && { ...log, deployed, targets, claims: [...prospect.sharers, this.claimFor(kept)] };
    };
    try {
      const writing = this.write(kept, decide, { from, creates: true, signal: context.cancelled });
      await (use.run.mode === "rollback" ? briefly(context, writing) : writing);
      if (!this.held.has(name)) this.asked.delete(name);
      return this.held.has(name);
    } catch (error) {
      context.cancelled.throwIfAborted();
      if (use.isRequired) throw new Refusal(unwritten(name, error));
      const log = await this.read(kept, use.run.mode === "deploy");
      if (log && claimOf(log, use.run.id)) this.held.add(name);
      else if (log && use.run.mode !== "rollback" && !prospectIn(log)) return false;
      else this.goOnWithout(kept, error);
      return true;
    }
  }
  holds(parameter) {
    return this.held.has(parameter);
  }
  /** Writes the stage that the run has reached into its claims. Gives a setback if it has lost the turn. */
  async enter(stage) {
    if (stage === this.stage) return void 0;
    [this.stage, this.since] = [stage, new Date(this.context.aws.now()).toISOString()];
    return briefly(this.context, this.rewrite()).catch(() => void 0);
  }
  /**
   * Reads the logs again before a task, an update or a wave. A freeze stops the first of those, and any wave. A read that
   * fails stops only the first of a deploy.
   */
  async confirm(before) {
    const confirmOne = async (kept) => {
      const log = await this.read(kept, before === "first" && kept.use.run.mode === "deploy");
      return log && (this.lossIn(kept, log) ?? (before === "later" ? void 0 : frozenOut(kept.use, log)));
    };
    return (await Promise.all(this.logs.map(confirmOne))).find(Boolean);
  }
  /**
   * Asked before a service is taken back. A new holder that covers it gets some time to move it instead. The service
   * is left as it is only if that one has deployed this very image, or there is no time to wait.
   */
  async leftToNewHolder({ intent }) {
    const { aws, clock, cancelled } = this.context;
    for (const use of intent.logs) {
      const log = await this.peek(use.parameter);
      const { deployed } = log ?? {};
      if (deployed && this.yielded.has(deployed.id) && imageKey(deployed) === imageKey(use))
        return takenOver(use.parameter, deployed);
      const holder = log && holderCovering(log, use, nameOf(intent.service), aws.now())?.run;
      if (!holder) continue;
      const since = cached(this.yielded, holder.id, () => clock.now());
      if (cancelled.aborted) return takenOver(use.parameter, holder);
      if (clock.now() - since <= STARTS_WITHIN) return "wait";
    }
    return void 0;
  }
  /** Whether the turn has gone to a run that brings the same image, or has brought it. */
  async isCarriedOn() {
    const isOneCarriedOn = async ({ name, use }) => {
      const log = await this.peek(name);
      if (!log || claimOf(log, use.run.id)) return false;
      const live = log.claims.filter((claim) => isLive(claim, this.context.aws.now()) && claim.stage !== "way-back");
      const newest = live.at(-1) ?? log.deployed;
      return newest !== void 0 && imageKey(newest) === imageKey(use);
    };
    return (await Promise.all(this.logs.map(isOneCarriedOn))).some(Boolean);
  }
  /** The log, if it can be read in a moment. */
  async peek(parameter) {
    if (!this.logs.some(({ name }) => name === parameter)) return void 0;
    const read = await briefly(this.context, this.context.aws.deployLogs.reread(parameter)).catch(() => void 0);
    return read?.log;
  }
  /** Leaves the logs as they were found. */
  async giveBack() {
    await this.release();
    const giveOne = async (kept) => {
      const { name, use, attempts } = kept;
      await this.write(kept, (log) => withoutClaim(log, use.run.id, attempts[0].made.evicted[name])).catch(
        (error) => {
          if (this.held.has(name) || !isFault(error, "denied", "refused")) throw error;
        }
      );
    };
    await Promise.all(this.logs.filter(({ name }) => this.asked.has(name)).map(giveOne));
  }
  /** Stops renewing. The claims stay until the logs are closed. */
  async release() {
    this.released.abort();
    await this.writing;
  }
  write({ name, use, attempts }, decide, options) {
    const written = this.writing.then(async () => {
      const { log, dropped } = await this.context.aws.deployLogs.update(name, decide, options);
      for (const note of lossesIn(name, dropped, log, use.run.id)) addNote(this.context, attempts[0], note);
      if (claimOf(log, use.run.id)) this.held.add(name);
      return log;
    });
    this.writing = written.catch(() => void 0);
    return written;
  }
  async read({ name }, mustSucceed) {
    return mustSucceed ? (await this.context.aws.deployLogs.reread(name)).log : this.peek(name);
  }
  goOnWithout({ name, attempts }, error) {
    const text = `${unwritten(name, error)} Going on, but a Terraform apply could undo this run.`;
    addNote(this.context, attempts[0], warning(text));
  }
  get leaseMs() {
    const { mode, started } = this.context.run();
    if (this.stage === "paused") return PAUSED_LEASE;
    return mode === "sync" ? SYNC_LEASE : Math.max(SHORTEST_LEASE, this.context.aws.now() - Date.parse(started));
  }
  async keepAlive() {
    const [{ clock }, { signal }] = [this.context, this.released];
    this.scheduleRenewal();
    for (; ; ) {
      await clock.sleep(RETRY_EVERY, signal);
      if (signal.aborted) return;
      if (clock.now() >= this.renewAt) await this.rewrite();
    }
  }
  scheduleRenewal() {
    this.renewAt = this.context.clock.now() + this.leaseMs * 2 / 3;
  }
  async rewrite() {
    this.scheduleRenewal();
    const rewriteOne = async (kept) => {
      const decide = (log) => {
        const index = log.claims.findIndex(({ run: run2 }) => run2.id === kept.use.run.id);
        return index < 0 ? void 0 : { ...log, claims: log.claims.with(index, this.claimFor(kept)) };
      };
      try {
        return this.lossIn(kept, await this.write(kept, decide));
      } catch (error) {
        this.goOnWithout(kept, error);
        this.renewAt = 0;
        return void 0;
      }
    };
    return (await Promise.all(this.logs.map(rewriteOne))).find(Boolean);
  }
  lossIn({ name, use }, log) {
    const isLost = this.held.has(name) && !claimOf(log, use.run.id);
    return isLost ? takenOver(name, log.claims.at(-1)?.run ?? log.last) : void 0;
  }
};
var unwritten = (parameter, error) => `Could not write ${logNameOf(parameter)}: ${messageOf(error)}`;
var takenOver = (parameter, by) => superseded(`${parameter} was taken over by ${by ? describeRun(by) : "someone who edited its log"}.`);

// src/reconcile/modes/resume.ts
var isSettled = (entries) => entries.every(({ made }) => made.phase === "settled");
async function resume(context, entries) {
  const isHeldBack = (entry) => entries.some(
    (other) => waveOf(other) < waveOf(entry) ? !other.outcome || isSetback(other.outcome) : waveOf(other) === waveOf(entry) && awaitedTasks(other).some(({ gates }) => gates === "run")
  );
  const resumeGroup = async (saved) => {
    const group = saved.map(attemptOf);
    const hadNoTurn = saved.every(({ made }) => made.phase === "waiting");
    const mustWait = hadNoTurn || saved.some((entry) => isHeldBack(entry) || awaitedTasks(entry).length > 0);
    for (const attempt of group) {
      advance(context, attempt, resumed(attempt, mustWait));
      if (!await isVerifiedByAnother(context, attempt)) continue;
      advance(context, attempt, setBack(attempt, superseded("Another run has recorded this image since.")));
    }
    if (hadNoTurn) return group;
    const turn = new Turn(context, group);
    await conclude(context, new GroupRollout(context, turn));
    await finish(context, turn);
    return group;
  };
  const groups = await Promise.all(
    groupsOf(entries).filter((group) => !isSettled(group)).map(resumeGroup)
  );
  return runResult(await Promise.all(groups.flat().map((attempt) => resultOf(context, attempt, "deploy"))));
}
async function isVerifiedByAnother({ aws }, attempt) {
  const { steps, found } = attempt.intent;
  const records = Object.entries(steps.record).filter(([name, value]) => found.parameters[name]?.value !== value);
  if (attempt.progress.at !== "rolling" || !awaitsVerifying(attempt) || records.length === 0) return false;
  const held = records.map(
    async ([name, value]) => (await aws.parameters.get(name).catch(() => void 0))?.value === value
  );
  return (await Promise.all(held)).every(Boolean);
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
    const { getOctokit } = await import("./github-LLNMFXKR.js");
    const { rest: rest2 } = getOctokit(token, env.GITHUB_API_URL ? { baseUrl: env.GITHUB_API_URL } : {});
    return work(rest2, { owner, repo, request: { signal } });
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
  const spell2 = (key) => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return targets.map(
    ({ isSecondary: _isSecondary, isHeldBack: _isHeldBack, forecast: _forecast, ...entry }) => Object.fromEntries(Object.entries(entry).map(([key, value]) => [spell2(key), value]))
  );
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
var LEAST_SECONDS = 10;
var startOf = ({ timeline }) => timeline?.[0]?.from ?? 0;
var endOf2 = ({ timeline = [] }) => Math.max(0, ...timeline.map(({ from, seconds }) => from + seconds));
var timeAt = (seconds) => new Date(Date.UTC(2021, 0, 12) + Math.round(seconds * 1e3)).toISOString().slice(0, -1);
function ganttOf(targets) {
  const timed = targets.filter(({ timeline }) => timeline?.length);
  if (timed.length < 2 || timed.every((target) => endOf2(target) < LEAST_SECONDS)) return "";
  const slowest = timed.toSorted((a, b) => endOf2(b) - endOf2(a)).slice(0, MOST_TARGETS);
  const sections = timed.filter((target) => slowest.includes(target)).toSorted((a, b) => startOf(a) - startOf(b)).flatMap(({ target, timeline = [] }) => [
    `  section ${target}`,
    ...timeline.map(({ part, from, seconds }) => {
      const [start, end] = [from, from + Math.max(0.1, seconds)].map(timeAt);
      return `  ${nameOfPart(part)} :${part === "going back" ? "crit, active, " : ""}${start}, ${end}`;
    })
  ]);
  const title = `Where the time went${timed.length > MOST_TARGETS ? `, for the slowest ${MOST_TARGETS}` : ""}`;
  const axis = Math.max(...slowest.map(endOf2)) < 3600 ? "%M:%S" : "%H:%M";
  return [
    "```mermaid",
    "gantt",
    `  title ${title}`,
    "  dateFormat YYYY-MM-DDTHH:mm:ss.SSS",
    `  axisFormat ${axis}`,
    "  todayMarker off",
    ...sections,
    "```"
  ].join("\n");
}

// src/report/endings.ts
var MARKS = { good: "\u2705", bad: "\u274C", doubtful: "\u26A0\uFE0F", neutral: "\u2139\uFE0F" };
var { good, bad, doubtful, neutral } = MARKS;
var ending = (mark2, clause) => ({ mark: mark2, clause });
var quiet = (mark2, clause) => ({ mark: mark2, clause, isQuiet: true });
var ENDINGS = {
  taskFailed: ending(bad, (s) => `The one-off task for ${s.who} failed${s.where}`),
  reverted: ending(bad, (s) => `The ${s.run}${s.ofAttempt} failed${s.where}, and went back${s.image("to")}`),
  failed: ending(bad, (s) => `The ${s.run}${s.ofAttempt} failed${s.where}`),
  frozenOut: ending(bad, (s) => `A freeze stopped the ${s.run}${s.ofAttempt}${s.where}`),
  cancelled: ending(bad, (s) => `The ${s.run}${s.ofAttempt}${s.where} was cancelled`),
  cancelledAndReverted: ending(
    bad,
    (s) => `The ${s.run}${s.ofAttempt}${s.where} was cancelled, and sent back${s.image("to")}`
  ),
  superseded: ending(bad, (s) => `The ${s.run}${s.ofAttempt}${s.where} was superseded`),
  outOfSync: ending(bad, (s) => `${s.who} ${s.is} out of sync${s.where}`),
  planFailed: ending(bad, (s) => `The Terraform plan fails the check at ${s.who}${s.where}`),
  failedAlong: ending(bad, (s) => `${s.who}${s.where} failed too`),
  revertedAlong: ending(bad, (s) => `${s.who}${s.where} went back too`),
  heldBack: ending("\u23ED\uFE0F", (s) => `${s.who}${s.where} ${s.was} held back`),
  unread: ending(doubtful, (s) => `Could not read ${s.who}${s.where}`),
  stuck: ending(doubtful, (s) => `The rollout${s.ofAttempt} has failed${s.where}`),
  drifted: ending(doubtful, (s) => `${s.who} ${s.is} out of sync${s.where}`),
  doubted: ending(doubtful, (s) => `${s.who} may be out of sync${s.where}`),
  shortOfTasks: ending(doubtful, (s) => `${s.who} ${s.is} short of tasks${s.where}`),
  rolling: ending("\u23F3", (s) => `${s.who} ${s.is} in a rollout${s.where}`),
  isFrozen: ending("\u{1F9CA}", (s) => `${s.who} ${s.is} frozen${s.where}`),
  paused: ending("\u23F8\uFE0F", (s) => `The ${s.run}${s.ofAttempt} is paused${s.where}`),
  started: ending("\u23F3", (s) => `Started the ${s.run}${s.ofAttempt}${s.where}, and did not wait`),
  rolledBack: ending(good, (s) => `Rolled ${s.who} back${s.image("to")}${s.where}`),
  deployed: ending(good, (s) => `Deployed${s.image("") && `${s.image("")} to`} ${s.who}${s.where}`),
  registered: ending(good, (s) => `${s.who} ${s.is} registered${s.image("with")}`),
  synced: ending(good, (s) => `Synced ${s.who}${s.where}`),
  frozen: ending("\u{1F9CA}", (s) => `Froze deploys to ${s.who}${s.where}`),
  unfrozen: ending(good, (s) => `${s.who} ${s.is} open to deploys${s.where}`),
  planPassed: quiet(good, (s) => `The Terraform plan passes the check${s.where}`),
  wouldRollBack: ending("\u{1F4DD}", (s) => `Would roll ${s.who} back${s.image("to")}${s.where}`),
  wouldDeploy: ending("\u{1F4DD}", (s) => `Would deploy${s.image("") && `${s.image("")} to`} ${s.who}${s.where}`),
  wouldRegister: ending("\u{1F4DD}", (s) => `Would register ${s.who}${s.image("with")}`),
  wouldContinue: ending("\u{1F4DD}", (s) => `Would continue the deploy${s.ofAttempt}${s.where}`),
  wouldRun: ending("\u{1F4DD}", (s) => `Would ${s.run} ${s.who}${s.where}`),
  wouldKeep: quiet("\u{1F4DD}", (s) => `Would keep ${s.who}${s.image("on") || " on the same images"}${s.where}`),
  unrecorded: quiet(
    neutral,
    (s) => `${s.who} ${s.is}${s.image("on") || " steady"}${s.where}, with no parameter to compare`
  ),
  unchanged: quiet(good, (s) => `${s.who} ${s.is}${s.image("already on") || " unchanged"}${s.where}`),
  inSync: quiet(good, (s) => `${s.who} ${s.is} in sync${s.image("on")}${s.where}`)
};
function endingsOf(target, request) {
  const [first = endingOf(target, request), ...others] = target.status === "listed" ? findingsOf(target) : [];
  return [first, ...others];
}
function findingsOf({
  family,
  notes,
  rollout,
  inSync,
  freeze: freeze2,
  runningCount = 0,
  desiredCount = 0
}) {
  if (!family) return [ENDINGS.unread];
  return [
    rollout?.state === "failed" && ENDINGS.stuck,
    notes.some(isProblem) ? ENDINGS.drifted : !rollout && !inSync && ENDINGS.doubted,
    !rollout && runningCount < desiredCount && ENDINGS.shortOfTasks,
    rollout?.state === "rolling" && ENDINGS.rolling,
    freeze2 !== void 0 && ENDINGS.isFrozen
  ].filter((found) => found !== false);
}
function endingOf(target, { mode }) {
  const { status: status2, steps, image, previousImage, parameters } = target;
  if (mode === "check" && steps) return isFailing(status2) ? ENDINGS.planFailed : ENDINGS.planPassed;
  if (target.isHeldBack) return ENDINGS.heldBack;
  switch (status2) {
    case "failed":
    case "reverted":
      return failureOf(target);
    case "out-of-sync":
      return ENDINGS.outOfSync;
    case "deployed":
      return mode === "rollback" && image !== previousImage ? ENDINGS.rolledBack : ENDINGS.deployed;
    case "checked":
    case "listed":
      if (!target.inSync) return ENDINGS.doubted;
      return parameters?.length ? ENDINGS.inSync : ENDINGS.unrecorded;
    case "planned":
      return plannedOf(target, mode);
    default:
      return ENDINGS[status2];
  }
}
function failureOf(target) {
  const isBack = target.status === "reverted";
  if (target.isSecondary) return isBack ? ENDINGS.revertedAlong : ENDINGS.failedAlong;
  if (target.cause === "cancelled") return isBack ? ENDINGS.cancelledAndReverted : ENDINGS.cancelled;
  if (isBack) return ENDINGS.reverted;
  if (target.cause === "frozen") return ENDINGS.frozenOut;
  return target.cause === "one-off-task" ? ENDINGS.taskFailed : ENDINGS.failed;
}
function plannedOf({ service, image, previousImage, changes = [], forecast: forecast2 }, mode) {
  if (mode === "continue") return ENDINGS.wouldContinue;
  if (mode !== "deploy" && mode !== "rollback") return ENDINGS.wouldRun;
  if (image === previousImage && changes.length === 0 && !forecast2?.movesService) return ENDINGS.wouldKeep;
  if (mode === "rollback" && image !== previousImage) return ENDINGS.wouldRollBack;
  return service ? ENDINGS.wouldDeploy : ENDINGS.wouldRegister;
}

// src/report/headline.ts
var MOST_NAMES = 3;
var MOST_CLAUSES = 3;
var REFUSALS = {
  deploy: "Did not deploy",
  rollback: "Did not roll back",
  continue: "Did not continue the deploy of",
  status: "Could not read",
  check: "Could not check",
  sync: "Did not sync",
  freeze: "Did not freeze",
  unfreeze: "Did not unfreeze"
};
function headlineOf(report) {
  const { request, targets, status: status2 } = report;
  if (!request) return { mark: MARKS.bad, text: "The inputs were refused, and nothing was done" };
  if (report.isRefused) return { mark: MARKS.bad, text: refusalOf2(targets, request) };
  const all = targets.flatMap((target) => endingsOf(target, request).map((ending2) => ({ ending: ending2, target })));
  const byEnding = groupBy(all, ({ ending: ending2 }) => ending2);
  const found = Object.values(ENDINGS).filter((ending2) => byEnding.has(ending2));
  const news = found.some(({ isQuiet }) => !isQuiet) ? found.filter(({ isQuiet }) => !isQuiet) : found;
  const [lead] = news;
  if (!lead) return { mark: MARKS.neutral, text: report.message.replace(/\.$/, "") };
  const isOneCluster = clustersOf(targets).length === 1;
  const shorten = shortenerFor(targets.flatMap((target) => present([versionOf(target), attemptOf2(target)])));
  const opening = request.dryRun ? "Dry run: " : request.isPostStep ? "After the step was cut short: " : "";
  let text = opening;
  let hasNamedCluster = false;
  for (const ending2 of news.slice(0, MOST_CLAUSES)) {
    const alike = byEnding.get(ending2)?.map(({ target }) => target) ?? [];
    const subject = subjectOf(alike, request, shorten);
    const clause = ending2.clause(isOneCluster && hasNamedCluster ? { ...subject, where: "" } : subject);
    hasNamedCluster ||= subject.where !== "";
    text += `${text === opening ? "" : "; "}${text && !clause.startsWith(subject.who) ? inLowerCase(clause) : clause}`;
  }
  if (news.length > MOST_CLAUSES) text += "; and more";
  if (isFailing(status2)) return { mark: MARKS.bad, text };
  const warnings = warningsIn([...report.notes, ...targets.flatMap(({ notes }) => notes)]);
  const isPlain2 = lead.mark === MARKS.good || lead.mark === MARKS.neutral || request.dryRun;
  if (isPlain2 && warnings > 0) text += `, with ${count(warnings, "warning")}`;
  const isDoubtful = lead.mark === MARKS.good && (warnings > 0 || targets.some(mayBeOutOfSync));
  if (isDoubtful && warnings === 0) text += ", but not all is known to be in sync";
  const isPartial = lead.mark === MARKS.good && request.isPostStep;
  return { mark: isDoubtful || isPartial ? MARKS.doubtful : lead.mark, text };
}
function markOf(target, request) {
  const [{ mark: mark2 }] = endingsOf(target, request);
  return mark2 === MARKS.good && (warningsIn(target.notes) > 0 || mayBeOutOfSync(target)) ? MARKS.doubtful : mark2;
}
var warningsIn = (notes) => unique(notes.filter(({ level }) => level !== "notice").map(({ text }) => text)).length;
var mayBeOutOfSync = ({ inSync, status: status2 }) => !inSync && status2 !== "unfrozen";
var inLowerCase = (clause) => clause.charAt(0).toLowerCase() + clause.slice(1);
function refusalOf2(targets, { mode, dryRun, checksPlan, isPostStep }) {
  if (checksPlan) return "Could not check the Terraform plan";
  const { who, where } = namesOf(targets);
  if (isPostStep) return `The step was cut short, and ${who}${where} could not be settled`;
  const refused = targets.filter(({ isHeldBack }) => !isHeldBack);
  const isFrozen = refused.length > 0 && refused.every(({ cause }) => cause === "frozen");
  const isSome = refused.length > 0 && refused.length < targets.length;
  const culprits = isSome ? inWords(refused.map(namerFor(targets)), "target") : "";
  const why = isFrozen ? `a freeze${culprits && ` of ${culprits}`}` : culprits;
  const refusal = `${REFUSALS[mode]} ${who}${where}${why && `, because of ${why}`}`;
  return dryRun ? `Dry run: ${inLowerCase(refusal).replace(/^did/, "would")}` : refusal;
}
var clustersOf = (targets) => unique(present(targets.map(({ cluster }) => cluster && cluster.split("/").at(-1))));
function namerFor(all) {
  const isSpread = clustersOf(all).length > 1;
  return ({ target, cluster }) => {
    const name = cluster ? target.replace(`${cluster}/`, "") : target;
    return isSpread && cluster ? `${cluster}/${name}` : name;
  };
}
function inWords(names, noun) {
  if (names.length > MOST_NAMES) return count(names.length, noun);
  return [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(" and ");
}
function namesOf(targets) {
  if (targets.length === 0) return { who: "the cluster's services", where: "" };
  const clusters = clustersOf(targets);
  const isSpread = clusters.length > 1 && targets.length <= MOST_NAMES;
  return {
    who: inWords(
      targets.map(namerFor(targets)),
      targets.every(({ service, target }) => service && target.endsWith(service)) ? "service" : "target"
    ),
    where: clusters.length === 0 || isSpread ? "" : ` in ${inWords(clusters, "cluster")}`
  };
}
var tagOrDigest = (image) => image && (tagOf(image) ?? splitImage(image).digest);
var changesAnotherImage = ({ attemptedImage, previousImage, changes = [] }) => attemptedImage === previousImage && changes.some((line) => /^~ \S+\.image: /.test(line));
var versionOf = (target) => changesAnotherImage(target) ? void 0 : target.imageTag ?? tagOrDigest(target.image);
var attemptOf2 = (target) => target.attemptedImage === target.image ? versionOf(target) : tagOrDigest(target.attemptedImage);
function subjectOf(targets, { mode }, shorten) {
  const { who, where } = namesOf(targets);
  const common = (valueOf2) => {
    const [value, ...others] = unique(targets.map(valueOf2));
    return value && others.length === 0 ? shorten(value) : void 0;
  };
  const [version, attempt] = [common(versionOf), common(attemptOf2)];
  const withAttempt = mode === "rollback" ? ` of ${who} to ${attempt}` : ` of ${attempt} to ${who}`;
  return {
    who,
    where,
    ...targets.length === 1 ? { is: "is", was: "was" } : { is: "are", was: "were" },
    image: (word) => version ? `${word && ` ${word}`} ${version}` : "",
    ofAttempt: attempt ? withAttempt : ` of ${who}`,
    run: mode === "continue" ? "deploy" : mode
  };
}

// src/report/html.ts
var BLOCK_WIDTH = 100;
function escape(text) {
  const lines = plainLines(text).map((line) => shortened(line, 2e3));
  return lines.join("\n").replace(/[&<>"'`\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}
var tag = (name, html) => `<${name}>${html}</${name}>`;
var paragraph = (text) => text && tag("p", escape(text));
var list = (items = [], kind = "ul") => items.length > 0 ? tag(kind, items.map((item) => tag("li", escape(item))).join("")) : "";
var block = (lines = []) => lines.length > 0 ? tag("pre", escape(lines.join("\n"))) : "";
function diff(lines = []) {
  const fitted = lines.map((line) => line.length > BLOCK_WIDTH ? line.replace(" \u2192 ", "\n    \u2192 ") : line);
  return block(fitted).replace("<pre>", '<pre lang="diff">');
}
var link = (text, url) => url?.startsWith("https://") ? `<a href="${escape(url)}">${escape(text)}</a>` : escape(text);
function table(header, rows) {
  if (rows.length === 0) return "";
  const used = [...header.keys()].filter((column) => rows.some((cells) => cells[column]));
  const row = (cells, name) => tag("tr", used.map((column) => tag(name, cells[column] ?? "")).join(""));
  return tag("table", [row(header, "th"), ...rows.map((cells) => row(cells, "td"))].join("\n"));
}

// src/report/summary-table.ts
var UNCOMPARED = ["planned", "frozen", "unfrozen", "paused"];
var OUTCOME_HEADER = ["Target", "Status", "In sync"];
function tableOf(targets, { request, status: status2, comparison }) {
  if (!request) return "";
  const nameOf2 = namerFor(targets);
  const outcomeCells = (target) => [
    link(nameOf2(target), target.consoleUrl),
    ...verdictCells(target, request)
  ];
  if (status2 === "listed") {
    const marks = targets.map((target) => markOf(target, request));
    const named = targets.map((target) => ({ ...target, target: nameOf2(target) }));
    const rows2 = statusRows(named).map((cells, index) => [marks[index] ?? "", ...cells.map(escape)]);
    return table(["", ...STATUS_HEADER], rows2);
  }
  if (comparison) {
    const [[, ...header] = [], ...compared] = withShortValues(comparison);
    const byTarget = groupBy(compared, ([label]) => label);
    const rows2 = targets.flatMap(
      (target) => (byTarget.get(target.target) ?? [[]]).map(([, ...cells]) => [...outcomeCells(target), ...cells.map(escape)])
    );
    return table([...OUTCOME_HEADER, ...header], rows2);
  }
  const valuesOf2 = ({ previousImage, image, parameters = [] }) => present([previousImage, image, ...parameters.map(({ value }) => value)]);
  const shorten = shortenerFor(targets.flatMap(valuesOf2));
  const fromTo = (values, shown) => escape(unique(present(values)).map(shown).join(" \u2192 "));
  const rows = targets.map((target) => [
    ...outcomeCells(target),
    fromTo([target.previousTaskDefinitionArn, target.taskDefinitionArn], shortName),
    fromTo([target.previousImage, target.image], shorten),
    (target.parameters ?? []).map(({ name, value }) => escape(`${name} = ${shorten(value)}`)).join("<br>")
  ]);
  return table([...OUTCOME_HEADER, "Revision", "Image", "Parameter"], rows);
}
function verdictCells(target, request) {
  const { status: status2, inSync, taskDefinitionArn, cause } = target;
  const isCompared = !UNCOMPARED.includes(status2) && (taskDefinitionArn ?? !cause);
  return [`${markOf(target, request)}&nbsp;${shownStatus(target)}`, isCompared ? inSync ? "yes" : "no" : ""];
}

// src/report/summary.ts
var MOST_BYTES = 1e6;
var MOST_OPENINGS = 5;
var isUnchanged = ({ steps, notes }) => steps?.[0] === "no-op" && notes.length === 0;
function summaryOf(report, mostBytes = MOST_BYTES) {
  const { request, isRefused } = report;
  const { mark: mark2, text: headline } = headlineOf(report);
  const targets = worstFirst(report.targets.filter((target) => !isUnchanged(target)));
  const unchanged = report.targets.filter(isUnchanged).map(({ target }) => target);
  const isAlone = report.targets.length === 1;
  const about = (said) => {
    const prefix = prefixOf(said, report.targets.length);
    return tag("p", (prefix && tag("b", escape(prefix))) + escape(said.text));
  };
  const failed = isAlone ? [] : targets.filter(({ status: status2 }) => isFailing(status2));
  const [firstReason = "", ...otherReasons] = reasonsOf(failed).map((reason) => openingsOf(reason) + about(reason));
  const { shared, ownOf } = splitShared(targets, (target) => remarksOf(target, isAlone || isFailing(target.status)));
  const details = targets.map((target) => ({ target, html: detailOf(target, ownOf(target), report.targets) }));
  const sections = [
    tag("h3", `${mark2} ${escape(headline)}`),
    // A freeze says its reason itself.
    request?.reason && request.mode !== "freeze" ? tag("p", `${tag("b", "Reason:")} ${escape(request.reason)}`) : "",
    firstReason,
    paragraph(overviewOf(report)),
    ...request?.dryRun ? tasksOf(targets) : [paragraph(ranTasksOf(report))],
    list(report.notes.map(({ text }) => text)),
    isRefused ? "" : tableOf(targets, report),
    unchanged.length > 0 ? paragraph(`No change: ${listed(unchanged, 20)}.`) : "",
    ...otherReasons,
    ...shared.map(about),
    ...[...groupBy(details, ({ html }) => html)].map(([html, alike]) => {
      if (!html || isAlone) return html && tag("div", html);
      const labels = alike.map(({ target }) => target.target);
      const hasNews = alike.some(({ target }) => isAtFault(target) || ownOf(target).length > 0);
      return `<details${hasNews ? " open" : ""}>${tag("summary", escape(whoOf(labels, report.targets.length)))}${html}</details>`;
    }),
    ganttOf(targets)
  ];
  let bytes = 0;
  const fitting = sections.filter((section) => section && (bytes += Buffer.byteLength(section) + 2) <= mostBytes);
  if (bytes > mostBytes) fitting.push(paragraph("The rest is in the log and the details output."));
  return `${fitting.join("\n\n")}
`;
}
function overviewOf({ targets, status: status2, message, isRefused, request }) {
  const [first] = targets;
  if (first && targets.length === 1) return status2 === "listed" ? first.message : message;
  if (first && isRefused) return request?.isPostStep ? "" : "Nothing was written.";
  return message;
}
function openingsOf({ openings }) {
  const more = openings.length - MOST_OPENINGS;
  const shown = openings.slice(0, MOST_OPENINGS).map((said) => prefixOf(said, Infinity) + said.text);
  return list(more > 0 ? [...shown, `And ${more} more, which the details output has.`] : shown);
}
var isAtFault = ({ status: status2, isHeldBack }) => isFailing(status2) && !isHeldBack;
function tasksOf(targets) {
  return targets.flatMap(
    ({ target, forecast: forecast2 }) => (forecast2?.taskCommands ?? []).map(
      (command) => tag("p", `It would run a ${tag("b", "one-off task")} on the task definition of ${escape(target)}:`) + block([command])
    )
  );
}
function ranTasksOf({ targets, status: status2 }) {
  const owners = targets.filter(({ runTaskArns }) => runTaskArns).map(({ target }) => target);
  if (owners.length === 0) return "";
  const stays = isFailing(status2) ? " Whatever it did stays." : "";
  return `It started a one-off task on the task definition of ${listed(owners)}.${stays}`;
}
function remarksOf(target, showsMessage) {
  const notes = target.notes.map(({ level, text }) => ({ said: text, remark: `${level}: ${text}` }));
  const remarks = statusRemarks(target).map((text) => ({ said: text.replace(/^Deploys are /, ""), remark: text }));
  return [...remarks, ...notes].filter(({ said }) => !showsMessage || !target.message.includes(said)).map(({ remark }) => remark);
}
function detailOf(target, remarks, all) {
  const { diagnosis, changes, steps, status: status2, timeline } = target;
  const history = historyToShow(target, all).map(
    (past) => historyCells(past).map((cell) => cell === past.url ? link(shortName(cell), cell) : escape(cell))
  );
  return [
    list(remarks),
    table(HISTORY_HEADER, history),
    list(diagnosis?.findings),
    diagnosis?.log ? paragraph(`Last lines from ${diagnosis.log.container}:`) + block(diagnosis.log.lines) : "",
    diff(changes),
    status2 === "planned" || status2 === "synced" ? list(steps, "ol") : "",
    timeline && all.length === 1 ? paragraph(`Time: ${describeSpans(timeline)}.`) : ""
  ].join("");
}

// src/reconcile/modes/only.ts
async function chosenTargets({ aws, report }, { targets, only, mode }) {
  if (!only) return targets;
  const familyIn = async (target) => {
    const hasOwnDefinition = (target.file ?? target.namedDefinition) && !target.inheritsDefinition;
    if (!target.service || hasOwnDefinition) return familyOfTarget(target);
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
  if (along.length > 0 && mode !== "rollback")
    report({
      kind: "news",
      text: `These come along, for a shared parameter or family, or for a task that must run first: ${listed(along)}`
    });
  return chosen;
}

// src/model/service/percentages.ts
function lackOfHeadroom(service, desired = service.desiredCount ?? 0) {
  const primary = primaryOf(service);
  const isSteady = primary?.runningCount && completion(service, primary) && hasAllTasks(service, primary);
  if (!isSteady || desired === 0 || shiftsTraffic(service) || service.schedulingStrategy === "DAEMON") return void 0;
  const { minimumHealthyPercent: minimum = 100, maximumPercent: maximum = 200 } = service.deploymentConfiguration ?? {};
  const [fewest, most] = [Math.ceil(desired * minimum / 100), Math.floor(desired * maximum / 100)];
  if (fewest < desired || most > desired) return void 0;
  const [higher, lower] = [Math.ceil((desired + 1) * 100 / desired), Math.floor((desired - 1) * 100 / desired)];
  return {
    text: `With ${count(desired, "task")}, a minimum healthy percent of ${minimum} and a maximum percent of ${maximum}, ECS can neither start a new task nor stop an old one.`,
    cure: `Raise the service's maximum percent to ${higher}, or lower its minimum to ${lower}.`
  };
}

// src/reconcile/plan/observe.ts
async function observe(context, asked, { mode }, logs) {
  const { target } = asked;
  const [live, parameters] = await Promise.all([readLiveService(context, target), readParameters(context, logs)]);
  const source = MODES[mode].deploys && mode !== "continue" || !live ? target : {};
  const definitions = await readDefinitions(context, source, live && setTo(live.service), mode === "deploy");
  refuseForeignParameters(context, target, live?.target.arn ?? definitions.latest?.arn);
  return { ...asked, asked, live, parameters, ...definitions };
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
async function readDefinitions({ aws }, { file, namedDefinition }, running, mayGoWithout) {
  const family = file?.family ?? familyOf(namedDefinition ?? running ?? "");
  let latest;
  try {
    latest = await aws.definitions.latest(family);
  } catch (error) {
    if (!file || !mayGoWithout || !isFault(error, "denied")) throw error;
    aws.extras.noteDenial(error, "to reuse revisions, keep their tags and confirm that Terraform's plan stays empty");
    return { base: file, cannotReadDefinitions: true };
  }
  const current = running === void 0 ? latest : await aws.definitions.recall(running);
  if (file) return { current, latest, base: inheritFromFamily(file, latest?.definition), cannotReadDefinitions: false };
  const isExact = namedDefinition !== void 0 && namedDefinition !== family;
  const base = isExact ? await aws.definitions.describe(namedDefinition) : namedDefinition ? latest : latest ?? current;
  if (!base) {
    throw new Refusal(
      `There is no task definition ${shortName(namedDefinition ?? family)} in ${aws.region}. Check its name and revision.`
    );
  }
  return { current, latest, base: base.definition, cannotReadDefinitions: false };
}
async function readParameters({ aws }, logs) {
  const entries = [...logs].map(
    async ([given, entry]) => [given, { ...entry, current: await aws.parameters.get(given) }]
  );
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
function registersOf(all) {
  return new Map(
    all.flatMap(({ parameters }) => [...parameters.values()].map(({ name, register: register2 }) => [name, register2]))
  );
}
var logsOf = (observed) => present([...registersOf([observed]).values()]);
function withInputs(observed, inputs, notes = []) {
  const asked = { index: observed.index, target: { ...observed.target, ...inputs }, notes, built: observed.built };
  return { ...observed, ...asked, asked };
}
var doubtsOf = ({ parameters }) => present([...parameters.values()].map(({ doubt }) => doubt));

// src/reconcile/plan/read-logs.ts
var READS_LAG_BY = 2 * SECOND;
async function readLog(context, { mode, deployLog }, parameter) {
  const { aws, report } = context;
  if (deployLog === "false") return void 0;
  const isFreezing = mode === "freeze" || mode === "unfreeze";
  const isRequired = isFreezing || deployLog === "true" && mode === "deploy";
  try {
    const reading = aws.deployLogs.read(parameter);
    const stored = await (mode === "rollback" ? briefly(context, reading) : reading);
    if (stored.kind === "log") return stored.version > 0 || isFreezing || deployLog === "true" ? stored : void 0;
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
async function readLogs(context, settings, target) {
  const entries = unique(valuesOf(target.parameter)).map(async (given) => {
    const name = parseArn(given) ? (await context.aws.parameters.get(given))?.name ?? parameterNameIn(given) : given;
    return [given, { name, register: await readLog(context, settings, name) }];
  });
  return new Map(await Promise.all(entries));
}
async function letReadsCatchUp({ aws, clock }, logs) {
  const lastEnd = Math.max(0, ...present(logs.map(({ register: register2 }) => register2?.log.last?.ended)).map(Date.parse));
  const left = Math.min(READS_LAG_BY, lastEnd + READS_LAG_BY - aws.now());
  if (left > 0) await clock.sleep(left);
}

// src/reconcile/plan/for-all.ts
async function forAll(items, work) {
  const errors = [];
  const results = [];
  const tryOne = async (item, index) => {
    try {
      results[index] = await work(item, index);
    } catch (error) {
      if (items.length === 1) throw error;
      errors[index] = ["target" in item ? item.target.label : item.label, error];
    }
  };
  await Promise.all(items.map(tryOne));
  if (errors.length > 0) throw new TargetsRefused(new Map(errors.filter(Boolean)));
  return results;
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
  if (target.imageFrom === void 0 || !isBlank(target.image.named)) return observed;
  const withParameter = Object.keys(target.parameter.named);
  const keepsAll = target.imageFrom === "running" && target.containers.length === 0 && withParameter.length > 0;
  const containers = keepsAll ? withParameter : bind({ ...observed, target: { ...target, imageTag: "any" } }).selected;
  const source = target.imageFrom === "running" ? void 0 : await readSource(context, target.imageFrom);
  const named = {};
  for (const container of containers) {
    named[container] = source ? await promoted(context, observed, source, container) : runningImage(observed, container);
  }
  const selected = keepsAll && base.containerDefinitions.length > 1 ? target.containers : containers;
  const built = source && await commitAt(context, observed, source);
  const resolved = withInputs({ ...observed, built }, { containers: selected, image: { named } });
  return source ? resolved : { ...resolved, asked: observed.asked };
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
var regionOf = ({ aws }, nameOrArn) => parseArn(nameOrArn)?.region ?? aws.region;
async function commitAt(context, observed, source) {
  const { imageFrom = "" } = observed.target;
  if (logsOf(observed).length === 0) return void 0;
  const reading = context.aws.parametersIn(regionOf(context, imageFrom)).get(logNameOf(imageFrom));
  const log = logIn(await briefly(context, reading).catch(() => void 0));
  const run2 = log && deployedRun(log, source);
  const isItsRun = run2?.commit && imageKey(run2) === keyOfValue(source.value, source);
  return isItsRun ? { commit: run2.commit, repository: run2.repository } : void 0;
}
async function readSource(context, nameOrArn) {
  const region = regionOf(context, nameOrArn);
  const parameter = await context.aws.parametersIn(region).get(nameOrArn);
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
        say`ECR has no image ${image}. Push it first, or correct its name and tag. If ECS can pull it all the same, set ${withInput("override", "image-check")}.`
      );
    }
    if (!subjects.includes(container)) continue;
    const isPinned = target.pinDigest && (bound.selected.length === 0 || bound.selected.includes(container) || container in target.image.named);
    const deployed = isPinned ? pin(image, answer, keepsTag(observed, bound, container)) : image;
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
function keepsTag({ base }, { recording }, container) {
  const holdsBoth = ({ format }) => format === "image" || format === "tag@digest";
  const hasBoth = valueOf(imageOfContainer(base, container), "tag@digest") !== void 0;
  return hasBoth && recording.bindings.some((binding) => binding.container === container && holdsBoth(binding));
}
function pin(image, answer, withItsTag) {
  const { repository, tag: tag2, digest = answer?.exists ? answer.digest : void 0 } = splitImage(image);
  if (digest) return joinImage({ repository, tag: withItsTag ? tag2 : void 0, digest });
  throw new Refusal(
    `pin-digest could not get the digest of ${image} from ECR. Allow ecr:DescribeImages, or give repository:tag@digest.`
  );
}
function refuseUnknownTagFields(definition, fields) {
  const known2 = definition.containerDefinitions.flatMap(namedValues).map(([name]) => name);
  const unknown = fields.find((field) => !known2.includes(field));
  if (unknown === void 0) return;
  throw new Refusal(
    `image-tag-fields lists ${unknown}, which is no variable or label of ${definition.family}. Add it to the definition, or take it off the list.${didYouMean(unknown, known2)}`
  );
}

// src/reconcile/plan/ownership.ts
var nameInList = ({ live, base }) => listedName({ service: live?.target, wanted: base });
async function checkOwnership(context, settings, all) {
  const uses = all.flatMap(
    (observed) => [...observed.parameters.values()].flatMap(
      ({ name, register: register2 }) => register2 ? { name, log: register2.log, observed } : []
    )
  );
  const found = [...groupBy(uses, ({ name }) => name)].map(async ([name, [first, ...others]]) => {
    const sharers = [first.observed, ...others.map(({ observed }) => observed)];
    return [name, await ownershipOf(context, settings, name, first.log, sharers)];
  });
  const ownerships = new Map(await Promise.all(found));
  return forAll(all, (observed) => {
    const withListing = ([given, entry]) => {
      const { listing, doubt, isRefused } = ownerships.get(entry.name) ?? {};
      if (doubt && isRefused) throw new Refusal(doubt);
      return [given, { ...entry, listing, doubt: doubt ? warning(doubt) : void 0 }];
    };
    return { ...observed, parameters: new Map([...observed.parameters].map(withListing)) };
  });
}
async function ownershipOf(context, { mode, overrides }, parameter, log, sharers) {
  const own = sharers.map(nameInList);
  const leftOut = await readLeftOut(context, log.targets, own);
  const leaves = leftOut.filter(({ isGone }) => isGone).map(({ name }) => name);
  const listing = { joins: mode === "deploy" || mode === "sync" ? own : [], leaves };
  const list2 = log.targets.filter((name) => !leaves.includes(name));
  const strangers = strangersTo(
    list2,
    sharers.map((item) => ({ name: nameInList(item), family: item.base.family })),
    present(leftOut.map(({ definition }) => definition?.family))
  );
  if (strangers.length === 0) return { listing };
  const whose = `${parameter} records ${listed(list2)}, and not ${listed(strangers)}.`;
  const override = withInput("override", "parameter");
  if (!MODES[mode].writes) return { listing, doubt: `${whose} It may be another environment's: check ssm-parameter.` };
  if (overrides.includes("parameter") || mode === "deploy" && mayJoin(context, log, list2, sharers)) {
    const from = listing.joins.length > 0 ? "This run adds that to its targets. If that is a mistake, check" : "Check";
    return { listing, doubt: `${whose} ${from} ssm-parameter.` };
  }
  const doubt = say`${whose} It may be another environment's: check ssm-parameter and cluster. If they are right, set ${override}. After one ${mention("deploy")} or ${mention("sync")} with that, it is no longer needed.`;
  return { listing, doubt, isRefused: true };
}
function mayJoin(context, log, list2, sharers) {
  const { url } = context.run();
  if (url && [log.deployed, ...log.claims.map(({ run: run2 }) => run2)].some((run2) => run2?.url === url)) return true;
  const theirs = present(list2.map(clusterIn));
  const ours = sharers.filter(({ live, target }) => live ?? target.cluster !== "default").map(({ target }) => shortName(target.cluster));
  return theirs.length === 0 || ours.length === 0 || ours.some((cluster) => theirs.includes(cluster));
}

// src/reconcile/plan/vouch.ts
async function vouchForParameters(context, settings, found) {
  const { mode, overrides } = settings;
  const all = await checkOwnership(context, settings, found);
  const uses = await forAll(all, (observed) => {
    const bound = bind(observed);
    return bound.recording.bindings.flatMap(({ container, parameter: name }) => {
      const parameter = bound.parameters.get(name);
      return parameter ? [{ observed, parameter, container, given: givenImage(observed, bound, container) }] : [];
    });
  });
  const unknown = /* @__PURE__ */ new Set();
  await Promise.all(
    [...groupBy(uses.flat(), ({ parameter }) => parameter.name)].map(async ([name, sharers]) => {
      if (!await isVouchedFor(context, sharers)) unknown.add(name);
    })
  );
  return forAll(all, (observed, index) => {
    const use = uses[index]?.find(({ parameter }) => unknown.has(parameter.name) && !isPlaceholder(parameter));
    if (use && MODES[mode].writes && !overrides.includes("parameter")) {
      throw new Refusal(foreignParameter(use.parameter, use.container, observed.base.family));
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
async function isVouchedFor(context, uses) {
  for (const evidence of [isPlain, isInRecentRevision, hasRunningImageInHistory]) {
    for (const use of uses) if (await evidence(context, use)) return true;
  }
  return false;
}
async function isPlain(context, { observed, parameter, container, given }) {
  const { cannotReadDefinitions, base, current, latest } = observed;
  if (cannotReadDefinitions || given && namesImage(parameter.value, given)) return true;
  for (const definition of present([current?.definition, base, latest?.definition])) {
    if (await isValueOf(context, parameter.value, definition, container)) return true;
  }
  return false;
}
async function isInRecentRevision(context, { observed, parameter, container }) {
  const arn = (observed.current ?? observed.latest)?.arn;
  return arn !== void 0 && hadValues(context, arn, container, [parameter.value]);
}
async function hasRunningImageInHistory(context, use) {
  const { observed, parameter, container } = use;
  if (!observed.current || parameter.version === 1) return false;
  for (const { value } of await historyIfAllowed(context.aws, parameter.name) ?? []) {
    if (await isValueOf(context, value, observed.current.definition, container)) return true;
  }
  return false;
}

// src/reconcile/modes/before-writing.ts
async function beforeWriting(context, settings, work, again) {
  const asked = again?.map(({ asked: own }) => own) ?? settings.targets.map((target, index) => ({ target, index, notes: [] }));
  const read = async () => {
    const logged2 = await forAll(asked, async (item) => ({
      ...item,
      logs: await readLogs(context, settings, item.target)
    }));
    const found = logged2.flatMap(({ logs }) => [...logs.values()]);
    const isSync = settings.mode === "sync";
    if (isSync && found.some(({ register: register2 }) => !register2)) await context.clock.sleep(READS_LAG_BY);
    else if (isSync || MODES[settings.mode].deploys) await letReadsCatchUp(context, found);
    const all = await forAll(
      logged2,
      async ({ logs, ...item }) => resolveImageFrom(context, await observe(context, item, settings, logs))
    );
    return work(await vouchForParameters(context, settings, all));
  };
  try {
    return await untilAborted(read(), context.cancelled);
  } catch (error) {
    throw context.cancelled.aborted ? new Refusal("The run was cancelled before it wrote anything.") : error;
  }
}

// src/reconcile/modes/group-drift.ts
async function addGroupDrift(context, all, attempts, logs) {
  const addFor = async (sharers) => {
    const log = logs.get(sharers.name)?.log;
    const doubts = all.filter(({ index }) => index === sharers.attempts[0].intent.index).flatMap(doubtsOf);
    const pause = log && await endedPause(context, sharers, log);
    const split = doubts.length > 0 || log?.claims.length ? void 0 : await splitIn(context, sharers, log);
    const behind = doubts.length > 0 ? void 0 : await leftBehindNote(context, sharers, log);
    for (const attempt of sharers.attempts) {
      const own = pause ? [pause] : attempt.drift ?? [];
      const isMoot = ({ text }) => curesIn(text).some(({ mode }) => doubts.length > 0 || split && mode === "sync");
      const lead = own.filter(isMoot).some(isProblem) ? doubts.map(({ text }) => problem(text)) : doubts;
      attempt.drift = present([...lead, split, ...own.filter((note) => !isMoot(note)), behind]);
    }
  };
  await Promise.all(sharersIn(attempts).map(addFor));
}
async function splitIn(context, sharers, log) {
  const values = await steadyValues(context, sharers);
  const [value, held] = [values[0], heldBy(sharers)];
  if (value === void 0 || values.includes(void 0)) return void 0;
  if (values.length > 1) return splitOver(sharers.name, present(values));
  const others = log && held?.value !== value ? await leftBehind(context, sharers, log, value).catch(() => []) : [];
  const theirs = others.map(({ name }) => `another in ${name}`);
  return theirs.length > 0 ? splitOver(sharers.name, [value, ...theirs]) : void 0;
}
async function endedPause(context, sharers, { claims }) {
  const { name, attempts } = sharers;
  const seen = attempts.map(({ intent }) => listedName(intent));
  const [claim, another] = claims;
  const isOver = attempts.some(hasService) && attempts.every(({ position }) => position?.proven);
  const seesAll = claim?.run.targets?.every((target) => !target.includes("/") || seen.includes(target)) ?? true;
  if (claim?.stage !== "paused" || another || !isOver || !seesAll) return void 0;
  const value = await steadyValue(context, sharers);
  const pause = `The pause of ${describeRun(claim.run)}`;
  if (value === void 0) {
    const rollback2 = rollbackCure(attempts[0].intent, void 0);
    return problem(
      say`${pause} is over, and has left the services on different images. Deploy again, or run ${rollback2}.`
    );
  }
  return problem(
    keyOfValue(value, heldBy(sharers)) === imageKey(claim) ? say`${pause} was continued by someone else, so ${value} runs and is not recorded. Run ${SYNC} to record it.` : say`${pause} has run out or was stopped, and ${value} runs. Deploy again, or run ${SYNC} to close ${logNameOf(name)}.`
  );
}

// src/reconcile/state/steps.ts
var NO_STEPS = { tasks: [], record: {} };
var AWAITED = {
  completed: "the rollout",
  serving: "the new image to have all the traffic",
  paused: "the rollout to pause"
};
function describeSteps({
  afterWave,
  reuse,
  onTop,
  tasks,
  endsWaitOf,
  move,
  wait,
  verify: verify2,
  record,
  keepRevisions
}) {
  return present([
    afterWave === void 0 ? void 0 : `Wait for wave ${afterWave}`,
    reuse ? `Reuse ${shortName(reuse.revision)}` : "Register a new revision",
    onTop && "Register the changes that await a deploy on top of it, with this image",
    ...tasks.map(({ isShared, command }) => `Run the ${isShared ? "" : "target's own "}one-off task (${command})`),
    endsWaitOf && `End the termination wait of deployment ${endsWaitOf}`,
    move && describeMove(move),
    wait && move?.do !== "leave" ? `Wait up to ${duration(wait.withinMs)} for ${AWAITED[wait.until]}` : void 0,
    verify2 && "Run verify-command",
    ...Object.entries(record).map(([parameter, value]) => `Record ${value} in ${parameter}`),
    keepRevisions ? `Deregister all but the newest ${count(keepRevisions, "revision")}` : void 0
  ]);
}
function describeMove(move) {
  switch (move.do) {
    case "update": {
      const { forceNewDeployment: _forced, ...settings } = move.update;
      const through = move.through ? ` through ${move.through}` : "";
      const setting = isBlank(settings) ? "" : `, setting ${Object.keys(settings).join(", ")}`;
      return `${move.isRestart ? "Restart the tasks" : "Update the service"}${through}${setting}`;
    }
    case "leave":
      return "Leave the service alone: it runs this image already";
    case "continue":
      return `${move.pause ? "Continue" : "Follow"} deployment ${move.deployment.id}`;
    case "stop":
      return `Stop deployment ${move.deployment.id}, so that AWS goes back`;
  }
}

// src/reconcile/plan/intend.ts
function restingIntent(observed, bound, pauseMs) {
  const { index, target, live, current, latest, base, cannotReadDefinitions } = observed;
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
    cannotReadDefinitions,
    found: {
      revision: live ? setTo(live.service) : latest?.arn,
      image: imageIn(current?.definition, bound.lead),
      latest: latest?.arn,
      definition: (latest ?? current)?.definition,
      images: present([current, latest]).map(({ definition }) => imagesOf({ recipe, recording }, definition)),
      underWay: [],
      parameters: Object.fromEntries(
        present([...bound.parameters.values()]).map((item) => [
          item.name,
          { version: item.version, value: knownValue(item) }
        ])
      )
    },
    logs: [],
    steps: NO_STEPS
  };
}
function onlooker(observed) {
  const bound = bind(observed);
  const intent = restingIntent(observed, bound, observed.live ? plannedPauseMs(observed.live.service) : 0);
  return attemptOf({
    intent,
    progress: { at: "observing" },
    outcome: { kind: "observed" },
    parameters: bound.parameters
  });
}

// src/reconcile/modes/wait-out.ts
async function waitOut(context, all) {
  let hasWaited = false;
  const attempts = await forAll(all, async (observed) => {
    const attempt = onlooker(observed);
    if (!hasService(attempt) || !observed.live) return attempt;
    const { label: subject, service } = attempt.intent;
    const isSteady = (await controllerFor(context, service).stateOf(observed.live.service)).rollout === "steady";
    hasWaited ||= !isSteady;
    if (!isSteady) context.report({ kind: "phase", subject, phase: "rolling out" });
    await drive(context, attempt, void 0, observed.live.service);
    if (!isSteady) context.report({ kind: "phase", subject, phase: attempt.position?.stuck ? "failed" : "steady" });
    return attempt;
  });
  await placeFamilies(context, attempts);
  return { attempts, hasWaited };
}

// src/reconcile/modes/check.ts
var LOOKS_AFTER_ROLLOUT = 10;
async function check(context, settings) {
  const { attempts, rows } = await beforeWriting(context, settings, (all) => compareAll(context, settings, all));
  context.report({
    kind: "table",
    rows: [["Target", "Container", "Service", "Latest revision", "Parameter"], ...rows]
  });
  for (const attempt of attempts.filter(({ notes }) => !notes.some(isProblem))) {
    for (const note of attempt.drift ?? []) addNote(context, attempt, note);
  }
  for (const attempt of attempts) if (attempt.mayNotStart) addNote(context, attempt, attempt.mayNotStart);
  return runResult(await Promise.all(attempts.map((attempt) => resultOf(context, attempt, "check"))));
}
var hasDrifted = ({ drift }) => drift?.some(isProblem) === true;
async function compareAll(context, settings, all) {
  const { aws } = context;
  const { attempts, hasWaited } = await waitOut(context, all);
  let latest = all.map((observed) => observed.latest);
  const compare = (logs2) => Promise.all(
    attempts.map(async (item, index) => item.drift = await readDrift(context, item, latest[index], [item], logs2))
  );
  await compare();
  for (let looks = 0; hasWaited && looks < LOOKS_AFTER_ROLLOUT; looks++) {
    if (looks > 0) await context.clock.sleep(SECOND, context.cancelled);
    context.cancelled.throwIfAborted();
    await placeFamilies(context, attempts);
    latest = await Promise.all(
      attempts.map(async ({ intent, parameters }) => {
        for (const [name, known2] of parameters) {
          const read = await aws.parameters.get(name);
          if (read?.version !== known2?.version) parameters.set(name, read);
        }
        return aws.definitions.latest(intent.wanted.family);
      })
    );
    await compare();
    if (attempts.some(({ position }) => position?.stuck) || !attempts.some(hasDrifted)) break;
  }
  const logs = registersOf(all);
  if (hasWaited || attempts.some(hasDrifted)) {
    const found = [...logs].filter(([, register2]) => register2).map(([name]) => name);
    await Promise.all(found.map(async (name) => logs.set(name, await readLog(context, settings, name))));
  }
  if ([...logs.values()].some(Boolean)) await compare(logs);
  await addGroupDrift(context, all, attempts, logs);
  await lookForLacks(context, settings, all, attempts);
  const rows = await Promise.all(attempts.map((attempt, index) => rowsOf(context, attempt, latest[index])));
  return { attempts, rows: rows.flat() };
}
async function lookForLacks(context, { overrides }, all, attempts) {
  const starts = attempts.map(async ({ intent, position }, index) => {
    const definition = position ? (await context.aws.definitions.recall(position.revision)).definition : intent.wanted;
    const needs = needsOf(definition, runsOnFargate(all[index]?.live?.service ?? {}));
    return { definition, needs, ownArn: position?.revision, lead: intent.container };
  });
  const found = await findLacks(context, await Promise.all(starts), overrides);
  for (const [index, attempt] of attempts.entries()) {
    const lacks2 = present([...found[index] ?? [], lackOfHeadroom(all[index]?.live?.service ?? {})]);
    attempt.mayNotStart = warningOfLacks(lacks2);
  }
}
async function rowsOf(context, attempt, latest) {
  const { intent, position, parameters } = attempt;
  const running = position && await context.aws.definitions.recall(position.revision);
  const { bindings } = intent.recording;
  const containers = bindings.length > 0 ? unique(bindings.map(({ container }) => container)) : [intent.container];
  const rows = containers.map(async (container) => {
    const cell = (revision) => revision ? `${shortName(revision.arn)} (${imageIn(revision.definition, container) ?? "no image"})` : "-";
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
var EXPRESS_MODE = "This is an Express Mode service, which ECS manages itself. Deploying one this way is untried: ECS may refuse the update, and the next UpdateExpressGatewayService may undo it.";
function forecast(observed, bound, wanted, waitMs, isRolling) {
  const unknown = unknownFields(wanted);
  const texts = [
    ...tagsGivenAsImages(observed),
    ...moveOfFamily(observed, wanted),
    ...churn(observed, bound, wanted),
    ...staleTagFields(observed, bound, wanted),
    // During a rollout the parameter is meant to lag.
    ...isRolling ? [] : foreignValues(observed, bound, wanted),
    ...longWait(observed, waitMs),
    ...observed.live?.service.resourceManagementType === "ECS" ? [EXPRESS_MODE] : [],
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
function changesToUndo({ latest, takeOver, waiting, base }, { recording }, wanted) {
  return latest && !takeOver && recording.bindings.length > 0 ? unrecordedChanges(waiting ? base : latest.definition, wanted, recording) : [];
}
function tagsGivenAsImages({ target, base }) {
  const repositories = base.containerDefinitions.map(({ image }) => splitImage(image).repository);
  return valuesOf(target.image).filter((image) => isTag(image) && !repositories.includes(image)).map(
    (image) => `image is "${image}", which means ${image}:latest on Docker Hub. If that is a tag, give it as image-tag.`
  );
}
function moveOfFamily({ current, takeOver }, { family }) {
  const from = current?.definition.family ?? family;
  return from === family || takeOver ? [] : [
    `This moves the service from the family ${from} to ${family}, with that one's roles and settings. If Terraform still sets it to ${from}, an apply moves it back.`
  ];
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
function foreignValues(observed, { recording, parameters }, wanted) {
  const { current } = observed;
  return recording.bindings.flatMap(({ container, parameter: name, format }) => {
    if (parameterNamed(observed, name)?.register?.log.claims.length) return [];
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
function longWait({ live, takeOver, parameters, target: { policy } }, waitMs) {
  if (!live || !policy.wait) return [];
  const hasPause = !takeOver && hasPauseHook(live.service) && policy.until !== "paused";
  const waitsForTurn = [...parameters.values()].some(({ register: register2 }) => register2?.log.claims.length);
  const longest = (policy.until === "completed" ? waitMs : policy.waitMs) + (waitsForTurn ? policy.waitMs : 0);
  if (longest <= 60 * MINUTE && !hasPause) return [];
  const limit = longest > HOSTED_RUNNER_LIMIT ? "a hosted runner's six hours, and credentials" : "credentials";
  return [
    `The wait may take ${duration(longest)}${hasPause ? " and a pause" : ""}, and outlast ${limit} that expire after one hour. Set wait-until: ${hasPause ? "paused" : "serving"} to end sooner, or role-duration-seconds to cover it.`
  ];
}

// src/reconcile/plan/others-settings.ts
async function othersSettings(context, plan2, all) {
  const { observed, intent } = plan2;
  const { live, current, latest, base } = observed;
  if (!live || !current || !latest || intent.source !== "latest") return [];
  const inherited = changesBeyondImages(intent.recipe, current.definition, base);
  const relocated = Object.keys(intent.recipe.images).filter((name) => {
    const [running, latestOne] = [repositoryIn(current.definition, name), repositoryIn(base, name)];
    const isGiven = observed.target.image.shared !== void 0 || name in observed.target.image.named;
    return !isGiven && running !== void 0 && running !== latestOne;
  });
  const differences = [...inherited.map(nameOfChange), ...relocated.map((name) => `the repository of ${name}`)];
  if (differences.length === 0) return [];
  const own = [...all.map((other) => listedName(other.intent)), ...logsOf(observed).flatMap(({ log }) => log.targets)];
  const { uses } = await scanServices(context, all);
  const owners = [];
  for (const { revision, service, isSetTo } of uses) {
    if (!service || !isSetTo || own.includes(service) || familyOf(revision) !== base.family) continue;
    const { definition } = await context.aws.definitions.recall(revision);
    const hasRepositories = relocated.every((name) => repositoryIn(definition, name) === repositoryIn(base, name));
    if (hasRepositories && changesBeyondImages(intent.recipe, definition, base).length === 0) owners.push(service);
  }
  if (owners.length === 0) return [];
  const [theirs, ours] = [shortName(latest.arn), shortName(current.arn)];
  const what = `${theirs}, the family's latest revision, has the settings of ${listed(unique(owners))}, which this run does not deploy. It differs from ${ours}, which this service runs, in ${listed(differences)}.`;
  const keep = `To keep this service's own settings, give it task-definition-arn: ${ours}, and then a family of its own.`;
  const changesRole = base.taskRoleArn !== current.definition.taskRoleArn && !observed.target.roles.taskRoleArn;
  if (changesRole || relocated.length > 0)
    throw new Refusal(`${what} ${keep} If it is meant to get those, give task-definition-arn: ${theirs}.`);
  return [warning(`${what} This run takes those too, which is right if that is a canary. ${keep}`)];
}

// src/reconcile/plan/image-commit.ts
function statedCommit({ workflow }, { mode, commit: given }, { observed: { target, built }, intent: { recipe, recording } }, parameter) {
  const { commit, repository, saysWhatWasBuilt } = workflow;
  if (given) return { commit: given, repository };
  if (target.imageFrom) return built;
  if (mode !== "deploy" || !commit || !saysWhatToDeploy(target)) return void 0;
  const tags = recording.bindings.map(
    (item) => item.parameter === parameter && recipe.tags[item.container] || void 0
  );
  return saysWhatWasBuilt || present(tags).some((tag2) => spellsCommit(tag2, commit)) ? { commit, repository } : void 0;
}
var spellsCommit = (tag2, commit) => (tag2.toLowerCase().match(/[0-9a-f]{7,}/g) ?? []).some((digits) => commit.startsWith(digits));
async function loggedCommit(context, parameter, log, image) {
  const over = new AbortController();
  return briefly(context, commitOf(context, parameter, log, image, over.signal)).catch(() => ({})).finally(() => over.abort());
}

// src/reconcile/plan/log-use.ts
var LONGEST_LIST = 300;
function logUse(context, { mode, deployLog, overrides, oneOff, targets: all }, { name: parameter, current, listing }, read, intents) {
  const targets = unique(
    intents.flatMap(({ service, wanted }) => present([service && nameOf(service), wanted.family]))
  );
  const tasks = present([oneOff, ...all.map((target) => target.oneOff)]);
  const waitsForNothing = all.every(({ policy }) => !policy.wait) && tasks.every(({ wait }) => wait === false);
  const run2 = {
    ...context.run(),
    targets: ifShort(targets),
    verifies: intents.some(({ steps }) => steps.verify) || void 0
  };
  const deployed = deployedRun(read.log, current);
  return {
    parameter,
    run: run2,
    label: intents[0]?.label,
    targets,
    listing,
    read,
    deployed,
    origin: originOf(deployed, current),
    isRequired: deployLog === "true" && mode === "deploy",
    overrides,
    takesOver: overrides.includes("turn") || mode !== "sync" && (overrides.includes("freeze") || waitsForNothing),
    waitMs: Math.max(
      ...all.filter(({ label }) => intents.some((intent) => intent.label === label)).map(({ policy }) => policy.waitMs)
    ),
    runsTask: tasks.length > 0,
    rollsBack: []
  };
}
var ifShort = (list2) => list2.length > 0 && JSON.stringify(list2).length <= LONGEST_LIST ? list2 : void 0;
function carriedOn(use, image) {
  const { run: run2 } = use.read.log.claims.findLast((claim) => image !== void 0 && imageKey(claim) === image) ?? {};
  if (!run2) return use;
  return { ...use, run: { ...use.run, release: releaseOf(run2), undoes: run2.undoes }, rollsBack: run2.undoes ?? [] };
}
function stillDeployed(use, held, running) {
  const { deployed } = use.read.log;
  const runsIt = (value) => value !== void 0 && deployed !== void 0 && keyOfValue(value, held) === imageKey(deployed);
  if (use.deployed || !deployed || !running.every(runsIt)) return use;
  return { ...use, deployed, origin: { release: deployed.release, previous: deployed.previous } };
}
async function plannedUses(context, settings, all) {
  const names = unique(all.flatMap(({ intent }) => Object.keys(intent.steps.record)));
  const uses = present(await Promise.all(names.map((name) => plannedUse(context, settings, name, all))));
  const stopped = settings.mode === "deploy" ? stoppedRelease(uses) : void 0;
  const finishing = (use) => {
    const own = releaseOf(use.run);
    if (!stopped || areOneRelease(own, stopped)) return use;
    return { ...use, run: { ...use.run, release: withoutUndefined({ ...own, ...stopped, started: own.started }) } };
  };
  const planned = settings.mode === "continue" ? standingIn(settings, uses, all) : uses.map(finishing);
  return new Map(planned.map((use) => [use.parameter, use]));
}
function standingIn({ overrides }, uses, all) {
  const hasService2 = ({ parameter }) => all.some(({ intent }) => intent.service && parameter in intent.steps.record);
  const [paused] = uses.filter(hasService2).flatMap((use) => {
    const claim = use.read.log.claims.findLast((item) => imageKey(item) === imageKey(use));
    return present([claim?.run ?? use.deployed]);
  });
  if (!paused || overrides.includes("older-commit")) return [...uses];
  const standsInFor = {
    run: { ...paused, started: releaseOf(paused).started },
    overrides: paused.overrode?.includes("older-commit") ? ["older-commit"] : []
  };
  return uses.map((use) => hasService2(use) ? use : { ...use, standsInFor });
}
function stoppedRelease(uses) {
  return uses.flatMap((use) => unrecordedRuns(use.read.log).filter((run2) => imageKey(run2) === imageKey(use))).filter(({ mode }) => mode !== "sync").map(releaseOf).find(({ undone }) => !undone);
}
async function plannedUse(context, settings, name, all) {
  const sharers = all.filter(({ intent }) => name in intent.steps.record);
  const [first] = sharers;
  const read = first && parameterNamed(first.observed, name);
  if (!first || !read?.register) return void 0;
  const [{ mode, overrides }, { current }, { log }] = [settings, read, read.register];
  const wanted = first.intent.steps.record[name] ?? "";
  const { value, fingerprint } = logged(wanted, current);
  const stated = statedCommit(context, settings, first, name);
  const built = stated ?? await loggedCommit(context, name, log, value ?? fingerprint);
  const hasTask = (other) => other.intent.steps.tasks.some(({ gates }) => gates === "run" || sharers.includes(other));
  const intents = sharers.map(({ intent }) => intent);
  const plain = stillDeployed(
    logUse(context, settings, read, read.register, intents),
    current,
    valuesIn(sharers, name, "current")
  );
  const restart = mode === "deploy" && sharers.every(({ observed }) => keepsImage(observed)) || void 0;
  const own = { ...plain.run, ...stated, fingerprint, restart, task: all.some(hasTask) || void 0 };
  const release = built.commit === own.commit ? void 0 : releaseOf(own);
  const isAdvisory = !stated || context.workflow.isByHand && !settings.commit && !first.observed.target.imageFrom;
  const use = {
    ...plain,
    value,
    run: { ...own, ...built, release },
    overrides: isAdvisory ? [...overrides, "older-commit"] : overrides
  };
  if (mode !== "rollback") return mode === "continue" ? carriedOn(use, imageKey(use)) : use;
  const left = [knownValue(current), ...log.claims.map((claim) => claim.value), ...valuesOffered(sharers, name)];
  const rollsBack = unique(present(left)).filter((other) => other !== wanted && logged(other, current).value);
  const undone = { ...use.origin.release ?? releaseOf(own), undone: true };
  return { ...use, rollsBack, run: { ...use.run, release: undone, undoes: ifShort(rollsBack) } };
}
function keepsImage(observed) {
  const { target } = observed;
  const givesImage = saysWhatToDeploy({ ...target, namedDefinition: void 0 });
  return target.imageFrom === "running" || !givesImage && sourceOf(observed) === "latest";
}
function valuesIn(sharers, parameter, which) {
  return sharers.flatMap(
    ({ observed, intent }) => intent.recording.bindings.filter((binding) => binding.parameter === parameter).map(({ container, format }) => {
      const image = imageIn(observed[which]?.definition, container);
      return image && valueOf(image, format);
    })
  );
}
var valuesOffered = (sharers, parameter) => present([...valuesIn(sharers, parameter, "current"), ...valuesIn(sharers, parameter, "latest")]);

// src/reconcile/plan/plan-logs.ts
async function withLogs(context, settings, all) {
  const uses = await plannedUses(context, settings, all);
  return forAll(
    all.map((plan2) => ({ plan: plan2, target: plan2.observed.target })),
    ({ plan: plan2 }) => admitted(context, settings, plan2, all, uses)
  );
}
async function admitted(context, { mode, overrides }, plan2, all, uses) {
  const { observed, intent } = plan2;
  const notes = [...plan2.notes, ...doubtsOf(observed)];
  const logs = [];
  let setback;
  for (const use of present(Object.keys(intent.steps.record).map((parameter) => uses.get(parameter)))) {
    const { log } = use.read;
    const sharers = all.filter((other) => use.parameter in other.intent.steps.record);
    const admission = await admit(context, use, [log]);
    if (isFailure(admission.setback)) throw new CausedRefusal(admission.setback.reason, admission.setback.cause);
    setback ??= admission.setback;
    const strictly = use.overrides.includes("older-commit") ? await admit(context, { ...use, overrides: ["freeze"] }, [log]) : void 0;
    const overrode = present([
      mode === "deploy" && log.freeze ? "freeze" : void 0,
      strictly?.older ? "older-commit" : void 0
    ]);
    notes.push(...admission.notes, ...warningsOf(use, log, context.aws.now()).map(warning));
    if (strictly?.older && !setback && !overrides.includes("older-commit"))
      notes.push(warning(`${strictly.older} Going on, since this run asks for that image by name.`));
    if (mode === "rollback" && plan2 === sharers[0] && undoesTask(use, sharers)) notes.push(TASK_STAYS);
    logs.push(overrode.length > 0 ? { ...use, run: { ...use.run, overrode } } : use);
  }
  return { ...plan2, notes, setback, intent: { ...intent, logs } };
}
var TASK_STAYS = warning(
  "The release that this undoes ran a one-off task, such as a migration. What that did stays, so check that the earlier image can work with it."
);
function undoesTask(use, sharers) {
  const { deployed, origin, parameter, read } = use;
  const current = sharers[0] && parameterNamed(sharers[0].observed, parameter)?.current;
  const offered = valuesOffered(sharers, parameter).map((value) => keyOfValue(value, current));
  const unrecorded = unrecordedRuns(read.log).filter((run2) => run2.stage === "task" || offered.includes(imageKey(run2)));
  return [...unrecorded, ...present([deployed && { ...deployed, ...origin }])].some(
    (run2) => imageKey(run2) !== imageKey(use) && !releaseOf(run2).undone && releaseOf(run2).task
  );
}
function warningsOf(use, { freeze: freeze2, rolledBack, last, claims }, now) {
  const { value } = use;
  const stoppedAtTask = present([
    last?.cause === "one-off-task" ? last : void 0,
    ...claims.filter((claim) => claim.stage === "task" && !isLive(claim, now))
  ]);
  return present([
    use.run.mode === "deploy" && !use.runsTask && stoppedAtTask.some((run2) => imageKey(run2) === imageKey(use)) ? "The last deploy of this image did not get through its one-off task, and this one runs none." : void 0,
    freeze2 && `Going on although deploys are ${sentence(describeFreeze(freeze2))} The freeze stays.`,
    value !== void 0 && rolledBack.includes(value) ? `${value} failed or was rolled back from, and is being deployed again.` : void 0
  ]);
}

// src/reconcile/plan/preflight.ts
async function preflight(context, { mode, overrides }, plans) {
  const found = await findLacks(context, plans.map(startOf2), overrides);
  const targets = plans.map((plan2) => ({ plan: plan2, target: plan2.observed.target }));
  return forAll(targets, ({ plan: plan2 }, index) => {
    if (plan2.setback) return plan2;
    const { live, target } = plan2.observed;
    const headroom = live && replacesTasks(plan2) ? lackOfHeadroom(live.service, target.serviceChanges.desiredCount) : void 0;
    const lacks2 = present([...found[index] ?? [], headroom]);
    const mayRefuse = mode === "deploy" && !overrides.includes("preflight") && startsTasks(plan2);
    if (mayRefuse && lacks2.some((lack) => !isOfUnchangedSidecar(plan2, lack))) throw refusalOverLacks(lacks2);
    const intent = { ...plan2.intent, preflight: mayRefuse ? { overrides } : void 0 };
    const mayNotStart = warningOfLacks(lacks2);
    return { ...plan2, intent, mayNotStart, notes: [...plan2.notes, ...present([mayNotStart])] };
  });
}
function startOf2({ observed: { live, latest }, intent, setback }) {
  const capacities = [...present([live?.service]), ...intent.steps.tasks.map(({ request }) => request)];
  const needs = setback ? [] : needsOf(intent.wanted, capacities.some(runsOnFargate));
  return { definition: intent.wanted, needs, ownArn: live?.target.arn ?? latest?.arn, lead: intent.container };
}
function replacesTasks({ observed: { live }, intent: { steps } }) {
  if (!live || steps.move?.do !== "update") return false;
  return steps.move.update.forceNewDeployment === true || steps.reuse?.revision !== setTo(live.service);
}
function startsTasks(plan2) {
  const { live, target } = plan2.observed;
  const now = live?.service.desiredCount ?? 0;
  const desired = live ? target.serviceChanges.desiredCount ?? now : 0;
  return plan2.intent.steps.tasks.length > 0 || desired > (replacesTasks(plan2) ? 0 : now);
}
function isOfUnchangedSidecar({ observed, intent }, { need }) {
  if (need?.kind !== "image" || Object.hasOwn(intent.recipe.images, need.container)) return false;
  return imageIn(observed.current?.definition, need.container) === need.name;
}

// src/model/text/command.ts
var NAME = /^(?!.*:\/\/)[A-Za-z_./][A-Za-z_./:-]{0,79}(3[.\d]*)?$/;
var SAYS_WHAT_RUNS = /migrat|\.(py|[cm]?js|ts|rb|sh|jar|dll|php)$|^(up|down|upgrade|downgrade|deploy|rollback|reset|head|latest|run)$/i;
function showableCommand(command, values) {
  const wordsIn = (texts) => texts.flatMap((text) => text.match(/\S+/g) ?? []);
  const hidden = new Set(wordsIn(values));
  return wordsIn(command).map((word, index) => NAME.test(word) && !hidden.has(word) && (!index || SAYS_WHAT_RUNS.test(word)) ? word : "\u2026").join(" ").replace(/…( …)+/g, "\u2026");
}

// src/reconcile/plan/plan-one-off.ts
function planOneOff(oneOff, isShared, { target, service, wanted, subjects, runHasService }) {
  const model = {
    ...service,
    ...withoutUndefined({ ...primaryTaskSetOf(service ?? {}) })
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
  const judged = judgedContainers(oneOff, wanted, subjects);
  return {
    isShared,
    // A target that is there only for its task is there for the services' sake.
    gates: isShared || runHasService && !service ? "run" : "group",
    request: withoutUndefined({ ...request, ...capacity, cluster: target.cluster, networkConfiguration }),
    command: judged.map((name) => `${name}: ${commandOf(name, oneOff, wanted)}`).join("; "),
    judged,
    wait: oneOff.wait ?? runHasService
  };
}
function commandOf(container, { request }, { containerDefinitions }) {
  const containers = [...request.overrides?.containerOverrides ?? [], ...containerDefinitions];
  const { entryPoint = [] } = containerDefinitions.find(({ name }) => name === container) ?? {};
  const { command = [] } = containers.find((item) => item.name === container && item.command?.length) ?? {};
  const values = containers.flatMap(({ environment = [] }) => environment.map(({ value = "" }) => value));
  return showableCommand([...entryPoint, ...command], values) || "its image's own command";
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

// src/reconcile/plan/waiting-changes.ts
function withoutWaitingChanges(all) {
  return all.map((observed) => {
    const { live, current, latest, base, takeOver, notes } = observed;
    if (!latest || !takeOver && sourceOf(observed) !== "latest") return observed;
    const [leading] = present(
      all.map((other) => other.live && other.base.family === base.family ? other.current : void 0)
    ).filter(({ definition }) => definition.family === base.family).sort((a, b) => newestFirst(a.arn, b.arn));
    const running = takeOver ? base : leading?.definition;
    if (!running) return observed;
    const bound = bind(observed);
    const namesOf3 = (from, to) => changesBetween(from, to).filter((change) => !isRecorded(change, bound.recording)).filter((change) => bound.recording.bindings.length > 0 || !isImageChange(change)).map(nameOfChange);
    const awaited = namesOf3(running, latest.definition);
    const hasContainers = subjectsOf(observed, bound).every(
      (name) => imageIn(running, name) !== void 0 && imageIn(latest.definition, name) !== void 0
    );
    const waiting = awaited.length > 0 && hasContainers ? latest : void 0;
    const shipped = live && current && !takeOver ? namesOf3(current.definition, waiting ? running : base) : [];
    const more = present([
      waiting && live && notice(
        `The changes of ${shortName(waiting.arn)} to ${listed(awaited)} are not rolled out. They stay for the next deploy.`
      ),
      shipped.length > 0 ? warning(`This also rolls out changes to ${listed(shipped)}, which a newer revision of ${base.family} has.`) : void 0
    ]);
    return { ...observed, ...waiting && { waiting, base: running }, notes: [...notes, ...more] };
  });
}
function waitingOnTop(waiting, running, recipe, exact) {
  const images = Object.entries(recipe.images).map(([name, image]) => {
    const [repository = "", before = ""] = [repositoryIn(waiting.definition, name), repositoryIn(running, name)];
    return [name, repository === before ? image : joinImage({ ...splitImage(image), repository })];
  });
  const top = render(waiting.definition, { ...recipe, images: Object.fromEntries(images) });
  return exact && isHigherRevision(waiting.arn, exact) && equivalent(top, waiting.definition) ? void 0 : top;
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
  const { takeOver, waiting } = observed;
  const exact = takeOver?.revision ?? (waiting && current?.active && equivalent(current.definition, wanted) ? current.arn : void 0);
  const reused = exact ?? (latest && equivalent(latest.definition, wanted) ? latest.arn : void 0);
  const move = live && (takeOver?.move ?? planMove(target, live, reused, tasks.length > 0));
  const { wait, until, verifyCommand, keepRevisions } = target.policy;
  const isRolling = live && until === "serving" && !live.shiftsTraffic;
  const evidence = isRolling ? healthEvidence(live.service, live.state.rollout === "steady", wanted) : void 0;
  const steps = {
    afterWave: facts.waveAhead,
    reuse: reused === void 0 ? void 0 : { revision: reused, isExact: exact !== void 0 },
    onTop: waiting && waitingOnTop(waiting, observed.base, recipe, exact),
    tasks,
    endsWaitOf: move?.do === "update" ? live?.endsWaitOf : void 0,
    move,
    wait: move && wait ? { withinMs: resting.policy.waitMs, until, evidence } : void 0,
    samePulls: move?.do === "update" || move?.do === "continue" ? live?.samePulls : void 0,
    verify: live && verifyCommand,
    record: Object.fromEntries(draft2.values),
    keepRevisions
  };
  const subject = { recipe, recording: bound.recording };
  const seen = present([current, latest]).map(({ definition }) => definition);
  const good2 = live && (servingGood(facts, live) ?? live.state.good);
  const found = {
    ...resting.found,
    good: good2 && { revision: good2.revision, completed: good2.completed },
    volumes: live && primaryOf(live.service)?.volumeConfigurations,
    images: seen.map((definition) => imagesOf(subject, definition))
  };
  const departsFromTerraform = changesToUndo(observed, bound, wanted).length > 0;
  const intent = {
    ...resting,
    departsFromTerraform,
    isRollback: facts.mode === "rollback",
    service: live?.route.target,
    recipe,
    wanted,
    pinnedTags,
    found,
    steps,
    obstacle: facts.obstacle
  };
  const changes = current ? changesBetween(current.definition, wanted) : [];
  const notes = [
    ...observed.notes,
    ...forecast(observed, bound, wanted, intent.policy.waitMs, live?.state.rollout === "rolling")
  ];
  if (move?.do !== "leave" && wait && isRolling && !evidence) {
    notes.push(
      notice(
        "Waiting for the rollout to complete. To see that new tasks serve before that takes a steady service with a minimum healthy percent of 100 or, with no load balancer, container health checks."
      )
    );
  }
  const asksNothing = !saysWhatToDeploy(target) && !target.force && tasks.length === 0 && isBlank(target.serviceChanges);
  if (live && asksNothing && changes.length === 0) {
    notes.push(
      warning("No image was given and nothing has changed. If image or image-tag comes from a variable, it is empty.")
    );
  }
  const recorded = present([...bound.parameters.values()]).map(({ value }) => value);
  const atRest2 = live ? live.good : latest?.definition;
  const unbound = atRest2 ? deployedValues({ recipe, recording: { bindings: [], tagFields: [] } }, atRest2) : [];
  const settled = [...deployedValues(subject, wanted), ...recorded, ...unbound];
  return { observed, intent, changes, notes, settled };
}
function servingGood({ observed, bound }, { service, state, good: good2 }) {
  const [primary, { current }, { bindings }] = [primaryOf(service), observed, bound.recording];
  const isRecorded2 = ({ container, parameter }) => namesImage(bound.parameters.get(parameter)?.value, imageIn(current?.definition, container) ?? "");
  const isUp = primary && state.rollout === "rolling" && isAllUp(service, primary);
  const isNewImage = current && good2 && bindings.some(({ container }) => imageIn(good2, container) !== imageIn(current.definition, container));
  const isForward = current && isHigherRevision(current.arn, state.good?.revision);
  return isUp && isNewImage && isForward && bindings.length > 0 && bindings.every(isRecorded2) ? { revision: current.arn, completed: false } : void 0;
}
function refuseImpossible({ observed: { target, current }, draft: draft2, live }) {
  if (live && target.policy.until === "paused" && !live.route.target.canPause) {
    throw new Refusal(
      "wait-until is paused, but this service never pauses. Give it a PAUSE lifecycle hook, or a CodeDeploy group that waits before it moves traffic."
    );
  }
  const running = live && familyOf(setTo(live.service));
  if (running && running !== draft2.wanted.family && target.inheritsDefinition) {
    throw new Refusal(
      `It runs the family ${running}, and the definition that was given for all targets is of ${draft2.wanted.family}. Give a definition in the item of targets that it is for, or work on that service alone.`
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

// src/reconcile/plan/same-image.ts
async function readSamePulls({ aws }, { target, live, current, takeOver }, subjects, wanted, { answers }) {
  const tagged = subjects.filter((name) => !target.immutableTags && !splitImage(imageOfContainer(wanted, name)).digest);
  const staying = tagged.filter((name) => imageIn(current?.definition, name) === imageIn(wanted, name));
  const running = live && staying.length > 0 ? await aws.tasks.ofService(live.target, "RUNNING") : void 0;
  const continued = takeOver?.move?.do === "continue" ? takeOver.move.deployment : void 0;
  const listed2 = running?.filter(({ createdAt }) => !continued || timeOf(createdAt) < continued.since);
  const pulls = staying.map((container) => {
    const answer = answers.get(imageOfContainer(wanted, container));
    const pushed = answer?.exists ? { digest: answer.digest, isIndex: answer.isIndex } : void 0;
    const digests = (listed2 ?? []).map(
      ({ containers }) => containers?.find(({ name }) => name === container)?.imageDigest
    );
    const old = listed2 && unique(present(digests)).filter((digest) => digest !== pushed?.digest);
    const isCurrent = pushed !== void 0 && digests.length > 0 && digests.every((digest) => digest === pushed.digest);
    return { container, pull: { old, pushed }, isCurrent };
  });
  const mayHaveOld = ({ old }) => old ? old.length > 0 : !continued;
  return {
    samePulls: Object.fromEntries(
      pulls.filter(({ pull }) => mayHaveOld(pull)).map(({ container, pull }) => [container, pull])
    ),
    isSameImage: pulls.length === tagged.length && pulls.every(({ isCurrent }) => isCurrent)
  };
}

// src/reconcile/plan/unnamed-return.ts
async function unnamedReturn(context, observed, bound) {
  const { aws } = context;
  const { base, current, latest } = observed;
  if (!current || !latest || sourceOf(observed) !== "latest") return void 0;
  const { bindings } = bound.recording;
  for (const container of bindings.length > 0 ? bindings.map((binding) => binding.container) : [bound.lead]) {
    const [running, offered] = [imageIn(current.definition, container), imageIn(base, container)];
    if (!running || !offered || running === offered || givenImage(observed, bound, container)) continue;
    const parameter = bound.parameters.get(bindings.find((item) => item.container === container)?.parameter ?? "");
    if (parameter && !isPlaceholder(parameter) && namesImage(parameter.value, offered)) continue;
    const tasks = await scanTasks(context, [shortName(observed.target.cluster)], base.family);
    const use = tasks.find(({ revision, service }) => revision === latest.arn && !service);
    if (use) {
      return `No image was given for ${container}, and ${shortName(latest.arn)} has ${offered}, which may be another run's that awaits its migration: ${use.text}. Give the image or image-tag that you want, or set image-from to running.`;
    }
    for await (const earlier of aws.definitions.below(current.arn)) {
      if (imageIn(earlier.definition, container) !== offered) continue;
      return say`No image was given for ${container}, and ${shortName(latest.arn)} would take it from ${running} back to ${offered}, which ${shortName(earlier.arn)} had. Give the image or image-tag that you want. To only record what runs, run ${SYNC}.`;
    }
  }
  return void 0;
}

// src/reconcile/plan/prepare.ts
async function prepare(context, observed, options) {
  const bound = bind(observed);
  const asked = askedImages(observed, bound);
  const mustExist = !observed.takeOver && !options.overrides.some((name) => name === "image-check" || name === "preflight");
  const [images, service] = await Promise.all([
    readImageFacts(context, observed, bound, asked, mustExist),
    readServiceFacts(context, observed, bound)
  ]);
  const obstacle = service?.obstacle ?? await unnamedReturn(context, observed, bound);
  if (obstacle && !(options.mode === "deploy" && await isAnothersTurn(context, observed)))
    throw new Refusal(obstacle);
  const drafted = draft(observed, bound, asked, images);
  const subjects = subjectsOf(observed, bound);
  const live = service && { ...service, ...await readSamePulls(context, observed, subjects, drafted.wanted, images) };
  return plan({ ...options, observed, bound, draft: drafted, live, obstacle });
}
async function isAnothersTurn({ aws }, { parameters }) {
  const asked = [...parameters.values()].map(async ({ name, register: register2 }) => {
    if (!register2) return false;
    const { log } = await aws.deployLogs.reread(name);
    return log.last?.id !== register2.log.last?.id || log.claims.some((claim) => isLive(claim, aws.now()));
  });
  return (await Promise.all(asked)).includes(true);
}
async function readServiceFacts(context, observed, bound) {
  const { live, target, cannotReadDefinitions, takeOver } = observed;
  if (!live) return void 0;
  const { service } = live;
  const controller = controllerFor(context, live.target);
  const [state, route] = await Promise.all([controller.stateOf(service), controller.route(service, target)]);
  controller.refuseImpossible(target.serviceChanges);
  const waiting = takeOver ? void 0 : await controller.terminationWaitIn(service);
  const mayEnd = waiting && !waiting.needsOldTasks && await hasItsRunEnded(context, observed, bound, state);
  const endsWaitOf = mayEnd ? waiting.id : void 0;
  if (endsWaitOf) state.good = { revision: setTo(service), completed: true };
  const obstacle = takeOver || endsWaitOf ? void 0 : controller.obstacleIn(state, waiting);
  const good2 = state.good && !cannotReadDefinitions ? await context.aws.definitions.recall(state.good.revision) : void 0;
  return {
    service,
    state,
    route,
    shiftsTraffic: controller.shiftsTraffic(service),
    good: good2?.definition,
    obstacle,
    endsWaitOf
  };
}
async function hasItsRunEnded(context, observed, bound, { rollout, good: good2 }) {
  const isRecorded2 = async (revision) => {
    const held = bound.recording.bindings.map(async ({ container, parameter }) => {
      const value = bound.parameters.get(parameter)?.value;
      return revision && value !== void 0 && isValueOf(context, value, revision.definition, container);
    });
    return held.length > 0 && (await Promise.all(held)).every(Boolean);
  };
  if (!await isRecorded2(observed.current)) return false;
  const takesTurns2 = logsOf(observed).some(({ version }) => version > 0);
  return takesTurns2 || rollout === "steady" || !await isRecorded2(good2 && await context.aws.definitions.recall(good2.revision));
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

// src/reconcile/plan/plan-run.ts
var MOST_UNDER_WAY = 5;
async function planRun(context, settings, all) {
  const waves = unique(all.map(({ target }) => target.policy.wave)).sort((a, b) => a - b);
  const inOrder = all.toSorted((a, b) => a.target.policy.wave - b.target.policy.wave);
  const firstService = inOrder.find(({ live }) => live);
  const plans = await forAll(
    all,
    (observed) => prepare(context, observed, {
      mode: settings.mode,
      overrides: settings.overrides,
      waveAhead: waves.findLast((wave) => wave < observed.target.policy.wave),
      runHasService: firstService !== void 0,
      sharedOneOff: observed === (firstService ?? inOrder[0]) ? settings.oneOff : void 0
    })
  );
  refuseClashes(plans);
  await forAll(
    all,
    async (_, index) => plans[index]?.notes.push(...await othersSettings(context, plans[index], plans))
  );
  plans[0]?.notes.push(...forgottenService(settings));
  return preflight(context, settings, await withLogs(context, settings, withWhatIsUnderWay(plans)));
}
function withWhatIsUnderWay(plans) {
  const unsettled = ({ observed: { current, latest }, intent, settled }) => present([current, latest]).flatMap(({ definition }) => deployedValues(intent, definition)).filter((value) => !settled.includes(value));
  const anywhere = unique(plans.flatMap(unsettled)).slice(0, MOST_UNDER_WAY);
  return plans.map((plan2) => {
    const { observed, intent, settled } = plan2;
    const claimed = logsOf(observed).flatMap(({ log }) => log.claims);
    const elsewhere = [...anywhere, ...present(claimed.map(({ value }) => value))];
    const underWay = unique([...unsettled(plan2), ...elsewhere.filter((value) => !settled.includes(value))]);
    return { ...plan2, intent: { ...intent, found: { ...intent.found, underWay } } };
  });
}
function refuseClashes(plans) {
  const intents = plans.map(({ intent }) => intent);
  const values = /* @__PURE__ */ new Map();
  for (const [parameter, value] of intents.flatMap(({ steps }) => Object.entries(steps.record))) {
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
    const attempt = onlooker(observed);
    if (!observed.live || !hasService(attempt)) return observed;
    const snapshot = await readSnapshot(context, attempt, observed.live.service);
    const { state } = snapshot;
    const current = state?.rollout === "rolling" ? await context.aws.definitions.recall(state.newest.taskDefinition) : observed.current;
    const hasTraffic = snapshot.reading?.kind === "in-progress" ? snapshot.reading.hasTraffic : void 0;
    return { ...observed, state, current, hasTraffic, standing: standingOf(attempt, snapshot) };
  });
}
function asFound(observed) {
  const { current, standing } = observed;
  const { proven = true, rolledBackAt } = standing?.where.position ?? {};
  const position = current && { revision: current.arn, proven, stuck: crashLoopIn(standing), rolledBackAt };
  return { ...onlooker(observed), position };
}
var pauseOf = ({ standing }) => standing?.is === "paused" ? standing.pause : void 0;
var isInProgress = ({ standing }) => standing?.is === "rolling" || standing?.is === "paused";
function pinToRevision(observed, { arn, definition }, move) {
  const containers = bind(observed).selected;
  const given = { file: void 0, namedDefinition: arn, image: { named: {} }, imageTag: void 0, pinDigest: false };
  return {
    ...observed,
    base: definition,
    target: { ...observed.target, ...given, containers },
    takeOver: { revision: arn, move }
  };
}
function unmetImage(observed, { definition }) {
  const bound = bind(observed);
  for (const container of subjectsOf(observed, bound)) {
    const given = givenImage(observed, bound, container);
    if (given !== void 0 && given !== imageIn(definition, container)) return given;
  }
  return void 0;
}
async function lacks(context, observed, revision) {
  const given = unmetImage(observed, revision);
  const answer = given === void 0 ? void 0 : await context.aws.lookUpImage(given);
  const isPinned = answer?.exists && revision.definition.containerDefinitions.some(({ image }) => valueOf(image, "digest") === answer.digest);
  return isPinned ? void 0 : given;
}
async function stopWherePossible(context, all) {
  const goodOf = async (item) => {
    const { state, standing, target } = item;
    const isUnderWay = standing?.where.shiftsTraffic && (isInProgress(item) || isRollingBack(standing)) && state?.good?.completed;
    if (!isUnderWay || !state.good || target.file || target.namedDefinition?.includes(":")) return void 0;
    const good2 = await context.aws.definitions.current(state.good.revision);
    return good2.active && good2.arn !== state.newest.taskDefinition && !await lacks(context, item, good2) ? good2 : void 0;
  };
  const planned = await Promise.all(
    [...groupBy(all, ({ base }) => base.family).values()].map(async (family) => {
      const [good2, ...others] = await Promise.all(family.filter(({ live }) => live).map(goodOf));
      if (!good2 || others.some((other) => other?.arn !== good2.arn)) return family;
      return family.map(
        (item) => pinToRevision(item, good2, item.state && { do: "stop", deployment: item.state.newest })
      );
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
    if (!state || !current) return followServices(context, item, group);
    const lacking = await lacks(context, item, current);
    if (lacking || state.rollout === "failed" || state.rollout === "rolling" && !isInProgress(item) && item.standing?.is !== "completed") {
      const what = lacking ? `is of ${shortName(current.arn)}, which does not have ${lacking}` : "has failed";
      throw new Refusal(
        say`The service's newest deployment ${what}. Deploy again, or run ${{ mode: "status" }} to see what happened.`
      );
    }
    return pinToRevision(
      item,
      current,
      state.rollout === "steady" ? { do: "leave" } : { do: "continue", deployment: state.newest, pause: pauseOf(item) }
    );
  });
}
async function followServices(context, item, group) {
  const services = group.filter(({ live }) => live);
  const sharer = services.find(({ base }) => base.family === item.base.family)?.current;
  if (sharer) return pinToRevision(item, sharer);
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
var SCAN_FOR = 2 * MINUTE;
var SEEING_USERS = ["ListClusters", "ListServices", "DescribeServices", "ListTasks", "DescribeTasks"];
async function prune(context, attempts) {
  const { clock, cancelled } = context;
  const families = familiesOf(attempts).filter(
    (family) => family.every((attempt) => keptBy(attempt) && !isSetback(attempt.outcome) && isInSync(attempt))
  );
  const timeUp = new AbortController();
  const signal = AbortSignal.any([cancelled, timeUp.signal]);
  (0, import_node_events2.setMaxListeners)(0, signal);
  let scan;
  const inUse = () => scan ??= withinTime(clock, SCAN_FOR, revisionsInUse(context, families)).finally(
    () => void clock.sleep(PRUNE_FOR, signal).then(() => timeUp.abort())
  );
  const pruneOne = (family) => untilAborted(pruneFamily(context, family, inUse, signal), signal).catch((error) => {
    const why = signal.aborted ? "The time for it ran out, and the next deploy goes on." : sentence(messageOf(error));
    addNote(context, family[0], notice(`keep-revisions has not removed all that it could. ${why}`));
    return true;
  });
  let due = families;
  while (due.length > 0) {
    const isOver = await Promise.all(due.map(pruneOne));
    due = due.filter((_, index) => !isOver[index]);
    scan = void 0;
  }
  timeUp.abort();
}
var keptBy = ({ intent }) => intent.steps.keepRevisions ?? 0;
async function revisionsInUse(context, families) {
  const onlyFamily = families.length === 1 ? families[0]?.[0].intent.wanted.family : void 0;
  const uses = await scanUses(context, families.flat(), onlyFamily);
  const denied = SEEING_USERS.find((action) => context.aws.extras.isDenied(`ecs:${action}`));
  if (denied) throw new Error(`Without ecs:${denied} it cannot see which revisions are in use, so it removes none`);
  return new Set(uses.map(({ revision }) => revision));
}
async function pruneFamily(context, family, inUse, signal) {
  const { definitions } = context.aws;
  const [first] = family;
  const older = (await definitions.activeArns(first.intent.wanted.family)).slice(Math.max(...family.map(keptBy))).filter((arn) => family.every(({ position }) => isHigherRevision(position?.revision, arn)));
  if (older.length === 0) return true;
  const used = await inUse();
  const unused = older.filter((arn) => !used.has(arn)).reverse();
  let gone = 0;
  for (const arn of unused) {
    if (!await definitions.tryToDeregister(arn, { signal })) break;
    gone++;
  }
  if (gone > 0) tell(context, first, `Deregistered ${count(gone, "old revision")}`);
  return gone === unused.length;
}

// src/reconcile/turns/take-turn.ts
var POLL_EVERY = 2 * SECOND;
var MOST_PLANS = 50;
async function takeTurn(context, planned, options) {
  const { aws, clock, random, cancelled } = context;
  const sights = /* @__PURE__ */ new Map();
  const waitMs = Math.max(...planned.flatMap(({ intent }) => intent.logs.map((use) => use.waitMs)));
  let [attempts, turns, since] = [planned, [], options.since];
  let [awaited, hasWaited, plans] = ["", false, 1];
  try {
    for (; ; ) {
      options.holdBack?.(attempts);
      const open = attempts.filter(({ outcome }) => !isSetback(outcome));
      turns = groupsOf(open).map((group) => new Turn(context, group, options.stageOf?.(group, open)));
      const isLate = since !== void 0 && clock.now() - since >= waitMs;
      const logs = turns.flatMap((turn) => turn.logs.map((kept) => ({ turn, kept })));
      if (logs.length === 0) break;
      const entries = await untilAborted(
        Promise.all(
          logs.map(async ({ turn, kept }) => {
            const { use } = kept;
            const { newest, seen, quiet: quiet2 } = await look(context, sights, use);
            const isImpatient = use.takesOver || isLate && use.run.mode !== "sync";
            const bid2 = { use, claim: turn.claimFor(kept), isImpatient, quietMs: clock.now() - quiet2.since };
            const { setback } = await admit(context, use, seen);
            return { turn, kept, newest, bid: bid2, setback, ...prospectOf(newest.log, bid2, aws.now()) };
          })
        ),
        cancelled
      );
      const refused = entries.find(({ setback }) => isFailure(setback))?.setback;
      if (isFailure(refused)) throw new CausedRefusal(refused.reason, refused.cause);
      for (const { turn, setback } of entries) if (setback) endAll(context, turn.group, () => setback);
      if (entries.some(({ setback }) => setback)) continue;
      const { holder, kept: held, bid } = entries.find((entry) => entry.holder) ?? {};
      if (holder && held && bid) {
        if (isLate) return { attempts, turns: [], gaveUp: stillHeld(held.use, holder) };
        if (holder.run.id !== awaited) announce(context, held, holder, bid, waitMs);
        [awaited, hasWaited, since] = [holder.run.id, true, since ?? clock.now()];
        options.onWaiting?.();
        await clock.sleep(Math.max(POLL_EVERY, context.targetCount * SECOND / 10), cancelled);
      } else if (hasWaited || entries.some(({ isPlanOutdated }) => isPlanOutdated)) {
        plans = hasWaited ? 1 : plans + 1;
        if (hasWaited) await clock.sleep(random() * POLL_EVERY, cancelled);
        [attempts, hasWaited] = [await options.planAgain(), false];
      } else {
        const obstacle = open.find(({ intent }) => intent.obstacle)?.intent.obstacle;
        if (obstacle) throw new Refusal(obstacle);
        if (await claimAll(context, open, entries)) break;
        await giveBack(context, attempts, turns);
        plans += 1;
      }
      if (plans > MOST_PLANS) throw new Refusal("Other runs keep taking the turn. Run again.");
      cancelled.throwIfAborted();
    }
  } catch (error) {
    await giveBack(context, attempts, turns);
    endAll(context, attempts, ({ intent }) => cancelled.aborted ? CANCELLED : refusalOf(error, intent.label));
    return { attempts, turns: [] };
  }
  return { attempts, turns };
}
function endAll(context, attempts, setbackOf) {
  for (const attempt of attempts) {
    if (!isSetback(attempt.outcome)) advance(context, attempt, setBack(attempt, setbackOf(attempt)));
  }
}
async function look(context, sights, use) {
  const { aws, clock } = context;
  const { parameter, read, run: run2, steadyOn } = use;
  const before = sights.get(parameter) ?? { newest: read, seen: [read.log], quiet: { key: "", since: 0 } };
  const reading = aws.deployLogs.reread(parameter);
  const newest = run2.mode === "deploy" ? await reading : await briefly(context, reading).catch(() => before.newest);
  const missed = run2.mode === "deploy" ? await aws.extras.ifAllowed(
    "to see what ran while it waited",
    parameter,
    () => aws.deployLogs.between(parameter, before.newest.version, newest.version)
  ) : [];
  const isNew = newest.version !== before.newest.version;
  const key = JSON.stringify([newest.version, steadyOn]);
  const sight = {
    newest,
    seen: isNew ? [...before.seen, ...missed ?? [], newest.log] : before.seen,
    quiet: key === before.quiet.key ? before.quiet : { key, since: clock.now() }
  };
  sights.set(parameter, sight);
  return sight;
}
function announce({ aws, report }, kept, holder, bid, waitMs) {
  const override = withInput("override", "turn");
  const advice = stanceToward(holder, { ...bid, isImpatient: true }, aws.now()) === "wait" ? say`Its ${gateOf(holder)} has to end first, even with ${override}.` : say`To take over instead, set ${override}.`;
  const text = say`Waiting up to ${duration(waitMs)} for the turn at ${kept.name}, which is held by ${describeRun(holder.run)}. ${advice}`;
  report({ kind: "news", subject: kept.attempts[0].intent.label, text });
}
async function claimAll(context, attempts, entries) {
  for (const attempt of attempts) remember(context, attempt, { phase: "working" });
  for (const { turn, kept, newest, bid } of entries.toSorted((a, b) => a.kept.name < b.kept.name ? -1 : 1)) {
    const prospectIn = (log) => {
      const prospect = prospectOf(log, bid, context.aws.now());
      return prospect.holder || prospect.isPlanOutdated || frozenOut(kept.use, log) ? void 0 : prospect;
    };
    if (!await turn.claim(kept, newest, prospectIn)) return false;
  }
  for (const { kept } of entries.filter((entry) => entry.turn.holds(entry.kept.name))) {
    const {
      name,
      use,
      attempts: [first]
    } = kept;
    const live = first.made.evicted[name]?.find(
      (claim) => isLive(claim, context.aws.now()) && claim.stage !== "paused"
    );
    const level = use.run.mode === "deploy" ? warning : notice;
    if (live) addNote(context, first, level(`Took over ${name} from ${describeRun(live.run)}, which had not ended.`));
  }
  return true;
}
async function giveBack(context, attempts, turns) {
  const given = await Promise.all(
    turns.map((turn) => guarded(context, turn.group, "give the turn back", () => turn.giveBack()))
  );
  if (given.every(Boolean)) for (const attempt of attempts) remember(context, attempt, { phase: "waiting" });
}

// src/reconcile/modes/carry-out.ts
var MOST_REGISTERING = 30;
async function carryOut(context, attempts, planAgain) {
  const isTied = wavesOf(attempts).length > 1 || gatesOf(attempts).length > 0;
  const queue = [];
  const deployUnit = async (unit, place) => {
    let letNextIn = () => void 0;
    queue[place] = new Promise((resolve) => letNextIn = resolve);
    const hasLogs = unit.some(({ intent }) => takesTurns(intent));
    for (const attempt of unit) {
      remember(context, attempt, { phase: hasLogs ? "waiting" : "working" });
      context.report({ kind: "phase", subject: attempt.intent.label, phase: "queued" });
    }
    await queue[place - MOST_REGISTERING];
    const taken = await takeTurn(context, unit, {
      planAgain: () => planAgain(unit),
      holdBack: (all) => holdBackBehindLeftOut(context, all),
      stageOf: firstStage,
      onWaiting: letNextIn
    });
    const { gaveUp, turns } = taken;
    if (gaveUp) holdBack(context, taken.attempts, failure("refused", gaveUp));
    for (const attempt of taken.attempts) {
      const isLeftOut = !turns.some(({ group }) => group.includes(attempt)) && attempt.errors.length === 0;
      remember(context, attempt, { phase: isLeftOut ? "settled" : "working" });
    }
    await deployWaves(context, turns, { hasBegun: false, onRegistered: letNextIn }).finally(letNextIn);
    return taken.attempts;
  };
  const carried = (await Promise.all((isTied ? [attempts] : groupsOf(attempts)).map(deployUnit))).flat();
  if (groupsOf(carried).length > 1) await recheck(context, carried);
  await prune(context, carried);
  return carried.sort((a, b) => a.intent.index - b.intent.index);
}
async function deployWaves(context, turns, start) {
  const rollouts = turns.map((turn) => new GroupRollout(context, turn, start));
  const attempts = turns.flatMap(({ group }) => group);
  const [open, unfinished] = [new Set(rollouts), new Set(rollouts)];
  const end = async (rollout, hasLaterWaves = false) => {
    if (open.delete(rollout)) await conclude(context, rollout);
    if (hasLaterWaves && !firstSetback(rollout.attempts)) await rollout.turn.enter("wave");
    else if (unfinished.delete(rollout)) await finish(context, rollout.turn);
  };
  const waves = wavesOf(attempts);
  let blocked;
  for (const [index, wave] of waves.entries()) {
    const due = [...open].filter((rollout) => rollout.attempts.some((attempt) => waveOf(attempt) === wave));
    const gates = gatesOf(attempts).filter(({ attempt }) => waveOf(attempt) === wave);
    if (gates.length > 0) await Promise.all([...open].map(({ turn }) => turn.enter("task")));
    for (const [count2, { attempt, task }] of gates.entries()) {
      const rollout = due.find((item) => item.attempts.includes(attempt));
      if (!rollout || blocked || await rollout.runTask(attempt, task, index + count2 > 0)) continue;
      blocked = behindTask(context, rollout.attempts);
    }
    if (blocked) break;
    if (gates.length > 0)
      await Promise.all([...open].filter((item) => !due.includes(item)).map(({ turn }) => turn.enter("wave")));
    const hasLaterWaves = index < waves.length - 1;
    const deployWave = async (rollout) => {
      await rollout.deploy(wave, index + gates.length > 0);
      const later = rollout.attempts.filter((attempt) => waveOf(attempt) > wave);
      if (later.length > 0 && !firstSetback(rollout.attempts)) return;
      holdBack(context, later, behindWave(context, rollout.attempts));
      await end(rollout, hasLaterWaves);
    };
    await Promise.all(due.map(deployWave));
    if (!hasLaterWaves) break;
    await recheck(context, attempts);
    blocked = behindWave(
      context,
      attempts.filter((attempt) => waveOf(attempt) <= wave)
    );
    blocked ??= (await Promise.all([...unfinished].map(({ turn }) => turn.confirm("wave")))).find(Boolean);
    if (blocked) break;
  }
  for (const { attempts: group, turn } of open) {
    const isSplit = blocked?.kind === "superseded" && !firstSetback(group) && group.some(({ made }) => made.updates > 0);
    const goesBack = isSplit && !await turn.isCarriedOn();
    holdBack(context, group, blocked && goesBack ? failure("earlier-wave", blocked.reason) : blocked);
  }
  await Promise.all([...unfinished].map((rollout) => end(rollout)));
}
var wavesOf = (attempts) => unique(attempts.map(waveOf)).sort((a, b) => a - b);
function gatesOf(attempts) {
  return attempts.flatMap((attempt) => awaitedTasks(attempt).map((task) => ({ attempt, task }))).filter(({ task }) => task.gates === "run").sort(
    (a, b) => Number(b.task.isShared) - Number(a.task.isShared) || a.attempt.intent.index - b.attempt.intent.index
  );
}
function firstStage(group, all) {
  const [wave] = wavesOf(all);
  const withTask = [
    ...gatesOf(all).map(({ attempt }) => attempt),
    ...group.filter((item) => awaitedTasks(item).length > 0)
  ];
  if (withTask.some((attempt) => waveOf(attempt) === wave)) return "task";
  return group.some((attempt) => waveOf(attempt) !== wave) ? "wave" : "rollout";
}
function holdBack(context, attempts, setback) {
  for (const attempt of attempts) if (setback && !attempt.outcome) advance(context, attempt, setBack(attempt, setback));
}
function holdBackBehindLeftOut(context, attempts) {
  const open = attempts.filter(({ outcome }) => !outcome);
  for (const wave of wavesOf(attempts)) {
    for (const group of groupsOf(attempts)) spreadSetback(context, group);
    const from = (first) => attempts.filter((attempt) => waveOf(attempt) >= first);
    const leftOut = attempts.filter((attempt) => waveOf(attempt) === wave && attempt.outcome);
    const [gate] = gatesOf(leftOut);
    if (gate) holdBack(context, from(wave), behindTask(context, [gate.attempt]));
    if (leftOut.length > 0) holdBack(context, from(wave + 1), behindWave(context, leftOut));
  }
  if (open.some(({ outcome }) => outcome)) holdBackBehindLeftOut(context, attempts);
}
function behindTask({ cancelled }, group) {
  if (cancelled.aborted) return CANCELLED;
  const first = firstSetback(group);
  if (first?.outcome.kind === "superseded") return sharedSetback(first.attempt.intent.label, first.outcome);
  const cause = first?.outcome.cause ?? "one-off-task";
  if (!first || cause === "one-off-task")
    return secondary(failure(cause, "Not deployed, because the one-off task failed."));
  const what = cause === "frozen" ? "is frozen, and its one-off task did not run" : "failed before its one-off task had passed";
  return secondary(failure(cause, `Not deployed, because ${first.attempt.intent.label} ${what}.`));
}
function behindWave({ cancelled }, attempts) {
  if (cancelled.aborted) return CANCELLED;
  const first = firstSetback(attempts);
  if (!first) return void 0;
  const reason = `Not deployed, because ${first.attempt.intent.label} in wave ${waveOf(first.attempt)}`;
  return secondary(
    isFailure(first.outcome) ? failure("earlier-wave", `${reason} failed.`) : superseded(`${reason} was superseded.`)
  );
}

// src/reconcile/modes/deploy.ts
function deploy(context, settings) {
  return deployAsPlanned(context, settings, (all) => planRun(context, settings, all));
}
function continuePaused2(context, settings) {
  return deployAsPlanned(
    context,
    settings,
    async (all) => planRun(context, settings, await continueWhatIsPaused(context, await readUnderWay(context, all)))
  );
}
async function deployAsPlanned(context, settings, planner, untouched = []) {
  const { mode, dryRun } = settings;
  const plans = /* @__PURE__ */ new Map();
  const planAll = async (again) => {
    const earlier = again && present(again.map(({ intent }) => plans.get(intent.index)));
    const planned2 = await beforeWriting(
      context,
      settings,
      planner,
      earlier?.map(({ observed }) => observed)
    );
    const attempts2 = planned2.map(
      ({ intent, setback, notes, mayNotStart }) => attemptOf({ intent, outcome: setback, notes: [...notes], mayNotStart })
    );
    holdBackBehindLeftOut({ ...context, journal: () => void 0 }, attempts2);
    const withViews = planned2.map((plan2, index) => {
      const steps = attempts2[index]?.outcome ? ["Leave it out"] : describeSteps(plan2.intent.steps);
      return {
        ...plan2,
        view: { subject: plan2.intent.label, changes: plan2.changes.map((item) => describeChange(item)), steps }
      };
    });
    context.report({
      kind: "plan",
      plans: withViews.toSorted((a, b) => waveOf(a) - waveOf(b)).map(({ view }) => view)
    });
    for (const plan2 of withViews) {
      const told = plans.get(plan2.intent.index)?.notes.map(({ text }) => spell(text)) ?? [];
      const untold = plan2.notes.filter(({ text }) => !told.includes(spell(text)));
      for (const note of untold) context.report({ kind: "note", subject: plan2.intent.label, note });
      plans.set(plan2.intent.index, plan2);
    }
    return attempts2;
  };
  const planned = await planAll();
  const attempts = dryRun ? planned : await carryOut(context, planned, planAll);
  const inOrder = [...attempts, ...untouched].sort((a, b) => a.intent.index - b.intent.index);
  const results = inOrder.map(async (attempt) => {
    const { changes, steps } = plans.get(attempt.intent.index)?.view ?? {};
    return { ...await resultOf(context, attempt, mode, dryRun), changes, steps };
  });
  return { ...runResult(await Promise.all(results)), rendered: attempts[0]?.intent.wanted };
}

// src/reconcile/modes/freeze.ts
var import_node_util = __toESM(require_util(), 1);
async function freeze(context, settings) {
  const { aws } = context;
  const all = await beforeWriting(
    context,
    settings,
    (found) => forAll(found, (observed) => requireParameters(observed, settings))
  );
  const run2 = context.run();
  const entryOfRun = { at: run2.started, by: run2.by, reason: run2.reason, url: run2.url };
  const wanted = settings.mode === "freeze" ? entryOfRun : void 0;
  const lifted = /* @__PURE__ */ new Map();
  const write2 = async (name) => {
    const change = (log) => {
      if (!(0, import_node_util.isDeepStrictEqual)(log.freeze, withoutUndefined(entryOfRun))) lifted.set(name, log.freeze);
      return { ...log, freeze: wanted, unfrozen: !wanted && log.freeze ? entryOfRun : void 0 };
    };
    if (settings.dryRun) return { log: change((await aws.deployLogs.reread(name)).log), dropped: [] };
    return aws.deployLogs.update(name, change, { creates: wanted !== void 0 });
  };
  const writes = new Map(unique(all.flatMap(namesOf2)).map((name) => [name, write2(name)]));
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
      const notes = doubtsOf(observed);
      for (const { name, register: register2 } of observed.parameters.values()) {
        const { log = EMPTY_LOG, dropped = [] } = await writes.get(name) ?? {};
        notes.push(...lossesIn(name, dropped, log, run2.id));
        if (!wanted) continue;
        notes.push(...notesOnFreezing(name, log, register2?.version === 0 && !settings.dryRun, aws.now()));
        const earlier = lifted.get(name);
        if (earlier) notes.push(warning(`Deploys were already ${sentence(describeFreeze(earlier))} ${REPLACES}`));
      }
      for (const note of notes) context.report({ kind: "note", subject: target.label, note });
      if (settings.dryRun)
        return {
          ...entry,
          notes,
          status: "planned",
          message: "Dry run: nothing was written.",
          steps: [`${wanted ? "Freeze" : "Unfreeze"} ${listed(namesOf2(observed))}`]
        };
      return {
        ...entry,
        notes,
        status: wanted ? "frozen" : "unfrozen",
        message: messageFor(target.label, wanted, present(namesOf2(observed).map((name) => lifted.get(name)))[0]),
        freeze: wanted
      };
    } catch (error) {
      const message = `${target.label} may not be ${wanted ? "frozen" : "unfrozen"}: ${messageOf(error)}`;
      return { ...entry, notes: [], status: "failed", cause: "refused", message };
    }
  });
  const result = runResult(await Promise.all(results));
  if (result.status === "frozen")
    return {
      ...result,
      message: say`${result.message} The freeze is kept beside ${listed([...writes.keys()])}. ${STILL_POSSIBLE}`
    };
  const freezes = result.status === "unfrozen" && all.length > 1 ? present([...lifted.values()]) : [];
  const were = unique(freezes.map((each) => `Deploys were ${sentence(describeFreeze(each))}`));
  return { ...result, message: joined([result.message, ...were]) };
}
var REPLACES = "This freeze replaces that one, so one unfreeze lifts both.";
var STILL_POSSIBLE = say`It does not stop a rollout that has begun. Only ${mention("rollback")} does.`;
var namesOf2 = ({ parameters }) => unique([...parameters.values()].map(({ name }) => name));
function requireParameters(observed, { mode }) {
  const entries = [...observed.parameters.values()];
  if (entries.length === 0)
    throw new Refusal("A freeze is kept beside the parameter that deploys record in. Set ssm-parameter.");
  const missing = entries.find(({ current, register: register2 }) => !current && !(mode === "unfreeze" && register2?.version));
  if (missing) throw new Refusal(`${missing.name} does not exist, so no deploy records there. Check ssm-parameter.`);
  return observed;
}
function notesOnFreezing(parameter, { claims }, isCreated, now) {
  const created = `${logNameOf(parameter)} did not exist and was created. A deploy whose role may not read it will not see the freeze.`;
  const underWay = claims.filter((claim) => isLive(claim, now)).map(({ run: run2 }) => `It does not stop ${describeRun(run2)}, if that has begun a task or an update.`);
  return [...isCreated ? [created] : [], ...underWay].map(warning);
}
function messageFor(label, wanted, lifted) {
  if (wanted) return `${label} is ${sentence(describeFreeze(wanted))}`;
  return lifted ? `${label} takes deploys again. It was ${sentence(describeFreeze(lifted))}` : `${label} was not frozen.`;
}

// src/model/log/history.ts
function earlierValue(history, inUse) {
  const [last, previous, beforeThat] = history.filter((value, index) => value !== history[index - 1]).reverse();
  if (last === void 0) return { kind: "none" };
  if (inUse.some((value) => value !== void 0 && value !== last && history.includes(value)))
    return { kind: "already-back" };
  if (inUse.some((value) => value !== last)) return { kind: "found", value: last };
  if (previous === void 0) return { kind: "none" };
  return { kind: beforeThat === last ? "just-undone" : "found", value: previous };
}
function pastDeploy({ recorded: _v, release: _r, previous: _p, baking: _b, ...run2 }) {
  return { ...run2, seconds: Math.round((Date.parse(run2.ended) - Date.parse(run2.started)) / 1e3) };
}
function pastDeploys(versions, open) {
  const runs = /* @__PURE__ */ new Map();
  for (const { claims, last } of versions.map(({ log }) => log)) {
    for (const { run: run2, value, stage } of claims) {
      const { release: _release, ...shown } = withoutClaimKeys(run2);
      if (!runs.get(run2.id)?.ended)
        runs.set(run2.id, { ...shown, value, outcome: stage === "paused" ? "paused" : "unfinished" });
    }
    if (last) runs.set(last.id, pastDeploy(last));
  }
  return [...runs.values()].filter(({ id, ended: ended2 }) => ended2 ?? !open.some(({ run: run2 }) => run2.id === id)).reverse();
}
function pastFreezes(versions) {
  const entry = (mode, outcome, { at, by, reason, url }) => [
    { mode, outcome, ended: at, by, reason, url }
  ];
  return versions.flatMap(({ log: { freeze: freeze2, unfrozen }, writtenAt }, index) => {
    const before = versions[index - 1]?.log;
    if (freeze2?.at === before?.freeze?.at) return [];
    if (freeze2) return entry("freeze", "frozen", freeze2);
    return entry(
      "unfreeze",
      "unfrozen",
      unfrozen && unfrozen.at !== before?.unfrozen?.at ? unfrozen : { at: writtenAt }
    );
  }).reverse();
}

// src/reconcile/plan/earlier-image.ts
var MOST_LISTED = 5;
var HIDDEN = "(encrypted)";
async function earlierValueOf(context, holding) {
  const { name, parameter, log, uses } = holding;
  if (!isNonEmpty(uses) || parameter?.isUnknown) {
    throw new Refusal(`The history of ${name} has no image of this family. Give image-tag or image.`);
  }
  const [{ binding, observed }] = uses;
  const image = imageIn(observed.current?.definition, binding.container);
  const isFit = (value2) => detectFormat(value2, present([image])) === binding.format || binding.format === "image" && !imageFault(value2);
  const known2 = fromLog(holding);
  if (known2 !== void 0 && isFit(known2)) return known2;
  const history = await readHistory(context, holding, observed.current, binding);
  const ask = (why) => askForImage(why, history);
  const inUse = uses.map(({ value: value2 }) => value2);
  if (inUse.includes(void 0)) throw ask(`Cannot tell which value of ${name} the service is set to`);
  const earlier = earlierValue(
    history.map(({ value: value2 }) => value2),
    inUse
  );
  if (earlier.kind !== "found") throw ask(whyNot(earlier, `The history of ${name}`));
  const { value } = earlier;
  if (value !== parameter?.value && log?.rolledBack.includes(value)) {
    throw ask(`The previous value of ${name}, ${value}, failed or was rolled back from`);
  }
  const isListed = !parameter?.secure || history.slice(-MOST_LISTED).some((item) => item.value === value);
  if (!isFit(value) || !isListed)
    throw ask(`The earlier value of ${name} is not known to be a ${binding.format} of this image`);
  return value;
}
function fromLog({ parameter, log, uses }) {
  if (!parameter || !log) return void 0;
  const { rolledBack } = log;
  const others = uses.map(({ value: value2 }) => value2).filter((value2) => value2 !== parameter.value);
  const isUnfinished = (value2) => {
    const run2 = unrecordedRuns(log).findLast((item) => value2 && imageKey(item) === keyOfValue(value2, parameter));
    return run2 ? run2.mode !== "sync" && !run2.release?.undone : rolledBack.includes(value2 ?? "");
  };
  if (others.length > 0 && others.every(isUnfinished)) return parameter.value;
  const { release, previous: { value } = {} } = originOf(deployedRun(log, parameter), parameter);
  const isGood = value !== void 0 && !release?.undone && !rolledBack.includes(value);
  return isGood && others.every((other) => other === value) ? value : void 0;
}
async function readHistory(context, { name, parameter }, current, { container }) {
  const versions = parameter ? await context.aws.parameters.history(name) : [];
  const history = [];
  for (const [index, { value, secure, writtenAt: at }] of versions.entries()) {
    const isSuspect = secure && index >= versions.length - MOST_LISTED;
    const isImage = !isSuspect || current && await hadValues(context, current.arn, container, [value]);
    history.push({ value: isImage ? value : HIDDEN, at });
  }
  return history;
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
  const changed2 = names.map((name, index) => [name, images[index]]).filter(([name, image]) => image !== imageIn(current.definition, name));
  return Object.fromEntries(changed2);
}
function whyNot(earlier, source) {
  switch (earlier.kind) {
    case "none":
      return `${source} has no other image, so there is nothing to go back to`;
    case "already-back":
      return `${source} shows that the service is on an earlier value than the recorded one already`;
    case "just-undone":
      return `${source} shows that the last change went back from ${earlier.value}`;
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
  for await (const { definition } of current ? context.aws.definitions.recent(current.arn, 0) : []) {
    const image = imageIn(definition, container);
    if (!image || !namesImage(value, image)) continue;
    like = joinImage({ ...splitImage(like), repository: splitImage(image).repository });
    break;
  }
  return imageFor(context, binding, value, like);
}

// src/reconcile/plan/last-release.ts
async function readHoldings(context, all) {
  const uses = all.flatMap(
    (observed) => observed.bound.recording.bindings.map(async (binding) => {
      const image = imageIn(observed.current?.definition, binding.container);
      const value = await valueFor(context, binding, image, observed.bound.parameters.get(binding.parameter));
      return { observed, binding, value };
    })
  );
  const byName = [...groupBy(await Promise.all(uses), ({ binding }) => binding.parameter)];
  return new Map(
    byName.map(([name, own]) => {
      const { current: parameter, register: register2 } = parameterNamed(own[0].observed, name) ?? {};
      return [name, { name, parameter, log: register2?.log, uses: own }];
    })
  );
}
function speakersOf({ uses }) {
  return uses.some(({ observed }) => observed.live) ? uses.filter(({ observed }) => observed.live) : uses;
}
var known = (key, release, ended2, isRecorded2) => ({
  key,
  began: Date.parse(release.started),
  ended: ended2 ? Date.parse(ended2) : Infinity,
  release,
  isRecorded: isRecorded2
});
var unlogged = (key, began, ended2 = began) => ({ key, began, ended: ended2 });
var setAt = ({ state, current }) => state?.newest.since ?? Date.parse(current?.registeredAt ?? "");
function arrivalsAt(holding, now) {
  const { name, parameter, log } = holding;
  if (!parameter) return holding.uses.map(({ observed }) => unlogged(name, setAt(observed)));
  const keyOf = (value) => value && keyOfValue(value, parameter);
  const claims = (log?.claims ?? []).filter((claim) => ![void 0, keyOf(parameter.value)].includes(imageKey(claim)));
  const unrecorded = speakersOf(holding).filter(({ value }) => value !== parameter.value).map(({ observed, value }) => {
    const run2 = log && unrecordedRuns(log).findLast((item) => imageKey(item) === keyOf(value));
    return run2 ? known(name, releaseOf(run2), run2.ended) : unlogged(name, setAt(observed));
  });
  const deployed = log && deployedRun(log, parameter);
  const { release, previous } = originOf(deployed, parameter);
  const writtenAt = Date.parse(parameter.writtenAt ?? "");
  const movedAt = Math.min(writtenAt, ...holding.uses.map(({ observed }) => setAt(observed)));
  const isExplained = speakersOf(holding).every(
    ({ value }) => value === parameter.value || previous && keyOf(value) === imageKey(previous)
  );
  return present([
    ...claims.filter((claim) => isLive(claim, now)).map(({ run: run2 }) => known(name, releaseOf(run2), void 0)),
    // A target that is on the value before is one that the release did not reach, or has been taken back.
    ...isExplained ? [] : unrecorded,
    release && known(name, release, deployed?.ended, true),
    // What a parameter was created with is no release.
    !release && parameter.version > 1 ? unlogged(name, movedAt, writtenAt) : void 0
  ]);
}
function lastRelease(holdings, all, now) {
  const unrecorded = all.filter(({ bound }) => bound.recording.bindings.length === 0);
  const keys = [...holdings.map(({ name }) => name), ...unrecorded.map(({ target }) => target.label)];
  const arrivals = [
    ...holdings.flatMap((holding) => arrivalsAt(holding, now)),
    ...unrecorded.map((observed) => unlogged(observed.target.label, setAt(observed)))
  ];
  const inLogs = arrivals.filter(({ release }) => release).toSorted((a, b) => b.began - a.began);
  const releases = connectedGroups(inLogs, ({ release }) => release ? marksOf(release) : []);
  const isAllOnRecorded = (key) => holdings.every(
    (item) => item.name !== key || speakersOf(item).every(({ value }) => value === item.parameter?.value)
  );
  const latest = releases.find((group) => group.some((item) => item === inLogs[0])) ?? [];
  const isOpen = (item) => item.ended === Infinity && !item.isRecorded;
  const isIdle = latest.length > 0 && latest.every((item) => isOpen(item) && isAllOnRecorded(item.key));
  const newest = isIdle ? releases.filter((group) => group.some(isOpen)).flat() : latest;
  const began = newest.length > 0 ? Math.min(...newest.map((item) => item.began)) : -Infinity;
  const ended2 = Math.max(...newest.map((item) => item.ended));
  const doubtful2 = arrivals.filter((item) => !item.release && !(item.ended < began));
  const parts = doubtful2.length > 0 && doubtful2.every((item) => item.began > ended2) ? [] : newest;
  const moved = parts.filter(
    ({ key, release, isRecorded: isRecorded2 }) => !isAllOnRecorded(key) || isRecorded2 && !release?.undone
  );
  const stays = new Set(
    keys.filter((key) => arrivals.length > 0 && ![...moved, ...doubtful2].some((item) => item.key === key))
  );
  const claimed = holdings.filter(
    ({ log }) => log?.claims.some(({ run: run2 }) => parts.some(({ release }) => release && areOneRelease(release, releaseOf(run2))))
  );
  return {
    stays,
    moved: new Set(moved.map(({ key }) => key)),
    claimed: new Set(claimed.map(({ name }) => name)),
    doubtful: keys.length > 1 ? unique(doubtful2.map(({ key }) => key)) : []
  };
}
function unfinishedValues(holdings, now) {
  return holdings.flatMap(({ parameter, log, uses }) => {
    const claims = (log?.claims ?? []).filter((claim) => claim.run.mode === "deploy" && isLive(claim, now));
    return parameter ? present([...uses, ...claims].map(({ value }) => value)).filter((value) => value !== parameter.value) : [];
  });
}

// src/reconcile/plan/choose-rollback.ts
var GO_FURTHER = "To take a target further back, name it in only.";
var inDoubt = (keys) => warning(
  `No deploy log says which release last changed ${listed(keys)}, so ${keys.length === 1 ? "it" : "each"} goes back one image. To choose the targets yourself, name them in only.`
);
var UNRECORDED = warning(
  say`No ssm-parameter is given, so none is written. If Terraform reads the image from one, that still names the image that is rolled back from: run ${mention("sync")} with ssm-parameter.`
);
var namesWhereTo = ({ target }) => saysWhatToDeploy({
  ...target,
  namedDefinition: target.namedDefinition?.includes(":") ? target.namedDefinition : void 0
});
async function chooseRollbacks(context, isWholeList, all) {
  const now = context.aws.now();
  const bounds = await forAll(all, (observed) => ({ ...observed, bound: bind(observed) }));
  const holdings = await readHoldings(context, bounds);
  const meant = [...holdings.values()].filter(
    ({ uses }) => uses.some(({ observed, binding }) => isMeant(observed, binding))
  );
  const release = isWholeList ? lastRelease(meant, bounds, now) : void 0;
  const keysOf = ({ target, bound: { recording } }) => recording.bindings.length > 0 ? recording.bindings.map(({ parameter }) => parameter) : [target.label];
  const isLeftAlone = (key) => release?.stays.has(key) === true && !release.claimed.has(key) || holdings.has(key) && !meant.some(({ name }) => name === key);
  const groups = connectedGroups(bounds, ({ base, bound }) => groupKeys({ wanted: base, recording: bound.recording }));
  const idle = release ? groups.filter((group) => group.flatMap(keysOf).every(isLeftAlone)) : [];
  const bystanders = idle.filter((group) => !group.some(namesWhereTo)).flat();
  const moving = bounds.filter((observed) => !bystanders.includes(observed));
  if (moving.length === 0)
    throw new Refusal(
      `The newest release has been rolled back already. ${GO_FURTHER} Give it an image-tag too, if it has been rolled back before.`
    );
  const unfinished = unfinishedValues([...holdings.values()], now);
  const isUnreached = (holding) => {
    const recorded = knownValue(holding.parameter);
    const isOnRecorded = holding.uses.every(({ observed, value }) => !observed.live || value === recorded);
    return unfinished.length > 0 && recorded !== void 0 && !unfinished.includes(recorded) && isOnRecorded;
  };
  const values = /* @__PURE__ */ new Map();
  const goal = {
    holdings,
    stays: (holding) => release?.stays.has(holding.name) === true || !release?.moved.has(holding.name) && isUnreached(holding),
    isKnown: release?.doubtful.length === 0,
    valueOf: (holding) => cached(values, holding, () => earlierValueOf(context, holding))
  };
  const staying = listed(bystanders.map(({ target }) => target.label));
  return {
    chosen: await forAll(moving, (observed) => chooseFor(context, observed, goal)),
    bystanders,
    sentAlong: idle.flat().filter((observed) => moving.includes(observed)).map(({ index }) => index),
    notes: present([
      staying ? notice(`Only the newest release goes back, so there is no change to ${staying}. ${GO_FURTHER}`) : void 0,
      release && release.doubtful.length > 0 && !all.every(namesWhereTo) ? inDoubt(release.doubtful) : void 0
    ])
  };
}
async function chooseFor(context, observed, goal) {
  const { target, current, bound } = observed;
  if (!current)
    throw new Refusal(`${observed.base.family} has no ACTIVE revision, so there is nothing to go back from.`);
  const isPinned = ({ container, format }) => format === "tag" && tagOf(imageIn(current.definition, container) ?? "latest") === void 0;
  const pinDigest = target.pinDigest || bound.recording.bindings.some(isPinned);
  const notes = bound.recording.bindings.length > 0 ? [] : [UNRECORDED];
  if (namesWhereTo(observed))
    return withInputs(observed, { pinDigest }, observed.notes.length > 0 ? observed.notes : notes);
  const named = {};
  const holdings = bindingsToRollBack(observed, goal.isKnown).map((binding) => ({
    binding,
    holding: goal.holdings.get(binding.parameter)
  }));
  const staysPut = holdings.length > 0 && holdings.every(({ holding }) => goal.stays(holding));
  const otherCause = staysPut ? [] : await warnOfOtherCause(context, observed, current);
  for (const { binding, holding } of holdings) {
    const recorded = holding.parameter?.value;
    const value = goal.stays(holding) && recorded ? recorded : await goal.valueOf(holding);
    const isOnIt = holding.uses.some((use) => use.binding === binding && use.value === value);
    const image = imageIn(current.definition, binding.container);
    named[binding.container] = isOnIt && image ? image : await imageThatRan(context, observed, binding, value);
    const { last } = holding.log ?? {};
    if (staysPut) {
      notes.push(
        notice(
          `It stays on ${value}, since the deploy that is being undone has not reached it. To take it further back, give image-tag.`
        )
      );
    } else if (last?.outcome === "reverted" && last.mode === "deploy" && value !== recorded) {
      notes.push(warning(`Its last deploy failed and was undone already, so this goes back further, to ${value}.`));
    }
  }
  const images = isBlank(named) ? await fromRevisions(context, observed, current) : named;
  const containers = bound.selected.length > 0 ? bound.selected : Object.keys(images);
  const inputs = { pinDigest, containers, image: { named: images }, immutableTags: true };
  return withInputs(observed, inputs, [...notes, ...otherCause]);
}
var isMeant = ({ target }, { container }) => target.containers.length === 0 || target.containers.includes(container);
function bindingsToRollBack(observed, isKnown) {
  const { bindings } = observed.bound.recording;
  const names = unique(bindings.filter((binding) => isMeant(observed, binding)).map(({ parameter }) => parameter));
  if (names.length > 1 && observed.target.containers.length === 0 && !isKnown) {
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
function rollback(context, settings) {
  const untouched = [];
  let isPlanned = false;
  const plan2 = async (all) => {
    const { chosen, bystanders, sentAlong, notes } = await chooseRollbacks(
      context,
      settings.isWholeList,
      await readUnderWay(context, all)
    );
    const plans = await planRun(context, settings, withoutWaitingChanges(await stopWherePossible(context, chosen)));
    if (isPlanned) return plans;
    isPlanned = true;
    context.report({ kind: "news", text: headlineOf2(plans, settings.dryRun) });
    for (const note of [...notes, ...beyondRelease(plans, sentAlong)]) context.report({ kind: "note", note });
    untouched.push(...await Promise.all(bystanders.map((observed) => leaveAlone(context, observed))));
    if (bystanders.length > 0) context.report({ kind: "targets", count: plans.length });
    return plans;
  };
  return deployAsPlanned(context, settings, plan2, untouched);
}
function beyondRelease(plans, sentAlong) {
  const moved = plans.filter(({ intent, changes }) => sentAlong.includes(intent.index) && changes.some(isImageChange));
  if (moved.length === 0) return [];
  const who = listed(moved.map(({ intent }) => intent.label));
  return [
    warning(
      `The image that is given also goes to ${who}, which the newest release did not move. To choose the targets yourself, name them in only.`
    )
  ];
}
function headlineOf2(plans, isDryRun) {
  const moveOf = ({ changes, intent }) => {
    const change = changes.find(
      (item) => isImageChange(item) && Object.hasOwn(intent.recipe.images, item.container ?? "")
    );
    const [from, to] = change ? [change.from, change.to] : [void 0, imageIn(intent.wanted, intent.container) ?? ""];
    const name = (image) => splitImage(from ?? to).repository === splitImage(to).repository ? tagOf(image) ?? intent.pinnedTags[image] ?? shortName(image) : image;
    return from ? `from ${name(from)} to ${name(to)}` : `on ${name(to)}`;
  };
  const moves = [...groupBy(plans, moveOf)].map(([move, alike]) => ({
    move,
    who: listed(alike.map(({ intent }) => intent.label))
  }));
  const phrases = (isMoving) => listed(
    moves.filter(({ move }) => move.startsWith("from") === isMoving).map(({ who, move }) => `${who} ${move}`),
    5
  );
  const [going, staying] = [phrases(true), phrases(false)];
  return [
    going && `${isDryRun ? "Would roll" : "Rolling"} back ${going}.`,
    staying && `${isDryRun ? "Would keep" : "Keeping"} ${staying}.`
  ].filter(Boolean).join(" ");
}
async function leaveAlone(context, observed) {
  const looking = asFound(observed);
  const found = await readDrift(context, looking, observed.latest, [looking], registersOf([observed]));
  const drift = found.filter(({ level }) => level !== "notice").map(({ text }) => warning(text));
  const attempt = { ...looking, drift, outcome: { kind: "unchanged" } };
  for (const note of drift) addNote(context, attempt, note);
  return attempt;
}

// src/reconcile/modes/past-deploys.ts
var Histories = class {
  constructor(context, most) {
    this.context = context;
    this.most = most;
  }
  context;
  most;
  byParameter = /* @__PURE__ */ new Map();
  async of(observed, container, parameter, register2, expected) {
    if (this.most === 0) return void 0;
    const key = parameter && !parameter.isUnknown ? parameter.name : `target ${observed.index}`;
    const history = cached(
      this.byParameter,
      key,
      () => historyOf(this.context, observed, container, parameter, register2, expected)
    );
    const timeOf2 = ({ ended: ended2, started }) => Date.parse(ended2 ?? started ?? "") || 0;
    return (await history).toSorted((a, b) => timeOf2(b) - timeOf2(a)).slice(0, this.most);
  }
};
async function historyOf({ aws }, { current }, container, parameter, register2, expected) {
  const name = parameter && !parameter.isUnknown ? parameter.name : void 0;
  const versions = name && register2?.version ? await aws.extras.attempt("to show past deploys", name, () => aws.deployLogs.history(name)) : [];
  const logged2 = pastDeploys(versions ?? [], register2?.log.claims ?? []);
  const freezes = pastFreezes(versions ?? []);
  const recorded = name === void 0 ? void 0 : await historyIfAllowed(aws, name);
  if (recorded) {
    const logStart = Date.parse(logged2.at(-1)?.started ?? "");
    const earlier = recorded.filter(({ writtenAt = "" }) => !(Date.parse(writtenAt) >= logStart)).reverse();
    const asPast = (version) => ({
      value: displayValue(version, expected),
      ended: version.writtenAt,
      by: version.writtenBy && shortName(version.writtenBy),
      outcome: "recorded"
    });
    return [...logged2, ...freezes, ...earlier.map(asPast)];
  }
  const registered = [];
  for await (const { arn, active, definition, registeredAt } of current && logged2.length === 0 ? aws.definitions.recent(current.arn) : []) {
    const image = imageIn(definition, container);
    const outcome = active ? "registered" : "deregistered";
    registered.push({
      value: image && (tagOf(image) ?? image),
      revision: shortName(arn),
      ended: registeredAt,
      outcome
    });
  }
  return [...logged2, ...freezes, ...registered];
}

// src/reconcile/modes/status.ts
var USUAL_HISTORY = 5;
var BEFORE_SHIFT = /^((PRE_|POST_)?(SCALE_UP|TEST_TRAFFIC_SHIFT)|RECONCILE_SERVICE|PRE_PRODUCTION_TRAFFIC_SHIFT|Ready)\b/;
var AT_PAUSE = notice(
  say`It waits at a pause. Run ${CONTINUE} to go on, or use ${mention("rollback")} to reject a new image.`
);
async function status(hostContext, settings) {
  const context = { ...hostContext, cancelled: AbortSignal.abort() };
  const targets = await targetsOf(context, settings);
  const errors = /* @__PURE__ */ new Map();
  const trying = ({ label }, work) => work().catch((error) => void errors.set(label, error));
  const read = targets.map(
    (target, index) => trying(target, async () => {
      const observed = await observe(
        context,
        { target, index, notes: [] },
        settings,
        await readLogs(context, settings, target)
      );
      bind(observed);
      return observed;
    })
  );
  const all = await vouchForParameters(context, settings, present(await Promise.all(read)));
  const looks = present(await Promise.all(all.map((item) => trying(item.target, () => lookAt(context, item)))));
  const attempts = looks.map(({ attempt }) => attempt);
  await addGroupDrift(context, all, attempts, registersOf(all));
  const isOneGroup = groupsOf(attempts).length === 1 && errors.size === 0;
  const history = new Histories(context, settings.history ?? (isOneGroup ? USUAL_HISTORY : 0));
  const rows = await Promise.all(
    looks.map((look2) => trying(look2.observed.target, () => rowOf(context, look2, history)))
  );
  if (errors.size === targets.length && targets.length > 0) {
    throw targets.length === 1 ? [...errors.values()][0] : new TargetsRefused(errors);
  }
  const byLabel = new Map(present(rows).map((row) => [row.target, row]));
  const results = targets.map(({ label, cluster, service }) => {
    const message = `Could not be read: ${messageOf(errors.get(label))}`;
    const place = service && { cluster: shortName(cluster), service: shortName(service) };
    return byLabel.get(label) ?? {
      target: label,
      status: "listed",
      inSync: false,
      message,
      notes: [problem(message)],
      ...place
    };
  });
  context.report({ kind: "status", targets: results });
  if (all.some(({ parameters }) => parameters.size === 0)) {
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
async function lookAt(context, found) {
  const [observed = found] = await readUnderWay(context, [found]);
  const { latest, standing } = observed;
  const attempt = asFound(observed);
  const drift = await readDrift(context, attempt, latest, [attempt], registersOf([observed]));
  return { observed, attempt: { ...attempt, drift: standing?.is === "paused" ? [...drift, AT_PAUSE] : drift } };
}
function stageOf(standing) {
  if (standing?.is === "rolled-back") return "AWS is rolling it back";
  return standing && "stage" in standing ? standing.stage : void 0;
}
async function trafficOf({ aws }, observed, container) {
  const { live, current, state, standing, hasTraffic } = observed;
  if (!live || !state || state.rollout === "steady" || hasTraffic) return void 0;
  const { deployments = [], taskSets = [] } = live.service;
  const running = [...deployments, ...taskSets].filter(({ runningCount }) => runningCount);
  const others = running.map(({ taskDefinition }) => taskDefinition).filter((arn) => arn !== current?.arn);
  const revision = others.find((arn) => arn === state.good?.revision) ?? others[0];
  if (!revision) return void 0;
  const stage = stageOf(standing);
  const all = others.length === running.length || standing?.where.shiftsTraffic && BEFORE_SHIFT.test(stage ?? "");
  const { definition } = await aws.definitions.recall(revision);
  return { revision: shortName(revision), image: imageIn(definition, container), all: all === true };
}
async function rowOf(context, { observed, attempt }, history) {
  const { target, live, current, state, standing } = observed;
  const rollout = state && state.rollout !== "steady" ? state.rollout : void 0;
  const { recording, container } = attempt.intent;
  const notes = attempt.drift ?? [];
  const binding = recording.bindings.find((item) => item.container === container) ?? recording.bindings[0];
  const { current: parameter, register: register2 } = parameterNamed(observed, binding?.parameter) ?? {};
  const log = register2?.log;
  const expected = binding && current && await valueAt(context, attempt, current.arn, binding);
  const image = imageIn(current?.definition, container);
  const claim = log && leadingClaim(log, context.aws.now());
  const newest = (live?.service.deployments ?? live?.service.taskSets)?.find(
    ({ taskDefinition }) => taskDefinition === current?.arn
  );
  const byEcs = newest?.createdAt?.toISOString() ?? current?.registeredAt;
  const deployed = log && parameter?.value === expected ? deployedRun(log, parameter) : void 0;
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
    parameters: present([...attempt.parameters.values()]).map((item) => ({
      name: item.name,
      value: displayValue(item, expected),
      version: item.version
    })),
    runningCount: live && (newest?.runningCount ?? live.service.runningCount),
    desiredCount: live?.service.desiredCount,
    rollout: rollout && {
      state: rollout,
      revision: shortName(state?.newest.taskDefinition ?? ""),
      stage: stageOf(standing)
    },
    traffic: await trafficOf(context, observed, container),
    claim: claim && { ...claim, expired: !isLive(claim, context.aws.now()) },
    freeze: [...observed.parameters.values()].find((item) => item.register?.log.freeze)?.register?.log.freeze,
    lastDeploy: deployed ? pastDeploy(deployed) : { ended: recordedAt ?? byEcs },
    history: await history.of(observed, container, parameter, register2, expected)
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
    const text = say`${shortName(revision)} has another image than the services, and stays the latest, since ${use.text}. Run ${SYNC} once that has ended.`;
    addNote(context, attempt, problem(text));
    return void 0;
  }
  const images = [imagesOf({ ...intent, recipe }, definition)];
  const found = { ...intent.found, revision, latest: revision, definition, images };
  return { ...intent, source: "latest", recipe, wanted, found, steps: NO_STEPS };
}
async function alignFamily(context, attempt, intent) {
  const aligning = attemptOf({ intent });
  await chooseRevision(context, [aligning], void 0, await lookAtFamily(context, [aligning]));
  remember(context, attempt, { chosen: aligning.made.chosen });
}

// src/reconcile/modes/sync-log.ts
async function syncedUse(context, settings, sharers, read, value) {
  const [{ attempts }, held, { log }] = [sharers, heldBy(sharers), read.register];
  const intents = attempts.map(({ intent }) => intent);
  const plain = logUse(context, settings, { ...read, current: held }, read.register, intents);
  if (value === void 0) return plain;
  const image = keyOfValue(value, held);
  const disowned = settings.overrides.includes("parameter") ? await leftBehind(context, sharers, log, value) : [];
  if (disowned.length > 0) {
    const names = listed(disowned.map(({ name }) => name));
    addNote(context, attempts[0], notice(`This takes ${names} off the targets of ${sharers.name}.`));
  }
  const { joins = [], leaves = [] } = plain.listing ?? {};
  const use = {
    ...carriedOn(stillDeployed(plain, held, [value]), image),
    listing: { joins, leaves: [...leaves, ...disowned.map(({ name }) => name)] }
  };
  if (!held || held.value === value) return use;
  const unverified = unverifiedIn(log, value, held);
  if (unverified) {
    const what = `${value} was never verified: ${describeRun(unverified)} did not get through its verify-command.`;
    addNote(
      context,
      attempts[0],
      warning(say`${what} Check it yourself, and use ${mention("rollback")} if it is bad.`)
    );
  }
  const byAws = (await Promise.all(attempts.map((item) => wasRolledBackByAws(context, item, held, log)))).includes(
    true
  );
  const bad2 = byAws && !held.isUnknown ? logged(held.value, held).value : void 0;
  if (bad2) addNote(context, attempts[0], notice(`AWS rolled ${bad2} back, so the log marks it as bad.`));
  const { release, previous } = use.origin;
  const isUndone = release && !release.undone && (byAws || previous && imageKey(previous) === image);
  return {
    ...use,
    isUnverified: unverified !== void 0,
    rollsBack: bad2 ? [bad2] : use.rollsBack,
    run: isUndone ? { ...use.run, release: { ...release, undone: true } } : use.run
  };
}
async function relistOnly(context, sharers) {
  const { name, attempts } = sharers;
  const { listing, read } = useOf(sharers) ?? {};
  if (!listing || !read) return;
  const decide = (log) => {
    const targets = relisted(log.targets, listing);
    return targets.join() === log.targets.join() ? void 0 : { ...log, targets };
  };
  const written = await context.aws.deployLogs.update(name, decide, { from: read }).catch((error) => {
    const level = isFault(error, "denied") ? notice : warning;
    addNote(context, attempts[0], level(`Could not list its targets in ${logNameOf(name)}: ${messageOf(error)}`));
  });
  noteDrift(context, attempts, await leftBehindNote(context, sharers, written?.log ?? read.log));
}

// src/reconcile/modes/sync.ts
async function sync(hostContext, settings) {
  const context = { ...hostContext, journal: () => void 0 };
  const startedAt = context.clock.now();
  const plan2 = async (again) => {
    const report = (event) => event.kind === "note" && event.subject ? void 0 : context.report(event);
    const all = await beforeWriting(
      context,
      settings,
      (found) => planRepairs({ ...context, report }, settings, found),
      again
    );
    const shown = all.filter((repairs) => hasWork(repairs) || !isStuck(repairs.group));
    context.report({
      kind: "plan",
      plans: shown.flatMap(({ group, steps }) => group.map((item) => viewOf(item, steps)))
    });
    return all;
  };
  const syncGroup = async (first) => {
    let repairs = first;
    const planAgain = async () => (repairs = (await plan2(first.observed))[0] ?? repairs).group;
    const takesOne = hasWork(first) && !settings.dryRun;
    const { turns = [], gaveUp } = takesOne ? await takeTurn(context, first.group, { planAgain, since: startedAt }) : {};
    const { group } = repairs;
    for (const attempt of group) {
      const planned = repairs.notes.get(attempt) ?? [];
      for (const note of gaveUp ? [problem(gaveUp)] : planned) addNote(context, attempt, note);
    }
    await noteStuck(context, group);
    for (const turn of turns) await mend(context, repairs, turn);
    if (!takesOne && !settings.dryRun && !isStuck(group)) await assessOnly(context, group);
    return repairs;
  };
  const synced = await Promise.all((await plan2()).map(syncGroup));
  const results = synced.flatMap(({ group, steps }) => group.map((attempt) => ({ attempt, view: viewOf(attempt, steps) }))).sort((a, b) => a.attempt.intent.index - b.attempt.intent.index).map(async ({ attempt, view: { changes, steps } }) => ({
    ...await resultOf(context, attempt, "sync", settings.dryRun),
    changes,
    steps
  }));
  return runResult(await Promise.all(results));
}
var hasWork = ({ steps }) => [...steps.values()].some((own) => own.length > 0);
var isStuck = (group) => group.some(({ position }) => position?.stuck);
function viewOf(attempt, steps) {
  const own = steps.get(attempt) ?? [];
  return { subject: attempt.intent.label, changes: [], steps: own.length > 0 ? own : ["Nothing to mend"] };
}
async function planRepairs(context, settings, all) {
  const { attempts } = await waitOut(context, all);
  return Promise.all(
    groupsOf(attempts).map(async (group) => {
      const observed = all.filter(({ index }) => group.some(({ intent }) => intent.index === index));
      const repairs = await repairsOf(context, settings, observed, group);
      return { ...repairs, notes: new Map(group.map((attempt) => [attempt, attempt.notes.splice(0)])) };
    })
  );
}
async function repairsOf(context, settings, observed, group) {
  const repairs = {
    observed,
    group,
    steps: new Map(group.map((attempt) => [attempt, []])),
    notes: /* @__PURE__ */ new Map(),
    alignments: /* @__PURE__ */ new Map()
  };
  const add = (attempt, step) => repairs.steps.get(attempt)?.push(step);
  const isSteady = !isStuck(group);
  const values = /* @__PURE__ */ new Map();
  for (const sharers of sharersIn(group)) {
    const { name, attempts } = sharers;
    const value = isSteady ? await valueToRecord(context, sharers) : void 0;
    const held = heldBy(sharers);
    values.set(name, value);
    if (value !== void 0 && value !== held?.value) add(attempts[0], `Record ${value} in ${name}`);
    const entry = observed.map((item) => parameterNamed(item, name)).find(Boolean);
    const read = entry?.register;
    if (!read) continue;
    if (entry.doubt) addNote(context, attempts[0], entry.doubt);
    const use = await syncedUse(context, settings, sharers, { ...entry, register: read }, value);
    const steadyOn = isSteady ? { image: value && keyOfValue(value, held) } : void 0;
    for (const { intent } of attempts) intent.logs.push({ ...use, steadyOn });
    const isOpen = read.log.claims.some(
      (claim) => isSteady || claim.stage !== "paused" || !isLive(claim, context.aws.now())
    );
    const holder = read.log.claims.find((claim) => isLive(claim, context.aws.now()) && claim.stage !== "paused");
    if (holder)
      repairs.steps.get(attempts[0])?.unshift(`Wait for ${describeRun(holder.run)} to end, unless it has died`);
    if (isOpen || read.voided) add(attempts[0], `${isOpen ? "Close" : "Write back"} ${logNameOf(name)}`);
  }
  for (const family of isSteady ? familiesOf(group) : []) {
    const [attempt] = family;
    for (const revision of await removableRevisions(context, family)) add(attempt, `Deregister ${shortName(revision)}`);
    const aligned = family.some(hasService) ? void 0 : await planAlignment(context, attempt, values);
    if (!aligned) continue;
    repairs.alignments.set(attempt, aligned);
    add(attempt, "Register a revision on the image that the services run");
  }
  return repairs;
}
async function noteStuck(context, group) {
  for (const attempt of group) {
    const { stuck, revision = "" } = attempt.position ?? {};
    if (!stuck) continue;
    const rollback2 = rollbackCure(
      attempt.intent,
      await definitionAt(context, attempt, revision).catch(() => void 0)
    );
    const text = say`${shortName(revision)} is not steady, so it cannot be taken as the truth. Deploy a fix, or run ${rollback2}.`;
    advance(context, attempt, { ...setBack(attempt, failure(stuck.cause, stuck.reason)), note: problem(text) });
  }
  spreadSetback(context, group);
}
async function mend(context, { group, alignments }, turn) {
  for (const [attempt, aligned] of alignments) {
    await guarded(context, [attempt], "register the family", () => alignFamily(context, attempt, aligned));
  }
  if (!firstSetback(group)) await settle(context, turn, new Copies(context));
  await turn.release();
  await closeLogs(context, turn);
}
async function assessOnly(context, group) {
  for (const family of familiesOf(group)) {
    await guarded(context, family, "read the revisions", async () => {
      const latest = await context.aws.definitions.latest(family[0].intent.wanted.family);
      await Promise.all(family.map((attempt) => assess(context, attempt, latest, family)));
    });
  }
  await Promise.all(sharersIn(group).map((sharers) => relistOnly(context, sharers)));
}

// src/reconcile/modes/table.ts
var RUN_MODE = {
  deploy,
  rollback,
  continue: continuePaused2,
  status,
  check,
  sync,
  freeze,
  unfreeze: freeze
};

// src/report/closing.ts
function logClosing(sink, report) {
  const { targets, message, status: status2, isRefused } = report;
  const write2 = (text) => sink.line(plainLines(text).join(" "));
  const [only] = targets.length === 1 ? targets : [];
  const setbacks = only || isRefused ? [] : targets.filter(({ cause }) => cause);
  for (const reason of reasonsOf(setbacks))
    for (const said of [...reason.openings, reason]) write2(prefixOf(said, targets.length) + said.text);
  if (only?.timeline) write2(`Time: ${describeSpans(only.timeline)}.`);
  const rest2 = (only?.notes ?? []).reduce((text, note) => text.replace(` ${note.text}`, ""), message);
  const lines = targets.length > 1 ? [`${headlineOf(report).text}.`, rest2] : [rest2];
  if (isFailing(status2)) plainNote(sink, { level: "error", text: lines.join("\n") });
  else lines.forEach(write2);
}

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
  const { context } = await access.clock.limit(ANSWER_WITHIN2, () => import("./github-LLNMFXKR.js"));
  const { pull_request: pull, issue } = context.payload;
  const number = pull?.number ?? (issue?.pull_request ? issue.number : void 0);
  if (number === void 0) return notice("No pull request started this run, so there is no comment.");
  const step = JSON.stringify([context.workflow, context.job, context.action, subject]);
  const marker = `<!-- ecs-reconcile ${(0, import_node_crypto.createHash)("sha256").update(step).digest("hex").slice(0, 16)} -->`;
  const body = [
    marker,
    summaryOf(outcome, MOST_BYTES2),
    // A later run that fails early leaves this comment as it is, so it says which commit it is about.
    `From [this run](${runUrlOf(access.env)}) on ${pull?.head?.sha ?? context.sha}.`
  ].join("\n\n");
  const write2 = async (rest2, common) => {
    const id = await findOwnComment(rest2, common, number, marker);
    if (id === void 0) await rest2.issues.createComment({ ...common, issue_number: number, body });
    else await rest2.issues.updateComment({ ...common, comment_id: id, body });
  };
  await withGitHub(access, write2, ANSWER_WITHIN2);
  return void 0;
}
async function findOwnComment(rest2, common, number, marker) {
  const marked = [];
  for (let page = 1, hasMore = true; hasMore; page++) {
    const { data } = await rest2.issues.listComments({ ...common, issue_number: number, per_page: PER_PAGE, page });
    marked.push(...data.filter(({ body }) => body?.startsWith(marker)));
    hasMore = data.length === PER_PAGE;
  }
  const byBot = marked.find(({ user }) => user?.type === "Bot");
  if (byBot || marked.length === 0) return byBot?.id;
  const self = await rest2.users.getAuthenticated({ request: common.request }).catch(() => void 0);
  return self && marked.find(({ user }) => user?.login === self.data.login)?.id;
}

// src/hosts/open-context.ts
var import_node_crypto2 = __toESM(require_crypto(), 1);
var import_node_events4 = __toESM(require_events(), 1);

// src/hosts/commits.ts
var import_node_child_process = __toESM(require_child_process(), 1);
var ANSWER_WITHIN3 = 10 * SECOND;
var ORDERS = { behind: "older", ahead: "same-or-newer", identical: "same-or-newer", diverged: "diverged" };
function askedOnce(compare) {
  const answers = /* @__PURE__ */ new Map();
  return (ours, theirs) => {
    const answer = answers.get(ours + theirs) ?? compare(ours, theirs).catch((error) => ({ is: "unknown", why: messageOf(error) }));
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
  const git = (...args) => clock.limit(
    ANSWER_WITHIN3,
    ({ signal }) => new Promise((resolve, reject) => {
      (0, import_node_child_process.execFile)("git", args, { cwd, env, signal }, (error, stdout) => {
        if (!error || error.code === 1) resolve(error ? void 0 : stdout.trim());
        else reject(new Error("git does not have both commits here. Run git fetch in the repository"));
      });
    })
  );
  const isAncestor = async (first, second) => await git("merge-base", "--is-ancestor", first, second) !== void 0;
  return askedOnce(async (ours, theirs) => {
    if (await isAncestor(theirs, ours)) return { is: "same-or-newer" };
    if (await isAncestor(ours, theirs)) return { is: "older" };
    if (await git("rev-parse", "--is-shallow-repository") !== "true") return { is: "diverged" };
    return { is: "unknown", why: "this clone is shallow. Run git fetch --unshallow in the repository" };
  });
}

// src/hosts/workflow-commit.ts
var import_promises = __toESM(require_promises(), 1);
var BUILDS_ITS_SHA = ["push", "pull_request", "merge_group", "release", "create", "deployment", "deployment_status"];
async function workflowIn(env) {
  const { GITHUB_EVENT_NAME: event, GITHUB_SHA: sha, GITHUB_REPOSITORY: repository } = env;
  const built = event === "workflow_run" ? await headOfTriggeringRun(env.GITHUB_EVENT_PATH) : void 0;
  return {
    commit: built ?? (sha || void 0),
    repository,
    saysWhatWasBuilt: built !== void 0 || !event || BUILDS_ITS_SHA.includes(event),
    isByHand: event === "workflow_dispatch"
  };
}
async function headOfTriggeringRun(path = "") {
  const payload = parseJson(await (0, import_promises.readFile)(path, "utf8").catch(() => ""));
  const sha = payload?.workflow_run?.head_sha;
  return typeof sha === "string" && /^[0-9a-f]{40,64}$/.test(sha) ? sha : void 0;
}

// src/hosts/shell.ts
var import_node_child_process2 = __toESM(require_child_process(), 1);
var import_node_events3 = __toESM(require_events(), 1);
var OURS_ALONE = /^(INPUT_|STATE_|GITHUB_STATE$)/;
var LONGEST_LINE = 1e4;
function readLines(input, onLines) {
  let unfinished = "";
  input.setEncoding("utf8").on("data", (text) => {
    const lines = (unfinished + text).split(/\r?\n|\r(?!$)/).map((line) => shortened(line, LONGEST_LINE));
    unfinished = lines.pop() ?? "";
    if (lines.length > 0) onLines(lines);
  });
  input.on("end", () => unfinished && onLines([unfinished.trimEnd()]));
}
function shellIn(cwd, hostEnv) {
  const inherited = Object.fromEntries(Object.entries(hostEnv).filter(([name]) => !OURS_ALONE.test(name)));
  return async (command, env, onLines, signal) => {
    const child = (0, import_node_child_process2.spawn)("sh", ["-e", "-c", command], {
      cwd,
      env: { ...inherited, ...env },
      stdio: ["ignore", "pipe", "pipe"],
      detached: true
    });
    const endAll2 = () => {
      try {
        if (child.pid) process.kill(-child.pid, "SIGKILL");
      } catch {
        child.kill("SIGKILL");
      }
    };
    for (const input of [child.stdout, child.stderr]) readLines(input, onLines);
    child.once("exit", endAll2);
    signal.addEventListener("abort", endAll2, { once: true });
    const [code] = await (0, import_node_events3.once)(child, "close").finally(() => signal.removeEventListener("abort", endAll2));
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
    random,
    report,
    cancelled,
    targetCount,
    // How far this machine's clock is off shows only with AWS's first reply.
    run: () => ({ ...identity, started: new Date(startedAt + aws.now() - clock.now()).toISOString() }),
    workflow: await clock.limit(MINUTE, () => workflowIn(env)),
    compareCommits: host.asksGit ? compareInGit(workspace, env, clock) : compareOnGitHub(env, clock, github?.token),
    runCommand: shellIn(workspace, env),
    isHurried: () => cancelled.aborted,
    journal: (entry) => journal?.save(entry, aws.region)
  };
}
function identityOf(env, { mode = "deploy", commit, reason }) {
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

// src/hosts/run.ts
async function run(inputs, host) {
  let settings;
  try {
    settings = await readSettings(inputs, host.workspace);
  } catch (error) {
    const refused = spellResult(refusedResult(error), host.spellingFor?.() ?? asWorkflow);
    return close(host, { ...refused, isWrongUsage: error instanceof UsageError, notes: [] });
  }
  const spelling = host.spellingFor?.(settings) ?? asWorkflow;
  const { report, kept } = keepingReporter(host, settings.terraformPlan ? 0 : settings.targets.length, spelling);
  for (const text of settings.warnings) report({ kind: "note", note: warning(text) });
  const finishGitHub = mirrorToGitHub(host, settings, report);
  const result = spellResult(await runSettings(host, settings, report), spelling);
  await finishGitHub(result);
  const { mode, dryRun, reason, terraformPlan } = settings;
  const request = { mode, dryRun: dryRun && MODES[mode].writes, reason, checksPlan: terraformPlan !== void 0 };
  const outcome = { ...result, ...kept, request };
  await commentOnPullRequest(settings, outcome, { ...host, report });
  return close(host, outcome);
}
async function runPost(entries, host) {
  const { report, kept } = keepingReporter(host, entries.length);
  const request = { mode: entries[0]?.intent.isRollback ? "rollback" : "deploy", isPostStep: true };
  try {
    const context = { ...await openContext(host, {}, report, entries.length), cancelled: AbortSignal.abort() };
    const result = await resume(context, entries);
    reportDenials(context);
    return close(host, { ...spellResult(result, asWorkflow), ...kept, request });
  } catch (error) {
    const refusal = new Refusal(say`The deploy was left unsettled. ${wordsOf(error)} Run ${SYNC}, or deploy again.`);
    const unsettled = entries.filter((entry) => !isSettled([entry])).map(({ intent }) => ({ ...intent, service: intent.service?.name }));
    return close(host, { ...spellResult(refusedResult(refusal, unsettled), asWorkflow), ...kept, request });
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
    return refusedResult(error, targets);
  } finally {
    if (context) reportDenials(context);
  }
}
async function runMode(host, context, settings, report) {
  const { mode, targets, terraformPlan } = settings;
  const result = context && (targets.length > 0 || !terraformPlan) ? await RUN_MODE[mode](context, settings) : void 0;
  if (!terraformPlan) return result ?? runResult([]);
  const { checkPlan } = await host.clock.limit(MINUTE, () => import("./check-plan-DLWIASTK.js"));
  const found = [...result?.targets ?? [], ...await checkPlan(terraformPlan, report, context, settings)];
  if (found.length > 0) return runResult(found, "resource");
  return { status: "checked", inSync: true, message: "The plan has no ECS services or task definitions.", targets: [] };
}
function reportDenials({ aws, report }) {
  const text = aws.extras.summary();
  if (text) report({ kind: "note", note: warning(text) });
}
function keepingReporter({ sink, clock, showsDebug }, targets, spelling = asWorkflow) {
  const log = logTo(sink, () => clock.now(), targets, showsDebug, spelling);
  const kept = { notes: [] };
  const report = (event) => {
    if (event.kind === "note" && !event.subject)
      kept.notes.push({ ...event.note, text: spell(event.note.text, spelling) });
    if (event.kind === "table") kept.comparison = event.rows;
    log(event);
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
function close({ sink }, report) {
  logClosing(sink, report);
  return report;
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
