import { task } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const open = opener();

test('the revision that a service stays on is kept, though no task can be seen on it', async () => {
  const sim = await open();
  sim.aws.deny('ecs:ListTasks');
  expect((await sim.deploy('v2-crash', { 'rollback-on-failure': false })).status).toBe('failed');
  expect(sim.active()).toEqual([1, 2]);
});

test("another run's deployment that was followed and fails is left to that run", async () => {
  const sim = await open();
  sim.aws.before('DescribeServices', () => sim.update({ taskDefinition: sim.registerImage('v2-crash') }), { skip: 3 });
  expect((await sim.deploy('v2-crash')).message).toMatch(/that deployment is another run's/);
  expect(sim.sent('UpdateService')).toHaveLength(1);
});

test('a cancelled run does not record a revision to go back to that never completed', async () => {
  const sim = await open();
  sim.scheduler().tasks[0].isProtected = true;
  await sim.deploy('v2', { 'wait-for-minutes': 1 });
  const run = sim.start({ 'image-tag': 'v3' });
  sim.aws.after('UpdateService', run.cancel);
  expect(await run.done).toMatchObject({ status: 'reverted', inSync: false });
  expect(sim.state()).toMatchObject({ revision: 'api:2', parameter: 'v1' });
});

test('nothing is settled while it is unknown whether the update landed', async () => {
  const sim = await open();
  sim.world.staleReads = 1;
  sim.aws.deny('ecs:ListTasks');
  const run = sim.start({ 'image-tag': 'v2' });
  sim.aws.after('UpdateService', () => {
    run.cancel();
    sim.aws.inject('DescribeServices', 'refuse');
    return sim.clock.sleep(60_000);
  });
  expect(await run.done).toMatchObject({ status: 'failed', inSync: false });
  expect([sim.state().revision, sim.active()]).toEqual(['api:2', [1, 2]]);
});

test('a later deploy that we overran does not get the service back if it was failing', async () => {
  const sim = await open();
  sim.aws.before('UpdateService', () => {
    sim.update({ taskDefinition: sim.registerImage('v3-crash') });
    return sim.clock.sleep(8000);
  });
  await sim.deploy('v2');
  expect(sim.state()).toMatchObject({ tag: 'v2', parameter: 'v2' });
});

test('the post step stops a task that the run could not, before it deregisters its revision', async () => {
  const sim = await open();
  const run = sim.start({ 'image-tag': 'v2', ...task('hang') });
  sim.aws.after('RunTask', () => sim.aws.inject(({ caller }) => caller === run.caller, 'expired', { times: Infinity }));
  await run.done;
  await run.post();
  const [{ stoppedAt }] = [...sim.world.tasks.values()].filter(({ request }) => request);
  expect(stoppedAt).toBeLessThan(
    sim.aws.calls.findLast(({ operation }) => operation.startsWith('Deregister')).appliedAt,
  );
});
