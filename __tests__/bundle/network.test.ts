import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { startGitHub } from '../stand-in/github.ts';
import { listen } from '../stand-in/server.ts';
import { CODE_DEPLOY, ECR, inSyncAt } from '../support/account.ts';
import { Runner } from '../support/bundle.ts';
import { startProxy } from '../support/proxy.ts';
import { opener } from '../support/simulation.ts';

const open = opener(Runner);
const CHECK = ['check', '--cluster', 'prod', '--service', 'api'];
const NO_KEYS = { AWS_ACCESS_KEY_ID: '', AWS_SECRET_ACCESS_KEY: '' };
const servers = [];
const kept = (server) => servers[servers.push(server) - 1];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));

async function behindProxy(runner, { routes, login } = {}) {
  const proxy = kept(await startProxy({ 'aws.test': runner.aws.url, ...routes }, login));
  return { proxy, env: { AWS_ENDPOINT_URL: 'http://aws.test', HTTP_PROXY: `http://${proxy.address}` } };
}

/** An STS that hands out these keys in turn, and the variables that make a run ask it. */
async function roleFromSts(runner, keys) {
  const reply = (key) =>
    `<AssumeRoleWithWebIdentityResponse><AssumeRoleWithWebIdentityResult><Credentials><AccessKeyId>${key}</AccessKeyId><SecretAccessKey>dummy</SecretAccessKey><SessionToken>t</SessionToken><Expiration>2999-01-01T00:00:00Z</Expiration></Credentials></AssumeRoleWithWebIdentityResult></AssumeRoleWithWebIdentityResponse>`;
  const sts = kept(await listen((_, response) => response.end(reply(keys.shift()))));
  const role = {
    ...NO_KEYS,
    AWS_ENDPOINT_URL_STS: sts.url,
    AWS_ROLE_ARN: 'arn:aws:iam::111122223333:role/deploy',
    AWS_WEB_IDENTITY_TOKEN_FILE: runner.file('token', 'dummy'),
  };
  return { sts, role };
}

const callersOf = (runner) => [...new Set(runner.aws.calls.map(({ caller }) => caller))];

