import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { container, ECR, inSyncAt, PARAMETER, REPO, task } from '../support/account.ts';
import { opener, statuses } from '../support/simulation.ts';

const open = opener();
const causes = (result) => result.targets.map(({ cause }) => cause);
const targets = (...items) => ({
  service: '',
  'ssm-parameter': '/prod/{service}/image-tag',
  targets: JSON.stringify(items),
});

describe('waves', () => {
  const SHARES = { 'ssm-parameter': PARAMETER };
  async function three() {
    const sim = await open();
    for (const name of ['canary', 'web']) sim.addService({ name, image: `shop/${name}:v1` });
    return sim;
  }

  test('start when the one before is steady, and a dry run shows the order', async () => {
    const sim = await three();
    const inputs = targets({ service: 'api', wave: 10 }, { service: 'canary' }, { service: 'web', wave: 2 });
    expect((await sim.deploy('v2', { ...inputs, 'dry-run': true })).log).toMatch(
      /for canary[^]*for web[^]*Wait for wave 1[^]*for api[^]*Wait for wave 2/,
    );
    expect(await sim.deploy('v2', inputs)).toMatchObject({ status: 'deployed', inSync: true });
    const times = ['canary', 'web', 'api'].flatMap((name) => [
      sim.scheduler(name).primary.createdAt,
      sim.scheduler(name).primary.completedAt,
    ]);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
  });

  test.each([{ 'image-tag': 'v2-crash' }, { 'verify-command': 'false' }])(
    'after a failure (%j) later ones are untouched',
    async (fault) => {
      const sim = await three();
      const result = await sim.deploy(
        'v2',
        targets({ service: 'canary', ...fault }, 'web', { service: 'api', wave: 2 }),
      );
      expect([statuses(result), causes(result)[2], result.inSync]).toEqual([
        { canary: 'reverted', web: 'deployed', api: 'failed' },
        'earlier-wave',
        true,
      ]);
      expect(sim.active()).toEqual([1]);
    },
  );

  test('a group that spans them is recorded at its end', async () => {
    const sim = await three();
    sim.addLog();
    await sim.deploy('v2', targets({ service: 'canary', ...SHARES }, { service: 'api', wave: 2 }));
    expect(sim.world.parameters.get(PARAMETER).versions[1].at).toBeGreaterThan(sim.scheduler().primary.completedAt);
    expect(sim.logs().map(({ state }) => state)).toEqual(['idle', 'holding', 'rolling', 'idle']);
  });

  test.each([
    ['its own last wave', `${REPO}:v2`, ['group-failed', undefined, 'crash-loop']],
    ['its own first wave', 'shop/canary:v2', ['crash-loop', undefined, 'earlier-wave']],
    ['another target', 'shop/web:v2', ['earlier-wave', 'crash-loop', 'earlier-wave']],
  ])('and goes back as a whole when %s fails', async (_, image, expected) => {
    const sim = await three();
    sim.world.behaviours.set(image, 'crash');
    const result = await sim.deploy(
      'v2',
      targets({ service: 'canary', ...SHARES }, 'web', { service: 'api', wave: 2 }),
    );
    expect([statuses(result), causes(result), result.inSync]).toMatchObject([
      { canary: 'reverted', api: 'reverted' },
      expected,
      true,
    ]);
    expect([sim.state('canary', PARAMETER), sim.state()]).toEqual([
      inSyncAt('canary:1', 'v1'),
      inSyncAt('api:1', 'v1'),
    ]);
  });

  test("a family's task runs in its own wave", async () => {
    const sim = await open();
    sim.register({ family: 'warm' });
    const warm = {
      'task-definition-family': 'warm',
      'ssm-parameter': '',
      'run-task-subnets': 'subnet-1',
      wave: 2,
      ...task('exit-0'),
    };
    await sim.deploy('v2', targets(warm, 'api'));
    expect(sim.aws.calls.find(({ operation }) => operation === 'RunTask').appliedAt).toBeGreaterThan(
      sim.scheduler().primary.completedAt,
    );
  });

  test('the post step starts no later one', async () => {
    const sim = await three();
    const run = sim.start({ 'image-tag': 'v2', ...targets('canary', { service: 'api', wave: 2 }) });
    sim.aws.after('UpdateService', run.kill);
    await run.done;
    await sim.clock.sleep(60_000);
    expect([statuses(await run.post()), sim.active()]).toEqual([{ canary: 'deployed', api: 'failed' }, [1]]);
  });

  test('that nothing could wait for are refused', async () => {
    const sim = await three();
    const result = await sim.deploy(
      'v2',
      targets({ service: 'canary', 'wait-for-service-stability': false }, { service: 'api', wave: 2 }),
    );
    expect([result.message, sim.writes()]).toEqual([expect.stringContaining('could not wait for it'), []]);
  });
});

