import { ACCOUNT } from '../stand-in/basics.ts';
import { CODE_DEPLOY, container, ECR, inSyncAt, PAUSES, task } from '../support/account.ts';
import { arnOf } from '../support/plans.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const LOOKS = [
  'ssm:DescribeParameters',
  'secretsmanager:DescribeSecret',
  'logs:DescribeLogGroups',
  'ecr:BatchGetImage',
];
const SECRET = arnOf('secretsmanager', 'secret:db-Ab12Cd');
const GONE = arnOf('secretsmanager', 'secret:gone-Ab12Cd');
const abroad = (arn) => arn.replace('us-east-1', 'eu-west-1');

const fetching = (...references) => ({
  secrets: references.map((valueFrom, index) => ({ name: `KEY${index}`, valueFrom })),
});
const logging = (options, more) => ({
  logConfiguration: { logDriver: 'awslogs', options: { 'awslogs-group': '/ecs/gone', ...options }, ...more },
});
const callsOf = (sim, action) => sim.aws.calls.filter((call) => call.action === action);
const mayNotStart = (pattern) => [expect.stringMatching(new RegExp(`^New tasks may not start.*${pattern}`))];

/** A service that runs already, whatever its definition names. */
async function naming(fields, service, options) {
  const sim = await open({ containers: [container(fields)], ...service }, options);
  for (const name of ['/prod/key', 'plain', '/slashed']) sim.put('hunter2', name, { Type: 'SecureString' });
  sim.addSecret('db');
  sim.addSecret('old', { DeletedDate: 1_800_000_000 });
  return sim;
}

