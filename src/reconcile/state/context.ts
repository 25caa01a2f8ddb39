import type { Aws } from '../../aws/connect.ts';
import type { Clock } from '../../clock.ts';
import type { Run } from '../../model/log/deploy-log.ts';
import type { Reporter } from '../../report/events.ts';
import type { Intent } from './intent.ts';
import type { Made, State } from './progress.ts';

/** All that the post step needs to take a target over from a run that was killed. It is plain JSON. */
export interface JournalEntry<I extends Intent = Intent> extends State {
  readonly intent: I;
  readonly made: Made;
}

/** How this run's commit stands to another. */
export type CommitOrder = { is: 'older' | 'same-or-newer' | 'diverged' } | { is: 'unknown'; why: string };

/** The workflow run that this run is a step of, if any. */
export interface Workflow {
  commit?: string;
  repository?: string;
  /** An image that the run is given is from that commit. */
  saysWhatWasBuilt: boolean;
  /** A person has typed its inputs. */
  isByHand: boolean;
}

export interface Context {
  /** Who this run is, for the deploy log. */
  run: () => Run;
  workflow: Workflow;
  compareCommits(ours: string, theirs: string): Promise<CommitOrder>;
  /** Runs a shell command to its end, or until `signal` aborts. Gives its exit code, if it has one. */
  runCommand(
    command: string,
    env: Record<string, string>,
    onLines: (lines: string[]) => void,
    signal: AbortSignal,
  ): Promise<number | undefined>;
  aws: Aws;
  clock: Clock;
  random: () => number;
  report: Reporter;
  journal(entry: JournalEntry): void;
  /** Once this aborts nothing new is started, and no rollout is waited for. In the post step it is aborted. */
  cancelled: AbortSignal;
  /** The process will be killed within seconds. */
  isHurried(): boolean;
  /** How many targets share the read quotas. */
  targetCount: number;
}
