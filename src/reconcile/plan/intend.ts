import { present } from '../../model/collections.ts';
import { imageIn } from '../../model/definition/definition.ts';
import { setTo } from '../../model/service/service.ts';
import type { Intent } from '../state/intent.ts';
import { imagesOf } from '../state/provenance.ts';
import type { Bound } from './bind.ts';
import { plainRecipe } from './draft.ts';
import { sourceOf, type Observed } from './observe.ts';

/** The intent to leave a target as it is. A deploy adds what it wants, and its steps. */
export function restingIntent(observed: Observed, bound: Bound, pauseMs: number): Intent {
  const { index, target, live, current, latest, base, blind } = observed;
  const [recipe, { recording }] = [plainRecipe(observed, bound), bound];
  return {
    index,
    label: target.label,
    cluster: target.cluster,
    service: live?.target,
    policy: { ...target.policy, waitMs: target.policy.waitMs + pauseMs },
    container: bound.lead,
    source: sourceOf(observed),
    recipe,
    wanted: base,
    departsFromTerraform: false,
    imageOnly: target.imageOnly,
    recording,
    pinnedTags: {},
    blind,
    found: {
      revision: live ? setTo(live.service) : latest?.arn,
      image: imageIn(current?.definition, bound.lead),
      latest: latest?.arn,
      definition: (latest ?? current)?.definition,
      images: present([current, latest]).map(({ definition }) => imagesOf({ recipe, recording }, definition)),
      underWay: [],
      unknownVersions: Object.fromEntries(
        present([...bound.parameters.values()])
          .filter(({ isUnknown }) => isUnknown)
          .map(({ name, version }) => [name, version]),
      ),
    },
    logs: [],
    steps: [],
  };
}
