import type { Service } from '@aws-sdk/client-ecs';
import { Refusal } from '../../errors.ts';
import { familyOf, isHigherRevision } from '../../model/arn.ts';
import { isBlank, present } from '../../model/collections.ts';
import { changesBetween, equivalent, type Change } from '../../model/definition/compare.ts';
import { imageIn, type Definition } from '../../model/definition/definition.ts';
import { namesImage } from '../../model/image/parameter.ts';
import { refuseMoreThanImages, type Binding } from '../../model/image/recording.ts';
import { hasAllTasks, isAllUp, primaryOf, setTo } from '../../model/service/service.ts';
import { healthEvidence } from '../../model/service/serving.ts';
import type { Words } from '../../model/text/cure.ts';
import { notice, warning, type Note } from '../../model/text/words.ts';
import type { Mode } from '../../settings/modes.ts';
import type { OneOff, Override, Target } from '../../settings/types.ts';
import type { Route, ServiceState } from '../controllers/controller.ts';
import { deployedValues, imagesOf } from '../decide/author.ts';
import type { Intent } from '../state/intent.ts';
import type { Failure, Superseded } from '../state/outcome.ts';
import type { Good } from '../state/progress.ts';
import type { Move, Steps } from '../state/steps.ts';
import type { Bound } from './bind.ts';
import { subjectsOf, type Draft } from './draft.ts';
import { changesToUndo, forecast } from './forecast.ts';
import { restingIntent } from './intend.ts';
import { saysWhatToDeploy, type Observed } from './observe.ts';
import { planOneOff } from './plan-one-off.ts';
import { waitingOnTop } from './waiting-changes.ts';

/** What is to be done for one target, as data. */
export interface Plan {
  observed: Observed;
  intent: Intent;
  /** From what the service is set to. */
  changes: Change[];
  notes: Note[];
  /** The one of those that preflight has added. */
  mayNotStart?: Note;
  /** It is not to be deployed at all. */
  setback?: Failure | Superseded;
  /** The images that no run is still deploying to it, as `deployedValues` spells them. */
  settled: string[];
}

export interface ServiceFacts {
  service: Service;
  state: ServiceState;
  route: Route;
  shiftsTraffic: boolean;
  /** The definition that was last healthy. */
  good?: Definition;
  /** The same reference is known to be the same image. */
  isSameImage: boolean;
  samePulls: Steps['samePulls'];
  endsWaitOf?: string;
}

/** What the rest of the run means for one target. */
export interface RunOptions {
  mode: Mode;
  runHasService: boolean;
  overrides: Override[];
  /** The wave before the target's. */
  waveAhead?: number;
  /** The run's own task, if it is to run on this target. */
  sharedOneOff?: OneOff;
}

export interface Facts extends RunOptions {
  observed: Observed;
  bound: Bound;
  draft: Draft;
  live?: ServiceFacts;
  obstacle?: Words;
}

export function plan(facts: Facts): Plan {
  const { observed, bound, draft, live, runHasService } = facts;
  const { target, current, latest } = observed;
  const { wanted, recipe, pinnedTags } = draft;
  refuseImpossible(facts);

  const resting = restingIntent(observed, bound, live?.route.pauseMs ?? 0);
  const setting = { target, service: live?.service, wanted, subjects: subjectsOf(observed, bound), runHasService };
  const tasks = present([
    facts.sharedOneOff && planOneOff(facts.sharedOneOff, true, setting),
    target.oneOff && planOneOff(target.oneOff, false, setting),
  ]);
  const { takeOver, waiting } = observed;
  // What waits on top of a revision need not be buried just to stay on that.
  const exact =
    takeOver?.revision ??
    (waiting && current?.active && equivalent(current.definition, wanted) ? current.arn : undefined);
  const reused = exact ?? (latest && equivalent(latest.definition, wanted) ? latest.arn : undefined);
  const move = live && (takeOver?.move ?? planMove(target, live, reused, tasks.length > 0));
  const { wait, until, verifyCommand, keepRevisions } = target.policy;
  const isRolling = live && until === 'serving' && !live.shiftsTraffic;
  const evidence = isRolling ? healthEvidence(live.service, live.state.rollout === 'steady', wanted) : undefined;
  const steps: Steps = {
    afterWave: facts.waveAhead,
    reuse: reused === undefined ? undefined : { revision: reused, isExact: exact !== undefined },
    onTop: waiting && waitingOnTop(waiting, observed.base, recipe, exact),
    tasks,
    endsWaitOf: move?.do === 'update' ? live?.endsWaitOf : undefined,
    move,
    wait: move && wait ? { withinMs: resting.policy.waitMs, until, evidence } : undefined,
    samePulls: move?.do === 'update' || move?.do === 'continue' ? live?.samePulls : undefined,
    verify: live && verifyCommand,
    record: Object.fromEntries(draft.values),
    keepRevisions,
  };

  const subject = { recipe, recording: bound.recording };
  const seen = present([current, latest]).map(({ definition }) => definition);
  const good = live && (servingGood(facts, live) ?? live.state.good);
  const found = {
    ...resting.found,
    good: good && { revision: good.revision, completed: good.completed },
    volumes: live && primaryOf(live.service)?.volumeConfigurations,
    images: seen.map((definition) => imagesOf(subject, definition)),
  };
  const departsFromTerraform = changesToUndo(observed, bound, wanted).length > 0;
  const intent = {
    ...resting,
    departsFromTerraform,
    isRollback: facts.mode === 'rollback',
    service: live?.route.target,
    recipe,
    wanted,
    pinnedTags,
    found,
    steps,
    obstacle: facts.obstacle,
  };

  const changes = current ? changesBetween(current.definition, wanted) : [];
  const notes = [
    ...observed.notes,
    ...forecast(observed, bound, wanted, intent.policy.waitMs, live?.state.rollout === 'rolling'),
  ];
  if (move?.do !== 'leave' && wait && isRolling && !evidence) {
    notes.push(
      notice(
        'Waiting for the rollout to complete. To see that new tasks serve before that takes a steady service with a minimum healthy percent of 100 or, with no load balancer, container health checks.',
      ),
    );
  }
  const asksNothing =
    !saysWhatToDeploy(target) && !target.force && tasks.length === 0 && isBlank(target.serviceChanges);
  if (live && asksNothing && changes.length === 0) {
    notes.push(
      warning('No image was given and nothing has changed. If image or image-tag comes from a variable, it is empty.'),
    );
  }

  // Where a parameter records an image it is the judge: a service may be done while the rest of its group is not.
  const recorded = present([...bound.parameters.values()]).map(({ value }) => value);
  const atRest = live ? live.good : latest?.definition;
  const unbound = atRest ? deployedValues({ recipe, recording: { bindings: [], tagFields: [] } }, atRest) : [];
  const settled = [...deployedValues(subject, wanted), ...recorded, ...unbound];
  return { observed, intent, changes, notes, settled };
}

