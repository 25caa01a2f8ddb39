import { task } from '../support/account.ts';
import { commitOf } from '../support/commits.ts';
import { inputsOf } from './estate.ts';

export const SECRET = 'Xk29fjq81';
/** Commits below this follow each other. Each one from here on is a branch off the first. */
export const BRANCHES = 100;

const MODES = ['rollback', 'sync', 'check', 'freeze', 'unfreeze', 'status'];

export const plainInputsFor = (targets) => ({
  cluster: '',
  service: '',
  'ssm-parameter': '',
  'wait-for-minutes': 0.5,
  targets: JSON.stringify(targets.map(inputsOf)),
});

/** Turns a generated run into inputs, and into what the judge needs to know of it. */
export function describeRun({ sim, targets: all, terraform }, planned, name) {
  const { action, only, waits, until, waves, verify, keeps, commit, isOnBranch, haste } = planned;
  const chosen = only === undefined && action !== 'again' ? undefined : all[(only ?? 0) % all.length];
  const targets = all.filter(({ parameter }) => parameter === (chosen?.parameter ?? parameter));
  const mode = MODES.includes(action) ? action : 'deploy';
  const entries = targets.map(inputsOf);
  const plainInputs = plainInputsFor(targets);
  const inputs = { ...plainInputs, mode, reason: name };
  const run = { name, mode, action, targets, waits: true, inputs, plainInputs, tasks: [], haste };
  // Long enough for the turn, unless the holder has died.
  if (terraform.hasModule && haste !== 'deadline' && mode !== 'check') inputs['wait-for-minutes'] = 3;
  if (haste === 'deadline') inputs['wait-for-minutes'] = 0.4;
  if (haste === 'override' && mode === 'deploy') inputs.override = 'turn';
  if (mode === 'deploy' || mode === 'rollback') {
    run.waits = inputs['wait-for-service-stability'] = waits;
    if (waits) Object.assign(inputs, { 'wait-until': until, 'keep-revisions': keeps, 'verify-command': verify });
    run.failsVerifying = waits && verify === 'false';
  }
  if (mode === 'deploy') {
    if (commit !== undefined) run.commit = commit + 8 * Number(name[1]) + (isOnBranch ? BRANCHES : 1);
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
  const isByOnly = chosen && planned.usesOnly && !planned.ownTask && !run.waves && action !== 'wrong-parameter';
  const others = isByOnly ? all.filter((target) => !targets.includes(target)).map(inputsOf) : [];
  Object.assign(inputs, {
    targets: JSON.stringify([...entries, ...others]),
    only: isByOnly ? chosen.label : undefined,
  });
  run.traits = JSON.stringify({
    action,
    waits,
    until,
    verify,
    keeps,
    haste,
    only: inputs.only,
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
  // The workflow's commit is not taken for that of an image which it did not build.
  const commit = run.commit === undefined ? undefined : commitOf(run.commit);
  Object.assign(inputs, { 'image-tag': undefined, 'image-from': `/staging/${name}`, commit });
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
