import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./chunk-QKEKI2GX.js";

// built-in:util
var require_util = __commonJS({
  "built-in:util"(exports, module) {
    module.exports = Object.create(__require("node:util"));
  }
});

export {
  require_util
};
