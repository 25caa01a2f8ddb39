import { isFault } from '../aws/errors.ts';
import { messageOf } from '../errors.ts';
import type { Diagnosis } from '../model/diagnosis.ts';
import type { Parameter } from '../model/parameter.ts';
import type { Mark } from '../model/verdict.ts';
import { problem, type Note } from '../model/words.ts';
import type { Attempt } from './attempt.ts';
import type { Context } from './context.ts';

export type Cause =
  | 'rolled-back'
  | 'rollout-failed'
  | 'crash-loop'
  | 'missing-image'
  | 'deadline'
  | 'old-tasks-linger'
  | 'one-off-task'
  | 'refused'
  | 'lost-contact'
  | 'cancelled'
  | 'group-failed';

export interface Failure {
  kind: 'failed';
  cause: Cause;
  reason: string;
}

export const failure = (cause: Cause, reason: string): Failure => ({ kind: 'failed', cause, reason });

export function failureFrom(error: unknown): Failure {
  return failure(isFault(error, 'expired') ? 'lost-contact' : 'refused', messageOf(error));
}

export type Ending =
  | { kind: 'completed' | 'started' | 'unchanged' | 'registered' }
  /** Nothing was deployed: `check` and `sync` take the service as they find it. */
  | { kind: 'observed' }
  | { kind: 'superseded'; reason: string }
  | Failure;

/** Where a target is left. */
export interface Position {
  revision: string;
  /** That revision's image reached steady state. */
  proven: boolean;
  /** The deployment that put it there. Only a later one can change the picture. */
  mark?: Mark;
}

/** A target on its way from its ending to its result. */
export interface Member {
  attempt: Attempt;
  ending: Ending;
  position?: Position;
  wentBack?: boolean;
  /** A later deployment by someone else is under way. */
  isOvertaken?: boolean;
  /** Revisions that ECS needs for this service besides `position`, which are never deregistered. */
  inUse: string[];
  parameters: Map<string, Parameter | undefined>;
  notes: Note[];
  diagnosis?: Diagnosis;
  inSync: boolean;
  /** AWS could not be reached to the end, so the post step has work left. */
  isUnfinished?: boolean;
}

export function memberOf(attempt: Attempt, ending: Ending): Member {
  return { attempt, ending, inUse: [], parameters: new Map(), notes: [], inSync: false };
}

export function addNote(context: Context, member: Member, note: Note): void {
  if (member.notes.some(({ text }) => text === note.text)) return;
  member.notes.push(note);
  context.report({ kind: 'note', subject: member.attempt.label, note });
}

/** One step of cleaning up that fails must not keep the others from running. False when it failed. */
export async function guarded(
  context: Context,
  members: readonly Member[],
  task: string,
  work: () => Promise<unknown>,
): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    for (const member of members) {
      member.isUnfinished ||= !isFault(error, 'denied', 'refused');
      addNote(context, member, problem(`Could not ${task}: ${messageOf(error)} Then run mode: sync.`));
    }
    return false;
  }
}
