import { mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { inSyncAt, PARAMETER, REPO, task } from '../support/account.ts';
import { ROOT, Runner, startProcess } from '../support/bundle.ts';
import { claim, DEPLOY_LOG, fromNow, log, RUN } from '../support/deploy-log.ts';
import { HeldRun } from '../support/held-run.ts';
import { opener } from '../support/simulation.ts';
import { appliedExample, logLevel, Terraform, withWrites } from '../support/terraform.ts';

const open = opener(Runner);
const CHURN = 'Plan: 1 to add, 1 to change, 1 to destroy.';
const STALE = 'This plan is stale: a deploy has started, ended or gone back since it read /prod/api/image-tag';
const WHOSE_RUN = new RegExp(`The plan saw a deploy by deploy-bot, started at \\S+ ${RUN.url}`);
const DEPLOYED = { status: 'deployed', outputs: { 'in-sync': 'true' } };
const REVERTED = { status: 'reverted', outputs: { 'in-sync': 'true' } };

test.each(['terraform', 'tofu'])(
  'an apply by %s carries the image that is rolling out, and is refused when it could undo a deploy',
  async (program) => {
    const runner = await open(false);
    const terraform = await appliedExample(runner, 'module', program);
    const refusal = (...args) => withWrites(runner, () => terraform.refusedApply(...args));
    const rollOut = (tag) => new HeldRun(runner, tag).holdInRollout();
    expect(runner.state()).toEqual(inSyncAt('api:1', 'v1'));
    expect(JSON.parse(runner.value(DEPLOY_LOG))).toEqual(JSON.parse(log()));

    // Planned, then a deploy, then applied. A new default tag must not make the module read its parameters again.
    terraform.edit('main.tf', '"info"', '"debug"');
    terraform.edit('setup.tf', 'team = "shop"', 'team = "shop", cost = "web"');
    expect(await terraform.plan()).toBe(CHURN);
    expect(await runner.deploy('v2')).toMatchObject(DEPLOYED);
    expect(await refusal('tfplan')).toEqual([expect.stringContaining(STALE), []]);
    terraform.edit('main.tf', '"debug"', '"info"');
    terraform.edit('setup.tf', ', cost = "web"', '');

    // An unrelated change during a rollout, which then goes back.
    const failing = await rollOut('v3-crash');
    terraform.write('unrelated.tf', 'resource "terraform_data" "unrelated" {}');
    expect(await withWrites(runner, () => terraform.applyMidRollout())).toEqual([
      expect.stringContaining('1 added, 0 changed, 0 destroyed'),
      [],
    ]);
    expect(await failing.finish()).toMatchObject(REVERTED);
    expect([runner.state(), await terraform.plan()]).toEqual([inSyncAt('api:2', 'v2'), 'empty']);

    // A change to the definition during a migration, and then during the rollout.
    terraform.edit('main.tf', '"info"', '"debug"');
    const overtaken = await new HeldRun(runner, 'v4', task('up')).holdAt('DescribeTasks');
    const [held, writes] = await refusal();
    expect(held).toContain('A deploy holds /prod/api/image-tag');
    expect(held).toMatch(WHOSE_RUN);
    expect([writes, runner.state().tag]).toEqual([[], 'v2']);
    await overtaken.holdInRollout();
    await terraform.applyMidRollout();
    expect(runner.state()).toEqual({ ...inSyncAt('api:5', 'v4'), parameter: 'v2' });
    expect(await overtaken.finish()).toMatchObject(DEPLOYED);
    expect([runner.state(), logLevel(runner)]).toEqual([inSyncAt('api:5', 'v4'), 'debug']);

    // Planned during a rollout, and applied after it succeeded.
    terraform.edit('main.tf', '"debug"', '"warn"');
    const succeeding = await rollOut('v5');
    await terraform.plan();
    expect(await succeeding.finish()).toMatchObject(DEPLOYED);
    await terraform.apply('tfplan');
    expect([runner.state(), logLevel(runner)]).toEqual([inSyncAt('api:7', 'v5'), 'warn']);

    // Planned during a rollout, and applied after it went back.
    terraform.edit('main.tf', '"warn"', '"error"');
    const reverted = await rollOut('v6-crash');
    await terraform.plan();
    expect(await reverted.finish()).toMatchObject(REVERTED);
    const [stale, staleWrites] = await refusal('tfplan');
    expect(stale).toContain(STALE);
    expect(stale).toMatch(WHOSE_RUN);
    expect([staleWrites, runner.state()]).toEqual([[], inSyncAt('api:7', 'v5')]);
  },
  600_000,
);

test('the claim of a killed run expires, and refuses an apply until sync has closed it, but never a destroy', async () => {
  const runner = await open(false);
  const terraform = await appliedExample(runner, 'module');
  // A run takes the time from AWS, so this one died an hour ago.
  runner.aws.clockAhead = -3_600_000;
  const killed = await new HeldRun(runner, 'v2').holdInRollout();
  await killed.kill();
  runner.aws.clockAhead = 0;
  await runner.untilSteady();
  const leftOpen = runner.value(DEPLOY_LOG);

  const [refused, writes] = await withWrites(runner, () => terraform.refusedApply());
  expect(refused).toMatch(/never closed its claim .* Run `ecs-reconcile sync`/);
  expect(refused).toMatch(WHOSE_RUN);
  expect([writes, runner.state()]).toEqual([[], { ...inSyncAt('api:2', 'v2'), parameter: 'v1' }]);

  const target = ['--cluster', 'prod', '--service', 'api', '--ssm-parameter', PARAMETER];
  expect(await runner.cli(['sync', ...target]).done).toMatchObject({ code: 0 });
  expect(await withWrites(runner, () => terraform.apply())).toEqual([undefined, []]);
  expect(runner.state()).toEqual(inSyncAt('api:2', 'v2'));

  runner.put(leftOpen, DEPLOY_LOG);
  await terraform.run('destroy', '-auto-approve');
  expect([runner.value(), runner.value(DEPLOY_LOG)]).toEqual([undefined, undefined]);
});

test('web, worker and a scheduled family on one parameter refuse an apply until all three have moved', async () => {
  const runner = await open(false);
  const parameter = '/prod/shop/image-tag';
  const terraform = new Terraform(runner).copyExample('shared-parameter').copyModule();
  const module = `module "image" {\nsource = "../modules/image"\nparameter = "${parameter}"\ninitial_value = "v1"\n}`;
  terraform.edit('main.tf', /^resource "aws_ssm_parameter"[^]*?^}/m, module);
  terraform.edit('main.tf', 'aws_ssm_parameter.image_tag.insecure_value', 'module.image.value');
  terraform.edit('main.tf', 'skip_destroy = true', '$&\nlifecycle { create_before_destroy = true }');
  await terraform.init();
  await terraform.apply();
  const shop = { service: '', 'ssm-parameter': parameter, targets: '[web, worker, task-definition-family: report]' };
  const tags = () => [
    ...['web', 'worker'].map((name) => runner.state(name).tag),
    runner.latest('report').containerDefinitions[0].image.split(':').at(-1),
    runner.value(parameter),
  ];

  // Were the module to give the new image now, the schedule would run it unproven.
  const good = await new HeldRun(runner, 'v2', shop).holdInRollout();
  expect(await terraform.refusedApply()).toContain(`A deploy holds ${parameter}`);
  expect(tags().slice(2)).toEqual(['v1', 'v1']);
  expect(await good.finish()).toMatchObject(DEPLOYED);
  expect([tags(), await terraform.plan()]).toEqual([['v2', 'v2', 'v2', 'v2'], 'empty']);

  expect(await runner.deploy('v3-crash', shop)).toMatchObject(REVERTED);
  expect([tags(), await terraform.plan()]).toEqual([['v2', 'v2', 'v2', 'v2'], 'empty']);
});

