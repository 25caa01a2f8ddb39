import { headlineOf } from '../../src/report/headline.ts';
import { container, PAUSES, REPO, task } from '../support/account.ts';
import { PLAN_ONLY, planOf, resource } from '../support/plans.ts';
import { ALL, killAt, NAMES, ROLLBACK } from '../support/releases.ts';
import { addShop } from '../support/shop.ts';
import { opener } from '../support/simulation.ts';
import { FREEZE } from '../support/turns.ts';

const open = opener();
const headline = (result) => Object.values(headlineOf(result)).join(' ');

const V2 = { 'image-tag': 'v2' };
const CRASH = { 'image-tag': 'v2-crash' };
const [STATUS, CHECK, DRY] = [{ mode: 'status' }, { mode: 'check' }, { 'dry-run': true }];
const UNRECORDED = { 'ssm-parameter': '' };
const NO_WAIT = { 'wait-for-service-stability': false };
const FAMILY = { cluster: undefined, service: '', 'task-definition-family': 'api' };

// The headline is that of the last run.
test.each([
  ['✅ Deployed v2 to api in prod', [V2]],
  ['✅ Deployed v2 to api, web and jobs in prod', [{ ...ALL, ...V2 }]],
  ['✅ Deployed 9b1e44c… to api in prod', [{ 'image-tag': '9b1e44c07aa35d2f6e8c90b1d2a3f4e5c6b7a891' }]],
  ['⚠️ Deployed v2 to api in prod, with 1 warning', [{ ...V2, 'environment-variables': 'A=b' }]],
  ['⏳ Started the deploy of v2 to api in prod, and did not wait', [{ ...V2, ...NO_WAIT }]],
  ['✅ api is registered with v2', [{ ...V2, ...FAMILY }]],
  ['❌ The deploy of v2-crash to api failed in prod, and went back to v1', [CRASH]],
  ['❌ The deploy of v2-crash to api failed in prod', [{ ...CRASH, 'rollback-on-failure': false }]],
  ['❌ The one-off task for api failed in prod; web and jobs were held back', [{ ...ALL, ...V2, ...task('exit-1') }]],
  ['✅ Rolled api back to v1 in prod', [V2, ROLLBACK]],
  ['✅ Rolled api back to v1 in prod', [V2, { ...ALL, ...ROLLBACK }]],
  ['📝 Dry run: would deploy v2 to api in prod', [{ ...V2, ...DRY }]],
  ['📝 Dry run: would keep api on v1 in prod', [{ 'image-tag': 'v1', 'immutable-image-tags': true, ...DRY }]],
  ['📝 Dry run: would deploy v1 to api in prod', [{ 'image-tag': 'v1', ...DRY }]],
  ['📝 Dry run: would deploy v1 to api in prod', [{ 'image-from': 'running', 'desired-count': 0, ...DRY }]],
  ['📝 Dry run: would register api with v2', [{ ...V2, ...FAMILY, ...DRY }]],
  ['📝 Dry run: would roll api back to v1 in prod', [V2, { ...ALL, ...ROLLBACK, ...DRY }]],
  ['📝 Dry run: would freeze api in prod', [{ ...FREEZE, ...DRY }]],
  ['❌ Dry run: would not deploy api in prod, because of a freeze', [FREEZE, { ...V2, ...DRY }]],
  ['🧊 Froze deploys to api in prod', [FREEZE]],
  ['✅ api is open to deploys in prod', [FREEZE, { mode: 'unfreeze' }]],
  ['❌ Did not deploy api, web and jobs in prod, because of a freeze of api', [FREEZE, { ...ALL, ...V2 }]],
  ['❌ Did not deploy api and gone in prod, because of gone', [{ ...V2, ...UNRECORDED, service: 'api, gone' }]],
  ['❌ The inputs were refused, and nothing was done', [{ mode: 'deplyo' }]],
  ['✅ api is in sync on v1 in prod', [CHECK]],
  [
    '❌ api is out of sync in prod',
    [
      { ...V2, ...UNRECORDED },
      { ...ALL, ...CHECK },
    ],
  ],
  ['✅ Synced api in prod', [{ ...V2, ...UNRECORDED }, { mode: 'sync' }]],
  ['✅ api, web and jobs are in sync on v1 in prod', [{ ...ALL, ...STATUS }]],
  ['ℹ️ api is on v1 in prod, with no parameter to compare', [{ ...STATUS, ...UNRECORDED }]],
  ['⚠️ api is out of sync in prod', [{ ...V2, ...UNRECORDED }, STATUS]],
  ['🧊 api is frozen in prod', [FREEZE, { ...ALL, ...STATUS }]],
  ['⏳ api is in a rollout in prod', [{ ...V2, ...NO_WAIT }, STATUS]],
  ['⚠️ Could not read gone in prod', [{ ...STATUS, ...UNRECORDED, service: 'api, gone' }]],
])('%s', async (expected, runs) => {
  const sim = await open(false);
  for (const name of NAMES) {
    sim.addService({ name });
    sim.addLog(`/prod/${name}/image-tag`);
  }
  let result;
  for (const inputs of runs) result = await sim.run(inputs);
  expect(headline(result)).toBe(expected);
});

