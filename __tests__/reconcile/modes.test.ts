import { breaker, container, inSyncAt, PARAMETER, REPO } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const [ROLLBACK, CHECK, SYNC] = [{ mode: 'rollback' }, { mode: 'check' }, { mode: 'sync' }];

async function after(tags, service, options) {
  const sim = await open(service, options);
  for (const tag of tags) await sim.deploy(tag);
  sim.aws.calls.length = 0;
  return sim;
}

async function rolledBackInConsole(service) {
  const sim = await after(['v2'], service);
  sim.update({ taskDefinition: 'api:1' });
  return sim;
}

describe('rollback', () => {
  test('deploys the value before, as a new revision', async () => {
    const sim = await after(['v2', 'v3']);
    expect(await sim.run(ROLLBACK)).toMatchObject({ status: 'deployed', inSync: true, warnings: [] });
    expect(sim.state()).toEqual(inSyncAt('api:4', 'v2'));
  });

  test('reads every page of the history, and skips repeats', async () => {
    const sim = await after(['v2', 'v3'], {}, { pageSize: 2 });
    for (let i = 0; i < 7; i++) sim.put('v3');
    await sim.run(ROLLBACK);
    expect(sim.value()).toBe('v2');
  });

  test('from a failed deploy that stayed, goes to the recorded value', async () => {
    const sim = await after(['v2']);
    await sim.deploy('v3-crash', { 'rollback-on-failure': false });
    await sim.run(ROLLBACK);
    expect(sim.state()).toEqual(inSyncAt('api:4', 'v2'));
  });

  test.each([
    [{ 'image-tag': 'v1' }],
    [{ image: `${REPO}:v1` }],
    [{ 'task-definition-family': 'api', 'task-definition-revision': 1 }],
  ])('takes %j', async (inputs) => {
    const sim = await after(['v2', 'v3']);
    await sim.run({ ...ROLLBACK, ...inputs });
    expect(sim.state()).toEqual(inSyncAt('api:4', 'v1'));
  });

  test('without a parameter, takes the last ACTIVE revision with another image', async () => {
    const sim = await after(['v2', 'v3-crash', 'v4']);
    await sim.run({ ...ROLLBACK, 'ssm-parameter': '' });
    expect(sim.state()).toMatchObject({ revision: 'api:5', tag: 'v2' });
  });

  test.each([PARAMETER, ''])('does not guess (parameter "%s")', async (parameter) => {
    const inputs = { ...ROLLBACK, 'ssm-parameter': parameter };
    const fresh = await after([]);
    expect((await fresh.run(inputs)).message).toMatch(/nothing to go back to/);
    const undone = await after(['v2', 'v1']);
    expect((await undone.run(inputs)).message).toMatch(/the last change went back from \S*v2\. Give the image-tag/);
    expect([...fresh.writes(), ...undone.writes()]).toEqual([]);
  });

  test('asks which container, when there are several parameters', async () => {
    const sim = await open({ containers: [container(), { name: 'proxy', image: 'envoy:e1' }] });
    sim.put('e1', '/proxy');
    const parameters = { 'ssm-parameter': `app=${PARAMETER}\nproxy=/proxy` };
    await sim.run({ ...parameters, image: `app=${REPO}:v2\nproxy=envoy:e2` });
    expect((await sim.run({ ...ROLLBACK, ...parameters })).message).toMatch(/Set container-name/);
    await sim.run({ ...ROLLBACK, ...parameters, 'container-name': 'proxy' });
    expect([sim.value(), sim.value('/proxy')]).toEqual(['v2', 'e1']);
  });

  test('warns when the latest change was not to the image, and moves the tag fields', async () => {
    const sim = await after(['v2']);
    await sim.run({ 'environment-variables': 'DD_VERSION=v2' });
    const result = await sim.run({ ...ROLLBACK, 'image-tag-fields': 'DD_VERSION' });
    expect(result.warnings).toEqual([expect.stringMatching(/not to the image but to app.environment.DD_VERSION/)]);
    expect(sim.latest().containerDefinitions[0].environment).toContainEqual({ name: 'DD_VERSION', value: 'v1' });
  });

  test('that fails does not return to the image that it fled', async () => {
    const sim = await after(['v2']);
    sim.world.behaviours.set(`${REPO}:v1`, 'crash');
    expect((await sim.run(ROLLBACK)).status).toBe('failed');
    expect(sim.state()).toEqual({ ...inSyncAt('api:3', 'v1'), parameter: 'v2' });
  });

  test('has a dry run', async () => {
    const sim = await after(['v2']);
    expect((await sim.run({ ...ROLLBACK, 'dry-run': true })).outputs).toMatchObject({
      status: 'planned',
      'image-tag': 'v1',
    });
    expect(sim.writes()).toEqual([]);
  });
});

