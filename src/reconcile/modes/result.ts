import { wordsOf } from '../../errors.ts';
import { shortName } from '../../model/arn.ts';
import { groupBy, present } from '../../model/collections.ts';
import { imageIn } from '../../model/definition/definition.ts';
import { tagOf } from '../../model/image/image.ts';
import { displayValue } from '../../model/image/parameter.ts';
import {
  isFailing,
  shownStatus,
  STATUSES,
  worstFirst,
  type RunResult,
  type Status,
  type TargetReport,
} from '../../model/result.ts';
import { spansOf } from '../../model/service/timeline.ts';
import { CONTINUE, joined, ROLLBACK, say, type Words } from '../../model/text/cure.ts';
import { count, isProblem, listed, sentence } from '../../model/text/words.ts';
import { MODES, type Mode } from '../../settings/modes.ts';
import type { Target } from '../../settings/types.ts';
import { controllerFor } from '../controllers/controller-for.ts';
import { imagesIn } from '../decide/author.ts';
import { definitionAt } from '../lookups/recorded-values.ts';
import { isInSync, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { isSetback } from '../state/outcome.ts';
import { rolloutIn } from '../state/progress.ts';
import { refusalOf } from '../state/refusals.ts';
import type { Steps } from '../state/steps.ts';

export function runResult(targets: TargetReport[], noun = 'target'): RunResult {
  const bySeverity = targets.toSorted((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status));
  const parts = [...groupBy(worstFirst(bySeverity), shownStatus)].map(([status, alike]) => {
    const labels = alike.map(({ target }) => target);
    return `${labels.length} ${status}${isFailing(alike[0].status) ? ` (${listed(labels, 5)})` : ''}`;
  });
  const [only] = targets.length === 1 ? targets : [];
  const message = only?.message ?? `${count(targets.length, noun)}: ${parts.join(', ')}.`;
  const status = bySeverity[0]?.status ?? 'unchanged';
  return { status, inSync: targets.every(({ inSync }) => inSync), message, targets };
}

/** A run that ended before it wrote anything. Every target still gets its entry. */
export function refusedResult(
  error: unknown,
  asked: readonly Pick<Target, 'label' | 'cluster' | 'service'>[] = [],
): RunResult {
  const targets = asked.map(({ label, cluster, service }): TargetReport => {
    const { reason: message, cause, isSecondary } = refusalOf(error, label);
    const place = service && { cluster: shortName(cluster), service: shortName(service) };
    return {
      target: label,
      status: 'failed',
      inSync: false,
      message,
      notes: [],
      cause,
      ...place,
      isSecondary,
      isHeldBack: isSecondary,
    };
  });
  return { status: 'failed', inSync: false, message: wordsOf(error), targets, isRefused: true };
}

export async function resultOf(
  context: Context,
  attempt: Attempt,
  mode: Mode,
  isDryRun = false,
): Promise<TargetReport> {
  const { intent, outcome, progress, position, made, parameters, notes, diagnosis } = attempt;
  const { service, container } = intent;
  const deployment = rolloutIn(progress)?.deployment;
  const attempted = MODES[mode].deploys ? (made.chosen?.arn ?? intent.steps.reuse?.revision) : undefined;
  const revision = position?.revision ?? deployment?.taskDefinition ?? attempted;
  const left = revision ? await definitionAt(context, attempt, revision).catch(() => undefined) : undefined;
  const attemptedImage = MODES[mode].deploys ? imageIn(intent.wanted, container) : undefined;
  const image = isDryRun && attemptedImage && outcome?.kind !== 'unchanged' ? attemptedImage : imageIn(left, container);
  const [status, inSync] = [statusOf(attempt, mode, isDryRun), isInSync(attempt)];
  const tagBinding = intent.recording.bindings.find((item) => item.container === container && item.format === 'tag');
  const recordedTag = inSync && tagBinding ? parameters.get(tagBinding.parameter)?.value : undefined;
  const controller = service && controllerFor(context, service);
  const atPause = status === 'paused' ? await waysOnFromPause(context, attempt) : '';
  return {
    target: intent.label,
    status,
    inSync,
    message: messageFor(attempt, mode, status, { revision, image, atPause }),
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
    timeline:
      MODES[mode].deploys && attempt.marks.length > 2
        ? spansOf(attempt.marks, Date.parse(context.run().started))
        : undefined,
    consoleUrl: controller?.link(deployment),
    isSecondary: isSetback(outcome) ? outcome.isSecondary : undefined,
    isHeldBack: isHeldBack(attempt),
    forecast: outcome ? undefined : forecastOf(intent.steps),
  };
}

const forecastOf = ({ tasks, move }: Steps): TargetReport['forecast'] => ({
  taskCommands: tasks.map(({ command }) => command),
  movesService: move !== undefined && move.do !== 'leave',
});

const isUntouched = ({ intent, made }: Attempt): boolean =>
  intent.service ? made.updates === 0 && !intent.steps.endsWaitOf : !made.chosen;

function isHeldBack(attempt: Attempt): boolean {
  const { outcome, made } = attempt;
  return isSetback(outcome) && outcome.isSecondary === true && isUntouched(attempt) && made.tasks.length === 0;
}

/** The statuses that an attempt can end with. The other modes make their results themselves. */
type AttemptStatus = Exclude<Status, 'frozen' | 'unfrozen' | 'listed'>;

function statusOf({ outcome, notes }: Attempt, mode: Mode, isDryRun: boolean): AttemptStatus {
  if (isSetback(outcome)) return outcome.kind;
  if (notes.some(isProblem)) return 'out-of-sync';
  if (isDryRun) return 'planned';
  if (!outcome) return 'failed';
  if (outcome.kind === 'observed') return mode === 'sync' ? 'synced' : 'checked';
  return outcome.kind === 'completed' ? 'deployed' : outcome.kind;
}

/** A rollback takes back images only. Where the deployment brings no new one, it would go to an older image. */
async function waysOnFromPause(context: Context, attempt: Attempt): Promise<Words> {
  const { intent } = attempt;
  const old =
    intent.found.good && (await definitionAt(context, attempt, intent.found.good.revision).catch(() => undefined));
  return old && imagesIn(intent, old) === 'wanted'
    ? say`Run ${CONTINUE} to go on. It changes no image, so a rollback would not reject it.`
    : say`Run ${CONTINUE} to go on, or run ${ROLLBACK}.`;
}

function messageFor(
  attempt: Attempt,
  mode: Mode,
  status: AttemptStatus,
  { revision, image, atPause }: { revision?: string; image?: string; atPause: Words },
): Words {
  const { intent, outcome, made, diagnosis } = attempt;
  const what = revision ? `${shortName(revision)}${image ? ` (${image})` : ''}` : 'nothing';
  const { label } = intent;
  // A cancelled run does not wait for the way back.
  const wayBack = isSetback(outcome) && outcome.cause === 'cancelled' ? 'was sent back to' : 'is back on';
  const openings: Record<AttemptStatus, Words> = {
    deployed:
      mode === 'rollback' && intent.found.image && intent.found.image !== image
        ? `Rolled ${label} back from ${intent.found.image} to ${what}.`
        : `Deployed ${what} to ${label}.`,
    unchanged: `${label} already runs ${what}.`,
    paused: intent.service
      ? say`The deploy of ${what} to ${label} is paused, and nothing is recorded. ${atPause}`
      : `${label} waits for the services that are paused.`,
    started: `Started the rollout of ${what} to ${label}.`,
    registered: `${made.chosen?.origin === 'registered' ? 'Registered' : 'Reused'} ${what}.`,
    planned: 'Dry run: nothing was written.',
    checked: `${label} is on ${what}.`,
    synced: `${label} is on ${what}.`,
    'out-of-sync': `${label} is on ${what}, but out of sync.`,
    superseded: `The deploy of ${label} was superseded.`,
    reverted: `The deploy of ${label} failed, and it ${attempt.position?.replacedBy ? 'went back to' : wayBack} ${what}.`,
    failed: `${label} failed${intent.service && isUntouched(attempt) ? ', and the service was not touched' : ''}.`,
  };
  const parts = [
    isHeldBack(attempt) ? `${label} was not touched.` : openings[status],
    isSetback(outcome) ? (typeof outcome.reason === 'string' ? sentence(outcome.reason) : outcome.reason) : undefined,
    syncSentence(attempt, status),
    diagnosis && say`Likely cure: ${diagnosis.cure}`,
  ];
  return joined(parts);
}

function syncSentence(attempt: Attempt, status: Status): Words | undefined {
  if (!isInSync(attempt)) return attempt.notes.find(isProblem)?.text;
  // A rollout that has ended has shown whether they start.
  if (attempt.mayNotStart && attempt.made.updates === 0) return 'It is in sync, but new tasks may not start.';
  if (attempt.intent.recording.bindings.length === 0) return 'No parameter was checked or written.';
  if (isHeldBack(attempt)) return undefined;
  return isFailing(status) ? 'The failure leaves nothing for Terraform to undo.' : 'Everything is in sync.';
}
