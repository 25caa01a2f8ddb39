import { isHigherRevision, shortName } from './arn.ts';
import { changesBetween, nameOfChange } from './definition/compare.ts';
import { imageIn, type Definition, type Revision } from './definition/definition.ts';
import type { Recipe } from './definition/render.ts';
import { displayValue, foreignParameter, knownValue, type Parameter } from './image/parameter.ts';
import { changesBeyondImages, isRecorded, rollbackFrom, type Binding, type Recording } from './image/recording.ts';
import { describeRun, isLive, logNameOf, unverifiedIn } from './log/deploy-log.ts';
import type { Register } from './log/register.ts';
import type { Cause } from './result.ts';
import { say, spell, SYNC, type Words } from './text/cure.ts';
import { isProblem, listed, notice, problem, warning, type Note } from './text/words.ts';

/** A parameter, beside what it should hold. */
export interface Recorded {
  binding: Binding;
  parameter?: Parameter;
  /** The value of the image that runs, if that can be told. */
  expected?: string;
  /** That image is an earlier one than the parameter's. */
  wentBack?: boolean;
  /** It was AWS that took the service back. */
  byAws?: boolean;
  /** Its deploy log, for a mode that looks on while other runs work. */
  register?: Register;
  /** The value of the latest revision's image. */
  waiting?: string;
}

export interface DriftFacts {
  running: Revision;
  latest?: Revision;
  /** It has no changes of its own, and covers a revision that has, so `sync` leaves it. */
  takesChangeBack?: boolean;
  recording: Recording;
  records: Recorded[];
  /** The service is in a rollout, or is stuck in one, so there is nothing to hold the rest against. */
  unsteady?: { stuck?: { cause: Cause; reason: Words; wasNeverHealthy?: boolean } };
  /** For a run that has deployed: other people's revisions since `base`, which `running` was built on. Newest first. */
  others?: { recipe: Recipe; base: Definition; revisions: Revision[] };
  now: number;
}

/** What is out of sync. Every mode that reads AWS asks this, and so does `init`. A notice leaves Terraform's plan empty. */
export function driftOf(facts: DriftFacts): Note[] {
  const { running, recording, records, unsteady, now } = facts;
  const lacking = lackingChanges(facts);
  const [first] = records;
  const image = imageIn(running.definition, first?.binding.container);
  const rollback = rollbackFrom(image, recording, () => knownValue(first?.parameter));
  const found = unsteady
    ? stuckDrift(running, unsteady.stuck, rollback)
    : [
        ...lacking,
        ...revisionDrift(facts).filter((note) => lacking.length === 0 || isProblem(note)),
        ...records.flatMap((record) => parameterDrift(record, running.definition.family)),
      ];
  const isFailing = unsteady?.stuck?.cause === 'crash-loop';
  const notes = records.reduce((others, record) => inLightOfLog(others, record, rollback, isFailing, now), found);
  return [...new Map(notes.map((note) => [spell(note.text), note])).values()];
}

/** Whoever made them, and whatever the run made of them, changes that it does not have are not passed over in silence. */
function lackingChanges({ running, others }: DriftFacts): Note[] {
  if (!others) return [];
  const { recipe, base, revisions } = others;
  const notes = revisions.flatMap(({ arn, definition }) => {
    const own = changesBeyondImages(recipe, base, definition).map(nameOfChange);
    const lacking = changesBetween(running.definition, definition)
      .map(nameOfChange)
      .filter((name) => own.includes(name));
    const text = `${shortName(arn)} changed ${listed(lacking)}, and ${shortName(running.arn)} lacks that. Apply Terraform again if the change is Terraform's.`;
    return lacking.length > 0 ? warning(text) : [];
  });
  return notes.slice(0, 1);
}

function stuckDrift({ arn }: Revision, stuck: NonNullable<DriftFacts['unsteady']>['stuck'], rollback: Words): Note[] {
  if (!stuck) return [];
  const { cause, reason, wasNeverHealthy } = stuck;
  const name = shortName(arn);
  if (cause === 'lost-contact') return [problem(reason)];
  if (wasNeverHealthy)
    return [warning(say`The service has never been healthy, so there is nothing to hold ${name} against. ${reason}`)];
  return [
    problem(say`The service is set to ${name}, which is not steady. ${reason} Deploy a fix, or run ${rollback}.`),
  ];
}

