import { messageOf } from '../../errors.ts';
import { shortName } from '../../model/arn.ts';
import { groupBy, present } from '../../model/collections.ts';
import { imageIn, type Definition } from '../../model/definition/definition.ts';
import type { Claim, Freeze } from '../../model/log/deploy-log.ts';
import type { Diagnosis } from '../../model/service/diagnosis.ts';
import type { PastDeploy } from '../../model/log/history.ts';
import { tagOf } from '../../model/image/image.ts';
import { displayValue } from '../../model/image/parameter.ts';
import { spansOf, type Span } from '../../model/service/timeline.ts';
import { count, isProblem, listed, sentence, type Note } from '../../model/text/words.ts';
import type { Mode } from '../../settings/modes.ts';
import { controllerFor } from '../controllers/controller-for.ts';
import { definitionAt } from '../lookups/recorded-values.ts';
import { CausedRefusal, TargetsRefused } from '../plan/for-all.ts';
import { isInSync, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { isSetback, type Cause } from '../state/outcome.ts';
import { chosenIn, rolloutIn } from '../state/progress.ts';
import { stepsTo } from '../state/steps.ts';

/** Worst first: a run's status is the first of these that any of its targets has. */
const FAILING = ['failed', 'out-of-sync', 'reverted', 'superseded'] as const;
const PASSING = [
  'paused',
  'started',
  'deployed',
  'registered',
  'synced',
  'frozen',
  'unfrozen',
  'checked',
  'listed',
  'planned',
  'unchanged',
] as const;
export type Status = (typeof FAILING)[number] | (typeof PASSING)[number];

export const isFailing = (status: Status): boolean => (FAILING as readonly Status[]).includes(status);

/** One entry of the `details` output. */
export interface TargetResult {
  target: string;
  status: Status;
  inSync: boolean;
  message: string;
  notes: Note[];
  cause?: Cause;
  cluster?: string;
  service?: string;
  family?: string;
  taskDefinitionArn?: string;
  image?: string;
  imageTag?: string;
  previousTaskDefinitionArn?: string;
  previousImage?: string;
  attemptedTaskDefinitionArn?: string;
  attemptedImage?: string;
  ecsDeploymentId?: string;
  codedeployDeploymentId?: string;
  runTaskArns?: string[];
  parameters?: { name: string; value: string; version: number }[];
  changes?: string[];
  steps?: string[];
  diagnosis?: Diagnosis;
  consoleUrl?: string;
  timeline?: Span[];
  /** The rest is from `status`. */
  runningCount?: number;
  desiredCount?: number;
  rollout?: { state: 'rolling' | 'failed'; revision: string; stage?: string };
  claim?: Claim & { expired: boolean };
  freeze?: Freeze;
  lastDeploy?: PastDeploy;
  history?: PastDeploy[];
}

export interface RunResult {
  status: Status;
  inSync: boolean;
  message: string;
  targets: TargetResult[];
  /** The first target's definition as it was rendered. */
  rendered?: Definition;
}

export function runResult(targets: TargetResult[], noun = 'target'): RunResult {
  const byStatus = groupBy(targets, ({ status }) => status);
  const statuses = [...FAILING, ...PASSING].filter((status) => byStatus.has(status));
  const parts = statuses.map((status) => {
    const labels = byStatus.get(status)?.map(({ target }) => target) ?? [];
    return `${labels.length} ${status}${isFailing(status) ? ` (${listed(labels, 5)})` : ''}`;
  });
  const [only] = targets.length === 1 ? targets : [];
  const message = only?.message ?? `${count(targets.length, noun)}: ${parts.join(', ')}.`;
  return { status: statuses[0] ?? 'unchanged', inSync: targets.every(({ inSync }) => inSync), message, targets };
}

/** A run that ended before it wrote anything. Every target still gets its entry. */
export function refusedResult(error: unknown, labels: readonly string[] = []): RunResult {
  const targets = labels.map((target): TargetResult => {
    const own = error instanceof TargetsRefused ? error.errors.get(target) : error;
    const message = own ? messageOf(own) : 'Not touched, because another target was refused.';
    const cause = own instanceof CausedRefusal ? own.resultCause : 'refused';
    return { target, status: 'failed', inSync: false, message, notes: [], cause };
  });
  return { status: 'failed', inSync: false, message: messageOf(error), targets };
}

export async function resultOf(context: Context, attempt: Attempt, mode: Mode | 'dry-run'): Promise<TargetResult> {
  const { intent, outcome, progress, position, made, parameters, notes, diagnosis } = attempt;
  const { service, container } = intent;
  const deployment = rolloutIn(progress)?.deployment;
  const attempted = chosenIn(progress)?.arn ?? stepsTo(intent.steps, 'reuse')[0]?.revision;
  const revision = position?.revision ?? deployment?.taskDefinition ?? attempted;
  const left = revision ? await definitionAt(context, attempt, revision).catch(() => undefined) : undefined;
  const attemptedImage = intent.steps.length === 0 ? undefined : imageIn(intent.wanted, container);
  const image = mode === 'dry-run' && attemptedImage ? attemptedImage : imageIn(left, container);
  const [status, inSync] = [statusOf(attempt, mode), isInSync(attempt)];
  const tagBinding = intent.recording.bindings.find((item) => item.container === container && item.format === 'tag');
  const recordedTag = inSync && tagBinding ? parameters.get(tagBinding.parameter)?.value : undefined;
  const controller = service && controllerFor(context, service);
  return {
    target: intent.label,
    status,
    inSync,
    message: messageFor(attempt, status, revision, image),
    notes,
    cause: isSetback(outcome) ? outcome.cause : undefined,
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
    ...(controller && { [controller.idKey]: (deployment ?? position?.deployment)?.id }),
    runTaskArns: made.tasks.length > 0 ? made.tasks.map(({ arn }) => arn) : undefined,
    parameters: present([...parameters.values()]).map((parameter) => ({
      name: parameter.name,
      value: displayValue(parameter, inSync || image?.endsWith(parameter.value) ? parameter.value : undefined),
      version: parameter.version,
    })),
    diagnosis,
    timeline: attempt.marks.length > 2 ? spansOf(attempt.marks, Date.parse(context.run().started)) : undefined,
    consoleUrl: controller?.link(deployment),
  };
}

/** The statuses that an attempt can end with. The other modes make their results themselves. */
type AttemptStatus = Exclude<Status, 'frozen' | 'unfrozen' | 'listed'>;

function statusOf({ outcome, notes }: Attempt, mode: Mode | 'dry-run'): AttemptStatus {
  if (isSetback(outcome)) return outcome.kind;
  if (notes.some(isProblem)) return 'out-of-sync';
  if (mode === 'dry-run') return 'planned';
  if (!outcome) return 'failed';
  if (outcome.kind === 'observed') return mode === 'sync' ? 'synced' : 'checked';
  return outcome.kind === 'completed' ? 'deployed' : outcome.kind;
}

function messageFor(
  attempt: Attempt,
  status: AttemptStatus,
  revision: string | undefined,
  image: string | undefined,
): string {
  const { intent, outcome, progress, made, diagnosis } = attempt;
  const what = revision ? `${shortName(revision)}${image ? ` (${image})` : ''}` : 'nothing';
  const { label } = intent;
  const openings: Record<AttemptStatus, string> = {
    deployed: `Deployed ${what} to ${label}.`,
    unchanged: `${label} already runs ${what}.`,
    paused: intent.service
      ? `The deploy of ${what} to ${label} is paused, and nothing is recorded. Run mode: continue to go on, or run mode: rollback.`
      : `${label} waits for the services that are paused.`,
    started: `Started the rollout of ${what} to ${label}.`,
    registered: `${chosenIn(progress)?.origin === 'registered' ? 'Registered' : 'Reused'} ${what}.`,
    planned: 'Dry run: nothing was written.',
    checked: `${label} is on ${what}.`,
    synced: `${label} is on ${what}.`,
    'out-of-sync': `${label} is on ${what}, but out of sync.`,
    superseded: `The deploy of ${label} was superseded.`,
    reverted: `The deploy of ${label} failed, and it ${attempt.position?.overtakenBy ? 'went back to' : 'is back on'} ${what}.`,
    failed: `${label} failed${intent.service && made.updates === 0 ? ', and the service was not touched' : ''}.`,
  };
  const parts = [
    openings[status],
    isSetback(outcome) ? sentence(outcome.reason) : undefined,
    syncSentence(attempt, status),
    diagnosis && `Likely cure: ${diagnosis.cure}`,
  ];
  return present(parts).join(' ');
}

function syncSentence(attempt: Attempt, status: Status): string | undefined {
  if (!isInSync(attempt)) return attempt.notes.find(isProblem)?.text;
  if (attempt.intent.recording.bindings.length === 0) return 'No parameter was checked or written.';
  return isFailing(status) ? 'The failure leaves nothing for Terraform to undo.' : 'Everything is in sync.';
}
