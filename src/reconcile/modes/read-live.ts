import { isFault } from '../../aws/errors.ts';
import { Refusal } from '../../errors.ts';
import { parseArn } from '../../model/arn.ts';
import { isBlank, present, unique } from '../../model/collections.ts';
import { setTo, wasEverHealthy, type ServiceRef } from '../../model/service/service.ts';
import { listed } from '../../model/text/words.ts';
import type { Override, Settings } from '../../settings/types.ts';
import { destroyedIn, needsOutside } from '../../terraform/dependency-rules.ts';
import { keyOf, nothingLive, type Live } from '../../terraform/live.ts';
import { ownerDoubt } from '../../terraform/parameter-rules.ts';
import { loggedBy, nameOf } from '../../terraform/parameter-sources.ts';
import { creates, deletes, textOf, writes, type TerraformPlan } from '../../terraform/plan.ts';
import {
  clusterAfter,
  definitionFrom,
  definitionOf,
  familyIn,
  moves,
  refAfter,
  refBefore,
} from '../../terraform/planned.ts';
import { needsClusterDefault } from '../../terraform/service-rules.ts';
import { Targets } from '../../terraform/targets.ts';
import { controllerFor, serviceTargetOf } from '../controllers/controller-for.ts';
import { findLacks } from '../lookups/lacks.ts';
import { readLeftOut } from '../lookups/left-out.ts';
import { findService } from '../lookups/read-service.ts';
import type { Context } from '../state/context.ts';

/** Reads from AWS what a Terraform plan is to be held against. */
export async function readLive(
  context: Context,
  plan: TerraformPlan,
  { deployLog, overrides }: Settings,
): Promise<Live> {
  const { aws } = context;
  const live = nothingLive();
  // Reading what a service runs is paced at 20 a second, so it is left out where the plan cannot change it.
  const destroysDependency = destroyedIn(plan).length > 0;
  const mayAffectAny = destroysDependency || plan.parameters.some(writes);
  const definitions = new Map(plan.services.map((service) => [service, definitionOf(plan, service)]));
  const affected = plan.services.filter((service) => {
    const definition = definitions.get(service);
    return mayAffectAny || writes(service) || (definition !== undefined && writes(definition));
  });
  const refs = present(
    affected.flatMap((service) => [refBefore(service), creates(service) ? refAfter(plan, service) : undefined]),
  );
  await Promise.all(
    [...new Map(refs.map((ref) => [keyOf(ref), ref])).values()].map((ref) => readLiveService(context, ref, live)),
  );

  const running = new Set(
    affected
      .filter((service) => live.services.get(keyOf(refBefore(service)))?.runs)
      .map((service) => definitions.get(service)),
  );
  const references = present([
    ...[...live.services.values()]
      .filter(({ isRolling }) => isRolling || destroysDependency)
      .map((found) => found.setTo),
    ...plan.services.filter(moves).map(({ after }) => textOf(after, 'task_definition')),
    ...plan.definitions.filter((definition) => writes(definition) && !running.has(definition)).map(familyIn),
  ]);
  const clusters = present(plan.services.filter(needsClusterDefault).map((service) => clusterAfter(plan, service)));
  await Promise.all([
    ...unique(references).map(async (reference) => {
      const revision = await aws.definitions.describe(reference);
      if (revision) live.definitions.set(reference, revision.definition);
    }),
    ...unique(clusters).map(async (name) => {
      const cluster = await aws.extras.attempt("to see a cluster's default capacity", name, () =>
        aws.describeCluster(name),
      );
      if (cluster) live.clusterDefaults.set(name, !isBlank(cluster.defaultCapacityProviderStrategy));
    }),
  ]);
  refuseOtherAccount(plan, live);
  await readLacks(context, plan, live, overrides);

  const readParameter = async (name: string): Promise<void> => {
    const parameter = await aws.extras.attempt('to see what a parameter records', name, () => aws.parameters.get(name));
    if (parameter) live.parameters.set(name, parameter.value);
  };
  const targets = new Targets(plan, live);
  const names = targets.imageParameters();
  // A run records its image and then closes the log. Reading in the other order could miss both.
  if (deployLog !== 'false') await Promise.all(names.map((name) => readLog(context, name, live)));
  await Promise.all(names.map(readParameter));
  await readListed(context, new Targets(plan, live, targets.sources));
  return { ...live, now: aws.now() };
}

async function readLacks(context: Context, plan: TerraformPlan, live: Live, overrides: Override[]): Promise<void> {
  const created = plan.definitions.filter(creates);
  const ownArn = [...live.services.values()][0]?.setTo;
  const starts = created.map((item) => ({
    definition: definitionFrom(item.after ?? {}),
    needs: needsOutside(plan, item),
    ownArn,
  }));
  const found = await findLacks(context, starts, overrides);
  for (const [index, { address }] of created.entries()) live.lacks.set(address, found[index] ?? []);
}

/** A log may list a service that has gone since. That matters only where the list would stop the plan. */
async function readListed(context: Context, targets: Targets): Promise<void> {
  const { plan, live, all } = targets;
  const deleted = new Set(plan.parameters.filter(deletes).map((item) => loggedBy(item) ?? nameOf(item)));
  const asked = [...live.logs.keys()].filter((name) => deleted.has(name) || ownerDoubt(targets, name));
  const list = unique(asked.flatMap((name) => targets.logOf(name)?.targets ?? []));
  const inPlan = all.filter(({ resource }) => resource.before).flatMap(({ names }) => names);
  for (const { name, definition, isGone } of await readLeftOut(context, list, inPlan))
    live.listed.set(name, { family: definition?.family, isGone });
}

async function readLog({ aws }: Context, parameter: string, live: Live): Promise<void> {
  try {
    const stored = await aws.deployLogs.read(parameter);
    if (stored.kind === 'newer') live.logs.set(parameter, 'newer');
    if (stored.kind === 'log' && stored.version > 0) live.logs.set(parameter, stored.log);
  } catch (error) {
    // Most roles have never been given the log. An outage, though, must not pass for an idle one.
    if (!isFault(error, 'denied', 'refused')) throw error;
  }
}

async function readLiveService(context: Context, ref: ServiceRef, live: Live): Promise<void> {
  const { aws } = context;
  const service = await findService(context, ref);
  if (!service) return;
  const found = { status: service.status ?? 'MISSING', setTo: setTo(service), isRolling: false, wasEverHealthy: false };
  live.services.set(keyOf(ref), found);
  const target = serviceTargetOf(ref, service);
  if (found.status !== 'ACTIVE' || !target) return;
  const { rollout, good } = await controllerFor(context, target).stateOf(service);
  const runs = good && (await aws.definitions.recall(good.revision)).definition;
  const isRolling = rollout === 'rolling';
  live.services.set(keyOf(ref), { ...found, isRolling, wasEverHealthy: wasEverHealthy(service, good), runs });
}

/** With another account's credentials every comparison would come up empty, and the check would pass. */
function refuseOtherAccount(plan: TerraformPlan, live: Live): void {
  const accountOf = (arn: string | undefined): string | undefined => parseArn(arn ?? '')?.account;
  const unseen = plan.services.filter((service) => {
    const now = live.services.get(keyOf(refBefore(service)));
    const [planned, seen] = [accountOf(textOf(service.before, 'id')), accountOf(now?.setTo)];
    return service.before && writes(service) && (!now || (planned && seen && planned !== seen));
  });
  if (unseen.length === 0) return;
  throw new Refusal(
    `These credentials do not find ${listed(unseen.map(({ address }) => address))}, which the plan changes. ` +
      'Use the account that the plan was made in, or plan again.',
  );
}
