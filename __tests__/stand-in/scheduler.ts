import { shiftTraffic } from './load-balancers.ts';
import { createTask, deathOf, markRunning, markStopped, markStuck, resolveImages, writeLog } from './tasks.ts';

export const DEFAULT_THRESHOLD = { type: 'BOUNDED_PERCENT', value: 50 };

const isAlive = (task) => task.desiredStatus === 'RUNNING';
const isOver = (deployment) => deployment.rolloutState === 'FAILED' || deployment.isRollingBack;

/** One service's deployments and tasks, as ECS moves them along. */
export class Scheduler {
  deployments = [];
  /** Every deployment there has been, newest first. Each is also a service deployment. */
  history = [];
  tasks = [];
  events = [];
  earlierViews = [];
  status = 'ACTIVE';

  constructor(world, cluster, settings) {
    this.world = world;
    this.cluster = cluster;
    this.name = settings.serviceName;
    this.settings = settings;
    this.createdAt = world.time.stamp();
  }

  get primary() {
    return this.deployments[0];
  }

  get config() {
    return this.settings.deploymentConfiguration ?? {};
  }

  get desired() {
    return this.settings.desiredCount;
  }

  get isCodeDeploy() {
    return this.settings.deploymentController?.type === 'CODE_DEPLOY';
  }

  get isBalanced() {
    return this.settings.loadBalancers?.length > 0;
  }

  tasksOf(deployment) {
    return this.tasks.filter((task) => task.deployment === deployment && task.lastStatus !== 'STOPPED');
  }

  say(text, deployment) {
    this.events.unshift({
      id: this.world.nextId(12),
      at: this.world.time.stamp(),
      message: `(service ${this.name}${deployment ? `, taskSet ${deployment.id}` : ''}) ${text}`,
    });
    this.events.length = Math.min(100, this.events.length);
  }

  later(ms, change) {
    this.world.time.after(ms, () => {
      change();
      this.step();
    });
  }

  update(deployment, fields) {
    Object.assign(deployment, fields, { updatedAt: this.world.time.stamp() });
  }

  deploy(definition, fields = {}) {
    const { world, primary: previous } = this;
    if (previous?.outcome === 'IN_PROGRESS') {
      Object.assign(previous, { outcome: 'STOPPED', outcomeReason: 'Replaced by a new service deployment.' });
      if (world.unsure.supersededReadsCompleted) previous.rolloutState = 'COMPLETED';
    }
    const id = `ecs-svc/${world.nextId(19)}`;
    const createdAt = world.time.stamp();
    const deployment = {
      id,
      ...resolveImages(world, definition),
      ...(world.keepsDigests && previous?.definition === definition && pick(previous)),
      createdAt,
      failedTasks: 0,
      outcome: 'IN_PROGRESS',
      ...fields,
    };
    this.history.unshift(deployment);
    this.promote(deployment, `ECS deployment ${id} in progress.`);
    deployment.isHeld =
      previous !== undefined && (this.isCodeDeploy || (this.config.strategy ?? 'ROLLING') !== 'ROLLING');
    return deployment;
  }

  /** Until the scheduler gets to it, a new PRIMARY has all its counts at 0. */
  promote(deployment, reason) {
    this.deployments = [deployment, ...this.deployments.filter((other) => other !== deployment)];
    this.update(deployment, {
      rolloutState: 'IN_PROGRESS',
      reason,
      isScheduled: false,
      isFinishing: false,
      isHeld: false,
      isRollingBack: false,
    });
    this.later(this.world.timing.schedule, () => (deployment.isScheduled = true));
  }

  /** Brings a service to its steady state at once, for a test to start from. */
  settleNow() {
    const { primary } = this;
    primary.isScheduled = true;
    for (let i = 0; i < this.desired; i++) {
      const task = this.addTask(primary);
      markRunning(this.world, task);
      Object.assign(task, { passesOwnChecks: true, isHealthy: true });
    }
    this.complete(primary);
  }

