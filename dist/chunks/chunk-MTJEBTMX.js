import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  blocksIn,
  creates,
  definitionFrom,
  deletes,
  keyOf,
  moves,
  refBefore,
  textOf
} from "./chunk-PQSEVFBI.js";
import {
  describeLacks
} from "./chunk-MUO4WG5O.js";
import {
  needsOf,
  parameterPath,
  parseArn,
  shortName
} from "./chunk-IKEUXGLY.js";
import {
  ecrRepository
} from "./chunk-KIB6BKHZ.js";
import {
  problem,
  warning
} from "./chunk-O76QCPD3.js";

// src/terraform/dependency-rules.ts
var NOUNS = {
  aws_ssm_parameter: "parameter",
  aws_secretsmanager_secret: "secret",
  aws_cloudwatch_log_group: "log group",
  aws_iam_role: "role"
};
var DEPENDENCY_TYPES = Object.keys(NOUNS);
function meets({ type, region }, attributes, need, home) {
  const [name = "", arn = ""] = [textOf(attributes, "name"), textOf(attributes, "arn")];
  const mayBeSame = (a, b) => !a || !b || a === b;
  const isThere = mayBeSame(need.region ?? home, region) && mayBeSame(need.account, parseArn(arn)?.account);
  if (NOUNS[type] !== need.kind || !isThere) return false;
  if (need.kind === "parameter") return parameterPath(name) === parameterPath(need.name);
  return [name, arn].includes(need.name) || need.name.endsWith(`:secret:${name}`);
}
function isNamedBy(definition, resource, home) {
  const { type, before } = resource;
  if (NOUNS[type] !== "role") return needsOf(definition).some((need) => meets(resource, before, need, home));
  const roles = [definition.taskRoleArn, definition.executionRoleArn];
  return roles.some((role) => role && (role === before?.arn || role === before?.name));
}
function needsOutside(plan, { after = {}, region }) {
  const definition = definitionFrom(after);
  const [platform] = blocksIn(after, "runtime_platform");
  const runtimePlatform = {
    cpuArchitecture: textOf(platform, "cpu_architecture"),
    operatingSystemFamily: textOf(platform, "operating_system_family")
  };
  const made = plan.dependencies.filter(creates);
  const isMade = (need) => need.kind === "image" ? plan.repositories.some((item) => creates(item) && item.after?.name === ecrRepository(need.name)?.name) : made.some(
    (item) => meets(item, item.after, need, region) || item.unknown.name === true && NOUNS[item.type] === need.kind
  );
  const isOnFargate = definition.requiresCompatibilities?.join() === "FARGATE";
  return needsOf({ ...definition, runtimePlatform }, isOnFargate).filter((need) => !isMade(need));
}
function lackNotes(destroyed, definition, live) {
  const wanted = definition.after && creates(definition) ? definitionFrom(definition.after) : void 0;
  const lost = destroyed.filter((resource) => wanted && isNamedBy(wanted, resource, definition.region)).map((resource) => ({ text: destruction(resource), cure: "Keep that, or take it out of the definition." }));
  const lacks = [...live.lacks.get(definition.address) ?? [], ...lost];
  return lacks.length > 0 ? [warning(`It names what will not be there after the apply, so its tasks may not start. ${describeLacks(lacks)}`)] : [];
}
var destruction = ({ type, before, address }) => `The apply destroys the ${NOUNS[type]} ${textOf(before, "name")} (${address}).`;
function destroyedIn({ dependencies }) {
  const identity = (type, attributes) => JSON.stringify([type, textOf(attributes, "name"), textOf(attributes, "path")]);
  const made = new Set(dependencies.filter(creates).map(({ type, after }) => identity(type, after)));
  return dependencies.filter((resource) => {
    const { type, before } = resource;
    const comesBack = type !== "aws_secretsmanager_secret" && made.has(identity(type, before));
    return deletes(resource) && before?.skip_destroy !== true && !comesBack;
  });
}
function dependencyNotes(destroyed, service, definition, live) {
  if (destroyed.length === 0 || !service.after || moves(service)) return [];
  const now = live.services.get(keyOf(refBefore(service)));
  const revision = shortName(now?.setTo ?? textOf(service.before, "task_definition") ?? "");
  const inState = shortName(textOf(definition?.before, "arn") ?? "") === revision ? definition?.before : void 0;
  const staysOn = live.definitions.get(now?.setTo ?? "") ?? (inState && definitionFrom(inState));
  if (!staysOn) return [];
  return destroyed.filter((resource) => isNamedBy(staysOn, resource, service.region)).map(
    (resource) => problem(
      `${destruction(resource)} ${revision} still names it, and the service stays on that revision, so no new task could start. Keep it until a revision without it has been deployed.`
    )
  );
}

export {
  DEPENDENCY_TYPES,
  needsOutside,
  lackNotes,
  destroyedIn,
  dependencyNotes
};
