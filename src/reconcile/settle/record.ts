import { present, unique } from '../../model/collections.ts';
import { claimOf, describeRun, imageKey, isLive, type DeployLog } from '../../model/log/deploy-log.ts';
import { deployedRun } from '../../model/log/release.ts';
import { say, SYNC } from '../../model/text/cure.ts';
import { problem, warning, type Note } from '../../model/text/words.ts';
import { valueAt } from '../lookups/recorded-values.ts';
import {
  addNote,
  guarded,
  hasService,
  heldAtStart,
  heldBy,
  sharersIn,
  speakersIn,
  tell,
  useOf,
  type Attempt,
  type Sharers,
} from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { rollbackCure } from '../state/intent.ts';
import { isFailure, isSetback } from '../state/outcome.ts';
import type { Turn } from '../turns/turn.ts';

/** The revision that a target vouches for, if any. */
function recordableRevision(attempt: Attempt): string | undefined {
  const { position, outcome, hasOverwritten } = attempt;
  // Whoever took over records for themselves, unless we have written over what they recorded.
  if (!position || (outcome?.kind === 'superseded' && !hasOverwritten)) return undefined;
  // A family proves nothing by itself, so only a run that succeeded speaks for it.
  if (!hasService(attempt) && isFailure(outcome)) return undefined;
  return position.proven || (outcome?.kind === 'started' && !position.replacedBy) ? position.revision : undefined;
}

/** The distinct values of the revisions that a parameter's targets are on. */
async function valuesOn(
  context: Context,
  { name, attempts }: Sharers,
  revisionOf: (attempt: Attempt) => string | undefined,
): Promise<(string | undefined)[]> {
  const values = speakersIn(attempts).flatMap((attempt) => {
    const revision = revisionOf(attempt);
    const bindings = attempt.intent.recording.bindings.filter(({ parameter }) => parameter === name);
    return bindings.map(async (binding) => revision && valueAt(context, attempt, revision, binding));
  });
  return unique(await Promise.all(values));
}

/** The values that they are steady on. It is `undefined` for one that is not. */
export function steadyValues(context: Context, sharers: Sharers): Promise<(string | undefined)[]> {
  return valuesOn(context, sharers, ({ position }) =>
    position?.proven && !position.replacedBy ? position.revision : undefined,
  );
}

export const splitOver = (name: string, values: readonly string[]): Note =>
  problem(
    `${name} is shared by images that differ (${values.join(', ')}), so it cannot name them all. Deploy one image to all of them.`,
  );

/** The value that all of them are steady on, if there is one. */
export async function steadyValue(context: Context, sharers: Sharers): Promise<string | undefined> {
  const values = await steadyValues(context, sharers);
  return values.length === 1 ? values[0] : undefined;
}

/** Reads a parameter, and gives what it should hold, if all that speak for it agree. */
export async function valueToRecord(context: Context, sharers: Sharers): Promise<string | undefined> {
  const { name, attempts } = sharers;
  const [read, known] = [await context.aws.parameters.get(name), heldBy(sharers)];
  // A read may be stale for a while after a write.
  const newest = known && known.version >= (read?.version ?? 0) ? known : read;
  const found = heldAtStart(sharers);
  const isUnknown = newest && found?.version === newest.version && found.value === undefined;
  for (const attempt of attempts) attempt.parameters.set(name, isUnknown ? { ...newest, isUnknown } : newest);

  const distinct = await valuesOn(context, sharers, recordableRevision);
  if (!distinct.includes(undefined) && distinct.length > 1 && !attempts.some(({ position }) => position?.replacedBy)) {
    for (const attempt of attempts) addNote(context, attempt, splitOver(name, present(distinct)));
  }
  return distinct.length === 1 ? distinct[0] : undefined;
}

