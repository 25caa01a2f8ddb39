import { present, unique } from '../collections.ts';

// A log lists the targets that its parameter records: a service as `cluster/service`, and a family that has none by its name.

/** More would leave the log too little room for claims. */
const LONGEST_LIST = 700;

export const clusterIn = (name: string): string | undefined => (name.includes('/') ? name.split('/')[0] : undefined);

/** `cluster/*` is what is left of a list that did not fit. */
export const isWholeCluster = (name: string): boolean => name.endsWith('/*');

export function isListed(list: readonly string[], name: string): boolean {
  const cluster = clusterIn(name);
  return list.includes(name) || (cluster === undefined ? list.some(isWholeCluster) : list.includes(`${cluster}/*`));
}

export const clustersOnly = (list: readonly string[]): string[] =>
  unique(present(list.map(clusterIn))).map((cluster) => `${cluster}/*`);

/** What a run changes in the list. */
export interface Listing {
  joins: string[];
  leaves: string[];
}

export function relisted(list: readonly string[], { joins, leaves }: Listing): string[] {
  const kept = list.filter((name) => !leaves.includes(name));
  const names = unique([...kept, ...joins.filter((name) => !isListed(kept, name))]).sort();
  return [names, clustersOnly(names)].find((form) => JSON.stringify(form).length <= LONGEST_LIST) ?? [];
}
