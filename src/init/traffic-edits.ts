import { present, unique } from '../model/collections.ts';
import { blockOf } from '../terraform/address.ts';
import { contestedIn } from '../terraform/service-rules.ts';
import { actionOf } from '../terraform/traffic-rules.ts';
import type { Adoption } from './adoption.ts';
import { layoutOf } from './layout.ts';
import { code, fenced } from './markdown.ts';

const ignoring = (names: string): string => fenced('hcl', ['lifecycle {', `  ignore_changes = [${names}]`, '}']);

const rulesOf = ({ service }: Adoption): string[] =>
  (service?.loadBalancers ?? [])
    .flatMap(({ advancedConfiguration: own }) => present([own?.productionListenerRule, own?.testListenerRule]))
    .filter(Boolean);

/** A heading and its paragraphs, for each block that the target's blue/green deploys change. */
function sectionsOf(adoption: Adoption): string[][] {
  const { routes, resource, codeDeploy, label } = adoption;
  const inPlan = routes.map((route) => [
    `### ${code(blockOf(route.address))}`,
    ignoring(actionOf(route)),
    ...(route.module
      ? [
          'A module cannot be given `lifecycle`. If it is not yours to edit, write this resource yourself, with a `moved` block.',
        ]
      : []),
  ]);
  const unseen = rulesOf(adoption)
    .filter((arn) => !routes.some(({ before }) => before?.arn === arn))
    .map((arn) => [
      `### Wherever Terraform has ${code(arn)}`,
      ignoring(arn.includes(':listener-rule/') ? 'action' : 'default_action'),
    ]);
  if (!codeDeploy) return [...inPlan, ...unseen];
  const listeners = [
    `### The listeners and rules that forward to ${code(label)}`,
    'In a listener, with `action` in its place in a rule:',
    ignoring('default_action'),
  ];
  // A public module has its own ignore_changes, so it is named only when the plan shows that to fall short.
  const isEditable = !resource || layoutOf(resource) === 'plain' || contestedIn(resource).length > 0;
  const service = [
    `### ${resource ? code(blockOf(resource.address)) : `The \`aws_ecs_service\` of ${code(label)}`}`,
    ignoring('task_definition, load_balancer'),
  ];
  return [...(inPlan.length > 0 ? inPlan : [listeners]), ...(isEditable ? [service] : [])];
}

/** The `ignore_changes` that keep an apply from sending traffic back to an empty target group. */
export const trafficEdits = (adoptions: readonly Adoption[]): string[] =>
  unique(adoptions.flatMap(sectionsOf).map((section) => section.join('\n\n')));
