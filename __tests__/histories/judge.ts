import { findRevision } from '../stand-in/definitions.ts';
import { flagIn, latestOf, tagIn, turnAt } from './estate.ts';
import { isWrite } from './ledger.ts';
import { judgeLogs } from './judge-logs.ts';
import { SECRET } from './runs.ts';

const GREEN = ['deployed', 'unchanged', 'registered', 'started'];
const hasFailed = ({ death }) => death && !death.stoppedReason.startsWith('Scaling');

/**
 * Holds a history to the promise in CONTRIBUTING.md. AWS has no conditional write, so a run is
 * excused for what happened after its last look, and for nothing else.
 */
export class Judge {
  broken = [];

  constructor(stage) {
    Object.assign(this, stage);
    const each = (operation, check) =>
      this.sim.aws.watch((call) => {
        const run = this.ledger.runs.get(call.caller);
        if (run && operation.test(call.operation)) check(run, call, call.subjects);
      });
    each(/^PutParameter$/, (...args) => this.recordsOnlyProven(...args));
    each(/^DeregisterTaskDefinition$/, (...args) => this.sparesWhatIsUsed(...args));
    each(/^ContinueDeployment$/, (...args) => this.keepsWayBack(...args));
    each(/^(UpdateService|CreateDeployment)$/, (...args) => this.waitsForTasks(...args));
  }

  hold(point, isKept, what) {
    this.count(`point ${point} checked`);
    if (!isKept) this.broken.push(`Point ${point}: ${what}`);
  }

  run(run) {
    this.sim.world.time.catchUp();
    this.hold(
      3,
      !JSON.stringify(run.result).includes(SECRET) && this.sim.value('/secret') === SECRET,
      `${run.name} touched a secret`,
    );
    if (run.mode === 'check' || run.mode === 'status')
      this.hold(7, !this.ledger.callsOf(run).some(isWrite), `${run.name} wrote`);
    for (const result of run.result.targets ?? []) {
      const target = run.targets.find(({ label }) => label === result.target.split('/').at(-1));
      // A run that is refused before it has worked out what `only` means lists every target.
      if (!target && result.cause === 'refused') continue;
      if (GREEN.includes(result.status)) this.isOnAskedImage(run, target, result);
      if (GREEN.includes(result.status)) this.keepsTerraformsChanges(run, target, result);
      if (result.inSync && run.mode !== 'status') this.leavesPlanEmpty(run, target);
      this.tellsTheTruth(run, target, result);
    }
  }

  round(runs) {
    judgeLogs(this, runs);
    // With logs, judge-turns.ts asks for more.
    for (const run of this.terraform.hasModule ? [] : runs) {
      for (const { target, status, imageTag } of run.result.targets ?? []) {
        const found = run.targets.find(({ label }) => label === target.split('/').at(-1));
        if (GREEN.includes(status) && run.waits) this.laterRunWins(run, runs, found, imageTag);
      }
    }
  }

  /** All its tasks were healthy and had the traffic, or it completed with none wanted and none failed. */
  isProven({ tasks, isCodeDeploy, deployments, hasTraffic }, { deployment, completedAt, servedAt, desired }) {
    if (servedAt) return true;
    // CodeDeploy says Succeeded a moment after it has removed the old task set, but cannot go back from then on.
    if (isCodeDeploy && !completedAt && deployments.length === 1 && hasTraffic === deployment) return true;
    const failed = tasks.filter(
      (task) => task.deployment === deployment && hasFailed(task) && task.stoppedAt < completedAt,
    );
    return completedAt !== undefined && (desired > 0 || failed.length === 0);
  }

  isOnAskedImage(run, target, { status, imageTag, taskDefinitionArn }) {
    const what = `${run.name} is ${status} for ${target.label}`;
    const tag = run.tag ?? imageTag;
    const { definition } = findRevision(this.sim.world, taskDefinitionArn);
    this.hold(1, imageTag === tag && tagIn(definition) === tag, `${what} with ${imageTag}`);
    const { service } = target;
    if (!service) return;
    const since = this.ledger.lastSight(run, target, 'DescribeServices');
    const isAsked = ({ deployment }) => tagIn(deployment.definition) === tag;
    const seen = [turnAt(service, since), ...service.turns.filter(({ at }) => at > since)];
    this.hold(1, seen.some(isAsked), `${what}, which was on another image at its last look`);
    const isProven = service.turns.some((turn) => isAsked(turn) && this.isProven(service, turn));
    // A rollback verifies only the targets of the release that it undoes.
    const isBystander = run.mode === 'rollback' && status === 'unchanged' && run.result.status === 'failed';
    this.hold(1, !run.failsVerifying || isBystander, `${what}, although its verify-command fails`);
    if (status !== 'started') this.hold(1, isProven, `${what}, but ${tag} was never proved`);
  }

