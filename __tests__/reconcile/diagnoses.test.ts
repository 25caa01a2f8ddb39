import { blockerOf } from '../../src/model/service/diagnosis.ts';
import { digestOf } from '../stand-in/ecr.ts';
import { BALANCED, CODE_DEPLOY, container, ECR, inSyncAt, PAUSES, task } from '../support/account.ts';
import { by, opener } from '../support/simulation.ts';

const open = opener();
const LOG = expect.arrayContaining(['Error: DATABASE_URL is not set']);

describe('an init container that exits 1, and leaves its task PENDING', () => {
  async function withInit(init, condition = 'SUCCESS') {
    const containers = [
      container({ dependsOn: [{ containerName: 'init', condition }] }),
      container({ name: 'init', image: 'shop/init:v1', essential: false, portMappings: [], ...init }),
    ];
    return open({ containers, desiredCount: 1 });
  }
  const STUCK = { image: 'init=shop/init:v2-stuck', 'ssm-parameter': '' };
  const DIAGNOSIS = {
    findings: [expect.stringContaining('(init: exit code 1)')],
    log: { container: 'init', lines: LOG },
  };

  test('is named, with its log, within a minute', async () => {
    const sim = await withInit();
    const result = await sim.run(STUCK);
    expect(result.targets).toMatchObject([{ status: 'reverted', cause: 'crash-loop', diagnosis: DIAGNOSIS }]);
    expect([result.took < 60_000, result.message]).toEqual([
      true,
      expect.stringMatching(/Container init has failed.*Mend what its log shows/),
    ]);
  });

  test('is named at the deadline, if the verdict is left to ECS', async () => {
    const sim = await withInit();
    const result = await sim.run({ ...STUCK, 'max-failed-tasks': 'off', 'wait-for-minutes': 2 });
    expect(result.targets).toMatchObject([{ cause: 'deadline', diagnosis: DIAGNOSIS }]);
    expect(result.message).not.toContain('wait-for-minutes');
  });

  test('is named in a one-off task, which is stopped', async () => {
    const sim = await withInit();
    const result = await sim.run({ ...STUCK, 'run-task': true });
    expect(result.targets).toMatchObject([{ cause: 'one-off-task', diagnosis: DIAGNOSIS }]);
    expect([result.took < 60_000, sim.writes()]).toEqual([
      true,
      ['RegisterTaskDefinition', 'RunTask', 'StopTask', 'DeregisterTaskDefinition'],
    ]);
  });

  test.each([
    ['may be restarted', { restartPolicy: { enabled: true } }, 'SUCCESS'],
    ['need only end', {}, 'COMPLETE'],
  ])('is no verdict if it %s', async (_, init, condition) => {
    const sim = await withInit(init, condition);
    expect((await sim.run({ ...STUCK, 'wait-for-minutes': 2 })).targets[0].cause).toBe('deadline');
  });

  test.each([
    ['SUCCESS', 137, 'RUNNING', true],
    ['HEALTHY', 0, 'RUNNING', true],
    ['SUCCESS', 0, 'RUNNING', false],
    ['SUCCESS', 137, 'STOPPED', false],
  ])(
    'awaited for %s, with the code %d in a task that is to be %s, blocks it: %s',
    (condition, exitCode, desiredStatus, blocks) => {
      const definition = {
        containerDefinitions: [{ name: 'app', dependsOn: [{ containerName: 'init', condition }] }, { name: 'init' }],
      };
      expect(blockerOf({ desiredStatus, containers: [{ name: 'init', exitCode }] }, definition) !== undefined).toBe(
        blocks,
      );
    },
  );

  test('does not fail a good deploy', async () => {
    expect((await (await withInit()).deploy('v2', task('exit-0'))).status).toBe('deployed');
  });
});

