import { by, opener, Simulation } from './simulation.ts';

const open = opener();

test('a run makes no more calls once its account is closed, since another test may be given the port', async () => {
  const [first, next] = [await Simulation.open(), await open()];
  first.aws.url = next.aws.url;
  const leftRunning = first.start({ 'image-tag': 'v9' });
  await new Promise((resolve) =>
    next.aws.after(by(leftRunning, 'RegisterTaskDefinition'), () => resolve(first.close())),
  );

  next.runs = first.runs;
  expect((await next.deploy('v2')).status).toBe('deployed');
  expect(next.aws.calls.findLast(({ caller }) => caller === leftRunning.caller).operation).toBe(
    'RegisterTaskDefinition',
  );
});
