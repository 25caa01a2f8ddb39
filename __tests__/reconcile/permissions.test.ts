import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CODE_DEPLOY, ECR, PAUSES } from '../support/account.ts';
import { ROOT } from '../support/bundle.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const PAGE = readFileSync(join(ROOT, 'docs/iam.md'), 'utf8');
const { Statement } = JSON.parse(/```json([^]*?)```/.exec(PAGE)[1]);

function actionsFor(feature) {
  const statements = new RegExp(`^\\| ${feature} +\\|(.*)\\|$`, 'm').exec(PAGE)[1].match(/(?<=`)\w+(?=`)/g);
  return statements.flatMap((name) =>
    name === 'deploy' ? actionsFor('`deploy`') : Statement.find(({ Sid }) => Sid === name).Action,
  );
}

const DEPLOYS = [
  [{ 'image-tag': 'v2' }, 'deployed'],
  [{ 'image-tag': 'v3-crash' }, 'reverted'],
];
const VOLUME = { 'service-managed-ebs-volume-name': 'data', 'service-managed-ebs-volume': '{"roleArn":"r"}' };
const DAEMON = { name: 'agent', cluster: 'prod', scheduling_strategy: 'DAEMON' };
const PLAN = {
  format_version: '1.2',
  resource_changes: [
    {
      address: 'aws_ecs_service.agent',
      mode: 'managed',
      type: 'aws_ecs_service',
      name: 'agent',
      change: { actions: ['create'], after: DAEMON },
    },
  ],
};

test.each([
  ['`check`', {}, [[{ mode: 'check' }, 'out-of-sync']]],
  ['`check` with `terraform-plan`', {}, [[{ mode: 'check', 'terraform-plan': 'plan.json' }, 'out-of-sync']]],
  ['`sync`', {}, [[{ mode: 'sync' }, 'synced']]],
  ['`deploy`', {}, DEPLOYS],
  ['`rollback`', {}, [DEPLOYS[0], [{ mode: 'rollback' }, 'deployed']]],
  ['`status`', {}, [[{ mode: 'status' }, 'listed']]],
  [
    '`freeze` and `unfreeze`',
    {},
    [
      [{ mode: 'freeze', reason: 'why' }, 'frozen'],
      [{ mode: 'unfreeze' }, 'unfrozen'],
    ],
  ],
  [
    '`continue`',
    PAUSES,
    [
      [{ 'image-tag': 'v2', 'wait-until': 'paused' }, 'paused'],
      [{ mode: 'continue' }, 'deployed'],
    ],
  ],
  ['`keep-revisions`', {}, [[{ 'image-tag': 'v2', 'keep-revisions': 1 }, 'deployed']]],
  ['Images in ECR', { image: `${ECR}/api:v1` }, DEPLOYS],
  ['A one-off task', {}, [[{ 'image-tag': 'v2-hang', 'run-task': true, 'wait-for-minutes': 0.5 }, 'failed']]],
  ['`deploy`', { deploymentConfiguration: { strategy: 'BLUE_GREEN' } }, DEPLOYS],
  ['CodeDeploy', CODE_DEPLOY, DEPLOYS],
  ['A managed EBS volume', {}, [[{ 'image-tag': 'v2', ...VOLUME }, 'deployed']]],
])('%s needs nothing beyond what docs/iam.md gives it', async (feature, service, runs) => {
  const sim = await open(service);
  for (const tag of ['v2', 'v3-crash']) sim.push(tag);
  sim.put('v0');
  sim.registerImage('v0');
  sim.file('plan.json', PLAN);
  sim.aws.allowOnly(actionsFor(feature));
  for (const [inputs, status] of runs) {
    const image = service.image && `${ECR}/api:${inputs['image-tag']}`;
    expect((await sim.run(image ? { image } : inputs)).status).toBe(status);
  }
  expect(sim.aws.calls.filter(({ error }) => error === 'AccessDeniedException').map(({ action }) => action)).toEqual(
    [],
  );
});

test('the policy has every call that the source makes, and no other', () => {
  const source = readdirSync(join(ROOT, 'src/aws')).map((name) => readFileSync(join(ROOT, 'src/aws', name), 'utf8'));
  const called = source.join().match(/(?<=new )\w+(?=Command\()/g);
  const checkedByAws = ['PassRole', 'TagResource', 'RegisterApplicationRevision', 'GetApplicationRevision'];
  expect(new Set(Statement.flatMap(({ Action }) => Action).map((action) => action.split(':')[1]))).toEqual(
    new Set([...called, ...checkedByAws]),
  );
});

test('the policy of the first release still serves every mode that it had, in silence when all is well', async () => {
  const sim = await open();
  sim.aws.allowOnly([
    ...['DescribeServices', 'DescribeTaskDefinition', 'RegisterTaskDefinition', 'TagResource'].map(
      (name) => `ecs:${name}`,
    ),
    ...['UpdateService', 'DeregisterTaskDefinition', 'ListTasks', 'DescribeTasks'].map((name) => `ecs:${name}`),
    ...['GetParameter', 'PutParameter', 'GetParameterHistory'].map((name) => `ssm:${name}`),
    'logs:GetLogEvents',
  ]);
  sim.aws.inject(({ input }) => input.Name?.endsWith('.deploys'), 'denied', { times: Infinity });
  for (const inputs of [{ 'image-tag': 'v2' }, { mode: 'rollback' }, { mode: 'check' }, { mode: 'sync' }]) {
    expect(await sim.run(inputs)).toMatchObject({ inSync: true, warnings: [] });
  }
  expect(await sim.deploy('v3-crash')).toMatchObject({ status: 'reverted', inSync: true });
  sim.registerImage('v4');
  expect(await sim.run({ mode: 'sync' })).toMatchObject({ status: 'synced', inSync: true });
});
