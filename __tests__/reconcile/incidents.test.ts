import { startGitHub } from '../stand-in/github.ts';
import { inSyncAt, PARAMETER, task } from '../support/account.ts';
import { loggedOn } from '../support/deploy-log.ts';
import { addShop } from '../support/shop.ts';
import { by, opener, statuses } from '../support/simulation.ts';
import { EACH, FREEZE } from '../support/turns.ts';

const open = opener();
const logged = loggedOn(open);
const ON_CALL = { GITHUB_ACTOR: 'on-call' };

describe('a freeze', () => {
  test('refuses a deploy before any write, saying who, when and why, until it is lifted', async () => {
    const sim = await logged();
    sim.addService({ name: 'admin' });
    expect(await sim.run(FREEZE, ON_CALL)).toMatchObject({
      status: 'frozen',
      message: expect.stringMatching(/rollout that has begun.*rollback/),
    });
    const refused = await sim.deploy('v2', { service: 'admin, api', ...EACH });
    expect(refused.targets.map(({ cause }) => cause)).toEqual(['refused', 'frozen']);
    expect(refused.message).toMatch(/frozen by on-call since \d{4}-.* UTC: Checkout is down/);
    expect(sim.writes()).toEqual(['PutParameter']);
    expect([(await sim.run({ mode: 'unfreeze' })).status, (await sim.deploy('v2')).status]).toEqual([
      'unfrozen',
      'deployed',
    ]);
  });

  test.each([
    [{ mode: 'rollback', 'image-tag': 'v0' }, 'deployed', undefined],
    [{ mode: 'sync' }, 'synced', undefined],
    [{ 'image-tag': 'v2', override: 'freeze' }, 'deployed', ['freeze']],
  ])('lets %j pass, and stays', async (inputs, status, overrode) => {
    const sim = await logged();
    await sim.deploy('v2', { 'ssm-parameter': '' });
    await sim.run(FREEZE);
    expect((await sim.run(inputs)).status).toBe(status);
    expect([sim.log().freeze.reason, sim.log().last.overrode]).toEqual([FREEZE.reason, overrode]);
  });

  test('creates the log, and says who must be able to read it', async () => {
    const sim = await open();
    expect((await sim.run(FREEZE)).warnings).toEqual([expect.stringContaining('was created')]);
    expect((await sim.deploy('v2')).targets[0].cause).toBe('frozen');
  });

  test.each([
    [{ reason: '' }, /reason is missing/],
    [{ 'ssm-parameter': '' }, /Set ssm-parameter/],
    [{ 'ssm-parameter': '/prod/api/image-tga' }, /does not exist/],
    [{ 'deploy-log': false }, /kept in that log/],
    [{ 'dry-run': true }, /Dry run/],
  ])('with %j writes nothing', async (inputs, message) => {
    const sim = await logged();
    expect([(await sim.run({ ...FREEZE, ...inputs })).message, sim.writes()]).toEqual([
      expect.stringMatching(message),
      [],
    ]);
  });

  test('that could not be written fails', async () => {
    const sim = await logged();
    sim.aws.deny('ssm:PutParameter');
    expect((await sim.run(FREEZE)).status).toBe('failed');
  });

  test('does not stop a rollout that has begun, and says so', async () => {
    const sim = await logged();
    const deploy = sim.deploy('v2');
    await sim.clock.sleep(2000);
    expect((await sim.run(FREEZE)).warnings).toEqual([expect.stringContaining('does not stop a deploy')]);
    expect([(await deploy).status, sim.log().freeze.reason]).toEqual(['deployed', FREEZE.reason]);
  });

  test.each([
    ['opens', 0, 'failed'],
    ['closes', 2, 'deployed'],
  ])('survives a run that %s the log in the same moment', async (_, skip, status) => {
    const sim = await logged();
    const run = sim.start({ 'image-tag': 'v2' });
    sim.aws.before(by(run, 'PutParameter'), () => sim.run(FREEZE), { skip });
    expect((await run.done).status).toBe(status);
    expect(sim.log()).toMatchObject({ state: 'idle', freeze: { reason: FREEZE.reason } });
  });

  test('survives one that is killed before it has seen what it overwrote', async () => {
    const sim = await logged();
    const run = sim.start({ 'image-tag': 'v2' });
    sim.aws.before(by(run, 'PutParameter'), () => sim.run(FREEZE));
    sim.aws.after(by(run, 'PutParameter'), run.kill);
    await run.done;
    expect([sim.log().freeze, (await sim.deploy('v3')).targets[0].cause]).toEqual([undefined, 'frozen']);
  });
});

