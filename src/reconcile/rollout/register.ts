import { isFault } from '../../aws/errors.ts';
import { shortName } from '../../model/arn.ts';
import type { NonEmpty } from '../../model/collections.ts';
import { withTags, type Definition } from '../../model/definition/definition.ts';
import { advance, tell, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import type { Chosen } from '../state/progress.ts';

/** Registers one revision for the targets that share a family. */
export async function register(
  context: Context,
  family: NonEmpty<Attempt>,
  definition: Definition,
  signal: AbortSignal | undefined,
): Promise<void> {
  const { aws } = context;
  const [first] = family;
  const send = async (sent: Definition, lacks?: Chosen['lacks']): Promise<Chosen> => {
    const onUnanswered = (): void =>
      advance(context, first, { made: { unanswered: [...first.made.unanswered, sent] } });
    const before = first.progress;
    advance(context, first, { progress: { at: 'registering', definition: sent } });
    try {
      const { arn } = await aws.definitions.register(sent, { signal, onUnanswered });
      return { arn, definition: sent, origin: 'registered', lacks };
    } catch (error) {
      advance(context, first, { progress: before });
      throw error;
    }
  };

  const revision = await send(definition).catch((error: unknown) => {
    const isTagDenial = isFault(error, 'denied') && error.action === 'ecs:TagResource';
    if (!isTagDenial || first.intent.source !== 'file') throw error;
    aws.extras.noteDenial(error, "to keep the definition's tags");
    return send(withTags(definition, []), 'tags');
  });
  for (const attempt of family) {
    const revisions = [...attempt.made.revisions, revision.arn];
    advance(context, attempt, { progress: { at: 'registered', revision }, made: { revisions } });
  }
  tell(context, first, `Registered ${shortName(revision.arn)}`);
}
