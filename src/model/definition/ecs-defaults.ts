import { isRecord } from '../collections.ts';
import { containerNamed, type Container, type Definition } from './definition.ts';

/** What ECS takes, and may write into the revision, where a mapping has no such field. */
const VOLUME_DEFAULTS = {
  efsVolumeConfiguration: {
    rootDirectory: '/',
    transitEncryption: 'DISABLED',
    authorizationConfig: { iam: 'DISABLED' },
  },
  dockerVolumeConfiguration: { scope: 'task', driver: 'local' },
};
const CONTAINER_DEFAULTS = { restartPolicy: { restartAttemptPeriod: 300 } };
const FIRELENS_DEFAULTS = { ...CONTAINER_DEFAULTS, user: '0' };

/**
 * Gives `definition` the defaults that `registered` spells out and it does not. Terraform counts these as changes,
 * so the comparison must too, and without them a file would never equal its own revision.
 */
export function inheritEcsDefaults(definition: Definition, registered: Definition | undefined): void {
  for (const volume of definition.volumes ?? []) {
    const namesake = registered?.volumes?.find(({ name }) => name === volume.name);
    inherit(volume, namesake, VOLUME_DEFAULTS);
  }
  for (const container of definition.containerDefinitions) {
    const namesake = containerNamed(registered, container.name);
    inherit(container, namesake, container.firelensConfiguration ? FIRELENS_DEFAULTS : CONTAINER_DEFAULTS);
    if (definition.networkMode === 'host') inheritHostPorts(container, namesake);
  }
}

function inherit(own: unknown, registered: unknown, defaults: object): void {
  if (!isRecord(own) || !isRecord(registered)) return;
  for (const [key, value] of Object.entries(defaults)) {
    if (isRecord(value)) inherit(own[key], registered[key], value);
    else if (own[key] === undefined && registered[key] === value) own[key] = value;
  }
}

/** On the host's network, a port can only be mapped to itself. */
function inheritHostPorts(container: Container, registered: Container | undefined): void {
  for (const port of container.portMappings ?? []) {
    const namesake = registered?.portMappings?.find(({ containerPort }) => containerPort === port.containerPort);
    if (!port.hostPort && namesake?.hostPort && namesake.hostPort === port.containerPort)
      port.hostPort = namesake.hostPort;
  }
}
