import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { REPO } from '../support/account.ts';
import { mustRun, Runner } from '../support/bundle.ts';
import { followSteps, runCommands } from '../support/follow-steps.ts';
import { Terraform } from '../support/terraform.ts';
import { tool } from '../support/tools.ts';

const SERVICES = { api: 'v2', mailer: 'v3', worker: 'v3' };
const INIT = 'ecs-reconcile init --terraform-plan plan.json --out adopt --json';

let runner;
let terraform;
const written = (name) => readFileSync(join(terraform.options.cwd, 'adopt', name), 'utf8');
const lacking = async () => {
  const { targets } = JSON.parse(await runCommands(terraform, `terraform show -json tfplan > plan.json\n${INIT}`));
  return Object.fromEntries(targets.map(({ target, lacks }) => [target, lacks]));
};

/** The other tool loses the tags of `worker`. */
function deployWithOtherTool(name, tag) {
  const { containerDefinitions, executionRoleArn, tags } = runner.latest(name);
  const containers = JSON.parse(JSON.stringify(containerDefinitions).replaceAll('v1', tag));
  const fields = { family: name, containerDefinitions: containers, executionRoleArn };
  runner.update({ taskDefinition: runner.register({ ...fields, tags: name === 'worker' ? undefined : tags }) }, name);
}

beforeAll(async () => {
  runner = await Runner.open();
  terraform = new Terraform(runner)
    .copy('examples/terraform/data-source')
    .copy('__tests__/fixtures/running')
    .copyModule();
  terraform.write('main.tf', '');
  await terraform.init();
  await terraform.apply();
  for (const [name, tag] of Object.entries(SERVICES)) deployWithOtherTool(name, tag);
  await runner.untilSteady();
});
afterAll(() => runner.close());

// Each test goes on from where the one before it left the estate.
test("init's steps end on an empty plan, and restart nothing", async () => {
  await terraform.plan();
  runner.aws.calls.length = 0;
  const all = ['the parameter', 'track_latest', 'the image from SSM', 'no ignore_changes'];
  expect([await lacking(), runner.writes()]).toEqual([{ 'prod/api': all, 'prod/mailer': all, 'prod/worker': all }, []]);

  await followSteps(terraform, written('steps.md'));
  expect(await terraform.plan()).toBe('empty');
  expect(new Set(runner.writes())).toEqual(new Set(['PutParameter', 'TagResource']));
  expect(await lacking()).toEqual({ 'prod/api': [], 'prod/mailer': [], 'prod/worker': [] });
  expect(written('steps-2.md').match(/^## \d.*/gm)).toEqual(['## 1. Deploy from GitHub Actions']);
});

test('the workflow passes actionlint and zizmor', async () => {
  const path = runner.file('.github/workflows/ecs.yml', written('workflow.yml'));
  const options = { cwd: runner.workspace, env: { PATH: `${dirname(tool('shellcheck'))}:${process.env.PATH}` } };
  expect(await mustRun(tool('actionlint'), [path], options)).toBe('');
  const config = join(process.cwd(), '.github/zizmor.yml');
  expect(await mustRun(tool('zizmor'), ['--offline', '--quiet', '--config', config, path], options)).toMatch(
    /No findings/,
  );
});

test('after a deploy the plan is still empty', async () => {
  const all = { 'targets-file': 'terraform/adopt/targets.yml', service: '', 'ssm-parameter': '' };
  expect(await runner.deploy('v4', all)).toMatchObject({ status: 'deployed', warnings: [] });
  expect(Object.keys(SERVICES).map((name) => runner.state(name).tag)).toEqual(['v4', 'v4', 'v4']);
  expect(await terraform.plan()).toBe('empty');
});

test('a plan made during a rollout passes while it carries that image, and fails once that is rolled back from', async () => {
  const api = { 'targets-file': 'terraform/adopt/targets.yml', only: 'api', service: '', 'ssm-parameter': '' };
  const findings = async () => {
    const { details } = await runner.checkPlan('plan.json');
    return details.find(({ target }) => target === 'aws_ecs_service.api');
  };
  for (const name of ['api', 'jobs']) terraform.edit(`aws_ecs_task_definition.${name}.tf`, '512', '1024');
  // The deploy stands still, with its claim open, until the plan has been made and checked.
  const deploy = runner.start({ ...api, 'image-tag': 'v6' });
  const isWatching = ({ operation }) => operation === 'DescribeServices' && runner.state().tag === 'v6';
  await new Promise((resolve) => runner.aws.before(isWatching, () => resolve(deploy.child.kill('SIGSTOP'))));
  const during = await terraform
    .plan()
    .then(() => terraform.show())
    .then(findings)
    .finally(() => deploy.child.kill('SIGCONT'));
  expect((await deploy.done).status).toBe('deployed');
  expect(during).toMatchObject({ status: 'checked', message: expect.stringContaining(`carries ${REPO}:v6`) });

  expect((await runner.run({ ...api, mode: 'rollback' })).status).toBe('deployed');
  expect(await findings()).toMatchObject({
    status: 'out-of-sync',
    message: expect.stringContaining(`bring back ${REPO}:v6`),
  });
});

test('the plan check knows which module feeds which definition', async () => {
  // Both jobs had the same tag, so values alone would not tell their parameters apart.
  await runner.deploy('v5', { service: 'mailer', 'ssm-parameter': '/prod/mailer/image-tag' });
  const { details } = await runner.checkPlan('plan.json');
  expect(details.filter(({ target, status }) => target.includes('.jobs') && status !== 'checked')).toMatchObject([
    {
      target: 'aws_ecs_service.jobs["mailer"]',
      message: expect.stringContaining(
        `put it on ${REPO}:v4. The plan is stale: it has not seen that deploy, which /prod/mailer/image-tag records`,
      ),
    },
  ]);
});
