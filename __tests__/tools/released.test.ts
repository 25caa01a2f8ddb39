import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { inSyncAt, PARAMETER, task } from '../support/account.ts';
import { mustRun, ROOT, Runner, startProcess } from '../support/bundle.ts';
import { isLogWrite, loggedOn } from '../support/deploy-log.ts';
import { HeldRun } from '../support/held-run.ts';
import { opener } from '../support/simulation.ts';
import { Terraform, withWrites } from '../support/terraform.ts';

/** The first release that has the deploy log. People pin it, so it may share a log with this one. */
const RELEASE = 'c94fcf6';
const open = opener(Runner);
const logged = loggedOn(open);
const TARGET = ['--cluster', 'prod', '--ssm-parameter', PARAMETER, '--wait-max-delay-seconds', '0.1', '--json'];
let released;

beforeAll(async () => {
  released = mkdtempSync(join(tmpdir(), 'ecs-reconcile-released-'));
  await mustRun('sh', ['-c', 'git archive "$0" dist modules | tar -x -C "$1"', RELEASE, released], { cwd: ROOT });
});
afterAll(() => rmSync(released, { recursive: true }));

async function cli(root, runner, command, ...flags) {
  const args = [
    join(root, 'dist/cli.js'),
    command,
    ...TARGET,
    ...(flags.includes('--service') ? [] : ['--service', 'api']),
    ...flags,
  ];
  const { stdout } = await startProcess(process.execPath, args, { cwd: runner.workspace, env: runner.env }).done;
  return JSON.parse(stdout);
}

async function until(test) {
  while (!test()) await delay(10);
}

describe.each([
  ['the release writes, and this one reads', () => [released, ROOT]],
  ['this one writes, and the release reads', () => [ROOT, released]],
])('%s', (_, roots) => {
  test('a deploy, its commit, a freeze and a rollback', async () => {
    const [writer, reader] = roots();
    const runner = await logged();
    await cli(writer, runner, 'deploy', '--image-tag', 'v2', '--commit', 'abcdef1', '--reason', 'Why');
    await cli(writer, runner, 'freeze', '--reason', 'Checkout is down');
    expect((await cli(reader, runner, 'status')).details).toMatchObject([
      { 'in-sync': true, freeze: { reason: 'Checkout is down' }, 'last-deploy': { commit: 'abcdef1', reason: 'Why' } },
    ]);
    expect((await cli(reader, runner, 'deploy', '--image-tag', 'v3')).details[0].cause).toBe('frozen');
    expect(await cli(reader, runner, 'rollback')).toMatchObject({ status: 'deployed', 'in-sync': true });
    expect((await cli(reader, runner, 'unfreeze')).message).toMatch(/takes deploys again/);
    expect(await cli(writer, runner, 'deploy', '--image-tag', 'v3')).toMatchObject({ status: 'deployed' });
    expect([runner.state(), runner.log()]).toMatchObject([
      inSyncAt('api:4', 'v3'),
      { state: 'idle', 'rolled-back': ['v2'] },
    ]);
  });

  test("a freeze that lands between the other's read of the log and its write", async () => {
    const [freezer, deployer] = roots();
    const runner = await logged();
    runner.aws.before(isLogWrite, () => cli(freezer, runner, 'freeze', '--reason', 'Checkout is down'));
    expect((await cli(deployer, runner, 'deploy', '--image-tag', 'v2')).details[0].cause).toBe('frozen');
    expect([runner.state(), runner.log()]).toMatchObject([inSyncAt('api:1', 'v1'), { state: 'idle', freeze: {} }]);
  });

  test('two jobs of a matrix', async () => {
    const runner = await logged();
    runner.addService({ name: 'worker', parameter: PARAMETER });
    const jobs = roots().map((root, index) =>
      cli(root, runner, 'deploy', '--service', ['api', 'worker'][index], '--image-tag', 'v2'),
    );
    expect((await Promise.all(jobs)).map(({ status }) => status)).toEqual(['deployed', 'deployed']);
    expect([runner.value(), runner.log().state]).toEqual(['v2', 'idle']);
  });
});

test('a rollback undoes what the release deployed over an entry of this one', async () => {
  const runner = await logged();
  await cli(ROOT, runner, 'deploy', '--image-tag', 'v2');
  await cli(released, runner, 'deploy', '--image-tag', 'v3');
  expect(await cli(ROOT, runner, 'rollback')).toMatchObject({ status: 'deployed', 'in-sync': true });
  expect([runner.state().tag, runner.log().targets]).toEqual(['v2', ['prod/api']]);
});

const MIGRATION = Object.entries(task('exit-0')).map(([name, value]) => `--${name}=${value}`);

test("this one waits for the release's migration", async () => {
  const runner = await logged({}, { timing: { job: 3000 } });
  const migrating = cli(released, runner, 'deploy', '--image-tag', 'v2', ...MIGRATION);
  await until(() => runner.log().stage === 'task');
  const results = await Promise.all([migrating, cli(ROOT, runner, 'deploy', '--image-tag', 'v3')]);
  expect(results.map(({ status }) => status)).toEqual(['deployed', 'deployed']);
  expect([runner.state(), runner.log().state]).toEqual([inSyncAt('api:3', 'v3'), 'idle']);
});

test('the release takes no turn, and this one gives way to it', async () => {
  const runner = await logged({}, { timing: { job: 8000 } });
  const migrating = cli(ROOT, runner, 'deploy', '--image-tag', 'v2', ...MIGRATION);
  await until(() => runner.sent('RunTask').length > 0);
  const results = await Promise.all([migrating, cli(released, runner, 'deploy', '--image-tag', 'v3')]);
  expect(results.map(({ status }) => status)).toEqual(['superseded', 'deployed']);
  expect([runner.state(), runner.log().state]).toEqual([inSyncAt('api:3', 'v3'), 'idle']);
});

test("the release's module follows today's log, and today's module takes over its state", async () => {
  const runner = await open(false);
  const terraform = new Terraform(runner).copyExample('module').copyModule(released);
  await terraform.init();
  await terraform.apply();

  terraform.edit('main.tf', '"info"', '"debug"');
  const run = await new HeldRun(runner, 'v2', task('up')).holdAt('DescribeTasks');
  expect(await terraform.refusedApply()).toContain('A deploy holds');
  await run.holdInRollout();
  await terraform.applyMidRollout();
  expect(await run.finish()).toMatchObject({ status: 'deployed', outputs: { 'in-sync': 'true' } });
  expect([runner.state(), await terraform.plan()]).toEqual([inSyncAt('api:3', 'v2'), 'empty']);

  terraform.copyModule();
  expect(await terraform.plan()).toBe('empty');
  expect(await withWrites(runner, () => terraform.apply())).toEqual([undefined, []]);
}, 600_000);
