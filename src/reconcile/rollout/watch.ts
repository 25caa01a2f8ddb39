import type { Service } from '@aws-sdk/client-ecs';
import { isFault } from '../../aws/errors.ts';
import { SECOND } from '../../clock.ts';
import { messageOf } from '../../errors.ts';
import type { DeploymentRef, Reading } from '../../model/service/reading.ts';
import { hasAllTasks } from '../../model/service/service.ts';
import { hasOnlyNewTasks, hasRetiredOldTasks, mayBeServing } from '../../model/service/serving.ts';
import { notice } from '../../model/text/words.ts';
import { standingOf, type Snapshot, type Standing, type Verdict } from '../decide/standing.ts';
import { MISSING_GRACE, readService } from '../lookups/read-service.ts';
import { readSnapshot } from '../lookups/snapshot.ts';
import { TaskWatch } from '../lookups/task-watch.ts';
import { addNote, type ServiceAttempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { failure } from '../state/outcome.ts';
import { followedIn } from '../state/progress.ts';
import { showRollout } from './show-rollout.ts';

const DOUBT_STALENESS_AFTER = 2 * SECOND;

const lostContact = (reason: string): Verdict => ({ is: 'failed', failure: failure('lost-contact', reason) });

/** Reads one service, once or poll after poll, and says how it stands. It keeps the time, and tells the log what it sees. */
export class Watch {
  /** The service as it was last read. */
  service: Service = {};
  deadline = 0;
  private tasks?: { of: string; watch: TaskWatch };
  private heardAt = 0;
  private last = { kind: '', since: 0 };

  constructor(
    private readonly context: Context,
    private readonly attempt: ServiceAttempt,
  ) {
    this.restart();
  }

  /** Each rollout gets its own time. */
  restart(): void {
    this.heardAt = this.context.clock.now();
    this.deadline = this.heardAt + this.attempt.intent.policy.waitMs;
    this.last = { kind: '', since: this.heardAt };
  }

  /** A read that is stale is repeated for a few seconds, while a verdict hangs on it. */
  async look(given?: Service): Promise<Standing> {
    const { context, attempt } = this;
    for (let tries = 1; ; tries++) {
      this.service = (tries === 1 ? given : undefined) ?? (await readService(context, attempt.intent.service));
      const snapshot = await readSnapshot(context, attempt, this.service);
      const standing = standingOf(attempt, snapshot);
      const isAwaited = snapshot.reading !== undefined || attempt.progress.at === 'updating';
      if (standing.is !== 'stale' || !isAwaited || tries === 5) return standing;
      await context.clock.sleep(context.isHurried() ? SECOND / 4 : SECOND);
    }
  }

  /** The next poll that AWS answers. Throws only when `signal` aborts. */
  async poll(signal: AbortSignal): Promise<Verdict> {
    const { aws, clock } = this.context;
    for (let activeAt = clock.now(); ;) {
      try {
        const service = await aws.poller.next(this.attempt.intent.service, signal);
        if (service?.status === 'ACTIVE') return await this.standingIn(service);
        if (clock.now() - activeAt < MISSING_GRACE) continue;
        return lostContact(`The service is ${service?.status ?? 'MISSING'}: it was deleted during the rollout.`);
      } catch (error) {
        signal.throwIfAborted();
        activeAt = clock.now();
        if (isFault(error, 'throttled', 'unanswered', 'too-soon') && clock.now() < this.deadline) continue;
        return lostContact(`Lost sight of the rollout: ${messageOf(error)}`);
      }
    }
  }

  private async standingIn(service: Service): Promise<Standing> {
    const { context, attempt } = this;
    const { intent, progress } = attempt;
    const followed = followedIn(attempt);
    if (!followed) throw new Error('There is no rollout to wait for.');
    if (this.tasks?.of !== followed.id)
      this.tasks = { of: followed.id, watch: new TaskWatch(context, intent, followed) };
    const tasks = this.tasks.watch;
    const doubtful = this.last.kind === 'stale' && context.clock.now() - this.last.since >= DOUBT_STALENESS_AFTER;
    const snapshot = await readSnapshot(context, attempt, (this.service = service), { tasks, doubtful });
    const { reading = { kind: 'stale' } } = snapshot;

    const now = context.clock.now();
    // CodeDeploy limits its own pause, and that limit is part of the wait.
    const stopsClock =
      reading.kind === 'in-progress' && reading.pause && progress.at !== 'observing' && !intent.service.codeDeploy;
    if (stopsClock) this.deadline += now - this.heardAt;
    this.heardAt = now;
    if (reading.kind !== this.last.kind) this.last = { kind: reading.kind, since: now };
    // A first rollout that has been stuck for longer than the wait is not waited for all over again.
    const isLongStuck =
      progress.at === 'observing' &&
      progress.wasNeverHealthy &&
      context.aws.now() - followed.since >= intent.policy.waitMs;
    showRollout(context, attempt, followed, service, reading, tasks.failed);
    const mayServe = reading.kind === 'in-progress' && progress.at === 'rolling' && !snapshot.taskFailure;
    const watched = {
      sameForMs: now - this.last.since,
      failedTasks: tasks.failed,
      isServing: mayServe && (await this.seesServing(snapshot, reading, followed)),
      isLate: now >= this.deadline || isLongStuck === true,
    };
    return standingOf(attempt, { ...snapshot, watched });
  }

  /** Asked only for `wait-until: serving`. A note says so if the role cannot see what `wait-until` waits for. */
  private async seesServing(
    { service, shiftsTraffic }: Snapshot,
    { deployment, hasTraffic, pause, isUnstable }: Extract<Reading, { kind: 'in-progress' }>,
    ours: DeploymentRef,
  ): Promise<boolean> {
    const { context, attempt } = this;
    const { until = 'completed', evidence } = attempt.intent.steps.wait ?? {};
    const cannotTell = (...actions: string[]): false => {
      const action = actions.find((name) => context.aws.extras.isDenied(name));
      const text = `Waiting for the rollout to complete: without ${action}, it cannot be seen to be ${until} before that.`;
      if (action) addNote(context, attempt, notice(text));
      return false;
    };
    const stages = ['ecs:ListServiceDeployments', 'ecs:DescribeServiceDeployments'];
    if (until !== 'serving') return until === 'paused' && cannotTell(...stages);
    if (pause || isUnstable || !service.desiredCount || !hasAllTasks(service, deployment)) return false;
    if (shiftsTraffic) return hasTraffic === true || cannotTell(...stages);
    if (!evidence || !mayBeServing(service, ours)) return false;
    const wanted = await context.aws.tasks.ofService(attempt.intent.service, 'RUNNING');
    if (!wanted) return cannotTell('ecs:ListTasks', 'ecs:DescribeTasks');
    if (!hasOnlyNewTasks(service, ours, wanted, evidence)) return false;
    if (evidence === 'health-checks') return true;
    const stopped = await context.aws.tasks.ofService(attempt.intent.service, 'STOPPED');
    return hasRetiredOldTasks(service, ours, wanted, stopped ?? []);
  }
}
