import type { Aws } from '../../aws/connect.ts';
import type { Clock } from '../../clock.ts';
import type { Reporter } from '../../report/events.ts';
import type { Intent } from './intent.ts';
import type { Outcome } from './outcome.ts';
import type { Made, Progress } from './progress.ts';

/** All that the post step needs to take a target over from a run that was killed. It is plain JSON. */
export interface JournalEntry<I extends Intent = Intent> {
  readonly intent: I;
  readonly progress: Progress;
  readonly made: Made;
  /** Absent until the target's own part of the run has ended. */
  readonly outcome?: Outcome;
}

export interface Context {
  aws: Aws;
  clock: Clock;
  report: Reporter;
  journal(entry: JournalEntry): void;
  /** Once this aborts nothing new is started, and no rollout is waited for. In the post step it is aborted. */
  cancelled: AbortSignal;
  /** The process will be killed within seconds. */
  isHurried(): boolean;
  /** How many targets share the read quotas. */
  targetCount: number;
}
