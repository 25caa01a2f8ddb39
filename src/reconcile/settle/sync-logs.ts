import { shortName } from '../../model/arn.ts';
import { describeRun, isLive, loggable, logNameOf, type Claim, type DeployLog } from '../../model/log/deploy-log.ts';
import type { Parameter } from '../../model/image/parameter.ts';
import { moment, problem, warning, type Note } from '../../model/text/words.ts';
import { isAbandoned } from '../claims/closing.ts';
import { commitOf } from '../lookups/commit-of.ts';
import { addNote, guarded, tell } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { isFailure } from '../state/outcome.ts';
import { heldBy, type Sharers } from './record.ts';

/** What `sync` finds in one deploy log. */
export interface LogRepair {
  sharers: Sharers;
  found: DeployLog;
  before: Parameter | undefined;
  abandoned: Claim[];
  /** A run that is under way, whose revision and rollout are not to be disturbed. */
  busy?: Note;
}

/** `running` is the value that all of the services are steady on. `isAtRest`: none is in a rollout. */
export function planLogRepair(
  { aws }: Context,
  sharers: Sharers,
  found: DeployLog,
  running: string | undefined,
  isAtRest: boolean,
): LogRepair {
  const now = aws.now();
  const { claims } = found;
  const abandoned = claims.filter((claim) => (isAtRest ? isAbandoned(claim, running, now) : !isLive(claim, now)));
  const live = claims.find((claim) => !abandoned.includes(claim));
  const busy =
    live &&
    problem(
      `${sharers.name} is held by ${describeRun(live.run)}, so nothing was mended. If that run has died, ` +
        `deploy again, or run mode: sync after ${moment(live.expires)}.`,
    );
  return { sharers, found, before: heldBy(sharers), abandoned, busy };
}

/** Closes the abandoned claims, and notes a value that `sync` has recorded. */
export async function repairLog(context: Context, { sharers, found, before, abandoned }: LogRepair): Promise<void> {
  const { name, attempts } = sharers;
  const [first] = attempts;
  const held = heldBy(sharers);
  const hasRecorded = held !== undefined && held.value !== before?.value;
  if (!hasRecorded && abandoned.length === 0) return;
  // Closing would let an apply take the services off an image that could not be recorded.
  if (attempts.some(({ errors }) => errors.length > 0)) return;
  const last = {
    ...context.run(),
    ended: new Date(context.aws.now()).toISOString(),
    outcome: attempts.some(({ outcome }) => isFailure(outcome)) ? 'failed' : 'synced',
    value: held && !held.isUnknown ? loggable(held.value, held) : undefined,
    revision: first.position && shortName(first.position.revision),
    recorded: held?.version,
  };
  const { commit, repository } = hasRecorded ? await commitOf(context, name, found, last.value) : {};
  if (hasRecorded && found.rolledBack.includes(held.value)) {
    const text = `${held.value} is recorded because it runs, but it had failed or been rolled back from. If it is bad, run mode: rollback.`;
    addNote(context, first, warning(text));
  }
  const isSame = (a: Claim, b: Claim): boolean => a.run.id === b.run.id && a.expires === b.expires;
  const change = (log: DeployLog): DeployLog => ({
    ...log,
    claims: log.claims.filter((claim) => !abandoned.some((other) => isSame(claim, other))),
    last,
    rolledBack: log.rolledBack.filter((value) => !hasRecorded || value !== last.value),
    deployed: hasRecorded ? { ...last, commit, repository } : log.deployed,
  });
  await guarded(context, attempts, `write ${logNameOf(name)}`, async () => {
    await context.aws.deployLogs.update(name, change);
    if (abandoned.length > 0) tell(context, first, `Closed ${logNameOf(name)}`);
  });
}
