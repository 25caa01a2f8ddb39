import { container, inSyncAt, task } from '../support/account.ts';
import { opener, statuses } from '../support/simulation.ts';

const open = opener();
const targets = (...items) => ({ service: '', targets: JSON.stringify(items) });
const causes = (result) => result.targets.map(({ cause }) => cause);
const MIGRATE = {
  'task-definition-family': 'migrate',
  'ssm-parameter': '/prod/migrate',
  'run-task-subnets': 'subnet-1',
};

async function withFamily() {
  const sim = await open();
  sim.register({ family: 'migrate' });
  sim.put('v1', '/prod/migrate');
  return sim;
}

test.each(['api', 'worker'])(
  "when a target's own task fails, a sibling in the family %s fails with it, in sync",
  async (family) => {
    const sim = await open();
    sim.addService({ name: 'worker', family, parameter: '' });
    const result = await sim.deploy('v2', targets({ service: 'api', ...task('exit-1') }, { service: 'worker' }));
    expect([result.status, result.inSync, causes(result)]).toEqual(['failed', true, ['one-off-task', 'group-failed']]);
    expect([sim.state(), sim.sent('UpdateService')]).toEqual([inSyncAt('api:1', 'v1'), []]);
  },
);

describe('the task of a target with no service', () => {
  test.each(['/prod/migrate', '/prod/api/image-tag'])(
    'keeps every service untouched when it fails (%s)',
    async (name) => {
      const sim = await withFamily();
      const result = await sim.deploy('v2', targets({ ...MIGRATE, 'ssm-parameter': name, ...task('exit-1') }, 'api'));
      expect([result.status, result.inSync, causes(result)]).toEqual([
        'failed',
        true,
        ['one-off-task', 'one-off-task'],
      ]);
      expect(sim.writes()).toEqual(['RegisterTaskDefinition', 'RunTask', 'DeregisterTaskDefinition']);
    },
  );

  test('has ended before any service is updated, wherever it is listed', async () => {
    const sim = await withFamily();
    const result = await sim.deploy('v2', targets('api', { ...MIGRATE, ...task('exit-0') }));
    expect(statuses(result)).toEqual({ api: 'deployed', migrate: 'registered' });
    const [arn] = JSON.parse(result.outputs['run-task-arn']);
    expect(sim.world.tasks.get(arn).stoppedAt).toBeLessThan(sim.scheduler().primary.createdAt);
  });

  test('is not waited for when the caller says so', async () => {
    const sim = await withFamily();
    const unwaited = { ...MIGRATE, ...task('hang'), 'wait-for-task-stopped': false };
    expect(await sim.deploy('v2', targets(unwaited, 'api'))).toMatchObject({
      status: 'deployed',
      warnings: [expect.stringContaining('not waited for')],
    });
  });
});

test("the run's task and a target's own are both planned, run and shown", async () => {
  const sim = await open();
  const result = await sim.deploy('v2', { ...targets({ service: 'api', ...task('exit-0') }), ...task('exit-0') });
  expect(result.targets[0].steps.filter((step) => /one-off task/.test(step))).toHaveLength(2);
  expect([JSON.parse(result.outputs['run-task-arn']).length, sim.sent('RunTask').length]).toEqual([2, 2]);
});

describe("a run that is killed during the run's task", () => {
  async function killed(sim, inputs) {
    const run = sim.start({ 'image-tag': 'v2', ...inputs, ...task('hang') });
    sim.aws.before('DescribeTasks', run.kill, { skip: 6 });
    await run.done;
    return run.post();
  }

  test('records nothing for a family in another group', async () => {
    const sim = await withFamily();
    sim.register({ family: 'migrate', containerDefinitions: [container({ image: 'migrate:v2' })] });
    expect(statuses(await killed(sim, targets('api', MIGRATE)))).toEqual({ api: 'failed', migrate: 'failed' });
    expect(sim.sent('PutParameter')).toEqual([]);
  });

  test('does not record the family that the task ran on', async () => {
    const sim = await withFamily();
    const result = await killed(sim, { ...targets(MIGRATE), ...MIGRATE, 'wait-for-task-stopped': true });
    expect([result.status, sim.sent('PutParameter'), sim.active('migrate')]).toEqual(['failed', [], [1]]);
  });
});
