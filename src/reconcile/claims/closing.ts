import { MINUTE } from '../../clock.ts';
import { unique } from '../../model/collections.ts';
import { isLive, type Claim, type DeployLog, type EndedRun } from '../../model/log/deploy-log.ts';

const MOST_ROLLED_BACK = 3;
/** A run that is alive starts its rollout well within this, and settles as soon as that has ended. */
const ABANDONED_AFTER = 2 * MINUTE;

export interface Closing {
  run: EndedRun;
  now: number;
  /** Its value is what the parameter now holds. */
  hasDeployed: boolean;
  /** Every target is steady, on what the parameter holds. */
  isAtRest: boolean;
  /** It has moved a service, so no earlier run's rollout is under way any more. */
  hasMoved: boolean;
  /** A healthy image of its own runs and is not recorded, so that an apply would undo it. */
  leavesUnrecorded: boolean;
  rolledBackFrom: string[];
}

/** The log once a deploy or a rollback has ended. The claims of later runs stay. */
export function closed(log: DeployLog, closing: Closing): DeployLog {
  const { run, now, hasDeployed, isAtRest, hasMoved, leavesUnrecorded, rolledBackFrom } = closing;
  const place = log.claims.findIndex((claim) => claim.run.id === run.id);
  const claims = log.claims.flatMap((claim, index): Claim[] => {
    if (index === place) return leavesUnrecorded ? [{ ...claim, expires: new Date(now - 1).toISOString() }] : [];
    // We have replaced an earlier run's rollout. If that run had none yet, it writes a new claim before it starts one.
    const isOutrun = index < place && hasMoved;
    if (isOutrun || (isAtRest && !isLive(claim, now))) return [];
    // Its run may have died or lost, and an apply must not put its value over the one that is deployed now.
    return [hasDeployed && claim.value !== run.value ? { ...claim, state: 'holding' } : claim];
  });
  const rolledBack = unique([...log.rolledBack, ...rolledBackFrom]).filter(
    (value) => !hasDeployed || value !== run.value,
  );
  return {
    ...log,
    claims,
    last: run,
    deployed: hasDeployed ? run : log.deployed,
    rolledBack: rolledBack.slice(-MOST_ROLLED_BACK),
  };
}

/** Whether `sync`, which has found every service of the group steady on `running`, may take the claim's run for dead. */
export function isAbandoned(claim: Claim, running: string | undefined, now: number): boolean {
  if (!isLive(claim, now) || claim.stage === 'paused') return true;
  const isOld = now - Date.parse(claim.since ?? claim.run.started) > ABANDONED_AFTER;
  if (claim.stage === 'way-back') return isOld || (running !== undefined && running !== claim.value);
  const isRollingOut = claim.stage === 'rollout' || claim.state === 'rolling';
  return isRollingOut && (isOld || (running !== undefined && running === claim.value));
}
