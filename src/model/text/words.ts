import { closest, distance } from 'fastest-levenshtein';
import type { Words } from './cure.ts';

export interface Note<Text = Words> {
  level: 'notice' | 'warning' | 'error';
  text: Text;
}

export const notice = (text: Words): Note => ({ level: 'notice', text });
export const warning = (text: Words): Note => ({ level: 'warning', text });
export const problem = (text: Words): Note => ({ level: 'error', text });
export const isProblem = (note: Note<unknown>): boolean => note.level === 'error';

export function count(n: number, noun: string): string {
  return `${n} ${noun}${n === 1 ? '' : 's'}`;
}

export function listed(items: readonly string[], most = 8): string {
  const shown = items.slice(0, most).join(', ');
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${seconds} s`;
  return `${Math.floor(seconds / 60)} min${seconds % 60 ? ` ${seconds % 60} s` : ''}`;
}

/** An ISO 8601 time in UTC, to the minute. */
export const moment = (iso: string): string => `${iso.slice(0, 16).replace('T', ' ')} UTC`;

export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

/** For quoting a key or a word that may be a `NAME=value` line in the wrong place. */
export function withoutValue(text: string): string {
  return shortened(text.replace(/=.+/s, '=…'), 200);
}

export function sentence(text: string): string {
  return /[.!?]$/.test(text.trim()) ? text.trim() : `${text.trim()}.`;
}

/** ` Did you mean "x"?`, or nothing when no candidate is near. */
export function didYouMean(word: string, candidates: readonly string[]): string {
  const fold = (text: string): string => text.toLowerCase().replace(/[-_]/g, '');
  const folded = candidates.map(fold);
  if (folded.length === 0) return '';
  const wanted = fold(word).slice(0, 100);
  const best = closest(wanted, folded);
  const index =
    distance(wanted, best) <= Math.max(2, wanted.length / 3)
      ? folded.indexOf(best)
      : folded.findIndex((candidate) => wanted.length >= 3 && candidate.startsWith(wanted));
  return index < 0 ? '' : ` Did you mean "${candidates[index]}"?`;
}
