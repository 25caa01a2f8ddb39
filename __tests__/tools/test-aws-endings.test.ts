import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { ACCOUNT } from '../stand-in/basics.ts';
import { act, PROJECT, repositoryFile } from '../support/act.ts';
import { ROOT } from '../support/bundle.ts';
import { each, IN_ACCOUNT, LONG, Rehearsal, rowsOf, SWITCHES } from '../support/rehearsal.ts';
import { opener } from '../support/simulation.ts';

const open = opener(Rehearsal);

test(
  'a broken product or policy fails it, the next scenario is still played, and each switch can read as on',
  async () => {
    const rehearsal = await open(false, { unsure: each(SWITCHES, true) });
    // It still believes that it has deregistered the revision. Only Terraform can tell.
    rehearsal.breakBundle('new DeregisterTaskDefinitionCommand(', 'new DescribeTaskDefinitionCommand(');
    rehearsal.breakBundle('function frozenOut(', 'function frozenOut() {}\nfunction unused(');
    rehearsal.breakBundle('until: inputs.choice(', 'until: "completed", ignored: inputs.choice(');
    rehearsal.aws.inject(({ operation, caller }) => operation === 'DescribeLogGroups' && caller !== 'DUMMY', 'denied');
    const steps = ['deploy', 'crash', 'missing-secret', 'serving', 'freeze', 'switches'];
    const { code, stdout } = await rehearsal.testAws([...IN_ACCOUNT, '--blue-green', ...steps]).done;

    expect(rowsOf(stdout)).toEqual({
      deploy: 'FAILED',
      crash: 'FAILED',
      'missing-secret': 'held',
      serving: 'FAILED',
      freeze: 'FAILED',
      ...each(SWITCHES, 'on'),
    });
    expect(stdout).toMatch(/serving .* did not end before/);
    expect(stdout).toMatch(/deploy .* policy was not enough for DescribeLogGroups/);
    expect(stdout).toMatch(/crash .* The plan is not empty/);
    expect(stdout).toMatch(/freeze .* Ended with exit 0, status deployed/);
    expect(rehearsal.report()['crash.log']).toContain('must be replaced');
    expect([code, await rehearsal.leftovers()]).toEqual([1, []]);
  },
  LONG,
);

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
