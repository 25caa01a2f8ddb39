import { breaker, definition, inSyncAt } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const ALARMS = { deploymentConfiguration: { alarms: { enable: true, rollback: true, alarmNames: ['5xx'] } } };
const OFF = { 'max-failed-tasks': 'off' };

function expectBackOn(sim, result, revision) {
  expect(result).toMatchObject({ status: 'reverted', inSync: true });
  expect(sim.state()).toEqual(inSyncAt(revision, 'v1'));
  expect(sim.scheduler().primary.rolloutState).toBe('COMPLETED');
  expect(sim.sent('PutParameter')).toEqual([]);
}

describe('each kind of failure is told apart, explained and undone', () => {
  test.each([
    ['the breaker rolled back', breaker(true), 'crash', OFF, 'rolled-back', /circuit breaker/],
    ['an alarm rolled back', ALARMS, 'alarm', {}, 'rolled-back', /alarm detected.*CloudWatch alarm fired/s],
    ['it failed and stayed', breaker(false), 'crash', OFF, 'rollout-failed', /tasks failed to start/],
    [
      'a crash loop with no breaker',
      {},
      'crash',
      {},
      'crash-loop',
      /\d × Essential container.*exit code 1.*DATABASE_URL.*Mend what its log/s,
    ],
    ['a crash loop that the breaker misses', breaker(true), 'exits', {}, 'crash-loop', /exit code 1/],
    ['out of memory', {}, 'oom', {}, 'crash-loop', /exit code 137, out of memory.*more memory/s],
    [
      'failed health checks',
      {},
      'unhealthy',
      {},
      'crash-loop',
      /failed ELB health checks.*\d × \(port 3000\) is unhealthy.*health check path/s,
    ],
    ['a missing image', {}, 'missing', {}, 'missing-image', /CannotPullContainerError.*Push it/s],
    [
      'no capacity',
      { launchType: 'EC2' },
      'unplaceable',
      { 'wait-for-minutes': 0.5 },
      'deadline',
      /within 30 s.*unable to place.*Add capacity/s,
    ],
  ])('%s', async (_, service, behaviour, inputs, cause, said) => {
    const sim = await open(service);
    const result = await sim.deploy(`v2-${behaviour}`, inputs);
    expectBackOn(sim, result, 'api:1');
    expect(result.targets[0]).toMatchObject({
      cause,
      attemptedImage: expect.stringContaining(behaviour),
      imageTag: 'v1',
    });
    expect(result.log).toMatch(said);
  });

  test.each([
    ['exits', 3],
    ['missing', 1],
  ])('%s: the verdict comes within 3 s of task %d stopping', async (behaviour, nth) => {
    const sim = await open();
    await sim.deploy(`v2-${behaviour}`);
    const stops = sim
      .scheduler()
      .tasks.filter(({ death }) => death?.counts !== undefined)
      .map(({ stoppedAt }) => stoppedAt);
    const wentBackAt = sim.aws.calls.find(({ operation }) => operation === 'StopServiceDeployment').at;
    expect(wentBackAt - stops.sort((a, b) => a - b)[nth - 1]).toBeLessThanOrEqual(3000);
  });

  test('a wrong architecture is found in the log', async () => {
    const sim = await open();
    sim.world.containerLog = ['exec /app: exec format error'];
    expect((await sim.deploy('v2-crash')).message).toMatch(/CPU architecture/);
  });
});

describe('how many failed tasks are too many', () => {
  const failedTasks = (sim) =>
    sim.scheduler().tasks.filter(({ death }) => death?.stopCode === 'EssentialContainerExited').length;

  test.each([
    [
      'a dead first wave ends it before half of 40',
      { desiredCount: 40, deploymentConfiguration: { maximumPercent: 110 } },
      {},
      4,
    ],
    [
      "the breaker's own threshold wins",
      { desiredCount: 1, ...breaker(true, { thresholdConfiguration: { type: 'COUNT', value: 7 } }) },
      {},
      7,
    ],
    ['the input wins', { desiredCount: 1 }, { 'max-failed-tasks': 5 }, 5],
  ])('%s', async (_, service, inputs, expected) => {
    const sim = await open(service);
    expectBackOn(sim, await sim.deploy('v2-exits', inputs), 'api:1');
    expect(failedTasks(sim)).toBe(expected);
  });

  test('Spot interruptions are not failures', async () => {
    const sim = await open();
    expect(await sim.deploy('v2-spot')).toMatchObject({ status: 'deployed', warnings: [] });
  });

  test("an earlier deployment's stopped tasks are not ours", async () => {
    const sim = await open({}, { pageSize: 2 });
    await sim.deploy('v2-crash');
    expect(await sim.deploy('v3')).toMatchObject({ status: 'deployed', warnings: [] });
  });

  test("without ListTasks, ECS's own count decides", async () => {
    const sim = await open();
    sim.aws.deny('ecs:ListTasks');
    const result = await sim.deploy('v2-crash');
    expectBackOn(sim, result, 'api:1');
    expect(result.warnings).toEqual([expect.stringContaining('ecs:ListTasks')]);
    expect(sim.sent('ListTasks')).toHaveLength(1);
  });
});

