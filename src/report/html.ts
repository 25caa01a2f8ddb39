import { shortened } from '../model/text/words.ts';
import { plainLines } from './plain-text.ts';

const BLOCK_WIDTH = 100;

/** The summary is HTML throughout, since Markdown is not read inside it. Line breaks would end a block. */
export function escape(text: string): string {
  const lines = plainLines(text).map((line) => shortened(line, 2000));
  return lines.join('\n').replace(/[&<>"'`\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export const tag = (name: string, html: string): string => `<${name}>${html}</${name}>`;

export const paragraph = (text: string): string => text && tag('p', escape(text));

export const list = (items: readonly string[] = [], kind: 'ul' | 'ol' = 'ul'): string =>
  items.length > 0 ? tag(kind, items.map((item) => tag('li', escape(item))).join('')) : '';

export const block = (lines: readonly string[] = []): string =>
  lines.length > 0 ? tag('pre', escape(lines.join('\n'))) : '';

/** A block scrolls and does not wrap, so a new value that would be out of sight gets a line of its own. */
export function diff(lines: readonly string[] = []): string {
  const fitted = lines.map((line) => (line.length > BLOCK_WIDTH ? line.replace(' → ', '\n    → ') : line));
  return block(fitted).replace('<pre>', '<pre lang="diff">');
}

export const link = (text: string, url: string | undefined): string =>
  url?.startsWith('https://') ? `<a href="${escape(url)}">${escape(text)}</a>` : escape(text);

/** The cells are HTML. Columns that no row fills are left out. */
export function table(header: readonly string[], rows: readonly string[][]): string {
  if (rows.length === 0) return '';
  const used = [...header.keys()].filter((column) => rows.some((cells) => cells[column]));
  const row = (cells: readonly string[], name: string): string =>
    tag('tr', used.map((column) => tag(name, cells[column] ?? '')).join(''));
  return tag('table', [row(header, 'th'), ...rows.map((cells) => row(cells, 'td'))].join('\n'));
}
