import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  ECSClient,
  defaultProvider,
  describeTry,
  makeClient,
  regional,
  resolveConfig
} from "./chunk-PYZPMSEQ.js";
import {
  EMPTY_LOG,
  Services,
  _ep0,
  _mw0,
  appSpecFromFile,
  changesBetween,
  changesBeyondImages,
  claimOf,
  command,
  conform,
  containerNamed,
  controllerFor,
  definitionAt,
  describeFreeze,
  describeRun,
  displayValue,
  equivalent,
  failure,
  foreignParameter,
  formatLog,
  imageIn,
  isEssential,
  isInSync,
  isLive,
  isRecorded,
  isSetback,
  knownValue,
  logNameOf,
  nameOfChange,
  parameterNameFault,
  parseLog,
  render,
  revisionFrom,
  rollbackFrom,
  rolloutIn,
  secondary,
  unknownFields,
  unreadableLog,
  unverifiedIn,
  valueOf,
  withTags,
  withoutResponseFields
} from "./chunk-JQHDJAKJ.js";
import {
  allPages
} from "./chunk-OUVHRAT4.js";
import {
  EXTRA_CALL,
  Extras
} from "./chunk-IBQPLZGI.js";
import {
  eventsMatching,
  hasAllTasks,
  tasksOfOthers
} from "./chunk-7TMRTN2Z.js";
import {
  MINUTE,
  SECOND,
  untilAborted
} from "./chunk-ZWPWB5CJ.js";
import {
  AwsError,
  CapacityProviderStrategyItem$,
  ContainerOverride$,
  DeregisterTaskDefinition$,
  DescribeClusters$,
  DescribeServices$,
  DescribeTaskDefinition$,
  DescribeTasks$,
  ListTaskDefinitions$,
  ListTasks$,
  RegisterTaskDefinition$,
  RegisterTaskDefinitionRequest$,
  RunTask$,
  ServiceManagedEBSVolumeConfiguration$,
  StopTask$,
  Tag$,
  TaskManagedEBSVolumeConfiguration$,
  faultOf,
  hasCode,
  isFault,
  sdkWouldRetry
} from "./chunk-DWB5AOLC.js";
import {
  familyOf,
  isHigherRevision,
  newestFirst,
  parameterPath,
  parseArn,
  revisionNumber,
  shortName
} from "./chunk-IKEUXGLY.js";
import {
  decodeText,
  ecrRepository,
  imageFault,
  splitImage,
  tagOf
} from "./chunk-KIB6BKHZ.js";
import {
  cached,
  chunks,
  count,
  didYouMean,
  duration,
  groupBy,
  isBlank,
  isProblem,
  isRecord,
  keyIn,
  listed,
  notice,
  present,
  problem,
  sentence,
  sharedRead,
  shortened,
  unique,
  warning,
  withoutUndefined,
  withoutValue
} from "./chunk-O76QCPD3.js";
import {
  CONTINUE,
  ROLLBACK,
  Refusal,
  SYNC,
  UsageError,
  asWorkflow,
  curesIn,
  joined,
  mention,
  merged,
  messageOf,
  say,
  spell,
  withInput,
  within,
  wordsOf
} from "./chunk-LYFVEAYF.js";
import {
  AwsJson1_1Protocol,
  AwsSdkSigV4Signer,
  NODE_AUTH_SCHEME_PREFERENCE_OPTIONS,
  resolveAwsSdkSigV4Config
} from "./chunk-MPXCLXOX.js";
import {
  require_util
} from "./chunk-JCWS4XUI.js";
import {
  Sha256Node
} from "./chunk-347HQDWW.js";
import {
  NodeHttpHandler
} from "./chunk-6DSMBOPY.js";
import {
  DefaultIdentityProviderConfig,
  NODE_APP_ID_CONFIG_OPTIONS,
  awsEndpointFunctions,
  createDefaultUserAgentProvider,
  emitWarningIfUnsupportedVersion as emitWarningIfUnsupportedVersion2,
  getAwsRegionExtensionConfiguration,
  getDefaultSocketTimeout,
  getHostHeaderPlugin,
  getHttpAuthSchemeEndpointRuleSetPlugin,
  getHttpSigningPlugin,
  getLoggerPlugin,
  getRecursionDetectionPlugin,
  getUserAgentPlugin,
  resolveAwsRegionExtensionConfiguration,
  resolveHostHeaderConfig,
  resolveUserAgentConfig
} from "./chunk-DPLMF7VW.js";
import {
  BinaryDecisionDiagram,
  Client,
  DEFAULT_RETRY_MODE,
  EndpointCache,
  NODE_MAX_ATTEMPT_CONFIG_OPTIONS,
  NODE_RETRY_MODE_CONFIG_OPTIONS,
  NoOpLogger,
  ServiceException,
  customEndpointFunctions,
  decideEndpoint,
  emitWarningIfUnsupportedVersion,
  getDefaultExtensionConfiguration,
  getEndpointPlugin,
  getRetryPlugin,
  loadConfigsForDefaultMode,
  makeBuilder,
  resolveDefaultRuntimeConfig,
  resolveEndpointConfig,
  resolveRetryConfig
} from "./chunk-PMSELGDG.js";
import {
  NODE_REGION_CONFIG_FILE_OPTIONS,
  NODE_REGION_CONFIG_OPTIONS,
  NODE_USE_DUALSTACK_ENDPOINT_CONFIG_OPTIONS,
  NODE_USE_FIPS_ENDPOINT_CONFIG_OPTIONS,
  getContentLengthPlugin,
  getHttpHandlerExtensionConfiguration,
  loadConfig,
  require_path,
  resolveDefaultsModeConfig,
  resolveHttpHandlerRuntimeConfig,
  resolveRegionConfig
} from "./chunk-33E4R4FI.js";
import {
  TypeRegistry,
  calculateBodyLength,
  fromBase64,
  fromUtf8,
  getSchemaSerdePlugin,
  getSmithyContext,
  normalizeProvider,
  parseUrl,
  require_crypto,
  streamCollector,
  toBase64,
  toUtf8
} from "./chunk-2H5NLKQ3.js";
import {
  require_fs
} from "./chunk-BGB5DEBR.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-QKEKI2GX.js";

// built-in:stream/consumers
var require_consumers = __commonJS({
  "built-in:stream/consumers"(exports, module) {
    module.exports = __require("node:stream/consumers");
  }
});

// node_modules/@aws-sdk/client-ecs/dist-es/commands/DeregisterTaskDefinitionCommand.js
var DeregisterTaskDefinitionCommand = class extends command(_ep0, _mw0, "DeregisterTaskDefinition", DeregisterTaskDefinition$) {
};

// node_modules/@aws-sdk/client-ecs/dist-es/commands/DescribeClustersCommand.js
var DescribeClustersCommand = class extends command(_ep0, _mw0, "DescribeClusters", DescribeClusters$) {
};

// node_modules/@aws-sdk/client-ecs/dist-es/commands/DescribeServicesCommand.js
var DescribeServicesCommand = class extends command(_ep0, _mw0, "DescribeServices", DescribeServices$) {
};

// node_modules/@aws-sdk/client-ecs/dist-es/commands/DescribeTaskDefinitionCommand.js
var DescribeTaskDefinitionCommand = class extends command(_ep0, _mw0, "DescribeTaskDefinition", DescribeTaskDefinition$) {
};

// node_modules/@aws-sdk/client-ecs/dist-es/commands/DescribeTasksCommand.js
var DescribeTasksCommand = class extends command(_ep0, _mw0, "DescribeTasks", DescribeTasks$) {
};

// node_modules/@aws-sdk/client-ecs/dist-es/commands/ListTaskDefinitionsCommand.js
var ListTaskDefinitionsCommand = class extends command(_ep0, _mw0, "ListTaskDefinitions", ListTaskDefinitions$) {
};

// node_modules/@aws-sdk/client-ecs/dist-es/commands/ListTasksCommand.js
var ListTasksCommand = class extends command(_ep0, _mw0, "ListTasks", ListTasks$) {
};

// node_modules/@aws-sdk/client-ecs/dist-es/commands/RegisterTaskDefinitionCommand.js
var RegisterTaskDefinitionCommand = class extends command(_ep0, _mw0, "RegisterTaskDefinition", RegisterTaskDefinition$) {
};

// node_modules/@aws-sdk/client-ecs/dist-es/commands/RunTaskCommand.js
var RunTaskCommand = class extends command(_ep0, _mw0, "RunTask", RunTask$) {
};

// node_modules/@aws-sdk/client-ecs/dist-es/commands/StopTaskCommand.js
var StopTaskCommand = class extends command(_ep0, _mw0, "StopTask", StopTask$) {
};

// node_modules/@aws-sdk/client-ecs/dist-es/models/enums.js
var LaunchType = {
  EC2: "EC2",
  EXTERNAL: "EXTERNAL",
  FARGATE: "FARGATE",
  MANAGED_INSTANCES: "MANAGED_INSTANCES"
};
var LogDriver = {
  AWSFIRELENS: "awsfirelens",
  AWSLOGS: "awslogs",
  FLUENTD: "fluentd",
  GELF: "gelf",
  JOURNALD: "journald",
  JSON_FILE: "json-file",
  SPLUNK: "splunk",
  SYSLOG: "syslog"
};
var AssignPublicIp = {
  DISABLED: "DISABLED",
  ENABLED: "ENABLED"
};
var PropagateTags = {
  NONE: "NONE",
  SERVICE: "SERVICE",
  TASK_DEFINITION: "TASK_DEFINITION"
};

// src/model/result.ts
var FAILING = ["failed", "out-of-sync", "reverted", "superseded"];
var PASSING = [
  "paused",
  "started",
  "deployed",
  "registered",
  "synced",
  "frozen",
  "unfrozen",
  "checked",
  "listed",
  "planned",
  "unchanged"
];
var STATUSES = [...FAILING, ...PASSING];
var isFailing = (status) => FAILING.includes(status);
var shownStatus = ({ status, isHeldBack: isHeldBack2 }) => isHeldBack2 ? "held back" : status;
function worstFirst(targets) {
  const rankOf = (target) => isFailing(target.status) ? Number(target.isSecondary ?? false) + Number(target.isHeldBack ?? false) : 3;
  return targets.toSorted((a2, b2) => rankOf(a2) - rankOf(b2));
}
function spellTarget(entry, spelling) {
  const spelled = (words2) => spell(words2, spelling, entry.target);
  return {
    ...entry,
    message: spelled(entry.message),
    notes: entry.notes.map(({ level, text }) => ({ level, text: spelled(text) })),
    diagnosis: entry.diagnosis && { ...entry.diagnosis, cure: spelled(entry.diagnosis.cure) }
  };
}
function spellResult(result, spelling) {
  const { targets, message } = result;
  return {
    ...result,
    message: spell(message, spelling, targets.length === 1 ? targets[0]?.target : void 0),
    targets: targets.map((entry) => spellTarget(entry, spelling)),
    cures: targets.flatMap(
      ({ target, message: own, notes }) => [own, ...notes.map(({ text }) => text)].flatMap(curesIn).map((cure) => ({ ...cure, target: cure.target ?? target }))
    )
  };
}

// src/model/service/timeline.ts
function partOf(service, reading, since, last) {
  const { deployment, pause, hasTraffic, stage } = reading;
  if (pause) return "paused";
  if (hasTraffic) return stage === "CLEAN_UP" ? "draining" : "bake";
  if (last === "start" && !hasAllTasks(service, deployment)) return "start";
  if (eventsMatching(service, /has stopped|begun draining/, since).length === 0) return "health checks";
  const onlyAlarmsAreLeft = service.deploymentConfiguration?.alarms?.enable && tasksOfOthers(service, deployment) === 0;
  return onlyAlarmsAreLeft ? "bake" : "draining";
}
function spansOf(marks, runStart) {
  const tenths = (ms) => Math.round(ms / 100) / 10;
  return marks.flatMap(({ part, at }, index) => {
    const end = marks[index + 1]?.at;
    return part && end !== void 0 ? [{ part, from: tenths(at - runStart), seconds: tenths(end - at) }] : [];
  });
}
var nameOfPart = (part) => part === "task" ? "one-off task" : part;
function describeSpans(spans) {
  const totals = /* @__PURE__ */ new Map();
  for (const { part, seconds } of spans) totals.set(part, (totals.get(part) ?? 0) + seconds);
  return [...totals].map(([part, seconds]) => `${nameOfPart(part)} ${duration(seconds * 1e3)}`).join(", ");
}

// src/settings/modes.ts
var MODES = {
  deploy: { deploys: true, writes: true },
  rollback: { deploys: true, writes: true },
  continue: { deploys: true, writes: true },
  status: { deploys: false, writes: false },
  check: { deploys: false, writes: false },
  sync: { deploys: false, writes: true },
  freeze: { deploys: false, writes: true },
  unfreeze: { deploys: false, writes: true }
};
var MODE_NAMES = Object.keys(MODES);

// src/reconcile/decide/author.ts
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
    return (binding && valueOf(image, binding.format)) ?? image;
  });
}
function imagesIn(intent, definition) {
  const images = imagesOf(intent, definition);
  if (images === imagesOf(intent, intent.wanted)) return "wanted";
  if (deployedValues(intent, definition).some((value) => intent.found.underWay.includes(value))) return "earlier";
  return intent.found.images.includes(images) ? "found" : "unseen";
}
var takesTurns = ({ logs }) => logs.length > 0;
function authorOf(intent, chosen, arn, definition) {
  const { found, wanted } = intent;
  if (arn === chosen?.arn || definition && equivalent(definition, chosen?.definition ?? wanted)) return "same-images";
  if (definition && isHigherRevision(arn, chosen?.arn ?? found.latest) && fulfils(intent, definition)) {
    return "terraform";
  }
  if (!chosen || !isHigherRevision(arn, found.revision)) return "unknown";
  if (isHigherRevision(chosen.arn, arn)) return "earlier-run";
  const hasEarlierImages = definition !== void 0 && imagesIn(intent, definition) === "earlier";
  return hasEarlierImages && (chosen.origin === "reused" || takesTurns(intent)) ? "earlier-run" : "unknown";
}
function fulfils(intent, definition) {
  const { source, recipe, wanted, found } = intent;
  if (imagesIn(intent, definition) !== "wanted") return false;
  if (source === "latest") return equivalent(render(definition, recipe), definition);
  if (!found.definition) return equivalent(wanted, definition);
  const asked = changesBetween(found.definition, wanted).map(nameOfChange);
  return changesBetween(wanted, definition).every((change) => !asked.includes(nameOfChange(change)));
}

// src/reconcile/state/refusals.ts
var MOST_REASONS = 10;
var CausedRefusal = class extends Refusal {
  constructor(words2, resultCause) {
    super(words2);
    this.resultCause = resultCause;
  }
  resultCause;
};
var TargetsRefused = class extends Refusal {
  constructor(errors) {
    const lines = [...groupBy(errors, ([, error]) => messageOf(error))].map(
      ([, entries]) => say`${listed(entries.map(([label]) => label))}: ${merged(entries.map(([, error]) => wordsOf(error)))}`
    );
    const more = lines.length > MOST_REASONS ? [`And ${lines.length - MOST_REASONS} more.`] : [];
    super(joined([...lines.slice(0, MOST_REASONS), ...more], "\n"));
    this.errors = errors;
  }
  errors;
};
function refusalOf(error, label) {
  const own = error instanceof TargetsRefused ? error.errors.get(label) : error;
  if (!own) return secondary(failure("refused", "Not touched, because another target was refused."));
  return failure(own instanceof CausedRefusal ? own.resultCause : "refused", wordsOf(own));
}

// src/reconcile/modes/result.ts
function runResult(targets, noun = "target") {
  const bySeverity = targets.toSorted((a2, b2) => STATUSES.indexOf(a2.status) - STATUSES.indexOf(b2.status));
  const parts = [...groupBy(worstFirst(bySeverity), shownStatus)].map(([status2, alike]) => {
    const labels = alike.map(({ target }) => target);
    return `${labels.length} ${status2}${isFailing(alike[0].status) ? ` (${listed(labels, 5)})` : ""}`;
  });
  const [only] = targets.length === 1 ? targets : [];
  const message = only?.message ?? `${count(targets.length, noun)}: ${parts.join(", ")}.`;
  const status = bySeverity[0]?.status ?? "unchanged";
  return { status, inSync: targets.every(({ inSync }) => inSync), message, targets };
}
function refusedResult(error, asked = []) {
  const targets = asked.map(({ label, cluster, service }) => {
    const { reason: message, cause, isSecondary } = refusalOf(error, label);
    const place = service && { cluster: shortName(cluster), service: shortName(service) };
    return {
      target: label,
      status: "failed",
      inSync: false,
      message,
      notes: [],
      cause,
      ...place,
      isSecondary,
      isHeldBack: isSecondary
    };
  });
  return { status: "failed", inSync: false, message: wordsOf(error), targets, isRefused: true };
}
async function resultOf(context, attempt, mode, isDryRun = false) {
  const { intent, outcome, progress, position, made, parameters, notes, diagnosis } = attempt;
  const { service, container } = intent;
  const deployment = rolloutIn(progress)?.deployment;
  const attempted = MODES[mode].deploys ? made.chosen?.arn ?? intent.steps.reuse?.revision : void 0;
  const revision = position?.revision ?? deployment?.taskDefinition ?? attempted;
  const left = revision ? await definitionAt(context, attempt, revision).catch(() => void 0) : void 0;
  const attemptedImage = MODES[mode].deploys ? imageIn(intent.wanted, container) : void 0;
  const image = isDryRun && attemptedImage && outcome?.kind !== "unchanged" ? attemptedImage : imageIn(left, container);
  const [status, inSync] = [statusOf(attempt, mode, isDryRun), isInSync(attempt)];
  const tagBinding = intent.recording.bindings.find((item) => item.container === container && item.format === "tag");
  const recordedTag = inSync && tagBinding ? parameters.get(tagBinding.parameter)?.value : void 0;
  const controller = service && controllerFor(context, service);
  const atPause = status === "paused" ? await waysOnFromPause(context, attempt) : "";
  return {
    target: intent.label,
    status,
    inSync,
    message: messageFor(attempt, mode, status, { revision, image, atPause }),
    notes,
    cause: isSetback(outcome) ? outcome.cause : void 0,
    cluster: service && shortName(service.cluster),
    service: service && shortName(service.name),
    family: intent.wanted.family,
    taskDefinitionArn: revision,
    image,
    imageTag: image && (tagOf(image) ?? intent.pinnedTags[image] ?? recordedTag),
    previousTaskDefinitionArn: intent.found.revision,
    previousImage: intent.found.image,
    attemptedTaskDefinitionArn: attempted,
    attemptedImage,
    ...controller && { [controller.idKey]: (deployment ?? position?.deployment)?.id },
    runTaskArns: made.tasks.length > 0 ? made.tasks.map(({ arn }) => arn) : void 0,
    parameters: present([...parameters.values()]).map((parameter) => ({
      name: parameter.name,
      value: displayValue(parameter, inSync || image?.endsWith(parameter.value) ? parameter.value : void 0),
      version: parameter.version
    })),
    diagnosis,
    timeline: MODES[mode].deploys && attempt.marks.length > 2 ? spansOf(attempt.marks, Date.parse(context.run().started)) : void 0,
    consoleUrl: controller?.link(deployment),
    isSecondary: isSetback(outcome) ? outcome.isSecondary : void 0,
    isHeldBack: isHeldBack(attempt),
    forecast: outcome ? void 0 : forecastOf(intent.steps)
  };
}
var forecastOf = ({ tasks, move }) => ({
  taskCommands: tasks.map(({ command: command3 }) => command3),
  movesService: move !== void 0 && move.do !== "leave"
});
var isUntouched = ({ intent, made }) => intent.service ? made.updates === 0 && !intent.steps.endsWaitOf : !made.chosen;
function isHeldBack(attempt) {
  const { outcome, made } = attempt;
  return isSetback(outcome) && outcome.isSecondary === true && isUntouched(attempt) && made.tasks.length === 0;
}
function statusOf({ outcome, notes }, mode, isDryRun) {
  if (isSetback(outcome)) return outcome.kind;
  if (notes.some(isProblem)) return "out-of-sync";
  if (isDryRun) return "planned";
  if (!outcome) return "failed";
  if (outcome.kind === "observed") return mode === "sync" ? "synced" : "checked";
  return outcome.kind === "completed" ? "deployed" : outcome.kind;
}
async function waysOnFromPause(context, attempt) {
  const { intent } = attempt;
  const old = intent.found.good && await definitionAt(context, attempt, intent.found.good.revision).catch(() => void 0);
  return old && imagesIn(intent, old) === "wanted" ? say`Run ${CONTINUE} to go on. It changes no image, so a rollback would not reject it.` : say`Run ${CONTINUE} to go on, or run ${ROLLBACK}.`;
}
function messageFor(attempt, mode, status, { revision, image, atPause }) {
  const { intent, outcome, made, diagnosis } = attempt;
  const what = revision ? `${shortName(revision)}${image ? ` (${image})` : ""}` : "nothing";
  const { label } = intent;
  const wayBack = isSetback(outcome) && outcome.cause === "cancelled" ? "was sent back to" : "is back on";
  const openings = {
    deployed: mode === "rollback" && intent.found.image && intent.found.image !== image ? `Rolled ${label} back from ${intent.found.image} to ${what}.` : `Deployed ${what} to ${label}.`,
    unchanged: `${label} already runs ${what}.`,
    paused: intent.service ? say`The deploy of ${what} to ${label} is paused, and nothing is recorded. ${atPause}` : `${label} waits for the services that are paused.`,
    started: `Started the rollout of ${what} to ${label}.`,
    registered: `${made.chosen?.origin === "registered" ? "Registered" : "Reused"} ${what}.`,
    planned: "Dry run: nothing was written.",
    checked: `${label} is on ${what}.`,
    synced: `${label} is on ${what}.`,
    "out-of-sync": `${label} is on ${what}, but out of sync.`,
    superseded: `The deploy of ${label} was superseded.`,
    reverted: `The deploy of ${label} failed, and it ${attempt.position?.replacedBy ? "went back to" : wayBack} ${what}.`,
    failed: `${label} failed${intent.service && isUntouched(attempt) ? ", and the service was not touched" : ""}.`
  };
  const parts = [
    isHeldBack(attempt) ? `${label} was not touched.` : openings[status],
    isSetback(outcome) ? typeof outcome.reason === "string" ? sentence(outcome.reason) : outcome.reason : void 0,
    syncSentence(attempt, status),
    diagnosis && say`Likely cure: ${diagnosis.cure}`
  ];
  return joined(parts);
}
function syncSentence(attempt, status) {
  if (!isInSync(attempt)) return attempt.notes.find(isProblem)?.text;
  if (attempt.mayNotStart && attempt.made.updates === 0) return "It is in sync, but new tasks may not start.";
  if (attempt.intent.recording.bindings.length === 0) return "No parameter was checked or written.";
  if (isHeldBack(attempt)) return void 0;
  return isFailing(status) ? "The failure leaves nothing for Terraform to undo." : "Everything is in sync.";
}

// src/report/plain-text.ts
var import_node_util = __toESM(require_util(), 1);
var CONTROL = /[\u0000-\u0008\u000e-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;
function plainLines(text) {
  return (0, import_node_util.stripVTControlCharacters)(text).split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/).map(
    (line) => line.replace(CONTROL, "").replaceAll("##[", "## [").replace(/^(\s*)::/, "$1: :")
  );
}
function plainJson(value) {
  return JSON.stringify(value).replaceAll("##[", "#\\u0023[");
}

// src/report/short-values.ts
var VALUE = /(?<![\w./:@-])\w[\w./:@-]*/g;
var HASH = /[0-9a-f]{20,}/g;
var LEAST_DIGITS = 7;
var matchesIn = (texts, pattern) => unique(texts.flatMap((text) => text.match(pattern) ?? []));
function shortenerFor(texts) {
  const nameOf = (value) => /[:@]/.test(shortName(value)) ? shortName(value) : value;
  const byName = groupBy(matchesIn(texts, VALUE), nameOf);
  const byStart = groupBy(matchesIn(texts, HASH), (hash) => hash.slice(0, LEAST_DIGITS));
  const shortHash = (hash) => {
    const others = byStart.get(hash.slice(0, LEAST_DIGITS))?.filter((other) => other !== hash) ?? [];
    let digits = LEAST_DIGITS;
    while (digits < hash.length && others.some((other) => other.startsWith(hash.slice(0, digits)))) digits++;
    return digits < hash.length ? `${hash.slice(0, digits)}\u2026` : hash;
  };
  return (text) => text.replace(
    VALUE,
    (value) => (byName.get(nameOf(value))?.length === 1 ? nameOf(value) : value).replace(HASH, shortHash)
  );
}
function withShortValues(rows) {
  const shorten = shortenerFor(rows.flatMap((cells) => cells.slice(1)));
  return rows.map((cells) => cells.map((cell, column) => column === 0 ? cell : shorten(cell)));
}

// src/report/say-once.ts
var MOST_NAMED_OF_ALL = 5;
var whoOf = (subjects, total) => subjects.length === total && total > MOST_NAMED_OF_ALL ? `All ${total} targets` : subjects.join(", ");
function prefixOf({ subjects, text }, total) {
  const who = whoOf(subjects, total);
  return text.replace(/^The deploy of /, "").startsWith(`${who} `) ? "" : `${who}: `;
}
function splitShared(targets, textsOf) {
  const all = targets.flatMap((entry) => unique(textsOf(entry)).map((text) => ({ subject: entry.target, text })));
  const byText = groupBy(all, ({ text }) => text);
  return {
    shared: [...byText].filter(([, alike]) => alike.length > 1).map(([text, alike]) => ({ subjects: alike.map(({ subject }) => subject), text })),
    ownOf: (target) => textsOf(target).filter((text) => byText.get(text)?.length === 1)
  };
}
function reasonsOf(failed) {
  const messages = worstFirst(failed).map(({ target, message, isHeldBack: isHeldBack2 }) => {
    const [, opening = "", rest = message] = /^(.*?\.) (.+)$/s.exec(message) ?? [];
    return { target, opening: isHeldBack2 && opening.startsWith(`${target} `) ? "" : opening, rest };
  });
  return [...groupBy(messages, ({ rest }) => rest)].map(([rest, alike]) => {
    const subjects = alike.map(({ target }) => target);
    const openings = [...groupBy(alike, ({ opening }) => opening)].filter(([text]) => text).map(([text, same]) => ({ subjects: same.map(({ target }) => target), text }));
    const [first] = openings;
    return first?.subjects.length === subjects.length ? { subjects, openings: [], text: `${first.text} ${rest}` } : { subjects, openings, text: rest };
  });
}

// src/report/status.ts
var WIDTH = 80;
var GAP = "  ";
var when = (iso) => iso?.slice(0, 16).replace("T", " ") ?? "";
var words = (...parts) => parts.filter(Boolean).join(" ");
var STATUS_HEADER = ["Target", "Image", "Rev", "Tasks", "Sync", "Deployed (UTC)", "By", "Commit"];
function statusRows(targets) {
  const shorten = shortenerFor(targets.map(versionOf));
  return targets.map((target) => statusCells(target, shorten(versionOf(target))));
}
var versionOf = ({ image, imageTag }) => imageTag ?? image?.split("@").at(-1) ?? "";
function statusCells({ target, taskDefinitionArn, runningCount, desiredCount, inSync, parameters, lastDeploy }, version) {
  return [
    target,
    version,
    taskDefinitionArn?.split(":").at(-1) ?? "",
    desiredCount === void 0 ? "" : `${runningCount ?? 0}/${desiredCount}`,
    inSync ? parameters?.length ? "yes" : "?" : "no",
    when(lastDeploy?.ended),
    lastDeploy?.by ?? "",
    lastDeploy?.commit?.slice(0, 7) ?? ""
  ];
}
function statusRemarks({ rollout, traffic, freeze }) {
  const stage = rollout?.stage ? ` (${rollout.stage})` : "";
  return present([
    rollout && `${rollout.state === "failed" ? "The rollout failed:" : "Rolling out"} ${rollout.revision}${stage}`,
    traffic && `${traffic.revision} (${shortName(traffic.image ?? "no image")}) ${traffic.all ? "has all the traffic" : "still has tasks, and may have traffic"}`,
    freeze && `Deploys are ${describeFreeze(freeze)}`
  ]);
}
function historyToShow(target, all) {
  const keyOf = ({ parameters, history }) => JSON.stringify([parameters?.[0]?.name, history]);
  const later = target.history?.length && target.parameters?.length ? all.slice(all.indexOf(target) + 1) : [];
  return later.some((other) => keyOf(other) === keyOf(target)) ? [] : target.history ?? [];
}
var HISTORY_HEADER = ["When (UTC)", "What", "Value", "Took", "By", "Commit", "Reason", "Run"];
function historyCells(past) {
  const { mode, outcome, cause, seconds, overrode } = past;
  return [
    when(past.ended ?? past.started),
    words(
      ["deploy", "freeze", "unfreeze"].includes(mode ?? "") ? void 0 : mode && `${mode}:`,
      outcome,
      cause && `(${cause})`,
      overrode && `(overrode ${overrode.join(", ")})`
    ),
    past.value ?? "",
    seconds === void 0 ? "" : duration(seconds * 1e3),
    past.by ?? "",
    past.commit?.slice(0, 7) ?? "",
    past.reason ?? "",
    past.url ?? ""
  ];
}
function statusLines(targets) {
  const [header = "", ...rows] = fitted([STATUS_HEADER, ...statusRows(targets)]);
  const { shared, ownOf } = splitShared(targets, (target) => [
    ...statusRemarks(target),
    ...target.notes.map(({ text }) => text)
  ]);
  const under = (target) => [
    ...ownOf(target).flatMap((text) => wrapped(text, GAP)),
    ...historyToShow(target, targets).flatMap(historyLines)
  ];
  return [
    header,
    ...targets.flatMap((target, index) => [rows[index] ?? "", ...under(target)]),
    ...shared.flatMap(({ subjects, text }) => wrapped(`${whoOf(subjects, targets.length)}: ${text}`, ""))
  ];
}
function historyLines(past) {
  const [time, what, value, took, by, commit, reason, url] = historyCells(past);
  const facts = [
    what,
    value || past.revision && shortName(past.revision),
    took && `in ${took}`,
    by && `by ${by}`,
    commit && `from ${commit}`
  ];
  return [
    ...wrapped(`${time}  ${words(...facts)}`, GAP),
    ...present([reason, url]).filter(Boolean).flatMap((text) => wrapped(text, GAP + GAP))
  ];
}
function fitted(table) {
  const rows = table.map((cells) => cells.map((cell) => plainLines(cell).join(" ")));
  const widths = STATUS_HEADER.map(
    (_, column) => rows.slice(1).some((cells) => cells[column]) ? Math.max(...rows.map((cells) => cells[column]?.length ?? 0)) : 0
  );
  const total = () => widths.reduce((sum, width) => sum + (width && width + GAP.length), -GAP.length);
  const weight = (column) => (widths[column] ?? 0) * (column === 0 ? 1 : 2);
  const canNarrow = (column) => {
    const [width, values] = [(widths[column] ?? 0) - 1, unique(rows.map((cells) => cells[column] ?? ""))];
    return width >= 4 && unique(values.map((value) => shortened(value, width))).length === values.length;
  };
  while (total() > WIDTH) {
    const [widest] = [0, 1, 6].filter(canNarrow).sort((a2, b2) => weight(b2) - weight(a2));
    if (widest === void 0) break;
    widths[widest] = (widths[widest] ?? 0) - 1;
  }
  return rows.map(
    (cells) => widths.flatMap((width, column) => width ? [shortened(cells[column] ?? "", width).padEnd(width)] : []).join(GAP).trimEnd()
  );
}
function wrapped(text, margin) {
  const lines = [];
  for (const word of plainLines(text).join(" ").match(/"ecs-reconcile .*?"(?=[ .,]|$)\S*|\S+/g) ?? []) {
    const last = lines.at(-1);
    if (last !== void 0 && last.length + 1 + word.length <= WIDTH) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(`${margin}${last === void 0 ? "" : GAP}${word}`);
  }
  return lines;
}

// src/report/log.ts
var MOST_IN_DETAIL = 3;
var PHASES = ["steady", "rolling out", "queued", "going back", "failed"];
function plainNote(sink, { level, text }, spelling = asWorkflow) {
  sink.note(level, plainLines(spell(text, spelling)).join("\n"));
}
function logTo(sink, now, targetCount, showsDebug = false, spelling = asWorkflow) {
  const startedAt = now();
  let targets = targetCount;
  let isCrowded = targets > MOST_IN_DETAIL;
  const phases = /* @__PURE__ */ new Map();
  const progress = /* @__PURE__ */ new Map();
  const noteCounts = /* @__PURE__ */ new Map();
  const about = (subject, words2) => `${subject && targets !== 1 ? `${subject}: ` : ""}${spell(words2, spelling, subject)}`;
  const write = (text, margin = "") => plainLines(text).forEach((line) => sink.line(margin + line));
  const showProgress = (key, text, gap) => {
    const line = plainLines(`[${duration(now() - startedAt)}] ${text}`).join(" ");
    if (sink.live) return sink.live(line);
    const last = progress.get(key);
    if (last && now() - last.at < (last.text === text ? 60 * SECOND : gap)) return;
    progress.set(key, { text, at: now() });
    sink.line(line);
  };
  const showCrowd = () => {
    if (phases.size < targets && [...phases.values()].every((phase) => phase === "queued")) return;
    const byPhase = groupBy(phases.values(), (phase) => phase);
    const parts = PHASES.filter((phase) => byPhase.has(phase)).map((phase) => `${byPhase.get(phase).length} ${phase}`);
    showProgress("", `${count(targets, "target")}: ${parts.join(", ")}`, 10 * SECOND);
  };
  const show = (event) => {
    switch (event.kind) {
      case "note": {
        const general = spell(event.note.text);
        const seen = (noteCounts.get(general) ?? 0) + 1;
        noteCounts.set(general, seen);
        if (!isCrowded || seen <= MOST_IN_DETAIL)
          plainNote(sink, { ...event.note, text: about(event.subject, event.note.text) });
        else if (seen === MOST_IN_DETAIL + 1)
          write("That holds for more targets too: see the summary or the details output.");
        return;
      }
      case "step":
        return isCrowded ? void 0 : write(about(event.subject, event.text));
      case "news":
        write(about(event.subject, event.text));
        return event.lines?.forEach((line) => write(line, "  "));
      case "output":
        return event.lines.forEach((line) => write(line, "  \u2502 "));
      case "debug": {
        const seconds = ((now() - startedAt) / SECOND).toFixed(3);
        return showsDebug ? write(about(event.subject, event.text), `debug [${seconds} s] `) : void 0;
      }
      case "progress":
        return isCrowded ? showCrowd() : showProgress(event.subject, about(event.subject, event.text), 0);
      case "phase":
        phases.set(event.subject, event.phase);
        return isCrowded ? showCrowd() : void 0;
      case "targets":
        targets = event.count;
        isCrowded = targets > MOST_IN_DETAIL;
        return;
      case "status":
        return statusLines(event.targets.map((entry) => spellTarget(entry, spelling))).forEach((line) => write(line));
      case "plan":
        return planLines(event.plans, isCrowded).forEach((line) => write(line));
      case "table":
        return tableLines(withShortValues(event.rows)).forEach((line) => write(line));
    }
  };
  const held = [];
  const showHeld = () => {
    const keyOf = (said) => said.kind === "note" ? `${said.note.level} ${spell(said.note.text, spelling, said.subject)}` : JSON.stringify([spell(said.text, spelling, said.subject), said.lines]);
    for (const alike of groupBy(held.splice(0), keyOf).values()) {
      const [first] = alike;
      const subject = listed(alike.map((said) => said.subject ?? ""));
      const spelled = (words2) => spell(words2, spelling, first.subject);
      if (alike.length === 1) show(first);
      else if (first.kind === "news") show({ ...first, subject, text: spelled(first.text) });
      else show({ ...first, subject, note: { ...first.note, text: spelled(first.note.text) } });
    }
  };
  return (event) => {
    if (targets > 1 && (event.kind === "note" || event.kind === "news") && event.subject) {
      if (held.push(event) === 1) queueMicrotask(showHeld);
      return;
    }
    showHeld();
    show(event);
  };
}
function planLines(plans, isCrowded) {
  if (!isCrowded) {
    return plans.flatMap(({ subject, changes, steps }) => [
      `Plan for ${subject}:`,
      ...changes.map((change) => `  ${change}`),
      ...steps.map((step, index) => `  ${index + 1}. ${step}`)
    ]);
  }
  const general = ({ subject, changes, steps }) => JSON.stringify([changes, steps].map((lines) => lines.map((line) => line.split(subject).join("{target}"))));
  return [...groupBy(plans, general)].flatMap(([text, alike]) => {
    const [changes, steps] = JSON.parse(text);
    if (alike.length === 1) return [`${alike[0].subject}: ${[...alike[0].changes, ...alike[0].steps].join("; ")}`];
    return planLines(
      [
        {
          subject: listed(
            alike.map(({ subject }) => subject),
            5
          ),
          changes,
          steps
        }
      ],
      false
    );
  });
}
function tableLines(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map(
    (row) => row.map((cell, column) => cell.padEnd(widths[column])).join("  ").trimEnd()
  );
}

