import {
  CapacityProviderStrategyItem$,
  ContainerOverride$,
  ServiceManagedEBSVolumeConfiguration$,
  Tag$,
  TaskManagedEBSVolumeConfiguration$,
  type CapacityProviderStrategyItem,
  type ContainerOverride,
  type Tag,
} from '@aws-sdk/client-ecs';
import { isBlank, isRecord, keyIn, withoutUndefined } from '../model/collections.ts';
import type { Shape } from '../model/definition/shape.ts';
import { choicesOf } from './inputs.ts';
import { Reader } from './reader.ts';
import type { OneOff, ServiceChanges } from './types.ts';

export function readServiceChanges(inputs: Reader): ServiceChanges {
  return withoutUndefined({
    desiredCount: inputs.wholeNumber('desired-count', 0),
    enableECSManagedTags: inputs.boolean('enable-ecs-managed-tags'),
    propagateTags: inputs.choice('propagate-tags', choicesOf('propagate-tags')),
    volumeConfigurations: readVolume(inputs, 'service-managed-ebs-volume', ServiceManagedEBSVolumeConfiguration$),
  });
}

/** The other `run-task-*` inputs are checked even when `run-task` is off, as it often is by a condition. */
export function readOneOff(inputs: Reader): OneOff | undefined {
  const { containerOverrides, hadEntryPoint } = readOverrides(inputs);
  if (containerOverrides?.some(({ name }) => !name)) {
    inputs.refuse('run-task-container-overrides', 'has an override without a "name". Name its container.');
  }
  if (JSON.stringify({ containerOverrides }).length > 8192) {
    inputs.refuse('run-task-container-overrides', 'is over the 8192 characters that ECS allows. Shorten it.');
  }
  const oneOff = {
    wait: inputs.boolean('wait-for-task-stopped'),
    warning: hadEntryPoint ? ENTRY_POINT_IGNORED : undefined,
    network: withoutUndefined({
      subnets: inputs.list('run-task-subnets'),
      securityGroups: inputs.list('run-task-security-groups'),
      assignPublicIp: inputs.choice('run-task-assign-public-IP', choicesOf('run-task-assign-public-IP')),
    }),
    request: withoutUndefined({
      overrides: containerOverrides && { containerOverrides },
      launchType: inputs.choice('run-task-launch-type', choicesOf('run-task-launch-type')),
      capacityProviderStrategy: inputs.structures<CapacityProviderStrategyItem>(
        'run-task-capacity-provider-strategy',
        CapacityProviderStrategyItem$,
      ),
      startedBy: inputs.matching(
        'run-task-started-by',
        /^[\w/-]{1,128}$/,
        'up to 128 letters, digits, "-", "_" and "/"',
      ),
      tags: inputs.structures<Tag>('run-task-tags', Tag$),
      enableECSManagedTags: inputs.boolean('enable-ecs-managed-tags'),
      volumeConfigurations: readVolume(inputs, 'run-task-managed-ebs-volume', TaskManagedEBSVolumeConfiguration$),
    }),
  };
  return inputs.boolean('run-task') ? oneOff : undefined;
}

const ENTRY_POINT_IGNORED =
  "ECS cannot override a container's entryPoint, so the one in run-task-container-overrides is ignored. Remove it, or set it in the task definition.";

/** AWS's action drops an `entryPoint` without a word, so workflows that work today have one. */
function readOverrides(inputs: Reader): { containerOverrides?: ContainerOverride[]; hadEntryPoint: boolean } {
  const name = 'run-task-container-overrides';
  const given = structuredClone(inputs.json(name));
  let hadEntryPoint = false;
  for (const override of Array.isArray(given) ? given.filter(isRecord) : []) {
    const key = keyIn(override, 'entryPoint');
    hadEntryPoint ||= !isBlank(override[key]);
    delete override[key];
  }
  const rest = new Reader({ [name]: JSON.stringify(given) });
  return { containerOverrides: rest.structures<ContainerOverride>(name, ContainerOverride$), hadEntryPoint };
}

interface ManagedVolume {
  roleArn: string;
  volumeType?: string;
  throughput?: number;
}

function readVolume(
  inputs: Reader,
  input: 'service-managed-ebs-volume' | 'run-task-managed-ebs-volume',
  shape: Shape,
): { name: string; managedEBSVolume: ManagedVolume }[] | undefined {
  const name = inputs.text(`${input}-name`);
  const volume = inputs.structure<ManagedVolume>(input, shape);
  if (!name && isBlank(volume)) return undefined;
  if (!name) return inputs.refuse(input, `needs ${input}-name too. Set both, or neither.`);
  // As in AWS's action, a name with `{}` is no volume. A variable that is not set gives no `{}`, and is refused.
  if (volume && isBlank(inputs.json(input))) return [];
  if (!volume?.roleArn)
    return inputs.refuse(input, `must be a JSON object with a "roleArn", since ${input}-name is set.`);
  // Only gp3 volumes take a throughput.
  const throughput = volume.volumeType === 'gp3' ? volume.throughput : undefined;
  return [{ name, managedEBSVolume: withoutUndefined({ ...volume, throughput }) }];
}
