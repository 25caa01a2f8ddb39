#!/usr/bin/env node
import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  INPUT_NAMES,
  MODES,
  NEVER_EMPTY,
  SECTIONS,
  detailsOf,
  exit,
  inputNamed,
  inputOf,
  isFailing,
  outputsOf,
  plainJson,
  plainNote,
  processHost,
  refusedResult,
  run
} from "./chunks/chunk-QEMXFDGU.js";
import "./chunks/chunk-QJHWEB3H.js";
import "./chunks/chunk-66O7CUOK.js";
import "./chunks/chunk-JCSXF2DX.js";
import "./chunks/chunk-CHPUXPR4.js";
import "./chunks/chunk-LKKE55MP.js";
import "./chunks/chunk-ISB4C74C.js";
import {
  didYouMean,
  problem,
  shortened,
  warning
} from "./chunks/chunk-ZNBO4XEX.js";
import {
  groupBy,
  withoutUndefined
} from "./chunks/chunk-SI3NEPHH.js";
import {
  UsageError,
  messageOf
} from "./chunks/chunk-I4EA33JP.js";
import "./chunks/chunk-BELKPMYF.js";
import {
  require_util
} from "./chunks/chunk-EJQL4OZY.js";
import "./chunks/chunk-5P2PM2SS.js";
import "./chunks/chunk-P6FEQHYK.js";
import "./chunks/chunk-DH7CIVB2.js";
import "./chunks/chunk-WWX35JQI.js";
import "./chunks/chunk-O62CH2G3.js";
import "./chunks/chunk-5Y2GVY3A.js";
import "./chunks/chunk-EVZ6VPGI.js";
import "./chunks/chunk-RXG62JC4.js";
import "./chunks/chunk-CILN2TAQ.js";
import "./chunks/chunk-MK67CVVQ.js";
import "./chunks/chunk-DE5NOH3D.js";
import {
  __toESM
} from "./chunks/chunk-QKEKI2GX.js";

// package.json
var package_default = { version: "1.0.0" };

