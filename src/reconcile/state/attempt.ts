import { wordsOf } from '../../errors.ts';
import { connectedGroups, groupBy, unique, type NonEmpty } from '../../model/collections.ts';
import type { Parameter } from '../../model/image/parameter.ts';
import { mergeRecordings, type Recording } from '../../model/image/recording.ts';
import type { Diagnosis } from '../../model/service/diagnosis.ts';
import type { Mark, Part } from '../../model/service/timeline.ts';
import { say, spell, SYNC } from '../../model/text/cure.ts';
import { isProblem, problem, type Note } from '../../model/text/words.ts';
import type { Context, JournalEntry } from './context.ts';
import { groupKeys, rollbackCure, type Found, type Intent, type LogUse, type ServiceIntent } from './intent.ts';
import { isForFailedTasks } from './outcome.ts';
import { NOTHING_MADE, type Made, type Transition } from './progress.ts';
import type { RunTask } from './steps.ts';

/** One target in one run. What is not journalled is gathered for the result. */
export interface Attempt<I extends Intent = Intent> extends JournalEntry<I> {
  /** How the position differs from what Terraform wants. Absent when that could not be checked. */
  drift?: Note[];
  parameters: Map<string, Parameter | undefined>;
  /** Our write to a parameter went over that of someone else, who had come later. */
  hasOverwritten?: boolean;
  notes: Note[];
  /** The note that says what a new task would lack. */
  mayNotStart?: Note;
  diagnosis?: Diagnosis;
  marks: Mark[];
  /** What kept a step of cleaning up from finishing. */
  errors: unknown[];
}

export type ServiceAttempt = Attempt<ServiceIntent>;

/** The targets of a run that share a family, and so get one revision between them. */
export type Family = NonEmpty<Attempt>;

/** The targets of a group that one parameter records. */
export interface Sharers {
  name: string;
  attempts: NonEmpty<Attempt>;
}

export const hasService = (attempt: Attempt): attempt is ServiceAttempt => attempt.intent.service !== undefined;

/** A family proves nothing by itself, so where there are services it is they that say what runs. */
export const speakersIn = (attempts: readonly Attempt[]): readonly Attempt[] =>
  attempts.some(hasService) ? attempts.filter(hasService) : attempts;

export function attemptOf(entry: Pick<JournalEntry, 'intent'> & Partial<Attempt>): Attempt {
  const gathered = { parameters: new Map(), notes: [], marks: [], errors: [] };
  return { progress: { at: 'untouched' }, made: NOTHING_MADE, ...gathered, ...entry };
}

/** Takes a target to the state that was decided for it. */
export function advance(context: Context, attempt: Attempt, { state, note, news }: Transition): void {
  if (state) journal(context, Object.assign(attempt, state));
  if (news) tell(context, attempt, news);
  if (note) addNote(context, attempt, note);
}

/** A write to AWS is remembered before it is sent, since a kill may come at any point. */
export function remember(context: Context, attempt: Attempt, made: Partial<Made>): void {
  journal(context, Object.assign(attempt, { made: { ...attempt.made, ...made } }));
}

export function rememberPassedOver(context: Context, attempt: Attempt, arns: readonly string[]): void {
  remember(context, attempt, { passedOver: unique([...attempt.made.passedOver, ...arns]) });
}

function journal(context: Context, { intent, progress, outcome, position, made }: Attempt): void {
  context.journal({ intent, progress, outcome, position, made });
}

export const waveOf = ({ intent }: Pick<Attempt, 'intent'>): number => intent.policy.wave;

export const groupsOf = <T extends Pick<Attempt, 'intent'>>(all: readonly T[]): NonEmpty<T>[] =>
  connectedGroups(all, ({ intent }) => groupKeys(intent));

export const familiesOf = (group: readonly Attempt[]): Family[] => [
  ...groupBy(group, ({ intent }) => intent.wanted.family).values(),
];

