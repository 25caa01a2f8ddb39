import { plainJson, plainLines } from '../../src/report/plain-text.ts';
import { summaryOf } from '../../src/report/summary.ts';
import { container, PARAMETER, REPO, task } from '../support/account.ts';
import { ALL } from '../support/releases.ts';
import { opener } from '../support/simulation.ts';
import { startedAgo, waves } from '../support/turns.ts';

test.each([
  ['::add-mask::x', [': :add-mask::x']],
  ['  \t::error::x', ['  \t: :error::x']],
  ['a ##[error] b', ['a ## [error] b']],
  ['a\r::error::b', ['a', ': :error::b']],
  ['\u001b[31m::error::red', [': :error::red']],
  ['#\u0000#[error]', ['## [error]']],
  [':::error::x', [': ::error::x']],
])('%j is logged as text', (text, lines) => {
  expect(plainLines(text)).toEqual(lines);
});

test('JSON holds no command, and parses to the same value', () => {
  const json = plainJson({ line: '###[error]' });
  expect([json.includes('##['), JSON.parse(json)]).toEqual([false, { line: '###[error]' }]);
});

test("a summary keeps a row for each of 1,000 failed services, within the runner's limit", () => {
  const diagnosis = (i) => ({
    findings: [],
    cure: 'Mend it.',
    log: { container: 'app', lines: Array(20).fill(i + 'é'.repeat(500)) },
  });
  const targets = Array.from({ length: 1000 }, (_, i) => ({
    target: `s${i}`,
    status: 'reverted',
    message: 'It failed.',
    notes: [],
    diagnosis: diagnosis(i),
  }));
  const summary = summaryOf({
    request: { mode: 'deploy' },
    status: 'reverted',
    message: 'They failed.',
    targets,
    notes: [],
  });
  expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
  expect(summary.match(/<tr>/g)).toHaveLength(1001);
  expect(summary).toContain('The rest is in the log');
});