describe('commits', () => {
  const [FIRST, SECOND, THIRD, BRANCH] = ['1', '2', '3', 'b'].map((digit) => digit.repeat(40));
  let github;
  beforeEach(async () => {
    github = await startGitHub();
    github.parents = new Map([
      [FIRST, undefined],
      [SECOND, FIRST],
      [THIRD, SECOND],
      [BRANCH, FIRST],
    ]);
  });
  afterEach(() => github.close());

  async function onThird() {
    const sim = await logged();
    await sim.deploy('v3', {}, github.envAt(THIRD));
    sim.aws.calls.length = 0;
    return sim;
  }

  test('an older one is superseded, with nothing written', async () => {
    const sim = await onThird();
    const result = await sim.deploy('v2', {}, github.envAt(SECOND));
    expect([result.status, result.targets[0].cause, sim.writes()]).toEqual(['superseded', 'older-commit', []]);
  });

  test('an older one still goes to the targets that the newer did not', async () => {
    const sim = await onThird();
    sim.addService({ name: 'admin' });
    const inputs = { service: 'admin, api', ...EACH };
    expect(statuses(await sim.deploy('v2', inputs, github.envAt(SECOND)))).toEqual({
      admin: 'deployed',
      api: 'superseded',
    });
  });

  test("but not without the run's task", async () => {
    const sim = await onThird();
    sim.addService({ name: 'admin' });
    const result = await sim.deploy('v2', { service: 'api, admin', ...EACH, ...task('exit-0') }, github.envAt(SECOND));
    expect([statuses(result), sim.writes()]).toEqual([{ admin: 'superseded', api: 'superseded' }, []]);
  });

  test.each([0, 3000])('an older one does not displace a newer that started %d ms before it', async (ms) => {
    const sim = await logged();
    const newer = sim.deploy('v3', {}, github.envAt(THIRD));
    await sim.clock.sleep(ms);
    const older = await sim.deploy('v2', {}, github.envAt(SECOND));
    expect([older.status, (await newer).status, sim.state().tag, sim.log().state]).toEqual([
      'superseded',
      'deployed',
      'v3',
      'idle',
    ]);
  });

  test.each([
    ['diverged', () => [{}, github.envAt(BRANCH)], /does not contain/],
    ['unknown to GitHub', () => [{ commit: 'f'.repeat(40) }, github.envAt(SECOND)], /Cannot tell/],
    ['of a GitHub that is down', () => [{}, Object.assign(github, { failWith: 500 }).envAt(SECOND)], /Cannot tell/],
    ['of another repository', () => [{}, { ...github.envAt(SECOND), GITHUB_REPOSITORY: 'acme/other' }], /^$/],
    ['older, with the override', () => [{ override: 'older-commit' }, github.envAt(SECOND)], /^$/],
    ['older, in a rollback', () => [{ mode: 'rollback', commit: SECOND }, github.envAt(THIRD)], /^$/],
  ])('one that is %s goes on', async (_, arrange, notice) => {
    const { status, notices } = await (await onThird()).deploy('v2', ...arrange());
    expect([status, notices.join()]).toEqual(['deployed', expect.stringMatching(notice)]);
  });

  test('one whose deploy failed does not count', async () => {
    const sim = await logged();
    await sim.deploy('v3-crash', {}, github.envAt(THIRD));
    expect((await sim.deploy('v2', {}, github.envAt(SECOND))).status).toBe('deployed');
  });

  test('after a rollback it is the commit of the image that runs that counts', async () => {
    const sim = await logged();
    await sim.deploy('v2', {}, github.envAt(SECOND));
    await sim.deploy('v3', {}, github.envAt(THIRD));
    await sim.run({ mode: 'rollback' }, github.envAt(THIRD));
    expect((await sim.deploy('v0', {}, github.envAt(FIRST))).status).toBe('superseded');
    expect((await sim.deploy('v2b', {}, github.envAt(SECOND))).status).toBe('deployed');
  });
});

