import { PAUSES, REPO, task } from '../support/account.ts';
import { commitOf } from '../support/commits.ts';
import { ALL, killAt, monorepoOn, NAMES, parameterOf, ROLLBACK, tags, WAVES } from '../support/releases.ts';
import { by, opener, statuses } from '../support/simulation.ts';
import { MINUTE } from '../support/turns.ts';

const open = opener();
const monorepo = monorepoOn(open);

describe('a release that stopped after its first wave', () => {
  const killed = (wait) => async (sim) => {
    const run = sim.start({ ...WAVES, 'image-tag': 'v3' });
    await killAt(sim, run, (call) => by(run, 'RegisterTaskDefinition')(call) && call.input.family === 'web');
    await sim.clock.sleep(wait);
  };
  const failed = (sim) => {
    sim.aws.inject(({ operation, input }) => operation === 'UpdateService' && input.service === 'web', 'refuse');
    return sim.deploy('v3', WAVES);
  };

  test.each([
    ['failed', failed],
    ['was killed just now', killed(0)],
    ['was killed long ago', killed(60 * MINUTE)],
  ])('and %s is undone, and what it never moved stays', async (_, stop) => {
    const sim = await monorepo();
    await stop(sim);
    expect(tags(sim)).toBe('v3 v2 v2');
    sim.aws.calls.length = 0;
    const result = await sim.run({ ...WAVES, ...ROLLBACK });
    expect(result.lines[0].text).toMatch(/^Rolling back api from v3 to v2\./);
    expect([tags(sim), statuses(result), result.inSync]).toEqual([
      'v2 v2 v2',
      { api: 'deployed', web: 'unchanged', jobs: 'unchanged' },
      true,
    ]);
    expect(NAMES.map((name) => sim.log(parameterOf(name)).state)).toEqual(['idle', 'idle', 'idle']);
    expect(sim.sent('GetParameterHistory')).toEqual([]);
  });

  test.each([
    ['failed', failed, {}],
    ['failed', failed, { only: 'web, jobs' }],
    ['was killed', killed(60 * MINUTE), {}],
  ])('and %s is undone whole once another run has finished it (%#)', async (_, stop, inputs) => {
    const sim = await monorepo();
    await stop(sim);
    await sim.deploy('v3', { ...WAVES, ...inputs });
    expect(tags(sim)).toBe('v3 v3 v3');
    await sim.run({ ...WAVES, ...ROLLBACK });
    expect(tags(sim)).toBe('v2 v2 v2');
  });

  test('and is still alive goes no further', async () => {
    const sim = await monorepo();
    const release = sim.start({ ...WAVES, 'image-tag': 'v3' });
    await new Promise((resolve) =>
      sim.aws.after((call) => by(release, 'UpdateService')(call) && call.input.service === 'web', resolve),
    );
    await sim.clock.sleep(1000);
    const result = await sim.run({ ...WAVES, ...ROLLBACK });
    await release.done;
    expect([tags(sim), statuses(result)]).toEqual([
      'v2 v2 v2',
      { api: 'deployed', web: 'deployed', jobs: 'unchanged' },
    ]);
  });
});

