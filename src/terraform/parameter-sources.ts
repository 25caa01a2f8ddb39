import { groupBy, present, unique } from '../model/collections.ts';
import { logNameOf } from '../model/log/deploy-log.ts';
import { namesImage } from '../model/image/parameter.ts';
import { blockOf, keysIn } from './address.ts';
import { parameterValue, textOf, type Instance, type Resource, type TerraformPlan } from './plan.ts';
import { containersIn } from './planned.ts';

export const nameOf = ({ after, before }: Instance): string | undefined => textOf(after ?? before, 'name');

/** Which parameter feeds which task definition. Services often share a tag, so values alone would mix them up. */
export class ParameterSources {
  /** Every value that the plan has for a parameter, with its name. */
  readonly values: [string, string][];
  /** The parameters that the plan reads through modules/image, which is known by the deploy log beside each. */
  readonly throughModule: Set<string>;
  private readonly read: Map<string | undefined, string | undefined>;
  private readonly direct: Map<Resource | undefined, string[]>;
  private readonly claimed: Set<string>;

  constructor({ parameters, parameterReads, definitions }: TerraformPlan) {
    const instances = [...parameters, ...parameterReads];
    const places = new Set(instances.map((item) => `${item.module} ${nameOf(item)}`));
    const hasLog = (item: Instance): boolean =>
      item.module !== '' && places.has(`${item.module} ${logNameOf(nameOf(item) ?? '')}`);
    this.throughModule = new Set(present(instances.filter(hasLog).map(nameOf)));
    const logs = new Set([...this.throughModule].map(logNameOf));
    const all = instances.filter((item) => !logs.has(nameOf(item) ?? ''));

    this.values = all
      .flatMap(({ before, after }) => [before, after])
      .map((attributes) => [textOf(attributes, 'name'), parameterValue(attributes)])
      .filter((pair): pair is [string, string] => !pair.includes(undefined));
    this.read = new Map(all.map((item) => [nameOf(item), parameterValue(item.before)]));
    // The module's output passes through locals, so it is the module as a whole that a definition refers to.
    const byBlock = groupBy(all, (item) => blockOf(hasLog(item) ? item.module : item.address));
    const sourcesOf = (definition: Resource): string[] => {
      const origins = groupBy(definition.configuration.origins('container_definitions'), ({ block }) => block);
      const instancesMeant = [...origins].flatMap(([block, references]) =>
        nearest(
          byBlock.get(block) ?? [],
          definition,
          references.flatMap(({ spelled }) => keysIn(spelled)),
        ),
      );
      return unique(present(instancesMeant.map(nameOf)));
    };
    this.direct = new Map(definitions.map((definition) => [definition, sourcesOf(definition)]));
    this.claimed = new Set([...this.direct.values()].flat());
  }

  /** What the parameter held when the plan was made. */
  valueRead(name: string): string | undefined {
    return this.read.get(name);
  }

  feeds(name: string, definition: Resource | undefined): boolean {
    return this.direct.get(definition)?.includes(name) ?? false;
  }

  /** A plan does not show what passes through a local, so a parameter that no definition names may feed any. */
  mayFeed(name: string, definition: Resource | undefined): boolean {
    return this.feeds(name, definition) || !this.claimed.has(name);
  }

  /** The parameters that a planned image of the definition is built from, as far as the plan shows it. */
  behind(definition: Resource, container?: string): string[] {
    const containers = (containersIn(definition.after) ?? []).filter(({ name }) => name === (container ?? name));
    const namesOne = ([, value]: [string, string]): boolean =>
      containers.some(({ image }) => image !== undefined && namesImage(value, image));
    return unique(
      this.values.filter((pair) => this.feeds(pair[0], definition) && namesOne(pair)).map(([name]) => name),
    );
  }

  /** The same for those that can reach it only through a local, where equal values are all there is to go by. */
  perhapsBehind(definition: Resource, container?: string): string[] {
    const origins = definition.configuration.origins('container_definitions');
    if (!origins.some(({ block }) => /(^|\.)local\.[^.]+$/.test(block))) return [];
    const containers = (containersIn(definition.after) ?? []).filter(({ name }) => name === (container ?? name));
    const unclaimed = this.values.filter(
      ([name, value]) => !this.claimed.has(name) && containers.some(({ image }) => image && namesImage(value, image)),
    );
    return unique(unclaimed.map(([name]) => name));
  }
}

/**
 * Of one block's instances, those that a definition means: in its own instance of a module, else under a key that the
 * reference spells out, else under a key of the definition's own. A plan does not show a key that is computed.
 */
function nearest(instances: readonly Instance[], definition: Resource, spelledKeys: readonly string[]): Instance[] {
  const [ownPath, ownKeys] = [definition.module.split('.'), keysIn(definition.address)];
  const scores = instances.map(({ module, address, index }) => {
    const shared = [...module.split('.'), undefined].findIndex((part, depth) => !part || part !== ownPath[depth]);
    const among = (keys: readonly string[]): number => keysIn(address).filter((key) => keys.includes(key)).length;
    return 1000 * shared + 100 * among(spelledKeys) + 10 * Number(index === definition.index) + among(ownKeys);
  });
  const best = Math.max(...scores);
  return instances.filter((_, index) => scores[index] === best);
}
