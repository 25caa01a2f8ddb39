import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  mainStep
} from "./chunks/chunk-DU2AKM44.js";
import "./chunks/chunk-4QI3RHJM.js";
import {
  exit
} from "./chunks/chunk-UUSSNZ7H.js";
import "./chunks/chunk-R43I6IMO.js";
import "./chunks/chunk-HZ4NZQLV.js";
import "./chunks/chunk-CHTDNHXT.js";
import "./chunks/chunk-DMWXBH4M.js";
import "./chunks/chunk-OUVHRAT4.js";
import "./chunks/chunk-J3MVR4UE.js";
import "./chunks/chunk-E5F2ER6R.js";
import "./chunks/chunk-ZWPWB5CJ.js";
import "./chunks/chunk-2VHLUDMY.js";
import "./chunks/chunk-PZYJZMWE.js";
import "./chunks/chunk-WGLOSVKJ.js";
import "./chunks/chunk-AFUC4ZWF.js";
import "./chunks/chunk-MBDBXLVF.js";
import "./chunks/chunk-VLPNE777.js";
import "./chunks/chunk-YOB7AIZJ.js";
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