describe('a container that AWS has added', () => {
  const GUARD_DUTY = {
    name: 'aws-guardduty-agent-AbC123',
    lastStatus: 'STOPPED',
    reason: 'CannotPullContainerError: failed to resolve ref agent:v1: not found',
  };
  const PROXY = { name: 'ecs-service-connect-XyZ', healthStatus: 'UNHEALTHY' };

  test.each([
    ['unhealthy', GUARD_DUTY, /target group's health check/],
    ['unhealthy', PROXY, /target group's health check/],
    ['crash', { ...GUARD_DUTY, exitCode: 2 }, /Mend what its log shows/],
    ['oom', PROXY, /more memory/],
  ])('is not blamed when the app is %s, beside %j', async (behaviour, added, cure) => {
    const sim = await open(BALANCED);
    sim.world.addedContainers = [added];
    const [{ cause, diagnosis }] = (await sim.deploy(`v2-${behaviour}`)).targets;
    expect([cause, diagnosis]).toMatchObject([
      'crash-loop',
      { cure: expect.stringMatching(cure), log: { container: 'app', lines: LOG } },
    ]);
    expect(JSON.stringify(diagnosis)).not.toContain(added.name);
  });

  test('does not fail workers that end by design', async () => {
    const sim = await open({ desiredCount: 4 }, { timing: { drain: 40_000 } });
    sim.world.addedContainers = [{ ...GUARD_DUTY, exitCode: 2 }];
    expect((await sim.deploy('v2-finishes')).status).toBe('deployed');
  });

  test('is named when it has made the task unhealthy', async () => {
    const sim = await open({ desiredCount: 3 }, { timing: { healthy: 60_000 } });
    sim.world.addedContainers = [GUARD_DUTY, PROXY];
    const deploy = sim.deploy('v2');
    await sim.clock.sleep(10_000);
    const scheduler = sim.scheduler();
    const death = {
      stopCode: 'ServiceSchedulerInitiated',
      stoppedReason: 'Task failed container health checks',
      exitCode: 1,
    };
    for (const item of scheduler.tasksOf(scheduler.primary)) scheduler.lose(item, death);
    expect((await deploy).targets[0].diagnosis).toMatchObject({
      findings: [`3 × Task failed container health checks (${PROXY.name}: unhealthy)`],
      cure: expect.stringContaining('Service Connect'),
    });
  });
});

test('Fargate having no capacity is not a cluster to add to', async () => {
  const sim = await open();
  expect((await sim.deploy('v2-unplaceable', { 'wait-for-minutes': 1 })).message).toMatch(
    /Try again.*more Availability Zones.*on-demand/,
  );
});

test.each([
  ['new credentials', false, 'reverted'],
  ['the same ones', true, 'failed'],
])('the post step of a run whose credentials expired says so, with %s', async (_, staysExpired, status) => {
  const sim = await open({}, { timing: { start: 60_000 } });
  const run = sim.start({ 'image-tag': 'v2' });
  await sim.clock.sleep(10_000);
  sim.aws.inject(staysExpired ? () => true : by(run, 'DescribeServices'), 'expired', { times: Infinity });
  await run.done;
  const post = await run.post();
  expect(post.targets).toMatchObject([
    { status, cause: 'lost-contact', message: expect.stringContaining('credentials expired') },
  ]);
  expect(post.log).not.toMatch(/cancelled/);
});

describe('a tag that is deployed again', () => {
  async function cached(platforms, service) {
    const sim = await open(false);
    sim.push('v1');
    sim.addService({ image: `${ECR}/api:v1`, ...service });
    sim.push('v1', 'rebuilt', 'api', platforms);
    sim.world.keepsDigests = true;
    return sim;
  }

  test('and comes up on the old digest is not green, and the cure works', async () => {
    const sim = await cached();
    const digests = `${digestOf('v1').slice(0, 19)}.*${digestOf('rebuilt').slice(0, 19)}.*new tag, or by its digest`;
    expect(await sim.deploy('v1')).toMatchObject({ status: 'out-of-sync', message: expect.stringMatching(digests) });
    sim.push('v2', 'rebuilt');
    expect([(await sim.deploy('v2')).status, sim.state()]).toEqual(['deployed', inSyncAt('api:2', 'v2')]);
  });

  test.each([
    [true, 'out-of-sync'],
    [false, 'deployed'],
  ])('with a pause between, and the old digest kept: %s, continue ends %s', async (keepsDigests, status) => {
    const sim = await cached();
    sim.update(PAUSES);
    sim.world.keepsDigests = keepsDigests;
    expect((await sim.deploy('v1', { 'wait-until': 'paused' })).status).toBe('paused');
    expect(await sim.run({ mode: 'continue' })).toMatchObject({ status, warnings: [] });
  });

  test.each([
    [true, 'out-of-sync'],
    [false, 'deployed'],
  ])('beside old tasks that CodeDeploy keeps, and the old digest kept: %s, ends %s', async (keepsDigests, status) => {
    const sim = await cached(undefined, { ...CODE_DEPLOY, group: { terminationWait: 3 } });
    sim.world.keepsDigests = false;
    await sim.deploy('v1');
    sim.push('v1', 'rebuilt again');
    sim.world.keepsDigests = keepsDigests;
    expect((await sim.deploy('v1', { 'wait-until': 'serving' })).status).toBe(status);
  });

  test('on the old digest is not green under CodeDeploy, though the last read of the service fails', async () => {
    const whole = await cached(undefined, CODE_DEPLOY);
    await whole.deploy('v1');
    const reads = whole.aws.calls.filter(({ operation }) => operation === 'DescribeServices').length;
    const sim = await cached(undefined, CODE_DEPLOY);
    sim.aws.inject('DescribeServices', 'drop', { skip: reads - 1, times: Infinity });
    expect(await sim.deploy('v1')).toMatchObject({ inSync: false, log: expect.stringContaining('same digest') });
  });

  test("is a warning for an index, since ECS may show one platform's digest", async () => {
    const sim = await cached(['linux/amd64']);
    expect(await sim.deploy('v1')).toMatchObject({
      status: 'deployed',
      warnings: [expect.stringContaining('same digest')],
    });
  });

  test.each(['before', 'after'])('is a warning where the tasks cannot be read %s the update', async (when) => {
    const sim = await cached();
    const isDown = () => (sim.sent('UpdateService').length === 0) === (when === 'before');
    sim.aws.inject(({ operation }) => operation === 'ListTasks' && isDown(), 'drop', { times: Infinity });
    expect((await sim.deploy('v1')).warnings).toEqual([expect.stringMatching(/not known whether .* pulled api:v1/)]);
  });

  test('is not what a continue is taken for, where the tasks cannot be read', async () => {
    const sim = await cached();
    sim.update(PAUSES);
    sim.push('v2');
    await sim.deploy('v2', { 'wait-until': 'paused' });
    sim.aws.deny('ecs:ListTasks');
    expect(await sim.run({ mode: 'continue' })).toMatchObject({
      status: 'deployed',
      log: expect.not.stringContaining('anew'),
    });
  });

  test('is a notice where the registry cannot be asked', async () => {
    const sim = await cached();
    sim.aws.deny('ecr:DescribeImages');
    expect(await sim.deploy('v1')).toMatchObject({
      status: 'deployed',
      notices: [expect.stringContaining('If the tag was pushed anew')],
    });
  });

  test.each([{}, { 'wait-until': 'serving' }])(
    'and comes up on the new digest draws no word, with %j',
    async (inputs) => {
      const sim = await cached();
      sim.world.keepsDigests = false;
      for (const force of [false, true]) {
        expect(await sim.deploy('v1', { ...inputs, 'force-new-deployment': force })).toMatchObject({
          status: 'deployed',
          warnings: [],
          notices: [],
        });
        await sim.clock.sleep(10_000);
      }
    },
  );
});

test('an Express Mode service draws a warning', async () => {
  const sim = await open({ resourceManagementType: 'ECS' });
  expect((await sim.deploy('v2', { 'dry-run': true })).warnings).toEqual([
    expect.stringMatching(/Express Mode.*untried/),
  ]);
});