test('a pause has no tick until it is continued', async () => {
  const sim = await open(PAUSES);
  expect(
    [await sim.deploy('v2', { 'wait-until': 'paused' }), await sim.run({ mode: 'continue' })].map(headline),
  ).toEqual(['⏸️ The deploy of v2 to api is paused in prod', '✅ Deployed v2 to api in prod']);
});

test('a family is not said to be in a cluster', async () => {
  const { sim, inputs } = addShop(await open(false));
  expect(headline(await sim.deploy('v2', inputs))).toBe(
    '✅ Deployed v2 to web and worker in prod; cron is registered with v2',
  );
});

test.each([
  [['api'], '✅ Deployed v2 to prod/api and staging/api'],
  [['api', 'web'], '✅ Deployed v2 to 4 services in prod and staging'],
])('%j in two clusters', async (names, expected) => {
  const sim = await open(false);
  const targets = ['prod', 'staging'].flatMap((cluster) => names.map((service) => ({ cluster, service })));
  for (const { cluster, service } of targets) sim.addService({ cluster, name: service, family: cluster + service });
  expect(headline(await sim.deploy('v2', { ...UNRECORDED, service: '', targets: JSON.stringify(targets) }))).toBe(
    expected,
  );
});

test.each([
  ['p2', '✅ Deployed api in prod'],
  ['p2-crash', '❌ The deploy of api failed in prod, and went back'],
])('the image that stays is not named when another container goes to %s', async (tag, expected) => {
  const sim = await open({ containers: [container(), container({ name: 'proxy', image: 'proxy:p1' })] });
  const inputs = {
    image: `app=${REPO}:v1\nproxy=proxy:${tag}`,
    'ssm-parameter': 'app=/prod/api/image-tag\nproxy=/proxy',
  };
  sim.put('p1', '/proxy');
  expect(headline(await sim.run(inputs))).toBe(expected);
});

test('targets on different images are not said to be on one', async () => {
  const sim = await open();
  sim.addService({ name: 'web' });
  const targets = JSON.stringify([
    { service: 'api', ...V2 },
    { service: 'web', image: `${REPO}:v3` },
  ]);
  expect(headline(await sim.run({ ...ALL, targets }))).toBe('✅ Deployed api and web in prod');
});

test.each([
  [['new'], '✅ The Terraform plan passes the check in prod'],
  [['new', 'api'], '❌ The Terraform plan fails the check at aws_ecs_service.api in prod'],
  [[], 'ℹ️ The plan has no ECS services or task definitions'],
])('a plan that creates %j', async (names, expected) => {
  const sim = await open();
  const created = (name) =>
    resource(`aws_ecs_service.${name}`, null, { actions: ['create'], after: { name, cluster: 'prod' } });
  const path = sim.file('plan.json', planOf(names.map(created)));
  expect(headline(await sim.run({ ...PLAN_ONLY, 'terraform-plan': path }))).toBe(expected);
});

test.each([
  [0, '❌ After the step was cut short: the deploy of v2 to api in prod was cancelled, and sent back to v1'],
  [60_000, '⚠️ After the step was cut short: deployed v2 to api in prod'],
])('the post step, %d ms after a kill', async (ms, expected) => {
  const sim = await open();
  const run = sim.start(V2);
  await killAt(sim, run, ({ operation }) => operation === 'DescribeServices' && sim.sent('UpdateService').length > 0);
  await sim.clock.sleep(ms);
  expect(headline(await run.post())).toBe(expected);
});
