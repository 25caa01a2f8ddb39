import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  AwsError,
  hasCode,
  isFault
} from "./chunk-DWB5AOLC.js";
import {
  groupBy
} from "./chunk-O76QCPD3.js";

// src/aws/extras.ts
var EXTRA_CALL = { retries: 2 };
function asNoAnswer(error) {
  if (!(error instanceof AwsError)) throw error;
  return void 0;
}
var Extras = class {
  denied = /* @__PURE__ */ new Set();
  missing = /* @__PURE__ */ new Map();
  granted = /* @__PURE__ */ new Map();
  /** Gives `undefined` when AWS denies or fails the call. `benefit` says what is then lost. */
  attempt(benefit, resource, work) {
    return this.ifAllowed(benefit, resource, work).catch(asNoAnswer);
  }
  /** The same for an action that a role need not have, so nothing is said. The first call goes alone, to find out. */
  async ifGranted(action, work) {
    const first = this.granted.get(action);
    if (first && !await first) return void 0;
    const answer = work();
    if (!first)
      this.granted.set(
        action,
        answer.then(
          () => true,
          (error) => !isFault(error, "denied")
        )
      );
    return answer.catch(asNoAnswer);
  }
  /** For a check before something is destroyed: a role may be without it, but an outage must not skip it. */
  async ifAllowed(benefit, resource, work) {
    const key = `${benefit} ${resource}`;
    if (this.denied.has(key)) return void 0;
    try {
      return await work();
    } catch (error) {
      if (hasCode(error, /NotFound/)) return void 0;
      if (!isFault(error, "denied")) throw error;
      this.denied.add(key);
      this.noteDenial(error, benefit);
      return void 0;
    }
  }
  isDenied(action) {
    return this.missing.has(action);
  }
  noteDenial(error, benefit) {
    if (!this.missing.has(error.action)) this.missing.set(error.action, benefit);
  }
  summary() {
    if (this.missing.size === 0) return void 0;
    const parts = [...groupBy(this.missing, ([, benefit]) => benefit)].map(
      ([benefit, entries]) => `${entries.map(([action]) => action).join(" and ")} (${benefit})`
    );
    return `Went on without these permissions: ${parts.join("; ")}. docs/iam.md has the policy.`;
  }
};

export {
  EXTRA_CALL,
  Extras
};
