import { DescribeClustersCommand, ECSClient, type Cluster } from '@aws-sdk/client-ecs';
import { SSMClient } from '@aws-sdk/client-ssm';
import { MINUTE, untilAborted } from '../clock.ts';
import { messageOf } from '../errors.ts';
import { ecrRepository, type RegistryAnswer } from '../model/image.ts';
import { sentence } from '../model/words.ts';
import { Caller, type CallerSettings } from './caller.ts';
import type { ClientConfig } from './clients.ts';
import type { CodeDeploy } from './codedeploy.ts';
import { Definitions } from './definitions.ts';
import { NotConfigured } from './errors.ts';
import { Extras } from './extras.ts';
import type { Logs } from './logs.ts';
import { Parameters } from './parameters.ts';
import { Poller } from './poller.ts';
import { Services } from './services.ts';
import { Tasks } from './tasks.ts';

export interface Aws {
  region: string;
  poller: Poller;
  services: Services;
  definitions: Definitions;
  tasks: Tasks;
  parameters: Parameters;
  extras: Extras;
  logs(): Promise<Logs>;
  codeDeploy(): Promise<CodeDeploy>;
  lookUpImage(image: string): Promise<RegistryAnswer | undefined>;
  /** For an image that is about to be deployed: one that ECR lacks gets 10 s to arrive, or until a cancel. */
  awaitImage(image: string): Promise<RegistryAnswer | undefined>;
  describeCluster(cluster: string): Promise<Cluster | undefined>;
}

/** What is left out comes from the SDK's usual sources: the environment, then the shared files. */
export interface Access {
  region?: string;
  profile?: string;
  endpoint?: string;
  credentials?: { accessKeyId: string; secretAccessKey: string };
}

export async function connect(access: Access, settings: CallerSettings & { maxPollDelayMs?: number }): Promise<Aws> {
  const { clock, cancelled } = settings;
  // The SDK does not read AWS_DEFAULT_REGION, which the AWS CLI does.
  const region = access.region ?? process.env.AWS_REGION ?? process.env.AWS_DEFAULT_REGION;
  const ecs = new ECSClient({ ...access, ...(region && { region }), maxAttempts: 1 });
  const config = await clock.limit(MINUTE, ({ signal }) => untilAborted(resolveConfig(ecs, access), signal));
  const caller = new Caller(settings);
  const extras = new Extras();

  // Most runs need none of these clients, and loading them would delay the first call.
  const lazy = <T>(load: () => Promise<new (...args: [ClientConfig, Caller, Extras]) => T>): (() => Promise<T>) => {
    let gateway: Promise<T> | undefined;
    return () => (gateway ??= clock.limit(MINUTE, load).then((Gateway) => new Gateway(config, caller, extras)));
  };
  const registry = lazy(async () => (await import('./registry.ts')).Registry);

  return {
    region: config.region,
    poller: new Poller(ecs, caller, clock, settings.maxPollDelayMs),
    services: new Services(ecs, caller, extras),
    definitions: new Definitions(ecs, caller),
    tasks: new Tasks(ecs, caller, extras),
    parameters: new Parameters(new SSMClient(config), caller),
    extras,
    logs: lazy(async () => (await import('./logs.ts')).Logs),
    codeDeploy: lazy(async () => (await import('./codedeploy.ts')).CodeDeploy),
    lookUpImage: async (image) => (ecrRepository(image) ? (await registry()).lookUp(image) : undefined),
    awaitImage: async (image) =>
      ecrRepository(image) ? (await registry()).awaitImage(image, clock, cancelled) : undefined,
    async describeCluster(cluster) {
      const { clusters } = await caller.call('ecs:DescribeClusters', cluster, (options) =>
        ecs.send(new DescribeClustersCommand({ clusters: [cluster] }), options),
      );
      return clusters?.[0];
    },
  };
}

async function resolveConfig(ecs: ECSClient, { profile, endpoint }: Access): Promise<ClientConfig> {
  const region = await ecs.config.region().catch((error: unknown) => {
    throw new NotConfigured(
      `There is no AWS region (${messageOf(error)}). Set aws-region in aws-actions/configure-aws-credentials, AWS_REGION or --region.`,
    );
  });
  await ecs.config.credentials().catch((error: unknown) => {
    throw new NotConfigured(
      `There are no AWS credentials: ${sentence(messageOf(error))} Run aws-actions/configure-aws-credentials first, or give --profile.`,
    );
  });
  return { region, profile, endpoint, credentials: ecs.config.credentials, maxAttempts: 1 };
}