describe('check', () => {
  test('shows the three side by side', async () => {
    const sim = await open();
    const result = await sim.run(CHECK);
    expect(result).toMatchObject({ status: 'checked', inSync: true });
    expect(result.log).toMatch(/api +app +api:1 \(api:v1\) +api:1 \(api:v1\) +\/prod\/api\/image-tag = v1/);
  });

  test.each([
    ['the parameter differs', (sim) => sim.put('v0'), /holds v0, but v1 is what runs\. Run mode: sync/],
    ['the parameter is missing', (sim) => sim.world.parameters.clear(), /does not exist/],
    ['a stray revision is on top', (sim) => sim.registerImage('v2'), /latest revision is api:2\. Run mode: sync/],
    [
      'what runs is deregistered',
      (sim) => sim.aws.call('DeregisterTaskDefinition', { taskDefinition: 'api:1' }),
      /deregistered\. Deploy/,
    ],
    [
      'a rollout is failing',
      (sim) => sim.update({ taskDefinition: sim.registerImage('v2-crash') }),
      /not steady.*mode: rollback/,
    ],
  ])('fails when %s', async (_, spoil, cure) => {
    const sim = await open();
    spoil(sim);
    expect(await sim.run(CHECK)).toMatchObject({
      status: 'out-of-sync',
      inSync: false,
      message: expect.stringMatching(cure),
    });
    expect(sim.writes()).toEqual([]);
  });

  test('fails a stuck rollout of a service that was healthy, even when ECS no longer lists what it ran', async () => {
    const sim = await open({ deploymentConfiguration: { minimumHealthyPercent: 0 } });
    sim.aws.deny('ecs:ListServiceDeployments');
    sim.update({ taskDefinition: sim.registerImage('v2-unplaceable') });
    await sim.clock.sleep(30_000);
    expect(await sim.run({ mode: 'check', 'wait-for-minutes': 1 })).toMatchObject({
      status: 'out-of-sync',
      message: expect.stringContaining('not steady'),
    });
  });

  test('waits out a deploy, and the moment that it takes to record', async () => {
    const sim = await open();
    sim.aws.before('PutParameter', () => sim.clock.sleep(3000));
    const deploy = sim.deploy('v2');
    await sim.clock.sleep(2000);
    expect((await sim.run(CHECK)).outputs).toMatchObject({ status: 'checked', 'in-sync': 'true', 'image-tag': 'v2' });
    await deploy;
  });

  test.each([true, false])('a revision from Terraform is a notice (skip_destroy = %s)', async (skipsDestroy) => {
    const sim = await open();
    sim.register({ memory: '1024' });
    if (!skipsDestroy) sim.aws.call('DeregisterTaskDefinition', { taskDefinition: 'api:1' });
    expect(await sim.run(CHECK)).toMatchObject({
      status: 'checked',
      notices: [expect.stringMatching(/api:2 awaits a deploy.*memory/)],
    });
  });

  test.each(['missing', 'unplaceable'])(
    'a service that was never healthy (%s) is a warning, and is not waited for',
    async (behaviour) => {
      const sim = await open({ image: `api:${behaviour}`, isSteady: false }, { timing: { start: 600_000 } });
      await sim.clock.sleep(3_600_000);
      const result = await sim.run(CHECK);
      expect(result).toMatchObject({
        status: 'checked',
        inSync: false,
        warnings: [expect.stringContaining('never been healthy')],
      });
      expect(result.took).toBeLessThan(5000);
    },
  );
});

describe('sync', () => {
  test('takes a rollback in the console as the truth, once it is over', async () => {
    const sim = await rolledBackInConsole();
    expect(await sim.run(SYNC)).toMatchObject({ status: 'synced', inSync: true });
    expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
    expect(sim.writes()).toEqual(['PutParameter', 'DeregisterTaskDefinition']);
    expect(sim.scheduler().primary.rolloutState).toBe('COMPLETED');
  });

  test('keeps a newer revision with other changes, and removes the strays around it', async () => {
    const sim = await open();
    sim.registerImage('v2');
    sim.register({ memory: '1024' });
    sim.registerImage('v3');
    sim.register({ containerDefinitions: [container({ image: 'other/repository:v1' })] });
    expect((await sim.run(SYNC)).status).toBe('synced');
    expect(sim.active()).toEqual([1, 3, 5]);
  });

  test("waits out ECS's own rollback", async () => {
    const sim = await open(breaker(true));
    sim.update({ taskDefinition: sim.registerImage('v2-crash') });
    await sim.run({ ...SYNC, 'max-failed-tasks': 'off' });
    expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
  });

  test.each([{}, breaker(false)])('refuses a failed rollout (%#)', async (service) => {
    const sim = await open(service);
    sim.update({ taskDefinition: sim.registerImage('v2-crash') });
    expect(await sim.run(SYNC)).toMatchObject({
      status: 'failed',
      message: expect.stringContaining('cannot be taken as the truth'),
    });
    expect(sim.writes()).toEqual([]);
  });

  test('never restarts a task, even when it may not deregister', async () => {
    const sim = await rolledBackInConsole();
    sim.aws.deny('ecs:DeregisterTaskDefinition');
    expect(await sim.run(SYNC)).toMatchObject({
      status: 'out-of-sync',
      message: expect.stringContaining('ecs:DeregisterTaskDefinition'),
    });
    expect(sim.writes()).toEqual(['PutParameter']);
  });

  test('has a dry run', async () => {
    const sim = await rolledBackInConsole();
    const result = await sim.run({ ...SYNC, 'dry-run': true });
    expect(result.targets[0]).toMatchObject({
      status: 'planned',
      steps: [`Record v1 in ${PARAMETER}`, 'Deregister api:2'],
    });
    expect(sim.writes()).toEqual([]);
  });
});
