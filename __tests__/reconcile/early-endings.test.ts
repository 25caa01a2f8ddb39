import { CODE_DEPLOY, container, inSyncAt, PAUSES } from '../support/account.ts';
import { addShop, SHARED } from '../support/shop.ts';
import { by, opener, statuses } from '../support/simulation.ts';

const open = opener();
const SERVING = { 'wait-until': 'serving' };
const PAUSED = { 'wait-until': 'paused' };
const CONTINUE = { mode: 'continue' };
const DRAINS = { timing: { drain: 300_000 } };
const REPLACES_ALL = { deploymentConfiguration: { minimumHealthyPercent: 0 } };
const BAKES = { deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 5 } };
const CD_BAKES = { ...CODE_DEPLOY, group: { terminationWait: 5 } };
const CD_PAUSES = { ...CODE_DEPLOY, group: { readyWait: 60 } };
const stopByHand = (sim) =>
  sim.scheduler().rollBack(sim.scheduler().primary, 'Service deployment rolled back by user.');

describe('wait-until: serving', () => {
  test.each([
    ['a minimum healthy percent of 100', {}],
    [
      'container health checks',
      {
        ...REPLACES_ALL,
        containers: [container({ healthCheck: { command: ['CMD', 'true'] } })],
        deploymentConfiguration: { minimumHealthyPercent: 50 },
      },
    ],
  ])('ends while old tasks drain, on %s', async (_, service) => {
    const sim = await open(service, DRAINS);
    expect(await sim.deploy('v2', SERVING)).toMatchObject({ status: 'deployed', inSync: true, notices: [] });
    const { primary, tasks } = sim.scheduler();
    expect([primary.rolloutState, sim.state()]).toEqual(['IN_PROGRESS', inSyncAt('api:2', 'v2')]);
    expect(tasks.filter(({ desiredStatus }) => desiredStatus === 'RUNNING')).toMatchObject(
      [1, 2].map(() => ({ isHealthy: true, startedBy: primary.id })),
    );
  });

  test.each([
    ['no evidence of health', REPLACES_ALL, [], /health checks/],
    ['no sight of tasks', {}, ['ecs:ListTasks'], /without ecs:ListTasks/],
    ['no sight of stages', BAKES, ['ecs:ListServiceDeployments'], /without ecs:ListServiceDeployments/],
  ])('waits for completion with %s, and says why', async (_, service, denied, why) => {
    const sim = await open(service);
    sim.aws.deny(...denied);
    expect((await sim.deploy('v2', SERVING)).notices).toEqual([expect.stringMatching(why)]);
    expect(sim.scheduler().primary.rolloutState).toBe('COMPLETED');
  });

  test.each(['crash', 'exits', 'unhealthy'])('is no quicker to pass a bad image (%s)', async (behaviour) => {
    for (const service of [{}, REPLACES_ALL]) {
      const sim = await open(service);
      expect([(await sim.deploy(`v2-${behaviour}`, SERVING)).status, sim.value()]).toEqual(['reverted', 'v1']);
    }
  });

  test.each([BAKES, CD_BAKES])('ends in the bake, and says what that leaves open (%#)', async (service) => {
    const sim = await open(service);
    const result = await sim.deploy('v2', SERVING);
    expect(result).toMatchObject({
      status: 'deployed',
      notices: [expect.stringMatching(/can still roll it back.*mode: check/)],
    });
    expect([result.took < 60_000, sim.state()]).toEqual([true, inSyncAt('api:2', 'v2')]);
  });

  test('check shows a rollback that comes later', async () => {
    const sim = await open(BAKES);
    await sim.deploy('v2', SERVING);
    stopByHand(sim);
    expect((await sim.run({ mode: 'check' })).status).toBe('out-of-sync');
  });

  test.each([
    ['GetParameter', 2],
    ['PutParameter', 0],
  ])('is not green after a rollback during its last %s', async (operation, skip) => {
    const sim = await open(BAKES);
    sim.aws.before(operation, () => stopByHand(sim), { skip });
    expect((await sim.deploy('v2', SERVING)).targets[0]).toMatchObject({ cause: 'rolled-back', inSync: false });
  });

  test('a cancel after that point undoes nothing', async () => {
    const sim = await open({}, DRAINS);
    const run = sim.start({ 'image-tag': 'v2', ...SERVING });
    sim.aws.before('PutParameter', run.cancel);
    expect([(await run.done).status, sim.state()]).toEqual(['deployed', inSyncAt('api:2', 'v2')]);
  });

  test('a deploy that fails while the last one drains goes back to that one', async () => {
    const sim = await open({ deploymentConfiguration: { maximumPercent: 400 } }, DRAINS);
    await sim.deploy('v2', SERVING);
    expect([(await sim.deploy('v3-crash')).status, sim.state()]).toEqual(['reverted', inSyncAt('api:2', 'v2')]);
  });
});

