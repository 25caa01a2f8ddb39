import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  INPUT_NAMES,
  OVERRIDES,
  TOP_LEVEL_NAMES,
  inputOf
} from "./chunk-UGW62ITU.js";

// src/hosts/commands.ts
var inSection = (...sections) => TOP_LEVEL_NAMES.filter((name) => sections.includes(inputOf(name).section));
var COMMON = [
  ...TOP_LEVEL_NAMES.filter((name) => inputOf(name).identifies),
  "targets",
  "task-definition-family",
  "deploy-log",
  "max-retries",
  "wait-max-delay-seconds"
];
var API = "--cluster prod --service api --ssm-parameter /prod/api/image-tag";
var COMMANDS = {
  deploy: {
    summary: "Roll an image out, record it, and go back if it fails.",
    example: `${API} --image-tag v42`,
    flags: TOP_LEVEL_NAMES.filter((name) => !["mode", "terraform-plan", "history"].includes(name))
  },
  rollback: {
    summary: "Go back to the previous image, or to the one that is named.",
    example: `${API} --dry-run`,
    flags: [
      ...COMMON,
      ...inSection("target", "rollout", "codedeploy"),
      "dry-run",
      "override",
      "commit",
      "reason",
      "github-environment",
      "pull-request-comment",
      "github-token"
    ]
  },
  continue: {
    summary: "Continue a paused deployment, wait for it, and record it.",
    example: `${API} --image-tag v42`,
    flags: [
      ...COMMON,
      ...inSection("rollout"),
      "image",
      "image-tag",
      "image-from",
      "dry-run",
      "reason",
      "github-environment",
      "github-token"
    ]
  },
  status: {
    summary: "Show what runs, who put it there, and what ran before. It writes nothing.",
    example: API,
    flags: [...COMMON, "history"]
  },
  check: {
    summary: "Say what is out of sync, or what a Terraform plan would do. It writes nothing.",
    example: API,
    flags: [...COMMON, "terraform-plan", "wait-for-minutes", "pull-request-comment", "github-token"]
  },
  sync: {
    summary: "Make the parameter and the latest revision match what runs.",
    example: `${API} --dry-run`,
    flags: [...COMMON, "dry-run", "override", "reason", "wait-for-minutes", "pull-request-comment", "github-token"]
  },
  freeze: {
    summary: "Refuse deploys until unfreeze. A rollback still works.",
    example: `${API} --reason 'Checkout is down'`,
    flags: [...COMMON, "reason", "dry-run", "override"]
  },
  unfreeze: {
    summary: "Lift a freeze.",
    example: API,
    flags: [...COMMON, "dry-run", "override"]
  },
  init: {
    summary: "Write the files and the steps that adopt running services. It only reads AWS.",
    example: "--cluster prod --out adopt",
    flags: ["cluster", "terraform-plan", "max-retries"],
    meanings: {
      cluster: "Adopt the services of this cluster. Repeat it for several. Without it, those of the plan.",
      "terraform-plan": "A file from `terraform show -json`. With it, the steps fit your Terraform."
    }
  }
};
var COMMAND_NAMES = Object.keys(COMMANDS);
var isCommand = (word) => COMMAND_NAMES.some((name) => name === word);

// src/hosts/cures.ts
var either = (words) => `(${words.join("|")})`;
var SWITCHES = INPUT_NAMES.filter((name) => inputOf(name).boolean);
var RUN_MODE = new RegExp(`(?<=\\b[Rr]un )mode: ${either(COMMAND_NAMES)}\\b`, "g");
var MODE = new RegExp(`\\bmode: ${either(COMMAND_NAMES)}\\b`, "g");
var SWITCH = new RegExp(`\\b${either(SWITCHES)}: (true|false)\\b`, "g");
var OVERRIDE = new RegExp(`\\boverride: ${either(OVERRIDES)}\\b`, "g");
var BLANKS = { cluster: "CLUSTER", service: "SERVICE", "ssm-parameter": "PARAMETER" };
function asFlags(text) {
  return text.replace(MODE, "ecs-reconcile $1").replace(SWITCH, (_, name, value) => value === "true" ? `--${name}` : `--no-${name}`).replace(OVERRIDE, "--override $1").replaceAll("max-failed-tasks: off", "--max-failed-tasks off");
}
function asCommands(access, settings) {
  const { identity = {}, targets = [] } = settings ?? {};
  const flagsFor = (subject) => {
    if (!targets.some(({ label }) => subject === void 0 || label === subject)) return BLANKS;
    return subject !== void 0 && targets.length > 1 ? { ...identity, only: subject } : identity;
  };
  return (text, subject) => asFlags(
    text.replace(RUN_MODE, (_, command) => `"${commandFor(command, { ...flagsFor(subject), ...access })}"`)
  );
}
function commandFor(command, flags) {
  const words = Object.entries(flags).flatMap(
    ([name, value]) => (value?.split("\n") ?? []).map((line) => `--${name} ${quoted(line)}`)
  );
  return ["ecs-reconcile", command, ...words].join(" ");
}
var quoted = (word) => /^[\w/.,:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

export {
  COMMANDS,
  COMMAND_NAMES,
  isCommand,
  asFlags,
  asCommands,
  commandFor,
  quoted
};
