import { CODE_DEPLOY, inSyncAt, PARAMETER, PAUSES, task } from '../support/account.ts';
import { lineOfCommits } from '../support/commits.ts';
import { DEPLOY_LOG, isLogRead, isLogWrite } from '../support/deploy-log.ts';
import { by, opener, statuses } from '../support/simulation.ts';

const open = opener();
const at = lineOfCommits();
const MINUTE = 60_000;
const MIGRATES = { timing: { job: 90_000 } };
const EACH = { 'ssm-parameter': '/prod/{service}/image-tag' };
const FREEZE = { mode: 'freeze', reason: 'Checkout is down' };
const of = (run, test) => (call) => call.caller === run.caller && test(call);
const writesOf = (sim, run) =>
  sim.aws.calls.filter(of(run, ({ operation }) => !/^(Get|Describe|List)/.test(operation)));
const waves = (...names) => ({
  ...EACH,
  service: '',
  targets: JSON.stringify(names.map((service, index) => ({ service, wave: index + 1 }))),
});

/** `api` and `web`, each with a parameter and a log. `worker` shares those of `api`. */
async function estate(options, service) {
  const sim = await open(service, options);
  sim.addService({ name: 'web' });
  sim.addService({ name: 'worker', parameter: PARAMETER });
  for (const name of ['api', 'web']) sim.addLog(`/prod/${name}/image-tag`);
  return sim;
}

async function startedAgo(sim, ms, inputs, env) {
  const run = sim.start(inputs, env);
  await sim.clock.sleep(ms);
  return run;
}

function expectNoRolloutCutShort(sim) {
  const cutShort = [...sim.world.services.values()].flatMap(({ history }) =>
    history.filter(({ firstCompletedAt }) => !firstCompletedAt),
  );
  expect(cutShort.map(({ definition }) => definition.taskDefinitionArn)).toEqual([]);
}

describe('overlapping deploys end as if one had followed the other', () => {
  test.each([
    [[1, 2, 3, 4, 5], {}],
    [[5, 4, 3, 2, 1], {}],
    [[2, 5, 1, 4, 3], {}],
    [[1, 2, 3, 4, 5], CODE_DEPLOY],
  ])('of the merges %j that arrive together the newest stays (%#)', async (numbers, service) => {
    const sim = await estate({}, service);
    const results = await Promise.all(numbers.map((number) => sim.deploy(`m${number}`, {}, at(number))));
    expect(results[numbers.indexOf(5)]).toMatchObject({ status: 'deployed', inSync: true });
    expect(results.filter(({ status }) => !['deployed', 'superseded'].includes(status))).toEqual([]);
    expect([sim.state(), sim.log().state]).toEqual([inSyncAt(sim.state().revision, 'm5'), 'idle']);
    expectNoRolloutCutShort(sim);
  });

  test('two pushes a minute apart migrate one after the other, and do not split the release', async () => {
    const sim = await estate(MIGRATES);
    const inputs = { ...EACH, service: 'api, web', ...task('exit-0') };
    const first = await startedAgo(sim, MINUTE, { ...inputs, 'image-tag': 'v2' }, at(2));
    const results = [await sim.deploy('v3', inputs, at(3)), await first.done];
    expect(results).toMatchObject([1, 2].map(() => ({ status: 'deployed', inSync: true })));
    expect([sim.state(), sim.state('web')]).toEqual([inSyncAt('api:3', 'v3'), inSyncAt('web:3', 'v3')]);
    const [one, other] = [...sim.world.tasks.values()].filter(({ request }) => request);
    expect(other.createdAt).toBeGreaterThan(one.stoppedAt);
  });

  test('a service of CodeDeploy is waited for, not refused', async () => {
    const sim = await estate({}, CODE_DEPLOY);
    const first = await startedAgo(sim, 3000, { 'image-tag': 'v2' });
    expect([(await sim.deploy('v3')).status, (await first.done).status]).toEqual(['deployed', 'deployed']);
  });

  test('with no commits, the one that began last stays', async () => {
    const sim = await estate(MIGRATES);
    const runs = [];
    for (const tag of ['v2', 'v3', 'v4', 'v5'])
      runs.push(await startedAgo(sim, 5000, { 'image-tag': tag, ...task('exit-0') }));
    await Promise.all(runs.map(({ done }) => done));
    expect([sim.state().tag, sim.value()]).toEqual(['v5', 'v5']);
    expectNoRolloutCutShort(sim);
  });

  test('a deploy that names no image gets the one that runs when its turn comes', async () => {
    const sim = await estate(MIGRATES);
    await sim.deploy('v2', {}, at(2));
    await startedAgo(sim, 8000, { 'image-tag': 'v3', ...task('exit-0') }, at(3));
    expect((await sim.run({ 'desired-count': 4 }, at(3))).outputs).toMatchObject({
      status: 'deployed',
      'image-tag': 'v3',
    });
  });

  test.each([2000, MINUTE])('nor does one that began %d ms later supersede a deploy of a new image', async (ms) => {
    const sim = await estate();
    const run = sim.start({ 'image-tag': 'v2' });
    const restart = async () => [await sim.clock.sleep(1000), await startedAgo(sim, ms, { 'desired-count': 4 })];
    sim.aws.before(by(run, 'DescribeServices'), restart);
    expect([(await run.done).status, sim.state().tag]).toEqual(['deployed', 'v2']);
  });

  test('nor does it hide the deploy before it from one that began earlier still', async () => {
    const sim = await estate();
    const slow = sim.start({ 'image-tag': 'v2' });
    const others = async () => [
      await sim.clock.sleep(1000),
      await sim.deploy('v3'),
      await sim.run({ 'desired-count': 4 }),
    ];
    sim.aws.before(of(slow, isLogWrite), others);
    expect([(await slow.done).status, sim.state().tag]).toEqual(['superseded', 'v3']);
  });

  test('one that is promoted keeps the image that it was started for', async () => {
    const sim = await estate(MIGRATES);
    sim.put('v3', '/staging');
    await startedAgo(sim, 8000, { 'image-tag': 'v2', ...task('exit-0') });
    const promotion = await startedAgo(sim, 8000, { 'image-from': '/staging' });
    sim.put('v4', '/staging');
    expect([(await promotion.done).status, sim.value()]).toEqual(['deployed', 'v3']);
  });

  test('a group that nothing ties to the held one goes ahead', async () => {
    const sim = await estate(MIGRATES);
    await startedAgo(sim, 8000, { 'image-tag': 'v2', ...task('exit-0') });
    const both = await startedAgo(sim, 30_000, { ...EACH, service: 'api, web', 'image-tag': 'v3' });
    expect([sim.value(), sim.value('/prod/web/image-tag')]).toEqual(['v1', 'v3']);
    expect([(await both.done).status, sim.value()]).toEqual(['deployed', 'v3']);
  });

  test('a run that loses one of its logs gives the other back while it waits', async () => {
    const sim = await estate(MIGRATES);
    const both = sim.start({ ...waves('api', 'web'), 'image-tag': 'v3' }, at(3));
    const other = () => startedAgo(sim, 1000, { ...EACH, service: 'web', 'image-tag': 'v2', ...task('exit-0') }, at(2));
    sim.aws.after(of(both, isLogWrite), other);
    await sim.clock.sleep(30_000);
    expect([sim.log().state, sim.log('/prod/web/image-tag').value]).toEqual(['idle', 'v2']);
    expect([(await both.done).status, sim.state('web').tag]).toEqual(['deployed', 'v3']);
  });
});

