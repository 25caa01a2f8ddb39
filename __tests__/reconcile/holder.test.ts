import { CODE_DEPLOY, inSyncAt, PARAMETER, PAUSES, task } from '../support/account.ts';
import { lineOfCommits } from '../support/commits.ts';
import { isLogRead, isLogWrite } from '../support/deploy-log.ts';
import { by, opener, statuses } from '../support/simulation.ts';
import {
  EACH,
  estateOn,
  FREEZE,
  isRecording,
  MIGRATES,
  MINUTE,
  of,
  recordings,
  startedAgo,
  waves,
  writesOf,
} from '../support/turns.ts';

const open = opener();
const estate = estateOn(open);
const at = lineOfCommits();

describe('the holder', () => {
  test('that has lost its turn during its migration updates nothing', async () => {
    const sim = await estate(MIGRATES);
    const holder = await startedAgo(sim, 8000, { service: 'api, worker', 'image-tag': 'v2', ...task('exit-0') });
    await sim.run({ mode: 'rollback', service: 'worker', 'immutable-image-tags': true });
    expect([(await holder.done).status, sim.sent('UpdateService'), sim.log().state]).toEqual([
      'superseded',
      [],
      'idle',
    ]);
  });

  test('that has lost its turn registers nothing over a run that it took for an earlier one', async () => {
    const sim = await estate();
    for (const image of ['shop/web:v3', 'shop/api:v2']) sim.world.behaviours.set(image, 'unplaceable');
    const onWeb = await startedAgo(sim, 5000, { ...EACH, service: 'web', 'image-tag': 'v3' });
    const holder = await startedAgo(sim, 5000, { ...EACH, service: 'api, web', 'image-tag': 'v2' });
    const result = await sim.deploy('v3', { override: 'turn' });
    expect([result.inSync, sim.state()]).toEqual([true, inSyncAt('api:3', 'v3')]);
    await Promise.all([onWeb.done, holder.done]);
    expect(sim.sent('RegisterTaskDefinition').filter(({ family }) => family === 'api')).toHaveLength(2);
  });

  test('still takes back a service that the new holder does not cover', async () => {
    const sim = await estate();
    const holder = await startedAgo(sim, 2000, { 'image-tag': 'v2-crash' });
    await sim.deploy('v3', { service: 'worker', override: 'turn' });
    expect([(await holder.done).status, sim.state().tag, sim.log().state]).toEqual(['reverted', 'v1', 'idle']);
  });

  test('leaves the way back to a new holder that covers the service', async () => {
    const sim = await estate();
    const holder = await startedAgo(sim, 2000, { 'image-tag': 'v2-crash' });
    const rollback = sim.start({ mode: 'rollback' });
    sim.aws.before(by(rollback, 'UpdateService'), () => sim.clock.sleep(9900));
    expect([(await holder.done).status, (await rollback.done).status]).toEqual(['superseded', 'deployed']);
    expect([sim.sent('StopServiceDeployment'), sim.state()]).toEqual([[], inSyncAt('api:3', 'v1')]);
  });

  test('still says why it had failed, when that one then moves the service', async () => {
    const sim = await estate();
    const holder = await startedAgo(sim, 2000, { 'image-tag': 'v2-crash' });
    const hasty = sim.start({ 'image-tag': 'v3', override: 'turn' });
    sim.aws.before(by(hasty, 'RegisterTaskDefinition'), () => sim.clock.sleep(9900));
    sim.aws.before(by(hasty, 'UpdateService'), () => sim.clock.sleep(9900));
    expect(await holder.done).toMatchObject({
      status: 'superseded',
      log: expect.stringMatching(/had failed.*keep failing/),
    });
    await hasty.done;
  });

  test('goes back after all if that one ends without moving it', async () => {
    const sim = await estate();
    const holder = await startedAgo(sim, 2000, { 'image-tag': 'v2-crash' });
    const hasty = sim.start({ 'image-tag': 'v3', override: 'turn' });
    sim.aws.inject(by(hasty, 'RegisterTaskDefinition'), 'throttle', { times: Infinity });
    expect([(await holder.done).status, (await hasty.done).status]).toEqual(['reverted', 'failed']);
    expect([sim.state(), sim.log().state]).toEqual([inSyncAt('api:1', 'v1'), 'idle']);
  });

  test('goes back if that one is slow to get to the service', async () => {
    const sim = await estate({ timing: { start: 5 * MINUTE } });
    const holder = await startedAgo(sim, 2000, { 'image-tag': 'v2-missing', 'wait-for-minutes': 1 });
    const slow = sim.start({ ...waves('web', 'api'), 'image-tag': 'v3-unplaceable', override: 'turn' });
    await sim.clock.sleep(4 * MINUTE);
    expect(sim.state().tag).toBe('v1');
    slow.cancel();
    await Promise.all([holder.done, slow.done]);
    expect([sim.state().tag, sim.value()]).toEqual(['v1', 'v1']);
  });

  test('goes back if that one lists no targets, and deploys others', async () => {
    const sim = await estate({ timing: { start: 40_000 } });
    const names = [1, 2, 3].map((number) => `${'s'.repeat(60)}-${number}`);
    for (const name of names) sim.addService({ name, parameter: PARAMETER });
    const holder = await startedAgo(sim, 2000, { 'image-tag': 'v2-unplaceable', 'wait-for-minutes': 0.3 });
    await sim.deploy('v3', { service: names.join(), override: 'turn' });
    expect([(await holder.done).targets[0].cause, sim.state().tag]).toEqual(['deadline', 'v1']);
  });

  test.each([
    ['v2', 'worker'],
    ['v3', 'api, worker'],
  ])('that loses its turn between waves to a deploy of %s does not undo that', async (tag, service) => {
    const sim = await estate();
    const targets = JSON.stringify(['api', 'worker'].map((name, index) => ({ service: name, wave: index + 1 })));
    const holder = sim.start({ service: '', targets, 'image-tag': 'v2' });
    const inputs = { service, 'wait-for-service-stability': false };
    sim.aws.after(by(holder, 'UpdateService'), () => sim.deploy(tag, inputs));
    await holder.done;
    expect([sim.state().tag, sim.state('worker').tag, sim.value()]).toEqual([tag, tag, tag]);
  });

  test('whose claim landed unanswered sees that a rollback has taken the turn', async () => {
    const sim = await estate(MIGRATES);
    const holder = sim.start({ service: 'api, worker', 'image-tag': 'v2', ...task('exit-0') });
    sim.aws.inject(of(holder, isLogWrite), 'lose-reply', { times: Infinity });
    sim.aws.after('RunTask', () => sim.run({ mode: 'rollback', service: 'worker', 'immutable-image-tags': true }));
    expect([(await holder.done).status, sim.sent('UpdateService')]).toEqual(['superseded', []]);
  });

  test('whose claim landed unanswered on an expired one goes on', async () => {
    const sim = await estate();
    (await startedAgo(sim, 3000, { 'image-tag': 'v2' })).kill();
    await sim.clock.sleep(20 * MINUTE);
    sim.aws.inject(isLogWrite, 'lose-reply', { times: Infinity });
    expect([(await sim.deploy('v3')).status, sim.value()]).toEqual(['deployed', 'v3']);
  });

  test('that loses its credentials before it has moved anything leaves no claim', async () => {
    const sim = await estate();
    sim.aws.inject('RegisterTaskDefinition', 'expired');
    expect([(await sim.deploy('v2')).targets[0].cause, sim.log().state]).toEqual(['lost-contact', 'idle']);
  });

  test('does not keep a rollback that has no claim from recording', async () => {
    const sim = await estate();
    await sim.deploy('v2');
    const holder = await startedAgo(sim, 5000, { service: 'worker', 'image-tag': 'v3' });
    const rollback = sim.start({ mode: 'rollback', 'image-tag': 'v1' });
    sim.aws.inject(of(rollback, isLogWrite), 'denied', { times: Infinity });
    sim.aws.before(by(rollback, 'RegisterTaskDefinition'), () => holder.done);
    await rollback.done;
    expect([sim.state().tag, sim.value()]).toEqual(['v1', 'v1']);
  });

  test("that could not write its claim does not leave its way back to an earlier run's", async () => {
    const sim = await estate();
    (await startedAgo(sim, 3000, { 'image-tag': 'v2' })).kill();
    await sim.clock.sleep(MINUTE);
    sim.aws.inject(isLogWrite, 'denied', { times: Infinity });
    const result = await sim.deploy('v3-crash', { override: 'turn' });
    expect([result.status, sim.state().tag, result.log.includes('Took over')]).toEqual(['reverted', 'v2', false]);
  });

  test.each(['v2', 'v2-unplaceable'])(
    'that has lost its turn with %s does not record over the new one',
    async (tag) => {
      const sim = await estate();
      const holder = sim.start({ 'image-tag': tag, 'wait-for-minutes': 2 }, at(2));
      sim.aws.after(by(holder, 'UpdateService'), () =>
        sim.deploy('v3', { service: 'worker', override: 'turn', 'wait-for-service-stability': false }, at(3)),
      );
      expect(await holder.done).toMatchObject({ inSync: false, log: expect.stringContaining('is left to a deploy') });
      expect([sim.value(), sim.log().deployed.value]).toEqual(['v3', 'v3']);
    },
  );

  test('gives back a claim that landed as the run was cancelled', async () => {
    const sim = await estate();
    const run = sim.start({ 'image-tag': 'v2' });
    sim.aws.after(isLogWrite, () => [run.cancel(), sim.clock.sleep(12_000)][1]);
    expect([(await run.done).targets[0].cause, sim.log().state]).toEqual(['cancelled', 'idle']);
  });

  test('does not keep a later wave at the one-off task once that has passed', async () => {
    const sim = await estate();
    let stage;
    sim.aws.after('UpdateService', () => void (stage = sim.log('/prod/web/image-tag').stage));
    await sim.deploy('v2', { ...waves('api', 'web'), ...task('exit-0') });
    expect(stage).toBe('wave');
  });

  test('that waits at a pause is let on by continue, and goes on to its later waves', async () => {
    const sim = await estate({}, PAUSES);
    const holder = await startedAgo(sim, MINUTE, { ...waves('api', 'web'), 'image-tag': 'v2' });
    expect((await sim.run({ mode: 'continue' })).took).toBeLessThan(MINUTE);
    expect([statuses(await holder.done), sim.log().state]).toEqual([{ api: 'deployed', web: 'deployed' }, 'idle']);
  });

  test('that has paused is recorded by a continue that loses sight of the log', async () => {
    const sim = await estate({}, PAUSES);
    await sim.deploy('v2', { 'wait-until': 'paused' });
    const outage = () => sim.aws.inject(isLogRead, 'throttle', { times: Infinity });
    sim.aws.inject(isLogWrite, 'denied', { times: Infinity, before: outage });
    expect([(await sim.run({ mode: 'continue' })).status, sim.value()]).toEqual(['deployed', 'v2']);
  });

  test('is stopped by a freeze until it has begun', async () => {
    const sim = await estate();
    sim.aws.before('RegisterTaskDefinition', () => sim.run(FREEZE));
    expect([(await sim.deploy('v2')).targets[0].cause, sim.state()]).toEqual(['frozen', inSyncAt('api:1', 'v1')]);
  });

  test.each([
    ['its migration', 'RunTask', { service: 'api, worker', ...task('exit-0') }, 'deployed'],
    ['a rollout that it then verifies', 'UpdateService', { 'verify-command': 'true' }, 'deployed'],
    ['a rollout that it then takes back', 'UpdateService', { 'image-tag': 'v2-crash' }, 'reverted'],
  ])('is not stopped by a freeze during %s', async (_, operation, inputs, status) => {
    const sim = await estate();
    sim.aws.after(operation, () => sim.run(FREEZE));
    expect((await sim.deploy('v2', inputs)).status).toBe(status);
    const stages = sim.logs().flatMap(({ freeze, stage }) => (freeze && stage ? stage : []));
    expect(stages).toHaveLength(2);
  });

  test('is not stopped by a freeze from saying that it is paused', async () => {
    const sim = await estate({}, { ...CODE_DEPLOY, group: { readyWait: 60 } });
    sim.aws.after('CreateDeployment', () => sim.run(FREEZE));
    expect([(await sim.deploy('v2', { 'wait-until': 'paused' })).status, sim.log().stage]).toEqual([
      'paused',
      'paused',
    ]);
  });

  test.each(['api', 'web'])('is stopped between waves by a freeze of %s', async (service) => {
    const sim = await estate();
    sim.aws.after('UpdateService', () => sim.run({ ...FREEZE, ...EACH, service }));
    const result = await sim.deploy('v2', waves('api', 'web'));
    expect([statuses(result), result.targets[1].cause]).toEqual([{ api: 'deployed', web: 'failed' }, 'frozen']);
    expect(sim.state('web')).toEqual(inSyncAt('web:1', 'v1'));
  });

  test.each([
    ['a way back', { 'image-tag': 'v2-crash' }, 'v1'],
    ['recording', { 'image-tag': 'v2' }, 'v2'],
  ])('does not let a log that hangs hold up %s', async (_, inputs, tag) => {
    const sim = await estate();
    sim.aws.after('UpdateService', () => sim.aws.inject(isLogRead, 'hang', { times: Infinity }));
    const run = await startedAgo(sim, 45_000, inputs);
    expect([sim.state().tag, sim.state().latest, sim.value()]).toEqual([tag, sim.state().revision, tag]);
    await run.done;
  });

  test.each([0, 1, 2])('nor a rollback, after %d reads', async (skip) => {
    const sim = await estate();
    await sim.deploy('v2');
    sim.aws.inject(isLogRead, 'hang', { times: Infinity, skip });
    const run = await startedAgo(sim, 45_000, { mode: 'rollback' });
    expect([sim.state(), (await run.done).status]).toEqual([inSyncAt('api:3', 'v1'), 'deployed']);
  });
});

