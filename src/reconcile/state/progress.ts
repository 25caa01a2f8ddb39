import type { Definition } from '../../model/definition/definition.ts';
import type { Claim } from '../../model/log/deploy-log.ts';
import type { DeploymentRef } from '../../model/service/reading.ts';
import type { Note } from '../../model/text/words.ts';
import type { Failure, Outcome } from './outcome.ts';

/** The revision that the run deploys. */
export interface Chosen {
  arn: string;
  definition: Definition;
  origin: 'registered' | 'reused';
  /** The revision that it was built on. */
  base?: string;
  /** The role may not tag it, so Terraform will plan to. */
  lacksTags?: boolean;
}

/** The revision to go back to. */
export interface Good {
  revision: string;
  /** False for one that had all its tasks, and that old tasks kept from completing. */
  completed: boolean;
}

/** The service just before our update. */
export interface Before {
  deployments: string[];
  good?: Good;
  /** Its rollout had completed, but its tasks kept failing. */
  wasFailing?: boolean;
}

/** The deployment whose verdict is the run's. */
export interface Rollout {
  deployment: DeploymentRef;
  before: Before;
  /** Someone else's is followed if it deploys what we were asked to. */
  owner: 'us' | 'same-images' | 'terraform';
}

/** How far a service has come. CONTRIBUTING.md has the diagram. */
export type Progress =
  | { at: 'untouched' }
  /** `check` and `sync` wait for whatever rollout there is. */
  | { at: 'observing'; deployment?: DeploymentRef; wasNeverHealthy?: boolean }
  /** Its revision is chosen, and nothing ahead of it is left to wait for but the end of `steps.endsWaitOf`. */
  | { at: 'ready'; hasEndedWait?: boolean; isFailing?: boolean }
  /** The update was sent, and perhaps not answered. */
  | { at: 'updating'; before: Before }
  /** A rollback has asked AWS to stop someone else's deployment. `isStopped`: AWS has agreed. */
  | { at: 'stopping'; deployment: DeploymentRef; askedAt: number; isStopped: boolean }
  | { at: 'rolling'; rollout: Rollout }
  /** The way back has not been seen to begin. `to` is set once an update for it was sent. */
  | { at: 'failed'; rollout: Rollout; tried?: { what: 'stop' | 'wait'; at: number }; to?: string }
  /** `isUpdate`: we started that deployment. Otherwise AWS has gone back to it. */
  | { at: 'returning'; rollout: Rollout; deployment: DeploymentRef; isUpdate: boolean }
  /** Nothing is left to do but to look again. */
  | { at: 'resting'; rollout?: Rollout };

/** Where a target is left. */
export interface Position {
  revision: string;
  /** That revision's image reached steady state. */
  proven: boolean;
  /** The deployment that put it there. Only a later one can change the picture. */
  deployment?: DeploymentRef;
  /** Other revisions that ECS needs for this service, which are never deregistered. */
  inUse?: string[];
  /** When ECS said that it was rolling the service back to that deployment. */
  rolledBackAt?: number;
  /** The revision of someone else's later deployment, which is under way. */
  replacedBy?: string;
  /** Why the rollout that the run has only looked at, or waited for, did not end well. */
  stuck?: Failure & { wasNeverHealthy?: boolean };
}

/** Only decide/ makes a new one. */
export interface State {
  readonly progress: Progress;
  /** Absent until the target's own part of the run has ended. */
  readonly outcome?: Outcome;
  readonly position?: Position;
}

export interface TaskRun {
  arn: string;
  /** `unwatched` is a task that the caller chose not to wait for. */
  state: 'running' | 'unwatched' | 'succeeded' | 'failed';
}

/** What a run has done in AWS for one target, and so has to answer for, however it goes on. */
export interface Made {
  /** A run that waits for its turn has written nothing, and one that has settled leaves nothing to the post step. */
  phase: 'waiting' | 'working' | 'settled';
  /** By parameter, the claims that the run took its turn from. */
  evicted: Record<string, Claim[]>;
  chosen?: Chosen;
  revisions: string[];
  /** The revision of `steps.onTop`, and the chosen one that it was registered over. */
  onTop?: { arn: string; over: string };
  /** The original of each copy that was registered. */
  copies: Record<string, string>;
  /** Definitions whose registration may have gone through without our learning its ARN. */
  unanswered: Definition[];
  /** A one-off task was asked for, and may have started without our learning its ARN. */
  isStartingTask?: boolean;
  tasks: TaskRun[];
  /** How often the service was updated, or may have been. */
  updates: number;
  /** The way back was set out on, or may have been. */
  hasGoneBack?: boolean;
  /** Other people's revisions that the run took the service off, or registered its own on top of. */
  passedOver: string[];
  verified?: 'passed' | Failure;
}

export const NOTHING_MADE: Made = {
  phase: 'waiting',
  evicted: {},
  revisions: [],
  copies: {},
  unanswered: [],
  tasks: [],
  updates: 0,
  passedOver: [],
};

export const rolloutIn = (progress: Progress): Rollout | undefined =>
  'rollout' in progress ? progress.rollout : undefined;

/** The deployment that a look at the service is about. With none, it is about the newest. */
export function followedIn({ progress, position }: State): DeploymentRef | undefined {
  if (progress.at === 'resting') return position?.deployment;
  return ('deployment' in progress ? progress.deployment : undefined) ?? rolloutIn(progress)?.deployment;
}

declare const decided: unique symbol;

/** A target's new state, if any, and what there is to say of it. `advance` takes nothing else. */
export interface Transition {
  state?: State & { readonly [decided]: true };
  note?: Note;
  news?: string;
}