describe('behind a proxy', () => {
  test('every AWS client and GitHub go through it', async () => {
    const runner = await open({ ...CODE_DEPLOY, image: `${ECR}/api:v1` });
    runner.push('v2-crash');
    const github = kept(await startGitHub());
    const { env } = await behindProxy(runner, { routes: { 'github.test': github.url } });
    const repository = { GITHUB_API_URL: 'http://github.test/api/v3', GITHUB_REPOSITORY: 'acme/shop', GITHUB_SHA: 'a' };
    const result = await runner.deploy('v2-crash', { 'github-environment': 'prod' }, { ...env, ...repository });
    expect([result.status, runner.state()]).toEqual(['reverted', inSyncAt('api:1', 'v1')]);
    const services = new Set(runner.aws.calls.map(({ action }) => action.split(':')[0]));
    expect(services).toEqual(new Set(['ecs', 'ssm', 'ecr', 'logs', 'codedeploy']));
    expect(github.deployments[0].statuses.at(-1).state).toBe('failure');
  });

  test('many calls at once all get through', async () => {
    const runner = await open(false);
    const names = Array.from({ length: 80 }, (_, index) => `s${index}`);
    for (const name of names) runner.addService({ name });
    const inputs = {
      mode: 'check',
      service: names.join(),
      'ssm-parameter': '/prod/{service}/image-tag',
      'max-retries': 0,
    };
    expect((await runner.run(inputs, (await behindProxy(runner)).env)).status).toBe('checked');
  });

  test.each(['HTTPS_PROXY', 'https_proxy'])('%s opens a tunnel to an HTTPS endpoint', async (name) => {
    const proxy = kept(await startProxy({}));
    const env = { AWS_ENDPOINT_URL: 'https://aws.test', [name]: `http://${proxy.address}` };
    await (await open()).cli([...CHECK, '--max-retries', '0'], env).done;
    expect([...proxy.hosts]).toEqual(['aws.test']);
  });

  test('a host in NO_PROXY is reached directly', async () => {
    const runner = await open();
    const { proxy, env } = await behindProxy(runner);
    // Loopback, in a spelling that is not passed over as such.
    const endpoint = new URL(runner.aws.url.replace('127.0.0.1', '[::ffff:127.0.0.1]'));
    const check = (more) => runner.cli(CHECK, { ...env, AWS_ENDPOINT_URL: endpoint.origin, ...more }).done;
    expect([(await check({ NO_PROXY: `other.test, ${endpoint.hostname}` })).code, proxy.hosts.size]).toEqual([0, 0]);
    expect([(await check({ NO_PROXY: 'other.test' })).code, proxy.hosts.size]).toEqual([1, 1]);
  });

  test.each([
    ['http://me:s3cret%40@', 0, /^$/],
    ['http://me:s3cret@', 1, /The proxy wants a login/],
    ['me:s3cret@', 1, /is not a URL\. Write it as/],
  ])('%s as the login exits %i, and is never printed', async (start, code, message) => {
    const runner = await open();
    const { proxy, env } = await behindProxy(runner, { login: 'me:s3cret@' });
    const args = [...CHECK, '--ssm-parameter', '/prod/api/image-tag', '--debug'];
    const result = await runner.cli(args, { ...env, HTTP_PROXY: start + proxy.address }).done;
    expect(result).toMatchObject({ code, stderr: expect.stringMatching(message) });
    expect(result.stdout + result.stderr).not.toContain('s3cret');
  });

  test('credentials from STS come through it', async () => {
    const runner = await open();
    const { sts, role } = await roleFromSts(runner, ['FROMSTS']);
    const { env } = await behindProxy(runner, { routes: { 'sts.test': sts.url } });
    const { code } = await runner.cli(CHECK, { ...env, ...role, AWS_ENDPOINT_URL_STS: 'http://sts.test' }).done;
    expect([code, callersOf(runner)]).toEqual([0, ['FROMSTS']]);
  });

  test('credentials from SSO come through it', async () => {
    const runner = await open();
    const roleCredentials = { accessKeyId: 'FROMSSO', secretAccessKey: 'dummy', sessionToken: 't', expiration: 9e12 };
    const sso = kept(await listen((_, response) => response.end(JSON.stringify({ roleCredentials }))));
    const { env } = await behindProxy(runner, { routes: { 'sso.test': sso.url } });
    const start = 'http://sso.test/start';
    const token = { accessToken: 'dummy', expiresAt: '2999-01-01T00:00:00Z' };
    runner.file(`.aws/sso/cache/${createHash('sha1').update(start).digest('hex')}.json`, token);
    const profile = `[default]\nsso_start_url=${start}\nsso_region=us-east-1\nsso_account_id=111122223333\nsso_role_name=deploy`;
    const files = { HOME: runner.workspace, AWS_CONFIG_FILE: join(runner.workspace, runner.file('config', profile)) };
    const { code } = await runner.cli(CHECK, { ...env, ...NO_KEYS, ...files, AWS_ENDPOINT_URL_SSO: 'http://sso.test' })
      .done;
    expect([code, callersOf(runner)]).toEqual([0, ['FROMSSO']]);
  });
});

test('credentials that AWS calls expired are fetched again', async () => {
  const runner = await open();
  const { role } = await roleFromSts(runner, ['STALE', 'FRESH']);
  runner.aws.inject(({ caller }) => caller === 'STALE', 'expired', { times: Infinity });
  const { code } = await runner.cli(CHECK, role).done;
  expect([code, callersOf(runner)]).toEqual([0, ['STALE', 'FRESH']]);
});

test("--debug and the runner's debug logging print the calls, and --json stays JSON", async () => {
  const runner = await open();
  const call = /^debug \[.*\] ecs:DescribeServices on .*: 200 in \d+ ms, request \d+/m;
  expect((await runner.run({ mode: 'check' }, { RUNNER_DEBUG: '1' })).stdout).toMatch(call);
  expect((await runner.run({ mode: 'check' })).stdout).not.toMatch(call);
  const { stdout, stderr } = await runner.cli([...CHECK, '--debug', '--json']).done;
  expect([JSON.parse(stdout).status, stderr]).toEqual(['checked', expect.stringMatching(call)]);
});
