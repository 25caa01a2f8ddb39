import { present, unique } from '../../model/collections.ts';
import { imageIn, imageOfContainer, type Definition } from '../../model/definition/definition.ts';
import { splitImage } from '../../model/image/image.ts';
import { timeOf } from '../../model/service/service.ts';
import type { Context } from '../state/context.ts';
import type { SamePull } from '../state/steps.ts';
import type { ImageFacts } from './draft.ts';
import type { Observed } from './observe.ts';

/** What the running tasks have pulled for each of the deployed tags that stays as it is. It may have been pushed anew. */
export async function readSamePulls(
  { aws }: Context,
  { target, live, current, takeOver }: Observed,
  subjects: readonly string[],
  wanted: Definition,
  { answers }: ImageFacts,
): Promise<{ samePulls: Record<string, SamePull>; isSameImage: boolean }> {
  const tagged = subjects.filter((name) => !target.immutableTags && !splitImage(imageOfContainer(wanted, name)).digest);
  const staying = tagged.filter((name) => imageIn(current?.definition, name) === imageIn(wanted, name));
  const running = live && staying.length > 0 ? await aws.tasks.ofService(live.target, 'RUNNING') : undefined;
  // A deployment that is continued has new tasks already.
  const continued = takeOver?.move?.do === 'continue' ? takeOver.move.deployment : undefined;
  const listed = running?.filter(({ createdAt }) => !continued || timeOf(createdAt) < continued.since);

  const pulls = staying.map((container) => {
    const answer = answers.get(imageOfContainer(wanted, container));
    const pushed = answer?.exists ? { digest: answer.digest, isIndex: answer.isIndex } : undefined;
    const digests = (listed ?? []).map(
      ({ containers }) => containers?.find(({ name }) => name === container)?.imageDigest,
    );
    const old = listed && unique(present(digests)).filter((digest) => digest !== pushed?.digest);
    const isCurrent = pushed !== undefined && digests.length > 0 && digests.every((digest) => digest === pushed.digest);
    return { container, pull: { old, pushed }, isCurrent };
  });
  // Unless the tasks show it, nothing says that a deployment which is continued is of the same tag.
  const mayHaveOld = ({ old }: SamePull): boolean => (old ? old.length > 0 : !continued);
  return {
    samePulls: Object.fromEntries(
      pulls.filter(({ pull }) => mayHaveOld(pull)).map(({ container, pull }) => [container, pull]),
    ),
    isSameImage: pulls.length === tagged.length && pulls.every(({ isCurrent }) => isCurrent),
  };
}
