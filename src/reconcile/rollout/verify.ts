import { shortName } from '../../model/arn.ts';
import { imageIn } from '../../model/definition/definition.ts';
import { tagOf } from '../../model/image/image.ts';
import { mark, remember, tell, type ServiceAttempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { failure } from '../state/outcome.ts';
import { rolloutIn } from '../state/progress.ts';
import { LINES_KEPT, MOST_CHARACTERS } from './task-log.ts';

/** Runs the target's `verify-command`, and remembers its verdict. Throws when `signal` aborts. */
export async function verify(
  context: Context,
  attempt: ServiceAttempt,
  signal: AbortSignal,
  deadline: number,
): Promise<void> {
  const { clock, report } = context;
  const { intent, progress, made } = attempt;
  const { verify: command = '' } = intent.steps;
  const image = imageIn(intent.wanted, intent.container) ?? '';
  const env = {
    ECS_RECONCILE_CLUSTER: shortName(intent.service.cluster),
    ECS_RECONCILE_SERVICE: shortName(intent.service.name),
    ECS_RECONCILE_TASK_DEFINITION_ARN: rolloutIn(progress)?.deployment.taskDefinition ?? made.chosen?.arn ?? '',
    ECS_RECONCILE_IMAGE: image,
    ECS_RECONCILE_IMAGE_TAG: tagOf(image) ?? intent.pinnedTags[image] ?? '',
    ECS_RECONCILE_PREVIOUS_IMAGE: intent.found.image ?? '',
  };
  let lines: string[] = [];
  let printed = 0;
  const print = (more: string[]): void => {
    if (printed < MOST_CHARACTERS) report({ kind: 'output', subject: intent.label, lines: more });
    printed += more.join().length + 1;
    lines = [...lines, ...more.slice(-LINES_KEPT)].slice(-LINES_KEPT);
  };

  signal.throwIfAborted();
  mark(context, attempt, 'verify');
  tell(context, attempt, 'Running verify-command');
  const { code, isLate } = await clock.limit(Math.max(0, deadline - clock.now()), async ({ signal: timeUp }) => ({
    code: await context.runCommand(command, env, print, AbortSignal.any([signal, timeUp])),
    isLate: timeUp.aborted,
  }));
  signal.throwIfAborted();
  if (printed >= MOST_CHARACTERS)
    report({ kind: 'news', subject: intent.label, text: 'The output is too long to print whole. It ends:', lines });
  if (code === 0 && !isLate) return remember(context, attempt, { verified: 'passed' });
  const cure = isLate ? 'If the command is only slow, raise wait-for-minutes.' : 'Read what the command printed.';
  attempt.diagnosis = {
    findings: [],
    cure,
    log: lines.length > 0 ? { container: 'verify-command', lines } : undefined,
  };
  const how = isLate ? 'did not finish before the deadline' : code === undefined ? 'was killed' : `exited with ${code}`;
  remember(context, attempt, { verified: failure('verify-failed', `verify-command ${how}.`) });
}
