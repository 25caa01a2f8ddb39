import {
  ContinueServiceDeploymentCommand,
  DescribeServiceDeploymentsCommand,
  DescribeServiceRevisionsCommand,
  ListClustersCommand,
  ListServiceDeploymentsCommand,
  ListServicesCommand,
  StopServiceDeploymentCommand,
  UpdateServiceCommand,
  type ECSClient,
  type Service,
  type ServiceDeployment,
  type ServiceDeploymentBrief,
  type UpdateServiceRequest,
} from '@aws-sdk/client-ecs';
import { shortName } from '../model/arn.ts';
import { timeOf, type ServiceRef } from '../model/service/service.ts';
import type { Caller, CallOptions, Send } from './caller.ts';
import { EXTRA_CALL, type Extras } from './extras.ts';
import { allPages } from './paging.ts';

export type Update = Omit<UpdateServiceRequest, 'cluster' | 'service'>;

const STAGES = 'to follow blue/green stages, and to stop a deployment';

export const nameOf = ({ cluster, name }: ServiceRef): string => `${shortName(cluster)}/${shortName(name)}`;

export class Services {
  private readonly deploymentArns = new Map<string, string>();

  constructor(
    private readonly client: ECSClient,
    private readonly caller: Caller,
    private readonly extras: Extras,
  ) {}

  async update(ref: ServiceRef, update: Update, options?: CallOptions): Promise<Service> {
    const request = { cluster: ref.cluster, service: ref.name, ...update };
    const { service } = await this.caller.call(
      'ecs:UpdateService',
      nameOf(ref),
      (sendOptions) => this.client.send(new UpdateServiceCommand(request), sendOptions),
      options,
    );
    return service!;
  }

  async clusters(): Promise<string[]> {
    const arns = await allPages(async (nextToken) => {
      const page = await this.caller.call('ecs:ListClusters', '*', (options) =>
        this.client.send(new ListClustersCommand({ nextToken }), options),
      );
      return [page.clusterArns, page.nextToken];
    });
    return arns.map(shortName);
  }

  async inCluster(cluster: string): Promise<ServiceRef[]> {
    const arns = await allPages(async (nextToken) => {
      const page = await this.caller.call('ecs:ListServices', cluster, (options) =>
        this.client.send(new ListServicesCommand({ cluster, maxResults: 100, nextToken }), options),
      );
      return [page.serviceArns, page.nextToken];
    });
    return arns.map((arn) => ({ cluster, name: shortName(arn) }));
  }

  /** The service deployment behind the deployment `ecs-svc/N`, once ECS lists it. */
  deployment(ref: ServiceRef, id: string): Promise<ServiceDeployment | undefined> {
    return this.extras.attempt(STAGES, nameOf(ref), async () => {
      const arn = await this.deploymentArn(ref, id);
      if (!arn) return undefined;
      const { serviceDeployments } = await this.extra('DescribeServiceDeployments', ref, (options) =>
        this.client.send(new DescribeServiceDeploymentsCommand({ serviceDeploymentArns: [arn] }), options),
      );
      return serviceDeployments?.[0];
    });
  }

  /** Has ECS roll the deployment back. False when that is denied, or too late. */
  async stopDeployment(ref: ServiceRef, id: string): Promise<boolean> {
    const stopped = await this.extras.attempt(STAGES, `${nameOf(ref)} stop`, async () => {
      const serviceDeploymentArn = await this.deploymentArn(ref, id);
      if (!serviceDeploymentArn) return undefined;
      return this.extra('StopServiceDeployment', ref, (options) =>
        this.client.send(new StopServiceDeploymentCommand({ serviceDeploymentArn, stopType: 'ROLLBACK' }), options),
      );
    });
    return stopped !== undefined;
  }

  async continueDeployment(ref: ServiceRef, id: string, hookId: string, options: CallOptions): Promise<void> {
    const request = { serviceDeploymentArn: await this.deploymentArn(ref, id), hookId, action: 'CONTINUE' as const };
    await this.caller.call(
      'ecs:ContinueServiceDeployment',
      nameOf(ref),
      (sendOptions) => this.client.send(new ContinueServiceDeploymentCommand(request), sendOptions),
      options,
    );
  }

  /** The revision of the last successful deployment, for when DescribeServices no longer lists it. */
  lastSuccessful(ref: ServiceRef): Promise<string | undefined> {
    return this.extras.attempt('to find the last healthy revision', nameOf(ref), async () => {
      const arn = (await this.list(ref, ['SUCCESSFUL']))[0]?.targetServiceRevisionArn;
      if (!arn) return undefined;
      const { serviceRevisions } = await this.extra('DescribeServiceRevisions', ref, (options) =>
        this.client.send(new DescribeServiceRevisionsCommand({ serviceRevisionArns: [arn] }), options),
      );
      return serviceRevisions?.[0]?.taskDefinition;
    });
  }

  /** `currentServiceDeployment` can lag, so ours is found by the digits that its target revision shares with it. */
  private async deploymentArn(ref: ServiceRef, id: string): Promise<string | undefined> {
    if (!this.deploymentArns.has(id)) {
      const ours = (await this.list(ref)).find(
        (item) => shortName(item.targetServiceRevisionArn ?? '') === shortName(id),
      );
      if (ours) this.deploymentArns.set(id, ours.serviceDeploymentArn!);
    }
    return this.deploymentArns.get(id);
  }

  /** Newest first. */
  private async list(ref: ServiceRef, status?: ['SUCCESSFUL']): Promise<ServiceDeploymentBrief[]> {
    const found = await allPages(async (nextToken) => {
      const request = { cluster: ref.cluster, service: ref.name, status, maxResults: 100, nextToken };
      const page = await this.extra('ListServiceDeployments', ref, (options) =>
        this.client.send(new ListServiceDeploymentsCommand(request), options),
      );
      return [page.serviceDeployments, page.nextToken];
    });
    return found.sort((a, b) => timeOf(b.createdAt) - timeOf(a.createdAt));
  }

  private extra<T>(operation: string, ref: ServiceRef, send: Send<T>): Promise<T> {
    return this.caller.call(`ecs:${operation}`, nameOf(ref), send, EXTRA_CALL);
  }
}
