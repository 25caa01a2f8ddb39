import { isFailing, type SpelledTarget } from '../model/result.ts';
import { isProblem } from '../model/text/words.ts';
import type { Mode } from '../settings/modes.ts';
import type { Request } from './run-report.ts';

/** What a clause says of the targets that ended alike. Each part but `who` may be empty, and else starts with a space. */
export interface Subject {
  who: string;
  /** " in prod" */
  where: string;
  is: 'is' | 'are';
  was: 'was' | 'were';
  /** The image that they are left on, if all have the same, after a word: `image('to')` is " to v41". */
  image: (word: string) => string;
  /** " of v2 to api", or " of api" */
  ofAttempt: string;
  /** What the run was: "deploy", "rollback". */
  run: string;
}

export interface Ending {
  mark: string;
  clause: (subject: Subject) => string;
  /** It goes without saying where there is other news. */
  isQuiet?: boolean;
}

export const MARKS = { good: '✅', bad: '❌', doubtful: '⚠️', neutral: 'ℹ️' };
const { good, bad, doubtful, neutral } = MARKS;

const ending = (mark: string, clause: Ending['clause']): Ending => ({ mark, clause });
const quiet = (mark: string, clause: Ending['clause']): Ending => ({ mark, clause, isQuiet: true });

/** Every way that a target ends, as people read it. A headline tells them in this order. */
export const ENDINGS = {
  taskFailed: ending(bad, (s) => `The one-off task for ${s.who} failed${s.where}`),
  reverted: ending(bad, (s) => `The ${s.run}${s.ofAttempt} failed${s.where}, and went back${s.image('to')}`),
  failed: ending(bad, (s) => `The ${s.run}${s.ofAttempt} failed${s.where}`),
  frozenOut: ending(bad, (s) => `A freeze stopped the ${s.run}${s.ofAttempt}${s.where}`),
  cancelled: ending(bad, (s) => `The ${s.run}${s.ofAttempt}${s.where} was cancelled`),
  cancelledAndReverted: ending(
    bad,
    (s) => `The ${s.run}${s.ofAttempt}${s.where} was cancelled, and sent back${s.image('to')}`,
  ),
  superseded: ending(bad, (s) => `The ${s.run}${s.ofAttempt}${s.where} was superseded`),
  outOfSync: ending(bad, (s) => `${s.who} ${s.is} out of sync${s.where}`),
  planFailed: ending(bad, (s) => `The Terraform plan fails the check at ${s.who}${s.where}`),
  failedAlong: ending(bad, (s) => `${s.who}${s.where} failed too`),
  revertedAlong: ending(bad, (s) => `${s.who}${s.where} went back too`),
  heldBack: ending('⏭️', (s) => `${s.who}${s.where} ${s.was} held back`),

  unread: ending(doubtful, (s) => `Could not read ${s.who}${s.where}`),
  stuck: ending(doubtful, (s) => `The rollout${s.ofAttempt} has failed${s.where}`),
  drifted: ending(doubtful, (s) => `${s.who} ${s.is} out of sync${s.where}`),
  doubted: ending(doubtful, (s) => `${s.who} may be out of sync${s.where}`),
  shortOfTasks: ending(doubtful, (s) => `${s.who} ${s.is} short of tasks${s.where}`),
  rolling: ending('⏳', (s) => `${s.who} ${s.is} in a rollout${s.where}`),
  isFrozen: ending('🧊', (s) => `${s.who} ${s.is} frozen${s.where}`),

  paused: ending('⏸️', (s) => `The ${s.run}${s.ofAttempt} is paused${s.where}`),
  started: ending('⏳', (s) => `Started the ${s.run}${s.ofAttempt}${s.where}, and did not wait`),
  rolledBack: ending(good, (s) => `Rolled ${s.who} back${s.image('to')}${s.where}`),
  deployed: ending(good, (s) => `Deployed${s.image('') && `${s.image('')} to`} ${s.who}${s.where}`),
  registered: ending(good, (s) => `${s.who} ${s.is} registered${s.image('with')}`),
  synced: ending(good, (s) => `Synced ${s.who}${s.where}`),
  frozen: ending('🧊', (s) => `Froze deploys to ${s.who}${s.where}`),
  unfrozen: ending(good, (s) => `${s.who} ${s.is} open to deploys${s.where}`),
  planPassed: quiet(good, (s) => `The Terraform plan passes the check${s.where}`),

  wouldRollBack: ending('📝', (s) => `Would roll ${s.who} back${s.image('to')}${s.where}`),
  wouldDeploy: ending('📝', (s) => `Would deploy${s.image('') && `${s.image('')} to`} ${s.who}${s.where}`),
  wouldRegister: ending('📝', (s) => `Would register ${s.who}${s.image('with')}`),
  wouldContinue: ending('📝', (s) => `Would continue the deploy${s.ofAttempt}${s.where}`),
  wouldRun: ending('📝', (s) => `Would ${s.run} ${s.who}${s.where}`),
  wouldKeep: quiet('📝', (s) => `Would keep ${s.who}${s.image('on') || ' on the same images'}${s.where}`),

  unrecorded: quiet(
    neutral,
    (s) => `${s.who} ${s.is}${s.image('on') || ' steady'}${s.where}, with no parameter to compare`,
  ),
  unchanged: quiet(good, (s) => `${s.who} ${s.is}${s.image('already on') || ' unchanged'}${s.where}`),
  inSync: quiet(good, (s) => `${s.who} ${s.is} in sync${s.image('on')}${s.where}`),
} satisfies Record<string, Ending>;

