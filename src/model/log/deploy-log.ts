import { createHash } from 'node:crypto';
import type { Parameter } from '../image/parameter.ts';
import { moment } from '../text/words.ts';

export const LONGEST_VALUE = 400;

export const logNameOf = (parameter: string): string => `${parameter}.deploys`;

/** docs/reference/deploy-log.md has the format. Times are in ISO 8601. */
export interface Run {
  id: string;
  mode: string;
  started: string;
  by?: string;
  url?: string;
  repository?: string;
  commit?: string;
  reason?: string;
  /** The refusals that it was told to pass over, and did. */
  overrode?: string[];
  /** It names no image, and deploys the one that it finds. */
  restart?: boolean;
  /** Stands for a value that the log may not hold. */
  fingerprint?: string;
  /** Only in a claim: its services as `cluster/service`, and its families. Absent when they are many. */
  targets?: string[];
  /** Only in a claim: its image has a verify-command to pass. */
  verifies?: boolean;
  /** Only in a claim: the values that it rolls back from. */
  undoes?: string[];
  /** A one-off task comes before its image. */
  task?: boolean;
  /** In `deployed`, and wherever the rest of the run does not show it. */
  release?: Release;
}

/** What one commit, or one workflow run, left on a new image. */
export interface Release {
  /** The start of the id of the run that began it. */
  id: string;
  workflow?: string;
  commit?: string;
  started: string;
  task?: boolean;
  /** It has been rolled back here, and the entry's value is the one that was gone back to. */
  undone?: boolean;
}

/** The image that was recorded before another. */
export type Previous = Pick<EndedRun, 'value' | 'fingerprint' | 'commit' | 'repository'>;

export type Stage = 'task' | 'rollout' | 'wave' | 'verify' | 'paused' | 'way-back';

/** A run's hold on the turn. */
export interface Claim {
  state: 'rolling' | 'holding';
  value?: string;
  expires: string;
  stage?: Stage;
  /** When it entered that stage. */
  since?: string;
  run: Run;
}

export interface EndedRun extends Run {
  ended: string;
  outcome: string;
  cause?: string;
  value?: string;
  revision?: string;
  /** The version of the image's parameter that it left. */
  recorded?: number;
  /** Only in `deployed`. */
  previous?: Previous;
  /** Only in `deployed`: by service, the CodeDeploy deployments that could still be rolled back. */
  baking?: Record<string, string>;
}

export interface Freeze {
  at: string;
  by?: string;
  reason?: string;
  url?: string;
}

export interface DeployLog {
  /** Oldest first. There are several while runs share the turn. */
  claims: Claim[];
  last?: EndedRun;
  /** The run that put the recorded value there. */
  deployed?: EndedRun;
  /** Values that were rolled back from, and not deployed since. Oldest first. */
  rolledBack: string[];
  freeze?: Freeze;
  /** Who lifted the freeze, when and why. It is kept until the next run ends. */
  unfrozen?: Freeze;
  /** What the parameter records, as targets.ts spells it. It is empty until a deploy or `sync` has said. */
  targets: string[];
  /** Keys of a later release, which are passed on. */
  unknown: Record<string, unknown>;
}

export const EMPTY_LOG: DeployLog = { claims: [], rolledBack: [], targets: [], unknown: {} };

export const isLive = ({ expires }: Claim, now: number): boolean => Date.parse(expires) >= now;

export const claimOf = ({ claims }: DeployLog, id: string): Claim | undefined =>
  claims.find(({ run }) => run.id === id);

/** What the log says as a whole. It is `rolling` only while all that share the turn are. */
export function leadingClaim({ claims }: Pick<DeployLog, 'claims'>, now: number): Claim | undefined {
  const live = claims.filter((claim) => isLive(claim, now));
  const newest = live.at(-1) ?? claims.at(-1);
  if (!newest || live.length < 2) return newest;
  const agree = live.every(({ state, value }) => state === 'rolling' && value === newest.value);
  return { ...newest, state: agree ? 'rolling' : 'holding' };
}

/** How the log names an image. It is not encrypted, so a SecureString's value gives way to a hash, as a long one does. */
export function logged(value: string, parameter: Parameter | undefined): Pick<EndedRun, 'value' | 'fingerprint'> {
  if (!parameter?.secure && value.length <= LONGEST_VALUE) return { value };
  return { fingerprint: createHash('sha256').update(`${parameter?.name}\n${value}`).digest('hex').slice(0, 16) };
}

/** The same for two entries that are about one image. An earlier release gave a SecureString's entries none. */
export function imageKey(entry: { value?: string; fingerprint?: string; run?: Run }): string | undefined {
  return entry.value ?? (entry.run ?? entry).fingerprint;
}

/** The `imageKey` of an entry about this value. */
export const keyOfValue = (value: string, parameter: Parameter | undefined): string | undefined =>
  imageKey(logged(value, parameter));

/** The run that has this image's claim open, if it has a verify-command. An image is recorded once that has passed. */
export function unverifiedIn({ claims }: DeployLog, value: string, parameter: Parameter | undefined): Run | undefined {
  return claims.find((claim) => claim.run.verifies && imageKey(claim) === keyOfValue(value, parameter))?.run;
}

/** What is kept of a run once it has ended. */
export function withoutClaimKeys({ targets: _targets, verifies: _verifies, undoes: _undoes, ...run }: Run): Run {
  return run;
}

export function describeRun({ mode, by, started, url }: Run): string {
  return `a ${mode}${by ? ` by ${by}` : ''}, started ${moment(started)}${url ? ` (${url})` : ''}`;
}

export function describeFreeze({ by, at, reason, url }: Freeze): string {
  return `frozen${by ? ` by ${by}` : ''} since ${moment(at)}${url ? ` (${url})` : ''}: ${reason ?? 'no reason was given'}`;
}

export function unreadableLog(name: string, kind: 'newer' | 'foreign'): string {
  return kind === 'newer'
    ? `${name} holds a deploy log that this release cannot read. If it was edited by hand, mend its JSON. If a newer release wrote it, update ecs-reconcile.`
    : `${name} does not hold a deploy log of ecs-reconcile, and is left as it is. Rename that parameter, or set deploy-log: false.`;
}