describe('verify-command', () => {
  test("gets the target's facts as variables, and not the step's inputs", async () => {
    const sim = await open();
    const command =
      'echo "$ECS_RECONCILE_SERVICE $ECS_RECONCILE_IMAGE_TAG $ECS_RECONCILE_PREVIOUS_IMAGE $OWN$INPUT_TOKEN" > seen';
    expect((await sim.deploy('v2', { 'verify-command': command }, { OWN: 'own', INPUT_TOKEN: 'token' })).status).toBe(
      'deployed',
    );
    expect(readFileSync(join(sim.workspace, 'seen'), 'utf8')).toBe(`api v2 ${REPO}:v1 own\n`);
  });

  test.each(['echo "::error::no"; exit 3', 'false\ntrue', 'no-such-program', 'kill -9 $$'])(
    '%j goes back',
    async (command) => {
      const sim = await open();
      const result = await sim.deploy('v2', { 'verify-command': command });
      expect([result.status, causes(result), sim.state()]).toEqual([
        'reverted',
        ['verify-failed'],
        inSyncAt('api:1', 'v1'),
      ]);
      expect([sim.sent('PutParameter'), result.log]).toEqual([[], expect.not.stringMatching(/^\s*::error/m)]);
    },
  );

  test('that fails for an image that runs already records nothing', async () => {
    const sim = await open();
    await sim.deploy('v2', { 'ssm-parameter': '' });
    const result = await sim.deploy('v2', { 'verify-command': 'false', 'immutable-image-tags': true });
    expect([result.status, sim.value()]).toEqual(['failed', 'v1']);
  });

  test.each(['cancel', 'kill'])('a %s before it has passed records nothing', async (how) => {
    const sim = await open();
    const run = sim.start({ 'image-tag': 'v2', 'verify-command': `touch started; sleep ${how === 'kill' ? 1 : 600}` });
    while (!existsSync(join(sim.workspace, 'started'))) await delay(10);
    run[how]();
    await run.done;
    expect([(await (how === 'kill' ? run.post() : run.done)).status, sim.state()]).toEqual([
      'reverted',
      inSyncAt('api:1', 'v1'),
    ]);
  });
});

describe('image-from', () => {
  const DIGEST = `sha256:${'a'.repeat(64)}`;
  const FROM = { 'image-from': '/staging/{service}/image-tag' };

  test.each([
    ['v7', `${REPO}:v7`],
    ['other.example.com/staging/api:v7', `${REPO}:v7`],
    [DIGEST, `${REPO}@${DIGEST}`],
    [`v7@${DIGEST}`, `${REPO}:v7@${DIGEST}`],
  ])("promotes %s into the container's own repository", async (value, image) => {
    const sim = await open();
    sim.put(value, '/staging/api/image-tag');
    expect((await sim.run({ ...FROM, 'ssm-parameter': '' })).outputs).toMatchObject({ status: 'deployed', image });
    expect(sim.sent('PutParameter')).toEqual([]);
  });

  test('asks the region of an ARN', async () => {
    const sim = await open();
    sim.put('v7', '/staging/tag');
    await sim.run({ 'image-from': 'arn:aws:ssm:eu-west-1:111122223333:parameter/staging/tag' });
    expect([sim.aws.calls.find(({ input }) => input.Name?.startsWith('arn:')).region, sim.state()]).toEqual([
      'eu-west-1',
      inSyncAt('api:2', 'v7'),
    ]);
  });

  test.each([
    ['a missing parameter', () => undefined, /does not exist/],
    ['one that holds no image', (sim) => sim.put('Xk29fjq81 !', '/staging/api/image-tag'), /holds no tag/],
    [
      'what may be a secret',
      (sim) => sim.put('Xk29fjq81', '/staging/api/image-tag', { Type: 'SecureString' }),
      /may be a secret/,
    ],
  ])('refuses %s', async (_, arrange, message) => {
    const sim = await open();
    arrange(sim);
    const result = await sim.run(FROM);
    expect([result.message, sim.writes()]).toEqual([expect.stringMatching(message), []]);
    expect(JSON.stringify(result)).not.toContain('Xk29fjq81');
  });

  test('takes a SecureString that ECR knows as a tag', async () => {
    const sim = await open({ image: `${ECR}/api:v1` });
    sim.push('v7');
    sim.put('v7', '/staging/api/image-tag', { Type: 'SecureString' });
    expect([(await sim.run(FROM)).status, sim.value()]).toEqual(['deployed', 'v7']);
  });

  test("running rolls out Terraform's change on the image that runs", async () => {
    const sim = await open();
    await sim.deploy('v2');
    sim.register({ memory: '1024', containerDefinitions: [container()] });
    expect(await sim.run({ 'image-from': 'running' })).toMatchObject({ status: 'deployed', inSync: true });
    expect([sim.state(), sim.latest().memory]).toEqual([inSyncAt('api:4', 'v2'), '1024']);
  });
});

