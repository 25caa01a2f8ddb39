import { DescribeImagesCommand, DescribePullThroughCacheRulesCommand, ECRClient } from '@aws-sdk/client-ecr';
import { SECOND, type Clock } from '../clock.ts';
import { ecrRepository, splitImage, type EcrRepository, type RegistryAnswer } from '../model/image/image.ts';
import type { Caller } from './caller.ts';
import { regional, type ClientConfig } from './clients.ts';
import { AwsError, hasCode } from './errors.ts';
import type { Extras } from './extras.ts';

/** Replication delivers an image to another region or account some seconds after its push. */
const GRACE = 10 * SECOND;
const ASK_EVERY = 2 * SECOND;

/** The prefix of a pull-through rule that covers every repository. */
const EVERY_REPOSITORY = 'ROOT';

export class Registry {
  private readonly client: (region: string) => ECRClient;
  private readonly answers = new Map<string, Promise<RegistryAnswer | undefined>>();
  private readonly awaited = new Map<string, Promise<RegistryAnswer | undefined>>();
  private readonly cachePrefixes = new Map<string, Promise<string[]>>();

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

  /** Like `lookUp`, but a missing image gets a short time to arrive. Targets that share an image share the wait. */
  awaitImage(image: string, clock: Clock, cancelled: AbortSignal): Promise<RegistryAnswer | undefined> {
    if (!this.awaited.has(image)) this.awaited.set(image, this.askUntilFound(image, clock, cancelled));
    return this.awaited.get(image)!;
  }

  private async askUntilFound(
    image: string,
    clock: Clock,
    cancelled: AbortSignal,
  ): Promise<RegistryAnswer | undefined> {
    let answer = await this.lookUp(image);
    const deadline = clock.now() + GRACE;
    while (answer?.exists === false && clock.now() < deadline) {
      await clock.sleep(ASK_EVERY, cancelled);
      if (cancelled.aborted) break;
      this.answers.delete(image);
      answer = await this.lookUp(image);
    }
    return answer;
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
    const registry = `${account} ${region}`;
    if (!this.cachePrefixes.has(registry)) this.cachePrefixes.set(registry, this.readCachePrefixes(account, region));
    const prefixes = await this.cachePrefixes.get(registry)!;
    return prefixes.some((prefix) => prefix === EVERY_REPOSITORY || name.startsWith(`${prefix}/`));
  }

  private async readCachePrefixes(account: string, region: string): Promise<string[]> {
    try {
      const { pullThroughCacheRules = [] } = await this.caller.call(
        'ecr:DescribePullThroughCacheRules',
        '*',
        (options) =>
          this.client(region).send(new DescribePullThroughCacheRulesCommand({ registryId: account }), options),
      );
      return pullThroughCacheRules.map(({ ecrRepositoryPrefix }) => ecrRepositoryPrefix!);
    } catch (error) {
      if (error instanceof AwsError) return [];
      throw error;
    }
  }
}
