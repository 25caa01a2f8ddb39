import { lastPart } from '../stand-in/basics.ts';
import { flagIn, tagIn } from './estate.ts';

export const isWrite = ({ operation }) => /^(Register|Deregister|Update|Put|Run|Stop|Create|Continue)/.test(operation);

const logLine = ({ state, stage, value, after, claims, freeze, run }) =>
  JSON.stringify({ state, stage, value, after, of: run?.reason, claims: claims?.length, freeze: freeze && true });

/** Who did what when, as AWS saw it. Nothing here comes from the product's own account of a run. */
export class Ledger {
  runs = new Map();
  /** By run, its calls that took effect. */
  applied = new Map();

  constructor(sim, targets, actors, readLag) {
    Object.assign(this, { sim, targets, actors, readLag });
    this.startedAt = sim.clock.now();
    sim.aws.watch((call) => {
      const run = this.runs.get(call.caller);
      call.subjects = this.subjectsOf(call);
      this.applied.set(run, [...this.callsOf(run), call]);
    });
  }

  /** A run and its post step are one. */
  enter(run, caller) {
    this.runs.set(caller, run);
  }

  callsOf(run) {
    return this.applied.get(run) ?? [];
  }

  /** The targets that a call is about. */
  subjectsOf({ operation, input }) {
    const reference = input.family ?? input.taskDefinition;
    const group = input.deploymentGroupName ?? this.sim.world.codeDeployments.get(input.deploymentId)?.group.name;
    const names = input.services ?? [
      input.serviceDeploymentArn?.split('/').at(-2) ?? input.service ?? input.serviceName ?? group?.split('-').at(-1),
    ];
    return this.targets.filter(({ service, family, parameter }) => {
      if (input.Name) return input.Name.replace(/\.deploys$/, '') === parameter;
      if (names[0]) return names.map(lastPart).includes(service?.name);
      return operation !== 'RunTask' && reference && lastPart(reference).split(':')[0] === family;
    });
  }

  about(run, target, operations) {
    return this.callsOf(run).filter((call) => operations.test(call.operation) && call.subjects.includes(target));
  }

  /** The run's updates of a service, each with the definition that it set. */
  updatesOf(run, target) {
    return this.about(run, target, /^(UpdateService|CreateDeployment)$/).map((call) => ({
      at: call.appliedAt,
      definition: target.service.turns.findLast(({ at }) => at <= call.appliedAt).deployment.definition,
    }));
  }

  /** What happened after this moment the run cannot have seen, through its last read of that kind. */
  lastSight(run, target, operation) {
    // A search for a revision's other users reads every service, but not to see how it stands.
    const lists = this.callsOf(run).filter((call) => call.operation === 'ListServices');
    const isOfScan = ({ at }) =>
      operation === 'DescribeServices' && lists.some(({ appliedAt }) => at >= appliedAt - 50 && at < appliedAt + 1000);
    const reads = this.about(run, target, new RegExp(`^${operation}$`)).filter(
      (call) => !call.input.taskDefinition?.includes(':') && !call.input.Name?.endsWith('.deploys') && !isOfScan(call),
    );
    return (reads.at(-1)?.appliedAt ?? Infinity) - this.readLag - 20;
  }

  groupOf(target) {
    return this.targets.filter(({ parameter }) => parameter === target.parameter);
  }

  /** The moments at which anyone but this run wrote to the target's group. */
  foreignWrites(run, target) {
    const group = this.groupOf(target);
    const byRuns = this.sim.aws.calls.filter(
      (call) =>
        call.appliedAt &&
        isWrite(call) &&
        this.runs.get(call.caller) !== run &&
        call.subjects.some((item) => group.includes(item)),
    );
    return [...byRuns.map(({ appliedAt }) => appliedAt), ...this.actorWrites(target).map(({ at }) => at)];
  }

  actorWrites(target) {
    return this.actors.writes.filter(({ family }) => this.groupOf(target).some((other) => other.family === family));
  }

  /** All that happened, in order, for whoever has to mend a failing history. */
  story() {
    const name = (definition) =>
      `${definition.family}:${definition.revision} ${tagIn(definition)} flag ${flagIn(definition)}`;
    const calls = this.sim.aws.calls.filter((call) => isWrite(call) || call.error || process.env.READS);
    const callLine = ({ caller, operation, input, error, appliedAt }) => {
      const what = [
        input.service,
        input.services,
        input.deploymentGroupName,
        input.family,
        lastPart(input.taskDefinition ?? ''),
        input.Name,
        input.serviceDeploymentArn?.split('/').at(-2),
        input.Name?.endsWith('.deploys') && input.Value ? logLine(JSON.parse(input.Value)) : input.Value,
      ];
      return `${this.runs.get(caller)?.name ?? caller} ${operation} ${what.filter(Boolean).join(' ')} ${error ?? (appliedAt ? '' : 'LOST')}`;
    };
    const lines = [
      ...calls.map((call) => [call.appliedAt ?? call.at, callLine(call)]),
      ...this.actors.writes.map(({ at, who, family }) => [at, `${who} writes to ${family}`]),
      ...[...this.sim.world.families.values()]
        .flat()
        .map(({ definition }) => [definition.registeredAt * 1000, `  new ${name(definition)}`]),
      ...this.targets.flatMap(({ service, label }) =>
        (service?.turns ?? []).flatMap(({ at, completedAt, deployment: { definition } }) => [
          [at, `  ${label} turns to ${name(definition)}`],
          [completedAt, `  ${label} completes`],
        ]),
      ),
      ...[...new Set(this.runs.values())].flatMap((run) => [
        [
          this.callsOf(run)[0]?.at,
          `${run.name} STARTS ${run.mode} ${run.tag ?? ''} ${run.traits ?? ''} ${run.tasks.map(({ word }) => word).join()}`,
        ],
        [
          run.endedAt,
          `${run.name} ENDS ${run.mishap ?? ''} ${(run.result?.targets ?? [])
            .map(
              (item) =>
                `\n      ${item.status} ${item.inSync} ${item.message} ${item.notes
                  .map(({ text }) => text)
                  .filter((text) => !item.message.includes(text))
                  .join(' ')}`,
            )
            .join('')}`,
        ],
      ]),
    ];
    const estate = this.targets.map(({ label, kind, family, parameter }) => `${label} ${kind} ${family} ${parameter}`);
    const timed = lines.filter(([at]) => at >= this.startedAt).sort(([a], [b]) => a - b);
    return [
      `${estate.join('; ')}; lag ${this.readLag}`,
      ...timed.map(([at, text]) => `${Math.round(at - this.startedAt)} ${text}`),
    ].join('\n');
  }
}
