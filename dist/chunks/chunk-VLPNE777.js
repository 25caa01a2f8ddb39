import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./chunk-QKEKI2GX.js";

// built-in:events
var require_events = __commonJS({
  "built-in:events"(exports, module) {
    module.exports = __require("node:events");
  }
});

export {
  require_events
};
