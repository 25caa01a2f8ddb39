import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./chunk-QKEKI2GX.js";

// built-in:https
var require_https = __commonJS({
  "built-in:https"(exports, module) {
    module.exports = Object.create(__require("node:https"));
  }
});

export {
  require_https
};
