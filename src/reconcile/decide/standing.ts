import type { Service } from '@aws-sdk/client-ecs';
import { SECOND } from '../../clock.ts';
import type { Definition } from '../../model/definition/definition.ts';
import { isAfter, type DeploymentRef, type Reading, type Rollback } from '../../model/service/reading.ts';
import {
  onlyOldTasksLinger,
  primaryOf,
  revisionsOf,
  rollbackTime,
  setTo,
  timeOf,
  wasEverHealthy,
} from '../../model/service/service.ts';
import { count, duration, sentence, warning, type Note } from '../../model/text/words.ts';
import type { ServiceState } from '../controllers/controller.ts';
import type { JournalEntry } from '../state/context.ts';
import type { Intent } from '../state/intent.ts';
import { failure, type Failure } from '../state/outcome.ts';
import { followedIn, type Position } from '../state/progress.ts';
import { authorOf, type Author } from './author.ts';

/** Without ECS's word for it, right counts must hold this long: a task that crashes is RUNNING for a moment too. */
const HOLD_WHEN_UNCERTAIN = 10 * SECOND;

/** One look at a service. */
export interface Snapshot {
  service: Service;
  shiftsTraffic: boolean;
  /** Of the followed deployment, for as long as its verdict can change. */
  reading?: Reading;
  /** Absent while the followed deployment is the service's newest. */
  state?: ServiceState;
  /** The definition of a deployment that has come after the followed one. */
  replacement?: Definition;
  /** What the deployment's tasks show, before ECS says so. */
  taskFailure?: Failure;
  /** Only while the service is watched. */
  watched?: { sameForMs: number; failedTasks: number; isServing: boolean; isLate: boolean };
}

/** Where a service is, whoever put it there. */
export interface Whereabouts {
  /** If the look were taken as all there is to know. */
  position: Position;
  isSteady: boolean;
  lastGood?: ServiceState['good'];
  wasEverHealthy: boolean;
  shiftsTraffic: boolean;
  isLate: boolean;
}

export type Verdict =
  /** The read is from before the followed deployment, and says nothing. */
  | { is: 'stale' }
  | { is: 'rolling'; stage?: string }
  | { is: 'paused'; stage?: string; pause: string }
  /** `serving`: it has all the traffic, and ECS has yet to finish. */
  | { is: 'serving' | 'completed'; caveat?: Note; isBaking?: boolean; starter?: string }
  | { is: 'failed'; failure: Failure }
  | ({ is: 'rolled-back' } & Rollback)
  | { is: 'replaced'; by: DeploymentRef; author: Author };

export type Standing = Verdict & { where: Whereabouts };

/** AWS is rolling the deployment back, and the service does not show where to yet. An update would cut into that. */
export const isRollingBack = (verdict: Verdict | undefined): boolean =>
  verdict?.is === 'rolled-back' && verdict.isUnderWay === true && !verdict.returning;

/** ECS calls the service's rollout completed, but its tasks have failed. */
export const crashLoopIn = (standing: Standing | undefined): Failure | undefined =>
  standing?.is === 'failed' && standing.where.isSteady && standing.failure.cause === 'crash-loop'
    ? standing.failure
    : undefined;

/** How a service stands to the deployment that the run follows. Every mode asks this, and so does the post step. */
export function standingOf(entry: JournalEntry, snapshot: Snapshot): Standing {
  const { service, state, shiftsTraffic, taskFailure, watched } = snapshot;
  const isSteady = state?.rollout === 'steady';
  const where = {
    position: {
      revision: setTo(service),
      proven: isSteady && !taskFailure,
      deployment: state?.newest,
      inUse: state?.inUse ?? revisionsOf(service),
      rolledBackAt: rollbackTime(service),
    },
    isSteady,
    lastGood: state?.good,
    wasEverHealthy: wasEverHealthy(service, state?.good),
    shiftsTraffic,
    isLate: watched?.isLate ?? false,
  };
  const verdict = verdictOf(entry, snapshot);
  const isOpen = verdict.is === 'stale' || verdict.is === 'rolling' || verdict.is === 'paused';
  const isAwaitedPause = verdict.is === 'paused' && entry.intent.steps.wait?.until === 'paused';
  return { ...(isOpen && where.isLate && !isAwaitedPause ? timedOut(entry.intent, snapshot) : verdict), where };
}

