import { RegisterTaskDefinitionRequest$ } from '@aws-sdk/client-ecs';
import { Refusal } from '../../errors.ts';
import { isBlank, isRecord, keyIn } from '../collections.ts';
import { containerNamed, withoutResponseFields, withTags, type Definition } from './definition.ts';
import { inheritEcsDefaults } from './ecs-defaults.ts';
import { conform } from './shape.ts';
import { withoutValue } from '../text/words.ts';

export const FAMILY_NAME = /^[\w-]{1,255}$/;

/** The registration request that a parsed file stands for. An image may still be a placeholder, or empty. */
export function definitionFromFile(document: unknown, keepBlank: readonly string[]): Definition {
  if (!isRecord(document) || isBlank(document)) {
    throw new Refusal('it holds no task definition. Expected a mapping with "family" and "containerDefinitions".');
  }
  const fields = withoutResponseFields(unwrap(document));
  const definition = conform<Definition>(fields, RegisterTaskDefinitionRequest$, '', { keepBlank });
  if (!FAMILY_NAME.test(definition.family ?? '')) {
    const found = definition.family ? 'is not a valid name' : 'is missing';
    throw new Refusal(`family ${found}. Give a name of up to 255 letters, digits, "_" and "-".`);
  }
  if (isBlank(definition.containerDefinitions)) throw new Refusal('containerDefinitions is missing. Add a container.');
  definition.containerDefinitions.forEach((container, index) => {
    const path = `containerDefinitions[${index}].name`;
    if (!container.name) throw new Refusal(`${path} is missing. Name the container.`);
    if (containerNamed(definition, container.name) !== container) {
      throw new Refusal(`${path} repeats "${container.name}". Give each container its own name.`);
    }
    container.image ??= '';
  });
  return withTags(definition, definition.tags);
}

/** `describe-task-definition` puts the definition in a wrapper, with its tags beside it. */
function unwrap(document: Record<string, unknown>): Record<string, unknown> {
  const {
    [keyIn(document, 'taskDefinition')]: inner,
    [keyIn(document, 'ResponseMetadata')]: _boto,
    $metadata: _sdk,
    ...beside
  } = document;
  if (!isRecord(inner)) return document;
  const extra = Object.entries(beside).filter(([, value]) => !isBlank(value));
  const repeated = extra.find(([key]) => !isBlank(inner[key]));
  if (repeated)
    throw new Refusal(`${withoutValue(repeated[0])} stands both inside and beside taskDefinition. Keep one.`);
  return { ...inner, ...Object.fromEntries(extra) };
}

/**
 * Gives a file what the family has and the file is silent on: the tags, ECS's defaults, and blanks deep in a container.
 * Terraform counts `"secretOptions": []` as different from no list at all, so cleaning it away would cause churn.
 */
export function inheritFromFamily(file: Definition, family: Definition | undefined): Definition {
  const definition = structuredClone(file);
  for (const container of definition.containerDefinitions) {
    const registered: Record<string, unknown> = { ...containerNamed(family, container.name) };
    const own = container as unknown as Record<string, unknown>;
    for (const [key, value] of Object.entries(registered)) {
      if (!Array.isArray(value) && !NAMED_BY_USER.has(key)) inheritBlank(own, key, value);
    }
  }
  inheritEcsDefaults(definition, family);
  return withTags(definition, file.tags ?? family?.tags);
}

/** A blank entry of these maps is content: a file that leaves it out removes it. */
const NAMED_BY_USER = new Set(['dockerLabels', 'options']);

const holdsOnlyBlanks = (value: unknown): boolean =>
  isBlank(value) || (isRecord(value) && Object.values(value).every(holdsOnlyBlanks));

function inheritBlank(own: Record<string, unknown>, key: string, registered: unknown): void {
  const given = own[key];
  if (NAMED_BY_USER.has(key) && !isBlank(registered)) return;
  if (given === undefined && holdsOnlyBlanks(registered)) own[key] = registered;
  else if (isRecord(given) && isRecord(registered)) {
    for (const [innerKey, value] of Object.entries(registered)) inheritBlank(given, innerKey, value);
  }
}
