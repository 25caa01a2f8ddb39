import { nameOf } from '../../aws/services.ts';
import { messageOf } from '../../errors.ts';
import { shortName } from '../../model/arn.ts';
import { present } from '../../model/collections.ts';
import {
  describeRun,
  imageKey,
  isLive,
  logged,
  logNameOf,
  withoutClaimKeys,
  type Claim,
  type EndedRun,
} from '../../model/log/deploy-log.ts';
import { areOneRelease, asDeployed, releaseOf } from '../../model/log/release.ts';
import type { Cause } from '../../model/result.ts';
import { say, SYNC } from '../../model/text/cure.ts';
import { problem, warning } from '../../model/text/words.ts';
import { commitOf } from '../lookups/commit-of.ts';
import { leftBehindNote } from '../lookups/left-out.ts';
import { addNote, hasService, heldAtStart, heldBy, noteDrift, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { rollbackCure } from '../state/intent.ts';
import { isFailure, isSetback } from '../state/outcome.ts';
import { closed, type Closing } from '../turns/closing.ts';
import type { KeptLog, Turn } from '../turns/turn.ts';
import { steadyValue } from './record.ts';
import { firstSetback } from './setbacks.ts';

/** The rollout goes on, and may well be healthy. */
const UNJUDGED: Cause[] = ['lost-contact', 'old-tasks-linger'];
const MOST_BAKING = 3;
const FAULTS_OF_IMAGE: Cause[] = ['rolled-back', 'rollout-failed', 'crash-loop', 'deadline'];

/** The last write of a group, after its parameters and revisions: the module reads the log first. */
export async function closeLogs(context: Context, turn: Turn): Promise<void> {
  const close = async (kept: KeptLog): Promise<void> => {
    const { name, use, attempts } = kept;
    try {
      const closing = await (use.run.mode === 'sync' ? closingOfSync : closingOfDeploy)(context, kept, turn.group);
      const log = await turn.write(kept, (found) => closed(found, closing));
      const other = log.claims.findLast(({ run }) => run.id !== use.run.id)?.run;
      noteDrift(context, attempts, other && warning(`${logNameOf(name)} is still open for ${describeRun(other)}.`));
      noteDrift(context, attempts, await leftBehindNote(context, kept, log));
    } catch (error) {
      const text = say`Could not close ${logNameOf(name)}: ${messageOf(error)} If Terraform then refuses to apply, run ${SYNC}.`;
      // An open claim on the value that is recorded leaves the plan empty. Any other does not.
      const isHarmless = use.run.mode !== 'sync' && !attempts.some(({ outcome }) => isSetback(outcome));
      for (const attempt of attempts) {
        attempt.errors.push(error);
        addNote(context, attempt, isHarmless ? warning(text) : problem(text));
      }
    }
  };
  await Promise.all(turn.logs.map(close));
}

function endedRun({ aws }: Context, { use, attempts }: KeptLog, outcome: string): EndedRun {
  const { made, position } = attempts.find(hasService) ?? attempts[0];
  const revision = made.chosen?.arn ?? (use.run.mode === 'sync' ? position?.revision : undefined);
  const ended = new Date(aws.now()).toISOString();
  return { ...withoutClaimKeys(use.run), ended, outcome, value: use.value, revision: revision && shortName(revision) };
}

/** A run that finds its value deployed begins no release, and passes on what the log knew of that value. */
function deployedEntry(kept: KeptLog, run: EndedRun): EndedRun {
  const { deployed, origin } = kept.use;
  const [found, held] = [heldAtStart(kept), heldBy(kept)];
  if (found?.value === held?.value || (deployed && imageKey(deployed) === imageKey(run))) {
    const { release, previous } = origin;
    const addsTask = release && run.task && areOneRelease(release, releaseOf(run));
    return { ...run, release: addsTask ? { ...release, task: true } : release, previous };
  }
  if (found?.value === undefined || held?.version !== found.version + 1) return asDeployed(run, undefined);
  return asDeployed(run, deployed ? { ...deployed, ...origin } : logged(found.value, held));
}

/** ECS tells of a rollback in the service's events. CodeDeploy has to be asked, by the deployment's id. */
function bakingIn(attempts: readonly Attempt[]): EndedRun['baking'] {
  const entries = attempts.flatMap(({ intent: { service }, outcome, position }) =>
    service?.controller === 'CODE_DEPLOY' && outcome?.kind === 'completed' && outcome.isBaking && position?.deployment
      ? [[nameOf(service), position.deployment.id]]
      : [],
  );
  return entries.length > 0 ? Object.fromEntries(entries.slice(0, MOST_BAKING)) : undefined;
}

async function closingOfDeploy(context: Context, kept: KeptLog, group: readonly Attempt[]): Promise<Closing> {
  const { name, use, attempts } = kept;
  const [{ intent, made }] = attempts;
  const held = heldBy(kept);
  const isRecorded = held !== undefined && held.value === intent.steps.record[name];
  const setback = firstSetback(group)?.outcome;
  const kinds = present(group.map(({ outcome }) => outcome?.kind));
  const success = kinds.includes('completed')
    ? 'deployed'
    : (kinds.find((kind) => kind !== 'unchanged') ?? 'unchanged');
  const cause = setback?.cause;
  const hasDeployed = !setback && isRecorded;
  const run = {
    ...endedRun(context, kept, setback?.kind ?? (isRecorded ? success : 'out-of-sync')),
    cause,
    recorded: hasDeployed ? held.version : undefined,
  };
  const isRestart =
    run.restart && use.deployed && imageKey(use.deployed) === imageKey(run) && use.deployed.commit === run.commit;
  const isAtRest = held !== undefined && held.value === (await steadyValue(context, kept));
  const hasMoved = setback?.kind !== 'superseded' && (hasDeployed || attempts.some((item) => item.made.updates > 0));
  const isFaulty =
    (cause && FAULTS_OF_IMAGE.includes(cause)) || group.some((item) => typeof item.made.verified === 'object');
  const leavesUnrecorded = !isRecorded && (!setback || (hasMoved && cause !== undefined && UNJUDGED.includes(cause)));
  return {
    run,
    deployed: hasDeployed && !isRestart ? { ...deployedEntry(kept, run), baking: bakingIn(attempts) } : undefined,
    restored: hasMoved || isAtRest ? [] : (made.evicted[name] ?? []),
    expiredAt: leavesUnrecorded ? new Date(context.aws.now() - 1).toISOString() : undefined,
    rolledBackFrom: hasDeployed ? use.rollsBack : present([isFaulty && !isRecorded ? use.value : undefined]),
  };
}

async function closingOfSync(context: Context, kept: KeptLog): Promise<Closing> {
  const { name, use, attempts } = kept;
  const [first] = attempts;
  const held = heldBy(kept);
  const hasFailed = attempts.some(({ outcome }) => isFailure(outcome));
  const run = {
    ...endedRun(context, kept, hasFailed ? 'failed' : 'synced'),
    ...(held && !held.isUnknown && logged(held.value, held)),
    recorded: held?.version,
  };
  const isAsPlanned = imageKey(run) === use.steadyOn?.image;
  const hasRecorded = held !== undefined && held.version !== heldAtStart(kept)?.version;
  if (hasRecorded && use.read.log.rolledBack.includes(held.value)) {
    const text = say`${held.value} is recorded because it runs, but it had failed or been rolled back from. If it is bad, run ${rollbackCure(first.intent, undefined)}.`;
    addNote(context, first, warning(text));
  }
  // Closing would let an apply take the services off an image that could not be recorded, or that is paused.
  const hasErrors = attempts.some(({ errors }) => errors.length > 0);
  const stays = (claim: Claim): boolean => hasErrors || (hasFailed && isLive(claim, context.aws.now()));
  return {
    run: { ...run, cause: hasRecorded && isAsPlanned && use.isUnverified ? 'never verified' : undefined },
    deployed: hasRecorded
      ? { ...deployedEntry(kept, run), ...(await commitOf(context, name, use.read.log, imageKey(run))) }
      : undefined,
    restored: (first.made.evicted[name] ?? []).filter(stays),
    rolledBackFrom: isAsPlanned ? use.rollsBack : [],
  };
}
