export interface Image {
  repository: string;
  tag?: string;
  digest?: string;
}

const TAG = /^\w[\w.-]{0,127}$/;
const DIGEST = /^(sha256:[0-9a-f]{64}|sha512:[0-9a-f]{128})$/;
const HOST = /^([a-zA-Z0-9]([a-zA-Z0-9.-]*[a-zA-Z0-9])?|\[[0-9a-fA-F:]+\])(:\d+)?$/;
const PATH_PART = /^[a-z0-9]+(([._]|__|-+)[a-z0-9]+)*$/;
const PLACEHOLDER = /<.*>|\{\{|\$[{(A-Za-z_]|%.+%|#\{|^__\w+__$|^[A-Z][A-Z0-9_]*(:|$)/;

export const isTag = (text: string): boolean => TAG.test(text);
export const isDigest = (text: string): boolean => DIGEST.test(text);

/** Takes a reference apart without judging it. */
export function splitImage(reference: string): Image {
  const at = reference.indexOf('@');
  const name = at < 0 ? reference : reference.slice(0, at);
  const digest = at < 0 ? undefined : reference.slice(at + 1);
  const colon = name.lastIndexOf(':');
  // A colon before the last slash belongs to the registry's port.
  if (colon <= name.lastIndexOf('/')) return { repository: name, digest };
  return { repository: name.slice(0, colon), tag: name.slice(colon + 1), digest };
}

export function joinImage({ repository, tag, digest }: Image): string {
  return `${repository}${tag ? `:${tag}` : ''}${digest ? `@${digest}` : ''}`;
}

/** The tag that a pull would use: none for a bare digest, `latest` for a bare repository. */
export function tagOf(reference: string): string | undefined {
  const { tag, digest } = splitImage(reference);
  return tag ?? (digest ? undefined : 'latest');
}

export function withTag(reference: string, tag: string): string {
  return joinImage({ repository: splitImage(reference).repository, tag });
}

/** Why `reference` is not an image reference, as words that can follow it. */
export function imageFault(reference: string): string | undefined {
  if (PLACEHOLDER.test(reference)) return 'holds a placeholder that was never filled in';
  if (reference.includes('://')) return 'starts with a URL scheme, which an image reference does not have';
  const { repository, tag, digest } = splitImage(reference);
  if (tag === '') return 'has an empty tag, as when a variable is not set';
  if (digest === '') return 'has an empty digest, as when a variable is not set';
  if (tag !== undefined && !isTag(tag)) return 'has a tag that is not up to 128 letters, digits, "_", "." and "-"';
  if (digest !== undefined && !isDigest(digest)) return 'has a digest that is not "sha256:" and 64 hex digits';
  if (isDigest(reference)) return 'is a digest without a repository';
  const parts = repository.split('/');
  if (parts.includes('')) return 'has an empty registry or repository, as when a variable is not set';
  const path = parts.length > 1 && HOST.test(parts[0]!) ? parts.slice(1) : parts;
  if (repository.length > 512 || !path.every((part) => PATH_PART.test(part))) {
    return 'has a repository that is not lower-case letters, digits and separators';
  }
  return undefined;
}

export interface EcrRepository {
  account: string;
  region: string;
  name: string;
}

export function ecrRepository(reference: string): EcrRepository | undefined {
  const host = /^(\d{12})\.dkr[.-]ecr(?:-fips)?\.([a-z0-9-]+)\.(?:amazonaws\.com(?:\.cn)?|on\.aws)\/(.+)$/;
  const match = host.exec(splitImage(reference).repository);
  return match ? { account: match[1]!, region: match[2]!, name: match[3]! } : undefined;
}

/** What ECR says of an image. An index lists one for each platform. There is no answer for other registries, or when the call was denied. */
export type RegistryAnswer = { exists: true; digest: string; tags: string[]; isIndex: boolean } | { exists: false };
