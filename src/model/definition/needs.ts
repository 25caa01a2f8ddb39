import type { Secret } from '@aws-sdk/client-ecs';
import { parseArn } from '../arn.ts';
import { present } from '../collections.ts';
import { ecrRepository } from '../image/image.ts';
import type { Container, Definition } from './definition.ts';

/** Something in AWS that a definition names, and that ECS fetches or opens when it starts a task. */
export interface Need {
  kind: 'parameter' | 'secret' | 'log group' | 'image';
  /** Without a key or a version. A secret may be named by its ARN. */
  name: string;
  /** The task's own, if these are absent. */
  region?: string;
  account?: string;
  /** Which of it: a parameter's version or label, a secret's staging label, an image's platform. */
  variant?: string;
  container: string;
  /** What it is to that container, as in `secret DB_PASSWORD`. */
  use: string;
}

type Place = Omit<Need, 'container' | 'use'>;

/** To SSM, `key` and `/key` are one parameter, and its ARN does not tell them apart. */
export const parameterPath = (name: string): string => name.replace(/^\/*/, '/');

/** `isOnFargate`: where a definition names no architecture, only Fargate's is known. */
export function needsOf(definition: Definition, isOnFargate = false): Need[] {
  const { containerDefinitions: containers } = definition;
  const created = present(containers.filter(createsLogGroup).map(logGroupOf));
  const isCreated = ({ kind, name, region }: Place): boolean =>
    kind === 'log group' && created.some((group) => group.name === name && group.region === region);

  return containers.flatMap((container) => {
    const { name, image, secrets, logConfiguration, repositoryCredentials } = container;
    const fetched = (noun: string, list: Secret[] | undefined): [string, Place | undefined][] =>
      (list ?? []).map((item) => [`${noun} ${item.name}`, placeOf(item.valueFrom, 'parameter')]);
    const variant = platformOf(definition, isOnFargate);
    const uses: [string, Place | undefined][] = [
      ['image', ecrRepository(image ?? '') && { kind: 'image', name: image, variant }],
      ['registry credentials', placeOf(repositoryCredentials?.credentialsParameter, 'secret')],
      ...fetched('secret', secrets),
      ...fetched('log option', logConfiguration?.secretOptions),
      ['awslogs-group', logGroupOf(container)],
    ];
    return uses.flatMap(([use, place]) => (place && !isCreated(place) ? { ...place, container: name, use } : []));
  });
}

/** `plainKind` is what ECS takes a name for that is no ARN. */
function placeOf(reference: string | undefined, plainKind: 'parameter' | 'secret'): Place | undefined {
  if (!reference) return undefined;
  const arn = parseArn(reference);
  if (!arn) {
    const [name = '', variant] = reference.split(':');
    return name === 'arn' ? undefined : { kind: plainKind, name, variant };
  }
  const { service, region, account, resource } = arn;
  if (service === 'secretsmanager') {
    // The ARN may go on with :KEY:STAGE:VERSION-ID.
    const parts = reference.split(':');
    const [, stage, versionId] = parts.slice(7);
    const variant = versionId ? undefined : stage || 'AWSCURRENT';
    return { kind: 'secret', name: parts.slice(0, 7).join(':'), region, account, variant };
  }
  const [, name, variant] = /^parameter(\/[^:]+)(?::(.*))?$/.exec(resource) ?? [];
  return service === 'ssm' && name ? { kind: 'parameter', name, region, account, variant } : undefined;
}

function logGroupOf({ logConfiguration }: Container): Place | undefined {
  const options = logConfiguration?.options ?? {};
  const name = options['awslogs-group'];
  const isInCloudWatch = logConfiguration?.logDriver === 'awslogs' && !options['awslogs-endpoint'];
  return isInCloudWatch && name
    ? { kind: 'log group', name, region: options['awslogs-region'] || undefined }
    : undefined;
}

const createsLogGroup = ({ logConfiguration }: Container): boolean =>
  /^(true|t|1)$/i.test(logConfiguration?.options?.['awslogs-create-group'] ?? '');

/** As an image's manifest spells it. */
function platformOf({ runtimePlatform }: Definition, isOnFargate: boolean): string | undefined {
  const { cpuArchitecture = isOnFargate ? 'X86_64' : undefined, operatingSystemFamily = 'LINUX' } =
    runtimePlatform ?? {};
  const architecture = { X86_64: 'amd64', ARM64: 'arm64' }[cpuArchitecture as string];
  return architecture && `${operatingSystemFamily.startsWith('WINDOWS') ? 'windows' : 'linux'}/${architecture}`;
}

interface Capacity {
  launchType?: string;
  capacityProviderStrategy?: { capacityProvider?: string }[];
}

/** Of a service, or of the request for a one-off task. */
export function runsOnFargate({ launchType, capacityProviderStrategy: providers = [] }: Capacity): boolean {
  const isFargate = ({ capacityProvider = '' }): boolean => /^FARGATE(_SPOT)?$/.test(capacityProvider);
  return launchType === 'FARGATE' || (providers.length > 0 && providers.every(isFargate));
}
