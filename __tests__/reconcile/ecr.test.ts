import { digestOf } from '../stand-in/ecr.ts';
import { container, ECR, PARAMETER } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const API = `${ECR}/api`;
const PIN = { 'pin-digest': true };
const imageOf = (sim) => sim.scheduler().primary.definition.containerDefinitions[0].image;

async function withRepository(image = `${API}:v1`, fields) {
  const sim = await open(false);
  for (const tag of ['v1', 'v2', 'v3-crash']) sim.push(tag);
  sim.addService({ containers: [container({ image, ...fields })] });
  return sim;
}

test.each([`${API}:v9`, `${API}@${digestOf('v9')}`, `${ECR}/nope:v1`])(
  '%s does not exist, and is refused',
  async (image) => {
    const sim = await withRepository();
    expect((await sim.run({ image, 'ssm-parameter': '' })).message).toMatch(/ECR has no image/);
    expect(sim.writes()).toEqual([]);
  },
);

test('a pull-through cache is not asked to have the image yet', async () => {
  const sim = await withRepository();
  sim.world.pullThroughPrefixes = ['docker-hub'];
  expect((await sim.run({ image: `${ECR}/docker-hub/library/nginx:1` })).status).toBe('deployed');
});

test('a denied call skips the checks, and says so once', async () => {
  const sim = await withRepository();
  sim.aws.deny('ecr:DescribeImages');
  expect(await sim.deploy('v1')).toMatchObject({
    status: 'deployed',
    warnings: [expect.stringContaining('ecr:DescribeImages')],
  });
});

test('the same tag is unchanged only while it has the digest that the tasks run', async () => {
  const sim = await withRepository();
  expect((await sim.deploy('v1')).status).toBe('unchanged');
  sim.push('v1', 'rebuilt');
  expect((await sim.deploy('v1')).status).toBe('deployed');
  expect((await sim.deploy('v1')).status).toBe('unchanged');
  expect(sim.writes()).toEqual(['UpdateService']);
});

describe('a tag in the parameter, and a digest in the definition', () => {
  const pinned = (fields) => withRepository(`${API}@${digestOf('v1')}`, fields);

  test('pin-digest deploys the digest and records the tag', async () => {
    const sim = await pinned({ environment: [{ name: 'VERSION', value: 'v1' }] });
    const result = await sim.deploy('v2', { ...PIN, 'image-tag-fields': 'VERSION' });
    expect([imageOf(sim), sim.value(), sim.latest().containerDefinitions[0].environment[0].value]).toEqual([
      `${API}@${digestOf('v2')}`,
      'v2',
      'v2',
    ]);
    expect(result).toMatchObject({ inSync: true, warnings: [], outputs: { 'image-tag': 'v2' } });
  });

  test('a deploy without it warns of the churn', async () => {
    expect((await (await pinned()).deploy('v2')).warnings).toEqual([expect.stringContaining('set pin-digest')]);
  });

  test('a failure, and a deploy that names no image, keep the tag', async () => {
    const sim = await pinned();
    expect(await sim.deploy('v3-crash', PIN)).toMatchObject({ status: 'reverted', inSync: true });
    expect(await sim.run({ command: 'serve' })).toMatchObject({ status: 'deployed' });
    expect(sim.sent('PutParameter')).toEqual([]);
  });

  test('rollback, check and sync know the pattern without being told', async () => {
    const sim = await pinned();
    sim.push('also-v1', 'v1');
    await sim.deploy('v2', PIN);
    expect((await sim.run({ mode: 'check' })).outputs).toMatchObject({ status: 'checked', 'image-tag': 'v2' });
    await sim.run({ mode: 'rollback' });
    expect([imageOf(sim), sim.value()]).toEqual([`${API}@${digestOf('v1')}`, 'v1']);
    sim.put('v2');
    expect((await sim.run({ mode: 'check' })).status).toBe('out-of-sync');
    expect([(await sim.run({ mode: 'sync' })).status, sim.value()]).toEqual(['synced', 'v1']);
  });

  test('sync does not guess between tags that were never deployed', async () => {
    const sim = await withRepository(`${API}@${digestOf('v2')}`);
    sim.push('also-v2', 'v2');
    expect(await sim.run({ mode: 'sync' })).toMatchObject({
      status: 'out-of-sync',
      message: expect.stringContaining(`Cannot tell what ${PARAMETER}`),
    });
    expect(sim.writes()).toEqual([]);
  });
});
