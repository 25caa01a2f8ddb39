import type { TargetResult } from '../../model/result.ts';
import { isProblem, warning, type Note } from '../../model/text/words.ts';
import type { Reporter } from '../../report/events.ts';
import { nothingLive } from '../../terraform/live.ts';
import { writes, type Resource, type TerraformPlan } from '../../terraform/plan.ts';
import { familyIn, refAfter, refBefore, regionIn } from '../../terraform/planned.ts';
import { review } from '../../terraform/review.ts';
import type { Context } from '../state/context.ts';
import { readLive } from './read-live.ts';

/** Holds a Terraform plan against what is live. Without a context, it reports what the plan alone shows. */
export async function checkPlan(
  plan: TerraformPlan,
  report: Reporter,
  context: Context | undefined,
  usesLogs: boolean,
): Promise<TargetResult[]> {
  const isElsewhere = (resource: Resource): boolean =>
    (regionIn(resource) ?? context?.aws.region) !== context?.aws.region;
  const isHere = (resource: Resource): boolean => !isElsewhere(resource);
  const local = {
    ...plan,
    services: plan.services.filter(isHere),
    definitions: plan.definitions.filter(isHere),
    parameters: plan.parameters.filter(isHere),
  };
  const live = context ? await readLive(context, local, usesLogs) : nothingLive();
  const reviews = [...review(plan, live, isHere), ...review(plan, nothingLive(), isElsewhere)];

  return reviews.map(({ resource, notes: found }): TargetResult => {
    const isSkipped = context !== undefined && isElsewhere(resource) && writes(resource);
    const skipped = warning(
      `It is in ${regionIn(resource)}, so it was not compared with what is live. Check the plan in that region too.`,
    );
    const notes: Note[] = [...found.map(({ level, text }) => ({ level, text })), ...(isSkipped ? [skipped] : [])];
    for (const note of notes) report({ kind: 'note', subject: resource.address, note });
    const changes = found.flatMap((finding) => finding.changes ?? []);
    if (changes.length > 0) report({ kind: 'news', text: `Changes to ${resource.address}:`, lines: changes });
    const ref = resource.type === 'aws_ecs_service' ? (refBefore(resource) ?? refAfter(plan, resource)) : undefined;
    const isUntouched = resource.actions.every((action) => action === 'no-op');
    return {
      target: resource.address,
      status: notes.some(isProblem) ? 'out-of-sync' : 'checked',
      inSync: context !== undefined && !isElsewhere(resource) && notes.every(({ level }) => level === 'notice'),
      message: (notes.find(isProblem) ?? notes[0])?.text ?? (isUntouched ? 'No change.' : 'Nothing to note.'),
      notes,
      cluster: ref?.cluster,
      service: ref?.name,
      family: resource.type === 'aws_ecs_task_definition' ? familyIn(resource) : undefined,
      changes: changes.length > 0 ? changes : undefined,
      steps: resource.actions,
    };
  });
}
