import { setMaxListeners } from 'node:events';
import { shortName } from '../../model/arn.ts';
import { isNonEmpty } from '../../model/collections.ts';
import type { Stage } from '../../model/log/deploy-log.ts';
import { Claims } from '../claims/claims.ts';
import {
  advance,
  awaitedTasks,
  familiesOf,
  hasService,
  mark,
  tell,
  waveOf,
  type Attempt,
  type ServiceAttempt,
} from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { CANCELLED, failureFrom, isFailure, isSetback, supersededBy, type Outcome } from '../state/outcome.ts';
import { chosenIn } from '../state/progress.ts';
import type { RunTask, Step } from '../state/steps.ts';
import { chooseRevision, lookAtFamily, type Family, type FamilyLook } from './choose-revision.ts';
import { deployService } from './deploy-service.ts';
import { runOneOff } from './one-off.ts';

/** How often a service is updated again after a slower run has displaced ours. */
const MOST_REPEATS = 2;

const IDLE_STEPS: Step['do'][] = ['follow-wave', 'reuse', 'leave', 'record', 'prune'];

/** What a group's work is aborted with when one of its targets has had a setback. */
const HALTED = new Error('Another target of the group has had a setback.');

/**
 * Carries out the steps of one group, up to each target's outcome. A target that the group's setback kept from
 * getting that far is left without one.
 */
export class GroupRollout {
  private readonly halted = new AbortController();
  private readonly failed = new AbortController();
  /** After any setback nothing more is moved. */
  private readonly mayWrite: AbortSignal;
  /** After a failure all goes back at once. When superseded, what we have started is still seen to its end. */
  private readonly mayWait: AbortSignal;
  private readonly families: Family[];
  readonly claims: Claims;
  private wave = 0;
  private onRegistered = (): void => undefined;

  constructor(
    private readonly context: Context,
    readonly attempts: readonly Attempt[],
  ) {
    this.mayWrite = AbortSignal.any([context.cancelled, this.halted.signal]);
    this.mayWait = AbortSignal.any([context.cancelled, this.failed.signal]);
    setMaxListeners(0, this.mayWrite, this.mayWait);
    this.families = familiesOf(attempts);
    this.claims = new Claims(context, attempts);
  }

  /** Runs one of a target's one-off tasks. False when the group cannot go on. */
  async runTask(attempt: Attempt, task: RunTask, isDelayed: boolean): Promise<boolean> {
    const family = this.families.find((members) => members.includes(attempt)) ?? [attempt];
    await this.attempting([attempt], async () => {
      const look = isDelayed ? (await this.lookAgain()).get(family) : undefined;
      await this.claim('task');
      const revision = (await this.choose(family, look)) && chosenIn(attempt.progress);
      this.onRegistered();
      mark(this.context, attempt, 'task');
      const failure = revision && (await runOneOff(this.context, attempt, task, revision, this.mayWrite));
      mark(this.context, attempt);
      if (failure) this.end(attempt, failure);
    });
    return !this.halted.signal.aborted;
  }

  /** One wave's own tasks, then its services. `isDelayed`: time has passed since the plan was made. */
  async deploy(wave: number, isDelayed: boolean, onRegistered: () => void): Promise<void> {
    this.wave = wave;
    this.onRegistered = onRegistered;
    const members = this.attempts.filter((attempt) => waveOf(attempt) === wave);
    const tasks = members.flatMap((attempt) => awaitedTasks(attempt).map((task) => ({ attempt, task })));
    for (const [index, { attempt, task }] of tasks.entries()) {
      if (!(await this.runTask(attempt, task, isDelayed || index > 0))) return;
    }
    const due = this.families.filter((family) => this.dueIn(family).length > 0);
    await this.moveAll(due, isDelayed || tasks.length > 0);
    // An earlier run may have moved a target that we had finished with, or had found no need to move.
    if (this.attempts.some(({ intent }) => intent.found.underWay.length > 0)) await this.moveAll(due, true);
  }

  /** A family with no service has no rollout to prove its image, so it is registered once those of its group have. */
  async registerFamilies(): Promise<void> {
    const waiting = this.attempts.filter((attempt) => !hasService(attempt) && !attempt.outcome);
    if (waiting.length === 0 || this.attempts.some(({ outcome }) => isSetback(outcome) || outcome?.kind === 'paused'))
      return;
    const register = async (family: Family): Promise<void> => {
      const own = waiting.filter((attempt) => family.includes(attempt));
      if (own.length === 0) return;
      const hasNotBegun = !this.attempts.some((attempt) => hasService(attempt) || chosenIn(attempt.progress));
      if (hasNotBegun && this.context.cancelled.aborted) return own.forEach((attempt) => this.end(attempt, CANCELLED));
      try {
        if (hasNotBegun) await this.claim('rollout');
        if (this.halted.signal.aborted) return;
        const look = family.some(hasService) ? undefined : await this.chooseLate(family);
        for (const attempt of own) this.end(attempt, look && 'kind' in look ? look : { kind: 'registered' });
      } catch (error) {
        for (const attempt of own) this.end(attempt, failureFrom(error));
      }
    };
    for (const family of this.families) if (!this.halted.signal.aborted) await register(family);
  }