describe('sync', () => {
  async function killed() {
    const sim = await estate();
    (await startedAgo(sim, 3000, { 'image-tag': 'v2' })).kill();
    await sim.clock.sleep(20 * MINUTE);
    return sim;
  }

  test('holds the turn while it mends, so that a deploy waits for it', async () => {
    const sim = await killed();
    const sync = sim.start({ mode: 'sync' });
    let deploy;
    sim.aws.before(
      of(sync, isRecording),
      async () => void (deploy = await startedAgo(sim, 9000, { 'image-tag': 'v3' })),
    );
    expect([(await sync.done).status, writesOf(sim, deploy)]).toEqual(['synced', []]);
    expect([(await deploy.done).status, sim.state()]).toEqual(['deployed', inSyncAt('api:3', 'v3')]);
  });

  test('leaves the log open when it could not record', async () => {
    const sim = await killed();
    sim.aws.inject(isRecording, 'denied');
    expect((await sim.run({ mode: 'sync' })).status).toBe('out-of-sync');
    expect(Date.parse(sim.log().expires)).toBeLessThan(sim.clock.now());
  });

  test('does not close a claim that is renewed after it has looked', async () => {
    const sim = await killed();
    const renewed = { ...sim.log(), stage: 'task', after: undefined };
    renewed.expires = new Date(sim.clock.now() + 15 * MINUTE).toISOString();
    sim.aws.before(isLogWrite, () => sim.put(JSON.stringify(renewed), `${PARAMETER}.deploys`));
    expect((await sim.run({ mode: 'sync', 'wait-for-minutes': 1 })).message).toMatch(/held by a deploy/);
    expect([sim.log().run.id, sim.value()]).toEqual([renewed.run.id, 'v1']);
  });

  test('does not take a run for dead whose way back is slow to begin', async () => {
    const sim = await estate();
    const holder = sim.start({ 'image-tag': 'v2', 'verify-command': 'false' });
    sim.aws.inject(by(holder, 'UpdateService'), 'hang', { skip: 1, times: 4 });
    await sim.clock.sleep(5000);
    const [synced, deployed] = await Promise.all([sim.run({ mode: 'sync' }), holder.done]);
    expect([synced.status, deployed.status, sim.state()]).toEqual(['synced', 'reverted', inSyncAt('api:1', 'v1')]);
    expect(recordings(sim)).toEqual([]);
  });

  test('writes nothing where nothing needs mending', async () => {
    const sim = await estate();
    sim.addLog(PARAMETER, { targets: ['prod/api'] });
    expect([(await sim.run({ mode: 'sync' })).inSync, sim.writes()]).toEqual([true, []]);
  });
});
