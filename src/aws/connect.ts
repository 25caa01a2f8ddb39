import { DescribeClustersCommand, ECSClient, type Cluster } from '@aws-sdk/client-ecs';
import { SSMClient } from '@aws-sdk/client-ssm';
import { MINUTE, SECOND, untilAborted } from '../clock.ts';
import type { Presence } from '../model/definition/lacks.ts';
import { ecrRepository, type RegistryAnswer } from '../model/image/image.ts';
import { Caller, type CallerSettings } from './caller.ts';
import { makeClient, regional, resolveConfig, type Access, type ClientConfig } from './clients.ts';
import type { CodeDeploy } from './codedeploy.ts';
import { Definitions } from './definitions.ts';
import { DeployLogs } from './deploy-logs.ts';
import { Extras } from './extras.ts';
import type { Logs } from './logs.ts';
import { Parameters } from './parameters.ts';
import { Poller } from './poller.ts';
import type { Registry } from './registry.ts';
import type { Secrets } from './secrets.ts';
import { Services } from './services.ts';
import { Tasks } from './tasks.ts';

export type { Access };

export interface Aws {
  region: string;
  /** The time by ECS's clock, to compare with the times in its replies. This machine's may be minutes off. */
  now(): number;
  poller: Poller;
  services: Services;
  definitions: Definitions;
  tasks: Tasks;
  parameters: Parameters;
  parametersIn(region: string): Parameters;
  deployLogs: DeployLogs;
  extras: Extras;
  /** What AWS has said of the things that definitions name, so that a run asks once for each. */
  presences: Map<string, Presence | undefined>;
  logs(): Promise<Logs>;
  secrets(): Promise<Secrets>;
  registry(): Promise<Registry>;
  codeDeploy(): Promise<CodeDeploy>;
  lookUpImage(image: string): Promise<RegistryAnswer | undefined>;
  /** For an image that is about to be deployed: one that ECR lacks gets 10 s to arrive, or until a cancel. */
  awaitImage(image: string): Promise<RegistryAnswer | undefined>;
  describeCluster(cluster: string): Promise<Cluster | undefined>;
}

/** AWS tells the time to the second, and a reply takes a while, so a smaller offset is noise. */
const LEAST_CLOCK_OFFSET = 5 * SECOND;

export async function connect(access: Access, settings: CallerSettings & { maxPollDelayMs?: number }): Promise<Aws> {
  const { clock, cancelled } = settings;
  const config = await clock.limit(MINUTE, ({ signal }) => untilAborted(resolveConfig(access), signal));
  const ecs = makeClient(ECSClient, config);
  const caller = new Caller(settings);
  const extras = new Extras();

  // Most runs need none of these clients, and loading them would delay the first call.
  const lazy = <T>(load: () => Promise<new (...args: [ClientConfig, Caller, Extras]) => T>): (() => Promise<T>) => {
    let gateway: Promise<T> | undefined;
    return () => (gateway ??= clock.limit(MINUTE, load).then((Gateway) => new Gateway(config, caller, extras)));
  };
  const registry = lazy(async () => (await import('./registry.ts')).Registry);

  const now = (): number => {
    const offset = ecs.config.systemClockOffset;
    return clock.now() + (Math.abs(offset) < LEAST_CLOCK_OFFSET ? 0 : offset);
  };
  const ssm = regional(SSMClient, config);
  const parameters = new Parameters(ssm(), caller);

  return {
    region: config.region,
    now,
    poller: new Poller(ecs, caller, clock, settings.maxPollDelayMs),
    services: new Services(ecs, caller, extras),
    definitions: new Definitions(ecs, caller, clock),
    tasks: new Tasks(ecs, caller, extras, clock),
    parameters,
    parametersIn: (region) => new Parameters(ssm(region), caller),
    deployLogs: new DeployLogs(parameters, clock, now, settings.random),
    extras,
    presences: new Map(),
    registry,
    secrets: lazy(async () => (await import('./secrets.ts')).Secrets),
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
