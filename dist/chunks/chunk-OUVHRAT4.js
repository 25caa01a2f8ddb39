import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);

// src/aws/paging.ts
async function allPages(readPage) {
  const all = [];
  let token;
  do {
    const [items = [], next] = await readPage(token);
    all.push(...items);
    token = next;
  } while (token);
  return all;
}

export {
  allPages
};
