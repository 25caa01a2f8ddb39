import { ApiError, page } from './basics.ts';

export const logOperations = {
  CreateLogGroup(world, { logGroupName, tags }, region) {
    world.logGroups.set(`${region} ${logGroupName}`, tags);
    return {};
  },

  DeleteLogGroup(world, { logGroupName }, region) {
    world.logGroups.delete(`${region} ${logGroupName}`);
    return {};
  },

  ListTagsForResource: (world, { resourceArn }, region) => ({
    tags: world.logGroups.get(`${region} ${resourceArn.split(':log-group:')[1]}`),
  }),

  DescribeLogGroups(world, { logGroupIdentifiers: wanted, logGroupNamePrefix = '', limit = 50, nextToken }, region) {
    if (limit > 50 || wanted?.length > 50) throw new ApiError('InvalidParameterException', 'At most 50 are allowed.');
    const names = [...world.logGroups.keys()]
      .filter((key) => key.startsWith(`${region} ${logGroupNamePrefix}`))
      .map((key) => key.split(' ')[1])
      .filter((name) => wanted?.includes(name) ?? true);
    const { items, next } = page(
      names.sort((a, b) => (a < b ? -1 : 1)),
      nextToken,
      Math.min(limit, world.pageSize),
    );
    const view = (logGroupName) => ({ logGroupName, arn: world.arn('logs', `log-group:${logGroupName}:*`) });
    return { logGroups: items.map(view), nextToken: next };
  },

  /** The first page is always empty, as a real one may be. The end is a token that comes back unchanged. */
  GetLogEvents(world, { logGroupName, logStreamName, startFromHead, limit = 10_000, nextToken }) {
    const lines = world.logStreams.get(`${logGroupName} ${logStreamName}`);
    if (!lines) throw new ApiError('ResourceNotFoundException', 'The specified log stream does not exist.');
    const size = nextToken ? Math.min(limit, world.pageSize) : 0;
    const [direction, position] = nextToken?.split('/') ?? (startFromHead ? ['f', 0] : ['b', lines.length]);
    const from = direction === 'f' ? Number(position) : Math.max(0, position - size);
    const to = direction === 'f' ? Math.min(lines.length, from + size) : Number(position);
    return {
      events: lines.slice(from, to).map((message) => ({ message, timestamp: Math.round(world.time.now) })),
      nextForwardToken: `f/${to}`,
      nextBackwardToken: `b/${from}`,
    };
  },
};
