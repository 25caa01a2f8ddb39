import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  mainStep
} from "./chunks/chunk-O6JNOSUK.js";
import "./chunks/chunk-4QI3RHJM.js";
import {
  exit
} from "./chunks/chunk-L7ASQFN5.js";
import "./chunks/chunk-Z3PACURQ.js";
import "./chunks/chunk-CI2E4U4A.js";
import "./chunks/chunk-PYZPMSEQ.js";
import "./chunks/chunk-JQHDJAKJ.js";
import "./chunks/chunk-OUVHRAT4.js";
import "./chunks/chunk-IBQPLZGI.js";
import "./chunks/chunk-7TMRTN2Z.js";
import "./chunks/chunk-ZWPWB5CJ.js";
import "./chunks/chunk-DWB5AOLC.js";
import "./chunks/chunk-MUO4WG5O.js";
import "./chunks/chunk-IKEUXGLY.js";
import "./chunks/chunk-KIB6BKHZ.js";
import "./chunks/chunk-O76QCPD3.js";
import "./chunks/chunk-VLPNE777.js";
import "./chunks/chunk-LYFVEAYF.js";
import "./chunks/chunk-MPXCLXOX.js";
import "./chunks/chunk-2H3TJ7E4.js";
import "./chunks/chunk-JCWS4XUI.js";
import "./chunks/chunk-347HQDWW.js";
import "./chunks/chunk-FPTEZVK6.js";
import "./chunks/chunk-6DSMBOPY.js";
import "./chunks/chunk-JIQBBMZT.js";
import "./chunks/chunk-DPLMF7VW.js";
import "./chunks/chunk-PMSELGDG.js";
import "./chunks/chunk-33E4R4FI.js";
import "./chunks/chunk-RXG62JC4.js";
import "./chunks/chunk-2H5NLKQ3.js";
import "./chunks/chunk-BGB5DEBR.js";
import "./chunks/chunk-QKEKI2GX.js";

// src/action.ts
await exit(await mainStep());
