import type { ECSClient } from '@aws-sdk/client-ecs';

export interface ClientConfig {
  region: string;
  profile?: string;
  endpoint?: string;
  credentials: ECSClient['config']['credentials'];
  maxAttempts: 1;
}

/** A client for each region that is asked for, made on first use. */
export function regional<T>(Client: new (config: ClientConfig) => T, config: ClientConfig): (region?: string) => T {
  const clients = new Map<string, T>();
  return (region = config.region) => {
    if (!clients.has(region)) clients.set(region, new Client({ ...config, region }));
    return clients.get(region)!;
  };
}
