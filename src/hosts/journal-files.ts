import { mkdtempSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Attempt } from '../reconcile/attempt.ts';

export interface Entry {
  region: string;
  attempt: Attempt;
}

/** A private folder for this step, which the runner empties after the job. */
export function makeStepFolder(): string {
  return mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'ecs-reconcile-'));
}

/** The runner hands state over in environment variables, which are too small for many targets; so a file for each. */
export function writeEntry(folder: string, entry: Entry): void {
  const path = join(folder, `attempt-${entry.attempt.index}.json`);
  // A kill in mid-write must leave the entry before it whole.
  writeFileSync(`${path}.new`, JSON.stringify(entry));
  renameSync(`${path}.new`, path);
}

export function readEntries(folder: string): Entry[] {
  return readdirSync(folder)
    .filter((name) => /^attempt-\d+\.json$/.test(name))
    .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')) as Entry)
    .sort((a, b) => a.attempt.index - b.attempt.index);
}
