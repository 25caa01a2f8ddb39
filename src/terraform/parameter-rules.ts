import { groupBy, present } from '../model/collections.ts';
import { namesImage } from '../model/image/parameter.ts';
import { describeFreeze, logNameOf } from '../model/log/deploy-log.ts';
import { isWholeCluster, strangersTo } from '../model/log/targets.ts';
import { say, withInput } from '../model/text/cure.ts';
import { quoted } from '../model/text/text.ts';
import { isProblem, listed, problem, warning, type Note } from '../model/text/words.ts';
import { modulesAbove } from './address.ts';
import { PLAN_AGAIN } from './image-rules.ts';
import { nameOf } from './parameter-sources.ts';
import {
  changedAttributes,
  creates,
  deletes,
  isUnknown,
  parameterValue,
  textOf,
  writes,
  type Resource,
  type TerraformPlan,
} from './plan.ts';
import { familyIn } from './planned.ts';
import type { PlanTarget, Targets } from './targets.ts';

const OWN_NAME = "If it is another environment's, give this one a parameter of its own.";

export interface ParameterVerdict {
  /** The plan's resources for the parameter, and those for its log that have a note. */
  notes: Map<Resource, Note[]>;
  /** That the parameter is not these targets'. */
  doubt?: { followers: PlanTarget[]; note: Note };
  /** It is the cause of whatever else the plan does to those targets, so no other cure is to be given. */
  isCause: boolean;
}

/** The rules about each image parameter and its deploy log, by the parameter's name. */
export function parameterVerdicts(targets: Targets, overridesParameter: boolean): Map<string, ParameterVerdict> {
  const named = targets.plan.parameters.flatMap((resource) =>
    [...new Set([nameOf(resource), textOf(resource.before, 'name')])].map((name) => ({ name, resource })),
  );
  const byName = groupBy(named, ({ name }) => name);
  const resourcesOf = (name: string): Resource[] => (byName.get(name) ?? []).map(({ resource }) => resource);

  const verdictOn = (name: string): ParameterVerdict => {
    const [images, logs] = [resourcesOf(name), resourcesOf(logNameOf(name))];
    const notes = new Map<Resource, Note[]>(images.map((resource) => [resource, []]));
    const move = moveIn(images) ?? moveIn(logs);
    if (move) return { notes: notes.set(move.from, [movedNote(targets.plan, move)]), isCause: true };
    const doubt = ownerDoubt(targets, name, overridesParameter);
    if (doubt && isProblem(doubt.note)) return { notes, doubt, isCause: true };

    const lost = [...images, ...logs].filter((resource) => deletes(resource) && !isRecreated(resource, images));
    const loss = lossNote(targets, name, lost);
    if (loss) notes.set(lost[0]!, [loss]);
    for (const resource of images.filter(writes)) notes.get(resource)!.push(...resetNotes(targets, resource));
    const clash = logs.find((resource) => creates(resource) && !resource.before && targets.live.logs.has(name));
    const exists = `The apply would create ${logNameOf(name)}, which exists already, and fail.`;
    if (clash)
      notes.set(clash, [
        problem(`${exists} ${OWN_NAME} If not, set the module's create_log = false, or import the log.`),
      ]);
    return { notes, doubt, isCause: false };
  };
  return new Map(targets.imageParameters().map((name) => [name, verdictOn(name)]));
}

/** An image parameter that is replaced under its name is a matter of its value. */
const isRecreated = (resource: Resource, images: readonly Resource[]): boolean =>
  images.includes(resource) && creates(resource) && nameOf(resource) === textOf(resource.before, 'name');

interface Move {
  from: Resource;
  to: Resource;
}

function moveIn(namesakes: readonly Resource[]): Move | undefined {
  const from = namesakes.find((resource) => deletes(resource) && !resource.after);
  const to = namesakes.find((resource) => creates(resource) && !resource.before);
  return from && to && { from, to };
}

function movedNote({ resources }: TerraformPlan, { from, to }: Move): Note {
  const within = (module: string): Resource[] => resources.filter(({ address }) => address.startsWith(`${module}.`));
  // The outermost module that has moved as a whole, if one has.
  const modules = modulesAbove(from.module).flatMap((old) =>
    modulesAbove(to.module)
      .filter((current) => from.address.slice(old.length) === to.address.slice(current.length))
      .filter((current) => within(old).every(({ after }) => !after) && within(current).every(({ before }) => !before))
      .map((current) => [old, current]),
  );
  const [old, current] = modules[0] ?? [from.address, to.address];
  return problem(
    `${old} has become ${current}, so the apply would delete ${nameOf(from)} and create it anew. Add this, and plan again:\n` +
      `moved {\n  from = ${old}\n  to   = ${current}\n}`,
  );
}

