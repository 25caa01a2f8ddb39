import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  ENV_ACCOUNT_ID,
  ENV_CREDENTIAL_SCOPE,
  ENV_EXPIRATION,
  ENV_KEY,
  ENV_SECRET,
  ENV_SESSION,
  fromEnv
} from "./chunk-CKPZP5I3.js";
import "./chunk-WLDFCXPS.js";
import "./chunk-KOF6EZGT.js";
import "./chunk-F4Y5KJHE.js";
import "./chunk-Y223KDXI.js";
import "./chunk-RXG62JC4.js";
import "./chunk-77TTBI4B.js";
import "./chunk-DE5NOH3D.js";
import "./chunk-MK67CVVQ.js";
import "./chunk-QKEKI2GX.js";
export {
  ENV_ACCOUNT_ID,
  ENV_CREDENTIAL_SCOPE,
  ENV_EXPIRATION,
  ENV_KEY,
  ENV_SECRET,
  ENV_SESSION,
  fromEnv
};
