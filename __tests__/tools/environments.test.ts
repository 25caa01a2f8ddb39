import { PARAMETER, REPO } from '../support/account.ts';
import { Runner } from '../support/bundle.ts';
import { followSteps, recipe, runCommands } from '../support/follow-steps.ts';
import { opener } from '../support/simulation.ts';
import { Terraform, withWrites } from '../support/terraform.ts';

// The recipes of docs/environments.md, on what init's steps leave.

const open = opener(Runner);
const guide = (heading) => recipe('environments.md', heading);
const INIT = 'ecs-reconcile init --terraform-plan ../plan.json --out adopt --json';
const tagOf = (runner, cluster, name) =>
  runner.scheduler(name, cluster).primary.definition.containerDefinitions[0].image.split(':').at(-1);

function sharedCode(runner) {
  const terraform = new Terraform(runner).copyExample('module').copy('__tests__/fixtures/workspaces');
  runner.aws.call('CreateCluster', { clusterName: 'staging' });
  terraform.options.env.TF_VAR_env = 'prod';
  return terraform;
}

/** As another tool would, with no parameter. */
const deployWithOtherTool = (runner, cluster, tag) =>
  runner.deploy(tag, { cluster, service: 'api,mailer', 'ssm-parameter': '' });

/** `api` has its containers in a file, and follows other tools through `max()`. */
async function adopt(terraform, steps, run) {
  const passToFile = (call) => {
    terraform.edit('api.json', '${PORT}', () => '$${PORT}');
    terraform.edit('api.json', `${REPO}:v1`, '${image}');
    terraform.edit('aws_ecs_task_definition.api.tf', /file\((.*)\)/, (_, path) => call.replace('PATH', () => path));
    terraform.edit('main.tf', /^data [^]*/m, '');
  };
  const [, writes] = await withWrites(terraform.runner, () => followSteps(terraform, steps, { passToFile, run }));
  expect(new Set(writes)).toEqual(new Set(['PutParameter']));
}

