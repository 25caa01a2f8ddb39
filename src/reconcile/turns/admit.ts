import { groupBy, present, type NonEmpty } from '../../model/collections.ts';
import {
  describeFreeze,
  describeRun,
  imageKey,
  isLive,
  type Claim,
  type DeployLog,
  type EndedRun,
  type Run,
} from '../../model/log/deploy-log.ts';
import { isFailing } from '../../model/result.ts';
import { mention, say, SYNC, UNFREEZE, withInput, type Words } from '../../model/text/cure.ts';
import { moment, notice, sentence, type Note } from '../../model/text/words.ts';
import type { Context } from '../state/context.ts';
import type { LogUse } from '../state/intent.ts';
import { failure, superseded, type Failure, type Superseded } from '../state/outcome.ts';

export interface Admission {
  setback?: Failure | Superseded;
  notes: Note[];
  /** Says which commit this run's is older than, if that is the setback. */
  older?: string;
}

const GATES = { task: 'one-off task', verify: 'verify-command' };
export const gateOf = ({ stage }: Claim): string =>
  stage === 'way-back' ? 'way back' : GATES[stage === 'task' ? 'task' : 'verify'];
const short = (commit: string): string => commit.slice(0, 7);

export function frozenOut({ label, run, overrides }: LogUse, { freeze }: DeployLog): Failure | undefined {
  if (!freeze || run.mode !== 'deploy' || overrides.includes('freeze')) return undefined;
  const cure = say`Run ${{ ...UNFREEZE, target: label }} to lift that, or set ${withInput('override', 'freeze')} for this deploy alone.`;
  return failure('frozen', say`Deploys are ${sentence(describeFreeze(freeze))} ${cure}`);
}

/** Whether a deploy may still go on. `seen` is every version of the log from the run's first read to now. */
export async function admit(context: Context, use: LogUse, seen: NonEmpty<DeployLog>): Promise<Admission> {
  const log = seen.at(-1) ?? seen[0];
  const now = context.aws.now();
  if (use.standsInFor) return behindNewer(context, { ...use, ...use.standsInFor }, log, now);
  if (use.run.mode !== 'deploy') return { notes: [] };
  const frozen = frozenOut(use, log);
  if (frozen) return { setback: frozen, notes: [] };
  // It undoes nothing, and which image it ships is known only from a plan that is up to date.
  if (use.run.restart)
    return { setback: log.last?.id === use.read.log.last?.id ? behindGate(use, seen, now) : undefined, notes: [] };
  const admission = await behindNewer(context, use, log, now);
  return { ...admission, setback: admission.setback ?? behindRollback(use, seen) ?? behindGate(use, seen, now) };
}

/** Holds the run against those that are deployed, or being deployed. */
async function behindNewer(context: Context, use: LogUse, log: DeployLog, now: number): Promise<Admission> {
  const { parameter, run, overrides, read } = use;
  const underWay = log.claims.filter((claim) => isLive(claim, now) && claim.stage !== 'way-back');
  const isNews = log.deployed?.id !== read.log.deployed?.id;
  const rivals = [
    ...underWay.map((claim) => ({ ...claim.run, value: claim.value })),
    isNews ? log.deployed : use.deployed,
  ];
  const notes: Note[] = [];
  for (const other of present(rivals).filter(({ id }) => id !== run.id)) {
    const { commit: theirs, repository = run.repository } = other;
    const ours =
      repository === (run.repository ?? repository) && !overrides.includes('older-commit') ? run.commit : undefined;
    if (ours && theirs && ours !== theirs) {
      const order = await context.compareCommits(ours, theirs);
      if (order.is === 'same-or-newer') continue;
      if (order.is === 'older') {
        const older = `Commit ${short(ours)} is older than ${short(theirs)}, which ${'ended' in other ? 'went' : 'is on its way'} to ${parameter} in ${describeRun(other)}.`;
        const reason = say`${older} To deploy it on purpose, set ${withInput('override', 'older-commit')}.`;
        return { notes, older, setback: { kind: 'superseded', cause: 'older-commit', reason } };
      }
      const doubt =
        order.is === 'unknown'
          ? `Cannot tell whether commit ${short(ours)} is older than ${short(theirs)}: ${sentence(order.why)}`
          : `Commit ${short(ours)} does not contain ${short(theirs)}, which was deployed before it.`;
      notes.push(notice(`${doubt} Going on.`));
    }
    if (other.mode === 'deploy' && !other.restart && imageKey(other) !== imageKey(use) && beganAfter(other, run)) {
      return {
        notes: [],
        setback: superseded(`A run that began later has taken ${parameter} to another image: ${describeRun(other)}.`),
      };
    }
  }
  return { notes };
}

