import { container, definition, inSyncAt, PARAMETER, REPO, task } from '../support/account.ts';
import { addShop, SHARED } from '../support/shop.ts';
import { by, opener, statuses } from '../support/simulation.ts';

const open = opener();
const SLOW_TASK = { timing: { job: 60_000 } };
const shop = async (options) => addShop(await open(false, options));
const writesOf = (sim, run) =>
  sim.aws.calls
    .filter(({ caller, operation }) => caller === run.caller && /^(Register|Update|Put)/.test(operation))
    .map(({ operation }) => operation);

/** Starts a deploy of v2, and comes back while its migration runs. */
async function inMigration(sim, inputs) {
  const run = sim.start({ ...inputs, 'image-tag': 'v2', ...task('exit-0') });
  await sim.clock.sleep(8000);
  return run;
}

describe('two runs', () => {
  test('one that was overtaken during its migration moves nothing more', async () => {
    const { sim, inputs, state } = await shop(SLOW_TASK);
    const older = await inMigration(sim, inputs);
    expect((await sim.deploy('v3', inputs)).status).toBe('deployed');
    expect(statuses(await older.done)).toEqual({ cron: 'superseded', web: 'superseded', worker: 'superseded' });
    expect(state()).toEqual([inSyncAt('web:3', 'v3'), inSyncAt('worker:2', 'v3'), 'shop/web:v3']);
    expect(writesOf(sim, older)).toEqual(['RegisterTaskDefinition']);
  });

  test('the later one still wins when the earlier finishes during its migration', async () => {
    const { sim, inputs, state } = await shop(SLOW_TASK);
    const older = await inMigration(sim, inputs);
    await sim.clock.sleep(40_000);
    expect(await sim.deploy('v3', { ...inputs, ...task('exit-0') })).toMatchObject({
      status: 'deployed',
      inSync: true,
    });
    await older.done;
    expect(state()).toEqual([inSyncAt('web:3', 'v3'), inSyncAt('worker:3', 'v3'), 'shop/web:v3']);
  });

  test.each([false, true])(
    'a rollback stops the deploy of 30 services, and takes them all back (immutable tags: %s)',
    async (immutable) => {
      const sim = await open(false, { quotas: true });
      const names = Array.from({ length: 30 }, (_, i) => `s${i}`);
      for (const name of names) sim.addService({ name, image: `shop/${name}:v1`, parameter: SHARED });
      const inputs = { service: names.join(), 'ssm-parameter': SHARED, 'immutable-image-tags': immutable };
      const deploy = sim.deploy('v2', inputs);
      await sim.clock.sleep(1500);
      expect(await sim.run({ ...inputs, mode: 'rollback' })).toMatchObject({ status: 'deployed', inSync: true });
      expect((await deploy).status).toBe('superseded');
      const states = names.map((name) => sim.state(name, SHARED));
      expect(states).toEqual(states.map(({ revision }) => inSyncAt(revision, 'v1')));
    },
  );

  test('one that stalls before it registers does not bury what was deployed meanwhile', async () => {
    const sim = await open({}, { timing: { schedule: 300, start: 700, healthy: 900, drain: 400, complete: 300 } });
    const older = sim.start({ 'image-tag': 'v2' });
    let newer;
    sim.aws.before(by(older, 'RegisterTaskDefinition'), async () => (newer = await sim.deploy('v3')));
    expect([(await older.done).status, newer.status]).toEqual(['superseded', 'deployed']);
    expect(sim.state()).toEqual(inSyncAt('api:2', 'v3'));
  });

  test('of a family with no service: the earlier one does not record over the later', async () => {
    const sim = await open(false, SLOW_TASK);
    sim.register();
    sim.put('v1');
    const alone = { service: '', 'task-definition-family': 'api', 'run-task-subnets': 'subnet-1' };
    const older = await inMigration(sim, { ...alone, 'wait-for-task-stopped': true });
    expect((await sim.deploy('v3', alone)).status).toBe('registered');
    expect([(await older.done).status, sim.value()]).toEqual(['superseded', 'v3']);
  });

  test("sync spares the revision of another run's migration", async () => {
    const sim = await open({}, SLOW_TASK);
    const run = await inMigration(sim);
    expect(await sim.run({ mode: 'sync' })).toMatchObject({
      status: 'out-of-sync',
      message: expect.stringMatching(/api:2 stays registered, since task \d+ runs on it/),
    });
    expect(await run.done).toMatchObject({ status: 'deployed', inSync: true });
    expect(sim.sent('DeregisterTaskDefinition')).toEqual([]);
  });
});

