import { setTimeout as delay } from 'node:timers/promises';
import { awsAction, openDrainingService, ours, oursUntilServing, type Contender } from './contenders.ts';
import { inSeconds, median, type Figure } from './figures.ts';

const ROLLOUTS = 5;

interface Timing {
  stepMs: number;
  /** From the update until ECS calls the deployment complete. */
  ecsMs: number;
  /** From the last old task leaving the load balancer to the step's end. */
  lagMs: number;
}

async function timingOf(contender: Contender): Promise<Timing> {
  const runner = await openDrainingService();
  const oldTasks: { drainingAt: number }[] = [...runner.scheduler().tasks];
  const startedAt = Date.now();
  const { code, stdout } = await contender(runner).done;
  const endedAt = Date.now();
  if (code !== 0) throw new Error(`A deploy failed:\n${stdout}`);
  while (!runner.scheduler().primary.completedAt) await delay(1000);
  const { createdAt, completedAt } = runner.scheduler().primary;
  await runner.close();
  const evidenceAt = Math.max(...oldTasks.map(({ drainingAt }) => drainingAt));
  return { stepMs: endedAt - startedAt, ecsMs: completedAt - createdAt, lagMs: endedAt - evidenceAt };
}

/** The whole step, when most of a rollout is draining. All rollouts run side by side, each in its own account. */
export async function measureServing(): Promise<Figure[]> {
  const contenders = Object.entries({
    'ecs-reconcile, wait-until: serving': oursUntilServing,
    'ecs-reconcile, defaults': ours,
    "AWS's action, 15 s cap": awsAction(15),
    "AWS's action, defaults": awsAction(),
  }).filter(([, contender]) => contender);
  const timings = await Promise.all(
    contenders.map(([, contender], row) =>
      Promise.all(
        // Processes that start at once would slow each other down.
        Array.from({ length: ROLLOUTS }, (_, column) =>
          delay((row * ROLLOUTS + column) * 2000).then(() => timingOf(contender!)),
        ),
      ),
    ),
  );
  const [own] = timings as [Timing[]];
  const share = Math.max(...own.map(({ stepMs, ecsMs }) => stepMs / ecsMs));
  const lags = own.map(({ lagMs }) => lagMs);
  return [
    ...timings.map((values, row): Figure => {
      const steps = values.map(({ stepMs }) => stepMs);
      return {
        measure: `The step, with 300 s of draining: ${contenders[row]![0]}`,
        value: `median ${inSeconds(median(steps))}, worst ${inSeconds(Math.max(...steps))}`,
      };
    }),
    {
      measure: "The step on serving, as a share of ECS's own time",
      value: `worst ${share.toFixed(3)} of ${inSeconds(median(own.map(({ ecsMs }) => ecsMs)))}`,
      target: { text: 'at most 0.22', isMet: share <= 0.22 },
    },
    {
      measure: 'The draining begins to step ends',
      value: `median ${inSeconds(median(lags))}, worst ${inSeconds(Math.max(...lags))}`,
      target: { text: 'after it, and within 3 s', isMet: lags.every((lag) => lag >= 0 && lag <= 3000) },
    },
  ];
}
