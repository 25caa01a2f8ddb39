import { mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { inSyncAt, REPO } from '../support/account.ts';
import { ROOT, Runner, startProcess } from '../support/bundle.ts';
import { claim, DEPLOY_LOG, fromNow, log, RUN, startRollout } from '../support/deploy-log.ts';
import { opener } from '../support/simulation.ts';
import { appliedExample, Terraform } from '../support/terraform.ts';

const open = opener(Runner);
const CHURN = 'Plan: 1 to add, 1 to change, 1 to destroy.';
const STALE = 'This plan is stale: a deploy has started, ended or gone back since it read /prod/api/image-tag';
const WHOSE_RUN = `The plan saw a deploy by deploy-bot, started at ${RUN.started}: ${RUN.url}`;

/** What `act` gives, and what Terraform wrote to AWS meanwhile. */
async function withWrites(runner, act) {
  const before = runner.writes().length;
  return [await act(), runner.writes().slice(before)];
}

const logLevel = (runner) => runner.latest().containerDefinitions[0].environment[0].value;

test('an apply carries the image that is rolling out, and is refused when it could undo a deploy', async () => {
  const runner = await open(false);
  const terraform = await appliedExample(runner, 'module');
  const refusal = (...args) => withWrites(runner, () => terraform.refusedApply(...args));
  expect(runner.state()).toEqual(inSyncAt('api:1', 'v1'));
  expect(JSON.parse(runner.value(DEPLOY_LOG))).toEqual(JSON.parse(log()));

  // Planned, then a deploy, then applied. A new default tag must not make the module read its parameters again.
  terraform.edit('main.tf', '"info"', '"debug"');
  terraform.edit('setup.tf', 'team = "shop"', 'team = "shop", cost = "web"');
  expect(await terraform.plan()).toBe(CHURN);
  await (await startRollout(runner, 'v2')).succeed();
  expect(await refusal('tfplan')).toEqual([expect.stringContaining(STALE), []]);
  terraform.edit('main.tf', '"debug"', '"info"');
  terraform.edit('setup.tf', ', cost = "web"', '');

  // An unrelated change during a rollout, which then goes back.
  const failing = await startRollout(runner, 'v3');
  terraform.write('unrelated.tf', 'resource "terraform_data" "unrelated" {}');
  expect(await withWrites(runner, () => terraform.apply())).toEqual([undefined, []]);
  await failing.goBack();
  expect([runner.state(), await terraform.plan()]).toEqual([inSyncAt('api:2', 'v2'), 'empty']);

  // A change to the definition during a migration, and then during the rollout.
  terraform.edit('main.tf', '"info"', '"debug"');
  runner.put(claim('holding', 'v4'), DEPLOY_LOG);
  const [held, writes] = await refusal();
  expect(held).toContain('A deploy holds /prod/api/image-tag');
  expect(held).toContain(`Wait for it to end, then plan again. ${WHOSE_RUN}`);
  expect(writes).toEqual([]);
  const overtaken = await startRollout(runner, 'v4');
  await terraform.apply();
  expect([runner.state(), logLevel(runner)]).toEqual([{ ...inSyncAt('api:5', 'v4'), parameter: 'v2' }, 'debug']);
  await overtaken.succeed();

  // Planned during a rollout, and applied after it succeeded.
  terraform.edit('main.tf', '"debug"', '"warn"');
  const succeeding = await startRollout(runner, 'v5');
  await terraform.plan();
  await succeeding.succeed();
  await terraform.apply('tfplan');
  expect([runner.state(), logLevel(runner)]).toEqual([inSyncAt('api:7', 'v5'), 'warn']);

  // Planned during a rollout, and applied after it went back.
  terraform.edit('main.tf', '"warn"', '"error"');
  const reverted = await startRollout(runner, 'v6');
  await terraform.plan();
  await reverted.goBack();
  const [stale, staleWrites] = await refusal('tfplan');
  expect(stale).toContain(STALE);
  expect(stale).toContain(WHOSE_RUN);
  expect([staleWrites, runner.state()]).toEqual([[], inSyncAt('api:7', 'v5')]);

  runner.put(claim('rolling', 'v7', { expires: fromNow(-60) }), DEPLOY_LOG);
  await terraform.run('destroy', '-auto-approve');
  expect([runner.value(), runner.value(DEPLOY_LOG)]).toEqual([undefined, undefined]);
}, 600_000);

test('OpenTofu refuses a stale plan, and carries the image that is rolling out', async () => {
  const runner = await open(false);
  const tofu = await appliedExample(runner, 'module', 'tofu');
  tofu.edit('main.tf', '"info"', '"debug"');
  expect(await tofu.plan()).toBe(CHURN);
  const rollout = await startRollout(runner, 'v2');
  expect(await withWrites(runner, () => tofu.refusedApply('tfplan'))).toEqual([expect.stringContaining(STALE), []]);
  await tofu.apply();
  await rollout.succeed();
  expect([runner.state(), logLevel(runner), await tofu.plan()]).toEqual([inSyncAt('api:3', 'v2'), 'debug', 'empty']);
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
  expect(missing).toContain('If it is missing, run ecs-reconcile sync, or set initial_value for a new service.');
  expect(missing).toContain('If it is missing, set create_log = true.');

  terraform.write('terraform.tfvars.json', { cases: { existing: creating, created: creating } });
  const existing = await terraform.refusedApply();
  expect(existing).toContain('If it already exists, leave initial_value out.');
  expect(existing).toContain('If it already exists, set create_log = false.');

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
