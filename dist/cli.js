#!/usr/bin/env node
import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  COMMANDS,
  COMMAND_NAMES,
  asCommands,
  commandFor,
  isCommand,
  spellFlags
} from "./chunks/chunk-CFXLCPLE.js";
import {
  detailsOf,
  exit,
  outputsOf,
  processHost,
  run
} from "./chunks/chunk-L7ASQFN5.js";
import "./chunks/chunk-Z3PACURQ.js";
import {
  INPUT_NAMES,
  NEVER_EMPTY,
  SECTIONS,
  TOP_LEVEL_NAMES,
  inputNamed,
  inputOf,
  isFailing,
  plainJson,
  plainNote,
  refusedResult,
  spellResult
} from "./chunks/chunk-CI2E4U4A.js";
import "./chunks/chunk-PYZPMSEQ.js";
import "./chunks/chunk-JQHDJAKJ.js";
import "./chunks/chunk-OUVHRAT4.js";
import "./chunks/chunk-IBQPLZGI.js";
import "./chunks/chunk-7TMRTN2Z.js";
import "./chunks/chunk-ZWPWB5CJ.js";
import "./chunks/chunk-DWB5AOLC.js";
import "./chunks/chunk-MUO4WG5O.js";
import "./chunks/chunk-IKEUXGLY.js";
import "./chunks/chunk-KIB6BKHZ.js";
import {
  didYouMean,
  groupBy,
  problem,
  shortened,
  warning,
  withoutUndefined,
  withoutValue
} from "./chunks/chunk-O76QCPD3.js";
import "./chunks/chunk-VLPNE777.js";
import {
  SYNC,
  UsageError,
  asWorkflow,
  messageOf,
  say
} from "./chunks/chunk-LYFVEAYF.js";
import "./chunks/chunk-MPXCLXOX.js";
import "./chunks/chunk-2H3TJ7E4.js";
import {
  require_util
} from "./chunks/chunk-JCWS4XUI.js";
import "./chunks/chunk-347HQDWW.js";
import "./chunks/chunk-FPTEZVK6.js";
import "./chunks/chunk-6DSMBOPY.js";
import "./chunks/chunk-JIQBBMZT.js";
import "./chunks/chunk-DPLMF7VW.js";
import "./chunks/chunk-PMSELGDG.js";
import "./chunks/chunk-33E4R4FI.js";
import "./chunks/chunk-RXG62JC4.js";
import "./chunks/chunk-2H5NLKQ3.js";
import "./chunks/chunk-BGB5DEBR.js";
import {
  __toESM
} from "./chunks/chunk-QKEKI2GX.js";

// package.json
var package_default = { version: "1.0.0" };

