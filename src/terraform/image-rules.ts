import { revisionNumber, shortName } from '../model/arn.ts';
import { changesBetween, describeChange } from '../model/definition/compare.ts';
import type { Container, Definition } from '../model/definition/definition.ts';
import { splitImage } from '../model/image/image.ts';
import { namesImage } from '../model/image/parameter.ts';
import { mention, say } from '../model/text/cure.ts';
import { problem, warning, type Note } from '../model/text/words.ts';
import { realChanges, type Finding } from './finding.ts';
import { keyOf, type Live, type LiveService } from './live.ts';
import { logVerdict } from './log-rules.ts';
import { creates, textOf, type Resource } from './plan.ts';
import { containersIn, familyIn, moves, refBefore } from './planned.ts';
import type { PlanTarget, Targets } from './targets.ts';

export const PLAN_AGAIN = 'Plan again, without -refresh=false.';

/** Whether the service has been set to another revision than the plan knows of. */
export function hasMovedSincePlan(service: Resource, live: Live): boolean {
  const [known, now] = [textOf(service.before, 'task_definition'), live.services.get(keyOf(refBefore(service)))];
  return now !== undefined && revisionNumber(known) > 0 && shortName(known!) !== shortName(now.setTo);
}

/** The rules about an apply that would undo a deploy. */
export function imageNotes(targets: Targets, target: PlanTarget): Finding[] {
  const { live } = targets;
  const { resource, service, definition } = target;
  if (!resource.after) return [];
  const registers = definition !== undefined && creates(definition);
  if (!service) {
    // What a family runs is its latest revision.
    const running = live.definitions.get(familyIn(resource) ?? '')?.containerDefinitions;
    return logVerdict(targets, { target, isTouched: registers, planned: containersIn(resource.after), running }).notes;
  }
  const now = live.services.get(keyOf(refBefore(service)));
  const isTouched = moves(service) || registers;
  const destination = destinationOf(service, definition, live);
  const { notes, isFinal } = logVerdict(targets, {
    target,
    isTouched,
    planned: destination.containers,
    running: now?.runs?.containerDefinitions,
    rollingOut: now?.isRolling ? (live.definitions.get(now.setTo)?.containerDefinitions ?? []) : undefined,
  });
  if (isFinal || !isTouched || now?.status !== 'ACTIVE') return notes;
  return [...notes, ...undoNotes(targets, target, now, destination)];
}

interface Destination {
  arn?: string;
  registered?: Definition;
  containers?: Container[];
}

/** What the apply gives a service: a definition of the plan, or else a revision that is registered already. */
function destinationOf(service: Resource, definition: Resource | undefined, live: Live): Destination {
  const arn = textOf(service.after, 'task_definition');
  if (definition && (creates(definition) || !arn)) return { containers: containersIn(definition.after) };
  const registered = live.definitions.get(arn ?? '');
  return { arn, registered, containers: registered?.containerDefinitions };
}

function undoNotes(targets: Targets, target: PlanTarget, now: LiveService, destination: Destination): Finding[] {
  const { runs } = now;
  if (!now.wasEverHealthy) return [warning('The service has never been healthy, so this apply undoes nothing.')];
  if (now.isRolling) {
    return [
      problem(
        `A rollout of ${shortName(now.setTo)} is under way, and this apply would undo it. Wait for it to end, then plan again.`,
      ),
    ];
  }
  if (!moves(target.resource)) {
    // The service ignores its task_definition, so the harm waits for a deploy that names no image.
    const registered = containersIn(target.definition?.after) ?? [];
    const notes = registered.flatMap((container) => (runs && containerNote(targets, target, runs, container)) ?? []);
    return notes.map(({ text }) => warning(text));
  }
  if (!runs)
    return [warning('Its last rollout failed, and what it ran before is not known, so that was not compared.')];

  const { arn, registered, containers } = destination;
  if (!containers)
    return [warning('Its images are unknown until apply, so this cannot tell whether the apply undoes a deploy.')];
  const changes = registered ? changesBetween(runs, registered).map((change) => describeChange(change, 'images')) : [];
  return [
    ...(changes.length > 0 ? [realChanges(changes, `what runs, since it moves to ${shortName(arn!)}`)] : []),
    ...containers.flatMap((container) => containerNote(targets, target, runs, container) ?? []),
  ];
}

