import { MINUTE, SECOND } from '../../clock.ts';
import { claimOf, imageKey, isLive, type Claim, type DeployLog, type Run } from '../../model/log/deploy-log.ts';
import { hasRoomFor } from '../../model/log/format.ts';
import type { LogUse } from '../state/intent.ts';

/** A run that is alive starts its rollout, or its way back, well within this. */
export const STARTS_WITHIN = 2 * MINUTE;
/** And it goes on to its next stage well within this, once the services are steady. */
const GOES_ON_WITHIN = 20 * SECOND;

/** What a run asks of a log. */
export interface Bid {
  use: LogUse;
  /** The claim that it would write. */
  claim: Claim;
  /** It has been told not to wait, or has waited long enough. */
  isImpatient: boolean;
  /** For `sync`: how long the log has not changed while the services were steady. */
  quietMs: number;
}

export type Stance = 'share' | 'wait' | 'take-over';

/** What a run does about another's claim. */
export function stanceToward(theirs: Claim, bid: Bid, now: number): Stance {
  const { claim: ours } = bid;
  const isSameImage = imageKey(ours) !== undefined && (imageKey(theirs) ?? imageKey(ours)) === imageKey(ours);
  if (!isLive(theirs, now)) return 'take-over';
  if (mayShare(theirs, ours)) return 'share';
  if (theirs.stage === 'paused' || ours.run.mode === 'rollback') return 'take-over';
  if (theirs.stage === 'task') return 'wait';
  // That run may be waiting at the very pause that this one is to lift.
  const isRolling = theirs.stage === 'rollout' || theirs.stage === 'wave';
  if (ours.run.mode === 'continue' && isSameImage && isRolling) return 'share';
  const isBeingChecked = theirs.run.verifies === true || theirs.stage === 'verify';
  const wouldSkipCheck = ours.run.mode === 'sync' || (isSameImage && !ours.run.verifies);
  const mayCutIn = bid.isImpatient && !(isBeingChecked && wouldSkipCheck);
  return mayCutIn || isAbandoned(theirs, bid, now) ? 'take-over' : 'wait';
}

/** Runs that bring the same image to different targets, as the jobs of a matrix do. */
function mayShare(a: Claim, b: Claim): boolean {
  const isOpenToOthers = ({ stage }: Claim): boolean => stage === 'rollout' || stage === 'wave' || stage === 'paused';
  return (
    imageKey(a) !== undefined && imageKey(a) === imageKey(b) && [a, b].every(isOpenToOthers) && areApart(a.run, b.run)
  );
}

export const areApart = ({ targets: a }: Run, { targets: b }: Run): boolean =>
  a !== undefined && b !== undefined && a.every((name) => !b.includes(name));

/** Whether `sync`, which has found its services steady, may take the claim's run for dead. */
function isAbandoned(claim: Claim, { use: { steadyOn, targets }, quietMs }: Bid, now: number): boolean {
  const { stage, state, run, since = run.started } = claim;
  if (!steadyOn || quietMs < GOES_ON_WITHIN || !run.targets?.every((name) => targets.includes(name))) return false;
  const goesBack = stage === 'way-back';
  if (!goesBack && stage !== 'rollout' && state !== 'rolling') return false;
  const isOnItsImage = steadyOn.image === imageKey(claim);
  const hasArrived = steadyOn.image !== undefined && isOnItsImage !== goesBack;
  return hasArrived ? goesBack || !run.verifies : now - Date.parse(since) > STARTS_WITHIN;
}

export interface Prospect {
  /** The claim to wait for, if any. */
  holder?: Claim;
  sharers: Claim[];
  evicted: Claim[];
  /** Another run has taken the turn or ended since the plan was made. */
  isPlanOutdated: boolean;
}

/** What would come of claiming the log as it is now. */
export function prospectOf(log: DeployLog, bid: Bid, now: number): Prospect {
  const { log: planned } = bid.use.read;
  const those = (stance: Stance, { claims }: DeployLog): Claim[] =>
    claims.filter((claim) => claim.run.id !== bid.claim.run.id && stanceToward(claim, bid, now) === stance);
  const actorsIn = (item: DeployLog): string =>
    [item.last, ...[...those('wait', item), ...those('take-over', item)].map(({ run }) => run)]
      .map((run) => run?.id)
      .join();
  const sharers = those('share', log);
  const isFull = sharers.length > 0 && !hasRoomFor(log, [...sharers, bid.claim], now);
  const makesRoom = isFull && (bid.isImpatient || bid.claim.run.mode === 'rollback');
  return {
    holder: those('wait', log)[0] ?? (isFull && !makesRoom ? sharers[0] : undefined),
    // The earliest of those that share has to go.
    sharers: sharers.slice(Number(makesRoom)),
    evicted: [...those('take-over', log), ...sharers.slice(0, Number(makesRoom))],
    isPlanOutdated: actorsIn(log) !== actorsIn(planned),
  };
}

/** For a run that has no claim: that of a later one which will move this service, or may. */
export function holderCovering(log: DeployLog, use: LogUse, service: string, now: number): Claim | undefined {
  if (claimOf(log, use.run.id)) return undefined;
  const isLater = ({ run }: Claim): boolean => !claimOf(use.read.log, run.id);
  const moves = ({ stage, run }: Claim): boolean =>
    stage !== 'task' && run.mode !== 'sync' && (run.targets?.includes(service) ?? true);
  return log.claims.find((claim) => isLive(claim, now) && isLater(claim) && moves(claim));
}
