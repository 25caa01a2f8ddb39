import { AT_DEFAULTS, openDrainingService } from './contenders.ts';
import { inSeconds, type Figure } from './figures.ts';

const VERDICT = 'of the new deployment';

async function goBack(denied: string[]): Promise<{ replaced: number; value: string }> {
  const runner = await openDrainingService();
  runner.aws.deny(...denied);
  const healthy: { desiredStatus: string }[] = [...runner.scheduler().tasks];
  const step = runner.start({ ...AT_DEFAULTS, 'image-tag': 'v2-crash' });
  let verdictAt: number | undefined;
  step.child.stdout.on('data', (text: string) => {
    if (text.includes(VERDICT)) verdictAt ??= Date.now();
  });
  const { status, outputs, stdout } = await step.done;
  const endedAt = Date.now();
  await runner.untilSteady();
  await runner.close();
  if (status !== 'reverted' || outputs['in-sync'] !== 'true' || verdictAt === undefined) {
    throw new Error(`A deploy did not go back:\n${stdout}`);
  }
  const replaced = healthy.filter(({ desiredStatus }) => desiredStatus !== 'RUNNING').length;
  const time = `${inSeconds(endedAt - verdictAt)} from the verdict to the step's end`;
  return { replaced, value: `${replaced} of ${healthy.length} healthy tasks replaced, ${time}` };
}

/** New tasks crash while the old ones are healthy. A role that may not stop the deployment goes back by an update. */
export async function measureCrashLoop(): Promise<Figure[]> {
  const [stopped, updated] = await Promise.all([goBack([]), goBack(['ecs:StopServiceDeployment'])]);
  return [
    {
      measure: 'A crash loop, StopServiceDeployment allowed',
      value: stopped.value,
      target: { text: 'none replaced', isMet: stopped.replaced === 0 },
    },
    { measure: 'A crash loop, StopServiceDeployment denied', value: updated.value },
  ];
}
