import type { Service } from '@aws-sdk/client-ecs';
import { Refusal } from '../../errors.ts';
import { isRecord, keyIn, withoutUndefined } from '../collections.ts';
import { primaryTaskSetOf } from './service.ts';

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
  const taskSet = primaryTaskSetOf(service);
  const balancer = service.loadBalancers?.[0] ?? taskSet?.loadBalancers?.[0];
  if (!balancer) throw new Refusal('The service has no load balancer to make an AppSpec from. Set codedeploy-appspec.');
  const network = (taskSet?.networkConfiguration ?? service.networkConfiguration)?.awsvpcConfiguration;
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
  });
  return { version: '0.0', Resources: [{ TargetService: { Type: 'AWS::ECS::Service', Properties } }] };
}

/** CodeDeploy keeps a service's other settings where the AppSpec is silent, but takes these off. */
export function withCapacityProviders(appSpec: AppSpec, service: Service): AppSpec {
  const taskSet = primaryTaskSetOf(service);
  const strategy = (taskSet?.capacityProviderStrategy ?? service.capacityProviderStrategy ?? []).map(
    ({ capacityProvider, base, weight }) => ({ CapacityProvider: capacityProvider, Base: base, Weight: weight }),
  );
  const filled = structuredClone(appSpec);
  for (const properties of strategy.length > 0 ? targetProperties(filled) : []) {
    properties[keyIn(properties, 'CapacityProviderStrategy')] ??= strategy;
  }
  return filled;
}

export function renderAppSpec(appSpec: AppSpec, taskDefinition: string): string {
  const rendered = structuredClone(appSpec);
  for (const properties of targetProperties(rendered)) properties[keyIn(properties, 'TaskDefinition')] = taskDefinition;
  return JSON.stringify(rendered);
}
