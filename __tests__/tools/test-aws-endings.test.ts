import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { ACCOUNT } from '../stand-in/basics.ts';
import { act, PROJECT, repositoryFile } from '../support/act.ts';
import { ROOT } from '../support/bundle.ts';
import { IN_ACCOUNT, Rehearsal } from '../support/rehearsal.ts';
import { opener } from '../support/simulation.ts';

const open = opener(Rehearsal);
const LONG = 15 * 60_000;

test(
  'Ctrl-C in a rollout, and again while it destroys, leaves nothing',
  async () => {
    const rehearsal = await open(false);
    const { child, done } = rehearsal.testAws([...IN_ACCOUNT, 'deploy', 'crash']);
    for (const operation of ['UpdateService', 'DeleteService'])
      rehearsal.aws.after(operation, () => process.kill(-child.pid, 'SIGINT'));
    const { stdout } = await done;
    expect(stdout).toMatch(/deploy +\| stopped[^]*crash +\| not run[^]*Nothing of \S+ is left/);
    expect([child.exitCode === 0, await rehearsal.leftovers()]).toEqual([false, []]);
  },
  LONG,
);

test(
  '--clean destroys what a kill in a one-off task has left, and says so if it cannot',
  async () => {
    const rehearsal = await open(false);
    const { child, done } = rehearsal.testAws([...IN_ACCOUNT, 'missing-secret', 'one-off-task']);
    rehearsal.aws.after('RunTask', () => process.kill(-child.pid, 'SIGKILL'));
    await done;
    expect(rehearsal.report()['README.md']).toMatch(/missing-secret +\| held/);
    expect(await rehearsal.leftovers()).toEqual(expect.arrayContaining(['services', 'network', 'roles', 'state']));

    rehearsal.aws.inject('DeleteTaskDefinitions', 'denied');
    const clean = () => rehearsal.testAws([...IN_ACCOUNT, '--clean']).done;
    expect(await clean()).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/is NOT destroyed. Run: .* --clean/),
    });
    expect(await rehearsal.leftovers()).toEqual(['revisions', 'state']);
    expect(await clean()).toMatchObject({ code: 0 });
    expect(await rehearsal.leftovers()).toEqual([]);
  },
  LONG,
);

test(
  'the workflow hands the stack to the action and the reusable workflow, and destroys it',
  async () => {
    const rehearsal = await open(false);
    for (const name of ['action.yml', 'package.json', 'dist', 'src', 'scripts', 'modules', 'docs'])
      cpSync(join(ROOT, name), join(rehearsal.workspace, 'caller', name), { recursive: true });
    rehearsal.file('caller/.github/workflows/deploy.yml', repositoryFile('.github/workflows/deploy.yml'));
    const workflow = parse(
      repositoryFile('.github/workflows/test-aws.yml')
        .replaceAll('npm ci', `ln -s ${ROOT}node_modules`)
        .replace('--keep', '--keep crash-with-breaker switches'),
    );
    for (const job of Object.values(workflow.jobs))
      job.steps &&= job.steps.filter(({ uses }) => !uses?.includes('setup-terraform'));
    const { PATH: _path, HOME: _home, ...env } = rehearsal.env;
    Object.assign(workflow.env, env);
    // act sets neither job.workflow_repository nor job.workflow_sha.
    Object.assign(workflow.jobs['reusable-workflow'].with, { 'action-repository': PROJECT, 'action-ref': 'v1' });

    const inputs = { account: ACCOUNT, role: `arn:aws:iam::${ACCOUNT}:role/DUMMY` };
    const { code, log } = await act(rehearsal, workflow, { inputs });
    expect([code, log]).toEqual([0, expect.stringMatching(/breaker \| held[^]*No changes[^]*Nothing of \S+ is left/)]);
    const recorded = rehearsal.sent('PutParameter').filter(({ Name }) => Name.endsWith('image-tag'));
    expect(recorded.map(({ Value }) => Value)).toEqual(['1.37.0', '1.36', '1.37']);
    expect(await rehearsal.leftovers()).toEqual([]);
  },
  LONG,
);