describe('secrets and log groups', () => {
  test.each([
    [fetching('/prod/gone'), /Container app, secret KEY0: the parameter \/prod\/gone is not in us-east-1\. Create/],
    [fetching('/prod/key', '/prod/gone:3'), /secret KEY1: the parameter \/prod\/gone is not/],
    [fetching('/prod/key:2'), /\/prod\/key has no version 2/],
    [fetching(arnOf('ssm', 'parameter/prod/gone')), /the parameter \/prod\/gone is not in us-east-1/],
    [fetching(abroad(arnOf('ssm', 'parameter/prod/gone:live'))), /\/prod\/gone is not in eu-west-1/],
    [fetching('db'), /the parameter that it names is not in us-east-1.*Secrets Manager, give its ARN/],
    [fetching(GONE), /the secret arn:\S+gone-Ab12Cd is not in us-east-1\. Create the secret/],
    [fetching(`${GONE}:password::`), /gone-Ab12Cd is not in/],
    [fetching(abroad(SECRET)), /db-Ab12Cd is not in eu-west-1/],
    [fetching(`${SECRET}::AWSPREVIOUS:`), /has no version AWSPREVIOUS/],
    [fetching(SECRET.replace('db', 'old')), /is scheduled for deletion\. Restore/],
    [{ repositoryCredentials: { credentialsParameter: GONE } }, /app, registry credentials: the secret/],
    [{ repositoryCredentials: { credentialsParameter: 'gone' } }, /registry credentials: the secret that it names/],
    [
      { logConfiguration: { logDriver: 'splunk', secretOptions: [{ name: 'token', valueFrom: GONE }] } },
      /app, log option token: the secret/,
    ],
    [logging(), /app, awslogs-group: the log group \/ecs\/gone is not in us-east-1\. Create the log group/],
    [logging({ 'awslogs-group': '/ecs/ap' }), /\/ecs\/ap is not in/],
    [logging({ 'awslogs-group': '/aws/ecs/api' }), /\/aws\/ecs\/api is not in/],
    [logging({ 'awslogs-group': '/ecs/api', 'awslogs-region': 'eu-west-1' }), /\/ecs\/api is not in eu-west-1/],
    [logging({ 'awslogs-create-group': 'false' }), /\/ecs\/gone is not in/],
  ])('%j is refused before any write, in a dry run too', async (fields, message) => {
    const sim = await naming(fields);
    sim.addLog();
    for (const isDry of [true, false]) {
      const result = await sim.deploy('v2', { 'dry-run': isDry });
      expect(result).toMatchObject({ status: 'failed', targets: [{ cause: 'refused' }] });
      expect(result.message).toMatch(message);
      expect(result.message).toContain('set override: preflight');
    }
    expect(sim.writes()).toEqual([]);
  });

  test.each([
    fetching('/prod/key', '/prod/key:1', '/prod/key:live', arnOf('ssm', 'parameter/prod/key')),
    fetching('plain', '/plain', arnOf('ssm', 'parameter/plain'), 'slashed', arnOf('ssm', 'parameter/slashed')),
    fetching(SECRET, `${SECRET}:password::`, `${SECRET}::AWSCURRENT:`, `${SECRET}:::some-id`, SECRET.slice(0, -7)),
    fetching(GONE.replace(ACCOUNT, '999988887777'), arnOf('ssm', 'parameter/gone').replace(ACCOUNT, '999988887777')),
    fetching('/aws/reference/secretsmanager/db', arnOf('ssm', 'parameter/aws/service/global-infrastructure/version')),
    fetching('not a name', 'arn:aws:ssm', arnOf('s3', 'bucket'), GONE.replace('us-east-1', 'REGION')),
    logging({ 'awslogs-create-group': 'true' }),
    logging({ 'awslogs-endpoint': 'https://logs.example.com' }),
    logging({}, { logDriver: 'awsfirelens' }),
  ])('%j passes in silence', async (fields) => {
    const sim = await naming(fields);
    expect(await sim.deploy('v2', { 'dry-run': true })).toMatchObject({ status: 'planned', warnings: [], notices: [] });
    expect(sim.aws.calls.filter(({ error }) => error === 'ValidationException')).toEqual([]);
  });

  test('a group that another container creates is there in time', async () => {
    const containers = [
      container(logging()),
      container({ name: 'first', image: 'first:1', portMappings: [], ...logging({ 'awslogs-create-group': 'true' }) }),
    ];
    expect((await (await open({ containers })).deploy('v2', { 'dry-run': true })).status).toBe('planned');
  });

  test('no value is asked for, and a value that was pasted for a name is not printed', async () => {
    const sim = await naming(fetching('/prod/key', SECRET, 'Xk29fjq81'));
    sim.showsDebug = true;
    const result = await sim.deploy('v2');
    expect([result.status, JSON.stringify(result)]).toEqual(['failed', expect.not.stringMatching(/Xk29fjq81|hunter2/)]);
    const reads = sim.aws.calls.filter(({ operation }) => operation.startsWith('Get'));
    expect(reads.filter(({ input }) => !input.Name?.includes('image-tag'))).toEqual([]);
  });

  test('every page is read, though the first is empty', async () => {
    const sim = await naming(fetching('/prod/key', 'plain', '/slashed'), {}, { pageSize: 1 });
    sim.world.pullThroughPrefixes = ['a', 'b', 'cache'];
    const result = await sim.run({ image: `${ECR}/cache/api:v2`, 'ssm-parameter': '' });
    expect([result.status, sim.sent('DescribeParameters').length]).toEqual(['deployed', 4]);
  });

  test('what shows only at the second look passes', async () => {
    const sim = await naming({ ...fetching('/prod/gone', GONE), ...logging() });
    sim.aws.after('DescribeParameters', () => sim.put('x', '/prod/gone'));
    sim.aws.after('DescribeSecret', () => void sim.addSecret('gone'));
    sim.aws.after('DescribeLogGroups', () => void sim.aws.call('CreateLogGroup', { logGroupName: '/ecs/gone' }));
    expect(await sim.deploy('v2')).toMatchObject({ status: 'deployed', warnings: [] });
  });

  test.each(['server-error', 'throttle', 'refuse', 'denied'])(
    'a second look that ends in %s is no proof',
    async (fault) => {
      const sim = await naming(fetching('/prod/gone'));
      sim.aws.inject('DescribeParameters', fault, { skip: 1, times: Infinity });
      expect(await sim.deploy('v2', { 'dry-run': true })).toMatchObject({ status: 'planned', warnings: [] });
    },
  );

  test('an API that does not answer holds a run up for seconds, and the others still count', async () => {
    const sim = await naming({ ...fetching(GONE), ...logging() });
    sim.aws.inject('DescribeSecret', 'hang', { times: Infinity });
    const result = await sim.deploy('v2');
    expect([result.took < 10_000, result.notices, result.message]).toEqual([
      true,
      [expect.stringContaining('no secret was checked')],
      expect.stringContaining('/ecs/gone'),
    ]);
  });
});

