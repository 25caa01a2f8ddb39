import { shortName } from '../../model/arn.ts';
import { imageIn } from '../../model/definition/definition.ts';
import { notice, problem, shortened, warning } from '../../model/text/words.ts';
import { addNote, type ServiceAttempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';

const CURE = 'Deploy it under a new tag, or by its digest.';

/** New tasks need not pull a tag again: an instance may have it cached, and ECS may keep the digest that it had. */
export async function noteOldDigests(context: Context, attempt: ServiceAttempt): Promise<void> {
  const { intent, outcome } = attempt;
  const { samePulls = {}, move } = intent.steps;
  const isRestart = move?.do === 'update' && move.isRestart;
  const pulls = Object.entries(samePulls).filter(([, { pushed }]) => pushed ?? isRestart);
  if (outcome?.kind !== 'completed' || pulls.length === 0) return;
  const { starter } = outcome;
  const tasks = await context.aws.tasks.ofService(intent.service, 'RUNNING');
  const running = tasks?.filter(({ startedBy }) => startedBy === starter).flatMap(({ containers = [] }) => containers);

  for (const [container, { old, pushed }] of pulls) {
    const image = shortName(imageIn(intent.wanted, container) ?? '');
    if (!running || !old) {
      const unknown = `The tasks could not be read, so it is not known whether the new ones pulled ${image} anew.`;
      addNote(context, attempt, (pushed ? warning : notice)(unknown));
      continue;
    }
    const digest = running.find(
      ({ name, imageDigest = '' }) => name === container && old.includes(imageDigest),
    )?.imageDigest;
    if (!digest) continue;
    const seen = `New tasks run the same digest of ${image} as the old ones, ${shortened(digest, 20)}`;
    if (!pushed) {
      addNote(context, attempt, notice(`${seen}. If the tag was pushed anew, they did not get that. ${CURE}`));
      continue;
    }
    // For an index, ECS may give the digest of one platform's image.
    const level = pushed.isIndex ? warning : problem;
    addNote(context, attempt, level(`${seen}, but in ECR that tag is ${shortened(pushed.digest, 20)}. ${CURE}`));
  }
}
