import { isDeepStrictEqual } from 'node:util';
import { present, unique } from '../collections.ts';
import { EMPTY_LOG, parseLog, type Claim, type DeployLog } from './deploy-log.ts';
import type { Parameter } from '../image/parameter.ts';

/**
 * What the log would hold had every writer seen the version before its own. SSM has no conditional write, but each
 * version names the one that its writer read, so what that writer changed is known, and can be played again in order.
 */
export function replay(versions: readonly Parameter[]): DeployLog {
  const whole = new Map<number, DeployLog>();
  let log = EMPTY_LOG;
  for (const parameter of versions) {
    const parsed = parseLog(parameter);
    if (parsed.kind === 'log') {
      const read = parsed.after === 0 ? EMPTY_LOG : whole.get(parsed.after ?? parameter.version - 1);
      log = read && read !== log ? merge(read, log, parsed.log) : parsed.log;
    }
    whole.set(parameter.version, log);
  }
  return log;
}

/** Makes the changes from `read` to `written` in `current`. */
function merge(read: DeployLog, current: DeployLog, written: DeployLog): DeployLog {
  const pick = <T>(part: (log: DeployLog) => T): T =>
    isDeepStrictEqual(part(read), part(written)) ? part(current) : part(written);
  const claimOf = (id: string): Claim | undefined => pick(({ claims }) => claims.find(({ run }) => run.id === id));
  return {
    claims: present(unique([...current.claims, ...written.claims].map(({ run }) => run.id)).map(claimOf)),
    last: pick(({ last }) => last),
    deployed: pick(({ deployed }) => deployed),
    rolledBack: pick(({ rolledBack }) => rolledBack),
    freeze: pick(({ freeze }) => freeze),
    unknown: pick(({ unknown }) => unknown),
  };
}
