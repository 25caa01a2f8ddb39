import { setMaxListeners } from 'node:events';
import type { Service } from '@aws-sdk/client-ecs';
import { untilAborted } from '../../clock.ts';
import type { Stage } from '../../model/log/deploy-log.ts';
import { ended, progressed, setBack } from '../decide/transition.ts';
import {
  advance,
  awaitedTasks,
  familiesOf,
  hasService,
  mark,
  waveOf,
  type Attempt,
  type Family,
  type ServiceAttempt,
} from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import {
  CANCELLED,
  failureFrom,
  isFailure,
  isSetback,
  supersededBy,
  type Failure,
  type Superseded,
} from '../state/outcome.ts';
import type { RunTask } from '../state/steps.ts';
import type { Turn } from '../turns/turn.ts';
import { chooseRevision, lookAtFamily, type FamilyLook } from './choose-revision.ts';
import { drive } from './drive.ts';
import { runOneOff } from './one-off.ts';

/** What a group's work is aborted with when one of its targets has had a setback. */
const HALTED = new Error('Another target of the group has had a setback.');

/** Shared by the groups that a run's gates tie together. */
export interface Start {
  /** One of them has started a task or updated a service. */
  hasBegun: boolean;
  /** One of them has its first revision. */
  onRegistered(): void;
}

/**
 * Carries out the steps of one group, up to each target's outcome. A target that the group's setback kept from
 * getting that far is left without one.
 */
export class GroupRollout {
  readonly attempts: readonly Attempt[];
  private readonly halted = new AbortController();
  private readonly failed = new AbortController();
  /** After any setback nothing more is moved. */
  private readonly mayWrite: AbortSignal;
  /** After a failure all goes back at once. When superseded, what we have started is still seen to its end. */
  private readonly mayWait: AbortSignal;
  private readonly families: Family[];

  constructor(
    private readonly context: Context,
    readonly turn: Turn,
    private readonly start: Start = { hasBegun: true, onRegistered: () => undefined },
  ) {
    this.attempts = turn.group;
    this.mayWrite = AbortSignal.any([context.cancelled, this.halted.signal]);
    this.mayWait = AbortSignal.any([context.cancelled, this.failed.signal]);
    setMaxListeners(0, this.mayWrite, this.mayWait);
    this.families = familiesOf(this.attempts);
  }

  /** Runs one of a target's one-off tasks. False when the group cannot go on. */
  async runTask(attempt: Attempt, task: RunTask, isDelayed: boolean): Promise<boolean> {
    const family = this.families.find((members) => members.includes(attempt)) ?? [attempt];
    await this.attempting([attempt], async () => {
      await this.enter('task');
      await this.choose(family, isDelayed ? (await this.lookAgain()).get(family) : undefined);
      this.start.onRegistered();
      this.haltAll(await this.confirm());
      this.mayWrite.throwIfAborted();
      mark(this.context, attempt, 'task');
      const failure = await runOneOff(this.context, attempt, task, this.mayWrite);
      mark(this.context, attempt);
      if (failure) this.halt(attempt, failure);
    });
    return !this.halted.signal.aborted;
  }

  /** One wave's own tasks, then its services. `isDelayed`: time has passed since the plan was made. */
  async deploy(wave: number, isDelayed: boolean): Promise<void> {
    const members = this.attempts.filter((attempt) => waveOf(attempt) === wave);
    const tasks = members.flatMap((attempt) => awaitedTasks(attempt).map((task) => ({ attempt, task })));
    for (const [index, { attempt, task }] of tasks.entries()) {
      if (!(await this.runTask(attempt, task, isDelayed || index > 0))) return;
    }
    const due = this.families
      .map((family) => ({ family, services: members.filter(hasService).filter((item) => family.includes(item)) }))
      .filter(({ services }) => services.length > 0);
    const [first] = due;
    if (!first) return;

    let looks = new Map<Family, FamilyLook>();
    await this.attempting(first.services, async () => {
      await this.enter(this.attempts.some((attempt) => waveOf(attempt) > wave) ? 'wave' : 'rollout');
      if (isDelayed || tasks.length > 0) looks = await this.lookAgain();
      // One family goes ahead alone, so that of two runs that start together one gives way before it moves anything.
      looks.set(first.family, await this.choose(first.family, looks.get(first.family)));
    });
    this.start.onRegistered();
    await Promise.all(due.map(({ family, services }) => this.move(family, services, looks.get(family))));
    // An earlier run may have moved a service that we had finished with, or had found no need to move.
    if (this.mayWrite.aborted || this.attempts.every(({ intent }) => intent.found.underWay.length === 0)) return;
    await Promise.all(due.flatMap(({ family, services }) => services.map((item) => this.driveOn(family, item))));
  }

