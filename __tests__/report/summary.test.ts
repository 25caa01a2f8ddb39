import { plainJson, plainLines } from '../../src/report/plain-text.ts';
import { summaryOf } from '../../src/report/summary.ts';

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
