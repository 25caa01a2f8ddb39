import type { SpelledResult } from '../model/result.ts';
import type { Note } from '../model/text/words.ts';
import type { Mode } from '../settings/modes.ts';

/** What a run was asked to do. */
export interface Request {
  mode: Mode;
  dryRun?: boolean;
  reason?: string;
  checksPlan?: boolean;
  /** It has taken over from a step that was killed. */
  isPostStep?: boolean;
}

/** All that is told of a run once it has ended. */
export interface RunReport extends SpelledResult {
  /** Absent when the inputs could not be read. */
  request?: Request;
  isWrongUsage?: boolean;
  /** Notes that are about the run, not about a target. */
  notes: Note<string>[];
  /** The table that `mode: check` shows. */
  comparison?: string[][];
}
