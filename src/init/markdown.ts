import { groupBy } from '../model/collections.ts';
import { listed } from '../model/text/words.ts';
import { plainLines } from '../report/plain-text.ts';
import type { Adoption } from './adoption.ts';

/** More backticks than the text has in a row, so that it cannot end its own span or block. */
function backticksFor(text: string, least: number): string {
  return '`'.repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map(({ length }) => length + 1)));
}

/** Every name goes through this, since a key or a variable's name may hold Markdown or HTML. */
export function code(text: string): string {
  const [line, marks] = [plainLines(text).join(' '), backticksFor(text, 1)];
  return marks.length > 1 ? `${marks} ${line} ${marks}` : `${marks}${line}${marks}`;
}

export function fenced(language: string, lines: readonly string[]): string {
  const marks = backticksFor(lines.join('\n'), 3);
  return [marks + language, ...lines, marks].join('\n');
}

export const labelsOf = (adoptions: readonly Adoption[]): string => listed(adoptions.map(({ label }) => code(label)));

/** A list of what there is to say of each target. Those of which the same is said share a line. */
export function bullets(adoptions: readonly Adoption[], say: (adoption: Adoption) => string[]): string[] {
  const said = adoptions.flatMap((adoption) => say(adoption).map((text) => ({ adoption, text })));
  const lines = [...groupBy(said, ({ text }) => text)].map(
    ([text, alike]) => `- ${alike.map(({ adoption }) => code(adoption.label)).join(', ')}: ${text}`,
  );
  return lines.length > 0 ? [lines.join('\n')] : [];
}
