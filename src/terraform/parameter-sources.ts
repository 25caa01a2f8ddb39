import { cached, groupBy, present, unique } from '../model/collections.ts';
import type { Container } from '../model/definition/definition.ts';
import { namesImage } from '../model/image/parameter.ts';
import { logNameOf } from '../model/log/deploy-log.ts';
import { parseLog } from '../model/log/format.ts';
import { blockOf, keysIn } from './address.ts';
import { isLocal } from './configuration.ts';
import { parameterValue, textOf, type Instance, type Resource, type TerraformPlan } from './plan.ts';
import { containersIn, imagesIn } from './planned.ts';

export const nameOf = ({ after, before }: Instance): string | undefined => textOf(after ?? before, 'name');

/** The parameter whose deploy log this is, if it is one. */
export function loggedBy(item: Instance): string | undefined {
  const [name = '', value = ''] = [nameOf(item), parameterValue(item.before ?? item.after)];
  const parameter = name.slice(0, name.lastIndexOf('.'));
  return logNameOf(parameter) === name && parseLog({ value, secure: false }).kind !== 'foreign' ? parameter : undefined;
}

interface Reference {
  name: string;
  isInLoop: boolean;
}

/** Which parameter feeds which task definition. Services often share a tag, so values alone would mix them up. */
export class ParameterSources {
  /** Every value that the plan has for a parameter, by its name. */
  readonly values: Map<string, string[]>;
  /** The parameters whose deploy logs the plan has, as it has with modules/image. */
  readonly withLog: Set<string>;
  private readonly instances: Map<string | undefined, Instance[]>;
  private readonly blocks = new Map<Instance, string>();
  private readonly references: Map<Resource | undefined, Reference[]>;
  /** The definitions that refer to each parameter. */
  private readonly referrers: Map<string, unknown[]>;

  constructor({ parameters, parameterReads, definitions }: TerraformPlan) {
    const instances = [...parameters, ...parameterReads];
    const declared = new Set(instances.map((item) => `${item.module} ${nameOf(item)}`));
    const isInModule = (item: Instance): boolean =>
      item.module !== '' && declared.has(`${item.module} ${logNameOf(nameOf(item) ?? '')}`);
    this.withLog = new Set(present([...instances.filter(isInModule).map(nameOf), ...instances.map(loggedBy)]));
    const logs = new Set([...this.withLog].map(logNameOf));
    const all = instances.filter((item) => !logs.has(nameOf(item) ?? ''));
    this.instances = groupBy(all, nameOf);

    const pairs = all
      .flatMap(({ before, after }) => [before, after])
      .map((attributes) => [textOf(attributes, 'name'), parameterValue(attributes)])
      .filter((pair): pair is [string, string] => !pair.includes(undefined));
    this.values = new Map(
      [...groupBy(pairs, ([name]) => name)].map(([name, own]) => [name, own.map(([, value]) => value)]),
    );
    // The module's output passes through locals, so it is the module as a whole that a definition refers to.
    for (const item of all) this.blocks.set(item, blockOf(isInModule(item) ? item.module : item.address));
    const byBlock = groupBy(all, (item) => this.blocks.get(item));
    const referencesOf = (definition: Resource): Reference[] => {
      const origins = groupBy(definition.configuration.origins('container_definitions'), ({ block }) => block);
      return [...origins].flatMap(([block, own]) => {
        const keys = own.flatMap(({ spelled }) => keysIn(spelled));
        const names = unique(present(nearest(byBlock.get(block) ?? [], definition, keys).map(nameOf)));
        return names.map((name) => ({ name, isInLoop: own.every(({ isInLoop }) => isInLoop) }));
      });
    };
    this.references = new Map(definitions.map((definition) => [definition, referencesOf(definition)]));
    this.referrers = groupBy([...this.references.values()].flat(), ({ name }) => name);
  }

