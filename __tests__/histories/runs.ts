import { task } from '../support/account.ts';
import { inputsOf } from './estate.ts';

export const SECRET = 'Xk29fjq81';
export const commitOf = (number) => String(number).repeat(40);

const MODES = ['rollback', 'sync', 'check', 'freeze', 'status'];

export const plainInputsFor = (targets) => ({
  cluster: '',
  service: '',
  'ssm-parameter': '',
  'wait-for-minutes': 0.5,
  targets: JSON.stringify(targets.map(inputsOf)),
});

/** Turns a generated run into inputs, and into what the judge needs to know of it. */
export function describeRun({ sim, targets: all }, planned, name) {
  const { action, only, waits, until, waves, verify, keeps, commit } = planned;
  const chosen = only === undefined && action !== 'again' ? undefined : all[(only ?? 0) % all.length];
  const targets = all.filter(({ parameter }) => parameter === (chosen?.parameter ?? parameter));
  const mode = MODES.includes(action) ? action : 'deploy';
  const entries = targets.map(inputsOf);
  const plainInputs = plainInputsFor(targets);
  const inputs = { ...plainInputs, mode, reason: name };
  const run = { name, mode, targets, waits: true, inputs, plainInputs, tasks: [] };
  if (mode === 'deploy' || mode === 'rollback') {
    run.waits = inputs['wait-for-service-stability'] = waits;
    if (waits) Object.assign(inputs, { 'wait-until': until, 'keep-revisions': keeps, 'verify-command': verify });
    run.failsVerifying = waits && verify === 'false';
  }
  if (mode === 'deploy') {
    if (commit !== undefined) run.commit = commit + 3 * Number(name[1]);
    chooseImage(sim, run, action, chosen, entries);
    if (waits && waves)
      run.waves = new Map(targets.map((target, index) => [target, (entries[index].wave = waves[index])]));
    for (const [index, { pauses, service }] of targets.entries()) {
      if (!pauses || !waits || waves || !run.tag) continue;
      entries[index]['wait-until'] = 'paused';
      service.isAwaited = true;
    }
    addTasks(run, planned, entries);
  }
  inputs.targets = JSON.stringify(entries);
  run.traits = JSON.stringify({
    action,
    waits,
    until,
    verify,
    keeps,
    commit: run.commit,
    waves: run.waves && [...run.waves.values()],
  });
  return run;
}

function chooseImage(sim, run, action, chosen, entries) {
  const { name, inputs, targets } = run;
  if (action === 'running') return void (inputs['image-from'] = 'running');
  run.tag = action === 'again' ? sim.value(chosen.parameter) : `${name}-${action}`;
  inputs['image-tag'] = run.tag;
  if (action === 'partly-bad') sim.world.behaviours.set(`shop/${targets.at(-1).family}:${run.tag}`, 'crash');
  if (action === 'wrong-parameter') entries[0]['ssm-parameter'] = '/secret';
  if (action !== 'promote') return;
  sim.aws.call('PutParameter', { Name: `/staging/${name}`, Value: run.tag, Type: 'String' });
  sim.world.parameters.get(`/staging/${name}`).versions[0].at = 0;
  Object.assign(inputs, { 'image-tag': undefined, 'image-from': `/staging/${name}` });
}

function addTasks({ inputs, targets, tasks, waves }, { task: word, ownTask }, entries) {
  const taskInputs = (what) => ({ ...task(what), 'run-task-subnets': 'subnet-1' });
  if (word) {
    Object.assign(inputs, taskInputs(word));
    tasks.push({ word, gates: targets });
  }
  if (!ownTask) return;
  const index = ownTask.target % targets.length;
  const owner = targets[index];
  const own = `${ownTask.word} own`;
  Object.assign(entries[index], taskInputs(own));
  const isGated = (other) =>
    (!owner.service || other.parameter === owner.parameter) && !(waves?.get(other) < waves?.get(owner));
  tasks.push({ word: own, gates: targets.filter(isGated) });
}
