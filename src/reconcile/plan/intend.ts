import { present } from '../../model/collections.ts';
import { imageIn } from '../../model/definition/definition.ts';
import { knownValue } from '../../model/image/parameter.ts';
import { plannedPauseMs, setTo } from '../../model/service/service.ts';
import { imagesOf } from '../decide/author.ts';
import { attemptOf, type Attempt } from '../state/attempt.ts';
import type { Intent } from '../state/intent.ts';
import { NO_STEPS } from '../state/steps.ts';
import { bind, type Bound } from './bind.ts';
import { plainRecipe } from './draft.ts';
import { sourceOf, type Observed } from './observe.ts';

/** The intent to leave a target as it is. A deploy adds what it wants, and its steps. */
export function restingIntent(observed: Observed, bound: Bound, pauseMs: number): Intent {
  const { index, target, live, current, latest, base, cannotReadDefinitions } = observed;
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
    cannotReadDefinitions,
    found: {
      revision: live ? setTo(live.service) : latest?.arn,
      image: imageIn(current?.definition, bound.lead),
      latest: latest?.arn,
      definition: (latest ?? current)?.definition,
      images: present([current, latest]).map(({ definition }) => imagesOf({ recipe, recording }, definition)),
      underWay: [],
      parameters: Object.fromEntries(
        present([...bound.parameters.values()]).map((item) => [
          item.name,
          { version: item.version, value: knownValue(item) },
        ]),
      ),
    },
    logs: [],
    steps: NO_STEPS,
  };
}

/** A target that the run only looks at. */
export function onlooker(observed: Observed): Attempt {
  const bound = bind(observed);
  const intent = restingIntent(observed, bound, observed.live ? plannedPauseMs(observed.live.service) : 0);
  return attemptOf({
    intent,
    progress: { at: 'observing' },
    outcome: { kind: 'observed' },
    parameters: bound.parameters,
  });
}
