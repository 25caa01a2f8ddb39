import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);

// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);
var myers_32 = (a, b) => {
  const n = a.length;
  const m = b.length;
  const lst = 1 << n - 1;
  let pv = -1;
  let mv = 0;
  let sc = n;
  let i = n;
  while (i--) {
    peq[a.charCodeAt(i)] |= 1 << i;
  }
  for (i = 0; i < m; i++) {
    let eq = peq[b.charCodeAt(i)];
    const xv = eq | mv;
    eq |= (eq & pv) + pv ^ pv;
    mv |= ~(eq | pv);
    pv &= eq;
    if (mv & lst) {
      sc++;
    }
    if (pv & lst) {
      sc--;
    }
    mv = mv << 1 | 1;
    pv = pv << 1 | ~(xv | mv);
    mv &= xv;
  }
  i = n;
  while (i--) {
    peq[a.charCodeAt(i)] = 0;
  }
  return sc;
};
var myers_x = (b, a) => {
  const n = a.length;
  const m = b.length;
  const mhc = [];
  const phc = [];
  const hsize = Math.ceil(n / 32);
  const vsize = Math.ceil(m / 32);
  for (let i = 0; i < hsize; i++) {
    phc[i] = -1;
    mhc[i] = 0;
  }
  let j = 0;
  for (; j < vsize - 1; j++) {
    let mv2 = 0;
    let pv2 = -1;
    const start2 = j * 32;
    const vlen2 = Math.min(32, m) + start2;
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] |= 1 << k;
    }
    for (let i = 0; i < n; i++) {
      const eq = peq[a.charCodeAt(i)];
      const pb = phc[i / 32 | 0] >>> i & 1;
      const mb = mhc[i / 32 | 0] >>> i & 1;
      const xv = eq | mv2;
      const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
      let ph = mv2 | ~(xh | pv2);
      let mh = pv2 & xh;
      if (ph >>> 31 ^ pb) {
        phc[i / 32 | 0] ^= 1 << i;
      }
      if (mh >>> 31 ^ mb) {
        mhc[i / 32 | 0] ^= 1 << i;
      }
      ph = ph << 1 | pb;
      mh = mh << 1 | mb;
      pv2 = mh | ~(xv | ph);
      mv2 = ph & xv;
    }
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] = 0;
    }
  }
  let mv = 0;
  let pv = -1;
  const start = j * 32;
  const vlen = Math.min(32, m - start) + start;
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] |= 1 << k;
  }
  let score = m;
  for (let i = 0; i < n; i++) {
    const eq = peq[a.charCodeAt(i)];
    const pb = phc[i / 32 | 0] >>> i & 1;
    const mb = mhc[i / 32 | 0] >>> i & 1;
    const xv = eq | mv;
    const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
    let ph = mv | ~(xh | pv);
    let mh = pv & xh;
    score += ph >>> m - 1 & 1;
    score -= mh >>> m - 1 & 1;
    if (ph >>> 31 ^ pb) {
      phc[i / 32 | 0] ^= 1 << i;
    }
    if (mh >>> 31 ^ mb) {
      mhc[i / 32 | 0] ^= 1 << i;
    }
    ph = ph << 1 | pb;
    mh = mh << 1 | mb;
    pv = mh | ~(xv | ph);
    mv = ph & xv;
  }
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] = 0;
  }
  return score;
};
var distance = (a, b) => {
  if (a.length < b.length) {
    const tmp = b;
    b = a;
    a = tmp;
  }
  if (b.length === 0) {
    return a.length;
  }
  if (a.length <= 32) {
    return myers_32(a, b);
  }
  return myers_x(a, b);
};
var closest = (str, arr) => {
  let min_distance = Infinity;
  let min_index = 0;
  for (let i = 0; i < arr.length; i++) {
    const dist = distance(str, arr[i]);
    if (dist < min_distance) {
      min_distance = dist;
      min_index = i;
    }
  }
  return arr[min_index];
};

// src/model/text/words.ts
var notice = (text) => ({ level: "notice", text });
var warning = (text) => ({ level: "warning", text });
var problem = (text) => ({ level: "error", text });
var isProblem = (note) => note.level === "error";
function count(n, noun) {
  return `${n} ${noun}${n === 1 ? "" : "s"}`;
}
function listed(items, most = 8) {
  const shown = items.slice(0, most).join(", ");
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
function duration(ms) {
  const seconds = Math.round(ms / 1e3);
  if (seconds < 60) return `${seconds} s`;
  return `${Math.floor(seconds / 60)} min${seconds % 60 ? ` ${seconds % 60} s` : ""}`;
}
var moment = (iso) => `${iso.slice(0, 16).replace("T", " ")} UTC`;
function shortened(text, most) {
  return text.length > most ? `${text.slice(0, most - 1)}\u2026` : text;
}
function withoutValue(text) {
  return shortened(text.replace(/=.+/s, "=\u2026"), 200);
}
function sentence(text) {
  return /[.!?]$/.test(text.trim()) ? text.trim() : `${text.trim()}.`;
}
function didYouMean(word, candidates) {
  const fold = (text) => text.toLowerCase().replace(/[-_]/g, "");
  const folded = candidates.map(fold);
  if (folded.length === 0) return "";
  const wanted = fold(word).slice(0, 100);
  const best = closest(wanted, folded);
  const index = distance(wanted, best) <= Math.max(2, wanted.length / 3) ? folded.indexOf(best) : folded.findIndex((candidate) => wanted.length >= 3 && candidate.startsWith(wanted));
  return index < 0 ? "" : ` Did you mean "${candidates[index]}"?`;
}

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
function cached(store, key, make) {
  if (!store.has(key)) store.set(key, make());
  return store.get(key);
}
function sharedRead(underWay, key, read) {
  return cached(underWay, key, () => read().finally(() => underWay.delete(key)));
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
  notice,
  warning,
  problem,
  isProblem,
  count,
  listed,
  duration,
  moment,
  shortened,
  withoutValue,
  sentence,
  didYouMean,
  unique,
  present,
  isNonEmpty,
  groupBy,
  cached,
  sharedRead,
  chunks,
  connectedGroups,
  isRecord,
  keyIn,
  isBlank,
  withoutUndefined
};
