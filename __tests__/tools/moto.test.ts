import * as ecs from '@aws-sdk/client-ecs';
import * as ssm from '@aws-sdk/client-ssm';
import { container, definition, PARAMETER, REPO, TAGS } from '../support/account.ts';
import { Runner } from '../support/bundle.ts';
import { startMoto } from '../support/moto.ts';
import { opener } from '../support/simulation.ts';

const open = opener(Runner);
let moto;
let url;

function clientFor(endpoint) {
  const config = { endpoint, region: 'us-east-1', credentials: { accessKeyId: 'DUMMY', secretAccessKey: 'dummy' } };
  const [ecsClient, ssmClient] = [new ecs.ECSClient(config), new ssm.SSMClient(config)];
  const commands = { ...ssm, ...ecs };
  return (operation, input) =>
    (/Parameter/.test(operation) ? ssmClient : ecsClient).send(new commands[`${operation}Command`](input));
}

beforeAll(async () => {
  moto = await startMoto();
  ({ url } = moto);
});
beforeEach(() => fetch(`${url}/moto-api/reset`, { method: 'POST' }));
afterAll(() => moto.stop());

test('the stand-in and moto agree on SSM', async () => {
  const Name = '/a/b';
  const seen = ({ Type, Value, Version }) => ({ Type, Value, Version });
  const script = [
    ['GetParameter', { Name }],
    ['PutParameter', { Name, Value: 'v1' }],
    ['PutParameter', { Name, Value: 'v1', Type: 'SecureString' }],
    ['PutParameter', { Name, Value: 'v2', Type: 'String' }],
    ['PutParameter', { Name, Value: 'v2', Overwrite: true, Tags: [{ Key: 'a', Value: 'b' }] }],
    ['PutParameter', { Name, Value: '', Overwrite: true }],
    ['PutParameter', { Name, Value: 'v2', Overwrite: true }],
    ['PutParameter', { Name, Value: 'v2', Overwrite: true }],
    ['GetParameter', { Name, WithDecryption: true }],
    ['GetParameter', { Name: `arn:aws:ssm:us-east-1:111122223333:parameter${Name}`, WithDecryption: true }],
    ['GetParameterHistory', { Name, WithDecryption: true, MaxResults: 2 }],
    ['GetParameterHistory', { Name, MaxResults: 51 }],
  ];
  const answersFrom = async (endpoint) => {
    const call = clientFor(endpoint);
    const answers = [];
    for (const [operation, input] of script) {
      const essence = (reply) => [
        reply.Version,
        reply.Parameter && seen(reply.Parameter),
        reply.Parameters?.map(seen),
        Boolean(reply.NextToken),
      ];
      answers.push([operation, await call(operation, input).then(essence, ({ name }) => name)]);
    }
    return answers;
  };
  const ours = await answersFrom((await open(false)).aws.url);
  expect(ours).toEqual(await answersFrom(url));
  expect(ours[8][1][1]).toEqual({ Type: 'SecureString', Value: 'v2', Version: 3 });
});

test("moto takes the bundle's requests, and a SecureString stays one", async () => {
  const call = clientFor(url);
  const bridged = definition({
    networkMode: 'bridge',
    requiresCompatibilities: ['EC2'],
    containerDefinitions: [container({ memory: 128 })],
    tags: TAGS,
  });
  await call('CreateCluster', { clusterName: 'prod' });
  await call('RegisterTaskDefinition', bridged);
  await call('CreateService', { cluster: 'prod', serviceName: 'api', taskDefinition: 'api:1', desiredCount: 0 });
  await call('PutParameter', { Name: PARAMETER, Value: 'v1', Type: 'SecureString' });
  const runner = await open(false);
  const env = { AWS_ENDPOINT_URL: url };

  const registered = await runner.deploy('v2', { service: '', 'task-definition-family': 'api' }, env);
  expect(registered).toMatchObject({ code: 0, status: 'registered' });
  expect(await call('DescribeTaskDefinition', { taskDefinition: 'api', include: ['TAGS'] })).toMatchObject({
    taskDefinition: {
      revision: 2,
      containerDefinitions: [{ image: `${REPO}:v2`, environment: container().environment }],
    },
    tags: TAGS,
  });
  expect((await call('GetParameter', { Name: PARAMETER, WithDecryption: true })).Parameter).toMatchObject({
    Type: 'SecureString',
    Value: 'v2',
  });

  // moto takes an update but starts no deployment for it, and that must not read as a success.
  const updated = await runner.deploy('v3', { 'wait-for-minutes': 0.05 }, env);
  expect(updated).toMatchObject({ code: 1, stdout: expect.stringContaining('ECS took the update') });
  expect((await call('GetParameter', { Name: PARAMETER, WithDecryption: true })).Parameter.Value).toBe('v2');
});
