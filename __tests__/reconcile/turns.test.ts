import { CODE_DEPLOY, inSyncAt, PARAMETER, task } from '../support/account.ts';
import { lineOfCommits } from '../support/commits.ts';
import { isLogRead, isLogWrite } from '../support/deploy-log.ts';
import { by, opener } from '../support/simulation.ts';
import {
  EACH,
  estateOn,
  expectNoRolloutCutShort,
  FREEZE,
  MIGRATES,
  MINUTE,
  of,
  startedAgo,
  waves,
  writesOf,
} from '../support/turns.ts';

const open = opener();
const estate = estateOn(open);
const at = lineOfCommits();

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
