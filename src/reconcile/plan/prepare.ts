import { Refusal } from '../../errors.ts';
import { imageIn, type Revision } from '../../model/definition/definition.ts';
import { tagOf } from '../../model/image/image.ts';
import { isLive } from '../../model/log/deploy-log.ts';
import { setTo } from '../../model/service/service.ts';
import type { Words } from '../../model/text/cure.ts';
import { controllerFor } from '../controllers/controller-for.ts';
import type { ServiceState } from '../controllers/controller.ts';
import { isValueOf, valueFor } from '../lookups/recorded-values.ts';
import type { Context } from '../state/context.ts';
import { bind, type Bound } from './bind.ts';
import { askedImages, draft, givenImage, subjectsOf, type ImageFacts } from './draft.ts';
import { logsOf, type Observed } from './observe.ts';
import { plan, type Plan, type RunOptions, type ServiceFacts } from './plan.ts';
import { readSamePulls } from './same-image.ts';
import { unnamedReturn } from './unnamed-return.ts';

/** Gathers the facts that depend on what is asked for, and plans one target. Nothing is written. */
export async function prepare(context: Context, observed: Observed, options: RunOptions): Promise<Plan> {
  const bound = bind(observed);
  const asked = askedImages(observed, bound);
  // A deployment that is there already has pulled its images.
  const mustExist =
    !observed.takeOver && !options.overrides.some((name) => name === 'image-check' || name === 'preflight');
  const [images, service] = await Promise.all([
    readImageFacts(context, observed, bound, asked, mustExist),
    readServiceFacts(context, observed, bound),
  ]);
  const obstacle = service?.obstacle ?? (await unnamedReturn(context, observed, bound));
  if (obstacle && !(options.mode === 'deploy' && (await isAnothersTurn(context, observed))))
    throw new Refusal(obstacle);
  const drafted = draft(observed, bound, asked, images);
  const subjects = subjectsOf(observed, bound);
  const live = service && { ...service, ...(await readSamePulls(context, observed, subjects, drafted.wanted, images)) };
  return plan({ ...options, observed, bound, draft: drafted, live, obstacle });
}

/** Then what stands in the way may be that run's doing, and gone when it has ended. */
async function isAnothersTurn({ aws }: Context, { parameters }: Observed): Promise<boolean> {
  const asked = [...parameters.values()].map(async ({ name, register }) => {
    if (!register) return false;
    const { log } = await aws.deployLogs.reread(name);
    return log.last?.id !== register.log.last?.id || log.claims.some((claim) => isLive(claim, aws.now()));
  });
  return (await Promise.all(asked)).includes(true);
}

async function readServiceFacts(
  context: Context,
  observed: Observed,
  bound: Bound,
): Promise<(Omit<ServiceFacts, 'isSameImage' | 'samePulls'> & { obstacle?: Words }) | undefined> {
  const { live, target, cannotReadDefinitions, takeOver } = observed;
  if (!live) return undefined;
  const { service } = live;
  const controller = controllerFor(context, live.target);
  const [state, route] = await Promise.all([controller.stateOf(service), controller.route(service, target)]);
  controller.refuseImpossible(target.serviceChanges);
  const waiting = takeOver ? undefined : await controller.terminationWaitIn(service);
  const mayEnd = waiting && !waiting.needsOldTasks && (await hasItsRunEnded(context, observed, bound, state));
  const endsWaitOf = mayEnd ? waiting.id : undefined;
  if (endsWaitOf) state.good = { revision: setTo(service), completed: true };
  const obstacle = takeOver || endsWaitOf ? undefined : controller.obstacleIn(state, waiting);
  const good =
    state.good && !cannotReadDefinitions ? await context.aws.definitions.recall(state.good.revision) : undefined;
  return {
    service,
    state,
    route,
    shiftsTraffic: controller.shiftsTraffic(service),
    good: good?.definition,
    obstacle,
    endsWaitOf,
  };
}

/** A run that is still waiting for its deployment may yet need the old tasks. One that has recorded its image does not. */
async function hasItsRunEnded(
  context: Context,
  observed: Observed,
  bound: Bound,
  { rollout, good }: ServiceState,
): Promise<boolean> {
  const isRecorded = async (revision: Revision | undefined): Promise<boolean> => {
    const held = bound.recording.bindings.map(async ({ container, parameter }) => {
      const value = bound.parameters.get(parameter)?.value;
      return revision && value !== undefined && isValueOf(context, value, revision.definition, container);
    });
    return held.length > 0 && (await Promise.all(held)).every(Boolean);
  };
  if (!(await isRecorded(observed.current))) return false;
  // After a restart, the parameter held that image all along. With a log, that run would still have the turn.
  const takesTurns = logsOf(observed).some(({ version }) => version > 0);
  return (
    takesTurns ||
    rollout === 'steady' ||
    !(await isRecorded(good && (await context.aws.definitions.recall(good.revision))))
  );
}

async function readImageFacts(
  context: Context,
  observed: Observed,
  bound: Bound,
  asked: Map<string, string>,
  mustExist: boolean,
): Promise<ImageFacts> {
  const subjects = subjectsOf(observed, bound);
  const facts: ImageFacts = { answers: new Map(), tags: new Map() };
  const read = async ([container, image]: [string, string]): Promise<void> => {
    if (!subjects.includes(container) && image === imageIn(observed.current?.definition, container)) return;
    const answer = await (mustExist ? context.aws.awaitImage(image) : context.aws.lookUpImage(image));
    facts.answers.set(image, mustExist || answer?.exists ? answer : undefined);
    const binding = bound.recording.bindings.find((item) => item.container === container && item.format === 'tag');
    if (binding && !tagOf(image) && givenImage(observed, bound, container) === undefined) {
      facts.tags.set(container, await valueFor(context, binding, image, bound.parameters.get(binding.parameter)));
    }
  };
  await Promise.all([...asked].map(read));
  return facts;
}
