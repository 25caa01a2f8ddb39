import { changesBetween, nameOfChange } from '../../src/model/definition/compare.ts';
import { inheritFromFamily } from '../../src/model/definition/definition-file.ts';
import { container, definition, REPO } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const ROUTER = { name: 'logs', image: 'fluent-bit:3', essential: false, firelensConfiguration: { type: 'fluentbit' } };
const EFS = { name: 'data', efsVolumeConfiguration: { fileSystemId: 'fs-1' } };
const withRouter = (fields) => definition({ containerDefinitions: [container(), { ...ROUTER, ...fields }] });
const FROM_FILE = { 'task-definition': 'task.json', 'container-name': 'app', 'immutable-image-tags': true };

test.each([
  ['a FireLens container', withRouter()],
  ["the host's network", definition({ networkMode: 'host' })],
  ['an EFS volume', definition({ volumes: [EFS] })],
])('a file with %s equals its revision, and passes image-only', async (_, file) => {
  const sim = await open({ fields: file }, { unsure: { fillsInMore: true } });
  sim.file('task.json', file);
  expect(await sim.run(FROM_FILE)).toMatchObject({ status: 'unchanged', inSync: true });
  const result = await sim.run({ ...FROM_FILE, image: `${REPO}:v2`, 'image-only': true });
  expect(result).toMatchObject({ status: 'deployed', inSync: true });
});

test('a file that brings the first FireLens container is registered once', async () => {
  const sim = await open();
  sim.file('task.json', withRouter());
  expect(await sim.run(FROM_FILE)).toMatchObject({ status: 'deployed' });
  expect(await sim.run(FROM_FILE)).toMatchObject({ status: 'unchanged', inSync: true });
  expect(sim.latest()).toMatchObject({ revision: 2, containerDefinitions: [{}, { user: '0' }] });
});

const withRoot = (rootDirectory) =>
  definition({ volumes: [{ ...EFS, efsVolumeConfiguration: { ...EFS.efsVolumeConfiguration, rootDirectory } }] });
const withApp = (fields, top) => definition({ ...top, containerDefinitions: [container(fields)] });
const FIXED_PORT = { portMappings: [{ containerPort: 3000, hostPort: 3000 }] };

test.each([
  ['logs.user', withRouter({ user: '1000' }), withRouter()],
  ['logs.user', withRouter({ user: '0' }), withRouter({ user: '1000' })],
  ['app.user', withApp({ user: '0' }), withApp()],
  ['app.portMappings', withApp(FIXED_PORT, { networkMode: 'bridge' }), withApp({}, { networkMode: 'bridge' })],
  ['volumes.data.efsVolumeConfiguration.rootDirectory', withRoot('/data'), withRoot()],
])('a file still changes %s where that is no default', (name, family, file) => {
  expect(changesBetween(family, inheritFromFamily(file, family)).map(nameOfChange)).toEqual([name]);
});

test("the plan check counts a FireLens container's user, as Terraform does", async () => {
  const sim = await open({ fields: { ...withRouter(), tags: undefined } });
  const attributes = ({ containerDefinitions }) => ({
    family: 'api',
    network_mode: 'awsvpc',
    requires_compatibilities: ['FARGATE'],
    cpu: '256',
    memory: '512',
    track_latest: true,
    container_definitions: JSON.stringify(containerDefinitions),
  });
  const change = { actions: ['delete', 'create'], before: attributes(sim.latest()), after: attributes(withRouter()) };
  const resource = { address: 'aws_ecs_task_definition.api', mode: 'managed', type: 'aws_ecs_task_definition', change };
  const plan = sim.file('plan.json', { format_version: '1.2', resource_changes: [resource] });
  const { log } = await sim.run({ mode: 'check', 'terraform-plan': plan, service: '', 'ssm-parameter': '' });
  expect(log).toMatch(/1 real change[^]*- logs\.user/);
});
