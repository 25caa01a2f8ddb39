import { isThrottlingError, isTransientError } from '@smithy/core/retry';
import { messageOf, Refusal } from '../errors.ts';
import { sentence } from '../model/text/words.ts';

export type Fault =
  | 'throttled'
  /** A 5xx, or a connection that dropped or hung. The call may have taken effect. */
  | 'unanswered'
  /** Credentials or a revision so fresh that this part of AWS has not heard of them. */
  | 'too-soon'
  | 'expired'
  | 'denied'
  | 'refused';

interface SdkError {
  name?: string;
  $metadata?: { httpStatusCode?: number };
}

const INVALID_TOKEN = /^(UnrecognizedClient|InvalidClientTokenId|InvalidToken)/;

const WRONG_CLOCK = /Signature (expired|not yet current)|^RequestTimeTooSkewed|^RequestInTheFuture/;

const REFUSALS: [RegExp, string][] = [
  [WRONG_CLOCK, "Set this machine's clock."],
  [
    /\d+ active deployments exist/,
    "Stop the service's newest deployment, or wait for its older tasks to stop, and run again.",
  ],
  [/already has an active Deployment/, 'CodeDeploy runs one deployment at a time. Wait for it, or stop it.'],
];

type RetryableError = Parameters<typeof isTransientError>[0];

/** The SDK has by now corrected its clock or dropped stale credentials, and counts on another try. */
export function sdkWouldRetry(error: unknown): boolean {
  return isTransientError(error as RetryableError) || isThrottlingError(error as RetryableError);
}

export function faultOf(error: unknown): Fault {
  if (error instanceof Refusal) return 'refused';
  const { name = '', $metadata } = error as SdkError;
  const status = $metadata?.httpStatusCode;
  const message = messageOf(error);
  if (/Throttl|TooManyRequests|TooManyUpdates|RequestLimitExceeded/.test(name) || status === 429) return 'throttled';
  // From ECS, LimitExceededException is a quota that waiting does not lift.
  if (isThrottlingError(error as RetryableError) && name !== 'LimitExceededException') return 'throttled';
  if (/Too many concurrent attempts|Rate exceeded/i.test(message)) return 'throttled';
  if (/^(ExpiredToken|RequestExpired|CredentialsProviderError)/.test(name)) return 'expired';
  if (/security token.* expired/i.test(message)) return 'expired';
  if (INVALID_TOKEN.test(name) || /TaskDefinition not found/i.test(message)) return 'too-soon';
  if (name === 'DeploymentDoesNotExistException') return 'too-soon';
  if (/^(AccessDenied|Unauthorized)/.test(name) || /is not authorized to perform/.test(message)) return 'denied';
  if (name.startsWith('RequestTimeout')) return 'unanswered';
  // A 200 with an error is a reply that was cut short.
  if (status !== undefined) return status >= 500 || status < 300 || status === 408 ? 'unanswered' : 'refused';
  return name === 'TypeError' ? 'refused' : 'unanswered';
}

function saidBy(error: unknown): string {
  const { name = 'Error', $metadata } = error as SdkError;
  if (name === 'AbortError') return 'AWS did not answer in time.';
  if ($metadata?.httpStatusCode === 407) return 'The proxy wants a login. Give it as http://USER:PASSWORD@HOST:PORT.';
  return sentence(messageOf(error) || name);
}

/** A call that failed for good, in words that name the cure. */
export class AwsError extends Error {
  readonly code: string;
  readonly fault: Fault;
  /** The IAM action that was missing, which for a denial may not be the one that was called. */
  readonly action: string;

  constructor(action: string, resource: string, cause: unknown) {
    const { name = 'Error' } = cause as SdkError;
    const said = saidBy(cause);
    const fault = faultOf(cause);
    const named = /to perform:? ([\w-]+:\w+)(?: on resource:? (\S+?)\.?(?:\s|$))?/.exec(said);
    const missing = named?.[1] ?? action;
    const cures: Record<Fault, string> = {
      denied: `Allow ${missing} on ${named?.[2] ?? resource}; docs/iam.md has the policy.`,
      expired: "The AWS credentials expired. Raise the role's session length (role-duration-seconds).",
      'too-soon': INVALID_TOKEN.test(name) ? 'Check the AWS credentials, and that the region is enabled.' : '',
      throttled: 'It was retried. Run again when fewer jobs share the quota.',
      unanswered: 'It was retried. Check the network, and run again.',
      refused: REFUSALS.find(([pattern]) => pattern.test(`${name} ${said}`))?.[1] ?? '',
    };
    super(`${action} on ${resource} failed (${name}): ${said} ${cures[fault]}`.trim(), { cause });
    this.code = name;
    this.fault = fault;
    this.action = missing;
  }
}

export function isFault(error: unknown, ...faults: Fault[]): error is AwsError {
  return error instanceof AwsError && faults.includes(error.fault);
}

export function hasCode(error: unknown, pattern: RegExp): error is AwsError {
  return error instanceof AwsError && pattern.test(error.code);
}

/** There is no region, or there are no credentials. */
export class NotConfigured extends Refusal {}
