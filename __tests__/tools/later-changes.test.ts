import { PARAMETER, REPO } from '../support/account.ts';
import { Runner } from '../support/bundle.ts';
import { DEPLOY_LOG } from '../support/deploy-log.ts';
import { recipe, runCommands } from '../support/follow-steps.ts';
import { opener } from '../support/simulation.ts';
import { appliedExample, withWrites } from '../support/terraform.ts';

// The recipes of docs/later-changes.md, each after the wrong way to do the same.

const open = opener(Runner);
const guide = (heading) => recipe('later-changes.md', heading);
const MODULE = /^module "\w+" {[^]*?^}/m;
const BLOCKS = /^resource "aws_ecs_task_definition"[^]*/m;
/** The provider scales a service to nothing first. */
const DELETION = ['UpdateService', 'DeleteService'];

async function deployed(program) {
  const runner = await open(false);
  const terraform = await appliedExample(runner, 'module', program);
  expect((await runner.deploy('v57')).status).toBe('deployed');
  const applyWrites = async () => (await withWrites(runner, () => terraform.apply()))[1];
  return { runner, terraform, applyWrites };
}

const only = (pattern) => ({ code: 1, findings: [expect.stringMatching(pattern)] });

test.each(['terraform', 'tofu'])('%s: renaming the parameter', async (program) => {
  const { runner, terraform, applyWrites } = await deployed(program);
  terraform.edit('main.tf', PARAMETER, '/shop/api/image-tag');
  expect(await withWrites(runner, () => terraform.refusedApply())).toEqual([
    expect.stringMatching(/applied with parameter = "\/prod\/api\/image-tag".*To rename it: .*terraform state rm/),
    [],
  ]);

  const [commands, module] = guide('Rename the parameter');
  await runCommands(terraform, commands);
  terraform.edit('main.tf', MODULE, module);
  expect(await applyWrites()).toEqual(['PutParameter']);
  for (const Name of [PARAMETER, DEPLOY_LOG]) runner.aws.call('DeleteParameter', { Name });
  expect(runner.state('api', '/shop/api/image-tag')).toMatchObject({ tag: 'v57', parameter: 'v57' });
  await runner.deploy('v58', { 'ssm-parameter': '/shop/api/image-tag' });
  expect(await terraform.plan()).toBe('empty');

  // Only the log is Terraform's now, and that is guarded too.
  terraform.edit('main.tf', '/shop/', '/other/');
  terraform.edit('main.tf', '  parameter ', 'initial_value = "v1"\n$&');
  expect(await terraform.refusedApply()).toContain('applied with parameter = "/shop/api/image-tag"');
  terraform.edit('main.tf', MODULE, module);
  expect(await terraform.check('-destroy')).toMatchObject({ code: 0, findings: [] });
});

test('renaming the module block, and then the service', async () => {
  const { runner, terraform, applyWrites } = await deployed();
  terraform.edit('main.tf', /api_image/g, 'storefront_image');
  await terraform.init();
  const [moved] = guide('Rename or move the module block');
  const { code, findings } = await terraform.check();
  expect([code, findings]).toEqual([1, [expect.stringContaining(`plan again:\n${moved.trim()}`)]]);

  // A new name for the parameter as well gets past the module, which has no past then.
  terraform.edit('main.tf', PARAMETER, '/shop/api/image-tag');
  expect((await terraform.check()).findings).toEqual([
    expect.stringMatching(/^error .*:v1\. \/shop\/api\/image-tag does not exist, and the apply creates it/),
    expect.stringMatching(/^error .*still in use by prod\/api/),
  ]);
  terraform.edit('main.tf', '/shop/api/image-tag', PARAMETER);
  terraform.write('moved.tf', moved);
  expect(await applyWrites()).toEqual([]);

  terraform.edit('main.tf', 'name            = "api"', 'name = "storefront"');
  terraform.edit('main.tf', /lifecycle {\n +ignore_changes.*\n +}/, guide('Rename the service')[0]);
  expect(await terraform.check()).toMatchObject({ code: 0, findings: [] });
  expect(await applyWrites()).toEqual(['CreateService', ...DELETION]);
  expect(runner.state('storefront', PARAMETER)).toMatchObject({ tag: 'v57', parameter: 'v57' });
  expect(await terraform.check()).toMatchObject({ plan: 'empty', code: 0, findings: [] });
  await runner.deploy('v58', { service: 'storefront' });
  expect(runner.log().targets).toEqual(['prod/storefront']);
});