/** Runs the example's step before `apply` as Atlantis does: with `sh`, in the project's folder. */
function atlantisCheck({ runner, program, options }) {
  const { steps } = parse(readFileSync(join(ROOT, 'examples/atlantis/repos.yaml'), 'utf8')).workflows.ecs.apply;
  const bin = mkdtempSync(join(runner.workspace, 'bin-'));
  symlinkSync(program, join(bin, 'terraform1.2.3'));
  const launcher = `#!/bin/sh\nexec "${process.execPath}" "${join(ROOT, 'dist/cli.js')}" "$@"\n`;
  writeFileSync(join(bin, 'ecs-reconcile'), launcher, { mode: 0o755 });
  const env = { PATH: `${bin}:${options.env.PATH}`, ATLANTIS_TERRAFORM_VERSION: '1.2.3', PLANFILE: 'tfplan' };
  return startProcess('sh', ['-c', steps[0].run], { ...options, env: { ...options.env, ...env } }).done;
}

test('control: without the module a stale plan undoes the deploy, and moving to the module leaves ECS alone', async () => {
  const runner = await open(false);
  const terraform = await appliedExample(runner, 'owned-parameter');
  terraform.edit('main.tf', '"info"', '"debug"');
  await terraform.plan();
  await runner.deploy('v2');
  await terraform.apply('tfplan');
  expect(runner.state()).toEqual({ ...inSyncAt('api:3', 'v1'), parameter: 'v2' });

  await runner.deploy('v2');
  terraform.copyExample('module').edit('main.tf', '"info"', '"debug"');
  const moved = { from: 'aws_ssm_parameter.image_tag', to: 'module.api_image.aws_ssm_parameter.image[0]' };
  terraform.write('moved.tf.json', { moved });
  await terraform.init();
  expect(await withWrites(runner, () => terraform.apply())).toEqual([undefined, ['PutParameter']]);
  expect([runner.state(), JSON.parse(runner.value(DEPLOY_LOG)).state]).toEqual([inSyncAt('api:4', 'v2'), 'idle']);
});

