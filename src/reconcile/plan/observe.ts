import type { Service } from '@aws-sdk/client-ecs';
import { isFault } from '../../aws/errors.ts';
import { Refusal } from '../../errors.ts';
import { familyOf, parseArn, shortName } from '../../model/arn.ts';
import { isBlank, present } from '../../model/collections.ts';
import { inheritFromFamily } from '../../model/definition/definition-file.ts';
import type { Definition, Revision } from '../../model/definition/definition.ts';
import type { Register } from '../../model/log/register.ts';
import { controllerOf, setTo } from '../../model/service/service.ts';
import type { Note } from '../../model/text/words.ts';
import { MODES } from '../../settings/modes.ts';
import { valuesOf } from '../../settings/target.ts';
import type { Settings, Target } from '../../settings/types.ts';
import { serviceTargetOf } from '../controllers/controller-for.ts';
import type { Built } from '../lookups/commit-of.ts';
import { readService } from '../lookups/read-service.ts';
import type { Context } from '../state/context.ts';
import type { Intent, ServiceTarget } from '../state/intent.ts';
import type { Move } from '../state/steps.ts';
import type { ReadLogs, ReadParameter } from './read-logs.ts';

export interface Asked {
  index: number;
  target: Target;
  /** What there is to say of a choice that was made for it. */
  notes: Note[];
  /** The commit of the image that `image-from` stands for. */
  built?: Built;
}

export interface Observed extends Asked {
  /** What to start from if it is planned again. An image that was chosen for it stays chosen. */
  asked: Asked;
  /** Absent for a family that has no service. */
  live?: { service: Service; target: ServiceTarget };
  /** What the service is set to; for a family, its latest revision. */
  current?: Revision;
  latest?: Revision;
  /** The definition to start from. */
  base: Definition;
  /** For a rollback: the latest revision, whose changes await a deploy and are not in `base`. */
  waiting?: Revision;
  cannotReadDefinitions: boolean;
  /** The run goes by a deployment that is there already, and by its revision. A family's other targets have no move. */
  takeOver?: { revision: string; move?: Move };
  /** By the name or ARN that was given. */
  parameters: Map<string, ReadParameter>;
}

export async function observe(context: Context, asked: Asked, { mode }: Settings, logs: ReadLogs): Promise<Observed> {
  const { target } = asked;
  const [live, parameters] = await Promise.all([readLiveService(context, target), readParameters(context, logs)]);
  const source = (MODES[mode].deploys && mode !== 'continue') || !live ? target : {};
  const definitions = await readDefinitions(context, source, live && setTo(live.service), mode === 'deploy');
  refuseForeignParameters(context, target, live?.target.arn ?? definitions.latest?.arn);
  return { ...asked, asked, live, parameters, ...definitions };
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
  mayGoWithout: boolean,
): Promise<Pick<Observed, 'current' | 'latest' | 'base' | 'cannotReadDefinitions'>> {
  const family = file?.family ?? familyOf(namedDefinition ?? running ?? '');
  let latest: Revision | undefined;
  try {
    latest = await aws.definitions.latest(family);
  } catch (error) {
    if (!file || !mayGoWithout || !isFault(error, 'denied')) throw error;
    aws.extras.noteDenial(error, "to reuse revisions, keep their tags and confirm that Terraform's plan stays empty");
    return { base: file, cannotReadDefinitions: true };
  }
  const current = running === undefined ? latest : await aws.definitions.recall(running);
  if (file) return { current, latest, base: inheritFromFamily(file, latest?.definition), cannotReadDefinitions: false };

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
  return { current, latest, base: base.definition, cannotReadDefinitions: false };
}

async function readParameters({ aws }: Context, logs: ReadLogs): Promise<Observed['parameters']> {
  const entries = [...logs].map(
    async ([given, entry]) => [given, { ...entry, current: await aws.parameters.get(given) }] as const,
  );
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

export function registersOf(all: readonly Observed[]): Map<string, Register | undefined> {
  return new Map(
    all.flatMap(({ parameters }) => [...parameters.values()].map(({ name, register }) => [name, register])),
  );
}

/** The deploy logs that the run keeps for a target. */
export const logsOf = (observed: Observed): Register[] => present([...registersOf([observed]).values()]);

/** The target as if these inputs had been given for it, now and if it is planned again. */
export function withInputs<T extends Observed>(observed: T, inputs: Partial<Target>, notes: Note[] = []): T {
  const asked = { index: observed.index, target: { ...observed.target, ...inputs }, notes, built: observed.built };
  return { ...observed, ...asked, asked };
}

/** Warnings of parameters whose logs list none of the run's targets. */
export const doubtsOf = ({ parameters }: Observed): Note[] =>
  present([...parameters.values()].map(({ doubt }) => doubt));
