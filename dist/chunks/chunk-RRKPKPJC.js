import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  Refusal
} from "./chunk-KTVVA3YN.js";

// src/model/arn.ts
function parseArn(text) {
  const match = /^arn:([^:]+):([^:]+):([^:]*):([^:]*):(.+)$/.exec(text);
  if (!match) return void 0;
  return { partition: match[1], service: match[2], region: match[3], account: match[4], resource: match[5] };
}
function shortName(nameOrArn) {
  return nameOrArn.slice(nameOrArn.lastIndexOf("/") + 1);
}
function familyOf(taskDefinition) {
  return shortName(taskDefinition).split(":")[0];
}
function revisionNumber(taskDefinition) {
  return Number(shortName(taskDefinition ?? "").split(":")[1] ?? 0);
}
function isHigherRevision(candidate, than) {
  if (!candidate || !than) return false;
  return familyOf(candidate) === familyOf(than) && revisionNumber(candidate) > revisionNumber(than);
}
var newestFirst = (a, b) => revisionNumber(b) - revisionNumber(a);
var CONSOLE_HOSTS = {
  aws: "console.aws.amazon.com",
  "aws-cn": "console.amazonaws.cn",
  "aws-us-gov": "console.amazonaws-us-gov.com"
};
function consoleLink(arn, path) {
  const parsed = parseArn(arn ?? "");
  const host = parsed && CONSOLE_HOSTS[parsed.partition];
  return parsed && host && `https://${parsed.region}.${host}/${path}?region=${parsed.region}`;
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
  parseArn,
  shortName,
  familyOf,
  revisionNumber,
  isHigherRevision,
  newestFirst,
  consoleLink,
  parseJson,
  decodeText,
  patternFor,
  quoted
};
