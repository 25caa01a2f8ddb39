import { styleText } from 'node:util';
import { shortened, type Note } from '../model/text/words.ts';
import type { Sink } from '../report/log.ts';

const COLOURS = { notice: 'cyan', warning: 'yellow', error: 'red' } as const;
const DIFF_COLOURS: Record<string, 'green' | 'red' | 'yellow'> = { '  + ': 'green', '  - ': 'red', '  ~ ': 'yellow' };
const ERASE_LINE = '\r\u001b[2K';

/** Colour and a live progress line, on a terminal only. Errors go to `errors`, where scripts look for them. */
export function terminalSink(log: NodeJS.WriteStream, errors: NodeJS.WriteStream, env: NodeJS.ProcessEnv): Sink {
  const isTerminal = (stream: NodeJS.WriteStream): boolean => Boolean(stream.isTTY) && env.TERM !== 'dumb';
  const paint = (
    stream: NodeJS.WriteStream,
    colour: Parameters<typeof styleText>[0] | undefined,
    text: string,
  ): string =>
    colour && isTerminal(stream) && !env.NO_COLOR ? styleText(colour, text, { validateStream: false }) : text;
  let hasLiveLine = false;
  const print = (stream: NodeJS.WriteStream, text: string): void => {
    if (hasLiveLine) log.write(ERASE_LINE);
    hasLiveLine = false;
    stream.write(`${text}\n`);
  };
  const live = (text: string): void => {
    // A line that wraps cannot be erased.
    log.write(ERASE_LINE + paint(log, 'dim', shortened(text, (log.columns || 80) - 1)));
    hasLiveLine = true;
  };
  return {
    line: (text) => print(log, paint(log, DIFF_COLOURS[text.slice(0, 4)], text)),
    note: (level: Note['level'], text) => print(errors, `${paint(errors, COLOURS[level], `${level}:`)} ${text}`),
    live: isTerminal(log) ? live : undefined,
  };
}
