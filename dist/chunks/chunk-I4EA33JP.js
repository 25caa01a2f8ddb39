import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);

// src/errors.ts
var Refusal = class extends Error {
};
var UsageError = class extends Refusal {
};
function messageOf(error) {
  const message = error?.message;
  return typeof message === "string" ? message : String(error);
}
function within(place, work, kind = Refusal) {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? new kind(`${place}: ${error.message}`) : error;
  }
}

export {
  Refusal,
  UsageError,
  messageOf,
  within
};
