import {
  RegisterTaskDefinitionRequest$,
  TaskDefinition$,
  type ContainerDefinition,
  type RegisterTaskDefinitionRequest,
  type Tag,
} from '@aws-sdk/client-ecs';
import { NormalizedSchema } from '@smithy/core/schema';
import { splitImage } from '../image/image.ts';
import { conform, type Shape } from './shape.ts';

export type Container = ContainerDefinition & { name: string; image: string };

/** A task definition as it is registered. One that came from ECS may hold fields that the SDK does not know. */
export type Definition = Omit<RegisterTaskDefinitionRequest, 'family' | 'containerDefinitions'> & {
  family: string;
  containerDefinitions: Container[];
};

export interface Revision {
  arn: string;
  active: boolean;
  /** In ISO 8601. */
  registeredAt?: string;
  definition: Definition;
}

const fieldsOf = (shape: Shape): string[] => [...NormalizedSchema.of(shape).structIterator()].map(([name]) => name);

export function withoutResponseFields(described: Record<string, unknown>): Record<string, unknown> {
  const requestFields = fieldsOf(RegisterTaskDefinitionRequest$);
  const responseOnly = fieldsOf(TaskDefinition$)
    .filter((name) => !requestFields.includes(name))
    .map((name) => name.toLowerCase());
  return Object.fromEntries(Object.entries(described).filter(([key]) => !responseOnly.includes(key.toLowerCase())));
}

/** ECS refuses an empty list of tags, and the `aws:` tags that AWS itself adds. */
export function withTags(definition: Definition, tags: readonly Tag[] | undefined): Definition {
  const { tags: _replaced, ...rest } = definition;
  const registrable = (tags ?? []).filter(({ key }) => !key?.toLowerCase().startsWith('aws:'));
  return registrable.length > 0 ? { ...rest, tags: registrable } : rest;
}

export function revisionFrom(described: Record<string, unknown>, tags: Tag[] | undefined): Revision {
  return {
    arn: described.taskDefinitionArn as string,
    active: (described.status ?? 'ACTIVE') === 'ACTIVE',
    registeredAt:
      typeof described.registeredAt === 'number' ? new Date(described.registeredAt * 1000).toISOString() : undefined,
    definition: withTags(withoutResponseFields(described) as Definition, tags),
  };
}

/** Paths of the fields that are newer than the bundled SDK. */
export function unknownFields(definition: Definition): string[] {
  const paths: string[] = [];
  conform(definition, RegisterTaskDefinitionRequest$, '', { onUnknown: (path) => paths.push(path) });
  return paths;
}

export function containerNamed(definition: Definition | undefined, name: string | undefined): Container | undefined {
  return definition?.containerDefinitions.find((container) => container.name === name);
}

export function imageIn(definition: Definition | undefined, container: string | undefined): string | undefined {
  return containerNamed(definition, container)?.image;
}

export function repositoryIn(definition: Definition, container: string): string | undefined {
  const image = imageIn(definition, container);
  return image && splitImage(image).repository;
}

export const isEssential = (container: Container): boolean => container.essential !== false;

/** For a container that is known to be there. */
export function imageOfContainer(definition: Definition, container: string): string {
  const image = imageIn(definition, container);
  if (image === undefined) throw new Error(`${definition.family} has no container "${container}".`);
  return image;
}
