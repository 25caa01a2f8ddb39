import type { Service } from '@aws-sdk/client-ecs';
import type { Aws } from '../aws/connect.ts';
import { hasCode } from '../aws/errors.ts';
import { Refusal } from '../errors.ts';
import { familyOf, parseArn, shortName } from '../model/arn.ts';
import { groupBy, present, unique } from '../model/collections.ts';
import type { Revision } from '../model/definition/definition.ts';
import { controllerOf, setTo, type ServiceRef } from '../model/service/service.ts';
import { listed } from '../model/text/words.ts';
import { familyOfTarget } from '../settings/target.ts';
import type { Target } from '../settings/types.ts';
import { keyOf } from '../terraform/live.ts';
import { ParameterSources } from '../terraform/parameter-sources.ts';
import { byRegion, textOf, type Resource, type TerraformPlan } from '../terraform/plan.ts';
import { familyIn } from '../terraform/planned.ts';
import { targetsIn } from '../terraform/targets.ts';

/** A service, or a family that has none, with what the plan and an earlier targets file say of it. */
interface Candidate {
  label: string;
  ref?: ServiceRef;
  resource?: Resource;
  definition?: Resource;
  chosen?: Target;
}

export interface Member extends Candidate {
  service?: Service;
  /** What the service is set to. For a family, its latest revision. */
  running: Revision;
  latest?: Revision;
}

export interface Skipped {
  target: string;
  reason: string;
}

export interface Estate {
  members: Member[];
  skipped: Skipped[];
  /** Absent without a plan. */
  sources?: ParameterSources;
  /** This region's part of it. */
  plan?: TerraformPlan;
}

/** Finds what there is to adopt. `chosen` is the targets file of an earlier run. */
export async function survey(
  aws: Aws,
  clusters: readonly string[],
  whole: TerraformPlan | undefined,
  chosen: readonly Target[] | undefined,
): Promise<Estate> {
  const regions = [...(whole ? byRegion(whole, aws.region) : [])];
  const [, plan] = regions.shift() ?? [];
  const sources = plan && new ParameterSources(plan);
  const planned = plan ? candidatesIn(plan) : [];
  const elsewhere = (clusters.length > 0 ? [] : regions).flatMap(([region, part]) =>
    candidatesIn(part)
      .filter(({ ref }) => ref)
      .map(({ label }) => ({ target: label, reason: `it is in ${region}. Run init there too, with another --out.` })),
  );
  const inPlan = new Map(planned.map((candidate) => [candidate.label, candidate]));
  const inClusters = (await Promise.all(unique(clusters.map(shortName)).map((name) => servicesOf(aws, name)))).flat();
  const asked =
    clusters.length > 0
      ? inClusters.map((ref) => inPlan.get(keyOf(ref)) ?? { label: keyOf(ref), ref })
      : planned.filter(({ ref }) => ref);

  // Whatever else is built from the same definition or parameter has to move with them, or the plan is not empty.
  const tiesOf = ({ definition }: Candidate): string[] =>
    definition && sources ? [definition.address, ...sources.behind(definition)] : [];
  const ties = new Set(asked.flatMap(tiesOf));
  const byLabel = new Map((chosen ?? []).map((target) => [labelOf(target), target]));
  const tied = [...inPlan.values()].filter(
    (candidate) => tiesOf(candidate).some((tie) => ties.has(tie)) || (!candidate.ref && byLabel.has(candidate.label)),
  );

  const results = await Promise.all(
    unique([...asked, ...tied])
      .sort((a, b) => Number(!a.ref) - Number(!b.ref) || a.label.localeCompare(b.label, 'en', { numeric: true }))
      .map(async (candidate): Promise<Member | Skipped> => {
        const { label: target } = candidate;
        const found = await read(aws, { ...candidate, chosen: byLabel.get(target) });
        if (typeof found === 'string') return { target, reason: found };
        if (chosen && !found.chosen)
          return { target, reason: 'targets.yml does not list it. Add it there, or use another --out.' };
        return found;
      }),
  );
  const members = results.filter((result) => 'running' in result);
  const skipped = [...results.filter((result) => 'reason' in result), ...elsewhere];
  if (members.length === 0) throw nothingToAdopt(aws.region, skipped);
  refuseOtherAccount(members);
  return { members, skipped, sources, plan };
}

const labelOf = (target: Target): string =>
  target.service ? `${shortName(target.cluster)}/${shortName(target.service)}` : `family ${familyOfTarget(target)}`;

/** What exists already, and stays. */
function candidatesIn(plan: TerraformPlan): Candidate[] {
  return targetsIn(plan)
    .filter(({ resource }) => resource.before && resource.after)
    .map(({ service, definition, ref, names: [name = ''] }) =>
      service ? { label: name, ref, resource: service, definition } : { label: `family ${name}`, definition },
    );
}

function servicesOf(aws: Aws, cluster: string): Promise<ServiceRef[]> {
  return aws.services.inCluster(cluster).catch((error: unknown) => {
    if (!hasCode(error, /^ClusterNotFound/)) throw error;
    throw new Refusal(`There is no cluster ${cluster} in ${aws.region}. Check its name, the region and the account.`);
  });
}

/** Gives the reason when there is nothing to adopt. */
async function read(aws: Aws, candidate: Candidate): Promise<Member | string> {
  const { ref, definition } = candidate;
  if (!ref) {
    const latest = await aws.definitions.latest(familyIn(definition!)!);
    return latest ? { ...candidate, running: latest, latest } : 'it has no ACTIVE revision. Apply Terraform first.';
  }
  const service = await aws.poller.read(ref).catch((error: unknown) => {
    if (!hasCode(error, /^ClusterNotFound/)) throw error;
  });
  if (service?.status !== 'ACTIVE') return 'these credentials find no such ACTIVE service.';
  if (controllerOf(service) === 'EXTERNAL') return 'the EXTERNAL deployment controller is not supported.';
  // Most services run their family's latest revision, and then one read serves for both.
  const latest = await aws.definitions.latest(familyOf(setTo(service)));
  return { ...candidate, service, latest, running: await aws.definitions.recall(setTo(service)) };
}

function nothingToAdopt(region: string, skipped: readonly Skipped[]): Refusal {
  const reasons = [...groupBy(skipped, ({ reason }) => reason)].map(
    ([reason, alike]) => `Left out ${listed(alike.map(({ target }) => target))}: ${reason}`,
  );
  const cure = reasons.join(' ') || 'Check the cluster, or that the plan is of services that exist already.';
  return new Refusal(`There is no running service to adopt in ${region}. ${cure}`);
}

/** Staging often has the same names as production, and its facts would make wrong steps for this plan. */
function refuseOtherAccount(members: readonly Member[]): void {
  for (const { label, resource, running } of members) {
    const arns = [textOf(resource?.before, 'id'), running.arn];
    const [planned, seen] = present(arns.map((arn) => parseArn(arn ?? '')?.account));
    if (seen === undefined || planned === seen) continue;
    throw new Refusal(
      `The plan has ${label} in account ${planned}, but these credentials are for ${seen}. Use the plan's account.`,
    );
  }
}
