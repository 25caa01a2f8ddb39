import { BALANCED, CODE_DEPLOY, container, inSyncAt, PAUSES, task } from '../support/account.ts';
import { crash } from '../support/crash.ts';
import { opener, statuses } from '../support/simulation.ts';

const open = opener();
const AGAIN = { 'image-tag': 'v2', 'immutable-image-tags': true };

/** ECS counts a task that ends with `crash` as failed, and not one that `exits`. */
function startFailing(sim, name, behaviour = 'exits') {
  const scheduler = sim.scheduler(name);
  scheduler.primary.behaviour = behaviour;
  sim.world.behaviours.set(scheduler.primary.definition.containerDefinitions[0].image, behaviour);
  crash(scheduler, { forGood: false });
}

/** Waits for the moment of the loop at which every task is RUNNING, or none is. */
async function until(sim, areUp, name) {
  const scheduler = sim.scheduler(name);
  const running = () => scheduler.tasksOf(scheduler.primary).filter(({ lastStatus }) => lastStatus === 'RUNNING');
  await sim.clock.sleep(120_000);
  for (const wanted of [!areUp, areUp]) {
    while (running().length !== (wanted ? 2 : 0)) {
      await sim.clock.sleep(500);
      sim.world.time.catchUp();
    }
  }
}

/** v2 has completed and is not recorded. Each of its tasks is RUNNING for 20 s. */
async function failing(service, { areUp = true, behaviour } = {}) {
  const sim = await open(service, { timing: { crash: 20_000 } });
  await sim.deploy('v2', { 'ssm-parameter': '' });
  startFailing(sim, 'api', behaviour);
  await until(sim, areUp);
  return sim;
}

test('a slow reply does not make a task look as if it had stayed up', async () => {
  const sim = await failing();
  sim.put('v2');
  await sim.clock.sleep(15_000);
  const readsRunning = ({ operation, input }) => operation === 'DescribeTasks' && input.tasks.length === 2;
  sim.aws.after(readsRunning, () => sim.clock.sleep(8000));
  expect(await sim.run({ mode: 'check' })).toMatchObject({
    status: 'out-of-sync',
    message: expect.stringContaining('keep failing'),
  });
});

describe.each([
  ['ECS', BALANCED],
  ['CodeDeploy', CODE_DEPLOY],
])('a crash loop that a run finds on a completed rollout of %s', (_, service) => {
  test.each([
    ['a deploy of the same image', AGAIN],
    ['one that does not wait', { ...AGAIN, 'wait-for-service-stability': false }],
    ['continue', { mode: 'continue', 'image-tag': 'v2' }],
  ])('fails %s, which writes nothing', async (_, inputs) => {
    const sim = await failing(service);
    const writes = sim.writes();
    expect(await sim.run(inputs)).toMatchObject({
      status: 'failed',
      message: expect.stringMatching(/keep failing.*rollback with image-tag: v1/),
      targets: [{ cause: 'crash-loop' }],
    });
    expect(sim.writes()).toEqual(writes);
  });

  test.each([
    ['a deploy that scales it', { ...AGAIN, 'desired-count': 3 }],
    ['one with a one-off task', { ...AGAIN, ...task('ok') }],
    ['one that fails before it touches the service', { 'image-tag': 'v3', ...task('exit-1') }],
    ['one that goes back to it', { 'image-tag': 'v3-missing' }],
  ])('is not recorded by %s', async (_, inputs) => {
    const sim = await failing(service);
    const result = await sim.run({ ...inputs, 'wait-for-minutes': 3 });
    expect([result.status, result.inSync, sim.value()]).toEqual(['failed', false, 'v1']);
  });

  test.each(['cancel', 'kill'])('is not recorded by a deploy that goes back to it after a %s', async (how) => {
    const sim = await failing(service);
    const run = sim.start({ 'image-tag': 'v3' });
    await sim.clock.sleep(3000);
    run[how]();
    const main = await run.done;
    const { inSync, log } = run.isSettled() ? main : await run.post();
    expect([inSync, log, sim.value(), sim.active()]).toEqual([
      false,
      expect.stringContaining('kept failing before this run'),
      'v1',
      [1, 2],
    ]);
  });

  test('is shown by status, which advises no sync', async () => {
    const sim = await failing(service);
    const { inSync, log } = await sim.run({ mode: 'status' });
    expect([inSync, /keep failing.*mode: rollback/.test(log), log.includes('mode: sync')]).toEqual([
      false,
      true,
      false,
    ]);
  });

  test('fails check when it has pushed the steady state out of the events', async () => {
    const sim = await failing(service);
    await sim.clock.sleep(3_600_000);
    const { status, log } = await sim.run({ mode: 'check' });
    expect(sim.scheduler().events.filter(({ message }) => /steady/i.test(message))).toEqual([]);
    expect([status, log.includes('never been healthy')]).toEqual(['out-of-sync', false]);
  });
});

