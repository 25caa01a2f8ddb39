import { DescribeSecretCommand, SecretsManagerClient } from '@aws-sdk/client-secrets-manager';
import type { Presence } from '../model/definition/lacks.ts';
import type { Caller } from './caller.ts';
import { regional, type ClientConfig } from './clients.ts';
import { hasCode } from './errors.ts';
import { EXTRA_CALL } from './extras.ts';

/** Secrets Manager, which is never asked for a value. */
export class Secrets {
  private readonly client: (region?: string) => SecretsManagerClient;

  constructor(
    config: ClientConfig,
    private readonly caller: Caller,
  ) {
    this.client = regional(SecretsManagerClient, config);
  }

  async presenceOf(SecretId: string, region: string): Promise<Presence> {
    try {
      const { DeletedDate, VersionIdsToStages = {} } = await this.caller.call(
        'secretsmanager:DescribeSecret',
        '*',
        (options) => this.client(region).send(new DescribeSecretCommand({ SecretId }), options),
        EXTRA_CALL,
      );
      const stages = Object.values(VersionIdsToStages).flat();
      return DeletedDate ? { is: 'deleted' } : { is: 'there', stages: stages.length > 0 ? stages : undefined };
    } catch (error) {
      if (hasCode(error, /^ResourceNotFound/)) return { is: 'missing' };
      throw error;
    }
  }
}
