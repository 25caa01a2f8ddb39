import { availableParallelism, cpus } from 'node:os';
import { measureCrashLoop } from './crash-loop.ts';
import type { Figure } from './figures.ts';
import { measureFleets, measureLoggedFleet } from './fleet.ts';
import { measureInit } from './init.ts';
import { measureLag } from './lag.ts';
import { measureLongLog } from './long-log.ts';
import { measurePlan } from './plan.ts';
import { measurePreflight } from './preflight.ts';
import { measureServing } from './serving.ts';
import { measureStartUp } from './start-up.ts';

const PARTS: Record<string, () => Promise<Figure[]>> = {
  'start-up': measureStartUp,
  preflight: measurePreflight,
  plan: measurePlan,
  init: measureInit,
  fleet: measureFleets,
  'logged-fleet': measureLoggedFleet,
  lag: measureLag,
  serving: measureServing,
  'crash-loop': measureCrashLoop,
  'long-log': measureLongLog,
};

process.env.AWS_EC2_METADATA_DISABLED = 'true';
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of chosen) {
  for (const { measure, value, target } of await PARTS[name]!()) {
    console.log(`${measure}: ${value}${target ? ` [${target.isMet ? 'met' : 'MISSED'}: ${target.text}]` : ''}`);
    if (target?.isMet === false) process.exitCode = 1;
  }
}
