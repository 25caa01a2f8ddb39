import { isRecord, withoutUndefined } from '../collections.ts';
import type { Parameter } from '../image/parameter.ts';
import { parseJson } from '../text/text.ts';
import { shortened } from '../text/words.ts';
import { leadingClaim, type Claim, type DeployLog, type EndedRun, type Freeze, type Run } from './deploy-log.ts';
import { clustersOnly } from './targets.ts';

/** modules/image reads `after`, `state`, `value`, `expires` and `run`, and refuses any other version. */
const FORMAT = 'ecs-reconcile/deploy-log';
const VERSION = 1;
/** What a Standard parameter holds. */
const MOST_BYTES = 4096;
/** What a freeze and the end of a run may add while the turn is shared. */
const HEADROOM = 600;
const EPOCH = new Date(0).toISOString();

/** `newer` is any log of ours that cannot be read, one with broken JSON too. `foreign` is no log at all. */
export type ParsedLog =
  /** `after` is the version of the parameter that its writer had read. */
  { kind: 'log'; log: DeployLog; after?: number } | { kind: 'newer' | 'foreign' };

// Anyone may have edited a log by hand, so each key that is read is tested first.
type Test = (value: unknown) => boolean;

const isText = (value: unknown): value is string => typeof value === 'string';
const isTime: Test = (value) => isText(value) && !Number.isNaN(Date.parse(value));
const isTextList: Test = (value) => Array.isArray(value) && value.every(isText);
const textsIn = (value: unknown): string[] => (Array.isArray(value) ? value.filter(isText) : []);

const KEYS: [Test, string][] = [
  [isText, 'by url repository commit reason value revision cause stage since fingerprint workflow ended outcome'],
  [isTextList, 'targets overrode undoes'],
  [(value) => typeof value === 'number', 'recorded seconds'],
  [(value) => has(value, { id: isText, started: isTime }), 'release'],
  [(value) => has(value, {}), 'previous'],
  [(value) => isRecord(value) && isTextList(Object.values(value)), 'baking'],
];

/** A record that has the `required` keys, and in which each of the others is sound or absent. */
function has(value: unknown, required: Record<string, Test>): boolean {
  if (!isRecord(value)) return false;
  const isSound = KEYS.every(([test, keys]) => keys.split(' ').every((key) => !(key in value) || test(value[key])));
  return isSound && Object.entries(required).every(([key, test]) => test(value[key]));
}

const isRun = (value: unknown): value is Run => has(value, { id: isText, mode: isText, started: isTime });
const isEnded = (value: unknown): value is EndedRun => isRun(value) && has(value, { ended: isTime, outcome: isText });
const isClaim = (value: unknown): value is Claim =>
  has(value, { state: (state) => state === 'rolling' || state === 'holding', expires: isTime, run: isRun });
const isFreeze = (value: unknown): value is Freeze => has(value, { at: isTime });

export function parseLog({ value: text, secure }: Pick<Parameter, 'value' | 'secure'>): ParsedLog {
  const json = secure ? undefined : parseJson(text);
  // A log with a slip in its JSON may hold a freeze all the same.
  if (!isRecord(json)) return { kind: !secure && text.includes(FORMAT) ? 'newer' : 'foreign' };
  const { format, version, after, state, value, expires, stage, since, run, claims, ...rest } = json;
  const { last, deployed, 'rolled-back': rolledBack, freeze, unfrozen, targets, ...unknown } = rest;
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
    rolledBack: textsIn(rolledBack),
    targets: textsIn(targets).filter((name) => /^[\w-]+(\/([\w-]+|\*))?$/.test(name)),
    // A freeze that makes no sense still counts as one.
    freeze: freeze ? (isFreeze(freeze) ? freeze : { at: EPOCH }) : undefined,
    unfrozen: isFreeze(unfrozen) ? unfrozen : undefined,
    unknown,
  };
  return { kind: 'log', log, after: typeof after === 'number' ? after : undefined };
}

/** The parameter's value. For as long as the whole does not fit, what matters least is cut. `deployed` always stays. */
export function formatLog(log: DeployLog, after: number, now: number): string {
  const known = { ...log, unknown: {} };
  const forms = [
    ...[log, known].flatMap((whole) => [500, 200, 60].map((most) => spelled(whole, after, now, most))),
    spelled(withBriefClaims(known), after, now, 60),
    spelled(withBriefClaims(known), after, now, 0),
    spelled({ ...withBriefClaims(known), rolledBack: [] }, after, now, 0),
  ];
  const fitting = forms.find((text) => Buffer.byteLength(text) <= MOST_BYTES);
  if (fitting) return fitting;
  const deployed = log.deployed && { ...log.deployed, previous: undefined, baking: undefined };
  const least = { deployed, rolledBack: [], claims: log.claims.slice(-1), targets: clustersOnly(log.targets) };
  return spelled({ ...known, ...least }, after, now, 0);
}

/** Whether all of these claims can be kept. A run that would not fit waits for a turn of its own. */
export function hasRoomFor(log: DeployLog, claims: Claim[], now: number): boolean {
  const text = spelled(withBriefClaims({ ...log, claims, unknown: {} }), 0, now, 0);
  return Buffer.byteLength(text) <= MOST_BYTES - HEADROOM;
}

/** The leading claim is spelled out at the top all the same. */
function withBriefClaims(log: DeployLog): DeployLog {
  const brief = ({ since: _since, run, ...claim }: Claim): Claim => {
    const { id, mode, started, restart, fingerprint, targets, verifies, undoes, task, release } = run;
    return { ...claim, run: { id, mode, started, restart, fingerprint, targets, verifies, undoes, task, release } };
  };
  return { ...log, claims: [...log.claims.slice(0, -1).map(brief), ...log.claims.slice(-1)] };
}

/** `most` is the length that a text for people may have. */
function spelled(log: DeployLog, after: number, now: number, most: number): string {
  const { claims, last, deployed, rolledBack, freeze, unfrozen, targets, unknown } = log;
  const json = {
    format: FORMAT,
    version: VERSION,
    after,
    ...(leadingClaim(log, now) ?? { state: 'idle' }),
    claims: claims.length > 1 ? claims : undefined,
    targets: targets.length > 0 ? targets : undefined,
    freeze,
    unfrozen,
    last,
    deployed,
    'rolled-back': rolledBack.length > 0 ? rolledBack : undefined,
    ...unknown,
  };
  const cut = (key: string, value: unknown): unknown => {
    if (!isText(value) || value.length <= most) return value;
    if (key === 'reason' || key === 'by') return most > 0 ? shortened(value, most) : undefined;
    // A part of these would mislead. A value is never cut.
    if (key === 'repository') return value.length > 140 ? undefined : value;
    return key === 'url' || key === 'revision' ? undefined : value;
  };
  // SSM refuses `{{`, which it reads as a reference to another parameter. JSON has it only inside strings.
  return JSON.stringify(json, cut).replace(/(?<=\{)\{/g, '\\u007b');
}