test('a deploy of the same image that finds no task up waits for more to fail, and shows why', async () => {
  const sim = await failing({}, { areUp: false });
  expect(await sim.run(AGAIN)).toMatchObject({
    message: expect.stringMatching(/keep failing.*nothing to go back to.*image-tag: v1.*exits with an error/),
    targets: [{ cause: 'crash-loop' }],
  });
});

test('while it waits for that, a task that had stopped is not described at every poll', async () => {
  const sim = await failing({}, { areUp: false });
  const before = sim.sent('DescribeTasks').length;
  const { status, took } = await sim.run(AGAIN);
  const described = sim
    .sent('DescribeTasks')
    .slice(before)
    .flatMap(({ tasks }) => tasks);
  expect([status, took > 30_000]).toEqual(['failed', true]);
  expect(described.filter((arn) => arn === described[0]).length).toBeLessThan(10);
});

describe.each(['exits', 'crash'])(
  'tasks that have recovered from %s are not blamed for what failed before',
  (behaviour) => {
    async function recovering() {
      const sim = await failing({}, { areUp: false, behaviour });
      const scheduler = sim.scheduler();
      scheduler.primary.behaviour = 'healthy';
      crash(scheduler, { forGood: false });
      return sim;
    }

    test('by a deploy of the same image', async () => {
      const sim = await recovering();
      expect([(await sim.run(AGAIN)).status, sim.value()]).toEqual(['deployed', 'v2']);
    });

    test('by one that goes back to them', async () => {
      const sim = await recovering();
      expect([(await sim.deploy('v3-missing')).status, sim.state()]).toEqual(['reverted', inSyncAt('api:2', 'v2')]);
    });
  },
);

test('check fails on one that the log still holds as paused', async () => {
  const sim = await open(PAUSES, { timing: { crash: 20_000 } });
  sim.addLog();
  await sim.deploy('v2', { 'wait-until': 'paused' });
  await sim.run({ mode: 'continue', 'ssm-parameter': '' });
  startFailing(sim);
  await until(sim, true);
  expect(await sim.run({ mode: 'check' })).toMatchObject({
    status: 'out-of-sync',
    message: expect.stringContaining('keep failing'),
    warnings: [expect.stringContaining('Paused')],
  });
});

describe('a target that needs no update', () => {
  const waves = (...services) => ({
    service: '',
    'ssm-parameter': '/prod/{service}/image-tag',
    targets: JSON.stringify(services.map((service, index) => ({ service, wave: index + 1 }))),
  });

  test('holds later waves back if its tasks begin to fail during the run', async () => {
    const sim = await open({}, { timing: { drain: 120_000 } });
    for (const name of ['canary', 'web']) sim.addService({ name, image: `registry.example.com:5000/shop/${name}:v1` });
    await sim.run({ ...AGAIN, ...waves('canary') });
    sim.aws.before('UpdateService', () => startFailing(sim, 'canary'));
    const result = await sim.run({ ...AGAIN, ...waves('canary', 'web', 'api') });
    expect([statuses(result), sim.value()]).toEqual([{ canary: 'failed', web: 'deployed', api: 'failed' }, 'v1']);
  });

  test('does not hold a rollback up, which is not green', async () => {
    const sim = await open({}, { timing: { crash: 20_000 } });
    sim.addService({ name: 'worker', image: 'registry.example.com:5000/shop/worker:v1' });
    await sim.deploy('v2');
    startFailing(sim, 'worker');
    await until(sim, true, 'worker');
    const result = await sim.run({ ...AGAIN, ...waves('worker', 'api'), mode: 'rollback', 'image-tag': 'v1' });
    expect([statuses(result), sim.state().tag, sim.value()]).toEqual([
      { worker: 'out-of-sync', api: 'deployed' },
      'v1',
      'v1',
    ]);
  });

  test('is named by a rollback that leaves it alone, which advises no sync', async () => {
    const sim = await open({}, { timing: { crash: 20_000 } });
    sim.addService({ name: 'worker', image: 'registry.example.com:5000/shop/worker:v1' });
    for (const name of ['api', 'worker']) sim.addLog(`/prod/${name}/image-tag`);
    await sim.deploy('v2', { service: 'worker', 'ssm-parameter': '' });
    await sim.clock.sleep(3_600_000);
    await sim.deploy('v3');
    startFailing(sim, 'worker');
    await until(sim, true, 'worker');
    const { warnings } = await sim.run({ ...waves('worker', 'api'), mode: 'rollback' });
    expect([warnings, sim.value()]).toEqual([[expect.stringMatching(/keep failing. Deploy a fix/)], 'v1']);
  });
});

test('wait-until: serving does not pass one whose tasks are healthy until they crash', async () => {
  const sim = await open(
    { containers: [container({ healthCheck: { command: ['CMD', 'true'] } })] },
    { timing: { crash: 20_000 } },
  );
  await sim.deploy('v2', { 'ssm-parameter': '' });
  startFailing(sim, 'api', 'unhealthy');
  await until(sim, true);
  const result = await sim.run({ ...AGAIN, 'desired-count': 2, 'wait-until': 'serving' });
  expect([result.status, sim.value()]).toEqual(['failed', 'v1']);
});
