import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  require_dist
} from "./chunk-BJACAGYA.js";
import "./chunk-QKEKI2GX.js";
export default require_dist();
