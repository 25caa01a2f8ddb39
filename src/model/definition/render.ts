import type { LogDriver } from '@aws-sdk/client-ecs';
import { Refusal } from '../../errors.ts';
import { withoutUndefined } from '../collections.ts';
import type { Container, Definition } from './definition.ts';

export type Pairs = Record<string, string>;

export interface ContainerEdits {
  environment?: Pairs;
  secrets?: Pairs;
  labels?: Pairs;
  logDriver?: LogDriver;
  logOptions?: Pairs;
  environmentFiles?: string[];
  command?: string[];
}

export type RoleEdits = Pick<Definition, 'taskRoleArn' | 'executionRoleArn'>;

function mapContainers(definition: Definition, edit: (container: Container) => Container): Definition {
  return { ...definition, containerDefinitions: definition.containerDefinitions.map(edit) };
}

function withImages(definition: Definition, images: ReadonlyMap<string, string>): Definition {
  return mapContainers(definition, (container) => ({
    ...container,
    image: images.get(container.name) ?? container.image,
  }));
}

function withEdits(
  definition: Definition,
  names: readonly string[],
  edits: ContainerEdits,
  roles: RoleEdits,
): Definition {
  const edit = (container: Container): Container => {
    if (!names.includes(container.name)) return container;
    const changed = {
      command: edits.command,
      environment: edits.environment && upsert(container.environment, edits.environment, 'value'),
      secrets: edits.secrets && upsert(container.secrets, edits.secrets, 'valueFrom'),
      environmentFiles: edits.environmentFiles?.map((value) => ({ value, type: 's3' as const })),
      dockerLabels: edits.labels && { ...container.dockerLabels, ...edits.labels },
      logConfiguration: logConfiguration(container, edits),
    };
    return { ...container, ...withoutUndefined(changed) };
  };
  return { ...mapContainers(definition, edit), ...withoutUndefined(roles) };
}

function upsert<T extends { name?: string }>(existing: T[] = [], pairs: Pairs, field: keyof T): T[] {
  const entry = (name: string): T => ({ name, [field]: pairs[name] }) as T;
  const updated = existing.map((item) => (Object.hasOwn(pairs, item.name!) ? entry(item.name!) : item));
  const added = Object.keys(pairs).filter((name) => !existing.some((item) => item.name === name));
  return [...updated, ...added.map(entry)];
}

function logConfiguration(container: Container, edits: ContainerEdits): Container['logConfiguration'] {
  if (!edits.logDriver && !edits.logOptions) return undefined;
  const current = container.logConfiguration;
  const logDriver = edits.logDriver ?? current?.logDriver;
  if (!logDriver) {
    throw new Refusal(
      `Container ${container.name} has no log driver for its options. Set log-configuration-log-driver.`,
    );
  }
  return { ...current, logDriver, ...(edits.logOptions && { options: { ...current?.options, ...edits.logOptions } }) };
}

/** A container's variables and labels, as name and value. */
export function namedValues({ environment = [], dockerLabels = {} }: Container): [string, string | undefined][] {
  return [
    ...environment.map(({ name, value }): [string, string | undefined] => [name!, value]),
    ...Object.entries(dockerLabels),
  ];
}

/** Sets the listed variables and labels, in the containers that have them. */
function withTagFields(
  definition: Definition,
  fields: readonly string[],
  tagFor: (container: string) => string | undefined,
): Definition {
  return mapContainers(definition, (container) => {
    const tag = tagFor(container.name);
    if (tag === undefined) return container;
    const { environment, dockerLabels } = container;
    const follow = (name: string, value: string): string => (fields.includes(name) ? tag : value);
    const changed = {
      environment: environment?.map((item) => (fields.includes(item.name!) ? { ...item, value: tag } : item)),
      dockerLabels:
        dockerLabels &&
        Object.fromEntries(Object.entries(dockerLabels).map(([name, value]) => [name, follow(name, value)])),
    };
    return { ...container, ...withoutUndefined(changed) };
  });
}

/** All that the inputs ask of a definition, as data, so that it can be applied again to a newer revision. */
export interface Recipe {
  /** By container. */
  images: Pairs;
  /** The containers that `edits` are for. */
  containers: string[];
  edits: ContainerEdits;
  roles: RoleEdits;
  tagFields: string[];
  /** What the tag fields get, by container. Null leaves them as they are. */
  tags: Record<string, string | null>;
  /** The container whose tag the others get. */
  lead: string;
}

export function render(base: Definition, recipe: Recipe): Definition {
  const { images, containers, edits, roles, tagFields, tags, lead } = recipe;
  const edited = withEdits(withImages(base, new Map(Object.entries(images))), containers, edits, roles);
  if (tagFields.length === 0) return edited;
  return withTagFields(edited, tagFields, (name) => tags[Object.hasOwn(tags, name) ? name : lead] ?? undefined);
}
