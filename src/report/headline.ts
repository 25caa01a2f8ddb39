import { groupBy, present, unique } from '../model/collections.ts';
import { splitImage, tagOf } from '../model/image/image.ts';
import { isFailing, type SpelledTarget } from '../model/result.ts';
import { count, type Note } from '../model/text/words.ts';
import type { Mode } from '../settings/modes.ts';
import { ENDINGS, endingsOf, MARKS, type Subject } from './endings.ts';
import type { Request, RunReport } from './run-report.ts';
import { shortenerFor } from './short-values.ts';

const MOST_NAMES = 3;
const MOST_CLAUSES = 3;

const REFUSALS: Record<Mode, string> = {
  deploy: 'Did not deploy',
  rollback: 'Did not roll back',
  continue: 'Did not continue the deploy of',
  status: 'Could not read',
  check: 'Could not check',
  sync: 'Did not sync',
  freeze: 'Did not freeze',
  unfreeze: 'Did not unfreeze',
};

export interface Headline {
  mark: string;
  text: string;
}

/** What happened, and where. A green tick means that it is all done and in sync, with nothing to look at. */
export function headlineOf(report: RunReport): Headline {
  const { request, targets, status } = report;
  if (!request) return { mark: MARKS.bad, text: 'The inputs were refused, and nothing was done' };
  if (report.isRefused) return { mark: MARKS.bad, text: refusalOf(targets, request) };

  const all = targets.flatMap((target) => endingsOf(target, request).map((ending) => ({ ending, target })));
  const byEnding = groupBy(all, ({ ending }) => ending);
  const found = Object.values(ENDINGS).filter((ending) => byEnding.has(ending));
  const news = found.some(({ isQuiet }) => !isQuiet) ? found.filter(({ isQuiet }) => !isQuiet) : found;
  const [lead] = news;
  if (!lead) return { mark: MARKS.neutral, text: report.message.replace(/\.$/, '') };

  const isOneCluster = clustersOf(targets).length === 1;
  const shorten = shortenerFor(targets.flatMap((target) => present([versionOf(target), attemptOf(target)])));
  const opening = request.dryRun ? 'Dry run: ' : request.isPostStep ? 'After the step was cut short: ' : '';
  let text = opening;
  let hasNamedCluster = false;
  for (const ending of news.slice(0, MOST_CLAUSES)) {
    const alike = byEnding.get(ending)?.map(({ target }) => target) ?? [];
    const subject = subjectOf(alike, request, shorten);
    const clause = ending.clause(isOneCluster && hasNamedCluster ? { ...subject, where: '' } : subject);
    hasNamedCluster ||= subject.where !== '';
    text += `${text === opening ? '' : '; '}${text && !clause.startsWith(subject.who) ? inLowerCase(clause) : clause}`;
  }
  if (news.length > MOST_CLAUSES) text += '; and more';

  if (isFailing(status)) return { mark: MARKS.bad, text };
  const warnings = warningsIn([...report.notes, ...targets.flatMap(({ notes }) => notes)]);
  // These do not say why a tick is missing, as the other marks do.
  const isPlain = lead.mark === MARKS.good || lead.mark === MARKS.neutral || request.dryRun;
  if (isPlain && warnings > 0) text += `, with ${count(warnings, 'warning')}`;
  const isDoubtful = lead.mark === MARKS.good && (warnings > 0 || targets.some(mayBeOutOfSync));
  if (isDoubtful && warnings === 0) text += ', but not all is known to be in sync';
  // The post step knows nothing of the targets that the step had settled.
  const isPartial = lead.mark === MARKS.good && request.isPostStep;
  return { mark: isDoubtful || isPartial ? MARKS.doubtful : lead.mark, text };
}

/** The mark of one target's row, by the same rule. */
export function markOf(target: SpelledTarget, request: Request): string {
  const [{ mark }] = endingsOf(target, request);
  return mark === MARKS.good && (warningsIn(target.notes) > 0 || mayBeOutOfSync(target)) ? MARKS.doubtful : mark;
}

const warningsIn = (notes: readonly Note<string>[]): number =>
  unique(notes.filter(({ level }) => level !== 'notice').map(({ text }) => text)).length;