  /** The family's services of this wave, and of earlier ones, which a new revision has to move again. */
  private dueIn(family: Family): ServiceAttempt[] {
    return family.filter(hasService).filter((attempt) => waveOf(attempt) <= this.wave);
  }

  /** The rollouts are over, so not even a cancellation stops this. */
  private async chooseLate(family: Family): ReturnType<typeof chooseRevision> {
    return chooseRevision(this.context, family, undefined, await lookAtFamily(this.context, family));
  }

  private async moveAll(families: readonly Family[], isDelayed: boolean): Promise<void> {
    if (!isNonEmpty(families) || this.halted.signal.aborted) return;
    const [first] = families;
    let looks = new Map<Family, FamilyLook>();
    await this.attempting(this.dueIn(first), async () => {
      if (isDelayed) looks = await this.lookAgain();
      await this.claim(this.attempts.some((attempt) => waveOf(attempt) > this.wave) ? 'wave' : 'rollout');
      // One family goes ahead alone, so that of two runs that start together one gives way before it moves anything.
      const look = await this.choose(first, looks.get(first));
      if (look) looks.set(first, look);
    });
    this.onRegistered();
    await Promise.all(families.map((family) => this.move(family, looks.get(family))));
  }

  /** Tells the deploy logs what comes next, if that is a write or a wait. They may show that the group must not go on. */
  private async claim(stage: Stage): Promise<void> {
    const { attempts, families } = this;
    const acts = attempts.some(({ intent }) => intent.steps.some((step) => !IDLE_STEPS.includes(step.do)));
    if (stage !== 'verify' && (!acts || this.mayWrite.aborted)) return;
    // Terraform may carry the new image only while nothing that shares the parameter has to wait for the rest.
    const nothingWaits = families.every((family) => family.some(hasService)) || !attempts.some(hasService);
    const rolls =
      nothingWaits && stage === 'rollout' && !attempts.some(({ intent }) => intent.policy.until === 'paused');
    const setback = await this.claims.enter(stage, rolls ? 'rolling' : 'holding', this.mayWrite);
    if (setback) for (const attempt of attempts) if (!isSetback(attempt.outcome)) this.end(attempt, setback);
  }

  /** After a delay the whole group is read again, since a later run may have got to any of it. */
  private async lookAgain(): Promise<Map<Family, FamilyLook>> {
    const looks = await Promise.all(
      this.families.map(async (family) => [family, await lookAtFamily(this.context, family)] as const),
    );
    for (const [family, { move }] of looks) {
      if (move.do === 'yield') for (const attempt of family) this.end(attempt, supersededBy(move.to));
    }
    return new Map(looks);
  }

  private async choose(family: Family, firstLook: FamilyLook | undefined): Promise<FamilyLook | undefined> {
    this.mayWrite.throwIfAborted();
    const look = await chooseRevision(this.context, family, this.mayWrite, firstLook);
    if (!('kind' in look)) return look;
    for (const attempt of family) this.end(attempt, look);
    return undefined;
  }

  private async move(family: Family, firstLook: FamilyLook | undefined, repeats = 0): Promise<void> {
    const services = this.dueIn(family);
    const { mayWrite, mayWait } = this;
    const control = { mayWrite, mayWait, beforeVerifying: () => this.claim('verify') };
    const displaced = new Map<Attempt, string>();
    await this.attempting(services, async () => {
      const look = await this.choose(family, firstLook);
      const moveOne = async (attempt: ServiceAttempt): Promise<void> => {
        const [service, revision] = [look?.services.get(attempt), chosenIn(attempt.progress)];
        const end = service && revision && (await deployService(this.context, attempt, revision, service, control));
        if (end?.kind === 'displaced') displaced.set(attempt, end.by);
        else if (end) this.end(attempt, end);
      };
      await Promise.all(services.map((attempt) => this.attempting([attempt], () => moveOne(attempt))));
    });
    if (displaced.size === 0) return;
    const mayRepeat = repeats < MOST_REPEATS && !this.mayWrite.aborted;
    for (const [attempt, by] of displaced) {
      if (mayRepeat)
        tell(this.context, attempt, `An older deploy, of ${shortName(by)}, displaced ours: updating again`);
      else this.end(attempt, supersededBy(by));
    }
    if (mayRepeat) await this.move(family, undefined, repeats + 1);
  }

  /** Turns whatever stops `work` into an outcome for these targets. */
  private async attempting(attempts: readonly Attempt[], work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (error === HALTED) return;
      const isCancelled = this.context.cancelled.aborted;
      for (const attempt of attempts) {
        if (!isSetback(attempt.outcome)) this.end(attempt, isCancelled ? CANCELLED : failureFrom(error));
      }
    }
  }

  private end(attempt: Attempt, outcome: Outcome): void {
    const { context } = this;
    const subject = attempt.intent.label;
    advance(context, attempt, { outcome });
    mark(context, attempt);
    if (!isSetback(outcome)) return context.report({ kind: 'phase', subject, phase: 'steady' });
    this.halted.abort(HALTED);
    if (!isFailure(outcome)) return;
    this.failed.abort(HALTED);
    if (outcome !== CANCELLED) context.report({ kind: 'news', subject, text: outcome.reason });
  }
}
