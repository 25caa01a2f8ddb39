import { familyOf, revisionNumber, shortName } from '../model/arn.ts';
import { groupBy, present, unique } from '../model/collections.ts';
import { patternFor } from '../model/text/text.ts';
import { blockOf } from './address.ts';
import type { Origin } from './configuration.ts';
import { loggedBy, nameOf, type ParameterSources } from './parameter-sources.ts';
import { isUnknown, textOf, type Resource, type TerraformPlan } from './plan.ts';

/** A definition that is deployed to. */
export interface Deployed {
  definition: Resource;
  /** The planned images that deploys replace. */
  images: string[];
  parameters: string[];
  sources: ParameterSources;
}

/** A resource or a root output that has in it something that every deploy changes. */
export interface Holder {
  resource: Resource;
  attribute: string;
  holds: 'revision' | 'image';
  definition: Resource;
}

interface Mark extends Pick<Holder, 'holds' | 'definition'> {
  word: string;
  /** A tag or a number may be anywhere by chance, so it counts only with a reference. */
  isTelling: boolean;
  comesFrom: (origin: Origin) => boolean;
}

function marksOf({ definition, images, parameters, sources }: Deployed): Mark[] {
  const arns = present([definition.lastApplied, definition.before].map((side) => textOf(side, 'arn')));
  const refersTo =
    (...attributes: string[]) =>
    ({ block, spelled }: Origin): boolean =>
      block === blockOf(definition.address) && attributes.some((name) => spelled.endsWith(`.${name}`));
  const isValue = ({ block }: Origin): boolean => parameters.some((name) => sources.blocksOf(name).includes(block));
  const revision = { definition, holds: 'revision', comesFrom: refersTo('arn', 'revision') } as const;
  const image = { definition, holds: 'image', comesFrom: isValue } as const;
  return [
    ...arns.flatMap((arn) => [
      { ...revision, word: arn, isTelling: true },
      { ...revision, word: shortName(arn), isTelling: false },
      { ...revision, word: String(revisionNumber(arn)), isTelling: false, comesFrom: refersTo('revision') },
    ]),
    ...images.map((word) => ({ ...image, word, isTelling: true })),
    ...parameters
      .flatMap((name) => sources.values.get(name) ?? [])
      .map((word) => ({ ...image, word, isTelling: false })),
  ];
}

/** What a deploy keeps up to date by itself. */
function isKeptInStep({ type }: Resource, attribute: string, holds: Holder['holds']): boolean {
  if (type === 'aws_ecs_service') return attribute === 'task_definition';
  if (type !== 'aws_ecs_task_definition') return false;
  return holds === 'image' ? attribute === 'container_definitions' : ['arn', 'revision'].includes(attribute);
}

export function holdersOf({ resources, outputs }: TerraformPlan, deployed: readonly Deployed[]): Holder[] {
  const marks = groupBy(deployed.flatMap(marksOf), ({ word }) => word);
  if (marks.size === 0) return [];
  const pattern = patternFor([...marks.keys()]);
  const parameters = new Set(deployed.flatMap((item) => item.parameters));
  const isRecord = (resource: Resource): boolean =>
    resource.type === 'aws_ssm_parameter' && (parameters.has(nameOf(resource) ?? '') || Boolean(loggedBy(resource)));

  const holderIn = (resource: Resource, attribute: string): Holder | undefined => {
    // What awaits a new revision is unknown, so it goes by what it had, if it still refers to that.
    const isOpen = isUnknown(resource, attribute);
    const text = JSON.stringify((isOpen ? resource.before : resource.after)?.[attribute] ?? '');
    const mark = unique(text.match(pattern) ?? [])
      .flatMap((word) => marks.get(word)!)
      .filter(({ holds }) => !isKeptInStep(resource, attribute, holds))
      .find((item) => (item.isTelling && !isOpen) || resource.configuration.origins(attribute).some(item.comesFrom));
    return mark && { resource, attribute, holds: mark.holds, definition: mark.definition };
  };
  return [...resources, ...outputs]
    .filter((resource) => resource.after && !isRecord(resource))
    .flatMap((resource) => {
      const attributes = unique([...Object.keys(resource.after!), ...Object.keys(resource.unknown)]);
      return present(attributes.map((attribute) => holderIn(resource, attribute))).slice(0, 1);
    });
}

/** What follows from it, and the cure. `name` sets a name off from the words around it. */
export function describeHolder(
  { resource, attribute, holds, definition }: Holder,
  name: (text: string) => string,
): string {
  const where = resource.type === 'output' ? 'It' : `Its ${name(attribute)}`;
  const family = name(familyOf(textOf(definition.before, 'arn') ?? textOf(definition.after, 'family') ?? ''));
  const harm = 'After each deploy it is behind until the next apply, so the plan is not empty.';
  return holds === 'revision'
    ? `${where} holds a revision of ${family}. ${harm} Use the definition's ${name('arn_without_revision')} or ${name('family')}, which mean the latest revision. In a policy, add ${name(':*')} to that ARN.`
    : `${where} holds the image of ${family}, or its tag. ${harm} Take that out, or let whatever needs it read the parameter when it runs.`;
}
