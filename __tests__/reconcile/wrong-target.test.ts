import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { container, inSyncAt, PARAMETER, REPO } from '../support/account.ts';
import { ROOT } from '../support/bundle.ts';
import { follow, said } from '../support/cures.ts';
import { addShop, SHARED } from '../support/shop.ts';
import { opener, statuses } from '../support/simulation.ts';

const open = opener();
const STAGING = { cluster: 'staging', 'ssm-parameter': '/staging/api/image-tag' };
const MIXED_UP = { 'ssm-parameter': STAGING['ssm-parameter'] };
const WITH_FAMILY = { service: '', targets: '[api, {task-definition-family: cron}]' };
const inWorkflowRun = (id) => ({ GITHUB_REPOSITORY: 'acme/shop', GITHUB_RUN_ID: id });

/** Staging has had v3 and v4, and production v2 and v4. */
async function twoEnvironments() {
  const sim = await open();
  sim.addService({ cluster: 'staging', family: 'staging-api' });
  for (const name of [PARAMETER, STAGING['ssm-parameter']]) sim.addLog(name);
  for (const [tag, inputs] of [['v2'], ['v3', STAGING], ['v4', STAGING], ['v4']]) await sim.deploy(tag, inputs);
  sim.aws.calls.length = 0;
  return sim;
}

async function deployedShop() {
  const shop = addShop(await open(false));
  shop.sim.addLog(SHARED);
  await shop.sim.deploy('v2', shop.inputs);
  return shop;
}

describe("another environment's parameter", () => {
  test.each([
    { mode: 'rollback' },
    { mode: 'freeze', reason: 'Checkout is down' },
    { mode: 'unfreeze' },
    { mode: 'sync' },
    { mode: 'continue', 'image-tag': 'v4' },
    { 'image-tag': 'v5' },
    { 'image-tag': 'v5', 'dry-run': true },
  ])('is refused with %j, by its own targets', async (inputs) => {
    const sim = await twoEnvironments();
    const { status, message } = await sim.run({ ...MIXED_UP, ...inputs });
    expect([status, sim.writes()]).toEqual(['failed', []]);
    expect(message).toMatch(/records staging\/api, and not prod\/api.*override: parameter/);
  });

  test.each([
    ['status', 'listed'],
    ['check', 'checked'],
  ])('draws a warning in %s', async (mode, status) => {
    const result = await (await twoEnvironments()).run({ ...MIXED_UP, mode });
    expect([result.status, result.inSync, said(result)]).toEqual([
      status,
      false,
      expect.stringContaining('records staging/api'),
    ]);
  });

  test('is taken after one deploy with the override', async () => {
    const sim = await twoEnvironments();
    await sim.deploy('v4', { ...MIXED_UP, override: 'parameter' });
    expect(await sim.run({ ...MIXED_UP, mode: 'check' })).toMatchObject({ status: 'checked', inSync: true });
  });

  test('is refused though a family of the run has joined its list', async () => {
    const sim = await twoEnvironments();
    sim.register({ family: 'cron' });
    await sim.deploy('v4', { ...MIXED_UP, cluster: undefined, service: '', 'task-definition-family': 'cron' });
    const { message } = await sim.run({ mode: 'rollback', ...WITH_FAMILY, ...MIXED_UP });
    expect([message, sim.state().tag]).toEqual([expect.stringContaining('and not prod/api'), 'v4']);
  });

  test.each([
    ['status', 'listed'],
    ['check', 'out-of-sync'],
  ])('gets no cure from %s, since it would be refused', async (mode, status) => {
    const sim = await twoEnvironments();
    await sim.deploy('v5', STAGING);
    const result = await sim.run({ mode, ...MIXED_UP });
    expect([result.status, result.cures, said(result)]).toEqual([status, [], expect.stringContaining('another env')]);
  });

  test('is free once its own service is gone', async () => {
    const sim = await twoEnvironments();
    sim.aws.call('DeleteService', { cluster: 'staging', service: 'api', force: true });
    expect(await sim.deploy('v5', MIXED_UP)).toMatchObject({ status: 'deployed', inSync: true, warnings: [] });
    expect(sim.log(STAGING['ssm-parameter']).targets).toEqual(['prod/api']);
  });

  test('is still refused for a role that may not read that service', async () => {
    const sim = await twoEnvironments();
    sim.aws.inject(
      ({ operation, input }) => operation === 'DescribeServices' && input.cluster === 'staging',
      'denied',
      { times: Infinity },
    );
    expect((await sim.run({ ...MIXED_UP, mode: 'rollback' })).message).toMatch(/records staging\/api/);
  });
});

