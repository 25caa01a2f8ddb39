import { Runner } from '../support/bundle.ts';
import { opener } from '../support/simulation.ts';

const open = opener(Runner);
const heapOf = (megabytes) => ({ NODE_OPTIONS: `--max-old-space-size=${megabytes}` });

test('a verify-command that prints 300 MB with no newline is cut short, and its next line is shown', async () => {
  const runner = await open();
  const command = "head -c 300000000 /dev/zero | tr '\\0' x; printf '\\r\\nthe end'; exit 3";
  const { status, details, stdout } = await runner.deploy('v2', { 'verify-command': command }, heapOf(128));
  expect([status, details[0].diagnosis.log.lines]).toEqual(['reverted', [`${'x'.repeat(9999)}…`, 'the end']]);
  expect(stdout.length).toBeLessThan(100_000);
});

test.each([
  ['', '[', /nested more than 40/],
  ['', '- ', /nested more than 40/],
  ['', ']', /syntax error/],
  ['[', ',', /syntax error/],
])('a targets file of %j and 900 KB of %j is refused by line', async (start, unit, message) => {
  const runner = await open();
  const file = runner.file('targets.yml', start + unit.repeat(900_000 / unit.length));
  const { code, status, stdout } = await runner.deploy('v2', { service: '', 'targets-file': file }, heapOf(512));
  expect([code, status, stdout]).toEqual([1, 'failed', expect.stringMatching(message)]);
});
