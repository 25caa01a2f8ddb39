import { digestOf } from '../stand-in/ecr.ts';
import { container, definition, inSyncAt, PARAMETER, REPO, TAGS } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const DIGEST = digestOf('v2');
const sidecar = (fields) => ({ name: 'proxy', image: 'envoy:1.30', ...fields });

describe('a deploy', () => {
  test('registers, updates, waits, and only then records', async () => {
    const sim = await open();
    const result = await sim.run({ image: `${REPO}:v2` });
    expect(sim.state()).toEqual(inSyncAt('api:2', 'v2'));
    expect(sim.writes()).toEqual(['RegisterTaskDefinition', 'UpdateService', 'PutParameter']);
    expect(sim.aws.calls.find(({ operation }) => operation === 'PutParameter').at).toBeGreaterThanOrEqual(
      sim.scheduler().primary.completedAt - 5,
    );
    expect(result.warnings).toEqual([]);
    expect(result.outputs).toMatchObject({
      status: 'deployed',
      'in-sync': 'true',
      'task-definition-arn': expect.stringMatching(/task-definition\/api:2$/),
      'previous-task-definition-arn': expect.stringMatching(/task-definition\/api:1$/),
      image: `${REPO}:v2`,
      'image-tag': 'v2',
      'previous-image': `${REPO}:v1`,
      'ecs-deployment-id': sim.scheduler().primary.id,
      'ssm-parameter-version': '2',
    });
  });

  test('sends nothing that the caller did not give', async () => {
    const sim = await open();
    await sim.deploy('v2');
    expect(sim.sent('UpdateService')).toEqual([
      { cluster: 'prod', service: 'api', taskDefinition: sim.latest().taskDefinitionArn },
    ]);
    expect(sim.sent('PutParameter')).toEqual([{ Name: PARAMETER, Value: 'v2', Overwrite: true }]);
  });

  test('copies the latest revision exactly, with its tags and its blanks', async () => {
    const sim = await open();
    const blanks = { command: ['--save', ''], linuxParameters: { capabilities: { add: [], drop: ['ALL'] } }, user: '' };
    sim.registerImage('v1', blanks);
    const { taskDefinitionArn: _arn, registeredAt: _at, revision: _revision, ...before } = sim.latest();
    await sim.deploy('v2');
    before.containerDefinitions[0].image = `${REPO}:v2`;
    expect(sim.latest()).toMatchObject({ ...before, tags: TAGS });
  });

  test('leaves out the tags that only AWS may set', async () => {
    const sim = await open();
    sim.world.families.get('api')[0].tags = [{ key: 'aws:cloudformation:stack-name', value: 'shop' }];
    expect((await sim.deploy('v2')).status).toBe('deployed');
    expect(sim.sent('RegisterTaskDefinition')[0]).not.toHaveProperty('tags');
  });

  test('carries a field that the SDK does not know, and says so', async () => {
    const sim = await open({ containers: [container({ warpDrive: { speed: 9 } })], fields: { newTopLevel: 'é' } });
    const { warnings } = await sim.deploy('v2');
    expect(sim.latest()).toMatchObject({
      revision: 2,
      newTopLevel: 'é',
      containerDefinitions: [{ warpDrive: { speed: 9 } }],
    });
    expect(warnings).toEqual([expect.stringContaining('containerDefinitions[0].warpDrive')]);
  });

  test.each([
    ['an ARN', (sim) => ({ 'task-definition-arn': sim.world.arn('ecs', 'task-definition/api:2') }), '1024'],
    ['a family and a revision', () => ({ 'task-definition-family': 'api', 'task-definition-revision': 2 }), '1024'],
    ['a family', () => ({ 'task-definition-family': 'api' }), '2048'],
    ['a file', (sim) => ({ 'task-definition': sim.file('task.json', definition({ memory: '4096' })) }), '4096'],
  ])('starts from %s', async (_, inputsFor, memory) => {
    const sim = await open();
    sim.register({ memory: '1024' });
    sim.register({ memory: '2048' });
    await sim.deploy('v2', inputsFor(sim));
    expect(sim.state()).toEqual(inSyncAt('api:4', 'v2'));
    expect(sim.latest()).toMatchObject({ memory, tags: TAGS });
  });

  test('takes ARNs for the service and the parameter', async () => {
    const sim = await open();
    const [service, parameter] = [
      sim.world.arn('ecs', 'service/prod/api'),
      sim.world.arn('ssm', `parameter${PARAMETER}`),
    ];
    await sim.deploy('v2', { cluster: undefined, service, 'ssm-parameter': parameter });
    expect(sim.state()).toEqual(inSyncAt('api:2', 'v2'));
  });

  test.each([
    ['us-gov-west-1', 'https://us-gov-west-1.console.amazonaws-us-gov.com/ecs/v2/clusters/prod/services/api/'],
    ['cn-north-1', 'https://cn-north-1.console.amazonaws.cn/ecs/v2/clusters/prod/services/api/'],
  ])('links to the console of %s', async (region, link) => {
    const sim = await open({}, { region });
    expect((await sim.deploy('v2')).log).toContain(link);
  });
});