describe('what people read', () => {
  const open = opener();
  const times = (text, part) => text.split(part).length - 1;

  test('each refused target has its own reason', async () => {
    const result = await (await open()).deploy('v2', { service: 'api, gone, lost', 'ssm-parameter': '' });
    expect(result.targets.map(({ message }) => message)).toEqual(
      [/another target/, /prod\/gone/, /prod\/lost/].map(expect.stringMatching),
    );
    expect(times(summaryOf(result), 'prod/gone is MISSING')).toBe(1);
  });

  test('a failure does not read as a success, and counts its tasks once', async () => {
    const result = await (await open()).deploy('v2-crash');
    for (const text of [result.log, summaryOf(result)]) expect(text).not.toMatch(/Everything is in sync|\d+ tasks of/);
  });

  test('check gives its error once', async () => {
    const sim = await open();
    await sim.deploy('v2', { 'ssm-parameter': '' });
    const result = await sim.run({ mode: 'check' });
    expect([result.log, summaryOf(result)].map((text) => times(text, 'is what runs'))).toEqual([1, 1]);
  });

  test('a dry run does not say that it is out of sync', async () => {
    expect(summaryOf(await (await open()).deploy('v2', { 'dry-run': true }))).not.toContain('In sync');
  });

  test.each([
    [{}, { start: 5.5, 'health checks': 2.5, draining: 61 }],
    [
      { deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 2 } },
      { start: 5.5, 'health checks': 8.5, bake: 120, draining: 61 },
    ],
  ])('the time is shared out as ECS spent it (%#)', async (service, expected) => {
    const result = await (await open(service, { timing: { drain: 60_000 } })).deploy('v2');
    const spent = Object.fromEntries(result.targets[0].timeline.map(({ part, seconds }) => [part, seconds]));
    expect(Object.keys(spent)).toEqual([...Object.keys(expected), 'recording']);
    for (const [part, seconds] of Object.entries(expected))
      expect(Math.abs(spent[part] - seconds)).toBeLessThanOrEqual(1);
    expect(result.log).toMatch(/^Time: start \d+ s, /m);
  });

  test('several targets get a timeline whose times name no zone, in the order that they began', async () => {
    const sim = await open();
    sim.addService({ name: 'web' });
    const targets = [
      { service: 'web', wave: 2, 'image-tag': 'v2-crash' },
      { service: 'api', wave: 1, 'image-tag': 'v2' },
    ];
    const result = await sim.run({ ...ALL, ...task('up'), targets: JSON.stringify(targets) });
    expect(summaryOf(result)).toMatch(
      /section api\n {2}one-off task :[\d-]+T00:00:00\.000, [^]*section web[^]*going back :crit, active, /,
    );
    expect(JSON.parse(result.outputs.details)[1].timeline[0].part).toBe('task');
  });

  test("a rollback's summary has its reason", async () => {
    const sim = await open();
    await sim.deploy('v2');
    expect(summaryOf(await sim.run({ mode: 'rollback', reason: 'Checkout <b> is down' }))).toContain(
      '<b>Reason:</b> Checkout &#60;b&#62; is down',
    );
  });

  test("a dry run of several shows its migration unfolded, and none of the task's environment", async () => {
    const sim = await open();
    sim.addService({ name: 'web' });
    const override = {
      name: 'app',
      command: ['bin/migrate', 'up', 'sesame'],
      environment: [{ name: 'KEY', value: 'sesame' }],
    };
    const inputs = { 'run-task': true, 'run-task-container-overrides': JSON.stringify([override]) };
    const result = await sim.deploy('v2', { ...inputs, service: 'api, web', 'dry-run': true });
    expect(summaryOf(result).split('<details')[0]).toContain('<pre>app: bin/migrate up …</pre>');
    expect(summaryOf(result) + result.log + result.outputs.details).not.toContain('sesame');
  });

  test('a task with no command of its own shows the entry point of its definition', async () => {
    const sim = await open({ containers: [container({ entryPoint: ['bin/drop-and-seed'] })] });
    const result = await sim.deploy('v2', { 'run-task': true, 'dry-run': true });
    expect(summaryOf(result)).toContain('<pre>app: bin/drop-and-seed</pre>');
  });

  test('a deploy that migrates and goes back says that the migration stays', async () => {
    const result = await (await open()).deploy('v2-crash', task('exit-0'));
    expect(result.status).toBe('reverted');
    expect(summaryOf(result)).toContain('one-off task on the task definition of api. Whatever it did stays.');
  });

  test('in two clusters every name has its cluster', async () => {
    const sim = await open();
    sim.addService({ cluster: 'staging', name: 'web' });
    const targets = JSON.stringify([{ service: 'api' }, { cluster: 'staging', service: 'web' }]);
    const both = { service: '', 'ssm-parameter': '/{cluster}/{service}/image-tag', targets };
    for (const inputs of [{ 'image-tag': 'v2' }, { mode: 'status' }, { mode: 'check' }])
      expect(summaryOf(await sim.run({ ...both, ...inputs }))).toMatch(/<table>.*>prod\/api<.*>staging\/web</s);
    await sim.run({ mode: 'freeze', reason: 'Checkout is down' });
    expect(summaryOf(await sim.deploy('v3', both))).toContain('because of a freeze of prod/api</h3>');
  });

  test('a freeze says where it is kept and which it replaces, and an unfreeze of several what it lifts', async () => {
    const sim = await open();
    sim.addService({ name: 'web' });
    sim.addLog();
    const both = { service: 'api, web', 'ssm-parameter': '/prod/{service}/image-tag' };
    sim.aws.inject('PutParameter', 'lose-reply');
    const first = summaryOf(await sim.run({ mode: 'freeze', reason: 'Data is corrupt' }));
    expect([first.includes(`kept beside ${PARAMETER}.`), first.includes('already')]).toEqual([true, false]);
    const second = await sim.run({ ...both, mode: 'freeze', reason: 'Holidays' });
    expect(summaryOf(second)).toMatch(/warning: Deploys were already frozen .*Data is corrupt. This freeze replaces/);
    expect(summaryOf(await sim.run({ ...both, mode: 'unfreeze' }))).toMatch(/Deploys were frozen .*Holidays/);
  });

  test('an update that starts no deployment does not say that it did', async () => {
    const sim = await open({ image: `${REPO}@sha256:${'a'.repeat(64)}`, parameter: '' });
    const { log } = await sim.run({ 'desired-count': 3, 'ssm-parameter': '' });
    expect(log).toContain('Updated the service, which keeps deployment');
  });

  test('a run that waits for another to record does not call the parameter out of date', async () => {
    const sim = await open();
    sim.addService({ name: 'web', parameter: PARAMETER });
    sim.addLog();
    const first = await startedAgo(sim, 18_000, {
      ...waves('api', 'web'),
      'ssm-parameter': PARAMETER,
      'image-tag': 'v2',
    });
    const second = await sim.deploy('v3', { service: 'api, web' });
    expect([(await first.done).status, second.status, second.warnings]).toEqual(['deployed', 'deployed', []]);
  });
});
