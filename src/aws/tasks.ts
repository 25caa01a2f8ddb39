import { randomUUID } from 'node:crypto';
import {
  DescribeTasksCommand,
  ListTasksCommand,
  RunTaskCommand,
  StopTaskCommand,
  type ECSClient,
  type ListTasksRequest,
  type RunTaskRequest,
  type RunTaskResponse,
  type Task,
} from '@aws-sdk/client-ecs';
import { shortName } from '../model/arn.ts';
import { chunks } from '../model/collections.ts';
import type { ServiceRef } from '../model/service.ts';
import type { Caller, CallOptions } from './caller.ts';
import { EXTRA_CALL, type Extras } from './extras.ts';
import { allPages } from './paging.ts';

const SEEING_TASKS = 'to notice and explain failing tasks, and to spare a revision that a task runs on';

export class Tasks {
  constructor(
    private readonly client: ECSClient,
    private readonly caller: Caller,
    private readonly extras: Extras,
  ) {}

  /** A service's tasks but for those in `skip`, or `undefined` when they cannot be read. */
  ofService(
    ref: ServiceRef,
    desiredStatus: 'RUNNING' | 'STOPPED',
    skip?: ReadonlySet<string | undefined>,
  ): Promise<Task[] | undefined> {
    // ListTasks takes no other filter beside startedBy, so callers pick their deployment's tasks themselves.
    const filter = { cluster: ref.cluster, serviceName: shortName(ref.name), desiredStatus };
    return this.extras.attempt(SEEING_TASKS, ref.cluster, () => this.list(filter, skip, EXTRA_CALL));
  }

  /** A family's tasks that have not been told to stop, or `undefined` when the role may not read them. */
  ofFamily(cluster: string, family: string): Promise<Task[] | undefined> {
    return this.extras.ifAllowed(SEEING_TASKS, cluster, () => this.list({ cluster, family, desiredStatus: 'RUNNING' }));
  }

  private async list(
    filter: ListTasksRequest & { cluster: string },
    skip?: ReadonlySet<string | undefined>,
    options?: CallOptions,
  ): Promise<Task[]> {
    const arns = await allPages(async (nextToken) => {
      const page = await this.caller.call(
        'ecs:ListTasks',
        filter.cluster,
        (sendOptions) => this.client.send(new ListTasksCommand({ ...filter, nextToken }), sendOptions),
        options,
      );
      return [page.taskArns, page.nextToken];
    });
    const unseen = arns.filter((arn) => !skip?.has(arn));
    return this.describe(filter.cluster, unseen, options);
  }

  async describe(cluster: string, arns: readonly string[], options?: CallOptions): Promise<Task[]> {
    const pages = chunks(arns, 100).map((tasks) =>
      this.caller.call(
        'ecs:DescribeTasks',
        cluster,
        (sendOptions) => this.client.send(new DescribeTasksCommand({ cluster, tasks }), sendOptions),
        options,
      ),
    );
    return (await Promise.all(pages)).flatMap(({ tasks = [] }) => tasks);
  }

  run(request: RunTaskRequest, options: CallOptions): Promise<RunTaskResponse> {
    // One token for every try, so that a retry cannot start the task twice.
    const once = { ...request, clientToken: randomUUID() };
    return this.caller.call(
      'ecs:RunTask',
      shortName(request.taskDefinition!),
      (sendOptions) => this.client.send(new RunTaskCommand(once), sendOptions),
      options,
    );
  }

  async stop(cluster: string, task: string, reason: string): Promise<boolean> {
    const stopped = await this.extras.attempt('to stop a one-off task that is given up', cluster, () =>
      this.caller.call('ecs:StopTask', task, (options) =>
        this.client.send(new StopTaskCommand({ cluster, task, reason }), options),
      ),
    );
    return stopped !== undefined;
  }
}
