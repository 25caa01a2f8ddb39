import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  parameterPath
} from "./chunk-IKEUXGLY.js";
import {
  listed,
  unique,
  warning
} from "./chunk-O76QCPD3.js";
import {
  Refusal,
  say,
  withInput
} from "./chunk-LYFVEAYF.js";

// src/model/definition/lacks.ts
var MOST_LISTED = 25;
var TAKEN_FOR = { amd64: /^(amd64|x86[_-]64|i?386)$/, arm64: /^(arm|aarch64)/ };
function canBeLookedFor({ kind, name, region, account: owner }, account) {
  if (kind === "image") return true;
  const isPlaced = (owner ?? account) === account && /^[a-z]+(-[a-z]+)+-\d+$/.test(region ?? "home-region-1");
  if (kind === "parameter") return isPlaced && /^\/(?!aws|ssm)[\w./-]{1,1000}$/i.test(parameterPath(name));
  return isPlaced && (kind === "secret" || /^[\w./#-]{1,512}$/.test(name));
}
function lackOf(need, presence, home) {
  const { kind, name, region = home, variant = "", container, use } = need;
  const isSafeToShow = kind === "log group" || /^(arn:|\/)/.test(name);
  const it = kind === "image" ? name : `the ${kind} ${isSafeToShow ? name : "that it names"}`;
  const lack = (what, cure) => ({
    need,
    text: `Container ${container}, ${use}: ${it} ${what}.`,
    cure
  });
  if (presence?.is === "missing") return lack(`is not in ${kind === "image" ? "ECR" : region}`, cureForMissing(need));
  if (presence?.is === "deleted") return lack("is scheduled for deletion", "Restore the secret, or name another.");
  if (presence?.is !== "there" || !variant) return void 0;
  const { newestVersion = Infinity, stages, platforms } = presence;
  if (Number(variant) > newestVersion || stages?.includes(variant) === false) {
    return lack(`has no version ${variant}`, "Name a version that exists.");
  }
  if (!platforms || platforms.some((platform) => runsOn(variant, platform))) return void 0;
  return lack(
    `is for ${listed(platforms)}, and the task runs on ${variant}`,
    "Build the image for that too, or set runtimePlatform."
  );
}
function runsOn(host, image) {
  const [[hostOs, hostArchitecture = ""], [os, architecture = ""]] = [host.split("/"), image.split("/")];
  return os === hostOs && TAKEN_FOR[hostArchitecture]?.test(architecture) !== false;
}
function cureForMissing({ kind, account }) {
  if (kind === "image") return "Push the image again, or deploy one that exists.";
  if (kind === "log group") return "Create the log group, or correct its name and awslogs-region.";
  const hint = kind === "parameter" && !account ? " To name a secret in Secrets Manager, give its ARN." : "";
  return `Create the ${kind}, or correct its name.${hint}`;
}
function describeLacks(lacks) {
  const more = lacks.length > MOST_LISTED ? [`And ${lacks.length - MOST_LISTED} more.`] : [];
  const texts = lacks.slice(0, MOST_LISTED).map(({ text }) => text);
  return [...texts, ...more, ...unique(lacks.map(({ cure }) => cure))].join(" ");
}
var warningOfLacks = (lacks) => lacks.length > 0 ? warning(`New tasks may not start. ${describeLacks(lacks)}`) : void 0;
var refusalOverLacks = (lacks) => new Refusal(
  say`New tasks could not start. ${describeLacks(lacks)} To deploy all the same, set ${withInput("override", "preflight")}.`
);

export {
  canBeLookedFor,
  lackOf,
  describeLacks,
  warningOfLacks,
  refusalOverLacks
};
