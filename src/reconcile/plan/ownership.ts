import { Refusal } from '../../errors.ts';
import { shortName } from '../../model/arn.ts';
import { groupBy, present, type NonEmpty } from '../../model/collections.ts';
import type { DeployLog } from '../../model/log/deploy-log.ts';
import { clusterIn, strangersTo, type Listing } from '../../model/log/targets.ts';
import { mention, say, withInput, type Words } from '../../model/text/cure.ts';
import { listed, warning } from '../../model/text/words.ts';
import { MODES } from '../../settings/modes.ts';
import type { Settings } from '../../settings/types.ts';
import { listedName, readLeftOut } from '../lookups/left-out.ts';
import type { Context } from '../state/context.ts';
import { forAll } from './for-all.ts';
import type { Observed } from './observe.ts';
import type { ReadParameter } from './read-logs.ts';

const nameInList = ({ live, base }: Observed): string => listedName({ service: live?.target, wanted: base });

interface Ownership {
  listing: Listing;
  /** Given if the log lists none of the run's targets. */
  doubt?: Words;
  isRefused?: boolean;
}

/** Holds the run's targets against those that each parameter's log lists, and refuses to write to another's. */
export async function checkOwnership(
  context: Context,
  settings: Settings,
  all: readonly Observed[],
): Promise<Observed[]> {
  const uses = all.flatMap((observed) =>
    [...observed.parameters.values()].flatMap(({ name, register }) =>
      register ? { name, log: register.log, observed } : [],
    ),
  );
  const found = [...groupBy(uses, ({ name }) => name)].map(async ([name, [first, ...others]]) => {
    const sharers: NonEmpty<Observed> = [first.observed, ...others.map(({ observed }) => observed)];
    return [name, await ownershipOf(context, settings, name, first.log, sharers)] as const;
  });
  const ownerships = new Map(await Promise.all(found));
  return forAll(all, (observed) => {
    const withListing = ([given, entry]: [string, ReadParameter]): [string, ReadParameter] => {
      const { listing, doubt, isRefused } = ownerships.get(entry.name) ?? {};
      if (doubt && isRefused) throw new Refusal(doubt);
      return [given, { ...entry, listing, doubt: doubt ? warning(doubt) : undefined }];
    };
    return { ...observed, parameters: new Map([...observed.parameters].map(withListing)) };
  });
}

async function ownershipOf(
  context: Context,
  { mode, overrides }: Settings,
  parameter: string,
  log: DeployLog,
  sharers: NonEmpty<Observed>,
): Promise<Ownership> {
  const own = sharers.map(nameInList);
  const leftOut = await readLeftOut(context, log.targets, own);
  const leaves = leftOut.filter(({ isGone }) => isGone).map(({ name }) => name);
  const listing = { joins: mode === 'deploy' || mode === 'sync' ? own : [], leaves };
  const list = log.targets.filter((name) => !leaves.includes(name));
  const strangers = strangersTo(
    list,
    sharers.map((item) => ({ name: nameInList(item), family: item.base.family })),
    present(leftOut.map(({ definition }) => definition?.family)),
  );
  if (strangers.length === 0) return { listing };

  const whose = `${parameter} records ${listed(list)}, and not ${listed(strangers)}.`;
  const override = withInput('override', 'parameter');
  if (!MODES[mode].writes) return { listing, doubt: `${whose} It may be another environment's: check ssm-parameter.` };
  if (overrides.includes('parameter') || (mode === 'deploy' && mayJoin(context, log, list, sharers))) {
    const from = listing.joins.length > 0 ? 'This run adds that to its targets. If that is a mistake, check' : 'Check';
    return { listing, doubt: `${whose} ${from} ssm-parameter.` };
  }
  const doubt = say`${whose} It may be another environment's: check ssm-parameter and cluster. If they are right, set ${override}. After one ${mention('deploy')} or ${mention('sync')} with that, it is no longer needed.`;
  return { listing, doubt, isRefused: true };
}

/** As a new or renamed service does, or another job of a matrix. A family with no cluster may be any environment's. */
function mayJoin(context: Context, log: DeployLog, list: readonly string[], sharers: readonly Observed[]): boolean {
  const { url } = context.run();
  if (url && [log.deployed, ...log.claims.map(({ run }) => run)].some((run) => run?.url === url)) return true;
  const theirs = present(list.map(clusterIn));
  const ours = sharers
    .filter(({ live, target }) => live ?? target.cluster !== 'default')
    .map(({ target }) => shortName(target.cluster));
  return theirs.length === 0 || ours.length === 0 || ours.some((cluster) => theirs.includes(cluster));
}
