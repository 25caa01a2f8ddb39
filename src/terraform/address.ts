const KEY = /\[("(?:\\.|[^"\\])*"|\d+)\]/g;

/** The address of the block that an instance comes from: `module.a["x"].b.c[0]` gives `module.a.b.c`. */
export const blockOf = (address: string): string => address.replace(KEY, '');

/** The instance keys in an address, as it spells them: `"x"` and `0`. */
export const keysIn = (address: string): string[] => [...address.matchAll(KEY)].map(([, key]) => key!);

/** The names of the module calls on the way down to a module. */
export const callsIn = (module: string): string[] =>
  blockOf(module)
    .split('.')
    .filter((_, index) => index % 2);

/** The module instances on the way down to a module, outermost first: `module.a[0]`, then `module.a[0].module.b`. */
export function modulesAbove(module: string): string[] {
  const calls = module.matchAll(new RegExp(`module\\.[^.[]+(?:${KEY.source})?`, 'g'));
  return [...calls].map((call) => module.slice(0, call.index + call[0].length));
}
