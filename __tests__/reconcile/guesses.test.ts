import { container, definition, ECR, inSyncAt, PARAMETER, REPO } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const SECRET = 'Xk29fjq81';
const SECURE = { Type: 'SecureString' };
const everythingSaid = ({ log, outputs, comparison }) => JSON.stringify([log, outputs, comparison]);
const MODES = [{ 'image-tag': 'v2' }, { mode: 'sync' }, { mode: 'rollback' }, { mode: 'rollback', 'image-tag': 'v0' }];

describe("a parameter that is not this image's", () => {
  const KINDS = {
    'a secret': (sim) => sim.put(SECRET, '/other', SECURE),
    "another service's": (sim) => ['b5', 'b6', SECRET].forEach((value) => sim.put(value, '/other')),
  };

  describe.each(Object.keys(KINDS))('but %s', (kind) => {
    async function run(inputs) {
      const sim = await open();
      KINDS[kind](sim);
      const result = await sim.run({ 'ssm-parameter': '/other', ...inputs });
      expect(everythingSaid(result)).not.toContain(SECRET);
      return { sim, result };
    }

    test.each(MODES)('is refused by %j', async (inputs) => {
      const { sim, result } = await run(inputs);
      expect([result.status, result.message, sim.writes()]).toEqual([
        'failed',
        expect.stringContaining('override: parameter'),
        [],
      ]);
    });

    test('fails check, which does not advise a plain sync', async () => {
      const { result } = await run({ mode: 'check' });
      expect([result.status, result.message]).toEqual(['out-of-sync', expect.stringContaining('Check ssm-parameter')]);
    });

    test('is written with the override', async () => {
      const { sim, result } = await run({ 'image-tag': 'v2', override: 'parameter' });
      expect([result.status, result.inSync, sim.value('/other')]).toEqual(['deployed', true, 'v2']);
    });

    test('is not printed by an overriding run that fails', async () => {
      expect((await run({ 'image-tag': 'v2-crash', override: 'parameter' })).result.status).toBe('reverted');
    });

    test('is not rolled back to, even with the override', async () => {
      expect((await run({ mode: 'rollback', override: 'parameter' })).sim.writes()).toEqual([]);
    });
  });

  test('a secret in the history of one that is, is neither deployed nor listed', async () => {
    const sim = await open({ parameter: '' });
    for (const value of [SECRET, 'v1']) sim.put(value, PARAMETER, SECURE);
    const result = await sim.run({ mode: 'rollback' });
    expect([result.status, sim.writes()]).toEqual(['failed', []]);
    expect(everythingSaid(result)).not.toContain(SECRET);
  });
});

describe("a parameter is this image's", () => {
  const deregistered = (sim, tag) =>
    sim.aws.call('DeregisterTaskDefinition', { taskDefinition: sim.registerImage(tag) });

  test.each([
    ['as a placeholder', (sim) => sim.put('changeme')],
    ['when it holds the wanted image', (sim) => ['x', 'v2'].forEach((value) => sim.put(value, PARAMETER, SECURE))],
    ['when a deregistered revision had its value', (sim) => [deregistered(sim, 'v7'), sim.put('x'), sim.put('v7')]],
    ['when its history has the running image', (sim) => ['v1', 'x'].forEach((value) => sim.put(value))],
  ])('%s', async (_, arrange) => {
    const sim = await open({ parameter: '' });
    arrange(sim);
    expect([(await sim.deploy('v2')).status, sim.value()]).toEqual(['deployed', 'v2']);
  });

  test('when any target that shares it says so', async () => {
    const sim = await open({ parameter: '' });
    sim.addService({ name: 'worker', image: `${REPO}:v0`, parameter: '' });
    for (const value of ['x', 'v0']) sim.put(value);
    expect((await sim.deploy('v2', { service: 'api, worker' })).status).toBe('deployed');
  });

  test('when it holds the tag of the digest that runs', async () => {
    const sim = await open(false);
    sim.push('v1');
    const { digest } = sim.world.findImage(`${ECR}/api:v1`);
    sim.addService({ image: `${ECR}/api@${digest}`, parameter: '' });
    sim.put('v1', PARAMETER, SECURE);
    expect((await sim.run({ mode: 'sync' })).status).toBe('synced');
  });

  test('as far as a role that may not read definitions can tell', async () => {
    const sim = await open({ parameter: '' });
    for (const value of ['b6', 'b7']) sim.put(value);
    sim.aws.deny('ecs:DescribeTaskDefinition');
    const file = sim.file('task.json', definition());
    expect([(await sim.deploy('v2', { 'task-definition': file })).status, sim.value()]).toEqual(['deployed', 'v2']);
  });
});

