import { BALANCED, breaker, CODE_DEPLOY, container, PAUSES } from '../support/account.ts';

const SAFETY = {
  none: {},
  'rolls-back': breaker(true),
  stops: { ...breaker(false), ...BALANCED },
  'replaces-all': { deploymentConfiguration: { minimumHealthyPercent: 0 } },
  bakes: { deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 0.05 } },
  pauses: PAUSES,
};

/** In minutes. The longer one leaves time for the next run to find it. */
const TERMINATION_WAITS = { bakes: 0.05, pauses: 0.2, 'replaces-all': 0.2 };

export const tagIn = (definition) => definition.containerDefinitions[0].image.split(':').at(-1);

/** The one setting that Terraform changes in these histories. It goes up by one, or back. */
export const flagIn = (definition) => Number(definition.containerDefinitions[0].environment[0].value);

export const containersOf = (family, tag, flag) => [
  container({ image: `shop/${family}:${tag}`, environment: [{ name: 'FLAG', value: String(flag) }] }),
];

/** Sets the account up as Terraform would have left it. Targets with one `parameter` are a group. */
export function buildEstate(sim, { targets: drafts, hasModule: hasLogs, isSecure }) {
  const targets = [];
  for (const [index, { kind, cluster, shares, safety }] of drafts.entries()) {
    const last = targets.at(-1);
    const isTaken = kind === 'family' && targets.some((other) => !other.service && other.family === last?.family);
    const family = last && shares === 'family' && !isTaken ? last.family : `f${index}`;
    const parameter = last && shares !== 'nothing' ? last.parameter : `/p${index}/image-tag`;
    const containers = containersOf(family, 'v1', 0);
    const target = { kind, cluster, family, parameter, label: family };
    targets.push(target);
    if (!sim.world.clusters.has(cluster)) sim.aws.call('CreateCluster', { clusterName: cluster });
    if (!sim.value(parameter))
      for (const tag of ['v0', 'v1']) sim.put(tag, parameter, { Type: isSecure ? 'SecureString' : 'String' });
    if (hasLogs && !sim.value(`${parameter}.deploys`)) sim.addLog(parameter);
    if (kind === 'family') {
      if (!sim.world.families.has(family)) sim.register({ family, containerDefinitions: containers });
      continue;
    }
    const name = `s${index}`;
    const settings =
      kind === 'codedeploy'
        ? {
            ...CODE_DEPLOY,
            group: { autoRollback: safety === 'rolls-back', terminationWait: TERMINATION_WAITS[safety] ?? 0 },
          }
        : SAFETY[safety];
    sim.addService({ name, cluster, family, containers, parameter, ...settings });
    Object.assign(target, {
      label: name,
      pauses: settings === PAUSES,
      service: watched(sim, sim.scheduler(name, cluster)),
    });
  }
  return targets;
}

/** A service that no run is told of. Someone may point it at a revision of theirs. */
export function addOutsider(sim) {
  sim.addService({ name: 'outsider', cluster: 'far', parameter: '', desiredCount: 0 });
  return watched(sim, sim.scheduler('outsider', 'far'));
}

/** Keeps when each deployment became the service's newest, when it had all the traffic, and when it completed. */
function watched({ world }, service) {
  service.turns = [{ at: 0, deployment: service.primary, completedAt: 0, desired: service.desired }];
  const [promote, complete] = [service.promote.bind(service), service.complete.bind(service)];
  service.promote = (deployment, reason) => {
    service.turns.push({ at: world.time.stamp(), deployment, wanted: service.desired });
    promote(deployment, reason);
  };
  // A person continues every pause that a run has not been told to end at.
  const enterStages = service.enterStages.bind(service);
  service.enterStages = (deployment) => {
    enterStages(deployment);
    world.time.after(service.isAwaited ? 15_000 : 1000, () => {
      deployment.pause?.();
      deployment.pause = undefined;
    });
  };
  const step = service.step.bind(service);
  service.step = () => {
    step();
    const turn = service.turns.at(-1);
    const wanted = service.tasks.filter(({ desiredStatus }) => desiredStatus === 'RUNNING');
    const own = wanted.filter((task) => task.deployment === turn.deployment && task.isHealthy);
    const hasTraffic =
      own.length === wanted.length ||
      (service.isCodeDeploy ? service.hasTraffic === turn.deployment : turn.deployment.stage === 'BAKE_TIME');
    // Tasks that autoscaling has added since need not be healthy yet.
    const needed = Math.max(1, Math.min(service.desired, turn.wanted ?? Infinity));
    if (own.length >= needed && hasTraffic) turn.servedAt ??= world.time.stamp();
  };
  service.complete = (deployment) => {
    const turn = service.turns.at(-1);
    turn.desired ??= service.desired;
    turn.completedAt ??= world.time.stamp();
    complete(deployment);
  };
  return service;
}

export const turnAt = (service, moment) => service.turns.findLast(({ at }) => at <= moment);

export const latestOf = ({ world }, family) =>
  world.families.get(family).findLast(({ definition }) => definition.status === 'ACTIVE')?.definition;

/** One entry of the `targets` input. */
export const inputsOf = ({ service, cluster, family, parameter }) => ({
  cluster,
  'ssm-parameter': parameter,
  ...(service ? { service: service.name } : { 'task-definition-family': family }),
});
