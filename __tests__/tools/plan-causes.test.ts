import { inSyncAt, PARAMETER, REPO } from '../support/account.ts';
import { Runner } from '../support/bundle.ts';
import { runCommands } from '../support/follow-steps.ts';
import { startMoto } from '../support/moto.ts';
import { opener } from '../support/simulation.ts';
import { appliedExample, Terraform } from '../support/terraform.ts';

const open = opener(Runner);
const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

test('whatever holds a revision or the image is named, by the check and by init, and the cure empties the plan', async () => {
  const [runner, moto] = [await open(false), await startMoto()];
  try {
    const terraform = new Terraform(runner).copyExample('module').copy('__tests__/fixtures/holders');
    terraform.options.env.AWS_ENDPOINT_URL_SCHEDULER = moto.url;
    await terraform.init();
    await terraform.apply();
    const holders = matching(
      /^warning aws_scheduler_schedule.report: Its target holds a revision of api\..*arn_without_revision/,
      /^warning terraform_data.state_machine: Its input holds a revision of api/,
      /^warning output.revision: It holds a revision of api/,
      /^warning output.tag: It holds the image of api/,
    );
    expect(await terraform.check()).toMatchObject({ code: 0, findings: holders });
    await runCommands(terraform, 'ecs-reconcile init --terraform-plan ../plan.json --out adopt');
    expect(terraform.read('adopt/steps.md').match(/(?<=^- `)[\w.]+(?=`: It)/gm)).toEqual([
      'aws_scheduler_schedule.report',
      'terraform_data.state_machine',
      'output.revision',
      'output.tag',
    ]);
    await runner.deploy('v2');
    expect(await terraform.check()).toMatchObject({ plan: expect.stringContaining('2 to change'), findings: holders });

    terraform.edit('holders.tf', /api\.arn(?=\n| })/g, 'api.arn_without_revision');
    terraform.edit('holders.tf', /output "(revision|tag)" {[^}]*}/g, '');
    await terraform.apply();
    await runner.deploy('v3');
    expect(await terraform.check()).toMatchObject({ plan: 'empty', findings: [] });
  } finally {
    await moto.stop();
  }
});

test('a plan that restarts a frozen service is a warning, and one that leaves it alone is not', async () => {
  const runner = await open(false);
  const terraform = await appliedExample(runner, 'module');
  const { containerDefinitions, executionRoleArn } = runner.latest();
  const hotfix = [{ ...containerDefinitions[0], environment: [{ name: 'LOG_LEVEL', value: 'hotfix' }] }];
  runner.update({ taskDefinition: runner.register({ containerDefinitions: hotfix, executionRoleArn }) });
  await runner.untilSteady();
  await runner.run({ mode: 'sync' });
  await runner.run({ mode: 'freeze', reason: 'Checkout is down' });
  expect(await terraform.check()).toMatchObject({
    code: 0,
    findings: matching(/^warning aws_ecs_service.api: The apply restarts the service.* frozen .*: Checkout is down/),
  });
  terraform.edit('main.tf', '"info"', '"hotfix"');
  terraform.edit('main.tf', '  launch_type ', 'tags = { owner = "ops" }\n$&');
  expect(await terraform.check()).toMatchObject({ plan: expect.stringContaining('1 to change'), findings: [] });
});

test('-refresh=false and depends_on are named as the cause, and sync is not advised', async () => {
  const runner = await open(false);
  runner.put('v1');
  const terraform = new Terraform(runner).copyExample('module');
  terraform.edit('main.tf', 'initial_value = "v1"', '');
  await terraform.init();
  await terraform.apply();
  await runner.deploy('v2');
  expect((await terraform.check('-refresh=false')).findings).toEqual(
    matching(/^warning aws_ecs_task_definition.api: Noise: (?!.*sync).*still has api:1.*without -refresh=false/),
  );

  terraform.write('other.tf', 'resource "terraform_data" "other" {}');
  terraform.edit('main.tf', '  parameter ', 'depends_on = [terraform_data.other]\n$&');
  expect((await terraform.check()).findings).toEqual(
    matching(/images are unknown until apply/, /because depends_on puts off.*Take depends_on off module.api_image,/),
  );
});

describe('two services that run the same tag, through a local', () => {
  const CODE = `
    locals {
      tags = { api = module.api.value, web = module.web.value }
    }
    ${['api', 'web'].map((name) => `module "${name}" {\nsource = "../modules/image"\nparameter = "/prod/${name}/image-tag"\ninitial_value = "v1"\n}`).join('\n')}
    resource "aws_ecs_task_definition" "app" {
      for_each = toset(["api", "web"])
      family = each.key
      track_latest = true
      container_definitions = jsonencode([{ name = "app", memory = 128, image = "${REPO}:\${local.tags[each.key]}" }])
    }
    resource "aws_ecs_service" "app" {
      for_each = aws_ecs_task_definition.app
      name = each.key
      cluster = "prod"
      desired_count = 1
      task_definition = each.value.arn
    }`;

  test("no cure names the other's parameter, and with a log it is a command that works", async () => {
    const runner = await open(false);
    const terraform = new Terraform(runner).copyExample('module');
    terraform.write('main.tf', CODE);
    await terraform.init();
    await terraform.apply();
    await runner.deploy('v2', { 'deploy-log': false });
    await runner.deploy('v2', { service: 'web', 'ssm-parameter': '' });
    expect((await terraform.check()).findings).toEqual(
      matching(/^error aws_ecs_service.app\["web"]: (?!.*image-tag).*hard-coded, or its parameter is behind/),
    );

    runner.addLog(PARAMETER, { targets: ['prod/api'] });
    runner.addLog('/prod/web/image-tag', { targets: ['prod/web'] });
    const { stderr } = await runner.cli(['check', '--terraform-plan', 'plan.json']).done;
    const [cure] = /ecs-reconcile sync[^"]*/.exec(stderr);
    expect(cure).toBe('ecs-reconcile sync --cluster prod --service web --ssm-parameter /prod/web/image-tag');
    await runCommands(terraform, cure);
    expect([runner.state('web'), await terraform.plan()]).toEqual([inSyncAt('web:2', 'v2'), 'empty']);
  });
});
