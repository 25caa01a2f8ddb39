import type { Definition } from './definition/definition.ts';
import type { Claim, Freeze } from './log/deploy-log.ts';
import type { PastDeploy } from './log/history.ts';
import type { Diagnosis } from './service/diagnosis.ts';
import type { Span } from './service/timeline.ts';
import { curesIn, spell, type Cure, type Spelling, type Words } from './text/cure.ts';
import type { Note } from './text/words.ts';

const FAILING = ['failed', 'out-of-sync', 'reverted', 'superseded'] as const;
const PASSING = [
  'paused',
  'started',
  'deployed',
  'registered',
  'synced',
  'frozen',
  'unfrozen',
  'checked',
  'listed',
  'planned',
  'unchanged',
] as const;

/** Worst first: a run's status is the first of these that any of its targets has. */
export const STATUSES = [...FAILING, ...PASSING];
export type Status = (typeof STATUSES)[number];

export const isFailing = (status: string): boolean => (FAILING as readonly string[]).includes(status);

export type Cause =
  | 'rolled-back'
  | 'rollout-failed'
  | 'crash-loop'
  | 'missing-image'
  | 'deadline'
  | 'old-tasks-linger'
  | 'one-off-task'
  | 'refused'
  | 'lost-contact'
  | 'cancelled'
  | 'group-failed'
  | 'earlier-wave'
  | 'verify-failed'
  | 'frozen'
  | 'older-commit';

/** One entry of the `details` output. Its messages are `Words` until a host has spelled them. */
export interface TargetResult<Text = Words> {
  target: string;
  status: Status;
  inSync: boolean;
  message: Text;
  notes: Note<Text>[];
  cause?: Cause;
  cluster?: string;
  service?: string;
  family?: string;
  taskDefinitionArn?: string;
  image?: string;
  imageTag?: string;
  previousTaskDefinitionArn?: string;
  previousImage?: string;
  attemptedTaskDefinitionArn?: string;
  attemptedImage?: string;
  ecsDeploymentId?: string;
  codedeployDeploymentId?: string;
  runTaskArns?: string[];
  parameters?: { name: string; value: string; version: number }[];
  changes?: string[];
  steps?: string[];
  diagnosis?: Diagnosis<Text>;
  consoleUrl?: string;
  timeline?: Span[];
  /** The rest is from `status`. */
  runningCount?: number;
  desiredCount?: number;
  rollout?: { state: 'rolling' | 'failed'; revision: string; stage?: string };
  /** What still has traffic, if that is not what the service is set to. `all`: the new revision has none. */
  traffic?: { revision: string; image?: string; all: boolean };
  claim?: Claim & { expired: boolean };
  freeze?: Freeze;
  lastDeploy?: PastDeploy;
  history?: PastDeploy[];
}

/** With what only the log and the summary tell. */
export interface TargetReport<Text = Words> extends TargetResult<Text> {
  /** Its setback only follows from another target's. */
  isSecondary?: boolean;
  /** For that reason it was not touched at all. */
  isHeldBack?: boolean;
  /** In a dry run: what each of its one-off tasks would run, and whether its service would be touched. */
  forecast?: { taskCommands: string[]; movesService: boolean };
}

export interface RunResult<Text = Words> {
  status: Status;
  inSync: boolean;
  message: Text;
  targets: TargetReport<Text>[];
  /** It ended before it wrote anything. */
  isRefused?: boolean;
  /** The first target's definition as it was rendered. */
  rendered?: Definition;
}

export type SpelledTarget = TargetReport<string>;

export const shownStatus = ({ status, isHeldBack }: TargetReport<unknown>): string =>
  isHeldBack ? 'held back' : status;

/** Those that failed of themselves, then those that they took along or held back, then the rest. Each keeps its order. */
export function worstFirst<T extends TargetReport<unknown>>(targets: readonly T[]): T[] {
  const rankOf = (target: T): number =>
    isFailing(target.status) ? Number(target.isSecondary ?? false) + Number(target.isHeldBack ?? false) : 3;
  return targets.toSorted((a, b) => rankOf(a) - rankOf(b));
}

export interface SpelledResult extends RunResult<string> {
  /** Every cure that the messages name, with the target that it is for. */
  cures: (Cure & { target: string })[];
}

export function spellTarget(entry: TargetReport, spelling: Spelling): SpelledTarget {
  const spelled = (words: Words): string => spell(words, spelling, entry.target);
  return {
    ...entry,
    message: spelled(entry.message),
    notes: entry.notes.map(({ level, text }) => ({ level, text: spelled(text) })),
    diagnosis: entry.diagnosis && { ...entry.diagnosis, cure: spelled(entry.diagnosis.cure) },
  };
}

export function spellResult(result: RunResult, spelling: Spelling): SpelledResult {
  const { targets, message } = result;
  return {
    ...result,
    message: spell(message, spelling, targets.length === 1 ? targets[0]?.target : undefined),
    targets: targets.map((entry) => spellTarget(entry, spelling)),
    cures: targets.flatMap(({ target, message: own, notes }) =>
      [own, ...notes.map(({ text }) => text)]
        .flatMap(curesIn)
        .map((cure) => ({ ...cure, target: cure.target ?? target })),
    ),
  };
}
