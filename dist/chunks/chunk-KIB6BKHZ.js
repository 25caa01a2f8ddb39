import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  Refusal
} from "./chunk-LYFVEAYF.js";

// src/model/image/image.ts
var TAG = /^\w[\w.-]{0,127}$/;
var DIGEST = /^(sha256:[0-9a-f]{64}|sha512:[0-9a-f]{128})$/;
var HOST = /^([a-zA-Z0-9]([a-zA-Z0-9.-]*[a-zA-Z0-9])?|\[[0-9a-fA-F:]+\])(:\d+)?$/;
var PATH_PART = /^[a-z0-9]+(([._]|__|-+)[a-z0-9]+)*$/;
var PLACEHOLDER = /<.*>|\{\{|\$[{(A-Za-z_]|%.+%|#\{|^__\w+__$|^[A-Z][A-Z0-9_]*(:|$)/;
var isTag = (text) => TAG.test(text);
var isDigest = (text) => DIGEST.test(text);
function splitImage(reference) {
  const at = reference.indexOf("@");
  const name = at < 0 ? reference : reference.slice(0, at);
  const digest = at < 0 ? void 0 : reference.slice(at + 1);
  const colon = name.lastIndexOf(":");
  if (colon <= name.lastIndexOf("/")) return { repository: name, digest };
  return { repository: name.slice(0, colon), tag: name.slice(colon + 1), digest };
}
function joinImage({ repository, tag, digest }) {
  return `${repository}${tag ? `:${tag}` : ""}${digest ? `@${digest}` : ""}`;
}
function tagOf(reference) {
  const { tag, digest } = splitImage(reference);
  return tag ?? (digest ? void 0 : "latest");
}
function withTag(reference, tag) {
  return joinImage({ repository: splitImage(reference).repository, tag });
}
function imageFault(reference) {
  if (PLACEHOLDER.test(reference)) return "holds a placeholder that was never filled in";
  if (reference.includes("://")) return "starts with a URL scheme, which an image reference does not have";
  const { repository, tag, digest } = splitImage(reference);
  if (tag === "") return "has an empty tag, as when a variable is not set";
  if (digest === "") return "has an empty digest, as when a variable is not set";
  if (tag !== void 0 && !isTag(tag)) return 'has a tag that is not up to 128 letters, digits, "_", "." and "-"';
  if (digest !== void 0 && !isDigest(digest)) return 'has a digest that is not "sha256:" and 64 hex digits';
  if (isDigest(reference)) return "is a digest without a repository";
  const parts = repository.split("/");
  if (parts.includes("")) return "has an empty registry or repository, as when a variable is not set";
  const path = parts.length > 1 && HOST.test(parts[0]) ? parts.slice(1) : parts;
  if (repository.length > 512 || !path.every((part) => PATH_PART.test(part))) {
    return "has a repository that is not lower-case letters, digits and separators";
  }
  return void 0;
}
function ecrRepository(reference) {
  const host = /^(\d{12})\.dkr[.-]ecr(?:-fips)?\.([a-z0-9-]+)\.(?:amazonaws\.com(?:\.cn)?|on\.aws)\/(.+)$/;
  const match = host.exec(splitImage(reference).repository);
  return match ? { account: match[1], region: match[2], name: match[3] } : void 0;
}

// src/model/text/text.ts
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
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
function patternFor(words) {
  const escaped = words.toSorted((a, b) => b.length - a.length).map((word) => word.replace(/\W/g, "\\$&"));
  return new RegExp(`(?<![a-zA-Z0-9])(?:${escaped.join("|")})(?![a-zA-Z0-9])`, "g");
}
var quoted = (word) => /^[\w/.,:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

export {
  isTag,
  isDigest,
  splitImage,
  joinImage,
  tagOf,
  withTag,
  imageFault,
  ecrRepository,
  parseJson,
  decodeText,
  patternFor,
  quoted
};
