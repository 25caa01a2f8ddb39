export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

export function present<T>(items: readonly (T | undefined)[]): T[] {
  return items.filter((item) => item !== undefined);
}

export type NonEmpty<T> = [T, ...T[]];

export function isNonEmpty<T>(items: readonly T[]): items is NonEmpty<T> {
  return items.length > 0;
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, NonEmpty<T>> {
  const groups = new Map<K, NonEmpty<T>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

interface Store<K, V> {
  has(key: K): boolean;
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** What a Map or WeakMap has for the key. It is made when it is first asked for. */
export function cached<K, V>(store: Store<K, V>, key: K, make: () => NoInfer<V>): V {
  if (!store.has(key)) store.set(key, make());
  return store.get(key) as V;
}

/** One read serves all who ask while it is under way. Whoever asks after that gets a new one. */
export function sharedRead<K, V>(underWay: Map<K, Promise<V>>, key: K, read: () => Promise<V>): Promise<V> {
  return cached(underWay, key, () => read().finally(() => underWay.delete(key)));
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}

/** Joins items that have a key in common, directly or through other items. Keeps their order. */
export function connectedGroups<T>(items: readonly T[], keysOf: (item: T) => string[]): NonEmpty<T>[] {
  const parents = new Map<string, string>();
  const rootOf = (key: string): string => {
    let root = key;
    while (parents.has(root)) root = parents.get(root)!;
    return root;
  };
  for (const item of items) {
    const [first, ...others] = unique(keysOf(item).map(rootOf));
    for (const other of others) parents.set(other, first!);
  }
  return [...groupBy(items, (item) => rootOf(keysOf(item)[0]!)).values()];
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The record's own spelling of a key that may be in any case. */
export function keyIn(record: Record<string, unknown>, name: string): string {
  return Object.keys(record).find((key) => key.toLowerCase() === name.toLowerCase()) ?? name;
}

/** Null, an empty string, an empty list or an empty mapping. */
export function isBlank(value: unknown): boolean {
  if (value === undefined || value === null || value === '') return true;
  return typeof value === 'object' && Object.keys(value).length === 0;
}

export function withoutUndefined<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as T;
}