  step() {
    const { primary } = this;
    if (this.status !== 'ACTIVE' || !primary.isScheduled || isOver(primary)) return;
    const own = this.tasksOf(primary).filter(isAlive);
    this.stop(own.slice(this.desired), primary);
    this.retireOld(primary);
    const room =
      Math.floor((this.desired * (this.config.maximumPercent ?? 200)) / 100) -
      this.tasks.filter((task) => task.lastStatus !== 'STOPPED').length;
    this.launch(primary, Math.min(this.desired - own.length, primary.isHeld ? Infinity : room));

    const isUp = own.filter((task) => task.isHealthy).length >= this.desired;
    this.deployments = this.deployments.filter(
      (other) => other === primary || this.tasksOf(other).length > 0 || primary.isHeld,
    );
    if (isUp && this.isCodeDeploy && !primary.wasSteady) this.say('updated state to STEADY_STATE.', primary);
    if (isUp && primary.wasSteady === false && primary.rolloutState === 'COMPLETED' && this.deployments.length === 1)
      this.say('has reached a steady state.');
    primary.wasSteady = isUp;
    if (!isUp || primary.isFinishing || primary.completedAt >= primary.updatedAt) return;
    if (primary.isHeld) return this.enterStages(primary);
    if (this.deployments.length > 1 && this.config.earlySuccessCriteria?.sourceServiceRevisionCleanup !== 'DEFERRED')
      return;
    primary.isFinishing = true;
    this.later(
      this.world.timing.complete,
      () => this.primary === primary && primary.isFinishing && this.complete(primary),
    );
  }

  retireOld(primary) {
    const old = this.tasks.filter((task) => isAlive(task) && task.deployment !== primary);
    this.stop(
      old.filter((task) => !task.isHealthy && !task.isReplacement),
      primary,
    );
    if (primary.isHeld || primary.behaviour === 'alarm') return;
    const healthy = this.tasks.filter((task) => isAlive(task) && task.isHealthy);
    const isUp = healthy.filter((task) => task.deployment === primary).length >= this.desired;
    const spare = healthy.length - Math.ceil((this.desired * (this.config.minimumHealthyPercent ?? 100)) / 100);
    const retired = old.filter((task) => isAlive(task) && (isUp || task.isHealthy));
    this.stop(retired.slice(0, isUp ? Infinity : Math.max(0, spare)), primary);
  }

  addTask(deployment) {
    const task = createTask(
      this.world,
      this.cluster,
      {},
      {
        ...pick(deployment),
        deployment,
        startedBy: deployment.id,
        serviceName: this.name,
        launchType: this.settings.launchType,
      },
    );
    this.tasks.push(task);
    return task;
  }

  launch(deployment, count, fields) {
    if (count <= 0) return;
    if (deployment.behaviour === 'unplaceable' || !this.world.hasRoom) return this.failToPlace(deployment);
    const tasks = Array.from({ length: count }, () => Object.assign(this.addTask(deployment), fields));
    this.say(`has started ${count} tasks: ${tasks.map(({ id }) => `(task ${id})`).join(' ')}.`);
    for (const task of tasks) this.live(task, deployment);
  }

  /** Each try counts as a failed task, although none started. ECS says so once. */
  failToPlace(deployment) {
    if (deployment.awaitsRoom) return;
    const why =
      this.settings.launchType === 'EC2'
        ? ' because no container instance met all of its requirements.'
        : '. Reason: Capacity is unavailable at this time. Please try again later or in a different availability zone.';
    if (!deployment.hasComplained) this.say(`was unable to place a task${why}`);
    Object.assign(deployment, { hasComplained: true, awaitsRoom: true });
    this.later(this.world.timing.start, () => (deployment.awaitsRoom = false));
    this.countFailure(deployment);
  }

  live(task, deployment) {
    const { world } = this;
    const { start, healthy, crash, shift } = world.timing;
    // Spot capacity comes back after a few interruptions.
    const isSpared =
      deployment.behaviour === 'spot' && (deployment.interruptions = (deployment.interruptions ?? 0) + 1) > 4;
    const death = isSpared ? undefined : deathOf(world, world.outage ?? deployment.behaviour, task);
    const ifAlive = (change) => () => isAlive(task) && change();
    const run = () => {
      if (death?.staysPending) return markStuck(world, task);
      if (death?.neverRuns) return this.die(task, death);
      markRunning(world, task);
      const after = (ms, change) => this.later(ms, ifAlive(change));
      if (!death || death.worksFirst) after(healthy, () => this.pass(task));
      // The load balancer takes longer over its verdict than the container's own check.
      if (death?.passesOwnChecks) after(healthy, () => (task.passesOwnChecks = true));
      const life = death?.worksFirst ? shift : death?.passesOwnChecks ? healthy + crash : crash;
      if (death) after(life, () => this.die(task, death));
    };
    this.later(start, ifAlive(run));
  }

