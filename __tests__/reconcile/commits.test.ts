import { join } from 'node:path';
import { systemClock } from '../../src/clock.ts';
import { compareInGit } from '../../src/hosts/commits.ts';
import { PARAMETER, PAUSES } from '../support/account.ts';
import { commitOf, lineOfCommits } from '../support/commits.ts';
import { commitAll, gitIn } from '../support/git.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const envAt = lineOfCommits();
const under = (event, number) => ({ ...envAt(number), GITHUB_EVENT_NAME: event });
const STAGING = { cluster: 'staging', 'ssm-parameter': '/staging/api/image-tag' };

/** v2 to v5 have been deployed, each from the commit of its number. */
async function onFifth() {
  const sim = await open();
  sim.addLog();
  for (const number of [2, 3, 4, 5]) await sim.deploy(`v${number}`, {}, under('push', number));
  return sim;
}

describe('under workflow_run', () => {
  const built = (sim, payload) => ({
    ...under('workflow_run', 9),
    GITHUB_EVENT_PATH: join(sim.workspace, sim.file('event.json', payload)),
  });

  test('the commit is the one that was built', async () => {
    const sim = await onFifth();
    const deploy = (number) =>
      sim.deploy(`build-${number}`, {}, built(sim, { workflow_run: { head_sha: commitOf(number) } }));
    await deploy(7);
    expect((await deploy(6)).targets[0].cause).toBe('older-commit');
    expect(sim.log().deployed).toMatchObject({ value: 'build-7', commit: commitOf(7) });
  });

  test.each(['', 'null', '[]', '{"workflow_run":{"head_sha":7}}'])('an event of %j gives none', async (payload) => {
    const sim = await onFifth();
    await sim.deploy('v6', {}, built(sim, payload));
    expect([sim.log().deployed.value, sim.log().deployed.commit]).toEqual(['v6', undefined]);
  });
});

test.each([
  ['workflow_dispatch', 'hotfix', undefined],
  ['schedule', 'nightly', undefined],
  ['repository_dispatch', `sha-${commitOf(8).slice(0, 7)}`, undefined],
  ['workflow_dispatch', `sha-${commitOf(9).slice(0, 7)}`, commitOf(9)],
  ['schedule', commitOf(9), commitOf(9)],
  ['workflow_dispatch', 'v5', commitOf(5)],
  ['push', 'v9', commitOf(9)],
])('under %s the tag %s is logged with its own commit', async (event, tag, commit) => {
  const sim = await onFifth();
  await sim.deploy(tag, {}, under(event, 9));
  expect([sim.log().deployed.value, sim.log().deployed.commit]).toEqual([tag, commit]);
});

test.each(['workflow_dispatch', 'repository_dispatch', 'schedule'])(
  'under %s an older tag is meant, and a real release is not refused after that',
  async (event) => {
    const sim = await onFifth();
    const typed = await sim.deploy('v2', {}, under(event, 9));
    expect(typed).toMatchObject({
      status: 'deployed',
      warnings: [expect.stringMatching(/is older than.*by name/)],
    });
    expect(sim.log().deployed.commit).toBe(commitOf(2));
    expect((await sim.deploy('v6', {}, under('push', 6))).status).toBe('deployed');
  },
);

test.each([
  ['workflow_dispatch', { commit: commitOf(2) }],
  ['repository_dispatch', { commit: commitOf(2) }],
])('under %s with %j an older tag gives way', async (event, inputs) => {
  expect((await (await onFifth()).deploy('v2', inputs, under(event, 9))).status).toBe('superseded');
});

describe('image-from', () => {
  async function staged(number) {
    const sim = await onFifth();
    sim.addService({ cluster: 'staging', family: 'staging-api' });
    sim.addLog(STAGING['ssm-parameter']);
    await sim.deploy('staged', STAGING, under('push', number));
    return sim;
  }
  const promote = (sim) => sim.run({ 'image-from': STAGING['ssm-parameter'] }, under('workflow_dispatch', 9));

  test("carries the source's commit, which goes on guarding", async () => {
    const sim = await staged(7);
    await promote(sim);
    expect(sim.log().deployed.commit).toBe(commitOf(7));
    expect((await sim.deploy('v6', {}, under('push', 6))).status).toBe('superseded');
  });

  test('does not put an older commit over a newer one', async () => {
    expect((await promote(await staged(4))).status).toBe('superseded');
  });

  test.each([
    [
      'may not be read',
      (sim) =>
        sim.aws.inject(({ input }) => input.Name === `${STAGING['ssm-parameter']}.deploys`, 'denied', {
          times: Infinity,
        }),
    ],
    ['is about another image', (sim) => sim.put('by-hand', STAGING['ssm-parameter'])],
  ])('has no commit where the log %s', async (_, spoil) => {
    const sim = await staged(7);
    spoil(sim);
    expect(await promote(sim)).toMatchObject({ status: 'deployed', warnings: [] });
    expect(sim.log().deployed.commit).toBeUndefined();
  });
});

