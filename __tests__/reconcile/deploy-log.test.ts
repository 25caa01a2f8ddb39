import { container, inSyncAt, PARAMETER, REPO, task } from '../support/account.ts';
import { loggedOn } from '../support/deploy-log.ts';
import { addShop, SHARED } from '../support/shop.ts';
import { by, opener } from '../support/simulation.ts';
import { isRecording, MINUTE } from '../support/turns.ts';

const open = opener();
const logged = loggedOn(open);
const LOG = `${PARAMETER}.deploys`;
const isLogWrite = ({ operation, input }) => operation === 'PutParameter' && input.Name.endsWith('.deploys');
const states = (sim, name) =>
  sim
    .logs(name)
    .slice(1)
    .map(({ state, stage }) => (stage ? `${state} ${stage}` : state));

test('a plain deploy opens it just before registering, and closes it after recording', async () => {
  const sim = await logged();
  const env = {
    GITHUB_ACTOR: 'deploy-bot',
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_RUN_ID: '7',
    GITHUB_SHA: 'a'.repeat(40),
  };
  expect(await sim.deploy('v2', { reason: 'Faster checkout' }, env)).toMatchObject({ inSync: true, warnings: [] });
  expect(sim.writes()).toEqual([
    'PutParameter',
    'RegisterTaskDefinition',
    'UpdateService',
    'PutParameter',
    'PutParameter',
  ]);
  expect(sim.sent('PutParameter').map(({ Name, Value: _value, ...rest }) => [Name, rest])).toEqual(
    [LOG, PARAMETER, LOG].map((name) => [name, { Overwrite: true }]),
  );
  const run = {
    by: 'deploy-bot',
    commit: env.GITHUB_SHA,
    reason: 'Faster checkout',
    url: 'https://github.com/acme/shop/actions/runs/7',
  };
  const ended = { ...run, outcome: 'deployed', value: 'v2', revision: 'api:2' };
  expect(sim.logs().slice(1)).toMatchObject([
    { state: 'rolling', value: 'v2', run },
    { state: 'idle', last: ended, deployed: ended },
  ]);
});

describe('deploy-log', () => {
  test.each([
    ['auto with no log', {}, () => undefined],
    ['false', { 'deploy-log': false }, (sim) => sim.addLog()],
    [
      'auto with a log that the role may not read',
      {},
      (sim) => [sim.addLog(), sim.aws.inject(({ input }) => input.Name === LOG, 'denied', { times: Infinity })],
    ],
  ])('%s writes only the image, in silence', async (_, inputs, arrange) => {
    const sim = await open();
    arrange(sim);
    expect(await sim.deploy('v2', inputs)).toMatchObject({ status: 'deployed', warnings: [] });
    expect(sim.sent('PutParameter').map(({ Name }) => Name)).toEqual([PARAMETER]);
  });

  test('true creates it, and a dry run does not', async () => {
    const sim = await open();
    await sim.deploy('v2', { 'deploy-log': true, 'dry-run': true });
    expect(sim.writes()).toEqual([]);
    await sim.deploy('v2', { 'deploy-log': true });
    expect(sim.logs().map(({ state }) => state)).toEqual(['rolling', 'idle']);
  });

  test.each([
    [{ 'image-tag': 'v2', 'deploy-log': true }, 'failed', 'v1'],
    [{ 'image-tag': 'v2' }, 'deployed', 'v2'],
    [{ mode: 'rollback', 'image-tag': 'v0', 'deploy-log': true }, 'deployed', 'v0'],
  ])('that cannot be written: %j ends %s', async (inputs, status, tag) => {
    const sim = await logged();
    sim.aws.inject(isLogWrite, 'denied', { times: Infinity });
    const result = await sim.run(inputs);
    expect([result.status, sim.state().tag, sim.value()]).toEqual([status, tag, tag]);
    expect(result.log).toContain(`Could not write ${LOG}`);
  });

  test.each([
    ['{"format":"ecs-reconcile/deploy-log","version":2,"state":"idle"}', 'failed', /newer release/],
    ['{"format":"ecs-reconcile/deploy-log","freeze":{}', 'failed', /mend its JSON/],
    ['Xk29fjq81', 'deployed', /does not hold a deploy log/],
  ])('that holds %s is left alone, and blocks no rollback', async (value, status, words) => {
    const sim = await open();
    sim.put(value, LOG);
    const result = await sim.deploy('v2');
    expect([result.status, result.log]).toEqual([status, expect.stringMatching(words)]);
    expect(result.log).not.toContain('Xk29fjq81');
    expect([(await sim.run({ mode: 'rollback', 'image-tag': 'v0' })).status, sim.value(LOG)]).toEqual([
      'deployed',
      value,
    ]);
  });
});

