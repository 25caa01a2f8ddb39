import { ECSClient, type ECSClientConfig } from '@aws-sdk/client-ecs';
import { defaultProvider } from '@aws-sdk/credential-provider-node';
import { messageOf } from '../errors.ts';
import { cached } from '../model/collections.ts';
import { sentence } from '../model/text/words.ts';
import { keepReplyMetadata } from './call-log.ts';
import { NotConfigured } from './errors.ts';

const PROXY_VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY'];

/** What is left out comes from the SDK's usual sources: the environment, then the shared files. */
export interface Access {
  region?: string;
  profile?: string;
  endpoint?: string;
  credentials?: { accessKeyId: string; secretAccessKey: string };
}

/** The one configuration that every client is made from. */
export interface ClientConfig extends Pick<ECSClientConfig, 'credentials' | 'requestHandler'> {
  region: string;
  profile?: string;
  endpoint?: string;
  /** The Caller retries. */
  maxAttempts: 1;
}

type ClientClass<T> = new (config: ClientConfig) => T & { middlewareStack: object };

export async function resolveConfig(access: Access): Promise<ClientConfig> {
  const hasProxy = PROXY_VARIABLES.some((name) => process.env[name]);
  const requestHandler = hasProxy ? (await import('./proxy.ts')).proxyAgents() : undefined;
  const common = { profile: access.profile, endpoint: access.endpoint, requestHandler, maxAttempts: 1 as const };
  // The SDK does not read AWS_DEFAULT_REGION, which the AWS CLI does.
  const givenRegion = access.region ?? process.env.AWS_REGION ?? process.env.AWS_DEFAULT_REGION;
  const { config } = new ECSClient({
    ...common,
    ...(givenRegion && { region: givenRegion }),
    credentials: access.credentials,
    // The clients that fetch SSO credentials inherit no proxy.
    credentialDefaultProvider: (init) => defaultProvider({ ...init, clientConfig: { requestHandler } }),
  });
  const region = await config.region().catch((error: unknown) => {
    throw new NotConfigured(
      `There is no AWS region (${messageOf(error)}). Set aws-region in aws-actions/configure-aws-credentials, AWS_REGION or --region.`,
    );
  });
  await config.credentials().catch((error: unknown) => {
    throw new NotConfigured(
      `There are no AWS credentials: ${sentence(messageOf(error))} Run aws-actions/configure-aws-credentials first, or give --profile.`,
    );
  });
  return { ...common, region, credentials: config.credentials };
}

export function makeClient<T>(Client: ClientClass<T>, config: ClientConfig): T {
  const client = new Client(config);
  keepReplyMetadata(client.middlewareStack as ECSClient['middlewareStack']);
  return client;
}

/** A client for each region that is asked for, made on first use. */
export function regional<T>(Client: ClientClass<T>, config: ClientConfig): (region?: string) => T {
  const clients = new Map<string, T>();
  return (region = config.region) => cached(clients, region, () => makeClient(Client, { ...config, region }));
}
