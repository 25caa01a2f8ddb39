import { container } from '../../__tests__/support/account.ts';
import type { Runner } from '../../__tests__/support/bundle.ts';
import { AT_DEFAULTS, awsAction, openAccount } from './contenders.ts';
import { inSeconds, median, type Figure } from './figures.ts';

const RUNS = 9;
const OF_EACH_STORE = 10;

/** A container with secrets in both stores and a log group of its own, all of which exist. */
export function containerWithSecrets(runner: Runner, name: string, parameters: number, secrets: number): object {
  const paths = Array.from({ length: parameters }, (_, index) => `/prod/${name}/key${index}`);
  for (const path of paths) runner.put('value', path, { Type: 'SecureString' });
  const arns = Array.from({ length: secrets }, (_, index) => runner.addSecret(`${name}/key${index}`));
  const options = { 'awslogs-group': `/ecs/${name}`, 'awslogs-stream-prefix': 'ecs' };
  runner.aws.call('CreateLogGroup', { logGroupName: options['awslogs-group'] });
  return container({
    secrets: [...paths, ...arns].map((valueFrom, index) => ({ name: `KEY${index}`, valueFrom })),
    logConfiguration: { logDriver: 'awslogs', options },
  });
}

async function withService<T>(hasNeeds: boolean, work: (runner: Runner) => Promise<T>): Promise<T> {
  const runner = await openAccount(60_000);
  const app = hasNeeds
    ? containerWithSecrets(runner, 'api', OF_EACH_STORE, OF_EACH_STORE)
    : container({ logConfiguration: undefined });
  runner.addService({ containers: [app] });
  return work(runner).finally(() => runner.close());
}

const loseSecret = (runner: Runner): void => void runner.aws.call('DeleteParameter', { Name: '/prod/api/key7' });

async function timeToRefusal(runner: Runner): Promise<number> {
  loseSecret(runner);
  const startedAt = Date.now();
  const { code, stdout } = await runner.deploy('v2', AT_DEFAULTS);
  if (code !== 1 || !stdout.includes('KEY7') || runner.writes().length > 0)
    throw new Error(`It was not refused:\n${stdout}`);
  return Date.now() - startedAt;
}

async function timeToFirstWrite(runner: Runner): Promise<number> {
  const startedAt = Date.now();
  const step = runner.start({ ...AT_DEFAULTS, 'image-tag': 'v2' });
  runner.aws.before('RegisterTaskDefinition', () => step.child.kill('SIGKILL'));
  await step.done;
  return (
    runner.aws.calls.find(({ operation }: { operation: string }) => operation === 'RegisterTaskDefinition').at -
    startedAt
  );
}

/** With no circuit breaker, which is ECS's default, nothing ends the rollout but the action's own wait. */
async function timeOfAwsAction(runner: Runner): Promise<string> {
  const rival = awsAction(undefined, { containerDefinitions: runner.latest().containerDefinitions, memory: '1024' });
  if (!rival) return 'not measured: set AWS_ACTION_DIR';
  loseSecret(runner);
  const startedAt = Date.now();
  const { code } = await rival(runner).done;
  return `exit ${code} after ${inSeconds(Date.now() - startedAt)}`;
}

/** A definition with 20 secrets, half in each store, and a log group. */
export async function measurePreflight(): Promise<Figure[]> {
  const [refusals, full, bare]: [number[], number[], number[]] = [[], [], []];
  for (let run = 0; run < RUNS; run++) {
    refusals.push(await withService(true, timeToRefusal));
    full.push(await withService(true, timeToFirstWrite));
    bare.push(await withService(false, timeToFirstWrite));
  }
  const [worst, added] = [Math.max(...refusals), median(full) - median(bare)];
  return [
    {
      measure: 'A deploy with 20 secrets, one of them missing, is refused',
      value: `median ${inSeconds(median(refusals))}, worst ${inSeconds(worst)}`,
      target: { text: 'within 5 s', isMet: worst <= 5000 },
    },
    {
      measure: 'What preflight of 20 secrets adds before the first write',
      value: `${added} ms: median ${median(full)} ms against ${median(bare)} ms`,
      target: { text: 'under 1 s', isMet: added < 1000 },
    },
    { measure: "The same missing secret: AWS's action", value: await withService(true, timeOfAwsAction) },
  ];
}
