import { BALANCED, container, inSyncAt } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const SERVING = { 'wait-until': 'serving' };
const CHECKED = { containers: [container({ healthCheck: { command: ['CMD', 'true'] } })] };
const percents = (minimumHealthyPercent, maximumPercent) => ({
  deploymentConfiguration: { minimumHealthyPercent, maximumPercent },
});
/** A bad image's tasks run for a while before they fail. */
const SLOW = { timing: { crash: 60_000, drain: 300_000 } };

function expectNeverRecorded(sim, result) {
  expect([result.status, sim.sent('PutParameter'), sim.state()]).toEqual(['reverted', [], inSyncAt('api:1', 'v1')]);
}

test("behind a load balancer, a container's own health is no evidence", async () => {
  const sim = await open({ ...BALANCED, ...CHECKED, ...percents(0, 100) }, { timing: { crash: 60_000 } });
  const result = await sim.deploy('v2-unhealthy', SERVING);
  expectNeverRecorded(sim, result);
  expect(result.notices).toEqual([expect.stringContaining('with no load balancer, container health checks')]);
});

describe.each([{}, BALANCED])('an old task that goes for a reason of its own (%#)', (balancer) => {
  const stop = (sim, { arn }) => sim.aws.call('StopTask', { task: arn, reason: 'By hand' });

  test('does not pass a bad image', async () => {
    const sim = await open({ ...balancer, desiredCount: 1 }, SLOW);
    const [old] = sim.scheduler().tasks;
    const deploy = sim.deploy('v2-unhealthy', SERVING);
    await sim.clock.sleep(7000);
    // With no room, nothing takes its place.
    sim.world.hasRoom = false;
    stop(sim, old);
    await sim.clock.sleep(30_000);
    sim.world.hasRoom = true;
    expectNeverRecorded(sim, await deploy);
  });

  test('nor does it after a healthy new task has retired another', async () => {
    const sim = await open(balancer, { timing: { healthy: 60_000, drain: 300_000 } });
    const deploy = sim.deploy('v2', SERVING);
    await sim.clock.sleep(7000);
    const scheduler = sim.scheduler();
    const [, second, firstNew, secondNew] = scheduler.tasks;
    scheduler.later(0, () => scheduler.pass(firstNew));
    await sim.clock.sleep(2000);
    sim.world.hasRoom = false;
    stop(sim, second);
    await sim.clock.sleep(40_000);
    expect([secondNew.isHealthy, sim.value()]).toEqual([undefined, 'v1']);
    expect((await deploy).status).toBe('deployed');
  });

  test('nor does its replacement, which may never have been healthy', async () => {
    const sim = await open({ ...balancer, desiredCount: 1 }, SLOW);
    const scheduler = sim.scheduler();
    const deploy = sim.deploy('v2-unhealthy', SERVING);
    await sim.clock.sleep(7000);
    stop(sim, scheduler.tasks[0]);
    await sim.clock.sleep(7000);
    const replacement = scheduler.tasks.find(({ isReplacement }) => isReplacement);
    expect(replacement.lastStatus).toBe('RUNNING');
    scheduler.stop([replacement], scheduler.primary);
    expectNeverRecorded(sim, await deploy);
  });

  test('does not slow a good image down, if another is left to retire', async () => {
    const sim = await open({ ...balancer, ...percents(100, 300) }, { timing: { drain: 300_000 } });
    const deploy = sim.deploy('v2', SERVING);
    await sim.clock.sleep(3000);
    stop(sim, sim.scheduler().tasks[0]);
    expect([(await deploy).status, sim.scheduler().primary.rolloutState]).toEqual(['deployed', 'IN_PROGRESS']);
  });
});

test('old tasks that ECS drains before any new one ran are no evidence', async () => {
  const sim = await open(BALANCED, { timing: { crash: 60_000 } });
  const deploy = sim.deploy('v2-unhealthy', SERVING);
  await sim.clock.sleep(3000);
  const scheduler = sim.scheduler();
  scheduler.stop(scheduler.tasks.slice(0, 2), scheduler.primary);
  expectNeverRecorded(sim, await deploy);
});

test.each([
  [
    'turn unhealthy',
    {},
    (_, scheduler) => {
      for (const old of scheduler.tasks.slice(0, 2)) {
        old.isHealthy = false;
        scheduler.say(`(task ${old.id}) (port 3000) is unhealthy in (target-group web) due to (reason Timeout).`);
      }
    },
  ],
  [
    'fail their own checks, with no event',
    CHECKED,
    (_, scheduler) => {
      for (const old of scheduler.tasks.slice(0, 2)) Object.assign(old, { isHealthy: false, passesOwnChecks: false });
    },
  ],
  ['lose the minimum that kept them', {}, (sim) => sim.update(percents(0, 200))],
])('old tasks that %s, and are then stopped, are no evidence', async (_, service, befall) => {
  const sim = await open({ ...BALANCED, ...service }, { timing: { crash: 60_000 } });
  const deploy = sim.deploy('v2-unhealthy', SERVING);
  await sim.clock.sleep(12_000);
  const scheduler = sim.scheduler();
  expect(scheduler.tasks.filter(({ startedAt }) => startedAt)).toHaveLength(4);
  befall(sim, scheduler);
  scheduler.later(0, () => undefined);
  expectNeverRecorded(sim, await deploy);
});

describe.each([{}, { stopsAtDraining: true }])('the run ends within 3 s of the draining, with %j', (unsure) => {
  test.each([
    ['all at once', {}],
    ['with container checks too', CHECKED],
    ['over more events than ECS lists', { desiredCount: 30, ...percents(100, 104) }],
    ['two at a time', { desiredCount: 4, ...percents(100, 150) }],
  ])('%s', async (_, service) => {
    const sim = await open({ ...BALANCED, ...service }, { unsure, timing: { drain: 30_000 } });
    const old = [...sim.scheduler().tasks];
    const { status, endedAt } = await sim.deploy('v2', SERVING);
    const lag = endedAt - Math.max(...old.map(({ drainingAt }) => drainingAt));
    expect([status, lag >= -5 && lag <= 3000]).toEqual(['deployed', true]);
  });

  test('when one old task leaves the load balancer after the last was told to stop', async () => {
    const sim = await open(BALANCED, { unsure, timing: { healthy: 8000, drain: 300_000 } });
    const deploy = sim.deploy('v2', SERVING);
    await sim.clock.sleep(8000);
    const scheduler = sim.scheduler();
    scheduler.later(0, () => scheduler.pass(scheduler.tasks[2]));
    const lag = (await deploy).endedAt - scheduler.tasks[1].drainingAt;
    expect([scheduler.tasks[0].drainingAt < scheduler.tasks[1].drainingAt - 4000, lag >= -5 && lag <= 3000]).toEqual([
      true,
      true,
    ]);
  });
});

test('a deploy that fails goes back to the recorded image, whose old tasks are gone and which ECS has yet to complete', async () => {
  const sim = await open(BALANCED, { timing: { complete: 30_000 } });
  await sim.deploy('v2', SERVING);
  await sim.clock.sleep(10_000);
  sim.world.time.catchUp();
  expect(sim.scheduler().deployments.map(({ rolloutState }) => rolloutState)).toEqual(['IN_PROGRESS']);
  expect([(await sim.deploy('v3-missing')).status, sim.state()]).toEqual(['reverted', inSyncAt('api:2', 'v2')]);
});
