import { CODE_DEPLOY, inSyncAt, NETWORK } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const strategy = (name, more) => ({ deploymentConfiguration: { strategy: name, bakeTimeInMinutes: 2, ...more } });
const SHORT = { 'wait-for-minutes': 1 };

function expectRecordedAfterSuccess(sim, result) {
  expect(result).toMatchObject({ status: 'deployed', inSync: true });
  expect(sim.state()).toEqual(inSyncAt('api:2', 'v2'));
  expect(sim.aws.calls.find(({ operation }) => operation === 'PutParameter').appliedAt).toBeGreaterThan(
    sim.scheduler().primary.completedAt,
  );
}

describe("ECS's own strategies", () => {
  test.each([
    strategy('BLUE_GREEN'),
    strategy('LINEAR', { linearConfiguration: { stepPercent: 40, stepBakeTimeInMinutes: 1 } }),
    strategy('CANARY', { canaryConfiguration: { canaryBakeTimeInMinutes: 2 } }),
  ])('%j shows each stage, and its bake is added to the wait', async (service) => {
    const sim = await open(service, { unsure: { completedWhileBaking: true } });
    const result = await sim.deploy('v2', SHORT);
    expectRecordedAfterSuccess(sim, result);
    expect(result.log).toMatch(/SCALE_UP.*PRODUCTION_TRAFFIC_SHIFT.*BAKE_TIME.*CLEAN_UP/s);
    expect(result.lines.length).toBeLessThan(40);
  });

  test('the bake is waited for without the service-deployment calls too', async () => {
    const sim = await open(strategy('BLUE_GREEN'), { unsure: { completedWhileBaking: true } });
    sim.aws.deny('ecs:ListServiceDeployments');
    const result = await sim.deploy('v2');
    expect(result.took).toBeGreaterThan(120_000);
    expect(result).toMatchObject({
      status: 'deployed',
      warnings: [expect.stringContaining('ecs:ListServiceDeployments')],
    });
  });

  test('the deadline stops during a pause', async () => {
    const sim = await open(strategy('BLUE_GREEN', { bakeTimeInMinutes: 0, lifecycleHooks: [{ targetType: 'PAUSE' }] }));
    const running = sim.deploy('v2', SHORT);
    await sim.clock.sleep(180_000);
    sim.aws.call('ContinueServiceDeployment', {
      serviceDeploymentArn: sim.sent('DescribeServiceDeployments').at(-1).serviceDeploymentArns[0],
      hookId: 'hook-1',
    });
    const result = await running;
    expectRecordedAfterSuccess(sim, result);
    expect(result.log).toContain('paused until hook hook-1');
  });

  test('warns at the start when the wait may outlast the credentials', async () => {
    const sim = await open(strategy('BLUE_GREEN', { bakeTimeInMinutes: 45 }));
    expect((await sim.deploy('v2', { 'dry-run': true })).warnings).toEqual([expect.stringMatching(/75 min.*one hour/)]);
  });

  test('a failure is stopped, not answered with another slow rollout', async () => {
    const sim = await open(strategy('CANARY'));
    expect((await sim.deploy('v2-exits')).status).toBe('reverted');
    expect(sim.writes()).toEqual([
      'RegisterTaskDefinition',
      'UpdateService',
      'StopServiceDeployment',
      'DeregisterTaskDefinition',
    ]);
    expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
  });

  test('a rollback by a person during the bake is a failure', async () => {
    const sim = await open(strategy('BLUE_GREEN'));
    const running = sim.deploy('v2');
    await sim.clock.sleep(60_000);
    sim.aws.call('StopServiceDeployment', {
      serviceDeploymentArn: sim.sent('DescribeServiceDeployments')[0].serviceDeploymentArns[0],
    });
    expect(await running).toMatchObject({
      status: 'reverted',
      message: expect.stringContaining('Someone stopped the rollout'),
    });
    expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
  });

  test('early success does not wait for old tasks that are cleaned up later', async () => {
    const earlySuccessCriteria = { enable: true, healthyPercent: 100, sourceServiceRevisionCleanup: 'DEFERRED' };
    const sim = await open({ deploymentConfiguration: { earlySuccessCriteria } }, { timing: { drain: 600_000 } });
    expectRecordedAfterSuccess(sim, await sim.deploy('v2', SHORT));
  });
});