test('adding a service, and removing it', async () => {
  const { runner, terraform, applyWrites } = await deployed();
  const blocks = BLOCKS.exec(terraform.read('main.tf'))[0].replaceAll('api', 'worker');
  terraform.write('worker.tf', guide('Add a service')[0] + blocks);
  await terraform.init();
  expect(await terraform.check()).toMatchObject({ code: 0, findings: [] });
  await terraform.apply();
  await runner.deploy('v57', { service: 'worker', 'ssm-parameter': '/prod/worker/image-tag' });

  // It runs the tag that `api` runs, which does not make its parameter one that is in use.
  terraform.write('worker.tf', '');
  expect(await terraform.check()).toMatchObject({ code: 0, findings: [] });
  expect((await applyWrites()).toSorted()).toEqual(['DeleteParameter', 'DeleteParameter', ...DELETION].toSorted());
  expect(runner.state()).toMatchObject({ revision: 'api:2', tag: 'v57', parameter: 'v57' });
});

test('deleting a parameter or a log that is in use, and leaving the product', async () => {
  const { runner, terraform, applyWrites } = await deployed();
  await runner.run({ mode: 'freeze', reason: 'Sale' });
  terraform.edit('main.tf', 'initial_value = "v1"', '# none');
  expect(await terraform.check()).toMatchObject(only(/deletes \S+image-tag, still in use by prod\/api\. Undo/));
  terraform.edit('main.tf', '# none', 'initial_value = "v1"\ncreate_log = false');
  expect(await terraform.check()).toMatchObject(only(/deletes \S+\.deploys, still in use.*lifts a freeze.*Sale/));

  terraform.edit('main.tf', MODULE, '');
  terraform.edit('main.tf', '${var.repository}:${module.api_image.value}', `${REPO}:v57`);
  expect(await terraform.check()).toMatchObject(
    only(/deletes \S+ and \S+\.deploys.*state rm 'module.api_image\S+' 'module\S+' first/),
  );
  terraform.write('removed.tf', guide('Stop using ecs-reconcile')[0]);
  expect(await terraform.check()).toMatchObject({ code: 0, findings: [] });
  expect([await applyWrites(), runner.value()]).toEqual([[], 'v57']);
});

test.each(['terraform', 'tofu'])('%s: moving a service to another root module', async (program) => {
  const { runner, terraform, applyWrites } = await deployed(program);
  const [removed, added] = guide('Move a service to another root module');
  const [blocks] = BLOCKS.exec(terraform.read('main.tf'));
  terraform.write('main.tf', removed);
  expect(await terraform.check()).toMatchObject({
    code: 0,
    notes: ['service', 'task_definition'].map(
      (type) => `notice aws_ecs_${type}.api: Terraform forgets it, and it stays in AWS.`,
    ),
  });
  expect(await applyWrites()).toEqual([]);

  await terraform.run('workspace', 'new', 'other');
  terraform.write('main.tf', blocks + added.replace('REVISION_ARN', runner.latest().taskDefinitionArn));
  terraform.edit('main.tf', '= "prod"', `= "${runner.world.arn('ecs', 'cluster/prod')}"`);
  await terraform.init();
  expect(await terraform.check()).toMatchObject({ code: 0, findings: [] });
  const { primary } = runner.scheduler();
  expect([await applyWrites(), await terraform.plan()]).toEqual([['UpdateService'], 'empty']);
  expect(runner.scheduler().primary).toBe(primary);
});
