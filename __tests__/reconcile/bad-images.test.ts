import { CODE_DEPLOY, inSyncAt, PARAMETER, PAUSES } from '../support/account.ts';
import { follow, said } from '../support/cures.ts';
import { loggedOn } from '../support/deploy-log.ts';
import { killAt, ROLLBACK } from '../support/releases.ts';
import { opener } from '../support/simulation.ts';
import { MINUTE } from '../support/turns.ts';

const open = opener();
const logged = loggedOn(open);

describe('the bad image is marked', () => {
  test('through a pause and continue', async () => {
    const sim = await logged(PAUSES);
    for (const inputs of [{ 'image-tag': 'v2' }, ROLLBACK]) {
      expect((await sim.run({ ...inputs, 'wait-until': 'paused' })).status).toBe('paused');
      await sim.run({ mode: 'continue' });
    }
    expect([sim.state().parameter, sim.log()['rolled-back']]).toEqual(['v1', ['v2']]);
    expect((await sim.run(ROLLBACK)).status).toBe('failed');
  });

  test.each([
    [
      'ECS',
      { deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 30 } },
      (sim) => sim.scheduler().rollBack(sim.scheduler().primary, 'An alarm.'),
    ],
    [
      'CodeDeploy',
      { ...CODE_DEPLOY, group: { terminationWait: 30 } },
      (sim, { outputs }) =>
        sim.aws.call('StopDeployment', {
          deploymentId: outputs['codedeploy-deployment-id'],
          autoRollbackEnabled: true,
        }),
    ],
  ])('by sync after %s has rolled a bake back, and status says that AWS did', async (_, settings, rollBack) => {
    const sim = await logged(settings);
    const deployed = await sim.deploy('v2', { 'wait-until': 'serving' });
    await sim.clock.sleep(MINUTE);
    rollBack(sim, deployed);
    await sim.clock.sleep(5 * MINUTE);
    const status = await sim.run({ mode: 'status' });
    expect(said(status)).toContain('AWS rolled v2 back');
    expect((await follow(sim, status.cures[0])).inSync).toBe(true);
    expect([sim.state(), sim.log()['rolled-back']]).toEqual([inSyncAt('api:1', 'v1'), ['v2']]);
  });

  test('by no sync after a person has moved the service, though a rollback then records that and marks it', async () => {
    const [synced, rolledBack] = [await logged(), await logged()];
    for (const sim of [synced, rolledBack]) {
      await sim.deploy('v2');
      sim.update({ taskDefinition: 'api:1' });
      await sim.clock.sleep(5 * MINUTE);
    }
    expect(said(await synced.run({ mode: 'status' }))).not.toContain('AWS rolled');
    await Promise.all([synced.run({ mode: 'sync' }), rolledBack.run(ROLLBACK)]);
    expect([synced, rolledBack].map((sim) => [sim.value(PARAMETER), sim.log()['rolled-back']])).toEqual([
      ['v1', undefined],
      ['v1', ['v2']],
    ]);
  });
});

test('after a death in verify-command, check and sync say that the image was never verified', async () => {
  const sim = await logged();
  const run = sim.start({ 'image-tag': 'v2', 'verify-command': 'true' });
  await killAt(sim, run, ({ input }) => input.Value?.includes('"stage":"verify"'));
  await sim.clock.sleep(20 * MINUTE);
  for (const inputs of [{ mode: 'check' }, { mode: 'sync', 'dry-run': true }, { mode: 'sync' }]) {
    expect(said(await sim.run(inputs))).toMatch(/v2 (runs, and )?was never verified/);
  }
  expect((await sim.run({ mode: 'status' })).log).toContain('synced (never verified) v2');
});
