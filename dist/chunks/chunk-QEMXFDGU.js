import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  defaultProvider
} from "./chunk-QJHWEB3H.js";
import {
  decodeText
} from "./chunk-66O7CUOK.js";
import {
  CapacityProviderStrategyItem$,
  ContainerOverride$,
  DeregisterTaskDefinition$,
  DescribeClusters$,
  DescribeServices$,
  DescribeTaskDefinition$,
  DescribeTasks$,
  ListTasks$,
  MISSING_GRACE,
  RegisterTaskDefinition$,
  RegisterTaskDefinitionRequest$,
  RunTask$,
  ServiceManagedEBSVolumeConfiguration$,
  Services,
  StopTask$,
  Tag$,
  TaskDefinition$,
  TaskManagedEBSVolumeConfiguration$,
  _ep0,
  _mw0,
  appSpecFromFile,
  appSpecFromService,
  changesBetween,
  command,
  consoleLink,
  controllerFor,
  describeChange,
  detectFormat,
  displayValue,
  equivalent,
  errorTypeRegistries,
  familyOf,
  imageOf,
  isHigherRevision,
  isImageChange,
  isLater,
  markPrimary,
  nameOfChange,
  parameterNameFault,
  parseArn,
  readService,
  resolveClientEndpointParameters,
  revisionNumber,
  shortName,
  taskSetsOf,
  valueOf
} from "./chunk-JCSXF2DX.js";
import {
  ecrRepository,
  imageFault,
  joinImage,
  splitImage,
  tagOf,
  withTag
} from "./chunk-CHPUXPR4.js";
import {
  EXTRA_CALL,
  Extras
} from "./chunk-LKKE55MP.js";
import {
  MINUTE,
  SECOND,
  controllerOf,
  eventsMatching,
  hasAllTasks,
  lastCompleted,
  plannedPauseMs,
  primaryOf,
  saidSteady,
  setTo,
  shiftsTraffic,
  systemClock,
  tasksOfOthers,
  timeOf,
  untilAborted
} from "./chunk-ISB4C74C.js";
import {
  AwsError,
  NotConfigured,
  count,
  didYouMean,
  duration,
  faultOf,
  hasCode,
  isFault,
  isProblem,
  listed,
  notice,
  problem,
  sentence,
  shortened,
  warning
} from "./chunk-ZNBO4XEX.js";
import {
  chunks,
  connectedGroups,
  groupBy,
  isBlank,
  isRecord,
  keyIn,
  present,
  unique,
  withoutUndefined
} from "./chunk-SI3NEPHH.js";
import {
  Refusal,
  UsageError,
  messageOf,
  within
} from "./chunk-I4EA33JP.js";
import {
  AwsJson1_1Protocol,
  AwsSdkSigV4Signer,
  NODE_AUTH_SCHEME_PREFERENCE_OPTIONS,
  resolveAwsSdkSigV4Config
} from "./chunk-BELKPMYF.js";
import {
  require_util
} from "./chunk-EJQL4OZY.js";
import {
  Sha256Node
} from "./chunk-5P2PM2SS.js";
import {
  NodeHttpHandler
} from "./chunk-DH7CIVB2.js";
import {
  DEFAULT_RETRY_MODE,
  DefaultIdentityProviderConfig,
  NODE_APP_ID_CONFIG_OPTIONS,
  NODE_MAX_ATTEMPT_CONFIG_OPTIONS,
  NODE_RETRY_MODE_CONFIG_OPTIONS,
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
  getRetryPlugin,
  getUserAgentPlugin,
  resolveAwsRegionExtensionConfiguration,
  resolveHostHeaderConfig,
  resolveRetryConfig,
  resolveUserAgentConfig
} from "./chunk-WWX35JQI.js";
import {
  BinaryDecisionDiagram,
  Client,
  EndpointCache,
  NoOpLogger,
  ServiceException,
  customEndpointFunctions,
  decideEndpoint,
  emitWarningIfUnsupportedVersion,
  getDefaultExtensionConfiguration,
  getEndpointPlugin,
  loadConfigsForDefaultMode,
  makeBuilder,
  resolveDefaultRuntimeConfig,
  resolveEndpointConfig
} from "./chunk-O62CH2G3.js";
import {
  getContentLengthPlugin,
  getHttpHandlerExtensionConfiguration,
  resolveHttpHandlerRuntimeConfig
} from "./chunk-5Y2GVY3A.js";
import {
  NODE_REGION_CONFIG_FILE_OPTIONS,
  NODE_REGION_CONFIG_OPTIONS,
  NODE_USE_DUALSTACK_ENDPOINT_CONFIG_OPTIONS,
  NODE_USE_FIPS_ENDPOINT_CONFIG_OPTIONS,
  loadConfig,
  require_path,
  resolveDefaultsModeConfig,
  resolveRegionConfig
} from "./chunk-EVZ6VPGI.js";
import {
  calculateBodyLength,
  fromBase64,
  fromUtf8,
  streamCollector,
  toBase64,
  toUtf8
} from "./chunk-CILN2TAQ.js";
import {
  require_fs
} from "./chunk-MK67CVVQ.js";
import {
  NormalizedSchema,
  TypeRegistry,
  getSchemaSerdePlugin,
  getSmithyContext,
  normalizeProvider,
  parseUrl,
  require_crypto
} from "./chunk-DE5NOH3D.js";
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

// built-in:events
var require_events = __commonJS({
  "built-in:events"(exports, module) {
    module.exports = __require("node:events");
  }
});