describe('it holds while order matters', () => {
  test('for a one-off task', async () => {
    const sim = await logged();
    await sim.deploy('v2', task('exit-0'));
    expect(states(sim)).toEqual(['holding task', 'rolling rollout', 'idle']);
  });

  test('for a family that waits for the services', async () => {
    const { sim, inputs } = addShop(await open(false));
    sim.addLog(SHARED);
    await sim.deploy('v2', inputs);
    expect(states(sim, SHARED)).toEqual(['holding rollout', 'idle']);
  });

  test('on the way back', async () => {
    const sim = await logged();
    await sim.deploy('v2-crash');
    expect(states(sim)).toEqual(['rolling rollout', 'holding way-back', 'idle']);
    expect(sim.log()).toMatchObject({
      last: { outcome: 'reverted', cause: 'crash-loop' },
      'rolled-back': ['v2-crash'],
    });
  });

  test('for a SecureString, whose values it never shows', async () => {
    const sim = await logged();
    sim.put('v1', PARAMETER, { Type: 'SecureString' });
    await sim.deploy('v2');
    await sim.run({ mode: 'rollback' });
    expect(states(sim)).toEqual(['holding rollout', 'idle', 'holding rollout', 'idle']);
    expect(JSON.stringify(sim.logs())).not.toMatch(/"v[12]"/);
  });
});

test('a long rollout renews its claim before it expires, in few writes', async () => {
  const sim = await logged({ deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 40 } });
  await sim.deploy('v2', { 'max-failed-tasks': 'off' });
  const versions = sim.world.parameters.get(LOG).versions.slice(1);
  expect(
    versions.slice(1).filter(({ at }, index) => at >= Date.parse(JSON.parse(versions[index].Value).expires)),
  ).toEqual([]);
  expect(versions.length).toBeLessThan(7);
});

describe('a run that is killed', () => {
  async function killed(inputs, after = 3000) {
    const sim = await logged({}, { timing: { job: 60_000 } });
    const run = sim.start({ 'image-tag': 'v2', ...inputs });
    await sim.clock.sleep(after);
    run.kill();
    return { sim, run };
  }

  test('has it closed by the post step', async () => {
    const { sim, run } = await killed();
    await run.post();
    expect(sim.log()).toMatchObject({ state: 'idle', last: { outcome: 'reverted', cause: 'cancelled' } });
  });

  test.each([
    ['its rollout', {}, 'v2'],
    ['its task', task('exit-0'), 'v1'],
    ['a rollout that stays broken', { 'image-tag': 'v2-unplaceable' }, 'v1'],
  ])('in %s leaves a claim that expires, fails check, and is closed by sync', async (_, inputs, value) => {
    const { sim } = await killed(inputs);
    await sim.clock.sleep(20 * MINUTE);
    const quick = { 'wait-for-minutes': 0.1 };
    expect((await sim.run({ mode: 'check', ...quick })).message).toMatch(/left open by a deploy.*mode: sync/);
    await sim.run({ mode: 'sync', ...quick });
    expect([sim.log().state, sim.value()]).toEqual(['idle', value]);
  });

  test('need not expire first, once its rollout has completed', async () => {
    const { sim } = await killed();
    expect(await sim.run({ mode: 'sync' })).toMatchObject({ status: 'synced', inSync: true });
    expect(sim.log()).toMatchObject({ state: 'idle', deployed: { mode: 'sync', value: 'v2' } });
  });

  test('does not come back after the next deploy', async () => {
    const { sim } = await killed();
    await sim.deploy('v3');
    expect(sim.log().state).toBe('idle');
  });
});

