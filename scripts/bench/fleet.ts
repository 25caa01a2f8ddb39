import { AT_DEFAULTS, openAccount } from './contenders.ts';
import { inSeconds, type Figure } from './figures.ts';

const ROLLOUT_MS = 60_000;
const REPORT_MEMORY = "process.on('exit', () => console.error(process.resourceUsage().maxRSS))";

interface Fleet {
  size: number;
  deployed: number;
  ms: number;
  megabytes: number;
  calls: number;
}

async function deployFleet(size: number): Promise<Fleet> {
  const runner = await openAccount(ROLLOUT_MS);
  const names = Array.from({ length: size }, (_, index) => `service-${index}`);
  for (const name of names) runner.addService({ name });
  const startedAt = Date.now();
  const { stderr } = await runner.deploy(
    'v2',
    { ...AT_DEFAULTS, service: names.join(','), 'ssm-parameter': '/prod/{service}/image-tag' },
    { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(REPORT_MEMORY)}` },
  );
  const ms = Date.now() - startedAt;
  const deployed = names
    .map((name) => runner.state(name))
    .filter(({ tag, parameter }) => tag === 'v2' && parameter === 'v2');
  await runner.close();
  return {
    size,
    deployed: deployed.length,
    ms,
    megabytes: (Number(stderr) * 1024) / 1e6,
    calls: runner.aws.calls.length,
  };
}

/** Many services in one step, each with its own family and parameter. */
export async function measureFleets(): Promise<Figure[]> {
  const small = await deployFleet(15);
  const large = await deployFleet(150);
  // The first 20 registrations are a burst, and the rest come one a second.
  const limitMs = 1.1 * ((large.size - 20) * 1000 + ROLLOUT_MS);
  return [
    {
      measure: '150 services, 60 s rollouts',
      value: `${large.deployed} deployed in ${inSeconds(large.ms)}`,
      target: {
        text: `all, within ${inSeconds(limitMs)}`,
        isMet: large.deployed === large.size && large.ms <= limitMs,
      },
    },
    {
      measure: 'Peak memory at 15 and 150 services',
      value: `${Math.round(small.megabytes)} MB and ${Math.round(large.megabytes)} MB`,
      target: { text: 'under 200 MB', isMet: Math.max(small.megabytes, large.megabytes) < 200 },
    },
    {
      measure: 'AWS calls at 15 and 150 services',
      value: `${small.calls} and ${large.calls}`,
      target: {
        text: 'at most 10 times as many',
        isMet: small.deployed === small.size && large.calls <= 10 * small.calls,
      },
    },
  ];
}
