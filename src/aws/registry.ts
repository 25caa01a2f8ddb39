import { DescribeImagesCommand, DescribePullThroughCacheRulesCommand, ECRClient } from '@aws-sdk/client-ecr';
import { ecrRepository, splitImage, type EcrRepository, type RegistryAnswer } from '../model/image.ts';
import type { Caller } from './caller.ts';
import { regional, type ClientConfig } from './clients.ts';
import { AwsError, hasCode } from './errors.ts';
import type { Extras } from './extras.ts';

export class Registry {
  private readonly client: (region: string) => ECRClient;
  private readonly answers = new Map<string, Promise<RegistryAnswer | undefined>>();

  constructor(
    config: ClientConfig,
    private readonly caller: Caller,
    private readonly extras: Extras,
  ) {
    this.client = regional(ECRClient, config);
  }

  lookUp(image: string): Promise<RegistryAnswer | undefined> {
    const repository = ecrRepository(image);
    if (!repository) return Promise.resolve(undefined);
    if (!this.answers.has(image)) {
      const benefit = 'to check that the image exists, and to read its digest';
      const answer = this.extras.attempt(benefit, splitImage(image).repository, () => this.describe(repository, image));
      this.answers.set(image, answer);
    }
    return this.answers.get(image)!;
  }

  private async describe(repository: EcrRepository, image: string): Promise<RegistryAnswer | undefined> {
    const { tag = 'latest', digest } = splitImage(image);
    const request = {
      registryId: repository.account,
      repositoryName: repository.name,
      imageIds: [digest ? { imageDigest: digest } : { imageTag: tag }],
    };
    try {
      const { imageDetails: [found] = [] } = await this.caller.call('ecr:DescribeImages', repository.name, (options) =>
        this.client(repository.region).send(new DescribeImagesCommand(request), options),
      );
      return found && { exists: true, digest: found.imageDigest!, tags: found.imageTags ?? [] };
    } catch (error) {
      if (!hasCode(error, /^(Image|Repository)NotFound/)) throw error;
      return (await this.isPullThroughCache(repository)) ? undefined : { exists: false };
    }
  }

  /** Such a repository has an image only after its first pull, so its "no" is no answer. */
  private async isPullThroughCache({ account, region, name }: EcrRepository): Promise<boolean> {
    if (!name.includes('/')) return false;
    try {
      const { pullThroughCacheRules = [] } = await this.caller.call(
        'ecr:DescribePullThroughCacheRules',
        '*',
        (options) =>
          this.client(region).send(new DescribePullThroughCacheRulesCommand({ registryId: account }), options),
      );
      return pullThroughCacheRules.some(({ ecrRepositoryPrefix }) => name.startsWith(`${ecrRepositoryPrefix}/`));
    } catch (error) {
      if (error instanceof AwsError) return false;
      throw error;
    }
  }
}
