import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  defaultProvider,
  makeClient
} from "./chunk-PYZPMSEQ.js";
import {
  linearShiftMinutes
} from "./chunk-7TMRTN2Z.js";
import {
  MINUTE
} from "./chunk-ZWPWB5CJ.js";
import {
  hasCode
} from "./chunk-DWB5AOLC.js";
import "./chunk-O76QCPD3.js";
import "./chunk-LYFVEAYF.js";
import {
  AwsJson1_1Protocol,
  AwsSdkSigV4Signer,
  NODE_AUTH_SCHEME_PREFERENCE_OPTIONS,
  resolveAwsSdkSigV4Config
} from "./chunk-MPXCLXOX.js";
import {
  Sha256Node
} from "./chunk-347HQDWW.js";
import "./chunk-FPTEZVK6.js";
import {
  NodeHttpHandler
} from "./chunk-6DSMBOPY.js";
import "./chunk-JIQBBMZT.js";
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
  resolveDefaultsModeConfig,
  resolveHttpHandlerRuntimeConfig,
  resolveRegionConfig
} from "./chunk-33E4R4FI.js";
import "./chunk-RXG62JC4.js";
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
import "./chunk-BGB5DEBR.js";
import {
  __toESM
} from "./chunk-QKEKI2GX.js";

// src/aws/codedeploy.ts
var import_node_crypto = __toESM(require_crypto(), 1);

