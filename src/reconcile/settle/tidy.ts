import { isFault } from '../../aws/errors.ts';
import { nameOf } from '../../aws/services.ts';
import { isHigherRevision, newestFirst, revisionNumber, shortName } from '../../model/arn.ts';
import { present, unique } from '../../model/collections.ts';
import { equivalent } from '../../model/definition/compare.ts';
import type { Revision } from '../../model/definition/definition.ts';
import { relationOf } from '../../model/drift.ts';
import { setTo } from '../../model/service/service.ts';
import { say, SYNC } from '../../model/text/cure.ts';
import { listed, problem } from '../../model/text/words.ts';
import { leftovers, takenBackBy, type LeftoverFacts } from '../decide/leftovers.ts';
import { placed } from '../decide/transition.ts';
import { readService } from '../lookups/read-service.ts';
import { outwaitScans, scanUses, type Use } from '../lookups/revision-users.ts';
import type { Copies } from '../rollout/copies.ts';
import { drive, type Back } from '../rollout/drive.ts';
import {
  addNote,
  advance,
  hasService,
  recordingOf,
  speakersIn,
  tell,
  type Attempt,
  type Family,
} from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { isFailure } from '../state/outcome.ts';
import { rolloutIn } from '../state/progress.ts';
import type { Turn } from '../turns/turn.ts';

/** The highest revision that the family's services are left on, or else its own. */
function leadingRevision(family: Family): string | undefined {
  return present(speakersIn(family).map(({ position }) => position?.revision)).sort(newestFirst)[0];
}

function scopeOf(family: Family): LeftoverFacts['scope'] {
  const kinds = family.map(({ outcome }) => outcome?.kind);
  return kinds.includes('superseded') ? 'superseded' : kinds.includes('observed') ? 'sync' : 'deploy';
}

function inheritsStrays({ intent, outcome, made }: Attempt): boolean {
  const hasStopped = intent.steps.move?.do === 'stop' && outcome?.kind === 'completed';
  return hasStopped || Object.values(made.evicted).flat().length > 0;
}

/** How far the deregistering of a family's leftovers has come. */
export interface Removal {
  family: Family;
  /** `due`: it is yet to begin, or a call has failed and it is to begin again. */
  state: 'due' | 'done' | 'failed';
  gone: string[];
  /** Those that the role may not deregister. */
  stuck: string[];
}

/** Deregisters what does not belong on top of a family. It stops at a call that fails, which leaves its look out of date. */
export async function removeLeftovers(context: Context, removal: Removal): Promise<void> {
  const { definitions, extras } = context.aws;
  const { family, gone } = removal;
  const arns = (await removableRevisions(context, family)).filter((arn) => !gone.includes(arn));
  try {
    for (const arn of arns) {
      if (!(await definitions.tryToDeregister(arn))) return await outwaitScans(context);
      gone.push(arn);
      tell(context, family[0], `Deregistered ${shortName(arn)}`);
    }
  } catch (error) {
    if (!isFault(error, 'denied')) throw error;
    extras.noteDenial(error, 'to remove a revision that did not stick');
    removal.stuck = arns.filter((arn) => !gone.includes(arn));
  }
  removal.state = 'done';
}

/** Covers or reports what could not be deregistered, and gives the family's latest revision as it is then. */
export async function tidyFamily(
  context: Context,
  { family, gone, stuck }: Removal,
  turn: Turn,
  copies: Copies,
): Promise<Revision | undefined> {
  const [first] = family;
  const mayCopy = !first.intent.cannotReadDefinitions && scopeOf(family) === 'deploy';
  if (stuck.length > 0 && !mayCopy) {
    const text = say`${listed(stuck.map(shortName))} could not be deregistered, so Terraform's plan will not be empty. Allow ecs:DeregisterTaskDefinition on *, and run ${SYNC}.`;
    for (const attempt of family) addNote(context, attempt, problem(text));
  }
  if (first.intent.cannotReadDefinitions) return undefined;
  const latest = await context.aws.definitions.latest(first.intent.wanted.family, gone);
  return (
    (mayCopy && (await registerCopyOnTop(context, family, latest, stuck, { heading: 'back', turn, copies }))) || latest
  );
}

/** The family's leftovers that no one uses. A note says why each of the others stays. */
export async function removableRevisions(context: Context, family: Family): Promise<string[]> {
  if (family.some((attempt) => hasService(attempt) && !attempt.position)) return [];
  const facts = await readLeftoverFacts(context, family);
  const arns = leftovers(facts);
  if (arns.length === 0) return [];

  const uses = await usesOf(context, family);
  return arns.filter((arn) => {
    const use = uses.find(({ revision }) => revision === arn);
    const covered = takenBackBy(arn, facts);
    const why = use?.text ?? (covered && `it takes back a change that ${shortName(covered.arn)} made`);
    if (why && isHigherRevision(arn, facts.leading?.arn)) {
      const cure = covered
        ? 'Apply Terraform, or deploy the image that you want.'
        : say`Run ${SYNC} once that has ended, or deploy.`;
      const text = say`${shortName(arn)} stays registered, since ${why}, so Terraform's plan will not be empty. ${cure}`;
      for (const attempt of family) addNote(context, attempt, problem(text));
    }
    return !why;
  });
}

