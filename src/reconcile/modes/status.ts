import { messageOf, Refusal } from '../../errors.ts';
import { shortName } from '../../model/arn.ts';
import { present } from '../../model/collections.ts';
import { imageIn } from '../../model/definition/definition.ts';
import { tagOf } from '../../model/image/image.ts';
import { displayValue } from '../../model/image/parameter.ts';
import { isLive, leadingClaim } from '../../model/log/deploy-log.ts';
import { pastDeploy } from '../../model/log/history.ts';
import { deployedRun } from '../../model/log/release.ts';
import type { RunResult, TargetResult } from '../../model/result.ts';
import { CONTINUE, mention, say } from '../../model/text/cure.ts';
import { count, notice, problem } from '../../model/text/words.ts';
import type { Settings, Target } from '../../settings/types.ts';
import type { Standing } from '../decide/standing.ts';
import { readDrift } from '../lookups/drift.ts';
import { valueAt } from '../lookups/recorded-values.ts';
import { bind } from '../plan/bind.ts';
import { observe, parameterNamed, registersOf, type Observed } from '../plan/observe.ts';
import { readLogs } from '../plan/read-logs.ts';
import { asFound, readUnderWay, type UnderWay } from '../plan/under-way.ts';
import { vouchForParameters } from '../plan/vouch.ts';
import { groupsOf, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { TargetsRefused } from '../state/refusals.ts';
import { addGroupDrift } from './group-drift.ts';
import { Histories } from './past-deploys.ts';

const USUAL_HISTORY = 5;
/** ECS's stages and CodeDeploy's state in which the new tasks have no production traffic yet. */
const BEFORE_SHIFT =
  /^((PRE_|POST_)?(SCALE_UP|TEST_TRAFFIC_SHIFT)|RECONCILE_SERVICE|PRE_PRODUCTION_TRAFFIC_SHIFT|Ready)\b/;
const AT_PAUSE = notice(
  say`It waits at a pause. Run ${CONTINUE} to go on, or use ${mention('rollback')} to reject a new image.`,
);

/** Shows each target as it is now. One that cannot be read gets a row that says so. */
export async function status(hostContext: Context, settings: Settings): Promise<RunResult> {
  // As for a cancelled run, nothing is waited for.
  const context = { ...hostContext, cancelled: AbortSignal.abort() };
  const targets = await targetsOf(context, settings);
  const errors = new Map<string, unknown>();
  const trying = <T>({ label }: Target, work: () => Promise<T>): Promise<T | undefined> =>
    work().catch((error: unknown) => void errors.set(label, error));

  const read = targets.map((target, index) =>
    trying(target, async () => {
      const observed = await observe(
        context,
        { target, index, notes: [] },
        settings,
        await readLogs(context, settings, target),
      );
      bind(observed);
      return observed;
    }),
  );
  const all = await vouchForParameters(context, settings, present(await Promise.all(read)));
  const looks = present(await Promise.all(all.map((item) => trying(item.target, () => lookAt(context, item)))));
  const attempts = looks.map(({ attempt }) => attempt);
  await addGroupDrift(context, all, attempts, registersOf(all));
  const isOneGroup = groupsOf(attempts).length === 1 && errors.size === 0;
  const history = new Histories(context, settings.history ?? (isOneGroup ? USUAL_HISTORY : 0));
  const rows = await Promise.all(
    looks.map((look) => trying(look.observed.target, () => rowOf(context, look, history))),
  );
  if (errors.size === targets.length && targets.length > 0) {
    throw targets.length === 1 ? [...errors.values()][0] : new TargetsRefused(errors);
  }

  const byLabel = new Map(present(rows).map((row) => [row.target, row]));
  const results = targets.map(({ label, cluster, service }): TargetResult => {
    const message = `Could not be read: ${messageOf(errors.get(label))}`;
    const place = service && { cluster: shortName(cluster), service: shortName(service) };
    return (
      byLabel.get(label) ?? {
        target: label,
        status: 'listed',
        inSync: false,
        message,
        notes: [problem(message)],
        ...place,
      }
    );
  });
  context.report({ kind: 'status', targets: results });
  if (all.some(({ parameters }) => parameters.size === 0)) {
    context.report({ kind: 'note', note: notice('Without ssm-parameter, no freeze or drift in it can be seen.') });
  }
  const having = (test: (row: TargetResult) => unknown, what: string): string[] =>
    results.some(test) ? [`${results.filter(test).length} ${what}`] : [];
  const counts = [
    count(results.length, 'target'),
    ...having(({ rollout }) => rollout, 'in a rollout'),
    ...having(({ inSync, rollout }) => !inSync && !rollout, 'not in sync'),
    ...having(({ freeze }) => freeze, 'frozen'),
  ];
  return {
    status: 'listed',
    inSync: results.every(({ inSync }) => inSync),
    message: `${counts.join(', ')}.`,
    targets: results,
  };
}

async function targetsOf({ aws }: Context, { targets, wholeCluster }: Settings): Promise<Target[]> {
  if (!wholeCluster) return targets;
  const services = await aws.services.inCluster(wholeCluster.cluster);
  if (services.length === 0)
    throw new Refusal(
      `Cluster ${wholeCluster.cluster} has no services in ${aws.region}. Check cluster and the region.`,
    );
  return wholeCluster.targetsFor(services.map(({ name }) => name).sort());
}

/** One target as it is now. */
interface Look {
  observed: UnderWay;
  attempt: Attempt;
}

async function lookAt(context: Context, found: Observed): Promise<Look> {
  const [observed = found as UnderWay] = await readUnderWay(context, [found]);
  const { latest, standing } = observed;
  const attempt = asFound(observed);
  const drift = await readDrift(context, attempt, latest, [attempt], registersOf([observed]));
  return { observed, attempt: { ...attempt, drift: standing?.is === 'paused' ? [...drift, AT_PAUSE] : drift } };
}

function stageOf(standing: Standing | undefined): string | undefined {
  if (standing?.is === 'rolled-back') return 'AWS is rolling it back';
  return standing && 'stage' in standing ? standing.stage : undefined;
}

/** In a rollout the old tasks serve beside the new ones, or instead of them until the traffic is shifted. */
async function trafficOf({ aws }: Context, observed: UnderWay, container: string): Promise<TargetResult['traffic']> {
  const { live, current, state, standing, hasTraffic } = observed;
  if (!live || !state || state.rollout === 'steady' || hasTraffic) return undefined;
  const { deployments = [], taskSets = [] } = live.service;
  const running = [...deployments, ...taskSets].filter(({ runningCount }) => runningCount);
  const others = running.map(({ taskDefinition }) => taskDefinition).filter((arn) => arn !== current?.arn);
  const revision = others.find((arn) => arn === state.good?.revision) ?? others[0];
  if (!revision) return undefined;
  const stage = stageOf(standing);
  const all = others.length === running.length || (standing?.where.shiftsTraffic && BEFORE_SHIFT.test(stage ?? ''));
  const { definition } = await aws.definitions.recall(revision);
  return { revision: shortName(revision), image: imageIn(definition, container), all: all === true };
}

async function rowOf(context: Context, { observed, attempt }: Look, history: Histories): Promise<TargetResult> {
  const { target, live, current, state, standing } = observed;
  const rollout = state && state.rollout !== 'steady' ? state.rollout : undefined;
  const { recording, container } = attempt.intent;
  const notes = attempt.drift ?? [];
  const binding = recording.bindings.find((item) => item.container === container) ?? recording.bindings[0];
  const { current: parameter, register } = parameterNamed(observed, binding?.parameter) ?? {};
  const log = register?.log;
  const expected = binding && current && (await valueAt(context, attempt, current.arn, binding));
  const image = imageIn(current?.definition, container);
  const claim = log && leadingClaim(log, context.aws.now());
  const newest = (live?.service.deployments ?? live?.service.taskSets)?.find(
    ({ taskDefinition }) => taskDefinition === current?.arn,
  );
  const byEcs = newest?.createdAt?.toISOString() ?? current?.registeredAt;
  const deployed = log && parameter?.value === expected ? deployedRun(log, parameter) : undefined;
  const recordedAt = parameter?.value === expected ? parameter?.writtenAt : undefined;
  return {
    target: target.label,
    status: 'listed',
    inSync: !rollout && notes.every(({ level }) => level === 'notice'),
    message: `${target.label} is ${rollout ? 'set to' : 'on'} ${current ? `${shortName(current.arn)} (${image})` : 'nothing'}.`,
    notes,
    cluster: live && shortName(target.cluster),
    service: live && shortName(live.target.name),
    family: observed.base.family,
    taskDefinitionArn: current?.arn,
    image,
    imageTag: image && (tagOf(image) ?? (binding?.format === 'tag' ? expected : undefined)),
    parameters: present([...attempt.parameters.values()]).map((item) => ({
      name: item.name,
      value: displayValue(item, expected),
      version: item.version,
    })),
    runningCount: live && (newest?.runningCount ?? live.service.runningCount),
    desiredCount: live?.service.desiredCount,
    rollout: rollout && {
      state: rollout,
      revision: shortName(state?.newest.taskDefinition ?? ''),
      stage: stageOf(standing),
    },
    traffic: await trafficOf(context, observed, container),
    claim: claim && { ...claim, expired: !isLive(claim, context.aws.now()) },
    freeze: [...observed.parameters.values()].find((item) => item.register?.log.freeze)?.register?.log.freeze,
    lastDeploy: deployed ? pastDeploy(deployed) : { ended: recordedAt ?? byEcs },
    history: await history.of(observed, container, parameter, register, expected),
  };
}
