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

/**
 * The targets that speak for a parameter's sharers, if the list has none of them. Otherwise nothing.
 * `listedFamilies` are the families that the listed targets run.
 */
export function strangersTo(
  list: readonly string[],
  sharers: readonly { name: string; family: string }[],
  listedFamilies: readonly string[],
): string[] {
  // A family is in no cluster, so where both sides have services it is they that say whose the parameter is.
  const services = list.some(clusterIn) ? sharers.filter(({ name }) => clusterIn(name)) : [];
  const speakers = services.length > 0 ? services : sharers;
  // A family on its own is about the services that run it, and the other way round.
  const isKnown = speakers.some(
    ({ name, family }) => isListed(list, name) || (clusterIn(name) ? list : listedFamilies).includes(family),
  );
  return list.length === 0 || isKnown ? [] : speakers.map(({ name }) => name);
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
