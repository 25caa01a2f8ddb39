import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  mainStep
} from "./chunks/chunk-3QDHCXXQ.js";
import "./chunks/chunk-4QI3RHJM.js";
import {
  exit
} from "./chunks/chunk-36XKOAWE.js";
import "./chunks/chunk-ILNQL3MK.js";
import "./chunks/chunk-IVOMDGF2.js";
import "./chunks/chunk-SH4FIDYA.js";
import "./chunks/chunk-6AFK7LFW.js";
import "./chunks/chunk-OUVHRAT4.js";
import "./chunks/chunk-ZFXZJSC4.js";
import "./chunks/chunk-E5F2ER6R.js";
import "./chunks/chunk-ZWPWB5CJ.js";
import "./chunks/chunk-VMDXUYUX.js";
import "./chunks/chunk-FSBDOCJI.js";
import "./chunks/chunk-X33S6IFQ.js";
import "./chunks/chunk-ERMK2GCG.js";
import "./chunks/chunk-MBDBXLVF.js";
import "./chunks/chunk-VLPNE777.js";
import "./chunks/chunk-KTVVA3YN.js";
import "./chunks/chunk-QFQNSTGQ.js";
import "./chunks/chunk-2H3TJ7E4.js";
import "./chunks/chunk-EJQL4OZY.js";
import "./chunks/chunk-BJDH575T.js";
import "./chunks/chunk-VA7AKO3B.js";
import "./chunks/chunk-VSAOP6UF.js";
import "./chunks/chunk-DE2UJYCJ.js";
import "./chunks/chunk-664BTUCN.js";
import "./chunks/chunk-RUE6XUNY.js";
import "./chunks/chunk-AI3S3F5L.js";
import "./chunks/chunk-RXG62JC4.js";
import "./chunks/chunk-WACXWXDH.js";
import "./chunks/chunk-MK67CVVQ.js";
import "./chunks/chunk-QKEKI2GX.js";

// src/action.ts
await exit(await mainStep());
