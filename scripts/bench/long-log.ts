import { writeLog } from '../../__tests__/stand-in/tasks.ts';
import { task } from '../../__tests__/support/account.ts';
import { Runner } from '../../__tests__/support/bundle.ts';
import { AT_DEFAULTS } from './contenders.ts';
import type { Figure } from './figures.ts';
import { peakMegabytes, REPORTING_MEMORY } from './memory.ts';

const BYTES = 500e6;
const LINE = 'copied a row '.padEnd(100, '.');
const LAST_LINE = 'copied the last row';

/** A migration that writes 500 MB of log at once. A page holds 1 MB, the most that CloudWatch gives. */
export async function measureLongLog(): Promise<Figure[]> {
  const runner = await Runner.open({ speed: 1, quotas: true, pageSize: 1e6 / LINE.length });
  runner.addService();
  runner.aws.after('RunTask', () => {
    const lines = Array.from({ length: BYTES / LINE.length }, () => LINE);
    writeLog(runner.world, [...runner.world.tasks.values()].at(-1), [...lines, LAST_LINE]);
  });
  const { status, stdout, stderr } = await runner.deploy('v2', { ...AT_DEFAULTS, ...task('up') }, REPORTING_MEMORY);
  await runner.close();
  const megabytes = peakMegabytes(stderr);
  return [
    {
      measure: 'Peak memory with a one-off task that logs 500 MB',
      value: `${Math.round(megabytes)} MB, with ${Math.round(stdout.length / 1e6)} MB printed`,
      target: {
        text: "under 200 MB, and the log's end is shown",
        isMet: status === 'deployed' && stdout.includes(LAST_LINE) && megabytes < 200,
      },
    },
  ];
}
