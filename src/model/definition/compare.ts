import { isDeepStrictEqual } from 'node:util';
import { shortName } from '../arn.ts';
import { groupBy, isBlank, isRecord, unique } from '../collections.ts';
import type { Container, Definition } from './definition.ts';

export interface Change {
  container?: string;
  /** Below the container if there is one, else below the definition: `['environment', 'PORT']`. */
  path: string[];
  from: unknown;
  to: unknown;
}

/** What differs between two definitions, by the Terraform AWS provider's rules of equivalence. Tags count. */
export function changesBetween(from: Definition, to: Definition): Change[] {
  const changes = differences(taskFields(from), taskFields(to), []).filter((change) => !isSameRole(change));
  const [before, after] = [containers(from), containers(to)];
  for (const container of unique([...before.keys(), ...after.keys()])) {
    const [old, wanted] = [before.get(container), after.get(container)];
    const found = old && wanted ? differences(old, wanted, []) : [{ path: [], from: old, to: wanted }];
    changes.push(...found.map((change) => ({ container, ...change })));
  }
  return changes;
}

export function equivalent(a: Definition, b: Definition): boolean {
  return changesBetween(a, b).length === 0;
}

export const isImageChange = ({ container, path }: Change): boolean => container !== undefined && path[0] === 'image';

export function nameOfChange({ container, path }: Change): string {
  if (container === undefined) return path.join('.');
  return path.length === 0 ? `container ${container}` : `${container}.${path.join('.')}`;
}

const HARMLESS_FIELDS = new Set(['cpu', 'memory', 'family', 'networkMode', 'taskRoleArn', 'executionRoleArn']);

/** One line of a diff. Free text, such as a variable's value, a label or a command, is never shown. */
export function describeChange(change: Change, values: 'harmless' | 'images' = 'harmless'): string {
  const { path, from, to } = change;
  const isHarmless = [from, to].every((value) => value === undefined || ['number', 'boolean'].includes(typeof value));
  const shown = isImageChange(change) || (values === 'harmless' && (isHarmless || HARMLESS_FIELDS.has(path[0] ?? '')));
  const detail = (...parts: unknown[]): string => (shown ? `: ${parts.join(' → ')}` : '');
  if (from === undefined) return `+ ${nameOfChange(change)}${detail(to)}`;
  if (to === undefined) return `- ${nameOfChange(change)}${detail(from)}`;
  return `~ ${nameOfChange(change)}${detail(from, to)}`;
}

function differences(from: unknown, to: unknown, path: string[]): Change[] {
  if (isDeepStrictEqual(from, to)) return [];
  const [before, after] = [from ?? {}, to ?? {}];
  if (!isRecord(before) || !isRecord(after)) return [{ path, from, to }];
  const own = (record: Record<string, unknown>, key: string): unknown =>
    Object.hasOwn(record, key) ? record[key] : undefined;
  const inner = unique([...Object.keys(before), ...Object.keys(after)])
    .sort()
    .flatMap((key) => differences(own(before, key), own(after, key), [...path, key]));
  return inner.length > 0 ? inner : [{ path, from, to }];
}

/** A file may give a role by name, where ECS gives back its ARN. */
function isSameRole({ path, from, to }: Change): boolean {
  if (!path[0]?.endsWith('RoleArn') || typeof from !== 'string' || typeof to !== 'string') return false;
  return shortName(from) === to || shortName(to) === from;
}

/** Drops null and undefined at every depth, and with `blanks` also whatever is empty or false. */
function compact(value: unknown, blanks: boolean): unknown {
  if (Array.isArray(value)) return Array.from(value, (item) => compact(item, blanks));
  if (!isRecord(value)) return value ?? undefined;
  const entries = Object.entries(value).map(([key, item]) => [key, compact(item, blanks)] as const);
  const stays = (item: unknown): boolean => (blanks ? !isBlank(item) && item !== false : item !== undefined);
  return Object.fromEntries(entries.filter(([, item]) => stays(item)));
}

function byName<T>(items: T[] | undefined, name: keyof T, valueOf: (item: T) => unknown): object | undefined {
  const groups = [...groupBy(items ?? [], (item) => String(item[name]))];
  if (groups.length === 0) return undefined;
  return Object.fromEntries(
    groups.map(([key, same]) => [key, same.length > 1 ? same.map(valueOf) : valueOf(same[0]!)]),
  );
}

/** ECS stores "1 vCPU" and "1 GB" as "1024". */
function inUnits(size: string | undefined): string | undefined {
  const amount = /^([\d.]+)\s*(vcpu|gb)$/i.exec(size ?? '')?.[1];
  return amount ? String(Number(amount) * 1024) : size;
}

function taskFields({ containerDefinitions: _containers, tags, ...fields }: Definition): unknown {
  const proxy = fields.proxyConfiguration;
  const normal = {
    ...fields,
    cpu: inUnits(fields.cpu),
    memory: inUnits(fields.memory),
    requiresCompatibilities: fields.requiresCompatibilities?.toSorted(),
    volumes: byName(fields.volumes, 'name', (volume) => volume),
    proxyConfiguration: proxy && { ...proxy, properties: byName(proxy.properties, 'name', ({ value }) => value) },
  };
  return { ...(compact(normal, true) as object), tags: byName(tags, 'key', ({ value }) => value ?? '') };
}

function containers(definition: Definition): Map<string, unknown> {
  const isAwsvpc = definition.networkMode === 'awsvpc';
  return new Map(definition.containerDefinitions.map((given) => [given.name, normalContainer(given, isAwsvpc)]));
}

function normalContainer(given: Container, isAwsvpc: boolean): unknown {
  const ownLists = Object.entries(compact(given, false) as object).map(([key, value]: [string, unknown]) => {
    if (!Array.isArray(value)) return [key, value];
    const items = value.filter((item) => item === '' || !isBlank(item));
    return [key, items.length > 0 ? items : undefined];
  });
  const container = Object.fromEntries(ownLists) as Container;
  const normal = {
    ...container,
    cpu: container.cpu || undefined,
    essential: container.essential ?? true,
    environment: byName(container.environment, 'name', ({ value }) => value ?? ''),
    secrets: byName(container.secrets, 'name', ({ valueFrom }) => valueFrom),
    dockerLabels: isBlank(container.dockerLabels) ? undefined : container.dockerLabels,
    healthCheck: container.healthCheck && { interval: 30, timeout: 5, retries: 3, ...container.healthCheck },
    portMappings: container.portMappings?.map((port) => ({
      ...port,
      protocol: port.protocol === 'tcp' ? undefined : port.protocol,
      hostPort: port.hostPort || (isAwsvpc ? port.containerPort : undefined),
    })),
  };
  return compact(normal, false);
}
