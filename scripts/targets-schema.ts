import { INPUT_NAMES, inputOf, type Input, type InputName } from '../src/settings/inputs.ts';
import { NEVER_EMPTY } from '../src/settings/items.ts';
import { ALTERNATIVES } from '../src/settings/target.ts';

// An editor reads `1.10` or `true` as a number or a boolean, where a run keeps the text.
const SCALAR = { type: ['string', 'number', 'boolean'] };

const FORMS: Record<NonNullable<Input['form']>, object> = {
  number: { type: ['number', 'string'], minimum: 0, pattern: '^(\\d*\\.?\\d+|off)$' },
  list: { type: ['string', 'array'], items: SCALAR },
  pairs: { type: ['string', 'array', 'object'], items: { type: 'string' }, additionalProperties: SCALAR },
  object: { type: ['string', 'object'] },
  objects: { type: ['string', 'array'], items: { type: 'object' } },
};

function valueSchema(name: InputName): object {
  const { boolean, choices, form } = inputOf(name);
  if (boolean) return { enum: [true, false, 'true', 'false'] };
  if (choices) return { enum: choices };
  return { ...(form ? FORMS[form] : SCALAR), minLength: NEVER_EMPTY.includes(name) ? 1 : undefined };
}

/** The JSON Schema of a targets file. It is for editors: a run checks more. */
export function targetsSchema(notice: string): string {
  const names = INPUT_NAMES.filter((name) => inputOf(name).section !== 'run');
  const conflicts = ALTERNATIVES.flatMap((alternatives) =>
    alternatives.flatMap((first, index) => alternatives.slice(index + 1).map((second) => [first, second])),
  );
  const item = {
    type: ['string', 'object'],
    description: "A service's name, or the inputs of one target.",
    properties: Object.fromEntries(
      names.map((name) => [name, { description: inputOf(name).description, ...valueSchema(name) }]),
    ),
    additionalProperties: false,
    not: { type: 'object', anyOf: conflicts.map((required) => ({ required })) },
  };
  return JSON.stringify({
    $schema: 'http://json-schema.org/draft-07/schema#',
    $comment: notice,
    title: 'ecs-reconcile targets',
    type: 'array',
    minItems: 1,
    items: item,
  });
}
