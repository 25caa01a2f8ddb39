import { ApiError } from './basics.ts';

// Listeners and their rules, which this file calls routes. Load balancers and target groups are only ARNs.

function find(world, arn) {
  const route = world.routes.get(arn);
  if (route) return route;
  throw new ApiError(arn.includes(':listener-rule/') ? 'RuleNotFound' : 'ListenerNotFound', 'It was not found.');
}

function add(world, arn, fields, Tags = []) {
  world.routes.set(arn, { fields, Tags });
  return [fields];
}

const modify = (world, arn, changes) => [Object.assign(find(world, arn).fields, changes)];
const describe = (world, arns = []) => arns.map((arn) => find(world, arn).fields);

function remove(world, arn) {
  world.routes.delete(arn);
  return {};
}

export const loadBalancerOperations = {
  CreateListener(world, { Tags, ...given }) {
    const ListenerArn = `${given.LoadBalancerArn.replace(':loadbalancer/', ':listener/')}/${world.nextId(16)}`;
    return { Listeners: add(world, ListenerArn, { ...given, ListenerArn }, Tags) };
  },
  DescribeListeners: (world, { ListenerArns }) => ({ Listeners: describe(world, ListenerArns) }),
  DescribeListenerAttributes: () => ({ Attributes: [] }),
  ModifyListener: (world, changes) => ({ Listeners: modify(world, changes.ListenerArn, changes) }),
  DeleteListener: (world, { ListenerArn }) => remove(world, ListenerArn),

  CreateRule(world, { Tags, ListenerArn, ...given }) {
    const RuleArn = `${ListenerArn.replace(':listener/', ':listener-rule/')}/${world.nextId(16)}`;
    return { Rules: add(world, RuleArn, { ...given, RuleArn, IsDefault: false }, Tags) };
  },
  DescribeRules: (world, { RuleArns }) => ({ Rules: describe(world, RuleArns) }),
  ModifyRule: (world, changes) => ({ Rules: modify(world, changes.RuleArn, changes) }),
  DeleteRule: (world, { RuleArn }) => remove(world, RuleArn),

  DescribeTags: (world, { ResourceArns }) => ({
    TagDescriptions: ResourceArns.map((ResourceArn) => ({ ResourceArn, Tags: find(world, ResourceArn).Tags })),
  }),
};

const forwardOf = ({ fields }) => (fields.Actions ?? fields.DefaultActions).find(({ Type }) => Type === 'forward');

/** The target group that a listener or a rule gives all its traffic to. */
export function receiverOf(world, arn) {
  const { TargetGroupArn, ForwardConfig } = forwardOf(find(world, arn));
  return TargetGroupArn ?? ForwardConfig.TargetGroups.find(({ Weight }) => Number(Weight) > 0).TargetGroupArn;
}

/** The routes that a blue/green service's deployments switch, and its two target groups. */
function switchOf(world, service) {
  const [{ targetGroupArn, advancedConfiguration: own } = {}] = service.settings.loadBalancers ?? [];
  const { listeners = [], targetGroups } =
    [...world.codeDeployGroups.values()].find((group) => group.service === service) ?? {};
  const routes = own ? [own.productionListenerRule, own.testListenerRule] : listeners;
  return {
    routes: routes.filter((arn) => world.routes.has(arn)),
    groups: targetGroups ?? [targetGroupArn, own?.alternateTargetGroupArn],
  };
}

/**
 * Gives a deployment all the traffic. A new one has the target group that gets none now. The action becomes a weighted
 * one over both groups, whatever form it had.
 */
export function shiftTraffic(world, service, deployment) {
  const { routes, groups } = switchOf(world, service);
  if (routes.length === 0) return;
  const current = receiverOf(world, routes[0]);
  if (service.lastCompleted) service.lastCompleted.targetGroup ??= current;
  deployment.targetGroup ??= groups.find((group) => group !== current);
  const TargetGroups = groups.map((group) => ({
    TargetGroupArn: group,
    Weight: group === deployment.targetGroup ? 100 : 0,
  }));
  for (const arn of routes) {
    const action = forwardOf(find(world, arn));
    Object.assign(action, { TargetGroupArn: undefined, ForwardConfig: { ...action.ForwardConfig, TargetGroups } });
  }
  if (service.isCodeDeploy) service.settings.loadBalancers[0].targetGroupArn = deployment.targetGroup;
}
