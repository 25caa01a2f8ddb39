import { digestOf } from '../stand-in/ecr.ts';
import { container, definition, PARAMETER, REPO } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const open = opener();

async function expectRefusal(sim, inputs, message) {
  const result = await sim.run(inputs);
  expect(result.message).toMatch(message);
  expect(result.outputs).toMatchObject({ status: 'failed', 'in-sync': 'false' });
  expect(sim.writes()).toEqual([]);
  return result;
}

test.each([
  [{ image: `${REPO}:` }, /empty tag, as when a variable is not set/],
  [{ image: '/api:v2' }, /empty registry/],
  [{ image: 'api:${TAG}' }, /placeholder/],
  [{ image: 'app=' }, /image ""/],
  [{ image: 'a:1\nb:2' }, /one value, or lines of container=value/],
  [{ image: 'app=a:1\napp=a:2' }, /names a container twice/],
  [{ 'image-tag': 'api:v2' }, /whole reference goes in image/],
  [{ image: 'a:1', 'image-tag': 'v2' }, /image and image-tag conflict/],
  [{ 'task-definition': 'a.json', 'task-definition-family': 'api' }, /conflict/],
  [{ 'task-definition-revision': 3 }, /needs task-definition-family/],
  [{ 'task-definition-family': 'nope' }, /no task definition nope/],
  [{ 'task-definition': 'nope.json' }, /there is no file/],
  [{ 'task-definition': '.' }, /is a directory/],
  [{ 'dry-run': 'yes' }, /dry-run must be true or false, but is "yes"/],
  [{ 'wait-for-minutes': '10m' }, /wait-for-minutes must be a number/],
  [{ 'wait-for-minutes': '0' }, /above 0/],
  [{ 'desired-count': '-1' }, /whole number/],
  [{ 'desired-count': '2.5' }, /whole number/],
  [{ 'max-failed-tasks': '0' }, /from 1 up, or off/],
  [{ mode: 'rolback' }, /Did you mean "rollback"/],
  [{ mode: 'check', 'image-tag': 'v2' }, /image-tag has no place in mode: check/],
  [{ mode: 'sync', 'run-task': true }, /run-task has no place/],
  [{ 'terraform-plan': 'plan.json' }, /only read in mode: check/],
  [{ service: '' }, /nothing to work on/],
  [{ service: 'api worker' }, /by comma or line/],
  [{ service: 'api, api' }, /listed twice/],
  [{ service: 'arn:aws:ecs:us-east-1:111122223333:service/staging/api' }, /is in cluster staging, but cluster is prod/],
  [{ cluster: 'nope' }, /ClusterNotFound/],
  [{ 'container-name': 'ap' }, /no container "ap".*Did you mean "app"/],
  [{ 'ssm-parameter': 'db=/x' }, /no container "db"/],
  [{ 'ssm-parameter': 'prod/api' }, /must start with "\/"/],
  [{ 'ssm-parameter': '//api/tag' }, /empty level/],
  [{ 'ssm-parameter': `${PARAMETER}:3` }, /version or a label/],
  [{ 'ssm-parameter': '/aws/tag' }, /reserves/],
  [{ 'ssm-parameter': `arn:aws:ssm:us-east-1:999999999999:parameter${PARAMETER}` }, /another region or account/],
  [{ image: `${REPO}@${digestOf('v2')}` }, /holds a tag, and .* has no tag/],
  [{ 'image-tag': 'v2', 'ssm-format': 'digest' }, /has no digest/],
  [{ 'image-tag': 'v2', 'image-tag-fields': 'PROT' }, /no variable or label.*Did you mean "PORT"/],
  [{ 'image-tag': 'v2', 'pin-digest': true }, /could not get the digest/],
  [{ 'image-only': true, command: 'serve' }, /image-only and command conflict/],
  [
    { 'environment-variables': 'A=1\nsecret-without-name' },
    /entry 2 is not one\. Put a value of several lines in quotes\.$/,
  ],
  [{ command: '["a", ' }, /command is not valid JSON/],
  [{ 'task-role-arn': 'my-role' }, /a role ARN/],
  [{ 'propagate-tags': 'yes' }, /must be one of/],
  [{ 'service-managed-ebs-volume-name': 'data' }, /"roleArn"/],
  [
    { 'run-task': true, 'run-task-container-overrides': '[{"name":"app","comand":["x"]}]' },
    /\[0\].comand.*Did you mean "command"/,
  ],
  [{ 'run-task': true, 'run-task-container-overrides': '[{"name":"db"}]' }, /no container "db"/],
  [{ targets: '- service: api' }, /service and targets conflict/],
  [{ service: '', targets: 'service: api' }, /must be a YAML list/],
  [{ service: '', targets: '- servce: api' }, /targets\[0\].*Did you mean "service"/],
  [{ service: '', targets: '- service: api\n  mode: sync' }, /about the whole run/],
  [{ service: '', targets: '- service: api\n  image-tag:' }, /targets\[0\]: image-tag is empty/],
  [
    { service: '', targets: '- api\n- service: web\n  image-only: maybe' },
    /targets\[1\]: image-only must be true or false/,
  ],
  [{ service: '', 'task-definition-family': 'api', 'ssm-parameter': '/{service}' }, /there is no service/],
])('%j is refused before any write', async (inputs, message) => {
  await expectRefusal(await open(), inputs, message);
});

