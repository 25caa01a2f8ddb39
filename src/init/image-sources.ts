import { groupBy, isBlank, unique } from '../model/collections.ts';
import { logNameOf } from '../model/log/deploy-log.ts';
import { blockOf, keysIn } from '../terraform/address.ts';
import type { Resource, TerraformPlan } from '../terraform/plan.ts';
import type { Adoption } from './adoption.ts';
import { literal, parameterName, repositoryReference } from './expressions.ts';
import { editedInstance, isInsideModule } from './layout.ts';

const MODULE = 'github.com/OWNER/ecs-reconcile//modules/image?ref=v1';

const INITIAL_VALUES = [
  '# What each service starts on that has never run in this environment, such as { worker = "v1" }.',
  '# Keep an entry once it has been applied, or Terraform deletes the parameter.',
  'variable "initial_values" {',
  '  type    = map(string)',
  '  default = {}',
  '}',
].join('\n');

const nameOf = ({ ref, running }: Adoption): string => ref?.name ?? running.definition.family;

/** A block that reads one parameter, or with `for_each` several. */
interface Source {
  name: string;
  /** A target of each parameter, by key as HCL spells it. A block without `for_each` has the one key `''`. */
  owners: Map<string, Adoption>;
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
    this.taken = new Set(plan?.rootNames);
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
      // One instance alone gets a key too, or the next one to be added would share its parameter.
      const isShared = owners.length === 1 && alike[0][1].length > 1;
      const isLoop = !isShared && unique(keys).length === keys.length && keys.every((key) => key.startsWith('"'));
      const areAlike =
        unique(
          owners.map(
            (owner) => `${owner.parameter.hasOtherLog} ${owner.parameter.current?.secure} ${providerOf(owner)}`,
          ),
        ).length === 1;
      // The name of its block in the root module is the same in every environment, as the service's may not be.
      const stem = owners[0]!.definition ? block.split('.')[1]! : nameOf(owners[0]!);
      if (isLoop && areAlike) this.add(stem, owners, keys);
      else for (const owner of owners) this.add(owners.length > 1 ? nameOf(owner) : stem, [owner], ['']);
    }
  }

  private add(stem: string, owners: readonly Adoption[], keys: readonly string[]): void {
    const base = `${stem.replaceAll('-', '_').replace(/^(?=\d)/, '_')}_image`;
    let name = base;
    for (let number = 2; this.taken.has(name); number++) name = `${base}_${number}`;
    this.taken.add(name);
    this.sources.push({ name, owners: new Map(owners.map((owner, index) => [keys[index]!, owner])) });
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

  /** How to spell a repository in the block that is edited. */
  repositoryFor(repository: string, definition: Resource | undefined): string {
    const isInRoot = definition !== undefined && !isInsideModule(definition);
    const reference = isInRoot && this.plan ? repositoryReference(repository, definition, this.plan) : undefined;
    return reference ? `\${${reference}}` : literal(repository).slice(1, -1);
  }

  /** The targets whose parameter's name may not follow the environment. */
  withFixedNames(): Adoption[] {
    return this.owners().filter((owner) => !parameterName(owner, this.plan, canUseModule(this.plan)).isWhole);
  }

  /** Those in a region or an account for which the root module shows no provider. */
  withOwnProvider(): Adoption[] {
    return this.owners().filter(
      ({ definition }) =>
        definition?.configuration.provider?.includes(':') || !isBlank(definition?.configuration.expression('region')),
    );
  }

  private owners(): Adoption[] {
    return this.sources.flatMap(({ owners }) => [...owners.values()]);
  }

  /** The blocks to add to the root module. */
  blocks(): string[] {
    const blocks = this.sources.map((source) => this.blockFor(source));
    const needsVariable = blocks.length > 0 && canUseModule(this.plan) && !this.plan?.variables.initial_values;
    return needsVariable ? [INITIAL_VALUES, ...blocks] : blocks;
  }

  private blockFor({ name, owners }: Source): string {
    const isModule = canUseModule(this.plan);
    const spelled = (owner: Adoption): string => {
      const { template, isWhole } = parameterName(owner, this.plan, isModule);
      return `"${template}"${isWhole ? '' : ' # TODO: must differ in each environment'}`;
    };
    const first = [...owners.values()][0]!;
    const isLoop = !owners.has('');
    const entries = [...owners].map(([key, owner]) => `    ${key} = ${spelled(owner)}`);
    const loop = isLoop ? ['  for_each = {', ...entries, '  }'] : [];
    const [key, value] = isLoop ? ['each.key', 'each.value'] : [literal(name.replace(/_image$/, '')), spelled(first)];
    const alias = providerOf(first);
    const lines = isModule
      ? [
          `module "${name}" {`,
          `  source = "${MODULE}"`,
          ...(alias ? [`  providers = { aws = ${alias} }`] : []),
          ...loop,
          '',
          `  parameter     = ${value}`,
          `  initial_value = lookup(var.initial_values, ${key}, null)`,
          ...(first.parameter.hasOtherLog
            ? [`  create_log    = contains(keys(var.initial_values), ${key}) # those that run have theirs already`]
            : []),
        ]
      : [
          `data "aws_ssm_parameter" "${name}" {`,
          ...(alias ? [`  provider = ${alias}`] : []),
          ...loop,
          `  name = ${value}`,
        ];
    return [...lines, '}'].join('\n');
  }
}

/** The root module's aliased provider that the target has, such as `aws.eu`. */
function providerOf({ definition, resource }: Adoption): string | undefined {
  return /^aws\.[\w-]+$/.exec((definition ?? resource)?.configuration.provider ?? '')?.[0];
}
