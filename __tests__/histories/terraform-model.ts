import { containersOf, flagIn, latestOf, tagIn } from './estate.ts';

/**
 * What Terraform plans for definitions with `track_latest` whose image comes from a parameter, and what applying that
 * does. tools/terraform-model.test.ts holds it against real Terraform. A CodeDeploy service ignores its definition.
 */
export class TerraformModel {
  /** By family, as last applied. */
  flags = new Map();
  /** The ARNs of the revisions that it has registered. */
  registered = new Set();

  constructor(sim, targets, skipDestroy = true, hasModule = false) {
    Object.assign(this, { sim, targets, skipDestroy, hasModule });
  }

  /** What modules/image gives for a parameter, and whether it lets an apply through. */
  read(parameter) {
    const { state, value, expires, after } = this.hasModule ? this.sim.log(parameter) : { state: 'idle' };
    const version = this.sim.world.parameters.get(`${parameter}.deploys`)?.versions.at(-1).Version;
    if (after !== undefined && after !== version - 1) return { value: this.sim.value(parameter), isOpen: false };
    const isRolling = state === 'rolling' && Date.parse(expires) >= this.sim.world.time.clock();
    return { value: isRolling ? value : this.sim.value(parameter), isOpen: isRolling || state === 'idle' };
  }

  /** Gives the check that the module makes at the start of an apply. */
  guard() {
    const planned = this.targets.map(({ parameter }) => [parameter, this.read(parameter).value]);
    return () =>
      !this.hasModule ||
      planned.every(([parameter, value]) => this.read(parameter).isOpen && this.read(parameter).value === value);
  }

  /** `changed` is a family whose flag the configuration raises, or lowers. */
  plan(changed, targets = this.targets, step = 1) {
    this.sim.world.time.catchUp();
    const changes = [];
    for (const family of new Set(targets.map((target) => target.family))) {
      const members = this.targets.filter((target) => target.family === family);
      const tag = this.read(members[0].parameter).value;
      const flag = (this.flags.get(family) ?? 0) + (family === changed ? step : 0);
      const latest = latestOf(this.sim, family);
      const replaces = !latest || tagIn(latest) !== tag || flagIn(latest) !== flag;
      const moves = members.filter(
        ({ kind, service }) => kind === 'ecs' && (replaces || service.primary.definition !== latest),
      );
      if (replaces || moves.length > 0) changes.push({ family, tag, flag, latest, replaces, moves });
    }
    return changes;
  }

  /** `call` makes one write. Terraform stops at the first that AWS refuses. */
  async apply(changes, call) {
    for (const { family, tag, flag, latest, replaces, moves } of changes) {
      let taskDefinition = latest?.taskDefinitionArn;
      if (replaces) {
        const containerDefinitions = containersOf(family, tag, flag);
        await call(family, () => {
          taskDefinition = this.sim.register({ family, containerDefinitions });
          this.flags.set(family, flag);
          this.registered.add(taskDefinition);
        });
      }
      for (const { cluster, service } of moves) {
        await call(family, () => this.sim.update({ cluster, taskDefinition }, service.name));
      }
      if (replaces && latest && !this.skipDestroy) {
        const input = { taskDefinition: latest.taskDefinitionArn };
        await call(family, () => this.sim.aws.call('DeregisterTaskDefinition', input));
      }
    }
  }
}
