import type { Service } from '@aws-sdk/client-ecs';
import { Refusal } from '../../errors.ts';
import { appSpecFromService } from '../../model/appspec.ts';
import { shortName } from '../../model/arn.ts';
import { equivalent } from '../../model/compare.ts';
import { imageIn } from '../../model/definition.ts';
import { splitImage, tagOf } from '../../model/image.ts';
import { plannedPauseMs } from '../../model/service.ts';
import type { OneOff } from '../../settings/types.ts';
import type { CodeDeployPlan } from '../attempt.ts';
import type { Context } from '../context.ts';
import { taskSetsOf } from '../controllers/codedeploy-controller.ts';
import { controllerFor } from '../controllers/service-access.ts';
import { valueFor } from '../settle/recorded-values.ts';
import { bind, type Bound } from './bind.ts';
import { askedImages, draft, givenImage, subjectsOf, type Draft, type ImageFacts } from './draft.ts';
import type { Observed } from './observe.ts';
import { plan, type Plan } from './plan.ts';

/** Gathers the facts that depend on what is asked for, and plans one target. Nothing is written. */
export async function prepare(
  context: Context,
  observed: Observed,
  index: number,
  sharedOneOff?: OneOff,
): Promise<Plan> {
  const { service, ref } = observed;
  const bound = bind(observed);
  const asked = askedImages(observed, bound);
  const [images, standing, codeDeploy] = await Promise.all([
    readImageFacts(context, observed, bound, asked),
    service && controllerFor(context, { service: ref }).standing(service),
    ref?.usesCodeDeploy ? readCodeDeploy(context, observed, service!) : undefined,
  ]);
  const drafted = draft(observed, bound, asked, images);
  return plan({
    index,
    observed,
    bound,
    draft: drafted,
    standing,
    isSameImage: await provesSameImage(context, observed, bound, drafted, images),
    codeDeploy: codeDeploy?.plan,
    plannedPauseMs: codeDeploy?.pauseMs ?? (service ? plannedPauseMs(service) : 0),
    sharedOneOff,
  });
}

async function readImageFacts(
  context: Context,
  observed: Observed,
  bound: Bound,
  asked: Map<string, string>,
): Promise<ImageFacts> {
  const subjects = subjectsOf(observed, bound);
  const facts: ImageFacts = { answers: new Map(), tags: new Map() };
  const read = async ([container, image]: [string, string]): Promise<void> => {
    if (!subjects.includes(container) && image === imageIn(observed.current?.definition, container)) return;
    facts.answers.set(image, await context.aws.lookUpImage(image));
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
  const { target, ref, current } = observed;
  if (!ref || !current || !equivalent(current.definition, wanted)) return false;
  const tagged = subjectsOf(observed, bound).filter((container) => !splitImage(imageIn(wanted, container)!).digest);
  if (target.immutableTags || tagged.length === 0) return true;

  const digests = tagged.map((container) => {
    const answer = answers.get(imageIn(wanted, container)!);
    return answer?.exists ? answer.digest : undefined;
  });
  if (digests.includes(undefined)) return false;
  const tasks = (await aws.tasks.ofService(ref, 'RUNNING')) ?? [];
  const runsDigests = ({ containers = [] }: (typeof tasks)[number]): boolean =>
    tagged.every(
      (container, index) => containers.find(({ name }) => name === container)?.imageDigest === digests[index],
    );
  return tasks.length > 0 && tasks.every(runsDigests);
}

async function readCodeDeploy(
  { aws }: Context,
  { target }: Observed,
  service: Service,
): Promise<{ plan: CodeDeployPlan; pauseMs: number }> {
  const { application, group, config, description } = target.codeDeploy;
  const gateway = await aws.codeDeploy();
  const lastId =
    application && group
      ? undefined
      : taskSetsOf(service).find(({ externalId }) => externalId?.startsWith('d-'))?.externalId;
  const last = lastId
    ? await aws.extras.attempt('to find the deployment group', lastId, () => gateway.get(lastId))
    : undefined;
  const [cluster, name] = [shortName(target.cluster), service.serviceName];
  const chosen = {
    application: application ?? last?.applicationName ?? `AppECS-${cluster}-${name}`,
    group: group ?? last?.deploymentGroupName ?? `DgpECS-${cluster}-${name}`,
    config,
    description,
  };
  const cure = 'Set codedeploy-application and codedeploy-deployment-group.';
  const { services, pauseMs } = await gateway.describeGroup(chosen).catch((error: Error) => {
    throw /DoesNotExist/.test(error.message) ? new Refusal(`${error.message} ${cure}`) : error;
  });
  if (services.length > 0 && !services.includes(`${cluster}/${name}`)) {
    throw new Refusal(
      `Deployment group ${chosen.group} deploys ${services.join(', ')}, not ${cluster}/${name}. ${cure}`,
    );
  }
  const appSpec = (await target.codeDeploy.readAppSpec()) ?? appSpecFromService(service);
  return { plan: { ...chosen, appSpec }, pauseMs };
}
