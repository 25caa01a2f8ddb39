import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { startGitHub } from '../stand-in/github.ts';
import { breaker, container, inSyncAt, PARAMETER, PAUSES, REPO, task } from '../support/account.ts';
import { loggedOn } from '../support/deploy-log.ts';
import { by, opener, statuses } from '../support/simulation.ts';

const open = opener();
const logged = loggedOn(open);
const EACH = { service: '', 'ssm-parameter': '/prod/{service}/image-tag' };

describe('an image that failed verify-command and still runs', () => {
  test.each([
    ['the log knows of it', logged, {}],
    ['the next run verifies too', open, { 'verify-command': 'true' }],
  ])('is not recorded by a later run that fails, when %s', async (_, start, inputs) => {
    const sim = await start();
    await sim.deploy('v2', { 'verify-command': 'false', 'rollback-on-failure': false });
    expect(await sim.deploy('v3-crash', inputs)).toMatchObject({
      inSync: false,
      message: expect.stringContaining('mode: rollback'),
    });
    expect([sim.value(), (await sim.run({ mode: 'rollback' })).outputs['image-tag']]).toEqual(['v1', 'v1']);
  });

  test('makes check advise a rollback, not a sync', async () => {
    const sim = await logged();
    await sim.deploy('v2', { 'verify-command': 'false', 'rollback-on-failure': false });
    expect((await sim.run({ mode: 'check' })).message).toMatch(/run mode: rollback with image-tag: v1\.$/);
  });
});

test('a killed run does not undo the same image that a later run has verified', async () => {
  const sim = await open();
  const run = sim.start({ 'image-tag': 'v2', 'verify-command': 'touch started; sleep 1' });
  while (!existsSync(join(sim.workspace, 'started'))) await delay(10);
  run.kill();
  await sim.deploy('v2', { 'verify-command': 'true', 'immutable-image-tags': true });
  expect([(await run.post()).status, sim.state()]).toEqual(['superseded', inSyncAt('api:2', 'v2')]);
});

test.each([2, 3])('a first wave that is rolled back during wave %d is not green, and stops the rest', async (wave) => {
  const sim = await open();
  for (const name of ['w2', 'w3']) sim.addService({ name });
  const targets = JSON.stringify(['api', { service: 'w2', wave: 2 }, { service: 'w3', wave: 3 }]);
  sim.aws.after(
    ({ operation, input }) => operation === 'UpdateService' && input.service === `w${wave}`,
    () => sim.update({ taskDefinition: 'api:1' }),
  );
  const result = await sim.deploy('v2', { ...EACH, targets });
  expect([statuses(result), result.inSync]).toEqual([
    { api: 'superseded', w2: 'deployed', w3: wave === 2 ? 'superseded' : 'deployed' },
    false,
  ]);
});

test('only brings along the migration that gates a service', async () => {
  const sim = await open();
  sim.register({ family: 'migrate' });
  const migrate = {
    'task-definition-family': 'migrate',
    'ssm-parameter': '',
    'run-task-subnets': 'subnet-1',
    ...task('exit-1'),
  };
  const result = await sim.deploy('v2', { ...EACH, targets: JSON.stringify([migrate, 'api']), only: 'api' });
  expect([statuses(result), sim.sent('UpdateService')]).toEqual([{ migrate: 'failed', api: 'failed' }, []]);
});

test('a way back that has to pass a pause hook says so, and continue finishes it', async () => {
  const sim = await logged(PAUSES);
  await sim.deploy('v2', { 'wait-until': 'paused' });
  expect(await sim.run({ mode: 'continue', 'verify-command': 'false' })).toMatchObject({
    status: 'failed',
    inSync: false,
    message: expect.stringContaining('mode: continue'),
  });
  await sim.clock.sleep(30_000);
  expect([(await sim.run({ mode: 'continue' })).inSync, sim.state()]).toEqual([true, inSyncAt('api:1', 'v1')]);
});

test('a pause says that verify-command has yet to run', async () => {
  const result = await (await open(PAUSES)).deploy('v2', { 'wait-until': 'paused', 'verify-command': 'true' });
  expect(result.warnings).toEqual([expect.stringContaining('has not run')]);
});

test.each([{ 'image-tag': 'v2-crash' }, { mode: 'status' }, { mode: 'check' }, { mode: 'rollback' }])(
  'what may be a placeholder is neither written nor printed by %j',
  async (inputs) => {
    const sim = await open({ value: 'hunter2' });
    expect(JSON.stringify(await sim.run(inputs))).not.toContain('hunter2');
    expect([sim.value(), sim.state().tag]).toEqual(['hunter2', 'v1']);
  },
);

