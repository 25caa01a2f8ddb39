import { nameOf } from '../../aws/services.ts';
import { familyOf, isHigherRevision, newestFirst, revisionNumber } from '../../model/arn.ts';
import { present, unique } from '../../model/collections.ts';
import { equivalent } from '../../model/definition/compare.ts';
import type { Revision } from '../../model/definition/definition.ts';
import { driftOf, relationOf, type DriftFacts, type Recorded } from '../../model/drift.ts';
import { unrecordedChanges } from '../../model/image/recording.ts';
import type { Parameter } from '../../model/image/parameter.ts';
import type { DeployLog } from '../../model/log/deploy-log.ts';
import type { Register } from '../../model/log/register.ts';
import { problem, type Note } from '../../model/text/words.ts';
import { controllerFor } from '../controllers/controller-for.ts';
import { recordingOf, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { rolloutIn, type Made } from '../state/progress.ts';
import { hadValues, valueAt } from './recorded-values.ts';

/**
 * Reads what a target's drift depends on, and says what that is. `family` is the run's targets that share its family.
 * `logs` is given by the modes that look on while other runs work.
 */
export async function readDrift(
  context: Context,
  attempt: Attempt,
  latest: Revision | undefined,
  family: readonly Attempt[],
  logs: ReadonlyMap<string, Register | undefined> = new Map(),
): Promise<Note[]> {
  const { definitions } = context.aws;
  const { intent, position, parameters, outcome } = attempt;
  if (!position) return [problem(`${intent.wanted.family} has no ACTIVE revision. Deploy it, or apply Terraform.`)];
  const { revision, stuck } = position;
  const running = latest?.arn === revision ? latest : await definitions.current(revision);
  const offered = familyOf(revision) === intent.wanted.family ? latest : await definitions.latest(familyOf(revision));
  // Just after a registration, a family can still read as it was before.
  const isStale = running.active && !isHigherRevision(offered?.arn, revision);
  const isSteady = position.proven || outcome?.kind === 'started';

  const records: Recorded[] = [];
  for (const binding of intent.recording.bindings) {
    const [parameter, register] = [parameters.get(binding.parameter), logs.get(binding.parameter)];
    const expected = await valueAt(context, attempt, revision, binding);
    const differs =
      isSteady && parameter && !parameter.isForeign && expected !== undefined && parameter.value !== expected;
    const wentBack =
      differs === true && (await hadValues(context, revision, binding.container, [parameter.value, expected]));
    const waiting = register && latest && (await valueAt(context, attempt, latest.arn, binding));
    const byAws = wentBack && (await wasRolledBackByAws(context, attempt, parameter, register?.log));
    records.push({ binding, parameter, expected, wentBack, byAws, register, waiting });
  }
  const recording = recordingOf(family);
  const isLeftover = !isStale && ['copy', 'stray'].includes(relationOf(running, offered, recording));
  const over = isLeftover ? await definitions.above(familyOf(revision), revisionNumber(revision)) : [];
  return driftOf({
    running,
    latest: isStale ? running : offered,
    takesChangeBack: over.some(
      ({ definition }) => unrecordedChanges(running.definition, definition, recording).length > 0,
    ),
    recording,
    records,
    unsteady: isSteady ? undefined : { stuck },
    others: outcome?.kind === 'observed' ? undefined : await othersChanges(context, attempt, revision, latest, family),
    now: context.aws.now(),
  });
}

/** Whether AWS has rolled the service back since the parameter was written, as from a bake that `serving` had recorded. */
export async function wasRolledBackByAws(
  context: Context,
  { intent: { service }, position }: Attempt,
  parameter: Parameter,
  log: DeployLog | undefined,
): Promise<boolean> {
  if (!service || !position || !parameter.writtenAt) return false;
  const baking = log?.deployed?.recorded === parameter.version ? log.deployed.baking?.[nameOf(service)] : undefined;
  return controllerFor(context, service).hasRolledBack(position, Date.parse(parameter.writtenAt), baking);
}

/** The revisions that someone else registered during the run, or that the run took a service off or covered up. */
async function othersChanges(
  { aws: { definitions } }: Context,
  { intent, made }: Attempt,
  revision: string,
  latest: Revision | undefined,
  family: readonly Attempt[],
): Promise<DriftFacts['others']> {
  const copies = Object.assign({}, ...family.map((item) => item.made.copies)) as Made['copies'];
  const original = copies[revision] ?? revision;
  // Under a change that waits, the revision was built on the one that ran.
  const builtOn = made.onTop ? intent.found.revision : made.chosen?.base;
  const base = made.revisions.includes(original) ? builtOn : original;
  const followed = family
    .map(({ progress }) => rolloutIn(progress))
    .filter((rollout) => rollout?.owner === 'terraform');
  const arns = unique(
    present([
      ...family.flatMap((item) => item.made.passedOver),
      ...followed.map((rollout) => rollout?.deployment.taskDefinition),
      isHigherRevision(latest?.arn, intent.found.latest) ? latest?.arn : undefined,
    ]),
  ).filter((arn) => isHigherRevision(arn, base) && !made.revisions.includes(arn) && !copies[arn]);
  if (!base || arns.length === 0) return undefined;
  const revisions = await Promise.all(arns.sort(newestFirst).map((arn) => definitions.recall(arn)));
  const sent = family.flatMap((item) => item.made.unanswered);
  const theirs = revisions.filter(({ definition }) => !sent.some((own) => equivalent(own, definition)));
  return { recipe: intent.recipe, base: (await definitions.recall(base)).definition, revisions: theirs };
}
