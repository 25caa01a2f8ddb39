import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Runner } from '../support/bundle.ts';
import { opener } from '../support/simulation.ts';
import { Terraform } from '../support/terraform.ts';
import { CASES, configuration, prepareAccount } from './plan-cases.ts';

const open = opener(Runner);
const NO_CREDENTIALS = { AWS_ACCESS_KEY_ID: '', AWS_SECRET_ACCESS_KEY: '' };
const notesOf = ({ details }, name) =>
  details
    .filter(({ target }) => target.endsWith(`.${name}`))
    .flatMap(({ notes, changes }) =>
      notes.map(({ level, text }) => [level, /real change/.test(text) ? `${text} ${changes.join(', ')}` : text]),
    );

describe('one real plan with every finding and its near miss', () => {
  let runner;
  let terraform;
  let result;
  const read = (name) => readFileSync(join(runner.workspace, name));

  beforeAll(async () => {
    runner = await Runner.open();
    const happen = async (moment) => {
      for (const [name, { [moment]: event }] of Object.entries(CASES)) await event?.(runner, name);
    };
    prepareAccount(runner);
    terraform = new Terraform(runner).copy('examples/terraform/data-source');
    terraform.write('main.tf', '');
    terraform.write('cases.tf.json', configuration('first'));
    await terraform.init();
    await terraform.apply();
    await happen('beforePlan');
    await runner.untilSteady();
    terraform.write('cases.tf.json', configuration('next'));
    await terraform.plan();
    await happen('afterPlan');
    const path = await terraform.show();
    runner.aws.calls.length = 0;
    result = await runner.checkPlan(path);
  });
  afterAll(() => runner.close());

  test.each(Object.keys(CASES))('%s', (name) => {
    expect(result.details.map(({ target }) => target)).toContain(`aws_ecs_service.${name}`);
    expect(notesOf(result, name)).toEqual(
      CASES[name].finds.map(([level, text]) => [level, expect.stringMatching(text)]),
    );
  });

  test('errors exit 1, are in the log and the summary, and nothing is written', () => {
    expect([result.code, result.status, runner.writes()]).toEqual([1, 'out-of-sync', []]);
    expect(result.stdout).toMatch(/^::error::aws_ecs_service.stale: The apply would take/m);
    expect(result.summary).toMatch(/aws_ecs_service\.stale[:,].*The plan is stale/);
  });

  test('real changes are a diff, and what has none shares one line', () => {
    expect(result.stdout).toContain(
      'Changes to aws_ecs_task_definition.real-change:\n  ~ memory\n  ~ app.environment.TOKEN\n',
    );
    expect(result.summary).toContain('<pre lang="diff">~ memory&#10;~ app.environment.TOKEN</pre>');
    expect(result.summary.match(/<p>No change: aws_ecs_service\./g)).toHaveLength(1);
    expect(result.summary).not.toContain('<td>aws_ecs_service.real-change-miss</td>');
  });

  test('no sensitive value is printed', () => {
    expect(read('plan.json').toString()).toContain('new-s3cret');
    expect(JSON.stringify(result)).not.toContain('s3cret');
  });

  test('without credentials it reports what the plan alone shows, and says what was skipped', async () => {
    const alone = await runner.checkPlan('plan.json', NO_CREDENTIALS);
    const failing = alone.details.filter(({ status }) => status === 'out-of-sync').map(({ target }) => target);
    expect(failing).toEqual([
      'aws_ecs_service.daemon-strategy',
      'aws_ecs_service.destroyed',
      'aws_ecs_service.same-name',
      'aws_ssm_parameter.reset',
    ]);
    expect(alone.warnings[0]).toMatch(/no AWS credentials.*Skipped: stale plans/);
    expect(notesOf(alone, 'real-change')).toEqual([['notice', expect.stringContaining('from the state. ~ memory')]]);
    expect(alone.outputs['in-sync']).toBe('false');
  });

  test("another account's credentials are refused, not passed", async () => {
    const other = await open(false);
    other.file('plan.json', read('plan.json'));
    expect(await other.checkPlan('plan.json')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('These credentials do not find'),
    });
  });

  test.each([
    ['a binary plan', () => read('terraform/tfplan')],
    ['a state, not a plan', () => read('terraform/terraform.tfstate')],
    ['a state, not a plan', () => terraform.run('show', '-json')],
    ['the log of "terraform plan -json"', () => terraform.run('plan', '-json', '-target=aws_ecs_service.stale')],
  ])('a file that is %s gets the right command', async (what, make) => {
    const { code, stdout } = await runner.checkPlan(runner.file('wrong.json', await make()));
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(new RegExp(`it is ${what}.*terraform show -json tfplan`)),
    ]);
  });
});

test.each(['terraform', 'tofu'])(
  '%s: nested modules, count and for_each, and the stale apply that it would have stopped',
  async (program) => {
    const runner = await open(false);
    for (const name of ['a-b-web', 'a-b-worker', 'c-web', 'c-worker']) runner.put('v1', `/prod/${name}/image-tag`);
    const terraform = new Terraform(runner, program)
      .copy('examples/terraform/data-source')
      .copy('__tests__/fixtures/nested');
    await terraform.init();
    await terraform.apply();
    terraform.edit('service/main.tf', '128', '256');
    await terraform.plan();
    const path = await terraform.show();
    expect(await runner.checkPlan(path)).toMatchObject({ code: 0, status: 'checked', warnings: [] });

    await runner.deploy('v2', { service: 'a-b-worker', 'ssm-parameter': '/prod/a-b-worker/image-tag' });
    const { details } = await runner.checkPlan(path);
    expect(details.filter(({ status }) => status !== 'checked')).toMatchObject([
      {
        target: 'module.team["a.b"].module.service[0].aws_ecs_service.this["a-b-worker"]',
        message: expect.stringContaining('is stale'),
      },
    ]);
    await terraform.apply('tfplan');
    expect(runner.state('a-b-worker')).toMatchObject({ tag: 'v1', parameter: 'v2' });
  },
);
