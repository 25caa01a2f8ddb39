import { breaker, inSyncAt } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const CLASSIC = {
  launchType: 'EC2',
  loadBalancers: [{ loadBalancerName: 'classic', containerName: 'app', containerPort: 3000 }],
};

function expectDeployedAfterCompletion(sim, result) {
  expect(result.status).toBe('deployed');
  expect(sim.state()).toEqual(inSyncAt('api:2', 'v2'));
  const lag = result.endedAt - sim.scheduler().primary.firstCompletedAt;
  expect(lag).toBeGreaterThan(-50);
  expect(lag).toBeLessThanOrEqual(1000);
}

test.each([
  ['Fargate', {}],
  ['EC2', { launchType: 'EC2' }],
  ['DAEMON', { launchType: 'EC2', schedulingStrategy: 'DAEMON' }],
  ['a Classic Load Balancer', CLASSIC],
  ['one task at a time', { desiredCount: 4, deploymentConfiguration: { maximumPercent: 125 } }],
])('%s: ends at the first poll after our deployment completes', async (_, service) => {
  const sim = await open(service);
  expectDeployedAfterCompletion(sim, await sim.deploy('v2'));
});

test('a service with no tasks succeeds, and says that it proved nothing', async () => {
  const sim = await open({ desiredCount: 0 });
  const result = await sim.deploy('v2');
  expectDeployedAfterCompletion(sim, result);
  expect(result.warnings).toEqual([expect.stringContaining('no tasks')]);
});

test('autoscaling may change the count mid-rollout', async () => {
  const sim = await open();
  sim.aws.before('DescribeServices', () => sim.update({ desiredCount: 6 }), { skip: 6 });
  expectDeployedAfterCompletion(sim, await sim.deploy('v2'));
  expect(sim.scheduler().tasksOf(sim.scheduler().primary)).toHaveLength(6);
});

test.each([{}, CLASSIC])('stale reads after the update are neither success nor rollback (%#)', async (service) => {
  const sim = await open(service);
  sim.world.staleReads = 5;
  expectDeployedAfterCompletion(sim, await sim.deploy('v2'));
});

test('a stale read while settling does not put the old tag back', async () => {
  const sim = await open();
  const old = sim.aws.call('DescribeServices', { cluster: 'prod', services: ['api'] }).services[0];
  sim.aws.after('PutParameter', () => (sim.scheduler().stale = { reads: 3, view: old }));
  expect(await sim.deploy('v2')).toMatchObject({ status: 'deployed', inSync: true });
  expect(sim.state()).toEqual(inSyncAt('api:2', 'v2'));
});

test('behind a Classic Load Balancer, tasks that run for a moment and crash are no success', async () => {
  const sim = await open({ ...CLASSIC, deploymentConfiguration: { minimumHealthyPercent: 0 } });
  expect((await sim.deploy('v2-exits')).status).toBe('reverted');
  expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
});

test('a rollback that was over between two polls is a failure', async () => {
  const sim = await open(breaker(true), { timing: { schedule: 10, start: 10, crash: 10, complete: 10 } });
  const result = await sim.deploy('v2-crash');
  expect(result.targets[0]).toMatchObject({ status: 'reverted', cause: 'rolled-back' });
  expect(sim.sent('PutParameter')).toEqual([]);
});

test('a rollback whose events have scrolled away is found in the service deployment', async () => {
  const sim = await open(breaker(true), { timing: { schedule: 10, start: 10, crash: 10, complete: 10 } });
  sim.aws.before('DescribeServices', () => (sim.scheduler().events = []), { times: Infinity });
  const result = await sim.deploy('v2-crash');
  expect(result.targets[0]).toMatchObject({ status: 'reverted', cause: 'rolled-back' });
  expect(result.took).toBeLessThan(10_000);
});

test('polls about once a second, and less when throttled', async () => {
  const polls = async (isThrottled) => {
    const sim = await open({}, { timing: { start: 60_000 } });
    const until = sim.clock.now() + 50_000;
    if (isThrottled)
      sim.aws.inject(({ operation, at }) => operation === 'DescribeServices' && at < until, 'throttle', {
        skip: 2,
        times: Infinity,
      });
    const result = await sim.deploy('v2');
    expect(result.status).toBe('deployed');
    return sim.sent('DescribeServices').length / (result.took / 1000);
  };
  expect(await polls(false)).toBeLessThan(1.1);
  expect(await polls(true)).toBeLessThan(0.5);
});

describe('retries', () => {
  const readsParameter = ({ operation, input }) => operation === 'GetParameter' && !input.Name.endsWith('.deploys');
  const triesOf = (sim) => sim.aws.calls.filter(readsParameter).length;

  const calls = [
    'DescribeServices',
    'DescribeTaskDefinition',
    'GetParameter',
    'RegisterTaskDefinition',
    'UpdateService',
    'PutParameter',
  ];
  const faults = ['throttle', 'server-error', 'drop', 'hang', 'lose-reply', 'invalid-token'];
  test.each([
    ...calls.flatMap((operation) => faults.map((fault) => [operation, fault])),
    ['RegisterTaskDefinition', 'concurrent'],
    ['PutParameter', 'too-many-updates'],
  ])('%s survives %s', async (operation, fault) => {
    const sim = await open();
    sim.aws.inject(operation, fault, { times: 4 });
    expect(await sim.deploy('v2')).toMatchObject({ status: 'deployed', inSync: true });
    expect(sim.state()).toEqual(inSyncAt(`api:${sim.active().at(-1)}`, 'v2'));
    expect(sim.active()).toHaveLength(2);
  });

  test.each([
    ['throttle', 31, 150_000],
    ['server-error', 8, 30_000],
    ['invalid-token', 7, 15_000],
    ['refuse', 1, 1],
  ])('%s is tried %d times', async (fault, tries, withinMs) => {
    const sim = await open();
    sim.aws.inject(readsParameter, fault, { times: Infinity });
    const result = await sim.deploy('v2');
    expect([result.status, triesOf(sim)]).toEqual(['failed', tries]);
    expect(result.took).toBeLessThan(withinMs);
  });

  test.each([0, 2])('max-retries: %d is the bound', async (retries) => {
    const sim = await open();
    sim.aws.inject(readsParameter, 'server-error', { times: Infinity });
    await sim.deploy('v2', { 'max-retries': retries });
    expect(triesOf(sim)).toBe(retries + 1);
  });

  test('an outage of the API in mid-rollout is waited out', async () => {
    const sim = await open();
    sim.aws.inject('DescribeServices', 'server-error', { skip: 3, times: 40 });
    expect((await sim.deploy('v2')).status).toBe('deployed');
  });
});