// built-in:stream/consumers
var require_consumers = __commonJS({
  "built-in:stream/consumers"(exports, module) {
    module.exports = __require("node:stream/consumers");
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
  return { clock: systemClock, random: Math.random, env: process.env };
}
async function exit(code) {
  const flushed = [process.stdout, process.stderr].map((stream) => new Promise((resolve2) => stream.write("", resolve2)));
  await Promise.all(flushed);
  process.exit(code);
}

// src/reconcile/attempt.ts
function remember(context, attempt, news) {
  context.journal(Object.assign(attempt, news));
}
function groupKeys({ wanted, recording }) {
  return [`family ${wanted.family}`, ...recording.bindings.map(({ parameter }) => `parameter ${parameter}`)];
}

// node_modules/@aws-sdk/client-ecs/dist-es/auth/httpAuthSchemeProvider.js
var defaultECSHttpAuthSchemeParametersProvider = async (config, context, input) => {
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
      name: "ecs",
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
var defaultECSHttpAuthSchemeProvider = (authParameters) => {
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

// node_modules/@aws-sdk/client-ecs/package.json
var package_default = { version: "3.1184.0" };

// node_modules/@aws-sdk/client-ecs/dist-es/endpoint/bdd.js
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
    [e, [{ fn: f, argv: [h, "supportsFIPS"] }, b]]
  ],
  results: [
    [a],
    [a, "Invalid Configuration: FIPS and custom endpoint are not supported"],
    [a, "Invalid Configuration: Dualstack and custom endpoint are not supported"],
    [g, i],
    ["https://ecs-fips.{Region}.{PartitionResult#dualStackDnsSuffix}", i],
    [a, "FIPS and DualStack are enabled, but this partition does not support one or both"],
    ["https://ecs-fips.{Region}.{PartitionResult#dnsSuffix}", i],
    [a, "FIPS is enabled but this partition does not support FIPS"],
    ["https://ecs.{Region}.{PartitionResult#dualStackDnsSuffix}", i],
    [a, "DualStack is enabled but this partition does not support DualStack"],
    ["https://ecs.{Region}.{PartitionResult#dnsSuffix}", i],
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
  12,
  3,
  1,
  4,
  r + 11,
  2,
  5,
  r + 11,
  3,
  8,
  6,
  4,
  7,
  r + 10,
  5,
  r + 8,
  r + 9,
  4,
  10,
  9,
  6,
  r + 6,
  r + 7,
  5,
  11,
  r + 5,
  6,
  r + 4,
  r + 5,
  3,
  r + 1,
  13,
  4,
  r + 2,
  r + 3
]);
var bdd = BinaryDecisionDiagram.from(nodes, root, _data.conditions, _data.results);

// node_modules/@aws-sdk/client-ecs/dist-es/endpoint/endpointResolver.js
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

// node_modules/@aws-sdk/client-ecs/dist-es/runtimeConfig.shared.js
var getRuntimeConfig = (config) => {
  return {
    apiVersion: "2014-11-13",
    base64Decoder: config?.base64Decoder ?? fromBase64,
    base64Encoder: config?.base64Encoder ?? toBase64,
    disableHostPrefix: config?.disableHostPrefix ?? false,
    endpointProvider: config?.endpointProvider ?? defaultEndpointResolver,
    extensions: config?.extensions ?? [],
    httpAuthSchemeProvider: config?.httpAuthSchemeProvider ?? defaultECSHttpAuthSchemeProvider,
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
      defaultNamespace: "com.amazonaws.ecs",
      errorTypeRegistries,
      xmlNamespace: "http://ecs.amazonaws.com/doc/2014-11-13/",
      version: "2014-11-13",
      serviceTarget: "AmazonEC2ContainerServiceV20141113"
    },
    serviceId: config?.serviceId ?? "ECS",
    sha256: config?.sha256 ?? Sha256Node,
    urlParser: config?.urlParser ?? parseUrl,
    utf8Decoder: config?.utf8Decoder ?? fromUtf8,
    utf8Encoder: config?.utf8Encoder ?? toUtf8
  };
};

// node_modules/@aws-sdk/client-ecs/dist-es/runtimeConfig.js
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

// node_modules/@aws-sdk/client-ecs/dist-es/auth/httpAuthExtensionConfiguration.js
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

// node_modules/@aws-sdk/client-ecs/dist-es/runtimeExtensions.js
var resolveRuntimeExtensions = (runtimeConfig, extensions) => {
  const extensionConfiguration = Object.assign(getAwsRegionExtensionConfiguration(runtimeConfig), getDefaultExtensionConfiguration(runtimeConfig), getHttpHandlerExtensionConfiguration(runtimeConfig), getHttpAuthExtensionConfiguration(runtimeConfig));
  extensions.forEach((extension) => extension.configure(extensionConfiguration));
  return Object.assign(runtimeConfig, resolveAwsRegionExtensionConfiguration(extensionConfiguration), resolveDefaultRuntimeConfig(extensionConfiguration), resolveHttpHandlerRuntimeConfig(extensionConfiguration), resolveHttpAuthRuntimeConfig(extensionConfiguration));
};

// node_modules/@aws-sdk/client-ecs/dist-es/ECSClient.js
var ECSClient = class extends Client {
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
      httpAuthSchemeParametersProvider: defaultECSHttpAuthSchemeParametersProvider,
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

// src/model/shape.ts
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
      visit(item, schema.getValueSchema(), `${at}.${name}`, name)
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
    const expected = schema.isBooleanSchema() ? "true or false" : "a number";
    return refuse(at, `must be ${expected}, but is "${shortened(text, 40)}".`);
  };
  const structure = (given, schema, at) => {
    const members = new Map([...schema.structIterator()].map((member) => [member[0].toLowerCase(), member]));
    const result = {};
    const seen = /* @__PURE__ */ new Set();
    for (const [spelling, item] of Object.entries(given)) {
      const here = at ? `${at}.${spelling}` : spelling;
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

// src/model/definition.ts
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
var isEssential = (container) => container.essential !== false;

// src/reconcile/member.ts
var failure = (cause, reason) => ({ kind: "failed", cause, reason });
function failureFrom(error) {
  return failure(isFault(error, "expired") ? "lost-contact" : "refused", messageOf(error));
}
function memberOf(attempt, ending) {
  return { attempt, ending, inUse: [], parameters: /* @__PURE__ */ new Map(), notes: [], inSync: false };
}
function addNote(context, member, note) {
  if (member.notes.some(({ text }) => text === note.text)) return;
  member.notes.push(note);
  context.report({ kind: "note", subject: member.attempt.label, note });
}
async function guarded(context, members, task, work) {
  try {
    await work();
    return true;
  } catch (error) {
    for (const member of members) {
      member.isUnfinished ||= !isFault(error, "denied", "refused");
      addNote(context, member, problem(`Could not ${task}: ${messageOf(error)} Then run mode: sync.`));
    }
    return false;
  }
}

// src/reconcile/apply/move.ts
async function moveService(context, attempt, before, update, options) {
  const controller = controllerFor(context, attempt);
  const started = await controller.start(before, update, options);
  const [overrun] = (started.service?.deployments ?? []).filter(({ id, taskDefinition }) => id !== started.mark.id && taskDefinition !== update.taskDefinition).sort((a3, b3) => timeOf(b3.createdAt) - timeOf(a3.createdAt));
  if (!overrun || before.deployments?.some(({ id }) => id === overrun.id)) return started;
  const winner = overrun.taskDefinition;
  const isFailing2 = overrun.rolloutState === "FAILED" || Boolean(overrun.failedTasks);
  if (isFailing2 || !isHigherRevision(winner, attempt.revision)) return started;
  if (!attempt.blind && !(await context.aws.definitions.describe(winner))?.active) return started;
  context.report({
    kind: "step",
    subject: attempt.label,
    text: `${shortName(winner)} landed just before us: restoring it`
  });
  await controller.start(before, { taskDefinition: winner });
  return { ...started, handedBackTo: winner };
}

// src/model/failed-tasks.ts
var FEWEST_FAILURES = 3;
function isFailure({ stopCode, stoppedReason = "" }) {
  if (stopCode === "TaskFailedToStart" || stopCode === "EssentialContainerExited") return true;
  if (stopCode === "SpotInterruption" || stopCode === "TerminationNotice") return false;
  return /failed (ELB|container) health checks|Essential container in task exited|^(Cannot|Resource)\w+Error/i.test(
    stoppedReason
  );
}
function reasonsOf(task) {
  return [task.stoppedReason, ...(task.containers ?? []).map(({ reason }) => reason)].join(" ");
}
function lacksImage(task) {
  const reasons = reasonsOf(task);
  return /CannotPullContainer/.test(reasons) && /not found|manifest unknown|name unknown/i.test(reasons);
}
function failureThreshold(service, limit) {
  if (limit !== "auto") return { tasks: limit, builtIn: false };
  const desired = service.desiredCount ?? 0;
  const breaker = service.deploymentConfiguration?.deploymentCircuitBreaker;
  const own = breaker?.enable ? breaker.thresholdConfiguration : void 0;
  if (!own) return { tasks: Math.max(FEWEST_FAILURES, Math.ceil(desired / 2)), builtIn: true };
  const value = own.value ?? 50;
  const share = Math.ceil(desired * value / 100);
  if (own.type === "COUNT") return { tasks: value, builtIn: false };
  const tasks = own.type === "UNBOUNDED_PERCENT" ? Math.max(1, share) : Math.min(200, Math.max(FEWEST_FAILURES, share));
  return { tasks, builtIn: false };
}
var mayBeDeadWave = (failed) => failed.length >= FEWEST_FAILURES;
var endOf = (task) => timeOf(task.stoppingAt ?? task.stoppedAt);
function isDeadWave(failed, alive, now) {
  const firstFailure = Math.min(...failed.map(endOf));
  const longestLife = Math.max(...failed.map((task) => task.startedAt ? endOf(task) - timeOf(task.startedAt) : 0));
  return alive.every(
    (task) => timeOf(task.createdAt) >= firstFailure && (!task.startedAt || now - timeOf(task.startedAt) <= longestLife)
  );
}

// src/reconcile/apply/task-watch.ts
var SWEEP_EVERY = 1.5 * SECOND;
var SWEEPS_PER_SECOND = 4;
var TaskWatch = class {
  constructor(context, attempt, mark) {
    this.context = context;
    this.attempt = attempt;
    this.mark = mark;
    this.sweptAt = context.clock.now();
  }
  context;
  attempt;
  mark;
  seen = /* @__PURE__ */ new Set();
  failedTasks = [];
  sweptAt;
  last = { alive: 0, running: 0, failed: 0, lastStart: 0 };
  failed = 0;
  async check(service, deployment) {
    const { aws, clock, crowd } = this.context;
    const limit = this.attempt.policy.maxFailedTasks;
    this.failed = Math.max(this.failed, deployment.failedTasks ?? 0);
    if (limit === "off" || !deployment.id) return void 0;
    const isDue = clock.now() - this.sweptAt >= Math.max(SWEEP_EVERY, crowd / SWEEPS_PER_SECOND * SECOND);
    const sweeps = this.looksWrong(service, deployment) || isDue;
    if (sweeps) await this.sweep(deployment);
    if (!deployment.runningCount && this.failedTasks.some(lacksImage)) {
      return failure("missing-image", "The image does not exist, so no task can start.");
    }
    const threshold = failureThreshold(service, limit);
    const crashLoop = failure("crash-loop", `${count(this.failed, "task")} of the new deployment failed.`);
    if (this.failed >= threshold.tasks) return crashLoop;
    if (!sweeps || !threshold.builtIn || !mayBeDeadWave(this.failedTasks)) return void 0;
    const alive = await aws.tasks.ofService(this.attempt.service, "RUNNING");
    const ours = alive?.filter(({ startedBy }) => startedBy === deployment.id);
    return ours && isDeadWave(this.failedTasks, ours, clock.now()) ? crashLoop : void 0;
  }
  looksWrong(service, { runningCount = 0, pendingCount = 0, failedTasks = 0 }) {
    const lastStart = timeOf(eventsMatching(service, /has started/, this.mark.since)[0]?.createdAt);
    const before = this.last;
    const now = this.last = {
      alive: runningCount + pendingCount,
      running: runningCount,
      failed: failedTasks,
      lastStart
    };
    const isReplacement = now.lastStart > before.lastStart && now.alive <= before.alive;
    return isReplacement || now.failed > before.failed || now.alive < before.alive || now.running < before.running;
  }
  async sweep({ id }) {
    this.sweptAt = this.context.clock.now();
    for (const task of await this.context.aws.tasks.ofService(this.attempt.service, "STOPPED", this.seen) ?? []) {
      const isOurs = task.startedBy === id && (!this.mark.revived || timeOf(task.createdAt) >= this.mark.since);
      const hasFailed2 = isOurs && isFailure(task);
      if (hasFailed2 || !isOurs || task.lastStatus === "STOPPED") this.seen.add(task.taskArn);
      if (hasFailed2) this.failedTasks.push(task);
    }
    this.failed = Math.max(this.failed, this.failedTasks.length);
  }
};

// src/reconcile/apply/watch.ts
var HOLD_WHEN_UNCERTAIN = 10 * SECOND;
var DOUBT_STALENESS_AFTER = 2 * SECOND;
var deadlineFor = ({ clock }, { policy }) => ({ at: clock.now() + policy.waitMs });
async function watch(context, attempt, mark, signal, deadline = deadlineFor(context, attempt)) {
  const { aws, clock, report } = context;
  const controller = controllerFor(context, attempt);
  const tasks = new TaskWatch(context, attempt, mark);
  const tellEvents = eventTeller(context, attempt, mark);
  const late = `The rollout did not finish within ${duration(attempt.policy.waitMs)}`;
  let heardAt = clock.now();
  let activeAt = heardAt;
  let state = { name: "", since: heardAt };
  for (; ; ) {
    let service;
    let reading = { kind: "stale" };
    try {
      service = await aws.poller.next(attempt.service, signal);
      const doubtful = state.name === "stale" && clock.now() - state.since >= DOUBT_STALENESS_AFTER;
      if (service?.status === "ACTIVE") reading = await controller.read(service, mark, doubtful);
    } catch (error) {
      signal.throwIfAborted();
      if (isFault(error, "throttled", "unanswered", "too-soon") && clock.now() < deadline.at) continue;
      return failure("lost-contact", `Lost sight of the rollout: ${messageOf(error)}`);
    }
    const now = clock.now();
    if (reading.isPaused) deadline.at += now - heardAt;
    heardAt = now;
    if (service?.status === "ACTIVE") activeAt = now;
    if (!service || now > activeAt) {
      if (now - activeAt < MISSING_GRACE) continue;
      return failure(
        "lost-contact",
        `The service is ${service?.status ?? "MISSING"}: it was deleted during the rollout.`
      );
    }
    if (reading.kind !== state.name) state = { name: reading.kind, since: now };
    if (reading.kind !== "stale") tellEvents(service);
    if (reading.kind === "replaced") return { kind: "replaced", service, by: reading.by };
    if (reading.kind === "rolled-back")
      return { ...failure("rolled-back", `AWS rolled it back: ${sentence(reading.reason)}`), service };
    if (reading.kind === "failed") {
      const { deploymentCircuitBreaker: breaker, alarms } = service.deploymentConfiguration ?? {};
      const mayRollBack = (breaker?.rollback || alarms?.rollback) && now === state.since;
      if (mayRollBack) continue;
      return { ...failure("rollout-failed", `The rollout failed: ${sentence(reading.reason)}`), service };
    }
    if (reading.kind === "completed" && (reading.certain || now - state.since >= HOLD_WHEN_UNCERTAIN)) {
      return { kind: "completed", service, failedTasks: tasks.failed };
    }
    if (reading.kind !== "stale") {
      const failed = await tasks.check(service, reading.deployment);
      const text = progressText(service, reading.deployment, tasks.failed, reading.stage);
      report({ kind: "progress", subject: attempt.label, text });
      if (failed) return { ...failed, service };
    }
    if (now < deadline.at) continue;
    if (reading.kind !== "stale" && tasks.failed === 0 && onlyOldTasksLinger(service, reading.deployment, mark)) {
      return {
        ...failure("old-tasks-linger", `${late}: every new task is up, but old ones have not stopped.`),
        service
      };
    }
    return { ...failure("deadline", `${late}.`), service };
  }
}
function onlyOldTasksLinger(service, deployment, mark) {
  const isHealthy = eventsMatching(service, /is unhealthy/, mark.since).length === 0;
  return isHealthy && hasAllTasks(service, deployment) && tasksOfOthers(service, deployment) > 0;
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
function eventTeller({ report }, attempt, mark) {
  const told = toldEvents.get(attempt) ?? /* @__PURE__ */ new Set();
  toldEvents.set(attempt, told);
  return (service) => {
    for (const { id, message = "", createdAt } of (service.events ?? []).toReversed()) {
      if (timeOf(createdAt) < mark.since || told.has(id)) continue;
      told.add(id);
      report({ kind: "step", subject: attempt.label, text: `ECS: ${message.replace(/^\(service [^)]*\) /, "")}` });
    }
  };
}

// src/reconcile/apply/roll-out.ts
function supersededBy(revision) {
  return { kind: "superseded", reason: `Another deployment, of ${shortName(revision)}, took over the service.` };
}
function linkTo({ service, deployment }) {
  if (!service) return void 0;
  const path = service.usesCodeDeploy && deployment ? `codesuite/codedeploy/deployments/${deployment.id}` : `ecs/v2/clusters/${shortName(service.cluster)}/services/${shortName(service.name)}/deployments`;
  return consoleLink(service.arn, path);
}
async function rollOut(context, member, update, signal) {
  const { attempt } = member;
  const before = await readService(context, attempt.service);
  const current = setTo(before);
  if (current !== attempt.startedOn && isHigherRevision(current, attempt.revision)) return supersededBy(current);
  const lost = await start(context, attempt, before, update, signal);
  if (lost) return lost;
  const text = present([`Started deployment ${attempt.deployment.id}`, linkTo(attempt)]).join(": ");
  context.report({ kind: "step", subject: attempt.label, text });
  if (!attempt.policy.wait) return { kind: "started" };
  const deadline = deadlineFor(context, attempt);
  let mayInsist = true;
  for (; ; ) {
    const watched = await watch(context, attempt, attempt.deployment, signal, deadline);
    if (watched.kind === "failed") return { kind: "failed", cause: watched.cause, reason: watched.reason };
    if (watched.kind === "completed") {
      if (!watched.service.desiredCount) {
        addNote(context, member, warning("The service has no tasks, so nothing proved that the image works."));
      } else if (watched.failedTasks > 0) {
        addNote(context, member, warning(`${count(watched.failedTasks, "task")} failed before the rollout completed.`));
      }
      return { kind: "completed" };
    }
    if (mayInsist && wasDisplacedByLower(attempt, watched.service)) {
      mayInsist = false;
      context.report({
        kind: "step",
        subject: attempt.label,
        text: "An older deploy displaced ours: updating once more"
      });
      const lostAgain = await start(
        context,
        attempt,
        watched.service,
        { ...update, forceNewDeployment: void 0 },
        signal
      );
      if (lostAgain) return lostAgain;
    } else if (!await follow(context, attempt, watched.service)) return supersededBy(watched.by.taskDefinition);
  }
}
async function start(context, attempt, before, update, signal) {
  const { good, mark } = await controllerFor(context, attempt).standing(before);
  const displacing = (service) => unique([...attempt.displaced ?? [], ...(service.deployments ?? []).map((item) => item.taskDefinition)]);
  signal.throwIfAborted();
  remember(context, attempt, {
    good: good?.revision ?? attempt.good,
    deploymentsBefore: [mark.id, ...mark.earlier],
    displaced: displacing(before),
    deployment: void 0,
    previousVolumes: attempt.previousVolumes ?? (update.volumeConfigurations && (primaryOf(before)?.volumeConfigurations ?? []))
  });
  let wasUnanswered = false;
  const options = { signal, onUnanswered: () => wasUnanswered = true };
  try {
    const moved = await moveService(
      context,
      attempt,
      before,
      { ...update, taskDefinition: attempt.revision },
      options
    );
    const after = moved.service ?? before;
    const completed = moved.service && lastCompleted(after)?.taskDefinition;
    remember(context, attempt, {
      deployment: moved.mark,
      good: completed ?? attempt.good,
      displaced: displacing(after)
    });
    return moved.handedBackTo ? supersededBy(moved.handedBackTo) : void 0;
  } catch (error) {
    const wasRefused = isFault(error, "refused", "denied") && error.action !== "ecs:DescribeTaskDefinition";
    if (!wasUnanswered && (wasRefused || error === signal.reason))
      remember(context, attempt, { deploymentsBefore: void 0 });
    throw error;
  }
}
function wasDisplacedByLower({ deployment, revision, startedOn }, service) {
  const isSlower = (arn) => isHigherRevision(revision, arn) && isHigherRevision(arn, startedOn);
  const current = setTo(service);
  if (current !== revision) return isSlower(current);
  return (service.deployments ?? []).some((other) => isLater(other, deployment) && other.taskDefinition !== revision);
}
async function follow(context, attempt, service) {
  if (attempt.service.usesCodeDeploy || !await isWanted(context, attempt, setTo(service))) return false;
  remember(context, attempt, { deployment: markPrimary(service), followed: true });
  const text = `Following deployment ${attempt.deployment.id}, which replaced ours with the same definition`;
  context.report({ kind: "step", subject: attempt.label, text });
  return true;
}
async function isWanted({ aws }, attempt, revision) {
  if (revision === attempt.revision) return true;
  return !attempt.blind && equivalent((await aws.definitions.recall(revision)).definition, attempt.wanted);
}

// src/reconcile/settle/recorded-values.ts
async function valueFor({ aws }, binding, image, parameter) {
  if (image === void 0) return void 0;
  const shown = valueOf(image, binding.format);
  if (shown !== void 0 || binding.format !== "tag") return shown;
  const answer = await aws.lookUpImage(image);
  const tags = answer?.exists ? answer.tags : [];
  if (parameter && tags.includes(parameter.value)) return parameter.value;
  if (tags.length <= 1) return tags[0];
  const history = parameter ? await aws.extras.attempt(
    "to tell which tag of a digest was deployed",
    parameter.name,
    () => aws.parameters.history(parameter.name)
  ) : void 0;
  const [only, ...others] = tags.filter((tag) => tag !== "latest");
  return history?.findLast((value) => tags.includes(value)) ?? (others.length === 0 ? only : void 0);
}
async function imageFor({ aws }, binding, value, current) {
  const image = imageOf(value, binding.format, current);
  if (binding.format !== "tag" || !splitImage(current).digest) return image;
  const answer = await aws.lookUpImage(image);
  return answer?.exists ? joinImage({ ...splitImage(image), digest: answer.digest }) : image;
}
async function definitionAt({ aws }, attempt, revision) {
  if (attempt.blind) return revision === attempt.revision ? attempt.wanted : void 0;
  return (await aws.definitions.recall(revision)).definition;
}
async function valueAt(context, attempt, revision, binding, parameter) {
  const image = imageIn(await definitionAt(context, attempt, revision), binding.container);
  const pinned = binding.format === "tag" && image ? attempt.pinnedTags[image] : void 0;
  return pinned ?? valueFor(context, binding, image, parameter);
}

// src/reconcile/result.ts
var FAILING = ["failed", "out-of-sync", "reverted", "superseded"];
var PASSING = ["started", "deployed", "registered", "synced", "checked", "planned", "unchanged"];
var isFailing = (status) => FAILING.includes(status);
function runResult(targets, noun = "target") {
  const byStatus = groupBy(targets, ({ status }) => status);
  const statuses = [...FAILING, ...PASSING].filter((status) => byStatus.has(status));
  const parts = statuses.map((status) => {
    const labels = byStatus.get(status).map(({ target }) => target);
    return `${labels.length} ${status}${isFailing(status) ? ` (${listed(labels, 5)})` : ""}`;
  });
  const message = targets.length === 1 ? targets[0].message : `${count(targets.length, noun)}: ${parts.join(", ")}.`;
  return { status: statuses[0], inSync: targets.every(({ inSync }) => inSync), message, targets };
}
function refusedResult(message, labels = []) {
  const entry = { status: "failed", inSync: false, notes: [], cause: "refused" };
  const targets = labels.map((target) => ({
    ...entry,
    target,
    message: labels.length > 1 ? "The run was refused." : message
  }));
  return { status: "failed", inSync: false, message, targets };
}
async function resultOf(context, member, mode) {
  const { attempt, ending, position, notes, diagnosis } = member;
  const { service, deployment, container } = attempt;
  const revision = position?.revision ?? deployment?.taskDefinition ?? attempt.revision;
  const left = revision && await definitionAt(context, attempt, revision).catch(() => void 0);
  const attemptedImage = ending.kind === "observed" ? void 0 : imageIn(attempt.wanted, container);
  const image = mode === "dry-run" && attemptedImage ? attemptedImage : imageIn(left || void 0, container);
  const status = statusOf(member, mode);
  const recordedValues = present([...member.parameters.values()]);
  const tagParameter = attempt.recording.bindings.find(
    (binding) => binding.container === container && binding.format === "tag"
  );
  const recordedTag = member.inSync && tagParameter ? member.parameters.get(tagParameter.parameter)?.value : void 0;
  return {
    target: attempt.label,
    status,
    inSync: member.inSync,
    message: messageFor(member, status, revision, image),
    notes,
    cause: ending.kind === "failed" ? ending.cause : void 0,
    cluster: service && shortName(service.cluster),
    service: service && shortName(service.name),
    family: attempt.wanted.family,
    taskDefinitionArn: revision,
    image,
    imageTag: image && (tagOf(image) ?? attempt.pinnedTags[image] ?? recordedTag),
    previousTaskDefinitionArn: attempt.startedOn,
    previousImage: attempt.previousImage,
    attemptedTaskDefinitionArn: attempt.revision,
    attemptedImage,
    [service?.usesCodeDeploy ? "codedeployDeploymentId" : "ecsDeploymentId"]: (deployment ?? position?.mark)?.id,
    runTaskArns: attempt.oneOff?.tasks,
    parameters: recordedValues.map((parameter) => ({
      name: parameter.name,
      value: displayValue(parameter, member.inSync || image?.endsWith(parameter.value) ? parameter.value : void 0),
      version: parameter.version
    })),
    diagnosis,
    consoleUrl: linkTo(attempt)
  };
}
function statusOf({ ending, notes, wentBack }, mode) {
  if (ending.kind === "failed") return wentBack ? "reverted" : "failed";
  if (ending.kind === "superseded") return "superseded";
  if (notes.some(isProblem)) return "out-of-sync";
  if (mode === "dry-run") return "planned";
  if (ending.kind === "observed") return mode === "sync" ? "synced" : "checked";
  return ending.kind === "completed" ? "deployed" : ending.kind;
}
function messageFor(member, status, revision, image) {
  const { attempt, ending, notes, diagnosis, inSync } = member;
  const what = revision ? `${shortName(revision)}${image ? ` (${image})` : ""}` : "nothing";
  const { label } = attempt;
  const openings = {
    deployed: `Deployed ${what} to ${label}.`,
    unchanged: `${label} already runs ${what}.`,
    started: `Started the rollout of ${what} to ${label}.`,
    registered: `${attempt.registered ? "Registered" : "Reused"} ${what}.`,
    planned: "Dry run: nothing was written.",
    checked: `${label} is on ${what}.`,
    synced: `${label} is on ${what}.`,
    "out-of-sync": `${label} is on ${what}, but out of sync.`,
    superseded: `The deploy of ${label} was superseded.`,
    reverted: `The deploy of ${label} failed, and it is back on ${what}.`,
    failed: `${label} failed${attempt.service && !attempt.deploymentsBefore ? ", and the service was not touched" : ""}.`
  };
  const parts = [
    openings[status],
    "reason" in ending ? sentence(ending.reason) : void 0,
    inSync ? "Everything is in sync." : notes.find(isProblem)?.text,
    diagnosis && `Likely cure: ${diagnosis.cure}`
  ];
  return present(parts).join(" ");
}

// src/report/github-deployment.ts
var ANSWER_WITHIN = 5 * SECOND;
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
    const status = { deployment_id: id, state, log_url: this.runUrl, description: shortened(description, 140) };
    await this.attempt((repos, common) => repos.createDeploymentStatus({ ...common, ...status }));
  }
  get runUrl() {
    const { GITHUB_SERVER_URL = "https://github.com", GITHUB_REPOSITORY, GITHUB_RUN_ID } = this.setting.env;
    return `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}`;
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
        data: [status]
      } = await repos.listDeploymentStatuses({ ...common, deployment_id: id, per_page: 1 });
      const isOpen = status && ["in_progress", "queued", "pending", "waiting"].includes(status.state);
      return isOpen && [status.log_url, status.target_url].some((url) => `${url}/`.startsWith(`${this.runUrl}/`));
    });
    return (await Promise.all(checks)).includes(true);
  }
  async attempt(work) {
    const { env, clock, report, token = env.GITHUB_TOKEN } = this.setting;
    try {
      const [owner, repo] = env.GITHUB_REPOSITORY?.split("/") ?? [];
      if (!token || !owner || !repo || !env.GITHUB_SHA)
        throw new Error("it needs github-token, GITHUB_REPOSITORY and GITHUB_SHA");
      return await clock.limit(ANSWER_WITHIN, async ({ signal }) => {
        const { getOctokit } = await import("./github-DPFWDOPI.js");
        const { rest } = getOctokit(token, env.GITHUB_API_URL ? { baseUrl: env.GITHUB_API_URL } : {});
        return work(rest.repos, { owner, repo, request: { signal } });
      });
    } catch (error) {
      const isDenied = [401, 403, 404].includes(error.status ?? 0);
      const text = `Could not report to GitHub Deployments: ${sentence(messageOf(error))}${isDenied ? ' Give the job "deployments: write".' : ""}`;
      if (!this.hasWarned) report({ kind: "note", note: warning(text) });
      this.hasWarned = true;
      return void 0;
    }
  }
};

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