// src/hosts/arguments.ts
var OWN_FLAGS = {
  out: { takesValue: true, description: "The folder to write to. No file in it is overwritten." },
  region: { takesValue: true, description: "The AWS region. Defaults to the environment's or the profile's." },
  profile: { takesValue: true, description: "A profile of the shared AWS files." },
  json: { takesValue: false, description: "Print the outputs as JSON, and the log to standard error." },
  debug: { takesValue: false, description: "Print each AWS call and each reading of the rollout, without values." },
  help: { takesValue: false, description: "Print this." },
  version: { takesValue: false, description: "Print the version." }
};
var SHORT_FLAGS = { "-h": "--help", "-v": "--version" };
var FLAG_NAMES = TOP_LEVEL_NAMES.filter((name) => name !== "mode");
function parseArguments(argv) {
  const parsed = { inputs: {}, own: {} };
  const rest = argv.map((word) => Object.hasOwn(SHORT_FLAGS, word) ? SHORT_FLAGS[word] : word);
  for (let word = rest.shift(); word !== void 0; word = rest.shift()) {
    const [, flag, inline] = /^--([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (flag === void 0) {
      const position = argv.length - rest.length;
      const stray = position === 1 ? `"${withoutValue(word)}"` : `Argument ${position}`;
      if (parsed.inputs.mode) throw new UsageError(`${stray} is not a flag. Quote a value that has spaces.`);
      if (!isCommand(word)) throw new UsageError(`${stray} is not a command.${didYouMean(word, COMMAND_NAMES)}`);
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
    if (!name || name === "mode" || inputOf(name).isOwn) {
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
  if (parsed.own.out && parsed.inputs.mode !== "init") throw new UsageError("--out is only for ecs-reconcile init.");
  return parsed;
}

// src/hosts/help.ts
var WIDTH = 80;
var MARGIN = " ".repeat(6);
var EXITS = "Exits 0 on success, 1 on failure and 2 on wrong usage.";
var helpText = (command) => (isCommand(command) ? commandHelp(command) : overview()).join("\n\n");
function overview() {
  const commands = COMMAND_NAMES.map((name) => entry(name, COMMANDS[name].summary));
  return [
    "Usage: ecs-reconcile COMMAND [flags]",
    ["Commands:", ...commands].join("\n"),
    ownFlags(),
    `"ecs-reconcile COMMAND --help" has that command's flags, and an example.
${EXITS}`
  ];
}
function commandHelp(command) {
  const { summary, example, flags, meanings } = COMMANDS[command];
  const shown = INPUT_NAMES.filter((name) => flags.includes(name));
  const sections = [...groupBy(shown, (name) => inputOf(name).section)].map(
    ([section, names]) => [`${SECTIONS[section]}:`, ...names.map((name) => inputEntry(name, meanings?.[name]))].join("\n")
  );
  return [
    `Usage: ecs-reconcile ${command} [flags]
${summary}`,
    `Example:
  ecs-reconcile ${command} ${example}`,
    ...sections,
    ownFlags(command),
    `Turn a switch off with --no-NAME or --NAME=false.
Repeat a flag to give it several lines.
${EXITS}`
  ];
}
function inputEntry(name, meaning) {
  const { boolean, description, default: fallback } = inputOf(name);
  return entry(
    `--${name}${boolean ? "" : " VALUE"}`,
    meaning ?? (fallback ? `${description} Default: ${fallback}.` : description)
  );
}
function ownFlags(command) {
  const shown = Object.entries(OWN_FLAGS).filter(([flag]) => flag !== "out" || command === "init");
  const entries = shown.map(
    ([flag, { takesValue, description }]) => entry(`--${flag}${takesValue ? " VALUE" : ""}`, description)
  );
  return ["The command line:", ...entries].join("\n");
}
function entry(name, description) {
  const line = new RegExp(`\\S.{0,${WIDTH - MARGIN.length - 1}}(?= |$)|\\S+`, "g");
  const lines = inFlags(description).replaceAll("`", "").match(line);
  return [`  ${name}`, ...lines.map((text) => MARGIN + text)].join("\n");
}
function inFlags(description) {
  return description.replace(
    /`([\w-]+): ([\w-]+)`/g,
    (_, name, value) => name === "mode" ? commandFor(value, {}) : spellFlags({ [name]: value }).join(" ")
  );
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
      stdout.write(`${own.help ? helpText(inputs.mode) : package_default.version}
`);
      return 0;
    }
    if (!inputs.mode) throw new UsageError(`Give a command: ${COMMAND_NAMES.join(", ")}.`);
    const sink = terminalSink(own.json ? stderr : stdout, stderr, host.env);
    const access = withoutUndefined({ region: own.region, profile: own.profile });
    if (inputs.mode === "init") {
      const { initCommand } = await import("./chunks/command-C4NYTZB3.js");
      return await initCommand(inputs, own, { ...host, sink, access, workspace: process.cwd() });
    }
    let spelling = asCommands(access);
    const outcome = await run(inputs, {
      ...host,
      sink,
      access,
      showsDebug: host.showsDebug || own.debug !== void 0,
      workspace: process.cwd(),
      asksGit: true,
      spellingFor: (settings) => spelling = asCommands(access, settings),
      cancelled: cancelOnSignal(sink, (part) => spelling(part))
    });
    if (own.json) printJson(outcome);
    return outcome.isWrongUsage ? WRONG_USAGE : Number(isFailing(outcome.status));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    plainNote(terminalSink(stderr, stderr, host.env), problem(`${messageOf(error)} See ecs-reconcile --help.`));
    if (argv.includes("--json")) printJson(spellResult(refusedResult(error), asWorkflow));
    return WRONG_USAGE;
  }
}
function printJson(result) {
  const json = { ...outputsOf(result), "in-sync": result.inSync, message: result.message, details: detailsOf(result) };
  process.stdout.write(`${plainJson(json)}
`);
}
function cancelOnSignal(sink, spelling) {
  const cancel = new AbortController();
  let cancelledAt = Infinity;
  const onSignal = (signal) => {
    if (signal === "SIGINT" && Date.now() - cancelledAt > 500) {
      plainNote(sink, problem(say`Stopped before settling. Run ${SYNC} once the rollout has ended.`), spelling);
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
