import { NormalizedSchema } from '@smithy/core/schema';
import { Refusal } from '../../errors.ts';
import { isBlank, isRecord } from '../collections.ts';
import { didYouMean, withoutValue } from '../text/words.ts';

/** One of the SDK's exported schemas, such as `ContainerOverride$`. */
export type Shape = Parameters<typeof NormalizedSchema.of>[0];

export interface Conforming {
  /** Keys that stay although their value is blank. */
  keepBlank?: readonly string[];
  /** Collects unknown keys instead of refusing them; their values are left out. */
  onUnknown?: (path: string) => void;
}

/** In these lists an empty string is an argument like any other. */
const ARGUMENT_LISTS = new Set(['command', 'entryPoint']);
const NAMED_VALUES = /#(KeyValuePair|Tag)$/;

/**
 * Brings parsed data into the shape that the SDK's model gives: its spelling of keys, its types, and no blanks
 * but those that mean something. A refusal gives the path and never the value, which may be a secret.
 */
export function conform<T>(value: unknown, shape: Shape, path: string, options: Conforming = {}): T {
  const refuse = (at: string, reason: string): never => {
    throw new Refusal(`${at || 'the top level'} ${reason}`);
  };

  const visit = (given: unknown, schema: NormalizedSchema, at: string, key: string): unknown => {
    if (given === null || given === undefined) return undefined;
    const intrinsic = isRecord(given) && Object.keys(given).find((name) => name === 'Ref' || name.startsWith('Fn::'));
    if (intrinsic && !(schema.isMapSchema() && Object.keys(given).length > 1)) {
      refuse(at, `is a CloudFormation "${intrinsic}", which only CloudFormation can resolve. Put the value there.`);
    }
    if (schema.isDocumentSchema()) return given;
    if (schema.isStringSchema() || schema.isNumericSchema() || schema.isBooleanSchema()) {
      if (typeof given === 'object') return isBlank(given) ? undefined : refuse(at, 'must be a single value.');
      return scalar(`${given as string}`, schema, at);
    }
    if (schema.isListSchema()) {
      if (!Array.isArray(given)) return isBlank(given) ? undefined : refuse(at, 'must be a list, as in [a, b].');
      const items = given.map((item, index) => visit(item, schema.getValueSchema(), `${at}[${index}]`, key));
      const keepsEmpty = key === 'entryPoint' || (ARGUMENT_LISTS.has(key) && !items.every(isBlank));
      return items.filter((item) => !isBlank(item) || (item === '' && (keepsEmpty || keeps(key))));
    }
    if (!isRecord(given)) return isBlank(given) ? undefined : refuse(at, 'must be a mapping of keys to values.');
    if (!schema.isMapSchema()) return structure(given, schema, at);
    const entries = Object.entries(given).map(([name, item]) => [
      name,
      visit(item, schema.getValueSchema(), `${at}.${withoutValue(name)}`, name),
    ]);
    return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
  };

  const keeps = (key: string): boolean => options.keepBlank?.includes(key) ?? false;

  const scalar = (text: string, schema: NormalizedSchema, at: string): unknown => {
    if (schema.isStringSchema()) return text;
    const word = text.trim().toLowerCase();
    if (word === '') return undefined;
    if (schema.isBooleanSchema() && (word === 'true' || word === 'false')) return word === 'true';
    if (schema.isNumericSchema() && /^[-+]?\d+(\.\d+)?(e\+?\d+)?$/.test(word)) return Number(word);
    return refuse(at, `must be ${schema.isBooleanSchema() ? 'true or false' : 'a number'}.`);
  };

  const structure = (given: Record<string, unknown>, schema: NormalizedSchema, at: string): unknown => {
    const members = new Map([...schema.structIterator()].map((member) => [member[0].toLowerCase(), member]));
    const result: Record<string, unknown> = {};
    const seen = new Set<string>();
    for (const [spelling, item] of Object.entries(given)) {
      const here = (at && `${at}.`) + withoutValue(spelling);
      const [name, member] = members.get(spelling.toLowerCase()) ?? [];
      if (!name || !member) {
        // Old console exports carry null for fields that ECS has since dropped, and a null says nothing.
        if (item === null) continue;
        const known = [...members.values()].map(([memberName]) => memberName);
        if (options.onUnknown) options.onUnknown(here);
        else refuse(here, `is not a field that this release knows.${didYouMean(spelling, known) || NEWER_FIELD}`);
        continue;
      }
      if (seen.has(name)) refuse(here, `repeats "${name}" in another spelling. Keep one.`);
      seen.add(name);
      const conformed = visit(item, member, here, name);
      if (!isBlank(conformed) || (conformed !== undefined && keeps(name))) result[name] = conformed;
    }
    if (NAMED_VALUES.test(schema.getName(true) ?? '') && !isBlank(result)) result.value ??= '';
    return result;
  };

  return visit(value, NormalizedSchema.of(shape), path, '') as T;
}

const NEWER_FIELD = ' Remove it, or update ecs-reconcile if ECS has added it.';
