import { present } from '../model/collections.ts';
import type { Container } from '../model/definition/definition.ts';
import { namesImage } from '../model/image/parameter.ts';
import {
  describeRun,
  isLive,
  leadingClaim,
  logNameOf,
  unreadableLog,
  type Claim,
  type DeployLog,
} from '../model/log/deploy-log.ts';
import { say, SYNC } from '../model/text/cure.ts';
import { notice, problem, warning, type Note } from '../model/text/words.ts';
import type { Live } from './live.ts';
import { nameOf, type ParameterSources } from './parameter-sources.ts';
import { creates, type Resource } from './plan.ts';
import { containersIn } from './planned.ts';

/** A service, or a family that has none, as the deploy log bears on it. */
export interface Subject {
  definition: Resource | undefined;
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
export function logVerdict(subject: Subject, live: Live, sources: ParameterSources): LogVerdict {
  const { definition, planned, running, isTouched } = subject;
  if (live.logs.size === 0) return { notes: [], isFinal: false };
  const known = [planned, running, containersIn(definition?.before)].flatMap((containers) => containers ?? []);
  const notes = [...live.logs].flatMap(([parameter, log]) => {
    if (!sources.mayFeed(parameter, definition)) return [];
    const claimed = log === 'newer' ? [] : log.claims.map(({ value }) => value);
    const values = [sources.valueRead(parameter), live.parameters.get(parameter), ...claimed];
    if (!values.some((value) => imageNamed(value, known))) return [];
    if (log === 'newer') return isTouched ? [warning(unreadableLog(logNameOf(parameter), 'newer'))] : [];
    const claim = leadingClaim(log, live.now);
    return present([claim ? claimNote(subject, parameter, claim, live.now) : rolledBackNote(subject, parameter, log)]);
  });
  return { notes, isFinal: notes.some(({ level }) => level !== 'warning') };
}

function claimNote(subject: Subject, parameter: string, claim: Claim, now: number): Note | undefined {
  const { isTouched, planned, rollingOut } = subject;
  const run = describeRun(claim.run);
  if (!isLive(claim, now)) {
    const text = say`${logNameOf(parameter)} was left open by ${run}, so ${parameter} may not name what runs. Run ${SYNC}, then plan again.`;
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
    `The apply would bring back ${image}, which was rolled back from, as ${logNameOf(parameter)} shows. ` +
      `Plan again, with the image built from ${parameter}. To have that image back, deploy it.`,
  );
}

/** For any `aws_ssm_parameter` of the plan. Only a deploy log gets a note. */
export function logResourceNotes(parameter: Resource, live: Live): Note[] {
  const name = nameOf(parameter);
  const exists = [...live.logs.keys()].some((recorder) => logNameOf(recorder) === name);
  if (!exists || !creates(parameter) || parameter.before) return [];
  return [
    problem(`The apply would create ${name}, which exists already, and fail. Set the module's create_log = false.`),
  ];
}