// src/settings/inputs.ts
var INPUTS = {
  mode: {
    section: "run",
    default: "deploy",
    description: "`deploy`, `rollback`, `continue`, `status`, `check`, `sync`, `freeze` or `unfreeze`."
  },
  "dry-run": { section: "run", boolean: true, default: "false", description: "Print the plan and write nothing." },
  override: {
    section: "run",
    description: "Refusals to pass over, by comma: `parameter` uses a parameter that seems to be another image's, or whose log lists other targets, `image-check` deploys an image that ECR lacks, `preflight` deploys although something that a task needs is missing, `freeze` deploys a frozen target, `older-commit` deploys over a newer commit, and `turn` takes over from the run that holds the deploy log, instead of waiting for it."
  },
  targets: {
    section: "run",
    description: "A YAML list of unlike services or families. An item overrides any input that is not about the whole run."
  },
  "targets-file": {
    section: "run",
    identifies: true,
    description: "A file that holds the `targets` list, as YAML or JSON."
  },
  only: {
    section: "run",
    identifies: true,
    description: "Work on these targets only, by comma or line. Those that share a parameter or a family with one come along, and so does a family whose one-off task must run first."
  },
  "deploy-log": {
    section: "run",
    default: "auto",
    description: "`auto` uses the deploy log if it exists and the role may read it. `true` creates it, and refuses a deploy that cannot write it. `false` ignores it."
  },
  commit: {
    section: "run",
    description: "The commit that the image was built from. In a deploy that is given an image it defaults to the one that the workflow built, where its event or the tag shows that."
  },
  reason: { section: "run", description: "Why, for the deploy log and the summary. `mode: freeze` requires it." },
  history: {
    section: "run",
    description: "How many past deploys `mode: status` shows. Defaults to 5 for one target, and to none for several."
  },
  "terraform-plan": { section: "run", description: "With `mode: check`: a file from `terraform show -json`." },
  "github-environment": { section: "run", description: "Report to GitHub Deployments under this environment." },
  "pull-request-comment": {
    section: "run",
    boolean: true,
    default: "false",
    description: "Keep a check's or a dry run's summary in one comment on the pull request."
  },
  "github-token": {
    section: "run",
    description: "For GitHub Deployments, the comment, and to ask which of two commits is older. Defaults to the job's token."
  },
  "max-retries": {
    section: "run",
    description: "The most retries of one AWS call. Defaults to 7 after a fault, and 30 when throttled."
  },
  "wait-max-delay-seconds": {
    section: "run",
    description: "The longest pause between polls. Polls are 1 s apart, and up to 10 s when throttled."
  },
  cluster: { section: "target", identifies: true, default: "default", description: "The cluster's name or ARN." },
  service: {
    section: "target",
    form: "list",
    identifies: true,
    description: "A name or ARN, or several, by comma or line. Without it the definition is only registered."
  },
  image: {
    section: "target",
    form: "pairs",
    deploys: true,
    description: "An image reference, or lines of `container=reference`."
  },
  "image-tag": { section: "target", deploys: true, description: "Keep the container's repository and change its tag." },
  "image-from": {
    section: "target",
    deploys: true,
    description: "`running` keeps the image that runs. A parameter's name or ARN takes the tag or digest that it holds, in this container's own repository."
  },
  "container-name": {
    section: "target",
    form: "list",
    identifies: true,
    description: "One or several, by comma. Defaults to those in the image's repository, else the one whose image the parameter names or the definition changes, else the essential one."
  },
  "task-definition": { section: "target", description: "Start from this file, JSON or YAML." },
  "task-definition-arn": { section: "target", description: "Start from this registered definition." },
  "task-definition-family": { section: "target", description: "Start from this family's latest ACTIVE revision." },
  "task-definition-revision": {
    section: "target",
    form: "number",
    description: "Start from this revision of `task-definition-family`."
  },
  "ssm-parameter": {
    section: "target",
    form: "pairs",
    identifies: true,
    description: "Where to record the image: a name or ARN, or lines of `container=name`. `{service}` and `{cluster}` are filled in."
  },
  "ssm-format": {
    section: "target",
    choices: ["auto", "tag", "digest", "image"],
    identifies: true,
    default: "auto",
    description: "What the parameter holds: `tag`, `digest`, `image`, or `auto` to keep the form that it has."
  },
  "image-tag-fields": {
    section: "target",
    form: "list",
    identifies: true,
    description: "Environment variables and labels that hold the tag too, such as `DD_VERSION`, by comma or line."
  },
  "immutable-image-tags": {
    section: "target",
    boolean: true,
    default: "false",
    description: "Tags never move, so the same tag again needs no restart."
  },
  "image-only": {
    section: "target",
    boolean: true,
    default: "false",
    description: "Refuse any change beyond the images and `image-tag-fields`."
  },
  "pin-digest": {
    section: "target",
    boolean: true,
    default: "false",
    description: "Deploy `repository@digest`, resolved in ECR. A parameter that holds tags still gets the tag."
  },
  "wait-for-service-stability": {
    section: "rollout",
    boolean: true,
    default: "true",
    description: "If false, record the image at once, unproven."
  },
  "wait-until": {
    section: "rollout",
    default: "completed",
    description: "`completed` waits for ECS. `serving` ends once the new image has all the traffic. `paused` ends at a pause, for `mode: continue`."
  },
  wave: {
    section: "rollout",
    default: "1",
    isOwn: true,
    description: "In an item of `targets` only: lower waves are steady and verified before higher ones start."
  },
  "verify-command": {
    section: "rollout",
    description: "A shell command that must succeed for each service, after steady state and before the image is recorded."
  },
  "keep-revisions": {
    section: "rollout",
    description: "After a success, deregister all but this many of the family's revisions. Any that is in use stays."
  },
  "wait-for-minutes": {
    section: "rollout",
    form: "number",
    default: "30",
    description: "How long a rollout or a one-off task may take, how long a run waits for its turn, and how long `check` and `sync` wait for a rollout. Fractions work. The service's bake and shift times are added."
  },
  "rollback-on-failure": {
    section: "rollout",
    boolean: true,
    description: "Go back when the rollout fails or is cancelled. Defaults to true, and to false in `mode: rollback`."
  },
  "max-failed-tasks": {
    section: "rollout",
    form: "number",
    description: "Fail at this many failed tasks; `off` leaves the verdict to ECS. Defaults to the breaker's own threshold, else half the desired count and at least 3."
  },
  "environment-variables": {
    section: "render",
    form: "pairs",
    deploys: true,
    description: "Lines of `NAME=value` to set. Quotes keep a value of several lines whole."
  },
  secrets: { section: "render", form: "pairs", deploys: true, description: "Lines of `NAME=valueFrom` to set." },
  "env-files": {
    section: "render",
    form: "list",
    deploys: true,
    description: "S3 object ARNs, one a line. They replace the container's."
  },
  "docker-labels": { section: "render", form: "pairs", deploys: true, description: "Lines of `key=value` to set." },
  "log-configuration-log-driver": {
    section: "render",
    choices: [...Object.values(LogDriver), "logentries"],
    deploys: true,
    description: "The container's log driver."
  },
  "log-configuration-options": {
    section: "render",
    form: "pairs",
    deploys: true,
    description: "Lines of `key=value` for the log driver."
  },
  command: {
    section: "render",
    form: "list",
    deploys: true,
    description: "The container's command: words, or a JSON array. Quotes keep words together."
  },
  "task-role-arn": { section: "render", deploys: true, description: "The task's role." },
  "execution-role-arn": { section: "render", deploys: true, description: "The task's execution role." },
  "keep-null-value-keys": {
    section: "render",
    form: "list",
    description: "Keys of the file whose empty values are to stay, by comma."
  },
  "desired-count": {
    section: "service",
    form: "number",
    deploys: true,
    description: "Set the desired count. Left alone by default."
  },
  "force-new-deployment": {
    section: "service",
    boolean: true,
    default: "false",
    deploys: true,
    description: "Restart the tasks even when nothing changed."
  },
  "enable-ecs-managed-tags": {
    section: "service",
    boolean: true,
    deploys: true,
    description: "Turn ECS's managed tags on or off, for the service and the one-off task."
  },
  "propagate-tags": {
    section: "service",
    choices: Object.values(PropagateTags),
    deploys: true,
    description: "`SERVICE`, `TASK_DEFINITION` or `NONE`."
  },
  "service-managed-ebs-volume-name": {
    section: "service",
    deploys: true,
    description: "A volume of the definition that is configured at launch."
  },
  "service-managed-ebs-volume": {
    section: "service",
    form: "object",
    deploys: true,
    description: "That volume's settings, as JSON. `{}` removes it from the service."
  },
  "run-task": {
    section: "one-off",
    boolean: true,
    default: "false",
    deploys: true,
    description: "Run a task on the new definition before any service is updated."
  },
  "wait-for-task-stopped": {
    section: "one-off",
    boolean: true,
    description: "Wait for that task and judge it. Defaults to true when the run has a service."
  },
  "run-task-container-overrides": {
    section: "one-off",
    form: "objects",
    description: "A JSON array of container overrides."
  },
  "run-task-subnets": {
    section: "one-off",
    form: "list",
    description: "Subnet ids, by comma. Defaults to the service's."
  },
  "run-task-security-groups": {
    section: "one-off",
    form: "list",
    description: "Security group ids, by comma. Defaults to the service's."
  },
  "run-task-assign-public-IP": {
    section: "one-off",
    choices: Object.values(AssignPublicIp),
    description: "`ENABLED` or `DISABLED`. Defaults to the service's."
  },
  "run-task-launch-type": {
    section: "one-off",
    choices: Object.values(LaunchType),
    description: "Defaults to the service's, and without one to `FARGATE`."
  },
  "run-task-capacity-provider-strategy": {
    section: "one-off",
    form: "objects",
    description: "A JSON array, which wins over the launch type. Defaults to the service's."
  },
  "run-task-started-by": { section: "one-off", default: "GitHub-Actions", description: "The task's `startedBy`." },
  "run-task-tags": { section: "one-off", form: "objects", description: "A JSON array of tags." },
  "run-task-managed-ebs-volume-name": {
    section: "one-off",
    description: "A volume of the definition that is configured at launch."
  },
  "run-task-managed-ebs-volume": {
    section: "one-off",
    form: "object",
    description: "That volume's settings, as JSON."
  },
  "codedeploy-appspec": {
    section: "codedeploy",
    identifies: true,
    description: "The AppSpec file. Defaults to `appspec.yaml` if that exists, else one is made from the service."
  },
  "codedeploy-application": {
    section: "codedeploy",
    identifies: true,
    description: "Defaults to the one that last deployed the service, else `AppECS-{cluster}-{service}`."
  },
  "codedeploy-deployment-group": {
    section: "codedeploy",
    identifies: true,
    description: "Defaults to the one that last deployed the service, else `DgpECS-{cluster}-{service}`."
  },
  "codedeploy-deployment-description": { section: "codedeploy", description: "Cut to 512 characters." },
  "codedeploy-deployment-config": { section: "codedeploy", description: "Defaults to the deployment group's." }
};
var INPUT_NAMES = Object.keys(INPUTS);
var TOP_LEVEL_NAMES = INPUT_NAMES.filter((name) => !INPUTS[name].isOwn);
var inputOf = (name) => INPUTS[name];
var choicesOf = (name) => INPUTS[name].choices;
function inputNamed(spelling) {
  return INPUT_NAMES.find((name) => name.toLowerCase() === spelling.toLowerCase());
}
var SECTIONS = {
  run: "The whole run",
  target: "What to deploy and record",
  rollout: "Waiting and going back",
  render: "Changing the definition",
  service: "Changing the service",
  "one-off": "A one-off task",
  codedeploy: "CodeDeploy"
};

// src/settings/quotes.ts
var IN_DOUBLE_QUOTES = String.raw`(?<!\\)"(?:\\[^]|[^"\\])*"`;
var IN_SINGLE_QUOTES = String.raw`(?<![\p{L}\p{N}\\])'(?:[^']|(?<=\p{L})'(?=\p{L}))*'(?![\p{L}\p{N}])`;
var QUOTED = `(?:${IN_DOUBLE_QUOTES}|${IN_SINGLE_QUOTES})`;
var WORD = new RegExp(String.raw`(?:${QUOTED}|\S)+`, "gu");
var QUOTED_WORD = new RegExp(String.raw`^([^"'\s]*=)?(${QUOTED})$`, "u");
var ENTRY = new RegExp(String.raw`([^=\n]*=)[ \t]*(${QUOTED})[ \t]*(?![^\n])|[^\n]+`, "gu");
function unquoted(quoted) {
  const inner = quoted.slice(1, -1);
  return quoted.startsWith('"') ? inner.replaceAll('\\"', '"') : inner;
}
function splitWords(text) {
  return [...text.matchAll(WORD)].map(([word]) => {
    const [, option = "", quoted = ""] = QUOTED_WORD.exec(word) ?? [];
    return /\s/.test(quoted) ? option + unquoted(quoted) : word;
  });
}
function splitEntries(text) {
  return [...text.matchAll(ENTRY)].map(
    ([line, name = "", quoted = ""]) => quoted.includes("\n") ? name.trimStart() + unquoted(quoted) : line.trim()
  ).filter(Boolean);
}

