import { createHash } from 'node:crypto';
import {
  CodeDeployClient,
  ContinueDeploymentCommand,
  CreateDeploymentCommand,
  GetDeploymentCommand,
  GetDeploymentConfigCommand,
  GetDeploymentGroupCommand,
  StopDeploymentCommand,
  type DeploymentInfo,
  type DeploymentWaitType,
} from '@aws-sdk/client-codedeploy';
import { MINUTE } from '../clock.ts';
import { linearShiftMinutes } from '../model/service/service.ts';
import type { Caller, CallOptions } from './caller.ts';
import { makeClient, type ClientConfig } from './clients.ts';
import { hasCode } from './errors.ts';
import type { Extras } from './extras.ts';

export type { DeploymentInfo };

export interface DeploymentGroup {
  application: string;
  group: string;
  config?: string;
  description?: string;
}

export class CodeDeploy {
  private readonly client: CodeDeployClient;

  constructor(
    config: ClientConfig,
    private readonly caller: Caller,
    private readonly extras: Extras,
  ) {
    this.client = makeClient(CodeDeployClient, config);
  }

  /** The services that the group deploys, and how long it waits and shifts traffic by design. */
  async describeGroup({
    application,
    group,
    config,
  }: DeploymentGroup): Promise<{ services: string[]; pauseMs: number; canPause: boolean }> {
    const request = { applicationName: application, deploymentGroupName: group };
    const { deploymentGroupInfo: info } = await this.caller.call(
      'codedeploy:GetDeploymentGroup',
      `${application}/${group}`,
      (options) => this.client.send(new GetDeploymentGroupCommand(request), options),
    );
    const blueGreen = info?.blueGreenDeploymentConfiguration;
    const minutes =
      (blueGreen?.deploymentReadyOption?.waitTimeInMinutes ?? 0) +
      (blueGreen?.terminateBlueInstancesOnDeploymentSuccess?.terminationWaitTimeInMinutes ?? 0) +
      (await this.shiftMinutes(config ?? info?.deploymentConfigName));
    const services = (info?.ecsServices ?? []).map(({ clusterName, serviceName }) => `${clusterName}/${serviceName}`);
    return {
      services,
      pauseMs: minutes * MINUTE,
      canPause: blueGreen?.deploymentReadyOption?.actionOnTimeout === 'STOP_DEPLOYMENT',
    };
  }

  async create(target: DeploymentGroup, content: string, options: CallOptions = {}): Promise<string> {
    const sha256 = createHash('sha256').update(content).digest('hex');
    const request = {
      applicationName: target.application,
      deploymentGroupName: target.group,
      deploymentConfigName: target.config,
      description: target.description,
      revision: { revisionType: 'AppSpecContent' as const, appSpecContent: { content, sha256 } },
    };
    let wasUnanswered = false;
    const onUnanswered = (): void => {
      wasUnanswered = true;
      options.onUnanswered?.();
    };
    try {
      const { deploymentId } = await this.caller.call(
        'codedeploy:CreateDeployment',
        `${target.application}/${target.group}`,
        (sendOptions) => this.client.send(new CreateDeploymentCommand(request), sendOptions),
        { ...options, onUnanswered },
      );
      return deploymentId!;
    } catch (error) {
      // There is no client token. After a lost reply, the deployment that blocks the retry may be our own.
      const blocking = hasCode(error, /^DeploymentLimitExceeded/) && /'(d-\w+)'/.exec(error.message)?.[1];
      if (wasUnanswered && blocking && (await this.get(blocking)).revision?.appSpecContent?.sha256 === sha256) {
        return blocking;
      }
      throw error;
    }
  }

  async get(deploymentId: string): Promise<DeploymentInfo> {
    const { deploymentInfo } = await this.caller.call('codedeploy:GetDeployment', deploymentId, (options) =>
      this.client.send(new GetDeploymentCommand({ deploymentId }), options),
    );
    return deploymentInfo!;
  }

  async continue(deploymentId: string, deploymentWaitType: DeploymentWaitType, options: CallOptions): Promise<void> {
    const request = { deploymentId, deploymentWaitType };
    await this.caller.call(
      'codedeploy:ContinueDeployment',
      deploymentId,
      (sendOptions) => this.client.send(new ContinueDeploymentCommand(request), sendOptions),
      options,
    );
  }

  /** Stops a deployment and has it rolled back. False when that is denied, or too late. */
  async stop(deploymentId: string): Promise<boolean> {
    const stopped = await this.extras.attempt('to stop a failing CodeDeploy deployment', deploymentId, () =>
      this.caller.call('codedeploy:StopDeployment', deploymentId, (options) =>
        this.client.send(new StopDeploymentCommand({ deploymentId, autoRollbackEnabled: true }), options),
      ),
    );
    return stopped !== undefined;
  }

  private async shiftMinutes(deploymentConfigName: string | undefined): Promise<number> {
    if (!deploymentConfigName) return 0;
    const found = await this.extras.attempt('to add traffic-shift time to the wait', deploymentConfigName, () =>
      this.caller.call('codedeploy:GetDeploymentConfig', deploymentConfigName, (options) =>
        this.client.send(new GetDeploymentConfigCommand({ deploymentConfigName }), options),
      ),
    );
    const { timeBasedCanary, timeBasedLinear: linear } = found?.deploymentConfigInfo?.trafficRoutingConfig ?? {};
    if (linear) return linearShiftMinutes(linear.linearPercentage ?? 100, linear.linearInterval ?? 0);
    return timeBasedCanary?.canaryInterval ?? 0;
  }
}
