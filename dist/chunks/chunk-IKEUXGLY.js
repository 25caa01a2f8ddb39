import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  ecrRepository
} from "./chunk-KIB6BKHZ.js";
import {
  present
} from "./chunk-O76QCPD3.js";

// src/model/arn.ts
function parseArn(text) {
  const match = /^arn:([^:]+):([^:]+):([^:]*):([^:]*):(.+)$/.exec(text);
  if (!match) return void 0;
  return { partition: match[1], service: match[2], region: match[3], account: match[4], resource: match[5] };
}
function shortName(nameOrArn) {
  return nameOrArn.slice(nameOrArn.lastIndexOf("/") + 1);
}
function familyOf(taskDefinition) {
  return shortName(taskDefinition).split(":")[0];
}
function revisionNumber(taskDefinition) {
  return Number(shortName(taskDefinition ?? "").split(":")[1] ?? 0);
}
function isHigherRevision(candidate, than) {
  if (!candidate || !than) return false;
  return familyOf(candidate) === familyOf(than) && revisionNumber(candidate) > revisionNumber(than);
}
var newestFirst = (a, b) => revisionNumber(b) - revisionNumber(a);
var CONSOLE_HOSTS = {
  aws: "console.aws.amazon.com",
  "aws-cn": "console.amazonaws.cn",
  "aws-us-gov": "console.amazonaws-us-gov.com"
};
function consoleLink(arn, path) {
  const parsed = parseArn(arn ?? "");
  const host = parsed && CONSOLE_HOSTS[parsed.partition];
  return parsed && host && `https://${parsed.region}.${host}/${path}?region=${parsed.region}`;
}

// src/model/definition/needs.ts
var parameterPath = (name) => name.replace(/^\/*/, "/");
function needsOf(definition, isOnFargate = false) {
  const { containerDefinitions: containers } = definition;
  const created = present(containers.filter(createsLogGroup).map(logGroupOf));
  const isCreated = ({ kind, name, region }) => kind === "log group" && created.some((group) => group.name === name && group.region === region);
  return containers.flatMap((container) => {
    const { name, image, secrets, logConfiguration, repositoryCredentials } = container;
    const fetched = (noun, list) => (list ?? []).map((item) => [`${noun} ${item.name}`, placeOf(item.valueFrom, "parameter")]);
    const variant = platformOf(definition, isOnFargate);
    const uses = [
      ["image", ecrRepository(image ?? "") && { kind: "image", name: image, variant }],
      ["registry credentials", placeOf(repositoryCredentials?.credentialsParameter, "secret")],
      ...fetched("secret", secrets),
      ...fetched("log option", logConfiguration?.secretOptions),
      ["awslogs-group", logGroupOf(container)]
    ];
    return uses.flatMap(([use, place]) => place && !isCreated(place) ? { ...place, container: name, use } : []);
  });
}
function placeOf(reference, plainKind) {
  if (!reference) return void 0;
  const arn = parseArn(reference);
  if (!arn) {
    const [name2 = "", variant2] = reference.split(":");
    return name2 === "arn" ? void 0 : { kind: plainKind, name: name2, variant: variant2 };
  }
  const { service, region, account, resource } = arn;
  if (service === "secretsmanager") {
    const parts = reference.split(":");
    const [, stage, versionId] = parts.slice(7);
    const variant2 = versionId ? void 0 : stage || "AWSCURRENT";
    return { kind: "secret", name: parts.slice(0, 7).join(":"), region, account, variant: variant2 };
  }
  const [, name, variant] = /^parameter(\/[^:]+)(?::(.*))?$/.exec(resource) ?? [];
  return service === "ssm" && name ? { kind: "parameter", name, region, account, variant } : void 0;
}
function logGroupOf({ logConfiguration }) {
  const options = logConfiguration?.options ?? {};
  const name = options["awslogs-group"];
  const isInCloudWatch = logConfiguration?.logDriver === "awslogs" && !options["awslogs-endpoint"];
  return isInCloudWatch && name ? { kind: "log group", name, region: options["awslogs-region"] || void 0 } : void 0;
}
var createsLogGroup = ({ logConfiguration }) => /^(true|t|1)$/i.test(logConfiguration?.options?.["awslogs-create-group"] ?? "");
function platformOf({ runtimePlatform }, isOnFargate) {
  const { cpuArchitecture = isOnFargate ? "X86_64" : void 0, operatingSystemFamily = "LINUX" } = runtimePlatform ?? {};
  const architecture = { X86_64: "amd64", ARM64: "arm64" }[cpuArchitecture];
  return architecture && `${operatingSystemFamily.startsWith("WINDOWS") ? "windows" : "linux"}/${architecture}`;
}
function runsOnFargate({ launchType, capacityProviderStrategy: providers = [] }) {
  const isFargate = ({ capacityProvider = "" }) => /^FARGATE(_SPOT)?$/.test(capacityProvider);
  return launchType === "FARGATE" || providers.length > 0 && providers.every(isFargate);
}

export {
  parseArn,
  shortName,
  familyOf,
  revisionNumber,
  isHigherRevision,
  newestFirst,
  consoleLink,
  parameterPath,
  needsOf,
  runsOnFargate
};
