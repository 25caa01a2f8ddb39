import type { Service } from '@aws-sdk/client-ecs';
import { Refusal } from '../../errors.ts';
import { isHigherRevision, revisionNumber, shortName } from '../../model/arn.ts';
import { present, unique, type NonEmpty } from '../../model/collections.ts';
import { nameOfChange } from '../../model/definition/compare.ts';
import { requireContainers } from '../../model/definition/containers.ts';
import type { Definition } from '../../model/definition/definition.ts';
import { refuseMoreThanImages } from '../../model/image/recording.ts';
import { setTo } from '../../model/service/service.ts';
import { listed, warning } from '../../model/text/words.ts';
import { readService } from '../lookups/read-service.ts';
import { addNote, advance, hasService, tell, trace, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { supersededBy, type Superseded } from '../state/outcome.ts';
import { chosenIn, type Chosen } from '../state/progress.ts';
import { stepsTo } from '../state/steps.ts';
import { nextMove, type Move } from './next-move.ts';
import { register } from './register.ts';

/** A run registers again whenever Terraform has changed the family just before it, but not without end. */
const MOST_REGISTRATIONS = 4;

/** The targets of a run that share a family, and so get one revision between them. */
export type Family = NonEmpty<Attempt>;

export interface FamilyLook {
  move: Move;
  /** Each service as it was read for this look. */
  services: Map<Attempt, Service>;
}

function chosenFor([{ intent, progress }]: Family): Chosen | undefined {
  const [reuse] = stepsTo(intent.steps, 'reuse');
  return chosenIn(progress) ?? (reuse && { arn: reuse.revision, definition: intent.wanted, origin: 'reused' });
}

/** Reads a family and its services again, and decides what that means for the run. */
export async function lookAtFamily(context: Context, family: Family): Promise<FamilyLook> {
  const { definitions } = context.aws;
  const [{ intent }] = family;
  const chosen = chosenFor(family);
  const reads = family
    .filter(hasService)
    .map(async (item) => [item, await readService(context, item.intent.service)] as const);
  const [entries, active] = await Promise.all([
    Promise.all(reads),
    intent.blind ? [] : definitions.since(intent.wanted.family, revisionNumber(intent.found.latest), chosen?.arn),
  ]);
  const services = new Map<Attempt, Service>(entries);
  const moved = entries.filter(([item, service]) => setTo(service) !== item.intent.found.revision);
  const arns = unique(moved.map(([, service]) => setTo(service)));
  if (chosen && stepsTo(intent.steps, 'reuse')[0]?.isExact) {
    const [, left] = moved.find(([item]) => stepsTo(item.intent.steps, 'leave').length > 0) ?? [];
    return {
      services,
      move: left ? { do: 'yield', to: setTo(left) } : { do: 'use', revision: { ...chosen, active: true } },
    };
  }
  if (intent.blind) return { services, move: blindMove(intent.wanted, chosen, arns, intent.found.revision) };

  const movedTo = entries.length > 0 ? await Promise.all(arns.map((arn) => definitions.recall(arn))) : active.slice(-1);
  const ours = family.flatMap(({ made }) => made.revisions);
  const hasCompany = [...active, ...movedTo].some(({ arn }) => !ours.includes(arn) && arn !== intent.found.latest);
  const older = hasCompany ? await definitionsBefore(context, intent.found.latest) : [];
  return { services, move: nextMove({ intent, chosen, ours, active, movedTo, older }) };
}

async function definitionsBefore({ aws }: Context, arn: string | undefined): Promise<Definition[]> {
  const found: Definition[] = [];
  for await (const { definition } of arn ? aws.definitions.below(arn, Math.max(0, revisionNumber(arn) - 4)) : []) {
    found.push(definition);
  }
  return found;
}

/** Without definitions to compare, revision numbers are all there is to go by. */
function blindMove(wanted: Definition, chosen: Chosen | undefined, movedTo: string[], found: string | undefined): Move {
  const later = movedTo.find((arn) => isHigherRevision(arn, chosen?.arn ?? found));
  if (later) return { do: 'yield', to: later };
  return chosen ? { do: 'use', revision: { ...chosen, active: true } } : { do: 'register', definition: wanted };
}

/**
 * Gives the family the revision to deploy, built on whatever Terraform has changed meanwhile, unless a later deploy
 * has got there. AWS has no conditional write, so each registration is followed by a look at what came before it.
 */
export async function chooseRevision(
  context: Context,
  family: Family,
  signal: AbortSignal | undefined,
  firstLook?: FamilyLook,
): Promise<FamilyLook | Superseded> {
  const [{ intent }] = family;
  let look = firstLook;
  if (!look && !chosenFor(family)) await register(context, family, intent.wanted, signal);
  for (let registrations = 0; registrations < MOST_REGISTRATIONS; registrations++) {
    look ??= await lookAtFamily(context, family);
    const { move } = look;
    trace(context, family[0], `Decided on the revision: ${move.do}`);
    if (move.do === 'yield') return supersededBy(move.to);
    await refuseUnfit(context, look, move.do === 'use' ? move.revision.definition : move.definition, family);
    if (move.do === 'use') {
      adopt(context, family, move);
      return look;
    }
    await register(context, family, move.definition, signal);
    look = undefined;
  }
  throw new Refusal(`${intent.wanted.family} keeps getting new revisions. Deploy again when that has stopped.`);
}

/** What planning would have refused, had it seen the newer revision. */
async function refuseUnfit(context: Context, look: FamilyLook, definition: Definition, family: Family): Promise<void> {
  for (const attempt of family) {
    const { recipe, imageOnly, found } = attempt.intent;
    requireContainers(definition, Object.keys(recipe.images));
    const service = look.services.get(attempt);
    if (!imageOnly || !service || definition === found.definition) continue;
    refuseMoreThanImages(await context.aws.definitions.recall(setTo(service)), definition, recipe.tagFields);
  }
}

function adopt(context: Context, family: Family, { revision, passedOver }: Extract<Move, { do: 'use' }>): void {
  const { arn, definition } = revision;
  const origin = family.some(({ made }) => made.revisions.includes(arn)) ? 'registered' : 'reused';
  const [planned] = present(family.map(({ intent }) => stepsTo(intent.steps, 'reuse')[0]));
  for (const attempt of family) {
    const before = chosenIn(attempt.progress);
    const lacks = passedOver ? 'changes' : before?.lacks;
    if (passedOver) {
      const text =
        `${shortName(passedOver.revision)} changed ${listed(passedOver.changes.map(nameOfChange))} during this run, ` +
        'and the definition that was asked for lacks that. Terraform will plan to make the change again.';
      addNote(context, attempt, warning(text));
    }
    if (before?.arn === arn && before.lacks === lacks) continue;
    if (origin === 'reused' && arn !== planned?.revision)
      tell(context, attempt, `Using ${shortName(arn)}, which is new`);
    advance(context, attempt, { progress: { at: 'registered', revision: { arn, definition, origin, lacks } } });
  }
}
