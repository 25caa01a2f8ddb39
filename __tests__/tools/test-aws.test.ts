import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { SCENARIOS } from '../../scripts/test-aws/scenarios.ts';
import { ACCOUNT } from '../stand-in/basics.ts';
import { listen } from '../stand-in/server.ts';
import { repositoryFile } from '../support/act.ts';
import { awsEnvironment, ROOT } from '../support/bundle.ts';
import { each, IN_ACCOUNT, LONG, Rehearsal, rowsOf, SWITCHES, testAws } from '../support/rehearsal.ts';
import { opener } from '../support/simulation.ts';
import { tool } from '../support/tools.ts';

const open = opener(Rehearsal);

test(
  'every scenario holds, as a role with the documented policy, and nothing is left',
  async () => {
    const rehearsal = await open(false);
    rehearsal.addService({ name: 'someone-elses', family: 'someone-elses' });
    let policies;
    let stood;
    rehearsal.aws.before('RunTask', async () => {
      stood = await rehearsal.leftovers();
      policies = await rehearsal.askMoto('iam', {
        Action: 'GetAccountAuthorizationDetails',
        'Filter.member.1': 'LocalManagedPolicy',
      });
    });
    const { code, stdout, stderr } = await rehearsal.testAws([...IN_ACCOUNT, '--blue-green']).done;

    expect([code, stdout, stderr]).toEqual([0, expect.stringContaining('an internal load balancer'), '']);
    expect(rowsOf(stdout)).toEqual({ ...each(Object.keys(SCENARIOS), 'held'), ...each(SWITCHES, 'off') });
    expect([stood.length, await rehearsal.leftovers()]).toEqual([10, []]);
    expect(rehearsal.active('someone-elses')).toEqual([1]);

    const [name] = /reconcile-test-\w+/.exec(stdout);
    const documented = /```json\n([^`]*"Sid"[^`]*)```/.exec(repositoryFile('docs/iam.md'))[1];
    const attached = [...policies.matchAll(/<Document>([^]*?)<\/Document>/g)]
      .map(([, xml]) => decodeURIComponent(xml).replace(/&(#34|quot);/g, '"'))
      .filter((text) => text.includes(name))
      .map((text) => JSON.stringify(JSON.parse(text)));
    const general = (text) =>
      text
        .replaceAll(new RegExp(`${name}-(api|web)`, 'g'), 'api')
        .replaceAll(name, 'prod')
        .replaceAll(`us-east-1:${ACCOUNT}`, 'REGION:ACCOUNT')
        .replaceAll(ACCOUNT, 'ACCOUNT');
    expect(attached.map((text) => JSON.parse(general(text)))).toEqual([JSON.parse(documented), JSON.parse(documented)]);
    // IAM's limit for a managed policy.
    expect(attached[0].length).toBeLessThan(6144);
    const byRole = rehearsal.aws.calls.filter(({ caller }) => caller !== 'DUMMY').map(({ action }) => action);
    expect(byRole).toEqual(expect.arrayContaining(['ecs:RunTask', 'ecs:UpdateService', 'ssm:PutParameter']));
    expect(byRole.filter((action) => !documented.includes(JSON.stringify(action)))).toEqual([]);

    const report = rehearsal.report();
    const calls = report['deploy.jsonl'].trim().split('\n').map(JSON.parse);
    expect(calls.find(({ operation }) => operation === 'PutParameter')).toMatchObject({
      by: expect.stringMatching(/^cli\.js/),
      status: 200,
      request: { Name: expect.stringContaining(name), Value: '…' },
      reply: { Version: 2 },
    });
    expect(report['crash.jsonl']).toContain('Essential container in task exited');
    expect(report['README.md']).toMatch(/^Commit .* us-east-1/);
    expect(rowsOf(report['README.md'])).toEqual(rowsOf(stdout));
    const recorded = Object.entries(report).flatMap(([file, text]) => (file.endsWith('.jsonl') ? text : []));
    expect(recorded.join()).not.toMatch(/"first"|DATABASE_URL|assumed-role/);
    expect(Object.values(report).join()).not.toMatch(new RegExp(`${ACCOUNT}|someone-elses|SessionToken`));
  },
  LONG,
);

test.each([
  [[], /Give the id of the account[^]*a VPC[^]*Usage/],
  [[...IN_ACCOUNT, '--help'], /a VPC[^]*Usage/],
  [['--clean'], /Give the id of the account/],
  [['--account', '1234'], /Give the id of the account/],
  [[...IN_ACCOUNT, 'deplyo'], /There is no step deplyo/],
  [[...IN_ACCOUNT, 'blue-green'], /blue-green needs --blue-green/],
  [[...IN_ACCOUNT, '--region', 'eu-west-1'], /Unknown option '--region'[^]*AWS_REGION/],
])('with %j it calls nothing', async (args, message) => {
  const requests = [];
  const aws = await listen((request, response) => requests.push(request) && response.end());
  const { code, stderr } = await testAws(args, { cwd: ROOT, env: awsEnvironment(aws.url) }).done;
  await aws.close();
  expect([code, stderr, requests]).toEqual([2, expect.stringMatching(message), []]);
});

test.each([[[]], [['--clean']]])("it stops at another account's credentials, with %j", async (args) => {
  const rehearsal = await open(false);
  const { code, stderr } = await rehearsal.testAws(['--account', '999988887777', ...args]).done;
  expect([code, stderr]).toEqual([1, expect.stringContaining(`for account ${ACCOUNT}, not 999988887777`)]);
  expect([rehearsal.aws.calls, readdirSync(rehearsal.workspace).includes('aws-test')]).toEqual([[], false]);
});

test('it stops at the root user, who could not assume the role', async () => {
  const identity = `<Account>${ACCOUNT}</Account><Arn>arn:aws:iam::${ACCOUNT}:root</Arn>`;
  const xml = `<GetCallerIdentityResponse><GetCallerIdentityResult>${identity}</GetCallerIdentityResult></GetCallerIdentityResponse>`;
  const sts = await listen((_, response) => response.end(xml));
  const { code, stderr } = await testAws(IN_ACCOUNT, { cwd: ROOT, env: awsEnvironment(sts.url) }).done;
  await sts.close();
  expect([code, stderr]).toEqual([1, expect.stringContaining('The root user cannot')]);
});

test('without Terraform it says so, and leaves nothing', async () => {
  const rehearsal = await open(false);
  const PATH = join(rehearsal.workspace, 'bin');
  mkdirSync(PATH);
  for (const path of [tool('node'), tool('npm'), '/bin/sh']) symlinkSync(path, join(PATH, basename(path)));
  const { code, stderr } = await rehearsal.testAws(IN_ACCOUNT, { PATH }).done;
  expect([code, stderr, await rehearsal.leftovers()]).toEqual([1, expect.stringContaining('Install Terraform'), []]);
});
