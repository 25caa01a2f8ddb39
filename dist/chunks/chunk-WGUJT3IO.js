import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./chunk-QKEKI2GX.js";

// built-in:http
var require_http = __commonJS({
  "built-in:http"(exports, module) {
    module.exports = Object.create(__require("node:http"));
  }
});

export {
  require_http
};
