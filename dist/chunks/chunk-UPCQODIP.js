import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);

// src/model/collections.ts
function unique(items) {
  return [...new Set(items)];
}
function present(items) {
  return items.filter((item) => item !== void 0);
}
function isNonEmpty(items) {
  return items.length > 0;
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
function chunks(items, size) {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}
function connectedGroups(items, keysOf) {
  const parents = /* @__PURE__ */ new Map();
  const rootOf = (key) => {
    let root = key;
    while (parents.has(root)) root = parents.get(root);
    return root;
  };
  for (const item of items) {
    const [first, ...others] = unique(keysOf(item).map(rootOf));
    for (const other of others) parents.set(other, first);
  }
  return [...groupBy(items, (item) => rootOf(keysOf(item)[0])).values()];
}
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function keyIn(record, name) {
  return Object.keys(record).find((key) => key.toLowerCase() === name.toLowerCase()) ?? name;
}
function isBlank(value) {
  if (value === void 0 || value === null || value === "") return true;
  return typeof value === "object" && Object.keys(value).length === 0;
}
function withoutUndefined(record) {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== void 0));
}

export {
  unique,
  present,
  isNonEmpty,
  groupBy,
  chunks,
  connectedGroups,
  isRecord,
  keyIn,
  isBlank,
  withoutUndefined
};
