import { present } from '../../model/collections.ts';
import { describeRun, imageKey, keyOfValue, logNameOf, type DeployLog } from '../../model/log/deploy-log.ts';
import type { Register } from '../../model/log/register.ts';
import { curesIn, say, SYNC } from '../../model/text/cure.ts';
import { isProblem, problem, type Note } from '../../model/text/words.ts';
import { leftBehind, leftBehindNote, listedName } from '../lookups/left-out.ts';
import { doubtsOf, type Observed } from '../plan/observe.ts';
import { splitOver, steadyValue, steadyValues } from '../settle/record.ts';
import { hasService, heldBy, sharersIn, type Attempt, type Sharers } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { rollbackCure } from '../state/intent.ts';

/** For the modes that look on: adds to each target's drift what only all that share its parameter can show. */
export async function addGroupDrift(
  context: Context,
  all: readonly Observed[],
  attempts: readonly Attempt[],
  logs: ReadonlyMap<string, Register | undefined>,
): Promise<void> {
  const addFor = async (sharers: Sharers): Promise<void> => {
    const log = logs.get(sharers.name)?.log;
    const doubts = all.filter(({ index }) => index === sharers.attempts[0].intent.index).flatMap(doubtsOf);
    const pause = log && (await endedPause(context, sharers, log));
    const split = doubts.length > 0 || log?.claims.length ? undefined : await splitIn(context, sharers, log);
    const behind = doubts.length > 0 ? undefined : await leftBehindNote(context, sharers, log);
    for (const attempt of sharers.attempts) {
      const own = pause ? [pause] : (attempt.drift ?? []);
      // A cure for another's parameter would be refused, and so would `sync` of a split group.
      const isMoot = ({ text }: Note): boolean =>
        curesIn(text).some(({ mode }) => doubts.length > 0 || (split && mode === 'sync'));
      const lead = own.filter(isMoot).some(isProblem) ? doubts.map(({ text }) => problem(text)) : doubts;
      attempt.drift = present([...lead, split, ...own.filter((note) => !isMoot(note)), behind]);
    }
  };
  await Promise.all(sharersIn(attempts).map(addFor));
}

/** Given if the parameter cannot be made to name what all its targets run, those that the run left out included. */
async function splitIn(context: Context, sharers: Sharers, log: DeployLog | undefined): Promise<Note | undefined> {
  const values = await steadyValues(context, sharers);
  const [value, held] = [values[0], heldBy(sharers)];
  if (value === undefined || values.includes(undefined)) return undefined;
  if (values.length > 1) return splitOver(sharers.name, present(values));
  const others = log && held?.value !== value ? await leftBehind(context, sharers, log, value).catch(() => []) : [];
  const theirs = others.map(({ name }) => `another in ${name}`);
  return theirs.length > 0 ? splitOver(sharers.name, [value, ...theirs]) : undefined;
}

/** The log holds a pause for a day, whatever has become of it in ECS. */
async function endedPause(context: Context, sharers: Sharers, { claims }: DeployLog): Promise<Note | undefined> {
  const { name, attempts } = sharers;
  const seen = attempts.map(({ intent }) => listedName(intent));
  const [claim, another] = claims;
  const isOver = attempts.some(hasService) && attempts.every(({ position }) => position?.proven);
  const seesAll = claim?.run.targets?.every((target) => !target.includes('/') || seen.includes(target)) ?? true;
  if (claim?.stage !== 'paused' || another || !isOver || !seesAll) return undefined;

  const value = await steadyValue(context, sharers);
  const pause = `The pause of ${describeRun(claim.run)}`;
  if (value === undefined) {
    const rollback = rollbackCure(attempts[0].intent, undefined);
    return problem(
      say`${pause} is over, and has left the services on different images. Deploy again, or run ${rollback}.`,
    );
  }
  return problem(
    keyOfValue(value, heldBy(sharers)) === imageKey(claim)
      ? say`${pause} was continued by someone else, so ${value} runs and is not recorded. Run ${SYNC} to record it.`
      : say`${pause} has run out or was stopped, and ${value} runs. Deploy again, or run ${SYNC} to close ${logNameOf(name)}.`,
  );
}
