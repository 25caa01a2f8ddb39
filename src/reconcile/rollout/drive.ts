import type { Service } from '@aws-sdk/client-ecs';
import { SECOND } from '../../clock.ts';
import { shortName } from '../../model/arn.ts';
import { next } from '../decide/next.ts';
import type { Verdict } from '../decide/standing.ts';
import { setBack, type Action } from '../decide/transition.ts';
import { advance, remember, tell, trace, type ServiceAttempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import type { Failure, Superseded } from '../state/outcome.ts';
import type { Turn } from '../turns/turn.ts';
import type { Copies } from './copies.ts';
import { endTerminationWait, moveBack, moveForward, stopOurs } from './moves.ts';
import { verify } from './verify.ts';
import { Watch } from './watch.ts';

/** What a service's group decides for it. */
export type Control = { heading: 'nowhere' } | Forward | Back;

interface Forward {
  heading: 'forward';
  mayWrite: AbortSignal;
  mayWait: AbortSignal;
  /** Gives the reason, if the service must not be updated after all. */
  beforeUpdating(): Promise<Failure | Superseded | undefined>;
  beforeVerifying(): Promise<unknown>;
}

export interface Back {
  heading: 'back';
  turn: Turn;
  copies: Copies;
}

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
  const { clock, cancelled } = context;
  const { heading } = control;
  const watch = new Watch(context, attempt);
  let standing = await watch.look(lastRead);
  for (let given = firstAction; ; given = undefined) {
    const from = attempt.progress.at;
    const moment = { now: clock.now(), heading, isCancelled: cancelled.aborted, isHurried: context.isHurried() };
    const action = given ?? next(attempt, standing, moment);
    const verdictName = standing.is === 'failed' ? standing.failure.cause : standing.is;
    if (action.do !== 'watch') trace(context, attempt, `Decided, from ${from} and ${verdictName}: ${action.do}`);
    advance(context, attempt, action);
    if (action.do === 'rest' || action.do === 'choose-again') return action.do === 'choose-again';

    const shown = action.do === 'verify' ? standing : undefined;
    const verdict = (await perform(context, attempt, action, control, watch)) ?? shown;
    const { progress, intent } = attempt;
    if (progress.at === 'returning' && from !== 'returning') {
      context.report({ kind: 'phase', subject: intent.label, phase: 'going back' });
      tell(context, attempt, `Going back to ${shortName(progress.deployment.taskDefinition)}`);
    }
    if (progress.at !== from && (progress.at === 'rolling' || progress.at === 'returning')) watch.restart();
    standing = verdict ? { where: { ...standing.where, isLate: false }, ...verdict } : await watch.look();
  }
}

/** Gives what the action has shown of the service, unless that takes another look. */
async function perform(
  context: Context,
  attempt: ServiceAttempt,
  action: Action,
  control: Control,
  watch: Watch,
): Promise<Verdict | undefined> {
  if (action.do === 'look') return undefined;
  if (action.do === 'wait') {
    await context.clock.sleep(context.isHurried() ? SECOND / 2 : context.aws.poller.interval);
    if (control.heading === 'forward') control.mayWait.throwIfAborted();
    return undefined;
  }
  if (action.do === 'watch') {
    const polled = watch.poll(control.heading === 'forward' ? control.mayWait : context.cancelled);
    // A cancellation ends the wait for a way back, but not the way back.
    return control.heading === 'back' ? polled.catch((): Verdict => ({ is: 'stale' })) : polled;
  }
  if (control.heading === 'nowhere') throw new Error(`A service that is only looked at cannot ${action.do}.`);
  if (control.heading === 'forward' && action.do === 'verify') {
    await control.beforeVerifying();
    await verify(context, attempt, control.mayWait, watch.deadline);
    return undefined;
  }

  // All else moves the service, which takes the turn.
  const setback = await (control.heading === 'forward'
    ? control.beforeUpdating()
    : control.turn.leftToNewHolder(attempt));
  if (setback === 'wait') return perform(context, attempt, { do: 'wait' }, control, watch);
  if (setback) {
    advance(context, attempt, setBack(attempt, setback));
    return undefined;
  }
  if (control.heading === 'forward') {
    return action.do === 'end-wait'
      ? endTerminationWait(context, attempt, control.mayWrite)
      : moveForward(context, attempt, watch.service, action.do === 'update', control.mayWrite);
  }
  remember(context, attempt, { hasGoneBack: true });
  if (action.do === 'go-back')
    return moveBack(context, attempt, watch.service, await control.copies.activeRevision(attempt, action.to));
  return stopOurs(context, attempt);
}