describe('a deploy that waits', () => {
  async function behindMigration(word = 'exit-0') {
    const sim = await estate(MIGRATES);
    return { sim, holder: await startedAgo(sim, 8000, { 'image-tag': 'v2', ...task(word) }, at(2)) };
  }

  test('writes nothing meanwhile, says whose run it waits for, and then writes the log twice', async () => {
    const { sim } = await behindMigration();
    const waiter = await startedAgo(sim, MINUTE, { 'image-tag': 'v3' });
    expect(writesOf(sim, waiter)).toEqual([]);
    expect((await waiter.done).log).toMatch(/Waiting .* a deploy by deploy-bot.*override: turn/);
    expect(writesOf(sim, waiter).filter(isLogWrite)).toHaveLength(2);
  });

  test('is refused for bad input at once', async () => {
    const { sim } = await behindMigration();
    expect(await sim.deploy('v3', { 'container-name': 'ap' })).toMatchObject({ status: 'failed', took: 0 });
  });

  test('is warned of credentials that may not last for the wait and the rollout together', async () => {
    const { sim } = await behindMigration();
    expect((await sim.deploy('v3', { 'wait-for-minutes': 40 })).log).toMatch(/may take 80 min/);
  });

  test.each(['cancel', 'kill'])('leaves nothing behind after a %s', async (how) => {
    const { sim, holder } = await behindMigration();
    const waiter = await startedAgo(sim, 10_000, { 'image-tag': 'v3' });
    const writes = sim.writes();
    waiter[how]();
    const { targets } = await (how === 'kill' ? waiter.post() : waiter.done);
    expect([targets[0].cause, sim.writes(), (await holder.done).status]).toEqual(['cancelled', writes, 'deployed']);
  });

  test('never undoes a rollback that came meanwhile, even one that it slept through', async () => {
    const { sim } = await behindMigration();
    const waiter = await startedAgo(sim, 5000, { 'image-tag': 'v3' }, at(3));
    const meanwhile = async () => {
      await sim.run({ mode: 'rollback', 'immutable-image-tags': true });
      await sim.run({ mode: 'sync' });
      await sim.deploy('v1', { 'immutable-image-tags': true }, at(1));
    };
    sim.aws.before(of(waiter, isLogRead), meanwhile);
    expect(await waiter.done).toMatchObject({ status: 'superseded', message: expect.stringContaining('a rollback') });
    expect(writesOf(sim, waiter)).toEqual([]);
  });

  test('is refused by a freeze that came meanwhile', async () => {
    const { sim } = await behindMigration();
    const waiter = await startedAgo(sim, 5000, { 'image-tag': 'v3' });
    await sim.run(FREEZE);
    expect([(await waiter.done).targets[0].cause, writesOf(sim, waiter)]).toEqual(['frozen', []]);
  });

  test('does not cut into a one-off task when its time is up, nor with the override', async () => {
    const { sim, holder } = await behindMigration();
    const result = await sim.deploy('v3', { 'wait-for-minutes': 0.5, override: 'turn' });
    expect([result.status, result.message]).toEqual(['failed', expect.stringMatching(/one-off task.*mode: rollback/)]);
    expect((await holder.done).status).toBe('deployed');
  });

  describe('behind a rollout that does not end', () => {
    async function stuck() {
      const sim = await estate();
      return { sim, holder: await startedAgo(sim, 5000, { 'image-tag': 'v2-unplaceable' }) };
    }

    test('takes over after wait-for-minutes, with a warning, and has its own time for the rollout', async () => {
      const { sim, holder } = await stuck();
      const result = await sim.deploy('v3', { 'wait-for-minutes': 1 });
      expect(result).toMatchObject({
        status: 'deployed',
        inSync: true,
        warnings: [expect.stringMatching(/Took over/)],
      });
      expect([result.took > MINUTE, (await holder.done).status, sim.log().state]).toEqual([true, 'superseded', 'idle']);
    });

    test.each([{ override: 'turn' }, { override: 'freeze' }, { 'wait-for-service-stability': false }])(
      'takes over at once with %j',
      async (inputs) => {
        const { sim, holder } = await stuck();
        expect((await sim.deploy('v3', inputs)).took).toBeLessThan(MINUTE);
        expect([(await holder.done).status, sim.state().tag, sim.value()]).toEqual(['superseded', 'v3', 'v3']);
      },
    );
  });
});

