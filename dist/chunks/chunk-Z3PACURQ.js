import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  heldBy,
  isValueOf,
  isWholeCluster,
  nameOf,
  namedValues,
  namesImage
} from "./chunk-JQHDJAKJ.js";
import {
  setTo
} from "./chunk-7TMRTN2Z.js";
import {
  SECOND
} from "./chunk-ZWPWB5CJ.js";
import {
  hasCode
} from "./chunk-DWB5AOLC.js";
import {
  canBeLookedFor,
  lackOf
} from "./chunk-MUO4WG5O.js";
import {
  parameterPath,
  parseArn
} from "./chunk-IKEUXGLY.js";
import {
  chunks,
  groupBy,
  listed,
  notice,
  present,
  unique,
  warning,
  withoutUndefined
} from "./chunk-O76QCPD3.js";
import {
  Refusal,
  messageOf,
  say
} from "./chunk-LYFVEAYF.js";

// src/reconcile/lookups/lacks.ts
var LOOK_AGAIN_AFTER = 1.5 * SECOND;
var PATIENCE = 8 * SECOND;
var SOURCES = {
  parameter: {
    action: "ssm:DescribeParameters",
    namesPerCall: 50,
    ask: (aws, names, region) => aws.parametersIn(region).presenceOf(names)
  },
  secret: {
    action: "secretsmanager:DescribeSecret",
    namesPerCall: 1,
    ask: async (aws, [name = ""], region) => [await (await aws.secrets()).presenceOf(name, region)]
  },
  "log group": {
    action: "logs:DescribeLogGroups",
    namesPerCall: 50,
    ask: async (aws, names, region, isSecondLook) => (await aws.logs()).presenceOf(names, region, isSecondLook)
  },
  image: {
    action: "ecr:DescribeImages",
    namesPerCall: 1,
    ask: async (aws, [name = ""], _region, isSecondLook) => [
      await (await aws.registry()).presenceOf(name, isSecondLook)
    ]
  }
};
async function findLacks(context, starts, overrides) {
  const { aws, clock, report } = context;
  const wanted = starts.map(({ definition, needs, ownArn }) => {
    const account = parseArn(ownArn ?? definition.executionRoleArn ?? "")?.account;
    return needs.filter(
      (need) => canBeLookedFor(need, account) && !(need.kind === "image" && overrides.includes("image-check"))
    );
  });
  const lackIn = (need) => lackOf(need, aws.presences.get(keyOf(aws, need)), aws.region);
  const leading = wanted.flatMap((needs, index) => needs.filter(({ container }) => container === starts[index]?.lead));
  const byKind = groupBy([...leading, ...wanted.flat()], ({ kind }) => kind);
  const open = new Set(byKind.keys());
  let heardAt = clock.now();
  const onAnswer = () => heardAt = clock.now();
  const lookTwice = async ([kind, needs]) => {
    const unasked = needs.filter((need) => !aws.presences.has(keyOf(aws, need)));
    await look(aws, kind, unasked, false, onAnswer);
    const lacking = needs.filter(lackIn);
    if (lacking.length > 0) await clock.sleep(LOOK_AGAIN_AFTER);
    await look(aws, kind, lacking, true, onAnswer);
    open.delete(kind);
  };
  const [looks, done] = [Promise.all([...byKind].map(lookTwice)), new AbortController()];
  while (open.size > 0 && clock.now() < heardAt + PATIENCE) {
    await Promise.race([looks, clock.sleep(heardAt + PATIENCE - clock.now(), done.signal)]);
  }
  done.abort();
  for (const kind of open) {
    report({
      kind: "note",
      note: notice(`${SOURCES[kind].action} gave no answer in time, so no ${kind} was checked.`)
    });
  }
  return wanted.map((needs) => present(needs.filter(({ kind }) => !open.has(kind)).map(lackIn)));
}
var nameOf2 = ({ kind, name }) => kind === "parameter" ? parameterPath(name) : name;
var keyOf = ({ region: home }, need) => `${need.kind} ${need.region ?? home} ${nameOf2(need)}`;
async function look(aws, kind, needs, isSecondLook, onAnswer) {
  const source = SOURCES[kind];
  const distinct = new Map(needs.map((need) => [keyOf(aws, need), need]));
  const regions = [...groupBy(distinct.values(), ({ region = aws.region }) => region)].sort(
    ([a], [b]) => Number(b === aws.region) - Number(a === aws.region)
  );
  const ask = async (region, batch) => {
    const answers = await aws.extras.ifGranted(
      source.action,
      () => source.ask(aws, batch.map(nameOf2), region, isSecondLook)
    );
    for (const [index, need] of batch.entries()) aws.presences.set(keyOf(aws, need), answers?.[index]);
    onAnswer();
  };
  await Promise.all(
    regions.flatMap(([region, own]) => chunks(own, source.namesPerCall).map((batch) => ask(region, batch)))
  );
}

