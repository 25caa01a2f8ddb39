import type { Access } from '../aws/connect.ts';
import type { Clock } from '../clock.ts';
import type { Spelling } from '../model/text/cure.ts';
import type { JournalEntry } from '../reconcile/state/context.ts';
import type { Sink } from '../report/log.ts';
import type { Settings } from '../settings/types.ts';

/** What a killed run leaves for the post step. */
export interface Journal {
  save(entry: JournalEntry, region: string): void;
  /** The GitHub deployment that is in progress, or that there no longer is one. */
  saveGitHubDeployment(id: number | undefined): void;
}

/** Everything that differs between the action, the command line and a test. */
export interface Host {
  sink: Sink;
  clock: Clock;
  random: () => number;
  access: Access;
  workspace: string;
  env: NodeJS.ProcessEnv;
  cancelled: AbortSignal;
  outOfTime?: AbortSignal;
  journal?: Journal;
  /** It is git that says which of two commits is older, and not GitHub. */
  asksGit?: boolean;
  showsDebug?: boolean;
  /** Cures are spelled for a workflow, unless the host has a spelling of its own. */
  spellingFor?: (settings?: Settings) => Spelling;
}