describe('going back', () => {
  test.each([{ reusesDeployments: true }, { supersededReadsCompleted: true }])(
    'works if ECS turns out to be %j',
    async (unsure) => {
      const sim = await open({}, { unsure });
      sim.world.staleReads = 2;
      expectBackOn(sim, await sim.deploy('v2-crash'), 'api:1');
    },
  );

  test('goes to the last completed revision, not to the rollout that it displaced', async () => {
    const sim = await open({}, { unsure: { supersededReadsCompleted: true } });
    sim.update({ taskDefinition: sim.registerImage('v2-crash') });
    await sim.clock.sleep(2000);
    expectBackOn(sim, await sim.deploy('v3-crash'), 'api:1');
  });

  test('does not trust a displaced rollout that only reads as COMPLETED', async () => {
    const sim = await open({}, { unsure: { supersededReadsCompleted: true }, timing: { complete: 60_000 } });
    sim.update({ taskDefinition: sim.registerImage('v2') });
    await sim.clock.sleep(30_000);
    expect((await sim.deploy('v3-crash')).status).toBe('reverted');
    expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
  });

  test('finds that revision even when ECS no longer lists it', async () => {
    const sim = await open({ deploymentConfiguration: { minimumHealthyPercent: 0 } });
    await sim.deploy('v2-crash', { 'rollback-on-failure': false });
    expect(sim.scheduler().deployments).toHaveLength(1);
    expectBackOn(sim, await sim.deploy('v3-crash'), 'api:1');
  });

  test('copies a previous revision that is now INACTIVE', async () => {
    const sim = await open();
    sim.aws.after('UpdateService', () => sim.aws.call('DeregisterTaskDefinition', { taskDefinition: 'api:1' }));
    expectBackOn(sim, await sim.deploy('v2-crash'), 'api:3');
    expect(sim.active()).toEqual([3]);
  });

  test('copies it too when ECS rolled back onto it', async () => {
    const sim = await open(breaker(true));
    sim.aws.after('UpdateService', () => sim.aws.call('DeregisterTaskDefinition', { taskDefinition: 'api:1' }));
    expectBackOn(sim, await sim.deploy('v2-crash', OFF), 'api:3');
  });

  test("leaves Terraform's revision, which awaits a deploy", async () => {
    const sim = await open();
    sim.register({ memory: '1024' });
    const result = await sim.deploy('v2-crash');
    expect(sim.active()).toEqual([1, 2]);
    expect(result).toMatchObject({
      status: 'reverted',
      inSync: true,
      notices: [expect.stringContaining('api:2 awaits a deploy')],
    });
  });

  test("leaves Terraform's revision even when it was the one deployed", async () => {
    const sim = await open();
    sim.registerImage('v2-crash', { cpu: 128 });
    expect((await sim.run({})).status).toBe('reverted');
    expect(sim.active()).toEqual([1, 2]);
  });

  test('removes a reused revision that differs in the image alone', async () => {
    const sim = await open();
    sim.registerImage('v2-crash');
    expectBackOn(sim, await sim.deploy('v2-crash'), 'api:1');
  });

  test('removes the double from a lost reply', async () => {
    const sim = await open();
    sim.aws.inject('RegisterTaskDefinition', 'lose-reply');
    expectBackOn(sim, await sim.deploy('v2-crash', { command: 'serve' }), 'api:1');
  });

  test('covers its revision with a copy when it may not deregister', async () => {
    const sim = await open();
    sim.aws.deny('ecs:DeregisterTaskDefinition');
    const result = await sim.deploy('v2-crash');
    expectBackOn(sim, result, 'api:3');
    expect(result.warnings).toEqual([expect.stringContaining('ecs:DeregisterTaskDefinition')]);
  });

  test('stops a restart on the same revision', async () => {
    const sim = await open();
    sim.world.behaviours.set(sim.latest().containerDefinitions[0].image, 'crash');
    expectBackOn(sim, await sim.deploy('v1'), 'api:1');
    expect(sim.writes()).toEqual(['UpdateService', 'StopServiceDeployment']);
  });

  test.each([true, false])('keeps the healthy tasks where it may stop the deployment (%s)', async (mayStop) => {
    const sim = await open();
    if (!mayStop) sim.aws.deny('ecs:StopServiceDeployment');
    const healthy = [...sim.scheduler().tasks];
    expectBackOn(sim, await sim.deploy('v2-crash'), 'api:1');
    expect(healthy.map(({ lastStatus }) => lastStatus)).toEqual(Array(2).fill(mayStop ? 'RUNNING' : 'STOPPED'));
  });

  test('by an update restores the volumes that it changed', async () => {
    const sim = await open();
    sim.aws.deny('ecs:StopServiceDeployment');
    await sim.deploy('v2-crash', {
      'service-managed-ebs-volume-name': 'data',
      'service-managed-ebs-volume': '{"roleArn":"r"}',
    });
    expect(sim.sent('UpdateService').map(({ volumeConfigurations }) => volumeConfigurations.length)).toEqual([1, 0]);
  });

  test('removes a revision of another family too', async () => {
    const sim = await open();
    expectBackOn(
      sim,
      await sim.deploy('v2-crash', { 'task-definition': sim.file('t.json', definition({ family: 'next' })) }),
      'api:1',
    );
    expect(sim.active('next')).toEqual([]);
  });
});

