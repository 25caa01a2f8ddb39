import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  mainStep
} from "./chunks/chunk-KLVI3QBL.js";
import "./chunks/chunk-2H3TJ7E4.js";
import {
  exit
} from "./chunks/chunk-QEMXFDGU.js";
import "./chunks/chunk-QJHWEB3H.js";
import "./chunks/chunk-66O7CUOK.js";
import "./chunks/chunk-JCSXF2DX.js";
import "./chunks/chunk-CHPUXPR4.js";
import "./chunks/chunk-LKKE55MP.js";
import "./chunks/chunk-ISB4C74C.js";
import "./chunks/chunk-ZNBO4XEX.js";
import "./chunks/chunk-SI3NEPHH.js";
import "./chunks/chunk-I4EA33JP.js";
import "./chunks/chunk-BELKPMYF.js";
import "./chunks/chunk-EJQL4OZY.js";
import "./chunks/chunk-5P2PM2SS.js";
import "./chunks/chunk-P6FEQHYK.js";
import "./chunks/chunk-DH7CIVB2.js";
import "./chunks/chunk-WWX35JQI.js";
import "./chunks/chunk-O62CH2G3.js";
import "./chunks/chunk-5Y2GVY3A.js";
import "./chunks/chunk-EVZ6VPGI.js";
import "./chunks/chunk-RXG62JC4.js";
import "./chunks/chunk-CILN2TAQ.js";
import "./chunks/chunk-MK67CVVQ.js";
import "./chunks/chunk-DE5NOH3D.js";
import "./chunks/chunk-QKEKI2GX.js";

// src/action.ts
await exit(await mainStep());
