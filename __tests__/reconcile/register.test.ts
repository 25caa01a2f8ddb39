import { TerraformModel } from '../histories/terraform-model.ts';
import { inSyncAt, PARAMETER } from '../support/account.ts';
import { claim, DEPLOY_LOG, isLogWrite, log, loggedOn } from '../support/deploy-log.ts';
import { opener } from '../support/simulation.ts';
import { FREEZE } from '../support/turns.ts';

const open = opener();
const logged = loggedOn(open);
const closes = (call) => isLogWrite(call) && call.input.Value.includes('"state":"idle"');
const moduleGives = (sim) => new TerraformModel(sim, [], true, true).read(PARAMETER);

/** A deploy of v2 closes the log between another run's read and its write. */
async function writingOverClose(sim, inputs, onWritten) {
  const deploy = sim.start({ 'image-tag': 'v2' });
  let other;
  sim.aws.before(closes, () => {
    other = sim.start(inputs);
    const isOthers = (call) => call.caller === other.caller && isLogWrite(call);
    if (onWritten) sim.aws.after(isOthers, () => onWritten(other));
    return new Promise((arrived) => sim.aws.before(isOthers, () => (arrived(), sim.clock.sleep(100))));
  });
  await deploy.done;
  return other.done;
}

describe('a write that was made from an outdated read is void', () => {
  test.each([
    ['a freeze', FREEZE, 'v2'],
    ['a claim', { 'image-tag': 'v3', override: 'turn' }, 'v3'],
  ])('and %s does not bring back a claim that was closed', async (_, inputs, tag) => {
    const sim = await logged();
    expect((await writingOverClose(sim, inputs)).status).toMatch(/frozen|deployed/);
    expect([sim.log().state, sim.log().deployed.value, moduleGives(sim)]).toEqual([
      'idle',
      tag,
      { value: tag, isOpen: true },
    ]);
  });

  test('and is left on top by a freeze that dies, until sync writes the log back and says what it dropped', async () => {
    const sim = await logged();
    await writingOverClose(sim, FREEZE, (run) => run.kill());
    expect([sim.log().state, moduleGives(sim).isOpen]).toEqual(['rolling', false]);
    expect(await sim.run({ mode: 'check' })).toMatchObject({
      status: 'out-of-sync',
      message: expect.stringContaining('mode: sync'),
    });
    expect(await sim.run({ mode: 'sync' })).toMatchObject({
      status: 'synced',
      warnings: [expect.stringMatching(/freeze .*never took effect/)],
    });
    expect([sim.log().freeze, moduleGives(sim)]).toEqual([undefined, { value: 'v2', isOpen: true }]);
    expect([(await sim.run({ mode: 'check' })).inSync, sim.state()]).toEqual([true, inSyncAt('api:2', 'v2')]);
  });

  test('and holds no one up', async () => {
    const sim = await logged();
    sim.put(log({ after: 1 }), DEPLOY_LOG);
    sim.put(claim('holding', 'v9', { after: 1, stage: 'task' }), DEPLOY_LOG);
    expect(await sim.deploy('v2')).toMatchObject({
      status: 'deployed',
      notices: [expect.stringMatching(/claim .*never took effect/)],
    });
  });
});

test('a version that is written by hand counts, since it has no "after"', async () => {
  const sim = await logged();
  await sim.deploy('v2');
  sim.put(log({ freeze: { at: '2026-12-25T12:00:00Z' } }), DEPLOY_LOG);
  expect((await sim.deploy('v3')).targets[0].cause).toBe('frozen');
});

test('where no version counts, the newest is the log', async () => {
  const sim = await open();
  sim.put(log({ after: 12, freeze: { at: '2026-12-25T12:00:00Z' } }), DEPLOY_LOG);
  expect((await sim.deploy('v2')).targets[0].cause).toBe('frozen');
  await sim.run({ mode: 'sync' });
  expect([sim.log().freeze, moduleGives(sim).isOpen]).toEqual([expect.any(Object), true]);
});

test.each([0, 1])('write %d of a deploy counts once when its reply is lost', async (skip) => {
  const sim = await logged();
  sim.aws.inject(isLogWrite, 'lose-reply', { skip });
  expect(await sim.deploy('v2')).toMatchObject({ status: 'deployed', inSync: true, warnings: [] });
  expect(moduleGives(sim)).toEqual({ value: 'v2', isOpen: true });
});

describe('unfreeze', () => {
  test.each([logged, open])('straight after freeze lifts it, though reads lag (%#)', async (start) => {
    const sim = await start();
    await sim.clock.sleep(5000);
    await sim.run(FREEZE);
    sim.world.readLag = () => 1000;
    expect((await sim.run({ mode: 'unfreeze' })).message).toMatch(/takes deploys again/);
    expect(sim.log().freeze).toBeUndefined();
  });

  test('creates no log', async () => {
    const sim = await open();
    expect([(await sim.run({ mode: 'unfreeze' })).message, sim.writes()]).toEqual(['api was not frozen.', []]);
  });
});
