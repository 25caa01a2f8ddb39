import { groupBy, present, unique, type NonEmpty } from '../../model/collections.ts';
import type { Parameter } from '../../model/image/parameter.ts';
import { problem, warning } from '../../model/text/words.ts';
import { valueAt } from '../lookups/recorded-values.ts';
import { addNote, guarded, hasService, tell, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { isFailure, isSetback } from '../state/outcome.ts';
import { stepsTo } from '../state/steps.ts';

/** The targets of a group that one parameter records. */
export interface Sharers {
  name: string;
  attempts: NonEmpty<Attempt>;
}

export function sharersIn(group: readonly Attempt[]): Sharers[] {
  const uses = group.flatMap((attempt) =>
    unique(attempt.intent.recording.bindings.map(({ parameter }) => parameter)).map((name) => ({ name, attempt })),
  );
  return [...groupBy(uses, ({ name }) => name)].map(([name, [first, ...others]]) => ({
    name,
    attempts: [first.attempt, ...others.map(({ attempt }) => attempt)],
  }));
}

/** The revision that a target vouches for, if any. */
function recordableRevision(attempt: Attempt): string | undefined {
  const { position, outcome } = attempt;
  if (!position || outcome?.kind === 'superseded') return undefined;
  // A family proves nothing by itself, so only a run that succeeded speaks for it.
  if (!hasService(attempt) && isFailure(outcome)) return undefined;
  return position.proven || (outcome?.kind === 'started' && !position.overtakenBy) ? position.revision : undefined;
}

/** Reads a parameter, and gives what it should hold, if all that speak for it agree. Services do, where there are any. */
export async function valueToRecord(context: Context, { name, attempts }: Sharers): Promise<string | undefined> {
  const [read, known] = [await context.aws.parameters.get(name), attempts[0].parameters.get(name)];
  // A read may be stale for a while after a write.
  const newest = known && known.version >= (read?.version ?? 0) ? known : read;
  const isUnknown = newest && attempts[0].intent.found.unknownVersions[name] === newest.version;
  const current = isUnknown ? { ...newest, isUnknown } : newest;
  for (const attempt of attempts) attempt.parameters.set(name, current);

  const speakers = attempts.some(hasService) ? attempts.filter(hasService) : attempts;
  const values = speakers.flatMap((attempt) => {
    const revision = recordableRevision(attempt);
    const bindings = attempt.intent.recording.bindings.filter(({ parameter }) => parameter === name);
    return bindings.map(async (binding) => revision && valueAt(context, attempt, revision, binding));
  });
  const distinct = unique(await Promise.all(values));
  if (!distinct.includes(undefined) && distinct.length > 1 && !attempts.some(({ position }) => position?.overtakenBy)) {
    const text = `${name} is shared by images that differ (${present(distinct).join(', ')}), so it cannot name them all. Deploy one image to all of them.`;
    for (const attempt of attempts) addNote(context, attempt, problem(text));
  }
  return distinct.length === 1 ? distinct[0] : undefined;
}

export const heldBy = ({ name, attempts }: Sharers): Parameter | undefined => attempts[0].parameters.get(name);

/** Brings the group's parameters into line with what it runs. True when a write was sent. */
export async function recordParameters(context: Context, group: readonly Attempt[]): Promise<boolean> {
  let wrote = false;
  const record = async (sharers: Sharers): Promise<void> => {
    const value = await valueToRecord(context, sharers);
    if (value === undefined || value === heldBy(sharers)?.value) return;
    const doubt = await doubtAbout(context, sharers, value);
    if (doubt) return sharers.attempts.forEach((attempt) => addNote(context, attempt, problem(doubt)));
    wrote = true;
    await write(context, sharers, value);
  };
  await Promise.all(
    sharersIn(group).map((sharers) =>
      guarded(context, sharers.attempts, `record the image in ${sharers.name}`, () => record(sharers)),
    ),
  );
  return wrote;
}

const heldAtStart = ({ name, attempts }: Sharers): string | undefined =>
  stepsTo(attempts[0].intent.steps, 'record').find(({ parameter }) => parameter === name)?.held;

/** A run that failed records whatever it finds running, unless there is a reason to doubt the image or the parameter. */
async function doubtAbout({ aws }: Context, sharers: Sharers, value: string): Promise<string | undefined> {
  const { name, attempts } = sharers;
  if (!attempts.some(({ outcome }) => isSetback(outcome))) return undefined;
  const held = heldBy(sharers);
  if (held?.isUnknown) {
    return `${name} is left as it is, since nothing shows that it records this image. If it is the right one, run mode: sync.`;
  }
  if (heldAtStart(sharers) === value) return undefined;
  const stored = attempts[0].intent.logs.some(({ parameter }) => parameter === name)
    ? await aws.deployLogs.read(name)
    : undefined;
  const log = stored?.kind === 'log' ? stored.log : undefined;
  const isSuspect =
    log?.rolledBack.includes(value) || log?.claims.some((claim) => claim.stage === 'verify' && claim.value === value);
  if (!isSuspect && attempts.every(({ intent }) => stepsTo(intent.steps, 'verify').length === 0)) return undefined;
  return `${value} runs, and is not recorded in ${name}, since it has not passed its checks. Deploy a fix, or run mode: rollback.`;
}

async function write(context: Context, sharers: Sharers, value: string): Promise<void> {
  const { parameters } = context.aws;
  const { name, attempts } = sharers;
  const current = heldBy(sharers);
  const version = await (current ? parameters.overwrite(name, value) : parameters.create(name, value));
  for (const attempt of attempts)
    attempt.parameters.set(name, { secure: current?.secure ?? false, name, value, version });
  tell(context, attempts[0], `Wrote ${value} to ${name} (version ${version})`);
  const withdrawn = heldAtStart(sharers);
  if (withdrawn !== undefined && withdrawn !== value && attempts.some(({ outcome }) => isFailure(outcome))) {
    const text = `${name} named ${current?.secure ? 'another image' : withdrawn} before this run. That does not run now, so ${value} is recorded.`;
    addNote(context, attempts[0], warning(text));
  }
  if (current) return;
  const text = `${name} did not exist and was created. Check that Terraform reads this very name.`;
  addNote(context, attempts[0], warning(text));
}
