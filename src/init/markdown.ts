import { groupBy } from '../model/collections.ts';
import { listed } from '../model/text/words.ts';
import type { Adoption } from './adoption.ts';

export const code = (text: string): string => `\`${text}\``;

export const fenced = (language: string, lines: readonly string[]): string =>
  [`\`\`\`${language}`, ...lines, '```'].join('\n');

export const labelsOf = (adoptions: readonly Adoption[]): string => listed(adoptions.map(({ label }) => code(label)));

/** A list of what there is to say of each target. Those of which the same is said share a line. */
export function bullets(adoptions: readonly Adoption[], say: (adoption: Adoption) => string[]): string[] {
  const said = adoptions.flatMap((adoption) => say(adoption).map((text) => ({ adoption, text })));
  const lines = [...groupBy(said, ({ text }) => text)].map(
    ([text, alike]) => `- ${alike.map(({ adoption }) => code(adoption.label)).join(', ')}: ${text}`,
  );
  return lines.length > 0 ? [lines.join('\n')] : [];
}
