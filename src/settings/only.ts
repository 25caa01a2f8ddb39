import { shortName } from '../model/arn.ts';
import { unique } from '../model/collections.ts';
import { didYouMean, listed, withoutValue } from '../model/text/words.ts';
import type { Reader } from './reader.ts';
import { familyOfTarget } from './target.ts';
import type { Target } from './types.ts';

/** Both spellings always work, so that a name stays good when a namesake joins the list. */
function namesOf(target: Target): string[] {
  const name = target.service ? shortName(target.service) : familyOfTarget(target);
  return [name, target.service ? `${shortName(target.cluster)}/${name}` : `family ${name}`];
}

/** The labels of the targets that `only` names. */
export function readOnly(inputs: Reader, targets: readonly Target[]): string[] | undefined {
  const labels = targets.map(({ label }) => label);
  const chosen = inputs.list('only')?.map((name) => {
    const matches = targets.filter((target) => namesOf(target).includes(name)).map(({ label }) => label);
    if (matches.length > 1) inputs.refuse('only', `has "${name}", which may be ${matches.join(' or ')}. Say which.`);
    const cure = (): string =>
      didYouMean(name, labels) || (labels.length > 0 ? ` The targets are ${listed(labels)}.` : ' Remove it.');
    return matches[0] ?? inputs.refuse('only', `has "${withoutValue(name)}", which is not a target.${cure()}`);
  });
  return chosen && unique(chosen);
}
