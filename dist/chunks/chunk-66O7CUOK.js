import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  Refusal
} from "./chunk-I4EA33JP.js";

// src/model/text.ts
function decodeText(bytes) {
  const [first, second] = bytes;
  let encoding = "utf-8";
  if (first === 255 && second === 254 || first !== 0 && second === 0) encoding = "utf-16le";
  else if (first === 254 && second === 255 || first === 0 && second !== 0) encoding = "utf-16be";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/^\uFEFF+/, "");
  } catch {
    throw new Refusal("it is not UTF-8 or UTF-16 text. Save it as UTF-8.");
  }
}

export {
  decodeText
};
