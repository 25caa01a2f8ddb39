import { CODE_DEPLOY, container, inSyncAt, REPO } from '../support/account.ts';
import { loggedOn } from '../support/deploy-log.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const logged = loggedOn(open);
const onV2 = (memory) => ({ memory, containerDefinitions: [container({ image: `${REPO}:v2` })] });

describe('Terraform takes memory back from 1024 to 512, with the new image, just before the run registers', () => {
  async function deploy(start) {
    const sim = await start();
    sim.update({ taskDefinition: sim.register({ memory: '1024' }) });
    await sim.clock.sleep(30_000);
    sim.aws.before('RegisterTaskDefinition', () => sim.register(onV2('512')));
    const result = await sim.deploy('v2');
    return { result, memory: sim.scheduler().primary.definition.memory };
  }

  test('with a log the run builds on that', async () => {
    expect(await deploy(logged)).toMatchObject({ result: { status: 'deployed', inSync: true }, memory: '512' });
  });

  test("without one it may be another run's outdated copy, and the run says what it lacks", async () => {
    expect((await deploy(open)).result).toMatchObject({
      status: 'deployed',
      inSync: false,
      warnings: [expect.stringMatching(/api:3 changed memory, and api:4 lacks that/)],
    });
  });
});

test('a change that Terraform makes and takes back during the run is not deployed', async () => {
  const sim = await logged();
  sim.aws.before('RegisterTaskDefinition', () => ['1024', '512'].map((memory) => sim.register(onV2(memory))));
  expect([(await sim.deploy('v2')).inSync, sim.scheduler().primary.definition.memory]).toEqual([true, '512']);
});

test('a way back past a change that Terraform was rolling out is not called in sync', async () => {
  const sim = await logged();
  sim.update({ taskDefinition: sim.register({ memory: '1024' }) });
  expect(await sim.deploy('v1', { 'verify-command': 'false' })).toMatchObject({
    status: 'reverted',
    inSync: false,
    log: expect.stringMatching(/api:2 .*memory/),
  });
});

test('a revision with a change of its own that is registered over ours is not called in sync', async () => {
  const sim = await logged();
  sim.aws.after('UpdateService', () => sim.register(onV2('1024')));
  expect(await sim.deploy('v2')).toMatchObject({
    status: 'deployed',
    inSync: false,
    warnings: [expect.stringMatching(/api:3 .*memory/)],
  });
});

test.each([
  ['in another cluster', { cluster: 'edge' }, 'edge/other'],
  ['with no tasks', { desiredCount: 0 }, 'prod/other'],
])("a service %s that is moved to a failing run's revision keeps it", async (_, settings, name) => {
  const sim = await logged();
  sim.addService({ name: 'other', family: 'api', parameter: '', ...settings });
  sim.aws.after('UpdateService', () => sim.update({ cluster: name.split('/')[0], taskDefinition: 'api:2' }, 'other'));
  expect(await sim.deploy('v2-crash')).toMatchObject({
    status: 'reverted',
    inSync: false,
    message: expect.stringContaining(`api:2 stays registered, since service ${name}`),
  });
  expect(sim.active()).toEqual([1, 2]);
});

test("a deployment that is COMPLETED in UpdateService's reply is not taken for the last good one", async () => {
  const sim = await logged();
  const service = sim.scheduler();
  const deploy = service.deploy.bind(service);
  service.deploy = (...args) => {
    service.deploy = deploy;
    const deployment = deploy(...args);
    service.settleNow();
    return deployment;
  };
  expect([(await sim.deploy('v2', { 'verify-command': 'false' })).status, sim.state()]).toEqual([
    'reverted',
    inSyncAt('api:1', 'v1'),
  ]);
});

describe('keep-revisions', () => {
  test('removes nothing while the target is out of sync', async () => {
    const sim = await open();
    sim.registerImage('v1');
    sim.aws.after('UpdateService', () => sim.registerImage('v9'));
    expect([(await sim.deploy('v2', { 'keep-revisions': 1 })).status, sim.active()]).toEqual([
      'out-of-sync',
      [1, 2, 3, 4],
    ]);
  });

  test('spares the revision that runs, even where no service or task is seen on it', async () => {
    const sim = await open({ desiredCount: 0 });
    sim.aws.before('ListTaskDefinitions', () => {
      sim.register(onV2('1024'));
      sim.world.services.clear();
    });
    await sim.deploy('v2', { 'keep-revisions': 1 });
    expect(sim.active()).toEqual([2, 3]);
  });
});

test('verify-command has only what is left of wait-for-minutes', async () => {
  const sim = await open();
  const limits = [];
  const { limit } = sim.clock;
  sim.clock.limit = (ms, io) => (limits.push(ms), limit(ms, io));
  await sim.deploy('v2', { 'verify-command': 'true', 'wait-for-minutes': 10 });
  const { createdAt, completedAt } = sim.scheduler().primary;
  expect(Math.max(...limits)).toBeLessThanOrEqual(600_000 - (completedAt - createdAt));
  expect(Math.max(...limits)).toBeGreaterThan(500_000);
});

