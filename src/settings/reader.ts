import { messageOf, UsageError, within } from '../errors.ts';
import { isRecord, unique } from '../model/collections.ts';
import type { Pairs } from '../model/definition/render.ts';
import { conform, type Shape } from '../model/definition/shape.ts';
import { say, type Words } from '../model/text/cure.ts';
import { didYouMean, withoutValue } from '../model/text/words.ts';
import { inputOf, type InputName } from './inputs.ts';
import { splitEntries, splitWords } from './quotes.ts';
import type { PerContainer } from './types.ts';

/** Text from a workflow or the command line. An item of `targets` may hold lists and mappings too. */
export type RawInputs = Partial<Record<InputName, unknown>>;

/** Turns raw inputs into typed values, or refuses them by name. */
export class Reader {
  constructor(readonly raw: RawInputs) {}

  refuse(name: InputName, reason: Words): never {
    throw new UsageError(say`${name} ${reason}`);
  }

  /** Whether the caller asked for something other than the default. */
  given(name: InputName): boolean {
    const value = this.value(name);
    return typeof value === 'string' ? value.toLowerCase() !== inputOf(name).default : value !== undefined;
  }

  text(name: InputName): string | undefined {
    const value = this.value(name);
    return value === undefined || typeof value === 'string' ? value : this.refuse(name, 'must be a single value.');
  }

  matching(name: InputName, pattern: RegExp, expected: string): string | undefined {
    const text = this.text(name);
    if (text === undefined || pattern.test(text)) return text;
    return this.refuse(name, `must be ${expected}, but is "${withoutValue(text)}".`);
  }

  boolean(name: InputName): boolean | undefined {
    const text = this.matching(name, /^(true|false)$/i, 'true or false');
    return text === undefined ? undefined : text.toLowerCase() === 'true';
  }

  wholeNumber(name: InputName, least: 0 | 1, expected = `a whole number from ${least} up`): number | undefined {
    const text = this.matching(name, least === 0 ? /^\d{1,9}$/ : /^[1-9]\d{0,8}$/, expected);
    return text === undefined ? undefined : Number(text);
  }

  positiveNumber(name: InputName): number | undefined {
    const text = this.matching(name, /^(?=.*[1-9])\d{0,6}\.?\d+$/, 'a number above 0, such as 30 or 0.5');
    return text === undefined ? undefined : Number(text);
  }

  choice<T extends string>(name: InputName, choices: readonly T[]): T | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : this.oneOf(name, text, choices);
  }

  choices<T extends string>(name: InputName, choices: readonly T[]): T[] {
    return unique((this.list(name) ?? []).map((text) => this.oneOf(name, text, choices)));
  }

  private oneOf<T extends string>(name: InputName, text: string, choices: readonly T[]): T {
    const choice = choices.find((candidate) => candidate.toLowerCase() === text.toLowerCase());
    if (choice) return choice;
    return this.refuse(
      name,
      `must be one of ${choices.join(', ')}, but is "${withoutValue(text)}".${didYouMean(text, choices)}`,
    );
  }

  list(name: InputName, separator: RegExp = /[,\n]/): string[] | undefined {
    const value = this.value(name);
    if (value === undefined) return undefined;
    const items: unknown = typeof value === 'string' ? value.split(separator) : value;
    if (!isTextList(items)) return this.refuse(name, 'must be text, or a list of text.');
    const filled = items.map((item) => item.trim()).filter(Boolean);
    return filled.length > 0 ? filled : this.refuse(name, 'lists nothing, as when a variable is not set.');
  }

  /** Lines of `name=value`. A faulty line is not quoted, since it may be part of a secret. */
  pairs(name: InputName): Pairs | undefined {
    const value = this.value(name);
    if (isRecord(value)) {
      const entries = Object.entries(value).map(([key, item]) => [key, item ?? '']);
      return isTextList(entries.flat()) ? Object.fromEntries(entries) : this.refuse(name, 'must map names to text.');
    }
    const lines = typeof value === 'string' ? splitEntries(value) : this.list(name);
    const entries = lines?.map((line, index) => {
      const equals = line.indexOf('=');
      if (equals < 1)
        this.refuse(
          name,
          `needs lines of name=value, and entry ${index + 1} is not one. Put a value of several lines in quotes.`,
        );
      return [line.slice(0, equals).trim(), line.slice(equals + 1)];
    });
    return entries && Object.fromEntries(entries);
  }

  perContainer(name: InputName): PerContainer {
    const lines = isRecord(this.value(name)) ? undefined : this.list(name, /\n/);
    if (lines?.length === 1 && !lines[0]!.includes('=')) return { shared: lines[0], named: {} };
    if (lines?.some((line) => !line.includes('='))) this.refuse(name, 'takes one value, or lines of container=value.');
    const entries = Object.entries(this.pairs(name) ?? {}).map(([container, value]) => [container, value.trim()]);
    if (lines && entries.length < lines.length) this.refuse(name, 'names a container twice. Keep one line for each.');
    return { named: Object.fromEntries(entries) };
  }

  /** Words, or a JSON array. `[ -f x ]` is a command too, so only `["` starts an array. */
  words(name: InputName): string[] | undefined {
    const value = this.value(name);
    if (typeof value === 'string' && !/^\[\s*["'\]]/.test(value)) return splitWords(value);
    const items = this.json(name);
    return items === undefined || isTextList(items) ? items : this.refuse(name, 'must be an array of strings.');
  }

  structure<T>(name: InputName, shape: Shape): T | undefined {
    return this.conforming<T | undefined>(name, this.json(name), shape, '');
  }

  structures<T>(name: InputName, shape: Shape): T[] | undefined {
    const items = this.json(name) ?? [];
    if (!Array.isArray(items)) return this.refuse(name, 'must be a JSON array.');
    if (items.length === 0) return undefined;
    return items.map((item, index) => this.conforming<T>(name, item ?? {}, shape, `[${index}]`));
  }

  private conforming<T>(name: InputName, value: unknown, shape: Shape, path: string): T {
    return within(name, () => conform<T>(value, shape, path), UsageError);
  }

  json(name: InputName): unknown {
    const value = this.value(name);
    try {
      return typeof value === 'string' ? JSON.parse(value) : value;
    } catch (error) {
      const position = /position \d+/.exec(messageOf(error))?.[0];
      return this.refuse(name, `is not valid JSON${position ? ` at ${position}` : ''}. Check its quotes and commas.`);
    }
  }

  private value(name: InputName): unknown {
    const raw = this.raw[name] ?? '';
    const value = typeof raw === 'string' ? raw.replace(/\r\n?/g, '\n').trim() : raw;
    return value === '' ? inputOf(name).default : value;
  }
}

function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}
