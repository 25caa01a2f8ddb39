import { setMaxListeners } from 'node:events';
import { MINUTE, SECOND, untilAborted, withinTime } from '../../clock.ts';
import { messageOf } from '../../errors.ts';
import { isHigherRevision } from '../../model/arn.ts';
import { count, notice, sentence } from '../../model/text/words.ts';
import { scanUses } from '../lookups/revision-users.ts';
import { addNote, familiesOf, isInSync, tell, type Attempt, type Family } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { isSetback } from '../state/outcome.ts';

/** AWS deregisters one revision a second, after the first 20. */
const PRUNE_FOR = 30 * SECOND;
const SCAN_FOR = 2 * MINUTE;
const SEEING_USERS = ['ListClusters', 'ListServices', 'DescribeServices', 'ListTasks', 'DescribeTasks'];

/** `keep-revisions`. It comes after every group has settled, since it draws on the quota for registering. */
export async function prune(context: Context, attempts: readonly Attempt[]): Promise<void> {
  const { clock, cancelled } = context;
  const families = familiesOf(attempts).filter((family) =>
    family.every((attempt) => keptBy(attempt) && !isSetback(attempt.outcome) && isInSync(attempt)),
  );
  const timeUp = new AbortController();
  const signal = AbortSignal.any([cancelled, timeUp.signal]);
  setMaxListeners(0, signal);
  // One scan serves every family, and the time for removing starts after it.
  let scan: Promise<Set<string>> | undefined;
  const inUse = (): Promise<Set<string>> =>
    (scan ??= withinTime(clock, SCAN_FOR, revisionsInUse(context, families)).finally(
      () => void clock.sleep(PRUNE_FOR, signal).then(() => timeUp.abort()),
    ));
  const pruneOne = (family: Family): Promise<boolean> =>
    untilAborted(pruneFamily(context, family, inUse, signal), signal).catch((error: unknown) => {
      const why = signal.aborted ? 'The time for it ran out, and the next deploy goes on.' : sentence(messageOf(error));
      addNote(context, family[0], notice(`keep-revisions has not removed all that it could. ${why}`));
      return true;
    });
  let due = families;
  while (due.length > 0) {
    const isOver = await Promise.all(due.map(pruneOne));
    due = due.filter((_, index) => !isOver[index]);
    scan = undefined;
  }
  timeUp.abort();
}

const keptBy = ({ intent }: Attempt): number => intent.steps.keepRevisions ?? 0;

async function revisionsInUse(context: Context, families: readonly Family[]): Promise<Set<string>> {
  const onlyFamily = families.length === 1 ? families[0]?.[0].intent.wanted.family : undefined;
  const uses = await scanUses(context, families.flat(), onlyFamily);
  const denied = SEEING_USERS.find((action) => context.aws.extras.isDenied(`ecs:${action}`));
  if (denied) throw new Error(`Without ecs:${denied} it cannot see which revisions are in use, so it removes none`);
  return new Set(uses.map(({ revision }) => revision));
}

/** False if a deregistration has failed, and is to be retried after a new scan. */
async function pruneFamily(
  context: Context,
  family: Family,
  inUse: () => Promise<Set<string>>,
  signal: AbortSignal,
): Promise<boolean> {
  const { definitions } = context.aws;
  const [first] = family;
  const older = (await definitions.activeArns(first.intent.wanted.family))
    .slice(Math.max(...family.map(keptBy)))
    .filter((arn) => family.every(({ position }) => isHigherRevision(position?.revision, arn)));
  if (older.length === 0) return true;

  const used = await inUse();
  const unused = older.filter((arn) => !used.has(arn)).reverse();
  let gone = 0;
  for (const arn of unused) {
    if (!(await definitions.tryToDeregister(arn, { signal }))) break;
    gone++;
  }
  if (gone > 0) tell(context, first, `Deregistered ${count(gone, 'old revision')}`);
  return gone === unused.length;
}
