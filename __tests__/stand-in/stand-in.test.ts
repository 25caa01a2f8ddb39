import { ECS } from '@aws-sdk/client-ecs';
import { SSM } from '@aws-sdk/client-ssm';
import { BALANCED, breaker, definition, PARAMETER, TAGS } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const openAccount = opener();
const API = { cluster: 'prod', service: 'api' };

async function open(service, options) {
  const sim = await openAccount(service, options);
  const config = {
    region: 'us-east-1',
    endpoint: sim.aws.url,
    credentials: { accessKeyId: 'DUMMY', secretAccessKey: 'dummy' },
    maxAttempts: 1,
  };
  const ecs = new ECS(config);
  const read = async () => (await ecs.describeServices({ cluster: 'prod', services: ['api'] })).services[0];
  const deploy = async (tag) => (await ecs.updateService({ ...API, taskDefinition: sim.registerImage(tag) })).service;
  /** The deployments, each time that they change in the next minute. */
  const states = async () => {
    const seen = [];
    for (let i = 0; i < 240; i++) {
      const state = (await read()).deployments
        .map(({ taskDefinition, rolloutState }) => `${taskDefinition.at(-1)} ${rolloutState}`)
        .join(', ');
      if (seen.at(-1) !== state) seen.push(state);
      await sim.clock.sleep(250);
    }
    return seen;
  };
  return { sim, ecs, ssm: new SSM(config), read, deploy, states };
}

describe('task definitions', () => {
  test('get their defaults, and give their tags only when asked', async () => {
    const { ecs } = await open(false);
    await ecs.registerTaskDefinition(definition({ cpu: '1 vCPU', tags: TAGS }));
    const plain = await ecs.describeTaskDefinition({ taskDefinition: 'api' });
    expect(plain).toMatchObject({
      tags: [],
      taskDefinition: { cpu: '1024', volumes: [], revision: 1, registeredAt: expect.any(Date) },
    });
    expect(plain.taskDefinition.containerDefinitions).toMatchObject([
      { essential: true, portMappings: [{ hostPort: 3000, protocol: 'tcp' }] },
    ]);
    expect((await ecs.describeTaskDefinition({ taskDefinition: 'api:1', include: ['TAGS'] })).tags).toEqual(TAGS);
    await expect(ecs.registerTaskDefinition(definition({ tags: [] }))).rejects.toThrow('Tags can not be empty');
  });

  test('that are INACTIVE are not the latest, cannot be deployed, and keep their number', async () => {
    const { sim, ecs } = await open();
    await ecs.deregisterTaskDefinition({ taskDefinition: sim.register() });
    expect((await ecs.describeTaskDefinition({ taskDefinition: 'api' })).taskDefinition.revision).toBe(1);
    await expect(ecs.updateService({ ...API, taskDefinition: 'api:2' })).rejects.toThrow('TaskDefinition is inactive');
    expect(sim.register()).toMatch(/:3$/);
  });
});