  leavesPlanEmpty(run, target) {
    const { ledger } = this;
    const sights = ledger
      .groupOf(target)
      .flatMap((item) =>
        ['DescribeServices', 'DescribeTaskDefinition', 'GetParameter'].map((read) => ledger.lastSight(run, item, read)),
      );
    if (ledger.foreignWrites(run, target).some((at) => at > Math.min(...sights))) return;
    // The module may be giving the value of another run's claim, which is that run's doing.
    const { state, run: claimant } = this.terraform.hasModule ? this.sim.log(target.parameter) : {};
    if (state === 'rolling' && claimant.reason !== run.inputs?.reason) return;
    const [change] = this.terraform.plan(undefined, [target]);
    if (!change || !(change.replaces || change.moves.includes(target))) return this.hold(2, true);
    // A revision that awaits a deploy, or a change that was lost before the run came, is not the run's doing.
    const isRunsDoing = ledger.about(run, target, /^(Register|Deregister|Update|Create|Put)/).length > 0;
    const names = [change.latest, target.service?.primary.definition].filter(Boolean).map(tagIn);
    const lostBefore = this.lostBefore(run, target);
    const isOwnChange =
      names.every((tag) => tag === change.tag) && (!isRunsDoing || lostBefore || !this.movedOff(run, target, change));
    this.hold(2, isOwnChange, `${run.name} says in sync for ${target.label}, and the plan is not empty`);
  }

  /** Whether the run itself left a service or a family without Terraform's flag. */
  movedOff(run, target, { flag, latest }) {
    const updates = target.service ? this.ledger.updatesOf(run, target) : [];
    const hadFlag = target.service?.turns.some(
      ({ at, deployment }) => at < updates.at(-1)?.at && flagIn(deployment.definition) === flag,
    );
    return flagIn(latest) !== flag || (hadFlag && flagIn(updates.at(-1).definition) !== flag);
  }

  /** Another run had hidden the flag, and this one could not know of it. */
  lostBefore(run, { family }, below = Infinity) {
    const own = this.ledger
      .callsOf(run)
      .filter(({ operation, input }) => operation === 'RegisterTaskDefinition' && input.family === family);
    const revisions = this.sim.world.families.get(family).map(({ definition }) => definition);
    const index = revisions.findLastIndex(
      ({ taskDefinitionArn, revision }) => revision < below && this.terraform.registered.has(taskDefinitionArn),
    );
    const hider = revisions.slice(index + 1).find((item) => flagIn(item) !== flagIn(revisions[index] ?? revisions[0]));
    return hider !== undefined && !own.some(({ appliedAt }) => Math.abs(appliedAt - hider.registeredAt * 1000) < 1.5);
  }

  recordsOnlyProven(run, { input: { Name, Value: tag } }, group) {
    if (Name.endsWith('.deploys')) return;
    const services = group.filter((target) => target.service && run.targets.includes(target));
    const isProven = ({ service }) =>
      service.turns.some((turn) => tagIn(turn.deployment.definition) === tag && this.isProven(service, turn));
    if (run.waits || tag !== (run.tag ?? tag))
      this.hold(3, services.every(isProven), `${run.name} recorded ${tag} unproven`);
    if (tag !== run.tag || services.length === 0) return;
    const wasThere = services.every(({ service }) =>
      service.turns.some((turn) => (turn.completedAt ?? turn.servedAt) && tagIn(turn.deployment.definition) === tag),
    );
    this.hold(
      3,
      wasThere || this.tasksPassed(run, group[0]),
      `${run.name} recorded ${tag} before its task had succeeded`,
    );
  }