  /** A family with no service has no rollout to prove its image, so it is registered once those of its group have. */
  async registerFamilies(): Promise<void> {
    const { context, attempts } = this;
    const isHeldBack = (): boolean => attempts.some(({ outcome }) => isSetback(outcome) || outcome?.kind === 'paused');
    for (const family of this.families) {
      const own = family.filter((attempt) => !hasService(attempt) && !attempt.outcome);
      if (own.length === 0 || isHeldBack()) continue;
      const hasBegun = attempts.some((attempt) => hasService(attempt) || attempt.made.chosen);
      // Once the rollouts are over, not even a cancellation stops this.
      const register = async (): Promise<Failure | Superseded | undefined> => {
        if (!hasBegun && context.cancelled.aborted) return CANCELLED;
        if (family.some(hasService)) return undefined;
        const look =
          (await this.confirm()) ??
          (await chooseRevision(context, family, undefined, await lookAtFamily(context, family)));
        return 'kind' in look ? look : undefined;
      };
      const setback = await register().catch(failureFrom);
      for (const attempt of own) {
        if (setback) this.halt(attempt, setback);
        else advance(context, attempt, ended(attempt, { kind: 'registered' }));
      }
    }
  }

  private async enter(stage: Stage): Promise<void> {
    this.mayWrite.throwIfAborted();
    this.haltAll(await this.turn.enter(stage));
    this.mayWrite.throwIfAborted();
  }

  /** Asks the logs whether the group may start a task or update a service. */
  private async confirm(): Promise<Failure | Superseded | undefined> {
    const { start } = this;
    const setback = await untilAborted(
      this.turn.confirm(start.hasBegun ? 'later' : 'first'),
      start.hasBegun ? undefined : this.mayWrite,
    );
    // Another target may have begun during that read.
    if (setback?.cause === 'frozen' && start.hasBegun) return undefined;
    start.hasBegun ||= !setback;
    return setback;
  }

  /** After a delay the whole group is read again, since a later run may have got to any of it. */
  private async lookAgain(): Promise<Map<Family, FamilyLook>> {
    const looks = await Promise.all(
      this.families.map(async (family) => [family, await lookAtFamily(this.context, family)] as const),
    );
    for (const [family, { choice }] of looks) {
      if (choice.do === 'yield') for (const attempt of family) this.halt(attempt, supersededBy(choice.to));
    }
    return new Map(looks);
  }

  private async choose(family: Family, firstLook: FamilyLook | undefined): Promise<FamilyLook> {
    this.mayWrite.throwIfAborted();
    const look = await chooseRevision(this.context, family, this.mayWrite, firstLook);
    if (!('kind' in look)) return look;
    // One whose rollout has begun finds out for itself.
    for (const attempt of family) if (attempt.progress.at !== 'rolling') this.halt(attempt, look);
    throw HALTED;
  }

  private move(family: Family, services: readonly ServiceAttempt[], firstLook?: FamilyLook): Promise<void> {
    return this.attempting(services, async () => {
      const look = await this.choose(family, firstLook);
      for (const attempt of services) advance(this.context, attempt, progressed(attempt, { at: 'ready' }));
      await Promise.all(services.map((attempt) => this.driveOn(family, attempt, look.services.get(attempt))));
    });
  }

  private driveOn(family: Family, attempt: ServiceAttempt, lastRead?: Service): Promise<void> {
    const { context, mayWrite, mayWait } = this;
    return this.attempting([attempt], async () => {
      const beforeUpdating = (): ReturnType<Turn['confirm']> => this.confirm();
      const beforeVerifying = (): Promise<unknown> => this.turn.enter('verify');
      const control = { heading: 'forward' as const, mayWrite, mayWait, beforeUpdating, beforeVerifying };
      if (!(await drive(context, attempt, control, lastRead))) return this.noteEnd(attempt);
      // Whoever has replaced our deployment may have the turn, and then the family is theirs too.
      const setback = await this.confirm();
      return setback ? this.halt(attempt, setback) : this.move(family, [attempt]);
    });
  }

  /** Turns whatever stops `work` into an outcome for these targets. */
  private async attempting(attempts: readonly Attempt[], work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (error === HALTED) return;
      for (const attempt of attempts)
        this.halt(attempt, this.context.cancelled.aborted ? CANCELLED : failureFrom(error));
    }
  }

  private haltAll(setback: Failure | Superseded | undefined): void {
    if (setback) for (const attempt of this.attempts) this.halt(attempt, setback);
  }

  private halt(attempt: Attempt, setback: Failure | Superseded): void {
    if (isSetback(attempt.outcome)) return;
    advance(this.context, attempt, setBack(attempt, setback));
    this.noteEnd(attempt);
  }

  private noteEnd(attempt: Attempt): void {
    const { context } = this;
    const { outcome, intent } = attempt;
    const subject = intent.label;
    mark(context, attempt);
    if (!isSetback(outcome)) return context.report({ kind: 'phase', subject, phase: 'steady' });
    this.halted.abort(HALTED);
    if (!isFailure(outcome)) return;
    this.failed.abort(HALTED);
    if (outcome !== CANCELLED) context.report({ kind: 'news', subject, text: outcome.reason });
  }
}
