import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  blockOf,
  containersIn,
  keysIn,
  parameterValue,
  textOf
} from "./chunk-YO2QLJLR.js";
import {
  logNameOf,
  namesImage
} from "./chunk-BRZPLT3O.js";
import {
  groupBy,
  present,
  unique
} from "./chunk-UPCQODIP.js";

// src/terraform/parameter-sources.ts
var nameOf = ({ after, before }) => textOf(after ?? before, "name");
var ParameterSources = class {
  /** Every value that the plan has for a parameter, with its name. */
  values;
  /** The parameters that the plan reads through modules/image, which is known by the deploy log beside each. */
  throughModule;
  read;
  direct;
  claimed;
  constructor({ parameters, parameterReads, definitions }) {
    const instances = [...parameters, ...parameterReads];
    const places = new Set(instances.map((item) => `${item.module} ${nameOf(item)}`));
    const hasLog = (item) => item.module !== "" && places.has(`${item.module} ${logNameOf(nameOf(item) ?? "")}`);
    this.throughModule = new Set(present(instances.filter(hasLog).map(nameOf)));
    const logs = new Set([...this.throughModule].map(logNameOf));
    const all = instances.filter((item) => !logs.has(nameOf(item) ?? ""));
    this.values = all.flatMap(({ before, after }) => [before, after]).map((attributes) => [textOf(attributes, "name"), parameterValue(attributes)]).filter((pair) => !pair.includes(void 0));
    this.read = new Map(all.map((item) => [nameOf(item), parameterValue(item.before)]));
    const byBlock = groupBy(all, (item) => blockOf(hasLog(item) ? item.module : item.address));
    const sourcesOf = (definition) => {
      const origins = groupBy(definition.configuration.origins("container_definitions"), ({ block }) => block);
      const instancesMeant = [...origins].flatMap(
        ([block, references]) => nearest(
          byBlock.get(block) ?? [],
          definition,
          references.flatMap(({ spelled }) => keysIn(spelled))
        )
      );
      return unique(present(instancesMeant.map(nameOf)));
    };
    this.direct = new Map(definitions.map((definition) => [definition, sourcesOf(definition)]));
    this.claimed = new Set([...this.direct.values()].flat());
  }
  /** What the parameter held when the plan was made. */
  valueRead(name) {
    return this.read.get(name);
  }
  feeds(name, definition) {
    return this.direct.get(definition)?.includes(name) ?? false;
  }
  /** A plan does not show what passes through a local, so a parameter that no definition names may feed any. */
  mayFeed(name, definition) {
    return this.feeds(name, definition) || !this.claimed.has(name);
  }
  /** The parameters that a planned image of the definition is built from, as far as the plan shows it. */
  behind(definition, container) {
    const containers = (containersIn(definition.after) ?? []).filter(({ name }) => name === (container ?? name));
    const namesOne = ([, value]) => containers.some(({ image }) => image !== void 0 && namesImage(value, image));
    return unique(
      this.values.filter((pair) => this.feeds(pair[0], definition) && namesOne(pair)).map(([name]) => name)
    );
  }
  /** The same for those that can reach it only through a local, where equal values are all there is to go by. */
  perhapsBehind(definition, container) {
    const origins = definition.configuration.origins("container_definitions");
    if (!origins.some(({ block }) => /(^|\.)local\.[^.]+$/.test(block))) return [];
    const containers = (containersIn(definition.after) ?? []).filter(({ name }) => name === (container ?? name));
    const unclaimed = this.values.filter(
      ([name, value]) => !this.claimed.has(name) && containers.some(({ image }) => image && namesImage(value, image))
    );
    return unique(unclaimed.map(([name]) => name));
  }
};
function nearest(instances, definition, spelledKeys) {
  const [ownPath, ownKeys] = [definition.module.split("."), keysIn(definition.address)];
  const scores = instances.map(({ module, address, index }) => {
    const shared = [...module.split("."), void 0].findIndex((part, depth) => !part || part !== ownPath[depth]);
    const among = (keys) => keysIn(address).filter((key) => keys.includes(key)).length;
    return 1e3 * shared + 100 * among(spelledKeys) + 10 * Number(index === definition.index) + among(ownKeys);
  });
  const best = Math.max(...scores);
  return instances.filter((_, index) => scores[index] === best);
}

export {
  nameOf,
  ParameterSources
};
