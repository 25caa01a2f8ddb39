import { isHigherRevision } from '../../model/arn.ts';
import { present } from '../../model/collections.ts';
import { isAfter } from '../../model/service/reading.ts';
import { setTo } from '../../model/service/service.ts';
import { problem, warning } from '../../model/text/words.ts';
import { controllerFor } from '../controllers/controller-for.ts';
import type { ServiceState } from '../controllers/controller.ts';
import { readService } from '../lookups/read-service.ts';
import { historyIfAllowed, valueAt } from '../lookups/recorded-values.ts';
import { ownerOf } from '../rollout/roll-out.ts';
import { TaskWatch } from '../rollout/task-watch.ts';
import { addNote, advance, hasService, type Attempt, type Position, type ServiceAttempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { isSetback, supersededBy } from '../state/outcome.ts';
import { rolloutIn } from '../state/progress.ts';
import { provenanceOf } from '../state/provenance.ts';
import { hasTurnedSince } from './last-look.ts';

/** Where a service stands, given where it stood. Only a later deployment changes that, so a stale read cannot. */
export function nextPosition(
  position: Position | undefined,
  { rollout, newest, good, inUse }: ServiceState,
  setToNow: string,
): Position {
  const isSteady = rollout === 'steady';
  if (!position?.deployment) return { revision: setToNow, proven: isSteady, deployment: newest, inUse };
  if (!isAfter(newest, position.deployment)) return position;
  if (isSteady) return { revision: newest.taskDefinition, proven: true, deployment: newest, inUse };
  const hasCompletedSince = good?.completed && good.deployment && isAfter(good.deployment, position.deployment);
  const lastProven = hasCompletedSince ? { revision: good.revision, proven: true } : {};
  return { ...position, ...lastProven, inUse, overtakenBy: newest.taskDefinition };
}

/** Reads a target again, and updates its position. True if it has moved. */
export async function locate(context: Context, attempt: Attempt, group: readonly Attempt[]): Promise<boolean> {
  const before = attempt.position?.revision;
  if (hasService(attempt)) await locateService(context, attempt);
  else if (!group.some(hasService)) await locateFamily(context, attempt);
  return attempt.position?.revision !== before;
}

async function locateService(context: Context, attempt: ServiceAttempt): Promise<void> {
  const { intent, position, progress } = attempt;
  const service = await readService(context, intent.service);
  const state = await controllerFor(context, intent.service).stateOf(service);
  // A run that does not wait asks no further, unless this read gives it cause to.
  const isInDoubt = attempt.outcome?.kind !== 'started' || state.newest.id !== position?.deployment?.id;
  if (position && isInDoubt && (await hasTurnedSince(context, attempt))) {
    const { good } = rolloutIn(progress)?.before ?? {};
    attempt.position = { ...position, proven: false, inUse: present([good?.revision]) };
    const text =
      'AWS is taking it back, and its image may be recorded already. Run mode: sync once the service is steady.';
    return addNote(context, attempt, problem(text));
  }
  const next = nextPosition(position, state, setTo(service));
  const isNewlySteady = next.proven && next.deployment && next.deployment.id !== position?.deployment?.id;
  const crashed = isNewlySteady && (await new TaskWatch(context, intent, state.newest).checkIdle(service));
  attempt.position = crashed ? { ...next, proven: false } : next;
}

/** With no service to speak for it, a family is on its latest revision, which counts once a run has recorded it. */
async function locateFamily(context: Context, attempt: Attempt): Promise<void> {
  const { aws } = context;
  const { intent, position, outcome } = attempt;
  if (intent.blind || !position || isSetback(outcome)) return;
  const latest = await aws.definitions.latest(intent.wanted.family);
  if (!latest || !isHigherRevision(latest.arn, position.revision)) return;
  if (provenanceOf(intent, latest.definition) === 'wanted') return;
  const wereRecorded = intent.recording.bindings.map(async (binding) => {
    const recent = (await historyIfAllowed(aws, binding.parameter))?.slice(-2) ?? [];
    const value = await valueAt(context, attempt, latest.arn, binding);
    return recent.some((parameter) => parameter.value === value);
  });
  attempt.position = { revision: latest.arn, proven: (await Promise.all(wereRecorded)).every(Boolean) };
}

/** A run that had succeeded is not green once its target is on other images, or on its way to them. */
export async function noteTakeover(context: Context, attempt: Attempt): Promise<void> {
  const { outcome, position } = attempt;
  if (!position || outcome?.kind === 'superseded') return;
  const { overtakenBy, revision } = position;
  const hadSucceeded = !isSetback(outcome) && outcome?.kind !== 'observed';
  if (hadSucceeded && !(await ownerOf(context, attempt, overtakenBy ?? revision))) {
    advance(context, attempt, { outcome: supersededBy(overtakenBy ?? revision) });
  } else if (overtakenBy) {
    const text = 'Another deployment of the service is under way. Do not apply Terraform until it ends.';
    addNote(context, attempt, warning(text));
  }
}