function verdictOf(entry: JournalEntry, snapshot: Snapshot): Verdict {
  const { service, taskFailure, watched, replacement } = snapshot;
  const reading = readingIn(entry, snapshot);
  switch (reading.kind) {
    case 'stale':
      return { is: 'stale' };
    case 'replaced': {
      const author = authorOf(entry.intent, entry.made.chosen, reading.by.taskDefinition, replacement);
      return { is: 'replaced', by: reading.by, author };
    }
    case 'rolled-back':
      return {
        is: 'rolled-back',
        reason: reading.reason,
        returning: reading.returning,
        isUnderWay: reading.isUnderWay,
      };
    case 'failed': {
      // ECS marks a deployment FAILED just before it starts to roll it back.
      const { deploymentCircuitBreaker: breaker, alarms } = service.deploymentConfiguration ?? {};
      if ((breaker?.rollback || alarms?.rollback) && watched?.sameForMs === 0) return { is: 'rolling' };
      return { is: 'failed', failure: failure('rollout-failed', `The rollout failed: ${sentence(reading.reason)}`) };
    }
    case 'completed':
      if (taskFailure) return { is: 'failed', failure: taskFailure };
      if (!reading.certain && (watched?.sameForMs ?? 0) < HOLD_WHEN_UNCERTAIN) return { is: 'rolling' };
      return { is: 'completed', caveat: caveatOf(snapshot), starter: reading.deployment.id };
    case 'in-progress':
      if (taskFailure) return { is: 'failed', failure: taskFailure };
      if (reading.pause) return { is: 'paused', stage: reading.stage, pause: reading.pause };
      return watched?.isServing
        ? { is: 'serving', caveat: caveatOf(snapshot), isBaking: bakes(snapshot), starter: reading.deployment.id }
        : { is: 'rolling', stage: reading.stage };
  }
}

/** Once a verdict is given, the service's newest deployment shows whether it still holds. */
function readingIn(entry: JournalEntry, { service, reading, state }: Snapshot): Reading {
  const { progress, made } = entry;
  if (!state || (reading && (reading.kind !== 'stale' || progress.at !== 'resting')))
    return reading ?? { kind: 'stale' };
  const { newest, rollout } = state;
  const followed = followedIn(entry);
  if (progress.at === 'updating') {
    const isOurs = newest.taskDefinition === made.chosen?.arn && !progress.before.deployments.includes(newest.id);
    if (!isOurs) return { kind: 'stale' };
  }
  if (followed && newest.id !== followed.id) {
    if (isAfter(newest, followed)) return { kind: 'replaced', by: newest };
    // A stale read shows an earlier deployment as it was. This one has changed since ours began.
    const isBack = timeOf(primaryOf(service)?.updatedAt) > followed.since;
    return isBack ? { kind: 'rolled-back', reason: 'An earlier deployment is PRIMARY again.' } : { kind: 'stale' };
  }
  if (rollout === 'failed') return { kind: 'failed', reason: `Deployment ${newest.id} was given up.` };
  const deployment = primaryOf(service) ?? {};
  return rollout === 'steady' ? { kind: 'completed', deployment, certain: true } : { kind: 'in-progress', deployment };
}

const bakes = ({ service, shiftsTraffic }: Snapshot): boolean =>
  shiftsTraffic || service.deploymentConfiguration?.alarms?.enable === true;

function caveatOf({ service, watched }: Snapshot): Note | undefined {
  if (!service.desiredCount) return warning('The service has no tasks, so nothing proved that the image works.');
  const failed = watched?.failedTasks;
  return failed ? warning(`${count(failed, 'task')} failed before the rollout completed.`) : undefined;
}

function timedOut({ policy }: Intent, { service, reading, watched }: Snapshot): Verdict {
  const late = `The rollout did not finish within ${duration(policy.waitMs)}`;
  const isHealthy = reading && 'deployment' in reading && !watched?.failedTasks;
  return isHealthy && onlyOldTasksLinger(service, reading.deployment)
    ? {
        is: 'failed',
        failure: failure('old-tasks-linger', `${late}: every new task is up, but old ones have not stopped.`),
      }
    : { is: 'failed', failure: failure('deadline', `${late}.`) };
}
