import { container, definition, inSyncAt, NETWORK, task } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const open = opener();

test("runs on the new definition before the update, with the service's settings, and streams its log", async () => {
  const sim = await open({}, { pageSize: 1 });
  const result = await sim.deploy('v2', task('exit-0'));
  expect(sim.writes()).toEqual(['RegisterTaskDefinition', 'RunTask', 'UpdateService', 'PutParameter']);
  expect(sim.sent('RunTask')).toMatchObject([
    {
      taskDefinition: sim.latest().taskDefinitionArn,
      launchType: 'FARGATE',
      networkConfiguration: NETWORK,
      startedBy: 'GitHub-Actions',
    },
  ]);
  const [arn] = JSON.parse(result.outputs['run-task-arn']);
  expect(sim.world.tasks.get(arn).stoppedAt).toBeLessThan(sim.scheduler().primary.createdAt);
  expect(result.log.match(/│ .*/g)).toEqual(['│ migrating', '│ migrated']);
});

test("takes the service's capacity providers, and lets inputs replace single settings", async () => {
  const capacityProviderStrategy = [{ capacityProvider: 'FARGATE_SPOT', weight: 1 }];
  const sim = await open({ launchType: undefined, capacityProviderStrategy });
  await sim.deploy('v2', { 'run-task': true, 'run-task-security-groups': 'sg-db, sg-2' });
  const [request] = sim.sent('RunTask');
  expect(request).toMatchObject({
    capacityProviderStrategy,
    networkConfiguration: { awsvpcConfiguration: { subnets: ['subnet-1'], securityGroups: ['sg-db', 'sg-2'] } },
  });
  expect(request).not.toHaveProperty('launchType');
});

test.each([
  ['the overridden container', task('exit-0')],
  ["the deployed container, not an essential sidecar's exit code", { 'run-task': true }],
])('is judged by %s', async (_, inputs) => {
  const sim = await open({ containers: [container(), { name: 'agent', image: 'agent:7' }] });
  expect((await sim.deploy('v2', { ...inputs, 'container-name': 'app' })).status).toBe('deployed');
});

test.each([
  ['exits with an error', 'v2', task('exit-3'), /container app exited with 3/, []],
  ['has no exit code', 'v2', task('noexit'), /has no exit code/, []],
  ['cannot be placed', 'v2-unplaceable', task('exit-0'), /RESOURCE:MEMORY.*Add capacity/, []],
  ['times out', 'v2', { ...task('hang'), 'wait-for-minutes': 0.5 }, /did not finish within 30 s/, ['StopTask']],
])('one that %s leaves the service untouched and in sync', async (_, tag, inputs, message, more) => {
  const sim = await open();
  const result = await sim.deploy(tag, inputs);
  expect(result.targets[0]).toMatchObject({
    status: 'failed',
    cause: 'one-off-task',
    inSync: true,
    message: expect.stringMatching(message),
  });
  expect(sim.writes()).toEqual(['RegisterTaskDefinition', 'RunTask', ...more, 'DeregisterTaskDefinition']);
  expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
});

test('one that someone stopped is a failure, even with exit code 0', async () => {
  const sim = await open();
  sim.aws.before('DescribeTasks', ({ input }) => sim.aws.call('StopTask', { task: input.tasks[0] }), { skip: 6 });
  expect((await sim.deploy('v2', task('hang'))).message).toMatch(/stopped \(UserInitiated\)/);
});

test('the service stays untouched even when the revision cannot be deregistered', async () => {
  const sim = await open();
  sim.aws.deny('ecs:DeregisterTaskDefinition');
  expect(await sim.deploy('v2', task('exit-1'))).toMatchObject({ status: 'failed', inSync: false });
  expect(sim.sent('UpdateService')).toEqual([]);
  expect(sim.latest().containerDefinitions[0].image).toMatch(/:v1$/);
});

test('a retry cannot start it twice', async () => {
  const sim = await open();
  sim.aws.inject('RunTask', 'lose-reply', { times: 2 });
  expect((await sim.deploy('v2', task('exit-0'))).status).toBe('deployed');
  expect([...sim.world.tasks.values()].filter(({ request }) => request)).toHaveLength(1);
});

test.each(['cancel', 'kill'])('is stopped after a %s', async (how) => {
  const sim = await open();
  const run = sim.start({ 'image-tag': 'v2', ...task('hang') });
  sim.aws.before('DescribeTasks', run[how], { skip: 6 });
  await run.done;
  if (!run.isSettled()) await run.post();
  expect(sim.writes()).toEqual(['RegisterTaskDefinition', 'RunTask', 'StopTask', 'DeregisterTaskDefinition']);
});

test('without a service it needs a network, and is waited for only when asked', async () => {
  const sim = await open(false);
  const alone = {
    service: '',
    'ssm-parameter': '',
    'task-definition': sim.file('t.json', definition()),
    ...task('exit-1'),
  };
  expect((await sim.run(alone)).message).toMatch(/Set run-task-subnets/);
  const networked = { ...alone, 'run-task-subnets': 'subnet-9' };
  expect(await sim.run(networked)).toMatchObject({
    status: 'registered',
    warnings: [expect.stringContaining('not waited for')],
  });
  expect((await sim.run({ ...networked, 'wait-for-task-stopped': true })).status).toBe('failed');
  expect(sim.sent('RunTask')[0].launchType).toBe('FARGATE');
});
