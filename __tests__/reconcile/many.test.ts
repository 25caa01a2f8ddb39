import { inSyncAt, REPO } from '../support/account.ts';
import { addShop, SHARED } from '../support/shop.ts';
import { opener, statuses } from '../support/simulation.ts';

const open = opener();
const EACH = { 'ssm-parameter': '/{cluster}/{service}/image-tag' };

async function fleet(count, options) {
  const sim = await open(false, options);
  const names = Array.from({ length: count }, (_, i) => `s${i}`);
  for (const name of names) sim.addService({ name, image: `shop/${name}:v1` });
  return { sim, names, inputs: { ...EACH, service: names.join('\n') } };
}

const shop = async () => addShop(await open(false));

test('unlike targets override the shared inputs, across clusters', async () => {
  const sim = await open();
  sim.addService({ cluster: 'edge', family: 'edge-api' });
  const targets = `
    - service: api
    - service: api
      cluster: edge
      image: { app: "${REPO}:1.10" }
      environment-variables: { ZIP: 01234, NOTE: "a\\nb" }
      command: [serve, --port, 80]
      desired-count: 3`;
  const result = await sim.deploy('v2', { ...EACH, service: '', targets });
  expect(statuses(result)).toEqual({ 'prod/api': 'deployed', 'edge/api': 'deployed' });
  expect([sim.value(), sim.value('/edge/api/image-tag'), sim.scheduler('api', 'edge').desired]).toEqual([
    'v2',
    '1.10',
    3,
  ]);
  expect(sim.latest('edge-api').containerDefinitions[0]).toMatchObject({
    command: ['serve', '--port', '80'],
    environment: expect.arrayContaining([
      { name: 'ZIP', value: '01234' },
      { name: 'NOTE', value: 'a\nb' },
    ]),
  });
});

test('one bad entry refuses the run, and every bad one is named', async () => {
  const { sim, inputs } = await fleet(3);
  const result = await sim.deploy('v2', { ...inputs, service: `${inputs.service},nope,nor` });
  expect(result.message).toMatch(/nope is MISSING.*\n.*nor is MISSING/);
  expect([result.targets.length, sim.writes()]).toEqual([5, []]);
});

test('unrelated services succeed or fail on their own', async () => {
  const { sim, inputs } = await fleet(3);
  sim.world.behaviours.set('shop/s1:v2', 'crash');
  const result = await sim.deploy('v2', inputs);
  expect([result.status, statuses(result)]).toEqual(['reverted', { s0: 'deployed', s1: 'reverted', s2: 'deployed' }]);
  expect([sim.state('s0'), sim.state('s1')]).toEqual([inSyncAt('s0:2', 'v2'), inSyncAt('s1:1', 'v1')]);
});

describe('services on one parameter', () => {
  test('are recorded once, and their family is registered, when all are steady', async () => {
    const { sim, inputs, state } = await shop();
    const result = await sim.deploy('v2', inputs);
    expect(statuses(result)).toEqual({ cron: 'registered', web: 'deployed', worker: 'deployed' });
    expect(state()).toEqual([inSyncAt('web:2', 'v2'), inSyncAt('worker:2', 'v2'), 'shop/web:v2']);
    expect(sim.writes().slice(4)).toEqual(['RegisterTaskDefinition', 'PutParameter']);
    expect(result.outputs).toMatchObject({
      status: 'deployed',
      'in-sync': 'true',
      'task-definition-arn': expect.stringContaining('web:2'),
    });
  });

  test.each(['crash', 'unplaceable'])('all go back when one fails (%s)', async (behaviour) => {
    const { sim, inputs, state } = await shop();
    sim.world.behaviours.set('shop/worker:v2', behaviour);
    const result = await sim.deploy('v2', { ...inputs, 'wait-for-minutes': 1 });
    expect(result).toMatchObject({ status: 'reverted', inSync: true });
    expect(state()).toEqual([inSyncAt('web:1', 'v1'), inSyncAt('worker:1', 'v1'), 'shop/web:v1']);
  });

  test('with rollback-on-failure off, nothing is recorded', async () => {
    const { sim, inputs } = await shop();
    sim.world.behaviours.set('shop/worker:v2', 'crash');
    expect(await sim.deploy('v2', { ...inputs, 'rollback-on-failure': false })).toMatchObject({
      status: 'failed',
      inSync: false,
    });
    expect([sim.value(SHARED), sim.active('cron')]).toEqual(['v1', [1]]);
  });

  test('are finished by the post step', async () => {
    const { sim, inputs, state } = await shop();
    const run = sim.start({ ...inputs, 'image-tag': 'v2' });
    sim.aws.before('DescribeServices', run.kill, { skip: 5 });
    await run.done;
    await sim.clock.sleep(60_000);
    expect((await run.post()).status).toBe('deployed');
    expect(state()).toEqual([inSyncAt('web:2', 'v2'), inSyncAt('worker:2', 'v2'), 'shop/web:v2']);
  });

  test('cannot be given two images', async () => {
    const { sim, inputs } = await shop();
    expect((await sim.deploy('v2', { ...inputs, targets: `${inputs.targets}\n  image-tag: v3` })).message).toMatch(
      /two different images, v2 and v3/,
    );
    expect(sim.writes()).toEqual([]);
  });

  test('are rolled back, checked and synced together', async () => {
    const { sim, inputs, state } = await shop();
    await sim.deploy('v2', inputs);
    await sim.run({ ...inputs, mode: 'rollback' });
    expect(state()).toEqual([inSyncAt('web:3', 'v1'), inSyncAt('worker:3', 'v1'), 'shop/web:v1']);

    sim.update({ taskDefinition: 'web:2' }, 'web');
    expect((await sim.run({ ...inputs, mode: 'sync', 'dry-run': true })).message).toMatch(/out-of-sync/);
    sim.update({ taskDefinition: 'worker:2' }, 'worker');
    expect(statuses(await sim.run({ ...inputs, mode: 'check' }))).toEqual({
      cron: 'checked',
      web: 'out-of-sync',
      worker: 'out-of-sync',
    });
    expect(await sim.run({ ...inputs, mode: 'sync' })).toMatchObject({ status: 'synced', inSync: true });
    expect(state()).toEqual([inSyncAt('web:2', 'v2'), inSyncAt('worker:2', 'v2'), 'shop/web:v2']);
  });

  test('sync writes nothing to the parameter while they run different images', async () => {
    const { sim, inputs } = await shop();
    await sim.deploy('v2', { service: 'web', 'ssm-parameter': '' });
    expect((await sim.run({ ...inputs, mode: 'sync' })).log).toMatch(/shared by images that differ \(v2, v1\)/);
    expect(sim.value(SHARED)).toBe('v1');
  });
});

