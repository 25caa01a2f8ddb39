import {
  BatchGetImageCommand,
  DescribeImagesCommand,
  DescribePullThroughCacheRulesCommand,
  ECRClient,
} from '@aws-sdk/client-ecr';
import { SECOND, type Clock } from '../clock.ts';
import { cached, isRecord } from '../model/collections.ts';
import type { Presence } from '../model/definition/lacks.ts';
import { ecrRepository, splitImage, type EcrRepository, type RegistryAnswer } from '../model/image/image.ts';
import { parseJson } from '../model/text/text.ts';
import type { Caller } from './caller.ts';
import { regional, type ClientConfig } from './clients.ts';
import { hasCode, isFault } from './errors.ts';
import { EXTRA_CALL, type Extras } from './extras.ts';
import { allPages } from './paging.ts';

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
    const benefit = 'to check that the image exists, and to read its digest';
    return this.extras.attempt(benefit, splitImage(image).repository, () => this.answerFor(image));
  }

  /** With the platforms of an image that lists them. Unlike `lookUp`, it throws when ECR does not answer. */
  async presenceOf(image: string, anew: boolean): Promise<Presence | undefined> {
    if (anew) this.answers.delete(image);
    const [answer, repository] = [await this.answerFor(image), ecrRepository(image)];
    if (!answer?.exists || !repository) return answer && { is: 'missing' };
    if (!answer.isIndex) return { is: 'there' };
    const platforms = await this.extras.ifGranted('ecr:BatchGetImage', () =>
      this.platformsOf(repository, answer.digest),
    );
    return { is: 'there', platforms };
  }

  /** Like `lookUp`, but a missing image gets a short time to arrive. Targets that share an image share the wait. */
  awaitImage(image: string, clock: Clock, cancelled: AbortSignal): Promise<RegistryAnswer | undefined> {
    return cached(this.awaited, image, () => this.askUntilFound(image, clock, cancelled));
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

  private answerFor(image: string): Promise<RegistryAnswer | undefined> {
    return cached(this.answers, image, () => this.describe(image));
  }

  private async platformsOf(
    { account, region, name }: EcrRepository,
    imageDigest: string,
  ): Promise<string[] | undefined> {
    const request = { registryId: account, repositoryName: name, imageIds: [{ imageDigest }] };
    const { images } = await this.caller.call(
      'ecr:BatchGetImage',
      name,
      (options) => this.client(region).send(new BatchGetImageCommand(request), options),
      EXTRA_CALL,
    );
    return platformsIn(parseJson(images?.[0]?.imageManifest ?? ''));
  }

  private async describe(image: string): Promise<RegistryAnswer | undefined> {
    const repository = ecrRepository(image);
    if (!repository) return undefined;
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
      const isIndex = /index|manifest\.list/.test(found?.imageManifestMediaType ?? '');
      return found && { exists: true, digest: found.imageDigest!, tags: found.imageTags ?? [], isIndex };
    } catch (error) {
      if (!hasCode(error, /^(Image|Repository)NotFound/)) throw error;
      return (await this.isPullThroughCache(repository)) ? undefined : { exists: false };
    }
  }

  /** Such a repository has an image only after its first pull, so its "no" is no answer. */
  private async isPullThroughCache({ account, region, name }: EcrRepository): Promise<boolean> {
    const registry = `${account} ${region}`;
    const prefixes = await cached(this.cachePrefixes, registry, () => this.readCachePrefixes(account, region));
    return prefixes.some((prefix) => prefix === EVERY_REPOSITORY || name.startsWith(`${prefix}/`));
  }

  private async readCachePrefixes(account: string, region: string): Promise<string[]> {
    try {
      return await allPages(async (nextToken) => {
        const page = await this.caller.call('ecr:DescribePullThroughCacheRules', '*', (options) =>
          this.client(region).send(
            new DescribePullThroughCacheRulesCommand({ registryId: account, nextToken }),
            options,
          ),
        );
        return [page.pullThroughCacheRules?.map(({ ecrRepositoryPrefix }) => ecrRepositoryPrefix!), page.nextToken];
      });
    } catch (error) {
      // Only those who have a cache need that permission. An outage leaves the question open.
      if (isFault(error, 'denied', 'refused')) return [];
      throw error;
    }
  }
}

/** Nothing if an entry names no platform, since that one may run anywhere. Attestations are listed as `unknown`. */
function platformsIn(index: unknown): string[] | undefined {
  const entries: unknown[] = isRecord(index) && Array.isArray(index.manifests) ? index.manifests : [];
  const platforms = entries.map((entry) => (isRecord(entry) && isRecord(entry.platform) ? entry.platform : {}));
  if (platforms.some(({ os, architecture }) => !os || !architecture)) return undefined;
  const names = platforms
    .filter(({ os }) => os !== 'unknown')
    .map(({ os, architecture }) => [os, architecture].join('/'));
  return names.length > 0 ? names : undefined;
}
