import { join } from 'node:path';
import { COMMAND_NAMES } from '../../src/hosts/commands.ts';
import { asCommands } from '../../src/hosts/cures.ts';
import { mention, spell, withInput } from '../../src/model/text/cure.ts';
import { container, definition, inSyncAt, PARAMETER, REPO } from '../support/account.ts';
import { actionFile, ROOT, Runner, startProcess } from '../support/bundle.ts';
import { opener } from '../support/simulation.ts';

const open = opener(Runner);
const API = ['--cluster', 'prod', '--service', 'api', '--ssm-parameter', PARAMETER];
const QUICK = ['--wait-max-delay-seconds', '0.1'];

/** Gives a printed command to a shell, as it stands. */
function paste(runner, command) {
  const script = command.replace(/^ecs-reconcile/, '"$0" "$1"');
  const args = ['-c', script, process.execPath, join(ROOT, 'dist/cli.js')];
  return startProcess('/bin/sh', args, { cwd: runner.workspace, env: runner.env }).done;
}

const cureIn = (text) => /"(ecs-reconcile (?:[^"']|'[^']*')*)"/.exec(text)[1];

describe('--help', () => {
  const helpOf = async (runner, ...args) => (await runner.cli([...args, '--help']).done).stdout;
  const flagsIn = (help) => help.match(/(?<=^ {2}--)[\w-]+/gm);

  test('lists the commands, whose helps have every input between them and no stray flag', async () => {
    const runner = await open(false);
    expect((await helpOf(runner)).match(/(?<=^ {2})[a-z]+$/gm)).toEqual(COMMAND_NAMES);
    const flags = {};
    for (const command of COMMAND_NAMES) flags[command] = flagsIn(await helpOf(runner, command));
    const shown = Object.values(flags).flat();
    expect(Object.keys(actionFile().inputs).filter((name) => !shown.includes(name))).toEqual(['mode']);
    const showing = (flag) => ['deploy', 'rollback', 'check', 'sync'].filter((name) => flags[name].includes(flag));
    expect(['image-tag', 'terraform-plan', 'run-task'].map(showing)).toEqual([
      ['deploy', 'rollback'],
      ['check'],
      ['deploy'],
    ]);
  });

  test.each(COMMAND_NAMES)('of %s has an example that runs, and else fits 80 columns', async (command) => {
    const runner = await open({ value: 'v0' });
    runner.put('v1');
    if (command === 'continue') await runner.deploy('v42');
    const help = await helpOf(runner, command);
    const [example] = new RegExp(`(?<=^  )ecs-reconcile ${command} .*`, 'm').exec(help);
    expect(await paste(runner, example)).toMatchObject({ code: 0 });
    expect(help.replace(example, '')).not.toMatch(/.{81}|mode: /);
  });
});

describe('a cure is a command that works when pasted', () => {
  test('with the targets and the region of the run, in the log and in --json', async () => {
    const runner = await open();
    runner.put('v9');
    const args = ['--cluster=prod', '--service=api', '--ssm-parameter=/prod/{service}/image-tag', '--region=us-east-1'];
    const { stdout, stderr } = await runner.cli(['check', ...args, '--json']).done;
    const cure =
      "ecs-reconcile sync --cluster prod --service api --ssm-parameter '/prod/{service}/image-tag' --region us-east-1";
    expect([cureIn(stderr), cureIn(JSON.parse(stdout).message)]).toEqual([cure, cure]);
    expect(stdout + stderr).not.toContain('mode: ');
    expect([(await paste(runner, cure)).code, runner.state()]).toEqual([0, inSyncAt('api:1', 'v1')]);
  });

  const bad = definition({ containerDefinitions: [container({ image: `${REPO}:v2-crash` })] });
  const item = `- service: api\n  ssm-parameter: ${PARAMETER}\n  image-tag: v2-crash\n  environment-variables: KEY=Xk29fjq81`;

  test.each([
    ['flags', () => [...API, '--image-tag', 'v2-crash', '--environment-variables', 'KEY=Xk29fjq81']],
    ['a task definition file', (runner) => [...API, '--task-definition', runner.file('bad.json', bad)]],
    ['targets', () => ['--cluster', 'prod', '--targets', item]],
    ['a targets file', (runner) => ['--cluster', 'prod', '--targets-file', runner.file('my targets.yml', item)]],
  ])('without what was deployed through %s', async (_, flagsFor) => {
    const runner = await open();
    const { stderr } = await runner.cli(['deploy', ...flagsFor(runner), ...QUICK, '--no-rollback-on-failure']).done;
    expect(stderr).not.toContain('Xk29fjq81');
    expect((await paste(runner, cureIn(stderr))).code).toBe(0);
    expect(runner.state()).toMatchObject({ tag: 'v1', parameter: 'v1' });
  });

  test('for only the target that needs it', async () => {
    const runner = await open();
    runner.addService({ name: 'web', value: 'v9' });
    const args = ['--cluster=prod', '--service=api', '--service=web', '--ssm-parameter=/prod/{service}/image-tag'];
    const { stderr } = await runner.cli(['check', ...args]).done;
    expect(cureIn(stderr)).toMatch(/^ecs-reconcile sync .*--service api --service web .*--only web$/);
  });
});

test.each([
  [withInput('override', 'parameter'), 'override: parameter', '--override parameter'],
  [withInput('rollback-on-failure', 'false'), 'rollback-on-failure: false', '--no-rollback-on-failure'],
  [mention('check'), 'mode: check', 'ecs-reconcile check'],
])('%j is %j in a workflow, and %j in a shell', (part, ...spelled) => {
  expect([spell([part]), spell([part], asCommands({}))]).toEqual(spelled);
});

test("a freeze's reason is never taken for a cure", async () => {
  const runner = await open();
  const reason = 'Do not run mode: rollback, nor set override: freeze';
  const frozen = await runner.cli(['freeze', ...API, '--reason', reason]).done;
  const [refused, listed] = await Promise.all(
    [['deploy', '--image-tag', 'v2'], ['status']].map((args) => runner.cli([...args, ...API, '--json']).done),
  );
  expect(frozen.stdout).toContain(reason);
  expect(JSON.parse(refused.stdout).message).toContain(`${reason}. Run "ecs-reconcile unfreeze --cluster prod`);
  expect(listed.stderr.replace(/\s+/g, ' ')).toContain(reason);
});

test("the cure in a whole cluster's status works as it is printed", async () => {
  const runner = await open();
  runner.addService({ name: 'web', parameter: '' });
  runner.put('v0');
  const args = ['status', '--cluster', 'prod', '--ssm-parameter', '/{cluster}/{service}/image-tag'];
  const { stdout } = await runner.cli(args).done;
  expect(stdout).not.toContain('Without ssm-parameter');
  expect([(await paste(runner, cureIn(stdout))).code, runner.value()]).toEqual([0, 'v1']);
});

test('the cure for a freeze is for the frozen target, whichever the message is about', async () => {
  const runner = await open();
  runner.addService({ name: 'web' });
  const list = ['--cluster', 'prod', '--service', 'web,api', '--ssm-parameter', '/prod/{service}/image-tag'];
  await runner.cli(['freeze', ...API, '--reason', 'Checkout is down']).done;
  const { stdout, stderr } = await runner.cli(['deploy', ...list, '--image-tag', 'v2']).done;
  expect(cureIn(stdout + stderr)).toMatch(/^ecs-reconcile unfreeze .* --only api/);
});
