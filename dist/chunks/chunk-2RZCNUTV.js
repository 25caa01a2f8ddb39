import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);

// src/aws/clients.ts
function regional(Client, config) {
  const clients = /* @__PURE__ */ new Map();
  return (region = config.region) => {
    if (!clients.has(region)) clients.set(region, new Client({ ...config, region }));
    return clients.get(region);
  };
}

export {
  regional
};
