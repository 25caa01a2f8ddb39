import { writeLog } from '../stand-in/tasks.ts';
import { breaker, inSyncAt, task } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const EC2 = { launchType: 'EC2' };

/** The tasks of the first deploy that ended by themselves. */
const endedTasks = (sim) =>
  [...sim.world.tasks.values()].filter(
    ({ definition, death }) => definition.revision === 2 && death && death.stopCode !== 'ServiceSchedulerInitiated',
  );

function expectReverted(sim, result, cause) {
  expect(result).toMatchObject({ status: 'reverted', inSync: true, targets: [{ cause }] });
  expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
}

describe('a count that goes to 0 during the rollout', () => {
  test.each(['crash', 'exits'])('does not pass tasks that were seen to fail (%s)', async (behaviour) => {
    const sim = await open({ desiredCount: 1 });
    const deploy = sim.deploy(`v2-${behaviour}`);
    await sim.clock.sleep(9000);
    sim.update({ desiredCount: 0 });
    expect(endedTasks(sim)).toHaveLength(1);
    expect((await deploy).status).toBe('reverted');
    expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
  });

  test('is no failure by itself', async () => {
    const sim = await open({ desiredCount: 1 });
    const deploy = sim.deploy('v2');
    await sim.clock.sleep(3000);
    sim.update({ desiredCount: 0 });
    expect((await deploy).status).toBe('deployed');
  });
});

describe('a cluster with no room for a while', () => {
  async function full(service) {
    const sim = await open({ ...EC2, ...service });
    sim.world.hasRoom = false;
    return sim;
  }

  test.each([
    ['with the whole policy', []],
    ['with a role that cannot list tasks', ['ecs:ListTasks']],
  ])('is waited for, %s', async (_, denied) => {
    const sim = await full();
    sim.aws.deny(...denied);
    const deploy = sim.deploy('v2');
    await sim.clock.sleep(90_000);
    expect(sim.scheduler().history.at(-2).failedTasks).toBeGreaterThan(10);
    sim.world.hasRoom = true;
    expect((await deploy).status).toBe('deployed');
    expect(sim.state()).toEqual(inSyncAt('api:2', 'v2'));
  });

  test('does not hide a crash that follows', async () => {
    const sim = await full();
    const deploy = sim.deploy('v2-crash');
    await sim.clock.sleep(30_000);
    sim.world.hasRoom = true;
    const result = await deploy;
    expectReverted(sim, result, 'crash-loop');
    expect(result.log).toContain('DATABASE_URL is not set');
  });

  test("still ends by the breaker's own verdict", async () => {
    const sim = await full(breaker(true));
    expectReverted(sim, await sim.deploy('v2'), 'rolled-back');
  });
});

describe('tasks that exit 0', () => {
  test('after a while are workers, and are deployed', async () => {
    const sim = await open({ desiredCount: 4 }, { timing: { drain: 40_000 } });
    expect((await sim.deploy('v2-finishes')).status).toBe('deployed');
    expect(endedTasks(sim).length).toBeGreaterThanOrEqual(4);
    expect(sim.state()).toEqual(inSyncAt('api:2', 'v2-finishes'));
  });

  test('straight after starting have failed', async () => {
    const sim = await open();
    const result = await sim.deploy('v2-quits');
    expectReverted(sim, result, 'crash-loop');
    expect(result.message).toMatch(/stays in the foreground/);
  });
});

test('a crash loop names max-failed-tasks', async () => {
  const sim = await open();
  expect((await sim.deploy('v2-crash')).message).toContain('max-failed-tasks');
});

describe('40 tasks that start 4 at a time', () => {
  const crowd = (more) => ({
    desiredCount: 40,
    deploymentConfiguration: { maximumPercent: 110, ...breaker(true, more).deploymentConfiguration },
  });

  test.each([
    ["ECS's default threshold", {}, 4],
    ['a threshold that someone chose', { thresholdConfiguration: { type: 'BOUNDED_PERCENT', value: 40 } }, 16],
  ])('with %s fail at the right count', async (_, threshold, failures) => {
    const sim = await open(crowd(threshold));
    expectReverted(sim, await sim.deploy('v2-exits'), 'crash-loop');
    expect(endedTasks(sim)).toHaveLength(failures);
  });
});

describe.each(['FARGATE', 'EC2'])('a failed pull on %s', (launchType) => {
  const PUSH = /The image does not exist/;
  const REBUILD = /CPU architecture/;

  test.each([
    ['CannotPullContainerError: failed to resolve ref shop/api:v2: not found', PUSH],
    ['CannotPullImageManifestError: Error response from daemon: manifest unknown', PUSH],
    ["CannotPullContainerError: image Manifest does not contain descriptor matching platform 'linux/amd64'", REBUILD],
    ['CannotPullContainerError: no matching manifest for linux/amd64 in the manifest list entries', REBUILD],
    ['CannotPullContainerError: failed to find a descriptor for platform linux/amd64: not found', REBUILD],
  ])('ends at the first task: %s', async (pullError, cure) => {
    const sim = await open({ launchType, desiredCount: 1 });
    sim.world.pullError = pullError;
    const result = await sim.deploy('v2-missing');
    expectReverted(sim, result, 'missing-image');
    expect([result.message, endedTasks(sim).length]).toEqual([expect.stringMatching(cure), 1]);
  });

  test('that timed out is not taken for a missing image, nor for a full cluster', async () => {
    const sim = await open({ launchType, desiredCount: 1 });
    sim.world.pullError = 'CannotPullContainerError: request canceled while waiting for connection';
    const result = await sim.deploy('v2-missing');
    expectReverted(sim, result, 'crash-loop');
    expect(result.message).toMatch(/reach the registry/);
  });
});

describe("a one-off task's log", () => {
  const oneOffOf = (sim) => [...sim.world.tasks.values()].find(({ request }) => request);
  const LAST = 'Error: column "total" does not exist';

  test('shows its end after more than 50 pages', async () => {
    const sim = await open({}, { pageSize: 10 });
    sim.world.containerLog = [...Array.from({ length: 2000 }, (_, index) => `row ${index}`), LAST];
    const result = await sim.deploy('v2', task('exit-1'));
    expect([result.targets[0].cause, result.log]).toEqual(['one-off-task', expect.stringContaining(LAST)]);
  });

  test('is shown when it arrives 3 s after the task has ended', async () => {
    const sim = await open();
    Object.assign(sim.world, { containerLog: [LAST], logDelay: 3000 });
    expect((await sim.deploy('v2', task('exit-1'))).log).toContain(LAST);
  });

  test('that never pauses does not keep a cancel from stopping the task', async () => {
    const sim = await open();
    const run = sim.start({ 'image-tag': 'v2', ...task('hang') });
    // It does pause in the end, so that a run which is deaf meanwhile fails this test instead of hanging it.
    sim.aws.before('GetLogEvents', () => writeLog(sim.world, oneOffOf(sim), ['busy']), { times: 300 });
    sim.aws.before('GetLogEvents', run.cancel, { skip: 5 });
    await run.done;
    expect(sim.writes()).toEqual(['RegisterTaskDefinition', 'RunTask', 'StopTask', 'DeregisterTaskDefinition']);
    expect(sim.sent('GetLogEvents').length).toBeLessThan(10);
  });
});
