import { plainJson, plainLines } from '../../src/report/plain-text.ts';
import { summaryOf } from '../../src/report/summary.ts';
import { opener } from '../support/simulation.ts';

test.each([
  ['::add-mask::x', [': :add-mask::x']],
  ['  \t::error::x', ['  \t: :error::x']],
  ['a ##[error] b', ['a ## [error] b']],
  ['a\r::error::b', ['a', ': :error::b']],
  ['\u001b[31m::error::red', [': :error::red']],
  ['#\u0000#[error]', ['## [error]']],
  [':::error::x', [': ::error::x']],
])('%j is logged as text', (text, lines) => {
  expect(plainLines(text)).toEqual(lines);
});

test('JSON holds no command, and parses to the same value', () => {
  const json = plainJson({ line: '###[error]' });
  expect([json.includes('##['), JSON.parse(json)]).toEqual([false, { line: '###[error]' }]);
});

test("a summary keeps a row for each of 1,000 failed services, within the runner's limit", () => {
  const diagnosis = {
    findings: [],
    cure: 'Mend it.',
    log: { container: 'app', lines: Array(20).fill('é'.repeat(500)) },
  };
  const targets = Array.from({ length: 1000 }, (_, i) => ({
    target: `s${i}`,
    status: 'reverted',
    message: 'It failed.',
    notes: [],
    diagnosis,
  }));
  const summary = summaryOf({ status: 'reverted', message: 'They failed.', targets }, []);
  expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
  expect(summary.match(/<tr>/g)).toHaveLength(1001);
  expect(summary).toContain('The rest is in the log');
});

describe('what people read', () => {
  const open = opener();
  const summary = (result) => summaryOf(result, result.notes, result.comparison);
  const times = (text, part) => text.split(part).length - 1;

  test('each refused target has its own reason', async () => {
    const result = await (await open()).deploy('v2', { service: 'api, gone, lost', 'ssm-parameter': '' });
    expect(result.targets.map(({ message }) => message)).toEqual(
      [/another target/, /prod\/gone/, /prod\/lost/].map(expect.stringMatching),
    );
    expect(times(summary(result), 'prod/gone is MISSING')).toBe(1);
  });

  test('a failure does not read as a success, and counts its tasks once', async () => {
    const result = await (await open()).deploy('v2-crash');
    for (const text of [result.log, summary(result)]) expect(text).not.toMatch(/Everything is in sync|\d+ tasks of/);
  });

  test('check gives its error once', async () => {
    const sim = await open();
    await sim.deploy('v2', { 'ssm-parameter': '' });
    const result = await sim.run({ mode: 'check' });
    expect([result.log, summary(result)].map((text) => times(text, 'is what runs'))).toEqual([1, 1]);
  });

  test('a dry run does not say that it is out of sync', async () => {
    expect(summary(await (await open()).deploy('v2', { 'dry-run': true }))).not.toContain('In sync');
  });

  test.each([
    [{}, { start: 5.5, 'health checks': 2.5, draining: 61 }],
    [
      { deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 2 } },
      { start: 5.5, 'health checks': 8.5, bake: 120, draining: 61 },
    ],
  ])('the time is shared out as ECS spent it (%#)', async (service, expected) => {
    const result = await (await open(service, { timing: { drain: 60_000 } })).deploy('v2');
    const spent = Object.fromEntries(result.targets[0].timeline.map(({ part, seconds }) => [part, seconds]));
    expect(Object.keys(spent)).toEqual([...Object.keys(expected), 'recording']);
    for (const [part, seconds] of Object.entries(expected))
      expect(Math.abs(spent[part] - seconds)).toBeLessThanOrEqual(1);
    expect(result.log).toMatch(/^Time: start \d+ s, /m);
  });

  test('several targets get a timeline', async () => {
    const sim = await open();
    sim.addService({ name: 'web' });
    expect(summary(await sim.deploy('v2', { service: 'api, web' }))).toMatch(
      /```mermaid\ngantt[^]*section api\n {2}start :0, \d+[^]*section web/,
    );
  });
});