describe('the parameter keeps its form', () => {
  test.each([
    ['a tag', `${REPO}:v1`, 'v1', `${REPO}:v2`, 'v2'],
    ['a tag, given tag and digest', `${REPO}:v1@${digestOf('v1')}`, 'v1', `${REPO}:v2@${DIGEST}`, 'v2'],
    ['a digest', `${REPO}@${digestOf('v1')}`, digestOf('v1'), `${REPO}@${DIGEST}`, DIGEST],
    ['tag and digest', `${REPO}:v1@${digestOf('v1')}`, `v1@${digestOf('v1')}`, `${REPO}:v2@${DIGEST}`, `v2@${DIGEST}`],
    ['an image', `${REPO}:v1`, `${REPO}:v1`, 'other/api:v2', 'other/api:v2'],
    ['an image that looks like a tag', 'nginx', 'nginx', 'nginx:1.27', 'nginx:1.27'],
  ])('%s', async (_, before, value, image, expected) => {
    const sim = await open({ image: before, value });
    const result = await sim.run({ image });
    expect([sim.value(), result.inSync, result.warnings]).toEqual([expected, true, []]);
  });

  test('an image without a tag is spelled as Terraform will spell it', async () => {
    const sim = await open();
    await sim.run({ image: REPO });
    expect(sim.state()).toEqual(inSyncAt('api:2', 'latest'));
  });

  test('ssm-format overrides what it looks like', async () => {
    const sim = await open({ value: 'placeholder' });
    await sim.deploy('v2', { 'ssm-format': 'image' });
    expect(sim.value()).toBe(`${REPO}:v2`);
  });

  test('a SecureString stays one, and a value that is not ours is never shown', async () => {
    const sim = await open();
    sim.put('hunter2', PARAMETER, { Type: 'SecureString' });
    const checked = await sim.run({ mode: 'check' });
    const deployed = await sim.deploy('v2');
    expect(sim.world.parameters.get(PARAMETER).versions.at(-1)).toMatchObject({ Type: 'SecureString', Value: 'v2' });
    expect(JSON.stringify([checked, deployed])).not.toContain('hunter2');
  });

  test('a missing one is created, with a warning', async () => {
    const sim = await open({ parameter: '' });
    const { warnings } = await sim.deploy('v2');
    expect(sim.sent('PutParameter')).toEqual([{ Name: PARAMETER, Value: 'v2', Type: 'String' }]);
    expect(warnings).toEqual([expect.stringContaining('did not exist')]);
  });

  test('a failed write leaves the healthy deploy in place', async () => {
    const sim = await open();
    sim.aws.deny('ssm:PutParameter');
    const result = await sim.deploy('v2');
    expect(sim.state()).toEqual({ ...inSyncAt('api:2', 'v2'), parameter: 'v1' });
    expect(result).toMatchObject({
      status: 'out-of-sync',
      inSync: false,
      message: expect.stringMatching(/Allow ssm:PutParameter.*mode: sync/),
    });
  });
});

