import { arnOf, PLAN_ONLY, planOf, resource, serviceState } from '../support/plans.ts';
import { opener } from '../support/simulation.ts';

// tools/blue-green.test.ts has the common cases, with real Terraform.

const open = opener();
const RULE = arnOf('elasticloadbalancing', 'listener-rule/app/shop/1/2/3');
const group = (name) => arnOf('elasticloadbalancing', `targetgroup/${name}/1`);
const weighted = (weights) => ({
  arn: RULE,
  action: [
    {
      type: 'forward',
      forward: [{ target_group: Object.entries(weights).map(([name, weight]) => ({ arn: group(name), weight })) }],
    },
  ],
});
const single = (name) => ({ arn: RULE, action: [{ type: 'forward', target_group_arn: name && group(name) }] });
const [BLUE, GREEN] = [weighted({ blue: 100, green: 0 }), weighted({ blue: 0, green: 100 })];

const balanced = (name, balancer, fields) =>
  resource(`aws_ecs_service.${name}`, serviceState(name, { load_balancer: [balancer], ...fields }));
const NATIVE = balanced('api', {
  target_group_arn: group('blue'),
  advanced_configuration: [{ alternate_target_group_arn: group('green'), production_listener_rule: RULE }],
});
const CODE_DEPLOY = balanced(
  'api',
  { target_group_arn: group('green') },
  { deployment_controller: [{ type: 'CODE_DEPLOY' }] },
);
const OTHER = balanced('web', { target_group_arn: group('web') });
const DEPLOYMENT_GROUP = resource('aws_codedeploy_deployment_group.api', {
  ecs_service: [{ cluster_name: 'prod', service_name: 'api' }],
  load_balancer_info: [{ target_group_pair_info: [{ target_group: [{ name: 'blue' }, { name: 'green' }] }] }],
});

test.each(
  [
    ['in the middle of a canary', [NATIVE], weighted({ blue: 90, green: 10 }), BLUE, 'error'],
    ['that has one group in its code', [NATIVE], single(''), single('blue'), 'error'],
    ['of a CodeDeploy service that ignores its load_balancer', [CODE_DEPLOY], GREEN, BLUE, 'error'],
    [
      'that only the deployment group ties to that service',
      [CODE_DEPLOY, DEPLOYMENT_GROUP],
      single(''),
      single('blue'),
      'error',
    ],
    ['whose service is in another root module', [], GREEN, BLUE, 'warning', BLUE],
    [
      'whose service has a provider too old to name it',
      [balanced('api', { target_group_arn: group('blue') })],
      GREEN,
      BLUE,
      'warning',
      BLUE,
    ],
    ['that is edited on purpose', [OTHER], GREEN, BLUE],
    ['that gets another condition', [NATIVE], GREEN, { ...GREEN, condition: [{ path: '/v2' }] }],
    ['that is handed to another service', [NATIVE, OTHER], GREEN, single('web')],
    ['that shows a maintenance page', [NATIVE], GREEN, { arn: RULE, action: [{ type: 'fixed-response' }] }],
  ].map(([what, others, before, after, level, lastApplied]) => ({ what, others, before, after, level, lastApplied })),
)('a rule $what: $level', async ({ others, before, after, level, lastApplied }) => {
  const sim = await open();
  const rule = resource('module.alb.aws_alb_listener_rule.api', before, { actions: ['update'], after, lastApplied });
  const { targets } = await sim.run({
    ...PLAN_ONLY,
    'terraform-plan': sim.file('plan.json', planOf([...others, rule])),
  });
  const text = expect.stringMatching(/ignore_changes = \[action].*If module.alb is not yours to edit/);
  expect(targets.flatMap(({ notes }) => notes)).toEqual(level ? [{ level, text }] : []);
});