describe('an older commit is superseded', () => {
  const LONG = { reason: 'é'.repeat(900) };
  const LONG_ENV = { GITHUB_ACTOR: '語'.repeat(900) };

  test('when it starts as a newer one ends, and its read of the log is throttled', async () => {
    const sim = await estate();
    const newer = sim.start({ 'image-tag': 'v3' }, at(3));
    let older;
    sim.aws.before(
      of(newer, ({ operation, input }) => operation === 'PutParameter' && input.Name === PARAMETER),
      () => {
        older = sim.start({ 'image-tag': 'v2' }, at(2));
        sim.aws.inject(of(older, isLogRead), 'throttle');
        return sim.clock.sleep(50);
      },
    );
    await newer.done;
    expect([(await older.done).status, sim.state().tag]).toEqual(['superseded', 'v3']);
  });

  async function dieAfterRecording(sim) {
    const run = sim.start({ 'image-tag': 'v3' }, at(3));
    sim.aws.after(({ operation, input }) => operation === 'PutParameter' && input.Name === PARAMETER, run.kill);
    await run.done;
    await sim.clock.sleep(20 * MINUTE);
  }

  describe.each(['String', 'SecureString'])('with a %s', (Type) => {
    test.each([
      [
        'someone has put the same value again',
        async (sim) => [await sim.deploy('v3', {}, at(3)), sim.put('v3', PARAMETER, { Type })],
      ],
      ['the newer run died after recording', dieAfterRecording],
      [
        'sync has closed its claim since',
        async (sim) => [await dieAfterRecording(sim), await sim.run({ mode: 'sync' })],
      ],
      ['a deploy has failed since', async (sim) => [await dieAfterRecording(sim), await sim.deploy('v4-crash')]],
    ])('when %s', async (_, arrange) => {
      const sim = await estate();
      sim.put('v1', PARAMETER, { Type });
      await arrange(sim);
      expect([(await sim.deploy('v2', {}, at(2))).targets[0].cause, sim.value()]).toEqual(['older-commit', 'v3']);
    });
  });

  test('when the newer one was named by a deploy that names no image', async () => {
    const sim = await estate();
    await sim.deploy('v3', {}, at(1));
    await sim.run({ 'desired-count': 4, commit: at(3).GITHUB_SHA }, at(3));
    expect((await sim.deploy('v2', {}, at(2))).targets[0].cause).toBe('older-commit');
  });

  test('when the parameter was overwritten, and the newer one still runs', async () => {
    const sim = await estate();
    await sim.deploy('v3', {}, at(3));
    sim.put('v1');
    expect((await sim.deploy('v2', {}, at(2))).targets[0].cause).toBe('older-commit');
  });

  test('but not once someone has shipped and recorded another image', async () => {
    const sim = await estate();
    await sim.deploy('v3', {}, at(3));
    await sim.deploy('v1', { 'deploy-log': false });
    expect((await sim.deploy('v2', {}, at(2))).status).toBe('deployed');
  });

  test('when long texts have filled the log', async () => {
    const sim = await estate();
    const image = (tag) => `${'a'.repeat(250)}/api:${tag.padEnd(120, 'x')}`;
    sim.put('registry.example.com:5000/shop/api:v1');
    await sim.run({ image: image('v3'), ...LONG }, { ...at(3), ...LONG_ENV });
    await sim.run({ ...FREEZE, ...LONG }, LONG_ENV);
    const runs = [4, 5, 6, 7].map((number) =>
      sim.start({ image: image(`v${number}-crash-`), ...LONG, override: 'freeze', ...task('exit-1') }, LONG_ENV),
    );
    await Promise.all(runs.map(({ done }) => done));
    const older = await sim.run({ image: image('v2'), override: 'freeze' }, at(2));
    expect([older.targets[0].cause, sim.value()]).toEqual(['older-commit', image('v3')]);
  });

  test('in wave 1, and then wave 2 is not touched', async () => {
    const sim = await estate();
    await sim.deploy('v3', {}, at(3));
    sim.aws.calls.length = 0;
    const result = await sim.deploy('v2', waves('api', 'web'), at(2));
    expect([statuses(result), sim.writes()]).toEqual([{ api: 'superseded', web: 'superseded' }, []]);
  });

  test('in wave 2, which leaves out a group of waves 1 and 3, and so the rest of wave 2', async () => {
    const sim = await estate();
    sim.addService({ name: 'admin' });
    sim.aws.before(isLogWrite, () => sim.deploy('v3', { ...EACH, service: 'web' }, at(3)));
    const targets = JSON.stringify([
      { service: 'api', wave: 1 },
      { service: 'web', wave: 2 },
      { service: 'admin', wave: 2 },
      { service: 'worker', wave: 3, 'ssm-parameter': PARAMETER },
    ]);
    const inputs = { ...EACH, service: '', targets };
    const result = await sim.deploy('v2', inputs, at(2));
    expect([statuses(result).admin, sim.sent('UpdateService').length]).toEqual(['superseded', 1]);
    const planned = await sim.deploy('v2', { ...inputs, 'dry-run': true }, at(2));
    expect(planned.targets.map(({ steps }) => steps.join())).toEqual(Array(4).fill('Leave it out'));
  });
});

