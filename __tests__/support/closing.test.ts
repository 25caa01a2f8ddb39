import { Runner } from './bundle.ts';
import { by, opener, Simulation } from './simulation.ts';

const open = opener();

describe('a run ends with its account, since another test may be given the port', () => {
  test('a simulated one sends nothing more', async () => {
    const [first, next] = [await Simulation.open(), await open()];
    first.aws.url = next.aws.url;
    const leftRunning = first.start({ 'image-tag': 'v9' });
    const itsCalls = () => next.aws.calls.filter(({ caller }) => caller === leftRunning.caller);
    await new Promise((resolve) => next.aws.after(by(leftRunning, 'UpdateService'), () => resolve(first.close())));
    const untilClosed = itsCalls();

    next.runs = first.runs;
    expect((await next.deploy('v2')).status).toBe('deployed');
    expect(itsCalls()).toEqual(untilClosed);
  });

  test('its clock aborts the I/O under way, starts no more, and wakes no sleeper', async () => {
    const { clock } = await open(false);
    const seen = [];
    const underWay = clock.limit(1000, ({ signal }) => new Promise((resolve) => (signal.onabort = resolve)));
    void clock.sleep(1).then(() => seen.push('woke'));
    clock.stop();
    void clock.limit(1000, async () => seen.push('started'));
    expect(await Promise.race([underWay, new Promise(setImmediate)])).toMatchObject({ type: 'abort' });
    await new Promise(setImmediate);
    expect(seen).toEqual([]);
  });

  test("the bundle's processes are killed", async () => {
    const runner = await Runner.open();
    runner.aws.inject(() => true, 'hang', { times: Infinity });
    const started = [runner.start({ 'image-tag': 'v2' }), runner.cli(['check', '--cluster=prod', '--service=api'])];
    await runner.close();
    expect(started.map(({ child }) => child.signalCode)).toEqual(['SIGKILL', 'SIGKILL']);
  });
});
