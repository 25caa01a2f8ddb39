import { inSyncAt, PARAMETER } from '../support/account.ts';
import { mustRun, ROOT, Runner } from '../support/bundle.ts';
import { opener } from '../support/simulation.ts';
import { appliedExample, Terraform } from '../support/terraform.ts';
import { tool } from '../support/tools.ts';

const open = opener(Runner);
const CHURN = 'Plan: 1 to add, 1 to change, 1 to destroy.';

async function applied(example, program) {
  const runner = await open(false);
  if (example === 'data-source') runner.put('v1');
  return { runner, terraform: await appliedExample(runner, example, program) };
}

test('the examples and the module are formatted', async () => {
  const options = { cwd: ROOT, env: { CHECKPOINT_DISABLE: '1' } };
  expect(
    await mustRun(tool('terraform'), ['fmt', '-check', '-diff', '-recursive', 'examples', 'modules'], options),
  ).toBe('');
});

test.each([
  ['data-source', 'terraform'],
  ['owned-parameter', 'terraform'],
  ['owned-parameter', 'tofu'],
])('%s with %s: empty after a deploy, and a later change keeps the image', async (example, program) => {
  const { runner, terraform } = await applied(example, program);
  expect((await runner.deploy('v2')).outputs).toMatchObject({ status: 'deployed', 'in-sync': 'true' });
  expect(await terraform.plan()).toBe('empty');

  terraform.edit('main.tf', '"info"', '"debug"');
  expect(await terraform.plan()).toBe(CHURN);
  const gate = await runner.checkPlan(await terraform.show());
  expect([gate.code, gate.warnings]).toEqual([0, []]);
  expect(gate.stdout).toMatch(/1 real change from what runs[^]*~ app.environment.LOG_LEVEL/);
  await terraform.apply('tfplan');
  expect(runner.state()).toEqual(inSyncAt('api:3', 'v2'));

  await runner.deploy('v3');
  expect(runner.latest().containerDefinitions[0].environment).toEqual([{ name: 'LOG_LEVEL', value: 'debug' }]);
  expect(await terraform.plan()).toBe('empty');
});

test('control: not empty when the parameter is not written, until sync writes it', async () => {
  const { runner, terraform } = await applied('data-source');
  await runner.deploy('v2', { 'ssm-parameter': '' });
  expect(await terraform.plan()).toBe(CHURN);
  await runner.run({ mode: 'sync' });
  expect(await terraform.plan()).toBe('empty');
});

test('empty after a failed deploy, a cancelled one, a rollback and a sync', async () => {
  const { runner, terraform } = await applied('data-source');
  const expectEmptyAfter = async (running, status, left) => {
    expect((await running).status).toBe(status);
    await runner.untilSteady();
    expect([runner.state(), await terraform.plan()]).toEqual([left, 'empty']);
  };
  await expectEmptyAfter(runner.deploy('v2-crash'), 'reverted', inSyncAt('api:1', 'v1'));

  const cancelled = runner.start({ 'image-tag': 'v2-unplaceable' });
  runner.aws.after('UpdateService', () => cancelled.child.kill('SIGINT'));
  await expectEmptyAfter(cancelled.done, 'reverted', inSyncAt('api:1', 'v1'));

  await runner.deploy('v2');
  await expectEmptyAfter(runner.run({ mode: 'rollback' }), 'deployed', inSyncAt('api:5', 'v1'));

  runner.update({ taskDefinition: 'api:4' });
  expect(await terraform.plan()).not.toBe('empty');
  await expectEmptyAfter(runner.run({ mode: 'sync' }), 'synced', inSyncAt('api:4', 'v2'));

  runner.aws.isAllowed = (action) => action !== 'ecs:DeregisterTaskDefinition';
  await expectEmptyAfter(runner.deploy('v3-crash'), 'reverted', inSyncAt('api:7', 'v2'));
});

test("empty after a rollback that leaves Terraform's change waiting", async () => {
  const { runner, terraform } = await applied('data-source');
  terraform.edit('main.tf', '[desired_count]', '[desired_count, task_definition]');
  await runner.deploy('v2');
  terraform.edit('main.tf', '"info"', '"debug"');
  await terraform.apply();
  expect((await runner.run({ mode: 'rollback' })).outputs).toMatchObject({ status: 'deployed', 'in-sync': 'true' });
  const [{ environment }] = runner.scheduler().primary.definition.containerDefinitions;
  expect([environment[0].value, runner.state().tag, await terraform.plan()]).toEqual(['info', 'v1', 'empty']);
});

test('empty with a file, image-tag-fields and a SecureString', async () => {
  const runner = await open(false);
  runner.put('v1', PARAMETER, { Type: 'SecureString' });
  const terraform = new Terraform(runner).copy('examples/terraform/data-source');
  terraform.edit('main.tf', 'image_tag.insecure_value', 'image_tag.value');
  terraform.edit(
    'main.tf',
    '"LOG_LEVEL", value = "info"',
    '"DD_VERSION", value = data.aws_ssm_parameter.image_tag.value',
  );
  await terraform.init();
  await terraform.apply();
  const { tags: _asDownloadedWithoutThem, ...downloaded } = runner.latest();
  const inputs = { 'task-definition': runner.file('task.json', downloaded), 'image-tag-fields': 'DD_VERSION' };
  expect(await runner.deploy('v2', inputs)).toMatchObject({ status: 'deployed', warnings: [] });
  expect(await terraform.plan()).toBe('empty');
});

test('web, worker and a scheduled family on one parameter: empty after a good and a bad deploy', async () => {
  const { runner, terraform } = await applied('shared-parameter');
  const inputs = {
    service: '',
    'ssm-parameter': '/prod/shop/image-tag',
    targets: '- service: web\n- service: worker\n- task-definition-family: report',
  };
  expect((await runner.deploy('v2', inputs)).status).toBe('deployed');
  expect([runner.active('report'), await terraform.plan()]).toEqual([[1, 2], 'empty']);
  expect((await runner.deploy('v3-crash', inputs)).status).toBe('reverted');
  expect([runner.value('/prod/shop/image-tag'), await terraform.plan()]).toEqual(['v2', 'empty']);
});
