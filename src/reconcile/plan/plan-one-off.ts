import type { RunTaskRequest, Service } from '@aws-sdk/client-ecs';
import { Refusal } from '../../errors.ts';
import { isBlank, withoutUndefined } from '../../model/collections.ts';
import { requireContainers } from '../../model/definition/containers.ts';
import { isEssential, type Definition } from '../../model/definition/definition.ts';
import { primaryTaskSetOf } from '../../model/service/service.ts';
import { showableCommand } from '../../model/text/command.ts';
import type { OneOff, Target } from '../../settings/types.ts';
import type { RunTask } from '../state/steps.ts';

export interface OneOffSetting {
  target: Target;
  service?: Service;
  wanted: Definition;
  /** The containers that the deploy is about. */
  subjects: string[];
  runHasService: boolean;
}

export function planOneOff(
  oneOff: OneOff,
  isShared: boolean,
  { target, service, wanted, subjects, runHasService }: OneOffSetting,
): RunTask {
  // Under CodeDeploy the launch settings live on the task set.
  const model = {
    ...service,
    ...withoutUndefined({ ...primaryTaskSetOf(service ?? {}) }),
  };
  const { launchType, capacityProviderStrategy, ...request } = oneOff.request;
  let capacity: Partial<RunTaskRequest>;
  if (capacityProviderStrategy) capacity = { capacityProviderStrategy };
  else if (launchType || !service) capacity = { launchType: launchType ?? 'FARGATE' };
  else if (isBlank(model.capacityProviderStrategy))
    capacity = { launchType: model.launchType, platformVersion: model.platformVersion };
  else capacity = { capacityProviderStrategy: model.capacityProviderStrategy, platformVersion: model.platformVersion };

  const network = { ...model.networkConfiguration?.awsvpcConfiguration, ...oneOff.network };
  if (wanted.networkMode === 'awsvpc' && !network.subnets) {
    throw new Refusal(
      'The one-off task needs a network, and there is no service to take it from. Set run-task-subnets.',
    );
  }
  const networkConfiguration = network.subnets && { awsvpcConfiguration: { ...network, subnets: network.subnets } };
  const judged = judgedContainers(oneOff, wanted, subjects);
  return {
    isShared,
    // A target that is there only for its task is there for the services' sake.
    gates: isShared || (runHasService && !service) ? 'run' : 'group',
    request: withoutUndefined({ ...request, ...capacity, cluster: target.cluster, networkConfiguration }),
    command: judged.map((name) => `${name}: ${commandOf(name, oneOff, wanted)}`).join('; '),
    judged,
    wait: oneOff.wait ?? runHasService,
  };
}

function commandOf(container: string, { request }: OneOff, { containerDefinitions }: Definition): string {
  const containers = [...(request.overrides?.containerOverrides ?? []), ...containerDefinitions];
  const { entryPoint = [] } = containerDefinitions.find(({ name }) => name === container) ?? {};
  const { command = [] } = containers.find((item) => item.name === container && item.command?.length) ?? {};
  const values = containers.flatMap(({ environment = [] }) => environment.map(({ value = '' }) => value));
  return showableCommand([...entryPoint, ...command], values) || "its image's own command";
}

/** ECS stops a task's other containers when the work is done, so a sidecar's exit code means nothing. */
function judgedContainers({ request }: OneOff, wanted: Definition, subjects: readonly string[]): string[] {
  const overrides = request.overrides?.containerOverrides ?? [];
  const overridden = overrides.map(({ name = '' }) => name);
  requireContainers(wanted, overridden);
  const commanded = overrides.filter(({ command }) => command).map(({ name = '' }) => name);
  const essential = wanted.containerDefinitions.filter(
    (container) => isEssential(container) && !container.firelensConfiguration,
  );
  const names = essential.map(({ name }) => name);
  const candidates = [commanded, overridden, names.filter((name) => subjects.includes(name)), names];
  return candidates.find((candidate) => candidate.length > 0) ?? wanted.containerDefinitions.map(({ name }) => name);
}