describe("an image that awaits another run's migration", () => {
  const CASES = [
    ["to that run's second service", { ...EACH, service: 'web' }, () => undefined],
    ['to another service of the parameter', { service: 'worker' }, () => undefined],
    ['with a SecureString', {}, (sim) => sim.put('v1', PARAMETER, { Type: 'SecureString' }), () => undefined],
    ['after a third run has failed', {}, undefined, (sim) => sim.deploy('v9-missing', { 'wait-for-minutes': 0.3 })],
    ['by a run that waits for nothing', { 'wait-for-service-stability': false }],
  ].map(([what, inputs, before, meanwhile]) => ({ what, inputs, before, meanwhile }));

  async function overtake(word, { inputs, before, meanwhile }) {
    const sim = await estate(MIGRATES);
    before?.(sim);
    const migrating = await startedAgo(sim, 8000, { ...EACH, service: 'api, web', 'image-tag': 'v2', ...task(word) });
    await meanwhile?.(sim);
    const second = sim.start({ 'image-tag': 'v2', ...inputs });
    const [result] = await Promise.all([second.done, migrating.done]);
    return { sim, result, second };
  }

  test.each(CASES)('is not shipped before that has passed, $what', async (row) => {
    const { sim, result, second } = await overtake('exit-0', row);
    const { stoppedAt } = [...sim.world.tasks.values()].find(({ request }) => request);
    expect(result.status).toMatch(/deployed|started/);
    expect(sim.aws.calls.find(by(second, 'UpdateService')).at).toBeGreaterThan(stoppedAt);
  });

  test.each(CASES)('is not shipped at all if that fails, $what', async (row) => {
    const { sim, result, second } = await overtake('exit-1', row);
    expect([result.status, writesOf(sim, second)]).toEqual(['failed', []]);
    expect(result.message).toMatch(/one-off task/);
  });

  test('is not shipped by a run whose claim lost the race, and which then cannot read the history', async () => {
    const sim = await estate(MIGRATES);
    const run = sim.start({ 'image-tag': 'v2' });
    const isLogHistory = ({ operation, input }) => operation === 'GetParameterHistory' && input.Name === DEPLOY_LOG;
    sim.aws.before(of(run, isLogWrite), async () => {
      await startedAgo(sim, 3000, { 'image-tag': 'v2', ...task('exit-1') });
      sim.aws.inject(of(run, isLogHistory), 'denied');
    });
    expect([(await run.done).status, sim.sent('UpdateService'), sim.log().state]).toEqual(['failed', [], 'idle']);
  });

  test('is not shipped because one renewal of the claim has failed', async () => {
    const sim = await estate({ timing: { job: 18 * MINUTE } });
    const migrating = await startedAgo(sim, 9 * MINUTE, { 'image-tag': 'v2', ...task('exit-1') });
    sim.aws.inject(of(migrating, isLogWrite), 'denied');
    await sim.clock.sleep(7 * MINUTE);
    expect([(await sim.deploy('v2', { service: 'worker' })).status, sim.sent('UpdateService')]).toEqual(['failed', []]);
  });

  test.each([
    ['failed', (run) => run.done],
    ['died', (run, sim) => [run.kill(), sim.clock.sleep(20 * MINUTE)][1]],
  ])('draws a warning in a run that starts once that has %s, and runs none', async (_, end) => {
    const sim = await estate(MIGRATES);
    await end(await startedAgo(sim, 8000, { 'image-tag': 'v2', ...task('exit-1') }), sim);
    const warns = async (tag, inputs) => /runs none/.test((await sim.deploy(tag, { 'dry-run': true, ...inputs })).log);
    expect([await warns('v2'), await warns('v2', task('exit-0')), await warns('v3')]).toEqual([true, false, false]);
  });

  test('is shipped with a migration of its own, if that run failed before it got to one', async () => {
    const sim = await estate();
    const inputs = { ...EACH, 'image-tag': 'v2', ...task('exit-0') };
    const first = sim.start({ ...inputs, service: 'api, web' });
    let second;
    sim.aws.inject(by(first, 'RegisterTaskDefinition'), 'denied', {
      before: async () => void (second = await startedAgo(sim, 5000, { ...inputs, service: 'web' })),
    });
    expect((await first.done).targets.map(({ cause }) => cause)).toEqual(['refused', 'refused']);
    expect((await second.done).status).toBe('deployed');
  });

  test.each([
    [{}, 'failed'],
    [task('exit-0'), 'deployed'],
  ])('whose run is cancelled, is shipped only with a migration (%#)', async (inputs, status) => {
    const sim = await estate(MIGRATES);
    const migrating = await startedAgo(sim, 8000, { 'image-tag': 'v2', ...task('exit-0') });
    const second = await startedAgo(sim, 8000, { 'image-tag': 'v2', ...inputs });
    migrating.cancel();
    expect((await second.done).status).toBe(status);
  });
});