async function readLeftoverFacts({ aws }: Context, family: Family): Promise<LeftoverFacts> {
  const [{ intent }] = family;
  const scope = scopeOf(family);
  const chosen = family.map(({ made }) => made.chosen?.arn);
  const unanswered = family.flatMap(({ made }) => made.unanswered);
  const facts = {
    scope,
    inheritsStrays: family.some(inheritsStrays),
    unanswered,
    onTop: family[0].made.onTop,
    latestAtStart: intent.found.latest,
    recording: recordingOf(family),
    inUse: present(family.flatMap(({ position }) => [position?.revision, ...(position?.inUse ?? [])])),
    registered: unique(family.flatMap(({ made }) => made.revisions)),
    deployed: present(chosen.filter(() => family.some(({ made }) => made.updates > 0))),
    touched: unique(present([...chosen, ...family.flatMap(({ made }) => made.passedOver)])),
  };
  const leadingArn = leadingRevision(family);
  if (intent.cannotReadDefinitions) return { ...facts, active: [] };

  const leading = leadingArn === undefined ? undefined : await aws.definitions.recall(leadingArn);
  const above = (arn: string | undefined, name = intent.wanted.family): Promise<Revision[]> =>
    aws.definitions.above(name, revisionNumber(arn));
  const touched = facts.touched.filter((arn) => isHigherRevision(arn, leadingArn) && !facts.registered.includes(arn));
  const found = await Promise.all([
    unanswered.length > 0 ? above(intent.found.latest) : [],
    (scope === 'sync' || facts.inheritsStrays || touched.length > 0) && leading
      ? above(leading.arn, leading.definition.family)
      : [],
    Promise.all(touched.map((arn) => aws.definitions.recall(arn))),
  ]);
  return { ...facts, leading, active: found.flat().filter(({ active }) => active) };
}

/** Terraform or a person may have put any service on a revision, even one that was registered a moment ago. */
async function usesOf(context: Context, family: Family): Promise<Use[]> {
  const uses = await scanUses(context, family, family[0].intent.wanted.family);
  // ECS stops the tasks of a deployment that we have sent back, and a cancelled run cannot wait for that.
  const sentBack = family
    .filter(hasService)
    .filter(({ outcome, progress, position }) => isFailure(outcome) && rolloutIn(progress) && !position?.replacedBy)
    .map(({ intent }) => nameOf(intent.service));
  return uses.filter(({ service }) => !sentBack.includes(service ?? ''));
}

/**
 * Makes the running definition the family's latest again, when what hides it cannot be deregistered or it was
 * deregistered itself. Gives the copy, if one was needed.
 */
async function registerCopyOnTop(
  context: Context,
  family: Family,
  latest: Revision | undefined,
  stuck: readonly string[],
  control: Back,
): Promise<Revision | undefined> {
  const leading = leadingRevision(family);
  if (!leading || latest?.arn === leading || family.some(({ position }) => position?.replacedBy)) return undefined;
  const running = await context.aws.definitions.current(leading);
  // A service that this run never touched is not restarted just to tidy up.
  const movable = family
    .filter(hasService)
    .filter(({ progress, position }) => rolloutIn(progress) && position?.proven && position.revision === leading);
  const isHidden = latest !== undefined && stuck.includes(latest.arn) && isHigherRevision(latest.arn, leading);
  const isLost =
    !running.active && movable.length > 0 && relationOf(running, latest, recordingOf(family)) === 'deregistered';
  if (!isHidden && !isLost) return undefined;

  const isCopyAlready = isHidden && equivalent(latest.definition, running.definition);
  const copy = isCopyAlready ? latest : await control.copies.registerOnTop(family[0], running);
  const move = async (attempt: Attempt): Promise<void> => {
    if (!hasService(attempt)) {
      advance(context, attempt, placed(attempt, copy.arn));
    } else if (movable.includes(attempt)) {
      const service = await readService(context, attempt.intent.service);
      const isTakenOver = isHigherRevision(setTo(service), attempt.made.chosen?.arn) && setTo(service) !== leading;
      if (isTakenOver) await drive(context, attempt, undefined, service);
      else await drive(context, attempt, control, service, { do: 'go-back', to: copy.arn });
    } else {
      const text = `${shortName(copy.arn)} is a copy of ${shortName(leading)}, to cover a revision that could not be deregistered. The next deploy moves the service on.`;
      addNote(context, attempt, problem(text));
    }
  };
  await Promise.all(family.map(move));
  return copy;
}