// node_modules/@aws-sdk/client-codedeploy/dist-es/auth/httpAuthSchemeProvider.js
var defaultCodeDeployHttpAuthSchemeParametersProvider = async (config, context, input) => {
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
      name: "codedeploy",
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
var defaultCodeDeployHttpAuthSchemeProvider = (authParameters) => {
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

// node_modules/@aws-sdk/client-codedeploy/dist-es/endpoint/EndpointParameters.js
var resolveClientEndpointParameters = (options) => {
  return Object.assign(options, {
    useDualstackEndpoint: options.useDualstackEndpoint ?? false,
    useFipsEndpoint: options.useFipsEndpoint ?? false,
    defaultSigningName: "codedeploy"
  });
};
var commonParams = {
  UseFIPS: { type: "builtInParams", name: "useFipsEndpoint" },
  Endpoint: { type: "builtInParams", name: "endpoint" },
  Region: { type: "builtInParams", name: "region" },
  UseDualStack: { type: "builtInParams", name: "useDualstackEndpoint" }
};

// node_modules/@aws-sdk/client-codedeploy/package.json
var package_default = { version: "3.1188.0" };

// node_modules/@aws-sdk/client-codedeploy/dist-es/endpoint/bdd.js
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
    ["https://codedeploy-fips.{Region}.{PartitionResult#dualStackDnsSuffix}", i],
    [a, "FIPS and DualStack are enabled, but this partition does not support one or both"],
    ["https://codedeploy-fips.{Region}.{PartitionResult#dnsSuffix}", i],
    [a, "FIPS is enabled but this partition does not support FIPS"],
    ["https://codedeploy.{Region}.{PartitionResult#dualStackDnsSuffix}", i],
    [a, "DualStack is enabled but this partition does not support DualStack"],
    ["https://codedeploy.{Region}.{PartitionResult#dnsSuffix}", i],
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

// node_modules/@aws-sdk/client-codedeploy/dist-es/endpoint/endpointResolver.js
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

// node_modules/@aws-sdk/client-codedeploy/dist-es/models/CodeDeployServiceException.js
var CodeDeployServiceException = class _CodeDeployServiceException extends ServiceException {
  static shapeId = "smithy.ts.sdk.synthetic.com.amazonaws.codedeploy#CodeDeployServiceException";
  constructor(options) {
    super(options);
    Object.setPrototypeOf(this, _CodeDeployServiceException.prototype);
  }
};

// node_modules/@aws-sdk/client-codedeploy/dist-es/models/errors.js
var InstanceLimitExceededException = class _InstanceLimitExceededException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InstanceLimitExceededException";
  name = "InstanceLimitExceededException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InstanceLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InstanceLimitExceededException.prototype);
  }
};
var InstanceNameRequiredException = class _InstanceNameRequiredException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InstanceNameRequiredException";
  name = "InstanceNameRequiredException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InstanceNameRequiredException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InstanceNameRequiredException.prototype);
  }
};
var InstanceNotRegisteredException = class _InstanceNotRegisteredException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InstanceNotRegisteredException";
  name = "InstanceNotRegisteredException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InstanceNotRegisteredException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InstanceNotRegisteredException.prototype);
  }
};
var InvalidInstanceNameException = class _InvalidInstanceNameException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidInstanceNameException";
  name = "InvalidInstanceNameException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidInstanceNameException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidInstanceNameException.prototype);
  }
};
var InvalidTagException = class _InvalidTagException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidTagException";
  name = "InvalidTagException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidTagException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidTagException.prototype);
  }
};
var TagLimitExceededException = class _TagLimitExceededException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#TagLimitExceededException";
  name = "TagLimitExceededException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "TagLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _TagLimitExceededException.prototype);
  }
};
var TagRequiredException = class _TagRequiredException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#TagRequiredException";
  name = "TagRequiredException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "TagRequiredException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _TagRequiredException.prototype);
  }
};
var AlarmsLimitExceededException = class _AlarmsLimitExceededException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#AlarmsLimitExceededException";
  name = "AlarmsLimitExceededException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "AlarmsLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _AlarmsLimitExceededException.prototype);
  }
};
var ApplicationAlreadyExistsException = class _ApplicationAlreadyExistsException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#ApplicationAlreadyExistsException";
  name = "ApplicationAlreadyExistsException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "ApplicationAlreadyExistsException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ApplicationAlreadyExistsException.prototype);
  }
};
var ApplicationDoesNotExistException = class _ApplicationDoesNotExistException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#ApplicationDoesNotExistException";
  name = "ApplicationDoesNotExistException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "ApplicationDoesNotExistException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ApplicationDoesNotExistException.prototype);
  }
};
var ApplicationLimitExceededException = class _ApplicationLimitExceededException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#ApplicationLimitExceededException";
  name = "ApplicationLimitExceededException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "ApplicationLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ApplicationLimitExceededException.prototype);
  }
};
var ApplicationNameRequiredException = class _ApplicationNameRequiredException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#ApplicationNameRequiredException";
  name = "ApplicationNameRequiredException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "ApplicationNameRequiredException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ApplicationNameRequiredException.prototype);
  }
};
var ArnNotSupportedException = class _ArnNotSupportedException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#ArnNotSupportedException";
  name = "ArnNotSupportedException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "ArnNotSupportedException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ArnNotSupportedException.prototype);
  }
};
var BatchLimitExceededException = class _BatchLimitExceededException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#BatchLimitExceededException";
  name = "BatchLimitExceededException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "BatchLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _BatchLimitExceededException.prototype);
  }
};
var InvalidApplicationNameException = class _InvalidApplicationNameException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidApplicationNameException";
  name = "InvalidApplicationNameException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidApplicationNameException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidApplicationNameException.prototype);
  }
};
var InvalidRevisionException = class _InvalidRevisionException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidRevisionException";
  name = "InvalidRevisionException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidRevisionException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidRevisionException.prototype);
  }
};
var RevisionRequiredException = class _RevisionRequiredException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#RevisionRequiredException";
  name = "RevisionRequiredException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "RevisionRequiredException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _RevisionRequiredException.prototype);
  }
};
var DeploymentConfigDoesNotExistException = class _DeploymentConfigDoesNotExistException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#DeploymentConfigDoesNotExistException";
  name = "DeploymentConfigDoesNotExistException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "DeploymentConfigDoesNotExistException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DeploymentConfigDoesNotExistException.prototype);
  }
};
var DeploymentGroupNameRequiredException = class _DeploymentGroupNameRequiredException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#DeploymentGroupNameRequiredException";
  name = "DeploymentGroupNameRequiredException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "DeploymentGroupNameRequiredException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DeploymentGroupNameRequiredException.prototype);
  }
};
var InvalidDeploymentGroupNameException = class _InvalidDeploymentGroupNameException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidDeploymentGroupNameException";
  name = "InvalidDeploymentGroupNameException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidDeploymentGroupNameException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidDeploymentGroupNameException.prototype);
  }
};
var DeploymentDoesNotExistException = class _DeploymentDoesNotExistException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#DeploymentDoesNotExistException";
  name = "DeploymentDoesNotExistException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "DeploymentDoesNotExistException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DeploymentDoesNotExistException.prototype);
  }
};
var DeploymentIdRequiredException = class _DeploymentIdRequiredException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#DeploymentIdRequiredException";
  name = "DeploymentIdRequiredException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "DeploymentIdRequiredException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DeploymentIdRequiredException.prototype);
  }
};
var InstanceIdRequiredException = class _InstanceIdRequiredException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InstanceIdRequiredException";
  name = "InstanceIdRequiredException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InstanceIdRequiredException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InstanceIdRequiredException.prototype);
  }
};
var InvalidComputePlatformException = class _InvalidComputePlatformException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidComputePlatformException";
  name = "InvalidComputePlatformException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidComputePlatformException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidComputePlatformException.prototype);
  }
};
var InvalidDeploymentIdException = class _InvalidDeploymentIdException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidDeploymentIdException";
  name = "InvalidDeploymentIdException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidDeploymentIdException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidDeploymentIdException.prototype);
  }
};
var DeploymentNotStartedException = class _DeploymentNotStartedException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#DeploymentNotStartedException";
  name = "DeploymentNotStartedException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "DeploymentNotStartedException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DeploymentNotStartedException.prototype);
  }
};
var DeploymentTargetDoesNotExistException = class _DeploymentTargetDoesNotExistException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#DeploymentTargetDoesNotExistException";
  name = "DeploymentTargetDoesNotExistException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "DeploymentTargetDoesNotExistException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DeploymentTargetDoesNotExistException.prototype);
  }
};
var DeploymentTargetIdRequiredException = class _DeploymentTargetIdRequiredException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#DeploymentTargetIdRequiredException";
  name = "DeploymentTargetIdRequiredException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "DeploymentTargetIdRequiredException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DeploymentTargetIdRequiredException.prototype);
  }
};
var DeploymentTargetListSizeExceededException = class _DeploymentTargetListSizeExceededException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#DeploymentTargetListSizeExceededException";
  name = "DeploymentTargetListSizeExceededException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "DeploymentTargetListSizeExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DeploymentTargetListSizeExceededException.prototype);
  }
};
var InstanceDoesNotExistException = class _InstanceDoesNotExistException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InstanceDoesNotExistException";
  name = "InstanceDoesNotExistException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InstanceDoesNotExistException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InstanceDoesNotExistException.prototype);
  }
};
var InvalidDeploymentTargetIdException = class _InvalidDeploymentTargetIdException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidDeploymentTargetIdException";
  name = "InvalidDeploymentTargetIdException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidDeploymentTargetIdException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidDeploymentTargetIdException.prototype);
  }
};
var BucketNameFilterRequiredException = class _BucketNameFilterRequiredException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#BucketNameFilterRequiredException";
  name = "BucketNameFilterRequiredException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "BucketNameFilterRequiredException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _BucketNameFilterRequiredException.prototype);
  }
};
var DeploymentAlreadyCompletedException = class _DeploymentAlreadyCompletedException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#DeploymentAlreadyCompletedException";
  name = "DeploymentAlreadyCompletedException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "DeploymentAlreadyCompletedException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DeploymentAlreadyCompletedException.prototype);
  }
};
var DeploymentIsNotInReadyStateException = class _DeploymentIsNotInReadyStateException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#DeploymentIsNotInReadyStateException";
  name = "DeploymentIsNotInReadyStateException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "DeploymentIsNotInReadyStateException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DeploymentIsNotInReadyStateException.prototype);
  }
};
var InvalidDeploymentStatusException = class _InvalidDeploymentStatusException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidDeploymentStatusException";
  name = "InvalidDeploymentStatusException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidDeploymentStatusException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidDeploymentStatusException.prototype);
  }
};
var InvalidDeploymentWaitTypeException = class _InvalidDeploymentWaitTypeException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidDeploymentWaitTypeException";
  name = "InvalidDeploymentWaitTypeException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidDeploymentWaitTypeException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidDeploymentWaitTypeException.prototype);
  }
};
var UnsupportedActionForDeploymentTypeException = class _UnsupportedActionForDeploymentTypeException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#UnsupportedActionForDeploymentTypeException";
  name = "UnsupportedActionForDeploymentTypeException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "UnsupportedActionForDeploymentTypeException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _UnsupportedActionForDeploymentTypeException.prototype);
  }
};
var InvalidTagsToAddException = class _InvalidTagsToAddException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidTagsToAddException";
  name = "InvalidTagsToAddException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidTagsToAddException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidTagsToAddException.prototype);
  }
};
var ThrottlingException = class _ThrottlingException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#ThrottlingException";
  name = "ThrottlingException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "ThrottlingException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ThrottlingException.prototype);
  }
};
var DeploymentGroupDoesNotExistException = class _DeploymentGroupDoesNotExistException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#DeploymentGroupDoesNotExistException";
  name = "DeploymentGroupDoesNotExistException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "DeploymentGroupDoesNotExistException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DeploymentGroupDoesNotExistException.prototype);
  }
};
var DeploymentLimitExceededException = class _DeploymentLimitExceededException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#DeploymentLimitExceededException";
  name = "DeploymentLimitExceededException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "DeploymentLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DeploymentLimitExceededException.prototype);
  }
};
var DescriptionTooLongException = class _DescriptionTooLongException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#DescriptionTooLongException";
  name = "DescriptionTooLongException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "DescriptionTooLongException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DescriptionTooLongException.prototype);
  }
};
var InvalidAlarmConfigException = class _InvalidAlarmConfigException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidAlarmConfigException";
  name = "InvalidAlarmConfigException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidAlarmConfigException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidAlarmConfigException.prototype);
  }
};
var InvalidAutoRollbackConfigException = class _InvalidAutoRollbackConfigException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidAutoRollbackConfigException";
  name = "InvalidAutoRollbackConfigException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidAutoRollbackConfigException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidAutoRollbackConfigException.prototype);
  }
};
var InvalidAutoScalingGroupException = class _InvalidAutoScalingGroupException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidAutoScalingGroupException";
  name = "InvalidAutoScalingGroupException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidAutoScalingGroupException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidAutoScalingGroupException.prototype);
  }
};
var InvalidAutoScalingGroupProcessToSuspendException = class _InvalidAutoScalingGroupProcessToSuspendException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidAutoScalingGroupProcessToSuspendException";
  name = "InvalidAutoScalingGroupProcessToSuspendException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidAutoScalingGroupProcessToSuspendException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidAutoScalingGroupProcessToSuspendException.prototype);
  }
};
var InvalidDeploymentConfigNameException = class _InvalidDeploymentConfigNameException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidDeploymentConfigNameException";
  name = "InvalidDeploymentConfigNameException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidDeploymentConfigNameException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidDeploymentConfigNameException.prototype);
  }
};
var InvalidECSServiceException = class _InvalidECSServiceException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidECSServiceException";
  name = "InvalidECSServiceException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidECSServiceException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidECSServiceException.prototype);
  }
};
var InvalidFileExistsBehaviorException = class _InvalidFileExistsBehaviorException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidFileExistsBehaviorException";
  name = "InvalidFileExistsBehaviorException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidFileExistsBehaviorException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidFileExistsBehaviorException.prototype);
  }
};
var InvalidGitHubAccountTokenException = class _InvalidGitHubAccountTokenException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidGitHubAccountTokenException";
  name = "InvalidGitHubAccountTokenException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidGitHubAccountTokenException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidGitHubAccountTokenException.prototype);
  }
};
var InvalidIgnoreApplicationStopFailuresValueException = class _InvalidIgnoreApplicationStopFailuresValueException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidIgnoreApplicationStopFailuresValueException";
  name = "InvalidIgnoreApplicationStopFailuresValueException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidIgnoreApplicationStopFailuresValueException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidIgnoreApplicationStopFailuresValueException.prototype);
  }
};
var InvalidInputException = class _InvalidInputException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidInputException";
  name = "InvalidInputException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidInputException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidInputException.prototype);
  }
};
var InvalidLoadBalancerInfoException = class _InvalidLoadBalancerInfoException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidLoadBalancerInfoException";
  name = "InvalidLoadBalancerInfoException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidLoadBalancerInfoException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidLoadBalancerInfoException.prototype);
  }
};
var InvalidRoleException = class _InvalidRoleException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidRoleException";
  name = "InvalidRoleException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidRoleException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidRoleException.prototype);
  }
};
var InvalidTargetInstancesException = class _InvalidTargetInstancesException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidTargetInstancesException";
  name = "InvalidTargetInstancesException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidTargetInstancesException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidTargetInstancesException.prototype);
  }
};
var InvalidTrafficRoutingConfigurationException = class _InvalidTrafficRoutingConfigurationException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidTrafficRoutingConfigurationException";
  name = "InvalidTrafficRoutingConfigurationException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidTrafficRoutingConfigurationException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidTrafficRoutingConfigurationException.prototype);
  }
};
var InvalidUpdateOutdatedInstancesOnlyValueException = class _InvalidUpdateOutdatedInstancesOnlyValueException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidUpdateOutdatedInstancesOnlyValueException";
  name = "InvalidUpdateOutdatedInstancesOnlyValueException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidUpdateOutdatedInstancesOnlyValueException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidUpdateOutdatedInstancesOnlyValueException.prototype);
  }
};
var RevisionDoesNotExistException = class _RevisionDoesNotExistException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#RevisionDoesNotExistException";
  name = "RevisionDoesNotExistException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "RevisionDoesNotExistException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _RevisionDoesNotExistException.prototype);
  }
};
var DeploymentConfigAlreadyExistsException = class _DeploymentConfigAlreadyExistsException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#DeploymentConfigAlreadyExistsException";
  name = "DeploymentConfigAlreadyExistsException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "DeploymentConfigAlreadyExistsException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DeploymentConfigAlreadyExistsException.prototype);
  }
};
var DeploymentConfigLimitExceededException = class _DeploymentConfigLimitExceededException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#DeploymentConfigLimitExceededException";
  name = "DeploymentConfigLimitExceededException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "DeploymentConfigLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DeploymentConfigLimitExceededException.prototype);
  }
};
var DeploymentConfigNameRequiredException = class _DeploymentConfigNameRequiredException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#DeploymentConfigNameRequiredException";
  name = "DeploymentConfigNameRequiredException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "DeploymentConfigNameRequiredException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DeploymentConfigNameRequiredException.prototype);
  }
};
var InvalidMinimumHealthyHostValueException = class _InvalidMinimumHealthyHostValueException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidMinimumHealthyHostValueException";
  name = "InvalidMinimumHealthyHostValueException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidMinimumHealthyHostValueException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidMinimumHealthyHostValueException.prototype);
  }
};
var InvalidZonalDeploymentConfigurationException = class _InvalidZonalDeploymentConfigurationException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidZonalDeploymentConfigurationException";
  name = "InvalidZonalDeploymentConfigurationException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidZonalDeploymentConfigurationException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidZonalDeploymentConfigurationException.prototype);
  }
};
var DeploymentGroupAlreadyExistsException = class _DeploymentGroupAlreadyExistsException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#DeploymentGroupAlreadyExistsException";
  name = "DeploymentGroupAlreadyExistsException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "DeploymentGroupAlreadyExistsException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DeploymentGroupAlreadyExistsException.prototype);
  }
};
var DeploymentGroupLimitExceededException = class _DeploymentGroupLimitExceededException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#DeploymentGroupLimitExceededException";
  name = "DeploymentGroupLimitExceededException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "DeploymentGroupLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DeploymentGroupLimitExceededException.prototype);
  }
};
var ECSServiceMappingLimitExceededException = class _ECSServiceMappingLimitExceededException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#ECSServiceMappingLimitExceededException";
  name = "ECSServiceMappingLimitExceededException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "ECSServiceMappingLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ECSServiceMappingLimitExceededException.prototype);
  }
};
var InvalidBlueGreenDeploymentConfigurationException = class _InvalidBlueGreenDeploymentConfigurationException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidBlueGreenDeploymentConfigurationException";
  name = "InvalidBlueGreenDeploymentConfigurationException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidBlueGreenDeploymentConfigurationException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidBlueGreenDeploymentConfigurationException.prototype);
  }
};
var InvalidDeploymentStyleException = class _InvalidDeploymentStyleException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidDeploymentStyleException";
  name = "InvalidDeploymentStyleException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidDeploymentStyleException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidDeploymentStyleException.prototype);
  }
};
var InvalidEC2TagCombinationException = class _InvalidEC2TagCombinationException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidEC2TagCombinationException";
  name = "InvalidEC2TagCombinationException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidEC2TagCombinationException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidEC2TagCombinationException.prototype);
  }
};
var InvalidEC2TagException = class _InvalidEC2TagException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidEC2TagException";
  name = "InvalidEC2TagException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidEC2TagException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidEC2TagException.prototype);
  }
};
var InvalidOnPremisesTagCombinationException = class _InvalidOnPremisesTagCombinationException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidOnPremisesTagCombinationException";
  name = "InvalidOnPremisesTagCombinationException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidOnPremisesTagCombinationException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidOnPremisesTagCombinationException.prototype);
  }
};
var InvalidTargetGroupPairException = class _InvalidTargetGroupPairException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidTargetGroupPairException";
  name = "InvalidTargetGroupPairException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidTargetGroupPairException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidTargetGroupPairException.prototype);
  }
};
var InvalidTriggerConfigException = class _InvalidTriggerConfigException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidTriggerConfigException";
  name = "InvalidTriggerConfigException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidTriggerConfigException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidTriggerConfigException.prototype);
  }
};
var LifecycleHookLimitExceededException = class _LifecycleHookLimitExceededException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#LifecycleHookLimitExceededException";
  name = "LifecycleHookLimitExceededException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "LifecycleHookLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _LifecycleHookLimitExceededException.prototype);
  }
};
var RoleRequiredException = class _RoleRequiredException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#RoleRequiredException";
  name = "RoleRequiredException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "RoleRequiredException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _RoleRequiredException.prototype);
  }
};
var TagSetListLimitExceededException = class _TagSetListLimitExceededException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#TagSetListLimitExceededException";
  name = "TagSetListLimitExceededException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "TagSetListLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _TagSetListLimitExceededException.prototype);
  }
};
var TriggerTargetsLimitExceededException = class _TriggerTargetsLimitExceededException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#TriggerTargetsLimitExceededException";
  name = "TriggerTargetsLimitExceededException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "TriggerTargetsLimitExceededException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _TriggerTargetsLimitExceededException.prototype);
  }
};
var DeploymentConfigInUseException = class _DeploymentConfigInUseException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#DeploymentConfigInUseException";
  name = "DeploymentConfigInUseException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "DeploymentConfigInUseException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _DeploymentConfigInUseException.prototype);
  }
};
var InvalidOperationException = class _InvalidOperationException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidOperationException";
  name = "InvalidOperationException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidOperationException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidOperationException.prototype);
  }
};
var GitHubAccountTokenDoesNotExistException = class _GitHubAccountTokenDoesNotExistException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#GitHubAccountTokenDoesNotExistException";
  name = "GitHubAccountTokenDoesNotExistException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "GitHubAccountTokenDoesNotExistException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _GitHubAccountTokenDoesNotExistException.prototype);
  }
};
var GitHubAccountTokenNameRequiredException = class _GitHubAccountTokenNameRequiredException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#GitHubAccountTokenNameRequiredException";
  name = "GitHubAccountTokenNameRequiredException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "GitHubAccountTokenNameRequiredException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _GitHubAccountTokenNameRequiredException.prototype);
  }
};
var InvalidGitHubAccountTokenNameException = class _InvalidGitHubAccountTokenNameException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidGitHubAccountTokenNameException";
  name = "InvalidGitHubAccountTokenNameException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidGitHubAccountTokenNameException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidGitHubAccountTokenNameException.prototype);
  }
};
var OperationNotSupportedException = class _OperationNotSupportedException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#OperationNotSupportedException";
  name = "OperationNotSupportedException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "OperationNotSupportedException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _OperationNotSupportedException.prototype);
  }
};
var ResourceValidationException = class _ResourceValidationException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#ResourceValidationException";
  name = "ResourceValidationException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "ResourceValidationException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ResourceValidationException.prototype);
  }
};
var InvalidBucketNameFilterException = class _InvalidBucketNameFilterException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidBucketNameFilterException";
  name = "InvalidBucketNameFilterException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidBucketNameFilterException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidBucketNameFilterException.prototype);
  }
};
var InvalidDeployedStateFilterException = class _InvalidDeployedStateFilterException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidDeployedStateFilterException";
  name = "InvalidDeployedStateFilterException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidDeployedStateFilterException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidDeployedStateFilterException.prototype);
  }
};
var InvalidKeyPrefixFilterException = class _InvalidKeyPrefixFilterException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidKeyPrefixFilterException";
  name = "InvalidKeyPrefixFilterException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidKeyPrefixFilterException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidKeyPrefixFilterException.prototype);
  }
};
var InvalidNextTokenException = class _InvalidNextTokenException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidNextTokenException";
  name = "InvalidNextTokenException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidNextTokenException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidNextTokenException.prototype);
  }
};
var InvalidSortByException = class _InvalidSortByException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidSortByException";
  name = "InvalidSortByException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidSortByException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidSortByException.prototype);
  }
};
var InvalidSortOrderException = class _InvalidSortOrderException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidSortOrderException";
  name = "InvalidSortOrderException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidSortOrderException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidSortOrderException.prototype);
  }
};
var InvalidDeploymentInstanceTypeException = class _InvalidDeploymentInstanceTypeException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidDeploymentInstanceTypeException";
  name = "InvalidDeploymentInstanceTypeException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidDeploymentInstanceTypeException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidDeploymentInstanceTypeException.prototype);
  }
};
var InvalidInstanceStatusException = class _InvalidInstanceStatusException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidInstanceStatusException";
  name = "InvalidInstanceStatusException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidInstanceStatusException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidInstanceStatusException.prototype);
  }
};
var InvalidInstanceTypeException = class _InvalidInstanceTypeException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidInstanceTypeException";
  name = "InvalidInstanceTypeException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidInstanceTypeException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidInstanceTypeException.prototype);
  }
};
var InvalidTargetFilterNameException = class _InvalidTargetFilterNameException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidTargetFilterNameException";
  name = "InvalidTargetFilterNameException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidTargetFilterNameException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidTargetFilterNameException.prototype);
  }
};
var InvalidExternalIdException = class _InvalidExternalIdException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidExternalIdException";
  name = "InvalidExternalIdException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidExternalIdException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidExternalIdException.prototype);
  }
};
var InvalidTimeRangeException = class _InvalidTimeRangeException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidTimeRangeException";
  name = "InvalidTimeRangeException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidTimeRangeException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidTimeRangeException.prototype);
  }
};
var InvalidRegistrationStatusException = class _InvalidRegistrationStatusException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidRegistrationStatusException";
  name = "InvalidRegistrationStatusException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidRegistrationStatusException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidRegistrationStatusException.prototype);
  }
};
var InvalidTagFilterException = class _InvalidTagFilterException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidTagFilterException";
  name = "InvalidTagFilterException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidTagFilterException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidTagFilterException.prototype);
  }
};
var InvalidArnException = class _InvalidArnException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidArnException";
  name = "InvalidArnException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidArnException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidArnException.prototype);
  }
};
var ResourceArnRequiredException = class _ResourceArnRequiredException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#ResourceArnRequiredException";
  name = "ResourceArnRequiredException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "ResourceArnRequiredException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _ResourceArnRequiredException.prototype);
  }
};
var InvalidLifecycleEventHookExecutionIdException = class _InvalidLifecycleEventHookExecutionIdException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidLifecycleEventHookExecutionIdException";
  name = "InvalidLifecycleEventHookExecutionIdException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidLifecycleEventHookExecutionIdException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidLifecycleEventHookExecutionIdException.prototype);
  }
};
var InvalidLifecycleEventHookExecutionStatusException = class _InvalidLifecycleEventHookExecutionStatusException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidLifecycleEventHookExecutionStatusException";
  name = "InvalidLifecycleEventHookExecutionStatusException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidLifecycleEventHookExecutionStatusException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidLifecycleEventHookExecutionStatusException.prototype);
  }
};
var LifecycleEventAlreadyCompletedException = class _LifecycleEventAlreadyCompletedException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#LifecycleEventAlreadyCompletedException";
  name = "LifecycleEventAlreadyCompletedException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "LifecycleEventAlreadyCompletedException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _LifecycleEventAlreadyCompletedException.prototype);
  }
};
var IamArnRequiredException = class _IamArnRequiredException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#IamArnRequiredException";
  name = "IamArnRequiredException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "IamArnRequiredException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _IamArnRequiredException.prototype);
  }
};
var IamSessionArnAlreadyRegisteredException = class _IamSessionArnAlreadyRegisteredException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#IamSessionArnAlreadyRegisteredException";
  name = "IamSessionArnAlreadyRegisteredException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "IamSessionArnAlreadyRegisteredException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _IamSessionArnAlreadyRegisteredException.prototype);
  }
};
var IamUserArnAlreadyRegisteredException = class _IamUserArnAlreadyRegisteredException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#IamUserArnAlreadyRegisteredException";
  name = "IamUserArnAlreadyRegisteredException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "IamUserArnAlreadyRegisteredException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _IamUserArnAlreadyRegisteredException.prototype);
  }
};
var IamUserArnRequiredException = class _IamUserArnRequiredException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#IamUserArnRequiredException";
  name = "IamUserArnRequiredException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "IamUserArnRequiredException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _IamUserArnRequiredException.prototype);
  }
};
var InstanceNameAlreadyRegisteredException = class _InstanceNameAlreadyRegisteredException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InstanceNameAlreadyRegisteredException";
  name = "InstanceNameAlreadyRegisteredException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InstanceNameAlreadyRegisteredException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InstanceNameAlreadyRegisteredException.prototype);
  }
};
var InvalidIamSessionArnException = class _InvalidIamSessionArnException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidIamSessionArnException";
  name = "InvalidIamSessionArnException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidIamSessionArnException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidIamSessionArnException.prototype);
  }
};
var InvalidIamUserArnException = class _InvalidIamUserArnException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#InvalidIamUserArnException";
  name = "InvalidIamUserArnException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "InvalidIamUserArnException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _InvalidIamUserArnException.prototype);
  }
};
var MultipleIamArnsProvidedException = class _MultipleIamArnsProvidedException extends CodeDeployServiceException {
  static shapeId = "com.amazonaws.codedeploy#MultipleIamArnsProvidedException";
  name = "MultipleIamArnsProvidedException";
  $fault = "client";
  constructor(opts) {
    super({
      name: "MultipleIamArnsProvidedException",
      $fault: "client",
      ...opts
    });
    Object.setPrototypeOf(this, _MultipleIamArnsProvidedException.prototype);
  }
};

