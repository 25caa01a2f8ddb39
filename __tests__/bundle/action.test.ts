import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf } from '../stand-in/ecr.ts';
import { listen } from '../stand-in/server.ts';
import { CODE_DEPLOY, container, definition, ECR, inSyncAt, REPO } from '../support/account.ts';
import { actionFile, mustRun, ROOT, Runner } from '../support/bundle.ts';
import { opener } from '../support/simulation.ts';

const open = opener(Runner);
const SLOW = { timing: { start: 600_000 } };

test('action.yml and the reference are what the code generates', async () => {
  expect(await mustRun(join(ROOT, 'node_modules/.bin/tsx'), ['scripts/generate.ts', '--check'], { cwd: ROOT })).toBe(
    '',
  );
  expect(existsSync(join(ROOT, 'dist/licenses.txt'))).toBe(true);
});

test('deploys, sets every declared output, writes a summary, and leaves the post step nothing to do', async () => {
  const runner = await open();
  const step = runner.start({ image: `${REPO}:v2` });
  const result = await step.done;
  expect([result.code, result.stderr, runner.state()]).toEqual([0, '', inSyncAt('api:2', 'v2')]);
  expect(Object.keys(result.outputs).sort()).toEqual(Object.keys(actionFile().outputs).sort());
  expect(result.details).toMatchObject([{ service: 'api', status: 'deployed', 'in-sync': true, 'image-tag': 'v2' }]);
  expect(result.stdout.trim().split('\n').at(-1)).toMatch(/^Deployed api:2/);
  expect(result.summary).toMatch(/deployed.*api:1 → api:2.*image-tag = v2/s);

  const calls = runner.aws.calls.length;
  expect(await step.post()).toMatchObject({ code: 0, stdout: '', summary: '' });
  expect(runner.aws.calls).toHaveLength(calls);
});

test.each([
  [{ AWS_REGION: '' }, /no AWS region.*aws-region/],
  [{ AWS_ACCESS_KEY_ID: '', AWS_SECRET_ACCESS_KEY: '' }, /no AWS credentials.*configure-aws-credentials/],
])('fails clearly with %j, and still sets its outputs', async (env, message) => {
  const runner = await open();
  const result = await runner.deploy('v2', {}, env);
  expect(result).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(message),
    outputs: { status: 'failed', 'in-sync': 'false' },
  });
  expect(runner.aws.calls).toEqual([]);
});