  pass(task) {
    const { deployment } = task;
    Object.assign(task, { passesOwnChecks: true, isHealthy: true });
    if (this.config.deploymentCircuitBreaker?.resetOnHealthyTask !== false) deployment.failedTasks = 0;
    if (deployment.behaviour !== 'alarm' || deployment !== this.primary || deployment.rolloutState === 'FAILED') return;
    this.fail(deployment, 'alarm detected.', 'because of one or more active alarms.', this.config.alarms?.rollback);
  }

  die(task, death) {
    const { deployment } = task;
    if (death.stopCode === 'ServiceSchedulerInitiated') {
      this.say(
        `(task ${task.id}) (port 3000) is unhealthy in (target-group web) due to (reason Health checks failed).`,
      );
    }
    // Fargate words a failed pull as a failed placement too.
    if (death.stoppedReason.startsWith('CannotPull'))
      this.say(`was unable to place a task. Reason: ${death.stoppedReason}.`);
    if (!death.neverRuns) writeLog(this.world, task, this.world.containerLog);
    this.lose(task, death);
    if (death.counts) this.countFailure(deployment);
  }

  /** A task ends for a reason of its own. During a rollout, an old one is replaced on its own revision. */
  lose(task, death) {
    const { deployment } = task;
    markStopped(this.world, task, death);
    if (task.startedAt) this.deregister([task]);
    this.later(0, () => {
      const isNeeded = task.isHealthy && deployment !== this.primary && deployment === this.lastCompleted;
      const isUp = this.tasksOf(this.primary).filter(({ isHealthy }) => isHealthy).length >= this.desired;
      if (!isNeeded || (isUp && !this.primary.isHeld)) return;
      if (!this.deployments.includes(deployment)) this.deployments.push(deployment);
      this.launch(deployment, 1, { isReplacement: true });
    });
  }

  /** Tasks that are told to stop get requests for a while yet. Gives how long. */
  deregister(tasks) {
    if (!this.isBalanced || tasks.length === 0) return 0;
    this.later(this.world.timing.deregister, () => {
      for (const deployment of new Set(tasks.map((task) => task.deployment))) {
        const { length } = tasks.filter((task) => task.deployment === deployment);
        this.say(`deregistered ${length} targets in (target-group web)`);
        this.say(`has begun draining connections on ${length} tasks.`, deployment);
      }
      for (const task of tasks) Object.assign(task, { drainingAt: this.world.time.stamp(), seemsWanted: false });
    });
    return this.world.timing.deregister;
  }

  countFailure(deployment) {
    deployment.failedTasks++;
    const breaker = this.config.deploymentCircuitBreaker;
    const { type, value } = { ...DEFAULT_THRESHOLD, ...breaker?.thresholdConfiguration };
    const share = Math.ceil((this.desired * value) / 100);
    const threshold = { COUNT: value, UNBOUNDED_PERCENT: share, BOUNDED_PERCENT: Math.min(200, Math.max(3, share)) }[
      type
    ];
    const trips = breaker?.enable && deployment.failedTasks >= threshold && deployment === this.primary;
    if (trips && deployment.rolloutState === 'IN_PROGRESS') {
      this.fail(
        deployment,
        'tasks failed to start.',
        'because the circuit breaker threshold was exceeded.',
        breaker.rollback,
      );
    }
  }

  fail(deployment, what, why, rollsBack) {
    const reason = what.startsWith('alarm')
      ? `ECS deployment failed: ${what}`
      : `ECS deployment circuit breaker: ${what}`;
    this.update(deployment, {
      rolloutState: 'FAILED',
      reason,
      outcome: 'STOPPED',
      outcomeReason: `Service deployment stopped ${why}`,
    });
    this.say(`(deployment ${deployment.id}) deployment failed: ${what}`);
    if (deployment.onFailure) deployment.onFailure();
    else if (rollsBack) this.rollBack(deployment, `Service deployment rolled back ${why}`);
  }

  /** The last completed deployment becomes PRIMARY again, under its old id. */
  rollBack(deployment, outcomeReason) {
    const target = this.lastCompleted;
    if (target?.rolloutState !== 'COMPLETED' || target === deployment) {
      return void Object.assign(deployment, {
        outcome: 'ROLLBACK_FAILED',
        outcomeReason: 'No rollback candidate was found to run the rollback.',
      });
    }
    Object.assign(deployment, { outcome: 'ROLLBACK_IN_PROGRESS', outcomeReason, stage: undefined, pause: undefined });
    this.say(`rolling back to deployment ${target.id}.`);
    const goBack = () => {
      shiftTraffic(this.world, this, target);
      this.promote(target, `ECS deployment circuit breaker: rolling back to deploymentId ${target.id}.`);
    };
    if ((this.config.strategy ?? 'ROLLING') === 'ROLLING') return goBack();
    // A blue/green rollback is slow.
    const { timing, unsure } = this.world;
    deployment.isRollingBack = true;
    if (unsure.showsRollbackAtOnce) {
      goBack();
      target.isFinishing = true;
    }
    this.later(timing.rollBack, () => {
      if (this.primary === deployment) goBack();
      else if (this.primary === target) target.isFinishing = false;
    });
  }

