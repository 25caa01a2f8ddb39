import type { Service } from '@aws-sdk/client-ecs';
import { Refusal } from '../../errors.ts';
import { revisionNumber, shortName } from '../../model/arn.ts';
import { unique } from '../../model/collections.ts';
import { nameOfChange } from '../../model/definition/compare.ts';
import { requireContainers } from '../../model/definition/containers.ts';
import type { Definition } from '../../model/definition/definition.ts';
import { refusalOverLacks } from '../../model/definition/lacks.ts';
import { needsOf, runsOnFargate, type Need } from '../../model/definition/needs.ts';
import { changesBeyondImages, refuseMoreThanImages } from '../../model/image/recording.ts';
import { setTo } from '../../model/service/service.ts';
import { listed, warning } from '../../model/text/words.ts';
import { nextRevision, nextRevisionByNumber, type RevisionChoice } from '../decide/next-revision.ts';
import { findLacks } from '../lookups/lacks.ts';
import { readService } from '../lookups/read-service.ts';
import {
  addNote,
  hasService,
  remember,
  rememberPassedOver,
  tell,
  trace,
  type Attempt,
  type Family,
} from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import type { Intent } from '../state/intent.ts';
import { supersededBy, type Superseded } from '../state/outcome.ts';
import type { Chosen } from '../state/progress.ts';
import { register } from './register.ts';

/** A run registers again whenever Terraform has changed the family just before it, but not without end. */
const MOST_REGISTRATIONS = 4;

export interface FamilyLook {
  choice: RevisionChoice;
  /** Each service as it was read for this look. */
  services: Map<Attempt, Service>;
}

function chosenFor([{ intent, made }]: Family): Chosen | undefined {
  const { reuse } = intent.steps;
  return made.chosen ?? (reuse && { arn: reuse.revision, definition: intent.wanted, origin: 'reused' });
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
    intent.cannotReadDefinitions
      ? []
      : definitions.since(intent.wanted.family, revisionNumber(intent.found.latest), chosen?.arn),
  ]);
  const services = new Map<Attempt, Service>(entries);
  const moved = entries.filter(([item, service]) => setTo(service) !== item.intent.found.revision);
  const arns = unique(moved.map(([, service]) => setTo(service)));
  if (chosen && intent.steps.reuse?.isExact) {
    const [, left] = moved.find(([item]) => item.intent.steps.move?.do === 'leave') ?? [];
    return {
      services,
      choice: left ? { do: 'yield', to: setTo(left) } : { do: 'use', revision: chosen, passedOver: [] },
    };
  }
  if (intent.cannotReadDefinitions) return { services, choice: nextRevisionByNumber(intent, chosen, arns) };

  const movedTo = entries.length > 0 ? await Promise.all(arns.map((arn) => definitions.recall(arn))) : active.slice(-1);
  const ours = family.flatMap(({ made }) => made.revisions);
  return { services, choice: nextRevision({ intent, chosen, ours, active, movedTo }) };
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
    const { choice } = look;
    trace(context, family[0], `Decided on the revision: ${choice.do}`);
    if (choice.do === 'yield') return supersededBy(choice.to);
    await refuseUnfit(context, look, choice.do === 'use' ? choice.revision.definition : choice.definition, family);
    if (choice.do === 'use') {
      adopt(context, family, choice);
      // A revision that was built on a newer one than the run had found has buried nothing.
      const { onTop } = intent.steps;
      if (!onTop || family[0].made.onTop || (choice.base ?? intent.found.latest) !== intent.found.latest) return look;
      await register(context, family, onTop, signal, choice.revision.arn);
    } else {
      await register(context, family, choice.definition, signal);
    }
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
    await refuseNewLacks(context, attempt.intent, definition, service);
    if (!imageOnly || !service || definition === found.definition) continue;
    refuseMoreThanImages(await context.aws.definitions.recall(setTo(service)), definition, recipe.tagFields);
  }
}

async function refuseNewLacks(
  context: Context,
  { preflight, wanted, found }: Intent,
  definition: Definition,
  service: Service = {},
): Promise<void> {
  if (!preflight) return;
  const needsIn = (item: Definition): Need[] => needsOf(item, runsOnFargate(service));
  const planned = new Set(needsIn(wanted).map((need) => JSON.stringify(need)));
  const needs = needsIn(definition).filter((need) => !planned.has(JSON.stringify(need)));
  const [lacks = []] = await findLacks(context, [{ definition, needs, ownArn: found.revision }], preflight.overrides);
  if (lacks.length > 0) throw refusalOverLacks(lacks);
}

function adopt(context: Context, family: Family, choice: Extract<RevisionChoice, { do: 'use' }>): void {
  const { arn, definition } = choice.revision;
  const origin = family.some(({ made }) => made.revisions.includes(arn)) ? 'registered' : 'reused';
  for (const attempt of family) {
    const before = chosenFor([attempt]);
    if (origin === 'reused' && arn !== before?.arn) tell(context, attempt, `Using ${shortName(arn)}, which is new`);
    remember(context, attempt, {
      chosen: { arn, definition, origin, base: choice.base, lacksTags: before?.lacksTags },
    });
    rememberPassedOver(context, attempt, choice.passedOver);
    const { recipe, wanted } = attempt.intent;
    const unplanned = context.run().mode === 'rollback' ? changesBeyondImages(recipe, wanted, definition) : [];
    if (unplanned.length > 0 && choice.base !== attempt.intent.found.latest) {
      const what = `A newer revision came while this rollback ran, so it rolls out that one's changes to ${listed(unplanned.map(nameOfChange))} after all.`;
      addNote(context, attempt, warning(what));
    }
  }
}