describe('30 services with 20 secrets each', () => {
  async function fleet() {
    const sim = await open(false, { quotas: true });
    const names = Array.from({ length: 30 }, (_, index) => `s${index}`);
    sim.put('x', '/shared');
    for (const name of names) {
      const own = Array.from({ length: 17 }, (_, index) => `/${name}/key${index}`);
      for (const parameter of own) sim.put('x', parameter);
      sim.aws.call('CreateLogGroup', { logGroupName: name });
      sim.push('v1', name, name, ['linux/amd64']);
      const fields = {
        ...fetching(...own, '/shared', sim.addSecret(name), `${sim.addSecret('db')}:${name}::`),
        ...logging({ 'awslogs-group': name }),
      };
      sim.addService({ name, containers: [container({ image: `${ECR}/${name}:v1`, ...fields })] });
    }
    return { sim, inputs: { service: names.join(), 'ssm-parameter': '/prod/{service}/image-tag' } };
  }

  test('are asked for in batches, and each name once', async () => {
    const { sim, inputs } = await fleet();
    expect(await sim.deploy('v1', { ...inputs, 'dry-run': true })).toMatchObject({ status: 'planned', warnings: [] });
    expect([...LOOKS, 'ecr:DescribeImages'].map((action) => callsOf(sim, action).length)).toEqual([12, 31, 1, 30, 30]);
  });

  test('cost a role of the last release one call of each kind, and no warning', async () => {
    const { sim, inputs } = await fleet();
    sim.aws.deny(...LOOKS);
    expect(await sim.deploy('v1', inputs)).toMatchObject({ status: 'unchanged', warnings: [], notices: [] });
    expect(LOOKS.map((action) => callsOf(sim, action).length)).toEqual([1, 1, 1, 1]);
    sim.aws.deny(...LOOKS, 'ecr:DescribeImages');
    sim.aws.calls.length = 0;
    expect(await sim.run({ ...inputs, mode: 'check' })).toMatchObject({ status: 'checked', warnings: [] });
    expect(callsOf(sim, 'ecr:DescribeImages')).toHaveLength(1);
  });

  test('are all left alone when one cannot start', async () => {
    const { sim, inputs } = await fleet();
    sim.aws.call('DeleteParameter', { Name: '/s29/key3' });
    const result = await sim.deploy('v1', { ...inputs, 'force-new-deployment': true });
    expect([result.message, sim.writes()]).toEqual([
      expect.stringMatching(/^s29: .*KEY3: the parameter \/s29\/key3/),
      [],
    ]);
  });
});

describe('it only warns', () => {
  const WARNING = mayNotStart('/prod/gone');

  test('with override: preflight, and the deploy then fails as it would have', async () => {
    const sim = await naming(fetching('/prod/gone'));
    const result = await sim.deploy('v2', { override: 'preflight' });
    expect(result).toMatchObject({
      status: 'reverted',
      warnings: WARNING,
      message: expect.stringContaining('secrets and log group exist'),
    });
  });

  test.each([
    ['a rollback', {}, { mode: 'rollback', 'image-tag': 'v0', 'dry-run': true }, 'planned'],
    ['a service with no tasks', { desiredCount: 0 }, { 'image-tag': 'v2' }, 'deployed'],
    ['a deploy to no tasks', {}, { 'image-tag': 'v2', 'desired-count': 0 }, 'deployed'],
    ['a scale-in', {}, { 'image-tag': 'v1', 'immutable-image-tags': true, 'desired-count': 1 }, 'deployed'],
    ['an image that runs already', {}, { 'image-tag': 'v1', 'immutable-image-tags': true }, 'unchanged'],
    [
      'a registration',
      {},
      { 'image-tag': 'v2', service: '', cluster: '', 'task-definition-family': 'api' },
      'registered',
    ],
  ])('in %s', async (_, service, inputs, status) => {
    const sim = await naming(fetching('/prod/gone'), service);
    const result = await sim.run(inputs);
    expect([result.status, result.warnings]).toEqual([status, expect.arrayContaining(WARNING)]);
  });

  test('in continue', async () => {
    const sim = await naming(fetching('/prod/key'), PAUSES);
    await sim.deploy('v2', { 'wait-until': 'paused' });
    sim.aws.call('DeleteParameter', { Name: '/prod/key' });
    expect(await sim.run({ mode: 'continue' })).toMatchObject({
      status: 'deployed',
      warnings: mayNotStart('/prod/key'),
    });
  });

  test.each([
    ['a one-off task', { 'image-tag': 'v2', ...task('exit-0') }],
    ['a scale-out', { 'image-tag': 'v1', 'immutable-image-tags': true, 'desired-count': 1 }],
  ])('but not for %s of a service that has no tasks', async (_, inputs) => {
    const sim = await naming(fetching('/prod/gone'), { desiredCount: 0 });
    expect([(await sim.run(inputs)).status, sim.writes()]).toEqual(['failed', []]);
  });
});

