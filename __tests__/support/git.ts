import { mustRun } from './bundle.ts';

/** git in a folder, with a fixed identity and none of the developer's settings. */
export function gitIn(cwd) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  return (...args) => mustRun('git', [...identity, ...args], { cwd, env: { PATH: process.env.PATH } });
}

export async function commitAll(folder) {
  const git = gitIn(folder);
  await git('init');
  await git('add', '.');
  await git('commit', '--allow-empty', '-m', 'Everything');
}