// src/hosts/arguments.ts
var OWN_FLAGS = {
  region: { takesValue: true, description: "The AWS region. Defaults to the environment's or the profile's." },
  profile: { takesValue: true, description: "A profile of the shared AWS files." },
  json: { takesValue: false, description: "Print the outputs as JSON, and the log to standard error." },
  help: { takesValue: false, description: "Print this." },
  version: { takesValue: false, description: "Print the version." }
};
var SHORT_FLAGS = { "-h": "--help", "-v": "--version" };
var FLAG_NAMES = INPUT_NAMES.filter((name) => name !== "mode");
function parseArguments(argv) {
  const parsed = { inputs: {}, own: {} };
  const rest = argv.map((word) => Object.hasOwn(SHORT_FLAGS, word) ? SHORT_FLAGS[word] : word);
  for (let word = rest.shift(); word !== void 0; word = rest.shift()) {
    const [, flag, inline] = /^--([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (flag === void 0) {
      if (parsed.inputs.mode) throw new UsageError(`"${word}" is not a flag. Quote a value that has spaces.`);
      if (!MODES.some((mode) => mode === word))
        throw new UsageError(`"${word}" is not a command.${didYouMean(word, MODES)}`);
      parsed.inputs.mode = word;
      continue;
    }
    const takeValue = () => {
      const value2 = inline ?? (rest[0]?.startsWith("--") ? void 0 : rest.shift());
      if (value2 === void 0) throw new UsageError(`--${flag} needs a value.`);
      return value2;
    };
    if (Object.hasOwn(OWN_FLAGS, flag)) {
      const value2 = OWN_FLAGS[flag].takesValue ? takeValue() : inline ?? "true";
      if (value2 === "") throw new UsageError(`--${flag} is empty, as when a variable is not set.`);
      if (value2 !== "false") parsed.own[flag] = value2;
      continue;
    }
    const negated = inputNamed(flag.replace(/^no-/, ""));
    const name = inputNamed(flag) ?? (negated && inputOf(negated).boolean && inline === void 0 ? negated : void 0);
    if (!name || name === "mode") {
      throw new UsageError(`--${flag} is not a flag.${didYouMean(flag, [...FLAG_NAMES, ...Object.keys(OWN_FLAGS)])}`);
    }
    let value;
    if (!inputOf(name).boolean) value = takeValue();
    else if (!inputNamed(flag)) value = "false";
    else value = inline ?? (/^(true|false)$/i.test(rest[0] ?? "") ? rest.shift() : "true");
    if (value.trim() === "" && (NEVER_EMPTY.includes(name) || inputOf(name).boolean)) {
      throw new UsageError(`--${name} is empty, as when a variable is not set.`);
    }
    parsed.inputs[name] = name in parsed.inputs ? `${parsed.inputs[name]}
${value}` : value;
  }
  return parsed;
}
function helpText() {
  const entry = (flag, description) => `  --${flag}
      ${description.replaceAll("`", "")}`;
  const sections = [...groupBy(FLAG_NAMES, (name) => inputOf(name).section)].map(([section, names]) => {
    const entries = names.map((name) => {
      const { boolean, description, default: fallback } = inputOf(name);
      return entry(boolean ? name : `${name} VALUE`, fallback ? `${description} Default: ${fallback}.` : description);
    });
    return [`${SECTIONS[section]}:`, ...entries].join("\n");
  });
  const own = Object.entries(OWN_FLAGS).map(
    ([flag, { takesValue, description }]) => entry(takesValue ? `${flag} VALUE` : flag, description)
  );
  return [
    `Usage: ecs-reconcile ${MODES.join("|")} [flags]`,
    "  ecs-reconcile deploy --cluster prod --service api --image-tag v42 --ssm-parameter /prod/api/image-tag",
    "Turn a switch off with --no-NAME or --NAME=false. Repeat a flag to give it several lines.\nExits 0 on success, 1 on failure and 2 on wrong usage. Ctrl-C cancels and goes back.",
    ["The command line:", ...own].join("\n"),
    ...sections
  ].join("\n\n");
}

// src/hosts/terminal.ts
var import_node_util = __toESM(require_util(), 1);
var COLOURS = { notice: "cyan", warning: "yellow", error: "red" };
var DIFF_COLOURS = { "  + ": "green", "  - ": "red", "  ~ ": "yellow" };
var ERASE_LINE = "\r\x1B[2K";
function terminalSink(log, errors, env) {
  const isTerminal = (stream) => Boolean(stream.isTTY) && env.TERM !== "dumb";
  const paint = (stream, colour, text) => colour && isTerminal(stream) && !env.NO_COLOR ? (0, import_node_util.styleText)(colour, text, { validateStream: false }) : text;
  let hasLiveLine = false;
  const print = (stream, text) => {
    if (hasLiveLine) log.write(ERASE_LINE);
    hasLiveLine = false;
    stream.write(`${text}
`);
  };
  const live = (text) => {
    log.write(ERASE_LINE + paint(log, "dim", shortened(text, (log.columns || 80) - 1)));
    hasLiveLine = true;
  };
  return {
    line: (text) => print(log, paint(log, DIFF_COLOURS[text.slice(0, 4)], text)),
    note: (level, text) => print(errors, `${paint(errors, COLOURS[level], `${level}:`)} ${text}`),
    live: isTerminal(log) ? live : void 0
  };
}

// src/hosts/command-line.ts
var WRONG_USAGE = 2;
async function commandLine(argv) {
  const host = processHost();
  const { stdout, stderr } = process;
  try {
    const { inputs, own } = parseArguments(argv);
    if (own.help ?? own.version) {
      stdout.write(`${own.help ? helpText() : package_default.version}
`);
      return 0;
    }
    if (!inputs.mode) throw new UsageError(`Give a command: ${MODES.join(", ")}.`);
    const sink = terminalSink(own.json ? stderr : stdout, stderr, host.env);
    const access = withoutUndefined({ region: own.region, profile: own.profile });
    const outcome = await run(inputs, {
      ...host,
      sink,
      access,
      workspace: process.cwd(),
      cancelled: cancelOnSignal(sink)
    });
    if (own.json) printJson(outcome);
    return outcome.isWrongUsage ? WRONG_USAGE : Number(isFailing(outcome.status));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    plainNote(terminalSink(stderr, stderr, host.env), problem(`${messageOf(error)} See ecs-reconcile --help.`));
    if (argv.includes("--json")) printJson(refusedResult(error.message));
    return WRONG_USAGE;
  }
}
function printJson(result) {
  const json = { ...outputsOf(result), "in-sync": result.inSync, message: result.message, details: detailsOf(result) };
  process.stdout.write(`${plainJson(json)}
`);
}
function cancelOnSignal(sink) {
  const cancel = new AbortController();
  let cancelledAt = Infinity;
  const onSignal = (signal) => {
    if (signal === "SIGINT" && Date.now() - cancelledAt > 500) {
      plainNote(sink, problem('Stopped before settling. Run "ecs-reconcile sync" once the rollout has ended.'));
      process.exit(1);
    }
    if (cancel.signal.aborted) return;
    cancelledAt = Date.now();
    plainNote(sink, warning("Cancelled: settling now. Another Ctrl-C quits at once."));
    cancel.abort();
  };
  process.on("SIGINT", onSignal).on("SIGTERM", onSignal).on("SIGHUP", onSignal);
  return cancel.signal;
}

// src/cli.ts
await exit(await commandLine(process.argv.slice(2)));