describe('a rollback of a whole list', () => {
  test('takes back the one service that was deployed, writes nothing for the rest, and says how to go further', async () => {
    const sim = await monorepo();
    await sim.deploy('v3', { ...ALL, only: 'web' });
    sim.aws.calls.length = 0;
    const result = await sim.run({ ...ALL, ...ROLLBACK });
    expect([tags(sim), result.status, result.inSync]).toEqual(['v2 v2 v2', 'deployed', true]);
    expect(result.notices).toEqual([expect.stringMatching(/no change to api, jobs.*name it in only/)]);
    expect(sim.sent('PutParameter').filter(({ Name }) => !Name.includes('/web/'))).toEqual([]);
  });

  test('is refused the second time, and those that only names each go back', async () => {
    const sim = await monorepo();
    await sim.deploy('v3', { ...ALL, only: 'web' });
    await sim.run({ ...ALL, ...ROLLBACK });
    expect((await sim.run({ ...ALL, ...ROLLBACK })).message).toMatch(/rolled back already/);
    await sim.run({ ...ALL, ...ROLLBACK, only: 'api, jobs' });
    expect(tags(sim)).toBe('v1 v2 v1');
  });

  test('finishes what a rollback of one service began', async () => {
    const sim = await monorepo();
    await sim.run({ ...ALL, ...ROLLBACK, only: 'web' });
    await sim.run({ ...ALL, ...ROLLBACK });
    expect(tags(sim)).toBe('v1 v1 v1');
  });

  test.each([
    ['one commit', (step) => [{ commit: commitOf(3) }, { GITHUB_RUN_ID: String(step) }], 'v2 v2 v2'],
    ['one workflow run', () => [{}, { GITHUB_RUN_ID: '9' }], 'v2 v2 v2'],
    ['two of each', (step) => [{ commit: commitOf(step) }, { GITHUB_RUN_ID: String(step) }], 'a3 v2 v2'],
  ])('after two steps of %s', async (_, stepOf, expected) => {
    const sim = await monorepo();
    for (const [step, only] of ['api', 'web'].entries()) {
      const [inputs, env] = stepOf(step + 3);
      await sim.deploy(`${only[0]}3`, { ...ALL, only, ...inputs }, { GITHUB_REPOSITORY: 'acme/shop', ...env });
    }
    await sim.run({ ...ALL, ...ROLLBACK });
    expect(tags(sim)).toBe(expected);
  });

  test.each([
    [
      'gave the rest the image that they had',
      { targets: '[{service: api, image-tag: v2}, web, {service: jobs, image-tag: v2}]' },
      () => undefined,
    ],
    ['was followed by a restart', { only: 'web' }, (sim) => sim.run({ ...ALL, 'force-new-deployment': true })],
    ['was followed by a deploy that failed', { only: 'web' }, (sim) => sim.deploy('v4-crash', { ...ALL, only: 'api' })],
  ])('knows a release that %s', async (_, inputs, meanwhile) => {
    const sim = await monorepo();
    await sim.deploy('v3', { ...ALL, ...inputs });
    await meanwhile(sim);
    await sim.run({ ...ALL, ...ROLLBACK });
    expect(tags(sim)).toBe('v2 v2 v2');
  });

  test("leaves an earlier release's pause alone", async () => {
    const sim = await monorepo();
    sim.update(PAUSES, 'jobs');
    await sim.deploy('v3', { ...ALL, only: 'jobs', 'wait-until': 'paused' });
    await sim.deploy('v4', { ...ALL, only: 'api' });
    const { status, inSync } = await sim.run({ ...ALL, ...ROLLBACK });
    expect([tags(sim), status, inSync, sim.log(parameterOf('jobs')).stage]).toEqual([
      'v2 v2 v3',
      'deployed',
      false,
      'paused',
    ]);
  });

  test('stops a deploy that is under way, behind a later one that has moved nothing yet', async () => {
    const sim = await monorepo();
    sim.update(PAUSES, 'jobs');
    await sim.deploy('v3', { ...ALL, only: 'jobs', 'wait-until': 'paused' });
    const later = sim.start({ ...ALL, only: 'api', 'image-tag': 'v4' });
    await killAt(sim, later, by(later, 'RegisterTaskDefinition'));
    const { status, inSync } = await sim.run({ ...ALL, ...ROLLBACK });
    expect([tags(sim), status, inSync]).toEqual(['v2 v2 v2', 'deployed', true]);
  });

  test('with no logs takes each back, and says that it cannot know', async () => {
    const sim = await monorepo({ withLogs: [] });
    await sim.deploy('v3', { ...ALL, only: 'web' });
    const { warnings } = await sim.run({ ...ALL, ...ROLLBACK });
    expect([tags(sim), warnings]).toEqual(['v1 v2 v1', [expect.stringContaining('No deploy log says')]]);
  });

  test.each([
    ['with the rest', {}, 'v2 v2 v2', 1],
    ['alone', { only: 'jobs' }, 'v2 v2 v2', 1],
    ['before the release', { only: 'api' }, 'v2 v2 v2', 0],
  ])('where the one target with no log was deployed %s', async (_, inputs, expected, doubts) => {
    const sim = await monorepo({ withLogs: ['api', 'web'] });
    await sim.deploy('v3', { ...ALL, ...inputs });
    const { warnings } = await sim.run({ ...ALL, ...ROLLBACK });
    expect([tags(sim), warnings]).toEqual([expected, Array(doubts).fill(expect.stringContaining(parameterOf('jobs')))]);
  });

  test('takes the services back with a family that has no parameter', async () => {
    const sim = await monorepo();
    sim.register({ family: 'migrate' });
    const services = NAMES.map((service) => ({ service, 'ssm-parameter': parameterOf(service) }));
    const targets = JSON.stringify([{ 'task-definition-family': 'migrate' }, ...services]);
    const inputs = { service: '', 'ssm-parameter': '', targets };
    await sim.deploy('v3', inputs);
    await sim.run({ ...inputs, ...ROLLBACK });
    expect([tags(sim), sim.latest('migrate').containerDefinitions[0].image]).toEqual(['v2 v2 v2', `${REPO}:v1`]);
  });

  test('keeps to the newest release where one item names its own image', async () => {
    const sim = await monorepo();
    await sim.deploy('v3', { ...ALL, only: 'web' });
    await sim.run({ ...ALL, ...ROLLBACK, targets: '[api, web, {service: jobs, image-tag: v0}]' });
    expect(tags(sim)).toBe('v2 v2 v0');
  });

  test.each([
    [{ 'image-tag': 'web-3' }, 'web-3 web-3 web-3', 1],
    [{ image: `${REPO}:v1` }, 'v1 v1 v1', 1],
    [{ 'image-tag': 'v2' }, 'v2 v2 v2', 0],
    [{ 'image-tag': 'web-3', only: 'web' }, 'v2 web-3 v2', 0],
  ])('with %j ends on that image, and warns of what moves beyond the release', async (inputs, expected, warned) => {
    const sim = await monorepo();
    for (const tag of ['web-3', 'web-4']) await sim.deploy(tag, { ...ALL, only: 'web' });
    const { lines } = await sim.run({ ...ALL, ...ROLLBACK, ...inputs });
    expect(tags(sim)).toBe(expected);
    expect(lines.filter(({ text }) => /also goes to api, jobs, .* in only/.test(text))).toHaveLength(warned);
  });

  test('goes back from a family that a baking deploy has moved a service to', async () => {
    const sim = await monorepo();
    sim.update({ deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 30 } });
    sim.register({ family: 'api-2' });
    await sim.deploy('v3', { 'task-definition-family': 'api-2', 'wait-until': 'serving' });
    expect([(await sim.run({ ...ALL, ...ROLLBACK })).status, tags(sim)]).toEqual(['deployed', 'v2 v2 v2']);
  });

  test('reads the history once something else has written the parameter', async () => {
    const sim = await monorepo();
    await sim.deploy('v3', { ...ALL, only: 'web' });
    await sim.deploy('v4', { ...ALL, only: 'web', 'deploy-log': false });
    await sim.run({ ...ALL, ...ROLLBACK });
    expect(tags(sim)).toBe('v2 v3 v2');
  });
});

