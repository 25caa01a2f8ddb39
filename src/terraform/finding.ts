import { count, notice, type Note } from '../model/text/words.ts';
import { deletes, type Resource } from './plan.ts';

/** A note about a resource of a plan, with the lines of a diff if it has one. */
export interface Finding extends Note {
  changes?: string[];
}

/** `against` says what was compared with, as in "what runs". */
export function realChanges(changes: string[], against: string): Finding {
  return { ...notice(`It has ${count(changes.length, 'real change')} from ${against}.`), changes };
}

/** For a resource that leaves the state. */
export function removalNote(resource: Resource): Note {
  const isKept = !deletes(resource) || resource.before?.skip_destroy === true;
  return notice(isKept ? 'Terraform forgets it, and it stays in AWS.' : 'It is destroyed.');
}
