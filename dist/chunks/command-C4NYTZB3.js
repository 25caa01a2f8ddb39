import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  ParameterSources,
  contestedIn,
  describeHolder,
  holdersOf,
  nameOf,
  targetsIn
} from "./chunk-VHNOCUDT.js";
import {
  require_dist
} from "./chunk-BJACAGYA.js";
import {
  Traffic,
  actionOf,
  blockOf,
  byRegion,
  containersIn,
  creates,
  definitionFrom,
  familyIn,
  isLocal,
  keyOf,
  keysIn,
  moves,
  namesNoRevision,
  textOf
} from "./chunk-PQSEVFBI.js";
import {
  COMMANDS,
  commandFor
} from "./chunk-CFXLCPLE.js";
import {
  Files,
  MODE_NAMES,
  Reader,
  connect,
  driftOf,
  familyOfTarget,
  inferContainers,
  logTo,
  plainJson,
  plainLines,
  readSettings,
  refusedResult,
  valuesOf
} from "./chunk-CI2E4U4A.js";
import "./chunk-PYZPMSEQ.js";
import {
  changesBetween,
  containerNamed,
  detectFormat,
  imageOfContainer,
  isEssential,
  isImageChange,
  isTagFieldChange,
  logNameOf,
  nameOfChange,
  namedValues,
  parameterNameFault,
  parameterNameIn,
  parseLog,
  valueOf
} from "./chunk-JQHDJAKJ.js";
import "./chunk-OUVHRAT4.js";
import "./chunk-IBQPLZGI.js";
import {
  completion,
  controllerOf,
  primaryOf,
  setTo
} from "./chunk-7TMRTN2Z.js";
import "./chunk-ZWPWB5CJ.js";
import {
  hasCode
} from "./chunk-DWB5AOLC.js";
import {
  familyOf,
  parseArn,
  revisionNumber,
  shortName
} from "./chunk-IKEUXGLY.js";
import {
  ecrRepository,
  patternFor,
  quoted,
  splitImage,
  tagOf
} from "./chunk-KIB6BKHZ.js";
import {
  count,
  groupBy,
  isBlank,
  listed,
  present,
  problem,
  unique,
  warning
} from "./chunk-O76QCPD3.js";
import {
  Refusal,
  SYNC,
  UsageError,
  curesIn,
  messageOf
} from "./chunk-LYFVEAYF.js";
import "./chunk-MPXCLXOX.js";
import "./chunk-JCWS4XUI.js";
import "./chunk-347HQDWW.js";
import "./chunk-FPTEZVK6.js";
import "./chunk-6DSMBOPY.js";
import "./chunk-JIQBBMZT.js";
import "./chunk-DPLMF7VW.js";
import "./chunk-PMSELGDG.js";
import {
  require_path
} from "./chunk-33E4R4FI.js";
import "./chunk-RXG62JC4.js";
import "./chunk-2H5NLKQ3.js";
import {
  require_fs
} from "./chunk-BGB5DEBR.js";
import {
  __toESM
} from "./chunk-QKEKI2GX.js";

// src/init/command.ts
var import_node_fs2 = __toESM(require_fs(), 1);
var import_node_path2 = __toESM(require_path(), 1);

// src/init/choice.ts
var NAMES_A_VERSION = /version|release|revision|commit|build|(^|[^a-z])(tag|sha)($|[^a-z])/i;
var plannedImage = ({ definition }, container) => containersIn(definition?.after)?.find(({ name }) => name === container)?.image;
function parametersBehind({ definition }, container, sources) {
  return definition && sources ? sources.behind(definition, container).filter((name) => !parameterNameFault(name)) : [];
}
function choose(member, sources) {
  const { running, chosen } = member;
  const named = chosen?.containers.length ? chosen.containers : Object.keys(chosen?.parameter.named ?? {});
  const containers = named.length > 0 ? named : containersShownBy(member, sources);
  const [first] = containers;
  if (!first || !containers.every((name) => containerNamed(running.definition, name))) return void 0;
  const parameterOf = (name) => chosen?.parameter.named[name];
  const together = containers.filter((name) => parameterOf(name) === parameterOf(first));
  const image = imageOfContainer(running.definition, first);
  return {
    containers: together,
    image,
    ...tagFieldsOf(member, tagOf(image), tagOf(plannedImage(member, first) ?? image))
  };
}
function chosenParameter({ chosen }, choice) {
  const given = chosen && (chosen.parameter.named[choice?.containers[0] ?? ""] ?? valuesOf(chosen.parameter)[0]);
  return given?.replace(/^arn:.*?:parameter(?=\/)/, "");
}
function containersShownBy(member, sources) {
  const { definition } = member.running;
  const all = definition.containerDefinitions;
  const deployed = all.filter(
    ({ name, image }) => parametersBehind(member, name, sources).length > 0 || (plannedImage(member, name) ?? image) !== image
  );
  if (deployed.length === 0) return inferContainers(definition, { recorded: [], changed: [], onlyRecords: false });
  const essential = deployed.filter(isEssential);
  const images = unique(essential.map(({ image }) => image));
  const tags = unique(images.map((image) => isTagged(image) ? tagOf(image) : image));
  const parameters2 = unique(
    essential.map(({ name }) => parametersBehind(member, name, sources).join()).filter(Boolean)
  );
  if (tags.length !== 1 || parameters2.length > 1) return [];
  return all.filter(({ image }) => images.includes(image)).map(({ name }) => name);
}
function isTagged(image) {
  const { tag, digest } = splitImage(image);
  return tag !== void 0 && digest === void 0;
}
function tagFieldsOf({ running, chosen }, tag, terraformsTag) {
  if (chosen) return { tagFields: chosen.tagFields, doubts: [] };
  const fields = running.definition.containerDefinitions.flatMap(namedValues);
  const holding = (wanted) => unique(fields.filter(([, value]) => wanted !== void 0 && value === wanted).map(([name]) => name));
  const isEverywhere = (name) => fields.every(([other, value]) => other !== name || value === tag);
  const tagFields = holding(tag).filter((name) => NAMES_A_VERSION.test(name) && isEverywhere(name));
  const follow = "If it is to follow the tag, add it to image-tag-fields";
  const doubts = [
    ...holding(tag).filter((field) => !tagFields.includes(field)).map((field) => ({ field, text: `equals the tag, perhaps by chance. ${follow}.` })),
    ...holding(terraformsTag === tag ? void 0 : terraformsTag).map((field) => ({
      field,
      text: `has Terraform's tag, not the one that runs. ${follow}, and build it from the parameter after the next deploy.`
    }))
  ];
  return { tagFields, doubts };
}

// src/init/markdown.ts
function backticksFor(text, least) {
  return "`".repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map(({ length }) => length + 1)));
}
function code(text) {
  const [line, marks] = [plainLines(text).join(" "), backticksFor(text, 1)];
  return marks.length > 1 ? `${marks} ${line} ${marks}` : `${marks}${line}${marks}`;
}
function fenced(language, lines) {
  const marks = backticksFor(lines.join("\n"), 3);
  return [marks + language, ...lines, marks].join("\n");
}
var labelsOf = (adoptions) => listed(adoptions.map(({ label }) => code(label)));
function bullets(adoptions, say) {
  const said = adoptions.flatMap((adoption) => say(adoption).map((text) => ({ adoption, text })));
  const lines = [...groupBy(said, ({ text }) => text)].map(
    ([text, alike]) => `- ${alike.map(({ adoption }) => code(adoption.label)).join(", ")}: ${text}`
  );
  return lines.length > 0 ? [lines.join("\n")] : [];
}

// src/init/layout.ts
function layoutOf(resource) {
  const [variables = []] = resource?.configuration.moduleVariables() ?? [];
  const has = (...names) => names.every((name) => variables.includes(name));
  if (has("ignore_changes_task_definition", "container_definition_json")) return "cloud-posse";
  if (!has("ignore_task_definition_changes", "container_definitions")) return "plain";
  return has("track_latest") ? "community" : "community-5";
}
function entryOfServices(resource) {
  const [, call, key] = /^(.+)\.module\.service\[(".*")\]$/.exec(resource.module) ?? [];
  const isCommunity = layoutOf(resource).startsWith("community");
  const callerVariables = resource.configuration.moduleVariables()[1] ?? [];
  return isCommunity && call && key && callerVariables.includes("services") ? { call, key } : void 0;
}
function editedInstance(resource) {
  if (layoutOf(resource) === "plain") return resource.address;
  return entryOfServices(resource)?.call ?? resource.module;
}
function placeOf(resource) {
  const entry = entryOfServices(resource);
  return code(blockOf(editedInstance(resource))) + (entry ? `, in ${code(`services[${entry.key}]`)}` : "");
}
var SERVICE_WITHOUT_IGNORING = {
  plain: {},
  community: { ignore_task_definition: "this" },
  "community-5": { ignore_task_definition: "this" },
  "cloud-posse": {
    ignore_changes_task_definition: "default",
    ignore_changes_task_definition_and_desired_count: "ignore_changes_desired_count"
  }
};
function addressWithoutIgnoring(service) {
  const name = SERVICE_WITHOUT_IGNORING[layoutOf(service)][service.name];
  return name && `${service.module}.aws_ecs_service.${name}[0]`;
}
var isInsideModule = (resource) => /^module\.[^.]+\./.test(blockOf(editedInstance(resource)));

