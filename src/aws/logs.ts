import {
  CloudWatchLogsClient,
  DescribeLogGroupsCommand,
  type DescribeLogGroupsRequest,
  GetLogEventsCommand,
  type GetLogEventsResponse,
} from '@aws-sdk/client-cloudwatch-logs';
import type { Presence } from '../model/definition/lacks.ts';
import type { LogStream } from '../model/service/diagnosis.ts';
import type { Caller } from './caller.ts';
import { regional, type ClientConfig } from './clients.ts';
import { EXTRA_CALL, type Extras } from './extras.ts';
import { allPages } from './paging.ts';

/** An empty page is not the end of a stream; a token that comes back unchanged is. This bounds the search. */
const MOST_PAGES = 50;

const linesOf = ({ events = [] }: GetLogEventsResponse): string[] => events.map(({ message = '' }) => message);

export interface LogPage {
  lines: string[];
  hasMore: boolean;
}

export class Logs {
  private readonly client: (region?: string) => CloudWatchLogsClient;

  constructor(
    config: ClientConfig,
    private readonly caller: Caller,
    private readonly extras: Extras,
  ) {
    this.client = regional(CloudWatchLogsClient, config);
  }

  /** `oneByOne` asks in the older way, by prefix, so that a group is missing only if both ways say so. */
  async presenceOf(groups: string[], region: string, oneByOne: boolean): Promise<Presence[]> {
    const describe = (filter: DescribeLogGroupsRequest): Promise<(string | undefined)[]> =>
      allPages(async (nextToken) => {
        const page = await this.caller.call(
          'logs:DescribeLogGroups',
          '*',
          (options) => this.client(region).send(new DescribeLogGroupsCommand({ ...filter, nextToken }), options),
          EXTRA_CALL,
        );
        return [page.logGroups?.map(({ logGroupName }) => logGroupName), page.nextToken];
      });
    const filters = oneByOne ? groups.map((name) => ({ logGroupNamePrefix: name })) : [{ logGroupIdentifiers: groups }];
    const found = (await Promise.all(filters.map(describe))).flat();
    return groups.map((name) => ({ is: found.includes(name) ? 'there' : 'missing' }));
  }

  async tail(stream: LogStream, limit: number): Promise<string[]> {
    const lines: string[] = [];
    let nextToken: string | undefined;
    for (let pages = 0; pages < MOST_PAGES && lines.length < limit; pages++) {
      const page = await this.page(stream, { startFromHead: false, limit, nextToken });
      if (!page) break;
      lines.unshift(...linesOf(page));
      if (!page.nextBackwardToken || page.nextBackwardToken === nextToken) break;
      nextToken = page.nextBackwardToken;
    }
    return lines.slice(-limit);
  }

  /** Each call of the result gives the next page, or nothing while the stream cannot be read. */
  follow(stream: LogStream): () => Promise<LogPage | undefined> {
    let nextToken: string | undefined;
    return async () => {
      const page = await this.page(stream, { startFromHead: true, nextToken });
      if (!page) return undefined;
      const hasMore = page.nextForwardToken !== undefined && page.nextForwardToken !== nextToken;
      nextToken = page.nextForwardToken ?? nextToken;
      return { lines: linesOf(page), hasMore };
    };
  }

  private page(
    { region, group, name }: LogStream,
    paging: { startFromHead: boolean; limit?: number; nextToken?: string },
  ): Promise<GetLogEventsResponse | undefined> {
    const request = { logGroupName: group, logStreamName: name, ...paging };
    return this.extras.attempt("to show a container's log", group, () =>
      this.caller.call(
        'logs:GetLogEvents',
        group,
        (options) => this.client(region).send(new GetLogEventsCommand(request), options),
        EXTRA_CALL,
      ),
    );
  }
}
