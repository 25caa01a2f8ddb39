import { BALANCED, CODE_DEPLOY, task } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const AGAIN = { 'image-tag': 'v2', 'immutable-image-tags': true };
const EXITED = {
  stopCode: 'EssentialContainerExited',
  stoppedReason: 'Essential container in task exited',
  exitCode: 1,
};

function startFailing(sim) {
  const scheduler = sim.scheduler();
  scheduler.primary.behaviour = 'exits';
  sim.world.behaviours.set(scheduler.primary.definition.containerDefinitions[0].image, 'exits');
  for (const each of scheduler.tasksOf(scheduler.primary)) scheduler.die(each, EXITED);
}

/** v2 has completed and is not recorded. Each task is RUNNING for 20 s, so most looks find them all up. */
async function failing(service) {
  const sim = await open(service, { timing: { crash: 20_000 } });
  await sim.deploy('v2', { 'ssm-parameter': '' });
  startFailing(sim);
  await sim.clock.sleep(120_000);
  return sim;
}

describe.each([
  ['ECS', BALANCED],
  ['CodeDeploy', CODE_DEPLOY],
])('a crash loop that a run finds on a completed rollout of %s', (_, service) => {
  test.each([
    ['a deploy of the same image', AGAIN],
    ['one that scales it', { ...AGAIN, 'desired-count': 3 }],
    ['one with a one-off task', { ...AGAIN, ...task('ok') }],
    ['a rollback to it', { ...AGAIN, mode: 'rollback' }],
    ['continue', { mode: 'continue', 'image-tag': 'v2' }],
    ['a deploy that fails before it touches the service', { 'image-tag': 'v3', ...task('exit-1') }],
    ['a deploy that goes back to it', { 'image-tag': 'v3-crash' }],
  ])('is not recorded by %s', async (_, inputs) => {
    const sim = await failing(service);
    const result = await sim.run({ ...inputs, 'wait-for-minutes': 3 });
    expect([result.status, result.inSync, sim.value()]).toEqual(['failed', false, 'v1']);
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
});

test('a deploy of the same image is green if the tasks recover while it waits', async () => {
  const sim = await failing();
  sim.aws.after('UpdateService', () => (sim.scheduler().primary.behaviour = 'healthy'));
  expect([(await sim.run(AGAIN)).status, sim.value()]).toEqual(['deployed', 'v2']);
});

test('one that fails names the cause and the container', async () => {
  const sim = await failing();
  expect(await sim.run(AGAIN)).toMatchObject({
    message: expect.stringMatching(
      /keep failing.*nothing to go back to.*rollback with image-tag: v1.*exits with an error/,
    ),
    targets: [{ cause: 'crash-loop' }],
  });
});
