import { breaker, inSyncAt } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const blueGreen = (more) => ({ deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 5, ...more } });
const STOPPED = ['RegisterTaskDefinition', 'UpdateService', 'StopServiceDeployment', 'DeregisterTaskDefinition'];
const expectBack = (sim) => expect([sim.state(), sim.scheduler().history.length]).toEqual([inSyncAt('api:1', 'v1'), 2]);

describe.each([{}, { showsRollbackAtOnce: true }])('a blue/green rollback of two minutes, with %j', (unsure) => {
  const slow = (service = blueGreen()) => open(service, { unsure, timing: { rollBack: 120_000 } });

  test('that the run has asked for is waited for', async () => {
    const sim = await slow();
    expect(await sim.deploy('v2-exits')).toMatchObject({ status: 'reverted', inSync: true });
    expect(sim.writes()).toEqual(STOPPED);
    expectBack(sim);
  });

  test.each([[[]], [['ecs:ListServiceDeployments']]])(
    "that is the breaker's is waited for, without %j",
    async (denied) => {
      const sim = await slow(blueGreen(breaker(true).deploymentConfiguration));
      sim.aws.deny(...denied);
      expect(await sim.deploy('v2-crash', { 'max-failed-tasks': 'off' })).toMatchObject({
        status: 'reverted',
        inSync: true,
      });
      expectBack(sim);
    },
  );

  test('is waited for by mode: rollback', async () => {
    const sim = await slow();
    await sim.deploy('v2', { 'wait-until': 'serving' });
    expect(await sim.run({ mode: 'rollback' })).toMatchObject({ status: 'deployed', inSync: true });
    expectBack(sim);
  });

  test('is left alone by a cancelled run, and seen through by its post step', async () => {
    const sim = await slow();
    const run = sim.start({ 'image-tag': 'v2' });
    await sim.clock.sleep(30_000);
    run.cancel();
    const main = await run.done;
    expect([main.took < 40_000, (run.isSettled() ? main : await run.post()).status, sim.writes()]).toEqual([
      true,
      'reverted',
      STOPPED,
    ]);
    expectBack(sim);
  });
});

test.each([
  ['rollback', 'deployed'],
  ['sync', 'synced'],
])('one that someone else began is waited for by %s', async (mode, status) => {
  const sim = await open(blueGreen(), { timing: { rollBack: 120_000 } });
  await sim.deploy('v2', { 'wait-until': 'serving' });
  sim.scheduler().rollBack(sim.scheduler().primary, 'Service deployment rolled back by user.');
  const result = await sim.run({ mode });
  expect([result.status, result.inSync, result.lines.length < 30]).toEqual([status, true, true]);
  expectBack(sim);
});

test('one that is under way is shown by status', async () => {
  const sim = await open(blueGreen(), { timing: { rollBack: 120_000 } });
  await sim.deploy('v2', { 'wait-until': 'serving' });
  sim.scheduler().rollBack(sim.scheduler().primary, 'Service deployment rolled back by user.');
  expect((await sim.run({ mode: 'status' })).log).toContain('api:2 (AWS is rolling it back)');
});

test('a rollback that has stopped a deployment, and is then superseded, does not say that nothing was undone', async () => {
  const sim = await open(blueGreen(), { timing: { rollBack: 120_000 } });
  await sim.deploy('v2', { 'wait-until': 'serving' });
  const rollback = sim.run({ mode: 'rollback' });
  await sim.clock.sleep(20_000);
  await sim.deploy('v3', { 'wait-for-service-stability': false });
  const { status, log } = await rollback;
  expect([status, sim.sent('StopServiceDeployment').length, log.includes('Nothing was undone')]).toEqual([
    'superseded',
    1,
    false,
  ]);
});

test('one that outlasts wait-for-minutes gets no update either', async () => {
  const sim = await open(blueGreen({ bakeTimeInMinutes: 0 }), { timing: { rollBack: 600_000 } });
  expect(await sim.deploy('v2-exits', { 'wait-for-minutes': 2 })).toMatchObject({
    status: 'failed',
    inSync: false,
    message: expect.stringMatching(/is still at it.*mode: sync/),
  });
  expect([sim.sent('UpdateService').length, sim.value()]).toEqual([1, 'v1']);
});
