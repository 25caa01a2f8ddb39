import { parseArn } from '../arn.ts';
import { say, withInput, type Words } from '../text/cure.ts';
import { imageFault, isDigest, isTag, joinImage, splitImage, tagOf } from './image.ts';

/** How a parameter spells an image. `tag@digest` is only ever detected, never asked for. */
export type Format = 'tag' | 'digest' | 'image' | 'tag@digest';

export interface Parameter {
  name: string;
  value: string;
  version: number;
  secure: boolean;
  /** No recent revision has had its value, so that is never printed, and only a run that succeeds overwrites it. */
  isUnknown?: boolean;
  /** It is unknown and not a placeholder, so it may be another service's, or a secret. Writing it takes an override. */
  isForeign?: boolean;
  /** In ISO 8601. */
  writtenAt?: string;
  /** An ARN. Only the history has it. */
  writtenBy?: string;
}

const FORMATS: Format[] = ['tag', 'digest', 'tag@digest', 'image'];

/** What a parameter of this format holds for the image, if the reference has that part. */
export function valueOf(image: string, format: Format): string | undefined {
  const { tag, digest } = splitImage(image);
  switch (format) {
    case 'tag':
      return tagOf(image);
    case 'digest':
      return digest;
    case 'tag@digest':
      return tag && digest ? `${tag}@${digest}` : undefined;
    case 'image':
      return image;
  }
}

/** The image that `value` stands for, in the repository of `current`. */
export function imageOf(value: string, format: Format, current: string): string {
  const { repository } = splitImage(current);
  if (format === 'image') return value;
  return format === 'digest' ? joinImage({ repository, digest: value }) : `${repository}:${value}`;
}

/** The form in which the value matches one of the images, else the form that it looks like. */
export function detectFormat(value: string, images: readonly string[]): Format | undefined {
  const matching = FORMATS.find((format) => images.some((image) => valueOf(image, format) === value));
  if (matching) return matching;
  if (isDigest(value)) return 'digest';
  if (isTag(value)) return 'tag';
  const { repository, tag, digest } = splitImage(value);
  const isKnownRepository = images.some((image) => splitImage(image).repository === repository);
  if (!tag && digest && isDigest(digest) && isTag(repository) && !isKnownRepository) return 'tag@digest';
  return imageFault(value) ? undefined : 'image';
}

/** A SecureString that names no image of ours may be a real secret, reached by a typing mistake. */
export function displayValue(parameter: Parameter | undefined, expected?: string): string {
  if (!parameter) return '(missing)';
  if (parameter.isUnknown) return '(not an image of this family)';
  return parameter.secure && parameter.value !== expected ? '(another value, encrypted)' : parameter.value;
}

export function parameterNameFault(name: string): string | undefined {
  if (name.includes(':')) return 'names a version or a label, which cannot be written. Give the name alone';
  if (!/^[\w./-]+$/.test(name)) return 'may hold only letters, digits, "_", ".", "-" and "/"';
  if (name.includes('/') && !name.startsWith('/')) return 'is a path, so it must start with "/"';
  if (name.endsWith('/') || name.includes('//')) return 'has an empty level, as when a variable is not set';
  if (/^(aws|ssm)|^\/(aws|ssm)(\/|$)/i.test(name)) return 'starts with "aws" or "ssm", which SSM reserves';
  if (name.split('/').length > 16 || name.length > 1011)
    return 'is longer than SSM allows (15 levels, 1011 characters)';
  return undefined;
}

/** What a parameter may hold for the image, in any format. */
export const valuesNaming = (image: string): string[] => FORMATS.flatMap((format) => valueOf(image, format) ?? []);

export function namesImage(value: string | undefined, image: string): boolean {
  return value !== undefined && valuesNaming(image).includes(value);
}

/** A plain parameter that was never overwritten holds whatever it was created with, which need not be an image. */
export const isPlaceholder = ({ secure, version }: Parameter): boolean => !secure && version === 1;

export function foreignParameter({ name, secure }: Parameter, container: string, family: string): Words {
  const doubt =
    `${name} does not seem to record the image of container ${container}: no recent revision of ${family} has its value, ` +
    `and it may be ${secure ? 'a secret' : "another service's"}. Check ssm-parameter and container-name.`;
  return say`${doubt} If they are right, set ${withInput('override', 'parameter')} for one deploy or sync.`;
}

export function parameterNameIn(nameOrArn: string): string {
  return parseArn(nameOrArn)?.resource.replace(/^parameter(\/(?=[^/]+$))?/, '') ?? nameOrArn;
}

export const knownValue = (parameter: Parameter | undefined): string | undefined =>
  parameter?.isUnknown ? undefined : parameter?.value;
