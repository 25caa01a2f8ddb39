import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { container } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

// The findings are tested on real plans, in tools/plan-check.test.ts. This is about reading the file.
const open = opener();
const PLAN_ONLY = { mode: 'check', cluster: undefined, service: undefined, 'ssm-parameter': undefined };

const created = (type, after) => ({
  address: `${type}.api`,
  mode: 'managed',
  type,
  name: 'api',
  change: { actions: ['create'], before: null, after, after_unknown: {} },
});
const PLAN = {
  format_version: '1.2',
  resource_changes: [created('aws_ecs_service', { name: 'api', cluster: 'prod' })],
};
const TEXT = JSON.stringify(PLAN);

async function check(content, inputs) {
  const sim = await open();
  return sim.run({ ...PLAN_ONLY, 'terraform-plan': sim.file('plan.json', content), ...inputs });
}

test.each([
  ['as Terraform writes it', `${TEXT}\n`],
  ['indented, with CRLF', JSON.stringify(PLAN, null, 2).replaceAll('\n', '\r\n')],
  ['with a BOM', `\uFEFF${TEXT}`],
  ['in UTF-16', Buffer.from(`\uFEFF${TEXT}\r\n`, 'utf16le')],
  [
    "inside the wrapper's lines",
    `[command]/opt/terraform-bin show -json tfplan\n${TEXT}\n::debug::Terraform exited with code 0.\n::debug::stdout: ${TEXT}%0A\n`,
  ],
  ['of a later minor version', { ...PLAN, format_version: '1.99' }],
])('a plan %s is read', async (_, content) => {
  expect(await check(content)).toMatchObject({
    status: 'out-of-sync',
    message: expect.stringContaining('is ACTIVE already'),
  });
});

test.each([
  [{ ...PLAN, format_version: '2.0' }, /format_version is 2.0.*Update ecs-reconcile/],
  [{ ...PLAN, errored: true }, /planning failed/],
  [{ ...PLAN, resource_changes: [{}] }, /not as Terraform writes them/],
  [{ family: 'api' }, /not a Terraform plan/],
  ['Terraform will perform the following actions:', /holds no JSON/],
  ['{"password": "s3cret", ', /^(?!.*s3cret).*not whole JSON/],
])('%j is refused with the right command', async (content, message) => {
  const result = await check(content);
  expect([result.status, result.message]).toEqual(['failed', expect.stringMatching(message)]);
  expect(result.message).toContain('terraform show -json tfplan > plan.json');
});

test('a file over 256 MB is refused before any call', async () => {
  const sim = await open();
  truncateSync(join(sim.workspace, sim.file('plan.json', TEXT)), 256 * 1024 * 1024 + 1);
  expect((await sim.run({ ...PLAN_ONLY, 'terraform-plan': 'plan.json' })).message).toMatch(/limit of 256 MB/);
  expect(sim.aws.calls).toEqual([]);
});

test('a plan without ECS passes, and says so', async () => {
  expect(await check({ format_version: '1.2', planned_values: {} })).toMatchObject({
    status: 'checked',
    message: expect.stringContaining('no ECS'),
  });
});

test('a service can be checked beside the plan', async () => {
  const after = { family: 'other', container_definitions: JSON.stringify([container()]) };
  const plan = { ...PLAN, resource_changes: [created('aws_ecs_task_definition', after)] };
  const { targets } = await check(plan, { cluster: 'prod', service: 'api' });
  expect(targets.map(({ target, status }) => [target, status])).toEqual([
    ['api', 'checked'],
    ['aws_ecs_task_definition.api', 'checked'],
  ]);
});

test("a resource in another region is not held against this region's services", async () => {
  const plan = {
    ...PLAN,
    resource_changes: [created('aws_ecs_service', { name: 'api', cluster: 'prod', region: 'eu-west-1' })],
  };
  expect(await check(plan)).toMatchObject({
    status: 'checked',
    inSync: false,
    warnings: [expect.stringContaining('It is in eu-west-1')],
  });
});

test.each([
  [true, 'out-of-sync', /rollout of api:2 is under way/],
  [false, 'checked', /never been healthy/],
])('a rollout with no completed deployment in sight (was steady: %s) is %s', async (isSteady, status, message) => {
  const sim = await open({
    isSteady,
    image: `shop/api:v1${isSteady ? '' : '-unplaceable'}`,
    deploymentConfiguration: { minimumHealthyPercent: 0 },
  });
  sim.aws.deny('ecs:ListServiceDeployments');
  sim.update({ taskDefinition: sim.registerImage('v2-unplaceable') });
  await sim.clock.sleep(30_000);
  expect(sim.scheduler().deployments).toHaveLength(1);
  const before = { name: 'api', cluster: 'prod', task_definition: 'api:2' };
  const change = { actions: ['update'], before, after: { ...before, task_definition: 'api:1' } };
  const plan = { ...PLAN, resource_changes: [{ ...PLAN.resource_changes[0], change }] };
  const result = await sim.run({ ...PLAN_ONLY, 'terraform-plan': sim.file('plan.json', plan) });
  expect([result.status, result.message]).toEqual([status, expect.stringMatching(message)]);
});
