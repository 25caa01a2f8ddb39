import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./chunk-QKEKI2GX.js";

// built-in:child_process
var require_child_process = __commonJS({
  "built-in:child_process"(exports, module) {
    module.exports = __require("node:child_process");
  }
});

export {
  require_child_process
};
