import { inSyncAt } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const open = opener();

test('an identical newer revision passes check with a warning, is not in sync, and is removed by sync', async () => {
  const sim = await open();
  sim.registerImage('v1');
  expect(await sim.run({ mode: 'check' })).toMatchObject({
    status: 'checked',
    inSync: false,
    warnings: [expect.stringMatching(/api:2, is an identical copy.*mode: sync/)],
  });
  expect(await sim.run({ mode: 'sync' })).toMatchObject({ status: 'synced', inSync: true });
  expect(sim.state()).toEqual(inSyncAt('api:1', 'v1'));
});
