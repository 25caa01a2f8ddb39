import fc from 'fast-check';
import { CODE_DEPLOY, PARAMETER, PAUSES, REPO, task } from '../support/account.ts';
import { follow, said } from '../support/cures.ts';
import { DEPLOY_LOG, loggedOn } from '../support/deploy-log.ts';
import { addShop, SHARED } from '../support/shop.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const logged = loggedOn(open);
const STATUS = { mode: 'status' };
const PAUSED = { 'wait-until': 'paused' };
const MINUTES = 60_000;
const BAKES = { deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 30 } };

test.each([
  ['a rollout that is stuck', {}, 'v2-missing', { 'wait-for-service-stability': false }, true],
  ['a pause', PAUSES, 'v2', PAUSED, true],
  ["CodeDeploy's pause", { ...CODE_DEPLOY, group: { readyWait: 30 } }, 'v2', PAUSED, true],
  ['a bake', BAKES, 'v2', { 'wait-until': 'serving' }, false],
])('in %s, status shows the image that has the traffic', async (_, settings, tag, inputs, isOld) => {
  const sim = await logged(settings);
  await sim.deploy(tag, inputs);
  await sim.clock.sleep(5000);
  const { targets, log } = await sim.run(STATUS);
  expect([targets[0].imageTag, targets[0].traffic]).toEqual([
    tag,
    isOld ? { revision: 'api:1', image: `${REPO}:v1`, all: true } : undefined,
  ]);
  expect(log.includes('api:1 (api:v1) has all the traffic')).toBe(isOld);
});

describe('a pause', () => {
  const rollBack = (service) => service.rollBack(service.primary, 'The hook timed out.');

  test.each([
    [rollBack, /has run out or was stopped, and v1 runs/, 'v1'],
    [(service) => service.primary.pause(), /was continued by someone else/, 'v2'],
  ])('that is over in ECS is shown with its cure (%#)', async (end, text, tag) => {
    const sim = await logged(PAUSES);
    await sim.deploy('v2', PAUSED);
    end(sim.scheduler());
    await sim.clock.sleep(5 * MINUTES);
    const status = await sim.run(STATUS);
    expect([said(status), (await sim.run({ mode: 'check' })).message]).toEqual([
      expect.stringMatching(text),
      expect.stringMatching(text),
    ]);
    expect((await follow(sim, status.cures[0])).inSync).toBe(true);
    expect([sim.value(), sim.log().state]).toEqual([tag, 'idle']);
  });

  test('that has left a group split is mended by the rollback that status names', async () => {
    const { sim, inputs } = addShop(await open(false));
    sim.addLog(SHARED);
    sim.update(PAUSES, 'web');
    await sim.deploy('v2', { ...inputs, targets: '[{service: web, wait-until: paused}, worker]' });
    const both = { ...inputs, targets: '[web, worker]' };
    expect(said(await sim.run({ ...both, ...STATUS }))).not.toMatch(/The pause of/);
    rollBack(sim.scheduler('web'));
    await sim.clock.sleep(5 * MINUTES);
    const { cures } = await sim.run({ ...both, ...STATUS });
    sim.update({ deploymentConfiguration: { strategy: 'ROLLING', lifecycleHooks: [] } }, 'web');
    expect((await follow(sim, cures[0], both)).inSync).toBe(true);
    expect(sim.state('worker', SHARED).tag).toBe('v1');
  });

  test('is named with the way on, by status and once by the run that waits there', async () => {
    const sim = await logged(PAUSES);
    const run = sim.start({ 'image-tag': 'v2' });
    await sim.clock.sleep(5 * MINUTES);
    await follow(sim, (await sim.run(STATUS)).cures[0]);
    const { status, log } = await run.done;
    expect([status, log.match(/To let it go on, run mode: continue/g)?.length]).toEqual(['deployed', 1]);
  });
});

test('a group has one history, with its freezes and unfreezes, and who and why', async () => {
  const { sim, inputs } = addShop(await open(false));
  sim.addLog(SHARED);
  const steps = [
    { 'image-tag': 'v2' },
    { mode: 'freeze', reason: 'Checkout is down' },
    { mode: 'unfreeze', reason: 'It is mended' },
    { 'image-tag': 'v3' },
  ];
  for (const step of steps) {
    await sim.clock.sleep(MINUTES);
    await sim.run({ ...inputs, ...step }, { USER: step.mode ? 'on-call' : 'deploy-bot' });
  }
  sim.aws.calls.length = 0;
  const { lines } = await sim.run({ ...inputs, ...STATUS, only: 'web' });
  const history = lines
    .map(({ text }) => text.replace(/\d{4}\S+ \S+ | in \d.*/g, ''))
    .filter((text) => text.startsWith(' '));
  expect(history.map((text) => text.trim())).toEqual([
    'deployed v3',
    'unfrozen by on-call',
    'It is mended',
    'frozen by on-call',
    'Checkout is down',
    'deployed v2',
    'recorded v1',
  ]);
  expect(sim.sent('GetParameterHistory')).toHaveLength(2);
});

test('no edit of a log by hand crashes status or the plan of a rollback', async () => {
  const sim = await logged(PAUSES);
  await sim.deploy('v2', { ...PAUSED, ...task('exit-0'), commit: 'abcdef1' });
  await sim.run({ mode: 'continue' });
  await sim.run({ mode: 'freeze', reason: 'Checkout is down' });
  await sim.run({ mode: 'rollback', ...PAUSED });
  const { after: _after, ...sound } = sim.log();
  const whole = { ...sound, claims: [sound], unfrozen: sound.freeze, 'rolled-back': ['v0'] };
  for (const run of [whole.run, whole.last, whole.deployed])
    Object.assign(run, { overrode: ['freeze'], fingerprint: 'f', baking: { a: 'b' }, url: 'u' });
  const pathsIn = (value, path) =>
    typeof value === 'object'
      ? Object.entries(value).flatMap(([key, item]) => [[...path, key], ...pathsIn(item, [...path, key])])
      : [];
  const edits = fc.tuple(
    fc.constantFrom(...pathsIn(whole, [])),
    fc.constantFrom(null, 7, '', 'x', true, [], [7], {}, undefined),
  );
  for (const [path, value] of fc.sample(edits, { seed: 20_261_229, numRuns: 150 })) {
    const log = JSON.parse(JSON.stringify(whole));
    path.slice(0, -1).reduce((item, key) => item[key], log)[path.at(-1)] = value;
    sim.world.parameters.get(DEPLOY_LOG).versions.splice(8);
    sim.put(JSON.stringify(log), `${PARAMETER}.deploys`);
    const results = [await sim.run(STATUS), await sim.run({ mode: 'rollback', 'dry-run': true })];
    const fault = results
      .map((result) => result.log)
      .join()
      .match(/.*(undefined|NaN|\[object|is not a function|Cannot read prop|not iterable).*/);
    expect([path, value, results[0].status, fault?.[0]]).toEqual([path, value, 'listed', undefined]);
  }
}, 60_000);

test.each(['ended', 'outcome', 'seconds'])("nor does a key of an ended run, %s, in a past claim's", async (key) => {
  const sim = await logged();
  const run = { id: 'x', mode: 'deploy', started: '2026-01-01T00:00:00Z', [key]: {} };
  sim.addLog(PARAMETER, { state: 'rolling', value: 'v2', expires: run.started, run });
  sim.addLog();
  const { status, log } = await sim.run(STATUS);
  expect([status, log]).toEqual(['listed', expect.not.stringMatching(/NaN|\[object|not a function/)]);
});