describe('workspaces', () => {
  let runner;
  let terraform;
  const STAGING = '-var-file=staging.tfvars';

  beforeAll(async () => {
    runner = await Runner.open();
    terraform = sharedCode(runner);
    await terraform.init();
    await terraform.apply();
    await deployWithOtherTool(runner, 'prod', 'v2');
  });
  afterAll(() => runner.close());

  // Each test goes on from where the one before it left the estate.
  test("init's steps serve for file() and max(), and spell out no environment", async () => {
    await terraform.plan();
    await terraform.show();
    expect(JSON.parse(await runCommands(terraform, INIT)).targets.map(({ lacks }) => lacks.at(-1))).toEqual([
      "its definition's revision",
      'no ignore_changes',
    ]);
    const steps = terraform.read('adopt/steps.md');
    expect(steps.split('### `aws_ecs_service.api`')[1].split('###')[0]).not.toContain('ignore_changes');
    await adopt(terraform, steps);
    expect(terraform.read('images.tf')).not.toMatch(/prod|TODO/);
    expect(terraform.read('aws_ecs_task_definition.jobs.tf')).toContain(
      '"${var.repository}:${module.jobs_image[each.key]',
    );
    expect([await terraform.plan(), runner.log().targets]).toEqual(['empty', ['prod/api']]);
  });

  test("a service joins init's for_each", async () => {
    terraform.edit('images.tf', /^ +"mailer".*/m, (line) => `${line}\n${line.replaceAll('mailer', 'reports')}`);
    terraform.write(
      'terraform.tfvars',
      `jobs = ["mailer", "reports"]\n${recipe('later-changes.md', 'Add a service')[1]}`,
    );
    await terraform.apply();
    expect(['mailer', 'reports'].map((name) => tagOf(runner, 'prod', name))).toEqual(['v2', 'v1']);

    terraform.edit(
      'images.tf',
      /for_each = {[^]*?parameter += each.value/,
      () => recipe('later-changes.md', 'Add a service')[2],
    );
    expect(await terraform.plan()).toBe('empty');
  });

  test("a new environment starts from nothing, and does not follow production's deploys", async () => {
    const [variables, commands] = guide('Add an environment');
    terraform.write('staging.tfvars', variables.replace('{ api', '{ mailer = "v1", reports = "v1", api'));
    // The guide's block, in place of init's like one.
    terraform.edit('images.tf', /^variable [^]*?^module "api_image" {[^]*?^}/m, () =>
      guide('Share one Terraform between environments').join(),
    );
    await runCommands(terraform, commands);
    await runner.untilSteady();
    expect(runner.log('/staging/api/image-tag').targets).toEqual(['staging/api']);
    await runner.deploy('v3');
    await runner.deploy('v4', { cluster: 'staging', 'ssm-parameter': '/staging/api/image-tag' });
    expect(await terraform.check(STAGING)).toMatchObject({ plan: 'empty', code: 0, findings: [] });
    expect(['prod', 'staging'].map((cluster) => tagOf(runner, cluster, 'api'))).toEqual(['v3', 'v4']);
  });

  test("the check refuses production's parameter in staging, and gives no cure that writes to it", async () => {
    await terraform.run('state', 'rm', 'module.api_image');
    terraform.edit('images.tf', '"/${var.env}/api/image-tag"', `"${PARAMETER}"`);
    terraform.edit('staging.tfvars', ', api = "v1"', '');
    expect(await terraform.check(STAGING)).toMatchObject({
      code: 1,
      findings: [
        expect.stringMatching(
          /^error aws_ecs_service.api: .*log lists prod\/api, and not staging\/api.*parameter of its own/,
        ),
      ],
    });

    for (const Name of ['', '.deploys'].map((end) => `/staging/api/image-tag${end}`))
      runner.aws.call('DeleteParameter', { Name });
    await runCommands(terraform, guide('If two environments share a parameter')[0]);
    terraform.edit('images.tf', PARAMETER, '/${var.env}/api/image-tag');
    expect((await withWrites(runner, () => terraform.apply(STAGING)))[1]).toEqual(['PutParameter']);
    expect([tagOf(runner, 'staging', 'api'), runner.value()]).toEqual(['v4', 'v3']);
  });
});

test('under Terragrunt, two environments that run already are adopted step by step', async () => {
  const runner = await open(false);
  const terraform = sharedCode(runner);
  terraform.offline();
  const [prod, staging] = ['prod', 'staging'].map((env) => {
    const state = `${runner.workspace}/${env}.tfstate`;
    const backend = `remote_state {\nbackend = "local"\nconfig = { path = "${state}" }\ngenerate = { path = "backend.tf", if_exists = "overwrite" }\n}`;
    const source = `terraform {\nsource = "${runner.workspace}/code//terraform"\n}`;
    runner.file(`${env}/terragrunt.hcl`, `${source}\n${backend}\ninputs = { env = "${env}" }`);
    const { TF_VAR_env: _given, ...variables } = terraform.options.env;
    return { program: terraform.program, options: { cwd: `${runner.workspace}/${env}`, env: variables } };
  });
  // Terragrunt copies all that is before the double slash.
  await runCommands(
    terraform,
    'mkdir ../code && mv ../modules ../code && mv ../terraform ../code && ln -s code/terraform "$HOME"',
  );
  const inBoth = async (script) => {
    for (const unit of [prod, staging]) await runCommands(unit, script);
  };
  await inBoth('terragrunt apply');
  await runner.untilSteady();
  await deployWithOtherTool(runner, 'prod', 'v2');
  await deployWithOtherTool(runner, 'staging', 'v3');
  await inBoth(guide('Under Terragrunt')[0]);

  const [steps, others] = await Promise.all([prod, staging].map((unit) => runCommands(unit, 'cat adopt/steps.md')));
  const pasted = (text) => text.match(/^```hcl[^]*?^```/gm);
  expect([pasted(others), /^terraform /m.test(steps)]).toEqual([pasted(steps), false]);
  await adopt(terraform, steps, inBoth);
  await inBoth('terragrunt plan -detailed-exitcode');
  expect(['prod', 'staging'].map((cluster) => runner.value(`/${cluster}/api/image-tag`))).toEqual(['v2', 'v3']);
}, 600_000);

test('two regions with the same names are each seen, and the module is given the alias', async () => {
  const [us, eu] = [await open(false), await open(false, { region: 'eu-west-1' })];
  const terraform = new Terraform(us).copyExample('module');
  const blocks = /^resource "aws_ecs_task_definition"[^]*/m.exec(terraform.read('main.tf'))[0];
  const endpoints = ['ecs', 'ssm', 'sts', 'iam'].map((name) => `${name} = "${eu.aws.url}"`).join('\n');
  const provider = `provider "aws" {\nalias = "eu"\nregion = "eu-west-1"\nskip_credentials_validation = true\nendpoints {\n${endpoints}\n}\n}\n`;
  terraform.write(
    'eu.tf',
    provider + blocks.replace(/" "api" {/g, '" "eu" {\nprovider = aws.eu').replace('.api.arn', '.eu.arn'),
  );
  await terraform.init();
  await terraform.apply();
  await eu.untilSteady();
  expect((await terraform.check()).findings).toEqual([
    expect.stringMatching(/^warning aws_ecs_task_definition.eu: .* in us-east-1, but .*providers = { aws = aws.eu }/),
  ]);

  const initIn = async (runner) => {
    const flags = [
      '--terraform-plan',
      `${us.workspace}/plan.json`,
      '--out',
      `${us.workspace}/terraform/${runner.world.region}`,
    ];
    return JSON.parse((await runner.cli(['init', '--json', ...flags]).done).stdout);
  };
  const leftOut = (region) => [{ reason: expect.stringContaining(region) }];
  expect(await Promise.all([us, eu].map(initIn))).toMatchObject([
    { targets: [{ terraform: 'aws_ecs_task_definition.api', lacks: ['a sync'] }], skipped: leftOut('eu-west-1') },
    { targets: [{ terraform: 'aws_ecs_task_definition.eu' }], skipped: leftOut('us-east-1') },
  ]);
  expect(terraform.read('eu-west-1/steps.md')).toMatch(/module "eu_image" {\n.*\n +providers = { aws = aws.eu }/);

  terraform.edit('eu.tf', 'module.api_image', 'module.api_eu_image');
  terraform.write('image.tf', guide('Another region or account')[0]);
  await terraform.init();
  await terraform.apply();
  await us.deploy('v2');
  await eu.deploy('v3');
  expect(await terraform.check()).toMatchObject({ plan: 'empty', findings: [] });

  // A stale plan is found in the region of the deploy, though the other has a parameter of that name.
  for (const file of ['main.tf', 'eu.tf']) terraform.edit(file, '"info"', '"debug"');
  await terraform.plan();
  const path = `${us.workspace}/${await terraform.show()}`;
  await eu.deploy('v2');
  const failing = async (runner) => (await runner.checkPlan(path)).details.filter(({ status }) => status !== 'checked');
  expect([await failing(us), await failing(eu)]).toMatchObject([
    [],
    [{ target: 'aws_ecs_service.eu', message: expect.stringContaining('is stale') }],
  ]);
});
