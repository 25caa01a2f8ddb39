import { isHigherRevision, newestFirst } from '../../model/arn.ts';
import { unique } from '../../model/collections.ts';
import { equivalent } from '../../model/definition/compare.ts';
import type { Definition, Revision } from '../../model/definition/definition.ts';
import { unrecordedChanges, type Recording } from '../../model/image/recording.ts';

export interface LeftoverFacts {
  /** `sync` is asked to remove every stray. A superseded run leaves the family to whoever took over. */
  scope: 'deploy' | 'sync' | 'superseded';
  /** The run answers for strays that it did not make: it has stopped their deployment, or taken the turn of their run. */
  inheritsStrays?: boolean;
  recording: Recording;
  /** The highest revision that the family's targets are left on. */
  leading?: Revision;
  /** What the family's services are on, and what else ECS needs for them. */
  inUse: string[];
  /** The revisions that this run registered, and those of them that it sent to a service. */
  registered: string[];
  deployed: string[];
  /** One of them that has the changes which await a deploy. It stays for as long as the one under it does. */
  onTop?: { arn: string; over: string };
  /** Definitions that this run may have registered without hearing of it. */
  unanswered: Definition[];
  /** Other people's revisions that this run reused or displaced. */
  touched: string[];
  /** A revision that has come since this one may be a deploy's, which is about to use it. */
  latestAtStart?: string;
  /** The ACTIVE revisions that any of the above may be among. */
  active: Revision[];
}

/** It differs from the leading revision in something that no parameter records. */
const hasChanges = (definition: Definition, { leading, recording }: LeftoverFacts): boolean =>
  leading !== undefined && unrecordedChanges(leading.definition, definition, recording).length > 0;

/** The revisions of one family that are to be deregistered, newest first, unless someone else turns out to use them. */
export function leftovers(facts: LeftoverFacts): string[] {
  const { scope, inheritsStrays, leading, inUse, registered, deployed, unanswered, touched, active } = facts;
  const isDouble = ({ definition }: Revision): boolean => unanswered.some((sent) => equivalent(definition, sent));
  const isStray = ({ arn, definition }: Revision): boolean => {
    if (!leading || !isHigherRevision(arn, leading.arn) || hasChanges(definition, facts)) return false;
    const isUnwanted = leading.active && !isHigherRevision(arn, facts.latestAtStart);
    if (!equivalent(leading.definition, definition))
      return touched.includes(arn) || ((scope === 'sync' || inheritsStrays === true) && isUnwanted);
    // An exact copy may be Terraform's. Only `sync`, which is asked to, removes one, unless that would bring back a change.
    return (
      scope === 'sync' &&
      isUnwanted &&
      !active.some((other) => isHigherRevision(arn, other.arn) && hasChanges(other.definition, facts))
    );
  };
  const theirs = active.filter((revision) => isDouble(revision) || (scope !== 'superseded' && isStray(revision)));
  const isKept = (arn: string): boolean => inUse.includes(arn) || (scope === 'superseded' && deployed.includes(arn));
  return unique([...registered, ...theirs.map(({ arn }) => arn)])
    .filter((arn) => !isKept(arn) && !(arn === facts.onTop?.arn && isKept(facts.onTop.over)))
    .sort(newestFirst);
}

/** The revision whose change someone else's leftover takes back. Without that leftover, the next deploy would ship it. */
export function takenBackBy(arn: string, facts: LeftoverFacts): Revision | undefined {
  const theirs = facts.active.filter((revision) => !facts.registered.includes(revision.arn));
  const changing = theirs.filter(({ definition }) => hasChanges(definition, facts));
  // Under a later change, which stays on top, it makes no difference.
  const isAboveAll = changing.every((other) => isHigherRevision(arn, other.arn));
  return isAboveAll && theirs.some((revision) => revision.arn === arn) ? changing[0] : undefined;
}