test('a shallow clone cannot tell, where a whole one can', async () => {
  const { workspace } = await open(false);
  const git = gitIn(workspace);
  await commitAll(workspace);
  await git('tag', 'first');
  for (const message of ['Second', 'Third']) await git('commit', '--allow-empty', '-m', message);
  const [first, third] = (await git('rev-parse', 'first', 'HEAD')).split('\n');
  await git('clone', '--depth', '1', `file://${workspace}`, 'shallow');
  await git('-C', 'shallow', 'fetch', '--depth', '1', 'origin', 'first');
  const compare = (folder) =>
    compareInGit(join(workspace, folder), { PATH: process.env.PATH }, systemClock)(first, third);
  expect([await compare('.'), await compare('shallow')]).toEqual([
    { is: 'older' },
    { is: 'unknown', why: expect.stringContaining('shallow') },
  ]);
});

test("a group's history is searched once for the commit", async () => {
  const sim = await onFifth();
  sim.addService({ name: 'worker', parameter: PARAMETER });
  sim.aws.calls.length = 0;
  await sim.deploy('hotfix', { service: 'api, worker', 'dry-run': true });
  expect(sim.sent('GetParameterHistory')).toHaveLength(1);
});

describe('a continue of a list with a family that has its own parameter', () => {
  const CRON = '/prod/cron/image-tag';
  const cron = { 'task-definition-family': 'cron', 'ssm-parameter': CRON };
  const list = (api) => ({
    service: '',
    'ssm-parameter': '',
    targets: JSON.stringify([{ service: 'api', 'ssm-parameter': PARAMETER, ...api }, cron]),
  });
  const openPausing = async () => {
    const sim = await open(false);
    sim.addService(PAUSES);
    sim.register({ family: 'cron' });
    sim.put('v1', CRON);
    for (const parameter of [PARAMETER, CRON]) sim.addLog(parameter);
    return sim;
  };
  const steps = {
    pause: (sim, env) => sim.deploy('v2', list({ 'wait-until': 'paused' }), env(2)),
    newer: (sim, env) => sim.deploy('v3', { service: '', ...cron }, env(3)),
    continue: (sim, env, inputs) => sim.run({ ...list(), mode: 'continue', 'image-tag': 'v2', ...inputs }, env(2)),
  };
  const withCommits = (number) => under('push', number);

  test.each([
    ['pause, newer, continue', withCommits],
    ['newer, pause, continue', withCommits],
    ['pause, continue, newer, continue', withCommits],
    ['pause, newer, continue', () => ({})],
  ])('leaves it on a newer image after %s (%#)', async (order, env) => {
    const sim = await openPausing();
    let result;
    for (const step of order.split(', ')) {
      await sim.clock.sleep(5000);
      result = await steps[step](sim, env);
    }
    expect([sim.state().tag, sim.value(CRON), result.targets[1].status]).toEqual(['v2', 'v3', 'superseded']);
    expect(sim.latest('cron').containerDefinitions[0].image).toMatch(/:v3$/);
  });

  test('takes it to the older commit when told to', async () => {
    const sim = await openPausing();
    for (const step of ['pause', 'newer']) await sim.clock.sleep(5000).then(() => steps[step](sim, withCommits));
    await steps.continue(sim, withCommits, { override: 'older-commit' });
    expect([sim.state().tag, sim.value(CRON)]).toEqual(['v2', 'v2']);
  });

  test('registers it, where the first job left it out', async () => {
    const sim = await openPausing();
    await sim.deploy('v2', { ...list({ 'wait-until': 'paused' }), only: 'api' }, withCommits(2));
    expect(sim.value(CRON)).toBe('v1');
    await steps.continue(sim, withCommits);
    expect([sim.state().tag, sim.value(CRON)]).toEqual(['v2', 'v2']);
  });
});
