import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { terminalSink } from '../../src/hosts/terminal.ts';
import { inSyncAt, PARAMETER } from '../support/account.ts';
import { mustRun, ROOT, Runner } from '../support/bundle.ts';
import { commitAll } from '../support/git.ts';
import { opener } from '../support/simulation.ts';

const open = opener(Runner);
const API = ['--cluster', 'prod', '--service=api', '--ssm-parameter', PARAMETER, '--wait-max-delay-seconds', '0.1'];

test('deploys, rolls back, checks and syncs', async () => {
  const runner = await open();
  const deployed = await runner.cli(['deploy', ...API, '--image-tag', 'v2']).done;
  expect(deployed).toMatchObject({ code: 0, stderr: '', stdout: expect.stringMatching(/Deployed api:2.*\n$/) });
  expect((await runner.cli(['rollback', ...API]).done).code).toBe(0);
  runner.put('v9');
  expect(await runner.cli(['check', ...API]).done).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('error: '),
  });
  expect((await runner.cli(['sync', ...API]).done).code).toBe(0);
  expect(runner.state()).toEqual(inSyncAt('api:3', 'v1'));
});

test('--json keeps standard output for the result, and no stream has a workflow command or colour', async () => {
  const runner = await open();
  runner.world.containerLog = ['::add-mask::x ##[error]y \u001b[31mz'];
  const { code, stdout, stderr } = await runner.cli(['deploy', ...API, '--image-tag', 'v2-crash', '--json'], {
    GITHUB_ACTIONS: 'true',
  }).done;
  expect([code, JSON.parse(stdout)]).toMatchObject([
    1,
    { status: 'reverted', 'in-sync': true, details: [{ cause: 'crash-loop' }] },
  ]);
  expect(stdout + stderr).not.toMatch(/^\s*::|##\[/m);
  expect(stdout + stderr).not.toContain('\u001b');
});

test.each([
  [['--dry-run'], 'planned'],
  [['--dry-run', 'false'], 'deployed'],
  [['--no-wait-for-service-stability'], 'started'],
  [['--wait-for-service-stability=false'], 'started'],
])('the switch %j', async (flags, status) => {
  const { stdout } = await (await open()).cli(['deploy', ...flags, ...API, '--image-tag', 'v2', '--json']).done;
  expect(JSON.parse(stdout).status).toBe(status);
});

test.each([
  [[], /Give a command/],
  [['deplyo'], /Did you mean "deploy"/],
  [['deploy', '--servce', 'api'], /Did you mean "service"/],
  [['deploy', '--service'], /needs a value/],
  [['deploy', ...API, '--image-tag', ''], /is empty/],
  [['deploy', ...API, '--dry-run='], /is empty/],
  [['deploy', ...API, '--dry-run', 'no'], /Argument \d+ is not a flag/],
  [['deploy', ...API, '--desired-count', 'two'], /whole number/],
  [['deploy', ...API, '--cluster', 'other'], /cluster must be/],
  [['check'], /nothing to work on/],
])('%j is wrong usage', async (args, message) => {
  const runner = await open();
  expect(await runner.cli(args).done).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(runner.aws.calls).toEqual([]);
});

test('--version prints the version', async () => {
  const runner = await open(false);
  expect((await runner.cli(['--version']).done).stdout.trim()).toBe(
    JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version,
  );
});

test('--profile and --region reach every client, and an empty variable is no setting', async () => {
  const runner = await open({}, { region: 'eu-west-1' });
  runner.file('config', '[profile ops]\nregion = eu-west-1\naws_access_key_id = OPS\naws_secret_access_key = dummy\n');
  const env = { AWS_CONFIG_FILE: join(runner.workspace, 'config'), AWS_REGION: '' };
  expect((await runner.cli(['check', ...API, '--profile', 'ops'], env).done).code).toBe(0);
  expect(new Set(runner.aws.calls.map(({ caller }) => caller))).toEqual(new Set(['OPS']));
  const { stderr } = await runner.cli([
    'check',
    '--cluster=prod',
    '--task-definition-family=nope',
    '--region=ap-south-1',
  ]).done;
  expect(stderr).toContain('in ap-south-1');
});

test('Ctrl-C goes back', async () => {
  const runner = await open({}, { timing: { start: 600_000 } });
  const { child, done } = runner.cli(['deploy', ...API, '--image-tag', 'v2']);
  runner.aws.after('UpdateService', () => child.kill('SIGINT'));
  expect(await done).toMatchObject({ code: 1, stderr: expect.stringContaining('was sent back to api:1') });
  expect(runner.state()).toEqual(inSyncAt('api:1', 'v1'));
});

test('a terminal gets colour and one live line, which is erased before the next line', () => {
  const show = (env) => {
    let shown = '';
    const terminal = { isTTY: true, columns: 10, write: (text) => (shown += text) };
    const sink = terminalSink(terminal, terminal, env);
    sink.live('1 of 2 running');
    sink.line('  + cpu');
    return shown.replaceAll('\u001b', '^');
  };
  expect(show({})).toBe('\r^[2K^[2m1 of 2 r…^[22m\r^[2K^[32m  + cpu^[39m\n');
  expect(show({ NO_COLOR: '1' })).toBe('\r^[2K1 of 2 r…\r^[2K  + cpu\n');
});

describe('installed outside the checkout', () => {
  const npm = (args, cwd) =>
    mustRun(
      'npm',
      [...args, '--offline', '--no-audit', '--no-fund', '--no-update-notifier', '--cache', join(cwd, '.cache')],
      { cwd },
    );
  const sources = {
    'npm pack': async (folder) => join(folder, (await npm(['pack', ROOT, '--silent'], folder)).trim()),
    async 'a git URL'(folder) {
      const clone = join(folder, 'clone');
      for (const name of ['package.json', 'package-lock.json', 'action.yml', 'dist'])
        cpSync(join(ROOT, name), join(clone, name), { recursive: true });
      await commitAll(clone);
      return `git+file://${clone}`;
    },
  };

  test.each(Object.keys(sources))('from %s, it deploys', async (source) => {
    const runner = await open();
    const prefix = join(runner.workspace, 'prefix');
    await npm(['install', '--global', '--prefix', prefix, await sources[source](runner.workspace)], runner.workspace);
    await mustRun(join(prefix, 'bin/ecs-reconcile'), ['deploy', ...API, '--image-tag', 'v2'], {
      env: runner.env,
      cwd: runner.workspace,
    });
    expect(runner.state()).toEqual(inSyncAt('api:2', 'v2'));
  });
});
