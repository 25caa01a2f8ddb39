import { connect } from '../../src/aws/connect.ts';
import { readSettings } from '../../src/settings/settings.ts';
import { digestOf } from '../stand-in/ecr.ts';
import { ECR, REPO } from '../support/account.ts';
import { API, opener } from '../support/simulation.ts';

const open = opener();
const IMAGE = `${ECR}/api:v2`;
const FOUND = { exists: true, digest: digestOf('v2'), tags: ['v2'], isIndex: false };

async function openGateway() {
  const sim = await open(false);
  const cancel = new AbortController();
  const credentials = { accessKeyId: 'TEST', secretAccessKey: 'dummy' };
  const aws = await connect(
    { region: 'us-east-1', endpoint: sim.aws.url, credentials },
    { clock: sim.clock, random: () => 0, cancelled: cancel.signal },
  );
  const startedAt = sim.clock.now();
  const after = (ms, change) => sim.aws.after('DescribeImages', () => void sim.clock.after(ms, change));
  return { sim, aws, cancel, after, elapsed: () => sim.clock.now() - startedAt };
}

test('an image that is replicated 5 s late is found, by later look-ups too', async () => {
  const { sim, aws, after, elapsed } = await openGateway();
  after(5000, () => sim.push('v2'));
  expect([await aws.awaitImage(IMAGE), await aws.lookUpImage(IMAGE), elapsed()]).toEqual([FOUND, FOUND, 6000]);
});

test('an image that never comes is missing after one wait of 10 s, however many ask', async () => {
  const { sim, aws, elapsed } = await openGateway();
  const answers = await Promise.all([aws.awaitImage(IMAGE), aws.awaitImage(IMAGE)]);
  expect([...answers, await aws.awaitImage(IMAGE)]).toEqual(Array.from({ length: 3 }, () => ({ exists: false })));
  expect([elapsed(), sim.sent('DescribeImages').length]).toEqual([10_000, 6]);
});

test('a cancel ends the wait', async () => {
  const { aws, cancel, after, elapsed } = await openGateway();
  after(3000, () => cancel.abort());
  expect([await aws.awaitImage(IMAGE), elapsed()]).toEqual([{ exists: false }, 3000]);
});

test('a look-up does not wait', async () => {
  const { aws, elapsed } = await openGateway();
  expect([await aws.lookUpImage(IMAGE), elapsed()]).toEqual([{ exists: false }, 0]);
});

test.each([
  ['an image that is there', IMAGE, (sim) => sim.push('v2'), FOUND],
  ['another registry', `${REPO}:v2`, () => undefined, undefined],
  ['a denied call', IMAGE, (sim) => sim.aws.deny('ecr:DescribeImages'), undefined],
  ['a ROOT cache', IMAGE, (sim) => sim.world.pullThroughPrefixes.push('ROOT'), undefined],
  ['a path in it', `${ECR}/library/nginx:1`, (sim) => sim.world.pullThroughPrefixes.push('ROOT'), undefined],
])('%s is not waited for', async (_, image, setUp, answer) => {
  const { sim, aws, elapsed } = await openGateway();
  setUp(sim);
  expect([await aws.awaitImage(image), elapsed()]).toEqual([answer, 0]);
});

test('a ROOT cache lets a deploy through, and another prefix does not', async () => {
  const sim = await open({ image: `${ECR}/api:v1` });
  sim.world.pullThroughPrefixes = ['api', 'root'];
  expect((await sim.deploy('v2')).message).toMatch(/ECR has no image/);
  sim.world.pullThroughPrefixes = ['ROOT'];
  expect((await sim.deploy('v2')).status).toBe('deployed');
});

describe('override', () => {
  test.each([
    ['', []],
    ['image-check', ['image-check']],
    ['Parameter, image-check\nparameter', ['parameter', 'image-check']],
  ])('%j is read', async (override, overrides) => {
    expect(await readSettings({ ...API, override }, '.')).toMatchObject({ overrides });
  });

  test.each([
    [{ ...API, override: 'parameter,imagecheck' }, /but is "imagecheck". Did you mean "image-check"/],
    [{ ...API, override: 'true' }, /must be one of parameter, image-check/],
    [{ targets: '- { service: api, override: parameter }' }, /about the whole run/],
  ])('%j is refused', async (inputs, message) => {
    await expect(readSettings(inputs, '.')).rejects.toThrow(message);
  });
});
