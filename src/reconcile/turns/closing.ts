import { unique } from '../../model/collections.ts';
import { claimOf, type Claim, type DeployLog, type EndedRun } from '../../model/log/deploy-log.ts';

const MOST_ROLLED_BACK = 3;

export interface Closing {
  run: EndedRun;
  /** Given if its value is what the parameter now holds. */
  deployed?: EndedRun;
  /** The claims that it took the turn from, if it has left their work as it found it. */
  restored: Claim[];
  /** Given if a healthy image of its own runs and is not recorded, so that an apply would undo it. */
  expiredAt?: string;
  rolledBackFrom: string[];
}

/** A run that has ended meanwhile does not get its claim back. */
export function withoutClaim(log: DeployLog, id: string, restored: readonly Claim[] = []): DeployLog {
  const back = claimOf(log, id) ? restored.filter(({ run }) => run.id !== log.last?.id) : [];
  return { ...log, claims: [...back, ...log.claims.filter(({ run }) => run.id !== id)] };
}

/** The log once a run has ended. */
export function closed(log: DeployLog, { run, deployed, restored, expiredAt, rolledBackFrom }: Closing): DeployLog {
  const own = claimOf(log, run.id);
  const { claims } = withoutClaim(log, run.id, restored);
  // A run that has lost its turn may close after one that recorded later.
  const isLatest = deployed && (own !== undefined || (deployed.recorded ?? 0) >= (log.deployed?.recorded ?? 0));
  const rolledBack = unique([...log.rolledBack, ...rolledBackFrom]).filter((value) => !isLatest || value !== run.value);
  return {
    ...log,
    claims: own && expiredAt ? [...claims, { ...own, expires: expiredAt }] : claims,
    unfrozen: undefined,
    last: run,
    deployed: isLatest ? deployed : log.deployed,
    rolledBack: rolledBack.slice(-MOST_ROLLED_BACK),
  };
}