describe('rollouts', () => {
  test('keep an old task in the load balancer for 10 s after it is told to stop', async () => {
    const { read, deploy, states } = await open(BALANCED);
    await deploy('v2');
    await states();
    const { events } = await read();
    const at = (text) => events.find(({ message }) => message.includes(text)).createdAt.getTime();
    expect(Math.round((at('has begun draining') - at('has stopped')) / 1000)).toBe(10);
  });

  test("show a task as HEALTHY by its container's check, though the load balancer rejects it", async () => {
    const { sim, ecs } = await open(BALANCED);
    const taskDefinition = sim.registerImage('v2-unhealthy', { healthCheck: { command: ['CMD', 'true'] } });
    await ecs.updateService({ ...API, taskDefinition });
    await sim.clock.sleep(8500);
    const { arn, isHealthy } = sim.scheduler().tasks.at(-1);
    const { tasks } = await ecs.describeTasks({ cluster: 'prod', tasks: [arn] });
    expect([tasks[0].healthStatus, isHealthy]).toEqual(['HEALTHY', undefined]);
  });

  test('replace an old task that dies on its own revision', async () => {
    const { sim, ecs, read, deploy } = await open({ desiredCount: 1 }, { timing: { crash: 60_000 } });
    await deploy('v2-crash');
    await sim.clock.sleep(3000);
    await ecs.stopTask({ cluster: 'prod', task: sim.scheduler().tasks[0].arn });
    await sim.clock.sleep(20_000);
    expect((await read()).deployments[1]).toMatchObject({
      taskDefinition: expect.stringMatching(/:1$/),
      runningCount: 1,
    });
  });

  test('start with all counts at 0, and complete after the old deployment has gone', async () => {
    const { deploy, states } = await open();
    expect(await deploy('v2')).toMatchObject({
      runningCount: 2,
      deployments: [
        { status: 'PRIMARY', desiredCount: 0, runningCount: 0, pendingCount: 0 },
        { status: 'ACTIVE', runningCount: 2 },
      ],
    });
    expect(await states()).toEqual(['2 IN_PROGRESS, 1 COMPLETED', '2 IN_PROGRESS', '2 COMPLETED']);
  });

  test.each([
    [breaker(true), ['2 IN_PROGRESS, 1 COMPLETED', '1 IN_PROGRESS, 2 FAILED', '1 IN_PROGRESS', '1 COMPLETED']],
    [breaker(false), ['2 IN_PROGRESS, 1 COMPLETED', '2 FAILED, 1 COMPLETED']],
    [{}, ['2 IN_PROGRESS, 1 COMPLETED']],
  ])('of a crashing image under %j', async (service, expected) => {
    const { read, deploy, states } = await open(service);
    const [{ id }] = (await read()).deployments;
    await deploy('v2-crash');
    expect(await states()).toEqual(expected);
    expect((await read()).deployments.map((deployment) => deployment.id)).toContain(id);
  });

  test('need a new revision, or force', async () => {
    const { ecs } = await open();
    expect((await ecs.updateService({ ...API, taskDefinition: 'api' })).service.deployments).toHaveLength(1);
    expect((await ecs.updateService({ ...API, forceNewDeployment: true })).service.deployments).toHaveLength(2);
  });

  test('have no state behind a Classic Load Balancer, and can be read stale', async () => {
    const { sim, read, deploy } = await open({ loadBalancers: [{ loadBalancerName: 'classic' }] });
    sim.world.staleReads = 1;
    expect((await deploy('v2')).deployments[0]).not.toHaveProperty('rolloutState');
    expect([(await read()).deployments.length, (await read()).deployments.length]).toEqual([1, 2]);
  });
});

test('lists are paged, and batches bounded', async () => {
  const { ecs } = await open({ desiredCount: 3 }, { pageSize: 2 });
  const first = await ecs.listTasks({ cluster: 'prod', serviceName: 'api' });
  const second = await ecs.listTasks({ cluster: 'prod', serviceName: 'api', nextToken: first.nextToken });
  expect([first.taskArns.length, second.taskArns.length, second.nextToken]).toEqual([2, 1, undefined]);
  await expect(ecs.describeServices({ cluster: 'prod', services: Array(11).fill('api') })).rejects.toThrow(
    'at most 10',
  );
  await expect(ecs.describeTasks({ cluster: 'prod', tasks: [] })).rejects.toThrow('Tasks cannot be empty');
});

test('registration has a burst of 20, then one a second', async () => {
  const { sim, ecs } = await open(false, { quotas: true });
  const passes = async (count) => {
    const results = await Promise.allSettled(
      Array.from({ length: count }, () => ecs.registerTaskDefinition(definition())),
    );
    return results.filter(({ status }) => status === 'fulfilled').length;
  };
  expect(await passes(25)).toBe(20);
  await sim.clock.sleep(3000);
  expect(await passes(5)).toBe(3);
  await expect(ecs.registerTaskDefinition(definition())).rejects.toMatchObject({
    name: 'ThrottlingException',
    $metadata: { httpStatusCode: 400 },
  });
});

test('a lost reply takes effect, and a dropped request does not', async () => {
  const { sim, ssm } = await open();
  sim.aws.inject('PutParameter', 'lose-reply');
  sim.aws.inject('PutParameter', 'drop', { skip: 1 });
  for (const Value of ['lost', 'dropped'])
    await expect(ssm.putParameter({ Name: PARAMETER, Value, Overwrite: true })).rejects.toThrow(/socket hang up/);
  expect(sim.value()).toBe('lost');
});

test('a parameter keeps 100 versions, and is written by name alone', async () => {
  const { sim, ssm } = await open();
  for (let i = 0; i < 100; i++) sim.put('same');
  expect((await ssm.getParameterHistory({ Name: PARAMETER })).Parameters[0].Version).toBe(2);
  const { ARN } = (await ssm.getParameter({ Name: PARAMETER })).Parameter;
  await expect(ssm.putParameter({ Name: ARN, Value: 'x', Overwrite: true })).rejects.toMatchObject({
    name: 'ValidationException',
  });
});
