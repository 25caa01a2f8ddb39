import { present } from '../model/collections.ts';
import type { Container } from '../model/definition/definition.ts';
import { namesImage } from '../model/image/parameter.ts';
import {
  describeFreeze,
  describeRun,
  isLive,
  leadingClaim,
  logNameOf,
  unreadableLog,
  type Claim,
  type DeployLog,
} from '../model/log/deploy-log.ts';
import { mention, say } from '../model/text/cure.ts';
import { notice, problem, warning, type Note } from '../model/text/words.ts';
import { creates } from './plan.ts';
import { containersIn, restarts } from './planned.ts';
import type { PlanTarget, Targets } from './targets.ts';

/** A target, as the deploy log bears on it. */
export interface Subject {
  target: PlanTarget;
  /** Whether the apply registers a revision for it, or moves it to one. */
  isTouched: boolean;
  /** What the apply gives it, if that is known. */
  planned?: readonly Container[];
  running?: readonly Container[];
  /** What ECS is rolling out to it now, if anything. */
  rollingOut?: readonly Container[];
}

export interface LogVerdict {
  notes: Note[];
  /** The logs have settled whether the apply undoes a deploy. */
  isFinal: boolean;
}

const imageNamed = (value: string | undefined, containers: readonly Container[] = []): string | undefined =>
  containers.find(({ image }) => image && namesImage(value, image))?.image;

/** What the deploy logs of a subject's parameters say of the apply. */
export function logVerdict(targets: Targets, subject: Subject): LogVerdict {
  const { live, sources } = targets;
  const { target, planned, running, isTouched } = subject;
  if (live.logs.size === 0) return { notes: [], isFinal: false };
  const known = [planned, running, containersIn(target.definition?.before)].flatMap((containers) => containers ?? []);
  const notes = [...live.logs].flatMap(([parameter, log]) => {
    if (!targets.mayBeOwn(parameter, target)) return [];
    const claimed = log === 'newer' ? [] : log.claims.map(({ value }) => value);
    const values = [sources.valueRead(parameter), live.parameters.get(parameter), ...claimed];
    if (!values.some((value) => imageNamed(value, known))) return [];
    if (log === 'newer') return isTouched ? [warning(unreadableLog(logNameOf(parameter), 'newer'))] : [];
    const claim = leadingClaim(log, live.now);
    return present([claim ? claimNote(targets, subject, parameter, claim) : rolledBackNote(subject, parameter, log)]);
  });
  return { notes, isFinal: notes.some(({ level }) => level !== 'warning') };
}

function claimNote(targets: Targets, subject: Subject, parameter: string, claim: Claim): Note | undefined {
  const { target, isTouched, planned, rollingOut } = subject;
  const run = describeRun(claim.run);
  if (!isLive(claim, targets.live.now)) {
    const sync = targets.isOwn(parameter, target)
      ? targets.syncCure(target, parameter)
      : say`${mention('sync')} for the services that use it`;
    const text = say`${logNameOf(parameter)} was left open by ${run}, so ${parameter} may not name what runs. Run ${sync}, then plan again.`;
    return isTouched ? problem(text) : warning(text);
  }
  if (!isTouched) return undefined;
  if (claim.state === 'holding') {
    return problem(
      `${parameter} is held by ${run}, for a step that this apply must not overtake, such as a migration. Wait for it to end, then plan again.`,
    );
  }
  // ECS may be busy with a rollout that the log knows nothing of. That is for the rules that look at ECS.
  if (rollingOut && !imageNamed(claim.value, rollingOut)) return undefined;
  const carried = imageNamed(claim.value, planned);
  if (carried)
    return notice(`The apply carries ${carried}, which is being rolled out by ${run}, so it undoes nothing.`);
  return problem(
    `Another image is being rolled out by ${run}, and this apply would undo that. Wait for it to end, then plan again.`,
  );
}

function rolledBackNote({ isTouched, planned, running }: Subject, parameter: string, log: DeployLog): Note | undefined {
  const returning = log.rolledBack.filter((value) => !imageNamed(value, running));
  const [image] = present(returning.map((value) => imageNamed(value, planned)));
  if (!isTouched || !image) return undefined;
  return problem(
    `The apply would bring back ${image}, which failed or was rolled back from, as ${logNameOf(parameter)} shows. ` +
      `Plan again, with the image built from ${parameter}. To have that image back, deploy it.`,
  );
}

/** A freeze stops deploys and not Terraform, whose revision lacks whatever was mended by hand. */
export function freezeNotes(targets: Targets, target: PlanTarget): Note[] {
  const { resource, service } = target;
  if (!resource.before || !(service ? restarts(service) : creates(resource))) return [];
  const frozen = [...targets.live.logs.keys()].flatMap((parameter) => {
    const { freeze } = targets.logOf(parameter) ?? {};
    if (!freeze) return [];
    const isFrozen = targets.isOwn(parameter, target) || targets.perhapsFollowing(parameter).includes(target);
    return isFrozen ? { parameter, freeze } : [];
  });
  const harm = service ? 'restarts the service' : 'gives the family a new revision';
  return frozen.map(({ parameter, freeze }) =>
    warning(
      `The apply ${harm}, though ${parameter} is ${describeFreeze(freeze)}. Wait for the freeze to end, or first put into Terraform whatever was changed by hand.`,
    ),
  );
}
