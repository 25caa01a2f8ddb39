import type { Service } from '@aws-sdk/client-ecs';
import { Refusal } from '../../errors.ts';
import { isBlank, isRecord, keyIn, withoutUndefined } from '../collections.ts';

/** CodeDeploy reads its keys in any case. */
export type AppSpec = Record<string, unknown>;

function targetProperties(appSpec: unknown): Record<string, unknown>[] {
  const resources = isRecord(appSpec) ? appSpec[keyIn(appSpec, 'Resources')] : undefined;
  const targets = Array.isArray(resources) ? resources.filter(isRecord).flatMap(Object.values) : [];
  const properties = targets.map((target: unknown) => isRecord(target) && target[keyIn(target, 'Properties')]);
  if (properties.length > 0 && properties.every(isRecord)) return properties;
  throw new Refusal(
    'Resources[0].TargetService.Properties is missing. Add it, or leave the AppSpec out to have one made.',
  );
}

export function appSpecFromFile(document: unknown): AppSpec {
  for (const properties of targetProperties(document)) {
    const found = properties[keyIn(properties, 'LoadBalancerInfo')];
    const balancer = isRecord(found) ? found : {};
    const port = Number(balancer[keyIn(balancer, 'ContainerPort')]);
    if (!balancer[keyIn(balancer, 'ContainerName')] || !Number.isInteger(port) || port < 1) {
      throw new Refusal('LoadBalancerInfo needs a ContainerName, and a ContainerPort that is a number. Set both.');
    }
    balancer[keyIn(balancer, 'ContainerPort')] = port;
  }
  return document as AppSpec;
}

export function appSpecFromService(service: Service): AppSpec {
  const taskSet = service.taskSets?.find(({ status }) => status === 'PRIMARY');
  const balancer = service.loadBalancers?.[0] ?? taskSet?.loadBalancers?.[0];
  if (!balancer) throw new Refusal('The service has no load balancer to make an AppSpec from. Set codedeploy-appspec.');
  const network = (taskSet?.networkConfiguration ?? service.networkConfiguration)?.awsvpcConfiguration;
  const strategy = taskSet?.capacityProviderStrategy ?? service.capacityProviderStrategy;
  const Properties = withoutUndefined({
    LoadBalancerInfo: { ContainerName: balancer.containerName, ContainerPort: balancer.containerPort },
    PlatformVersion: service.platformVersion ?? taskSet?.platformVersion,
    NetworkConfiguration: network && {
      AwsvpcConfiguration: {
        Subnets: network.subnets,
        SecurityGroups: network.securityGroups,
        AssignPublicIp: network.assignPublicIp,
      },
    },
    CapacityProviderStrategy: isBlank(strategy)
      ? undefined
      : strategy!.map((item) => ({ CapacityProvider: item.capacityProvider, Base: item.base, Weight: item.weight })),
  });
  return { version: '0.0', Resources: [{ TargetService: { Type: 'AWS::ECS::Service', Properties } }] };
}

export function renderAppSpec(appSpec: AppSpec, taskDefinition: string): string {
  const rendered = structuredClone(appSpec);
  for (const properties of targetProperties(rendered)) properties[keyIn(properties, 'TaskDefinition')] = taskDefinition;
  return JSON.stringify(rendered);
}