/** Says so, if the log lists other targets and none of those that the plan builds from the parameter. */
export function ownerDoubt(targets: Targets, parameter: string, isOverridden = false): ParameterVerdict['doubt'] {
  const list = remaining(targets, parameter);
  if (list.length === 0) return undefined;
  const certain = targets.following(parameter);
  const followers = [...certain, ...targets.perhapsFollowing(parameter)].filter(({ resource }) => resource.after);
  const sharers = followers.flatMap(({ names, definition }) =>
    names.map((name) => ({ name, family: (definition && familyIn(definition)) ?? '' })),
  );
  const strangers = strangersTo(list, sharers, present(list.map((name) => targets.live.listed.get(name)?.family)));
  if (strangers.length === 0) return undefined;
  const whose = `Its image ${certain.length > 0 ? 'is' : 'seems to be'} built from ${parameter}, whose deploy log lists ${listed(list)}, and not ${listed(strangers)}. So it would follow their deploys. ${OWN_NAME}`;
  // A family is in no cluster, so it may well be a job of that environment's, in a root module of its own.
  if (isOverridden || !followers.some(({ service }) => service)) return { followers, note: warning(whose) };
  const cure = say`If it is meant to be shared, set ${withInput('override', 'parameter')} until a deploy has listed it.`;
  return { followers, note: problem(say`${whose} ${cure}`) };
}

/** The targets that the log lists, without those that are gone. */
const remaining = (targets: Targets, parameter: string): string[] =>
  (targets.logOf(parameter)?.targets ?? []).filter((name) => !targets.live.listed.get(name)?.isGone);

/** `lost` is what the apply deletes of the parameter and its log. */
function lossNote(targets: Targets, parameter: string, lost: readonly Resource[]): Note | undefined {
  if (lost.length === 0) return undefined;
  const { all, plan, sources } = targets;
  const stays = ({ resource }: PlanTarget): boolean => resource.after !== undefined || !deletes(resource);
  const inPlan = new Set(all.flatMap(({ names }) => names));
  const users = [
    ...all.filter((target) => stays(target) && targets.isOwn(parameter, target)).map(({ names }) => names[0]),
    ...remaining(targets, parameter).filter((name) => !inPlan.has(name) && !isWholeCluster(name)),
  ];
  const deleted = `The apply deletes ${lost.map(({ before }) => textOf(before, 'name')).join(' and ')}`;
  const cure = `Undo that change, or run terraform state rm ${lost.map(({ address }) => quoted(address)).join(' ')} first, which leaves SSM as it is.`;
  const freeze = targets.logOf(parameter)?.freeze;
  if (users.length > 0) {
    const erased = freeze && lost.some(({ before }) => textOf(before, 'name') !== parameter);
    const frozen = erased ? ` That lifts a freeze: it is ${describeFreeze(freeze)}.` : '';
    return problem(`${deleted}, still in use by ${listed(present(users))}.${frozen} ${cure}`);
  }
  const isDestroyPlan = plan.resources.every(({ after }) => !after);
  if (!isDestroyPlan && sources.instancesOf(parameter).some(({ type }) => type.startsWith('data.')))
    return problem(`${deleted}, though this Terraform goes on reading ${parameter}. ${cure}`);

  const value = targets.live.parameters.get(parameter) ?? sources.valueRead(parameter);
  const mayUse = (target: PlanTarget): boolean =>
    stays(target) &&
    targets.mayBeOwn(parameter, target) &&
    sources.unexplainedImages(target.definition).some((image) => namesImage(value, image));
  if (!all.some(mayUse)) return undefined;
  return warning(
    `${deleted}. An image that stays in use has its value (${value}), so deploys may still write it. ${cure}`,
  );
}

function resetNotes({ live, currentImages, sources }: Targets, parameter: Resource): Note[] {
  const name = textOf(parameter.after, 'name') ?? '';
  const isSameName = name === textOf(parameter.before, 'name');
  const holds = live.parameters.get(name) ?? (isSameName ? parameterValue(parameter.before) : undefined);
  if (holds !== undefined && !parameter.before && sources.withLog.has(name)) {
    return [
      problem(
        `The apply would create ${name}, which exists already, and fail. ${OWN_NAME} If not, leave the module's initial_value out.`,
      ),
    ];
  }
  if (!currentImages.some((image) => namesImage(holds, image))) return [];
  const value = parameterValue(parameter.after);
  if (value === undefined && (isUnknown(parameter, 'value') || isUnknown(parameter, 'insecure_value'))) {
    return [warning(`Its value is unknown until apply, so it may stop recording ${holds}.`)];
  }
  // Any update but one of tags writes the value too.
  const isRewritten =
    creates(parameter) || changedAttributes(parameter).some((attribute) => !attribute.startsWith('tags'));
  if (!isRewritten || value === holds) return [];
  let cure = 'Add lifecycle { ignore_changes = [insecure_value] }, or [value].';
  if (value === parameterValue(parameter.before)) cure = `The plan is stale. ${PLAN_AGAIN}`;
  else if (!parameter.before) cure = `${OWN_NAME} If not, import it, and ignore changes to its value.`;
  else if (creates(parameter)) cure = `It is replaced, for ${listed(parameter.replacedFor)}. Undo that.`;
  return [problem(`The apply would reset ${name}, which records the deployed image (${holds}). ${cure}`)];
}