test('on a parameter that sync made, with refuse_stale_plans = false, the Atlantis step stops a stale plan', async () => {
  const runner = await open(false);
  runner.addService({ parameter: '' });
  await runner.run({ mode: 'sync' });
  const terraform = new Terraform(runner).copyExample('module');
  terraform.edit('main.tf', 'initial_value = "v1"', 'refuse_stale_plans = false');
  terraform.write('import.tf.json', {
    import: [
      { to: 'aws_ecs_task_definition.api', id: runner.latest().taskDefinitionArn },
      { to: 'aws_ecs_service.api', id: 'prod/api' },
    ],
  });
  await terraform.init();
  await terraform.apply();
  terraform.edit('main.tf', '"info"', '"debug"');
  expect(await terraform.plan()).toBe(CHURN);
  expect(await atlantisCheck(terraform)).toMatchObject({ code: 0 });
  await runner.deploy('v2');
  const { code, stdout, stderr } = await atlantisCheck(terraform);
  expect([code, stdout + stderr]).toEqual([1, expect.stringContaining('stale')]);
});

/** The module once for each case, on the parameter `/<case>`. */
async function manyLogs(runner, cases) {
  const terraform = new Terraform(runner).copy('__tests__/fixtures/many-logs').copyModule();
  terraform.write('terraform.tfvars.json', { cases });
  await terraform.init();
  return terraform;
}

/** What the module gave in each case of the last plan, as `[value, isSensitive]`. */
async function plannedValues(terraform) {
  const { resource_changes: changes } = JSON.parse(await terraform.run('show', '-json', 'tfplan'));
  const consumers = changes.filter(({ name }) => name === 'consumer');
  return Object.fromEntries(
    consumers.map(({ index, change }) => [index, [change.after.input, change.after_sensitive.input === true]]),
  );
}

