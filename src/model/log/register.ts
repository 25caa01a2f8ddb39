import type { Parameter } from '../image/parameter.ts';
import { notice, warning, type Note } from '../text/words.ts';
import { claimOf, describeRun, logNameOf, type DeployLog } from './deploy-log.ts';
import { parseLog } from './format.ts';

/**
 * SSM has no conditional write, but it numbers every write, and each value names the version that its writer had read.
 * A write that was made from any but the version just before it is void.
 */
export function counts(version: Parameter): boolean {
  const parsed = parseLog(version);
  return parsed.kind !== 'log' || parsed.after === undefined || parsed.after === version.version - 1;
}

/** The log as it stands. */
export interface Register {
  log: DeployLog;
  /** The parameter's newest version, which the next write must name. It is 0 for a log that does not exist. */
  version: number;
  /**
   * Given if that version is void: what each void version on top meant to add. modules/image sees only the newest, and
   * refuses to apply until one that counts has replaced it.
   */
  voided?: Additions[];
}

export type Additions = Pick<DeployLog, 'claims' | 'freeze'>;

export function logIn(version: Parameter | undefined): DeployLog | undefined {
  const parsed = version && parseLog(version);
  return parsed?.kind === 'log' ? parsed.log : undefined;
}

/** What a version has that the one which its writer had read does not. */
export function additionsOf(version: Parameter, history: readonly Parameter[]): Additions {
  const parsed = parseLog(version);
  if (parsed.kind !== 'log') return { claims: [] };
  const { claims, freeze } = parsed.log;
  const read = logIn(history.findLast((item) => item.version <= (parsed.after ?? 0) && counts(item)));
  return {
    claims: claims.filter(({ run }) => !read || !claimOf(read, run.id)),
    freeze: freeze?.at === read?.freeze?.at ? undefined : freeze,
  };
}

/** What a run says when its write has dropped void versions of other runs. */
export function lossesIn(parameter: string, dropped: readonly Additions[], log: DeployLog, ownId: string): Note[] {
  const known = [ownId, log.last?.id, ...log.claims.map(({ run }) => run.id)];
  const lost = `lost a race to write ${logNameOf(parameter)}, and never took effect.`;
  return dropped.flatMap(({ freeze, claims }) => [
    ...(freeze && !log.freeze
      ? [warning(`A freeze${freeze.by ? ` by ${freeze.by}` : ''} ${lost} If its run has died, freeze again.`)]
      : []),
    ...claims
      .filter(({ run }) => !known.includes(run.id))
      .map(({ run }) => notice(`The claim of ${describeRun(run)} ${lost}`)),
  ]);
}