  sparesWhatIsUsed(run, { input }, family) {
    const { definition } = findRevision(this.sim.world, input.taskDefinition);
    const what = `${run.name} deregistered ${definition.family}:${definition.revision}`;
    for (const target of family.filter(({ service }) => service)) {
      const { at, deployment } = target.service.turns.at(-1);
      const isAbandoned =
        target.kind === 'codedeploy' &&
        deployment.rolloutState === 'FAILED' &&
        target.service.tasksOf(deployment).length === 0;
      const isSeen = at <= this.ledger.lastSight(run, target, 'DescribeServices');
      this.hold(
        4,
        deployment.definition !== definition || isAbandoned || !isSeen,
        `${what}, which ${target.label} is set to`,
      );
    }
    const scanned = this.ledger.callsOf(run).findLast(({ operation }) => operation === 'ListClusters');
    const { at: movedAt, deployment: outside } = this.outsider.turns.at(-1);
    if (outside.definition === definition) {
      this.hold(
        4,
        movedAt > scanned?.appliedAt - this.ledger.readLag,
        `${what}, which a service outside the run is set to`,
      );
    }
    const looked = this.ledger
      .callsOf(run)
      .findLast(
        ({ operation, input }) =>
          operation === 'ListTasks' && !input.serviceName && (input.family ?? definition.family) === definition.family,
      );
    // A service's tasks on a revision that it has left are ECS's to stop.
    const tasks = [...this.sim.world.tasks.values()].filter(
      (task) => !task.serviceName && task.definition === definition && !task.death,
    );
    const isSeen = ({ createdAt }) => createdAt < (looked?.appliedAt ?? Infinity) - this.ledger.readLag - 20;
    this.hold(4, !tasks.some(isSeen), `${what}, which a task runs on`);
  }

  /** The old tasks are the way back of a run that has yet to record its image. */
  keepsWayBack(run, { input }, [target]) {
    if (input.deploymentWaitType !== 'TERMINATION_WAIT') return;
    this.count('a termination wait was ended');
    const tag = tagIn(this.sim.world.codeDeployments.get(input.deploymentId).taskSet.definition);
    const wasRecorded = this.sim.world.parameters.get(target.parameter).versions.some(({ Value }) => Value === tag);
    this.hold(4, wasRecorded, `${run.name} ended the termination wait of ${tag}, which was never recorded`);
    if (run.tasks.length > 0)
      this.hold(6, this.tasksPassed(run, target), `${run.name} ended a wait before its tasks had succeeded`);
  }

  keepsTerraformsChanges(run, target, { taskDefinitionArn, inSync, notes }) {
    const { definition } = findRevision(this.sim.world, taskDefinitionArn);
    const registered = this.ledger.about(run, target, /^RegisterTaskDefinition$/).at(-1)?.appliedAt;
    const earlier = this.sim.world.families
      .get(target.family)
      .map((item) => item.definition)
      .filter(({ revision }) => revision < definition.revision);
    const newest = [...earlier, definition].findLast((item) => this.terraform.registered.has(item.taskDefinitionArn));
    const flag = newest ? flagIn(newest) : 0;
    if (registered === undefined || this.lostBefore(run, target, definition.revision)) return;
    const saysSo = !inSync && notes.some(({ text }) => /Apply Terraform again/.test(text));
    const cameLate = this.ledger.foreignWrites(run, target).some((at) => at > this.ledger.callsOf(run)[0].at - 1000);
    const revisions = this.sim.world.families.get(target.family).map((item) => item.definition);
    const own = revisions.find(({ registeredAt }) => Math.abs(registered - registeredAt * 1000) < 1.5);
    const wasRunning = target.service?.turns.some(
      ({ at, deployment }) => at < registered && deployment.definition === newest,
    );
    const staysOnTop = run.mode === 'rollback' && !wasRunning && own && flagIn(own) === flag;
    this.hold(
      5,
      flagIn(definition) === flag || staysOnTop || (saysSo && cameLate),
      `${run.name} dropped flag ${flag} from ${target.label}`,
    );
  }