test('what each log gives and refuses, and that refuse_stale_plans = false refuses none', async () => {
  const runner = await open(false);
  const digest = `sha256:${'a'.repeat(64)}`;
  const past = { expires: fromNow(-60) };
  const holds = /A deploy holds \S+ .* Wait for it to end/;
  const expired = /never closed its claim .* Run `ecs-reconcile sync` .* The plan saw a deploy by deploy-bot/;
  const newer = /a version or a state that this module does not know\. Upgrade the module/;
  const foreign = /does not hold a deploy log .* overwrite it with \{"format":"ecs-reconcile\/deploy-log"/;
  const cases = {
    'unknown-keys': { text: log({ freeze: { reason: 'sale' }, last: [] }) },
    digest: { recorded: digest, text: log() },
    'whole-image': { recorded: `${REPO}:v1`, text: claim('rolling', `${REPO}:v2`), gives: `${REPO}:v2` },
    secure: { type: 'SecureString', text: log() },
    'secure-held': { type: 'SecureString', text: claim('holding'), refusal: holds },
    'secure-stale': { type: 'SecureString', text: log(), refusal: /This plan is stale/ },
    nameless: {
      text: claim('holding', 'v2', { run: { ...RUN, by: undefined, url: undefined } }),
      refusal: /a deploy by someone, started at \S+ run run-1/,
    },
    'expired-rolling': { text: claim('rolling', 'v2', past), refusal: expired },
    'expired-holding': { text: claim('holding', 'v2', past), refusal: expired },
    'expires-after-plan': { text: claim('rolling', 'v2'), gives: 'v2', refusal: expired },
    'newer-version': { text: log({ version: 2, state: undefined }), refusal: newer },
    'unknown-state': { text: claim('paused', 'v2'), refusal: newer },
    'not-json': { text: 'v2', refusal: foreign },
    'other-format': { text: log({ format: 'other' }), refusal: foreign },
    'no-expiry': { text: claim('rolling', 'v2', { expires: undefined }), refusal: foreign },
    'no-value': { text: claim('rolling'), refusal: foreign },
  };
  const settings = {};
  const values = {};
  for (const [name, { recorded = 'v1', type = 'String', text, gives = recorded }] of Object.entries(cases)) {
    for (const copy of [name, `off/${name}`]) {
      runner.put(recorded, `/${copy}`, { Type: type });
      runner.put(text, `/${copy}.deploys`);
      settings[copy] = copy === name ? {} : { refuse_stale_plans: false };
      values[copy] = [gives, type === 'SecureString'];
    }
  }
  const terraform = await manyLogs(runner, settings);
  await terraform.plan();
  expect(await plannedValues(terraform)).toEqual(values);
  for (const prefix of ['', '/off']) {
    runner.put('v2', `${prefix}/secure-stale`, { Type: 'SecureString' });
    runner.put(claim('rolling', 'v2', { expires: fromNow(-1) }), `${prefix}/expires-after-plan.deploys`);
  }

  const errors = (await terraform.refusedApply('tfplan')).split('Error: ').slice(1);
  const byCase = errors.map((error) => [/ \/([\w/-]+)/.exec(error)?.[1], error]);
  const refusals = Object.entries(cases).filter(([, { refusal }]) => refusal);
  expect(Object.fromEntries(byCase)).toEqual(
    Object.fromEntries(refusals.map(([name, { refusal }]) => [name, expect.stringMatching(refusal)])),
  );
});

test('the module never overwrites a parameter or a log, and its errors name the cure', async () => {
  const runner = await open(false);
  const liveClaim = claim('rolling', 'v8', { freeze: { reason: 'sale' } });
  runner.put('v7', '/existing');
  runner.put(liveClaim, '/existing.deploys');
  const creating = { initial_value: 'v1', create_log: true };
  const terraform = await manyLogs(runner, { existing: creating, missing: {} });
  const missing = await terraform.refusedApply();
  expect(missing).toContain('for a new service set initial_value, and for one that runs, run ecs-reconcile sync.');
  expect(missing).toContain('If it is missing, set create_log = true.');

  terraform.write('terraform.tfvars.json', { cases: { existing: creating, created: creating } });
  const existing = await terraform.refusedApply();
  expect(existing).toContain('leave initial_value out. Each environment needs its own.');
  expect(existing).toContain('set create_log = false. Each environment needs its own.');

  // The cures work. Nor does a later change, in AWS or in the configuration, make the module write.
  const byHand = { Description: 'Set by hand', AllowedPattern: '.+' };
  runner.put('v2', '/created', byHand);
  runner.put(liveClaim, '/created.deploys', byHand);
  terraform.edit('main.tf', 'team = "shop"', 'team = "shop", cost = "web"');
  terraform.write('terraform.tfvars.json', { cases: { existing: {}, created: { ...creating, initial_value: 'v0' } } });
  expect(await withWrites(runner, () => terraform.apply())).toEqual([undefined, []]);
  const names = ['/existing', '/existing.deploys', '/created', '/created.deploys'];
  expect(names.map((name) => runner.value(name))).toEqual(['v7', liveClaim, 'v2', liveClaim]);
});

test.each(['terraform', 'tofu'])(
  '%s does not act on a write that lost a race, until sync has mended it',
  async (program) => {
    const runner = await open(false);
    const terraform = await appliedExample(runner, 'module', program);
    await runner.deploy('v2');
    const { after } = runner.log();
    runner.put(claim('rolling', 'v1', { after }), DEPLOY_LOG);

    expect(await terraform.plan()).toBe('empty');
    terraform.edit('main.tf', '"info"', '"debug"');
    expect(await withWrites(runner, () => terraform.refusedApply())).toEqual([
      expect.stringContaining('lost a race'),
      [],
    ]);
    expect(await runner.run({ mode: 'sync' })).toMatchObject({ status: 'synced' });
    await terraform.apply();
    expect([runner.state(), logLevel(runner)]).toEqual([inSyncAt('api:3', 'v2'), 'debug']);

    runner.put(log({ after }), DEPLOY_LOG);
    await terraform.run('destroy', '-auto-approve');
    expect(runner.value(DEPLOY_LOG)).toBeUndefined();
  },
);