// src/init/adoption.ts
async function adoptionsOf(aws, { members, sources, plan }) {
  const families = groupBy(members, ({ running }) => running.definition.family);
  const choices = new Map(members.map((member) => [member, choose(member, sources)]));
  const nameFor = (member) => {
    const choice = choices.get(member);
    const [read3, ...others] = choice ? parametersBehind(member, choice.containers[0], sources) : [];
    const family = families.get(member.running.definition.family);
    return chosenParameter(member, choice) ?? (others.length === 0 ? read3 : void 0) ?? proposal(family, choice);
  };
  const names = new Map(members.map((member) => [member, nameFor(member)]));
  const sharers = groupBy(members, (member) => names.get(member));
  const managed = new Set(plan?.parameters.filter(({ before }) => before).map(nameOf));
  const wanted = unique(names.values()).flatMap((name) => [name, logNameOf(name)]);
  const read2 = async (name) => [name, await aws.parameters.get(name)];
  const stored = new Map(await Promise.all(wanted.map(read2)));
  const deployedOf = (member) => {
    const { definition } = member;
    const images = present((choices.get(member)?.containers ?? []).map((name) => plannedImage(member, name)));
    return definition && sources && { definition, images, parameters: [names.get(member)], sources };
  };
  const traffic = plan && new Traffic(plan);
  const holders = plan ? holdersOf(plan, present(members.map(deployedOf))) : [];
  const adopt = async (member) => {
    const { definition, resource, chosen } = member;
    const routes = traffic && resource ? traffic.routesOf(resource) : [];
    const [choice, name] = [choices.get(member), names.get(member)];
    const [current, storedLog] = [stored.get(name), stored.get(logNameOf(name))];
    const parsed = storedLog && parseLog(storedLog);
    const format = chosen && chosen.format !== "auto" ? chosen.format : formatFor(choice, current);
    const container = choice?.containers[0];
    const shown = (definition && sources?.behind(definition, container)) ?? [];
    const likely = (definition && sources?.perhapsBehind(definition, container)) ?? [];
    const isRead = shown.includes(name) ? "yes" : likely.includes(name) ? "perhaps" : "no";
    const runsAnother = (other) => {
      const images = present([choice?.image, choices.get(other)?.image]);
      return unique(images.map((image) => valueOf(image, format))).length > 1;
    };
    return {
      ...member,
      choice,
      parameter: {
        name,
        format,
        current,
        isRead,
        rivals: choice && isRead === "no" && !chosen ? [...shown, ...likely] : [],
        hasOtherLog: storedLog !== void 0 && !managed.has(logNameOf(name)),
        isUnclaimed: parsed?.kind === "log" && parsed.log.targets.length === 0
      },
      hasPlan: plan !== void 0,
      disagreesWith: sharers.get(name).filter((other) => member.service && other.service && runsAnother(other)).map(({ label }) => label),
      codeDeploy: await codeDeployOf(aws, member),
      routes,
      losesTraffic: routes.some((route) => traffic.switchesBack(route, resource)),
      holders: holders.filter((holder) => holder.definition === definition),
      revisionRead: plan && revisionReadOf(member, plan)
    };
  };
  return Promise.all(members.map(adopt));
}
function revisionReadOf({ resource, definition, running }, { definitionReads }) {
  const origins = resource?.configuration.origins("task_definition") ?? [];
  const read2 = definitionReads.find(({ address, module, before }) => {
    const isBehindLocal = module === resource?.module && before?.family === running.definition.family;
    return origins.some((origin) => origin.block === blockOf(address) || isBehindLocal && isLocal(origin));
  });
  return read2 && definition && layoutOf(resource) === "plain" ? blockOf(read2.address) : void 0;
}
function proposal(family, choice) {
  const { ref, running } = family.find((item) => item.ref?.name === item.running.definition.family) ?? family[0];
  const holds = !choice || isTagged(choice.image) ? "image-tag" : "image";
  const name = `/${ref ? `${ref.cluster}/${ref.name}` : running.definition.family}/${holds}`;
  return parameterNameFault(name) ? `/ecs${name}` : name;
}
function formatFor(choice, current) {
  if (!choice) return "tag";
  return (current && detectFormat(current.value, [choice.image])) ?? (isTagged(choice.image) ? "tag" : "image");
}
async function codeDeployOf(aws, { service, ref, chosen }) {
  if (!service || controllerOf(service) !== "CODE_DEPLOY") return void 0;
  const id = service.taskSets?.map(({ externalId }) => externalId).find((item) => item?.startsWith("d-"));
  const last = async () => (await (await aws.codeDeploy()).get(id)).applicationName;
  const known = chosen?.codeDeploy.application ?? (id && await aws.extras.attempt("to find the CodeDeploy application", id, last));
  return { application: known || `AppECS-${shortName(ref.cluster)}-${ref.name}`, isKnown: Boolean(known) };
}

// src/init/trust-file.ts
var ISSUER = "token.actions.githubusercontent.com";
var UNKNOWN_REPOSITORY = "TODO_REPOSITORY";
var UNKNOWN_ENVIRONMENT = "TODO_ENVIRONMENT";
function audienceOf(adoptions) {
  return parseArn(adoptions[0].running.arn).partition === "aws-cn" ? "sts.amazonaws.com.cn" : "sts.amazonaws.com";
}
function trustFile(adoptions) {
  const { partition, account } = parseArn(adoptions[0].running.arn);
  const statement = {
    Effect: "Allow",
    Principal: { Federated: `arn:${partition}:iam::${account}:oidc-provider/${ISSUER}` },
    Action: "sts:AssumeRoleWithWebIdentity",
    Condition: {
      StringEquals: {
        [`${ISSUER}:aud`]: audienceOf(adoptions),
        [`${ISSUER}:sub`]: `repo:${UNKNOWN_REPOSITORY}:environment:${UNKNOWN_ENVIRONMENT}`
      }
    }
  };
  return `${JSON.stringify({ Version: "2012-10-17", Statement: [statement] }, null, 2)}
`;
}
function trustSteps(adoptions) {
  return [
    `In \`trust-policy.json\`, replace \`${UNKNOWN_ENVIRONMENT}\` with the GitHub environment for these services, and \`${UNKNOWN_REPOSITORY}\` with the repository that deploys them: \`ORG@ORG_ID/REPO@REPO_ID\`, or \`ORG/REPO\` if it was made before 15 July 2026 and has not opted in to ids. \`gh api repos/ORG/REPO --jq '.owner.id, .id'\` prints the ids. Use no wildcard, which could let other repositories in.`,
    `Create a role with that trust policy. The account needs an IAM OIDC provider for \`https://${ISSUER}\`, with the audience \`${audienceOf(adoptions)}\`.`,
    "Any job in that environment can assume the role, so limit the environment's deployment branches on GitHub."
  ];
}

// src/init/workflow-file.ts
var targetsPathFor = (environment) => `.github/ecs/${environment}.yml`;
var WORKFLOW_FILE = `# Run any mode on the targets of ${targetsPathFor("ENVIRONMENT")}: by hand, from the Actions tab, or called after a build.
# Give each GitHub environment the variables AWS_ROLE_ARN and AWS_REGION.
name: ECS
run-name: \${{ inputs.dry-run && 'dry run of' || '' }} \${{ inputs.mode }} \${{ inputs.only }} \${{ inputs.image-tag }} in \${{ inputs.environment }}

on:
  workflow_dispatch:
    inputs:
      environment:
        description: Environment
        type: environment
        required: true
      mode:
        description: Mode
        type: choice
        options: [${MODE_NAMES.join(", ")}]
        default: status
      only:
        description: Service, or several by comma. Leave it empty for all, or to roll back the newest release
        type: string
      image-tag:
        description: Image tag. A deploy needs it. Leave it empty to roll back to the previous one
        type: string
      reason:
        description: Why, for the deploy log. A freeze needs it
        type: string
      override:
        description: Refusals to pass over, by comma, such as freeze or turn
        type: string
      wait-until:
        description: When the run ends
        type: choice
        options: [completed, serving, paused]
        default: completed
      dry-run:
        description: Only show what would be done
        type: boolean
        default: false
  workflow_call:
    inputs:
      environment: { type: string, default: production }
      mode: { type: string, default: deploy }
      only: { type: string, required: true }
      image-tag: { type: string, default: '' }
      reason: { type: string, default: '' }
      override: { type: string, default: '' }
      wait-until: { type: string, default: completed }
      dry-run: { type: boolean, default: false }

permissions: {}

jobs:
  reconcile:
    runs-on: ubuntu-latest
    environment: \${{ inputs.environment }}
    permissions:
      contents: read # for the targets file, and to ask which of two commits is older
      id-token: write # for OIDC
    # Give the Terraform job the group ecs-ENVIRONMENT too. A rollback must not queue behind the deploy that it undoes.
    # A run that moves no service must neither wait for a deploy nor take the one waiting place from it.
    concurrency:
      group: >-
        ecs-\${{ inputs.environment
        }}\${{ (inputs.dry-run || contains(fromJSON('["check", "status", "freeze", "unfreeze"]'), inputs.mode))
        && format('-{0}-{1}', inputs.mode, github.run_id)
        || inputs.mode == 'rollback' && '-rollback' || '' }}
      cancel-in-progress: false
    steps:
      - name: Refuse a deploy with no tag, which would restart the services
        if: inputs.mode == 'deploy'
        env:
          TAG: \${{ inputs.image-tag }}
        run: |
          if [[ ! $TAG =~ [^[:space:]] ]]; then
            echo '::error::A deploy needs image-tag. Give the tag, or choose another mode.'
            exit 1
          fi
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: aws-actions/configure-aws-credentials@e6de054238d6b7531b4efff3b6587d9aade6a06c # v6.2.3
        with:
          role-to-assume: \${{ vars.AWS_ROLE_ARN }}
          aws-region: \${{ vars.AWS_REGION }}
          audience: sts.amazonaws.com\${{ startsWith(vars.AWS_REGION, 'cn-') && '.cn' || '' }} # as in the role's trust policy
      - uses: OWNER/ecs-reconcile@v1
        with:
          mode: \${{ inputs.mode }}
          targets-file: ${targetsPathFor("${{ inputs.environment }}")}
          only: \${{ inputs.only }}
          image-tag: \${{ inputs.image-tag }}
          reason: \${{ inputs.reason }}
          override: \${{ inputs.override }}
          wait-until: \${{ inputs.wait-until }}
          dry-run: \${{ inputs.dry-run }}
`;