describe("a log's list of targets", () => {
  test.each([{ 'image-tag': 'v2' }, { mode: 'sync' }])('is taken from the first %j', async (more) => {
    const { sim, inputs } = addShop(await open(false));
    sim.addLog(SHARED);
    expect((await sim.run({ ...inputs, ...more })).inSync).toBe(true);
    expect(sim.log(SHARED).targets).toEqual(['cron', 'prod/web', 'prod/worker']);
  });

  test.each([
    ['in a listed cluster', 'prod', '2'],
    ['in the workflow run that deployed last', 'batch', '1'],
  ])('takes a new service %s, with a warning', async (_, cluster, run) => {
    const sim = await open();
    sim.addLog();
    sim.addService({ name: 'mailer', cluster, parameter: PARAMETER });
    await sim.deploy('v2', {}, inWorkflowRun('1'));
    const result = await sim.deploy('v2', { cluster, service: 'mailer' }, inWorkflowRun(run));
    expect(result).toMatchObject({
      status: 'deployed',
      inSync: true,
      warnings: [expect.stringContaining('records prod/api, and not')],
    });
    expect(sim.log().targets).toContain(`${cluster}/mailer`);
  });

  test('keeps only the clusters of many, and still refuses another cluster', async () => {
    const sim = await open();
    const names = Array.from({ length: 4 }, (_, index) => `${'long'.repeat(50)}${index}`);
    for (const name of names) sim.addService({ name, family: 'api', parameter: PARAMETER });
    sim.addService({ cluster: 'staging', parameter: '' });
    sim.addLog();
    await sim.deploy('v2', { service: names.join() });
    expect(sim.log().targets).toEqual(['prod/*']);
    sim.register({ family: 'cron' });
    for (const inputs of [{}, WITH_FAMILY]) {
      const { message } = await sim.run({ mode: 'sync', cluster: 'staging', ...inputs });
      expect(message).toMatch(/records prod\/\*, and not staging\/api/);
    }
  });

  test('lets go of a service that has a parameter of its own now, when sync is told to', async () => {
    const { sim } = await deployedShop();
    const rest = { service: '', 'ssm-parameter': SHARED, targets: '- task-definition-family: cron\n- service: web' };
    expect(await sim.deploy('v3', rest)).toMatchObject({ status: 'deployed', inSync: false });
    expect(await sim.run({ ...rest, mode: 'sync' })).toMatchObject({ status: 'synced', inSync: false });
    expect((await sim.run({ ...rest, mode: 'sync', override: 'parameter' })).inSync).toBe(true);
    expect(await sim.deploy('v4', rest)).toMatchObject({ inSync: true, warnings: [] });
  });
});