describe('a value that was written to the parameter and never ran', () => {
  async function overwritten() {
    const sim = await monorepo();
    await sim.deploy('v3', { ...ALL, only: 'web' });
    sim.put('untested', parameterOf('api'));
    await sim.clock.sleep(5000);
    return sim;
  }

  test.each([
    ['sync', { mode: 'sync' }, {}, 'v2 v2 v2'],
    ['sync', { mode: 'sync' }, { only: 'api' }, 'v1 v3 v2'],
    ['a deploy of what runs', { only: 'api', 'image-tag': 'v2' }, {}, 'v2 v2 v2'],
    ['a deploy', { only: 'api', 'image-tag': 'v4' }, {}, 'v2 v3 v2'],
  ])('is no release, and nothing to go back to, after %s (%#)', async (_, mend, inputs, expected) => {
    const sim = await overwritten();
    await sim.run({ ...ALL, ...mend });
    await sim.run({ ...ALL, ...ROLLBACK, ...inputs });
    expect(tags(sim)).toBe(expected);
  });

  test('makes a rollback ask for the tag', async () => {
    const sim = await overwritten();
    const { message } = await sim.run({ ...ALL, ...ROLLBACK, only: 'api' });
    expect([tags(sim), message]).toEqual(['v2 v3 v2', expect.stringContaining('Give the image-tag')]);
  });
});

test.each([
  [task('exit-0'), 1],
  [{}, 0],
])('a rollback says whether the release ran a one-off task (%#)', async (inputs, times) => {
  const sim = await monorepo();
  await sim.deploy('v3', { ...ALL, ...inputs });
  const { targets } = await sim.run({ ...ALL, ...ROLLBACK, 'dry-run': true });
  expect(targets[0].notes.filter(({ text }) => text.includes('ran a one-off task'))).toHaveLength(times);
});
