import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { BALANCED, CODE_DEPLOY, inSyncAt, PARAMETER, task } from '../support/account.ts';
import { crash } from '../support/crash.ts';
import { opener, statuses } from '../support/simulation.ts';

const open = opener();
const WAITS = { 'verify-command': 'touch started; until [ -e over ]; do sleep 0.01; done' };
const causes = (result) => result.targets.map(({ cause }) => cause);

/** A deploy whose verify-command passes, and lasts for as long as `meanwhile` does. */
async function verifiedDuring(sim, inputs, meanwhile) {
  const deploy = sim.deploy('v2', { ...WAITS, ...inputs });
  while (!existsSync(join(sim.workspace, 'started'))) await delay(10);
  // Simulated time would stand still for as long as the command runs.
  await sim.clock.idle(meanwhile());
  sim.file('over', '');
  return deploy;
}

test.each([
  ['a rollout that has completed', {}, {}],
  ['one that serves', BALANCED, { 'wait-until': 'serving' }],
  ['one by CodeDeploy', CODE_DEPLOY, {}],
])('%s goes back if its tasks keep failing during verify-command', async (_, service, inputs) => {
  const sim = await open(service, { timing: { drain: 300_000 } });
  const result = await verifiedDuring(sim, inputs, () => {
    crash(sim.scheduler());
    return sim.clock.sleep(30_000);
  });
  expect([result.status, causes(result), sim.sent('PutParameter')]).toEqual(['reverted', ['crash-loop'], []]);
  expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
});

test.each([
  ['ECS calls the service steady in between', {}, {}],
  ['ECS goes on to complete the rollout', BALANCED, { 'wait-until': 'serving' }],
])('tasks that fail during verify-command count, though %s', async (_, service, inputs) => {
  const sim = await open(service, { timing: { drain: 60_000 } });
  const result = await verifiedDuring(sim, inputs, async () => {
    for (let i = 0; i < 3; i++) {
      crash(sim.scheduler(), { tasks: 1, forGood: false });
      await sim.clock.sleep(10_000);
    }
    await sim.clock.sleep(60_000);
    expect(sim.scheduler().events[0].message).toMatch(/steady state/);
  });
  expect([result.status, causes(result), sim.state()]).toEqual(['reverted', ['crash-loop'], inSyncAt('api:1', 'v1')]);
});

test.each([
  ['cannot be placed', 'unplaceable'],
  ['are stuck', 'stuck'],
])('fewer failures than the limit are not green if they leave no task, and new ones %s', async (_, behaviour) => {
  const sim = await open();
  const result = await verifiedDuring(sim, {}, () => {
    sim.scheduler().primary.behaviour = behaviour;
    crash(sim.scheduler(), { forGood: false });
    return sim.clock.sleep(20_000);
  });
  expect([result.status, causes(result), sim.state()]).toEqual(['reverted', ['crash-loop'], inSyncAt('api:1', 'v1')]);
});

test.each([task('ok'), { 'desired-count': 1 }, { 'desired-count': 3 }])(
  'a run that starts no rollout is not blamed for tasks that failed before it: %j',
  async (inputs) => {
    const sim = await open();
    for (let i = 0; i < 6; i++) {
      await sim.clock.sleep(60_000);
      crash(sim.scheduler(), { tasks: 1, forGood: false });
    }
    await sim.clock.sleep(60_000);
    const result = await sim.deploy('v1', { 'immutable-image-tags': true, ...inputs });
    expect([result.status, result.warnings]).toEqual(['deployed', []]);
  },
);

test('a service that was left as it is, and whose tasks keep failing during verify-command, is not recorded', async () => {
  const sim = await open();
  await sim.deploy('v2', { 'ssm-parameter': '' });
  const result = await verifiedDuring(sim, { 'immutable-image-tags': true }, () => {
    crash(sim.scheduler());
    return sim.clock.sleep(30_000);
  });
  expect([result.status, sim.sent('UpdateService').length, sim.value()]).toEqual(['failed', 1, 'v1']);
});

