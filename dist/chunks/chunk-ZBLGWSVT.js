import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  isValueOf,
  isWholeCluster,
  nameOf,
  namedValues,
  namesImage
} from "./chunk-JIYK77BM.js";
import {
  setTo
} from "./chunk-UNA3NQ6F.js";
import {
  hasCode
} from "./chunk-BY2XKNC6.js";
import {
  present,
  unique,
  withoutUndefined
} from "./chunk-UPCQODIP.js";
import {
  listed,
  warning
} from "./chunk-DRPX4XDH.js";
import {
  messageOf,
  say
} from "./chunk-KTVVA3YN.js";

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
async function definitionOf({ aws }, listedAs) {
  const [cluster = "", name] = listedAs.split("/");
  if (name === void 0) return (await aws.definitions.latest(listedAs))?.definition;
  const service = await aws.poller.read({ cluster, name }).catch((error) => {
    if (!hasCode(error, /^ClusterNotFound/)) throw error;
  });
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
  const held = sharers.attempts[0].parameters.get(sharers.name);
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
  listedName,
  readLeftOut,
  leftBehind,
  leftBehindNote
};
