import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  postStep
} from "./chunks/chunk-J6BPA2DX.js";
import "./chunks/chunk-4QI3RHJM.js";
import {
  exit
} from "./chunks/chunk-COIKRHJU.js";
import "./chunks/chunk-UGW62ITU.js";
import "./chunks/chunk-LHLBJUYU.js";
import "./chunks/chunk-S6QJO4RS.js";
import "./chunks/chunk-UZJMW5SV.js";
import "./chunks/chunk-CHPUXPR4.js";
import "./chunks/chunk-CJVP2OWF.js";
import "./chunks/chunk-FXEWJR7M.js";
import "./chunks/chunk-LADBH2XZ.js";
import "./chunks/chunk-CBGW3NUZ.js";
import "./chunks/chunk-UPCQODIP.js";
import "./chunks/chunk-5ILDVGLJ.js";
import "./chunks/chunk-VLPNE777.js";
import "./chunks/chunk-I4EA33JP.js";
import "./chunks/chunk-3SWUM6WB.js";
import "./chunks/chunk-2H3TJ7E4.js";
import "./chunks/chunk-EJQL4OZY.js";
import "./chunks/chunk-BJDH575T.js";
import "./chunks/chunk-J27GFYLI.js";
import "./chunks/chunk-BYXWXRGT.js";
import "./chunks/chunk-DE2UJYCJ.js";
import "./chunks/chunk-IQTESIKT.js";
import "./chunks/chunk-PMXDFRX5.js";
import "./chunks/chunk-RZ4LZRQB.js";
import "./chunks/chunk-KALFFVKN.js";
import "./chunks/chunk-RXG62JC4.js";
import "./chunks/chunk-WACXWXDH.js";
import "./chunks/chunk-MK67CVVQ.js";
import "./chunks/chunk-QKEKI2GX.js";

// src/post.ts
await exit(await postStep());