describe("an image that awaits another run's verify-command", () => {
  /** Starts `other` as the check begins, and gives it 10 s before the check fails. */
  async function duringCheck(inputs, when = 'after') {
    const sim = await estate();
    const verifying = sim.start({ 'image-tag': 'v2', 'verify-command': 'false' });
    let other;
    sim.aws[when](
      ({ input }) => input.Value?.includes('"stage":"verify"'),
      async () => void (other = await startedAgo(sim, 8000, inputs)),
    );
    expect((await verifying.done).status).toBe('reverted');
    return { sim, result: await other.done };
  }

  test.each([{}, { override: 'turn' }, { 'wait-for-service-stability': false }])(
    'is not shipped by a deploy with %j',
    async (inputs) => {
      const { sim, result } = await duringCheck({ 'image-tag': 'v2', ...inputs });
      expect([result.message, sim.state()]).toEqual([
        expect.stringContaining('verify-command'),
        inSyncAt('api:1', 'v1'),
      ]);
    },
  );

  test('is not recorded by a sync with the override', async () => {
    const { sim, result } = await duringCheck({ mode: 'sync', override: 'turn' });
    expect(sim.sent('PutParameter').filter(({ Name }) => Name === PARAMETER)).toEqual([]);
    expect(result.log).toContain('even with override: turn');
  });

  test.each(['before', 'after'])(
    'is not recorded by a sync that starts just %s the check is announced',
    async (when) => {
      const { sim, result } = await duringCheck({ mode: 'sync' }, when);
      expect(sim.sent('PutParameter').filter(({ Name }) => Name === PARAMETER)).toEqual([]);
      expect([result.status, result.inSync]).toEqual(['synced', true]);
    },
  );

  describe.each([
    ['continue', (check) => [check, {}], 1],
    ['the run that waits at the pause', (check) => [{}, check], 0],
  ])('beside %s', (_, inputsWith, unchecked) => {
    async function sharePause(check) {
      const sim = await estate({}, PAUSES);
      const [holder, next] = inputsWith(check);
      const waiting = await startedAgo(sim, MINUTE, { 'image-tag': 'v2', ...holder });
      sim.aws.before(
        ({ input }) => input.Value?.includes('"stage":"verify"'),
        () => sim.clock.sleep(2900),
      );
      return { sim, results: await Promise.all([waiting.done, sim.run({ mode: 'continue', ...next })]) };
    }

    test.each([true, false])('is not recorded if it fails, with rollback-on-failure: %s', async (goesBack) => {
      const { sim, results } = await sharePause({ 'verify-command': 'false', 'rollback-on-failure': goesBack });
      expect(sim.sent('PutParameter').filter(({ Name }) => Name === PARAMETER)).toEqual([]);
      expect(results[unchecked].status).not.toBe('deployed');
    });

    test('is deployed by both if it passes', async () => {
      const { sim, results } = await sharePause({ 'verify-command': 'true' });
      expect([...results.map(({ status }) => status), sim.value()]).toEqual(['deployed', 'deployed', 'v2']);
    });
  });

  test.each([0, 500, 3000, 6500, 11_000])('nor by one that starts %d ms into the deploy', async (ms) => {
    const sim = await estate();
    const verifying = await startedAgo(sim, ms, { 'image-tag': 'v2', 'verify-command': 'false' });
    await Promise.all([sim.run({ mode: 'sync' }), verifying.done]);
    expect(sim.sent('PutParameter').filter(({ Name }) => Name === PARAMETER)).toEqual([]);
  });
});

test.each(['String', 'SecureString'])('the jobs of a matrix that share a %s roll out side by side', async (Type) => {
  const sim = await open(false, { timing: { start: MINUTE } });
  const names = Array.from({ length: 8 }, (_, index) => `service-${index}`);
  for (const name of names) sim.addService({ name, parameter: PARAMETER });
  sim.put('v1', PARAMETER, { Type });
  sim.addLog();
  const tag = 'f'.repeat(40);
  const results = await Promise.all(names.map((service) => sim.deploy(tag, { service }, at(2))));
  expect(results.map(({ status }) => status)).toEqual(names.map(() => 'deployed'));
  const rollouts = names.map((name) => sim.scheduler(name).primary);
  expect(Math.max(...rollouts.map(({ createdAt }) => createdAt))).toBeLessThan(
    Math.min(...rollouts.map(({ completedAt }) => completedAt)),
  );
  expect([sim.value(), sim.log().state]).toEqual([tag, 'idle']);
});

test('a job of a matrix whose check fails does not advise going back to the image that another has recorded', async () => {
  const sim = await estate();
  await sim.deploy('v2');
  const result = await sim.deploy('v2', { service: 'worker', 'verify-command': 'false' });
  expect([result.status, sim.state('worker').tag, sim.value()]).toEqual(['reverted', 'v1', 'v1']);
  expect(result.log).not.toContain('image-tag: v2');
});

