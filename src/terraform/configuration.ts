import { cached } from '../model/collections.ts';
import { blockOf, callsIn } from './address.ts';

export interface Expression {
  constant_value?: unknown;
  references?: string[];
}

/** Something that an expression refers to, by its address from the root module. */
export interface Origin {
  /** With the keys and attributes that the reference spells out. */
  spelled: string;
  block: string;
  /** It is somewhere in what a `for_each` over the resource loops over, so it may be meant for another instance. */
  isInLoop: boolean;
}

interface Block {
  expressions?: Record<string, Expression>;
  for_each_expression?: Expression;
  provider_config_key?: string;
}

export interface ConfigModule {
  resources?: (Block & { address: string })[];
  variables?: Record<string, { default?: unknown }>;
  outputs?: Record<string, { expression?: Expression }>;
  module_calls?: Record<string, Block & { module?: ConfigModule }>;
}

/** A module, with the way back up to the root. */
interface Scope {
  /** Such as `module.a.module.b.`, and empty for the root. */
  prefix: string;
  module?: ConfigModule;
  call?: Block;
  parent?: Scope;
}

function childOf(parent: Scope, name: string): Scope {
  const call = parent.module?.module_calls?.[name];
  return { prefix: `${parent.prefix}module.${name}.`, module: call?.module, call, parent };
}

const blocksByModule = new WeakMap<ConfigModule, Map<string, Block>>();

function blockIn({ module }: Scope, address: string): Block | undefined {
  if (!module) return undefined;
  const blocks = cached(blocksByModule, module, () => {
    const outputs = Object.entries(module.outputs ?? {}).map(
      ([name, { expression = {} }]) => [`output.${name}`, { expressions: { value: expression } }] as const,
    );
    const resources = (module.resources ?? []).map((resource) => [resource.address, resource] as const);
    return new Map<string, Block>([...resources, ...outputs]);
  });
  return blocks.get(address);
}

/** A nested block is a list or a map of expressions. */
function referencesIn(expression: unknown): string[] {
  if (typeof expression !== 'object' || expression === null) return [];
  const { references } = expression as Expression;
  if (Array.isArray(references) && references.every((item) => typeof item === 'string')) return references;
  return 'constant_value' in expression ? [] : Object.values(expression).flatMap(referencesIn);
}

export const isLocal = ({ block }: Origin): boolean => /(^|\.)local\.[^.]+$/.test(block);

/** What a plan tells of the code behind one resource block. It tells nothing of locals, nor of lifecycle blocks. */
export class Configuration {
  private readonly scope: Scope;
  private readonly block: Block | undefined;
  private readonly traced = new Map<string, Origin[]>();

  constructor(
    root: ConfigModule | undefined,
    private readonly rootVariables: Record<string, { value?: unknown }> | undefined,
    module: string,
    address: string,
  ) {
    this.scope = callsIn(module).reduce<Scope>(childOf, { prefix: '', module: root });
    this.block = blockIn(this.scope, address);
  }

  /** Such as `aws.eu`. A provider that a module configures for itself has that module's address in front. */
  get provider(): string | undefined {
    return this.block?.provider_config_key;
  }

  /** What an attribute is set to. Nothing, if the code leaves it out or passes null. */
  expression(attribute: string): Expression | undefined {
    // Without the configuration, anything may have been set.
    if (!this.block) return {};
    const expression = this.block.expressions?.[attribute];
    return this.isNull(expression, this.scope) ? undefined : expression;
  }

  /** The variables of the resource's module, then those of the module that calls it, and so on, short of the root. */
  moduleVariables(): string[][] {
    const all: string[][] = [];
    for (let { scope } = this; scope.parent; scope = scope.parent) all.push(Object.keys(scope.module?.variables ?? {}));
    return all;
  }

  /** All that an attribute may be built from, followed through templates and the variables and outputs of modules. */
  origins(attribute: string): Origin[] {
    return cached(this.traced, attribute, () => this.trace(attribute));
  }

  private trace(attribute: string): Origin[] {
    const found = new Map<string, Origin>();
    const enclosing = [this.block];
    for (let { scope } = this; scope.parent; scope = scope.parent) enclosing.push(scope.call);

    const follow = (expression: unknown, scope: Scope, block: Block | undefined, isInLoop: boolean): void => {
      const references = referencesIn(expression);
      for (const reference of references) {
        const [kind, name = '', output] = blockOf(reference).split('.');
        if (kind === 'each') {
          if (name === 'value')
            follow(block?.for_each_expression, scope, undefined, isInLoop || enclosing.includes(block));
          continue;
        }
        const spelled = scope.prefix + reference;
        const known = found.get(spelled);
        if (known && (isInLoop || !known.isInLoop)) continue;
        const address = blockOf(reference)
          .split('.', kind === 'data' ? 3 : 2)
          .join('.');
        found.set(spelled, { spelled, block: scope.prefix + address, isInLoop });
        if (kind === 'var' && scope.parent) follow(scope.call?.expressions?.[name], scope.parent, scope.call, isInLoop);
        if (address.startsWith('data.template_file.'))
          follow(blockIn(scope, address)?.expressions, scope, blockIn(scope, address), isInLoop);
        if (kind !== 'module') continue;
        // Terraform lists `module.a` beside `module.a.out`. Only on its own does it stand for every output.
        const isWhole = !references.some((other) => blockOf(other).startsWith(`module.${name}.`));
        const child = childOf(scope, name);
        for (const [key, { expression: value }] of Object.entries(child.module?.outputs ?? {})) {
          if (isWhole || key === output) follow(value, child, undefined, isInLoop);
        }
        // An output often passes through a local, which hides the inputs that it is made of.
        if ([...found.values()].some((origin) => origin.block.startsWith(`${child.prefix}local.`)))
          follow(Object.values(child.call?.expressions ?? {}), scope, child.call, isInLoop);
      }
    };
    follow(this.block?.expressions?.[attribute], this.scope, this.block, false);
    return [...found.values()];
  }

  private isNull(expression: Expression | undefined, { module, call, parent }: Scope): boolean {
    if (!expression || expression.constant_value === null) return true;
    const [reference, ...others] = expression.references ?? [];
    const variable = others.length === 0 ? /^var\.([\w-]+)$/.exec(reference ?? '')?.[1] : undefined;
    if (!variable) return false;
    if (!parent) return this.rootVariables?.[variable]?.value === null;
    const passed = call?.expressions?.[variable];
    return passed ? this.isNull(passed, parent) : (module?.variables?.[variable]?.default ?? null) === null;
  }
}
