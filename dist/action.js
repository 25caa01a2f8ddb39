import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  mainStep
} from "./chunks/chunk-CCVTJBPN.js";
import "./chunks/chunk-4QI3RHJM.js";
import {
  exit
} from "./chunks/chunk-TLNKOAVN.js";
import "./chunks/chunk-ZBLGWSVT.js";
import "./chunks/chunk-VBJGNC7F.js";
import "./chunks/chunk-Q6MHZJMQ.js";
import "./chunks/chunk-JIYK77BM.js";
import "./chunks/chunk-ASD7ETDX.js";
import "./chunks/chunk-GNYQOSUZ.js";
import "./chunks/chunk-UNA3NQ6F.js";
import "./chunks/chunk-ZWPWB5CJ.js";
import "./chunks/chunk-BY2XKNC6.js";
import "./chunks/chunk-RRKPKPJC.js";
import "./chunks/chunk-UPCQODIP.js";
import "./chunks/chunk-DRPX4XDH.js";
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
