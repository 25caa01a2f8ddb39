import { MINUTE } from '../../clock.ts';
import { shortName } from '../../model/arn.ts';
import { unique } from '../../model/collections.ts';
import { isImageChange, nameOfChange, type Change } from '../../model/definition/compare.ts';
import { imageIn, imageOfContainer, unknownFields, type Definition } from '../../model/definition/definition.ts';
import { isTag, splitImage, tagOf } from '../../model/image/image.ts';
import { displayValue, valueOf } from '../../model/image/parameter.ts';
import { unrecordedChanges } from '../../model/image/recording.ts';
import { namedValues } from '../../model/definition/render.ts';
import { hasPauseHook } from '../../model/service/service.ts';
import { duration, listed, warning, type Note } from '../../model/text/words.ts';
import { valuesOf } from '../../settings/target.ts';
import type { Settings } from '../../settings/types.ts';
import type { Bound } from './bind.ts';
import { parameterNamed, type Observed } from './observe.ts';

const HOSTED_RUNNER_LIMIT = 6 * 60 * MINUTE;

const EXPRESS_MODE =
  'This is an Express Mode service, which ECS manages itself. Deploying one this way is untried: ECS may refuse the update, and the next UpdateExpressGatewayService may undo it.';

/** What the caller should know before the deploy starts. */
export function forecast(
  observed: Observed,
  bound: Bound,
  wanted: Definition,
  waitMs: number,
  isRolling: boolean,
): Note[] {
  const unknown = unknownFields(wanted);
  const texts = [
    ...tagsGivenAsImages(observed),
    ...moveOfFamily(observed, wanted),
    ...churn(observed, bound, wanted),
    ...staleTagFields(observed, bound, wanted),
    // During a rollout the parameter is meant to lag.
    ...(isRolling ? [] : foreignValues(observed, bound, wanted)),
    ...longWait(observed, waitMs),
    ...(observed.live?.service.resourceManagementType === 'ECS' ? [EXPRESS_MODE] : []),
    ...(unknown.length > 0
      ? [`ECS gave fields that this release does not know: ${listed(unknown)}. They are copied as they are.`]
      : []),
  ];
  return unique(texts).map(warning);
}

/** A cluster is of no use to a run that only registers, so `service` may be a variable that was not set. */
export function forgottenService({ targets, oneOff }: Settings): Note[] {
  const isOdd = !oneOff && targets.every((target) => !target.service && !target.oneOff && target.cluster !== 'default');
  return isOdd
    ? [
        warning(
          'A cluster is given but no service, so nothing is deployed. If service comes from a variable, it is empty.',
        ),
      ]
    : [];
}

export function changesToUndo(
  { latest, takeOver, waiting, base }: Observed,
  { recording }: Bound,
  wanted: Definition,
): Change[] {
  return latest && !takeOver && recording.bindings.length > 0
    ? unrecordedChanges(waiting ? base : latest.definition, wanted, recording)
    : [];
}

/** A bare word is a repository on Docker Hub, and far more often a tag in the wrong input. */
function tagsGivenAsImages({ target, base }: Observed): string[] {
  const repositories = base.containerDefinitions.map(({ image }) => splitImage(image).repository);
  return valuesOf(target.image)
    .filter((image) => isTag(image) && !repositories.includes(image))
    .map(
      (image) =>
        `image is "${image}", which means ${image}:latest on Docker Hub. If that is a tag, give it as image-tag.`,
    );
}

function moveOfFamily({ current, takeOver }: Observed, { family }: Definition): string[] {
  const from = current?.definition.family ?? family;
  return from === family || takeOver
    ? []
    : [
        `This moves the service from the family ${from} to ${family}, with that one's roles and settings. If Terraform still sets it to ${from}, an apply moves it back.`,
      ];
}

function churn(observed: Observed, bound: Bound, wanted: Definition): string[] {
  const changes = changesToUndo(observed, bound, wanted);
  if (changes.length === 0) return [];
  const losesDigest = changes.some(
    (change) =>
      isImageChange(change) && splitImage(change.from as string).digest && !splitImage(change.to as string).digest,
  );
  return [
    `No parameter carries these changes, so Terraform will plan to undo them if it manages ${wanted.family}: ` +
      `${listed(changes.map(nameOfChange))}. Make them in Terraform too${losesDigest ? ', or set pin-digest' : ''}.`,
  ];
}

function staleTagFields({ current }: Observed, { recording }: Bound, wanted: Definition): string[] {
  const values = wanted.containerDefinitions.flatMap(namedValues);
  return recording.bindings.flatMap(({ container }) => {
    const before = imageIn(current?.definition, container);
    const oldTag = before && tagOf(before);
    if (!oldTag || oldTag === tagOf(imageOfContainer(wanted, container))) return [];
    const holders = values.filter(([name, value]) => value === oldTag && !recording.tagFields.includes(name));
    if (holders.length === 0) return [];
    const names = listed(unique(holders.map(([name]) => name)));
    return [`The old tag is also in ${names}. If Terraform sets that from the parameter, list it in image-tag-fields.`];
  });
}

function foreignValues(observed: Observed, { recording, parameters }: Bound, wanted: Definition): string[] {
  const { current } = observed;
  return recording.bindings.flatMap(({ container, parameter: name, format }) => {
    // A run that has the turn records its image last.
    if (parameterNamed(observed, name)?.register?.log.claims.length) return [];
    const parameter = parameters.get(name);
    const image = imageIn(current?.definition, container);
    const running = image && valueOf(image, format);
    if (
      !current ||
      !parameter ||
      !running ||
      [running, valueOf(imageOfContainer(wanted, container), format)].includes(parameter.value)
    )
      return [];
    return [
      `${name} holds ${displayValue(parameter)}, but ${shortName(current.arn)} has ${running}. It is out of date, or not the right parameter.`,
    ];
  });
}

function longWait({ live, takeOver, parameters, target: { policy } }: Observed, waitMs: number): string[] {
  if (!live || !policy.wait) return [];
  const hasPause = !takeOver && hasPauseHook(live.service) && policy.until !== 'paused';
  const waitsForTurn = [...parameters.values()].some(({ register }) => register?.log.claims.length);
  const longest = (policy.until === 'completed' ? waitMs : policy.waitMs) + (waitsForTurn ? policy.waitMs : 0);
  if (longest <= 60 * MINUTE && !hasPause) return [];
  const limit = longest > HOSTED_RUNNER_LIMIT ? "a hosted runner's six hours, and credentials" : 'credentials';
  return [
    `The wait may take ${duration(longest)}${hasPause ? ' and a pause' : ''}, and outlast ${limit} that expire after one hour. ` +
      `Set wait-until: ${hasPause ? 'paused' : 'serving'} to end sooner, or role-duration-seconds to cover it.`,
  ];
}
