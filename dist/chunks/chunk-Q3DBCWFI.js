import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  isBlank,
  isRecord,
  unique
} from "./chunk-SI3NEPHH.js";
import {
  require_util
} from "./chunk-EJQL4OZY.js";
import {
  __toESM
} from "./chunk-QKEKI2GX.js";

// src/terraform/plan.ts
var import_node_util = __toESM(require_util(), 1);
var creates = ({ actions }) => actions.includes("create");
var deletes = ({ actions }) => actions.includes("delete");
var writes = (resource) => creates(resource) || resource.actions.includes("update");
function textOf(attributes, name) {
  const value = attributes?.[name];
  return typeof value === "string" && value !== "" ? value : void 0;
}
function isUnknown(resource, attribute) {
  const holdsUnknown = (marks) => marks === true || typeof marks === "object" && marks !== null && Object.values(marks).some(holdsUnknown);
  return holdsUnknown(resource.unknown[attribute]);
}
function awaitsValue(resource, attribute) {
  return resource.unknown[attribute] === true && resource.expression(attribute) !== void 0;
}
function changedAttributes({ before = {}, after = {}, unknown }) {
  const known = (value, marks) => {
    if (marks === true || isBlank(value) || value === false || value === 0) return void 0;
    if (typeof value !== "object") return value;
    const inner = Object.entries(value).map(([key, item]) => [
      key,
      known(item, marks?.[key])
    ]);
    const kept = inner.filter(([, item]) => item !== void 0);
    return kept.length > 0 ? Object.fromEntries(kept) : void 0;
  };
  return unique([...Object.keys(before), ...Object.keys(after)]).filter(
    (name) => !(0, import_node_util.isDeepStrictEqual)(known(before[name], unknown[name]), known(after[name], unknown[name]))
  );
}
function referredTo(resource, attribute, candidates) {
  const references = resource.expression(attribute)?.references ?? [];
  const prefix = resource.module ? resource.module.length + 1 : 0;
  const near = candidates.filter(
    ({ module, type, name }) => module === resource.module && references.includes(`${type}.${name}`)
  );
  const exact = near.filter(({ address, index }) => index !== void 0 && references.includes(address.slice(prefix)));
  return exact.length > 0 ? exact : near;
}
function parameterValue(attributes) {
  return textOf(attributes, "insecure_value") ?? textOf(attributes, "value");
}
function tagsOf(attributes) {
  return isRecord(attributes?.tags_all) ? attributes.tags_all : {};
}

export {
  creates,
  deletes,
  writes,
  textOf,
  isUnknown,
  awaitsValue,
  changedAttributes,
  referredTo,
  parameterValue,
  tagsOf
};
