import { groupBy, present, unique } from '../model/collections.ts';
import { warning } from '../model/text/words.ts';
import { definitionNotes } from './definition-rules.ts';
import { dependencyNotes, destroyedIn, lackNotes } from './dependency-rules.ts';
import type { Finding } from './finding.ts';
import { describeHolder, holdersOf, type Deployed } from './holders.ts';
import { imageNotes } from './image-rules.ts';
import type { Live } from './live.ts';
import { freezeNotes } from './log-rules.ts';
import { parameterVerdicts } from './parameter-rules.ts';
import { ParameterSources } from './parameter-sources.ts';
import { textOf, type Resource, type TerraformPlan } from './plan.ts';
import { containersIn, imagesIn } from './planned.ts';
import { serviceNotes } from './service-rules.ts';
import { Targets, type PlanTarget } from './targets.ts';
import { routeNotes } from './traffic-rules.ts';

/** One region's part of a plan, and what is live there. */
export interface Part {
  plan: TerraformPlan;
  live: Live;
}

type Entry = [Resource, Finding[]];

/** What there is to say of each service, task definition and image parameter, and of whatever else a deploy bears on. */
export function review(whole: TerraformPlan, parts: readonly Part[], overridesParameter: boolean): Entry[] {
  const regions = parts.map(({ plan, live }) => new Targets(plan, live));
  const holders = holdersOf(whole, regions.flatMap(deployedIn));
  const entries = [
    ...regions.flatMap((targets) => reviewRegion(targets, overridesParameter)),
    ...(regions.length > 1 ? regions.flatMap((targets) => strayParameters(whole, targets)) : []),
    ...holders.map((holder): Entry => [holder.resource, [warning(describeHolder(holder, String))]]),
  ];
  return [...groupBy(entries, ([resource]) => resource)].map(([resource, own]) => [
    resource,
    own.flatMap(([, notes]) => notes),
  ]);
}

function reviewRegion(targets: Targets, overridesParameter: boolean): Entry[] {
  const { plan, live, all } = targets;
  const verdicts = parameterVerdicts(targets, overridesParameter);
  const doubts = present([...verdicts.values()].map(({ doubt }) => doubt));
  const causes = [...verdicts].filter(([, { isCause }]) => isCause).map(([name]) => name);
  const affected = new Set(causes.flatMap((name) => [...targets.following(name), ...targets.perhapsFollowing(name)]));
  const hasCause = (target: PlanTarget): boolean => affected.has(target);
  const destroyed = destroyedIn(plan);

  const notesOn = (target: PlanTarget): Finding[] => [
    ...doubts.filter(({ followers }) => followers.includes(target)).map(({ note }) => note),
    ...(hasCause(target) ? [] : [...imageNotes(targets, target), ...freezeNotes(targets, target)]),
    ...(target.service ? serviceNotes(plan, target.service, live) : []),
    ...(target.service ? dependencyNotes(destroyed, target.service, target.definition, live) : []),
  ];
  const users = groupBy(all, ({ definition }) => definition);
  return [
    ...all.map((target): Entry => [target.resource, notesOn(target)]),
    ...plan.definitions.map((definition): Entry => {
      const own = users.get(definition)!;
      const notes = definitionNotes(targets, definition, own);
      const unexplained = own.some(hasCause) ? notes.filter(({ level }) => level === 'notice') : notes;
      return [definition, [...unexplained, ...lackNotes(destroyed, definition, live)]];
    }),
    ...[...verdicts.values()].flatMap(({ notes }) => [...notes]),
    ...routeNotes(plan),
  ];
}

/** The definitions that follow a parameter, and those that Terraform has seen someone else deploy to. */
function deployedIn({ plan, sources }: Targets): Deployed[] {
  return plan.definitions.flatMap((definition) => {
    const { lastApplied, before, after } = definition;
    const parameters = [...sources.behind(definition), ...sources.perhapsBehind(definition)];
    const images = imagesIn(containersIn(after)).filter((image) =>
      parameters.some((name) => sources.names(name, image)),
    );
    const hasMoved = lastApplied !== undefined && textOf(lastApplied, 'arn') !== textOf(before, 'arn');
    return after && (parameters.length > 0 || hasMoved) ? { definition, images, parameters, sources } : [];
  });
}

/** As when the module is not given the provider alias that the service has. */
function strayParameters(whole: TerraformPlan, { plan, sources: own }: Targets): Entry[] {
  const here = new Set([...plan.parameters, ...plan.parameterReads]);
  const elsewhere = new ParameterSources({
    ...plan,
    parameters: whole.parameters.filter((item) => !here.has(item)),
    parameterReads: whole.parameterReads.filter((item) => !here.has(item)),
  });
  return plan.definitions.flatMap((definition): Entry[] => {
    const [name] = own.behind(definition).length === 0 ? elsewhere.behind(definition) : [];
    if (!name) return [];
    const regions = unique(elsewhere.instancesOf(name).map(({ region }) => region)).join(' or ');
    const { provider = 'aws' } = definition.configuration;
    const text = `Its image is built from ${name} in ${regions}, but a deploy writes the parameter in the service's own region, so the next apply would undo it. Read it there, as with providers = { aws = ${provider} } on the module.`;
    return [[definition, [warning(text)]]];
  });
}
