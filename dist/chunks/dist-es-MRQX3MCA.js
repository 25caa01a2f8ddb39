import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  ENV_ACCOUNT_ID,
  ENV_CREDENTIAL_SCOPE,
  ENV_EXPIRATION,
  ENV_KEY,
  ENV_SECRET,
  ENV_SESSION,
  fromEnv
} from "./chunk-J27GFYLI.js";
import "./chunk-IQTESIKT.js";
import "./chunk-PMXDFRX5.js";
import "./chunk-RZ4LZRQB.js";
import "./chunk-KALFFVKN.js";
import "./chunk-RXG62JC4.js";
import "./chunk-WACXWXDH.js";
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
