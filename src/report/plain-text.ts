import { stripVTControlCharacters } from 'node:util';

// oxlint-disable-next-line no-control-regex
const CONTROL = /[\u0000-\u0008\u000e-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

/**
 * Splits text into lines that a runner or a terminal can only show. The runner obeys `::name::` at the start of a
 * line, even an indented one, and `##[name]` anywhere in it; a bare carriage return starts a line too.
 */
export function plainLines(text: string): string[] {
  return stripVTControlCharacters(text)
    .split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/)
    .map((line) =>
      line
        .replace(CONTROL, '')
        .replaceAll('##[', '## [')
        .replace(/^(\s*)::/, '$1: :'),
    );
}

/** JSON that is safe to echo in a later step. It parses to the same value. */
export function plainJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('##[', '#\\u0023[');
}