test('a healthy image that could not be recorded leaves the claim expired', async () => {
  const sim = await logged();
  sim.aws.inject(isRecording, 'denied');
  expect((await sim.deploy('v2')).status).toBe('out-of-sync');
  expect(Date.parse(sim.log().expires)).toBeLessThan(sim.clock.now());
});

describe('during a migration', () => {
  async function migrating() {
    const sim = await logged({}, { timing: { job: 90_000 } });
    const run = sim.start({ 'image-tag': 'v2', ...task('exit-0') });
    await sim.clock.sleep(8000);
    return { sim, run };
  }

  test('check finds no drift', async () => {
    const { sim } = await migrating();
    expect(await sim.run({ mode: 'check' })).toMatchObject({
      status: 'checked',
      warnings: [expect.stringContaining('Under way')],
    });
  });

  test('sync changes nothing', async () => {
    const { sim, run } = await migrating();
    expect((await sim.run({ mode: 'sync', 'wait-for-minutes': 0.5 })).message).toMatch(/held by a deploy/);
    expect([sim.log().state, (await run.done).status]).toEqual(['holding', 'deployed']);
  });

  test("a rollback that fails before it moves anything gives the first one's claim back", async () => {
    const { sim, run } = await migrating();
    const { id } = sim.log().run;
    sim.aws.inject('RegisterTaskDefinition', 'refuse');
    sim.aws.inject(by({ caller: `RUN${sim.runs + 1}` }, 'DescribeServices'), 'refuse', { skip: 1, times: Infinity });
    await sim.run({ mode: 'rollback' });
    expect(sim.log()).toMatchObject({ state: 'holding', run: { id }, last: { outcome: 'failed' } });
    expect((await run.done).status).toBe('deployed');
  });
});

test('a later run wins, though it would have changed nothing when it started', async () => {
  const sim = await logged({}, { timing: { job: 60_000 } });
  const older = sim.deploy('v2', task('exit-0'));
  await sim.clock.sleep(8000);
  expect((await sim.deploy('v1', { 'immutable-image-tags': true })).status).toBe('deployed');
  expect([(await older).status, sim.state()]).toEqual(['deployed', inSyncAt('api:3', 'v1')]);
});

test('an image that was rolled back from draws a warning, once', async () => {
  const sim = await logged();
  await sim.deploy('v2');
  await sim.run({ mode: 'rollback' });
  expect((await sim.deploy('v2')).warnings).toEqual([expect.stringContaining('v2 failed or was rolled back from')]);
  expect((await sim.deploy('v2')).warnings).toEqual([]);
});

describe('an apply during the rollout', () => {
  async function applied(tag, applies) {
    const sim = await open();
    const run = sim.start({ 'image-tag': tag });
    const apply = () =>
      sim.update({
        taskDefinition: sim.register({
          memory: '1024',
          containerDefinitions: [container({ image: `${REPO}:${applies}` })],
        }),
      });
    sim.aws.before(by(run, 'DescribeServices'), apply, { skip: 4 });
    return { sim, result: await run.done };
  }

  test('that has our image is followed and recorded', async () => {
    const { sim, result } = await applied('v2', 'v2');
    expect([result.status, result.inSync, sim.state()]).toEqual(['deployed', true, inSyncAt('api:3', 'v2')]);
  });

  test("that has our image and fails goes back, and leaves Terraform's revision alone", async () => {
    const { sim, result } = await applied('v2-crash', 'v2-crash');
    expect([result.status, result.inSync, sim.state().revision, sim.active()]).toEqual([
      'reverted',
      false,
      'api:1',
      [1, 3],
    ]);
    expect(result.warnings).toEqual([expect.stringContaining('Apply Terraform again')]);
  });

  test('that has the recorded image is named as one', async () => {
    const { result } = await applied('v2', 'v1');
    expect([result.status, result.notices]).toEqual([
      'superseded',
      [expect.stringMatching(/looks like a Terraform apply: deploy again/)],
    ]);
  });
});
