import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./chunk-QKEKI2GX.js";

// built-in:tls
var require_tls = __commonJS({
  "built-in:tls"(exports, module) {
    module.exports = __require("node:tls");
  }
});

export {
  require_tls
};
