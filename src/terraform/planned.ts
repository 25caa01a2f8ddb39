import { familyOf, revisionNumber, shortName } from '../model/arn.ts';
import { cached, isRecord, present } from '../model/collections.ts';
import type { Container, Definition } from '../model/definition/definition.ts';
import type { ServiceRef } from '../model/service/service.ts';
import { parseJson } from '../model/text/text.ts';
import {
  awaitsValue,
  blocksIn,
  changedAttributes,
  creates,
  referredTo,
  tagsOf,
  textOf,
  writes,
  type Attributes,
  type Resource,
  type TerraformPlan,
} from './plan.ts';

const SIMPLE_FIELDS = {
  family: 'family',
  cpu: 'cpu',
  memory: 'memory',
  network_mode: 'networkMode',
  task_role_arn: 'taskRoleArn',
  execution_role_arn: 'executionRoleArn',
  pid_mode: 'pidMode',
  ipc_mode: 'ipcMode',
  requires_compatibilities: 'requiresCompatibilities',
  enable_fault_injection: 'enableFaultInjection',
} as const;

/** Terraform spells these too differently from ECS to compare with what runs, so its own diff is taken. */
export const BLOCKS = [
  'volume',
  'runtime_platform',
  'ephemeral_storage',
  'placement_constraints',
  'proxy_configuration',
];

const parsedContainers = new WeakMap<Attributes, Container[] | undefined>();

export function containersIn(attributes: Attributes | undefined): Container[] | undefined {
  if (!attributes) return undefined;
  return cached(parsedContainers, attributes, () => {
    const json = parseJson(textOf(attributes, 'container_definitions') ?? '');
    const isList = Array.isArray(json) && json.every(isRecord);
    return isList ? (json as unknown as Container[]) : undefined;
  });
}

/** The definition that the attributes stand for. What they do not tell is taken from `rest`, and so shows no change. */
export function definitionFrom(attributes: Attributes, unknown: Attributes = {}, rest?: Definition): Definition {
  const fields = Object.entries(SIMPLE_FIELDS).filter(([attribute]) => !unknown[attribute]);
  const tags = Object.entries(tagsOf(attributes)).map(([key, value]) => ({ key, value: value as string }));
  const own = Object.fromEntries(fields.map(([attribute, field]) => [field, attributes[attribute] ?? undefined]));
  return {
    family: '',
    ...rest,
    ...own,
    containerDefinitions: containersIn(attributes) ?? rest?.containerDefinitions ?? [],
    tags: unknown.tags_all === true ? rest?.tags : tags,
  };
}

export function unknownAttributes(definition: Resource): string[] {
  return ['container_definitions', 'tags', ...Object.keys(SIMPLE_FIELDS)].filter((name) =>
    awaitsValue(definition, name),
  );
}

export const familyIn = ({ after, before }: Resource): string | undefined =>
  textOf(after, 'family') ?? textOf(before, 'family');

export const imagesIn = (containers: readonly Container[] | undefined): string[] =>
  present((containers ?? []).map(({ image }) => image));

/** Whether CodeDeploy moves the service, before the apply and after it. */
export const isCodeDeploy = ({ before, after }: Resource): boolean =>
  [before, after].every((side) => blocksIn(side, 'deployment_controller')[0]?.type === 'CODE_DEPLOY');

export function refBefore({ before }: Resource): ServiceRef | undefined {
  const name = textOf(before, 'name');
  return name === undefined ? undefined : { cluster: shortName(textOf(before, 'cluster') ?? 'default'), name };
}

export function clusterAfter(plan: TerraformPlan, service: Resource): string | undefined {
  if (!awaitsValue(service, 'cluster')) return shortName(textOf(service.after, 'cluster') ?? 'default');
  const [only, ...others] = referredTo(service, 'cluster', plan.clusters);
  return others.length === 0 ? textOf(only?.after, 'name') : undefined;
}

export function refAfter(plan: TerraformPlan, service: Resource): ServiceRef | undefined {
  const [cluster, name] = [clusterAfter(plan, service), textOf(service.after, 'name')];
  return cluster && name ? { cluster, name } : undefined;
}

/** Whether the apply points the service at a task definition. */
export function moves(service: Resource): boolean {
  const isChanged = service.before?.task_definition !== service.after?.task_definition;
  return creates(service) || (writes(service) && isChanged);
}

/** The provider reads a revision back, so a family alone is a change in every plan. */
export function namesNoRevision({ after }: Resource): boolean {
  const setTo = textOf(after, 'task_definition');
  return setTo !== undefined && revisionNumber(setTo) === 0;
}

/** The settings of a service that its tasks are started with, so that a change replaces them. */
const TASK_SETTINGS = [
  'load_balancer',
  'network_configuration',
  'platform_version',
  'service_connect_configuration',
  'service_registries',
  'volume_configuration',
  'vpc_lattice_configurations',
];

export function restarts(service: Resource): boolean {
  if (!writes(service)) return false;
  const changed = changedAttributes(service).filter((name) => !name.startsWith('tags'));
  const isForced = service.after?.force_new_deployment === true && changed.length > 0;
  return (
    moves(service) || isForced || TASK_SETTINGS.some((name) => changed.includes(name) || awaitsValue(service, name))
  );
}

/** The task definition in the plan that a service uses, where that is certain. */
export function definitionOf(plan: TerraformPlan, service: Resource): Resource | undefined {
  const family = familyOf(textOf(service.after, 'task_definition') ?? textOf(service.before, 'task_definition') ?? '');
  const referred = referredTo(service, 'task_definition', plan.definitions).filter(({ after }) => after);
  const candidates = referred.length > 0 ? referred : plan.definitions;
  const choices = [
    referred,
    candidates.filter((definition) => [familyIn(definition), textOf(definition.before, 'family')].includes(family)),
    referred.filter(({ index }) => index === service.index),
  ];
  return choices.find((matches) => matches.length === 1)?.[0];
}
