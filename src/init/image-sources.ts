import { groupBy, unique } from '../model/collections.ts';
import { logNameOf } from '../model/log/deploy-log.ts';
import { blockOf, callsIn, keysIn } from '../terraform/address.ts';
import type { TerraformPlan } from '../terraform/plan.ts';
import type { Adoption } from './adoption.ts';
import { editedInstance } from './layout.ts';

const MODULE = 'github.com/OWNER/ecs-reconcile//modules/image?ref=v1';

/** A block that reads one parameter, or with `for_each` several. */
interface Source {
  name: string;
  /** By key, as HCL spells it. A block without `for_each` has the one key `''`. */
  parameters: Map<string, Adoption['parameter']>;
}

/** Whether the program that made the plan has the ephemeral resources that modules/image needs. */
export function canUseModule(plan: TerraformPlan | undefined): boolean {
  const [major = 1, minor = Infinity] = plan?.version?.split('.').map(Number) ?? [];
  return major > 1 || (major === 1 && minor >= (plan?.isOpenTofu ? 11 : 10));
}

/** The Terraform that reads the targets' parameters. A parameter gets one block, since two would both create its log. */
export class ImageSources {
  private readonly sources: Source[] = [];
  private readonly references = new Map<string, { name: string; key: string }>();
  /** What the plan reads already, by parameter, as an address. */
  private readonly existing = new Map<string, string>();
  private readonly taken: Set<string>;

  /** `all` are the run's targets, and `lacking` those whose image is not yet built from their parameter. */
  constructor(
    all: readonly Adoption[],
    lacking: readonly Adoption[],
    private readonly plan: TerraformPlan | undefined,
  ) {
    const instances = [...(plan?.parameters ?? []), ...(plan?.parameterReads ?? [])];
    this.taken = new Set(instances.map(({ module, name }) => callsIn(module)[0] ?? name));
    const wanted = new Set(lacking.map(({ parameter }) => parameter.name));
    for (const { module, address, before, after } of instances) {
      const name = String((after ?? before)?.name);
      const isModule = instances.some(
        (log) => log.module === module && (log.after ?? log.before)?.name === logNameOf(name),
      );
      if (wanted.delete(name)) this.existing.set(name, module && isModule ? `${module}.value` : address);
    }
    const firsts = [...groupBy(all, ({ parameter }) => parameter.name)].filter(([name]) => wanted.has(name));
    const instanceOf = ({ definition, label }: Adoption): string => (definition ? editedInstance(definition) : label);
    for (const [block, alike] of groupBy(firsts, ([, [first]]) => blockOf(instanceOf(first)))) {
      const owners = alike.map(([, [first]]) => first);
      const keys = owners.map((owner) => keysIn(instanceOf(owner)).at(-1) ?? '');
      const isLoop =
        owners.length > 1 && unique(keys).length === keys.length && keys.every((key) => key.startsWith('"'));
      const areAlike =
        unique(owners.map(({ parameter }) => `${parameter.hasOtherLog} ${parameter.current?.secure}`)).length === 1;
      if (isLoop && areAlike) this.add(block.split('.').at(-1)!, owners, keys);
      else for (const owner of owners) this.add(owner.ref?.name ?? owner.running.definition.family, [owner], ['']);
    }
  }

  private add(stem: string, owners: readonly Adoption[], keys: readonly string[]): void {
    const base = `${stem.replaceAll('-', '_').replace(/^(?=\d)/, '_')}_image`;
    let name = base;
    for (let number = 2; this.taken.has(name); number++) name = `${base}_${number}`;
    this.taken.add(name);
    this.sources.push({ name, parameters: new Map(owners.map(({ parameter }, index) => [keys[index]!, parameter])) });
    owners.forEach(({ parameter }, index) => this.references.set(parameter.name, { name, key: keys[index]! }));
  }

  /** The expression for a target's value. */
  valueFor({ parameter, definition }: Adoption): string {
    const attribute = parameter.current?.secure ? 'value' : 'insecure_value';
    const existing = this.existing.get(parameter.name);
    if (existing) return existing.endsWith('.value') ? existing : `${existing}.${attribute}`;
    const { name, key } = this.references.get(parameter.name)!;
    const isOwnKey = definition !== undefined && editedInstance(definition).endsWith(`[${key}]`);
    const index = key && `[${isOwnKey ? 'each.key' : key}]`;
    return canUseModule(this.plan)
      ? `module.${name}${index}.value`
      : `data.aws_ssm_parameter.${name}${index}.${attribute}`;
  }

  /** The blocks to add to the root module. */
  blocks(): string[] {
    return this.sources.map(({ name, parameters }) => {
      const [first] = parameters.values();
      const entries = [...parameters].map(([key, parameter]) => `    ${key} = "${parameter.name}"`);
      const loop = parameters.has('') ? [] : ['  for_each = {', ...entries, '  }'];
      const value = parameters.has('') ? `"${first!.name}"` : 'each.value';
      const lines = canUseModule(this.plan)
        ? [
            `module "${name}" {`,
            `  source    = "${MODULE}"`,
            ...loop,
            `  parameter = ${value}`,
            ...(first!.hasOtherLog ? ['', '  create_log = false # it exists already'] : []),
          ]
        : [`data "aws_ssm_parameter" "${name}" {`, ...loop, `  name = ${value}`];
      return [...lines, '}'].join('\n');
    });
  }
}