  stop(unwanted, primary) {
    const tasks = unwanted.filter(({ isProtected }) => !isProtected);
    if (tasks.length === 0) return;
    const death = {
      stopCode: 'ServiceSchedulerInitiated',
      stoppedReason: `Scaling activity initiated by (deployment ${primary.id})`,
      exitCode: 0,
    };
    this.say(`has stopped ${tasks.length} running tasks: ${tasks.map(({ id }) => `(task ${id})`).join(' ')}.`);
    const { timing, unsure } = this.world;
    const untilDraining = this.deregister(tasks.filter(({ startedAt }) => startedAt));
    for (const task of tasks) {
      const seemsWanted = unsure.stopsAtDraining && task.startedAt && untilDraining > 0;
      Object.assign(task, { desiredStatus: 'STOPPED', death, stoppingAt: this.world.time.stamp(), seemsWanted });
      const ms = (task.startedAt ? untilDraining : 0) + (task.isHealthy ? timing.drain : timing.crash);
      this.later(ms, () => markStopped(this.world, task, death));
    }
  }

  /** Blue/green: the old tasks stay while traffic moves and the new ones bake. */
  enterStages(deployment) {
    const { timing, minute, unsure } = this.world;
    const {
      strategy,
      linearConfiguration: linear,
      canaryConfiguration: canary,
      bakeTimeInMinutes = 0,
      lifecycleHooks,
    } = this.config;
    const shift = {
      LINEAR: (Math.ceil(100 / (linear?.stepPercent ?? 10)) - 1) * (linear?.stepBakeTimeInMinutes ?? 6),
      CANARY: canary?.canaryBakeTimeInMinutes ?? 10,
    };
    const stages = deployment.stages ?? [
      {
        name: 'POST_SCALE_UP',
        ms: timing.stage,
        pauses: lifecycleHooks?.some(({ targetType }) => targetType === 'PAUSE'),
      },
      {
        name: 'PRODUCTION_TRAFFIC_SHIFT',
        ms: timing.stage + (shift[strategy] ?? 0) * minute,
        onEnter: () => shiftTraffic(this.world, this, deployment),
      },
      { name: 'BAKE_TIME', ms: bakeTimeInMinutes * minute },
    ];
    const enter = ([stage, ...rest]) => {
      if (this.primary !== deployment || isOver(deployment)) return;
      if (!stage) return void Object.assign(deployment, { stage: 'CLEAN_UP', isHeld: false, isFinishing: false });
      deployment.stage = stage.name;
      stage.onEnter?.();
      if (stage.name === 'BAKE_TIME' && unsure.completedWhileBaking) deployment.rolloutState = 'COMPLETED';
      const goOn = () => this.later(stage.ms, () => deployment.stage === stage.name && enter(rest));
      if (stage.pauses) deployment.pause = goOn;
      else goOn();
      deployment.skipStage = () => enter(rest);
    };
    deployment.isFinishing = true;
    enter(stages);
  }

  complete(deployment) {
    this.update(deployment, {
      rolloutState: 'COMPLETED',
      reason: `ECS deployment ${deployment.id} completed.`,
      outcome: 'SUCCESSFUL',
      stage: undefined,
    });
    deployment.completedAt = deployment.updatedAt;
    deployment.firstCompletedAt ??= deployment.completedAt;
    this.lastCompleted = deployment;
    for (const other of this.history)
      if (other.outcome === 'ROLLBACK_IN_PROGRESS') other.outcome = 'ROLLBACK_SUCCESSFUL';
    if (!this.settings.loadBalancers?.[0]?.loadBalancerName)
      this.say(`(deployment ${deployment.id}) deployment completed.`);
    this.say('has reached a steady state.');
    deployment.onComplete?.();
  }
}

const pick = ({ definition, culprit, behaviour, digests }) => ({ definition, culprit, behaviour, digests });
