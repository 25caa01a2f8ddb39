import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./chunk-QKEKI2GX.js";

// built-in:assert
var require_assert = __commonJS({
  "built-in:assert"(exports, module) {
    module.exports = __require("node:assert");
  }
});

export {
  require_assert
};