  laterRunWins(run, runs, target, tag) {
    const { ledger } = this;
    const startedAt = ledger.callsOf(run)[0].at;
    const others = runs.filter(
      (other) =>
        other !== run &&
        other.targets.includes(target) &&
        !['check', 'status', 'freeze', 'unfreeze'].includes(other.mode),
    );
    // A run has started once it has read what it needs, which its first write shows. One that died cannot give way.
    const isEarlier = (other) =>
      other.mode === 'sync' ||
      ((ledger.callsOf(other).find((call) => isWrite(call) && !call.input.Name)?.appliedAt ?? 0) + ledger.readLag <
        startedAt &&
        !['kill', 'expired'].includes(other.mishap));
    // A run that changed nothing has left no trace for an earlier one to find.
    const leftTrace = ledger
      .groupOf(target)
      .some((item) => ledger.about(run, item, /^RegisterTaskDefinition$/).length > 0);
    if (!leftTrace || !others.every(isEarlier) || ledger.actorWrites(target).some(({ at }) => at > startedAt - 20_000))
      return;
    const now = target.service?.primary.definition ?? latestOf(this.sim, target.family);
    // A write that was held up on its way to SSM lands when it lands. Its run must then end red.
    const isOverwritten = others.some((other) => other.mishap === 'stall' && other.result.status === 'superseded');
    const found = [tagIn(now), isOverwritten ? tag : this.sim.value(target.parameter)];
    if (others.length > 0) this.count('point 5 checked between runs');
    this.hold(
      5,
      found.every((item) => item === tag),
      `${run.name} started last and is green, but ${target.label} and its parameter end on ${found.join()}`,
    );
  }

  tasksPassed(run, target) {
    const tasks = [...this.sim.world.tasks.values()];
    const tokens = this.ledger
      .callsOf(run)
      .map(({ input }) => input.clientToken)
      .filter(Boolean);
    const passed = ({ word }) =>
      tasks.some(
        ({ request, death }) =>
          tokens.includes(request?.clientToken) &&
          request.overrides.containerOverrides[0].command[1] === word &&
          death?.exitCode === 0 &&
          death.stopCode !== 'UserInitiated',
      );
    return run.tasks.filter(({ gates }) => gates.includes(target)).every(passed);
  }

  waitsForTasks(run, _call, [target]) {
    for (const [earlier, wave] of run.waves ?? []) {
      if (!earlier.service || wave >= run.waves.get(target)) continue;
      const hasStood = earlier.service.turns.some(
        (turn) =>
          tagIn(turn.deployment.definition) === (run.tag ?? tagIn(turn.deployment.definition)) &&
          this.isProven(earlier.service, turn),
      );
      this.hold(
        6,
        hasStood && !run.failsVerifying,
        `${run.name} updated ${target.label} before ${earlier.label} had stood`,
      );
    }
    if (run.tasks.length > 0)
      this.hold(6, this.tasksPassed(run, target), `${run.name} updated ${target.label} before its tasks had succeeded`);
  }

  tellsTheTruth(run, target, { status, message, notes, taskDefinitionArn, attemptedTaskDefinitionArn }) {
    const said = [message, ...notes.map(({ text }) => text)].join(' ');
    const updates = target.service ? this.ledger.updatesOf(run, target) : [];
    const claim = (pattern, isTrue) =>
      pattern.test(said) && this.hold(7, isTrue, `${run.name} said of ${target.label}: ${said}`);
    claim(/not touched|did not deploy it|already runs/i, updates.length === 0);
    const startedAt = this.ledger.callsOf(run)[0]?.at;
    const isOlder = run.result.targets.some(({ cause }) => cause === 'older-commit');
    const hadCompany =
      isOlder ||
      run.targets.some((other) => this.ledger.foreignWrites(run, other).some((at) => at > startedAt - 20_000));
    claim(/was superseded/, hadCompany);
    claim(/before it wrote anything/, !this.ledger.callsOf(run).some(isWrite));
    const attempted = attemptedTaskDefinitionArn && findRevision(this.sim.world, attemptedTaskDefinitionArn).definition;
    claim(
      /Nothing was undone/,
      updates.every(
        ({ definition }) => definition.revision >= attempted?.revision || tagIn(definition) === tagIn(attempted),
      ),
    );
    claim(/Did not wait|has all the traffic, but/, status !== 'reverted');
    claim(/undefined|\[object|Cannot read prop|is not a function/, false);
    if (status !== 'reverted' || !target.service) return;
    const since = this.ledger.lastSight(run, target, 'DescribeServices');
    const seen = [turnAt(target.service, since), ...target.service.turns.filter(({ at }) => at > since)];
    const definitions = [
      ...seen.map(({ deployment }) => deployment),
      target.service.isCodeDeploy && target.service.hasTraffic,
    ].map((item) => item?.definition);
    claim(
      /is back on|was sent back to/,
      definitions.some((definition) => definition?.taskDefinitionArn === taskDefinitionArn),
    );
  }
}