test.each([
  [{}, /six hours.*wait-until: serving/],
  [SERVING, /^$/],
])('a bake of a day with %j', async (inputs, warning) => {
  const sim = await open({ deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 1440 } });
  expect((await sim.deploy('v2', { ...inputs, 'dry-run': true })).warnings.join()).toMatch(warning);
});

describe.each([
  ['a pause hook', PAUSES],
  ["CodeDeploy's Ready", CD_PAUSES],
])('at %s', (_, service) => {
  async function paused() {
    const sim = await open(service);
    sim.addLog();
    const run = sim.start({ 'image-tag': 'v2', ...PAUSED });
    return { sim, run, result: await run.done };
  }

  test('a run ends paused, records nothing, and leaves nothing for the post step', async () => {
    const { sim, run, result } = await paused();
    expect([result.status, result.inSync, run.isSettled(), sim.value()]).toEqual(['paused', false, true, 'v1']);
    expect(sim.log()).toMatchObject({ state: 'holding', stage: 'paused' });
  });

  test.each([
    [{ 'image-tag': 'v2' }, ['continue', 'rollback']],
    [{ 'image-tag': 'v1' }, ['continue']],
    [{ 'image-tag': 'v1', 'environment-variables': 'A=b' }, ['continue']],
  ])('with %j, a rollback is offered only if it would reject the deployment', async (inputs, modes) => {
    const { status, cures } = await (await open(service)).run({ ...inputs, ...PAUSED });
    expect([status, cures.map(({ mode }) => mode)]).toEqual(['paused', modes]);
  });

  test.each([{}, { 'image-tag': 'v2' }])('continue with %j goes on, and records', async (inputs) => {
    const { sim } = await paused();
    await sim.clock.sleep(600_000);
    expect(await sim.run({ ...CONTINUE, ...inputs })).toMatchObject({ status: 'deployed', inSync: true });
    expect([sim.state(), sim.log().state]).toEqual([inSyncAt('api:2', 'v2'), 'idle']);
  });

  test('continue refuses a deployment of another image', async () => {
    const { sim } = await paused();
    const writes = sim.writes();
    expect([(await sim.run({ ...CONTINUE, 'image-tag': 'v3' })).message, sim.writes()]).toEqual([
      expect.stringMatching(/does not have .*v3/),
      writes,
    ]);
  });

  test('continue goes back when the image then fails its check', async () => {
    const { sim } = await paused();
    expect(await sim.run({ ...CONTINUE, 'verify-command': 'false', 'wait-until': 'serving' })).toMatchObject({
      status: 'reverted',
      inSync: true,
    });
    expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
  });

  test('a continue that is denied leaves it paused', async () => {
    const { sim } = await paused();
    sim.aws.deny('ecs:ContinueServiceDeployment', 'codedeploy:ContinueDeployment');
    expect((await sim.run(CONTINUE)).status).toBe('failed');
    expect([sim.active(), sim.scheduler().primary.pause, sim.log().stage]).toEqual([
      [1, 2],
      expect.any(Function),
      'paused',
    ]);
  });

  test('rollback stops the deployment, and starts no other', async () => {
    const { sim } = await paused();
    expect(await sim.run({ mode: 'rollback' })).toMatchObject({ status: 'deployed', inSync: true });
    expect([sim.state(), sim.scheduler().history.length, sim.log().state]).toEqual([
      inSyncAt('api:1', 'v1'),
      2,
      'idle',
    ]);
    for (const inputs of [{}, { 'image-tag': 'v2' }])
      expect((await sim.run({ ...CONTINUE, ...inputs })).status).toBe('failed');
  });

  test.each(['check', 'sync'])('%s obeys wait-for-minutes', async (mode) => {
    const { sim } = await paused();
    const result = await sim.run({ mode, 'wait-for-minutes': 0.5 });
    expect([result.took < 45_000, result.inSync, sim.value()]).toEqual([true, false, 'v1']);
  });
});

