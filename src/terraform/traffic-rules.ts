import { isDeepStrictEqual } from 'node:util';
import { shortName } from '../model/arn.ts';
import { groupBy, present, unique } from '../model/collections.ts';
import { listed, problem, warning, type Note } from '../model/text/words.ts';
import { keyOf } from './live.ts';
import { blocksIn, textOf, writes, type Attributes, type Resource, type TerraformPlan } from './plan.ts';
import { isCodeDeploy, refBefore } from './planned.ts';

// A blue/green deploy switches listeners or their rules, here called routes, between two target groups.

export const ROUTE_TYPES = ['aws_lb_listener', 'aws_alb_listener', 'aws_lb_listener_rule', 'aws_alb_listener_rule'];

export const actionOf = ({ type }: Resource): string => (type.endsWith('_rule') ? 'action' : 'default_action');

/** CodeDeploy knows a target group by its name, and ECS by its ARN. */
const groupName = (arn: string): string => arn.split('/').at(-2) ?? arn;

const textsOf = (blocks: readonly Attributes[], ...names: string[]): string[] =>
  present(blocks.flatMap((block) => names.map((name) => textOf(block, name))));

const sidesOf = ({ lastApplied, before, after }: Resource): Attributes[] => present([lastApplied, before, after]);

const forwardsIn = (route: Resource, side: Attributes | undefined): Attributes[] =>
  blocksIn(side, actionOf(route)).filter(({ type }) => type === 'forward');

/** The groups that get traffic. The provider shows none if it has one group in its state, and AWS has weights. */
function receiversIn(route: Resource, side: Attributes | undefined): string[] {
  const actions = forwardsIn(route, side);
  const weighted = actions.flatMap((action) => blocksIn(action, 'forward', 'target_group'));
  const arns = [
    ...textsOf(actions, 'target_group_arn'),
    ...textsOf(
      weighted.filter(({ weight }) => weight !== 0),
      'arn',
    ),
  ];
  return unique(arns.map(groupName)).sort();
}

function groupsOf({ deploymentGroups }: TerraformPlan, service: Resource): string[] {
  const balancers = sidesOf(service).flatMap((side) => blocksIn(side, 'load_balancer'));
  const isOfService = (item: Attributes): boolean =>
    `${shortName(textOf(item, 'cluster_name') ?? '')}/${textOf(item, 'service_name')}` === keyOf(refBefore(service));
  const pairs = deploymentGroups
    .filter(({ before }) => blocksIn(before, 'ecs_service').some(isOfService))
    .flatMap(({ before }) => blocksIn(before, 'load_balancer_info', 'target_group_pair_info', 'target_group'));
  return [
    ...textsOf(balancers, 'target_group_arn').map(groupName),
    ...textsOf(switchingOf(service), 'alternate_target_group_arn').map(groupName),
    ...textsOf(pairs, 'name'),
  ];
}

const switchingOf = ({ before }: Resource): Attributes[] => blocksIn(before, 'load_balancer', 'advanced_configuration');

/** Which service's deploys switch which of a plan's routes. */
export class Traffic {
  private readonly groups: Map<Resource, string[]>;
  private readonly servicesByGroup: Map<string, { service: Resource }[]>;
  private readonly routesByName: Map<string, { route: Resource }[]>;

  constructor(plan: TerraformPlan) {
    this.groups = new Map(plan.services.map((service) => [service, groupsOf(plan, service)]));
    const users = [...this.groups].flatMap(([service, groups]) => groups.map((group) => ({ service, group })));
    this.servicesByGroup = groupBy(users, ({ group }) => group);
    // ECS names a route by its ARN. CodeDeploy switches whichever forwards to its groups.
    const names = plan.routes.flatMap((route) =>
      [textOf(route.before, 'arn') ?? '', ...sidesOf(route).flatMap((side) => receiversIn(route, side))].map(
        (name) => ({ route, name }),
      ),
    );
    this.routesByName = groupBy(names, ({ name }) => name);
  }

  routesOf(service: Resource): Resource[] {
    const names = isCodeDeploy(service)
      ? this.groups.get(service)!
      : textsOf(switchingOf(service), 'production_listener_rule', 'test_listener_rule');
    return unique(names.flatMap((name) => this.routesByName.get(name) ?? []).map(({ route }) => route));
  }

  /** Whether the apply points the route at other groups, short of handing it to another service. */
  switchesBack(route: Resource, service: Resource): boolean {
    const isAnothers = (group: string): boolean =>
      this.servicesByGroup.get(group)?.every((user) => user.service !== service) ?? false;
    return isRedirected(route) && !receiversIn(route, route.after).every(isAnothers);
  }
}

function isRedirected(route: Resource): boolean {
  const planned = receiversIn(route, route.after);
  const forwards = forwardsIn(route, route.before).length > 0 && planned.length > 0;
  return writes(route) && forwards && !isDeepStrictEqual(planned, receiversIn(route, route.before));
}

export function routeNotes(plan: TerraformPlan): Map<Resource, Note[]> {
  const traffic = new Traffic(plan);
  const staying = plan.services.filter(({ after }) => after);
  const owners = new Map(staying.flatMap((service) => traffic.routesOf(service).map((route) => [route, service])));
  const entries = plan.routes.filter(isRedirected).flatMap((route): [Resource, Note[]][] => {
    const service = owners.get(route);
    if (service && !traffic.switchesBack(route, service)) return [];
    const [now, planned] = [receiversIn(route, route.before), receiversIn(route, route.after)];
    const harm = `The apply would send its traffic ${now.length > 0 ? `from ${listed(now)} ` : ''}to ${listed(planned)}`;
    const outside = route.module ? ` If ${route.module} is not yours to edit, move this resource out of it.` : '';
    const cure = `lifecycle { ignore_changes = [${actionOf(route)}] }.${outside}`;
    if (service) {
      const text = `${harm}, which may have no tasks: each blue/green deploy of ${keyOf(refBefore(service))} switches it. Add ${cure}`;
      return [[route, [problem(text)]]];
    }
    // The service may be in another root module, or its provider too old to show its rule.
    const undoesSwitch = now.length === 0 || isDeepStrictEqual(planned, receiversIn(route, route.lastApplied));
    const text = `${harm}, undoing a change that Terraform did not make. If that was a blue/green deploy, this cuts the service off: add ${cure}`;
    return undoesSwitch ? [[route, [warning(text)]]] : [];
  });
  return new Map(entries);
}
