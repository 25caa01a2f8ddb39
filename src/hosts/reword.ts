import type { RunResult, TargetResult } from '../reconcile/modes/result.ts';
import type { Event } from '../report/events.ts';

/** Puts a message into a host's own words. `subject` is the target or resource that it is about, if only one. */
export type Reword = (text: string, subject?: string) => string;

export const asWritten: Reword = (text) => text;

/** What a container wrote, and the values in a plan, stay as they are. */
export function rewordEvent(event: Event, reword: Reword): Event {
  if (event.kind === 'note') return { ...event, note: { ...event.note, text: reword(event.note.text, event.subject) } };
  if (event.kind === 'status') return { ...event, targets: rewordTargets(event.targets, reword) };
  return event.kind === 'news' || event.kind === 'step' ? { ...event, text: reword(event.text, event.subject) } : event;
}

function rewordTargets(targets: readonly TargetResult[], reword: Reword): TargetResult[] {
  return targets.map((entry) => ({
    ...entry,
    message: reword(entry.message, entry.target),
    notes: entry.notes.map((note) => ({ ...note, text: reword(note.text, entry.target) })),
  }));
}

export function rewordResult(result: RunResult, reword: Reword): RunResult {
  const targets = rewordTargets(result.targets, reword);
  return { ...result, targets, message: reword(result.message, targets.length === 1 ? targets[0]!.target : undefined) };
}
