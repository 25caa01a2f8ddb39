import { isHigherRevision, newestFirst } from '../../model/arn.ts';
import { present } from '../../model/collections.ts';
import { equivalent, type Change } from '../../model/definition/compare.ts';
import type { Definition, Revision } from '../../model/definition/definition.ts';
import { render } from '../../model/definition/render.ts';
import type { Intent } from '../state/intent.ts';
import type { Chosen } from '../state/progress.ts';
import { otherChanges, provenanceOf } from '../state/provenance.ts';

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
  /** The few definitions before the one that was the latest at the start. */
  older: Definition[];
}

/** Changes that someone made during the run, and that a file or a named revision leaves out. */
export interface PassedOver {
  revision: string;
  changes: Change[];
}

export type Move =
  | { do: 'yield'; to: string }
  | { do: 'use'; revision: Revision; passedOver?: PassedOver }
  | { do: 'register'; definition: Definition };

/** What to do next to get the revision to deploy. It is asked again after each registration, until it says `use`. */
export function nextMove(facts: FamilyFacts): Move {
  const { intent, chosen, ours } = facts;
  // ECS gives a definition back with defaults filled in, so the one that was chosen is taken as it was sent.
  const active = facts.active.map((item) =>
    item.arn === chosen?.arn ? { ...item, definition: chosen.definition } : item,
  );
  const isTheirs = ({ arn }: Revision): boolean => !ours.includes(arn) && isNew(intent, arn);
  const [registered, movedTo] = [active.filter(isTheirs), facts.movedTo.filter(isTheirs)];
  const isOverOurs = ({ arn }: Revision): boolean =>
    chosen?.origin === 'registered' && isHigherRevision(arn, chosen.arn);
  const isLater = ({ definition }: Revision): boolean => provenanceOf(intent, definition) === 'later';

  // Registering is the one step that AWS puts in order. A run that got there first goes on, and one that came
  // second is given way to only once it has moved a service, so that two runs do not both give way.
  const winner =
    movedTo.find((revision) => isLater(revision) || putsImagesBack(facts, revision, isOverOurs(revision))) ??
    registered.find((revision) => isLater(revision) && !isOverOurs(revision));
  if (winner) return { do: 'yield', to: winner.arn };

  const [base] = [...registered.filter((revision) => !isLater(revision) && bringsChanges(intent, revision)), ...movedTo]
    .filter(({ arn }) => !intent.found.latest || isHigherRevision(arn, intent.found.latest))
    .filter((revision) => !isOutdatedCopy(facts, revision))
    .sort((a, b) => newestFirst(a.arn, b.arn));
  const buildsOn = base && intent.source === 'latest';
  const definition = buildsOn ? render(base.definition, intent.recipe) : (chosen?.definition ?? intent.wanted);

  const own = active.find(({ arn }) => arn === chosen?.arn);
  const isBuried = chosen?.origin === 'reused' || isHigherRevision(base?.arn, chosen?.arn);
  const revision = present([active.at(-1), isBuried ? undefined : own]).find((candidate) =>
    equivalent(candidate.definition, definition),
  );
  if (!revision) return { do: 'register', definition };
  const changes = base && !buildsOn && bringsChanges(intent, base) ? changesOf(intent, base) : [];
  const isPassedOver = base && changes.length > 0 && otherChanges(intent, definition, base.definition).length > 0;
  return { do: 'use', revision, passedOver: isPassedOver ? { revision: base.arn, changes } : undefined };
}

/** An earlier run may still move a service to the latest revision that we found, or back to the good one. */
function isNew({ found }: Intent, arn: string): boolean {
  return ![found.revision, found.latest, found.good?.revision].includes(arn);
}

function changesOf(intent: Intent, { definition }: Revision): Change[] {
  return otherChanges(intent, intent.found.definition ?? intent.wanted, definition);
}

const bringsChanges = (intent: Intent, revision: Revision): boolean => changesOf(intent, revision).length > 0;

/** Another run's revision, made from what Terraform had before we started. What it changes is no news, but a step back. */
function isOutdatedCopy({ intent, older }: FamilyFacts, revision: Revision): boolean {
  if (provenanceOf(intent, revision.definition) === 'found' || !bringsChanges(intent, revision)) return false;
  return older.some((definition) => otherChanges(intent, definition, revision.definition).length === 0);
}

/** A new revision that has images we know and nothing else of its own is a deploy of them, such as a rollback. */
function putsImagesBack({ intent, chosen }: FamilyFacts, revision: Revision, isOverOurs: boolean): boolean {
  const provenance = provenanceOf(intent, revision.definition);
  if (provenance === 'wanted') return false;
  if (!isOverOurs || !chosen) return provenance === 'found' && !bringsChanges(intent, revision);
  return !bringsChanges(intent, revision) || otherChanges(intent, chosen.definition, revision.definition).length === 0;
}

/** Whether a revision that has replaced ours in a service is a slower run's, which is to lose. */
export function isOfEarlierRun(intent: Intent, chosen: Chosen, arn: string, definition?: Definition): boolean {
  if (!isHigherRevision(arn, intent.found.revision)) return false;
  if (isHigherRevision(chosen.arn, arn)) return true;
  return chosen.origin === 'reused' && definition !== undefined && provenanceOf(intent, definition) === 'earlier';
}