describe('images in ECR', () => {
  const ARM = { runtimePlatform: { cpuArchitecture: 'ARM64' } };
  const SIDECAR = { name: 'proxy', image: `${ECR}/proxy:1`, portMappings: [] };
  async function pushed(platforms, service) {
    const sim = await open({ image: `${ECR}/api:v1`, ...service });
    sim.push('v1');
    sim.push('v2', 'v2', 'api', platforms);
    return sim;
  }

  test.each([
    [
      ['linux/arm64/v8', 'unknown/unknown'],
      {},
      /api:v2 is for linux\/arm64, and the task runs on linux\/amd64\. Build/,
    ],
    [['linux/amd64'], { fields: ARM, launchType: 'EC2' }, /is for linux\/amd64, and the task runs on linux\/arm64/],
    [
      ['windows/amd64'],
      { launchType: undefined, capacityProviderStrategy: [{ capacityProvider: 'FARGATE_SPOT' }] },
      /is for windows/,
    ],
  ])('one for %j alone is refused', async (platforms, service, message) => {
    const sim = await pushed(platforms, service);
    expect([(await sim.deploy('v2')).message, sim.writes()]).toEqual([expect.stringMatching(message), []]);
    expect(await sim.deploy('v2', { override: 'image-check' })).toMatchObject({ status: 'deployed', warnings: [] });
  });

  test.each([
    ['has the platform', ['linux/arm64', 'linux/amd64'], {}],
    ['has the one that the definition names', ['linux/arm64/v8'], { fields: ARM }],
    ['has an entry for any platform', ['linux/arm64', ''], {}],
    ['is for instances of unknown architecture', ['linux/arm64'], { launchType: 'EC2' }],
    ['is no index', undefined, { fields: ARM }],
  ])('one that %s passes', async (_, platforms, service) => {
    expect(await (await pushed(platforms, service)).deploy('v2')).toMatchObject({ status: 'deployed', warnings: [] });
  });

  test("a sidecar's that has expired is a warning, and one that the run brings is refused", async () => {
    const sim = await pushed(undefined, { containers: [container({ image: `${ECR}/api:v1` }), container(SIDECAR)] });
    expect(await sim.deploy('v2')).toMatchObject({
      status: 'deployed',
      warnings: mayNotStart('Container proxy, image: .*proxy:1 is not in ECR'),
    });
    sim.register({
      containerDefinitions: [container({ image: `${ECR}/api:v2` }), container({ ...SIDECAR, image: `${ECR}/proxy:2` })],
    });
    expect((await sim.deploy('v2')).message).toMatch(/ECR has no image .*proxy:2/);
  });

  test("a role that may not see a sidecar's repository hears nothing of it", async () => {
    const sim = await open({ containers: [container(), container(SIDECAR)] });
    sim.aws.deny('ecr:DescribeImages');
    expect(await sim.deploy('v2')).toMatchObject({ status: 'deployed', warnings: [] });
  });

  test('a role that may see only the deployed repository still hears of that, whichever container is first', async () => {
    const sim = await pushed(['linux/arm64'], {
      containers: [container(SIDECAR), container({ image: `${ECR}/api:v1` })],
    });
    sim.aws.inject(({ input }) => input.repositoryName === 'proxy', 'denied', { times: Infinity });
    expect((await sim.deploy('v2')).message).toMatch(/is for linux\/arm64/);
    sim.world.images.shift();
    expect((await sim.run({ mode: 'check' })).warnings).toEqual(mayNotStart('api:v1 is not in ECR'));
  });

  test('override: preflight makes a warning of one that is missing', async () => {
    const sim = await pushed();
    expect(await sim.deploy('v9', { override: 'preflight', 'dry-run': true })).toMatchObject({
      status: 'planned',
      warnings: mayNotStart('api:v9 is not in ECR'),
    });
  });

  test('an outage of the pull-through rules leaves a missing one unclear', async () => {
    const sim = await pushed();
    sim.aws.inject('DescribePullThroughCacheRules', 'server-error', { times: Infinity });
    expect((await sim.deploy('v9', { 'dry-run': true })).status).toBe('planned');
  });

  test('check warns of one that has expired, and of whatever else a new task would lack', async () => {
    const sim = await pushed(undefined, {
      containers: [container({ image: `${ECR}/api:v1`, ...fetching('/prod/gone') })],
    });
    sim.world.images.shift();
    // What awaits a deploy is not what runs.
    sim.register({ containerDefinitions: [container({ image: `${ECR}/api:v1` })] });
    const result = await sim.run({ mode: 'check' });
    expect(result).toMatchObject({
      status: 'checked',
      inSync: true,
      warnings: mayNotStart('api:v1 is not in ECR.*/prod/gone'),
    });
    expect([result.message, sim.writes()]).toEqual([
      expect.stringMatching(/in sync, but new tasks may not start\.$/),
      [],
    ]);
  });
});

