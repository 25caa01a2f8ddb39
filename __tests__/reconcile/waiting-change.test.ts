import { container, PAUSES, REPO } from '../support/account.ts';
import { loggedOn } from '../support/deploy-log.ts';
import { killAt, monorepoOn, ROLLBACK, WAVES } from '../support/releases.ts';
import { by, opener, statuses } from '../support/simulation.ts';

const open = opener();
const logged = loggedOn(open);
const monorepo = monorepoOn(open);

describe("a change of Terraform's that awaits a deploy", () => {
  const commandOf = ({ containerDefinitions: [{ command, image }] }) => [command, image];
  const running = (sim) => commandOf(sim.scheduler().primary.definition);
  async function waiting(settings, fields) {
    const sim = await logged(settings);
    await sim.deploy('v2', settings ? { 'wait-until': 'paused' } : {});
    if (settings) await sim.run({ mode: 'continue' });
    sim.registerImage('v2', { command: ['new'], ...fields });
    return sim;
  }

  test.each([{}, { 'image-tag': 'v1' }, { 'deploy-log': false }])(
    'is not shipped by a rollback with %j, and stays on top',
    async (inputs) => {
      const sim = await waiting();
      expect(await sim.run({ ...ROLLBACK, ...inputs })).toMatchObject({
        status: 'deployed',
        inSync: true,
        warnings: [],
      });
      expect([running(sim), commandOf(sim.latest())]).toEqual([
        [undefined, `${REPO}:v1`],
        [['new'], `${REPO}:v1`],
      ]);
      await sim.deploy('v3');
      expect(running(sim)).toEqual([['new'], `${REPO}:v3`]);
    },
  );

  test('keeps the repository that it moves to', async () => {
    const sim = await waiting(undefined, { image: 'shop/moved:v2' });
    await sim.run(ROLLBACK);
    expect([running(sim)[1], commandOf(sim.latest())[1]]).toEqual([`${REPO}:v1`, 'shop/moved:v1']);
  });

  test('that comes while the rollback runs is shipped, and the rollback says so', async () => {
    const sim = await waiting();
    const run = sim.start(ROLLBACK);
    sim.aws.after(by(run, 'PutParameter'), () => sim.registerImage('v2', { command: ['newer'] }));
    expect((await run.done).warnings).toEqual([expect.stringContaining('changes to app.command after all')]);
    expect(running(sim)).toEqual([['newer'], `${REPO}:v1`]);
  });

  test('is not in sync if an apply put the service on it, and the rollback took it off', async () => {
    const sim = await waiting();
    const run = sim.start(ROLLBACK);
    sim.aws.after(by(run, 'UpdateService'), () =>
      sim.aws.call('UpdateService', { cluster: 'prod', service: 'api', taskDefinition: 'api:3' }),
    );
    const { inSync, warnings } = await run.done;
    expect([inSync, warnings]).toEqual([false, [expect.stringContaining('Apply Terraform again')]]);
    expect(running(sim)).toEqual([undefined, `${REPO}:v1`]);
  });

  test('is on top through a pause', async () => {
    const sim = await waiting(PAUSES);
    await sim.run({ ...ROLLBACK, 'wait-until': 'paused' });
    expect(await sim.run({ mode: 'continue' })).toMatchObject({ status: 'deployed', inSync: true });
    expect([running(sim), commandOf(sim.latest())]).toEqual([
      [undefined, `${REPO}:v1`],
      [['new'], `${REPO}:v1`],
    ]);
  });

  test('is as it was after a rollback that failed and went back', async () => {
    const sim = await waiting();
    const result = await sim.run({ ...ROLLBACK, 'image-tag': 'v0-crash', 'rollback-on-failure': true });
    expect([result.status, result.inSync, sim.state().latest]).toEqual(['reverted', true, 'api:3']);
  });

  test('gets the earlier image when the rollback stops a bake that shipped it', async () => {
    const sim = await logged({ deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 30 } });
    sim.registerImage('v1', { command: ['new'] });
    await sim.deploy('v2', { 'wait-until': 'serving' });
    // The service had been set to that change, so Terraform may want it back there.
    expect(await sim.run(ROLLBACK)).toMatchObject({
      status: 'deployed',
      warnings: [expect.stringContaining('api:1 lacks that')],
    });
    expect((await sim.run({ mode: 'check' })).inSync).toBe(true);
    expect([sim.state().revision, commandOf(sim.latest())]).toEqual(['api:1', [['new'], `${REPO}:v1`]]);
  });

  test('does not restart a service that stays', async () => {
    const sim = await monorepo();
    sim.register({ family: 'web', containerDefinitions: [container({ image: `${REPO}:v2`, command: ['new'] })] });
    const run = sim.start({ ...WAVES, 'image-tag': 'v3' });
    await killAt(sim, run, (call) => by(run, 'RegisterTaskDefinition')(call) && call.input.family === 'web');
    expect(statuses(await sim.run({ ...WAVES, ...ROLLBACK })).web).toBe('unchanged');
    expect(sim.state('web')).toMatchObject({ revision: 'web:2', latest: 'web:3' });
  });
});