test('more than 1,000 targets are refused before any call', async () => {
  const sim = await open();
  await expectRefusal(sim, { service: Array.from({ length: 1001 }, (_, i) => `s${i}`).join(',') }, /limit is 1,000/);
  expect(sim.aws.calls).toEqual([]);
});

test.each([
  [
    { containers: [container(), { name: 'proxy', image: 'envoy:1' }], value: 'placeholder' },
    { 'image-tag': 'v2' },
    /Set container-name to one of app .*, proxy/,
  ],
  [{ schedulingStrategy: 'DAEMON' }, { 'desired-count': 2 }, /DAEMON service has no desired count/],
  [{ deploymentController: { type: 'EXTERNAL' } }, { 'image-tag': 'v2' }, /EXTERNAL deployment controller/],
])('a service with %j refuses %j', async (service, inputs, message) => {
  await expectRefusal(await open(service), inputs, message);
});

test('a parameter that holds something else is refused without being printed', async () => {
  const result = await expectRefusal(
    await open({ value: 'postgres://u:p4ss@db/x' }),
    { 'image-tag': 'v2' },
    /not a tag, a digest or an image/,
  );
  expect(JSON.stringify(result)).not.toContain('p4ss');
});

test('image-only refuses what a file or a waiting revision would bring along', async () => {
  const sim = await open();
  const inputs = { 'image-tag': 'v2', 'image-only': true };
  await expectRefusal(
    sim,
    { ...inputs, 'task-definition': sim.file('t.json', definition({ cpu: '512' })) },
    /would also change cpu/,
  );
  sim.register({ memory: '1024' });
  await expectRefusal(sim, inputs, /would also change memory/);
});

test('a denied call names the action and the resource', async () => {
  const sim = await open();
  sim.aws.deny('ecs:DescribeTaskDefinition');
  await expectRefusal(sim, { 'image-tag': 'v2' }, /Allow ecs:DescribeTaskDefinition on \*/);
});

describe('a service that is not there', () => {
  test('is refused with its status, after a short grace', async () => {
    const sim = await open();
    const { took } = await expectRefusal(sim, { service: 'nope' }, /prod\/nope is MISSING/);
    expect(took).toBeLessThan(15_000);
    sim.aws.call('DeleteService', { cluster: 'prod', service: 'api' });
    await expectRefusal(sim, {}, /is DRAINING/);
    await sim.clock.sleep(5000);
    await expectRefusal(sim, {}, /is INACTIVE/);
  });

  test('is deployed if it turns up meanwhile', async () => {
    const sim = await open(false);
    sim.put('v1');
    sim.aws.before('DescribeServices', () => sim.addService(), { skip: 3 });
    expect((await sim.deploy('v2')).status).toBe('deployed');
  });
});
