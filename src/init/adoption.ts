import type { Aws } from '../aws/connect.ts';
import { shortName } from '../model/arn.ts';
import { groupBy, present, unique, type NonEmpty } from '../model/collections.ts';
import { logNameOf } from '../model/log/deploy-log.ts';
import { parseLog } from '../model/log/format.ts';
import { detectFormat, parameterNameFault, valueOf, type Format, type Parameter } from '../model/image/parameter.ts';
import { controllerOf } from '../model/service/service.ts';
import { blockOf } from '../terraform/address.ts';
import { isLocal } from '../terraform/configuration.ts';
import { holdersOf, type Deployed, type Holder } from '../terraform/holders.ts';
import { nameOf } from '../terraform/parameter-sources.ts';
import type { Resource, TerraformPlan } from '../terraform/plan.ts';
import { Traffic } from '../terraform/traffic-rules.ts';
import { choose, chosenParameter, isTagged, parametersBehind, plannedImage, type Choice } from './choice.ts';
import { layoutOf } from './layout.ts';
import type { Estate, Member } from './survey.ts';

/** One target, with all that the files are written from. */
export interface Adoption extends Member {
  choice?: Choice;
  parameter: {
    name: string;
    format: Format;
    current?: Parameter;
    /** Whether the plan builds the image from it. Through a local or a loop, only the values show that. */
    isRead: 'yes' | 'no' | 'perhaps';
    /** Others that the plan may build the image from, where it does not show which. */
    rivals: string[];
    /** Its deploy log exists, and not by this Terraform's doing. */
    hasOtherLog: boolean;
    /** Its deploy log lists no target yet, so any environment could use it. */
    isUnclaimed: boolean;
  };
  hasPlan: boolean;
  /** Those that share its parameter, and run another image. */
  disagreesWith: string[];
  codeDeploy?: { application: string; isKnown: boolean };
  /** The listeners and rules of the plan that its blue/green deploys switch. */
  routes: Resource[];
  /** The plan would switch one of those back. */
  losesTraffic: boolean;
  holders: Holder[];
  /** The data source through which its service follows other tools' revisions, as with `max()`. */
  revisionRead?: string;
}

export async function adoptionsOf(aws: Aws, { members, sources, plan }: Estate): Promise<Adoption[]> {
  const families = groupBy(members, ({ running }) => running.definition.family);
  const choices = new Map(members.map((member) => [member, choose(member, sources)]));
  const nameFor = (member: Member): string => {
    const choice = choices.get(member);
    const [read, ...others] = choice ? parametersBehind(member, choice.containers[0]!, sources) : [];
    const family = families.get(member.running.definition.family)!;
    return chosenParameter(member, choice) ?? (others.length === 0 ? read : undefined) ?? proposal(family, choice);
  };
  const names = new Map(members.map((member) => [member, nameFor(member)]));
  const sharers = groupBy(members, (member) => names.get(member));
  const managed = new Set(plan?.parameters.filter(({ before }) => before).map(nameOf));
  const wanted = unique(names.values()).flatMap((name) => [name, logNameOf(name)]);
  const read = async (name: string): Promise<[string, Parameter | undefined]> => [name, await aws.parameters.get(name)];
  const stored = new Map(await Promise.all(wanted.map(read)));
  const deployedOf = (member: Member): Deployed | undefined => {
    const { definition } = member;
    const images = present((choices.get(member)?.containers ?? []).map((name) => plannedImage(member, name)));
    return definition && sources && { definition, images, parameters: [names.get(member)!], sources };
  };
  const traffic = plan && new Traffic(plan);
  const holders = plan ? holdersOf(plan, present(members.map(deployedOf))) : [];

  const adopt = async (member: Member): Promise<Adoption> => {
    const { definition, resource, chosen } = member;
    const routes = traffic && resource ? traffic.routesOf(resource) : [];
    const [choice, name] = [choices.get(member), names.get(member)!];
    const [current, storedLog] = [stored.get(name), stored.get(logNameOf(name))];
    const parsed = storedLog && parseLog(storedLog);
    const format = chosen && chosen.format !== 'auto' ? chosen.format : formatFor(choice, current);
    const container = choice?.containers[0];
    const shown = (definition && sources?.behind(definition, container)) ?? [];
    const likely = (definition && sources?.perhapsBehind(definition, container)) ?? [];
    const isRead = shown.includes(name) ? 'yes' : likely.includes(name) ? 'perhaps' : 'no';
    const runsAnother = (other: Member): boolean => {
      const images = present([choice?.image, choices.get(other)?.image]);
      return unique(images.map((image) => valueOf(image, format))).length > 1;
    };
    return {
      ...member,
      choice,
      parameter: {
        name,
        format,
        current,
        isRead,
        rivals: choice && isRead === 'no' && !chosen ? [...shown, ...likely] : [],
        hasOtherLog: storedLog !== undefined && !managed.has(logNameOf(name)),
        isUnclaimed: parsed?.kind === 'log' && parsed.log.targets.length === 0,
      },
      hasPlan: plan !== undefined,
      disagreesWith: sharers
        .get(name)!
        .filter((other) => member.service && other.service && runsAnother(other))
        .map(({ label }) => label),
      codeDeploy: await codeDeployOf(aws, member),
      routes,
      losesTraffic: routes.some((route) => traffic!.switchesBack(route, resource!)),
      holders: holders.filter((holder) => holder.definition === definition),
      revisionRead: plan && revisionReadOf(member, plan),
    };
  };
  return Promise.all(members.map(adopt));
}

