import { breaker, inSyncAt } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const MID_ROLLOUT = { skip: 5 };

describe('a cancelled run', () => {
  test('goes back without waiting', async () => {
    const sim = await open();
    const run = sim.start({ 'image-tag': 'v2' });
    sim.aws.before('DescribeServices', run.cancel, MID_ROLLOUT);
    const result = await run.done;
    expect(result.targets[0]).toMatchObject({ status: 'reverted', cause: 'cancelled', inSync: true });
    expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
    expect([sim.scheduler().primary.rolloutState, run.isSettled()]).toEqual(['IN_PROGRESS', true]);
  });

  test('records the tag if the rollout had finished', async () => {
    const sim = await open();
    const run = sim.start({ 'image-tag': 'v2' });
    sim.aws.before(() => sim.scheduler().history[0].completedAt && sim.scheduler().history.length > 1, run.cancel);
    expect((await run.done).status).toBe('deployed');
    expect(sim.state()).toEqual(inSyncAt('api:2', 'v2'));
  });

  test('obeys rollback-on-failure', async () => {
    const sim = await open();
    const run = sim.start({ 'image-tag': 'v2', 'rollback-on-failure': false });
    sim.aws.before('DescribeServices', run.cancel, MID_ROLLOUT);
    expect((await run.done).status).toBe('failed');
    expect(sim.state()).toEqual({ ...inSyncAt('api:2', 'v2'), parameter: 'v1' });
  });

  test.each(['GetParameter', 'RegisterTaskDefinition', 'UpdateService'])(
    'during %s leaves nothing behind',
    async (operation) => {
      const sim = await open();
      const run = sim.start({ 'image-tag': 'v2' });
      sim.aws.before(operation, run.cancel);
      expect((await run.done).status).toMatch(/failed|reverted/);
      expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
    },
  );

  test.each(['RegisterTaskDefinition', 'UpdateService'])(
    "is done in the runner's time although the reply to %s never comes",
    async (operation) => {
      const sim = await open();
      const run = sim.start({ 'image-tag': 'v2' });
      sim.aws.after(operation, () => {
        run.cancel();
        return sim.clock.sleep(60_000);
      });
      expect((await run.done).took).toBeLessThan(7500);
      expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
    },
  );
});

describe('the post step of a killed run', () => {
  async function killAt(sim, inputs, when, operation, options) {
    const run = sim.start(inputs);
    sim.aws[when](operation, run.kill, options);
    expect((await run.done).status).toBe('killed');
    return run;
  }

  test.each([
    ['after', 'RegisterTaskDefinition', {}],
    ['after', 'UpdateService', {}],
    ['before', 'DescribeServices', MID_ROLLOUT],
    ['after', 'UpdateService', { skip: 1 }],
    ['after', 'StopServiceDeployment', {}],
    ['after', 'DeregisterTaskDefinition', {}],
  ])('undoes what was left %s %s (%j)', async (when, operation, options) => {
    const sim = await open();
    if (operation === 'UpdateService') sim.aws.deny('ecs:StopServiceDeployment');
    const run = await killAt(sim, { 'image-tag': 'v2-crash' }, when, operation, options);
    expect((await run.post()).inSync).toBe(true);
    expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
  });

  test('records a rollout that has finished since', async () => {
    const sim = await open();
    const run = await killAt(sim, { 'image-tag': 'v2' }, 'after', 'UpdateService');
    await sim.clock.sleep(60_000);
    expect((await run.post()).status).toBe('deployed');
    expect(sim.state()).toEqual(inSyncAt('api:2', 'v2'));
  });

  test.each([
    ['after', 'UpdateService', {}],
    ['before', 'DescribeServices', MID_ROLLOUT],
  ])('cleans up after a rollback that ECS has made since (killed %s %s)', async (when, operation, options) => {
    const sim = await open(breaker(true));
    const run = await killAt(sim, { 'image-tag': 'v2-crash' }, when, operation, options);
    await sim.clock.sleep(60_000);
    expect((await run.post()).status).toMatch(/failed|reverted/);
    expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
  });

  test('leaves a later deploy alone', async () => {
    const sim = await open();
    const run = await killAt(sim, { 'image-tag': 'v2' }, 'before', 'DescribeServices', MID_ROLLOUT);
    await sim.deploy('v3');
    expect((await run.post()).status).toBe('superseded');
    expect(sim.state()).toEqual(inSyncAt('api:3', 'v3'));
  });

  test('is not needed by a second run, which reuses the revision', async () => {
    const sim = await open();
    await killAt(sim, { 'image-tag': 'v2' }, 'after', 'RegisterTaskDefinition');
    await sim.deploy('v2');
    expect(sim.state()).toEqual(inSyncAt('api:2', 'v2'));
  });
});