// src/report/log.ts
var MOST_IN_DETAIL = 3;
var PHASES = ["steady", "rolling out", "queued", "going back", "failed"];
function plainNote(sink, { level, text }) {
  sink.note(level, plainLines(text).join("\n"));
}
function logTo(sink, now, targets) {
  const startedAt = now();
  const isCrowded = targets > MOST_IN_DETAIL;
  const phases = /* @__PURE__ */ new Map();
  const progress = /* @__PURE__ */ new Map();
  const noteCounts = /* @__PURE__ */ new Map();
  const about = (subject, text) => subject && targets !== 1 ? `${subject}: ${text}` : text;
  const write2 = (text, margin = "") => plainLines(text).forEach((line) => sink.line(margin + line));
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
  return (event) => {
    switch (event.kind) {
      case "note": {
        const seen = (noteCounts.get(event.note.text) ?? 0) + 1;
        noteCounts.set(event.note.text, seen);
        if (!isCrowded || seen <= MOST_IN_DETAIL)
          plainNote(sink, { ...event.note, text: about(event.subject, event.note.text) });
        else if (seen === MOST_IN_DETAIL + 1)
          write2("That holds for more targets too: see the summary or the details output.");
        return;
      }
      case "step":
        return isCrowded ? void 0 : write2(about(event.subject, event.text));
      case "news":
        write2(about(event.subject, event.text));
        return event.lines?.forEach((line) => write2(line, "  "));
      case "output":
        return event.lines.forEach((line) => write2(line, "  \u2502 "));
      case "progress":
        return isCrowded ? showCrowd() : showProgress(event.subject, about(event.subject, event.text), 0);
      case "phase":
        phases.set(event.subject, event.phase);
        return isCrowded ? showCrowd() : void 0;
      case "plan":
        return planLines(event.plans, isCrowded).forEach((line) => write2(line));
      case "table":
        return tableLines(event.rows).forEach((line) => write2(line));
    }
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

// src/settings/inputs.ts
var INPUTS = {
  mode: { section: "run", default: "deploy", description: "`deploy`, `rollback`, `check` or `sync`." },
  "dry-run": { section: "run", boolean: true, default: "false", description: "Print the plan and write nothing." },
  targets: {
    section: "run",
    description: "A YAML list of unlike services or families. An item overrides any input that is not about the whole run."
  },
  "terraform-plan": { section: "run", description: "With `mode: check`: a file from `terraform show -json`." },
  "github-environment": { section: "run", description: "Report to GitHub Deployments under this environment." },
  "github-token": { section: "run", description: "For GitHub Deployments. Defaults to the job's token." },
  "max-retries": {
    section: "run",
    description: "The most retries of one AWS call. Defaults to 7 after a fault, and 30 when throttled."
  },
  "wait-max-delay-seconds": {
    section: "run",
    description: "The longest pause between polls. Polls are 1 s apart, and up to 10 s when throttled."
  },
  cluster: { section: "target", default: "default", description: "The cluster's name or ARN." },
  service: {
    section: "target",
    description: "A name or ARN, or several, by comma or line. Without it the definition is only registered."
  },
  image: { section: "target", deploys: true, description: "An image reference, or lines of `container=reference`." },
  "image-tag": { section: "target", deploys: true, description: "Keep the container's repository and change its tag." },
  "container-name": {
    section: "target",
    description: "One or several, by comma. Defaults to the only container, else those in the image's repository, else the essential one."
  },
  "task-definition": { section: "target", description: "Start from this file, JSON or YAML." },
  "task-definition-arn": { section: "target", description: "Start from this registered definition." },
  "task-definition-family": { section: "target", description: "Start from this family's latest ACTIVE revision." },
  "task-definition-revision": {
    section: "target",
    description: "Start from this revision of `task-definition-family`."
  },
  "ssm-parameter": {
    section: "target",
    description: "Where to record the image: a name or ARN, or lines of `container=name`. `{service}` and `{cluster}` are filled in."
  },
  "ssm-format": {
    section: "target",
    default: "auto",
    description: "What the parameter holds: `tag`, `digest`, `image`, or `auto` to keep the form that it has."
  },
  "image-tag-fields": {
    section: "target",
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
    description: "Deploy `repository@digest`, resolved in ECR. The parameter still gets the tag."
  },
  "wait-for-service-stability": {
    section: "rollout",
    boolean: true,
    default: "true",
    description: "If false, record the image at once, unproven."
  },
  "wait-for-minutes": {
    section: "rollout",
    default: "30",
    description: "How long a rollout or a one-off task may take. Fractions work. The service's bake and shift times are added."
  },
  "rollback-on-failure": {
    section: "rollout",
    boolean: true,
    description: "Go back when the rollout fails or is cancelled. Defaults to true, and to false in `mode: rollback`."
  },
  "max-failed-tasks": {
    section: "rollout",
    description: "Fail at this many failed tasks; `off` leaves the verdict to ECS. Defaults to the breaker's own threshold, else half the desired count and at least 3."
  },
  "environment-variables": { section: "render", deploys: true, description: "Lines of `NAME=value` to set." },
  secrets: { section: "render", deploys: true, description: "Lines of `NAME=valueFrom` to set." },
  "env-files": {
    section: "render",
    deploys: true,
    description: "S3 object ARNs, one a line. They replace the container's."
  },
  "docker-labels": { section: "render", deploys: true, description: "Lines of `key=value` to set." },
  "log-configuration-log-driver": { section: "render", deploys: true, description: "The container's log driver." },
  "log-configuration-options": {
    section: "render",
    deploys: true,
    description: "Lines of `key=value` for the log driver."
  },
  command: { section: "render", deploys: true, description: "The container's command: words, or a JSON array." },
  "task-role-arn": { section: "render", deploys: true, description: "The task's role." },
  "execution-role-arn": { section: "render", deploys: true, description: "The task's execution role." },
  "keep-null-value-keys": {
    section: "render",
    description: "Keys of the file whose empty values are to stay, by comma."
  },
  "desired-count": { section: "service", deploys: true, description: "Set the desired count. Left alone by default." },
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
  "propagate-tags": { section: "service", deploys: true, description: "`SERVICE`, `TASK_DEFINITION` or `NONE`." },
  "service-managed-ebs-volume-name": {
    section: "service",
    deploys: true,
    description: "A volume of the definition that is configured at launch."
  },
  "service-managed-ebs-volume": { section: "service", deploys: true, description: "That volume's settings, as JSON." },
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
    description: "Wait for that task and judge it. Defaults to true when a service follows it."
  },
  "run-task-container-overrides": { section: "one-off", description: "A JSON array of container overrides." },
  "run-task-subnets": { section: "one-off", description: "Subnet ids, by comma. Defaults to the service's." },
  "run-task-security-groups": {
    section: "one-off",
    description: "Security group ids, by comma. Defaults to the service's."
  },
  "run-task-assign-public-IP": {
    section: "one-off",
    description: "`ENABLED` or `DISABLED`. Defaults to the service's."
  },
  "run-task-launch-type": {
    section: "one-off",
    description: "Defaults to the service's, and without one to `FARGATE`."
  },
  "run-task-capacity-provider-strategy": {
    section: "one-off",
    description: "A JSON array, which wins over the launch type. Defaults to the service's."
  },
  "run-task-started-by": { section: "one-off", default: "GitHub-Actions", description: "The task's `startedBy`." },
  "run-task-tags": { section: "one-off", description: "A JSON array of tags." },
  "run-task-managed-ebs-volume-name": {
    section: "one-off",
    description: "A volume of the definition that is configured at launch."
  },
  "run-task-managed-ebs-volume": { section: "one-off", description: "That volume's settings, as JSON." },
  "codedeploy-appspec": {
    section: "codedeploy",
    description: "The AppSpec file. Defaults to `appspec.yaml` if that exists, else one is made from the service."
  },
  "codedeploy-application": {
    section: "codedeploy",
    description: "Defaults to the one that last deployed the service, else `AppECS-{cluster}-{service}`."
  },
  "codedeploy-deployment-group": {
    section: "codedeploy",
    description: "Defaults to the one that last deployed the service, else `DgpECS-{cluster}-{service}`."
  },
  "codedeploy-deployment-description": { section: "codedeploy", description: "Cut to 512 characters." },
  "codedeploy-deployment-config": { section: "codedeploy", description: "Defaults to the deployment group's." }
};
var INPUT_NAMES = Object.keys(INPUTS);
var inputOf = (name) => INPUTS[name];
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

// src/settings/types.ts
var MODES = ["deploy", "rollback", "check", "sync"];

// src/hosts/run.ts
var import_node_events2 = __toESM(require_events(), 1);

// node_modules/@aws-sdk/client-ssm/dist-es/auth/httpAuthSchemeProvider.js
var defaultSSMHttpAuthSchemeParametersProvider = async (config, context, input) => {
  return {
    operation: getSmithyContext(context).operation,
    region: await normalizeProvider(config.region)() || (() => {
      throw new Error("expected `region` to be configured for `aws.auth#sigv4`");
    })()
  };
};
function createAwsAuthSigv4HttpAuthOption2(authParameters) {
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
      options.push(createAwsAuthSigv4HttpAuthOption2(authParameters));
    }
  }
  return options;
};
var resolveHttpAuthSchemeConfig2 = (config) => {
  const config_0 = resolveAwsSdkSigV4Config(config);
  return Object.assign(config_0, {
    authSchemePreference: normalizeProvider(config.authSchemePreference ?? [])
  });
};