describe('a revision that takes a change back is kept, so that the next deploy does not ship that change', () => {
  async function expectKept(sim, { inSync, log }) {
    expect([inSync, log]).toEqual([false, expect.stringContaining('takes back a change')]);
    expect(log).not.toContain('to deregister');
    expect((await sim.deploy('v3')).inSync).toBe(true);
    expect(sim.scheduler().primary.definition.memory).toBe('512');
  }

  test.each([{ memory: '1024' }, onV2('1024')])(
    'by sync, whichever image the change came with (%#)',
    async (change) => {
      const sim = await logged();
      await sim.deploy('v2');
      for (const fields of [change, { memory: '512' }]) sim.register(fields);
      const result = await sim.run({ mode: 'sync' });
      expect([result.status, result.message]).toEqual([
        'out-of-sync',
        expect.stringContaining('takes back a change that api:3 made'),
      ]);
      await expectKept(sim, result);
    },
  );

  test('by a deploy that fails, when both came during its rollout', async () => {
    const sim = await logged();
    sim.world.behaviours.set(`${REPO}:v2`, 'unplaceable');
    const run = sim.deploy('v2', { 'wait-for-minutes': 1 });
    await sim.clock.sleep(5000);
    sim.register(onV2('1024'));
    sim.update({ taskDefinition: sim.register(onV2('512')) });
    await expectKept(sim, await run);
  });
});

test('a run is not green when an apply deregisters its revision, and takes the service as the run copies it', async () => {
  const sim = await open();
  sim.aws.after('PutParameter', () => {
    const taskDefinition = sim.registerImage('v1');
    sim.aws.call('DeregisterTaskDefinition', { taskDefinition: 'api:2' });
    sim.aws.before('RegisterTaskDefinition', () => sim.update({ taskDefinition }));
  });
  expect(await sim.deploy('v2')).toMatchObject({ status: 'superseded', inSync: false });
});

test("CodeDeploy's rollback is not taken for ours when a read shows no other task set", async () => {
  const sim = await open(CODE_DEPLOY, { timing: { complete: 90_000 } });
  sim.aws.after('StopDeployment', () => {
    sim.world.timing.complete = 1000;
    sim.aws.before('GetDeployment', () => sim.clock.sleep(2000));
  });
  const { status, outputs, log } = await sim.deploy('v2', { 'wait-for-minutes': 1 });
  expect([status, outputs['image-tag'], log]).toEqual(['reverted', 'v1', expect.stringContaining('back to api:1')]);
});

test('sync does not record the old image when a CodeDeploy deployment succeeds between two of its reads', async () => {
  const sim = await open(CODE_DEPLOY);
  await sim.deploy('v2', { 'wait-for-service-stability': false });
  const service = sim.scheduler();
  await sim.clock.sleep(3000);
  sim.aws.inject('GetDeployment', 'hang', { times: 3 });
  expect(await sim.run({ mode: 'sync' })).toMatchObject({ status: 'synced', inSync: true });
  expect([service.primary.rolloutState, sim.state()]).toEqual(['COMPLETED', inSyncAt('api:2', 'v2')]);
});

test('sync names the image to go back to when it records one that had failed', async () => {
  const sim = await logged();
  await sim.deploy('v2', { 'verify-command': 'false', 'rollback-on-failure': false });
  expect((await sim.run({ mode: 'sync' })).warnings).toEqual([
    expect.stringContaining('If it is bad, run mode: rollback with image-tag: v1'),
  ]);
});

test('sync does not take the parameter back when a family with no service still reads as it was before a deploy', async () => {
  const sim = await open();
  await sim.clock.sleep(2000);
  const family = { service: '', 'task-definition-family': 'api' };
  await sim.deploy('v2', family);
  sim.aws.before('DescribeTaskDefinition', () => (sim.world.readLag = () => 1000), { times: Infinity });
  sim.aws.before('GetParameter', () => (sim.world.readLag = () => 0), { times: Infinity });
  await sim.run({ mode: 'sync', ...family });
  await sim.clock.sleep(2000);
  expect(sim.value('/prod/api/image-tag')).toBe('v2');
});

test('a run that takes over from a failed one, and fails too, deregisters the revisions of both', async () => {
  const sim = await logged(undefined, { timing: { complete: 20_000 } });
  for (const tag of ['v2', 'v3']) sim.world.behaviours.set(`${REPO}:${tag}`, 'unplaceable');
  const first = sim.deploy('v2', { 'wait-for-minutes': 1 });
  await sim.clock.sleep(63_000);
  const second = await sim.deploy('v3', { 'wait-for-minutes': 1, override: 'turn' });
  expect([(await first).status, second.status, second.inSync]).toEqual(['superseded', 'reverted', true]);
  expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
});
