import { messageOf, Refusal } from '../errors.ts';
import { sentence } from '../model/words.ts';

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

export function faultOf(error: unknown): Fault {
  const { name = '', $metadata } = error as SdkError;
  const status = $metadata?.httpStatusCode;
  const message = messageOf(error);
  if (/Throttl|TooManyRequests|TooManyUpdates|RequestLimitExceeded/.test(name) || status === 429) return 'throttled';
  if (/Too many concurrent attempts|Rate exceeded/i.test(message)) return 'throttled';
  if (/^(ExpiredToken|RequestExpired|CredentialsProviderError)/.test(name)) return 'expired';
  if (/security token.* expired/i.test(message)) return 'expired';
  if (INVALID_TOKEN.test(name) || /TaskDefinition not found/i.test(message)) return 'too-soon';
  if (name === 'DeploymentDoesNotExistException') return 'too-soon';
  if (/^(AccessDenied|Unauthorized)/.test(name) || /is not authorized to perform/.test(message)) return 'denied';
  // A 200 with an error is a reply that was cut short.
  if (status !== undefined) return status >= 500 || status < 300 || status === 408 ? 'unanswered' : 'refused';
  return name === 'TypeError' ? 'refused' : 'unanswered';
}

/** A call that failed for good, in words that name the cure. */
export class AwsError extends Error {
  readonly code: string;
  readonly fault: Fault;
  /** The IAM action that was missing, which for a denial may not be the one that was called. */
  readonly action: string;

  constructor(action: string, resource: string, cause: unknown) {
    const { name = 'Error' } = cause as SdkError;
    const said = name === 'AbortError' ? 'AWS did not answer in time.' : sentence(messageOf(cause) || name);
    const fault = faultOf(cause);
    const named = /to perform:? ([\w-]+:\w+)(?: on resource:? (\S+?)\.?(?:\s|$))?/.exec(said);
    const missing = named?.[1] ?? action;
    const cures: Record<Fault, string> = {
      denied: `Allow ${missing} on ${named?.[2] ?? resource}; docs/iam.md has the policy.`,
      expired: "The AWS credentials expired. Raise the role's session length (role-duration-seconds).",
      'too-soon': INVALID_TOKEN.test(name) ? 'Check the AWS credentials, and that the region is enabled.' : '',
      throttled: 'It was retried. Run again when fewer jobs share the quota.',
      unanswered: 'It was retried. Check the network, and run again.',
      refused: '',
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
