import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { shortened } from '../model/text/words.ts';
import type { Context } from '../reconcile/state/context.ts';

/** What the runner gives this step alone, such as the job's token and the post step's state. */
const OURS_ALONE = /^(INPUT_|STATE_|GITHUB_STATE$)/;

const LONGEST_LINE = 10_000;

/** Node's readline would hold a line of any length. The rest of a long one is dropped. */
function readLines(input: Readable, onLines: (lines: string[]) => void): void {
  let unfinished = '';
  input.setEncoding('utf8').on('data', (text: string) => {
    // A return at the very end may be half of a line break.
    const lines = (unfinished + text).split(/\r?\n|\r(?!$)/).map((line) => shortened(line, LONGEST_LINE));
    unfinished = lines.pop() ?? '';
    if (lines.length > 0) onLines(lines);
  });
  input.on('end', () => unfinished && onLines([unfinished.trimEnd()]));
}

export function shellIn(cwd: string, hostEnv: NodeJS.ProcessEnv): Context['runCommand'] {
  const inherited = Object.fromEntries(Object.entries(hostEnv).filter(([name]) => !OURS_ALONE.test(name)));
  return async (command, env, onLines, signal) => {
    // With -e a script fails when any of its lines does. A group of its own lets its children be ended with it.
    const child = spawn('sh', ['-e', '-c', command], {
      cwd,
      env: { ...inherited, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: true,
    });
    const endAll = (): void => {
      try {
        if (child.pid) process.kill(-child.pid, 'SIGKILL');
      } catch {
        child.kill('SIGKILL');
      }
    };
    for (const input of [child.stdout, child.stderr]) readLines(input, onLines);
    // What it left running in the background would hold its output open.
    child.once('exit', endAll);
    signal.addEventListener('abort', endAll, { once: true });
    const [code] = (await once(child, 'close').finally(() => signal.removeEventListener('abort', endAll))) as [
      number | null,
    ];
    return code ?? undefined;
  };
}
