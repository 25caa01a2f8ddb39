import { isHigherRevision, newestFirst, shortName } from '../../model/arn.ts';
import { present } from '../../model/collections.ts';
import { changesBetween, equivalent, isImageChange, nameOfChange } from '../../model/definition/compare.ts';
import { imageIn, repositoryIn, type Definition, type Revision } from '../../model/definition/definition.ts';
import { render, type Recipe } from '../../model/definition/render.ts';
import { joinImage, splitImage } from '../../model/image/image.ts';
import { isRecorded } from '../../model/image/recording.ts';
import { listed, notice, warning } from '../../model/text/words.ts';
import { bind } from './bind.ts';
import { subjectsOf } from './draft.ts';
import { sourceOf, type Observed } from './observe.ts';

/**
 * A rollback starts from the revision that runs. Changes that await a deploy stay on top of the family, with the earlier
 * image, so that Terraform's plan stays empty.
 */
export function withoutWaitingChanges(all: readonly Observed[]): Observed[] {
  return all.map((observed) => {
    const { live, current, latest, base, takeOver, notes } = observed;
    if (!latest || (!takeOver && sourceOf(observed) !== 'latest')) return observed;
    // The services of a family get one revision.
    const [leading] = present(
      all.map((other) => (other.live && other.base.family === base.family ? other.current : undefined)),
    )
      .filter(({ definition }) => definition.family === base.family)
      .sort((a, b) => newestFirst(a.arn, b.arn));
    const running = takeOver ? base : leading?.definition;
    if (!running) return observed;

    const bound = bind(observed);
    const namesOf = (from: Definition, to: Definition): string[] =>
      changesBetween(from, to)
        .filter((change) => !isRecorded(change, bound.recording))
        .filter((change) => bound.recording.bindings.length > 0 || !isImageChange(change))
        .map(nameOfChange);
    const awaited = namesOf(running, latest.definition);
    const hasContainers = subjectsOf(observed, bound).every(
      (name) => imageIn(running, name) !== undefined && imageIn(latest.definition, name) !== undefined,
    );
    const waiting = awaited.length > 0 && hasContainers ? latest : undefined;
    const shipped = live && current && !takeOver ? namesOf(current.definition, waiting ? running : base) : [];
    const more = present([
      waiting &&
        live &&
        notice(
          `The changes of ${shortName(waiting.arn)} to ${listed(awaited)} are not rolled out. They stay for the next deploy.`,
        ),
      shipped.length > 0
        ? warning(`This also rolls out changes to ${listed(shipped)}, which a newer revision of ${base.family} has.`)
        : undefined,
    ]);
    return { ...observed, ...(waiting && { waiting, base: running }), notes: [...notes, ...more] };
  });
}

/** What is to be the family's latest revision, unless that is so already. `exact` is a revision that is deployed as it is. */
export function waitingOnTop(
  waiting: Revision,
  running: Definition,
  recipe: Recipe,
  exact: string | undefined,
): Definition | undefined {
  // A move to another repository is one of the changes that wait.
  const images = Object.entries(recipe.images).map(([name, image]) => {
    const [repository = '', before = ''] = [repositoryIn(waiting.definition, name), repositoryIn(running, name)];
    return [name, repository === before ? image : joinImage({ ...splitImage(image), repository })];
  });
  const top = render(waiting.definition, { ...recipe, images: Object.fromEntries(images) });
  return exact && isHigherRevision(waiting.arn, exact) && equivalent(top, waiting.definition) ? undefined : top;
}