describe('the holder', () => {
  test('that has lost its turn during its migration updates nothing', async () => {
    const sim = await estate(MIGRATES);
    const holder = await startedAgo(sim, 8000, { service: 'api, worker', 'image-tag': 'v2', ...task('exit-0') });
    await sim.run({ mode: 'rollback', service: 'worker', 'immutable-image-tags': true });
    expect([(await holder.done).status, sim.sent('UpdateService'), sim.log().state]).toEqual([
      'superseded',
      [],
      'idle',
    ]);
  });

  test('that has lost its turn registers nothing over a run that it took for an earlier one', async () => {
    const sim = await estate();
    for (const image of ['shop/web:v3', 'shop/api:v2']) sim.world.behaviours.set(image, 'unplaceable');
    const onWeb = await startedAgo(sim, 5000, { ...EACH, service: 'web', 'image-tag': 'v3' });
    const holder = await startedAgo(sim, 5000, { ...EACH, service: 'api, web', 'image-tag': 'v2' });
    const result = await sim.deploy('v3', { override: 'turn' });
    expect([result.inSync, sim.state()]).toEqual([true, inSyncAt('api:3', 'v3')]);
    await Promise.all([onWeb.done, holder.done]);
    expect(sim.sent('RegisterTaskDefinition').filter(({ family }) => family === 'api')).toHaveLength(2);
  });

  test('still takes back a service that the new holder does not cover', async () => {
    const sim = await estate();
    const holder = await startedAgo(sim, 2000, { 'image-tag': 'v2-crash' });
    await sim.deploy('v3', { service: 'worker', override: 'turn' });
    expect([(await holder.done).status, sim.state().tag, sim.log().state]).toEqual(['reverted', 'v1', 'idle']);
  });

  test('leaves the way back to a new holder that covers the service', async () => {
    const sim = await estate();
    const holder = await startedAgo(sim, 2000, { 'image-tag': 'v2-crash' });
    const rollback = sim.start({ mode: 'rollback' });
    sim.aws.before(by(rollback, 'UpdateService'), () => sim.clock.sleep(9900));
    expect([(await holder.done).status, (await rollback.done).status]).toEqual(['superseded', 'deployed']);
    expect([sim.sent('StopServiceDeployment'), sim.state()]).toEqual([[], inSyncAt('api:3', 'v1')]);
  });

  test('still says why it had failed, when that one then moves the service', async () => {
    const sim = await estate();
    const holder = await startedAgo(sim, 2000, { 'image-tag': 'v2-crash' });
    const hasty = sim.start({ 'image-tag': 'v3', override: 'turn' });
    sim.aws.before(by(hasty, 'RegisterTaskDefinition'), () => sim.clock.sleep(9900));
    sim.aws.before(by(hasty, 'UpdateService'), () => sim.clock.sleep(9900));
    expect(await holder.done).toMatchObject({
      status: 'superseded',
      log: expect.stringMatching(/had failed.*keep failing/),
    });
    await hasty.done;
  });

  test('goes back after all if that one ends without moving it', async () => {
    const sim = await estate();
    const holder = await startedAgo(sim, 2000, { 'image-tag': 'v2-crash' });
    const hasty = sim.start({ 'image-tag': 'v3', override: 'turn' });
    sim.aws.inject(by(hasty, 'RegisterTaskDefinition'), 'throttle', { times: Infinity });
    expect([(await holder.done).status, (await hasty.done).status]).toEqual(['reverted', 'failed']);
    expect([sim.state(), sim.log().state]).toEqual([inSyncAt('api:1', 'v1'), 'idle']);
  });

  test('goes back if that one is slow to get to the service', async () => {
    const sim = await estate({ timing: { start: 5 * MINUTE } });
    const holder = await startedAgo(sim, 2000, { 'image-tag': 'v2-missing', 'wait-for-minutes': 1 });
    const slow = sim.start({ ...waves('web', 'api'), 'image-tag': 'v3-unplaceable', override: 'turn' });
    await sim.clock.sleep(4 * MINUTE);
    expect(sim.state().tag).toBe('v1');
    slow.cancel();
    await Promise.all([holder.done, slow.done]);
    expect([sim.state().tag, sim.value()]).toEqual(['v1', 'v1']);
  });

  test('goes back if that one lists no targets, and deploys others', async () => {
    const sim = await estate({ timing: { start: 40_000 } });
    const names = [1, 2, 3].map((number) => `${'s'.repeat(60)}-${number}`);
    for (const name of names) sim.addService({ name, parameter: PARAMETER });
    const holder = await startedAgo(sim, 2000, { 'image-tag': 'v2-unplaceable', 'wait-for-minutes': 0.3 });
    await sim.deploy('v3', { service: names.join(), override: 'turn' });
    expect([(await holder.done).targets[0].cause, sim.state().tag]).toEqual(['deadline', 'v1']);
  });

  test.each([
    ['v2', 'worker'],
    ['v3', 'api, worker'],
  ])('that loses its turn between waves to a deploy of %s does not undo that', async (tag, service) => {
    const sim = await estate();
    const targets = JSON.stringify(['api', 'worker'].map((name, index) => ({ service: name, wave: index + 1 })));
    const holder = sim.start({ service: '', targets, 'image-tag': 'v2' });
    const inputs = { service, 'wait-for-service-stability': false };
    sim.aws.after(by(holder, 'UpdateService'), () => sim.deploy(tag, inputs));
    await holder.done;
    expect([sim.state().tag, sim.state('worker').tag, sim.value()]).toEqual([tag, tag, tag]);
  });

  test('whose claim landed unanswered sees that a rollback has taken the turn', async () => {
    const sim = await estate(MIGRATES);
    const holder = sim.start({ service: 'api, worker', 'image-tag': 'v2', ...task('exit-0') });
    sim.aws.inject(of(holder, isLogWrite), 'lose-reply', { times: Infinity });
    sim.aws.after('RunTask', () => sim.run({ mode: 'rollback', service: 'worker', 'immutable-image-tags': true }));
    expect([(await holder.done).status, sim.sent('UpdateService')]).toEqual(['superseded', []]);
  });

  test('whose claim landed unanswered on an expired one goes on', async () => {
    const sim = await estate();
    (await startedAgo(sim, 3000, { 'image-tag': 'v2' })).kill();
    await sim.clock.sleep(20 * MINUTE);
    sim.aws.inject(isLogWrite, 'lose-reply', { times: Infinity });
    expect([(await sim.deploy('v3')).status, sim.value()]).toEqual(['deployed', 'v3']);
  });

  test('that loses its credentials before it has moved anything leaves no claim', async () => {
    const sim = await estate();
    sim.aws.inject('RegisterTaskDefinition', 'expired');
    expect([(await sim.deploy('v2')).targets[0].cause, sim.log().state]).toEqual(['lost-contact', 'idle']);
  });

  test('does not keep a rollback that has no claim from recording', async () => {
    const sim = await estate();
    await sim.deploy('v2');
    const holder = await startedAgo(sim, 5000, { service: 'worker', 'image-tag': 'v3' });
    const rollback = sim.start({ mode: 'rollback', 'image-tag': 'v1' });
    sim.aws.inject(of(rollback, isLogWrite), 'denied', { times: Infinity });
    sim.aws.before(by(rollback, 'RegisterTaskDefinition'), () => holder.done);
    await rollback.done;
    expect([sim.state().tag, sim.value()]).toEqual(['v1', 'v1']);
  });

  test("that could not write its claim does not leave its way back to an earlier run's", async () => {
    const sim = await estate();
    (await startedAgo(sim, 3000, { 'image-tag': 'v2' })).kill();
    await sim.clock.sleep(MINUTE);
    sim.aws.inject(isLogWrite, 'denied', { times: Infinity });
    const result = await sim.deploy('v3-crash', { override: 'turn' });
    expect([result.status, sim.state().tag, result.log.includes('Took over')]).toEqual(['reverted', 'v2', false]);
  });

  test.each(['v2', 'v2-unplaceable'])(
    'that has lost its turn with %s does not record over the new one',
    async (tag) => {
      const sim = await estate();
      const holder = sim.start({ 'image-tag': tag, 'wait-for-minutes': 2 }, at(2));
      sim.aws.after(by(holder, 'UpdateService'), () =>
        sim.deploy('v3', { service: 'worker', override: 'turn', 'wait-for-service-stability': false }, at(3)),
      );
      expect(await holder.done).toMatchObject({ inSync: false, log: expect.stringContaining('is left to a deploy') });
      expect([sim.value(), sim.log().deployed.value]).toEqual(['v3', 'v3']);
    },
  );

  test('gives back a claim that landed as the run was cancelled', async () => {
    const sim = await estate();
    const run = sim.start({ 'image-tag': 'v2' });
    sim.aws.after(isLogWrite, () => [run.cancel(), sim.clock.sleep(12_000)][1]);
    expect([(await run.done).targets[0].cause, sim.log().state]).toEqual(['cancelled', 'idle']);
  });

  test('does not keep a later wave at the one-off task once that has passed', async () => {
    const sim = await estate();
    let stage;
    sim.aws.after('UpdateService', () => void (stage = sim.log('/prod/web/image-tag').stage));
    await sim.deploy('v2', { ...waves('api', 'web'), ...task('exit-0') });
    expect(stage).toBe('wave');
  });

  test('that waits at a pause is let on by continue, and goes on to its later waves', async () => {
    const sim = await estate({}, PAUSES);
    const holder = await startedAgo(sim, MINUTE, { ...waves('api', 'web'), 'image-tag': 'v2' });
    expect((await sim.run({ mode: 'continue' })).took).toBeLessThan(MINUTE);
    expect([statuses(await holder.done), sim.log().state]).toEqual([{ api: 'deployed', web: 'deployed' }, 'idle']);
  });

  test('that has paused is recorded by a continue that loses sight of the log', async () => {
    const sim = await estate({}, PAUSES);
    await sim.deploy('v2', { 'wait-until': 'paused' });
    const outage = () => sim.aws.inject(isLogRead, 'throttle', { times: Infinity });
    sim.aws.inject(isLogWrite, 'denied', { times: Infinity, before: outage });
    expect([(await sim.run({ mode: 'continue' })).status, sim.value()]).toEqual(['deployed', 'v2']);
  });

  test('is stopped by a freeze until it has begun', async () => {
    const sim = await estate();
    sim.aws.before('RegisterTaskDefinition', () => sim.run(FREEZE));
    expect([(await sim.deploy('v2')).targets[0].cause, sim.state()]).toEqual(['frozen', inSyncAt('api:1', 'v1')]);
  });

  test.each([
    ['its migration', 'RunTask', { service: 'api, worker', ...task('exit-0') }, 'deployed'],
    ['a rollout that it then verifies', 'UpdateService', { 'verify-command': 'true' }, 'deployed'],
    ['a rollout that it then takes back', 'UpdateService', { 'image-tag': 'v2-crash' }, 'reverted'],
  ])('is not stopped by a freeze during %s', async (_, operation, inputs, status) => {
    const sim = await estate();
    sim.aws.after(operation, () => sim.run(FREEZE));
    expect((await sim.deploy('v2', inputs)).status).toBe(status);
    const stages = sim.logs().flatMap(({ freeze, stage }) => (freeze && stage ? stage : []));
    expect(stages).toHaveLength(2);
  });

  test('is not stopped by a freeze from saying that it is paused', async () => {
    const sim = await estate({}, { ...CODE_DEPLOY, group: { readyWait: 60 } });
    sim.aws.after('CreateDeployment', () => sim.run(FREEZE));
    expect([(await sim.deploy('v2', { 'wait-until': 'paused' })).status, sim.log().stage]).toEqual([
      'paused',
      'paused',
    ]);
  });

  test.each(['api', 'web'])('is stopped between waves by a freeze of %s', async (service) => {
    const sim = await estate();
    sim.aws.after('UpdateService', () => sim.run({ ...FREEZE, ...EACH, service }));
    const result = await sim.deploy('v2', waves('api', 'web'));
    expect([statuses(result), result.targets[1].cause]).toEqual([{ api: 'deployed', web: 'failed' }, 'frozen']);
    expect(sim.state('web')).toEqual(inSyncAt('web:1', 'v1'));
  });

  test.each([
    ['a way back', { 'image-tag': 'v2-crash' }, 'v1'],
    ['recording', { 'image-tag': 'v2' }, 'v2'],
  ])('does not let a log that hangs hold up %s', async (_, inputs, tag) => {
    const sim = await estate();
    sim.aws.after('UpdateService', () => sim.aws.inject(isLogRead, 'hang', { times: Infinity }));
    const run = await startedAgo(sim, 45_000, inputs);
    expect([sim.state().tag, sim.state().latest, sim.value()]).toEqual([tag, sim.state().revision, tag]);
    await run.done;
  });

  test.each([0, 1, 2])('nor a rollback, after %d reads', async (skip) => {
    const sim = await estate();
    await sim.deploy('v2');
    sim.aws.inject(isLogRead, 'hang', { times: Infinity, skip });
    const run = await startedAgo(sim, 45_000, { mode: 'rollback' });
    expect([sim.state(), (await run.done).status]).toEqual([inSyncAt('api:3', 'v1'), 'deployed']);
  });
});