test.each([{}, CODE_DEPLOY])('wait-until: paused is refused on a service that never pauses (%#)', async (service) => {
  const sim = await open(service);
  expect([(await sim.deploy('v2', PAUSED)).message, sim.writes()]).toEqual([
    expect.stringContaining('never pauses'),
    [],
  ]);
});

test('a group pauses as a whole, and continue registers its family', async () => {
  const { sim, inputs, state } = addShop(await open(false));
  sim.update(PAUSES, 'web');
  const targets = inputs.targets.replace('- service: web', '- service: web\n  wait-until: paused');
  expect(statuses(await sim.deploy('v2', { ...inputs, targets }))).toEqual({
    cron: 'paused',
    web: 'paused',
    worker: 'paused',
  });
  expect([sim.value(SHARED), sim.active('cron')]).toEqual(['v1', [1]]);
  const awaitsDeploy = sim.register({
    family: 'worker',
    memory: '1024',
    containerDefinitions: [container({ image: 'shop/worker:v2' })],
  });
  expect(await sim.run({ ...inputs, ...CONTINUE })).toMatchObject({ status: 'deployed', inSync: true });
  sim.aws.call('DeregisterTaskDefinition', { taskDefinition: awaitsDeploy });
  expect(state()).toEqual([inSyncAt('web:2', 'v2'), inSyncAt('worker:2', 'v2'), 'shop/web:v2']);
});

test.each([BAKES, CD_BAKES])('rollback in the bake of a recorded image stops that deployment (%#)', async (service) => {
  const sim = await open(service);
  await sim.deploy('v2', SERVING);
  expect(await sim.run({ mode: 'rollback' })).toMatchObject({ status: 'deployed', inSync: true });
  expect([sim.state(), sim.scheduler().history.length]).toEqual([inSyncAt('api:1', 'v1'), 2]);
});

test('rollback that stops a deployment leaves no revision on top from a deploy that was cut short', async () => {
  const sim = await open(BAKES);
  for (const tag of ['v2', 'v3']) await sim.deploy(tag, { 'wait-for-service-stability': false });
  expect(await sim.run({ mode: 'rollback', 'image-tag': 'v1' })).toMatchObject({ status: 'deployed', inSync: true });
  expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
});

test.each(['wait-until: serving', 'wait-for-service-stability: false'])(
  'a service that goes back with its group is not said to have the new image, with %s',
  async (ending) => {
    const { sim, inputs } = addShop(await open(false));
    sim.update(BAKES, 'web');
    sim.world.behaviours.set('shop/worker:v2', 'unplaceable');
    const targets = inputs.targets.replace('- service: web', `- service: web\n  ${ending}`);
    const result = await sim.deploy('v2', { ...inputs, targets, 'wait-for-minutes': 2 });
    expect(statuses(result).web).toBe('reverted');
    expect(result.log).not.toMatch(/Did not wait|has all the traffic, but/);
  },
);

test('a deploy that fails in the bake of a recorded image goes back to that, not to the one before', async () => {
  const sim = await open(BAKES);
  await sim.deploy('v2', SERVING);
  expect(await sim.deploy('v3-crash')).toMatchObject({ status: 'reverted', inSync: true });
  expect(sim.state()).toEqual(inSyncAt('api:2', 'v2'));
});

test('rollback in the bake of a run that is still waiting ends that run as reverted', async () => {
  const sim = await open(BAKES);
  const deploy = sim.start({ 'image-tag': 'v2' });
  await sim.clock.sleep(30_000);
  expect([(await sim.run({ mode: 'rollback' })).status, (await deploy.done).status]).toEqual(['deployed', 'reverted']);
  expect([sim.state(), sim.aws.calls.filter(by(deploy, 'UpdateService')).length]).toEqual([inSyncAt('api:1', 'v1'), 1]);
});
