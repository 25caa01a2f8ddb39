import { awsAction, openAccount, ours, type Contender } from './contenders.ts';
import { median, type Figure } from './figures.ts';

const STARTS = 31;

async function timeToFirstCall(contender: Contender): Promise<number> {
  const runner = await openAccount(60_000);
  runner.addService();
  const step = contender(runner);
  const spawnedAt = Date.now();
  runner.aws.before(
    () => true,
    () => step.child!.kill('SIGKILL'),
  );
  await step.done;
  await runner.close();
  return runner.aws.calls[0].at - spawnedAt;
}

/** From process start to the first AWS call, with a rendered file. The two take turns, so that noise hits both. */
export async function measureStartUp(): Promise<Figure[]> {
  const rival = awsAction();
  const [own, theirs]: [number[], number[]] = [[], []];
  for (let start = 0; start < STARTS; start++) {
    own.push(await timeToFirstCall(ours));
    if (rival) theirs.push(await timeToFirstCall(rival));
  }
  const figure = (name: string, values: number[]): Figure => ({
    measure: `Process start to first call: ${name}`,
    value: values.length > 0 ? `median ${median(values)} ms` : 'not measured: set AWS_ACTION_DIR',
  });
  const target = rival && { text: "no slower than AWS's action", isMet: median(own) <= median(theirs) };
  return [{ ...figure('ecs-reconcile', own), target }, figure("AWS's action", theirs)];
}
