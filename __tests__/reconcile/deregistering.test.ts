import { inSyncAt } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const DEREGISTER = 'DeregisterTaskDefinition';
const SYNC = { mode: 'sync' };

/** The first deregistration fails, and `meanwhile` happens after the run has looked at who uses the revision. */
function failOnce(sim, fault, meanwhile) {
  sim.aws.inject(DEREGISTER, fault, { before: meanwhile });
}

const addUser = (sim, taskDefinition) => sim.addService({ name: 'web', family: 'api', taskDefinition, parameter: '' });

describe.each(['hang', 'drop', 'server-error', 'throttle'])('after a deregistration has met a %s', (fault) => {
  test('sync spares the revision that another service has been put on', async () => {
    const sim = await open();
    sim.registerImage('v2');
    failOnce(sim, fault, () => addUser(sim, 'api:2'));
    const result = await sim.run(SYNC);
    expect([result.status, sim.active()]).toEqual(['out-of-sync', [1, 2]]);
    expect(result.message).toContain('api:2 stays registered, since service prod/web uses it');
  });

  test('keep-revisions spares it too, and removes the rest', async () => {
    const sim = await open();
    sim.registerImage('v1');
    sim.registerImage('v1');
    failOnce(sim, fault, () => addUser(sim, 'api:1'));
    expect([(await sim.deploy('v2', { 'keep-revisions': 1 })).inSync, sim.active()]).toEqual([true, [1, 4]]);
  });

  test('a revision that is still unused goes', async () => {
    const sim = await open();
    sim.registerImage('v2');
    failOnce(sim, fault);
    expect([(await sim.run(SYNC)).inSync, sim.active()]).toEqual([true, [1]]);
  });
});

describe('while a deregistration hangs', () => {
  test('the service is put on that revision, and sync takes it as the truth', async () => {
    const sim = await open();
    sim.registerImage('v2');
    failOnce(sim, 'hang', () => {
      sim.update({ taskDefinition: 'api:2' });
      sim.scheduler().settleNow();
    });
    expect(await sim.run(SYNC)).toMatchObject({ inSync: true, message: expect.stringContaining('is on api:2') });
    expect(sim.state()).toEqual(inSyncAt('api:2', 'v2'));
  });

  test('the service that a failed deploy has sent back is put on that revision again', async () => {
    const sim = await open();
    failOnce(sim, 'hang', () => sim.update({ taskDefinition: 'api:2' }));
    expect([(await sim.deploy('v2-crash')).inSync, sim.active()]).toEqual([false, [1, 2]]);
  });

  test('the revision that was to go next comes into use', async () => {
    const sim = await open();
    sim.registerImage('v2');
    sim.registerImage('v3');
    failOnce(sim, 'hang', () => addUser(sim, 'api:2'));
    await sim.run(SYNC);
    expect(sim.active()).toEqual([1, 2]);
  });
});

test('a retry shares no scan that another family began before the failure', async () => {
  const sim = await open();
  for (const name of ['web', 'other']) sim.addService({ name });
  sim.addService({ name: 'far', cluster: 'edge' });
  for (const family of ['api', 'web']) sim.register({ family });
  const deregisters = (family) => (call) =>
    call.operation === DEREGISTER && call.input.taskDefinition.endsWith(`${family}:2`);
  const readsEdge = ({ operation, input }) => operation === 'DescribeServices' && input.cluster === 'edge';
  sim.aws.inject(deregisters('web'), 'server-error', { before: () => sim.aws.inject(readsEdge, 'hang') });
  sim.aws.inject(deregisters('api'), 'server-error', {
    before: () => sim.clock.sleep(3000).then(() => sim.update({ taskDefinition: 'api:2', desiredCount: 0 }, 'other')),
  });
  await sim.run({ ...SYNC, service: 'api,web', 'ssm-parameter': '/prod/{service}/image-tag' });
  expect([sim.active('api'), sim.active('web')]).toEqual([[1, 2], [1]]);
});

test('a deregistration whose reply is lost has done its work', async () => {
  const sim = await open();
  sim.registerImage('v2');
  failOnce(sim, 'lose-reply');
  expect([(await sim.run(SYNC)).inSync, sim.active()]).toEqual([true, [1]]);
});

test.each([
  [undefined, 8],
  [2, 3],
])('with max-retries %s, a deregistration that always fails is sent %i times', async (most, tries) => {
  const sim = await open();
  sim.registerImage('v2');
  sim.aws.inject(DEREGISTER, 'server-error', { times: Infinity });
  const result = await sim.run({ ...SYNC, 'max-retries': most });
  expect([result.status, sim.sent(DEREGISTER).length]).toEqual(['out-of-sync', tries]);
  expect(result.message).toContain('Could not bring the revisions into line');
});
