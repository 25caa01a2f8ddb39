import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { ROOT, startProcess } from './bundle.ts';
import { commitAll } from './git.ts';
import { tool } from './tools.ts';

const STAND_INS = join(ROOT, '__tests__/fixtures/act');
const OFFLINE =
  '--no-cache-server --action-offline-mode --container-daemon-socket - --artifact-server-addr 127.0.0.1 --cache-server-addr 127.0.0.1';
export const PROJECT = 'OWNER/ecs-reconcile';

export const repositoryFile = (path) => readFileSync(join(ROOT, path), 'utf8');

/** Runs a workflow with act, in a repository of its own that calls this project from outside. */
export async function act(runner, workflow, { event = 'workflow_dispatch', inputs = {}, vars = {}, payload } = {}) {
  if (Object.keys(networkInterfaces()).join() !== 'lo')
    throw new Error('act may only run offline. Use npm run test:tools.');
  const inWorkspace = (path) => join(runner.workspace, path);
  const project = inWorkspace(`repositories/${PROJECT}@v1`);
  for (const name of ['action.yml', 'dist', '.github'])
    cpSync(join(ROOT, name), join(project, name), { recursive: true });
  const text = typeof workflow === 'string' ? workflow : stringify(workflow);
  runner.file('caller/.github/workflows/test.yml', text);

  const cwd = inWorkspace('caller');
  const env = {
    PATH: `${dirname(tool('node'))}:${process.env.PATH}`,
    HOME: inWorkspace('home'),
    ACT_DISABLE_VERSION_CHECK: '1',
  };
  await commitAll(cwd);

  const used = [...(text + repositoryFile('.github/workflows/deploy.yml')).matchAll(/uses: ([\w-]+\/([\w-]+)@\w+)/g)];
  const standIns = used.filter(([, , name]) => readdirSync(STAND_INS).includes(name));
  const { AWS_ENDPOINT_URL, AWS_EC2_METADATA_DISABLED } = runner.env;
  const flags = {
    '--local-repository': {
      [`${PROJECT}@v1`]: project,
      ...Object.fromEntries(standIns.map(([, uses, name]) => [uses, join(STAND_INS, name)])),
    },
    '--env': {
      AWS_ENDPOINT_URL,
      AWS_EC2_METADATA_DISABLED,
      REPOSITORIES: inWorkspace('repositories'),
      ARTIFACTS: inWorkspace('artifacts'),
    },
    '--input': inputs,
    '--var': vars,
    '--secret': { GITHUB_TOKEN: 'not-a-token' },
    '--platform': { 'ubuntu-latest': '-self-hosted' },
  };
  const args = [
    event,
    '--json',
    ...OFFLINE.split(' '),
    ...(payload ? ['--eventpath', inWorkspace(runner.file('event.json', payload))] : []),
    ...Object.entries(flags).flatMap(([flag, pairs]) =>
      Object.entries(pairs).flatMap(([key, value]) => [flag, `${key}=${value}`]),
    ),
  ];
  const { code, stdout, stderr } = await startProcess(tool('act'), args, { cwd, env }).done;
  const entries = stdout
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));
  const set = entries.filter(({ command }) => command === 'set-output');
  return {
    code,
    log: entries.map(({ msg }) => msg).join('\n') + stderr,
    outputs: Object.fromEntries(set.map(({ name, arg }) => [name, arg])),
  };
}
