import type { Runner } from '../../__tests__/support/bundle.ts';
import { log } from '../../__tests__/support/deploy-log.ts';
import { AT_DEFAULTS, openAccount } from './contenders.ts';
import { inSeconds, type Figure } from './figures.ts';
import { peakMegabytes, REPORTING_MEMORY } from './memory.ts';
import { containerWithSecrets } from './preflight.ts';

const ROLLOUT_MS = 60_000;
const LARGE = 150;
/** The first 20 registrations are a burst, and the rest come one a second. The last is followed by its rollout. */
const REVISIONS_FLOOR_MS = (LARGE - 20) * 1000 + ROLLOUT_MS;
/** SSM takes 20 writes at once, then 3 a second. Two of a service's three cannot come before a rollout has ended. */
const PARAMETERS_FLOOR_MS = Math.max(((3 * LARGE - 20) / 3) * 1000, ROLLOUT_MS + ((2 * LARGE - 20) / 3) * 1000);

interface Fleet {
  runner: Runner;
  names: string[];
  inputs: object;
}

interface Deploy {
  deployed: number;
  ms: number;
  megabytes: number;
  calls: number;
}

const logOf = (name: string): string => `/prod/${name}/image-tag.deploys`;

async function openFleet(size: number): Promise<Fleet> {
  const runner = await openAccount(ROLLOUT_MS);
  const names = Array.from({ length: size }, (_, index) => `service-${index}`);
  for (const name of names) runner.addService({ name, containers: [containerWithSecrets(runner, name, 2, 1)] });
  const inputs = { ...AT_DEFAULTS, service: names.join(','), 'ssm-parameter': '/prod/{service}/image-tag' };
  return { runner, names, inputs };
}

async function deploy({ runner, names, inputs }: Fleet): Promise<Deploy> {
  const startedAt = Date.now();
  const { stderr } = await runner.deploy('v2', inputs, REPORTING_MEMORY);
  const ms = Date.now() - startedAt;
  const deployed = names
    .map((name) => runner.state(name))
    .filter(({ tag, parameter }) => tag === 'v2' && parameter === 'v2');
  return { deployed: deployed.length, ms, megabytes: peakMegabytes(stderr), calls: runner.aws.calls.length };
}

async function deployFleet(size: number): Promise<Deploy> {
  const fleet = await openFleet(size);
  return deploy(fleet).finally(() => fleet.runner.close());
}

function allWithin(measure: string, deployed: number, ms: number, limitMs: number): Figure {
  return {
    measure,
    value: `${deployed} deployed in ${inSeconds(ms)}`,
    target: { text: `all, within ${inSeconds(limitMs)}`, isMet: deployed === LARGE && ms <= limitMs },
  };
}

/** Many services in one step, each with its own family, parameter, log group and three secrets. */
export async function measureFleets(): Promise<Figure[]> {
  const small = await deployFleet(15);
  const large = await deployFleet(LARGE);
  return [
    allWithin('150 services, 60 s rollouts', large.deployed, large.ms, 1.1 * REVISIONS_FLOOR_MS),
    {
      measure: 'Peak memory at 15 and 150 services',
      value: `${Math.round(small.megabytes)} MB and ${Math.round(large.megabytes)} MB`,
      target: { text: 'under 200 MB', isMet: Math.max(small.megabytes, large.megabytes) < 200 },
    },
    {
      measure: 'AWS calls at 15 and 150 services',
      value: `${small.calls} and ${large.calls}`,
      target: { text: 'at most 10 times as many', isMet: small.deployed === 15 && large.calls <= 10 * small.calls },
    },
  ];
}

/** The same with a deploy log beside each parameter, and then the `status` of what that deploy left, and the plan of its rollback. */
export async function measureLoggedFleet(): Promise<Figure[]> {
  const fleet = await openFleet(LARGE);
  const { runner, names, inputs } = fleet;
  for (const name of names) runner.put(log({}), logOf(name));
  const { deployed, ms } = await deploy(fleet);
  const logged = names
    .map((name) => JSON.parse(runner.value(logOf(name))))
    .filter(({ state, last }) => state === 'idle' && last?.outcome === 'deployed');

  const startedAt = Date.now();
  const { code, details } = await runner.run({ ...inputs, mode: 'status' });
  const statusMs = Date.now() - startedAt;
  const rollbackAt = Date.now();
  const list = { service: '', targets: JSON.stringify(names) };
  const rollback = await runner.run({ ...inputs, ...list, mode: 'rollback', 'dry-run': true });
  const rollbackMs = Date.now() - rollbackAt;
  await runner.close();
  const planned = rollback.details.filter((row: Record<string, unknown>) => row['image-tag'] === 'v1');
  const shown = details.filter((row: Record<string, unknown>) => row['image-tag'] === 'v2' && row['in-sync']);
  const floorMs = Math.max(REVISIONS_FLOOR_MS, PARAMETERS_FLOOR_MS);
  return [
    allWithin('150 services with deploy logs', Math.min(deployed, logged.length), ms, 1.15 * floorMs),
    {
      measure: 'The status of 150 services',
      value: `${shown.length} shown in ${inSeconds(statusMs)}`,
      target: { text: 'all, under 20 s', isMet: code === 0 && shown.length === LARGE && statusMs < 20_000 },
    },
    {
      measure: 'Planning a rollback of 150 services',
      value: `${planned.length} planned in ${inSeconds(rollbackMs)}`,
      target: {
        text: 'all, under 30 s',
        isMet: rollback.code === 0 && planned.length === LARGE && rollbackMs < 30_000,
      },
    },
  ];
}
