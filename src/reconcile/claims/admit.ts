import { present } from '../../model/collections.ts';
import { describeFreeze, describeRun, isLive, type DeployLog, type Run } from '../../model/log/deploy-log.ts';
import { notice, sentence, type Note } from '../../model/text/words.ts';
import type { Context } from '../state/context.ts';
import type { LogUse } from '../state/intent.ts';
import { failure, type Failure, type Superseded } from '../state/outcome.ts';

export interface Admission {
  setback?: Failure | Superseded;
  notes: Note[];
}

const short = (commit: string | undefined): string => commit?.slice(0, 7) ?? '';

export function frozenOut({ parameter, run, overrides }: LogUse, { freeze }: DeployLog): Failure | undefined {
  if (!freeze || run.mode !== 'deploy' || overrides.includes('freeze')) return undefined;
  const cure = 'Run mode: unfreeze to lift that, or set override: freeze for this deploy alone.';
  return failure('frozen', `Deploys to ${parameter} are ${sentence(describeFreeze(freeze))} ${cure}`);
}

/** A run that came after this one was planned has put another value there. */
export function overtaken(
  { parameter, value, run, earlierRuns }: LogUse,
  { deployed }: DeployLog,
): Superseded | undefined {
  if (!deployed || deployed.mode === 'sync' || [run.id, ...earlierRuns].includes(deployed.id)) return undefined;
  if (value === undefined || deployed.value === value) return undefined;
  return { kind: 'superseded', reason: `A later run has deployed to ${parameter}: ${describeRun(deployed)}.` };
}

/**
 * Holds the run's commit against those that are deployed, or being deployed. `isRecorded` says whether the parameter is
 * still as the last deploy left it.
 */
export async function orderOfCommits(
  context: Context,
  { parameter, run, overrides }: LogUse,
  { claims, deployed }: DeployLog,
  isRecorded: boolean,
): Promise<Admission> {
  const { commit } = run;
  const notes: Note[] = [];
  if (!commit || run.mode !== 'deploy' || overrides.includes('older-commit')) return { notes };
  const underWay = claims.filter((claim) => isLive(claim, context.aws.now()) && claim.stage !== 'way-back');
  const isComparable = ({ repository = run.repository }: Run): boolean => repository === (run.repository ?? repository);
  for (const other of present([...underWay.map((claim) => claim.run), isRecorded ? deployed : undefined])) {
    if (!other.commit || other.commit === commit || !isComparable(other)) continue;
    const order = await context.compareCommits(commit, other.commit);
    const [ours, theirs] = [short(commit), short(other.commit)];
    if (order.is === 'older') {
      const reason =
        `Commit ${ours} is older than ${theirs}, which went to ${parameter} in ${describeRun(other)}. ` +
        'To deploy it on purpose, set override: older-commit.';
      return { notes, setback: { kind: 'superseded', cause: 'older-commit', reason } };
    }
    if (order.is === 'diverged') {
      notes.push(notice(`Commit ${ours} does not contain ${theirs}, which was deployed before it. Going on.`));
    } else if (order.is === 'unknown') {
      notes.push(
        notice(`Cannot tell whether commit ${ours} is older than ${theirs}: ${sentence(order.why)} Going on.`),
      );
    }
  }
  return { notes };
}
