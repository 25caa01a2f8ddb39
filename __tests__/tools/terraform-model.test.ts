import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { containersOf, flagIn, latestOf, tagIn } from '../histories/estate.ts';
import { TerraformModel } from '../histories/terraform-model.ts';
import { Runner } from '../support/bundle.ts';
import { opener } from '../support/simulation.ts';
import { Terraform } from '../support/terraform.ts';

const open = opener(Runner);
const parameter = '/p0/image-tag';

test("the simulation's model plans and applies what real Terraform does", async () => {
  const runner = await open(false);
  runner.put('v1', parameter);
  const terraform = new Terraform(runner).copy('__tests__/fixtures/estate');
  await terraform.init();
  await terraform.apply();
  const services = ['s0', 's1'].map((name) => ({
    kind: 'ecs',
    family: 'f0',
    parameter,
    service: runner.scheduler(name),
  }));
  const model = new TerraformModel(runner, [...services, { kind: 'family', family: 'f2', parameter }]);
  const register = (family, tag, flag = 0) =>
    runner.register({ family, containerDefinitions: containersOf(family, tag, flag) });
  const move = (taskDefinition, names = ['s0', 's1']) =>
    names.forEach((name) => runner.update({ taskDefinition }, name));

  async function expectSamePlan(expected, changed) {
    await runner.untilSteady();
    await terraform.plan();
    const plan = JSON.parse(readFileSync(join(runner.workspace, await terraform.show()), 'utf8'));
    const real = plan.resource_changes.filter(({ change }) => change.actions[0] !== 'no-op').map(({ index }) => index);
    const changes = model.plan(changed);
    const modelled = changes.flatMap(({ family, replaces, moves }) => [
      ...(replaces ? [family] : []),
      ...moves.map(({ service }) => service.name),
    ]);
    expect([new Set(real), new Set(modelled)]).toEqual([new Set(expected), new Set(expected)]);
    return changes;
  }

  move(register('f0', 'v2'), ['s0']);
  await expectSamePlan(['f0', 's0', 's1']);
  runner.put('v2', parameter);
  await expectSamePlan(['s1', 'f2']);
  move('f0:2');
  register('f2', 'v2');
  await expectSamePlan([]);
  const stray = register('f0', 'v3');
  await expectSamePlan(['f0', 's0', 's1']);
  runner.aws.call('DeregisterTaskDefinition', { taskDefinition: stray });
  await expectSamePlan([]);

  // A saved plan carries the image that it was made with.
  terraform.options.env.TF_VAR_flag = '1';
  const [{ tag, flag }] = await expectSamePlan(['f0', 's0', 's1'], 'f0');
  move(register('f0', 'v4'));
  runner.put('v4', parameter);
  await terraform.apply('tfplan');
  const latest = latestOf(runner, 'f0');
  expect([tagIn(latest), flagIn(latest), tag, flag]).toEqual(['v2', 1, 'v2', 1]);
  expect(services.map(({ service }) => service.primary.definition)).toEqual([latest, latest]);
});
