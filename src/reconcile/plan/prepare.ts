import { Refusal } from '../../errors.ts';
import { equivalent } from '../../model/definition/compare.ts';
import { imageIn, imageOfContainer } from '../../model/definition/definition.ts';
import { splitImage, tagOf } from '../../model/image/image.ts';
import { isLive } from '../../model/log/deploy-log.ts';
import { controllerFor } from '../controllers/controller-for.ts';
import { valueFor } from '../lookups/recorded-values.ts';
import type { Context } from '../state/context.ts';
import { bind, type Bound } from './bind.ts';
import { askedImages, draft, givenImage, subjectsOf, type Draft, type ImageFacts } from './draft.ts';
import type { Observed } from './observe.ts';
import { plan, type Plan, type RunOptions, type ServiceFacts } from './plan.ts';
import { unnamedReturn } from './unnamed-return.ts';

/** Gathers the facts that depend on what is asked for, and plans one target. Nothing is written. */
export async function prepare(context: Context, observed: Observed, options: RunOptions): Promise<Plan> {
  const bound = bind(observed);
  const asked = askedImages(observed, bound);
  const [images, service] = await Promise.all([
    readImageFacts(context, observed, bound, asked, !options.overrides.includes('image-check')),
    readServiceFacts(context, observed),
  ]);
  const obstacle = service?.obstacle ?? (await unnamedReturn(context, observed, bound));
  if (obstacle && !(options.mode === 'deploy' && (await isAnothersTurn(context, observed))))
    throw new Refusal(obstacle);
  const drafted = draft(observed, bound, asked, images);
  const live = service && { ...service, isSameImage: await provesSameImage(context, observed, bound, drafted, images) };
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
  { live, target, cannotReadDefinitions, takeOver }: Observed,
): Promise<(Omit<ServiceFacts, 'isSameImage'> & { obstacle?: string }) | undefined> {
  if (!live) return undefined;
  const { service } = live;
  const controller = controllerFor(context, live.target);
  const [state, route] = await Promise.all([controller.stateOf(service), controller.route(service, target)]);
  controller.refuseImpossible(target.serviceChanges);
  const obstacle = takeOver ? undefined : controller.obstacleIn(state);
  const good =
    state.good && !cannotReadDefinitions ? await context.aws.definitions.recall(state.good.revision) : undefined;
  return { service, state, route, shiftsTraffic: controller.shiftsTraffic(service), good: good?.definition, obstacle };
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

async function provesSameImage(
  { aws }: Context,
  observed: Observed,
  bound: Bound,
  { wanted }: Draft,
  { answers }: ImageFacts,
): Promise<boolean> {
  const { target, live, current } = observed;
  if (!live || !current || !equivalent(current.definition, wanted)) return false;
  const tagged = subjectsOf(observed, bound).filter(
    (container) => !splitImage(imageOfContainer(wanted, container)).digest,
  );
  if (target.immutableTags || tagged.length === 0) return true;

  const digests = tagged.map((container) => {
    const answer = answers.get(imageOfContainer(wanted, container));
    return answer?.exists ? answer.digest : undefined;
  });
  if (digests.includes(undefined)) return false;
  const tasks = (await aws.tasks.ofService(live.target, 'RUNNING')) ?? [];
  const runsDigests = ({ containers = [] }: (typeof tasks)[number]): boolean =>
    tagged.every(
      (container, index) => containers.find(({ name }) => name === container)?.imageDigest === digests[index],
    );
  return tasks.length > 0 && tasks.every(runsDigests);
}