test("a container's log stays text, in the log, the summary and the outputs", async () => {
  const runner = await open();
  runner.world.containerLog = [
    '::add-mask::hidden',
    'x ##[error]boom',
    'a\r::warning::b',
    '```\n\n# <script>alert(1)</script></pre>',
  ];
  const result = await runner.deploy('v2-crash');
  expect([result.code, result.status]).toEqual([1, 'reverted']);
  expect(result.stdout).toContain('add-mask::hidden');
  expect(result.stdout.split(/[\r\n]/).filter((line) => /^\s*::|##\[/.test(line))).toEqual([
    expect.stringMatching(/^::error::The deploy/),
  ]);
  expect(result.summary).toMatch(/Likely cure.*exit code 1.*alert\(1\)/s);
  expect(result.summary).not.toMatch(/<script|`|\n# /);
  expect(result.outputs.details).not.toContain('##[');
});

test('a lazy chunk that has only a default export is not asked for names', () => {
  const read = (name) => readFileSync(join(ROOT, 'dist/chunks', name), 'utf8');
  const imports = readdirSync(join(ROOT, 'dist/chunks')).flatMap((name) => [
    ...read(name).matchAll(/^.*import\("\.\/(.+?)"\).*$/gm),
  ]);
  const ofCommonJs = imports.filter(([, chunk]) => /^export default /m.test(read(chunk))).map(([line]) => line);
  expect(ofCommonJs).toEqual([expect.stringContaining('{ default: yaml }')]);
});

test('credentials that are not in the environment are found too', async () => {
  const runner = await open();
  const keys = {
    Version: 1,
    AccessKeyId: 'ELSEWHERE',
    SecretAccessKey: 'dummy',
    Token: 'x',
    Expiration: '2999-01-01T00:00:00Z',
  };
  const agent = await listen((_, response) => response.end(JSON.stringify(keys)));
  runner.file(
    'config',
    `[default]\ncredential_process = cat ${join(runner.workspace, runner.file('keys.json', keys))}\n`,
  );
  for (const env of [
    { AWS_CONTAINER_CREDENTIALS_FULL_URI: agent.url },
    { AWS_CONFIG_FILE: join(runner.workspace, 'config') },
  ]) {
    expect(
      (await runner.run({ mode: 'check' }, { AWS_ACCESS_KEY_ID: '', AWS_SECRET_ACCESS_KEY: '', ...env })).code,
    ).toBe(0);
  }
  await agent.close();
  expect(new Set(runner.aws.calls.map(({ caller }) => caller))).toEqual(new Set(['ELSEWHERE']));
});

describe('signals', () => {
  test.each(['SIGINT', 'SIGTERM'])('%s goes back', async (signal) => {
    const runner = await open({}, SLOW);
    const step = runner.start({ 'image-tag': 'v2' });
    runner.aws.after('UpdateService', () => step.child.kill(signal));
    expect(await step.done).toMatchObject({ code: 1, status: 'reverted' });
    expect(runner.state()).toEqual(inSyncAt('api:1', 'v1'));
  });

  test('after SIGKILL the post step goes back, or says why it cannot', async () => {
    const runner = await open({}, SLOW);
    const step = runner.start({ 'image-tag': 'v2' });
    runner.aws.after('UpdateService', () => step.child.kill('SIGKILL'));
    expect(await step.post({ AWS_ACCESS_KEY_ID: '' })).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/left unsettled.*mode: sync/),
    });
    expect((await step.post()).summary).toContain('reverted');
    expect(runner.state()).toEqual(inSyncAt('api:1', 'v1'));
  });
});

describe("in place of AWS's actions", () => {
  const ROLE = 'arn:aws:iam::111122223333:role/app';

  test('the render inputs keep every "="', async () => {
    const runner = await open();
    runner.put('hunter2', '/db');
    const result = await runner.run({
      'task-definition': runner.file(
        'task',
        definition({ containerDefinitions: [container({ image: '<IMAGE1_NAME>', user: '' })] }),
      ),
      'container-name': 'app',
      image: `${REPO}:v2`,
      'environment-variables': 'PORT=80\r\nQUERY=a=b,c\n\n',
      secrets: 'DB=arn:aws:ssm:us-east-1:111122223333:parameter/db',
      'env-files': 'arn:aws:s3:::bucket/a.env\narn:aws:s3:::bucket/b.env',
      'docker-labels': 'rule=Host=x',
      'log-configuration-log-driver': 'splunk',
      'log-configuration-options': 'token=abc==',
      command: '["sh", "-c", "echo a b"]',
      'task-role-arn': ROLE,
      'execution-role-arn': `${ROLE}-execution`,
      'keep-null-value-keys': 'user',
    });
    const [request] = runner.sent('RegisterTaskDefinition');
    expect(request).toMatchObject({ taskRoleArn: ROLE, executionRoleArn: `${ROLE}-execution` });
    expect(request.containerDefinitions[0]).toMatchObject({
      user: '',
      environment: [
        { name: 'PORT', value: '80' },
        { name: 'QUERY', value: 'a=b,c' },
      ],
      secrets: [{ name: 'DB', valueFrom: 'arn:aws:ssm:us-east-1:111122223333:parameter/db' }],
      environmentFiles: [
        { type: 's3', value: 'arn:aws:s3:::bucket/a.env' },
        { type: 's3', value: 'arn:aws:s3:::bucket/b.env' },
      ],
      dockerLabels: { rule: 'Host=x' },
      logConfiguration: { logDriver: 'splunk', options: { token: 'abc==', 'awslogs-group': '/ecs/api' } },
      command: ['sh', '-c', 'echo a b'],
    });
    expect(JSON.parse(readFileSync(result.outputs['task-definition'], 'utf8'))).toEqual(request);
  });

  test('the deploy and run-task inputs reach ECS', async () => {
    const runner = await open();
    const volume = { roleArn: ROLE, sizeInGiB: 30 };
    const result = await runner.deploy('v2', {
      'desired-count': 0,
      'force-new-deployment': true,
      'enable-ecs-managed-tags': false,
      'propagate-tags': 'SERVICE',
      'max-retries': 5,
      'service-managed-ebs-volume-name': 'data',
      'service-managed-ebs-volume': JSON.stringify(volume),
      'run-task': true,
      'run-task-container-overrides': '[{"name": "app", "command": ["migrate"], "cpu": "128"}]',
      'run-task-subnets': 'subnet-a,subnet-b',
      'run-task-assign-public-IP': 'ENABLED',
      'run-task-launch-type': 'EC2',
      'run-task-capacity-provider-strategy': '[{"capacityProvider": "spot", "weight": 1}]',
      'run-task-started-by': 'release',
      'run-task-tags': '[{"key": "a", "value": "b"}]',
      'run-task-managed-ebs-volume-name': 'scratch',
      'run-task-managed-ebs-volume': JSON.stringify(volume),
    });
    expect(runner.sent('UpdateService')).toMatchObject([
      {
        desiredCount: 0,
        forceNewDeployment: true,
        enableECSManagedTags: false,
        propagateTags: 'SERVICE',
        volumeConfigurations: [{ name: 'data', managedEBSVolume: volume }],
      },
    ]);
    expect(runner.sent('RunTask')).toMatchObject([
      {
        overrides: { containerOverrides: [{ name: 'app', command: ['migrate'], cpu: 128 }] },
        networkConfiguration: {
          awsvpcConfiguration: {
            subnets: ['subnet-a', 'subnet-b'],
            securityGroups: ['sg-1'],
            assignPublicIp: 'ENABLED',
          },
        },
        capacityProviderStrategy: [{ capacityProvider: 'spot', weight: 1 }],
        startedBy: 'release',
        tags: [{ key: 'a', value: 'b' }],
        enableECSManagedTags: false,
        volumeConfigurations: [{ name: 'scratch', managedEBSVolume: volume }],
      },
    ]);
    expect([result.code, JSON.parse(result.outputs['run-task-arn']).length]).toEqual([0, 1]);
    expect(result.stdout).toContain('│ migrated');
  });

  test.each([
    ['v2', 'deployed', 'v2'],
    ['v2-crash', 'reverted', 'v1'],
  ])("with only the policy of AWS's README and the parameter, %s is %s", async (tag, status, left) => {
    const runner = await open();
    runner.aws.allowOnly([
      'ecs:RegisterTaskDefinition',
      'ecs:UpdateService',
      'ecs:DescribeServices',
      'ssm:GetParameter',
      'ssm:PutParameter',
    ]);
    const file = definition({
      tags: [{ key: 'a', value: 'b' }],
      containerDefinitions: [container({ image: `${ECR}/api:${tag}` })],
    });
    const result = await runner.run({ 'task-definition': runner.file('task.json', file) });
    expect(result.outputs).toMatchObject({ status, 'in-sync': 'false' });
    expect(runner.state()).toMatchObject({ tag: left, parameter: left });
    expect(result.warnings).toEqual([
      expect.stringMatching(/ecs:DescribeTaskDefinition.*ecr:DescribeImages.*ecs:TagResource/),
    ]);
  });

  test('a placeholder that no input replaces is refused by path', async () => {
    const runner = await open();
    const file = definition({ containerDefinitions: [container(), { name: 'proxy', image: '${PROXY}' }] });
    const result = await runner.run({ 'task-definition': runner.file('task.json', file), image: `${REPO}:v2` });
    expect([result.code, runner.writes()]).toEqual([1, []]);
    expect(result.stdout).toMatch(/containerDefinitions\[1\]\.image .* placeholder/);
  });

  test('a YAML file in UTF-16 gives the request that the clean JSON is', async () => {
    const runner = await open(false);
    const fixture = (name) => readFileSync(join(ROOT, '__tests__/fixtures', name), 'utf8');
    const path = runner.file('task.def', Buffer.from(`\uFEFF${fixture('task.yaml')}`, 'utf16le'));
    await runner.run({ 'task-definition': path, service: '', 'ssm-parameter': '' });
    expect(runner.sent('RegisterTaskDefinition')).toEqual([JSON.parse(fixture('task.json'))]);
  });

  test.each([
    [{ deploymentController: { type: 'EXTERNAL' } }, { 'image-tag': 'v2' }, /EXTERNAL deployment controller/],
    [{}, { image: `${ECR}/api:v2` }, /ECR has no image/],
    [{}, { 'image-tag': 'v2-crash', 'run-task': true }, /one-off task failed/],
  ])('a service with %j is not touched by %j', async (service, inputs, message) => {
    const runner = await open(service);
    expect(await runner.run(inputs)).toMatchObject({ code: 1, stdout: expect.stringMatching(message) });
    expect([runner.sent('UpdateService'), runner.state()]).toEqual([[], inSyncAt('api:1', 'v1')]);
  });

  test('the CodeDeploy inputs reach CodeDeploy', async () => {
    const runner = await open({ ...CODE_DEPLOY, group: { application: 'shop', name: 'api' } });
    const Properties = { TaskDefinition: 'x', LoadBalancerInfo: { ContainerName: 'app', ContainerPort: 3000 } };
    const result = await runner.deploy('v2', {
      'codedeploy-appspec': runner.file('deploy/spec.json', {
        version: 0,
        Resources: [{ TargetService: { Properties } }],
      }),
      'codedeploy-application': 'shop',
      'codedeploy-deployment-group': 'api',
      'codedeploy-deployment-config': 'CodeDeployDefault.ECSCanary10Percent5Minutes',
      'codedeploy-deployment-description': 'x'.repeat(600),
    });
    expect(runner.sent('CreateDeployment')).toMatchObject([
      { deploymentConfigName: expect.stringContaining('Canary'), description: `${'x'.repeat(511)}…` },
    ]);
    expect(result.stdout).toContain('Wait up to 35 min');
    expect([result.outputs['codedeploy-deployment-id'], runner.state()]).toEqual([
      expect.stringMatching(/^d-/),
      inSyncAt('api:2', 'v2'),
    ]);
  });
});

test('follows a blue/green deployment of a digest that it resolved in ECR', async () => {
  const runner = await open({
    image: `${ECR}/api@${digestOf('v1')}`,
    deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 1 },
  });
  runner.push('v2');
  const result = await runner.deploy('v2', { 'pin-digest': true });
  expect(result.outputs).toMatchObject({
    status: 'deployed',
    image: `${ECR}/api@${digestOf('v2')}`,
    'image-tag': 'v2',
  });
  expect(result.stdout).toContain('BAKE_TIME');
});

test('gives each of many services a row and an entry', async () => {
  const runner = await open(false);
  const names = ['a', 'b', 'c', 'd', 'e'];
  for (const name of names) runner.addService({ name });
  const result = await runner.deploy('v2', {
    service: '',
    targets: names.map((name) => `  - service: ${name}`).join('\n'),
    'ssm-parameter': '/prod/{service}/image-tag',
  });
  expect(result.details.map(({ service, status }) => [service, status])).toEqual(
    names.map((name) => [name, 'deployed']),
  );
  expect(JSON.parse(readFileSync(result.outputs['details-file'], 'utf8'))).toEqual(result.details);
  expect(result.summary.match(/<tr>/g)).toHaveLength(6);
});