export function sharersIn(group: readonly Attempt[]): Sharers[] {
  const uses = group.flatMap((attempt) =>
    unique(attempt.intent.recording.bindings.map(({ parameter }) => parameter)).map((name) => ({ name, attempt })),
  );
  return [...groupBy(uses, ({ name }) => name)].map(([name, [first, ...others]]) => ({
    name,
    attempts: [first.attempt, ...others.map(({ attempt }) => attempt)],
  }));
}

export const useOf = ({ name, attempts }: Sharers): LogUse | undefined =>
  attempts[0].intent.logs.find(({ parameter }) => parameter === name);

/** The parameter as the run has last read or written it. */
export const heldBy = ({ name, attempts }: Sharers): Parameter | undefined => attempts[0].parameters.get(name);

export const heldAtStart = ({ name, attempts }: Sharers): Found['parameters'][string] | undefined =>
  attempts[0].intent.found.parameters[name];

export const recordingOf = (family: readonly Attempt[]): Recording =>
  mergeRecordings(family.map(({ intent }) => intent.recording));

/** The target's one-off tasks that have yet to succeed. */
export function awaitedTasks({ intent, made }: JournalEntry): RunTask[] {
  const passed = made.tasks.filter(({ state }) => state === 'succeeded' || state === 'unwatched');
  return intent.steps.tasks.slice(passed.length);
}

export const awaitsVerifying = ({ intent, made }: JournalEntry): boolean =>
  intent.steps.verify !== undefined && made.verified !== 'passed';

/** A revision that awaits a deploy is only a notice, since it leaves Terraform's plan empty. */
export function isInSync({ intent, position, drift, notes, made: { chosen } }: Attempt): boolean {
  const differs = chosen?.lacksTags === true || intent.departsFromTerraform;
  const isWhole = position?.proven === true && !(differs && chosen?.arn === position.revision);
  return isWhole && !notes.some(isProblem) && drift?.every(({ level }) => level === 'notice') === true;
}

export function addNote(context: Context, attempt: Attempt, note: Note): void {
  if (attempt.notes.some(({ text }) => spell(text) === spell(note.text))) return;
  attempt.notes.push(note);
  context.report({ kind: 'note', subject: attempt.intent.label, note });
}

/** For drift that is found after the targets were assessed. */
export function noteDrift(context: Context, attempts: readonly Attempt[], note: Note | undefined): void {
  for (const attempt of attempts) {
    if (!note || !attempt.drift) continue;
    addNote(context, attempt, note);
    attempt.drift.push(note);
  }
}

/** From now on the target's time goes to `part`. */
export function mark({ aws }: Context, { marks }: Attempt, part?: Part): void {
  if (marks.at(-1)?.part !== part) marks.push({ part, at: aws.now() });
}

export function tell(context: Context, { intent }: Attempt, text: string): void {
  context.report({ kind: 'step', subject: intent.label, text });
}

/** To `sync`, an image whose rollout has completed is a good one, whatever the run has made of it. */
function staysOnUnfitImage({ progress, outcome, made: { verified = 'passed' } }: Attempt): boolean {
  if (progress.at !== 'failed') return false;
  const isAwsTakingItBack = progress.tried?.what === 'wait';
  return verified !== 'passed' || (isForFailedTasks(outcome) && !isAwsTakingItBack);
}

/** Runs one step of cleaning up, whose failure must not keep the others from running. False when it failed. */
export async function guarded(
  context: Context,
  attempts: readonly Attempt[],
  task: string,
  work: () => Promise<unknown>,
): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    for (const attempt of attempts) {
      attempt.errors.push(error);
      const cure = staysOnUnfitImage(attempt) ? rollbackCure(attempt.intent, attempt.intent.wanted) : SYNC;
      addNote(context, attempt, problem(say`Could not ${task}: ${wordsOf(error)} Then run ${cure}.`));
    }
    return false;
  }
}

/** For the debug log, which must hold no value of a definition or a parameter. */
export function trace(context: Context, { intent }: Attempt, text: string): void {
  context.report({ kind: 'debug', subject: intent.label, text });
}
