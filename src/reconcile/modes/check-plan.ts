import type { TargetResult } from '../../model/result.ts';
import { isProblem, warning, type Note } from '../../model/text/words.ts';
import type { Reporter } from '../../report/events.ts';
import type { Settings } from '../../settings/types.ts';
import { nothingLive } from '../../terraform/live.ts';
import { byRegion, writes, type TerraformPlan } from '../../terraform/plan.ts';
import { familyIn, refAfter, refBefore } from '../../terraform/planned.ts';
import { review, type Part } from '../../terraform/review.ts';
import type { Context } from '../state/context.ts';
import { readLive } from './read-live.ts';

/** Holds a Terraform plan against what is live. Without a context, it reports what the plan alone shows. */
export async function checkPlan(
  whole: TerraformPlan,
  report: Reporter,
  context: Context | undefined,
  settings: Settings,
): Promise<TargetResult[]> {
  const home = context?.aws.region;
  const parts = [...byRegion(whole, home)].map(async ([region, plan]): Promise<Part> => ({
    plan,
    live: context && region === home ? await readLive(context, plan, settings) : nothingLive(),
  }));

  return review(whole, await Promise.all(parts), settings.overrides.includes('parameter')).map(([resource, found]) => {
    const isElsewhere = context !== undefined && (resource.region ?? home) !== home;
    const skipped = warning(
      `It is in ${resource.region}, so it was not compared with what is live. Check the plan in that region too.`,
    );
    const notes: Note[] = found.map(({ level, text }) => ({ level, text }));
    if (isElsewhere && writes(resource)) notes.push(skipped);
    for (const note of notes) report({ kind: 'note', subject: resource.address, note });
    const changes = found.flatMap((finding) => finding.changes ?? []);
    if (changes.length > 0) report({ kind: 'news', text: `Changes to ${resource.address}:`, lines: changes });
    const ref = resource.type === 'aws_ecs_service' ? (refBefore(resource) ?? refAfter(whole, resource)) : undefined;
    const isUntouched = resource.actions.every((action) => action === 'no-op');
    return {
      target: resource.address,
      status: notes.some(isProblem) ? 'out-of-sync' : 'checked',
      inSync: context !== undefined && !isElsewhere && notes.every(({ level }) => level === 'notice'),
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
