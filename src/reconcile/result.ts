import { shortName } from '../model/arn.ts';
import { groupBy, present } from '../model/collections.ts';
import { imageIn, type Definition } from '../model/definition.ts';
import type { Diagnosis } from '../model/diagnosis.ts';
import { tagOf } from '../model/image.ts';
import { displayValue } from '../model/parameter.ts';
import { count, isProblem, listed, sentence, type Note } from '../model/words.ts';
import type { Mode } from '../settings/types.ts';
import { linkTo } from './apply/roll-out.ts';
import type { Context } from './context.ts';
import type { Cause, Member } from './member.ts';
import { definitionAt } from './settle/recorded-values.ts';

/** Worst first: a run's status is the first of these that any of its targets has. */
const FAILING = ['failed', 'out-of-sync', 'reverted', 'superseded'] as const;
const PASSING = ['started', 'deployed', 'registered', 'synced', 'checked', 'planned', 'unchanged'] as const;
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
    const labels = byStatus.get(status)!.map(({ target }) => target);
    return `${labels.length} ${status}${isFailing(status) ? ` (${listed(labels, 5)})` : ''}`;
  });
  const message = targets.length === 1 ? targets[0]!.message : `${count(targets.length, noun)}: ${parts.join(', ')}.`;
  return { status: statuses[0]!, inSync: targets.every(({ inSync }) => inSync), message, targets };
}

/** A run that ended before it wrote anything. Every target still gets its entry. */
export function refusedResult(message: string, labels: readonly string[] = []): RunResult {
  const entry = { status: 'failed' as const, inSync: false, notes: [], cause: 'refused' as const };
  const targets = labels.map((target) => ({
    ...entry,
    target,
    message: labels.length > 1 ? 'The run was refused.' : message,
  }));
  return { status: 'failed', inSync: false, message, targets };
}

export async function resultOf(context: Context, member: Member, mode: Mode | 'dry-run'): Promise<TargetResult> {
  const { attempt, ending, position, notes, diagnosis } = member;
  const { service, deployment, container } = attempt;
  const revision = position?.revision ?? deployment?.taskDefinition ?? attempt.revision;
  const left = revision && (await definitionAt(context, attempt, revision).catch(() => undefined));
  const attemptedImage = ending.kind === 'observed' ? undefined : imageIn(attempt.wanted, container);
  const image = mode === 'dry-run' && attemptedImage ? attemptedImage : imageIn(left || undefined, container);
  const status = statusOf(member, mode);
  const recordedValues = present([...member.parameters.values()]);
  const tagParameter = attempt.recording.bindings.find(
    (binding) => binding.container === container && binding.format === 'tag',
  );
  const recordedTag = member.inSync && tagParameter ? member.parameters.get(tagParameter.parameter)?.value : undefined;
  return {
    target: attempt.label,
    status,
    inSync: member.inSync,
    message: messageFor(member, status, revision, image),
    notes,
    cause: ending.kind === 'failed' ? ending.cause : undefined,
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
    [service?.usesCodeDeploy ? 'codedeployDeploymentId' : 'ecsDeploymentId']: (deployment ?? position?.mark)?.id,
    runTaskArns: attempt.oneOff?.tasks,
    parameters: recordedValues.map((parameter) => ({
      name: parameter.name,
      value: displayValue(parameter, member.inSync || image?.endsWith(parameter.value) ? parameter.value : undefined),
      version: parameter.version,
    })),
    diagnosis,
    consoleUrl: linkTo(attempt),
  };
}

function statusOf({ ending, notes, wentBack }: Member, mode: Mode | 'dry-run'): Status {
  if (ending.kind === 'failed') return wentBack ? 'reverted' : 'failed';
  if (ending.kind === 'superseded') return 'superseded';
  if (notes.some(isProblem)) return 'out-of-sync';
  if (mode === 'dry-run') return 'planned';
  if (ending.kind === 'observed') return mode === 'sync' ? 'synced' : 'checked';
  return ending.kind === 'completed' ? 'deployed' : ending.kind;
}

function messageFor(member: Member, status: Status, revision: string | undefined, image: string | undefined): string {
  const { attempt, ending, notes, diagnosis, inSync } = member;
  const what = revision ? `${shortName(revision)}${image ? ` (${image})` : ''}` : 'nothing';
  const { label } = attempt;
  const openings: Record<Status, string> = {
    deployed: `Deployed ${what} to ${label}.`,
    unchanged: `${label} already runs ${what}.`,
    started: `Started the rollout of ${what} to ${label}.`,
    registered: `${attempt.registered ? 'Registered' : 'Reused'} ${what}.`,
    planned: 'Dry run: nothing was written.',
    checked: `${label} is on ${what}.`,
    synced: `${label} is on ${what}.`,
    'out-of-sync': `${label} is on ${what}, but out of sync.`,
    superseded: `The deploy of ${label} was superseded.`,
    reverted: `The deploy of ${label} failed, and it is back on ${what}.`,
    failed: `${label} failed${attempt.service && !attempt.deploymentsBefore ? ', and the service was not touched' : ''}.`,
  };
  const parts = [
    openings[status],
    'reason' in ending ? sentence(ending.reason) : undefined,
    inSync ? 'Everything is in sync.' : notes.find(isProblem)?.text,
    diagnosis && `Likely cure: ${diagnosis.cure}`,
  ];
  return present(parts).join(' ');
}