describe('CodeDeploy', () => {
  const appSpecSent = (sim) => JSON.parse(sim.sent('CreateDeployment')[0].revision.appSpecContent.content);

  test('makes an AppSpec from the service, and records only when the old tasks are gone', async () => {
    const sim = await open({ ...CODE_DEPLOY, group: { terminationWait: 2 } });
    const result = await sim.deploy('v2', SHORT);
    expectRecordedAfterSuccess(sim, result);
    expect(appSpecSent(sim).Resources[0].TargetService.Properties).toMatchObject({
      TaskDefinition: sim.latest().taskDefinitionArn,
      LoadBalancerInfo: { ContainerName: 'app', ContainerPort: 3000 },
      NetworkConfiguration: { AwsvpcConfiguration: { Subnets: NETWORK.awsvpcConfiguration.subnets } },
    });
    expect(result.outputs).toMatchObject({
      'codedeploy-deployment-id': expect.stringMatching(/^d-/),
      'ecs-deployment-id': '',
    });
    expect(sim.sent('UpdateService')).toEqual([]);
  });

  test('uses appspec.yaml, in any case of keys, with its hooks', async () => {
    const sim = await open(CODE_DEPLOY);
    const properties =
      '{ taskDefinition: <TASK_DEFINITION>, loadBalancerInfo: { containerName: app, containerPort: 3000 } }';
    sim.file(
      'appspec.yaml',
      `version: 0.0\nresources:\n  - targetService:\n      properties: ${properties}\nHooks:\n  - BeforeInstall: check`,
    );
    expectRecordedAfterSuccess(sim, await sim.deploy('v2'));
    expect(appSpecSent(sim)).toMatchObject({
      Hooks: [{ BeforeInstall: 'check' }],
      resources: [{ targetService: { properties: { loadBalancerInfo: { containerPort: 3000 } } } }],
    });
  });

  test('finds the group that last deployed the service', async () => {
    const sim = await open({ ...CODE_DEPLOY, group: { application: 'shop', name: 'api-group' } });
    expect((await sim.deploy('v2')).message).toMatch(/Set codedeploy-application/);
    await sim.deploy('v2', { 'codedeploy-application': 'shop', 'codedeploy-deployment-group': 'api-group' });
    expect((await sim.deploy('v3')).status).toBe('deployed');
  });

  test.each([
    ['a crash loop is stopped', 'v2-crash', {}, ['StopDeployment']],
    ["CodeDeploy's own rollback is waited for", 'v2-alarm', { autoRollback: true }, []],
    ['a failure that leaves its task set behind is deployed over', 'v2-alarm', {}, ['CreateDeployment']],
  ])('%s', async (_, tag, group, writes) => {
    const sim = await open({ ...CODE_DEPLOY, group });
    expect(await sim.deploy(tag)).toMatchObject({ status: 'reverted', inSync: true });
    expect(sim.writes()).toEqual(['RegisterTaskDefinition', 'CreateDeployment', ...writes, 'DeregisterTaskDefinition']);
    expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
    expect(sim.scheduler().deployments).toHaveLength(1);
    expect((await sim.run({ mode: 'check' })).status).toBe('checked');
  });

  test('a task set that stays keeps its revision, and is no proof of being back', async () => {
    const sim = await open(CODE_DEPLOY);
    sim.aws.inject('CreateDeployment', 'refuse', { skip: 1 });
    expect(await sim.deploy('v2-alarm')).toMatchObject({ status: 'failed', inSync: false });
    expect((await sim.run({ mode: 'sync' })).status).toBe('failed');
    expect(sim.active()).toEqual([1, 2]);
  });

  test('a count that cannot be set fails the deploy', async () => {
    const sim = await open(CODE_DEPLOY);
    sim.aws.inject('UpdateService', 'refuse');
    expect(await sim.deploy('v2', { 'desired-count': 5 })).toMatchObject({
      status: 'failed',
      inSync: true,
      message: expect.stringContaining('not touched'),
    });
    expect(sim.sent('CreateDeployment')).toEqual([]);
  });

  test('a count that was set is owned up to when the deployment is refused', async () => {
    const sim = await open(CODE_DEPLOY);
    sim.aws.inject('CreateDeployment', 'refuse');
    const { status, message } = await sim.deploy('v2', { 'desired-count': 5 });
    expect([status, sim.scheduler().desired, sim.state()]).toEqual(['failed', 5, inSyncAt('api:1', 'v1')]);
    expect(message).toMatch(/desiredCount was set/);
    expect(message).not.toContain('not touched');
  });

  test('a cancellation after the traffic has moved stops it', async () => {
    const sim = await open({ ...CODE_DEPLOY, group: { terminationWait: 5 } });
    const run = sim.start({ 'image-tag': 'v2' });
    await sim.clock.sleep(40_000);
    expect(sim.state().tag).toBe('v2');
    run.cancel();
    expect((await run.done).status).toBe('reverted');
    await sim.clock.sleep(20_000);
    expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
  });

  test('a deployment that has succeeded is undone by another, when its group falls', async () => {
    const sim = await open(CODE_DEPLOY);
    sim.addService({ name: 'worker', image: 'shop/worker:v1', parameter: '' });
    sim.world.behaviours.set('shop/worker:v2', 'unplaceable');
    expect((await sim.deploy('v2', { service: 'api, worker', ...SHORT })).status).toBe('reverted');
    expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
  });

  test('a lost reply does not deploy twice, and a deployment under way refuses the next', async () => {
    const sim = await open(CODE_DEPLOY);
    sim.aws.inject('CreateDeployment', 'lose-reply');
    const first = sim.deploy('v2');
    await sim.clock.sleep(5000);
    expect((await sim.deploy('v3')).message).toMatch(/one deployment at a time/);
    const checked = sim.run({ mode: 'check' });
    expectRecordedAfterSuccess(sim, await first);
    expect([sim.world.codeDeployments.size, (await checked).inSync]).toEqual([1, true]);
  });

  test('a deployment that began after the plan refuses the next with the same cure', async () => {
    const sim = await open(CODE_DEPLOY);
    let other = Promise.resolve({ status: 'not started' });
    sim.aws.before('CreateDeployment', async () => {
      other = sim.deploy('v3');
      await sim.clock.sleep(2000);
    });
    expect((await sim.deploy('v2')).message).toMatch(/one deployment at a time.* Wait for it, or stop it\./);
    expect((await other).status).toBe('deployed');
  });
});
