import { ACCOUNT } from '../stand-in/basics.ts';
import { CODE_DEPLOY, ECR, PARAMETER } from '../support/account.ts';
import { Runner } from '../support/bundle.ts';
import { BARE, init, run } from '../support/init.ts';
import { arnOf } from '../support/plans.ts';
import { opener } from '../support/simulation.ts';

const open = opener(Runner);

describe('the policy', () => {
  const resources = ({ Statement }) => Object.fromEntries(Statement.map(({ Sid, Resource }) => [Sid, Resource]));

  test('has real ARNs, and nothing for features that are not used', async () => {
    const role = `arn:aws:iam::${ACCOUNT}:role/api-task`;
    const found = resources((await init(await open({ fields: { taskRoleArn: role } }))).policy);
    expect(found).toMatchObject({
      Update: arnOf('ecs', 'service/prod/api'),
      Register: arnOf('ecs', 'task-definition/api:*'),
      PassRoles: role,
      DeployLog: arnOf('ssm', `parameter${PARAMETER}.deploys`),
      Logs: arnOf('logs', 'log-group:/ecs/api:*'),
    });
    expect(['Images', 'Continue', 'CodeDeploy', 'OneOff'].filter((sid) => sid in found)).toEqual([]);
  });

  test.each([
    ['ECR', { image: `${ECR}/api:v1` }],
    ['blue/green', { deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 0 } }],
    ['CodeDeploy', CODE_DEPLOY],
  ])('is enough to sync and deploy with %s', async (_, service) => {
    const runner = await open({ ...service, ...BARE });
    runner.push('v2');
    runner.aws.allowOnly((await init(runner)).policy.Statement.flatMap(({ Action }) => Action));
    expect([(await run(runner, 'sync')).code, (await run(runner, 'deploy', '--image-tag', 'v2')).code]).toEqual([0, 0]);
    expect(runner.aws.calls.filter(({ error }) => error === 'AccessDeniedException')).toEqual([]);
  });

  test('is split where it is too long for IAM, and loses nothing', async () => {
    const runner = await open(false);
    const names = Array.from({ length: 90 }, (_, index) => `service-${index}`);
    for (const name of names) runner.addService({ name });
    const { policies, steps } = await init(runner);
    const parts = policies.map((text) => JSON.parse(text));
    expect(Math.max(...parts.map((part) => JSON.stringify(part).length))).toBeLessThanOrEqual(6144);
    expect(steps).toMatch(new RegExp(`in ${parts.length} parts[^]*holds 10 managed policies`));
    for (const { Statement } of parts) expect(new Set(Statement.map(({ Sid }) => Sid)).size).toBe(Statement.length);
    const allowed = (sid) => parts.flatMap((part) => resources(part)[sid] ?? []);
    expect(allowed('Update')).toEqual(names.map((name) => arnOf('ecs', `service/prod/${name}`)));
    expect([allowed('Stages').length, allowed('Deregister')]).toEqual([3 * names.length, ['*']]);
  });

  test('has the ARN that an old service has, without its cluster', async () => {
    const runner = await open();
    runner.scheduler().hasShortArn = true;
    expect(resources((await init(runner)).policy).Update).toBe(arnOf('ecs', 'service/api'));
  });
});
