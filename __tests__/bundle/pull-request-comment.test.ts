import { join } from 'node:path';
import { startGitHub } from '../stand-in/github.ts';
import { Runner } from '../support/bundle.ts';
import { planOf, resource } from '../support/plans.ts';
import { opener } from '../support/simulation.ts';

const open = opener(Runner);
const COMMENT = { 'pull-request-comment': true };
const DRY_RUN = { ...COMMENT, 'dry-run': true };
const PLAN = { ...COMMENT, mode: 'check', 'terraform-plan': 'plan.json', service: '', 'ssm-parameter': '' };
let github;
let runner;

beforeEach(async () => ([github, runner] = await Promise.all([startGitHub(), open()])));
afterEach(() => github.close());

const on = (event = { pull_request: { number: 7, head: { sha: 'abc123' } } }) => ({
  GITHUB_API_URL: github.apiUrl,
  GITHUB_REPOSITORY: 'acme/shop',
  GITHUB_RUN_ID: '42',
  GITHUB_JOB: 'plan',
  GITHUB_EVENT_PATH: join(runner.workspace, runner.file('event.json', event)),
});
const newServices = (names) =>
  planOf(
    names.map((name) =>
      resource(`aws_ecs_service.${name}`, null, { actions: ['create'], after: { name, cluster: 'prod' } }),
    ),
  );

test("a dry run's comment is updated in place, past the first page, and a plan check keeps its own", async () => {
  for (let id = 1; id <= 120; id++)
    github.comments.push({ id, body: 'Fine.', user: { login: 'reader', type: 'User' } });
  const first = await runner.deploy('v2', DRY_RUN, on());
  expect(github.comments[120].body).toContain(first.summary);
  runner.file('plan.json', newServices(['api']));
  expect((await runner.run(PLAN, on())).code).toBe(1);
  await runner.deploy('v3', DRY_RUN, on());
  expect(github.comments.slice(120).map(({ body }) => body)).toEqual([
    expect.stringMatching(/api:v3[^]*runs\/42\) on abc123/),
    expect.stringContaining('ACTIVE already'),
  ]);
});

test.each([
  ["someone else's copy of it is left alone", 'reader', 2],
  ["one made with a person's token is found again", 'owner', 1],
])('%s', async (_, login, comments) => {
  const inputs = { ...DRY_RUN, 'github-token': 'personal-token' };
  await runner.deploy('v2', inputs, on());
  github.comments[0].user.login = login;
  await runner.deploy('v3', inputs, on());
  expect([github.comments.length, github.comments.at(-1).body]).toEqual([comments, expect.stringContaining('api:v3')]);
});

test("a fork's read-only token is a warning", async () => {
  github.isReadOnly = true;
  expect(await runner.deploy('v2', DRY_RUN, on())).toMatchObject({
    code: 0,
    warnings: [expect.stringMatching(/Could not comment.*pull-requests: write.*fork/)],
  });
});

test('a long summary is cut to what a comment holds', async () => {
  runner.file('plan.json', newServices(Array.from({ length: 400 }, (_, index) => `s${index}`.padEnd(150, 'x'))));
  expect((await runner.run(PLAN, on())).warnings).toEqual([]);
  expect(github.comments[0].body).toContain('The rest is in the log');
});

test.each([
  ['a real deploy', COMMENT, undefined],
  ['a push', DRY_RUN, { ref: 'refs/heads/main' }],
  ["an issue's comment", DRY_RUN, { issue: { number: 7 } }],
  ['a run that does not ask for it', { 'dry-run': true }, undefined],
])('%s makes none', async (_, inputs, event) => {
  expect(await runner.deploy('v2', inputs, on(event))).toMatchObject({ code: 0, warnings: [] });
  expect(github.requests).toEqual([]);
});
