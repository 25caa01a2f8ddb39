import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  postStep
} from "./chunks/chunk-LQOHENFT.js";
import {
  exit
} from "./chunks/chunk-QQCPFLA2.js";
import "./chunks/chunk-JQMXZOUX.js";
import "./chunks/chunk-66O7CUOK.js";
import "./chunks/chunk-4A5LC2U2.js";
import "./chunks/chunk-CHPUXPR4.js";
import "./chunks/chunk-FUBQ6ANB.js";
import "./chunks/chunk-QMTDYIZV.js";
import "./chunks/chunk-ZNBO4XEX.js";
import "./chunks/chunk-FHTGTLDY.js";
import "./chunks/chunk-I4EA33JP.js";
import "./chunks/chunk-OQUDLTVT.js";
import "./chunks/chunk-2PDOGV3W.js";
import "./chunks/chunk-C4WRYEL7.js";
import "./chunks/chunk-UDFGAHCJ.js";
import "./chunks/chunk-4AQK3LEL.js";
import "./chunks/chunk-RG2GZPZG.js";
import "./chunks/chunk-V7KQFKT5.js";
import "./chunks/chunk-HTAKB2FY.js";
import "./chunks/chunk-RLJVWLSA.js";
import "./chunks/chunk-WHQMV3B2.js";
import "./chunks/chunk-QKEKI2GX.js";

// src/post.ts
await exit(await postStep());