// src/settings/reader.ts
var Reader = class {
  constructor(raw) {
    this.raw = raw;
  }
  raw;
  refuse(name, reason) {
    throw new UsageError(say`${name} ${reason}`);
  }
  /** Whether the caller asked for something other than the default. */
  given(name) {
    const value = this.value(name);
    return typeof value === "string" ? value.toLowerCase() !== inputOf(name).default : value !== void 0;
  }
  text(name) {
    const value = this.value(name);
    return value === void 0 || typeof value === "string" ? value : this.refuse(name, "must be a single value.");
  }
  matching(name, pattern, expected) {
    const text = this.text(name);
    if (text === void 0 || pattern.test(text)) return text;
    return this.refuse(name, `must be ${expected}, but is "${withoutValue(text)}".`);
  }
  boolean(name) {
    const text = this.matching(name, /^(true|false)$/i, "true or false");
    return text === void 0 ? void 0 : text.toLowerCase() === "true";
  }
  wholeNumber(name, least, expected = `a whole number from ${least} up`) {
    const text = this.matching(name, least === 0 ? /^\d{1,9}$/ : /^[1-9]\d{0,8}$/, expected);
    return text === void 0 ? void 0 : Number(text);
  }
  positiveNumber(name) {
    const text = this.matching(name, /^(?=.*[1-9])\d{0,6}\.?\d+$/, "a number above 0, such as 30 or 0.5");
    return text === void 0 ? void 0 : Number(text);
  }
  choice(name, choices) {
    const text = this.text(name);
    return text === void 0 ? void 0 : this.oneOf(name, text, choices);
  }
  choices(name, choices) {
    return unique((this.list(name) ?? []).map((text) => this.oneOf(name, text, choices)));
  }
  oneOf(name, text, choices) {
    const choice = choices.find((candidate) => candidate.toLowerCase() === text.toLowerCase());
    if (choice) return choice;
    return this.refuse(
      name,
      `must be one of ${choices.join(", ")}, but is "${withoutValue(text)}".${didYouMean(text, choices)}`
    );
  }
  list(name, separator = /[,\n]/) {
    const value = this.value(name);
    if (value === void 0) return void 0;
    const items = typeof value === "string" ? value.split(separator) : value;
    if (!isTextList(items)) return this.refuse(name, "must be text, or a list of text.");
    const filled = items.map((item) => item.trim()).filter(Boolean);
    return filled.length > 0 ? filled : this.refuse(name, "lists nothing, as when a variable is not set.");
  }
  /** Lines of `name=value`. A faulty line is not quoted, since it may be part of a secret. */
  pairs(name) {
    const value = this.value(name);
    if (isRecord(value)) {
      const entries2 = Object.entries(value).map(([key, item]) => [key, item ?? ""]);
      return isTextList(entries2.flat()) ? Object.fromEntries(entries2) : this.refuse(name, "must map names to text.");
    }
    const lines = typeof value === "string" ? splitEntries(value) : this.list(name);
    const entries = lines?.map((line, index) => {
      const equals = line.indexOf("=");
      if (equals < 1)
        this.refuse(
          name,
          `needs lines of name=value, and entry ${index + 1} is not one. Put a value of several lines in quotes.`
        );
      return [line.slice(0, equals).trim(), line.slice(equals + 1)];
    });
    return entries && Object.fromEntries(entries);
  }
  perContainer(name) {
    const lines = isRecord(this.value(name)) ? void 0 : this.list(name, /\n/);
    if (lines?.length === 1 && !lines[0].includes("=")) return { shared: lines[0], named: {} };
    if (lines?.some((line) => !line.includes("="))) this.refuse(name, "takes one value, or lines of container=value.");
    const entries = Object.entries(this.pairs(name) ?? {}).map(([container, value]) => [container, value.trim()]);
    if (lines && entries.length < lines.length) this.refuse(name, "names a container twice. Keep one line for each.");
    return { named: Object.fromEntries(entries) };
  }
  /** Words, or a JSON array. `[ -f x ]` is a command too, so only `["` starts an array. */
  words(name) {
    const value = this.value(name);
    if (typeof value === "string" && !/^\[\s*["'\]]/.test(value)) return splitWords(value);
    const items = this.json(name);
    return items === void 0 || isTextList(items) ? items : this.refuse(name, "must be an array of strings.");
  }
  structure(name, shape) {
    return this.conforming(name, this.json(name), shape, "");
  }
  structures(name, shape) {
    const items = this.json(name) ?? [];
    if (!Array.isArray(items)) return this.refuse(name, "must be a JSON array.");
    if (items.length === 0) return void 0;
    return items.map((item, index) => this.conforming(name, item ?? {}, shape, `[${index}]`));
  }
  conforming(name, value, shape, path) {
    return within(name, () => conform(value, shape, path), UsageError);
  }
  json(name) {
    const value = this.value(name);
    try {
      return typeof value === "string" ? JSON.parse(value) : value;
    } catch (error) {
      const position = /position \d+/.exec(messageOf(error))?.[0];
      return this.refuse(name, `is not valid JSON${position ? ` at ${position}` : ""}. Check its quotes and commas.`);
    }
  }
  value(name) {
    const raw = this.raw[name] ?? "";
    const value = typeof raw === "string" ? raw.replace(/\r\n?/g, "\n").trim() : raw;
    return value === "" ? inputOf(name).default : value;
  }
};
function isTextList(value) {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

// src/settings/files.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);

// src/model/definition/ecs-defaults.ts
var VOLUME_DEFAULTS = {
  efsVolumeConfiguration: {
    rootDirectory: "/",
    transitEncryption: "DISABLED",
    authorizationConfig: { iam: "DISABLED" }
  },
  dockerVolumeConfiguration: { scope: "task", driver: "local" }
};
var CONTAINER_DEFAULTS = { restartPolicy: { restartAttemptPeriod: 300 } };
var FIRELENS_DEFAULTS = { ...CONTAINER_DEFAULTS, user: "0" };
function inheritEcsDefaults(definition, registered) {
  for (const volume of definition.volumes ?? []) {
    const namesake = registered?.volumes?.find(({ name }) => name === volume.name);
    inherit(volume, namesake, VOLUME_DEFAULTS);
  }
  for (const container of definition.containerDefinitions) {
    const namesake = containerNamed(registered, container.name);
    inherit(container, namesake, container.firelensConfiguration ? FIRELENS_DEFAULTS : CONTAINER_DEFAULTS);
    if (definition.networkMode === "host") inheritHostPorts(container, namesake);
  }
}
function inherit(own, registered, defaults) {
  if (!isRecord(own) || !isRecord(registered)) return;
  for (const [key, value] of Object.entries(defaults)) {
    if (isRecord(value)) inherit(own[key], registered[key], value);
    else if (own[key] === void 0 && registered[key] === value) own[key] = value;
  }
}
function inheritHostPorts(container, registered) {
  for (const port of container.portMappings ?? []) {
    const namesake = registered?.portMappings?.find(({ containerPort }) => containerPort === port.containerPort);
    if (!port.hostPort && namesake?.hostPort && namesake.hostPort === port.containerPort)
      port.hostPort = namesake.hostPort;
  }
}

// src/model/definition/definition-file.ts
var FAMILY_NAME = /^[\w-]{1,255}$/;
function definitionFromFile(document, keepBlank) {
  if (!isRecord(document) || isBlank(document)) {
    throw new Refusal('it holds no task definition. Expected a mapping with "family" and "containerDefinitions".');
  }
  const fields = withoutResponseFields(unwrap(document));
  const definition = conform(fields, RegisterTaskDefinitionRequest$, "", { keepBlank });
  if (!FAMILY_NAME.test(definition.family ?? "")) {
    const found = definition.family ? "is not a valid name" : "is missing";
    throw new Refusal(`family ${found}. Give a name of up to 255 letters, digits, "_" and "-".`);
  }
  if (isBlank(definition.containerDefinitions)) throw new Refusal("containerDefinitions is missing. Add a container.");
  definition.containerDefinitions.forEach((container, index) => {
    const path = `containerDefinitions[${index}].name`;
    if (!container.name) throw new Refusal(`${path} is missing. Name the container.`);
    if (containerNamed(definition, container.name) !== container) {
      throw new Refusal(`${path} repeats "${container.name}". Give each container its own name.`);
    }
    container.image ??= "";
  });
  return withTags(definition, definition.tags);
}
function unwrap(document) {
  const {
    [keyIn(document, "taskDefinition")]: inner,
    [keyIn(document, "ResponseMetadata")]: _boto,
    $metadata: _sdk,
    ...beside
  } = document;
  if (!isRecord(inner)) return document;
  const extra = Object.entries(beside).filter(([, value]) => !isBlank(value));
  const repeated = extra.find(([key]) => !isBlank(inner[key]));
  if (repeated)
    throw new Refusal(`${withoutValue(repeated[0])} stands both inside and beside taskDefinition. Keep one.`);
  return { ...inner, ...Object.fromEntries(extra) };
}
function inheritFromFamily(file, family) {
  const definition = structuredClone(file);
  for (const container of definition.containerDefinitions) {
    const registered = { ...containerNamed(family, container.name) };
    const own = container;
    for (const [key, value] of Object.entries(registered)) {
      if (!Array.isArray(value) && !NAMED_BY_USER.has(key)) inheritBlank(own, key, value);
    }
  }
  inheritEcsDefaults(definition, family);
  return withTags(definition, file.tags ?? family?.tags);
}
var NAMED_BY_USER = /* @__PURE__ */ new Set(["dockerLabels", "options"]);
var holdsOnlyBlanks = (value) => isBlank(value) || isRecord(value) && Object.values(value).every(holdsOnlyBlanks);
function inheritBlank(own, key, registered) {
  const given = own[key];
  if (NAMED_BY_USER.has(key) && !isBlank(registered)) return;
  if (given === void 0 && holdsOnlyBlanks(registered)) own[key] = registered;
  else if (isRecord(given) && isRecord(registered)) {
    for (const [innerKey, value] of Object.entries(registered)) inheritBlank(given, innerKey, value);
  }
}

// src/model/text/document.ts
var MAX_DEPTH = 40;
var MAX_VALUES = 2e5;
var MAX_CHARACTERS = 16e6;
var TOO_DEEP = `it is nested more than ${MAX_DEPTH} levels deep, or an alias holds itself.`;
var SYNTAX_ERRORS = {
  BAD_DQ_ESCAPE: "a backslash in double quotes starts no known escape",
  BAD_INDENT: "the indentation is off, or a bracket is not closed",
  BAD_SCALAR_START: "a value that starts with this character needs quotes",
  BLOCK_AS_IMPLICIT_KEY: 'the indentation is off, or a value that holds ": " needs quotes',
  MISSING_CHAR: "a quote, comma, colon, bracket or space is missing",
  MULTILINE_IMPLICIT_KEY: "a key has no colon after it",
  TAB_AS_INDENT: "a tab is used to indent"
};
var PASTED = [
  [/^ *\t/, "a tab is used to indent"],
  [/[:-]\u00a0|^ *\u00a0/, "a non-breaking space stands for a plain one"],
  [/^```/, "a Markdown fence is left in"],
  [/^\s*\/[/*]/, 'a comment must start with "#"']
];
var CLOUDFORMATION_TAG = /^!(Ref|Sub|GetAtt|GetAZs|ImportValue|FindInMap|Join|Select|Split|If|Base64|Cidr|Length|ToJsonString|Transform)$/;
function withoutStackTraces(work) {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return work();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}
async function loadParser() {
  const { default: yaml } = await import("./dist-UTT52U43.js");
  return (source, scalars = "text") => {
    const text = source.replace(/\r\n?/g, "\n");
    const lineCounter = new yaml.LineCounter();
    const refuse = (offset, reason) => {
      const { line, col } = lineCounter.linePos(offset ?? 0);
      throw new Refusal(`line ${line}, column ${col}: ${reason}`);
    };
    const parser = new yaml.Parser(lineCounter.addNewLine);
    const tokens = function* () {
      lineCounter.addNewLine(0);
      for (const lexeme of new yaml.Lexer().lex(text)) {
        yield* parser.next(lexeme);
        if (parser.stack.length > 2 * MAX_DEPTH) refuse(parser.offset, TOO_DEEP);
      }
      yield* parser.end();
    };
    const [document, second] = withoutStackTraces(() => {
      const found = [];
      for (const item of new yaml.Composer({ uniqueKeys: false }).compose(tokens())) {
        const isEmpty = item.errors.length === 0 && yaml.isScalar(item.contents) && item.contents.value === null;
        if (!isEmpty && found.push(item) === 2) break;
      }
      return found;
    });
    const error = document?.errors[0];
    if (error) {
      const line = text.split("\n")[lineCounter.linePos(error.pos[0]).line - 1] ?? "";
      const pasted = PASTED.find(([pattern]) => pattern.test(/^\s*[[{]/.test(text) ? line.trimStart() : line))?.[1];
      const fault = pasted ?? SYNTAX_ERRORS[error.code] ?? "this is not expected here, or needs quotes";
      refuse(error.pos[0], `syntax error: ${fault}. Correct the JSON or YAML there.`);
    }
    if (second) refuse(second.range[0], "a second document starts here. Keep one.");
    const anchors = /* @__PURE__ */ new Map();
    const aliased = /* @__PURE__ */ new Map();
    let values = 0;
    let characters = 0;
    const convert = (node, depth) => {
      if (!yaml.isNode(node)) return null;
      const at = node.range?.[0];
      if (depth > MAX_DEPTH) refuse(at, TOO_DEEP);
      if (++values > MAX_VALUES || characters > MAX_CHARACTERS)
        refuse(at, "it holds too many values, or its aliases expand without bound.");
      if (yaml.isAlias(node)) {
        if (!aliased.has(node)) aliased.set(node, anchors.get(node.source));
        const unknown = 'an alias has no anchor before it. If this is a value that starts with "*", put it in quotes.';
        return convert(aliased.get(node) ?? refuse(at, unknown), depth + 1);
      }
      if (node.anchor) anchors.set(node.anchor, node);
      if (node.tag?.startsWith("!") && node.tag !== "!") {
        if (!CLOUDFORMATION_TAG.test(node.tag)) {
          refuse(at, 'a YAML tag is not known. If this is a value that starts with "!", put it in quotes.');
        }
        return { [node.tag === "!Ref" ? "Ref" : `Fn::${node.tag.slice(1)}`]: "" };
      }
      if (yaml.isScalar(node)) {
        characters += node.source?.length ?? 0;
        return node.value === null || scalars === "typed" ? node.value : node.source;
      }
      if (yaml.isSeq(node)) return node.items.map((item) => convert(item, depth + 1));
      if (node.flow && text.startsWith("{{", at) && depth > 0) return text.slice(at, node.range?.[1]);
      const merged2 = [];
      const own = /* @__PURE__ */ new Map();
      for (const pair of node.items) {
        const key = yaml.isScalar(pair.key) ? pair.key : refuse(at, "a key here is not plain text.");
        const name = key.source ?? "";
        const value = convert(pair.value, depth + 1);
        if (name === "<<") merged2.unshift(...[value].flat().filter(isRecord).reverse().flatMap(Object.entries));
        else if (own.has(name)) refuse(key.range?.[0], `"${withoutValue(name)}" appears twice. Keep one.`);
        else own.set(name, value);
      }
      return Object.fromEntries([...merged2, ...own]);
    };
    return convert(document?.contents, 0);
  };
}

// src/settings/files.ts
var MEGABYTE = 1024 * 1024;
var Files = class {
  constructor(workspace) {
    this.workspace = workspace;
  }
  workspace;
  documents = /* @__PURE__ */ new Map();
  async definition(path, keepBlank) {
    const parse = await loadParser();
    return within(`task-definition ${path}`, () => {
      const document = cached(this.documents, path, () => parse(decodeText(this.read(path, 1))));
      return definitionFromFile(document, keepBlank);
    });
  }
  async targets(path) {
    const parse = await loadParser();
    return within(`targets-file ${path}`, () => parse(decodeText(this.read(path, 1))));
  }
  async appSpec(given) {
    const path = given ?? "appspec.yaml";
    if (!given && !(0, import_node_fs.existsSync)((0, import_node_path.resolve)(this.workspace, path))) return void 0;
    const parse = await loadParser();
    return within(`codedeploy-appspec ${path}`, () => appSpecFromFile(parse(decodeText(this.read(path, 1)), "typed")));
  }
  async terraformPlan(path) {
    const { readPlan } = await import("./plan-file-N46HKHGU.js");
    return within(`terraform-plan ${path}`, () => readPlan(this.read(path, 256)));
  }
  read(path, megabytes) {
    const fullPath = (0, import_node_path.resolve)(this.workspace, path);
    try {
      const bytes = readAtMost(fullPath, megabytes * MEGABYTE);
      if (bytes) return bytes;
    } catch (error) {
      const { code } = error;
      if (code === "EISDIR") throw new Refusal("it is a directory. Name the file.");
      if (code !== "ENOENT") throw new Refusal(`it cannot be read: ${messageOf(error)}.`);
      throw new Refusal(
        `there is no file ${fullPath}. Check the path, and that an earlier step checks it out or makes it.`
      );
    }
    throw new Refusal(`it is larger than the limit of ${megabytes} MB. Check that this is the right file.`);
  }
};
function readAtMost(path, limit) {
  const descriptor = (0, import_node_fs.openSync)(path, "r");
  try {
    const { size } = (0, import_node_fs.fstatSync)(descriptor);
    if (size > limit) return void 0;
    const buffer2 = Buffer.allocUnsafe((size || limit) + 1);
    let length = 0;
    for (let read = 1; read > 0 && length < buffer2.length; length += read) {
      read = (0, import_node_fs.readSync)(descriptor, buffer2, length, buffer2.length - length, null);
    }
    return length > limit ? void 0 : buffer2.subarray(0, length);
  } finally {
    (0, import_node_fs.closeSync)(descriptor);
  }
}

// src/settings/launch.ts
function readServiceChanges(inputs) {
  return withoutUndefined({
    desiredCount: inputs.wholeNumber("desired-count", 0),
    enableECSManagedTags: inputs.boolean("enable-ecs-managed-tags"),
    propagateTags: inputs.choice("propagate-tags", choicesOf("propagate-tags")),
    volumeConfigurations: readVolume(inputs, "service-managed-ebs-volume", ServiceManagedEBSVolumeConfiguration$)
  });
}
function readOneOff(inputs) {
  const { containerOverrides, hadEntryPoint } = readOverrides(inputs);
  if (containerOverrides?.some(({ name }) => !name)) {
    inputs.refuse("run-task-container-overrides", 'has an override without a "name". Name its container.');
  }
  if (JSON.stringify({ containerOverrides }).length > 8192) {
    inputs.refuse("run-task-container-overrides", "is over the 8192 characters that ECS allows. Shorten it.");
  }
  const oneOff = {
    wait: inputs.boolean("wait-for-task-stopped"),
    warning: hadEntryPoint ? ENTRY_POINT_IGNORED : void 0,
    network: withoutUndefined({
      subnets: inputs.list("run-task-subnets"),
      securityGroups: inputs.list("run-task-security-groups"),
      assignPublicIp: inputs.choice("run-task-assign-public-IP", choicesOf("run-task-assign-public-IP"))
    }),
    request: withoutUndefined({
      overrides: containerOverrides && { containerOverrides },
      launchType: inputs.choice("run-task-launch-type", choicesOf("run-task-launch-type")),
      capacityProviderStrategy: inputs.structures(
        "run-task-capacity-provider-strategy",
        CapacityProviderStrategyItem$
      ),
      startedBy: inputs.matching(
        "run-task-started-by",
        /^[\w/-]{1,128}$/,
        'up to 128 letters, digits, "-", "_" and "/"'
      ),
      tags: inputs.structures("run-task-tags", Tag$),
      enableECSManagedTags: inputs.boolean("enable-ecs-managed-tags"),
      volumeConfigurations: readVolume(inputs, "run-task-managed-ebs-volume", TaskManagedEBSVolumeConfiguration$)
    })
  };
  return inputs.boolean("run-task") ? oneOff : void 0;
}
var ENTRY_POINT_IGNORED = "ECS cannot override a container's entryPoint, so the one in run-task-container-overrides is ignored. Remove it, or set it in the task definition.";
function readOverrides(inputs) {
  const name = "run-task-container-overrides";
  const given = structuredClone(inputs.json(name));
  let hadEntryPoint = false;
  for (const override of Array.isArray(given) ? given.filter(isRecord) : []) {
    const key = keyIn(override, "entryPoint");
    hadEntryPoint ||= !isBlank(override[key]);
    delete override[key];
  }
  const rest = new Reader({ [name]: JSON.stringify(given) });
  return { containerOverrides: rest.structures(name, ContainerOverride$), hadEntryPoint };
}
function readVolume(inputs, input, shape) {
  const name = inputs.text(`${input}-name`);
  const volume = inputs.structure(input, shape);
  if (!name && isBlank(volume)) return void 0;
  if (!name) return inputs.refuse(input, `needs ${input}-name too. Set both, or neither.`);
  if (volume && isBlank(inputs.json(input))) return [];
  if (!volume?.roleArn)
    return inputs.refuse(input, `must be a JSON object with a "roleArn", since ${input}-name is set.`);
  const throughput = volume.volumeType === "gp3" ? volume.throughput : void 0;
  return [{ name, managedEBSVolume: withoutUndefined({ ...volume, throughput }) }];
}

// src/settings/target.ts
var ALTERNATIVES = [
  ["image", "image-tag", "image-from"],
  ["task-definition", "task-definition-arn", "task-definition-family"]
];
var TEMPLATED = [
  "ssm-parameter",
  "image",
  "image-from",
  "container-name",
  "task-definition",
  "task-definition-family",
  "codedeploy-appspec",
  "codedeploy-application",
  "codedeploy-deployment-group"
];
var ECS_NAME = /^(arn:[\w-]+:ecs:[\w-]+:\d+:\w+\/([\w-]+\/)?)?[\w-]{1,255}$/;
var valuesOf = ({ shared, named }) => present([shared, ...Object.values(named)]);
var familyOfTarget = ({ file, namedDefinition }) => file?.family ?? familyOf(namedDefinition);
async function readTarget(given, service, mode, files) {
  const cluster = readCluster(given, service);
  const inputs = fillIn(given, cluster, service);
  refuseConflicts(inputs, mode, service);
  const namedDefinition = readNamedDefinition(inputs);
  const path = inputs.text("task-definition");
  const keepBlank = inputs.list("keep-null-value-keys") ?? [];
  const role = (name2) => inputs.matching(name2, /^arn:[\w-]+:iam::\d{12}:role\/\S+$/, "a role ARN, arn:aws:iam::ACCOUNT:role/NAME");
  const description = inputs.text("codedeploy-deployment-description");
  const target = {
    cluster,
    service,
    namedDefinition,
    containers: inputs.list("container-name") ?? [],
    image: readImage(inputs),
    imageTag: inputs.matching(
      "image-tag",
      /^\w[\w.-]{0,127}(@sha256:[0-9a-f]{64})?$/,
      'a tag of up to 128 letters, digits, "_", "." and "-" (a whole reference goes in image)'
    ),
    imageFrom: readImageFrom(inputs),
    parameter: readParameter(inputs),
    format: inputs.choice("ssm-format", choicesOf("ssm-format")),
    tagFields: inputs.list("image-tag-fields") ?? [],
    immutableTags: inputs.boolean("immutable-image-tags"),
    imageOnly: inputs.boolean("image-only"),
    pinDigest: inputs.boolean("pin-digest"),
    edits: withoutUndefined({
      environment: inputs.pairs("environment-variables"),
      secrets: inputs.pairs("secrets"),
      labels: inputs.pairs("docker-labels"),
      logDriver: inputs.choice("log-configuration-log-driver", choicesOf("log-configuration-log-driver")),
      logOptions: inputs.pairs("log-configuration-options"),
      environmentFiles: inputs.list("env-files", /\n/),
      command: inputs.words("command")
    }),
    roles: withoutUndefined({ taskRoleArn: role("task-role-arn"), executionRoleArn: role("execution-role-arn") }),
    serviceChanges: readServiceChanges(inputs),
    force: inputs.boolean("force-new-deployment"),
    policy: readPolicy(inputs, mode),
    oneOff: readOneOff(inputs),
    codeDeploy: {
      readAppSpec: () => files.appSpec(inputs.text("codedeploy-appspec")),
      application: inputs.text("codedeploy-application"),
      group: inputs.text("codedeploy-deployment-group"),
      description: description && shortened(description, 512),
      config: inputs.text("codedeploy-deployment-config")
    }
  };
  const file = path === void 0 ? void 0 : await files.definition(path, keepBlank);
  const name = service ?? file?.family ?? namedDefinition;
  if (!name)
    throw new UsageError(
      "There is nothing to work on. Set service, targets-file, task-definition or task-definition-family."
    );
  return { ...target, file, label: service ? shortName(name) : familyOf(name) };
}
function readCluster(inputs, service) {
  const cluster = inputs.matching("cluster", ECS_NAME, "a cluster's name or ARN");
  if (service !== void 0 && !ECS_NAME.test(service)) {
    inputs.refuse("service", `must list names or ARNs, by comma or line, but has "${withoutValue(service)}".`);
  }
  const [, fromArn, name] = parseArn(service ?? "")?.resource.split("/") ?? [];
  if (!fromArn || !name) return cluster;
  if (inputs.given("cluster") && shortName(cluster) !== fromArn) {
    inputs.refuse("service", `is in cluster ${fromArn}, but cluster is ${cluster}. Correct one of them.`);
  }
  return fromArn;
}
function fillIn(inputs, cluster, service) {
  const filled = TEMPLATED.map((name) => {
    const json = JSON.stringify(inputs.raw[name] ?? "");
    if (!service && json.includes("{service}"))
      inputs.refuse(name, "uses {service}, but there is no service. Spell it out.");
    const fill = (_, word) => shortName(word === "cluster" ? cluster : service);
    return [name, JSON.parse(json.replace(/(?<![${])\{(service|cluster)\}/g, fill))];
  });
  return new Reader({ ...inputs.raw, ...Object.fromEntries(filled) });
}
function refuseDeployInputs(inputs, mode) {
  const misplaced = INPUT_NAMES.find((name) => inputOf(name).deploys && inputs.given(name));
  if (misplaced && !MODES[mode].deploys) {
    inputs.refuse(
      misplaced,
      say`has no place in ${mention(mode)}, which deploys nothing. Remove it, or change the mode.`
    );
  }
  const change = INPUT_NAMES.find((name) => inputOf(name).deploys && !name.startsWith("image") && inputs.given(name));
  if (change && mode === "continue") {
    inputs.refuse(change, say`has no place in ${mention(mode)}, which goes on with a deployment as it is. Remove it.`);
  }
}
function refuseConflicts(inputs, mode, service) {
  for (const names of ALTERNATIVES) {
    const [first, second] = names.filter((name) => inputs.given(name));
    if (first && second) inputs.refuse(first, `and ${second} conflict. Set only one of them.`);
  }
  refuseDeployInputs(inputs, mode);
  if (!service && inputs.given("desired-count"))
    inputs.refuse("desired-count", "needs a service. Set one, or remove it.");
  if (inputs.boolean("image-only")) {
    const edit = INPUT_NAMES.find(
      (name) => inputOf(name).section === "render" && inputOf(name).deploys && inputs.given(name)
    );
    if (edit) inputs.refuse("image-only", `and ${edit} conflict. Set only one of them.`);
  }
}
function readNamedDefinition(inputs) {
  const arn = inputs.matching(
    "task-definition-arn",
    /^(arn:[\w-]+:ecs:[\w-]+:\d+:task-definition\/)?[\w-]+(:\d+)?$/,
    "a task definition's ARN"
  );
  const family = inputs.matching("task-definition-family", FAMILY_NAME, 'a name of letters, digits, "_" and "-"');
  const revision = inputs.wholeNumber("task-definition-revision", 0);
  if (revision && !family) inputs.refuse("task-definition-revision", "needs task-definition-family. Set that too.");
  return arn ?? (revision ? `${family}:${revision}` : family);
}
function readImage(inputs) {
  const image = inputs.perContainer("image");
  for (const reference of valuesOf(image)) {
    const fault = imageFault(reference);
    if (fault)
      inputs.refuse("image", `"${withoutValue(reference)}" ${fault}. Give repository:tag or repository@digest.`);
  }
  return image;
}
function readParameter(inputs) {
  const parameter = inputs.perContainer("ssm-parameter");
  for (const given of valuesOf(parameter)) refuseBadParameter(inputs, "ssm-parameter", given);
  return parameter;
}
function readImageFrom(inputs) {
  const source = inputs.text("image-from");
  if (source !== void 0 && source !== "running") refuseBadParameter(inputs, "image-from", source);
  return source;
}
function refuseBadParameter(inputs, name, given) {
  const path = /^arn:[\w-]+:ssm:[\w-]+:\d+:parameter(\/.+)$/.exec(given)?.[1];
  const fault = given.startsWith("arn:") && !path ? "is not a parameter's ARN" : parameterNameFault(path ?? given);
  if (fault) inputs.refuse(name, `"${withoutValue(given)}" ${fault}.`);
}
function readPolicy(inputs, mode) {
  const isOff = inputs.text("max-failed-tasks")?.toLowerCase() === "off";
  const wait = inputs.boolean("wait-for-service-stability");
  const needsWait = ["wait-until", "verify-command", "keep-revisions"].find((name) => inputs.given(name));
  if (!wait && needsWait)
    inputs.refuse(
      needsWait,
      say`and ${withInput("wait-for-service-stability", "false")} conflict. Set only one of them.`
    );
  return {
    wait,
    until: inputs.choice("wait-until", ["completed", "serving", "paused"]),
    wave: inputs.wholeNumber("wave", 1),
    verifyCommand: inputs.text("verify-command"),
    keepRevisions: inputs.wholeNumber("keep-revisions", 1),
    waitMs: inputs.positiveNumber("wait-for-minutes") * MINUTE,
    rollbackOnFailure: inputs.boolean("rollback-on-failure") ?? mode !== "rollback",
    maxFailedTasks: isOff ? "off" : inputs.wholeNumber("max-failed-tasks", 1, "a whole number from 1 up, or off") ?? "auto"
  };
}

// src/settings/identity.ts
var IDENTIFYING = INPUT_NAMES.filter((name) => inputOf(name).identifies);
var familyInput = (target) => target && !target.service ? { "task-definition-family": familyOfTarget(target) } : {};
function identityOf(inputs, items, targets) {
  const given = IDENTIFYING.filter((name) => inputs.given(name));
  const shared = Object.fromEntries(given.map((name) => [name, inputs.text(name)]));
  if (inputs.given("targets-file")) return shared;
  if (!inputs.given("targets")) return { ...shared, ...familyInput(targets[0]) };
  const list = targets.map((target, index) => {
    const own = Object.fromEntries(IDENTIFYING.map((name) => [name, items[index].own[name]]));
    return withoutUndefined({ ...own, service: target.service, ...familyInput(target) });
  });
  return { ...shared, targets: JSON.stringify(list) };
}

// src/settings/items.ts
var NEVER_EMPTY = ["service", "cluster", "image", "image-tag", "targets-file", "only"];
async function readItems(inputs, mode, files) {
  const shared = { ...inputs.raw, "run-task": void 0 };
  const path = inputs.text("targets-file");
  if (!path && !inputs.given("targets")) return [{ inputs: new Reader(shared), own: {} }];
  refuseConflicts2(inputs);
  const list = path ? await files.targets(path) : await readInline(inputs);
  const source = path ? `targets-file ${path}` : "targets";
  if (!Array.isArray(list) || list.length === 0) {
    const cure = isRecord(list) && "targets" in list ? ' Remove the key "targets" above the list.' : "";
    throw new UsageError(
      `${source} must be a YAML list with an item for each service, such as "- service: api".${cure}`
    );
  }
  const isNameOnly = path !== void 0 && mode !== "deploy";
  return list.map((item, index) => {
    const place = path ? `${source}, item ${index + 1}` : `targets[${index}]`;
    const given = within(place, () => ownInputs(item), UsageError);
    const own = isNameOnly ? withoutWhatToDeploy(given) : given;
    return { place, own, isNameOnly, inputs: new Reader(overriding(shared, own)) };
  });
}
function isHandedDefinition({ inputs, own }) {
  const names = ["task-definition", "task-definition-arn", "task-definition-family"];
  const isOwn = (name) => name in own || inputs.text(name)?.includes("{service}") === true;
  return names.some((name) => inputs.given(name)) && !names.some(isOwn);
}
function refuseConflicts2(inputs) {
  if (inputs.given("targets")) {
    if (inputs.given("targets-file")) inputs.refuse("targets", "and targets-file conflict. Set only one of them.");
    if (inputs.given("service")) inputs.refuse("service", "and targets conflict. Move the service into targets.");
  }
  if (inputs.given("service")) inputs.refuse("service", "and targets-file conflict. To pick from the file, use only.");
}
async function readInline(inputs) {
  const parse = await loadParser();
  return within("targets", () => parse(inputs.raw.targets), UsageError);
}
function ownInputs(item) {
  const fields = typeof item === "string" ? { service: item } : item;
  if (!isRecord(fields)) throw new UsageError('must be a mapping of inputs, such as "service: api".');
  const own = {};
  for (const [spelling, value] of Object.entries(fields)) {
    const name = inputNamed(spelling);
    if (!name) throw new UsageError(`"${withoutValue(spelling)}" is not an input.${didYouMean(spelling, INPUT_NAMES)}`);
    if (inputOf(name).section === "run")
      throw new UsageError(`${name} is about the whole run. Move it out of targets.`);
    if (NEVER_EMPTY.includes(name) && isBlank(value))
      throw new UsageError(`${name} is empty. Give a value, or remove it.`);
    own[name] = value;
  }
  return own;
}
function withoutWhatToDeploy(own) {
  const isDropped = (name) => inputOf(name).deploys ?? (name.startsWith("task-definition") && own.service !== void 0);
  return Object.fromEntries(Object.entries(own).filter(([name]) => !isDropped(name)));
}
function overriding(shared, own) {
  const inherited = { ...shared };
  for (const alternatives of ALTERNATIVES.filter((names) => names.some((name) => name in own))) {
    for (const alternative of alternatives) delete inherited[alternative];
    if (alternatives.includes("task-definition")) delete inherited["task-definition-revision"];
  }
  return { ...inherited, ...own };
}

// src/settings/only.ts
function namesOf(target) {
  const name = target.service ? shortName(target.service) : familyOfTarget(target);
  return [name, target.service ? `${shortName(target.cluster)}/${name}` : `family ${name}`];
}
function readOnly(inputs, targets) {
  const labels = targets.map(({ label }) => label);
  const chosen = inputs.list("only")?.map((name) => {
    const matches = targets.filter((target) => namesOf(target).includes(name)).map(({ label }) => label);
    if (matches.length > 1) inputs.refuse("only", `has "${name}", which may be ${matches.join(" or ")}. Say which.`);
    const cure = () => didYouMean(name, labels) || (labels.length > 0 ? ` The targets are ${listed(labels)}.` : " Remove it.");
    return matches[0] ?? inputs.refuse("only", `has "${withoutValue(name)}", which is not a target.${cure()}`);
  });
  return chosen && unique(chosen);
}

// src/settings/types.ts
var OVERRIDES = ["parameter", "image-check", "freeze", "older-commit", "turn", "preflight"];

// src/settings/unused.ts
var DECISIVE = ["cluster", "image", "image-tag", "image-from"];
function unusedInputs(inputs, chosen, all) {
  const services = [chosen, all].map((items) => items.filter((item) => item.inputs.given("service")));
  const placed = services.find((items) => items.length > 0) ?? chosen;
  const spelled = (reader, name) => name === "cluster" ? shortName(reader.text(name) ?? "") : JSON.stringify(reader.raw[name]);
  const isOverridden = (name) => {
    const items = name === "cluster" ? placed : chosen;
    return items.length > 0 && items.every((item) => spelled(item.inputs, name) !== spelled(inputs, name));
  };
  return DECISIVE.filter((name) => inputs.given(name) && isOverridden(name)).map((name) => {
    const each = name === "cluster" && placed !== chosen ? "service" : "target";
    const text = `has no effect, since each ${each} has its own. Remove it, or take that out of the targets.`;
    return inputs.given("targets-file") ? inputs.refuse(name, text) : `${name} ${text}`;
  });
}

// src/settings/settings.ts
var MAX_TARGETS = 1e3;
async function readSettings(raw, workspace) {
  const inputs = new Reader(raw);
  const files = new Files(workspace);
  const mode = inputs.choice("mode", MODE_NAMES);
  const planPath = inputs.text("terraform-plan");
  if (planPath && mode !== "check")
    inputs.refuse("terraform-plan", say`is only read in ${mention("check")}. Set that mode.`);
  refuseDeployInputs(inputs, mode);
  const maxDelay = inputs.positiveNumber("wait-max-delay-seconds");
  const settings = {
    mode,
    dryRun: inputs.boolean("dry-run"),
    overrides: inputs.choices("override", OVERRIDES),
    oneOff: readOneOff(inputs),
    github: { environment: inputs.text("github-environment"), token: inputs.text("github-token") },
    ...readLogSettings(inputs, mode),
    maxRetries: inputs.wholeNumber("max-retries", 0),
    maxPollDelayMs: maxDelay && maxDelay * SECOND
  };
  const subjects = [
    "service",
    "targets",
    "targets-file",
    "task-definition",
    "task-definition-arn",
    "task-definition-family"
  ];
  const namesNoTarget = (planPath !== void 0 || mode === "status") && !subjects.some((name) => inputs.given(name));
  const wholeCluster = namesNoTarget && mode === "status" ? {
    cluster: readCluster(inputs, void 0),
    targetsFor: (services) => Promise.all(services.map((name) => readTarget(inputs, name, mode, files)))
  } : void 0;
  const entries = (namesNoTarget ? [] : await readItems(inputs, mode, files)).flatMap(
    (item) => (item.inputs.list("service") ?? [void 0]).map((service) => ({ ...item, service }))
  );
  if (entries.length > MAX_TARGETS) {
    throw new UsageError(`There are ${entries.length} targets, and the limit is 1,000. Split them over several runs.`);
  }
  const targets = [];
  for (const entry of entries) {
    const { inputs: own, service, place, isNameOnly } = entry;
    try {
      const inheritsDefinition = entries.length > 1 && isHandedDefinition(entry);
      const target = { ...await readTarget(own, service, mode, files), inheritsDefinition };
      const isFamilyAlone = isNameOnly && !service;
      targets.push(isFamilyAlone ? { ...target, file: void 0, namedDefinition: familyOfTarget(target) } : target);
    } catch (error) {
      if (place && error instanceof UsageError) throw new UsageError(say`${place}: ${error.words}`);
      throw error;
    }
  }
  const terraformPlan = planPath === void 0 ? void 0 : await files.terraformPlan(planPath);
  const warnings = unique(present([settings, ...targets].map(({ oneOff }) => oneOff?.warning)));
  const labelled = withUniqueLabels(targets);
  if (MODES[mode].deploys) refuseUnorderedWaves(labelled);
  const only = readOnly(inputs, labelled);
  warnings.push(
    ...unusedInputs(
      inputs,
      entries.filter((_, index) => only?.includes(labelled[index]?.label ?? "") ?? true),
      entries
    )
  );
  const identity = identityOf(inputs, entries, targets);
  return {
    ...settings,
    targets: labelled,
    only,
    isWholeList: !only && (inputs.given("targets") || inputs.given("targets-file")),
    identity,
    warnings,
    terraformPlan,
    wholeCluster,
    commentSubject: inputs.boolean("pull-request-comment") ? JSON.stringify([mode, planPath, identity]) : void 0
  };
}
function readLogSettings(inputs, mode) {
  const deployLog = inputs.choice("deploy-log", ["auto", "true", "false"]);
  const reason = inputs.text("reason");
  if (mode === "freeze" && !reason) inputs.refuse("reason", "is missing. Say why, for whoever the freeze stops.");
  if (deployLog === "false" && (mode === "freeze" || mode === "unfreeze")) {
    inputs.refuse("deploy-log", "is false, but a freeze is kept in that log. Remove it.");
  }
  const commit = inputs.matching("commit", /^[0-9a-f]{7,64}$/i, "a commit's hash")?.toLowerCase();
  return { deployLog, reason, commit, history: inputs.wholeNumber("history", 0) };
}
function refuseUnorderedWaves(targets) {
  const last = Math.max(...targets.map(({ policy }) => policy.wave));
  const early = targets.find(
    ({ service, policy }) => service && policy.wave < last && (!policy.wait || policy.until === "paused")
  );
  if (!early) return;
  const setting = early.policy.wait ? withInput("wait-until", "paused") : withInput("wait-for-service-stability", "false");
  throw new UsageError(
    say`${early.label} has ${setting}, so the waves after it could not wait for it. Put it in the last wave, or in a step of its own.`
  );
}
function withUniqueLabels(targets) {
  const byName = groupBy(targets, ({ label }) => label);
  const qualified = ({ label, cluster, service }) => service ? `${shortName(cluster)}/${label}` : `family ${label}`;
  const labelled = targets.map(
    (target) => byName.get(target.label).length > 1 ? { ...target, label: qualified(target) } : target
  );
  for (const [label, same] of groupBy(labelled, (target) => target.label)) {
    if (same.length > 1) throw new UsageError(`${label} is listed twice. Keep one.`);
  }
  return labelled;
}

// node_modules/@aws-sdk/client-ssm/dist-es/auth/httpAuthSchemeProvider.js
var defaultSSMHttpAuthSchemeParametersProvider = async (config, context, input) => {
  return {
    operation: getSmithyContext(context).operation,
    region: await normalizeProvider(config.region)() || (() => {
      throw new Error("expected `region` to be configured for `aws.auth#sigv4`");
    })()
  };
};
function createAwsAuthSigv4HttpAuthOption(authParameters) {
  return {
    schemeId: "aws.auth#sigv4",
    signingProperties: {
      name: "ssm",
      region: authParameters.region
    },
    propertiesExtractor: (config, context) => ({
      signingProperties: {
        config,
        context
      }
    })
  };
}
var defaultSSMHttpAuthSchemeProvider = (authParameters) => {
  const options = [];
  switch (authParameters.operation) {
    default: {
      options.push(createAwsAuthSigv4HttpAuthOption(authParameters));
    }
  }
  return options;
};
var resolveHttpAuthSchemeConfig = (config) => {
  const config_0 = resolveAwsSdkSigV4Config(config);
  return Object.assign(config_0, {
    authSchemePreference: normalizeProvider(config.authSchemePreference ?? [])
  });
};

// node_modules/@aws-sdk/client-ssm/dist-es/endpoint/EndpointParameters.js
var resolveClientEndpointParameters = (options) => {
  return Object.assign(options, {
    useDualstackEndpoint: options.useDualstackEndpoint ?? false,
    useFipsEndpoint: options.useFipsEndpoint ?? false,
    defaultSigningName: "ssm"
  });
};
var commonParams = {
  UseFIPS: { type: "builtInParams", name: "useFipsEndpoint" },
  Endpoint: { type: "builtInParams", name: "endpoint" },
  Region: { type: "builtInParams", name: "region" },
  UseDualStack: { type: "builtInParams", name: "useDualstackEndpoint" }
};

// node_modules/@aws-sdk/client-ssm/package.json
var package_default = { version: "3.1184.0" };

// node_modules/@aws-sdk/client-ssm/dist-es/endpoint/bdd.js
var k = "ref";
var a = -1;
var b = true;
var c = "isSet";
var d = "PartitionResult";
var e = "booleanEquals";
var f = "getAttr";
var g = { [k]: "Endpoint" };
var h = { [k]: d };
var i = {};
var j = [{ [k]: "Region" }];
var _data = {
  conditions: [
    [c, [g]],
    [c, j],
    ["aws.partition", j, d],
    [e, [{ [k]: "UseFIPS" }, b]],
    [e, [{ [k]: "UseDualStack" }, b]],
    [e, [{ fn: f, argv: [h, "supportsDualStack"] }, b]],
    [e, [{ fn: f, argv: [h, "supportsFIPS"] }, b]],
    ["stringEquals", [{ fn: f, argv: [h, "name"] }, "aws-us-gov"]]
  ],
  results: [
    [a],
    [a, "Invalid Configuration: FIPS and custom endpoint are not supported"],
    [a, "Invalid Configuration: Dualstack and custom endpoint are not supported"],
    [g, i],
    ["https://ssm-fips.{Region}.{PartitionResult#dualStackDnsSuffix}", i],
    [a, "FIPS and DualStack are enabled, but this partition does not support one or both"],
    ["https://ssm.{Region}.amazonaws.com", i],
    ["https://ssm-fips.{Region}.{PartitionResult#dnsSuffix}", i],
    [a, "FIPS is enabled but this partition does not support FIPS"],
    ["https://ssm.{Region}.{PartitionResult#dualStackDnsSuffix}", i],
    [a, "DualStack is enabled but this partition does not support DualStack"],
    ["https://ssm.{Region}.{PartitionResult#dnsSuffix}", i],
    [a, "Invalid Configuration: Missing Region"]
  ]
};
var root = 2;
var r = 1e8;
var nodes = new Int32Array([
  -1,
  1,
  -1,
  0,
  13,
  3,
  1,
  4,
  r + 12,
  2,
  5,
  r + 12,
  3,
  8,
  6,
  4,
  7,
  r + 11,
  5,
  r + 9,
  r + 10,
  4,
  11,
  9,
  6,
  10,
  r + 8,
  7,
  r + 6,
  r + 7,
  5,
  12,
  r + 5,
  6,
  r + 4,
  r + 5,
  3,
  r + 1,
  14,
  4,
  r + 2,
  r + 3
]);
var bdd = BinaryDecisionDiagram.from(nodes, root, _data.conditions, _data.results);

// node_modules/@aws-sdk/client-ssm/dist-es/endpoint/endpointResolver.js
var cache = new EndpointCache({
  size: 50,
  params: ["Endpoint", "Region", "UseDualStack", "UseFIPS"]
});
var defaultEndpointResolver = (endpointParams, context = {}) => {
  return cache.get(endpointParams, () => decideEndpoint(bdd, {
    endpointParams,
    logger: context.logger
  }));
};
customEndpointFunctions.aws = awsEndpointFunctions;

// node_modules/@aws-sdk/client-ssm/dist-es/models/SSMServiceException.js
var SSMServiceException = class _SSMServiceException extends ServiceException {
  static shapeId = "smithy.ts.sdk.synthetic.com.amazonaws.ssm#SSMServiceException";
  constructor(options) {
    super(options);
    Object.setPrototypeOf(this, _SSMServiceException.prototype);
  }
};

// node_modules/@aws-sdk/client-ssm/dist-es/models/errors.js
var AccessDeniedException = class _AccessDeniedException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#AccessDeniedException";
  name = "AccessDeniedException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "AccessDeniedException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _AccessDeniedException.prototype);
    this.Message = opts.Message;
  }
};
var InternalServerError = class _InternalServerError extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InternalServerError";
  name = "InternalServerError";
  $fault = "server";
  Message;
  constructor(opts) {
    super({
      name: "InternalServerError",
      $fault: "server",
      ...opts
    });
    Object.setPrototypeOf(this, _InternalServerError.prototype);
    this.Message = opts.Message;
  }
};
var InvalidResourceId = class _InvalidResourceId extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidResourceId";
  name = "InvalidResourceId";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidResourceId",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidResourceId.prototype);
  }
};
var InvalidResourceType = class _InvalidResourceType extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidResourceType";
  name = "InvalidResourceType";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidResourceType",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidResourceType.prototype);
  }
};
var TooManyTagsError = class _TooManyTagsError extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#TooManyTagsError";
  name = "TooManyTagsError";
  $fault = "client";
  constructor(opts) {
    super({
      name: "TooManyTagsError",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _TooManyTagsError.prototype);
  }
};
var TooManyUpdates = class _TooManyUpdates extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#TooManyUpdates";
  name = "TooManyUpdates";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "TooManyUpdates",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _TooManyUpdates.prototype);
    this.Message = opts.Message;
  }
};
var AlreadyExistsException = class _AlreadyExistsException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#AlreadyExistsException";
  name = "AlreadyExistsException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "AlreadyExistsException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _AlreadyExistsException.prototype);
    this.Message = opts.Message;
  }
};
var OpsItemConflictException = class _OpsItemConflictException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#OpsItemConflictException";
  name = "OpsItemConflictException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "OpsItemConflictException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _OpsItemConflictException.prototype);
    this.Message = opts.Message;
  }
};
var OpsItemInvalidParameterException = class _OpsItemInvalidParameterException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#OpsItemInvalidParameterException";
  name = "OpsItemInvalidParameterException";
  $fault = "client";
  ParameterNames;
  Message;
  constructor(opts) {
    super({
      name: "OpsItemInvalidParameterException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _OpsItemInvalidParameterException.prototype);
    this.ParameterNames = opts.ParameterNames;
    this.Message = opts.Message;
  }
};
var OpsItemLimitExceededException = class _OpsItemLimitExceededException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#OpsItemLimitExceededException";
  name = "OpsItemLimitExceededException";
  $fault = "client";
  ResourceTypes;
  Limit;
  LimitType;
  Message;
  constructor(opts) {
    super({
      name: "OpsItemLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _OpsItemLimitExceededException.prototype);
    this.ResourceTypes = opts.ResourceTypes;
    this.Limit = opts.Limit;
    this.LimitType = opts.LimitType;
    this.Message = opts.Message;
  }
};
var OpsItemNotFoundException = class _OpsItemNotFoundException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#OpsItemNotFoundException";
  name = "OpsItemNotFoundException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "OpsItemNotFoundException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _OpsItemNotFoundException.prototype);
    this.Message = opts.Message;
  }
};
var OpsItemRelatedItemAlreadyExistsException = class _OpsItemRelatedItemAlreadyExistsException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#OpsItemRelatedItemAlreadyExistsException";
  name = "OpsItemRelatedItemAlreadyExistsException";
  $fault = "client";
  Message;
  ResourceUri;
  OpsItemId;
  constructor(opts) {
    super({
      name: "OpsItemRelatedItemAlreadyExistsException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _OpsItemRelatedItemAlreadyExistsException.prototype);
    this.Message = opts.Message;
    this.ResourceUri = opts.ResourceUri;
    this.OpsItemId = opts.OpsItemId;
  }
};
var DuplicateInstanceId = class _DuplicateInstanceId extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#DuplicateInstanceId";
  name = "DuplicateInstanceId";
  $fault = "client";
  constructor(opts) {
    super({
      name: "DuplicateInstanceId",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DuplicateInstanceId.prototype);
  }
};
var InvalidCommandId = class _InvalidCommandId extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidCommandId";
  name = "InvalidCommandId";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidCommandId",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidCommandId.prototype);
  }
};
var InvalidInstanceId = class _InvalidInstanceId extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidInstanceId";
  name = "InvalidInstanceId";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidInstanceId",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidInstanceId.prototype);
    this.Message = opts.Message;
  }
};
var DoesNotExistException = class _DoesNotExistException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#DoesNotExistException";
  name = "DoesNotExistException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "DoesNotExistException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DoesNotExistException.prototype);
    this.Message = opts.Message;
  }
};
var InvalidParameters = class _InvalidParameters extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidParameters";
  name = "InvalidParameters";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidParameters",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidParameters.prototype);
    this.Message = opts.Message;
  }
};
var AssociationAlreadyExists = class _AssociationAlreadyExists extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#AssociationAlreadyExists";
  name = "AssociationAlreadyExists";
  $fault = "client";
  constructor(opts) {
    super({
      name: "AssociationAlreadyExists",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _AssociationAlreadyExists.prototype);
  }
};
var AssociationLimitExceeded = class _AssociationLimitExceeded extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#AssociationLimitExceeded";
  name = "AssociationLimitExceeded";
  $fault = "client";
  constructor(opts) {
    super({
      name: "AssociationLimitExceeded",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _AssociationLimitExceeded.prototype);
  }
};
var InvalidDocument = class _InvalidDocument extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidDocument";
  name = "InvalidDocument";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidDocument",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidDocument.prototype);
    this.Message = opts.Message;
  }
};
var InvalidDocumentVersion = class _InvalidDocumentVersion extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidDocumentVersion";
  name = "InvalidDocumentVersion";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidDocumentVersion",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidDocumentVersion.prototype);
    this.Message = opts.Message;
  }
};
var InvalidOutputLocation = class _InvalidOutputLocation extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidOutputLocation";
  name = "InvalidOutputLocation";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidOutputLocation",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidOutputLocation.prototype);
  }
};
var InvalidSchedule = class _InvalidSchedule extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidSchedule";
  name = "InvalidSchedule";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidSchedule",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidSchedule.prototype);
    this.Message = opts.Message;
  }
};
var InvalidTag = class _InvalidTag extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidTag";
  name = "InvalidTag";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidTag",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidTag.prototype);
    this.Message = opts.Message;
  }
};
var InvalidTarget = class _InvalidTarget extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidTarget";
  name = "InvalidTarget";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidTarget",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidTarget.prototype);
    this.Message = opts.Message;
  }
};
var InvalidTargetMaps = class _InvalidTargetMaps extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidTargetMaps";
  name = "InvalidTargetMaps";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidTargetMaps",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidTargetMaps.prototype);
    this.Message = opts.Message;
  }
};
var UnsupportedPlatformType = class _UnsupportedPlatformType extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#UnsupportedPlatformType";
  name = "UnsupportedPlatformType";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "UnsupportedPlatformType",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _UnsupportedPlatformType.prototype);
    this.Message = opts.Message;
  }
};
var ConflictException = class _ConflictException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ConflictException";
  name = "ConflictException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "ConflictException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ConflictException.prototype);
    this.Message = opts.Message;
  }
};
var ServiceQuotaExceededException = class _ServiceQuotaExceededException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ServiceQuotaExceededException";
  name = "ServiceQuotaExceededException";
  $fault = "client";
  Message;
  ResourceId;
  ResourceType;
  QuotaCode;
  ServiceCode;
  constructor(opts) {
    super({
      name: "ServiceQuotaExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ServiceQuotaExceededException.prototype);
    this.Message = opts.Message;
    this.ResourceId = opts.ResourceId;
    this.ResourceType = opts.ResourceType;
    this.QuotaCode = opts.QuotaCode;
    this.ServiceCode = opts.ServiceCode;
  }
};
var DocumentAlreadyExists = class _DocumentAlreadyExists extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#DocumentAlreadyExists";
  name = "DocumentAlreadyExists";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "DocumentAlreadyExists",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DocumentAlreadyExists.prototype);
    this.Message = opts.Message;
  }
};
var DocumentLimitExceeded = class _DocumentLimitExceeded extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#DocumentLimitExceeded";
  name = "DocumentLimitExceeded";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "DocumentLimitExceeded",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DocumentLimitExceeded.prototype);
    this.Message = opts.Message;
  }
};
var InvalidDocumentContent = class _InvalidDocumentContent extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidDocumentContent";
  name = "InvalidDocumentContent";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidDocumentContent",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidDocumentContent.prototype);
    this.Message = opts.Message;
  }
};
var InvalidDocumentSchemaVersion = class _InvalidDocumentSchemaVersion extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidDocumentSchemaVersion";
  name = "InvalidDocumentSchemaVersion";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidDocumentSchemaVersion",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidDocumentSchemaVersion.prototype);
    this.Message = opts.Message;
  }
};
var MaxDocumentSizeExceeded = class _MaxDocumentSizeExceeded extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#MaxDocumentSizeExceeded";
  name = "MaxDocumentSizeExceeded";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "MaxDocumentSizeExceeded",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _MaxDocumentSizeExceeded.prototype);
    this.Message = opts.Message;
  }
};
var NoLongerSupportedException = class _NoLongerSupportedException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#NoLongerSupportedException";
  name = "NoLongerSupportedException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "NoLongerSupportedException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _NoLongerSupportedException.prototype);
    this.Message = opts.Message;
  }
};
var IdempotentParameterMismatch = class _IdempotentParameterMismatch extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#IdempotentParameterMismatch";
  name = "IdempotentParameterMismatch";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "IdempotentParameterMismatch",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _IdempotentParameterMismatch.prototype);
    this.Message = opts.Message;
  }
};
var ResourceLimitExceededException = class _ResourceLimitExceededException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ResourceLimitExceededException";
  name = "ResourceLimitExceededException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "ResourceLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ResourceLimitExceededException.prototype);
    this.Message = opts.Message;
  }
};
var OpsItemAccessDeniedException = class _OpsItemAccessDeniedException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#OpsItemAccessDeniedException";
  name = "OpsItemAccessDeniedException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "OpsItemAccessDeniedException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _OpsItemAccessDeniedException.prototype);
    this.Message = opts.Message;
  }
};
var OpsItemAlreadyExistsException = class _OpsItemAlreadyExistsException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#OpsItemAlreadyExistsException";
  name = "OpsItemAlreadyExistsException";
  $fault = "client";
  Message;
  OpsItemId;
  constructor(opts) {
    super({
      name: "OpsItemAlreadyExistsException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _OpsItemAlreadyExistsException.prototype);
    this.Message = opts.Message;
    this.OpsItemId = opts.OpsItemId;
  }
};
var OpsMetadataAlreadyExistsException = class _OpsMetadataAlreadyExistsException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#OpsMetadataAlreadyExistsException";
  name = "OpsMetadataAlreadyExistsException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "OpsMetadataAlreadyExistsException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _OpsMetadataAlreadyExistsException.prototype);
  }
};
var OpsMetadataInvalidArgumentException = class _OpsMetadataInvalidArgumentException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#OpsMetadataInvalidArgumentException";
  name = "OpsMetadataInvalidArgumentException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "OpsMetadataInvalidArgumentException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _OpsMetadataInvalidArgumentException.prototype);
  }
};
var OpsMetadataLimitExceededException = class _OpsMetadataLimitExceededException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#OpsMetadataLimitExceededException";
  name = "OpsMetadataLimitExceededException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "OpsMetadataLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _OpsMetadataLimitExceededException.prototype);
  }
};
var OpsMetadataTooManyUpdatesException = class _OpsMetadataTooManyUpdatesException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#OpsMetadataTooManyUpdatesException";
  name = "OpsMetadataTooManyUpdatesException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "OpsMetadataTooManyUpdatesException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _OpsMetadataTooManyUpdatesException.prototype);
  }
};
var ResourceDataSyncAlreadyExistsException = class _ResourceDataSyncAlreadyExistsException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ResourceDataSyncAlreadyExistsException";
  name = "ResourceDataSyncAlreadyExistsException";
  $fault = "client";
  SyncName;
  constructor(opts) {
    super({
      name: "ResourceDataSyncAlreadyExistsException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ResourceDataSyncAlreadyExistsException.prototype);
    this.SyncName = opts.SyncName;
  }
};
var ResourceDataSyncCountExceededException = class _ResourceDataSyncCountExceededException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ResourceDataSyncCountExceededException";
  name = "ResourceDataSyncCountExceededException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "ResourceDataSyncCountExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ResourceDataSyncCountExceededException.prototype);
    this.Message = opts.Message;
  }
};
var ResourceDataSyncInvalidConfigurationException = class _ResourceDataSyncInvalidConfigurationException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ResourceDataSyncInvalidConfigurationException";
  name = "ResourceDataSyncInvalidConfigurationException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "ResourceDataSyncInvalidConfigurationException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ResourceDataSyncInvalidConfigurationException.prototype);
    this.Message = opts.Message;
  }
};
var InvalidActivation = class _InvalidActivation extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidActivation";
  name = "InvalidActivation";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidActivation",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidActivation.prototype);
    this.Message = opts.Message;
  }
};
var InvalidActivationId = class _InvalidActivationId extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidActivationId";
  name = "InvalidActivationId";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidActivationId",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidActivationId.prototype);
    this.Message = opts.Message;
  }
};
var AssociationDoesNotExist = class _AssociationDoesNotExist extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#AssociationDoesNotExist";
  name = "AssociationDoesNotExist";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "AssociationDoesNotExist",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _AssociationDoesNotExist.prototype);
    this.Message = opts.Message;
  }
};
var ResourceNotFoundException = class _ResourceNotFoundException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ResourceNotFoundException";
  name = "ResourceNotFoundException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "ResourceNotFoundException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ResourceNotFoundException.prototype);
    this.Message = opts.Message;
  }
};
var AssociatedInstances = class _AssociatedInstances extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#AssociatedInstances";
  name = "AssociatedInstances";
  $fault = "client";
  constructor(opts) {
    super({
      name: "AssociatedInstances",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _AssociatedInstances.prototype);
  }
};
var InvalidDocumentOperation = class _InvalidDocumentOperation extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidDocumentOperation";
  name = "InvalidDocumentOperation";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidDocumentOperation",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidDocumentOperation.prototype);
    this.Message = opts.Message;
  }
};
var InvalidDeleteInventoryParametersException = class _InvalidDeleteInventoryParametersException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidDeleteInventoryParametersException";
  name = "InvalidDeleteInventoryParametersException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidDeleteInventoryParametersException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidDeleteInventoryParametersException.prototype);
    this.Message = opts.Message;
  }
};
var InvalidInventoryRequestException = class _InvalidInventoryRequestException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidInventoryRequestException";
  name = "InvalidInventoryRequestException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidInventoryRequestException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidInventoryRequestException.prototype);
    this.Message = opts.Message;
  }
};
var InvalidOptionException = class _InvalidOptionException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidOptionException";
  name = "InvalidOptionException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidOptionException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidOptionException.prototype);
    this.Message = opts.Message;
  }
};
var InvalidTypeNameException = class _InvalidTypeNameException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidTypeNameException";
  name = "InvalidTypeNameException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidTypeNameException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidTypeNameException.prototype);
    this.Message = opts.Message;
  }
};
var OpsMetadataNotFoundException = class _OpsMetadataNotFoundException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#OpsMetadataNotFoundException";
  name = "OpsMetadataNotFoundException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "OpsMetadataNotFoundException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _OpsMetadataNotFoundException.prototype);
  }
};
var ParameterNotFound = class _ParameterNotFound extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ParameterNotFound";
  name = "ParameterNotFound";
  $fault = "client";
  constructor(opts) {
    super({
      name: "ParameterNotFound",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ParameterNotFound.prototype);
  }
};
var ResourceInUseException = class _ResourceInUseException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ResourceInUseException";
  name = "ResourceInUseException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "ResourceInUseException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ResourceInUseException.prototype);
    this.Message = opts.Message;
  }
};
var ResourceDataSyncNotFoundException = class _ResourceDataSyncNotFoundException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ResourceDataSyncNotFoundException";
  name = "ResourceDataSyncNotFoundException";
  $fault = "client";
  SyncName;
  SyncType;
  Message;
  constructor(opts) {
    super({
      name: "ResourceDataSyncNotFoundException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ResourceDataSyncNotFoundException.prototype);
    this.SyncName = opts.SyncName;
    this.SyncType = opts.SyncType;
    this.Message = opts.Message;
  }
};
var MalformedResourcePolicyDocumentException = class _MalformedResourcePolicyDocumentException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#MalformedResourcePolicyDocumentException";
  name = "MalformedResourcePolicyDocumentException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "MalformedResourcePolicyDocumentException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _MalformedResourcePolicyDocumentException.prototype);
    this.Message = opts.Message;
  }
};
var ResourcePolicyConflictException = class _ResourcePolicyConflictException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ResourcePolicyConflictException";
  name = "ResourcePolicyConflictException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "ResourcePolicyConflictException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ResourcePolicyConflictException.prototype);
    this.Message = opts.Message;
  }
};
var ResourcePolicyInvalidParameterException = class _ResourcePolicyInvalidParameterException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ResourcePolicyInvalidParameterException";
  name = "ResourcePolicyInvalidParameterException";
  $fault = "client";
  ParameterNames;
  Message;
  constructor(opts) {
    super({
      name: "ResourcePolicyInvalidParameterException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ResourcePolicyInvalidParameterException.prototype);
    this.ParameterNames = opts.ParameterNames;
    this.Message = opts.Message;
  }
};
var ResourcePolicyNotFoundException = class _ResourcePolicyNotFoundException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ResourcePolicyNotFoundException";
  name = "ResourcePolicyNotFoundException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "ResourcePolicyNotFoundException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ResourcePolicyNotFoundException.prototype);
    this.Message = opts.Message;
  }
};
var TargetInUseException = class _TargetInUseException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#TargetInUseException";
  name = "TargetInUseException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "TargetInUseException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _TargetInUseException.prototype);
    this.Message = opts.Message;
  }
};
var InvalidFilter = class _InvalidFilter extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidFilter";
  name = "InvalidFilter";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidFilter",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidFilter.prototype);
    this.Message = opts.Message;
  }
};
var InvalidNextToken = class _InvalidNextToken extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidNextToken";
  name = "InvalidNextToken";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidNextToken",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidNextToken.prototype);
    this.Message = opts.Message;
  }
};
var InvalidAssociationVersion = class _InvalidAssociationVersion extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidAssociationVersion";
  name = "InvalidAssociationVersion";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidAssociationVersion",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidAssociationVersion.prototype);
    this.Message = opts.Message;
  }
};
var AssociationExecutionDoesNotExist = class _AssociationExecutionDoesNotExist extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#AssociationExecutionDoesNotExist";
  name = "AssociationExecutionDoesNotExist";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "AssociationExecutionDoesNotExist",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _AssociationExecutionDoesNotExist.prototype);
    this.Message = opts.Message;
  }
};
var InvalidFilterKey = class _InvalidFilterKey extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidFilterKey";
  name = "InvalidFilterKey";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidFilterKey",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidFilterKey.prototype);
  }
};
var InvalidFilterValue = class _InvalidFilterValue extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidFilterValue";
  name = "InvalidFilterValue";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidFilterValue",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidFilterValue.prototype);
    this.Message = opts.Message;
  }
};
var AutomationExecutionNotFoundException = class _AutomationExecutionNotFoundException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#AutomationExecutionNotFoundException";
  name = "AutomationExecutionNotFoundException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "AutomationExecutionNotFoundException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _AutomationExecutionNotFoundException.prototype);
    this.Message = opts.Message;
  }
};
var InvalidPermissionType = class _InvalidPermissionType extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidPermissionType";
  name = "InvalidPermissionType";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidPermissionType",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidPermissionType.prototype);
    this.Message = opts.Message;
  }
};
var UnsupportedOperatingSystem = class _UnsupportedOperatingSystem extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#UnsupportedOperatingSystem";
  name = "UnsupportedOperatingSystem";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "UnsupportedOperatingSystem",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _UnsupportedOperatingSystem.prototype);
    this.Message = opts.Message;
  }
};
var InvalidInstanceInformationFilterValue = class _InvalidInstanceInformationFilterValue extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidInstanceInformationFilterValue";
  name = "InvalidInstanceInformationFilterValue";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidInstanceInformationFilterValue",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidInstanceInformationFilterValue.prototype);
  }
};
var InvalidInstancePropertyFilterValue = class _InvalidInstancePropertyFilterValue extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidInstancePropertyFilterValue";
  name = "InvalidInstancePropertyFilterValue";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidInstancePropertyFilterValue",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidInstancePropertyFilterValue.prototype);
  }
};
var InvalidDeletionIdException = class _InvalidDeletionIdException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidDeletionIdException";
  name = "InvalidDeletionIdException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidDeletionIdException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidDeletionIdException.prototype);
    this.Message = opts.Message;
  }
};
var InvalidFilterOption = class _InvalidFilterOption extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidFilterOption";
  name = "InvalidFilterOption";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidFilterOption",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidFilterOption.prototype);
  }
};
var OpsItemRelatedItemAssociationNotFoundException = class _OpsItemRelatedItemAssociationNotFoundException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#OpsItemRelatedItemAssociationNotFoundException";
  name = "OpsItemRelatedItemAssociationNotFoundException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "OpsItemRelatedItemAssociationNotFoundException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _OpsItemRelatedItemAssociationNotFoundException.prototype);
    this.Message = opts.Message;
  }
};
var ThrottlingException = class _ThrottlingException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ThrottlingException";
  name = "ThrottlingException";
  $fault = "client";
  Message;
  QuotaCode;
  ServiceCode;
  constructor(opts) {
    super({
      name: "ThrottlingException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ThrottlingException.prototype);
    this.Message = opts.Message;
    this.QuotaCode = opts.QuotaCode;
    this.ServiceCode = opts.ServiceCode;
  }
};
var ValidationException = class _ValidationException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ValidationException";
  name = "ValidationException";
  $fault = "client";
  Message;
  ReasonCode;
  constructor(opts) {
    super({
      name: "ValidationException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ValidationException.prototype);
    this.Message = opts.Message;
    this.ReasonCode = opts.ReasonCode;
  }
};
var InvalidDocumentType = class _InvalidDocumentType extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidDocumentType";
  name = "InvalidDocumentType";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidDocumentType",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidDocumentType.prototype);
    this.Message = opts.Message;
  }
};
var UnsupportedCalendarException = class _UnsupportedCalendarException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#UnsupportedCalendarException";
  name = "UnsupportedCalendarException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "UnsupportedCalendarException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _UnsupportedCalendarException.prototype);
    this.Message = opts.Message;
  }
};
var InvalidPluginName = class _InvalidPluginName extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidPluginName";
  name = "InvalidPluginName";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidPluginName",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidPluginName.prototype);
  }
};
var InvocationDoesNotExist = class _InvocationDoesNotExist extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvocationDoesNotExist";
  name = "InvocationDoesNotExist";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvocationDoesNotExist",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvocationDoesNotExist.prototype);
  }
};
var UnsupportedFeatureRequiredException = class _UnsupportedFeatureRequiredException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#UnsupportedFeatureRequiredException";
  name = "UnsupportedFeatureRequiredException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "UnsupportedFeatureRequiredException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _UnsupportedFeatureRequiredException.prototype);
    this.Message = opts.Message;
  }
};
var InvalidAggregatorException = class _InvalidAggregatorException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidAggregatorException";
  name = "InvalidAggregatorException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidAggregatorException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidAggregatorException.prototype);
    this.Message = opts.Message;
  }
};
var InvalidInventoryGroupException = class _InvalidInventoryGroupException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidInventoryGroupException";
  name = "InvalidInventoryGroupException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidInventoryGroupException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidInventoryGroupException.prototype);
    this.Message = opts.Message;
  }
};
var InvalidResultAttributeException = class _InvalidResultAttributeException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidResultAttributeException";
  name = "InvalidResultAttributeException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidResultAttributeException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidResultAttributeException.prototype);
    this.Message = opts.Message;
  }
};
var InvalidKeyId = class _InvalidKeyId extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidKeyId";
  name = "InvalidKeyId";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidKeyId",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidKeyId.prototype);
  }
};
var ParameterVersionNotFound = class _ParameterVersionNotFound extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ParameterVersionNotFound";
  name = "ParameterVersionNotFound";
  $fault = "client";
  constructor(opts) {
    super({
      name: "ParameterVersionNotFound",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ParameterVersionNotFound.prototype);
  }
};
var ServiceSettingNotFound = class _ServiceSettingNotFound extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ServiceSettingNotFound";
  name = "ServiceSettingNotFound";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "ServiceSettingNotFound",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ServiceSettingNotFound.prototype);
    this.Message = opts.Message;
  }
};
var ParameterVersionLabelLimitExceeded = class _ParameterVersionLabelLimitExceeded extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ParameterVersionLabelLimitExceeded";
  name = "ParameterVersionLabelLimitExceeded";
  $fault = "client";
  constructor(opts) {
    super({
      name: "ParameterVersionLabelLimitExceeded",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ParameterVersionLabelLimitExceeded.prototype);
  }
};
var UnsupportedOperationException = class _UnsupportedOperationException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#UnsupportedOperationException";
  name = "UnsupportedOperationException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "UnsupportedOperationException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _UnsupportedOperationException.prototype);
    this.Message = opts.Message;
  }
};
var DocumentPermissionLimit = class _DocumentPermissionLimit extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#DocumentPermissionLimit";
  name = "DocumentPermissionLimit";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "DocumentPermissionLimit",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DocumentPermissionLimit.prototype);
    this.Message = opts.Message;
  }
};
var ComplianceTypeCountLimitExceededException = class _ComplianceTypeCountLimitExceededException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ComplianceTypeCountLimitExceededException";
  name = "ComplianceTypeCountLimitExceededException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "ComplianceTypeCountLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ComplianceTypeCountLimitExceededException.prototype);
    this.Message = opts.Message;
  }
};
var InvalidItemContentException = class _InvalidItemContentException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidItemContentException";
  name = "InvalidItemContentException";
  $fault = "client";
  TypeName;
  Message;
  constructor(opts) {
    super({
      name: "InvalidItemContentException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidItemContentException.prototype);
    this.TypeName = opts.TypeName;
    this.Message = opts.Message;
  }
};
var ItemSizeLimitExceededException = class _ItemSizeLimitExceededException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ItemSizeLimitExceededException";
  name = "ItemSizeLimitExceededException";
  $fault = "client";
  TypeName;
  Message;
  constructor(opts) {
    super({
      name: "ItemSizeLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ItemSizeLimitExceededException.prototype);
    this.TypeName = opts.TypeName;
    this.Message = opts.Message;
  }
};
var TotalSizeLimitExceededException = class _TotalSizeLimitExceededException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#TotalSizeLimitExceededException";
  name = "TotalSizeLimitExceededException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "TotalSizeLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _TotalSizeLimitExceededException.prototype);
    this.Message = opts.Message;
  }
};
var CustomSchemaCountLimitExceededException = class _CustomSchemaCountLimitExceededException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#CustomSchemaCountLimitExceededException";
  name = "CustomSchemaCountLimitExceededException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "CustomSchemaCountLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _CustomSchemaCountLimitExceededException.prototype);
    this.Message = opts.Message;
  }
};
var InvalidInventoryItemContextException = class _InvalidInventoryItemContextException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidInventoryItemContextException";
  name = "InvalidInventoryItemContextException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidInventoryItemContextException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidInventoryItemContextException.prototype);
    this.Message = opts.Message;
  }
};
var ItemContentMismatchException = class _ItemContentMismatchException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ItemContentMismatchException";
  name = "ItemContentMismatchException";
  $fault = "client";
  TypeName;
  Message;
  constructor(opts) {
    super({
      name: "ItemContentMismatchException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ItemContentMismatchException.prototype);
    this.TypeName = opts.TypeName;
    this.Message = opts.Message;
  }
};
var SubTypeCountLimitExceededException = class _SubTypeCountLimitExceededException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#SubTypeCountLimitExceededException";
  name = "SubTypeCountLimitExceededException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "SubTypeCountLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _SubTypeCountLimitExceededException.prototype);
    this.Message = opts.Message;
  }
};
var UnsupportedInventoryItemContextException = class _UnsupportedInventoryItemContextException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#UnsupportedInventoryItemContextException";
  name = "UnsupportedInventoryItemContextException";
  $fault = "client";
  TypeName;
  Message;
  constructor(opts) {
    super({
      name: "UnsupportedInventoryItemContextException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _UnsupportedInventoryItemContextException.prototype);
    this.TypeName = opts.TypeName;
    this.Message = opts.Message;
  }
};
var UnsupportedInventorySchemaVersionException = class _UnsupportedInventorySchemaVersionException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#UnsupportedInventorySchemaVersionException";
  name = "UnsupportedInventorySchemaVersionException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "UnsupportedInventorySchemaVersionException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _UnsupportedInventorySchemaVersionException.prototype);
    this.Message = opts.Message;
  }
};
var HierarchyLevelLimitExceededException = class _HierarchyLevelLimitExceededException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#HierarchyLevelLimitExceededException";
  name = "HierarchyLevelLimitExceededException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "HierarchyLevelLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _HierarchyLevelLimitExceededException.prototype);
  }
};
var HierarchyTypeMismatchException = class _HierarchyTypeMismatchException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#HierarchyTypeMismatchException";
  name = "HierarchyTypeMismatchException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "HierarchyTypeMismatchException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _HierarchyTypeMismatchException.prototype);
  }
};
var IncompatiblePolicyException = class _IncompatiblePolicyException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#IncompatiblePolicyException";
  name = "IncompatiblePolicyException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "IncompatiblePolicyException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _IncompatiblePolicyException.prototype);
  }
};
var InvalidAllowedPatternException = class _InvalidAllowedPatternException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidAllowedPatternException";
  name = "InvalidAllowedPatternException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidAllowedPatternException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidAllowedPatternException.prototype);
  }
};
var InvalidPolicyAttributeException = class _InvalidPolicyAttributeException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidPolicyAttributeException";
  name = "InvalidPolicyAttributeException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidPolicyAttributeException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidPolicyAttributeException.prototype);
  }
};
var InvalidPolicyTypeException = class _InvalidPolicyTypeException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidPolicyTypeException";
  name = "InvalidPolicyTypeException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidPolicyTypeException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidPolicyTypeException.prototype);
  }
};
var ParameterAlreadyExists = class _ParameterAlreadyExists extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ParameterAlreadyExists";
  name = "ParameterAlreadyExists";
  $fault = "client";
  constructor(opts) {
    super({
      name: "ParameterAlreadyExists",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ParameterAlreadyExists.prototype);
  }
};
var ParameterLimitExceeded = class _ParameterLimitExceeded extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ParameterLimitExceeded";
  name = "ParameterLimitExceeded";
  $fault = "client";
  constructor(opts) {
    super({
      name: "ParameterLimitExceeded",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ParameterLimitExceeded.prototype);
  }
};
var ParameterMaxVersionLimitExceeded = class _ParameterMaxVersionLimitExceeded extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ParameterMaxVersionLimitExceeded";
  name = "ParameterMaxVersionLimitExceeded";
  $fault = "client";
  constructor(opts) {
    super({
      name: "ParameterMaxVersionLimitExceeded",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ParameterMaxVersionLimitExceeded.prototype);
  }
};
var ParameterPatternMismatchException = class _ParameterPatternMismatchException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ParameterPatternMismatchException";
  name = "ParameterPatternMismatchException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "ParameterPatternMismatchException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ParameterPatternMismatchException.prototype);
  }
};
var PoliciesLimitExceededException = class _PoliciesLimitExceededException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#PoliciesLimitExceededException";
  name = "PoliciesLimitExceededException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "PoliciesLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _PoliciesLimitExceededException.prototype);
  }
};
var UnsupportedParameterType = class _UnsupportedParameterType extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#UnsupportedParameterType";
  name = "UnsupportedParameterType";
  $fault = "client";
  constructor(opts) {
    super({
      name: "UnsupportedParameterType",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _UnsupportedParameterType.prototype);
  }
};
var ResourcePolicyLimitExceededException = class _ResourcePolicyLimitExceededException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ResourcePolicyLimitExceededException";
  name = "ResourcePolicyLimitExceededException";
  $fault = "client";
  Limit;
  LimitType;
  Message;
  constructor(opts) {
    super({
      name: "ResourcePolicyLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ResourcePolicyLimitExceededException.prototype);
    this.Limit = opts.Limit;
    this.LimitType = opts.LimitType;
    this.Message = opts.Message;
  }
};
var FeatureNotAvailableException = class _FeatureNotAvailableException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#FeatureNotAvailableException";
  name = "FeatureNotAvailableException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "FeatureNotAvailableException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _FeatureNotAvailableException.prototype);
    this.Message = opts.Message;
  }
};
var AutomationStepNotFoundException = class _AutomationStepNotFoundException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#AutomationStepNotFoundException";
  name = "AutomationStepNotFoundException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "AutomationStepNotFoundException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _AutomationStepNotFoundException.prototype);
    this.Message = opts.Message;
  }
};
var InvalidAutomationSignalException = class _InvalidAutomationSignalException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidAutomationSignalException";
  name = "InvalidAutomationSignalException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidAutomationSignalException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidAutomationSignalException.prototype);
    this.Message = opts.Message;
  }
};
var InvalidNotificationConfig = class _InvalidNotificationConfig extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidNotificationConfig";
  name = "InvalidNotificationConfig";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidNotificationConfig",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidNotificationConfig.prototype);
    this.Message = opts.Message;
  }
};
var InvalidOutputFolder = class _InvalidOutputFolder extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidOutputFolder";
  name = "InvalidOutputFolder";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidOutputFolder",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidOutputFolder.prototype);
  }
};
var InvalidRole = class _InvalidRole extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidRole";
  name = "InvalidRole";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidRole",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidRole.prototype);
    this.Message = opts.Message;
  }
};
var InvalidAssociation = class _InvalidAssociation extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidAssociation";
  name = "InvalidAssociation";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidAssociation",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidAssociation.prototype);
    this.Message = opts.Message;
  }
};
var AutomationDefinitionNotFoundException = class _AutomationDefinitionNotFoundException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#AutomationDefinitionNotFoundException";
  name = "AutomationDefinitionNotFoundException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "AutomationDefinitionNotFoundException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _AutomationDefinitionNotFoundException.prototype);
    this.Message = opts.Message;
  }
};
var AutomationDefinitionVersionNotFoundException = class _AutomationDefinitionVersionNotFoundException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#AutomationDefinitionVersionNotFoundException";
  name = "AutomationDefinitionVersionNotFoundException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "AutomationDefinitionVersionNotFoundException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _AutomationDefinitionVersionNotFoundException.prototype);
    this.Message = opts.Message;
  }
};
var AutomationExecutionLimitExceededException = class _AutomationExecutionLimitExceededException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#AutomationExecutionLimitExceededException";
  name = "AutomationExecutionLimitExceededException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "AutomationExecutionLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _AutomationExecutionLimitExceededException.prototype);
    this.Message = opts.Message;
  }
};
var InvalidAutomationExecutionParametersException = class _InvalidAutomationExecutionParametersException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidAutomationExecutionParametersException";
  name = "InvalidAutomationExecutionParametersException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidAutomationExecutionParametersException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidAutomationExecutionParametersException.prototype);
    this.Message = opts.Message;
  }
};
var AutomationDefinitionNotApprovedException = class _AutomationDefinitionNotApprovedException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#AutomationDefinitionNotApprovedException";
  name = "AutomationDefinitionNotApprovedException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "AutomationDefinitionNotApprovedException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _AutomationDefinitionNotApprovedException.prototype);
    this.Message = opts.Message;
  }
};
var TargetNotConnected = class _TargetNotConnected extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#TargetNotConnected";
  name = "TargetNotConnected";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "TargetNotConnected",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _TargetNotConnected.prototype);
    this.Message = opts.Message;
  }
};
var InvalidAutomationStatusUpdateException = class _InvalidAutomationStatusUpdateException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidAutomationStatusUpdateException";
  name = "InvalidAutomationStatusUpdateException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidAutomationStatusUpdateException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidAutomationStatusUpdateException.prototype);
    this.Message = opts.Message;
  }
};
var AssociationVersionLimitExceeded = class _AssociationVersionLimitExceeded extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#AssociationVersionLimitExceeded";
  name = "AssociationVersionLimitExceeded";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "AssociationVersionLimitExceeded",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _AssociationVersionLimitExceeded.prototype);
    this.Message = opts.Message;
  }
};
var InvalidUpdate = class _InvalidUpdate extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#InvalidUpdate";
  name = "InvalidUpdate";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "InvalidUpdate",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidUpdate.prototype);
    this.Message = opts.Message;
  }
};
var StatusUnchanged = class _StatusUnchanged extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#StatusUnchanged";
  name = "StatusUnchanged";
  $fault = "client";
  constructor(opts) {
    super({
      name: "StatusUnchanged",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _StatusUnchanged.prototype);
  }
};
var DocumentVersionLimitExceeded = class _DocumentVersionLimitExceeded extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#DocumentVersionLimitExceeded";
  name = "DocumentVersionLimitExceeded";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "DocumentVersionLimitExceeded",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DocumentVersionLimitExceeded.prototype);
    this.Message = opts.Message;
  }
};
var DuplicateDocumentContent = class _DuplicateDocumentContent extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#DuplicateDocumentContent";
  name = "DuplicateDocumentContent";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "DuplicateDocumentContent",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DuplicateDocumentContent.prototype);
    this.Message = opts.Message;
  }
};
var DuplicateDocumentVersionName = class _DuplicateDocumentVersionName extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#DuplicateDocumentVersionName";
  name = "DuplicateDocumentVersionName";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "DuplicateDocumentVersionName",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DuplicateDocumentVersionName.prototype);
    this.Message = opts.Message;
  }
};
var OpsMetadataKeyLimitExceededException = class _OpsMetadataKeyLimitExceededException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#OpsMetadataKeyLimitExceededException";
  name = "OpsMetadataKeyLimitExceededException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "OpsMetadataKeyLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _OpsMetadataKeyLimitExceededException.prototype);
  }
};
var ResourceDataSyncConflictException = class _ResourceDataSyncConflictException extends SSMServiceException {
  static shapeId = "com.amazonaws.ssm#ResourceDataSyncConflictException";
  name = "ResourceDataSyncConflictException";
  $fault = "client";
  Message;
  constructor(opts) {
    super({
      name: "ResourceDataSyncConflictException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ResourceDataSyncConflictException.prototype);
    this.Message = opts.Message;
  }
};

// node_modules/@aws-sdk/client-ssm/dist-es/schemas/schemas_0.js
var _AA = "AutoApprove";
var _AAD = "ApproveAfterDays";
var _AAE = "AssociationAlreadyExists";
var _AC = "AlarmConfiguration";
var _ACL = "AttachmentContentList";
var _ACt = "AttachmentContent";
var _AD = "AssociationDescription";
var _ADAR = "AssociationDispatchAssumeRole";
var _ADE = "AccessDeniedException";
var _ADL = "AssociationDescriptionList";
var _ADNAE = "AutomationDefinitionNotApprovedException";
var _ADNE = "AssociationDoesNotExist";
var _ADNFE = "AutomationDefinitionNotFoundException";
var _ADVNFE = "AutomationDefinitionVersionNotFoundException";
var _AE = "AssociationExecution";
var _AEDNE = "AssociationExecutionDoesNotExist";
var _AEE = "AlreadyExistsException";
var _AEF = "AssociationExecutionFilter";
var _AEFL = "AssociationExecutionFilterList";
var _AEFu = "AutomationExecutionFilter";
var _AEI = "AutomationExecutionId";
var _AEIu = "AutomationExecutionInputs";
var _AEL = "AssociationExecutionsList";
var _AELEE = "AutomationExecutionLimitExceededException";
var _AEM = "AutomationExecutionMetadata";
var _AENFE = "AutomationExecutionNotFoundException";
var _AEP = "AutomationExecutionPreview";
var _AES = "AutomationExecutionStatus";
var _AET = "AssociationExecutionTarget";
var _AETF = "AssociationExecutionTargetsFilter";
var _AETFL = "AssociationExecutionTargetsFilterList";
var _AETL = "AssociationExecutionTargetsList";
var _AETc = "ActualEndTime";
var _AEu = "AutomationExecution";
var _AF = "AssociationFilter";
var _AFL = "AssociationFilterList";
var _AI = "AssociatedInstances";
var _AIL = "AccountIdList";
var _AILt = "AttachmentInformationList";
var _AIc = "AccountId";
var _AIct = "ActivationId";
var _AId = "AdditionalInfo";
var _AIdv = "AdvisoryIds";
var _AIs = "AssociationId";
var _AIss = "AssociationIds";
var _AIt = "AttachmentInformation";
var _AItt = "AttachmentsInformation";
var _ALE = "AssociationLimitExceeded";
var _ALl = "AlarmList";
var _ALs = "AssociationList";
var _AN = "AssociationName";
var _ANt = "AttributeName";
var _AO = "AssociationOverview";
var _AOACI = "ApplyOnlyAtCronInterval";
var _AOS = "AwsOrganizationsSource";
var _AP = "ApprovedPatches";
var _APCL = "ApprovedPatchesComplianceLevel";
var _APENS = "ApprovedPatchesEnableNonSecurity";
var _APM = "AutomationParameterMap";
var _APl = "AllowedPattern";
var _AR = "ApprovalRules";
var _ARN = "ARN";
var _AS = "AssociationStatus";
var _ASAC = "AssociationStatusAggregatedCount";
var _ASI = "AccountSharingInfo";
var _ASIL = "AccountSharingInfoList";
var _ASILl = "AlarmStateInformationList";
var _ASIl = "AlarmStateInformation";
var _ASNFE = "AutomationStepNotFoundException";
var _AST = "ActualStartTime";
var _ASUCS = "AvailableSecurityUpdatesComplianceStatus";
var _ASt = "AttachmentsSource";
var _ASu = "AutomationSubtype";
var _ATPN = "AutomationTargetParameterName";
var _ATgg = "AggregatorType";
var _ATt = "AtTime";
var _ATu = "AutomationType";
var _ATut = "AutomationTargets";
var _AUD = "ApproveUntilDate";
var _AV = "AssociationVersion";
var _AVI = "AssociationVersionInfo";
var _AVLE = "AssociationVersionLimitExceeded";
var _AVg = "AgentVersion";
var _AVp = "ApprovedVersion";
var _AZ = "AvailabilityZone";
var _Ac = "Action";
var _Acc = "Accounts";
var _Ag = "Aggregators";
var _Agg = "Aggregator";
var _Al = "Alarm";
var _Ala = "Alarms";
var _Ar = "Architecture";
var _Arc = "Arch";
var _Arn = "Arn";
var _As = "Association";
var _Attr = "Attribute";
var _Au = "Author";
var _BI = "BaselineId";
var _BIu = "BugzillaIds";
var _BO = "BaselineOverride";
var _C = "Command";
var _CA = "CurrentAction";
var _CABRE = "CreateAssociationBatchRequestEntry";
var _CABREr = "CreateAssociationBatchRequestEntries";
var _CARre = "CreateAssociationRequest";
var _CC = "CompletedCount";
var _CCF = "CloudConnectorFilter";
var _CCR = "CancelCommandRequest";
var _CCo = "CompliantCount";
var _CCr = "CriticalCount";
var _CD = "CreatedDate";
var _CDh = "ChangeDetails";
var _CE = "ConflictException";
var _CES = "ComplianceExecutionSummary";
var _CEa = "CategoryEnum";
var _CFo = "ComplianceFilter";
var _CH = "ContentHash";
var _CI = "CommandId";
var _CIE = "ComplianceItemEntry";
var _CILo = "ComplianceItemList";
var _CIom = "ComplianceItem";
var _CL = "ComplianceLevel";
var _CN = "CalendarNames";
var _CNo = "ComputerName";
var _CPBR = "CreatePatchBaselineRequest";
var _CPL = "CloudProviderList";
var _CPl = "CloudProviders";
var _CPlo = "CloudProvider";
var _CRN = "ChangeRequestName";
var _CS = "ComplianceSeverity";
var _CSCLEE = "CustomSchemaCountLimitExceededException";
var _CSF = "ComplianceStringFilter";
var _CSFL = "ComplianceStringFilterList";
var _CSFVL = "ComplianceStringFilterValueList";
var _CSI = "ComplianceSummaryItem";
var _CSIL = "ComplianceSummaryItemList";
var _CSN = "CurrentStepName";
var _CSa = "CancelledSteps";
var _CSo = "CompliantSummary";
var _CT = "CreatedTime";
var _CTCLEE = "ComplianceTypeCountLimitExceededException";
var _CTa = "CaptureTime";
var _CTl = "ClientToken";
var _CTo = "ComplianceType";
var _CU = "ContentUrl";
var _CVEI = "CVEIds";
var _CWLGN = "CloudWatchLogGroupName";
var _CWOC = "CloudWatchOutputConfig";
var _CWOE = "CloudWatchOutputEnabled";
var _Ca = "Category";
var _Cl = "Classification";
var _Co = "Comment";
var _Con = "Configuration";
var _Cont = "Content";
var _Conte = "Context";
var _Cou = "Count";
var _D = "Description";
var _DAE = "DocumentAlreadyExists";
var _DAF = "DescribeActivationsFilter";
var _DD = "DocumentDescription";
var _DDC = "DuplicateDocumentContent";
var _DDVN = "DuplicateDocumentVersionName";
var _DF = "DocumentFormat";
var _DFL = "DocumentFilterList";
var _DFo = "DocumentFilter";
var _DH = "DocumentHash";
var _DHT = "DocumentHashType";
var _DII = "DuplicateInstanceId";
var _DIL = "DocumentIdentifierList";
var _DIPSR = "DescribeInstancePatchStatesRequest";
var _DIo = "DocumentIdentifier";
var _DKVF = "DocumentKeyValuesFilter";
var _DLE = "DocumentLimitExceeded";
var _DN = "DocumentName";
var _DNEE = "DoesNotExistException";
var _DNi = "DisplayName";
var _DP = "DeletedParameters";
var _DPL = "DocumentPermissionLimit";
var _DPLo = "DocumentParameterList";
var _DPPRe = "DescribePatchPropertiesResult";
var _DPRel = "DeleteParametersRequest";
var _DPRele = "DeleteParametersResult";
var _DPRes = "DescribeParametersRequest";
var _DPResc = "DescribeParametersResult";
var _DPes = "DescribeParameters";
var _DPo = "DocumentParameter";
var _DRL = "DocumentRequiresList";
var _DRo = "DocumentRequires";
var _DS = "DetailedStatus";
var _DT = "DocumentType";
var _DTOC = "DeliveryTimedOutCount";
var _DTa = "DataType";
var _DV = "DocumentVersion";
var _DVLE = "DocumentVersionLimitExceeded";
var _DVe = "DefaultVersion";
var _DVef = "DefaultValue";
var _Da = "Date";
var _Dat = "Data";
var _De = "Details";
var _Du = "Duration";
var _EA = "ExpiresAfter";
var _EAODS = "EnableAllOpsDataSources";
var _EAx = "ExcludeAccounts";
var _EB = "ExecutedBy";
var _EC = "ErrorCount";
var _EET = "ExecutionEndTime";
var _EI = "ExecutionId";
var _ENS = "EnableNonSecurity";
var _ERN = "ExecutionRoleName";
var _ES = "ExecutionSummary";
var _EST = "ExecutionStartTime";
var _ET = "ExecutionTime";
var _ETn = "EndTime";
var _ETx = "ExecutionType";
var _En = "Entries";
var _Ent = "Entry";
var _Entit = "Entity";
var _Ep = "Epoch";
var _Ex = "Expression";
var _FC = "FailedCount";
var _FCA = "FailedCreateAssociation";
var _FCAE = "FailedCreateAssociationEntry";
var _FCAL = "FailedCreateAssociationList";
var _FD = "FailureDetails";
var _FK = "FilterKey";
var _FM = "FailureMessage";
var _FNAE = "FeatureNotAvailableException";
var _FS = "FailureStage";
var _FSa = "FailedSteps";
var _FT = "FailureType";
var _FV = "FilterValues";
var _FVi = "FilterValue";
var _Fa = "Fault";
var _Fi = "Filters";
var _G = "Groups";
var _GCSR = "GetCalendarStateRequest";
var _GF = "GlobalFilters";
var _GMWERe = "GetMaintenanceWindowExecutionResult";
var _GPBRe = "GetPatchBaselineResult";
var _GPH = "GetParameterHistory";
var _GPHR = "GetParameterHistoryRequest";
var _GPHRe = "GetParameterHistoryResult";
var _GPR = "GetParameterRequest";
var _GPRe = "GetParameterResult";
var _GPRet = "GetParametersRequest";
var _GPReta = "GetParametersResult";
var _GPe = "GetParameter";
var _H = "Hash";
var _HC = "HighCount";
var _HLLEE = "HierarchyLevelLimitExceededException";
var _HT = "HashType";
var _HTME = "HierarchyTypeMismatchException";
var _I = "Id";
var _IA = "InvalidActivation";
var _IAAO = "InstanceAggregatedAssociationOverview";
var _IAE = "InvalidAggregatorException";
var _IAEPE = "InvalidAutomationExecutionParametersException";
var _IAI = "InvalidActivationId";
var _IALn = "InventoryAggregatorList";
var _IAOL = "InstanceAssociationOutputLocation";
var _IAPE = "InvalidAllowedPatternException";
var _IASAC = "InstanceAssociationStatusAggregatedCount";
var _IASE = "InvalidAutomationSignalException";
var _IASUE = "InvalidAutomationStatusUpdateException";
var _IAV = "InvalidAssociationVersion";
var _IAn = "InvalidAssociation";
var _IAnv = "InventoryAggregator";
var _ICI = "InvalidCommandId";
var _ICME = "ItemContentMismatchException";
var _ICOU = "IncludeChildOrganizationUnits";
var _ICn = "InformationalCount";
var _ICs = "IsCritical";
var _ID = "InvalidDocument";
var _IDC = "InvalidDocumentContent";
var _IDIE = "InvalidDeletionIdException";
var _IDIPE = "InvalidDeleteInventoryParametersException";
var _IDNE = "InvocationDoesNotExist";
var _IDO = "InvalidDocumentOperation";
var _IDSV = "InvalidDocumentSchemaVersion";
var _IDT = "InvalidDocumentType";
var _IDV = "InvalidDocumentVersion";
var _IE = "IsEnd";
var _IF = "InvalidFilter";
var _IFK = "InvalidFilterKey";
var _IFL = "InventoryFilterList";
var _IFO = "InvalidFilterOption";
var _IFR = "IncludeFutureRegions";
var _IFV = "InvalidFilterValue";
var _IFVL = "InventoryFilterValueList";
var _IFn = "InventoryFilter";
var _IG = "InventoryGroup";
var _IGL = "InventoryGroupList";
var _II = "InstanceId";
var _IIA = "InventoryItemAttribute";
var _IIAL = "InventoryItemAttributeList";
var _IICE = "InvalidItemContentException";
var _IIEL = "InventoryItemEntryList";
var _IIF = "InstanceInformationFilter";
var _IIFL = "InstanceInformationFilterList";
var _IIFV = "InstanceInformationFilterValue";
var _IIFVS = "InstanceInformationFilterValueSet";
var _IIGE = "InvalidInventoryGroupException";
var _III = "InvalidInstanceId";
var _IIICE = "InvalidInventoryItemContextException";
var _IIIFV = "InvalidInstanceInformationFilterValue";
var _IIL = "InstanceInformationList";
var _IILn = "InventoryItemList";
var _IIPFV = "InvalidInstancePropertyFilterValue";
var _IIRE = "InvalidInventoryRequestException";
var _IISF = "InstanceInformationStringFilter";
var _IISFL = "InstanceInformationStringFilterList";
var _IIn = "InstanceIds";
var _IInst = "InstanceInformation";
var _IInve = "InventoryItem";
var _IKI = "InvalidKeyId";
var _IL = "InvalidLabels";
var _ILV = "IsLatestVersion";
var _INC = "InvalidNotificationConfig";
var _INT = "InvalidNextToken";
var _IOE = "InvalidOptionException";
var _IOF = "InvalidOutputFolder";
var _IOL = "InvalidOutputLocation";
var _IP = "InvalidParameters";
var _IPA = "IPAddress";
var _IPAE = "InvalidPolicyAttributeException";
var _IPAF = "IgnorePollAlarmFailure";
var _IPE = "IncompatiblePolicyException";
var _IPF = "InstancePropertyFilter";
var _IPFL = "InstancePropertyFilterList";
var _IPFV = "InstancePropertyFilterValue";
var _IPFVS = "InstancePropertyFilterValueSet";
var _IPM = "IdempotentParameterMismatch";
var _IPN = "InvalidPluginName";
var _IPSF = "InstancePatchStateFilter";
var _IPSFLn = "InstancePropertyStringFilterList";
var _IPSFn = "InstancePropertyStringFilter";
var _IPT = "InvalidPermissionType";
var _IPTE = "InvalidPolicyTypeException";
var _IPn = "InstanceProperties";
var _IPns = "InstanceProperty";
var _IR = "InvalidRole";
var _IRAE = "InvalidResultAttributeException";
var _IRE = "InventoryResultEntity";
var _IREL = "InventoryResultEntityList";
var _IRI = "InvalidResourceId";
var _IRIM = "InventoryResultItemMap";
var _IRIn = "InventoryResultItem";
var _IRT = "InvalidResourceType";
var _IRa = "IamRole";
var _IRn = "InstanceRole";
var _IS = "InvalidSchedule";
var _ISE = "InternalServerError";
var _ISLEE = "ItemSizeLimitExceededException";
var _ISns = "InstanceState";
var _IT = "InvalidTag";
var _ITM = "InvalidTargetMaps";
var _ITNE = "InvalidTypeNameException";
var _ITn = "InvalidTarget";
var _ITns = "InstanceType";
var _IU = "InvalidUpdate";
var _IV = "IteratorValue";
var _Inpu = "Inputs";
var _It = "Iteration";
var _Item = "Item";
var _K = "Key";
var _KI = "KeyId";
var _KN = "KeyName";
var _KNb = "KbNumber";
var _KTD = "KeysToDelete";
var _L = "Limit";
var _LAED = "LastAssociationExecutionDate";
var _LC = "LowCount";
var _LCIRis = "ListComplianceItemsRequest";
var _LED = "LastExecutionDate";
var _LF = "LogFile";
var _LIERi = "ListInventoryEntriesResult";
var _LMD = "LastModifiedDate";
var _LMU = "LastModifiedUser";
var _LNSRi = "ListNodesSummaryResult";
var _LPDT = "LastPingDateTime";
var _LPVR = "LabelParameterVersionRequest";
var _LPVRa = "LabelParameterVersionResult";
var _LSAED = "LastSuccessfulAssociationExecutionDate";
var _LSED = "LastSuccessfulExecutionDate";
var _LT = "LimitType";
var _LTa = "LaunchTime";
var _LUAD = "LastUpdateAssociationDate";
var _LV = "LatestVersion";
var _La = "Labels";
var _Lan = "Language";
var _M = "Message";
var _MA = "MaxAttempts";
var _MC = "MaxConcurrency";
var _MCe = "MediumCount";
var _MD = "ModifiedDate";
var _MDSE = "MaxDocumentSizeExceeded";
var _ME = "MaxErrors";
var _MM = "MetadataMap";
var _MN = "MsrcNumber";
var _MR = "MaxResults";
var _MRPDE = "MalformedResourcePolicyDocumentException";
var _MSs = "MsrcSeverity";
var _MTU = "MetadataToUpdate";
var _MV = "MetadataValue";
var _MWAP = "MaintenanceWindowAutomationParameters";
var _MWF = "MaintenanceWindowFilter";
var _Mo = "Mode";
var _N = "Name";
var _NA = "NodeAggregator";
var _NAL = "NodeAggregatorList";
var _NAo = "NotificationArn";
var _NC = "NotificationConfig";
var _NCC = "NonCompliantCount";
var _NCS = "NonCompliantSummary";
var _NE = "NotificationEvents";
var _NF = "NodeFilter";
var _NFL = "NodeFilterList";
var _NFVL = "NodeFilterValueList";
var _NLSE = "NoLongerSupportedException";
var _NS = "NextStep";
var _NSL = "NodeSummaryList";
var _NT = "NextToken";
var _NTot = "NotificationType";
var _Na = "Names";
var _No = "Notifications";
var _O = "Overview";
var _OA = "OpsAggregator";
var _OAL = "OpsAggregatorList";
var _OD = "OperationalData";
var _ODTD = "OperationalDataToDelete";
var _OE = "OpsEntity";
var _OEI = "OpsEntityItem";
var _OEIEL = "OpsEntityItemEntryList";
var _OEIM = "OpsEntityItemMap";
var _OEL = "OpsEntityList";
var _OF = "OpsFilter";
var _OFL = "OpsFilterList";
var _OFVL = "OpsFilterValueList";
var _OFn = "OnFailure";
var _OIA = "OpsItemArn";
var _OIADE = "OpsItemAccessDeniedException";
var _OIAEE = "OpsItemAlreadyExistsException";
var _OICE = "OpsItemConflictException";
var _OIDV = "OpsItemDataValue";
var _OIEF = "OpsItemEventFilter";
var _OIFp = "OpsItemFilter";
var _OII = "OpsItemId";
var _OIIPE = "OpsItemInvalidParameterException";
var _OILEE = "OpsItemLimitExceededException";
var _OIN = "OpsItemNotification";
var _OINFE = "OpsItemNotFoundException";
var _OINp = "OpsItemNotifications";
var _OIOD = "OpsItemOperationalData";
var _OIRIAEE = "OpsItemRelatedItemAlreadyExistsException";
var _OIRIANFE = "OpsItemRelatedItemAssociationNotFoundException";
var _OIRIF = "OpsItemRelatedItemsFilter";
var _OL = "OutputLocation";
var _OMA = "OpsMetadataArn";
var _OMAEE = "OpsMetadataAlreadyExistsException";
var _OMF = "OpsMetadataFilter";
var _OMIAE = "OpsMetadataInvalidArgumentException";
var _OMKLEE = "OpsMetadataKeyLimitExceededException";
var _OMLEE = "OpsMetadataLimitExceededException";
var _OMNFE = "OpsMetadataNotFoundException";
var _OMTMUE = "OpsMetadataTooManyUpdatesException";
var _OP = "OverriddenParameters";
var _ORA = "OpsResultAttribute";
var _ORAL = "OpsResultAttributeList";
var _OS = "OutputSource";
var _OSBN = "OutputS3BucketName";
var _OSI = "OutputSourceId";
var _OSKP = "OutputS3KeyPrefix";
var _OSR = "OutputS3Region";
var _OSTr = "OrganizationSourceType";
var _OSTu = "OutputSourceType";
var _OSp = "OperatingSystem";
var _OSv = "OverallSeverity";
var _OUI = "OrganizationalUnitId";
var _OUr = "OrganizationalUnits";
var _Ope = "Operator";
var _Opt = "Option";
var _Ou = "Outputs";
var _Ov = "Overwrite";
var _Ow = "Owner";
var _P = "Parameters";
var _PAE = "ParameterAlreadyExists";
var _PAEI = "ParentAutomationExecutionId";
var _PC = "ProgressCounters";
var _PET = "PlannedEndTime";
var _PF = "ParameterFilters";
var _PFG = "PatchFilterGroup";
var _PFL = "ParametersFilterList";
var _PFLa = "PatchFilterList";
var _PFa = "ParametersFilter";
var _PFat = "PatchFilter";
var _PFatc = "PatchFilters";
var _PFr = "ProductFamily";
var _PGa = "PatchGroups";
var _PHL = "ParameterHistoryList";
var _PHa = "ParameterHistory";
var _PIP = "ParameterInlinePolicy";
var _PL = "ParameterList";
var _PLE = "ParameterLimitExceeded";
var _PLEE = "PoliciesLimitExceededException";
var _PM = "ParameterMetadata";
var _PML = "ParameterMetadataList";
var _PMVLE = "ParameterMaxVersionLimitExceeded";
var _PN = "ParameterNames";
var _PNF = "ParameterNotFound";
var _PNla = "PlatformName";
var _POF = "PatchOrchestratorFilter";
var _PP = "PutParameter";
var _PPL = "PatchPropertiesList";
var _PPLa = "ParameterPolicyList";
var _PPME = "ParameterPatternMismatchException";
var _PPR = "PutParameterRequest";
var _PPRu = "PutParameterResult";
var _PR = "PatchRule";
var _PRG = "PatchRuleGroup";
var _PRL = "PatchRuleList";
var _PRV = "PendingReviewVersion";
var _PRa = "PatchRules";
var _PSC = "PatchSourceConfiguration";
var _PSD = "ParentStepDetails";
var _PSF = "ParameterStringFilter";
var _PSFL = "ParameterStringFilterList";
var _PSL = "PatchSourceList";
var _PSPV = "PSParameterValue";
var _PST = "PlannedStartTime";
var _PSat = "PatchSource";
var _PSi = "PingStatus";
var _PSo = "PolicyStatus";
var _PTL = "PlatformTypeList";
var _PTl = "PlatformTypes";
var _PTla = "PlatformType";
var _PTo = "PolicyText";
var _PTol = "PolicyType";
var _PV = "PlatformVersion";
var _PVLLE = "ParameterVersionLabelLimitExceeded";
var _PVNF = "ParameterVersionNotFound";
var _PVa = "ParameterVersion";
var _PVar = "ParameterValues";
var _Par = "Parameter";
var _Pat = "Patch";
var _Pay = "Payload";
var _Po = "Policies";
var _Pri = "Priority";
var _Prod = "Product";
var _Produ = "Products";
var _Prop = "Properties";
var _QC = "QuotaCode";
var _R = "Runbooks";
var _RAL = "ResultAttributeList";
var _RAesu = "ResultAttribute";
var _RC = "ReasonCode";
var _RCBS = "ResourceCountByStatus";
var _RCSIL = "ResourceComplianceSummaryItemList";
var _RCSIe = "ResourceComplianceSummaryItem";
var _RCes = "ResponseCode";
var _RD = "RegistrationDate";
var _RDSAEE = "ResourceDataSyncAlreadyExistsException";
var _RDSAOS = "ResourceDataSyncAwsOrganizationsSource";
var _RDSCE = "ResourceDataSyncConflictException";
var _RDSCEE = "ResourceDataSyncCountExceededException";
var _RDSICE = "ResourceDataSyncInvalidConfigurationException";
var _RDSNFE = "ResourceDataSyncNotFoundException";
var _RDSOU = "ResourceDataSyncOrganizationalUnit";
var _RDSOUL = "ResourceDataSyncOrganizationalUnitList";
var _RDSS = "ResourceDataSyncSource";
var _RDSSWS = "ResourceDataSyncSourceWithState";
var _RDT = "RequestedDateTime";
var _RDe = "ReleaseDate";
var _RI = "ResourceId";
var _RIL = "ReviewInformationList";
var _RIUE = "ResourceInUseException";
var _RIe = "ReviewInformation";
var _RIes = "ResourceIds";
var _RLEE = "ResourceLimitExceededException";
var _RLe = "RemovedLabels";
var _RNFE = "ResourceNotFoundException";
var _ROI = "RelatedOpsItems";
var _ROIe = "RelatedOpsItem";
var _RP = "RejectedPatches";
var _RPA = "RejectedPatchesAction";
var _RPCE = "ResourcePolicyConflictException";
var _RPIPE = "ResourcePolicyInvalidParameterException";
var _RPLEE = "ResourcePolicyLimitExceededException";
var _RPNFE = "ResourcePolicyNotFoundException";
var _RS = "ReviewStatus";
var _RT = "ResourceTypes";
var _RTFRR = "RemoveTagsFromResourceRequest";
var _RTe = "ResourceType";
var _RTeq = "RequireType";
var _RTes = "ResolvedTargets";
var _RTev = "ReviewedTime";
var _RU = "ResourceUri";
var _Re = "Regions";
var _Rea = "Reason";
var _Rel = "Release";
var _Rep = "Repository";
var _Repl = "Replace";
var _Req = "Requires";
var _Res = "Response";
var _Rev = "Reviewer";
var _Ru = "Runbook";
var _S = "State";
var _SAER = "StartAutomationExecutionRequest";
var _SAOR = "StartAssociationsOnceRequest";
var _SASR = "SendAutomationSignalRequest";
var _SC = "ServiceCode";
var _SCR = "SendCommandRequest";
var _SCRER = "StartChangeRequestExecutionRequest";
var _SCt = "StartedCount";
var _SCu = "SuccessfulCount";
var _SCy = "SyncCompliance";
var _SD = "StatusDetails";
var _SDV = "SharedDocumentVersion";
var _SE = "ScheduleExpression";
var _SEF = "StepExecutionFilter";
var _SEI = "StepExecutionId";
var _SEL = "StepExecutionList";
var _SET = "StepExecutionsTruncated";
var _SETc = "ScheduledEndTime";
var _SEt = "StepExecutions";
var _SEte = "StepExecution";
var _SI = "StatusInformation";
var _SIo = "SourceId";
var _SL = "S3Location";
var _SLo = "SourceLocation";
var _SMP = "SessionManagerParameters";
var _SN = "SyncName";
var _SNt = "StepName";
var _SO = "ScheduleOffset";
var _SOL = "S3OutputLocation";
var _SP = "StepPreviews";
var _SQEE = "ServiceQuotaExceededException";
var _SR = "ServiceRole";
var _SRA = "ServiceRoleArn";
var _SRo = "SourceResult";
var _SRou = "SourceRegions";
var _SS = "SeveritySummary";
var _SSNF = "ServiceSettingNotFound";
var _SSR = "StartSessionRequest";
var _SSt = "StepStatus";
var _SSu = "SuccessSteps";
var _ST = "SyncType";
var _STCLEE = "SubTypeCountLimitExceededException";
var _STc = "ScheduledTime";
var _STi = "SignalType";
var _STo = "SourceType";
var _STt = "StartTime";
var _SU = "StatusUnchanged";
var _SV = "SchemaVersion";
var _Se = "Severity";
var _Sel = "Selector";
var _Sh = "Shared";
var _Sha = "Sha1";
var _Si = "Size";
var _So = "Sources";
var _St = "Status";
var _Sum = "Summary";
var _T = "Tags";
var _TA = "TriggeredAlarms";
var _TAo = "TotalAccounts";
var _TC = "TargetCount";
var _TCo = "TotalCount";
var _TE = "ThrottlingException";
var _TIUE = "TargetInUseException";
var _TIas = "TaskIds";
var _TK = "TagKeys";
var _TL = "TargetLocations";
var _TLAC = "TargetLocationAlarmConfiguration";
var _TLMC = "TargetLocationMaxConcurrency";
var _TLME = "TargetLocationMaxErrors";
var _TLURL = "TargetLocationsURL";
var _TLa = "TagList";
var _TLar = "TargetLocation";
var _TM = "TargetMaps";
var _TMC = "TargetsMaxConcurrency";
var _TME = "TargetsMaxErrors";
var _TMTE = "TooManyTagsError";
var _TMU = "TooManyUpdates";
var _TMa = "TargetMap";
var _TN = "TypeName";
var _TNC = "TargetNotConnected";
var _TOS = "TimedOutSteps";
var _TP = "TargetPreviews";
var _TPL = "TargetPreviewList";
var _TPN = "TargetParameterName";
var _TPar = "TargetPreview";
var _TS = "TargetsSummary";
var _TSLEE = "TotalSizeLimitExceededException";
var _TSi = "TimeoutSeconds";
var _TSo = "TotalSteps";
var _TT = "TargetType";
var _Ta = "Targets";
var _Tag = "Tag";
var _Tar = "Target";
var _Ti = "Title";
var _Tie = "Tier";
var _Tr = "Truncated";
var _Ty = "Type";
var _U = "Url";
var _UAR = "UpdateAssociationRequest";
var _UC = "UnspecifiedCount";
var _UCE = "UnsupportedCalendarException";
var _UFRE = "UnsupportedFeatureRequiredException";
var _UIICE = "UnsupportedInventoryItemContextException";
var _UISVE = "UnsupportedInventorySchemaVersionException";
var _UOE = "UnsupportedOperationException";
var _UOIR = "UpdateOpsItemRequest";
var _UOMR = "UpdateOpsMetadataRequest";
var _UOS = "UnsupportedOperatingSystem";
var _UPBR = "UpdatePatchBaselineRequest";
var _UPBRp = "UpdatePatchBaselineResult";
var _UPT = "UnsupportedParameterType";
var _UPTn = "UnsupportedPlatformType";
var _UPVR = "UnlabelParameterVersionRequest";
var _UPVRn = "UnlabelParameterVersionResult";
var _V = "Value";
var _VE = "ValidationException";
var _VN = "VersionName";
var _VNS = "ValidNextSteps";
var _Va = "Values";
var _Var = "Variables";
var _Ve = "Version";
var _Ven = "Vendor";
var _WD = "WithDecryption";
var _WEI = "WindowExecutionId";
var _WM = "WarningMessage";
var _aQE = "awsQueryError";
var _c = "client";
var _e = "error";
var _en = "entries";
var _k = "key";
var _m = "message";
var _s = "smithy.ts.sdk.synthetic.com.amazonaws.ssm";
var _se = "server";
var _v = "value";
var _vS = "valueSet";
var _xN = "xmlName";
var n0 = "com.amazonaws.ssm";
var _s_registry = new TypeRegistry(_s);
var SSMServiceException$ = [-3, _s, "SSMServiceException", 0, [], []];
_s_registry.registerError(SSMServiceException$, SSMServiceException);
var n0_registry = new TypeRegistry(n0);
var AccessDeniedException$ = [
  -3,
  n0,
  _ADE,
  { [_e]: _c },
  [_M],
  [0],
  1
];
n0_registry.registerError(AccessDeniedException$, AccessDeniedException);
var AlreadyExistsException$ = [
  -3,
  n0,
  _AEE,
  { [_aQE]: [`AlreadyExistsException`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(AlreadyExistsException$, AlreadyExistsException);
var AssociatedInstances$ = [
  -3,
  n0,
  _AI,
  { [_aQE]: [`AssociatedInstances`, 400], [_e]: _c },
  [],
  []
];
n0_registry.registerError(AssociatedInstances$, AssociatedInstances);
var AssociationAlreadyExists$ = [
  -3,
  n0,
  _AAE,
  { [_aQE]: [`AssociationAlreadyExists`, 400], [_e]: _c },
  [],
  []
];
n0_registry.registerError(AssociationAlreadyExists$, AssociationAlreadyExists);
var AssociationDoesNotExist$ = [
  -3,
  n0,
  _ADNE,
  { [_aQE]: [`AssociationDoesNotExist`, 404], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(AssociationDoesNotExist$, AssociationDoesNotExist);
var AssociationExecutionDoesNotExist$ = [
  -3,
  n0,
  _AEDNE,
  { [_aQE]: [`AssociationExecutionDoesNotExist`, 404], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(AssociationExecutionDoesNotExist$, AssociationExecutionDoesNotExist);
var AssociationLimitExceeded$ = [
  -3,
  n0,
  _ALE,
  { [_aQE]: [`AssociationLimitExceeded`, 400], [_e]: _c },
  [],
  []
];
n0_registry.registerError(AssociationLimitExceeded$, AssociationLimitExceeded);
var AssociationVersionLimitExceeded$ = [
  -3,
  n0,
  _AVLE,
  { [_aQE]: [`AssociationVersionLimitExceeded`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(AssociationVersionLimitExceeded$, AssociationVersionLimitExceeded);
var AutomationDefinitionNotApprovedException$ = [
  -3,
  n0,
  _ADNAE,
  { [_aQE]: [`AutomationDefinitionNotApproved`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(AutomationDefinitionNotApprovedException$, AutomationDefinitionNotApprovedException);
var AutomationDefinitionNotFoundException$ = [
  -3,
  n0,
  _ADNFE,
  { [_aQE]: [`AutomationDefinitionNotFound`, 404], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(AutomationDefinitionNotFoundException$, AutomationDefinitionNotFoundException);
var AutomationDefinitionVersionNotFoundException$ = [
  -3,
  n0,
  _ADVNFE,
  { [_aQE]: [`AutomationDefinitionVersionNotFound`, 404], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(AutomationDefinitionVersionNotFoundException$, AutomationDefinitionVersionNotFoundException);
var AutomationExecutionLimitExceededException$ = [
  -3,
  n0,
  _AELEE,
  { [_aQE]: [`AutomationExecutionLimitExceeded`, 429], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(AutomationExecutionLimitExceededException$, AutomationExecutionLimitExceededException);
var AutomationExecutionNotFoundException$ = [
  -3,
  n0,
  _AENFE,
  { [_aQE]: [`AutomationExecutionNotFound`, 404], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(AutomationExecutionNotFoundException$, AutomationExecutionNotFoundException);
var AutomationStepNotFoundException$ = [
  -3,
  n0,
  _ASNFE,
  { [_aQE]: [`AutomationStepNotFoundException`, 404], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(AutomationStepNotFoundException$, AutomationStepNotFoundException);
var ComplianceTypeCountLimitExceededException$ = [
  -3,
  n0,
  _CTCLEE,
  { [_aQE]: [`ComplianceTypeCountLimitExceeded`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(ComplianceTypeCountLimitExceededException$, ComplianceTypeCountLimitExceededException);
var ConflictException$ = [
  -3,
  n0,
  _CE,
  { [_aQE]: [`ConflictException`, 409], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(ConflictException$, ConflictException);
var CustomSchemaCountLimitExceededException$ = [
  -3,
  n0,
  _CSCLEE,
  { [_aQE]: [`CustomSchemaCountLimitExceeded`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(CustomSchemaCountLimitExceededException$, CustomSchemaCountLimitExceededException);
var DocumentAlreadyExists$ = [
  -3,
  n0,
  _DAE,
  { [_aQE]: [`DocumentAlreadyExists`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(DocumentAlreadyExists$, DocumentAlreadyExists);
var DocumentLimitExceeded$ = [
  -3,
  n0,
  _DLE,
  { [_aQE]: [`DocumentLimitExceeded`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(DocumentLimitExceeded$, DocumentLimitExceeded);
var DocumentPermissionLimit$ = [
  -3,
  n0,
  _DPL,
  { [_aQE]: [`DocumentPermissionLimit`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(DocumentPermissionLimit$, DocumentPermissionLimit);
var DocumentVersionLimitExceeded$ = [
  -3,
  n0,
  _DVLE,
  { [_aQE]: [`DocumentVersionLimitExceeded`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(DocumentVersionLimitExceeded$, DocumentVersionLimitExceeded);
var DoesNotExistException$ = [
  -3,
  n0,
  _DNEE,
  { [_aQE]: [`DoesNotExistException`, 404], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(DoesNotExistException$, DoesNotExistException);
var DuplicateDocumentContent$ = [
  -3,
  n0,
  _DDC,
  { [_aQE]: [`DuplicateDocumentContent`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(DuplicateDocumentContent$, DuplicateDocumentContent);
var DuplicateDocumentVersionName$ = [
  -3,
  n0,
  _DDVN,
  { [_aQE]: [`DuplicateDocumentVersionName`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(DuplicateDocumentVersionName$, DuplicateDocumentVersionName);
var DuplicateInstanceId$ = [
  -3,
  n0,
  _DII,
  { [_aQE]: [`DuplicateInstanceId`, 404], [_e]: _c },
  [],
  []
];
n0_registry.registerError(DuplicateInstanceId$, DuplicateInstanceId);
var FeatureNotAvailableException$ = [
  -3,
  n0,
  _FNAE,
  { [_aQE]: [`FeatureNotAvailableException`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(FeatureNotAvailableException$, FeatureNotAvailableException);
var HierarchyLevelLimitExceededException$ = [
  -3,
  n0,
  _HLLEE,
  { [_aQE]: [`HierarchyLevelLimitExceededException`, 400], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(HierarchyLevelLimitExceededException$, HierarchyLevelLimitExceededException);
var HierarchyTypeMismatchException$ = [
  -3,
  n0,
  _HTME,
  { [_aQE]: [`HierarchyTypeMismatchException`, 400], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(HierarchyTypeMismatchException$, HierarchyTypeMismatchException);
var IdempotentParameterMismatch$ = [
  -3,
  n0,
  _IPM,
  { [_aQE]: [`IdempotentParameterMismatch`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(IdempotentParameterMismatch$, IdempotentParameterMismatch);
var IncompatiblePolicyException$ = [
  -3,
  n0,
  _IPE,
  { [_aQE]: [`IncompatiblePolicyException`, 400], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(IncompatiblePolicyException$, IncompatiblePolicyException);
var InternalServerError$ = [
  -3,
  n0,
  _ISE,
  { [_aQE]: [`InternalServerError`, 500], [_e]: _se },
  [_M],
  [0]
];
n0_registry.registerError(InternalServerError$, InternalServerError);
var InvalidActivation$ = [
  -3,
  n0,
  _IA,
  { [_aQE]: [`InvalidActivation`, 404], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidActivation$, InvalidActivation);
var InvalidActivationId$ = [
  -3,
  n0,
  _IAI,
  { [_aQE]: [`InvalidActivationId`, 404], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidActivationId$, InvalidActivationId);
var InvalidAggregatorException$ = [
  -3,
  n0,
  _IAE,
  { [_aQE]: [`InvalidAggregator`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidAggregatorException$, InvalidAggregatorException);
var InvalidAllowedPatternException$ = [
  -3,
  n0,
  _IAPE,
  { [_aQE]: [`InvalidAllowedPatternException`, 400], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidAllowedPatternException$, InvalidAllowedPatternException);
var InvalidAssociation$ = [
  -3,
  n0,
  _IAn,
  { [_aQE]: [`InvalidAssociation`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidAssociation$, InvalidAssociation);
var InvalidAssociationVersion$ = [
  -3,
  n0,
  _IAV,
  { [_aQE]: [`InvalidAssociationVersion`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidAssociationVersion$, InvalidAssociationVersion);
var InvalidAutomationExecutionParametersException$ = [
  -3,
  n0,
  _IAEPE,
  { [_aQE]: [`InvalidAutomationExecutionParameters`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidAutomationExecutionParametersException$, InvalidAutomationExecutionParametersException);
var InvalidAutomationSignalException$ = [
  -3,
  n0,
  _IASE,
  { [_aQE]: [`InvalidAutomationSignalException`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidAutomationSignalException$, InvalidAutomationSignalException);
var InvalidAutomationStatusUpdateException$ = [
  -3,
  n0,
  _IASUE,
  { [_aQE]: [`InvalidAutomationStatusUpdateException`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidAutomationStatusUpdateException$, InvalidAutomationStatusUpdateException);
var InvalidCommandId$ = [
  -3,
  n0,
  _ICI,
  { [_aQE]: [`InvalidCommandId`, 404], [_e]: _c },
  [],
  []
];
n0_registry.registerError(InvalidCommandId$, InvalidCommandId);
var InvalidDeleteInventoryParametersException$ = [
  -3,
  n0,
  _IDIPE,
  { [_aQE]: [`InvalidDeleteInventoryParameters`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidDeleteInventoryParametersException$, InvalidDeleteInventoryParametersException);
var InvalidDeletionIdException$ = [
  -3,
  n0,
  _IDIE,
  { [_aQE]: [`InvalidDeletionId`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidDeletionIdException$, InvalidDeletionIdException);
var InvalidDocument$ = [
  -3,
  n0,
  _ID,
  { [_aQE]: [`InvalidDocument`, 404], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidDocument$, InvalidDocument);
var InvalidDocumentContent$ = [
  -3,
  n0,
  _IDC,
  { [_aQE]: [`InvalidDocumentContent`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidDocumentContent$, InvalidDocumentContent);
var InvalidDocumentOperation$ = [
  -3,
  n0,
  _IDO,
  { [_aQE]: [`InvalidDocumentOperation`, 403], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidDocumentOperation$, InvalidDocumentOperation);
var InvalidDocumentSchemaVersion$ = [
  -3,
  n0,
  _IDSV,
  { [_aQE]: [`InvalidDocumentSchemaVersion`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidDocumentSchemaVersion$, InvalidDocumentSchemaVersion);
var InvalidDocumentType$ = [
  -3,
  n0,
  _IDT,
  { [_aQE]: [`InvalidDocumentType`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidDocumentType$, InvalidDocumentType);
var InvalidDocumentVersion$ = [
  -3,
  n0,
  _IDV,
  { [_aQE]: [`InvalidDocumentVersion`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidDocumentVersion$, InvalidDocumentVersion);
var InvalidFilter$ = [
  -3,
  n0,
  _IF,
  { [_aQE]: [`InvalidFilter`, 441], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidFilter$, InvalidFilter);
var InvalidFilterKey$ = [
  -3,
  n0,
  _IFK,
  { [_aQE]: [`InvalidFilterKey`, 400], [_e]: _c },
  [],
  []
];
n0_registry.registerError(InvalidFilterKey$, InvalidFilterKey);
var InvalidFilterOption$ = [
  -3,
  n0,
  _IFO,
  { [_aQE]: [`InvalidFilterOption`, 400], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidFilterOption$, InvalidFilterOption);
var InvalidFilterValue$ = [
  -3,
  n0,
  _IFV,
  { [_aQE]: [`InvalidFilterValue`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidFilterValue$, InvalidFilterValue);
var InvalidInstanceId$ = [
  -3,
  n0,
  _III,
  { [_aQE]: [`InvalidInstanceId`, 404], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidInstanceId$, InvalidInstanceId);
var InvalidInstanceInformationFilterValue$ = [
  -3,
  n0,
  _IIIFV,
  { [_aQE]: [`InvalidInstanceInformationFilterValue`, 400], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidInstanceInformationFilterValue$, InvalidInstanceInformationFilterValue);
var InvalidInstancePropertyFilterValue$ = [
  -3,
  n0,
  _IIPFV,
  { [_aQE]: [`InvalidInstancePropertyFilterValue`, 400], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidInstancePropertyFilterValue$, InvalidInstancePropertyFilterValue);
var InvalidInventoryGroupException$ = [
  -3,
  n0,
  _IIGE,
  { [_aQE]: [`InvalidInventoryGroup`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidInventoryGroupException$, InvalidInventoryGroupException);
var InvalidInventoryItemContextException$ = [
  -3,
  n0,
  _IIICE,
  { [_aQE]: [`InvalidInventoryItemContext`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidInventoryItemContextException$, InvalidInventoryItemContextException);
var InvalidInventoryRequestException$ = [
  -3,
  n0,
  _IIRE,
  { [_aQE]: [`InvalidInventoryRequest`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidInventoryRequestException$, InvalidInventoryRequestException);
var InvalidItemContentException$ = [
  -3,
  n0,
  _IICE,
  { [_aQE]: [`InvalidItemContent`, 400], [_e]: _c },
  [_TN, _M],
  [0, 0]
];
n0_registry.registerError(InvalidItemContentException$, InvalidItemContentException);
var InvalidKeyId$ = [
  -3,
  n0,
  _IKI,
  { [_aQE]: [`InvalidKeyId`, 400], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidKeyId$, InvalidKeyId);
var InvalidNextToken$ = [
  -3,
  n0,
  _INT,
  { [_aQE]: [`InvalidNextToken`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidNextToken$, InvalidNextToken);
var InvalidNotificationConfig$ = [
  -3,
  n0,
  _INC,
  { [_aQE]: [`InvalidNotificationConfig`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidNotificationConfig$, InvalidNotificationConfig);
var InvalidOptionException$ = [
  -3,
  n0,
  _IOE,
  { [_aQE]: [`InvalidOption`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidOptionException$, InvalidOptionException);
var InvalidOutputFolder$ = [
  -3,
  n0,
  _IOF,
  { [_aQE]: [`InvalidOutputFolder`, 400], [_e]: _c },
  [],
  []
];
n0_registry.registerError(InvalidOutputFolder$, InvalidOutputFolder);
var InvalidOutputLocation$ = [
  -3,
  n0,
  _IOL,
  { [_aQE]: [`InvalidOutputLocation`, 400], [_e]: _c },
  [],
  []
];
n0_registry.registerError(InvalidOutputLocation$, InvalidOutputLocation);
var InvalidParameters$ = [
  -3,
  n0,
  _IP,
  { [_aQE]: [`InvalidParameters`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidParameters$, InvalidParameters);
var InvalidPermissionType$ = [
  -3,
  n0,
  _IPT,
  { [_aQE]: [`InvalidPermissionType`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidPermissionType$, InvalidPermissionType);
var InvalidPluginName$ = [
  -3,
  n0,
  _IPN,
  { [_aQE]: [`InvalidPluginName`, 404], [_e]: _c },
  [],
  []
];
n0_registry.registerError(InvalidPluginName$, InvalidPluginName);
var InvalidPolicyAttributeException$ = [
  -3,
  n0,
  _IPAE,
  { [_aQE]: [`InvalidPolicyAttributeException`, 400], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidPolicyAttributeException$, InvalidPolicyAttributeException);
var InvalidPolicyTypeException$ = [
  -3,
  n0,
  _IPTE,
  { [_aQE]: [`InvalidPolicyTypeException`, 400], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidPolicyTypeException$, InvalidPolicyTypeException);
var InvalidResourceId$ = [
  -3,
  n0,
  _IRI,
  { [_aQE]: [`InvalidResourceId`, 400], [_e]: _c },
  [],
  []
];
n0_registry.registerError(InvalidResourceId$, InvalidResourceId);
var InvalidResourceType$ = [
  -3,
  n0,
  _IRT,
  { [_aQE]: [`InvalidResourceType`, 400], [_e]: _c },
  [],
  []
];
n0_registry.registerError(InvalidResourceType$, InvalidResourceType);
var InvalidResultAttributeException$ = [
  -3,
  n0,
  _IRAE,
  { [_aQE]: [`InvalidResultAttribute`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidResultAttributeException$, InvalidResultAttributeException);
var InvalidRole$ = [
  -3,
  n0,
  _IR,
  { [_aQE]: [`InvalidRole`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidRole$, InvalidRole);
var InvalidSchedule$ = [
  -3,
  n0,
  _IS,
  { [_aQE]: [`InvalidSchedule`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidSchedule$, InvalidSchedule);
var InvalidTag$ = [
  -3,
  n0,
  _IT,
  { [_aQE]: [`InvalidTag`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidTag$, InvalidTag);
var InvalidTarget$ = [
  -3,
  n0,
  _ITn,
  { [_aQE]: [`InvalidTarget`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidTarget$, InvalidTarget);
var InvalidTargetMaps$ = [
  -3,
  n0,
  _ITM,
  { [_aQE]: [`InvalidTargetMaps`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidTargetMaps$, InvalidTargetMaps);
var InvalidTypeNameException$ = [
  -3,
  n0,
  _ITNE,
  { [_aQE]: [`InvalidTypeName`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidTypeNameException$, InvalidTypeNameException);
var InvalidUpdate$ = [
  -3,
  n0,
  _IU,
  { [_aQE]: [`InvalidUpdate`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(InvalidUpdate$, InvalidUpdate);
var InvocationDoesNotExist$ = [
  -3,
  n0,
  _IDNE,
  { [_aQE]: [`InvocationDoesNotExist`, 400], [_e]: _c },
  [],
  []
];
n0_registry.registerError(InvocationDoesNotExist$, InvocationDoesNotExist);
var ItemContentMismatchException$ = [
  -3,
  n0,
  _ICME,
  { [_aQE]: [`ItemContentMismatch`, 400], [_e]: _c },
  [_TN, _M],
  [0, 0]
];
n0_registry.registerError(ItemContentMismatchException$, ItemContentMismatchException);
var ItemSizeLimitExceededException$ = [
  -3,
  n0,
  _ISLEE,
  { [_aQE]: [`ItemSizeLimitExceeded`, 400], [_e]: _c },
  [_TN, _M],
  [0, 0]
];
n0_registry.registerError(ItemSizeLimitExceededException$, ItemSizeLimitExceededException);
var MalformedResourcePolicyDocumentException$ = [
  -3,
  n0,
  _MRPDE,
  { [_aQE]: [`MalformedResourcePolicyDocumentException`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(MalformedResourcePolicyDocumentException$, MalformedResourcePolicyDocumentException);
var MaxDocumentSizeExceeded$ = [
  -3,
  n0,
  _MDSE,
  { [_aQE]: [`MaxDocumentSizeExceeded`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(MaxDocumentSizeExceeded$, MaxDocumentSizeExceeded);
var NoLongerSupportedException$ = [
  -3,
  n0,
  _NLSE,
  { [_aQE]: [`NoLongerSupported`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(NoLongerSupportedException$, NoLongerSupportedException);
var OpsItemAccessDeniedException$ = [
  -3,
  n0,
  _OIADE,
  { [_aQE]: [`OpsItemAccessDeniedException`, 403], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(OpsItemAccessDeniedException$, OpsItemAccessDeniedException);
var OpsItemAlreadyExistsException$ = [
  -3,
  n0,
  _OIAEE,
  { [_aQE]: [`OpsItemAlreadyExistsException`, 400], [_e]: _c },
  [_M, _OII],
  [0, 0]
];
n0_registry.registerError(OpsItemAlreadyExistsException$, OpsItemAlreadyExistsException);
var OpsItemConflictException$ = [
  -3,
  n0,
  _OICE,
  { [_aQE]: [`OpsItemConflictException`, 409], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(OpsItemConflictException$, OpsItemConflictException);
var OpsItemInvalidParameterException$ = [
  -3,
  n0,
  _OIIPE,
  { [_aQE]: [`OpsItemInvalidParameterException`, 400], [_e]: _c },
  [_PN, _M],
  [64 | 0, 0]
];
n0_registry.registerError(OpsItemInvalidParameterException$, OpsItemInvalidParameterException);
var OpsItemLimitExceededException$ = [
  -3,
  n0,
  _OILEE,
  { [_aQE]: [`OpsItemLimitExceededException`, 400], [_e]: _c },
  [_RT, _L, _LT, _M],
  [64 | 0, 1, 0, 0]
];
n0_registry.registerError(OpsItemLimitExceededException$, OpsItemLimitExceededException);
var OpsItemNotFoundException$ = [
  -3,
  n0,
  _OINFE,
  { [_aQE]: [`OpsItemNotFoundException`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(OpsItemNotFoundException$, OpsItemNotFoundException);
var OpsItemRelatedItemAlreadyExistsException$ = [
  -3,
  n0,
  _OIRIAEE,
  { [_aQE]: [`OpsItemRelatedItemAlreadyExistsException`, 400], [_e]: _c },
  [_M, _RU, _OII],
  [0, 0, 0]
];
n0_registry.registerError(OpsItemRelatedItemAlreadyExistsException$, OpsItemRelatedItemAlreadyExistsException);
var OpsItemRelatedItemAssociationNotFoundException$ = [
  -3,
  n0,
  _OIRIANFE,
  { [_aQE]: [`OpsItemRelatedItemAssociationNotFoundException`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(OpsItemRelatedItemAssociationNotFoundException$, OpsItemRelatedItemAssociationNotFoundException);
var OpsMetadataAlreadyExistsException$ = [
  -3,
  n0,
  _OMAEE,
  { [_aQE]: [`OpsMetadataAlreadyExistsException`, 400], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(OpsMetadataAlreadyExistsException$, OpsMetadataAlreadyExistsException);
var OpsMetadataInvalidArgumentException$ = [
  -3,
  n0,
  _OMIAE,
  { [_aQE]: [`OpsMetadataInvalidArgumentException`, 400], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(OpsMetadataInvalidArgumentException$, OpsMetadataInvalidArgumentException);
var OpsMetadataKeyLimitExceededException$ = [
  -3,
  n0,
  _OMKLEE,
  { [_aQE]: [`OpsMetadataKeyLimitExceededException`, 429], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(OpsMetadataKeyLimitExceededException$, OpsMetadataKeyLimitExceededException);
var OpsMetadataLimitExceededException$ = [
  -3,
  n0,
  _OMLEE,
  { [_aQE]: [`OpsMetadataLimitExceededException`, 429], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(OpsMetadataLimitExceededException$, OpsMetadataLimitExceededException);
var OpsMetadataNotFoundException$ = [
  -3,
  n0,
  _OMNFE,
  { [_aQE]: [`OpsMetadataNotFoundException`, 404], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(OpsMetadataNotFoundException$, OpsMetadataNotFoundException);
var OpsMetadataTooManyUpdatesException$ = [
  -3,
  n0,
  _OMTMUE,
  { [_aQE]: [`OpsMetadataTooManyUpdatesException`, 429], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(OpsMetadataTooManyUpdatesException$, OpsMetadataTooManyUpdatesException);
var ParameterAlreadyExists$ = [
  -3,
  n0,
  _PAE,
  { [_aQE]: [`ParameterAlreadyExists`, 400], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(ParameterAlreadyExists$, ParameterAlreadyExists);
var ParameterLimitExceeded$ = [
  -3,
  n0,
  _PLE,
  { [_aQE]: [`ParameterLimitExceeded`, 429], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(ParameterLimitExceeded$, ParameterLimitExceeded);
var ParameterMaxVersionLimitExceeded$ = [
  -3,
  n0,
  _PMVLE,
  { [_aQE]: [`ParameterMaxVersionLimitExceeded`, 400], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(ParameterMaxVersionLimitExceeded$, ParameterMaxVersionLimitExceeded);
var ParameterNotFound$ = [
  -3,
  n0,
  _PNF,
  { [_aQE]: [`ParameterNotFound`, 404], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(ParameterNotFound$, ParameterNotFound);
var ParameterPatternMismatchException$ = [
  -3,
  n0,
  _PPME,
  { [_aQE]: [`ParameterPatternMismatchException`, 400], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(ParameterPatternMismatchException$, ParameterPatternMismatchException);
var ParameterVersionLabelLimitExceeded$ = [
  -3,
  n0,
  _PVLLE,
  { [_aQE]: [`ParameterVersionLabelLimitExceeded`, 400], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(ParameterVersionLabelLimitExceeded$, ParameterVersionLabelLimitExceeded);
var ParameterVersionNotFound$ = [
  -3,
  n0,
  _PVNF,
  { [_aQE]: [`ParameterVersionNotFound`, 400], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(ParameterVersionNotFound$, ParameterVersionNotFound);
var PoliciesLimitExceededException$ = [
  -3,
  n0,
  _PLEE,
  { [_aQE]: [`PoliciesLimitExceededException`, 400], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(PoliciesLimitExceededException$, PoliciesLimitExceededException);
var ResourceDataSyncAlreadyExistsException$ = [
  -3,
  n0,
  _RDSAEE,
  { [_aQE]: [`ResourceDataSyncAlreadyExists`, 400], [_e]: _c },
  [_SN],
  [0]
];
n0_registry.registerError(ResourceDataSyncAlreadyExistsException$, ResourceDataSyncAlreadyExistsException);
var ResourceDataSyncConflictException$ = [
  -3,
  n0,
  _RDSCE,
  { [_aQE]: [`ResourceDataSyncConflictException`, 409], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(ResourceDataSyncConflictException$, ResourceDataSyncConflictException);
var ResourceDataSyncCountExceededException$ = [
  -3,
  n0,
  _RDSCEE,
  { [_aQE]: [`ResourceDataSyncCountExceeded`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(ResourceDataSyncCountExceededException$, ResourceDataSyncCountExceededException);
var ResourceDataSyncInvalidConfigurationException$ = [
  -3,
  n0,
  _RDSICE,
  { [_aQE]: [`ResourceDataSyncInvalidConfiguration`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(ResourceDataSyncInvalidConfigurationException$, ResourceDataSyncInvalidConfigurationException);
var ResourceDataSyncNotFoundException$ = [
  -3,
  n0,
  _RDSNFE,
  { [_aQE]: [`ResourceDataSyncNotFound`, 404], [_e]: _c },
  [_SN, _ST, _M],
  [0, 0, 0]
];
n0_registry.registerError(ResourceDataSyncNotFoundException$, ResourceDataSyncNotFoundException);
var ResourceInUseException$ = [
  -3,
  n0,
  _RIUE,
  { [_aQE]: [`ResourceInUseException`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(ResourceInUseException$, ResourceInUseException);
var ResourceLimitExceededException$ = [
  -3,
  n0,
  _RLEE,
  { [_aQE]: [`ResourceLimitExceededException`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(ResourceLimitExceededException$, ResourceLimitExceededException);
var ResourceNotFoundException$ = [
  -3,
  n0,
  _RNFE,
  { [_aQE]: [`ResourceNotFoundException`, 404], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(ResourceNotFoundException$, ResourceNotFoundException);
var ResourcePolicyConflictException$ = [
  -3,
  n0,
  _RPCE,
  { [_aQE]: [`ResourcePolicyConflictException`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(ResourcePolicyConflictException$, ResourcePolicyConflictException);
var ResourcePolicyInvalidParameterException$ = [
  -3,
  n0,
  _RPIPE,
  { [_aQE]: [`ResourcePolicyInvalidParameterException`, 400], [_e]: _c },
  [_PN, _M],
  [64 | 0, 0]
];
n0_registry.registerError(ResourcePolicyInvalidParameterException$, ResourcePolicyInvalidParameterException);
var ResourcePolicyLimitExceededException$ = [
  -3,
  n0,
  _RPLEE,
  { [_aQE]: [`ResourcePolicyLimitExceededException`, 400], [_e]: _c },
  [_L, _LT, _M],
  [1, 0, 0]
];
n0_registry.registerError(ResourcePolicyLimitExceededException$, ResourcePolicyLimitExceededException);
var ResourcePolicyNotFoundException$ = [
  -3,
  n0,
  _RPNFE,
  { [_aQE]: [`ResourcePolicyNotFoundException`, 404], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(ResourcePolicyNotFoundException$, ResourcePolicyNotFoundException);
var ServiceQuotaExceededException$ = [
  -3,
  n0,
  _SQEE,
  { [_e]: _c },
  [_M, _QC, _SC, _RI, _RTe],
  [0, 0, 0, 0, 0],
  3
];
n0_registry.registerError(ServiceQuotaExceededException$, ServiceQuotaExceededException);
var ServiceSettingNotFound$ = [
  -3,
  n0,
  _SSNF,
  { [_aQE]: [`ServiceSettingNotFound`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(ServiceSettingNotFound$, ServiceSettingNotFound);
var StatusUnchanged$ = [
  -3,
  n0,
  _SU,
  { [_aQE]: [`StatusUnchanged`, 400], [_e]: _c },
  [],
  []
];
n0_registry.registerError(StatusUnchanged$, StatusUnchanged);
var SubTypeCountLimitExceededException$ = [
  -3,
  n0,
  _STCLEE,
  { [_aQE]: [`SubTypeCountLimitExceeded`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(SubTypeCountLimitExceededException$, SubTypeCountLimitExceededException);
var TargetInUseException$ = [
  -3,
  n0,
  _TIUE,
  { [_aQE]: [`TargetInUseException`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(TargetInUseException$, TargetInUseException);
var TargetNotConnected$ = [
  -3,
  n0,
  _TNC,
  { [_aQE]: [`TargetNotConnected`, 430], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(TargetNotConnected$, TargetNotConnected);
var ThrottlingException$ = [
  -3,
  n0,
  _TE,
  { [_e]: _c },
  [_M, _QC, _SC],
  [0, 0, 0],
  1
];
n0_registry.registerError(ThrottlingException$, ThrottlingException);
var TooManyTagsError$ = [
  -3,
  n0,
  _TMTE,
  { [_aQE]: [`TooManyTagsError`, 400], [_e]: _c },
  [],
  []
];
n0_registry.registerError(TooManyTagsError$, TooManyTagsError);
var TooManyUpdates$ = [
  -3,
  n0,
  _TMU,
  { [_aQE]: [`TooManyUpdates`, 429], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(TooManyUpdates$, TooManyUpdates);
var TotalSizeLimitExceededException$ = [
  -3,
  n0,
  _TSLEE,
  { [_aQE]: [`TotalSizeLimitExceeded`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(TotalSizeLimitExceededException$, TotalSizeLimitExceededException);
var UnsupportedCalendarException$ = [
  -3,
  n0,
  _UCE,
  { [_aQE]: [`UnsupportedCalendarException`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(UnsupportedCalendarException$, UnsupportedCalendarException);
var UnsupportedFeatureRequiredException$ = [
  -3,
  n0,
  _UFRE,
  { [_aQE]: [`UnsupportedFeatureRequiredException`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(UnsupportedFeatureRequiredException$, UnsupportedFeatureRequiredException);
var UnsupportedInventoryItemContextException$ = [
  -3,
  n0,
  _UIICE,
  { [_aQE]: [`UnsupportedInventoryItemContext`, 400], [_e]: _c },
  [_TN, _M],
  [0, 0]
];
n0_registry.registerError(UnsupportedInventoryItemContextException$, UnsupportedInventoryItemContextException);
var UnsupportedInventorySchemaVersionException$ = [
  -3,
  n0,
  _UISVE,
  { [_aQE]: [`UnsupportedInventorySchemaVersion`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(UnsupportedInventorySchemaVersionException$, UnsupportedInventorySchemaVersionException);
var UnsupportedOperatingSystem$ = [
  -3,
  n0,
  _UOS,
  { [_aQE]: [`UnsupportedOperatingSystem`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(UnsupportedOperatingSystem$, UnsupportedOperatingSystem);
var UnsupportedOperationException$ = [
  -3,
  n0,
  _UOE,
  { [_aQE]: [`UnsupportedOperation`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(UnsupportedOperationException$, UnsupportedOperationException);
var UnsupportedParameterType$ = [
  -3,
  n0,
  _UPT,
  { [_aQE]: [`UnsupportedParameterType`, 400], [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(UnsupportedParameterType$, UnsupportedParameterType);
var UnsupportedPlatformType$ = [
  -3,
  n0,
  _UPTn,
  { [_aQE]: [`UnsupportedPlatformType`, 400], [_e]: _c },
  [_M],
  [0]
];
n0_registry.registerError(UnsupportedPlatformType$, UnsupportedPlatformType);
var ValidationException$ = [
  -3,
  n0,
  _VE,
  { [_aQE]: [`ValidationException`, 400], [_e]: _c },
  [_M, _RC],
  [0, 0]
];
n0_registry.registerError(ValidationException$, ValidationException);
var errorTypeRegistries = [
  _s_registry,
  n0_registry
];
var IPAddress = [0, n0, _IPA, 8, 0];
var PatchSourceConfiguration = [0, n0, _PSC, 8, 0];
var PSParameterValue = [0, n0, _PSPV, 8, 0];
var AccountSharingInfo$ = [
  3,
  n0,
  _ASI,
  0,
  [_AIc, _SDV],
  [0, 0]
];
var Alarm$ = [
  3,
  n0,
  _Al,
  0,
  [_N],
  [0],
  1
];
var AlarmConfiguration$ = [
  3,
  n0,
  _AC,
  0,
  [_Ala, _IPAF],
  [() => AlarmList, 2],
  1
];
var AlarmStateInformation$ = [
  3,
  n0,
  _ASIl,
  0,
  [_N, _S],
  [0, 0],
  2
];
var Association$ = [
  3,
  n0,
  _As,
  0,
  [_N, _II, _AIs, _AV, _DV, _Ta, _LED, _O, _SE, _AN, _SO, _Du, _TM],
  [0, 0, 0, 0, 0, () => Targets, 4, () => AssociationOverview$, 0, 0, 1, 1, [1, n0, _TM, 0, [2, n0, _TMa, 0, 0, 64 | 0]]]
];
var AssociationDescription$ = [
  3,
  n0,
  _AD,
  0,
  [_N, _II, _AV, _Da, _LUAD, _St, _O, _DV, _ATPN, _P, _AIs, _Ta, _SE, _OL, _LED, _LSED, _AN, _ME, _MC, _CS, _SCy, _AOACI, _CN, _TL, _SO, _Du, _TM, _AC, _TA, _ADAR],
  [0, 0, 0, 4, 4, () => AssociationStatus$, () => AssociationOverview$, 0, 0, [() => _Parameters, 0], 0, () => Targets, 0, () => InstanceAssociationOutputLocation$, 4, 4, 0, 0, 0, 0, 0, 2, 64 | 0, () => TargetLocations, 1, 1, [1, n0, _TM, 0, [2, n0, _TMa, 0, 0, 64 | 0]], () => AlarmConfiguration$, () => AlarmStateInformationList, 0]
];
var AssociationExecution$ = [
  3,
  n0,
  _AE,
  0,
  [_AIs, _AV, _EI, _St, _DS, _CT, _LED, _RCBS, _AC, _TA],
  [0, 0, 0, 0, 0, 4, 4, 0, () => AlarmConfiguration$, () => AlarmStateInformationList]
];
var AssociationExecutionFilter$ = [
  3,
  n0,
  _AEF,
  0,
  [_K, _V, _Ty],
  [0, 0, 0],
  3
];
var AssociationExecutionTarget$ = [
  3,
  n0,
  _AET,
  0,
  [_AIs, _AV, _EI, _RI, _RTe, _St, _DS, _LED, _OS],
  [0, 0, 0, 0, 0, 0, 0, 4, () => OutputSource$]
];
var AssociationExecutionTargetsFilter$ = [
  3,
  n0,
  _AETF,
  0,
  [_K, _V],
  [0, 0],
  2
];
var AssociationFilter$ = [
  3,
  n0,
  _AF,
  0,
  [_k, _v],
  [0, 0],
  2
];
var AssociationOverview$ = [
  3,
  n0,
  _AO,
  0,
  [_St, _DS, _ASAC],
  [0, 0, 128 | 1]
];
var AssociationStatus$ = [
  3,
  n0,
  _AS,
  0,
  [_Da, _N, _M, _AId],
  [4, 0, 0, 0],
  3
];
var AssociationVersionInfo$ = [
  3,
  n0,
  _AVI,
  0,
  [_AIs, _AV, _CD, _N, _DV, _P, _Ta, _SE, _OL, _AN, _ME, _MC, _CS, _SCy, _AOACI, _CN, _TL, _SO, _Du, _TM, _ADAR],
  [0, 0, 4, 0, 0, [() => _Parameters, 0], () => Targets, 0, () => InstanceAssociationOutputLocation$, 0, 0, 0, 0, 0, 2, 64 | 0, () => TargetLocations, 1, 1, [1, n0, _TM, 0, [2, n0, _TMa, 0, 0, 64 | 0]], 0]
];
var AttachmentContent$ = [
  3,
  n0,
  _ACt,
  0,
  [_N, _Si, _H, _HT, _U],
  [0, 1, 0, 0, 0]
];
var AttachmentInformation$ = [
  3,
  n0,
  _AIt,
  0,
  [_N],
  [0]
];
var AttachmentsSource$ = [
  3,
  n0,
  _ASt,
  0,
  [_K, _Va, _N],
  [0, 64 | 0, 0]
];
var AutomationExecution$ = [
  3,
  n0,
  _AEu,
  0,
  [_AEI, _DN, _DV, _EST, _EET, _AES, _SEt, _SET, _P, _Ou, _FM, _WM, _Mo, _PAEI, _EB, _CSN, _CA, _TPN, _Ta, _TM, _RTes, _MC, _ME, _Tar, _TL, _PC, _AC, _TA, _TLURL, _ASu, _STc, _R, _OII, _AIs, _CRN, _Var, _TS],
  [0, 0, 0, 4, 4, 0, () => StepExecutionList, 2, [2, n0, _APM, 0, 0, 64 | 0], [2, n0, _APM, 0, 0, 64 | 0], 0, 0, 0, 0, 0, 0, 0, 0, () => Targets, [1, n0, _TM, 0, [2, n0, _TMa, 0, 0, 64 | 0]], () => ResolvedTargets$, 0, 0, 0, () => TargetLocations, () => ProgressCounters$, () => AlarmConfiguration$, () => AlarmStateInformationList, 0, 0, 4, () => Runbooks, 0, 0, 0, [2, n0, _APM, 0, 0, 64 | 0], () => TargetsSummary$]
];
var AutomationExecutionFilter$ = [
  3,
  n0,
  _AEFu,
  0,
  [_K, _Va],
  [0, 64 | 0],
  2
];
var AutomationExecutionInputs$ = [
  3,
  n0,
  _AEIu,
  0,
  [_P, _TPN, _Ta, _TM, _TL, _TLURL],
  [[2, n0, _APM, 0, 0, 64 | 0], 0, () => AutomationTargets, [1, n0, _TM, 0, [2, n0, _TMa, 0, 0, 64 | 0]], () => TargetLocations, 0]
];
var AutomationExecutionMetadata$ = [
  3,
  n0,
  _AEM,
  0,
  [_AEI, _DN, _DV, _AES, _EST, _EET, _EB, _LF, _Ou, _Mo, _PAEI, _CSN, _CA, _FM, _WM, _TPN, _Ta, _TM, _RTes, _MC, _ME, _Tar, _ATu, _AC, _TA, _TLURL, _ASu, _STc, _R, _OII, _AIs, _CRN],
  [0, 0, 0, 0, 4, 4, 0, 0, [2, n0, _APM, 0, 0, 64 | 0], 0, 0, 0, 0, 0, 0, 0, () => Targets, [1, n0, _TM, 0, [2, n0, _TMa, 0, 0, 64 | 0]], () => ResolvedTargets$, 0, 0, 0, 0, () => AlarmConfiguration$, () => AlarmStateInformationList, 0, 0, 4, () => Runbooks, 0, 0, 0]
];
var AutomationExecutionPreview$ = [
  3,
  n0,
  _AEP,
  0,
  [_SP, _Re, _TP, _TAo],
  [128 | 1, 64 | 0, () => TargetPreviewList, 1]
];
var BaselineOverride$ = [
  3,
  n0,
  _BO,
  0,
  [_OSp, _GF, _AR, _AP, _APCL, _RP, _RPA, _APENS, _So, _ASUCS],
  [0, () => PatchFilterGroup$, () => PatchRuleGroup$, 64 | 0, 0, 64 | 0, 0, 2, [() => PatchSourceList, 0], 0]
];
var CancelCommandRequest$ = [
  3,
  n0,
  _CCR,
  0,
  [_CI, _IIn],
  [0, 64 | 0],
  1
];
var CloudConnectorFilter$ = [
  3,
  n0,
  _CCF,
  0,
  [_FK, _FV],
  [0, 64 | 0]
];
var CloudWatchOutputConfig$ = [
  3,
  n0,
  _CWOC,
  0,
  [_CWLGN, _CWOE],
  [0, 2]
];
var Command$ = [
  3,
  n0,
  _C,
  0,
  [_CI, _DN, _DV, _Co, _EA, _P, _IIn, _Ta, _RDT, _St, _SD, _OSR, _OSBN, _OSKP, _MC, _ME, _TC, _CC, _EC, _DTOC, _SR, _NC, _CWOC, _TSi, _AC, _TA],
  [0, 0, 0, 0, 4, [() => _Parameters, 0], 64 | 0, () => Targets, 4, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0, () => NotificationConfig$, () => CloudWatchOutputConfig$, 1, () => AlarmConfiguration$, () => AlarmStateInformationList]
];
var ComplianceExecutionSummary$ = [
  3,
  n0,
  _CES,
  0,
  [_ET, _EI, _ETx],
  [4, 0, 0],
  1
];
var ComplianceItem$ = [
  3,
  n0,
  _CIom,
  0,
  [_CTo, _RTe, _RI, _I, _Ti, _St, _Se, _ES, _De],
  [0, 0, 0, 0, 0, 0, 0, () => ComplianceExecutionSummary$, 128 | 0]
];
var ComplianceItemEntry$ = [
  3,
  n0,
  _CIE,
  0,
  [_Se, _St, _I, _Ti, _De],
  [0, 0, 0, 0, 128 | 0],
  2
];
var ComplianceStringFilter$ = [
  3,
  n0,
  _CSF,
  0,
  [_K, _Va, _Ty],
  [0, [() => ComplianceStringFilterValueList, 0], 0]
];
var ComplianceSummaryItem$ = [
  3,
  n0,
  _CSI,
  0,
  [_CTo, _CSo, _NCS],
  [0, () => CompliantSummary$, () => NonCompliantSummary$]
];
var CompliantSummary$ = [
  3,
  n0,
  _CSo,
  0,
  [_CCo, _SS],
  [1, () => SeveritySummary$]
];
var CreateAssociationBatchRequestEntry$ = [
  3,
  n0,
  _CABRE,
  0,
  [_N, _II, _P, _ATPN, _DV, _Ta, _SE, _OL, _AN, _ME, _MC, _CS, _SCy, _AOACI, _CN, _TL, _SO, _Du, _TM, _AC],
  [0, 0, [() => _Parameters, 0], 0, 0, () => Targets, 0, () => InstanceAssociationOutputLocation$, 0, 0, 0, 0, 0, 2, 64 | 0, () => TargetLocations, 1, 1, [1, n0, _TM, 0, [2, n0, _TMa, 0, 0, 64 | 0]], () => AlarmConfiguration$],
  1
];
var CreateAssociationRequest$ = [
  3,
  n0,
  _CARre,
  0,
  [_N, _DV, _II, _P, _Ta, _SE, _OL, _AN, _ATPN, _ME, _MC, _CS, _SCy, _AOACI, _CN, _TL, _SO, _Du, _TM, _T, _AC, _ADAR],
  [0, 0, 0, [() => _Parameters, 0], () => Targets, 0, () => InstanceAssociationOutputLocation$, 0, 0, 0, 0, 0, 0, 2, 64 | 0, () => TargetLocations, 1, 1, [1, n0, _TM, 0, [2, n0, _TMa, 0, 0, 64 | 0]], () => TagList, () => AlarmConfiguration$, 0],
  1
];
var CreatePatchBaselineRequest$ = [
  3,
  n0,
  _CPBR,
  0,
  [_N, _OSp, _GF, _AR, _AP, _APCL, _APENS, _RP, _RPA, _D, _So, _ASUCS, _CTl, _T],
  [0, 0, () => PatchFilterGroup$, () => PatchRuleGroup$, 64 | 0, 0, 2, 64 | 0, 0, 0, [() => PatchSourceList, 0], 0, [0, 4], () => TagList],
  1
];
var DeleteParametersRequest$ = [
  3,
  n0,
  _DPRel,
  0,
  [_Na],
  [64 | 0],
  1
];
var DeleteParametersResult$ = [
  3,
  n0,
  _DPRele,
  0,
  [_DP, _IP],
  [64 | 0, 64 | 0]
];
var DescribeActivationsFilter$ = [
  3,
  n0,
  _DAF,
  0,
  [_FK, _FV],
  [0, 64 | 0]
];
var DescribeInstancePatchStatesRequest$ = [
  3,
  n0,
  _DIPSR,
  0,
  [_IIn, _NT, _MR],
  [64 | 0, 0, 1],
  1
];
var DescribeParametersRequest$ = [
  3,
  n0,
  _DPRes,
  0,
  [_Fi, _PF, _MR, _NT, _Sh],
  [() => ParametersFilterList, () => ParameterStringFilterList, 1, 0, 2]
];
var DescribeParametersResult$ = [
  3,
  n0,
  _DPResc,
  0,
  [_P, _NT],
  [() => ParameterMetadataList, 0]
];
var DescribePatchPropertiesResult$ = [
  3,
  n0,
  _DPPRe,
  0,
  [_Prop, _NT],
  [[1, n0, _PPL, 0, 128 | 0], 0]
];
var DocumentDescription$ = [
  3,
  n0,
  _DD,
  0,
  [_Sha, _H, _HT, _N, _DNi, _VN, _Ow, _CD, _St, _SI, _DV, _D, _P, _PTl, _DT, _SV, _LV, _DVe, _DF, _TT, _T, _AItt, _Req, _Au, _RIe, _AVp, _PRV, _RS, _Ca, _CEa, _CPl],
  [0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, [() => DocumentParameterList, 0], [() => PlatformTypeList, 0], 0, 0, 0, 0, 0, 0, () => TagList, [() => AttachmentInformationList, 0], () => DocumentRequiresList, 0, [() => ReviewInformationList, 0], 0, 0, 0, 64 | 0, 64 | 0, [() => CloudProviderList, 0]]
];
var DocumentFilter$ = [
  3,
  n0,
  _DFo,
  0,
  [_k, _v],
  [0, 0],
  2
];
var DocumentIdentifier$ = [
  3,
  n0,
  _DIo,
  0,
  [_N, _CD, _DNi, _Ow, _VN, _PTl, _DV, _DT, _SV, _DF, _TT, _T, _Req, _RS, _Au, _CPl],
  [0, 4, 0, 0, 0, [() => PlatformTypeList, 0], 0, 0, 0, 0, 0, () => TagList, () => DocumentRequiresList, 0, 0, [() => CloudProviderList, 0]]
];
var DocumentKeyValuesFilter$ = [
  3,
  n0,
  _DKVF,
  0,
  [_K, _Va],
  [0, 64 | 0]
];
var DocumentParameter$ = [
  3,
  n0,
  _DPo,
  0,
  [_N, _Ty, _D, _DVef],
  [0, 0, 0, 0]
];
var DocumentRequires$ = [
  3,
  n0,
  _DRo,
  0,
  [_N, _Ve, _RTeq, _VN],
  [0, 0, 0, 0],
  1
];
var FailedCreateAssociation$ = [
  3,
  n0,
  _FCA,
  0,
  [_Ent, _M, _Fa],
  [[() => CreateAssociationBatchRequestEntry$, 0], 0, 0]
];
var FailureDetails$ = [
  3,
  n0,
  _FD,
  0,
  [_FS, _FT, _De],
  [0, 0, [2, n0, _APM, 0, 0, 64 | 0]]
];
var GetCalendarStateRequest$ = [
  3,
  n0,
  _GCSR,
  0,
  [_CN, _ATt],
  [64 | 0, 0],
  1
];
var GetMaintenanceWindowExecutionResult$ = [
  3,
  n0,
  _GMWERe,
  0,
  [_WEI, _TIas, _St, _SD, _STt, _ETn],
  [0, 64 | 0, 0, 0, 4, 4]
];
var GetParameterHistoryRequest$ = [
  3,
  n0,
  _GPHR,
  0,
  [_N, _WD, _MR, _NT],
  [0, 2, 1, 0],
  1
];
var GetParameterHistoryResult$ = [
  3,
  n0,
  _GPHRe,
  0,
  [_P, _NT],
  [[() => ParameterHistoryList, 0], 0]
];
var GetParameterRequest$ = [
  3,
  n0,
  _GPR,
  0,
  [_N, _WD],
  [0, 2],
  1
];
var GetParameterResult$ = [
  3,
  n0,
  _GPRe,
  0,
  [_Par],
  [[() => Parameter$, 0]]
];
var GetParametersRequest$ = [
  3,
  n0,
  _GPRet,
  0,
  [_Na, _WD],
  [64 | 0, 2],
  1
];
var GetParametersResult$ = [
  3,
  n0,
  _GPReta,
  0,
  [_P, _IP],
  [[() => ParameterList, 0], 64 | 0]
];
var GetPatchBaselineResult$ = [
  3,
  n0,
  _GPBRe,
  0,
  [_BI, _N, _OSp, _GF, _AR, _AP, _APCL, _APENS, _RP, _RPA, _PGa, _CD, _MD, _D, _So, _ASUCS],
  [0, 0, 0, () => PatchFilterGroup$, () => PatchRuleGroup$, 64 | 0, 0, 2, 64 | 0, 0, 64 | 0, 4, 4, 0, [() => PatchSourceList, 0], 0]
];
var InstanceAggregatedAssociationOverview$ = [
  3,
  n0,
  _IAAO,
  0,
  [_DS, _IASAC],
  [0, 128 | 1]
];
var InstanceAssociationOutputLocation$ = [
  3,
  n0,
  _IAOL,
  0,
  [_SL],
  [() => S3OutputLocation$]
];
var InstanceInformation$ = [
  3,
  n0,
  _IInst,
  0,
  [_II, _PSi, _LPDT, _AVg, _ILV, _PTla, _PNla, _PV, _AIct, _IRa, _RD, _RTe, _N, _IPA, _CNo, _AS, _LAED, _LSAED, _AO, _SIo, _STo, _SLo],
  [0, 0, 4, 0, 2, 0, 0, 0, 0, 0, 4, 0, 0, [() => IPAddress, 0], 0, 0, 4, 4, () => InstanceAggregatedAssociationOverview$, 0, 0, 0]
];
var InstanceInformationFilter$ = [
  3,
  n0,
  _IIF,
  0,
  [_k, _vS],
  [0, [() => InstanceInformationFilterValueSet, 0]],
  2
];
var InstanceInformationStringFilter$ = [
  3,
  n0,
  _IISF,
  0,
  [_K, _Va],
  [0, [() => InstanceInformationFilterValueSet, 0]],
  2
];
var InstancePatchStateFilter$ = [
  3,
  n0,
  _IPSF,
  0,
  [_K, _Va, _Ty],
  [0, 64 | 0, 0],
  3
];
var InstanceProperty$ = [
  3,
  n0,
  _IPns,
  0,
  [_N, _II, _ITns, _IRn, _KN, _ISns, _Ar, _IPA, _LTa, _PSi, _LPDT, _AVg, _PTla, _PNla, _PV, _AIct, _IRa, _RD, _RTe, _CNo, _AS, _LAED, _LSAED, _AO, _SIo, _STo, _SLo, _AZ],
  [0, 0, 0, 0, 0, 0, 0, [() => IPAddress, 0], 4, 0, 4, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 4, 4, () => InstanceAggregatedAssociationOverview$, 0, 0, 0, 0]
];
var InstancePropertyFilter$ = [
  3,
  n0,
  _IPF,
  0,
  [_k, _vS],
  [0, [() => InstancePropertyFilterValueSet, 0]],
  2
];
var InstancePropertyStringFilter$ = [
  3,
  n0,
  _IPSFn,
  0,
  [_K, _Va, _Ope],
  [0, [() => InstancePropertyFilterValueSet, 0], 0],
  2
];
var InventoryAggregator$ = [
  3,
  n0,
  _IAnv,
  0,
  [_Ex, _Ag, _G],
  [0, [() => InventoryAggregatorList, 0], [() => InventoryGroupList, 0]]
];
var InventoryFilter$ = [
  3,
  n0,
  _IFn,
  0,
  [_K, _Va, _Ty],
  [0, [() => InventoryFilterValueList, 0], 0],
  2
];
var InventoryGroup$ = [
  3,
  n0,
  _IG,
  0,
  [_N, _Fi],
  [0, [() => InventoryFilterList, 0]],
  2
];
var InventoryItem$ = [
  3,
  n0,
  _IInve,
  0,
  [_TN, _SV, _CTa, _CH, _Cont, _Conte],
  [0, 0, 0, 0, [1, n0, _IIEL, 0, 128 | 0], 128 | 0],
  3
];
var InventoryItemAttribute$ = [
  3,
  n0,
  _IIA,
  0,
  [_N, _DTa],
  [0, 0],
  2
];
var InventoryResultEntity$ = [
  3,
  n0,
  _IRE,
  0,
  [_I, _Dat],
  [0, () => InventoryResultItemMap]
];
var InventoryResultItem$ = [
  3,
  n0,
  _IRIn,
  0,
  [_TN, _SV, _Cont, _CTa, _CH],
  [0, 0, [1, n0, _IIEL, 0, 128 | 0], 0, 0],
  3
];
var LabelParameterVersionRequest$ = [
  3,
  n0,
  _LPVR,
  0,
  [_N, _La, _PVa],
  [0, 64 | 0, 1],
  2
];
var LabelParameterVersionResult$ = [
  3,
  n0,
  _LPVRa,
  0,
  [_IL, _PVa],
  [64 | 0, 1]
];
var ListComplianceItemsRequest$ = [
  3,
  n0,
  _LCIRis,
  0,
  [_Fi, _RIes, _RT, _NT, _MR],
  [[() => ComplianceStringFilterList, 0], 64 | 0, 64 | 0, 0, 1]
];
var ListInventoryEntriesResult$ = [
  3,
  n0,
  _LIERi,
  0,
  [_TN, _II, _SV, _CTa, _En, _NT],
  [0, 0, 0, 0, [1, n0, _IIEL, 0, 128 | 0], 0]
];
var ListNodesSummaryResult$ = [
  3,
  n0,
  _LNSRi,
  0,
  [_Sum, _NT],
  [[1, n0, _NSL, 0, 128 | 0], 0]
];
var MaintenanceWindowAutomationParameters$ = [
  3,
  n0,
  _MWAP,
  0,
  [_DV, _P],
  [0, [2, n0, _APM, 0, 0, 64 | 0]]
];
var MaintenanceWindowFilter$ = [
  3,
  n0,
  _MWF,
  0,
  [_K, _Va],
  [0, 64 | 0]
];
var MetadataValue$ = [
  3,
  n0,
  _MV,
  0,
  [_V],
  [0]
];
var NodeAggregator$ = [
  3,
  n0,
  _NA,
  0,
  [_ATgg, _TN, _ANt, _Ag],
  [0, 0, 0, [() => NodeAggregatorList, 0]],
  3
];
var NodeFilter$ = [
  3,
  n0,
  _NF,
  0,
  [_K, _Va, _Ty],
  [0, [() => NodeFilterValueList, 0], 0],
  2
];
var NonCompliantSummary$ = [
  3,
  n0,
  _NCS,
  0,
  [_NCC, _SS],
  [1, () => SeveritySummary$]
];
var NotificationConfig$ = [
  3,
  n0,
  _NC,
  0,
  [_NAo, _NE, _NTot],
  [0, 64 | 0, 0]
];
var OpsAggregator$ = [
  3,
  n0,
  _OA,
  0,
  [_ATgg, _TN, _ANt, _Va, _Fi, _Ag],
  [0, 0, 0, 128 | 0, [() => OpsFilterList, 0], [() => OpsAggregatorList, 0]]
];
var OpsEntity$ = [
  3,
  n0,
  _OE,
  0,
  [_I, _Dat],
  [0, () => OpsEntityItemMap]
];
var OpsEntityItem$ = [
  3,
  n0,
  _OEI,
  0,
  [_CTa, _Cont],
  [0, [1, n0, _OEIEL, 0, 128 | 0]]
];
var OpsFilter$ = [
  3,
  n0,
  _OF,
  0,
  [_K, _Va, _Ty],
  [0, [() => OpsFilterValueList, 0], 0],
  2
];
var OpsItemDataValue$ = [
  3,
  n0,
  _OIDV,
  0,
  [_V, _Ty],
  [0, 0]
];
var OpsItemEventFilter$ = [
  3,
  n0,
  _OIEF,
  0,
  [_K, _Va, _Ope],
  [0, 64 | 0, 0],
  3
];
var OpsItemFilter$ = [
  3,
  n0,
  _OIFp,
  0,
  [_K, _Va, _Ope],
  [0, 64 | 0, 0],
  3
];
var OpsItemNotification$ = [
  3,
  n0,
  _OIN,
  0,
  [_Arn],
  [0]
];
var OpsItemRelatedItemsFilter$ = [
  3,
  n0,
  _OIRIF,
  0,
  [_K, _Va, _Ope],
  [0, 64 | 0, 0],
  3
];
var OpsMetadataFilter$ = [
  3,
  n0,
  _OMF,
  0,
  [_K, _Va],
  [0, 64 | 0],
  2
];
var OpsResultAttribute$ = [
  3,
  n0,
  _ORA,
  0,
  [_TN],
  [0],
  1
];
var OutputSource$ = [
  3,
  n0,
  _OS,
  0,
  [_OSI, _OSTu],
  [0, 0]
];
var Parameter$ = [
  3,
  n0,
  _Par,
  0,
  [_N, _Ty, _V, _Ve, _Sel, _SRo, _LMD, _ARN, _DTa],
  [0, 0, [() => PSParameterValue, 0], 1, 0, 0, 4, 0, 0]
];
var ParameterHistory$ = [
  3,
  n0,
  _PHa,
  0,
  [_N, _Ty, _KI, _LMD, _LMU, _D, _V, _APl, _Ve, _La, _Tie, _Po, _DTa],
  [0, 0, 0, 4, 0, 0, [() => PSParameterValue, 0], 0, 1, 64 | 0, 0, () => ParameterPolicyList, 0]
];
var ParameterInlinePolicy$ = [
  3,
  n0,
  _PIP,
  0,
  [_PTo, _PTol, _PSo],
  [0, 0, 0]
];
var ParameterMetadata$ = [
  3,
  n0,
  _PM,
  0,
  [_N, _ARN, _Ty, _KI, _LMD, _LMU, _D, _APl, _Ve, _Tie, _Po, _DTa],
  [0, 0, 0, 0, 4, 0, 0, 0, 1, 0, () => ParameterPolicyList, 0]
];
var ParametersFilter$ = [
  3,
  n0,
  _PFa,
  0,
  [_K, _Va],
  [0, 64 | 0],
  2
];
var ParameterStringFilter$ = [
  3,
  n0,
  _PSF,
  0,
  [_K, _Opt, _Va],
  [0, 0, 64 | 0],
  1
];
var ParentStepDetails$ = [
  3,
  n0,
  _PSD,
  0,
  [_SEI, _SNt, _Ac, _It, _IV],
  [0, 0, 0, 1, 0]
];
var Patch$ = [
  3,
  n0,
  _Pat,
  0,
  [_I, _RDe, _Ti, _D, _CU, _Ven, _PFr, _Prod, _Cl, _MSs, _KNb, _MN, _Lan, _AIdv, _BIu, _CVEI, _N, _Ep, _Ve, _Rel, _Arc, _Se, _Rep],
  [0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 64 | 0, 64 | 0, 64 | 0, 0, 1, 0, 0, 0, 0, 0]
];
var PatchFilter$ = [
  3,
  n0,
  _PFat,
  0,
  [_K, _Va],
  [0, 64 | 0],
  2
];
var PatchFilterGroup$ = [
  3,
  n0,
  _PFG,
  0,
  [_PFatc],
  [() => PatchFilterList],
  1
];
var PatchOrchestratorFilter$ = [
  3,
  n0,
  _POF,
  0,
  [_K, _Va],
  [0, 64 | 0]
];
var PatchRule$ = [
  3,
  n0,
  _PR,
  0,
  [_PFG, _CL, _AAD, _AUD, _ENS],
  [() => PatchFilterGroup$, 0, 1, 0, 2],
  1
];
var PatchRuleGroup$ = [
  3,
  n0,
  _PRG,
  0,
  [_PRa],
  [() => PatchRuleList],
  1
];
var PatchSource$ = [
  3,
  n0,
  _PSat,
  0,
  [_N, _Produ, _Con],
  [0, 64 | 0, [() => PatchSourceConfiguration, 0]],
  3
];
var ProgressCounters$ = [
  3,
  n0,
  _PC,
  0,
  [_TSo, _SSu, _FSa, _CSa, _TOS],
  [1, 1, 1, 1, 1]
];
var PutParameterRequest$ = [
  3,
  n0,
  _PPR,
  0,
  [_N, _V, _D, _Ty, _KI, _Ov, _APl, _T, _Tie, _Po, _DTa],
  [0, [() => PSParameterValue, 0], 0, 0, 0, 2, 0, () => TagList, 0, 0, 0],
  2
];
var PutParameterResult$ = [
  3,
  n0,
  _PPRu,
  0,
  [_Ve, _Tie],
  [1, 0]
];
var RelatedOpsItem$ = [
  3,
  n0,
  _ROIe,
  0,
  [_OII],
  [0],
  1
];
var RemoveTagsFromResourceRequest$ = [
  3,
  n0,
  _RTFRR,
  0,
  [_RTe, _RI, _TK],
  [0, 0, 64 | 0],
  3
];
var ResolvedTargets$ = [
  3,
  n0,
  _RTes,
  0,
  [_PVar, _Tr],
  [64 | 0, 2]
];
var ResourceComplianceSummaryItem$ = [
  3,
  n0,
  _RCSIe,
  0,
  [_CTo, _RTe, _RI, _St, _OSv, _ES, _CSo, _NCS],
  [0, 0, 0, 0, 0, () => ComplianceExecutionSummary$, () => CompliantSummary$, () => NonCompliantSummary$]
];
var ResourceDataSyncAwsOrganizationsSource$ = [
  3,
  n0,
  _RDSAOS,
  0,
  [_OSTr, _OUr],
  [0, () => ResourceDataSyncOrganizationalUnitList],
  1
];
var ResourceDataSyncOrganizationalUnit$ = [
  3,
  n0,
  _RDSOU,
  0,
  [_OUI],
  [0]
];
var ResourceDataSyncSource$ = [
  3,
  n0,
  _RDSS,
  0,
  [_STo, _SRou, _AOS, _IFR, _EAODS],
  [0, 64 | 0, () => ResourceDataSyncAwsOrganizationsSource$, 2, 2],
  2
];
var ResourceDataSyncSourceWithState$ = [
  3,
  n0,
  _RDSSWS,
  0,
  [_STo, _AOS, _SRou, _IFR, _S, _EAODS],
  [0, () => ResourceDataSyncAwsOrganizationsSource$, 64 | 0, 2, 0, 2]
];
var ResultAttribute$ = [
  3,
  n0,
  _RAesu,
  0,
  [_TN],
  [0],
  1
];
var ReviewInformation$ = [
  3,
  n0,
  _RIe,
  0,
  [_RTev, _St, _Rev],
  [4, 0, 0]
];
var Runbook$ = [
  3,
  n0,
  _Ru,
  0,
  [_DN, _DV, _P, _TPN, _Ta, _TM, _MC, _ME, _TL],
  [0, 0, [2, n0, _APM, 0, 0, 64 | 0], 0, () => Targets, [1, n0, _TM, 0, [2, n0, _TMa, 0, 0, 64 | 0]], 0, 0, () => TargetLocations],
  1
];
var S3OutputLocation$ = [
  3,
  n0,
  _SOL,
  0,
  [_OSR, _OSBN, _OSKP],
  [0, 0, 0]
];
var SendAutomationSignalRequest$ = [
  3,
  n0,
  _SASR,
  0,
  [_AEI, _STi, _Pay],
  [0, 0, [2, n0, _APM, 0, 0, 64 | 0]],
  2
];
var SendCommandRequest$ = [
  3,
  n0,
  _SCR,
  0,
  [_DN, _IIn, _Ta, _DV, _DH, _DHT, _TSi, _Co, _P, _OSR, _OSBN, _OSKP, _MC, _ME, _SRA, _NC, _CWOC, _AC],
  [0, 64 | 0, () => Targets, 0, 0, 0, 1, 0, [() => _Parameters, 0], 0, 0, 0, 0, 0, 0, () => NotificationConfig$, () => CloudWatchOutputConfig$, () => AlarmConfiguration$],
  1
];
var SeveritySummary$ = [
  3,
  n0,
  _SS,
  0,
  [_CCr, _HC, _MCe, _LC, _ICn, _UC],
  [1, 1, 1, 1, 1, 1]
];
var StartAssociationsOnceRequest$ = [
  3,
  n0,
  _SAOR,
  0,
  [_AIss],
  [64 | 0],
  1
];
var StartAutomationExecutionRequest$ = [
  3,
  n0,
  _SAER,
  0,
  [_DN, _DV, _P, _CTl, _Mo, _TPN, _Ta, _TM, _MC, _ME, _TL, _T, _AC, _TLURL],
  [0, 0, [2, n0, _APM, 0, 0, 64 | 0], 0, 0, 0, () => AutomationTargets, [1, n0, _TM, 0, [2, n0, _TMa, 0, 0, 64 | 0]], 0, 0, () => TargetLocations, () => TagList, () => AlarmConfiguration$, 0],
  1
];
var StartChangeRequestExecutionRequest$ = [
  3,
  n0,
  _SCRER,
  0,
  [_DN, _R, _STc, _DV, _P, _CRN, _CTl, _AA, _T, _SETc, _CDh],
  [0, () => Runbooks, 4, 0, [2, n0, _APM, 0, 0, 64 | 0], 0, 0, 2, () => TagList, 4, 0],
  2
];
var StartSessionRequest$ = [
  3,
  n0,
  _SSR,
  0,
  [_Tar, _DN, _Rea, _P],
  [0, 0, 0, [2, n0, _SMP, 0, 0, 64 | 0]],
  1
];
var StepExecution$ = [
  3,
  n0,
  _SEte,
  0,
  [_SNt, _Ac, _TSi, _OFn, _MA, _EST, _EET, _SSt, _RCes, _Inpu, _Ou, _Res, _FM, _WM, _FD, _SEI, _OP, _IE, _NS, _ICs, _VNS, _Ta, _TLar, _TA, _PSD],
  [0, 0, 1, 0, 1, 4, 4, 0, 0, 128 | 0, [2, n0, _APM, 0, 0, 64 | 0], 0, 0, 0, () => FailureDetails$, 0, [2, n0, _APM, 0, 0, 64 | 0], 2, 0, 2, 64 | 0, () => Targets, () => TargetLocation$, () => AlarmStateInformationList, () => ParentStepDetails$]
];
var StepExecutionFilter$ = [
  3,
  n0,
  _SEF,
  0,
  [_K, _Va],
  [0, 64 | 0],
  2
];
var Tag$2 = [
  3,
  n0,
  _Tag,
  0,
  [_K, _V],
  [0, 0],
  2
];
var Target$ = [
  3,
  n0,
  _Tar,
  0,
  [_K, _Va],
  [0, 64 | 0]
];
var TargetLocation$ = [
  3,
  n0,
  _TLar,
  0,
  [_Acc, _Re, _TLMC, _TLME, _ERN, _TLAC, _ICOU, _EAx, _Ta, _TMC, _TME],
  [64 | 0, 64 | 0, 0, 0, 0, () => AlarmConfiguration$, 2, 64 | 0, () => AutomationTargets, 0, 0]
];
var TargetPreview$ = [
  3,
  n0,
  _TPar,
  0,
  [_Cou, _TT],
  [1, 0]
];
var TargetsSummary$ = [
  3,
  n0,
  _TS,
  0,
  [_TCo, _SCt, _CC, _SCu, _FC],
  [1, 1, 1, 1, 1]
];
var UnlabelParameterVersionRequest$ = [
  3,
  n0,
  _UPVR,
  0,
  [_N, _PVa, _La],
  [0, 1, 64 | 0],
  3
];
var UnlabelParameterVersionResult$ = [
  3,
  n0,
  _UPVRn,
  0,
  [_RLe, _IL],
  [64 | 0, 64 | 0]
];
var UpdateAssociationRequest$ = [
  3,
  n0,
  _UAR,
  0,
  [_AIs, _P, _DV, _SE, _OL, _N, _Ta, _AN, _AV, _ATPN, _ME, _MC, _CS, _SCy, _AOACI, _CN, _TL, _SO, _Du, _TM, _AC, _ADAR],
  [0, [() => _Parameters, 0], 0, 0, () => InstanceAssociationOutputLocation$, 0, () => Targets, 0, 0, 0, 0, 0, 0, 0, 2, 64 | 0, () => TargetLocations, 1, 1, [1, n0, _TM, 0, [2, n0, _TMa, 0, 0, 64 | 0]], () => AlarmConfiguration$, 0],
  1
];
var UpdateOpsItemRequest$ = [
  3,
  n0,
  _UOIR,
  0,
  [_OII, _D, _OD, _ODTD, _No, _Pri, _ROI, _St, _Ti, _Ca, _Se, _AST, _AETc, _PST, _PET, _OIA],
  [0, 0, () => OpsItemOperationalData, 64 | 0, () => OpsItemNotifications, 1, () => RelatedOpsItems, 0, 0, 0, 0, 4, 4, 4, 4, 0],
  1
];
var UpdateOpsMetadataRequest$ = [
  3,
  n0,
  _UOMR,
  0,
  [_OMA, _MTU, _KTD],
  [0, () => MetadataMap, 64 | 0],
  1
];
var UpdatePatchBaselineRequest$ = [
  3,
  n0,
  _UPBR,
  0,
  [_BI, _N, _GF, _AR, _AP, _APCL, _APENS, _RP, _RPA, _D, _So, _ASUCS, _Repl],
  [0, 0, () => PatchFilterGroup$, () => PatchRuleGroup$, 64 | 0, 0, 2, 64 | 0, 0, 0, [() => PatchSourceList, 0], 0, 2],
  1
];
var UpdatePatchBaselineResult$ = [
  3,
  n0,
  _UPBRp,
  0,
  [_BI, _N, _OSp, _GF, _AR, _AP, _APCL, _APENS, _RP, _RPA, _CD, _MD, _D, _So, _ASUCS],
  [0, 0, 0, () => PatchFilterGroup$, () => PatchRuleGroup$, 64 | 0, 0, 2, 64 | 0, 0, 4, 4, 0, [() => PatchSourceList, 0], 0]
];
var AccountIdList = [
  1,
  n0,
  _AIL,
  0,
  [
    0,
    { [_xN]: _AIc }
  ]
];
var Accounts = 64 | 0;
var AccountSharingInfoList = [
  1,
  n0,
  _ASIL,
  0,
  [
    () => AccountSharingInfo$,
    { [_xN]: _ASI }
  ]
];
var AlarmList = [
  1,
  n0,
  _ALl,
  0,
  () => Alarm$
];
var AlarmStateInformationList = [
  1,
  n0,
  _ASILl,
  0,
  () => AlarmStateInformation$
];
var AssociationDescriptionList = [
  1,
  n0,
  _ADL,
  0,
  [
    () => AssociationDescription$,
    { [_xN]: _AD }
  ]
];
var AssociationExecutionFilterList = [
  1,
  n0,
  _AEFL,
  0,
  [
    () => AssociationExecutionFilter$,
    { [_xN]: _AEF }
  ]
];
var AssociationExecutionsList = [
  1,
  n0,
  _AEL,
  0,
  [
    () => AssociationExecution$,
    { [_xN]: _AE }
  ]
];
var AssociationExecutionTargetsFilterList = [
  1,
  n0,
  _AETFL,
  0,
  [
    () => AssociationExecutionTargetsFilter$,
    { [_xN]: _AETF }
  ]
];
var AssociationExecutionTargetsList = [
  1,
  n0,
  _AETL,
  0,
  [
    () => AssociationExecutionTarget$,
    { [_xN]: _AET }
  ]
];
var AssociationFilterList = [
  1,
  n0,
  _AFL,
  0,
  [
    () => AssociationFilter$,
    { [_xN]: _AF }
  ]
];
var AssociationIdList = 64 | 0;
var AssociationList = [
  1,
  n0,
  _ALs,
  0,
  [
    () => Association$,
    { [_xN]: _As }
  ]
];
var AttachmentContentList = [
  1,
  n0,
  _ACL,
  0,
  [
    () => AttachmentContent$,
    { [_xN]: _ACt }
  ]
];
var AttachmentInformationList = [
  1,
  n0,
  _AILt,
  0,
  [
    () => AttachmentInformation$,
    { [_xN]: _AIt }
  ]
];
var AttachmentsSourceValues = 64 | 0;
var AutomationExecutionFilterValueList = 64 | 0;
var AutomationParameterValueList = 64 | 0;
var AutomationTargets = [
  1,
  n0,
  _ATut,
  0,
  () => Target$
];
var CalendarNameOrARNList = 64 | 0;
var CategoryEnumList = 64 | 0;
var CategoryList = 64 | 0;
var CloudConnectorFilterValues = 64 | 0;
var CloudProviderList = [
  1,
  n0,
  _CPL,
  0,
  [
    0,
    { [_xN]: _CPlo }
  ]
];
var ComplianceItemList = [
  1,
  n0,
  _CILo,
  0,
  [
    () => ComplianceItem$,
    { [_xN]: _Item }
  ]
];
var ComplianceResourceIdList = 64 | 0;
var ComplianceResourceTypeList = 64 | 0;
var ComplianceStringFilterList = [
  1,
  n0,
  _CSFL,
  0,
  [
    () => ComplianceStringFilter$,
    { [_xN]: _CFo }
  ]
];
var ComplianceStringFilterValueList = [
  1,
  n0,
  _CSFVL,
  0,
  [
    0,
    { [_xN]: _FVi }
  ]
];
var ComplianceSummaryItemList = [
  1,
  n0,
  _CSIL,
  0,
  [
    () => ComplianceSummaryItem$,
    { [_xN]: _Item }
  ]
];
var CreateAssociationBatchRequestEntries = [
  1,
  n0,
  _CABREr,
  0,
  [
    () => CreateAssociationBatchRequestEntry$,
    { [_xN]: _en }
  ]
];
var DocumentFilterList = [
  1,
  n0,
  _DFL,
  0,
  [
    () => DocumentFilter$,
    { [_xN]: _DFo }
  ]
];
var DocumentIdentifierList = [
  1,
  n0,
  _DIL,
  0,
  [
    () => DocumentIdentifier$,
    { [_xN]: _DIo }
  ]
];
var DocumentKeyValuesFilterValues = 64 | 0;
var DocumentParameterList = [
  1,
  n0,
  _DPLo,
  0,
  [
    () => DocumentParameter$,
    { [_xN]: _DPo }
  ]
];
var DocumentRequiresList = [
  1,
  n0,
  _DRL,
  0,
  () => DocumentRequires$
];
var ExcludeAccounts = 64 | 0;
var FailedCreateAssociationList = [
  1,
  n0,
  _FCAL,
  0,
  [
    () => FailedCreateAssociation$,
    { [_xN]: _FCAE }
  ]
];
var InstanceIdList = 64 | 0;
var InstanceInformationFilterList = [
  1,
  n0,
  _IIFL,
  0,
  [
    () => InstanceInformationFilter$,
    { [_xN]: _IIF }
  ]
];
var InstanceInformationFilterValueSet = [
  1,
  n0,
  _IIFVS,
  0,
  [
    0,
    { [_xN]: _IIFV }
  ]
];
var InstanceInformationList = [
  1,
  n0,
  _IIL,
  0,
  [
    () => InstanceInformation$,
    { [_xN]: _IInst }
  ]
];
var InstanceInformationStringFilterList = [
  1,
  n0,
  _IISFL,
  0,
  [
    () => InstanceInformationStringFilter$,
    { [_xN]: _IISF }
  ]
];
var InstancePatchStateFilterValues = 64 | 0;
var InstanceProperties = [
  1,
  n0,
  _IPn,
  0,
  [
    () => InstanceProperty$,
    { [_xN]: _IPns }
  ]
];
var InstancePropertyFilterList = [
  1,
  n0,
  _IPFL,
  0,
  [
    () => InstancePropertyFilter$,
    { [_xN]: _IPF }
  ]
];
var InstancePropertyFilterValueSet = [
  1,
  n0,
  _IPFVS,
  0,
  [
    0,
    { [_xN]: _IPFV }
  ]
];
var InstancePropertyStringFilterList = [
  1,
  n0,
  _IPSFLn,
  0,
  [
    () => InstancePropertyStringFilter$,
    { [_xN]: _IPSFn }
  ]
];
var InventoryAggregatorList = [
  1,
  n0,
  _IALn,
  0,
  [
    () => InventoryAggregator$,
    { [_xN]: _Agg }
  ]
];
var InventoryFilterList = [
  1,
  n0,
  _IFL,
  0,
  [
    () => InventoryFilter$,
    { [_xN]: _IFn }
  ]
];
var InventoryFilterValueList = [
  1,
  n0,
  _IFVL,
  0,
  [
    0,
    { [_xN]: _FVi }
  ]
];
var InventoryGroupList = [
  1,
  n0,
  _IGL,
  0,
  [
    () => InventoryGroup$,
    { [_xN]: _IG }
  ]
];
var InventoryItemAttributeList = [
  1,
  n0,
  _IIAL,
  0,
  [
    () => InventoryItemAttribute$,
    { [_xN]: _Attr }
  ]
];
var InventoryItemEntryList = [
  1,
  n0,
  _IIEL,
  0,
  128 | 0
];
var InventoryItemList = [
  1,
  n0,
  _IILn,
  0,
  [
    () => InventoryItem$,
    { [_xN]: _Item }
  ]
];
var InventoryResultEntityList = [
  1,
  n0,
  _IREL,
  0,
  [
    () => InventoryResultEntity$,
    { [_xN]: _Entit }
  ]
];
var KeyList = 64 | 0;
var MaintenanceWindowExecutionTaskIdList = 64 | 0;
var MaintenanceWindowFilterValues = 64 | 0;
var MetadataKeysToDeleteList = 64 | 0;
var NodeAggregatorList = [
  1,
  n0,
  _NAL,
  0,
  [
    () => NodeAggregator$,
    { [_xN]: _NA }
  ]
];
var NodeFilterList = [
  1,
  n0,
  _NFL,
  0,
  [
    () => NodeFilter$,
    { [_xN]: _NF }
  ]
];
var NodeFilterValueList = [
  1,
  n0,
  _NFVL,
  0,
  [
    0,
    { [_xN]: _FVi }
  ]
];
var NodeSummaryList = [
  1,
  n0,
  _NSL,
  0,
  128 | 0
];
var NotificationEventList = 64 | 0;
var OpsAggregatorList = [
  1,
  n0,
  _OAL,
  0,
  [
    () => OpsAggregator$,
    { [_xN]: _Agg }
  ]
];
var OpsEntityItemEntryList = [
  1,
  n0,
  _OEIEL,
  0,
  128 | 0
];
var OpsEntityList = [
  1,
  n0,
  _OEL,
  0,
  [
    () => OpsEntity$,
    { [_xN]: _Entit }
  ]
];
var OpsFilterList = [
  1,
  n0,
  _OFL,
  0,
  [
    () => OpsFilter$,
    { [_xN]: _OF }
  ]
];
var OpsFilterValueList = [
  1,
  n0,
  _OFVL,
  0,
  [
    0,
    { [_xN]: _FVi }
  ]
];
var OpsItemEventFilterValues = 64 | 0;
var OpsItemFilterValues = 64 | 0;
var OpsItemNotifications = [
  1,
  n0,
  _OINp,
  0,
  () => OpsItemNotification$
];
var OpsItemOpsDataKeysList = 64 | 0;
var OpsItemParameterNamesList = 64 | 0;
var OpsItemRelatedItemsFilterValues = 64 | 0;
var OpsMetadataFilterValueList = 64 | 0;
var OpsResultAttributeList = [
  1,
  n0,
  _ORAL,
  0,
  [
    () => OpsResultAttribute$,
    { [_xN]: _ORA }
  ]
];
var ParameterHistoryList = [
  1,
  n0,
  _PHL,
  0,
  [
    () => ParameterHistory$,
    0
  ]
];
var ParameterLabelList = 64 | 0;
var ParameterList = [
  1,
  n0,
  _PL,
  0,
  [
    () => Parameter$,
    0
  ]
];
var ParameterMetadataList = [
  1,
  n0,
  _PML,
  0,
  () => ParameterMetadata$
];
var ParameterNameList = 64 | 0;
var ParameterPolicyList = [
  1,
  n0,
  _PPLa,
  0,
  () => ParameterInlinePolicy$
];
var ParametersFilterList = [
  1,
  n0,
  _PFL,
  0,
  () => ParametersFilter$
];
var ParametersFilterValueList = 64 | 0;
var ParameterStringFilterList = [
  1,
  n0,
  _PSFL,
  0,
  () => ParameterStringFilter$
];
var ParameterStringFilterValueList = 64 | 0;
var ParameterValueList = 64 | 0;
var PatchAdvisoryIdList = 64 | 0;
var PatchBugzillaIdList = 64 | 0;
var PatchCVEIdList = 64 | 0;
var PatchFilterList = [
  1,
  n0,
  _PFLa,
  0,
  () => PatchFilter$
];
var PatchFilterValueList = 64 | 0;
var PatchGroupList = 64 | 0;
var PatchIdList = 64 | 0;
var PatchOrchestratorFilterValues = 64 | 0;
var PatchPropertiesList = [
  1,
  n0,
  _PPL,
  0,
  128 | 0
];
var PatchRuleList = [
  1,
  n0,
  _PRL,
  0,
  () => PatchRule$
];
var PatchSourceList = [
  1,
  n0,
  _PSL,
  0,
  [
    () => PatchSource$,
    0
  ]
];
var PatchSourceProductList = 64 | 0;
var PlatformTypeList = [
  1,
  n0,
  _PTL,
  0,
  [
    0,
    { [_xN]: _PTla }
  ]
];
var RegionList = 64 | 0;
var Regions = 64 | 0;
var RelatedOpsItems = [
  1,
  n0,
  _ROI,
  0,
  () => RelatedOpsItem$
];
var ResourceComplianceSummaryItemList = [
  1,
  n0,
  _RCSIL,
  0,
  [
    () => ResourceComplianceSummaryItem$,
    { [_xN]: _Item }
  ]
];
var ResourceDataSyncOrganizationalUnitList = [
  1,
  n0,
  _RDSOUL,
  0,
  () => ResourceDataSyncOrganizationalUnit$
];
var ResourceDataSyncSourceRegionList = 64 | 0;
var ResourcePolicyParameterNamesList = 64 | 0;
var ResultAttributeList = [
  1,
  n0,
  _RAL,
  0,
  [
    () => ResultAttribute$,
    { [_xN]: _RAesu }
  ]
];
var ReviewInformationList = [
  1,
  n0,
  _RIL,
  0,
  [
    () => ReviewInformation$,
    { [_xN]: _RIe }
  ]
];
var Runbooks = [
  1,
  n0,
  _R,
  0,
  () => Runbook$
];
var SessionManagerParameterValueList = 64 | 0;
var StepExecutionFilterValueList = 64 | 0;
var StepExecutionList = [
  1,
  n0,
  _SEL,
  0,
  () => StepExecution$
];
var StringList = 64 | 0;
var TagList = [
  1,
  n0,
  _TLa,
  0,
  () => Tag$2
];
var TargetLocations = [
  1,
  n0,
  _TL,
  0,
  () => TargetLocation$
];
var TargetMaps = [
  1,
  n0,
  _TM,
  0,
  [2, n0, _TMa, 0, 0, 64 | 0]
];
var TargetMapValueList = 64 | 0;
var TargetParameterList = 64 | 0;
var TargetPreviewList = [
  1,
  n0,
  _TPL,
  0,
  () => TargetPreview$
];
var Targets = [
  1,
  n0,
  _Ta,
  0,
  () => Target$
];
var TargetValues = 64 | 0;
var ValidNextStepList = 64 | 0;
var AssociationStatusAggregatedCount = 128 | 1;
var AutomationParameterMap = [
  2,
  n0,
  _APM,
  0,
  0,
  64 | 0
];
var ComplianceItemDetails = 128 | 0;
var InstanceAssociationStatusAggregatedCount = 128 | 1;
var InventoryItemContentContext = 128 | 0;
var InventoryItemEntry = 128 | 0;
var InventoryResultItemMap = [
  2,
  n0,
  _IRIM,
  0,
  0,
  () => InventoryResultItem$
];
var MetadataMap = [
  2,
  n0,
  _MM,
  0,
  0,
  () => MetadataValue$
];
var NodeSummary = 128 | 0;
var NormalStringMap = 128 | 0;
var OpsAggregatorValueMap = 128 | 0;
var OpsEntityItemEntry = 128 | 0;
var OpsEntityItemMap = [
  2,
  n0,
  _OEIM,
  0,
  0,
  () => OpsEntityItem$
];
var OpsItemOperationalData = [
  2,
  n0,
  _OIOD,
  0,
  0,
  () => OpsItemDataValue$
];
var _Parameters = [
  2,
  n0,
  _P,
  8,
  0,
  64 | 0
];
var PatchPropertyEntry = 128 | 0;
var SessionManagerParameters = [
  2,
  n0,
  _SMP,
  0,
  0,
  64 | 0
];
var StepPreviewMap = 128 | 1;
var TargetMap = [
  2,
  n0,
  _TMa,
  0,
  0,
  64 | 0
];
var DescribeParameters$ = [
  9,
  n0,
  _DPes,
  0,
  () => DescribeParametersRequest$,
  () => DescribeParametersResult$
];
var GetParameter$ = [
  9,
  n0,
  _GPe,
  0,
  () => GetParameterRequest$,
  () => GetParameterResult$
];
var GetParameterHistory$ = [
  9,
  n0,
  _GPH,
  0,
  () => GetParameterHistoryRequest$,
  () => GetParameterHistoryResult$
];
var PutParameter$ = [
  9,
  n0,
  _PP,
  0,
  () => PutParameterRequest$,
  () => PutParameterResult$
];

// node_modules/@aws-sdk/client-ssm/dist-es/runtimeConfig.shared.js
var getRuntimeConfig = (config) => {
  return {
    apiVersion: "2014-11-06",
    base64Decoder: config?.base64Decoder ?? fromBase64,
    base64Encoder: config?.base64Encoder ?? toBase64,
    disableHostPrefix: config?.disableHostPrefix ?? false,
    endpointProvider: config?.endpointProvider ?? defaultEndpointResolver,
    extensions: config?.extensions ?? [],
    httpAuthSchemeProvider: config?.httpAuthSchemeProvider ?? defaultSSMHttpAuthSchemeProvider,
    httpAuthSchemes: config?.httpAuthSchemes ?? [
      {
        schemeId: "aws.auth#sigv4",
        identityProvider: (ipc) => ipc.getIdentityProvider("aws.auth#sigv4"),
        signer: new AwsSdkSigV4Signer()
      }
    ],
    logger: config?.logger ?? new NoOpLogger(),
    protocol: config?.protocol ?? AwsJson1_1Protocol,
    protocolSettings: config?.protocolSettings ?? {
      defaultNamespace: "com.amazonaws.ssm",
      errorTypeRegistries,
      xmlNamespace: "http://ssm.amazonaws.com/doc/2014-11-06/",
      version: "2014-11-06",
      serviceTarget: "AmazonSSM"
    },
    serviceId: config?.serviceId ?? "SSM",
    sha256: config?.sha256 ?? Sha256Node,
    urlParser: config?.urlParser ?? parseUrl,
    utf8Decoder: config?.utf8Decoder ?? fromUtf8,
    utf8Encoder: config?.utf8Encoder ?? toUtf8
  };
};

// node_modules/@aws-sdk/client-ssm/dist-es/runtimeConfig.js
var getRuntimeConfig2 = (config) => {
  emitWarningIfUnsupportedVersion(process.version);
  const defaultsMode = resolveDefaultsModeConfig(config);
  const defaultConfigProvider = () => defaultsMode().then(loadConfigsForDefaultMode);
  const clientSharedValues = getRuntimeConfig(config);
  emitWarningIfUnsupportedVersion2(process.version);
  const loaderConfig = {
    profile: config?.profile,
    logger: clientSharedValues.logger
  };
  return {
    ...clientSharedValues,
    ...config,
    runtime: "node",
    defaultsMode,
    authSchemePreference: config?.authSchemePreference ?? loadConfig(NODE_AUTH_SCHEME_PREFERENCE_OPTIONS, loaderConfig),
    bodyLengthChecker: config?.bodyLengthChecker ?? calculateBodyLength,
    credentialDefaultProvider: config?.credentialDefaultProvider ?? defaultProvider,
    defaultSocketTimeout: getDefaultSocketTimeout(config?.requestHandler, 9e5),
    defaultUserAgentProvider: config?.defaultUserAgentProvider ?? createDefaultUserAgentProvider({ serviceId: clientSharedValues.serviceId, clientVersion: package_default.version }),
    maxAttempts: config?.maxAttempts ?? loadConfig(NODE_MAX_ATTEMPT_CONFIG_OPTIONS, config),
    region: config?.region ?? loadConfig(NODE_REGION_CONFIG_OPTIONS, { ...NODE_REGION_CONFIG_FILE_OPTIONS, ...loaderConfig }),
    requestHandler: NodeHttpHandler.create(config?.requestHandler ?? defaultConfigProvider),
    retryMode: config?.retryMode ?? loadConfig({
      ...NODE_RETRY_MODE_CONFIG_OPTIONS,
      default: async () => (await defaultConfigProvider()).retryMode || DEFAULT_RETRY_MODE
    }, config),
    streamCollector: config?.streamCollector ?? streamCollector,
    useDualstackEndpoint: config?.useDualstackEndpoint ?? loadConfig(NODE_USE_DUALSTACK_ENDPOINT_CONFIG_OPTIONS, loaderConfig),
    useFipsEndpoint: config?.useFipsEndpoint ?? loadConfig(NODE_USE_FIPS_ENDPOINT_CONFIG_OPTIONS, loaderConfig),
    userAgentAppId: config?.userAgentAppId ?? loadConfig(NODE_APP_ID_CONFIG_OPTIONS, loaderConfig)
  };
};

// node_modules/@aws-sdk/client-ssm/dist-es/auth/httpAuthExtensionConfiguration.js
var getHttpAuthExtensionConfiguration = (runtimeConfig) => {
  const _httpAuthSchemes = runtimeConfig.httpAuthSchemes;
  let _httpAuthSchemeProvider = runtimeConfig.httpAuthSchemeProvider;
  let _credentials = runtimeConfig.credentials;
  return {
    setHttpAuthScheme(httpAuthScheme) {
      const index = _httpAuthSchemes.findIndex((scheme) => scheme.schemeId === httpAuthScheme.schemeId);
      if (index === -1) {
        _httpAuthSchemes.push(httpAuthScheme);
      } else {
        _httpAuthSchemes.splice(index, 1, httpAuthScheme);
      }
    },
    httpAuthSchemes() {
      return _httpAuthSchemes;
    },
    setHttpAuthSchemeProvider(httpAuthSchemeProvider) {
      _httpAuthSchemeProvider = httpAuthSchemeProvider;
    },
    httpAuthSchemeProvider() {
      return _httpAuthSchemeProvider;
    },
    setCredentials(credentials) {
      _credentials = credentials;
    },
    credentials() {
      return _credentials;
    }
  };
};
var resolveHttpAuthRuntimeConfig = (config) => {
  return {
    httpAuthSchemes: config.httpAuthSchemes(),
    httpAuthSchemeProvider: config.httpAuthSchemeProvider(),
    credentials: config.credentials()
  };
};

// node_modules/@aws-sdk/client-ssm/dist-es/runtimeExtensions.js
var resolveRuntimeExtensions = (runtimeConfig, extensions) => {
  const extensionConfiguration = Object.assign(getAwsRegionExtensionConfiguration(runtimeConfig), getDefaultExtensionConfiguration(runtimeConfig), getHttpHandlerExtensionConfiguration(runtimeConfig), getHttpAuthExtensionConfiguration(runtimeConfig));
  extensions.forEach((extension) => extension.configure(extensionConfiguration));
  return Object.assign(runtimeConfig, resolveAwsRegionExtensionConfiguration(extensionConfiguration), resolveDefaultRuntimeConfig(extensionConfiguration), resolveHttpHandlerRuntimeConfig(extensionConfiguration), resolveHttpAuthRuntimeConfig(extensionConfiguration));
};

// node_modules/@aws-sdk/client-ssm/dist-es/SSMClient.js
var SSMClient = class extends Client {
  config;
  constructor(...[configuration]) {
    const _config_0 = getRuntimeConfig2(configuration || {});
    super(_config_0);
    this.initConfig = _config_0;
    const _config_1 = resolveClientEndpointParameters(_config_0);
    const _config_2 = resolveUserAgentConfig(_config_1);
    const _config_3 = resolveRetryConfig(_config_2);
    const _config_4 = resolveRegionConfig(_config_3);
    const _config_5 = resolveHostHeaderConfig(_config_4);
    const _config_6 = resolveEndpointConfig(_config_5);
    const _config_7 = resolveHttpAuthSchemeConfig(_config_6);
    const _config_8 = resolveRuntimeExtensions(_config_7, configuration?.extensions || []);
    this.config = _config_8;
    this.middlewareStack.use(getSchemaSerdePlugin(this.config));
    this.middlewareStack.use(getUserAgentPlugin(this.config));
    this.middlewareStack.use(getRetryPlugin(this.config));
    this.middlewareStack.use(getContentLengthPlugin(this.config));
    this.middlewareStack.use(getHostHeaderPlugin(this.config));
    this.middlewareStack.use(getLoggerPlugin(this.config));
    this.middlewareStack.use(getRecursionDetectionPlugin(this.config));
    this.middlewareStack.use(getHttpAuthSchemeEndpointRuleSetPlugin(this.config, {
      httpAuthSchemeParametersProvider: defaultSSMHttpAuthSchemeParametersProvider,
      identityProviderConfigProvider: async (config) => new DefaultIdentityProviderConfig({
        "aws.auth#sigv4": config.credentials
      })
    }));
    this.middlewareStack.use(getHttpSigningPlugin(this.config));
  }
  destroy() {
    super.destroy();
  }
};

// node_modules/@aws-sdk/client-ssm/dist-es/commandBuilder.js
var command2 = makeBuilder(commonParams, "AmazonSSM", "SSMClient", getEndpointPlugin);
var _ep02 = {};
var _mw02 = (Command, cs, config, o) => [];

// node_modules/@aws-sdk/client-ssm/dist-es/commands/DescribeParametersCommand.js
var DescribeParametersCommand = class extends command2(_ep02, _mw02, "DescribeParameters", DescribeParameters$) {
};

// node_modules/@aws-sdk/client-ssm/dist-es/commands/GetParameterCommand.js
var GetParameterCommand = class extends command2(_ep02, _mw02, "GetParameter", GetParameter$) {
};

// node_modules/@aws-sdk/client-ssm/dist-es/commands/GetParameterHistoryCommand.js
var GetParameterHistoryCommand = class extends command2(_ep02, _mw02, "GetParameterHistory", GetParameterHistory$) {
};

// node_modules/@aws-sdk/client-ssm/dist-es/commands/PutParameterCommand.js
var PutParameterCommand = class extends command2(_ep02, _mw02, "PutParameter", PutParameter$) {
};

// src/aws/pacer.ts
var REVISION_WRITES = { burst: 20, perSecond: 1 };
var SERVICE_READS = { burst: 100, perSecond: 20 };
var TASK_READS = { burst: 100, perSecond: 20 };
var DEPLOYMENT_READS = { burst: 50, perSecond: 20 };
var QUOTAS = {
  "ecs:RegisterTaskDefinition": REVISION_WRITES,
  "ecs:DeregisterTaskDefinition": REVISION_WRITES,
  "ecs:DescribeTaskDefinition": { burst: 50, perSecond: 20 },
  "ecs:UpdateService": { burst: 50, perSecond: 5 },
  "ecs:DescribeServices": SERVICE_READS,
  "ecs:ListServices": SERVICE_READS,
  "ecs:ListTasks": TASK_READS,
  "ecs:DescribeTasks": TASK_READS,
  "ecs:ListServiceDeployments": DEPLOYMENT_READS,
  "ecs:DescribeServiceDeployments": DEPLOYMENT_READS,
  // AWS publishes no burst for SSM.
  "ssm:PutParameter": { burst: 10, perSecond: 3 },
  "ssm:GetParameterHistory": { burst: 3, perSecond: 3 },
  "ssm:DescribeParameters": { burst: 3, perSecond: 3 },
  "ssm:GetParameter": { burst: 40, perSecond: 40 },
  // Far below what AWS allows.
  "secretsmanager:DescribeSecret": { burst: 100, perSecond: 100 }
};
var OTHER_QUOTA = { burst: 20, perSecond: 20 };
var Pacer = class {
  constructor(quota, clock) {
    this.quota = quota;
    this.clock = clock;
    this.tokens = quota.burst;
    this.countedAt = clock.now();
  }
  quota;
  clock;
  tokens;
  countedAt;
  queue = Promise.resolve();
  /** A call that is aborted while it queues takes no token, so that cleaning up does not wait behind it. */
  take(signal) {
    this.queue = this.queue.then(async () => {
      while (!signal?.aborted && this.refill() < 1) {
        await this.clock.sleep(Math.ceil((1 - this.tokens) / this.quota.perSecond * SECOND), signal);
      }
      if (!signal?.aborted) this.tokens -= 1;
    });
    return untilAborted(this.queue, signal);
  }
  /** AWS's bucket turned out to be empty: other jobs draw on it too. */
  drain() {
    this.tokens = Math.min(0, this.refill());
  }
  refill() {
    const now = this.clock.now();
    const gained = Math.max(0, now - this.countedAt) / SECOND * this.quota.perSecond;
    this.tokens = Math.min(this.quota.burst, this.tokens + gained);
    this.countedAt = now;
    return this.tokens;
  }
};

// src/aws/caller.ts
var ANSWER_WITHIN = 10 * SECOND;
var HURRIED_ANSWER_WITHIN = 2 * SECOND;
var RETRIES = { throttled: 30, unanswered: 7, "too-soon": 6 };
var SDK_RETRIES = 2;
var Caller = class {
  constructor(settings) {
    this.settings = settings;
    settings.cancelled.addEventListener("abort", () => void this.hurry(), { once: true });
  }
  settings;
  pacers = /* @__PURE__ */ new Map();
  onTheWire = /* @__PURE__ */ new Set();
  async call(action, resource, send, options) {
    const nextTry = this.tries(action, resource, send, options);
    for (; ; ) {
      const answer = await nextTry();
      if (answer) return answer.reply;
    }
  }
  /** The same, try by try, for a call whose sender has to decide anew before each. */
  tries(action, resource, send, options = {}) {
    const { clock, random, maxRetries, cancelled, outOfTime } = this.settings;
    const signal = options.signal ?? outOfTime;
    const pacer = this.pacerFor(action);
    const failures = {};
    let retries = 0;
    return async () => {
      const queuedAt = clock.now();
      await pacer.take(signal);
      try {
        return { reply: await this.sendOnce(send, { action, resource, retries, queuedMs: clock.now() - queuedAt }) };
      } catch (error) {
        const fault = faultOf(error);
        if (fault === "unanswered") options.onUnanswered?.();
        if (error.name.startsWith("Throttl")) pacer.drain();
        const count2 = failures[fault] = (failures[fault] ?? 0) + 1;
        if (count2 > allowedRetries(error, fault, options.retries ?? maxRetries))
          throw new AwsError(action, resource, error);
        const longest = cancelled.aborted ? SECOND / 2 : fault === "too-soon" ? 3 * SECOND : 5 * SECOND;
        await clock.sleep(Math.min(longest, 200 * 2 ** count2) * (0.5 + random() / 2), signal);
        retries++;
        return void 0;
      }
    };
  }
  sendOnce(send, call) {
    const { clock, cancelled, debug } = this.settings;
    return clock.limit(cancelled.aborted ? HURRIED_ANSWER_WITHIN : ANSWER_WITHIN, async (controller) => {
      const { signal } = controller;
      const sentAt = clock.now();
      const log = (error) => debug?.(describeTry({ ...call, tookMs: clock.now() - sentAt, signal, error }));
      this.onTheWire.add(controller);
      try {
        const reply = await send({ abortSignal: signal });
        log();
        return reply;
      } catch (error) {
        log(error);
        throw error;
      } finally {
        this.onTheWire.delete(controller);
      }
    });
  }
  async hurry() {
    const started = [...this.onTheWire];
    if (started.length > 0) await this.settings.clock.sleep(HURRIED_ANSWER_WITHIN);
    for (const controller of started) if (this.onTheWire.has(controller)) controller.abort();
  }
  pacerFor(action) {
    const quota = QUOTAS[action];
    return cached(this.pacers, quota ?? action, () => new Pacer(quota ?? OTHER_QUOTA, this.settings.clock));
  }
};
function allowedRetries(error, fault, asked) {
  const usual = RETRIES[fault];
  if (usual) return asked ?? usual;
  return sdkWouldRetry(error) ? Math.min(SDK_RETRIES, asked ?? SDK_RETRIES) : 0;
}

// src/aws/definitions.ts
var import_consumers = __toESM(require_consumers(), 1);
var MOST_REVISIONS = 200;
var MOST_RECENT = 25;
var MOST_MEANWHILE = 20;
var LAG_TRIES = 6;
var Definitions = class {
  constructor(client, caller, clock) {
    this.client = client;
    this.caller = caller;
    this.clock = clock;
  }
  client;
  caller;
  clock;
  reading = /* @__PURE__ */ new Map();
  known = /* @__PURE__ */ new Map();
  deregistering = /* @__PURE__ */ new Map();
  /** Asks ECS, by ARN, `family:revision` or family. */
  describe(reference) {
    return sharedRead(this.reading, reference, () => this.read(reference));
  }
  /** A revision's content never changes, so one that was seen is not read again. Its status may be out of date. */
  async recall(arn) {
    const revision = this.known.get(arn) ?? await this.describeExisting(arn);
    if (!revision) throw new Error(`ECS no longer has ${shortName(arn)}. Deploy from a task-definition file.`);
    return revision;
  }
  /** Like `recall`, but with the status that it has now. */
  async current(arn) {
    return await this.describe(arn) ?? this.recall(arn);
  }
  /** `gone` are revisions that were just deregistered, which a stale read may still offer. */
  async latest(family, gone = []) {
    const isLive2 = ({ active, arn }) => active && !gone.includes(arn);
    const offered = await this.describe(family);
    if (!offered || isLive2(offered)) return offered;
    for await (const revision of this.below(offered.arn)) if (isLive2(revision)) return revision;
    return void 0;
  }
  /** The revisions under `arn` and over number `floor`, newest first, ACTIVE or not. */
  async *below(arn, floor = 0) {
    const top = revisionNumber(arn);
    for (let number = top - 1; number > Math.max(floor, top - MOST_REVISIONS); number--) {
      const revision = await this.describe(`${familyOf(arn)}:${number}`);
      if (revision) yield revision;
    }
  }
  /** The family's last revisions around `arn`, newest first. Deregistered ones count, and may lie over the latest. */
  async *recent(arn, mostAbove = MOST_RECENT) {
    const [family, middle] = [familyOf(arn), revisionNumber(arn)];
    const read = (number) => this.known.get(arn.replace(/\d+$/, String(number))) ?? this.describe(`${family}:${number}`);
    let top = middle;
    while (top < middle + mostAbove && await read(top + 1)) top++;
    for (let number = top; number > Math.max(0, middle - MOST_RECENT); number--) {
      const revision = await read(number);
      if (revision) yield revision;
    }
  }
  /** The ACTIVE revisions over number `floor`, newest first. */
  async above(family, floor) {
    const latest = await this.latest(family);
    if (!latest || revisionNumber(latest.arn) <= floor) return [];
    const found = [latest];
    for await (const revision of this.below(latest.arn, floor)) if (revision.active) found.push(revision);
    return found;
  }
  /**
   * The ACTIVE revisions from number `floor` up, oldest first. Numbers are given out in order, so every one under
   * `own` exists, and is found even while the family still reads as it was before.
   */
  async since(family, floor, own) {
    const offered = await this.describe(family);
    const top = Math.max(revisionNumber(offered?.arn), revisionNumber(own));
    const bottom = Math.max(1, floor, (revisionNumber(own) || top) - MOST_MEANWHILE);
    const read = (number) => {
      if (number === revisionNumber(offered?.arn)) return offered;
      if (own && number === revisionNumber(own)) return this.current(own);
      return number === floor ? void 0 : this.describeExisting(`${family}:${number}`);
    };
    const numbers = Array.from({ length: Math.max(0, top - bottom + 1) }, (_, index) => bottom + index);
    return present(await Promise.all(numbers.map(async (number) => read(number)))).filter(({ active }) => active);
  }
  /** The ARNs of all of a family's ACTIVE revisions, newest first. */
  async activeArns(family) {
    const arns = await allPages(async (nextToken) => {
      const request = { familyPrefix: family, status: "ACTIVE", nextToken };
      const page = await this.caller.call(
        "ecs:ListTaskDefinitions",
        "*",
        (options) => this.client.send(new ListTaskDefinitionsCommand(request), options)
      );
      return [page.taskDefinitionArns, page.nextToken];
    });
    return arns.filter((arn) => familyOf(arn) === family).sort(newestFirst);
  }
  async register(definition, options) {
    const send = async (sendOptions) => {
      const command3 = new RegisterTaskDefinitionCommand(definition);
      if (unknownFields(definition).length > 0) sendWhole(command3, definition);
      return (await this.client.send(command3, sendOptions)).taskDefinition.taskDefinitionArn;
    };
    const arn = await this.caller.call("ecs:RegisterTaskDefinition", definition.family, send, options);
    const revision = { arn, active: true, definition };
    this.known.set(arn, revision);
    return revision;
  }
  /**
   * One try, since a revision can come into use while a call hangs. False if it failed and may be repeated: look again
   * at who uses the revision first. Throws once its retries are used up.
   */
  async tryToDeregister(arn, options) {
    const send = (sendOptions) => this.client.send(new DeregisterTaskDefinitionCommand({ taskDefinition: arn }), sendOptions);
    const nextTry = this.deregistering.get(arn) ?? this.caller.tries("ecs:DeregisterTaskDefinition", "*", send, options);
    this.deregistering.delete(arn);
    if (!await nextTry()) {
      this.deregistering.set(arn, nextTry);
      return false;
    }
    const revision = this.known.get(arn);
    if (revision) this.known.set(arn, { ...revision, active: false });
    return true;
  }
  /** For a revision that is known to have been registered. Nothing, if it has been deleted since. */
  async describeExisting(reference) {
    for (let tries = 1; ; tries++) {
      const revision = await this.describe(reference);
      if (revision || tries === LAG_TRIES) return revision;
      await this.clock.sleep(SECOND / 2);
    }
  }
  async read(reference) {
    try {
      const revision = await this.caller.call("ecs:DescribeTaskDefinition", "*", async (options) => {
        const command3 = new DescribeTaskDefinitionCommand({ taskDefinition: reference, include: ["TAGS"] });
        const body = keepBody(command3);
        const { tags } = await this.client.send(command3, options);
        return revisionFrom(JSON.parse(body()).taskDefinition, tags);
      });
      this.known.set(revision.arn, revision);
      return revision;
    } catch (error) {
      if (isFault(error, "refused") && /Unable to describe task definition/i.test(error.message)) return void 0;
      throw error;
    }
  }
};
function keepBody(command3) {
  let text = "";
  command3.middlewareStack.add(
    (next) => async (args) => {
      const result = await next(args);
      const response = result.response;
      response.body = await (0, import_consumers.buffer)(response.body);
      text = response.body.toString();
      return result;
    },
    { step: "deserialize", priority: "low" }
  );
  return () => text;
}
function sendWhole(command3, definition) {
  command3.middlewareStack.add(
    (next) => (args) => {
      args.request.body = JSON.stringify(definition);
      return next(args);
    },
    { step: "build", priority: "high" }
  );
}

// src/model/log/register.ts
function counts(version) {
  const parsed = parseLog(version);
  return parsed.kind !== "log" || parsed.after === void 0 || parsed.after === version.version - 1;
}
function logIn(version) {
  const parsed = version && parseLog(version);
  return parsed?.kind === "log" ? parsed.log : void 0;
}
function additionsOf(version, history) {
  const parsed = parseLog(version);
  if (parsed.kind !== "log") return { claims: [] };
  const { claims, freeze } = parsed.log;
  const read = logIn(history.findLast((item) => item.version <= (parsed.after ?? 0) && counts(item)));
  return {
    claims: claims.filter(({ run }) => !read || !claimOf(read, run.id)),
    freeze: freeze?.at === read?.freeze?.at ? void 0 : freeze
  };
}
function lossesIn(parameter, dropped, log, ownId) {
  const known = [ownId, log.last?.id, ...log.claims.map(({ run }) => run.id)];
  const lost = `lost a race to write ${logNameOf(parameter)}, and never took effect.`;
  return dropped.flatMap(({ freeze, claims }) => [
    ...freeze && !log.freeze ? [warning(`A freeze${freeze.by ? ` by ${freeze.by}` : ""} ${lost} If its run has died, freeze again.`)] : [],
    ...claims.filter(({ run }) => !known.includes(run.id)).map(({ run }) => notice(`The claim of ${describeRun(run)} ${lost}`))
  ]);
}

// src/aws/deploy-logs.ts
var MOST_WRITES = 30;
var LONGEST_PAUSE = 5 * SECOND;
var LAG_TRIES2 = 10;
var DeployLogs = class {
  constructor(parameters, clock, now, random) {
    this.parameters = parameters;
    this.clock = clock;
    this.now = now;
    this.random = random;
  }
  parameters;
  clock;
  now;
  random;
  reading = /* @__PURE__ */ new Map();
  /** The newest version that was written or read, so that a read which lags never goes back before it. */
  newest = /* @__PURE__ */ new Map();
  read(parameter) {
    const name = logNameOf(parameter);
    return sharedRead(this.reading, name, () => this.readNewest(name));
  }
  /** For a log that the run has found to be usable. */
  async reread(parameter) {
    return usable(parameter, await this.read(parameter));
  }
  /**
   * Writes what `decide` makes of the log, unless that is nothing. After a write that was void it reads and asks
   * again, and leaves no void version of its own on top.
   */
  async update(parameter, decide, { from, creates, signal } = {}) {
    const name = logNameOf(parameter);
    let stored = from ?? await this.reread(parameter);
    let [ownVersion, hasCounted] = [0, false];
    for (let writes = 1; writes <= MOST_WRITES; writes++) {
      const isOwnOnTop = ownVersion > 0 && stored.version === ownVersion;
      const log = (hasCounted ? void 0 : decide(stored.log)) ?? (isOwnOnTop ? stored.log : void 0);
      if (!log) return { log: stored.log, dropped: [] };
      const value = formatLog(log, stored.version, this.now());
      const version = await this.put(name, value, stored.version === 0, creates, ownVersion > 0 ? void 0 : signal);
      if (version === void 0) return { log: EMPTY_LOG, dropped: [] };
      this.newest.set(name, { name, value, version, secure: false });
      if (version === stored.version + 1) return { log, dropped: stored.voided ?? [] };
      const next = (await this.versionsUpTo(name, version - 1)).find((item) => item.version === stored.version + 1);
      hasCounted ||= next?.value === value;
      ownVersion = version;
      await this.clock.sleep(this.random() * Math.min(LONGEST_PAUSE, 100 * 2 ** writes));
      stored = usable(parameter, await this.readNewest(name));
    }
    throw new Refusal(`Other runs keep writing ${name} in the same moment. Run again.`);
  }
  /** Every version that counts and that SSM still has, oldest first. */
  async history(parameter, options) {
    return logsIn(await this.parameters.history(logNameOf(parameter), options));
  }
  /** The same for those that lie between two versions. */
  async between(parameter, older, newer) {
    if (newer <= older + 1) return [];
    const versions = await this.versionsUpTo(logNameOf(parameter), newer - 1);
    return logsIn(versions.filter(({ version }) => version > older)).map(({ log }) => log);
  }
  async put(name, value, seemsMissing, creates, signal) {
    if (seemsMissing && creates) return this.parameters.create(name, value);
    try {
      return await this.parameters.overwrite(name, value, { signal });
    } catch (error) {
      if (seemsMissing && hasCode(error, /^ValidationException$/)) return void 0;
      throw error;
    }
  }
  async readNewest(name) {
    const [read, known] = [await this.parameters.get(name), this.newest.get(name)];
    const newest = known && known.version > (read?.version ?? 0) ? known : read;
    if (!newest) return { kind: "log", log: EMPTY_LOG, version: 0 };
    this.newest.set(name, newest);
    const { version } = newest;
    const top = parseLog(newest);
    if (top.kind !== "log") return top;
    if (counts(newest)) return { kind: "log", log: top.log, version };
    const history = [...await this.versionsUpTo(name, version - 1), newest];
    const index = history.findLastIndex(counts);
    const standing = parseLog(history[index] ?? newest);
    const voided = history.slice(index + 1).map((item) => additionsOf(item, history));
    return standing.kind === "log" ? { kind: "log", log: standing.log, version, voided } : standing;
  }
  async versionsUpTo(name, last) {
    for (let tries = 1; tries <= LAG_TRIES2; tries++) {
      const versions = await this.parameters.history(name).catch((error) => {
        if (hasCode(error, /^ParameterNotFound$/)) return [];
        throw error;
      });
      if ((versions.at(-1)?.version ?? 0) >= last) return versions.filter(({ version }) => version <= last);
      await this.clock.sleep(SECOND / 2);
    }
    throw new Error(`The history of ${name} does not show its version ${last} yet. Run again.`);
  }
};
function usable(parameter, stored) {
  if (stored.kind !== "log") throw new Refusal(unreadableLog(logNameOf(parameter), stored.kind));
  return stored;
}
function logsIn(versions) {
  return versions.filter(counts).flatMap((version) => {
    const log = logIn(version);
    return log ? { log, writtenAt: version.writtenAt } : [];
  });
}

// src/aws/parameters.ts
function parameterFrom({
  Name = "",
  Value = "",
  Version = 0,
  Type,
  LastModifiedDate,
  LastModifiedUser
}) {
  const writtenAt = LastModifiedDate?.toISOString();
  return {
    name: Name,
    value: Value,
    version: Version,
    secure: Type === "SecureString",
    writtenAt,
    writtenBy: LastModifiedUser
  };
}
var Parameters = class {
  constructor(client, caller) {
    this.client = client;
    this.caller = caller;
  }
  client;
  caller;
  async get(nameOrArn) {
    try {
      const { Parameter: found } = await this.caller.call(
        "ssm:GetParameter",
        nameOrArn,
        (options) => this.client.send(new GetParameterCommand({ Name: nameOrArn, WithDecryption: true }), options)
      );
      return found && parameterFrom(found);
    } catch (error) {
      if (hasCode(error, /^ParameterNotFound$/)) return void 0;
      throw error;
    }
  }
  /** Reads no value. Each name starts with a slash. */
  async presenceOf(paths) {
    const spellings = unique(paths.flatMap((path) => [path, path.replace(/^\/(?=[^/]+$)/, "")]));
    const describe = (Values) => allPages(async (NextToken) => {
      const request = { ParameterFilters: [{ Key: "Name", Option: "Equals", Values }], MaxResults: 50, NextToken };
      const page = await this.caller.call(
        "ssm:DescribeParameters",
        "*",
        (options) => this.client.send(new DescribeParametersCommand(request), options),
        EXTRA_CALL
      );
      return [page.Parameters, page.NextToken];
    });
    const found = [];
    for (const names of chunks(spellings, 50)) found.push(...await describe(names));
    return paths.map((path) => {
      const parameter = found.find(({ Name = "" }) => parameterPath(Name) === path);
      return parameter ? { is: "there", newestVersion: parameter.Version } : { is: "missing" };
    });
  }
  /** Sends the name and value alone: SSM then keeps the type, key, tier and the rest. Gives the new version. */
  overwrite(name, value, options) {
    return this.put(name, { Value: value, Overwrite: true }, options);
  }
  async create(name, value) {
    try {
      return await this.put(name, { Value: value, Type: "String" });
    } catch (error) {
      if (hasCode(error, /^ParameterAlreadyExists$/)) return this.overwrite(name, value);
      throw error;
    }
  }
  /** Every version that SSM still has, oldest first. */
  async history(name, options) {
    const versions = await allPages(async (NextToken) => {
      const request = { Name: name, WithDecryption: true, MaxResults: 50, NextToken };
      const page = await this.caller.call(
        "ssm:GetParameterHistory",
        name,
        (sendOptions) => this.client.send(new GetParameterHistoryCommand(request), sendOptions),
        options
      );
      return [page.Parameters, page.NextToken];
    });
    return versions.map(parameterFrom).sort((a2, b2) => a2.version - b2.version);
  }
  async put(name, fields, options) {
    const { Version = 0 } = await this.caller.call(
      "ssm:PutParameter",
      name,
      (sendOptions) => this.client.send(new PutParameterCommand({ Name: name, ...fields }), sendOptions),
      options
    );
    return Version;
  }
};

// src/aws/poller.ts
var SERVICES_PER_CALL = 10;
var MOST_CALLS_PER_SECOND = 10;
var Poller = class {
  constructor(client, caller, clock, maxDelayMs = 10 * SECOND) {
    this.client = client;
    this.caller = caller;
    this.clock = clock;
    this.maxDelayMs = maxDelayMs;
  }
  client;
  caller;
  clock;
  maxDelayMs;
  urgent = [];
  waiting = [];
  slowdown = 1;
  callsPerRound = 1;
  /** The pause between polls, as things stand. */
  get interval() {
    const paced = Math.max(1, this.callsPerRound / MOST_CALLS_PER_SECOND) * SECOND;
    return Math.min(this.maxDelayMs, paced * this.slowdown);
  }
  read(ref) {
    return new Promise((resolve2, reject) => {
      if (this.urgent.push({ ref, resolve: resolve2, reject }) > 1) return;
      void this.clock.sleep(0).then(() => this.answer(this.urgent.splice(0)));
    });
  }
  /** The service at the next poll. A poll is not retried, since another follows it. */
  next(ref, signal) {
    const polled = new Promise((resolve2, reject) => {
      if (this.waiting.push({ ref, resolve: resolve2, reject }) === 1) void this.poll();
    });
    return untilAborted(polled, signal);
  }
  async poll() {
    await this.clock.sleep(this.interval);
    this.slowdown = Math.max(1, this.slowdown * 0.75);
    await this.answer(this.waiting.splice(0), { retries: 0 });
  }
  async answer(requests, polling) {
    const batches = [...groupBy(requests, ({ ref }) => ref.cluster).values()].flatMap(
      (sameCluster) => chunks([...groupBy(sameCluster, ({ ref }) => ref.name).values()], SERVICES_PER_CALL).map((batch) => batch.flat())
    );
    if (polling) this.callsPerRound = batches.length;
    const before = this.slowdown;
    const answerBatch = async (batch) => {
      const { cluster } = batch[0].ref;
      const names = unique(batch.map(({ ref }) => ref.name));
      try {
        const { services = [] } = await this.caller.call(
          "ecs:DescribeServices",
          `${shortName(cluster)}/${names.map(shortName).join(", ")}`,
          (options) => this.client.send(new DescribeServicesCommand({ cluster, services: names }), options),
          polling
        );
        for (const { ref, resolve: resolve2 } of batch) {
          const named = services.filter(({ serviceName }) => serviceName === shortName(ref.name));
          resolve2(named.find(({ status }) => status === "ACTIVE") ?? named[0]);
        }
      } catch (error) {
        if (isFault(error, "throttled")) this.slowdown = Math.min(16, before * 2.5);
        for (const { reject } of batch) reject(error);
      }
    };
    await Promise.all(batches.map(answerBatch));
  }
};

// src/aws/tasks.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var SEEING_TASKS = "to notice and explain failing tasks, and to spare a revision that a task runs on";
var LAG_TRIES3 = 4;
var Tasks = class {
  constructor(client, caller, extras, clock) {
    this.client = client;
    this.caller = caller;
    this.extras = extras;
    this.clock = clock;
  }
  client;
  caller;
  extras;
  clock;
  /** A service's tasks but for those in `skip`, or `undefined` when they cannot be read. */
  ofService(ref, desiredStatus, skip) {
    const filter = { cluster: ref.cluster, serviceName: shortName(ref.name), desiredStatus };
    return this.extras.attempt(SEEING_TASKS, ref.cluster, async () => {
      const unseen = (await this.arnsOf(filter, EXTRA_CALL)).filter((arn) => !skip?.has(arn));
      return this.describe(ref.cluster, unseen, EXTRA_CALL);
    });
  }
  /** The tasks that have not been told to stop, of one family or of all. `undefined` when the role may not read them. */
  inCluster(cluster, family) {
    return this.extras.ifAllowed(SEEING_TASKS, cluster, async () => {
      const unseen = new Set(await this.arnsOf({ cluster, family, desiredStatus: "RUNNING" }));
      const tasks = [];
      for (let tries = 0; tries < LAG_TRIES3 && unseen.size > 0; tries++) {
        if (tries > 0) await this.clock.sleep(SECOND / 2);
        for (const task of await this.describe(cluster, [...unseen])) {
          tasks.push(task);
          unseen.delete(task.taskArn ?? "");
        }
      }
      return tasks;
    });
  }
  arnsOf(filter, options) {
    return allPages(async (nextToken) => {
      const page = await this.caller.call(
        "ecs:ListTasks",
        filter.cluster,
        (sendOptions) => this.client.send(new ListTasksCommand({ ...filter, nextToken }), sendOptions),
        options
      );
      return [page.taskArns, page.nextToken];
    });
  }
  async describe(cluster, arns, options) {
    const pages = chunks(arns, 100).map(
      (tasks) => this.caller.call(
        "ecs:DescribeTasks",
        cluster,
        (sendOptions) => this.client.send(new DescribeTasksCommand({ cluster, tasks }), sendOptions),
        options
      )
    );
    return (await Promise.all(pages)).flatMap(({ tasks = [] }) => tasks);
  }
  run(request, options) {
    const once = { ...request, clientToken: (0, import_node_crypto.randomUUID)() };
    return this.caller.call(
      "ecs:RunTask",
      shortName(request.taskDefinition ?? ""),
      (sendOptions) => this.client.send(new RunTaskCommand(once), sendOptions),
      options
    );
  }
  async stop(cluster, task) {
    const reason = "ecs-reconcile gave up waiting for this task";
    const stopped = await this.extras.attempt(
      "to stop a one-off task that is given up",
      cluster,
      () => this.caller.call(
        "ecs:StopTask",
        task,
        (options) => this.client.send(new StopTaskCommand({ cluster, task, reason }), options)
      )
    );
    return stopped !== void 0;
  }
};

// src/aws/connect.ts
var LEAST_CLOCK_OFFSET = 5 * SECOND;
async function connect(access, settings) {
  const { clock, cancelled } = settings;
  const config = await clock.limit(MINUTE, ({ signal }) => untilAborted(resolveConfig(access), signal));
  const ecs = makeClient(ECSClient, config);
  const caller = new Caller(settings);
  const extras = new Extras();
  const lazy = (load) => {
    let gateway;
    return () => gateway ??= clock.limit(MINUTE, load).then((Gateway) => new Gateway(config, caller, extras));
  };
  const registry = lazy(async () => (await import("./registry-JX6ZXKJ2.js")).Registry);
  const now = () => {
    const offset = ecs.config.systemClockOffset;
    return clock.now() + (Math.abs(offset) < LEAST_CLOCK_OFFSET ? 0 : offset);
  };
  const ssm = regional(SSMClient, config);
  const parameters = new Parameters(ssm(), caller);
  return {
    region: config.region,
    now,
    poller: new Poller(ecs, caller, clock, settings.maxPollDelayMs),
    services: new Services(ecs, caller, extras),
    definitions: new Definitions(ecs, caller, clock),
    tasks: new Tasks(ecs, caller, extras, clock),
    parameters,
    parametersIn: (region) => new Parameters(ssm(region), caller),
    deployLogs: new DeployLogs(parameters, clock, now, settings.random),
    extras,
    presences: /* @__PURE__ */ new Map(),
    registry,
    secrets: lazy(async () => (await import("./secrets-V4JGP7OU.js")).Secrets),
    logs: lazy(async () => (await import("./logs-E76Y5X4L.js")).Logs),
    codeDeploy: lazy(async () => (await import("./codedeploy-X3EPMLSH.js")).CodeDeploy),
    lookUpImage: async (image) => ecrRepository(image) ? (await registry()).lookUp(image) : void 0,
    awaitImage: async (image) => ecrRepository(image) ? (await registry()).awaitImage(image, clock, cancelled) : void 0,
    async describeCluster(cluster) {
      const { clusters } = await caller.call(
        "ecs:DescribeClusters",
        cluster,
        (options) => ecs.send(new DescribeClustersCommand({ clusters: [cluster] }), options)
      );
      return clusters?.[0];
    }
  };
}

// src/model/drift.ts
function driftOf(facts) {
  const { running, recording, records, unsteady, now } = facts;
  const lacking = lackingChanges(facts);
  const [first] = records;
  const image = imageIn(running.definition, first?.binding.container);
  const rollback = rollbackFrom(image, recording, () => knownValue(first?.parameter));
  const found = unsteady ? stuckDrift(running, unsteady.stuck, rollback) : [
    ...lacking,
    ...revisionDrift(facts).filter((note) => lacking.length === 0 || isProblem(note)),
    ...records.flatMap((record) => parameterDrift(record, running.definition.family))
  ];
  const isFailing2 = unsteady?.stuck?.cause === "crash-loop";
  const notes = records.reduce((others, record) => inLightOfLog(others, record, rollback, isFailing2, now), found);
  return [...new Map(notes.map((note) => [spell(note.text), note])).values()];
}
function lackingChanges({ running, others }) {
  if (!others) return [];
  const { recipe, base, revisions } = others;
  const notes = revisions.flatMap(({ arn, definition }) => {
    const own = changesBeyondImages(recipe, base, definition).map(nameOfChange);
    const lacking = changesBetween(running.definition, definition).map(nameOfChange).filter((name) => own.includes(name));
    const text = `${shortName(arn)} changed ${listed(lacking)}, and ${shortName(running.arn)} lacks that. Apply Terraform again if the change is Terraform's.`;
    return lacking.length > 0 ? warning(text) : [];
  });
  return notes.slice(0, 1);
}
function stuckDrift({ arn }, stuck, rollback) {
  if (!stuck) return [];
  const { cause, reason, wasNeverHealthy } = stuck;
  const name = shortName(arn);
  if (cause === "lost-contact") return [problem(reason)];
  if (wasNeverHealthy)
    return [warning(say`The service has never been healthy, so there is nothing to hold ${name} against. ${reason}`)];
  return [
    problem(say`The service is set to ${name}, which is not steady. ${reason} Deploy a fix, or run ${rollback}.`)
  ];
}
function inLightOfLog(notes, { binding, parameter, expected, waiting, register }, rollback, isFailing2, now) {
  if (!register) return notes;
  const { claims, rolledBack } = register.log;
  const [logName, mild] = [logNameOf(binding.parameter), notes.filter((note) => !isProblem(note))];
  if (expected && rolledBack.includes(expected) && parameter?.value !== expected && notes.some(isProblem)) {
    return [
      problem(say`${expected} runs, but it failed or was rolled back from. Deploy a fix, or run ${rollback}.`),
      ...mild
    ];
  }
  const live = claims.findLast((claim) => isLive(claim, now));
  if (live) {
    const isExplained = claims.some(({ value }) => value === void 0 || value === expected || value === waiting);
    const text = `${live.stage === "paused" ? "Paused" : "Under way"}: ${describeRun(live.run)}. Do not apply Terraform without the module until it has ended.`;
    const isUnattended = isFailing2 && live.stage === "paused";
    return [...isExplained && !isUnattended ? mild : notes, warning(text)];
  }
  const fault = claims[0] ? `was left open by ${describeRun(claims[0].run)}` : register.voided && "ends in a write that lost a race";
  if (!fault) return notes;
  const unverified = expected && parameter?.value !== expected && unverifiedIn(register.log, expected, parameter);
  if (unverified) {
    const what = `${expected} runs, and was never verified: ${describeRun(unverified)} did not get through its verify-command.`;
    return [problem(say`${what} Deploy it again, or run ${rollback}. To keep it as it is, run ${SYNC}.`), ...mild];
  }
  return [
    problem(
      say`${logName} ${fault}, so the module refuses to apply. Run ${SYNC} to ${claims[0] ? "close" : "mend"} it.`
    ),
    ...notes
  ];
}
function relationOf(running, latest, recording) {
  if (latest?.arn === running.arn) return "current";
  if (!latest || !isHigherRevision(latest.arn, running.arn)) return "deregistered";
  const changes = changesBetween(running.definition, latest.definition);
  const recorded = changes.filter((change) => isRecorded(change, recording));
  if (recorded.length < changes.length) return recorded.length > 0 ? "awaits-apply" : "awaits-deploy";
  if (running.active) return changes.length > 0 ? "stray" : "copy";
  return changes.length === 0 ? "awaits-deploy" : "deregistered";
}
function revisionDrift({ running, latest, recording, takesChangeBack }) {
  const [runs, newest] = [shortName(running.arn), shortName(latest?.arn ?? "")];
  const changed = () => listed(changesBetween(running.definition, latest.definition).map(nameOfChange));
  const deregister = takesChangeBack ? "It takes back a change, so it stays. Deploy the image that you want." : say`Run ${SYNC} to deregister ${newest}, or deploy it.`;
  switch (relationOf(running, latest, recording)) {
    case "current":
      return [];
    case "awaits-deploy":
      return [notice(`${newest} awaits a deploy: it is newer than ${runs}, and changes ${changed() || "nothing"}.`)];
    case "awaits-apply":
      return [
        warning(
          `${newest} awaits a deploy, but names another image than ${runs}, which runs. It changes ${changed()}. Terraform will plan to replace it: apply that, or deploy the image that you want.`
        )
      ];
    case "copy":
      return [
        warning(
          say`The service runs ${runs}, and the family's latest revision, ${newest}, is an identical copy. Terraform may plan to move the service to it, which only restarts the tasks. ${deregister}`
        )
      ];
    case "stray":
      return [problem(say`The service runs ${runs}, but the family's latest revision is ${newest}. ${deregister}`)];
    case "deregistered":
      return [problem(`The service runs ${runs}, which is deregistered. Deploy the image that it runs again.`)];
  }
}
function parameterDrift({ binding, parameter, expected, wentBack, byAws }, family) {
  const { parameter: name, container } = binding;
  if (parameter?.isForeign) return [problem(foreignParameter(parameter, container, family))];
  if (expected === void 0) {
    return [
      problem(
        `Cannot tell what ${name} should hold: the image that runs does not show it, and ECR gave no single tag. Allow ecr:DescribeImages, or deploy with the tag that you want.`
      )
    ];
  }
  if (parameter?.value === expected) return [];
  if (parameter && byAws) {
    const what = `AWS rolled ${parameter.value} back after it was recorded in ${name}, and ${expected} runs again.`;
    return [problem(say`${what} Run ${SYNC} to record that, or an apply brings ${parameter.value} back.`)];
  }
  if (parameter && wentBack) {
    return [
      problem(
        say`${name} holds ${parameter.value}, but the service is back on the earlier ${expected}. If a stale Terraform apply or a mistake did that, deploy ${parameter.value} again. If it was rolled back on purpose, run ${SYNC} to record that.`
      )
    ];
  }
  const found = parameter ? `holds ${displayValue(parameter)}` : "does not exist";
  return [problem(say`${name} ${found}, but ${expected} is what runs. Run ${SYNC} to record it.`)];
}

// src/model/definition/containers.ts
var namesOf2 = (containers) => containers.map(({ name }) => name);
function requireContainers(definition, names) {
  const known = namesOf2(definition.containerDefinitions);
  const unknown = names.find((name) => !containerNamed(definition, name));
  if (unknown === void 0) return;
  throw new Refusal(
    `${definition.family} has no container "${unknown}". Its containers are ${listed(known, 10)}.` + didYouMean(unknown, known)
  );
}
function inferContainers(definition, { image, recorded, changed, onlyRecords }) {
  const all = definition.containerDefinitions;
  if (all.length === 1) return namesOf2(all);
  const among = (field2, names) => {
    const some = field2.filter(({ name }) => names.includes(name));
    return some.length > 0 ? some : field2;
  };
  const onOneImage = (field2) => {
    const [only, ...others] = unique(field2.map((container) => container.image));
    return only && others.length === 0 ? namesOf2(all.filter((container) => container.image === only)) : void 0;
  };
  if (image !== void 0) {
    const { repository } = splitImage(image);
    const same = all.filter((container) => splitImage(container.image).repository === repository);
    return same.length > 0 ? namesOf2(same) : onOneImage(among(all, recorded)) ?? [];
  }
  const named = among(all, recorded);
  const field = onlyRecords ? among(named, changed) : named;
  const found = onOneImage(field) ?? onOneImage(field.filter(isEssential)) ?? onOneImage(among(field, changed));
  const agree = onlyRecords && field !== all && unique(field.map((container) => tagOf(container.image))).length === 1;
  return found ?? (agree ? namesOf2(field) : []);
}
function ambiguousContainer(definition) {
  const choices = definition.containerDefinitions.map(({ name, image }) => `${name} (${image})`);
  return new Refusal(
    `Cannot tell which container of ${definition.family} is meant. Set container-name to one of ${listed(choices, 10)}.`
  );
}

export {
  isFailing,
  shownStatus,
  worstFirst,
  spellResult,
  imagesOf,
  deployedValues,
  imagesIn,
  takesTurns,
  authorOf,
  requireContainers,
  inferContainers,
  ambiguousContainer,
  partOf,
  nameOfPart,
  describeSpans,
  driftOf,
  relationOf,
  logIn,
  lossesIn,
  MODES,
  MODE_NAMES,
  CausedRefusal,
  TargetsRefused,
  refusalOf,
  runResult,
  refusedResult,
  resultOf,
  plainLines,
  plainJson,
  shortenerFor,
  withShortValues,
  whoOf,
  prefixOf,
  splitShared,
  reasonsOf,
  STATUS_HEADER,
  statusRows,
  statusRemarks,
  historyToShow,
  HISTORY_HEADER,
  historyCells,
  plainNote,
  logTo,
  INPUT_NAMES,
  TOP_LEVEL_NAMES,
  inputOf,
  inputNamed,
  SECTIONS,
  inheritFromFamily,
  Reader,
  valuesOf,
  familyOfTarget,
  Files,
  NEVER_EMPTY,
  readSettings,
  connect
};
