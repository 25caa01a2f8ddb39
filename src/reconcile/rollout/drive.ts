import type { Service } from '@aws-sdk/client-ecs';
import { SECOND } from '../../clock.ts';
import { shortName } from '../../model/arn.ts';
import { next } from '../decide/next.ts';
import type { Verdict } from '../decide/standing.ts';
import { setBack, type Action } from '../decide/transition.ts';
import { advance, mark, remember, tell, trace, type ServiceAttempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import type { Failure, Superseded } from '../state/outcome.ts';
import { Turn } from '../turns/turn.ts';
import { Copies } from './copies.ts';
import { moveBack, moveForward, stopOurs } from './moves.ts';
import { verify } from './verify.ts';
import { Watch } from './watch.ts';

/** What a service's group decides for it. */
export type Control =
  | { heading: 'nowhere' }
  | {
      heading: 'forward';
      mayWrite: AbortSignal;
      mayWait: AbortSignal;
      /** Gives the reason, if the service must not be updated after all. */
      beforeUpdating(): Promise<Failure | Superseded | undefined>;
      beforeVerifying(): Promise<unknown>;
    }
  | { heading: 'back'; turn: Turn; copies: Copies };

/**
 * The one loop over a service: see how it stands, ask what follows, and do that, until it is at rest. True if it needs
 * a revision chosen again. Throws when a call fails, or a signal of `control` aborts.
 */
export async function drive(
  context: Context,
  attempt: ServiceAttempt,
  control: Control = { heading: 'nowhere' },
  lastRead?: Service,
  firstAction?: Action,
): Promise<boolean> {
  const { aws, clock, cancelled } = context;
  const watch = new Watch(context, attempt);
  const mayWait = control.heading === 'forward' ? control.mayWait : cancelled;
  let standing = await watch.look(lastRead);

  /** Gives what the step has shown, unless that takes another look. */
  const perform = async (action: Action, service: Service): Promise<Verdict | undefined> => {
    if (action.do === 'watch') {
      const polled = await watch.poll(mayWait).catch((error: unknown) => {
        // A cancellation ends the wait for a way back, but not the way back.
        if (control.heading !== 'back') throw error;
        return { is: 'stale' } as const;
      });
      return 'is' in polled ? polled : { is: 'failed', failure: polled };
    }
    if (action.do === 'wait') await clock.sleep(context.isHurried() ? SECOND / 2 : aws.poller.interval);
    if (control.heading === 'forward') {
      if (action.do === 'wait') mayWait.throwIfAborted();
      if (action.do === 'verify') {
        await control.beforeVerifying();
        await verify(context, attempt, mayWait, watch.deadline);
        return standing;
      }
      if (action.do !== 'start' && action.do !== 'update') return undefined;
      const setback = await control.beforeUpdating();
      if (setback) return void advance(context, attempt, setBack(attempt, setback));
      const verdict = await moveForward(context, attempt, service, action.do === 'update', control.mayWrite);
      watch.restart();
      return verdict;
    }
    if (control.heading !== 'back' || (action.do !== 'stop' && action.do !== 'go-back')) return undefined;
    const takenOver = await control.turn.leftToNewHolder(attempt);
    if (takenOver) return void advance(context, attempt, setBack(attempt, takenOver));
    remember(context, attempt, { hasGoneBack: true });
    if (action.do === 'stop') return stopOurs(context, attempt, action.deployment);
    return moveBack(context, attempt, service, await control.copies.activeRevision(attempt, action.to));
  };

  for (let given = firstAction; ; given = undefined) {
    const from = attempt.progress.at;
    const moment = {
      now: clock.now(),
      heading: control.heading,
      isCancelled: cancelled.aborted,
      isHurried: context.isHurried(),
    };
    const action = given ?? next(attempt, standing, moment);
    if (action.do !== 'watch')
      trace(
        context,
        attempt,
        `Decided, from ${from} and ${standing.is === 'failed' ? standing.failure.cause : standing.is}: ${action.do}`,
      );
    advance(context, attempt, action);
    if (action.do === 'rest' || action.do === 'choose-again') return action.do === 'choose-again';
    if (action.do === 'watch' && from === 'observing') mark(context, attempt, attempt.marks.at(-1)?.part ?? 'start');
    const verdict = await perform(action, watch.service as Service);
    const { progress, intent } = attempt;
    if (progress.at === 'returning' && from !== 'returning') {
      context.report({ kind: 'phase', subject: intent.label, phase: 'going back' });
      tell(context, attempt, `Going back to ${shortName(progress.deployment.taskDefinition)}`);
      watch.restart();
    }
    standing = verdict ? { where: { ...standing.where, isLate: false }, ...verdict } : await watch.look();
  }
}
