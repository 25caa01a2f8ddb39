import { present } from '../model/collections.ts';
import { parameterValue, referredTo, textOf, type Instance, type Resource, type TerraformPlan } from './plan.ts';

const nameOf = ({ after, before }: Instance): string | undefined => textOf(after ?? before, 'name');

/** Which parameter feeds which task definition. Services often share a tag, so values alone would mix them up. */
export class ParameterSources {
  /** Every value that the plan has for a parameter, with its name. */
  readonly values: [string, string][];
  private readonly read: Map<string | undefined, string | undefined>;
  private readonly direct: Map<Resource | undefined, string[]>;
  private readonly claimed: Set<string>;

  constructor({ parameters, parameterReads, definitions }: TerraformPlan) {
    const all = [...parameters, ...parameterReads];
    this.values = all
      .flatMap(({ before, after }) => [before, after])
      .map((attributes) => [textOf(attributes, 'name'), parameterValue(attributes)])
      .filter((pair): pair is [string, string] => !pair.includes(undefined));
    this.read = new Map(all.map((item) => [nameOf(item), parameterValue(item.before)]));
    const sourcesOf = (definition: Resource): string[] => {
      const referred = referredTo(definition, 'container_definitions', all);
      const paired = referred.filter(({ index }) => index === undefined || index === definition.index);
      return present((paired.length > 0 ? paired : referred).map(nameOf));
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
}