/** A run that is under way explains drift, and one that has died is a problem. */
function inLightOfLog(
  notes: Note[],
  { binding, parameter, expected, waiting, register }: Recorded,
  rollback: Words,
  isFailing: boolean,
  now: number,
): Note[] {
  if (!register) return notes;
  const { claims, rolledBack } = register.log;
  const [logName, mild] = [logNameOf(binding.parameter), notes.filter((note) => !isProblem(note))];
  if (expected && rolledBack.includes(expected) && parameter?.value !== expected && notes.some(isProblem)) {
    return [
      problem(say`${expected} runs, but it failed or was rolled back from. Deploy a fix, or run ${rollback}.`),
      ...mild,
    ];
  }
  const live = claims.findLast((claim) => isLive(claim, now));
  if (live) {
    const isExplained = claims.some(({ value }) => value === undefined || value === expected || value === waiting);
    const text = `${live.stage === 'paused' ? 'Paused' : 'Under way'}: ${describeRun(live.run)}. Do not apply Terraform without the module until it has ended.`;
    // A run that has ended at a pause will not take failing tasks back.
    const isUnattended = isFailing && live.stage === 'paused';
    return [...(isExplained && !isUnattended ? mild : notes), warning(text)];
  }
  const fault = claims[0]
    ? `was left open by ${describeRun(claims[0].run)}`
    : register.voided && 'ends in a write that lost a race';
  if (!fault) return notes;
  const unverified = expected && parameter?.value !== expected && unverifiedIn(register.log, expected, parameter);
  if (unverified) {
    const what = `${expected} runs, and was never verified: ${describeRun(unverified)} did not get through its verify-command.`;
    return [problem(say`${what} Deploy it again, or run ${rollback}. To keep it as it is, run ${SYNC}.`), ...mild];
  }
  return [
    problem(
      say`${logName} ${fault}, so the module refuses to apply. Run ${SYNC} to ${claims[0] ? 'close' : 'mend'} it.`,
    ),
    ...notes,
  ];
}

/** How the family's latest ACTIVE revision stands to the one that a service runs. */
type Relation =
  | 'current'
  /** Someone else's revision with changes of its own, normally Terraform's. */
  | 'awaits-deploy'
  /** The same, but made when the parameter named another image. */
  | 'awaits-apply'
  /** A newer revision with nothing but recorded fields to set it apart: left by a deploy that did not stick. */
  | 'stray'
  /** A newer revision that is the same in everything, as Terraform registers when it first takes the deployed image. */
  | 'copy'
  | 'deregistered';

export function relationOf(running: Revision, latest: Revision | undefined, recording: Recording): Relation {
  if (latest?.arn === running.arn) return 'current';
  if (!latest || !isHigherRevision(latest.arn, running.arn)) return 'deregistered';
  const changes = changesBetween(running.definition, latest.definition);
  const recorded = changes.filter((change) => isRecorded(change, recording));
  if (recorded.length < changes.length) return recorded.length > 0 ? 'awaits-apply' : 'awaits-deploy';
  if (running.active) return changes.length > 0 ? 'stray' : 'copy';
  return changes.length === 0 ? 'awaits-deploy' : 'deregistered';
}

function revisionDrift({ running, latest, recording, takesChangeBack }: DriftFacts): Note[] {
  const [runs, newest] = [shortName(running.arn), shortName(latest?.arn ?? '')];
  const changed = (): string => listed(changesBetween(running.definition, latest!.definition).map(nameOfChange));
  const deregister = takesChangeBack
    ? 'It takes back a change, so it stays. Deploy the image that you want.'
    : say`Run ${SYNC} to deregister ${newest}, or deploy it.`;
  switch (relationOf(running, latest, recording)) {
    case 'current':
      return [];
    case 'awaits-deploy':
      return [notice(`${newest} awaits a deploy: it is newer than ${runs}, and changes ${changed() || 'nothing'}.`)];
    case 'awaits-apply':
      return [
        warning(
          `${newest} awaits a deploy, but names another image than ${runs}, which runs. It changes ${changed()}. ` +
            'Terraform will plan to replace it: apply that, or deploy the image that you want.',
        ),
      ];
    case 'copy':
      // It is no notice, because Terraform plans to move the service to it, unless the service ignores that.
      return [
        warning(
          say`The service runs ${runs}, and the family's latest revision, ${newest}, is an identical copy. Terraform may plan to move the service to it, which only restarts the tasks. ${deregister}`,
        ),
      ];
    case 'stray':
      return [problem(say`The service runs ${runs}, but the family's latest revision is ${newest}. ${deregister}`)];
    case 'deregistered':
      return [problem(`The service runs ${runs}, which is deregistered. Deploy the image that it runs again.`)];
  }
}

function parameterDrift({ binding, parameter, expected, wentBack, byAws }: Recorded, family: string): Note[] {
  const { parameter: name, container } = binding;
  if (parameter?.isForeign) return [problem(foreignParameter(parameter, container, family))];
  if (expected === undefined) {
    return [
      problem(
        `Cannot tell what ${name} should hold: the image that runs does not show it, and ECR gave no single tag. ` +
          'Allow ecr:DescribeImages, or deploy with the tag that you want.',
      ),
    ];
  }
  if (parameter?.value === expected) return [];
  if (parameter && byAws) {
    const what = `AWS rolled ${parameter.value} back after it was recorded in ${name}, and ${expected} runs again.`;
    return [problem(say`${what} Run ${SYNC} to record that, or an apply brings ${parameter.value} back.`)];
  }
  if (parameter && wentBack) {
    return [
      problem(
        say`${name} holds ${parameter.value}, but the service is back on the earlier ${expected}. If a stale Terraform apply or a mistake did that, deploy ${parameter.value} again. If it was rolled back on purpose, run ${SYNC} to record that.`,
      ),
    ];
  }
  const found = parameter ? `holds ${displayValue(parameter)}` : 'does not exist';
  return [problem(say`${name} ${found}, but ${expected} is what runs. Run ${SYNC} to record it.`)];
}
