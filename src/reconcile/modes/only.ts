import { familyOf } from '../../model/arn.ts';
import { connectedGroups, present } from '../../model/collections.ts';
import { parameterNameIn } from '../../model/image/parameter.ts';
import { setTo } from '../../model/service/service.ts';
import { listed } from '../../model/text/words.ts';
import { familyOfTarget, valuesOf } from '../../settings/target.ts';
import type { Settings, Target } from '../../settings/types.ts';
import type { Context } from '../state/context.ts';

/** The targets that `only` names, those that share a parameter or a family with one, and tasks that gate them. */
export async function chosenTargets({ aws, report }: Context, { targets, only, mode }: Settings): Promise<Target[]> {
  if (!only) return targets;
  const familyIn = async (target: Target): Promise<string | undefined> => {
    const hasOwnDefinition = (target.file ?? target.namedDefinition) && !target.inheritsDefinition;
    if (!target.service || hasOwnDefinition) return familyOfTarget(target);
    // A target that is left out must not stop the run, so one that is missing or out of the role's reach shares nothing.
    const ref = { cluster: target.cluster, name: target.service };
    const service = await aws.extras.ifAllowed('to see which targets share a family', target.label, () =>
      aws.poller.read(ref),
    );
    return service && familyOf(setTo(service));
  };
  const keyed = await Promise.all(
    targets.map(async (target) => {
      const family = await familyIn(target);
      const parameters = valuesOf(target.parameter).map(
        (given) => `parameter ${parameterNameIn(given).replace(/^\//, '')}`,
      );
      return { target, keys: present([`target ${target.label}`, family && `family ${family}`, ...parameters]) };
    }),
  );
  const groups = connectedGroups(keyed, ({ keys }) => keys).map((group) => group.map(({ target }) => target));
  const named = groups.filter((group) => group.some(({ label }) => only.includes(label))).flat();
  const isGate = (gate: Target): boolean =>
    mode === 'deploy' &&
    !gate.service &&
    gate.oneOff !== undefined &&
    named.some(({ service, policy }) => service && policy.wave >= gate.policy.wave);
  const needed = new Set([...named, ...groups.filter((group) => group.some(isGate)).flat()]);
  const chosen = targets.filter((target) => needed.has(target));
  const along = chosen.map(({ label }) => label).filter((label) => !only.includes(label));
  report({ kind: 'targets', count: chosen.length });
  // A rollback's first line names them all.
  if (along.length > 0 && mode !== 'rollback')
    report({
      kind: 'news',
      text: `These come along, for a shared parameter or family, or for a task that must run first: ${listed(along)}`,
    });
  return chosen;
}
