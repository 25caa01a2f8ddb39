import {
  AssignPublicIp,
  CapacityProviderStrategyItem$,
  ContainerOverride$,
  LaunchType,
  PropagateTags,
  ServiceManagedEBSVolumeConfiguration$,
  Tag$,
  TaskManagedEBSVolumeConfiguration$,
  type CapacityProviderStrategyItem,
  type ContainerOverride,
  type Tag,
} from '@aws-sdk/client-ecs';
import { isBlank, withoutUndefined } from '../model/collections.ts';
import type { Shape } from '../model/shape.ts';
import type { Reader } from './reader.ts';
import type { OneOff, ServiceChanges } from './types.ts';

export function readServiceChanges(inputs: Reader): ServiceChanges {
  return withoutUndefined({
    desiredCount: inputs.wholeNumber('desired-count', 0),
    enableECSManagedTags: inputs.boolean('enable-ecs-managed-tags'),
    propagateTags: inputs.choice('propagate-tags', Object.values(PropagateTags)),
    volumeConfigurations: readVolume(inputs, 'service-managed-ebs-volume', ServiceManagedEBSVolumeConfiguration$),
  });
}

/** The other `run-task-*` inputs are checked even when `run-task` is off, as it often is by a condition. */
export function readOneOff(inputs: Reader): OneOff | undefined {
  const containerOverrides = inputs.structures<ContainerOverride>('run-task-container-overrides', ContainerOverride$);
  if (containerOverrides?.some(({ name }) => !name)) {
    inputs.refuse('run-task-container-overrides', 'has an override without a "name". Name its container.');
  }
  if (JSON.stringify({ containerOverrides }).length > 8192) {
    inputs.refuse('run-task-container-overrides', 'is over the 8192 characters that ECS allows. Shorten it.');
  }
  const oneOff = {
    wait: inputs.boolean('wait-for-task-stopped'),
    network: withoutUndefined({
      subnets: inputs.list('run-task-subnets'),
      securityGroups: inputs.list('run-task-security-groups'),
      assignPublicIp: inputs.choice('run-task-assign-public-IP', Object.values(AssignPublicIp)),
    }),
    request: withoutUndefined({
      overrides: containerOverrides && { containerOverrides },
      launchType: inputs.choice('run-task-launch-type', Object.values(LaunchType)),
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
  if (!volume?.roleArn)
    return inputs.refuse(input, `must be a JSON object with a "roleArn", since ${input}-name is set.`);
  // Only gp3 volumes take a throughput.
  const throughput = volume.volumeType === 'gp3' ? volume.throughput : undefined;
  return [{ name, managedEBSVolume: withoutUndefined({ ...volume, throughput }) }];
}
