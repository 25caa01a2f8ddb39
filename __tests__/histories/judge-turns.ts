import { latestOf, tagIn } from './estate.ts';
import { BRANCHES } from './runs.ts';

const GREEN = ['deployed', 'unchanged', 'registered', 'started'];
/** After these a run may be unable to finish, and then only what it says is held against it. */
const DEATHS = ['kill', 'expired', 'outage', 'refuse'];

/** By parameter: its value, whether its services are at rest, and what the module would see of its log. */
export function snapshotOfRest({ sim, targets, terraform }) {
  sim.world.time.catchUp();
  const of = ({ parameter }) => ({
    tag: sim.value(parameter),
    log: terraform.hasModule && sim.log(parameter),
    isOpen: terraform.read(parameter).isOpen,
    at: sim.clock.now(),
  });
  return new Map(targets.map((target) => [target.parameter, of(target)]));
}

/**
 * Points 10 and 11 of the promise. With logs, and no death or outside actor, a round ends as if its runs had come one
 * after another. No race excuses anything here, unless a run was told not to wait.
 */
export function judgeTurns(judge, runs, before, atEnd) {
  const { terraform, actors, targets } = judge;
  const [{ at: startedAt }] = before.values();
  const isCalm = !runs.some(({ mishap }) => DEATHS.includes(mishap)) && !actors.writes.some(({ at }) => at > startedAt);
  if (!terraform.hasModule || !isCalm) return;
  if (runs.length >= 4) judge.count('a calm round of 4 runs or more');
  for (const parameter of new Set(targets.map((target) => target.parameter))) {
    const group = targets.filter((target) => target.parameter === parameter);
    const own = runs
      .filter(({ targets: theirs, mode }) => theirs.includes(group[0]) && !['check', 'status'].includes(mode))
      .map((run) => ({ ...run, run, ...resultIn(run, group) }));
    const round = { judge, parameter, group, runs: own, all: runs, before: before.get(parameter) };
    logIsIdle(round, atEnd.get(parameter));
    endsInSerialOrder(round);
    noRolloutIsCutShort(round);
    newestCommitStays(round);
  }
}

function resultIn({ result }, group) {
  const entries = result.targets.filter(({ target }) => group.some(({ label }) => label === target.split('/').at(-1)));
  const said = entries.flatMap(({ message, notes }) => [message, ...notes.map(({ text }) => text)]).join(' ');
  return { entries, said, isGreen: entries.length > 0 && entries.every(({ status }) => GREEN.includes(status)) };
}

export const isBadImage = (tag) => /crash|exits|missing|partly-bad/.test(tag);
const isBad = (run) => isBadImage(run.tag) || run.failsVerifying || run.tasks.some(({ word }) => /exit-1/.test(word));
const imageOf = (run) => run.tag ?? run.entries[0]?.attemptedImage?.split(':').at(-1);
const deploys = ({ mode }) => ['deploy', 'rollback', 'continue'].includes(mode);
const takesOver = (run) => run.mode === 'rollback' || (run.mode === 'deploy' && (run.haste || !run.waits));

/** What leaves a group unsettled even when a run is alone: it does not wait for a rollout or a task, or it meets a pause. */
function isLeftOpenByDesign({ runs, group }) {
  const mayPause = group.some(({ pauses }) => pauses);
  return runs.some(
    (run) =>
      deploys(run) &&
      ((!run.waits && isBadImage(run.tag ?? run.entries[0]?.imageTag)) ||
        (run.mode === 'rollback' &&
          !run.isGreen &&
          (!run.waits || /stays set to|has not passed its checks/.test(run.said))) ||
        (!run.isGreen && /stays registered, since task.*task was not waited for/s.test(run.said)) ||
        (mayPause && /Going back to \S+ is a new deployment/.test(run.said)) ||
        (run.entries.some(({ status }) => status === 'paused') && !isContinued(run, runs))),
  );
}

/**
 * A run has failed after cutting into a release, as it or that release's run was told to. Each service goes back to the
 * last image that it had proved, and those may differ.
 */
function wentBackOverUnproved({ judge, runs, group }) {
  const hasCutIn = (run, target) => {
    const [{ at } = {}] = judge.ledger.updatesOf(run, target);
    const turn = target.service.turns.findLast((item) => item.at < at && tagIn(item.deployment.definition) !== run.tag);
    return turn !== undefined && (turn.completedAt ?? turn.servedAt) === undefined;
  };
  // A family with no service has no say in the parameter, so its part in a split is worded as drift.
  const split = group.every(({ service }) => service)
    ? /shared by images that differ/
    : /shared by images that differ|holds \S+, but \S+ is what runs/;
  const saysSo = ({ said }) => /Took over/.test(said) && split.test(said);
  if (runs.some((run) => takesOver(run) && !run.isGreen && saysSo(run))) return true;
  const wentBack = runs.filter(({ entries }) => entries.some(({ status }) => status === 'reverted'));
  return runs.some(takesOver) && wentBack.some(({ run }) => group.some((item) => item.service && hasCutIn(run, item)));
}

const isContinued = ({ name }, runs) => runs.some((other) => other.name === `${name}-continue` && other.isGreen);

function logIsIdle({ judge, parameter, runs }, { log, isOpen }) {
  const isPaused = log.stage === 'paused' && runs.some((run) => run.name === log.run.reason && !isContinued(run, runs));
  judge.hold(
    11,
    isPaused || (log.state === 'idle' && isOpen),
    `${parameter}.deploys is not idle when the last run ends`,
  );
}

