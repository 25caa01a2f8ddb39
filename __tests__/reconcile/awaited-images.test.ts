import { inSyncAt, PARAMETER, PAUSES, task } from '../support/account.ts';
import { DEPLOY_LOG, isLogWrite } from '../support/deploy-log.ts';
import { by, opener } from '../support/simulation.ts';
import { EACH, estateOn, MIGRATES, MINUTE, of, recordings, startedAgo, writesOf } from '../support/turns.ts';

const open = opener();
const estate = estateOn(open);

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
    expect(recordings(sim)).toEqual([]);
    expect(result.log).toContain('even with override: turn');
  });

  test.each(['before', 'after'])(
    'is not recorded by a sync that starts just %s the check is announced',
    async (when) => {
      const { sim, result } = await duringCheck({ mode: 'sync' }, when);
      expect(recordings(sim)).toEqual([]);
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
      expect(recordings(sim)).toEqual([]);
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
    expect(recordings(sim)).toEqual([]);
  });
});
