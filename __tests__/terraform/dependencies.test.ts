import { ACCOUNT } from '../stand-in/basics.ts';
import { container, ECR, PARAMETER } from '../support/account.ts';
import { arnOf, definitionState, PLAN_ONLY, planOf, resource, serviceState } from '../support/plans.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const ROLE = { name: 'api-task', path: '/', arn: `arn:aws:iam::${ACCOUNT}:role/api-task` };
const SECRET = { name: 'db', arn: arnOf('secretsmanager', 'secret:db-Ab12Cd') };
const KEY = { name: '/prod/key', arn: arnOf('ssm', 'parameter/prod/key') };
const GROUP = { name: '/ecs/api', arn: arnOf('logs', 'log-group:/ecs/api') };
const DESTROY = { actions: ['delete'], after: null };
const REPLACE = { actions: ['delete', 'create'] };

const fetching = (valueFrom) => ({ secrets: [{ name: 'KEY', valueFrom }] });
const logging = (options) => ({
  logConfiguration: { logDriver: 'awslogs', options: { 'awslogs-group': GROUP.name, ...options } },
});

async function check(fields, resources) {
  const sim = await open({ containers: [container(fields)], fields: { taskRoleArn: ROLE.arn } });
  return sim.run({ ...PLAN_ONLY, 'terraform-plan': sim.file('plan.json', planOf(resources)) });
}

test.each([
  ['parameter /prod/key', 'aws_ssm_parameter', KEY, DESTROY, fetching(KEY.arn)],
  ['parameter /prod/key', 'aws_ssm_parameter', KEY, DESTROY, fetching('/prod/key:3')],
  ['secret db', 'aws_secretsmanager_secret', SECRET, DESTROY, fetching(`${SECRET.arn}:password::`)],
  ['secret db', 'aws_secretsmanager_secret', SECRET, DESTROY, fetching(arnOf('secretsmanager', 'secret:db'))],
  [
    'secret db',
    'aws_secretsmanager_secret',
    SECRET,
    REPLACE,
    { repositoryCredentials: { credentialsParameter: SECRET.arn } },
  ],
  ['role api-task', 'aws_iam_role', ROLE, DESTROY, {}],
  ['role api-task', 'aws_iam_role', ROLE, { ...REPLACE, after: { ...ROLE, name: 'renamed' } }, {}],
  ['log group /ecs/api', 'aws_cloudwatch_log_group', GROUP, DESTROY, {}],
])('%#: losing the %s is an error', async (what, type, before, change, fields) => {
  const service = resource('aws_ecs_service.api', serviceState('api'));
  expect(await check(fields, [service, resource(`${type}.old`, before, change)])).toMatchObject({
    status: 'out-of-sync',
    message: expect.stringContaining(`destroys the ${what} (${type}.old). api:1 still names it`),
  });
});

test.each([
  ['a parameter whose name only starts alike', 'aws_ssm_parameter', KEY, DESTROY, fetching('/prod/key-2')],
  [
    "another region's parameter",
    'aws_ssm_parameter',
    { ...KEY, arn: KEY.arn.replace('us-east', 'eu-west') },
    DESTROY,
    fetching(KEY.name),
  ],
  ['a role that is made again', 'aws_iam_role', ROLE, REPLACE, {}],
  ['a role that is only forgotten', 'aws_iam_role', ROLE, { ...DESTROY, actions: ['forget'] }, {}],
  ['a log group with skip_destroy', 'aws_cloudwatch_log_group', { ...GROUP, skip_destroy: true }, DESTROY, {}],
  [
    'a log group that the task creates',
    'aws_cloudwatch_log_group',
    GROUP,
    DESTROY,
    logging({ 'awslogs-create-group': 'true' }),
  ],
  [
    "another region's log group",
    'aws_cloudwatch_log_group',
    GROUP,
    DESTROY,
    logging({ 'awslogs-region': 'eu-west-1' }),
  ],
])('%s is no loss', async (_, type, before, change, fields) => {
  const service = resource('aws_ecs_service.api', serviceState('api'));
  expect((await check(fields, [service, resource(`${type}.old`, before, change)])).status).toBe('checked');
});

test('a service that is destroyed too needs nothing', async () => {
  const plan = [
    resource('aws_ecs_service.api', serviceState('api'), DESTROY),
    resource('aws_iam_role.old', ROLE, DESTROY),
  ];
  expect((await check({}, plan)).status).toBe('checked');
});

test('deleting the parameter of an image that stays is a warning', async () => {
  const { warnings } = await check({}, [
    resource('aws_ecs_task_definition.api', definitionState('api')),
    resource('aws_ssm_parameter.tag', { name: PARAMETER, insecure_value: 'v1' }, DESTROY),
  ]);
  expect(warnings).toEqual([expect.stringMatching(/deletes \/prod\/api\/image-tag.*state rm/)]);
});

describe('what a new definition names', () => {
  const CREATE = { actions: ['create'] };
  const made = (type, after, more) => resource(`${type}.new`, null, { ...CREATE, after, ...more });
  const IMAGE = { image: `${ECR}/worker:v1` };
  const checkNew = async (fields, others) => {
    const after = definitionState('worker', [container(fields)], { arn: null, execution_role_arn: ROLE.arn });
    return check({}, [resource('aws_ecs_task_definition.worker', null, { ...CREATE, after }), ...others]);
  };

  test.each([
    [
      fetching(KEY.arn),
      [made('aws_ssm_parameter', { name: '/prod/other' })],
      /secret KEY: the parameter \/prod\/key is not in/,
    ],
    [
      fetching(KEY.name),
      [made('aws_secretsmanager_secret', { name: KEY.name })],
      /the parameter \/prod\/key is not in/,
    ],
    [fetching(SECRET.arn), [made('aws_secretsmanager_secret', { name: 'db' })], /db-Ab12Cd is not in/],
    [logging({ 'awslogs-group': '/ecs/worker' }), [], /the log group \/ecs\/worker is not in/],
    [IMAGE, [], /worker:v1 is not in ECR/],
    [{}, [resource('aws_cloudwatch_log_group.old', GROUP, DESTROY)], /The apply destroys the log group \/ecs\/api/],
  ])('%j is a warning if it neither exists nor is in the plan', async (fields, others, warning) => {
    expect(await checkNew(fields, others)).toMatchObject({
      status: 'checked',
      warnings: [expect.stringMatching(warning)],
    });
  });

  test.each([
    [{}, []],
    [fetching(`${KEY.arn}:1`), [made('aws_ssm_parameter', { name: KEY.name })]],
    [fetching(`${SECRET.arn.slice(0, -7)}:password::`), [made('aws_secretsmanager_secret', { name: 'db' })]],
    [logging({ 'awslogs-group': '/ecs/worker' }), [made('aws_cloudwatch_log_group', { name: '/ecs/worker' })]],
    [IMAGE, [made('aws_ecr_repository', { name: 'worker' })]],
  ])('%j is none if it does', async (fields, others) => {
    expect(await checkNew(fields, others)).toMatchObject({ status: 'checked', warnings: [] });
  });

  test('may be a resource whose name is unknown until the apply', async () => {
    const unnamed = made('aws_ssm_parameter', {});
    unnamed.change.after_unknown = { name: true };
    expect((await checkNew(fetching(KEY.name), [unnamed])).warnings).toEqual([]);
  });
});
