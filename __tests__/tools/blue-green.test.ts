import { addDeploymentGroup } from '../stand-in/codedeploy.ts';
import { receiverOf } from '../stand-in/load-balancers.ts';
import { Runner } from '../support/bundle.ts';
import { followSteps, runCommands } from '../support/follow-steps.ts';
import { Terraform } from '../support/terraform.ts';

const groupArn = (name) => `arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/${name}/1`;
const BOTH = { service: 'api,web', 'ssm-parameter': '/prod/{service}/image-tag' };

let runner;
let terraform;
let firstSteps;
const traffic = () => [...runner.world.routes.keys()].map((arn) => receiverOf(runner.world, arn).split('/')[1]);
const init = async (out) => {
  const printed = await runCommands(terraform, `ecs-reconcile init --terraform-plan ../plan.json --out ${out} --json`);
  return { lacks: JSON.parse(printed).targets.map(({ lacks }) => lacks), steps: terraform.read(`${out}/steps.md`) };
};

beforeAll(async () => {
  runner = await Runner.open();
  terraform = new Terraform(runner)
    .copy('examples/terraform/data-source')
    .copy('__tests__/fixtures/blue-green')
    .copyModule();
  await terraform.init();
  await terraform.apply();
  const [listener] = runner.world.routes.keys();
  const targetGroups = ['web-blue', 'web-green'].map(groupArn);
  addDeploymentGroup(runner.world, runner.scheduler('web'), { listeners: [listener], targetGroups });
});
afterAll(() => runner.close());

// Each test goes on from where the one before it left the estate.
test('init asks for each ignore_changes while the plan is still empty', async () => {
  expect(await terraform.check()).toMatchObject({ plan: 'empty', code: 0, findings: [] });
  firstSteps = (await init('before')).steps;
  expect(firstSteps.match(/^### .*|ignore_changes = \[.*/gm)).toEqual([
    '### `aws_lb_listener_rule.api`',
    'ignore_changes = [action]',
    '### `aws_lb_listener.web`',
    'ignore_changes = [default_action]',
    '### `aws_ecs_service.web`',
    'ignore_changes = [task_definition, load_balancer]',
  ]);
});

test('after a deploy, a plan that takes the traffic back is an error', async () => {
  expect((await runner.deploy('v2', BOTH)).status).toBe('deployed');
  expect(traffic()).toEqual(['web-green', 'api-green']);
  const { code, findings } = await terraform.check();
  expect([code, findings]).toEqual([
    1,
    [
      expect.stringMatching(
        /^error aws_ecs_service.web: .*load_balancer.*ignore_changes = \[task_definition, load_balancer]/,
      ),
      expect.stringMatching(/^error aws_lb_listener.web: .*to web-blue.*prod\/web.*ignore_changes = \[default_action]/),
      expect.stringMatching(
        /^error aws_lb_listener_rule.api: .*from api-green to api-blue.*ignore_changes = \[action]/,
      ),
    ],
  ]);
  expect((await init('after')).lacks).toEqual(Array(2).fill(['ignore_changes for blue/green']));
});

test('with them the plan is empty, after a good deploy and after failed ones', async () => {
  await followSteps(terraform, firstSteps);
  expect(await terraform.plan()).toBe('empty');

  const undone = async (deploying) => {
    expect((await deploying).details.map(({ status }) => status)).toEqual(['reverted', 'reverted']);
    await runner.untilSteady();
    expect(await terraform.check()).toMatchObject({ plan: 'empty', code: 0, findings: [] });
  };
  await undone(runner.deploy('v3-crash', BOTH));
  expect(traffic()).toEqual(['web-green', 'api-green']);

  // This one fails only once it has had the traffic.
  const seen = new Set();
  runner.aws.watch(() => traffic().forEach((group) => seen.add(group)));
  await undone(runner.deploy('v4', { ...BOTH, 'wait-until': 'serving', 'verify-command': 'false' }));
  expect([...seen]).toEqual(expect.arrayContaining(['web-blue', 'api-blue']));
  expect(traffic()).toEqual(['web-green', 'api-green']);
});
