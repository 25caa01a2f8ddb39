import { isFault } from '../../aws/errors.ts';
import { shortName } from '../../model/arn.ts';
import { withTags, type Revision } from '../../model/definition.ts';
import { remember, type Attempt } from '../attempt.ts';
import type { Context } from '../context.ts';

/** Registers for a group, so that targets which share a family get one revision between them. */
export class Revisions {
  private readonly wanted = new Map<string, Promise<Attempt>>();
  private readonly copies = new Map<string, Promise<Revision>>();

  constructor(private readonly context: Context) {}

  /** Gives the attempt its revision, unless it reuses one. */
  async ensure(attempt: Attempt, signal?: AbortSignal): Promise<void> {
    if (attempt.revision) return;
    const { family } = attempt.wanted;
    if (!this.wanted.has(family)) this.wanted.set(family, this.register(attempt, signal));
    const { revision, lostTags } = await this.wanted.get(family)!;
    remember(this.context, attempt, { revision, lostTags, registered: true });
  }

  copyOf(attempt: Attempt, original: Revision): Promise<Revision> {
    const register = async (): Promise<Revision> => {
      const copy = await this.context.aws.definitions.register(original.definition);
      const text = `Registered ${shortName(copy.arn)}, a copy of ${shortName(original.arn)}`;
      this.context.report({ kind: 'step', subject: attempt.label, text });
      return copy;
    };
    if (!this.copies.has(original.arn)) this.copies.set(original.arn, register());
    return this.copies.get(original.arn)!;
  }

  private async register(attempt: Attempt, signal: AbortSignal | undefined): Promise<Attempt> {
    const { aws, report } = this.context;
    let wasUnanswered = attempt.registerUnanswered ?? false;
    const options = { signal, onUnanswered: () => (wasUnanswered = true) };
    let news: Partial<Attempt> = {};
    remember(this.context, attempt, { registerUnanswered: true });
    try {
      const { arn } = await aws.definitions.register(attempt.wanted, options).catch((error: unknown) => {
        const isTagDenial = isFault(error, 'denied') && error.action === 'ecs:TagResource';
        if (!isTagDenial || !attempt.fromFile) throw error;
        aws.extras.noteDenial(error, "to keep the definition's tags");
        news = { lostTags: true, wanted: withTags(attempt.wanted, []) };
        return aws.definitions.register(news.wanted!, options);
      });
      news = { ...news, revision: arn, registered: true };
      report({ kind: 'step', subject: attempt.label, text: `Registered ${shortName(arn)}` });
      return attempt;
    } finally {
      remember(this.context, attempt, { ...news, registerUnanswered: wasUnanswered });
    }
  }
}
