import { inSyncAt } from '../support/account.ts';
import { by, opener } from '../support/simulation.ts';

const open = opener();

/** Starts v2, and starts v3 when v2's call arrives. That call is then held for `delay`. */
async function race(sim, when, operation, skip, delay, newer = 'v3', older = 'v2') {
  const first = sim.start({ 'image-tag': older });
  let second;
  const interfere = () => {
    second = sim.start({ 'image-tag': newer });
    return sim.clock.sleep(delay);
  };
  sim.aws[when](by(first, operation), interfere, { skip });
  return [await first.done, await second.done];
}

const POINTS = [
  ['after', 'RegisterTaskDefinition', 0],
  ['after', 'DescribeServices', 1],
  ['before', 'UpdateService', 0],
  ['after', 'UpdateService', 0],
  ['before', 'DescribeServices', 6],
  ['before', 'PutParameter', 0],
];

test.each(POINTS.flatMap((point) => [0, 500, 2500, 9000].map((delay) => [...point, delay])))(
  'the newer image wins when it starts %s %s #%d of the older, which stalls for %d ms',
  async (when, operation, skip, delay) => {
    // Rollouts are short enough for the newer run to be over before the older goes on.
    const sim = await open({}, { timing: { schedule: 500, start: 2000, healthy: 1500, drain: 1000, complete: 500 } });
    const [older, newer] = await race(sim, when, operation, skip, delay);
    await sim.clock.sleep(30_000);
    expect(sim.state()).toEqual(inSyncAt('api:3', 'v3'));
    expect(newer.status).toBe('deployed');
    expect(older.status).toMatch(operation === 'PutParameter' || skip === 6 ? /deployed|superseded/ : /superseded/);
  },
);

test('the newer run goes back to what had completed, and removes what it displaced', async () => {
  const sim = await open();
  const [older, newer] = await race(sim, 'before', 'DescribeServices', 4, 0, 'v3-crash');
  expect([older.status, newer.status]).toEqual(['superseded', 'reverted']);
  expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
});

test.each([
  ['UpdateService', 1],
  ['StopServiceDeployment', 0],
])("an older run's way back by %s does not undo a newer deploy", async (operation, skip) => {
  const sim = await open();
  if (skip > 0) sim.aws.deny('ecs:StopServiceDeployment');
  const [older, newer] = await race(sim, 'before', operation, skip, 300, 'v3', 'v2-crash');
  expect([older.status, newer.status]).toEqual(['superseded', 'deployed']);
  expect(sim.state()).toEqual(inSyncAt('api:3', 'v3'));
});

test('two runs of one image both succeed', async () => {
  const sim = await open();
  const results = await race(sim, 'before', 'DescribeServices', 4, 0, 'v2');
  expect(results.map(({ status }) => status)).toEqual(['deployed', 'deployed']);
  expect(sim.state()).toEqual(inSyncAt('api:2', 'v2'));
});

test("someone else's restart on our definition is followed, and never undone", async () => {
  const sim = await open();
  sim.aws.before('DescribeServices', () => sim.update({ forceNewDeployment: true }), { skip: 3 });
  expect((await sim.deploy('v2-crash')).status).toBe('failed');
  expect(sim.writes()).toEqual(['RegisterTaskDefinition', 'UpdateService']);
});

test('a rollback in the console supersedes the run, which undoes nothing', async () => {
  const sim = await open();
  sim.aws.before('DescribeServices', () => sim.update({ taskDefinition: 'api:1' }), { skip: 4 });
  expect(await sim.deploy('v2')).toMatchObject({
    status: 'superseded',
    inSync: false,
    notices: [expect.stringContaining('mode: sync')],
  });
  expect(sim.writes()).toEqual(['RegisterTaskDefinition', 'UpdateService']);
});

test('a stray revision on top of a good deploy is no green tick', async () => {
  const sim = await open();
  sim.aws.after('UpdateService', () => sim.registerImage('v9'));
  expect(await sim.deploy('v2')).toMatchObject({
    status: 'out-of-sync',
    message: expect.stringContaining('mode: sync'),
  });
});