describe('containers', () => {
  const images = (sim) => sim.latest().containerDefinitions.map(({ image }) => image);

  test("are found by the image's repository", async () => {
    const sim = await open({ containers: [sidecar(), container(), container({ name: 'worker' })] });
    await sim.run({ image: `${REPO}:v2` });
    expect(images(sim)).toEqual(['envoy:1.30', `${REPO}:v2`, `${REPO}:v2`]);
  });

  test('without an image, the essential one is meant, and those on its very image', async () => {
    const sim = await open({
      containers: [sidecar({ essential: false }), container(), container({ name: 'init', essential: false })],
    });
    await sim.deploy('v2');
    expect(images(sim)).toEqual(['envoy:1.30', `${REPO}:v2`, `${REPO}:v2`]);
  });

  test('each has its own image and parameter', async () => {
    const sim = await open({ containers: [container(), sidecar()] });
    sim.put('envoy:1.30', '/prod/api/proxy');
    const result = await sim.run({
      image: `app=${REPO}:v2\nproxy=envoy:1.31`,
      'ssm-parameter': `app=${PARAMETER}\nproxy=/prod/api/proxy`,
    });
    expect([sim.value(), sim.value('/prod/api/proxy'), result.inSync]).toEqual(['v2', 'envoy:1.31', true]);
  });

  test('image-tag-fields follow the tag in every container', async () => {
    const version = {
      environment: [{ name: 'DD_VERSION', value: 'v1' }],
      dockerLabels: { 'app.version': 'v1', team: 'shop' },
    };
    const sim = await open({ containers: [container(version), sidecar(version)] });
    const result = await sim.run({ image: `${REPO}:v2`, 'image-tag-fields': 'DD_VERSION, app.version' });
    const followed = {
      environment: [{ name: 'DD_VERSION', value: 'v2' }],
      dockerLabels: { 'app.version': 'v2', team: 'shop' },
    };
    expect(sim.latest().containerDefinitions).toMatchObject([followed, { ...followed, image: 'envoy:1.30' }]);
    expect(result.warnings).toEqual([]);
  });
});

describe('the same image again', () => {
  test('restarts the tasks on the same revision, since a tag may have moved', async () => {
    const sim = await open();
    expect((await sim.deploy('v1')).status).toBe('deployed');
    expect(sim.writes()).toEqual(['UpdateService']);
    expect(sim.sent('UpdateService')[0].forceNewDeployment).toBe(true);
  });

  test.each([
    ['immutable tags', {}, { 'image-tag': 'v1', 'immutable-image-tags': true }],
    ['a digest', { image: `${REPO}@${DIGEST}`, value: DIGEST }, { image: `${REPO}@${DIGEST}` }],
  ])('is unchanged with %s', async (_, service, inputs) => {
    const sim = await open(service);
    expect(await sim.run(inputs)).toMatchObject({ status: 'unchanged', inSync: true });
    expect(sim.writes()).toEqual([]);
  });

  test('still mends the parameter when unchanged', async () => {
    const sim = await open({ value: 'v0' });
    expect((await sim.deploy('v1', { 'immutable-image-tags': true })).status).toBe('unchanged');
    expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
  });

  test('is not unchanged while its rollout is under way: the run joins it', async () => {
    const sim = await open();
    sim.update({ taskDefinition: sim.registerImage('v2') });
    expect((await sim.deploy('v2', { 'immutable-image-tags': true })).status).toBe('deployed');
    expect(sim.scheduler().history).toHaveLength(2);
    expect(sim.scheduler().primary.rolloutState).toBe('COMPLETED');
    expect(sim.state()).toEqual(inSyncAt('api:2', 'v2'));
  });

  test('with a new desired count, waits for the tasks', async () => {
    const sim = await open();
    sim.world.staleReads = 2;
    expect((await sim.deploy('v1', { 'immutable-image-tags': true, 'desired-count': 5 })).status).toBe('deployed');
    expect(sim.scheduler().tasks.filter(({ lastStatus }) => lastStatus === 'RUNNING')).toHaveLength(5);
  });

  test('a file that equals the latest revision, once ECS has filled in its defaults, reuses it', async () => {
    const environment = ['A', 'B'].map((name) => ({ name, value: '1' }));
    const file = definition({
      cpu: '0.25 vCPU',
      containerDefinitions: [container({ environment, healthCheck: { command: ['CMD', 'true'] } })],
    });
    const sim = await open({ fields: file });
    expect(
      (await sim.run({ 'task-definition': sim.file('task.json', file), 'immutable-image-tags': true })).status,
    ).toBe('unchanged');
  });

  test('warns when no image was given and nothing changes', async () => {
    const sim = await open();
    expect((await sim.run({ image: '' })).warnings).toEqual([expect.stringContaining('No image was given')]);
  });
});

