import { CODE_DEPLOY, inSyncAt } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const SERVING = { 'wait-until': 'serving' };

describe('CodeDeploy moves the traffic and says Succeeded, whatever the tasks do', () => {
  test.each([
    ['unhealthy', 0, {}],
    ['exits', 0, {}],
    ['unhealthy', 0.5, SERVING],
  ])('%s, with a termination wait of %d and %j, is not recorded', async (behaviour, terminationWait, inputs) => {
    const sim = await open(
      { ...CODE_DEPLOY, group: { ignoresHealth: true, terminationWait } },
      { timing: { crash: 45_000 } },
    );
    const result = await sim.deploy(`v2-${behaviour}`, inputs);
    expect([...sim.world.codeDeployments.values()][0].info.status).toBe('Succeeded');
    expect(result).toMatchObject({ status: 'reverted', inSync: true, targets: [{ cause: 'crash-loop' }] });
    expect([sim.sent('PutParameter'), sim.state()]).toEqual([[], inSyncAt('api:1', 'v1')]);
  });
});

test('a task set that was never healthy is not recorded by sync or a second run either, and a deploy mends it', async () => {
  const sim = await open({ ...CODE_DEPLOY, group: { ignoresHealth: true } }, { timing: { crash: 45_000 } });
  const stays = { 'rollback-on-failure': false, 'immutable-image-tags': true };
  await sim.deploy('v2-unhealthy', stays);
  for (const mode of ['check', 'sync']) {
    expect(await sim.run({ mode })).toMatchObject({
      inSync: false,
      message: expect.stringContaining('keep failing'),
    });
  }
  expect([(await sim.deploy('v2-unhealthy', stays)).status, sim.value()]).toEqual(['failed', 'v1']);
  expect([(await sim.deploy('v3')).status, sim.state()]).toEqual(['deployed', inSyncAt('api:3', 'v3')]);
});

test('a task set that was healthy stands, though a scale-out then finds no capacity', async () => {
  const sim = await open({ ...CODE_DEPLOY, group: { terminationWait: 1 } }, { timing: { complete: 20_000 } });
  const deploy = sim.deploy('v2');
  await sim.clock.sleep(95_000);
  sim.world.hasRoom = false;
  sim.update({ desiredCount: 3 });
  expect([(await deploy).status, sim.state()]).toEqual(['deployed', inSyncAt('api:2', 'v2')]);
  expect([sim.scheduler().tasksOf(sim.scheduler().primary).length, (await sim.run({ mode: 'check' })).status]).toEqual([
    2,
    'checked',
  ]);
});

test('a lack of capacity does not pass a task set that was never steady', async () => {
  const sim = await open({ ...CODE_DEPLOY, group: { ignoresHealth: true } }, { timing: { crash: 600_000 } });
  const deploy = sim.deploy('v2-unhealthy', { 'wait-for-minutes': 3, 'rollback-on-failure': false });
  await sim.clock.sleep(20_000);
  sim.world.hasRoom = false;
  sim.update({ desiredCount: 3 });
  const result = await deploy;
  expect([...sim.world.codeDeployments.values()][0].info.status).toBe('Succeeded');
  expect([result.status, sim.value(), sim.scheduler().tasksOf(sim.scheduler().primary).length]).toEqual([
    'failed',
    'v1',
    2,
  ]);
});

describe('capacity providers', () => {
  const SPOT = [{ capacityProvider: 'FARGATE_SPOT', base: 1, weight: 3 }];
  const OWN = [{ capacityProvider: 'FARGATE', weight: 1 }];
  const appSpec = (more) => ({
    version: 0,
    Resources: [
      { TargetService: { Properties: { LoadBalancerInfo: { ContainerName: 'app', ContainerPort: 3000 }, ...more } } },
    ],
  });

  test.each([
    ['no AppSpec', undefined, SPOT],
    ['an AppSpec that has none', appSpec(), SPOT],
    ['an AppSpec that has its own', appSpec({ capacityProviderStrategy: OWN }), OWN],
  ])('last from deploy to deploy, with %s', async (_, file, expected) => {
    const sim = await open({ ...CODE_DEPLOY, launchType: undefined, capacityProviderStrategy: SPOT });
    if (file) sim.file('appspec.yaml', file);
    for (const tag of ['v2', 'v3']) await sim.deploy(tag);
    expect([sim.state().tag, sim.scheduler().primary.capacityProviderStrategy]).toEqual(['v3', expected]);
  });
});

