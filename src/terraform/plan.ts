import { isDeepStrictEqual } from 'node:util';
import { isBlank, isRecord, unique } from '../model/collections.ts';
import type { Configuration } from './configuration.ts';

export type Attributes = Record<string, unknown>;

/** One instance of a resource or a data source. */
export interface Instance {
  address: string;
  /** As a reference spells it: `aws_ecs_service`, `data.aws_ssm_parameter`. */
  type: string;
  name: string;
  module: string;
  index?: string | number;
  /** For a data source, what it read when the plan was made. */
  before?: Attributes;
  after?: Attributes;
}

/** An instance that the plan manages. */
export interface Resource extends Instance {
  actions: string[];
  unknown: Attributes;
  /** The state as Terraform last left it, if something else has changed the resource since. */
  lastApplied?: Attributes;
  /** The attributes that force a replacement, or else Terraform's reason for it. */
  replacedFor: string[];
  configuration: Configuration;
}

/** The parts of a plan that bear on ECS. */
export interface TerraformPlan {
  /** Of the program that made the plan. */
  version?: string;
  isOpenTofu: boolean;
  services: Resource[];
  definitions: Resource[];
  parameters: Resource[];
  clusters: Resource[];
  clusterDefaults: Resource[];
  scalingTargets: Resource[];
  /** The parameters, secrets, roles and log groups, which a task may need in order to start. */
  dependencies: Resource[];
  parameterReads: Instance[];
}

export const creates = ({ actions }: Resource): boolean => actions.includes('create');
export const deletes = ({ actions }: Resource): boolean => actions.includes('delete');
export const writes = (resource: Resource): boolean => creates(resource) || resource.actions.includes('update');

export function textOf(attributes: Attributes | undefined, name: string): string | undefined {
  const value = attributes?.[name];
  return typeof value === 'string' && value !== '' ? value : undefined;
}

export function isUnknown(resource: Resource, attribute: string): boolean {
  const holdsUnknown = (marks: unknown): boolean =>
    marks === true || (typeof marks === 'object' && marks !== null && Object.values(marks).some(holdsUnknown));
  return holdsUnknown(resource.unknown[attribute]);
}

/** The provider fills in what the configuration leaves out, so that is unknown too, but is no news. */
export function awaitsValue(resource: Resource, attribute: string): boolean {
  return resource.unknown[attribute] === true && resource.configuration.expression(attribute) !== undefined;
}

/** Attributes whose known parts change. The provider writes null, "", [], false and 0 for one another. */
export function changedAttributes({ before = {}, after = {}, unknown }: Resource): string[] {
  const known = (value: unknown, marks: unknown): unknown => {
    if (marks === true || isBlank(value) || value === false || value === 0) return undefined;
    if (typeof value !== 'object') return value;
    const inner = Object.entries(value!).map(([key, item]) => [
      key,
      known(item, (marks as Attributes | undefined)?.[key]),
    ]);
    const kept = inner.filter(([, item]) => item !== undefined);
    return kept.length > 0 ? Object.fromEntries(kept) : undefined;
  };
  return unique([...Object.keys(before), ...Object.keys(after)]).filter(
    (name) => !isDeepStrictEqual(known(before[name], unknown[name]), known(after[name], unknown[name])),
  );
}

/** The instances that an attribute's expression refers to, in the same module. */
export function referredTo<T extends Instance>(resource: Resource, attribute: string, candidates: readonly T[]): T[] {
  const references = resource.configuration.expression(attribute)?.references ?? [];
  const prefix = resource.module ? resource.module.length + 1 : 0;
  const near = candidates.filter(
    ({ module, type, name }) => module === resource.module && references.includes(`${type}.${name}`),
  );
  const exact = near.filter(({ address, index }) => index !== undefined && references.includes(address.slice(prefix)));
  return exact.length > 0 ? exact : near;
}

export function parameterValue(attributes: Attributes | undefined): string | undefined {
  return textOf(attributes, 'insecure_value') ?? textOf(attributes, 'value');
}

export function tagsOf(attributes: Attributes | undefined): Attributes {
  return isRecord(attributes?.tags_all) ? attributes.tags_all : {};
}
