import { shortName } from '../model/arn.ts';
import { groupBy, unique } from '../model/collections.ts';

/** A tag, an image or a revision. What starts with a slash is a parameter's name. */
const VALUE = /(?<![\w./:@-])\w[\w./:@-]*/g;
const HASH = /[0-9a-f]{20,}/g;
/** As git shows a commit. */
const LEAST_DIGITS = 7;

const matchesIn = (texts: readonly string[], pattern: RegExp): string[] =>
  unique(texts.flatMap((text) => text.match(pattern) ?? []));

/**
 * Gives the function that shortens the values in `texts` for a table: an image loses its registry, and a commit or a
 * digest its tail. Values that would then look alike keep as much as tells them apart.
 */
export function shortenerFor(texts: readonly string[]): (text: string) => string {
  const nameOf = (value: string): string => (/[:@]/.test(shortName(value)) ? shortName(value) : value);
  const byName = groupBy(matchesIn(texts, VALUE), nameOf);
  const byStart = groupBy(matchesIn(texts, HASH), (hash) => hash.slice(0, LEAST_DIGITS));
  const shortHash = (hash: string): string => {
    const others = byStart.get(hash.slice(0, LEAST_DIGITS))?.filter((other) => other !== hash) ?? [];
    let digits = LEAST_DIGITS;
    while (digits < hash.length && others.some((other) => other.startsWith(hash.slice(0, digits)))) digits++;
    return digits < hash.length ? `${hash.slice(0, digits)}…` : hash;
  };
  return (text) =>
    text.replace(VALUE, (value) =>
      (byName.get(nameOf(value))?.length === 1 ? nameOf(value) : value).replace(HASH, shortHash),
    );
}

/** The first column names the target, and stays whole. */
export function withShortValues(rows: readonly string[][]): string[][] {
  const shorten = shortenerFor(rows.flatMap((cells) => cells.slice(1)));
  return rows.map((cells) => cells.map((cell, column) => (column === 0 ? cell : shorten(cell))));
}