describe('sync', () => {
  async function killed() {
    const sim = await estate();
    (await startedAgo(sim, 3000, { 'image-tag': 'v2' })).kill();
    await sim.clock.sleep(20 * MINUTE);
    return sim;
  }

  test('holds the turn while it mends, so that a deploy waits for it', async () => {
    const sim = await killed();
    const sync = sim.start({ mode: 'sync' });
    let deploy;
    const isRecording = ({ operation, input }) => operation === 'PutParameter' && input.Name === PARAMETER;
    sim.aws.before(
      of(sync, isRecording),
      async () => void (deploy = await startedAgo(sim, 9000, { 'image-tag': 'v3' })),
    );
    expect([(await sync.done).status, writesOf(sim, deploy)]).toEqual(['synced', []]);
    expect([(await deploy.done).status, sim.state()]).toEqual(['deployed', inSyncAt('api:3', 'v3')]);
  });

  test('leaves the log open when it could not record', async () => {
    const sim = await killed();
    sim.aws.inject(({ operation, input }) => operation === 'PutParameter' && input.Name === PARAMETER, 'denied');
    expect((await sim.run({ mode: 'sync' })).status).toBe('out-of-sync');
    expect(Date.parse(sim.log().expires)).toBeLessThan(sim.clock.now());
  });

  test('does not close a claim that is renewed after it has looked', async () => {
    const sim = await killed();
    const renewed = { ...sim.log(), stage: 'task', after: undefined };
    renewed.expires = new Date(sim.clock.now() + 15 * MINUTE).toISOString();
    sim.aws.before(isLogWrite, () => sim.put(JSON.stringify(renewed), `${PARAMETER}.deploys`));
    expect((await sim.run({ mode: 'sync', 'wait-for-minutes': 1 })).message).toMatch(/held by a deploy/);
    expect([sim.log().run.id, sim.value()]).toEqual([renewed.run.id, 'v1']);
  });

  test('does not take a run for dead whose way back is slow to begin', async () => {
    const sim = await estate();
    const holder = sim.start({ 'image-tag': 'v2', 'verify-command': 'false' });
    sim.aws.inject(by(holder, 'UpdateService'), 'hang', { skip: 1, times: 4 });
    await sim.clock.sleep(5000);
    const [synced, deployed] = await Promise.all([sim.run({ mode: 'sync' }), holder.done]);
    expect([synced.status, deployed.status, sim.state()]).toEqual(['synced', 'reverted', inSyncAt('api:1', 'v1')]);
    expect(sim.sent('PutParameter').filter(({ Name }) => Name === PARAMETER)).toEqual([]);
  });

  test('writes nothing where nothing needs mending', async () => {
    const sim = await estate();
    sim.addLog(PARAMETER, { targets: ['prod/api'] });
    expect([(await sim.run({ mode: 'sync' })).inSync, sim.writes()]).toEqual([true, []]);
  });
});
