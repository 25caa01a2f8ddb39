import { shortName } from '../model/arn.ts';
import { isBlank } from '../model/collections.ts';
import { listed, notice, problem, warning, type Note } from '../model/text/words.ts';
import { realChanges, removalNote, type Finding } from './finding.ts';
import { keyOf, type Live } from './live.ts';
import { awaitsValue, changedAttributes, creates, deletes, textOf, type Resource, type TerraformPlan } from './plan.ts';
import { clusterAfter, isCodeDeploy, moves, namesNoRevision, refAfter, refBefore } from './planned.ts';

const NOT_IDEMPOTENT = 'ECS will answer "Creation of service was not idempotent".';
const NO_REVISION =
  "Noise: its task_definition names no revision, so it changes in every plan. Set it to the definition's arn.";
const SET_EC2 = 'Set launch_type = "EC2"';

export function serviceNotes(plan: TerraformPlan, service: Resource, live: Live): Finding[] {
  if (!service.after) return [removalNote(service)];
  if (creates(service)) return [...creationNotes(plan, service, live), ...daemonNotes(plan, service, live)];
  const setBack = desiredCountNotes(plan, service);
  const contested = codeDeployNotes(service);
  const told = [
    'task_definition',
    ...(setBack.length > 0 ? ['desired_count'] : []),
    ...(contested.length > 0 ? ['load_balancer'] : []),
  ];
  const changed = changedAttributes(service).filter((name) => !told.includes(name));
  return [
    ...contested,
    ...(moves(service) && namesNoRevision(service) ? [warning(NO_REVISION)] : []),
    ...setBack,
    ...(changed.length > 0
      ? [
          realChanges(
            changed.map((name) => `~ ${name}`),
            'the state',
          ),
        ]
      : []),
  ];
}

/** What CodeDeploy sets, as Terraform would change it. */
export function contestedIn(service: Resource): string[] {
  if (!isCodeDeploy(service) || creates(service)) return [];
  const changed = [...(moves(service) ? ['task_definition'] : []), ...changedAttributes(service)];
  return ['task_definition', 'load_balancer'].filter((name) => changed.includes(name));
}

function codeDeployNotes(service: Resource): Note[] {
  const contested = contestedIn(service);
  if (contested.length === 0) return [];
  return [
    problem(
      `The apply would change its ${contested.join(' and ')}, which CodeDeploy sets at each deploy. Add lifecycle { ignore_changes = [task_definition, load_balancer] }.`,
    ),
  ];
}

function creationNotes(plan: TerraformPlan, service: Resource, live: Live): Note[] {
  const key = keyOf(refAfter(plan, service));
  const forcedBy = listed(service.replacedFor);
  const isDestroyedFirst = service.actions[0] === 'delete';
  const downtime = isDestroyedFirst
    ? [warning(`It is destroyed and created again, which is downtime. Forced by: ${forcedBy}.`)]
    : [];
  if (!key)
    return [
      ...downtime,
      notice('Its name or cluster is unknown until apply, so this cannot tell whether the name is taken.'),
    ];
  if (key === keyOf(refBefore(service)) && deletes(service)) {
    if (isDestroyedFirst) return downtime;
    return [
      problem(
        `It is replaced create-before-destroy under the same name, forced by ${forcedBy}. ${NOT_IDEMPOTENT} Rename the service, or remove create_before_destroy.`,
      ),
    ];
  }

  const leaving = plan.services.find((other) => other !== service && deletes(other) && keyOf(refBefore(other)) === key);
  const status = live.services.get(key)?.status;
  let clash: string | undefined;
  if (leaving)
    clash = `while ${leaving.address}, of the same name, is destroyed. ${NOT_IDEMPOTENT} Add a moved block, or rename the service.`;
  else if (status === 'ACTIVE')
    clash = `but ${key} is ACTIVE already. ${NOT_IDEMPOTENT} Import it (the id is ${key}), or rename the service.`;
  else if (status === 'DRAINING')
    clash = `but ${key} is still DRAINING. ${NOT_IDEMPOTENT} Wait until it is INACTIVE, then apply.`;
  if (clash) return [...downtime, problem(`It is created, ${clash}`)];
  return isDestroyedFirst ? downtime : [notice(service.before ? `It is replaced by ${key}.` : 'It is new.')];
}

export const needsClusterDefault = (service: Resource): boolean =>
  creates(service) && service.after?.scheduling_strategy === 'DAEMON' && !textOf(service.after, 'launch_type');

function daemonNotes(plan: TerraformPlan, service: Resource, live: Live): Note[] {
  if (service.after!.scheduling_strategy !== 'DAEMON') return [];
  if (!isBlank(service.after!.capacity_provider_strategy)) {
    return [problem(`ECS refuses a DAEMON service with a capacity provider strategy. ${SET_EC2} instead.`)];
  }
  if (!needsClusterDefault(service)) return [];
  const cluster = clusterAfter(plan, service);
  const planned = plan.clusterDefaults.find(
    ({ after }) => cluster && shortName(textOf(after, 'cluster_name') ?? '') === cluster,
  );
  const isNewCluster = plan.clusters.some((item) => creates(item) && textOf(item.after, 'name') === cluster);
  const hasDefault = planned
    ? !isBlank(planned.after!.default_capacity_provider_strategy)
    : (live.clusterDefaults.get(cluster ?? '') ?? (isNewCluster ? false : undefined));
  if (hasDefault === false) return [];
  if (hasDefault && !awaitsValue(service, 'launch_type')) {
    return [
      problem(
        `ECS refuses a DAEMON service with no launch type in ${cluster}, which has a default capacity provider strategy. ${SET_EC2}.`,
      ),
    ];
  }
  const what = hasDefault
    ? 'Its launch type is unknown until apply'
    : "Its cluster's default capacity provider strategy is unknown";
  return [notice(`${what}. ECS refuses a DAEMON service that falls back on such a strategy. ${SET_EC2} to be sure.`)];
}

function desiredCountNotes(plan: TerraformPlan, service: Resource): Note[] {
  const [now, planned] = [service.before?.desired_count, service.after!.desired_count];
  if (typeof now !== 'number' || typeof planned !== 'number' || now === planned) return [];
  const scaledAs = `service/${keyOf(refBefore(service))}`;
  const isScaled = plan.scalingTargets.some(({ before }) => before?.resource_id === scaledAs);
  const wasChangedOutside = service.lastApplied !== undefined && service.lastApplied.desired_count !== now;
  if (!isScaled && !wasChangedOutside) return [];
  return [
    warning(
      `desired_count is set back from ${now} to ${planned}, against autoscaling. Add lifecycle { ignore_changes = [desired_count] }.`,
    ),
  ];
}
