import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);

// node_modules/@aws-sdk/nested-clients/package.json
var package_default = { version: "3.998.10" };

export {
  package_default
};
