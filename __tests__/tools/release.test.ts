import { join } from 'node:path';
import { ROOT, Runner, startProcess } from '../support/bundle.ts';
import { gitIn } from '../support/git.ts';
import { opener } from '../support/simulation.ts';

const open = opener(Runner);

test('a release moves its major tag, but never backwards or past a wrong version', async () => {
  const runner = await open(false);
  const options = { cwd: runner.workspace, env: { PATH: process.env.PATH, HOME: runner.workspace } };
  const git = gitIn(runner.workspace);
  await git('init');
  await git('init', '--bare', 'origin.git');
  await git('remote', 'add', 'origin', 'origin.git');
  const release = async (tag, version = tag.slice(1)) => {
    await git('add', runner.file('package.json', { version }));
    await git('commit', '--allow-empty', '-m', tag);
    await git('tag', '-a', '-m', tag, tag);
    const { code } = await startProcess(join(ROOT, '.ci/move-major-tag'), [tag], options).done;
    return [code, (await git('-C', 'origin.git', 'log', '-1', '--format=%s', 'v1')).trim()];
  };
  expect(await release('v1.9.0')).toEqual([0, 'v1.9.0']);
  expect(await release('v1.10.0')).toEqual([0, 'v1.10.0']);
  expect(await release('v1.9.1')).toEqual([0, 'v1.10.0']);
  expect(await release('v2.0.0')).toEqual([0, 'v1.10.0']);
  expect(await release('v1.11.0-rc.1')).toEqual([1, 'v1.10.0']);
  expect(await release('v1.11.0', '1.10.0')).toEqual([1, 'v1.10.0']);
});
