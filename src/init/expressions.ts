import { shortName } from '../model/arn.ts';
import { present, unique } from '../model/collections.ts';
import { patternFor } from '../model/text/text.ts';
import type { Origin } from '../terraform/configuration.ts';
import { textOf, type Resource, type TerraformPlan } from '../terraform/plan.ts';
import type { Adoption } from './adoption.ts';

// Workspaces and variable files share their code, so what init writes there must not spell out one environment's names.
// A plan has no expressions. It shows what each one refers to, and the values of the root module's variables.

/** A string of HCL that holds just this text. */
export const literal = (text: string): string => JSON.stringify(text).replace(/([$%])\{/g, '$1$1{');

export interface Spelled {
  /** What goes between the quotes. */
  template: string;
  /** All that the text is made from has found its place in the template. */
  isWhole: boolean;
}

const isRootVariable = ({ block }: Origin): boolean => block.startsWith('var.');

/** The value of a reference such as `var.env` or `var.site.name`. */
function valueOf({ variables }: TerraformPlan, { spelled }: Origin): unknown {
  const [, name = '', ...path] = spelled.split('.');
  return path.reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], variables[name]?.value);
}

/** Puts the root module's variables in the place of their values, where those are whole words of the text. */
function withVariables(text: string, origins: readonly Origin[], plan: TerraformPlan): Spelled {
  const known = origins.filter(isRootVariable).flatMap((origin) => {
    const value = valueOf(plan, origin);
    if (typeof value !== 'string' || value === '') return [];
    const word = value.startsWith('arn:') ? shortName(value) : value;
    return { origin, word, expression: word === value ? origin.spelled : `basename(${origin.spelled})` };
  });
  const used: string[] = [];
  const spell = (found: string): string => {
    const { origin, expression } = known.find(({ word }) => word === found)!;
    used.push(origin.spelled);
    return `\${${expression}}`;
  };
  const template = known.length > 0 ? text.replace(patternFor(known.map(({ word }) => word)), spell) : text;
  // A module's variables and outputs only pass values on.
  const isPassedOn = ({ block }: Origin): boolean =>
    /^(module\.[^.]+\.)+var\.|(^|\.)(module|count)\.[^.]+$/.test(block);
  // Terraform lists `var.site` beside `var.site.name`.
  const isUsed = ({ spelled }: Origin): boolean => used.some((reference) => `${reference}.`.startsWith(`${spelled}.`));
  // A value that stands twice may be there once by chance.
  const isWhole =
    unique(used).length === used.length && origins.every((origin) => isUsed(origin) || isPassedOn(origin));
  return { template, isWhole };
}

function clusterName(name: string, service: Resource, plan: TerraformPlan, mayUseResource: boolean): Spelled {
  const origins = service.configuration.origins('cluster');
  const made = plan.clusters.find(({ after }) => textOf(after, 'name') === name);
  const own = origins.filter(({ block }) => !/(^|\.)aws_ecs_cluster\./.test(block) || block.includes('data.'));
  const spelled = withVariables(name, [...own, ...(made?.configuration.origins('name') ?? [])], plan);
  const isAtHand = !spelled.isWhole && mayUseResource && made?.module === '';
  return isAtHand ? { template: `\${${made.address}.name}`, isWhole: true } : spelled;
}

/**
 * The parameter's name, with the levels that name the cluster and the service built as those are. `mayUseResource` is
 * false for a data source, which is read late if it refers to a resource.
 */
export function parameterName(adoption: Adoption, plan: TerraformPlan | undefined, mayUseResource: boolean): Spelled {
  const { parameter, ref, resource, definition, running } = adoption;
  if (!plan || !(resource ?? definition)) return { template: parameter.name, isWhole: false };
  const family = definition?.configuration.origins('family') ?? [];
  // A name that comes from the definition would make a cycle, so it is the definition's own sources that count.
  const nameOrigins = (resource?.configuration.origins('name') ?? []).flatMap((origin) =>
    /(^|\.)aws_ecs_task_definition\./.test(origin.block) ? family : origin,
  );
  const parts: [string, Spelled][] =
    ref && resource
      ? [
          [ref.cluster, clusterName(ref.cluster, resource, plan, mayUseResource)],
          [ref.name, withVariables(ref.name, nameOrigins, plan)],
        ]
      : [[running.definition.family, withVariables(running.definition.family, family, plan)]];
  const levels = parameter.name.split('/').map((level) => {
    const index = parts.findIndex(([text]) => text === level);
    return index < 0 ? { template: level, isWhole: true } : parts.splice(index, 1)[0]![1];
  });
  const isFixed = ([text, { template, isWhole }]: [string, Spelled]): boolean => isWhole && template === text;
  return {
    template: levels.map(({ template }) => template).join('/'),
    isWhole: levels.every(({ isWhole }) => isWhole) && parts.every(isFixed),
  };
}

/** The reference in the root module that gives the definition this repository, if it has just one. */
export function repositoryReference(repository: string, definition: Resource, plan: TerraformPlan): string | undefined {
  const origins = definition.configuration.origins('container_definitions');
  const variables = origins.filter((origin) => isRootVariable(origin) && valueOf(plan, origin) === repository);
  const resources = plan.resources
    .filter(({ module, after }) => module === '' && textOf(after, 'repository_url') === repository)
    .map(({ address }) => origins.find(({ spelled }) => spelled === `${address}.repository_url`));
  const [only, ...others] = unique([...variables, ...present(resources)].map(({ spelled }) => spelled));
  return others.length === 0 ? only : undefined;
}
