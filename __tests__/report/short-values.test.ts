import fc from 'fast-check';
import { shortenerFor } from '../../src/report/short-values.ts';
import { summaryOf } from '../../src/report/summary.ts';
import { REPO } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const [OLD, NEW] = ['3f2a9c1d8e7b6a5f4c3d2e1f0a9b8c7d6e5f4a3b', '9b1e44c07aa35d2f6e8c90b1d2a3f4e5c6b7a891'];
const shortened = (values) => values.map(shortenerFor(values));

test.each([
  [
    [`${REPO}:main-${OLD}`, OLD],
    ['api:main-3f2a9c1…', '3f2a9c1…'],
  ],
  [[`${REPO}@sha256:${'ab'.repeat(32)}`], ['api@sha256:abababa…']],
  [
    [OLD, OLD.replace('1d8e', '1d8f')],
    ['3f2a9c1d8e…', '3f2a9c1d8f…'],
  ],
  [
    [OLD, '3f2a9c1'],
    ['3f2a9c1…', '3f2a9c1'],
  ],
  [
    ['old/api:v1', 'new/api:v1'],
    ['old/api:v1', 'new/api:v1'],
  ],
  [[`/preview/${OLD}/tag = ${OLD}`], [`/preview/${OLD}/tag = 3f2a9c1…`]],
])('%j is shown as %j', (values, expected) => {
  expect(shortened(values)).toEqual(expected);
});

test('different values never look alike', () => {
  const hash = fc.tuple(fc.nat(22), fc.nat(3)).map(([at, more]) => `${'0'.repeat(at)}1`.padEnd(20 + more, '0'));
  const value = fc.tuple(fc.constantFrom('', 'api:', 'a/api:', 'b/api:'), hash).map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.uniqueArray(value), (values) => {
      expect(new Set(shortened(values)).size).toBe(values.length);
    }),
  );
});

test('check fits a terminal, and its error has the whole values', async () => {
  const sim = await open({ image: `${REPO}:${OLD}`, value: OLD });
  await sim.deploy(NEW, { 'ssm-parameter': '' });
  const result = await sim.run({ mode: 'check' });
  expect(result.lines[1].text).toBe(
    'api     app        api:2 (api:9b1e44c…)  api:2 (api:9b1e44c…)  /prod/api/image-tag = 3f2a9c1…',
  );
  const summary = summaryOf(result);
  expect(/<table>[^]*<\/table>/.exec(summary)[0]).not.toMatch(/[0-9a-f]{20}/);
  for (const text of [result.log, summary]) expect(text).toContain(`holds ${OLD}, but ${NEW} is what runs`);
});

test("status keeps its history's values whole, since a rollback takes them", async () => {
  const sim = await open({ image: `${REPO}:${OLD}`, value: OLD });
  await sim.deploy(NEW);
  const result = await sim.run({ mode: 'status' });
  for (const text of [result.log, summaryOf(result)]) expect(text).toMatch(new RegExp(`9b1e44c…[^]*${NEW}[^]*${OLD}`));
});

test('status narrows no column so far that two tags look alike', async () => {
  const sim = await open(false);
  for (const name of ['a', 'b']) sim.addService({ name, image: `${REPO}:${'release-'.repeat(8)}${name}` });
  const { log } = await sim.run({ mode: 'status', service: 'a, b', 'ssm-parameter': '' });
  expect(log).toMatch(/release-a [^]*release-b /);
});