test('one task that fails and is replaced changes nothing', async () => {
  const sim = await open();
  const result = await verifiedDuring(sim, {}, () => {
    crash(sim.scheduler(), { tasks: 1, forGood: false });
    return sim.clock.sleep(2000);
  });
  expect([result.status, sim.state()]).toEqual(['deployed', inSyncAt('api:2', 'v2')]);
});

describe.each([{}, CODE_DEPLOY])('a completed rollout whose tasks keep failing (%#)', (service) => {
  async function failing() {
    const sim = await open(service);
    await verifiedDuring(sim, { 'rollback-on-failure': false }, () => {
      crash(sim.scheduler());
      return sim.clock.sleep(30_000);
    });
    return sim;
  }

  test('is not recorded by sync, at whatever moment it looks, and the cure works', async () => {
    const sim = await failing();
    for (let i = 0; i < 8; i++) {
      await sim.clock.sleep(1000);
      for (const mode of ['check', 'sync']) {
        expect(await sim.run({ mode })).toMatchObject({
          inSync: false,
          message: expect.stringMatching(/keep failing.*mode: rollback/),
        });
      }
    }
    expect(sim.value()).toBe('v1');
    expect(await sim.run({ mode: 'rollback', 'image-tag': 'v1' })).toMatchObject({ status: 'deployed', inSync: true });
  });

  test('is recorded by sync once they have recovered', async () => {
    const sim = await failing();
    sim.scheduler().primary.behaviour = 'healthy';
    await sim.clock.sleep(30_000);
    expect([(await sim.run({ mode: 'sync' })).status, sim.value()]).toEqual(['synced', 'v2']);
  });
});

test('check passes a service that keeps one task up, while another keeps failing', async () => {
  const sim = await open();
  await sim.clock.sleep(60_000);
  crash(sim.scheduler(), { tasks: 1 });
  await sim.clock.sleep(60_000);
  expect((await sim.run({ mode: 'check' })).status).toBe('checked');
});

describe('a canary whose tasks begin to fail during the next wave', () => {
  async function deployWaves(parameter) {
    const sim = await open({}, { timing: { drain: 120_000 } });
    for (const name of ['canary', 'web']) sim.addService({ name });
    const targets = JSON.stringify(['canary', 'web', 'api'].map((service, index) => ({ service, wave: index + 1 })));
    sim.aws.before(
      ({ operation, input }) => operation === 'UpdateService' && input.service.endsWith('web'),
      () => crash(sim.scheduler('canary')),
    );
    const result = await sim.deploy('v2', { service: '', 'ssm-parameter': parameter, targets });
    return { sim, result };
  }

  test('fails the run, and the waves that have not begun are not touched', async () => {
    const { sim, result } = await deployWaves('/prod/{service}/image-tag');
    expect([statuses(result), causes(result)]).toEqual([
      { canary: 'failed', web: 'deployed', api: 'failed' },
      ['crash-loop', undefined, 'earlier-wave'],
    ]);
    expect([result.inSync, sim.active()]).toEqual([false, [1]]);
    expect(result.log).toMatch(/The service stays on it.*mode: rollback/);
  });

  test('goes back with its group, which is not recorded', async () => {
    const { sim, result } = await deployWaves(PARAMETER);
    expect([statuses(result).canary, sim.sent('PutParameter'), result.inSync]).toEqual(['reverted', [], true]);
  });
});

test('a run that cannot take back an image that failed verify-command does not advise sync, which would record it', async () => {
  const sim = await open();
  sim.aws.after('UpdateService', () => sim.aws.deny('ecs:UpdateService'));
  const { log } = await sim.deploy('v2', { 'verify-command': 'false' });
  expect(log).toMatch(/Could not go back: .*Then run mode: rollback with image-tag: v1/);
});

test('nor does one that cannot take back an image whose tasks fail after its rollout has completed', async () => {
  const sim = await open();
  const { log } = await verifiedDuring(sim, {}, () => {
    crash(sim.scheduler());
    sim.aws.deny('ecs:UpdateService');
    return sim.clock.sleep(30_000);
  });
  expect(log).toMatch(/Could not go back: .*Then run mode: rollback with image-tag: v1/);
});
