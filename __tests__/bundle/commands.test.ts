import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { inSyncAt, PARAMETER } from '../support/account.ts';
import { Runner } from '../support/bundle.ts';
import { commitAll, gitIn } from '../support/git.ts';
import { opener } from '../support/simulation.ts';

const open = opener(Runner);
const API = ['--cluster', 'prod', '--service', 'api', '--ssm-parameter', PARAMETER, '--wait-max-delay-seconds', '0.1'];

test('the command line asks git which commit is older', async () => {
  const runner = await open();
  runner.addLog();
  const git = gitIn(runner.workspace);
  await commitAll(runner.workspace);
  await git('commit', '--allow-empty', '-m', 'Newer');
  const [newer, older] = (await git('rev-list', 'HEAD')).split('\n');
  const deploy = async (tag, commit) => {
    const { stdout } = await runner.cli(['deploy', ...API, '--image-tag', tag, '--commit', commit, '--json']).done;
    return JSON.parse(stdout).details[0];
  };
  expect((await deploy('v3', newer)).status).toBe('deployed');
  expect(await deploy('v2', older)).toMatchObject({ status: 'superseded', cause: 'older-commit' });
  expect(await deploy('v4', 'f'.repeat(40))).toMatchObject({
    status: 'deployed',
    notes: [{ text: expect.stringContaining('git fetch') }],
  });
});

test('a verify-command that outlasts the deadline is ended with its children, and the service goes back', async () => {
  const runner = await open();
  const command = '(while sleep 0.1; do touch alive; done) & wait';
  const { details } = await runner.deploy('v2', { 'verify-command': command, 'wait-for-minutes': 0.1 });
  expect(details).toMatchObject([
    { status: 'reverted', cause: 'verify-failed', message: expect.stringContaining('deadline') },
  ]);
  expect(runner.state()).toEqual(inSyncAt('api:1', 'v1'));
  rmSync(join(runner.workspace, 'alive'));
  await delay(500);
  expect(existsSync(join(runner.workspace, 'alive'))).toBe(false);
});