describe('a deploy in the termination wait', () => {
  async function waiting(inputs) {
    const sim = await open({ ...CODE_DEPLOY, group: { terminationWait: 60 } });
    sim.addLog();
    await sim.deploy('v2', { ...SERVING, ...inputs });
    return sim;
  }

  test('of a recorded image ends that wait, and goes on', async () => {
    const sim = await waiting();
    expect((await sim.deploy('v3', { 'dry-run': true })).log).toMatch(/End the termination wait of deployment d-/);
    expect(sim.sent('ContinueDeployment')).toEqual([]);
    const result = await sim.deploy('v3', SERVING);
    expect([result.status, result.inSync, result.took < 90_000, sim.state()]).toEqual([
      'deployed',
      true,
      true,
      inSyncAt('api:3', 'v3'),
    ]);
    expect(sim.sent('ContinueDeployment')).toMatchObject([{ deploymentWaitType: 'TERMINATION_WAIT' }]);
  });

  test('goes back to the recorded image when it fails', async () => {
    const sim = await waiting();
    expect(await sim.deploy('v3-crash')).toMatchObject({ status: 'reverted', inSync: true });
    expect(sim.state()).toEqual(inSyncAt('api:2', 'v2'));
  });

  test('waits for one whose old tasks are gone, and that CodeDeploy has yet to close', async () => {
    const sim = await waiting();
    sim.world.timing.complete = 20_000;
    const deploymentId = sim.scheduler().primary.externalId;
    sim.aws.call('ContinueDeployment', { deploymentId, deploymentWaitType: 'TERMINATION_WAIT' });
    await sim.clock.sleep(15_000);
    expect([sim.scheduler().deployments.length, (await sim.deploy('v3', SERVING)).status]).toEqual([1, 'deployed']);
  });

  test('is refused when someone has just stopped that deployment', async () => {
    const sim = await waiting();
    const deploymentId = sim.scheduler().primary.externalId;
    sim.aws.before('ContinueDeployment', async () => {
      sim.aws.call('StopDeployment', { deploymentId, autoRollbackEnabled: true });
      await sim.clock.sleep(2000);
    });
    expect([(await sim.deploy('v3')).message, sim.sent('CreateDeployment').length]).toEqual([
      expect.stringMatching(/is Stopped.*Find out why/),
      1,
    ]);
  });

  test.each([
    ['with no log, since its run may still be waiting', false, 'failed'],
    ['with a log, which shows that its run has ended', true, 'deployed'],
  ])('of a restart, %s', async (_, hasLog, status) => {
    const sim = await open({ ...CODE_DEPLOY, group: { terminationWait: 60 } });
    if (hasLog) sim.addLog();
    await sim.deploy('v1', SERVING);
    expect([(await sim.deploy('v2', SERVING)).status, sim.sent('ContinueDeployment').length]).toEqual([
      status,
      Number(hasLog),
    ]);
  });

  test('with no log ends the wait of an image that was new, and is recorded', async () => {
    const sim = await open({ ...CODE_DEPLOY, group: { terminationWait: 60 } });
    for (const tag of ['v2', 'v3']) expect((await sim.deploy(tag, SERVING)).status).toBe('deployed');
  });

  test('keeps the old tasks if the new ones are not healthy, and the cure works', async () => {
    const sim = await waiting();
    const [scheduler, writes] = [sim.scheduler(), sim.writes()];
    scheduler.primary.behaviour = 'exits';
    for (const task of scheduler.tasksOf(scheduler.primary)) scheduler.die(task, { stoppedReason: 'Exited' });
    await sim.clock.sleep(30_000);
    expect([(await sim.deploy('v3', SERVING)).message, sim.writes()]).toEqual([
      expect.stringMatching(/not all healthy.*mode: rollback/),
      writes,
    ]);
    expect([(await sim.run({ mode: 'rollback' })).inSync, sim.state().tag]).toEqual([true, 'v1']);
    expect((await sim.deploy('v3', SERVING)).status).toBe('deployed');
  });

  test('goes on when the reply is lost', async () => {
    const sim = await waiting();
    sim.aws.inject('ContinueDeployment', 'lose-reply');
    expect((await sim.deploy('v3', SERVING)).status).toBe('deployed');
  });

  test.each([
    ['may not end it', (sim) => sim.aws.deny('codedeploy:ContinueDeployment'), /Allow codedeploy:ContinueDeployment/],
    ['finds its old tasks slow to stop', (sim) => (sim.world.timing.drain = 1e7), /has not ended.*Deploy again/],
  ])('leaves the recorded image alone if it %s', async (_, arrange, message) => {
    const sim = await waiting();
    arrange(sim);
    const result = await sim.deploy('v3', { ...SERVING, 'wait-for-minutes': 1 });
    expect([result.status, result.message, sim.state()]).toEqual([
      'failed',
      expect.stringMatching(message),
      inSyncAt('api:2', 'v2'),
    ]);
    expect(result.message).not.toContain('not touched');
  });

  test('that is cancelled meanwhile leaves the recorded image alone', async () => {
    const sim = await waiting();
    const run = sim.start({ 'image-tag': 'v3' });
    sim.aws.after('ContinueDeployment', run.cancel);
    expect([(await run.done).status, sim.state()]).toEqual(['failed', inSyncAt('api:2', 'v2')]);
  });

  test('of an image that is not recorded is refused, and says what stopping would do', async () => {
    const sim = await waiting({ 'ssm-parameter': '' });
    const writes = sim.writes();
    expect([(await sim.deploy('v3')).message, sim.writes()]).toEqual([
      expect.stringContaining('Stopping it takes the image back'),
      writes,
    ]);
  });
});
