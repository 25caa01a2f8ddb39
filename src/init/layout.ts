import { blockOf } from '../terraform/address.ts';
import type { Resource } from '../terraform/plan.ts';
import { code } from './markdown.ts';

/** How a resource is written. A module is known by its variables, so that a copy or a fork of it is known too. */
export type Layout = 'plain' | 'community' | 'community-5' | 'cloud-posse';

export function layoutOf(resource: Resource | undefined): Layout {
  const [variables = []] = resource?.configuration.moduleVariables() ?? [];
  const has = (...names: string[]): boolean => names.every((name) => variables.includes(name));
  if (has('ignore_changes_task_definition', 'container_definition_json')) return 'cloud-posse';
  if (!has('ignore_task_definition_changes', 'container_definitions')) return 'plain';
  return has('track_latest') ? 'community' : 'community-5';
}

/** The root module of terraform-aws-modules/ecs calls the service module for each entry of its `services`. */
function entryOfServices(resource: Resource): { call: string; key: string } | undefined {
  const [, call, key] = /^(.+)\.module\.service\[(".*")\]$/.exec(resource.module) ?? [];
  const isCommunity = layoutOf(resource).startsWith('community');
  const callerVariables = resource.configuration.moduleVariables()[1] ?? [];
  return isCommunity && call && key && callerVariables.includes('services') ? { call, key } : undefined;
}

/** The instance of the block that the user edits to change a resource: its own, or the call of a public module. */
export function editedInstance(resource: Resource): string {
  if (layoutOf(resource) === 'plain') return resource.address;
  return entryOfServices(resource)?.call ?? resource.module;
}

/** That block, in Markdown. */
export function placeOf(resource: Resource): string {
  const entry = entryOfServices(resource);
  return code(blockOf(editedInstance(resource))) + (entry ? `, in ${code(`services[${entry.key}]`)}` : '');
}

const SERVICE_WITHOUT_IGNORING: Record<Layout, Record<string, string>> = {
  plain: {},
  community: { ignore_task_definition: 'this' },
  'community-5': { ignore_task_definition: 'this' },
  'cloud-posse': {
    ignore_changes_task_definition: 'default',
    ignore_changes_task_definition_and_desired_count: 'ignore_changes_desired_count',
  },
};

/** A public module has one resource for each `ignore_changes`. Gives the address that an ignoring service must move to. */
export function addressWithoutIgnoring(service: Resource): string | undefined {
  const name = SERVICE_WITHOUT_IGNORING[layoutOf(service)][service.name];
  return name && `${service.module}.aws_ecs_service.${name}[0]`;
}

export const isInsideModule = (resource: Resource): boolean =>
  /^module\.[^.]+\./.test(blockOf(editedInstance(resource)));
