import { tagIn, turnAt } from './estate.ts';

const GREEN = ['deployed', 'registered', 'started'];

/** What the deploy log adds to the promise. Point 8 is about Terraform, and 9 about freezes. */
export function judgeLogs(judge, runs) {
  for (const run of runs.filter(({ result }) => result.status === 'frozen')) keepsFreeze(judge, run, runs);
  for (const run of runs.filter(({ result }) => result.status === 'unfrozen')) liftsFreeze(judge, run, runs);
  if (judge.terraform.hasModule) keepsImages(judge);
}

/** The log as the rule of the register has it, worked out here and not by the product. */
export function standingLog({ world }, parameter) {
  const { versions = [] } = world.parameters.get(`${parameter}.deploys`) ?? {};
  const logs = versions.map(({ Value, Version }) => ({ ...JSON.parse(Value), Version }));
  return logs.findLast(({ after, Version }) => after === undefined || after === Version - 1) ?? logs.at(-1);
}

/** Runs of this mode on the target that may have written after `run` did. */
const mayFollow = (run, runs, mode, target) =>
  runs.some((other) => other.mode === mode && other.targets.includes(target) && other.endedAt > run.startedAt);

function liftsFreeze(judge, unfreeze, runs) {
  for (const target of unfreeze.targets.filter((item) => !mayFollow(unfreeze, runs, 'freeze', item))) {
    judge.hold(9, !standingLog(judge.sim, target.parameter)?.freeze, `${target.parameter} is still frozen`);
  }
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
        judge.hold(
          8,
          running === tag || !isDeployed || isRolling || hasWritten || lostItsLog(owner),
          `an apply took ${target.label} from ${running} to ${tag}`,
        );
      }
    }
  }
}

function keepsFreeze(judge, freeze, runs) {
  const { sim, ledger, terraform } = judge;
  for (const target of freeze.targets.filter((item) => !mayFollow(freeze, runs, 'unfreeze', item))) {
    judge.hold(
      9,
      standingLog(sim, target.parameter).freeze !== undefined,
      `the freeze of ${target.parameter} was lost`,
    );
    // A read may miss a log that the freeze has only just created.
    const seenFrom = freeze.endedAt + (terraform.hasModule ? 0 : ledger.readLag);
    const later = runs.filter((run) => run.mode === 'deploy' && run.startedAt > seenFrom);
    for (const run of later.filter(({ targets }) => targets.includes(target))) {
      const writes = ledger.about(run, target, /^(Register|Update|Create)/);
      judge.hold(9, writes.length === 0 || lostItsLog(run), `${run.name} deployed ${target.label}, which was frozen`);
    }
  }
}

const lostItsLog = ({ result }) =>
  result?.targets?.some(({ notes }) => notes.some(({ text }) => /Could not write/.test(text)));
