import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  mainStep
} from "./chunks/chunk-Y573V3VU.js";
import "./chunks/chunk-AFFHHEHL.js";
import {
  exit
} from "./chunks/chunk-KU25X2PM.js";
import "./chunks/chunk-ZTFEIM6W.js";
import "./chunks/chunk-66O7CUOK.js";
import "./chunks/chunk-2MMMIU7V.js";
import "./chunks/chunk-CHPUXPR4.js";
import "./chunks/chunk-FUBQ6ANB.js";
import "./chunks/chunk-QMTDYIZV.js";
import "./chunks/chunk-ZNBO4XEX.js";
import "./chunks/chunk-FHTGTLDY.js";
import "./chunks/chunk-I4EA33JP.js";
import "./chunks/chunk-TQJUDVXF.js";
import "./chunks/chunk-2PDOGV3W.js";
import "./chunks/chunk-C4WRYEL7.js";
import "./chunks/chunk-OKZUN2DJ.js";
import "./chunks/chunk-4AQK3LEL.js";
import "./chunks/chunk-RG2GZPZG.js";
import "./chunks/chunk-KIJEHMX4.js";
import "./chunks/chunk-HTAKB2FY.js";
import "./chunks/chunk-RLJVWLSA.js";
import "./chunks/chunk-WHQMV3B2.js";
import "./chunks/chunk-6UQGHYYL.js";

// src/action.ts
await exit(await mainStep());
