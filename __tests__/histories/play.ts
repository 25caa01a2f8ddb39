import { startGitHub } from '../stand-in/github.ts';
import { commitOf } from '../support/commits.ts';
import { seededRandom, Simulation } from '../support/simulation.ts';
import { Actors } from './actors.ts';
import { followCures } from './cures.ts';
import { addOutsider, buildEstate } from './estate.ts';
import { Judge } from './judge.ts';
import { judgeTurns, snapshotOfRest } from './judge-turns.ts';
import { isWrite, Ledger } from './ledger.ts';
import { makeMistake } from './operator.ts';
import { recover } from './recover.ts';
import { BRANCHES, describeRun, SECRET } from './runs.ts';
import { TerraformModel } from './terraform-model.ts';

const TIMING = {
  schedule: 300,
  start: 700,
  healthy: 900,
  crash: 400,
  drain: 400,
  complete: 300,
  stage: 300,
  deregister: 1200,
};

/** Plays one history. Gives the points of the promise that it broke, and calls `count` with all that it reached. */
export async function play(history, count) {
  const { unsure, latency, readLag, taskTakes, skipDestroy, hasModule } = history;
  const timing = { ...TIMING, job: taskTakes, rollBack: history.seed % 2 === 0 ? 300 : 4000 };
  const sim = await Simulation.open({ timing, unsure: { ...unsure, showsRollbackAtOnce: history.seed % 3 === 0 } });
  const github = await startGitHub();
  try {
    const targets = buildEstate(sim, history);
    const outsider = addOutsider(sim);
    sim.put(SECRET, '/secret', { Type: 'SecureString' });
    for (let number = 0; number <= 16; number++) {
      github.parents.set(commitOf(number), number > 0 ? commitOf(number - 1) : undefined);
      github.parents.set(commitOf(BRANCHES + number), commitOf(0));
    }
    await sim.clock.sleep(5000);
    const random = seededRandom(history.seed);
    const terraform = new TerraformModel(sim, targets, skipDestroy, hasModule);
    const actors = new Actors(sim, targets, terraform);
    const ledger = new Ledger(sim, targets, actors, readLag);
    const stage = { sim, targets, terraform, actors, ledger, count, github, outsider, random };
    const judge = new Judge(stage);
    sim.world.readLag = () => (random() < 0.5 ? random() * readLag : 0);
    for (const when of latency > 0 ? ['before', 'after'] : []) {
      sim.aws[when](
        () => true,
        () => sim.clock.sleep((random() * latency) / 2),
        { times: Infinity },
      );
    }
    for (const [index, round] of history.rounds.entries()) {
      await playRound(stage, judge, round, `r${index}`);
      if (judge.broken.length > 0) break;
    }
    if (hasModule && history.mistake && judge.broken.length === 0)
      await makeMistake(stage, judge, history.mistake, (run, mishap) => perform(stage, judge, run, mishap));
    return { broken: judge.broken, story: () => ledger.story() };
  } finally {
    await Promise.all([sim.close(), github.close()]);
  }
}

async function playRound(stage, judge, { runs, moves }, name) {
  const { sim, actors, count } = stage;
  const moving = [];
  const before = snapshotOfRest(stage);
  let isOver = false;
  for (const move of moves) {
    const start = () => void moving.push(actors.make(move).then((what) => count(`move ${move.kind}: ${what}`)));
    sim.aws.before(() => !isOver, start, { skip: move.atCall });
  }
  const played = await Promise.all(runs.map((run, index) => playRun(stage, judge, run, `${name}${'abcdefgh'[index]}`)));
  isOver = true;
  const atEnd = snapshotOfRest(stage);
  await Promise.all(moving);
  // Held calls land, and tasks and rollouts end.
  await sim.clock.sleep(20_000);
  sim.world.time.catchUp();
  judge.round(played.flat());
  judgeTurns(judge, played.flat(), before, atEnd);
  await followCures(stage, judge, played.flat(), (run) => perform(stage, judge, run));
  await recover(stage, judge, name);
}

async function playRun(stage, judge, planned, name) {
  const { sim } = stage;
  await sim.clock.sleep(planned.delay);
  const run = await perform(stage, judge, describeRun(stage, planned, name), planned.mishap);
  if (run.result.status !== 'paused') return [run];
  await sim.clock.sleep(planned.delay);
  const [{ tag }, verify] = [run, run.inputs['verify-command']];
  const inputs = { ...run.plainInputs, mode: 'continue', 'image-tag': tag, 'verify-command': verify };
  inputs['wait-for-minutes'] = run.inputs['wait-for-minutes'];
  return [
    run,
    await perform(stage, judge, {
      ...run,
      name: `${name}-continue`,
      mode: 'continue',
      inputs,
      tasks: [],
      waves: undefined,
    }),
  ];
}

async function perform({ sim, ledger, count, github }, judge, run, mishap) {
  const env =
    run.commit === undefined ? {} : { ...github.envAt(commitOf(run.commit)), GITHUB_RUN_ID: String(sim.runs) };
  const started = sim.start(run.inputs, env);
  ledger.enter(run, started.caller);
  run.startedAt = sim.clock.now();
  if (mishap) arrange(sim, run, started, mishap, count);
  run.result = await started.done;
  if (mishap?.hasPostStep && !started.isSettled()) {
    await sim.clock.sleep(1000);
    const post = started.post();
    ledger.enter(run, `RUN${sim.runs}`);
    run.result = await post;
    count('post step');
  }
  run.endedAt = sim.world.time.stamp();
  for (const { status, cause } of run.result.targets ?? [run.result]) {
    count(`${run.mode} ends ${status}${cause ? `: ${cause}` : ''}`);
  }
  judge.run(run);
  return run;
}

function arrange(sim, run, started, { kind, when, among, nth }, count) {
  const matches = (call) => call.caller === started.caller && (among === 'calls' || isWrite(call));
  const skip = among === 'calls' ? nth : nth % 5;
  const hooks = {
    kill(request) {
      started.kill();
      request.isDropped = when === 'before';
    },
    cancel: started.cancel,
    stall: () => sim.clock.sleep(6000),
  };
  const strike = ({ operation }) => {
    if (kind === 'outage') {
      const isDown = (call) => call.caller === started.caller && call.operation === operation;
      sim.aws.inject(isDown, 'server-error', { times: Infinity });
    }
    run.mishap = kind;
    count(`mishap ${kind}`);
  };
  sim.aws.before(matches, strike, { skip });
  if (hooks[kind]) return sim.aws[when](matches, hooks[kind], { skip });
  sim.aws.inject(matches, kind === 'outage' ? 'server-error' : kind, { skip });
  if (kind === 'expired')
    sim.aws.inject((call) => call.caller === started.caller && run.mishap, kind, { times: Infinity });
}
