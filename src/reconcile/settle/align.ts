import { shortName } from '../../model/arn.ts';
import { equivalent } from '../../model/definition/compare.ts';
import { imageOfContainer } from '../../model/definition/definition.ts';
import { render } from '../../model/definition/render.ts';
import { joinImage, splitImage, tagOf } from '../../model/image/image.ts';
import { say, SYNC } from '../../model/text/cure.ts';
import { problem } from '../../model/text/words.ts';
import { imagesOf } from '../decide/author.ts';
import { imageFor, valueAt } from '../lookups/recorded-values.ts';
import { scanTasks } from '../lookups/revision-users.ts';
import { chooseRevision, lookAtFamily } from '../rollout/choose-revision.ts';
import { addNote, attemptOf, remember, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import type { Intent } from '../state/intent.ts';
import { NO_STEPS } from '../state/steps.ts';

/** What brings a family with no service to the values that its parameters are to hold. Nothing, if it has them. */
export async function planAlignment(
  context: Context,
  attempt: Attempt,
  values: ReadonlyMap<string, string | undefined>,
): Promise<Intent | undefined> {
  const { intent, position } = attempt;
  if (!position) return undefined;
  const { revision } = position;
  const { definition } = await context.aws.definitions.recall(revision);
  const recipe = structuredClone(intent.recipe);
  for (const binding of intent.recording.bindings) {
    const before = (recipe.images[binding.container] = imageOfContainer(definition, binding.container));
    const value = values.get(binding.parameter);
    if (value === undefined || value === (await valueAt(context, attempt, revision, binding))) continue;
    const image = await imageFor(context, binding, value, before);
    const parts = splitImage(image);
    recipe.images[binding.container] = parts.digest && !tagOf(before) ? joinImage({ ...parts, tag: undefined }) : image;
    recipe.tags[binding.container] = tagOf(image) ?? null;
  }
  const wanted = render(definition, recipe);
  if (equivalent(wanted, definition)) return undefined;

  // The task may be the migration of a deploy that has yet to move the services.
  const tasks = await scanTasks(context, [shortName(intent.cluster)], wanted.family);
  const use = tasks.find((task) => task.revision === revision);
  if (use) {
    const text = say`${shortName(revision)} has another image than the services, and stays the latest, since ${use.text}. Run ${SYNC} once that has ended.`;
    addNote(context, attempt, problem(text));
    return undefined;
  }
  const images = [imagesOf({ ...intent, recipe }, definition)];
  const found = { ...intent.found, revision, latest: revision, definition, images };
  return { ...intent, source: 'latest', recipe, wanted, found, steps: NO_STEPS };
}

/** Registers what `planAlignment` gave, unless a deploy has got to the family meanwhile. */
export async function alignFamily(context: Context, attempt: Attempt, intent: Intent): Promise<void> {
  const aligning = attemptOf({ intent });
  await chooseRevision(context, [aligning], undefined, await lookAtFamily(context, [aligning]));
  remember(context, attempt, { chosen: aligning.made.chosen });
}
