import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  require_http
} from "./chunk-Y7DZJPZB.js";
import "./chunk-QKEKI2GX.js";
export default require_http();
