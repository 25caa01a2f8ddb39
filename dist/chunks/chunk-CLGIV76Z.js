import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  sentence
} from "./chunk-DRPX4XDH.js";
import {
  Refusal,
  messageOf
} from "./chunk-KTVVA3YN.js";
import {
  isThrottlingError,
  isTransientError
} from "./chunk-PMXDFRX5.js";

// src/aws/errors.ts
var INVALID_TOKEN = /^(UnrecognizedClient|InvalidClientTokenId|InvalidToken)/;
var WRONG_CLOCK = /Signature (expired|not yet current)|^RequestTimeTooSkewed|^RequestInTheFuture/;
var REFUSALS = [
  [WRONG_CLOCK, "Set this machine's clock."],
  [
    /\d+ active deployments exist/,
    "Stop the service's newest deployment, or wait for its older tasks to stop, and run again."
  ],
  [/already has an active Deployment/, "CodeDeploy runs one deployment at a time. Wait for it, or stop it."]
];
function sdkWouldRetry(error) {
  return isTransientError(error) || isThrottlingError(error);
}
function faultOf(error) {
  if (error instanceof Refusal) return "refused";
  const { name = "", $metadata } = error;
  const status = $metadata?.httpStatusCode;
  const message = messageOf(error);
  if (/Throttl|TooManyRequests|TooManyUpdates|RequestLimitExceeded/.test(name) || status === 429) return "throttled";
  if (isThrottlingError(error) && name !== "LimitExceededException") return "throttled";
  if (/Too many concurrent attempts|Rate exceeded/i.test(message)) return "throttled";
  if (/^(ExpiredToken|RequestExpired|CredentialsProviderError)/.test(name)) return "expired";
  if (/security token.* expired/i.test(message)) return "expired";
  if (INVALID_TOKEN.test(name) || /TaskDefinition not found/i.test(message)) return "too-soon";
  if (name === "DeploymentDoesNotExistException") return "too-soon";
  if (/^(AccessDenied|Unauthorized)/.test(name) || /is not authorized to perform/.test(message)) return "denied";
  if (name.startsWith("RequestTimeout")) return "unanswered";
  if (status !== void 0) return status >= 500 || status < 300 || status === 408 ? "unanswered" : "refused";
  return name === "TypeError" ? "refused" : "unanswered";
}
function saidBy(error) {
  const { name = "Error", $metadata } = error;
  if (name === "AbortError") return "AWS did not answer in time.";
  if ($metadata?.httpStatusCode === 407) return "The proxy wants a login. Give it as http://USER:PASSWORD@HOST:PORT.";
  return sentence(messageOf(error) || name);
}
var AwsError = class extends Error {
  code;
  fault;
  /** The IAM action that was missing, which for a denial may not be the one that was called. */
  action;
  constructor(action, resource, cause) {
    const { name = "Error" } = cause;
    const said = saidBy(cause);
    const fault = faultOf(cause);
    const named = /to perform:? ([\w-]+:\w+)(?: on resource:? (\S+?)\.?(?:\s|$))?/.exec(said);
    const missing = named?.[1] ?? action;
    const cures = {
      denied: `Allow ${missing} on ${named?.[2] ?? resource}; docs/iam.md has the policy.`,
      expired: "The AWS credentials expired. Raise the role's session length (role-duration-seconds).",
      "too-soon": INVALID_TOKEN.test(name) ? "Check the AWS credentials, and that the region is enabled." : "",
      throttled: "It was retried. Run again when fewer jobs share the quota.",
      unanswered: "It was retried. Check the network, and run again.",
      refused: REFUSALS.find(([pattern]) => pattern.test(`${name} ${said}`))?.[1] ?? ""
    };
    super(`${action} on ${resource} failed (${name}): ${said} ${cures[fault]}`.trim(), { cause });
    this.code = name;
    this.fault = fault;
    this.action = missing;
  }
};
function isFault(error, ...faults) {
  return error instanceof AwsError && faults.includes(error.fault);
}
function hasCode(error, pattern) {
  return error instanceof AwsError && pattern.test(error.code);
}
var NotConfigured = class extends Refusal {
};

export {
  sdkWouldRetry,
  faultOf,
  AwsError,
  isFault,
  hasCode,
  NotConfigured
};
