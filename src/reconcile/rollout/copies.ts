import { revisionNumber, shortName } from '../../model/arn.ts';
import { cached } from '../../model/collections.ts';
import type { Revision } from '../../model/definition/definition.ts';
import { remember, rememberPassedOver, tell, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';

/** Registers a revision anew, once for all the targets of a group that need it. */
export class Copies {
  private readonly copies = new Map<string, Promise<Revision>>();

  constructor(private readonly context: Context) {}

  /** UpdateService refuses an INACTIVE revision, as when Terraform has replaced it. */
  async activeRevision(attempt: Attempt, arn: string): Promise<string> {
    const revision = attempt.intent.cannotReadDefinitions
      ? undefined
      : await this.context.aws.definitions.describe(arn);
    return !revision || revision.active ? arn : (await this.registerOnTop(attempt, revision)).arn;
  }

  async registerOnTop(attempt: Attempt, original: Revision): Promise<Revision> {
    const { context } = this;
    const { definitions } = context.aws;
    const register = async (): Promise<Revision> => {
      const copy = await definitions.register(original.definition);
      tell(context, attempt, `Registered ${shortName(copy.arn)}, a copy of ${shortName(original.arn)}`);
      return copy;
    };
    const copy = await cached(this.copies, original.arn, register);

    // The copy hides whatever lies between the two, and that may be Terraform's.
    const between = await definitions.since(original.definition.family, revisionNumber(original.arn), copy.arn);
    const hidden = between.map(({ arn }) => arn).filter((arn) => revisionNumber(arn) < revisionNumber(copy.arn));
    remember(context, attempt, { copies: { ...attempt.made.copies, [copy.arn]: original.arn } });
    rememberPassedOver(context, attempt, hidden);
    return copy;
  }
}