const beganAfter = (a: Run, b: Run): boolean => Date.parse(a.started) > Date.parse(b.started);

const runsIn = ({ claims, last, deployed }: DeployLog): (Run & { value?: string })[] =>
  present([...claims.map(({ run, value }) => ({ ...run, value })), last, deployed]);

function behindRollback(use: LogUse, seen: NonEmpty<DeployLog>): Superseded | undefined {
  const known = runsIn(seen[0]).map(({ id }) => id);
  const rollback = seen
    .flatMap(runsIn)
    .filter((run) => run.mode === 'rollback' && imageKey(run) !== imageKey(use))
    .find((run) => !known.includes(run.id) || beganAfter(run, use.run));
  return (
    rollback &&
    superseded(`Since this run began, ${use.parameter} has had ${describeRun(rollback)}. Deploying would undo that.`)
  );
}

/** An image that has failed another run's task or check is refused. So is one that never got through it, unless this run has its own. */
function behindGate(use: LogUse, seen: NonEmpty<DeployLog>, now: number): Failure | undefined {
  const isOurImage = (entry: Claim | EndedRun): boolean => (imageKey(entry) ?? imageKey(use)) === imageKey(use);
  const ends = present(seen.map(({ last }) => last)).filter((run) => run.id !== seen[0].last?.id && isOurImage(run));
  const refusal = (run: Run, what: string): Failure =>
    failure('refused', `While this run waited, its image ${what} of ${describeRun(run)}. Mend that, and deploy again.`);
  const failed = ends.find(({ cause }) => cause === 'one-off-task' || cause === 'verify-failed');
  if (failed) return refusal(failed, `failed the ${GATES[failed.cause === 'verify-failed' ? 'verify' : 'task']}`);

  const claims = seen.flatMap((log) => log.claims).filter((claim) => claim.stage !== 'way-back' && isOurImage(claim));
  const stillOpen = (seen.at(-1) ?? seen[0]).claims.filter((claim) => isLive(claim, now)).map(({ run }) => run.id);
  for (const [id, own] of groupBy(claims, ({ run }) => run.id)) {
    const last = own.at(-1) ?? own[0];
    const { stage, run } = last;
    const hadExpired = !isLive(last, Date.parse(use.run.started));
    const hasPassed = ends.some((end) => end.id === id && (end.outcome === 'out-of-sync' || !isFailing(end.outcome)));
    if ((stage !== 'task' && stage !== 'verify') || stillOpen.includes(id) || hadExpired || hasPassed) continue;
    if (!(stage === 'task' ? use.runsTask : use.run.verifies))
      return refusal(run, `did not get through the ${GATES[stage]}`);
  }
  return undefined;
}

/** For a run whose time is up, behind a claim that it may not take over. */
export function stillHeld({ parameter, run }: LogUse, claim: Claim): Words {
  const { run: holder, expires } = claim;
  const held = `${parameter} is held by ${describeRun(holder)}`;
  if (run.mode === 'sync') {
    return say`${held}, so nothing was mended. If that run has died, run ${SYNC} after ${moment(expires)}.`;
  }
  return say`${held}, for its ${gateOf(claim)}, which only ${mention('rollback')} cuts into. Run again when that run has ended, or after ${moment(expires)} if it has died.`;
}
