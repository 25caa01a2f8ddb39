import { tagIn, turnAt } from './estate.ts';

const GREEN = ['deployed', 'registered', 'started'];

/** What the deploy log adds to the promise. Point 8 is about Terraform, 9 about freezes and 10 about commits. */
export function judgeLogs(judge, runs) {
  for (const run of runs.filter(({ result }) => result.status === 'frozen')) keepsFreeze(judge, run, runs);
  if (!judge.terraform.hasModule) return;
  keepsImages(judge);
  for (const run of runs.filter(({ commit, mode }) => commit !== undefined && mode === 'deploy'))
    keepsOrder(judge, run, runs);
}

/** No apply takes a service off an image that a run has put it on, unless that run began after the apply's guard. */
function keepsImages(judge) {
  const { actors, ledger } = judge;
  for (const { at, changes } of actors.applies.splice(0)) {
    for (const { tag, moves } of changes) {
      for (const target of moves) {
        const { deployment, at: since } = turnAt(target.service, at);
        const running = tagIn(deployment.definition);
        const owner = [...ledger.runs.values()].findLast((run) =>
          ledger.updatesOf(run, target).some((update) => Math.abs(update.at - since) < 5),
        );
        const hasWritten = ledger.sim.aws.calls.some(
          ({ input, appliedAt }) => input.Name === target.parameter && input.Value === tag && appliedAt > since,
        );
        const result = owner?.result.targets?.find((item) => item.target.split('/').at(-1) === target.label);
        // An apply may carry the image of a deploy that is rolling out, and may end one that has failed.
        const isDeployed = owner && owner.tag === running && GREEN.includes(result?.status);
        const isRolling = ledger.sim
          .logs(target.parameter)
          .some(
            ({ state, value, since: claimed }) =>
              state === 'rolling' &&
              value === tag &&
              Date.parse(claimed) >=
                Date.parse(ledger.sim.logs(target.parameter).find((log) => log.value === running)?.since) - 6000,
          );
        const lostItsLog = owner?.result.targets?.some(({ notes }) =>
          notes.some(({ text }) => /Could not write/.test(text)),
        );
        judge.hold(
          8,
          running === tag || !isDeployed || isRolling || hasWritten || lostItsLog,
          `an apply took ${target.label} from ${running} to ${tag}`,
        );
      }
    }
  }
}

function keepsFreeze(judge, freeze, runs) {
  const { sim, ledger } = judge;
  for (const target of freeze.targets) {
    // Only a run that died between overwriting it and merging leaves the freeze for the next reader to find.
    const isSeen = sim.log(target.parameter).freeze !== undefined || runs.some(({ mishap }) => mishap);
    judge.hold(9, isSeen, `the freeze of ${target.parameter} was lost`);
    const later = runs.filter(
      (run) => run.mode === 'deploy' && ledger.callsOf(run)[0]?.at > freeze.endedAt + ledger.readLag,
    );
    for (const run of later.filter(({ targets }) => targets.includes(target))) {
      const writes = ledger.about(run, target, /^(Register|Update|Create)/);
      judge.hold(9, writes.length === 0, `${run.name} deployed ${target.label}, which was frozen`);
    }
  }
}

/** Where only deploys with commits took part, a newer one that ended green is not undone by an older. */
function keepsOrder(judge, newer, runs) {
  const { sim, ledger } = judge;
  for (const { target: label, status } of newer.result.targets ?? []) {
    const target = newer.targets.find((item) => item.label === label.split('/').at(-1));
    const others = runs.filter(
      (run) => run !== newer && run.targets.includes(target) && !['check', 'status', 'freeze'].includes(run.mode),
    );
    const areOlder = others.every((run) => run.mode === 'deploy' && run.commit < newer.commit && !run.mishap);
    if (!GREEN.includes(status) || !newer.tag || newer.mishap || others.length === 0 || !areOlder) continue;
    if (ledger.actorWrites(target).some(({ at }) => at > ledger.callsOf(newer)[0].at - 20_000)) continue;
    judge.hold(
      10,
      sim.value(target.parameter) === newer.tag,
      `${target.parameter} is not on the commit of ${newer.name}`,
    );
  }
}
