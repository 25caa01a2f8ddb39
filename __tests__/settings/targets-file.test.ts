import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { parse, stringify } from 'yaml';
import { readSettings } from '../../src/settings/settings.ts';
import { container, definition, inSyncAt, PARAMETER, REPO } from '../support/account.ts';
import { ROOT } from '../support/bundle.ts';
import { addShop } from '../support/shop.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const EXAMPLE = read('examples/targets.yml');
const fromFile = (sim, content) => ({ service: '', 'ssm-parameter': '', 'targets-file': sim.file('t.yml', content) });

test('the example deploys, checks, rolls back and syncs, and migrates only once', async () => {
  const { sim } = addShop(await open(false));
  sim.register({ family: 'report' });
  sim.addService({ name: 'search' });
  const inputs = { ...fromFile(sim, EXAMPLE), cluster: '' };
  const statuses = [];
  for (const more of [{ 'image-tag': 'v2' }, { mode: 'check' }, { mode: 'rollback' }, { mode: 'sync' }])
    statuses.push((await sim.run({ ...inputs, ...more })).status);
  expect(statuses).toEqual(['deployed', 'checked', 'deployed', 'synced']);
  expect([sim.sent('RunTask').length, sim.state('search')]).toEqual([1, inSyncAt('search:3', 'v1')]);
});

test("a rollback goes back, and does not deploy the file's images and definitions again", async () => {
  const sim = await open();
  sim.register({ family: 'cron' });
  sim.put('v1', '/prod/cron/image-tag');
  const rendered = (family) => definition({ family, containerDefinitions: [container({ image: `${REPO}:v2` })] });
  const inputs = fromFile(sim, [
    {
      service: 'api',
      'ssm-parameter': PARAMETER,
      'task-definition': sim.file('api.json', rendered('api')),
      'image-tag': 'v2',
    },
    { 'ssm-parameter': '/prod/cron/image-tag', 'task-definition': sim.file('cron.json', rendered('cron')) },
  ]);
  const tags = () => [sim.state().tag, sim.latest('cron').containerDefinitions[0].image.split(':').at(-1)];
  await sim.run(inputs);
  expect(tags()).toEqual(['v2', 'v2']);
  await sim.run({ ...inputs, mode: 'rollback' });
  expect(tags()).toEqual(['v1', 'v1']);
});

test.each([
  ['CRLF and a byte order mark', `\uFEFF${EXAMPLE.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${EXAMPLE}`, 'utf16le')],
  ['JSON', parse(EXAMPLE)],
])('a file in %s reads the same', async (_, content) => {
  const sim = await open(false);
  const targetsIn = async (text) => JSON.stringify((await readSettings(fromFile(sim, text), sim.workspace)).targets);
  expect(await targetsIn(content)).toBe(await targetsIn(EXAMPLE));
});

const TWINS = '- web\n- api\n- { service: api, cluster: batch }\n- task-definition-family: cron';

test.each([
  ['', {}, /targets-file t.yml must be a YAML list/],
  ['targets:\n  - api', {}, /Remove the key "targets"/],
  ['- api\n- servce: web', {}, /targets-file t.yml, item 2: "servce" is not an input. Did you mean "service"/],
  ['- service: api\n  imge: x', { mode: 'check' }, /Did you mean "image"/],
  ['- api\n\t- web: x', {}, /targets-file t.yml: line \d/],
  ['- service: api\n\tcluster: prod', {}, /line 2.*a tab is used to indent/],
  ['[\n\t{ "service": "api" "cluster": "prod" }\n]', {}, /line 2, column \d+: syntax error: (?!a tab)/],
  ['- service:\u00a0api\n  cluster: prod', {}, /line 1.*non-breaking space/],
  ['```yaml\n- api\n```', {}, /line 1.*Markdown fence/],
  ['// prod\n[{ "service": "api" }]', {}, /line 1.*comment must start with "#"/],
  ['- api', { 'targets-file': 'gone.yml' }, /there is no file .*gone.yml/],
  ['- api', { service: 'api' }, /To pick from the file, use only/],
  ['- api', { targets: '- api' }, /targets and targets-file conflict/],
  ['- api', { mode: 'check', 'image-tag': 'v2' }, /image-tag has no place/],
  [TWINS, { only: 'wbe' }, /only has "wbe", which is not a target. Did you mean "web"/],
  [TWINS, { only: 'billing' }, /The targets are web, prod\/api, batch\/api, cron/],
  [TWINS, { only: 'api' }, /may be prod\/api or batch\/api/],
  [TWINS, { only: ' , ' }, /only lists nothing/],
])('%j with %j is refused before any call', async (content, inputs, message) => {
  const sim = await open();
  expect((await sim.run({ ...fromFile(sim, content), ...inputs })).message).toMatch(message);
  expect(sim.aws.calls).toEqual([]);
});

test.each([
  ['', undefined],
  ['cron, web', ['cron', 'web']],
  ['batch/api\nprod/web\nweb\nfamily cron', ['batch/api', 'web', 'cron']],
])('only %j names %j', async (only, labels) => {
  const settings = await readSettings({ cluster: 'prod', targets: TWINS, only }, ROOT);
  expect([settings.only, settings.targets.length]).toEqual([labels, 4]);
});

describe('the schema agrees with a run', () => {
  const isValid = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(read('targets.schema.json')));

  test('on the example', () => expect(isValid(parse(EXAMPLE))).toBe(true));

  test.each([
    [{ service: ['api', 'web'], 'image-tag': 42, 'pin-digest': true, 'wait-for-minutes': 0.5 }, true],
    [{ image: { app: 'shop/api:v2' }, 'ssm-parameter': ['app=/a'], 'ssm-format': 'digest' }, true],
    [{ 'environment-variables': { PORT: 80, DEBUG: true }, command: ['sleep', 5], 'max-failed-tasks': 'off' }, true],
    [{ 'service-managed-ebs-volume-name': 'data', 'service-managed-ebs-volume': { roleArn: 'r' } }, true],
    [{ 'run-task-tags': [{ key: 'a', value: 'b' }], 'run-task-launch-type': 'EC2', 'desired-count': '3' }, true],
    [{ servce: 'api' }, false],
    [{ mode: 'check' }, false],
    [{ cluster: '' }, false],
    [{ cluster: ['prod'] }, false],
    [{ 'pin-digest': 'yes' }, false],
    [{ 'desired-count': 'two' }, false],
    [{ 'ssm-format': 'sha' }, false],
    [{ 'run-task-tags': { key: 'a' } }, false],
    [{ image: 'shop/api:v2', 'image-tag': 'v2' }, false],
  ])('on %j', async (fields, isGood) => {
    const list = ['worker', { service: 'api', ...fields }];
    const isRead = await readSettings({ targets: stringify(list) }, ROOT).then(Boolean, () => false);
    expect([isValid(list), isRead]).toEqual([isGood, isGood]);
  });
});
