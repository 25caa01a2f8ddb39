import { latestOf, tagIn } from './estate.ts';
import { isWrite } from './ledger.ts';
import { plainInputsFor } from './runs.ts';

const STAGED = '/staging/image-tag';
const MINUTES = 60_000;

/** Point 12. Once the account is at rest, someone on call makes one mistake. */
export async function makeMistake(stage, judge, mistake, perform) {
  const { sim, targets, ledger, count } = stage;
  const run = async (name, mode, own, inputs, mishap) => {
    await sim.clock.sleep(3000);
    const all = { ...plainInputsFor(own), 'wait-for-minutes': 3, mode, reason: name, ...inputs };
    return perform(
      { name, mode, targets: own, waits: true, tasks: [], tag: inputs?.['image-tag'], inputs: all },
      mishap,
    );
  };
  const tagOf = ({ service, family }) => {
    sim.world.time.catchUp();
    return tagIn(service?.primary.definition ?? latestOf(sim, family));
  };
  const hold = (isKept, what) => judge.hold(12, isKept, what);
  const base = await run('base', 'deploy', targets, { 'image-tag': 'base' });
  if (!base.result.inSync) return count('no mistake: the account is not in sync');
  const target = targets[mistake.target % targets.length];
  const operator = { sim, targets, ledger, count, run, tagOf, hold, target };
  await MISTAKES[mistake.kind](operator, mistake);
}

const MISTAKES = {
  async 'other-parameter'({ sim, ledger, count, run, hold, target }, { mode }) {
    sim.addService({ name: 'staged', cluster: 'staging', parameter: STAGED });
    sim.addLog(STAGED);
    await sim.clock.sleep(3000);
    for (const tag of ['untested', 'base'])
      await sim.deploy(tag, { cluster: 'staging', service: 'staged', 'ssm-parameter': STAGED });
    const { targets } = plainInputsFor([{ ...target, parameter: STAGED }]);
    const mixedUp = await run('mixed-up', mode, [target], {
      targets,
      'image-tag': mode === 'deploy' ? 'next' : undefined,
    });
    count("mistake: another environment's parameter");
    hold(!ledger.callsOf(mixedUp).some(isWrite), `${mode} wrote with another environment's parameter`);
    hold(/records staging\/staged/.test(mixedUp.result.message), `${mode} did not name the parameter's targets`);
  },

  async 'part-of-group'({ targets, ledger, count, run, tagOf, hold, target }, { mode }) {
    const group = ledger.groupOf(target);
    if (!target.service || group.length === 1) return;
    await run('next', 'deploy', group, { 'image-tag': 'next' });
    const inputs = mode === 'deploy' ? { 'image-tag': 'alone' } : {};
    const { result } = await run('alone', mode === 'deploy' ? mode : 'rollback', [target], inputs);
    const behind = group.filter((other) => tagOf(other) !== tagOf(target));
    if (behind.length === 0) return;
    count('mistake: part of a group');
    const said = result.targets[0].notes.map(({ text }) => text).join();
    hold(!result.inSync && behind.every(({ label }) => said.includes(label)), `a run on part of a group said: ${said}`);
    const cure = result.cures.find(({ isElsewhere }) => isElsewhere);
    await run('cure', cure.mode, behind, { targets: undefined, ...cure.inputs });
    const checked = await run('checked', 'check', targets);
    hold(checked.result.inSync, `the cure for the rest of a group left: ${checked.result.message}`);
  },

  async 'stopped-release'(
    { sim, targets, ledger, count, run, tagOf, hold, target },
    { waves, mishap, isPartial, waits },
  ) {
    const own = isPartial ? ledger.groupOf(target) : targets;
    const entries = JSON.parse(plainInputsFor(own).targets).map((entry, index) => ({ ...entry, wave: waves[index] }));
    const release = await run(
      'stopped',
      'deploy',
      own,
      { 'image-tag': 'next', targets: JSON.stringify(entries) },
      mishap,
    );
    await sim.clock.sleep(waits * MINUTES);
    const isMoved = (item) => tagOf(item) === 'next' && (item.service || sim.value(item.parameter) === 'next');
    if (!targets.some(isMoved)) return;
    // Once a revision is registered, its update may come at any moment, so the rollback has to put one on top.
    const REACHING = /^(RegisterTaskDefinition|UpdateService|CreateDeployment)$/;
    const unmoved = targets.filter((item) => item.service && ledger.about(release, item, REACHING).length === 0);
    const rollback = await run('undo', 'rollback', targets);
    const { message, targets: results } = rollback.result;
    if (results.some((item) => /CodeDeploy runs one deployment at a time/.test(item.message))) return;
    count('mistake: a rollback after a stopped release');
    const tags = targets.flatMap((item) => [tagOf(item), sim.value(item.parameter)]);
    hold(
      tags.every((tag) => tag === 'base'),
      `a rollback after a stopped release left ${tags.join()}: ${message}`,
    );
    // The services of a family get one revision.
    const isApart = ({ family }) => targets.every((other) => other.family !== family || unmoved.includes(other));
    for (const item of unmoved.filter(isApart))
      hold(ledger.updatesOf(rollback, item).length === 0, `a rollback moved ${item.label}, which the release had not`);
  },
};