  /** What the parameter held when the plan was made. */
  valueRead(name: string): string | undefined {
    return present(this.instancesOf(name).map(({ before }) => parameterValue(before)))[0];
  }

  instancesOf(name: string): Instance[] {
    return this.instances.get(name) ?? [];
  }

  /** What an expression refers to in order to have the parameter's value. */
  blocksOf(name: string): string[] {
    return present(this.instancesOf(name).map((item) => this.blocks.get(item)));
  }

  /** A plan does not show what passes through a local, so a parameter that no definition names may feed any. */
  mayFeed(name: string, definition: Resource | undefined): boolean {
    return !this.referrers.has(name) || this.referencesFrom(definition).some((item) => item.name === name);
  }

  /** The parameters that the definition's expression can reach. */
  reachedBy(definition: Resource): string[] {
    const hasLocal = definition.configuration.origins('container_definitions').some(isLocal);
    const unseen = hasLocal ? present([...this.instances.keys()]).filter((name) => !this.referrers.has(name)) : [];
    return unique([...this.referencesFrom(definition).map(({ name }) => name), ...unseen]);
  }

  /** The parameters that the planned images are certainly built from: for each, the only one referred to that names it. */
  behind(definition: Resource | undefined, container?: string): string[] {
    const certain = plannedContainers(definition, container).flatMap(({ image }) => {
      const fitting = this.referencesFrom(definition).filter(({ name }) => this.names(name, image));
      const isOwn = ({ name, isInLoop }: Reference): boolean => !isInLoop || this.referrers.get(name)!.length === 1;
      return unique(fitting.map(({ name }) => name)).length === 1 ? fitting.filter(isOwn) : [];
    });
    return unique(certain.map(({ name }) => name));
  }

  /** The planned images that are not known to be built from a parameter. */
  unexplainedImages(definition: Resource | undefined, container?: string): string[] {
    const containers = plannedContainers(definition, container);
    return imagesIn(containers.filter(({ name }) => this.behind(definition, name).length === 0));
  }

  /** The parameters that those may be built from, where equal values are all there is to go by. */
  perhapsBehind(definition: Resource | undefined, container?: string): string[] {
    const open = this.unexplainedImages(definition, container);
    const reached = definition && open.length > 0 ? this.reachedBy(definition) : [];
    return reached.filter((name) => open.some((image) => this.names(name, image)));
  }

  names(name: string, image: string | undefined): boolean {
    return image !== undefined && (this.values.get(name) ?? []).some((value) => namesImage(value, image));
  }

  private referencesFrom(definition: Resource | undefined): Reference[] {
    return this.references.get(definition) ?? [];
  }
}

const plannedContainers = (definition: Resource | undefined, container?: string): Container[] =>
  (containersIn(definition?.after) ?? []).filter(({ name }) => name === (container ?? name));

const places = new WeakMap<Instance, { path: string[]; keys: string[] }>();

/** Kept, since each definition of a loop is held against each parameter of one. */
function placeOf(instance: Instance): { path: string[]; keys: string[] } {
  return cached(places, instance, () => ({ path: instance.module.split('.'), keys: keysIn(instance.address) }));
}

/**
 * Of one block's instances, those that a definition means: in its own instance of a module, else under a key that the
 * reference spells out, else under a key of the definition's own. A plan does not show a key that is computed.
 */
function nearest(instances: readonly Instance[], definition: Resource, spelledKeys: readonly string[]): Instance[] {
  const { path: ownPath, keys: ownKeys } = placeOf(definition);
  const scores = instances.map((instance) => {
    const { path, keys } = placeOf(instance);
    const shared = [...path, undefined].findIndex((part, depth) => !part || part !== ownPath[depth]);
    const among = (others: readonly string[]): number => keys.filter((key) => others.includes(key)).length;
    return 1000 * shared + 100 * among(spelledKeys) + 10 * Number(instance.index === definition.index) + among(ownKeys);
  });
  const best = Math.max(...scores);
  return instances.filter((_, index) => scores[index] === best);
}