describe('when there is no way back, the status is failed', () => {
  test.each([
    ['UpdateService', 'refuse', 1],
    ['RegisterTaskDefinition', 'refuse', 1],
    ['RegisterTaskDefinition', 'lose-reply', Infinity],
  ])('%s meets %s: the service is untouched and in sync', async (operation, fault, times) => {
    const sim = await open();
    sim.aws.inject(operation, fault, { times });
    expect(await sim.deploy('v2')).toMatchObject({
      status: 'failed',
      inSync: true,
      message: expect.stringContaining('not touched'),
    });
    expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
  });

  test('the way back fails too', async () => {
    const sim = await open({ deploymentConfiguration: { minimumHealthyPercent: 0 } });
    sim.world.outage = 'crash';
    const result = await sim.deploy('v2');
    expect(result).toMatchObject({
      status: 'failed',
      inSync: false,
      message: expect.stringContaining('Going back to api:1 failed too'),
    });
    expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
  });

  test('the way back is refused: what the service runs is not deregistered', async () => {
    const sim = await open();
    sim.aws.inject('StopServiceDeployment', 'refuse');
    sim.aws.inject('UpdateService', 'refuse', { skip: 1 });
    expect(await sim.deploy('v2-crash')).toMatchObject({ status: 'failed', inSync: false });
    expect(sim.active()).toEqual([1, 2]);
  });

  test.each([{}, breaker(true)])(
    'a first deploy restores the starting revision without waiting (%#)',
    async (service) => {
      const sim = await open({ ...service, image: 'api:v0-missing', value: 'v0-missing', isSteady: false });
      const result = await sim.deploy('v1-crash');
      expect(result).toMatchObject({
        status: 'failed',
        inSync: false,
        message: expect.stringContaining('no deployment of this service that has completed'),
      });
      expect(sim.state()).toEqual(inSyncAt('api:1', 'v0-missing'));
    },
  );

  test('a restart cannot be stopped', async () => {
    const sim = await open();
    sim.aws.deny('ecs:StopServiceDeployment');
    sim.world.outage = 'crash';
    expect(await sim.deploy('v1')).toMatchObject({ status: 'failed', inSync: false });
    expect(sim.active()).toEqual([1]);
  });

  test('rollback-on-failure is off: the revision stays, and is not recorded', async () => {
    const sim = await open();
    expect(await sim.deploy('v2-crash', { 'rollback-on-failure': false })).toMatchObject({
      status: 'failed',
      inSync: false,
    });
    expect(sim.state()).toEqual({ ...inSyncAt('api:2', 'v2-crash'), parameter: 'v1' });
  });

  test("but ECS's own rollback is still cleaned up after", async () => {
    const sim = await open(breaker(true));
    expectBackOn(sim, await sim.deploy('v2-crash', { ...OFF, 'rollback-on-failure': false }), 'api:1');
  });

  test('only old tasks linger at the deadline: nothing is undone, and sync finishes the job', async () => {
    const sim = await open({}, { timing: { drain: 300_000 } });
    const result = await sim.deploy('v2', { 'wait-for-minutes': 1 });
    expect(result.targets[0]).toMatchObject({ status: 'failed', cause: 'old-tasks-linger' });
    expect(sim.state()).toEqual({ ...inSyncAt('api:2', 'v2'), parameter: 'v1' });
    await sim.run({ mode: 'sync' });
    expect(sim.state()).toEqual(inSyncAt('api:2', 'v2'));
  });

  test('credentials expire mid-wait', async () => {
    const sim = await open();
    sim.aws.inject(() => true, 'expired', { skip: 10, times: Infinity });
    const run = sim.start({ 'image-tag': 'v2' });
    const result = await run.done;
    expect(result.targets[0]).toMatchObject({ status: 'failed', cause: 'lost-contact', inSync: false });
    expect(result.message).toMatch(/credentials expired.*mode: sync/);
    expect([run.isSettled(), result.took < 6000]).toEqual([false, true]);
  });

  test('the service is deleted mid-rollout', async () => {
    const sim = await open();
    sim.aws.before('DescribeServices', () => sim.aws.call('DeleteService', { cluster: 'prod', service: 'api' }), {
      skip: 4,
    });
    expect(await sim.deploy('v2')).toMatchObject({ status: 'failed', message: expect.stringContaining('deleted') });
    expect(sim.value()).toBe('v1');
  });
});
