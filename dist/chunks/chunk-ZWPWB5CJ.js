import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-QKEKI2GX.js";

// built-in:timers/promises
var require_promises = __commonJS({
  "built-in:timers/promises"(exports, module) {
    module.exports = __require("node:timers/promises");
  }
});

// src/clock.ts
var import_promises = __toESM(require_promises(), 1);
var SECOND = 1e3;
var MINUTE = 60 * SECOND;
var systemClock = {
  now: () => Date.now(),
  sleep: (ms, signal) => (0, import_promises.setTimeout)(ms, void 0, { signal }).catch(() => void 0),
  async limit(ms, io) {
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), ms);
    try {
      return await io(controller);
    } finally {
      clearTimeout(timer);
    }
  }
};
function untilAborted(promise, signal) {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort, { once: true });
    void promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
async function withinTime(clock, ms, promise) {
  const [late, done] = [new AbortController(), new AbortController()];
  void clock.sleep(ms, done.signal).then(() => late.abort(new Error("AWS did not answer in time.")));
  try {
    return await untilAborted(promise, late.signal);
  } finally {
    done.abort();
  }
}

export {
  SECOND,
  MINUTE,
  systemClock,
  untilAborted,
  withinTime
};
