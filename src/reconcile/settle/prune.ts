import { setMaxListeners } from 'node:events';
import { SECOND, untilAborted } from '../../clock.ts';
import { messageOf } from '../../errors.ts';
import { isHigherRevision, shortName } from '../../model/arn.ts';
import { unique } from '../../model/collections.ts';
import { count, notice, sentence } from '../../model/text/words.ts';
import { scanServices, scanTasks } from '../lookups/revision-users.ts';
import { addNote, familiesOf, isInSync, tell, type Attempt, type Family } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { isSetback } from '../state/outcome.ts';

/** AWS deregisters one revision a second, after the first 20. */
const PRUNE_FOR = 30 * SECOND;
const SEEING_USERS = ['ListClusters', 'ListServices', 'DescribeServices', 'ListTasks', 'DescribeTasks'];

/** `keep-revisions`. It comes after every group has settled, since it draws on the quota for registering. */
export async function prune(context: Context, attempts: readonly Attempt[]): Promise<void> {
  const families = familiesOf(attempts).filter((family) =>
    family.every((attempt) => keptBy(attempt) && !isSetback(attempt.outcome) && isInSync(attempt)),
  );
  if (families.length === 0) return;
  const timeUp = new AbortController();
  const signal = AbortSignal.any([context.cancelled, timeUp.signal]);
  setMaxListeners(0, signal);
  void context.clock.sleep(PRUNE_FOR, signal).then(() => timeUp.abort());
  const pruneOne = (family: Family): Promise<void> =>
    untilAborted(pruneFamily(context, family, signal), signal).catch((error: unknown) => {
      const why = signal.aborted ? 'The time for it ran out, and the next deploy goes on.' : sentence(messageOf(error));
      addNote(context, family[0], notice(`keep-revisions has not removed all that it could. ${why}`));
    });
  await Promise.all(families.map(pruneOne));
  timeUp.abort();
}

const keptBy = ({ intent }: Attempt): number => intent.steps.keepRevisions ?? 0;

async function pruneFamily(context: Context, family: Family, signal: AbortSignal): Promise<void> {
  const { definitions, extras } = context.aws;
  const [first] = family;
  const { family: name } = first.intent.wanted;
  const older = (await definitions.activeArns(name))
    .slice(Math.max(...family.map(keptBy)))
    .filter((arn) => family.every(({ position }) => isHigherRevision(position?.revision, arn)));
  if (older.length === 0) return;

  const own = unique(family.map(({ intent }) => shortName(intent.cluster)));
  const account = await scanServices(context, own);
  const uses = [...account.uses, ...(await scanTasks(context, account.clusters, name))];
  const denied = SEEING_USERS.find((action) => extras.isDenied(`ecs:${action}`));
  if (denied) throw new Error(`Without ecs:${denied} it cannot see which revisions are in use, so it removes none`);
  const unused = older.filter((arn) => !uses.some(({ revision }) => revision === arn)).reverse();
  for (const arn of unused) await definitions.deregister(arn, { signal });
  if (unused.length > 0) tell(context, first, `Deregistered ${count(unused.length, 'old revision')}`);
}
