import { claimOf, describeRun, imageKey, isLive, type DeployLog, type Run } from '../../model/log/deploy-log.ts';
import type { Context } from '../state/context.ts';
import type { LogUse } from '../state/intent.ts';
import { superseded, type Superseded } from '../state/outcome.ts';
import { areApart } from './rules.ts';
import type { KeptLog, Turn } from './turn.ts';

/**
 * `continue` and the run that waits at its pause watch the same rollout. If only the other has a verify-command, this one
 * waits for that, and gives a setback unless it passes.
 */
export async function awaitSharedCheck(context: Context, turn: Turn, kept: KeptLog): Promise<Superseded | undefined> {
  const { aws, clock, cancelled } = context;
  const { name, use, attempts } = kept;
  const hasPassedPause = attempts.some(
    ({ intent, outcome }) => intent.service?.canPause && outcome?.kind === 'completed',
  );
  if (use.run.verifies || !hasPassedPause) return undefined;
  const deadline = clock.now() + use.waitMs;
  let checker: Run | undefined;
  for (;;) {
    const log = await turn.peek(name);
    checker = (log && checkerIn(log, use, aws.now())) ?? checker;
    if (!checker) return undefined;
    // A run with waves records long before it closes the log.
    const held = await aws.parameters.get(name).catch(() => undefined);
    if (log?.deployed?.id === checker.id || held?.value === attempts[0].intent.steps.record[name]) return undefined;
    const claim = log && claimOf(log, checker.id);
    const mayPass = !log || (claim && isLive(claim, aws.now()) && claim.stage !== 'way-back');
    if (!mayPass || cancelled.aborted || clock.now() >= deadline) {
      return superseded(
        `Its image is not recorded, since it has not passed the verify-command of ${describeRun(checker)}.`,
      );
    }
    await clock.sleep(aws.poller.interval, cancelled);
  }
}

function checkerIn({ claims, last }: DeployLog, use: LogUse, now: number): Run | undefined {
  const claim = claims
    .filter((item) => isLive(item, now) && item.stage !== 'paused' && imageKey(item) === imageKey(use))
    .find(({ run }) => run.verifies && !areApart(run, use.run));
  const hasJustFailed = last?.cause === 'verify-failed' && last.id !== use.read.log.last?.id;
  return claim?.run ?? (hasJustFailed && imageKey(last) === imageKey(use) ? last : undefined);
}
