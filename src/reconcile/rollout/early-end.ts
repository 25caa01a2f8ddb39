import { hasAllTasks } from '../../model/service/service.ts';
import { isServing } from '../../model/service/serving.ts';
import { notice } from '../../model/text/words.ts';
import { controllerFor } from '../controllers/controller-for.ts';
import { addNote, type ServiceAttempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { stepsTo } from '../state/steps.ts';
import type { Deadline } from './watch.ts';

/** What `wait-until` asks for. */
export function earlyEnd(context: Context, attempt: ServiceAttempt): Deadline['isFarEnough'] {
  const { aws } = context;
  const { steps, service: target } = attempt.intent;
  const [{ until, evidence } = {}] = stepsTo(steps, 'await');
  const cannotTell = (action: string): undefined => {
    const text = `Waiting for the rollout to complete: without ${action}, it cannot be seen to be ${until} before that.`;
    if (aws.extras.isDenied(action)) addNote(context, attempt, notice(text));
    return undefined;
  };
  const stagesUnseen = (): undefined =>
    cannotTell('ecs:ListServiceDeployments') ?? cannotTell('ecs:DescribeServiceDeployments');

  if (until === 'paused') {
    // The pause that was just continued may still show.
    const continued = stepsTo(steps, 'continue')[0]?.pause;
    return (_service, { pause }) => Promise.resolve(pause && pause !== continued ? 'paused' : stagesUnseen());
  }
  if (until !== 'serving') return undefined;
  return async (service, { deployment, hasTraffic, pause }) => {
    if (pause || !service.desiredCount || !hasAllTasks(service, deployment)) return undefined;
    if (controllerFor(context, target).shiftsTraffic(service)) return hasTraffic ? 'serving' : stagesUnseen();
    if (!evidence) return undefined;
    const tasks = await aws.tasks.ofService(target, 'RUNNING');
    if (!tasks) return cannotTell('ecs:ListTasks') ?? cannotTell('ecs:DescribeTasks');
    return isServing(service, deployment, tasks, evidence) ? 'serving' : undefined;
  };
}
