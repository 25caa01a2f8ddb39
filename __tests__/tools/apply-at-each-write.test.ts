import { PARAMETER } from '../support/account.ts';
import { Runner } from '../support/bundle.ts';
import { DEPLOY_LOG } from '../support/deploy-log.ts';
import { HeldRun } from '../support/held-run.ts';
import { opener } from '../support/simulation.ts';
import { appliedExample, logLevel, withWrites } from '../support/terraform.ts';

const open = opener(Runner);

/** A write to the log is named by the state that it sets. */
function nameOf({ operation, input }) {
  if (operation !== 'PutParameter') return operation;
  return input.Name === PARAMETER ? 'record' : JSON.parse(input.Value).state;
}

/** An applied example, and the writes that a deploy of `tag` makes when nothing disturbs it. */
async function withWritesOf(tag) {
  const runner = await open(false);
  const terraform = await appliedExample(runner, 'module');
  const [, { length }] = await withWrites(runner, () => runner.deploy(tag));
  const writes = runner.aws.calls.filter(({ operation }) => runner.writes().includes(operation)).slice(-length);
  return { runner, terraform, writes: writes.map(nameOf) };
}

/** Terraform changes the definition once the run has decided on `write`, so whatever the run has read is stale. */
async function deployAround({ runner, terraform }, tag, write, apply = () => terraform.applyMidRollout()) {
  terraform.edit('main.tf', /(?<="LOG_LEVEL", value = ")[^"]+/, write);
  const run = await new HeldRun(runner, tag).holdAt((call) => nameOf(call) === write);
  await apply();
  const { status, outputs, stdout } = await run.finish();
  await runner.untilSteady();
  return { write, status, inSync: outputs['in-sync'], stdout, ...left(runner) };
}

function left(runner) {
  const { revision, latest, tag, parameter } = runner.state();
  const { state } = JSON.parse(runner.value(DEPLOY_LOG));
  return { isOnLatest: revision === latest, tag, parameter, log: state, level: logLevel(runner) };
}

const restingOn = (tag) => ({ isOnLatest: true, tag, parameter: tag, log: 'idle' });

test('an apply at each write of a good deploy loses neither the image nor the change', async () => {
  const example = await withWritesOf('v2');
  expect(example.writes).toEqual(['rolling', 'RegisterTaskDefinition', 'UpdateService', 'record', 'idle']);
  for (const write of example.writes) {
    const tag = `at-${write}`;
    const expected = { write, status: 'deployed', inSync: 'true', ...restingOn(tag), level: write };
    expect(await deployAround(example, tag, write)).toMatchObject(expected);
  }
  expect(await example.terraform.plan()).toBe('empty');
}, 600_000);

test('an apply at each write of a bad deploy is kept, refused, or asked for again', async () => {
  const example = await withWritesOf('v2-crash');
  const { runner, terraform, writes } = example;
  const whileRolling = ['RegisterTaskDefinition', 'UpdateService', 'holding'];
  const whileGoingBack = ['StopServiceDeployment', 'DeregisterTaskDefinition', 'idle'];
  expect(writes).toEqual(['rolling', ...whileRolling, ...whileGoingBack]);
  const reverted = { status: 'reverted', inSync: 'true', ...restingOn('v1') };
  expect(await deployAround(example, 'v2-crash', 'rolling')).toMatchObject({ ...reverted, level: 'rolling' });

  const refuse = async () =>
    expect(await withWrites(runner, () => terraform.refusedApply())).toEqual([
      expect.stringContaining('A deploy holds'),
      [],
    ]);
  for (const write of whileGoingBack) {
    expect(await deployAround(example, 'v2-crash', write, refuse)).toMatchObject({ write, ...reverted });
  }

  // Terraform's revision has the bad image, so the way back takes the service off its change too.
  const asksAgain = { inSync: 'false', isOnLatest: false, stdout: expect.stringMatching(/apply Terraform again/i) };
  for (const write of whileRolling) {
    expect(await deployAround(example, 'v2-crash', write)).toMatchObject({ write, ...reverted, ...asksAgain });
    await terraform.apply();
    expect(left(runner)).toEqual({ ...restingOn('v1'), level: write });
  }
  expect(await terraform.plan()).toBe('empty');
}, 600_000);