describe('part of a group', () => {
  const WORKER = { service: 'worker', 'ssm-parameter': SHARED };

  test.each([
    [{ mode: 'rollback' }, 'v1'],
    [{ 'image-tag': 'v3' }, 'v3'],
  ])('with %j names the rest, is not in sync, and its cure works', async (more, tag) => {
    const { sim, inputs, state } = await deployedShop();
    const result = await sim.run({ ...WORKER, ...more });
    expect(result).toMatchObject({
      status: 'deployed',
      inSync: false,
      warnings: [expect.stringContaining('also records cron, prod/web')],
    });
    expect(result.message).not.toMatch(/Everything is in sync/);
    for (const mode of ['check', 'status', 'sync'])
      expect(await sim.run({ ...WORKER, mode })).toMatchObject({ inSync: false });

    expect((await follow(sim, result.cures[0])).inSync).toBe(true);
    expect(state()).toEqual([inSyncAt('web:3', tag), inSyncAt('worker:3', tag), `shop/web:${tag}`]);
    expect((await sim.run({ ...inputs, mode: 'check' })).inSync).toBe(true);
  });

  test.each([
    [
      "status's cure",
      async (sim, inputs) =>
        follow(
          sim,
          (await sim.run({ ...inputs, mode: 'status' })).cures.find(({ target }) => target === 'web'),
          inputs,
        ),
    ],
    ['a plain rollback of the whole', (sim, inputs) => sim.run({ ...inputs, mode: 'rollback' })],
  ])('that was rolled back is mended by %s', async (_, mend) => {
    const { sim, inputs } = await deployedShop();
    await sim.run({ ...WORKER, mode: 'rollback' });
    expect((await mend(sim, inputs)).inSync).toBe(true);
    expect([sim.state('web', SHARED), sim.state('worker', SHARED).tag]).toEqual([inSyncAt('web:3', 'v1'), 'v1']);
  });

  test.each(['status', 'check'])('that was deployed gets no sync from %s, which could not mend it', async (mode) => {
    const { sim, inputs } = await deployedShop();
    await sim.deploy('v3', WORKER);
    for (const subject of [inputs, { ...WORKER, service: 'web' }]) {
      const result = await sim.run({ ...subject, mode });
      expect([result.inSync, said(result)]).toEqual([false, expect.stringContaining('Deploy one image to all')]);
      expect(result.cures.filter((cure) => cure.mode === 'sync' && !cure.inputs)).toEqual([]);
    }
  });

  test('that was deployed is undone by a rollback of the whole, which restarts nothing else', async () => {
    const { sim, inputs } = await deployedShop();
    await sim.deploy('v3', WORKER);
    const result = await sim.run({ ...inputs, mode: 'rollback' });
    expect([statuses(result), result.inSync]).toEqual([
      { cron: 'registered', web: 'unchanged', worker: 'deployed' },
      true,
    ]);
    expect(sim.value(SHARED)).toBe('v2');
  });
});

describe("one service's definition", () => {
  const EACH = { service: '', 'ssm-parameter': '/prod/{service}/image-tag' };
  async function twoServices() {
    const sim = await open();
    sim.addService({ name: 'worker' });
    return sim;
  }

  test.each([
    { mode: 'rollback', targets: '[api, worker]', 'task-definition-arn': 'api:1', 'image-tag': 'v0' },
    { targets: '[api, worker]', only: 'worker', 'task-definition-arn': 'api:1' },
    { service: 'api, worker', 'task-definition-family': 'api', 'image-tag': 'v2' },
  ])('moves no other to its family with %j', async (inputs) => {
    const sim = await twoServices();
    const { message } = await sim.run({ ...EACH, ...inputs });
    expect([message, sim.writes()]).toEqual([expect.stringContaining('It runs the family worker'), []]);
  });

  test.each([
    { service: 'worker', 'task-definition-family': 'worker-2' },
    { targets: '[api, {service: worker, task-definition-family: worker-2}]' },
    { service: 'api, worker', 'task-definition-family': '{service}-2' },
  ])('may be of another family with %j', async (inputs) => {
    const sim = await twoServices();
    for (const family of ['api-2', 'worker-2']) sim.register({ family });
    await sim.deploy('v2', { ...EACH, ...inputs });
    expect(sim.state('worker')).toEqual(inSyncAt('worker-2:2', 'v2'));
  });
});

