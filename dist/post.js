import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  postStep
} from "./chunks/chunk-DOCWUK7R.js";
import "./chunks/chunk-4QI3RHJM.js";
import {
  exit
} from "./chunks/chunk-4MRZPAPD.js";
import "./chunks/chunk-P6HTPQUD.js";
import "./chunks/chunk-6J2MUQOI.js";
import "./chunks/chunk-LJHSX52D.js";
import "./chunks/chunk-BRZPLT3O.js";
import "./chunks/chunk-ASD7ETDX.js";
import "./chunks/chunk-UNA3NQ6F.js";
import "./chunks/chunk-ZWPWB5CJ.js";
import "./chunks/chunk-CLGIV76Z.js";
import "./chunks/chunk-GNABJ3DW.js";
import "./chunks/chunk-UPCQODIP.js";
import "./chunks/chunk-DRPX4XDH.js";
import "./chunks/chunk-VLPNE777.js";
import "./chunks/chunk-KTVVA3YN.js";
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
