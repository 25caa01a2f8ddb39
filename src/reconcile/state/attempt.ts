import { messageOf } from '../../errors.ts';
import { connectedGroups, groupBy, type NonEmpty } from '../../model/collections.ts';
import type { Diagnosis } from '../../model/service/diagnosis.ts';
import type { Parameter } from '../../model/image/parameter.ts';
import type { DeploymentRef } from '../../model/service/reading.ts';
import type { Mark, Part } from '../../model/service/timeline.ts';
import { isProblem, problem, type Note } from '../../model/text/words.ts';
import type { Context, JournalEntry } from './context.ts';
import { groupKeys, type Intent, type ServiceIntent } from './intent.ts';
import { chosenIn, NOTHING_MADE, type Made } from './progress.ts';
import { stepsTo, type RunTask } from './steps.ts';

/** Where a target is left. */
export interface Position {
  revision: string;
  /** That revision's image reached steady state. */
  proven: boolean;
  /** The deployment that put it there. Only a later one can change the picture. */
  deployment?: DeploymentRef;
  /** Other revisions that ECS needs for this service, which are never deregistered. */
  inUse?: string[];
  /** The revision of someone else's later deployment, which is under way. */
  overtakenBy?: string;
}

/** One target in one run. What is journalled changes only through `advance`; the rest is gathered for the result. */
export interface Attempt<I extends Intent = Intent> extends JournalEntry<I> {
  position?: Position;
  /** How the position differs from what Terraform wants. Absent when that could not be checked. */
  drift?: Note[];
  parameters: Map<string, Parameter | undefined>;
  notes: Note[];
  diagnosis?: Diagnosis;
  marks: Mark[];
  /** What kept a step of cleaning up from finishing. */
  errors: unknown[];
}

export type ServiceAttempt = Attempt<ServiceIntent>;

export const hasService = (attempt: Attempt): attempt is ServiceAttempt => attempt.intent.service !== undefined;

export function attemptOf(entry: Pick<JournalEntry, 'intent'> & Partial<JournalEntry>): Attempt {
  return {
    progress: { at: 'pending' },
    made: NOTHING_MADE,
    ...entry,
    parameters: new Map(),
    notes: [],
    marks: [],
    errors: [],
  };
}

type News = Partial<Pick<JournalEntry, 'progress' | 'outcome'>> & { made?: Partial<Made> };

/** The one writer of a target's state. A write to AWS is journalled before it is sent: a kill may come at any point. */
export function advance(context: Context, attempt: Attempt, news: News): void {
  const { intent, progress, made, outcome } = Object.assign(attempt, news, { made: { ...attempt.made, ...news.made } });
  context.journal({ intent, progress, made, outcome });
}

export const waveOf = ({ intent }: Pick<Attempt, 'intent'>): number => intent.policy.wave;

export const groupsOf = <T extends Pick<Attempt, 'intent'>>(all: readonly T[]): NonEmpty<T>[] =>
  connectedGroups(all, ({ intent }) => groupKeys(intent));

export const familiesOf = (group: readonly Attempt[]): NonEmpty<Attempt>[] => [
  ...groupBy(group, ({ intent }) => intent.wanted.family).values(),
];

/** The target's one-off tasks that have yet to succeed. They run in the order of its steps. */
export function awaitedTasks({ intent, made }: JournalEntry): RunTask[] {
  const passed = made.tasks.filter(({ state }) => state === 'succeeded' || state === 'unwatched');
  return stepsTo(intent.steps, 'run-task').slice(passed.length);
}

export const awaitsVerifying = ({ intent, made }: JournalEntry): boolean =>
  made.verified !== 'passed' && stepsTo(intent.steps, 'verify').length > 0;

/** A revision that awaits a deploy is only a notice, since it leaves Terraform's plan empty. */
export function isInSync({ intent, position, drift, notes, progress }: Attempt): boolean {
  const chosen = chosenIn(progress);
  const differs = chosen?.lacks !== undefined || intent.departsFromTerraform;
  const isWhole = position?.proven === true && !(differs && chosen?.arn === position.revision);
  return isWhole && !notes.some(isProblem) && drift?.every(({ level }) => level === 'notice') === true;
}

export function addNote(context: Context, attempt: Attempt, note: Note): void {
  if (attempt.notes.some(({ text }) => text === note.text)) return;
  attempt.notes.push(note);
  context.report({ kind: 'note', subject: attempt.intent.label, note });
}

/** From now on the target's time goes to `part`. */
export function mark({ aws }: Context, { marks }: Attempt, part?: Part): void {
  if (marks.at(-1)?.part !== part) marks.push({ part, at: aws.now() });
}

export function tell(context: Context, { intent }: Attempt, text: string): void {
  context.report({ kind: 'step', subject: intent.label, text });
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
      addNote(context, attempt, problem(`Could not ${task}: ${messageOf(error)} Then run mode: sync.`));
    }
    return false;
  }
}

/** For the debug log, which must hold no value of a definition or a parameter. */
export function trace(context: Context, { intent }: Attempt, text: string): void {
  context.report({ kind: 'debug', subject: intent.label, text });
}
