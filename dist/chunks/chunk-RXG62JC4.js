import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./chunk-QKEKI2GX.js";

// built-in:os
var require_os = __commonJS({
  "built-in:os"(exports, module) {
    module.exports = __require("node:os");
  }
});

export {
  require_os
};