describe('percentages', () => {
  const percents = (desiredCount, minimumHealthyPercent, maximumPercent, more) => ({
    desiredCount,
    deploymentConfiguration: { minimumHealthyPercent, maximumPercent, ...more },
  });

  test.each([
    [percents(1, 100, 150), {}, 200, 0],
    [percents(1, 50, 100), {}, 200, 0],
    [percents(3, 75, 125), {}, 134, 66],
    [percents(4, 75, 125), { 'desired-count': 2 }, 150, 50],
  ])(
    '%j with %j are refused, and either cure works',
    async (service, inputs, maximumPercent, minimumHealthyPercent) => {
      for (const cure of [{ maximumPercent }, { minimumHealthyPercent }]) {
        const sim = await open(service);
        expect([(await sim.deploy('v2', inputs)).message, sim.writes()]).toEqual([
          expect.stringContaining(
            `maximum percent to ${maximumPercent}, or lower its minimum to ${minimumHealthyPercent}.`,
          ),
          [],
        ]);
        sim.update({ deploymentConfiguration: cure });
        await sim.deploy('v2', inputs);
        expect(sim.state()).toEqual(inSyncAt('api:2', 'v2'));
      }
    },
  );

  test('that are refused do stall, and check warns of them', async () => {
    const sim = await open(percents(1, 100, 150));
    expect((await sim.run({ mode: 'check' })).warnings).toEqual(mayNotStart('neither start a new task nor stop'));
    expect((await sim.deploy('v2', { override: 'preflight', 'wait-for-minutes': 1 })).targets[0].cause).toBe(
      'deadline',
    );
  });

  test.each([
    ['room for one more', percents(2, 100, 150), {}],
    ['room for one less', percents(2, 50, 100), {}],
    ['a count that makes room', percents(1, 100, 150), { 'desired-count': 2 }],
    ['no healthy task to keep', { ...percents(1, 100, 150), isSteady: false }, {}],
    ['blue/green', percents(1, 100, 150, { strategy: 'BLUE_GREEN' }), {}],
    ['CodeDeploy', { ...percents(1, 100, 150), ...CODE_DEPLOY }, {}],
  ])('pass with %s', async (_, service, inputs) => {
    expect(await (await open(service)).deploy('v2', inputs)).toMatchObject({ status: 'deployed', warnings: [] });
  });
});

describe('a revision that Terraform registers during the one-off task', () => {
  async function deployOver(name, inputs) {
    const sim = await naming({});
    sim.aws.after('RunTask', () => sim.register({ containerDefinitions: [container(fetching(name))] }));
    return { sim, result: await sim.deploy('v2', { ...task('ok'), ...inputs }) };
  }

  test('is refused before the update, if it names what is missing', async () => {
    const { sim, result } = await deployOver('/prod/gone');
    expect([result.status, sim.sent('UpdateService'), sim.value()]).toEqual(['failed', [], 'v1']);
    expect(result.log).toMatch(/New tasks could not start.*KEY0: the parameter \/prod\/gone/);
  });

  test.each([
    ['/prod/key', {}, 'deployed'],
    ['/prod/gone', { override: 'preflight' }, 'reverted'],
  ])('is rolled out if it names %s, with %j', async (name, inputs, status) => {
    expect((await deployOver(name, inputs)).result.status).toBe(status);
  });
});