// src/init/ci-checklist.ts
var POLICIES_IN_ROLE = 10;
function latestWarning(adoptions, named) {
  const labels = adoptions.filter(
    ({ choice }) => choice && tagOf(choice.image) === "latest" && !splitImage(choice.image).digest
  );
  if (labels.length === 0) return void 0;
  return `The image of ${listed(labels.map(({ label }) => named(label)))} is ${named(":latest")}, which cannot be rolled back: each push replaces it. Deploy every build under a tag of its own, such as its commit.`;
}
function ciChecklist(adoptions, targetsPath, policyCount) {
  const unresolved = adoptions.filter(
    ({ choice }) => choice && splitImage(choice.image).digest && !ecrRepository(choice.image)
  );
  const secure = adoptions.filter(({ parameter }) => parameter.current?.secure);
  const items = [
    ...trustSteps(adoptions),
    policyCount === 1 ? "Give the role the policy of permissions that init wrote." : `The policy is too long for IAM, so init wrote it in ${policyCount} parts. Give each, as a managed policy, to the role.`,
    policyCount > POLICIES_IN_ROLE ? `A role holds ${POLICIES_IN_ROLE} managed policies by default. Shorten the lists of ARNs with \`*\`, or give the services several roles.` : void 0,
    latestWarning(adoptions, code),
    unresolved.length > 0 ? `The image of ${labelsOf(unresolved)} stays on a digest, and only ECR is asked for one. So give \`image-tag\` as \`TAG@sha256:DIGEST\`.` : void 0,
    secure.length > 0 ? `The parameter of ${labelsOf(secure)} is a SecureString. Under a key of your own, also allow \`kms:Decrypt\`, \`kms:Encrypt\` and \`kms:GenerateDataKey\` on that key.` : void 0,
    "In the GitHub environment, put the role's ARN in the variable `AWS_ROLE_ARN`, and the region in `AWS_REGION`.",
    `Commit \`workflow.yml\` as \`.github/workflows/ecs.yml\`, and ${code(targetsPath)} as ${code(targetsPathFor("ENVIRONMENT"))}, with that environment's name. A build that calls the workflow gets \`production\` unless it names another.`,
    "Run the workflow with `dry-run`, then call it from your build in place of the other deploy tool."
  ];
  return present(items).map((item) => `- ${item}`).join("\n");
}

// src/init/gaps.ts
var GAPS = {
  "a container": ({ choice }) => !choice,
  "a steady state": ({ service }) => {
    const primary = service && primaryOf(service);
    return primary !== void 0 && !completion(service, primary);
  },
  "one image": ({ disagreesWith }) => disagreesWith.length > 0,
  "an ACTIVE revision": ({ running }) => !running.active,
  "ignore_changes for blue/green": ({ losesTraffic, resource }) => losesTraffic || resource !== void 0 && contestedIn(resource).length > 0,
  "the parameter": ({ parameter }) => !parameter.current,
  "a sync": needsSync,
  "its definition in the plan": ({ hasPlan, definition }) => hasPlan && !definition,
  "a plan to look at": ({ hasPlan }) => !hasPlan,
  "version 6 of the module": ({ definition }) => layoutOf(definition) === "community-5",
  // The refresh goes by the state, so a track_latest that is only planned does not count yet.
  track_latest: ({ definition }) => definition !== void 0 && ![definition.before, definition.after].every((side) => side?.track_latest === true),
  "the image from SSM": ({ definition, parameter }) => definition !== void 0 && parameter.isRead === "no",
  "no ignore_changes": (adoption) => !adoption.codeDeploy && ignoresDefinition(adoption),
  "its definition's revision": ({ codeDeploy, revisionRead, resource }) => !codeDeploy && (revisionRead !== void 0 || resource !== void 0 && namesNoRevision(resource)),
  "no holders": ({ holders }) => holders.length > 0,
  "Terraform as it runs": (adoption) => differencesOf(adoption).length > 0
};
var lacks = (adoption, gap) => GAPS[gap](adoption);
var gapsOf = (adoption) => Object.keys(GAPS).filter((gap) => lacks(adoption, gap));
function recordingOf({ choice, parameter: { name, format } }) {
  const bindings = (choice?.containers ?? []).map((container) => ({ container, parameter: name, format }));
  return { bindings, tagFields: choice?.tagFields ?? [] };
}
function holdsAnotherValue({ choice, parameter: { current, format } }) {
  const expected = choice && valueOf(choice.image, format);
  return current !== void 0 && expected !== void 0 && current.value !== expected;
}
function needsSync(adoption) {
  const { running, latest } = adoption;
  const drift = driftOf({ running, latest, recording: recordingOf(adoption), records: [], now: 0 });
  return adoption.parameter.isUnclaimed || holdsAnotherValue(adoption) || drift.some(({ text }) => curesIn(text).includes(SYNC));
}
function ignoresDefinition({ resource, definition, revisionRead }) {
  if (!resource || !definition || revisionRead) return false;
  if (layoutOf(resource) !== "plain") return addressWithoutIgnoring(resource) !== void 0;
  const setTo2 = textOf(resource.after, "task_definition");
  if (moves(resource) || revisionNumber(setTo2) === 0) return false;
  return creates(definition) || shortName(setTo2) !== shortName(textOf(definition.after, "arn") ?? "");
}
function differencesOf(adoption) {
  const { definition, running, choice } = adoption;
  if (!definition || !choice) return [];
  return changesBetween(running.definition, definitionFrom(definition.after, definition.unknown, running.definition)).filter((change) => !(isImageChange(change) && choice.containers.includes(change.container))).filter((change) => !isTagFieldChange(change, choice.tagFields)).filter(({ container, path }) => container !== void 0 || path[0] !== "tags").map(nameOfChange);
}

// src/init/out-folder.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);
var OutFolder = class {
  constructor(workspace, out) {
    this.workspace = workspace;
    this.out = out;
    const found = this.guarded(() => (0, import_node_fs.statSync)((0, import_node_path.resolve)(workspace, out), { throwIfNoEntry: false }));
    if (found && !found.isDirectory()) throw new UsageError(`--out ${out} is a file. Name a folder.`);
  }
  workspace;
  out;
  /** As the user would type it. */
  pathOf(name) {
    return (0, import_node_path.join)(this.out, name);
  }
  has(name) {
    return this.guarded(() => (0, import_node_fs.lstatSync)(this.fullPath(name), { throwIfNoEntry: false })) !== void 0;
  }
  /** For a file that is the user's to edit: one that exists stays as it is. */
  writeOnce(name, text) {
    const isNew = !this.has(name);
    if (isNew) {
      this.guarded(() => {
        (0, import_node_fs.mkdirSync)(this.fullPath(""), { recursive: true });
        (0, import_node_fs.writeFileSync)(this.fullPath(name), text, { flag: "wx" });
      });
    }
    return { path: this.pathOf(name), isNew };
  }
  /** For a file that follows from what was read: when it has changed, `steps.md` is joined by `steps-2.md`. */
  writeVersion(name, text) {
    const numbered = (version) => version === 1 ? name : name.replace(".", `-${version}.`);
    let last = 0;
    while (this.has(numbered(last + 1))) last++;
    const isSame = last > 0 && this.guarded(() => (0, import_node_fs.readFileSync)(this.fullPath(numbered(last)), "utf8")) === text;
    return this.writeOnce(numbered(isSame ? last : last + 1), text);
  }
  fullPath(name) {
    return (0, import_node_path.resolve)(this.workspace, this.out, name);
  }
  guarded(work) {
    try {
      return work();
    } catch (error) {
      throw new Refusal(`--out ${this.out} cannot be used: ${messageOf(error)}. Name a folder that you may write to.`);
    }
  }
};

