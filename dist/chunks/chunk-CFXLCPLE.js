import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  INPUT_NAMES,
  TOP_LEVEL_NAMES,
  inputOf
} from "./chunk-CI2E4U4A.js";
import {
  quoted
} from "./chunk-KIB6BKHZ.js";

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
var SWITCHES = INPUT_NAMES.filter((name) => inputOf(name).boolean);
function asCommands(access, settings) {
  const { identity = {}, targets = [], wholeCluster } = settings ?? {};
  const flagsFor = (subject) => {
    if (wholeCluster) return { ...identity, service: subject ?? "SERVICE" };
    return subject !== void 0 && targets.length > 1 ? { ...identity, only: subject } : identity;
  };
  return (part, subject) => {
    if ("mentions" in part) return commandFor(part.mentions, {});
    if (!part.mode) return spellFlags(part.inputs ?? {}).join(" ");
    return `"${commandFor(part.mode, { ...part.isElsewhere ? {} : flagsFor(part.target ?? subject), ...part.inputs, ...access })}"`;
  };
}
function spellFlags(flags) {
  return Object.entries(flags).flatMap(
    ([name, value]) => (value?.split("\n") ?? []).map(
      (line) => SWITCHES.includes(name) ? `--${line === "false" ? "no-" : ""}${name}` : `--${name} ${quoted(line)}`
    )
  );
}
var commandFor = (command, flags) => ["ecs-reconcile", command, ...spellFlags(flags)].join(" ");

export {
  COMMANDS,
  COMMAND_NAMES,
  isCommand,
  asCommands,
  spellFlags,
  commandFor
};
