import { shortName } from '../../model/arn.ts';
import { imageIn } from '../../model/definition/definition.ts';
import { isPlaceholder, namesImage } from '../../model/image/parameter.ts';
import { say, SYNC, type Words } from '../../model/text/cure.ts';
import { scanTasks } from '../lookups/revision-users.ts';
import type { Context } from '../state/context.ts';
import type { Bound } from './bind.ts';
import { givenImage } from './draft.ts';
import { sourceOf, type Observed } from './observe.ts';

/**
 * A deploy with no image takes the latest revision's. Where Terraform registers revisions from a hard-coded image, that
 * is the first image that the service ever had. During another run's migration, it is that run's. This says why
 * such a deploy is refused.
 */
export async function unnamedReturn(context: Context, observed: Observed, bound: Bound): Promise<Words | undefined> {
  const { aws } = context;
  const { base, current, latest } = observed;
  if (!current || !latest || sourceOf(observed) !== 'latest') return undefined;
  const { bindings } = bound.recording;
  for (const container of bindings.length > 0 ? bindings.map((binding) => binding.container) : [bound.lead]) {
    const [running, offered] = [imageIn(current.definition, container), imageIn(base, container)];
    if (!running || !offered || running === offered || givenImage(observed, bound, container)) continue;
    const parameter = bound.parameters.get(bindings.find((item) => item.container === container)?.parameter ?? '');
    if (parameter && !isPlaceholder(parameter) && namesImage(parameter.value, offered)) continue;
    const tasks = await scanTasks(context, [shortName(observed.target.cluster)], base.family);
    const use = tasks.find(({ revision, service }) => revision === latest.arn && !service);
    if (use) {
      return (
        `No image was given for ${container}, and ${shortName(latest.arn)} has ${offered}, which may be another run's that awaits its migration: ` +
        `${use.text}. Give the image or image-tag that you want, or set image-from to running.`
      );
    }
    for await (const earlier of aws.definitions.below(current.arn)) {
      if (imageIn(earlier.definition, container) !== offered) continue;
      return say`No image was given for ${container}, and ${shortName(latest.arn)} would take it from ${running} back to ${offered}, which ${shortName(earlier.arn)} had. Give the image or image-tag that you want. To only record what runs, run ${SYNC}.`;
    }
  }
  return undefined;
}