// node_modules/@aws-sdk/client-ssm/dist-es/endpoint/EndpointParameters.js
var resolveClientEndpointParameters2 = (options) => {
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
var package_default2 = { version: "3.1184.0" };

// node_modules/@aws-sdk/client-ssm/dist-es/endpoint/bdd.js
var k2 = "ref";
var a2 = -1;
var b2 = true;
var c2 = "isSet";
var d2 = "PartitionResult";
var e2 = "booleanEquals";
var f2 = "getAttr";
var g2 = { [k2]: "Endpoint" };
var h2 = { [k2]: d2 };
var i2 = {};
var j2 = [{ [k2]: "Region" }];
var _data2 = {
  conditions: [
    [c2, [g2]],
    [c2, j2],
    ["aws.partition", j2, d2],
    [e2, [{ [k2]: "UseFIPS" }, b2]],
    [e2, [{ [k2]: "UseDualStack" }, b2]],
    [e2, [{ fn: f2, argv: [h2, "supportsDualStack"] }, b2]],
    [e2, [{ fn: f2, argv: [h2, "supportsFIPS"] }, b2]],
    ["stringEquals", [{ fn: f2, argv: [h2, "name"] }, "aws-us-gov"]]
  ],
  results: [
    [a2],
    [a2, "Invalid Configuration: FIPS and custom endpoint are not supported"],
    [a2, "Invalid Configuration: Dualstack and custom endpoint are not supported"],
    [g2, i2],
    ["https://ssm-fips.{Region}.{PartitionResult#dualStackDnsSuffix}", i2],
    [a2, "FIPS and DualStack are enabled, but this partition does not support one or both"],
    ["https://ssm.{Region}.amazonaws.com", i2],
    ["https://ssm-fips.{Region}.{PartitionResult#dnsSuffix}", i2],
    [a2, "FIPS is enabled but this partition does not support FIPS"],
    ["https://ssm.{Region}.{PartitionResult#dualStackDnsSuffix}", i2],
    [a2, "DualStack is enabled but this partition does not support DualStack"],
    ["https://ssm.{Region}.{PartitionResult#dnsSuffix}", i2],
    [a2, "Invalid Configuration: Missing Region"]
  ]
};
var root2 = 2;
var r2 = 1e8;
var nodes2 = new Int32Array([
  -1,
  1,
  -1,
  0,
  13,
  3,
  1,
  4,
  r2 + 12,
  2,
  5,
  r2 + 12,
  3,
  8,
  6,
  4,
  7,
  r2 + 11,
  5,
  r2 + 9,
  r2 + 10,
  4,
  11,
  9,
  6,
  10,
  r2 + 8,
  7,
  r2 + 6,
  r2 + 7,
  5,
  12,
  r2 + 5,
  6,
  r2 + 4,
  r2 + 5,
  3,
  r2 + 1,
  14,
  4,
  r2 + 2,
  r2 + 3
]);
var bdd2 = BinaryDecisionDiagram.from(nodes2, root2, _data2.conditions, _data2.results);

// node_modules/@aws-sdk/client-ssm/dist-es/endpoint/endpointResolver.js
var cache2 = new EndpointCache({
  size: 50,
  params: ["Endpoint", "Region", "UseDualStack", "UseFIPS"]
});
var defaultEndpointResolver2 = (endpointParams, context = {}) => {
  return cache2.get(endpointParams, () => decideEndpoint(bdd2, {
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
var _PFG = "PatchFilterGroup";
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
var errorTypeRegistries2 = [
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
var ParameterNameList = 64 | 0;
var ParameterPolicyList = [
  1,
  n0,
  _PPLa,
  0,
  () => ParameterInlinePolicy$
];
var ParametersFilterValueList = 64 | 0;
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
var getRuntimeConfig3 = (config) => {
  return {
    apiVersion: "2014-11-06",
    base64Decoder: config?.base64Decoder ?? fromBase64,
    base64Encoder: config?.base64Encoder ?? toBase64,
    disableHostPrefix: config?.disableHostPrefix ?? false,
    endpointProvider: config?.endpointProvider ?? defaultEndpointResolver2,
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
      errorTypeRegistries: errorTypeRegistries2,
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
var getRuntimeConfig4 = (config) => {
  emitWarningIfUnsupportedVersion(process.version);
  const defaultsMode = resolveDefaultsModeConfig(config);
  const defaultConfigProvider = () => defaultsMode().then(loadConfigsForDefaultMode);
  const clientSharedValues = getRuntimeConfig3(config);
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
    defaultUserAgentProvider: config?.defaultUserAgentProvider ?? createDefaultUserAgentProvider({ serviceId: clientSharedValues.serviceId, clientVersion: package_default2.version }),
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
var getHttpAuthExtensionConfiguration2 = (runtimeConfig) => {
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
var resolveHttpAuthRuntimeConfig2 = (config) => {
  return {
    httpAuthSchemes: config.httpAuthSchemes(),
    httpAuthSchemeProvider: config.httpAuthSchemeProvider(),
    credentials: config.credentials()
  };
};

// node_modules/@aws-sdk/client-ssm/dist-es/runtimeExtensions.js
var resolveRuntimeExtensions2 = (runtimeConfig, extensions) => {
  const extensionConfiguration = Object.assign(getAwsRegionExtensionConfiguration(runtimeConfig), getDefaultExtensionConfiguration(runtimeConfig), getHttpHandlerExtensionConfiguration(runtimeConfig), getHttpAuthExtensionConfiguration2(runtimeConfig));
  extensions.forEach((extension) => extension.configure(extensionConfiguration));
  return Object.assign(runtimeConfig, resolveAwsRegionExtensionConfiguration(extensionConfiguration), resolveDefaultRuntimeConfig(extensionConfiguration), resolveHttpHandlerRuntimeConfig(extensionConfiguration), resolveHttpAuthRuntimeConfig2(extensionConfiguration));
};

// node_modules/@aws-sdk/client-ssm/dist-es/SSMClient.js
var SSMClient = class extends Client {
  config;
  constructor(...[configuration]) {
    const _config_0 = getRuntimeConfig4(configuration || {});
    super(_config_0);
    this.initConfig = _config_0;
    const _config_1 = resolveClientEndpointParameters2(_config_0);
    const _config_2 = resolveUserAgentConfig(_config_1);
    const _config_3 = resolveRetryConfig(_config_2);
    const _config_4 = resolveRegionConfig(_config_3);
    const _config_5 = resolveHostHeaderConfig(_config_4);
    const _config_6 = resolveEndpointConfig(_config_5);
    const _config_7 = resolveHttpAuthSchemeConfig2(_config_6);
    const _config_8 = resolveRuntimeExtensions2(_config_7, configuration?.extensions || []);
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
var TASK_READS = { burst: 100, perSecond: 20 };
var DEPLOYMENT_READS = { burst: 50, perSecond: 20 };
var QUOTAS = {
  "ecs:RegisterTaskDefinition": REVISION_WRITES,
  "ecs:DeregisterTaskDefinition": REVISION_WRITES,
  "ecs:DescribeTaskDefinition": { burst: 50, perSecond: 20 },
  "ecs:UpdateService": { burst: 50, perSecond: 5 },
  "ecs:DescribeServices": { burst: 100, perSecond: 20 },
  "ecs:ListTasks": TASK_READS,
  "ecs:DescribeTasks": TASK_READS,
  "ecs:ListServiceDeployments": DEPLOYMENT_READS,
  "ecs:DescribeServiceDeployments": DEPLOYMENT_READS,
  // AWS publishes no burst for SSM.
  "ssm:PutParameter": { burst: 10, perSecond: 3 },
  "ssm:GetParameter": { burst: 40, perSecond: 40 }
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
var ANSWER_WITHIN2 = 10 * SECOND;
var HURRIED_ANSWER_WITHIN = 2 * SECOND;
var RETRIES = { throttled: 30, unanswered: 7, "too-soon": 6 };
var Caller = class {
  constructor(settings) {
    this.settings = settings;
    settings.cancelled.addEventListener("abort", () => void this.hurry(), { once: true });
  }
  settings;
  pacers = /* @__PURE__ */ new Map();
  onTheWire = /* @__PURE__ */ new Set();
  async call(action, resource, send, options = {}) {
    const { clock, random, maxRetries, cancelled, outOfTime } = this.settings;
    const signal = options.signal ?? outOfTime;
    const pacer = this.pacerFor(action);
    const failures = {};
    for (; ; ) {
      await pacer.take(signal);
      try {
        return await this.sendOnce(send);
      } catch (error) {
        const fault = faultOf(error);
        if (fault === "unanswered") options.onUnanswered?.();
        if (error.name.startsWith("Throttl")) pacer.drain();
        const count2 = failures[fault] = (failures[fault] ?? 0) + 1;
        const allowed = RETRIES[fault] && (options.retries ?? maxRetries ?? RETRIES[fault]);
        if (count2 > (allowed ?? 0)) throw new AwsError(action, resource, error);
        const longest = cancelled.aborted ? SECOND / 2 : fault === "too-soon" ? 3 * SECOND : 5 * SECOND;
        await clock.sleep(Math.min(longest, 200 * 2 ** count2) * (0.5 + random() / 2), signal);
      }
    }
  }
  sendOnce(send) {
    const { clock, cancelled } = this.settings;
    return clock.limit(cancelled.aborted ? HURRIED_ANSWER_WITHIN : ANSWER_WITHIN2, async (controller) => {
      this.onTheWire.add(controller);
      try {
        return await send({ abortSignal: controller.signal });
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
    const key = QUOTAS[action] ?? action;
    if (!this.pacers.has(key)) this.pacers.set(key, new Pacer(QUOTAS[action] ?? OTHER_QUOTA, this.settings.clock));
    return this.pacers.get(key);
  }
};

// src/aws/definitions.ts
var import_consumers = __toESM(require_consumers(), 1);
var MOST_REVISIONS = 200;
var Definitions = class {
  constructor(client, caller) {
    this.client = client;
    this.caller = caller;
  }
  client;
  caller;
  reading = /* @__PURE__ */ new Map();
  known = /* @__PURE__ */ new Map();
  /** Asks ECS, by ARN, `family:revision` or family. */
  describe(reference) {
    const pending = this.reading.get(reference) ?? this.read(reference).finally(() => this.reading.delete(reference));
    this.reading.set(reference, pending);
    return pending;
  }
  /** A revision's content never changes, so one that was seen is not read again. Its status may be out of date. */
  async recall(arn) {
    const revision = this.known.get(arn) ?? await this.describe(arn);
    if (!revision) throw new Error(`ECS no longer has ${shortName(arn)}. Deploy from a task-definition file.`);
    return revision;
  }
  /** `gone` are revisions that were just deregistered, which a stale read may still offer. */
  async latest(family, gone = []) {
    const isLive = ({ active, arn }) => active && !gone.includes(arn);
    const offered = await this.describe(family);
    if (!offered || isLive(offered)) return offered;
    for await (const revision of this.below(offered.arn)) if (isLive(revision)) return revision;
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
  /** The ACTIVE revisions over number `floor`, newest first. */
  async above(family, floor) {
    const latest = await this.latest(family);
    if (!latest || revisionNumber(latest.arn) <= floor) return [];
    const found = [latest];
    for await (const revision of this.below(latest.arn, floor)) if (revision.active) found.push(revision);
    return found;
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
  async deregister(arn) {
    await this.caller.call(
      "ecs:DeregisterTaskDefinition",
      "*",
      (options) => this.client.send(new DeregisterTaskDefinitionCommand({ taskDefinition: arn }), options)
    );
    const revision = this.known.get(arn);
    if (revision) this.known.set(arn, { ...revision, active: false });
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

// src/aws/parameters.ts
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
      const { Name, Value, Version, Type } = found;
      return { name: Name, value: Value, version: Version, secure: Type === "SecureString" };
    } catch (error) {
      if (hasCode(error, /^ParameterNotFound$/)) return void 0;
      throw error;
    }
  }
  /** Sends the name and value alone: SSM then keeps the type, key, tier and the rest. Gives the new version. */
  overwrite(name, value) {
    return this.put(name, { Value: value, Overwrite: true });
  }
  async create(name, value) {
    try {
      return await this.put(name, { Value: value, Type: "String" });
    } catch (error) {
      if (hasCode(error, /^ParameterAlreadyExists$/)) return this.overwrite(name, value);
      throw error;
    }
  }
  /** Every value that SSM still has, oldest first. */
  async history(name) {
    const versions = [];
    let NextToken;
    do {
      const request = { Name: name, WithDecryption: true, MaxResults: 50, NextToken };
      const page = await this.caller.call(
        "ssm:GetParameterHistory",
        name,
        (options) => this.client.send(new GetParameterHistoryCommand(request), options)
      );
      versions.push(...page.Parameters ?? []);
      NextToken = page.NextToken;
    } while (NextToken);
    return versions.sort((a3, b3) => a3.Version - b3.Version).map(({ Value }) => Value);
  }
  async put(name, fields) {
    const { Version } = await this.caller.call(
      "ssm:PutParameter",
      name,
      (options) => this.client.send(new PutParameterCommand({ Name: name, ...fields }), options)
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
      const names = [...new Set(batch.map(({ ref }) => ref.name))];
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
var Tasks = class {
  constructor(client, caller, extras) {
    this.client = client;
    this.caller = caller;
    this.extras = extras;
  }
  client;
  caller;
  extras;
  /** A service's tasks but for those in `skip`, or `undefined` when they cannot be read. */
  ofService(ref, desiredStatus, skip) {
    return this.extras.attempt("to notice and explain failing tasks", ref.cluster, async () => {
      const arns = [];
      let nextToken;
      do {
        const request = { cluster: ref.cluster, serviceName: shortName(ref.name), desiredStatus, nextToken };
        const page = await this.caller.call(
          "ecs:ListTasks",
          ref.cluster,
          (options) => this.client.send(new ListTasksCommand(request), options),
          EXTRA_CALL
        );
        arns.push(...(page.taskArns ?? []).filter((arn) => !skip?.has(arn)));
        nextToken = page.nextToken;
      } while (nextToken);
      return this.describe(ref.cluster, arns, EXTRA_CALL);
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
      shortName(request.taskDefinition),
      (sendOptions) => this.client.send(new RunTaskCommand(once), sendOptions),
      options
    );
  }
  async stop(cluster, task, reason) {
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
async function connect(access, settings) {
  const { clock } = settings;
  const region = access.region ?? process.env.AWS_REGION ?? process.env.AWS_DEFAULT_REGION;
  const ecs = new ECSClient({ ...access, ...region && { region }, maxAttempts: 1 });
  const config = await clock.limit(MINUTE, ({ signal }) => untilAborted(resolveConfig(ecs, access), signal));
  const caller = new Caller(settings);
  const extras = new Extras();
  const lazy = (load) => {
    let gateway;
    return () => gateway ??= clock.limit(MINUTE, load).then((Gateway) => new Gateway(config, caller, extras));
  };
  const registry = lazy(async () => (await import("./registry-NZJPUX22.js")).Registry);
  return {
    region: config.region,
    poller: new Poller(ecs, caller, clock, settings.maxPollDelayMs),
    services: new Services(ecs, caller, extras),
    definitions: new Definitions(ecs, caller),
    tasks: new Tasks(ecs, caller, extras),
    parameters: new Parameters(new SSMClient(config), caller),
    extras,
    logs: lazy(async () => (await import("./logs-O2NBJMBW.js")).Logs),
    codeDeploy: lazy(async () => (await import("./codedeploy-6KZCEGHU.js")).CodeDeploy),
    lookUpImage: async (image) => ecrRepository(image) ? (await registry()).lookUp(image) : void 0,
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
async function resolveConfig(ecs, { profile, endpoint }) {
  const region = await ecs.config.region().catch((error) => {
    throw new NotConfigured(
      `There is no AWS region (${messageOf(error)}). Set aws-region in aws-actions/configure-aws-credentials, AWS_REGION or --region.`
    );
  });
  await ecs.config.credentials().catch((error) => {
    throw new NotConfigured(
      `There are no AWS credentials: ${sentence(messageOf(error))} Run aws-actions/configure-aws-credentials first, or give --profile.`
    );
  });
  return { region, profile, endpoint, credentials: ecs.config.credentials, maxAttempts: 1 };
}

// src/reconcile/apply/apply.ts
var import_node_events = __toESM(require_events(), 1);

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
  return task.containers?.toSorted((a3, b3) => suspicion(b3) - suspicion(a3))[0];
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
  return [...groupBy(general, (message) => message)].sort((a3, b3) => b3[1].length - a3[1].length).slice(0, 10).map(([message, same]) => `${same.length} \xD7 ${message}`);
}
var CURES = [
  [/matching platform|exec format error/i, "Build the image for the task's CPU architecture, or set runtimePlatform."],
  [/CannotPullContainer.*(not found|unknown)/i, "The image does not exist. Push it, or correct its name and tag."],
  [/CannotPullContainer/, "Let the task reach the registry: check the execution role and the subnet's route out."],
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

// src/reconcile/apply/one-off.ts
var MISSING_FOR = 2 * MINUTE;
var LINES_KEPT = 20;
async function runOneOff(context, member, plan2, signal) {
  const { aws, report } = context;
  const { attempt } = member;
  const { tasks = [], failures = [] } = await aws.tasks.run(
    { ...plan2.request, taskDefinition: attempt.revision },
    { signal }
  );
  const arn = tasks[0]?.taskArn;
  if (!arn) {
    const findings2 = failures.map(({ reason, detail }) => present([reason, detail]).join(": "));
    member.diagnosis = { findings: findings2, cure: likelyCure(findings2) };
    return failure(
      "one-off-task",
      `ECS did not start the one-off task: ${findings2.join("; ") || "it gave no reason"}.`
    );
  }
  remember(context, attempt, { oneOff: { tasks: [arn], running: plan2.wait } });
  const link = consoleLink(arn, `ecs/v2/clusters/${shortName(attempt.cluster)}/tasks/${shortName(arn)}`);
  report({
    kind: "news",
    subject: attempt.label,
    text: present([`Started one-off task ${shortName(arn)}`, link]).join(": ")
  });
  if (!plan2.wait) {
    addNote(context, member, warning("The one-off task was not waited for. Set wait-for-task-stopped to judge it."));
    return void 0;
  }
  const { task, lines } = await awaitStop(context, member, plan2, arn, signal);
  const log = lines.length > 0 ? { container: plan2.judged.join(", "), lines } : void 0;
  if (task?.lastStatus !== "STOPPED") {
    member.diagnosis = { findings: [], log, cure: "If the task is only slow, raise wait-for-minutes." };
    const what = task ? `did not finish within ${duration(plan2.waitMs)}` : "never showed up in ECS";
    return failure("one-off-task", `The one-off task ${what}.`);
  }
  remember(context, attempt, { oneOff: { tasks: [arn], running: false } });
  const fault = faultOfTask(task, plan2.judged);
  if (!fault) {
    report({ kind: "news", subject: attempt.label, text: "The one-off task succeeded" });
    return void 0;
  }
  const findings = [describeStop(task, attempt.wanted)];
  member.diagnosis = { findings, log, cure: likelyCure(findings, lines) };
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
async function awaitStop(context, { attempt }, plan2, arn, signal) {
  const { aws, clock, report } = context;
  const startedAt = clock.now();
  const readers = /* @__PURE__ */ new Map();
  let task;
  let lines = [];
  const streamLog = async (current) => {
    for (const container of plan2.judged) {
      const stream = logStreamOf(attempt.wanted, current, container);
      if (stream && !readers.has(container)) readers.set(container, (await aws.logs()).follow(stream));
      const fresh = await readers.get(container)?.() ?? [];
      if (fresh.length > 0) report({ kind: "output", subject: attempt.label, lines: fresh });
      lines = [...lines, ...fresh].slice(-LINES_KEPT);
    }
  };
  while (task?.lastStatus !== "STOPPED" && clock.now() - startedAt < Math.min(plan2.waitMs, task ? Infinity : MISSING_FOR)) {
    await clock.sleep(aws.poller.interval, signal);
    signal.throwIfAborted();
    try {
      task = (await aws.tasks.describe(attempt.cluster, [arn], { signal }))[0] ?? task;
    } catch (error) {
      if (!isFault(error, "throttled", "unanswered")) throw error;
    }
    if (!task) continue;
    report({ kind: "progress", subject: attempt.label, text: `One-off task is ${task.lastStatus}` });
    if (!["PROVISIONING", "PENDING"].includes(task.lastStatus)) await streamLog(task);
  }
  return { task, lines };
}
async function stopOneOff(context, member) {
  const { attempt } = member;
  if (!attempt.oneOff?.running) return;
  const { tasks } = attempt.oneOff;
  if (await context.aws.tasks.stop(attempt.cluster, tasks[0], "ecs-reconcile gave up waiting for this task")) {
    context.report({ kind: "news", subject: attempt.label, text: "Stopped the one-off task" });
  } else {
    addNote(
      context,
      member,
      warning(`One-off task ${shortName(tasks[0])} may still be running. Stop it before the next run.`)
    );
  }
  remember(context, attempt, { oneOff: { tasks, running: false } });
}

// src/reconcile/settle/diagnose.ts
var LOG_LINES = 20;
async function diagnose({ aws }, attempt, mark, ending) {
  const [stopped = [], service] = await Promise.all([
    aws.tasks.ofService(attempt.service, "STOPPED"),
    aws.poller.read(attempt.service).catch(() => void 0)
  ]);
  const failed = stopped.filter((task) => task.taskDefinitionArn === mark.taskDefinition && timeOf(task.createdAt) >= mark.since).filter(isFailure).sort((a3, b3) => timeOf(b3.stoppedAt) - timeOf(a3.stoppedAt));
  const complaints = service ? eventsMatching(service, TROUBLE_EVENT, mark.since).map(({ message }) => message) : [];
  const findings = [...counted(failed.map((task) => describeStop(task, attempt.wanted))), ...counted(complaints)];
  let log;
  for (const task of failed.filter(({ stopCode }) => stopCode !== "TaskFailedToStart").slice(0, 3)) {
    const container = culpritOf(task, attempt.wanted)?.name;
    const stream = container && logStreamOf(attempt.wanted, task, container);
    const lines = stream ? await (await aws.logs()).tail(stream, LOG_LINES) : [];
    if (lines.length === 0) continue;
    log = { container, lines };
    break;
  }
  const cure = ending.cause === "old-tasks-linger" ? "Once the old tasks have stopped, run mode: sync. A long deregistration delay or task protection keeps them." : likelyCure([...findings, ending.reason], log?.lines);
  return { findings, log, cure };
}

// src/reconcile/settle/last-look.ts
async function readUntil(context, read, isTelling) {
  for (let tries = 1; ; tries++) {
    const result = await read();
    if (isTelling(result) || tries === 5) return result;
    await context.clock.sleep(context.cancelled.aborted ? SECOND / 4 : SECOND);
  }
}
function lookAt(context, attempt, mark) {
  const read = async () => {
    const service = await readService(context, attempt.service);
    return { service, reading: await controllerFor(context, attempt).read(service, mark) };
  };
  return readUntil(context, read, ({ reading }) => reading.kind !== "stale");
}
async function lastLook(context, member) {
  const { attempt, ending } = member;
  if (ending.kind !== "failed") return;
  if (attempt.deploymentsBefore && !attempt.deployment) await findDeployment(context, attempt);
  if (ending.cause !== "cancelled" || !attempt.deployment || attempt.returningTo) return;
  let look = await lookAt(context, attempt, attempt.deployment);
  if (look.reading.kind === "replaced" && await follow(context, attempt, look.service)) {
    look = await lookAt(context, attempt, attempt.deployment);
  }
  const { reading } = look;
  if (reading.kind === "replaced") member.ending = supersededBy(reading.by.taskDefinition);
  else if (reading.kind === "completed" && reading.certain) member.ending = { kind: "completed" };
  else if (reading.kind === "rolled-back")
    member.ending = failure("rolled-back", `AWS rolled it back: ${reading.reason}`);
  else if (reading.kind !== "failed" && !attempt.policy.wait) member.ending = { kind: "started" };
}
async function findDeployment(context, attempt) {
  const newest = async () => (await controllerFor(context, attempt).standing(await readService(context, attempt.service))).mark;
  const isOurs = ({ id, taskDefinition }) => taskDefinition === attempt.revision && !attempt.deploymentsBefore.includes(id);
  const mark = await readUntil(context, newest, isOurs);
  if (isOurs(mark)) remember(context, attempt, { deployment: { ...mark, revived: void 0 } });
}

// src/reconcile/settle/go-back.ts
var TURN_WITHIN = 60 * SECOND;
async function goBack(context, member, ending, revisions) {
  const { attempt } = member;
  const ours = attempt.deployment;
  const stay = (why) => {
    member.position = { revision: ours.taskDefinition, proven: false, mark: ours };
    addNote(
      context,
      member,
      problem(`The service stays set to ${shortName(ours.taskDefinition)}, which is not recorded: ${why}`)
    );
  };
  let { service, reading } = await lookAt(context, attempt, ours);
  if (reading.kind === "replaced" && reading.by.taskDefinition === attempt.returningTo && !attempt.service.usesCodeDeploy) {
    return arrive(context, member, markPrimary(service));
  }
  let isAwsTurning = reading.kind === "rolled-back";
  if (!isAwsTurning && reading.kind !== "replaced") {
    if (ending.cause === "old-tasks-linger") return stay("run mode: sync once the rollout has completed.");
    if (attempt.followed)
      return stay("that deployment is another run's. Run mode: rollback if that run does not go back.");
    if (!attempt.policy.rollbackOnFailure)
      return stay("rollback-on-failure is off. Deploy a fix, or run mode: rollback.");
    const prefersStop = attempt.good === ours.taskDefinition || shiftsTraffic(service) || attempt.service.usesCodeDeploy;
    isAwsTurning = prefersStop && attempt.good !== void 0 && await controllerFor(context, attempt).stop(ours);
  }
  if (isAwsTurning && !reading.returning) {
    if (context.cancelled.aborted && attempt.good)
      return arrive(context, member, { ...ours, taskDefinition: attempt.good });
    ({ service, reading } = await awaitTurn(context, attempt, ours));
  }
  if (reading.returning) return arrive(context, member, reading.returning);
  if (reading.kind === "replaced") {
    member.ending = supersededBy(reading.by.taskDefinition);
    return;
  }
  if (attempt.followed || !attempt.policy.rollbackOnFailure)
    return stay("AWS did not roll it back. Run mode: rollback.");
  const destination = attempt.good ?? attempt.startedOn;
  if (attempt.service.usesCodeDeploy && reading.kind === "failed" && setTo(service) === destination) {
    member.position = { revision: destination, proven: true, mark: ours };
    member.wentBack = true;
    return;
  }
  if (destination === ours.taskDefinition) {
    return stay("it ran that revision before too, and the restart could not be stopped. Deploy an image that works.");
  }
  await moveBack(context, member, service, await activeRevision(context, member, destination, revisions));
}
async function awaitTurn(context, attempt, ours) {
  const giveUpAt = context.clock.now() + TURN_WITHIN;
  for (; ; ) {
    await context.clock.sleep(context.aws.poller.interval, context.cancelled);
    const look = await lookAt(context, attempt, ours);
    const hasTurned = look.reading.returning ?? look.reading.kind === "replaced";
    if (hasTurned || context.clock.now() >= giveUpAt || context.cancelled.aborted) return look;
  }
}
async function activeRevision(context, member, arn, revisions) {
  const { attempt } = member;
  const revision = attempt.blind ? void 0 : await context.aws.definitions.describe(arn);
  if (!revision || revision.active) return arn;
  const copy = await revisions.copyOf(attempt, revision);
  if (isHigherRevision(`${attempt.wanted.family}:${attempt.latestNumberAtStart}`, arn)) {
    const text = `${shortName(arn)} was deregistered, so its copy is now the latest revision. Apply Terraform again if it had changes waiting.`;
    addNote(context, member, warning(text));
  }
  return copy.arn;
}
async function moveBack(context, member, before, revision) {
  const { attempt } = member;
  const hasFailed2 = member.ending.kind === "failed";
  if (hasFailed2) remember(context, attempt, { returningTo: revision });
  const volumeConfigurations = hasFailed2 ? attempt.previousVolumes : void 0;
  const moved = await moveService(
    context,
    attempt,
    before,
    withoutUndefined({ taskDefinition: revision, volumeConfigurations })
  );
  if (moved.handedBackTo) {
    member.ending = supersededBy(moved.handedBackTo);
  } else if (hasFailed2 && attempt.good === void 0) {
    member.position = { revision, proven: false, mark: moved.mark };
    const text = `No deployment of this service has completed, so it is set back to ${shortName(revision)} without waiting. Deploy an image that works.`;
    addNote(context, member, problem(text));
  } else await arrive(context, member, moved.mark);
}
async function arrive(context, member, mark) {
  const { attempt } = member;
  const { label: subject } = attempt;
  context.report({ kind: "phase", subject, phase: "going back" });
  context.report({ kind: "step", subject, text: `Going back to ${shortName(mark.taskDefinition)}` });
  const watched = context.cancelled.aborted ? void 0 : await watch(context, attempt, mark, context.cancelled).catch(() => void 0);
  if (watched?.kind === "replaced") {
    member.ending = supersededBy(watched.by.taskDefinition);
  } else if (watched?.kind === "failed") {
    const service = watched.service ?? await readService(context, attempt.service);
    member.position = { revision: setTo(service), proven: false, mark };
    const text = `Going back to ${shortName(mark.taskDefinition)} failed too. ${watched.reason} Look for a cause outside the image, then run mode: sync.`;
    addNote(context, member, problem(text));
  } else {
    const proven = watched !== void 0 || attempt.good !== void 0 || member.position?.proven === true;
    member.position = { revision: mark.taskDefinition, proven, mark };
    member.wentBack = proven;
  }
}

// src/model/recording.ts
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
function mergeRecordings(recordings) {
  return {
    bindings: recordings.flatMap(({ bindings }) => bindings),
    tagFields: recordings.flatMap(({ tagFields }) => tagFields)
  };
}

// src/model/drift.ts
function relationOf(running, latest, recording) {
  if (latest?.arn === running.arn) return "current";
  if (!latest || !isHigherRevision(latest.arn, running.arn)) return "deregistered";
  const changes = changesBetween(running.definition, latest.definition);
  const recorded = changes.filter((change) => isRecorded(change, recording));
  if (recorded.length < changes.length) return recorded.length > 0 ? "awaits-apply" : "awaits-deploy";
  if (running.active) return "stray";
  return changes.length === 0 ? "awaits-deploy" : "deregistered";
}
function revisionDrift(running, latest, recording) {
  const [runs, newest] = [shortName(running.arn), shortName(latest?.arn ?? "")];
  const changed = () => listed(changesBetween(running.definition, latest.definition).map(nameOfChange));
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
    case "stray":
      return [
        problem(
          `The service runs ${runs}, but the family's latest revision is ${newest}. Run mode: sync to deregister ${newest}, or deploy it.`
        )
      ];
    case "deregistered":
      return [problem(`The service runs ${runs}, which is deregistered. Deploy the image that it runs again.`)];
  }
}
function parameterDrift(name, parameter, expected) {
  if (expected === void 0) {
    return [
      problem(
        `Cannot tell what ${name} should hold: the image that runs does not show it, and ECR gave no single tag. Allow ecr:DescribeImages, or deploy with the tag that you want.`
      )
    ];
  }
  if (parameter?.value === expected) return [];
  const found = parameter ? `holds ${displayValue(parameter)}` : "does not exist";
  return [problem(`${name} ${found}, but ${expected} is what runs. Run mode: sync to record it.`)];
}

// src/reconcile/settle/assess.ts
async function driftOf(context, { attempt, position, parameters }, latest, recording) {
  const { definitions } = context.aws;
  const { revision } = position;
  const notes = [];
  if (latest?.arn !== revision) {
    const running = await definitions.describe(revision) ?? {
      ...await definitions.recall(revision),
      active: false
    };
    const isOtherFamily = familyOf(revision) !== attempt.wanted.family;
    const offered = isOtherFamily ? await definitions.latest(familyOf(revision)) : latest;
    const isStale = running.active && !isHigherRevision(offered?.arn, revision);
    notes.push(...revisionDrift(running, isStale ? running : offered, recording));
  }
  for (const binding of attempt.recording.bindings) {
    const parameter = parameters.get(binding.parameter);
    notes.push(
      ...parameterDrift(binding.parameter, parameter, await valueAt(context, attempt, revision, binding, parameter))
    );
  }
  return notes;
}
function isInSync({ notes, position, attempt }, drift) {
  const isWhole = position?.proven === true && !attempt.lostTags;
  return isWhole && !notes.some(isProblem) && drift.every(({ level }) => level === "notice");
}

// src/reconcile/settle/record.ts
function isRecordable({ position, ending, attempt }) {
  if (!position || ending.kind === "superseded") return false;
  return attempt.service ? position.proven || ending.kind === "started" : ending.kind !== "failed";
}
function sharersOf(group) {
  const uses = group.flatMap(
    (member) => member.attempt.recording.bindings.map(({ parameter }) => ({ parameter, member }))
  );
  const byName = [...groupBy(uses, ({ parameter }) => parameter)];
  return new Map(byName.map(([name, same]) => [name, unique(same.map(({ member }) => member))]));
}
async function surveyParameter(context, name, members) {
  const current = await context.aws.parameters.get(name);
  for (const member of members) member.parameters.set(name, current);
  const services = members.filter(({ attempt }) => attempt.service);
  const speakers = services.length > 0 ? services : members;
  if (!speakers.every(isRecordable)) return { name, members, current, wanted: void 0 };
  const values = await Promise.all(
    speakers.flatMap(
      ({ attempt, position }) => attempt.recording.bindings.filter(({ parameter }) => parameter === name).map((binding) => valueAt(context, attempt, position.revision, binding, current))
    )
  );
  const distinct = unique(values);
  if (present(distinct).length > 1 && !members.some(({ isOvertaken }) => isOvertaken)) {
    const text = `${name} is shared by images that differ (${present(distinct).join(", ")}), so it cannot name them all. Deploy one image to all of them.`;
    for (const member of members) addNote(context, member, problem(text));
  }
  return { name, members, current, wanted: distinct.length === 1 ? distinct[0] : void 0 };
}
var needsWrite = ({ wanted, current }) => wanted !== void 0 && wanted !== current?.value;
async function recordParameters(context, group) {
  let wrote = false;
  const record = async (name, members) => {
    const state = await surveyParameter(context, name, members);
    if (!needsWrite(state)) return;
    wrote = true;
    await write(context, state);
  };
  await Promise.all(
    [...sharersOf(group)].map(
      ([name, members]) => guarded(context, members, `record the image in ${name}`, () => record(name, members))
    )
  );
  return wrote;
}
async function write(context, { name, members, current, wanted }) {
  const { parameters } = context.aws;
  const value = wanted;
  const version = await (current ? parameters.overwrite(name, value) : parameters.create(name, value));
  for (const member of members) member.parameters.set(name, { secure: false, ...current, name, value, version });
  const [first] = members;
  context.report({
    kind: "step",
    subject: first.attempt.label,
    text: `Wrote ${value} to ${name} (version ${version})`
  });
  if (!current) {
    addNote(
      context,
      first,
      warning(`${name} did not exist and was created. Check that Terraform reads this very name.`)
    );
  }
}

// src/reconcile/settle/tidy.ts
function familiesOf(group) {
  return [...groupBy(group, ({ attempt }) => attempt.wanted.family).values()];
}
function recordingOf(family) {
  return mergeRecordings(family.map(({ attempt }) => attempt.recording));
}
function leadingRevision(family) {
  const services = family.filter(({ attempt }) => attempt.service);
  const revisions = present((services.length > 0 ? services : family).map(({ position }) => position?.revision));
  return revisions.sort((a3, b3) => revisionNumber(b3) - revisionNumber(a3))[0];
}
async function leftovers({ aws }, family) {
  const attempts = family.map(({ attempt }) => attempt);
  const { wanted, blind, latestNumberAtStart } = attempts[0];
  const isUnknown = family.some(({ attempt, position }) => attempt.service && !position);
  if (isUnknown || family.some(({ ending }) => ending.kind === "superseded")) return [];
  const found = present(attempts.map(({ registered, revision }) => registered ? revision : void 0));
  if (!blind && attempts.some(({ registerUnanswered }) => registerUnanswered)) {
    const newer = await aws.definitions.above(wanted.family, latestNumberAtStart);
    found.push(...newer.filter(({ definition }) => equivalent(definition, wanted)).map(({ arn }) => arn));
  }
  const leading = leadingRevision(family);
  if (!blind && leading) {
    const running = await aws.definitions.recall(leading);
    const isSync = family.some(({ ending }) => ending.kind === "observed");
    const touched = unique(attempts.flatMap(({ revision, displaced = [] }) => present([revision, ...displaced])));
    const newer = isSync ? running.active ? await aws.definitions.above(running.definition.family, revisionNumber(leading)) : [] : await Promise.all(
      touched.filter((arn) => isHigherRevision(arn, leading)).map((arn) => aws.definitions.recall(arn))
    );
    const isStray = ({ definition, active }) => active && unrecordedChanges(running.definition, definition, recordingOf(family)).length === 0 && (isSync || !equivalent(running.definition, definition));
    found.push(...newer.filter(isStray).map(({ arn }) => arn));
  }
  const inUse = family.flatMap((member) => [member.position?.revision, ...member.inUse]);
  return unique(found).filter((arn) => !inUse.includes(arn)).sort((a3, b3) => revisionNumber(b3) - revisionNumber(a3));
}
async function deregisterLeftovers(context, family) {
  const { aws, report } = context;
  const arns = await leftovers(context, family);
  for (const [index, arn] of arns.entries()) {
    try {
      await aws.definitions.deregister(arn);
    } catch (error) {
      if (!isFault(error, "denied")) throw error;
      aws.extras.noteDenial(error, "to remove a revision that did not stick");
      return { gone: arns.slice(0, index), stuck: arns.slice(index) };
    }
    report({ kind: "step", subject: family[0].attempt.label, text: `Deregistered ${shortName(arn)}` });
  }
  return { gone: arns, stuck: [] };
}
async function cover(context, family, latest, stuck, revisions) {
  const leading = leadingRevision(family);
  const mayAct = family.every(({ ending, isOvertaken }) => !isOvertaken && ending.kind !== "superseded");
  if (!leading || latest?.arn === leading || !mayAct) return latest;
  const running = await context.aws.definitions.describe(leading);
  const movable = family.filter(
    ({ attempt, position }) => attempt.deployment && position?.proven && position.revision === leading
  );
  const isHidden = latest !== void 0 && stuck.includes(latest.arn) && isHigherRevision(latest.arn, leading);
  const isLost = !running.active && movable.length > 0 && relationOf(running, latest, recordingOf(family)) === "deregistered";
  if (!isHidden && !isLost) return latest;
  const isCopyAlready = isHidden && equivalent(latest.definition, running.definition);
  const copy = isCopyAlready ? latest : await revisions.copyOf(family[0].attempt, running);
  const move = async (member) => {
    const { attempt, position } = member;
    if (!attempt.service) {
      member.position = { revision: copy.arn, proven: true };
    } else if (movable.includes(member)) {
      const service = await readService(context, attempt.service);
      if (!isHigherRevision(setTo(service), attempt.revision)) await moveBack(context, member, service, copy.arn);
    } else if (position) {
      const text = `${shortName(copy.arn)} is a copy of ${shortName(leading)}, to cover a revision that could not be deregistered. The next deploy moves the service on.`;
      addNote(context, member, problem(text));
    }
  };
  await Promise.all(family.map(move));
  return copy;
}

// src/reconcile/settle/settle.ts
var MOST_WRITES = 4;
async function settle(context, group, revisions) {
  const services = group.filter(({ attempt, ending }) => attempt.service && ending.kind !== "superseded");
  const locateAll = async () => {
    const moved = await Promise.all(services.map((member) => locate(context, member)));
    return moved.includes(true);
  };
  const isLocated = await guarded(context, group, "read the service again", async () => {
    await locateAll();
    for (let writes = 0; writes < MOST_WRITES; writes++) {
      if (!await recordParameters(context, group) || !await locateAll()) break;
    }
  });
  if (!isLocated) return;
  for (const member of services)
    await guarded(context, [member], "read what took over", () => noteTakeover(context, member));
  await Promise.all(
    familiesOf(group).map(
      (family) => guarded(context, family, "bring the revisions into line", () => settleFamily(context, family, revisions))
    )
  );
}
async function locate(context, member) {
  const { attempt, position } = member;
  const service = await readService(context, attempt.service);
  const { state, mark, good } = await controllerFor(context, attempt).standing(service);
  if (!position) {
    member.position = { revision: setTo(service), proven: state === "steady", mark };
    member.inUse = present([good?.revision, mark.taskDefinition]);
    return true;
  }
  const isAfter = ({ id, since }) => isLater({ id, createdAt: new Date(since) }, position.mark);
  if (!isAfter(mark)) return false;
  member.inUse = present([good?.revision, mark.taskDefinition]);
  member.isOvertaken = state !== "steady";
  if (state === "steady" || member.ending.kind === "started") {
    member.position = { revision: mark.taskDefinition, proven: state === "steady", mark };
  } else if (good?.deployment && isLater(good.deployment, position.mark)) {
    member.position = { ...position, revision: good.revision, proven: true };
  }
  return member.position.revision !== position.revision;
}
async function noteTakeover(context, member) {
  const { attempt, ending, position } = member;
  const hadSucceeded = ["completed", "started", "unchanged"].includes(ending.kind);
  if (hadSucceeded && !await isWanted(context, attempt, position.revision))
    member.ending = supersededBy(position.revision);
  else if (member.isOvertaken) {
    addNote(
      context,
      member,
      warning("Another deployment of the service is under way. Do not apply Terraform until it ends.")
    );
  }
}
async function settleFamily(context, family, revisions) {
  const { gone, stuck } = await deregisterLeftovers(context, family);
  const { attempt, ending } = family[0];
  const mayCover = !attempt.blind && ending.kind !== "observed";
  if (stuck.length > 0 && !mayCover) {
    const text = `${listed(stuck.map(shortName))} could not be deregistered, so Terraform's plan will not be empty. Allow ecs:DeregisterTaskDefinition on *, and run mode: sync.`;
    for (const member of family) addNote(context, member, problem(text));
  }
  if (attempt.blind) return;
  const found = await context.aws.definitions.latest(attempt.wanted.family, gone);
  const latest = mayCover ? await cover(context, family, found, stuck, revisions) : found;
  await Promise.all(family.map((member) => assess(context, member, latest, recordingOf(family))));
}
async function assess(context, member, latest, recording) {
  const { position, ending, isOvertaken, notes } = member;
  if (!position || ending.kind === "superseded" || isOvertaken || notes.some(isProblem)) return;
  if (!position.proven && ending.kind !== "started") {
    return addNote(
      context,
      member,
      warning("The service is not steady, so nothing was recorded. Run mode: sync once it is.")
    );
  }
  const drift = await driftOf(context, member, latest, recording);
  const mayBeRacing = position.mark && ending.kind !== "observed" && isHigherRevision(latest?.arn, position.revision);
  if (mayBeRacing && drift.some(isProblem) && await isAboutToBeOvertaken(context, member)) return;
  for (const note of drift) addNote(context, member, note);
  member.inSync = isInSync(member, drift);
}
async function isAboutToBeOvertaken(context, member) {
  for (let looks = 0; looks < 3 && !context.cancelled.aborted; looks++) {
    await context.clock.sleep(context.aws.poller.interval, context.cancelled);
    if (await locate(context, member) || member.isOvertaken) {
      await noteTakeover(context, member);
      return true;
    }
  }
  return false;
}

// src/reconcile/settle/conclude.ts
var DIAGNOSED = [
  "rolled-back",
  "rollout-failed",
  "crash-loop",
  "missing-image",
  "deadline",
  "old-tasks-linger"
];
var groupFailure = ({ attempt }) => failure("group-failed", `It shares a parameter or a family with ${attempt.label}, which failed.`);
var hasFailed = ({ ending }) => ending.kind === "failed";
async function conclude(context, group, revisions) {
  const each = (task, work) => Promise.all(group.map((member) => guarded(context, [member], task, () => work(member))));
  const seen = await each("see how the rollout stands", (member) => lastLook(context, member));
  await registerFamilies(context, group, revisions);
  spreadEnding(group);
  const returned = await each("go back", async (member) => {
    await stopOneOff(context, member);
    if (seen[group.indexOf(member)]) await takePosition(context, member, revisions);
  });
  if (![...seen, ...returned].includes(false)) await settle(context, group, revisions);
  includeUnmoved(group);
  const isUnfinished = group.some((member) => member.isUnfinished);
  for (const member of group) {
    if (member.ending.kind === "superseded") {
      const text = "Nothing was undone. If that deployment is not a run of ecs-reconcile, run mode: sync once it has finished.";
      addNote(context, member, notice(text));
    }
    remember(context, member.attempt, { settled: !isUnfinished });
    context.report({ kind: "phase", subject: member.attempt.label, phase: hasFailed(member) ? "failed" : "steady" });
  }
}
async function registerFamilies(context, group, revisions) {
  for (const member of group.filter(({ attempt }) => !attempt.service)) {
    if (group.some((other) => hasFailed(other) || other.ending.kind === "superseded")) return;
    const { attempt } = member;
    const shared = group.find(
      (other) => other.attempt.wanted.family === attempt.wanted.family && other.attempt.revision
    );
    if (shared) remember(context, attempt, { revision: shared.attempt.revision });
    await revisions.ensure(attempt).catch((error) => member.ending = failureFrom(error));
  }
}
function spreadEnding(group) {
  const failed = group.find(hasFailed);
  const superseded = group.find(({ ending }) => ending.kind === "superseded");
  for (const member of group) {
    if (["failed", "superseded", "unchanged"].includes(member.ending.kind)) continue;
    if (failed) member.ending = groupFailure(failed);
    else if (superseded) {
      member.ending = {
        kind: "superseded",
        reason: `It is deployed together with ${superseded.attempt.label}, which was superseded.`
      };
    }
  }
}
function includeUnmoved(group) {
  const unmoved = group.filter(
    ({ attempt, ending }) => !attempt.deployment && ending.kind === "failed" && ending.cause === "group-failed"
  );
  const others = group.filter((member) => hasFailed(member) && !unmoved.includes(member));
  if (others.length > 0 && others.every(({ wentBack }) => wentBack))
    for (const member of unmoved) member.wentBack = true;
}
async function takePosition(context, member, revisions) {
  const { attempt, ending } = member;
  const { deployment } = attempt;
  if (!attempt.service) {
    const revision = ending.kind === "registered" ? attempt.revision : attempt.startedOn;
    member.position = revision === void 0 ? void 0 : { revision, proven: true };
  } else if (!deployment || ending.kind === "superseded") {
  } else if (ending.kind !== "failed") {
    member.position = { revision: deployment.taskDefinition, proven: ending.kind === "completed", mark: deployment };
    if (ending.kind === "started") {
      addNote(context, member, warning("Did not wait: the image is recorded, but nothing has proved that it works."));
    }
  } else if (ending.cause === "lost-contact") {
    member.isUnfinished = true;
    member.position = { revision: deployment.taskDefinition, proven: false, mark: deployment };
    const text = `The rollout of ${shortName(deployment.taskDefinition)} goes on unwatched, and is not recorded. Run mode: sync once it has finished.`;
    addNote(context, member, problem(text));
  } else {
    const [returned] = await Promise.allSettled([
      goBack(context, member, ending, revisions),
      explain(context, member, ending)
    ]);
    if (returned.status === "rejected") throw returned.reason;
  }
}
async function explain(context, member, ending) {
  if (context.cancelled.aborted || !DIAGNOSED.includes(ending.cause)) return;
  const { attempt } = member;
  const { findings, log } = member.diagnosis = await diagnose(context, attempt, attempt.deployment, ending);
  const { label: subject } = attempt;
  if (findings.length > 0) context.report({ kind: "news", subject, text: "What went wrong:", lines: findings });
  if (log) {
    context.report({ kind: "news", subject, text: `Last lines from container ${log.container}:` });
    context.report({ kind: "output", subject, lines: log.lines });
  }
}

// src/reconcile/apply/revisions.ts
var Revisions = class {
  constructor(context) {
    this.context = context;
  }
  context;
  wanted = /* @__PURE__ */ new Map();
  copies = /* @__PURE__ */ new Map();
  /** Gives the attempt its revision, unless it reuses one. */
  async ensure(attempt, signal) {
    if (attempt.revision) return;
    const { family } = attempt.wanted;
    if (!this.wanted.has(family)) this.wanted.set(family, this.register(attempt, signal));
    const { revision, lostTags } = await this.wanted.get(family);
    remember(this.context, attempt, { revision, lostTags, registered: true });
  }
  copyOf(attempt, original) {
    const register = async () => {
      const copy = await this.context.aws.definitions.register(original.definition);
      const text = `Registered ${shortName(copy.arn)}, a copy of ${shortName(original.arn)}`;
      this.context.report({ kind: "step", subject: attempt.label, text });
      return copy;
    };
    if (!this.copies.has(original.arn)) this.copies.set(original.arn, register());
    return this.copies.get(original.arn);
  }
  async register(attempt, signal) {
    const { aws, report } = this.context;
    let wasUnanswered = attempt.registerUnanswered ?? false;
    const options = { signal, onUnanswered: () => wasUnanswered = true };
    let news = {};
    remember(this.context, attempt, { registerUnanswered: true });
    try {
      const { arn } = await aws.definitions.register(attempt.wanted, options).catch((error) => {
        const isTagDenial = isFault(error, "denied") && error.action === "ecs:TagResource";
        if (!isTagDenial || !attempt.fromFile) throw error;
        aws.extras.noteDenial(error, "to keep the definition's tags");
        news = { lostTags: true, wanted: withTags(attempt.wanted, []) };
        return aws.definitions.register(news.wanted, options);
      });
      news = { ...news, revision: arn, registered: true };
      report({ kind: "step", subject: attempt.label, text: `Registered ${shortName(arn)}` });
      return attempt;
    } finally {
      remember(this.context, attempt, { ...news, registerUnanswered: wasUnanswered });
    }
  }
};

// src/reconcile/apply/apply.ts
var CANCELLED = failure("cancelled", "The run was cancelled.");
async function apply(context, plans) {
  const works = plans.map((plan2) => ({ plan: plan2, member: memberOf(plan2.attempt, restingEnding(plan2.attempt)) }));
  for (const { plan: plan2, member } of works) {
    member.notes.push(...plan2.notes);
    context.journal(plan2.attempt);
    context.report({ kind: "phase", subject: plan2.attempt.label, phase: "queued" });
  }
  const revisions = new Revisions(context);
  const lead = works.find(({ plan: plan2 }) => plan2.sharedOneOff);
  const blocked = lead && await runTask(context, lead.member, lead.plan.sharedOneOff, revisions);
  const applyGroup = async (group) => {
    if (blocked) {
      const ending = context.cancelled.aborted ? CANCELLED : failure("one-off-task", "Not deployed, because the one-off task failed.");
      for (const { member } of group) if (member !== lead.member) member.ending = ending;
    } else await deployGroup(context, group, revisions);
    await conclude(
      context,
      group.map(({ member }) => member),
      revisions
    );
  };
  await Promise.all(connectedGroups(works, ({ plan: plan2 }) => groupKeys(plan2.attempt)).map(applyGroup));
  return works.map(({ member }) => member);
}
async function resume(context, attempts) {
  const revisions = new Revisions(context);
  const groups = connectedGroups(attempts, groupKeys).map((group) => {
    const isProvenByService = group.some(({ service }) => service);
    return group.map((attempt) => {
      const wasDone = attempt.revision !== void 0 && !attempt.awaitsOneOff;
      const isAtRest = attempt.service ? !attempt.needsUpdate : isProvenByService || wasDone;
      return memberOf(attempt, isAtRest ? restingEnding(attempt) : CANCELLED);
    });
  });
  await Promise.all(groups.map((group) => conclude(context, group, revisions)));
  return groups.flat();
}
function restingEnding({ service }) {
  return { kind: service ? "unchanged" : "registered" };
}
async function runTask(context, member, oneOff, revisions) {
  const failed = await endingOf(context, member, context.cancelled, async () => {
    await revisions.ensure(member.attempt, context.cancelled);
    return runOneOff(context, member, oneOff, context.cancelled);
  });
  if (failed) member.ending = failed;
  else remember(context, member.attempt, { awaitsOneOff: false });
  return failed !== void 0;
}
async function deployGroup(context, group, revisions) {
  for (const { plan: plan2, member } of group) {
    if (plan2.oneOff && await runTask(context, member, plan2.oneOff, revisions)) return;
  }
  const fallen = new AbortController();
  const together = AbortSignal.any([context.cancelled, fallen.signal]);
  (0, import_node_events.setMaxListeners)(0, together);
  const deploy = async ({ plan: plan2, member }) => {
    const { attempt } = member;
    if (!attempt.service && context.cancelled.aborted) member.ending = CANCELLED;
    if (!plan2.update) return;
    const ending = await endingOf(context, member, together, async () => {
      await revisions.ensure(attempt, together);
      context.report({ kind: "phase", subject: attempt.label, phase: "rolling out" });
      return rollOut(context, member, plan2.update, together);
    });
    member.ending = ending;
    if (ending.kind === "failed") fallen.abort(groupFailure(member));
    else context.report({ kind: "phase", subject: attempt.label, phase: "steady" });
  };
  await Promise.all(group.map(deploy));
}
async function endingOf(context, { attempt }, signal, work) {
  const ending = await work().catch((error) => {
    if (context.cancelled.aborted) return CANCELLED;
    return error === signal.reason ? error : failureFrom(error);
  });
  if (ending?.kind === "failed" && ending !== CANCELLED && ending.cause !== "group-failed") {
    context.report({ kind: "news", subject: attempt.label, text: ending.reason });
  }
  return ending;
}

// src/model/containers.ts
var namesOf = (containers) => containers.map(({ name }) => name);
function requireContainers(definition, names) {
  const known = namesOf(definition.containerDefinitions);
  const unknown = names.find((name) => !containerNamed(definition, name));
  if (unknown === void 0) return;
  throw new Refusal(
    `${definition.family} has no container "${unknown}". Its containers are ${listed(known, 10)}.` + didYouMean(unknown, known)
  );
}
function inferContainers(definition, image) {
  const all = definition.containerDefinitions;
  if (all.length === 1) return namesOf(all);
  if (image !== void 0) {
    const { repository } = splitImage(image);
    return namesOf(all.filter((container) => splitImage(container.image).repository === repository));
  }
  const [essential, ...others] = unique(all.filter(isEssential).map((container) => container.image));
  return others.length > 0 ? [] : namesOf(all.filter((container) => container.image === essential));
}
function ambiguousContainer(definition) {
  const choices = definition.containerDefinitions.map(({ name, image }) => `${name} (${image})`);
  return new Refusal(
    `Cannot tell which container of ${definition.family} is meant. Set container-name to one of ${listed(choices, 10)}.`
  );
}

// src/reconcile/plan/bind.ts
function bind(observed) {
  const { target, base } = observed;
  const selected = selectContainers(observed);
  const { shared, named } = target.parameter;
  const pairs = shared === void 0 ? Object.entries(named) : selected.map((container) => [container, shared]);
  const bindings = pairs.map(([container, given]) => {
    const { name, current } = observed.parameters.get(given);
    return { container, parameter: name, format: formatOf(observed, container, name, current) };
  });
  const lead = selected[0] ?? bindings[0]?.container ?? (base.containerDefinitions.find(isEssential) ?? base.containerDefinitions[0]).name;
  const parameters = new Map([...observed.parameters.values()].map(({ name, current }) => [name, current]));
  return { selected, lead, recording: { bindings, tagFields: target.tagFields }, parameters };
}
function selectContainers({ target, base }) {
  const [withImage, withParameter] = [Object.keys(target.image.named), Object.keys(target.parameter.named)];
  requireContainers(base, [...target.containers, ...withImage, ...withParameter]);
  if (target.containers.length > 0) return unique(target.containers);
  if (withImage.length > 0) return withImage;
  const sharesOneParameter = unique(Object.values(target.parameter.named)).length === 1;
  const byParameter = sharesOneParameter ? withParameter : [];
  const inferred = inferContainers(base, target.image.shared);
  const candidates = target.image.shared ? [inferred, byParameter] : [byParameter, inferred];
  const found = candidates.find((names) => names.length > 0);
  const isNeeded = present([target.image.shared, target.imageTag, target.parameter.shared]).length > 0 || !isBlank(target.edits) || (target.tagFields.length > 0 || target.pinDigest) && withParameter.length === 0;
  if (isNeeded && !found) throw ambiguousContainer(base);
  return isNeeded ? found : [];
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
  const image = target.image.named[container] ?? target.image.shared ?? imageIn(base, container);
  return detected ?? (target.imageTag || tagOf(image) ? "tag" : "digest");
}

// src/model/definition-file.ts
var FAMILY_NAME = /^[\w-]{1,255}$/;
function definitionFromFile(document, keepBlank) {
  if (!isRecord(document) || isBlank(document)) {
    throw new Refusal('it holds no task definition. Expected a mapping with "family" and "containerDefinitions".');
  }
  const fields = withoutResponseFields(unwrap(document));
  const definition = conform(fields, RegisterTaskDefinitionRequest$, "", { keepBlank });
  if (!FAMILY_NAME.test(definition.family ?? "")) {
    const found = definition.family ? `is "${definition.family}"` : "is missing";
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
  if (repeated) throw new Refusal(`${repeated[0]} stands both inside and beside taskDefinition. Keep one.`);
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

// src/settings/launch.ts
function readServiceChanges(inputs) {
  return withoutUndefined({
    desiredCount: inputs.wholeNumber("desired-count", 0),
    enableECSManagedTags: inputs.boolean("enable-ecs-managed-tags"),
    propagateTags: inputs.choice("propagate-tags", Object.values(PropagateTags)),
    volumeConfigurations: readVolume(inputs, "service-managed-ebs-volume", ServiceManagedEBSVolumeConfiguration$)
  });
}
function readOneOff(inputs) {
  const containerOverrides = inputs.structures("run-task-container-overrides", ContainerOverride$);
  if (containerOverrides?.some(({ name }) => !name)) {
    inputs.refuse("run-task-container-overrides", 'has an override without a "name". Name its container.');
  }
  if (JSON.stringify({ containerOverrides }).length > 8192) {
    inputs.refuse("run-task-container-overrides", "is over the 8192 characters that ECS allows. Shorten it.");
  }
  const oneOff = {
    wait: inputs.boolean("wait-for-task-stopped"),
    network: withoutUndefined({
      subnets: inputs.list("run-task-subnets"),
      securityGroups: inputs.list("run-task-security-groups"),
      assignPublicIp: inputs.choice("run-task-assign-public-IP", Object.values(AssignPublicIp))
    }),
    request: withoutUndefined({
      overrides: containerOverrides && { containerOverrides },
      launchType: inputs.choice("run-task-launch-type", Object.values(LaunchType)),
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
function readVolume(inputs, input, shape) {
  const name = inputs.text(`${input}-name`);
  const volume = inputs.structure(input, shape);
  if (!name && isBlank(volume)) return void 0;
  if (!name) return inputs.refuse(input, `needs ${input}-name too. Set both, or neither.`);
  if (!volume?.roleArn)
    return inputs.refuse(input, `must be a JSON object with a "roleArn", since ${input}-name is set.`);
  const throughput = volume.volumeType === "gp3" ? volume.throughput : void 0;
  return [{ name, managedEBSVolume: withoutUndefined({ ...volume, throughput }) }];
}

// src/settings/reader.ts
var Reader = class {
  constructor(raw) {
    this.raw = raw;
  }
  raw;
  refuse(name, reason) {
    throw new UsageError(`${name} ${reason}`);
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
    return this.refuse(name, `must be ${expected}, but is "${shortened(text, 200)}".`);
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
    const choice = choices.find((candidate) => candidate.toLowerCase() === text?.toLowerCase());
    if (text === void 0 || choice) return choice;
    return this.refuse(name, `must be one of ${choices.join(", ")}, but is "${text}".${didYouMean(text, choices)}`);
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
    const entries = this.list(name, /\n/)?.map((line, index) => {
      const equals = line.indexOf("=");
      if (equals < 1) this.refuse(name, `needs lines of name=value, and entry ${index + 1} is not one.`);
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
    if (typeof value === "string" && !/^\[\s*["'\]]/.test(value)) return value.split(/\s+/);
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

// src/settings/target.ts
var ALTERNATIVES = [
  ["image", "image-tag"],
  ["task-definition", "task-definition-arn", "task-definition-family"]
];
var TEMPLATED = [
  "ssm-parameter",
  "image",
  "container-name",
  "task-definition",
  "task-definition-family",
  "codedeploy-appspec",
  "codedeploy-application",
  "codedeploy-deployment-group"
];
var ECS_NAME = /^(arn:[\w-]+:ecs:[\w-]+:\d+:\w+\/([\w-]+\/)?)?[\w-]{1,255}$/;
var valuesOf = ({ shared, named }) => present([shared, ...Object.values(named)]);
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
    parameter: readParameter(inputs),
    format: inputs.choice("ssm-format", ["auto", "tag", "digest", "image"]),
    tagFields: inputs.list("image-tag-fields") ?? [],
    immutableTags: inputs.boolean("immutable-image-tags"),
    imageOnly: inputs.boolean("image-only"),
    pinDigest: inputs.boolean("pin-digest"),
    edits: withoutUndefined({
      environment: inputs.pairs("environment-variables"),
      secrets: inputs.pairs("secrets"),
      labels: inputs.pairs("docker-labels"),
      logDriver: inputs.choice("log-configuration-log-driver", [
        ...Object.values(LogDriver),
        "logentries"
      ]),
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
    throw new UsageError("There is nothing to work on. Set service, task-definition or task-definition-family.");
  return { ...target, file, label: service ? shortName(name) : familyOf(name) };
}
function readCluster(inputs, service) {
  const cluster = inputs.matching("cluster", ECS_NAME, "a cluster's name or ARN");
  if (service !== void 0 && !ECS_NAME.test(service)) {
    inputs.refuse("service", `must list names or ARNs, by comma or line, but has "${shortened(service, 200)}".`);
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
  if (misplaced && (mode === "check" || mode === "sync")) {
    inputs.refuse(misplaced, `has no place in mode: ${mode}, which deploys nothing. Remove it, or change the mode.`);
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
  const revision = inputs.wholeNumber("task-definition-revision", 1);
  if (revision && !family) inputs.refuse("task-definition-revision", "needs task-definition-family. Set that too.");
  return arn ?? (revision ? `${family}:${revision}` : family);
}
function readImage(inputs) {
  const image = inputs.perContainer("image");
  for (const reference of valuesOf(image)) {
    const fault = imageFault(reference);
    if (fault) inputs.refuse("image", `"${reference}" ${fault}. Give repository:tag or repository@digest.`);
  }
  return image;
}
function readParameter(inputs) {
  const parameter = inputs.perContainer("ssm-parameter");
  for (const given of valuesOf(parameter)) {
    const path = /^arn:[\w-]+:ssm:[\w-]+:\d+:parameter(\/.+)$/.exec(given)?.[1];
    const fault = given.startsWith("arn:") && !path ? "is not a parameter's ARN" : parameterNameFault(path ?? given);
    if (fault) inputs.refuse("ssm-parameter", `"${given}" ${fault}.`);
  }
  return parameter;
}
function readPolicy(inputs, mode) {
  const isOff = inputs.text("max-failed-tasks")?.toLowerCase() === "off";
  return {
    wait: inputs.boolean("wait-for-service-stability"),
    waitMs: inputs.positiveNumber("wait-for-minutes") * MINUTE,
    rollbackOnFailure: inputs.boolean("rollback-on-failure") ?? mode !== "rollback",
    maxFailedTasks: isOff ? "off" : inputs.wholeNumber("max-failed-tasks", 1, "a whole number from 1 up, or off") ?? "auto"
  };
}

// src/reconcile/plan/observe.ts
async function observe(context, target, mode) {
  const ref = target.service === void 0 ? void 0 : { cluster: target.cluster, name: target.service };
  const [service, parameters] = await Promise.all([ref && readService(context, ref), readParameters(context, target)]);
  if (service && !["ECS", "CODE_DEPLOY"].includes(controllerOf(service))) {
    throw new Refusal(
      `The service uses the ${controllerOf(service)} deployment controller, which is not supported. Deploy it with the tool that owns its task sets.`
    );
  }
  const deploys = mode === "deploy" || mode === "rollback";
  const source = deploys || !service ? target : {};
  const definitions = await readDefinitions(context, source, service && setTo(service), mode === "deploy");
  refuseForeignParameters(context, target, service?.serviceArn ?? definitions.latest?.arn);
  const usesCodeDeploy = service !== void 0 && controllerOf(service) === "CODE_DEPLOY";
  return {
    target,
    service,
    ref: ref && { ...ref, arn: service.serviceArn, usesCodeDeploy },
    parameters,
    ...definitions
  };
}
async function readDefinitions({ aws }, { file, namedDefinition }, running, mayBeBlind) {
  const family = file?.family ?? familyOf(namedDefinition ?? running);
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
      `There is no task definition ${shortName(namedDefinition)} in ${aws.region}. Check its name and revision.`
    );
  }
  return { current, latest, base: base.definition, blind: false };
}
async function readParameters({ aws }, target) {
  const entries = unique(valuesOf(target.parameter)).map(async (given) => {
    const current = await aws.parameters.get(given);
    const path = parseArn(given)?.resource.replace(/^parameter(\/(?=[^/]+$))?/, "");
    return [given, { name: path === void 0 ? given : current?.name ?? path, current }];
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
async function forAll(items, work) {
  if (items.length === 1) return [await work(items[0])];
  const results = await Promise.allSettled(items.map(work));
  const labelsByFault = /* @__PURE__ */ new Map();
  results.forEach((result, index) => {
    if (result.status === "fulfilled") return;
    const item = items[index];
    const { message } = result.reason;
    labelsByFault.set(message, [...labelsByFault.get(message) ?? [], ("target" in item ? item.target : item).label]);
  });
  if (labelsByFault.size === 0) return results.map((result) => result.value);
  const faults = [...labelsByFault].map(([message, labels]) => `${listed(labels)}: ${message}`);
  const more = faults.length > 10 ? [`And ${faults.length - 10} more.`] : [];
  throw new Refusal([...faults.slice(0, 10), ...more].join("\n"));
}

// src/model/render.ts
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
    const follow2 = (name, value) => fields.includes(name) ? tag : value;
    const changed = {
      environment: environment?.map((item) => fields.includes(item.name) ? { ...item, value: tag } : item),
      dockerLabels: dockerLabels && Object.fromEntries(Object.entries(dockerLabels).map(([name, value]) => [name, follow2(name, value)]))
    };
    return { ...container, ...withoutUndefined(changed) };
  });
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
  return target.imageTag ? withTag(imageIn(base, container), target.imageTag) : target.image.shared;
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
  const tagIn = (container) => tagOf(asked.get(container)) ?? facts.tags.get(container);
  const images = new Map(asked);
  const pinnedTags = {};
  for (const [container, image] of asked) {
    const answer = facts.answers.get(image);
    if (answer?.exists === false)
      throw new Refusal(`ECR has no image ${image}. Push it first, or correct its name and tag.`);
    if (!subjects.includes(container)) continue;
    const isPinned = target.pinDigest && (bound.selected.length === 0 || bound.selected.includes(container) || container in target.image.named);
    if (isPinned) images.set(container, pin(image, answer));
    const tag = tagIn(container);
    if (tag && !tagOf(images.get(container))) pinnedTags[images.get(container)] = tag;
  }
  const edited = withEdits(withImages(base, images), bound.selected, target.edits, target.roles);
  refuseUnknownTagFields(edited, target.tagFields);
  const wanted = withTagFields(edited, target.tagFields, (container) => {
    if (target.tagFields.length === 0) return void 0;
    const source = subjects.includes(container) ? container : bound.lead;
    const tag = tagIn(source);
    if (tag || asked.get(source) === imageIn(base, source)) return tag;
    throw new Refusal(`${asked.get(source)} has no tag for image-tag-fields. Give repository:tag@digest.`);
  });
  const values = /* @__PURE__ */ new Map();
  for (const { container, parameter, format } of bound.recording.bindings) {
    const value = format === "tag" ? tagIn(container) : valueOf(images.get(container), format);
    if (value === void 0) {
      const cure = format === "tag" ? "Give repository:tag, with pin-digest if it is deployed by digest." : "Give the digest, or set pin-digest.";
      throw new Refusal(`${parameter} holds a ${format}, and ${asked.get(container)} has no ${format}. ${cure}`);
    }
    claimValue(values, parameter, value);
  }
  return { wanted, values, pinnedTags };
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

// src/reconcile/plan/forecast.ts
function forecast(observed, bound, wanted, waitMs) {
  const unknown = unknownFields(wanted);
  const texts = [
    ...churn(observed, bound, wanted),
    ...staleTagFields(observed, bound, wanted),
    ...foreignValues(observed, bound, wanted),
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
function churn({ latest }, { recording }, wanted) {
  if (!latest || recording.bindings.length === 0) return [];
  const changes = unrecordedChanges(latest.definition, wanted, recording);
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
    if (!oldTag || oldTag === tagOf(imageIn(wanted, container))) return [];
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
    if (!parameter || !running || [running, valueOf(imageIn(wanted, container), format)].includes(parameter.value))
      return [];
    return [
      `${name} holds ${displayValue(parameter)}, but ${shortName(current.arn)} has ${running}. It is out of date, or not the right parameter.`
    ];
  });
}
function longWait({ service, target }, waitMs) {
  const hasPause = service?.deploymentConfiguration?.lifecycleHooks?.some(({ targetType }) => targetType === "PAUSE");
  if (!service || !target.policy.wait || waitMs <= 60 * MINUTE && !hasPause) return [];
  return [
    `The wait may take ${duration(waitMs)}${hasPause ? " and a pause" : ""}, and outlast credentials that expire after one hour. Set role-duration-seconds to cover it.`
  ];
}

// src/reconcile/plan/plan-one-off.ts
function planOneOff(oneOff, { target, service, wanted, subjects, serviceFollows }) {
  const model = {
    ...service,
    ...withoutUndefined({ ...service?.taskSets?.find(({ status }) => status === "PRIMARY") })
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
    request: withoutUndefined({ ...request, ...capacity, cluster: target.cluster, networkConfiguration }),
    judged: judgedContainers(oneOff, wanted, subjects),
    wait: oneOff.wait ?? serviceFollows,
    waitMs: target.policy.waitMs
  };
}
function judgedContainers({ request }, wanted, subjects) {
  const overrides = request.overrides?.containerOverrides ?? [];
  const overridden = overrides.map(({ name }) => name);
  requireContainers(wanted, overridden);
  const commanded = overrides.filter(({ command: command3 }) => command3).map(({ name }) => name);
  const essential = wanted.containerDefinitions.filter(
    (container) => isEssential(container) && !container.firelensConfiguration
  );
  const names = essential.map(({ name }) => name);
  const candidates = [commanded, overridden, names.filter((name) => subjects.includes(name)), names];
  return candidates.find((candidate) => candidate.length > 0) ?? wanted.containerDefinitions.map(({ name }) => name);
}

// src/reconcile/plan/plan.ts
function attemptFor(index, observed, bound, wanted, pauseMs) {
  const { target, service, current, latest } = observed;
  return {
    index,
    label: target.label,
    cluster: target.cluster,
    service: observed.ref,
    policy: { ...target.policy, waitMs: target.policy.waitMs + pauseMs },
    container: bound.lead,
    wanted,
    fromFile: target.file !== void 0,
    recording: bound.recording,
    pinnedTags: {},
    blind: observed.blind,
    needsUpdate: false,
    startedOn: service ? setTo(service) : latest?.arn,
    previousImage: imageIn(current?.definition, bound.lead),
    latestNumberAtStart: revisionNumber(latest?.arn)
  };
}
function plan(facts) {
  const { observed, bound, draft: draft2 } = facts;
  const { target, service, current, latest } = observed;
  const { wanted } = draft2;
  const changes = current ? changesBetween(current.definition, wanted) : [];
  refuseImpossible(facts, changes);
  const setting = {
    target,
    service,
    wanted,
    subjects: subjectsOf(observed, bound),
    serviceFollows: service !== void 0
  };
  const sharedOneOff = facts.sharedOneOff && planOneOff(facts.sharedOneOff, setting);
  const oneOff = target.oneOff && planOneOff(target.oneOff, setting);
  const awaitsOneOff = Boolean(sharedOneOff ?? oneOff);
  const revision = latest && equivalent(latest.definition, wanted) ? latest.arn : void 0;
  const update = planUpdate(facts, revision, awaitsOneOff);
  const attempt = {
    ...attemptFor(facts.index, observed, bound, wanted, facts.plannedPauseMs),
    codeDeploy: facts.codeDeploy,
    pinnedTags: draft2.pinnedTags,
    needsUpdate: update !== void 0,
    revision,
    awaitsOneOff
  };
  const notes = forecast(observed, bound, wanted, attempt.policy.waitMs);
  const namesImage = present([target.image.shared, target.imageTag, target.file, target.namedDefinition]).length > 0 || !isBlank(target.image.named);
  if (service && !namesImage && changes.length === 0 && !target.force && !awaitsOneOff && isBlank(target.serviceChanges)) {
    notes.push(
      warning("No image was given and nothing has changed. If image or image-tag comes from a variable, it is empty.")
    );
  }
  return { attempt, changes, sharedOneOff, oneOff, update, values: draft2.values, notes };
}
function refuseImpossible({ observed: { target, service, current }, standing, codeDeploy }, changes) {
  if (service?.schedulingStrategy === "DAEMON" && target.serviceChanges.desiredCount !== void 0) {
    throw new Refusal("A DAEMON service has no desired count. Remove desired-count.");
  }
  if (codeDeploy && standing?.state === "rolling") {
    throw new Refusal(
      `CodeDeploy runs one deployment at a time, and ${standing.mark.id} is under way. Wait for it, or stop it.`
    );
  }
  if (codeDeploy && target.serviceChanges.volumeConfigurations) {
    throw new Refusal("A CodeDeploy service cannot be given a volume by a deploy. Remove service-managed-ebs-volume.");
  }
  if (!target.imageOnly) return;
  if (!current)
    throw new Refusal(
      "image-only has no definition to compare with. Allow ecs:DescribeTaskDefinition, or turn it off."
    );
  const others = changes.filter((change) => !isImageChange(change) && !isTagFieldChange(change, target.tagFields));
  if (others.length > 0) {
    throw new Refusal(
      `image-only is set, but the deploy would also change ${listed(others.map(nameOfChange))} from ${shortName(current.arn)}. Deploy that once without image-only, or undo it.`
    );
  }
}
function planUpdate({ observed, standing, isSameImage }, revision, runsTask) {
  const { service, target } = observed;
  if (!service) return void 0;
  const isSameRevision = revision === setTo(service);
  if (target.force || isSameRevision && (!isSameImage || standing?.state === "failed")) {
    return { ...target.serviceChanges, forceNewDeployment: true };
  }
  const primary = primaryOf(service);
  const isAtRest = standing?.state === "steady" && (!primary || hasAllTasks(service, { ...primary, pendingCount: 0 }));
  return isSameRevision && isAtRest && !runsTask && isBlank(target.serviceChanges) ? void 0 : target.serviceChanges;
}
function refuseClashes(plans) {
  const values = /* @__PURE__ */ new Map();
  for (const planned of plans) for (const [parameter, value] of planned.values) claimValue(values, parameter, value);
  for (const [family, [first, ...others]] of groupBy(
    plans.map(({ attempt }) => attempt),
    ({ wanted }) => wanted.family
  )) {
    for (const other of others) {
      const changes = changesBetween(first.wanted, other.wanted);
      if (changes.length === 0) continue;
      throw new Refusal(
        `${first.label} and ${other.label} share the family ${family}, but differ in ${listed(changes.map(nameOfChange))}. Give them the same inputs, or a family each.`
      );
    }
  }
}
function viewOf({ attempt, changes, sharedOneOff, oneOff, update, values }) {
  const { revision, policy, codeDeploy } = attempt;
  const isRestart = update?.forceNewDeployment && revision === attempt.startedOn;
  const { forceNewDeployment: _forced, ...settings } = update ?? {};
  const how = codeDeploy ? ` through CodeDeploy (${codeDeploy.application}/${codeDeploy.group})` : "";
  const steps = [
    revision ? `Reuse ${shortName(revision)}` : "Register a new revision",
    (sharedOneOff ?? oneOff) && "Run the one-off task",
    update && `${isRestart ? "Restart the tasks" : "Update the service"}${how}${isBlank(settings) ? "" : `, setting ${Object.keys(settings).join(", ")}`}`,
    update && policy.wait ? `Wait up to ${duration(policy.waitMs)} for the rollout` : void 0,
    attempt.service && !update ? "Leave the service alone: it runs this image already" : void 0,
    ...[...values].map(([parameter, value]) => `Record ${value} in ${parameter}`)
  ];
  return { subject: attempt.label, changes: changes.map((change) => describeChange(change)), steps: present(steps) };
}

// src/reconcile/modes/wait-out.ts
async function waitOutAll(context, all) {
  const rests = await forAll(all, (observed) => waitOut(context, observed, all.indexOf(observed)));
  const members = rests.map(({ member }) => member);
  await Promise.all(
    members.filter(({ attempt }) => !attempt.service).map((member) => locateFamily(context, member, members))
  );
  return rests;
}
async function locateFamily({ aws }, member, members) {
  const { family } = member.attempt.wanted;
  const sharer = members.find(({ attempt }) => attempt.service && attempt.wanted.family === family);
  const revision = sharer?.position?.revision ?? (await aws.definitions.latest(family))?.arn;
  member.position = revision === void 0 ? void 0 : { revision, proven: true };
}
async function waitOut(context, observed, index) {
  const bound = bind(observed);
  const pauseMs = observed.service ? plannedPauseMs(observed.service) : 0;
  const attempt = attemptFor(index, observed, bound, observed.base, pauseMs);
  const member = { ...memberOf(attempt, { kind: "observed" }), parameters: bound.parameters };
  if (!observed.service) return { member, waited: false, wasEverHealthy: true };
  const deadline = deadlineFor(context, attempt);
  let service = observed.service;
  for (let waited = false; ; waited = true) {
    const { state, mark, good } = await controllerFor(context, attempt).standing(service);
    const rest = { member, waited, wasEverHealthy: good !== void 0 || saidSteady(service) };
    member.position = {
      revision: state === "steady" ? setTo(service) : mark.taskDefinition,
      proven: state === "steady",
      mark
    };
    if (state === "steady") return rest;
    if (waited && context.clock.now() >= deadline.at)
      return { ...rest, failed: failure("deadline", "Rollouts kept coming.") };
    if (!rest.wasEverHealthy) deadline.at = Math.min(deadline.at, mark.since + attempt.policy.waitMs);
    const { label: subject } = attempt;
    context.report({ kind: "phase", subject, phase: "rolling out" });
    context.report({ kind: "step", subject, text: `Waiting out the rollout of ${shortName(mark.taskDefinition)}` });
    const watched = await watch(context, attempt, mark, context.cancelled, deadline);
    if (watched.kind === "completed") {
      member.position.proven = true;
      context.report({ kind: "phase", subject, phase: "steady" });
      return { member, waited: true, wasEverHealthy: true };
    }
    if (watched.kind === "failed" && watched.cause !== "rolled-back") return { ...rest, waited: true, failed: watched };
    service = watched.service;
  }
}

// src/reconcile/modes/check.ts
var LOOKS_AFTER_ROLLOUT = 10;
async function check(context, all) {
  const rests = await waitOutAll(context, all);
  const members = rests.map(({ member }) => member);
  let checked = await Promise.all(rests.map((rest, index) => compare(context, rest, all[index].latest)));
  for (let looks = 0; looks < LOOKS_AFTER_ROLLOUT && rests.some(({ waited }) => waited); looks++) {
    if (looks > 0) await context.clock.sleep(SECOND, context.cancelled);
    context.cancelled.throwIfAborted();
    checked = await Promise.all(
      rests.map(async (rest) => compare(context, rest, await readAgain(context, rest.member, members)))
    );
    if (rests.some(({ failed }) => failed) || !checked.some(({ drift }) => drift.some(isProblem))) break;
  }
  const header = ["Target", "Container", "Service", "Latest revision", "Parameter"];
  context.report({ kind: "table", rows: [header, ...checked.flatMap(({ rows }) => rows)] });
  for (const { member, drift } of checked) {
    for (const note of drift) addNote(context, member, note);
    member.inSync = isInSync(member, drift);
  }
  return members;
}
async function readAgain(context, member, members) {
  const { aws } = context;
  if (!member.attempt.service) await locateFamily(context, member, members);
  for (const name of member.parameters.keys()) member.parameters.set(name, await aws.parameters.get(name));
  return aws.definitions.latest(member.attempt.wanted.family);
}
async function compare(context, rest, latest) {
  const { member, failed } = rest;
  const { wanted, recording } = member.attempt;
  const rows = await rowsOf(context, member, latest);
  if (failed) return { member, rows, drift: [stuckNote(rest)] };
  if (member.position) return { member, rows, drift: await driftOf(context, member, latest, recording) };
  return { member, rows, drift: [problem(`${wanted.family} has no ACTIVE revision. Deploy it, or apply Terraform.`)] };
}
function stuckNote({ member, failed, wasEverHealthy }) {
  const revision = shortName(member.position.revision);
  if (failed.cause === "lost-contact") return problem(failed.reason);
  if (!wasEverHealthy) {
    return warning(
      `The service has never been healthy, so there is nothing to hold ${revision} against. ${failed.reason}`
    );
  }
  return problem(
    `The service is set to ${revision}, which is not steady. ${failed.reason} Deploy a fix, or run mode: rollback.`
  );
}
async function rowsOf(context, { attempt, position, parameters }, latest) {
  const running = position && await context.aws.definitions.recall(position.revision);
  const { bindings } = attempt.recording;
  const containers = bindings.length > 0 ? unique(bindings.map(({ container }) => container)) : [attempt.container];
  const rows = containers.map(async (container) => {
    const cell = (revision) => revision ? `${shortName(revision.arn)} (${shortName(imageIn(revision.definition, container) ?? "no image")})` : "-";
    const binding = bindings.find((item) => item.container === container);
    const parameter = binding && parameters.get(binding.parameter);
    const expected = binding && position && await valueAt(context, attempt, position.revision, binding, parameter);
    const recorded = binding ? `${binding.parameter} = ${displayValue(parameter, expected)}` : "-";
    return [attempt.label, container, attempt.service ? cell(running) : "-", cell(latest), recorded];
  });
  return Promise.all(rows);
}

// src/model/history.ts
function earlierValue(history, inUse) {
  const [last, previous, beforeThat] = history.filter((value, index) => value !== history[index - 1]).reverse();
  if (last === void 0) return { kind: "none" };
  if (inUse.some((value) => value !== last)) return { kind: "found", value: last };
  if (previous === void 0) return { kind: "none" };
  return { kind: beforeThat === last ? "just-undone" : "found", value: previous };
}

// src/reconcile/modes/rollback.ts
async function chooseRollbacks(context, all) {
  const bounds = new Map(await forAll(all, async (observed) => [observed, bind(observed)]));
  const chosen = /* @__PURE__ */ new Map();
  const earlierValueOf = (name) => {
    if (!chosen.has(name)) chosen.set(name, fromHistory(context, name, bounds));
    return chosen.get(name);
  };
  return forAll(all, async (observed) => {
    const { target, current } = observed;
    const bound = bounds.get(observed);
    if (!current)
      throw new Refusal(`${observed.base.family} has no ACTIVE revision, so there is nothing to go back from.`);
    const isPinned = ({ container, format }) => format === "tag" && tagOf(imageIn(current.definition, container) ?? "latest") === void 0;
    const pinDigest = target.pinDigest || bound.recording.bindings.some(isPinned);
    const namesDefinition = target.file !== void 0 || (target.namedDefinition ?? "").includes(":");
    if (namesDefinition || target.imageTag || target.image.shared || !isBlank(target.image.named)) {
      return { observed: { ...observed, target: { ...target, pinDigest } }, notes: [] };
    }
    const named = {};
    for (const binding of bindingsToRollBack(observed, bound)) {
      const value = await earlierValueOf(binding.parameter);
      named[binding.container] = await imageFor(context, binding, value, imageIn(observed.base, binding.container));
    }
    const images = isBlank(named) ? await fromRevisions(context, observed, current) : named;
    const containers = bound.selected.length > 0 ? bound.selected : Object.keys(images);
    return {
      observed: { ...observed, target: { ...target, pinDigest, containers, image: { named: images } } },
      notes: await otherChanges(context, current)
    };
  });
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
async function fromHistory(context, name, bounds) {
  const uses = [...bounds].flatMap(
    ([{ current }, { recording, parameters }]) => recording.bindings.filter(({ parameter: parameter2 }) => parameter2 === name).map((binding2) => ({
      binding: binding2,
      image: imageIn(current?.definition, binding2.container),
      parameter: parameters.get(name)
    }))
  );
  const inUse = await Promise.all(
    uses.map(({ binding: binding2, image: image2, parameter: parameter2 }) => valueFor(context, binding2, image2, parameter2))
  );
  if (inUse.includes(void 0))
    throw new Refusal(`Cannot tell which value of ${name} the service is set to. Give image-tag or image.`);
  const { binding, image, parameter } = uses[0];
  const value = required(
    earlierValue(parameter ? await context.aws.parameters.history(name) : [], inUse),
    `The history of ${name}`
  );
  if (detectFormat(value, present([image])) !== binding.format && (binding.format !== "image" || imageFault(value))) {
    throw new Refusal(`The earlier value of ${name} is not a ${binding.format}. Give image-tag or image.`);
  }
  return value;
}
async function fromRevisions({ aws }, { target, base }, current) {
  const names = target.containers.length > 0 ? target.containers : base.containerDefinitions.map(({ name }) => name);
  const imagesOf = ({ definition }) => names.map((name) => imageIn(definition, name) ?? imageIn(current.definition, name) ?? imageIn(base, name)).join(", ");
  const history = [imagesOf(current)];
  for await (const revision of aws.definitions.below(current.arn)) {
    if (revision.active && imagesOf(revision) !== history[0]) history.unshift(imagesOf(revision));
    if (history.length === 3) break;
  }
  const images = required(earlierValue(history, [imagesOf(current)]), `The family ${base.family}`).split(", ");
  const changed = names.map((name, index) => [name, images[index]]).filter(([name, image]) => image !== imageIn(current.definition, name));
  return Object.fromEntries(changed);
}
function required(earlier, source) {
  if (earlier.kind === "found") return earlier.value;
  if (earlier.kind === "none")
    throw new Refusal(`${source} has no other image, so there is nothing to go back to. Give image-tag or image.`);
  throw new Refusal(
    `${source} shows that ${earlier.value} was just rolled back from. Give the image-tag or image to go back to.`
  );
}
async function otherChanges({ aws }, current) {
  let looked = 0;
  for await (const previous of aws.definitions.below(current.arn)) {
    const changes = changesBetween(previous.definition, current.definition);
    if (changes.length > 0 && !changes.some(isImageChange)) {
      const text = `The latest change, from ${shortName(previous.arn)}, was not to the image but to ${listed(changes.map(nameOfChange))}. A rollback does not undo that.`;
      return [warning(text)];
    }
    if (previous.active && changes.length > 0 || ++looked === 3) break;
  }
  return [];
}

// src/reconcile/modes/sync.ts
async function planSync(context, all) {
  const members = (await waitOutAll(context, all)).map(({ member, failed }) => {
    if (failed) {
      member.ending = failed;
      const text = `${shortName(member.position.revision)} is not steady, so it cannot be taken as the truth. Deploy a fix, or run mode: rollback.`;
      addNote(context, member, problem(text));
    }
    return member;
  });
  const groups = connectedGroups(members, ({ attempt }) => groupKeys(attempt)).filter((group) => {
    const failed = group.find(({ ending }) => ending.kind === "failed");
    for (const member of failed ? group : [])
      if (member.ending.kind !== "failed") member.ending = groupFailure(failed);
    return !failed;
  });
  const registrations = /* @__PURE__ */ new Map();
  const steps = new Map(groups.flat().map((member) => [member, []]));
  const planGroup = async (group) => {
    const states = await Promise.all(
      [...sharersOf(group)].map(([name, sharers]) => surveyParameter(context, name, sharers))
    );
    for (const state of states.filter(needsWrite))
      steps.get(state.members[0]).push(`Record ${state.wanted} in ${state.name}`);
    for (const family of familiesOf(group)) {
      const [first] = family;
      for (const arn of await leftovers(context, family)) steps.get(first).push(`Deregister ${shortName(arn)}`);
      const hasService = family.some(({ attempt }) => attempt.service);
      const aligned = hasService || !first.position ? void 0 : await alignedDefinition(context, first, states);
      if (!aligned) continue;
      registrations.set(first, aligned);
      steps.get(first).push("Register a revision on the image that the services run");
    }
  };
  await Promise.all(groups.map(planGroup));
  const views = [...steps].map(([{ attempt }, own]) => ({
    subject: attempt.label,
    changes: [],
    steps: own.length > 0 ? own : ["Nothing to mend"]
  }));
  return { members, groups, registrations, views };
}
async function applySync(context, { groups, registrations }) {
  const revisions = new Revisions(context);
  const syncGroup = async (group) => {
    for (const member of group.filter(({ attempt }) => !attempt.service)) {
      const definition = registrations.get(member);
      if (!definition) continue;
      await guarded(context, [member], "register the family", async () => {
        const { arn } = await context.aws.definitions.register(definition);
        member.position = { revision: arn, proven: true };
        context.report({ kind: "step", subject: member.attempt.label, text: `Registered ${shortName(arn)}` });
      });
    }
    await settle(context, group, revisions);
  };
  await Promise.all(groups.map(syncGroup));
}
async function alignedDefinition(context, { attempt, position }, states) {
  const { definition } = await context.aws.definitions.recall(position.revision);
  const images = /* @__PURE__ */ new Map();
  const tags = /* @__PURE__ */ new Map();
  for (const binding of attempt.recording.bindings) {
    const { wanted, current } = states.find(({ name }) => name === binding.parameter);
    if (wanted === void 0 || wanted === await valueAt(context, attempt, position.revision, binding, current))
      continue;
    const before = imageIn(definition, binding.container);
    const image = await imageFor(context, binding, wanted, before);
    const parts = splitImage(image);
    images.set(binding.container, parts.digest && !tagOf(before) ? joinImage({ ...parts, tag: void 0 }) : image);
    tags.set(binding.container, tagOf(image));
  }
  const tagFor = (container) => tags.get(container) ?? tags.get(attempt.container);
  const aligned = withTagFields(withImages(definition, images), attempt.recording.tagFields, tagFor);
  return equivalent(aligned, definition) ? void 0 : aligned;
}

// src/reconcile/plan/prepare.ts
async function prepare(context, observed, index, sharedOneOff) {
  const { service, ref } = observed;
  const bound = bind(observed);
  const asked = askedImages(observed, bound);
  const [images, standing, codeDeploy] = await Promise.all([
    readImageFacts(context, observed, bound, asked),
    service && controllerFor(context, { service: ref }).standing(service),
    ref?.usesCodeDeploy ? readCodeDeploy(context, observed, service) : void 0
  ]);
  const drafted = draft(observed, bound, asked, images);
  return plan({
    index,
    observed,
    bound,
    draft: drafted,
    standing,
    isSameImage: await provesSameImage(context, observed, bound, drafted, images),
    codeDeploy: codeDeploy?.plan,
    plannedPauseMs: codeDeploy?.pauseMs ?? (service ? plannedPauseMs(service) : 0),
    sharedOneOff
  });
}
async function readImageFacts(context, observed, bound, asked) {
  const subjects = subjectsOf(observed, bound);
  const facts = { answers: /* @__PURE__ */ new Map(), tags: /* @__PURE__ */ new Map() };
  const read = async ([container, image]) => {
    if (!subjects.includes(container) && image === imageIn(observed.current?.definition, container)) return;
    facts.answers.set(image, await context.aws.lookUpImage(image));
    const binding = bound.recording.bindings.find((item) => item.container === container && item.format === "tag");
    if (binding && !tagOf(image) && givenImage(observed, bound, container) === void 0) {
      facts.tags.set(container, await valueFor(context, binding, image, bound.parameters.get(binding.parameter)));
    }
  };
  await Promise.all([...asked].map(read));
  return facts;
}
async function provesSameImage({ aws }, observed, bound, { wanted }, { answers }) {
  const { target, ref, current } = observed;
  if (!ref || !current || !equivalent(current.definition, wanted)) return false;
  const tagged = subjectsOf(observed, bound).filter((container) => !splitImage(imageIn(wanted, container)).digest);
  if (target.immutableTags || tagged.length === 0) return true;
  const digests = tagged.map((container) => {
    const answer = answers.get(imageIn(wanted, container));
    return answer?.exists ? answer.digest : void 0;
  });
  if (digests.includes(void 0)) return false;
  const tasks = await aws.tasks.ofService(ref, "RUNNING") ?? [];
  const runsDigests = ({ containers = [] }) => tagged.every(
    (container, index) => containers.find(({ name }) => name === container)?.imageDigest === digests[index]
  );
  return tasks.length > 0 && tasks.every(runsDigests);
}
async function readCodeDeploy({ aws }, { target }, service) {
  const { application, group, config, description } = target.codeDeploy;
  const gateway = await aws.codeDeploy();
  const lastId = application && group ? void 0 : taskSetsOf(service).find(({ externalId }) => externalId?.startsWith("d-"))?.externalId;
  const last = lastId ? await aws.extras.attempt("to find the deployment group", lastId, () => gateway.get(lastId)) : void 0;
  const [cluster, name] = [shortName(target.cluster), service.serviceName];
  const chosen = {
    application: application ?? last?.applicationName ?? `AppECS-${cluster}-${name}`,
    group: group ?? last?.deploymentGroupName ?? `DgpECS-${cluster}-${name}`,
    config,
    description
  };
  const cure = "Set codedeploy-application and codedeploy-deployment-group.";
  const { services, pauseMs } = await gateway.describeGroup(chosen).catch((error) => {
    throw /DoesNotExist/.test(error.message) ? new Refusal(`${error.message} ${cure}`) : error;
  });
  if (services.length > 0 && !services.includes(`${cluster}/${name}`)) {
    throw new Refusal(
      `Deployment group ${chosen.group} deploys ${services.join(", ")}, not ${cluster}/${name}. ${cure}`
    );
  }
  const appSpec = await target.codeDeploy.readAppSpec() ?? appSpecFromService(service);
  return { plan: { ...chosen, appSpec }, pauseMs };
}

// src/reconcile/reconcile.ts
async function reconcile(context, settings) {
  const { mode, dryRun } = settings;
  const reading = (work) => untilAborted(work, context.cancelled).catch((error) => {
    throw context.cancelled.aborted ? new Refusal("The run was cancelled before it wrote anything.") : error;
  });
  const finish = async (members2, views2 = []) => {
    const results = members2.map(async (member) => {
      const view = views2.find(({ subject }) => subject === member.attempt.label);
      const result = await resultOf(context, member, dryRun && mode !== "check" ? "dry-run" : mode);
      return { ...result, changes: view?.changes, steps: view?.steps };
    });
    return runResult(await Promise.all(results));
  };
  const observed = await reading(forAll(settings.targets, (target) => observe(context, target, mode)));
  if (mode === "check") return finish(await reading(check(context, observed)));
  if (mode === "sync") {
    const plan2 = await reading(planSync(context, observed));
    context.report({ kind: "plan", plans: plan2.views });
    if (!dryRun) await applySync(context, plan2);
    return finish(plan2.members, plan2.views);
  }
  const plans = await reading(planDeploys(context, settings, observed));
  const views = plans.map(viewOf);
  context.report({ kind: "plan", plans: views });
  for (const { attempt, notes } of plans)
    for (const note of notes) context.report({ kind: "note", subject: attempt.label, note });
  const members = dryRun ? plans.map(({ attempt, notes }) => ({ ...memberOf(attempt, { kind: "unchanged" }), notes })) : await apply(context, plans);
  return { ...await finish(members, views), rendered: plans[0].attempt.wanted };
}
async function planDeploys(context, settings, found) {
  const rollbacks = settings.mode === "rollback" ? await chooseRollbacks(context, found) : void 0;
  const all = rollbacks?.map(({ observed }) => observed) ?? found;
  const lead = all.find(({ service }) => service) ?? all[0];
  const plans = await forAll(all, async (observed) => {
    const index = all.indexOf(observed);
    const plan2 = await prepare(context, observed, index, observed === lead ? settings.oneOff : void 0);
    return { ...plan2, notes: [...rollbacks?.[index]?.notes ?? [], ...plan2.notes] };
  });
  refuseClashes(plans);
  plans[0].notes.push(...forgottenService(settings));
  return plans;
}

// src/model/document.ts
var MAX_DEPTH = 40;
var MAX_VALUES = 2e5;
var MAX_CHARACTERS = 16e6;
async function loadParser() {
  const { default: yaml } = await import("./dist-56SDQTTD.js");
  return (source, scalars = "text") => {
    const text = source.replace(/\r\n?/g, "\n");
    const lineCounter = new yaml.LineCounter();
    const refuse = (offset, reason) => {
      const { line, col } = lineCounter.linePos(offset ?? 0);
      throw new Refusal(`line ${line}, column ${col}: ${reason}`);
    };
    const documents = yaml.parseAllDocuments(text, { lineCounter, prettyErrors: false, uniqueKeys: false }).filter(({ contents, errors }) => errors.length > 0 || !yaml.isScalar(contents) || contents.value !== null);
    const [document, second] = documents;
    const error = document?.errors[0];
    if (error?.code === "RESOURCE_EXHAUSTION") refuse(error.pos[0], "it is nested too deeply.");
    if (error)
      refuse(error.pos[0], `syntax error: ${error.message.split(/: ["']/)[0]}. Correct the JSON or YAML there.`);
    if (second) refuse(second.range[0], "a second document starts here. Keep one.");
    const anchors = /* @__PURE__ */ new Map();
    const aliased = /* @__PURE__ */ new Map();
    let values = 0;
    let characters = 0;
    const convert = (node, depth) => {
      if (!yaml.isNode(node)) return null;
      const at = node.range?.[0];
      if (depth > MAX_DEPTH) refuse(at, `it is nested more than ${MAX_DEPTH} levels deep, or an alias holds itself.`);
      if (++values > MAX_VALUES || characters > MAX_CHARACTERS) refuse(at, "its aliases expand without bound.");
      if (yaml.isAlias(node)) {
        if (!aliased.has(node)) aliased.set(node, anchors.get(node.source));
        return convert(aliased.get(node) ?? refuse(at, `alias *${node.source} has no anchor before it.`), depth + 1);
      }
      if (node.anchor) anchors.set(node.anchor, node);
      if (node.tag?.startsWith("!") && node.tag !== "!") {
        return { [node.tag === "!Ref" ? "Ref" : `Fn::${node.tag.slice(1)}`]: "" };
      }
      if (yaml.isScalar(node)) {
        characters += node.source?.length ?? 0;
        return node.value === null || scalars === "typed" ? node.value : node.source;
      }
      if (yaml.isSeq(node)) return node.items.map((item) => convert(item, depth + 1));
      if (node.flow && text.startsWith("{{", at) && depth > 0) return text.slice(at, node.range?.[1]);
      const merged = [];
      const own = /* @__PURE__ */ new Map();
      for (const pair of node.items) {
        const key = yaml.isScalar(pair.key) ? pair.key : refuse(at, "a key here is not plain text.");
        const name = key.source ?? "";
        const value = convert(pair.value, depth + 1);
        if (name === "<<") merged.unshift(...[value].flat().filter(isRecord).reverse().flatMap(Object.entries));
        else if (own.has(name)) refuse(key.range?.[0], `"${name}" appears twice. Keep one.`);
        else own.set(name, value);
      }
      return Object.fromEntries([...merged, ...own]);
    };
    return convert(document?.contents, 0);
  };
}

// src/settings/files.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);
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
      if (!this.documents.has(path)) this.documents.set(path, parse(decodeText(this.read(path, 1))));
      return definitionFromFile(this.documents.get(path), keepBlank);
    });
  }
  async appSpec(given) {
    const path = given ?? "appspec.yaml";
    if (!given && !(0, import_node_fs.existsSync)((0, import_node_path.resolve)(this.workspace, path))) return void 0;
    const parse = await loadParser();
    return within(`codedeploy-appspec ${path}`, () => appSpecFromFile(parse(decodeText(this.read(path, 1)), "typed")));
  }
  async terraformPlan(path) {
    const { readPlan } = await import("./plan-file-UTB7J76T.js");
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

// src/settings/settings.ts
var MAX_TARGETS = 1e3;
var NEVER_EMPTY = ["service", "cluster", "image", "image-tag"];
async function readSettings(raw, workspace) {
  const inputs = new Reader(raw);
  const files = new Files(workspace);
  const mode = inputs.choice("mode", MODES);
  const planPath = inputs.text("terraform-plan");
  if (planPath && mode !== "check") inputs.refuse("terraform-plan", "is only read in mode: check. Set that mode.");
  refuseDeployInputs(inputs, mode);
  const environment = inputs.text("github-environment");
  const maxDelay = inputs.positiveNumber("wait-max-delay-seconds");
  const settings = {
    mode,
    dryRun: inputs.boolean("dry-run"),
    oneOff: readOneOff(inputs),
    github: environment === void 0 ? void 0 : { environment, token: inputs.text("github-token") },
    maxRetries: inputs.wholeNumber("max-retries", 0),
    maxPollDelayMs: maxDelay && maxDelay * SECOND
  };
  const subjects = [
    "service",
    "targets",
    "task-definition",
    "task-definition-arn",
    "task-definition-family"
  ];
  const isPlanOnly = planPath !== void 0 && !subjects.some((name) => inputs.given(name));
  const entries = (isPlanOnly ? [] : await readItems(inputs)).flatMap(
    (item) => (item.inputs.list("service") ?? [void 0]).map((service) => ({ ...item, service }))
  );
  if (entries.length > MAX_TARGETS) {
    throw new UsageError(`There are ${entries.length} targets, and the limit is 1,000. Split them over several runs.`);
  }
  const targets = [];
  for (const { inputs: own, service, place } of entries) {
    try {
      targets.push(await readTarget(own, service, mode, files));
    } catch (error) {
      if (place && error instanceof UsageError) throw new UsageError(`${place}: ${error.message}`);
      throw error;
    }
  }
  const terraformPlan = planPath === void 0 ? void 0 : await files.terraformPlan(planPath);
  return { ...settings, targets: withUniqueLabels(targets), terraformPlan };
}
async function readItems(inputs) {
  const shared = { ...inputs.raw, "run-task": void 0 };
  if (!inputs.given("targets")) return [{ inputs: new Reader(shared) }];
  if (inputs.given("service")) inputs.refuse("service", "and targets conflict. Move the service into targets.");
  const parse = await loadParser();
  const items = within("targets", () => parse(inputs.raw.targets), UsageError);
  if (!Array.isArray(items) || items.length === 0) {
    return inputs.refuse("targets", 'must be a YAML list with an item for each service, such as "- service: api".');
  }
  return items.map((item, index) => {
    const place = `targets[${index}]`;
    return { place, inputs: new Reader(within(place, () => overriding(shared, item), UsageError)) };
  });
}
function overriding(shared, item) {
  const fields = typeof item === "string" ? { service: item } : item;
  if (!isRecord(fields)) throw new UsageError('must be a mapping of inputs, such as "service: api".');
  const inherited = { ...shared };
  const own = {};
  for (const [spelling, value] of Object.entries(fields)) {
    const name = inputNamed(spelling);
    if (!name) throw new UsageError(`"${spelling}" is not an input.${didYouMean(spelling, INPUT_NAMES)}`);
    if (inputOf(name).section === "run")
      throw new UsageError(`${name} is about the whole run. Move it out of targets.`);
    if (NEVER_EMPTY.includes(name) && isBlank(value))
      throw new UsageError(`${name} is empty. Give a value, or remove it.`);
    const alternatives = ALTERNATIVES.find((names) => names.includes(name)) ?? [];
    for (const alternative of alternatives) delete inherited[alternative];
    if (alternatives.includes("task-definition")) delete inherited["task-definition-revision"];
    own[name] = value;
  }
  return { ...inherited, ...own };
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

// src/hosts/run.ts
async function run(inputs, host) {
  let settings;
  try {
    settings = await readSettings(inputs, host.workspace);
  } catch (error) {
    return close(host, { ...refusedResult(messageOf(error)), isWrongUsage: error instanceof UsageError, notes: [] });
  }
  const { report, kept } = keepingReporter(host, settings.terraformPlan ? 0 : settings.targets.length);
  const finishGitHub = mirrorToGitHub(host, settings, report);
  const result = await runSettings(host, settings, report).catch(
    (error) => refusedResult(
      messageOf(error),
      settings.targets.map(({ label }) => label)
    )
  );
  await finishGitHub(result);
  return close(host, { ...result, ...kept });
}
async function runPost(attempts, host) {
  const { report, kept } = keepingReporter(host, attempts.length);
  try {
    const context = { ...await openContext(host, {}, report, attempts.length), cancelled: AbortSignal.abort() };
    const members = await resume(context, attempts);
    const result = runResult(await Promise.all(members.map((member) => resultOf(context, member, "deploy"))));
    reportDenials(context);
    return close(host, { ...result, ...kept });
  } catch (error) {
    const message = `The deploy was left unsettled. ${messageOf(error)} Run mode: sync, or deploy again.`;
    return close(host, { ...refusedResult(message), ...kept });
  }
}
async function runSettings(host, settings, report) {
  const { targets, terraformPlan } = settings;
  const context = await openContext(host, settings, report, targets.length).catch((error) => {
    if (!(error instanceof NotConfigured) || targets.length > 0) throw error;
    const skipped = "Only the plan itself is checked. Skipped: stale plans, rollouts under way, names in use, and noise against what runs.";
    report({ kind: "note", note: warning(`${error.message} ${skipped}`) });
    return void 0;
  });
  try {
    const result = targets.length > 0 ? await reconcile(context, settings) : void 0;
    if (!terraformPlan) return result;
    const { checkPlan } = await host.clock.limit(MINUTE, () => import("./check-plan-RJDBTMGK.js"));
    const found = [...result?.targets ?? [], ...await checkPlan(terraformPlan, report, context)];
    if (found.length > 0) return runResult(found, "resource");
    return {
      status: "checked",
      inSync: true,
      message: "The plan has no ECS services or task definitions.",
      targets: []
    };
  } finally {
    if (context) reportDenials(context);
  }
}
async function openContext({ access, clock, random, cancelled, outOfTime, journal }, { maxRetries, maxPollDelayMs }, report, crowd) {
  (0, import_node_events2.setMaxListeners)(0, cancelled, ...outOfTime ? [outOfTime] : []);
  const aws = await connect(access, { clock, random, cancelled, outOfTime, maxRetries, maxPollDelayMs });
  return { aws, clock, report, cancelled, crowd, journal: (attempt) => journal?.saveAttempt(attempt, aws.region) };
}
function reportDenials({ aws, report }) {
  const text = aws.extras.summary();
  if (text) report({ kind: "note", note: warning(text) });
}
function keepingReporter({ sink, clock }, targets) {
  const log = logTo(sink, () => clock.now(), targets);
  const kept = { notes: [] };
  const report = (event) => {
    if (event.kind === "note" && !event.subject) kept.notes.push(event.note.text);
    if (event.kind === "table") kept.comparison = event.rows;
    log(event);
  };
  return { report, kept };
}
function mirrorToGitHub({ env, clock, journal }, settings, report) {
  const { github, dryRun, mode } = settings;
  if (!github || dryRun || mode === "check" || mode === "sync") return () => Promise.resolve();
  const deployment = new GitHubDeployment({ ...github, env, clock, report });
  const begun = deployment.begin().then(async (id) => {
    journal?.saveGitHubDeployment(id);
    if (id !== void 0) await deployment.setState(id, "in_progress", "Deploying to Amazon ECS");
    return id;
  });
  return async ({ status, message }) => {
    const id = await begun;
    if (id !== void 0) await deployment.setState(id, isFailing(status) ? "failure" : "success", message);
    journal?.saveGitHubDeployment(void 0);
  };
}
function close({ sink }, outcome) {
  const failed = outcome.targets.length > 1 ? outcome.targets.filter(({ cause }) => cause && cause !== "group-failed") : [];
  for (const { message } of failed.filter(({ family }) => family)) sink.line(plainLines(message).join(" "));
  if (isFailing(outcome.status)) plainNote(sink, { level: "error", text: outcome.message });
  else sink.line(plainLines(outcome.message).join(" "));
  return outcome;
}

export {
  groupKeys,
  isFailing,
  refusedResult,
  GitHubDeployment,
  plainLines,
  plainJson,
  plainNote,
  logTo,
  detailsOf,
  outputsOf,
  INPUT_NAMES,
  inputOf,
  inputNamed,
  SECTIONS,
  processHost,
  exit,
  MODES,
  NEVER_EMPTY,
  run,
  runPost
};