// src/aws/policy.ts
function arns({ partition, region, account }, service, names, ...shapes) {
  return shapes.flatMap(
    (shape) => names.map((name) => `arn:${partition}:${service}:${region}:${account}:${shape.replace("NAME", () => name)}`)
  );
}
function parameterArns(scope, shape) {
  const names = scope.parameters.map((name) => name.replace(/^\//, ""));
  return arns(scope, "ssm", names, shape);
}
var services = (scope) => arns(scope, "ecs", scope.services, "service/NAME");
var clusters = (scope) => arns(scope, "ecs", scope.clusters, "cluster/NAME");
var revisions = (scope) => arns(scope, "ecs", scope.families, "task-definition/NAME:*");
var parameters = (scope) => parameterArns(scope, "parameter/NAME");
var RULES = {
  ReadServices: { actions: ["ecs:DescribeServices"], resources: services },
  ReadDefinitions: { actions: ["ecs:DescribeTaskDefinition"] },
  ReadParameters: { actions: ["ssm:GetParameter"], resources: parameters },
  Register: { actions: ["ecs:RegisterTaskDefinition", "ecs:TagResource"], resources: revisions },
  PassRoles: { actions: ["iam:PassRole"], resources: (scope) => scope.roles },
  PassVolumeRole: {
    actions: ["iam:PassRole"],
    resources: (scope) => scope.volumeRoles,
    condition: () => ({ StringEquals: { "iam:PassedToService": "ecs.amazonaws.com" } })
  },
  Update: { actions: ["ecs:UpdateService"], resources: services },
  Record: { actions: ["ssm:PutParameter"], resources: parameters },
  DeployLog: {
    actions: ["ssm:GetParameter", "ssm:PutParameter", "ssm:GetParameterHistory"],
    resources: (scope) => parameterArns(scope, "parameter/NAME.deploys")
  },
  Deregister: { actions: ["ecs:DeregisterTaskDefinition"] },
  Tasks: {
    actions: ["ecs:ListTasks", "ecs:DescribeTasks"],
    condition: (scope) => ({ ArnEquals: { "ecs:cluster": oneOrMany(clusters(scope)) } })
  },
  OtherUsers: {
    actions: ["ecs:ListClusters", "ecs:ListServices", "ecs:DescribeServices", "ecs:ListTasks", "ecs:DescribeTasks"]
  },
  Logs: {
    actions: ["logs:GetLogEvents"],
    resources: (scope) => arns(scope, "logs", scope.logGroups, "log-group:NAME:*")
  },
  History: { actions: ["ssm:GetParameterHistory"], resources: parameters },
  Images: { actions: ["ecr:DescribeImages", "ecr:DescribePullThroughCacheRules"] },
  Preflight: {
    actions: ["ssm:DescribeParameters", "secretsmanager:DescribeSecret", "logs:DescribeLogGroups"]
  },
  Platforms: { actions: ["ecr:BatchGetImage"] },
  OneOff: {
    actions: ["ecs:RunTask", "ecs:StopTask", "ecs:TagResource"],
    resources: (scope) => [...revisions(scope), ...arns(scope, "ecs", scope.clusters, "task/NAME/*")]
  },
  Stages: {
    actions: [
      "ecs:ListServiceDeployments",
      "ecs:DescribeServiceDeployments",
      "ecs:DescribeServiceRevisions",
      "ecs:StopServiceDeployment"
    ],
    resources: (scope) => arns(scope, "ecs", scope.services, "service/NAME", "service-deployment/NAME/*", "service-revision/NAME/*")
  },
  Continue: {
    actions: ["ecs:ContinueServiceDeployment"],
    resources: (scope) => arns(scope, "ecs", scope.services, "service/NAME", "service-deployment/NAME/*")
  },
  Prune: { actions: ["ecs:ListTaskDefinitions"] },
  Clusters: { actions: ["ecs:DescribeClusters"], resources: clusters },
  CodeDeploy: {
    actions: [
      "codedeploy:GetDeploymentGroup",
      "codedeploy:GetDeploymentConfig",
      "codedeploy:GetApplicationRevision",
      "codedeploy:RegisterApplicationRevision",
      "codedeploy:CreateDeployment",
      "codedeploy:GetDeployment"
    ],
    resources: (scope) => arns(
      scope,
      "codedeploy",
      scope.codeDeployApplications,
      "application:NAME",
      "deploymentgroup:NAME/*",
      "deploymentconfig:*"
    )
  },
  StopCodeDeploy: { actions: ["codedeploy:StopDeployment"] },
  ContinueCodeDeploy: { actions: ["codedeploy:ContinueDeployment"] }
};
var SIDS = Object.keys(RULES);
var READ = ["ReadServices", "ReadDefinitions", "ReadParameters"];
var DEPLOY = [
  ...READ,
  "Register",
  "PassRoles",
  "Update",
  "Record",
  "Deregister",
  "Tasks",
  "OtherUsers",
  "Logs",
  "Stages",
  "Preflight"
];
var FEATURES = {
  "`check`": [...READ, "Preflight"],
  "`check` with `terraform-plan`": [...READ, "Preflight", "Clusters"],
  "`sync`": [...READ, "Record", "Deregister", "Tasks", "OtherUsers"],
  "`status`": [...READ, "History", "DeployLog"],
  "`freeze` and `unfreeze`": [...READ, "DeployLog"],
  "`deploy`": DEPLOY,
  "`rollback`": ["deploy", "History"],
  "The deploy log": ["deploy", "DeployLog"],
  "Images in ECR": ["deploy", "Images", "Platforms"],
  "A one-off task": ["deploy", "OneOff"],
  "`continue`": ["deploy", "Continue"],
  "`keep-revisions`": ["deploy", "Prune"],
  CodeDeploy: ["deploy", "CodeDeploy", "StopCodeDeploy", "ContinueCodeDeploy"],
  "A managed EBS volume": ["deploy", "PassVolumeRole"]
};
function statementsFor(features) {
  const needed = features.flatMap((feature) => FEATURES[feature].flatMap((sid) => sid === "deploy" ? DEPLOY : sid));
  return SIDS.filter((sid) => needed.includes(sid));
}
function oneOrMany(values) {
  const distinct = unique(values);
  return distinct.length === 1 ? distinct[0] : distinct;
}
function policyFor(scope, sids) {
  const statements = sids.map((Sid) => {
    const { actions, resources, condition } = RULES[Sid];
    return {
      Sid,
      Effect: "Allow",
      Action: oneOrMany(actions),
      Resource: oneOrMany(resources?.(scope) ?? ["*"]),
      Condition: condition?.(scope)
    };
  });
  return { Version: "2012-10-17", Statement: statements.filter(({ Resource }) => Resource.length > 0) };
}

// src/init/policy-file.ts
var MOST_IN_POLICY = 6144;
function policyFiles(adoptions) {
  const { Version, Statement } = policyFor(scopeOf(adoptions), statementsFor(featuresOf(adoptions)));
  const parts = [{ Version, Statement: [] }];
  for (const statement of Statement) {
    let taken = [];
    let others = parts.at(-1).Statement;
    const withResources = (resources) => ({
      Version,
      Statement: [...others, { ...statement, Resource: oneOrMany(resources) }]
    });
    for (const resource of [statement.Resource].flat()) {
      if (JSON.stringify(withResources([...taken, resource])).length > MOST_IN_POLICY) [taken, others] = [[], []];
      else parts.pop();
      taken.push(resource);
      parts.push(withResources(taken));
    }
  }
  return parts.map((part, index) => ({
    name: index === 0 ? "policy.json" : `policy-part${index + 1}.json`,
    text: `${JSON.stringify(part, null, 2)}
`
  }));
}
function featuresOf(adoptions) {
  const when = (feature, isUsedBy) => adoptions.some(isUsedBy) ? [feature] : [];
  return [
    "`rollback`",
    "`status`",
    "The deploy log",
    ...when(
      "Images in ECR",
      ({ running }) => running.definition.containerDefinitions.some(({ image }) => ecrRepository(image))
    ),
    ...when("`continue`", ({ service }) => service?.deploymentConfiguration?.lifecycleHooks?.length),
    ...when("CodeDeploy", ({ codeDeploy }) => codeDeploy),
    ...when("`keep-revisions`", ({ chosen }) => chosen?.policy.keepRevisions !== void 0),
    ...when("A one-off task", ({ chosen }) => chosen?.oneOff)
  ];
}
function scopeOf(adoptions) {
  const { partition, region, account } = parseArn(adoptions[0].running.arn);
  const definitions = adoptions.flatMap(({ running, latest }) => present([running.definition, latest?.definition]));
  const refs = present(adoptions.map(({ ref }) => ref));
  const roles = present(definitions.flatMap(({ taskRoleArn, executionRoleArn }) => [taskRoleArn, executionRoleArn]));
  const containers = definitions.flatMap(({ containerDefinitions }) => containerDefinitions);
  const parameters2 = adoptions.flatMap(({ parameter, chosen }) => [
    parameter.name,
    ...chosen ? valuesOf(chosen.parameter) : []
  ]);
  return {
    partition,
    region,
    account,
    clusters: refs.map(({ cluster }) => cluster),
    services: present(adoptions.map(({ service }) => service?.serviceArn?.split(":service/")[1])),
    families: definitions.map(({ family }) => family),
    parameters: parameters2.map(parameterNameIn),
    roles: roles.map((role) => parseArn(role) ? role : `arn:${partition}:iam::${account}:role/${role}`),
    volumeRoles: [],
    logGroups: present(containers.map(({ logConfiguration }) => logConfiguration?.options?.["awslogs-group"])),
    codeDeployApplications: present(adoptions.map(({ codeDeploy }) => codeDeploy?.application))
  };
}

// src/init/expressions.ts
var literal = (text) => JSON.stringify(text).replace(/([$%])\{/g, "$1$1{");
var isRootVariable = ({ block }) => block.startsWith("var.");
function valueOf2({ variables }, { spelled }) {
  const [, name = "", ...path] = spelled.split(".");
  return path.reduce((value, key) => value?.[key], variables[name]?.value);
}
function withVariables(text, origins, plan) {
  const known = origins.filter(isRootVariable).flatMap((origin) => {
    const value = valueOf2(plan, origin);
    if (typeof value !== "string" || value === "") return [];
    const word = value.startsWith("arn:") ? shortName(value) : value;
    return { origin, word, expression: word === value ? origin.spelled : `basename(${origin.spelled})` };
  });
  const used = [];
  const spell = (found) => {
    const { origin, expression } = known.find(({ word }) => word === found);
    used.push(origin.spelled);
    return `\${${expression}}`;
  };
  const template = known.length > 0 ? text.replace(patternFor(known.map(({ word }) => word)), spell) : text;
  const isPassedOn = ({ block }) => /^(module\.[^.]+\.)+var\.|(^|\.)(module|count)\.[^.]+$/.test(block);
  const isUsed = ({ spelled }) => used.some((reference) => `${reference}.`.startsWith(`${spelled}.`));
  const isWhole = unique(used).length === used.length && origins.every((origin) => isUsed(origin) || isPassedOn(origin));
  return { template, isWhole };
}
function clusterName(name, service, plan, mayUseResource) {
  const origins = service.configuration.origins("cluster");
  const made = plan.clusters.find(({ after }) => textOf(after, "name") === name);
  const own = origins.filter(({ block }) => !/(^|\.)aws_ecs_cluster\./.test(block) || block.includes("data."));
  const spelled = withVariables(name, [...own, ...made?.configuration.origins("name") ?? []], plan);
  const isAtHand = !spelled.isWhole && mayUseResource && made?.module === "";
  return isAtHand ? { template: `\${${made.address}.name}`, isWhole: true } : spelled;
}
function parameterName(adoption, plan, mayUseResource) {
  const { parameter, ref, resource, definition, running } = adoption;
  if (!plan || !(resource ?? definition)) return { template: parameter.name, isWhole: false };
  const family = definition?.configuration.origins("family") ?? [];
  const nameOrigins = (resource?.configuration.origins("name") ?? []).flatMap(
    (origin) => /(^|\.)aws_ecs_task_definition\./.test(origin.block) ? family : origin
  );
  const parts = ref && resource ? [
    [ref.cluster, clusterName(ref.cluster, resource, plan, mayUseResource)],
    [ref.name, withVariables(ref.name, nameOrigins, plan)]
  ] : [[running.definition.family, withVariables(running.definition.family, family, plan)]];
  const levels = parameter.name.split("/").map((level) => {
    const index = parts.findIndex(([text]) => text === level);
    return index < 0 ? { template: level, isWhole: true } : parts.splice(index, 1)[0][1];
  });
  const isFixed = ([text, { template, isWhole }]) => isWhole && template === text;
  return {
    template: levels.map(({ template }) => template).join("/"),
    isWhole: levels.every(({ isWhole }) => isWhole) && parts.every(isFixed)
  };
}
function repositoryReference(repository, definition, plan) {
  const origins = definition.configuration.origins("container_definitions");
  const variables = origins.filter((origin) => isRootVariable(origin) && valueOf2(plan, origin) === repository);
  const resources = plan.resources.filter(({ module, after }) => module === "" && textOf(after, "repository_url") === repository).map(({ address }) => origins.find(({ spelled }) => spelled === `${address}.repository_url`));
  const [only, ...others] = unique([...variables, ...present(resources)].map(({ spelled }) => spelled));
  return others.length === 0 ? only : void 0;
}

// src/init/image-sources.ts
var MODULE = "github.com/OWNER/ecs-reconcile//modules/image?ref=v1";
var INITIAL_VALUES = [
  '# What each service starts on that has never run in this environment, such as { worker = "v1" }.',
  "# Keep an entry once it has been applied, or Terraform deletes the parameter.",
  'variable "initial_values" {',
  "  type    = map(string)",
  "  default = {}",
  "}"
].join("\n");
var nameOf2 = ({ ref, running }) => ref?.name ?? running.definition.family;
function canUseModule(plan) {
  const [major = 1, minor = Infinity] = plan?.version?.split(".").map(Number) ?? [];
  return major > 1 || major === 1 && minor >= (plan?.isOpenTofu ? 11 : 10);
}
var ImageSources = class {
  /** `all` are the run's targets, and `lacking` those whose image is not yet built from their parameter. */
  constructor(all, lacking, plan) {
    this.plan = plan;
    const instances = [...plan?.parameters ?? [], ...plan?.parameterReads ?? []];
    this.taken = new Set(plan?.rootNames);
    const wanted = new Set(lacking.map(({ parameter }) => parameter.name));
    for (const { module, address, before, after } of instances) {
      const name = String((after ?? before)?.name);
      const isModule = instances.some(
        (log) => log.module === module && (log.after ?? log.before)?.name === logNameOf(name)
      );
      if (wanted.delete(name)) this.existing.set(name, module && isModule ? `${module}.value` : address);
    }
    const firsts = [...groupBy(all, ({ parameter }) => parameter.name)].filter(([name]) => wanted.has(name));
    const instanceOf = ({ definition, label }) => definition ? editedInstance(definition) : label;
    for (const [block, alike] of groupBy(firsts, ([, [first]]) => blockOf(instanceOf(first)))) {
      const owners = alike.map(([, [first]]) => first);
      const keys = owners.map((owner) => keysIn(instanceOf(owner)).at(-1) ?? "");
      const isShared = owners.length === 1 && alike[0][1].length > 1;
      const isLoop = !isShared && unique(keys).length === keys.length && keys.every((key) => key.startsWith('"'));
      const areAlike = unique(
        owners.map(
          (owner) => `${owner.parameter.hasOtherLog} ${owner.parameter.current?.secure} ${providerOf(owner)}`
        )
      ).length === 1;
      const stem = owners[0].definition ? block.split(".")[1] : nameOf2(owners[0]);
      if (isLoop && areAlike) this.add(stem, owners, keys);
      else for (const owner of owners) this.add(owners.length > 1 ? nameOf2(owner) : stem, [owner], [""]);
    }
  }
  plan;
  sources = [];
  references = /* @__PURE__ */ new Map();
  /** What the plan reads already, by parameter, as an address. */
  existing = /* @__PURE__ */ new Map();
  taken;
  add(stem, owners, keys) {
    const base = `${stem.replaceAll("-", "_").replace(/^(?=\d)/, "_")}_image`;
    let name = base;
    for (let number = 2; this.taken.has(name); number++) name = `${base}_${number}`;
    this.taken.add(name);
    this.sources.push({ name, owners: new Map(owners.map((owner, index) => [keys[index], owner])) });
    owners.forEach(({ parameter }, index) => this.references.set(parameter.name, { name, key: keys[index] }));
  }
  /** The expression for a target's value. */
  valueFor({ parameter, definition }) {
    const attribute = parameter.current?.secure ? "value" : "insecure_value";
    const existing = this.existing.get(parameter.name);
    if (existing) return existing.endsWith(".value") ? existing : `${existing}.${attribute}`;
    const { name, key } = this.references.get(parameter.name);
    const isOwnKey = definition !== void 0 && editedInstance(definition).endsWith(`[${key}]`);
    const index = key && `[${isOwnKey ? "each.key" : key}]`;
    return canUseModule(this.plan) ? `module.${name}${index}.value` : `data.aws_ssm_parameter.${name}${index}.${attribute}`;
  }
  /** How to spell a repository in the block that is edited. */
  repositoryFor(repository, definition) {
    const isInRoot = definition !== void 0 && !isInsideModule(definition);
    const reference = isInRoot && this.plan ? repositoryReference(repository, definition, this.plan) : void 0;
    return reference ? `\${${reference}}` : literal(repository).slice(1, -1);
  }
  /** The targets whose parameter's name may not follow the environment. */
  withFixedNames() {
    return this.owners().filter((owner) => !parameterName(owner, this.plan, canUseModule(this.plan)).isWhole);
  }
  /** Those in a region or an account for which the root module shows no provider. */
  withOwnProvider() {
    return this.owners().filter(
      ({ definition }) => definition?.configuration.provider?.includes(":") || !isBlank(definition?.configuration.expression("region"))
    );
  }
  owners() {
    return this.sources.flatMap(({ owners }) => [...owners.values()]);
  }
  /** The blocks to add to the root module. */
  blocks() {
    const blocks = this.sources.map((source) => this.blockFor(source));
    const needsVariable = blocks.length > 0 && canUseModule(this.plan) && !this.plan?.variables.initial_values;
    return needsVariable ? [INITIAL_VALUES, ...blocks] : blocks;
  }
  blockFor({ name, owners }) {
    const isModule = canUseModule(this.plan);
    const spelled = (owner) => {
      const { template, isWhole } = parameterName(owner, this.plan, isModule);
      return `"${template}"${isWhole ? "" : " # TODO: must differ in each environment"}`;
    };
    const first = [...owners.values()][0];
    const isLoop = !owners.has("");
    const entries = [...owners].map(([key2, owner]) => `    ${key2} = ${spelled(owner)}`);
    const loop = isLoop ? ["  for_each = {", ...entries, "  }"] : [];
    const [key, value] = isLoop ? ["each.key", "each.value"] : [literal(name.replace(/_image$/, "")), spelled(first)];
    const alias = providerOf(first);
    const lines = isModule ? [
      `module "${name}" {`,
      `  source = "${MODULE}"`,
      ...alias ? [`  providers = { aws = ${alias} }`] : [],
      ...loop,
      "",
      `  parameter     = ${value}`,
      `  initial_value = lookup(var.initial_values, ${key}, null)`,
      ...first.parameter.hasOtherLog ? [`  create_log    = contains(keys(var.initial_values), ${key}) # those that run have theirs already`] : []
    ] : [
      `data "aws_ssm_parameter" "${name}" {`,
      ...alias ? [`  provider = ${alias}`] : [],
      ...loop,
      `  name = ${value}`
    ];
    return [...lines, "}"].join("\n");
  }
};
function providerOf({ definition, resource }) {
  return /^aws\.[\w-]+$/.exec((definition ?? resource)?.configuration.provider ?? "")?.[0];
}

// src/init/targets-file.ts
var import_yaml = __toESM(require_dist(), 1);
var HEADER = `# yaml-language-server: $schema=https://raw.githubusercontent.com/OWNER/ecs-reconcile/v1/targets.schema.json
# The targets of ecs-reconcile, for its targets-file input. Edit it as you like: init reads it, and never rewrites it.
`;
var UNDECIDED = "TODO";
var targetsFile = (adoptions) => [HEADER, ...adoptions.map(itemOf)].join("\n");
function itemOf(adoption) {
  const { ref, running, choice, parameter } = adoption;
  const containers = choice?.containers ?? [UNDECIDED];
  const item = {
    ...ref ? { service: ref.name, cluster: ref.cluster } : { "task-definition-family": running.definition.family },
    "container-name": containers.length === 1 ? containers[0] : containers,
    "ssm-parameter": parameter.name,
    "ssm-format": parameter.format === "image" ? "image" : void 0,
    "pin-digest": choice && splitImage(choice.image).digest ? true : void 0,
    "image-tag-fields": choice?.tagFields.length ? choice.tagFields : void 0
  };
  const others = running.definition.containerDefinitions.filter(({ name }) => !containers.includes(name)).map(({ name, image }) => `${name} (${image})`);
  const comments = [
    ...choice && others.length > 0 ? [`Left to Terraform: ${others.join(", ")}`] : [],
    ...questionsOf(adoption, String).map((question) => `TODO: ${question}`)
  ];
  const lines = comments.map((comment) => `  # ${plainLines(comment).join(" ")}
`);
  return (0, import_yaml.stringify)([item], { lineWidth: 0 }) + lines.join("");
}
function questionsOf(adoption, named) {
  const { running, choice, parameter, codeDeploy, disagreesWith, chosen } = adoption;
  const containers = running.definition.containerDefinitions.map(
    ({ name, image }) => `${named(name)} (${named(image)})`
  );
  return present([
    choice ? void 0 : `Set container-name to the container that you deploy, or to a list of those that share its tag: ${containers.join(", ")}.`,
    ...(choice?.doubts ?? []).map(({ field, text }) => `${named(field)} ${text}`),
    parameter.rivals.length > 0 ? `Terraform may build its image from ${listed(parameter.rivals.map(named))}, which the plan does not show for certain. If it does, set ssm-parameter to that.` : void 0,
    holdsAnotherValue(adoption) && parameter.isRead === "no" && !chosen ? `${named(parameter.name)} exists, and does not name the image that runs. If it is something else's, choose another name.` : void 0,
    disagreesWith.length > 0 ? `It shares its parameter with ${listed(disagreesWith.map(named))}, but runs another image. Deploy one image to all of them, or give each its own family and parameter.` : void 0,
    codeDeploy && !codeDeploy.isKnown ? `Its CodeDeploy application is not known, so the policy has the console's default, ${named(codeDeploy.application)}. Set codedeploy-application and codedeploy-deployment-group.` : void 0
  ]);
}

// src/init/terraform-edits.ts
var definitionPlace = ({ definition, running }) => definition ? placeOf(definition) : `The \`aws_ecs_task_definition\` of family ${code(running.definition.family)}`;
var servicePlace = ({ resource, label }) => resource ? placeOf(resource) : `The \`aws_ecs_service\` of ${code(label)}`;
function byPlace(adoptions, placeFor, edit) {
  return [...groupBy(adoptions, placeFor)].flatMap(([place, alike]) => [`### ${place}`, ...edit(alike)]);
}
function trackLatestEdits(adoptions) {
  return byPlace(adoptions, definitionPlace, (alike) => {
    const both = fenced("hcl", ["track_latest = true", "skip_destroy = true"]);
    switch (layoutOf(alike[0].definition)) {
      case "plain":
      case "community":
        return [both];
      case "cloud-posse":
        return [
          "Cloud Posse's module has `track_latest` off by default, and has no `skip_destroy`.",
          fenced("hcl", ["track_latest = true"])
        ];
      case "community-5":
        return upgradeEdit(alike);
    }
  });
}
var OLD_KEYS = { dependsOn: "dependencies" };
function upgradeEdit(alike) {
  const containers = alike.flatMap(({ running }) => running.definition.containerDefinitions);
  const keys = containers.flatMap(
    (container) => Object.entries(container).flatMap(([key, value]) => /[A-Z]/.test(key) && !isBlank(value) ? key : [])
  );
  const oldKey = (key) => OLD_KEYS[key] ?? key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  const renames = unique(keys).map((key) => `| ${code(oldKey(key))} | ${code(key)} |`);
  return [
    "This is terraform-aws-modules/ecs 5.x, which has no `track_latest`. Upgrade it, by its own guide, and set:",
    fenced("hcl", ['version      = ">= 6.0"', "skip_destroy = true"]),
    "**Version 6 renames the keys of a container to camelCase, and drops the old ones with no error**, so that a container would lose its ports or its health check. Rename those of these that you set:",
    ["| 5.x | 6 |", "| --- | --- |", ...renames.length > 0 ? renames : ["| `port_mappings` | `portMappings` |"]].join(
      "\n"
    ),
    "Version 6 also has other defaults, which would make a new revision. To keep what runs, give each container:",
    fenced("hcl", [
      'user               = "0" # unless you set another',
      "restartPolicy      = { enabled = false }",
      'versionConsistency = ""'
    ]),
    "Then run `terraform init`, plan, and run init again before you apply. It lists each field in which Terraform differs from what runs."
  ];
}
function imageExpression(adoption, container, sources) {
  const { running, parameter, definition } = adoption;
  const value = sources.valueFor(adoption);
  if (parameter.format === "image") return value;
  const { repository } = splitImage(imageOfContainer(running.definition, container));
  return `"${sources.repositoryFor(repository, definition)}${parameter.format === "digest" ? "@" : ":"}\${${value}}"`;
}
function imageLines(adoption, sources) {
  const { running, choice, parameter } = adoption;
  const value = sources.valueFor(adoption);
  const images = (choice?.containers ?? []).map(
    (container) => `image = ${imageExpression(adoption, container, sources)} # of container ${container}`
  );
  const tag = parameter.format === "tag" ? value : `regex(":([^:/@]+)(?:@|$)", ":\${${value}}")[0]`;
  const having2 = (test) => running.definition.containerDefinitions.some(test);
  const fields = (choice?.tagFields ?? []).flatMap((name) => [
    having2(({ environment }) => environment?.some((item) => item.name === name)) ? `{ name = ${literal(name)}, value = ${tag} }, # in environment` : void 0,
    having2(({ dockerLabels }) => Object.hasOwn(dockerLabels ?? {}, name)) ? `${literal(name)} = ${tag} # in dockerLabels` : void 0
  ]);
  return [...images, ...present(fields)];
}
function imageEdits(adoptions, sources) {
  return byPlace(adoptions, definitionPlace, (alike) => {
    const { definition } = alike[0];
    const layout = layoutOf(definition);
    const variants = [...groupBy(alike, (adoption) => imageLines(adoption, sources).join("\n"))];
    const lines = variants.flatMap(
      ([text, users]) => variants.length > 1 ? [`# For ${listed(users.map(({ label }) => label))}:`, text] : text
    );
    const lacksSkip = alike.some(
      (item) => item.definition?.after?.skip_destroy === false && !lacks(item, "track_latest")
    );
    const settings = [
      ...lacksSkip && layout !== "cloud-posse" ? ["skip_destroy = true"] : [],
      ...layout === "plain" ? ["lifecycle {", "  create_before_destroy = true", "}"] : []
    ];
    return present([
      layout === "cloud-posse" ? "In what you give as `container_definition_json`:" : "In its `container_definitions`:",
      fenced("hcl", lines),
      lines.some((line) => /^image = "[^$]/m.test(line)) ? "Only the tag is to change. If you build the repository from something, keep that." : void 0,
      variants.length > 1 ? "These share the block, so give each its own through what the block loops over." : void 0,
      definition && isInsideModule(definition) ? "This block is inside a module, so pass the value in from the root module, as a variable." : void 0,
      ...settings.length > 0 ? ["And in the block itself:", fenced("hcl", settings)] : [],
      layout === "plain" ? "If it has `ignore_changes = [container_definitions]`, remove that." : void 0,
      layout === "cloud-posse" ? "This module has no `create_before_destroy`, so Terraform deregisters the running revision before a stale plan is refused. Check each plan just before you apply it, as below." : void 0
    ]);
  });
}
function fileEdit(adoptions, sources) {
  const first = adoptions.find(({ definition }) => !layoutOf(definition).startsWith("community"));
  if (!first) return [];
  const image = imageExpression(first, first.choice.containers[0], sources);
  return [
    "### Containers that are in a file",
    `A file cannot refer to Terraform, so there the container gets \`"image": "\${image}"\`, and the call passes the image in. For ${code(first.label)} that is:`,
    fenced("hcl", [`templatefile(PATH, { image = ${image} })`]),
    "If the call is `templatefile` already, keep its other variables. If it is `file`, first write each `${` in the file as `$${`, and each `%{` as `%%{`. Each other image, and each variable that holds the tag, is passed in the same way, under a name of its own."
  ];
}
function revisionEdit({ resource, definition, revisionRead }) {
  const own = definition ? `aws_ecs_task_definition.${definition.name}` : "aws_ecs_task_definition.NAME";
  const key = { string: "[each.key]", number: "[count.index]" }[typeof definition?.index] ?? "";
  const spelled = own + (definition?.index === resource?.index ? key : key && `[${JSON.stringify(definition?.index)}]`);
  const isArn = parseArn(textOf(resource?.before, "task_definition") ?? "");
  return [
    revisionRead ? `It takes its revision through ${code(revisionRead)}, as with \`max()\`. Remove that data source, and set:` : "Its `task_definition` names no revision, so it changes in every plan. Set:",
    fenced("hcl", [
      `task_definition = ${isArn ? `${spelled}.arn` : `"\${${spelled}.family}:\${${spelled}.revision}"`}`
    ])
  ];
}
function holderEdits(adoptions) {
  const holders = unique(adoptions.flatMap((adoption) => adoption.holders));
  const lines = holders.map((holder) => `- ${code(holder.resource.address)}: ${describeHolder(holder, code)}`);
  return lines.length > 0 ? ["### What holds a revision or an image", lines.join("\n")] : [];
}
function serviceEdits(adoptions) {
  return byPlace(adoptions, servicePlace, (alike) => {
    const layout = layoutOf(alike[0].resource);
    if (layout === "plain" && lacks(alike[0], "its definition's revision")) return revisionEdit(alike[0]);
    if (layout === "plain") {
      const isSeen = alike.some((adoption) => lacks(adoption, "no ignore_changes"));
      return [
        `${isSeen ? "Take" : "If it is there, take"} \`task_definition\` out of \`ignore_changes\`, and keep \`desired_count\` in. The service's \`task_definition\` has to be the definition's \`arn\`, or its \`family\` and \`revision\`.`
      ];
    }
    const moved = present(alike.map(({ resource }) => resource)).flatMap((resource) => [
      "moved {",
      `  from = ${resource.address}`,
      `  to   = ${addressWithoutIgnoring(resource)}`,
      "}"
    ]);
    const variable = layout === "cloud-posse" ? "ignore_changes_task_definition" : "ignore_task_definition_changes";
    return [
      fenced("hcl", [`${variable} = false`]),
      "The module then uses another resource for the service. **Add this to the root module, or the service is destroyed:**",
      fenced("hcl", moved)
    ];
  });
}

// src/init/traffic-edits.ts
var ignoring = (names) => fenced("hcl", ["lifecycle {", `  ignore_changes = [${names}]`, "}"]);
var rulesOf = ({ service }) => (service?.loadBalancers ?? []).flatMap(({ advancedConfiguration: own }) => present([own?.productionListenerRule, own?.testListenerRule])).filter(Boolean);
function sectionsOf(adoption) {
  const { routes, resource, codeDeploy, label } = adoption;
  const inPlan = routes.map((route) => [
    `### ${code(blockOf(route.address))}`,
    ignoring(actionOf(route)),
    ...route.module ? [
      "A module cannot be given `lifecycle`. If it is not yours to edit, write this resource yourself, with a `moved` block."
    ] : []
  ]);
  const unseen = rulesOf(adoption).filter((arn) => !routes.some(({ before }) => before?.arn === arn)).map((arn) => [
    `### Wherever Terraform has ${code(arn)}`,
    ignoring(arn.includes(":listener-rule/") ? "action" : "default_action")
  ]);
  if (!codeDeploy) return [...inPlan, ...unseen];
  const listeners = [
    `### The listeners and rules that forward to ${code(label)}`,
    "In a listener, with `action` in its place in a rule:",
    ignoring("default_action")
  ];
  const isEditable = !resource || layoutOf(resource) === "plain" || contestedIn(resource).length > 0;
  const service = [
    `### ${resource ? code(blockOf(resource.address)) : `The \`aws_ecs_service\` of ${code(label)}`}`,
    ignoring("task_definition, load_balancer")
  ];
  return [...inPlan.length > 0 ? inPlan : [listeners], ...isEditable ? [service] : []];
}
var trafficEdits = (adoptions) => unique(adoptions.flatMap(sectionsOf).map((section) => section.join("\n\n")));

// src/init/steps-file.ts
function stepsFile(adoptions, setting) {
  const steps = [decide, keepTraffic, record, trackLatest, takeImage, deployFromCi].map((step) => step(adoptions, setting)).filter(({ paragraphs }) => paragraphs.length > 0);
  const { out, clusters: clusters2, planPath = "plan.json", flags } = setting;
  const again = commandFor("init", {
    out,
    "terraform-plan": planPath,
    cluster: clusters2.join("\n") || void 0,
    ...flags
  });
  return `${[
    "# Adopting ecs-reconcile",
    "Follow the steps in this order, and no task restarts. Until the last step, pause your other deploy tool, and make no other apply. `OWNER` stands for the account that hosts ecs-reconcile, here and in the other files.",
    "If other environments share this Terraform, run init for each, with its own `--out`, and take them through each step together.",
    ...setting.hasTerragrunt ? [
      "Under Terragrunt, the root module is the one that `terraform.source` names. Edit it there, not in `.terragrunt-cache`. If it is not yours to edit, first call it from a module of your own, with a `moved` block for each of its resources, and run init again."
    ] : [],
    ...steps.flatMap(({ title, paragraphs }, index) => [`## ${index + 1}. ${title}`, ...paragraphs]),
    "## See what is left",
    "At any point, make a new plan and run init again. The plan holds sensitive values in the clear, so do not commit it.",
    fenced("sh", [...planCommands(setting), again]),
    ...bullets(
      adoptions,
      ({ parameter }) => parameter.isRead === "perhaps" ? [
        `The image passes through a local or a loop, which a plan does not show. See for yourself that it is built from ${code(parameter.name)}.`
      ] : []
    ),
    "A plan does not show `lifecycle` blocks, so once it is empty, init cannot see an `ignore_changes` that is still there."
  ].join("\n\n")}
`;
}
var having = (adoptions, ...gaps) => adoptions.filter((adoption) => gaps.some((gap) => lacks(adoption, gap)));
function programOf({ plan, hasTerragrunt }) {
  if (hasTerragrunt) return "terragrunt";
  return plan?.isOpenTofu ? "tofu" : "terraform";
}
var syncCommand = ({ targetsPath, flags }) => commandFor("sync", { "targets-file": targetsPath, ...flags });
function planCommands(setting) {
  const path = setting.planPath ?? "plan.json";
  const program = programOf(setting);
  return [`${program} plan -out=tfplan`, `${program} show -json tfplan > ${quoted(path)}`];
}
function decide(adoptions, { targetsPath }) {
  const paragraphs = bullets(adoptions, (adoption) => {
    const when = (gap, text) => lacks(adoption, gap) ? [text] : [];
    const differences = differencesOf(adoption);
    const isCommunity = layoutOf(adoption.definition) === "community";
    return [
      ...questionsOf(adoption, code),
      ...when("a steady state", "Its last rollout has not completed. Wait for it, or mend it."),
      ...when(
        "an ACTIVE revision",
        `It runs ${code(shortName(adoption.running.arn))}, which is deregistered, so Terraform cannot take that as its own. Deploy once more first.`
      ),
      ...when(
        "its definition in the plan",
        "The plan has no task definition for it. If another Terraform has that, run init with its plan. If none has, only the parameter is needed."
      ),
      ...when(
        "Terraform as it runs",
        `Terraform differs from what runs in ${listed(differences.map(code), 20)}. Make Terraform match, or its apply rolls that change out.${isCommunity ? " From version 6, the module drops a container's key that is not in camelCase, such as `port_mappings`." : ""}`
      )
    ];
  });
  const intro = `Settle these, in ${code(targetsPath)} where they are about that file, and run init again.`;
  return { title: "Settle what init cannot", paragraphs: paragraphs.length > 0 ? [intro, ...paragraphs] : [] };
}
function keepTraffic(adoptions) {
  const edits = trafficEdits(adoptions);
  const intro = "Each blue/green deploy moves the traffic to the other target group. **Without these lines the next apply moves it back, to a group with no tasks.** A plan does not show them, so add each that is not there yet, beside what the block ignores already.";
  return { title: "Leave the traffic to blue/green deploys", paragraphs: edits.length > 0 ? [intro, ...edits] : [] };
}
function record(adoptions, setting) {
  const paragraphs = [
    "This writes each parameter from the image that runs, and tells its deploy log, if it has one, whose it is. It also deregisters a newer revision that differs from the running one in nothing else. Add `--dry-run` to see that first.",
    fenced("sh", [syncCommand(setting)])
  ];
  const isNeeded = having(adoptions, "the parameter", "a sync").length > 0;
  return { title: "Record what runs", paragraphs: isNeeded ? paragraphs : [] };
}
function trackLatest(adoptions, setting) {
  const title = "Set `track_latest`, and apply that alone";
  const lacking = having(adoptions, "track_latest", "a plan to look at");
  if (lacking.length === 0) return { title, paragraphs: [] };
  const definitions = present(lacking.map(({ definition }) => definition));
  const addresses = setting.plan ? unique(definitions.flatMap(targetsFor).map(quoted)) : ["ADDRESS"];
  const targets = addresses.map((address) => ` \\
  -target=${address}`);
  const mayRegister = !setting.plan || definitions.some(creates) || having(lacking, "a sync", "version 6 of the module").length > 0;
  return {
    title,
    paragraphs: [
      "Terraform looks at the `track_latest` in its state, not the one in your code. Changing the image in the same apply would register a revision and restart every task. It needs version 5.37 of the AWS provider.",
      ...trackLatestEdits(lacking),
      "### Apply",
      "Apply only these definitions. The plan should update each in place, and replace none. If Terraform asks for more targets, add them.",
      fenced("sh", [`${programOf(setting)} apply${targets.join("")}`, ...mayRegister ? [syncCommand(setting)] : []]),
      "**Make no other apply until the next step is done.** Terraform now sees the deployed image, and would put its own back."
    ]
  };
}
function targetsFor(definition) {
  const moved = layoutOf(definition).startsWith("community") ? ["aws_caller_identity", "aws_partition", "aws_region"] : [];
  return [
    [definition.module, definition.type, definition.name].filter(Boolean).join("."),
    ...moved.map((type) => `${definition.module}.data.${type}.current`)
  ];
}
function takeImage(adoptions, setting) {
  const title = "Take the image from the parameter";
  const lacking = having(adoptions, "the image from SSM", "a plan to look at").filter(({ choice }) => choice);
  const ignoring2 = adoptions.filter(
    (adoption) => lacks(adoption, "no ignore_changes") || lacks(adoption, "its definition's revision") || adoption.ref && !adoption.codeDeploy && lacking.includes(adoption) && layoutOf(adoption.resource) === "plain"
  );
  const holders = holderEdits(adoptions);
  if (lacking.length + ignoring2.length + holders.length === 0) return { title, paragraphs: [] };
  const sources = new ImageSources(adoptions, lacking, setting.plan);
  const blocks = sources.blocks();
  const kept = lacking.filter(({ codeDeploy }) => codeDeploy);
  const program = programOf(setting);
  const check = commandFor("check", { "terraform-plan": setting.planPath ?? "plan.json", ...setting.flags });
  return {
    title,
    paragraphs: [
      ...blocks.length > 0 ? ["### The root module", fenced("hcl", [blocks.join("\n\n")]), ...aboutBlocks(sources), aboutVersions(setting)] : [],
      ...imageEdits(lacking, sources),
      ...fileEdit(lacking, sources),
      ...serviceEdits(ignoring2),
      ...holders,
      ...kept.length > 0 ? [`CodeDeploy moves ${labelsOf(kept)}, so keep \`ignore_changes\` there.`] : [],
      "### Apply",
      "The plan should have nothing for ECS but settings such as `skip_destroy`, and tags that your other tool lost. If it replaces a task definition or changes a service, stop: the check says why.",
      ...bullets(
        adoptions,
        ({ resource }) => layoutOf(resource).startsWith("community") && !parseArn(textOf(resource?.before, "task_definition") ?? "") ? ["One change to the service is expected: version 6 of the module spells the same revision as an ARN."] : []
      ),
      fenced("sh", [`${program} init`, ...planCommands(setting), check, `${program} apply tfplan`]),
      ...blocks.length > 0 && canUseModule(setting.plan) ? [
        "Then tell each deploy log whose it is, so that no other environment can use its parameter:",
        fenced("sh", [syncCommand(setting)])
      ] : []
    ]
  };
}
function aboutBlocks(sources) {
  const [fixed, apart] = [sources.withFixedNames(), sources.withOwnProvider()];
  return present([
    fixed.length > 0 ? `**Each environment needs its own parameter, or it follows another's deploys.** The plan does not show all that names ${labelsOf(fixed)}. If this Terraform serves several, build each name marked \`TODO\` as you build the cluster's and the service's, as from \`terraform.workspace\`. Here it must come out as it is.` : void 0,
    apart.length > 0 ? `The parameter of ${labelsOf(apart)} is in the service's own region and account. If the root module's provider is for another, add one with an alias, and pass that in \`providers\`.` : void 0
  ]);
}
function aboutVersions({ plan }) {
  if (!canUseModule(plan)) {
    return `Version ${code(plan?.version ?? "")} is too old for the module that refuses a stale plan, so check each plan just before you apply it, as below.`;
  }
  return 'The module creates a deploy log beside each parameter. It needs Terraform 1.10 or OpenTofu 1.11, and version 5.81 of the AWS provider. With older ones, read the parameter with `data "aws_ssm_parameter"` instead, and use its `insecure_value`.';
}
function deployFromCi(adoptions, { targetsPath, policyCount }) {
  return { title: "Deploy from GitHub Actions", paragraphs: [ciChecklist(adoptions, targetsPath, policyCount)] };
}

// src/init/survey.ts
async function survey(aws, clusters2, whole, chosen) {
  const regions = [...whole ? byRegion(whole, aws.region) : []];
  const [, plan] = regions.shift() ?? [];
  const sources = plan && new ParameterSources(plan);
  const planned = plan ? candidatesIn(plan) : [];
  const elsewhere = (clusters2.length > 0 ? [] : regions).flatMap(
    ([region, part]) => candidatesIn(part).filter(({ ref }) => ref).map(({ label }) => ({ target: label, reason: `it is in ${region}. Run init there too, with another --out.` }))
  );
  const inPlan = new Map(planned.map((candidate) => [candidate.label, candidate]));
  const inClusters = (await Promise.all(unique(clusters2.map(shortName)).map((name) => servicesOf(aws, name)))).flat();
  const asked = clusters2.length > 0 ? inClusters.map((ref) => inPlan.get(keyOf(ref)) ?? { label: keyOf(ref), ref }) : planned.filter(({ ref }) => ref);
  const tiesOf = ({ definition }) => definition && sources ? [definition.address, ...sources.behind(definition)] : [];
  const ties = new Set(asked.flatMap(tiesOf));
  const byLabel = new Map((chosen ?? []).map((target) => [labelOf(target), target]));
  const tied = [...inPlan.values()].filter(
    (candidate) => tiesOf(candidate).some((tie) => ties.has(tie)) || !candidate.ref && byLabel.has(candidate.label)
  );
  const results = await Promise.all(
    unique([...asked, ...tied]).sort((a, b) => Number(!a.ref) - Number(!b.ref) || a.label.localeCompare(b.label, "en", { numeric: true })).map(async (candidate) => {
      const { label: target } = candidate;
      const found = await read(aws, { ...candidate, chosen: byLabel.get(target) });
      if (typeof found === "string") return { target, reason: found };
      if (chosen && !found.chosen)
        return { target, reason: "targets.yml does not list it. Add it there, or use another --out." };
      return found;
    })
  );
  const members = results.filter((result) => "running" in result);
  const skipped = [...results.filter((result) => "reason" in result), ...elsewhere];
  if (members.length === 0) throw nothingToAdopt(aws.region, skipped);
  refuseOtherAccount(members);
  return { members, skipped, sources, plan };
}
var labelOf = (target) => target.service ? `${shortName(target.cluster)}/${shortName(target.service)}` : `family ${familyOfTarget(target)}`;
function candidatesIn(plan) {
  return targetsIn(plan).filter(({ resource }) => resource.before && resource.after).map(
    ({ service, definition, ref, names: [name = ""] }) => service ? { label: name, ref, resource: service, definition } : { label: `family ${name}`, definition }
  );
}
function servicesOf(aws, cluster) {
  return aws.services.inCluster(cluster).catch((error) => {
    if (!hasCode(error, /^ClusterNotFound/)) throw error;
    throw new Refusal(`There is no cluster ${cluster} in ${aws.region}. Check its name, the region and the account.`);
  });
}
async function read(aws, candidate) {
  const { ref, definition } = candidate;
  if (!ref) {
    const latest2 = await aws.definitions.latest(familyIn(definition));
    return latest2 ? { ...candidate, running: latest2, latest: latest2 } : "it has no ACTIVE revision. Apply Terraform first.";
  }
  const service = await aws.poller.read(ref).catch((error) => {
    if (!hasCode(error, /^ClusterNotFound/)) throw error;
  });
  if (service?.status !== "ACTIVE") return "these credentials find no such ACTIVE service.";
  if (controllerOf(service) === "EXTERNAL") return "the EXTERNAL deployment controller is not supported.";
  const latest = await aws.definitions.latest(familyOf(setTo(service)));
  return { ...candidate, service, latest, running: await aws.definitions.recall(setTo(service)) };
}
function nothingToAdopt(region, skipped) {
  const reasons = [...groupBy(skipped, ({ reason }) => reason)].map(
    ([reason, alike]) => `Left out ${listed(alike.map(({ target }) => target))}: ${reason}`
  );
  const cure = reasons.join(" ") || "Check the cluster, or that the plan is of services that exist already.";
  return new Refusal(`There is no running service to adopt in ${region}. ${cure}`);
}
function refuseOtherAccount(members) {
  for (const { label, resource, running } of members) {
    const arns2 = [textOf(resource?.before, "id"), running.arn];
    const [planned, seen] = present(arns2.map((arn) => parseArn(arn ?? "")?.account));
    if (seen === void 0 || planned === seen) continue;
    throw new Refusal(
      `The plan has ${label} in account ${planned}, but these credentials are for ${seen}. Use the plan's account.`
    );
  }
}

// src/init/command.ts
async function initCommand(inputs, own, host) {
  const request = readRequest(inputs, own.out);
  const report = logTo(host.sink, () => host.clock.now(), 1, host.showsDebug || own.debug !== void 0);
  const printJson = (json) => own.json && process.stdout.write(`${plainJson(json)}
`);
  try {
    const outcome = await init(request, host, report);
    print(outcome, report);
    printJson(outcome);
    return 0;
  } catch (error) {
    if (error instanceof UsageError) throw error;
    report({ kind: "note", note: problem(messageOf(error)) });
    printJson(refusedResult(error));
    return 1;
  }
}
function readRequest(raw, out) {
  const stray = Object.keys(raw).find((name) => name !== "mode" && !COMMANDS.init.flags.includes(name));
  if (stray) throw new UsageError(`--${stray} has no place in ecs-reconcile init. Remove it.`);
  if (out === void 0) throw new UsageError("init needs --out, the folder to write its files to.");
  const inputs = new Reader(raw);
  const clusters2 = raw.cluster === void 0 ? [] : inputs.list("cluster");
  const planPath = inputs.text("terraform-plan");
  if (clusters2.length === 0 && planPath === void 0) {
    throw new UsageError("init needs --terraform-plan, --cluster or both, to know which services are meant.");
  }
  return { out, clusters: clusters2, planPath, maxRetries: inputs.wholeNumber("max-retries", 0) };
}
async function init(request, host, report) {
  const { out, clusters: clusters2, planPath, maxRetries } = request;
  const { access, clock, random, workspace } = host;
  const folder = new OutFolder(workspace, out);
  const plan = planPath === void 0 ? void 0 : await new Files(workspace).terraformPlan(planPath);
  const targetsPath = folder.pathOf("targets.yml");
  const chosen = folder.has("targets.yml") ? (await readSettings({ mode: "check", "targets-file": targetsPath }, workspace)).targets : void 0;
  const debug = (text) => report({ kind: "debug", text });
  const aws = await connect(access, { clock, random, maxRetries, debug, cancelled: new AbortController().signal });
  const estate = await survey(aws, clusters2, plan, chosen);
  const adoptions = await adoptionsOf(aws, estate);
  const policies = policyFiles(adoptions);
  const hasTerragrunt = [".", (0, import_node_path2.dirname)(planPath ?? ".")].some(
    (path) => (0, import_node_fs2.existsSync)((0, import_node_path2.resolve)(workspace, path, "terragrunt.hcl"))
  );
  const flags = { region: aws.region, profile: access.profile };
  const steps = stepsFile(adoptions, {
    ...request,
    plan: estate.plan,
    flags,
    targetsPath,
    hasTerragrunt,
    policyCount: policies.length
  });
  for (const text of present([aws.extras.summary(), latestWarning(adoptions, String)]))
    report({ kind: "note", note: warning(text) });
  const files = [
    folder.writeOnce("targets.yml", targetsFile(adoptions)),
    folder.writeOnce("workflow.yml", WORKFLOW_FILE),
    folder.writeOnce("trust-policy.json", trustFile(adoptions)),
    ...policies.map(({ name, text }) => folder.writeVersion(name, text)),
    folder.writeVersion("steps.md", steps)
  ];
  const targets = adoptions.map(rowOf);
  const left = targets.filter(({ lacks: lacks2 }) => lacks2.length > 0).length;
  const verdict = left > 0 ? `Not ready: ${left} of ${count(targets.length, "target")}.` : "No target lacks anything.";
  return { message: `${verdict} Go on with ${files.at(-1).path}.`, targets, skipped: estate.skipped, files };
}
function rowOf(adoption) {
  const { label, choice, parameter, definition } = adoption;
  return {
    target: label,
    containers: choice?.containers ?? [],
    parameter: parameter.name,
    terraform: definition?.address,
    lacks: gapsOf(adoption)
  };
}
function print({ message, targets, skipped, files }, report) {
  const rows = targets.map(({ target, containers, parameter = "", lacks: lacks2 }) => [
    target,
    containers.join(", ") || "?",
    parameter,
    lacks2.join(", ") || "nothing"
  ]);
  report({ kind: "table", rows: [["Target", "Container", "Parameter", "Still lacks"], ...rows] });
  const lines = [
    "",
    ...skipped.map(({ target, reason }) => `Left out ${target}: ${reason}`),
    ...files.map(({ path, isNew }) => `${isNew ? "Wrote" : "Kept"} ${path}`),
    message
  ];
  report({ kind: "news", text: lines.join("\n") });
}
export {
  initCommand
};
