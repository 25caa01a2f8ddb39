import { changesBetween, describeChange, equivalent } from '../../src/model/definition/compare.ts';
import { container, definition } from '../support/account.ts';

const withApp = (fields, top) => definition({ ...top, containerDefinitions: [container(fields)] });
const env = (...names) => ({ environment: names.map((name) => ({ name, value: name })) });

test.each([
  [env('A', 'B'), env('B', 'A'), true],
  [{ essential: true, cpu: 0, mountPoints: [], links: null }, {}, true],
  [
    { portMappings: [{ containerPort: 80, hostPort: 80, protocol: 'tcp' }] },
    { portMappings: [{ containerPort: 80 }] },
    true,
  ],
  [
    { healthCheck: { command: ['a'], interval: 30, timeout: 5, retries: 3 } },
    { healthCheck: { command: ['a'] } },
    true,
  ],
  [{ volumesFrom: [{}] }, {}, true],
  [{ command: ['a', 'b'] }, { command: ['b', 'a'] }, false],
  [{ command: ['a', ''] }, { command: ['a'] }, false],
  [{ privileged: false }, {}, false],
  [{ linuxParameters: { devices: [] } }, { linuxParameters: {} }, false],
  [{ image: 'nginx' }, { image: 'nginx:latest' }, false],
  [env('constructor'), env(), false],
  [env('A', 'A'), env('A'), false],
])('container %j and %j: equivalent is %s', (a, b, expected) => {
  expect([equivalent(withApp(a), withApp(b)), equivalent(withApp(b), withApp(a))]).toEqual([expected, expected]);
});

test.each([
  [{ cpu: '1 vCPU', memory: '0.5GB' }, { cpu: '1024', memory: '512' }, true],
  [{ volumes: [{ name: 'a', host: {} }], enableFaultInjection: false }, { volumes: [{ name: 'a' }] }, true],
  [{ taskRoleArn: 'app' }, { taskRoleArn: 'arn:aws:iam::111122223333:role/app' }, true],
  [{ taskRoleArn: 'arn:aws:iam::999999999999:role/app' }, { taskRoleArn: 'arn:aws:iam::111122223333:role/app' }, false],
  [{ tags: [{ key: 'a', value: '' }] }, {}, false],
])('task %j and %j: equivalent is %s', (a, b, expected) => {
  expect(equivalent(withApp({}, a), withApp({}, b))).toBe(expected);
});

test('a diff names variables, labels, options and commands, and never shows their values', () => {
  const secret = {
    environment: [{ name: 'PORT', value: 's3cret' }],
    dockerLabels: { a: 's3cret' },
    command: ['s3cret'],
    memory: 64,
  };
  const after = withApp(
    { ...secret, logConfiguration: { logDriver: 'awslogs', options: { 'awslogs-group': 's3cret' } } },
    { cpu: '512' },
  );
  after.containerDefinitions.push({ name: 'new', image: 'x', command: ['s3cret'] });
  expect(changesBetween(definition(), after).map((change) => describeChange(change))).toEqual([
    '~ cpu: 256 → 512',
    '+ app.command',
    '+ app.dockerLabels.a',
    '~ app.environment.PORT',
    '~ app.logConfiguration.options.awslogs-group',
    '- app.logConfiguration.options.awslogs-stream-prefix',
    '+ app.memory: 64',
    '+ container new',
  ]);
});
