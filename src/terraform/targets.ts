import { groupBy, present, unique, withoutUndefined } from '../model/collections.ts';
import { namesImage, valuesNaming } from '../model/image/parameter.ts';
import type { DeployLog } from '../model/log/deploy-log.ts';
import { isListed } from '../model/log/targets.ts';
import type { ServiceRef } from '../model/service/service.ts';
import type { Cure } from '../model/text/cure.ts';
import { keyOf, type Live } from './live.ts';
import { ParameterSources } from './parameter-sources.ts';
import type { Resource, TerraformPlan } from './plan.ts';
import { containersIn, definitionOf, familyIn, imagesIn, refAfter, refBefore } from './planned.ts';

/** A service of a plan, or a task definition that none of them uses. */
export interface PlanTarget {
  /** The service, or else the definition. */
  resource: Resource;
  service?: Resource;
  definition?: Resource;
  ref?: ServiceRef;
  /** As a deploy log lists it, before the apply and after. */
  names: string[];
}

export function targetsIn(plan: TerraformPlan): PlanTarget[] {
  const services = plan.services.map((service): PlanTarget => {
    const refs = present([refBefore(service), service.after && refAfter(plan, service)]);
    const definition = definitionOf(plan, service);
    return { resource: service, service, definition, ref: refs[0], names: unique(refs.map(keyOf)) };
  });
  const used = new Set(services.map(({ definition }) => definition));
  const families = plan.definitions
    .filter((definition) => !used.has(definition))
    .map((definition) => ({ resource: definition, definition, names: present([familyIn(definition)]) }));
  return [...services, ...families];
}

/** Ties the targets of a plan to their parameters, by the plan's references and by what the deploy logs list. */
export class Targets {
  readonly all: PlanTarget[];
  readonly plannedImages: string[];
  readonly currentImages: string[];
  private readonly followers: Map<string, { target: PlanTarget }[]>;
  private readonly perhapsFollowers: Map<string, { target: PlanTarget }[]>;
  /** The targets that have a parameter, or may have one against which no log speaks. */
  private readonly explained: Set<PlanTarget>;

  constructor(
    readonly plan: TerraformPlan,
    readonly live: Live,
    readonly sources = new ParameterSources(plan),
  ) {
    this.all = targetsIn(plan);
    this.plannedImages = plan.definitions.flatMap(({ after }) => imagesIn(containersIn(after)));
    const running = [...live.services.values()].flatMap(({ runs }) => imagesIn(runs?.containerDefinitions));
    this.currentImages = [...running, ...plan.definitions.flatMap(({ before }) => imagesIn(containersIn(before)))];
    const pairsOf = (parameters: (target: PlanTarget) => string[]): { name: string; target: PlanTarget }[] =>
      this.all.flatMap((target) => parameters(target).map((name) => ({ name, target })));
    const certain = pairsOf(({ definition }) => sources.behind(definition));
    const possible = pairsOf(({ definition }) => sources.perhapsBehind(definition));
    this.followers = groupBy(certain, ({ name }) => name);
    this.perhapsFollowers = groupBy(possible, ({ name }) => name);
    const listed = new Set([...live.logs.keys()].flatMap((name) => this.logOf(name)?.targets ?? []));
    this.explained = new Set([
      ...this.all.filter(({ names }) => names.some((name) => listed.has(name))),
      ...[...certain, ...possible.filter(({ name, target }) => !this.listsOnlyOthers(name, target))].map(
        ({ target }) => target,
      ),
    ]);
  }

  /** The parameters whose values name an image. The others may be secrets, and are never read. */
  imageParameters(): string[] {
    const { sources } = this;
    const values = new Set([...this.plannedImages, ...this.currentImages].flatMap(valuesNaming));
    const named = [...sources.values].filter(([, own]) => own.some((value) => values.has(value))).map(([name]) => name);
    return unique([...named, ...sources.withLog]);
  }

  logOf(parameter: string): DeployLog | undefined {
    const log = this.live.logs.get(parameter);
    return log === 'newer' ? undefined : log;
  }

  /** The targets whose images the plan builds from the parameter. */
  following(parameter: string): PlanTarget[] {
    return (this.followers.get(parameter) ?? []).map(({ target }) => target);
  }

  /** Only such a parameter is named in a cure. */
  isOwn(parameter: string, target: PlanTarget): boolean {
    const list = this.logOf(parameter)?.targets ?? [];
    return (
      this.followers.get(parameter)?.some((item) => item.target === target) ||
      target.names.some((name) => list.includes(name))
    );
  }

  /** Those that may be built from it for all that the plan shows, and have no likelier parameter. */
  perhapsFollowing(parameter: string): PlanTarget[] {
    const found = (this.perhapsFollowers.get(parameter) ?? []).map(({ target }) => target);
    return found.filter((target) => this.mayBeOwn(parameter, target));
  }

  mayBeOwn(parameter: string, target: PlanTarget): boolean {
    if (this.isOwn(parameter, target)) return true;
    // A log that lists only others speaks against it, but not if nothing else explains the target's image.
    const isRuledOut = this.listsOnlyOthers(parameter, target) && this.explained.has(target);
    return !isRuledOut && this.sources.mayFeed(parameter, target.definition);
  }

  private listsOnlyOthers(parameter: string, { names, definition }: PlanTarget): boolean {
    const list = this.logOf(parameter)?.targets ?? [];
    return (
      list.length > 0 && !present([...names, definition && familyIn(definition)]).some((name) => isListed(list, name))
    );
  }

  /** `sync` for the target, with the others that share the parameter. */
  syncCure(target: PlanTarget, parameter?: string): Cure {
    const sharers = this.all.filter(
      (other) => other === target || (parameter && other.resource.before && this.isOwn(parameter, other)),
    );
    const values = [...(this.sources.values.get(parameter ?? '') ?? []), this.live.parameters.get(parameter ?? '')];
    const items = sharers.map(({ ref, definition, names: [family] }) => {
      const containers = [definition?.after, definition?.before].flatMap((side) => containersIn(side) ?? []);
      const meant = containers.filter(({ image }) => image && values.some((value) => namesImage(value, image)));
      const hasSeveral = unique(containers.map(({ name }) => name)).length > 1;
      return withoutUndefined({
        ...(ref ? { cluster: ref.cluster, service: ref.name } : { 'task-definition-family': family }),
        'container-name': (hasSeveral && unique(meant.map(({ name }) => name)).join()) || undefined,
      });
    });
    const inputs = {
      ...(items.length === 1 ? items[0] : { targets: JSON.stringify(items) }),
      'ssm-parameter': parameter,
    };
    return { mode: 'sync', inputs: withoutUndefined(inputs) as Record<string, string>, isElsewhere: true };
  }
}
