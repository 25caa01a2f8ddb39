import { isHigherRevision, newestFirst } from '../../model/arn.ts';
import { present } from '../../model/collections.ts';
import { equivalent } from '../../model/definition/compare.ts';
import type { Definition, Revision } from '../../model/definition/definition.ts';
import { render } from '../../model/definition/render.ts';
import { changesBeyondImages } from '../../model/image/recording.ts';
import { imageKey } from '../../model/log/deploy-log.ts';
import type { Intent } from '../state/intent.ts';
import type { Chosen } from '../state/progress.ts';
import { imagesIn, takesTurns } from './author.ts';

/** A family as it is now, against what the run found and has done. */
export interface FamilyFacts {
  intent: Intent;
  chosen?: Chosen;
  /** Every revision that this run has registered in it. */
  ours: string[];
  /** Its ACTIVE revisions, from the one that was the latest at the start. Oldest first. */
  active: Revision[];
  /** What its services have been set to during the run. With no service, its latest revision if that is new. */
  movedTo: Revision[];
}

export type RevisionChoice =
  | { do: 'yield'; to: string }
  | { do: 'register'; definition: Definition }
  /** `passedOver` are revisions with changes of their own that came during the run, and that it is not built on. */
  | { do: 'use'; revision: Pick<Revision, 'arn' | 'definition'>; base?: string; passedOver: string[] };

/** What to do next to get the revision to deploy. It is asked again after each registration, until it says `use`. */
export function nextRevision(facts: FamilyFacts): RevisionChoice {
  const { intent, chosen, ours } = facts;
  const { found } = intent;
  // ECS gives a definition back with defaults filled in, so the one that was chosen is taken as it was sent.
  const active = facts.active.map((item) =>
    item.arn === chosen?.arn ? { ...item, definition: chosen.definition } : item,
  );
  // An earlier run may still move a service to the latest revision that we found, or back to the good one.
  const isNew = ({ arn }: Revision): boolean =>
    ![...ours, found.revision, found.latest, found.good?.revision].includes(arn);
  const [registered, movedTo] = [active.filter(isNew), facts.movedTo.filter(isNew)];

  // Yield to an earlier revision at once, and to a later one only once it is deployed, so that two runs do not both.
  const winner =
    movedTo.find((revision) => isLaterDeploy(facts, revision)) ??
    registered.find(({ arn, definition }) => imagesIn(intent, definition) === 'unseen' && !isOverOurs(chosen, arn));
  if (winner) return { do: 'yield', to: winner.arn };

  const [newest] = [...registered.filter((revision) => mayBeTerraforms(intent, revision)), ...movedTo]
    .filter(({ arn }) => !found.latest || isHigherRevision(arn, found.latest))
    .sort((a, b) => newestFirst(a.arn, b.arn));
  const base = intent.source === 'latest' ? newest : undefined;
  const definition = base ? render(base.definition, intent.recipe) : (chosen?.definition ?? intent.wanted);

  const isBuried = chosen?.origin === 'reused' || isHigherRevision(newest?.arn, chosen?.arn);
  const own = isBuried ? undefined : active.find(({ arn }) => arn === chosen?.arn);
  const revision = present([active.at(-1), own]).find((candidate) => equivalent(candidate.definition, definition));
  if (!revision) return { do: 'register', definition };
  const passedOver = registered.filter((other) => bringsChanges(intent, other)).map(({ arn }) => arn);
  return { do: 'use', revision, base: base?.arn ?? found.latest, passedOver };
}

const isOverOurs = (chosen: Chosen | undefined, arn: string): boolean =>
  chosen?.origin === 'registered' && isHigherRevision(arn, chosen.arn);

const bringsChanges = ({ recipe, found, wanted }: Intent, { definition }: Revision): boolean =>
  changesBeyondImages(recipe, found.definition ?? wanted, definition).length > 0;

/** Terraform has the recorded image, or ours by way of the log. Any other is a run's, which may have read an outdated revision. */
function mayBeTerraforms(intent: Intent, revision: Revision): boolean {
  const images = imagesIn(intent, revision.definition);
  if (images !== 'wanted' || !takesTurns(intent)) return images === 'found';
  return bringsChanges(intent, revision) || !hasTwin(intent);
}

/** A run with the same image had the turn before this one, and may yet register what it had planned. */
const hasTwin = ({ logs }: Intent): boolean =>
  logs.some((use) => use.read.log.claims.some((claim) => imageKey(claim) === imageKey(use)));

/** A revision that has images we know, and no change of its own, is a deploy of them, such as a rollback. */
function isLaterDeploy({ intent, chosen }: FamilyFacts, revision: Revision): boolean {
  const { arn, definition } = revision;
  const images = imagesIn(intent, definition);
  if (images === 'unseen') return true;
  if (images === 'wanted' || (images === 'earlier' && takesTurns(intent))) return false;
  if (!chosen || !isOverOurs(chosen, arn)) return images === 'found' && !bringsChanges(intent, revision);
  return (
    !bringsChanges(intent, revision) || changesBeyondImages(intent.recipe, chosen.definition, definition).length === 0
  );
}

/** The same for a role that may not read definitions, which has only their numbers to go by. */
export function nextRevisionByNumber(
  { found, wanted }: Intent,
  chosen: Chosen | undefined,
  movedTo: string[],
): RevisionChoice {
  const later = movedTo.find((arn) => isHigherRevision(arn, chosen?.arn ?? found.revision));
  if (later) return { do: 'yield', to: later };
  return chosen ? { do: 'use', revision: chosen, passedOver: [] } : { do: 'register', definition: wanted };
}
