import fc from 'fast-check';
import { EMPTY_LOG, LONGEST_VALUE } from '../../src/model/log/deploy-log.ts';
import { formatLog, parseLog } from '../../src/model/log/format.ts';

const SEED = 20_261_225;
const NOW = Date.parse('2026-12-25T12:00:00Z');
const [AT, LATER] = [NOW, NOW + 60_000].map((time) => new Date(time).toISOString());
const parse = (value) => parseLog({ value: typeof value === 'string' ? value : JSON.stringify(value), secure: false });
const OURS = { format: 'ecs-reconcile/deploy-log', version: 1, state: 'idle' };
const claim = (id, fields) => ({
  state: 'rolling',
  value: 'v2',
  expires: LATER,
  run: { id, mode: 'deploy', started: AT },
  ...fields,
});

test('a log of any inputs fits a Standard parameter, and keeps its state, value, freeze and deployed commit', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3000, size: 'max' }),
    fc.constantFrom('{{a}}', '{{{', '\u0001'.repeat(900)),
  );
  const value = fc.constantFrom('v2', 'x'.repeat(LONGEST_VALUE));
  const run = fc.record({
    id: fc.uuid(),
    mode: fc.constant('deploy'),
    started: fc.constant(AT),
    by: text,
    url: text,
    reason: text,
    repository: text,
    commit: fc.constant('c'.repeat(64)),
    release: fc.constant({
      id: 'a'.repeat(8),
      workflow: '1'.repeat(20),
      commit: 'c'.repeat(7),
      started: AT,
      task: true,
    }),
  });
  const list = (length) => [`${'n'.repeat(length - 8)}/api`];
  const ended = fc
    .tuple(run, value, text)
    .map(([fields, own, revision]) => ({ ...fields, value: own, revision, ended: AT, outcome: 'deployed' }));
  const logs = fc.record({
    claims: fc.array(
      fc
        .tuple(run, value)
        .map(([own, wanted]) => claim('', { run: { ...own, targets: list(300), undoes: list(300) }, value: wanted })),
      { minLength: 1, maxLength: 7 },
    ),
    last: ended,
    deployed: fc.tuple(ended, value).map(([entry, previous]) => ({
      ...entry,
      previous: { value: previous, commit: entry.commit, repository: entry.repository },
      baking: { [list(500)]: 'd-1' },
    })),
    targets: fc.constantFrom(
      [],
      list(255),
      ['a', 'b', 'c'].map((name) => name + list(230)),
    ),
    rolledBack: fc.array(value, { maxLength: 3 }),
    freeze: fc.record({ at: fc.constant(AT), by: text, reason: text, url: text }),
    unknown: fc.record({ later: text }),
  });
  const fits = (log) => {
    const written = formatLog(log, 1, NOW);
    expect(Buffer.byteLength(written)).toBeLessThanOrEqual(4096);
    expect(written).not.toContain('{{');
    const { claims, freeze, deployed } = parse(written).log;
    expect([claims.at(-1).value, claims.at(-1).run.id, freeze.at, deployed.commit]).toEqual([
      log.claims.at(-1).value,
      log.claims.at(-1).run.id,
      AT,
      log.deployed.commit,
    ]);
  };
  fc.assert(fc.property(logs, fits), { seed: SEED, numRuns: 300 });
});

test('keys that are not known are passed on, and text comes back as it was', () => {
  const { log } = parse({ ...OURS, later: { a: 1 }, freeze: { at: AT, reason: 'é {{x}}' } });
  expect(JSON.parse(formatLog(log, 1, NOW))).toMatchObject({ later: { a: 1 }, freeze: { reason: 'é {{x}}' } });
});

test.each([
  [{ ...OURS, version: 2 }, 'newer'],
  [{ ...OURS, state: 'dancing' }, 'newer'],
  [{ ...OURS, format: 'other' }, 'foreign'],
  [[], 'foreign'],
  ['null', 'foreign'],
  ['v1', 'foreign'],
])('%j is %s', (value, kind) => {
  expect(parse(value).kind).toBe(kind);
});

test('a claim or a freeze that makes no sense still counts', () => {
  const { log } = parse({ ...OURS, state: 'rolling', run: 7, freeze: true });
  expect([Date.parse(log.claims[0].expires), log.freeze]).toEqual([0, expect.any(Object)]);
});

test.each([
  ['agree', [claim('a'), claim('b')], 'rolling'],
  ['disagree', [claim('a'), claim('b', { value: 'v3' })], 'holding'],
  [
    'disagree, but one has expired',
    [claim('a', { expires: '2020-01-01T00:00:00Z' }), claim('b', { value: 'v3' })],
    'rolling',
  ],
])('with claims that %s the log takes the safe state', (_, claims, state) => {
  expect(JSON.parse(formatLog({ ...EMPTY_LOG, claims }, 1, NOW))).toMatchObject({ state, run: { id: 'b' } });
});

test('a log of version 1 opens whole, as it must in every later release', () => {
  const run = {
    id: 'a',
    mode: 'deploy',
    started: AT,
    by: 'deploy-bot',
    url: 'https://example.com/7',
    repository: 'acme/shop',
    commit: '1a2b3c4',
    reason: 'Why',
    overrode: ['freeze'],
  };
  const ended = { ...run, ended: AT, outcome: 'deployed', value: 'v1', revision: 'api:1', recorded: 3 };
  const stored = {
    ...OURS,
    after: 4,
    state: 'rolling',
    value: 'v2',
    expires: LATER,
    stage: 'rollout',
    since: AT,
    run,
    freeze: { at: AT, by: 'on-call', reason: 'Down', url: 'https://example.com/8' },
    last: { ...ended, outcome: 'reverted', cause: 'crash-loop' },
    deployed: ended,
    'rolled-back': ['v0'],
  };
  expect(JSON.parse(formatLog(parse(stored).log, 4, NOW))).toEqual(stored);
});
