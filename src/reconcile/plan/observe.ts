import type { Service } from '@aws-sdk/client-ecs';
import { isFault } from '../../aws/errors.ts';
import { Refusal } from '../../errors.ts';
import { familyOf, parseArn, shortName } from '../../model/arn.ts';
import { isBlank, present, unique } from '../../model/collections.ts';
import { inheritFromFamily } from '../../model/definition/definition-file.ts';
import type { Definition, Revision } from '../../model/definition/definition.ts';
import { parameterNameIn } from '../../model/image/parameter.ts';
import { controllerOf, setTo } from '../../model/service/service.ts';
import { valuesOf } from '../../settings/target.ts';
import { MODES } from '../../settings/modes.ts';
import type { Settings, Target } from '../../settings/types.ts';
import { serviceTargetOf } from '../controllers/controller-for.ts';
import { readService } from '../lookups/read-service.ts';
import type { Context } from '../state/context.ts';
import type { Intent, ServiceTarget } from '../state/intent.ts';
import type { Step } from '../state/steps.ts';
import { readLog, type ReadParameter } from './read-logs.ts';

export interface Observed {
  index: number;
  target: Target;
  /** Absent for a family that has no service. */
  live?: { service: Service; target: ServiceTarget };
  /** What the service is set to; for a family, its latest revision. */
  current?: Revision;
  latest?: Revision;
  /** The definition to start from. */
  base: Definition;
  blind: boolean;
  /** The run goes by a deployment that is there already, and by its revision. A family's other targets have no step. */
  takeOver?: { revision: string; step?: Step };
  /** By the name or ARN that was given. */
  parameters: Map<string, ReadParameter>;
}

export async function observe(context: Context, target: Target, index: number, settings: Settings): Promise<Observed> {
  const { mode } = settings;
  const [live, parameters] = await Promise.all([
    readLiveService(context, target),
    readParameters(context, target, settings),
  ]);
  const source = (MODES[mode].deploys && mode !== 'continue') || !live ? target : {};
  const definitions = await readDefinitions(context, source, live && setTo(live.service), mode === 'deploy');
  refuseForeignParameters(context, target, live?.target.arn ?? definitions.latest?.arn);
  return { index, target, live, parameters, ...definitions };
}

async function readLiveService(context: Context, { cluster, service: name }: Target): Promise<Observed['live']> {
  if (name === undefined) return undefined;
  const service = await readService(context, { cluster, name });
  const target = serviceTargetOf({ cluster, name }, service);
  if (target) return { service, target };
  throw new Refusal(
    `The service uses the ${controllerOf(service)} deployment controller, which is not supported. ` +
      'Deploy it with the tool that owns its task sets.',
  );
}

async function readDefinitions(
  { aws }: Context,
  { file, namedDefinition }: Pick<Target, 'file' | 'namedDefinition'>,
  running: string | undefined,
  mayBeBlind: boolean,
): Promise<Pick<Observed, 'current' | 'latest' | 'base' | 'blind'>> {
  const family = file?.family ?? familyOf(namedDefinition ?? running ?? '');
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
      `There is no task definition ${shortName(namedDefinition ?? family)} in ${aws.region}. Check its name and revision.`,
    );
  }
  return { current, latest, base: base.definition, blind: false };
}

async function readParameters(context: Context, target: Target, settings: Settings): Promise<Observed['parameters']> {
  const entries = unique(valuesOf(target.parameter)).map(async (given) => {
    const reading = context.aws.parameters.get(given);
    // An ARN does not show whether a name of one level starts with a slash.
    const name = parseArn(given) ? ((await reading)?.name ?? parameterNameIn(given)) : given;
    const [current, log] = await Promise.all([reading, readLog(context, settings, name)]);
    return [given, { name, current, log }] as const;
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

/** Whether the inputs say which image to deploy, if only by way of a definition. */
export function saysWhatToDeploy({ image, imageTag, file, namedDefinition }: Target): boolean {
  return present([image.shared, imageTag, file, namedDefinition]).length > 0 || !isBlank(image.named);
}

export function sourceOf({ target: { file, namedDefinition }, base }: Observed): Intent['source'] {
  if (file) return 'file';
  return namedDefinition === undefined || namedDefinition === base.family ? 'latest' : 'named';
}

/** By its name, which is not what was given if that was an ARN. */
export function parameterNamed({ parameters }: Observed, name: string | undefined): ReadParameter | undefined {
  return [...parameters.values()].find((parameter) => parameter.name === name);
}
