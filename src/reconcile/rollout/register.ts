import { isFault } from '../../aws/errors.ts';
import { shortName } from '../../model/arn.ts';
import { withTags, type Definition } from '../../model/definition/definition.ts';
import { remember, tell, type Family } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import type { Made } from '../state/progress.ts';

/** Registers the revision to deploy, for the targets that share a family. With `over`, it is the one to lie on top of that. */
export async function register(
  context: Context,
  family: Family,
  definition: Definition,
  signal: AbortSignal | undefined,
  over?: string,
): Promise<void> {
  const { aws } = context;
  const [first] = family;
  const send = async (sent: Definition, lacksTags?: boolean): Promise<string> => {
    const { unanswered } = first.made;
    let wasUnanswered = false;
    remember(context, first, { unanswered: [...unanswered, sent] });
    try {
      const { arn } = await aws.definitions.register(sent, { signal, onUnanswered: () => (wasUnanswered = true) });
      const role: Partial<Made> = over
        ? { onTop: { arn, over } }
        : { chosen: { arn, definition: sent, origin: 'registered', lacksTags } };
      for (const attempt of family)
        remember(context, attempt, { ...role, revisions: [...attempt.made.revisions, arn] });
      return arn;
    } finally {
      if (!wasUnanswered) remember(context, first, { unanswered });
    }
  };

  const arn = await send(definition).catch((error: unknown) => {
    const isTagDenial = isFault(error, 'denied') && error.action === 'ecs:TagResource';
    if (!isTagDenial || first.intent.source !== 'file') throw error;
    aws.extras.noteDenial(error, "to keep the definition's tags");
    return send(withTags(definition, []), true);
  });
  tell(context, first, `Registered ${shortName(arn)}`);
}
