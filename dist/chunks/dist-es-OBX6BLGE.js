import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  ENV_ACCOUNT_ID,
  ENV_CREDENTIAL_SCOPE,
  ENV_EXPIRATION,
  ENV_KEY,
  ENV_SECRET,
  ENV_SESSION,
  fromEnv
} from "./chunk-VA7AKO3B.js";
import "./chunk-664BTUCN.js";
import "./chunk-RUE6XUNY.js";
import "./chunk-AI3S3F5L.js";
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
