import { isDeepStrictEqual } from 'node:util';
import { isBlank, isRecord, present, unique } from '../model/collections.ts';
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
  region?: string;
  /** For a data source, what it read when the plan was made. */
  before?: Attributes;
  after?: Attributes;
  /** A data source that is read only during the apply, since it waits for something that changes. */
  isPostponed?: boolean;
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

/** What is in one region. Names may come again in another. */
interface Regional {
  services: Resource[];
  definitions: Resource[];
  parameters: Resource[];
  clusters: Resource[];
  clusterDefaults: Resource[];
  scalingTargets: Resource[];
  /** The listeners of load balancers, and their rules. */
  routes: Resource[];
  deploymentGroups: Resource[];
  parameterReads: Instance[];
  definitionReads: Instance[];
}

export interface TerraformPlan extends Regional {
  /** Of the program that made the plan. */
  version?: string;
  isOpenTofu: boolean;
  /** The root module's. */
  variables: Record<string, { value?: unknown }>;
  /** The names of the root module's module calls, resources and data sources. */
  rootNames: string[];
  /** Of every type. */
  resources: Resource[];
  /** The root module's, each with the one attribute `value`. */
  outputs: Resource[];
  /** The parameters, secrets, roles and log groups, which a task may need in order to start. */
  dependencies: Resource[];
  /** In ECR. */
  repositories: Resource[];
}

/** The plan as each region has it. What shows no region is taken to be in `home`, or else in the first. */
export function byRegion(plan: TerraformPlan, home?: string): Map<string | undefined, TerraformPlan> {
  const { services, definitions, parameters, parameterReads, routes } = plan;
  const shown = [...services, ...definitions, ...parameters, ...parameterReads, ...routes].map(({ region }) => region);
  const [first, ...others] = unique(present([home, ...shown]));
  const partIn = (region: string | undefined): Regional => {
    const isThere = (item: Instance): boolean => (item.region ?? first) === region;
    return {
      services: services.filter(isThere),
      definitions: definitions.filter(isThere),
      parameters: parameters.filter(isThere),
      clusters: plan.clusters.filter(isThere),
      clusterDefaults: plan.clusterDefaults.filter(isThere),
      scalingTargets: plan.scalingTargets.filter(isThere),
      routes: routes.filter(isThere),
      deploymentGroups: plan.deploymentGroups.filter(isThere),
      parameterReads: parameterReads.filter(isThere),
      definitionReads: plan.definitionReads.filter(isThere),
    };
  };
  return new Map([first, ...others].map((region) => [region, { ...plan, ...partIn(region) }]));
}

export const creates = ({ actions }: Resource): boolean => actions.includes('create');
export const deletes = ({ actions }: Resource): boolean => actions.includes('delete');
export const writes = (resource: Resource): boolean => creates(resource) || resource.actions.includes('update');

export function textOf(attributes: Attributes | undefined, name: string): string | undefined {
  const value = attributes?.[name];
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** The nested blocks at a path of block names. */
export function blocksIn(attributes: Attributes | undefined, ...path: string[]): Attributes[] {
  return path.reduce((blocks, name) => blocks.flatMap((block) => block[name]).filter(isRecord), present([attributes]));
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
