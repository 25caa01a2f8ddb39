import type { Update } from '../../aws/services.ts';
import { Refusal } from '../../errors.ts';
import { revisionNumber, shortName } from '../../model/arn.ts';
import { groupBy, isBlank, present } from '../../model/collections.ts';
import {
  changesBetween,
  describeChange,
  equivalent,
  isImageChange,
  nameOfChange,
  type Change,
} from '../../model/compare.ts';
import { imageIn, type Definition } from '../../model/definition.ts';
import { isTagFieldChange } from '../../model/recording.ts';
import { hasAllTasks, primaryOf, setTo } from '../../model/service.ts';
import { duration, listed, warning, type Note } from '../../model/words.ts';
import type { PlanView } from '../../report/events.ts';
import type { OneOff } from '../../settings/types.ts';
import type { OneOffPlan } from '../apply/one-off.ts';
import type { Attempt, CodeDeployPlan } from '../attempt.ts';
import type { Standing } from '../controllers/controller.ts';
import type { Bound } from './bind.ts';
import { claimValue, subjectsOf, type Draft } from './draft.ts';
import { forecast } from './forecast.ts';
import type { Observed } from './observe.ts';
import { planOneOff } from './plan-one-off.ts';

/** What is to be done for one target, as data. */
export interface Plan {
  attempt: Attempt;
  /** From what the service is set to. */
  changes: Change[];
  /** The run's own one-off task, on the target that it runs on. */
  sharedOneOff?: OneOffPlan;
  oneOff?: OneOffPlan;
  /** Absent when there is no service, or it runs what is wanted already. */
  update?: Update;
  values: Map<string, string>;
  notes: Note[];
}

export interface Facts {
  index: number;
  observed: Observed;
  bound: Bound;
  draft: Draft;
  standing?: Standing;
  /** The same reference is known to be the same image. */
  isSameImage: boolean;
  codeDeploy?: CodeDeployPlan;
  plannedPauseMs: number;
  sharedOneOff?: OneOff;
}

/** The attempt of a run that has done nothing yet. */
export function attemptFor(
  index: number,
  observed: Observed,
  bound: Bound,
  wanted: Definition,
  pauseMs: number,
): Attempt {
  const { target, service, current, latest } = observed;
  return {
    index,
    label: target.label,
    cluster: target.cluster,
    service: observed.ref,
    policy: { ...target.policy, waitMs: target.policy.waitMs + pauseMs },
    container: bound.lead,
    wanted,
    fromFile: target.file !== undefined,
    recording: bound.recording,
    pinnedTags: {},
    blind: observed.blind,
    needsUpdate: false,
    startedOn: service ? setTo(service) : latest?.arn,
    previousImage: imageIn(current?.definition, bound.lead),
    latestNumberAtStart: revisionNumber(latest?.arn),
  };
}

export function plan(facts: Facts): Plan {
  const { observed, bound, draft } = facts;
  const { target, service, current, latest } = observed;
  const { wanted } = draft;
  const changes = current ? changesBetween(current.definition, wanted) : [];
  refuseImpossible(facts, changes);

  const setting = {
    target,
    service,
    wanted,
    subjects: subjectsOf(observed, bound),
    serviceFollows: service !== undefined,
  };
  const sharedOneOff = facts.sharedOneOff && planOneOff(facts.sharedOneOff, setting);
  const oneOff = target.oneOff && planOneOff(target.oneOff, setting);
  const awaitsOneOff = Boolean(sharedOneOff ?? oneOff);
  const revision = latest && equivalent(latest.definition, wanted) ? latest.arn : undefined;
  const update = planUpdate(facts, revision, awaitsOneOff);
  const attempt = {
    ...attemptFor(facts.index, observed, bound, wanted, facts.plannedPauseMs),
    codeDeploy: facts.codeDeploy,
    pinnedTags: draft.pinnedTags,
    needsUpdate: update !== undefined,
    revision,
    awaitsOneOff,
  };

  const notes = forecast(observed, bound, wanted, attempt.policy.waitMs);
  const namesImage =
    present([target.image.shared, target.imageTag, target.file, target.namedDefinition]).length > 0 ||
    !isBlank(target.image.named);
  if (
    service &&
    !namesImage &&
    changes.length === 0 &&
    !target.force &&
    !awaitsOneOff &&
    isBlank(target.serviceChanges)
  ) {
    notes.push(
      warning('No image was given and nothing has changed. If image or image-tag comes from a variable, it is empty.'),
    );
  }
  return { attempt, changes, sharedOneOff, oneOff, update, values: draft.values, notes };
}

