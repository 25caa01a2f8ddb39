import { connect } from '../../src/aws/connect.ts';
import { logTo } from '../../src/report/log.ts';
import { CODE_DEPLOY, ECR, inSyncAt, PARAMETER } from '../support/account.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const MINUTE = 60_000;

async function gateway(sim, credentials = { accessKeyId: 'TEST', secretAccessKey: 'dummy' }) {
  const settings = { clock: sim.clock, random: () => 0, cancelled: new AbortController().signal };
  return connect({ region: 'us-east-1', endpoint: sim.aws.url, credentials }, settings);
}

describe.each([7, -7])("with AWS's clock %i minutes ahead", (minutes) => {
  test.each([
    ['ECS', {}],
    ['CodeDeploy', CODE_DEPLOY],
  ])('every client of a deploy through %s corrects itself', async (_, service) => {
    const sim = await open({ ...service, image: `${ECR}/api:v1` });
    for (const tag of ['v2', 'v3-crash']) sim.push(tag);
    sim.aws.clockAhead = minutes * MINUTE;
    expect(await sim.deploy('v2')).toMatchObject({ status: 'deployed', warnings: [] });
    expect(await sim.deploy('v3-crash')).toMatchObject({
      status: 'reverted',
      log: expect.stringContaining('DATABASE_URL is not set'),
    });
    expect(sim.state()).toEqual(inSyncAt('api:2', 'v2'));
  });

  test('a denial is still a denial, and is not tried without end', async () => {
    const sim = await open();
    sim.aws.clockAhead = minutes * MINUTE;
    sim.aws.deny('ssm:GetParameter');
    expect((await sim.deploy('v2', { 'max-retries': 30, 'deploy-log': false })).message).toMatch(
      /Allow ssm:GetParameter/,
    );
    expect(sim.sent('GetParameter').length).toBeLessThanOrEqual(4);
  });

  test('max-retries: 0 names the clock', async () => {
    const sim = await open();
    sim.aws.clockAhead = minutes * MINUTE;
    expect((await sim.deploy('v2', { 'max-retries': 0 })).message).toMatch(/Set this machine's clock/);
  });

  test("the gateway tells AWS's time", async () => {
    const sim = await open();
    sim.aws.clockAhead = minutes * MINUTE;
    const aws = await gateway(sim);
    await aws.describeCluster('prod');
    expect(Math.round((aws.now() - sim.clock.now()) / MINUTE)).toBe(minutes);
  });
});

test.each([
  ['slow-down', 5],
  ['request-timeout', 5],
  ['limit-exceeded', 2],
])('%s is retried, %i times over', async (fault, times) => {
  const sim = await open();
  sim.aws.inject('RegisterTaskDefinition', fault, { times });
  expect((await sim.deploy('v2')).status).toBe('deployed');
});

test.each([
  ['limit-exceeded', 3],
  ['refuse', 1],
])('%s for good is tried %i times', async (fault, tries) => {
  const sim = await open();
  sim.aws.inject('RegisterTaskDefinition', fault, { times: Infinity });
  expect([(await sim.deploy('v2')).status, sim.sent('RegisterTaskDefinition').length]).toEqual(['failed', tries]);
});

describe('the debug log', () => {
  const debugLines = ({ lines }) => lines.map(({ text }) => text).filter((text) => text.startsWith('debug'));

  test('has every try with its request id, and no values', async () => {
    const sim = await open({ image: `${ECR}/api:v1` });
    sim.push('v2-crash');
    sim.showsDebug = true;
    sim.aws.inject('UpdateService', 'throttle');
    const lines = debugLines(await sim.deploy('v2-crash', { 'environment-variables': 'KEY=Xk29fjq81' }));
    expect(lines.join('\n')).toMatch(
      /Read ecs-svc\S+ as in-progress: ACTIVE, wants 2; [^]*from rolling and crash-loop[^]*from failed and rolling: stop/,
    );
    const logged = lines
      .filter((line) => line.includes('request'))
      .map((line) => /\] (\S+) on .* request (\d+)/.exec(line).slice(1).join(' '));
    expect(new Set(logged)).toEqual(new Set(sim.aws.calls.map(({ action }, index) => [action, index + 1].join(' '))));
    expect(lines.filter((line) => line.includes('UpdateService')).slice(0, 2)).toEqual([
      expect.stringMatching(
        /^debug \[\d+\.\d{3} s\] ecs:UpdateService on \S+: 400 ThrottlingException in \d+ ms, request \d+$/,
      ),
      expect.stringMatching(/: 200 in \d+ ms, request \d+, retry 1/),
    ]);
    expect(lines.join()).not.toMatch(/Xk29fjq81|DATABASE_URL|v2-crash/);
  });

  test('shows a call that got no reply', async () => {
    const sim = await open();
    sim.showsDebug = true;
    sim.aws.inject(({ input }) => input.Name === PARAMETER, 'hang');
    expect((await sim.run({ mode: 'check' })).log).toContain(`${PARAMETER}: no reply AbortError in 10000 ms`);
  });

  test('is off unless asked for', async () => {
    expect(debugLines(await (await open()).deploy('v2'))).toEqual([]);
  });

  test('names its target, however many there are', () => {
    const lines = [];
    logTo({ line: (text) => lines.push(text) }, () => 0, 50, true)({ kind: 'debug', subject: 'api', text: 'stale' });
    expect(lines).toEqual(['debug [0.000 s] api: stale']);
  });
});