describe("Terraform's changes in the middle of a run", () => {
  const VARIABLE = { name: 'FLAG', value: 'on' };
  function addVariable(sim, name, movesService = true) {
    const containerDefinitions = [container({ image: `shop/${name}:v1`, environment: [VARIABLE] })];
    const taskDefinition = sim.register({ family: name, containerDefinitions });
    if (movesService) sim.update({ taskDefinition }, name);
  }

  test.each([
    ['worker', true],
    ['worker', false],
    ['web', true],
    ['web', false],
  ])('a variable added to %s during the migration is built on (service moved: %s)', async (name, movesService) => {
    const { sim, inputs } = await shop(SLOW_TASK);
    const run = await inMigration(sim, inputs);
    addVariable(sim, name, movesService);
    expect(await run.done).toMatchObject({ status: 'deployed', inSync: true, warnings: [] });
    expect(sim.state(name, SHARED)).toEqual(inSyncAt(`${name}:${sim.active(name).at(-1)}`, 'v2'));
    expect(sim.latest(name).containerDefinitions[0].environment).toEqual([VARIABLE]);
  });

  test('so is one that lands between our read and our registration', async () => {
    const sim = await open();
    sim.aws.before('RegisterTaskDefinition', () => sim.register({ memory: '1024' }));
    expect(await sim.deploy('v2')).toMatchObject({ status: 'deployed', inSync: true });
    expect([sim.state(), sim.latest().memory, sim.active()]).toEqual([inSyncAt('api:4', 'v2'), '1024', [1, 2, 4]]);
  });

  test.each(['the run', 'the post step'])("%s keeps a scheduled family's new cpu", async (who) => {
    const { sim, inputs } = await shop();
    const run = sim.start({ ...inputs, 'image-tag': 'v2' });
    await sim.clock.sleep(3000);
    sim.register({ family: 'cron', cpu: '1024', containerDefinitions: [container({ image: 'shop/web:v1' })] });
    if (who === 'the post step') run.kill();
    await sim.clock.sleep(60_000);
    expect(await (run.isSettled() ? run.done : run.post())).toMatchObject({ status: 'deployed', inSync: true });
    expect(sim.latest('cron')).toMatchObject({ cpu: '1024', containerDefinitions: [{ image: 'shop/web:v2' }] });
  });

  test.each([
    ['a file', (sim) => ({ 'task-definition': sim.file('task.json', definition()) })],
    ['a named revision', () => ({ 'task-definition-arn': 'api:1' })],
  ])('%s is deployed as asked, with a warning', async (_, inputsFor) => {
    const sim = await open({}, SLOW_TASK);
    const run = await inMigration(sim, inputsFor(sim));
    sim.update({ taskDefinition: sim.register({ memory: '1024' }) });
    expect(await run.done).toMatchObject({
      status: 'deployed',
      inSync: false,
      warnings: [expect.stringMatching(/api:3 changed memory/)],
    });
    expect([sim.state(), sim.latest().memory]).toEqual([inSyncAt('api:4', 'v2'), '512']);
  });

  test('image-only does not bring along a change that has not been rolled out', async () => {
    const sim = await open({}, SLOW_TASK);
    const run = await inMigration(sim, { 'image-only': true });
    sim.register({ memory: '1024' });
    expect(await run.done).toMatchObject({ status: 'failed', message: expect.stringMatching(/also change memory/) });
    expect(sim.sent('UpdateService')).toEqual([]);
  });

  test('a failed deploy that cut its rollout short is not in sync', async () => {
    const sim = await open();
    sim.update({ taskDefinition: sim.register({ memory: '1024' }) });
    expect(await sim.deploy('v2-crash')).toMatchObject({
      status: 'reverted',
      inSync: false,
      warnings: [expect.stringMatching(/api:2.*Apply Terraform again/)],
    });
  });
});

describe('a revision that the run reused', () => {
  async function sharedWithEdge() {
    const sim = await open();
    sim.registerImage('v2');
    sim.addService({ cluster: 'edge', family: 'api', parameter: '' });
    sim.world.behaviours.set(`${REPO}:v2`, 'crash');
    return sim;
  }

  test('stays while a service in another cluster runs it', async () => {
    const sim = await sharedWithEdge();
    expect(await sim.deploy('v2')).toMatchObject({
      status: 'reverted',
      inSync: false,
      message: expect.stringMatching(/api:2 stays registered, since service edge\/api/),
    });
    expect([sim.active(), sim.value(PARAMETER)]).toEqual([[1, 2], 'v1']);
  });

  test('is removed when the role may not look, and the run says what it lacked', async () => {
    const sim = await sharedWithEdge();
    sim.aws.deny('ecs:ListClusters', 'ecs:ListServices');
    expect((await sim.deploy('v2')).warnings).toEqual([expect.stringContaining('ecs:ListClusters')]);
    expect(sim.active()).toEqual([1]);
  });

  test('stays when the look for its users fails', async () => {
    const sim = await sharedWithEdge();
    sim.aws.inject('ListServices', 'server-error', { times: Infinity });
    expect((await sim.deploy('v2')).inSync).toBe(false);
    expect(sim.active()).toEqual([1, 2]);
  });
});

test('a service that a protected old task kept from completing goes back to what had all its tasks', async () => {
  const sim = await open();
  sim.scheduler().tasks[0].isProtected = true;
  expect((await sim.deploy('v2', { 'wait-for-minutes': 1 })).targets[0].cause).toBe('old-tasks-linger');
  const result = await sim.deploy('v3-crash', { 'wait-for-minutes': 1 });
  expect(result).toMatchObject({ status: 'reverted', inSync: false, message: expect.stringContaining('mode: sync') });
  expect(sim.state()).toEqual({ ...inSyncAt('api:2', 'v2'), parameter: 'v1' });
});

test.each([
  ['only registers', { service: '', 'task-definition-family': 'api' }, 'registered'],
  ['deploys', {}, 'deployed'],
])('a run that %s works with 1 s of read lag', async (_, inputs, status) => {
  const sim = await open();
  await sim.clock.sleep(5000);
  sim.world.readLag = () => 1000;
  expect(await sim.deploy('v2', inputs)).toMatchObject({ status, inSync: true });
  expect([sim.active(), sim.value()]).toEqual([[1, 2], 'v2']);
});
