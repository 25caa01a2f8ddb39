import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);

// src/model/text/cure.ts
var SYNC = { mode: "sync" };
var ROLLBACK = { mode: "rollback" };
var CONTINUE = { mode: "continue" };
var UNFREEZE = { mode: "unfreeze" };
var withInput = (name, value) => ({ inputs: { [name]: value } });
var mention = (mode) => ({ mentions: mode });
function say(texts, ...values) {
  return texts.flatMap((text, index) => [text, values[index] ?? ""].flat()).filter((part) => part !== "");
}
function joined(messages, separator = " ") {
  const given = messages.filter((words) => words !== void 0 && words !== "");
  return given.flatMap((words, index) => (index > 0 ? [separator, words] : [words]).flat());
}
var curesIn = (words) => [words].flat().filter((part) => typeof part !== "string" && !("mentions" in part));
function merged(alike) {
  const all = alike.map((words) => [words].flat());
  return (all[0] ?? []).map((part, index) => {
    const targets = all.flatMap((parts) => curesIn(parts.slice(index, index + 1))).flatMap(({ target }) => target ?? []);
    return typeof part === "string" || targets.length === 0 ? part : { ...part, target: [...new Set(targets)].join() };
  });
}
var asWorkflow = (part) => {
  const inputs = "mentions" in part ? { mode: part.mentions } : { mode: part.mode, ...part.inputs };
  const [first = "", ...others] = Object.entries(inputs).flatMap(
    ([name, value]) => value === void 0 ? [] : `${name}: ${value}`
  );
  return others.length > 0 ? `${first} with ${others.join(" and ")}` : first;
};
function spell(words, spelling = asWorkflow, subject) {
  return [words].flat().map((part) => typeof part === "string" ? part : spelling(part, subject)).join("");
}

// src/errors.ts
var Refusal = class extends Error {
  constructor(words) {
    super(spell(words));
    this.words = words;
  }
  words;
};
var UsageError = class extends Refusal {
};
function messageOf(error) {
  const message = error?.message;
  return typeof message === "string" ? message : String(error);
}
var wordsOf = (error) => error instanceof Refusal ? error.words : messageOf(error);
function within(place, work, kind = Refusal) {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? new kind(say`${place}: ${error.words}`) : error;
  }
}

export {
  SYNC,
  ROLLBACK,
  CONTINUE,
  UNFREEZE,
  withInput,
  mention,
  say,
  joined,
  curesIn,
  merged,
  asWorkflow,
  spell,
  Refusal,
  UsageError,
  messageOf,
  wordsOf,
  within
};
