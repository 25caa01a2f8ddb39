import { createHash } from 'node:crypto';
import { ApiError } from './basics.ts';

export const digestOf = (content) => `sha256:${createHash('sha256').update(content).digest('hex')}`;

/** Pushing a tag again moves it to the new content. Gives the digest. */
export function pushImage(world, repository, tag, content = tag) {
  const digest = digestOf(content);
  const own = world.images.filter((image) => image.repository === repository);
  for (const image of own) image.tags = image.tags.filter((other) => other !== tag);
  const same = own.find((image) => image.digest === digest);
  if (same) same.tags.push(tag);
  else world.images.push({ repository, digest, tags: [tag] });
  return digest;
}

export const ecrOperations = {
  DescribeImages(world, { repositoryName, imageIds: [{ imageTag, imageDigest }] }) {
    const own = world.images.filter(({ repository }) => repository === repositoryName);
    if (own.length === 0)
      throw new ApiError('RepositoryNotFoundException', `The repository with name '${repositoryName}' does not exist`);
    const image = own.find(({ tags, digest }) => digest === imageDigest || tags.includes(imageTag));
    if (!image) throw new ApiError('ImageNotFoundException', 'The image does not exist within the repository');
    return { imageDetails: [{ repositoryName, imageDigest: image.digest, imageTags: image.tags }] };
  },

  DescribePullThroughCacheRules: (world) => ({
    pullThroughCacheRules: world.pullThroughPrefixes.map((ecrRepositoryPrefix) => ({ ecrRepositoryPrefix })),
  }),
};
