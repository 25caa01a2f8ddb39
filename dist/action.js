import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  mainStep
} from "./chunks/chunk-GKLID2XI.js";
import "./chunks/chunk-2H3TJ7E4.js";
import {
  exit
} from "./chunks/chunk-VLQKXCRO.js";
import "./chunks/chunk-66O7CUOK.js";
import "./chunks/chunk-G774I2ZM.js";
import "./chunks/chunk-EJQL4OZY.js";
import "./chunks/chunk-CHPUXPR4.js";
import "./chunks/chunk-2MTBKKEK.js";
import "./chunks/chunk-FHTGTLDY.js";
import "./chunks/chunk-OT4BMHEU.js";
import "./chunks/chunk-YG7UBLY3.js";
import "./chunks/chunk-ZNBO4XEX.js";
import "./chunks/chunk-I4EA33JP.js";
import "./chunks/chunk-HBB3FAQU.js";
import "./chunks/chunk-SCJJRZ65.js";
import "./chunks/chunk-PBLLZ3KP.js";
import "./chunks/chunk-CKPZP5I3.js";
import "./chunks/chunk-WLDFCXPS.js";
import "./chunks/chunk-KOF6EZGT.js";
import "./chunks/chunk-F4Y5KJHE.js";
import "./chunks/chunk-Y223KDXI.js";
import "./chunks/chunk-RXG62JC4.js";
import "./chunks/chunk-77TTBI4B.js";
import "./chunks/chunk-DE5NOH3D.js";
import "./chunks/chunk-MK67CVVQ.js";
import "./chunks/chunk-QKEKI2GX.js";

// src/action.ts
await exit(await mainStep());
