import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./chunk-QKEKI2GX.js";

// built-in:async_hooks
var require_async_hooks = __commonJS({
  "built-in:async_hooks"(exports, module) {
    module.exports = __require("node:async_hooks");
  }
});
export default require_async_hooks();