describe('services of one family', () => {
  async function twins() {
    const sim = await open();
    sim.addService({ name: 'twin', family: 'api' });
    return { sim, inputs: { ...EACH, service: 'api, twin' } };
  }

  test.each([
    ['v2', 'api:2', 'v2'],
    ['v2-crash', 'api:1', 'v1'],
  ])('get one revision between them (%s)', async (tag, revision, left) => {
    const { sim, inputs } = await twins();
    await sim.deploy(tag, inputs);
    expect(sim.sent('RegisterTaskDefinition')).toHaveLength(1);
    expect([sim.state(), sim.state('twin')]).toEqual([inSyncAt(revision, left), inSyncAt(revision, left)]);
  });

  test('cannot be given two definitions', async () => {
    const { sim } = await twins();
    const result = await sim.deploy('v2', {
      ...EACH,
      service: '',
      targets: '- api\n- { service: twin, command: work }',
    });
    expect(result.message).toMatch(/share the family api, but differ in app.command/);
  });
});

describe("the run's one-off task", () => {
  test("runs once, on the first service's definition, before any update", async () => {
    const { sim, inputs } = await shop();
    await sim.deploy('v2', { ...inputs, 'run-task': true });
    expect(sim.sent('RunTask').map(({ taskDefinition }) => taskDefinition)).toEqual([
      sim.latest('web').taskDefinitionArn,
    ]);
    expect(sim.writes().slice(0, 2)).toEqual(['RegisterTaskDefinition', 'RunTask']);
  });

  test('keeps every service untouched when it fails', async () => {
    const { sim, inputs } = await fleet(3);
    expect(await sim.deploy('v2-crash', { ...inputs, 'run-task': true })).toMatchObject({
      status: 'failed',
      inSync: true,
    });
    expect(sim.writes()).toEqual(['RegisterTaskDefinition', 'RunTask', 'DeregisterTaskDefinition']);
  });
});

describe("within AWS's quotas", () => {
  test('150 services are paced, polled ten at a time, and logged briefly', async () => {
    const { sim, names, inputs } = await fleet(150, { quotas: true, timing: { start: 52_000 } });
    sim.world.behaviours.set('shop/s3:v2', 'exits');
    const result = await sim.deploy('v2', inputs);
    expect(result.message).toBe('150 targets: 1 reverted (s3), 149 deployed.');
    expect(names.filter((name) => sim.state(name).parameter !== 'v2')).toEqual(['s3']);
    expect(sim.aws.calls.filter(({ error }) => error === 'ThrottlingException')).toEqual([]);
    expect(sim.writes().indexOf('UpdateService')).toBeLessThanOrEqual(20);
    expect(sim.sent('DescribeServices').filter(({ services }) => services.length === 10).length).toBeGreaterThan(500);
    expect(result.lines.length).toBeLessThan(50);
    expect(result.log).toMatch(/s3: What went wrong/);
    expect(JSON.parse(result.outputs.details)).toHaveLength(150);
  });

  test('none fails when other jobs use most of them up', async () => {
    const { sim, inputs } = await fleet(30, { quotas: true });
    sim.aws.quotas.usedByOthers = 0.7;
    sim.aws.quotas.empty();
    expect(await sim.deploy('v2', inputs)).toMatchObject({ message: '30 targets: 30 deployed.', inSync: true });
    expect(sim.aws.calls.some(({ error }) => error === 'ThrottlingException')).toBe(true);
  });

  test('a cancellation does not wait for the queue of registrations', async () => {
    const { sim, names, inputs } = await fleet(40, { quotas: true, timing: { start: 60_000 } });
    const run = sim.start({ ...inputs, 'image-tag': 'v2' });
    sim.aws.before('RegisterTaskDefinition', run.cancel, { skip: 22 });
    await run.done;
    expect(sim.sent('RegisterTaskDefinition')).toHaveLength(23);
    expect(names.map((name) => sim.state(name))).toEqual(names.map((name) => inSyncAt(`${name}:1`, 'v1')));
  });
});