describe('status', () => {
  const SHA = '0123456789abcdef'.repeat(3).slice(0, 40);
  const ENV = {
    GITHUB_ACTOR: 'a-rather-long-account-name',
    GITHUB_SHA: SHA,
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_RUN_ID: '7',
  };
  const STATUS = { mode: 'status' };
  const expectToFit = ({ lines }) => expect(lines.filter(({ text }) => text.length > 80)).toEqual([]);

  test('shows what runs, who put it there, and what ran before', async () => {
    const sim = await logged();
    await sim.clock.sleep(5000);
    await sim.deploy(SHA, { reason: 'Faster checkout' }, ENV);
    await sim.deploy('v3-crash', {}, ENV);
    await sim.deploy('v4', {}, ENV);
    await sim.run({ mode: 'rollback' }, ON_CALL);
    await sim.clock.sleep(5000);
    await sim.run(FREEZE, ON_CALL);
    const writes = sim.writes().length;
    const result = await sim.run({ ...STATUS, history: 6 });
    expect(JSON.parse(result.outputs.details)).toMatchObject([
      {
        status: 'listed',
        'in-sync': true,
        'image-tag': SHA,
        'running-count': 2,
        'desired-count': 2,
        freeze: { by: 'on-call' },
        'last-deploy': { by: 'on-call', commit: SHA },
        history: [
          { outcome: 'frozen', by: 'on-call' },
          { mode: 'rollback', outcome: 'deployed', value: SHA },
          { value: 'v4' },
          { outcome: 'reverted', cause: 'crash-loop' },
          {
            reason: 'Faster checkout',
            seconds: expect.any(Number),
            url: 'https://github.com/acme/shop/actions/runs/7',
          },
          { outcome: 'recorded', value: 'v1' },
        ],
      },
    ]);
    expect([sim.writes().length, result.log]).toEqual([writes, expect.stringContaining(SHA)]);
    expectToFit(result);
  });

  test('does not wait for a rollout, and names its stage', async () => {
    const sim = await logged({ deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 5 } });
    const run = sim.start({ 'image-tag': 'v2' });
    await sim.clock.sleep(30_000);
    const result = await sim.run(STATUS);
    expect([result.took, result.targets[0].rollout]).toEqual([
      0,
      { state: 'rolling', revision: 'api:2', stage: 'BAKE_TIME' },
    ]);
    run.kill();
  });

  test.each([
    [{}, ['v2', 'v1']],
    [{ 'ssm-parameter': '' }, ['v2', 'v1']],
    [{ history: 1 }, ['v2']],
  ])('with no log and %j shows what SSM or ECS knows', async (inputs, values) => {
    const sim = await open();
    await sim.deploy('v2');
    const [{ history, lastDeploy }] = (await sim.run({ ...STATUS, ...inputs })).targets;
    expect([history.map(({ value }) => value), lastDeploy.ended]).toEqual([values, expect.stringMatching(/^\d{4}-/)]);
  });

  test("lists a cluster's services, and still exits 0 on drift", async () => {
    const sim = await open();
    sim.addService({
      name: 'a-service-with-a-name-that-goes-on-and-on-and-on-and-on',
      image: `shop/long:${SHA}`,
      parameter: '',
    });
    const result = await sim.run({ ...STATUS, service: '', ...EACH });
    expect([result.status, result.targets.map(({ inSync }) => inSync)]).toEqual(['listed', [false, true]]);
    expectToFit(result);
  });

  test('gives a row to a target that cannot be read, and fails when none can', async () => {
    const sim = await open();
    const result = await sim.run({ ...STATUS, service: 'api, gone' });
    expect([result.status, result.took, result.targets[1].message]).toEqual([
      'listed',
      0,
      expect.stringContaining('MISSING'),
    ]);
    expect((await sim.run({ ...STATUS, service: 'gone' })).status).toBe('failed');
  });

  test('never prints a secret', async () => {
    const sim = await open();
    for (const value of ['Xk29fjq81', 'v1']) sim.put(value, PARAMETER, { Type: 'SecureString' });
    sim.put('Xk29fjq81', '/secret', { Type: 'SecureString' });
    const results = await Promise.all(
      [PARAMETER, '/secret'].map((name) => sim.run({ ...STATUS, 'ssm-parameter': name })),
    );
    expect(JSON.stringify(results)).not.toContain('Xk29fjq81');
  });
});

describe('only', () => {
  test('brings along the targets that share a parameter or a family, and is not stopped by the others', async () => {
    const { sim, inputs } = addShop(await open());
    sim.addService({ name: 'twin', family: 'worker', parameter: '' });
    const others = `\n- { service: twin, ssm-parameter: '' }\n- { service: api, ssm-parameter: ${PARAMETER} }\n- { service: gone, ssm-parameter: /gone }`;
    const result = await sim.deploy('v2', { ...inputs, targets: inputs.targets + others, only: 'web' });
    expect(statuses(result)).toEqual({ cron: 'registered', web: 'deployed', worker: 'deployed', twin: 'deployed' });
    expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
  });
});
