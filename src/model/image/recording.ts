import { Refusal } from '../../errors.ts';
import { shortName } from '../arn.ts';
import { changesBetween, isImageChange, nameOfChange, type Change } from '../definition/compare.ts';
import type { Definition, Revision } from '../definition/definition.ts';
import type { Recipe } from '../definition/render.ts';
import { mention, ROLLBACK, say, type Words } from '../text/cure.ts';
import { listed } from '../text/words.ts';
import { splitImage, tagOf } from './image.ts';
import type { Format } from './parameter.ts';

/** A container whose image a parameter records. */
export interface Binding {
  container: string;
  parameter: string;
  format: Format;
}

/** The fields that parameters carry to Terraform. */
export interface Recording {
  bindings: Binding[];
  tagFields: string[];
}

export function isTagFieldChange({ path: [field, name], from, to }: Change, tagFields: readonly string[]): boolean {
  const isNamed = (field === 'environment' || field === 'dockerLabels') && tagFields.includes(name ?? '');
  return isNamed && from !== undefined && to !== undefined;
}

/** Whether Terraform, given the parameter's new value, would arrive at this change by itself. */
export function isRecorded(change: Change, { bindings, tagFields }: Recording): boolean {
  if (!isImageChange(change)) return bindings.length > 0 && isTagFieldChange(change, tagFields);
  const format = bindings.find(({ container }) => container === change.container)?.format;
  if (format === undefined || format === 'image') return format === 'image';
  const [from, to] = [splitImage(change.from as string), splitImage(change.to as string)];
  if (from.repository !== to.repository) return false;
  return format === 'digest' ? from.tag === to.tag : !from.digest === !to.digest;
}

export function unrecordedChanges(from: Definition, to: Definition, recording: Recording): Change[] {
  return changesBetween(from, to).filter((change) => !isRecorded(change, recording));
}

/** What differs beyond the deployed images and the fields that hold their tag. Such changes are normally Terraform's. */
export function changesBeyondImages({ images, tagFields }: Recipe, from: Definition, to: Definition): Change[] {
  const isDeployed = (change: Change): boolean =>
    isImageChange(change) ? Object.hasOwn(images, change.container ?? '') : isTagFieldChange(change, tagFields);
  return changesBetween(from, to).filter((change) => !isDeployed(change));
}

/** Services that share a family may each bring parameters of their own. */
export function mergeRecordings(recordings: readonly Recording[]): Recording {
  return {
    bindings: recordings.flatMap(({ bindings }) => bindings),
    tagFields: recordings.flatMap(({ tagFields }) => tagFields),
  };
}

/** What `image-only` asks. */
export function refuseMoreThanImages(current: Revision, wanted: Definition, tagFields: readonly string[]): void {
  const others = changesBetween(current.definition, wanted).filter(
    (change) => !isImageChange(change) && !isTagFieldChange(change, tagFields),
  );
  if (others.length === 0) return;
  throw new Refusal(
    `image-only is set, but the deploy would also change ${listed(others.map(nameOfChange))} from ${shortName(current.arn)}. ` +
      'Deploy that once without image-only, or undo it.',
  );
}

/**
 * Says to take a service off `image`, to the one that is recorded. It names that, since a rollback that is left to
 * choose will not guess when the service is on an earlier image.
 */
export function rollbackFrom(
  image: string | undefined,
  { bindings: [binding, ...others] }: Recording,
  recordedIn: (parameter: string) => string | undefined,
): Words {
  const tag = binding?.format === 'tag' && others.length === 0 ? recordedIn(binding.parameter) : undefined;
  if (tag === undefined) return [ROLLBACK];
  if (image && tag === tagOf(image)) return say`${mention('rollback')} with the image-tag that you want`;
  return [{ ...ROLLBACK, inputs: { 'image-tag': tag } }];
}
