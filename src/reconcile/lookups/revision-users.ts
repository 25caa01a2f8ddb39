import { nameOf } from '../../aws/services.ts';
import { shortName } from '../../model/arn.ts';
import { cached, sharedRead, unique } from '../../model/collections.ts';
import { revisionsOf, setTo, type ServiceRef } from '../../model/service/service.ts';
import type { Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';

const BENEFIT = 'to spare a revision that another service uses';

export interface Use {
  revision: string;
  /** `service prod/api uses it`, or `task 1a2b runs on it`. */
  text: string;
  /** The service that it belongs to, as `cluster/name`. */
  service?: string;
  /** That service is set to it. */
  isSetTo?: boolean;
}

interface Account {
  clusters: string[];
  uses: Use[];
}

const scans = new WeakMap<Context, Map<string, Promise<Account>>>();

/** What the account's services use, and its tasks: one family's, or all. */
export async function scanUses(context: Context, attempts: readonly Attempt[], family?: string): Promise<Use[]> {
  const { clusters, uses } = await scanServices(context, attempts);
  return [...uses, ...(await scanTasks(context, clusters, family))];
}

/** What the account's services use. Families of the same clusters that ask at the same time share one scan. */
export function scanServices(context: Context, targets: readonly Pick<Attempt, 'intent'>[]): Promise<Account> {
  const knownClusters = unique(targets.map(({ intent }) => shortName(intent.cluster)));
  const underWay = cached(scans, context, () => new Map());
  return sharedRead(underWay, knownClusters.toSorted().join(), () => readAccount(context, knownClusters));
}

/** Waits for the scans that are under way, so that the next one shares nothing that was read before now. */
export async function outwaitScans(context: Context): Promise<void> {
  const underWay = scans.get(context);
  if (underWay) await Promise.allSettled(underWay.values());
}

async function readAccount({ aws }: Context, knownClusters: readonly string[]): Promise<Account> {
  const ifAllowed = async <T>(resource: string, work: () => Promise<T[]>): Promise<T[]> =>
    (await aws.extras.ifAllowed(BENEFIT, resource, work)) ?? [];
  const usesOf = async (ref: ServiceRef): Promise<Use[]> => {
    const [found, service] = [(await aws.poller.read(ref)) ?? {}, nameOf(ref)];
    const text = `service ${service} uses it`;
    return revisionsOf(found).map((revision) => ({ revision, text, service, isSetTo: revision === setTo(found) }));
  };
  const clusters = unique([...knownClusters, ...(await ifAllowed('*', () => aws.services.clusters()))]);
  const refs = await Promise.all(clusters.map((cluster) => ifAllowed(cluster, () => aws.services.inCluster(cluster))));
  const uses = await Promise.all(refs.flat().map((ref) => ifAllowed(nameOf(ref), () => usesOf(ref))));
  return { clusters, uses: uses.flat() };
}

/** What the tasks in these clusters run on: one family's, or all. */
export async function scanTasks({ aws }: Context, clusters: readonly string[], family?: string): Promise<Use[]> {
  const found = await Promise.all(clusters.map((cluster) => aws.tasks.inCluster(cluster, family)));
  return clusters.flatMap((cluster, index) =>
    (found[index] ?? []).map(({ taskArn = '', taskDefinitionArn = '', group }): Use => {
      const name = /^service:(.+)/.exec(group ?? '')?.[1];
      const text = `task ${shortName(taskArn)} runs on it`;
      return { revision: taskDefinitionArn, text, service: name && nameOf({ cluster, name }) };
    }),
  );
}
