import { task } from '../support/account.ts';
import { seededRandom, Simulation } from '../support/simulation.ts';
import { Actors } from './actors.ts';
import { buildEstate, inputsOf } from './estate.ts';
import { Judge } from './judge.ts';
import { isWrite, Ledger } from './ledger.ts';
import { recover } from './recover.ts';
import { TerraformModel } from './terraform-model.ts';

const TIMING = { schedule: 300, start: 700, healthy: 900, crash: 400, drain: 400, complete: 300, stage: 300 };

/** Plays one history. Gives the points of the promise that it broke, and calls `count` with all that it reached. */
export async function play(history, count) {
  const { unsure, latency, readLag, taskTakes, skipDestroy } = history;
  const sim = await Simulation.open({ timing: { ...TIMING, job: taskTakes }, unsure });
  try {
    const targets = buildEstate(sim, history.targets);
    await sim.clock.sleep(5000);
    const random = seededRandom(history.seed);
    const terraform = new TerraformModel(sim, targets, skipDestroy);
    const actors = new Actors(sim, targets, terraform);
    const ledger = new Ledger(sim, targets, actors, readLag);
    const stage = { sim, targets, terraform, actors, ledger, count };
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
    return { broken: judge.broken, story: () => ledger.story() };
  } finally {
    await sim.close();
  }
}

async function playRound(stage, judge, { runs, moves }, name) {
  const { sim, actors, count } = stage;
  const moving = [];
  let isOver = false;
  for (const move of moves) {
    const start = () => void moving.push(actors.make(move).then((what) => count(`move ${move.kind}: ${what}`)));
    sim.aws.before(() => !isOver, start, { skip: move.atCall });
  }
  const played = await Promise.all(runs.map((run, index) => playRun(stage, judge, run, `${name}${'abc'[index]}`)));
  isOver = true;
  await Promise.all(moving);
  // Held calls land, and tasks and rollouts end.
  await sim.clock.sleep(20_000);
  sim.world.time.catchUp();
  judge.round(played);
  await recover(stage, judge, name);
}

async function playRun(stage, judge, planned, name) {
  const { sim, ledger, count } = stage;
  await sim.clock.sleep(planned.delay);
  const run = describeRun(stage, planned, name);
  const started = sim.start(run.inputs);
  ledger.enter(run, started.caller);
  if (planned.mishap) arrange(sim, run, started, planned.mishap, count);
  run.result = await started.done;
  if (planned.mishap?.hasPostStep && !started.isSettled()) {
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

function describeRun({ sim, targets: all }, { action, only, task: word, ownTask, waits }, name) {
  const chosen = only === undefined && action !== 'again' ? undefined : all[(only ?? 0) % all.length];
  const targets = all.filter(({ parameter }) => parameter === (chosen?.parameter ?? parameter));
  const mode = ['rollback', 'sync', 'check'].includes(action) ? action : 'deploy';
  const entries = targets.map(inputsOf);
  const inputs = { mode, cluster: '', service: '', 'ssm-parameter': '', 'wait-for-minutes': 0.5 };
  const run = { name, mode, targets, waits: true, inputs, tasks: [] };
  if (mode === 'deploy' || mode === 'rollback')
    Object.assign(inputs, { 'wait-for-service-stability': (run.waits = waits) });
  if (mode === 'deploy') {
    run.tag = action === 'again' ? sim.value(chosen.parameter) : `${name}-${action}`;
    inputs['image-tag'] = run.tag;
    if (action === 'partly-bad') sim.world.behaviours.set(`shop/${targets.at(-1).family}:${run.tag}`, 'crash');
    const taskInputs = (what) => ({ ...task(what), 'run-task-subnets': 'subnet-1' });
    if (word) {
      Object.assign(inputs, taskInputs(word));
      run.tasks.push({ word, gates: targets });
    }
    if (ownTask) {
      const index = ownTask.target % targets.length;
      const { service, parameter } = targets[index];
      const own = `${ownTask.word} own`;
      Object.assign(entries[index], taskInputs(own));
      run.tasks.push({ word: own, gates: targets.filter((other) => !service || other.parameter === parameter) });
    }
  }
  inputs.targets = JSON.stringify(entries);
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
  const strike = () => {
    run.mishap = kind;
    count(`mishap ${kind}`);
  };
  sim.aws.before(matches, strike, { skip });
  if (hooks[kind]) return sim.aws[when](matches, hooks[kind], { skip });
  sim.aws.inject(matches, kind, { skip });
  if (kind === 'expired')
    sim.aws.inject((call) => call.caller === started.caller && run.mishap, kind, { times: Infinity });
}