describe('keep-revisions', () => {
  async function piled(count) {
    const sim = await open({}, { quotas: true });
    for (let number = 2; number <= count; number++) sim.registerImage('v1');
    return sim;
  }

  test('keeps the newest, and any that a service or a task uses', async () => {
    const sim = await piled(8);
    sim.addService({ cluster: 'edge', family: 'api', taskDefinition: 'api:3', parameter: '' });
    const overrides = { containerOverrides: [{ name: 'app', command: ['hang'] }] };
    sim.aws.call('RunTask', { cluster: 'edge', taskDefinition: 'api:5', networkConfiguration: {}, overrides });
    expect([(await sim.deploy('v2', { 'keep-revisions': 2 })).inSync, sim.active()]).toEqual([true, [3, 5, 8, 9]]);
  });

  test.each(['ListClusters', 'ListServices', 'ListTasks', 'ListTaskDefinitions', 'DeregisterTaskDefinition'])(
    'without ecs:%s removes nothing, and the deploy stands',
    async (action) => {
      const sim = await piled(3);
      sim.aws.deny(`ecs:${action}`);
      expect(await sim.deploy('v2', { 'keep-revisions': 1 })).toMatchObject({
        status: 'deployed',
        inSync: true,
        notices: [expect.stringContaining(action)],
      });
      expect(sim.active()).toHaveLength(4);
    },
  );

  test('gives up on a long pile in time', async () => {
    const sim = await piled(200);
    const result = await sim.deploy('v2', { 'keep-revisions': 5 });
    expect([result.status, result.took < 50_000, result.notices]).toEqual([
      'deployed',
      true,
      [expect.stringContaining('next deploy')],
    ]);
    expect(sim.active()[0]).toBeGreaterThan(20);
  });

  test('scans 50 clusters once, for all families', async () => {
    const sim = await open(false, { quotas: true });
    const items = Array.from({ length: 50 }, (_, index) => ({ cluster: `c${index}`, service: `s${index}` }));
    for (const { cluster, service: name } of items) {
      sim.register({ family: name });
      sim.register({ family: name });
      sim.addService({ name, cluster });
    }
    const overrides = { containerOverrides: [{ name: 'app', command: ['hang'] }] };
    sim.aws.call('RunTask', { cluster: 'c49', taskDefinition: 's0:1', networkConfiguration: {}, overrides });
    const inputs = { ...targets(...items), cluster: '', 'ssm-parameter': '/{cluster}/{service}/image-tag' };
    await sim.deploy('v1', { ...inputs, 'immutable-image-tags': true, 'keep-revisions': 1 });
    expect(items.map(({ service }) => sim.active(service))).toEqual([[1, 2], ...Array(49).fill([2])]);
    expect([sim.sent('ListClusters').length, sim.sent('ListTasks').length]).toEqual([1, 51]);
  });

  test('removes nothing after a failure', async () => {
    const sim = await piled(3);
    await sim.deploy('v2-crash', { 'keep-revisions': 1 });
    expect(sim.active()).toEqual([1, 2, 3]);
  });
});
