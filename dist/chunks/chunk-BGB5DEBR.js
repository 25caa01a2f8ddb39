import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./chunk-QKEKI2GX.js";

// built-in:fs
var require_fs = __commonJS({
  "built-in:fs"(exports, module) {
    module.exports = Object.create(__require("node:fs"));
  }
});

export {
  require_fs
};
