import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  ENV_ACCOUNT_ID,
  ENV_CREDENTIAL_SCOPE,
  ENV_EXPIRATION,
  ENV_KEY,
  ENV_SECRET,
  ENV_SESSION,
  fromEnv
} from "./chunk-C4WRYEL7.js";
import "./chunk-4AQK3LEL.js";
import "./chunk-RG2GZPZG.js";
import "./chunk-V7KQFKT5.js";
import "./chunk-HTAKB2FY.js";
import "./chunk-RLJVWLSA.js";
import "./chunk-WHQMV3B2.js";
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
