import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  creates,
  definitionFrom,
  deletes,
  keyOf,
  moves,
  refBefore,
  textOf
} from "./chunk-4UZ5FBDF.js";
import {
  parseArn,
  shortName
} from "./chunk-RRKPKPJC.js";
import {
  present
} from "./chunk-UPCQODIP.js";
import {
  problem
} from "./chunk-DRPX4XDH.js";

// src/terraform/dependency-rules.ts
function secretsIn({ containerDefinitions }) {
  return present(
    containerDefinitions.flatMap(({ secrets, logConfiguration, repositoryCredentials }) => [
      ...[...secrets ?? [], ...logConfiguration?.secretOptions ?? []].map(({ valueFrom }) => valueFrom),
      repositoryCredentials?.credentialsParameter
    ])
  );
}
var fetches = (definition, ...names) => secretsIn(definition).some((from) => names.some((name) => name !== "" && `${from}:`.startsWith(`${name}:`)));
var KINDS = {
  aws_ssm_parameter: { noun: "parameter", isNamedBy: fetches },
  aws_secretsmanager_secret: {
    noun: "secret",
    // An ARN may leave out the six characters that Secrets Manager adds to the name.
    isNamedBy: (definition, _, arn) => fetches(definition, arn, arn.replace(/-\w{6}$/, ""))
  },
  aws_iam_role: {
    noun: "role",
    isNamedBy: ({ taskRoleArn, executionRoleArn }, name, arn) => present([taskRoleArn, executionRoleArn]).some((role) => role === arn || role === name)
  },
  aws_cloudwatch_log_group: {
    noun: "log group",
    isNamedBy: ({ containerDefinitions }, name, arn) => containerDefinitions.some(({ logConfiguration }) => {
      const options = logConfiguration?.options ?? {};
      const isThere = (options["awslogs-region"] ?? parseArn(arn)?.region) === parseArn(arn)?.region;
      return options["awslogs-group"] === name && isThere && options["awslogs-create-group"] !== "true";
    })
  }
};
var DEPENDENCY_TYPES = Object.keys(KINDS);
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
  return destroyed.flatMap((resource) => {
    const kind = KINDS[resource.type];
    const [name = "", arn = ""] = [textOf(resource.before, "name"), textOf(resource.before, "arn")];
    const isNear = (resource.region ?? service.region) === (service.region ?? resource.region);
    const byName = isNear || resource.type === "aws_cloudwatch_log_group" ? name : "";
    if (!kind.isNamedBy(staysOn, byName, arn)) return [];
    return problem(
      `The apply destroys the ${kind.noun} ${name} (${resource.address}). ${revision} still names it, and the service stays on that revision, so no new task could start. Keep it until a revision without it has been deployed.`
    );
  });
}

export {
  DEPENDENCY_TYPES,
  destroyedIn,
  dependencyNotes
};
