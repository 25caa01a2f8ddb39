import { inSyncAt } from '../support/account.ts';
import { DEPLOY_LOG, log } from '../support/deploy-log.ts';
import { opener } from '../support/simulation.ts';

const open = opener();

/** With the module, an apply that lands between the run's last read and its update carries the new image. */
async function deployOverApply(tag) {
  const sim = await open();
  sim.put(log(), DEPLOY_LOG);
  sim.aws.before('UpdateService', () => sim.update({ taskDefinition: sim.registerImage(tag, { cpu: 128 }) }));
  return { sim, result: await sim.deploy(tag) };
}

test("the run hands the service back to Terraform's revision, follows it, and records the image", async () => {
  const { sim, result } = await deployOverApply('v2');
  expect([result.status, result.inSync, sim.state()]).toEqual(['deployed', true, inSyncAt('api:3', 'v2')]);
});

test('if that revision fails, the run goes back', async () => {
  const { sim, result } = await deployOverApply('v2-crash');
  expect([result.status, result.inSync]).toEqual(['reverted', false]);
  expect(sim.state()).toEqual({ ...inSyncAt('api:1', 'v1'), latest: 'api:3' });
});

test('an apply that carries the bad image just after the verdict is taken back too', async () => {
  const sim = await open();
  sim.put(log(), DEPLOY_LOG);
  sim.aws.before(
    ({ input }) => input.Value?.includes('"way-back"'),
    () => sim.update({ taskDefinition: sim.registerImage('v2-crash', { cpu: 128 }) }),
  );
  const result = await sim.deploy('v2-crash');
  expect([result.status, result.inSync]).toEqual(['reverted', false]);
  expect(sim.state()).toEqual({ ...inSyncAt('api:1', 'v1'), latest: 'api:3' });
});
