import { PARAMETER, task } from '../support/account.ts';
import { lineOfCommits } from '../support/commits.ts';
import { isLogRead, isLogWrite } from '../support/deploy-log.ts';
import { opener, statuses } from '../support/simulation.ts';
import { EACH, estateOn, FREEZE, isRecording, MINUTE, of, waves } from '../support/turns.ts';

const open = opener();
const estate = estateOn(open);
const at = lineOfCommits();

describe('an older commit is superseded', () => {
  const LONG = { reason: 'é'.repeat(900) };
  const LONG_ENV = { GITHUB_ACTOR: '語'.repeat(900) };

  test('when it starts as a newer one ends, and its read of the log is throttled', async () => {
    const sim = await estate();
    const newer = sim.start({ 'image-tag': 'v3' }, at(3));
    let older;
    sim.aws.before(of(newer, isRecording), () => {
      older = sim.start({ 'image-tag': 'v2' }, at(2));
      sim.aws.inject(of(older, isLogRead), 'throttle');
      return sim.clock.sleep(50);
    });
    await newer.done;
    expect([(await older.done).status, sim.state().tag]).toEqual(['superseded', 'v3']);
  });

  async function dieAfterRecording(sim) {
    const run = sim.start({ 'image-tag': 'v3' }, at(3));
    sim.aws.after(isRecording, run.kill);
    await run.done;
    await sim.clock.sleep(20 * MINUTE);
  }

  describe.each(['String', 'SecureString'])('with a %s', (Type) => {
    test.each([
      [
        'someone has put the same value again',
        async (sim) => [await sim.deploy('v3', {}, at(3)), sim.put('v3', PARAMETER, { Type })],
      ],
      ['the newer run died after recording', dieAfterRecording],
      [
        'sync has closed its claim since',
        async (sim) => [await dieAfterRecording(sim), await sim.run({ mode: 'sync' })],
      ],
      ['a deploy has failed since', async (sim) => [await dieAfterRecording(sim), await sim.deploy('v4-crash')]],
    ])('when %s', async (_, arrange) => {
      const sim = await estate();
      sim.put('v1', PARAMETER, { Type });
      await arrange(sim);
      expect([(await sim.deploy('v2', {}, at(2))).targets[0].cause, sim.value()]).toEqual(['older-commit', 'v3']);
    });
  });

  test('when the newer one was named by a deploy that names no image', async () => {
    const sim = await estate();
    await sim.deploy('v3', {}, at(1));
    await sim.run({ 'desired-count': 4, commit: at(3).GITHUB_SHA }, at(3));
    expect((await sim.deploy('v2', {}, at(2))).targets[0].cause).toBe('older-commit');
  });

  test('when the parameter was overwritten, and the newer one still runs', async () => {
    const sim = await estate();
    await sim.deploy('v3', {}, at(3));
    sim.put('v1');
    expect((await sim.deploy('v2', {}, at(2))).targets[0].cause).toBe('older-commit');
  });

  test('but not once someone has shipped and recorded another image', async () => {
    const sim = await estate();
    await sim.deploy('v3', {}, at(3));
    await sim.deploy('v1', { 'deploy-log': false });
    expect((await sim.deploy('v2', {}, at(2))).status).toBe('deployed');
  });

  test('when long texts have filled the log', async () => {
    const sim = await estate();
    const image = (tag) => `${'a'.repeat(250)}/api:${tag.padEnd(120, 'x')}`;
    sim.put('registry.example.com:5000/shop/api:v1');
    await sim.run({ image: image('v3'), ...LONG }, { ...at(3), ...LONG_ENV });
    await sim.run({ ...FREEZE, ...LONG }, LONG_ENV);
    const runs = [4, 5, 6, 7].map((number) =>
      sim.start({ image: image(`v${number}-crash-`), ...LONG, override: 'freeze', ...task('exit-1') }, LONG_ENV),
    );
    await Promise.all(runs.map(({ done }) => done));
    const older = await sim.run({ image: image('v2'), override: 'freeze' }, at(2));
    expect([older.targets[0].cause, sim.value()]).toEqual(['older-commit', image('v3')]);
  });

  test('in wave 1, and then wave 2 is not touched', async () => {
    const sim = await estate();
    await sim.deploy('v3', {}, at(3));
    sim.aws.calls.length = 0;
    const result = await sim.deploy('v2', waves('api', 'web'), at(2));
    expect([statuses(result), sim.writes()]).toEqual([{ api: 'superseded', web: 'superseded' }, []]);
  });

  test('in wave 2, which leaves out a group of waves 1 and 3, and so the rest of wave 2', async () => {
    const sim = await estate();
    sim.addService({ name: 'admin' });
    sim.aws.before(isLogWrite, () => sim.deploy('v3', { ...EACH, service: 'web' }, at(3)));
    const targets = JSON.stringify([
      { service: 'api', wave: 1 },
      { service: 'web', wave: 2 },
      { service: 'admin', wave: 2 },
      { service: 'worker', wave: 3, 'ssm-parameter': PARAMETER },
    ]);
    const inputs = { ...EACH, service: '', targets };
    const result = await sim.deploy('v2', inputs, at(2));
    expect([statuses(result).admin, sim.sent('UpdateService').length]).toEqual(['superseded', 1]);
    const planned = await sim.deploy('v2', { ...inputs, 'dry-run': true }, at(2));
    expect(planned.targets.map(({ steps }) => steps.join())).toEqual(Array(4).fill('Leave it out'));
  });
});
