import type { Service } from '@aws-sdk/client-ecs';
import { SECOND } from '../../clock.ts';
import { mayHaveLostTasks } from '../../model/service/failed-tasks.ts';
import type { DeploymentRef } from '../../model/service/reading.ts';
import { controllerFor } from '../controllers/controller-for.ts';
import type { Snapshot } from '../decide/standing.ts';
import type { Context, JournalEntry } from '../state/context.ts';
import type { ServiceIntent } from '../state/intent.ts';
import type { Failure } from '../state/outcome.ts';
import { followedIn } from '../state/progress.ts';
import { TaskWatch } from './task-watch.ts';

const ROLLBACK_SHOWS_WITHIN = 30 * SECOND;

/** Completes one read of a service with what else its standing depends on. `doubtful` asks for a second source. */
export async function readSnapshot(
  context: Context,
  entry: JournalEntry<ServiceIntent>,
  service: Service,
  { tasks, doubtful }: { tasks?: TaskWatch; doubtful?: boolean } = {},
): Promise<Snapshot> {
  const { intent, progress, outcome } = entry;
  const controller = controllerFor(context, intent.service);
  const followed = followedIn(entry);
  const isJudgedEarly = outcome?.kind === 'started' || (outcome?.kind === 'completed' && outcome.isEarly);
  const isOpen =
    followed && (progress.at !== 'resting' || (isJudgedEarly && followed.id === progress.rollout?.deployment.id));
  // A rollback that is slow to show may still be known to AWS.
  const askedAt =
    progress.at === 'stopping' ? progress.askedAt : progress.at === 'failed' ? progress.tried?.at : undefined;
  const isOverdue = context.clock.now() - (askedAt ?? Infinity) > ROLLBACK_SHOWS_WITHIN;
  let reading = isOpen ? await controller.read(service, followed, doubtful || isOverdue) : undefined;
  const isNewest = reading?.kind === 'in-progress' || reading?.kind === 'completed';
  const state = isNewest ? undefined : await controller.stateOf(service);
  if (progress.at === 'observing' && !followed && state?.rollout === 'rolling') {
    reading = await controller.read(service, state.newest);
  }

  const newest = reading?.kind === 'replaced' ? reading.by : state?.newest;
  const isAnother = newest !== undefined && newest.id !== followed?.id;
  const isReplacement = isAnother && followed && !intent.cannotReadDefinitions;
  const replacement = isReplacement ? await context.aws.definitions.recall(newest.taskDefinition) : undefined;
  const judged = await judgeTasks(context, entry, { service, reading, state, newest, isAnother }, tasks);
  const shiftsTraffic = controller.shiftsTraffic(service);
  return { service, shiftsTraffic, state, replacement: replacement?.definition, ...judged };
}

interface Look extends Pick<Snapshot, 'service' | 'reading' | 'state'> {
  newest?: DeploymentRef;
  /** The newest deployment is not the followed one. */
  isAnother: boolean;
}

/** Holds what ECS says of a deployment against its tasks. `tasks` is the followed one's watch, while it is polled. */
async function judgeTasks(
  context: Context,
  entry: JournalEntry<ServiceIntent>,
  { service, reading: said, state, newest, isAnother }: Look,
  tasks: TaskWatch | undefined,
): Promise<Pick<Snapshot, 'reading' | 'taskFailure'>> {
  const { intent, progress, outcome } = entry;
  const followed = followedIn(entry);
  let reading = said;
  let taskFailure: Failure | undefined;

  // ECS says that it has completed. A rollout that has failed needs no second verdict.
  const completed = reading?.kind === 'completed' && progress.at !== 'failed' ? followed : undefined;
  const isUnwatched = isAnother || outcome?.kind === 'unchanged';
  const steady = isUnwatched && state?.rollout === 'steady' && reading?.kind !== 'stale' ? newest : undefined;
  const finished = completed ?? steady;
  if (finished) {
    const watch = (completed && tasks) ?? new TaskWatch(context, intent, finished);
    taskFailure = await watch.checkIdle(service);
    // Of a deployment that completed before this run came to it, ECS goes on saying so, whatever becomes of its tasks.
    const crashLoop = (steady ?? finished.revived) && (await watch.checkCompleted(service));
    if (crashLoop && reading?.kind === 'completed') {
      // They may be recovering. The watch goes on until one stays up, or more fail.
      reading = { kind: 'in-progress', deployment: reading.deployment, isUnstable: true };
    } else taskFailure ??= crashLoop;
  }

  // It is still rolling out.
  if (reading && 'deployment' in reading && !(reading.kind === 'completed' && reading.certain)) {
    taskFailure ??= await tasks?.check(service, reading.deployment);
  }

  // Its tasks may have begun to fail since its verdict, while verify-command ran or another service rolled out.
  const hasWorked = progress.at === 'resting' && outcome?.kind === 'completed' && !isAnother;
  if (hasWorked && followed && mayHaveLostTasks(service, followed)) {
    const again = reading ?? (await controllerFor(context, intent.service).read(service, followed));
    if ('deployment' in again)
      taskFailure ??= await new TaskWatch(context, intent, followed).check(service, again.deployment, true);
  }
  return { reading, taskFailure };
}