/** Lifting a freeze compares nothing. */
const mayBeOutOfSync = ({ inSync, status }: SpelledTarget): boolean => !inSync && status !== 'unfrozen';

const inLowerCase = (clause: string): string => clause.charAt(0).toLowerCase() + clause.slice(1);

function refusalOf(targets: readonly SpelledTarget[], { mode, dryRun, checksPlan, isPostStep }: Request): string {
  if (checksPlan) return 'Could not check the Terraform plan';
  const { who, where } = namesOf(targets);
  if (isPostStep) return `The step was cut short, and ${who}${where} could not be settled`;
  const refused = targets.filter(({ isHeldBack }) => !isHeldBack);
  const isFrozen = refused.length > 0 && refused.every(({ cause }) => cause === 'frozen');
  const isSome = refused.length > 0 && refused.length < targets.length;
  const culprits = isSome ? inWords(refused.map(namerFor(targets)), 'target') : '';
  const why = isFrozen ? `a freeze${culprits && ` of ${culprits}`}` : culprits;
  const refusal = `${REFUSALS[mode]} ${who}${where}${why && `, because of ${why}`}`;
  return dryRun ? `Dry run: ${inLowerCase(refusal).replace(/^did/, 'would')}` : refusal;
}

const clustersOf = (targets: readonly SpelledTarget[]): string[] =>
  unique(present(targets.map(({ cluster }) => cluster && cluster.split('/').at(-1))));

/** Names a target with its cluster, where these are in several. A label has it already if two services share a name. */
export function namerFor(all: readonly SpelledTarget[]): (target: SpelledTarget) => string {
  const isSpread = clustersOf(all).length > 1;
  return ({ target, cluster }) => {
    const name = cluster ? target.replace(`${cluster}/`, '') : target;
    return isSpread && cluster ? `${cluster}/${name}` : name;
  };
}

/** A few are named, and more are counted. */
function inWords(names: readonly string[], noun: string): string {
  if (names.length > MOST_NAMES) return count(names.length, noun);
  return [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' and ');
}

function namesOf(targets: readonly SpelledTarget[]): Pick<Subject, 'who' | 'where'> {
  if (targets.length === 0) return { who: "the cluster's services", where: '' };
  const clusters = clustersOf(targets);
  const isSpread = clusters.length > 1 && targets.length <= MOST_NAMES;
  return {
    who: inWords(
      targets.map(namerFor(targets)),
      targets.every(({ service, target }) => service && target.endsWith(service)) ? 'service' : 'target',
    ),
    where: clusters.length === 0 || isSpread ? '' : ` in ${inWords(clusters, 'cluster')}`,
  };
}

const tagOrDigest = (image: string | undefined): string | undefined =>
  image && (tagOf(image) ?? splitImage(image).digest);

/** A target's images are those of one container. To name them would mislead where it is another's that changes. */
const changesAnotherImage = ({ attemptedImage, previousImage, changes = [] }: SpelledTarget): boolean =>
  attemptedImage === previousImage && changes.some((line) => /^~ \S+\.image: /.test(line));

const versionOf = (target: SpelledTarget): string | undefined =>
  changesAnotherImage(target) ? undefined : (target.imageTag ?? tagOrDigest(target.image));
const attemptOf = (target: SpelledTarget): string | undefined =>
  target.attemptedImage === target.image ? versionOf(target) : tagOrDigest(target.attemptedImage);

function subjectOf(targets: readonly SpelledTarget[], { mode }: Request, shorten: (text: string) => string): Subject {
  const { who, where } = namesOf(targets);
  const common = (valueOf: (target: SpelledTarget) => string | undefined): string | undefined => {
    const [value, ...others] = unique(targets.map(valueOf));
    return value && others.length === 0 ? shorten(value) : undefined;
  };
  const [version, attempt] = [common(versionOf), common(attemptOf)];
  const withAttempt = mode === 'rollback' ? ` of ${who} to ${attempt}` : ` of ${attempt} to ${who}`;
  return {
    who,
    where,
    ...(targets.length === 1 ? { is: 'is', was: 'was' } : { is: 'are', was: 'were' }),
    image: (word) => (version ? `${word && ` ${word}`} ${version}` : ''),
    ofAttempt: attempt ? withAttempt : ` of ${who}`,
    run: mode === 'continue' ? 'deploy' : mode,
  };
}