/** All of the group is on one image, and that is the image of a run which no green run of another came after. */
function endsInSerialOrder(round) {
  const { judge, parameter, group, runs, before } = round;
  if (isLeftOpenByDesign(round)) return judge.count('a calm group is left open by design');
  const tag = judge.sim.value(parameter);
  const tags = group.flatMap(({ service, family }) => [
    latestOf(judge.sim, family),
    service && (service.isCodeDeploy ? service.hasTraffic : service.primary).definition,
  ]);
  const found = [...new Set(tags.filter(Boolean).map(tagIn))];
  if (found.length > 1 && wentBackOverUnproved(round)) return judge.count('a calm group is split by a failed takeover');
  judge.hold(11, found.join() === tag, `${parameter} names ${tag}, and its targets end on ${found.join()}`);

  const isFollowedByAnother = (endedAt) =>
    runs.some((other) => deploys(other) && other.isGreen && imageOf(other) !== tag && other.startedAt > endedAt);
  const mayBeLast = (run) =>
    deploys(run) && imageOf(run) === tag && !isBadFor(run, group) && !isFollowedByAnother(run.endedAt);
  const isAsBefore = tag === before.tag && !isFollowedByAnother(-Infinity);
  judge.hold(11, isAsBefore || runs.some(mayBeLast), `no order of the runs leaves ${parameter} on ${tag}`);
}

/** A run may be bad for some groups only, and an image that crashes is none the worse for a family. */
function isBadFor(run, group) {
  const failsTask = run.tasks.some(({ word, gates }) => /exit-1/.test(word) && gates.includes(group[0]));
  const hasService = group.some(({ service }) => service);
  const crashes =
    run.action === 'partly-bad'
      ? group.some(({ service, family }) => service && family === run.targets.at(-1).family)
      : isBadImage(run.tag);
  return (failsTask && hasService) || (hasService && (crashes || run.failsVerifying));
}

/** From its first task or update to its last, a run has the group to itself, unless another was told to take over. */
function noRolloutIsCutShort({ judge, parameter, group, runs }) {
  const writesOf = ({ run }) =>
    group
      .flatMap((target) => judge.ledger.about(run, target, /^(Register|Update|Create)/))
      .map(({ appliedAt }) => appliedAt);
  const recordingOf = ({ run }) =>
    judge.ledger.about(run, group[0], /^PutParameter$/).filter(({ input }) => input.Name === parameter);
  if (runs.some(takesOver)) return;
  const spans = runs
    .map((run) => ({ run, moments: [...writesOf(run), ...recordingOf(run).map(({ appliedAt }) => appliedAt)] }))
    .filter(({ moments }) => moments.length > 0)
    .map(({ run, moments }) => ({ ...run, from: Math.min(...moments), to: Math.max(...moments) }))
    .sort((a, b) => a.from - b.from);
  for (const [index, span] of spans.slice(1).entries()) {
    const pair = [span, spans[index]];
    // A `continue` starts no rollout. It lets the other's go on, and both record its image.
    if (pair.some(({ mode }) => mode === 'continue') && new Set(pair.map(imageOf)).size === 1) continue;
    judge.hold(11, span.from > spans[index].to, `${span.name} cut into ${spans[index].name} at ${parameter}`);
  }
}

function newestCommitStays(round) {
  const { judge, parameter, runs, all, group } = round;
  const tag = judge.sim.value(parameter);
  const named = runs.filter((run) => run.mode === 'deploy' && run.action !== 'running');
  const isOnMain = ({ commit }) => commit < BRANCHES;
  // A rollback, and a deploy whose commit is in no order with the others, may rightly come last.
  if (!named.every(isOnMain) || runs.some(({ mode }) => mode === 'rollback') || isLeftOpenByDesign(round)) return;
  const final = Math.max(-1, ...named.filter((run) => run.tag === tag).map(({ commit }) => commit));
  for (const run of named.filter(({ isGreen }) => isGreen)) {
    judge.hold(10, final >= run.commit, `${parameter} ends on an older commit than that of ${run.name}`);
  }

  const [newest, second] = named.toSorted((a, b) => b.commit - a.commit);
  if (!second || second.commit === newest.commit) return;
  const isItsOwnFault = isBad(newest) || newest.mishap === 'cancel' || newest.action === 'wrong-parameter';
  // These would stop it just as well if it came after the others had ended.
  const isRefusedInAnyOrder = newest.result.targets.some(
    ({ cause, message }) =>
      cause === 'frozen' || /CodeDeploy runs one deployment at a time|5 active deployments/.test(message),
  );
  // Its other groups, and so its gates, are subject to runs that this group does not have.
  const hasOtherRivals =
    newest.targets.length > group.length && all.some((run) => deploys(run) && !runs.some((own) => own.run === run));
  const isTakenOver =
    runs.some((run) => run !== newest && takesOver(run) && run.action === 'running') || newest.haste === 'deadline';
  // An image that has failed another run's check or task is refused to those that waited behind it.
  const hasFailedAhead =
    /While this run waited, its image failed/.test(newest.said) &&
    runs.some((run) => run !== newest && imageOf(run) === newest.tag && isBad(run));
  if (isItsOwnFault || hasFailedAhead || isRefusedInAnyOrder || hasOtherRivals || isTakenOver) return;
  judge.count('the newest commit had to stay');
  judge.hold(10, tag === newest.tag, `${parameter} is not on the newest commit, that of ${newest.name}`);
}