// node_modules/@aws-sdk/client-codedeploy/dist-es/schemas/schemas_0.js
var _A = "Alarm";
var _AAEE = "ApplicationAlreadyExistsException";
var _AC = "AlarmConfiguration";
var _ADNEE = "ApplicationDoesNotExistException";
var _AL = "AlarmList";
var _ALEE = "AlarmsLimitExceededException";
var _ALEEp = "ApplicationLimitExceededException";
var _ANRE = "ApplicationNameRequiredException";
var _ANSE = "ArnNotSupportedException";
var _ARC = "AutoRollbackConfiguration";
var _ASC = "AppSpecContent";
var _ASG = "AutoScalingGroup";
var _ASGL = "AutoScalingGroupList";
var _ATTOPII = "AddTagsToOnPremisesInstancesInput";
var _BGAI = "BatchGetApplicationsInput";
var _BGDC = "BlueGreenDeploymentConfiguration";
var _BGDGI = "BatchGetDeploymentGroupsInput";
var _BGDI = "BatchGetDeploymentsInput";
var _BGDII = "BatchGetDeploymentInstancesInput";
var _BGDTI = "BatchGetDeploymentTargetsInput";
var _BGOPII = "BatchGetOnPremisesInstancesInput";
var _BITO = "BlueInstanceTerminationOption";
var _BLEE = "BatchLimitExceededException";
var _BNFRE = "BucketNameFilterRequiredException";
var _CD = "ContinueDeployment";
var _CDGI = "CreateDeploymentGroupInput";
var _CDI = "ContinueDeploymentInput";
var _CDIr = "CreateDeploymentInput";
var _CDO = "CreateDeploymentOutput";
var _CDr = "CreateDeployment";
var _DACE = "DeploymentAlreadyCompletedException";
var _DCAEE = "DeploymentConfigAlreadyExistsException";
var _DCDNEE = "DeploymentConfigDoesNotExistException";
var _DCI = "DeploymentConfigInfo";
var _DCIUE = "DeploymentConfigInUseException";
var _DCLEE = "DeploymentConfigLimitExceededException";
var _DCNRE = "DeploymentConfigNameRequiredException";
var _DDNEE = "DeploymentDoesNotExistException";
var _DGAEE = "DeploymentGroupAlreadyExistsException";
var _DGDNEE = "DeploymentGroupDoesNotExistException";
var _DGI = "DeploymentGroupInfo";
var _DGLEE = "DeploymentGroupLimitExceededException";
var _DGNRE = "DeploymentGroupNameRequiredException";
var _DI = "DeploymentInfo";
var _DINIRSE = "DeploymentIsNotInReadyStateException";
var _DIRE = "DeploymentIdRequiredException";
var _DLEE = "DeploymentLimitExceededException";
var _DNSE = "DeploymentNotStartedException";
var _DO = "DeploymentOverview";
var _DRO = "DeploymentReadyOption";
var _DS = "DeploymentStyle";
var _DTDNEE = "DeploymentTargetDoesNotExistException";
var _DTIRE = "DeploymentTargetIdRequiredException";
var _DTLE = "DescriptionTooLongException";
var _DTLSEE = "DeploymentTargetListSizeExceededException";
var _ECDO = "EC2DeploymentOptions";
var _ECSS = "ECSService";
var _ECSSL = "ECSServiceList";
var _ECSSMLEE = "ECSServiceMappingLimitExceededException";
var _ECTF = "EC2TagFilter";
var _ECTFL = "EC2TagFilterList";
var _ECTS = "EC2TagSet";
var _ECTSL = "EC2TagSetList";
var _EI = "ErrorInformation";
var _ELBI = "ELBInfo";
var _ELBIL = "ELBInfoList";
var _F = "Failed";
var _GD = "GetDeployment";
var _GDC = "GetDeploymentConfig";
var _GDCI = "GetDeploymentConfigInput";
var _GDCO = "GetDeploymentConfigOutput";
var _GDG = "GetDeploymentGroup";
var _GDGI = "GetDeploymentGroupInput";
var _GDGO = "GetDeploymentGroupOutput";
var _GDI = "GetDeploymentInput";
var _GDO = "GetDeploymentOutput";
var _GFPO = "GreenFleetProvisioningOption";
var _GHATDNEE = "GitHubAccountTokenDoesNotExistException";
var _GHATNRE = "GitHubAccountTokenNameRequiredException";
var _GHL = "GitHubLocation";
var _GRI = "GenericRevisionInfo";
var _IACE = "InvalidAlarmConfigException";
var _IAE = "InvalidArnException";
var _IANE = "InvalidApplicationNameException";
var _IARCE = "InvalidAutoRollbackConfigException";
var _IARE = "IamArnRequiredException";
var _IASGE = "InvalidAutoScalingGroupException";
var _IASGPTSE = "InvalidAutoScalingGroupProcessToSuspendException";
var _IBGDCE = "InvalidBlueGreenDeploymentConfigurationException";
var _IBNFE = "InvalidBucketNameFilterException";
var _ICPE = "InvalidComputePlatformException";
var _IDCNE = "InvalidDeploymentConfigNameException";
var _IDGNE = "InvalidDeploymentGroupNameException";
var _IDIE = "InvalidDeploymentIdException";
var _IDITE = "InvalidDeploymentInstanceTypeException";
var _IDNEE = "InstanceDoesNotExistException";
var _IDSE = "InvalidDeploymentStatusException";
var _IDSEn = "InvalidDeploymentStyleException";
var _IDSFE = "InvalidDeployedStateFilterException";
var _IDTIE = "InvalidDeploymentTargetIdException";
var _IDWTE = "InvalidDeploymentWaitTypeException";
var _IECSSE = "InvalidECSServiceException";
var _IECTCE = "InvalidEC2TagCombinationException";
var _IECTE = "InvalidEC2TagException";
var _IEIE = "InvalidExternalIdException";
var _IFEBE = "InvalidFileExistsBehaviorException";
var _IGHATE = "InvalidGitHubAccountTokenException";
var _IGHATNE = "InvalidGitHubAccountTokenNameException";
var _IIASFVE = "InvalidIgnoreApplicationStopFailuresValueException";
var _IIE = "InvalidInputException";
var _IINE = "InvalidInstanceNameException";
var _IIRE = "InstanceIdRequiredException";
var _IISAE = "InvalidIamSessionArnException";
var _IISE = "InvalidInstanceStatusException";
var _IITE = "InvalidInstanceTypeException";
var _IIUAE = "InvalidIamUserArnException";
var _IKPFE = "InvalidKeyPrefixFilterException";
var _ILBIE = "InvalidLoadBalancerInfoException";
var _ILEE = "InstanceLimitExceededException";
var _ILEHEIE = "InvalidLifecycleEventHookExecutionIdException";
var _ILEHESE = "InvalidLifecycleEventHookExecutionStatusException";
var _IMHHVE = "InvalidMinimumHealthyHostValueException";
var _INARE = "InstanceNameAlreadyRegisteredException";
var _INRE = "InstanceNameRequiredException";
var _INREn = "InstanceNotRegisteredException";
var _INTE = "InvalidNextTokenException";
var _IOE = "InvalidOperationException";
var _IOPTCE = "InvalidOnPremisesTagCombinationException";
var _IP = "InProgress";
var _IRE = "InvalidRevisionException";
var _IREn = "InvalidRoleException";
var _IRSE = "InvalidRegistrationStatusException";
var _ISAARE = "IamSessionArnAlreadyRegisteredException";
var _ISBE = "InvalidSortByException";
var _ISOE = "InvalidSortOrderException";
var _ITCE = "InvalidTriggerConfigException";
var _ITE = "InvalidTagException";
var _ITFE = "InvalidTagFilterException";
var _ITFNE = "InvalidTargetFilterNameException";
var _ITGPE = "InvalidTargetGroupPairException";
var _ITIE = "InvalidTargetInstancesException";
var _ITRCE = "InvalidTrafficRoutingConfigurationException";
var _ITRE = "InvalidTimeRangeException";
var _ITTAE = "InvalidTagsToAddException";
var _IUAARE = "IamUserArnAlreadyRegisteredException";
var _IUARE = "IamUserArnRequiredException";
var _IUOIOVE = "InvalidUpdateOutdatedInstancesOnlyValueException";
var _IZDCE = "InvalidZonalDeploymentConfigurationException";
var _K = "Key";
var _LAO = "ListApplicationsOutput";
var _LBI = "LoadBalancerInfo";
var _LDCO = "ListDeploymentConfigsOutput";
var _LDGO = "ListDeploymentGroupsOutput";
var _LDI = "LastDeploymentInfo";
var _LDII = "ListDeploymentInstancesInput";
var _LDIO = "ListDeploymentInstancesOutput";
var _LDIi = "ListDeploymentsInput";
var _LDO = "ListDeploymentsOutput";
var _LDTI = "ListDeploymentTargetsInput";
var _LDTO = "ListDeploymentTargetsOutput";
var _LEACE = "LifecycleEventAlreadyCompletedException";
var _LGHATNO = "ListGitHubAccountTokenNamesOutput";
var _LHLEE = "LifecycleHookLimitExceededException";
var _LOPIO = "ListOnPremisesInstancesOutput";
var _MHH = "MinimumHealthyHosts";
var _MHHPZ = "MinimumHealthyHostsPerZone";
var _MIAPE = "MultipleIamArnsProvidedException";
var _ONSE = "OperationNotSupportedException";
var _OPTS = "OnPremisesTagSet";
var _OPTSL = "OnPremisesTagSetList";
var _P = "Pending";
var _R = "Ready";
var _RA = "ResourceArn";
var _RARE = "ResourceArnRequiredException";
var _RD = "RelatedDeployments";
var _RDNEE = "RevisionDoesNotExistException";
var _RIo = "RollbackInfo";
var _RL = "RevisionLocation";
var _RRE = "RevisionRequiredException";
var _RREo = "RoleRequiredException";
var _RS = "RawString";
var _RTFOPII = "RemoveTagsFromOnPremisesInstancesInput";
var _RVE = "ResourceValidationException";
var _S = "Succeeded";
var _SD = "StopDeployment";
var _SDI = "StopDeploymentInput";
var _SDO = "StopDeploymentOutput";
var _SL = "S3Location";
var _Sk = "Skipped";
var _T = "Type";
var _TBC = "TimeBasedCanary";
var _TBL = "TimeBasedLinear";
var _TC = "TriggerConfig";
var _TCL = "TriggerConfigList";
var _TE = "ThrottlingException";
var _TF = "TargetFilters";
var _TFL = "TagFilterList";
var _TFa = "TagFilter";
var _TGI = "TargetGroupInfo";
var _TGIL = "TargetGroupInfoList";
var _TGPI = "TargetGroupPairInfo";
var _TGPIL = "TargetGroupPairInfoList";
var _TI = "TargetInstances";
var _TK = "TagKeys";
var _TL = "TagList";
var _TLEE = "TagLimitExceededException";
var _TR = "TimeRange";
var _TRC = "TrafficRoutingConfig";
var _TRE = "TagRequiredException";
var _TRr = "TrafficRoute";
var _TSLLEE = "TagSetListLimitExceededException";
var _TTLEE = "TriggerTargetsLimitExceededException";
var _Tag = "Tag";
var _UAFDTE = "UnsupportedActionForDeploymentTypeException";
var _UDGI = "UpdateDeploymentGroupInput";
var _URI = "UntagResourceInput";
var _V = "Value";
var _ZC = "ZonalConfig";
var _a = "alarms";
var _aC = "alarmConfiguration";
var _aDSI = "additionalDeploymentStatusInfo";
var _aN = "applicationName";
var _aNp = "applicationNames";
var _aOT = "actionOnTimeout";
var _aRC = "autoRollbackConfiguration";
var _aRE = "autoRollbackEnabled";
var _aSC = "appSpecContent";
var _aSG = "autoScalingGroups";
var _aSGPTS = "autoScalingGroupProcessesToSuspend";
var _aUOIDI = "autoUpdateOutdatedInstancesDeploymentIds";
var _aUOIRDI = "autoUpdateOutdatedInstancesRootDeploymentId";
var _ac = "action";
var _app = "applications";
var _b = "bucket";
var _bGDC = "blueGreenDeploymentConfiguration";
var _bT = "bundleType";
var _c = "client";
var _cDGN = "currentDeploymentGroupName";
var _cI = "commitId";
var _cIa = "canaryInterval";
var _cN = "clusterName";
var _cP = "computePlatform";
var _cPa = "canaryPercentage";
var _cT = "createTime";
var _cTR = "createTimeRange";
var _cTo = "completeTime";
var _co = "content";
var _cod = "code";
var _cr = "creator";
var _d = "description";
var _dCI = "deploymentConfigId";
var _dCIe = "deploymentConfigInfo";
var _dCL = "deploymentConfigsList";
var _dCN = "deploymentConfigName";
var _dG = "deploymentGroups";
var _dGIe = "deploymentGroupId";
var _dGIep = "deploymentGroupInfo";
var _dGN = "deploymentGroupNames";
var _dGNe = "deploymentGroupName";
var _dI = "deploymentId";
var _dIe = "deploymentIds";
var _dIepl = "deploymentInfo";
var _dM = "deploymentMode";
var _dO = "deploymentOverview";
var _dOe = "deploymentOption";
var _dRO = "deploymentReadyOption";
var _dS = "deploymentStyle";
var _dSM = "deploymentStatusMessages";
var _dTe = "deploymentType";
var _dWT = "deploymentWaitType";
var _dep = "deployments";
var _e = "error";
var _eDO = "ec2DeploymentOptions";
var _eI = "externalId";
var _eIL = "elbInfoList";
var _eIr = "errorInformation";
var _eS = "ecsServices";
var _eTF = "ec2TagFilters";
var _eTS = "ec2TagSet";
var _eTSL = "ec2TagSetList";
var _eTa = "eTag";
var _eTn = "endTime";
var _en = "enabled";
var _end = "end";
var _ev = "events";
var _fEB = "fileExistsBehavior";
var _fUT = "firstUsedTime";
var _fZMDIS = "firstZoneMonitorDurationInSeconds";
var _gFPO = "greenFleetProvisioningOption";
var _gHL = "gitHubLocation";
var _h = "hook";
var _iASF = "ignoreApplicationStopFailures";
var _iI = "instanceIds";
var _iLn = "instancesList";
var _iN = "instanceNames";
var _iOS = "includeOnlyStatuses";
var _iPAF = "ignorePollAlarmFailure";
var _iSF = "instanceStatusFilter";
var _iTF = "instanceTypeFilter";
var _iTWTS = "instanceTerminationWaitTimeStarted";
var _k = "key";
var _lA = "listenerArns";
var _lAD = "lastAttemptedDeployment";
var _lBI = "loadBalancerInfo";
var _lI = "linearInterval";
var _lP = "linearPercentage";
var _lSD = "lastSuccessfulDeployment";
var _lUT = "lastUsedTime";
var _m = "message";
var _mDIS = "monitorDurationInSeconds";
var _mHH = "minimumHealthyHosts";
var _mHHPZ = "minimumHealthyHostsPerZone";
var _n = "name";
var _nDGN = "newDeploymentGroupName";
var _nT = "nextToken";
var _oAC = "overrideAlarmConfiguration";
var _oIS = "outdatedInstancesStrategy";
var _oPITF = "onPremisesInstanceTagFilters";
var _oPTS = "onPremisesTagSet";
var _oPTSL = "onPremisesTagSetList";
var _pR = "previousRevision";
var _pTR = "prodTrafficRoute";
var _rD = "relatedDeployments";
var _rDI = "rollbackDeploymentId";
var _rI = "rollbackInfo";
var _rM = "rollbackMessage";
var _rTDI = "rollbackTriggeringDeploymentId";
var _rTe = "registerTime";
var _rTev = "revisionType";
var _re = "revision";
var _rep = "repository";
var _s = "smithy.ts.sdk.synthetic.com.amazonaws.codedeploy";
var _sL = "s3Location";
var _sM = "statusMessage";
var _sNe = "serviceName";
var _sRA = "serviceRoleArn";
var _sT = "startTime";
var _sh = "sha256";
var _st = "status";
var _sta = "start";
var _str = "string";
var _t = "tags";
var _tBC = "timeBasedCanary";
var _tBIODS = "terminateBlueInstancesOnDeploymentSuccess";
var _tBL = "timeBasedLinear";
var _tC = "triggerConfigurations";
var _tE = "triggerEvents";
var _tF = "targetFilters";
var _tFa = "tagFilters";
var _tGIL = "targetGroupInfoList";
var _tGPIL = "targetGroupPairInfoList";
var _tGa = "targetGroups";
var _tH = "terminationHook";
var _tHE = "terminationHookEnabled";
var _tI = "targetIds";
var _tIar = "targetInstances";
var _tNL = "tokenNameList";
var _tNr = "triggerName";
var _tR = "targetRevision";
var _tRC = "trafficRoutingConfig";
var _tTA = "triggerTargetArn";
var _tTR = "testTrafficRoute";
var _tWTIM = "terminationWaitTimeInMinutes";
var _ty = "type";
var _uOIO = "updateOutdatedInstancesOnly";
var _v = "value";
var _ve = "version";
var _wTIM = "waitTimeInMinutes";
var _zC = "zonalConfig";
var n0 = "com.amazonaws.codedeploy";
var _s_registry = new TypeRegistry(_s);
var CodeDeployServiceException$ = [-3, _s, "CodeDeployServiceException", 0, [], []];
_s_registry.registerError(CodeDeployServiceException$, CodeDeployServiceException);
var n0_registry = new TypeRegistry(n0);
var AlarmsLimitExceededException$ = [
  -3,
  n0,
  _ALEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(AlarmsLimitExceededException$, AlarmsLimitExceededException);
var ApplicationAlreadyExistsException$ = [
  -3,
  n0,
  _AAEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(ApplicationAlreadyExistsException$, ApplicationAlreadyExistsException);
var ApplicationDoesNotExistException$ = [
  -3,
  n0,
  _ADNEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(ApplicationDoesNotExistException$, ApplicationDoesNotExistException);
var ApplicationLimitExceededException$ = [
  -3,
  n0,
  _ALEEp,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(ApplicationLimitExceededException$, ApplicationLimitExceededException);
var ApplicationNameRequiredException$ = [
  -3,
  n0,
  _ANRE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(ApplicationNameRequiredException$, ApplicationNameRequiredException);
var ArnNotSupportedException$ = [
  -3,
  n0,
  _ANSE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(ArnNotSupportedException$, ArnNotSupportedException);
var BatchLimitExceededException$ = [
  -3,
  n0,
  _BLEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(BatchLimitExceededException$, BatchLimitExceededException);
var BucketNameFilterRequiredException$ = [
  -3,
  n0,
  _BNFRE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(BucketNameFilterRequiredException$, BucketNameFilterRequiredException);
var DeploymentAlreadyCompletedException$ = [
  -3,
  n0,
  _DACE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(DeploymentAlreadyCompletedException$, DeploymentAlreadyCompletedException);
var DeploymentConfigAlreadyExistsException$ = [
  -3,
  n0,
  _DCAEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(DeploymentConfigAlreadyExistsException$, DeploymentConfigAlreadyExistsException);
var DeploymentConfigDoesNotExistException$ = [
  -3,
  n0,
  _DCDNEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(DeploymentConfigDoesNotExistException$, DeploymentConfigDoesNotExistException);
var DeploymentConfigInUseException$ = [
  -3,
  n0,
  _DCIUE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(DeploymentConfigInUseException$, DeploymentConfigInUseException);
var DeploymentConfigLimitExceededException$ = [
  -3,
  n0,
  _DCLEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(DeploymentConfigLimitExceededException$, DeploymentConfigLimitExceededException);
var DeploymentConfigNameRequiredException$ = [
  -3,
  n0,
  _DCNRE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(DeploymentConfigNameRequiredException$, DeploymentConfigNameRequiredException);
var DeploymentDoesNotExistException$ = [
  -3,
  n0,
  _DDNEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(DeploymentDoesNotExistException$, DeploymentDoesNotExistException);
var DeploymentGroupAlreadyExistsException$ = [
  -3,
  n0,
  _DGAEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(DeploymentGroupAlreadyExistsException$, DeploymentGroupAlreadyExistsException);
var DeploymentGroupDoesNotExistException$ = [
  -3,
  n0,
  _DGDNEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(DeploymentGroupDoesNotExistException$, DeploymentGroupDoesNotExistException);
var DeploymentGroupLimitExceededException$ = [
  -3,
  n0,
  _DGLEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(DeploymentGroupLimitExceededException$, DeploymentGroupLimitExceededException);
var DeploymentGroupNameRequiredException$ = [
  -3,
  n0,
  _DGNRE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(DeploymentGroupNameRequiredException$, DeploymentGroupNameRequiredException);
var DeploymentIdRequiredException$ = [
  -3,
  n0,
  _DIRE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(DeploymentIdRequiredException$, DeploymentIdRequiredException);
var DeploymentIsNotInReadyStateException$ = [
  -3,
  n0,
  _DINIRSE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(DeploymentIsNotInReadyStateException$, DeploymentIsNotInReadyStateException);
var DeploymentLimitExceededException$ = [
  -3,
  n0,
  _DLEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(DeploymentLimitExceededException$, DeploymentLimitExceededException);
var DeploymentNotStartedException$ = [
  -3,
  n0,
  _DNSE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(DeploymentNotStartedException$, DeploymentNotStartedException);
var DeploymentTargetDoesNotExistException$ = [
  -3,
  n0,
  _DTDNEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(DeploymentTargetDoesNotExistException$, DeploymentTargetDoesNotExistException);
var DeploymentTargetIdRequiredException$ = [
  -3,
  n0,
  _DTIRE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(DeploymentTargetIdRequiredException$, DeploymentTargetIdRequiredException);
var DeploymentTargetListSizeExceededException$ = [
  -3,
  n0,
  _DTLSEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(DeploymentTargetListSizeExceededException$, DeploymentTargetListSizeExceededException);
var DescriptionTooLongException$ = [
  -3,
  n0,
  _DTLE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(DescriptionTooLongException$, DescriptionTooLongException);
var ECSServiceMappingLimitExceededException$ = [
  -3,
  n0,
  _ECSSMLEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(ECSServiceMappingLimitExceededException$, ECSServiceMappingLimitExceededException);
var GitHubAccountTokenDoesNotExistException$ = [
  -3,
  n0,
  _GHATDNEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(GitHubAccountTokenDoesNotExistException$, GitHubAccountTokenDoesNotExistException);
var GitHubAccountTokenNameRequiredException$ = [
  -3,
  n0,
  _GHATNRE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(GitHubAccountTokenNameRequiredException$, GitHubAccountTokenNameRequiredException);
var IamArnRequiredException$ = [
  -3,
  n0,
  _IARE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(IamArnRequiredException$, IamArnRequiredException);
var IamSessionArnAlreadyRegisteredException$ = [
  -3,
  n0,
  _ISAARE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(IamSessionArnAlreadyRegisteredException$, IamSessionArnAlreadyRegisteredException);
var IamUserArnAlreadyRegisteredException$ = [
  -3,
  n0,
  _IUAARE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(IamUserArnAlreadyRegisteredException$, IamUserArnAlreadyRegisteredException);
var IamUserArnRequiredException$ = [
  -3,
  n0,
  _IUARE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(IamUserArnRequiredException$, IamUserArnRequiredException);
var InstanceDoesNotExistException$ = [
  -3,
  n0,
  _IDNEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InstanceDoesNotExistException$, InstanceDoesNotExistException);
var InstanceIdRequiredException$ = [
  -3,
  n0,
  _IIRE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InstanceIdRequiredException$, InstanceIdRequiredException);
var InstanceLimitExceededException$ = [
  -3,
  n0,
  _ILEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InstanceLimitExceededException$, InstanceLimitExceededException);
var InstanceNameAlreadyRegisteredException$ = [
  -3,
  n0,
  _INARE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InstanceNameAlreadyRegisteredException$, InstanceNameAlreadyRegisteredException);
var InstanceNameRequiredException$ = [
  -3,
  n0,
  _INRE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InstanceNameRequiredException$, InstanceNameRequiredException);
var InstanceNotRegisteredException$ = [
  -3,
  n0,
  _INREn,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InstanceNotRegisteredException$, InstanceNotRegisteredException);
var InvalidAlarmConfigException$ = [
  -3,
  n0,
  _IACE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidAlarmConfigException$, InvalidAlarmConfigException);
var InvalidApplicationNameException$ = [
  -3,
  n0,
  _IANE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidApplicationNameException$, InvalidApplicationNameException);
var InvalidArnException$ = [
  -3,
  n0,
  _IAE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidArnException$, InvalidArnException);
var InvalidAutoRollbackConfigException$ = [
  -3,
  n0,
  _IARCE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidAutoRollbackConfigException$, InvalidAutoRollbackConfigException);
var InvalidAutoScalingGroupException$ = [
  -3,
  n0,
  _IASGE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidAutoScalingGroupException$, InvalidAutoScalingGroupException);
var InvalidAutoScalingGroupProcessToSuspendException$ = [
  -3,
  n0,
  _IASGPTSE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidAutoScalingGroupProcessToSuspendException$, InvalidAutoScalingGroupProcessToSuspendException);
var InvalidBlueGreenDeploymentConfigurationException$ = [
  -3,
  n0,
  _IBGDCE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidBlueGreenDeploymentConfigurationException$, InvalidBlueGreenDeploymentConfigurationException);
var InvalidBucketNameFilterException$ = [
  -3,
  n0,
  _IBNFE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidBucketNameFilterException$, InvalidBucketNameFilterException);
var InvalidComputePlatformException$ = [
  -3,
  n0,
  _ICPE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidComputePlatformException$, InvalidComputePlatformException);
var InvalidDeployedStateFilterException$ = [
  -3,
  n0,
  _IDSFE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidDeployedStateFilterException$, InvalidDeployedStateFilterException);
var InvalidDeploymentConfigNameException$ = [
  -3,
  n0,
  _IDCNE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidDeploymentConfigNameException$, InvalidDeploymentConfigNameException);
var InvalidDeploymentGroupNameException$ = [
  -3,
  n0,
  _IDGNE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidDeploymentGroupNameException$, InvalidDeploymentGroupNameException);
var InvalidDeploymentIdException$ = [
  -3,
  n0,
  _IDIE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidDeploymentIdException$, InvalidDeploymentIdException);
var InvalidDeploymentInstanceTypeException$ = [
  -3,
  n0,
  _IDITE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidDeploymentInstanceTypeException$, InvalidDeploymentInstanceTypeException);
var InvalidDeploymentStatusException$ = [
  -3,
  n0,
  _IDSE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidDeploymentStatusException$, InvalidDeploymentStatusException);
var InvalidDeploymentStyleException$ = [
  -3,
  n0,
  _IDSEn,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidDeploymentStyleException$, InvalidDeploymentStyleException);
var InvalidDeploymentTargetIdException$ = [
  -3,
  n0,
  _IDTIE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidDeploymentTargetIdException$, InvalidDeploymentTargetIdException);
var InvalidDeploymentWaitTypeException$ = [
  -3,
  n0,
  _IDWTE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidDeploymentWaitTypeException$, InvalidDeploymentWaitTypeException);
var InvalidEC2TagCombinationException$ = [
  -3,
  n0,
  _IECTCE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidEC2TagCombinationException$, InvalidEC2TagCombinationException);
var InvalidEC2TagException$ = [
  -3,
  n0,
  _IECTE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidEC2TagException$, InvalidEC2TagException);
var InvalidECSServiceException$ = [
  -3,
  n0,
  _IECSSE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidECSServiceException$, InvalidECSServiceException);
var InvalidExternalIdException$ = [
  -3,
  n0,
  _IEIE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidExternalIdException$, InvalidExternalIdException);
var InvalidFileExistsBehaviorException$ = [
  -3,
  n0,
  _IFEBE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidFileExistsBehaviorException$, InvalidFileExistsBehaviorException);
var InvalidGitHubAccountTokenException$ = [
  -3,
  n0,
  _IGHATE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidGitHubAccountTokenException$, InvalidGitHubAccountTokenException);
var InvalidGitHubAccountTokenNameException$ = [
  -3,
  n0,
  _IGHATNE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidGitHubAccountTokenNameException$, InvalidGitHubAccountTokenNameException);
var InvalidIamSessionArnException$ = [
  -3,
  n0,
  _IISAE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidIamSessionArnException$, InvalidIamSessionArnException);
var InvalidIamUserArnException$ = [
  -3,
  n0,
  _IIUAE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidIamUserArnException$, InvalidIamUserArnException);
var InvalidIgnoreApplicationStopFailuresValueException$ = [
  -3,
  n0,
  _IIASFVE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidIgnoreApplicationStopFailuresValueException$, InvalidIgnoreApplicationStopFailuresValueException);
var InvalidInputException$ = [
  -3,
  n0,
  _IIE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidInputException$, InvalidInputException);
var InvalidInstanceNameException$ = [
  -3,
  n0,
  _IINE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidInstanceNameException$, InvalidInstanceNameException);
var InvalidInstanceStatusException$ = [
  -3,
  n0,
  _IISE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidInstanceStatusException$, InvalidInstanceStatusException);
var InvalidInstanceTypeException$ = [
  -3,
  n0,
  _IITE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidInstanceTypeException$, InvalidInstanceTypeException);
var InvalidKeyPrefixFilterException$ = [
  -3,
  n0,
  _IKPFE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidKeyPrefixFilterException$, InvalidKeyPrefixFilterException);
var InvalidLifecycleEventHookExecutionIdException$ = [
  -3,
  n0,
  _ILEHEIE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidLifecycleEventHookExecutionIdException$, InvalidLifecycleEventHookExecutionIdException);
var InvalidLifecycleEventHookExecutionStatusException$ = [
  -3,
  n0,
  _ILEHESE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidLifecycleEventHookExecutionStatusException$, InvalidLifecycleEventHookExecutionStatusException);
var InvalidLoadBalancerInfoException$ = [
  -3,
  n0,
  _ILBIE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidLoadBalancerInfoException$, InvalidLoadBalancerInfoException);
var InvalidMinimumHealthyHostValueException$ = [
  -3,
  n0,
  _IMHHVE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidMinimumHealthyHostValueException$, InvalidMinimumHealthyHostValueException);
var InvalidNextTokenException$ = [
  -3,
  n0,
  _INTE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidNextTokenException$, InvalidNextTokenException);
var InvalidOnPremisesTagCombinationException$ = [
  -3,
  n0,
  _IOPTCE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidOnPremisesTagCombinationException$, InvalidOnPremisesTagCombinationException);
var InvalidOperationException$ = [
  -3,
  n0,
  _IOE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidOperationException$, InvalidOperationException);
var InvalidRegistrationStatusException$ = [
  -3,
  n0,
  _IRSE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidRegistrationStatusException$, InvalidRegistrationStatusException);
var InvalidRevisionException$ = [
  -3,
  n0,
  _IRE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidRevisionException$, InvalidRevisionException);
var InvalidRoleException$ = [
  -3,
  n0,
  _IREn,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidRoleException$, InvalidRoleException);
var InvalidSortByException$ = [
  -3,
  n0,
  _ISBE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidSortByException$, InvalidSortByException);
var InvalidSortOrderException$ = [
  -3,
  n0,
  _ISOE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidSortOrderException$, InvalidSortOrderException);
var InvalidTagException$ = [
  -3,
  n0,
  _ITE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidTagException$, InvalidTagException);
var InvalidTagFilterException$ = [
  -3,
  n0,
  _ITFE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidTagFilterException$, InvalidTagFilterException);
var InvalidTagsToAddException$ = [
  -3,
  n0,
  _ITTAE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidTagsToAddException$, InvalidTagsToAddException);
var InvalidTargetFilterNameException$ = [
  -3,
  n0,
  _ITFNE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidTargetFilterNameException$, InvalidTargetFilterNameException);
var InvalidTargetGroupPairException$ = [
  -3,
  n0,
  _ITGPE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidTargetGroupPairException$, InvalidTargetGroupPairException);
var InvalidTargetInstancesException$ = [
  -3,
  n0,
  _ITIE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidTargetInstancesException$, InvalidTargetInstancesException);
var InvalidTimeRangeException$ = [
  -3,
  n0,
  _ITRE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidTimeRangeException$, InvalidTimeRangeException);
var InvalidTrafficRoutingConfigurationException$ = [
  -3,
  n0,
  _ITRCE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidTrafficRoutingConfigurationException$, InvalidTrafficRoutingConfigurationException);
var InvalidTriggerConfigException$ = [
  -3,
  n0,
  _ITCE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidTriggerConfigException$, InvalidTriggerConfigException);
var InvalidUpdateOutdatedInstancesOnlyValueException$ = [
  -3,
  n0,
  _IUOIOVE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidUpdateOutdatedInstancesOnlyValueException$, InvalidUpdateOutdatedInstancesOnlyValueException);
var InvalidZonalDeploymentConfigurationException$ = [
  -3,
  n0,
  _IZDCE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(InvalidZonalDeploymentConfigurationException$, InvalidZonalDeploymentConfigurationException);
var LifecycleEventAlreadyCompletedException$ = [
  -3,
  n0,
  _LEACE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(LifecycleEventAlreadyCompletedException$, LifecycleEventAlreadyCompletedException);
var LifecycleHookLimitExceededException$ = [
  -3,
  n0,
  _LHLEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(LifecycleHookLimitExceededException$, LifecycleHookLimitExceededException);
var MultipleIamArnsProvidedException$ = [
  -3,
  n0,
  _MIAPE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(MultipleIamArnsProvidedException$, MultipleIamArnsProvidedException);
var OperationNotSupportedException$ = [
  -3,
  n0,
  _ONSE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(OperationNotSupportedException$, OperationNotSupportedException);
var ResourceArnRequiredException$ = [
  -3,
  n0,
  _RARE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(ResourceArnRequiredException$, ResourceArnRequiredException);
var ResourceValidationException$ = [
  -3,
  n0,
  _RVE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(ResourceValidationException$, ResourceValidationException);
var RevisionDoesNotExistException$ = [
  -3,
  n0,
  _RDNEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(RevisionDoesNotExistException$, RevisionDoesNotExistException);
var RevisionRequiredException$ = [
  -3,
  n0,
  _RRE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(RevisionRequiredException$, RevisionRequiredException);
var RoleRequiredException$ = [
  -3,
  n0,
  _RREo,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(RoleRequiredException$, RoleRequiredException);
var TagLimitExceededException$ = [
  -3,
  n0,
  _TLEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(TagLimitExceededException$, TagLimitExceededException);
var TagRequiredException$ = [
  -3,
  n0,
  _TRE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(TagRequiredException$, TagRequiredException);
var TagSetListLimitExceededException$ = [
  -3,
  n0,
  _TSLLEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(TagSetListLimitExceededException$, TagSetListLimitExceededException);
var ThrottlingException$ = [
  -3,
  n0,
  _TE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(ThrottlingException$, ThrottlingException);
var TriggerTargetsLimitExceededException$ = [
  -3,
  n0,
  _TTLEE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(TriggerTargetsLimitExceededException$, TriggerTargetsLimitExceededException);
var UnsupportedActionForDeploymentTypeException$ = [
  -3,
  n0,
  _UAFDTE,
  { [_e]: _c },
  [_m],
  [0]
];
n0_registry.registerError(UnsupportedActionForDeploymentTypeException$, UnsupportedActionForDeploymentTypeException);
var errorTypeRegistries = [
  _s_registry,
  n0_registry
];
var AddTagsToOnPremisesInstancesInput$ = [
  3,
  n0,
  _ATTOPII,
  0,
  [_t, _iN],
  [() => TagList, 64 | 0],
  2
];
var Alarm$ = [
  3,
  n0,
  _A,
  0,
  [_n],
  [0]
];
var AlarmConfiguration$ = [
  3,
  n0,
  _AC,
  0,
  [_en, _iPAF, _a],
  [2, 2, () => AlarmList]
];
var AppSpecContent$ = [
  3,
  n0,
  _ASC,
  0,
  [_co, _sh],
  [0, 0]
];
var AutoRollbackConfiguration$ = [
  3,
  n0,
  _ARC,
  0,
  [_en, _ev],
  [2, 64 | 0]
];
var AutoScalingGroup$ = [
  3,
  n0,
  _ASG,
  0,
  [_n, _h, _tH],
  [0, 0, 0]
];
var BatchGetApplicationsInput$ = [
  3,
  n0,
  _BGAI,
  0,
  [_aNp],
  [64 | 0],
  1
];
var BatchGetDeploymentGroupsInput$ = [
  3,
  n0,
  _BGDGI,
  0,
  [_aN, _dGN],
  [0, 64 | 0],
  2
];
var BatchGetDeploymentInstancesInput$ = [
  3,
  n0,
  _BGDII,
  0,
  [_dI, _iI],
  [0, 64 | 0],
  2
];
var BatchGetDeploymentsInput$ = [
  3,
  n0,
  _BGDI,
  0,
  [_dIe],
  [64 | 0],
  1
];
var BatchGetDeploymentTargetsInput$ = [
  3,
  n0,
  _BGDTI,
  0,
  [_dI, _tI],
  [0, 64 | 0],
  2
];
var BatchGetOnPremisesInstancesInput$ = [
  3,
  n0,
  _BGOPII,
  0,
  [_iN],
  [64 | 0],
  1
];
var BlueGreenDeploymentConfiguration$ = [
  3,
  n0,
  _BGDC,
  0,
  [_tBIODS, _dRO, _gFPO],
  [() => BlueInstanceTerminationOption$, () => DeploymentReadyOption$, () => GreenFleetProvisioningOption$]
];
var BlueInstanceTerminationOption$ = [
  3,
  n0,
  _BITO,
  0,
  [_ac, _tWTIM],
  [0, 1]
];
var ContinueDeploymentInput$ = [
  3,
  n0,
  _CDI,
  0,
  [_dI, _dWT],
  [0, 0]
];
var CreateDeploymentGroupInput$ = [
  3,
  n0,
  _CDGI,
  0,
  [_aN, _dGNe, _sRA, _dCN, _eTF, _oPITF, _aSG, _tC, _aC, _aRC, _oIS, _dS, _bGDC, _lBI, _eTS, _eS, _oPTS, _t, _eDO, _tHE],
  [0, 0, 0, 0, () => EC2TagFilterList, () => TagFilterList, 64 | 0, () => TriggerConfigList, () => AlarmConfiguration$, () => AutoRollbackConfiguration$, 0, () => DeploymentStyle$, () => BlueGreenDeploymentConfiguration$, () => LoadBalancerInfo$, () => EC2TagSet$, () => ECSServiceList, () => OnPremisesTagSet$, () => TagList, () => EC2DeploymentOptions$, 2],
  3
];
var CreateDeploymentInput$ = [
  3,
  n0,
  _CDIr,
  0,
  [_aN, _dGNe, _re, _dCN, _d, _iASF, _tIar, _aRC, _uOIO, _fEB, _dM, _oAC, _eDO],
  [0, 0, () => RevisionLocation$, 0, 0, 2, () => TargetInstances$, () => AutoRollbackConfiguration$, 2, 0, 0, () => AlarmConfiguration$, () => EC2DeploymentOptions$],
  1
];
var CreateDeploymentOutput$ = [
  3,
  n0,
  _CDO,
  0,
  [_dI],
  [0]
];
var DeploymentConfigInfo$ = [
  3,
  n0,
  _DCI,
  0,
  [_dCI, _dCN, _mHH, _cT, _cP, _tRC, _zC],
  [0, 0, () => MinimumHealthyHosts$, 4, 0, () => TrafficRoutingConfig$, () => ZonalConfig$]
];
var DeploymentGroupInfo$ = [
  3,
  n0,
  _DGI,
  0,
  [_aN, _dGIe, _dGNe, _dCN, _eTF, _oPITF, _aSG, _sRA, _tR, _tC, _aC, _aRC, _dS, _oIS, _bGDC, _lBI, _lSD, _lAD, _eTS, _oPTS, _cP, _eS, _eDO, _tHE],
  [0, 0, 0, 0, () => EC2TagFilterList, () => TagFilterList, () => AutoScalingGroupList, 0, () => RevisionLocation$, () => TriggerConfigList, () => AlarmConfiguration$, () => AutoRollbackConfiguration$, () => DeploymentStyle$, 0, () => BlueGreenDeploymentConfiguration$, () => LoadBalancerInfo$, () => LastDeploymentInfo$, () => LastDeploymentInfo$, () => EC2TagSet$, () => OnPremisesTagSet$, 0, () => ECSServiceList, () => EC2DeploymentOptions$, 2]
];
var DeploymentInfo$ = [
  3,
  n0,
  _DI,
  0,
  [_aN, _dGNe, _dCN, _dI, _pR, _re, _st, _eIr, _cT, _sT, _cTo, _dO, _d, _cr, _iASF, _aRC, _uOIO, _rI, _dS, _tIar, _iTWTS, _bGDC, _lBI, _aDSI, _fEB, _dM, _dSM, _cP, _eI, _rD, _oAC, _eDO],
  [0, 0, 0, 0, () => RevisionLocation$, () => RevisionLocation$, 0, () => ErrorInformation$, 4, 4, 4, () => DeploymentOverview$, 0, 0, 2, () => AutoRollbackConfiguration$, 2, () => RollbackInfo$, () => DeploymentStyle$, () => TargetInstances$, 2, () => BlueGreenDeploymentConfiguration$, () => LoadBalancerInfo$, 0, 0, 0, 64 | 0, 0, 0, () => RelatedDeployments$, () => AlarmConfiguration$, () => EC2DeploymentOptions$]
];
var DeploymentOverview$ = [
  3,
  n0,
  _DO,
  0,
  [_P, _IP, _S, _F, _Sk, _R],
  [1, 1, 1, 1, 1, 1]
];
var DeploymentReadyOption$ = [
  3,
  n0,
  _DRO,
  0,
  [_aOT, _wTIM],
  [0, 1]
];
var DeploymentStyle$ = [
  3,
  n0,
  _DS,
  0,
  [_dTe, _dOe],
  [0, 0]
];
var EC2DeploymentOptions$ = [
  3,
  n0,
  _ECDO,
  0,
  [_aSGPTS],
  [64 | 0]
];
var EC2TagFilter$ = [
  3,
  n0,
  _ECTF,
  0,
  [_K, _V, _T],
  [0, 0, 0]
];
var EC2TagSet$ = [
  3,
  n0,
  _ECTS,
  0,
  [_eTSL],
  [() => EC2TagSetList]
];
var ECSService$ = [
  3,
  n0,
  _ECSS,
  0,
  [_sNe, _cN],
  [0, 0]
];
var ELBInfo$ = [
  3,
  n0,
  _ELBI,
  0,
  [_n],
  [0]
];
var ErrorInformation$ = [
  3,
  n0,
  _EI,
  0,
  [_cod, _m],
  [0, 0]
];
var GenericRevisionInfo$ = [
  3,
  n0,
  _GRI,
  0,
  [_d, _dG, _fUT, _lUT, _rTe],
  [0, 64 | 0, 4, 4, 4]
];
var GetDeploymentConfigInput$ = [
  3,
  n0,
  _GDCI,
  0,
  [_dCN],
  [0],
  1
];
var GetDeploymentConfigOutput$ = [
  3,
  n0,
  _GDCO,
  0,
  [_dCIe],
  [() => DeploymentConfigInfo$]
];
var GetDeploymentGroupInput$ = [
  3,
  n0,
  _GDGI,
  0,
  [_aN, _dGNe],
  [0, 0],
  2
];
var GetDeploymentGroupOutput$ = [
  3,
  n0,
  _GDGO,
  0,
  [_dGIep],
  [() => DeploymentGroupInfo$]
];
var GetDeploymentInput$ = [
  3,
  n0,
  _GDI,
  0,
  [_dI],
  [0],
  1
];
var GetDeploymentOutput$ = [
  3,
  n0,
  _GDO,
  0,
  [_dIepl],
  [() => DeploymentInfo$]
];
var GitHubLocation$ = [
  3,
  n0,
  _GHL,
  0,
  [_rep, _cI],
  [0, 0]
];
var GreenFleetProvisioningOption$ = [
  3,
  n0,
  _GFPO,
  0,
  [_ac],
  [0]
];
var LastDeploymentInfo$ = [
  3,
  n0,
  _LDI,
  0,
  [_dI, _st, _eTn, _cT],
  [0, 0, 4, 4]
];
var ListApplicationsOutput$ = [
  3,
  n0,
  _LAO,
  0,
  [_app, _nT],
  [64 | 0, 0]
];
var ListDeploymentConfigsOutput$ = [
  3,
  n0,
  _LDCO,
  0,
  [_dCL, _nT],
  [64 | 0, 0]
];
var ListDeploymentGroupsOutput$ = [
  3,
  n0,
  _LDGO,
  0,
  [_aN, _dG, _nT],
  [0, 64 | 0, 0]
];
var ListDeploymentInstancesInput$ = [
  3,
  n0,
  _LDII,
  0,
  [_dI, _nT, _iSF, _iTF],
  [0, 0, 64 | 0, 64 | 0],
  1
];
var ListDeploymentInstancesOutput$ = [
  3,
  n0,
  _LDIO,
  0,
  [_iLn, _nT],
  [64 | 0, 0]
];
var ListDeploymentsInput$ = [
  3,
  n0,
  _LDIi,
  0,
  [_aN, _dGNe, _eI, _iOS, _cTR, _nT],
  [0, 0, 0, 64 | 0, () => TimeRange$, 0]
];
var ListDeploymentsOutput$ = [
  3,
  n0,
  _LDO,
  0,
  [_dep, _nT],
  [64 | 0, 0]
];
var ListDeploymentTargetsInput$ = [
  3,
  n0,
  _LDTI,
  0,
  [_dI, _nT, _tF],
  [0, 0, [2, n0, _TF, 0, 0, 64 | 0]],
  1
];
var ListDeploymentTargetsOutput$ = [
  3,
  n0,
  _LDTO,
  0,
  [_tI, _nT],
  [64 | 0, 0]
];
var ListGitHubAccountTokenNamesOutput$ = [
  3,
  n0,
  _LGHATNO,
  0,
  [_tNL, _nT],
  [64 | 0, 0]
];
var ListOnPremisesInstancesOutput$ = [
  3,
  n0,
  _LOPIO,
  0,
  [_iN, _nT],
  [64 | 0, 0]
];
var LoadBalancerInfo$ = [
  3,
  n0,
  _LBI,
  0,
  [_eIL, _tGIL, _tGPIL],
  [() => ELBInfoList, () => TargetGroupInfoList, () => TargetGroupPairInfoList]
];
var MinimumHealthyHosts$ = [
  3,
  n0,
  _MHH,
  0,
  [_ty, _v],
  [0, 1]
];
var MinimumHealthyHostsPerZone$ = [
  3,
  n0,
  _MHHPZ,
  0,
  [_ty, _v],
  [0, 1]
];
var OnPremisesTagSet$ = [
  3,
  n0,
  _OPTS,
  0,
  [_oPTSL],
  [() => OnPremisesTagSetList]
];
var RawString$ = [
  3,
  n0,
  _RS,
  0,
  [_co, _sh],
  [0, 0]
];
var RelatedDeployments$ = [
  3,
  n0,
  _RD,
  0,
  [_aUOIRDI, _aUOIDI],
  [0, 64 | 0]
];
var RemoveTagsFromOnPremisesInstancesInput$ = [
  3,
  n0,
  _RTFOPII,
  0,
  [_t, _iN],
  [() => TagList, 64 | 0],
  2
];
var RevisionLocation$ = [
  3,
  n0,
  _RL,
  0,
  [_rTev, _sL, _gHL, _str, _aSC],
  [0, () => S3Location$, () => GitHubLocation$, () => RawString$, () => AppSpecContent$]
];
var RollbackInfo$ = [
  3,
  n0,
  _RIo,
  0,
  [_rDI, _rTDI, _rM],
  [0, 0, 0]
];
var S3Location$ = [
  3,
  n0,
  _SL,
  0,
  [_b, _k, _bT, _ve, _eTa],
  [0, 0, 0, 0, 0]
];
var StopDeploymentInput$ = [
  3,
  n0,
  _SDI,
  0,
  [_dI, _aRE],
  [0, 2],
  1
];
var StopDeploymentOutput$ = [
  3,
  n0,
  _SDO,
  0,
  [_st, _sM],
  [0, 0]
];
var Tag$ = [
  3,
  n0,
  _Tag,
  0,
  [_K, _V],
  [0, 0]
];
var TagFilter$ = [
  3,
  n0,
  _TFa,
  0,
  [_K, _V, _T],
  [0, 0, 0]
];
var TargetGroupInfo$ = [
  3,
  n0,
  _TGI,
  0,
  [_n],
  [0]
];
var TargetGroupPairInfo$ = [
  3,
  n0,
  _TGPI,
  0,
  [_tGa, _pTR, _tTR],
  [() => TargetGroupInfoList, () => TrafficRoute$, () => TrafficRoute$]
];
var TargetInstances$ = [
  3,
  n0,
  _TI,
  0,
  [_tFa, _aSG, _eTS],
  [() => EC2TagFilterList, 64 | 0, () => EC2TagSet$]
];
var TimeBasedCanary$ = [
  3,
  n0,
  _TBC,
  0,
  [_cPa, _cIa],
  [1, 1]
];
var TimeBasedLinear$ = [
  3,
  n0,
  _TBL,
  0,
  [_lP, _lI],
  [1, 1]
];
var TimeRange$ = [
  3,
  n0,
  _TR,
  0,
  [_sta, _end],
  [4, 4]
];
var TrafficRoute$ = [
  3,
  n0,
  _TRr,
  0,
  [_lA],
  [64 | 0]
];
var TrafficRoutingConfig$ = [
  3,
  n0,
  _TRC,
  0,
  [_ty, _tBC, _tBL],
  [0, () => TimeBasedCanary$, () => TimeBasedLinear$]
];
var TriggerConfig$ = [
  3,
  n0,
  _TC,
  0,
  [_tNr, _tTA, _tE],
  [0, 0, 64 | 0]
];
var UntagResourceInput$ = [
  3,
  n0,
  _URI,
  0,
  [_RA, _TK],
  [0, 64 | 0],
  2
];
var UpdateDeploymentGroupInput$ = [
  3,
  n0,
  _UDGI,
  0,
  [_aN, _cDGN, _nDGN, _dCN, _eTF, _oPITF, _aSG, _sRA, _tC, _aC, _aRC, _oIS, _dS, _bGDC, _lBI, _eTS, _eS, _oPTS, _eDO, _tHE],
  [0, 0, 0, 0, () => EC2TagFilterList, () => TagFilterList, 64 | 0, 0, () => TriggerConfigList, () => AlarmConfiguration$, () => AutoRollbackConfiguration$, 0, () => DeploymentStyle$, () => BlueGreenDeploymentConfiguration$, () => LoadBalancerInfo$, () => EC2TagSet$, () => ECSServiceList, () => OnPremisesTagSet$, () => EC2DeploymentOptions$, 2],
  2
];
var ZonalConfig$ = [
  3,
  n0,
  _ZC,
  0,
  [_fZMDIS, _mDIS, _mHHPZ],
  [1, 1, () => MinimumHealthyHostsPerZone$]
];
var __Unit = "unit";
var AlarmList = [
  1,
  n0,
  _AL,
  0,
  () => Alarm$
];
var ApplicationsList = 64 | 0;
var AutoRollbackEventsList = 64 | 0;
var AutoScalingGroupList = [
  1,
  n0,
  _ASGL,
  0,
  () => AutoScalingGroup$
];
var AutoScalingGroupNameList = 64 | 0;
var AutoScalingGroupProcessesToSuspendList = 64 | 0;
var DeploymentConfigsList = 64 | 0;
var DeploymentGroupsList = 64 | 0;
var DeploymentsList = 64 | 0;
var DeploymentStatusList = 64 | 0;
var DeploymentStatusMessageList = 64 | 0;
var EC2TagFilterList = [
  1,
  n0,
  _ECTFL,
  0,
  () => EC2TagFilter$
];
var EC2TagSetList = [
  1,
  n0,
  _ECTSL,
  0,
  () => EC2TagFilterList
];
var ECSServiceList = [
  1,
  n0,
  _ECSSL,
  0,
  () => ECSService$
];
var ELBInfoList = [
  1,
  n0,
  _ELBIL,
  0,
  () => ELBInfo$
];
var FilterValueList = 64 | 0;
var GitHubAccountTokenNameList = 64 | 0;
var InstanceNameList = 64 | 0;
var InstancesList = 64 | 0;
var InstanceStatusList = 64 | 0;
var InstanceTypeList = 64 | 0;
var ListenerArnList = 64 | 0;
var OnPremisesTagSetList = [
  1,
  n0,
  _OPTSL,
  0,
  () => TagFilterList
];
var TagFilterList = [
  1,
  n0,
  _TFL,
  0,
  () => TagFilter$
];
var TagKeyList = 64 | 0;
var TagList = [
  1,
  n0,
  _TL,
  0,
  () => Tag$
];
var TargetGroupInfoList = [
  1,
  n0,
  _TGIL,
  0,
  () => TargetGroupInfo$
];
var TargetGroupPairInfoList = [
  1,
  n0,
  _TGPIL,
  0,
  () => TargetGroupPairInfo$
];
var TargetIdList = 64 | 0;
var TriggerConfigList = [
  1,
  n0,
  _TCL,
  0,
  () => TriggerConfig$
];
var TriggerEventTypeList = 64 | 0;
var TargetFilters = [
  2,
  n0,
  _TF,
  0,
  0,
  64 | 0
];
var ContinueDeployment$ = [
  9,
  n0,
  _CD,
  0,
  () => ContinueDeploymentInput$,
  () => __Unit
];
var CreateDeployment$ = [
  9,
  n0,
  _CDr,
  0,
  () => CreateDeploymentInput$,
  () => CreateDeploymentOutput$
];
var GetDeployment$ = [
  9,
  n0,
  _GD,
  0,
  () => GetDeploymentInput$,
  () => GetDeploymentOutput$
];
var GetDeploymentConfig$ = [
  9,
  n0,
  _GDC,
  0,
  () => GetDeploymentConfigInput$,
  () => GetDeploymentConfigOutput$
];
var GetDeploymentGroup$ = [
  9,
  n0,
  _GDG,
  0,
  () => GetDeploymentGroupInput$,
  () => GetDeploymentGroupOutput$
];
var StopDeployment$ = [
  9,
  n0,
  _SD,
  0,
  () => StopDeploymentInput$,
  () => StopDeploymentOutput$
];

// node_modules/@aws-sdk/client-codedeploy/dist-es/runtimeConfig.shared.js
var getRuntimeConfig = (config) => {
  return {
    apiVersion: "2014-10-06",
    base64Decoder: config?.base64Decoder ?? fromBase64,
    base64Encoder: config?.base64Encoder ?? toBase64,
    disableHostPrefix: config?.disableHostPrefix ?? false,
    endpointProvider: config?.endpointProvider ?? defaultEndpointResolver,
    extensions: config?.extensions ?? [],
    httpAuthSchemeProvider: config?.httpAuthSchemeProvider ?? defaultCodeDeployHttpAuthSchemeProvider,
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
      defaultNamespace: "com.amazonaws.codedeploy",
      errorTypeRegistries,
      xmlNamespace: "http://codedeploy.amazonaws.com/doc/2014-10-06/",
      version: "2014-10-06",
      serviceTarget: "CodeDeploy_20141006"
    },
    serviceId: config?.serviceId ?? "CodeDeploy",
    sha256: config?.sha256 ?? Sha256Node,
    urlParser: config?.urlParser ?? parseUrl,
    utf8Decoder: config?.utf8Decoder ?? fromUtf8,
    utf8Encoder: config?.utf8Encoder ?? toUtf8
  };
};

// node_modules/@aws-sdk/client-codedeploy/dist-es/runtimeConfig.js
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

// node_modules/@aws-sdk/client-codedeploy/dist-es/auth/httpAuthExtensionConfiguration.js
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

// node_modules/@aws-sdk/client-codedeploy/dist-es/runtimeExtensions.js
var resolveRuntimeExtensions = (runtimeConfig, extensions) => {
  const extensionConfiguration = Object.assign(getAwsRegionExtensionConfiguration(runtimeConfig), getDefaultExtensionConfiguration(runtimeConfig), getHttpHandlerExtensionConfiguration(runtimeConfig), getHttpAuthExtensionConfiguration(runtimeConfig));
  extensions.forEach((extension) => extension.configure(extensionConfiguration));
  return Object.assign(runtimeConfig, resolveAwsRegionExtensionConfiguration(extensionConfiguration), resolveDefaultRuntimeConfig(extensionConfiguration), resolveHttpHandlerRuntimeConfig(extensionConfiguration), resolveHttpAuthRuntimeConfig(extensionConfiguration));
};

// node_modules/@aws-sdk/client-codedeploy/dist-es/CodeDeployClient.js
var CodeDeployClient = class extends Client {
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
      httpAuthSchemeParametersProvider: defaultCodeDeployHttpAuthSchemeParametersProvider,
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

// node_modules/@aws-sdk/client-codedeploy/dist-es/commandBuilder.js
var command = makeBuilder(commonParams, "CodeDeploy_20141006", "CodeDeployClient", getEndpointPlugin);
var _ep0 = {};
var _mw0 = (Command, cs, config, o) => [];

// node_modules/@aws-sdk/client-codedeploy/dist-es/commands/ContinueDeploymentCommand.js
var ContinueDeploymentCommand = class extends command(_ep0, _mw0, "ContinueDeployment", ContinueDeployment$) {
};

// node_modules/@aws-sdk/client-codedeploy/dist-es/commands/CreateDeploymentCommand.js
var CreateDeploymentCommand = class extends command(_ep0, _mw0, "CreateDeployment", CreateDeployment$) {
};

// node_modules/@aws-sdk/client-codedeploy/dist-es/commands/GetDeploymentCommand.js
var GetDeploymentCommand = class extends command(_ep0, _mw0, "GetDeployment", GetDeployment$) {
};

// node_modules/@aws-sdk/client-codedeploy/dist-es/commands/GetDeploymentConfigCommand.js
var GetDeploymentConfigCommand = class extends command(_ep0, _mw0, "GetDeploymentConfig", GetDeploymentConfig$) {
};

// node_modules/@aws-sdk/client-codedeploy/dist-es/commands/GetDeploymentGroupCommand.js
var GetDeploymentGroupCommand = class extends command(_ep0, _mw0, "GetDeploymentGroup", GetDeploymentGroup$) {
};

// node_modules/@aws-sdk/client-codedeploy/dist-es/commands/StopDeploymentCommand.js
var StopDeploymentCommand = class extends command(_ep0, _mw0, "StopDeployment", StopDeployment$) {
};

// src/aws/codedeploy.ts
var CodeDeploy = class {
  constructor(config, caller, extras) {
    this.caller = caller;
    this.extras = extras;
    this.client = makeClient(CodeDeployClient, config);
  }
  caller;
  extras;
  client;
  /** The services that the group deploys, and how long it waits and shifts traffic by design. */
  async describeGroup({
    application,
    group,
    config
  }) {
    const request = { applicationName: application, deploymentGroupName: group };
    const { deploymentGroupInfo: info } = await this.caller.call(
      "codedeploy:GetDeploymentGroup",
      `${application}/${group}`,
      (options) => this.client.send(new GetDeploymentGroupCommand(request), options)
    );
    const blueGreen = info?.blueGreenDeploymentConfiguration;
    const minutes = (blueGreen?.deploymentReadyOption?.waitTimeInMinutes ?? 0) + (blueGreen?.terminateBlueInstancesOnDeploymentSuccess?.terminationWaitTimeInMinutes ?? 0) + await this.shiftMinutes(config ?? info?.deploymentConfigName);
    const services = (info?.ecsServices ?? []).map(({ clusterName, serviceName }) => `${clusterName}/${serviceName}`);
    return {
      services,
      pauseMs: minutes * MINUTE,
      canPause: blueGreen?.deploymentReadyOption?.actionOnTimeout === "STOP_DEPLOYMENT"
    };
  }
  async create(target, content, options = {}) {
    const sha256 = (0, import_node_crypto.createHash)("sha256").update(content).digest("hex");
    const request = {
      applicationName: target.application,
      deploymentGroupName: target.group,
      deploymentConfigName: target.config,
      description: target.description,
      revision: { revisionType: "AppSpecContent", appSpecContent: { content, sha256 } }
    };
    let wasUnanswered = false;
    const onUnanswered = () => {
      wasUnanswered = true;
      options.onUnanswered?.();
    };
    try {
      const { deploymentId } = await this.caller.call(
        "codedeploy:CreateDeployment",
        `${target.application}/${target.group}`,
        (sendOptions) => this.client.send(new CreateDeploymentCommand(request), sendOptions),
        { ...options, onUnanswered }
      );
      return deploymentId;
    } catch (error) {
      const blocking = hasCode(error, /^DeploymentLimitExceeded/) && /'(d-\w+)'/.exec(error.message)?.[1];
      if (wasUnanswered && blocking && (await this.get(blocking)).revision?.appSpecContent?.sha256 === sha256) {
        return blocking;
      }
      throw error;
    }
  }
  async get(deploymentId) {
    const { deploymentInfo } = await this.caller.call(
      "codedeploy:GetDeployment",
      deploymentId,
      (options) => this.client.send(new GetDeploymentCommand({ deploymentId }), options)
    );
    return deploymentInfo;
  }
  async continue(deploymentId, deploymentWaitType, options) {
    const request = { deploymentId, deploymentWaitType };
    await this.caller.call(
      "codedeploy:ContinueDeployment",
      deploymentId,
      (sendOptions) => this.client.send(new ContinueDeploymentCommand(request), sendOptions),
      options
    );
  }
  /** Stops a deployment and has it rolled back. False when that is denied, or too late. */
  async stop(deploymentId) {
    const stopped = await this.extras.attempt(
      "to stop a failing CodeDeploy deployment",
      deploymentId,
      () => this.caller.call(
        "codedeploy:StopDeployment",
        deploymentId,
        (options) => this.client.send(new StopDeploymentCommand({ deploymentId, autoRollbackEnabled: true }), options)
      )
    );
    return stopped !== void 0;
  }
  async shiftMinutes(deploymentConfigName) {
    if (!deploymentConfigName) return 0;
    const found = await this.extras.attempt(
      "to add traffic-shift time to the wait",
      deploymentConfigName,
      () => this.caller.call(
        "codedeploy:GetDeploymentConfig",
        deploymentConfigName,
        (options) => this.client.send(new GetDeploymentConfigCommand({ deploymentConfigName }), options)
      )
    );
    const { timeBasedCanary, timeBasedLinear: linear } = found?.deploymentConfigInfo?.trafficRoutingConfig ?? {};
    if (linear) return linearShiftMinutes(linear.linearPercentage ?? 100, linear.linearInterval ?? 0);
    return timeBasedCanary?.canaryInterval ?? 0;
  }
};
export {
  CodeDeploy
};