/** A deployment that `wait-until: serving` has recorded is the one to go back to, though ECS has yet to call it completed. */
function servingGood({ observed, bound }: Facts, { service, state, good }: ServiceFacts): Good | undefined {
  const [primary, { current }, { bindings }] = [primaryOf(service), observed, bound.recording];
  const isRecorded = ({ container, parameter }: Binding): boolean =>
    namesImage(bound.parameters.get(parameter)?.value, imageIn(current?.definition, container) ?? '');
  const isUp = primary && state.rollout === 'rolling' && isAllUp(service, primary);
  const isNewImage =
    current &&
    good &&
    bindings.some(({ container }) => imageIn(good, container) !== imageIn(current.definition, container));
  // A way back has the recorded image too, but has been seen to serve by no run.
  const isForward = current && isHigherRevision(current.arn, state.good?.revision);
  return isUp && isNewImage && isForward && bindings.length > 0 && bindings.every(isRecorded)
    ? { revision: current.arn, completed: false }
    : undefined;
}

function refuseImpossible({ observed: { target, current }, draft, live }: Facts): void {
  if (live && target.policy.until === 'paused' && !live.route.target.canPause) {
    throw new Refusal(
      'wait-until is paused, but this service never pauses. Give it a PAUSE lifecycle hook, or a CodeDeploy group that waits before it moves traffic.',
    );
  }
  const running = live && familyOf(setTo(live.service));
  if (running && running !== draft.wanted.family && target.inheritsDefinition) {
    throw new Refusal(
      `It runs the family ${running}, and the definition that was given for all targets is of ${draft.wanted.family}. ` +
        'Give a definition in the item of targets that it is for, or work on that service alone.',
    );
  }
  if (live?.service.schedulingStrategy === 'DAEMON' && target.serviceChanges.desiredCount !== undefined) {
    throw new Refusal('A DAEMON service has no desired count. Remove desired-count.');
  }
  if (!target.imageOnly) return;
  if (!current) {
    throw new Refusal(
      'image-only has no definition to compare with. Allow ecs:DescribeTaskDefinition, or turn it off.',
    );
  }
  refuseMoreThanImages(current, draft.wanted, target.tagFields);
}

function planMove(
  { force, serviceChanges }: Target,
  { service, state, route: { through }, isSameImage }: ServiceFacts,
  reused: string | undefined,
  runsTask: boolean,
): Move {
  const isSameRevision = reused === setTo(service);
  // A tag may have been pushed anew, and only a forced deployment pulls it again.
  if (force || (isSameRevision && (!isSameImage || state.rollout === 'failed'))) {
    return {
      do: 'update',
      update: { ...serviceChanges, forceNewDeployment: true },
      isRestart: isSameRevision,
      through,
    };
  }
  const primary = primaryOf(service);
  const isAtRest = state.rollout === 'steady' && (!primary || hasAllTasks(service, { ...primary, pendingCount: 0 }));
  if (isSameRevision && isAtRest && !runsTask && isBlank(serviceChanges)) return { do: 'leave' };
  return { do: 'update', update: serviceChanges, isRestart: false, through };
}