test('a deploy from the wrong repository is not in sync, and rollback returns to the right one', async () => {
  const sim = await open();
  expect(await sim.run({ image: 'shop/web:v2' })).toMatchObject({ status: 'deployed', inSync: false });
  expect((await sim.run({ mode: 'rollback' })).outputs.image).toBe(`${REPO}:v1`);
});

test('a rollback warns where the last deploy was undone already', async () => {
  const sim = await logged();
  for (const tag of ['v2', 'v3-crash']) await sim.deploy(tag);
  expect((await sim.run({ mode: 'rollback' })).warnings).toEqual([expect.stringContaining('goes back further, to v1')]);
});

test.each([
  ['a restart from a later commit', (sim, envAt) => sim.run({ 'image-from': 'running' }, envAt(4))],
  ['a restart with no commit', (sim) => sim.deploy('v2')],
  [
    'a rollback in the console, and sync',
    async (sim, envAt) => {
      await sim.deploy('v4', {}, envAt(4));
      sim.update({ taskDefinition: 'api:2' });
      await sim.run({ mode: 'sync' });
    },
  ],
])('an image keeps its commit through %s', async (_, meanwhile) => {
  const [sim, github] = [await logged(), await startGitHub()];
  const commit = (number) => String(number).repeat(40);
  for (const number of [1, 2, 3, 4]) github.parents.set(commit(number), number > 1 ? commit(number - 1) : undefined);
  const envAt = (number) => github.envAt(commit(number));
  await sim.deploy('v2', {}, envAt(2));
  await meanwhile(sim, envAt);
  const results = [await sim.deploy('v0', {}, envAt(1)), await sim.deploy('v3', {}, envAt(3))];
  await github.close();
  expect(results.map(({ status }) => status)).toEqual(['superseded', 'deployed']);
});

test('check does not advise sync where services that share a parameter differ', async () => {
  const sim = await open();
  sim.addService({ name: 'web', image: `${REPO}:v2`, parameter: '' });
  const { log } = await sim.run({ mode: 'check', service: 'api, web' });
  expect([log.includes('Deploy one image'), log.includes('mode: sync')]).toEqual([true, false]);
});

test.each([
  [{ cluster: 'staging', 'image-tag': 'v9' }, { cluster: 'prod' }],
  [{ 'image-tag': 'v9' }, { 'image-tag': 'v5' }],
])('%j is refused when a file overrides it with %j, and draws a warning from a list in sight', async (inputs, own) => {
  const sim = await open();
  const items = [{ service: 'api', ...own }];
  const result = await sim.run({ ...inputs, service: '', 'targets-file': sim.file('targets.yml', items) });
  expect([result.message, sim.writes()]).toEqual([expect.stringContaining('has no effect'), []]);
  expect((await sim.run({ ...inputs, service: '', targets: JSON.stringify(items) })).warnings).toEqual([
    expect.stringContaining('has no effect'),
  ]);
});

test('the post step stops a task that started in the moment of the kill', async () => {
  const sim = await open();
  const run = sim.start({ 'image-tag': 'v2', ...task('hang') });
  sim.aws.after(by(run, 'RunTask'), run.kill);
  await run.done;
  expect([(await run.post()).inSync, sim.sent('StopTask').length, sim.value(PARAMETER)]).toEqual([true, 1, 'v1']);
});

describe.each([
  ['its own parameter', {}],
  ['a shared parameter', { 'ssm-parameter': PARAMETER }],
])('a canary with %s that is taken back during the next wave', (_, own) => {
  const BAKES = { deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 30 } };

  test.each([
    ['an alarm', (sim) => sim.scheduler('canary').rollBack(sim.scheduler('canary').primary, 'Rolled back.')],
    ['a person', (sim) => sim.update({ taskDefinition: 'canary:1' }, 'canary')],
  ])('by %s is not deployed again, and stops the wave after', async (_who, takeBack) => {
    const sim = await open();
    sim.addService({ name: 'canary', ...BAKES });
    sim.addService({ name: 'web' });
    const targets = JSON.stringify([
      { service: 'canary', 'wait-until': 'serving', ...own },
      { service: 'web', wave: 2 },
      { service: 'api', wave: 3 },
    ]);
    sim.aws.after(
      ({ operation, input }) => operation === 'UpdateService' && input.service === 'web',
      () => takeBack(sim),
    );
    const result = await sim.deploy('v2', { ...EACH, targets });
    expect([result.targets[0].status, result.inSync && sim.state('canary').tag]).toEqual([
      expect.stringMatching(/failed|reverted|superseded/),
      expect.not.stringMatching('v2'),
    ]);
    expect(sim.sent('UpdateService').map(({ service }) => service)).toEqual(['canary', 'web']);
  });
});

