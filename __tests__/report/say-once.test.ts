import { asCommands } from '../../src/hosts/cures.ts';
import { run } from '../../src/hosts/run.ts';
import { summaryOf } from '../../src/report/summary.ts';
import { ALL, monorepoOn } from '../support/releases.ts';
import { addShop } from '../support/shop.ts';
import { opener } from '../support/simulation.ts';
import { FREEZE } from '../support/turns.ts';

const open = opener();
const monorepo = monorepoOn(open);
const times = (text, part) => text.replace(/\s+/g, ' ').split(part).length - 1;

test('after a failed wave, the target that failed comes before one that it held back', async () => {
  const sim = await monorepo();
  const targets = [
    { service: 'api', wave: 2, 'image-tag': 'v3' },
    { service: 'web', wave: 1, 'image-tag': 'v3-crash' },
  ];
  const result = await sim.run({ ...ALL, targets: JSON.stringify(targets) });
  expect(result.lines.at(-1).text).toBe(
    'error: The deploy of v3-crash to web failed in prod, and went back to v2; api was held back.\n' +
      '2 targets: 1 reverted (web), 1 held back (api).',
  );
  expect(summaryOf(result)).toMatch(/<\/h3>\s+<p>The deploy of web failed[^]*>web<\/a>[^]*>api<\/a>.*held back/);
  const [held] = JSON.parse(result.outputs.details);
  expect([result.status, held.target, held.status, held.cause]).toEqual(['failed', 'api', 'failed', 'earlier-wave']);
  expect(held).not.toHaveProperty('is-held-back');
});

test('a freeze of three is said once, by a deploy that it stops, one that overrides it, and status', async () => {
  const sim = await monorepo();
  await sim.run({ ...ALL, ...FREEZE });
  for (const inputs of [{ 'image-tag': 'v3' }, { mode: 'status' }, { 'image-tag': 'v3', override: 'freeze' }]) {
    const result = await sim.run({ ...ALL, ...inputs });
    expect([inputs, ...[result.log, summaryOf(result)].map((text) => times(text, FREEZE.reason))]).toEqual([
      inputs,
      1,
      1,
    ]);
  }
});

test('the command that lifts a shared freeze is for all that it stops, and no others', async () => {
  const sim = await monorepo();
  await sim.run({ ...ALL, ...FREEZE, only: 'api, jobs' });
  const inputs = { ...ALL, cluster: 'prod' };
  const spellingFor = (settings) => asCommands({}, settings);
  const { message } = await sim.launch((host) => run({ ...inputs, 'image-tag': 'v3' }, { ...host, spellingFor })).done;
  const [only, ...others] = message.match(/(?<=ecs-reconcile unfreeze .*--only )[^" ]+/g);
  expect([only, others]).toEqual(['api,jobs', []]);
  await sim.run({ ...ALL, mode: 'unfreeze', only });
  expect((await sim.deploy('v3', ALL)).status).toBe('deployed');
});

test('services that fail alike have their cure said once, and each its own revision', async () => {
  const { sim, inputs } = addShop(await open(false));
  const result = await sim.deploy('v2-crash', inputs);
  for (const text of [result.log, summaryOf(result)])
    expect(['Likely cure', 'back on web:1', 'back on worker:1'].map((part) => times(text, part))).toEqual([1, 1, 1]);
});
