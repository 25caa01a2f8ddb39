import type { Service } from '@aws-sdk/client-ecs';
import { isFault } from '../../aws/errors.ts';
import { Refusal } from '../../errors.ts';
import { familyOf, parseArn, shortName } from '../../model/arn.ts';
import { unique } from '../../model/collections.ts';
import { inheritFromFamily } from '../../model/definition-file.ts';
import type { Definition, Revision } from '../../model/definition.ts';
import type { Parameter } from '../../model/parameter.ts';
import { controllerOf, setTo } from '../../model/service.ts';
import { listed } from '../../model/words.ts';
import { valuesOf } from '../../settings/target.ts';
import type { Mode, Target } from '../../settings/types.ts';
import type { Attempt } from '../attempt.ts';
import type { Context } from '../context.ts';
import { readService } from '../controllers/service-access.ts';

export interface Observed {
  target: Target;
  service?: Service;
  ref: Attempt['service'];
  /** What the service is set to; for a family, its latest revision. */
  current?: Revision;
  latest?: Revision;
  /** The definition to start from. */
  base: Definition;
  blind: boolean;
  /** By the name or ARN that was given. */
  parameters: Map<string, { name: string; current: Parameter | undefined }>;
}

export async function observe(context: Context, target: Target, mode: Mode): Promise<Observed> {
  const ref = target.service === undefined ? undefined : { cluster: target.cluster, name: target.service };
  const [service, parameters] = await Promise.all([ref && readService(context, ref), readParameters(context, target)]);
  if (service && !['ECS', 'CODE_DEPLOY'].includes(controllerOf(service))) {
    throw new Refusal(
      `The service uses the ${controllerOf(service)} deployment controller, which is not supported. ` +
        'Deploy it with the tool that owns its task sets.',
    );
  }
  const deploys = mode === 'deploy' || mode === 'rollback';
  const source = deploys || !service ? target : {};
  const definitions = await readDefinitions(context, source, service && setTo(service), mode === 'deploy');
  refuseForeignParameters(context, target, service?.serviceArn ?? definitions.latest?.arn);
  const usesCodeDeploy = service !== undefined && controllerOf(service) === 'CODE_DEPLOY';
  return {
    target,
    service,
    ref: ref && { ...ref, arn: service!.serviceArn!, usesCodeDeploy },
    parameters,
    ...definitions,
  };
}

async function readDefinitions(
  { aws }: Context,
  { file, namedDefinition }: Pick<Target, 'file' | 'namedDefinition'>,
  running: string | undefined,
  mayBeBlind: boolean,
): Promise<Pick<Observed, 'current' | 'latest' | 'base' | 'blind'>> {
  const family = file?.family ?? familyOf(namedDefinition ?? running!);
  let latest: Revision | undefined;
  try {
    latest = await aws.definitions.latest(family);
  } catch (error) {
    if (!file || !mayBeBlind || !isFault(error, 'denied')) throw error;
    aws.extras.noteDenial(error, "to reuse revisions, keep their tags and confirm that Terraform's plan stays empty");
    return { base: file, blind: true };
  }
  const current = running === undefined ? latest : await aws.definitions.recall(running);
  if (file) return { current, latest, base: inheritFromFamily(file, latest?.definition), blind: false };

  const isExact = namedDefinition !== undefined && namedDefinition !== family;
  const base = isExact
    ? await aws.definitions.describe(namedDefinition)
    : namedDefinition
      ? latest
      : (latest ?? current);
  if (!base) {
    throw new Refusal(
      `There is no task definition ${shortName(namedDefinition!)} in ${aws.region}. Check its name and revision.`,
    );
  }
  return { current, latest, base: base.definition, blind: false };
}

async function readParameters({ aws }: Context, target: Target): Promise<Observed['parameters']> {
  const entries = unique(valuesOf(target.parameter)).map(async (given) => {
    const current = await aws.parameters.get(given);
    // An ARN does not show whether a name of one level starts with a slash.
    const path = parseArn(given)?.resource.replace(/^parameter(\/(?=[^/]+$))?/, '');
    return [given, { name: path === undefined ? given : (current?.name ?? path), current }] as const;
  });
  return new Map(await Promise.all(entries));
}

/** PutParameter takes only a name, so it would write to this account and region whatever the ARN says. */
function refuseForeignParameters({ aws }: Context, target: Target, ownArn: string | undefined): void {
  const account = parseArn(ownArn ?? '')?.account;
  for (const given of valuesOf(target.parameter)) {
    const arn = parseArn(given);
    if (!arn || (arn.region === aws.region && arn.account === (account ?? arn.account))) continue;
    throw new Refusal(
      `${given} is in another region or account than the service, where it cannot be written. Use one beside it.`,
    );
  }
}

/** Does `work` for every target, and refuses the whole run with all that is wrong. */
export async function forAll<T extends Target | Observed, R>(
  items: readonly T[],
  work: (item: T) => Promise<R>,
): Promise<R[]> {
  if (items.length === 1) return [await work(items[0]!)];
  const results = await Promise.allSettled(items.map(work));
  const labelsByFault = new Map<string, string[]>();
  results.forEach((result, index) => {
    if (result.status === 'fulfilled') return;
    const item: Target | Observed = items[index]!;
    const { message } = result.reason as Error;
    labelsByFault.set(message, [...(labelsByFault.get(message) ?? []), ('target' in item ? item.target : item).label]);
  });
  if (labelsByFault.size === 0) return results.map((result) => (result as PromiseFulfilledResult<R>).value);
  const faults = [...labelsByFault].map(([message, labels]) => `${listed(labels)}: ${message}`);
  const more = faults.length > 10 ? [`And ${faults.length - 10} more.`] : [];
  throw new Refusal([...faults.slice(0, 10), ...more].join('\n'));
}