describe('churn is predicted', () => {
  test.each([
    ['another field', { 'image-tag': 'v2', 'environment-variables': 'TOKEN=s3cret' }, 'app.environment.TOKEN'],
    ['another repository under a tag', { image: 'other/api:v2' }, 'app.image'],
    ['a digest that the parameter cannot carry', { image: `${REPO}:v2@${DIGEST}` }, 'app.image'],
  ])('for %s', async (_, inputs, field) => {
    const sim = await open();
    const result = await sim.run(inputs);
    expect(result.warnings).toEqual([expect.stringMatching(`Terraform will plan to undo.*${field}`)]);
    expect(result.log + result.outputs.details).not.toContain('s3cret');
  });

  test('for a variable that holds the old tag', async () => {
    const sim = await open({ containers: [container({ environment: [{ name: 'RELEASE', value: 'v1' }] })] });
    expect((await sim.deploy('v2')).warnings).toEqual([expect.stringMatching(/RELEASE.*image-tag-fields/)]);
  });

  test("not without a parameter, and not for Terraform's own changes", async () => {
    const sim = await open();
    sim.register({ memory: '1024' });
    expect((await sim.deploy('v2')).warnings).toEqual([]);
    expect((await sim.deploy('v3', { 'ssm-parameter': '', command: 'serve' })).warnings).toEqual([]);
  });
});

describe('less than a whole deploy', () => {
  test('a dry run prints the plan and writes nothing', async () => {
    const sim = await open();
    const result = await sim.deploy('v2', { 'dry-run': true, 'run-task': true });
    expect(result.outputs).toMatchObject({ status: 'planned', 'image-tag': 'v2', 'previous-image': `${REPO}:v1` });
    expect(result.log).toContain(`~ app.image: ${REPO}:v1 → ${REPO}:v2`);
    expect(sim.writes()).toEqual([]);
  });

  test('without waiting, the image is recorded at once and is not called in sync', async () => {
    const sim = await open();
    const result = await sim.deploy('v2', { 'wait-for-service-stability': false });
    expect(result).toMatchObject({
      status: 'started',
      inSync: false,
      warnings: [expect.stringContaining('nothing has proved')],
    });
    expect([sim.value(), sim.scheduler().primary.rolloutState]).toEqual(['v2', 'IN_PROGRESS']);
  });

  test.each([
    ['prod', [expect.stringContaining('no service, so nothing is deployed')]],
    [undefined, []],
  ])('an empty service is pointed out when a cluster is given (%s)', async (cluster, warnings) => {
    const sim = await open();
    expect(await sim.deploy('v2', { cluster, service: '', 'task-definition-family': 'api' })).toMatchObject({
      status: 'registered',
      warnings,
    });
  });

  test('without a service, the definition is only registered', async () => {
    const sim = await open(false);
    const result = await sim.run({
      service: '',
      'ssm-parameter': '',
      'task-definition': sim.file('task.json', definition()),
    });
    expect(result.outputs).toMatchObject({
      status: 'registered',
      'task-definition-arn': sim.latest().taskDefinitionArn,
    });
    expect(sim.writes()).toEqual(['RegisterTaskDefinition']);
  });
});