describe('the container that is meant', () => {
  const pair = (tag, other, fields) => [
    container({ name: 'other', image: other, portMappings: [], essential: fields?.otherIsEssential ?? true }),
    container({ image: `${REPO}:${tag}`, essential: fields?.appIsEssential ?? true }),
  ];
  const images = (sim) => sim.latest().containerDefinitions.map(({ image }) => image);

  test.each([
    ['beside the only essential one', { appIsEssential: false }, 'v1'],
    ['beside an essential proxy', {}, 'v1'],
    ['when only its change shows it', {}, 'placeholder'],
    ['when only its change shows it, beside the only essential one', { appIsEssential: false }, 'placeholder'],
  ])('is found in a rendered file %s', async (_, fields, value) => {
    const sim = await open({ containers: pair('v1', 'db:7', fields), value });
    const file = sim.file('task.json', definition({ containerDefinitions: pair('v2', 'db:7', fields) }));
    expect([(await sim.run({ 'task-definition': file })).status, sim.value()]).toEqual(['deployed', 'v2']);
  });

  test('is the one that the parameter names, when a sidecar changes too', async () => {
    const sim = await open({ containers: pair('v1', 'db:7') });
    const file = sim.file('task.json', definition({ containerDefinitions: pair('v2', 'db:8') }));
    expect([(await sim.run({ 'task-definition': file })).outputs['image-tag'], sim.value()]).toEqual(['v2', 'v2']);
  });

  test('is the one that the parameter names, for image-tag', async () => {
    const sim = await open({ containers: pair('v1', 'db:7', { appIsEssential: false }) });
    await sim.deploy('v2');
    expect(images(sim)).toEqual(['db:7', `${REPO}:v2`]);
  });

  test('is not a sidecar on latest, beside a placeholder of latest', async () => {
    const sim = await open({ containers: pair('v1', 'agent:latest', { otherIsEssential: false }), value: 'latest' });
    await sim.deploy('v2');
    expect(images(sim)).toEqual(['agent:latest', `${REPO}:v2`]);
  });

  test.each([[{ 'image-tag': 'v2' }], [{ 'environment-variables': 'A=b' }]])(
    'is not a sidecar that a file bumps, for %j',
    async (inputs) => {
      const fields = { otherIsEssential: false };
      const sim = await open({ containers: pair('v1', 'agent:7', fields) });
      const file = sim.file('task.json', definition({ containerDefinitions: pair('v1', 'agent:8', fields) }));
      await sim.run({ 'task-definition': file, 'ssm-parameter': '', ...inputs });
      expect(sim.latest().containerDefinitions[0]).toMatchObject({ image: 'agent:8', environment: [{ name: 'PORT' }] });
    },
  );

  test('is asked for when nothing shows it', async () => {
    const sim = await open({ containers: pair('v1', 'db:7'), value: 'placeholder' });
    expect((await sim.deploy('v2')).message).toMatch(/Cannot tell which container/);
  });
});

describe('a deploy that names no image', () => {
  async function onV41() {
    const sim = await open();
    for (let number = 2; number <= 41; number++) sim.registerImage(`v${number}`);
    sim.update({ taskDefinition: 'api:41' });
    await sim.clock.sleep(30_000);
    return sim;
  }

  test.each([{}, { 'ssm-parameter': '' }, { 'task-definition-family': 'api' }, { 'force-new-deployment': true }])(
    "does not return to Terraform's first image (%j)",
    async (inputs) => {
      const sim = await onV41();
      sim.registerImage('v1', { cpu: 128 });
      expect([(await sim.run(inputs)).message, sim.writes()]).toEqual([
        expect.stringMatching(/v41 back to .*v1.*mode: sync/),
        [],
      ]);
    },
  );

  test.each([
    ['a new image', (sim) => sim.registerImage('v42'), 'v42'],
    ['an earlier image that the parameter was set to', (sim) => [sim.put('v40'), sim.registerImage('v40')], 'v40'],
  ])('still rolls out %s', async (_, arrange, tag) => {
    const sim = await onV41();
    arrange(sim);
    expect([(await sim.run({})).status, sim.state()]).toEqual(['deployed', inSyncAt('api:42', tag)]);
  });
});

describe('a service that is back on an earlier value than its parameter', () => {
  async function backOnV2(how) {
    const sim = await open();
    for (const tag of ['v2', 'v3']) await sim.deploy(tag);
    sim.update({ taskDefinition: how === 'the console' ? 'api:2' : sim.registerImage('v2') });
    await sim.clock.sleep(30_000);
    return sim;
  }

  test('makes rollback ask for a tag, and list the recent ones', async () => {
    const sim = await backOnV2('the console');
    expect((await sim.run({ mode: 'rollback' })).message).toMatch(
      /Give the image-tag.*newest first: v3 \(\d{4}-\d\d-\d\d \d\d:\d\d UTC\), v2 \(.*\), v1 \(/,
    );
    expect(sim.state().tag).toBe('v2');
  });

  test.each(['the console', 'a stale apply'])('by way of %s gets both cures from check', async (how) => {
    const { targets } = await (await backOnV2(how)).run({ mode: 'check' });
    expect(targets[0].notes.at(-1).text).toMatch(/stale Terraform apply.*deploy v3 again.*on purpose, run mode: sync/);
  });

  test('is not one that is ahead of it', async () => {
    const sim = await open();
    await sim.deploy('v2', { 'ssm-parameter': '' });
    expect((await sim.run({ mode: 'check' })).message).toMatch(
      /holds v1, but v2 is what runs. Run mode: sync to record it.$/,
    );
  });
});

test.each([{ 'image-tag': 'v3' }, { mode: 'check' }, { mode: 'sync' }, { mode: 'rollback' }])(
  '%j with no parameter says that none was checked',
  async (inputs) => {
    const sim = await open();
    await sim.deploy('v2');
    expect(await sim.run({ ...inputs, 'ssm-parameter': '' })).toMatchObject({
      inSync: true,
      message: expect.stringMatching(/No parameter was checked or written.$/),
      warnings: Array(Number(inputs.mode === 'rollback')).fill(expect.stringContaining('No ssm-parameter')),
    });
  },
);

describe('an image that ECR does not have yet', () => {
  test('is deployed when it arrives 5 s late', async () => {
    const sim = await open({ image: `${ECR}/api:v1` });
    sim.push('v1');
    const run = sim.deploy('v2');
    await sim.clock.sleep(5000);
    sim.push('v2');
    expect((await run).status).toBe('deployed');
  });

  test('is refused with the override named, and deployed with it', async () => {
    const sim = await open({ image: `${ECR}/api:v1` });
    sim.push('v1');
    expect((await sim.deploy('v2')).message).toMatch(/override: image-check/);
    expect((await sim.deploy('v2', { override: 'image-check' })).status).toBe('deployed');
  });
});