// src/reconcile/lookups/read-service.ts
var MISSING_GRACE = 10 * SECOND;
async function readService({ aws, clock, cancelled }, ref) {
  const giveUpAt = clock.now() + MISSING_GRACE;
  for (; ; ) {
    const service = await aws.poller.read(ref);
    if (service?.status === "ACTIVE") return service;
    if (service?.status === "DRAINING" || clock.now() >= giveUpAt || cancelled.aborted) {
      throw new Refusal(
        `Service ${nameOf(ref)} is ${service?.status ?? "MISSING"} in ${aws.region}. Check service, cluster and the region, or create the service first.`
      );
    }
    await clock.sleep(SECOND, cancelled);
  }
}
function findService({ aws }, ref) {
  return aws.poller.read(ref).catch((error) => {
    if (hasCode(error, /^ClusterNotFound/)) return void 0;
    throw error;
  });
}

// src/reconcile/lookups/left-out.ts
var DISOWN = { mode: "sync", inputs: { override: "parameter" } };
var listedName = ({ service, wanted }) => service ? nameOf(service) : wanted.family;
function readLeftOut(context, list, own) {
  const readOne = async (name) => {
    const found = await context.aws.extras.ifAllowed("to see the other targets of a parameter", name, async () => {
      const definition = await definitionOf(context, name);
      return { definition, isGone: !definition };
    });
    return { name, ...found };
  };
  return Promise.all(list.filter((name) => !own.includes(name) && !isWholeCluster(name)).map(readOne));
}
async function definitionOf(context, listedAs) {
  const { aws } = context;
  const [cluster = "", name] = listedAs.split("/");
  if (name === void 0) return (await aws.definitions.latest(listedAs))?.definition;
  const service = await findService(context, { cluster, name });
  return service?.status === "ACTIVE" ? (await aws.definitions.recall(setTo(service))).definition : void 0;
}
async function leftBehind(context, { attempts }, { targets }, value) {
  const own = attempts.flatMap(({ intent }) => [listedName(intent), intent.wanted.family]);
  const behind = (await readLeftOut(context, targets, own)).map(
    async ({ name, definition }) => definition && !await isValueOf(context, value, definition) ? { name, definition } : void 0
  );
  return present(await Promise.all(behind));
}
async function leftBehindNote(context, sharers, log) {
  const held = heldBy(sharers);
  if (!log || !held || held.isUnknown) return void 0;
  const behind = await leftBehind(context, sharers, log, held.value).catch(messageOf);
  if (typeof behind === "string") return warning(`Could not read the other targets of ${held.name}: ${behind}`);
  if (behind.length === 0) return void 0;
  const [is, it] = behind.length === 1 ? ["is", "it"] : ["are", "them"];
  const what = `${held.name} also records ${listed(behind.map(({ name }) => name))}, which this run does not record there and which ${is} on another image`;
  const cure = cureFor(sharers, log, held, behind);
  const bring = cure ? say`To bring ${it} along, run ${cure}.` : "Deploy one image to all of them.";
  return warning(
    say`${what}, so Terraform will plan to move ${it}. ${bring} If Terraform does not build ${it} from this parameter, run ${DISOWN}.`
  );
}
function cureFor({ attempts: [{ intent }] }, { rolledBack, deployed }, { name: parameter, value, secure }, behind) {
  const binding = intent.recording.bindings.find((item) => item.parameter === parameter);
  if (!binding || secure && intent.steps.record[parameter] !== value) return void 0;
  const earlier = present([...rolledBack, deployed?.previous?.value]);
  const items = behind.map(({ name, definition: { containerDefinitions: containers } }) => {
    const [cluster, service] = name.split("/");
    const recorded = containers.filter(({ image }) => earlier.some((other) => namesImage(other, image)));
    const meant = recorded.length > 0 ? recorded : containers.filter((item) => item.name === binding.container);
    const fields = containers.flatMap(namedValues).filter(([field]) => intent.recording.tagFields.includes(field));
    return withoutUndefined({
      ...service ? { cluster, service } : { "task-definition-family": name },
      "container-name": containers.length > 1 && meant.map((item) => item.name).join() || void 0,
      "image-tag-fields": unique(fields.map(([field]) => field)).join() || void 0
    });
  });
  const inputs = {
    ...items.length === 1 ? items[0] : { targets: JSON.stringify(items) },
    "ssm-parameter": parameter,
    ...binding.format === "digest" ? { "image-from": parameter } : { [binding.format === "image" ? "image" : "image-tag"]: value }
  };
  return { mode: deployed?.release?.undone ? "rollback" : "deploy", inputs, isElsewhere: true };
}

export {
  findLacks,
  MISSING_GRACE,
  readService,
  findService,
  listedName,
  readLeftOut,
  leftBehind,
  leftBehindNote
};
