import { setTimeout as delay } from 'node:timers/promises';
import { ECS, paginateListTaskDefinitions, type Service, type Task } from '@aws-sdk/client-ecs';
import { SSM } from '@aws-sdk/client-ssm';
import { STS } from '@aws-sdk/client-sts';

const PATIENCE_MINUTES = 15;

/** AWS with its owner's credentials. What the suite knows of a service, it reads here and not from ecs-reconcile. */
export class Account {
  readonly ecs: ECS;
  readonly ssm: SSM;
  readonly sts: STS;

  constructor(
    readonly stopped: AbortSignal,
    region?: string,
  ) {
    const config = { ...(region && { region }), maxAttempts: 10 };
    [this.ecs, this.ssm, this.sts] = [new ECS(config), new SSM(config), new STS(config)];
  }

  async mustBe(id: string): Promise<void> {
    const { Account: actual, Arn: caller } = await this.sts.getCallerIdentity({});
    if (actual !== id) throw new Error(`The credentials are for account ${actual}, not ${id}. Nothing was changed.`);
    if (caller?.endsWith(':root')) throw new Error('The root user cannot assume a role. Use an IAM user or role.');
  }

  /** Gives credentials for an hour, as environment variables. */
  async assume(RoleArn: string): Promise<NodeJS.ProcessEnv> {
    const { Credentials: keys } = await this.sts.assumeRole({ RoleArn, RoleSessionName: 'test-aws' });
    return {
      AWS_REGION: await this.sts.config.region(),
      AWS_ACCESS_KEY_ID: keys?.AccessKeyId,
      AWS_SECRET_ACCESS_KEY: keys?.SecretAccessKey,
      AWS_SESSION_TOKEN: keys?.SessionToken,
    };
  }

  /** Asks each second until there is an answer. */
  async until<T>(what: string, ask: () => Promise<T | undefined | false>): Promise<T> {
    const deadline = Date.now() + PATIENCE_MINUTES * 60_000;
    while (Date.now() < deadline) {
      this.stopped.throwIfAborted();
      const answer = await ask();
      if (answer) return answer;
      await delay(1000);
    }
    throw new Error(`Waited ${PATIENCE_MINUTES} minutes for ${what}.`);
  }

  /** Terraform leaves revisions behind, since it is told to. */
  async deleteRevisions(family: string): Promise<void> {
    const list = async (status: 'ACTIVE' | 'INACTIVE'): Promise<string[]> => {
      const arns = [];
      for await (const page of paginateListTaskDefinitions({ client: this.ecs }, { familyPrefix: family, status }))
        arns.push(...(page.taskDefinitionArns ?? []));
      return arns;
    };
    const [active, inactive] = [await list('ACTIVE'), await list('INACTIVE')];
    for (const taskDefinition of active) await this.ecs.deregisterTaskDefinition({ taskDefinition });
    const all = [...new Set([...inactive, ...active])];
    while (all.length > 0) {
      const { failures: [failure] = [] } = await this.ecs.deleteTaskDefinitions({ taskDefinitions: all.splice(0, 10) });
      if (failure) throw new Error(`Could not delete ${failure.arn}: ${failure.reason}`);
    }
  }
}

/** One service of the stack. Its family has the same name. */
export class TestService {
  readonly parameter: string;
  readonly where: { cluster: string; service: string };

  constructor(
    readonly account: Account,
    readonly cluster: string,
    readonly name: string,
  ) {
    this.parameter = `/${cluster}/${name}/image-tag`;
    this.where = { cluster, service: name };
  }

  async read(): Promise<Service> {
    const { services: [service] = [] } = await this.account.ecs.describeServices({
      cluster: this.cluster,
      services: [this.name],
    });
    return service ?? {};
  }

  untilSteady(): Promise<Service> {
    return this.account.until(`${this.name} to be steady`, async () => {
      const service = await this.read();
      const [only, other] = service.deployments ?? [];
      return !other && only?.rolloutState === 'COMPLETED' && only.runningCount === 1 && service;
    });
  }

  /** The tasks that ECS has not told to stop. */
  async tasks(): Promise<Task[]> {
    const { ecs } = this.account;
    const { taskArns = [] } = await ecs.listTasks({ cluster: this.cluster, serviceName: this.name });
    if (taskArns.length === 0) return [];
    return (await ecs.describeTasks({ cluster: this.cluster, tasks: taskArns })).tasks ?? [];
  }

  async runningTags(): Promise<(string | undefined)[]> {
    return (await this.tasks()).map(
      ({ containers }) =>
        containers
          ?.find(({ name }) => name === 'app')
          ?.image?.split('@')[0]
          ?.split(':')[1],
    );
  }

  async recordedTag(): Promise<string | undefined> {
    return (await this.account.ssm.getParameter({ Name: this.parameter })).Parameter?.Value;
  }
}
