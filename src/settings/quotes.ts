const IN_DOUBLE_QUOTES = String.raw`(?<!\\)"(?:\\[^]|[^"\\])*"`;
/** An apostrophe, as in `it's`, neither opens nor closes a quote. */
const IN_SINGLE_QUOTES = String.raw`(?<![\p{L}\p{N}\\])'(?:[^']|(?<=\p{L})'(?=\p{L}))*'(?![\p{L}\p{N}])`;
const QUOTED = `(?:${IN_DOUBLE_QUOTES}|${IN_SINGLE_QUOTES})`;

const WORD = new RegExp(String.raw`(?:${QUOTED}|\S)+`, 'gu');
const QUOTED_WORD = new RegExp(String.raw`^([^"'\s]*=)?(${QUOTED})$`, 'u');
const ENTRY = new RegExp(String.raw`([^=\n]*=)[ \t]*(${QUOTED})[ \t]*(?![^\n])|[^\n]+`, 'gu');

function unquoted(quoted: string): string {
  const inner = quoted.slice(1, -1);
  return quoted.startsWith('"') ? inner.replaceAll('\\"', '"') : inner;
}

/** Splits at white space outside quotes. Quotes are taken off only where they held a word together. */
export function splitWords(text: string): string[] {
  return [...text.matchAll(WORD)].map(([word]) => {
    const [, option = '', quoted = ''] = QUOTED_WORD.exec(word) ?? [];
    return /\s/.test(quoted) ? option + unquoted(quoted) : word;
  });
}

/** Splits `name=value` entries at line ends. Quotes are taken off only where they held a value's lines together. */
export function splitEntries(text: string): string[] {
  return [...text.matchAll(ENTRY)]
    .map(([line, name = '', quoted = '']) =>
      quoted.includes('\n') ? name.trimStart() + unquoted(quoted) : line.trim(),
    )
    .filter(Boolean);
}
