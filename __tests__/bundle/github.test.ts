import { startGitHub } from '../stand-in/github.ts';
import { Runner } from '../support/bundle.ts';
import { opener } from '../support/simulation.ts';

const open = opener(Runner);
const PRODUCTION = { 'github-environment': 'production' };
const RUN_URL = 'https://git.example.com/acme/shop/actions/runs/42';
let github;
let env;

beforeEach(async () => {
  github = await startGitHub();
  env = {
    GITHUB_API_URL: github.apiUrl,
    GITHUB_SERVER_URL: 'https://git.example.com',
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_RUN_ID: '42',
    GITHUB_SHA: 'abc123',
  };
});
afterEach(() => github.close());

const states = () => github.deployments.map(({ statuses }) => statuses.map(({ state }) => state));

test.each([
  ['v2', 'success'],
  ['v2-missing', 'failure'],
])('%s is in progress, then a %s, on Enterprise Server', async (tag, state) => {
  await (await open()).deploy(tag, PRODUCTION, env);
  expect(github.deployments).toMatchObject([
    {
      ref: 'abc123',
      environment: 'production',
      statuses: [
        { state: 'in_progress', log_url: RUN_URL },
        { state, log_url: RUN_URL },
      ],
    },
  ]);
  expect(github.requests[0].authorization).toBe('token job-token');
});

test.each([
  ["this job's environment", `${RUN_URL}/job/7`, [['in_progress']]],
  ["another run's", `${RUN_URL}1/job/7`, [['in_progress'], ['in_progress', 'success']]],
])('beside a deployment of %s', async (_, url, expected) => {
  github.deployments.push({
    id: 1,
    environment: 'production',
    payload: {},
    statuses: [{ state: 'in_progress', target_url: url }],
  });
  await (await open()).deploy('v2', PRODUCTION, env);
  expect(states()).toEqual(expected);
});

test.each([
  [403, /deployments: write/],
  [503, /Could not report/],
  ['hang', /Could not report/],
])('an answer of %s is one warning', async (failWith, warning) => {
  github.failWith = failWith;
  expect(await (await open()).deploy('v2', PRODUCTION, env)).toMatchObject({
    code: 0,
    status: 'deployed',
    warnings: [expect.stringMatching(warning)],
  });
});

test.each([{ 'image-tag': 'v2' }, { ...PRODUCTION, 'dry-run': true }, { ...PRODUCTION, mode: 'check' }])(
  '%j reports nothing',
  async (inputs) => {
    expect((await (await open()).run(inputs, env)).code).toBe(0);
    expect(github.requests).toEqual([]);
  },
);

test("the post step ends a killed run's deployment", async () => {
  const runner = await open({}, { timing: { start: 600_000 } });
  const step = runner.start({ 'image-tag': 'v2', ...PRODUCTION }, env);
  runner.aws.before(
    () => states()[0]?.length > 0,
    () => step.child.kill('SIGKILL'),
  );
  await step.post();
  expect(states()).toEqual([['in_progress', 'failure']]);
});