test("sync looks for tasks in each target's own cluster, where it may not list the clusters", async () => {
  const sim = await open();
  sim.addService({ name: 'web', cluster: 'edge' });
  sim.registerImage('v2');
  const taskDefinition = sim.register({ family: 'web', containerDefinitions: [container({ image: `${REPO}:v2` })] });
  const overrides = { containerOverrides: [{ name: 'app', command: ['hang'] }] };
  sim.aws.call('RunTask', { cluster: 'edge', taskDefinition, networkConfiguration: {}, overrides });
  sim.aws.deny('ecs:ListClusters');
  const targets = JSON.stringify(['api', { service: 'web', cluster: 'edge' }]);
  await sim.run({ mode: 'sync', service: '', 'ssm-parameter': '/{cluster}/{service}/image-tag', targets });
  expect([sim.active(), sim.active('web')]).toEqual([[1], [1, 2]]);
});

test('sync warns when the image that it records had failed', async () => {
  const sim = await logged();
  await sim.deploy('v2', { 'verify-command': 'false', 'rollback-on-failure': false });
  expect((await sim.run({ mode: 'sync' })).warnings).toEqual([expect.stringContaining('had failed')]);
});

describe("during another run's migration", () => {
  async function migrating(start) {
    const sim = await start({}, { timing: { job: 60_000 } });
    await sim.deploy('v2');
    const run = sim.start({ 'image-tag': 'v3', ...task('exit-0') });
    await sim.clock.sleep(8000);
    return { sim, run };
  }

  test('a scale-up that names no image is refused, with no log to wait on', async () => {
    const { sim, run } = await migrating(open);
    expect([(await sim.run({ 'desired-count': 4 })).status, sim.state().tag, (await run.done).status]).toEqual([
      'failed',
      'v2',
      'deployed',
    ]);
  });

  test('a rollback stops that run, and goes no further back', async () => {
    const { sim, run } = await migrating(logged);
    expect([(await sim.run({ mode: 'rollback' })).outputs['image-tag'], (await run.done).status]).toEqual([
      'v2',
      'superseded',
    ]);
    expect(sim.state()).toEqual(inSyncAt('api:4', 'v2'));
  });
});

test('a rollback in the first wave leaves the later ones alone', async () => {
  const sim = await open();
  sim.addService({ name: 'web' });
  const inputs = { ...EACH, targets: JSON.stringify(['api', { service: 'web', wave: 2 }]) };
  await sim.deploy('v2', inputs);
  const release = sim.deploy('v3', inputs);
  await sim.clock.sleep(3000);
  expect(statuses(await sim.run({ ...inputs, mode: 'rollback' }))).toEqual({ api: 'deployed', web: 'unchanged' });
  await release;
  expect([sim.state().tag, sim.state('web')]).toEqual(['v2', inSyncAt('web:2', 'v2')]);
});

test('a rollback says what else is in its revision', async () => {
  const sim = await open();
  await sim.deploy('v2', { 'environment-variables': 'BAD=1' });
  const warning = /changed app.environment.BAD. A rollback does not undo that/;
  expect((await sim.run({ mode: 'rollback' })).warnings).toEqual([expect.stringMatching(warning)]);
});

test('an image that fails verify-command is taken out of the parameter, if another run has put it there', async () => {
  const sim = await open();
  sim.aws.before('UpdateService', () => sim.put('v2'), { skip: 1 });
  expect([(await sim.deploy('v2', { 'verify-command': 'false' })).inSync, sim.state()]).toEqual([
    true,
    inSyncAt('api:1', 'v1'),
  ]);
});

test('a run that does not wait is not green once it has seen its rollout rolled back', async () => {
  const sim = await open(breaker(true));
  sim.aws.before('PutParameter', () => sim.clock.sleep(9000));
  sim.world.timing = { ...sim.world.timing, start: 500, crash: 500 };
  const result = await sim.deploy('v2-crash', { 'wait-for-service-stability': false });
  expect(result.targets[0]).toMatchObject({ status: 'failed', cause: 'rolled-back', inSync: false });
});

test('nor when a person has taken it back before it left any trace', async () => {
  const sim = await open({}, { unsure: { reusesDeployments: true } });
  sim.aws.after('UpdateService', () => {
    sim.update({ taskDefinition: 'api:1' });
    return sim.clock.sleep(5000);
  });
  const result = await sim.deploy('v2', { 'wait-for-service-stability': false });
  expect([result.status, sim.value()]).toEqual(['failed', 'v1']);
});