/** Says why the apply changes a container's image, unless that is an edit that someone means. */
function containerNote(targets: Targets, target: PlanTarget, runs: Definition, planned: Container): Note | undefined {
  const { live, sources, plannedImages } = targets;
  const { resource, definition } = target;
  const imageAmong = (containers: readonly Container[] | undefined): string | undefined =>
    containers?.find(({ name }) => name === planned.name)?.image;
  const running = imageAmong(runs.containerDefinitions);
  if (!running || running === planned.image) return undefined;
  const undo = moves(resource)
    ? `The apply would take container ${planned.name} off ${running}, and put it on ${planned.image}.`
    : `The service stays on ${running}, but the apply gives its family's latest revision ${planned.image}.`;
  const isOwn = ([name]: [string, string]): boolean => targets.isOwn(name, target);
  const parameters = [...live.parameters].filter(([name]) => targets.mayBeOwn(name, target));
  const recorders = parameters.filter(([, value]) => namesImage(value, running));
  // The parameter's value stays, so it is the repository that changes, on purpose.
  if (recorders.some(([name, value]) => namesImage(value, planned.image) && sources.valueRead(name) === value))
    return undefined;

  const reached = definition && sources.reachedBy(definition);
  const moved = recorders.filter(
    ([name]) => (reached?.includes(name) ?? true) && namesImage(sources.valueRead(name), planned.image),
  );
  const isUnseen = hasMovedSincePlan(resource, live) && imageAmong(containersIn(definition?.before)) !== running;
  if (moved.length > 0 || isUnseen) {
    const [own] = moved.find(isOwn) ?? [];
    return problem(
      `${undo} The plan is stale: it has not seen that deploy${own ? `, which ${own} records` : ''}. ${PLAN_AGAIN}`,
    );
  }

  const followersOf = (value: string): string[] => plannedImages.filter((image) => namesImage(value, image));
  // A sidecar can carry the same tag by chance.
  const isForThisRepository = ([, value]: [string, string]): boolean =>
    followersOf(value).length === 0 ||
    followersOf(value).some((image) => splitImage(image).repository === splitImage(running).repository);
  const [source] = sources.behind(definition, planned.name);
  const [recorder] = recorders.filter(isForThisRepository).find(isOwn) ?? [];
  if (recorder && recorder === source)
    return problem(`${undo} ${recorder} records the running one. Let Terraform leave that parameter's value alone.`);
  if (source && !sources.valueRead(source)) {
    return problem(
      say`${undo} ${source} does not exist, and the apply creates it with that image. Run ${targets.syncCure(target, source)}, leave the module's initial_value out, and plan again.`,
    );
  }
  const isEdited = imageAmong(containersIn(definition?.lastApplied ?? definition?.before)) !== planned.image;
  const possible = sources.perhapsBehind(definition, planned.name).filter((name) => targets.mayBeOwn(name, target));
  const behind = source ?? parameters.filter(isOwn).find(([, value]) => namesImage(value, planned.image))?.[0];
  if (behind) {
    const sync = targets.syncCure(target, behind);
    return source || isEdited || possible.includes(behind)
      ? warning(say`${undo} ${behind} names that image. If the running one is to stay, run ${sync} and plan again.`)
      : problem(say`${undo} The image is hard-coded. Run ${sync}, and build it from that parameter.`);
  }
  if (recorder) return problem(`${undo} The image is hard-coded. Build it from ${recorder}, which records what runs.`);

  // From here on, nothing shows whose parameter is whose, so none is named.
  const build = 'Build it from the SSM parameter that its deploys write';
  if (possible.length > 0) {
    const text = say`${undo} The image is hard-coded, or its parameter is behind: the plan does not show which. ${build}, and run ${mention('sync')} with that one.`;
    return isEdited ? warning(text) : problem(text);
  }
  const isRecorded = recorders.some(([, value]) => followersOf(value).length === 0);
  if (!isEdited || isRecorded) return problem(`${undo} The image is hard-coded. ${build}.`);
  const mayBeRecorded = recorders.some(isForThisRepository);
  return mayBeRecorded ? warning(`${undo} If that is not meant, it undoes a deploy. ${build}.`) : undefined;
}
