import type { Service } from '@aws-sdk/client-ecs';
import { Refusal } from '../../errors.ts';
import { appSpecFromService, withCapacityProviders } from '../../model/service/appspec.ts';
import { shortName } from '../../model/arn.ts';
import type { CodeDeploySettings } from '../../settings/types.ts';
import type { Context } from '../state/context.ts';
import type { ServiceTarget } from '../state/intent.ts';
import type { Route } from './controller.ts';

/** The deployment group that is given, else that of the service's last deployment, else the console's default. */
export async function findDeploymentGroup(
  { aws }: Context,
  target: ServiceTarget,
  service: Service,
  settings: CodeDeploySettings,
  lastDeploymentId: string | undefined,
): Promise<Route> {
  const { application, group, config, description } = settings;
  const gateway = await aws.codeDeploy();
  const lastId = application && group ? undefined : lastDeploymentId;
  const last = lastId
    ? await aws.extras.attempt('to find the deployment group', lastId, () => gateway.get(lastId))
    : undefined;
  const [cluster, name] = [shortName(target.cluster), service.serviceName];
  const chosen = {
    application: application ?? last?.applicationName ?? `AppECS-${cluster}-${name}`,
    group: group ?? last?.deploymentGroupName ?? `DgpECS-${cluster}-${name}`,
    config,
    description,
  };
  const cure = 'Set codedeploy-application and codedeploy-deployment-group.';
  const { services, pauseMs, canPause } = await gateway.describeGroup(chosen).catch((error: Error) => {
    throw /DoesNotExist/.test(error.message) ? new Refusal(`${error.message} ${cure}`) : error;
  });
  if (services.length > 0 && !services.includes(`${cluster}/${name}`)) {
    throw new Refusal(
      `Deployment group ${chosen.group} deploys ${services.join(', ')}, not ${cluster}/${name}. ${cure}`,
    );
  }
  const appSpec = withCapacityProviders((await settings.readAppSpec()) ?? appSpecFromService(service), service);
  return {
    target: { ...target, canPause, codeDeploy: { ...chosen, appSpec } },
    pauseMs,
    through: `CodeDeploy (${chosen.application}/${chosen.group})`,
  };
}