function revisionReadOf(
  { resource, definition, running }: Member,
  { definitionReads }: TerraformPlan,
): string | undefined {
  const origins = resource?.configuration.origins('task_definition') ?? [];
  const read = definitionReads.find(({ address, module, before }) => {
    const isBehindLocal = module === resource?.module && before?.family === running.definition.family;
    return origins.some((origin) => origin.block === blockOf(address) || (isBehindLocal && isLocal(origin)));
  });
  // The public modules that have one need no change.
  return read && definition && layoutOf(resource) === 'plain' ? blockOf(read.address) : undefined;
}

/** Services of one family share it. It is named after one of them, so that it cannot be another service's. */
function proposal(family: NonEmpty<Member>, choice: Choice | undefined): string {
  const { ref, running } = family.find((item) => item.ref?.name === item.running.definition.family) ?? family[0];
  const holds = !choice || isTagged(choice.image) ? 'image-tag' : 'image';
  const name = `/${ref ? `${ref.cluster}/${ref.name}` : running.definition.family}/${holds}`;
  return parameterNameFault(name) ? `/ecs${name}` : name;
}

/** Terraform must spell the image exactly as it runs, or it registers a revision. A tag alone cannot, beside a digest. */
function formatFor(choice: Choice | undefined, current: Parameter | undefined): Format {
  if (!choice) return 'tag';
  return (current && detectFormat(current.value, [choice.image])) ?? (isTagged(choice.image) ? 'tag' : 'image');
}

async function codeDeployOf(aws: Aws, { service, ref, chosen }: Member): Promise<Adoption['codeDeploy']> {
  if (!service || controllerOf(service) !== 'CODE_DEPLOY') return undefined;
  const id = service.taskSets?.map(({ externalId }) => externalId).find((item) => item?.startsWith('d-'));
  const last = async (): Promise<string | undefined> => (await (await aws.codeDeploy()).get(id!)).applicationName;
  const known =
    chosen?.codeDeploy.application ??
    (id && (await aws.extras.attempt('to find the CodeDeploy application', id, last)));
  return { application: known || `AppECS-${shortName(ref!.cluster)}-${ref!.name}`, isKnown: Boolean(known) };
}