/** The first is the one that matters most. Only `status` finds more than one. */
export function endingsOf(target: SpelledTarget, request: Request): [Ending, ...Ending[]] {
  const [first = endingOf(target, request), ...others] = target.status === 'listed' ? findingsOf(target) : [];
  return [first, ...others];
}

function findingsOf({
  family,
  notes,
  rollout,
  inSync,
  freeze,
  runningCount = 0,
  desiredCount = 0,
}: SpelledTarget): Ending[] {
  if (!family) return [ENDINGS.unread];
  return [
    rollout?.state === 'failed' && ENDINGS.stuck,
    notes.some(isProblem) ? ENDINGS.drifted : !rollout && !inSync && ENDINGS.doubted,
    !rollout && runningCount < desiredCount && ENDINGS.shortOfTasks,
    rollout?.state === 'rolling' && ENDINGS.rolling,
    freeze !== undefined && ENDINGS.isFrozen,
  ].filter((found) => found !== false);
}

function endingOf(target: SpelledTarget, { mode }: Request): Ending {
  const { status, steps, image, previousImage, parameters } = target;
  // Of what a check reports, only a plan's resources have steps.
  if (mode === 'check' && steps) return isFailing(status) ? ENDINGS.planFailed : ENDINGS.planPassed;
  if (target.isHeldBack) return ENDINGS.heldBack;
  switch (status) {
    case 'failed':
    case 'reverted':
      return failureOf(target);
    case 'out-of-sync':
      return ENDINGS.outOfSync;
    case 'deployed':
      return mode === 'rollback' && image !== previousImage ? ENDINGS.rolledBack : ENDINGS.deployed;
    case 'checked':
    case 'listed':
      if (!target.inSync) return ENDINGS.doubted;
      return parameters?.length ? ENDINGS.inSync : ENDINGS.unrecorded;
    case 'planned':
      return plannedOf(target, mode);
    default:
      return ENDINGS[status];
  }
}

function failureOf(target: SpelledTarget): Ending {
  const isBack = target.status === 'reverted';
  if (target.isSecondary) return isBack ? ENDINGS.revertedAlong : ENDINGS.failedAlong;
  if (target.cause === 'cancelled') return isBack ? ENDINGS.cancelledAndReverted : ENDINGS.cancelled;
  if (isBack) return ENDINGS.reverted;
  if (target.cause === 'frozen') return ENDINGS.frozenOut;
  return target.cause === 'one-off-task' ? ENDINGS.taskFailed : ENDINGS.failed;
}

function plannedOf({ service, image, previousImage, changes = [], forecast }: SpelledTarget, mode: Mode): Ending {
  if (mode === 'continue') return ENDINGS.wouldContinue;
  if (mode !== 'deploy' && mode !== 'rollback') return ENDINGS.wouldRun;
  if (image === previousImage && changes.length === 0 && !forecast?.movesService) return ENDINGS.wouldKeep;
  if (mode === 'rollback' && image !== previousImage) return ENDINGS.wouldRollBack;
  return service ? ENDINGS.wouldDeploy : ENDINGS.wouldRegister;
}
