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