/** Brings the group's parameters into line with what it runs. True when a write was sent. */
export async function recordParameters(context: Context, turn: Turn): Promise<boolean> {
  let wrote = false;
  const record = async (sharers: Sharers): Promise<void> => {
    const value = await valueToRecord(context, sharers);
    if (value === undefined || value === heldBy(sharers)?.value) return;
    const hasSucceeded = !sharers.attempts.some(({ outcome }) => isSetback(outcome));
    const isUntouched = heldBy(sharers)?.version === heldAtStart(sharers)?.version;
    const log = hasSucceeded && isUntouched ? undefined : await turn.peek(sharers.name);
    const doubt =
      recordedByLaterRun(sharers, log) ?? (hasSucceeded ? undefined : doubtAbout(context, sharers, value, log));
    if (doubt) return sharers.attempts.forEach((attempt) => addNote(context, attempt, doubt));
    wrote = true;
    await write(context, sharers, value);
  };
  await Promise.all(
    sharersIn(turn.group).map((sharers) =>
      guarded(context, sharers.attempts, `record the image in ${sharers.name}`, () => record(sharers)),
    ),
  );
  return wrote;
}

/** A run that has lost its turn comes before the one that took it, and so does its image. */
function recordedByLaterRun(sharers: Sharers, log: DeployLog | undefined): Note | undefined {
  const use = useOf(sharers);
  if (!use || !log || claimOf(log, use.run.id)) return undefined;
  const author = deployedRun(log, heldBy(sharers));
  if (!author || author.id === use.deployed?.id || claimOf(use.read.log, author.id) || author.mode === 'sync')
    return undefined;
  return imageKey(author) === imageKey(use) ? undefined : warning(`${sharers.name} is left to ${describeRun(author)}.`);
}

/** A run that failed records whatever it finds running, unless there is a reason to doubt the image or the parameter. */
function doubtAbout({ aws }: Context, sharers: Sharers, value: string, read: DeployLog | undefined): Note | undefined {
  const { name, attempts } = sharers;
  if (heldBy(sharers)?.isUnknown) {
    return problem(
      say`${name} is left as it is, since nothing shows that it records this image. If it is the right one, run ${SYNC}.`,
    );
  }
  if (heldAtStart(sharers)?.value === value) return undefined;
  const use = useOf(sharers);
  const log = read ?? use?.read.log;
  const holder = read?.claims.find((claim) => claim.run.id !== use?.run.id && isLive(claim, aws.now()));
  if (holder) return warning(`${name} is left to ${describeRun(holder.run)}.`);
  const wasUnverified = (attempts[0].made.evicted[name] ?? []).some(({ run }) => run.verifies);
  // Another job of a matrix may have recorded the very image that has failed here. That is none to keep, or to go back to.
  const holdsFailedImage = heldAtStart(sharers)?.value === attempts[0].intent.steps.record[name];
  const needsCheck = !holdsFailedImage && attempts.some(({ intent }) => intent.steps.verify);
  if (!wasUnverified && !needsCheck && !log?.rolledBack.includes(value)) return undefined;
  const cure = holdsFailedImage
    ? 'Deploy a fix.'
    : say`Deploy a fix, or run ${rollbackCure(attempts[0].intent, undefined)}.`;
  return problem(say`${value} runs, and is not recorded in ${name}, since it has not passed its checks. ${cure}`);
}

async function write(context: Context, sharers: Sharers, value: string): Promise<void> {
  const { parameters } = context.aws;
  const { name, attempts } = sharers;
  const [current, found] = [heldBy(sharers), heldAtStart(sharers)];
  const version = await (current ? parameters.overwrite(name, value) : parameters.create(name, value));
  for (const attempt of attempts) {
    attempt.parameters.set(name, { secure: current?.secure ?? false, name, value, version });
    attempt.hasOverwritten ||= version > (found?.version ?? 0) + 1;
  }
  tell(context, attempts[0], `Wrote ${value} to ${name} (version ${version})`);
  if (found?.value !== undefined && found.value !== value && attempts.some(({ outcome }) => isFailure(outcome))) {
    const text = `${name} named ${current?.secure ? 'another image' : found.value} before this run. That does not run now, so ${value} is recorded.`;
    addNote(context, attempts[0], warning(text));
  }
  if (current) return;
  const text = `${name} did not exist and was created. Check that Terraform reads this very name.`;
  addNote(context, attempts[0], warning(text));
}
