import {
  DescribeParametersCommand,
  GetParameterCommand,
  GetParameterHistoryCommand,
  PutParameterCommand,
  type ParameterHistory,
  type ParameterMetadata,
  type SSMClient,
} from '@aws-sdk/client-ssm';
import { chunks, unique } from '../model/collections.ts';
import type { Presence } from '../model/definition/lacks.ts';
import { parameterPath } from '../model/definition/needs.ts';
import type { Parameter } from '../model/image/parameter.ts';
import type { Caller, CallOptions } from './caller.ts';
import { hasCode } from './errors.ts';
import { EXTRA_CALL } from './extras.ts';
import { allPages } from './paging.ts';

function parameterFrom({
  Name = '',
  Value = '',
  Version = 0,
  Type,
  LastModifiedDate,
  LastModifiedUser,
}: ParameterHistory): Parameter {
  const writtenAt = LastModifiedDate?.toISOString();
  return {
    name: Name,
    value: Value,
    version: Version,
    secure: Type === 'SecureString',
    writtenAt,
    writtenBy: LastModifiedUser,
  };
}

export class Parameters {
  constructor(
    private readonly client: SSMClient,
    private readonly caller: Caller,
  ) {}

  async get(nameOrArn: string): Promise<Parameter | undefined> {
    try {
      const { Parameter: found } = await this.caller.call('ssm:GetParameter', nameOrArn, (options) =>
        this.client.send(new GetParameterCommand({ Name: nameOrArn, WithDecryption: true }), options),
      );
      return found && parameterFrom(found);
    } catch (error) {
      if (hasCode(error, /^ParameterNotFound$/)) return undefined;
      throw error;
    }
  }

  /** Reads no value. Each name starts with a slash. */
  async presenceOf(paths: readonly string[]): Promise<Presence[]> {
    // A name of one level may have been stored without its slash.
    const spellings = unique(paths.flatMap((path) => [path, path.replace(/^\/(?=[^/]+$)/, '')]));
    const describe = (Values: string[]): Promise<ParameterMetadata[]> =>
      allPages(async (NextToken) => {
        const request = { ParameterFilters: [{ Key: 'Name', Option: 'Equals', Values }], MaxResults: 50, NextToken };
        const page = await this.caller.call(
          'ssm:DescribeParameters',
          '*',
          (options) => this.client.send(new DescribeParametersCommand(request), options),
          EXTRA_CALL,
        );
        return [page.Parameters, page.NextToken];
      });
    const found: ParameterMetadata[] = [];
    for (const names of chunks(spellings, 50)) found.push(...(await describe(names)));
    return paths.map((path) => {
      const parameter = found.find(({ Name = '' }) => parameterPath(Name) === path);
      return parameter ? { is: 'there', newestVersion: parameter.Version } : { is: 'missing' };
    });
  }

  /** Sends the name and value alone: SSM then keeps the type, key, tier and the rest. Gives the new version. */
  overwrite(name: string, value: string, options?: CallOptions): Promise<number> {
    return this.put(name, { Value: value, Overwrite: true }, options);
  }

  async create(name: string, value: string): Promise<number> {
    try {
      return await this.put(name, { Value: value, Type: 'String' });
    } catch (error) {
      // The read that missed it was stale, or an unanswered try of ours made it.
      if (hasCode(error, /^ParameterAlreadyExists$/)) return this.overwrite(name, value);
      throw error;
    }
  }

  /** Every version that SSM still has, oldest first. */
  async history(name: string, options?: CallOptions): Promise<Parameter[]> {
    const versions = await allPages(async (NextToken) => {
      const request = { Name: name, WithDecryption: true, MaxResults: 50, NextToken };
      const page = await this.caller.call(
        'ssm:GetParameterHistory',
        name,
        (sendOptions) => this.client.send(new GetParameterHistoryCommand(request), sendOptions),
        options,
      );
      return [page.Parameters, page.NextToken];
    });
    return versions.map(parameterFrom).sort((a, b) => a.version - b.version);
  }

  private async put(
    name: string,
    fields: { Value: string; Overwrite?: true; Type?: 'String' },
    options?: CallOptions,
  ): Promise<number> {
    const { Version = 0 } = await this.caller.call(
      'ssm:PutParameter',
      name,
      (sendOptions) => this.client.send(new PutParameterCommand({ Name: name, ...fields }), sendOptions),
      options,
    );
    return Version;
  }
}