test.each([{}, { only: 'report' }, { mode: 'rollback' }])(
  'a cluster that none of the services is in is refused, with %j',
  async (more) => {
    const sim = await open(false);
    const path = sim.file('prod.yml', readFileSync(join(ROOT, 'examples/targets.yml'), 'utf8'));
    const { message } = await sim.deploy('v2', {
      service: '',
      'ssm-parameter': '',
      'targets-file': path,
      cluster: 'staging',
      ...more,
    });
    expect([message, sim.aws.calls]).toEqual([
      expect.stringContaining('cluster has no effect, since each service has its own'),
      [],
    ]);
  },
);

describe('a family that two environments share', () => {
  const ROLE = 'arn:aws:iam::111122223333:role/staging';
  async function shared(fields) {
    const sim = await open();
    const environment = [{ name: 'DATABASE', value: 'staging' }];
    sim.register({ containerDefinitions: [container({ environment })], ...fields });
    sim.addService({ cluster: 'staging' });
    return sim;
  }

  test("warns before production takes the other's settings", async () => {
    const sim = await shared();
    expect(await sim.deploy('v2')).toMatchObject({
      status: 'deployed',
      warnings: [expect.stringMatching(/api:2.* settings of staging\/api.*DATABASE/)],
    });
  });

  test.each([
    ['that service is set to it', () => undefined],
    [
      'a deploy that failed there has left a newer one',
      (sim) =>
        sim.register({
          ...sim.latest(),
          taskDefinitionArn: undefined,
          containerDefinitions: [
            container({ image: `${REPO}:v9`, environment: [{ name: 'DATABASE', value: 'staging' }] }),
          ],
        }),
    ],
  ])('refuses its role too, when %s', async (_, meanwhile) => {
    const sim = await shared({ taskRoleArn: ROLE });
    meanwhile(sim);
    const { message } = await sim.deploy('v2');
    expect([message, sim.writes()]).toEqual([expect.stringMatching(/staging\/api.*task-definition-arn: api:1/), []]);
    await sim.deploy('v2', { 'task-definition-arn': 'api:1' });
    expect([sim.state().tag, sim.latest().taskRoleArn]).toEqual(['v2', undefined]);
  });

  test("refuses to take the other's repository with a tag, and not a move that Terraform makes", async () => {
    const moved = { containerDefinitions: [container({ image: 'shop/staging:v1' })] };
    const sim = await shared(moved);
    const { message } = await sim.deploy('v2');
    expect([message, sim.writes()]).toEqual([expect.stringMatching(/staging\/api.*the repository of app/), []]);
    sim.register({ containerDefinitions: [container({ image: 'shop/new:v1' })] });
    expect(await sim.deploy('v2')).toMatchObject({ status: 'deployed', warnings: [] });
  });

  test("says nothing of a change of Terraform's that no other service has", async () => {
    const sim = await open();
    sim.addService({ cluster: 'staging' });
    sim.register({ taskRoleArn: ROLE });
    expect(await sim.deploy('v2')).toMatchObject({ status: 'deployed', warnings: [] });
  });
});

test.each([
  ['v2', 1],
  ['app=1.2.3', 1],
  [`${REPO}:v2`, 0],
])('image: %s draws %d warnings that name image-tag', async (image, times) => {
  const { warnings } = await (await open()).run({ image, 'dry-run': true });
  expect(warnings.filter((text) => text.includes('give it as image-tag'))).toHaveLength(times);
});

test('a definition for the one target that only names brings no other along', async () => {
  const sim = await open();
  sim.addService({ name: 'worker' });
  const inputs = { service: '', targets: '[api, worker]', 'ssm-parameter': '/prod/{service}/image-tag' };
  await sim.deploy('v2', inputs);
  await sim.run({ ...inputs, mode: 'rollback', only: 'api', 'task-definition-arn': 'api:1' });
  expect([sim.state().tag, sim.state('worker').tag]).toEqual(['v1', 'v2']);
});

test("a service that is told to move to another environment's family is warned", async () => {
  const { warnings } = await (await twoEnvironments()).run({ 'task-definition-arn': 'staging-api:3', 'dry-run': true });
  expect(warnings).toEqual([expect.stringContaining('from the family api to staging-api')]);
});
