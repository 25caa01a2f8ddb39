import type { Aws } from '../aws/connect.ts';
import type { Clock } from '../clock.ts';
import type { Reporter } from '../report/events.ts';
import type { Attempt } from './attempt.ts';

export interface Context {
  aws: Aws;
  clock: Clock;
  report: Reporter;
  /** Keeps an attempt where the post step will find it. */
  journal(attempt: Attempt): void;
  /** Once this aborts nothing new is started, and nothing is waited for. */
  cancelled: AbortSignal;
  /** How many targets share the read quotas. */
  crowd: number;
}
