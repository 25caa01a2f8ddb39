import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { parse, stringify } from 'yaml';
import { MODE_NAMES } from '../../src/settings/modes.ts';
import { listen } from '../stand-in/server.ts';
import { container, definition, inSyncAt, PARAMETER, REPO, task } from '../support/account.ts';
import { act, PROJECT, repositoryFile } from '../support/act.ts';
import { actionFile, mustRun, ROOT, Runner } from '../support/bundle.ts';
import { init } from '../support/init.ts';
import { addShop, SHARED } from '../support/shop.ts';
import { opener } from '../support/simulation.ts';
import { tool } from '../support/tools.ts';

const open = opener(Runner);
const ROLE = 'arn:aws:iam::111122223333:role/deployer';
const VARS = { AWS_ROLE_ARN: ROLE, AWS_READ_ROLE_ARN: ROLE, AWS_REGION: 'us-east-1', ECS_CLUSTER: 'prod' };
const API = { cluster: 'prod', service: 'api', 'ssm-parameter': PARAMETER };
const CREDENTIALS = { 'role-to-assume': ROLE, 'aws-region': 'us-east-1' };
// act sets neither job.workflow_repository nor job.workflow_sha.
const OWN_COMMIT = { 'action-repository': PROJECT, 'action-ref': 'v1' };
const RELEASE = { event: 'release', payload: { action: 'released', release: { tag_name: 'v2' } }, vars: VARS };
const example = (name) => repositoryFile(`examples/workflows/${name}.yml`);
const WORKFLOWS = ['.github/workflows', 'examples/workflows'].flatMap((folder) =>
  readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`),
);

/** A step that shows what the ones before it handed on. */
const show = (source) => ({
  if: 'always()',
  run: 'echo "Handed on: $SHOWN"',
  env: { SHOWN: ['status', 'in-sync', 'image-tag'].map((name) => `\${{ ${source}.outputs.${name} }}`).join(' ') },
});

describe('every workflow and example', () => {
  const env = { PATH: `${dirname(tool('shellcheck'))}:${process.env.PATH}` };

  test.each([
    ['actionlint', []],
    ['zizmor', ['--offline', '--quiet', '--config', '.github/zizmor.yml', 'action.yml', '.github/dependabot.yml']],
  ])('passes %s', async (name, args) => {
    await expect(mustRun(tool(name), [...args, ...WORKFLOWS], { cwd: ROOT, env })).resolves.toMatch(/^$|No findings/);
  });

  test.each(WORKFLOWS)('%s may ask which commit is older wherever it deploys', (path) => {
    const deploys = ({ uses, with: given }) => uses?.includes('ecs-reconcile') && !/^(check|status)$/.test(given.mode);
    const jobs = Object.values(parse(repositoryFile(path)).jobs).filter((job) => (job.steps ?? [job]).some(deploys));
    expect(jobs.filter(({ permissions }) => permissions.contents !== 'read')).toEqual([]);
  });

  test.each(WORKFLOWS)('%s gives no shell an expression, and this project only inputs that it has', (path) => {
    const jobs = Object.values(parse(repositoryFile(path)).jobs);
    const steps = jobs.flatMap((job) => job.steps ?? [job]);
    expect(steps.filter(({ run }) => run?.includes('${{'))).toEqual([]);
    const reusable = parse(repositoryFile('.github/workflows/deploy.yml')).on.workflow_call;
    const unknown = steps
      .filter(({ uses }) => uses?.includes('ecs-reconcile'))
      .flatMap(({ uses, with: given }) =>
        Object.keys(given).filter((name) => !(name in (uses.includes('deploy.yml') ? reusable : actionFile()).inputs)),
      );
    expect(unknown).toEqual([]);
  });
});

test.each([
  ['.github/workflows/deploy.yml', 'ecs-production-prod-api'],
  ['examples/workflows/manual.yml', 'ecs-production'],
])('in %s only a deploy, continue and sync queue with each other', async (path, shared) => {
  // act has no concurrency groups, so a step for each mode prints the name that the job's expression gives.
  const { group } = parse(repositoryFile(path)).jobs.reconcile.concurrency;
  const given = { environment: "'production'", cluster: "'prod'", service: "'api'" };
  const step = (name, inputs) => ({
    run: `echo "${name}=$GROUP" >>"$GITHUB_OUTPUT"`,
    env: {
      GROUP: group
        .replace(/inputs\.([\w-]+)/g, (_, input) => ({ ...given, ...inputs })[input] ?? "''")
        .replace(/needs\.[\w.]+/g, "''")
        .replace('github.run_id', "'RUN'"),
    },
  });
  const steps = [
    ...MODE_NAMES.map((mode) => step(mode, { mode: `'${mode}'` })),
    step('dry-run', { mode: "'deploy'", 'dry-run': 'true' }),
  ];
  const jobs = { groups: { 'runs-on': 'ubuntu-latest', steps } };
  expect((await act(await open(false), { on: 'workflow_dispatch', jobs })).outputs).toEqual({
    deploy: shared,
    continue: shared,
    sync: shared,
    rollback: `${shared}-rollback`,
    check: `${shared}-check-RUN`,
    status: `${shared}-status-RUN`,
    freeze: `${shared}-freeze-RUN`,
    unfreeze: `${shared}-unfreeze-RUN`,
    'dry-run': `${shared}-deploy-RUN`,
  });
});

describe('as a step', () => {
  test.each([
    ['v2', 0, 'deployed true v2', inSyncAt('api:2', 'v2')],
    ['v2-crash', 1, 'reverted true v1', inSyncAt('api:1', 'v1')],
  ])('%s exits %i', async (tag, code, shown, state) => {
    const runner = await open();
    const steps = [
      { uses: 'aws-actions/configure-aws-credentials@v6', with: CREDENTIALS },
      { id: 'deploy', uses: `${PROJECT}@v1`, with: { ...API, image: `${REPO}:${tag}` } },
      show('steps.deploy'),
    ];
    const result = await act(runner, {
      on: 'workflow_dispatch',
      jobs: { deploy: { 'runs-on': 'ubuntu-latest', steps } },
    });
    expect(result).toMatchObject({ log: expect.stringContaining(`Handed on: ${shown}`), code });
    expect(result.log).toContain(`Success - Post ${PROJECT}@v1`);
    expect(runner.state()).toEqual(state);
  });

  test('the migration example runs its task first, and the drift example sees drift', async () => {
    const runner = await open();
    for (const name of ['web', 'worker']) runner.addService({ name, parameter: '/prod/shop/image-tag' });
    expect(await act(runner, example('migration-first'), RELEASE)).toMatchObject({
      code: 0,
      outputs: { status: 'deployed' },
    });
    expect([runner.writes()[1], runner.value('/prod/shop/image-tag')]).toEqual(['RunTask', 'v2']);

    runner.put('v0');
    expect(await act(runner, example('nightly-drift'), { event: 'schedule', vars: VARS })).toMatchObject({
      code: 1,
      outputs: { status: 'out-of-sync' },
    });
  });
});

describe('the example of a deploy after another workflow', () => {
  const BUILT = 'b'.repeat(40);
  // This is the name that act gives a repository with no remote.
  const build = { conclusion: 'success', event: 'push', head_sha: BUILT, head_repository: { full_name: 'nektos/act' } };
  const after = (runner, run) =>
    act(runner, example('after-build'), { event: 'workflow_run', payload: { workflow_run: run }, vars: VARS });

  test("deploys and logs the commit that was built, not the branch's head", async () => {
    const runner = await open();
    runner.addLog();
    expect(await after(runner, build)).toMatchObject({ code: 0, outputs: { status: 'deployed' } });
    expect([runner.state(), runner.log().deployed.commit]).toEqual([inSyncAt('api:2', BUILT), BUILT]);
  });

  test.each([
    ['a failed build', { conclusion: 'failure' }],
    ['a pull request', { event: 'pull_request' }],
    ['a fork', { head_repository: { full_name: 'fork/act' } }],
  ])('does nothing after %s', async (_, change) => {
    const runner = await open();
    expect([(await after(runner, { ...build, ...change })).code, runner.aws.calls]).toEqual([0, []]);
  });
});

describe('the example of a chat notification', () => {
  async function notify(runner, tag, { status = 200, workflow = example('notify') } = {}) {
    const texts = [];
    const chat = await listen(async (request, response) => {
      texts.push((await json(request)).text);
      response.writeHead(status).end();
    });
    const { code } = await act(runner, workflow.replace('${{ secrets.CHAT_WEBHOOK_URL }}', chat.url), {
      ...RELEASE,
      payload: { action: 'released', release: { tag_name: tag } },
    }).finally(() => chat.close());
    return { code, texts };
  }
  const told = (code, pattern) => ({ code, texts: [expect.stringMatching(pattern)] });

  test.each([
    ['v2', 0, /^api in prod: deployed\n.*api:2.*\n.*\/actions\/runs\/\d+$/],
    ['v2-crash', 1, /^api in prod: reverted\n.*api:1/s],
  ])('tells of %s, and exits %i', async (tag, code, text) => {
    expect(await notify(await open(), tag)).toEqual(told(code, text));
  });

  test('tells of a job that failed before its deploy', async () => {
    const workflow = example('notify').replace('    steps:\n', '    steps:\n      - run: exit 1\n');
    expect(await notify(await open(), 'v2', { workflow })).toEqual(told(1, /^api in prod: no result\n[^\n]+$/));
  });

  test('does not fail a deploy when the chat is down', async () => {
    expect(await notify(await open(), 'v2', { status: 503 })).toEqual(told(0, /deployed/));
  });

  test('sends a message that looks like code or a mention as text', async () => {
    const runner = await open();
    const reason = '<!channel> "${process.exit(1)}" $(exit 1)';
    runner.addLog(PARAMETER, { freeze: { at: new Date().toISOString(), reason } });
    const { texts } = await notify(runner, 'v2');
    expect(texts).toEqual([expect.stringContaining('&lt;!channel&gt; "${process.exit(1)}" $(exit 1)')]);
  });
});

describe('the examples of staged releases', () => {
  test('pause, then continue in another job', async () => {
    const hook = { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 0, lifecycleHooks: [{ targetType: 'PAUSE' }] };
    const runner = await open({ deploymentConfiguration: hook });
    const workflow = parse(example('pause-and-approve'));
    for (const job of Object.values(workflow.jobs)) Object.assign(job.with, OWN_COMMIT);
    expect(await act(runner, workflow, RELEASE)).toMatchObject({ code: 0, outputs: { status: 'deployed' } });
    expect([runner.state(), runner.sent('ContinueServiceDeployment').length]).toEqual([inSyncAt('api:2', 'v2'), 1]);
  });

  test("promote each service to staging's tag", async () => {
    const runner = await open();
    runner.addService({ name: 'search' });
    runner.put('v2', '/staging/api/image-tag');
    runner.put('v3', '/staging/search/image-tag');
    expect(await act(runner, example('promote'), { vars: VARS })).toMatchObject({ code: 0 });
    expect([runner.state(), runner.state('search')]).toEqual([inSyncAt('api:2', 'v2'), inSyncAt('search:2', 'v3')]);
  });

  test("roll out Terraform's revision on the image that runs", async () => {
    const runner = await open();
    runner.register({ memory: '1024', containerDefinitions: [container({ image: `${REPO}:v0` })] });
    // That revision stands for the apply.
    const workflow = parse(example('roll-out-after-apply'));
    const { apply } = workflow.jobs;
    apply.steps = apply.steps.filter(({ uses }) => uses && !uses.includes('setup-terraform'));
    const push = { event: 'push', vars: { ...VARS, AWS_TERRAFORM_ROLE_ARN: ROLE } };
    expect(await act(runner, workflow, push)).toMatchObject({ code: 0 });
    expect([runner.state(), runner.latest().memory]).toEqual([inSyncAt('api:3', 'v1'), '1024']);
  });

  test('a failed smoke test takes its group back, and leaves the later wave alone', async () => {
    const runner = await open(false);
    for (const name of ['web-canary', 'web']) runner.addService({ name, parameter: '/prod/web/image-tag' });
    runner.addService({ name: 'worker' });
    runner.file('caller/ecs/waves.yml', repositoryFile('examples/waves.yml'));
    runner.file('caller/ecs/smoke-test.sh', 'echo "Tried $1 on $2"; [ "$1" != web ]');
    const { code, log } = await act(runner, example('waves'), RELEASE);
    expect([code, ...new Set(log.match(/Tried \S+ on \w+/g))]).toEqual([
      1,
      'Tried web-canary on v2',
      'Tried web on v2',
    ]);
    expect(['web-canary', 'web', 'worker'].map((name) => runner.state(name).tag)).toEqual(['v1', 'v1', 'v1']);
    expect(runner.sent('UpdateService').map(({ service }) => service)).not.toContain('worker');
  });
});

describe('the reusable workflow, called from another repository', () => {
  const caller = (inputs) => ({
    on: 'workflow_dispatch',
    jobs: {
      deploy: {
        uses: `${PROJECT}/.github/workflows/deploy.yml@v1`,
        with: { ...CREDENTIALS, ...API, environment: 'production', ...inputs },
      },
      after: { needs: 'deploy', if: 'always()', 'runs-on': 'ubuntu-latest', steps: [show('needs.deploy')] },
    },
  });
  const rendered = (tag) => definition({ containerDefinitions: [container({ image: `${REPO}:${tag}` })] });

  test.each([
    ["the caller's checkout", {}, 'v2'],
    ['an artifact', { artifact: 'rendered' }, 'v3'],
  ])('deploys a file from %s with its own action, and passes the outputs on', async (_, inputs, tag) => {
    const runner = await open();
    runner.file('caller/action.yml', 'runs: { using: composite, steps: [{ shell: bash, run: exit 1 }] }');
    runner.file('caller/ecs/task.json', rendered('v2'));
    runner.file('artifacts/rendered/ecs/task.json', rendered('v3'));
    const result = await act(runner, caller({ ...OWN_COMMIT, 'task-definition': 'ecs/task.json', ...inputs }));
    expect(result).toMatchObject({ log: expect.stringContaining(`Handed on: deployed true ${tag}`), code: 0 });
    expect(runner.state()).toEqual(inSyncAt('api:2', tag));
    expect(new Set(runner.aws.calls.map((call) => call.caller))).toEqual(new Set(['deployer']));
    expect(Object.keys(runner.sent('UpdateService')[0]).sort()).toEqual(['cluster', 'service', 'taskDefinition']);
  });

  describe('names its concurrency group', () => {
    const services = (count) => Array.from({ length: count }, (_, index) => `a-service-named-${index + 10}`).join();
    // act has no concurrency groups, so the job prints the name of its own instead of deploying.
    async function groupOf(inputs) {
      const runner = await open(false);
      const workflow = parse(repositoryFile('.github/workflows/deploy.yml'));
      const { reconcile } = workflow.jobs;
      reconcile.steps = [
        { run: 'echo "group=$GROUP" >>"$GITHUB_OUTPUT"', env: { GROUP: reconcile.concurrency.group } },
      ];
      runner.file('caller/.github/workflows/called.yml', stringify(workflow));
      const deploy = { ...caller(inputs).jobs.deploy, uses: './.github/workflows/called.yml' };
      return (await act(runner, { on: 'workflow_dispatch', jobs: { deploy } })).outputs.group;
    }

    test.each([
      ['one service', {}, 'ecs-production-prod-api'],
      ['a list that just fits', { service: `${services(20)}x` }, `ecs-production-prod-${services(20)}x`],
      ['a list that does not', { service: `${services(20)}xx` }, expect.stringMatching(/^ecs-production-prod-\d+$/)],
      [
        'a rollback of a list by line',
        { service: services(20).replaceAll(',', '\n'), mode: 'rollback' },
        expect.stringMatching(/^ecs-production-prod-\d+-rollback$/),
      ],
      ['a name of its own', { service: services(30), 'concurrency-group': 'shop' }, 'shop'],
    ])('for %s', async (_, inputs, group) => expect(await groupOf(inputs)).toEqual(group));

    test('by the targets file and what is picked from it', async () => {
      const picks = [
        { 'targets-file': 'a.yml' },
        { 'targets-file': 'b.yml' },
        { 'targets-file': 'a.yml', only: 'web' },
      ];
      const groups = new Set();
      for (const pick of picks) groups.add(await groupOf({ service: '', ...pick }));
      expect(groups.size).toBe(3);
    });

    test('by the services in targets, whatever their order and images', async () => {
      const withTargets = (targets) => groupOf({ service: '', targets });
      const group = await withTargets('- web\n- service: api\n  image-tag: v1');
      expect(await withTargets('- { service: api, image-tag: v2 }\n- web')).toBe(group);
      expect(await withTargets('- worker\n- service: api\n  image-tag: v1')).not.toBe(group);
    });
  });

  test('fails when the deploy does', async () => {
    const runner = await open();
    expect(await act(runner, caller({ ...OWN_COMMIT, 'image-tag': 'v2-crash' }))).toMatchObject({
      outputs: { status: 'reverted' },
      code: 1,
    });
    expect(runner.state()).toEqual(inSyncAt('api:1', 'v1'));
  });

  test('does nothing when it cannot tell its own commit', async () => {
    const runner = await open();
    expect(await act(runner, caller({ 'image-tag': 'v2' }))).toMatchObject({
      log: expect.stringContaining('Set action-repository'),
      code: 1,
    });
    expect(runner.aws.calls).toEqual([]);
  });
});

describe('the manual workflow', () => {
  function dispatch(runner, inputs, targets = [API]) {
    runner.file('caller/.github/ecs/production.yml', stringify(targets));
    return act(runner, example('manual'), { inputs: { environment: 'production', ...inputs }, vars: VARS });
  }

  test('only looks at its defaults, and refuses a deploy with no tag', async () => {
    const runner = await open();
    expect(await dispatch(runner, {})).toMatchObject({ code: 0, outputs: { status: 'listed' } });
    expect(await dispatch(runner, { mode: 'deploy', 'image-tag': ' ' })).toMatchObject({
      code: 1,
      log: expect.stringContaining('A deploy needs image-tag'),
    });
    expect(runner.writes()).toEqual([]);
  });

  test('freezes a group, rolls it back, and deploys it through the freeze with its migration', async () => {
    const { sim: runner, state } = addShop(await open(false));
    runner.addLog(SHARED);
    const group = [{ service: 'web', ...task('exit-0') }, { service: 'worker' }, { 'task-definition-family': 'cron' }];
    const file = group.map((item) => ({ cluster: 'prod', 'ssm-parameter': SHARED, ...item }));
    const statusOf = async (inputs) => (await dispatch(runner, { only: 'worker', ...inputs }, file)).outputs.status;
    const on = (number, tag) => [inSyncAt(`web:${number}`, tag), inSyncAt(`worker:${number}`, tag), `shop/web:${tag}`];

    expect(await statusOf({ mode: 'deploy', 'image-tag': 'v2' })).toBe('deployed');
    expect(await statusOf({ mode: 'freeze', reason: 'Checkout is down' })).toBe('frozen');
    expect([await statusOf({ mode: 'rollback' }), state()]).toEqual(['deployed', on(3, 'v1')]);
    expect(await statusOf({ mode: 'deploy', 'image-tag': 'v3' })).toBe('failed');
    expect(await statusOf({ mode: 'deploy', 'image-tag': 'v3', override: 'freeze', 'wait-until': 'serving' })).toBe(
      'deployed',
    );
    expect([state(), runner.sent('RunTask').length, runner.log(SHARED).freeze.reason]).toEqual([
      on(4, 'v3'),
      2,
      'Checkout is down',
    ]);
  });

  test('plans, deploys, rolls back and checks', async () => {
    const runner = await open();
    expect(await dispatch(runner, { mode: 'deploy', 'image-tag': 'v2', 'dry-run': true })).toMatchObject({
      code: 0,
      outputs: { status: 'planned' },
    });
    expect(runner.writes()).toEqual([]);
    expect(await dispatch(runner, { mode: 'deploy', 'image-tag': 'v2' })).toMatchObject({
      code: 0,
      outputs: { status: 'deployed', 'image-tag': 'v2' },
    });
    expect(await dispatch(runner, { mode: 'rollback' })).toMatchObject({
      code: 0,
      outputs: { status: 'deployed', 'image-tag': 'v1' },
    });
    expect(await dispatch(runner, { mode: 'check' })).toMatchObject({ code: 0, outputs: { status: 'checked' } });
    expect(runner.state()).toEqual(inSyncAt('api:3', 'v1'));
  });

  test('freezes with a reason, shows that, and unfreezes', async () => {
    const runner = await open();
    const statusOf = async (inputs) => (await dispatch(runner, inputs)).outputs.status;
    expect(await statusOf({ mode: 'freeze', reason: 'the winter sale' })).toBe('frozen');
    expect(await dispatch(runner, { mode: 'status' })).toMatchObject({
      log: expect.stringContaining('the winter sale'),
      outputs: { status: 'listed' },
    });
    expect(await statusOf({ mode: 'unfreeze' })).toBe('unfrozen');
  });

  test.each(['us-east-1', 'cn-north-1'])("asks in %s for the audience of init's trust policy", async (region) => {
    const runner = await open({}, { region });
    const { read } = await init(runner);
    const [{ Condition }] = JSON.parse(read('trust-policy.json')).Statement;
    runner.file('caller/.github/ecs/production.yml', read('targets.yml'));
    const given = { inputs: { environment: 'production' }, vars: { ...VARS, AWS_REGION: region } };
    expect(await act(runner, read('workflow.yml'), given)).toMatchObject({
      code: 0,
      log: expect.stringContaining(`Audience: ${Condition.StringEquals['token.actions.githubusercontent.com:aud']};`),
    });
  });

  test('offers every mode', () => {
    expect(parse(example('manual')).on.workflow_dispatch.inputs.mode.options).toEqual(MODE_NAMES);
  });

  test('an input that looks like shell is only a bad tag', async () => {
    const runner = await open();
    const marker = join(runner.workspace, 'marker');
    expect(await dispatch(runner, { mode: 'deploy', 'image-tag': `$(touch ${marker})` })).toMatchObject({
      log: expect.stringContaining('image-tag must be a tag'),
      code: 1,
    });
    expect([existsSync(marker), runner.aws.calls]).toEqual([false, []]);
  });
});
