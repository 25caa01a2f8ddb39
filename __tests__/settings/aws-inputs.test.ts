import { inSyncAt } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const open = opener();

test.each([[{}], [{ 'task-definition-family': 'api' }]])('revision 0 is no revision, with %j', async (inputs) => {
  const sim = await open();
  expect((await sim.deploy('v2', { ...inputs, 'task-definition-revision': 0 })).status).toBe('deployed');
  expect(sim.state()).toEqual(inSyncAt('api:2', 'v2'));
});

test('an entryPoint in an override is left out, with a warning', async () => {
  const sim = await open();
  const override = { name: 'app', command: ['migrate'] };
  const overrides = JSON.stringify([{ ...override, entryPoint: ['sh', '-c'] }]);
  expect(await sim.deploy('v2', { 'run-task': true, 'run-task-container-overrides': overrides })).toMatchObject({
    status: 'deployed',
    warnings: [expect.stringMatching(/entryPoint.* is ignored/)],
  });
  expect(sim.sent('RunTask')[0].overrides).toEqual({ containerOverrides: [override] });
});

describe("a service's managed volume", () => {
  const volumeConfigurations = [{ name: 'data', managedEBSVolume: { roleArn: 'r' } }];
  const volume = (json) => ({ 'service-managed-ebs-volume-name': 'data', 'service-managed-ebs-volume': json });

  test.each([
    ['stays when nothing is said', {}, 'deployed', volumeConfigurations],
    ['stays for {} alone', { 'service-managed-ebs-volume': '{}' }, 'deployed', volumeConfigurations],
    ['is removed by its name and {}', volume('{}'), 'deployed', []],
    ['stays when its variable is not set', volume(''), 'failed', volumeConfigurations],
    ["stays when its role's variable is not set", volume('{"roleArn":""}'), 'failed', volumeConfigurations],
  ])('%s', async (_, inputs, status, left) => {
    const sim = await open({ volumeConfigurations });
    expect((await sim.deploy('v2', inputs)).status).toBe(status);
    expect(sim.scheduler().settings.volumeConfigurations).toEqual(left);
  });
});
