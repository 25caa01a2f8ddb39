import { Refusal } from '../../errors.ts';
import { parseArn, shortName } from '../../model/arn.ts';
import { isBlank } from '../../model/collections.ts';
import { imageIn, imageOfContainer } from '../../model/definition/definition.ts';
import type { Pairs } from '../../model/definition/render.ts';
import { imageFault, isDigest, isTag, joinImage, splitImage } from '../../model/image/image.ts';
import { imageOf, type Parameter } from '../../model/image/parameter.ts';
import { imageKey, keyOfValue, logNameOf } from '../../model/log/deploy-log.ts';
import { logIn } from '../../model/log/register.ts';
import { deployedRun } from '../../model/log/release.ts';
import type { Built } from '../lookups/commit-of.ts';
import { hadValues } from '../lookups/recorded-values.ts';
import type { Context } from '../state/context.ts';
import { briefly } from '../turns/turn.ts';
import { bind } from './bind.ts';
import { logsOf, withInputs, type Observed } from './observe.ts';

/** As if the images that `image-from` stands for had been given as inputs. */
export async function resolveImageFrom(context: Context, observed: Observed): Promise<Observed> {
  const { target, base } = observed;
  if (target.imageFrom === undefined || !isBlank(target.image.named)) return observed;
  // It means the containers that a tag would, or else all that have a parameter.
  const withParameter = Object.keys(target.parameter.named);
  const keepsAll = target.imageFrom === 'running' && target.containers.length === 0 && withParameter.length > 0;
  const containers = keepsAll ? withParameter : bind({ ...observed, target: { ...target, imageTag: 'any' } }).selected;
  const source = target.imageFrom === 'running' ? undefined : await readSource(context, target.imageFrom);
  const named: Pairs = {};
  for (const container of containers) {
    named[container] = source
      ? await promoted(context, observed, source, container)
      : runningImage(observed, container);
  }
  const selected = keepsAll && base.containerDefinitions.length > 1 ? target.containers : containers;
  const built = source && (await commitAt(context, observed, source));
  const resolved = withInputs({ ...observed, built }, { containers: selected, image: { named } });
  return source ? resolved : { ...resolved, asked: observed.asked };
}

function runningImage(observed: Observed, container: string): string {
  const { live, current, base } = observed;
  const image = imageIn(current?.definition, container);
  if (!current || image === undefined) {
    throw new Refusal(
      `image-from is running, but ${current ? shortName(current.arn) : base.family} has no image for container ${container}. Give image or image-tag this once.`,
    );
  }
  if (live) return image;
  // A family runs nothing, and its latest revision may be the one with Terraform's old image.
  const { recording, parameters } = bind(observed);
  const binding = recording.bindings.find((item) => item.container === container);
  const recorded = binding && parameters.get(binding.parameter);
  return recorded && !recorded.secure && recorded.version > 1 ? imageOf(recorded.value, binding.format, image) : image;
}

const regionOf = ({ aws }: Context, nameOrArn: string): string => parseArn(nameOrArn)?.region ?? aws.region;

/** From the source's own log, which few roles are given. Only a target that keeps a log has a use for it. */
async function commitAt(context: Context, observed: Observed, source: Parameter): Promise<Built | undefined> {
  const { imageFrom = '' } = observed.target;
  if (logsOf(observed).length === 0) return undefined;
  const reading = context.aws.parametersIn(regionOf(context, imageFrom)).get(logNameOf(imageFrom));
  const log = logIn(await briefly(context, reading).catch(() => undefined));
  const run = log && deployedRun(log, source);
  const isItsRun = run?.commit && imageKey(run) === keyOfValue(source.value, source);
  return isItsRun ? { commit: run.commit, repository: run.repository } : undefined;
}

async function readSource(context: Context, nameOrArn: string): Promise<Parameter> {
  const region = regionOf(context, nameOrArn);
  const parameter = await context.aws.parametersIn(region).get(nameOrArn);
  if (parameter) return parameter;
  throw new Refusal(
    `image-from names ${nameOrArn}, which does not exist in ${region}. Check its name, or give its ARN.`,
  );
}

async function promoted(
  context: Context,
  { base, current }: Observed,
  source: Parameter,
  container: string,
): Promise<string> {
  const { name, value, secure } = source;
  const { repository } = splitImage(imageOfContainer(base, container));
  const parts = partsOf(value);
  if (!parts) throw new Refusal(`image-from names ${name}, which holds no tag, digest or image. Check its name.`);
  const image = joinImage({ repository, ...parts });
  const isImage = async (): Promise<boolean> =>
    parts.digest !== undefined ||
    (current !== undefined && (await hadValues(context, current.arn, container, [parts.tag ?? '']))) ||
    (await context.aws.lookUpImage(image))?.exists === true;
  if (!secure || (await isImage())) return image;
  throw new Refusal(
    `image-from names the SecureString ${name}, and neither ECR nor a recent revision shows that its value is a tag of ${repository}. ` +
      'It may be a secret, so it is not deployed. Check its name, or give image-tag.',
  );
}

function partsOf(value: string): { tag?: string; digest?: string } | undefined {
  if (isDigest(value)) return { digest: value };
  const [before = '', after] = value.split('@');
  if (isTag(before) && (after === undefined || isDigest(after))) return { tag: before, digest: after };
  const { tag, digest } = splitImage(value);
  return imageFault(value) || !(tag ?? digest) ? undefined : { tag, digest };
}
