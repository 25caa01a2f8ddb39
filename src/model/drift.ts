import { isHigherRevision, shortName } from './arn.ts';
import { changesBetween, nameOfChange } from './definition/compare.ts';
import type { Revision } from './definition/definition.ts';
import { displayValue, type Parameter } from './image/parameter.ts';
import { isRecorded, type Recording } from './image/recording.ts';
import { listed, notice, problem, warning, type Note } from './text/words.ts';

/** How the family's latest ACTIVE revision stands to the one that a service runs. */
export type Relation =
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

export function revisionDrift(running: Revision, latest: Revision | undefined, recording: Recording): Note[] {
  const [runs, newest] = [shortName(running.arn), shortName(latest?.arn ?? '')];
  const changed = (): string => listed(changesBetween(running.definition, latest!.definition).map(nameOfChange));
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
          `The service runs ${runs}, and the family's latest revision, ${newest}, is an identical copy. ` +
            `Terraform may plan to move the service to it, which only restarts the tasks. Run mode: sync to deregister ${newest}, or deploy it.`,
        ),
      ];
    case 'stray':
      return [
        problem(
          `The service runs ${runs}, but the family's latest revision is ${newest}. ` +
            `Run mode: sync to deregister ${newest}, or deploy it.`,
        ),
      ];
    case 'deregistered':
      return [problem(`The service runs ${runs}, which is deregistered. Deploy the image that it runs again.`)];
  }
}

/** `wentBack`: the image that runs is an earlier one than the parameter's. */
export function parameterDrift(
  name: string,
  parameter: Parameter | undefined,
  expected: string | undefined,
  wentBack: boolean,
): Note[] {
  if (expected === undefined) {
    return [
      problem(
        `Cannot tell what ${name} should hold: the image that runs does not show it, and ECR gave no single tag. ` +
          'Allow ecr:DescribeImages, or deploy with the tag that you want.',
      ),
    ];
  }
  if (parameter?.value === expected) return [];
  if (parameter && wentBack) {
    return [
      problem(
        `${name} holds ${parameter.value}, but the service is back on the earlier ${expected}. ` +
          `If a stale Terraform apply or a mistake did that, deploy ${parameter.value} again. ` +
          'If it was rolled back on purpose, run mode: sync to record that.',
      ),
    ];
  }
  const found = parameter ? `holds ${displayValue(parameter)}` : 'does not exist';
  return [problem(`${name} ${found}, but ${expected} is what runs. Run mode: sync to record it.`)];
}
