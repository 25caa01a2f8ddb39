import { ApiError } from '../stand-in/basics.ts';

/** Terraform, a person in the console and autoscaling. Each move gives what became of it, for the coverage table. */
export class Actors {
  /** `at`, `family` and `who` of each write. */
  writes = [];
  /** When each apply passed the module's guard, and its changes. */
  applies = [];
  /** Terraform's state lock. */
  lock = Promise.resolve();

  constructor(sim, targets, terraform) {
    Object.assign(this, { sim, targets, terraform });
  }

  async make({ kind, target: index, savedFor }) {
    const target = this.targets[index % this.targets.length];
    this.sim.world.time.catchUp();
    try {
      if (!kind.startsWith('apply')) return this.act(kind, target);
      const applied = this.lock.then(async () => {
        // To take a change back, there must have been one.
        if (kind === 'apply-revert' && !this.terraform.flags.get(target.family)) await this.apply(target.family, 0);
        return this.apply(kind === 'apply' ? undefined : target.family, savedFor, kind === 'apply-revert' ? -1 : 1);
      });
      this.lock = applied.catch(() => undefined);
      return await applied;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return 'refused by AWS';
    }
  }

  async apply(changed, savedFor, step) {
    const { sim, terraform } = this;
    const changes = terraform.plan(changed, undefined, step);
    if (changes.length === 0) return 'empty plan';
    const passes = terraform.guard();
    await sim.clock.sleep(savedFor);
    if (!passes()) return 'refused by the module';
    this.applies.push({ at: sim.world.time.stamp(), changes });
    await terraform.apply(changes, async (family, write) => {
      this.write('terraform', family, write);
      await sim.clock.sleep(200);
    });
    return savedFor > 0 ? 'saved plan' : 'at once';
  }

  act(kind, { kind: controller, service, cluster, family }) {
    if (kind === 'outsider') {
      this.write('person', family, () => this.sim.update({ cluster: 'far', taskDefinition: family }, 'outsider'));
      return 'moved';
    }
    if (!service) return 'no service';
    const update = (who, input) => this.write(who, family, () => this.sim.update({ cluster, ...input }, service.name));
    if (kind.startsWith('scale')) {
      update('autoscaling', { desiredCount: kind === 'scale' ? service.desired + 1 : 0 });
    } else if (controller === 'codedeploy') {
      const input = { deploymentId: service.primary.externalId, autoRollbackEnabled: kind === 'console-rollback' };
      this.write('person', family, () => this.sim.aws.call('StopDeployment', input));
      return 'stopped CodeDeploy';
    } else if (kind === 'restart') {
      update('person', { forceNewDeployment: true });
    } else {
      const { definition } = service.primary;
      const before = service.history.find((item) => item.firstCompletedAt && item.definition !== definition);
      if (!before) return 'nothing to go back to';
      update('person', { taskDefinition: before.definition.taskDefinitionArn });
    }
    return service.primary.rolloutState === 'COMPLETED' ? 'at rest' : 'in a rollout';
  }

  write(who, family, write) {
    write();
    this.writes.push({ who, family, at: this.sim.world.time.stamp() });
  }
}
