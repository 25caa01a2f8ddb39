import { mkdtempSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { JournalEntry } from '../reconcile/state/context.ts';

export interface SavedEntry {
  region: string;
  entry: JournalEntry;
}

/** A private folder for this step, which the runner empties after the job. */
export function makeStepFolder(): string {
  return mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'ecs-reconcile-'));
}

/** The runner hands state over in environment variables, which are too small for many targets; so a file for each. */
export function writeEntry(folder: string, saved: SavedEntry): void {
  const path = join(folder, `attempt-${saved.entry.intent.index}.json`);
  // A kill in mid-write must leave the entry before it whole.
  writeFileSync(`${path}.new`, JSON.stringify(saved));
  renameSync(`${path}.new`, path);
}

export function readEntries(folder: string): SavedEntry[] {
  return readdirSync(folder)
    .filter((name) => /^attempt-\d+\.json$/.test(name))
    .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')) as SavedEntry)
    .sort((a, b) => a.entry.intent.index - b.entry.intent.index);
}
