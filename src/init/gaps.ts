import { revisionNumber, shortName } from '../model/arn.ts';
import { changesBetween, isImageChange, nameOfChange } from '../model/definition/compare.ts';
import { driftOf } from '../model/drift.ts';
import { valueOf } from '../model/image/parameter.ts';
import { isTagFieldChange, type Recording } from '../model/image/recording.ts';
import { completion, primaryOf } from '../model/service/service.ts';
import { curesIn, SYNC } from '../model/text/cure.ts';
import { creates, textOf } from '../terraform/plan.ts';
import { definitionFrom, moves, namesNoRevision } from '../terraform/planned.ts';
import { contestedIn } from '../terraform/service-rules.ts';
import type { Adoption } from './adoption.ts';
import { addressWithoutIgnoring, layoutOf } from './layout.ts';

/** Each thing that a target may still lack, by its name in the table, in the order of the steps. */
const GAPS = {
  'a container': ({ choice }) => !choice,
  'a steady state': ({ service }) => {
    const primary = service && primaryOf(service);
    return primary !== undefined && !completion(service!, primary);
  },
  'one image': ({ disagreesWith }) => disagreesWith.length > 0,
  'an ACTIVE revision': ({ running }) => !running.active,
  'ignore_changes for blue/green': ({ losesTraffic, resource }) =>
    losesTraffic || (resource !== undefined && contestedIn(resource).length > 0),
  'the parameter': ({ parameter }) => !parameter.current,
  'a sync': needsSync,
  'its definition in the plan': ({ hasPlan, definition }) => hasPlan && !definition,
  'a plan to look at': ({ hasPlan }) => !hasPlan,
  'version 6 of the module': ({ definition }) => layoutOf(definition) === 'community-5',
  // The refresh goes by the state, so a track_latest that is only planned does not count yet.
  track_latest: ({ definition }) =>
    definition !== undefined && ![definition.before, definition.after].every((side) => side?.track_latest === true),
  'the image from SSM': ({ definition, parameter }) => definition !== undefined && parameter.isRead === 'no',
  'no ignore_changes': (adoption) => !adoption.codeDeploy && ignoresDefinition(adoption),
  "its definition's revision": ({ codeDeploy, revisionRead, resource }) =>
    !codeDeploy && (revisionRead !== undefined || (resource !== undefined && namesNoRevision(resource))),
  'no holders': ({ holders }) => holders.length > 0,
  'Terraform as it runs': (adoption) => differencesOf(adoption).length > 0,
} satisfies Record<string, (adoption: Adoption) => boolean>;

export type Gap = keyof typeof GAPS;

export const lacks = (adoption: Adoption, gap: Gap): boolean => GAPS[gap](adoption);

export const gapsOf = (adoption: Adoption): Gap[] => (Object.keys(GAPS) as Gap[]).filter((gap) => lacks(adoption, gap));

function recordingOf({ choice, parameter: { name, format } }: Adoption): Recording {
  const bindings = (choice?.containers ?? []).map((container) => ({ container, parameter: name, format }));
  return { bindings, tagFields: choice?.tagFields ?? [] };
}

export function holdsAnotherValue({ choice, parameter: { current, format } }: Adoption): boolean {
  const expected = choice && valueOf(choice.image, format);
  return current !== undefined && expected !== undefined && current.value !== expected;
}

function needsSync(adoption: Adoption): boolean {
  const { running, latest } = adoption;
  const drift = driftOf({ running, latest, recording: recordingOf(adoption), records: [], now: 0 });
  return (
    adoption.parameter.isUnclaimed ||
    holdsAnotherValue(adoption) ||
    drift.some(({ text }) => curesIn(text).includes(SYNC))
  );
}

/** A plan has no lifecycle blocks. It shows `ignore_changes` only by a service that stays while its definition goes on. */
function ignoresDefinition({ resource, definition, revisionRead }: Adoption): boolean {
  if (!resource || !definition || revisionRead) return false;
  if (layoutOf(resource) !== 'plain') return addressWithoutIgnoring(resource) !== undefined;
  const setTo = textOf(resource.after, 'task_definition');
  if (moves(resource) || revisionNumber(setTo) === 0) return false;
  return creates(definition) || shortName(setTo!) !== shortName(textOf(definition.after, 'arn') ?? '');
}

/** Where Terraform's definition differs from what runs, beyond what the parameter will set right. Tags need no revision. */
export function differencesOf(adoption: Adoption): string[] {
  const { definition, running, choice } = adoption;
  if (!definition || !choice) return [];
  return changesBetween(running.definition, definitionFrom(definition.after!, definition.unknown, running.definition))
    .filter((change) => !(isImageChange(change) && choice.containers.includes(change.container!)))
    .filter((change) => !isTagFieldChange(change, choice.tagFields))
    .filter(({ container, path }) => container !== undefined || path[0] !== 'tags')
    .map(nameOfChange);
}
