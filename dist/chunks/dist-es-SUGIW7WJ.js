import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  ENV_ACCOUNT_ID,
  ENV_CREDENTIAL_SCOPE,
  ENV_EXPIRATION,
  ENV_KEY,
  ENV_SECRET,
  ENV_SESSION,
  fromEnv
} from "./chunk-P6FEQHYK.js";
import "./chunk-WWX35JQI.js";
import "./chunk-O62CH2G3.js";
import "./chunk-5Y2GVY3A.js";
import "./chunk-EVZ6VPGI.js";
import "./chunk-RXG62JC4.js";
import "./chunk-CILN2TAQ.js";
import "./chunk-MK67CVVQ.js";
import "./chunk-DE5NOH3D.js";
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
