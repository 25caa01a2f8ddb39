import { createHash } from 'node:crypto';
import { ApiError, page } from './basics.ts';

export const digestOf = (content) => `sha256:${createHash('sha256').update(content).digest('hex')}`;

/** Pushing a tag again moves it to the new content. With `platforms`, such as `linux/arm64`, it is an index. Gives the digest. */
export function pushImage(world, repository, tag, content = tag, platforms) {
  const digest = digestOf(content);
  const own = world.images.filter((image) => image.repository === repository);
  for (const image of own) image.tags = image.tags.filter((other) => other !== tag);
  const same = own.find((image) => image.digest === digest);
  if (same) same.tags.push(tag);
  else world.images.push({ repository, digest, tags: [tag], platforms });
  return digest;
}

const mediaTypeOf = ({ platforms }) => `application/vnd.oci.image.${platforms ? 'index' : 'manifest'}.v1+json`;

function findImage(world, repositoryName, { imageTag, imageDigest }) {
  const own = world.images.filter(({ repository }) => repository === repositoryName);
  if (own.length === 0)
    throw new ApiError('RepositoryNotFoundException', `The repository with name '${repositoryName}' does not exist`);
  return own.find(({ tags, digest }) => digest === imageDigest || tags.includes(imageTag));
}

export const ecrOperations = {
  DescribeImages(world, { repositoryName, imageIds: [id] }) {
    const image = findImage(world, repositoryName, id);
    if (!image) throw new ApiError('ImageNotFoundException', 'The image does not exist within the repository');
    const { digest: imageDigest, tags: imageTags } = image;
    return { imageDetails: [{ repositoryName, imageDigest, imageTags, imageManifestMediaType: mediaTypeOf(image) }] };
  },

  BatchGetImage(world, { repositoryName, imageIds: [imageId] }) {
    const image = findImage(world, repositoryName, imageId);
    if (!image) return { images: [], failures: [{ imageId, failureCode: 'ImageNotFound' }] };
    const manifests = image.platforms?.map((name) => {
      const [os, architecture, variant] = name.split('/');
      return { digest: digestOf(image.digest + name), platform: os ? { os, architecture, variant } : undefined };
    });
    const imageManifest = JSON.stringify({ schemaVersion: 2, mediaType: mediaTypeOf(image), manifests });
    return { images: [{ repositoryName, imageId, imageManifest }], failures: [] };
  },

  DescribePullThroughCacheRules(world, { nextToken }) {
    const { items, next } = page(world.pullThroughPrefixes, nextToken, world.pageSize);
    return { pullThroughCacheRules: items.map((ecrRepositoryPrefix) => ({ ecrRepositoryPrefix })), nextToken: next };
  },
};
