import { isRecord, withoutUndefined } from '../collections.ts';
import type { Parameter } from '../image/parameter.ts';
import { parseJson } from '../text/text.ts';
import { moment, shortened } from '../text/words.ts';

/** docs/deploy-log.md has the format. modules/image reads `state`, `value`, `expires` and `run`. */
const FORMAT = 'ecs-reconcile/deploy-log';
const VERSION = 1;
/** What a Standard parameter holds. */
const MOST_BYTES = 4096;
const MOST_CLAIMS = 4;
/** A longer value is left out of a claim, whose state is then `holding`. */
export const LONGEST_VALUE = 400;

/** The log is not encrypted, so it has no value of a SecureString. */
export const loggable = (value: string, parameter: Parameter | undefined): string | undefined =>
  parameter?.secure || value.length > LONGEST_VALUE ? undefined : value;

export const logNameOf = (parameter: string): string => `${parameter}.deploys`;

/** Times are in ISO 8601. */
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
}

export type Stage = 'task' | 'rollout' | 'wave' | 'verify' | 'paused' | 'way-back';

/** A run that has the log open. */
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
}

export interface Freeze {
  at: string;
  by?: string;
  reason?: string;
  url?: string;
}

export interface DeployLog {
  /** Oldest first. */
  claims: Claim[];
  last?: EndedRun;
  /** The run that put the recorded value there. */
  deployed?: EndedRun;
  /** Values that were rolled back from, and not deployed since. Oldest first. */
  rolledBack: string[];
  freeze?: Freeze;
  /** Keys of a later release, which are passed on. */
  unknown: Record<string, unknown>;
}

export const EMPTY_LOG: DeployLog = { claims: [], rolledBack: [], unknown: {} };

export type ParsedLog =
  /** `after` is the version of the parameter that its writer had read. */
  { kind: 'log'; log: DeployLog; after?: number } | { kind: 'newer' } | { kind: 'foreign' };

export const isLive = ({ expires }: Claim, now: number): boolean => Date.parse(expires) >= now;

/** What the log says as a whole. While runs disagree, no one can tell which value will win: `holding`. */
export function leadingClaim({ claims }: DeployLog, now: number): Claim | undefined {
  const live = claims.filter((claim) => isLive(claim, now));
  const newest = live.at(-1) ?? claims.at(-1);
  if (!newest || live.length < 2) return newest;
  const agree = live.every(({ state, value }) => state === 'rolling' && value === newest.value);
  return { ...newest, state: agree ? 'rolling' : 'holding' };
}

export function describeRun({ mode, by, started, url }: Run): string {
  return `a ${mode}${by ? ` by ${by}` : ''}, started ${moment(started)}${url ? ` (${url})` : ''}`;
}

export function describeFreeze({ by, at, reason, url }: Freeze): string {
  return `frozen${by ? ` by ${by}` : ''} since ${moment(at)}${url ? ` (${url})` : ''}: ${reason ?? 'no reason was given'}`;
}

export function unreadableLog(name: string, kind: 'newer' | 'foreign'): string {
  return kind === 'newer'
    ? `${name} was written by a newer release of ecs-reconcile, in a version of the log that this one cannot read. Update ecs-reconcile.`
    : `${name} does not hold a deploy log of ecs-reconcile, and is left as it is. Rename that parameter, or set deploy-log: false.`;
}

const isText = (value: unknown): value is string => typeof value === 'string';
const isTime = (value: unknown): boolean => isText(value) && !Number.isNaN(Date.parse(value));
const TEXT_KEYS = ['by', 'url', 'repository', 'commit', 'reason', 'value', 'revision', 'cause', 'stage', 'since'];

function has(value: unknown, tests: Record<string, (field: unknown) => boolean>): boolean {
  if (!isRecord(value) || TEXT_KEYS.some((key) => value[key] !== undefined && !isText(value[key]))) return false;
  return Object.entries(tests).every(([key, test]) => test(value[key]));
}

const isRun = (value: unknown): value is Run => has(value, { id: isText, mode: isText, started: isTime });
const isEnded = (value: unknown): value is EndedRun => isRun(value) && has(value, { ended: isTime, outcome: isText });
const isClaim = (value: unknown): value is Claim =>
  has(value, { state: (state) => state === 'rolling' || state === 'holding', expires: isTime, run: isRun });

export function parseLog({ value: text, secure }: Pick<Parameter, 'value' | 'secure'>): ParsedLog {
  const json = secure ? undefined : parseJson(text);
  if (!isRecord(json)) return { kind: 'foreign' };
  const { format, version, after, state, value, expires, stage, since, run, claims, ...rest } = json;
  const { last, deployed, 'rolled-back': rolledBack, freeze, ...unknown } = rest;
  if (format !== FORMAT || typeof version !== 'number' || version < 1 || !isText(state)) return { kind: 'foreign' };
  if (version > VERSION || !['idle', 'rolling', 'holding'].includes(state)) return { kind: 'newer' };

  const only = withoutUndefined({ state, value, expires, stage, since, run });
  // A claim that has been edited by hand and makes no sense counts as expired, so that sync can close it.
  const unsound: Claim = { state: 'holding', expires: EPOCH, run: { id: '', mode: 'run', started: EPOCH } };
  const open: unknown[] = Array.isArray(claims) && claims.length > 0 ? claims : [only];
  const log: DeployLog = {
    claims: state === 'idle' ? [] : open.map((claim) => (isClaim(claim) ? claim : unsound)),
    last: isEnded(last) ? last : undefined,
    deployed: isEnded(deployed) ? deployed : undefined,
    rolledBack: Array.isArray(rolledBack) ? rolledBack.filter(isText) : [],
    // A freeze that makes no sense still counts as one.
    freeze: freeze ? (has(freeze, { at: isTime }) ? (freeze as Freeze) : { at: EPOCH }) : undefined,
    unknown,
  };
  return { kind: 'log', log, after: typeof after === 'number' ? after : undefined };
}

const EPOCH = new Date(0).toISOString();

/** The parameter's value. What is only there for people to read is cut for as long as the whole does not fit. */
export function formatLog(log: DeployLog, after: number, now: number): string {
  const claims = log.claims.slice(-MOST_CLAIMS);
  const { last, deployed, rolledBack, freeze, unknown } = log;
  const known = {
    format: FORMAT,
    version: VERSION,
    after,
    ...(leadingClaim({ ...log, claims }, now) ?? { state: 'idle' }),
    claims: claims.length > 1 ? claims : undefined,
    freeze,
    last,
    deployed,
    'rolled-back': rolledBack.length > 0 ? rolledBack : undefined,
  };
  const { last: _last, 'rolled-back': _rolledBack, ...needed } = known;
  const { deployed: _deployed, claims: _claims, ...least } = needed;
  const forms = [
    spelled({ ...known, ...unknown }, 500),
    ...[500, 200, 60].map((most) => spelled(known, most)),
    spelled(needed, 60),
  ];
  return forms.find((text) => Buffer.byteLength(text) <= MOST_BYTES) ?? spelled(least, 60);
}

function spelled(json: object, most: number): string {
  const cut = (key: string, value: unknown): unknown => {
    if (!isText(value) || value.length <= most) return value;
    if (key === 'reason' || key === 'by') return shortened(value, most);
    // A part of these would mislead. A value is never cut.
    return ['url', 'repository', 'revision'].includes(key) ? undefined : value;
  };
  // SSM refuses `{{`, which it reads as a reference to another parameter. JSON has it only inside strings.
  return JSON.stringify(json, cut).replace(/(?<=\{)\{/g, '\\u007b');
}
