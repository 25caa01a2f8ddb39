import { nameOf } from '../../aws/services.ts';
import { messageOf } from '../../errors.ts';
import { present, unique, withoutUndefined } from '../../model/collections.ts';
import type { Definition } from '../../model/definition/definition.ts';
import { namedValues } from '../../model/definition/render.ts';
import { namesImage, type Parameter } from '../../model/image/parameter.ts';
import type { DeployLog } from '../../model/log/deploy-log.ts';
import { isWholeCluster } from '../../model/log/targets.ts';
import { setTo } from '../../model/service/service.ts';
import { say, type Cure } from '../../model/text/cure.ts';
import { listed, warning, type Note } from '../../model/text/words.ts';
import { heldBy, type Sharers } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import type { Intent } from '../state/intent.ts';
import { findService } from './read-service.ts';
import { isValueOf } from './recorded-values.ts';

/** A target that a parameter's log lists, and the run does not have. */
export interface LeftOut {
  name: string;
  /** What it is set to. Absent for one that is gone, or out of the role's reach. */
  definition?: Definition;
  isGone?: boolean;
}

const DISOWN: Cure = { mode: 'sync', inputs: { override: 'parameter' } };

export const listedName = ({ service, wanted }: Pick<Intent, 'service' | 'wanted'>): string =>
  service ? nameOf(service) : wanted.family;

export function readLeftOut(context: Context, list: readonly string[], own: readonly string[]): Promise<LeftOut[]> {
  const readOne = async (name: string): Promise<LeftOut> => {
    const found = await context.aws.extras.ifAllowed('to see the other targets of a parameter', name, async () => {
      const definition = await definitionOf(context, name);
      return { definition, isGone: !definition };
    });
    return { name, ...found };
  };
  return Promise.all(list.filter((name) => !own.includes(name) && !isWholeCluster(name)).map(readOne));
}

async function definitionOf(context: Context, listedAs: string): Promise<Definition | undefined> {
  const { aws } = context;
  const [cluster = '', name] = listedAs.split('/');
  if (name === undefined) return (await aws.definitions.latest(listedAs))?.definition;
  const service = await findService(context, { cluster, name });
  return service?.status === 'ACTIVE' ? (await aws.definitions.recall(setTo(service))).definition : undefined;
}

/** The targets that the log lists and the run does not have, and that are on another image than `value`. */
export async function leftBehind(
  context: Context,
  { attempts }: Sharers,
  { targets }: DeployLog,
  value: string,
): Promise<Required<Omit<LeftOut, 'isGone'>>[]> {
  const own = attempts.flatMap(({ intent }) => [listedName(intent), intent.wanted.family]);
  const behind = (await readLeftOut(context, targets, own)).map(async ({ name, definition }) =>
    definition && !(await isValueOf(context, value, definition)) ? { name, definition } : undefined,
  );
  return present(await Promise.all(behind));
}

/** An apply would move such targets, so the run is not in sync, however its own stand. */
export async function leftBehindNote(
  context: Context,
  sharers: Sharers,
  log: DeployLog | undefined,
): Promise<Note | undefined> {
  const held = heldBy(sharers);
  if (!log || !held || held.isUnknown) return undefined;
  const behind = await leftBehind(context, sharers, log, held.value).catch(messageOf);
  if (typeof behind === 'string') return warning(`Could not read the other targets of ${held.name}: ${behind}`);
  if (behind.length === 0) return undefined;
  const [is, it] = behind.length === 1 ? ['is', 'it'] : ['are', 'them'];
  const what = `${held.name} also records ${listed(behind.map(({ name }) => name))}, which this run does not record there and which ${is} on another image`;
  const cure = cureFor(sharers, log, held, behind);
  const bring = cure ? say`To bring ${it} along, run ${cure}.` : 'Deploy one image to all of them.';
  return warning(
    say`${what}, so Terraform will plan to move ${it}. ${bring} If Terraform does not build ${it} from this parameter, run ${DISOWN}.`,
  );
}

function cureFor(
  { attempts: [{ intent }] }: Sharers,
  { rolledBack, deployed }: DeployLog,
  { name: parameter, value, secure }: Parameter,
  behind: readonly Required<Omit<LeftOut, 'isGone'>>[],
): Cure | undefined {
  const binding = intent.recording.bindings.find((item) => item.parameter === parameter);
  // A SecureString's value is spelled out only by the run that has deployed it.
  if (!binding || (secure && intent.steps.record[parameter] !== value)) return undefined;
  const earlier = present([...rolledBack, deployed?.previous?.value]);
  const items = behind.map(({ name, definition: { containerDefinitions: containers } }) => {
    const [cluster, service] = name.split('/');
    const recorded = containers.filter(({ image }) => earlier.some((other) => namesImage(other, image)));
    const meant = recorded.length > 0 ? recorded : containers.filter((item) => item.name === binding.container);
    const fields = containers.flatMap(namedValues).filter(([field]) => intent.recording.tagFields.includes(field));
    return withoutUndefined({
      ...(service ? { cluster, service } : { 'task-definition-family': name }),
      'container-name': (containers.length > 1 && meant.map((item) => item.name).join()) || undefined,
      'image-tag-fields': unique(fields.map(([field]) => field)).join() || undefined,
    }) as Record<string, string>;
  });
  const inputs = {
    ...(items.length === 1 ? items[0] : { targets: JSON.stringify(items) }),
    'ssm-parameter': parameter,
    ...(binding.format === 'digest'
      ? { 'image-from': parameter }
      : { [binding.format === 'image' ? 'image' : 'image-tag']: value }),
  };
  return { mode: deployed?.release?.undone ? 'rollback' : 'deploy', inputs, isElsewhere: true };
}
