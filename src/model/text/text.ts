import { Refusal } from '../../errors.ts';

/** Nothing, if it is not JSON. The parser's own error would quote the text, which may hold a secret. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** UTF-8 or UTF-16, with or without a byte order mark. Windows PowerShell's `>` writes UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  let encoding = 'utf-8';
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) encoding = 'utf-16le';
  else if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) encoding = 'utf-16be';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/^\uFEFF+/, '');
  } catch {
    throw new Refusal('it is not UTF-8 or UTF-16 text. Save it as UTF-8.');
  }
}

/** Finds each of the words, the longest first, where no letter or digit is next to it. */
export function patternFor(words: readonly string[]): RegExp {
  const escaped = words.toSorted((a, b) => b.length - a.length).map((word) => word.replace(/\W/g, '\\$&'));
  return new RegExp(`(?<![a-zA-Z0-9])(?:${escaped.join('|')})(?![a-zA-Z0-9])`, 'g');
}

/** For a POSIX shell. */
export const quoted = (word: string): string =>
  /^[\w/.,:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