function refuseImpossible(
  { observed: { target, service, current }, standing, codeDeploy }: Facts,
  changes: Change[],
): void {
  if (service?.schedulingStrategy === 'DAEMON' && target.serviceChanges.desiredCount !== undefined) {
    throw new Refusal('A DAEMON service has no desired count. Remove desired-count.');
  }
  if (codeDeploy && standing?.state === 'rolling') {
    throw new Refusal(
      `CodeDeploy runs one deployment at a time, and ${standing.mark.id} is under way. Wait for it, or stop it.`,
    );
  }
  if (codeDeploy && target.serviceChanges.volumeConfigurations) {
    throw new Refusal('A CodeDeploy service cannot be given a volume by a deploy. Remove service-managed-ebs-volume.');
  }
  if (!target.imageOnly) return;
  if (!current)
    throw new Refusal(
      'image-only has no definition to compare with. Allow ecs:DescribeTaskDefinition, or turn it off.',
    );
  const others = changes.filter((change) => !isImageChange(change) && !isTagFieldChange(change, target.tagFields));
  if (others.length > 0) {
    throw new Refusal(
      `image-only is set, but the deploy would also change ${listed(others.map(nameOfChange))} from ${shortName(current.arn)}. ` +
        'Deploy that once without image-only, or undo it.',
    );
  }
}

function planUpdate(
  { observed, standing, isSameImage }: Facts,
  revision: string | undefined,
  runsTask: boolean,
): Update | undefined {
  const { service, target } = observed;
  if (!service) return undefined;
  const isSameRevision = revision === setTo(service);
  // A tag may have been pushed anew, and only a forced deployment pulls it again.
  if (target.force || (isSameRevision && (!isSameImage || standing?.state === 'failed'))) {
    return { ...target.serviceChanges, forceNewDeployment: true };
  }
  const primary = primaryOf(service);
  const isAtRest = standing?.state === 'steady' && (!primary || hasAllTasks(service, { ...primary, pendingCount: 0 }));
  return isSameRevision && isAtRest && !runsTask && isBlank(target.serviceChanges) ? undefined : target.serviceChanges;
}

/** Refuses plans that are sound one by one, but not together. */
export function refuseClashes(plans: readonly Plan[]): void {
  const values = new Map<string, string>();
  for (const planned of plans) for (const [parameter, value] of planned.values) claimValue(values, parameter, value);
  for (const [family, [first, ...others]] of groupBy(
    plans.map(({ attempt }) => attempt),
    ({ wanted }) => wanted.family,
  )) {
    for (const other of others) {
      const changes = changesBetween(first!.wanted, other.wanted);
      if (changes.length === 0) continue;
      throw new Refusal(
        `${first!.label} and ${other.label} share the family ${family}, but differ in ${listed(changes.map(nameOfChange))}. ` +
          'Give them the same inputs, or a family each.',
      );
    }
  }
}

export function viewOf({ attempt, changes, sharedOneOff, oneOff, update, values }: Plan): PlanView {
  const { revision, policy, codeDeploy } = attempt;
  const isRestart = update?.forceNewDeployment && revision === attempt.startedOn;
  const { forceNewDeployment: _forced, ...settings } = update ?? {};
  const how = codeDeploy ? ` through CodeDeploy (${codeDeploy.application}/${codeDeploy.group})` : '';
  const steps = [
    revision ? `Reuse ${shortName(revision)}` : 'Register a new revision',
    (sharedOneOff ?? oneOff) && 'Run the one-off task',
    update &&
      `${isRestart ? 'Restart the tasks' : 'Update the service'}${how}${isBlank(settings) ? '' : `, setting ${Object.keys(settings).join(', ')}`}`,
    update && policy.wait ? `Wait up to ${duration(policy.waitMs)} for the rollout` : undefined,
    attempt.service && !update ? 'Leave the service alone: it runs this image already' : undefined,
    ...[...values].map(([parameter, value]) => `Record ${value} in ${parameter}`),
  ];
  return { subject: attempt.label, changes: changes.map((change) => describeChange(change)), steps: present(steps) };
}
