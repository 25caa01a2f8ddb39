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
import { SECOND, type Clock } from '../clock.ts';
import { shortName } from '../model/arn.ts';
import { chunks } from '../model/collections.ts';
import type { ServiceRef } from '../model/service/service.ts';
import type { Caller, CallOptions } from './caller.ts';
import { EXTRA_CALL, type Extras } from './extras.ts';
import { allPages } from './paging.ts';

const SEEING_TASKS = 'to notice and explain failing tasks, and to spare a revision that a task runs on';
const LAG_TRIES = 4;

export class Tasks {
  constructor(
    private readonly client: ECSClient,
    private readonly caller: Caller,
    private readonly extras: Extras,
    private readonly clock: Clock,
  ) {}

  /** A service's tasks but for those in `skip`, or `undefined` when they cannot be read. */
  ofService(
    ref: ServiceRef,
    desiredStatus: 'RUNNING' | 'STOPPED',
    skip?: ReadonlySet<string | undefined>,
  ): Promise<Task[] | undefined> {
    // ListTasks takes no other filter beside startedBy, so callers pick their deployment's tasks themselves.
    const filter = { cluster: ref.cluster, serviceName: shortName(ref.name), desiredStatus };
    return this.extras.attempt(SEEING_TASKS, ref.cluster, async () => {
      const unseen = (await this.arnsOf(filter, EXTRA_CALL)).filter((arn) => !skip?.has(arn));
      return this.describe(ref.cluster, unseen, EXTRA_CALL);
    });
  }

  /** The tasks that have not been told to stop, of one family or of all. `undefined` when the role may not read them. */
  inCluster(cluster: string, family?: string): Promise<Task[] | undefined> {
    return this.extras.ifAllowed(SEEING_TASKS, cluster, async () => {
      const unseen = new Set(await this.arnsOf({ cluster, family, desiredStatus: 'RUNNING' }));
      const tasks: Task[] = [];
      // A task that was just started is listed before it can be described.
      for (let tries = 0; tries < LAG_TRIES && unseen.size > 0; tries++) {
        if (tries > 0) await this.clock.sleep(SECOND / 2);
        for (const task of await this.describe(cluster, [...unseen])) {
          tasks.push(task);
          unseen.delete(task.taskArn ?? '');
        }
      }
      return tasks;
    });
  }

  private arnsOf(filter: ListTasksRequest & { cluster: string }, options?: CallOptions): Promise<string[]> {
    return allPages(async (nextToken) => {
      const page = await this.caller.call(
        'ecs:ListTasks',
        filter.cluster,
        (sendOptions) => this.client.send(new ListTasksCommand({ ...filter, nextToken }), sendOptions),
        options,
      );
      return [page.taskArns, page.nextToken];
    });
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
      shortName(request.taskDefinition ?? ''),
      (sendOptions) => this.client.send(new RunTaskCommand(once), sendOptions),
      options,
    );
  }

  async stop(cluster: string, task: string): Promise<boolean> {
    const reason = 'ecs-reconcile gave up waiting for this task';
    const stopped = await this.extras.attempt('to stop a one-off task that is given up', cluster, () =>
      this.caller.call('ecs:StopTask', task, (options) =>
        this.client.send(new StopTaskCommand({ cluster, task, reason }), options),
      ),
    );
    return stopped !== undefined;
  }
}
