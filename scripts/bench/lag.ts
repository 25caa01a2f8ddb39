import { setTimeout as delay } from 'node:timers/promises';
import { awsAction, openAccount, ours, stockWaiter, type Contender } from './contenders.ts';
import { inSeconds, median, type Figure } from './figures.ts';

/** From 1 to 5 minutes, in steps that are no multiple of anyone's poll interval. */
const ROLLOUTS_MS = Array.from({ length: 15 }, (_, index) => 60_000 + Math.round((index * 240_000) / 14));

async function lagOf(contender: Contender, rolloutMs: number): Promise<number> {
  const runner = await openAccount(rolloutMs);
  runner.addService();
  const { code, stdout } = await contender(runner).done;
  const endedAt = Date.now();
  if (code !== 0) throw new Error(`A deploy failed:\n${stdout}`);
  // The waiter can return just before ECS calls the deployment complete, which is then a lag below zero.
  await runner.untilSteady();
  const lag = endedAt - runner.scheduler().primary.completedAt;
  await runner.close();
  return lag;
}

/** From ECS finishing to the step's end. All rollouts run side by side, each in its own account. */
export async function measureLag(): Promise<Figure[]> {
  const contenders = Object.entries({
    'ecs-reconcile': ours,
    'SDK waiter, 15 s cap': stockWaiter(15),
    'SDK waiter, defaults': stockWaiter(),
    "AWS's action, 15 s cap": awsAction(15),
    "AWS's action, defaults": awsAction(),
  }).filter(([, contender]) => contender);
  const lags = await Promise.all(
    contenders.map(([, contender], row) =>
      Promise.all(
        ROLLOUTS_MS.map(async (rolloutMs, column) => {
          // Processes that start at once would slow each other down.
          await delay((row * ROLLOUTS_MS.length + column) * 400);
          return lagOf(contender!, rolloutMs);
        }),
      ),
    ),
  );
  const [own, capped] = lags as [number[], number[]];
  const target = {
    text: "median ≤ 1.5 s and ≤ a fifth of the 15 s waiter's; worst ≤ 3 s",
    isMet: median(own) <= Math.min(1500, median(capped) / 5) && Math.max(...own) <= 3000,
  };
  return lags.map((values, row) => ({
    measure: `ECS finishes to step ends: ${contenders[row]![0]}`,
    value: `median ${inSeconds(median(values))}, worst ${inSeconds(Math.max(...values))}`,
    target: values === own ? target : undefined,
  }));
}
