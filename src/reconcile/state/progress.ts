import type { Definition } from '../../model/definition/definition.ts';
import type { DeploymentRef } from '../../model/service/reading.ts';

/** The revision that the run deploys. */
export interface Chosen {
  arn: string;
  definition: Definition;
  origin: 'registered' | 'reused';
  /** What it lacks of what Terraform wants: the tags, or changes that were made during the run. */
  lacks?: 'tags' | 'changes';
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
}

export interface Rolling {
  at: 'rolling';
  revision: Chosen;
  before: Before;
  deployment: DeploymentRef;
  /** Whose deployment that is. Another's is followed if it has the same definition, and Terraform's if our images. */
  owner: 'us' | 'other' | 'terraform';
}

export interface Returning extends Omit<Rolling, 'at'> {
  at: 'returning';
  to: string;
}

export type Unsettled =
  | { at: 'pending' }
  /** Sent, and perhaps unanswered. So are `updating` and `returning`. */
  | { at: 'registering'; definition: Definition }
  | { at: 'registered'; revision: Chosen }
  | { at: 'updating'; revision: Chosen; before: Before }
  | Rolling
  | Returning;

/** How far a target has come. CONTRIBUTING.md has the diagram. */
export type Progress = Unsettled | { at: 'settled'; after: Unsettled };

export interface TaskRun {
  arn: string;
  /** `unwatched` is a task that the caller chose not to wait for. */
  state: 'running' | 'unwatched' | 'succeeded' | 'failed';
}

/** What a run has left in AWS for one target, and so has to answer for, however it goes on. */
export interface Made {
  revisions: string[];
  /** Definitions whose registration may have gone through without our learning its ARN. */
  unanswered: Definition[];
  tasks: TaskRun[];
  /** How often the service was updated, or may have been. */
  updates: number;
  /** Other people's revisions that the run took the service off, or registered a copy on top of. */
  displaced: string[];
  /** The run has opened the target's deploy logs, or may have. */
  hasClaimed?: boolean;
  /** The reply to an update was lost, so that what the update displaced is not known. */
  hasLostReply?: boolean;
  verified?: 'passed' | 'failed';
  /** A one-off task was asked for, and may have started without our learning its ARN. */
  isStartingTask?: boolean;
}

export const NOTHING_MADE: Made = { revisions: [], unanswered: [], tasks: [], updates: 0, displaced: [] };

export const lastStage = (progress: Progress): Unsettled => (progress.at === 'settled' ? progress.after : progress);

export function chosenIn(progress: Progress): Chosen | undefined {
  const stage = lastStage(progress);
  return 'revision' in stage ? stage.revision : undefined;
}

export function rolloutIn(progress: Progress): Rolling | Returning | undefined {
  const stage = lastStage(progress);
  return 'deployment' in stage ? stage : undefined;
}
