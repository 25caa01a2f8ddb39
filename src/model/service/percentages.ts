import type { Service } from '@aws-sdk/client-ecs';
import type { Lack } from '../definition/lacks.ts';
import { count } from '../text/words.ts';
import { completion, hasAllTasks, primaryOf, shiftsTraffic } from './service.ts';

/** Percentages under which ECS may neither start a new task beside the old ones, nor stop an old one first. */
export function lackOfHeadroom(service: Service, desired = service.desiredCount ?? 0): Lack | undefined {
  const primary = primaryOf(service);
  // Old tasks that are not healthy are stopped whatever the minimum.
  const isSteady = primary?.runningCount && completion(service, primary) && hasAllTasks(service, primary);
  if (!isSteady || desired === 0 || shiftsTraffic(service) || service.schedulingStrategy === 'DAEMON') return undefined;
  const { minimumHealthyPercent: minimum = 100, maximumPercent: maximum = 200 } = service.deploymentConfiguration ?? {};
  const [fewest, most] = [Math.ceil((desired * minimum) / 100), Math.floor((desired * maximum) / 100)];
  if (fewest < desired || most > desired) return undefined;
  const [higher, lower] = [Math.ceil(((desired + 1) * 100) / desired), Math.floor(((desired - 1) * 100) / desired)];
  return {
    text: `With ${count(desired, 'task')}, a minimum healthy percent of ${minimum} and a maximum percent of ${maximum}, ECS can neither start a new task nor stop an old one.`,
    cure: `Raise the service's maximum percent to ${higher}, or lower its minimum to ${lower}.`,
  };
}
